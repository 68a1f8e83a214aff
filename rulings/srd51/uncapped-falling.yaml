format: 1
book: srd51
title: Falling damage has no cap
why: A common house rule, so that a hardy character cannot count on walking away from any fall.
said:
  - fall|falling (damage) has no (20d6|upper) cap|limit|maximum|max|ceiling
  - fall|falling (damage) is uncapped|unlimited|not_capped|not_limited (at_20d6|to_20d6)
  - fall|falling (damage) does_not cap|stop|max_out (at_20d6)
  - fall|falling (damage) can exceed|go_past|go_over|go_above|go_beyond 20d6
  - (there_is) no (20d6|upper) cap|limit|maximum|max|ceiling on|to|for fall|falling (damage)
  - (there_is) no fall|falling damage cap|limit|maximum|max|ceiling
  - (we) remove|ignore|drop|lift (20d6) cap|limit|maximum|max|ceiling on|to|for|from fall|falling (damage)
  - (we) remove|ignore|drop|lift fall|falling damage cap|limit|maximum|max|ceiling
  - uncapped|unlimited fall|falling (damage)
rulings:
  - id: uncapped-falling
    title: A fall deals 1d6 for each 10 feet, however far
    replaces: fall.dice
    then: the dice of falling damage are the height divided by 10 rounded down
    examples:
      - ask: fall --height 500
        expect: {dice: 50, prone: true}
      - ask: fall --height 35
        expect: {dice: 3}
      - ask: fall --height 500 --under feather-fall
        expect: {dice: 0}
  - id: uncapped-falling-how
    title: The height of a fall sets its damage, with no cap
    replaces: fall.how
    then: "the verdict says: a fall deals 1d6 bludgeoning for each 10 feet, with no cap. Whoever is hurt lands prone"
    examples:
      - ask: fall
        expect: {verdict: with no cap}
