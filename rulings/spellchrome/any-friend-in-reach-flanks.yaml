format: 1
book: spellchrome
title: Any friend in reach counts for flanking
why: For the larger bonus, the text asks only that the friends be near enough to threaten.
reading_of: flanking.idle
rulings:
  - id: any-friend-in-reach-flanks
    title: Any friend in reach counts for flanking
    replaces: flanking.idle
    then: +1 to hit for each idle ally
    groups: flanking
    examples:
      - ask: attack --melee --allies 1 --idle-allies 1
        expect: {attack: 2}
      - ask: attack --melee --allies 2 --idle-allies 1
        expect: {attack: 2}
      - ask: attack --ranged --idle-allies 1
        expect: {attack: 0}
