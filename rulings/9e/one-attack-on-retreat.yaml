format: 1
book: 9e
title: A retreat draws one attack in all
why: The text gives the attack to "the enemy", in the singular.
reading_of: retreat.attacks
rulings:
  - id: one-attack-on-retreat
    title: A retreat draws one attack in all
    replaces: retreat.attacks
    then: ["the free attacks are the number of enemies engaged, at most 1"]
    examples:
      - ask: retreat --enemies 3
        expect: {free_attacks: 1}
      - ask: retreat --enemies 3 --safe-retreat
        expect: {free_attacks: 0}
