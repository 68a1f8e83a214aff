Feature: The attack roll
  Source: Combat > The Attack Roll

  Rule: Roll a d20 and add your bonus
    Reach the target's AC, and you hit. With the edge, roll two dice and keep the higher.

    @clause:roll.die
    Scenario: An attack rolls a d20
      Given the attacker does not have the edge
      Then the die is 1d20

    @clause:roll.edge
    Scenario: The edge keeps the higher of two d20s
      Given the attacker has the edge
      Then the die is the highest of 2d20

    @clause:roll.total
    Scenario: The bonus and the modifiers are added to the die
      Then the total is the die plus the bonus plus the attack modifier

    @clause:roll.hit @group:by-the-total
    Scenario: A total that reaches the AC hits
      Given the total is at least the AC
      Then a hit

    @clause:roll.miss @group:by-the-total
    Scenario: A total below the AC misses
      Given the total is less than the AC
      Then a miss

    Scenario Outline: A bonus of +5 against AC 15
      Given the bonus is 5 and the AC is 15
      And the die is <die>
      When I attack
      Then <outcome>

      Examples:
        | die | outcome |
        | 9   | a miss  |
        | 10  | a hit   |

    Scenario Outline: The odds of that
      Given the bonus is 5 and the AC is 15
      And the attacker <has> the edge
      When I attack
      Then the chance of at least a hit is <chance>

      Examples:
        | has           | chance |
        | does not have | 55%    |
        | has           | 79.75% |

  Rule: The ends of the die decide by themselves
    A 20 is a critical hit and a 1 is a miss, whatever the total.

    @clause:roll.twenty
    Scenario: A 20 is a critical hit
      Given the die is 20
      Then a critical hit
      And "by-the-total" is set aside

    @clause:roll.one
    Scenario: A 1 misses
      Given the die is 1
      Then a miss
      And "by-the-total" is set aside

    Scenario Outline: Against any AC
      Given the die is <die> and the AC is <AC>
      When I attack
      Then <outcome>

      Examples:
        | die | AC | outcome        |
        | 20  | 30 | a critical hit |
        | 1   | 0  | a miss         |

  Rule: Height helps
    It is easier to strike down than up.

    @clause:high-ground
    Scenario: Attacking from above
      Given the attacker has the high ground
      Then +1 to hit

    Scenario: From a wall top
      Given the attacker has the high ground
      And the die is 14 and the AC is 15
      When I attack
      Then the attack modifier is +1
      And a hit
