format: 1
book: srd51
title: A natural 1 on an attack is a fumble, and drops the weapon
why: A mild form of a common house rule. Nobody is hurt, and a spell or an unarmed strike only misses.
said:
  - (roll) (nat|natural) 1|1s|ones (on_attack|on_attack_roll|to_hit) is|cause|mean fumble|critical_fumble|crit_fumble
  - (you|they|we|players|characters|pcs|everyone|anyone) (attack) fumble on (nat|natural) 1|1s|ones
  - (we_use|use|we_play_with) fumble|critical_fumble|crit_fumble (happen) on (nat|natural) 1|1s|ones
  - we_use|use|we_play_with fumble|critical_fumble|crit_fumble
  - (on|if_you_roll|when_you_roll|roll) (nat|natural) 1|1s|ones (on_attack|on_attack_roll|to_hit) (means|makes|and)
    (you|they|we|players|characters|pcs|everyone|anyone) (fumble_and) drop (your|their) weapon
  - (you|they|we|players|characters|pcs|everyone|anyone) (fumble_and) drop (your|their) weapon
    on|if_you_roll|when_you_roll (nat|natural) 1|1s|ones (on_attack|on_attack_roll|to_hit)
  - (on) fumble|critical_fumble|critical_miss (means|makes) (you|they|we|players|characters|pcs|everyone|anyone) drop
    (your|their) weapon
rulings:
  - id: fumbles
    title: A natural 1 on an attack is a fumble, and drops the weapon
    given: ['"natural.one" applies', not a spell attack, not an unarmed strike]
    then:
      - "the verdict says: it is a fumble, so the attacker drops any weapon that it attacked with"
      - "note: The weapon lands at its feet. Picking it up is an object interaction."
    questions: attack
    examples:
      - ask: attack --melee --natural 1
        expect: {hit: false, verdict: it is a fumble}
