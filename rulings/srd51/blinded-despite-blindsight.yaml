format: 1
book: srd51
title: Blindsight does not lift the Blinded condition's effect on attacks
why: The condition changes attack rolls outright, and makes no exception for other senses.
reading_of: blindsight.blinded
rulings:
  - id: blinded-despite-blindsight
    title: A blinded attacker suffers even with blindsight
    replaces: blindsight.blinded.attacker
    examples:
      - ask: attack --melee --attacker blinded,blindsight
        expect: {roll: disadvantage}
  - id: blinded-target-despite-blindsight
    title: A blinded target suffers even with blindsight
    replaces: blindsight.blinded.target
    examples:
      - ask: attack --melee --target blinded,blindsight
        expect: {roll: advantage}
