Feature: Bonuses and penalties
  Source: Basics > Modifiers

  Rule: Two of a type do not add up
    Of each type, take the best bonus and the worst penalty. Then add up what is left.

    @clause:bonus
    Scenario Outline: A hero who is <condition>
      Given the hero is <condition>
      Then a <bonus> <type> bonus to the check

      Examples:
        | condition     | bonus | type   |
        | inspired      | +2    | spirit |
        | cheered on    | +1    | spirit |
        | well equipped | +1    | gear   |

    @clause:rattled
    Scenario: A rattled hero loses that much
      Given the hero is rattled
      Then the check goes down by the hero's rattled value, as a spirit penalty

    @clause:stacking
    Scenario: Only the best bonus and the worst penalty of a type count
      Then of each type, only the best bonus and the worst penalty count

    Scenario Outline: Several at once
      Given <conditions>
      When I make a check
      Then the modifier is <modifier>

      Examples:
        | conditions                                     | modifier |
        | the hero is cheered on                         | +1       |
        | the hero is inspired and cheered on            | +2       |
        | the hero is inspired and well equipped         | +3       |
        | the hero is inspired and the hero is rattled 3 | -1       |
        | the hero is rattled 1                          | -1       |

    Scenario: A calm hero
      Given the hero is inspired
      When I make a check
      Then "rattled" does not apply
