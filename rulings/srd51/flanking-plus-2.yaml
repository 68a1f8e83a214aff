format: 1
book: srd51
title: Flanking gives +2 to hit
why: A milder house rule for flanking, which leaves other sources of Advantage worth having.
rulings:
  - id: flanking-plus-2
    title: Flanking gives +2 to hit
    facts:
      flanking:
        says: the attacker is flanking
        help: An ally who can act is on the far side of the target
    given: [a melee attack, the attacker is flanking]
    then: +2 to hit
    examples:
      - ask: attack --melee --flanking
        expect: {roll: normal, attack: 2}
      - ask: attack --melee --flanking --target prone
        expect: {roll: advantage, attack: 2}
      - ask: attack --ranged --distance 30 --flanking
        expect: {attack: 0}
