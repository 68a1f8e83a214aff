format: 1
book: srd35
title: Casting while entangled is a flat DC 15
why: The chapter on magic gives DC 15, and does not add the spell's level as the list of conditions does.
reading_of: held.entangled
rulings:
  - id: entangled-casting-is-dc-15
    title: Casting while entangled is DC 15 at any level
    replaces: held.entangled
    given: the creature is entangled
    then: the distraction goes up by 15 minus the spell's level
    examples:
      - ask: concentration --condition entangled --spell-level 3
        expect: {dc: 15}
