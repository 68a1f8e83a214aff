Feature: Feats
  Source: Feats

  Rule: Feat Prerequisites
    Source: Feats > Prerequisites
    Also called: fighter bonus feats, taking a feat twice, losing a prerequisite

    - You must meet a feat's prerequisites both to take it and to use it. If you lose one, the feat stops working.
    - You may take a feat at the same level at which you come to meet them.
    - A second copy of a feat adds nothing, unless the feat says that it does.
    - A fighter picks bonus feats from those that are marked for it. Anyone who qualifies may take those too.

  @entry:stunning-fist @for:stun-dc
  Rule: The save against a stunning blow
    Source: Feats > Stunning Fist

    @clause:stun.level
    Scenario: Half the character level counts
      Then the half levels are half the character level, rounded down

    @clause:stun.modifier
    Scenario: The DC is 10 + half the character level + the Wisdom modifier
      Given the Wisdom score is not given
      Then the DC is 10 plus the half levels plus the Wisdom modifier

    @clause:stun.score
    Scenario: The DC is 10 + half the character level + the modifier of the Wisdom score
      Given the Wisdom score is given
      Then the DC is 5 plus the half levels plus half the Wisdom score, rounded down

    Scenario Outline: A blow to stun
      Given the character level is <level>
      And <wisdom>
      When I work out the DC to stun
      Then the DC is <dc>

      Examples:
        | level | wisdom                   | dc |
        | 8     | the Wisdom modifier is 3 | 17 |
        | 9     | the Wisdom modifier is 3 | 17 |
        | 9     | the Wisdom score is 17   | 17 |
        | 4     | the Wisdom score is 16   | 15 |
