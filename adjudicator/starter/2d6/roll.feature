Feature: Moves
  Source: Basics > Moves

  Rule: Roll two dice and add a stat
    On 10 or more you do it cleanly. On 7 to 9 you do it, at a cost. On 6 or less there is trouble.

    @clause:roll.dice
    Scenario: A move rolls two six-sided dice
      Then the dice are 2d6

    @clause:roll.total
    Scenario: The stat and the modifiers are added to the dice
      Then the total is the dice plus the stat plus the modifier

    @clause:outcome
    Scenario Outline: A total of <total> is <outcome>
      Given the total is <total>
      Then <outcome>

      Examples:
        | name    | outcome          | total                    |
        | clean   | a clean success  | at least 10              |
        | costly  | a costly success | at least 7 but at most 9 |
        | trouble | trouble          | at most 6                |

    Scenario Outline: With a stat of +1
      Given the stat is 1 and the dice are <dice>
      When I make a move
      Then <outcome>

      Examples:
        | dice | outcome          |
        | 9    | a clean success  |
        | 8    | a costly success |
        | 6    | a costly success |
        | 5    | trouble          |

    Scenario: The odds with a stat of +1
      Given the stat is 1
      When I make a move
      Then the chance of a clean success is 27.78%
      And the chance of trouble is 27.78%

  Rule: Friends help, and haste hurts
    A friend's help adds 1. A desperate move is never clean.

    @clause:helped
    Scenario: A friend lends a hand
      Given a friend helps
      Then +1 to the roll

    @clause:desperate
    Scenario: A desperate move always costs something
      Given the move is desperate
      Then the outcome is at most a costly success

    Scenario Outline: A 9 on the dice
      Given the dice are 9 and a friend helps
      And the move <is> desperate
      When I make a move
      Then the modifier is +1
      And <outcome>

      Examples:
        | is     | outcome          |
        | is not | a clean success  |
        | is     | a costly success |
