Feature: Class features
  Source: Classes

  @things:feats
  Scenario: Sneak Attack
    Source: Classes II > Rogue
    Also called: sneak attacks, sneak damage, precision damage
    Matters in: attack, damage-roll

    A rogue deals extra damage to a target that she flanks, or that is denied its Dexterity bonus to AC, even if it has
    none. A ranged attack must come from within 30 feet. A critical hit does not multiply the extra dice.

    With a sap or an unarmed strike the damage may be nonlethal. A lethal weapon cannot deal a nonlethal sneak attack,
    even at -4.

    The target must be alive and have a discernible anatomy. Undead, constructs, oozes, plants, the incorporeal and
    anything else that critical hits do not affect are immune. She must also see and reach a vital spot, so it fails
    against concealment, or if she can only reach the limbs.

    - Prerequisites: 1 level of rogue.
    - Damage: 1d6 from level 1; 2d6 from level 3; 3d6 from level 5; 4d6 from level 7; 5d6 from level 9; 6d6 from level
      11; 7d6 from level 13; 8d6 from level 15; 9d6 from level 17; 10d6 from level 19.
    - Range: 30 feet.

    - Is it multiplied on a critical hit? No. Sneak Attack's extra dice are rolled once, even on a critical hit.
    - Can I use it more than once a round? Yes. Sneak Attack applies to every attack that qualifies, with no limit for
      the round.
    - Does it work on undead or constructs? No. Sneak Attack does not work on undead, constructs, oozes, plants, the
      incorporeal, or anything immune to critical hits.
    - Does it work on a target with concealment? No. Any concealment stops Sneak Attack.
    - Does it work beyond 30 feet? No. A ranged Sneak Attack must come from within 30 feet.
    - Can it be made with a ranged weapon? Yes. The target must be within 30 feet, and denied its Dexterity bonus to AC.
    - Can it be nonlethal with a sap or a fist? Yes. A sap or an unarmed strike can deal a nonlethal Sneak Attack.
    - Can it be nonlethal with a lethal weapon? No. A weapon that deals lethal damage cannot make a nonlethal Sneak
      Attack, even at -4.
    - Does it need a light or finesse weapon? No. Sneak Attack works with any weapon.
    - Does it work with a big weapon? Yes. Sneak Attack works with any weapon, if the target is flanked or denied its
      Dexterity bonus.

  @things:feats
  Scenario: Uncanny Dodge
    Source: Classes I > Barbarian
    Matters in: attack, armor-class

    You keep your Dexterity bonus to AC when you are flat-footed, or when your attacker is invisible. You still lose it
    if you are immobilized. If a second class gives you this feature, you gain Improved Uncanny Dodge.

    - Prerequisites: 2 levels of barbarian, or 4 of rogue.

    - Do I keep my Dexterity bonus while flat-footed? Yes. With Uncanny Dodge you keep your Dexterity bonus to AC when
      flat-footed, or against an invisible attacker.
    - Does it stop flanking? No. That takes Improved Uncanny Dodge.
    - Does it work while I am immobilized? No. Even with Uncanny Dodge, you lose your Dexterity bonus to AC when
      immobilized.

  @things:feats
  Scenario: Improved Uncanny Dodge
    Source: Classes I > Barbarian
    Matters in: attack, armor-class

    You cannot be flanked, so flanking gives a rogue no sneak attack on you. The exception is a rogue with four or more
    rogue levels above your levels in the classes that give you Uncanny Dodge, which add together.

    - Prerequisites: 5 levels of barbarian, or 8 of rogue.

    - Can I be flanked? No. With Improved Uncanny Dodge, only a rogue who is four or more levels higher can flank you.

  @things:feats
  Scenario: Evasion
    Source: Classes II > Rogue
    Matters in: save, damage

    Where a Reflex save would halve the damage, a success leaves you with none. You must be in light armor or none, and
    not helpless. You need room to move, so it fails if you are bound or squeezing. You need not know of the attack.

    - Prerequisites: 2 levels of monk or rogue, or 9 of ranger.

    - Does it work in medium or heavy armor? No. Evasion works only in light armor or none.
    - Does it work in light armor? Yes. Evasion works in light armor or none.
    - Does it help on a failed save? No. With Evasion, a failed save still means full damage. Improved Evasion halves
      it.
    - Do I take no damage on a successful save? Yes. With Evasion, a successful Reflex save for half damage leaves you
      with none.
    - Does it work while I am helpless? No. Evasion does nothing for someone who is helpless.
    - Does it work on Fortitude or Will saves? No. Evasion is only for Reflex saves that would halve damage.

  @things:feats
  Scenario: Improved Evasion
    Source: Classes I > Monk
    Matters in: save, damage

    Where a Reflex save would halve the damage, you take none on a success and only half on a failure. It does not work
    while you are helpless, bound or squeezing.

    - Prerequisites: 9 levels of monk, or a rogue's special ability from level 10.

    - Does it work while I am helpless? No. Improved Evasion does nothing for someone who is helpless.
    - Does it work on Fortitude or Will saves? No. Improved Evasion is only for Reflex saves that would halve damage.
    - Do I take half damage on a failed save? Yes. With Improved Evasion, a failed Reflex save still halves the damage.

  @things:feats
  Scenario: Rage
    Source: Classes I > Barbarian
    Also called: barbarian rage, raging
    Matters in: attack, armor-class, damage-roll, full-attack, attack-bonus, grapple, trip, save, concentration

    A raging barbarian has +4 Strength, +4 Constitution, a +2 morale bonus on Will saves, and -2 AC. From level 11 the
    bonuses are +6, +6 and +3, and at level 20 they are +8, +8 and +4. The hit points from Constitution go when the rage
    does, and are not lost first as temporary ones are. They come to 2 for each level in an ordinary rage.

    He cannot cast spells, use Concentration, or work an item by command word, spell trigger or spell completion. He
    cannot use Combat Expertise, or feats of metamagic or item creation. Of the skills based on Charisma, Dexterity or
    Intelligence, he keeps only Balance, Escape Artist, Intimidate and Ride. Any other ability that takes patience or
    concentration is barred too.

    Starting a rage takes no time, but only on his own action, and once in an encounter. He may end it early. Until
    level 17, he is then fatigued for the rest of the encounter.

    - Prerequisites: 1 level of barbarian.
    - Uses: once a day from level 1; twice a day from level 4; 3 times a day from level 8; 4 times a day from level 12;
      5 times a day from level 16; 6 times a day from level 20.
    - Duration: 3 rounds plus the Constitution modifier that he has while raging.
    - Bonus: +4 Strength, +4 Constitution and +2 on Will saves, at a cost of -2 AC.

    - Can I cast spells while raging? No. A raging barbarian cannot cast spells, or use wands, scrolls or command words.
    - Can I use Power Attack while raging? Yes. Rage bars only Combat Expertise, and metamagic and item creation feats.
    - Can I use Combat Expertise while raging? No. A raging barbarian cannot use Combat Expertise.
    - Am I fatigued afterwards? Yes. When a rage ends you are fatigued for the rest of the encounter, until level 17.
    - Can I rage twice in one encounter? No. A barbarian can rage only once in an encounter.
    - Can I start it out of turn? No. You can start a rage only on your own action, though it takes no time.
    - Can I end it early? Yes. You may end a rage before it runs out, and are then fatigued as usual.
    - Are its hit points temporary ones? No. They are not lost first, and they go when the rage ends.

  @things:feats
  Scenario: Flurry of Blows
    Source: Classes I > Monk
    Also called: flurry
    Matters in: attack, damage-roll, full-attack

    In a full attack, a monk may make one more attack at her highest base attack bonus, or two more from level 11. Every
    attack that round takes the penalty, attacks of opportunity included.

    She must use unarmed strikes or special monk weapons: the kama, nunchaku, quarterstaff, sai, shuriken and siangham.
    Each hit adds her plain Strength bonus, however she holds the weapon. She cannot flurry in armor, with a shield, or
    under a medium or heavy load. Each end of a quarterstaff counts as a weapon, and she may mix in unarmed strikes
    while she holds it.

    - Prerequisites: 1 level of monk.
    - Penalty: -2, which eases to -1 at monk level 5 and is gone at 9.
    - Action: a full attack, which is a full-round action.

    - Does it need a full attack? Yes. A flurry of blows is a full attack, so you can move only a 5-foot step.
    - Can I use it on a charge or after moving? No. A flurry of blows needs a full attack.
    - Does it work in armor? No. A monk cannot flurry in armor, with a shield, or under a medium or heavy load.
    - Does it work with monk weapons? Yes. A flurry may mix unarmed strikes with a kama, nunchaku, quarterstaff, sai,
      shuriken or siangham.
    - Does it work with other weapons? No. A flurry allows only unarmed strikes and special monk weapons.

  @things:feats
  Scenario: Smite Evil
    Source: Classes II > Paladin
    Also called: smite
    Matters in: attack, damage-roll, full-attack, attack-bonus

    With one melee attack, a paladin adds her Charisma bonus to hit, and 1 damage for each paladin level. Against a
    creature that is not evil it does nothing, and is still spent.

    - Prerequisites: 1 level of paladin.
    - Uses: once a day from level 1; twice a day from level 5; 3 times a day from level 10; 4 times a day from level 15;
      5 times a day from level 20.
    - Bonus: your Charisma bonus to hit, and 1 damage for each paladin level.

    - Does it work with a ranged attack? No. Smite Evil works only with a melee attack.
    - Is it spent on a creature that is not evil? Yes. The smite does nothing, and that use is gone.
    - Is it multiplied on a critical hit? Yes. Smite Evil's damage is a flat bonus, so a critical hit multiplies it.
