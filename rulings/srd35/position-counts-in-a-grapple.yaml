format: 1
book: srd35
title: Position counts on a grapple check
why: The text says that a grapple check is like a melee attack roll, and position changes those.
reading_of: opposed.grip
rulings:
  - id: position-counts-in-a-grapple
    replaces: opposed.grip
  - id: charging-in-a-grapple
    title: A charge gives +2 on a grapple check
    given: the attacker is charging
    then: the modifier +2
    questions: grapple
    examples:
      - ask: grapple --charge
        expect: {modifier: 2}
  - id: flanking-in-a-grapple
    title: Flanking gives +2 on a grapple check
    given: the attacker is flanking
    then: the modifier +2
    questions: grapple
    examples:
      - ask: grapple --flanking
        expect: {modifier: 2}
  - id: height-in-a-grapple
    title: Higher ground gives +1 on a grapple check
    given: the attacker is on higher ground
    then: the modifier +1
    questions: grapple
    examples:
      - ask: grapple --high-ground
        expect: {modifier: 1}
  - id: prone-in-a-grapple
    title: Lying prone gives -4 on a grapple check
    given: the attacker is prone
    then: the modifier -4
    questions: grapple
    examples:
      - ask: grapple --attacker prone
        expect: {modifier: -4}
