format: 1
book: spellchrome
title: Prone and blind add nothing to helpless
why: A defender who cannot dodge at all loses nothing more by lying down or not seeing.
reading_of: helpless.adds
rulings:
  - id: helpless-is-the-whole-penalty
    title: Prone and blind add nothing to helpless
    given: a helpless defender
    then: '"prone.close" and "vision.dark-ac" are set aside'
    examples:
      - ask: attack --melee --target asleep,prone
        expect: {defence: -5}
      - ask: attack --melee --target bound,blind
        expect: {defence: -5}
      - ask: attack --melee --target prone
        expect: {defence: -2}
