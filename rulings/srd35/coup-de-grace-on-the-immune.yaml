format: 1
book: srd35
title: A coup de grace hits what is immune to critical hits
why: The list of conditions says only that such a creature takes no critical damage and needs no save.
reading_of: coup.immune
rulings:
  - id: coup-de-grace-on-the-immune
    replaces: coup.immune
    given: [a coup de grace, the target is immune to critical hits or incorporeal]
    then: [the attack hits, '"coup.hit" is set aside']
    examples:
      - ask: attack --coup-de-grace --target helpless --crit-immune
        expect: {hit: true, critical: false}
