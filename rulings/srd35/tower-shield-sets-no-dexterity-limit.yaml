format: 1
book: srd35
title: A tower shield sets no limit on Dexterity
why: The text says that shields do not affect the maximum Dexterity bonus, though its table gives the tower shield one.
reading_of: ac.tower-max-dex
rulings:
  - id: tower-shield-sets-no-dexterity-limit
    replaces: ac.tower-max-dex
    examples:
      - ask: armor-class --shield tower-shield --dex-mod 4
        expect: {ac: 18}
