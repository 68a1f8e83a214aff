format: 1
book: spellchrome
title: A shooter who cannot see must use blind fire
why: Without sight there is no line of sight, and that is total cover.
rulings:
  - id: darkness-is-total-cover
    title: A shooter who cannot see must use blind fire
    given: [a ranged attack, it is completely dark or the attacker is blind]
    then: the target has total cover
    examples:
      - ask: attack --ranged --light dark
        expect: {allowed: false}
      - ask: attack --blind-fire --light dark
        expect: {allowed: true, attack: -6}
      - ask: attack --melee --light dark
        expect: {allowed: true, attack: -6}
