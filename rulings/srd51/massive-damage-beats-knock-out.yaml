format: 1
book: srd51
title: Massive damage kills even when the attacker means to knock out
why: The rule for instant death makes no exception for a pulled blow.
reading_of: knock-out.massive
rulings:
  - id: massive-damage-beats-knock-out
    title: Massive damage kills even when the attacker means to knock out
    replaces: knock-out.massive
    examples:
      - ask: damage --pc --knock-out --hp 1 --max-hp 10 --amount 30
        expect: {dead: true, stable: false}
