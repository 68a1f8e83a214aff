Feature: Checks
  Source: Basics > Checks

  Rule: A check has four degrees
    Roll a d20 and add your bonus. Reach the DC for a success, or pass it by 10 for a triumph. Fall short for a
    failure, or short by 10 for a disaster.

    @clause:roll.die
    Scenario: A check rolls a d20
      Then the die is 1d20

    @clause:roll.margin
    Scenario: The total is held against the DC
      Then the margin is the die plus the bonus plus the modifier minus the DC

    @clause:degree
    Scenario Outline: A margin of <margin> is a <degree>
      Given the margin is <margin>
      Then a <degree>

      Examples:
        | degree   | margin                     |
        | triumph  | at least 10                |
        | success  | at least 0 but at most 9   |
        | failure  | at least -9 but at most -1 |
        | disaster | at most -10                |

    Scenario Outline: A 10 on the die against DC 20
      Given the die is 10 and the DC is 20
      And the bonus is <bonus>
      When I make a check
      Then a <degree>

      Examples:
        | bonus | degree   |
        | 20    | triumph  |
        | 19    | success  |
        | 10    | success  |
        | 9     | failure  |
        | 1     | failure  |
        | 0     | disaster |

    Scenario: The odds with +9 against DC 18
      Given the bonus is 9 and the DC is 18
      When I make a check
      Then the chance of a triumph is 10%
      And the chance of at least a success is 60%
      And the chance of a disaster is 5%

  Rule: The ends of the die shift the degree
    A 20 makes it one step better, and a 1 one step worse.

    @clause:roll.twenty
    Scenario: A 20 is one step better
      Given the die is 20
      Then the degree is one step better

    @clause:roll.one
    Scenario: A 1 is one step worse
      Given the die is 1
      Then the degree is one step worse

    Scenario Outline: Luck, good and bad
      Given the die is <die> and the DC is <DC>
      When I make a check
      Then a <degree>

      Examples:
        | die | DC | degree  |
        | 20  | 25 | success |
        | 1   | 1  | failure |
