format: 1
book: srd51
title: Darkvision sees in dim light as if it were bright
why: The book says the same, from the rules for races and monsters, so adopting this changes no answer.
said:
  - darkvision see|treat (in) dim light as|like (if_it_were) bright (light)
  - darkvision make|turn dim light (into) bright (light)
rulings:
  - id: darkvision-brightens-dim-light
    title: Darkvision sees in dim light as if it were bright
    replaces: darkvision.dim
    given: [the character has darkvision, the character's special sense is within its range]
    then: '"perception.dim" is set aside'
    examples:
      - ask: spot --light dim --condition darkvision
        expect: {roll: normal}
