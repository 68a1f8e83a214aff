format: 1
book: srd35
title: A lance in one hand still deals two-handed damage
why: The table lists the lance as a two-handed weapon, and Strength and Power Attack both give more with such a weapon.
reading_of: grip.lance
rulings:
  - id: a-lance-is-always-two-handed
    replaces: grip.lance
    examples:
      - ask: damage-roll --weapon lance --mounted --stated-dice 5 --power-attack 2
        expect: {total: 9}
