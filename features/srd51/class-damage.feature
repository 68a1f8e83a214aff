Feature: Class features and the damage that is dealt
  Source: Classes

  A feature's damage is added to a named weapon's dice or to an unarmed strike. Damage that the question gives is taken
  to be the whole of it.

  @entry:damage-rolls
  Rule: What features add goes into the total

    @clause:feature-damage.weapon @for:damage,damage-roll
    Scenario: The damage from features is added to the attack's own
      Given "weapon.damage" applies or "martial-arts.unarmed" applies
      And "same-type-features" applies
      Then the damage rolled goes up by the damage from features
      And the verdict says: the total includes what its features add

    @clause:feature-damage.other-type @for:damage-roll
    Scenario: So is their damage of another type
      Given "weapon.damage" applies or "martial-arts.unarmed" applies
      And "other-type-features" applies
      Then the damage rolled goes up by the damage of another type from features
      And the verdict says: the total includes what its features add

    @clause:feature-damage.unarmed @for:damage-roll
    Scenario: The damage from features is added to an unarmed strike
      Given "unarmed.damage" applies
      And "same-type-features" applies
      Then the unarmed damage goes up by the damage from features

    @clause:feature-damage.unarmed-critical @for:damage-roll
    Scenario: A critical hit doubles the dice that features add to an unarmed strike
      Given the damage is from a critical hit
      Then the dice of the unarmed damage are doubled

    @clause:feature-damage.apart @for:damage
    Scenario: Damage of another type meets resistance by itself
      Given "other-type-features" applies
      And the damage rolled is not given
      Then the verdict says: that leaves out the feature's damage of another type, which must be worked out by itself

    @clause:feature-damage.dice-given @for:damage,damage-roll
    Scenario: Dice that are given are taken to be the whole damage
      Given the damage rolled is given as dice
      And "same-type-features" applies or "other-type-features" applies
      Then the verdict says: the dice given are taken to include any damage from features, so add what they leave out

    @clause:feature-damage.number-given @for:damage,damage-roll
    Scenario: A number that is given is taken to include what features add
      Given the damage rolled is given
      And the damage rolled is not given as dice
      Then "same-type-features" and "other-type-features" are set aside

    Scenario Outline: Adding it up
      Given the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                     | result                                      |
        | the weapon is a mace and the attacker has Rage                                                | the damage to roll is 1d6 + 5               |
        | the weapon is a mace and the attacker has Rage                                                | the verdict includes "the total includes"   |
        | the weapon is a mace and the attacker has Rage and the damage is from a critical hit          | the damage to roll is 2d6 + 5               |
        | the weapon is a mace and the attacker has Divine Strike                                       | the damage to roll is 1d6 + 1d8 + 3         |
        | the weapon is a mace and the attacker has Divine Strike                                       | the verdict includes "the total includes"   |
        | the weapon is a mace and the attacker has Divine Strike and the damage is from a critical hit | the damage to roll is 2d6 + 2d8 + 3         |
        | the weapon is a mace                                                                          | "feature-damage.weapon" does not apply      |
        | the weapon is a mace                                                                          | "feature-damage.other-type" does not apply  |
        | the attacker has Rage                                                                         | "feature-damage.weapon" does not apply      |
        | the attacker has Divine Strike                                                                | "feature-damage.other-type" does not apply  |
        | an unarmed strike and the attacker has Martial Arts and the attacker has Rage                 | "feature-damage.weapon" applies             |
        | an unarmed strike and the attacker has Martial Arts and the attacker has Colossus Slayer      | "feature-damage.unarmed" does not apply     |
        | an unarmed strike and the attacker has Rage                                                   | the unarmed damage is 6                     |
        | an unarmed strike                                                                             | "feature-damage.unarmed" does not apply     |
        | the weapon is a mace and the attacker has Rage                                                | "feature-damage.unarmed" does not apply     |
        | the damage rolled is 1d6 + 5 and the attacker has Rage                                        | the damage to roll is 1d6 + 5               |
        | the damage rolled is 1d6 + 5 and the attacker has Rage                                        | the verdict includes "taken to include any" |
        | the damage rolled is 1d6 + 5 and the attacker has Divine Strike                               | the verdict includes "taken to include any" |
        | the damage rolled is 1d6 + 5                                                                  | "feature-damage.dice-given" does not apply  |
        | the weapon is a mace and the attacker has Rage                                                | "feature-damage.dice-given" does not apply  |

    Scenario Outline: What gets through
      Given <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                               | result                                                 |
        | the weapon is a mace and the Strength modifier is +3 and the attacker has Divine Strike | the verdict includes "leaves out the feature's damage" |
        | the weapon is a mace and the Strength modifier is +3                                    | "feature-damage.apart" does not apply                  |
        | the damage rolled is 1d6 and the attacker has Divine Strike                             | "feature-damage.apart" does not apply                  |
        | the damage rolled is 9 and the attacker has Rage                                        | "rage.damage" does not apply                           |

  @entry:rage,sneak-attack,martial-arts
  Rule: With no level, a feature has its first figure

    @clause:feature-damage.no-level @for:damage,damage-roll,speed,move
    Scenario: A feature that grows is counted at its lowest level
      Given "by-level" applies
      And the attacker's level is not given
      Then the verdict says: no level was given, so its feature is counted at the lowest level

    Scenario Outline: A rage of unknown level
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                           | result                                   |
        | the attacker has Rage                               | the verdict includes "lowest level"      |
        | the attacker has Rage and the attacker's level is 1 | "feature-damage.no-level" does not apply |
        | the attacker does not have Rage                     | "feature-damage.no-level" does not apply |

  @entry:rage
  Rule: Rage adds to the damage of a Strength attack
    Source: Classes > Barbarian > Rage

    @clause:rage.melee-bonus @for:damage,damage-roll @group:by-level @group:same-type-features @group:melee-features @group:weapon-features
    Scenario: Rage adds 2 to the damage of a melee attack with Strength
      Given the attacker has Rage
      And the attack is made with Strength
      And the armor is not heavy armor
      Then the Rage Damage bonus +2

    @clause:rage.grows @for:damage,damage-roll
    Scenario Outline: Rage adds 1 more from level <level>
      Given "rage.melee-bonus" applies
      And the attacker's level is given
      And the attacker's level is at least <level>
      Then the Rage Damage bonus +1

      Examples:
        | level |
        | 9     |
        | 16    |

    @clause:rage.damage @for:damage,damage-roll
    Scenario: The Rage Damage bonus goes on the damage
      Given "rage.melee-bonus" applies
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
        | the weapon is a handaxe and a ranged attack                | the damage to roll is 1d6 + 3      |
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

  @entry:brutal-critical
  Rule: Brutal Critical adds weapon dice to a critical hit
    Source: Classes > Barbarian

    These dice are not doubled. With a weapon of two dice, such as a greatsword, each one is a single d6.

    @clause:brutal-critical.die @for:damage,damage-roll @group:by-level @group:melee-features @group:weapon-features
    Scenario: Brutal Critical adds a weapon die to a melee critical hit
      Given the attacker has Brutal Critical
      And the damage is from a critical hit
      And not an unarmed strike
      And the target does not have Adamantine Armor
      Then the Brutal Critical dice +1

    @clause:brutal-critical.grows @for:damage,damage-roll
    Scenario Outline: Brutal Critical adds one more die from level <level>
      Given "brutal-critical.die" applies
      And the attacker's level is given
      And the attacker's level is at least <level>
      Then the Brutal Critical dice +1

      Examples:
        | level |
        | 13    |
        | 17    |

    @clause:brutal-critical.told @for:damage-roll
    Scenario: The dice of Brutal Critical are rolled once
      Given "brutal-critical.die" applies
      Then the dice to roll go up by the Brutal Critical dice
      And the verdict says: Brutal Critical adds {the Brutal Critical dice} of the weapon's damage dice, not doubled

    @clause:brutal-critical.weapon @for:damage-roll
    Scenario: Brutal Critical rolls the weapon's own die
      Given "brutal-critical.die" applies
      And "weapon.damage" applies
      And the weapon is not a greatsword
      And the weapon is not a maul
      Then the damage to roll goes up by the weapon's roll for each Brutal Critical dice
      And the verdict says: the total includes what its features add

    @clause:brutal-critical.two-dice @for:damage-roll
    Scenario: Brutal Critical rolls single d6s for a greatsword or a maul
      Given "brutal-critical.die" applies
      And "weapon.damage" applies
      And the weapon is a greatsword or the weapon is a maul
      Then the damage to roll goes up by the Brutal Critical dice d6
      And the verdict says: the total includes what its features add

    @clause:brutal-critical.apart @for:damage
    Scenario: The dice of Brutal Critical are added by hand
      Given "brutal-critical.die" applies
      And "weapon.damage" applies
      Then the verdict says: that leaves out Brutal Critical, which adds {the Brutal Critical dice} of the weapon's damage dice

    Scenario Outline: A brutal critical hit
      Given the attacker has Brutal Critical and the damage is from a critical hit and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                | result                                        |
        | the weapon is a greataxe                                 | the damage to roll is 3d12 + 3                |
        | the weapon is a greataxe                                 | the verdict includes "the total includes"     |
        | the weapon is a greataxe and the attacker's level is 12  | the damage to roll is 3d12 + 3                |
        | the weapon is a greataxe and the attacker's level is 13  | the damage to roll is 4d12 + 3                |
        | the weapon is a greataxe and the attacker's level is 13  | the verdict includes "Brutal Critical adds 2" |
        | the weapon is a greataxe and the attacker's level is 16  | the damage to roll is 4d12 + 3                |
        | the weapon is a greataxe and the attacker's level is 17  | the damage to roll is 5d12 + 3                |
        | the weapon is a greatsword and the attacker's level is 9 | the damage to roll is 5d6 + 3                 |
        | the weapon is a greatsword and the attacker's level is 9 | the verdict includes "the total includes"     |
        | the weapon is a maul and the attacker's level is 13      | the damage to roll is 6d6 + 3                 |
        | the weapon is a handaxe and a ranged attack              | the damage to roll is 2d6 + 3                 |
        | an unarmed strike                                        | "brutal-critical.die" does not apply          |
        | 2 damage dice                                            | the dice to roll are 5                        |
        | the weapon is a greataxe and the damage rolled is 1d12   | the damage to roll is 2d12                    |
        | the weapon is a maul and the damage rolled is 2d6        | the damage to roll is 4d6                     |

    Scenario Outline: No extra dice
      Given the attacker's level is 17
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                     | result                                    |
        | the attacker has Brutal Critical and the weapon is a maul     | "brutal-critical.two-dice" does not apply |
        | the attacker has Brutal Critical and the weapon is a greataxe | "brutal-critical.weapon" does not apply   |
        | the attacker has Brutal Critical and the weapon is a greataxe | "brutal-critical.grows" does not apply    |
        | the weapon is a maul and the damage is from a critical hit    | "brutal-critical.told" does not apply     |

    Scenario Outline: The blow lands
      Given the damage is from a critical hit
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                    | result                                            |
        | the attacker has Brutal Critical and the weapon is a maul    | the verdict includes "leaves out Brutal Critical" |
        | the attacker has Brutal Critical and the damage rolled is 20 | "brutal-critical.apart" does not apply            |
        | the weapon is a maul                                         | "brutal-critical.apart" does not apply            |

    Scenario: No brutal die against adamantine
      Given the attacker has Brutal Critical and the weapon is a greataxe and the damage is from a critical hit
      And the target has Adamantine Armor
      When I roll damage
      Then the damage to roll is 1d12

  @entry:sneak-attack
  Rule: Sneak Attack's dice grow with the rogue's level
    Source: Classes > Rogue

    @clause:sneak.first-die @for:damage,damage-roll @group:by-level @group:same-type-features @group:weapon-features
    Scenario: Sneak Attack deals 1d6
      Given the attacker has Sneak Attack
      And the hit earns a Sneak Attack
      And the weapon is a finesse or ranged weapon
      Then the Sneak Attack dice +1

    @clause:sneak.more-dice @for:damage,damage-roll
    Scenario: Sneak Attack gains 1d6 at each odd level
      Given "sneak.first-die" applies
      And the attacker's level is given
      Then the Sneak Attack dice go up by half the attacker's level rounded up minus 1

    @clause:sneak.damage @for:damage,damage-roll
    Scenario: Sneak Attack's dice go on the damage
      Given "sneak.first-die" applies
      Then the damage from features goes up by the Sneak Attack dice d6
      And the verdict says: Sneak Attack adds {the Sneak Attack dice}d6 once per turn, given Advantage, or an ally beside the target and no Disadvantage

    @clause:sneak.in-the-dice @for:damage,damage-roll
    Scenario: With no level, the dice that are given are taken to hold the Sneak Attack
      Given the damage rolled is given as dice
      And the attacker's level is not given
      Then "sneak.first-die" is set aside

    Scenario Outline: A rogue's damage
      Given the attacker has Sneak Attack and the Dexterity modifier is +4
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                  | result                               |
        | the weapon is a rapier                                                                     | the damage to roll is 1d8 + 1d6 + 4  |
        | the weapon is a rapier and the attacker's level is 2                                       | the damage to roll is 1d8 + 1d6 + 4  |
        | the weapon is a rapier and the attacker's level is 5                                       | the damage to roll is 1d8 + 3d6 + 4  |
        | the weapon is a rapier and the attacker's level is 20                                      | the damage to roll is 1d8 + 10d6 + 4 |
        | the weapon is a rapier and the attacker's level is 5 and the damage is from a critical hit | the damage to roll is 2d8 + 6d6 + 4  |
        | the weapon is a longbow and the attacker's level is 3                                      | the damage to roll is 1d8 + 2d6 + 4  |
        | the weapon is a rapier and the hit earns no Sneak Attack                                   | the damage to roll is 1d8 + 4        |
        | the weapon is a longsword and the attacker's level is 5                                    | "sneak.more-dice" does not apply     |
        | the weapon is a longsword                                                                  | "sneak.damage" does not apply        |
        | the attacker's level is 7                                                                  | the verdict includes "adds 4d6"      |
        | the damage rolled is 4d6                                                                   | "sneak.damage" does not apply        |
        | the damage rolled is 1d6 and the attacker's level is 7                                     | the verdict includes "adds 4d6"      |

    Scenario: Anyone else's rapier
      Given the weapon is a rapier and the Dexterity modifier is +4
      When I roll damage
      Then the damage to roll is 1d8 + 4

  @entry:divine-smite
  Rule: Divine Smite spends a slot on a melee hit
    Source: Classes > Paladin

    @clause:divine-smite.dice @for:damage,damage-roll @group:other-type-features @group:melee-features @group:weapon-features
    Scenario: Divine Smite deals 2d8 radiant damage with a level 1 slot
      Given the attacker has Divine Smite
      Then the Divine Smite dice +2

    @clause:divine-smite.slot @for:damage,damage-roll
    Scenario: Divine Smite gains 1d8 for each higher slot level, up to 5d8
      Given "divine-smite.dice" applies
      And the slot's level is given
      Then the Divine Smite dice go up by the slot's level minus 1, at most 3

    @clause:divine-smite.no-slot @for:damage,damage-roll
    Scenario: Divine Smite is counted with the lowest slot
      Given "divine-smite.dice" applies
      And the slot's level is not given
      Then the verdict says: no slot was given, so Divine Smite is counted with one of level 1

    @clause:divine-smite.unholy @for:damage,damage-roll
    Scenario: Divine Smite gains 1d8 against an undead or a fiend
      Given "divine-smite.dice" applies
      And the target's type is undead or the target's type is fiend
      Then the Divine Smite dice +1

    @clause:divine-smite.damage @for:damage,damage-roll
    Scenario: Divine Smite's dice go on the damage
      Given "divine-smite.dice" applies
      Then the damage of another type from features goes up by the Divine Smite dice d8
      And the verdict says: Divine Smite adds {the Divine Smite dice}d8 radiant damage

    Scenario Outline: A smite with a mace
      Given the attacker has Divine Smite and the weapon is a mace and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                            | result                                |
        | bright light                                         | the damage to roll is 1d6 + 2d8 + 3   |
        | bright light                                         | the verdict includes "one of level 1" |
        | a level 2 slot                                       | the damage to roll is 1d6 + 3d8 + 3   |
        | a level 2 slot                                       | "divine-smite.no-slot" does not apply |
        | a level 5 slot                                       | the damage to roll is 1d6 + 5d8 + 3   |
        | a level 4 slot and the target's type is undead       | the damage to roll is 1d6 + 6d8 + 3   |
        | a level 1 slot and the target's type is fiend        | the damage to roll is 1d6 + 3d8 + 3   |
        | a level 1 slot and the damage is from a critical hit | the damage to roll is 2d6 + 4d8 + 3   |

    Scenario Outline: No smite
      Given the target's type is undead
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                    | result                                |
        | the attacker has Divine Smite and the weapon is a longbow and a level 2 slot | "divine-smite.slot" does not apply    |
        | the weapon is a mace                                                         | "divine-smite.no-slot" does not apply |
        | the weapon is a mace                                                         | "divine-smite.unholy" does not apply  |
        | the weapon is a mace                                                         | "divine-smite.damage" does not apply  |

    Scenario: A smiting punch
      Given an unarmed strike and the attacker has Martial Arts and the attacker has Divine Smite and the Dexterity modifier is +3
      When I roll damage
      Then the damage to roll is 1d4 + 2d8 + 3

  @entry:improved-divine-smite
  Rule: A paladin's every melee hit is radiant
    Source: Classes > Paladin

    @clause:radiant-strike.damage @for:damage,damage-roll @group:other-type-features @group:weapon-features
    Scenario: Improved Divine Smite adds 1d8 radiant damage to a hit with a melee weapon
      Given the attacker has Improved Divine Smite
      And not an unarmed strike
      And the weapon is not listed as ranged
      Then the damage of another type from features +1d8
      And the verdict says: Improved Divine Smite adds 1d8 radiant damage

    @clause:radiant-strike.shot @for:damage,damage-roll
    Scenario: Improved Divine Smite adds nothing to a shot
      Given a ranged attack
      And the kind of attack is given or the distance is given
      And not a thrown melee weapon
      Then "radiant-strike.damage" is set aside

    Scenario Outline: A paladin of level 11
      Given the attacker has Improved Divine Smite and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                   | result                                 |
        | the weapon is a mace                        | the damage to roll is 1d6 + 1d8 + 3    |
        | the weapon is a javelin and a ranged attack | the damage to roll is 1d6 + 1d8 + 3    |
        | a thrown melee weapon                       | the verdict includes "1d8 radiant"     |
        | bright light                                | the verdict includes "1d8 radiant"     |
        | a melee attack                              | the verdict includes "1d8 radiant"     |
        | a ranged attack                             | "radiant-strike.damage" does not apply |
        | the target is 30 feet away                  | "radiant-strike.damage" does not apply |
        | the weapon is a longbow                     | "radiant-strike.damage" does not apply |
        | the weapon is a longbow and a melee attack  | "radiant-strike.damage" does not apply |
        | an unarmed strike                           | "radiant-strike.damage" does not apply |

  @entry:divine-strike
  Rule: A priest's weapon deals extra damage once a turn

    @clause:divine-strike.damage @for:damage,damage-roll @group:by-level @group:other-type-features @group:weapon-features
    Scenario: Divine Strike adds 1d8 to one weapon hit on its own turn
      Given the attacker has Divine Strike
      And the attack is not an opportunity attack
      Then the damage of another type from features +1d8
      And the verdict says: once on each of its turns, Divine Strike adds 1d8 radiant damage, or 2d8 from level 14

    @clause:divine-strike.grows @for:damage,damage-roll
    Scenario: Divine Strike adds another 1d8 from level 14
      Given "divine-strike.damage" applies
      And the attacker's level is given
      And the attacker's level is at least 14
      Then the damage of another type from features +1d8

    Scenario Outline: A holy mace
      Given the weapon is a mace and the Strength modifier is +1
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                              | result                               |
        | the attacker has Divine Strike                                         | the damage to roll is 1d6 + 1d8 + 1  |
        | the attacker has Divine Strike                                         | the verdict includes "1d8 radiant"   |
        | the attacker has Divine Strike and the attacker's level is 13          | the damage to roll is 1d6 + 1d8 + 1  |
        | the attacker has Divine Strike and the attacker's level is 14          | the damage to roll is 1d6 + 2d8 + 1  |
        | the attacker has Divine Strike and the attack is an opportunity attack | the damage to roll is 1d6 + 1        |
        | the attacker's level is 14                                             | "divine-strike.grows" does not apply |

  @entry:colossus-slayer
  Rule: Colossus Slayer punishes the wounded
    Source: Classes > Ranger

    @clause:colossus-slayer.damage @for:damage,damage-roll @group:same-type-features @group:weapon-features
    Scenario: Colossus Slayer adds 1d8 against a creature that is already hurt
      Given the attacker has Colossus Slayer
      And the prey is missing hit points
      Then the damage from features +1d8
      And the verdict says: once per turn, Colossus Slayer adds 1d8 against a creature that is already hurt

    Scenario Outline: A hunter's arrow
      Given the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                         | result                               |
        | the attacker has Colossus Slayer and the weapon is a shortbow                                     | the damage to roll is 1d6 + 1d8 + 3  |
        | the attacker has Colossus Slayer and the weapon is a shortbow                                     | the verdict includes "once per turn" |
        | the attacker has Colossus Slayer and the weapon is a shortbow and the prey has all its hit points | the damage to roll is 1d6 + 3        |
        | the weapon is a shortbow                                                                          | the damage to roll is 1d6 + 3        |

    Scenario Outline: A hunter's punch
      Given an unarmed strike and the Strength modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                              | result                                   |
        | the attacker has Colossus Slayer                                       | the average of the unarmed damage is 8.5 |
        | the attacker has Colossus Slayer and the damage is from a critical hit | the average of the unarmed damage is 13  |

    Scenario: A wound alone adds nothing
      Given the weapon is a shortbow
      And the prey is missing hit points
      When I roll damage
      Then the damage to roll is 1d6

  @entry:foe-slayer
  Rule: Foe Slayer adds to the damage
    Source: Classes > Ranger

    @clause:foe-slayer.damage @for:damage,damage-roll @group:same-type-features
    Scenario: Foe Slayer may add the Wisdom modifier to the damage
      Given the attacker has Foe Slayer
      Then the damage from features goes up by the character's Wisdom modifier
      And the verdict says: Foe Slayer adds Wisdom to one attack roll or one damage roll against a favored enemy, once on each of its turns

    Scenario Outline: A ranger of level 20
      Given the weapon is a shortbow and the Dexterity modifier is +3 and the character's Wisdom modifier is 2
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                             | result                                         |
        | the attacker has Foe Slayer           | the damage to roll is 1d6 + 5                  |
        | the attacker has Foe Slayer           | the verdict includes "against a favored enemy" |
        | the attacker does not have Foe Slayer | "foe-slayer.damage" does not apply             |

  @entry:martial-arts
  Rule: The Martial Arts die
    Source: Classes > Monk

    @clause:martial-arts.ready @for:attack,damage,damage-roll @group:unarmored-monk
    Scenario: Martial Arts works with an unarmed strike or a monk weapon
      Given the attacker has Martial Arts
      And an unarmed strike or the weapon is a club, dagger, handaxe, javelin, light hammer, mace, quarterstaff, shortsword, sickle or spear
      Then note: It may use Dexterity in place of Strength, to hit and for damage.

    @clause:martial-arts.first-die @for:damage,damage-roll @group:by-level
    Scenario: The Martial Arts die starts as a d4
      Given "martial-arts.ready" applies
      And the attacker's level is not given or the attacker's level is at most 4
      Then the Martial Arts die is 1d4

    @clause:martial-arts.die @for:damage,damage-roll
    Scenario Outline: The Martial Arts die is <die> from level <level>
      Given "martial-arts.ready" applies
      And the attacker's level is given
      And the attacker's level is <levels>
      Then the Martial Arts die is <die>

      Examples:
        | level | levels                     | die  |
        | 5     | at least 5 but at most 10  | 1d6  |
        | 11    | at least 11 but at most 16 | 1d8  |
        | 17    | at least 17                | 1d10 |

    @clause:martial-arts.unarmed @for:damage,damage-roll
    Scenario: Martial Arts rolls its die for an unarmed strike
      Given "martial-arts.ready" applies
      And the damage rolled is not given
      And the weapon's damage is not given
      Then the damage rolled is the Martial Arts die
      And "unarmed.damage" and "casting.damage" are set aside

    @clause:martial-arts.weapon @for:damage,damage-roll
    Scenario: Martial Arts rolls its die for a monk weapon, when that is no smaller
      Given "martial-arts.ready" applies
      And the weapon is listed
      And not an improvised weapon
      And the attacker's level is given
      And the attacker's level is at least 5
      And the weapon is held in one hand or the attacker's level is at least 11
      Then the weapon's roll is the Martial Arts die
      And "weapon.versatile" and "shillelagh.die" are set aside

    Scenario Outline: A monk's fist
      Given the attacker has Martial Arts and an unarmed strike and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                       | result                                |
        | bright light                                                    | the damage to roll is 1d4 + 3         |
        | the attacker's level is 4                                       | the damage to roll is 1d4 + 3         |
        | the attacker's level is 5                                       | the damage to roll is 1d6 + 3         |
        | the attacker's level is 10                                      | the damage to roll is 1d6 + 3         |
        | the attacker's level is 11                                      | the damage to roll is 1d8 + 3         |
        | the attacker's level is 16                                      | the damage to roll is 1d8 + 3         |
        | the attacker's level is 17                                      | the damage to roll is 1d10 + 3        |
        | the attacker's level is 5 and the damage is from a critical hit | the damage to roll is 2d6 + 3         |
        | the attacker's level is 5 and the damage rolled is 2d4          | "martial-arts.unarmed" does not apply |
        | the attacker's level is 5                                       | "martial-arts.weapon" does not apply  |

    Scenario Outline: Every monk weapon at level 17
      Given the attacker has Martial Arts and the attacker's level is 17 and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                | result                               |
        | the weapon is a club                     | the damage to roll is 1d10 + 3       |
        | the weapon is a dagger                   | the damage to roll is 1d10 + 3       |
        | the weapon is a handaxe                  | the damage to roll is 1d10 + 3       |
        | the weapon is a javelin                  | the damage to roll is 1d10 + 3       |
        | the weapon is a light hammer             | the damage to roll is 1d10 + 3       |
        | the weapon is a mace                     | the damage to roll is 1d10 + 3       |
        | the weapon is a quarterstaff             | the damage to roll is 1d10 + 3       |
        | the weapon is a shortsword               | the damage to roll is 1d10 + 3       |
        | the weapon is a sickle                   | the damage to roll is 1d10 + 3       |
        | the weapon is a spear                    | the damage to roll is 1d10 + 3       |
        | the weapon is a greatclub                | the damage to roll is 1d8            |
        | the weapon is a scimitar                 | the damage to roll is 1d6 + 3        |
        | the weapon is a rapier                   | the damage to roll is 1d8 + 3        |
        | the weapon is a mace and a ranged attack | "martial-arts.weapon" does not apply |

    Scenario Outline: The larger die
      Given the attacker has Martial Arts and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                       | result                        |
        | the weapon is a quarterstaff                                                                    | the damage to roll is 1d6 + 3 |
        | the weapon is a quarterstaff and the attacker's level is 4                                      | the damage to roll is 1d6 + 3 |
        | the weapon is a dagger and the attacker's level is 5                                            | the damage to roll is 1d6 + 3 |
        | the weapon is a quarterstaff and the weapon is held in two hands and the attacker's level is 10 | the damage to roll is 1d8 + 3 |
        | the weapon is a quarterstaff and the weapon is held in two hands and the attacker's level is 11 | "martial-arts.weapon" applies |

    @clause:martial-arts.no-weapon @for:damage-roll @group:unarmored-monk
    Scenario: Martial Arts has a die of its own
      Given the attacker has Martial Arts
      And the weapon is unlisted
      And not an unarmed strike
      Then the verdict says: with an unarmed strike or a monk weapon, Martial Arts may use Dexterity and a d4. That is a d6 from level 5, a d8 from 11 and a d10 from 17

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
        | the spell that is cast is Fire Bolt | the damage to roll is 1d4 + 3         |

  @entry:martial-arts,shillelagh
  Rule: A monk with a Shillelagh rolls the better die
    Source: Classes > Monk

    @clause:martial-arts.shillelagh @for:damage,damage-roll
    Scenario: Shillelagh's d8 is no smaller than the Martial Arts die below level 17
      Given the attacker is under Shillelagh
      And the weapon is a club or the weapon is a quarterstaff
      And the attacker's level is at most 16
      Then "martial-arts.weapon" is set aside

    Scenario Outline: A monk's enchanted staff
      Given the attacker has Martial Arts and the Dexterity modifier is +3
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                        | result                               |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 5          | the damage to roll is 1d8 + 3        |
        | the attacker is under Shillelagh and the weapon is a quarterstaff and the attacker's level is 10 | the damage to roll is 1d8 + 3        |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 16         | "martial-arts.weapon" does not apply |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 17         | the damage to roll is 1d10 + 3       |
        | the attacker is under Shillelagh and the weapon is a dagger and the attacker's level is 5        | the damage to roll is 1d6 + 3        |
        | the weapon is a club and the attacker's level is 5                                               | the damage to roll is 1d6 + 3        |
        | the attacker is under Shillelagh and the weapon is a club                                        | the damage to roll is 1d8 + 3        |

  @entry:martial-arts
  Rule: Martial Arts may use Dexterity
    Source: Classes > Monk

    @clause:martial-arts.dexterity @for:damage,damage-roll @group:weapon-modifiers
    Scenario: Martial Arts may add the Dexterity modifier in place of Strength
      Given "martial-arts.ready" applies
      And the damage rolled is not given
      And the ability modifier is not given
      And the Dexterity modifier is given
      And the weapon does not have the property finesse
      Then the damage rolled goes up by the Dexterity modifier

    @clause:martial-arts.modifier @for:damage,damage-roll @group:weapon-modifiers
    Scenario Outline: A monk's unarmed strike adds <modifier>
      Given "martial-arts.unarmed" applies
      And <modifier> is given
      Then the damage rolled goes up by <modifier>

      Examples:
        | modifier              |
        | the ability modifier  |
        | the Strength modifier |

    @clause:martial-arts.no-modifier @for:damage,damage-roll
    Scenario: The Martial Arts die is not all of the damage
      Given "martial-arts.unarmed" applies
      And "weapon-modifiers" does not apply
      Then the verdict says: add the Dexterity or Strength modifier, which was not given

    Scenario Outline: Which modifier a monk adds
      Given the attacker has Martial Arts and the attacker's level is 17
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                          | result                                     |
        | an unarmed strike and the Strength modifier is +1 and the Dexterity modifier is +3 | "martial-arts.dexterity" applies           |
        | an unarmed strike and the Strength modifier is +4 and the Dexterity modifier is +3 | "martial-arts.modifier" applies            |
        | an unarmed strike and the ability modifier is 2 and the Dexterity modifier is +3   | "martial-arts.dexterity" does not apply    |
        | an unarmed strike and the ability modifier is 2                                    | "martial-arts.modifier" applies            |
        | an unarmed strike                                                                  | the verdict includes "which was not given" |
        | an unarmed strike                                                                  | "martial-arts.dexterity" does not apply    |
        | an unarmed strike                                                                  | "martial-arts.modifier" does not apply     |
        | an unarmed strike and the Dexterity modifier is +3                                 | "martial-arts.no-modifier" does not apply  |
        | an unarmed strike and the Dexterity modifier is +3 and the damage rolled is 1d4    | the damage to roll is 1d4                  |
        | the weapon is a dagger and the Dexterity modifier is +3                            | "weapon.dexterity" applies                 |
        | the weapon is a longsword and the Dexterity modifier is +3                         | the damage to roll is 1d8                  |
        | the weapon is a longsword                                                          | "martial-arts.no-modifier" does not apply  |
        | the weapon is a longsword and the Strength modifier is +1                          | "martial-arts.modifier" does not apply     |
        | the weapon is a longsword and the ability modifier is 1                            | "martial-arts.modifier" does not apply     |

  @entry:martial-arts,unarmored-movement
  Rule: Armor or a shield stops a monk's arts
    Source: Classes > Monk

    @clause:monk.armored
    Scenario: Armor or a shield stops that monk feature
      Given the armor is light armor or the armor is medium armor or the armor is heavy armor or the character is holding a shield
      Then "unarmored-monk" is set aside

    Scenario Outline: A monk in borrowed gear
      Given the attacker has Martial Arts and an unarmed strike and the Strength modifier is +1
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                        | result                         |
        | the attacker wears leather armor | the unarmed damage is 2        |
        | the attacker wears hide armor    | the unarmed damage is 2        |
        | the attacker wears ring mail     | the unarmed damage is 2        |
        | the attacker is holding a shield | the unarmed damage is 2        |
        | the attacker wears no armor      | "martial-arts.unarmed" applies |

  @entry:ki-empowered-strikes,sacred-weapon,pact-of-the-blade
  Rule: Features that make an attack magical

    @clause:ki-empowered.magical @for:damage,damage-roll
    Scenario: Ki-Empowered Strikes makes an unarmed strike magical
      Given the attacker has Ki-Empowered Strikes
      And an unarmed strike
      Then the attack is magical
      And note: It gets past resistance and immunity to nonmagical attacks.

    @clause:feature-weapon.magical @for:damage,damage-roll @group:weapon-features
    Scenario: A Sacred Weapon or a pact weapon is magical
      Given the attacker has Sacred Weapon or the attacker has Pact of the Blade
      And not an unarmed strike
      Then the attack is magical
      And note: It gets past resistance and immunity to nonmagical attacks.

    Scenario Outline: What counts as magic
      Given the damage rolled is 8
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                      | result                                  |
        | the attacker has Ki-Empowered Strikes and an unarmed strike    | "ki-empowered.magical" applies          |
        | the attacker has Ki-Empowered Strikes and the weapon is a club | "ki-empowered.magical" does not apply   |
        | an unarmed strike                                              | "ki-empowered.magical" does not apply   |
        | the attacker has Sacred Weapon                                 | "feature-weapon.magical" applies        |
        | the attacker has Pact of the Blade                             | "feature-weapon.magical" applies        |
        | the attacker has Sacred Weapon and an unarmed strike           | "feature-weapon.magical" does not apply |
        | the weapon is a club                                           | "feature-weapon.magical" does not apply |

  @entry:hurl-through-hell,quivering-palm
  Rule: Features with damage of their own

    @clause:own-damage.told @for:damage-roll
    Scenario Outline: <feature> has its own rule for damage
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature           | does                                                                                              |
        | Hurl Through Hell | deals 10d10 psychic damage when the target returns, unless it is a fiend                          |
        | Quivering Palm    | drops the target to 0 hit points, or deals 10d10 necrotic damage if it passes a Constitution save |

    Scenario Outline: What each one deals
      Given <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                          | result                                |
        | the attacker has Hurl Through Hell | the verdict includes "10d10 psychic"  |
        | the attacker has Quivering Palm    | the verdict includes "10d10 necrotic" |
        | the weapon is a club               | "own-damage.told" does not apply      |
