format: 1
book: 9e
title: A restricted character has no move action to trade
why: Someone who cannot take a move action may have none to turn into a minor one.
reading_of: restricted.trades
rulings:
  - id: restricted-loses-the-move
    title: A restricted character has no move action to trade
    replaces: restricted.trades
    then: [the move actions to spend go down by 1]
    examples:
      - ask: turn --do draw,drink,attack --condition restricted
        expect: {allowed: false}
      - ask: turn --do draw,drink --condition restricted
        expect: {allowed: true}
