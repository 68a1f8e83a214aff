format: 1
book: srd51
title: Inspiration rerolls the die
why: A very common house rule, since players remember their Inspiration only once the roll has failed.
said:
  - (spending|using) inspiration is|give|grant|allow|mean (you) reroll|re_roll (instead_of_advantage|not_advantage)
  - (spending|using) inspiration (lets_you|allows_you_to) reroll|re_roll (d20|die|roll)
    (instead_of_advantage|after_rolling)
  - (you|they|we|players|characters|pcs|everyone|anyone) (can|may) spend|use inspiration to|for|as reroll|re_roll
    (d20|die|roll)
  - inspiration can|may is used|spent to|for|as reroll|re_roll (d20|die|roll)
rulings:
  - id: inspiration-rerolls
    title: Inspiration rerolls the die
    replaces: inspiration.spent
    then: "the verdict says: the d20 may be rolled again once it is seen, and the new roll stands"
    questions: [attack, save, skill, initiative, death-save, concentration, grapple, shove, escape, hide, spot]
    examples:
      - ask: attack --melee --inspiration
        expect: {roll: normal, verdict: may be rolled again}
      - ask: save --ability wis --inspiration
        expect: {roll: normal, verdict: may be rolled again}
