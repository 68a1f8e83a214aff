format: 1
book: spellchrome
title: Reaching cover and hiding behind it are two moves
why: The text charges a move action for each, and never says that one will do for both.
reading_of: cover.reach
rulings:
  - id: hiding-takes-its-own-move
    title: Reaching cover and hiding behind it are two moves
    replaces: cover.reach
    then: "the verdict says: reaching the cover takes one move action, and hiding behind it takes another"
    examples:
      - ask: hide --cover normal --reaching-cover
      - ask: hide --cover normal --reaching-cover
        expect: {allowed: true, skill: 0}
