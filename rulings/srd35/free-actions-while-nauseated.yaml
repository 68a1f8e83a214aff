format: 1
book: srd35
title: The nauseated keep their free actions
why: The rule on restricted activity leaves free actions to anyone who has only a single action.
reading_of: nauseated.no-free
rulings:
  - id: free-actions-while-nauseated
    replaces: nauseated.no-free
    examples:
      - ask: turn --do drop-prone --condition nauseated
        expect: {allowed: true}
