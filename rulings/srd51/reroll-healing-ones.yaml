format: 1
book: srd51
title: Healing dice that show 1 are rolled again
why: A common house rule, so that a spell slot or a potion is seldom wasted.
said:
  - (you|they|we|players|characters|pcs|everyone|anyone) (can|may|get_to) reroll|re_roll (any|all) 1|1s|ones
    on|for|when|when_you heal (dice|roll|die) (once)
  - 1|1s|ones on heal (dice|roll|die) is|get|can_be rerolled|re_rolled|rolled_again (once)
  - heal (dice|roll) reroll|re_roll (any|all) 1|1s|ones (once)
  - when|if|while|whenever (you) heal (you) (can|may) reroll|re_roll (any|all) 1|1s|ones (once)
  - heal dice|roll that show|roll|come_up 1|1s|ones is|get rerolled|re_rolled|rolled_again (once)
rulings:
  - id: reroll-healing-ones
    title: Healing dice that show 1 are rolled again
    given: [it is allowed, the healing is not given, the new temporary hit points are not given]
    then: "the verdict says: each healing die that shows 1 is rolled again, once"
    questions: heal
    examples:
      - ask: heal --item potion-of-healing
        expect: {verdict: shows 1 is rolled again}
  - id: reroll-healing-ones-spell
    title: So are the dice of a healing spell
    given: [it is allowed, the spell's healing is given]
    then: "the verdict says: any healing die that shows 1 is rolled again, once, which no average here counts"
    questions: cast
    examples:
      - ask: cast --spell-cast cure-wounds
        expect: {verdict: shows 1 is rolled again}
  - id: reroll-healing-ones-hit-die
    title: So is a Hit Die
    given: [it is allowed, a short rest]
    then: "the verdict says: a Hit Die that shows 1 is rolled again, once"
    questions: rest
    examples:
      - ask: rest --short-rest
        expect: {verdict: shows 1 is rolled again}
