format: 1
book: srd51
title: Drinking a potion is a bonus action
why: A very common house rule, so that a potion does not cost a whole turn. Giving one to someone costs the same.
said:
  - (drink|use|quaff|take|chug) potion|healing_potion|health_potion|potion_of_healing (only)
    is|take|cost|use|need|require|count_as (only) bonus_action|ba
  - (drink|use|quaff|take|chug) potion|healing_potion|health_potion|potion_of_healing is|take|cost bonus_action|ba
    (to_drink|to_use) instead_of|not|rather_than (full) action
  - potion|healing_potion|health_potion|potion_of_healing (only) is|take|cost|need|require (only) bonus_action|ba to
    drink|use|quaff|take|chug
  - (you|they|we|players|characters|pcs|everyone|anyone) (can|may) drink|use|quaff|take|chug
    potion|healing_potion|health_potion|potion_of_healing as|with|for|using (your) bonus_action|ba
  - potion|healing_potion|health_potion|potion_of_healing can|may is drunk|used|taken|consumed|quaffed as|with|for|using
    bonus_action|ba
  - (it_is|it_takes|it_costs) bonus_action|ba to drink|use|quaff|take|chug
    potion|healing_potion|health_potion|potion_of_healing
  - bonus_action|ba (for) potion|healing_potion
  - (drink|use|quaff|take|chug) potion|healing_potion|health_potion|potion_of_healing as|on bonus_action|ba
rulings:
  - id: potions-bonus-action
    title: Drinking a potion is a bonus action
    replaces: turn.potion
    then: each potion costs a bonus action
    examples:
      - ask: turn --do potion,attack
        expect: {allowed: true}
      - ask: turn --do potion,bonus-spell
        expect: {allowed: false}
