format: 1
book: spellchrome
title: A helpless defender keeps its Dexterity penalty
why: The text takes away only a Dexterity bonus, and then gives -5 to everyone.
reading_of: helpless.dex-penalty
rulings:
  - id: helpless-keeps-dex-penalty
    title: A helpless defender keeps its Dexterity penalty
    replaces: helpless.dex-penalty
    examples:
      - ask: attack --target helpless --target-dex -2
        expect: {defence: -5}
      - ask: attack --target helpless --target-dex 2
        expect: {defence: -7}
