Feature: Attacks
  Source: Combat > Attacks

  Rule: Height helps
    It is easier to strike down than up.

    @clause:high-ground
    Scenario: Attacking from above
      Given the attacker has the high ground
      Then +1 to hit

    Scenario: From a wall top
      Given the attacker has the high ground
      And the target is 10 feet away
      When I attack
      Then the attack modifier is +1

  Rule: Long shots are harder
    Past 30 feet, only the keenest eyes keep their aim.

    @clause:long-shot
    Scenario: A long shot
      Given the target is beyond 30 feet
      Then -2 to hit

    @clause:eagle-eye
    Scenario: Eagle Eye removes it
      Given the attacker has Eagle Eye
      Then "long-shot" is set aside

    Scenario Outline: Thirty feet is not yet long
      Given the target is <feet> feet away
      When I attack
      Then the attack modifier is <change>

      Examples:
        | feet | change |
        | 30   | 0      |
        | 31   | -2     |

    Scenario: A keen-eyed archer
      Given the target is 60 feet away
      And the attacker has Eagle Eye
      When I attack
      Then the attack modifier is 0
      And "long-shot" is set aside by "eagle-eye"
