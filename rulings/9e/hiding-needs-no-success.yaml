format: 1
book: 9e
title: Making the check is enough to hide
why: The text gives the check no difficulty, and grants the bonus without speaking of success.
reading_of: hide.check
rulings:
  - id: hiding-needs-no-success
    title: Making the check is enough to hide
    replaces: hide.check
    then: ["the verdict says: hiding takes a minor action and a skill check, and works until the character is spotted"]
    examples:
      - ask: hide --cover
        expect: {allowed: true}
      - ask: hide --cover
  - id: hiding-has-no-difficulty
    title: The check to hide has no number to reach
    replaces: hide.difficulty
    then: ["the DM decides: Which skill to roll."]
