format: 1
book: srd51
title: A healing potion drunk with a full action heals its maximum
why: A common companion to potions as a bonus action. Whoever takes the time to drink it all needs no roll.
said:
  - (drink|use|quaff|take|chug) potion|healing_potion|health_potion|potion_of_healing (drunk|used|taken) as|with|using
    action|full_action|whole_action|your_action|your_full_action|your_whole_action|standard_action
    heal|restore|give|does (for) (its|their|you) max|maximum|maxed|maximized|maximised|full
    (hp|hit_points|healing|amount)
  - potion|healing_potion|health_potion|potion_of_healing heal|restore|give|does (for) (its|their)
    max|maximum|maxed|maximized|maximised|full (hp|hit_points|healing|amount) (when|if|while|whenever)
    (you|they|we|players|characters|pcs|everyone|anyone) (drunk|used|taken|use|spend|drink_it) (as|with|using)
    action|full_action|whole_action|your_action|your_full_action|your_whole_action|standard_action
  - (when|if|while|whenever) (you|they|we|players|characters|pcs|everyone|anyone) use|spend|take
    action|full_action|whole_action|your_action|your_full_action|your_whole_action|standard_action to_drink|on|for
    potion|healing_potion|health_potion|potion_of_healing (it|you|to) heal|restore|get (for) (its)
    max|maximum|maxed|maximized|maximised|full (hp|hit_points|healing|amount)
  - (when|if|while|whenever) (you|they|we|players|characters|pcs|everyone|anyone) drink|use|quaff|take|chug
    potion|healing_potion|health_potion|potion_of_healing as|with
    action|full_action|whole_action|your_action|your_full_action|your_whole_action|standard_action (it|you|to)
    heal|restore|get|for (for) (its) max|maximum|maxed|maximized|maximised|full (hp|hit_points|healing|amount)
  - potion|healing_potion|health_potion|potion_of_healing is max|maximum|maxed|maximized|maximised|full (healing)
    (when|if|while|whenever) (drunk|used|taken) as|with
    action|full_action|whole_action|your_action|your_full_action|your_whole_action|standard_action
  - action|full_action|whole_action|your_action|your_full_action|your_whole_action|standard_action
    potion|healing_potion|health_potion|potion_of_healing heal|restore|is (for) (its|their)
    max|maximum|maxed|maximized|maximised|full (hp|hit_points|healing)
rulings:
  - id: potions-max-with-action
    title: A healing potion drunk with a full action heals its maximum
    facts:
      full-action:
        says: the potion is drunk with a full action
        help: The drinker spends its action on the potion
    given: the turn includes a potion
    then: "the verdict says: a healing potion heals its maximum if it is drunk with a full action"
    questions: turn
    examples:
      - ask: turn --do potion
        expect: {allowed: true, verdict: heals its maximum}
  - id: potions-max-with-action-cost
    title: That takes the action
    given: [the turn includes a potion, the potion is drunk with a full action]
    then: ['"turn.potion" is set aside', each potion costs an action]
    questions: turn
    examples:
      - ask: turn --do potion,attack --full-action
        expect: {allowed: false}
  - id: potions-max-with-action-common
    title: With a full action, a Potion of Healing restores 10
    given: the target has Potion of Healing or the attacker has Potion of Healing
    then: "the verdict says: drunk with a full action, it restores its maximum of 10, with no roll"
    questions: heal
    examples:
      - ask: heal --item potion-of-healing
        expect: {verdict: its maximum of 10}
  - id: potions-max-with-action-greater
    title: With a full action, a Potion of Greater Healing restores 20
    given: the target has Potion of Greater Healing or the attacker has Potion of Greater Healing
    then: "the verdict says: drunk with a full action, it restores its maximum of 20, with no roll"
    questions: heal
    examples:
      - ask: heal --item potion-of-greater-healing
        expect: {verdict: its maximum of 20}
  - id: potions-max-with-action-superior
    title: With a full action, a Potion of Superior Healing restores 40
    given: the target has Potion of Superior Healing or the attacker has Potion of Superior Healing
    then: "the verdict says: drunk with a full action, it restores its maximum of 40, with no roll"
    questions: heal
    examples:
      - ask: heal --item potion-of-superior-healing
        expect: {verdict: its maximum of 40}
  - id: potions-max-with-action-supreme
    title: With a full action, a Potion of Supreme Healing restores 60
    given: the target has Potion of Supreme Healing or the attacker has Potion of Supreme Healing
    then: "the verdict says: drunk with a full action, it restores its maximum of 60, with no roll"
    questions: heal
    examples:
      - ask: heal --item potion-of-supreme-healing
        expect: {verdict: its maximum of 60}
