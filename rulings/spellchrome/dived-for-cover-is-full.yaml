format: 1
book: spellchrome
title: Cover dived for in blind fire is worth +4
why: The word "partial" may only mean "less than total", which is ordinary cover.
reading_of: blind-fire.extra-cover
rulings:
  - id: dived-for-cover-is-full
    title: Cover dived for in blind fire is worth +4
    replaces: blind-fire.extra-cover
    then: [AC +4, '"cover.poor" is set aside']
    groups: cover
    examples:
      - ask: attack --blind-fire --cover partial
        expect: {defence: 4}
      - ask: attack --blind-fire --cover partial --concealment
        expect: {defence: 4}
      - ask: attack --ranged --cover partial
        expect: {defence: 2}
