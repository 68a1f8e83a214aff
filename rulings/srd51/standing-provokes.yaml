format: 1
book: srd51
title: Standing up provokes an opportunity attack
why: A house rule from older editions, which makes knocking a foe prone worth more.
said:
  - stand|stand_up|get_up|rise (from_prone|from_being_prone) (in_melee|in_reach|next_to_enemy)
    provoke|trigger|draw|cause opportunity_attack|attack_of_opportunity|aoo|oa|opp_attack
  - stand|stand_up|get_up|rise (from_prone|from_being_prone) (in_melee|in_reach|next_to_enemy) provoke
  - (you|they|we|players|characters|pcs|everyone|anyone) provoke|trigger|draw
    (opportunity_attack|attack_of_opportunity|aoo|oa|opp_attack) when|if|while|whenever|by
    (you|they|we|players|characters|pcs|everyone|anyone) stand|stand_up|get_up|rise (from_prone)
  - enemy|foe get|can_make|can_take opportunity_attack|attack_of_opportunity|aoo|oa|opp_attack when|if|while|whenever
    (you|they|we|players|characters|pcs|everyone|anyone) stand|stand_up|get_up|rise (from_prone)
rulings:
  - id: standing-provokes
    title: Standing up provokes an opportunity attack
    replaces: retreat.other-deed.standing-up
    examples:
      - ask: retreat --deed standing
        expect: {provokes: true}
      - ask: retreat --deed standing --disengage
        expect: {provokes: false}
      - ask: retreat --deed casting
        expect: {provokes: false}
  - id: standing-provokes-told
    title: Standing up within an enemy's reach provokes
    replaces: stand.prone
    given: it is allowed
    then: "the verdict says: standing up within an enemy's reach provokes an opportunity attack"
    examples:
      - ask: stand --condition prone --speed 30
        expect: {cost: 15, verdict: provokes an opportunity attack}
