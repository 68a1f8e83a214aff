format: 1
book: srd51
title: Flanking gives Advantage
why: A popular house rule that rewards attacking a foe from opposite sides.
rulings:
  - id: flanking-advantage
    title: Flanking gives Advantage
    facts:
      flanking:
        says: the attacker is flanking
        help: An ally who can act is on the far side of the target
    given: [a melee attack, the attacker is flanking]
    then: Advantage
    questions: attack
    examples:
      - ask: attack --melee --flanking
        expect: {roll: advantage, attack: 0}
      - ask: attack --melee --flanking --attacker poisoned
        expect: {roll: normal}
      - ask: attack --ranged --distance 30 --flanking
        expect: {roll: normal}
