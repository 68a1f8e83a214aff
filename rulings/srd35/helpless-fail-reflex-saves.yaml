format: 1
book: srd35
title: A helpless creature fails every Reflex save
why: The rule on evasion says that any creature needs room to move for a Reflex save, and the helpless cannot move.
reading_of: save.helpless
rulings:
  - id: helpless-fail-reflex-saves
    title: The helpless fail Reflex saves
    replaces: save.helpless
    given: [a Reflex save, the creature is helpless]
    then: [the roll fails, '"save.made" and "save.natural-20" are set aside']
    examples:
      - ask: save --reflex --condition paralyzed --roll 25 --dc 12
        expect: {success: false}
