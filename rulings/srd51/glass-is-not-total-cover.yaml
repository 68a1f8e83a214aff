format: 1
book: srd51
title: Glass is not total cover
why: A target in full view is not concealed, and a pane can be shot through.
reading_of: cover.glass
rulings:
  - id: glass-is-not-total-cover
    title: Glass is not total cover
    replaces: cover.glass
    questions: attack
    examples:
      - ask: attack --ranged --distance 30 --cover glass
        expect: {allowed: true, defence: 0}
  - id: glass-stops-no-opportunity-attack
    title: Glass does not stop an opportunity attack
    replaces: retreat.glass
    examples:
      - ask: retreat --cover glass
        expect: {provokes: true}
