format: 1
book: srd51
title: A natural 20 always passes a check, and a natural 1 always fails
why: A common house rule that treats the die on a check as it is treated on an attack.
said:
  - nat_20|natural_20|nat_20s|natural_20s|20|20s on check|skill_check|ability_check|skill
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success (and)
    nat_1|natural_1|nat_1s|natural_1s|1|1s (on) (check|skill_check|ability_check|skill)
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail
  - nat_1|natural_1|nat_1s|natural_1s|1|1s on check|skill_check|ability_check|skill
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail (and)
    nat_20|natural_20|nat_20s|natural_20s|20|20s (on) (check|skill_check|ability_check|skill)
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success
  - nat_20|natural_20|nat_20s|natural_20s|20|20s
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success (and)
    nat_1|natural_1|nat_1s|natural_1s|1|1s
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail on|for
    check|skill_check|ability_check|skill
  - nat_1|natural_1|nat_1s|natural_1s|1|1s
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail (and)
    nat_20|natural_20|nat_20s|natural_20s|20|20s
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success on|for
    check|skill_check|ability_check|skill
  - on|for check|skill_check|ability_check|skill nat_20|natural_20|nat_20s|natural_20s|20|20s
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success (and)
    nat_1|natural_1|nat_1s|natural_1s|1|1s
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail
  - nat_20|natural_20|nat_20s|natural_20s|20|20s|nat_1|natural_1|nat_1s|natural_1s|1|1s and|or
    nat_20|natural_20|nat_20s|natural_20s|20|20s|nat_1|natural_1|nat_1s|natural_1s|1|1s (is)
    count|apply|matter|work|automatic on|to|for check|skill_check|ability_check|skill (too)
  - nat_20|natural_20|nat_20s|natural_20s|20|20s and|or nat_1|natural_1|nat_1s|natural_1s|1|1s on
    check|skill_check|ability_check|skill is_automatic|auto_succeed_and_fail|auto_succeed_or_fail|succeed_and_fail
  - check|skill_check|ability_check|skill
    succeed|pass|auto_succeed|auto_pass|automatically_succeed|is_success|is_automatic_success|is_auto_success on
    nat_20|natural_20|nat_20s|natural_20s|20|20s and
    fail|auto_fail|automatically_fail|is_failure|is_automatic_failure|is_auto_fail on
    nat_1|natural_1|nat_1s|natural_1s|1|1s
  - check|skill_check|ability_check|skill can crit and|or fumble|crit_fail
  - crit|critical success and failure|fail (count|apply) on|to|for check|skill_check|ability_check|skill (too)
rulings:
  - id: naturals-on-checks
    title: A natural 20 always passes a check
    given: [it is allowed, the natural roll is given, a natural 20, it does not fail automatically]
    then: [the roll succeeds, '"test.failure" is set aside', "the verdict says: a natural 20 passes, whatever the total"]
    questions: [skill, spot, hide, escape]
    examples:
      - ask: skill --natural 20 --roll 19 --dc 25
        expect: {success: true}
      - ask: skill --natural 19 --roll 19 --dc 25
        expect: {success: false}
  - id: naturals-on-checks-1
    title: A natural 1 always fails a check
    # In this group, it gives way to whatever succeeds with no roll.
    groups: test.failure
    given: [it is allowed, the natural roll is given, a natural 1, '"reliable-talent.raised" does not apply']
    then: [the roll fails, '"test.success" is set aside', "the verdict says: a natural 1 fails, whatever the total"]
    questions: [skill, spot, hide, escape]
    examples:
      - ask: skill --natural 1 --roll 12 --dc 10
        expect: {success: false}
      - ask: skill --natural 2 --roll 12 --dc 10
        expect: {success: true}
