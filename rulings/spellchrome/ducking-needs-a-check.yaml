format: 1
book: spellchrome
title: Ducking gives total cover only after a Hide check
why: The text calls it hiding, and elsewhere hiding takes a check.
reading_of: [cover.ducked, cover.duck]
rulings:
  - id: ducking-needs-a-check
    title: Ducking gives total cover only after a Hide check
    replaces: cover.ducked
    then:
      - the GM may rule that the target has total cover
      - the GM may rule that "cover" is set aside
      - "note: Grant this if the target passed its Hide check."
    examples:
      - ask: attack --ranged --target ducked
        expect: {allowed: true, defence: 4}
      - ask: attack --ranged --target ducked --grant ducking-needs-a-check
        expect: {allowed: false}
  - id: hiding-needs-a-check
    title: A move action and a Hide check buy total cover
    replaces: cover.duck
    then: "the verdict says: spend the move action, pass a Hide check and make no attack this round to gain total cover"
    examples:
      - ask: hide --cover normal
