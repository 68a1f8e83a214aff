Feature: Class features that keep a character alive
  Source: Classes

  @entry:rage,persistent-rage
  Rule: What ends a rage at once
    Source: Classes > Barbarian > Level 1: Rage

    @clause:rage.over @replaces
    Scenario: A rage ends when the barbarian is incapacitated
      Given the target is incapacitated
      And the target does not have Persistent Rage or the target is unconscious
      Then "rage-benefits" is set aside

    Scenario Outline: A helpless barbarian
      Given the target has Rage and slashing damage and the damage rolled is 15
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                    | result           |
        | the target is unconscious                                    | the damage is 15 |
        | the target is stunned                                        | the damage is 15 |
        | the target is stunned and the target has Persistent Rage     | the damage is 7  |
        | the target is unconscious and the target has Persistent Rage | the damage is 15 |

  @entry:relentless-rage
  Rule: Relentless Rage may keep a barbarian standing
    Source: Classes > Barbarian

    @clause:relentless-rage.save @replaces @for:damage @group:rage-benefits
    Scenario: Relentless Rage allows a save against dropping to 0 hit points
      Given the target has Relentless Rage
      And the hit points are at least 1
      And the hit points after the blow are 0
      And the hit point maximum is not given or "death.massive" does not apply
      Then "zero.unconscious" is set aside
      And whether the damage leaves it unconscious is not settled
      And the verdict says: if it is raging and not killed outright, Relentless Rage allows a DC 10 Constitution save to have hit points equal to twice its level instead
      And note: The DC goes up by 5 with each use, until a short or long rest.

    Scenario Outline: Down but not out
      Given a player character and fire damage and the damage rolled is 20
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                                         | result                                         |
        | the target has Relentless Rage and 1 hit points                                                   | the verdict includes "DC 10 Constitution save" |
        | the target has Rage and the target's level is 11 and 5 hit points and the hit point maximum is 90 | the verdict includes "DC 10 Constitution save" |
        | the target has Rage and the target's level is 10 and 5 hit points and the hit point maximum is 90 | it is left unconscious                         |
        | the target has Relentless Rage and 21 hit points                                                  | "relentless-rage.save" does not apply          |
        | the target has Relentless Rage and 0 hit points                                                   | "relentless-rage.save" does not apply          |
        | the target has Relentless Rage and 5 hit points and the hit point maximum is 15                   | "relentless-rage.save" does not apply          |

    Scenario: Whether a barbarian stays up waits on the save
      Given a player character and 5 hit points
      And the hit point maximum is 90
      And the target has Relentless Rage
      And fire damage and the damage rolled is 20
      When I work out the damage
      Then whether the damage leaves it unconscious is not settled
      And "zero.unconscious" is set aside

  @entry:danger-sense
  Rule: Danger Sense helps Dexterity saves
    Source: Classes > Barbarian

    @clause:danger-sense.save @replaces @for:save
    Scenario: Danger Sense gives Advantage on a Dexterity save
      Given the target has Danger Sense
      And a Dexterity save
      Then Advantage

    @clause:danger-sense.dulled @replaces
    Scenario: Danger Sense does nothing for someone who is incapacitated
      Given the target is incapacitated
      Then "danger-sense.save" is set aside

    Scenario Outline: A barbarian dives aside
      Given the target's class is Barbarian
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                    | result                 |
        | the target's level is 2 and a Dexterity save                                 | the roll has Advantage |
        | the target's level is 1 and a Dexterity save                                 | the roll is normal     |
        | the target's level is 2 and a Wisdom save                                    | the roll is normal     |
        | the target's level is 2 and a Dexterity save and the target is incapacitated | the roll is normal     |
        | the target's level is 2 and a Dexterity save and the target is blinded       | the roll has Advantage |
        | the target's level is 2 and a Dexterity save and the target is deafened      | the roll has Advantage |
        | the target's level is 2 and a Dexterity save and the danger cannot be seen   | the roll has Advantage |

  @entry:evasion
  Rule: Evasion needs its user to be alert
    Source: Classes > Rogue

    @clause:evasion.incapacitated
    Scenario: Evasion does nothing for someone who is incapacitated
      Given the target is incapacitated
      Then "evasion" is set aside

    Scenario Outline: A stunned rogue in a blast
      Given the target has Evasion and a Dexterity save and the damage rolled is 29
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation             | result           |
        | the target is stunned | the damage is 29 |
        | the target is prone   | the damage is 14 |

  @entry:uncanny-dodge
  Rule: Uncanny Dodge halves an attack's damage
    Source: Classes > Rogue

    @clause:uncanny-dodge.half @replaces @for:damage,concentration @group:halving-features @group:reaction-features @group:against-attacks
    Scenario: Uncanny Dodge halves the damage of an attack from someone it can see
      Given the target has Uncanny Dodge
      Then the verdict says: Uncanny Dodge takes its reaction, and halves the damage of one attack

    @clause:uncanny-dodge.unseen @replaces @for:damage,concentration
    Scenario: Uncanny Dodge needs sight of the attacker
      Given the target cannot see the attacker or "uncanny-dodge.hidden" applies
      Then "uncanny-dodge.half" is set aside

    @clause:uncanny-dodge.hidden @replaces @for:damage,concentration
    Scenario: An invisible or hidden attacker is not seen
      Given the target has Uncanny Dodge
      And the attacker is invisible
      And "blindsight.sees.target" does not apply and "truesight.sees.target" does not apply
      And the target is not able to see invisible things
      Then note: Uncanny Dodge does not work against it.

    @clause:feature.no-attack @replaces @for:damage,concentration
    Scenario: That feature works only against an attack roll
      Given the creature saves for half damage or the spell fills an area of effect or the ability is given
      And the kind of attack is not given
      Then "against-attacks" is set aside

    @clause:feature.no-reaction @replaces @for:damage,concentration,fall
    Scenario: That feature takes a reaction, and there is none to take
      Given the target is incapacitated or the creature has used its reaction
      Then "reaction-features" is set aside

    Scenario Outline: A hit for 15
      Given the target has Uncanny Dodge and the damage rolled is 15
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                | result                              |
        | a melee attack                                                           | the damage is 7                     |
        | the target is resistant                                                  | the damage is 3                     |
        | the reduction is 3                                                       | the damage is 6                     |
        | the reduction is 20                                                      | the damage is 0                     |
        | the target is blinded                                                    | the damage is 15                    |
        | the attacker is invisible                                                | the damage is 15                    |
        | the attacker is hidden                                                   | the damage is 15                    |
        | the attacker is invisible and the target has blindsight                  | the damage is 7                     |
        | the attacker is invisible and the target has truesight                   | the damage is 7                     |
        | the attacker is invisible and the target is able to see invisible things | the damage is 7                     |
        | the target is stunned                                                    | the damage is 15                    |
        | the creature has used its reaction                                       | the damage is 15                    |
        | the creature saves for half damage                                       | "uncanny-dodge.half" does not apply |
        | the spell fills an area of effect                                        | the damage is 15                    |
        | a Dexterity save                                                         | the damage is 15                    |
        | a Constitution save and a melee attack                                   | the damage is 7                     |

    Scenario Outline: Anyone else is hit
      Given the damage rolled is 15
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                 | result                                |
        | a melee attack            | the damage is 15                      |
        | the attacker is invisible | "uncanny-dodge.hidden" does not apply |

    Scenario Outline: An invisible attacker and the range of a sense
      Given the target has Uncanny Dodge and the damage rolled is 15 and the attacker is invisible
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                                        | result           |
        | the target has blindsight and the target's blindsight range is 30 and the target is 30 feet away | the damage is 7  |
        | the target has blindsight and the target's blindsight range is 30 and the target is 35 feet away | the damage is 15 |
        | the target has truesight and the target's truesight range is 30 and the target is 30 feet away   | the damage is 7  |
        | the target has truesight and the target's truesight range is 30 and the target is 35 feet away   | the damage is 15 |

  @entry:deflect-attacks,deflect-energy
  Rule: A monk turns an attack aside
    Source: Classes > Monk

    @clause:deflect.reduction @replaces @for:damage,concentration @group:reaction-features @group:against-attacks
    Scenario: Deflect Attacks takes 1d10 + Dexterity + monk level off the damage
      Given the target has Deflect Attacks
      And damage of no stated type or bludgeoning damage or piercing damage or slashing damage or the target has Deflect Energy
      Then the reduction goes up by 1d10 plus the Dexterity modifier plus the target's level
      And the verdict says: Deflect Attacks takes its reaction, and cuts the damage by 1d10 + its Dexterity modifier + its monk level
      And note: If none is left, 1 Focus Point turns some of the force on another creature.

    Scenario Outline: A hit for 20 on a monk
      Given the damage rolled is 20 and the Dexterity modifier is +3 and the target's level is 5
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                        | result                                    |
        | the target has Deflect Attacks                                                   | the average of the damage is 6.5          |
        | the target has Deflect Attacks                                                   | the verdict includes "takes its reaction" |
        | the target has Deflect Attacks and bludgeoning damage                            | the average of the damage is 6.5          |
        | the target has Deflect Attacks and piercing damage                               | the average of the damage is 6.5          |
        | the target has Deflect Attacks and slashing damage                               | the average of the damage is 6.5          |
        | the target has Deflect Attacks and fire damage                                   | the damage is 20                          |
        | the target has Deflect Attacks and the target has Deflect Energy and fire damage | the average of the damage is 6.5          |
        | a ranged attack                                                                  | the damage is 20                          |

  @entry:superior-defense,superior-hunters-defense
  Rule: Features that resist nearly any damage

    @clause:monk.resistance @replaces
    Scenario: Superior Defense gives resistance to all damage but force
      Given the target has Superior Defense
      And not force damage
      And the target is not incapacitated
      Then the target is resistant

    @clause:hunters-defense.resistance @group:reaction-features
    Scenario: Superior Hunter's Defense gives resistance as a reaction
      Given the target has Superior Hunter's Defense
      Then the target is resistant
      And note: It covers that type of damage until the current turn ends.

    Scenario Outline: A blow of 21
      Given the damage rolled is 21
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                 | result           |
        | the target has Superior Defense and fire damage           | the damage is 10 |
        | the target has Superior Defense and force damage          | the damage is 21 |
        | the target has Superior Defense and the target is stunned | the damage is 21 |
        | the target has Superior Hunter's Defense and force damage | the damage is 10 |
        | fire damage                                               | the damage is 21 |

  @entry:fiendish-resilience,elemental-affinity
  Rule: Features that resist one chosen type

    @clause:fiendish-resilience.resistance @replaces
    Scenario: Fiendish Resilience resists the chosen type, which cannot be force
      Given the target has Fiendish Resilience
      And the damage is of the type chosen for the feature
      And not force damage
      Then the target is resistant

    @clause:elemental-affinity.resistance @replaces
    Scenario: Elemental Affinity resists the type of the sorcerer's dragon
      Given the target has Elemental Affinity
      And the damage is of the type chosen for the feature
      And damage of no stated type or acid damage or cold damage or fire damage or lightning damage or poison damage
      Then the target is resistant

    Scenario Outline: The chosen type
      Given the damage rolled is 21 and the damage is of the type chosen for the feature
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                              | result           |
        | the target has Fiendish Resilience                     | the damage is 10 |
        | the target has Fiendish Resilience and force damage    | the damage is 21 |
        | the target has Elemental Affinity                      | the damage is 10 |
        | the target has Elemental Affinity and acid damage      | the damage is 10 |
        | the target has Elemental Affinity and cold damage      | the damage is 10 |
        | the target has Elemental Affinity and fire damage      | the damage is 10 |
        | the target has Elemental Affinity and lightning damage | the damage is 10 |
        | the target has Elemental Affinity and poison damage    | the damage is 10 |
        | the target has Elemental Affinity and slashing damage  | the damage is 21 |
        | fire damage                                            | the damage is 21 |

    Scenario Outline: Some other type
      Given the damage rolled is 21 and the damage is not of the type chosen for the feature
      And <situation>
      When I work out the damage
      Then the damage is 21

      Examples:
        | situation                          |
        | the target has Fiendish Resilience |
        | the target has Elemental Affinity  |

  @entry:natures-ward,natures-sanctuary
  Rule: Wards against poison and the elements

    @clause:feature-ward.land
    Scenario: Nature's Ward resists the type of the druid's land, and Nature's Sanctuary shares that
      Given the target has Nature's Ward or the target has Nature's Sanctuary
      And the damage is of the type chosen for the feature
      And damage of no stated type or fire damage or cold damage or lightning damage or poison damage
      Then the target is resistant
      And note: It is fire for arid land, cold for polar, lightning for temperate, and poison for tropical.

    Scenario Outline: The land's own type
      Given the damage rolled is 21 and the damage is of the type chosen for the feature
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                         | result           |
        | the target has Nature's Sanctuary                 | the damage is 10 |
        | the target has Nature's Ward and fire damage      | the damage is 10 |
        | the target has Nature's Ward and cold damage      | the damage is 10 |
        | the target has Nature's Ward and lightning damage | the damage is 10 |
        | the target has Nature's Ward and poison damage    | the damage is 10 |
        | the target has Nature's Ward and acid damage      | the damage is 21 |
        | fire damage                                       | the damage is 21 |

    Scenario: Another land's type
      Given the damage rolled is 21 and the damage is not of the type chosen for the feature and the target has Nature's Ward
      When I work out the damage
      Then the damage is 21

  @entry:draconic-resilience
  Rule: Draconic Resilience is natural armor
    Source: Classes > Sorcerer

    @clause:draconic-resilience.ac @replaces @for:armor-class @group:unarmored-ac
    Scenario: Draconic Resilience makes AC 10 + Dexterity + Charisma with no armor
      Given the attacker has Draconic Resilience
      Then the Armor Class goes up by the sorcerer's Charisma modifier

    Scenario Outline: Scales
      Given the Dexterity modifier is +2 and the sorcerer's Charisma modifier is 4
      And <situation>
      When I work out my Armor Class
      Then <result>

      Examples:
        | situation                                                                                                      | result                |
        | the attacker has Draconic Resilience                                                                           | the Armor Class is 16 |
        | the attacker has Draconic Resilience and the attacker's class is Barbarian and the Constitution modifier is +1 | the Armor Class is 16 |
        | the attacker has Draconic Resilience and the attacker wears leather armor                                      | the Armor Class is 13 |
        | the attacker does not have Draconic Resilience                                                                 | the Armor Class is 12 |
