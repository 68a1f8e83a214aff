format: 1
book: spellchrome
title: A target in darkness is attacked at -6
why: An attacker who cannot see the target is no better off for standing in the light.
reading_of: vision.target-in-darkness
rulings:
  - id: dark-target-is-unseen
    title: A target in darkness is attacked at -6
    replaces: vision.target-in-darkness
    then: -6 to hit
    groups: vision.attack
    examples:
      - ask: attack --target-in-darkness
        expect: {attack: -6, defence: 0}
      - ask: attack --target-in-darkness --feat blind-fight
        expect: {attack: -3}
