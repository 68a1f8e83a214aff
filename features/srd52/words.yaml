# What this revision adds to fifth edition's everyday words.
format: 1

sets:
  MASTERY: cleave, graze, nick, push, sap, slow, topple, vex
  NAMED: nick, sap, topple, vex
  DONE: sap, topple  # Nick and Vex are people too

lacks:
  - note: It is only in SRD 5.1.
    names: >-
      additional magical secrets, androsphinx, artificer's lore, azer, beast speech, beguiling influence, bewitching
      whispers, blindsense, bonus cantrip, book of ancient secrets, branding smite, brutal critical, bugbear, centaur,
      chains of carceri, cleansing touch, cult fanatic, dark devotion, deep gnome, deflect missiles, destroy undead,
      diamond soul, divine health, divine smite, draconic presence, dragon ancestor, dreadful word, drow, dueling,
      duergar, echolocation, eldritch sight, empty body, eyes of the rune keeper, false appearance, feeblemind, flying
      sword, giant killer, giant poisonous snake, giant sea horse, gnoll, goblin, gynosphinx, half-elf, half-orc,
      half-red dragon veteran, hellish resistance, hide in plain sight, hill dwarf, hobgoblin, improved divine smite,
      infernal legacy, keen hearing, keen hearing and sight, keen hearing and smell, keen sight, keen sight and smell,
      keen smell, ki, ki-empowered strikes, kobold, land's stride, lightfoot halfling, limited magic immunity,
      lizardfolk, martial advantage, merfolk, minions of chaos, minotaur, mire the mind, natural explorer, orc, pact
      boon, perfect self, poisonous snake, primeval awareness, purity of body, purity of spirit, quipper, restorative
      ointment, rug of smothering, sahuagin, savage attacks, sculptor of flesh, sea horse, shapechanger, shrieker, sign
      of ill omen, skill versatility, song of rest, stand against the tide, steel will, stillness of mind, sure-footed,
      swarm of poisonous snakes, swarm of quippers, thief of five fates, timeless body, tongue of the sun and moon,
      tranquility, tribal warrior, turn resistance, turn the unholy, voice of the chain master, web sense, whirlwind
      attack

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
  - {words: bloodied, means: {attacker: --roller-bloodied, target: --prey-hurt}, when: attack}
  - {words: bloodied, means: {target: --roller-bloodied}, when: save}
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
