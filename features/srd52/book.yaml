format: 1
extends: srd51
title: SRD 5.2.1
credit: >-
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
  Changes were made: the combat rules are selected and restated in our own words.
link: https://www.dndbeyond.com/srd

# Rules that this revision drops. Those that it changes or adds are in the feature files.
remove:
  - ambush.assassin
  - camouflage
  - holder.mimic
  - many-heads
  - relentless
  - ambush.doppelganger
  - exhaustion-table
  - surprise
  - squeezing
  - stunned.speed
  - petrified.poison
  - petrified.unaware
  - heavy.small
  - heavy.tiny
  - hide.gm
  - retreat.friendly
  - turn.mount-once
  - hidden.blindsight
  - rounding
  - opportunity.contest
  - ride.mount-falls
  - turn.faltering
  - turn.drop-rigid
  - grapple.tie
  - breath.no-help
  - ride.stuck
  - weapon.net
  - net.restrains
  - net.too-big
  - net.harmless
  - net.once
  - lance.close
  - lance.on-foot
  - weapon.not-melee
  - underwater.spared
  # What creatures' traits and defenses turn on
  - archmage-resists
  - eyeless
  - grimlock-deaf
  - echolocation
  - reckless-monster
  - reckless-monster-open
  - monster-pounce
  - monster-trample
  - monster-charge
  - monster-charge-how
  - monster-charge-save
  - martial-advantage
  - martial-advantage-how
  - monster-magic-weapons
  - regeneration-troll
  - regeneration-vampire
  - regeneration-radiant
  - limited-immunity
  - limited-immunity-damage
  - limited-immunity-save
  - limited-immunity-level
  - dark-devotion
  - sure-footed
  - turn-resistance
  - own-resolve
  - own-resolve-spells
  - own-resolve-ghast
  - sunlight-sensitivity-sight
  - light-sensitivity-sight
  - keen.sight
  - keen.hearing
  - keen.smell
  - keen-heads
  - aggressive-monster
  - leap-long
  - leap-high
  - long-breath
  # What the casting of particular spells turns on
  - casting.slow-growth
  - casting.smite
  - casting.pool
  - casting.together
  - casting.harm
  - casting.blight-damage
  - casting.shock
  - casting.shock-unknown
  - casting.corners
  - casting.mind
  - casting.already-out
  - casting.shapechanger
  - casting.at-zero
  - casting.late-saves
  - casting.unmoved
  - casting.stink
  - casting.breathless
  - casting.sun
  - casting.shatter-unknown
  - casting.dream
  # What being under a spell turns on
  - resistance-spell.save
  - chill-touch.undead
  - chill-touch.unknown
  - foresight.surprise
  - heroes-feast.save
  - enlarge.grapple
  - reduce.grapple
  - enhance-ability.fall
  - tentacles.escape
  - contagion.disease
  - banishment.native
  - banishment.concentration
  - branding-smite.seen
  - gaseous-form.resists
  - wind-walk.resists
  - hunters-mark.damage
  - branding-smite.damage
  - branding-smite.slot
  - magic-weapon.magical
  - shillelagh.magical
  - enfeeblement.damage
  - enfeeblement.damage-total
  - spell-flight.tired
  - jump-spell.standing
  - feeblemind.scores
  # What class features turn on
  - feature.ranged
  - reckless-attack.melee
  - feral-senses.attack
  - empty-body.invisible
  - natures-sanctuary.save
  - tranquility.save
  - purity-of-spirit.ward
  - foe-slayer.hit
  - jack.initiative
  - athlete.check
  - athlete.maybe
  - athlete.physical
  - athlete.initiative
  - half-proficiency.once
  - some-checks.ranger
  - some-checks.sense.blindsense
  - some-checks.sense.feral-senses
  - blindsense.hide
  - supreme-sneak.hide
  - supreme-sneak.check
  - plain-sight.hide
  - plain-sight.check
  - feral-instinct.surprise
  - rage.melee-bonus
  - brutal-critical.die
  - brutal-critical.grows
  - brutal-critical.told
  - brutal-critical.weapon
  - brutal-critical.two-dice
  - brutal-critical.apart
  - divine-smite.dice
  - divine-smite.slot
  - divine-smite.no-slot
  - divine-smite.unholy
  - divine-smite.damage
  - foe-slayer.damage
  - ki-empowered.magical
  - feature-weapon.magical
  - feature-ward.poison
  - wild-shape.reverts
  - archdruid.voice
  - archdruid.hands
  - wholeness.healing
  - self-healing.one
  - healing-pool.lifeless
  - short-rest.feature.ki
  - short-rest.feature.song-of-rest
  - cutting-words.deaf
  - second-chance.told.diamond-soul
  - countercharm.save
  - steel-will.save
  - one-threat.other
  - lands-stride.save
  - lands-stride.other
  - divine-health.disease
  - natures-ward.fey
  - forced-save.told.turn-the-unholy
  - forced-save.told.draconic-presence
  - destroy-undead.save
  - bonus-attack.frenzy
  - crowd-attack.action
  - lands-stride.terrain
  - athlete.jump
  # What magic items, feats and species traits turn on
  - item.speed-boots-weary
  - item.springing-still
  - species-trait.dwarf-speed
  - species-trait.lore
  - species-trait.hellish
  - species-trait.breath-grows
  - species-trait.savage
  - species-trait.savage-die
  - species-trait.savage-two-hands
  - species-trait.savage-words
  - feat.dueling
  - feat.protection
  - invocation.terms
  - invocation.secrets
  - invocation.shadows
  - invocation.witch-sight
  - metamagic.twinned-not
  # Things that only SRD 5.1 has
  - spell-cast.branding-smite
  - spell-cast.feeblemind
  - feats.lands-stride
  - feats.timeless-body
  - feats.brutal-critical
  - feats.song-of-rest
  - feats.additional-magical-secrets
  - feats.destroy-undead
  - feats.bonus-cantrip
  - feats.ki
  - feats.deflect-missiles
  - feats.ki-empowered-strikes
  - feats.stillness-of-mind
  - feats.purity-of-body
  - feats.tongue-of-the-sun-and-moon
  - feats.diamond-soul
  - feats.empty-body
  - feats.perfect-self
  - feats.tranquility
  - feats.dueling
  - feats.protection-fighting-style
  - feats.divine-smite
  - feats.divine-health
  - feats.improved-divine-smite
  - feats.cleansing-touch
  - feats.turn-the-unholy
  - feats.purity-of-spirit
  - feats.natural-explorer
  - feats.primeval-awareness
  - feats.hide-in-plain-sight
  - feats.vanish-feature
  - feats.giant-killer
  - feats.steel-will
  - feats.multiattack-hunter
  - feats.volley-feature
  - feats.whirlwind-attack
  - feats.stand-against-the-tide
  - feats.blindsense
  - feats.dragon-ancestor
  - feats.draconic-presence
  - feats.pact-boon
  - feats.beast-speech
  - feats.beguiling-influence
  - feats.bewitching-whispers
  - feats.book-of-ancient-secrets
  - feats.chains-of-carceri
  - feats.dreadful-word
  - feats.eldritch-sight
  - feats.eyes-of-the-rune-keeper
  - feats.minions-of-chaos
  - feats.mire-the-mind
  - feats.sculptor-of-flesh
  - feats.sign-of-ill-omen
  - feats.thief-of-five-fates
  - feats.voice-of-the-chain-master
  - feats.cantrip-high-elf
  - feats.artificers-lore
  - feats.tinker-trait
  - feats.skill-versatility
  - feats.menacing-trait
  - feats.savage-attacks
  - feats.hellish-resistance
  - feats.infernal-legacy
  - species.hill-dwarf
  - species.half-elf
  - species.half-orc
  - species.lightfoot-halfling
  - items.restorative-ointment
  - traits.web-sense
  - traits.magic-weapons-trait
  - traits.keen-smell
  - traits.keen-sight
  - traits.keen-hearing
  - traits.keen-hearing-and-smell
  - traits.keen-hearing-and-sight
  - traits.keen-sight-and-smell
  - traits.echolocation
  - traits.reckless-trait
  - traits.dark-devotion
  - traits.sure-footed
  - traits.false-appearance
  - traits.shapechanger
  - traits.martial-advantage
  - traits.aggressive-trait
  - traits.turn-resistance
  - traits.limited-magic-immunity
  - creature.giant-poisonous-snake
  - creature.giant-sea-horse
  - creature.poisonous-snake
  - creature.quipper
  - creature.sea-horse
  - creature.swarm-of-poisonous-snakes
  - creature.swarm-of-quippers
  - creature.flying-sword
  - creature.rug-of-smothering
  - creature.azer
  - creature.bugbear
  - creature.centaur
  - creature.duergar
  - creature.drow
  - creature.shrieker
  - creature.gnoll
  - creature.deep-gnome
  - creature.goblin
  - creature.half-red-dragon-veteran
  - creature.hobgoblin
  - creature.kobold
  - creature.lizardfolk
  - creature.merfolk
  - creature.minotaur
  - creature.orc
  - creature.sahuagin
  - creature.androsphinx
  - creature.gynosphinx
  - creature.acolyte
  - creature.cult-fanatic
  - creature.thug
  - creature.tribal-warrior
  - creature.veteran

questions:
  damage:
    results: [damage, temp-left, hp-left, failures-now, dead, unconscious, stable, bloodied, fortitude-dc]
  grapple:
    results: difficulty
  shove:
    results: difficulty
  escape:
    results: [test-dice, modifier, success]
  hide:
    results: [difficulty, test-dice, modifier, success]
  spot:
    results: [auto-fail, passive, find-dc, test-dice, modifier, success]

facts:
  water-weapon:
    help: A dagger, javelin, shortsword, spear or trident, in melee. Each deals Piercing damage
    assumed: false
  weapon-mastery:
    name: the weapon's mastery
    in_words: false
    default: none
    choices:
      none: {says: the weapon's mastery is not known, says_not: the weapon's mastery is known}
      cleave: the weapon's mastery is Cleave
      graze: the weapon's mastery is Graze
      nick: the weapon's mastery is Nick
      push: the weapon's mastery is Push
      sap: the weapon's mastery is Sap
      slow: the weapon's mastery is Slow
      topple: the weapon's mastery is Topple
      vex: the weapon's mastery is Vex
    verdict: {cleave: Cleave, graze: Graze, nick: Nick, push: Push, sap: Sap, slow: Slow, topple: Topple, vex: Vex}
  mastery:
    name: the mastery that is used
    help: The attacker can use its weapon's mastery
    in_words: false
    bare: own
    default: none
    choices:
      none: no mastery is used
      own: the attacker uses the weapon's mastery
      cleave: the attacker uses Cleave
      graze: the attacker uses Graze
      nick: the attacker uses Nick
      push: the attacker uses Push
      sap: the attacker uses Sap
      slow: the attacker uses Slow
      topple: the attacker uses Topple
      vex: the attacker uses Vex
  missed-it-before:
    says: the attacker's last attack on this target missed
    says_not: the attacker has not just missed this target
    help: For Studied Attacks. The miss came on this turn or since the start of the attacker's last one
    in_words: false
    assumed: true
  paladin-smote:
    says: the paladin has cast Divine Smite since its last turn began
    help: For Smite of Protection
    in_words: false
    assumed: true
  sneak-dice-spent:
    type: number
    name: the dice spent on Cunning Strike
    help: How many Sneak Attack dice pay for Cunning Strike effects
    max: 10
    default: 1
    in_words: false
    assumed: true
  sorcerer-cha: {type: number, name: the sorcerer's Charisma modifier, signed: true, min: -5, in_words: false}
  cleaving:
    says: the attack is Cleave's second attack
    in_words: false
  drowsy:
    says: the sleeper has yet to make its second save
    says_not: the sleeper has failed its second save
    help: Goes with Sleep
    in_words: false
    assumed: true
  untrained-shield:
    says: the character has no training with shields
    says_not: the character has training with shields
    implies: the character is holding a shield
    assumed: true
  attitude:
    name: the monster's attitude
    flag: influence
    help: The check is made for the Influence action, on a monster with this attitude
    bare: indifferent
    default: none
    choices:
      none: {says: nobody is being influenced, says_not: the check is to influence a monster}
      friendly: {says: the check is to influence a Friendly monster}
      indifferent: {says: the check is to influence an Indifferent monster}
      hostile: {says: the check is to influence a Hostile monster}
  fails-on-purpose:
    says: the creature chooses to fail the save
    says_not: the creature tries to pass the save
  roller-bloodied:
    says: whoever rolls is bloodied
    help: For Bloodied Fury and Bloodied Frenzy, the creature is at half its hit points or fewer
    in_words: false
    assumed: true
  space:
    choices:
      wall-corner: {says: the move cuts diagonally across the corner of a wall}
  tied-contest:
  rest-detail:
    choices:
      cantrip-cast: {says: the character casts a cantrip during the rest}
  intelligence: {type: number, name: the monster's Intelligence, min: 1, max: 30}

lists:
  conditions:
    items:
      unconscious: {also: [knocked out, asleep, sleeping], borrowed: []}
      squeezing:
      sapped: {}
      vexed: {}
      slowed-by-a-weapon: {name: slowed by a weapon}
      tremorsense: {says: "the {who} has {item}"}
  feats:
    items:
      weapon-mastery: {name: Weapon Mastery}

quantities:
  in-use:
    name: the mastery in use
    default: none
    choices:
      none: no mastery is in use
      cleave: Cleave is in use
      graze: Graze is in use
      nick: Nick is in use
      push: Push is in use
      sap: Sap is in use
      slow: Slow is in use
      topple: Topple is in use
      vex: Vex is in use
  steady-aims: {type: number, name: [the uses of Steady Aim, use of Steady Aim], label: Steady Aim}
  bloodied:
    name: whether it is Bloodied
    says: it is Bloodied
    verdict: {}
  find-dc:
    type: number
    name: the DC to find it
    label: DC
    key: dc
    default: unsettled
    verdict: {n: "The DC to find it is {n}"}

assume:
  - when: the attacker is under Hex
    ask: choice-fits
    questions: [skill, initiative, escape, hide, spot]
  - when: the target is under Contagion
    ask: choice-fits
    questions: [save, concentration]
  - when: the target is under Gaseous Form or Aura of Life
    ask: type
    questions: [damage, concentration]
  - when: [the attacker has Innate Sorcery, no weapon is named, not an unarmed strike]
    then: a spell attack
    questions: attack
  - when: the target has Nature's Ward or the target has Nature's Sanctuary
    ask: feature-type
  - when: the attacker has Abjure Foes or the attacker has Sear Undead
    then: a Wisdom save
    questions: save
  - when:
      - the attacker has Brutal Strike
      - the weapon is listed as ranged
    then: the attack is made with Dexterity
  # Whoever carries a Heavy weapon is likely to have the score for it.
  - when:
      - the weapon is listed
      - the Strength modifier is not given or the Strength modifier is at least 2
      - the ability modifier is not given or the ability modifier is at least 2
    then: the Strength score is 13
    questions: attack
  - when:
      - the weapon is listed
      - the Dexterity modifier is not given or the Dexterity modifier is at least 2
      - the ability modifier is not given or the ability modifier is at least 2
    then: the Dexterity score is 13
    questions: attack

no_rule:
  influence:
  masteries:
  tremorsense:
  contests:
    about: a tied contest
    note: A grapple or a shove is no contest. The target saves, and a save that equals the DC succeeds.
    covers: contests
  squeezing:
    note: A narrow opening is only Difficult Terrain, and changes no roll.
    covers: squeezing

headings:
  Races: Character Origins
  Spellcasting > Spell Descriptions: Spells > Spell Descriptions
  Classes > Barbarian > Rage: "Classes > Barbarian > Level 1: Rage"
  Using Ability Scores > Advantage and Disadvantage: Playing the Game > D20 Tests > Advantage/Disadvantage
  Using Ability Scores > Ability Checks: Playing the Game > D20 Tests
  Using Ability Scores > Ability Checks > Passive Checks: Rules Glossary > Passive Perception
  Using Ability Scores > Ability Scores and Modifiers: Playing the Game > The Six Abilities > Ability Modifiers
  Using Ability Scores > Dexterity > Hiding: Rules Glossary > Hide
  Adventuring > Vision and Light: Playing the Game > Vision and Light
  Adventuring > Vision and Light > Blindsight: Rules Glossary > Blindsight
  Adventuring > Vision and Light > Darkvision: Rules Glossary > Darkvision
  Adventuring > Vision and Light > Truesight: Rules Glossary > Truesight
  Adventuring > Movement > Climbing, Swimming, and Crawling: Rules Glossary > Climbing, Swimming
  Adventuring > Movement > Jumping: Rules Glossary > Long Jump, High Jump
  Classes > Fighter > Action Surge: "Classes > Fighter > Level 2: Action Surge"
  Classes > Fighter > Extra Attack: "Classes > Fighter > Level 5: Extra Attack"
  Classes > Fighter > Fighting Style > Archery: Feats > Fighting Style Feats > Archery
  Classes > Rogue > Sneak Attack: "Classes > Rogue > Level 1: Sneak Attack"
  Combat > Actions in Combat: Playing the Game > Actions
  Combat > Actions in Combat > Attack: Rules Glossary > Attack
  Combat > Actions in Combat > Dash: Rules Glossary > Dash
  Combat > Actions in Combat > Ready: Rules Glossary > Ready
  Combat > Actions in Combat > Disengage: Rules Glossary > Disengage
  Combat > Actions in Combat > Dodge: Rules Glossary > Dodge
  Combat > Actions in Combat > Help: Rules Glossary > Help
  Combat > Bonus Actions: Playing the Game > Actions > Bonus Actions
  Combat > Cover: Playing the Game > Combat > Cover
  Combat > Damage and Healing > Critical Hits: Playing the Game > Damage and Healing > Critical Hits
  Combat > Damage and Healing > Damage Resistance and Vulnerability: Playing the Game > Damage and Healing > Resistance and Vulnerability
  Combat > Damage and Healing > Damage Rolls: Playing the Game > Damage and Healing > Damage Rolls
  Combat > Damage and Healing > Death Saving Throws: Playing the Game > Damage and Healing > Death Saving Throws
  Combat > Damage and Healing > Dropping to 0 Hit Points: Playing the Game > Damage and Healing > Dropping to 0 Hit Points
  Combat > Damage and Healing > Falling Unconscious: Playing the Game > Damage and Healing > Falling Unconscious
  Combat > Damage and Healing > Hit Points: Playing the Game > Damage and Healing > Hit Points
  Combat > Damage and Healing > Instant Death: Playing the Game > Damage and Healing > Instant Death
  Combat > Damage and Healing > Monsters and Death: Playing the Game > Damage and Healing > Instant Death
  Combat > Initiative: Playing the Game > Combat > Initiative
  Combat > Knocking a Creature Out: Rules Glossary > Knocking Out a Creature
  Combat > Making an Attack > Attack Rolls: Playing the Game > D20 Tests > Attack Rolls
  Combat > Making an Attack > Grappling: Rules Glossary > Unarmed Strike
  Combat > Making an Attack > Melee Attacks: Playing the Game > Combat > Melee Attacks > Reach
  Combat > Making an Attack > Opportunity Attacks: Playing the Game > Combat > Opportunity Attacks
  Combat > Making an Attack > Range: Playing the Game > Combat > Ranged Attacks > Range
  Combat > Making an Attack > Ranged Attacks: Playing the Game > Combat > Ranged Attacks
  Combat > Making an Attack > Ranged Attacks in Close Combat: Playing the Game > Combat > Ranged Attacks in Close Combat
  Combat > Making an Attack > Rolling 1 or 20: Playing the Game > D20 Tests > Rolling 20 or 1
  Combat > Making an Attack > Two-Weapon Fighting: Equipment > Weapons > Properties > Light
  Combat > Making an Attack > Unseen Attackers and Targets: Playing the Game > Combat > Unseen Attackers and Targets
  Combat > Mounted Combat > Mounting and Dismounting: Playing the Game > Combat > Mounted Combat > Mounting and Dismounting
  Combat > Movement and Position: Playing the Game > Combat > Movement and Position
  Combat > Mounted Combat: Playing the Game > Combat > Mounted Combat
  Combat > Mounted Combat > Controlling a Mount: Playing the Game > Combat > Mounted Combat > Controlling a Mount
  Combat > Movement and Position > Creature Size: Playing the Game > Combat > Creature Size
  Combat > Movement and Position > Difficult Terrain: Rules Glossary > Difficult Terrain
  Combat > Movement and Position > Flying Movement: Rules Glossary > Flying
  Combat > Movement and Position > Moving Around Other Creatures:
    Playing the Game > Combat > Moving around Other Creatures
  Combat > Movement and Position > Being Prone: Rules Glossary > Prone
  Combat > Other Activity on Your Turn: Playing the Game > Combat > Your Turn
  Combat > Reactions: Playing the Game > Actions > Reactions
  Combat > Surprise: Rules Glossary > Surprise
  Combat > Temporary Hit Points: Playing the Game > Damage and Healing > Temporary Hit Points
  Combat > Underwater Combat: Playing the Game > Combat > Underwater Combat
  Combat > Your Turn: Playing the Game > Combat > Your Turn
  Conditions: Rules Glossary > Condition
  Conditions > Blinded: Rules Glossary > Blinded
  Conditions > Charmed: Rules Glossary > Charmed
  Conditions > Deafened: Rules Glossary > Deafened
  Conditions > Exhaustion: Rules Glossary > Exhaustion
  Conditions > Frightened: Rules Glossary > Frightened
  Conditions > Grappled: Rules Glossary > Grappled
  Conditions > Incapacitated: Rules Glossary > Incapacitated
  Conditions > Invisible: Rules Glossary > Invisible
  Conditions > Paralyzed: Rules Glossary > Paralyzed
  Conditions > Petrified: Rules Glossary > Petrified
  Conditions > Poisoned: Rules Glossary > Poisoned
  Conditions > Prone: Rules Glossary > Prone
  Conditions > Restrained: Rules Glossary > Restrained
  Conditions > Stunned: Rules Glossary > Stunned
  Conditions > Unconscious: Rules Glossary > Unconscious
  Feats > Grappler: Feats > General Feats > Grappler
  Spellcasting > Duration > Concentration: Rules Glossary > Concentration
  Combat > Damage and Healing > Stabilizing a Creature: Playing the Game > Damage and Healing > Stabilizing a Character
  Equipment > Armor > Getting Into and Out of Armor: Equipment > Armor
  turn.release: Rules Glossary > Grappling
  turn.drop-prone: Playing the Game > Combat > Dropping Prone
  move.crawl: Rules Glossary > Crawling
  Adventuring > Resting > Long Rest: Rules Glossary > Long Rest
  Adventuring > Resting > Short Rest: Rules Glossary > Short Rest
  Adventuring > The Environment > Falling: Rules Glossary > Falling
  Adventuring > The Environment > Suffocating: Rules Glossary > Suffocation
  Combat > Damage and Healing > Healing: Playing the Game > Damage and Healing > Healing
  Equipment > Weapons > Weapon Properties: Equipment > Weapons > Properties
  Equipment > Weapons > Improvised Weapons: Rules Glossary > Improvised Weapons
  Spellcasting > Casting a Spell: Spells > Casting Spells
  Spellcasting > Combining Magical Effects: Spells > Combining Spell Effects
  Spellcasting > Components: Spells > Components
  Spellcasting > Spell Attack Rolls: Spells > Attack Rolls
  Spellcasting > Spell Saving Throws: Spells > Saving Throws
  Spellcasting > Targets: Spells > Targets
  unarmed.proficient: Rules Glossary > Unarmed Strike
  finesse.dexterity: Equipment > Weapons > Properties > Finesse
  Magic Items > Activating an Item: Magic Items > Activating a Magic Item
  Objects > Statistics for Objects: Rules Glossary > Breaking Objects
  Spellcasting > Areas of Effect: Rules Glossary > Area of Effect
  Spellcasting > Cantrips: Rules Glossary > Cantrip
  Spellcasting > Casting Time > Longer Casting Times: Spells > Casting Time > Longer Casting Times
  Spellcasting > Rituals: Rules Glossary > Ritual
  Spellcasting > Spell Slots: Spells > Spell Level > Spell Slots
  area.one-roll: Playing the Game > Damage and Healing > Damage against Multiple Targets
  damage.saved: Playing the Game > Damage and Healing > Half Damage
  damage.unsaved: Playing the Game > Damage and Healing > Half Damage
  unarmed.damage: Rules Glossary > Unarmed Strike
  damage.immunity: Playing the Game > Damage and Healing > Immunity
  ends.grappled: Rules Glossary > Grappling
  escape.over: Rules Glossary > Grappling
  reach.unarmed: Rules Glossary > Unarmed Strike
  turn.escaped: Rules Glossary > Grappling
  damage.nothing-left: Playing the Game > Damage and Healing > Immunity

screen:
  Moving: [Movement, Difficult Terrain, Moving Around Other Creatures, Falling, Jumping, Climbing and Swimming, Flying,
    Teleportation, Creature Size, Squeezing, Mounted Combat]
  Weapons and armor: [Weapon Mastery, Two-Weapon Fighting, Unarmed Strikes, Weapon Properties, Thrown Weapons,
    Ammunition and Loading, Improvised Weapons, Armor and Shields]
  Hazards and monsters: [Underwater Combat, Suffocation, Burning, Breaking Objects, Legendary Actions, Recharge]
