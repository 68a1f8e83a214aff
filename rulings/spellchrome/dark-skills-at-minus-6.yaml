format: 1
book: spellchrome
title: Skills in complete darkness are at -6
why: Poor light costs skills as much as attacks, so complete darkness should too.
reading_of: vision.dark-skill
rulings:
  - id: dark-skills-at-minus-6
    title: Skills in complete darkness are at -6
    replaces: vision.dark-skill
    then: [-6 to skill checks, '"vision.dark-skill-more" is set aside']
    examples:
      - ask: skill --light dark
        expect: {skill: -6}
      - ask: skill --light dark --feat blind-fight
        expect: {skill: -3}
      - ask: skill --light dim
        expect: {skill: -2}
