Feature: Creatures' traits in attacks and damage
  Source: Monsters

  @entry:blood-frenzy
  Rule: Blood Frenzy needs a wounded target

    @clause:blood-frenzy @replaces @for:attack
    Scenario: Blood Frenzy gives Advantage against a wounded target
      Given the attacker has Blood Frenzy
      And the prey is missing hit points
      Then Advantage

    Scenario Outline: Blood in the water
      Given <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                                           | result        |
        | the attacker has Blood Frenzy and a melee attack and the prey is missing hit points | has Advantage |
        | the attacker has Blood Frenzy and a melee attack                                    | is normal     |
        | a melee attack and the prey is missing hit points                                   | is normal     |
        | the attacker has Blood Frenzy and 30 feet away and the prey is missing hit points   | has Advantage |

    Scenario Outline: Hit points show the wound
      Given the attacker has Blood Frenzy
      And a melee attack
      And the hit point maximum is 20
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation     | result        |
        | 19 hit points | has Advantage |
        | 20 hit points | is normal     |

  @entry:bloodied-fury,berserker
  Rule: Some creatures fight harder when bloodied

    @clause:bloodied-fury @for:attack
    Scenario: Bloodied Fury gives a bloodied attacker Advantage
      Given the attacker has Bloodied Fury
      And whoever rolls is bloodied
      And the attacker is not a Giant Boar or a melee attack
      Then Advantage

    @clause:bloodied-frenzy @for:attack
    Scenario: Bloodied Frenzy gives a bloodied Berserker Advantage on attacks
      Given the attacker is a Berserker
      And whoever rolls is bloodied
      Then Advantage

    @clause:bloodied-frenzy-save @for:save,concentration
    Scenario: Bloodied Frenzy gives a bloodied Berserker Advantage on saves
      Given the target is a Berserker
      And whoever rolls is bloodied
      Then Advantage

    Scenario Outline: A wounded boar
      Given <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                                     | result        |
        | the attacker is a Boar and whoever rolls is bloodied and 30 feet away         | has Advantage |
        | the attacker is a Giant Boar and whoever rolls is bloodied and 30 feet away   | is normal     |
        | the attacker is a Giant Boar and whoever rolls is bloodied and a melee attack | has Advantage |
        | the attacker is a Boar and a melee attack                                     | is normal     |
        | whoever rolls is bloodied and a melee attack                                  | is normal     |
        | the attacker is a Berserker and whoever rolls is bloodied and a melee attack  | has Advantage |
        | the attacker is a Berserker and a melee attack                                | is normal     |

    Scenario Outline: A wounded Berserker saves
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | situation                                               | result        |
        | the target is a Berserker and whoever rolls is bloodied | has Advantage |
        | the target is a Berserker                               | is normal     |
        | whoever rolls is bloodied                               | is normal     |

  @entry:parry-trait
  Rule: Parry raises AC against one melee attack
    Name Parry only when the creature uses it.

    @clause:monster-parry @replaces @for:attack
    Scenario: Parry raises AC against one melee attack
      Given the target has Parry (trait)
      And a melee attack
      And the target is not incapacitated
      Then AC +2
      And note: It takes a reaction, and a weapon in hand.

    @clause:monster-parry-spent @replaces @for:attack
    Scenario: Parry needs a reaction
      Given the enemy has used its reaction
      Then "monster-parry" is set aside

    @clause:monster-parry-more @replaces @for:attack
    Scenario Outline: The <creature>'s Parry is <total> in all
      Given "monster-parry" applies
      And the target is a <creature>
      Then AC <more>

      Examples:
        | creature  | total | more |
        | Gladiator | +3    | +1   |
        | Erinyes   | +4    | +2   |
        | Marilith  | +5    | +3   |

    @clause:monster-parry-least @replaces @for:attack
    Scenario: Parry differs from creature to creature
      Given "monster-parry" applies
      And the target's stat block is not given
      Then the verdict says: that takes the lowest Parry, +2, and some creatures have up to +5

    Scenario Outline: Turning a blade
      Given the target has Parry (trait)
      And <situation>
      When I attack
      Then the AC modifier is <change>

      Examples:
        | situation                                          | change |
        | a melee attack                                     | +2     |
        | 30 feet away                                       | 0      |
        | a melee attack and a stunned target                | 0      |
        | a melee attack and the enemy has used its reaction | 0      |
        | a melee attack and an invisible attacker           | +2     |
        | a melee attack and a surprised target              | +2     |
        | a melee attack and the target is a Knight          | +2     |
        | a melee attack and the target is a Gladiator       | +3     |
        | a melee attack and the target is an Erinyes        | +4     |
        | a melee attack and the target is a Marilith        | +5     |

    Scenario Outline: No Parry unless it is used
      Given a melee attack
      And the target is <creature>
      When I attack
      Then the AC modifier is 0

      Examples:
        | creature    |
        | a Gladiator |
        | an Erinyes  |
        | a Marilith  |

    Scenario Outline: Whose Parry it is
      Given a melee attack
      And <situation>
      When I attack
      Then "monster-parry-least" <applies>

      Examples:
        | situation                                               | applies        |
        | the target has Parry (trait)                            | applies        |
        | the target has Parry (trait) and the target is a Knight | does not apply |
        | bright light                                            | does not apply |

  @entry:regeneration-trait
  Rule: Regeneration heals a creature as its turn starts

    @clause:regeneration-trolls @for:damage @group:regenerates
    Scenario Outline: The <creature> regenerates <amount> hit points a turn
      Given the target is a <creature>
      And "regeneration-burned" does not apply
      Then the verdict says: Regeneration heals it <amount> hit points as its turn starts, unless acid or fire has hurt it since its last turn

      Examples:
        | creature   | amount |
        | Troll      | 15     |
        | Troll Limb | 5      |

    @clause:regeneration-burned @replaces @for:damage @group:regenerates
    Scenario: Acid or fire stops a troll's Regeneration
      Given the target is a Troll or Troll Limb
      And acid damage or fire damage
      And the damage rolled is not given or the damage is at least 1
      Then the verdict says: this damage stops its Regeneration on its next turn

    @clause:regeneration-lives @replaces @for:damage
    Scenario: Regeneration keeps a troll from dying at 0 hit points
      Given the target is a Troll or Troll Limb
      And the hit points after the blow are 0
      Then "death.monster", "death.massive", "zero.damage" and "zero.massive" are set aside
      And the verdict says: it dies only if it starts its turn at 0 hit points and does not regenerate

    @clause:regeneration-steady @replaces @for:damage @group:regenerates
    Scenario: This creature regenerates 10 hit points a turn
      Given the target is an Oni or Shield Guardian
      And the hit points are not given or the hit points after the blow are at least 1
      Then the verdict says: Regeneration heals it 10 hit points as its turn starts, if it has at least 1

    @clause:regeneration-how @replaces @for:damage
    Scenario: Regeneration heals what the stat block says
      Given the target has Regeneration (trait)
      And the target's stat block is not given
      Then the verdict says: Regeneration heals it as its turn starts. Its stat block says how much, and what stops it

    Scenario Outline: A wound closes
      Given the target is <creature>
      And force damage
      And the damage rolled is 5
      And <state>
      When I work out the damage
      Then the verdict includes "heals it <amount> hit points"
      And "regeneration-how" does not apply
      And "regeneration-lives" does not apply

      Examples:
        | creature          | state        | amount |
        | a Troll           | 6 hit points | 15     |
        | a Troll           | a monster    | 15     |
        | a Troll Limb      | 6 hit points | 5      |
        | a Troll Limb      | a monster    | 5      |
        | an Oni            | 6 hit points | 10     |
        | an Oni            | a monster    | 10     |
        | a Shield Guardian | 6 hit points | 10     |
        | a Shield Guardian | a monster    | 10     |

    Scenario Outline: Nothing regenerates
      Given the damage rolled is 5
      And <situation>
      When I work out the damage
      Then "regenerates" <applies>
      And "regeneration-how" does not apply

      Examples:
        | situation                                              | applies        |
        | the target is an Oni and 5 hit points and force damage | does not apply |
        | the target is a Wolf and force damage                  | does not apply |
        | the target is a Wolf and fire damage                   | does not apply |
        | the target is a Wolf and radiant damage                | does not apply |

    Scenario Outline: Burning a troll
      Given the target is a <creature>
      And <blow>
      When I work out the damage
      Then "regeneration-burned" <stops>
      And "regeneration-trolls" <heals>

      Examples:
        | creature   | blow                                   | stops          | heals          |
        | Troll      | fire damage and the damage rolled is 1 | applies        | does not apply |
        | Troll Limb | fire damage and the damage rolled is 1 | applies        | does not apply |
        | Troll      | acid damage                            | applies        | does not apply |
        | Troll      | fire damage and the damage rolled is 0 | does not apply | applies        |

    Scenario Outline: Down, but not always dead
      Given the target is a <creature>
      And 5 hit points
      And slashing damage
      And the damage rolled is 200
      When I work out the damage
      Then it <fate>

      Examples:
        | creature   | fate  |
        | Troll      | lives |
        | Troll Limb | lives |
        | Wolf       | dies  |

    Scenario: A felled troll may yet get up
      Given the target is a Troll
      And 5 hit points
      And slashing damage
      And the damage rolled is 10
      When I work out the damage
      Then the verdict includes "dies only if it starts its turn at 0"

    Scenario Outline: Some other creature that regenerates
      Given <situation>
      And the damage rolled is 5
      When I work out the damage
      Then "regeneration-how" <applies>

      Examples:
        | situation                           | applies        |
        | the target has Regeneration (trait) | applies        |
        | a monster                           | does not apply |
