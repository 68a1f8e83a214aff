format: 1
book: spellchrome
title: A creature beside the shooter gives the target no cover
why: People can be cover, and firing from cover that is right beside you costs nothing.
reading_of: grid.own-creature
rulings:
  - id: shoot-past-a-neighbour
    title: A creature beside the shooter gives the target no cover
    replaces: grid.own-creature
    examples:
      - ask: attack --ranged --map "Ac...T"
        expect: {defence: 0}
      - ask: attack --ranged --map "A..c.T"
        expect: {defence: 4}
