format: 1
book: srd51
title: Damage at 0 costs a failure even if temporary hit points soak it up
why: The rule speaks of any damage, and temporary hit points are lost by taking damage.
reading_of: zero.absorbed
rulings:
  - id: absorbed-damage-fails-a-death-save
    title: Damage that is soaked up still costs a failure
    replaces: zero.damage
    given: [the hit points are 0, the damage is at least 1]
    then: the tally of failures +1
    examples:
      - ask: damage --hp 0 --max-hp 12 --temp-hp 5 --amount 3
        expect: {failures: 1}
      - ask: damage --hp 0 --max-hp 12 --temp-hp 5 --amount 3 --critical
        expect: {failures: 2}
  - id: absorbed-damage-is-no-shield
    title: Temporary hit points do not shield the dying
    replaces: zero.absorbed
    examples:
      - ask: damage --hp 0 --max-hp 12 --temp-hp 5 --amount 3
        expect: {failures: 1}
