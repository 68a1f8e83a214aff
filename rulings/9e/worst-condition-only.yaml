format: 1
book: 9e
title: Only the worst condition's penalty counts
why: The text never says that penalties from different conditions add together.
reading_of: conditions.add
rulings:
  - id: worst-condition-only
    title: Only the worst condition's penalty counts
    replaces: conditions.add
    then: ['only the worst of "hampered" counts']
    examples:
      - ask: attack --melee --attacker dazed,stress,restricted
        expect: {attack: -2}
      - ask: attack --ranged --engaged --attacker dazed,stress
        expect: {attack: -4}
