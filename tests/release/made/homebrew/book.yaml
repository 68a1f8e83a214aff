format: 1
title: My game

questions:
  attack:
    help: What changes the roll to hit.
    asks: I attack
    results: attack
    sample: attack --high-ground --distance 60

# What a question can state. Each gets a flag of its own name.
facts:
  high-ground:
    says: the attacker has the high ground
  distance:
    type: number
    name: the distance
    unit: feet
    open: true  # left out of a question, it makes the answer branch
    says: "the target is {n} feet away"
    more_than: "the target is beyond {n} feet"

lists:
  feats:
    flags: {feat: attacker}
    says: "the {who} has {item}"
    items:
      eagle-eye: {name: Eagle Eye}

# What the clauses work out.
quantities:
  attack:
    type: number
    name: [the attack modifier, hit]
    label: hit
    signed: true
    verdict: {0: No change to hit, n: "{n} to hit"}
