format: 1
book: srd35
title: A full attack with a ranged weapon does not provoke
why: The table of actions marks the full attack as not provoking, and makes no exception for shots.
reading_of: provoke.volley
rulings:
  - id: full-attacks-never-provoke
    replaces: provoke.volley
    examples:
      - ask: retreat --do full-attack --ranged
        expect: {provokes: false}
