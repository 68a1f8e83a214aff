@for:damage,damage-roll
Feature: Damage
  Source: Combat > Damage and Healing > Hit Points

  @entry:damage-rolls
  Rule: A weapon rolls its own dice, plus an ability modifier
    Source: Combat > Damage and Healing > Damage Rolls

    @clause:weapon.damage
    Scenario: A weapon rolls the dice in its row
      Given the weapon's damage is given
      And the damage rolled is not given
      Then the damage rolled is the weapon's roll

    @clause:weapon.modifier @group:weapon-modifiers
    Scenario: The ability modifier is added to the weapon's dice
      Given "weapon.damage" applies
      And the ability modifier is given
      Then the damage rolled goes up by the ability modifier

    @clause:weapon.strength @group:weapon-modifiers
    Scenario: A melee weapon adds the Strength modifier
      Given "weapon.damage" applies
      And the ability modifier is not given
      And the Strength modifier is given
      And the weapon is listed as melee or a melee attack or the weapon has the property finesse
      Then the damage rolled goes up by the Strength modifier

    @clause:weapon.dexterity @group:weapon-modifiers
    Scenario: A ranged or finesse weapon adds the Dexterity modifier
      Given "weapon.damage" applies
      And the ability modifier is not given
      And the Dexterity modifier is given
      And the weapon is listed as ranged or the weapon has the property finesse
      And a ranged attack or the weapon has the property finesse
      Then the damage rolled goes up by the Dexterity modifier

    @clause:weapon.finesse
    Scenario: A finesse weapon takes Strength or Dexterity, and we take the better
      Source: Equipment > Weapons > Weapon Properties
      Then only the best of "weapon-modifiers" counts

    @clause:weapon.no-modifier @for:damage
    Scenario: The weapon's dice are not all of its damage
      Given "weapon.damage" applies
      And "weapon-modifiers" does not apply
      Then the verdict says: that leaves out the ability modifier, which was not given

    @clause:weapon.in-the-total @for:damage-roll
    Scenario: The modifier is already in the total
      Given "weapon-modifiers" applies or the damage rolled is given as dice
      Then "damage-roll.modifier" is set aside

    Scenario Outline: With Strength +1 and Dexterity +3
      Given the Strength modifier is 1 and the Dexterity modifier is 3
      And the weapon is a <weapon> and a <kind> attack
      When I roll damage
      Then the damage to roll is <dice>
      And whether the ability modifier is added is not settled

      Examples:
        | weapon   | kind   | dice    |
        | maul     | melee  | 2d6 + 1 |
        | rapier   | melee  | 1d8 + 3 |
        | handaxe  | ranged | 1d6 + 1 |
        | shortbow | ranged | 1d6 + 3 |
        | shortbow | melee  | 1d4 + 1 |

    Scenario Outline: With only some of the figures
      Given the weapon is a <weapon>
      And <figures>
      When I work out the damage
      Then the damage is <dice>
      And "weapon.no-modifier" <applies>

      Examples:
        | weapon   | figures                                                   | dice    | applies        |
        | maul     | a melee attack                                            | 2d6     | applies        |
        | maul     | the Dexterity modifier is 2                               | 2d6     | applies        |
        | dart     | the Strength modifier is 2                                | 1d4 + 2 | does not apply |
        | dart     | the Dexterity modifier is 2                               | 1d4 + 2 | does not apply |
        | shortbow | the Strength modifier is 2                                | 1d6     | applies        |
        | dagger   | the ability modifier is 1 and the Strength modifier is 2  | 1d4 + 1 | does not apply |
        | dagger   | the ability modifier is 1 and the Dexterity modifier is 2 | 1d4 + 1 | does not apply |
        | dagger   | the damage rolled is 7 and the ability modifier is 1      | 7       | does not apply |
        | dagger   | the damage rolled is 7 and the Strength modifier is 1     | 7       | does not apply |
        | dagger   | the damage rolled is 7 and the Dexterity modifier is 1    | 7       | does not apply |

    @clause:weapon.never-negative @for:damage-roll
    Scenario: A penalty cannot take the damage below 0
      Then the damage to roll is at least 0

    Scenario: A feeble stab
      Given the weapon is a dagger and the ability modifier is -3
      When I roll damage
      Then the average of the damage to roll is 0.25

    Scenario: Dice that are given are the whole of the damage
      Given the damage rolled is 1d8 + 3
      When I roll damage
      Then the average of the damage to roll is 7.5
      And "damage-roll.modifier" does not apply

    Scenario: With no weapon there are no dice to go on
      Given a melee attack
      When I work out the damage
      Then "weapon.damage" does not apply

  @entry:weapon-properties
  Rule: A versatile weapon hits harder in two hands
    Source: Equipment > Weapons > Weapon Properties

    @clause:weapon.versatile
    Scenario: A versatile weapon rolls its larger die in a two-handed melee attack
      Given the weapon has the property versatile
      And the weapon is held in two hands
      And a melee attack
      And not an improvised weapon
      Then the weapon's roll is the weapon's damage in two hands

    Scenario Outline: One hand or two
      Given the weapon is a <weapon> and the weapon is held in <hands>
      And <use>
      When I roll damage
      Then the damage to roll is <dice>

      Examples:
        | weapon    | hands     | use                  | dice |
        | longsword | two hands | a melee attack       | 1d10 |
        | longsword | one hand  | a melee attack       | 1d8  |
        | longsword | two hands | an improvised weapon | 1d4  |
        | spear     | two hands | a ranged attack      | 1d6  |
        | flail     | two hands | a melee attack       | 1d8  |

  @entry:two-weapon-fighting
  Rule: The second weapon's total leaves a bonus out
    Source: Combat > Making an Attack > Two-Weapon Fighting

    @clause:weapon.offhand
    Scenario: The extra attack's total takes only a negative modifier
      Given the extra attack of two-weapon fighting
      And the attacker does not have the Two-Weapon Fighting style
      Then "weapon-modifiers" counts for at most 0

    Scenario Outline: A dagger's damage in the other hand
      Given the weapon is a dagger and the extra attack of two-weapon fighting
      And <figures>
      When I roll damage
      Then the damage to roll is <dice>

      Examples:
        | figures                                                                      | dice    |
        | the ability modifier is 3                                                    | 1d4     |
        | the ability modifier is -1                                                   | 1d4 - 1 |
        | the ability modifier is 3 and the attacker has the Two-Weapon Fighting style | 1d4 + 3 |

  @entry:critical-hits
  Rule: Dice that have yet to be rolled are doubled
    Source: Combat > Damage and Healing > Critical Hits

    @clause:critical.more-dice
    Scenario: A critical hit rolls twice the dice, and adds the modifier once
      Given the damage is from a critical hit
      Then the dice of the damage rolled are doubled

    @clause:critical.helpless
    Scenario: A hit from within 5 feet on the paralyzed or unconscious rolls critical damage
      Given the damage rolled is given as dice or "weapon.damage" applies
      And the target is paralyzed or unconscious
      And the kind of attack is given or the distance is given or the weapon is listed
      And the target is within 5 feet
      Then the damage is from a critical hit

    @clause:critical.dying @for:damage
    Scenario: So does such a hit on a creature at 0 hit points
      Given the damage rolled is given as dice or "weapon.damage" applies
      And the hit points are given
      And "zero.close" applies
      Then the damage is from a critical hit

    Scenario Outline: A hit on someone who cannot move
      Given <damage>
      And <scene>
      When I work out the damage
      Then the damage is <result>

      Examples:
        | damage                   | scene                                        | result |
        | the damage rolled is 1d8 | 5 feet away and the target is paralyzed      | 2d8    |
        | the damage rolled is 1d8 | 6 feet away and the target is paralyzed      | 1d8    |
        | the damage rolled is 1d8 | a melee attack and the target is unconscious | 2d8    |
        | the damage rolled is 1d8 | the target is unconscious                    | 1d8    |
        | the damage rolled is 1d8 | a melee attack and 0 hit points              | 2d8    |
        | the damage rolled is 1d8 | a melee attack and 9 hit points              | 1d8    |
        | the weapon is a mace     | the target is paralyzed                      | 2d6    |
        | the weapon is a mace     | 5 feet away and 0 hit points                 | 2d6    |

    Scenario Outline: A number is never doubled
      Given the damage rolled is 9
      And a melee attack and <scene>
      When I work out the damage
      Then "<clause>" does not apply

      Examples:
        | scene                   | clause            |
        | the target is paralyzed | critical.helpless |
        | 0 hit points            | critical.dying    |

    Scenario Outline: A greatsword, or dice that are given
      Given <damage>
      And <hit>
      When I <ask>
      Then <result>

      Examples:
        | damage                                                   | hit                               | ask                 | result                                  |
        | the weapon is a greatsword and the ability modifier is 3 | the damage is from a critical hit | roll damage         | the damage to roll is 4d6 + 3           |
        | the weapon is a greatsword and the ability modifier is 3 | the damage is from a critical hit | roll damage         | the average of the damage to roll is 17 |
        | the damage rolled is 1d8 + 2d6 + 4                       | the damage is from a critical hit | work out the damage | the damage is 2d8 + 4d6 + 4             |

    Scenario: Resistance halves the roll, and not the number of dice
      Given the damage rolled is 2d4 and the target is resistant
      When I work out the damage
      Then the average of the damage is 2.25
      And the chance that the damage is 4 is 6.25%

    Scenario: The chance that a blow fells its target
      Given a monster and 7 hit points
      And the damage rolled is 2d6
      When I work out the damage
      Then the chance that the hit points left are 0 is 58.33%

    Scenario: The distance alone shows that the hit is close
      Given the damage rolled is 1d8 and the target is paralyzed
      And a thrown melee weapon and 5 feet away
      When I roll damage
      Then "critical.helpless" applies
