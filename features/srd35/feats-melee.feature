Feature: Melee feats
  Source: Feats

  @things:feats
  Scenario: Power Attack
    Source: Feats > Power Attack
    Also called: power attacking
    Matters in: attack

    Before you roll any attack in your turn, pick a number no higher than your base attack bonus. Until your next turn
    it comes off every melee attack roll, and goes onto every melee damage roll.

    The damage is twice the number with a two-handed weapon, or a one-handed weapon held in both hands. A light weapon
    takes the penalty and gains no damage, but unarmed strikes and natural weapons do gain it. A double weapon counts as
    a one-handed and a light weapon, unless you use only one end that round, in both hands.

    - Prerequisites: Strength 13.
    - Fighter bonus feat: yes.
    - Limit: your base attack bonus.

    - Does it add damage with a light weapon? No. Power Attack adds no damage with a light weapon, though you still take
      its penalty. Unarmed strikes and natural weapons are the exceptions.
    - Do I still take its penalty with a light weapon? Yes. Power Attack's penalty applies to all your melee attacks,
      even those with a light weapon.
    - Does it work with unarmed strikes and natural weapons? Yes. Power Attack adds its damage to unarmed strikes and
      natural weapons, though they are light.
    - Does it work with a ranged attack? No. Power Attack changes only melee attack and damage rolls.
    - Is its damage doubled with a weapon in two hands? Yes. With a two-handed weapon, or a one-handed one in both
      hands, Power Attack adds twice the number to damage.
    - Does it work with a one-handed weapon? Yes. With a one-handed weapon in one hand, Power Attack adds the number
      itself to damage.
    - Is its damage multiplied on a critical hit? Yes. Power Attack's damage is a flat bonus, so a critical hit
      multiplies it.
    - Does it apply to attacks of opportunity? Yes. Power Attack's penalty and damage last until your next turn, so they
      apply to your attacks of opportunity.
    - Can I change the number between attacks? No. You set Power Attack before your first attack roll, and it holds
      until your next turn.
    - Can I declare it after I roll? No. You must choose Power Attack before making any attack roll that round.
    - Can I use it on a charge? Yes. Power Attack works with any melee attack, a charge included.
    - Can I take more than my base attack bonus? No. The number for Power Attack cannot be higher than your base attack
      bonus.
    - Can I use it along with Combat Expertise? Yes. Nothing stops you using Power Attack and Combat Expertise together,
      and you take both penalties.

  @things:feats
  Scenario: Cleave
    Source: Feats > Cleave
    Also called: cleaving
    Matters in: full-attack

    Whenever your damage drops a creature, usually by killing it or taking it below 0 hit points, you at once make one
    more melee attack on another creature in reach. Use the same weapon and the same bonus. No 5-foot step may come in
    between.

    - Prerequisites: Strength 13 and Power Attack.
    - Fighter bonus feat: yes.
    - Uses: once a round.

    - Can I take a 5-foot step before the extra attack? No. You cannot take a 5-foot step, or move, before the extra
      attack from Cleave.
    - Can I use it more than once a round? No. Cleave works once a round. Great Cleave lifts that limit.
    - Does it work on an attack of opportunity? Yes. Cleave follows any melee attack that drops a creature, an attack of
      opportunity included.
    - Does it work on a charge or a single attack? Yes. Cleave's extra attack needs no full attack. You get it whenever
      you drop a creature.
    - Is the extra attack at the same bonus? Yes. Cleave's extra attack uses the same weapon and bonus as the attack
      that dropped the creature.
    - Do I have to kill the first creature? No. It is enough that the creature drops, as it does below 0 hit points.
    - Does it work if the first creature only falls below 0? Yes. Any blow that drops a creature allows Cleave.
    - Does it work with a ranged attack? No. Cleave gives only an extra melee attack, with the same weapon, on a
      creature within reach.
    - Does it work if the first creature stays up? No. Cleave gives an extra attack only when your damage drops a
      creature.

  @things:feats
  Scenario: Great Cleave
    Source: Feats > Great Cleave
    Matters in: full-attack

    You can Cleave any number of times in a round. Each extra attack follows a creature that you drop, with the same
    weapon and bonus, and with no 5-foot step in between.

    - Prerequisites: Strength 13, Power Attack, Cleave and a base attack bonus of +4.
    - Fighter bonus feat: yes.
    - Uses: any number of times a round.

    - Can I use it more than once a round? Yes. Great Cleave has no limit, so long as each attack drops a creature.
    - Can I take a 5-foot step between the attacks? No. As with Cleave, you cannot take a 5-foot step before an extra
      attack from Great Cleave.

  @things:feats
  Scenario: Combat Expertise
    Source: Feats > Combat Expertise
    Also called: expertise
    Matters in: attack, armor-class

    Whenever you attack or full attack in melee, you may take up to 5 off your attack rolls and gain as much as a dodge
    bonus to AC. The number cannot be above your base attack bonus. Both changes last until your next action.

    - Prerequisites: Intelligence 13.
    - Fighter bonus feat: yes.
    - Limit: 5, or your base attack bonus if that is lower.

    - Can I use it without attacking? No. Combat Expertise needs an attack or a full attack in melee.
    - Does it work with a ranged attack? No. Combat Expertise works only when you attack in melee.
    - Does it add to fighting defensively? Yes. As we read it, Combat Expertise and fighting defensively both give dodge
      bonuses, which add, and you take both penalties.
    - Can I take more than 5? No. Combat Expertise is limited to 5, or to your base attack bonus if that is lower.

  @things:feats
  Scenario: Blind-Fight
    Source: Feats > Blind-Fight
    Also called: blind fighting, blindfight
    Matters in: attack, turn, move, speed

    Whenever concealment makes you miss in melee, roll the miss chance once more. An invisible attacker gains nothing
    against you in melee: you keep your Dexterity bonus to AC, and it gets no +2. It keeps both benefits with ranged
    attacks.

    If you cannot see well, you move at three-quarters of your speed in place of half. The feat does not help against
    someone under a blink spell.

    - Prerequisites: none.
    - Fighter bonus feat: yes.

    - Does it work with ranged attacks? No. Blind-Fight helps only in melee, whether you attack or are attacked.
    - Can I reroll the miss chance? Yes. In melee, Blind-Fight lets you reroll the miss chance from concealment once for
      each attack.
    - Does it remove the miss chance? No. Blind-Fight only lets you reroll the miss chance once, in melee.
    - Do I keep my Dexterity bonus against an invisible attacker? Yes. With Blind-Fight you keep your
      Dexterity bonus in melee, though not at range, and the invisible attacker gets no +2.

  @things:feats
  Scenario: Combat Reflexes
    Source: Feats > Combat Reflexes
    Matters in: grapple, trip, disarm, overrun, sunder, retreat

    Each round you get extra attacks of opportunity equal to your Dexterity bonus, and you can make them while
    flat-footed. A rogue's opportunist ability still works only once a round. A monk may take this as a bonus feat at
    level 2.

    - Prerequisites: none.
    - Fighter bonus feat: yes.
    - Uses: 1 attack of opportunity a round, plus your Dexterity bonus.

    - Can I make attacks of opportunity while flat-footed? Yes. Combat Reflexes lets you make attacks of opportunity
      while flat-footed.
    - Does it give extra attacks on my own turn? No. Combat Reflexes adds only attacks of opportunity, not attacks in a
      full attack.

  @things:feats
  Scenario: Dodge
    Source: Feats > Dodge
    Also called: dodge feat
    Matters in: attack, armor-class

    On your action, name one opponent. You have a +1 dodge bonus to AC against its attacks, and may name another on any
    action. Dodge bonuses add together. Whatever denies you your Dexterity bonus to AC takes them away too.

    - Prerequisites: Dexterity 13.
    - Fighter bonus feat: yes.
    - Bonus: +1 dodge bonus to AC against one opponent.

    - Does it work against every attacker? No. The Dodge feat gives +1 AC against only the one opponent that you name.
    - Does it work while I am flat-footed? No. You lose the Dodge feat's bonus whenever you are denied your Dexterity
      bonus to AC.
    - Can I change its target? Yes. You can name a new opponent for the Dodge feat on any action.

  @things:feats
  Scenario: Mobility
    Source: Feats > Mobility
    Matters in: attack, armor-class

    You have a +4 dodge bonus to AC against the attacks of opportunity that you provoke by moving within a threatened
    area or out of one. It adds to other dodge bonuses, and is lost whenever your Dexterity bonus to AC is.

    - Prerequisites: Dexterity 13 and Dodge.
    - Fighter bonus feat: yes.
    - Bonus: +4 dodge bonus to AC against attacks of opportunity that your movement provokes.

    - Does it stop attacks of opportunity? No. You still provoke, and Mobility gives you +4 AC against those attacks.
    - Does it help when I provoke by casting or shooting? No. Mobility counts only against attacks of opportunity that
      your movement provokes.
    - Does it add to the Dodge feat? Yes. Mobility and Dodge both give dodge bonuses, and those add together.

  @things:feats
  Scenario: Spring Attack
    Source: Feats > Spring Attack
    Matters in: turn, retreat

    Whenever you make a single melee attack with the attack action, you may move before it and after it, up to your
    speed in all. Each part of the move must be 5 feet or more. The creature that you attack gets no attack of
    opportunity for this movement, though others may. It does not work in heavy armor.

    - Prerequisites: Dexterity 13, Dodge, Mobility and a base attack bonus of +4.
    - Fighter bonus feat: yes.

    - Can I move before and after the attack? Yes. Spring Attack lets you move both before and after one melee attack,
      up to your speed in all.
    - Can I make a full attack with it? No. Spring Attack allows only a single attack, with the attack action.
    - Does it work in heavy armor? No. Spring Attack cannot be used in heavy armor.
    - Does it work in light or medium armor? Yes. Only heavy armor stops Spring Attack.
    - Does it work with a ranged attack or a spell? No. Spring Attack is only for a melee attack with the attack action.
      Shot on the Run is for ranged weapons.
    - Does my target get an attack of opportunity? No. The creature that you attack gets no attack of opportunity for
      Spring Attack's movement, though others may.
    - Do other enemies get attacks of opportunity? Yes. Spring Attack protects you only from the creature that you
      attack. Others get their attacks of opportunity as usual.
    - Can I use it on a charge? No. Spring Attack uses the attack action, and a charge is a different action.
    - Must I move both before and after the attack? Yes. Spring Attack needs at least 5 feet of movement before the
      attack, and 5 after it.

  @things:feats
  Scenario: Whirlwind Attack
    Source: Feats > Whirlwind Attack
    Matters in: full-attack

    As a full attack, you may trade your usual attacks for a single melee attack on every opponent in reach, each at
    your highest base attack bonus. You lose all extra attacks from other feats, spells and abilities.

    - Prerequisites: Dexterity 13, Intelligence 13, Combat Expertise, Dodge, Mobility, Spring Attack and a base attack
      bonus of +4.
    - Fighter bonus feat: yes.
    - Action: a full attack, which is a full-round action.

    - Do I get my extra attacks as well? No. Whirlwind Attack gives up all extra attacks from feats, spells and
      abilities, Cleave's among them.
    - Is it a full-round action? Yes. Whirlwind Attack uses the full attack action, so you can move only a 5-foot step.
    - Do I attack everyone in reach? Yes. Whirlwind Attack gives one melee attack on each opponent in reach, at your
      highest base attack bonus.

  @things:feats
  Scenario: Improved Bull Rush
    Source: Feats > Improved Bull Rush
    Matters in: shove

    The defender gets no attack of opportunity when you bull rush it, and you have +4 on the opposed Strength check to
    push it.

    - Prerequisites: Strength 13 and Power Attack.
    - Fighter bonus feat: yes.
    - Bonus: +4 on the Strength check to bull rush.

  @things:feats
  Scenario: Improved Disarm
    Source: Feats > Improved Disarm
    Matters in: disarm

    Your attempts to disarm provoke no attack of opportunity, and a failure gives the opponent no try at disarming you.
    You have +4 on the opposed attack roll to disarm. A monk may take this as a bonus feat at level 6, without its
    prerequisites.

    - Prerequisites: Intelligence 13 and Combat Expertise.
    - Fighter bonus feat: yes.
    - Bonus: +4 on the opposed attack roll to disarm.

    - Can the defender disarm me if I fail? No. With Improved Disarm, a failed attempt gives the opponent no try at
      disarming you.

  @things:feats
  Scenario: Improved Feint
    Source: Feats > Improved Feint
    Matters in: feint, turn

    Feinting in combat takes you a move action, where others need a standard action.

    - Prerequisites: Intelligence 13 and Combat Expertise.
    - Fighter bonus feat: yes.
    - Action: a move action.

    - Can I feint and attack in one turn? Yes. Improved Feint makes a feint a move action, which leaves a standard
      action for one attack.

  @things:feats
  Scenario: Improved Grapple
    Source: Feats > Improved Grapple
    Matters in: grapple, escape

    The touch attack with which you start a grapple provokes no attack of opportunity. You have +4 on every grapple
    check, whoever began the grapple. A monk may take this as a bonus feat at level 1, without its prerequisites.

    - Prerequisites: Dexterity 13 and Improved Unarmed Strike.
    - Fighter bonus feat: yes.
    - Bonus: +4 on all grapple checks.

  @things:feats
  Scenario: Improved Overrun
    Source: Feats > Improved Overrun
    Matters in: overrun

    A creature that you overrun cannot choose to step aside, and you have +4 on the Strength check to knock it down.

    - Prerequisites: Strength 13 and Power Attack.
    - Fighter bonus feat: yes.
    - Bonus: +4 on the Strength check to overrun.

    - Can the target step aside? No. With Improved Overrun, the target of your overrun cannot choose to avoid you.

  @things:feats
  Scenario: Improved Sunder
    Source: Feats > Improved Sunder
    Matters in: sunder

    Striking at something that an opponent holds or carries provokes no attack of opportunity, and you have +4 on such
    attack rolls.

    - Prerequisites: Strength 13 and Power Attack.
    - Fighter bonus feat: yes.
    - Bonus: +4 on attack rolls against a held or carried object.

  @things:feats
  Scenario: Improved Trip
    Source: Feats > Improved Trip
    Matters in: trip

    Tripping while unarmed provokes no attack of opportunity, and you have +4 on the Strength check to trip. When you
    trip someone in melee, you at once get a melee attack on it, as though the trip had not spent your attack. A monk
    may take this as a bonus feat at level 6, without its prerequisites.

    - Prerequisites: Intelligence 13 and Combat Expertise.
    - Fighter bonus feat: yes.
    - Bonus: +4 on the Strength check to trip.

    - Do I get a free attack after tripping? Yes. With Improved Trip, tripping a foe in melee gives you an immediate
      melee attack on it.

  @things:feats
  Scenario: Improved Shield Bash
    Source: Feats > Improved Shield Bash
    Matters in: armor-class

    You keep your shield's bonus to AC when you bash with it. Anyone else loses that bonus until their next turn.

    - Prerequisites: Shield Proficiency.
    - Fighter bonus feat: yes.

    - Do I keep the shield's AC when I bash? Yes. With Improved Shield Bash you keep the shield's bonus to AC.

  @things:feats
  Scenario: Improved Unarmed Strike
    Source: Feats > Improved Unarmed Strike
    Also called: IUS
    Matters in: attack, retreat

    You count as armed with bare hands. Your unarmed attacks provoke nothing from armed foes, and a foe that attacks you
    unarmed provokes from you. You choose whether each unarmed strike is lethal or nonlethal. A monk has this feat from
    level 1.

    - Prerequisites: none.
    - Fighter bonus feat: yes.

    - Can my unarmed strikes be lethal? Yes. With Improved Unarmed Strike, you choose lethal or nonlethal damage, at no
      penalty.
    - Do I count as armed? Yes. With Improved Unarmed Strike you count as armed, so you threaten, and your unarmed
      attacks provoke nothing.

  @things:feats
  Scenario: Stunning Fist
    Source: Feats > Stunning Fist
    Matters in: stun-dc

    Declare it before you roll an unarmed attack, and a miss wastes it. A foe that the blow damages must also make a
    Fortitude save, or be stunned until just before your next action. It cannot stun constructs, oozes, plants, undead,
    the incorporeal, or anything that critical hits do not affect.

    A monk may take this as a bonus feat at level 1, without its prerequisites.

    - Prerequisites: Dexterity 13, Wisdom 13, Improved Unarmed Strike and a base attack bonus of +8.
    - Fighter bonus feat: yes.
    - DC: 10 + half your character level + your Wisdom modifier.
    - Save: Fortitude.
    - Duration: 1 round.
    - Uses: once a day for every four levels, and at most once a round. A monk has one for each monk level, and one for
      every four other levels.

    - Must I declare it before I roll? Yes. You declare Stunning Fist before the attack roll, and a miss wastes it.
    - Is it used up on a miss? Yes. A miss wastes that use of Stunning Fist.
    - Does it work on undead or constructs? No. Stunning Fist cannot stun constructs, oozes, plants, undead, the
      incorporeal, or anything immune to critical hits.
    - Can I use it more than once a round? No. Stunning Fist can be tried only once a round.
    - Does the blow deal damage too? Yes. A Stunning Fist attack deals its normal damage as well.

  @things:feats
  Scenario: Two-Weapon Fighting
    Source: Feats > Two-Weapon Fighting
    Matters in: attack, full-attack, turn

    The penalties for fighting with two weapons shrink by 2 for your primary hand and by 6 for your off hand. That
    leaves -4 on both, or -2 on both if the off-hand weapon is light. A ranger of the two-weapon style has it from level
    2, without its prerequisite, in light armor or none.

    Drawing a pair of weapons, each light or one-handed, takes you no longer than drawing one.

    - Prerequisites: Dexterity 15.
    - Fighter bonus feat: yes.

    - Do I need the feat to fight with two weapons? No. Anyone can fight with two weapons. The Two-Weapon Fighting feat
      only lessens the penalties.
    - Does it remove all the penalties? No. With the Two-Weapon Fighting feat you still take -4 on both hands, or -2 if
      the off-hand weapon is light.
    - Do I need a full attack to use both weapons? Yes. The off-hand attack comes only with a full attack, which is a
      full-round action.

  @things:feats
  Scenario: Improved Two-Weapon Fighting
    Source: Feats > Improved Two-Weapon Fighting
    Also called: ITWF, improved TWF
    Matters in: attack, full-attack

    A full attack gives you a second off-hand attack, at -5. A ranger of the two-weapon style has it from level 6,
    without its prerequisites, in light armor or none.

    - Prerequisites: Dexterity 17, Two-Weapon Fighting and a base attack bonus of +6.
    - Fighter bonus feat: yes.
    - Penalty: -5 on the second off-hand attack.

  @things:feats
  Scenario: Greater Two-Weapon Fighting
    Source: Feats > Greater Two-Weapon Fighting
    Also called: GTWF, greater TWF
    Matters in: attack, full-attack

    A full attack gives you a third off-hand attack, at -10. A ranger of the two-weapon style has it from level 11,
    without its prerequisites, in light armor or none.

    - Prerequisites: Dexterity 19, Two-Weapon Fighting, Improved Two-Weapon Fighting and a base attack bonus of +11.
    - Fighter bonus feat: yes.
    - Penalty: -10 on the third off-hand attack.

  @things:feats
  Scenario: Two-Weapon Defense
    Source: Feats > Two-Weapon Defense
    Also called: two-weapon defence
    Matters in: attack, armor-class

    While you wield two weapons or a double weapon, you have a +1 shield bonus to AC. It is +2 while you fight
    defensively or use total defense. Unarmed strikes and natural weapons do not count.

    - Prerequisites: Dexterity 15 and Two-Weapon Fighting.
    - Fighter bonus feat: yes.
    - Bonus: +1 shield bonus to AC, or +2 when fighting defensively or in total defense.

    - Does it add to a shield? No. Two-Weapon Defense gives a shield bonus, and only your best shield bonus counts.
    - Does it work with unarmed strikes? No. Two-Weapon Defense needs two weapons or a double weapon, and unarmed
      strikes and natural weapons do not count.
    - Does it work with a double weapon? Yes. Two-Weapon Defense works with a double weapon, such as a quarterstaff.
