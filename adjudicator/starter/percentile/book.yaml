format: 1
title: My game

questions:
  check:
    help: The number to roll under, and how well a check goes.
    asks: I make a check
    results: [target, level]
    sample: check --skill 60 --lucky

# What a question can state. Each gets a flag of its own name.
facts:
  skill: {type: number, name: the skill, max: 200}
  roll: {type: number, name: the roll, help: "What the d100 shows. Leave it out to get the odds", min: 1, max: 100}
  lucky: {says: the hero is lucky}
  rushed: {says: the hero is rushed}

# What the clauses work out.
quantities:
  target: {type: number, name: the target, starts_as: skill, verdict: {n: "Roll {n} or less"}}
  level:
    name: the level of success
    default: unsettled
    ordered: best first
    choices: {superb: a superb success, plain: a plain success, failure: a failure, fumble: a fumble}
