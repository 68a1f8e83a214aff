format: 1
book: 9e
title: Damage beyond zero comes off the bloodied value
why: The text does not say that the rest of the blow is lost. One blow still makes one wound, so 1 hit point is kept.
reading_of: wound.back-up
rulings:
  - id: spare-damage-carries-over
    title: Damage beyond zero comes off the bloodied value
    replaces: wound.back-up
    then: ["the hit points left are the bloodied value plus the hit points minus the damage, at least 1"]
    examples:
      - ask: damage --pc --amount 12 --hp 4 --max-hp 25
        expect: {hp: 4, wound: wound}
      - ask: damage --pc --amount 40 --hp 4 --max-hp 25
        expect: {hp: 1, wound: wound}
