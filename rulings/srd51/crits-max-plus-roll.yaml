format: 1
book: srd51
title: A critical hit deals maximum damage plus a roll
why: A popular house rule, so that a critical hit never does less than an ordinary one could.
said:
  - crit|critical|critical_hit (damage) (does|deal|is|get|give|mean|cause|inflict)
    max|maximum|maxed|maximized|maximised|full (damage|dmg|dice|damage_dice|die|weapon_damage)
    plus|and|and_then|then|and_you|then_you|and_add|then_add
    roll|normal_roll|regular_roll|usual_roll|another_roll|1_roll|second_roll|rolled
    (of) (damage|dmg|dice|damage_dice|die|weapon_damage) (again|on_top|as_normal|normally)
  - crit|critical|critical_hit (damage) (does|deal|is|get|give|mean|cause|inflict)
    max|maximum|maxed|maximized|maximised|full (damage|dmg|dice|damage_dice|die|weapon_damage) plus|and
    (normal|regular|usual|another|extra) damage_roll|dice_roll|die_roll|roll_of_dice
  - crit|critical|critical_hit (damage) (does|deal|is|get|give|mean|cause|inflict)
    max|maximum|maxed|maximized|maximised|full (damage|dmg|dice|damage_dice|die|weapon_damage) plus|and
    whatever_you_roll|what_you_roll|your_roll
  - crit|critical|critical_hit (does|deal|is|get|give|mean|cause|inflict) (normal|regular)
    roll|normal_roll|regular_roll|usual_roll|another_roll|1_roll|second_roll|rolled|damage_roll
    (damage|dmg|dice|damage_dice|die|weapon_damage) plus|and max|maximum|maxed|maximized|maximised|full
    (damage|dmg|dice|damage_dice|die|weapon_damage)
  - on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) (does|deal|is|get|give|mean|cause|inflict|take)
    max|maximum|maxed|maximized|maximised|full (damage|dmg|dice|damage_dice|die|weapon_damage)
    plus|and|and_then|then|and_you|then_you|and_add|then_add
    roll|normal_roll|regular_roll|usual_roll|another_roll|1_roll|second_roll|rolled
    (of) (damage|dmg|dice|damage_dice|die|weapon_damage) (again|on_top|as_normal|normally)
  - on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) roll (damage|dmg|dice|damage_dice|die|weapon_damage)
    (once|normally|as_normal) and|then|plus|and_then (add) max|maximum|maxed|maximized|maximised|full
    (damage|dmg|dice|damage_dice|die|weapon_damage)
  - (you|they|we|players|characters|pcs|everyone|anyone) (does|deal|is|get|give|mean|cause|inflict)
    max|maximum|maxed|maximized|maximised|full (damage|dmg|dice|damage_dice|die|weapon_damage)
    plus|and|and_then|then|and_you|then_you|and_add|then_add
    roll|normal_roll|regular_roll|usual_roll|another_roll|1_roll|second_roll|rolled
    (damage|dmg|dice|damage_dice|die|weapon_damage)
    on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
  - crit|critical|critical_hit|on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) max|max_out|maximize|maximise (first|1|extra) (set_of)
    damage|dmg|dice|damage_dice|die|weapon_damage and|then|and_then (you) roll second|other|rest|again (set|die|dice)
  - crit|critical|critical_hit|on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) max|max_out|maximize|maximise
    extra|second|additional|bonus|crit (set_of) dice|die|damage_dice
  - (we_use|use) crunchy|perkins crit|critical|critical_hit
rulings:
  - id: crits-max-plus-roll
    title: A critical hit adds the most that its dice could show
    replaces: critical.more-dice
    then: the dice of the damage rolled are added again at their most
    examples:
      - ask: damage-roll --amount 2d6+3 --critical
        expect: {verdict: 2d6 + 15 damage}
      - ask: damage-roll --weapon greataxe --ability-modifier 3 --critical
        expect: {verdict: 1d12 + 15 damage}
      - ask: damage-roll --weapon dagger --ability-modifier 3 --sneak-attack --level 1 --advantage --critical
        expect: {verdict: On average 19}
      - ask: damage --amount 1d8+2 --critical
        expect: {verdict: 1d8 + 10 damage}
      - ask: damage-roll --amount 2d6+3
        expect: {verdict: 2d6 + 3 damage}
      - ask: damage --amount 2d6+3 --critical --target-item adamantine-armor
        expect: {verdict: 2d6 + 3 damage}
  - id: crits-max-plus-roll-unarmed
    title: So do the dice that features add to an unarmed strike
    replaces: feature-damage.unarmed-critical
    then: the dice of the unarmed damage are added again at their most
    examples:
      - ask: damage-roll --unarmed --str-mod 3 --critical --feat colossus-slayer
        expect: {verdict: On average 16.5}
  - id: crits-max-plus-roll-count
    title: A critical hit rolls no more dice than usual
    replaces: damage-roll.critical
    then: the dice to roll are the usual damage dice
    examples:
      - ask: damage-roll --damage-dice 3 --critical
        expect: {dice: 3}
  - id: crits-max-plus-roll-all-dice
    title: All of the attack's dice count, and no modifier is added twice
    replaces: damage-roll.all-dice
    then: "the verdict says: a critical hit is the usual roll plus the maximum of all its dice, Sneak Attack's too"
    examples:
      - ask: damage-roll --critical
        expect: {verdict: the usual roll plus the maximum of all its dice}
  - id: crits-max-plus-roll-number
    title: A critical hit's total includes the maximum of its dice
    replaces: critical.dice
    then:
      - a hit is a critical hit
      - "note: A number that you give is taken to include that maximum. Modifiers are added once."
    examples:
      - ask: damage --amount 20 --critical
        expect: {damage: 20}
      - ask: damage --pc --amount 9 --hp 0 --max-hp 30 --critical
        expect: {failures: 2}
  - id: crits-max-plus-roll-attack
    title: A critical hit deals maximum damage plus a roll
    given: [it is allowed, a hit is a critical hit]
    then: "the verdict says: on a critical hit, roll the damage as usual and add the maximum of its dice"
    questions: attack
    examples:
      - ask: attack --melee --natural 20
        expect: {critical: true, verdict: add the maximum of its dice}
  - id: crits-max-plus-roll-brutal
    title: The dice of Brutal Critical are only rolled
    replaces: brutal-critical.told
    then:
      - the dice to roll go up by the Brutal Critical dice
      - "the verdict says: Brutal Critical adds {the Brutal Critical dice} of the weapon's damage dice, only rolled"
    examples:
      - ask: damage-roll --weapon greataxe --ability-modifier 3 --critical --feat brutal-critical
        expect: {verdict: 2d12 + 15 damage}
  - id: crits-max-plus-roll-savage
    title: The die of Savage Attacks is only rolled
    replaces: species-trait.savage
    then: "note: The die is rolled once, and its maximum is not added."
    examples:
      - ask: damage-roll --weapon greataxe --ability-modifier 3 --critical --feat savage-attacks
        expect: {verdict: 2d12 + 15 damage}
