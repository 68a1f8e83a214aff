@group:rounding @reading
Feature: Rounding
  Source: Combat

  Rule: Rounding Down
    Source: Combat
    Also called: rounding, round down, round up, fractions, halving, odd numbers, half of an odd number

    Round a fraction down, unless the rule at hand says to round up. So half of 7 damage is 3, and 23 damage means a
    concentration DC of 11.

    That is our reading, for SRD 5.1 states no general rule. Some rules give their own rounding: ability modifiers round
    down, and a few class features round up. Those that halve damage, speed and the concentration DC do not say. We
    round them down, as SRD 5.2.1 does.

  @entry:rounding-down
  Rule: Halves round down
    The rules that halve damage and speed do not say what becomes of an odd number.

    @clause:rounding.damage @for:damage,concentration
    Scenario: Half of an odd amount of damage is rounded down
      Source: Combat > Damage and Healing > Damage Resistance and Vulnerability
      Given twice the resisted damage is less than the reduced damage
      Then note: The rule does not say which way to round.

    @clause:rounding.dc @for:concentration
    Scenario: A DC that ends in a half is rounded down
      Source: Spellcasting > Duration > Concentration
      Given twice the DC is less than the damage
      Then note: The rule does not say which way to round.

    @clause:rounding.speed @for:stand
    Scenario: Half of an odd speed is rounded down
      Source: Combat > Movement and Position > Being Prone
      Given twice the cost is less than the final speed or twice the speed is less than the usual speed
      And "speed.stopped" does not apply
      Then note: The rule does not say which way to round.

    @clause:rounding.mount @for:ride
    Scenario: Half of a rider's odd speed is rounded down
      Source: Combat > Mounted Combat > Mounting and Dismounting
      Given twice the cost of mounting is less than the final speed
      Then note: The rule does not say which way to round.

    Scenario Outline: A rider's half
      Given the usual speed is <speed>
      When I ride
      Then "rounding.mount" <applies>

      Examples:
        | speed | applies        |
        | 25    | applies        |
        | 30    | does not apply |

    Scenario Outline: The reading is shown only when there is a half to lose
      Given <situation>
      When I <deed>
      Then "rounding" <applies>

      Examples:
        | deed                | situation                                          | applies        |
        | work out the damage | the damage rolled is 7 and the target is resistant | applies        |
        | work out the damage | the damage rolled is 8 and the target is resistant | does not apply |
        | work out the damage | the damage rolled is 7                             | does not apply |
        | check concentration | the damage rolled is 23                            | applies        |
        | check concentration | the damage rolled is 22                            | does not apply |
        | check concentration | the damage rolled is 19                            | does not apply |
        | stand up            | the usual speed is 25                              | applies        |
        | stand up            | the usual speed is 30                              | does not apply |
        | stand up            | the usual speed is 25 and exhaustion level 2       | applies        |
        | stand up            | the usual speed is 40 and exhaustion level 2       | does not apply |

    Scenario: Is half damage rounded down?
      Answer: Yes. We round half damage down, though SRD 5.1 does not say which way to round.

      Given the damage rolled is 7
      And the target is resistant
      When I work out the damage
      Then the damage is 3
