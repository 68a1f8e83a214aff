format: 1
book: spellchrome
title: Cover in melee counts only when the GM grants it
why: The cover rules are meant for shooting, and in melee the text leaves any bonus to the GM.
reading_of: cover.melee
rulings:
  - id: melee-cover-is-a-call
    title: Cover in melee counts only when the GM grants it
    given: [a melee attack, the target has some cover or a creature stands in the way]
    then: '"cover.normal", "cover.poor" and "cover.creature" are set aside'
    examples:
      - ask: attack --melee --cover normal
        expect: {defence: 0}
      - ask: attack --melee --cover normal --grant cover.melee=2
        expect: {defence: 2}
      - ask: attack --ranged --cover normal
        expect: {defence: 4}
