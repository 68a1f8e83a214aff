format: 1
book: 9e
title: Dazed and Stunned last through the next turn
why: If they ended as that turn began, the one-action limit would almost never matter. This is the likely intent.
reading_of: [dazed.ends, stunned.ends]
rulings:
  - id: dazed-lasts-the-turn
    title: Dazed lasts through the next turn
    replaces: dazed.ends
    then: ["the verdict says: Dazed ends at the end of the character's next turn"]
    examples:
      - ask: ends --condition dazed
        expect: {allowed: true}
      - ask: ends --condition dazed
  - id: stunned-lasts-the-turn
    title: Stunned lasts through the next turn
    replaces: stunned.ends
    then: ["the verdict says: Stunned ends at the end of the character's next turn"]
    examples:
      - ask: ends --condition stunned
