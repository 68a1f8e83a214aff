format: 1
book: srd35
title: A sunder is a standard action
why: The table of actions lists a sunder among the standard actions, and not among the attacks that replace a melee attack.
reading_of: sunder.action
rulings:
  - id: sunder-is-a-standard-action
    replaces: sunder.action
    then: [it takes a standard action, "the verdict says: It takes a standard action"]
    questions: sunder
    examples:
      - ask: sunder
        expect: {verdict: standard action}
  - id: sunder-is-no-opportunity
    title: A sunder cannot be an attack of opportunity
    given: the attack is an attack of opportunity
    then: "it is not allowed: a sunder takes a standard action"
    questions: sunder
    examples:
      - ask: sunder --as-opportunity
        expect: {allowed: false}
