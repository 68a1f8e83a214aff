format: 1
book: srd51
title: Invisibility is no use against someone who sees through it
why: The benefit plainly comes from being unseen, and SRD 5.2.1 says so outright.
reading_of: invisible.seen
rulings:
  - id: seen-invisible-gains-nothing
    title: An invisible attacker who is seen gains nothing
    replaces: invisible.seen.attacker
    then: '"invisible.attack.attacker" is set aside'
    examples:
      - ask: attack --melee --attacker invisible --target truesight
        expect: {roll: normal}
  - id: seen-invisible-target-gains-nothing
    title: An invisible target who is seen gains nothing
    replaces: invisible.seen.target
    then: '"invisible.attack.target" is set aside'
    examples:
      - ask: attack --melee --attacker see-invisible --target invisible
        expect: {roll: normal}
