format: 1
book: srd51
title: A short rest takes 8 hours, and a long rest 7 days
why: A well-known variant that spreads one day's resources over a journey.
said:
  - short_rest is|take|last 8_hour|night|overnight|1_night|full_night (and) long_rest (is|take|last)
    7_day|week|1_week|full_week
  - long_rest is|take|last 7_day|week|1_week|full_week (and) short_rest (is|take|last)
    8_hour|night|overnight|1_night|full_night
  - 8_hour|night|overnight|1_night|full_night short_rest (and) 7_day|week|1_week|full_week long_rest
  - (we_use|use|we_play|we_play_with|we_are_using) gritty rest|realism|realism_rest (rule|variant)
  - rest is|use gritty (realism)
rulings:
  - id: gritty-rests
    title: A short rest takes 8 hours
    given: a short rest
    then: "the verdict says: a short rest takes 8 hours"
    questions: rest
    examples:
      - ask: rest --short-rest
        expect: {verdict: takes 8 hours}
  - id: gritty-rests-long
    title: A long rest takes 7 days
    given: a long rest
    then: "the verdict says: a long rest takes 7 days"
    questions: rest
    examples:
      - ask: rest --long-rest
        expect: {full_hp: true, verdict: takes 7 days}
