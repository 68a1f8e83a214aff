format: 1
book: 9e
title: Only the held character's own hit breaks a grab
why: The sentence is about the one who is held, and mentions no allies.
reading_of: grabbed.ally
rulings:
  - id: only-your-hit-breaks-a-grab
    title: Only the held character's own hit breaks a grab
    replaces: grabbed.ally
    then: ["the verdict says: the grab holds"]
    examples:
      - ask: ends --condition grabbed --after ally-hit
        expect: {allowed: true}
      - ask: ends --condition grabbed --after ally-hit
