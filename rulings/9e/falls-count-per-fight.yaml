format: 1
book: 9e
title: Falls to zero are counted afresh in each fight
why: Hit points start each fight at their maximum, so the count of falls may start again too.
reading_of: wound.carries-over
rulings:
  - id: falls-count-per-fight
    title: Falls to zero are counted afresh in each fight
    replaces: wound.carries-over
    groups: gets-up
    given:
      - a player character
      - those falls were in an earlier fight
      - the number of earlier falls is at most 2
      - the hit points after the blow are 0
    then:
      - the target takes a wound
      - '"wound.second" and "wound.third" are set aside'
    examples:
      - ask: damage --pc --amount 9 --hp 5 --max-hp 30 --wounds 2 --earlier-fight
        expect: {hp: 15, wound: wound, out: false}
      - ask: damage --pc --amount 9 --hp 5 --max-hp 30 --wounds 2
        expect: {hp: 0, wound: life-threatening, out: true}
