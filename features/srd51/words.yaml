# Fifth edition's own everyday words. features/words.yaml has those that all books share.
format: 1

sets:
  ABILITY: str, strength, dex, dexterity, con, constitution, int, intelligence, wis, wisdom, cha, charisma
  SPELL: fireball, lightning bolt, hold person, bless, cure wounds, magic missile, shatter, haste, sleep, web, fly
  QUICK: misty step, healing word, hex, hunter 's mark, hunters mark, spiritual weapon, shield of faith
  CANTRIP: cantrip, fire bolt, firebolt, eldritch blast, sacred flame, ray of frost
  TYPE: acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder
  BONUS: bonus action, ba

over:
  save: [attack, damage]
  death-save: [save, attack]
  concentration: [damage, save, attack, ends]
  damage: [attack, death-save]
  escape: [grapple, skill, ends]
  grapple: skill
  shove: skill

entries:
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
  - links: (standing|stood) (right) NEAR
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
  - people: adjacent|nearby FOE
    who: foe
    suggests: {target: --distance 5, other: --enemy-adjacent}
  - words: (at|in) long range, beyond|past|outside (my) normal range
    means: --long-range
  - words: out of range, beyond|past (my) long|max|maximum range
    means: --out-of-range
  - words: (weapon) range (is|of) N of N, N of N (feet) range
    means: --range N --max-range N
  - words: N of N (feet)
    means: --range N --max-range N if --ranged
    when: attack
  - unclear: at|on|is|has N of N
    when: attack
  - people: halfling, gnome
    who: anyone
    suggests: {attacker: --size small if grapple or --size small if shove or --size small if attack, target: --target-size small if grapple or --target-size small if shove}
  - words: +N str|strength (mod|modifier), str|strength (mod|modifier) (is|of) +N
    means: {attacker: --str-mod N}
    usually: attacker
  - words: str|strength (score) (is|of) N, N str|strength
    means: {attacker: --strength N}
    usually: attacker
    when: attack
  - words: dex|dexterity (score) (is|of) N, N dex|dexterity
    means: {attacker: --dexterity N}
    usually: attacker
    when: attack
  - words: prof|proficiency|pb (bonus) (is|of) N|+N, N|+N prof|proficiency|pb (bonus)
    means: {attacker: --proficiency N}
    usually: attacker
  - words: N feet reach, reach (is|of) N (feet)
    means: --reach N

  # A weapon's properties are stated only where they would matter. A vague name is then not enough.
  - things: dagger
    means:
      attacker: --melee --water-weapon --type piercing if --underwater or --melee
    suggests: {attacker: nothing if --melee or --range 20 --max-range 60 if --distance}
    usually: attacker
  - things: shortsword, short sword
    means:
      attacker: --melee --water-weapon --type piercing if --underwater or --melee
    usually: attacker
  - things: rapier
    means:
      attacker: --melee --type piercing if --underwater or --melee
    usually: attacker
  - things: scimitar
    means:
      attacker: --melee
    usually: attacker
  - things: whip
    means:
      attacker: --melee --reach 10
    usually: attacker
  - things: spear, trident
    means:
      attacker: >-
        --melee --water-weapon --type piercing if --underwater
        or --melee --not-finesse if --sneak-attack
        or --melee
    suggests: {attacker: nothing if --melee or --range 20 --max-range 60 if --distance}
    usually: attacker
  - things: handaxe, hand axe, light hammer
    means:
      attacker: --melee --not-finesse if --sneak-attack or --melee
    suggests: {attacker: nothing if --melee or --range 20 --max-range 60 if --distance}
    usually: attacker
  - things: morningstar, war pick
    means:
      attacker: --melee --type piercing if --underwater or --melee --not-finesse if --sneak-attack or --melee
    usually: attacker
  - things: longsword, long sword, battleaxe, axe, mace, warhammer, hammer, flail, quarterstaff, staff, club
    means:
      attacker: --melee --not-finesse if --sneak-attack or --melee
    usually: attacker
  - things: greatsword, greataxe, great sword|axe, maul
    means:
      attacker: >-
        --melee --not-finesse if --sneak-attack
        or --melee --heavy if --size small
        or --melee --heavy if --strength
        or --melee
    usually: attacker
  - things: glaive, halberd
    means:
      attacker: >-
        --melee --reach 10 --not-finesse if --sneak-attack
        or --melee --reach 10 --heavy if --size small
        or --melee --reach 10 --heavy if --strength
        or --melee --reach 10
    usually: attacker
  - things: pike
    means:
      attacker: >-
        --melee --reach 10 --type piercing if --underwater
        or --melee --reach 10 --not-finesse if --sneak-attack
        or --melee --reach 10 --heavy if --size small
        or --melee --reach 10 --heavy if --strength
        or --melee --reach 10
    usually: attacker
  - things: lance
    means:
      attacker: >-
        --melee --reach 10 --type piercing if --underwater
        or --melee --reach 10 --not-finesse if --sneak-attack
        or --melee --reach 10
    usually: attacker
  - things: javelin
    means:
      attacker: --ranged --water-weapon if --underwater or --ranged --not-finesse if --sneak-attack or --ranged
    suggests: {attacker: --range 30 --max-range 120 if --distance}
    usually: attacker
  - things: dart
    means:
      attacker: --ranged --water-weapon if --underwater or --ranged
    suggests: {attacker: --range 20 --max-range 60 if --distance}
    usually: attacker
  - things: crossbow, xbow
    means:
      attacker: --ranged --water-weapon if --underwater or --ranged
    usually: attacker
  - things: hand crossbow|xbow
    means:
      attacker: --ranged --water-weapon if --underwater or --ranged
    suggests: {attacker: --range 30 --max-range 120 if --distance}
    usually: attacker
  - things: light crossbow|xbow
    means:
      attacker: --ranged --water-weapon if --underwater or --ranged
    suggests: {attacker: --range 80 --max-range 320 if --distance}
    usually: attacker
  - things: heavy crossbow|xbow
    means:
      attacker: >-
        --ranged --water-weapon if --underwater
        or --ranged --heavy if --size small
        or --ranged --heavy if --dexterity
        or --ranged
    suggests: {attacker: --range 100 --max-range 400 if --distance}
    usually: attacker
  - things: shortbow, short bow
    means:
      attacker: --ranged
    suggests: {attacker: --range 80 --max-range 320 if --distance}
    usually: attacker
  - things: longbow, long bow
    means:
      attacker: --ranged --heavy if --size small or --ranged --heavy if --dexterity or --ranged
    suggests: {attacker: --range 150 --max-range 600 if --distance}
    usually: attacker
  - things: sling
    means:
      attacker: --ranged
    suggests: {attacker: --range 30 --max-range 120 if --distance}
    usually: attacker
  - things: sword, blade, knife, knives, melee weapon
    means: {attacker: unclear if --underwater or unclear if --sneak-attack or --melee}
    usually: attacker
  - things: polearm, reach weapon
    means: {attacker: unclear if --underwater or unclear if --sneak-attack or --melee --reach 10}
    usually: attacker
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
  - things: (cast|casting|casts) fire_bolt|firebolt|eldritch_blast|ray_of_frost|guiding_bolt|scorching_ray|chill_touch, ranged spell (attack)
    means: {attacker: --ranged --spell}
    usually: attacker
    hints: attack
  - things: (cast|casting|casts) shocking_grasp|inflict_wounds, melee spell (attack)
    means: {attacker: --melee --spell}
    usually: attacker
    hints: attack
  - verbs: take|make opportunity_attack|aoo|oa|attack_of_opportunity against|at|on
    asks: attack
    means: {attacker: --melee}
  - verbs: sneak attack
    asks: attack
    means: {attacker: --sneak-attack}
  - verbs: sneak attack (him|her|it) with advantage|adv
    asks: attack
    means: {attacker: --sneak-attack --advantage}
  - unclear: out of sight, in sight
  - words: under water, in water
    means: --underwater
  - words: help action, helped, helping (me)
    means: --helped
    when: attack, skill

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
  - words: N feet (of) darkvision|blindsight|truesight, darkvision|blindsight|truesight N feet
    means: unclear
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
  - verbs: GRAB
    asks: grapple
    means:
      attacker on target: nothing if grapple or --target grappled --own-grapple
      target on attacker: --attacker grappled --target-is-grappler if attack or --attacker grappled
      other on attacker: --attacker grappled --not-target-is-grappler if attack or --attacker grappled
      ally on target: --target grappled --not-own-grapple --ally-adjacent
      attacker: nothing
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
  - words: dodging, dodged, (took|takes|taking|taken|used|uses|using) dodge (action)
    means: dodging
    when: attack, save
  - words: source|cause (of) (my) (fear) is out of sight, source|cause (of) (my) (fear) is not in sight, can not see source (of) (my) (fear)
    means: --no-fear-in-sight
  - words: source|cause (of) (my) (fear) (is) in sight|view, (with) MONSTER|FOE (is) in view
    means: --fear-in-sight if --attacker frightened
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
  - {words: fireball|fireballs|fireballed, hints: save, suggests: --ability dex if save or nothing}
  - {words: "'s fireball", hints: save, doer: attacker, suggests: --ability dex if save or nothing}
  - verbs: cast fireball
    hints: save
    doer: attacker
    suggests: --ability dex if save or nothing
  # Whoever casts is seldom the one who saves.
  - {unclear: caster|spellcaster, when: save}
  - filler: force, forces, forced to, forcing
  - words: ABILITY check|checks
    asks: skill
  - words: dc (is|of) N
    means: nothing if concentration or nothing if grapple or nothing if shove or nothing if hide or --dc N
  - outcomes: dc, auto fail|fails, autofail, automatically, auto, automatic
  - words: >-
      conc|concentration|concentrating|concentrate (check|SAVE|roll), con check to keep,
      keep|hold|maintain|lose|drop|break|breaks (my|his|her) spell|conc|concentration, conc|concentrating on SPELL|spell
    asks: concentration
    doer: target
  - words: (cast|casts|casting|start|starts) another|second|new|different conc|concentration spell
    asks: concentration
    means: --new-concentration
  - words: death SAVE|roll|rolls
    asks: death-save
    doer: target
  - words: N success|successes|passes, passed|succeeded|made N, N passed|saves_passed
    means: --successes N
    hints: death-save
  - words: N fail|fails|failure|failures, failed N (death_saves), N failed (death) (SAVE)
    means: --failures N
    hints: death-save
  - {words: failed once, means: --failures 1, hints: death-save}
  - {words: failed twice, means: --failures 2, hints: death-save}
  - outcomes: stable, stabilize, stabilized, failures, successes

  # Damage
  - outcomes: (auto|automatic) crit|crits|critical (hit), autocrit, autocrits
    hints: attack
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
  - {words: TYPE (damage), means: --type TYPE, when: &hurt "damage, concentration"}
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
    means: {target: --resistant if --type TYPE or nothing if --type or --resistant}
    usually: target
    hints: damage
  - words: vulnerable|vulnerability|weak (to|against) TYPE (DAMAGE), TYPE vulnerability
    means: {target: --vulnerable if --type TYPE or nothing if --type or --vulnerable}
    usually: target
    hints: damage
  - words: immune|immunity (to|against) TYPE (DAMAGE), TYPE immunity|immune
    means: {target: --immune if --type TYPE or nothing if --type or --immune}
    usually: target
    hints: damage
  # The second may be a state, or one more immunity.
  - unclear: immune|immunity to poison (DAMAGE) and|or (being) poisoned
  - words: raging
    means: {target: --resistant if --type slashing or --resistant if --type piercing or --resistant if --type bludgeoning}
    usually: target
    hints: damage

  # Moving and wrestling
  - verbs: disengage, take|use disengage (action)
    means: --disengage
    hints: retreat
    when: retreat
  - verbs: teleport (away|out), misty step|steps|stepped|stepping (away|out), teleport|misty_step out of (my|his|her|its|their) reach|melee|range
    means: --teleport
    hints: retreat
    when: retreat
  - words: pushed|shoved|dragged|knocked|thrown|pulled away|back|out, pushed|shoved|dragged|knocked|thrown|pulled out of (his|her|its|their|MONSTER|FOE|FOLK) ('s) reach|melee
    means: {attacker: --forced}
    when: retreat
  - words: (already) used|spent (up) (my|his|her|its|their) reaction, no reaction (left)
    means: {target: --reaction-used}
    usually: target
  - words: speed (is|of) N (feet), N (feet) speed
    means: {attacker: --speed N}
    usually: attacker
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
    means: {attacker: nothing if --within-reach}
    when: retreat
  - filler: safely
  - verbs: watch, look|stare (right|straight) at (my) spot|hiding_place, look|stare right|straight at
    means: {target on attacker: --watched, other on attacker: --watched}
    when: hide
  - verbs: shove, push, trip, knock him|her|it|them prone|down|over with|by|using shove|shoving
    asks: shove
  - verbs: escape (grapple), break|get|wriggle|squirm|struggle|slip|pull|wrench free|loose (of|from) (his|her|its|their) (grab|grip|grapple), get out, break|get out of (his|her|its) grapple, break (his|her|its) grapple
    asks: escape

  # The deeds of a turn
  - words: use|using|with|as|take|spend (my) action (to|for), my action (to)
    means: nothing
    when: turn
  - verbs: cast (leveled|levelled|normal|action) spell, leveled|levelled|normal|action|another spell, cast SPELL, fireball, cast N (leveled|levelled) spells, N (leveled|levelled) spells, cast N fireballs, N fireballs
    means: --do spell
    when: turn
    hints: turn
  - verbs: cast CANTRIP, CANTRIP, cast N cantrips, N cantrips
    means: --do cantrip
    when: turn
    hints: turn
  - verbs: cast QUICK, QUICK, cast BONUS spell, BONUS spell, cast spell as|with (my) BONUS, spell as BONUS, BONUS (to) (cast) QUICK, cast QUICK as BONUS, QUICK as BONUS
    means: --do bonus-spell
    when: turn
    hints: turn
  - verbs: off hand (attack), offhand (attack), BONUS attack, attack with (my) off_hand|offhand
    means: --do offhand
    when: turn
    hints: turn
  - verbs: BONUS (to) (dash|hide|disengage|dodge|rage), dash|hide|disengage|dodge|rage as|with (my) BONUS, cunning action (to) (dash|hide|disengage), N bonus actions
    means: --do bonus
    when: turn
    hints: turn
  - verbs: drink potion as BONUS
    means: unclear
    when: turn
  - unclear: misty step
  - words: extra attack
    means: {attacker: --feat extra-attack}
    usually: attacker
  - words: action surge
    means: {attacker: --feat action-surge}
    usually: attacker
