format: 1
book: 9e
title: Breaking off a melee takes no action
why: The text prices a retreat only in attacks. Going on to another area is still a move.
reading_of: [retreat.cost, retreat.move]
rulings:
  - id: retreat-takes-no-action
    title: A retreat costs nothing from the turn
    replaces: retreat.cost
    then: ["note: Each engaged enemy may still make a basic attack, unless the retreat is a safe one."]
    examples:
      - ask: turn --do retreat,change-area,attack
        expect: {allowed: true}
  - id: retreat-is-no-move
    title: Retreating takes no action
    replaces: retreat.move
    then: ["note: Going on to another area, or to another foe, is a move."]
    examples:
      - ask: retreat
  - id: restricted-may-retreat
    title: Restricted does not bar a retreat
    questions: retreat
    given: [the character is restricted]
    then: ['"restricted.stuck" is set aside']
    examples:
      - ask: retreat --condition restricted
        expect: {allowed: true, free_attacks: 1}
      - ask: engage --condition restricted
        expect: {allowed: false}
