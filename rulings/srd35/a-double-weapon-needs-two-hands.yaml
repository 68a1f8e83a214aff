format: 1
book: srd35
title: A double weapon of your own size needs two hands
why: The table lists every double weapon as two-handed. Only a bigger creature could hold one in one hand.
reading_of: hands.double

rulings:
  - id: a-double-weapon-needs-two-hands
    replaces: hands.double
    examples:
      - ask: damage-roll --weapon quarterstaff --shield heavy-steel-shield
        expect: {allowed: false}
