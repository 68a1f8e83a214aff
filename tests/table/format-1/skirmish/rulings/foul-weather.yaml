format: 1
book: skirmish
title: Foul weather
why: Storms should be worth waiting out.
rulings:
  - id: heavy-rain
    replaces: rain
    then: -2 to hit
    examples:
      - ask: attack --rain
        expect: {attack: -2}
  - id: hail
    title: Hail stings
    facts:
      hail: {says: it is hailing}
    given: it is hailing
    then: -3 to hit
