format: 1
book: skirmish
title: Shelter adds up
why: The page may mean that two hedges do not add up, and no more.
reading_of: shelter.best
rulings:
  - id: all-shelter-counts
    replaces: shelter.best
