format: 1
book: srd35
title: A weapon may be drawn during a charge
why: The combat chapter asks for a regular move, but the Quick Draw feat speaks of drawing in any movement.
reading_of: draw.charging
rulings:
  - id: drawing-on-a-charge
    replaces: draw.charging
    given: [the turn includes making a charge, the turn includes drawing a weapon,
            the character does not have Quick Draw, '"draw.untrained" does not apply']
    then: the handling -1
    examples:
      - ask: turn --do charge,draw --bab 1
        expect: {allowed: true}
