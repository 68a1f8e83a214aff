format: 1
book: spellchrome
title: A total equal to AC hits
why: The page is silent on ties. Many d20 games give them to the attacker.
reading_of: roll.tie
rulings:
  - id: ties-hit
    title: A total equal to AC hits
    replaces: roll.tie
    given: [the roll is given, the base AC is given, it is allowed, the attack total is equal to the final AC]
    then: the attack hits
    examples:
      - ask: attack --roll 14 --ac 14
        expect: {hit: true}
      - ask: attack --roll 13 --ac 14
        expect: {hit: false}
      - ask: attack --blind-fire --percentile 40 --roll 20 --ac 14
        expect: {hit: false}
