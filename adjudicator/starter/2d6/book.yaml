format: 1
title: My game

questions:
  move:
    help: What changes a move, and how it comes out.
    asks: I make a move
    results: [outcome, modifier]
    sample: move --stat 1 --helped

# What a question can state. Each gets a flag of its own name.
facts:
  stat: {type: number, name: the stat, signed: true, min: -3, max: 4, default: 0, assumed: true}
  dice: {type: number, name: the dice, says: "the dice show {n}", help: "What the two dice show. Leave it out to get the odds", min: 2, max: 12}
  helped: {says: a friend helps}
  desperate: {says: the move is desperate}

# What the clauses work out.
quantities:
  modifier:
    type: number
    name: [the modifier, the roll]
    label: roll
    signed: true
    verdict: {0: "", n: "{n} to the roll"}
  total: {type: number, name: the total}
  outcome:
    name: the outcome
    default: unsettled
    ordered: best first
    choices: {clean: a clean success, costly: a costly success, trouble: trouble}
