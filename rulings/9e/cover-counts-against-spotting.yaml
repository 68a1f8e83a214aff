format: 1
book: 9e
title: Cover also counts against perception
why: The check must beat the hidden character's Dodge, and cover raises Dodge.
reading_of: spot.cover
rulings:
  - id: cover-counts-against-spotting
    title: Cover also counts against perception
    replaces: spot.cover
    then:
      - the Dodge to beat +2
      - "note: The check must beat that too."
    examples:
      - ask: spot --roll 19 --dodge 13 --cover
        expect: {spotted: false}
      - ask: spot --roll 20 --dodge 13 --cover
        expect: {spotted: true}
