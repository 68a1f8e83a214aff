format: 1
book: srd52
title: Seeing the Invisible does not find someone who is hidden
why: A hider is out of every enemy's line of sight, and finding one takes a Perception check.
reading_of: hidden.seen
rulings:
  - id: hidden-from-truesight
    title: A hidden attacker stays unseen
    replaces: hidden.seen.attacker
    given: [the attacker is hidden, the target has truesight or the target is able to see invisible things, the target does not have blindsight]
    then: the target cannot see the attacker
    examples:
      - ask: attack --melee --attacker hidden --target truesight
        expect: {roll: advantage}
      - ask: retreat --condition hidden --target see-invisible
        expect: {provokes: false}
  - id: hidden-target-from-truesight
    title: A hidden target stays unseen
    replaces: hidden.seen.target
    given: [the target is hidden, the attacker has truesight or the attacker is able to see invisible things, the attacker does not have blindsight]
    then: the attacker cannot see the target
    examples:
      - ask: attack --melee --attacker truesight --target hidden
        expect: {roll: disadvantage}
