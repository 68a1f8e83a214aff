format: 1
book: srd51
title: Higher ground gives +2 to ranged attacks
why: A common house rule that makes a rooftop or a ledge worth the climb.
said:
  - (having|holding|being_on|attacking_from|from|on|with) high_ground|higher_ground|elevation|height_advantage
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has (you) +2|2|plus_2 (bonus) (to_hit) to|on|for|with
    ranged|ranged_attack|ranged_attack_roll|ranged_weapon_attack|shots
  - (having|holding|being_on|attacking_from|from|on|with) high_ground|higher_ground|elevation|height_advantage
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has
    ranged|ranged_attack|ranged_attack_roll|ranged_weapon_attack|shots|archers +2|2|plus_2 (bonus) (to_hit)
  - ranged|ranged_attack|ranged_attack_roll|ranged_weapon_attack|shots|archers|shooting from|on|with
    high_ground|higher_ground|elevation|height_advantage give|grant|is|get|add|mean|provide|confer|is_worth|gain|has
    +2|2|plus_2 (bonus) (to_hit)
  - ranged|ranged_attack|ranged_attack_roll|ranged_weapon_attack|shots|archers
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has +2|2|plus_2 (bonus) (to_hit) from|on|with|for
    high_ground|higher_ground|elevation|height_advantage
  - (you|they|we|players|characters|pcs|everyone|anyone) (get|gain|has) +2|2|plus_2 (bonus) (to_hit) to|on|for|with
    ranged|ranged_attack|ranged_attack_roll|ranged_weapon_attack|shots from|on|with|for|if_you_have|when_you_have
    high_ground|higher_ground|elevation|height_advantage
rulings:
  - id: high-ground-plus-2
    title: Higher ground gives +2 to ranged attacks
    facts:
      high-ground:
        says: "the {who} has the high ground"
        side: attacker
        help: The attacker stands well above the target, by 10 feet or so
    given: [a ranged attack, the attacker has the high ground]
    then: +2 to hit
    examples:
      - ask: attack --ranged --distance 30 --high-ground
        expect: {roll: normal, attack: 2}
      - ask: attack --melee --high-ground
        expect: {attack: 0}
