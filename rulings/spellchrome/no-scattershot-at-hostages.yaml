format: 1
book: spellchrome
title: A scattershot weapon cannot be fired at a hostage-taker
why: The text says that nobody would take that shot, which can be read as a ban.
reading_of: into-melee.scattershot
rulings:
  - id: no-scattershot-at-hostages
    title: A scattershot weapon cannot be fired at a hostage-taker
    given: [a scattershot weapon, the target is holding a hostage]
    then: "it is not allowed: a scattershot weapon would hit the hostage too"
    questions: attack
    examples:
      - ask: attack --scattershot --hostage --feat precise-shot
        expect: {allowed: false}
      - ask: attack --scattershot --into-melee
        expect: {allowed: true, attack: -4}
