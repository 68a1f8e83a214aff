format: 1
book: srd35
title: Nonlethal damage can be massive damage
why: The rule speaks of any attack that deals 50 points of damage, and makes no exception.
reading_of: massive.save
rulings:
  - id: nonlethal-massive-damage
    title: 50 damage of either kind calls for a Fortitude save
    replaces: massive.save
    given:
      - the damage rolled is given
      - the damage taken is at least 50
      - the damage is not the sum of several attacks
      - '"wound.dead" does not apply'
    then: a save against massive damage is due
    examples:
      - ask: damage --amount 55 --nonlethal --hp 100
        expect: {dc: 15}
