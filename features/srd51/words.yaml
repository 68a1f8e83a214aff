# Fifth edition's own everyday words. features/words.yaml has those that all books share.
format: 1

names:
  SPELLS:
    things: spell-cast
    # These are far more often plain words.
    but: alarm, clone, creation, darkness, darkvision, daylight, dragon's breath, dream, fear, gate, harm, heal, identify,
      invisibility, jump, knock, light, maze, message, resistance, seeming, sending, symbol, teleport, tongues, weird, wish
  FEATURES: {things: "feats, traits, items", brackets: said}
  LASTING: {things: spell-cast, where_not: {matters in: nothing}, but: &plain "darkness, darkvision, daylight, dragon's breath, fear, fly, jump, light, find familiar, resistance, knock, alarm, dream, gate, heal, harm, symbol, teleport"}
  LINGERING: {things: spell-cast, where: {attack: ""}, where_not: {matters in: nothing}, but: *plain}
  LASTINGSPELL: {things: spell-cast, where: {attack: ""}, where_not: {matters in: nothing}, but: "find familiar, dragon's breath", brackets: said}
  CREATURE: {things: creature, but: "druid, drow, commoner, knight, mage, noble, priest, scout, shadow"}
  SPECIES: {things: species, but: orc}
  CLASS: {things: class}
  ARMS: {things: weapon}
  SUBCLASS: {things: subclass}
  OWN: {things: spell-cast, where: {range: self, targets: you}, where_not: {matters in: nothing}}
  FOCUSED: {things: spell-cast, where: {concentration: "yes"}}
  SAVED: {things: spell-cast, where_not: {save: ""}}
  HARMING: {things: spell-cast, where: {duration: "instantaneous, 1 round"}, where_not: {damage: ""}}
  # A few spells give actions of their own, so what they take is not all that a turn needs to know.
  LEVELED:
    things: spell-cast
    where: {casting time: action, level: &leveled "1, 2, 3, 4, 5, 6, 7, 8, 9"}
    but: haste, time stop
  QUICK: {things: spell-cast, where: {casting time: bonus action, level: *leveled}, but: "expeditious retreat, jump"}
  SUDDEN: {things: spell-cast, where: {casting time: reaction}}
  KNACK: {things: spell-cast, where: {casting time: action, level: cantrip}, but: "true strike, light, message, resistance"}
  QUICKKNACK: {things: spell-cast, where: {casting time: bonus action, level: cantrip}}
  RAY: {things: spell-cast, where: {attack: ranged, duration: &brief "instantaneous, 1 round"}}
  GRASP: {things: spell-cast, where: {attack: melee, duration: *brief, range: touch}}
  BOLT: {things: spell-cast, where: {attack: "melee, ranged", duration: *brief, casting time: action, level: *leveled}}
  BLAST: {things: spell-cast, where: {save: Dexterity, on a save: half damage, duration: instantaneous, casting time: action}}

lacks:
  - note: It is in neither SRD.
    names: >-
      aarakocra, aasimar, absorb elements, ancestral guardian, arcane archer, arcane trickster, armor of agathys, arms
      of hadar, assassinate, aura of vitality, banishing smite, banshee, battle master, battlemaster, bear totem,
      beholder, blade ward, bladesinger, bladesong, blind fighting, blinding smite, booming blade, bullywug, carrion
      crawler, charger, cloud of daggers, commander's strike, compelled duel, crossbow expert, crown of madness,
      crusader's mantle, crusher, death knight, defensive duelist, disarming attack, displacer beast, divination wizard,
      dread ambusher, dual wielder, dungeon delver, echo knight, eldritch knight, elemental adept, elemental weapon,
      elven accuracy, fancy footwork, feinting attack, fey touched, fighting spirit, firbolg, flumph, frostbite, gift of
      alacrity, githyanki, githzerai, gloom stalker, gloomstalker, goading attack, great weapon master, green flame
      blade, gunner feat, hail of thorns, harengon, healer feat, heavy armor master, hexblade, hexblade's curse, hook
      horror, hunger of hadar, illithid, inspiring leader, intellect devourer, interception, kenku, kensei, kuo-toa,
      lightning lure, lucky feat, mage slayer, maneuver, martial adept, medium armor master, menacing attack, mind
      blast, mind flayer, mind sliver, mobile feat, mounted combatant, nothic, observant, piercer, poisoner, polearm
      master, portent, precision attack, primal savagery, pushing attack, rakish audacity, resilient, rune knight,
      sentinel, shadow blade, shadow of moil, shadow touched, sharpshooter, shield master, silvery barbs, skulker,
      slaad, slasher, spectator, speedy, spell sniper, spirit shroud, staggering smite, steel wind strike, superiority
      dice, superiority die, swashbuckler, sword burst, synaptic static, tabaxi, tavern brawler, telekinetic, thorn
      whip, thrown weapon fighting, thunder step, thunderclap, thunderous smite, toll the dead, tortle, totem warrior,
      tough feat, trip attack, tunnel fighter, twilight sanctuary, umber hulk, umbral sight, unarmed fighting, vow of
      enmity, war caster, warding flare, warding wind, warforged, watery sphere, witch bolt, wolf totem, word of
      radiance, wrathful smite, yuan ti, zephyr strike
  - note: It is only in SRD 5.2.1.
    names: >-
      abjure foes, abyssal tiefling, acrobatic movement, adrenaline rush, allosaurus, animated flying sword, animated
      rug of smothering, ankylosaurus, arcane apotheosis, archelon, aura expansion, aura of life, azer sentinel, bead of
      nourishment, befuddlement, blessed strikes, blessed warrior, bloodied fury, body and mind, boon of combat prowess,
      boon of dimensional travel, boon of fate, boon of irresistible offense, boon of spell recall, boon of the night
      spirit, boon of truesight, brutal strike, bugbear stalker, bugbear warrior, centaur trooper, charm monster,
      chromatic orb, chthonic tiefling, cloak of invisibility, cloud's jaunt, contact patron, cultist fanatic, cunning
      strike, deflect attacks, deflect energy, deft explorer, devious strikes, devouring blade, disciplined survivor,
      dissonant whispers, divine order, divine smite, divine spark, draconic flight, draconic spells, dragon companion,
      dragon's breath, drow, druidic warrior, eldritch mind, eldritch smite, elemental fury, elementalism, elixir of
      health, elven lineage, empowered strikes, energy bow, ensnaring strike, faithful steed, fiendish legacy, fire's
      burn, fleet step, forest gnome, frost's chill, giant ancestry, giant seahorse, giant venomous snake, gift of the
      depths, gift of the protectors, gloves of thievery, gnoll warrior, gnomish lineage, goblin boss, goblin minion,
      goblin warrior, goliath, greater divine intervention, greater magic resistance, guard captain, half-dragon, hat of
      many spells, heightened focus, heroic warrior, hex, hill's tumble, hippopotamus, hobgoblin captain, hobgoblin
      warrior, hunter's lore, ice knife, improved blessed strikes, improved brutal strike, improved cunning strike,
      improved elemental fury, infernal tiefling, innate sorcery, instinctive pounce, investment of the chain master,
      kobold warrior, land's aid, large form, lessons of the first ones, magic initiate, magical cunning, magical
      discoveries, memorize spell, merfolk skirmisher, mind spike, minotaur of baphomet, monk's focus, nature's veil,
      orc, otherworldly presence, paladin's smite, perfect focus, phantasmal force, piranha, pirate captain, potent
      spellcasting, potion of invulnerability, potion of longevity, potion of vitality, power word heal, powerful build,
      precise hunter, priest acolyte, primal knowledge, primal order, primal strike, pteranodon, quarterstaff of the
      acrobat, radiant strikes, ray of sickness, relentless hunter, restoring touch, ritual adept, rod of resurrection,
      sahuagin warrior, savage attacker, sear undead, searing smite, seeking spell, self-restoration, sending stones,
      sentinel shield, shield of the cavalier, shining smite, shrieker fungus, smite of protection, sorcerous burst,
      sorcery incarnate, sphinx of lore, sphinx of valor, sphinx of wonder, starry wisp, steady aim, stone's endurance,
      storm's thunder, studied attacks, summon dragon, superior defense, superior hunter's prey, swarm of crawling
      claws, swarm of piranhas, swarm of venomous snakes, tactical master, tactical mind, tactical shift, three extra
      attacks, thunderous greatclub, tough boss, transmuted spell, troll limb, tsunami, two extra attacks, uncanny
      metabolism, vampire familiar, venomous snake, vitriolic sphere, warrior infantry, warrior veteran, weapon mastery,
      weapon of warning, wild companion, wild resurgence, wood elf, words of creation

sets:
  ABILITY: str, strength, dex, dexterity, con, constitution, int, intelligence, wis, wisdom, cha, charisma
  SPELL: fireball, lightning bolt, hold person, bless, cure wounds, magic missile, shatter, haste, sleep, web, fly,
    guiding bolt, scorching ray, inflict wounds, burning hands, thunderwave, faerie fire
  CANTRIP: cantrip, KNACK
  TYPE: acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder
  BONUS: bonus action, ba
  SENSE: darkvision, blindsight, truesight
  OUT: stunned, paralyzed, incapacitated, unconscious, petrified, blinded
  TYPED: aberration, celestial, construct, dragon, elemental, fey, fiend, giant, ooze, undead
  CONDITIONS: blinded, charmed, deafened, frightened, grappled, paralyzed, petrified, poisoned, restrained, stunned
  METAL: plate, half plate, splint, chain mail, chain shirt, ring mail, scale mail, breastplate
  SELF: him, her, me, it, them, myself, himself, herself, itself, themselves
  HELD: under, in, inside, stuck in, caught in, trapped in, held by, held in, affected by, hit by, hit with, tagged by, tagged with, marked by,
    marked with, lit up by, lit up with, outlined by, outlined in, glowing from, protected by, warded by, buffed by, buffed with, target of
  WHOSE: my, his, her, our, their, its
  HORSE: horse, mount, steed, mare, pony, warhorse, stallion
  CASTING: casting, spellcasting, spell casting, spell
  SPELLING: spell, cantrip, SPELL

over:
  save: [attack, damage]
  death-save: [save, attack]
  concentration: [damage, save, attack, ends]
  damage: [attack, death-save]
  retreat: [attack, stand]
  escape: [grapple, skill, ends]
  grapple: [skill, save]
  shove: [skill, save]
  stabilize: [skill, death-save]
  damage-roll: [damage, attack]
  cast: [save]
  ride: [save]
  move: [retreat, speed]
  jump: [move, speed]
  fly: [move, attack]
  ready: attack
  fall: [damage, move]
  rest: [heal, breath, ends]

beside:
  attack: [spot, ride, retreat, move, speed, jump, initiative, breath, save, death-save, damage, skill, concentration, cast, stabilize]
  damage: [escape, retreat, move, speed, jump, initiative, breath, skill, concentration, hide, spot, stand, shove, grapple, cast]
  concentration: [retreat, move, speed, jump, initiative, breath, skill, hide, spot, stand, shove, grapple, cast, rest, heal, fall]
  stabilize: [retreat, move, attack, damage, death-save, fall, skill, initiative, ends]
  ride: [retreat, move, attack, shove, save, fall, speed]
  shove: [retreat, move, attack, save]
  grapple: [retreat, move, attack, save]
  fall: [shove, jump, retreat, attack]
  hide: [retreat, move]
  jump: [retreat]
  retreat: [damage, initiative]
  stand: [move]
  damage-roll: [retreat, move]
  cast: []
  rest: []

entries:
  # Who they are
  - people: CREATURE
    who: monster
    suggests: &creature {attacker: --attacker-creature NAME, target: --target-creature NAME}
  - {people: "knight, mage, noble, priest, scout, commoner", who: anyone, suggests: *creature}
  - people: SPECIES
    who: anyone
    suggests: {attacker: --attacker-species NAME, target: --target-species NAME}
  - {people: "TYPED", who: monster, suggests: {attacker: --creature-type TYPED, target: --target-type TYPED}}
  - {people: "demon, devil", who: monster, suggests: {attacker: --creature-type fiend, target: --target-type fiend}}
  - people: level|lvl N (SPECIES) CLASS, N level|lvl (SPECIES) CLASS, CLASS (;) level|lvl N
    who: hero
    suggests: {attacker: --attacker-class NAME --attacker-level N, target: --target-class NAME --target-level N}
  - people: level|lvl N SPECIES (CLASS), N level|lvl SPECIES (CLASS)
    who: hero
    suggests: {attacker: --attacker-species NAME --attacker-level N, target: --target-species NAME --target-level N}
  - people: level|lvl N SUBCLASS (CLASS), N level|lvl SUBCLASS (CLASS), SUBCLASS (CLASS) (;) level|lvl N
    who: hero
    suggests: {attacker: --attacker-subclass NAME --attacker-level N, target: --target-subclass NAME --target-level N}
  - {words: "level|lvl N", means: {attacker: --attacker-level N, target: --target-level N}, when: "attack, save, skill, damage-roll, cast, turn, speed, initiative"}
  - {words: "level|lvl N", means: --attacker-level N if --spell-cast or unclear, when: damage}

  # Spells that someone is under
  - words: >-
      LINGERING|LASTINGSPELL (spell) (up|going|active|running), LASTING|LASTINGSPELL (cast) on SELF,
      HELD (WHOSE) (HERO|MONSTER|FOLK|FOE) ('s) LASTING|LASTINGSPELL (spell), under effect|effects of (WHOSE) LASTING|LASTINGSPELL (spell)
    means: NAME
  - words: >-
      fail|fails|failed (WHOSE) (ABILITY) (SAVE) against (WHOSE) (HERO|MONSTER|FOLK|FOE) ('s) LASTING|LASTINGSPELL
    means: NAME
    when: attack, skill, speed, move, turn, retreat, initiative
  - verbs: >-
      cast|put|drop|land|stick|throw (WHOSE) LASTING|LASTINGSPELL (spell) on, hit|nail|tag|catch|blast|zap|get with (WHOSE) LASTING|LASTINGSPELL
    means: {onto: NAME}
  - {links: "(WHOSE) LASTING|LASTINGSPELL is|'s (up) on", means: {onto: NAME}}
  - {verbs: "cast|pop|use OWN", means: {onto: NAME}, when: "attack, save, damage, armor-class, speed, skill"}
  - {words: "blessed", means: bless}
  - {words: "baned", means: bane}
  - {words: "hasted, hastened", means: haste}
  - {words: "blurred", means: blur}
  - {words: "faerie|fairy fired", means: faerie-fire}
  - {words: "webbed", means: web}
  - {words: stoneskinned, means: stoneskin}
  - {words: slowed, means: slow-spell, when: "attack, save"}
  - {words: "fail|fails|failed (WHOSE) (ABILITY) SAVE (and)", means: nothing, when: attack}
  - {words: "(and) is 1 of targets, 1 of targets", means: nothing}
  - {filler: "next 1 to, next 1 up, up next, is up next, net change"}
  - {verbs: bless, means: {onto: bless}, when: "attack, save, death-save, concentration"}
  - {verbs: haste, means: {onto: haste}, when: "attack, save, speed"}

  # The spell that is saved against, or that does the damage
  - words: against|from|on (WHOSE) (HERO|MONSTER|FOLK|FOE) ('s) SAVED (spell), (WHOSE) BLAST
    means: --spell-cast NAME
    when: save
    hints: save
  - {verbs: "cast SAVED (on|at), drop|put SAVED (spell) on", means: {attacker: --spell-cast NAME}, doer: attacker, when: save, hints: save}
  - {words: "HARMING, (against|from|on) (WHOSE) HARMING", means: --spell-cast NAME, when: damage}
  - {words: "N (point|points|DAMAGE) HARMING, HARMING (rolled|rolls|for|does|deals) N (DAMAGE)", means: --spell-cast NAME --amount N, when: damage, hints: damage}

  - {words: "(and) (it|that|i) rolled|rolls N, (on) roll of N", means: --amount N, when: damage}
  - {words: "N (DAMAGE) rolled", means: --amount N, when: damage, asks: damage}
  - {words: "HARMING (that) rolled|rolls|for N (DAMAGE)", means: --spell-cast NAME --amount N, when: damage, asks: damage}
  - {words: "(N_point) TYPE breath (weapon)", means: --type TYPE, when: damage}
  - {words: "N (point|points) TYPE breath (weapon)", means: --amount N --type TYPE, when: damage, asks: damage}
  - {words: "(against|from|on) CREATURE|dragon 's breath (weapon)", means: nothing, when: "save, damage"}
  - {words: "(against|from|on) CREATURE|dragon 's TYPE breath (weapon)", means: --type TYPE, when: "save, damage"}
  - {words: "(with|using|from|out_of) (WHOSE) N level (spell|pact) slot", means: --slot N, when: "damage, save, cast"}
  - {verbs: "blow|flunk|botch (WHOSE) (ABILITY) SAVE", means: {target: --not-saved}, doer: target, when: damage}
  - {verbs: "roll nat|natural N on|against|at", asks: attack, means: {attacker: --natural N}}
  - {verbs: "roll N on (my) die|d20", asks: attack, means: {attacker: --natural N}, when: attack}
  - {unclear: "any|no DAMAGE", when: save}
  - {unclear: "fail|fails|failed", when: attack}
  - {unclear: "shrunk, shrank"}
  - {unclear: "ready|hold QUICK|SUDDEN", when: turn}
  - {verbs: "next (1) (up) to attack|swing (at)", asks: attack}
  - {words: "(my|his|her) int|intelligence|wis|wisdom|cha|charisma mod|modifier (is|of) +N", means: --ability-modifier N, when: cast}
  - {words: "(for|of|on) (WHOSE) SAVED", means: --spell-cast NAME, when: cast}
  - {words: "with|using (WHOSE) haste|hasted action", means: haste, when: turn}
  - {words: "arrow, crossbow bolt", suggests: --type piercing, when: damage}
  - words: >-
      (to_avoid|against) being|get CONDITIONS, against CONDITIONS (condition), to avoid|resist|end (being) CONDITIONS
    means: --against CONDITIONS
    when: save
  - {words: "against (WHOSE) (MONSTER) ('s) charm (effect)", means: --against charmed, when: save}
  - {words: "against (WHOSE) (MONSTER) ('s) fear (effect|aura)", means: --against frightened, when: save}
  - {words: "against (WHOSE) (MONSTER) ('s) poison (gas|dart|needle)", means: --against poisoned, when: save}
  - {words: "against (WHOSE) (HERO|MONSTER|FOLK|FOE) ('s) spell", means: --against-spell, when: save}
  - {words: "not magic|magical|spell, nonmagical, non magical", means: nothing, when: save}
  - words: (is) mid fight|combat (with), (is) in middle of fighting|fight|combat (with), in fight|combat with
    means: --fought
    when: save
  - {words: "str|strength check|checks, athletics (check)", asks: skill, means: --check-ability str}
  - {words: "dex|dexterity check|checks, acrobatics (check)", asks: skill, means: --check-ability dex}
  - {words: "wis|wisdom check|checks", asks: skill, means: --check-ability wis}
  - {words: "stealth check|roll|checks, roll|rolls stealth", asks: skill, means: --stealth --check-ability dex, when: skill}

  # What a weapon or armor is made of, and the sun
  - {things: +1 ARMS, means: {attacker: --weapon NAME --attacker-item 1-weapon}, usually: attacker}
  - {things: +2 ARMS, means: {attacker: --weapon NAME --attacker-item 2-weapon}, usually: attacker}
  - {things: +3 ARMS, means: {attacker: --weapon NAME --attacker-item 3-weapon}, usually: attacker}
  - {things: magic|magical|enchanted ARMS, means: {attacker: --weapon NAME --magical-attack}, usually: attacker}
  - {things: silver|silvered ARMS, means: {attacker: --weapon NAME --silvered}, usually: attacker}
  - {things: adamantine ARMS, means: {attacker: --weapon NAME --adamantine}, usually: attacker}
  - {words: "nonmagical, non magical|magic, mundane, (plain) steel, no silver, no magic, not silvered|magic|magical", means: nothing, when: damage}
  - words: (wearing|in) (his|her) (full) METAL (armor)
    means: {target: --metal-armor, attacker: --armor NAME}
    when: attack
  - words: wearing|in (full) plate|splint|chain_mail|ring_mail|heavy (armor)
    means: {target: --rager-in-heavy-armor, attacker: nothing}
    when: damage, save
  - words: >-
      (out) in|into|under (broad|direct|full|bright|open) (midday|noon|noonday|morning|afternoon) sun|sunlight|daylight|sunshine,
      broad daylight, direct|full|bright sunlight, sunny (day), sunlit
    means: --sunlight --light bright

  # Features in use
  - {unclear: "hurt me|him|her, took damage", when: attack}
  - {words: "raging, rages, in rage, enraged", means: rage}
  - {words: "(go|goes|going|went) reckless, (attacked) recklessly", means: reckless-attack}
  - {verbs: "attack|swing recklessly (at)", asks: attack, means: {attacker: reckless-attack}}
  - {words: "(in|wearing|with) no armor, unarmored", means: nothing, when: "skill, save"}

  # Who is near whom
  - verbs: FIGHT
    means: &engaged
      attacker on target: --engaged
      target on attacker: --enemies COUNT if retreat or --engaged
      other on attacker: --enemies COUNT if retreat or --enemy-adjacent
      attacker on other: --enemy-adjacent
      ally on target: &mixed-in --ally-adjacent --into-melee if --ranged or --ally-adjacent
      target on ally: *mixed-in
      target on other: --into-melee if --ranged
    suggests: &at-blows {attacker on target: --melee if attack, target on attacker: --melee if attack}
  - links: ENGAGED
    means: *engaged
    suggests: *at-blows
  - links: (standing|stood|stand|stands|kneel|kneels|kneeling) (right) NEAR
    means:
      attacker on target: nothing if retreat or --distance 5
      target on attacker: --enemies COUNT if retreat or --distance 5
      other on attacker: --enemies COUNT if retreat or --enemy-adjacent
      attacker on other: --enemy-adjacent
      ally on target: --ally-adjacent
      target on ally: --ally-adjacent
      ally on attacker: nothing
      attacker on ally: nothing
    denied: {attacker on target: unclear, target on attacker: unclear}
  - words: (right) in my|his|her face
    means: {target: --distance 5, other: --enemies COUNT if retreat or --enemy-adjacent}
    usually: target
  - {words: at my|his|her feet, means: {target: --distance 5}, usually: target, when: attack}
  - words: (well) within|inside|in (my|his|her) (bow|crossbow|longbow|shortbow|weapon) ('s) normal range, (well) within range
    means: --not-long-range if attack or nothing
  - people: >-
      ferryman, dockhand, bailiff, priestess, boarder, jailor, brother, sister, first mate, cult leader, toll keeper, tax agent,
      ambusher, patrol, henchwoman, countess, baroness, duchess, emperor, bishop, abbot, sheriff, constable, mayor
    who: anyone
  - {people: "far|farther|distant|nearer|other|first|second 1, another 1", who: foe}
  - people: adjacent|nearby FOE
    who: foe
    suggests: {target: --distance 5, other: --enemy-adjacent}
  - words: (at|in) long range, beyond|past|outside (my|his|her) (bow|crossbow|longbow|shortbow|weapon) ('s) normal range
    means: --long-range
  - words: out of range, beyond|past (my|his|her) (bow|crossbow|longbow|shortbow|weapon) ('s) long|max|maximum range
    means: --out-of-range
  - words: (weapon) range (is|of) N of N, N of N (feet) range
    means: --range N --max-range N
  - {words: "(my|his|her|'s) bow|crossbow|longbow|shortbow is N of N", means: --range N --max-range N, when: attack}
  - {words: "1 of 2|3|4|5|6", means: nothing, when: attack}  # "one of the two bandits" is no range
  - words: N of N (feet)
    means: --range N --max-range N if --ranged
    when: attack
  - unclear: at|on|is|has N of N
    when: attack
  - words: +N str|strength (mod|modifier), str|strength (mod|modifier) (is|of) +N
    means: {attacker: --str-mod N}
    usually: attacker
  - words: str|strength (score) (is|of) N, N str|strength
    means: {attacker: --strength N}
    usually: attacker
    when: attack, jump
  - words: dex|dexterity (score) (is|of) N, N dex|dexterity
    means: {attacker: --dexterity N}
    usually: attacker
    when: attack
  - words: prof|proficiency|pb (bonus) (is|of) N|+N, N|+N prof|proficiency|pb (bonus)
    means: {attacker: --proficiency N}
    usually: attacker
  - words: N feet reach, reach (is|of) N (feet)
    means: --reach N

  # The weapons and armor of equipment.feature are known by their own names.
  - {things: blade, means: {attacker: --weapon sword}, usually: attacker}
  - {things: "knife, knives", means: {attacker: --weapon dagger}, usually: attacker}
  - {things: xbow, means: {attacker: --weapon crossbow}, usually: attacker}
  - {things: reach weapon, means: {attacker: --weapon polearm}, usually: attacker}
  - things: melee weapon
    means: {attacker: unclear if --underwater or unclear if --sneak-attack or --melee}
    usually: attacker
  - {words: "(in|with) 2|both hands, 2 handed", means: {attacker: --two-hands}, usually: attacker, when: "damage-roll, damage"}
  - {words: "(in|with) 1 hand, 1 handed", means: {attacker: --not-two-hands}, usually: attacker, when: "damage-roll, damage"}
  - {words: "and shield, with shield, shield", means: {attacker: --shield}, usually: attacker, when: armor-class}
  - words: (while) holding|carrying|using (my|his|her) shield, shield in (my|his|her) other|off hand
    means: {attacker: --shield, target: nothing, ally: nothing, other: nothing}
    usually: attacker
    when: attack
  - {words: "on|to (dex|dexterity) stealth (checks|rolls) ?", means: --stealth, asks: skill}
  - {words: "(on|to|roll) stealth (check|checks|rolls) in|wearing", means: --stealth, asks: skill}
  - {words: "no armor, unarmored", means: {attacker: --armor none}, usually: attacker, when: armor-class}
  - words: +N dex|dexterity (mod|modifier), dex|dexterity (mod|modifier) (is|of) +N
    means: {attacker: --dex-mod N}
    usually: attacker
    when: armor-class, damage-roll, damage
  - {points: "what is (someone) AC, what AC does someone (get|has)", asks: armor-class, figure: own-ac}
  - words: my|his|her|its|their grappler
    means: --target-is-grappler if attack or nothing
  - words: rolled|roll|rolls 1
    means: --natural 1
    when: attack
    hints: attack
    doer: attacker
  # This may be the die or the total, and only the die makes a critical hit.
  - unclear: rolled|roll|rolls 20
    when: attack
  - words: grappler feat
    means: {attacker: --feat grappler}
    usually: attacker
  - words: grappler
    means: {attacker: --feat grappler, target: --target-is-grappler}
  - things: (cast|casting|casts) RAY, ranged spell (attack)
    means: {attacker: --ranged --spell --spell-cast NAME or --ranged --spell}
    usually: attacker
    hints: attack
  - verbs: cast RAY at|on
    asks: attack
    means: {attacker: --ranged --spell --spell-cast NAME}
  - things: (cast|casting|casts) GRASP, melee spell (attack)
    means: {attacker: --melee --spell --spell-cast NAME or --melee --spell}
    usually: attacker
    hints: attack
  - {verbs: "make ranged spell attack (at|on|against)", asks: attack, means: {attacker: --ranged --spell}}
  - {verbs: "make melee spell attack (at|on|against)", asks: attack, means: {attacker: --melee --spell}}
  - verbs: take|make opportunity_attack|aoo|oa|attack_of_opportunity against|at|on
    asks: attack
    means: {attacker: --as-opportunity}
  - words: as|with|on|use (my) AOO (to)
    means: --as-opportunity
    when: grapple, shove
  - {words: "behind|through (pane_of|sheet_of) glass", means: {target: --cover glass}, usually: target, when: attack}
  - {unclear: "glass, corpse"}  # each is a kind of cover, but only where the words say so
  - {unclear: "sneaking past|by", when: hide}
  - verbs: sneak attack|attacks|attacked|attacking
    asks: attack
    means: {attacker: --sneak-attack}
  - verbs: sneak attack (him|her|it) with advantage|adv
    asks: attack
    means: {attacker: --sneak-attack --advantage}
  - {words: "advantage|adv from (my|our) gm|dm", means: --advantage}
  - {words: "disadvantage|dis from (my|our) gm|dm", means: --disadvantage}
  - unclear: in sight
  - words: under water, in water
    means: --underwater
  - words: side by side
    means: --distance 5
  - words: (use|uses|used|take|takes|took) help action, helped, helping (me), use|uses|used|take|takes|took help (action) to distract|feint (at) (him|her|it), use|uses|used help, with help, helps with|out
    means: {"": --helped, ally: --helped}
    when: &helped attack, skill, escape, grapple, shove, hide, spot
  # Help is good for one attack.
  - {unclear: "(already) spent|used it (on|up)", when: attack}
  - {words: "(that) he|she|i fears|fear", means: nothing, when: attack}
  - {words: "helps him|her", means: {ally: --helped}, when: attack}
  - links: helps
    means: {ally on attacker: --helped}
    when: *helped

  # Cover and sight
  - words: cover
    suggests:
      target: --cover
      target on ally: --cover creature
      target on other: --cover creature
      attacker: --cover if hide or --from-cover if --ranged or nothing
    usually: target
  - words: BEHIND low|short|half|waist_high (MADE) wall, BEHIND (MADE) FURNITURE, BEHIND narrow|thin tree (trunk)
    suggests: {target: --cover half, attacker: --cover half if hide or --from-cover if --ranged or nothing}
    usually: target
  - words: BEHIND|through|in arrow_slit|arrowslit|portcullis, BEHIND thick tree (trunk)
    suggests: {target: --cover three-quarters, attacker: --cover three-quarters if hide or --from-cover if --ranged or nothing}
    usually: target
  - words: (in|through) light|thin|patchy FOG, (in|through) mist|haze, misty, lightly obscured
    means: --obscured lightly
  - words: (in|through|inside) (thick|heavy|dense) FOG, heavily obscured
    means: --obscured heavily
  - words: (in) magical|magic darkness, (in) darkness spell
    means: --light magical-darkness
  - verbs: see
    means:
      attacker on target: --attacker see-invisible if --target invisible or --not-target-unseen
      target on attacker: --target see-invisible if --attacker invisible or --not-attacker-unseen
      other on attacker: --enemy-alert if --enemy-adjacent or nothing
    denied:
      attacker on target: --target-unseen
      target on attacker: --attacker-unseen
  - words: unseen
    means: {attacker: --attacker-unseen, target: --target-unseen}
  - words: (N_feet) dark_vision|darkvision (N_feet), see in dark
    means: darkvision
    when: hide, spot, skill
  - words: dark vision, darkvision, dv, see in dark
    means: darkvision
  - words: N feet (of) SENSE, SENSE (out_to|to|of) N (feet)
    means:
      attacker: --attacker SENSE --not-sense-in-range if --distance over N or --attacker SENSE
      target: --target SENSE --not-target-sense-in-range if --distance over N or --target SENSE
  - words: torch, lantern, lamp, candle, lit, campfire
    means: unclear if --light dark or unclear if --light dim or nothing
  - words: torch|lantern|lamp|candle (has) went|is|gone|goes out, no torch|lantern, or light, nothing magical, not magical, no special senses
    means: nothing
  - words: looking|staring (right|straight) at me|him|her, watching me|him|her, wide awake, alert and
    means: unclear if --attacker hidden or nothing
    when: attack
  - words: >-
      (can) hear him|her|it|them (breathing), know|knows where he|she|it|they is, know|knows (which|his|her|its) square (he|she|it) (is) (in),
      at (his|her|its|that) square|spot
    means: nothing
    when: attack
  - words: hid, hid (successfully) behind (MADE) WALL|FURNITURE
    means: hidden
    when: attack
  - words: nobody|no_1|none_of_them (has) found|spotted|seen|noticed me|him|her, has no idea i|he|she is there
    means: nothing if --attacker hidden
    when: attack
  - {words: "dead, died", means: unclear if --enemy-adjacent or unclear if --ally-adjacent or nothing, when: attack}
  - {words: down to N, means: unclear if --exhaustion or nothing, when: attack}
  - {words: "half (of) (my|his|her) HP, dropped (my|his|her) weapon|sword|axe|bow|shield|torch", means: nothing, when: attack}
  - {words: "submerged, immersed, at|on bottom of lake|sea|river|ocean|pool", means: --underwater}
  - words: swim|swimming speed
    means: {attacker: --swim-speed}
    denied: {attacker: --not-swim-speed if --underwater or unclear if attack or --not-swim-speed}
    usually: attacker
  - words: blind sight
    means: blindsight
  - words: true sight|seeing
    means: truesight

  # Conditions
  - words: grappled, grabbed
    means:
      "": grappled
      target on attacker: --target grappled --own-grapple
      attacker on target: --attacker grappled --target-is-grappler if attack or --attacker grappled
      attacker on other: --attacker grappled --not-target-is-grappler if attack or --attacker grappled
      target on ally: --target grappled --not-own-grapple --ally-adjacent
  # A foe who cannot see or act does not spoil a shot.
  - words: OUT
    means: {"": OUT, other: --not-enemy-alert if --enemy-adjacent}
    when: attack
  - verbs: GRAB
    asks: grapple
    means:
      attacker on target: nothing if grapple or --target grappled --own-grapple
      target on attacker: --attacker grappled --target-is-grappler if attack or --attacker grappled
      other on attacker: --attacker grappled --not-target-is-grappler if attack or --attacker grappled
      ally on target: --target grappled --not-own-grapple --ally-adjacent
      attacker: nothing
  - links: holding
    means:
      attacker on target: --target grappled --own-grapple
      target on attacker: --attacker grappled --target-is-grappler if attack or --attacker grappled
      other on attacker: --attacker grappled --not-target-is-grappler if attack or --attacker grappled
  - words: charmed
    means:
      "": charmed
      attacker on target: --attacker charmed --target-is-charmer
      attacker on other: --attacker charmed --not-target-is-charmer
      target on attacker: --target charmed --charmed-by-mover if retreat or --target charmed
  - verbs: charm, cast charm person on
    means:
      target on attacker: --attacker charmed --target-is-charmer
      other on attacker: --attacker charmed --not-target-is-charmer
      attacker on target: --target charmed --charmed-by-mover if retreat or --target charmed
  - links: afraid|frightened|scared|terrified of
    means:
      attacker on target: --attacker frightened
      attacker on other: --attacker frightened
      target on attacker: --target frightened
  - words: dodging, dodged, (took|takes|taking|taken|used|uses|using) dodge (action), dodge action
    means: dodging
    when: attack, save, ends
  - words: source|cause (of) (my) (fear) is out of sight, source|cause (of) (my) (fear) is not in sight, can not see source (of) (my) (fear)
    means: --no-fear-in-sight
  - words: source|cause (of) (my) (fear) (is) in sight|view, (with) MONSTER|FOE (is) in view|sight
    means: --fear-in-sight if --attacker frightened
  - {words: in (plain|full) view|sight, means: --fear-in-sight if --attacker frightened or nothing, when: "attack, skill"}
  - {words: out of (my|his|her) (line_of) sight|view, means: {other: --no-fear-in-sight if --attacker frightened}, when: attack}
  - words: (my|his|her|its) next turn has not come (yet), has not has (another|my|his|her|its) (next) turn (yet)
    means: nothing
    when: attack
  - words: incap, incapped
    means: incapacitated
  - words: turned to stone
    means: petrified
  - words: &tired exhaustion|exhausted (level|lvl) (is) N, exhaustion|exhausted ; level|lvl N, N (level|levels|lvl|lvls|stacks|points) (of) exhaustion, level|lvl N (of) exhaustion|exhausted
    means: {attacker: --exhaustion N, target: --target-exhaustion N}
    usually: attacker
  - words: *tired
    means: {target: --exhaustion N}
    usually: target
    when: save, death-save, concentration

  # Saves
  - words: SAVE, roll|make save
    asks: save
    doer: target
  - {words: str|strength SAVE, asks: save, doer: target, means: --ability str}
  - {words: dex|dexterity|reflex SAVE, asks: save, doer: target, means: --ability dex}
  - {words: con|constitution|fort|fortitude SAVE, asks: save, doer: target, means: --ability con}
  - {words: int|intelligence SAVE, asks: save, doer: target, means: --ability int}
  - {words: wis|wisdom|will SAVE, asks: save, doer: target, means: --ability wis}
  - {words: cha|charisma SAVE, asks: save, doer: target, means: --ability cha}
  - {words: BLAST, hints: save, suggests: --ability dex if save or nothing}
  - {words: my BLAST, hints: save, suggests: --ability dex if save or nothing}
  - {words: "'s BLAST", hints: save, doer: attacker, suggests: --ability dex if save or nothing}
  - verbs: cast BLAST
    hints: save
    doer: attacker
    suggests: --ability dex if save or nothing
  # Whoever casts is seldom the one who saves.
  - {unclear: caster|spellcaster, when: save}
  - filler: force, forces, forced to, forcing
  - verbs: perception (check|roll)
    asks: spot
  - words: spell attack|attacks
    asks: attack
    means: --spell
  - words: archery (fighting) style
    means: {attacker: --feat archery}
    usually: attacker
  - words: by sound|ear|hearing, listening
    means: --by-hearing
    hints: spot
  - words: ABILITY check|checks
    asks: skill
  - words: +N (to|in|on) perception, perception (bonus|mod|modifier) (is|of) +N
    # Someone with a bonus of their own is not the stat block, whose passive score would win.
    means: {attacker: --perception-bonus N --attacker-creature none}
    usually: attacker
    hints: spot
  - words: passive (perception) (score) (is) (normally|usually) N, N passive (perception)
    means: {attacker: --passive-score N}
    usually: attacker
    asks: spot
  - {words: passive (perception) (score), asks: spot}
  - {words: "burn|burns|burning|spend|spends|spending (my|his|her) (heroic) inspiration|inspo", means: --inspiration}
  - words: dc (is|of) N
    means: nothing if concentration or nothing if grapple or nothing if shove or nothing if hide or --dc N
  - outcomes: dc, auto fail|fails, autofail, automatically, auto, automatic
  - words: >-
      conc|concentration|concentrating|concentrate (check|SAVE|roll), con check to keep,
      keep|hold|maintain|lose|drop|break|breaks (my|his|her) spell|conc|concentration, conc|concentrating on SPELL|FOCUSED|spell,
      keep|hold|maintain (conc|concentration) (on) FOCUSED (going|up), keep|hold|maintain conc|concentration on FOCUSED, holding FOCUSED (up)
    asks: concentration
    doer: target
  - words: (cast|casts|casting|start|starts) another|second|new|different conc|concentration spell
    asks: concentration
    means: --new-concentration
  - words: N on|for (my|his|her) death SAVE
    asks: death-save
    doer: target
    means: --natural N
  - words: death SAVE|roll|rolls
    asks: death-save
    doer: target
  - words: N success|successes|pass|passes, passed|succeeded|made N, N passed|saves_passed
    means: --successes N
    hints: death-save
  - words: N fail|fails|failure|failures, failed N (death_saves), N failed (death) (SAVE)
    means: --failures N
    hints: death-save
  - {words: failed once, means: --failures 1, hints: death-save}
  - {words: failed twice, means: --failures 2, hints: death-save}
  - outcomes: stable, stabilized, failures, successes
  - {outcomes: stabilize, when: "death-save, damage"}

  # Damage
  - outcomes: (auto|automatic) crit|crits|critical (hit), autocrit, autocrits
    hints: attack
  - {verbs: crit, asks: attack}
  - {verbs: "crack, thump, rend", asks: attack, means: {attacker: --melee}}
  - verbs: take|eat|suffer crit|critical (hit)
    asks: damage
    doer: target
    means: --critical
  - verbs: get|is crit|critted for N (DAMAGE)
    asks: damage
    doer: target
    means: --critical --amount N
  - outcomes: death save|saving_throw failure|failures|fail|fails
    hints: damage
  - verbs: crit, critically hit, land crit|critical (hit)
    means: {attacker: --critical}
    when: damage
    hints: damage
    doer: attacker
  - words: crit|crits|critted|critical (hit)
    means: --critical
    when: damage
  - words: half (DAMAGE) on (successful) (ABILITY) SAVE|success, (ABILITY) SAVE for half
    means: nothing if --saved or nothing if --not-saved or unclear
    when: &hurt damage, concentration
  - verbs: >-
      make|pass (my|his|her) SAVE (for_half), make|pass (my|his|her) SAVE with N, pass (my|his|her) ABILITY SAVE,
      make my|his|her ABILITY SAVE, succeed (on) (my|his|her) (ABILITY) SAVE
    means: {target: --saved}
    doer: target
    when: damage
  - words: saved, passed (mine|his|hers), passes (it), succeeded, succeeds, made it, made ABILITY SAVE
    means: {target: --saved}
    usually: target
    when: damage
  - words: fail|fails|failed (my|his|her|its) ABILITY SAVE, fail|fails|failed (my|his|her|its) SAVE, failed this 1, fail|fails|failed with N, there is no SAVE, no SAVE
    means: {target: --not-saved}
    usually: target
    when: *hurt
  - {words: "reduce|reduces|cut|cuts (TYPE) DAMAGE (to_me|to_him|to_her|to_it) by N", means: --reduction N, when: *hurt}
  - {words: "before (my|his|her|its) resistance, from 2 (different|separate) sources|things, twice over", means: nothing if --resistant, when: *hurt}
  - {things: "boulder, rock, stone, pillar, (falling|burning) beam|branch, trap, wave, jet, ballista, bomb, flame, potion, amulet", when: *hurt}
  - things: blast, explosion
  - {words: "kept|held|maintained|passed (my|his|her) conc|concentration (SAVE|check)", asks: concentration, doer: target}
  - words: (for) DICE (DICE) (+N) (points_of) (DAMAGE)
    means: --amount DICE
    when: damage
    hints: damage
  - words: (for) DICE (DICE) (+N) (points_of) TYPE (DAMAGE)
    means: --amount DICE --type TYPE
    when: damage
    hints: damage
  - words: crit|crits|critical (hit) (does) (for|with|of|on|to) DICE (DICE) (+N) (DAMAGE)
    means: --critical --amount DICE
    asks: damage
  - words: crit|crits|critical (hit) (does) (for|with|of|on|to) DICE (DICE) (+N) TYPE (DAMAGE)
    means: --critical --amount DICE --type TYPE
    asks: damage
  - {verbs: "take|suffer DICE (DICE) (+N) (DAMAGE)", means: --amount DICE, asks: damage, doer: target}
  - {verbs: "take|suffer DICE (DICE) (+N) TYPE (DAMAGE)", means: --amount DICE --type TYPE, asks: damage, doer: target}
  - {verbs: "deal|does|roll DICE (DICE) (+N) DAMAGE", means: --amount DICE, asks: damage, doer: attacker}
  - {words: "DICE (DICE) (+N) DAMAGE", means: --amount DICE, asks: damage}
  - words: for N (points_of) TYPE (DAMAGE)
    asks: damage
    means: {"": &typed --amount N --type TYPE, ally: *typed, other: *typed}
  - {verbs: "zap, shock, splash, scorch", asks: damage, doer: attacker, when: *hurt}
  - {filler: "after everything, after all that", when: *hurt}
  - {words: "1 (who_is) concentrating", asks: concentration, doer: target}
  - {verbs: "roll N TYPE (DAMAGE), go off for N TYPE (DAMAGE)", means: --amount N --type TYPE, asks: damage, doer: attacker}
  - {words: "(down) at|on 0", means: {target: --hp 0}, usually: target, when: "damage, stabilize"}
  - {words: (from|in) 1|single hit|blow|attack, means: nothing, when: *hurt}
  - words: resistant, resistance, resist, resists, resisted
    means: {target: --resistant}
    usually: target
    hints: damage
  - words: vulnerable, vulnerability, vuln
    means: {target: --vulnerable}
    usually: target
    hints: damage
  - words: N temp|temporary (HP), N thp, temp|temporary HP (is|of) N, thp N
    means: {target: --temp-hp N}
    usually: target
    hints: damage
  - outcomes: massive damage
    hints: damage
  - {words: TYPE (damage), means: --type TYPE, when: *hurt}
  - {words: N (points_of) TYPE (DAMAGE), means: --amount N --type TYPE, asks: damage}
  - verbs: take|suffer|eat N (points_of) TYPE (DAMAGE)
    means: --amount N --type TYPE
    asks: damage
    doer: target
  - verbs: deal|does|inflict N (points_of) TYPE (DAMAGE) (to|on)
    means: --amount N --type TYPE
    asks: damage
    doer: attacker
  - words: resistant|resistance|resist|resists (to|against) TYPE (DAMAGE), TYPE resistance|resistant
    means: {target: --resistant if --type TYPE or nothing if --type or --resistant if attack or unclear if --weapon or --resistant}
    usually: target
    hints: damage
  - words: vulnerable|vulnerability|weak (to|against) TYPE (DAMAGE), TYPE vulnerability
    means: {target: --vulnerable if --type TYPE or nothing if --type or --vulnerable if attack or unclear if --weapon or --vulnerable}
    usually: target
    hints: damage
  - words: immune|immunity (to|against) TYPE (DAMAGE), TYPE immunity|immune
    means: {target: --immune if --type TYPE or nothing if --type or --immune if attack or unclear if --weapon or --immune}
    usually: target
    hints: damage
  # The second may be a state, or one more immunity.
  - unclear: immune|immunity to poison (DAMAGE) and|or (being) poisoned
  - {words: immune, means: {target: --immune}, usually: target, when: damage}

  - {words: "(my|his|her) CASTING (ability) mod|modifier|stat (is|of) +N, +N CASTING (ability) mod|modifier|stat", means: --ability-modifier N, hints: cast}
  - {words: +N str|strength (mod|modifier), means: {attacker: --str-mod N}, usually: attacker, hints: damage-roll, when: damage-roll}
  - {words: "with +N str|strength (mod|modifier)", means: --str-mod N, when: "damage-roll, jump"}
  - {verbs: "PUNCH, land (normal) punch|kick, make unarmed strike", means: {attacker: --unarmed}, hints: damage-roll, when: damage-roll}
  - {verbs: "stabilize, stabilise, give|try|use first aid (on|to)", asks: stabilize}
  - {words: "first aid, medicine (check)", asks: stabilize, when: stabilize}
  - {words: "no (healer_'s|healers) kit, without (healer_'s|healers) kit", means: --not-healers-kit, when: stabilize}

  # Moving and wrestling
  - verbs: disengage, take|use disengage (action)
    means: --disengage
    hints: retreat
    when: retreat
  - verbs: teleport (away|out), misty step|steps|stepped|stepping (away|out), teleport|misty_step out of (my|his|her|its|their) reach|melee|range
    means: --teleport
    hints: retreat
    when: retreat
  - words: pushed|shoved|dragged|knocked|thrown|pulled away|back, pushed|shoved|dragged|thrown|pulled out, pushed|shoved|dragged|knocked|thrown|pulled out of (his|her|its|their|MONSTER|FOE|FOLK) ('s) reach|melee
    means: {attacker: --forced}
    when: retreat
    hints: retreat
  - verbs: >-
      shove|push|drag|pull|throw|knock him|her|it|them|me|MONSTER|FOE|FOLK (N_feet) away|back,
      shove|push|drag|pull|throw|knock him|her|it|them|me|MONSTER|FOE|FOLK out of (my|his|her|its|their|HERO|MONSTER|FOE|FOLK) ('s) reach|melee
    means: {attacker: --forced, target: --forced, ally: --forced, other: --forced}
    when: retreat
  - words: (already) used|spent (up) (my|his|her|its|their) reaction, no reaction (left)
    means: {target: --reaction-used}
    usually: target
  - words: speed (is|of|'s) N (feet), N (feet) speed, base|normal|usual|walking speed (is|of) N (feet)
    means: {attacker: --speed N}
    usually: attacker
    hints: speed
  - words: N feet (of) (movement) left, N (feet) (of) movement (left)
    means: {attacker: --movement-left N}
    usually: attacker
  - outcomes: movement, speed
  - words: (both) (my) hands (is) full|occupied, no hand|hands free
    means: {attacker: --no-free-hand}
    usually: attacker
  - words: stay|stays|staying (in|within|inside) (his|her|its|their) reach, without leaving (his|her|its|their) reach
    means: --within-reach
    hints: retreat
  - verbs: circle (round|around)
    means: {attacker: nothing if --within-reach, attacker on other: nothing if --within-reach}
    when: retreat
  - words: never leave|leaves|leaving (his|her|its|their) reach
    means: --within-reach
    hints: retreat
  # What is done within reach. Moving away, if that is said too, is what counts.
  - verbs: stand (back) up, get (back) up, get (back) to|on|onto my|his|her|its|their feet
    suggests: --deed standing
    when: retreat
  - verbs: cast (ranged|leveled|levelled) SPELLING, spellcast
    suggests: --deed casting
    when: retreat
  - verbs: drink|chug|quaff|use (my|his|her) (healing|health) potion
    suggests: --deed drinking
    when: retreat
  - verbs: make ranged attack, shoot|fire (my|his|her) bow|crossbow|longbow|shortbow
    suggests: --deed shooting
    when: retreat
  - verbs: pick up (my|his|her) (dropped) weapon|sword|item|object|something, draw|sheathe|drop (my|his|her) weapon|sword
    suggests: --deed handling
    when: retreat
  - verbs: move|walk|step|run|come into (my|his|her|its|their|someone_'s|someones|MONSTER_'s|FOE_'s) reach, enter (my|his|her|its|their|someone_'s|MONSTER_'s|FOE_'s) reach
    suggests: --deed entering
    when: retreat
  - {verbs: "drop|go|fall prone", suggests: --deed dropping-prone, when: retreat}
  - {verbs: "talk, speak, shout", suggests: --deed speaking, when: retreat}
  - {verbs: "stabilize, give first aid", suggests: --deed stabilizing, when: retreat}
  - {verbs: "reload (my|his|her) (crossbow), dodge, search, take dodge|help|search action", suggests: --deed acting, when: retreat}
  - {words: "made|forced|compelled|commanded to flee|run (away)", means: --compelled, when: retreat}
  - filler: safely
  - verbs: watch, look|stare (right|straight) at (my) spot|hiding_place, look|stare right|straight at
    means: {target on attacker: --watched, other on attacker: --watched}
    when: hide
  - verbs: shove, push, trip, push|shove (him|her|it) back, knock him|her|it|them prone|down|over with|by|using shove|shoving
    asks: shove
  - verbs: wriggle|squirm|struggle|slip|break out of (his|her|its) grapple, slip grapple, escape (grapple), break|get|wriggle|squirm|struggle|slip|pull|wrench free|loose (of|from) (his|her|its|their) (grab|grip|grapple), get out, break|get out of (his|her|its) grapple, break (his|her|its) grapple
    asks: escape

  # Getting about
  - verbs: move|walk|run|go|pass|slip|get through
    asks: move
    means: {attacker: unclear if --length or --through}
  - unclear: move|walk|run|go|pass|slip|get through corridor|tunnel|hallway|passage|door|room|forest|woods|cave
  - words: in melee, in melee range|combat, in close combat
    means: {attacker: --engaged if --ranged or nothing, target: --into-melee if --ranged or nothing}
    suggests: --melee if attack
    usually: attacker
  - verbs: end|finish|stop (my|his|her|its|their) (move|turn|movement) in|on (same) (space|square) (as)
    asks: move
    means: {attacker: --ending-in}
  - words: ('s) space|square
    means: nothing
    suggests: nothing if --ending-in or --through
    when: move
  - people: FRIEND
    who: friend
    suggests: {target: --not-hostile if move}
    when: move
  - verbs: move|walk|run|go|get|step|come closer (to), move|walk|run|go|step toward, approach
    asks: move
    means: {attacker: --closer if --attacker frightened or unclear}
  - verbs: move|walk|run|go|get|cross|cover|travel
    means: {attacker: nothing}
    when: move
  - words: (through|across|over|in|on|into) difficult|rough terrain|ground
    means: --difficult
    hints: move
  - {words: "whole room|floor|area is difficult|rough terrain|ground", means: --difficult, hints: move}
  - words: N feet of (rubble|mud|snow|undergrowth|swamp|ice) (that_is) difficult|rough terrain|ground, N feet of rubble
    means: --length N --difficult
    hints: move
  - {verbs: crawl, asks: move, means: {attacker: --crawling}, when: move}
  - {verbs: climb, asks: move, means: {attacker: --climbing}, when: move}
  - {verbs: swim, asks: move, means: {attacker: --swimming}, when: move}
  - {verbs: "drag|haul|carry (off) (same_size|grappled) FOLK|FOE|MONSTER (of) my|his|her size", asks: move, means: {attacker: --attacker grappling}}
  - {verbs: "dash, take dash action", means: {attacker: --do dash}, when: move}
  - {verbs: "drag, haul", means: {attacker: --attacker grappling}, when: move}
  - {verbs: "go|get|climb up wall|rope|cliff", means: {attacker: --climbing}, when: move}
  - {words: "N feet (of) wall|rope|cliff", means: --length N --climbing, when: move}
  - {words: "without dashing, with (my) move, in 1 move|turn, in turn, in total", means: nothing, when: move}
  - {words: "with (move_and) dash (action)", means: --do dash, when: move, hints: move}
  - {words: "(normally) move|walk N (normally)", means: --speed N, when: "move, speed"}
  - {words: "speed ('s|is) (is) cut|reduced|down to N", means: --speed N, hints: speed}
  - {words: N feet, means: --length N, when: "move, jump"}
  - {words: (with) N feet (of) movement|speed, means: --speed N, when: move}
  - {words: (already) moved N feet, means: --moved N, when: move}
  - {words: climb|climbing speed, means: {attacker: --climb-speed}, usually: attacker, when: move}
  - verbs: jump, leap, long jump, make long jump
    asks: jump
  - verbs: high jump, jump (straight) up, make high jump
    asks: jump
    means: {attacker: --high-jump}
  - {verbs: "clear, jump across|over", means: {attacker: nothing}, when: jump}
  - {words: "(with) (good) running start, (with) (good|10_feet) run up, running", means: --not-standing-jump, when: jump}
  - {words: "standing (start|still), from standstill, no|without run up, no room for run up, no|without running start", means: --standing-jump, when: jump}
  - {people: "flier, flyer, flying creature", who: anyone, hints: fly}
  - {words: "flying, in (mid) air, midair, airborne", means: nothing, when: fly}
  - {words: "hover, hovers, hovering", means: {attacker: --hover}, usually: attacker, hints: fly}
  - verbs: mount (up), mount|dismount (my|his|her) HORSE, dismount, get|climb|hop on|onto|off (my|his|her) HORSE, get|climb into saddle
    asks: ride
    when: ride
  - {words: "riding (my) (HORSE), on horseback, mounted, in saddle", means: --riding, when: "ride, turn, retreat"}
  - words: >-
      (my) HORSE (is|get) shoved|pushed|moved (N_feet) (against_its_will),
      shove|shoves|push|pushes|pushed|shoved (my|his|her) HORSE (N_feet) (sideways|back) (against_its_will|against_her_will)
    asks: ride
    means: --mount-moved
  - words: (my) HORSE (is|get) knocked prone|down|over
    asks: ride
    means: --mount-prone
  - {verbs: "ready (normal|leveled) spell|cantrip", asks: ready, means: {attacker: --readied spell}}
  - {verbs: "ready BONUS spell, ready spell with BONUS casting time", asks: ready, means: {attacker: --readied bonus-spell}}
  - {verbs: ready attack, asks: ready, means: {attacker: --readied attack}}
  - {verbs: ready BONUS, asks: ready, means: {attacker: --readied bonus}}
  - {unclear: "dodged N round|rounds|turn|turns ago, initiative score|scores"}
  - {unclear: "walking, flying, narrow, controlled, riding, being bloodied"}

  # Falls, breath, healing and rests
  - words: >-
      N feet fall|drop, fall|drop of|from N feet,
      (fell|fall|falls|jump|jumps|pushed|shoved|knocked|thrown|kicked|dropped) (him|her|me|it) off|down|into N feet tower|roof|cliff|ledge|shaft|pit|bridge|well|balcony
    asks: fall
    means: --height N
  - verbs: fall|drop|plummet (down) N feet, fall|drop|plummet from N feet (up)
    asks: fall
    doer: target
    means: --height N
  - {words: fall|falling DAMAGE, asks: fall}
  - {words: "after falling off|from (my|his|her) HORSE", means: nothing, when: attack}
  - {words: (at|from) N feet (up|high), means: --height N, when: fall}
  - {words: into (deep) water|lake|river|sea, means: --into-water, when: fall}
  - {verbs: hold (my|his|her|its|their) breath, asks: breath}
  - words: +N con|constitution (mod|modifier), con|constitution (mod|modifier) (is|of) +N, con|constitution mod|modifier (is|of) N
    means: {attacker: --con-mod N}
    usually: attacker
    when: breath, rest
  - {words: "(take|takes|took|finish|finishes|finished) long rest", asks: rest, means: --long-rest}
  - {words: "(take|takes|took|finish|finishes|finished) short rest", asks: rest, means: --short-rest}
  - {words: "roll|rolled N on (my|his|her) hit die", means: --hit-die N, when: rest}
  - {words: "no hit dice left, spent (my|his|her) hit dice, spent", means: nothing, when: rest}
  - {words: "N hit dice (in_all|total), level N", means: --hit-dice N, when: rest}
  - words: (get|is) healed|heals|heal for N (HP), N (points_of|HP_of) healing
    asks: heal
    means: --healing N
  - {words: "(with) healer 's|healers kit, healers kit", means: --healers-kit, when: stabilize}

  # The deeds of a turn
  - {verbs: "drop|go|fall prone", means: --do drop-prone, when: turn, hints: turn}
  - {verbs: "let go (of) (grapple), release (grapple)", means: --do release, when: turn, hints: turn}
  - {unclear: "walk|run|move|go|step up to", when: turn}
  - {unclear: help him|her|them|someone|FRIEND, when: turn}
  - {verbs: "talk, speak, shout", means: --do speak, when: turn, hints: turn}
  - {verbs: "escape (grapple), escape from grapple, break (out_of) grapple", means: --do escape, when: turn, hints: turn}
  - words: use|using|with|as|take|spend|cost (my) (whole|full|entire) action (to|for), my action (to), as|with (my) BONUS|reaction, (use|spend|take) (my) BONUS to|for
    means: nothing
    when: turn
  - verbs: cast (leveled|levelled|normal|action) spell|spells, leveled|levelled|normal|action|another spell, cast LEVELED, BLAST, cast N (leveled|levelled) spells, N (leveled|levelled) spells
    means: --do spell
    when: turn
    hints: turn
  - verbs: cast (1_action|action) CANTRIP, CANTRIP, cast N cantrips, N cantrips
    means: --do cantrip
    when: turn
    hints: turn
  - verbs: cast QUICK, QUICK, cast BONUS spell, BONUS spell, cast spell as|with (my) BONUS, spell as BONUS, BONUS (to) (cast) QUICK, cast QUICK as BONUS, QUICK as BONUS
    means: --do bonus-spell
    when: turn
    hints: turn
  # "The Dash action" is one deed, and not a Dash and some other action.
  - {words: "(take|use) help action", means: --do help, when: turn}
  - {verbs: "dash action, take|use dash action", means: --do dash, when: turn, hints: turn}
  - {verbs: "dodge action, take|use dodge action", means: --do dodge, when: turn, hints: turn}
  - {verbs: "disengage action, take|use disengage action", means: --do disengage, when: turn, hints: turn}
  - {verbs: "hide action, take|use hide action", means: --do hide, when: turn, hints: turn}
  - {verbs: "search action, take|use search action", means: --do search, when: turn, hints: turn}
  - {verbs: "ready action, take|use ready action", means: --do ready, when: turn, hints: turn}
  - {verbs: "magic action, take|use magic action", means: --do spell, when: turn, hints: turn}
  - {unclear: use|uses|take|takes|eat|eats up (my|his|her) BONUS|reaction, when: turn}
  - verbs: dodge
    means: --do dodge
    when: turn
    hints: turn
  - {things: BOLT, means: --do spell, when: turn, hints: turn}
  - {verbs: "cast BONUS cantrip, cast QUICKKNACK, QUICKKNACK", means: --do bonus-cantrip, when: turn, hints: turn}
  - {verbs: "cast reaction spell, cast SUDDEN", means: --do reaction-spell, when: turn, hints: turn}
  - {words: on|in (same) turn that|when|as, means: nothing, hints: turn}
  # Each takes the place of one attack, so the answer turns on Extra Attack.
  - unclear: grapple|grappling|shove|shoving take|takes|use|uses|cost|costs (up) (my) whole|full|entire action
  - {words: bonus spell, means: --do bonus-spell, when: turn, hints: turn}
  - verbs: take attack action, attack action
    means: --do attack
    when: turn
    hints: turn
  - verbs: off hand (attack), offhand (attack), BONUS attack, attack with (my) off_hand|offhand
    means: --do offhand
    when: turn
    hints: turn
  - verbs: BONUS dash|hide|disengage, BONUS (to) rage, rage as|with (my) BONUS, cunning action (to) dash|hide|disengage, N bonus actions, take|use (my) BONUS
    means: --do bonus
    when: turn
    hints: turn
  - verbs: take|use (my) reaction|reactions
    means: --do reaction
    when: turn
    hints: turn
  - unclear: misty step, N level slot, level N slot, pact slot
  - words: extra attack
    means: {attacker: --feat extra-attack}
    usually: attacker
  - words: action surge
    means: {attacker: --feat action-surge}
    usually: attacker

  - filler: >-
      laughing, screaming, swearing, whistling, shouting orders, grinning, sneering, snarling, taunting, cursing, mud, ice, rain, snow,
      raining, noon, morning, evening, balcony, dock, pier, deck, stairs, gate, yard, garden, stage, ledge, cliff, roof, shore, bank

  # What is asked
  - points: >-
      (net|total) change to|in someone AC, (net|total) change to|in AC, (total) AC bump|boost|change, how much extra AC,
      how much does AC go up|down, what happens to AC
    asks: attack
    figure: defence
  - {points: "what extra does someone get to hit, what does style|feat add (to) (hit|roll)", asks: attack, figure: attack}
  - {points: "what does someone (actually) take|lose ?, how much (of_someone) get|gets|goes|go through, what does someone come to, how much of someone counts, how much sticks, what get|gets|goes through", asks: damage, figure: damage}
  - {points: "(in|on) same|1 turn ?", asks: turn, yes_if: allowed, yields: true}
  - points: (get|has|use|land|add) sneak attack (damage|dice) (apply|applies|work|works|trigger|triggers)
    asks: attack
    yes_if: sneak
  - points: (get|score|count_as) (auto|automatic|automatically) crit|crits|critical (hit) (automatically), autocrit, autocrits
    asks: attack
    yes_if: crit
  - points: auto|automatic|automatically fail|fails|failure, fail|fails (ABILITY) (SAVE) automatically, autofail, autofails
    hints: save
    yes_if: auto-fail
    when: save, skill, spot
  - {points: fail|fails, yes_if: auto-fail or not success, when: "save, skill, spot"}
  - points: >-
      keep|hold|maintain (up) conc|concentration|concentrating|spell (up), is someone concentrating,
      conc|concentration|spell hold|holds|stay|stays (up)
    asks: concentration
    yes_if: kept
  - {points: keep|hold someone (up), when: concentration, yes_if: kept}
  - {points: lose|drop someone, when: concentration, yes_if: not kept}
  - points: >-
      lose|loses|drop|drops|break|breaks|end|ends conc|concentration|spell,
      conc|concentration|spell end|ends|break|breaks|drop|drops
    asks: concentration
    yes_if: not kept
  - {points: "need|needs (to_roll|to_make) conc|concentration (check|SAVE|roll)", asks: concentration, yes_if: difficulty > 0}
  - points: >-
      how high, new dc, dc for someone (1), dc someone time, what does someone has|need to beat, what does someone need to keep someone,
      what is con SAVE dc, how bad is dc, (SAVE) dc to keep|hold|maintain someone|spell|conc|concentration (up|going), dc does someone need,
      what (number) does someone need (to_roll) (on_save), what does someone has to roll to keep|hold someone|spell (up)
    when: concentration
    figure: difficulty
  - points: dc (to_stay_on|to_stay_in_saddle|to_not_fall_off|to_stay_mounted)
    when: ride
    figure: difficulty
  - {points: "dc does someone SAVE against, dc of|for SAVE, dc is SAVE, escape dc", when: "shove, grapple", figure: difficulty}
  - {points: "dc is someone rolling against, dc does someone need", when: stabilize, figure: difficulty}
  - {points: spell SAVE dc, asks: cast, figure: spell-dc}
  - {points: "spell attack (bonus|modifier|mod)", when: cast, hints: cast, figure: spell-bonus}
  - {points: "passive (perception) (score)", asks: spot, figure: passive}
  - points: (much) (feet_of) movement (does_someone) (cost|take|need|use|spend) (someone), (what_does_someone|what_is_someone) cost
    hints: ride
    when: ride
    figure: mount-cost
  - {points: "much movement (does_someone_has|is) left, many feet (does_someone_has|is) left", when: stand, figure: left-standing}
  - points: what|which skill|check|ability (check) does someone roll|use|make|need
    when: grapple, shove, escape
    figure: verdict
  - {points: "(much) DAMAGE (does_someone_does|does_someone_deal|is_someone)", when: damage-roll, hints: damage-roll, figure: unarmed-damage}
  - {points: how much, when: damage-roll, figure: unarmed-damage}
  - {points: "many HP (does_someone_get|does_someone_regain|does_someone_has) (back)", when: death-save, figure: regained}
  - {points: "many HP does someone get|regain|heal (back)", when: rest, figure: die-heals}
  - {points: "many (hit_dice) come|does_someone_get back", when: rest, figure: hit-dice-back}
  - {points: "what level (is_someone) (at)", when: rest, figure: exhaustion-left}
  - {points: "much come|comes off (real|actual) HP", asks: damage, figure: harm}
  - {points: "many temp|temporary HP remain", figure: temp-left}
  - {points: "what is (someone) AC (now) (?), what (number|total) does someone need to hit (someone)", hints: attack, figure: final-ac}
  - {points: "HP left|now", asks: damage, figure: hp-left}
  - {points: "HP (now), many HP does someone has (now)", when: heal, figure: hp-healed}
  - {points: "how much (is) (that) (on_average), (what_is) average (DAMAGE), what does someone roll", when: damage, figure: damage, yields: true}
  - {points: "DAMAGE taken, final DAMAGE", asks: damage, figure: damage, yields: true}
  - {points: "dc to hold on to someone", when: concentration, figure: difficulty}
  - {points: "dc to escape (grapple)", when: grapple, figure: difficulty}
  - {points: "dice", when: fall, figure: verdict, yields: true}
  - {points: feet, when: jump, figure: leap, yields: true}
  - points: wake|wakes up, get (back) up, regain|regains (N) HP
    when: death-save
    yes_if: regained > 0
  - points: success, succeed, succeeds, pass, passes
    when: death-save
    yes_if: '"death-save.success" applies or "death-save.twenty" applies'
  - points: fail, fails, failure
    when: death-save
    yes_if: '"death-save.failure" applies or "death-save.one" applies'
  - {points: "stable, stabilize, stabilized, stabilizes", yes_if: stable, when: death-save}
  - points: many (failed) (death) (SAVE) failures|fails, many (death) SAVE does someone fail, many failed (death) SAVE
    figure: failures-now
  - {points: many (death) (SAVE) successes, figure: successes-now}
  - points: many (real|actual) (HP) does someone lose
    figure: harm
    asks: damage
  - points: many|much temp|temporary (HP) (does_someone_has|is) left
    figure: temp-left
  - points: (much) (feet_of) movement (does_someone) (cost|take|need|use|spend|eat) (someone), eat ?, cost, many feet (of_movement) (does_someone) (cost|take) (someone)
    figure: cost
    when: stand
  - points: speed, slow|slows someone (down), how fast (is_someone|can_someone_move)
    asks: speed
    figure: speed-now
  - {points: "count_as|is (someone) (space|square) difficult terrain, space|square (count_as) difficult terrain", asks: move, yes_if: crowded}
  - {points: "how far (can|does) someone (move|walk|go|get|run|crawl|climb|swim|drag), how far (total|in_total) ?", hints: move, figure: farthest}
  - {points: "many feet (can|does) (someone) (move|walk|go|get|run|cover), total (movement|feet|distance), many feet total", when: move, hints: move, figure: farthest, yields: true}
  - {points: "(much) (feet_of) movement (does_someone) (cost|take|need|use|spend) (someone), cost (someone) (in_movement)", when: move, hints: move, figure: move-cost}
  - {points: "how far|high|wide (gap), many feet, distance", when: jump, figure: leap}
  - {points: "fall|falls (out_of_sky|from_sky) ?, crash|crashes", hints: fly, when: fly, yes_if: falls}
  - {points: "take|takes|need|needs|use|uses|require|requires conc|concentration", when: ready, yes_if: held-by-concentration}
  - {points: "many dice|d6|d6s (of_damage), DAMAGE dice, (much) (fall|falling) DAMAGE (does_someone_take)", when: fall, figure: verdict}
  - {points: "(does_someone|will_someone) land|lands|end|ends (up) prone", when: fall, yes_if: lands-prone}
  - {points: "how long (can|does) someone, many minutes (of_air) (can|does) someone (has)", when: breath, figure: breath-minutes}
  - {points: many hit dice (does_someone) (get|come|regain|recover) (back), when: rest, figure: hit-dice-back}
  # A wall may be total cover, so there is no flat yes.
  - {points: can someone target|shoot|attack|hit someone behind (MADE) wall, figure: verdict}
  - points: as|is|with|use|uses|cost|costs|take|takes (someone) (up) BONUS, BONUS ?
    asks: turn
    yes_if: bonus.needs > 0 or either.needs > 0 and allowed
  - points: as|is|with|cost|costs (someone) reaction
    when: turn
    yes_if: reaction.needs > 0 and allowed
  - points: as|is|use|uses|cost|costs|take|takes (someone) (up) (full|whole|main) action
    asks: turn
    yes_if: action.needs > 0 and allowed

  # What this book does not count. A question that names one of these gets no verdict.
  - powers: >-
      house rule, houserule, house ruled, homebrew, homebrewed, variant, optional rule, mastery, masteries, with|use|uses|using|has cleave|nick|sap, graze,
      topple, vex, legendary action, lair action, smite, hexed, enlarged, polymorphed,
       adamantine, silvered, magic|magical weapon|sword, readied action|attack,
      two weapon fighting, dual wield|wielding, slow natural healing, gritty realism, swarm of spiders|wasps|centipedes|beetles, mithral, hold personed
  - {powers: shocking grasp, means: unclear if retreat}
  - {powers: petrified, means: nothing if --target petrified or unclear if damage}
  # Creatures, where some trait of theirs would matter
  - powers: >-
      orc, goblin, hobgoblin, bugbear, kobold, gnoll, ogre, troll, dragon, wyvern, worg, owlbear, spider, skeleton, zombie,
      ghoul, ghost, wraith, wight, mummy, vampire, lich, demon, devil, imp, fiend, golem, elemental, ooze, mimic, minotaur,
      hydra, basilisk, manticore, medusa, gargoyle, hag, drow, ettin, specter, ghast, stirge, duergar, grimlock, dwarf, elf,
      gnome, tiefling, half orc, half elf, dragonborn
    means: >-
      nothing if --attacker darkvision or nothing if --target darkvision or nothing if --attacker not-darkvision
      or nothing if --target not-darkvision or nothing if --target-unseen or unclear if --light dark or unclear if --attacker-in-darkness
      or unclear if --target-in-darkness
  - powers: >-
      giant, dragon, wyrmling, skeleton, zombie, ghoul, ghost, wraith, wight, mummy, vampire, lich, demon, devil, imp, fiend,
      golem, elemental, ooze, jelly, pudding, mimic, gargoyle, werewolf, wererat, specter, ghast, shadow, treant, mephit,
      hell hound, swarm, dwarf, tiefling, dragonborn
    means: nothing if --resistant or nothing if --vulnerable or nothing if --immune or unclear if --type
  - powers: wolf, kobold, lion, hyena, jackal, giant rat, hell hound, thug
    means: nothing if --target prone or unclear if --ally-adjacent
  - powers: giant, dragon, hydra, kraken, roc, treant, mammoth, elephant, imp, sprite, ghost, ooze, elemental, specter, wraith, swarm
    means: nothing if --target-size or unclear if grapple or unclear if shove
  - powers: ogre, troll, owlbear, minotaur, ettin, horse, bear, dire wolf, worg, manticore, griffon, wyvern, chimera, golem
    means: nothing if --target-size or unclear if move or nothing if attack or unclear if --size small or unclear if --size tiny
  - powers: gnome, giant, dragon, rat, imp, ghost, ooze, swarm
    means: nothing if --target-size or unclear if --through
  - powers: shark, crocodile, octopus, kraken, sahuagin, merfolk, merrow, lizardfolk, aboleth
    means: unclear if --underwater
  - powers: owl, peryton, gargoyle, hippogriff, pteranodon, flying snake
    means: unclear if retreat
  - powers: rogue, monk, goblin
    means: unclear if --do dash or unclear if --do disengage or unclear if --do hide
  - powers: >-
      gnome, demon, devil, imp, quasit, fiend, golem, hag, lich, vampire, satyr, dryad, unicorn, archmage, mummy,
      duergar, ettin
    means: unclear if save
  - {powers: "elf, half elf, drow, halfling", means: unclear if --ability wis}
  - powers: kobold, drow, duergar, wight, wraith, specter, vampire, shadow
    means: unclear if --light bright
  - powers: bat, dragon, wyrmling, ooze, cube, grimlock, snake, spider, scorpion, centipede, animated armor, lich, devil, kraken
    means: >-
      nothing if --attacker blindsight or nothing if --target blindsight or nothing if --attacker truesight
      or nothing if --target truesight or unclear if --target invisible or unclear if --attacker invisible
      or unclear if --light magical-darkness or unclear if --obscured heavily
  - {powers: "bat, snake, scorpion, rat, lion, panther, cat, owl", means: unclear if --light dark}
  - {powers: "wolf, dog, hound, mastiff, bear, eagle, hawk, owl, owlbear, rat, cat, bat", means: unclear if spot}
  - {powers: "monk, cat", means: unclear if fall}
  - {powers: "barbarian, champion", means: unclear if initiative}
  - {powers: "rogue, monk", means: nothing if --target-feat evasion or unclear if --saved}
  - {powers: "zombie, troll, vampire, half orc", means: unclear if --hp}
  - {powers: "spider, ape, cat", means: unclear if --climbing}
  - powers: fighter, monk, barbarian, paladin, ranger, knight, MONSTER
    means: nothing if --feat extra-attack or unclear if --do attack --do attack
  - powers: heavy armor
    means: unclear if hide or unclear if skill or unclear if speed
  - {powers: dwarf, means: unclear if --ability con or unclear if --armor}
  - {powers: barbarian, means: nothing if --target-feat danger-sense or nothing if --target paralyzed or nothing if --target stunned or unclear if --ability dex}
  - powers: champion
    means: unclear if --natural 19 or unclear if --natural 18 or unclear if --roll 19 or unclear if --roll 18
  - powers: halfling
    means: unclear if --natural 1
  - {powers: "breath weapon, dragon 's breath", means: nothing if --amount or nothing if concentration or unclear}
  - {powers: halfling, means: unclear if --through}
  - {powers: "hydra, marilith", means: unclear if retreat or unclear if turn or unclear if ready}
  - {powers: "ghost, specter, wraith, wisp, air elemental, flying sword, invisible stalker, djinni, efreeti", means: unclear if fly}
  # Each is a plain noun too, but names a set of exceptions however it is used.
  - powers: swashbuckler, hexblade, bladesinger, battlemaster, gloomstalker, kensei, cavalier, diviner, beholder, banshee, slaad
    means: unclear
  - powers: SPELLS, FEATURES

kinds: {monster: creature, npc: creature, race: species, feature: feats, magic-item: items}

changes:
  - words: advantage|adv on|to
    then: Advantage
    rolls: &rolls
      - {words: ... SAVE, of: target, questions: "save, death-save, concentration"}
      - {words: ... SAVE against (being) CONDITIONS, given: the save is against being CONDITIONS, of: target, questions: save}
      - {words: ... SAVE against fear, given: the save is against being frightened, of: target, questions: save}
      - {words: ... SAVE against charm, given: the save is against being charmed, of: target, questions: save}
      - {words: (WHOSE|your) death SAVE, of: target, questions: death-save}
      - {words: (WHOSE|your) concentration (check|SAVE), of: target, questions: concentration}
      - {words: ... (ability|skill) check, of: attacker, questions: skill}
      - {words: (WHOSE|your) stealth (check|roll), given: a Stealth check, of: attacker, questions: skill}
      - {words: (WHOSE|your) perception (check|roll), given: a Perception check, of: attacker, questions: "skill, spot"}
      - {words: (WHOSE|your) initiative|init (roll), of: attacker, questions: initiative}
  - {words: disadvantage|disadv|dis|disad on|to, then: Disadvantage, rolls: *rolls}
  - {words: N|DICE (bonus) on|to, then: the modifier +N, rolls: *rolls}
  - {words: N penalty on|to, then: the modifier -N, rolls: *rolls}
  - {words: "N initiative|init", then: the modifier +N, of: attacker, questions: initiative}
  - words: advantage|adv
    then: Advantage
    rolls: &attacks [{words: "to hit, on|to|with ... attack|atk (roll)", of: attacker, questions: attack}]
  - {words: disadvantage|disadv|dis|disad, then: Disadvantage, rolls: *attacks}
  - {words: attack at|with advantage|adv, verb: true, then: Advantage, of: attacker, questions: attack}
  - {words: attack at|with disadvantage|disadv, verb: true, then: Disadvantage, of: attacker, questions: attack}
  - {words: shoot|fire at|with disadvantage|disadv, verb: true, given: a ranged attack, then: Disadvantage, of: attacker, questions: attack}
  - words: crit on (nat|natural) N (; N) (or|to|and|through) 20, crit on (nat|natural) N or|and higher|up|better|more
    verb: true
    given: [it is allowed, the natural roll is given, the natural roll is at least N]
    then: [the attack hits, a hit is a critical hit, '"roll.miss" is set aside']
    groups: hits
    of: attacker
    questions: attack
  - words: does|deal|add|get|give|grant|gain (you) (extra|additional) N|DICE (extra|bonus|more) DAMAGE, does|deal|add extra DICE
    verb: true
    then: the extra damage of the same type +N
    groups: item-extras
    of: attacker
    questions: damage, damage-roll
  - {words: resist TYPE (damage), verb: true, then: the target resists TYPE, of: target, questions: damage}
  - {words: "resistance|resistant to TYPE (damage), TYPE resistance", then: the target resists TYPE, of: target, questions: damage}
  - {words: "immunity|immune to TYPE (damage), TYPE immunity", then: the target is immune to TYPE, of: target, questions: damage}
  - {words: vulnerability|vulnerable to TYPE (damage), then: the target is vulnerable to TYPE, of: target, questions: damage}
  - {words: "(extra) N (feet) (of|to) (WHOSE|your) speed|movement", then: the speed +N, of: attacker, questions: speed}
  - words: lose N (feet) (of) speed|movement, reduce|lower|cut|drop (WHOSE|your) speed by N (feet)
    verb: true
    then: the speed -N
    of: attacker
    questions: speed
  - words: can not take|make AOO
    verb: true
    then: '"retreat.provokes" is set aside'
    of: target
    questions: retreat
