format: 1
book: spellchrome
rulings:
  - id: prone-reach
    why: Polearms are common.
    by: GM
    date: 2026-12-31
    book: spellchrome
    replaces: prone.close
    based_on: cffe558c
    given:
      - a prone defender within 15 feet
    then:
      - AC -2
    examples:
      - ask: attack --distance 11 --target prone
  - id: lying-flat
    by: GM
    date: 2026-12-31
    book: spellchrome
    settles: prone.far
    amount: 3
    based_on: 4d066b14
    examples:
      - ask: attack --distance 16 --target prone
  - id: darkness-adds-to-blind-fire
    title: Darkness adds to blind fire
    why: The darkness penalty is said to cover all attacks, and nothing exempts blind fire.
    by: GM
    date: 2026-12-31
    book: spellchrome
    replaces: blind-fire.one-penalty
    based_on: "53476231"
    examples:
      - ask: attack --blind-fire --attacker blind
    adopted: darkness-adds-to-blind-fire
  - id: mud
    by: GM
    date: 2026-12-31
    book: spellchrome
    given:
      - the ground is muddy
    then:
      - -1 to hit
    facts:
      mud:
        says:
          - the ground is muddy
    examples:
      - ask: attack --mud
  - id: keen
    by: GM
    date: 2026-12-31
    book: spellchrome
    given:
      - the attacker has Keen Eye
    then:
      - +1 to hit
    items:
      feats:
        keen-eye:
          name: Keen Eye
    examples:
      - ask: attack --feat keen-eye
  - id: flanking-advantage
    title: Flanking gives Advantage
    why: A popular house rule that rewards attacking a foe from opposite sides.
    by: GM
    date: 2026-12-31
    book: srd51
    given:
      - a melee attack
      - the attacker is flanking
    then: Advantage
    questions: attack
    facts:
      flanking:
        says: the attacker is flanking
        help: An ally who can act is on the far side of the target
    examples:
      - ask: attack --melee --flanking
    adopted: flanking-advantage
  - id: thin-cover
    by: GM
    date: 2026-12-31
    book: srd52
    replaces: cover.half
    based_on: 7cd8f5ad
    then:
      - AC +1
    examples:
      - ask: attack --distance 70 --cover some --not-mostly-covered
  - id: one-attack-on-retreat
    title: A retreat draws one attack in all
    why: The text gives the attack to "the enemy", in the singular.
    by: GM
    date: 2026-12-31
    book: 9e
    replaces: retreat.attacks
    based_on: 603dac0e
    then:
      - the free attacks are the number of enemies engaged, at most 1
    examples:
      - ask: retreat --enemies 3
    adopted: one-attack-on-retreat
  - id: steep
    by: GM
    date: 2026-12-31
    book: ./homebrew
    replaces: high-ground
    based_on: c57bca1b
    then:
      - +2 to hit
    examples:
      - ask: attack --high-ground --distance 30
