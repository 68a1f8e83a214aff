format: 1
book: 9e
title: A foe is shaken once its hit points equal its Cowardice
why: It is said to be confident only while its hit points are the greater number.
reading_of: cowardice.level
rulings:
  - id: shaken-at-cowardice
    title: A foe is shaken once its hit points equal its Cowardice
    replaces: cowardice.level
    groups: cowardice.shaken
    given: [the Cowardice is given, the hit points left are equal to the Cowardice]
    then: [the target is shaken]
    examples:
      - ask: damage --npc --amount 6 --hp 14 --max-hp 20 --cowardice 8
        expect: {hp: 8, shaken: true}
