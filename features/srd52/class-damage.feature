Feature: Class features and the damage that is dealt
  Source: Classes

  @entry:rage
  Rule: Rage adds to the damage of a Strength attack
    Source: Classes > Barbarian > Level 1: Rage

    @clause:rage.bonus @for:damage,damage-roll @group:by-level @group:same-type-features @group:weapon-features
    Scenario: Rage adds 2 to the damage of an attack with Strength
      Given the attacker has Rage
      And the attack is made with Strength
      And the armor is not heavy armor
      Then the Rage Damage bonus +2

    @clause:rage.grows @replaces @for:damage,damage-roll
    Scenario Outline: Rage adds 1 more from level <level>
      Given "rage.bonus" applies
      And the attacker's level is given
      And the attacker's level is at least <level>
      Then the Rage Damage bonus +1

      Examples:
        | level |
        | 9     |
        | 16    |

    @clause:rage.damage @replaces @for:damage,damage-roll
    Scenario: The Rage Damage bonus goes on the damage
      Given "rage.bonus" applies
      Then the damage from features goes up by the Rage Damage bonus
      And the verdict says: Rage adds {the Rage Damage bonus} to the damage

    Scenario Outline: A raging blow
      Given the attacker has Rage and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                  | result                             |
        | the weapon is a greataxe                                   | the damage to roll is 1d12 + 5     |
        | the weapon is a greataxe and the attacker's level is 8     | the damage to roll is 1d12 + 5     |
        | the weapon is a greataxe and the attacker's level is 9     | the damage to roll is 1d12 + 6     |
        | the weapon is a greataxe and the attacker's level is 9     | the verdict includes "Rage adds 3" |
        | the weapon is a greataxe and the attacker's level is 15    | the damage to roll is 1d12 + 6     |
        | the weapon is a greataxe and the attacker's level is 16    | the damage to roll is 1d12 + 7     |
        | the weapon is a greataxe and the attacker wears chain mail | the damage to roll is 1d12 + 3     |
        | the weapon is a handaxe and a ranged attack                | the damage to roll is 1d6 + 5      |
        | the weapon is a rapier and the Dexterity modifier is +4    | the damage to roll is 1d8 + 4      |

    Scenario Outline: A calm blow
      Given the weapon is a greataxe and the attacker's level is 16
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                       | result                       |
        | the attacker does not have Rage | "rage.grows" does not apply  |
        | the attacker does not have Rage | "rage.damage" does not apply |

  @entry:frenzy-feature,brutal-strike
  Rule: A barbarian's extra dice
    Source: Classes > Barbarian

    @clause:frenzy.damage @for:damage,damage-roll @group:same-type-features
    Scenario: Frenzy adds a d6 for each point of Rage Damage
      Given the attacker has Frenzy
      And the attacker has Reckless Attack or the attacker has Brutal Strike
      And "rage.bonus" applies
      Then the damage from features goes up by the Rage Damage bonus d6
      And the verdict says: Frenzy adds {the Rage Damage bonus}d6, only for the first target that it hits with Strength on its turn

    @clause:frenzy.idle @for:damage-roll
    Scenario: Frenzy needs both Rage and Reckless Attack
      Given the attacker has Frenzy
      And "frenzy.damage" does not apply
      Then note: It adds nothing unless both are in use, on an attack with Strength.

    @clause:brutal-strike.damage @for:damage,damage-roll @group:by-level @group:same-type-features @group:weapon-features
    Scenario: Brutal Strike adds 1d10 damage
      Given the attacker has Brutal Strike
      And the attack is made with Strength
      Then the damage from features +1d10
      And the verdict says: Brutal Strike adds 1d10, or 2d10 from level 17, to one Strength attack on its turn
      And note: It also pushes the target 15 feet, or takes 15 feet off its speed. More effects come at level 13.

    @clause:brutal-strike.grows @for:damage,damage-roll
    Scenario: Brutal Strike adds another 1d10 from level 17
      Given "brutal-strike.damage" applies
      And the attacker's level is given
      And the attacker's level is at least 17
      Then the damage from features +1d10

    Scenario Outline: A berserker's axe
      Given the weapon is a greataxe and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                                            | result                                         |
        | the attacker has Frenzy and the attacker has Rage and the attacker has Reckless Attack and the attacker's level is 9 | the damage to roll is 1d12 + 3d6 + 6           |
        | the attacker has Frenzy and the attacker has Rage and the attacker has Brutal Strike and the attacker's level is 9   | the verdict includes "Frenzy adds 3d6"         |
        | the attacker has Frenzy and the attacker has Rage                                                                    | the damage to roll is 1d12 + 5                 |
        | the attacker has Frenzy and the attacker has Reckless Attack                                                         | "frenzy.idle" applies                          |
        | the attacker has Frenzy and the attacker has Rage and the attacker has Reckless Attack                               | "frenzy.idle" does not apply                   |
        | the attacker has Rage and the attacker has Reckless Attack                                                           | the damage to roll is 1d12 + 5                 |
        | the attacker has Rage                                                                                                | "frenzy.idle" does not apply                   |
        | the attacker has Brutal Strike                                                                                       | the damage to roll is 1d12 + 1d10 + 3          |
        | the attacker has Brutal Strike                                                                                       | the verdict includes "Brutal Strike adds 1d10" |
        | the attacker has Brutal Strike and the attacker's level is 16                                                        | the damage to roll is 1d12 + 1d10 + 3          |
        | the attacker has Brutal Strike and the attacker's level is 17                                                        | the damage to roll is 1d12 + 2d10 + 3          |
        | the attacker has Brutal Strike and the attack is made with Dexterity                                                 | the damage to roll is 1d12 + 3                 |
        | the attacker's level is 17                                                                                           | "brutal-strike.grows" does not apply           |

    Scenario Outline: Dice on a punch
      Given an unarmed strike and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                            | result                                   |
        | the attacker has Brutal Strike                                       | the average of the unarmed damage is 9.5 |
        | the attacker has Brutal Strike and the damage is from a critical hit | the average of the unarmed damage is 15  |

  @entry:cunning-strike,devious-strikes,supreme-sneak
  Rule: Cunning Strike is paid for in Sneak Attack dice
    Source: Classes > Rogue

    @clause:cunning-strike.cost @for:damage,damage-roll
    Scenario: Cunning Strike gives up Sneak Attack dice for an effect
      Given the attacker has Cunning Strike or the attacker has Devious Strikes
      And "sneak.first-die" applies
      Then the Sneak Attack dice go down by the dice spent on Cunning Strike
      And the Sneak Attack dice are at least 0
      And the verdict says: Cunning Strike has taken {the dice spent on Cunning Strike}d6 off the Sneak Attack
      And note: Poison, Trip, Withdraw and Stealth Attack cost 1d6 each, Daze 2d6, Obscure 3d6, and Knock Out 6d6.

    Scenario Outline: A cunning stab
      Given the weapon is a rapier and the Dexterity modifier is +4
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                                                                    | result                                       |
        | the attacker has Sneak Attack and the attacker has Cunning Strike and the attacker's level is 5                                              | the damage to roll is 1d8 + 2d6 + 4          |
        | the attacker has Sneak Attack and the attacker has Cunning Strike and the attacker's level is 5                                              | the verdict includes "taken 1d6 off"         |
        | the attacker has Sneak Attack and the attacker has Devious Strikes and the attacker's level is 14 and the dice spent on Cunning Strike are 6 | the damage to roll is 1d8 + 1d6 + 4          |
        | the attacker has Sneak Attack and the attacker has Cunning Strike and the attacker's level is 5 and the dice spent on Cunning Strike are 4   | the verdict includes "Sneak Attack adds 0d6" |
        | the attacker has Cunning Strike                                                                                                              | "cunning-strike.cost" does not apply         |

  @entry:radiant-strikes
  Rule: A paladin's every melee hit is radiant
    Source: Classes > Paladin

    @clause:radiant-strike.damage @replaces @for:damage,damage-roll @group:other-type-features @group:weapon-features
    Scenario: Radiant Strikes adds 1d8 radiant damage to a hit with a melee weapon or an unarmed strike
      Given the attacker has Radiant Strikes
      And the weapon is not listed as ranged
      Then the damage of another type from features +1d8
      And the verdict says: Radiant Strikes adds 1d8 radiant damage

    @clause:radiant-strike.shot @replaces @for:damage,damage-roll
    Scenario: Radiant Strikes adds nothing to a shot
      Given a ranged attack
      And the kind of attack is given or the distance is given
      And not a thrown melee weapon
      Then "radiant-strike.damage" is set aside

    Scenario Outline: A paladin of level 11
      Given the attacker has Radiant Strikes and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                           | result                                 |
        | the weapon is a mace                                | the damage to roll is 1d6 + 1d8 + 3    |
        | the weapon is a javelin and a ranged attack         | the damage to roll is 1d6 + 1d8 + 3    |
        | a thrown melee weapon                               | the verdict includes "1d8 radiant"     |
        | bright light                                        | the verdict includes "1d8 radiant"     |
        | a melee attack                                      | the verdict includes "1d8 radiant"     |
        | a ranged attack                                     | "radiant-strike.damage" does not apply |
        | the target is 30 feet away                          | "radiant-strike.damage" does not apply |
        | the weapon is a longbow                             | "radiant-strike.damage" does not apply |
        | the weapon is a longbow and a melee attack          | "radiant-strike.damage" does not apply |
        | an unarmed strike                                   | the verdict includes "1d8 radiant"     |
        | an unarmed strike and the attacker has Martial Arts | the damage to roll is 1d6 + 1d8 + 3    |

  @entry:divine-strike,primal-strike
  Rule: A priest's weapon deals extra damage once a turn

    @clause:divine-strike.damage @replaces @for:damage,damage-roll @group:by-level @group:other-type-features @group:weapon-features
    Scenario: Divine Strike adds 1d8 to one weapon hit on its own turn
      Given the attacker has Divine Strike
      And the attack is not an opportunity attack
      And not an unarmed strike
      Then the damage of another type from features +1d8
      And the verdict says: once on each of its turns, Divine Strike adds 1d8 necrotic or radiant damage, or 2d8 from level 14

    @clause:divine-strike.grows @replaces @for:damage,damage-roll
    Scenario: Divine Strike adds another 1d8 from level 14
      Given "divine-strike.damage" applies
      And the attacker's level is given
      And the attacker's level is at least 14
      Then the damage of another type from features +1d8

    @clause:primal-strike.damage @for:damage,damage-roll @group:by-level @group:other-type-features @group:weapon-features
    Scenario: Primal Strike adds 1d8 to one hit with a weapon or a beast form, on its own turn
      Given the attacker has Primal Strike
      And the attack is not an opportunity attack
      And not an unarmed strike
      Then the damage of another type from features +1d8
      And the verdict says: once on each of its turns, Primal Strike adds 1d8 cold, fire, lightning or thunder damage, or 2d8 from level 15

    @clause:primal-strike.grows @for:damage,damage-roll
    Scenario: Primal Strike adds another 1d8 from level 15
      Given "primal-strike.damage" applies
      And the attacker's level is given
      And the attacker's level is at least 15
      Then the damage of another type from features +1d8

    Scenario Outline: A holy mace
      Given the weapon is a mace and the Strength modifier is +1
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                              | result                                                  |
        | the attacker has Divine Strike                                         | the damage to roll is 1d6 + 1d8 + 1                     |
        | the attacker has Divine Strike                                         | the verdict includes "necrotic or radiant"              |
        | the attacker has Divine Strike and the attacker's level is 13          | the damage to roll is 1d6 + 1d8 + 1                     |
        | the attacker has Divine Strike and the attacker's level is 14          | the damage to roll is 1d6 + 2d8 + 1                     |
        | the attacker has Divine Strike and the attack is an opportunity attack | the damage to roll is 1d6 + 1                           |
        | the attacker's level is 14                                             | "divine-strike.grows" does not apply                    |
        | the attacker has Primal Strike                                         | the damage to roll is 1d6 + 1d8 + 1                     |
        | the attacker has Primal Strike                                         | the verdict includes "cold, fire, lightning or thunder" |
        | the attacker has Primal Strike and the attacker's level is 14          | the damage to roll is 1d6 + 1d8 + 1                     |
        | the attacker has Primal Strike and the attacker's level is 15          | the damage to roll is 1d6 + 2d8 + 1                     |
        | the attacker has Primal Strike and the attack is an opportunity attack | the damage to roll is 1d6 + 1                           |
        | the attacker's level is 15                                             | "primal-strike.grows" does not apply                    |

    Scenario Outline: A fist is no weapon
      Given an unarmed strike
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                      | result                                |
        | the attacker has Divine Strike | "divine-strike.damage" does not apply |
        | the attacker has Primal Strike | "primal-strike.damage" does not apply |

  @entry:colossus-slayer
  Rule: Colossus Slayer punishes the wounded
    Source: Classes > Ranger

    @clause:colossus-slayer.damage @replaces @for:damage,damage-roll @group:same-type-features @group:weapon-features
    Scenario: Colossus Slayer adds 1d8 against a creature that is already hurt
      Given the attacker has Colossus Slayer
      And the prey is missing hit points
      And not an unarmed strike
      Then the damage from features +1d8
      And the verdict says: once per turn, Colossus Slayer adds 1d8 against a creature that is already hurt

    Scenario Outline: A hunter's arrow
      Given the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                         | result                                  |
        | the attacker has Colossus Slayer and the weapon is a shortbow                                     | the damage to roll is 1d6 + 1d8 + 3     |
        | the attacker has Colossus Slayer and the weapon is a shortbow                                     | the verdict includes "once per turn"    |
        | the attacker has Colossus Slayer and the weapon is a shortbow and the prey has all its hit points | the damage to roll is 1d6 + 3           |
        | the weapon is a shortbow                                                                          | the damage to roll is 1d6 + 3           |
        | the attacker has Colossus Slayer and an unarmed strike                                            | "colossus-slayer.damage" does not apply |

    Scenario: A wound alone adds nothing
      Given the weapon is a shortbow
      And the prey is missing hit points
      When I roll damage
      Then the damage to roll is 1d6

  @entry:foe-slayer
  Rule: Foe Slayer adds to the damage
    Source: Classes > Ranger

    @clause:foe-slayer.mark @for:damage-roll
    Scenario: Foe Slayer makes the die of Hunter's Mark a d10
      Given the attacker has Foe Slayer
      And "foe-slayer.force" does not apply
      Then the verdict says: with Foe Slayer, roll a d10 for Hunter's Mark in place of its d6

    @clause:foe-slayer.force @for:damage,damage-roll @group:spell-riders @group:hit-spells
    Scenario: With Foe Slayer, Hunter's Mark adds 1d10 Force damage
      Given the attacker has Foe Slayer
      And the target is under Hunter's Mark
      And the other creature is the spell's caster
      Then the added damage of another type goes up by 1d10
      And "hunters-mark.force" is set aside

    Scenario Outline: A ranger of level 20
      Given the weapon is a shortbow and the Dexterity modifier is +3 and the character's Wisdom modifier is 2
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                             | result                           |
        | the attacker has Foe Slayer           | the verdict includes "a d10"     |
        | the attacker does not have Foe Slayer | "foe-slayer.mark" does not apply |

    Scenario Outline: A marked foe
      Given the weapon is a longbow
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                                          | result                           |
        | the attacker has Foe Slayer and the target is under Hunter's Mark                                                  | the damage to roll is 1d8 + 1d10 |
        | the attacker has Foe Slayer and the target is under Hunter's Mark                                                  | "foe-slayer.mark" does not apply |
        | the target is under Hunter's Mark                                                                                  | the damage to roll is 1d8 + 1d6  |
        | the attacker has Foe Slayer                                                                                        | the damage to roll is 1d8        |
        | the attacker has Foe Slayer and the target is under Hunter's Mark and the other creature is not the spell's caster | the damage to roll is 1d8        |

  @entry:martial-arts
  Rule: The Martial Arts die
    Source: Classes > Monk

    @clause:martial-arts.ready @replaces @for:attack,damage,damage-roll @group:unarmored-monk
    Scenario: Martial Arts works with an unarmed strike or a monk weapon
      Given the attacker has Martial Arts
      And an unarmed strike or the weapon is a club, dagger, greatclub, handaxe, javelin, light hammer, mace, quarterstaff, scimitar, shortsword, sickle or spear
      Then note: It may use Dexterity in place of Strength, to hit and for damage.

    @clause:martial-arts.first-die @replaces @for:damage,damage-roll @group:by-level
    Scenario: The Martial Arts die starts as a d6
      Given "martial-arts.ready" applies
      And the attacker's level is not given or the attacker's level is at most 4
      Then the Martial Arts die is 1d6

    @clause:martial-arts.die @replaces @for:damage,damage-roll
    Scenario Outline: The Martial Arts die is <die> from level <level>
      Given "martial-arts.ready" applies
      And the attacker's level is given
      And the attacker's level is <levels>
      Then the Martial Arts die is <die>

      Examples:
        | level | levels                     | die  |
        | 5     | at least 5 but at most 10  | 1d8  |
        | 11    | at least 11 but at most 16 | 1d10 |
        | 17    | at least 17                | 1d12 |

    @clause:martial-arts.unarmed @replaces @for:damage,damage-roll
    Scenario: Martial Arts rolls its die for an unarmed strike
      Given "martial-arts.ready" applies
      And the damage rolled is not given
      And the weapon's damage is not given
      Then the damage rolled is the Martial Arts die
      And "unarmed.damage" and "casting.damage" are set aside

    @clause:martial-arts.weapon @replaces @for:damage,damage-roll
    Scenario: Martial Arts rolls its die for a monk weapon, when that is no smaller
      Given "martial-arts.ready" applies
      And the weapon is listed
      And not an improvised weapon
      And the weapon is held in one hand or "martial-arts.die" applies
      And the weapon is not a greatclub or "martial-arts.die" applies
      Then the weapon's roll is the Martial Arts die
      And "weapon.versatile" is set aside

    Scenario Outline: A monk's fist
      Given the attacker has Martial Arts and an unarmed strike and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                       | result                                |
        | bright light                                                    | the damage to roll is 1d6 + 3         |
        | the attacker's level is 4                                       | the damage to roll is 1d6 + 3         |
        | the attacker's level is 5                                       | the damage to roll is 1d8 + 3         |
        | the attacker's level is 10                                      | the damage to roll is 1d8 + 3         |
        | the attacker's level is 11                                      | the damage to roll is 1d10 + 3        |
        | the attacker's level is 16                                      | the damage to roll is 1d10 + 3        |
        | the attacker's level is 17                                      | the damage to roll is 1d12 + 3        |
        | the attacker's level is 5 and the damage is from a critical hit | the damage to roll is 2d8 + 3         |
        | the attacker's level is 5 and the damage rolled is 2d4          | "martial-arts.unarmed" does not apply |
        | the attacker's level is 5                                       | "martial-arts.weapon" does not apply  |

    Scenario Outline: Every monk weapon at level 17
      Given the attacker has Martial Arts and the attacker's level is 17 and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                | result                               |
        | the weapon is a club                     | the damage to roll is 1d12 + 3       |
        | the weapon is a dagger                   | the damage to roll is 1d12 + 3       |
        | the weapon is a handaxe                  | the damage to roll is 1d12 + 3       |
        | the weapon is a javelin                  | the damage to roll is 1d12 + 3       |
        | the weapon is a light hammer             | the damage to roll is 1d12 + 3       |
        | the weapon is a mace                     | the damage to roll is 1d12 + 3       |
        | the weapon is a quarterstaff             | the damage to roll is 1d12 + 3       |
        | the weapon is a shortsword               | the damage to roll is 1d12 + 3       |
        | the weapon is a sickle                   | the damage to roll is 1d12 + 3       |
        | the weapon is a spear                    | the damage to roll is 1d12 + 3       |
        | the weapon is a greatclub                | the damage to roll is 1d12 + 3       |
        | the weapon is a scimitar                 | the damage to roll is 1d12 + 3       |
        | the weapon is a rapier                   | the damage to roll is 1d8 + 3        |
        | the weapon is a mace and a ranged attack | "martial-arts.weapon" does not apply |

    Scenario Outline: The larger die
      Given the attacker has Martial Arts and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                       | result                         |
        | the weapon is a dagger and the attacker's level is 1                                            | the damage to roll is 1d6 + 3  |
        | the weapon is a greatclub and the attacker's level is 4                                         | the damage to roll is 1d8 + 3  |
        | the weapon is a quarterstaff and the weapon is held in two hands and the attacker's level is 4  | the damage to roll is 1d8 + 3  |
        | the weapon is a quarterstaff and the weapon is held in two hands and the attacker's level is 11 | the damage to roll is 1d10 + 3 |

    @clause:martial-arts.no-weapon @replaces @for:damage-roll @group:unarmored-monk
    Scenario: Martial Arts has a die of its own
      Given the attacker has Martial Arts
      And the weapon is unlisted
      And not an unarmed strike
      Then the verdict says: with an unarmed strike or a monk weapon, Martial Arts may use Dexterity and a d6. That is a d8 from level 5, a d10 from 11 and a d12 from 17

    Scenario Outline: Nobody has said what the monk hits with
      Given <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                              | result                                  |
        | the attacker has Martial Arts                          | the verdict includes "from level 5"     |
        | the attacker has Martial Arts and the weapon is a club | "martial-arts.no-weapon" does not apply |
        | the attacker has Martial Arts and an unarmed strike    | "martial-arts.no-weapon" does not apply |
        | a melee attack                                         | "martial-arts.no-weapon" does not apply |

    Scenario Outline: No monk at all
      Given an unarmed strike and the Strength modifier is +1
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                  | result                                  |
        | the attacker's level is 1  | "martial-arts.first-die" does not apply |
        | the attacker's level is 5  | "martial-arts.die" does not apply       |
        | the attacker's level is 11 | "martial-arts.die" does not apply       |
        | the attacker's level is 17 | "martial-arts.die" does not apply       |
        | the attacker's level is 5  | the unarmed damage is 2                 |

    Scenario Outline: A monk's fist and other dice
      Given the attacker has Martial Arts and an unarmed strike and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                           | result                                |
        | the weapon's damage is 1d12         | "martial-arts.unarmed" does not apply |
        | the spell that is cast is Fire Bolt | the damage to roll is 1d6 + 3         |

  @entry:martial-arts,shillelagh
  Rule: A monk with a Shillelagh rolls the better die
    Source: Classes > Monk

    @clause:martial-arts.shillelagh @replaces @for:damage,damage-roll
    Scenario: Shillelagh's die beats the Martial Arts die at every level
      Given the attacker is under Shillelagh
      And the weapon is a club or the weapon is a quarterstaff
      Then "martial-arts.weapon" is set aside

    Scenario Outline: A monk's enchanted staff
      Given the attacker has Martial Arts and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                       | result                         |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 1         | the damage to roll is 1d8 + 3  |
        | the attacker is under Shillelagh and the weapon is a quarterstaff and the attacker's level is 5 | the damage to roll is 1d10 + 3 |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 17        | the damage to roll is 2d6 + 3  |
        | the attacker is under Shillelagh and the weapon is a dagger and the attacker's level is 5       | the damage to roll is 1d8 + 3  |
        | the weapon is a club and the attacker's level is 5                                              | the damage to roll is 1d8 + 3  |

  @entry:hurl-through-hell,quivering-palm,empowered-strikes,sacred-weapon,paladins-smite,superior-hunters-prey,divine-spark,lands-aid,sear-undead
  Rule: Features with damage of their own

    @clause:own-damage.told @replaces @for:damage-roll
    Scenario Outline: <feature> has its own rule for damage
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature           | does                                                                              |
        | Hurl Through Hell | deals 8d10 psychic damage on a failed Charisma save, unless the target is a fiend |
        | Quivering Palm    | deals 10d12 force damage, or half on a successful Constitution save               |

    @clause:own-damage.told @for:damage-roll
    Scenario Outline: The <feature> feature has its own rule for damage
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature                | does                                                                                                         |
        | Empowered Strikes      | lets an unarmed strike deal force damage in place of its usual type                                          |
        | Sacred Weapon          | lets that weapon deal radiant damage in place of its usual type                                              |
        | Paladin's Smite        | casts Divine Smite with no slot, once per long rest, for 2d8 radiant damage, or 3d8 to a fiend or an undead  |
        | Superior Hunter's Prey | deals the damage of Hunter's Mark to a second creature seen within 30 feet of the first, once per turn       |
        | Divine Spark           | deals 1d8 + Wisdom, or half on a Constitution save. It has 2d8 from level 7, 3d8 from 13 and 4d8 from 18     |
        | Land's Aid             | deals 2d6 necrotic damage, or half on a Constitution save. It has 3d6 from level 10 and 4d6 from 14          |
        | Sear Undead            | deals 1d8 radiant damage for each point of Wisdom modifier, at least 1d8, to each undead that fails its save |

    Scenario Outline: What each one deals
      Given <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                               | result                                 |
        | the attacker has Hurl Through Hell      | the verdict includes "8d10 psychic"    |
        | the attacker has Quivering Palm         | the verdict includes "10d12 force"     |
        | the attacker has Empowered Strikes      | the verdict includes "force damage"    |
        | the attacker has Sacred Weapon          | the verdict includes "radiant damage"  |
        | the attacker has Paladin's Smite        | the verdict includes "2d8 radiant"     |
        | the attacker has Superior Hunter's Prey | the verdict includes "second creature" |
        | the attacker has Divine Spark           | the verdict includes "1d8 + Wisdom"    |
        | the attacker has Land's Aid             | the verdict includes "2d6 necrotic"    |
        | the attacker has Sear Undead            | the verdict includes "at least 1d8"    |
        | the weapon is a club                    | "own-damage.told" does not apply       |
