# Every key of format 1. Later releases must open this file as it stands, so never edit it to suit one.
format: 1
book: ./skirmish
rulings:
  - id: prone-reach
    title: Prone counts out to 15 feet
    why: Polearms are common in this campaign.
    by: GM
    date: 2026-12-25
    book: ./skirmish
    replaces: prone.close
    based_on: cffe558c
    given: [a prone target within 15 feet]
    then: [AC -2]
    examples:
      - ask: attack --melee --target prone --distance 15
        expect: {defence: -2}

  - id: gusts
    settles: wind
    amount: 3
    based_on: ab473497
    examples:
      - ask: attack --wind

  - id: all-shelter-counts
    replaces: shelter.best
    based_on: 169ec17d
    adopted: shelter-adds-up

  - id: tower-shield
    groups: [shelter]
    questions: [attack]
    facts:
      shield: {says: the target has a tower shield, help: A shield as tall as its bearer}
    items:
      feats:
        breaker: {name: Shield Breaker, also: [Breaker]}
    given:
      - the target has a tower shield
      - the attacker does not have Shield Breaker
    then: AC +3

  - id: for-another-book
    book: spellchrome
    given: a ranged attack
    then: -1 to hit
chat:
  gm_role: Referee
  channels:
    "1234567890": spellchrome
