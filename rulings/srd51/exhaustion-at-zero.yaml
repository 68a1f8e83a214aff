format: 1
book: srd51
title: Dropping to 0 hit points gives a level of exhaustion
why: A common house rule that makes it costly to go down and be healed again and again.
said:
  - (when|if|while|whenever|each_time|every_time) (you|they|we|players|characters|pcs|everyone|anyone)
    drop|fall|go|go_down|is_reduced|being_reduced|is_knocked|get_knocked to 0|0_hp|0_hit_points|0_health
    (you|they|we|players|characters|pcs|everyone|anyone)
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has|cause|cost|take|suffer (you)
    exhaustion|level_of_exhaustion|1_level_of_exhaustion|1_exhaustion|point_of_exhaustion|exhaustion_level
  - (when|if|while|whenever|each_time|every_time) (you|they|we|players|characters|pcs|everyone|anyone) hit|reach
    0|0_hp|0_hit_points|0_health (you|they|we|players|characters|pcs|everyone|anyone)
    give|grant|is|get|add|mean|provide|confer|is_worth|gain|has|cause|cost|take|suffer (you)
    exhaustion|level_of_exhaustion|1_level_of_exhaustion|1_exhaustion|point_of_exhaustion|exhaustion_level
  - (you|they|we|players|characters|pcs|everyone|anyone) (gain|get|take|suffer)
    exhaustion|level_of_exhaustion|1_level_of_exhaustion|1_exhaustion|point_of_exhaustion|exhaustion_level
    when|if|while|whenever|on|for|after|each_time|every_time (you|they|we|players|characters|pcs|everyone|anyone)
    drop|fall|go|go_down|is_reduced|being_reduced|is_knocked|get_knocked to 0|0_hp|0_hit_points|0_health
  - (you|they|we|players|characters|pcs|everyone|anyone) (gain|get|take|suffer)
    exhaustion|level_of_exhaustion|1_level_of_exhaustion|1_exhaustion|point_of_exhaustion|exhaustion_level
    at|on_hitting|when_you_hit|when_you_reach 0|0_hp|0_hit_points|0_health
  - going_down|being_downed|getting_downed give|grant|is|get|add|mean|provide|confer|is_worth|gain|has|cause|cost (you)
    exhaustion|level_of_exhaustion|1_level_of_exhaustion|1_exhaustion|point_of_exhaustion|exhaustion_level
rulings:
  - id: exhaustion-at-zero
    title: Dropping to 0 hit points gives a level of exhaustion
    given:
      - the hit points are given
      - the hit points are at least 1
      - the hit points left are 0
      - it is left unconscious
    then: "the verdict says: it gains a level of exhaustion for dropping to 0 hit points"
    questions: damage
    examples:
      - ask: damage --pc --amount 8 --hp 6 --max-hp 20
        expect: {hp: 0, verdict: gains a level of exhaustion}
