# Spellchrome's own everyday words. features/words.yaml has those that all books share.
format: 1

entries:
  - verbs: GRAB
    means:
      ally on target: &mixed-in --into-melee if --ranged or --allies COUNT or --flanking
      target on ally: *mixed-in
      attacker on target: --target grappled
      target on attacker: --attacker grappled
  - words: precise shot, precise
    means: {attacker: --feat precise-shot}
    usually: attacker
  - words: blind fight|fighting|fighter, blindfight, blindfighting
    means: blind-fight
    usually: attacker
  - words: (holding|has|behind|with|using) hostage, (using) (hostage_as) human shield
    means: {target: --hostage}
    usually: target
  - words: ducked|ducks|ducking|hunkered|hunkering (down) (behind) (low) (MADE) (WALL|FURNITURE|cover)
    means: {target: --target ducked}
  - words: at my|our mercy
    means: {target: --target at-mercy}
    usually: target
  - words: defenceless
    means: helpless
  - words: N people|guys in (that) area|room|there
    means: --people N
  - words: >-
      failed|missed|flubbed|blew (my) (first) (spot|perception) (check|roll|try|attempt) (once|before|already|first_time),
      second try|attempt|look|check, try again, retry
    means: --failed-before
    when: spot
  - words: cover
    suggests:
      target: --cover
      target on ally: --cover creature
      target on other: --cover creature
      attacker: --cover if hide or --from-cover if --ranged or nothing
    usually: target
