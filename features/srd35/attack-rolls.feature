@for:attack
Feature: Attack rolls
  Source: Combat I > Attack Roll

  Rule: Attack Rolls
    Source: Combat I > Attack Roll
    Also called: attack roll, roll to hit, to hit, natural 1, natural 20, nat 1, nat 20, automatic hit, automatic miss,
    fumble, critical miss, tie with AC
    In brief: d20 + attack bonus. A total that equals or beats AC hits. A natural 1 always misses, and a natural 20
    always hits.

    Roll a d20, and add your attack bonus and any modifiers. You hit if the total is as high as the target's AC, or
    higher.

    - A 1 on the die misses, whatever the total. Nothing worse comes of it: the text has no fumbles.
    - A 20 on the die hits, whatever the AC, and threatens a critical hit.
    - A hit on a concealed target must still get past its miss chance, even after a natural 20.

    @clause:roll.total
    Scenario: The modifiers to hit are added to the roll
      Given the roll is given
      Then the attack total is the roll plus the attack modifier

    @clause:roll.ac
    Scenario: The AC, with its modifiers
      Given the base AC is given
      Then the final AC is the base AC plus the AC modifier

    @clause:roll.enough @group:compared
    Scenario: A total that equals or beats AC hits
      Given the attack total is at least the final AC
      Then the attack roll is good enough

    @clause:roll.short @group:compared
    Scenario: A total below AC misses
      Given the attack total is less than the final AC
      And the AC is as stated
      Then the attack roll falls short

    @clause:roll.twenty
    Scenario: A natural 20 always hits
      Given the natural roll is given
      And a natural 20
      Then the attack roll is good enough
      And "compared" is set aside

    @clause:roll.one
    Scenario: A natural 1 always misses
      Given the natural roll is given
      And a natural 1
      Then the attack roll falls short
      And "compared" is set aside

    @clause:roll.hit
    Scenario: The attack roll is good, and there is no miss chance
      Given it is allowed
      And the attack roll is good enough
      And the miss chance is 0
      Then the attack hits

    @clause:roll.miss
    Scenario: The attack roll is not good enough
      Given the attack roll falls short
      And not a coup de grace
      Then the attack misses

    Scenario Outline: A flanker swings at AC 14 behind cover
      Given the attacker is flanking
      And the target has cover
      And the roll is <roll>
      And the base AC is 14
      When I attack
      Then the attack total is <total>
      And the final AC is 18
      And the attack <result>

      Examples:
        | roll | total | result |
        | 17   | 19    | hits   |
        | 16   | 18    | hits   |
        | 15   | 17    | misses |

    Scenario Outline: Only the two ends of the die are special
      Given a natural <die>
      And the roll is <roll>
      And the base AC is 25
      When I attack
      Then the attack <result>

      Examples:
        | die | roll | result |
        | 20  | 21   | hits   |
        | 19  | 20   | misses |
        | 2   | 31   | hits   |
        | 1   | 30   | misses |

    Scenario: With no numbers there is nothing to add up
      When I attack
      Then whether it hits is not settled
      And the attack modifier is 0
      And the AC modifier is 0
      And "roll.total" does not apply
      And "roll.ac" does not apply
      And the answer depends on nothing else

    Scenario: No roll counts for an attack that cannot be made
      Given the target has total cover
      And a natural 20
      When I attack
      Then whether it hits is not settled

    Scenario Outline: The odds at +5
      Given the attack bonus is 5
      And the base AC is <ac>
      And the target has <what>
      When I attack
      Then the chance is <chance>

      Examples:
        | ac | what        | chance |
        | 15 | no cover    | 55%    |
        | 15 | cover       | 35%    |
        | 15 | concealment | 44%    |
        | 40 | no cover    | 5%     |
        | 2  | no cover    | 95%    |

    Scenario: Does an attack roll that ties the AC hit?
      Answer: Yes. A total that equals the AC hits.

      Given the roll is 15
      And the base AC is 15
      When I attack
      Then the attack hits

    Scenario: Does a natural 20 always hit?
      Answer: Yes. A natural 20 hits any AC, and only a miss chance can still spoil it.

      Given a natural 20
      And the roll is 21
      And the base AC is 40
      When I attack
      Then the attack hits

    Scenario: Does a natural 1 always miss?
      Answer: Yes. A natural 1 misses, however high the total is.

      Given a natural 1
      And the roll is 30
      And the base AC is 10
      When I attack
      Then the attack misses
