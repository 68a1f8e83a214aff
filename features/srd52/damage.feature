Feature: Damage
  Source: Playing the Game > Damage and Healing > Hit Points

  Rule: At half its Hit Points or fewer, a creature is Bloodied
    Source: Rules Glossary > Bloodied

    That does nothing by itself, but other rules may ask.

    @clause:bloodied.half
    Scenario: Bloodied at half or fewer
      Given twice the hit points left is at most the hit point maximum
      Then it is Bloodied

    Scenario Outline: A maximum of 21
      Given 21 hit points and the hit point maximum is 21
      And the damage rolled is <rolled>
      When I work out the damage
      Then it <is> Bloodied

      Examples:
        | rolled | is     |
        | 10     | is not |
        | 11     | is     |
