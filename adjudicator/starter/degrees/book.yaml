format: 1
title: My game

questions:
  check:
    help: What changes a check, and how well it goes.
    asks: I make a check
    results: [degree, modifier]
    sample: check --bonus 9 --dc 18 --condition inspired,rattled=1

sides: {hero: hero}
bonus_types: [spirit, gear]

# What a question can state. Each gets a flag of its own name.
facts:
  bonus: {type: number, name: the bonus, help: The hero's own bonus, signed: true, min: -20, default: 0, assumed: true}
  dc: {type: number, name: the DC, help: The number to reach}
  natural: {type: number, name: the die, help: "What the d20 shows. Leave it out to get the odds", min: 1, max: 20}

lists:
  conditions:
    flags: {condition: hero}
    says: "the {who} is {item}"
    items:
      inspired: {}
      cheered-on: {}
      well-equipped: {}
      rattled: {max: 4}  # it takes a value: rattled 2

# What the clauses work out.
quantities:
  modifier:
    type: number
    name: [the modifier, the check]
    label: check
    signed: true
    verdict: {0: "", n: "{n} to the check"}
  margin: {type: number, name: the margin}
  degree:
    name: the degree
    default: unsettled
    ordered: best first
    choices: {triumph: a triumph, success: a success, failure: a failure, disaster: a disaster}
