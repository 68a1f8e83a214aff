format: 1
book: 9e
title: Once spotted, a character is hidden from nobody
why: The text speaks of being spotted, and not of being spotted by each opponent in turn.
reading_of: spot.for-whom
rulings:
  - id: spotted-for-everyone
    title: Once spotted, a character is hidden from nobody
    replaces: spot.for-whom
    then: ["the verdict says: anyone can now engage it"]
    examples:
      - ask: spot --roll 18 --dodge 13
        expect: {spotted: true}
      - ask: spot --roll 18 --dodge 13
