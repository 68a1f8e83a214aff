format: 1
book: 9e
title: The bonus for hiding includes cover's
why: Hiding usually takes cover, so its +4 may already count that cover.
reading_of: hidden.with-cover
rulings:
  - id: hiding-includes-cover
    title: The bonus for hiding includes cover's
    replaces: hidden.with-cover
    then: ['only the best of "hidden.dodge" and "cover.dodge" counts']
    examples:
      - ask: attack --ranged --cover --target hidden
        expect: {defence: 4}
      - ask: attack --ranged --cover
        expect: {defence: 2}
