# Words that people bring from one game to another. A book with "glossary: true" that lacks one of these topics says
# so, where it would otherwise refuse the flag. "N" after a flag means that it takes a value. With "in_words: false", the
# names of its flags are too common to be taken from plain words.
format: 1

topics:
  # Position
  flanking:
    flags: [flanking, flanked, allies N, idle-allies N]
    values: {conditions: [flanked, flanking]}
  allies-nearby:
    about: an ally beside the target
    flags: [ally-adjacent, adjacent-ally, ally-nearby]
  enemies-nearby:
    about: other enemies nearby
    flags: [enemy-adjacent, adjacent-enemy, enemy-nearby, enemy-alert, threatened]
  hostages: {flags: hostage}
  friendly-fire:
    about: hitting a friend by mistake
    flags: [hit-ally, friendly-fire]
  scattershot: {flags: scattershot}
  distance: {flags: distance N}
  range:
    about: range or reach
    flags: [long-range, out-of-range, range N, normal-range N, max-range N, reach N]
  high-ground:
    about: high ground or facing
    flags: [high-ground, from-behind]
  mounted:
    about: a bonus for fighting from a mount
    flags: mounted
    values: {conditions: mounted}
  riding:
    about: controlling a mount
    flags: [riding, controlled]
    in_words: false
  surroundings:
    about: water, size or a free hand
    flags: [underwater, swim-speed, swimming-speed, size N, target-size N, free-hand]
  other-circumstances: {flags: other}
  ambushes: {flags: [ambushed, ambush]}

  # Cover
  concealment:
    flags: concealment
    values: {conditions: concealed}
  smoke:
    values: {cover: [smoke, smokescreen]}
  haze:
    about: fog or smoke
    flags: [obscured N, obscurement N, lightly-obscured, heavily-obscured, fog]
  obstacles: {flags: obstacle}
  odd-cover:
    about: that kind of cover
    flags: mostly-covered
    values: {cover: [corpse, body, glass, window]}
  firing-from-cover: {flags: from-cover}
  ducking:
    about: ducking behind cover
    values: {conditions: [ducked, ducked-behind-cover, attacked, attacking-this-round]}
  reaching-cover: {flags: reaching-cover}
  cover-from-a-map:
    flags: [line-wall, line-obstacle, line-creature, line-own-wall, line-own-obstacle, line-own-creature, line-graze, line-none]

  # Sight
  darkness:
    about: darkness or line of sight
    flags: [light N, dim, dark, darkness, magical-darkness, target-in-darkness, blind-fire, line-of-sight]
    values: {conditions: [blind, blinded, completely-blind, elsewhere, somewhere-else]}
  poor-sight:
    values: {conditions: [partly-blind, partially-blind, screened-from-view]}
  picking-at-random:
    about: picking a target at random
    flags: [percentile N, people N]
  unseen:
    about: being unseen
    flags: [target-unseen, unseen-target, attacker-unseen, unseen-attacker, attacker-in-darkness, watched, seen]
    values: {conditions: invisible}
  senses:
    about: special senses
    flags: [by-sight, sight, by-hearing, hearing, sense-in-range, target-sense-in-range]
    values:
      conditions: [darkvision, blindsight, truesight, see-invisible, see-invisibility, able-to-see-invisible-things]
  tremorsense:
    values: {conditions: tremorsense}
  perception: {flags: perception}
  passive-perception: {flags: [perception-bonus N, passive-score N, stealth-total N]}
  second-look:
    about: a second try at spotting
    flags: failed-before

  # Conditions
  held-or-stunned:
    about: that condition
    values: {conditions: [stunned, stun, surprised, surprise, grabbed, held, grappled, restrained, entangled]}
  dazed:
    about: that condition
    values: {conditions: [dazed, daze, restricted]}
  incapacitated:
    about: that condition
    values: {conditions: [incapacitated, petrified]}
  afraid-or-holding:
    about: that condition
    values:
      conditions: [fear, afraid, feared, fearful, frightened, scared, terrified, grabbing, grabbing-someone, holding, grappling]
  ailments:
    about: that condition
    flags: [exhaustion N, target-exhaustion N]
    values: {conditions: [poisoned, charmed, deafened, deaf, exhausted, exhaustion, dodging, dodge]}
  strain:
    about: that condition
    values: {conditions: [corrupted, stress, stressed, flat-footed, bloodied, wounded]}
  shaken:
    about: that condition
    values: {conditions: [shaken, sickened]}
  squeezing:
    values: {conditions: squeezing}
  helplessness:
    values: {conditions: [helpless, at-mercy, at-the-others-mercy]}
  out-cold:
    about: that condition
    values: {conditions: [bound, tied-up, asleep, sleeping, paralyzed, paralysed, unconscious, knocked-out]}
  losing-dexterity:
    about: losing Dexterity from AC
    flags: target-dex N
  corruption:
    flags: corruption N
    values: {conditions: corruption}
  cause-of-fear:
    about: attacking someone who fears you
    flags: [cause-of-fear, source-of-fear, feared]
  fear-in-sight:
    about: seeing what you fear
    flags: fear-in-sight
  charms:
    about: who charmed whom
    flags: [target-is-charmer, charmer, social, charmed-by-mover]
  grappler:
    about: who holds whom
    flags: [target-is-grappler, grappler, own-grapple, escaped]
  breaking-free: {flags: [breaks-free, after N]}

  # The roll
  advantage:
    about: advantage or disadvantage on a roll
    flags: [advantage, adv, disadvantage, disadv, dis, helped, assisted, inspiration, heroic-inspiration]
  combat-advantage: {flags: [combat-advantage, ca]}
  criticals:
    about: critical hits
    flags: [critical, crit, natural N, nat N, d20 N]
  fumbles: {flags: fumble}
  called-shots: {flags: called-shot}
  abilities:
    about: ability scores, DCs or concentration
    flags: [ability N, dc N, strength N, str N, dexterity N, dex N, str-mod N, strength-modifier N, proficiency N, pb N,
            new-concentration, dex-mod N, dexterity-modifier N, ability-modifier N]
  influence:
    about: the Influence action
    flags: [influence N, intelligence N]
  failing-on-purpose: {flags: fails-on-purpose}
  contests:
    about: a tied contest
    flags: tied-contest

  touch-attacks: {flags: [touch, touch-attack], in_words: false}
  base-attack: {about: a base attack bonus, flags: [bab N, base-attack N], in_words: false}
  stances:
    about: fighting defensively
    values: {conditions: [fighting-defensively, total-defense]}
    in_words: false
  charging: {about: a bonus for charging, flags: [charge, charging], in_words: false}
  coup-de-grace: {flags: coup-de-grace, in_words: false}
  power-attack: {about: trading accuracy for damage, flags: power-attack N, in_words: false}

  # Weapons, armor and feats
  unarmed:
    about: unarmed strikes
    flags: unarmed
  weapons:
    about: kinds of weapon or special attacks
    flags: [spell, spell-attack, heavy, heavy-weapon, finesse, water-weapon, sneak-attack, sneak, rogue, improvised,
            as-opportunity, light-weapons, offhand, off-hand]
  weapon-figures:
    about: a weapon's own figures
    flags: [weapon N, weapon-kind N, weapon-damage N, two-hand-damage N, weapon-reach N, spared N, special N, property N]
    in_words: false
  two-hands: {about: holding a weapon in two hands, flags: two-hands, in_words: false}
  thrown: {about: thrown weapons, flags: thrown, in_words: false}
  ammunition: {flags: out-of-ammunition, in_words: false}
  named-spells: {about: particular spells, flags: spell-cast N, in_words: false}
  rage: {flags: raging, in_words: false}
  masteries:
    about: weapon masteries
    flags: [mastery N, weapon-mastery N, cleaving]
    values: {conditions: [sapped, vexed, slowed-by-a-weapon]}
    in_words: false
  worn-armor:
    about: kinds of armor or shields
    flags: [untrained-armor, shield, armor-kind N, armor-ac N, armor-strength N, noisy-armor, stealth]
    in_words: false
  shield-training: {about: training with shields, flags: untrained-shield, in_words: false}
  species: {flags: [species N, target-species N], in_words: false}
  stat-blocks:
    about: a creature's own figures and traits
    flags: [creature N, attacker-creature N, target-creature N, attacker-species N, creature-type N, target-type N,
            trait N, attacker-trait N, target-trait N, darkvision-range N, target-darkvision-range N, blindsight-range N,
            target-blindsight-range N, truesight-range N, target-truesight-range N, fly-feet N, swim-feet N, climb-feet N,
            walking, crawling, climbing, swimming, flying, sunlight, by-smell, con-mod N, check-ability N]
    in_words: false
  defenses:
    about: what a creature resists or is immune to
    flags: [resists N, immune-to N, vulnerable-to N, cannot-be N, overcome-by N, magical-attack, silvered, adamantine,
            ancestry-resists, against-spell]
    in_words: false
  classes:
    about: classes and their features
    flags: [class N, attacker-class N, target-class N, attacker-level N, target-level N, made-with-dex,
            rager-in-heavy-armor, sneak-earned, feature-type, proficient-check, speed-has-features,
            bard-level N, paladin-cha N, class-wis N, sneaking-slowly, second-weapon]
    in_words: false
  revised-classes:
    about: that feature or trait
    flags: [missed-it-before, paladin-smote, sneak-dice-spent N, sorcerer-cha N, drowsy, roller-bloodied]
    in_words: false
  spell-figures:
    about: a spell's own figures
    flags: [cast-as N, aimed-at N, slot N, spell-level N, casting-time N, spell-range N, spell-reach N, spell-save,
            on-a-save N, spell-damage N, adds-casting-modifier, per-slot N, per-tier N, spell-number N, grows-by N,
            only-affects N, spares N]
    in_words: false
  spell-effects:
    about: being under a spell
    flags: [under N, attacker-under N, target-under N, prey-hurt, choice-fits, other-is-caster, held-by-area,
            spell-set-in, spell-deafens, shrunk, target-shrunk, eyebite N, enfeebled-strength, rests-since-raised N,
            metal-armor]
    in_words: false
  magic-items:
    about: magic items and gear
    flags: [item N, attacker-item N, target-item N, gear N, attacker-gear N, target-gear N, wand-bonus N, target-armored,
            displacement-broken, item-resists, moving-silently]
    in_words: false
  soaking:
    about: armor that soaks up damage
    flags: [armor N, armour N, ignore-armor N, ignore-armour N, ignores-armor N, pierce N]
  feats:
    about: that feat
    values:
      feats: [precise-shot, blind-fight, blind-fighting, blindfight, sharpshooter, crossbow-expert, great-weapon-master,
              sentinel, polearm-master, war-caster, spell-sniper, mobile]

  # Damage
  resistance:
    about: resistances
    flags: [reduction N, resistant, resistance, resist, vulnerable, vulnerability, immune, immunity]
  damage-types:
    about: types of damage
    flags: [damage-type N, type N, fire, piercing]
  saving-for-half: {flags: saved}
  objects:
    about: damage to objects
    flags: object-target
  hit-points: {flags: [hp N, hit-points N, max-hp N, hp-max N, pc, player, npc, monster]}
  death-saves:
    about: temporary hit points or death saves
    flags: [temp-hp N, thp N, successes N, failures N]
  wounds:
    about: wounds and morale
    flags: [wounds N, falls N, earlier-fight, cowardice N, no-cowardice, fearless, mindless, zealous]
  knockout:
    about: pulling a blow
    flags: [knock-out, knockout, nonlethal, non-lethal]

  # Turns and moving
  turns:
    about: turns or leaving melee
    flags: [do N, actions N, enemies N, foes N, safe-retreat, safe]
  extra-attacks: {flags: attacks-per-action N}
  timing:
    about: the timing within a turn
    flags: [timing N, deed N]
    in_words: false
  small-deeds:
    about: that deed
    values: {actions: [drop, drop-prone, end-concentration, readied, shield, speak, stabilize]}
  engagement:
    about: engaging and intercepting
    flags: [intercepted, off-turn, cost N]
  disengage:
    about: a Disengage action
    flags: [disengage, disengaged]
  movement:
    about: speed or special movement
    flags: [speed N, movement-left N, teleport, forced, pushed, forced-movement]
  part-moves:
    about: where or how far a move goes
    flags: [closer, compelled, moved N]
    in_words: false
  within-reach:
    about: staying within reach
    flags: within-reach
  reactions:
    flags: [reaction-used, hostile]
    values: {actions: [reaction, other-reaction, reaction-spell, opportunity-attack]}
  corners:
    about: cutting a corner
    values: {space: wall-corner}
  casting-at-rest:
    about: casting during a rest
    values: {rest-detail: cantrip-cast}
