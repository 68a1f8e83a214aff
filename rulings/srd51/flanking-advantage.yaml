format: 1
book: srd51
title: Flanking gives Advantage
why: A popular house rule that rewards attacking a foe from opposite sides.
said:
  - flanking|flank|flanker|flanking_enemy|flanking_creature|flanking_target
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has (you) advantage|adv
    (to_hit|to_attack|on_attack|to_attack_roll|on_attack_roll|on_melee_attack|to_melee_attack|in_melee)
  - (you|they|we|players|characters|pcs|everyone|anyone|attacker) (get|gain|has) advantage|adv
    (to_hit|to_attack|on_attack|to_attack_roll|on_attack_roll|on_melee_attack|to_melee_attack|in_melee)
    when|if|while|whenever|for|from (you|they|we|players|characters|pcs|everyone|anyone) (is) flank
  - when|if|while|whenever (you|they|we|players|characters|pcs|everyone|anyone) (is)
    flanking|flank|flanker|flanking_enemy|flanking_creature|flanking_target
    (you|they|we|players|characters|pcs|everyone|anyone) get|gain|has advantage|adv
    (to_hit|to_attack|on_attack|to_attack_roll|on_attack_roll|on_melee_attack|to_melee_attack|in_melee)
  - attack|melee_attack against|on flanked (enemy|creature|target|foe) get|gain|has advantage|adv
rulings:
  - id: flanking-advantage
    title: Flanking gives Advantage
    facts:
      flanking:
        says: the attacker is flanking
        help: An ally who can act is on the far side of the target
    given: [a melee attack, the attacker is flanking]
    then: Advantage
    questions: attack
    examples:
      - ask: attack --melee --flanking
        expect: {roll: advantage, attack: 0}
      - ask: attack --melee --flanking --attacker poisoned
        expect: {roll: normal}
      - ask: attack --ranged --distance 30 --flanking
        expect: {roll: normal}
