# Everyday words that any game might use. An entry applies to each book that has its flags or its question.
# docs/words-yaml.md gives the format. A book's own words.yaml comes before this file.
format: 1

sets:
  MONSTER: >-
    orc, ork, goblin, gob, gobbo, hobgoblin, bugbear, kobold, gnoll, ogre, troll, giant, dragon, drake, wyvern, wolf,
    worg, bear, owlbear, rat, spider, snake, boar, lion, tiger, dog, hound, beast, skeleton, skelly, zombie, ghoul,
    ghost, wraith, wight, mummy, vampire, lich, demon, devil, imp, fiend, golem, elemental, ooze, slime, mimic, harpy,
    minotaur, hydra, basilisk, manticore, medusa, gargoyle, werewolf, hag, drow, lizardfolk, lizardman, bandit, thug,
    brigand, raider, pirate, cultist, guard, sentry, soldier, assassin, necromancer, necro, mercenary, merc, goon, mook,
    minion, lackey, grunt, henchman, boss, bbeg, villain, npc, mob, robot, android, drone, cyborg, mutant, alien, trooper,
    ganger, gangster, prisoner, captain, leader, chief, shaman, undead, critter, ettin, cyclops, beholder,
    brute, worm, wyrm, wyrmling, whelp, specter, spectre, banshee, revenant, ghast, wisp, succubus, hellhound, hell hound,
    direwolf, dire wolf, panther, hyena, jackal, ape, gorilla, shark, crocodile, croc, octopus, squid, kraken, crab, eel,
    toad, frog, lizard, scorpion, centipede, beetle, wasp, stirge, eagle, hawk, vulture, raven, griffon, griffin, roc,
    chimera, cockatrice, centaur, satyr, dryad, treant, sprite, pixie, naga, sahuagin, merfolk, merrow, troglodyte, trog,
    grimlock, duergar, oni, yeti, djinni, efreeti, genie, mephit, wererat, doppelganger, gelatinous cube, cube, bulette,
    ankheg, roper, otyugh, aboleth, mind flayer, construct, dinosaur, raptor, berserker, marauder, outlaw, highwayman,
    robber, smuggler, slaver, ruffian, acolyte, fanatic, zealot, witch, warlord, chieftain, sergeant,
    lieutenant, commander, watchman, lookout, jailer, spy, veteran, gladiator, bodyguard, bouncer, cop, punk, turret, mech,
    stalker, shade, phantom, poltergeist, xorn, gorgon, lamia, manes, dretch, quasit, balor, ettercap, chuul, cloaker,
    darkmantle, grick, gnasher, homunculus, scarecrow, shambler, mastiff, weasel, badger, rhino, mammoth, elephant
  FOE: enemy, foe, opponent, monster, hostile, baddie, baddy, bad guy, victim, adversary
  HERO: >-
    fighter, rogue, wizard, cleric, paladin, pally, ranger, barbarian, barb, bard, druid, monk, sorcerer, sorc, warlock,
    artificer, tank, healer, hero, adventurer, sidekick, pc, player, player character
  FOLK: >-
    guy, dude, man, woman, girl, gal, lady, bloke, fella, fellow, chap, person, someone, somebody, anyone, creature,
    character, char, bastard, sucker, jerk, warrior, knight, mage, caster, spellcaster, priest, thief, scout, elf,
    dwarf, halfling, gnome, human, tiefling, dragonborn, half orc, half elf, swordsman, gunman,
    villager, peasant, farmer, commoner, civilian, bystander, merchant, innkeeper, bartender, noble, king, queen, prince,
    princess, kid, child, boy, lad, stranger, hunter, duelist, spearman, pikeman, rider, ninja, samurai, sailor, medic,
    servant, squire, herald, envoy, courier, baron, duke, lord, hermit, nomad, recruit, warden, champion, burglar,
    pickpocket, looter, vandal, arsonist, sexton, butler, foreman, agent, guide, wrestler, fencer, diver, marksman,
    slinger, doorman, executioner, cutthroat, rival, master, apprentice, nun, smith, cook, deserter, poacher,
    traitor, intruder, ringleader, enforcer, brawler, swordswoman, heretic, guardian
  FRIEND: friend, ally, buddy, mate, pal, teammate, companion, comrade, partner, party member, friendly, familiar, pet
  STAB: >-
    stab, slit, behead, impale, gut, slash, swing, slice, hack, chop, cut, smack, whack, bash, smash, bonk, club, clobber, cleave, lunge, thrust,
    skewer, shank, knife, spear, backstab, bite, claw, maul, swipe, poke, jab, wallop, thwack, gore, sting, chomp, rake, lash, carve, crush, smite, clout, swat, batter,
    stomp, slam, ram, trample, peck, pounce on, shiv, lay into, come at, go at, lunge at, wail on, whale on, decapitate
  PUNCH: punch, kick, headbutt, head butt, knee, sock, uppercut, slap, elbow, pummel
  SHOOT: shoot, fire, snipe, loose, blast, zap, plink, open fire, let fly, gun down, pepper, launch
  THROW: throw, chuck, hurl, toss, lob, fling, yeet
  ATTACK: attack, atk, hit, strike
  FIGHT: fight, swordfight, battle, duel, brawl, threaten, melee with, trade blows with, mob, swarm, gang up on, harass
  GRAB: grab, grapple, wrestle, pin, tackle, hold onto, hold on to
  ENGAGED: >-
    in melee with, in melee range of, in melee range with, engaged with, engaged in melee with, in combat with,
    in close combat with, locked in melee with, locked in combat with, toe to toe with, in fight with,
    hand to hand with, brawling with, fighting with, wrestling with, swordfighting with, meleeing, tangled up with, engaged by, in melee against
  NEAR: >-
    next to, beside, adjacent to, adjacent, alongside, close to, near, up against, on top of, face to face with,
    in reach of, within reach of, within 5 feet of, 5 feet from, 5 feet away from, over, around, on, nearby,
    surrounding, in base contact with
  WALL: >-
    wall, rock, boulder, pillar, column, tree, tree trunk, corner, door, doorway, statue, barricade, cart, wagon, car,
    dumpster, gravestone, tombstone, truck, van, bunker, outcropping, outcrop, rocks, trees, pillars, rubble, sandbags, battlements, parapet, altar, log, ruin
  FURNITURE: table, crate, crates, barrel, barrels, desk, counter, bar, box, boxes, couch, chair, bench, fence, furniture
  MADE: stone, brick, wooden, wood, metal, concrete, steel, solid, large, overturned, upturned, flipped, fallen, stack of, pile of
  BEHIND: behind, crouched behind, crouching behind, standing behind, peeking around, peeking from behind, peeking out from behind, peeking over, using, cover from, cover behind, covered by
  BODY: face, throat, neck, gut, guts, chest, belly, ribs, heart, ankle, ankles, leg, legs, shins, knees, shoulder
  BUSH: bush, bushes, shrub, shrubs, shrubbery, hedge, foliage, undergrowth, tall grass, brush, thicket, curtain, leaves
  FOG: fog, smoke, fog cloud, smokescreen, smoke screen, cloud of smoke, smoke cloud, fog bank
  HP: hp, hps, hit points, hit point, hitpoints, health
  MAX: max, maximum
  DAMAGE: damage, dmg, points of damage, point of damage, pts, dam
  AC: ac, armor class, armour class, defence
  SAVE: save, saves, saving throw, saving throws
  AOO: >-
    aoo, aoos, oa, oas, opportunity attack, opportunity attacks, opp attack, opp attacks, op attack, op attacks, attack of opportunity,
    attacks of opportunity, free attack, free attacks, free hit, free hits, free swing, free swings, parting shot,
    parting shots

over:
  damage: attack
  initiative: [attack, skill]
  retreat: attack
  stand: attack
  hide: skill
  spot: [hide, skill]

beside:
  attack: [initiative, skill]
  damage: [initiative, skill, retreat]

power_verbs: cast
power_nouns: feat, spell, feature, cantrip, trait, ability, mastery, subclass, maneuver, power
label_nouns: condition, roll, feat, weapon

entries:
  # People
  - people: i
    who: speaker
    suggests: {target: --pc if damage}
  - people: MONSTER
    who: monster
    means: &enemies {target: --enemies COUNT if retreat, other: --enemies COUNT if retreat}
    suggests: {target: --npc if damage}
  - people: FOE
    who: foe
    means: *enemies
    suggests: {target: --npc if damage}
  - people: HERO
    who: hero
    suggests: {target: --pc if damage}
  - people: archer, shooter, sniper, crossbowman, bowman, gunner
    who: anyone
    suggests: {attacker: --ranged if attack}
  - people: FOLK, people, men
    who: anyone
    means: *enemies
  - people: FRIEND
    who: friend
    means: {ally: --allies COUNT}
    suggests: {target: --pc if damage}

  # Attacks
  - verbs: STAB, STAB back, swing away, take|make swing, melee attack, bring down
    asks: attack
    means:
      attacker: --melee
      ally on target: &mixed-in --into-melee if --ranged or --allies COUNT or --flanking
      target on ally: *mixed-in
  - verbs: bring my|his|her sword|axe|hammer|mace|maul|club|blade down, run him|her|it through
    asks: attack
    means: {attacker: --melee}
  - verbs: PUNCH, throw punch
    asks: attack
    means: {attacker: --unarmed or --melee}
  - verbs: >-
      SHOOT, THROW, SHOOT back, pop off shot, return fire, take|make|has (clear|clean) shot, get clear|clean shot, get shot off, ranged attack, line up shot, take potshot|pot_shot,
      put|send|sink (another) arrow|bolt|bullet (in|into|through), sling|THROW stone|rock|pebble|bottle|brick
    asks: attack
    means: {attacker: --ranged}
  - verbs: ATTACK, ATTACK back, retaliate, it (is) harder|easier|hard|easy to hit, aim, point, go for, target him|her|them|someone|somebody, make attack (roll), attack roll|rolls, roll to hit|attack, land hit
    asks: attack
    means: {ally on target: *mixed-in, target on ally: *mixed-in}
  - verbs: blind fire|firing|fired|shot|shooting, fire|shoot (in) blind|blindly, blindly fire|firing|shoot|shooting, blindfire, spray and pray
    asks: attack
    means: {attacker: --blind-fire}
  - words: (into|at) area|spot|square|place where i think|guess he|she|it|they is
    means: nothing if --blind-fire
  - words: blindly, through (MADE) wall|door
    means: --blind-fire
  - words: melee, hand to hand, close combat
    means: --melee
  - verbs: melee
    asks: attack
    means: {attacker: --melee}
  - words: in melee, in melee range|combat, in close combat, in|into fight|brawl|scrum|fray
    means:
      attacker: --engaged if --ranged or nothing
      target: --into-melee if --ranged or nothing
    suggests: --melee if attack
    usually: target
  - words: engaged
    means: {attacker: --engaged, target: --engaged}
    usually: attacker
  - words: ranged, at range, from range|afar, from|at distance
    means: --ranged
  - words: into|in_to (ongoing|crowded|someone_else_'s) melee|combat|crowd|fight|brawl|scrum|fray|scuffle|mob
    means: --into-melee
  - things: >-
      sword, longsword, shortsword, greatsword, broadsword, long|short|great sword, blade, rapier, scimitar, sabre, cutlass,
      katana, axe, ax, battleaxe, greataxe, handaxe, hand|battle|great axe, hatchet, mace, hammer, warhammer, flail,
      morningstar, dagger, knife, knives, machete, spear, trident, staff, quarterstaff, baton, bat, club, greatclub, sickle, maul, claw, cudgel, crowbar,
      glaive, halberd, pike, polearm, lance, whip, melee weapon
    means: {attacker: --melee}
    usually: attacker
  - things: fist, bare hand, knuckle
    means: {attacker: --unarmed or --melee}
    usually: attacker
  - things: >-
      bow, longbow, shortbow, long|short bow, (hand|light|heavy) crossbow|xbow, arrow, bolt, sling, dart, javelin,
      blowgun, gun, pistol, handgun, revolver, rifle, musket, smg, blaster, laser, bullet, ranged|thrown weapon,
      throwing knife|axe|dagger|star, fire bolt, firebolt, eldritch blast, ray of frost
    means: {attacker: --ranged}
    usually: attacker
  - things: shotgun, buckshot, scattergun, scatter gun
    means: {attacker: --scattershot or --ranged}
    usually: attacker

  # Who is near whom
  - {words: 2|both of us (is) on|around|flanking him|her|it, means: --allies 1}
  - {words: 3 of us (is) on|around|flanking him|her|it, means: --allies 2}
  - verbs: FIGHT
    means: &engaged
      attacker on target: --engaged
      target on attacker: --enemies COUNT if retreat or --engaged
      other on attacker: --enemies COUNT if retreat or --enemy-adjacent
      attacker on other: --enemy-adjacent
      ally on target: *mixed-in
      target on ally: *mixed-in
      target on other: --into-melee if --ranged
    suggests: &at-blows {attacker on target: --melee if attack, target on attacker: --melee if attack}
  - links: ENGAGED
    means: *engaged
    suggests: *at-blows
  - links: (standing|stood) (right) NEAR
    means:
      attacker on target: &close nothing if retreat or --distance 5 or --engaged
      target on attacker: --enemies COUNT if retreat or --distance 5 or --engaged
      other on attacker: --enemies COUNT if retreat or --enemy-adjacent
      attacker on other: --enemy-adjacent
      ally on target: *mixed-in
      target on ally: *mixed-in
    denied: &apart {attacker on target: --not-engaged, target on attacker: --not-engaged}
  - verbs: flank, surround, help flank
    means:
      attacker on target: nothing if --allies or --flanking
      ally on target: *mixed-in
      target on attacker: --enemies COUNT if retreat
    suggests: {attacker on target: --melee if --allies}
  - words: (at|from) point blank (range), up close, (right) in my|his|her|its face, at my|his|her elbow, (at|in) arm 's length|reach
    means: *close
  - words: N feet (away|off|out|apart), N feet distance, distance (of|is) N (feet), range is N feet, at range N feet
    means: --distance N
  - words: N square|squares|sq|tile|tiles|spaces|hexes (away|off|out|apart)
    means: --distance N
    times: 5
  - words: N yard|yards|yd|yds (away|off|out|apart)
    means: --distance N
    times: 3
  - links: N feet (away) from
    means: {attacker on target: --distance N, target on attacker: --distance N}
  - words: within N feet
    means: --distance N

  # Cover
  - words: (in|behind|has|using|taking|took|take) cover, behind something
    suggests: &cover
      target: --cover
      attacker: --cover if hide or --from-cover if --ranged or nothing
    usually: target
  - words: BEHIND (low|short|small|half|waist_high|chest_high) (MADE) WALL|FURNITURE, (MADE) WALL|FURNITURE in way, (MADE) WALL|FURNITURE between (us)
    suggests: *cover
    usually: target
  - words: (in|behind) partial|poor|light|weak|flimsy|crappy|lousy|bad|bit_of|little cover, partly|partially covered, partly|partially|half behind (MADE) WALL|FURNITURE|cover
    means: {target: --cover partial, attacker: --cover partial if hide or --from-cover if --ranged or nothing}
    usually: target
  - words: (in|behind) half|1/2 cover, half covered
    means: {target: --cover half, attacker: --cover half if hide or --from-cover if --ranged or nothing}
    usually: target
  - words: (in|behind) 3/4|3_quarters|3_quarter|3/4ths cover
    means: {target: --cover three-quarters, attacker: --cover three-quarters if hide or --from-cover if --ranged or nothing}
    usually: target
  - words: (in|behind) total|full|complete cover, fully|completely|totally|entirely covered, fully|completely|totally|entirely (hidden) behind (MADE) WALL|cover
    means: {target: --cover total, attacker: --cover total if hide}
    usually: target
  - words: (in|behind) normal|regular|standard|good cover
    means: *cover
    usually: target
  - words: (out) in open, exposed, 0 cover
    means: {target: --cover none, attacker: --cover none if hide or nothing}
    usually: target
  - words: (low|short) (MADE) WALL|FURNITURE
    means: nothing if --cover or nothing if --from-cover or nothing if --blind-fire
  - links: (standing|stood) (right) behind, past, through
    means: &in-the-way
      attacker on ally: &person --creature-between or --cover creature
      attacker on other: *person
      target on ally: *person
      target on other: *person
  - links: (standing|stood) (right) in (my) way (of_my_shot), (standing|stood) (right) (in) between (us), in between, blocking (my) (shot|line), in line of fire
    means:
      ally on target: *person
      ally on attacker: *person
      other on target: *person
      other on attacker: *person
  - links: (standing|stood) (right) in front of
    means:
      ally on target: *person
      ally on attacker: *person
      other on target: *person
      other on attacker: *person
      target on attacker: nothing
      attacker on target: nothing
  - words: in|behind|through BUSH, concealed by BUSH, concealed, (in|with) concealment, hard to see
    means: {target: --concealment, attacker: --concealment if hide or nothing if attack}
    usually: target
  - words: (in|through) (thick|heavy|dense|light|thin) FOG|mist|haze, foggy, smoky, misty
    means: --concealment

  # Light and sight
  - words: >-
      (in) dim|dimly|low|poor|bad|faint|weak light|lighting|lit, dim, lowlight, poorly|badly|barely lit, gloomy, gloom,
      murky, twilight, dusk, shadowy, in shadows, darkish, kinda|sorta|bit|little|half|partly|partially|semi dark,
      kind|sort of dark, barely (any) light, light 's dim|low|poor|bad, partial darkness, light|lights|lighting is dim|low|poor|bad, lights dim|dimmed|low
    means: --light dim
  - words: >-
      (total|complete|full|pitch|utter) dark|darkness, (in) pitch black|blackness, (we|they) (is) both (is) in (total|complete|pitch) dark|darkness,
      we is in (total|complete|pitch) dark|darkness, no light|lights, lights (is|went|go) out|off, unlit
    means: --light dark
  # One side alone is in the dark when the other is said not to be.
  - words: (standing|stood) in (total|complete|full|pitch|utter) dark|darkness
    means:
      "": &all-dark unclear if --light bright or unclear if --light dim or nothing
      attacker: &attacker-dark --attacker-in-darkness if --light bright or unclear if --light dim or nothing
      target: --target-in-darkness if --light bright or unclear if --light dim or nothing
    suggests: --light dark
    denied: --light bright
  - words: is|'s (standing|stood) in (total|complete|full|pitch|utter) dark|darkness
    means:
      "": *all-dark
      attacker: *attacker-dark
      target: --target-in-darkness if --light bright or unclear if attack or unclear if --light dim or nothing
    suggests: --light dark
    denied: --light bright
  - words: (broad) daylight, bright|good|full|normal light|lighting, well|brightly lit, (standing|stood) in (bright) light|sunlight|daylight, lit up, sunny, light is good|fine
    means: --light bright
  - words: torchlight, candlelight, firelight
    means: nothing if --light dim or nothing if --light bright
  - words: from (total|pitch) dark|darkness, out of dark|darkness
    means: --attacker-in-darkness if --light bright
  - verbs: see
    means:
      attacker on target: unclear if --light dark or unclear if --target invisible or unclear if --target hidden or nothing
      target on attacker: unclear if --light dark or unclear if --attacker invisible or unclear if --attacker hidden or nothing
    denied:
      attacker: nothing if --light dark or nothing if --blind-fire or --attacker blind
      target: nothing if --light dark or --target blind
      attacker on target: >-
        nothing if --light dark or nothing if --blind-fire or nothing if --attacker blind or nothing if --cover total
        or nothing if --target hidden
      target on attacker: nothing if --light dark or nothing if --target blind or nothing if --attacker hidden
  - words: line of sight, los
    means: --line-of-sight

  # Conditions
  - words: >-
      prone (position), (lying|laying|lies|flat|down|sprawled) (flat|down) on ground|floor, lying|laying (down|flat|prone),
      knocked|knock|knocks|knocking down|over|prone|flat, fell|fallen|falls (down|over|prone), (flat) on my|his|her|its|their back|belly|stomach|face|ass|butt,
      hit|hits deck|dirt|floor|ground, tripped, floored, toppled, pushed|shoved|thrown|bowled over|down|prone, in dirt, face down, from floor|ground, drop|drops|dropped prone, crawling
    means: prone
  - words: standing, upright, (back) on my|his|her|their feet, already get|stood (back) up
    means: {"": nothing, attacker: unclear if --attacker prone or nothing, target: unclear if --target prone or nothing, ally: nothing, other: nothing}
    denied: prone
  - words: blind, blinded, blindfolded, blindness
    means: blind
  - words: half|partly|partially|kinda|sorta|semi blind|blinded, partial blindness, kind|sort of blind
    means: partly-blind
  - words: (fast|sound) asleep, sleeping, sleeps, snoozing, napping, snoring, dozing, in my|his|her|their sleep
    means: asleep
  - words: unconscious, uncon, ko, ko'd, kod, koed, ko'ed, knocked out|unconscious, out cold, passed out
    means: unconscious
  - words: tied up|down|to, hands (is) tied, bound, hogtied, in chains|manacles, chained (up), shackled, handcuffed, cuffed, trussed (up)
    means: bound
  - words: paralyzed, para, para'd, paralysis, under hold person, hold person'd
    means: paralyzed
  - words: afraid, frightened, scared, feared, terrified, fear, spooked, cowering (in_fear)
    means: {"": fear or frightened}
  - words: hidden, stealthed, in stealth, sneaking, from|out_of hiding|stealth
    means: hidden
  - words: hiding
    means: hidden
    when: attack, engage, spot, grab, grapple
  - words: invisible, invis, invisibility
    means: invisible
  - {words: went|turned invisible, means: invisible, usually: attacker}
  - words: stunned, stun
    means: stunned
  - words: surprised, (caught|taken|took) off guard, (caught|taken|took) by surprise, caught napping|unawares
    means: surprised
  - words: restrained, webbed, netted, entangled, in net|web|webs
    means: restrained or restricted
  - words: grappled, grabbed
    means: grabbed or grappled
  - words: poisoned
    means: poisoned
  - words: awake, conscious, alive, healthy, visible
    means: nothing

  # Rolls
  - words: (rolled|roll|rolls|get) N on|for (my) d100|percentile|percentiles|percent (roll|die|dice), d100|percentile (roll) (is|of|came_up) N
    means: --percentile N
  - words: (rolled|roll|rolls|get) nat|natural N, (rolled|roll|rolls|get) N on (my) die|dice|d20, d20|die|dice is|shows|showed|says|reads|came_up|landed_on N, N on (my) die|dice|d20
    means: --natural N
  - words: rolled|roll|rolls|rolling (is|of) N (to_hit|total), attack roll (is|of) N, (roll|rolled) total|totals (is|of) N, N to hit, N total, get N (to_hit)
    means: --natural N if death-save or --amount N if damage or --roll N
    hints: attack
    doer: attacker
  - words: does|will|is (my) N hit|beat|land|miss|enough, shot N, N hit|hits ?, N (good) enough
    means: --roll N
    asks: attack
  - words: with N
    means: --roll N if --ac
    when: attack
  - words: is N success|pass|enough, N (good) enough for
    means: --roll N
    when: save, skill, death-save, spot, concentration
  - words: N against
    means: --roll N if --ac or --roll N if --dc
  - words: AC (is|of) N, N AC
    means: {target: --ac N}
    usually: target
    hints: attack
    doer: target
  - words: dex|dexterity (mod|modifier|bonus) (is|of) +N, +N dex|dexterity (mod|modifier|bonus), dex|dexterity mod|modifier|bonus (is|of) N
    means: {target: --target-dex N}
    usually: target

  # What people expect the answer to be
  - outcomes: advantage, adv, advantaged
    means: {attacker: --advantage, target: --advantage if save or --advantage if concentration or --advantage if death-save}
    hints: attack
  - outcomes: disadvantage, disadv, dis, disad, dadv, disadvantaged
    means: {attacker: --disadvantage, target: --disadvantage if save or --disadvantage if concentration or --disadvantage if death-save}
    hints: attack
  - outcomes: >-
      advantage|adv ;|or disadvantage|disadv|dis (;) or neither|normal|straight|flat|what (roll), advantage|adv or what
    hints: attack
  - outcomes: +N (to_hit|attack_bonus|to_attack|on_attack|bonus|penalty), attack|atk bonus (is|of) +N
    means: {attacker: --bonus N if --ac}
  - outcomes: >-
      +N (to) (my|his|her|its|their) AC|dodge, AC|dodge +N, AC (bonus|penalty|modifier|mod), bonus|penalty to (my|his|her|their) AC, harder|easier|hard|easy to hit,
      AC does i|he|she|it|they lose|gain
    hints: attack
    doer: target
  - outcomes: >-
      (attack|atk|to_hit|hit|total|net) penalty|penalties|bonus|bonuses|modifier|modifiers|mod|mods|minus|minuses|malus,
      (flat|straight|normal) roll, odds, chance, chances
    hints: attack
  - outcomes: >-
      normal, normally, straight, flat, cancel (out), cancels (out), wash, miss, misses, rolls, rolling, roll to hit ?,
      is it|that|this hit, is i hit, bring, does it|that|this hit|land|connect, hit or miss, cost, costs, success,
      fail, fails, succeed, succeeds, pass, left, drop, drops, down ?, up ?, difference, die roll, dice,
      (does) tie|ties (hit|hits|miss|misses|go_to_attacker), meets|meet (it) beats|beat (it), enough, connect, connects, lands,
      cap|capped|caps (at) (N), +N total, anything|any extra, any reduction
  - outcomes: >-
      what|which (kind_of|type_of|sort_of) action|actions, is it|that|this (standard|move|minor|free|bonus|full) action,
      cost|costs (me) (my) (standard|move|minor|free|bonus|full) action, how many actions
  - outcomes: DAMAGE to (my|his|her) attack|attacks|aim|roll|rolls (roll|rolls)
    hints: attack
  - filler: hurt|hurts
    when: attack
    pointed: true
  - outcomes: double, doubled, halved, extra
    means: unclear

  # Other questions
  - words: incoming, coming (in)
    when: damage, concentration
    means: nothing
  - words: DAMAGE
    asks: damage
  - unclear: attack roll|rolls, roll to hit
    when: damage
  - verbs: does N
    when: damage
    hints: damage
    doer: attacker
    means: --amount N
  - words: does anything|any get through
    asks: damage
  - verbs: take|suffer|eat|lose (another) N (more) (DAMAGE|HP)
    asks: damage
    doer: target
    means: --amount N
  - verbs: hit|reach|drop_to|fall_to|go_to 0 HP
    asks: damage
    doer: target
    means: unclear
  - verbs: deal|does|roll|inflict N DAMAGE, deal N, roll N for DAMAGE, N DAMAGE to|on
    asks: damage
    doer: attacker
    means: --amount N
  - words: N DAMAGE (rolled), DAMAGE (roll) (is|of|came_up) N
    asks: damage
    means: --amount N
  - words: for N (DAMAGE)
    asks: damage
    means: {"": --amount N, ally: --amount N if concentration, other: --amount N if concentration}
  - words: N of N HP, HP (is) N of N, N (HP) (left) out of N (MAX) (HP), N HP (left) of N (MAX), N HP MAX N
    means: {target: --hp N --max-hp N}
    usually: target
    hints: damage
  - words: MAX (HP) (is|of) N (HP), HP MAX (is|of) N, N MAX (HP), N HP MAX|total, out of N
    means: {target: --max-hp N}
    usually: target
    hints: damage
  - words: (at|on|down_to|get) N HP (left|remaining), (current) HP (is|of|at) N, N (HP) left|remaining
    means: {target: --hp N}
    usually: target
    hints: damage
  - words: (at|on) N of N
    means: {target: --hp N --max-hp N}
    usually: target
    when: damage
  - words: at|on|down_to N
    means: {target: --hp N}
    usually: target
    when: damage
  # The hit points after the blow, where the question takes those before it
  - words: >-
      took N (DAMAGE) ;|and (i) (is) down_to|left_on|left_at|left_with N (HP),
      took N (DAMAGE) ;|and (i) (is) now (i) (is) at|on|has N (HP)
    asks: damage
    means: unclear
  - words: (at) full HP
    means: nothing if attack or unclear
  - words: (at) full HP at|of N of N
    means: {target: --hp N --max-hp N}
    usually: target
    hints: damage
  - unclear: to|from N
    when: damage
  - words: "N"
    means: --amount N
    when: damage, concentration
  - outcomes: >-
      dead, die, dies, dying, kill, kills, killed, survive, survives, instakill, insta kill|dead|death,
      instant death, outright, HP, get through, go|goes down
    hints: damage
  - verbs: hide, hide behind|in ?, stealth, sneak, make|roll stealth (check|roll), stealth check|roll
    asks: hide
  - verbs: stealth (check|roll) (is|of) N, N (on|for) (my) stealth (check|roll) (hide_me)
    asks: hide
    means: --roll N
  - verbs: spot, notice, find, detect, search|scan for, look for|again, look around (for), spot attempt, make|roll perception|spot (check|roll), perception (check|roll), spot check|roll
    asks: spot
  - verbs: perception (check|roll) (is|of) N, spot check|roll (is|of) N, N (on|for) (my) perception (check|roll)
    asks: spot
    means: --roll N
  - words: >-
      (skill|ability) check|checks, skill|skills (roll|rolls|test), athletics, acrobatics, persuasion, deception,
      intimidation, investigation, arcana, lockpicking, first aid check, climb|climbing|repair check, insight, medicine, survival,
      history|nature|religion|performance|animal_handling|sleight_of_hand check
    asks: skill
  - verbs: pick lock, climb, disarm trap
    asks: skill
  - words: initiative|init (roll|rolls), (who) go|goes|act|acts first, turn order, fight|combat|battle starts|begins|starting, start of fight|combat|battle
    asks: initiative
  - words: ambush, ambushed, ambushes (us), get|gets jump on us
    means: --ambushed
    hints: initiative
  - verbs: stand (back) up, get (back) up, stand, get (back) to|on|onto my|his|her|its|their feet, pick myself|himself|herself up, rise, get (up) off ground|floor
    asks: stand
  - verbs: >-
      retreat, run (away|off), run|move|walk past, flee, back away|off|up|out, withdraw, move|walk|step|get|pull away|back, walk|wander|dash off, fall back, bail, pull|slip out of fight|melee|combat,
      leg it, want out, run for it, make break for it, scarper, skedaddle, leave (melee|combat), leave|exit my|his|her|its|their reach, move|walk|step|run|get out of (my|his|her|its|their) melee|reach|combat|range|there,
      dash|crawl|fly|sprint away|off, crawl|dash|fly out of (my|his|her|its|their) melee|reach
    asks: retreat
    means: --deed leaving or nothing
  - words: AOO
    asks: retreat
    doer: target
  - words: out of (my|his|her|its|their) (MONSTER|FOE|FOLK) ('s) reach, MONSTER|FOE|FOLK 's reach
    when: retreat
    means: nothing
  - verbs: provoke, trigger
    asks: retreat
  - words: >-
      end|ends, wear|wears off, go|goes away, last|lasts, get rid of, shake (it) off, remove, cure, how long, stop being, expire|expires
    asks: ends
  # What follows is not the thing that ends.
  - words: end|ends|wear_off|wears_off if|when
    asks: ends
    means: unclear
  - words: grapple|grab
    when: ends
    means: grabbed or grappled
  # The holder's state is what matters, so the words must say who holds.
  - words: grapple|grab|grip end|ends|break|breaks|stop|stops if|when
    asks: escape
    doer: target
    means: {target: nothing}
  - words: (on|in) my|his|her|this|same|1|single (first|next) turn|round, in turn|round, per turn|round, action economy, enough actions
    hints: turn
    means: nothing
  - words: move|moves|run|runs|ran|step|steps|walk|walks (right) up adjacent|next_to_him|next_to_her|next_to_it
    when: attack
    means: {attacker: --distance 5 or --engaged}
    usually: attacker
  - words: move|moves|moved|moving|walk|walks|run|runs|ran|step|steps (up|in|over|closer), move|moved|walk|run|ran N feet
    when: attack
    means: nothing

  # The deeds of a turn
  - verbs: does anything, what can i|he|she|it|they does, act, take (any) actions
    asks: turn
  - words: use, using
    means: nothing
    when: turn
  - verbs: ATTACK|STAB|SHOOT|PUNCH, make attack, melee|ranged|basic attack, N attacks|swings|shots, make N attacks, attack N times
    means: --do attack
    when: turn
    hints: turn
  - verbs: stand (back) up, get (back) up, stand
    means: --do stand
    when: turn
    hints: turn
  - verbs: drink|chug|quaff|down|use|take (my) (healing|health) potion|pot, drink|chug|quaff N potions, chug
    means: --do drink
    when: turn
    hints: turn
  - verbs: draw|unsheathe|pull_out|whip_out|get_out (my|his|her) (sword|weapon|dagger|knife|bow|axe|blade|spear|mace|club|crossbow|gun|pistol)
    means: --do draw
    when: turn
    hints: turn
  - verbs: open|close|shut door
    means: --do open-door
    when: turn
    hints: turn
  - verbs: mount (up) (my) (horse), get|hop|climb|jump on|onto (my) horse
    means: --do mount
    when: turn
    hints: turn
  - verbs: dismount (my) (horse), get|hop|climb|jump off (my) horse
    means: --do dismount
    when: turn
    hints: turn
  - verbs: move|walk|run (N_feet), N moves, take|make N moves, take move (action), move action
    means: --do move
    when: turn
    hints: turn

  - filler: >-
      in 2014|2024, resting up, gm, dm, my|our gm|dm, at my|our table, session, game, combat, encounter, book,
      no feat|feats, no bonus|bonuses|modifiers|conditions, nothing else|special,
      hallway, corridor, room, cave, dungeon, tunnel, alley, street, field, forest, woods, tavern, camp, courtyard,
      warehouse, cellar, basement, crypt, bridge, road, inside, outside, indoors, outdoors, poor, little, mighty,
      finish (him|her|it) off,
      to|in|through|at (my|his|her|its|their) BODY, duck|pop|lean|peek out|up, area, arena, ship, cavern, temple,
      castle, tower, sewer, sewers, ruins, inn, market, clearing, building, house, hall, chamber, battlefield, campaign,
      rest of party|group|us, until|till|til (end|start) of (my|his|her|its|their) (next) turn|round, round N, since|at start of fight|combat|battle,
      at start of (my|his|her|its|their|this) turn, before (my|his|her|its|their) (next) turn, in middle of, by|at collar|arm|wrist,
      on my|his|her|its latest turn, turn|turns|turned around|round, my|his|her|that last, last night, low on, fight is over,
      does not ask, gap, everywhere, breathes, trap, rafters, ridge, belt, passage, all night
  - filler: weapon, weapons, feat, feats, condition, conditions, status, d20, d100, fit, fits, roll, get to roll, shield
    pointed: true
  - filler: >-
      for N rounds|turns|minutes|hours|days, first N rounds|turns, level|lvl N, N gold|gp|silver|coins, until (its|his|her|my|their) next turn|round,
      (for) most of (this) fight, whole time|way, thank goodness, last legs, no potions (left), nothing wrong (with_it|with_him|with_her),
      out of spells|potions|time, N slot|slots (left)
    pointed: true
    when: attack, damage, concentration
  - filler: lack_of|skipped|skip|missed sleep
  # Words that would be misread, or miscorrected, if they were taken one at a time
  - unclear: >-
      N feet (tall|high|wide|thick|deep|long) WALL|FURNITURE, N feet tall|high|wide|thick|deep|long|up|down|above|below,
      immune|immunity to|against (being), avoid|resist|prevent being, is i|he|she|they to hit, ambush|ambushes|ambushed|ambushing him|her|them|MONSTER|FOE, we|i (is) ambush|ambushing, we|i ambushed
  - unclear: toward, closer, closer to, by hitting|attacking|stabbing|shooting|punching|shoving|pushing|moving
    when: turn
  - unclear: hit|shoot|hitting|shooting my|our FRIEND
  - unclear: nowhere near, no where near, out of sight
  - unclear: 1|2 handed, DAMAGE die|dice|type, in|of|from|with|by|throw|throws net
  - unclear: high ground, low, half, total, soft
  - unclear: which skill|stat|ability|check|SAVE, N size|sizes too, too small|big|large for

  # What says that a state is over
  - endings: stood (back) up, stands (back) up, get (back) up, get (back) to|on|onto my|his|her|its|their feet, is (back) up (again), picked himself|herself|myself up, is (back) on my|his|her|its|their feet
    means: prone
  - endings: broke|breaks free|loose|out, escaped, escapes, get free, wriggled|slipped free|loose|out
    means: grappled
  - endings: cut|pulled|tore|torn (himself|herself|myself|itself) loose|free, get loose
  - {endings: can see again, means: blind}
  - endings: woke|wakes (up), is awake
  - endings: >-
      wore|worn|wears off, cured, ended, is over|gone, expired, shook|shakes|shaken it|that off, snapped out of it, recovered,
      ran|runs|run out, shook|shakes|shaken off (being), dispelled, removed, lifted, went away, get over it, get rid of it, not now|anymore|any_more, is not now|anymore|any_more, stopped being, slept it off, get over being

  # What is asked. These are matched against the question part alone, with "someone" for each person or pronoun,
  # with no "my" or "his", and with "?" at its end.
  - points: can, (is_someone) able|allowed to, allowed, possible, legal, fit|fits, ok ?, may, does someone get to (roll), can someone hit, (good) enough to, let|lets someone, any way to, thing ?, room to, fine ?, does someone (even) roll to, ok to|if|with, ok|okay|fine|doable in|on, (is_there|does_someone_has) (enough) time to, (does_someone) has enough actions (to|for), all fit|fits
    hints: turn
    yes_if: allowed and not auto-fail
    yields: true
  - points: does|will (someone|N|nat_N|natural_N) (always) hit|land|connect|beat, is someone hit, is N hit|enough, N (good) enough ?, does someone get someone ?, tie|ties go|goes to someone, does tie|ties hit, tie|ties hit|hits, meets|meet (someone) beats|beat (someone)
    asks: attack
    yes_if: hit
  - points: hit|hits|lands|connects (someone) ?, (good) enough (to_hit) ?, beat|beats|hit|hits AC|dodge
    asks: attack
    yes_if: hit
    yields: true
  - points: (auto|automatic|automatically) miss|misses (someone) (automatically)
    asks: attack
    yes_if: not hit
  - points: (mean|means|roll|rolls|rolling) advantage|adv (on_roll|rolls)
    hints: attack
    yes_if: dice is advantage
  - points: (mean|means|roll|rolls|rolling) disadvantage|disadv|dis|disad|dadv (on_roll|rolls)
    hints: attack
    yes_if: dice is disadvantage
  - {points: (roll) with advantage|adv, hints: attack, yes_if: dice is advantage, yields: true}
  - {points: (roll) with disadvantage|disadv|dis|disad|dadv, hints: attack, yes_if: dice is disadvantage, yields: true}
  - points: (roll) normal|straight|flat|normally (roll), cancel|cancels (out) ?, even|evens|balance|balances out, cancel|cancels out, wash
    hints: attack
    yes_if: dice is normal
  - points: combat advantage|adv, ca
    hints: attack
    yes_if: '"combat-advantage.bonus" applies'
    figure: attack
  # A penalty may show as the other side's bonus, so the answer is no only when nothing changes at all.
  - points: (attack|atk|to_hit|hit) penalty|penalties|minus|minuses|malus (to_hit), downside, drawback, problem, suffer|suffers, much off, cost|costs someone anything, much does someone lose
    hints: attack
    yes_if: attack < 0 or skill < 0 or modifier < 0 or dice is disadvantage
    no_if: attack > -1 and skill > -1 and modifier > -1 and not dice is disadvantage and defence < 1
    figure: verdict
  - points: (attack|atk|to_hit|hit|total|net) bonus|bonuses (to_hit), get plus, easier (to_hit)
    hints: attack
    yes_if: attack > 0 or skill > 0 or modifier > 0 or dice is advantage or defence < 0
    no_if: &no-change attack = 0 and defence = 0 and skill = 0 and modifier = 0 and dice is normal
    figure: verdict
  - points: help|helps|improve|improves|boost|boosts (someone) (hit), raise|raises
    hints: attack
    yes_if_it_makes: >-
      attack > 0 or skill > 0 or modifier > 0 or defence < 0 or dice is advantage or not dice is disadvantage or not auto-fail
    figure: verdict
  - points: (someone) hurt|hurts|hinder|hinders|hamper|hampers, lower|lowers|reduce|reduces|penalize|penalizes, mess|messes with|up, take|takes|come|comes off
    hints: attack
    yes_if_it_makes: >-
      attack < 0 or skill < 0 or modifier < 0 or defence > 0 or dice is disadvantage or not dice is advantage or auto-fail
    figure: verdict
  - {points: add|adds, yes_if: modifier > 0 or attack > 0 or defence > 0, no_if: *no-change, figure: verdict, yields: true}
  - {points: get flanking (bonus), hints: attack, yes_if_it_makes: attack > 0}
  - {points: "someone (in_way) give|gives|count_as (someone) cover", asks: attack, yes_if: defence > 0}
  - {points: much flanking, asks: attack, figure: attack}
  - points: harder (to_hit|to_shoot)
    hints: attack
    yes_if: attack < 0 or skill < 0 or modifier < 0 or dice is disadvantage or defence > 0
  - points: (attack|atk|to_hit|hit|total|net) modifier|modifiers|mod|mods (to_hit), worth
    hints: attack
    yes_if: attack > 0 or attack < 0 or defence > 0 or defence < 0 or skill > 0 or skill < 0 or modifier > 0 or modifier < 0
    no_if: *no-change
    figure: verdict
  - points: (extra) AC|dodge bonus|modifier|mod, bonus|change|happens|add|adds to AC|dodge, what does someone add|get to AC|dodge, AC|dodge go|goes up, much (extra) AC|dodge (does_someone_gain|does_someone_lose), happens to someone AC|dodge, raise|raises|increase|increases AC
    hints: attack
    yes_if: defence > 0
    figure: defence
  - {points: "AC|dodge penalty|drop|drops, AC|dodge go|goes down, penalty to AC|dodge, lose|loses AC|dodge", hints: attack, yes_if: defence < 0, figure: defence}
  - {points: what is (someone) (total|final|effective) AC|dodge, hints: attack, figure: final-ac or final-dodge}
  - {points: +N (to_hit|to_attack|penalty|bonus|total), hints: attack, yes_if: attack = N or defence = N or skill = N or modifier = N}
  - {points: "+N (to) AC|dodge, AC|dodge +N", hints: attack, yes_if: defence = N}
  - {points: odds|chance|chances (to_hit|of_hitting), asks: attack, figure: odds}
  - {points: (save) dc, figure: difficulty}
  - {points: dc (is) N ?, yes_if: difficulty = N}
  - points: >-
      provoke|provokes|provoking|trigger|triggers|triggering|draw|draws|drawing AOO,
      permit|permits|allow|allows|cause|causes|invite|invites|incur|incurs AOO, provoke|provokes|provoking,
      (get|take|make|has) AOO (on|at|against) (someone), does someone get hit|attacked, get swing|swings|attack|hit|whack at|on|against someone, get to attack|hit|swing (at) (someone)
    asks: retreat
    yes_if: provokes or free-attacks > 0
  - {points: many AOO|attacks|swings, asks: retreat, figure: free-attacks}
  - points: succeed|succeeds|success|pass|passes, is N success|enough, does someone make someone|save ?, does someone save ?
    yes_if: success and not auto-fail
  - {points: "does (N) (someone|perception) spot|find|notice|see someone, spotted", when: spot, yes_if: spotted}
  - points: (total) DAMAGE (get_through|go_through|goes_through), much (does|will) someone take|lose, what does someone take, what is total someone take|takes, much does someone (hit|attack) deal|does, what DAMAGE does someone (end_up) take|taking, what is left of, what does someone mark off, much get|go|goes through, many|much does someone take
    hints: damage
    figure: damage
    yields: true
  - {points: "how much (is_someone) ?", when: damage, figure: damage, yields: true}
  - {points: extra|bonus|more|less DAMAGE, asks: damage, yes_if: matters, figure: damage}
  - points: any DAMAGE (get_through), does anything|any get through, does someone take (any) DAMAGE ?, does someone take (anything) ?, is someone hurt ?, does someone hurt someone ?
    asks: damage
    yes_if: damage > 0
  - points: many|much HP (does|will) (someone) (has|is) left|remaining, what is (someone) HP, HP (is) someone (at|on|left) (at|on|with), many HP does someone (has|come_back_with) ?, where does someone leave someone
    asks: damage
    figure: hp-left
  - {points: DAMAGE hurt|hurts|harm|harms|affect|affects, asks: damage, yes_if: damage > 0}
  - {points: many (HP) does someone lose, asks: damage, figure: damage}
  - points: (dead) dead|die|dies|kill|kills|killed (someone) (outright|instantly), instakill, insta|instant kill|dead|death, instantly die|dead|killed, massive damage
    hints: damage
    yes_if: dead
  - {points: "survive|survives, alive", hints: damage, yes_if: not dead}
  - {points: "(fall|falls|go|goes|knocked) unconscious, go|goes down, is someone down", when: damage, yes_if: unconscious or out}
  - {points: out (of_fight) ?, when: damage, yes_if: out}
  - {points: bloodied, hints: damage, yes_if: bloodied}
  - {points: "shaken, does someone run|flee|break ?", hints: damage, yes_if: shaken}
  - points: &cost >-
      what|which (kind_of|type_of|sort_of) action|actions (does_someone_take|does_someone_cost),
      many actions (does_someone_take|does_someone_cost), what does someone cost
    when: stand, engage, grab
    figure: verdict
  - {points: *cost, hints: turn, figure: actions}
  - {points: as|is (someone) standard (action), asks: turn, yes_if: standard.needs > 0 and allowed, yields: true}
  - points: >-
      matter|matters, affect|affects|affected (someone|anything|roll), apply|applies, count|counts (against|for|on|in) ?, count|counts against|for|on|in,
      change|changes (anything|someone), does anything, anything added, make (any) difference, cover (still) help|helps|add|adds|work|works (someone),
      does someone get anything (for_someone)
    yes_if: matters
    figure: verdict
  - {points: "stack|stacks, add up|together, combine, advantage|disadvantage stack|stacks", yes_if: stacks}
  - points: >-
      explain, minus what, what ?, become|becomes, much to, work|works for|with|against|on, cost|costs someone, who rolls (what), what happen|happens|happened (to_someone), what now|then, now|then what, what changes, why (not), who has|get advantage|adv,
      what is result|ruling|deal|outcome|verdict,
      how does someone go, come|comes|add|adds (up) to ?, how easy|hard is someone to hit, work|works (out) ?, what does someone get|add, what is someone at, result ?, outcome ?, verdict ?, what apply|applies, how bad|screwed|hard
    figure: verdict
    yields: true
  - points: >-
      how does|is|will someone roll|rolling (someone), how is someone roll, what does|is|will someone roll|rolling (with),
      how is someone rolled, how is (someone) attack (on_someone) rolled, how|what does someone roll to hit (someone), what is attack roll,
      how is roll (made), roll ?, what is roll, advantage|adv or what,
      advantage|adv (;|or) disadvantage|disadv|dis (;) or neither|normal|straight|flat|what (roll), what (kind_of|sort_of|type_of) roll
    when: attack, save, skill, initiative, death-save, concentration, grapple, grab, shove, escape, hide, spot, recover, damage, fall
    figure: verdict
    yields: true
  - points: how does|can|will someone, what does someone need (to_does), what does someone take
    when: escape, hide, grapple, grab, shove, stand, engage, recover
    figure: verdict
    yields: true
  - {points: "how does|can|will someone", when: spot, figure: verdict, yields: true}
  - {points: "when does|will, how long, how does|can|will someone, what end|ends|remove|removes|stop|stops|break|breaks|cure|cures", when: "ends, recover", figure: verdict, yields: true}
  - {points: who go|goes|act|acts first, asks: initiative, figure: verdict}
  - words: high|higher ground, uphill, elevated position, height advantage
    means: {attacker: --high-ground}
    usually: attacker

# How a house rule names what it changes. Each is for the books that can read its step.
changes:
  - {words: "N|DICE (bonus) to hit, N|DICE (bonus) to|on ... attack|atk (roll)", then: +N to hit, of: attacker, questions: attack}
  - {words: "N penalty to hit, N penalty to|on ... attack|atk (roll)", then: -N to hit, of: attacker, questions: attack}
  - {words: "N (bonus) (to) (their|your|its) AC, AC N", then: AC +N, of: target, questions: attack}
  - {words: N penalty to (their|your|its) AC, then: AC -N, of: target, questions: attack}
