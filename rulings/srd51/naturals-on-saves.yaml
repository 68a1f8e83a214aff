format: 1
book: srd51
title: A natural 20 always passes a save, and a natural 1 always fails
why: A common house rule that treats the die on a save as it is treated on an attack.
said:
  - nat_20|natural_20|nat_20s|natural_20s|20|20s on save|saving_throw
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success (and)
    nat_1|natural_1|nat_1s|natural_1s|1|1s (on) (save|saving_throw)
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail
  - nat_1|natural_1|nat_1s|natural_1s|1|1s on save|saving_throw
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail (and)
    nat_20|natural_20|nat_20s|natural_20s|20|20s (on) (save|saving_throw)
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success
  - nat_20|natural_20|nat_20s|natural_20s|20|20s
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success (and)
    nat_1|natural_1|nat_1s|natural_1s|1|1s
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail on|for save|saving_throw
  - nat_1|natural_1|nat_1s|natural_1s|1|1s
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail (and)
    nat_20|natural_20|nat_20s|natural_20s|20|20s
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success on|for
    save|saving_throw
  - on|for save|saving_throw nat_20|natural_20|nat_20s|natural_20s|20|20s
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success (and)
    nat_1|natural_1|nat_1s|natural_1s|1|1s
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail
  - nat_20|natural_20|nat_20s|natural_20s|20|20s|nat_1|natural_1|nat_1s|natural_1s|1|1s and|or
    nat_20|natural_20|nat_20s|natural_20s|20|20s|nat_1|natural_1|nat_1s|natural_1s|1|1s (is)
    count|apply|matter|work|automatic on|to|for save|saving_throw (too)
  - nat_20|natural_20|nat_20s|natural_20s|20|20s and|or nat_1|natural_1|nat_1s|natural_1s|1|1s on save|saving_throw
    is_automatic|auto_succeed_and_fail|auto_succeed_or_fail|succeed_and_fail
  - save|saving_throw
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success on
    nat_20|natural_20|nat_20s|natural_20s|20|20s and
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail on
    nat_1|natural_1|nat_1s|natural_1s|1|1s
  - save|saving_throw can crit and|or fumble|crit_fail
  - crit|critical success and failure|fail (count|apply) on|to|for save|saving_throw (too)
rulings:
  - id: naturals-on-saves
    title: A natural 20 always passes a save
    given: [it is allowed, the natural roll is given, a natural 20, it does not fail automatically]
    then: [the roll succeeds, '"test.failure" is set aside', "the verdict says: a natural 20 passes, whatever the total"]
    questions: [save, concentration]
    examples:
      - ask: save --ability wis --natural 20 --roll 19 --dc 25
        expect: {success: true}
      - ask: save --ability wis --natural 19 --roll 19 --dc 25
        expect: {success: false}
  - id: naturals-on-saves-1
    title: A natural 1 always fails a save
    # In this group, it gives way to whatever succeeds with no roll.
    groups: test.failure
    given: [it is allowed, the natural roll is given, a natural 1]
    then: [the roll fails, '"test.success" is set aside', "the verdict says: a natural 1 fails, whatever the total"]
    questions: [save, concentration]
    examples:
      - ask: save --ability wis --natural 1 --roll 12 --dc 10
        expect: {success: false}
      - ask: save --ability wis --natural 2 --roll 12 --dc 10
        expect: {success: true}
      - ask: concentration --amount 10 --natural 1 --roll 12
        expect: {maintained: false}
