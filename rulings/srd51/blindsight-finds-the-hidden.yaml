format: 1
book: srd51
title: Blindsight finds whoever is hidden within its range
why: Nobody can hide from a creature that sees them clearly, and blindsight does the work of sight.
reading_of: hidden.blindsight
rulings:
  - id: blindsight-finds-the-hidden
    title: Blindsight finds a hidden attacker
    replaces: hidden.blindsight.attacker
    given: [the target has blindsight, the target's special sense is within its range]
    then: '"hidden.unseen.attacker" is set aside'
    examples:
      - ask: attack --melee --attacker hidden --target blindsight
        expect: {roll: normal}
      - ask: retreat --condition hidden --target blindsight
        expect: {provokes: true}
  - id: blindsight-finds-a-hidden-target
    title: Blindsight finds a hidden target
    replaces: hidden.blindsight.target
    given: [the attacker has blindsight, the attacker's special sense is within its range]
    then: '"hidden.unseen.target" is set aside'
    examples:
      - ask: attack --melee --attacker blindsight --target hidden
        expect: {roll: normal}
