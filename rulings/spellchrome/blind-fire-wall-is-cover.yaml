format: 1
book: spellchrome
title: The wall in blind fire gives +4 AC too
why: Cover dived for is called additional, which suggests that the wall already gives some.
reading_of: blind-fire.barrier
rulings:
  - id: blind-fire-wall-is-cover
    title: The wall in blind fire gives +4 AC too
    given: [blind fire, the target has total cover, the target does not have poor cover]
    then:
      - AC +4
      - '"cover" and "concealment" are set aside'
    examples:
      - ask: attack --blind-fire --cover total
        expect: {defence: 4}
      - ask: attack --blind-fire --cover total --concealment
        expect: {defence: 4}
      - ask: attack --blind-fire --light dark
        expect: {defence: -2}
  - id: blind-fire-wall-adds-to-cover
    title: The wall's +4 adds to cover dived for
    given: [blind fire, the target has poor cover]
    then: AC +4
    examples:
      - ask: attack --blind-fire --cover partial
        expect: {defence: 6}
