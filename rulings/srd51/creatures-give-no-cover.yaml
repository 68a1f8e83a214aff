format: 1
book: srd51
title: Creatures give no cover
why: A house rule that lets archers shoot past their friends without checking who is in the way.
said:
  - (other) creature give|grant|provide|offer no (half) cover
  - (other) creature does_not|never give|grant|provide|count_as (half) cover
  - (there_is|you_get) no (half) cover from (other) creature
  - (we) ignore cover from (other) creature
  - ally|friend and|or enemy|foe does_not|never give|grant|provide|count_as (half) cover
rulings:
  - id: creatures-give-no-cover
    title: Creatures give no cover
    replaces: cover.creature
    examples:
      - ask: attack --ranged --distance 30 --cover creature
        expect: {defence: 0}
      - ask: attack --ranged --distance 30 --cover half
        expect: {defence: 2}
  - id: creatures-give-no-cover-on-saves
    title: Creatures give no cover on a save
    replaces: cover.creature-save
    examples:
      - ask: save --ability dex --cover creature
        expect: {modifier: 0}
