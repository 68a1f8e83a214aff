format: 1
book: srd51
title: Advantage is a flat +2, and Disadvantage a flat -2
why: A house rule for tables that would rather roll one die. The two still cancel, and neither stacks.
said:
  - advantage|adv give|grant|is|get|add|mean|provide|confer|is_worth|gain|has (flat) +2|2|plus_2 (and) disadvantage
    (give|grant|is|get|add|mean|provide|confer|is_worth|gain|has) (flat) -2|minus_2 (instead)
  - advantage|adv and disadvantage is|give (flat) +2|2|plus_2 (and|or) -2|minus_2 (instead)
  - (we) replace advantage|adv and disadvantage with (flat) +2|2|plus_2 (and|or) -2|minus_2
rulings:
  - id: advantage-plus-2
    title: Advantage is a flat +2
    replaces: advantage.roll
    then: [+2 to hit, the modifier +2]
    examples:
      - ask: attack --melee --target prone,restrained
        expect: {roll: normal, attack: 2}
      - ask: attack --melee --target prone --attacker poisoned
        expect: {roll: normal, attack: 0}
      - ask: save --ability dex --condition dodging
        expect: {roll: normal, modifier: 2}
      - ask: attack --melee --target prone --sneak-attack
        expect: {sneak_attack: true}
  - id: disadvantage-minus-2
    title: Disadvantage is a flat -2
    replaces: disadvantage.roll
    then: [-2 to hit, the modifier -2]
    examples:
      - ask: attack --melee --attacker poisoned
        expect: {roll: normal, attack: -2}
      - ask: skill --condition poisoned
        expect: {roll: normal, modifier: -2}
