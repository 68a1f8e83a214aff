Feature: What species traits change
  Source: Races

  @entry:brave-trait,fey-ancestry
  Rule: Saves against fear and charm

    @clause:species-trait.save @for:save
    Scenario Outline: <trait> gives Advantage against being <condition>
      Given the target has <trait>
      And the save is against being <condition>
      Then Advantage

      Examples:
        | trait        | condition  |
        | Brave        | frightened |
        | Fey Ancestry | charmed    |

    @clause:species-trait.other-save @for:save
    Scenario Outline: <trait> helps only against being <condition>
      Given the target has <trait>
      And the save is not against being <condition>
      Then note: If the save is against that, it has Advantage.

      Examples:
        | trait        | condition  |
        | Brave        | frightened |
        | Fey Ancestry | charmed    |

    Scenario Outline: A halfling or an elf saves
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                                 | outcome                                   |
        | the target's species is Halfling and the save is against being frightened | the roll has Advantage                    |
        | the target's species is Elf and the save is against being charmed         | the roll has Advantage                    |
        | the target's species is Halfling and the save is against being charmed    | the roll is normal                        |
        | the target's species is Elf and the save is against being frightened      | the roll is normal                        |
        | the target's species is Halfling and the save is against being frightened | "species-trait.other-save" does not apply |
        | the target's species is Elf and the save is against being charmed         | "species-trait.other-save" does not apply |
        | the target's species is Halfling                                          | "species-trait.other-save" applies        |
        | the target's species is Elf                                               | "species-trait.other-save" applies        |
        | the target's species is Human                                             | "species-trait.other-save" does not apply |

  @entry:fey-ancestry
  Rule: Magic cannot put an elf to sleep

    @clause:species-trait.sleepless @for:save,cast
    Scenario: Fey Ancestry keeps off magical sleep
      Given the target has Fey Ancestry
      And the save is against being unconscious
      Then the verdict says: magic cannot put it to sleep

    Scenario: Sleep on an elf
      Given the target's species is Elf
      And the spell that is cast is Sleep
      When I cast a spell
      Then "species-trait.sleepless" applies

    Scenario Outline: Lulling an elf
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                             | outcome                                  |
        | the target's species is Elf and the save is against being unconscious | "species-trait.sleepless" applies        |
        | the target's species is Elf and the save is against being charmed     | "species-trait.sleepless" does not apply |
        | the save is against being unconscious                                 | "species-trait.sleepless" does not apply |

  @entry:trance-trait
  Rule: An elf's trance

    @clause:species-trait.trance @for:rest
    Scenario: Trance takes the place of sleep
      Given the attacker has Trance
      And a long rest
      Then the verdict says: 4 hours of trance do for it what 8 hours of sleep do for a human

    Scenario Outline: An elf rests
      Given <situation>
      When I rest
      Then <outcome>

      Examples:
        | situation                                      | outcome                               |
        | the attacker's species is Elf and a long rest  | "species-trait.trance" applies        |
        | the attacker's species is Elf and a short rest | "species-trait.trance" does not apply |
        | a long rest                                    | "species-trait.trance" does not apply |

  @entry:dwarven-resilience
  Rule: A dwarf's saves against poison

    @clause:species-trait.dwarf-save @for:save
    Scenario: Dwarven Resilience gives Advantage against poison
      Given the target has Dwarven Resilience
      And the save is against being poisoned or poison damage
      Then Advantage

    @clause:species-trait.dwarf-other @for:save
    Scenario: Dwarven Resilience helps only against poison
      Given the target has Dwarven Resilience
      And "species-trait.dwarf-save" does not apply
      Then note: If the save is against any poison, it has Advantage.

    Scenario Outline: A dwarf saves
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                            | outcome                                    |
        | the target's species is Dwarf and the save is against being poisoned | the roll has Advantage                     |
        | the target's species is Dwarf and poison damage                      | the roll has Advantage                     |
        | the target's species is Dwarf and cold damage                        | "species-trait.dwarf-other" applies        |
        | the target's species is Dwarf and poison damage                      | "species-trait.dwarf-other" does not apply |
        | poison damage                                                        | "species-trait.dwarf-other" does not apply |
        | poison damage                                                        | the roll is normal                         |

  @entry:dwarven-resilience
  Rule: A dwarf resists poison

    @clause:species-trait.dwarf-resists
    Scenario: Dwarven Resilience resists poison damage
      Given the target has Dwarven Resilience
      And poison damage
      Then the target is resistant

    Scenario Outline: Damage to a dwarf
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                       | outcome          |
        | the target's species is Dwarf and poison damage | the damage is 5  |
        | the target's species is Dwarf and fire damage   | the damage is 11 |
        | poison damage                                   | the damage is 11 |

  @entry:dwarf,hill-dwarf
  Rule: Heavy armor does not slow a dwarf

    @clause:species-trait.dwarf-speed
    Scenario: A dwarf keeps its speed in heavy armor
      Given the attacker's species is Dwarf or the attacker's species is Hill Dwarf
      Then "armor.slow" is set aside

    Scenario Outline: Weak, and in plate
      Given the attacker wears plate
      And the Strength score is 10
      And <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                            | outcome         |
        | the attacker's species is Dwarf      | the speed is 25 |
        | the attacker's species is Hill Dwarf | the speed is 25 |
        | the attacker's species is Gnome      | the speed is 15 |

  @entry:stonecunning,artificers-lore
  Rule: Lore that doubles proficiency

    @clause:species-trait.lore @for:skill
    Scenario Outline: <trait> doubles proficiency on some History checks
      Given the attacker has <trait>
      And the ability of the check is not given or an Intelligence check
      Then note: That is for a check about <topic>.

      Examples:
        | trait            | topic                                                        |
        | Stonecunning     | where stonework came from, even with no History proficiency  |
        | Artificer's Lore | a magic item, an alchemical object or a technological device |

    Scenario Outline: A dwarf or a gnome thinks
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                                      | outcome                             |
        | the attacker's species is Dwarf                                | "species-trait.lore" applies        |
        | the attacker's species is Rock Gnome                           | "species-trait.lore" applies        |
        | the attacker's species is Human                                | "species-trait.lore" does not apply |
        | the attacker's species is Dwarf and an Intelligence check      | "species-trait.lore" applies        |
        | the attacker's species is Rock Gnome and an Intelligence check | "species-trait.lore" applies        |
        | the attacker's species is Dwarf and a Strength check           | "species-trait.lore" does not apply |
        | the attacker's species is Rock Gnome and a Strength check      | "species-trait.lore" does not apply |

  @entry:gnome-cunning
  Rule: A gnome's mental saves

    @clause:species-trait.gnome @for:save
    Scenario: Gnome Cunning gives Advantage on mental saves against magic
      Given the target has Gnome Cunning
      And the save is against a spell or the spell calls for a save or the save is against magic that is no spell
      And an Intelligence save or a Wisdom save or a Charisma save
      Then Advantage

    Scenario Outline: A gnome saves
      Given the target's species is Gnome
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                    | outcome                |
        | the save is against a spell and an Intelligence save         | the roll has Advantage |
        | the save is against a spell and a Wisdom save                | the roll has Advantage |
        | the save is against a spell and a Charisma save              | the roll has Advantage |
        | a Wisdom save and the spell calls for a save                 | the roll has Advantage |
        | a Wisdom save and the save is against magic that is no spell | the roll has Advantage |
        | a Wisdom save                                                | the roll is normal     |
        | a Dexterity save and the save is against a spell             | the roll is normal     |

    Scenario: A human has no such cunning
      Given a Wisdom save
      And the save is against a spell
      When I make a saving throw
      Then the roll is normal

  @entry:hellish-resistance
  Rule: A tiefling resists fire

    @clause:species-trait.hellish
    Scenario: Hellish Resistance resists fire damage
      Given the target has Hellish Resistance
      And fire damage
      Then the target is resistant

    Scenario Outline: Damage to a tiefling
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                        | outcome          |
        | the target's species is Tiefling and fire damage | the damage is 5  |
        | the target's species is Tiefling and cold damage | the damage is 11 |
        | fire damage                                      | the damage is 11 |

  @entry:damage-resistance-dragonborn,draconic-ancestry
  Rule: A dragonborn resists its ancestor's element

    @clause:species-trait.dragon-resists
    Scenario: A dragonborn resists the damage type of its ancestry
      Given the target has Damage Resistance (Dragonborn)
      And the damage matches its ancestry
      Then the target is resistant

    @clause:species-trait.dragon-maybe @for:damage
    Scenario: A dragonborn may resist this damage
      Given the target has Damage Resistance (Dragonborn)
      And the target is not resistant
      And acid damage or cold damage or fire damage or lightning damage or poison damage
      Then the verdict says: it takes half if that is the damage type of its dragon ancestry

    Scenario Outline: Damage to a dragonborn
      Given the damage rolled is 11
      And the target's species is Dragonborn
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                              | outcome                                     |
        | fire damage and the damage matches its ancestry        | the damage is 5                             |
        | fire damage and the damage does not match its ancestry | the damage is 11                            |
        | acid damage                                            | "species-trait.dragon-maybe" applies        |
        | cold damage                                            | "species-trait.dragon-maybe" applies        |
        | fire damage                                            | "species-trait.dragon-maybe" applies        |
        | lightning damage                                       | "species-trait.dragon-maybe" applies        |
        | poison damage                                          | "species-trait.dragon-maybe" applies        |
        | slashing damage                                        | "species-trait.dragon-maybe" does not apply |
        | fire damage and the damage matches its ancestry        | "species-trait.dragon-maybe" does not apply |

    Scenario Outline: Others have no such ancestry
      Given the damage rolled is 11
      And fire damage
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                       | outcome                                     |
        | the damage matches its ancestry | "species-trait.dragon-maybe" does not apply |
        | the damage matches its ancestry | the damage is 11                            |

  @entry:breath-weapon-dragonborn
  Rule: A dragonborn's breath

    @clause:species-trait.breath @for:damage,damage-roll
    Scenario: A dragonborn's Breath Weapon starts at 2d6
      Given the attacker has Breath Weapon (dragonborn)
      And no weapon is named
      And the damage rolled is not given
      And the weapon's damage is not given
      And not an unarmed strike
      And "casting.damage" does not apply
      Then the damage rolled is 2d6
      And "damage-roll.modifier" is set aside
      And note: It is 3d6 from level 6, 4d6 from level 11 and 5d6 from level 16. A successful save halves it.

    @clause:species-trait.breath-grows @for:damage,damage-roll
    Scenario Outline: The breath gains 1d6 at level <level>
      Given "species-trait.breath" applies
      And the attacker's level is given
      And the attacker's level is at least <level>
      Then the damage rolled +1d6

      Examples:
        | level |
        | 6     |
        | 11    |
        | 16    |

    @clause:species-trait.breath-save @for:save
    Scenario: A dragonborn's Breath Weapon calls for a save
      Given the attacker has Breath Weapon (dragonborn) or the target has Breath Weapon (dragonborn)
      Then the verdict says: the DC is 8 + the dragonborn's Constitution modifier + its proficiency bonus, and a success halves the damage
      And note: The save is Constitution for green, silver and white ancestry, and Dexterity for the rest.

    Scenario Outline: Saving against the breath
      Given a Dexterity save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                   | outcome                                    |
        | the attacker has Breath Weapon (dragonborn) | "species-trait.breath-save" applies        |
        | the target has Breath Weapon (dragonborn)   | "species-trait.breath-save" applies        |
        | the attacker's species is Dragonborn        | "species-trait.breath-save" does not apply |

    Scenario: A dragonborn who does not breathe
      Given the attacker's species is Dragonborn
      When I roll damage
      Then "species-trait.breath" does not apply

    Scenario Outline: Breathing
      Given the attacker has Breath Weapon (dragonborn)
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                             | outcome                               |
        | bright light                                          | the damage to roll is 2d6             |
        | bright light                                          | "damage-roll.modifier" does not apply |
        | the attacker's level is 5                             | the damage to roll is 2d6             |
        | the attacker's level is 6                             | the damage to roll is 3d6             |
        | the attacker's level is 10                            | the damage to roll is 3d6             |
        | the attacker's level is 11                            | the damage to roll is 4d6             |
        | the attacker's level is 15                            | the damage to roll is 4d6             |
        | the attacker's level is 16                            | the damage to roll is 5d6             |
        | the attacker's level is 20                            | the damage to roll is 5d6             |
        | the weapon is a mace and the attacker's level is 20   | the damage to roll is 1d6             |
        | the damage rolled is 9 and the attacker's level is 20 | the damage to roll is 9               |

    Scenario Outline: A dragonborn who deals some other damage
      Given the attacker has Breath Weapon (dragonborn)
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                          | result                                |
        | the spell that is cast is Fireball | the damage to roll is 8d6             |
        | an unarmed strike                  | "species-trait.breath" does not apply |
        | the weapon's damage is 1d12        | the damage to roll is 1d12            |

    Scenario: A dragonborn with a net
      Given the attacker has Breath Weapon (dragonborn)
      And the weapon is a net
      When I roll damage
      Then "species-trait.breath" does not apply

  @entry:lucky-trait
  Rule: A halfling's luck

    @clause:species-trait.lucky @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: A halfling's luck rerolls a 1
      Given the attacker has Lucky or the attacker's species is Halfling or the attacker's species is Lightfoot Halfling
      And the attacker has Lucky or the natural roll is given
      And the natural roll is not given or a natural 1
      Then the verdict says: a halfling may roll a 1 on the d20 again, and the new roll stands

    @clause:species-trait.lucky-save @for:save,death-save,concentration
    Scenario: A halfling's luck rerolls a 1 on a save
      Given the target has Lucky or the target's species is Halfling or the target's species is Lightfoot Halfling
      And the target has Lucky or the natural roll is given
      And the natural roll is not given or a natural 1
      Then the verdict says: a halfling may roll a 1 on the d20 again, and the new roll stands

    Scenario Outline: A halfling attacks
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                    | outcome                              |
        | the attacker has Lucky                                       | "species-trait.lucky" applies        |
        | the attacker's species is Halfling and a natural 1           | "species-trait.lucky" applies        |
        | the attacker's species is Lightfoot Halfling and a natural 1 | "species-trait.lucky" applies        |
        | the attacker's species is Halfling                           | "species-trait.lucky" does not apply |
        | the attacker has Lucky and a natural 2                       | "species-trait.lucky" does not apply |
        | a natural 1                                                  | "species-trait.lucky" does not apply |

    Scenario Outline: A halfling is dying
      Given <situation>
      When I make a death save
      Then <outcome>

      Examples:
        | situation                                                  | outcome                                   |
        | the target has Lucky                                       | "species-trait.lucky-save" applies        |
        | the target's species is Halfling and a natural 1           | "species-trait.lucky-save" applies        |
        | the target's species is Lightfoot Halfling and a natural 1 | "species-trait.lucky-save" applies        |
        | the target's species is Halfling                           | "species-trait.lucky-save" does not apply |
        | the target has Lucky and a natural 2                       | "species-trait.lucky-save" does not apply |
        | a natural 1                                                | "species-trait.lucky-save" does not apply |

  @entry:halfling-nimbleness
  Rule: A halfling slips through

    @clause:species-trait.nimble @for:move
    Scenario: Halfling Nimbleness passes through a larger creature's space
      Given the attacker has Halfling Nimbleness
      And the move goes through the creature's space
      And the attacker is Small or the attacker's size is not given
      And the creature is not Tiny
      And the creature is not Small
      Then it can move through
      And "space.blocked" is set aside

    Scenario Outline: Between an enemy's legs
      Given the move goes through the creature's space
      And <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                                                     | outcome                               |
        | the attacker's species is Halfling and the creature is Medium | it can move through                   |
        | the attacker has Halfling Nimbleness                          | it can move through                   |
        | the attacker's species is Halfling and the creature is Small  | "species-trait.nimble" does not apply |
        | the attacker's species is Halfling and the creature is Tiny   | "species-trait.nimble" does not apply |
        | the attacker's species is Halfling and the attacker is Medium | "species-trait.nimble" does not apply |
        | the attacker's species is Gnome                               | it cannot move through                |

    Scenario: Nobody to slip past
      Given the attacker's species is Halfling
      When I move
      Then "species-trait.nimble" does not apply

  @entry:naturally-stealthy
  Rule: A halfling hides behind someone

    @clause:species-trait.stealthy @for:hide
    Scenario: Naturally Stealthy hides behind a larger creature
      Given the attacker has Naturally Stealthy
      And behind another creature or a second creature is in the way
      Then "hide.plain-view" and "hide.gm" are set aside
      And the verdict says: it can try to hide behind that creature, if the creature is at least one size larger

    Scenario Outline: Ducking behind a friend
      Given <situation>
      When I hide
      Then <outcome>

      Examples:
        | situation                                                               | outcome                                 |
        | the attacker has Naturally Stealthy and behind another creature         | "species-trait.stealthy" applies        |
        | the attacker has Naturally Stealthy and behind another creature         | "hide.gm" does not apply                |
        | the attacker has Naturally Stealthy and behind another creature         | the verdict includes "one size larger"  |
        | the attacker has Naturally Stealthy and a second creature is in the way | "species-trait.stealthy" applies        |
        | the attacker has Naturally Stealthy                                     | it is not allowed                       |
        | behind another creature                                                 | "species-trait.stealthy" does not apply |

  @entry:relentless-endurance
  Rule: Staying up at 1 hit point

    @clause:species-trait.relentless @group:left-standing @for:damage,concentration
    Scenario: Relentless Endurance leaves it at 1 hit point
      Given the target has Relentless Endurance
      And the hit points are at least 1
      And the hit points after the blow are 0
      And the hit point maximum is not given or the damage that gets through minus the hit points is less than the hit point maximum
      Then the hit points left are 1
      And "zero.unconscious", "death.monster" and "concentration.felled" are set aside
      And the verdict says: Relentless Endurance works once per long rest, and not if the damage kills outright

    Scenario Outline: A blow that would drop it
      Given the target has Relentless Endurance
      And a player character
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                | outcome                                   |
        | 1 hit points and the damage rolled is 10                                 | the hit points left are 1                 |
        | 6 hit points and the damage rolled is 10                                 | the hit points left are 1                 |
        | 6 hit points and the hit point maximum is 12 and the damage rolled is 17 | the hit points left are 1                 |
        | 6 hit points and the hit point maximum is 12 and the damage rolled is 18 | the hit points left are 0                 |
        | 0 hit points and the damage rolled is 10                                 | "species-trait.relentless" does not apply |
        | 11 hit points and the damage rolled is 10                                | "species-trait.relentless" does not apply |
        | fire damage and the damage rolled is 10                                  | "species-trait.relentless" does not apply |

    Scenario: Still on its feet
      Given the target has Relentless Endurance and a player character
      And 6 hit points and the hit point maximum is 12 and the damage rolled is 10
      When I work out the damage
      Then it is not left unconscious
      And the verdict includes "once per long rest"

    Scenario: Others drop
      Given 6 hit points
      And the damage rolled is 10
      And a player character
      When I work out the damage
      Then the hit points left are 0

  @entry:relentless-endurance
  Rule: A reminder of Relentless Endurance

    @clause:species-trait.could-endure @for:damage
    Scenario: A half-orc has Relentless Endurance
      Given the target's species is Half-Orc
      And the hit points are at least 1
      And the hit points left are 0
      Then the verdict says: unless it is killed outright, Relentless Endurance can leave it at 1 hit point instead, once per long rest

    Scenario Outline: A half-orc is hit
      Given the damage rolled is 10
      And a player character
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                          | outcome                                     |
        | the target's species is Half-Orc and 1 hit points  | "species-trait.could-endure" applies        |
        | the target's species is Half-Orc and 0 hit points  | "species-trait.could-endure" does not apply |
        | the target's species is Half-Orc and 11 hit points | "species-trait.could-endure" does not apply |
        | the target's species is Half-Orc                   | "species-trait.could-endure" does not apply |
        | 6 hit points                                       | "species-trait.could-endure" does not apply |

  @entry:savage-attacks
  Rule: A half-orc's critical hits

    @clause:species-trait.savage @for:damage,damage-roll
    Scenario: Savage Attacks adds a weapon die to a melee critical hit
      Given the attacker has Savage Attacks
      And "critical.more-dice" applies
      And the kind of attack is not given or a melee attack
      And no weapon is named or a melee attack
      And not a spell attack
      And not an unarmed strike
      Then note: The die is rolled once, and is not doubled.

    @clause:species-trait.savage-die @for:damage,damage-roll
    Scenario Outline: The extra die for that weapon is a <die>
      Given "species-trait.savage" applies
      And "weapon.damage" applies
      And <weapons>
      Then the damage to roll +1<die>
      And the reduced damage +1<die>

      Examples:
        | die | weapons                                                                                                        |
        | d4  | the weapon is a club, dagger, light hammer, sickle or whip                                                     |
        | d6  | the weapon is a handaxe, javelin, mace, quarterstaff, spear, greatsword, maul, scimitar, shortsword or trident |
        | d8  | the weapon is a greatclub, battleaxe, flail, longsword, morningstar, rapier, war pick or warhammer             |
        | d10 | the weapon is a glaive, halberd or pike                                                                        |
        | d12 | the weapon is a greataxe or lance                                                                              |

    @clause:species-trait.savage-two-hands
    Scenario: A versatile weapon in two hands has a bigger die
      Given "weapon.versatile" applies
      Then "species-trait.savage-die" is set aside

    @clause:species-trait.savage-words @for:damage,damage-roll
    Scenario: Savage Attacks rolls one more of the weapon's dice
      Given "species-trait.savage" applies
      And "species-trait.savage-die" does not apply
      And the damage rolled is not given or the damage rolled is given as dice
      Then the verdict says: for Savage Attacks, roll one more of the weapon's damage dice and add it

    Scenario Outline: A half-orc's critical hit
      Given the attacker's species is Half-Orc
      And the damage is from a critical hit
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                        | outcome                                     |
        | the weapon is a club                                             | the damage to roll is 3d4                   |
        | the weapon is a dagger                                           | the damage to roll is 3d4                   |
        | the weapon is a light hammer                                     | the damage to roll is 3d4                   |
        | the weapon is a sickle                                           | the damage to roll is 3d4                   |
        | the weapon is a whip                                             | the damage to roll is 3d4                   |
        | the weapon is a handaxe                                          | the damage to roll is 3d6                   |
        | the weapon is a javelin and a melee attack                       | the damage to roll is 3d6                   |
        | the weapon is a mace                                             | the damage to roll is 3d6                   |
        | the weapon is a quarterstaff                                     | the damage to roll is 3d6                   |
        | the weapon is a spear                                            | the damage to roll is 3d6                   |
        | the weapon is a scimitar                                         | the damage to roll is 3d6                   |
        | the weapon is a shortsword                                       | the damage to roll is 3d6                   |
        | the weapon is a trident                                          | the damage to roll is 3d6                   |
        | the weapon is a greatsword                                       | the damage to roll is 5d6                   |
        | the weapon is a maul                                             | the damage to roll is 5d6                   |
        | the weapon is a greatclub                                        | the damage to roll is 3d8                   |
        | the weapon is a battleaxe                                        | the damage to roll is 3d8                   |
        | the weapon is a flail                                            | the damage to roll is 3d8                   |
        | the weapon is a longsword                                        | the damage to roll is 3d8                   |
        | the weapon is a morningstar                                      | the damage to roll is 3d8                   |
        | the weapon is a rapier                                           | the damage to roll is 3d8                   |
        | the weapon is a war pick                                         | the damage to roll is 3d8                   |
        | the weapon is a warhammer                                        | the damage to roll is 3d8                   |
        | the weapon is a glaive                                           | the damage to roll is 3d10                  |
        | the weapon is a halberd                                          | the damage to roll is 3d10                  |
        | the weapon is a pike                                             | the damage to roll is 3d10                  |
        | the weapon is a greataxe                                         | the damage to roll is 3d12                  |
        | the weapon is a lance                                            | the damage to roll is 3d12                  |
        | the weapon is a quarterstaff and the damage rolled is 9          | the damage to roll is 9                     |
        | the weapon is a longsword and the damage rolled is 9             | the damage to roll is 9                     |
        | the weapon is a club and the damage rolled is 9                  | the damage to roll is 9                     |
        | the weapon is a glaive and the damage rolled is 9                | the damage to roll is 9                     |
        | the weapon is a greataxe and the damage rolled is 9              | the damage to roll is 9                     |
        | the weapon is a mace and a melee attack                          | the damage to roll is 3d6                   |
        | the weapon is a quarterstaff and the weapon is held in two hands | "species-trait.savage-die" does not apply   |
        | the weapon is a longsword and the weapon is held in two hands    | "species-trait.savage-die" does not apply   |
        | bright light                                                     | "species-trait.savage-words" applies        |
        | the damage rolled is 1d8                                         | "species-trait.savage-words" applies        |
        | the weapon is a mace                                             | "species-trait.savage-words" does not apply |
        | the damage rolled is 9                                           | "species-trait.savage-words" does not apply |
        | the weapon is a longbow                                          | "species-trait.savage" does not apply       |
        | a ranged attack                                                  | "species-trait.savage" does not apply       |
        | a spell attack                                                   | "species-trait.savage" does not apply       |
        | an unarmed strike                                                | "species-trait.savage" does not apply       |

    Scenario Outline: What gets through
      Given the attacker's species is Half-Orc
      And the damage is from a critical hit
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                | outcome                           |
        | the weapon is a club     | the average of the damage is 7.5  |
        | the weapon is a mace     | the average of the damage is 10.5 |
        | the weapon is a flail    | the average of the damage is 13.5 |
        | the weapon is a pike     | the average of the damage is 16.5 |
        | the weapon is a greataxe | the average of the damage is 19.5 |

    Scenario Outline: No extra die
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                       | outcome                                     |
        | the attacker's species is Half-Orc and the weapon is a club     | the damage to roll is 1d4                   |
        | the attacker's species is Half-Orc and the weapon is a mace     | the damage to roll is 1d6                   |
        | the attacker's species is Half-Orc and the weapon is a flail    | the damage to roll is 1d8                   |
        | the attacker's species is Half-Orc and the weapon is a pike     | the damage to roll is 1d10                  |
        | the attacker's species is Half-Orc and the weapon is a greataxe | the damage to roll is 1d12                  |
        | the damage is from a critical hit                               | "species-trait.savage-words" does not apply |
        | the damage is from a critical hit                               | "species-trait.savage" does not apply       |
