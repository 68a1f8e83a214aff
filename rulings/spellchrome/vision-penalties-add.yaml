format: 1
book: spellchrome
title: Poor sight and no sight add up
why: They are given as two penalties, and the text never says that one replaces the other.
reading_of: vision.worst
rulings:
  - id: vision-penalties-add
    title: Poor sight and no sight add up
    replaces: vision.worst
    examples:
      - ask: attack --attacker blind --light dim
        expect: {attack: -8}
      - ask: attack --attacker blind --light dim --feat blind-fight
        expect: {attack: -4}
      - ask: attack --attacker blind
        expect: {attack: -6}
