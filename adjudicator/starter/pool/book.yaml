format: 1
title: My game

questions:
  action:
    help: How many dice an action rolls, and how it comes out.
    asks: I try an action
    results: [pool, outcome]
    sample: action --rating 2 --push

# What a question can state. Each gets a flag of its own name.
facts:
  rating: {type: number, name: the rating, max: 10}
  kept: {type: number, name: the kept die, help: "The die that counts. Leave it out to get the odds", min: 1, max: 6}
  push: {says: the player pushes}
  helpers: {type: number, name: [the number of helpers, helper], max: 10, default: 0}

# What the clauses work out.
quantities:
  pool:
    type: number
    name: the pool
    starts_as: rating
    verdict: {0: Roll 2 dice and keep the lower, 1: Roll 1 die, n: "Roll {n} dice"}
  outcome:
    name: the outcome
    default: unsettled
    ordered: best first
    choices: {full: a full success, partial: a partial success, setback: a setback}
