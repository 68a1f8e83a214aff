format: 1
book: 9e
title: The bloodied value rounds up
why: The text does not say how to halve an odd maximum.
reading_of: bloodied.value
rulings:
  - id: bloodied-rounds-up
    title: The bloodied value rounds up
    replaces: bloodied.value
    then: [the bloodied value is half the maximum rounded up]
    examples:
      - ask: damage --npc --amount 1 --hp 14 --max-hp 25
        expect: {hp: 13, bloodied: true}
      - ask: damage --pc --amount 9 --hp 4 --max-hp 25
        expect: {hp: 13}
