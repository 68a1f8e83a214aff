Feature: Feats
  Source: Feats

  Rule: Feat Prerequisites
    Source: Feats > Prerequisites
    Also called: fighter bonus feats, taking a feat twice, losing a prerequisite

    - You must meet a feat's prerequisites both to take it and to use it. If you lose one, the feat stops working.
    - You may take a feat at the same level at which you come to meet them.
    - A second copy of a feat adds nothing, unless the feat says that it does.
    - A fighter picks bonus feats from those that are marked for it. Anyone who qualifies may take those too.
