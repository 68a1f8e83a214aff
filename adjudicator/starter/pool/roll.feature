Feature: Actions
  Source: Basics > Actions

  Rule: Roll your pool and keep the highest die
    A 6 is a full success, a 4 or 5 a partial one, and anything less a setback. With no dice in the pool, roll two and
    keep the lower.

    @clause:roll.pool
    Scenario: The highest die of the pool counts
      Given the pool is at least 1
      Then the kept die is the highest of the pool d6

    @clause:roll.empty
    Scenario: An empty pool keeps the lower of two dice
      Given the pool is 0
      Then the kept die is the lowest of 2d6

    @clause:outcome
    Scenario Outline: A die of <die> is a <outcome>
      Given the kept die is <die>
      Then a <outcome>

      Examples:
        | outcome         | die                      |
        | full success    | 6                        |
        | partial success | at least 4 but at most 5 |
        | setback         | at most 3                |

    Scenario Outline: Reading the die
      Given the rating is 2 and the kept die is <die>
      When I try an action
      Then a <outcome>

      Examples:
        | die | outcome         |
        | 6   | full success    |
        | 5   | partial success |
        | 4   | partial success |
        | 3   | setback         |

    Scenario Outline: The odds of a setback
      Given the rating is <rating>
      When I try an action
      Then the chance of a setback is <chance>

      Examples:
        | rating | chance |
        | 0      | 75%    |
        | 1      | 50%    |
        | 6      | 1.56%  |

  Rule: Effort and friends add dice
    Pushing yourself adds a die. So does each helper, up to two.

    @clause:push
    Scenario: Pushing adds a die
      Given the player pushes
      Then the pool +1

    @clause:helpers
    Scenario: Each helper adds a die, up to two
      Then +1 to the pool for each helper, at most 2

    Scenario Outline: With a rating of 1
      Given the rating is 1 and <effort>
      When I try an action
      Then the pool is <pool>

      Examples:
        | effort                     | pool |
        | the player pushes          | 2    |
        | the number of helpers is 1 | 2    |
        | the number of helpers is 3 | 3    |
