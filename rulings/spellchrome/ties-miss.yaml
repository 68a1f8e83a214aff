format: 1
book: spellchrome
title: A total equal to AC misses
why: The page is silent on ties. A table may ask the attacker to beat AC outright.
reading_of: roll.tie
rulings:
  - id: ties-miss
    title: A total equal to AC misses
    replaces: roll.tie
    given: [the roll is given, the base AC is given, it is allowed, the attack total is equal to the final AC]
    then: the attack misses
    examples:
      - ask: attack --roll 14 --ac 14
        expect: {hit: false}
      - ask: attack --roll 15 --ac 14
        expect: {hit: true}
      - ask: attack --blind-fire --percentile 40 --roll 20 --ac 14
        expect: {hit: false}
