format: 1
book: 9e
title: The check to break a grab is a move action
why: The text gives it no cost, and at a standard action it would seldom be better than attacking.
reading_of: grabbed.escape-cost
rulings:
  - id: escape-is-a-move
    title: The check to break a grab is a move action
    replaces: grabbed.escape-cost
    then: [each escape check costs a move action]
    examples:
      - ask: turn --do escape,attack --condition grabbed
        expect: {allowed: true}
  - id: escape-is-a-move-said
    title: The check to break free has no printed difficulty
    replaces: grabbed.check
    then: ["the DM decides: Which skill to roll, and the number to reach. It takes a move action."]
