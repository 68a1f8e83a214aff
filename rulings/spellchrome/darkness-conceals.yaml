format: 1
book: spellchrome
title: Poor light also gives concealment
why: Concealment is for anyone who is hard to see, and that is true of a target in the gloom.
reading_of: concealment.bonus
rulings:
  - id: darkness-conceals
    title: Poor light also gives concealment
    given: [the light is dim or it is completely dark, the target is not concealed, the attack is not blind fire]
    then: AC +2
    groups: concealment
    examples:
      - ask: attack --light dim
        expect: {attack: -2, defence: 2}
      - ask: attack --light dark
        expect: {attack: -6, defence: 0}
      - ask: attack --ranged --light dim --cover normal
        expect: {defence: 4}
      - ask: attack --light dim --concealment
        expect: {defence: 2}
