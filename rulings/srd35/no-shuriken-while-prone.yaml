format: 1
book: srd35
title: No shuriken while prone
why: The list of conditions allows a prone attacker only a crossbow. Shuriken are named in one footnote alone.
reading_of: prone.shuriken
rulings:
  - id: no-shuriken-while-prone
    replaces: prone.shuriken
    examples:
      - ask: attack --weapon shuriken --attacker prone
        expect: {allowed: false}
