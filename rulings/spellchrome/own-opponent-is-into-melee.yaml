format: 1
book: spellchrome
title: Shooting your own opponent is firing into melee
why: A target who is trading blows is hard to line up, whoever it is fighting.
reading_of: into-melee.own-opponent
rulings:
  - id: own-opponent-is-into-melee
    title: Shooting your own opponent is firing into melee
    replaces: into-melee.own-opponent
    given:
      - a ranged attack
      - the target is in melee with the attacker
      - the shot is not into melee
      - the attacker does not have Precise Shot
    then: -4 to hit
    examples:
      - ask: attack --ranged --engaged
        expect: {attack: -4}
      - ask: attack --ranged --engaged --feat precise-shot
        expect: {attack: 0}
      - ask: attack --into-melee --engaged
        expect: {attack: -4}
