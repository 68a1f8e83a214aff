format: 1
book: srd35
title: The penalties on a feint add up
why: A beast is both a nonhumanoid and of animal Intelligence, and nothing says that only one penalty counts.
reading_of: feint.animal
rulings:
  - id: feint-penalties-add-up
    replaces: feint.animal
    given: the foe is of animal Intelligence
    then: the modifier -12
    questions: feint
    examples:
      - ask: feint --target-mind animal
        expect: {modifier: -12}
