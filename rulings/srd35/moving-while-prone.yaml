format: 1
book: srd35
title: A prone character may step and move
why: The text offers crawling, but never says that it is the only way for a prone character to move.
reading_of: crawl.only
rulings:
  - id: moving-while-prone
    replaces: crawl.only
    examples:
      - ask: move --do move --condition prone
        expect: {farthest: 30}
