Feature: General feats
  Source: Feats

  @things:feats
  Scenario: Weapon Finesse
    Source: Feats > Weapon Finesse
    Matters in: attack, full-attack, attack-bonus

    You may add Dexterity in place of Strength to attack rolls with a light weapon, a rapier, a whip or a spiked chain
    of your own size. Natural weapons and unarmed strikes count as light. If you carry a shield, its armor check penalty
    then applies to your attack rolls. Damage still uses Strength.

    - Prerequisites: a base attack bonus of +1.
    - Fighter bonus feat: yes.

    - Does it add Dexterity to damage? No. Weapon Finesse changes only attack rolls. Damage still uses Strength.
    - Does it work with a light weapon, a rapier, a whip or a spiked chain? Yes. Weapon Finesse works with light
      weapons, unarmed strikes and natural weapons, and with a rapier, whip or spiked chain.
    - Does it work with other weapons? No. Weapon Finesse works only with light weapons, and with a rapier, whip or
      spiked chain.
    - Does a shield hamper it? Yes. When you use Weapon Finesse, your shield's armor check penalty applies to your
      attack rolls.
    - Do I have to use Dexterity? No. Weapon Finesse lets you use Dexterity, and you may still use Strength.

  @things:feats
  Scenario: Weapon Focus
    Source: Feats > Weapon Focus
    Matters in: attack, full-attack, attack-bonus

    You have +1 to hit with one type of weapon, which may be the unarmed strike, the grapple or a spellcaster's rays.
    You may take the feat again, but only for another type.

    - Prerequisites: proficiency with the weapon, and a base attack bonus of +1.
    - Fighter bonus feat: yes.
    - Bonus: +1 to hit with the chosen weapon.

    - Does it add to damage? No. Weapon Focus adds 1 to attack rolls only.
    - Can I take it twice for one weapon? No. Each Weapon Focus is for a different type of weapon. Greater Weapon Focus
      gives the next +1.
    - Can I take it for unarmed strikes, grapples or rays? Yes. Weapon Focus can be for unarmed strikes, grapples or, if
      you cast spells, rays.
    - Does it cover the composite version of my bow? Yes. For feats such as Weapon Focus, a composite longbow counts as
      a longbow, and a composite shortbow as a shortbow.

  @things:feats
  Scenario: Greater Weapon Focus
    Source: Feats > Greater Weapon Focus
    Matters in: attack, full-attack, attack-bonus

    You have a further +1 to hit with a weapon for which you have Weapon Focus, so +2 in all. It may be the unarmed
    strike or the grapple. You may take the feat again, but only for another type.

    - Prerequisites: proficiency and Weapon Focus with the weapon, and 8 levels of fighter.
    - Fighter bonus feat: yes.
    - Bonus: +1 to hit, or +2 along with Weapon Focus.

    - Does it add to damage? No. Greater Weapon Focus adds 1 to attack rolls only.
    - Does it add to Weapon Focus? Yes. Greater Weapon Focus and Weapon Focus add together, for +2 to hit.

  @things:feats
  Scenario: Weapon Specialization
    Source: Feats > Weapon Specialization
    Also called: weapon spec, weapon specialisation
    Matters in: damage-roll

    You have +2 damage with a weapon for which you have Weapon Focus. It may be the unarmed strike or the grapple. You
    may take the feat again, but only for another type.

    - Prerequisites: proficiency and Weapon Focus with the weapon, and 4 levels of fighter.
    - Fighter bonus feat: yes.
    - Bonus: +2 damage with the chosen weapon.

    - Is it multiplied on a critical hit? Yes. Weapon Specialization is a flat bonus to damage, so a critical hit
      multiplies it.
    - Does it add to attack rolls? No. Weapon Specialization adds 2 to damage only.
    - Can anyone but a fighter take it? No. Weapon Specialization needs levels of fighter.

  @things:feats
  Scenario: Greater Weapon Specialization
    Source: Feats > Greater Weapon Specialization
    Also called: greater weapon spec
    Matters in: damage-roll

    You have a further +2 damage with a weapon for which you have Weapon Specialization, so +4 in all. It may be the
    unarmed strike or the grapple. You may take the feat again, but only for another type.

    - Prerequisites: proficiency, Weapon Focus, Greater Weapon Focus and Weapon Specialization with the weapon, and 12
      levels of fighter.
    - Fighter bonus feat: yes.
    - Bonus: +2 damage, or +4 along with Weapon Specialization.

    - Is it multiplied on a critical hit? Yes. Greater Weapon Specialization is a flat bonus to damage, so a critical
      hit multiplies it.
    - Does it add to attack rolls? No. Greater Weapon Specialization adds 2 to damage only.
    - Can anyone but a fighter take it? No. Greater Weapon Specialization needs levels of fighter.

  @things:feats
  Scenario: Improved Critical
    Source: Feats > Improved Critical
    Also called: improved crit
    Matters in: attack

    Your threat range with one type of weapon is doubled: 20 becomes 19-20, 19-20 becomes 17-20, and 18-20 becomes
    15-20. Nothing else that widens a threat range adds to it. You may take the feat again, but only for another type.

    - Prerequisites: proficiency with the weapon, and a base attack bonus of +8.
    - Fighter bonus feat: yes.

    - Does it stack with a keen weapon? No. Improved Critical does not stack with anything else that widens a threat
      range.
    - Does it raise the multiplier? No. Improved Critical doubles the threat range, and leaves the multiplier alone.

  @things:feats
  Scenario: Improved Initiative
    Source: Feats > Improved Initiative
    Also called: improved init
    Matters in: initiative

    You add 4 to your initiative checks.

    - Prerequisites: none.
    - Fighter bonus feat: yes.
    - Bonus: +4 to initiative.

  @things:feats
  Scenario: Quick Draw
    Source: Feats > Quick Draw
    Also called: quickdraw
    Matters in: turn, full-attack

    Drawing a weapon takes you a free action, and drawing a hidden one a move action. So you can throw weapons as often
    as you can attack.

    - Prerequisites: a base attack bonus of +1.
    - Fighter bonus feat: yes.
    - Action: a free action to draw a weapon, or a move action if it is hidden.

    - Is drawing a weapon a free action? Yes. With Quick Draw you draw a weapon as a free action, or a hidden one as a
      move action.
    - Does it let me sheathe a weapon for free? No. Quick Draw speeds only drawing. Sheathing is still a move action
      that provokes.
    - Does it work on potions or scrolls? No. Quick Draw is only for weapons.
    - Can I make a full attack with thrown weapons? Yes. Quick Draw lets you throw weapons at your full rate of attacks.

  @things:feats
  Scenario: Combat Casting
    Source: Feats > Combat Casting
    Matters in: concentration

    You have +4 on the Concentration check for a spell or a spell-like ability, if you are on the defensive, grappling
    or pinned.

    - Prerequisites: none.
    - Fighter bonus feat: no.
    - Bonus: +4 on Concentration checks to cast defensively, or while grappling or pinned.

    - Does it help when I take damage? No. Combat Casting's +4 is only for casting defensively, or while grappling or
      pinned.
    - Does it help against motion, weather or being entangled? No. Combat Casting's +4 is only for casting defensively,
      or while grappling or pinned.
    - Does it stop casting from provoking? No. Combat Casting only adds 4 to the Concentration check to cast
      defensively.

  @things:feats
  Scenario: Quicken Spell
    Source: Feats > Quicken Spell
    Also called: quickened spell
    Matters in: nothing

    A quickened spell takes a free action and provokes no attack of opportunity, so you can also cast another spell that
    round. It uses a slot four levels higher. You get one a round. A spell that takes longer than a full-round action
    cannot be quickened. Nor can one that is cast spontaneously, as a sorcerer's or a bard's is.

    - Prerequisites: none.
    - Fighter bonus feat: no.
    - Uses: once a round.
    - Action: a free action.

    - Can I cast another spell in the same round? Yes. A quickened spell is a free action, so you can cast one ordinary
      spell as well.
    - Can I cast two quickened spells in a round? No. You can cast only one quickened spell a round.
    - Can a sorcerer or bard use it? No. Quicken Spell cannot be applied to a spell that is cast spontaneously.

  @things:feats
  Scenario: Endurance
    Source: Feats > Endurance
    Matters in: armored-sleep

    You have +4 on Swim checks against nonlethal damage, and on Constitution checks to keep running, hold your breath,
    or bear a forced march, hunger or thirst. You also have +4 on Fortitude saves against suffocation, and against
    nonlethal damage from heat or cold.

    Sleeping in medium armor does not fatigue you. A ranger has this feat from level 3.

    - Prerequisites: none.
    - Fighter bonus feat: no.
    - Bonus: +4 on checks and saves to bear long effort, hunger, thirst, heat, cold and suffocation.

    - Can I sleep in medium armor? Yes. With Endurance you can sleep in light or medium armor without becoming fatigued.
    - Can I sleep in heavy armor? No. Even with Endurance, a night in heavy armor leaves you fatigued.

  @things:feats
  Scenario: Diehard
    Source: Feats > Diehard
    Also called: die hard
    Matters in: attack, condition, grapple, trip, turn, save, damage, bleeding, concentration

    From -1 to -9 hit points you are stable with no roll. As you drop below 0, even out of turn, choose whether to act
    as if disabled or to fall unconscious.

    If you act, you get one move or one standard action a turn, and no full-round action. A standard action, or anything
    else strenuous such as a quickened spell, deals you 1 damage afterwards. You still die at -10.

    - Prerequisites: Endurance.
    - Fighter bonus feat: no.

    - Do I still die at -10? Yes. Diehard keeps you going from -1 to -9, but you die at -10.
    - Am I stable without a roll? Yes. With Diehard you are stable at once from -1 to -9 hit points.

  @things:feats
  Scenario: Run
    Source: Feats > Run
    Matters in: attack, turn, move

    You run at five times your speed, or four times in heavy armor or with a heavy load. You keep your Dexterity bonus
    to AC as you run, and have +4 on a Jump check with a running start.

    - Prerequisites: none.
    - Fighter bonus feat: no.

    - Do I keep my Dexterity bonus while running? Yes. With the Run feat you keep your Dexterity bonus to AC as you run.

  @things:feats
  Scenario: Toughness
    Source: Feats > Toughness
    Matters in: nothing

    You have 3 more hit points. You may take the feat again, for 3 more each time.

    - Prerequisites: none.
    - Fighter bonus feat: no.
    - Bonus: +3 hit points.

    - Can I take it more than once? Yes. Each Toughness adds 3 more hit points.

  @things:feats
  Scenario: Great Fortitude
    Source: Feats > Great Fortitude
    Matters in: save

    You add 2 to your Fortitude saves.

    - Prerequisites: none.
    - Fighter bonus feat: no.
    - Bonus: +2 on Fortitude saves.

  @things:feats
  Scenario: Iron Will
    Source: Feats > Iron Will
    Matters in: save

    You add 2 to your Will saves.

    - Prerequisites: none.
    - Fighter bonus feat: no.
    - Bonus: +2 on Will saves.

  @things:feats
  Scenario: Lightning Reflexes
    Source: Feats > Lightning Reflexes
    Matters in: save

    You add 2 to your Reflex saves.

    - Prerequisites: none.
    - Fighter bonus feat: no.
    - Bonus: +2 on Reflex saves.

  @things:feats
  Scenario: Simple Weapon Proficiency
    Source: Feats > Simple Weapon Proficiency
    Matters in: nothing

    You attack with all simple weapons without the -4 for lacking proficiency. The feat says that every class has it but
    druids, monks and wizards. The chapter on equipment leaves out rogues too, though the rogue's own description gives
    it.

    - Prerequisites: none.
    - Fighter bonus feat: no.

  @things:feats
  Scenario: Martial Weapon Proficiency
    Source: Feats > Martial Weapon Proficiency
    Matters in: nothing

    You attack with one type of martial weapon without the -4 for lacking proficiency. You may take the feat again for
    another type. Barbarians, fighters, paladins and rangers know all martial weapons. A cleric of the War domain has it
    for the deity's favored weapon.

    - Prerequisites: none.
    - Fighter bonus feat: no.

  @things:feats
  Scenario: Exotic Weapon Proficiency
    Source: Feats > Exotic Weapon Proficiency
    Also called: EWP
    Matters in: nothing

    You attack with one type of exotic weapon without the -4 for lacking proficiency. You may take the feat again for
    another type.

    - Prerequisites: a base attack bonus of +1, and Strength 13 for a bastard sword or a dwarven waraxe.
    - Fighter bonus feat: yes.

  @things:feats
  Scenario: Light Armor Proficiency
    Source: Feats > Armor Proficiency (Light)
    Matters in: nothing

    Light armor's check penalty stays off your attack rolls, and applies only to the usual skills. Every class has this
    feat but monks, sorcerers and wizards.

    - Prerequisites: none.
    - Fighter bonus feat: no.

  @things:feats
  Scenario: Medium Armor Proficiency
    Source: Feats > Armor Proficiency (Medium)
    Matters in: nothing

    Medium armor's check penalty stays off your attack rolls, and applies only to the usual skills. Barbarians, clerics,
    druids, fighters and paladins have this feat. The feat lists bards too, but the bard's own description gives only
    light armor.

    - Prerequisites: Light Armor Proficiency.
    - Fighter bonus feat: no.

  @things:feats
  Scenario: Heavy Armor Proficiency
    Source: Feats > Armor Proficiency (Heavy)
    Matters in: nothing

    Heavy armor's check penalty stays off your attack rolls, and applies only to the usual skills. Clerics, fighters and
    paladins have this feat.

    - Prerequisites: Light Armor Proficiency and Medium Armor Proficiency.
    - Fighter bonus feat: no.

  @things:feats
  Scenario: Shield Proficiency
    Source: Feats > Shield Proficiency
    Matters in: nothing

    A shield's check penalty stays off your attack rolls, and applies only to the usual skills. It does not cover tower
    shields. Barbarians, bards, clerics, druids, fighters, paladins and rangers have this feat.

    - Prerequisites: none.
    - Fighter bonus feat: no.

  @things:feats
  Scenario: Tower Shield Proficiency
    Source: Feats > Tower Shield Proficiency
    Matters in: nothing

    A tower shield's check penalty stays off your attack rolls, though its own -2 to hit remains. Fighters have this
    feat.

    - Prerequisites: Shield Proficiency.
    - Fighter bonus feat: no.
