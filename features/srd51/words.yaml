# Fifth edition's own everyday words. features/words.yaml has those that all books share.
format: 1

names:
  SPELLS:
    things: spell-cast
    # These are far more often plain words.
    but: alarm, clone, creation, darkness, darkvision, daylight, dragon's breath, dream, fear, gate, harm, heal, identify,
      invisibility, jump, knock, light, maze, message, resistance, seeming, sending, symbol, teleport, tongues, weird, wish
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

qualifiers:
  spell: cast, casts, casting, cantrip, concentration, conc, ritual, components, duration, school

columns:
  level: {asked: "spell level, level slot, slot", whether: true}
  casting time: {asked: "cast time, long cast, long take cast, action, kind action, action cast", whether: true}
  range: {asked: "far, far reach, far go, max range, maximum range", beside: area}
  duration: {asked: "long last", beside: concentration}
  concentration: {asked: "conc, concentrate"}
  components: {asked: component, whether: true}
  attack: {asked: "attack roll, spell attack", whether: true}
  save: {asked: "saving throw, kind save, type save, save type", beside: on a save, whether: true}
  damage:
    asked: dmg, dice, die, damage die, damage dice, many dice, base damage, damage roll
    beside: damage type, type, in two hands, on a save, growth
  damage type: {asked: "kind damage, type damage"}
  type: {asked: "damage type, kind damage, type damage"}
  healing: {asked: "heal, heals", beside: growth}
  area: {asked: "radius, big, size, aoe, area effect"}
  growth: {asked: "upcast, scale, scaling, higher levels"}
  normal range: {asked: "range, far, far shoot, far throw", beside: long range}
  long range: {asked: "max range, maximum range"}
  base ac: {asked: "ac, armor class", beside: category}
  strength needed: {asked: "strength, str, strength requirement, minimum strength"}
  weight: {asked: "weigh"}
  cost: {asked: price}
  properties: {asked: property, whether: true}
  category: {whether: true}
  school: {whether: true}

sets:
  ABILITY: str, strength, dex, dexterity, con, constitution, int, intelligence, wis, wisdom, cha, charisma
  SPELL: fireball, lightning bolt, hold person, bless, cure wounds, magic missile, shatter, haste, sleep, web, fly,
    guiding bolt, scorching ray, inflict wounds, burning hands, thunderwave, faerie fire
  CANTRIP: cantrip, KNACK
  TYPE: acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder
  BONUS: bonus action, ba
  SENSE: darkvision, blindsight, truesight
  OUT: stunned, paralyzed, incapacitated, unconscious, petrified, blinded
  LITTLE: halfling, gnome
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
  - words: N of N (feet)
    means: --range N --max-range N if --ranged
    when: attack
  - unclear: at|on|is|has N of N
    when: attack
  - people: LITTLE
    who: anyone
    suggests:
      attacker: --species LITTLE if grapple or --species LITTLE if shove or --species LITTLE if attack
      target: --target-species LITTLE if grapple or --target-species LITTLE if shove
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
    means: {attacker: --ranged --spell}
    usually: attacker
    hints: attack
  - verbs: cast RAY at|on
    asks: attack
    means: {attacker: --ranged --spell}
  - things: (cast|casting|casts) GRASP, melee spell (attack)
    means: {attacker: --melee --spell}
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
    means: {attacker: --perception-bonus N}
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
      keep|hold|maintain|lose|drop|break|breaks (my|his|her) spell|conc|concentration, conc|concentrating on SPELL|spell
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
  - words: raging
    means: {target: --raging if --type}
    usually: target
    hints: damage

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
  - words: pushed|shoved|dragged|knocked|thrown|pulled away|back|out, pushed|shoved|dragged|knocked|thrown|pulled out of (his|her|its|their|MONSTER|FOE|FOLK) ('s) reach|melee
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
  - unclear: misty step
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
    yes_if: bonus.needs > 0 and allowed
  - points: as|is|with|cost|costs (someone) reaction
    when: turn
    yes_if: reaction.needs > 0 and allowed
  - points: as|is|use|uses|cost|costs|take|takes (someone) (up) (full|whole|main) action
    asks: turn
    yes_if: action.needs > 0 and allowed

  # What this book does not count. A question that names one of these gets no verdict.
  - powers: >-
      house rule, houserule, house ruled, homebrew, homebrewed, variant, optional rule, mastery, masteries, with|use|uses|using|has cleave|nick|sap, graze,
      topple, vex, legendary action, lair action, smite, blessed, hasted, hexed, baned, blurred, slowed, enlarged, polymorphed,
      raging, rages, recklessly, hunters mark, adamantine, silvered, magic|magical weapon|sword, readied action|attack,
      two weapon fighting, dual wield|wielding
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
  - {powers: "rogue, monk", means: unclear if --saved}
  - {powers: "zombie, troll, vampire, half orc", means: unclear if --hp}
  - {powers: "spider, ape, cat", means: unclear if --climbing}
  - powers: fighter, monk, barbarian, paladin, ranger, knight, MONSTER
    means: nothing if --feat extra-attack or unclear if --do attack --do attack
  - powers: heavy armor
    means: unclear if hide or unclear if skill or unclear if speed
  - {powers: dwarf, means: unclear if --ability con or unclear if --armor}
  - {powers: barbarian, means: nothing if --target paralyzed or nothing if --target stunned or unclear if --ability dex}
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
  - powers: SPELLS
  # Spells that only one revision has
  - powers: >-
      aura of life, befuddlement, branding smite, charm monster, chromatic orb, dissonant whispers, divine smite,
      elementalism, ensnaring strike, feeblemind, hex, ice knife, mind spike, phantasmal force,
      power word heal, ray of sickness, searing smite, shining smite, sorcerous burst, starry wisp, summon dragon,
      tsunami, vitriolic sphere
  # Class features, feats and species traits
  - powers: >-
      abjure foes, acrobatic movement, action surge, additional fighting style, additional magical secrets,
      adrenaline rush, agonizing blast, alert, arcane apotheosis, arcane recovery, arcane tradition, archdruid,
      archery, armor of shadows, artificer 's lore, ascendant step, aura expansion, aura of courage,
      aura of devotion, aura of protection, bardic inspiration, beast speech, beguiling influence,
      bewitching whispers, blessed healer, blessed strikes, blindsense, body and mind, bonus cantrip,
      book of ancient secrets, boon of combat prowess, boon of dimensional travel, boon of fate,
      boon of irresistible offense, boon of spell recall, boon of the night spirit, boon of truesight, brave,
      brutal critical, brutal strike, careful spell, chains of carceri, channel divinity,
      circle of the land, cleansing touch, college of lore, contact patron, countercharm, cunning action,
      cunning strike, cutting words, danger sense, dark one 's blessing, dark one 's own luck, defensive tactics,
      deflect attacks, deflect energy, deflect missiles, deft explorer, destroy undead, devil 's sight,
      devious strikes, devouring blade, diamond soul, disciple of life, disciplined survivor, distant spell,
      divine domain, divine health, divine intervention, divine order, divine sense, divine strike,
      draconic ancestry, draconic bloodline, draconic flight, draconic presence, draconic resilience,
      dragon ancestor, dragon companion, dragon wings, dreadful word, druid circle, druidic, dueling,
      dwarven combat training, dwarven resilience, dwarven toughness, eldritch invocations, eldritch master,
      eldritch sight, eldritch smite, eldritch spear, elemental affinity, elemental fury, elf weapon training,
      elusive, elven lineage, empowered evocation, empowered spell, empowered strikes, empty body, epic boon,
      evasion, evocation savant, expertise, extended spell, extra attack, eyes of the rune keeper, faithful steed,
      fast hands, fast movement, favored enemy, feral instinct, feral senses, fey ancestry, fiendish legacy,
      fiendish resilience, fiendish vigor, fighting style, fleet step, flexible casting, flurry of blows,
      foe slayer, font of inspiration, font of magic, frenzy, gaze of two minds, giant ancestry, gift of the depths,
      gift of the protectors, gnome cunning, gnomish cunning, gnomish lineage, great weapon fighting,
      greater divine intervention, halfling nimbleness, heightened focus, heightened spell, hellish resistance,
      heroic warrior, hide in plain sight, holy nimbus, hunter 's lore, hunter 's prey, hurl through hell,
      improved blessed strikes, improved brutal strike, improved critical, improved cunning strike,
      improved divine smite, improved elemental fury, indomitable, indomitable might, infernal legacy,
      innate sorcery, instinctive pounce, intimidating presence, investment of the chain master, jack of all trades,
      keen senses, ki empowered strikes, land 's aid, land 's stride, large form, lay on hands,
      lessons of the first ones, life domain, lifedrinker, lucky, magic initiate, magical cunning,
      magical discoveries, magical secrets, martial archetype, martial arts, mask of many faces,
      master of myriad forms, memorize spell, metamagic, mindless rage, minions of chaos, mire the mind,
      misty visions, monastic tradition, monk 's focus, multiattack, mystic arcanum, natural explorer,
      natural recovery, naturally stealthy, nature 's sanctuary, nature 's veil, nature 's ward, oath of devotion,
      one with shadows, open hand technique, otherworldly leap, otherworldly patron, otherworldly presence,
      overchannel, pact boon, pact magic, pact of the blade, pact of the chain, pact of the tome, paladin 's smite,
      path of the berserker, patient defense, peerless skill, perfect focus, perfect self, persistent rage,
      potent cantrip, powerful build, precise hunter, preserve life, primal champion, primal knowledge,
      primal order, primal path, primeval awareness, protection, purity of body, purity of spirit, quickened spell,
      quivering palm, radiant strikes, rage, ranger archetype, reckless attack, relentless endurance,
      relentless hunter, relentless rage, reliable talent, remarkable athlete, repelling blast, restoring touch,
      retaliation, ritual adept, ritual casting, roguish archetype, roving, sacred oath, sacred weapon,
      savage attacker, savage attacks, school of evocation, sculpt spells, sculptor of flesh, sear undead,
      second story work, second wind, seeking spell, self restoration, sign of ill omen, skill versatility,
      slippery mind, slow fall, smite of protection, sneak attack, song of rest, sorcerous origin,
      sorcerous restoration, sorcery incarnate, sorcery points, spell mastery, spellcasting focus, steady aim,
      step of the wind, stillness of mind, stonecunning, stroke of luck, studied attacks, stunning strike,
      subtle spell, superior critical, superior defense, superior hunter 's defense, superior hunter 's prey,
      superior inspiration, supreme healing, supreme sneak, tactical master, tactical mind, tactical shift,
      tenets of devotion, thief of five fates, thief 's reflexes, thieves cant, thirsting blade, timeless body,
      tireless, trance, tranquility, transmuted spell, twinned spell, unarmored defense, unarmored movement,
      uncanny dodge, uncanny metabolism, use magic device, visions of distant realms, voice of the chain master,
      way of the open hand, weapon mastery, whispers of the grave, wholeness of body, wild companion,
      wild resurgence, wild shape, witch sight, words of creation
  # Magic items
  - powers: >-
      adamantine armor, ammunition of slaying, amulet of health, amulet of the planes, animated shield,
      apparatus of the crab, armor of invulnerability, armor of resistance, armor of vulnerability,
      arrow catching shield, arrow of slaying, bag of beans, bag of devouring, bag of holding, bag of tricks,
      bead of force, bead of nourishment, belt of dwarvenkind, belt of giant strength, berserker axe,
      boots of elvenkind, boots of levitation, boots of speed, boots of striding and springing,
      boots of the winterlands, bowl of commanding water elementals, bracers of archery, bracers of defense,
      brazier of commanding fire elementals, brooch of shielding, broom of flying, candle of invocation,
      cape of the mountebank, carpet of flying, censer of controlling air elementals, chime of opening,
      circlet of blasting, cloak of arachnida, cloak of displacement, cloak of elvenkind, cloak of invisibility,
      cloak of protection, cloak of the bat, cloak of the manta ray, crystal ball, crystal ball of mind reading,
      crystal ball of telepathy, crystal ball of true seeing, cube of force, cubic gate, dagger of venom,
      dancing sword, decanter of endless water, deck of illusions, deck of many things, demon armor,
      dimensional shackles, dragon orb, dragon scale mail, dragon slayer, dust of disappearance, dust of dryness,
      dust of sneezing and choking, dwarven plate, dwarven thrower, efficient quiver, efreeti bottle, elemental gem,
      elixir of health, elven chain, energy bow, eversmoking bottle, eyes of charming, eyes of minute seeing,
      eyes of the eagle, feather token, figurine of wondrous power, flame tongue, folding boat, frost brand,
      gauntlets of ogre power, gem of brightness, gem of seeing, giant slayer, glamoured studded leather,
      gloves of missile snaring, gloves of swimming and climbing, gloves of thievery, goggles of night,
      hammer of thunderbolts, handy haversack, hat of disguise, headband of intellect, helm of brilliance,
      helm of comprehending languages, helm of telepathy, helm of teleportation, holy avenger, horn of blasting,
      horn of valhalla, horseshoes of a zephyr, horseshoes of speed, immovable rod, instant fortress, ioun stone,
      iron bands, iron bands of binding, iron flask, javelin of lightning, lantern of revealing, luck blade,
      mace of disruption, mace of smiting, mace of terror, mantle of spell resistance, manual of bodily health,
      manual of gainful exercise, manual of golems, manual of quickness of action, marvelous pigments,
      medallion of thoughts, mirror of life trapping, mithral armor, mysterious deck, necklace of adaptation,
      necklace of fireballs, necklace of prayer beads, nine lives stealer, oathbow, oil of etherealness,
      oil of sharpness, oil of slipperiness, orb of dragonkind, pearl of power, periapt of health,
      periapt of proof against poison, periapt of wound closure, philter of love, pipes of haunting,
      pipes of the sewers, plate armor of etherealness, portable hole, potion of animal friendship,
      potion of clairvoyance, potion of climbing, potion of diminution, potion of flying, potion of gaseous form,
      potion of giant strength, potion of growth, potion of heroism, potion of invisibility,
      potion of invulnerability, potion of longevity, potion of mind reading, potion of poison,
      potion of resistance, potion of speed, potion of vitality, potion of water breathing,
      quarterstaff of the acrobat, restorative ointment, ring of animal influence, ring of djinni summoning,
      ring of elemental command, ring of evasion, ring of feather falling, ring of free action,
      ring of invisibility, ring of jumping, ring of mind shielding, ring of protection, ring of regeneration,
      ring of resistance, ring of shooting stars, ring of spell storing, ring of spell turning, ring of swimming,
      ring of telekinesis, ring of the ram, ring of three wishes, ring of warmth, ring of water walking,
      ring of x ray vision, robe of eyes, robe of scintillating colors, robe of stars, robe of the archmagi,
      robe of useful items, rod of absorption, rod of alertness, rod of lordly might, rod of resurrection,
      rod of rulership, rod of security, rope of climbing, rope of entanglement, scarab of protection,
      scimitar of speed, sending stones, sentinel shield, shield of missile attraction, shield of the cavalier,
      slippers of spider climbing, sovereign glue, spell scroll, spellguard shield, sphere of annihilation,
      staff of charming, staff of fire, staff of frost, staff of healing, staff of power, staff of striking,
      staff of swarming insects, staff of the magi, staff of the python, staff of the woodlands,
      staff of thunder and lightning, staff of withering, stone of controlling earth elementals, stone of good luck,
      sun blade, sword of life stealing, sword of sharpness, sword of wounding, talisman of pure good,
      talisman of the sphere, talisman of ultimate evil, thunderous greatclub, tome of clear thought,
      tome of leadership and influence, tome of understanding, trident of fish command, universal solvent,
      vicious weapon, vorpal sword, wand of binding, wand of enemy detection, wand of fear, wand of fireballs,
      wand of lightning bolts, wand of magic detection, wand of magic missiles, wand of paralysis,
      wand of polymorph, wand of secrets, wand of the war mage, wand of web, wand of wonder, weapon of warning,
      well of many worlds, wind fan, winged boots, wings of flying
  # Monsters' traits
  - powers: >-
      aberrant ground, acid absorption, adhesive, aggressive, air form, ambusher, amorphous, amphibious,
      angelic weapons, antimagic susceptibility, aquatic charge, aura of authority, aversion of fire,
      aversion to fire, barbed hide, beast of burden, berserk, blind senses, blood frenzy, bloodied frenzy,
      bloodied fury, blurred form, bubble dash, burst of ingenuity, captain 's charm, celestial restoration,
      confer fire resistance, consume life, corrode metal, corrosive form, coven magic, creature vs target,
      damage transfer, death burst, death throes, deathless agility, deflect missile, demonic restoration,
      diabolical restoration, divine aid, divine awareness, draconic origin, duergar resilience, earth glide,
      echolocation, eldritch restoration, elemental demise, elemental restoration, ephemeral, ethereal jaunt,
      ethereal sight, exalted restoration, false appearance, faultless tracker, fear aura, fiendish restoration,
      fire absorption, fire aura, fire form, flyby, frightful presence, gibbering, grapple rules for monsters,
      grasping tendrils, greater magic resistance, hasten, heat aura, heated body, heated weapons,
      hellish rejuvenation, hellish restoration, hellish weapons, horrific appearance, horror nimbus, ice walk,
      ignited illumination, immutable form, incorporeal movement, incubus form, ink cloud, innate spellcasting,
      inscrutable, iron scent, keen hearing, keen hearing and sight, keen hearing and smell, keen sight,
      keen sight and smell, keen smell, labyrinthine recall, legendary resistance, light sensitivity,
      lightning absorption, limited amphibiousness, limited magic immunity, limited telepathy, loathsome limbs,
      magic of the spider queen, magic resistance, magic rope, magic weapons, martial advantage, mimicry,
      misty escape, mucous cloud, mucus cloud, multiple heads, nimble escape, ooze cube, pack tactics, parry,
      petrifying gaze, phantasms, poison breath, probing telepathy, protective magic, quick grapple, rampage,
      reactive, reactive heads, recharge x y, reckless, redirect attack, reflective carapace, reflexive antennae,
      regeneration, rejuvenation, relentless, riposte, running leap, running water, rust metal, sense magic,
      shadow stealth, shape shift, shapechanger, shark telepathy, shielded mind, siege monster, snow camouflage,
      soul bag, speak with beasts and plants, spell storing, spirit jar, stake to the heart, standing leap,
      steadfast, stench, stone camouflage, succubus form, sunlight, sunlight sensitivity, sunlight weakness,
      sure footed, surprise attack, tail spike regrowth, trampling charge, treasure sense, troll spawn, tunneler,
      turn resistance, turning defiance, two headed, two heads, undead fortitude, undead restoration,
      underwater camouflage, unicorn 's blessing, unnerving gaze, vampire weakness, vampire weaknesses,
      vampiric connection, variable illumination, vile appearance, wakeful, war cry, water form,
      water susceptibility, web sense, web walker, whirlwind of sand, x day
  # Often asked about, and in neither SRD
  - powers: >-
      absorb elements, armor of agathys, arms of hadar, aura of vitality, blade ward, booming blade, compelled duel,
      crown of madness, crusader 's mantle, elemental weapon, green flame blade, hail of thorns, hunger of hadar,
      lightning lure, mind sliver, shadow blade, silvery barbs, steel wind strike, sword burst, synaptic static,
      thorn whip, thunder step, thunderclap, toll the dead, warding wind, watery sphere, witch bolt,
      word of radiance, zephyr strike, thunderous smite, wrathful smite, blinding smite, staggering smite,
      banishing smite, cloud of daggers, shadow of moil, spirit shroud, frostbite, primal savagery,
      gift of alacrity, charger, crusher, defensive duelist, dual wielder, dungeon delver, elemental adept,
      elven accuracy, fey touched, gunner feat, healer feat, heavy armor master, inspiring leader, mage slayer,
      martial adept, medium armor master, mounted combatant, observant, piercer, poisoner, resilient,
      shadow touched, shield master, skulker, slasher, speedy, tavern brawler, telekinetic, blind fighting,
      interception, tunnel fighter, unarmed fighting, thrown weapon fighting, ancestral guardian, arcane archer,
      arcane trickster, assassinate, battle master, bladesong,
      divination wizard, dread ambusher, echo knight, eldritch knight, fancy footwork, gloom stalker,
      hexblade 's curse, portent, rakish audacity, rune knight,
      totem warrior, bear totem, wolf totem, twilight sanctuary, umbral sight, vow of enmity, warding flare,
      fighting spirit, trip attack, menacing attack, precision attack, goading attack, disarming attack,
      pushing attack, feinting attack, commander 's strike, superiority die, superiority dice, maneuver, aarakocra,
      aasimar, firbolg, harengon, kenku, tabaxi, tortle, warforged, yuan ti, carrion crawler,
      displacer beast, githyanki, illithid, intellect devourer, mind flayer, umber hulk
