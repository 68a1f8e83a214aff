format: 1
book: srd52
title: A critical hit doubles the total damage
why: A popular house rule that is quick at the table. Roll once, add the modifiers, and double the sum.
said:
  - crit|critical|critical_hit (does|deal|is|get|give|mean|cause|inflict) double|twice|2x|x2
    (total|all|whole|full|final|normal) damage|dmg|total
  - crit|critical|critical_hit|on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) (does|deal|is|get|give|mean|cause|inflict) double
    (total|all|whole|final) damage|total|everything including|with modifier|mod|bonus
  - crit|critical|critical_hit|on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) (does|deal|is|get|give|mean|cause|inflict) double
    (total|all|whole|final) damage|total|everything modifier|mod|bonus included|too|and_all
  - crit|critical|critical_hit|on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) double everything
  - crit|critical|critical_hit|on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) double (both) dice|damage_dice|roll and modifier|mod|bonus
  - crit|critical|critical_hit|on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) double modifier|mod|damage_modifier too|as_well
  - on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) (does|deal|is|get|give|mean|cause|inflict) double
    (total|all|whole|full|final) damage|dmg|total
  - on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
    (you|they|we|players|characters|pcs|everyone|anyone) roll (damage) (once|normally|as_normal) and|then|and_then
    double total|everything|sum
  - (you|they|we|players|characters|pcs|everyone|anyone) (does|deal|is|get|give|mean|cause|inflict) double
    (total|all|whole|final) damage|total|everything
    on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
  - (total|all) damage is doubled on_crit|on_critical|on_critical_hit|when_you_crit|for_crit|for_critical_hit
  - crit|critical|critical_hit damage|total is doubled
rulings:
  - id: crits-double-total
    title: A critical hit rolls its dice once, and doubles the sum
    replaces: critical.more-dice
    then: "note: Modifiers are doubled with the dice."
    questions: [damage, damage-roll, concentration]
    examples:
      - ask: damage-roll --critical --damage-dice 2
        expect: {dice: 2}
  - id: crits-double-total-roll
    title: The damage to roll is doubled
    given:
      - '"crits-double-total" applies'
      - the damage rolled is not given or the damage rolled is given as dice
      - '"casting.saved-none" does not apply'
    then: the damage to roll is twice the damage rolled
    examples:
      - ask: damage-roll --amount 2d6+3 --critical
        expect: {verdict: On average 20}
      - ask: damage-roll --weapon greatsword --ability-modifier 3 --critical
        expect: {verdict: On average 20}
      - ask: damage-roll --amount 2d6+3
        expect: {verdict: 2d6 + 3 damage}
  - id: crits-double-total-taken
    title: The damage is doubled before anything reduces it
    given:
      - '"crits-double-total" applies'
      - the damage rolled is not given or the damage rolled is given as dice
      - '"damage.saved" does not apply'
      - '"halving-features" does not apply'
      - '"no-damage-features" does not apply'
      - '"casting.saved-none" does not apply'
    then:
      - the reduced damage is twice the damage rolled minus the reduction, at least 0
      - '"damage.reduction" and "damage.never-negative" are set aside'
    examples:
      - ask: damage --amount 2d6+3 --critical
        expect: {verdict: On average 20}
      - ask: damage --amount 2d6+3 --critical --target-item adamantine-armor
        expect: {verdict: 2d6 + 3 damage}
  - id: crits-double-total-saved
    title: The damage is doubled before a save halves it
    given:
      - '"crits-double-total" applies'
      - the damage rolled is not given or the damage rolled is given as dice
      - the creature saves for half damage
    then:
      - the damage on a failed save is twice the damage rolled minus the reduction, at least 0
      - '"damage.unsaved" is set aside'
    examples:
      - ask: damage --amount 2d6+3 --critical --saved
        expect: {verdict: On average 10}
  - id: crits-double-total-halved
    title: The damage is doubled before a feature halves it
    given:
      - '"crits-double-total" applies'
      - the damage rolled is not given or the damage rolled is given as dice
      - '"halving-features" applies'
    then:
      - the damage before a feature halves it is twice the damage rolled minus the reduction, at least 0
      - '"feature-halving.whole" is set aside'
    examples:
      - ask: damage --amount 2d6+3 --critical --target-feat uncanny-dodge
        expect: {verdict: On average 10}
  - id: crits-double-total-siege
    title: Siege Monster doubles it again
    given:
      - '"crits-double-total" applies'
      - the damage rolled is not given or the damage rolled is given as dice
      - the attacker has Siege Monster
      - the target is an object
      - '"casting.saved-none" does not apply'
    then:
      - the reduced damage is 4 times the damage rolled minus the reduction, at least 0
      - '"siege-monster", "crits-double-total-taken" and "damage.saved" are set aside'
      - '"damage.reduction" and "damage.never-negative" are set aside'
    questions: damage
    examples:
      - ask: damage --amount 2d6+3 --critical --attacker-trait siege-monster --object-target
        expect: {verdict: On average 40}
  - id: crits-double-total-unarmed
    title: An unarmed strike is doubled too, though it has no dice
    replaces: feature-damage.unarmed-critical
    given: [the damage is from a critical hit, '"unarmed.damage" applies']
    then:
      - the unarmed damage goes up by 1 plus the Strength modifier, at least 0
      - '"feature-damage.unarmed" is doubled'
    examples:
      - ask: damage-roll --unarmed --str-mod 3 --critical
        expect: {damage: 8}
  - id: crits-double-total-count
    title: A critical hit rolls no more dice than usual
    replaces: damage-roll.critical
    then: the dice to roll are the usual damage dice
    examples:
      - ask: damage-roll --damage-dice 3 --critical
        expect: {dice: 3}
  - id: crits-double-total-all-dice
    title: All of the attack's dice and modifiers are doubled
    replaces: damage-roll.all-dice
    then: "the verdict says: a critical hit is twice the usual total, with its modifiers and Sneak Attack"
    examples:
      - ask: damage-roll --critical
        expect: {verdict: twice the usual total}
  - id: crits-double-total-number
    title: A critical hit's total is twice the usual one
    replaces: critical.dice
    then: [a hit is a critical hit, "note: A number that you give is taken to be doubled already."]
    examples:
      - ask: damage --amount 20 --critical
        expect: {damage: 20}
      - ask: damage --pc --amount 9 --hp 0 --max-hp 30 --critical
        expect: {failures: 2}
  - id: crits-double-total-attack
    title: A critical hit doubles the total damage
    given: [it is allowed, a hit is a critical hit]
    then: "the verdict says: on a critical hit, roll the damage as usual and double the total, modifiers included"
    questions: attack
    examples:
      - ask: attack --melee --natural 20
        expect: {critical: true, verdict: double the total}
