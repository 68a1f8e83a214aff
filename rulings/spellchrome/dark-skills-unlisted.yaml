format: 1
book: spellchrome
title: Complete darkness has no set penalty to skills
why: The rule for complete darkness names attacks and AC, and leaves skills out.
reading_of: vision.dark-skill
rulings:
  - id: dark-skills-unlisted
    title: Complete darkness has no set penalty to skills
    replaces: vision.dark-skill
    examples:
      - ask: skill --light dark
        expect: {skill: 0}
      - ask: skill --light dim
        expect: {skill: -2}
