format: 1
book: srd35
title: Speed is halved only once
why: Each condition sets movement at half speed, and where effects cannot combine only the worst applies.
reading_of: slow.compound
rulings:
  - id: speed-is-halved-once
    replaces: slow.compound
    examples:
      - ask: speed --condition entangled,exhausted
        expect: {speed: 15}
