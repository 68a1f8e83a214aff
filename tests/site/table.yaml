format: 1
book: duel
rulings:
  - id: long-arms
    title: Long arms <img src=x onerror=window.spoiled=1>
    why: Everyone carries a pike. <img src=x onerror=window.spoiled=1>
    by: <img src=x onerror=window.spoiled=1>
    replaces: far
    given: [the target is beyond 20 feet]
    then: [Guard +2]
    examples:
      - ask: attack --distance 25
        expect: {defence: 2}
  - id: thin-pillars
    replaces: pillar
