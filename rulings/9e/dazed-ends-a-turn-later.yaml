format: 1
book: 9e
title: Dazed and Stunned end as the turn after next starts
why: The "next turn" can be counted from the turn that the condition limits.
reading_of: [dazed.ends, stunned.ends]
rulings:
  - id: dazed-ends-a-turn-later
    title: Dazed ends as the turn after next starts
    replaces: dazed.ends
    then: ["the verdict says: Dazed limits one turn, and ends at the start of the one after"]
    examples:
      - ask: ends --condition dazed
        expect: {allowed: true}
      - ask: ends --condition dazed
  - id: stunned-ends-a-turn-later
    title: Stunned ends as the turn after next starts
    replaces: stunned.ends
    then: ["the verdict says: Stunned limits one turn, and ends at the start of the one after"]
    examples:
      - ask: ends --condition stunned
