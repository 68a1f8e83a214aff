# What this revision adds to fifth edition's everyday words.
format: 1

sets:
  MASTERY: cleave, graze, nick, push, sap, slow, topple, vex
  NAMED: nick, sap, topple, vex
  DONE: sap, topple  # Nick and Vex are people too

columns:
  mastery: {asked: "weapon mastery, mastery property", whether: true}

entries:
  - words: MASTERY (weapon) mastery, with|using MASTERY mastery
    means: {attacker: --mastery MASTERY}
    usually: attacker
    when: attack, turn
  - words: (my|his|her|its) (weapon) ('s) mastery
    means: {attacker: --mastery}
    usually: attacker
    when: attack, turn
  - {words: with|using NAMED, means: {attacker: --mastery NAMED if --weapon or unclear}, usually: attacker, when: "attack, turn"}
  - {verbs: DONE, asks: attack, means: {attacker: --mastery DONE if --weapon or unclear}}
  # People also "cleave" and "push" with no thought of a mastery.
  - verbs: cleave
    asks: attack
    means: {attacker: --mastery cleave if --weapon-mastery cleave or unclear if --weapon or --melee}
  - verbs: push
    hints: attack
    when: attack
    means: {attacker: --mastery push if --weapon-mastery push or unclear}
  - {powers: push, means: nothing if --mastery or unclear if --weapon-mastery push}
  # An earlier hit with a mastery may still be at work.
  - powers: second|next|another attack|swing|shot, just|already hit
    means: unclear if --mastery vex or unclear if --mastery sap or unclear if --mastery own
