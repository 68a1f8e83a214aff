format: 1
book: 9e
title: A hit must do damage to break a grab
why: A blow that Armor stops altogether is hardly a success.
reading_of: grabbed.harmless
rulings:
  - id: a-hit-must-hurt-to-break-a-grab
    title: A hit must do damage to break a grab
    replaces: grabbed.harmless
    then: ["the verdict says: the grab holds"]
    examples:
      - ask: ends --condition grabbed --after harmless-hit
        expect: {allowed: true}
      - ask: ends --condition grabbed --after harmless-hit
