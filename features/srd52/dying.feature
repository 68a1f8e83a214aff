@for:damage
Feature: Dropping to 0 hit points
  Source: Playing the Game > Damage and Healing > Dropping to 0 Hit Points

  Rule: Whoever is knocked out keeps 1 Hit Point
    Source: Rules Glossary > Knocking Out a Creature

    It never reaches 0, so no amount of damage kills it outright.

    @clause:knock-out.result @replaces
    Scenario: Knocked out at 1 Hit Point
      Given the attacker chooses to knock the target out
      And the hit points are at least 1
      And the hit points after the blow are 0
      Then the hit points left are 1
      And it is left unconscious
      And "zero.unconscious" is set aside
      And note: It starts a Short Rest. Healing wakes it sooner, as does first aid with a DC 10 Medicine check.

    @clause:knock-out.massive @replaces
    Scenario: A pulled blow does not kill outright
      Given the attacker chooses to knock the target out
      Then "death.massive" is set aside

    Scenario Outline: A blow to the head
      When I ask "damage --pc --max-hp 10 <flags>"
      Then it lives
      And the hit points left are <hp>
      And it <is> left unconscious

      Examples:
        | flags                          | hp | is     |
        | --knock-out --hp 1 --amount 3  | 1  | is     |
        | --knock-out --hp 5 --amount 30 | 1  | is     |
        | --knock-out --hp 9 --amount 3  | 6  | is not |
        | --knock-out --hp 0 --amount 3  | 0  | is     |
        | --hp 1 --amount 3              | 0  | is     |
