format: 1
title: My game

questions:
  attack:
    help: What changes the roll to hit, and how it comes out.
    asks: I attack
    results: [outcome, attack]
    sample: attack --bonus 5 --ac 15 --high-ground
  damage:
    help: The dice of damage.
    asks: I roll damage
    results: damage
    sample: damage --weapon axe --critical

# What a question can state. Each gets a flag of its own name.
facts:
  bonus: {type: number, name: the bonus, help: The attacker's own bonus, signed: true, min: -20, default: 0, assumed: true}
  ac: {type: number, name: the AC, help: The target's Armor Class}
  natural: {type: number, name: the die, help: "What the d20 shows. Leave it out to get the odds", min: 1, max: 20}
  high-ground: {says: the attacker has the high ground}
  edge: {says: the attacker has the edge}
  critical: {says: the blow is critical}
  # Its values are the rows of weapons.feature.
  weapon: {type: choice, name: the weapon, says: "the weapon is a {item}"}
  weapon-dice: {type: number, name: the weapon's dice, dice: true}

# What the clauses work out.
quantities:
  attack:
    type: number
    name: [the attack modifier, hit]
    label: hit
    signed: true
    verdict: {0: "", n: "{n} to hit"}
  total: {type: number, name: the total}
  outcome:
    name: the outcome
    default: unsettled
    ordered: best first
    choices: {critical-hit: a critical hit, hit: a hit, miss: a miss}
  damage: {type: number, name: the damage, starts_as: weapon-dice, verdict: {n: "{n} damage"}}
