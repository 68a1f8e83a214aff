format: 1
book: spellchrome
title: Lying flat does not add to cover or concealment
why: The text likens the bonus to cover, and neither cover nor concealment adds to cover.
reading_of: prone.far
rulings:
  - id: lying-flat-is-cover
    title: Lying flat does not add to cover or concealment
    given: [a prone defender, a ranged attack]
    then: 'only the best of "prone.far", "cover" and "concealment" counts'
    examples:
      - ask: attack --target prone --distance 60 --cover normal --grant prone.far
        expect: {defence: 4}
      - ask: attack --target prone --distance 60 --concealment --grant prone.far
        expect: {defence: 2}
      - ask: attack --target prone --distance 60 --grant prone.far
        expect: {defence: 2}
