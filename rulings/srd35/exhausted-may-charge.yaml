format: 1
book: srd35
title: The exhausted may run and charge
why: Only the entry for the fatigued forbids it. The entry for the exhausted halves speed, and says nothing of either.
reading_of: rush.exhausted
rulings:
  - id: exhausted-may-charge
    replaces: rush.exhausted
    examples:
      - ask: move --do charge --condition exhausted
        expect: {farthest: 30}
