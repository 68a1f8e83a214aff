format: 1
book: spellchrome
title: A helpless defender gains nothing from cover
why: Someone who is wholly at the mercy of a foe cannot keep behind anything.
reading_of: helpless.adds
rulings:
  - id: helpless-cannot-use-cover
    title: A helpless defender gains nothing from cover
    given: a helpless defender
    then: '"cover" is set aside'
    examples:
      - ask: attack --ranged --target bound --cover normal
        expect: {defence: -5}
      - ask: attack --ranged --cover normal
        expect: {defence: 4}
