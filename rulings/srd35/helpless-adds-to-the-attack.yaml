format: 1
book: srd35
title: A helpless target gives +4 to hit
why: The list of conditions adds 4 to a melee attack roll, where the combat chapter takes 4 from the target's AC.
reading_of: helpless.melee
rulings:
  - id: helpless-adds-to-the-attack
    replaces: helpless.melee
    given: [the target is helpless, a melee attack]
    then: +4 to hit
    examples:
      - ask: attack --melee --target helpless
        expect: {attack: 4, defence: 0}
