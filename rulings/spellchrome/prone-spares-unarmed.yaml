format: 1
book: spellchrome
title: Being prone does not hamper an unarmed attack
why: The penalty is given for melee weapons, and a fist is not a weapon.
reading_of: prone.unarmed
rulings:
  - id: prone-spares-unarmed
    title: Being prone does not hamper an unarmed attack
    replaces: prone.unarmed
    examples:
      - ask: attack --unarmed --attacker prone
        expect: {attack: 0}
      - ask: attack --melee --attacker prone
        expect: {attack: -2}
