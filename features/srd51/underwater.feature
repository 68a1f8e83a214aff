Feature: Fighting underwater
  Source: Combat > Underwater Combat

  Water hampers weapons. It does nothing to spell attacks.

  Rule: Most melee weapons drag in water
    A swimming speed lifts the penalty. So does using a dagger, a shortsword, a javelin, a spear or a trident.

    @clause:underwater.melee @for:attack
    Scenario: A melee weapon attack under water
      Given the fight is underwater
      And a melee attack
      But not a spell attack
      And the attacker does not have a swimming speed
      And the weapon is not one of those named for use in water
      Then Disadvantage

    Scenario Outline: Close fighting under water
      Given the fight is underwater
      And a melee attack and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                         | result           |
        | slashing damage                                   | has Disadvantage |
        | an unarmed strike                                 | has Disadvantage |
        | a spell attack                                    | is normal        |
        | the attacker has a swimming speed                 | is normal        |
        | the weapon is one of those named for use in water | is normal        |

    Scenario: A shot is not a melee attack
      Given the fight is underwater
      And a ranged attack 30 feet away
      When I attack
      Then "underwater.melee" does not apply

  Rule: Most missiles drag too
    Crossbows and nets are spared, as are darts, javelins, spears and tridents. A swimming speed is no help.

    @clause:underwater.ranged @for:attack
    Scenario: A ranged weapon attack under water
      Given the fight is underwater
      And a ranged attack
      But not a spell attack
      And the weapon is not one of those named for use in water
      Then Disadvantage

    Scenario Outline: Shooting under water
      Given the fight is underwater
      And a ranged attack 30 feet away and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                         | result           |
        | the attacker has a swimming speed                 | has Disadvantage |
        | a spell attack                                    | is normal        |
        | the weapon is one of those named for use in water | is normal        |

  Rule: No missile carries past its normal range
    A natural 20 beats modifiers and AC, and this is neither.

    @clause:underwater.far @group:sure-misses
    Scenario: A long shot under water always misses
      Given the fight is underwater
      And the target is beyond normal range
      But not a spell attack
      Then the attack misses

    Scenario Outline: Even a natural 20 falls short
      Given a ranged attack 100 feet away and a natural 20 and <situation>
      When I attack
      Then the attack <result>

      Examples:
        | situation                                                     | result |
        | the fight is underwater and the target is beyond normal range | misses |
        | the fight is underwater                                       | hits   |
        | the target is beyond normal range                             | hits   |

    Scenario: A spell cannot be cast that far at all
      Given the fight is underwater and the target is beyond normal range and a spell attack
      When I attack
      Then it is not allowed
      And "underwater.far" does not apply

  Rule: Water dampens fire

    @clause:underwater.fire
    Scenario: Under water, everything resists fire
      Given the fight is underwater
      And fire damage
      Then the target is resistant

    Scenario Outline: Twenty damage
      Given the damage rolled is 20 and <situation>
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | situation                               | damage |
        | the fight is underwater and fire damage | 10     |
        | the fight is underwater and cold damage | 20     |
        | fire damage                             | 20     |
