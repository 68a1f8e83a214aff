format: 1
book: srd51
title: Higher ground gives Advantage
why: A common house rule that rewards attacking from above, in melee or at range.
said:
  - (having|holding|being_on|attacking_from|from|on|with) high_ground|higher_ground|elevation|height_advantage
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has (you|attacker) advantage|adv
    (to_hit|on_attack|on_attack_roll|to_attack)
  - attack|attacker from|on|with high_ground|higher_ground|elevation|height_advantage|above
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has advantage|adv
  - (you|they|we|players|characters|pcs|everyone|anyone|attack|attacker) (get|gain|has) advantage|adv
    (to_hit|on_attack|on_attack_roll) (when|if|while|whenever) (you) (has|is|attack) (from|on|with|for)
    high_ground|higher_ground|elevation|height_advantage
  - when|if|while|whenever you has|hold|is_on high_ground|higher_ground|elevation|height_advantage you
    get|gain|has|attack_with advantage|adv (to_hit|on_attack|on_attack_roll)
rulings:
  - id: high-ground-advantage
    title: Higher ground gives Advantage
    facts:
      high-ground:
        says: "the {who} has the high ground"
        side: attacker
        help: The attacker stands well above the target, by 10 feet or so
    given: the attacker has the high ground
    then: Advantage
    questions: attack
    examples:
      - ask: attack --melee --high-ground
        expect: {roll: advantage, attack: 0}
      - ask: attack --ranged --distance 30 --high-ground --attacker poisoned
        expect: {roll: normal}
