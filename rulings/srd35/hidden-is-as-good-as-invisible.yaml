format: 1
book: srd35
title: A hidden attacker is as good as invisible
why: An attacker that the target cannot see has the same edge, whatever keeps it from view.
reading_of: unseen.hidden
rulings:
  - id: hidden-is-as-good-as-invisible
    given: ['"unseen.hidden" applies', '"sightless" does not apply', the attacker is not invisible]
    then: +2 to hit
    examples:
      - ask: attack --melee --attacker hidden
        expect: {attack: 2}
