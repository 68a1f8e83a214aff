format: 1
book: srd51
title: Failed death saves last until a long rest
why: A common house rule that makes each fall more dangerous than the last. It takes a night to shake them off.
said:
  - death_save_failure|failed_death_save|death_save_fail|failed_death_saving_throw|death_saving_throw_failure (only)
    last|persist|stay|remain|stick|carry_over|linger|count until|till (you|your_next|next) (finish|take) long_rest
  - death_save_failure|failed_death_save|death_save_fail|failed_death_saving_throw|death_saving_throw_failure
    does_not|will_not reset|clear|go_away until|till (you|your_next|next) (finish|take) long_rest
  - death_save_failure|failed_death_save|death_save_fail|failed_death_saving_throw|death_saving_throw_failure (only)
    reset|clear|go_away|is_cleared|is_reset (only) on|after|with|when_you (finish|take) long_rest
  - death_save|death_saving_throw only_reset|only_clear|reset_only on|after|with long_rest
  - death_save|death_saving_throw does_not reset|clear until|till (you) (finish|take) long_rest
  - (you|they|we|players|characters|pcs|everyone|anyone) keep (your|their)
    death_save_failure|failed_death_save|death_save_fail|failed_death_saving_throw|death_saving_throw_failure until|till
    (you|they|your_next|next) (finish|take) long_rest
rulings:
  - id: failures-last-until-long-rest
    title: Becoming stable or regaining a hit point clears only the successes
    replaces: death-save.reset
    then: [the successes are 0, "note: Its failures last until it finishes a long rest."]
    examples:
      - ask: death-save --natural 12 --successes 2 --failures 2
        expect: {stable: true, successes: 0, failures: 2}
      - ask: death-save --natural 20 --failures 1
        expect: {hp: 1, failures: 1}
  - id: failures-last-until-long-rest-healed
    title: Healing wakes a creature, and leaves its failures
    replaces: heal.wakes
    then:
      - it wakes
      - "the verdict says: its failed death saves last until it finishes a long rest, and it is still prone"
    examples:
      - ask: heal --hp 0 --healing 5 --max-hp 20
        expect: {wakes: true, hp: 5, verdict: failed death saves last}
  - id: failures-last-until-long-rest-cleared
    title: A long rest clears failed death saves
    given: [a long rest, it is allowed]
    then: "the verdict says: any failed death saves are cleared"
    questions: rest
    examples:
      - ask: rest --long-rest
        expect: {verdict: failed death saves are cleared}
