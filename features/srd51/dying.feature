@for:damage
Feature: Dropping to 0 hit points
  Source: Combat > Damage and Healing > Dropping to 0 Hit Points

  Rule: A character at 0 falls unconscious
    Source: Combat > Damage and Healing > Falling Unconscious

    @clause:zero.unconscious
    Scenario: Unconscious at 0 hit points
      Given the hit points after the blow are 0
      And it lives
      Then it is left unconscious

    Scenario Outline: A character with 6 hit points of 12
      Given a player character and 6 hit points
      And the hit point maximum is 12
      And the damage rolled is <rolled>
      When I work out the damage
      Then it <is> left unconscious

      Examples:
        | rolled | is     |
        | 5      | is not |
        | 6      | is     |
        | 30     | is not |

  Rule: Massive damage kills outright
    Source: Combat > Damage and Healing > Instant Death

    What is left over after reaching 0 is held against the hit point maximum.

    @clause:death.massive
    Scenario: The damage left over reaches the maximum
      Given the hit points are at least 1
      And the hit points after the blow are 0
      And the damage that gets through minus the hit points is at least the hit point maximum
      Then it dies

    Scenario Outline: A maximum of 12
      Given a player character and <hp> hit points and <temporary> temporary hit points
      And the hit point maximum is 12
      And the damage rolled is <rolled>
      When I work out the damage
      Then it <result>

      Examples:
        | hp | temporary | rolled | result |
        | 6  | 0         | 18     | dies   |
        | 6  | 0         | 17     | lives  |
        | 6  | 1         | 18     | lives  |
        | 1  | 0         | 13     | dies   |

    Scenario: The maximum is not needed while hit points are left
      Given 6 hit points
      And the damage rolled is 5
      When I work out the damage
      Then it lives

  Rule: A monster at 0 is dead
    Source: Combat > Damage and Healing > Monsters and Death

    The GM may treat an important one as a character.

    @clause:death.monster
    Scenario: A monster dies at 0 hit points
      Given a monster
      And the hit points after the blow are 0
      Then it dies

    @clause:death.villain
    Scenario: The GM may treat a monster as a character
      Then the GM may rule that "death.monster" is set aside

    Scenario Outline: A goblin with 7 hit points
      Given a monster and 7 hit points
      And the hit point maximum is 7
      And the damage rolled is <rolled>
      When I work out the damage
      Then it <result>

      Examples:
        | rolled | result |
        | 6      | lives  |
        | 7      | dies   |

    Scenario: A villain clings on
      Given a monster and 7 hit points
      And the hit point maximum is 50
      And the damage rolled is 9
      And the GM grants "death.villain"
      When I work out the damage
      Then it lives
      And it is left unconscious

  Rule: An attacker in melee may knock out instead of killing
    Source: Combat > Knocking a Creature Out

    @clause:knock-out.choice
    Scenario: A melee blow that would fell may knock out
      Given the attacker chooses to knock the target out
      And the hit points are at least 1
      Then "death.monster" is set aside
      And note: Only a melee attack can do it.

    Scenario Outline: Taking a prisoner
      Given the attacker chooses to knock the target out
      And a monster and <hp> hit points
      And the hit point maximum is 20
      And the damage rolled is 5
      When I work out the damage
      Then it <result>
      And it <is> left unconscious
      And "knock-out.choice" <applies>

      Examples:
        | hp | result | is     | applies        |
        | 1  | lives  | is     | applies        |
        | 6  | lives  | is not | does not apply |
        | 0  | dies   | is not | does not apply |

  Rule: Whoever is knocked out is stable at 0
    Source: Combat > Knocking a Creature Out

    The text does not say what happens if the blow is also massive damage. We let the attacker's choice win.

    @clause:knock-out.result
    Scenario: Knocked out, and stable
      Given the attacker chooses to knock the target out
      And the hit points are at least 1
      And it is left unconscious
      Then it is stable

    @clause:knock-out.massive @reading
    Scenario: A pulled blow does not kill outright
      Given the attacker chooses to knock the target out
      Then "death.massive" is set aside

    Scenario Outline: A blow to the head
      When I ask "damage --pc --max-hp 10 <flags>"
      Then it lives
      And it <is> stable

      Examples:
        | flags                          | is     |
        | --knock-out --hp 1 --amount 3  | is     |
        | --knock-out --hp 1 --amount 30 | is     |
        | --knock-out --hp 9 --amount 3  | is not |
        | --knock-out --hp 0 --amount 3  | is not |
        | --hp 1 --amount 3              | is not |

  Rule: Damage at 0 counts as a failed death save
    Source: Combat > Damage and Healing > Death Saving Throws

    A critical hit counts as two, and any hit on the unconscious from within 5 feet is critical. Damage also ends
    being stable.

    @clause:zero.damage
    Scenario: Hurt while at 0 hit points
      Given the hit points are 0
      And the damage that gets through is at least 1
      Then the tally of failures +1

    @clause:zero.critical
    Scenario: A critical hit costs a second failure
      Given "zero.damage" applies
      And a hit is a critical hit
      Then the tally of failures +1

    @clause:zero.close
    Scenario: A hit on the unconscious from within 5 feet is critical
      Source: Conditions > Unconscious
      Given the hit points are 0
      And the kind of attack is given or the distance is given
      And the target is within 5 feet
      Then a hit is a critical hit

    @clause:zero.massive
    Scenario: Damage at 0 that reaches the maximum kills
      Given the hit points are 0
      And the damage that gets through is at least the hit point maximum
      Then it dies

    Scenario Outline: A dying character with a maximum of 12
      When I ask "damage --hp 0 --max-hp 12 <flags>"
      Then the failures are <failures>
      And it <result>

      Examples:
        | flags                            | failures | result |
        | --amount 1                       | 1        | lives  |
        | --amount 0 --critical            | 0        | lives  |
        | --amount 3 --critical            | 2        | lives  |
        | --amount 3 --melee               | 2        | lives  |
        | --amount 3 --ranged --distance 6 | 1        | lives  |
        | --amount 3 --distance 5          | 2        | lives  |
        | --amount 3 --failures 2          | 3        | dies   |
        | --amount 11                      | 1        | lives  |
        | --amount 12                      | 1        | dies   |

    Scenario: The blow that brings a character to 0 is no failure
      When I ask "damage --pc --hp 1 --max-hp 12 --amount 12 --melee"
      Then the failures are 0
      And it lives
      And a hit is not a critical hit

    Scenario: One death, one cause
      When I ask "damage --hp 0 --max-hp 12 --amount 20"
      Then "zero.massive" applies
      And "death.massive" does not apply

  Rule: Temporary hit points shield the dying
    Source: Combat > Damage and Healing > Death Saving Throws

    The text does not say whether damage that they soak up entirely still costs a failure. We read it as costing none.

    @clause:zero.absorbed @reading
    Scenario: Damage that is soaked up costs no failure
      Given the hit points are 0
      And the damage is at least 1
      And the damage that gets through is 0
      Then note: Temporary hit points took all of it.

    Scenario Outline: Five temporary hit points
      Given <hp> hit points and 5 temporary hit points
      And the hit point maximum is 12
      And the damage rolled is <rolled>
      When I work out the damage
      Then the failures are <failures>
      And "zero.absorbed" <applies>

      Examples:
        | hp | rolled | failures | applies        |
        | 0  | 1      | 0        | applies        |
        | 0  | 6      | 1        | does not apply |
        | 0  | 0      | 0        | does not apply |
        | 1  | 1      | 0        | does not apply |
