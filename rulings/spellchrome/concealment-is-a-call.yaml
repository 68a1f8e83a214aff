format: 1
book: spellchrome
title: Concealment counts only when the GM grants it
why: The text says that a character who is hard to see may gain the bonus, not that they do.
reading_of: concealment.bonus
rulings:
  - id: concealment-is-a-call
    title: Concealment counts only when the GM grants it
    replaces: concealment.bonus
    then: ["the GM may add to AC, typically +2"]
    examples:
      - ask: attack --concealment
        expect: {defence: 0}
      - ask: attack --concealment --grant concealment-is-a-call
        expect: {defence: 2}
      - ask: attack --ranged --concealment --cover normal --grant concealment-is-a-call
        expect: {defence: 4}
