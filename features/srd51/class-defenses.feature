Feature: Class features that keep a character alive
  Source: Classes

  @entry:rage
  Rule: Rage resists weapons and helps Strength saves
    Source: Classes > Barbarian > Rage

    @clause:rage.resistance @group:rage-benefits
    Scenario: Rage gives resistance to bludgeoning, piercing and slashing damage
      Given the target has Rage
      And whoever rages is not in heavy armor
      And bludgeoning damage or piercing damage or slashing damage
      Then the target is resistant

    @clause:rage.save @for:save @group:rage-benefits
    Scenario: Rage gives Advantage on a Strength save
      Given the target has Rage
      And whoever rages is not in heavy armor
      And a Strength save
      Then Advantage

    @clause:rage.concentration @for:concentration
    Scenario: Nobody concentrates in a rage
      Given the target has Rage
      Then it is not allowed: a raging creature cannot concentrate

    @clause:rage.no-spells @for:cast
    Scenario: Nobody casts a spell in a rage
      Given the attacker has Rage
      Then it is not allowed: a raging creature cannot cast spells

    @clause:rage.no-spell-attack @for:attack
    Scenario: Nobody casts an attack spell in a rage
      Given the attacker has Rage
      And a spell attack
      Then it is not allowed: a raging creature cannot cast spells

    Scenario Outline: A blow of 15
      Given the damage rolled is 15
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                   | result                    |
        | the target is raging and bludgeoning damage                                 | the damage is 7           |
        | the target has Rage and piercing damage                                     | the damage is 7           |
        | the target has Rage and slashing damage                                     | the damage is 7           |
        | the target has Rage and fire damage                                         | the damage is 15          |
        | the target has Rage and slashing damage and whoever rages is in heavy armor | the damage is 15          |
        | slashing damage                                                             | the damage is 15          |
        | the target is raging                                                        | the damage is not settled |

    Scenario Outline: A raging save
      Given <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                            | result                 |
        | the target has Rage and a Strength save                              | the roll has Advantage |
        | the target has Rage and a Wisdom save                                | the roll is normal     |
        | the target has Rage and a Strength save and the armor is heavy armor | the roll is normal     |
        | a Strength save                                                      | the roll is normal     |

    Scenario Outline: A spell is lost to the rage
      Given <situation>
      When I check concentration
      Then <result>

      Examples:
        | situation                     | result            |
        | the target is raging          | it is not allowed |
        | the target does not have Rage | it is allowed     |

    Scenario Outline: No new spell either
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                       | result            |
        | the attacker has Rage           | it is not allowed |
        | the attacker does not have Rage | it is allowed     |

    Scenario Outline: Nor a spell attack
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                | result            |
        | the attacker has Rage and a spell attack | it is not allowed |
        | the attacker has Rage                    | it is allowed     |
        | a spell attack                           | it is allowed     |

  @entry:rage
  Rule: What ends a rage at once
    Source: Classes > Barbarian > Rage

    @clause:rage.over
    Scenario: A rage ends when the barbarian is unconscious
      Given the target is unconscious
      Then "rage-benefits" is set aside

    Scenario Outline: A helpless barbarian
      Given the target has Rage and slashing damage and the damage rolled is 15
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                    | result           |
        | the target is unconscious                                    | the damage is 15 |
        | the target is stunned                                        | the damage is 7  |
        | the target is stunned and the target has Persistent Rage     | the damage is 7  |
        | the target is unconscious and the target has Persistent Rage | the damage is 15 |

  @entry:relentless-rage
  Rule: Relentless Rage may keep a barbarian standing
    Source: Classes > Barbarian

    @clause:relentless-rage.save @group:saves-to-stand @for:damage @group:rage-benefits
    Scenario: Relentless Rage allows a save against dropping to 0 hit points
      Given the target has Relentless Rage
      And the hit points are at least 1
      And the hit points after the blow are 0
      And the hit point maximum is not given or "death.massive" does not apply
      Then "zero.unconscious" is set aside
      And whether the damage leaves it unconscious is not settled
      And the verdict says: if it is raging and not killed outright, Relentless Rage allows a DC 10 Constitution save to have 1 hit point instead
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

    Scenario: The save decides whether the barbarian stays up
      Given a player character and the target has Relentless Rage
      And 5 hit points and the hit point maximum is 90 and the damage rolled is 20
      When I work out the damage
      Then whether the damage leaves it unconscious is not settled
      And "zero.unconscious" is set aside by "relentless-rage.save"

  @entry:danger-sense
  Rule: Danger Sense helps Dexterity saves
    Source: Classes > Barbarian

    @clause:danger-sense.save @for:save
    Scenario: Danger Sense gives Advantage on a Dexterity save against an effect that it can see
      Given the target has Danger Sense
      And a Dexterity save
      And the danger can be seen
      Then Advantage

    @clause:danger-sense.dulled
    Scenario: Danger Sense does nothing for someone who is blinded, deafened or incapacitated
      Given the target is blinded, deafened or incapacitated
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
        | the target's level is 2 and a Dexterity save and the target is blinded       | the roll is normal     |
        | the target's level is 2 and a Dexterity save and the target is deafened      | the roll is normal     |
        | the target's level is 2 and a Dexterity save and the danger cannot be seen   | the roll is normal     |

  @entry:evasion
  Rule: Evasion turns half damage into none
    Source: Classes > Rogue

    @clause:evasion.saved @for:damage,concentration @group:evasion @group:no-damage-features
    Scenario: Evasion takes no damage on a successful Dexterity save
      Given the target has Evasion
      And the creature saves for half damage
      And a Dexterity save
      Then the verdict says: Evasion leaves no damage on a successful Dexterity save

    @clause:evasion.failed @for:damage,concentration @group:evasion @group:halving-features
    Scenario: Evasion takes half damage on a failed Dexterity save
      Given the target has Evasion
      And "damage.unsaved" does not apply
      And a Dexterity save
      And a save against the spell means half damage or "evasion.no-spell" applies
      Then the verdict says: Evasion halves the damage on a failed Dexterity save, and a success would leave none

    @clause:evasion.no-spell @for:damage,concentration,save
    Scenario: Evasion needs a save that would halve the damage
      Given the target has Evasion
      And the ability is given
      And the spell's casting time is not known
      Then note: The effect is taken to be one of those.

    @clause:evasion.unasked @for:damage @group:evasion
    Scenario: Evasion needs a Dexterity save
      Given the target has Evasion
      And the ability is not given
      And "damage.unsaved" does not apply
      And the kind of attack is not given
      And not bludgeoning damage and not piercing damage and not slashing damage
      Then the verdict says: Evasion is not counted, since no Dexterity save was named

    @clause:evasion.save @for:save @group:evasion
    Scenario: Evasion changes the damage, and not the roll
      Given the target has Evasion
      And the ability is not given or a Dexterity save
      And the spell's casting time is not known or a save against the spell means half damage
      Then the verdict says: on a Dexterity save for half damage, Evasion makes that none on a success and half on a failure

    Scenario Outline: A blast of 29
      Given the target has Evasion and the damage rolled is 29
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                  | result                                        |
        | a Dexterity save and the creature saves for half damage    | the damage is 0                               |
        | a Dexterity save and the creature saves for half damage    | "evasion.failed" does not apply               |
        | fire damage and the creature saves for half damage         | the damage is 0                               |
        | a Constitution save and the creature saves for half damage | the damage is 14                              |
        | a Dexterity save                                           | the damage is 14                              |
        | a Dexterity save and the target is resistant               | the damage is 7                               |
        | a Constitution save                                        | the damage is 29                              |
        | the spell that is cast is Fireball                         | the damage is 14                              |
        | the spell that is cast is Sacred Flame                     | the damage is 29                              |
        | fire damage                                                | the damage is 29                              |
        | fire damage                                                | the verdict includes "Evasion is not counted" |
        | fire damage                                                | "evasion.no-spell" does not apply             |
        | a Dexterity save                                           | "evasion.unasked" does not apply              |
        | the creature saves for half damage                         | "evasion.unasked" does not apply              |
        | a melee attack                                             | "evasion.unasked" does not apply              |
        | bludgeoning damage                                         | "evasion.unasked" does not apply              |
        | piercing damage                                            | "evasion.unasked" does not apply              |
        | slashing damage                                            | "evasion.unasked" does not apply              |

    Scenario Outline: The same blast on anyone else
      Given the damage rolled is 29
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                               | result                            |
        | a Dexterity save and the creature saves for half damage | the damage is 14                  |
        | the spell that is cast is Fireball                      | "evasion.failed" does not apply   |
        | a Dexterity save                                        | "evasion.no-spell" does not apply |
        | fire damage                                             | "evasion.unasked" does not apply  |

    Scenario Outline: The save itself
      Given <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                         | result                                   |
        | the target has Evasion and a Dexterity save                       | the verdict includes "none on a success" |
        | the target has Evasion and the spell that is cast is Fireball     | the verdict includes "none on a success" |
        | the target has Evasion and the spell that is cast is Sacred Flame | "evasion.save" does not apply            |
        | the target has Evasion                                            | the verdict includes "none on a success" |
        | the target has Evasion and a Wisdom save                          | "evasion.save" does not apply            |
        | a Dexterity save                                                  | "evasion.save" does not apply            |

  @entry:uncanny-dodge
  Rule: Uncanny Dodge halves an attack's damage
    Source: Classes > Rogue

    @clause:uncanny-dodge.half @for:damage,concentration @group:halving-features @group:reaction-features @group:against-attacks
    Scenario: Uncanny Dodge halves the damage of an attack from someone it can see
      Given the target has Uncanny Dodge
      Then the verdict says: Uncanny Dodge takes its reaction, and halves the damage of one attack

    @clause:uncanny-dodge.unseen @for:damage,concentration
    Scenario: Uncanny Dodge needs sight of the attacker
      Given the target cannot see the attacker or "uncanny-dodge.hidden" applies
      Then "uncanny-dodge.half" is set aside

    @clause:uncanny-dodge.hidden @for:damage,concentration
    Scenario: An invisible or hidden attacker is not seen
      Given the target has Uncanny Dodge
      And the attacker is invisible or hidden
      And "blindsight.sees.target" does not apply and "truesight.sees.target" does not apply
      And the target is not able to see invisible things
      Then note: Uncanny Dodge does not work against it.

    @clause:feature.no-attack @for:damage,concentration
    Scenario: That feature works only against an attack roll
      Given the creature saves for half damage or the spell fills an area of effect or the ability is given
      And the kind of attack is not given
      Then "against-attacks" is set aside

    @clause:feature.no-reaction @for:damage,concentration,fall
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

  @entry:evasion,uncanny-dodge,sculpt-spells
  Rule: A feature cuts the damage before resistance does

    @clause:feature-halving.whole @for:damage,concentration
    Scenario: Any flat reduction comes off before a feature halves the damage
      Given "halving-features" applies
      Then the damage before a feature halves it is the damage rolled minus the reduction, at least 0

    @clause:feature-halving.half @for:damage,concentration
    Scenario: The feature halves the damage, rounded down
      Given "halving-features" applies
      Then the reduced damage is half the damage before a feature halves it rounded down
      And "damage.reduction", "damage.never-negative" and "damage.saved" are set aside

    @clause:feature-halving.none @for:damage,concentration
    Scenario: The feature leaves no damage
      Given "no-damage-features" applies
      Then the reduced damage is 0
      And "damage.reduction", "damage.never-negative", "damage.saved" and "feature-halving.half" are set aside

    Scenario Outline: Half of what is left
      Given the damage rolled is 15
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                 | result                                     |
        | the target has Uncanny Dodge and the reduction is 15      | the damage before a feature halves it is 0 |
        | the target has Uncanny Dodge and the target is vulnerable | the damage is 14                           |
        | the reduction is 2                                        | "feature-halving.whole" does not apply     |

  @entry:evasion,uncanny-dodge
  Rule: Only a creature can duck
    Source: Classes > Rogue

    @clause:feature-halving.object @for:damage
    Scenario: An object has no feature that lessens damage
      Given the target is an object
      Then "halving-features" and "no-damage-features" are set aside

    Scenario Outline: A door does not duck
      Given the damage rolled is 16
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                   | result           |
        | the target has Uncanny Dodge and a melee attack and the target is an object | the damage is 16 |
        | the target has Uncanny Dodge and a melee attack                             | the damage is 8  |
        | the target has Sculpt Spells and the target is an object                    | the damage is 16 |

  @entry:deflect-missiles
  Rule: A monk turns an attack aside
    Source: Classes > Monk

    @clause:deflect.reduction @for:damage,concentration @group:reaction-features @group:against-attacks
    Scenario: Deflect Missiles takes 1d10 + Dexterity + monk level off the damage
      Given the target has Deflect Missiles
      And the kind of attack is not given or a ranged attack
      And the weapon is not listed as melee or a ranged attack
      And not a spell attack and not an unarmed strike
      Then the reduction goes up by 1d10 plus the Dexterity modifier plus the target's level
      And the verdict says: Deflect Missiles takes its reaction, and cuts the damage of a ranged weapon attack by 1d10 + its Dexterity modifier + its monk level
      And note: If none is left, a free hand can catch a small missile, and 1 ki point throws it back.

    Scenario Outline: A hit for 20 on a monk
      Given the damage rolled is 20 and the Dexterity modifier is +3 and the target's level is 5
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                              | result                                    |
        | the target has Deflect Missiles and a ranged attack                    | the average of the damage is 6.5          |
        | the target has Deflect Missiles and a ranged attack                    | the verdict includes "takes its reaction" |
        | the target has Deflect Missiles                                        | the average of the damage is 6.5          |
        | the target has Deflect Missiles and the weapon is a javelin            | the average of the damage is 6.5          |
        | the target has Deflect Missiles and a melee attack                     | the damage is 20                          |
        | the target has Deflect Missiles and the weapon is a mace               | the damage is 20                          |
        | the target has Deflect Missiles and an unarmed strike                  | the damage is 20                          |
        | the target has Deflect Missiles and a ranged attack and a spell attack | the damage is 20                          |
        | a ranged attack                                                        | the damage is 20                          |

  @entry:slow-fall
  Rule: Slow Fall softens a landing
    Source: Classes > Monk

    @clause:slow-fall.reduction @for:damage,fall,concentration @group:reaction-features
    Scenario: Slow Fall takes five times the monk's level off falling damage
      Given the target has Slow Fall
      And the kind of attack is not given
      Then the reduction goes up by 5 times the target's level
      And the verdict says: Slow Fall takes its reaction, and cuts falling damage by {5 times its own class level}

    @clause:slow-fall.landing @for:fall
    Scenario: With Slow Fall, the monk lands prone only if some damage is left
      Given "slow-fall.reduction" applies
      And the target's level is not given or the dice of falling damage are at most 5 times the target's level
      Then "fall.prone" is set aside
      And the verdict says: it lands prone only if some damage is left

    @clause:slow-fall.unhurt @for:fall
    Scenario: Slow Fall covers even the highest roll
      Given "slow-fall.reduction" applies
      And 6 times the dice of falling damage is at most 5 times the target's level
      Then it lands on its feet
      And the verdict says: no roll can hurt it

    Scenario Outline: A fall for 30
      Given the damage rolled is 30 and the target's level is 4
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                   | result           |
        | the target has Slow Fall                    | the damage is 10 |
        | the target has Slow Fall and a melee attack | the damage is 30 |
        | the target does not have Slow Fall          | the damage is 30 |

    Scenario Outline: A monk drops
      Given <situation>
      When I fall
      Then <result>

      Examples:
        | situation                                                                   | result                                             |
        | the target has Slow Fall and the target's level is 4 and a fall of 30 feet  | the verdict includes "cuts falling damage by 20"   |
        | the target has Slow Fall and the target's level is 6 and a fall of 50 feet  | it lands on its feet                               |
        | the target has Slow Fall and the target's level is 6 and a fall of 50 feet  | the verdict includes "no roll can hurt it"         |
        | the target has Slow Fall and the target's level is 7 and a fall of 60 feet  | whether it lands prone is not settled              |
        | the target has Slow Fall and the target's level is 7 and a fall of 60 feet  | the verdict includes "only if some damage is left" |
        | the target has Slow Fall and a fall of 60 feet                              | "slow-fall.landing" applies                        |
        | the target has Slow Fall and the target's level is 4 and a fall of 200 feet | whether it lands prone is not settled              |
        | the target has Slow Fall and the target's level is 3 and a fall of 160 feet | it lands prone                                     |
        | the target's level is 6 and a fall of 50 feet                               | it lands prone                                     |

  @entry:empty-body
  Rule: Features that resist nearly any damage

    @clause:monk.resistance
    Scenario: Empty Body gives resistance to all damage but force
      Given the target has Empty Body
      And not force damage
      Then the target is resistant

    Scenario Outline: A blow of 21
      Given the damage rolled is 21
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                  | result           |
        | the target has Empty Body and fire damage  | the damage is 10 |
        | the target has Empty Body and force damage | the damage is 21 |
        | fire damage                                | the damage is 21 |

  @entry:fiendish-resilience,elemental-affinity
  Rule: Features that resist one chosen type

    @clause:fiendish-resilience.resistance
    Scenario: Fiendish Resilience resists the chosen type, except from a magic or silver weapon
      Given the target has Fiendish Resilience
      And the damage is of the type chosen for the feature
      And the attack is nonmagical or a spell attack or the spell calls for a save
      And the weapon is not silvered
      Then the target is resistant

    @clause:elemental-affinity.resistance
    Scenario: Elemental Affinity resists the type of the sorcerer's dragon
      Given the target has Elemental Affinity
      And the damage is of the type chosen for the feature
      And damage of no stated type or acid damage or cold damage or fire damage or lightning damage or poison damage
      Then the target is resistant
      And note: That takes 1 sorcery point when it casts a spell of that type, and lasts 1 hour.

    Scenario Outline: The chosen type
      Given the damage rolled is 21 and the damage is of the type chosen for the feature
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                                   | result           |
        | the target has Fiendish Resilience                                                          | the damage is 10 |
        | the target has Fiendish Resilience and the attack is magical                                | the damage is 21 |
        | the target has Fiendish Resilience and the attack is magical and a spell attack             | the damage is 10 |
        | the target has Fiendish Resilience and the attack is magical and the spell calls for a save | the damage is 10 |
        | the target has Fiendish Resilience and the weapon is silvered                               | the damage is 21 |
        | the target has Elemental Affinity                                                           | the damage is 10 |
        | the target has Elemental Affinity and acid damage                                           | the damage is 10 |
        | the target has Elemental Affinity and cold damage                                           | the damage is 10 |
        | the target has Elemental Affinity and fire damage                                           | the damage is 10 |
        | the target has Elemental Affinity and lightning damage                                      | the damage is 10 |
        | the target has Elemental Affinity and poison damage                                         | the damage is 10 |
        | the target has Elemental Affinity and slashing damage                                       | the damage is 21 |
        | fire damage                                                                                 | the damage is 21 |

    Scenario Outline: Some other type
      Given the damage rolled is 21 and the damage is not of the type chosen for the feature
      And <situation>
      When I work out the damage
      Then the damage is 21

      Examples:
        | situation                          |
        | the target has Fiendish Resilience |
        | the target has Elemental Affinity  |

  @entry:natures-ward,purity-of-body
  Rule: Wards against poison and the elements

    @clause:feature-ward.poison
    Scenario: Purity of Body or Nature's Ward gives immunity to poison
      Given the target has Purity of Body or the target has Nature's Ward
      And poison damage
      Then the target is immune

    Scenario Outline: A dose of 21
      Given the damage rolled is 21
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                       | result           |
        | the target has Purity of Body and poison damage | the damage is 0  |
        | the target has Nature's Ward and poison damage  | the damage is 0  |
        | the target has Nature's Ward and fire damage    | the damage is 21 |
        | poison damage                                   | the damage is 21 |

  @entry:wild-shape
  Rule: A beast form at 0 hit points
    Source: Classes > Druid

    @clause:wild-shape.reverts @group:left-standing @for:damage
    Scenario: A druid in Wild Shape reverts at 0 hit points, and takes what is left over
      Given the target has Wild Shape
      And the hit points after the blow are 0
      Then "zero.unconscious", "death.monster" and "death.massive" are set aside
      And the verdict says: it leaves Wild Shape, and {the damage that gets through minus the hit points} damage carries over to its own hit points
      And note: The hit points given are taken to be the beast's.

    Scenario Outline: A bear is cut down
      Given a player character and the damage rolled is 10
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                 | result                                       |
        | the target has Wild Shape and 1 hit points                                | the verdict includes "9 damage carries over" |
        | the target has Wild Shape and 1 hit points and the hit point maximum is 2 | it lives                                     |
        | the target has Wild Shape and 11 hit points                               | "wild-shape.reverts" does not apply          |
        | 1 hit points and the hit point maximum is 20                              | it is left unconscious                       |

  @entry:unarmored-defense
  Rule: Unarmored Defense adds a second ability to AC

    @clause:unarmored-defense.barbarian @for:armor-class @group:unarmored-ac
    Scenario: A barbarian's Unarmored Defense adds the Constitution modifier
      Given the attacker has Unarmored Defense
      And the attacker's class is Barbarian
      Then the Armor Class goes up by the Constitution modifier

    @clause:unarmored-defense.monk @for:armor-class @group:unarmored-ac @group:unarmored-monk
    Scenario: A monk's Unarmored Defense adds the Wisdom modifier
      Given the attacker has Unarmored Defense
      And the attacker's class is Monk
      Then the Armor Class goes up by the character's Wisdom modifier

    @clause:unarmored-defense.whose @for:armor-class @group:unarmored-ac
    Scenario: Unarmored Defense differs by class
      Given the attacker has Unarmored Defense
      And the Constitution modifier is not given
      And the character's Wisdom modifier is not given
      Then the verdict says: Unarmored Defense is 10 + Dexterity + Constitution for a barbarian, or 10 + Dexterity + Wisdom for a monk with no shield

    @clause:unarmored-defense.no-class @for:armor-class @group:unarmored-ac
    Scenario: Unarmored Defense cannot be worked out with no class
      Given "unarmored-defense.whose" applies
      And the attacker's class is not given
      Then the Armor Class is not settled

    @clause:unarmored-ac.armored @for:armor-class
    Scenario: That feature gives no AC in armor
      Given the armor is light armor or the armor is medium armor or the armor is heavy armor
      Then "unarmored-ac" is set aside

    @clause:unarmored-ac.one-way @for:armor-class
    Scenario: Only one way of working out AC is used
      Then only the best of "unarmored-ac" counts

    @clause:unarmored-ac.mage-armor @for:armor-class
    Scenario: Mage Armor does not add to a feature's own AC
      Given the character is under Mage Armor
      And the attacker has Unarmored Defense or the attacker has Draconic Resilience
      Then "unarmored-ac" is set aside
      And the verdict says: that uses Mage Armor. It may use its feature's AC instead, but not both

    Scenario Outline: A barbarian's hide
      Given the attacker's class is Barbarian and the Dexterity modifier is +2 and the Constitution modifier is +3
      And <situation>
      When I work out my Armor Class
      Then <result>

      Examples:
        | situation                            | result                                       |
        | the attacker wears no armor          | the Armor Class is 15                        |
        | the attacker is holding a shield     | the Armor Class is 17                        |
        | the attacker wears leather armor     | the Armor Class is 13                        |
        | the attacker wears hide armor        | the Armor Class is 14                        |
        | the attacker wears ring mail         | the Armor Class is 14                        |
        | the character's Wisdom modifier is 4 | the Armor Class is 15                        |
        | the character is under Mage Armor    | "unarmored-defense.barbarian" does not apply |

    Scenario Outline: A monk's poise
      Given the attacker's class is Monk and the Dexterity modifier is +2 and the character's Wisdom modifier is 3
      And <situation>
      When I work out my Armor Class
      Then <result>

      Examples:
        | situation                        | result                |
        | the Constitution modifier is +4  | the Armor Class is 15 |
        | the attacker is holding a shield | the Armor Class is 14 |

    Scenario Outline: Something is left unsaid
      Given the Dexterity modifier is +2
      And <situation>
      When I work out my Armor Class
      Then <result>

      Examples:
        | situation                                                                                                              | result                                      |
        | the attacker has Unarmored Defense and the Constitution modifier is +3                                                 | the Armor Class is 15                       |
        | the attacker has Unarmored Defense and the character's Wisdom modifier is 1                                            | the Armor Class is 13                       |
        | the attacker has Unarmored Defense                                                                                     | the Armor Class is not settled              |
        | the attacker's class is Barbarian                                                                                      | "unarmored-defense.barbarian" applies       |
        | the attacker's class is Monk                                                                                           | "unarmored-defense.monk" applies            |
        | the attacker's class is Monk                                                                                           | "unarmored-defense.no-class" does not apply |
        | the attacker's class is Barbarian and the attacker does not have Unarmored Defense and the Constitution modifier is +3 | the Armor Class is 12                       |
        | the attacker's class is Monk and the attacker does not have Unarmored Defense                                          | the Armor Class is 12                       |
        | the character is under Mage Armor                                                                                      | "unarmored-ac.mage-armor" does not apply    |
        | the character is under Mage Armor and the attacker has Draconic Resilience                                             | the verdict includes "but not both"         |

  @entry:draconic-resilience
  Rule: Draconic Resilience is natural armor
    Source: Classes > Sorcerer

    @clause:draconic-resilience.ac @for:armor-class @group:unarmored-ac
    Scenario: Draconic Resilience makes AC 13 + Dexterity with no armor
      Given the attacker has Draconic Resilience
      Then the Armor Class +3

    Scenario Outline: Scales
      Given the Dexterity modifier is +2
      And <situation>
      When I work out my Armor Class
      Then <result>

      Examples:
        | situation                                                                                                      | result                |
        | the attacker has Draconic Resilience                                                                           | the Armor Class is 15 |
        | the attacker has Draconic Resilience and the attacker's class is Barbarian and the Constitution modifier is +1 | the Armor Class is 15 |
        | the attacker has Draconic Resilience and the attacker wears leather armor                                      | the Armor Class is 13 |
        | the attacker does not have Draconic Resilience                                                                 | the Armor Class is 12 |
