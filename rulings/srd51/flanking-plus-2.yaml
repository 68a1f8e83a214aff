format: 1
book: srd51
title: Flanking gives +2 to hit
why: A milder house rule for flanking, which leaves other sources of Advantage worth having.
said:
  - flank|flanker|flanking_enemy|flanking_creature|flanking_target|flanking_attack
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has (you) (flat) +2|2|plus_2 (bonus)
    (to_hit|to_attack|on_attack|to_attack_roll|on_attack_roll|on_melee_attack|to_melee_attack|in_melee)
    (instead_of_advantage|not_advantage|rather_than_advantage)
  - (you|they|we|players|characters|pcs|everyone|anyone|attacker) (get|gain|has) +2|2|plus_2 (bonus)
    (to_hit|to_attack|on_attack|to_attack_roll|on_attack_roll|on_melee_attack|to_melee_attack|in_melee)
    when|if|while|whenever|for|from (you|they|we|players|characters|pcs|everyone|anyone) (is) flank
  - when|if|while|whenever (you|they|we|players|characters|pcs|everyone|anyone) (is)
    flank|flanker|flanking_enemy|flanking_creature|flanking_target|flanking_attack
    (you|they|we|players|characters|pcs|everyone|anyone) get|gain|has +2|2|plus_2 (bonus)
    (to_hit|to_attack|on_attack|to_attack_roll|on_attack_roll|on_melee_attack|to_melee_attack|in_melee)
  - attack|melee_attack against|on flanked (enemy|creature|target|foe) get|gain|has +2|2|plus_2 (bonus) (to_hit)
rulings:
  - id: flanking-plus-2
    title: Flanking gives +2 to hit
    facts:
      flanking:
        says: the attacker is flanking
        help: An ally who can act is on the far side of the target
    given: [a melee attack, the attacker is flanking]
    then: +2 to hit
    examples:
      - ask: attack --melee --flanking
        expect: {roll: normal, attack: 2}
      - ask: attack --melee --flanking --target prone
        expect: {roll: advantage, attack: 2}
      - ask: attack --ranged --distance 30 --flanking
        expect: {attack: 0}
