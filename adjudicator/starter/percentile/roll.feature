Feature: Checks
  Source: Basics > Checks

  Rule: Roll a d100 under your skill
    Roll your skill or less to succeed. A fifth of it or less is superb. A 100 is a fumble, whatever the skill. A lucky
    hero rolls twice and keeps the lower.

    @clause:roll.die
    Scenario: A check rolls a d100
      Given the hero is not lucky
      Then the roll is 1d100

    @clause:roll.lucky
    Scenario: Luck keeps the lower of two rolls
      Given the hero is lucky
      Then the roll is the lowest of 2d100

    @clause:level.superb @group:by-the-skill
    Scenario: A fifth of the target or less is superb
      Given the roll is at most a fifth of the target, rounded down
      Then a superb success

    @clause:level.plain @group:by-the-skill
    Scenario: The target or less succeeds
      Given the roll is more than a fifth of the target, rounded down
      And the roll is at most the target
      Then a plain success

    @clause:level.failure @group:by-the-skill
    Scenario: More than the target fails
      Given the roll is more than the target
      Then a failure

    @clause:level.fumble
    Scenario: A 100 is a fumble
      Given the roll is 100
      Then a fumble
      And "by-the-skill" is set aside

    Scenario Outline: With a skill of 64
      Given the skill is 64 and the roll is <roll>
      When I make a check
      Then a <level>

      Examples:
        | roll | level          |
        | 12   | superb success |
        | 13   | plain success  |
        | 64   | plain success  |
        | 65   | failure        |
        | 100  | fumble         |

    Scenario Outline: The odds with a skill of 60
      Given the skill is 60 and the hero <is> lucky
      When I make a check
      Then the chance of at least a plain success is <chance>

      Examples:
        | is     | chance |
        | is not | 60%    |
        | is     | 84%    |

  Rule: Haste halves a skill

    @clause:rushed
    Scenario: A rushed hero has half the skill
      Given the hero is rushed
      Then the target is half the skill, rounded up

    Scenario: Picking a lock on the run
      Given the skill is 45 and the hero is rushed
      When I make a check
      Then the target is 23
