format: 1
book: spellchrome
title: Darkness adds to blind fire
why: The darkness penalty is said to cover all attacks, and nothing exempts blind fire.
reading_of: blind-fire.one-penalty
rulings:
  - id: darkness-adds-to-blind-fire
    replaces: blind-fire.one-penalty
    examples:
      - ask: attack --blind-fire --attacker blind
        expect: {attack: -12}
