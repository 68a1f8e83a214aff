format: 1
book: 9e
title: Perception need only beat the base Dodge
why: Dodge is about not being hit, so the bonus for hiding may be meant for attacks alone.
reading_of: spot.dodge
rulings:
  - id: spot-against-base-dodge
    title: Perception need only beat the base Dodge
    replaces: spot.dodge
    then: [the Dodge to beat is the base Dodge]
    examples:
      - ask: spot --roll 14 --dodge 13
        expect: {spotted: true}
      - ask: spot --roll 13 --dodge 13
        expect: {spotted: false}
  - id: spot-against-base-dodge-said
    title: What it takes to spot
    replaces: spot.what-it-takes
    then: ["the verdict says: the perception check must beat the target's Dodge, with nothing added for hiding"]
    examples:
      - ask: spot
