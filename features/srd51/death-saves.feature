@for:death-save
Feature: Death saves
  Source: Combat > Damage and Healing > Death Saving Throws

  A character who starts a turn at 0 hit points, and is not stable, rolls a d20. No ability modifier is added, but
  whatever changes all saves changes this one.

  Rule: Ten or more is a success

    @clause:death-save.how
    Scenario: How a death save is rolled
      Given the natural roll is not given
      And the roll is not given
      Then the verdict says: 10 or more succeeds, a natural 1 is two failures, and a natural 20 restores 1 hit point
      And note: Someone else can make it stable with an action and a DC 10 Wisdom (Medicine) check.

    @clause:death-save.total
    Scenario: The die, with any modifier
      Given the natural roll is given
      And the roll is not given
      Then the total is the natural roll plus the modifier

    @clause:death-save.face
    Scenario: With no bonus to add, the roll is the die
      Given the roll is given
      And the natural roll is not given
      Then the face of the die is the roll

    @clause:death-save.success @group:death-save-result
    Scenario: A death save of 10 or more succeeds
      Given the total is at least 10
      Then the tally of successes +1

    @clause:death-save.failure @group:death-save-result
    Scenario: A death save below 10 fails
      Given the total is less than 10
      Then the tally of failures +1

    @clause:death-save.one
    Scenario: A natural 1 is two failures
      Given the face of the die is 1
      Then the tally of failures +2

    @clause:death-save.twenty
    Scenario: A natural 20 restores a hit point
      Given the face of the die is 20
      Then the hit points regained are 1

    @clause:death-save.natural
    Scenario: A natural 1 or 20 takes the place of the usual result
      Given the face of the die is 1 or the face of the die is 20
      Then "death-save-result" is set aside

    Scenario Outline: The first death save
      Given <roll>
      When I make a death save
      Then the successes are <successes>
      And the failures are <failures>
      And the hit points regained are <hp>
      And "death-save.how" does not apply

      Examples:
        | roll                            | successes | failures | hp |
        | a natural 1                     | 0         | 2        | 0  |
        | a natural 2                     | 0         | 1        | 0  |
        | a natural 9                     | 0         | 1        | 0  |
        | a natural 10                    | 1         | 0        | 0  |
        | a natural 19                    | 1         | 0        | 0  |
        | a natural 20                    | 0         | 0        | 1  |
        | the roll is 20                  | 0         | 0        | 1  |
        | a natural 17 and the roll is 20 | 1         | 0        | 0  |
        | a natural 8 and the roll is 11  | 1         | 0        | 0  |

    Scenario: Before the die is rolled
      When I make a death save
      Then the verdict includes "10 or more succeeds"
      And "death-save.total" does not apply
      And "death-save.face" does not apply

  Rule: Three of a kind ends it
    They need not come in a row. Becoming stable or regaining a hit point wipes out both tallies.

    @clause:death-save.stable
    Scenario: The third success makes it stable
      Given the tally of successes is at least 3
      Then it is stable
      And note: It stays unconscious. Left alone, it has 1 hit point again in 1d4 hours.

    @clause:death-save.dead @for:death-save,damage
    Scenario: The third failure kills
      Given the tally of failures is at least 3
      Then it dies
      And the failures are 3

    @clause:death-save.reset
    Scenario: Both tallies start again
      Given it is stable or the hit points regained are at least 1
      Then the successes are 0
      And the failures are 0

    Scenario Outline: A later death save
      Given earlier successes <passed> and earlier failures <failed>
      And a natural <die>
      When I make a death save
      Then <result>
      And the successes are <successes>
      And the failures are <failures>

      Examples:
        | passed | failed | die | result           | successes | failures |
        | 1      | 1      | 10  | it is not stable | 2         | 1        |
        | 2      | 2      | 10  | it is stable     | 0         | 0        |
        | 2      | 1      | 9   | it lives         | 2         | 2        |
        | 2      | 2      | 9   | it dies          | 2         | 3        |
        | 0      | 1      | 1   | it dies          | 0         | 3        |
        | 0      | 2      | 1   | it dies          | 0         | 3        |
        | 2      | 2      | 20  | it is not stable | 0         | 0        |
