format: 1
book: srd35
title: A pinned target is at -4 AC against shots too
why: The grapple rules give the -4 against every opponent but the one who pins, and do not limit it to melee.
reading_of: held.pinned
rulings:
  - id: pinned-against-ranged-attacks
    replaces: held.pinned
    given: [the target is pinned, the attacker does not hold the pin]
    then: AC -4
    examples:
      - ask: attack --ranged --target pinned
        expect: {defence: -4}
