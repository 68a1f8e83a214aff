format: 1
book: spellchrome
title: A line that touches an obstacle gives cover
why: A square's edge can be counted as part of the square.
reading_of: grid.graze
rulings:
  - id: grazing-gives-cover
    replaces: grid.graze
    then: the grid gives the target cover
    examples:
      - ask: attack --ranged --map "######/A....T/######"
        expect: {defence: 4}
