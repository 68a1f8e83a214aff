# This book's own everyday words. features/words.yaml has those that all books share.
format: 1

names:
  ARMS: {things: weapon}
  # Kinds of weapon and armor
  LIGHTARM: {things: weapon, where: {effort: light}, but: [unarmed-strike, gauntlet]}
  ONEARM: {things: weapon, where: {effort: one-handed}}
  HEAVYARM: {things: weapon, where: {effort: two-handed}}
  NIMBLEARM:
    things: weapon
    where:
      properties:
        ["finesse", "nonlethal, finesse", "thrown, finesse", "finesse, monk", "thrown, finesse, monk", "reach, nonlethal, finesse", "reach, finesse"]
  CLUMSYARM:
    things: weapon
    where: {kind: melee}
    where_not:
      properties:
        ["finesse", "nonlethal, finesse", "thrown, finesse", "finesse, monk", "thrown, finesse, monk", "reach, nonlethal, finesse", "reach, finesse"]
  DOUBLEARM: {things: weapon, where: {properties: ["double, monk", "double"]}}
  LAUNCHER: {things: weapon, where: {properties: ["projectile, crossbow", "projectile", "projectile, bow"]}}
  LIGHTSUIT: {things: armor, where: {category: light}}
  MEDIUMSUIT: {things: armor, where: {category: medium}}
  HEAVYSUIT: {things: armor, where: {category: heavy}}
  SHIELDS: {things: shield}
  # Armor, and weapons by what they can do
  SUITS: {things: armor}
  IRONSUIT: {things: armor, where: {material: metal}}
  POLEARM: {things: weapon, where: {properties: reach}, but: [spiked-chain, whip]}
  MONKARM: {things: weapon, where: {properties: ["double, monk", "finesse, monk", "thrown, finesse, monk", "thrown, monk"]}}
  LAYARM: {things: weapon, where_not: {properties: ["double, monk", "finesse, monk", "thrown, finesse, monk", "thrown, monk"]}, but: [unarmed-strike, gauntlet]}
  HURLED:
    things: weapon
    where: {properties: ["thrown, finesse", "thrown", "thrown, finesse, monk", "nonlethal, thrown", "thrown, monk"]}
    but: net
  # What an enemy may hold
  LONGARM: {things: weapon, where: {properties: reach}, but: [whip, spiked-chain]}
  SHOTARM: {things: weapon, where: {kind: ranged}}
  # Weapons by the type of their damage
  CRUSHING: {things: weapon, where: {type: bludgeoning}}
  STABBING: {things: weapon, where: {type: piercing}}
  CUTTING: {things: weapon, where: {type: slashing}}
  SPIKED: {things: weapon, where: {type: bludgeoning and piercing}}
  EDGED: {things: weapon, where: {type: "piercing or slashing, slashing or piercing"}}

sets:
  WHOSE: my, his, her, our, their, its
  # Attacks
  ONATTACK: >-
    to hit, to attack, to attacks, on attack, on attacks, to attack roll, to attack rolls, on attack roll, on attack rolls,
    for attack, for attacks, on to hit, on my attack, on my attacks, to my attack, to my attacks, on my attack roll, on my attack rolls, to my attack roll
  TOAC: to ac, to my ac, to his ac, to her ac, to it is ac, to their ac, to armor class, ac
  BUFF: >-
    bless, prayer, heroism, haste, divine favor, inspire courage, bard song, bardic music, song, aid, good hope, spell, item,
    ring, potion, shield of faith, protection from evil, magic, another spell, other spell
  FLANKSIDE: side, sides, corner, corners, end, ends, border, borders
  MAINHAND: main hand, mainhand, primary hand, primary, main, right hand, on hand
  OFFHAND: off hand, offhand, other hand, left hand, second hand, secondary, secondary hand, off ;
  NOVITAL: >-
    undead, construct, ooze, zombie, skeleton, skelly, golem, ghoul, ghast, wight, mummy, vampire, lich, gelatinous cube, slime,
    plant, treant
  BODILESS: ghost, wraith, specter, spectre
  LONGARMED: ogre, troll, giant, dragon, hydra, ettin, minotaur, cyclops, golem, treant, wyvern, kraken, elemental, demon, devil
  MAKESHIFT: >-
    chair, chair leg, table leg, stool, bar stool, barstool, bottle, broken bottle, mug, tankard, frying pan, pan, shovel, crowbar,
    candlestick, brick, plank, bucket, lantern, broom, improvised weapon
  PERCH: barrel, bench, altar, log, stump, cart, table, stairs, staircase, steps, ledge, roof, rooftop, balcony, hill, platform, dais, crate, wagon, boulder, rock, bar
  NEARRAY: ray, scorching ray, ray of frost, ray of enfeeblement, acid arrow, acid splash
  AILING: prone, shaken, frightened, sickened, dazzled, entangled, squeezing, fatigued, exhausted, grappling, blinded
  HAMPERED: >-
    stunned, dazed, nauseated, cowering, pinned, bound
  DOWNED: unconscious, paralyzed, asleep, helpless, dying
  LEAVINGOUT: >-
    not counting, without counting, ignoring, ignore, leaving out, leave out, leaving aside, setting aside, apart from, aside from,
    besides, other than, excluding, except, except for, not including, never mind, forget, forgetting, disregarding, on top of, beyond,
    in addition to, separate from, setting, putting, putting aside, without regard to
  BLOWNOUN: attack, attacks, swing, swings, shot, shots, arrow, arrows, throw, stab, strike, blow, roll, attack roll, attack rolls
  SHIFT: modifier, modifiers, mod, mods, change, changes, adjustment, adjustments, shift, difference, effect
  SCREENS: >-
    merlon, battlement, crenellation, crenellations, doorframe, door frame, doorjamb, stump, tree stump, post, well, fountain, pew, throne,
    bookcase, bookshelf, shelf, stalagmite, palisade, railing, rampart, sarcophagus, tomb, headstone, chest, anvil, trough, haystack,
    hay bale, mast, portcullis, bars, window, windowsill, ledge, embankment, stall, keg, cask, oak
  VEILS: >-
    fog, mist, smoke, haze, shadows, shadow, gloom, dim light, shadowy light, darkness, bushes, bush, brush, undergrowth, foliage, leaves,
    tall grass, grass, reeds, rain, snow, dust, steam, curtain, blur, spell
  HELPERS: >-
    ally, allies, friend, friends, buddies, teammates, companions, comrades, party members, people, helpers, hirelings, henchmen,
    of us, of them, of my allies, of my friends, others, guys, pcs, squires, guards, goblins, kobolds, orcs
  AIDING: >-
    aid, aids, aided, aiding, aid another, use aid another, uses aid another, used aid another, using aid another, does aid another,
    took aid another, takes aid another, succeeded at aid another, succeeded on aid another, succeeded with aid another,
    succeeds at aid another, succeeds on aid another, succeed at aid another, succeed on aid another, made aid another,
    made his aid another, made her aid another, made their aid another, makes his aid another, makes her aid another,
    make their aid another, succeeded on his aid another, succeeded on her aid another, succeeded on their aid another,
    passed aid another, landed aid another, successful aid another, hit ac 10 to aid
  HITTYPE: morale, luck, insight, competence, sacred, profane, circumstance, racial
  EITHERTYPE: morale, luck, insight, sacred
  GUARDTYPE: dodge, deflection
  PLAINARM: sword, axe, hammer, mace, blade, pick, flail
  LIGHTPAIR: >-
    daggers, shortswords, short swords, kukris, handaxes, hand axes, sickles, light weapons, light maces, light hammers, light picks, kamas,
    sais, saps, nunchaku, sianghams, knives, hatchets, punching daggers, throwing axes
  HEAVYPAIR: >-
    longswords, long swords, scimitars, rapiers, battleaxes, battle axes, warhammers, 1 handed weapons, morningstars, heavy maces, flails,
    clubs, heavy picks, tridents, shortspears, bastard swords, waraxes, dwarven waraxes
  AIMFEAT: >-
    precise shot, improved precise shot, point blank shot, pbs, far shot, mounted archery, blind fight, improved unarmed strike,
    weapon focus, uncanny dodge, improved critical
  WEEOWNER: halfling, gnome, goblin, kobold
  MIDOWNER: human, elf, dwarf, orc, half orc, hobgoblin, gnoll, bugbear
  BIGOWNER: ogre, troll, minotaur, giant, hill giant
  TAKEUP: pick up, grab, take, snatch, snatch up, borrow, loot, steal, use, wield, swing, attack with, fight with
  FITTED: sized, made, built, meant, forged, designed, scaled
  FEWPOINTS: 1, 2, 3, 4, 5, 6
  # Classes, and the rolls that armor may hamper
  CALLING: barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, wizard
  KINDRED: human, dwarf, dwarven, elf, elven, half elf, half orc
  WEEFOLK: halfling, gnome
  BULK: fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal
  MASTERMADE: masterwork, mwk, mw, masterworked
  STRWORD: str, strength
  DEXWORD: dex, dexterity
  ELEMENT: fire, cold, acid, electricity, shock, sonic, frost, flaming, holy, energy
  HINDERED: balance, climb, climbing, escape artist, hide, hiding, jump, jumping, move silently, sleight of hand, tumble, tumbling
  ACPWORD: acp, check penalty, armor check penalty, armour check penalty, armor penalty, check penalties, armor check penalties
  ASFWORD: asf, spell failure, arcane spell failure, arcane failure, failure chance
  BUFFSPELL: >-
    haste, bless, blur, mage armor, mirror image, enlarge person, bull 's strength, dispel magic, dimension door, grease,
    glitterdust, color spray, charm person, true strike, shield of faith, stoneskin, polymorph, summon monster
  BLASTSPELL: >-
    fireball, magic missile, lightning bolt, burning hands, cone of cold, chain lightning, flame strike, meteor swarm,
    ice storm, scorching ray, acid arrow, shocking grasp, cure light wounds, cure moderate wounds, cure serious wounds,
    cure critical wounds, inflict light wounds
  # Special attacks and mounts
  STEED: horse, mount, steed, warhorse, war horse, charger, destrier
  BIGFOE: >-
    ogre, troll, giant, hill giant, frost giant, fire giant, dragon, drake, wyvern, owlbear, minotaur, ettin, cyclops, golem,
    elemental, demon, devil, treant, roc, kraken, ooze, gelatinous cube, worm
  BIGBEAST: >-
    bear, lion, tiger, dire wolf, direwolf, centaur, griffon, manticore, chimera, hydra, bulette, rhino, elephant, mammoth,
    crocodile, spider, scorpion
  SMALLFOE: goblin, gobbo, kobold, imp, pixie, sprite, quasit, mephit, stirge
  QUADRUPED: wolf, worg, dog, hound, boar, panther, hyena, basilisk, hell hound
  SEIZER: bear, crocodile, croc, lion, tiger, leopard, owlbear, octopus, squid, kraken, snake, scorpion, wolf, worg, chuul, otyugh
  LIGHTBLADE: dagger, punching dagger, kukri, short sword, shortsword, knife, light blade
  LONGBLADE: longsword, long sword, rapier, scimitar, bastard sword, 1 handed blade
  GREATBLADE: greatsword, great sword, falchion, 2 bladed sword, 2 handed blade, 2 handed sword
  SHORTHAFT: handaxe, hand axe, throwing axe, light hafted weapon
  MIDHAFT: battleaxe, battle axe, club, shortspear, dwarven waraxe, 1 handed hafted weapon
  LONGHAFT: >-
    greataxe, great axe, greatclub, quarterstaff, spear, longspear, glaive, guisarme, halberd, ranseur, scythe, lance,
    2 handed hafted weapon
  # Deeds of a round
  HANDARM: >-
    sword, greataxe, sidearm, weapon, blade, axe, hammer, mace, bow, crossbow, xbow, knife, staff, spear, polearm,
    flail, pick, wand, rod, melee weapon, ranged weapon, reach weapon
  ODDMENT: >-
    item, object, something, potion, scroll, vial, flask, oil, gem, key, rope, torch, sunrod, coin, bag, pouch, book,
    rock, stone, gear, shield, antitoxin, bandage, tool, caltrops, holy water, holy symbol, amulet, ring, idol, lantern,
    bottle, orb, loot, tanglefoot bag, acid, thunderstone, map
  STOWAGE: pack, backpack, bag, pouch, belt pouch, sack, satchel, pocket, haversack, inventory, rucksack
  UNDERFOOT: floor, ground, dirt, table, mud
  STRIDE: move, walk, go, head, hurry, dash, rush, step, hustle, jog, stroll, dart, sidestep, stride, wander, scurry
  ROUGHGROUND: rubble, undergrowth, underbrush, mud, snow, bog, swamp, scree, debris, muck, mire, brambles
  CASTKIND: standard action, normal, second, another, other, touch, ranged touch, ray, healing, cure, buff, arcane, divine, silent, stilled
  ACTKIND: standard, move, full round, free, move equivalent
  NTHONE: second, another, extra, additional, 1 more
  OUTCOLD: unconscious, helpless, dying, sleeping, paralyzed, knocked out, downed
  BLOW: attack, hit, swing, strike, whack, smack, stab, swipe, slash
  STRUCK: hit, attacked, whacked, smacked, stabbed, swung at, clobbered, punished, clocked, walloped
  DRED: dr, damage reduction
  DRKIND: magic, silver, adamantine, bludgeoning, piercing, slashing
  ALIGNMENT: good, evil, lawful, chaotic, law, chaos
  ENERGY: acid, cold, electricity, fire, sonic, lightning
  SUBDUAL: nonlethal, non lethal, subdual
  COUP: coup de grace, coup de grâce, coup de gras, coup de graces, coup de graced, cdg, cdgs, coup, coups
  CONCWORD: concentration, conc
  SAVEKIND: fort, fortitude, ref, reflex, will
  ONGUARD: defensively, on defensive
  KEEPING: keep, hold, hold on to, hold onto, hang on to, hang onto, maintain, finish, save, not lose, lose, avoid losing, get off, pull off
  MENDED: heal, heals, healed, cure, cures, cured
  TOLOW: drop, drops, dropped, falls, fell, reduced, drained, damaged, is reduced, is drained, get reduced, get drained, is down, goes, went
  MINDSTAT: int, intelligence, wis, wisdom, cha, charisma
  COMMONSPELL: >-
    fireball, magic missile, lightning bolt, scorching ray, burning hands, cone of cold, cure light wounds,
    cure moderate wounds, cure serious wounds, cure critical wounds,
    dimension door, dispel magic, haste, bless, hold person, teleport, mirror image, mage armor, glitterdust, grease, color spray, web spell,
    stoneskin, displacement, disintegrate, flame strike, ray of enfeeblement, enlarge person, charm person
  PLAINSKILL: spot, listen, search, climb, jump, swim, balance, hide, tumble, ride
  OTHERSKILL: >-
    bluff, diplomacy, intimidate, knowledge, spellcraft, sense motive, appraise, craft, disguise, gather information,
    handle animal, perform, use magic device, disable device, survival, int, intelligence, wis, wisdom, cha, charisma

entries:
  # Numbers from a character's sheet
  - words: bab|base_attack (bonus) (is|of) N|+N, N|+N bab|base_attack (bonus)
    means: {attacker: --bab N}
    usually: attacker
  - words: +N str|strength (mod|modifier|bonus), str|strength (mod|modifier|bonus) (is|of) +N
    means: {attacker: --str-mod N}
    usually: attacker
  - words: str|strength (score) (is|of) N, N str|strength
    means: {attacker: --strength N}
    usually: attacker
  - words: dex|dexterity (score) (is|of) N, N dex|dexterity
    means: {attacker: --dexterity N}
    usually: attacker
  # Attacks: the deed
  - verbs: THROW
    asks: attack
    when: attack
    means: {attacker: --thrown}
  - {verbs: "THROW (WHOSE) ARMS", asks: attack, when: attack, means: {attacker: --thrown --weapon NAME}}
  - {verbs: "THROW (WHOSE) axe|hatchet", asks: attack, when: attack, means: {attacker: --thrown --weapon throwing-axe}}
  - {verbs: "THROW (WHOSE) hammer", asks: attack, when: attack, means: {attacker: --thrown --weapon light-hammer}}
  - {verbs: "THROW (WHOSE) knife", asks: attack, when: attack, means: {attacker: --thrown --weapon dagger}}
  - {verbs: "sling (WHOSE) bullet|bullets", asks: attack, when: attack, means: {attacker: --ranged --weapon sling}}
  - {verbs: "take|make|try|attempt N feet shot", asks: attack, when: attack, means: {attacker: --ranged --distance N}}
  - verbs: put|send|sink|loose|fire crossbow bolt (in|into|through)
    asks: attack
    when: attack
    means: {attacker: --ranged}
    suggests: {attacker: --weapon crossbow}
  - verbs: charge (at|into), make charge (attack), rush at
    asks: attack
    when: attack
    means: {attacker: --charge, target on attacker: --target-charged}
  - words: (on|as_part_of|at_end_of|during|in) (my|his|her) charge, charge attack, for charging, from charging|charge
    when: attack
    hints: attack
    means: {attacker: --charge, target: --target-charged}
    usually: attacker
  - words: >-
      charged (in) (last|this) (round|turn), charged (in) on (my|his|her|its) (last) turn, after charging|charge, just charged,
      charged me|us (last|this) (round|turn), charged (my|our) FRIEND|HERO moment_ago|last_turn|last_round|earlier
    when: attack
    hints: attack
    means: {target: --target-charged, attacker: --charge}
  - {verbs: "bring my|his|her ARMS down", asks: attack, when: attack, means: {attacker: --melee}}
  - verbs: reach
    when: attack
    hints: attack
    means: {attacker: nothing}
    suggests: {attacker: nothing if --weapon or nothing if --ranged or --melee}
  - words: with|using (WHOSE) (long|natural) reach, at|from reach
    when: attack
    means: &far-arms {"": &arms nothing if --ranged or --long-reach, attacker: *arms, target: nothing, ally: nothing, other: nothing}
  - words: AC penalty for|from|when|while|after|of charging|charge
    when: attack
    hints: attack
    means: {target: --target-charged}
    usually: target
  # One's own AC, asked by someone who has been taken for the attacker. Posture and cover are then the defender's too.
  - words: >-
      AC does|will|would i gain|get|lose|give_up|sacrifice|drop, AC is i losing|gaining|getting|giving_up|down|up,
      i add|subtract|take|knock to|from|off (my) AC, hit to my AC
    when: attack
    hints: attack
    doer: target
    means:
      attacker: &own-ac >-
        nothing if --not-own-guard or nothing if --target-charged or --own-guard if --charge
        or --own-guard if --attacker fighting-defensively or --own-guard if --expertise over 0
        or --target prone if --attacker prone or --target squeezing if --attacker squeezing or --target kneeling if --attacker kneeling
        or --target sitting if --attacker sitting or --cover if --from-cover or nothing
      "": *own-ac
      target: nothing
    usually: attacker
  - words: AC does|will|would he|she gain|get|lose|give_up
    when: attack
    hints: attack
    doer: target
    means:
      attacker: &their-ac >-
        nothing if --target prone or nothing if --target stunned
        or nothing if --target blinded or nothing if --target-charged or --own-guard if --charge
        or --own-guard if --attacker fighting-defensively or nothing
      "": *their-ac
      target: nothing
    usually: attacker
  - {powers: AC does|will|would i gain|get, means: unclear if --attacker prone}
  - {powers: "slowed, cursed, doomed, inspired, aided, buffed, shrunk, shrunken", means: unclear if attack}
  - {powers: dodge on|against, means: unclear if --own-guard}
  - powers: AC does|will|would i lose|drop, AC is i losing|down
    means: >-
      unclear if --attacker stunned or unclear if --attacker cowering or unclear if --attacker pinned or unclear if --attacker helpless
      or unclear if --attacker blinded or unclear if --attacker entangled
  - {verbs: "countercharge, counter charge", asks: attack, when: attack, means: {attacker: --charge}}
  - {verbs: "use WHOSE (1|only|single) (standard) action to attack", asks: attack, when: attack}
  - verbs: barrel|crash|slam|plow|rush|run|barge into|at, come barreling|rushing|running at
    when: attack
    hints: attack
    means: {attacker: nothing if --charge}
  - {verbs: charge (at|into) me|us, asks: attack, when: attack, means: {attacker: --charge --not-own-guard}}
  - verbs: make|take full attack
    asks: attack
    when: attack
    means: {attacker: nothing if --two-weapons or nothing if --feat rapid-shot or unclear}
  - verbs: full attack, make|take (melee|ranged) swing|attack at|on|against, attack anyway, swing blindly
    asks: attack
    when: attack
  - verbs: attack|swing|stab|shoot|strike (only) once, make|take (just) 1 attack|swing|shot
    asks: attack
    when: attack
    means: {attacker: --not-two-weapons --volley single}
  - words: (as) standard (action) (attack), 1 attack|shot|arrow|swing
    when: attack
    means: nothing if --feat manyshot or --not-two-weapons --volley single
  - verbs: coup de grace, coup, cdg, deliver|perform|does|make coup de grace, coup de gras|grâce, coup de grace on|against
    asks: attack
    means:
      attacker: >-
        unclear if --target shaken or unclear if --target frightened or unclear if --target sickened or unclear if --target dazzled
        or unclear if --target deafened or unclear if --target fatigued or --coup-de-grace
  - verbs: sneak attack, backstab, make|land sneak attack
    asks: attack
    means: {attacker: --sneak-attack}
  - words: give|gives|grant|grants|allow|allows|enable|enables|permit|permits (me|you|rogue|us) sneak attack (DAMAGE|dice)
    when: attack
    asks: attack
    means: {"": --sneak-attack, attacker: --sneak-attack, target: --sneak-attack}
  - words: sneak attack (DAMAGE|dice), sneak DAMAGE|dice, precision DAMAGE
    when: attack
    hints: attack
    doer: attacker
    means: {attacker: --sneak-attack}
    usually: attacker
  - verbs: make|take|use (my|his|her|its) AOO
    when: attack
    asks: attack
    means: {attacker: --as-opportunity}
  - words: (as|on|for|with) (my|his|her|its|their|that|this|resulting) AOO
    when: attack
    means: --as-opportunity
  - words: provoke|provokes|provoked|provoking|draw|draws|drawing|drew|trigger|triggers|triggering AOO, provoke|provokes|provoked|provoking
    when: attack
    means: --as-opportunity if --target-feat mobility or nothing if --as-opportunity or unclear
  - words: >-
      move|moves|moving|run|runs|running|walk|walks|dart|darts|slip|slips past|by|away_from|away,
      leave|leaves|leaving (my|his|her|its) threatened square|area|squares,
      move|moves|moving out of (my|his|her|its) (threatened) square|area|reach
    when: attack
    means: nothing if --as-opportunity or unclear
  - words: provoke|provokes|provoked (AOO) by casting|shooting|firing|drinking|standing (spell|potion|up)
    when: attack
    means: --as-opportunity --provoked-in-place
  - words: >-
      move|moves|moved|moving|walk|walks|walking|step|steps|stepping|run|runs|close|closes|rush|rushes up|in|over|closer
      (to_him|to_her|to_it)
    when: attack
    means: --closes-in
  - words: melee touch (attack|spell), shocking grasp, touch spell
    when: attack
    hints: attack
    means: --touch --melee
  - words: ranged touch (attack|spell)
    when: attack
    hints: attack
    means: --touch --ranged
  - {things: NEARRAY, when: attack, means: {attacker: --touch --ranged}, usually: attacker}
  - verbs: make ranged touch (attack), cast|shoot|fire ray
    when: attack
    asks: attack
    means: {attacker: --touch --ranged}
  - verbs: touch, make melee touch (attack), deliver touch spell
    when: attack
    asks: attack
    means: {attacker: --touch --melee}
  - {verbs: make touch attack, when: attack, asks: attack, means: {attacker: --touch}}
  - verbs: >-
      take|make|has poke|jab|stab|swipe|whack|slash|chop|hack|crack|cut at, flail at, lash out (at), swing|stab|strike|hack|slash up|down
      at|on, take swing at
    when: attack
    asks: attack
    means: {attacker: --melee}
  - {verbs: "flick, wing, pitch, heave", when: attack, hints: attack, means: {attacker: --thrown}}
  - {verbs: "try for, take aim (at), draw bead on, pick off, go after", when: attack, hints: attack}
  - {verbs: 1 attacking|hitting|striking, when: attack, asks: attack}
  - {verbs: 1 swinging|stabbing|slashing, when: attack, asks: attack, means: {attacker: --melee}}
  - {verbs: 1 shooting|firing, when: attack, asks: attack, means: {attacker: --ranged}}
  - {words: 1 AILING, when: attack, means: AILING}
  - {filler: 1 who|that is, when: attack}
  - {people: slinger, who: anyone, when: attack, suggests: {attacker: --weapon sling, target: nothing}}
  - {people: "same MONSTER|FOE|FOLK, this|that 1", who: monster, when: attack}
  - people: clerk, musician, sentinel, shopkeeper, farmhand, guardsman, militiaman, spellslinger, crow, bird, deer, rabbit, cult leader
    who: anyone
    when: attack
  - {verbs: "STAB (at) 1 of them", when: attack, asks: attack, means: {attacker: --melee}}
  - {verbs: "SHOOT (at) 1 of them", when: attack, asks: attack, means: {attacker: --ranged}}
  - words: LAUNCHER 's aimed|pointed|trained, LAUNCHER is aimed|pointed|trained
    when: attack
    hints: attack
    doer: attacker
    means: --weapon NAME
  - {people: "fleeing|retreating|escaping|approaching|advancing|distant|wounded|injured MONSTER|FOE|FOLK", who: monster, when: attack}
  - words: (on|to|with|as_part_of|during) (WHOSE) coup de grace DAMAGE, on|to|with|as_part_of|during (WHOSE) coup de grace
    when: attack
    hints: attack
    means: --coup-de-grace
  - {words: "(now) (i) get (to_make|to_take) AOO (in_same_round|that_round|later)", when: attack, means: --as-opportunity}
  # Attacks: flanking
  - verbs: flank, end up flanking, has flank|flanking (on), get|move|step into flank|flanking (position)
    when: attack
    hints: attack
    means:
      attacker on target: --flanking
      attacker on ally: --flanking
      ally on target: --flanking
      ally on attacker: --flanking
      target on attacker: nothing
      other on attacker: nothing
  - words: flanking|flank (bonus|position), in flank|flanking (position), for|from flanking
    when: attack
    hints: attack
    means: {attacker: --flanking, ally: --flanking}
    usually: attacker
  - {words: "with (my|our) HERO|FRIEND", when: attack, means: nothing if --flanking}
  - {words: "flanked, flanked by 2", when: attack, hints: attack, means: {target: --flanking, attacker: nothing}, usually: target}
  - words: >-
      (on|at) (exact|exactly|diagonally) opposite|opposing FLANKSIDE (of), (on) (exact) far|other side (of), on either side (of),
      on 1 side (of) (MONSTER|FOE|him|it) ;|and i is on other (side), straight across from me, with MONSTER|FOE|him|it in middle|between,
      (1) on each|either opposite side, sandwiched|sandwiching (him|her|it), (in) (N) flanking pair|pairs|2,
      (diagonally) opposite (me|us|from_me|each_other|of_me),
      opposite (me_across|me_on|of) MONSTER|FOE|him|it (from_me), across from me|each_other|MONSTER|FOE, across MONSTER|FOE|him|it from me,
      north of MONSTER|FOE|him|it ;|and i is (due) south (of_him|of_it), south of MONSTER|FOE|him|it ;|and i is (due) north (of_him|of_it),
      east of MONSTER|FOE|him|it ;|and i is (due) west (of_him|of_it), west of MONSTER|FOE|him|it ;|and i is (due) east (of_him|of_it)
    when: attack
    hints: attack
    means: {"": --flanking, attacker: --flanking, ally: --flanking}
  - words: >-
      (stand|stands|standing) (on) same side (of) (as_me), (stand|standing) side by side, (stand|standing) shoulder to shoulder, on
      adjacent FLANKSIDE (of), at right angle|angles,
      (at) 90 degrees, next to each other, not (on) opposite (me|side|sides)
    when: attack
    means: {"": --not-flanking, attacker: --not-flanking, ally: --not-flanking}
  - words: >-
      (with|and) (my|our) FRIEND|HERO flanking (with_me), flanking with (my|our) FRIEND|HERO
    when: attack
    hints: attack
    means: --flanking
  - {words: DOWNED, when: attack, means: {ally: --idle-allies 1 if --flanking or --idle-allies 1 if --ranged}, suggests: {"": DOWNED}}
  - words: knocked out, out cold, down and out, dropped to negatives
    when: attack
    means: {ally: --idle-allies 1 if --flanking}
    suggests: {"": unconscious}
  - {words: HAMPERED, when: attack, means: {ally: --idle-allies 1 if --flanking}, suggests: {"": HAMPERED}}
  - words: >-
      unarmed, empty handed, (has) no weapon (out|drawn|in_hand), barehanded, bare handed
    when: attack
    means: {ally: --idle-allies 1, attacker: --unarmed, target: nothing}
    usually: attacker
  - words: (is) (only) holding|wielding|has (only) LAUNCHER|bow|crossbow (out|in_hand|drawn) (;_no_melee_weapon|and_no_melee_weapon)
    when: attack
    means: {ally: --idle-allies 1, attacker: --ranged, target: nothing}
  - {words: "does not threaten (him|her|it), not threatening (him|her|it)", when: attack, means: {ally: --idle-allies 1}}
  - filler: >-
      (both) with swords|weapons|blades out|drawn, (both) armed (with_melee_weapons), swords|weapons out|drawn, both threatening
      (him|her|it),
      (we) both threaten (him|her|it)
    when: attack
  - links: has|with|wielding|using POLEARM|reach_weapon (and|;) (is) (standing) 10 feet (away|back) from
    when: attack
    means: {ally on target: nothing if --flanking}
  - words: >-
      (my|our) HERO|FRIEND and i is (standing) on opposite|either FLANKSIDE (of), me and (my|our) HERO|FRIEND is on opposite|either
      FLANKSIDE (of)
    when: attack
    asks: attack
    means: --flanking
  - {words: "to flank ?", when: attack, means: unclear}
  - {words: "(and) (both_of_us|we_is_both|both) armed (and_adjacent|and_threatening)", when: attack, means: nothing}
  # Attacks: shooting into melee, and who is in the way
  - verbs: FIGHT
    when: attack
    means: &at-grips
      attacker on target: &fighting-it >-
        nothing if --into-melee or unclear if --distance over 15 or nothing if --property reach or nothing if --distance
        or unclear if --property projectile or --engaged
      target on attacker: *fighting-it
      other on attacker: nothing
      attacker on other: nothing
      ally on target: &friend-beside >-
        --into-melee if --ranged or nothing if --flanking or --allies COUNT if --melee or --into-melee if --feat precise-shot
        or --into-melee if --feat point-blank-shot or --into-melee if --feat rapid-shot or --allies COUNT
      target on ally: *friend-beside
      target on other: --into-melee if --ranged or nothing
    suggests: &coming-to-blows
      attacker on target: &at-blows nothing if --distance over 15 or nothing if --property projectile or --melee
      target on attacker: *at-blows
  # Whoever is in melee with a distant target is not the one who attacks it.
  - links: ENGAGED
    when: attack
    means:
      attacker on target: &far-melee >-
        --into-melee if --distance over 15 or nothing if --property reach or nothing if --distance
        or unclear if --property projectile or --engaged
      target on attacker: *far-melee
      other on attacker: nothing
      attacker on other: nothing
      ally on target: *friend-beside
      target on ally: *friend-beside
      target on other: --into-melee if --ranged or nothing
    suggests: *coming-to-blows
  - words: >-
      (is) (locked) in melee with our HERO|FRIEND, (is) fighting|engaged_with|toe_to_toe_with|trading_blows_with our HERO|FRIEND,
      and our HERO|FRIEND is toe_to_toe|in_melee|trading_blows|locked_in_melee
    when: attack
    means:
      target: --into-melee if --ranged or --allies 1
      attacker: unclear if --distance over 15 or unclear if --property projectile or --melee
      other: nothing
    usually: target
  - links: (standing|stood) (right) next to|beside|adjacent_to|adjacent|alongside, (standing|stood) (right) beside|adjacent_to|adjacent
    when: attack
    means:
      attacker on target: --distance 5
      target on attacker: --distance 5
      other on attacker: nothing
      attacker on other: nothing
      ally on attacker: --not-flanking
      attacker on ally: --not-flanking
      ally on target: &friend-near nothing if --idle-allies over 0 or --into-melee if --ranged or nothing if --flanking or --allies COUNT
      target on ally: *friend-near
  - verbs: >-
      scrap (with), tangle with, scuffle (with), spar with, clash with, cross swords|blades with, slug it out with, duke it out with, mix
      it up with, engage, hold off
    when: attack
    means: *at-grips
  - links: >-
      (locked|tied_up|stuck|busy|caught_up) in melee|combat with, tied up with, at blows with, going at it with, in sword fight with, in
      face of
    when: attack
    means: *at-grips
  - links: grappling (with), wrestling (with), grappled by|with, in grapple with, locked in grapple with
    when: attack
    means:
      attacker on target: --attacker grappling --target grappling
      target on attacker: --attacker grappling --target grappling
      ally on target: &in-a-tangle --target grappling --into-melee if --ranged or --target grappling
      target on ally: *in-a-tangle
      target on other: --target grappling
      other on target: --target grappling
      ally on other: --idle-allies 1 if --flanking
      other on attacker: --attacker grappling
      attacker on other: --attacker grappling
  - words: into melee between (my|our) HERO|FRIEND and MONSTER|FOE, into melee between MONSTER|FOE and (my|our) HERO|FRIEND
    when: attack
    means: --into-melee
  - links: pinned by
    when: attack
    means:
      target on attacker: --attacker grappling --target pinned
      target on ally: --target pinned --into-melee if --ranged or --target pinned
      target on other: --target pinned
      attacker on target: --attacker pinned
  - {words: "in grapple, mid grapple", when: attack, means: grappling}
  - people: MONSTER|FOE|FOLK|1 (that) i is grappling|wrestling (with)
    who: foe
    when: attack
    suggests: {target: &locked --attacker grappling --target grappling, attacker: *locked}
  - {words: "(from) outside (of) grapple, into grapple", when: attack, hints: attack, means: --target grappling}
  - words: >-
      (at_least) N feet (away) from (my|our) (nearest|closest) FRIEND|allies|friends, (nearest|closest) FRIEND is N feet (away)
      (from_him|from_it)
    when: attack
    means: unclear
  - words: >-
      (at_least) 10|15|20|25|30 feet (away) from (my|our) (nearest|closest) FRIEND|HERO|allies|friends,
      (my) nearest|closest FRIEND is 10|15|20|25|30 feet (away) (from_him|from_it|from_her)
    when: attack
    means: --clear-of-friends
  - filler: >-
      clear line (of_fire|of_sight|of_effect), clear|clean|open shot, nothing (is) in way|between (us), nobody (is) in way|between (us),
      no 1 (is) in way, not blocking (my) (shot|line), unobstructed, no obstacles|obstruction, open ground|field, line is clear,
      no other feats|modifiers|bonuses|conditions|penalties, no (relevant|special|archery) feats, (otherwise) nothing special,
      no tumble (ranks), no ranks in tumble, can see normally|fine, see|sees normally, normal vision|sight, sighted, situational,
      within (my) first (range) increment, (well) within range, ignoring|ignore|aside_from|besides range (penalty|penalties),
      no range penalty, (in) mud, by vines|roots|weeds, anyway, both medium, nobody (else) near|around|nearby (him|her|it), alone, by himself|itself,
      know|knows (exactly) (which|what|his|her|its|right) square (he_is_in|it_is_in|she_is_in), pinpointed|located|found|pinned_down
      (him|her|it) (WHOSE) square, pinpointed (him|her|it),
      guess|guesses|guessed|pick|picks|picked (right|correct) square, from not seeing, if that matters, i has lost track, (right|correct) square, at close range, all together, all told, combined,
      until (start_of) my|his|her|its next turn, per roll, in prayer,
      can not flee|escape|get_away|run_away, next, downhill, 3|4 of us, they is fighting, without getting|standing up, (i) think
    when: attack
  - words: we is (both) grappling|wrestling|grappled (each_other), we is (both) (locked) in grapple
    when: attack
    means: --attacker grappling --target grappling
  - words: >-
      he|she is grappling|wrestling (with) another|different|other MONSTER|FOE, he|she is busy grappling|wrestling (with)
      MONSTER|FOE|someone_else
    when: attack
    means: --idle-allies 1 if --flanking
  - words: >-
      into melee with (my|our) HERO|FRIEND (in_it), into melee (that|where) (my|our) HERO|FRIEND is in|fighting|part_of,
      into melee involving|including (my|our) HERO|FRIEND, into (my|our) HERO|FRIEND 's melee|fight
    when: attack
    asks: attack
    means: --into-melee
  - words: >-
      (at_least) 10|15|20|25|30 feet (away) from him|her|them|HERO|FRIEND and|or (from) (all|all_of|every|any|any_of) (my|our) (other)
      FRIEND|allies|friends,
      (at_least) 10|15|20|25|30 feet (away) from him|her|them|HERO|FRIEND and|or (from) everyone|everybody|anyone|rest
      (else|of_us|of_party),
      (at_least) 10|15|20|25|30 feet (away) from all|every|any|each (of) (my|our) FRIEND|allies|friends|us,
      no FRIEND|allies|friends (is) within 10 feet (of_him|of_it|of_her), none of my|our allies|friends (is) within 10 feet (of_him|of_it)
    when: attack
    means: --clear-of-friends
  - {words: "N feet between us, N feet separate|separates|separating us", when: attack, means: --distance N}
  # Attacks: what changes nothing
  - filler: >-
      LEAVINGOUT (WHOSE) (lost|losing|loss_of|denied) (WHOSE) DEXWORD (bonus|loss|modifier|mod|change|part|stuff) (to_ac|aside|to_1_side),
      without (WHOSE) DEXWORD loss, before (WHOSE) DEXWORD (loss), (WHOSE) DEXWORD (loss) aside,
      LEAVINGOUT (WHOSE) size|STRWORD|bab|ability|base_attack (bonus|bonuses|modifier|modifiers|mod|mods|penalty),
      (i_know) (there_is) no (extra) DAMAGE bonus, LEAVINGOUT DAMAGE,
      (and) no|untrained_in|without|has_no|not_trained_in (ranks_in|ranks_of) tumble (ranks|skill|training), 0 (ranks_in) tumble (ranks),
      (with) no special vision|senses|sight, no unarmed training, no other (relevant) feat|effects|factors,
      per BLOWNOUN|hand|weapon, leaving (WHOSE) DEXWORD (loss) out|aside, left over, (from|for) (this) situation, circumstantial,
      hail mary, long shot, counting, factoring in, (all) in use|play|effect,
      does i has to beat, (with) ordinary|normal eyesight|eyes, below|beneath|above me|us, by sun|sunlight|flare|glare|flash,
      in front of him|her|me, (in) first round (of_combat), in next square, to be clear, just to check, if any, if anything, exact figure,
      off top of your head, in end, after all that, with all that, with everything, everything included|counted, all added up, grand total,
      what with, at this point, in this case, in that case, as result, for this|that (BLOWNOUN|1), for trouble, (for) my trouble,
      in all, all things considered, on top (of_that|of_it), to boot, included, including that,
      (for) (on) each side ?, left ?, remaining ?, together ?, for me ?, (on) dry land, in|into corner, cornered, (he|she|it) is cornered,
      (i_is) below|beneath him|her|it|them, ignoring him|her, threw|throw|throws|kicked sand|dirt in (WHOSE) eyes|face,
      out of bullets|ammo, worst day (ever), bad day, desperate, annoyed, furious, panicking, frustrated, great, ouch, oof, okay so,
      from different source|sources|spell|spells|item|items, different sources, nonmagical, non magical, buff, buffs, crank|cranks,
      both rolls|checks made it, (and) both|all (of_them) succeeded|made_it|passed, (and) succeeded, wide awake, in hand, finally
    when: attack
  - filler: >-
      run numbers, crunch numbers, does math, break it down, walk me through it, lay it out, spell it out, remind me of it, long story
      short,
      at far|other|near end (of), (in) middle, last heard|saw him|her|it, where i (last) heard|saw|think him|her|it|he_is|it_is,
      on this 1, for once, of course, by way, as usual, as normal, like normal, straight up, in practice, for record, for this fight,
      threw|throw|throws pepper|dust|ash|mud in WHOSE eyes|face, (from) different cause|causes|reasons|circumstances, from second|another
      source,
      from bard|cleric|paladin|spell|ring|item|potion|banner|song|speech, from something else, at WHOSE legs|feet|head|back|knees,
      looking like, effectively, ultimately, afterwards, afterward, nonetheless, nevertheless,
      somewhat, badly, slightly, heavily, bravely, cautiously, recklessly, calmly, angrily, promptly,
      unlucky, lucky, burly, hulking, snarling, screaming, grinning, hapless, unfortunate, wretched, mangy, scrawny,
      from|by MONSTER 's roar|aura|stench|gaze|presence|howl|spell|breath, torchless, roar, stench, glare, ballroom, banquet, throne room,
      chapel, shrine, barn, dock, docks, deck, pier, river,
      stream, ravine, chasm, gorge, meadow, plains, swamp, marsh, canyon, valley, plaza, gate, gatehouse,
      kitchen, library, prison, cell, lair, den, nest, trail, campfire, rooftops, doorstep, lawn, garden, yard
    when: attack
  - {words: "does not has AIMFEAT (feat), never took AIMFEAT", when: attack, means: nothing}
  - words: from|after (that|WHOSE) trip (attack)
    when: attack
    means: nothing if --attacker prone or nothing if --target prone or nothing
  - {things: loaded LAUNCHER, when: attack, means: {attacker: --weapon NAME}, usually: attacker}
  # Attacks: cover
  - words: >-
      (behind|through|from|at|in|using) arrow slit|slits|loop, (behind|through) murder hole, (in|behind|has|with) improved cover
    when: attack
    means: {target: --cover improved, attacker: nothing}
    usually: target
  - words: (has|with|behind|for|from) soft cover, soft cover
    when: attack
    means: {target: --cover creature, ally: --cover creature, other: --cover creature}
    usually: target
  - words: >-
      hiding|ducking|ducked|sheltering|crouching|crouched behind (low|short) (MADE) WALL|FURNITURE, (around|round) corner,
      across|over (low|waist_high) (MADE) wall|fence|counter|barricade, on other|far side of (low|waist_high) (MADE) wall|fence
    when: attack
    suggests: {target: --cover, attacker: nothing}
    usually: target
  - words: >-
      through (MADE) wall, behind closed|shut (MADE) door, no line of effect, (completely|fully|totally|entirely) behind solid (MADE) wall
    when: attack
    means: {target: --cover total}
    usually: target
  - words: >-
      closer|nearer to WALL|FURNITURE|obstacle|it than he|she|it|they|him|her|MONSTER|FOE|target (is)
    when: attack
    means: {attacker: --nearer-obstacle if --low-cover or unclear, target: nothing}
    usually: attacker
  - words: closer|nearer to low WALL|FURNITURE|obstacle than he|she|it|they|him|her|MONSTER|FOE|target (is)
    when: attack
    means: {attacker: --nearer-obstacle, target: nothing}
    usually: attacker
  - words: N feet (back) behind (low|waist_high) (MADE) wall|fence|obstacle
    when: attack
    means: {target: --low-cover --obstacle-to-target N}
    usually: target
  - {words: "cover (bonus)", when: attack, suggests: {target: --cover, attacker: nothing}, usually: target}
  - {words: "from behind (my|our) FRIEND|HERO, over (my|our) FRIEND|HERO 's shoulder|head", when: attack, means: --creature-between}
  - words: (standing|stood) (right) between me and
    when: attack
    means: {"": &between --creature-between if --ranged, ally: --creature-between, other: --creature-between, target: *between}
  - words: there is (another) MONSTER|FOLK|FRIEND|HERO (standing) (right) between me and (MONSTER) MONSTER|FOE|FOLK|him|target
    when: attack
    means: --creature-between
  - words: (in) way of my shot|arrow|throw, blocking my shot
    when: attack
    hints: attack
    means: {"": --creature-between --ranged, ally: --creature-between --ranged, other: --creature-between --ranged}
  - links: (standing|stood) (right) in (my) line of fire|sight, (standing|stood) (right) in way
    when: attack
    means: &in-between
      ally on target: --creature-between
      ally on attacker: --creature-between
      other on target: --creature-between
      other on attacker: --creature-between
  - people: HERO|FRIEND is (standing) (right) in my line|way (of_fire) (and)
    who: friend
    when: attack
    suggests: {ally: --creature-between --ranged}
  - words: (standing|stood) (right) in (my) line of fire, (standing|stood) (right) in (my) way, blocking (my) line (of_fire)
    when: attack
    hints: attack
    means: {ally: --creature-between, other: --creature-between, attacker: --creature-between if --into-melee}
  - words: (standing|stood) (right) (in) between us
    when: attack
    means: {ally: --creature-between, other: --creature-between, target: unclear if --ranged or --flanking}
  - {words: "he|she is (standing) (right) (in) between us", when: attack, means: --creature-between if --into-melee}
  - words: (crouched|crouching|hiding|standing) behind (MADE) SCREENS
    when: attack
    suggests: &screened {target: --cover, attacker: --from-cover if --ranged or nothing}
    usually: target
  - words: >-
      (crouched|crouching|hiding|standing) behind low|short|waist_high (MADE) wall|fence, low|short|waist_high (MADE) wall|fence (is)
      between us
    when: attack
    suggests: {target: --cover --low-cover, attacker: --from-cover if --ranged or nothing}
    usually: target
  - {words: "using (MADE) WALL|FURNITURE|SCREENS as|for cover", when: attack, hints: attack, suggests: *screened, usually: target}
  - {words: "1 behind|in|with cover", when: attack, suggests: *screened, usually: attacker}
  - {filler: "(from) SCREENS, at|by|near|before altar", when: attack}
  - people: archer|sniper|crossbowman|bowman behind|at arrow slit
    who: anyone
    when: attack
    suggests: {target: --cover improved, attacker: --ranged}
  - words: N feet beyond|past (it|wall), N feet (back) behind it
    when: attack
    means: {target: --obstacle-to-target N if --low-cover}
    usually: target
  - words: (right) up against it|wall, right behind|at|next_to|beside wall
    when: attack
    means: {attacker: --nearer-obstacle if --obstacle-to-target over 5 or unclear, target: nothing}
    usually: target
  - words: i can see him|her|it|them (fine|clearly)
    when: attack
    means: unclear if --light dark or unclear if --target invisible or unclear if --target hidden or nothing
  - words: (at|into) square (where|that) i think|guess|heard|believe (he|she|it|they|him) (is) (in|standing)
    when: attack
    means: nothing
  # Attacks: concealment and light
  - words: >-
      (has|with|in) (partial|normal|regular|20%|20_percent) concealment, blur, blurred, blurry, under blur (spell),
      hiding in BUSH|FOG|mist, (in) (light) undergrowth, obscured, partly|partially concealed|obscured|hidden
    when: attack
    means: {target: --concealment, attacker: nothing}
    usually: target
  - words: (has|with|in) total|full|complete concealment, totally|fully|completely concealed|obscured, displaced
    when: attack
    means: {target: --total-concealment, attacker: --attacker-unseen}
    usually: target
  - {words: no line of sight (to_him|to_it|to_her), when: attack, means: nothing if --cover total or --total-concealment}
  - verbs: see
    when: attack
    means:
      attacker on target: unclear if --light dark or unclear if --target invisible or unclear if --target hidden or nothing
      target on attacker: unclear if --light dark or unclear if --attacker invisible or unclear if --attacker hidden or nothing
    denied:
      attacker: nothing if --light dark or nothing if --target invisible or --attacker blinded
      target: nothing if --light dark or nothing if --attacker invisible or --target blinded
      attacker on target: >-
        nothing if --light dark or nothing if --attacker blinded or nothing if --cover total or nothing if --target invisible
        or nothing if --target hidden or --total-concealment
      target on attacker: >-
        nothing if --light dark or nothing if --target blinded or nothing if --attacker invisible or nothing if --attacker hidden
        or --attacker-unseen
  - words: (in) shadowy illumination|area|light|corridor|room, (in) dim illumination, (at) edge of (our|my) torchlight|torch_light
    means: --light dim
  - {words: "it is dim (light), it is shadowy", when: attack, means: --light dim}
  - {words: "it is (pitch) dark|black", when: attack, means: --light dark}
  - {words: "no light (source) or darkvision, no darkvision or light (source)", when: attack, means: --light dark}
  - words: (is) in dark|unlit|lightless|pitch_black room|cave|corridor|cellar|tunnel|dungeon|crypt|cavern
    when: attack
    means: --light dark
  - {words: "(in|by|under) moonlight, moonlit (night)", when: attack, means: --light dim --doubled-light}
  - {words: "low light vision, lowlight vision", means: low-light-vision}
  - people: dwarf|half_orc with darkvision
    who: anyone
    when: attack
    suggests: {attacker: --attacker darkvision, target: --target darkvision}
  - {words: "darkvision N (feet), N feet darkvision", when: attack, means: unclear}
  - {words: "dark vision, darkvision 60 (feet), 60 feet (of) darkvision", when: attack, means: darkvision}
  - {people: "dwarf, half orc", who: anyone, when: attack, suggests: {attacker: --attacker darkvision, target: --target darkvision}}
  - {people: "elf, gnome, half elf", who: anyone, when: attack, suggests: {attacker: --attacker low-light-vision}}
  - {people: dwarf, who: anyone, when: attack, suggests: {attacker: --race dwarf, target: --giant-dodger if --giant-type}}
  - {people: gnome, who: anyone, when: attack, suggests: {attacker: --race gnome --size small, target: --giant-dodger if --giant-type}}
  - {people: halfling, who: anyone, when: attack, suggests: {attacker: --race halfling --size small, target: nothing}}
  - verbs: use|wield|swing human|medium sized LIGHTARM|ONEARM
    when: attack
    asks: attack
    means: {attacker: --weapon NAME --wrong-size 1 if --size small}
  - {people: orc, who: monster, when: attack, suggests: {target: --target-breed orc if --race dwarf, attacker: nothing}}
  - people: goblin, hobgoblin, bugbear
    who: monster
    when: attack
    suggests: {target: --target-breed goblinoid if --race dwarf or --target-breed goblinoid if --race gnome, attacker: nothing}
  - {people: kobold, who: monster, when: attack, suggests: {target: --target-breed kobold if --race gnome, attacker: nothing}}
  - {people: "goblin, kobold", who: monster, when: attack, suggests: {attacker: --size small, target: nothing}}
  - {people: giant, who: monster, when: attack, suggests: {attacker: --giant-type, target: nothing}}
  - {people: monk, who: hero, when: attack, suggests: {attacker: --feat improved-unarmed-strike, target: nothing}}
  - people: unarmed monk (FRIEND)
    who: hero
    when: attack
    suggests: {attacker: --feat improved-unarmed-strike --unarmed, target: nothing}
  - {people: NOVITAL, who: monster, when: attack, suggests: {target: --crit-immune}}
  - {people: BODILESS, who: monster, when: attack, suggests: {target: --target incorporeal}}
  - {people: LONGARMED, who: monster, when: attack, suggests: {attacker: --long-reach}}
  - {words: "ghost touch, force effect", when: attack, means: --ghost-touch}
  - {words: "immune to crit|crits|critical (hits), crit immune", when: attack, means: {target: --crit-immune}, usually: target}
  - words: >-
      (has|with|get) (partial|normal|regular|20%|20_percent) concealment from|in|due_to|because_of|thanks_to
      (thin|light|thick|heavy|dense) VEILS
    when: attack
    hints: attack
    means: {target: --concealment, attacker: nothing}
    usually: target
  - {words: "(standing) in (thin|light) mist|fog|haze|smoke", when: attack, means: --concealment}
  - words: from|due_to|because_of|for (being) blindness|concealment|invisibility|unseen ?
    when: attack
    means: >-
      nothing if --attacker invisible or nothing if --attacker blinded or nothing if --concealment or nothing if --target invisible or
      nothing if --total-concealment or unclear
  # Attacks: what the target is doing
  - words: >-
      flat footed, caught flat footed, (has|does) not acted|act|gone (yet) (in_combat|this_combat|in_this_fight), yet to act,
      before he|she|it|they (has) acted|acts|act, (has) not has (my|his|her|its|their) (first) turn (yet), unaware (of_me|of_us),
      unsuspecting, (has|does) not noticed|notice me|us
    when: attack
    means: flat-footed
  - outcomes: >-
      denied (my|his|her|its|their) dex|dexterity (bonus) (TOAC), lose|loses|lost|losing (my|his|her|its|their) dex|dexterity (bonus) (TOAC)
    when: attack
    hints: attack
    doer: target
    means: {target: nothing if --attacker invisible or nothing if --target flat-footed or --denied-dex}
    usually: target
  - {outcomes: "keep|keeps|retain|retains (my|his|her|its|their) dex|dexterity (bonus) (TOAC)", when: attack, hints: attack, doer: target}
  - verbs: fight defensively
    when: attack
    means: {attacker: --attacker fighting-defensively, target: --target fighting-defensively}
  - {words: "fighting defensively, defensive fighting", hints: attack, when: attack, means: fighting-defensively}
  - words: >-
      (take|takes|took|taking|use|uses|used|using|go|goes|going|gone|went|in|on) (on|into) total|full defense|defence (action)
    hints: attack
    when: attack
    doer: target
    means: total-defense
  - {words: "does total|full defense|defence give|grant|add|provide", when: attack, hints: attack, means: --target total-defense}
  - {words: total|full defense|defence (action), when: attack, hints: attack, doer: target, means: total-defense, usually: target}
  - words: attack|to_hit penalty|modifier for|from|when|while (being) AILING, penalty|modifier ONATTACK for|from|when|while (being) AILING
    when: attack
    hints: attack
    means: {attacker: --attacker AILING}
    usually: attacker
  - words: (attack) penalty (ONATTACK) for|from|when|while fighting defensively
    when: attack
    hints: attack
    means: {attacker: --attacker fighting-defensively}
    usually: attacker
  - words: (AC) bonus (TOAC) for|from|when|while fighting defensively
    when: attack
    hints: attack
    means: {target: --target fighting-defensively}
    usually: target
  - {words: "(when|while|if) i run, while|when running", when: attack, hints: attack, doer: target, means: --target-running}
  - {words: "kneels, knelt, on my|his|her|its|1 knee|knees", when: attack, means: kneeling}
  - words: seated, sits, sat, sitting (down) in|on (his|her) chair|stool|throne|bench|floor|ground, sitting down|at_table
    when: attack
    means: sitting
  - words: >-
      squeeze|squeezes|squeezing|squeezed (through|into|in|down) (narrow|tight|N_feet)
      (space|gap|corridor|tunnel|passage|hallway|crevice|doorway|crawlway|crawlspace|crack|opening|hole|door|hall|shaft|passageway)
    when: attack
    means: squeezing
  - words: >-
      entangled (in) (net|web|vines), webbed, netted, (caught|stuck|tangled|wrapped|snared|trapped) (up) in (spider|spider_'s)
      net|web|webs|webbing|vines|roots|tanglefoot_bag
    when: attack
    means: entangled
  - {words: cowering (in_fear), when: attack, means: cowering}
  - words: climbing (WALL|rope|ladder|cliff), balancing (on_ledge|on_beam|on_rope)
    when: attack
    means: {target: --target-climbing, attacker: nothing}
  - words: (is) running (flat_out|all_out|at_full_speed), took|takes|used|using run action, sprinting
    when: attack
    means: {target: --target-running}
  - words: >-
      feinted (him|her|it), (my) feint worked|succeeded|succeeds, (after) successful feint, fell for (my) feint, after feinting
    when: attack
    means: --feinted
  - words: >-
      (i) hold top of PERCH, (at) top of PERCH, (up|standing) on (top_of) PERCH (above_him|above_her|above_it|above_them), from above, up
      stairs|hill, above him|her|it|them
    when: attack
    suggests: {attacker: --high-ground, target: nothing}
    usually: attacker
  - words: (on|from|has) high|higher ground
    when: attack
    hints: attack
    means: {attacker: --high-ground, target: nothing}
    usually: attacker
  - {words: "from behind, in back", when: attack, means: nothing}
  - words: >-
      throw|throws|threw|thrown|flung himself|herself|itself|myself flat|down|prone (on_ground|on_floor|to_ground|to_floor),
      knocked (flat) on|onto my|his|her|its back|butt|ass|rear, dive|dives|dove|dived prone|flat|to_ground|to_floor
    when: attack
    means: prone
  - words: >-
      (finish|finishes|end|ends|land|lands|end_up|ends_up) (up) on higher|high ground (than_him|than_her|than_it|than_them),
      (finish|finishes|end|ends|end_up|ends_up) on higher ground than (my) target|FOE|MONSTER, 1 with|on high|higher ground
    when: attack
    hints: attack
    means: {attacker: --high-ground, target: nothing}
    usually: attacker
  - words: before he|she|it|they acts|goes again, before WHOSE (next) turn (comes|starts)
    when: attack
    means: &anyone-idle {"": nothing, attacker: nothing, target: nothing, ally: nothing, other: nothing}
  - {unclear: "rage (has) ended|ends, rage is over, rage wore|wears|ran|runs off|out", when: attack}
  # Attacks: from the saddle
  - words: (WHOSE) STEED 's running|galloping|sprinting (flat_out), (WHOSE) STEED 's at (full) run|gallop
    when: attack
    hints: attack
    means: --mount-pace run
    suggests: &saddle-shot --ranged if --feat mounted-archery
  - words: (WHOSE) STEED 's double moving, (WHOSE) STEED 's taking|making|doing double move
    when: attack
    hints: attack
    means: --mount-pace double
    suggests: *saddle-shot
  - words: (mounted) on|from|riding|astride (WHOSE) large (heavy|light) STEED
    when: attack
    hints: attack
    means: {attacker: --mounted, target: --target-mounted}
    usually: attacker
  - words: also|likewise BULK, BULK too|as_well
    when: attack
    means: {target: --target-size BULK, attacker: --size BULK}
    usually: target
  - {words: "(WHOSE) STEED charged (last_turn|last_round)", when: attack, hints: attack, means: {target: --target-charged}, usually: target}
  - {words: "(we_is) both mounted|on_horseback|on_horses|on_warhorses", when: attack, hints: attack, means: --mounted --target-mounted}
  # Attacks: a target's Dexterity score, as its modifier
  - words: dex|dexterity (score) (is|of) 6|7, 6|7 dex|dexterity
    when: attack
    means: {target: --target-dex -2, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 8|9, 8|9 dex|dexterity
    when: attack
    means: {target: --target-dex -1, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 10|11, 10|11 dex|dexterity
    when: attack
    means: {target: --target-dex 0, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 12|13, 12|13 dex|dexterity
    when: attack
    means: {target: --target-dex 1, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 14|15, 14|15 dex|dexterity
    when: attack
    means: {target: --target-dex 2, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 16|17, 16|17 dex|dexterity
    when: attack
    means: {target: --target-dex 3, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 18|19, 18|19 dex|dexterity
    when: attack
    means: {target: --target-dex 4, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 20|21, 20|21 dex|dexterity
    when: attack
    means: {target: --target-dex 5, attacker: unclear if --armor or nothing}
  - words: dex|dexterity (score) (is|of) 22|23, 22|23 dex|dexterity
    when: attack
    means: {target: --target-dex 6, attacker: unclear if --armor or nothing}
  # Attacks: feats
  - {words: "point blank shot, pbs", when: attack, asks: attack, means: point-blank-shot, usually: attacker}
  - {words: precise shot, when: attack, asks: attack, means: precise-shot, usually: attacker}
  - words: point blank and|; precise (shot|shots)
    when: attack
    means: {attacker: &both-shots --feat point-blank-shot --feat precise-shot, ally: *both-shots}
    usually: attacker
  - words: has mounted archery
    when: attack
    hints: attack
    doer: attacker
    means: {attacker: --feat mounted-archery, ally: --feat mounted-archery}
    usually: attacker
  - {words: "blind fight|fighting, blindfight", when: attack, means: blind-fight, usually: attacker}
  - words: use|uses|using rapid shot
    when: attack
    hints: attack
    doer: attacker
    means: {attacker: --feat rapid-shot --volley rapid}
    usually: attacker
  - {words: "use|uses|using manyshot|many_shot", when: attack, means: {attacker: --feat manyshot --volley many}, usually: attacker}
  - {words: "(take|takes|taking|fire|fires|firing) (only|just) single|1 shot|arrow", when: attack, means: nothing if --feat manyshot or --volley single --ranged}
  - {words: "not using rapid_shot|manyshot", when: attack, means: --volley single}
  - words: (with|for|firing) N arrows (at_once)
    when: attack
    means: --arrows N if --feat manyshot or nothing if --feat rapid-shot or unclear
  - verbs: fire|shoot|loose N arrows
    asks: attack
    when: attack
    means: {attacker: --ranged --arrows N if --feat manyshot or --ranged if --feat rapid-shot}
  - verbs: power attack (for|by|at|of|with) N|+N (points), take N (points) (of|off_with|off_for) power attack, pa (for) N
    when: attack
    asks: attack
    means: {attacker: --power-attack N}
  - words: >-
      power attack|attacks|attacking|attacked (for|by|at|of) N (points), (put|puts|putting|dump|dumps|sink|sinks) N (point|points)
      (of|in|into) power attack, pa (for) N,
      full|max|maximum power attack (for|at|of) N
    when: attack
    hints: attack
    means: {attacker: --power-attack N, target: nothing}
    usually: attacker
  - verbs: combat expertise for|at|of N, expertise for|at|of N
    when: attack
    means: {attacker: --expertise N, target: --target-expertise N}
  - words: >-
      (use|uses|using) (combat) expertise (for|by|at|of) N (points), N (point|points) (of|in|into) (combat) expertise,
      put|puts|putting|dump|dumps|sink|sinks N (points) in|into (combat) expertise
    when: attack
    hints: attack
    means: {attacker: --expertise N, target: --target-expertise N}
    usually: attacker
  - words: i is attacking|fighting|hitting|swinging_at put|puts N (points) in|into (combat) expertise
    when: attack
    hints: attack
    means: --target-expertise N
  - {words: "(combat) expertise for|at|of N ?", when: attack, asks: attack, means: {attacker: --expertise N}, usually: attacker}
  - words: power attacked (on_my_turn|this_round|earlier)
    when: attack
    hints: attack
    means: {attacker: --feat power-attack}
    usually: attacker
  - {words: "(with|has) mobility (feat)", when: attack, hints: attack, doer: target, means: --target-feat mobility}
  - {filler: "i designated|chose|picked", when: attack}
  - verbs: power attack for N with bab|base_attack (bonus) (of) +N
    when: attack
    asks: attack
    means: {attacker: --power-attack N --bab N}
  - words: >-
      -1 with|from|for|on|using (combat) expertise
    when: attack
    hints: attack
    means: {attacker: --expertise 1, target: --target-expertise 1}
    usually: attacker
  - words: >-
      -2 with|from|for|on|using (combat) expertise
    when: attack
    hints: attack
    means: {attacker: --expertise 2, target: --target-expertise 2}
    usually: attacker
  - words: >-
      -3 with|from|for|on|using (combat) expertise
    when: attack
    hints: attack
    means: {attacker: --expertise 3, target: --target-expertise 3}
    usually: attacker
  - words: >-
      -4 with|from|for|on|using (combat) expertise
    when: attack
    hints: attack
    means: {attacker: --expertise 4, target: --target-expertise 4}
    usually: attacker
  - words: >-
      -5 with|from|for|on|using (combat) expertise
    when: attack
    hints: attack
    means: {attacker: --expertise 5, target: --target-expertise 5}
    usually: attacker
  - {words: "dodge (feat)", when: attack, doer: target, means: dodge, usually: target}
  - {words: uncanny dodge, when: attack, means: uncanny-dodge, usually: target}
  - {words: improved uncanny dodge, when: attack, means: improved-uncanny-dodge, usually: target}
  - {words: run feat, when: attack, means: run, usually: target}
  - words: >-
      dodge (feat|target|bonus) (is) (set|declared|designated|assigned) on|against|to someone_else|somebody_else,
      dodge (feat|target) (is) (set|declared|designated) on|against|to another|different|other FOE|MONSTER|target|guy
    when: attack
    means: --dodge-elsewhere
  - words: >-
      dodge (feat) (is) (set|declared|designated|assigned|active) on|against me|him|her|it|them|this_attacker,
      (designated|declared|named|picked|chose|chosen) (me|him|her|it) as (my|his|her|its) dodge target, (my|his|her|its) dodge target
    when: attack
    means: --target-feat dodge
  - words: weapon focus (is) in|with|for|; (WHOSE) ARMS
    when: attack
    hints: attack
    means: {attacker: --feat weapon-focus if --weapon NAME or --feat weapon-focus --focus-elsewhere if --weapon or --feat weapon-focus}
    suggests: {attacker: --weapon NAME}
    usually: attacker
  - words: weapon focus (in|with|for) (it|this_weapon|that_weapon)
    when: attack
    means: {attacker: --feat weapon-focus}
    usually: attacker
  - words: (i_is) not using it|that (this_round|this_turn|now), (i) does not use it|that (this_round|this_turn|now)
    when: attack
    means: >-
      --volley single if --feat rapid-shot or --volley single if --feat manyshot or nothing if --feat power-attack
      or nothing if --feat combat-expertise or unclear
  - verbs: name, designate, declare, choose, pick
    when: attack
    means: {target on attacker: nothing, target on other: --dodge-elsewhere if --target-feat dodge, attacker: nothing}
  - verbs: put|has|use|set|declare|keep (WHOSE) dodge (feat) on|against, dodge (feat) is (set|declared) on|against, dodge target is
    when: attack
    means: {target on attacker: --target-feat dodge, target on other: --target-feat dodge --dodge-elsewhere}
  - {words: "as (WHOSE) dodge target|buddy|opponent", when: attack, hints: attack, means: --target-feat dodge}
  - words: 2 weapon defense|defence (feat)
    when: attack
    hints: attack
    doer: target
    means: {target: --target-feat two-weapon-defense, attacker: --target-feat two-weapon-defense}
    usually: target
  - words: >-
      dodge (feat) is (set) on|against MONSTER (;) but_it_is MONSTER (that_is|who_is) attacking|stabbing|swinging_at|shooting|hitting me
    when: attack
    hints: attack
    doer: target
    means: --target-feat dodge --dodge-elsewhere
  - {words: "from dodge", when: attack, hints: attack, means: --target-feat dodge}
  - words: but it is MONSTER (that|who) (is) attacking|stabbing|swinging_at|shooting|hitting me
    when: attack
    means: --dodge-elsewhere if --target-feat dodge
  - people: MONSTER|FOE|FOLK instead, different MONSTER|FOE|1
    who: monster
    when: attack
    suggests: {target: --aid-elsewhere if --helpers over 0, attacker: --aid-elsewhere if --target-helpers over 0 or --dodge-elsewhere if --target-feat dodge}
  - words: named|picked|chose|designated me for (WHOSE) dodge, dodge (feat) and (has) named|picked|chosen|chose|designated me
    when: attack
    hints: attack
    doer: target
    means: --target-feat dodge
  - words: i named|picked|chose|designated other|another|different MONSTER|FOE|1
    when: attack
    means: --dodge-elsewhere if --target-feat dodge
  # Attacks: which blow is meant, and what else is said in passing
  - filler: >-
      first, first|main|each end, living, separate, bit of mess, decided, decides, from saddle, in saddle,
      not monk, instead of throwing (it), from (these|those) feats, nothing (is) blocking, is (perfectly) fine|ok|okay|unhurt|healthy,
      (at) square (that|where) (he|she|it) is (standing) in, (down|up) road|hall|corridor|street|path, nowhere near, anywhere (near)
    when: attack
  - {words: "N feet down|up road|hall|corridor|street|path|slope", when: attack, means: --distance N}
  - {words: "standing on (tavern|banquet|dining) PERCH", when: attack, suggests: {attacker: --high-ground, target: nothing}, usually: attacker}
  - {words: "tied|chained|bound (up) to post|tree|chair|stake|pillar", when: attack, means: helpless}
  - {words: "hold|holds high|higher ground", when: attack, hints: attack, means: {attacker: --high-ground, target: nothing}, usually: attacker}
  - {words: "(set) dodge set on|against MONSTER (;) but_it_is MONSTER (that|who) attacks|hits|shoots|stabs me|him|her", when: attack,
     hints: attack, doer: target, means: --target-feat dodge --dodge-elsewhere}
  - {unclear: "first ?, dodge set, but (total|it|roll|that|attack) miss|misses|missed, total miss|misses|missed", when: attack}
  - points: >-
      (total|net|overall) AC change|penalty, what is different about (someone) (is) AC, how far does (someone) (is) AC drop|fall,
      what does someone get|gain to AC, what AC bonus does someone keep|get, net on (someone) (is) AC
    when: attack
    hints: attack
    figure: defence
  - {outcomes: "net on WHOSE AC, different about WHOSE AC, far does WHOSE AC drop|fall, total AC change", when: attack, hints: attack, doer: target}

  # Attacks: aid another
  - links: >-
      (each) (has) succeed|succeeds|succeeded|use|uses|used|made (at|on|with) (their) aid another (check|checks) (to_help|on|for)
      (my_attack),
      (each) succeed|succeeds|succeeded at|in aiding, (each) (has) aid|aids|aided|aiding (my_attack) (roll), (each) (has) aid|aids|aided|aiding with aid another
    when: attack
    hints: attack
    means:
      ally on target: &aiders --helpers COUNT
      ally on attacker: *aiders
      target on attacker: --helpers 1
      attacker on target: --helpers 1
  - links: >-
      (each) succeed|succeeds|succeeded|use|uses|used|made (at|on|with) aid another to_help|to_boost|to_raise|on|for (my|his|her)
      AC|defense,
      (each) (has) aid|aids|aided|aiding my|his|her AC|defense
    when: attack
    hints: attack
    means:
      other on attacker: &guards --target-helpers COUNT
      other on target: *guards
      ally on target: *guards
      attacker on target: --target-helpers 1
  - words: and hit|hits|beat|beats|made|makes AC 10
    when: attack
    means:
      "": &aid-made nothing if --helpers over 0 or nothing if --target-helpers over 0 or unclear
      ally: *aid-made
      attacker: *aid-made
      target: *aid-made
      other: *aid-made
  - {words: "N (successful) aid another|anothers (checks|actions) ONATTACK", when: attack, hints: attack, means: --helpers N}
  - {words: "(successful) aid another ONATTACK", when: attack, hints: attack, means: --helpers 1}
  - words: >-
      N HELPERS (both|each|all) (has) AIDING (check|checks|roll|rolls|action) (to_help|to_boost|on|for) WHOSE (next) attack|swing (roll),
      N HELPERS (both|each|all) (has) AIDING (check|checks|roll|rolls|action) (to_help|on|for) me|him|her (hit|to_hit|attack)
    when: attack
    hints: attack
    means: --helpers N
  - words: both (of) (my) HELPERS (has) AIDING (check|checks|roll|rolls) (to_help|on|for) WHOSE (next) attack|swing
    when: attack
    hints: attack
    means: --helpers 2
  - words: both (of) (my) HELPERS (has) AIDING (check|checks|roll|rolls) (to_help|to_boost|to_raise|on|for) WHOSE AC|defense
    when: attack
    hints: attack
    means: --target-helpers 2
  - words: N HELPERS (both|each|all) (has) AIDING (check|checks|roll|rolls|action) (to_help|to_boost|to_raise|on|for) WHOSE AC|defense
    when: attack
    hints: attack
    means: --target-helpers N
  - words: >-
      AIDING (check|roll|action) to_help|on|for me|him|her hit|to_hit|attack, AIDING (check|roll|action) (to_help|to_boost|on|for) WHOSE
      (next) attack|swing (roll),
      AIDING (check|roll|action) to_help|for me
    when: attack
    hints: attack
    means: {"": --helpers 1, ally: --helpers COUNT, other: --helpers COUNT, attacker: --helpers 1, target: --helpers 1}
  - words: AIDING (check|roll|action) (to_help|to_boost|to_raise|on|for) WHOSE AC|defense
    when: attack
    hints: attack
    means:
      "": --target-helpers 1
      ally: --target-helpers COUNT
      other: --target-helpers COUNT
      attacker: --target-helpers 1
      target: --target-helpers 1
  - words: N (HELPERS) tried|try|attempted to aid WHOSE attack (on_him|on_it) ;|and|but N succeeded|made_it|passed
    when: attack
    hints: attack
    means: unclear
  - words: >-
      but (he|she) rolled|get (total) (of) 1|2|3|4|5|6|7|8|9 (on_his_roll|on_her_roll), but (he|she) failed|missed|blew|flubbed
      (it|roll|check|ac_10),
      failed|missed|blew|flubbed (WHOSE) aid (another) (roll|check|attempt)
    when: attack
    means: &no-help {"": &short --aid-failed if --helpers over 0 or --aid-failed if --target-helpers over 0 or unclear, ally: *short, other: *short, attacker: *short, target: *short}
  # Attacks: two weapons
  - words: >-
      (untrained) dual wield|wields|wielding|wielder, (fight|fights|fighting|attack|attacking) with 2 weapons, 2 weapons, 2 weapon attack,
      with|using|swinging|use|uses both ends|heads of (WHOSE), full attack with both ends|heads (of) (WHOSE),
      with|using|swinging|use both (weapons|ends|heads|blades|hands_attacking), both ends|heads, both attacking, weapon in each hand, as
      double weapon
    when: attack
    hints: attack
    means: {attacker: --two-weapons}
    usually: attacker
  - words: twf (feat), 2 weapon fighting feat
    when: attack
    hints: attack
    doer: attacker
    means: {attacker: --feat two-weapon-fighting}
    usually: attacker
  - words: >-
      no|without|not_has|does_not_has|lack|lacks|never_took|untrained_at|untrained_in|untrained_with
      twf|2_weapon_fighting|2_weapon|dual_wield|dual_wielding (feat|feats|training)
    when: attack
    hints: attack
    means: --two-weapons
  - words: 2 weapon fighting without feat, twf without feat, 2 weapon fighting (;) no feat|feats
    when: attack
    hints: attack
    means: --two-weapons
  - {words: "with feat, has feat", when: attack, means: --feat two-weapon-fighting if --two-weapons or unclear}
  - {words: "without feat, (i) never took|get|picked_up feat, (i) does not has feat, no feat for it|that", when: attack, means: nothing}
  - words: ONEARM|sword|axe|mace (in) (my|his|her) MAINHAND (hand), MAINHAND (weapon) (is) ONEARM
    when: attack
    means: --heavy-main
  - {words: "LIGHTARM (in) (my|his|her) MAINHAND (hand), MAINHAND (weapon) (is) LIGHTARM", when: attack, means: nothing}
  - words: off_hand|offhand LIGHTARM (attack) (at) ?, off_hand|offhand LIGHTARM 's
    when: attack
    hints: attack
    means: --offhand --light-offhand
  - {words: "holding|carrying|wielding ONEARM|sword and LIGHTARM|ONEARM but only|just", when: attack, means: --not-two-weapons}
  - {words: "no extra|off_hand|offhand attack", when: attack, means: --not-two-weapons}
  - words: >-
      LIGHTARM|shortsword|light_weapon (in|as) (my|his|her) OFFHAND (weapon), light OFFHAND (weapon), OFFHAND (weapon) (is) light|LIGHTARM
    when: attack
    hints: attack
    means: --two-weapons --light-offhand
  - words: >-
      ONEARM|1_handed_weapon (in|as) (my|his|her) OFFHAND (weapon), OFFHAND (weapon) (is) not light, OFFHAND (weapon) is ONEARM|1_handed
    when: attack
    hints: attack
    means: --two-weapons --not-light-offhand
  - words: >-
      ONEARM|PLAINARM in 1 hand ;|and (and) LIGHTARM|shortsword in other (hand), ONEARM|PLAINARM in (my) right (hand) ;|and
      LIGHTARM|shortsword in (my) left (hand),
      ONEARM|PLAINARM and|plus LIGHTARM|shortsword, ONEARM|PLAINARM (in) (WHOSE) MAINHAND (hand) (;|and) LIGHTARM|shortsword (in|as)
      (WHOSE) OFFHAND|off,
      ONEARM|sword and|plus|with (off_hand|offhand) (shield) bash with (WHOSE) light (steel|wooden) shield,
      ONEARM|sword and|plus|with (off_hand|offhand) light (steel|wooden) shield bash (as|in) (WHOSE) (off_hand|offhand|off_hand_attack)
    when: attack
    hints: attack
    means: --two-weapons --light-offhand --heavy-main
  - words: >-
      ONEARM|sword and|plus|with (off_hand|offhand) (shield) bash with (WHOSE) heavy (steel|wooden) shield,
      ONEARM|sword and|plus|with (off_hand|offhand) heavy (steel|wooden) shield bash (as|in) (WHOSE) (off_hand|offhand|off_hand_attack)
    when: attack
    hints: attack
    means: --two-weapons --not-light-offhand --heavy-main
  - words: >-
      2|twin|dual|paired|matched (of) LIGHTPAIR, LIGHTARM in each|either hand, dual wield|wields|wielding (2) LIGHTPAIR, LIGHTARM and
      LIGHTARM
    when: attack
    hints: attack
    means: --two-weapons --light-offhand
  - words: >-
      2|twin|dual|paired|matched (of) HEAVYPAIR, ONEARM in each|either hand, dual wield|wields|wielding (2) HEAVYPAIR, ONEARM and ONEARM,
      ONEARM in 1 hand ;|and (and) ONEARM in other (hand), ONEARM in (WHOSE) main|primary hand ;|and (and) ONEARM in other (hand)
    when: attack
    hints: attack
    means: --two-weapons --not-light-offhand
  - words: in|from each hand, from both hands
    when: attack
    hints: attack
    means: --two-weapons --one-handed-shot if --property crossbow or --two-weapons
  - words: 2 swords|blades|axes (out|drawn), blade|sword|axe in each hand
    when: attack
    means: nothing if --target-feat two-weapon-defense or --two-weapons
  - {words: "on|for|with (WHOSE) ONEARM|PLAINARM (attack|attacks|swing) ?", when: attack, means: nothing if --heavy-main or --weapon NAME}
  - {words: "(on|for) (WHOSE) (shield) bash ?", when: attack, means: --offhand if --two-weapons}
  - words: (WHOSE) off_hand|offhand|second|other|back|secondary end|head, (WHOSE) secondary (hand|weapon|attack)
    when: attack
    hints: attack
    means: --offhand
  - {words: "(WHOSE) main|primary|first end|head", when: attack, means: --two-weapons}
  - words: second off_hand|offhand (BLOWNOUN), second BLOWNOUN with (WHOSE) off_hand|offhand
    when: attack
    hints: attack
    means: --offhand --later-offhand 1
  - words: third off_hand|offhand (BLOWNOUN), third BLOWNOUN with (WHOSE) off_hand|offhand
    when: attack
    hints: attack
    means: --offhand --later-offhand 2
  - {words: "first off_hand|offhand (BLOWNOUN)", when: attack, hints: attack, means: --offhand}
  - {words: "itwf, improved twf", when: attack, hints: attack, means: {attacker: --feat improved-two-weapon-fighting}, usually: attacker}
  - {words: "gtwf, greater twf", when: attack, hints: attack, means: {attacker: --feat greater-two-weapon-fighting}, usually: attacker}
  - {words: "(my|his|her) main|primary hand|weapon|attack (attack|attacks), mainhand (attack)", when: attack, means: nothing}
  - {words: "(my|his|her) off_hand|offhand|left_hand (attack|weapon|swing)", when: attack, hints: attack, means: --offhand}
  - {words: "full attack|attacking with both", when: attack, hints: attack, means: --two-weapons}
  - {words: "(on|for) each (attack|hand|weapon|shot|arrow), (on|for) both (attacks|hands|shots)", when: attack, means: nothing}
  # Attacks: the weapon
  - words: >-
      not proficient (with|in) (it|them|HEAVYPAIR|LIGHTPAIR), nonproficient (with) (it), non proficient (with) (it), no|without|lack|lacks
      (weapon) proficiency (with|in) (it),
      nonproficiency, untrained (with|in) (it), never|not (been) trained (with|in) (it), no training with|in (it), not has proficiency
      (with|in) (it), without being proficient
    when: attack
    hints: attack
    means: --untrained-armor if --armor or --untrained-shield if --shield or --nonproficient
  - words: no|without|lack|lacks|lacking|does_not_has|never_took exotic|martial|simple (weapon) proficiency (feat) (for_it|with_it)
    when: attack
    hints: attack
    means: --nonproficient
  - {words: "proficient (with|in) (it), proficient with|in HEAVYPAIR|LIGHTPAIR", when: attack, means: nothing}
  - {words: "grab|grabs|pick_up|picks_up|snatch_up (broken|wooden) MAKESHIFT", when: attack, means: --improvised}
  - {words: "grab|grabs|pick_up|picks_up ARMS", when: attack, means: {attacker: --weapon NAME}, usually: attacker}
  - {things: MAKESHIFT, when: attack, means: {attacker: --improvised}, usually: attacker}
  - {things: broken|beer|wine|wooden|iron MAKESHIFT, when: attack, means: {attacker: --improvised}, usually: attacker}
  - {words: "(as) improvised weapon|club", when: attack, hints: attack, means: --improvised}
  - {verbs: "THROW rock|stone|bottle|brick|chair|mug", when: attack, asks: attack, means: {attacker: --thrown --improvised}}
  - {words: "N size|sizes (category|categories) too big|large|small (for_me)", when: attack, means: --wrong-size N}
  - {words: "(in|with) 1 hand, 1 handed", when: attack, means: --one-handed-shot if --property crossbow or nothing}
  - {words: "(in|with) 2|both hands, 2 handed|handing", when: attack, means: --two-hands}
  - words: >-
      (to) (deal|dealing|does|doing|for) nonlethal|non_lethal|subdual (DAMAGE), nonlethally, (with) flat of (my) blade|sword,
      (to) knock (him|her|it) out, to take him|her|it alive, to subdue (him|her|it)
    when: attack
    means: --nonlethal
  - words: (to) (deal|dealing|does|doing|for) lethal (DAMAGE), lethally, (to) deal|dealing|does|doing|for real DAMAGE
    when: attack
    means: --for-lethal
  - {things: light weapon, when: attack, means: {attacker: --effort light}, usually: attacker}
  - {things: "2 handed weapon, 2 hander", when: attack, means: {attacker: --melee --effort two-handed}, usually: attacker}
  - filler: >-
      calls|called|rules|ruled|counts|treats it|that (as), (strapped) on WHOSE (left) arm, strapped on, with it on WHOSE arm, (while)
      holding torch|lantern|rope
    when: attack
  - {words: keen, when: attack, means: --keen}
  - {words: "range increment (is|of) N (feet), N feet (range) increment", when: attack, means: --range N}
  - {things: reach weapon, when: attack, means: {attacker: --melee --property reach, target: nothing}, usually: attacker}
  - {things: "throwing dagger|knife", when: attack, means: {attacker: --weapon dagger --thrown}, usually: attacker}
  - {words: "all i has is ARMS, i has nothing but ARMS, ARMS is all i has", when: attack, means: --weapon NAME}
  - verbs: sling (ordinary) stone|stones|rock|rocks|pebble|pebbles
    when: attack
    asks: attack
    means: {attacker: --weapon sling --sling-stone --ranged}
  - words: >-
      (ordinary) stone|stones|rock|rocks|pebble|pebbles in|from|with (WHOSE) sling, sling (loaded) with (ordinary)
      stone|stones|rock|rocks|pebble|pebbles
    when: attack
    hints: attack
    means: --weapon sling --sling-stone
  - words: >-
      arrow|bolt (held) in (WHOSE) hand|fist, arrow|bolt as (improvised) melee_weapon|dagger|weapon, hand held arrow|bolt
    when: attack
    means: --improvised --melee
  - verbs: stab|jab|poke (him|her|it|them|MONSTER|FOE) with (crossbow) arrow|bolt (held) (in_my_hand|in_my_fist)
    when: attack
    asks: attack
    means: {attacker: --improvised --melee}
  - {words: "(is) (STRWORD) rated|rating (is|of|for) +N (STRWORD), +N (STRWORD) rating", when: attack, means: --strength-rating N}
  - {unclear: "tiny|huge|diminutive (size|sized) ARMS, ARMS|PLAINARM|weapon is BULK (size|sized)", when: attack}
  - things: small (size|sized) ARMS
    when: attack
    means: {attacker: --weapon NAME if --size small or --weapon NAME --wrong-size 2 if --size large or --weapon NAME --wrong-size 1}
    usually: attacker
  - things: medium|human (size|sized) LIGHTARM|ONEARM
    when: attack
    means: {attacker: --weapon NAME --wrong-size 1 if --size small or --weapon NAME --wrong-size 1 if --size large or --weapon NAME}
    usually: attacker
  - things: large (size|sized) LIGHTARM|ONEARM
    when: attack
    means:
      attacker: --weapon NAME if --size large or --weapon NAME if --long-reach or unclear if --size small or --weapon NAME --wrong-size 1
    usually: attacker
  - words: >-
      (i|he|she) grabbed|took|looted|picked_up|taken off|from (dead|fallen) MONSTER|human|corpse|body|halfling|gnome, off dead|fallen
      MONSTER|human|halfling|gnome
    when: attack
    means: nothing if --wrong-size over 0 or nothing if --nonproficient or unclear
  - {words: "N feet below|above|up|back|distant|up_in_air|downrange", when: attack, means: --distance N if --ranged or unclear}
  - {words: "from N feet (away|out|off)", when: attack, means: --distance N}
  - {words: "(is) (already|still) unfolded, (is) not (been) folded|refolded (up|again), without folding|refolding (it)", when: attack, means: --unfolded --weapon net}
  - {verbs: "THROW (WHOSE) (already) unfolded net", when: attack, asks: attack, means: {attacker: --thrown --weapon net --unfolded}}
  - {verbs: "THROW (WHOSE) net again|second_time", when: attack, asks: attack, means: {attacker: --thrown --weapon net --unfolded}}
  - {words: "second throw with|of (WHOSE) net, second net throw", when: attack, hints: attack, means: --thrown --weapon net --unfolded}
  - {words: "from|after (WHOSE) last|first|previous|earlier throw", when: attack, means: nothing if --unfolded}
  # Attacks: a weapon that was made for somebody else
  - verbs: TAKEUP (dead|fallen) WEEOWNER 's (small) ARMS, TAKEUP WEEOWNER size|sized ARMS
    when: attack
    asks: attack
    means:
      attacker: &too-small --weapon NAME if --size small or --weapon NAME --wrong-size 2 if --size large or --weapon NAME --wrong-size 1
  - verbs: TAKEUP (dead|fallen) MIDOWNER 's (medium) LIGHTARM|ONEARM, TAKEUP MIDOWNER size|sized LIGHTARM|ONEARM
    when: attack
    asks: attack
    means:
      attacker: &middling --weapon NAME --wrong-size 1 if --size small or --weapon NAME --wrong-size 1 if --size large or --weapon NAME
  - verbs: TAKEUP (dead|fallen) BIGOWNER 's (large) LIGHTARM|ONEARM, TAKEUP BIGOWNER size|sized LIGHTARM|ONEARM
    when: attack
    asks: attack
    means:
      attacker: &too-large >-
        --weapon NAME if --size large or --weapon NAME if --long-reach or unclear if --size small or --weapon NAME --wrong-size 1
  - things: WEEOWNER size|sized ARMS, ARMS (that_is) FITTED for WEEOWNER|small (creature|character)
    when: attack
    means: {attacker: *too-small}
    usually: attacker
  - things: MIDOWNER size|sized LIGHTARM|ONEARM, LIGHTARM|ONEARM (that_is) FITTED for MIDOWNER|medium (creature|character)
    when: attack
    means: {attacker: *middling}
    usually: attacker
  - things: BIGOWNER size|sized LIGHTARM|ONEARM, LIGHTARM|ONEARM (that_is) FITTED for BIGOWNER|large (creature|character)
    when: attack
    means: {attacker: *too-large}
    usually: attacker
  - {words: "N size|sizes (category|categories) up|down|off", when: attack, means: --wrong-size N}
  - {words: "oversized, undersized, wrong size|sized", when: attack, means: nothing if --wrong-size over 0 or unclear}
  - {filler: "i is human|medium", when: attack}
  - {people: my human, who: hero, when: attack}
  - powers: FITTED for, sized, TAKEUP (dead|fallen) BIGOWNER 's (large) HEAVYARM|sword|axe|weapon, TAKEUP (dead|fallen) WEEOWNER 's (small) sword|axe|weapon
    means: nothing if --wrong-size over 0 or nothing if --size or nothing if --target-size or unclear if attack
  # Attacks: "net" and "total" as everyday words
  - {outcomes: "net it|that|them|this (all) (out) (for_me), net me|him|her|us, net from|out, net gain|loss|number|figure|value|total", when: attack, hints: attack}
  - {points: "net someone (all) (out), what does someone net, nets someone what, net 0, net gain|loss|number|figure|value|total", when: attack, hints: attack, figure: verdict}
  - things: net
    when: attack
    means:
      attacker: >-
        --weapon net if --thrown or --weapon net if --unfolded or nothing if --melee or nothing if --flanking or nothing if --charge
        or nothing if --high-ground or nothing if --two-weapons or --weapon net
    usually: attacker
  - {outcomes: "nets me|him|her|us, net 0, net of everything", when: attack, hints: attack}
  - {unclear: total cover bonus|modifier, when: attack}
  - {powers: total defense|defence bonus|modifier, means: unclear if --target fighting-defensively or unclear if --attacker fighting-defensively}
  # Attacks: a "how much" that is about damage
  - unclear: does|deals|deal|hit|hits (for) how much, how hard does|will, how much does|will it|that deal|hurt
    when: attack
  - points: >-
      how much ?, (how) much does|will someone take ?, what does (someone) ARMS does|deal on hit, (how) much does (thrown) ARMS hurt
    when: attack
    figure: whole-roll
  - {powers: "how much does|will it|that add ?", means: nothing if damage-roll or unclear if --two-hands}
  - {unclear: "i connect|connected with, hit|hits|crit|crits|critted ;|. how much ?", when: attack}
  # Attacks: the dice
  - words: rolled|roll|rolls|rolling N
    when: attack
    hints: attack
    doer: attacker
    means: --roll N if --ac or --natural N or --roll N
  - {words: "rolled|roll|rolls 20", when: attack, hints: attack, doer: attacker, means: unclear if --ac or --natural 20}
  - {verbs: "threaten (crit|critical) (hit) on (nat|natural) N", when: attack, asks: attack, means: {attacker: --natural N}}
  - {words: "rolled|roll|rolls 1", when: attack, hints: attack, doer: attacker, means: --natural 1}
  - words: (rolled|roll|rolls|get) nat|natural N (;) for (total) (of) N (total), (rolled|roll|rolls|get) nat|natural N (;) total (is|of) N
    when: attack
    hints: attack
    means: --natural N --roll N
  - words: >-
      (my) confirm|confirmation|confirming (roll) (total|totals) (is|of|came_up|comes_to) N, (rolled|roll|get) N to confirm,
      (rolled|roll|get) N on (my) confirm|confirmation (roll), confirm|confirmed with N
    when: attack
    hints: attack
    means: --confirm N
  - {words: "AC (is|of) N, N AC", when: attack, hints: attack, doer: target, suggests: {target: --ac N}, usually: target}
  - words: touch AC (is|of) N, touch N, N touch AC
    when: attack
    doer: target
    means: --ac N --ac-kind touch if --touch or nothing if --melee or unclear
  - words: flat_footed|flatfooted AC (is|of) N, flat_footed|flatfooted N
    when: attack
    doer: target
    means: >-
      --ac N --ac-kind flat-footed if --target flat-footed or --ac N --ac-kind flat-footed if --target surprised
      or --ac N --ac-kind flat-footed if --attacker invisible or unclear
  - words: (rolled|roll|rolls|get) N on|for (my) miss chance|concealment (roll)
    when: attack
    means: --percentile N
  - words: (WHOSE) attack (roll) total|totals (is|of|comes_to) N, (WHOSE) total attack (roll) (is|of) N
    when: attack
    hints: attack
    doer: attacker
    means: --roll N
  - words: >-
      confirming (WHOSE) crit|critical|threat (hit), (goes) on|to|for (WHOSE) confirmation|confirm|confirming roll, on roll to confirm
    when: attack
    hints: attack
    means: nothing
  - {words: "rolled|roll|rolls|get nat|natural N", when: attack, hints: attack, doer: attacker, means: --natural N}
  - {words: "does|will|is (nat|natural) N threaten|threat (crit|critical)", when: attack, asks: attack, means: --natural N}
  # Attacks: bonuses by type
  - words: +N EITHERTYPE (bonus) (from) (BUFF), EITHERTYPE (bonus) (of|is) +N
    when: attack
    hints: attack
    means: >-
      --target-EITHERTYPE N if --target-deflection over 0 or --target-EITHERTYPE N if --target-dodge over 0
      or --target-EITHERTYPE N if --target-luck over 0 or --target-EITHERTYPE N if --target-insight over 0
      or --target-EITHERTYPE N if --target-sacred over 0 or --target-EITHERTYPE N if --target-morale over 0 or --EITHERTYPE N
  - words: >-
      +N HITTYPE (bonus) (ONATTACK) (from) (BUFF), BUFF (gives|giving|grants|for) (me|us) +N HITTYPE (bonus) (ONATTACK),
      HITTYPE (bonus) (of|is) +N (ONATTACK), +N (bonus) ONATTACK ; HITTYPE
    when: attack
    asks: attack
    means: --HITTYPE N
  - {words: "+N morale penalty (ONATTACK) (from) (BUFF)", when: attack, hints: attack, means: --low-morale N}
  - {words: "+N HITTYPE penalty (ONATTACK)", when: attack, means: unclear}
  - {words: "2 +N EITHERTYPE bonuses ONATTACK", when: attack, hints: attack, means: --EITHERTYPE N}
  - words: 2 (different|separate) HITTYPE bonuses (ONATTACK) (;|of) +N and|; +N (ONATTACK), +N and +N HITTYPE (bonus|bonuses) (ONATTACK)
    when: attack
    asks: attack
    means: --HITTYPE N --HITTYPE N
  - words: >-
      (another) +N untyped|unnamed (bonus|penalty) (ONATTACK) (from) (BUFF), (another) untyped|unnamed (bonus|penalty) (of) +N
      (bonus|penalty) (ONATTACK)
    when: attack
    asks: attack
    means: --untyped N
  - words: (another) +N GUARDTYPE (bonus) (TOAC) (from) (BUFF), GUARDTYPE bonus (of|is) +N (TOAC)
    when: attack
    asks: attack
    doer: target
    means: unclear if --ac or --target-GUARDTYPE N
  - {words: "deflection +N (from) (BUFF)", when: attack, asks: attack, doer: target, means: unclear if --ac or --target-deflection N}
  - {unclear: "dodge bonuses, times what, for unarmed DAMAGE, touch AC for|of", when: attack}
  - words: 2 (different|separate) GUARDTYPE bonuses (TOAC) (;|of) +N and|; +N (TOAC), +N and +N GUARDTYPE (bonus|bonuses) (TOAC)
    when: attack
    asks: attack
    doer: target
    means: unclear if --ac or --target-GUARDTYPE N --target-GUARDTYPE N
  - words: +N EITHERTYPE (bonus) TOAC (from) (BUFF), EITHERTYPE bonus (of|is) +N TOAC
    when: attack
    asks: attack
    doer: target
    means: unclear if --ac or --target-EITHERTYPE N
  - words: 2 (different|separate) EITHERTYPE bonuses TOAC (;|of) +N and|; +N
    when: attack
    asks: attack
    doer: target
    means: unclear if --ac or --target-EITHERTYPE N --target-EITHERTYPE N
  - {words: "+N armor (bonus), +N from armor", when: attack, means: --target-armor N if --touch or unclear}
  - {words: "+N shield (bonus), +N from shield", when: attack, means: --target-shield N if --touch or unclear}
  - {words: "+N natural (armor) (bonus), +N from natural (armor)", when: attack, means: --target-natural N if --touch or unclear}
  # Attacks: what is asked. A bare "penalty?" wants the figure.
  - points: (attack|atk|to_hit|hit|total|net|overall) (attack) penalty|penalties|pen (ONATTACK) (?)
    when: attack
    hints: attack
    yes_if: attack < 0
    no_if: attack > -1 and defence < 1
    figure: verdict
  - points: (attack|atk|to_hit|hit|total|net|overall) (attack|to_hit) modifier|mod|adjustment (ONATTACK) (?)
    when: attack
    hints: attack
    yes_if: attack > 0 or attack < 0 or defence > 0 or defence < 0
    figure: verdict
  - points: (attack|atk|to_hit|hit|total|net|overall) (attack|to_hit) bonus (ONATTACK) ?
    when: attack
    hints: attack
    yes_if: attack > 0 or defence < 0
    no_if: attack < 1 and defence = 0
    figure: verdict
  - {points: "bonus|plus on|to (attack) roll", when: attack, hints: attack, yes_if: attack > 0, figure: verdict}
  - {points: "penalty|minus on|to (attack) roll", when: attack, hints: attack, yes_if: attack < 0, figure: verdict}
  - points: >-
      what is (someone) modifier|bonus|penalty ?, what does someone take for range|distance, what does someone subtract, net
      effect|result|change|adjustment
    when: attack
    hints: attack
    figure: verdict
  - points: >-
      what is (someone) (is) (total|net|overall) AC bonus|penalty|modifier|mod|change|adjustment,
      total|net|overall AC bonus|penalty|modifier|mod|change|adjustment, what is penalty|bonus to someone is AC,
      AC modifier|mod|adjustment ?
    when: attack
    hints: attack
    figure: defence
  - points: >-
      what is penalty on|with|for ARMS, (what_is) penalty on|with|for off_hand|offhand|main_hand|primary_hand,
      what bonus|penalty does someone get|take|has to hit (someone)
    asks: attack
    figure: verdict
  - {points: "what is bonus|penalty|modifier to (someone) (is) AC", hints: attack, when: attack, figure: defence}
  - {points: "lower|lowers|reduce|reduces|hurt|hurts (someone) (is) AC", hints: attack, when: attack, yes_if: defence < 0 or no-dex}
  - {points: "AC bonus ?", when: attack, hints: attack, yields: true, yes_if: defence > 0, figure: defence}
  - {points: "(effective|total) miss chance ?", asks: attack, yields: true, yes_if: miss-chance > 0, figure: miss-chance}
  - {points: "(with) bab|base_attack (bonus) (is|of) +N, +N bab|base_attack (bonus)", when: attack, yields: true, yes_if: allowed}
  - {points: "flank (someone)", asks: attack, yes_if: '"flanking.bonus" applies'}
  - outcomes: >-
      (total|effective|overall) miss chance|chances|percentage, chance to miss, chance of missing, concealment (miss) chance,
      percent|percentage to miss
    when: attack
    hints: attack
  - outcomes: >-
      range penalty|penalties|pen|modifier|mod, (total|net|overall) (situational) to hit (modifier|mod|bonus|penalty),
      (total|net|overall) (situational) attack (roll) modifier|mod|bonus|penalty|change, 2 weapon (fighting) penalty|penalties,
      bonus|penalty|modifier|mod|change|adjustment ONATTACK, total, net ?, net effect|result|change|to_hit|attack|adjustment
    when: attack
    hints: attack
  - outcomes: penalty to my AC
    when: attack
    hints: attack
    doer: target
    means: {target: nothing, attacker: nothing if --not-own-guard or --own-guard if --charge or nothing}
  - outcomes: >-
      is (total|net|overall) AC bonus|penalty|modifier|mod|change|adjustment, effective AC,
      bonus|penalty|modifier|change|adjustment to (my|his|her|its|their) AC
    when: attack
    hints: attack
    doer: target
  - outcomes: (total|net|overall) AC (bonus|penalty|modifier|mod|change|adjustment)
    when: attack
    hints: attack
    doer: target
    means:
      target: nothing
      attacker: >-
        unclear if --target-feat dodge
        or --own-guard if --charge or --own-guard if --attacker fighting-defensively or --own-guard if --expertise over 0
        or --target prone if --attacker prone or --target kneeling if --attacker kneeling or --cover if --from-cover or nothing
    usually: target
  - {outcomes: harder|easier is i|he|she|it|they to hit, when: attack, hints: attack, doer: target}
  - outcomes: threat, (critical|crit) threat, crit, crits, critical (hit), confirm|confirms|confirmed (crit|critical)
    when: attack
    hints: attack
  - points: >-
      (any|total|effective|overall|net) miss chance|chances|percentage, chance to miss, chance of missing, concealment (miss) chance,
      percent|percentage to miss
    asks: attack
    yes_if: miss-chance > 0
    figure: miss-chance
  - points: roll (for) miss chance, roll (for) concealment
    asks: attack
    yes_if: miss-chance > 0
  - {points: "(has|get) concealment ?", asks: attack, yields: true, yes_if: miss-chance > 0}
  - points: range penalty|penalties|pen|modifier|mod, penalty for|from range|distance
    asks: attack
    yes_if: '"range.penalty" applies and attack < 0'
    figure: attack
  - points: >-
      (total|net|overall) (situational) to hit modifier|mod|bonus|penalty, (total|net|overall) (situational) attack (roll)
      modifier|mod|change,
      modifier|mod|change|adjustment ONATTACK, 2 weapon (fighting) penalty|penalties
    hints: attack
    when: attack
    yes_if: attack > 0 or attack < 0
    figure: verdict
  - points: >-
      total ?, net ?, (net) to hit ?, much harder|easier is someone to hit, what does someone add ONATTACK, what is total, what is net
    when: attack
    figure: verdict
    yields: true
  - points: >-
      (any) change|adjustment to (someone) (is) AC, what happens to (someone) (is) AC, AC change|changes|adjustment|modifier|mod, much
      does (someone) (is) AC change|shift,
      how does (someone) (is) AC change, AC (is) affected, affect|affects|change|changes (someone) (is) AC
    hints: attack
    when: attack
    yes_if: defence > 0 or defence < 0 or no-dex
    figure: defence
  - points: >-
      much does (someone) (is) AC go_up|go_down|drop|rise|improve|increase (by), what does someone does to (someone) (is) AC,
      much lower|higher|worse|better is (someone) (is) AC,
      much AC does|will|would someone gain|get|lose|give_up|sacrifice|drop, much AC is someone losing|gaining|getting|giving_up|down|up, what is (someone) dodge bonus (TOAC),
      what does (someone) (is) AC does, what bonus|penalty does someone get|take|has to AC,
      effect on (someone) (is) AC, what is (someone) (is) AC at
    hints: attack
    when: attack
    figure: defence
  - points: (get|has|use|land|add|deal|give|gives|grant|grants|allow|allows|enable|enables|permit|permits) (someone) sneak attack (DAMAGE|dice) (apply|applies|work|works|trigger|triggers), sneak DAMAGE|dice, backstab
    asks: attack
    yes_if: sneak
    no_if: '"sneak.none" applies'
  - points: >-
      lose|loses (someone) (is) dex|dexterity (bonus) (TOAC), denied (someone) (is) dex|dexterity (bonus) (TOAC),
      deny|denies (someone) (is) dex|dexterity (bonus) (TOAC)
    asks: attack
    yes_if: no-dex
  - points: >-
      keep|keeps|retain|retains|get|has|use|add (someone) (is) dex|dexterity (bonus) TOAC, keep|keeps|retain|retains (someone) (is)
      dex|dexterity (bonus)
    asks: attack
    yes_if: not no-dex
  - {points: "(critical|crit) threat, threaten|threatens crit|critical (hit)", asks: attack, yes_if: threatens}
  - {points: "does someone threaten ?, threaten|threatens (crit|critical) (hit) on (nat|natural) N", when: attack, yes_if: threatens}
  - {points: "(score|get) crit|crits|critical (hit), confirm|confirms|confirmed (crit|critical) (hit)", asks: attack, yes_if: crit}
  - points: >-
      (get|has|gain) flanking|flank bonus, get flanking, is someone flanking|flanked (someone) ?, does someone flank (someone) ?, count as
      flanking
    asks: attack
    yes_if: '"flanking.bonus" applies'
  - {points: "(has|get) (soft) cover (from|against) (someone) ?", asks: attack, yields: true, yes_if: '"cover" applies'}
  - {points: "in range, within range", when: attack, yes_if: allowed}
  - {points: "(total|net|overall) AC (boost|total|total_change|drop|loss|gain|doing|mods|modifiers)", when: attack, figure: defence}
  - points: >-
      hit to (someone) (is) AC, (come|comes|go|goes) off (someone) (is) AC, much off (someone) (is) AC, AC (is) (go|goes) down|up by
    when: attack
    hints: attack
    figure: defence
  - {outcomes: "hit to WHOSE AC, AC (is) down|up by, AC goes down|up by, AC boost|doing", when: attack, hints: attack, doer: target}
  - points: >-
      attack|to_hit|hit change|changes|shift|total, total|net|overall change|shift, main|primary|off hand total, net on|for|to
      (attack|hit|roll),
      (what_is) sum, sum|add|total someone (all) up, numbers ?, all in ?, bottom line, tally, math ?,
      where does someone end up, where does someone leave|put someone, where is someone at, where does someone stand,
      what does (those|these|someone) (all) add|give|come|total (up) (together|to_hit|to|someone), how ugly|rough|bad is (roll|someone)
    when: attack
    hints: attack
    figure: verdict
  - outcomes: >-
      to hit change|changes|shift|total, main|primary hand total, net on|for (attack|roll), sum, sum|add|total it|that|them (all) up
      (for_me), numbers ?,
      all in ?, bottom line, tally, math ?, leave|leaves|put|puts me|him|her|us ?, pen
    when: attack
    hints: attack
  - points: take|get|suffer|lose anything (off) (ONATTACK|on_roll|to_roll)
    when: attack
    hints: attack
    yes_if: attack < 0
    no_if: attack = 0
  - points: >-
      help|helps|improve|improves|boost|boosts|raise|raises|add_to|adds_to (someone)
      roll_to_hit|attack_roll|attack_rolls|to_hit|accuracy|aim
    when: attack
    hints: attack
    yes_if_it_makes: attack > 0
  - points: &whiff >-
      odds|chance|chances|percent|percentage (chance) (that) (someone) (to|of) whiff|whiffs|whiffing|miss|misses|missing (outright|anyway),
      likely is someone to whiff|miss from|for not seeing, often does someone whiff|miss (from_not_seeing), percent|percentage does someone whiff|miss, miss percent|%, percent|% miss (chance)
    asks: attack
    yes_if: miss-chance > 0
    figure: miss-chance
  - outcomes: >-
      odds|chance|chances|percent|percentage (chance) (that) (i|he|she|it|they) (to|of) whiff|whiffs|whiffing|miss|misses|missing
      (outright|anyway), miss percent|%
    when: attack
    hints: attack
  - {outcomes: "get|has WHOSE DEXWORD (bonus) (TOAC), get DEXWORD (bonus) TOAC", when: attack, hints: attack, doer: target}
  - {points: "get|has|use|add|apply (someone) (is) DEXWORD (bonus) against", asks: attack, yes_if: not no-dex}
  - points: &asked-range >-
      (anything|much) off for range|distance, SHIFT|bonus|penalty|hit|minus|cost for|from range|distance, range|distance cost|costs (someone)
    asks: attack
    yes_if: '"range.penalty" applies and attack < 0'
    figure: attack
  - {outcomes: "(anything|much) off for range|distance, SHIFT|penalty|hit|minus|cost for|from range|distance", when: attack, hints: attack}
  - points: >-
      (what_is) (someone) (total|net|overall) (melee|ranged) attack|swing|shot|roll total|at ?, net attack|roll ?, (both) numbers,
      what happens|happen to (someone) (is) attack (roll), what does someone does to (someone) attack (roll),
      what does someone take|knock|subtract|dock (off|from) (someone) (attack) roll, what (come|comes) off (someone) (attack) roll,
      SHIFT to|on|for (someone) (attack) roll|attack, total attack bonus from situation, what does height|that|elevation get|give|buy
      someone,
      (melee|ranged) total, what is (someone) PLAINARM|ARMS (swing|attack) at
    when: attack
    hints: attack
    figure: verdict
  - outcomes: >-
      net attack|roll ?, (give_me) both numbers|modifiers, happens to WHOSE attack (roll), off WHOSE (attack) roll,
      plus to hit, total attack bonus from situation
    when: attack
    hints: attack
  - {points: "get|has plus (ONATTACK)", when: attack, hints: attack, yes_if: attack > 0 or defence < 0}
  - {points: "get|take|has minus (ONATTACK)", when: attack, hints: attack, yes_if: attack < 0}
  - points: (is) AC (any) lower|worse, (is) AC go|goes down, (is) AC drop|drops
    when: attack
    hints: attack
    yes_if: defence < 0
    figure: defence
  - {points: "(is) AC (any) higher|better, (is) AC go|goes up", when: attack, hints: attack, yes_if: defence > 0, figure: defence}
  - points: (is) (any) (flat) AC change|changes|shift
    when: attack
    hints: attack
    yes_if: defence > 0 or defence < 0 or no-dex
    figure: defence
  - {outcomes: "flat AC change|modifier|penalty|bonus", when: attack, hints: attack, doer: target}
  - {words: "AC (any) lower|higher|worse|better", when: attack, hints: attack, doer: target, means: {attacker: *own-ac, target: nothing}, usually: target}
  - points: what is miss chance (on|for|with), what %|percent|percentage (chance) does someone miss (on)
    asks: attack
    figure: miss-chance
  - {outcomes: "what is miss chance on|for|with my, what %|percent|percentage (chance) does i miss (on)", when: attack, hints: attack}
  - {points: "does|will|is (nat|natural) N threaten|threat (crit|critical)", asks: attack, yes_if: threatens}
  - {points: "within|in reach|range of|for", when: attack, yes_if: allowed}
  - points: >-
      how much|many|big|far|bad|badly (points) (down|off|up|worse|better) (is) (someone) (attack|roll|bonus|penalty) ?,
      how much|many (points) does someone get|gain|take|add|subtract|suffer (off) (on|to|from) (someone) (roll|attack|each),
      how much|many (points) does someone lose|drop on|from (someone) roll|attack|each,
      what does someone suffer|gain|subtract, where does someone land someone, (what_is) cost|damage ?, plus|minus what|how_much,
      what is someone looking at, what does someone (all) come|work|net|shake (out) to, how does someone (all) add|shake|net|work up|out,
      hit|damage|cost|dent to (someone) (attack) roll|attack|aim
    when: attack
    figure: verdict
    yields: true
  - {outcomes: "hit|DAMAGE|cost|dent to WHOSE (attack) roll|attack|aim, land me|him|her ?, how far down|off", when: attack, hints: attack}
  - points: >-
      (extra|more|less) AC bump|buff|hit|cost|reduction|increase|decrease|difference|shift, extra|more|less AC
      (does_someone_has|does_someone_get),
      knocked|taken|shaved|subtracted off|from (someone) (is) AC, added to (someone) (is) AC, does for|to (someone) (is) AC
    when: attack
    hints: attack
    figure: defence
  - outcomes: extra|more|less AC, AC bump|buff|reduction|increase|decrease, knocked|taken|shaved off WHOSE AC
    when: attack
    hints: attack
    doer: target
  - {points: "(how) (much|many) (points) does someone lose|take|subtract for|from range|distance", asks: attack, figure: attack}
  - {outcomes: "lose|take|subtract for|from range|distance", when: attack, hints: attack}
  - {points: "how likely is someone (that) (someone) (to) miss|whiff (outright)", asks: attack, figure: miss-chance}
  - {outcomes: "how likely is it that i|he|she miss|misses (outright), how likely is i|he|she to miss", when: attack, hints: attack}
  - {points: "range penalty|penalties apply|applies", asks: attack, yes_if: '"range.penalty" applies and attack < 0'}
  - {points: "bonuses|penalties|modifiers|bonus|penalty (all) stack|stacks|combine|add_up|add_together", when: attack, yes_if: stacks}
  - {points: "give|gives|get|gets|buy|buys (someone) anything", when: attack, yes_if: matters}
  - points: (any) change|difference ?
    when: attack
    yields: true
    yes_if: attack > 0 or attack < 0 or defence > 0 or defence < 0
    figure: verdict
  - points: >-
      what does (those|these|someone) 2|3|both add|give (up) (together|to_hit), what does each get (to) (bite|hit|attack),
      what penalty does (manyshot|rapid_shot|feat) put|impose on (someone) (attack) roll, what is (someone) off_hand|offhand at
    when: attack
    hints: attack
    figure: verdict
  - {outcomes: "put|impose on (WHOSE) (attack) roll", when: attack, hints: attack}
  - {points: "what does someone roll against on d100|percentile|percentiles", asks: attack, figure: miss-chance}
  - {outcomes: "roll against on d100|percentile|percentiles", when: attack, hints: attack}
  - {points: "cost|costs someone DEXWORD (bonus) (TOAC)", asks: attack, yes_if: no-dex}
  - {outcomes: "cost|costs me|him|her WHOSE DEXWORD (bonus) (TOAC)", when: attack, hints: attack, doer: target}
  - points: put|take|dump|sink N (points) in|into|on (combat) expertise
    when: attack
    yields: true
    yes_if: allowed
  - filler: >-
      from feat, (and) neither (of_us) has tumble (ranks), (i) failed|blew|flubbed WHOSE (will|fort|fortitude) SAVE, in grass|dirt|snow|weeds
    when: attack
  - {words: "against WHOSE arrows|bolts|shots|javelins", when: attack, hints: attack, means: --ranged}
  - {words: "duck|ducks|dive|dives behind (low) (MADE) WALL|FURNITURE|SCREENS (for_cover)", when: attack, doer: target, means: --cover}
  - {words: "dead opposite (me|us)", when: attack, hints: attack, means: --flanking}
  - {words: "1 on each side", when: attack, hints: attack, means: --flanking}
  - {words: "(i_is) knocking MONSTER|FOE|FOLK|him|her|it out", when: attack, hints: attack, means: --nonlethal}
  - {words: "does|will|is (nat|natural) N that hits threaten|threat (crit|critical)", when: attack, asks: attack, means: --natural N}
  - {points: "does|will|is (nat|natural) N that hits threaten|threat (crit|critical)", asks: attack, yes_if: threatens}
  - {verbs: "take N (points) on|in|with (combat) expertise", when: attack, asks: attack, means: {attacker: --expertise N}}
  - {words: "me and (my|our) KINDRED|WEEFOLK is flanking", when: attack, hints: attack, means: --flanking}
  - {words: "(my|our) HERO|FRIEND and i is both next|adjacent to", when: attack, hints: attack, means: --allies 1 --distance 5}
  - {points: "(what_is) each attack (at) ?", when: attack, hints: attack, figure: verdict}
  - {outcomes: "each attack (at) ?", when: attack, hints: attack}
  - {points: "what does someone get to AC", when: attack, hints: attack, figure: defence}
  # Who somebody is, where that gives figures
  - people: level|lvl N (KINDRED) monk, N level|lvl (KINDRED) monk
    who: hero
    when: armor-class
    suggests: {attacker: &monk --class monk --level N, ally: *monk, target: *monk, other: *monk}
  - people: (KINDRED) monk
    who: hero
    when: armor-class
    suggests: {attacker: --class monk, ally: --class monk, target: --class monk, other: --class monk}
  - people: (KINDRED) CALLING
    who: hero
    when: &own [armor-class, damage-roll, full-attack, attack-bonus, spell-failure, armor-penalty, armored-sleep]
    suggests: {attacker: --class CALLING, ally: --class CALLING}
  - people: CALLING
    who: hero
    when: class-training
    suggests: {attacker: --class CALLING, ally: --class CALLING}
  - people: level|lvl N (KINDRED) CALLING, N level|lvl (KINDRED) CALLING
    who: hero
    when: *own
    suggests: {attacker: &leveled --class CALLING --level N, ally: *leveled}
  - people: level|lvl N (KINDRED) CALLING, N level|lvl (KINDRED) CALLING, (KINDRED) CALLING (;) (at|of) level|lvl N
    who: hero
    suggests: {attacker: --class CALLING --level N}
  - people: level|lvl N halfling CALLING, N level|lvl halfling CALLING
    who: hero
    when: [attack-bonus, full-attack]
    suggests: {attacker: --class CALLING --level N --size small --race halfling}
  - people: halfling CALLING
    who: hero
    when: [attack-bonus, full-attack]
    suggests: {attacker: --class CALLING --size small --race halfling}
  - people: level|lvl N WEEFOLK CALLING, N level|lvl WEEFOLK CALLING, WEEFOLK CALLING (;) level|lvl N
    who: hero
    suggests: {attacker: --class CALLING --level N --size small, target: --target-size small}
  - people: WEEFOLK CALLING
    who: hero
    when: *own
    suggests: {attacker: --class CALLING --size small}
  - people: WEEFOLK
    who: anyone
    when: &sized [armor-class, damage-roll, full-attack, attack-bonus, creature-size]
    suggests: {attacker: --size small --race WEEFOLK}
  - people: MONSTER
    who: monster
    when: *sized
    suggests: {attacker: --stat-block}
  - words: (at) level|lvl N, (at) N level|lvl
    when: *own
    means: {attacker: --level N}
    usually: attacker
  - words: BULK (size|sized)
    when: *sized
    means: {attacker: --size BULK, target: nothing}
    usually: attacker
  - {words: "long, quadruped, 4 legged", when: creature-size, means: --body long}
  - {words: "tall, biped, humanoid", when: creature-size, means: --body tall}
  - words: +N DEXWORD (mod|modifier|bonus), DEXWORD (mod|modifier|bonus) (is|of) +N, DEXWORD mod|modifier|bonus (is|of) N
    when: *own
    means: {attacker: --dex-mod N}
    usually: attacker
  - words: +N wis|wisdom (mod|modifier|bonus), wis|wisdom (mod|modifier|bonus) (is|of) +N
    when: armor-class
    means: --wis-mod N
  - words: wis|wisdom (score) (is|of) N, N wis|wisdom
    when: armor-class
    means: --wisdom N
  - words: bab|base_attack (bonus) (is|of) N|+N ; +N (;) (+N), bab|base_attack (bonus) (is|of) N|+N of N (of) (N)
    when: [full-attack, attack-bonus]
    means: --bab N
  - {words: "(carrying|under|with) medium load", means: {attacker: --load medium}, usually: attacker}
  - {words: "(carrying|under|with) heavy load", means: {attacker: --load heavy}, usually: attacker}
  - {words: "in rage, rages, enraged", means: rage}
  # Armor and shields
  - things: SUITS
    when: &worn [armor-class, armor-penalty, spell-failure, armored-sleep, class-training]
    means: {attacker: --armor NAME, ally: --armor NAME}
    usually: attacker
  # Armor and Dexterity with no blow to meet ask for the wearer's own AC.
  - things: SUITS
    when: attack
    means:
      attacker: --armor NAME
      target: nothing if --ac or nothing if --melee or nothing if --ranged or unclear if --target-dex or nothing
    usually: attacker
  - {unclear: "SUITS with|and|; (has) DEXWORD (of) N, SUITS with|and|; (has) N DEXWORD", when: attack}
  - {words: "AC (when|while) in|with|wearing SUITS", asks: armor-class, means: {attacker: --armor NAME}, usually: attacker}
  - {things: SUITS, hints: armor-class, means: {attacker: --armor NAME}, usually: attacker}
  - {things: +N SUITS, hints: armor-class, means: {attacker: --armor NAME --armor-enhancement N}, usually: attacker}
  - {things: +N SHIELDS, means: {attacker: --shield NAME --shield-enhancement N}, usually: attacker}
  - {things: +N heavy shield, means: {attacker: --shield heavy-shield --shield-enhancement N}, usually: attacker}
  - {things: +N light shield, means: {attacker: --shield light-shield --shield-enhancement N}, usually: attacker}
  - {things: MASTERMADE SUITS, means: {attacker: --armor NAME --masterwork-armor}, usually: attacker}
  - {things: MASTERMADE SHIELDS, means: {attacker: --shield NAME --masterwork-shield}, usually: attacker}
  - {things: plate, when: *worn, means: {attacker: --armor full-plate}, usually: attacker}
  - {words: "light armor", when: [armored-sleep, class-training], means: --armor-kind light}
  - {words: "medium armor", when: [armored-sleep, class-training], means: --armor-kind medium}
  - {words: "heavy armor", when: [armored-sleep, class-training], means: --armor-kind heavy}
  - {things: shield, when: class-training, means: {attacker: --shield light-wooden-shield}, usually: attacker}
  - {unclear: "shield, light|medium|heavy armor", when: [armor-class, armor-penalty, spell-failure]}
  - {words: "no armor, unarmored, without armor, naked", when: *own, means: --armor none}
  - {words: "base|normal|usual STRWORD (is|of) N", when: *own, means: --strength N}
  - {words: "no shield, without shield", when: *own, means: --shield none}
  - {words: "(donned|put_on) hastily (donned), (donned|put_on) in hurry|haste", when: *own, means: --hasty}
  - {filler: "wear, wears, wore, worn, carry, carries, wield, wields, use, uses, used, equipped, suit of", when: *own}
  # The parts of an AC
  - words: +N|N (from) armor (bonus), armor (bonus) (is|of) +N|N
    when: armor-class
    means: --armor-bonus N
  - words: +N|N (from) shield (bonus), shield (bonus) (is|of) +N|N
    when: armor-class
    means: --shield-bonus N
  - words: +N|N (from) natural (armor) (bonus), natural armor (bonus) (is|of) +N|N, natural +N, amulet of natural armor +N, +N amulet of natural armor
    when: armor-class
    means: --natural-armor N
  - words: +N|N (from) deflection (bonus), deflection (bonus) (is|of) +N|N, ring of protection +N, +N ring of protection
    when: armor-class
    means: --deflection N
  - words: +N (from) dodge (bonus), dodge bonus (is|of) +N|N
    when: armor-class
    means: --dodge-bonus N
  - {words: "+N|N from DEXWORD", when: armor-class, means: --dex-mod N}
  # In a sum, a small number is a modifier and the 10 is where every AC starts.
  - {words: "FEWPOINTS (from) DEXWORD (mod|modifier|bonus)", when: armor-class, means: --dex-mod FEWPOINTS}
  - words: DEXWORD FEWPOINTS
    when: armor-class
    means: >-
      --dex-mod FEWPOINTS if --armor-bonus or --dex-mod FEWPOINTS if --natural-armor over 0 or --dex-mod FEWPOINTS if --ac or unclear
  - {words: "N (from) dodge (bonus)", when: armor-class, means: --dodge-bonus N}
  - {words: "1|+1 (from|for) size (bonus|modifier)", when: armor-class, means: --size small}
  - {words: "-1 (from|for) size (penalty|modifier)", when: armor-class, means: --size large}
  # A dash is read as a comma, so a sum that has both may be taking something away.
  - {unclear: "(AC) (is|of) 10 and N armor (and_N_shield) (and_N_natural) ; N DEXWORD|size", when: armor-class}
  - words: (AC) (is|of|get) (base) 10 (base)
    when: armor-class
    means: nothing if --armor-bonus or nothing if --natural-armor over 0 or nothing if --dex-mod over 0 or unclear
  - words: (normal|full|total) AC (is|of) N, N AC
    when: armor-class
    means: --ac N
  - {words: "caught flat_footed|flatfooted", when: armor-class, means: --attacker flat-footed}
  - {words: "(shield) bashed", when: armor-class, means: --bashed}
  - {words: "touch AC, flat footed AC, flatfooted AC, ff AC", when: armor-class, means: nothing, hints: armor-class}
  - points: >-
      what is (someone) (total|normal|full|final) AC (come_to|now) (?), what AC (does|will) someone (get|has|give) (someone) (?),
      what will (someone) AC is (?), (total) AC ?, AC for|with|in|wearing, AC when|while wearing, what does someone (make|put) AC (at) (?), AC (come|comes|work|works) (out) to (?)
    when: armor-class
    hints: armor-class
    figure: verdict
  - points: (what_is) (someone) touch AC (?), (what_is) (someone) AC against touch (attack|attacks) (?)
    when: armor-class
    hints: armor-class
    figure: touch-ac
  - points: (what_is) (someone) flat_footed|flatfooted|ff AC (?), (what_is) (someone) AC (when|while|if) (someone) (is) flat_footed|flatfooted (?)
    when: armor-class
    hints: armor-class
    figure: flat-ac
  # What armor costs its wearer
  - {words: ACPWORD, when: armor-penalty, asks: armor-penalty}
  - {words: "(on|to|for) swim|swimming (check|checks)", when: armor-penalty, means: --hampered swim}
  - {words: "(on|to|for) HINDERED (check|checks)", when: armor-penalty, means: --hampered movement}
  - {points: "(total) ACPWORD", asks: armor-penalty, figure: check-penalty}
  - {points: "penalty (does_someone_take|does_someone_get) on|to|for HINDERED|swim|swimming (check|checks)", when: armor-penalty, hints: armor-penalty, figure: check-penalty}
  - {words: "ASFWORD (chance)", when: spell-failure, asks: spell-failure}
  - {words: "(with) no somatic (component|components), verbal only (spell), stilled (spell)", when: spell-failure, means: --gestureless}
  - {unclear: "deafened, deaf, deafness", when: spell-failure}
  - {words: "divine spell|spells", when: spell-failure, means: --divine}
  - {filler: "cast, casts, casting, spell, spells, arcane", when: spell-failure}
  - points: >-
      (total) (chance_of) ASFWORD (chance|percentage), (risk|suffer|roll|roll_for|worry_about|cause|impose|carry|has) ASFWORD,
      chance (of|that) spell fail|fails|failing
    asks: spell-failure
    figure: spell-failure-chance
    yes_if: spell-failure-chance > 0
  - {points: "what percent|percentage|chance (is_someone) ?, how much (is_someone) ?", when: spell-failure, figure: spell-failure-chance, yields: true}
  - verbs: sleep|nap in|wearing, spend night in
    asks: armored-sleep
    when: armored-sleep
  - {filler: "next day|morning, in morning, tomorrow, overnight, at night, all night, wake up", when: armored-sleep}
  - outcomes: fatigued, tired, fatigue
    when: armored-sleep
  - {points: "(wake_up) fatigued|tired|fatigue (someone), penalty", when: armored-sleep, yes_if: wakes-tired}
  - {words: "proficient (with|in), proficiency (with|in)", when: class-training, asks: class-training}
  - {points: "proficient|proficiency (with|in)", when: class-training, hints: class-training, yes_if: trained and allowed}
  # Weapons, and what adds to their damage
  - {things: +N ARMS, means: {attacker: --weapon NAME --enhancement N}, usually: attacker}
  - {things: MASTERMADE ARMS, means: {attacker: --weapon NAME --masterwork}, usually: attacker}
  - words: (in|with|using) 2|both hands, 2 handed|handing (weapon), 2h, 2 hander
    when: [damage-roll, class-training, attack-bonus]
    means: --two-hands
  - words: (in|with) 1 hand, 1 handed (weapon)
    when: [damage-roll, class-training, attack-bonus]
    means: --not-two-hands if --weapon lance or unclear if --effort two-handed or --not-two-hands
  - {words: "(in|with) (WHOSE) off_hand|offhand (attack|weapon)", when: damage-roll, means: --offhand}
  - {words: "(in|with) (WHOSE) main|primary hand", when: damage-roll, means: --not-offhand}
  - words: power attack|attacks|attacking|attacked (for|of|at|by) N|+N, N point|points (of) power attack, N point power attack
    when: damage-roll
    means: --power-attack N
  - {words: "pa (for) N", when: damage-roll, means: --power-attack N}
  - words: (STRWORD) rated|rating (is|of|for) +N|N, +N|N (STRWORD) rating, mighty +N
    when: damage-roll
    means: --strength-rating N
  - words: crit|crits|critical|critted (hit), confirmed crit|critical
    when: damage-roll
    means: {"": --critical, ally: --critical}
  - verbs: crit, critically hit, confirm|score|land (WHOSE) crit|critical (hit)
    when: damage-roll
    means: {attacker: --critical, ally: --critical}
  - {words: "thrice (crit|critical|weapon|multiplier)", when: damage-roll, means: --multiplier 3}
  - {words: "x N (crit|critical|weapon|multiplier)", when: damage-roll, means: --multiplier N}
  - {words: "DICE (of) sneak (attack) (DAMAGE|dice), sneak attack (is|of|for) DICE", when: damage-roll, means: --sneak-dice DICE --feat sneak-attack}
  - {words: "DICE (of) ELEMENT (DAMAGE)", when: damage-roll, means: --extra-dice DICE}
  - {words: "(does|deals) DICE (+N) (DAMAGE), DAMAGE is DICE (+N)", when: damage-roll, hints: damage-roll, means: --stated-dice DICE}
  - {words: "+N (morale|luck|competence) (bonus) to|on DAMAGE", when: damage-roll, means: --other-damage N}
  - {words: "sneak attack|attacks|attacking", when: damage-roll, means: {attacker: --feat sneak-attack}, usually: attacker}
  - {words: "unarmed (strike|attack), fist, fists, punch, kick", when: [damage-roll, full-attack], means: --unarmed}
  - {words: "(for) unarmed DAMAGE", when: damage-roll, means: {attacker: --unarmed, ally: --unarmed}, usually: attacker}
  - {things: "punch, kick", when: damage-roll, means: {attacker: --weapon unarmed-strike}, usually: attacker}
  - {words: "does|deals|hit|hits (for) how much, how much extra", when: damage-roll, hints: damage-roll, means: nothing}
  - {verbs: "PUNCH", when: damage-roll, means: {attacker: --weapon unarmed-strike}}
  - {verbs: "STAB", when: damage-roll, doer: attacker, means: {attacker: --melee, ally: --melee}}
  - {verbs: "SHOOT", when: damage-roll, doer: attacker, means: {attacker: --ranged, ally: --ranged}}
  - {verbs: "ATTACK", when: damage-roll, doer: attacker, means: {attacker: nothing, ally: nothing}}
  - {things: ARMS, when: damage-roll, means: {attacker: --weapon NAME, ally: --weapon NAME}, usually: attacker}
  - {verbs: "coup de grace", when: damage-roll, doer: attacker, means: {attacker: --coup-de-grace}}
  - {words: "coup de grace", when: damage-roll, means: --coup-de-grace}
  - {verbs: "THROW", when: damage-roll, means: {attacker: --thrown}}
  - {verbs: "charge", when: [damage-roll, full-attack], means: {attacker: --charge}}
  - {words: "mounted, on|from horseback, on|from (WHOSE) horse|warhorse|mount", when: damage-roll, means: --mounted}
  - {words: "mounted charge", when: damage-roll, means: --mounted --charge}
  - {words: "on foot", when: damage-roll, means: --not-mounted}
  - {verbs: "set|brace|ready", when: damage-roll, means: {attacker: --braced}}
  - {words: "against (WHOSE) (MONSTER_'s) charge|charger", when: damage-roll, means: nothing if --braced}
  - {words: "DAMAGE (roll|rolls|dice|die)", when: damage-roll, hints: damage-roll, means: nothing}
  - {filler: "deal, deals, dealing, roll, rolls", when: damage-roll}
  - points: >-
      (much|what) (total) DAMAGE (roll|dice|die) does|will|is someone does|deal|roll|get|dealing|doing|rolling,
      (much|what_is) (someone) (total) DAMAGE (roll|dice|die) ?, what is (someone) DAMAGE (roll|dice) on|with|for|of,
      what (dice) does someone roll (for) DAMAGE, what does someone roll for unarmed DAMAGE,  what does someone deal ?, much DAMAGE with,
      what does (someone) (BULK) ARMS crit does|deal, what does (someone) BULK ARMS does|deal,
      (much) DAMAGE does (someone) (BULK|MASTERMADE|+N) ARMS does|deal, does|deals|hit|hits (for) how much (DAMAGE) ?,
      what does (someone) ARMS does|deal on hit,
      much (DAMAGE) does (someone) punch|kick does|deal
    when: damage-roll
    asks: damage-roll
    figure: whole-roll
    yields: true
  - {points: "(total) DAMAGE (roll|dice|die)", when: damage-roll, hints: damage-roll, figure: whole-roll, yields: true}
  - points: what does someone roll (?), what does someone does ?
    when: damage-roll
    figure: whole-roll
    yields: true
  - points: >-
      much STRWORD (bonus|DAMAGE|modifier) does someone add|get (to) (off_hand) (DAMAGE), STRWORD (bonus) to DAMAGE,
      much of STRWORD (bonus) apply|applies, much go|goes on|to (off_hand) DAMAGE
    when: damage-roll
    asks: damage-roll
    figure: strength-damage
  - points: >-
      (much) extra|bonus|additional|more DAMAGE (does_someone_get|does_someone_add|does_someone_deal|does_someone_does|is_someone),
      DAMAGE bonus|modifier|mod, bonus|add|adds|added (on|to) DAMAGE,
      much DAMAGE does (someone) (power_attack) add, much extra does someone does|deal
    when: damage-roll
    asks: damage-roll
    figure: damage-bonus
  - points: (much|many) (extra) sneak (attack) DAMAGE|dice|d6|d6s (does_someone_get|does_someone_does|does_someone_deal|does_someone_roll|does_someone_has), many dice|d6|d6s (of|for|is) sneak attack
    when: damage-roll
    hints: damage-roll
    figure: sneak-damage
  - {points: "(total|final) (DAMAGE) multiplier", when: damage-roll, hints: damage-roll, figure: damage-multiplier}
  # The attack bonus, and full attacks. A base attack bonus with a score asks for the whole sum.
  - words: bab|base_attack (bonus) (is|of) N|+N ;|and STRWORD|DEXWORD (of|is) N
    when: attack
    means: --bab N if --power-attack or unclear
  - points: (what_is) (someone) (total|melee|ranged|full) attack|to_hit bonus (?)
    when: attack-bonus
    hints: attack-bonus
    figure: sheet-bonus
  - {points: "bab|base_attack (bonus) (does_someone_has|does_someone_get) ?, bab|base_attack (bonus) of|for|at|does", when: attack-bonus, hints: attack-bonus, figure: working-bab}
  - {words: "bab (of), base attack (bonus) (of)", when: [attack-bonus, full-attack], hints: attack-bonus, means: nothing}
  - words: bab|base_attack (bonus) of N level|lvl CALLING
    when: attack-bonus
    hints: attack-bonus
    means: --class CALLING --level N
  - {words: "(in|on|with|during) full attack|attacks (action), full round attack", when: full-attack, means: nothing}
  - {words: "(take|takes|took) (only) 5 feet step, 5 feet stepped", when: full-attack, means: nothing}
  - {verbs: "move|walk|run (up|in) (N_feet), take|use move action", when: full-attack, means: {attacker: --single-attack}}
  - {unclear: "move|moved|moves 5 feet", when: full-attack}
  - {words: "first", when: full-attack, means: nothing if --single-attack}
  - {words: "(with|as) standard action (attack), (in) surprise round", when: full-attack, means: --single-attack}
  - {things: "2 LIGHTARM", when: full-attack, means: {attacker: --weapon NAME --two-weapons --light-offhand}, usually: attacker}
  - {things: "2 ONEARM", when: full-attack, means: {attacker: --weapon NAME --two-weapons --not-light-offhand}, usually: attacker}
  - words: ONEARM (main_hand) and|; LIGHTARM (in) (WHOSE) (off_hand|offhand), light off_hand|offhand (weapon), LIGHTARM (in) (WHOSE) off_hand|offhand
    when: full-attack
    means: --two-weapons --light-offhand
  - {unclear: "combat reflexes, manyshot, provoke, provokes, threaten, threatens, threatened", when: full-attack}
  - {unclear: "penalty on ARMS", when: full-attack}
  - {words: "many (iterative) attacks|swings", when: full-attack, asks: full-attack}
  - {verbs: "ATTACK|STAB", when: full-attack, doer: attacker, means: {attacker: nothing}}
  - {verbs: "SHOOT", when: full-attack, doer: attacker, means: {attacker: --ranged}}
  - {words: "twf (feat)", when: full-attack, means: --feat two-weapon-fighting}
  - {words: "second|third|fourth|2|3|4 attack|attacks", when: full-attack, hints: full-attack, means: nothing}
  - {words: "dual wield|wielding|wields, 2 weapons", when: full-attack, means: --two-weapons}
  - {filler: "per|each|in|this round|turn, total", when: full-attack}
  - {words: "attacks, swings, shots, arrows, iteratives, iterative attacks", when: full-attack, hints: full-attack, means: nothing}
  - points: >-
      many (iterative) attacks|swings|shots|arrows|iteratives|bolts (does|can|will) (someone) (get|make|has|take|shoot|fire|loose),
      many times (can|does) someone attack|swing|shoot|fire
    when: full-attack
    asks: full-attack
    figure: verdict
  - points: >-
      what is (someone) iteratives|iterative_attacks|iterative_bonuses|attack_bonuses, what is (someone) full attack (routine|sequence|bonuses),
      (at) what bab|level does someone get second|third|fourth|iterative|extra attack|attacks,
      when does someone get second|third|fourth|iterative attack|attacks,
      attack routine|sequence, what does full attack look like
    when: full-attack
    hints: full-attack
    figure: verdict
  - {points: "get|has|make (second|iterative) attack|attacks yet, get|has|make second|iterative|2 attack|attacks|swing|swings, attack|swing twice", when: full-attack, hints: full-attack, yes_if: attacks-made > 1}
  - {points: "get|has|make third|3 attack|attacks", when: full-attack, hints: full-attack, yes_if: attacks-made > 2}
  - {points: "get|has|make fourth|4 attack|attacks", when: full-attack, hints: full-attack, yes_if: attacks-made > 3}
  - {points: "(what_is) (attack) bonus on|for|of second attack, what is second attack (at|bonus) ?", when: full-attack, hints: full-attack, figure: second-bonus}
  - {points: "(what_is) (attack) bonus on|for|of third attack, what is third attack (at|bonus) ?", when: full-attack, hints: full-attack, figure: third-bonus}
  - {points: "(what_is) (attack) bonus on|for|of fourth attack, what is fourth attack (at|bonus) ?", when: full-attack, hints: full-attack, figure: fourth-bonus}
  # The save against Stunning Fist
  - {words: "stunning fist (attack|attempt)", asks: stun-dc, when: stun-dc, means: --feat stunning-fist}
  - words: (character|monk) level|lvl (is) N (monk|character|fighter), N level|lvl (monk|character|fighter), monk N
    when: stun-dc
    means: --character-level N
  - words: +N wis|wisdom (mod|modifier|bonus), wis|wisdom (mod|modifier|bonus) (is|of) +N, wis|wisdom mod|modifier|bonus (is|of) N
    when: stun-dc
    means: --wis-mod N
  - {words: "wis|wisdom (score) (is|of) N, N wis|wisdom", when: stun-dc, means: --wisdom N}
  - {words: "fort|fortitude (SAVE), SAVE, resist, stunned", when: stun-dc, means: nothing}
  - {points: "(fort|fortitude) (SAVE) dc", when: stun-dc, hints: stun-dc, figure: difficulty}
  - {unclear: stunning fist, when: [spell-dc, concentration]}
  # Size, space and reach
  - {words: "(natural) reach, space, size modifier|mod|bonus|penalty", when: creature-size, hints: creature-size, means: nothing}
  - {filler: "on|to attack|attacks (roll|rolls), to AC", when: creature-size}
  - {words: "(natural) reach of|for", when: creature-size, asks: creature-size}
  - {things: "reach weapon", when: creature-size, means: {attacker: --property reach}, usually: attacker}
  - points: (natural) reach (does|is) (someone) (has|get), (natural) reach, how far (can|does) someone reach
    when: creature-size
    hints: creature-size
    figure: reach-feet
  - points: space (does) (someone) (take_up|occupy|fill|has), take|takes up, many squares does, how big is (someone) space
    when: creature-size
    hints: creature-size
    figure: space-feet
  - points: (what) size modifier|mod|bonus|penalty (to_AC|to_hit|to_attack|on_attacks)
    when: creature-size
    hints: creature-size
    figure: size-modifier
  - {points: "(attack|AC|to_hit) penalty|bonus|modifier for being BULK", asks: creature-size, figure: size-modifier}
  - {points: "fit (in|into) (1|single) square", when: creature-size, hints: creature-size, figure: verdict}
  # Which spell it is does not change a Concentration check.
  - {words: BUFFSPELL, when: concentration, means: --using spell}
  # What these sums do not count
  - powers: MONSTER, horse
    means: nothing if --size or unclear if --stat-block or unclear if creature-size
  - unclear: >-
      prone, stunned, blinded, blind, cowering, helpless, paralyzed, pinned, grappling, grappled, kneeling, sitting,
      squeezing, unconscious, asleep, charge, charged, charging, invisible, running, climbing
    when: armor-class
  - powers: cover, concealment, prone, flanked, feinted, surprised
    means: unclear if armor-class
  - powers: stunned, dazed, nauseated, cowering, paralyzed, pinned, grappling, grappled, unconscious, mounted, slowed
    means: unclear if full-attack
  - powers: flanking, flank, charge, charging, prone, shaken, sickened, dazzled, frightened, power attack, higher ground, invisible
    means: unclear if attack-bonus
  - powers: skeleton, zombie, ghoul, ghost, wraith, wight, mummy, vampire, lich, undead, golem, construct, ooze, elemental, plant
    means: nothing if --crit-immune or nothing if attack or nothing if damage or unclear if --critical
  - powers: elf, elven, dwarf, dwarven, gnome
    means: unclear if class-training
  - powers: >-
      MONSTER ('s) bite|claw|claws|slam|gore|sting (attack) bonus|modifier|to_hit|dc, what is MONSTER 's attack bonus
    means: unclear if attack
  - {powers: "MONSTER, FOLK, HERO", means: nothing if --item or unclear if hardness}
  - powers: MONSTER 's ARMS does|deal
  # Blind-Fight guards its owner's Dexterity, so on the attacker it shows that the sides were mistaken.
  - powers: keep|keeps|lose|loses (WHOSE) DEXWORD
    means: unclear if --feat blind-fight
  - powers: can|does|will zombie|zombies, cast|casts shield|slow|entangle|web|fly|silence|sleep
    means: unclear if turn or unclear if full-attack or unclear if armor-class
  - powers: pounces, pounced, pouncing
    means: unclear
  - powers: BLASTSPELL
    means: unclear if damage-roll or unclear if armor-class or unclear if full-attack
  # A foe's shield may be taken for the attacker's, which would forbid a bow or a greatsword.
  - powers: MONSTER|FOE|FOLK with|carrying|holding|behind SHIELDS
    means: unclear if --shield
  # Special attacks: the deeds
  - {words: grappling, means: grappling}
  - verbs: grapple, grab, wrestle, tackle, start|initiate|begin grapple, make grapple attack, bear hug, take|get hold of|on
    asks: grapple
    means:
      attacker on target: nothing if grapple or nothing if escape or unclear if retreat or --attacker grappling --target grappling
      target on attacker: nothing if escape or unclear if retreat or --attacker grappling --target grappling
      ally on target: --holders COUNT if grapple or --target grappling
      other on attacker: nothing if escape or --attacker grappling
  - {filler: reach out to, when: grapple}
  - verbs: start|initiate|begin grapple (with|on|against)
    asks: grapple
  - links: grappling (with), wrestling (with), grappled by|with, in grapple with, held by
    when: [grapple, escape]
    means:
      attacker on target: --attacker grappling --target grappling
      target on attacker: --attacker grappling --target grappling
      ally on target: --holders COUNT
      target on ally: --holders COUNT
      other on attacker: --attacker grappling
      attacker on other: --attacker grappling
  - {words: "in grapple, during grapple, mid grapple", means: grappling, when: [grapple, escape]}
  - {words: in grapple ?, when: grapple, hints: grapple, means: nothing}
  - {verbs: hold, when: grapple, hints: grapple, means: {attacker: nothing}}
  - words: >-
      total grapple check|modifier|mod|bonus, (opposed) grapple|grappling (size) check|checks|roll|rolls, grapple|grappling (size) modifier|mod|bonus|penalty,
      special size modifier, (special) size modifier|mod|bonus|penalty to|for|on grapple|grappling (check|checks)
    asks: grapple
    suggests: --grapple-to check
  - {words: "(opposed) grapple|grappling check|checks|roll|rolls", when: escape, means: nothing}
  - verbs: join (in) (on) grapple, pile on|onto
    asks: grapple
    means: {attacker: --target grappling}
  - verbs: pin, go for pin, pin down
    asks: grapple
    means: {attacker on target: --grapple-to pin if grapple or --target pinned, target on attacker: --attacker pinned}
  - verbs: move|drag grapple
    asks: grapple
    means: {attacker: --grapple-to move}
  - {words: move|moving|drag|dragging pinned, asks: grapple, means: --grapple-to move --target pinned}
  - {verbs: "drag, haul, move", when: grapple, means: {attacker: --grapple-to move}}
  - {verbs: "deal|does|inflict DAMAGE, damage, squeeze, choke", when: grapple, means: {attacker: --grapple-to damage}}
  - words: (deal|does|dealing|doing) lethal|real (DAMAGE)
    when: grapple
    means: --grapple-to damage --lethal-hold
  - {words: (deal|does|dealing|doing) nonlethal|non_lethal|subdual (DAMAGE), when: grapple, means: --grapple-to damage}
  - {people: monk, who: hero, when: grapple, suggests: {attacker: --monk-grappler}}
  - {verbs: "draw, unsheathe", when: grapple, means: {attacker: --grapple-to draw}}
  - verbs: >-
      escape (from) (my|his|her|its|their) grapple|grab|grip|hold, break (my|his|her|its|their) grapple|grip,
      break|get|wriggle|squirm|slip|struggle out of (my|his|her|its|their) grapple|grip|hold,
      break|get|wriggle|squirm|slip|struggle|pull free|loose of|from (my|his|her|its|their) grapple|grip|hold
    asks: escape
  - {verbs: "break|get|wriggle|squirm|slip|struggle free|loose|out (of|from)", when: escape, hints: escape, means: nothing}
  - verbs: escape (from) (my|his|her|its|their) pin, break|get|wriggle out of (my|his|her|its|their) pin
    asks: escape
    means: {attacker: --attacker pinned}
  - {words: (use|using) escape artist (check|roll|skill), when: [escape, grapple], hints: escape, means: --escape-artist}
  - verbs: trip, trip up, leg sweep, sweep (my|his|her|its|MONSTER|FOLK) ('s) leg|legs, make trip (attack|attempt|check)
    asks: trip
  - {verbs: pin, when: turn, means: unclear}
  - {verbs: "speak, talk, shout, yell", when: turn, hints: turn, means: unclear if --attacker pinned or --do speak}
  # A round counts these as plain attacks, which says nothing of the action that they take.
  - {words: "what (kind_of|type_of|sort_of) action is (it_to) trip|tripping", asks: trip}
  - {words: "what (kind_of|type_of|sort_of) action is (it_to) disarm|disarming", asks: disarm}
  - {words: "what (kind_of|type_of|sort_of) action is (it_to) sunder|sundering", asks: sunder}
  - {words: "what (kind_of|type_of|sort_of) action is (it_to) grapple|grappling|pin|pinning", asks: grapple}
  - {words: "what (kind_of|type_of|sort_of) action is (it_to) escape|escaping (grapple|pin)", asks: escape}
  - links: tripped
    when: attack
    means: {attacker on target: --target prone, ally on target: --target prone, target on attacker: --attacker prone}
  - unclear: >-
      trip flying|swimming|climbing, what can i|you does in|during grapple,
      what can i|you does while|when grappling|grappled|pinned
  - {words: (opposed) trip attack|attempt|check|checks|roll, asks: trip}
  - {verbs: "disarm, snatch, make disarm (attack|attempt|check)", asks: disarm}
  - {words: (opposed) disarm attack|attempt|check|checks|roll|rolls, asks: disarm}
  - verbs: bull rush|rushes|rushing|rushed, bullrush, shove, shove back, push back, make bull rush (attack|attempt|check)
    asks: shove
  - {verbs: win|won (my|his|her) bull rush by N, asks: shove, means: {attacker: --won-by N}}
  - {verbs: "push, knock back", when: shove, hints: shove, means: nothing}
  - {words: bull_rush|bullrush attack|attempt|check|checks|roll, asks: shove}
  - {words: improved bull rush on|with|during|and charge, asks: shove, means: --feat improved-bull-rush --charge}
  - {verbs: "overrun, overran, bowl over, plow|plough|barrel through, ride down", asks: overrun}
  - {words: overrun attack|attempt|check|checks|roll, asks: overrun}
  - {verbs: "sunder, make sunder (attack|attempt)", asks: sunder}
  - {words: sunder attack|attempt|check|checks|roll|rolls, asks: sunder}
  - {verbs: "feint, feint against, fake out", asks: feint}
  - {words: feint attempt|check|roll, asks: feint}
  - {verbs: "aid another, use|take aid another (action)", asks: aid}
  - {words: aid another action|check|roll|attempt, asks: aid}
  - words: opposed (str|strength|attack) check|checks|roll|rolls
    when: &contests [grapple, escape, trip, disarm, shove, overrun, sunder]
    means: nothing
  - {filler: "str|strength check|checks|roll, check, size", when: *contests}
  - {verbs: "resist|oppose|avoid (my|his|her|its) trip (attack|attempt), resist|avoid being tripped", asks: trip,
      doer: target}
  - {verbs: "resist|oppose (my|his|her|its) bull rush, resist|avoid being bull rushed", asks: shove, doer: target}
  - {verbs: "resist|oppose|avoid (my|his|her|its) disarm (attempt), resist|avoid being disarmed", asks: disarm, doer: target}
  - {verbs: "resist|oppose (my|his|her|its) grapple (attempt), resist|avoid being grappled", asks: grapple, doer: target}
  - {verbs: "resist|oppose|block (my|his|her|its) overrun", asks: overrun, doer: target}
  - {words: "for|from (my|his|her|its) size (and_legs|and_stability)", when: *contests, means: nothing}
  - {words: stability, when: [trip, shove, overrun], means: nothing if --target-dwarf or --target-stable}
  - {words: as medium (1|creature|character), when: *contests, means: --size medium}
  - {words: as human|dwarf|elf|half_orc|half_elf, when: *contests, means: --size medium}
  - {words: as halfling|gnome, when: *contests, means: --size small}
  - {words: enlarged to large, when: *contests, means: {attacker: --size large, target: --target-size large}}
  - {words: bluff (check|roll), when: feint, means: nothing}
  - {words: (as) part of charge, when: *contests, means: --charge}
  - {words: as|for|with|on (my|his|her) AOO, when: &specials [grapple, escape, trip, disarm, shove, overrun, sunder,
      feint, aid], means: --as-opportunity}
  # Special attacks: the rolls
  - words: >-
      rolled|roll|rolls|get|total N, (check|roll|total|result) is N, N on (my|his|her) check|roll
    when: &rolled [grapple, escape, trip, disarm, shove, overrun, sunder, feint, aid, ride]
    means: &totals {attacker: --own-total N, target: --target-total N}
    usually: attacker
  - words: str|strength|dex|dexterity|escape_artist check|roll is|of N, rolled|roll|rolls|get N total, total of N
    when: *rolled
    means: *totals
    usually: attacker
  - {words: trip check|roll is|of N, asks: trip, means: *totals, usually: attacker}
  - {words: grapple check|roll is|of N, when: [grapple, escape], hints: grapple, means: *totals, usually: attacker}
  - {words: disarm check|roll is|of N, asks: disarm, means: *totals, usually: attacker}
  - {words: bull rush check|roll is|of N, asks: shove, means: *totals, usually: attacker}
  - {words: ride check|roll is|of N, asks: ride, means: *totals, usually: attacker}
  - {words: "bluff (check|roll) (is|of) N", when: feint, means: --own-total N}
  - {words: "sense motive (check|roll) (is|of) N", when: feint, means: --target-total N}
  - {words: "sense motive (check|roll)", when: feint, means: nothing}
  - {words: "(my) bluff (check|roll) (is|of) N and|;|against (his|her|their) sense motive (check|roll) (is|of) N",
      asks: feint, means: --own-total N --target-total N}
  - words: my (grapple) modifier|mod|bonus is +N and|; his|hers|theirs is +N
    when: [grapple, escape]
    means: --check-modifier N --target-check-modifier N
  - {words: "mine is N, my N", when: *specials, means: --own-total N}
  - {words: his|hers|theirs is N, when: *specials, means: --target-total N}
  - {words: "N against N, N to N, N against his|her|their N", when: *specials, means: --own-total N --target-total N}
  - words: (we) (both) tie|tied|ties (at_N), (on) tie, we both rolled|get N, same roll|result|total
    when: *specials
    means: --tied-check
  - words: win|wins|won (it) by N, beat|beats (him|her|it|them) by N,
      beat|beats his|her|their (str|strength) check|roll by N, succeed|succeeded by N
    when: *specials
    means: {attacker: --won-by N}
    usually: attacker
  - {words: "won opposed (str|strength) check|roll", when: *specials, means: {attacker: --won, target: --lost},
      usually: attacker}
  - {words: "lost|failed opposed (str|strength) check|roll", when: *specials, means: {attacker: --lost, target: --won},
      usually: attacker}
  # "Do I win?" asks what "if I win" supposes.
  - {words: "if i win (my) trip (check|attempt), i won (my) trip (check|attempt)", asks: trip, means: --won}
  - {words: "if i lose|fail (my) trip (check|attempt), i lost|failed (my) trip (check|attempt)", asks: trip, means: --lost}
  - {words: "if i win (my) disarm (check|attempt), i won (my) disarm (check|attempt)", asks: disarm, means: --won}
  - {words: "if i lose|fail (my) disarm (check|attempt), i lost|failed (my) disarm (check|attempt)", asks: disarm,
      means: --lost}
  - {words: "if i win (my) bull rush (check|attempt), i won (my) bull rush (check|attempt)", asks: shove, means: --won}
  - {words: "if i lose|fail (my) bull rush (check|attempt), i lost|failed (my) bull rush (check|attempt)", asks: shove,
      means: --lost}
  - {words: "if i win (my) overrun (check|attempt), i won (my) overrun (check|attempt)", asks: overrun, means: --won}
  - {words: "if i lose|fail (my) overrun (check|attempt), i lost|failed (my) overrun (check|attempt)", asks: overrun,
      means: --lost}
  - {words: "if i win (my) sunder (check|attempt), i won (my) sunder (check|attempt)", asks: sunder, means: --won}
  - {words: "if i lose|fail (my) sunder (check|attempt), i lost|failed (my) sunder (check|attempt)", asks: sunder,
      means: --lost}
  - {words: "if i win (my) feint (check|attempt), i won (my) feint (check|attempt)", asks: feint, means: --won}
  - {words: "if i lose|fail (my) feint (check|attempt), i lost|failed (my) feint (check|attempt)", asks: feint,
      means: --lost}
  - {outcomes: "win, wins, lose, loses", when: *specials}
  # Special attacks: who the foe is
  - people: BIGFOE, SMALLFOE
    who: monster
    when: [grapple, escape, trip, disarm, shove, overrun, sunder]
    suggests: {attacker: --unsized, target: --target-unsized}
  - people: BIGBEAST
    who: monster
    when: *contests
    suggests: &beast {attacker: --unsized, target: --target-unsized --target-stable}
  - {people: QUADRUPED, who: monster, when: *contests, suggests: *beast}
  - {people: "BIGFOE, BIGBEAST", who: monster, when: attack, suggests: {target: --target-unsized if --mounted}}
  - {people: "horse, warhorse", who: monster, when: [trip, shove, grapple],
      suggests: {target: --target-size large --target-stable}}
  - {people: "horse, warhorse", who: monster, when: attack, suggests: {target: --target-size large}}
  - {people: "halfling, gnome", who: anyone, when: *contests, suggests: {attacker: --size small,
      target: --target-size small}}
  - {people: dwarf, who: anyone, when: [trip, shove, overrun], suggests: {target: --target-dwarf}}
  - {people: quadruped, who: monster, when: *contests, suggests: {target: --target-stable}}
  - words: 4|6|8 legs|legged, more than 2 legs, (exceptionally|unusually) stable
    when: *contests
    means: {target: --target-stable, attacker: nothing}
    usually: target
  - {people: "rider, horseman, cavalier", who: anyone, when: [trip, attack], suggests: {target: --target-mounted}}
  - people: animal, QUADRUPED, bear, lion, tiger, horse, rat, snake, crocodile, ape
    who: monster
    when: feint
    suggests: {target: --target-mind animal}
  - {people: "nonhumanoid, non humanoid, dragon", who: monster, when: feint, suggests: {target: --target-mind nonhumanoid}}
  - {words: "mindless, nonintelligent, non intelligent, unintelligent, no int|intelligence", when: feint,
      means: --target-mind mindless}
  - {words: "animal int|intelligence, int|intelligence (of|is) 1|2", when: feint, means: --target-mind animal}
  - {words: humanoid, when: feint, means: nothing, denied: --target-mind nonhumanoid}
  - powers: >-
      BIGFOE, zombie, skeleton, undead, construct, ghoul, ghost, vampire, wight, spider, scorpion, centipede, owlbear, worg,
      hydra, centaur, griffon, manticore, chimera, basilisk, harpy, medusa, gargoyle, imp
    means: nothing if --target-mind mindless or unclear if feint
  - {powers: "ghost, wraith, specter, spectre, shadow",
      means: nothing if --target incorporeal or unclear if trip or unclear if grapple}
  # Special attacks: the weapons
  - words: unarmed, bare handed, barehanded, (with) (my) bare hands, empty handed
    when: [trip, disarm, sunder, grapple]
    means: {attacker: --unarmed, target: unclear}
    usually: attacker
  # A defender that is further off may not threaten.
  - {words: "(from|at) N feet (away)", when: [trip, disarm, sunder, grapple], means: unclear}
  - {words: (with) tripping|trip weapon, when: trip, means: --tripping-weapon}
  - {things: spiked gauntlet, when: disarm, means: {attacker: unclear, target: --target-holds spiked-gauntlet},
      usually: target}
  - things: LIGHTARM
    when: &armed [disarm, sunder]
    means: {attacker: --weapon NAME, target: --target-holds light}
    usually: attacker
  - {things: ONEARM, when: *armed, means: {attacker: --weapon NAME, target: --target-holds one-handed}, usually: attacker}
  - {things: HEAVYARM, when: *armed, means: {attacker: --weapon NAME, target: --target-holds two-handed}, usually: attacker}
  - {things: "LAUNCHER, bow, crossbow", when: *armed, means: {attacker: unclear,
      target: --target-holds other --foe-arms ranged}, usually: target}
  - things: 2 handed weapon, 2 hander, 2h weapon, 2 handed sword|axe
    when: *armed
    means: {attacker: --effort two-handed, target: --target-holds two-handed}
    usually: attacker
  - {things: light weapon, when: *armed, means: {attacker: --effort light, target: --target-holds light}, usually: attacker}
  - {things: 1 handed weapon, when: *armed, means: {attacker: --effort one-handed, target: --target-holds one-handed},
      usually: attacker}
  - {things: weapon, when: *armed, means: {attacker: nothing, target: nothing}, usually: target}
  - {things: "shield, SHIELDS", when: *armed, means: --target-holds other}
  - {things: "wand, holy symbol, potion, torch, scroll, rod", when: *armed, means: --target-holds object}
  - {words: locked gauntlet|gauntlets, when: disarm, means: {target: --locked-gauntlet, attacker: nothing}, usually: target}
  - {things: "armor, armour, LIGHTSUIT, MEDIUMSUIT, HEAVYSUIT", when: sunder, means: {target: --target-holds armor},
      usually: target}
  - {words: (poorly|loosely|badly) secured, when: *armed, means: --target-holds loose}
  - {words: well secured, when: *armed, means: --target-holds secured}
  # Hardness and hit points
  - {words: hardness, asks: hardness}
  - {words: hardness and HP, asks: hardness}
  - {filler: HP, when: hardness}
  - {things: LIGHTBLADE, when: hardness, means: --item light-blade}
  - {things: LONGBLADE, when: hardness, means: --item one-handed-blade}
  - {things: GREATBLADE, when: hardness, means: --item two-handed-blade}
  - {things: SHORTHAFT, when: hardness, means: --item light-hafted}
  - {things: MIDHAFT, when: hardness, means: --item one-handed-hafted}
  - {things: LONGHAFT, when: hardness, means: --item two-handed-hafted}
  - {things: light metal hafted weapon, when: hardness, means: --item light-metal-hafted}
  - {things: 1 handed metal hafted weapon, when: hardness, means: --item one-handed-metal-hafted}
  - {things: "LAUNCHER, bow, crossbow, projectile weapon", when: hardness, means: --item projectile}
  - {things: buckler, when: hardness, means: --item buckler}
  - {things: light wooden|wood shield, when: hardness, means: --item light-wooden-shield}
  - {things: heavy wooden|wood shield, when: hardness, means: --item heavy-wooden-shield}
  - {things: light steel|metal shield, when: hardness, means: --item light-steel-shield}
  - {things: heavy steel|metal shield, when: hardness, means: --item heavy-steel-shield}
  - {things: tower shield, when: hardness, means: --item tower-shield}
  - {things: ARMS, when: hardness, means: unclear}
  - {things: +N LIGHTBLADE, when: hardness, means: --item-bonus N --item light-blade}
  - {things: +N LONGBLADE, when: hardness, means: --item-bonus N --item one-handed-blade}
  - {things: +N GREATBLADE, when: hardness, means: --item-bonus N --item two-handed-blade}
  - {things: +N MIDHAFT, when: hardness, means: --item-bonus N --item one-handed-hafted}
  - {things: +N LONGHAFT, when: hardness, means: --item-bonus N --item two-handed-hafted}
  - {things: +N LAUNCHER, when: hardness, means: --item-bonus N --item projectile}
  - {things: +N heavy steel shield, when: hardness, means: --item-bonus N --item heavy-steel-shield}
  - {things: +N heavy wooden shield, when: hardness, means: --item-bonus N --item heavy-wooden-shield}
  - {words: "small, halfling sized", when: hardness, means: --target-size small}
  - {words: large, when: hardness, means: --target-size large}
  - {words: huge, when: hardness, means: --target-size huge}
  - {words: "(for) N DAMAGE, for N, deal|dealt|does N (DAMAGE)", when: hardness, means: --amount N}
  - {outcomes: "break, breaks, shatter, shatters, destroy, destroys, destroyed, broken", when: hardness, hints: hardness}
  - {filler: "sunder, sunders, sundered, hit, hits", when: hardness}
  # Splash weapons
  - {things: "acid, acid vial", when: [attack, splash], means: {attacker: --flask acid-flask}, usually: attacker}
  - {things: "(flask_of) alchemist 's fire, alchemical fire", means: {attacker: --flask alchemists-fire}, usually: attacker}
  - {words: "splash weapon|weapons, grenade", asks: splash}
  - {words: (at) (grid) intersection, asks: splash, means: --at-corner}
  - {words: "scatter, scatters", asks: splash, means: --throw-missed}
  - {words: "miss|misses|missed with splash weapon, splash weapon misses", asks: splash, means: --throw-missed}
  - {verbs: THROW, when: splash, means: nothing}
  # Nets, goo and flames
  - {words: "(caught|stuck|tangled|entangled|trapped) (up) (in|by) net, netted", asks: resist-gear, when: resist-gear, means: --hazard net}
  - words: (hit|glued|stuck|caught|entangled) (down|to_floor|to_ground) (by|in|with) tanglefoot (bag) (goo), goo
    asks: resist-gear
    when: resist-gear
    means: --hazard goo
  - words: (on_fire|burning|alight|hit) (from|by|with) alchemist_'s|alchemists|alchemist fire
    asks: resist-gear
    when: resist-gear
    means: --hazard flames
  - {things: "thunderstone, thunder stone", asks: resist-gear, when: resist-gear, means: --hazard bang}
  - {things: net, asks: resist-gear, when: resist-gear, means: --hazard net}
  - {things: tanglefoot (bag), asks: resist-gear, when: resist-gear, means: --hazard goo}
  - {things: alchemist 's fire, asks: resist-gear, when: resist-gear, means: --hazard flames}
  - {words: "(with|using) str|strength (check)", when: resist-gear, means: --resist-with strength}
  - {words: "(with|using) escape artist (check)", when: resist-gear, means: --resist-with escape-artist}
  - {words: "burst, bust|break|rip|tear (it) (free|out|loose|open|apart) (of|from)", when: resist-gear, means: nothing, suggests: --resist-with strength}
  - {words: "wriggle|slip|squirm (free|out|loose) (of|from)", when: resist-gear, means: nothing, suggests: --resist-with escape-artist}
  - {words: "escape (from), get|pull free|out|loose (of|from), get unstuck, get me|him|her out|free", when: resist-gear, means: nothing if --hazard net or --resist-with strength}
  - {words: "ref|reflex|fort|fortitude (SAVE), SAVE", when: resist-gear, means: nothing}
  - words: >-
      put (it|myself|himself|flames|fire) out (flames|fire), extinguish (it|flames|fire), glued|stuck (down|to_floor|to_ground), on fire,
      (to) avoid being glued|stuck|deafened (down|to_floor) (by), deafened
    when: resist-gear
    means: nothing
  - {points: "(fort|fortitude|ref|reflex) (SAVE) dc, what does someone need (to_roll), what str|strength|escape_artist check", when: resist-gear, hints: resist-gear, figure: difficulty}
  # Mounts
  - words: >-
      mounted (on) (my|his|her) (heavy|light) (STEED), (on|from) horseback, on|from|astride (my|his|her) (heavy|light) STEED,
      riding (my|his|her) (heavy|light) STEED, (in|from) saddle, on|from back of (my|his|her) STEED
    when: &astride [attack, damage-roll, trip, overrun, shove]
    means: {attacker: --mounted, target: --target-mounted}
    usually: attacker
  - words: (mounted) on|from|riding (my|his|her) pony|warpony|war_pony|riding_dog
    when: *astride
    means: {attacker: --mounted --mount-size medium, target: --target-mounted}
    usually: attacker
  - words: on foot, unmounted, dismounted
    when: *astride
    means: {attacker: --not-mounted, target: --not-target-mounted}
    usually: target
  - {words: high|higher ground bonus, when: attack, means: nothing if --mounted or --high-ground}
  - {people: "footman, infantryman, foot soldier", who: anyone}
  - words: >-
      (my|his|her) STEED|pony (is) (take|takes|taking|took|make|makes|making|made|does|doing|on|at) double move,
      (my|his|her) STEED|pony (is) double moves|moving|moved, (on|from) double moving STEED|pony
    means: --mount-pace double
    suggests: &archery --ranged if --feat mounted-archery
    hints: attack
  - words: >-
      (my|his|her) STEED|pony (is) runs|running|ran|gallops|galloping|sprinting (flat_out),
      (my|his|her) STEED|pony (is) at (full) run|gallop,
      (on|from) running|galloping STEED|pony, at (full) gallop
    means: --mount-pace run
    suggests: *archery
    hints: attack
  - words: (my|his|her) STEED|pony (is) (take|takes|taking|make|makes|making) (1|normal) move (action),
      (my|his|her) STEED|pony moves (at) it is speed
    when: attack
    means: --mount-pace single
  - words: (after) (my|his|her) STEED|pony (has) moves|moved|move|walks|walked|trots|trotted (only) N feet
    when: [turn, full-attack]
    means: --mount-feet N
  - {words: (on) double move, when: attack, means: --mount-pace double if --mounted}
  - {words: (at) run, when: attack, means: --mount-pace run if --mounted}
  - {words: (my|his|her) STEED (is) standing|stands still, when: attack, means: --mounted}
  - {words: (my|his|her) STEED (is) charges|charging, when: attack, means: --mounted --charge}
  - {words: "ride check|checks|roll|dc|skill", asks: ride}
  - words: (guide|guiding|steer|steering|control|ride|riding) (my|his|her) (STEED) with (my|his|her) knees|no_hands, no hands riding
    asks: ride
    means: --ride-task knees
  - words: >-
      (my|his|her) STEED|pony falls|fell|drops|dies|died|collapses (dead) (under_me) (in_battle),
      (my|his|her) STEED|pony goes|went down (under_me), (my|his|her) STEED|pony is|get killed|dropped|shot|cut|slain (down|out) (from) (under_me),
      soft fall
    asks: ride
    means: --ride-task soft-fall
  - words: >-
      avoid|take|taking (no) (falling) DAMAGE, land safely|softly|unhurt|unharmed, land without (taking) (any) DAMAGE, not get hurt, not take DAMAGE
    when: ride
    means: nothing
  - words: >-
      (so) (that) i can use|fight_with both hands, to use|free|fight_with both hands, (to) keep (both) hands free, hands free,
      while i shoot|fire|fight|attack (my_bow|with_both_hands)
    when: ride
    means: nothing if --ride-task knees
  - words: (my|his|her) light|heavy|riding horse is panicking|spooked|scared|frightened (in_combat|in_battle), (to) keep control (of_it)
    when: ride
    hints: ride
    means: --ride-task control
  - words: fast|quick mount|dismount (or_dismount), mount|dismount (my) (STEED) as free action, free (action) mount|dismount
    asks: ride
    means: --ride-task fast-mount
  - words: control|controlling|calm (my|his|her) (frightened|scared|untrained|panicked) (light|heavy|riding) horse|mount|pony (in_battle|in_combat)
    when: ride
    hints: ride
    means: --ride-task control
  - {words: control|controlling (my|his|her) (light|heavy) warhorse|warpony (in_battle|in_combat), asks: ride,
      means: --ride-task control --war-trained}
  - {words: "(my|his|her) horse|mount|pony is not (war) trained (for_war|for_battle|for_combat)", when: ride, hints: ride, means: --ride-task control}
  - words: keep|get (my|his|her) (frightened|scared|untrained|light|heavy|riding) horse|mount|pony under control (in_battle|in_combat|in_fight)
    asks: ride
    means: --ride-task control
  - {words: "control it|him|her (in_battle|in_combat|in_fight), keep it|him|her under control", when: ride, means: nothing if --ride-task control}
  - {words: "hop|jump|leap|vault|get off|on|onto|into (my) STEED|saddle as free action", asks: ride, means: --ride-task fast-mount}
  - {points: "what does someone need|has_to (to) (roll|beat), (what_is) someone|target number, what ride check", when: ride, figure: difficulty}
  - {powers: "ooze, slime, gelatinous cube, pudding, jelly, swarm, snake, worm", means: unclear if trip}
  - {powers: "zap, zaps, both|2 claws", means: unclear if --attacker grappling}
  - {powers: "SEIZER bit|bites|clawed|claws|hit|hits, SEIZER 's bite|claw|tentacle", means: unclear if grapple or unclear if trip}
  - {powers: swarm, means: unclear if grapple or unclear if shove}
  - {words: "(knocked) unconscious, knocked out", when: ride, means: --ride-task knocked-out}
  - {words: "stay|staying in|on (my) saddle|STEED, fall off (my) (STEED), stay on", when: ride, hints: ride, means: nothing}
  - {words: (in) military saddle, asks: ride, means: --military-saddle}
  - {words: "mounted, (on) horseback, on (my) STEED, (in) (riding) saddle", when: ride, means: nothing}
  # What is asked of a special attack
  - points: >-
      provoke|provokes|provoking|trigger|triggers|triggering|draw|draws|drawing AOO,
      permit|permits|allow|allows|cause|causes|invite|invites|incur|incurs AOO, provoke|provokes|provoking,
      (get|take|make|has|eat) AOO (on|at|against) (someone), give|gives someone AOO
    when: [grapple, escape, trip, disarm, shove, overrun, sunder, feint, aid, splash]
    yes_if: provokes
  - points: >-
      does someone work ?, is someone (knocked) down|prone|tripped|disarmed ?, does someone go down ?,
      does someone fall (prone|down) ?, does someone trip|disarm|grapple|push|pin|feint someone ?, does someone escape ?,
      does someone get|break out|free ?,
      work|works ?
    when: *specials
    yes_if: success
  - {points: "fail|fails ?", when: *specials, yes_if: not success}
  - {points: "many (someone) can", when: grapple, figure: most-grapplers}
  - {points: (at) +N (to_roll), when: *specials, yes_if: modifier = N}
  - {points: "what is modifier ?", when: attack, hints: attack, figure: verdict}
  - {points: who win|wins|won, when: *specials, figure: verdict}
  - {points: "bonus|bonuses, modifier", when: aid, figure: verdict}
  - points: (total|net) (size) modifier|modifiers|mod, what is (someone) (total) grapple check
    when: *specials
    yes_if: modifier > 0 or modifier < 0 or opposing > 0 or opposing < 0
    figure: verdict
    yields: true
  - {points: (total|net) (size) bonus|bonuses, when: *specials, yes_if: modifier > 0, no_if: opposing = 0,
      figure: verdict, yields: true}
  - {points: (size) penalty|penalties, when: *specials, yes_if: modifier < 0, no_if: opposing = 0, figure: verdict,
      yields: true}
  - {points: "what does someone get|add|roll, what does someone need", when: *specials, figure: verdict, yields: true}
  - points: >-
      how far|many_feet (back) (does|can|will|is) (someone) (go|move|push|pushed|fly|shove) (someone) (back)
    when: shove
    hints: shove
    figure: pushed
  - {filler: "(i) follow|follows (him|her|it), (i_is) moving|move with him|her|it, plenty of movement (left), enough movement (left)", when: shove}
  - {points: "how far (off|away) (does) (someone) (land|scatter|go), many squares", when: splash, figure: scatter}
  - points: what|which (kind_of|type_of|sort_of) action|actions (does_someone_take|does_someone_cost)
    when: *rolled
    figure: special-action
  - {points: (take|use|cost|need) standard action, when: *specials, yes_if: special-action is standard}
  - {points: (take|use|cost|need) move action, when: *specials, yes_if: special-action is move}
  - {points: (take|use|cost|need) full round action, when: *specials, yes_if: special-action is full-round}
  - {points: (take|use|cost|need) free action, when: *specials, yes_if: special-action is free}
  - {points: "AC, what does someone need (to_hit|to_roll)", when: aid, figure: difficulty}
  - {points: "(what_is) AC, chance|chances|odds", when: [splash, ride], figure: verdict}
  - {points: "hardness, hardness and HP, HP, many HP (does) (someone) (has)", when: hardness, hints: hardness,
      figure: verdict}
  - {points: "does someone break ?, break|breaks|shatter|shatters (someone) ?,
      destroy|destroys|destroyed|broken (someone) ?", when: hardness, asks: hardness, yes_if: item-broken}
  # Standard actions. Each deed is counted in a turn, and has a second entry for what it provokes.
  - verbs: SHOOT|THROW, SHOOT|THROW back, make ranged attack, ranged attack, take shot
    means: --do attack --ranged
    when: turn
    hints: turn
  - verbs: STAB, melee attack, make melee attack, take|make swing
    means: --do attack --melee
    when: turn
    hints: turn
  - verbs: >-
      ATTACK, make|get|take (my) (1) attack, take|use attack action, attack action, attack once, make standard attack,
      standard attack, trip, disarm, sunder, start grapple, make (normal) attack, get|make|take 1 swing (in)
    means: --do attack
    when: turn
    hints: turn
  - verbs: make|take|get N (melee|ranged) attacks|swings|shots, ATTACK|STAB|SHOOT N times
    means: --do attack
    when: turn
    hints: turn
  - verbs: SHOOT|THROW, make ranged attack, ranged attack, take shot
    means:
      attacker: --do attack --ranged
      attacker on other: --do attack --ranged
      ally: --do attack --ranged
      ally on other: --do attack --ranged
    when: retreat
    hints: retreat
  - words: has moved|walked N feet
    means: {attacker: --do move --length N}
    usually: attacker
    asks: turn
    when: turn
  - {verbs: "fire|shoot|loose 2|3|4 arrows|bolts|shots", means: unclear if --feat manyshot or --do full-attack --ranged, when: turn}
  - {verbs: fight defensively, means: nothing if --do attack or --do attack, when: turn}
  - {words: attacked, means: {attacker: --do attack}, when: turn, hints: turn}
  - verbs: throw|hurl|toss|chuck (WHOSE) dagger|axe|knife|hammer
    means: {attacker: --do attack --ranged, attacker on other: --do attack --ranged, ally: --do attack --ranged}
    when: retreat
  - verbs: crack|snap|use|flick|lash (WHOSE) whip, lash (out) with (WHOSE) whip
    means: {attacker: --do attack --weapon whip, ally: --do attack --weapon whip}
    when: retreat
    hints: retreat
  - verbs: use (WHOSE) bow|longbow|shortbow|crossbow|sling|ranged_weapon, loose|fire|shoot arrow|bolt
    means: {attacker: --do attack --ranged, attacker on other: --do attack --ranged, target: --foe-arms ranged}
    when: retreat
  - verbs: STAB, melee attack, make melee attack, take|make swing
    means: {attacker: --do attack --melee, ally: --do attack --melee}
    when: retreat
    hints: retreat
  - verbs: ATTACK, make attack
    means: {attacker: --do attack, ally: --do attack}
    suggests: >-
      nothing if --weapon or --melee if --feat spring-attack or --melee if --do approach or --melee if --do charge or
      nothing
    when: retreat
    hints: retreat
  - verbs: PUNCH, throw punch, ATTACK unarmed|barehanded, make unarmed attack|strike, fight unarmed
    means: {attacker: --do attack --unarmed, ally: --do attack --unarmed}
    when: retreat
    hints: retreat
  - verbs: &do-spell >-
      cast, cast (WHOSE) (CASTKIND) spell|cantrip, cast (CASTKIND) spell on myself|himself|herself, spellcast,
      start|begin casting (spell), cast first|second|third|4th|5th level spell
    means: unclear if --attacker grappling or --do spell
    when: turn
    hints: turn
  - {verbs: *do-spell, means: {attacker: --do spell, ally: --do spell}, when: retreat, hints: retreat}
  - verbs: cast N spells
    means: --do spell
    when: turn
    hints: turn
  - verbs: &do-touch >-
      deliver (WHOSE) (held) touch spell|attack, deliver (WHOSE) held spell|charge, deliver (WHOSE) touch|spell, touch
      with (WHOSE) (held) (touch) spell|charge, make (melee) touch attack with (WHOSE) (held) spell|charge, discharge
      (WHOSE) (held) (touch) spell
    means: --do touch
    when: turn
    hints: turn
  - verbs: *do-touch
    means: {attacker: --do touch, attacker on ally: --do touch, ally: --do touch}
    when: retreat
    hints: retreat
  - verbs: &do-concentrate >-
      concentrate (on) (WHOSE) (active|ongoing) spell, concentrate to maintain|keep (WHOSE) (active) spell (going|up),
      maintain|sustain (WHOSE) (active|concentration) spell, maintain|keep concentration|concentrating (on) (WHOSE)
      (spell), concentrate on maintaining (WHOSE) spell, keep (WHOSE) spell going|up|active,
      maintain|keep|sustain (up) (concentration|concentrating) (on) (WHOSE) spell (that) i|he|she (has) cast (earlier),
      concentrate on (WHOSE) spell (that) i|he|she (has) cast (earlier)
    means: --do concentrate
    when: turn
    hints: turn
  - {verbs: *do-concentrate, means: {attacker: --do concentrate, ally: --do concentrate}, when: retreat, hints: retreat}
  - verbs: &do-dismiss dismiss (1_of) (WHOSE) (active|ongoing) spell|spells, dismiss
    means: --do dismiss
    when: turn
    hints: turn
  - {verbs: *do-dismiss, means: {attacker: --do dismiss, ally: --do dismiss}, when: retreat, hints: retreat}
  - verbs: &do-wand >-
      use|activate|fire|zap|trigger|wave|shoot (off) (WHOSE) (magic) wand|rod|ring, use|activate|trigger (WHOSE)
      magic|wondrous item|staff, activate (WHOSE) staff|item, use (WHOSE) staff, zap with (WHOSE) wand, zap
      someone|somebody|him|her|them|it|MONSTER with (WHOSE) wand, cast (spell) from|with (WHOSE) wand|staff,
      use|activate (WHOSE) command_word|spell_trigger (magic) item, speak|say|use command word, use charge from (WHOSE)
      wand|staff
    means: --do wand
    when: turn
    hints: turn
  - {verbs: *do-wand, means: {attacker: --do wand, ally: --do wand}, when: retreat, hints: retreat}
  - verbs: &do-potion >-
      drink|chug|quaff|down|use|take|swig|gulp|swallow|pop|knock_back (down) (WHOSE) (healing|health|cure|magic)
      potion|pot|elixir, drink|chug|quaff (it|1), drink|chug|quaff potion of healing
    means: --do potion
    when: turn
    hints: turn
  - {verbs: *do-potion, means: {attacker: --do potion, ally: --do potion}, when: retreat, hints: retreat}
  - verbs: drink|chug|quaff N potions
    means: --do potion
    when: turn
    hints: turn
  - verbs: &do-oil >-
      apply|rub|smear (WHOSE) (magic) oil, apply|rub|smear|put (WHOSE) (magic) oil to|on (WHOSE) HANDARM|ARMS|armor,
      oil (WHOSE) HANDARM|ARMS, coat (WHOSE) HANDARM|ARMS with|in (magic) oil
    means: --do oil
    when: turn
    hints: turn
  - {verbs: *do-oil, means: {attacker: --do oil, ally: --do oil}, when: retreat, hints: retreat}
  - verbs: &do-scroll >-
      read|use|activate (from|off) (WHOSE) (magic|spell) scroll, cast (spell) from|off (WHOSE) scroll, cast scroll, read
      it, use|activate spell completion item
    means: --do scroll
    when: turn
    hints: turn
  - {verbs: *do-scroll, means: {attacker: --do scroll, ally: --do scroll}, when: retreat, hints: retreat}
  - verbs: &do-draw-hidden >-
      draw|pull|pull_out|whip_out (WHOSE) hidden|concealed HANDARM|ARMS,
      draw|pull|whip (WHOSE) hidden|concealed HANDARM|ARMS (out) from|of (WHOSE) boot|sleeve|cloak
    means: --do draw-hidden
    when: turn
    hints: turn
  - {verbs: *do-draw-hidden, means: {attacker: --do draw-hidden, ally: --do draw-hidden}, when: retreat, hints: retreat}
  - verbs: &do-tindertwig >-
      light (WHOSE) torch with|using (WHOSE) tindertwig, use|strike (WHOSE) tindertwig (to_light_torch)
    means: --do tindertwig
    when: turn
    hints: turn
  - {verbs: *do-tindertwig, means: {attacker: --do tindertwig, ally: --do tindertwig}, when: retreat, hints: retreat}
  - verbs: &do-lower-resistance lower|drop|suppress (WHOSE) spell_resistance|sr
    means: --do lower-resistance
    when: turn
    hints: turn
  - verbs: *do-lower-resistance
    means: {attacker: --do lower-resistance, ally: --do lower-resistance}
    when: retreat
    hints: retreat
  - verbs: &do-stabilize >-
      stabilize|stabilise, stabilize|stabilise (WHOSE) (dying|downed|fallen) FRIEND|HERO|FOLK,
      give|administer|perform|use first aid, use heal (skill|check) to stabilize (WHOSE) (dying|downed|fallen)
      (FRIEND|HERO|FOLK), heal check to stabilize (WHOSE) (dying|downed|fallen) (FRIEND|HERO|FOLK), make heal check
      (to_stabilize) (WHOSE) (dying|downed|fallen) (FRIEND|HERO|FOLK), bandage, make (WHOSE) dying FRIEND stable, patch
      up (WHOSE) dying|downed|fallen FRIEND|HERO|FOLK, stop (WHOSE) (FRIEND|HERO) (from) bleeding (out)
    means: --do stabilize
    when: turn
    hints: turn
  - verbs: *do-stabilize
    means: {attacker: --do stabilize, attacker on ally: --do stabilize, ally: --do stabilize}
    when: retreat
    hints: retreat
  - verbs: >-
      stabilize|stabilise (WHOSE) (dying|downed|fallen) (FRIEND|HERO|FOLK|him|her) with|using heal|first_aid
      (check|skill)
    means: {attacker: --do stabilize, ally: --do stabilize}
    when: turn, retreat
  - verbs: &do-ready >-
      ready, ready (WHOSE) (standard|move|free) action, ready (WHOSE) (melee|ranged)
      attack|shot|spell|counterspell|move, take|use ready action, ready (action) to ATTACK|STAB|SHOOT|move|cast (spell),
      ready|set (WHOSE) HANDARM|ARMS against charge
    means: --do ready
    when: turn
    hints: turn
  - {verbs: *do-ready, means: {attacker: --do ready, ally: --do ready}, when: retreat, hints: retreat}
  - verbs: ready (to) charge|run|withdraw, ready (to) full attack, ready full round action|attack
    means: --do ready-full-round
    when: turn
    hints: turn
  - verbs: take|use|go (on|into) total|full defense|defence (action), total|full defense|defence (action)
    means: --do defend
    when: turn
    hints: turn
  - verbs: &do-turn-undead >-
      turn|rebuke undead, turn|rebuke (those) skeletons|zombies|ghouls|skeleton|zombie|ghoul, use turn|rebuke undead,
      make turning check|attempt
    means: --do turn-undead
    when: turn
    hints: turn
  - {verbs: *do-turn-undead, means: {attacker: --do turn-undead, ally: --do turn-undead}, when: retreat, hints: retreat}
  - verbs: &do-extraordinary use|activate (WHOSE) extraordinary|ex ability, extraordinary ability|abilities
    means: --do extraordinary
    when: turn
    hints: turn
  - verbs: *do-extraordinary
    means: {attacker: --do extraordinary, ally: --do extraordinary}
    when: retreat
    hints: retreat
  - verbs: &do-spell-like >-
      use|activate|cast (WHOSE) spell like ability, use|activate|cast (WHOSE) sla, spell like ability|abilities
    means: --do spell-like
    when: turn
    hints: turn
  - {verbs: *do-spell-like, means: {attacker: --do spell-like, ally: --do spell-like}, when: retreat, hints: retreat}
  - verbs: &do-supernatural >-
      use|activate (WHOSE) supernatural|su ability, supernatural ability|abilities, use (WHOSE) breath weapon, breath
      weapon
    means: --do supernatural
    when: turn
    hints: turn
  - {verbs: *do-supernatural, means: {attacker: --do supernatural, ally: --do supernatural}, when: retreat, hints: retreat}
  - verbs: &do-skill use skill
    means: --do skill
    when: turn
    hints: turn
  - {verbs: *do-skill, means: {attacker: --do skill, ally: --do skill}, when: retreat, hints: retreat}
  - verbs: aid another, use|take aid another (action)
    means: --do aid
    when: turn
    hints: turn
  - verbs: bull rush, bullrush
    means: nothing if --do charge or --do bull-rush
    when: turn
    hints: turn
  - verbs: overrun
    means: --do overrun
    when: turn
    hints: turn
  - verbs: feint
    means: --do feint
    when: turn
    hints: turn
  - verbs: start|begin|complete|finish full round action
    means: --do start-full-round
    when: turn
    hints: turn
  - verbs: >-
      take|use|get|has|make (WHOSE) (1) standard (action), standard action, standard, take|use|get|has|make N standard
      actions, N standard actions, take|get N standards, N standards
    means: --do standard
    when: turn
    hints: turn
  - verbs: take|get|use|has second|another standard (action)
    means: --do standard --do standard
    when: turn
    hints: turn
  # Move actions
  - verbs: >-
      take|use|get|has (WHOSE) (1) move action, move action, take|use move equivalent (action), move equivalent
      (action), take|use|get|has N move actions, N move actions
    means: --do move-action
    when: turn
    hints: turn
  - verbs: >-
      take|use|get|has|make|does (both) standard (action) and move (action), take|use|get|has|make|does (both) move
      (action) and standard (action), standard (action) and move action, move (action) and standard action
    means: --do standard --do move-action
    when: turn
    hints: turn
  - verbs: &do-stand >-
      stand (back) up (from_prone), get (back) up (from_prone), stand from prone, get (back) (up) to|on|onto WHOSE feet,
      pick myself|himself|herself up, rise (from_prone), get|stand (up) off|from ground|floor, scramble|climb to WHOSE
      feet
    means: --do stand
    when: turn
    hints: turn
  - {verbs: *do-stand, means: {attacker: --do stand, ally: --do stand}, when: retreat, hints: retreat}
  - verbs: &do-draw >-
      draw|unsheathe|pull_out|whip_out|pull|unsling (WHOSE) (other|second|backup|spare|new) HANDARM|ARMS, draw|unsheathe
      (it|1|another), draw|pull (WHOSE) HANDARM|ARMS from|out_of (WHOSE) belt|scabbard|sheath, pull|take|whip
      (WHOSE) HANDARM|ARMS out
    means: unclear if --attacker grappling or --do draw
    when: turn
    hints: turn
  - {verbs: *do-draw, means: {attacker: --do draw, ally: --do draw}, when: retreat, hints: retreat}
  - verbs: >-
      draw|unsheathe (WHOSE) 2|both (of) (WHOSE) (light)
      weapons|swords|daggers|blades|shortswords|short_swords|axes|kukris
    means: --do draw --do draw
    when: turn
    hints: turn
  - verbs: &do-sheathe >-
      sheathe|sheath|stow|holster|put_away|resheathe (WHOSE) (1) HANDARM|ARMS, sheathe|sheath (it), put (WHOSE)
      HANDARM|ARMS away, put (WHOSE) HANDARM|ARMS back, put (WHOSE) HANDARM|ARMS (back) in|into (WHOSE|it_is)
      scabbard|sheath
    means: --do sheathe
    when: turn
    hints: turn
  - {verbs: *do-sheathe, means: {attacker: --do sheathe, ally: --do sheathe}, when: retreat, hints: retreat}
  - verbs: &do-shield >-
      ready|strap_on|don|equip|put_on (WHOSE) (heavy|light) shield|buckler|SHIELDS, strap (WHOSE) shield|it on, strap
      (WHOSE) shield to|onto (WHOSE) arm
    means: --do shield
    when: turn
    hints: turn
  - {verbs: *do-shield, means: {attacker: --do shield, ally: --do shield}, when: retreat, hints: retreat}
  - verbs: &do-loose-shield >-
      loose|unstrap|remove|doff|take_off|loosen|drop|ditch (WHOSE) (heavy|light) shield|buckler|SHIELDS
    means: --do loose-shield
    when: turn
    hints: turn
  - {verbs: *do-loose-shield, means: {attacker: --do loose-shield, ally: --do loose-shield}, when: retreat, hints: retreat}
  - verbs: &do-reload reload, load, reload|load|cock|crank (WHOSE) crossbow|xbow, reload|load it
    means: --do reload
    when: turn
    hints: turn
  - {verbs: *do-reload, means: {attacker: --do reload, ally: --do reload}, when: retreat, hints: retreat}
  - verbs: &do-reload-light reload|load (WHOSE) light|hand crossbow|xbow
    means: --do reload --loading light
    when: turn
    hints: turn
  - {verbs: *do-reload-light, means: {attacker: --do reload, ally: --do reload}, when: retreat, hints: retreat}
  - verbs: &do-reload-heavy reload|load (WHOSE) heavy crossbow|xbow
    means: --do reload --loading heavy
    when: turn
    hints: turn
  - {verbs: *do-reload-heavy, means: {attacker: --do reload, ally: --do reload}, when: retreat, hints: retreat}
  - verbs: &do-reload-sling reload|load (WHOSE) sling
    means: --do reload --loading sling
    when: turn
    hints: turn
  - {verbs: *do-reload-sling, means: {attacker: --do reload, ally: --do reload}, when: retreat, hints: retreat}
  - verbs: &do-pick-up >-
      pick_up|scoop_up|snatch_up (WHOSE) (dropped|fallen) HANDARM|ARMS|ODDMENT (off|from|off_of) (UNDERFOOT), pick|scoop
      (WHOSE) (dropped|fallen) HANDARM|ARMS|ODDMENT|it|1 (back) up (off|from|off_of) (UNDERFOOT), pick up,
      grab|retrieve|pick|snatch|get (WHOSE) (dropped|fallen) HANDARM|ARMS|ODDMENT|it off|from|off_of UNDERFOOT,
      grab|retrieve|recover (WHOSE) dropped|fallen HANDARM|ARMS|ODDMENT, bend|reach|stoop|lean (down|over) to|and
      grab|get|pick_up|retrieve (WHOSE) (dropped|fallen) HANDARM|ARMS|ODDMENT|it
    means: --do pick-up
    when: turn
    hints: turn
  - {verbs: *do-pick-up, means: {attacker: --do pick-up, ally: --do pick-up}, when: retreat, hints: retreat}
  - verbs: &do-retrieve >-
      retrieve|get_out|take_out|pull_out|dig_out|fish_out (WHOSE) (stored|stowed|healing) ODDMENT,
      retrieve|get|take|pull|dig|fish|grab|draw|fetch (out) (WHOSE) (stored|healing) ODDMENT|HANDARM|ARMS|it|1
      from|out_of (WHOSE) STOWAGE, get|take|pull|dig|fish (WHOSE) (healing) ODDMENT out, draw (WHOSE) (healing)
      potion|scroll, draw|pull|grab|take|get (WHOSE) (healing) potion|scroll from|off (WHOSE) belt,
      dig|rummage|fish|search (around) in|through (WHOSE) STOWAGE (for) (ODDMENT)
    means: --do retrieve
    when: turn
    hints: turn
  - {verbs: *do-retrieve, means: {attacker: --do retrieve, ally: --do retrieve}, when: retreat, hints: retreat}
  - verbs: >-
      stow|put_away (WHOSE) ODDMENT, put (WHOSE) ODDMENT away, put (WHOSE) ODDMENT (back) in|into (WHOSE) STOWAGE
    means: --do stow
    when: turn
    hints: turn
  - verbs: &do-heavy-object >-
      move|push|drag|haul|shove|shift heavy object|crate|table|chest|statue|boulder|barrel|furniture,
      move|push|drag|haul something heavy
    means: --do heavy-object
    when: turn
    hints: turn
  - {verbs: *do-heavy-object, means: {attacker: --do heavy-object, ally: --do heavy-object}, when: retreat, hints: retreat}
  - verbs: &do-open-door >-
      open|close|shut|slam (unlocked) door|gate (shut) (behind_me|behind_him|behind_her|behind_us), open or close door,
      pull|push door open|shut
    means: --do open-door
    when: turn
    hints: turn
  - {verbs: *do-open-door, means: {attacker: --do open-door, ally: --do open-door}, when: retreat, hints: retreat}
  - verbs: &do-mount >-
      mount up, mount or dismount, mount (WHOSE) horse|steed|pony|warhorse|mount, get|hop|climb|jump on|onto (WHOSE)
      horse|steed|pony|warhorse|mount
    means: --do mount
    when: turn
    hints: turn
  - {verbs: *do-mount, means: {attacker: --do mount, ally: --do mount}, when: retreat, hints: retreat}
  - verbs: &do-dismount >-
      dismount (from) (WHOSE) (horse|steed|pony|warhorse|mount), get|hop|climb|jump off (WHOSE)
      horse|steed|pony|warhorse|mount
    means: --do dismount
    when: turn
    hints: turn
  - {verbs: *do-dismount, means: {attacker: --do dismount, ally: --do dismount}, when: retreat, hints: retreat}
  - verbs: &do-control-mount >-
      control|calm (WHOSE) frightened|spooked|panicked|panicking|scared|untrained horse|steed|pony|mount
    means: --do control-mount
    when: turn
    hints: turn
  - verbs: *do-control-mount
    means: {attacker: --do control-mount, ally: --do control-mount}
    when: retreat
    hints: retreat
  - words: (WHOSE) horse|steed|pony|mount is|get spooked|frightened|scared|panicking|bucking, (WHOSE) horse|pony spooks
    means: nothing if --do control-mount
    when: retreat
  - verbs: &do-redirect direct|redirect|steer|retarget (WHOSE) (active|ongoing) spell, direct or redirect (active) spell
    means: --do redirect
    when: turn
    hints: turn
  - {verbs: *do-redirect, means: {attacker: --do redirect, ally: --do redirect}, when: retreat, hints: retreat}
  # Moving
  - words: >-
      5 feet steps|stepped back|away|backward|backwards (from),
      5 feet steps|stepped out of (WHOSE) (MONSTER|FOE) ('s) reach|melee|range
    means: {attacker: --do step --stepped-clear}
    when: retreat
    hints: retreat
  - {words: 5 feet steps|stepped (in|up|forward|closer), means: {attacker: --do step}, when: "retreat, turn", hints: retreat}
  - verbs: >-
      take|make|use (WHOSE) 5 (feet) step back|away|backward|backwards (from), 5 feet step|steps|stepped|stepping
      back|away|backward|backwards (from), step back|away 5 feet (from), step 5 feet back|away (from), take|make 5 feet
      step out of (WHOSE) (MONSTER|FOE) ('s) reach|melee|range, 5 feet step|steps|stepped out of (WHOSE) (MONSTER|FOE)
      ('s) reach|melee|range
    means: {attacker: --do step --stepped-clear, ally: --do step --stepped-clear}
    when: retreat
    hints: retreat
  - verbs: &do-step >-
      take|make|use|get (WHOSE) (free) 5 (feet) step|adjust
      (back|away|forward|closer|backward|backwards|sideways|diagonally) (from), 5 feet
      step|steps|stepping|stepped|adjust|shift (back|away|forward|closer|backward|backwards|sideways|diagonally) (from),
      step|shift (back|away|forward|in) 5 feet (back|away|forward) (from), take|make diagonal 5 feet step, 5fs
    means: --do step
    when: turn, move
    hints: turn
  - {verbs: *do-step, means: {attacker: --do step, ally: --do step}, when: retreat, hints: retreat}
  - verbs: >-
      5 feet step (in|up|over) next|adjacent to, take|make 5 feet step (in|up|over) next|adjacent to, 5 feet step
      toward|into_reach_of, take|make 5 feet step toward
    means: {attacker: --do step --not-stepped-clear, ally: --do step --not-stepped-clear}
    when: retreat
    hints: retreat
  - words: >-
      to line (it|myself|things) up (charge|shot), to get (clear) line|lane|angle, to get (into) flanking (position),
      to get (into) position|reach|range, to set up (flank|charge), to make|get room|space, to reposition
    means: nothing
    when: turn
  - verbs: take|make|get 2|second|another 5 feet step|steps, 5 feet step twice, 2 5 feet steps
    means: --do step --do step
    when: turn, move
    hints: turn
  - verbs: &do-withdraw >-
      withdraw (away|back) (from) (melee|combat|fight), take|use|make withdraw|withdrawal (action) (away) (from),
      withdraw action, take|use|make full (round) withdraw|withdrawal, full withdraw|withdrawal, take|use withdraw
      (action) to get|move|back away|out (from), withdrawal, withdraw to get|move|back away|out (from), withdraw
      (straight|directly) back|away (from), withdraw (at) double (WHOSE) speed
    means: --do withdraw
    when: turn, move
    hints: turn
  - verbs: *do-withdraw
    means: {attacker: --do withdraw, attacker on other: --do withdraw, ally: --do withdraw}
    when: retreat
    hints: retreat
  - verbs: &do-charge >-
      charge (at|in|into), make|does charge (attack), take|use charge action, charge action|attack, make partial charge,
      partial charge
    means: --do charge
    when: turn, move
    hints: turn
  - {verbs: *do-charge, means: {attacker: --do charge, ally: --do charge}, when: retreat, hints: retreat}
  - verbs: &do-sprint >-
      run|sprint (flat_out|all_out|at_full_speed|full_speed), take|use run action, run action, run|sprint away|off
      (at_full_speed) (from)
    means: --do sprint
    when: turn, move
    hints: turn
  - {verbs: *do-sprint, means: {attacker: --do sprint, ally: --do sprint}, when: retreat, hints: retreat}
  - verbs: &do-crawl crawl (away|off|back|forward) (5_feet) (away) (from)
    means: --do crawl
    when: turn, move
    hints: turn
  - {verbs: *do-crawl, means: {attacker: --do crawl, ally: --do crawl}, when: retreat, hints: retreat}
  - verbs: &do-creep >-
      spend|use|take (WHOSE) whole|full|entire round|turn (action) (to) move|moving|slog|slogging|wade|struggle|go 5
      feet, use|take full round action to move 5 feet, move|slog|wade|struggle 5 feet as|with|using full round action
    means: --do creep
    when: turn
    hints: turn
  - {verbs: *do-creep, means: {attacker: --do creep, ally: --do creep}, when: retreat, hints: retreat}
  - verbs: climb (up)
    means: --do climb
    when: move
    hints: turn
  - verbs: swim
    means: --do swim
    when: move
    hints: turn
  - verbs: >-
      move|walk|retreat|flee|reposition, STRIDE|back|pull|fall away|back|off (from), back up, move (up_to) (at) WHOSE
      speed, move half|part_of|some_of (WHOSE) speed|way, take|make (WHOSE) (normal) move, keep
      moving, finish WHOSE move|movement, move (again) rest (of_my_speed|of_my_movement|of_my_move|of_way), move again,
      make|take N moves, N moves, STRIDE|run out, STRIDE|run|duck (back) behind|into|to cover
    means: --do move
    when: turn, move
    hints: turn
  - verbs: >-
      STRIDE|run up|closer|forward (to), STRIDE in|over, run in|over to, STRIDE|run (up) next|adjacent to, STRIDE|run
      toward, close in|distance|gap (on), close with, approach, advance (on), STRIDE|run into
      melee|reach|range|position|flanking (position) (with), STRIDE over to
    means: --do approach
    when: turn
    hints: turn
  - verbs: move (up_to) (at) WHOSE full|normal|whole speed
    means: >-
      unclear if --attacker entangled or unclear if --attacker blinded or unclear if --attacker exhausted or unclear if
      --attacker disabled or unclear if --difficult or --do move
    when: turn, move
    hints: turn
  - verbs: STRIDE N feet over|up|closer (to)
    means: --do approach --length N or --do approach
    when: turn
    hints: turn
  - {verbs: "move|walk (another) N (more)", means: --do move --length N or --do move, when: turn, hints: turn}
  - {verbs: STRIDE 1 square, means: --length 5 if --do charge or --do move --length 5, when: turn}
  - words: >-
      need|needs|needed|has to move|cover|go|travel|cross N feet (of) (open|clear) (ground) (to_reach|to_get_to)
      (him|her|it|them|MONSTER|FOE), will (has_to|need_to|is) move|moving|cover|covering|go|travel N (feet)
      (to_reach|to_get_to) (him|her|it|them|MONSTER|FOE), (it|that) is N feet (of) (open|clear) (ground|movement) to
      reach|get_to him|her|it|them|MONSTER|FOE
    means: --length N if --do charge or --length N if --do sprint or --do move --length N
    when: turn
  - verbs: double move, take|make|does|use double move, move twice, move double|twice WHOSE speed, hustle
    means: --do move --do move
    when: turn, move
    hints: turn
  - verbs: >-
      STRIDE (back|up|away|up_to|another|other|remaining) N (more) feet (away|back|more|forward), move
      another|other|remaining N
    means: --do move --length N or --do move
    when: turn, move
    hints: turn
  - verbs: run|sprint N feet
    means: --do sprint --length N or --do sprint
    when: turn, move
    hints: turn
  - verbs: charge N feet
    means: --do charge --length N or --do charge
    when: turn, move
    hints: turn
  - verbs: withdraw N feet
    means: --do withdraw --length N or --do withdraw
    when: turn, move
    hints: turn
  - verbs: crawl N feet
    means: --do crawl --length N or --do crawl
    when: turn, move
    hints: turn
  - verbs: double move N feet
    means: --do move --do move --length N or --do move --do move
    when: turn, move
    hints: turn
  - {verbs: STRIDE N squares, means: --do move --length N, times: 5, when: "turn, move"}
  - verbs: >-
      move|walk|retreat|flee|leave|bolt|reposition, STRIDE|run|back|pull|fall|get|fly|slip away|back|off (from), back
      up|out, STRIDE|run|back|crawl|pull|fall (back|away|up|off) N feet (straight) (away|back) (from), retreat|flee N
      feet (from), turn (tail) and run|runs|flee|flees|ran|fled (away) (from), run|flee from, double move (away) (from),
      take|make double move (away) (from), take|use move action to STRIDE|back|get away (from), leave|exit
      melee|combat|fight (with), STRIDE|run|get|back out of melee|combat, STRIDE|run|get|back out of (WHOSE)
      (MONSTER|FOE|FOLK|HERO) ('s) (threatened) reach|square|squares|area|range|space, leave|exit (WHOSE)
      (MONSTER|FOE|FOLK|HERO) ('s) (threatened) reach|square|squares|area|range|space, leave|exit square (that)
      i|he|she|it threaten|threatens, STRIDE|run out of square (that) i|he|she|it threaten|threatens,
      STRIDE|run|circle|shift (N_feet) around, circle (N_feet), STRIDE from 1 threatened square to another, leg it, run
      for it, make break for it
    means: {attacker: &goes nothing if --do withdraw or --do move, attacker on other: *goes, ally: *goes}
    when: retreat
    hints: retreat
  - verbs: withdraw N feet (straight) (away|back) (from)
    means: {attacker: --do withdraw, attacker on other: --do withdraw, ally: --do withdraw}
    when: retreat
    hints: retreat
  - {verbs: "charge N feet (at)", means: {attacker: --do charge, ally: --do charge}, when: retreat, hints: retreat}
  - verbs: >-
      STRIDE|run|sprint|slip|fly (right|straight) past|by, pass (by),
      STRIDE|run|pass|sprint through (WHOSE) (MONSTER|FOE|FOLK|HERO) ('s) threatened square|squares|area|space,
      STRIDE|run|pass|sprint through (WHOSE) (MONSTER|FOE|FOLK|HERO) ('s) reach
    means: {attacker: --do move --passing, attacker on other: --do move --passing, ally: --do move --passing}
    when: retreat
    asks: retreat
  - verbs: >-
      STRIDE|run|pass|sprint through|across 2|3|4|5|several|multiple (of) (WHOSE) (MONSTER|FOE|FOLK|HERO) ('s)
      (threatened) squares, STRIDE|run|pass|sprint through|across 2|3|4|5|several|multiple squares (that) i|he|she|it
      threaten|threatens, leave 2|3|4|5|several|multiple (of) (WHOSE) (threatened) squares, keep moving|going|running
    means: {attacker: --do move --passing --same-opening, ally: --do move --passing --same-opening}
    when: retreat
    hints: retreat
  - words: >-
      through (another|second|other|more) (of) (WHOSE) (MONSTER|FOE|FOLK|HERO) ('s) threatened square|squares|area,
      through (another|second|other|more) square|squares (that) i|he|she|it|they threaten|threatens
    means: --passing
    when: retreat
  - {links: (right|straight) past, means: {attacker: --passing, attacker on other: --passing}, when: retreat}
  - verbs: charge (right|straight) past|by
    means: {attacker: --do charge --passing, ally: --do charge --passing}
    when: retreat
    hints: retreat
  - verbs: >-
      STRIDE|run|come (right|straight) up|forward|closer|adjacent, STRIDE|run N feet up|forward|closer, close
      in|distance|gap, approach, STRIDE|run|come (in) to attack, STRIDE|run|come into melee (range) (with)
    means: {attacker: --do approach, ally: --do approach}
    when: retreat
    hints: retreat
  - verbs: >-
      STRIDE|run|come (right|straight) (up) to|toward|next_to|adjacent_to, STRIDE|run N feet (up)
      to|toward|next_to|adjacent_to, STRIDE|run|come into|to square next|adjacent to, close with, close in on, advance
      on
    means: {attacker on target: --do approach, ally on target: --do approach, attacker: unclear}
    when: retreat
    hints: retreat
  - verbs: >-
      STRIDE|run|come|close (in) from N feet (away|out|off) (up) to (right) adjacent|melee|next_to|beside|5_feet
      (to|range), STRIDE|run|come|close in from N feet (away|out|off), approach|close from N feet (away|out|off)
    means: {attacker: --do approach, ally: --do approach}
    when: retreat
    hints: retreat
  - words: >-
      (if|when) (i|he|she|it) stop|stops|stopping|end|ends|ending (up) (right)
      adjacent|there|next_to_him|next_to_it|next_to_her, (if|when) (i|he|she|it) stop|stops|stopping in first
      (threatened) square (that) (he|she|it|i) (threaten|threatens), as i|he|she|it close|closes|approach|approaches
      (in), on way in
    means: nothing if --do approach or nothing if --do charge
    when: retreat
  - words: >-
      (while) stay|stays|staying|remaining adjacent|next_to_him|next_to_her|next_to_it|in_reach|in_melee
      (whole_time|whole_way), stay|stays|staying in|within|inside (WHOSE) reach (whole_time|whole_way)
    means: nothing if --do move
    when: retreat
  - words: >-
      as|when|for (i|he|she) leave|leaves|leaving|exit|exiting second|next (threatened) square, for|from|on|in
      second|next square
    means: nothing if --foe-reach over 5 or --passing
    when: retreat
  - words: (and) leave|leaves|leaving|clear|clears (WHOSE) reach in|with|after first square|step
    means: nothing if --do withdraw
    when: retreat
  - verbs: >-
      STRIDE|run (in) and|then attack|attacks|swing|swings, STRIDE|run N feet and|then|to attack|attacks|swing|swings
    means: {attacker: --do approach --do attack --melee, ally: --do approach --do attack --melee}
    when: retreat
  - verbs: >-
      enter|move_into|step_into|walk_into (WHOSE) (MONSTER|FOE|FOLK|HERO) ('s) threatened square|area|space,
      STRIDE|run|come into square (that) i|he|she|it threaten|threatens, enter square (that) i|he|she|it
      threaten|threatens
    means: unclear if --foe-reach or unclear if --foe-arms reach or --do approach
    when: retreat
    hints: retreat
  - verbs: enter|move_into|come_into|crawl_into|fly_into my|our square|space (to_attack|to_bite) (me)
    means: {attacker: --do approach if --size tiny or --do approach if --size diminutive or --do approach if --size fine}
    when: retreat
    hints: retreat
  - {unclear: "STRIDE|run into|through, tumble, tumbles, tumbling, tumbled, disengage, disengages, teleport", when: retreat}
  # Full-round and free actions
  - verbs: &do-full-attack >-
      full attack|attacks|attacking, make|take|use|get|does (WHOSE) full (round) attack (action|routine), full round
      attack, full attack action, make|take|get (all) (of) WHOSE (iterative) attacks, flurry (of_blows), use flurry of
      blows, make|take|get both (of) (WHOSE) (iterative) attacks|swings, ATTACK|STAB|fight with both|2 (of) (WHOSE)
      weapons|swords|blades|daggers|hands|axes, make|take|get|use (both|all) (of) (WHOSE) (second|third)
      iterative|iteratives (attack|attacks), make|take|get (WHOSE) off hand attack too
    means: --do full-attack
    when: turn
    hints: turn
  - verbs: *do-full-attack
    means: {attacker: --do full-attack, ally: --do full-attack}
    suggests: nothing if --weapon or --melee
    when: retreat
    hints: retreat
  - {verbs: make|take full melee attack, means: --do full-attack --melee, when: turn, hints: turn}
  - {verbs: make|take full ranged attack, means: --do full-attack --ranged, when: turn, hints: turn}
  - verbs: &do-coup-de-grace >-
      coup (de_grace|de_gras), cdg, deliver|perform|make|does|use|attempt coup de grace (on), finish (off) (helpless)
      MONSTER|FOE|him|her|it (off) with coup de grace
    means: --do coup-de-grace
    when: turn
    hints: turn
  - verbs: *do-coup-de-grace
    means: {attacker: --do coup-de-grace, attacker on other: --do coup-de-grace, ally: --do coup-de-grace}
    when: retreat
    hints: retreat
  - verbs: &do-long-spell >-
      cast|start_casting|begin_casting 1|full round (casting_time) spell, cast spell with|that_has 1|full round casting
      time, cast spell that takes 1|full round
    means: --do long-spell
    when: turn
    hints: turn
  - {verbs: *do-long-spell, means: {attacker: --do long-spell, ally: --do long-spell}, when: retreat, hints: retreat}
  - verbs: &do-metamagic cast spontaneous metamagic spell
    means: --do metamagic
    when: turn
    hints: turn
  - {verbs: *do-metamagic, means: {attacker: --do metamagic, ally: --do metamagic}, when: retreat, hints: retreat}
  - verbs: &do-touch-friends >-
      touch (up_to) 2|3|4|5|6|several|multiple friends|allies (with) (WHOSE) (touch) (spell), use|deliver touch spell
      on|to (up_to) 2|3|4|5|6|several|multiple friends|allies
    means: --do touch-friends
    when: turn
    hints: turn
  - verbs: *do-touch-friends
    means: {attacker: --do touch-friends, attacker on ally: --do touch-friends, ally: --do touch-friends}
    when: retreat
    hints: retreat
  - verbs: &do-escape-net escape|get_out_of|break_out_of|wriggle_out_of (from) net
    means: --do escape-net
    when: turn
    hints: turn
  - {verbs: *do-escape-net, means: {attacker: --do escape-net, ally: --do escape-net}, when: retreat, hints: retreat}
  - verbs: &do-extinguish >-
      extinguish|put_out|smother|beat_out flames|fire (on_myself|on_me), put myself|himself|herself out
    means: --do extinguish
    when: turn
    hints: turn
  - {verbs: *do-extinguish, means: {attacker: --do extinguish, ally: --do extinguish}, when: retreat, hints: retreat}
  - verbs: &do-torch light (WHOSE) torch (with_flint_and_steel)
    means: --do torch
    when: turn
    hints: turn
  - {verbs: *do-torch, means: {attacker: --do torch, ally: --do torch}, when: retreat, hints: retreat}
  - verbs: &do-gauntlet >-
      lock|unlock (WHOSE) HANDARM|ARMS in|into|from (WHOSE) (locked) gauntlet, lock|unlock (WHOSE) locked gauntlet
    means: --do gauntlet
    when: turn
    hints: turn
  - {verbs: *do-gauntlet, means: {attacker: --do gauntlet, ally: --do gauntlet}, when: retreat, hints: retreat}
  - verbs: &do-prepare-splash prepare|prep (to_throw) splash weapon, prepare|prep flask of oil
    means: --do prepare-splash
    when: turn
    hints: turn
  - verbs: *do-prepare-splash
    means: {attacker: --do prepare-splash, ally: --do prepare-splash}
    when: retreat
    hints: retreat
  - verbs: take|use|get|has|does (WHOSE) full round action, full round action
    means: --do full-round
    when: turn
    hints: turn
  - verbs: &do-quickened >-
      cast (WHOSE) quickened spell|magic_missile|fireball|shield|true_strike, quickened spell, quicken (spell), cast
      quickened (1), cast free action spell
    means: --do quickened
    when: turn
    hints: turn
  - {verbs: *do-quickened, means: {attacker: --do quickened, ally: --do quickened}, when: retreat, hints: retreat}
  - verbs: cast N quickened spells
    means: --do quickened
    when: turn
    hints: turn
  - verbs: &do-end-concentration cease|stop|drop|end|quit (WHOSE) concentration|concentrating (on) (WHOSE) (spell)
    means: --do end-concentration
    when: turn
    hints: turn
  - verbs: *do-end-concentration
    means: {attacker: --do end-concentration, ally: --do end-concentration}
    when: retreat
    hints: retreat
  - verbs: &do-components prepare|get_out|pull_out|ready|retrieve (WHOSE) (spell|material) components|component
    means: --do components
    when: turn
    hints: turn
  - {verbs: *do-components, means: {attacker: --do components, ally: --do components}, when: retreat, hints: retreat}
  - verbs: &do-ammunition >-
      draw|nock|pull|grab (WHOSE) arrow|arrows|bolt|bolts|ammunition|ammo|shuriken|bullet (from_quiver|from_my_quiver)
    means: --do ammunition
    when: turn
    hints: turn
  - {verbs: *do-ammunition, means: {attacker: --do ammunition, ally: --do ammunition}, when: retreat, hints: retreat}
  - verbs: &do-drop >-
      drop|let_go_of (WHOSE) (held) HANDARM|ARMS (on_ground|on_floor|to_ground|at_my_feet), drop|let_go_of (WHOSE)
      (held) item|object|something|torch|potion|scroll|lantern|it (on_ground|on_floor|to_ground|at_my_feet), drop what i
      is holding
    means: --do drop
    when: turn
    hints: turn
  - {verbs: *do-drop, means: {attacker: --do drop, ally: --do drop}, when: retreat, hints: retreat}
  - verbs: &do-drop-prone >-
      drop|go|fall|dive (down) prone, drop|dive to ground|floor, hit deck|dirt, lie down, throw myself|himself|herself
      prone|flat
    means: --do drop-prone
    when: turn
    hints: turn
  - {verbs: *do-drop-prone, means: {attacker: --do drop-prone, ally: --do drop-prone}, when: retreat, hints: retreat}
  - verbs: &do-speak >-
      speak|talk|shout|yell|call_out (warning|order|orders|few_words|sentence), speak|talk|shout|yell
      (warning|order|orders) to|at (WHOSE) FRIEND|friends|allies|party
    means: unclear if --attacker pinned or --do speak
    when: turn
    hints: turn
  - verbs: *do-speak
    means: {attacker: --do speak, attacker on ally: --do speak, ally: --do speak}
    when: retreat
    hints: retreat
  - verbs: take|use|get|has free action|actions, free action, take|use N free actions
    means: --do free
    when: turn
    hints: turn
  - verbs: &do-delay delay (WHOSE) (turn|action|initiative)
    means: --do delay
    when: turn
    hints: turn
  - {verbs: *do-delay, means: {attacker: --do delay, ally: --do delay}, when: retreat, hints: retreat}
  # Words that go with the deeds
  - words: >-
      does|fit|fits|work|works|manage (it|that|this|both|those|these) (of_that|of_this) in (1|same) round|turn,
      doable|possible|legal in (1|same) round|turn, legal|valid turn|round, (all) in 1|same round|turn without moving
    asks: turn
    when: turn
  - {filler: "(in) 1|same round|turn ?, in round|turn ?, doable", pointed: true, when: turn}
  - {words: "can (barely|hardly) see him|her|it|them, can not see me|us", means: nothing, when: turn}
  - {words: (both) before and after, means: --do step if --do step or --do move if --do move, when: turn}
  - {unclear: "AC (is|of) N, N AC, attack total|roll, total (is|of) N", when: turn}
  - words: >-
      (WHOSE) HANDARM|ARMS ('s|is) (still) in (WHOSE) scabbard|sheath, (WHOSE) HANDARM|ARMS ('s|is) (still) on (WHOSE)
      belt|back|hip, (i|he|she) slept in (WHOSE) (heavy|medium) armor|armour (last_night), (i|he|she) (is) done
      raging
    means: nothing
    when: turn
  - {words: "after|once|when (i|he|she) finish|finishes|finishing|complete|completes", means: nothing, when: turn}
  - {words: who|that is staggered, means: staggered}
  - {words: who|that is disabled, means: disabled}
  - {words: "charge, charging", means: {attacker: --do charge}, when: "move, retreat"}
  - {words: "charge, charging", means: {attacker: --do charge}, asks: turn, when: turn}
  - {words: coup de grace, means: {attacker: --do coup-de-grace}, when: retreat}
  - {words: coup de grace, means: {attacker: --do coup-de-grace}, asks: turn, when: turn}
  - {words: melee attack, means: {attacker: --do attack --melee}, when: retreat}
  - {words: ranged attack, means: {attacker: --do attack --ranged}, when: retreat}
  - {words: "does it|that take|cost|use|require ACTKIND action (to)", means: nothing, when: turn}
  - filler: >-
      at least, safely, stops, stop there, stench, next, right away, straight away, in hand, drawn, ready to go, on
      fire, stuck, cornered, desperate, wounded, hurt, badly, bend|bends down, kneel|kneels down, reach|reaches down,
      starts, begins, itself, by itself, on it is own, in combat|fight|battle, mid fight|combat, no
      (special|relevant|other) feat|feats, nothing fancy|special, (WHOSE) path|route (go|goes|leads|runs|crosses|is),
      natural reach, anyway, for free, nothing (in) between (us), nothing in way, later, (already) in (WHOSE)
      hand|hands, in net|web, anywhere, same as spell, normal, normally, no tumble|tumbling, without tumble|tumbling,
      not tumbling, from (WHOSE) (last) rage, after (WHOSE) rage, in plain sight|view, (mere) act of, at end
      (of_it|of_that), standing still, stand|stands|stay|stays|staying put, without (special) feat|feats, (WHOSE) rage
      (has) ended, (WHOSE) rage (is) over, (WHOSE) rage wore off, breathing down (WHOSE) neck, whole time, 1 after
      other, in that order, on (WHOSE) own turn, in heat of battle, for it|that ?, (WHOSE) potion|scroll|wand 's|is in
      (WHOSE) hand, (WHOSE) HANDARM|ARMS 's|is sheathed, (WHOSE) movement is hampered, (can) see him|her|it|them fine,
      lying there, in doorway|corridor|hallway, at (WHOSE) heels|throat, at run
    when: turn, retreat
  - words: >-
      (has|does) not move|moved|go|gone|walk|walked (any) distance|anywhere|inch|feet|square, has not moved, does not
      otherwise move, has not otherwise moved, no other movement, without moving (anywhere)
    means: nothing
    when: turn
  - words: >-
      (at|up_to) (WHOSE) normal speed, with|as|using normal move|movement (action), is going|gonna to, (normal)
      20 %|percent concealment|miss_chance
    means: nothing
    when: retreat
  - words: (at|up_to) (WHOSE) normal speed, if he|she|it is within WHOSE speed
    means: >-
      unclear if --attacker entangled or unclear if --attacker exhausted or unclear if --attacker disabled or unclear if
      --difficult or nothing if --do withdraw or nothing if --do charge
    when: turn
  - {words: "it is so|too|pitch dark, so dark", means: --light dark, when: turn}
  - words: >-
      (does|has) not notice|noticed|spot|spotted|see ambush (coming), is ambushed, get ambushed, failed (WHOSE)
      spot|listen (check|roll), caught unaware|unawares|by_surprise
    means: surprised if --surprise-round
    when: turn
  - {unclear: "like casting, like spell, AOO on|at|against each|all|every", when: retreat}
  - words: >-
      use|uses|used|spend|spends|spent|trade|swap|with|using|as|and (WHOSE) (remaining|other) ACTKIND action to|for, with|using WHOSE
      (remaining|other) ACTKIND action, as (WHOSE) ACTKIND action, in|with 1 ACTKIND action, with ACTKIND action, as
      part of (WHOSE) (same) (action), instead of attacking, afterward, afterwards, first, before, between (WHOSE)
      attacks|swings|them, in middle of, (in) (WHOSE) same action|round|turn, this turn|round, that turn|round, once
    means: nothing
    when: turn
  - verbs: >-
      as part of (WHOSE) (normal) move|movement (action), on move, while moving, while|as i|he|she move|moves
    means: --do move --mid-move
    when: turn
    hints: turn
  - {words: "defensively, on defensive", means: --defensive, when: retreat}
  - verbs: cast (WHOSE) (spell) defensively|on_defensive, defensive casting
    means: {attacker: --do spell --defensive, ally: --do spell --defensive}
    when: retreat
    hints: retreat
  - {verbs: "cast (WHOSE) (spell) defensively|on_defensive", means: --do spell, when: turn, hints: turn}
  - words: (use|uses|using|take|takes|took|taking|in|on) total|full defense|defence (action)
    means: {attacker: --do defend, target: --target total-defense}
    when: retreat
  - {verbs: go|switch to|into|on total|full defense|defence, means: {attacker: --do defend, target: --target total-defense}, when: retreat}
  - words: fight|fights|fighting|fought defensively
    means: {attacker: --do attack --melee, target: --target fighting-defensively}
    when: retreat
  - words: (in|during) (WHOSE) surprise round
    means: --surprise-round
    when: turn, move, initiative, retreat
    hints: turn
  - words: limited|restricted to (1) (standard) action, get|has 1 action (per|each) (round|turn)
    means: --single-action
    when: turn, move
    hints: turn
  - {words: "first|1_level|level_1 (level) wizard|sorcerer|rogue|cleric|druid|bard|monk", means: --bab 0, when: turn}
  - {people: "MONSTER, FOE, FOLK", who: monster, means: {target: nothing, other: nothing}, when: turn}
  - links: >-
      (standing|stood) (right)
      next_to|beside|adjacent_to|adjacent|in_melee_with|threatened_by|engaged_with|surrounded_by
    means:
      attacker on target: &beside-foe --distance 5 if --do charge or nothing
      target on attacker: *beside-foe
      other on attacker: nothing
      attacker on other: nothing
    when: turn
  - words: >-
      (while|when) in melee (range|combat), (while|when) threatened, while MONSTER|FOE threatens me|him|her, while
      MONSTER|FOE is adjacent|adjacent_to_me|next_to_me, (while|when) in threatened square|area, toe to toe
    means: nothing
    denied: unclear
    when: turn, retreat
  - words: >-
      (WHOSE) FRIEND|HERO|MONSTER|FOE|FOLK (is) (standing) (directly|right) in (my|his|her) way|path|line|lane,
      (WHOSE) FRIEND|HERO|MONSTER|FOE|FOLK (is) (standing) (directly|right) (in) between (us|them)
    means: --charge-path creature if --do charge or unclear
    when: turn
  - words: >-
      OUTCOLD FRIEND|HERO|MONSTER|FOE|FOLK (is) (lying) in|across (WHOSE) (charge) way|path|line|lane,
      OUTCOLD FRIEND|HERO|MONSTER|FOE|FOLK (is) (lying) (in) between us|them
    means: --charge-path helpless if --do charge or unclear
    when: turn
  - words: >-
      (another|second) FRIEND|HERO|MONSTER|FOE|FOLK (is) (standing) in (WHOSE) way|path|line|lane,
      (WHOSE) FRIEND|HERO|MONSTER|FOE|FOLK (is) (standing) in|blocking (WHOSE) charge path|line|lane, (WHOSE)
      FRIEND|HERO|MONSTER|FOE|FOLK (is) blocks|blocking (WHOSE) way|path|line|lane
    means: --charge-path creature if --do charge or unclear
    when: turn
  - words: >-
      (low) (MADE) WALL|FURNITURE|obstacle|pit (is) in|blocking|blocks (WHOSE) (charge) way|path|line|lane, (low) (MADE)
      WALL|FURNITURE|obstacle|pit (is) (in) between us|them
    means: --charge-path obstacle if --do charge or --charge-path obstacle if --do sprint or unclear
    when: turn
  - words: >-
      (and) finish|end (it) with bow|crossbow|ranged shot|attack (instead_of_melee_attack), with bow|crossbow shot
      (instead_of_melee_attack)
    means: --ranged if --do charge
    when: turn
  - {verbs: "reach|get_to him|her|it|them|MONSTER|FOE with|on|in charge", means: --do charge, when: turn, hints: turn}
  - {words: "in|within charge|charging range|distance", means: --do charge, asks: turn, when: turn}
  - verbs: >-
      charge (straight) through (WHOSE) FRIEND|HERO|MONSTER|FOE ('s) (square|space), charge through square with (WHOSE)
      FRIEND|HERO in it
    means: --do charge --charge-path creature
    when: turn, move
    hints: turn
  - words: >-
      around corner|pillar|wall|FRIEND, turn corner, with turn|bend, in curve|zigzag|arc, change direction,
      path|route|line bends|curves|turns|zigzags, path|route|line is not straight, (has_to) swerve|veer|weave
    means: --charge-path bent if --do charge or --charge-path bent if --do sprint or nothing
    when: turn
  - words: over|across (low) wall|table|fence|obstacle|barricade
    means: --charge-path obstacle if --do charge or --charge-path obstacle if --do sprint or unclear
    when: turn
  - words: >-
      in straight line, straight line, (with) clear (straight) path|line|lane, (on|over|across) open|clear|flat
      ground|floor|field
    means: nothing
    when: turn, move
  - words: >-
      (through|across|over|in|on|into|onto|of) (square_of) difficult|rough terrain|ground (square|squares),
      through|across|over|in|into|onto|of (square_of) (dense|deep|heavy|thick) ROUGHGROUND, (through|across|over|in|into)
      ROUGHGROUND|ice|water|stairs|ground (;) (that|which) (is|counts_as) difficult terrain
    means: --difficult
    when: turn, move, retreat
  - {words: mounting, means: {attacker: --do mount}, when: "turn, retreat", hints: turn}
  - {unclear: "WHOSE mount|horse|steed|warhorse|pony, mounted, on horseback", when: turn}
  # Attacks of opportunity: whoever provokes is the character, and whoever strikes is the enemy
  - words: (already) made|took|taken|used|spent (up) (WHOSE) (1) AOO (already), already made|took|taken|used 1
    means: --already-made 1
    doer: target
    hints: retreat
    when: retreat
  - words: >-
      (already) made|took|taken|used|spent N AOO (already), already made|took|taken|used N, N AOO spent|used|made|taken
    means: --already-made N
    doer: target
    hints: retreat
    when: retreat
  - verbs: provoke|trigger|draw|incur|cause|eat|suffer|invite|risk AOO
    asks: retreat
    when: retreat
  - words: >-
      without provoking|drawing|triggering|eating|taking|getting|risking (AOO), without AOO, without
      causing|inviting|incurring|suffering|allowing|giving (up) (him|her|it|them) AOO
    asks: retreat
    means: >-
      nothing if --do step or --defensive if --do spell or --defensive if --do scroll or --defensive if --do spell-like
      or nothing
    when: retreat
  - {words: open|opens|expose|exposes me|myself|him|himself|her|herself (up) to attack|attacks, asks: retreat, when: retreat}
  - {words: "normally, non defensively", means: --not-defensive if --do spell or nothing, when: retreat}
  - {words: get STRUCK for (it|that), asks: retreat, when: retreat}
  - {words: "free shot|swipe|whack|strike|stab for|from", asks: retreat, doer: target, when: retreat}
  - {words: "does|will i|he|she|we|they take AOO", asks: retreat, when: retreat}
  - verbs: >-
      make|get|take|has|use|threaten (WHOSE) (1) AOO (on|at|against), get (WHOSE) (free) swing|swipe|whack|shot|stab
      (at|on), get attack ?, ATTACK|STAB (him|her|it|them) with|as (WHOSE) AOO, get to ATTACK|STAB|PUNCH (at), get to
      ATTACK|STAB first, take (free) swipe|whack at
    asks: retreat
    doer: target
    means: {target: nothing, other: unclear if --unarmed or unclear if --feat spring-attack or nothing}
    when: retreat
  - verbs: >-
      make|get|take|has|use (WHOSE) NTHONE AOO (on|at|against), make|get|take NTHONE 1 (on|at|against), make|get|take
      another|second ?
    asks: retreat
    doer: target
    means: {target: nothing if --already-made over 1 or --already-made 1}
    when: retreat
  - verbs: make|get|take|has|use (WHOSE) third AOO (on|at|against), make|get|take third (1) (on|at|against)
    asks: retreat
    doer: target
    means: {target: --already-made 2}
    when: retreat
  - verbs: make|get|take|has|use (WHOSE) fourth|4th AOO (on|at|against), make|get|take fourth|4th (1) (on|at|against)
    asks: retreat
    doer: target
    means: {target: --already-made 3}
    when: retreat
  - verbs: make|get|take|has N AOO (on|at|against)
    asks: retreat
    doer: target
    means: {target: --wanted N}
    when: retreat
  - verbs: >-
      make|get|take|has more_than_1|multiple|several AOO (on|at|against), make|get|take AOO on|at|against both (of_them)
    asks: retreat
    doer: target
    means: {target: --wanted 2}
    when: retreat
  - verbs: BLOW (at) (him|her|it) too|as_well|again, get 1 more ?, has another 1 ?
    doer: target
    means: {target: nothing if --already-made over 0}
    when: retreat
  - verbs: >-
      BLOW (at) (him|her|it|them) both (times|of_them), BLOW (at) (him|her|it) twice|each_time, get to BLOW (at)
      (him|her|it) twice|both|both_times|each_time
    doer: target
    means: {target: --wanted 2}
    when: retreat
  - verbs: BLOW (at) (him|her|it) N times, get to BLOW (at) (him|her|it) N times
    doer: target
    means: {target: --wanted N}
    when: retreat
  - verbs: get|take|make 2|3|4 attacks|swings on|at|against
    hints: retreat
    doer: target
    means: {target: --wanted 2 if --same-opening}
    when: retreat
  - {words: N AOO ?, asks: retreat, means: --wanted N, when: retreat}
  - words: (for|on|from|during) same|1 move|movement|opportunity|action|provocation|spell
    means: --same-opening
    when: retreat
  - {words: "this|per|each|1|same round|turn, in (1|same) round|turn, round", means: nothing, when: retreat}
  - words: >-
      (has) not (yet) acted|gone (yet) (in_combat|this_combat|this_fight), before WHOSE first turn, has not has (WHOSE)
      (first) turn (yet)
    means: flat-footed
    when: retreat
  - verbs: threaten, threaten (any|adjacent_and) squares|square|area|anything|anyone
    hints: retreat
    doer: target
    means: {target: nothing}
    denied: unclear
    when: retreat
  - verbs: threaten adjacent (squares|square|FOE|foes|enemies), threaten squares|square next|adjacent to (me|him|her)
    hints: retreat
    doer: target
    means: {target: --distance 5}
    when: retreat
  - {words: combat reflexes (feat), means: --target-feat combat-reflexes, when: retreat, hints: retreat, doer: target}
  - {words: "dex|dexterity (score) (is|of) N, N dex|dexterity", means: --foe-dexterity N, when: retreat}
  - words: >-
      dex|dexterity (mod|modifier|bonus) (is|of) +N, +N dex|dexterity (mod|modifier|bonus), dex|dexterity
      mod|modifier|bonus (is|of) N
    means: --target-dex N
    when: retreat
  - words: N (feet) (natural) reach, reach (is|of) N (feet)
    means: {target: --foe-reach N}
    usually: target
    when: retreat
  - people: MONSTER, FOE
    who: monster
    means: {attacker: --movers COUNT}
    when: retreat
  - people: >-
      ogre, troll, (hill|stone|frost|fire|cloud|storm) giant, dragon, ettin, minotaur, hydra, golem, treant, elemental,
      wyvern, cyclops, demon, devil
    who: monster
    suggests: {target: --big-foe}
    when: retreat
  - people: monk
    who: hero
    suggests:
      attacker: &trained --feat improved-unarmed-strike
      ally: *trained
      target: --target-feat improved-unarmed-strike
    when: retreat
  - {people: "archer, bowman, crossbowman", who: anyone, suggests: {target: --foe-arms ranged}, when: retreat}
  - links: (while|when) (standing|stood) (right) next_to|beside|adjacent_to|adjacent|in_melee_with|threatened_by
    means:
      attacker on target: nothing if --do charge or nothing if --do approach or --distance 5
      target on attacker: &at-my-side --passing if --do charge or --passing if --do approach or --enemies COUNT --distance 5
      other on attacker: *at-my-side
      attacker on other: nothing
      ally on target: nothing
      target on ally: nothing
    when: retreat
  - words: adjacent
    means: {attacker: &touching nothing if --do charge or nothing if --do approach or --distance 5, target: *touching}
    when: retreat
  - {words: "within|inside (WHOSE) reach, in WHOSE reach", means: nothing, denied: unclear, when: retreat}
  - {words: "as part of (WHOSE) (normal) move (action)", means: nothing if --do move or nothing if --do draw, when: retreat}
  - things: SHOTARM
    means:
      attacker: &in-use >-
        --weapon NAME if --do attack or --weapon NAME if --do full-attack or --weapon NAME if --do reload
        or --weapon NAME if --do charge or --weapon NAME if --do approach or unclear
      ally: *in-use
      target: --foe-arms ranged
    when: retreat
  - {things: LONGARM, means: {attacker: *in-use, target: --foe-arms reach}, when: retreat}
  - things: bow, (loaded) crossbow, xbow, ranged weapon, arrow, composite bow
    means:
      attacker: --ranged if --do attack or --ranged if --do full-attack or nothing if --do reload or unclear
      target: --foe-arms ranged
    when: retreat
  - {things: "reach weapon, polearm", means: {attacker: unclear, target: --foe-arms reach}, when: retreat}
  - things: spiked chain
    means: {attacker: --weapon spiked-chain if --do attack or unclear, target: --foe-arms chain}
    when: retreat
  - {things: whip, means: {attacker: --weapon whip if --do attack or unclear, target: --foe-arms whip}, when: retreat}
  - things: unarmed strike|attack, fist, bare hand
    means: {attacker: --do attack --unarmed, target: --foe-arms unarmed}
    when: retreat
  - words: >-
      unarmed, barehanded, bare|empty handed, weaponless, disarmed, no weapon (drawn|out|in_hand), without weapon,
      empty hands, (WHOSE) hands is empty, nothing in (WHOSE) hands
    means: {attacker: --unarmed if --do attack or nothing if --do move or unclear, target: --foe-arms unarmed}
    when: retreat
  - {words: "neither of us is armed (or_has_any_feats|or_has_feats), we is both unarmed", means: --foe-arms unarmed, when: retreat}
  - {words: "armed", means: nothing, denied: {target: --foe-arms unarmed}, when: retreat}
  - {things: "natural weapon|attack, claw, bite", means: {attacker: --melee, target: --foe-arms natural}, when: retreat}
  - words: >-
      (in|behind|has|with) (partial|soft|half|improved|total|full) cover, behind (low) (MADE) WALL|FURNITURE, around
      corner
    means: {attacker: --mover-covered, target: unclear}
    when: retreat
  - {words: (has|with) total concealment, means: {attacker: --mover-concealed, target: unclear}, when: retreat}
  - {words: "(has|with) (partial|normal) concealment", means: {attacker: nothing, target: nothing}, when: retreat}
  - {words: AOO limit|cap|allowance, asks: retreat, doer: target, means: --wanted 1, when: retreat}
  - {words: many AOO, asks: retreat, doer: target, means: --wanted 1, when: retreat}
  - {things: quickened spell, means: {attacker: --do quickened}, when: retreat}
  - {things: wand, means: {attacker: --do wand}, when: retreat}
  - {things: potion, means: {attacker: --do potion}, when: retreat}
  - {things: scroll, means: {attacker: --do scroll}, when: retreat}
  - words: >-
      then|and|before (i|he|she) (take|takes|taking) 5 feet step|steps (back|away), then|and step|steps back 5 feet
    means: --do step --not-stepped-clear
    when: retreat
  - words: hold|holds|holding|held charge (on|of|from) (WHOSE) (touch) (spell)
    means: {attacker: nothing, target: --foe-arms spell}
    when: retreat
  - verbs: touch, make (melee) touch attack
    means: {attacker: --do touch, attacker on ally: --do touch, ally: --do touch}
    when: retreat
    hints: retreat
  - verbs: make ranged touch attack
    means:
      attacker: --do attack --ranged
      attacker on other: --do attack --ranged
      ally: --do attack --ranged
      ally on other: --do attack --ranged
    when: retreat
    hints: retreat
  - words: >-
      (WHOSE) path|route (go|goes|takes|leads|passes|runs) (me) through (another|second|other) (MONSTER|FOE) ('s)
      threatened square|squares|area
    means: --passing
    when: retreat
  - {people: "that 1, other 1, tripper", who: foe, when: retreat}
  - verbs: see
    means: {attacker: nothing, target: nothing}
    denied: {attacker on target: --target invisible, target on attacker: --mover-concealed}
    when: retreat
  - verbs: see, see where i|he|she is going
    means: {attacker: nothing}
    denied: {attacker on target: --total-concealment if --do charge or unclear, attacker: --attacker blinded}
    when: turn
  - words: >-
      with|using|as (normal) move action, with|using|as (normal) standard|free action, in total, total
    means: nothing
    when: retreat
  - {words: "adjacent, adjacent enemy|foe|opponent", means: --distance 5 if --do charge or nothing, when: turn}
  - {filler: "no tumble|tumbling, without tumble|tumbling, not tumbling, narrow, freely, normally, occupied", when: move}
  - {words: "(from) (WHOSE) first|starting|initial square, square i start|started in", means: nothing, when: retreat}
  - {verbs: "leave|exit (WHOSE) first|starting|initial square", means: nothing if --do withdraw or --do move, when: retreat}
  - words: >-
      not threatened, not in melee|threatened_square, nobody|no_1|nothing (is) threatens|threatening (me|him|her),
      nobody|no_1|nothing is next_to|near|adjacent_to|beside me|him|her, no enemies|enemy|foes (is)
      nearby|adjacent|in_reach|around
    means: --unthreatened
    when: retreat
  # These feats change the blow, and never whether it is provoked.
  - words: >-
      mobility, point blank shot, precise shot, rapid shot, dodge feat, combat casting, uncanny dodge, weapon focus
    means: nothing
    when: retreat
  # Speed, and what a move costs or crosses
  - words: >-
      (base|land|normal|movement|move) speed (is|of) N (feet), N (feet) (base|land) speed, N feet (of) movement|move,
      base land speed (is|of) N (feet), speed 's N (feet), speed ('s) (has) (is) cut|reduced|down|dropped|slowed to N
      (feet)
    means: --speed N
    when: turn, move, speed
  - words: speed (is|of) 20 (feet), 20 (feet) speed
    means: --speed 20 if --race or --speed 20 --speed-in-armor if --armor-kind or --speed 20
    when: turn, move, speed
  - {people: dwarf, who: hero, suggests: {attacker: --race dwarf}, when: "move, speed"}
  - {people: gnome, who: hero, suggests: {attacker: --race gnome --size small}, when: "move, speed"}
  - {people: halfling, who: hero, suggests: {attacker: --race halfling --size small}, when: "move, speed"}
  - {people: "barbarian, barb", who: hero, suggests: {attacker: nothing if --speed or --fast-movement}, when: "move, speed"}
  - {words: "level|lvl N monk, N level monk, monk (level) N", means: --monk-level N, when: "move, speed"}
  - {unclear: "monk, haste, hasted", when: "move, speed"}
  - {powers: MONSTER, means: nothing if --speed or unclear if speed}
  - {words: "(in|wearing) heavy armor|armour", means: --armor-kind heavy, when: "turn, move, speed, retreat"}
  - {words: "(in|wearing) medium armor|armour", means: --armor-kind medium, when: "turn, move, speed, retreat"}
  - {words: "(in|wearing) light armor|armour", means: --armor-kind light, when: "turn, move, speed, retreat"}
  - {words: "no armor|armour, unarmored, unarmoured, unencumbered", means: nothing, when: "turn, move, speed"}
  - {words: "(carrying|with|under) heavy load, heavily encumbered", means: --load heavy, when: "turn, move, speed"}
  - {words: "(carrying|with|under) medium load", means: --load medium, when: "turn, move, speed"}
  - {words: "run feat, feat run", means: --feat run, when: "turn, move, speed", usually: attacker}
  - {words: flying, means: --flying, when: "turn, move"}
  - {words: "con|constitution (score) (is|of) N, N con|constitution", means: --stamina N, when: move}
  - verbs: keep (on) running|sprinting, keep up run
    means: --do sprint
    when: move
    hints: move
  - words: >-
      before (i|he|she) (need|needs|needing|has_to|must|start) (to) (make|making|roll|rolling) (con|constitution)
      check|checks, without (making|needing) (con|constitution) check|checks, before (i|he|she) tire|tires|tiring (out)
    means: nothing if --do sprint
    when: move
  - {words: "run|running|sprint distance|speed|multiplier|multiple", means: --do sprint, when: move, asks: move}
  - {words: "withdraw|withdrawal distance", means: --do withdraw, when: move, asks: move}
  - {words: "far does double move take|get|carry me|him|her", means: --do move --do move, when: move, asks: move}
  - {words: "1|each square of difficult terrain, square of difficult terrain cost|costs, difficult (terrain) square", means: --difficult --length 5, when: move}
  - {words: "(has|need) to move|go|cover|travel to|for charge", means: --do charge, when: move, hints: move}
  - {words: "on|with|during|in normal|ordinary|regular move|movement", means: nothing, when: move}
  - {words: to get to door|exit|stairs|other_side|front, means: nothing, when: move}
  - {words: N feet, means: --length N, when: move}
  - {words: N squares, means: --length N, times: 5, when: move}
  - words: N diagonal squares|moves|steps, N diagonals, N squares diagonally|diagonal, diagonally N squares
    means: --diagonals N
    when: move
    hints: move
  - verbs: >-
      STRIDE N squares diagonally|diagonal, STRIDE diagonally N squares, STRIDE N diagonals|diagonal_squares
    means: --diagonals N
    when: move
    asks: move
  - words: >-
      (with|in|as) (1) move action, with 1 move, in 1 move|turn|round, in round|turn, per round|turn, in total, this
      turn|round
    means: nothing
    when: move
  - verbs: STRIDE|run|pass|slip|cut|get (straight|right) through
    asks: move
    means: {attacker on target: --through, attacker: unclear}
    when: move
  - verbs: STRIDE|run|pass|slip|cut|get through (WHOSE) square|space (of|occupied_by|with|containing)
    asks: move
    means: --through
    when: move
  - {verbs: "tumble through (WHOSE) (square|space)", asks: move, means: --through --tumbling, when: move}
  - verbs: >-
      end|finish|stop (WHOSE) (move|turn|movement) in (same) (space|square) (as|of|occupied_by), end|finish|stop (WHOSE)
      (move|turn|movement) on (same) space|square (as|of|occupied_by), share (same)
      square|space with, stand in same square|space as
    asks: move
    means: --ending-in
    when: move
  - {words: "is both medium|small, both medium|small", means: nothing, when: move}
  - {words: "'s square|space", means: nothing if --through or nothing if --ending-in, when: move}
  - verbs: >-
      cut (diagonally) (across|around|past) (wall|hard) corner, STRIDE diagonally past|around|across (wall) ('s) corner
      (of_wall)
    asks: move
    means: --space corner
    when: move
  - {people: "(conscious) FRIEND, (conscious) HERO", who: friend, suggests: {target: --not-hostile}, when: move}
  - {people: "MONSTER, FOE", who: monster, suggests: {target: --hostile, attacker: --hostile}, when: move}
  - unclear: >-
      prone, grappling, grappled, pinned, paralyzed, stunned, dazed, squeezing, nauseated, staggered, difficult terrain
    when: speed
  - {words: "(move|moves|moving) (at) half speed, (to|by|in) half, halved", means: nothing, when: speed}
  - {words: "cost|costs|count|counts (as) double|extra|twice (movement)", means: nothing, when: move, hints: move}
  - {things: "LIGHTSUIT, MEDIUMSUIT, HEAVYSUIT", means: --armor NAME, when: speed}
  - {people: dwarf, who: hero, suggests: {target: --race dwarf}, when: speed}
  # Initiative
  - words: tie, ties, tied, (both) (roll|rolled|get) same (number|result|roll|total), both roll|rolled|get N
    means: --tied
    when: initiative
  - words: +N dex|dexterity (mod|modifier|bonus), dex|dexterity (mod|modifier|bonus) (is|of) +N
    means: --dex-mod N
    when: initiative
  - {words: "initiative|init check|checks|modifier|mod|bonus", asks: initiative}
  - {unclear: "readied action|attack, ready action, delay, delays, delayed, delaying", when: initiative}
  # What is asked about rounds, openings and movement
  - points: >-
      provoke|provokes|provoking|trigger|triggers|triggering|draw|draws|drawing|permit|permits|allow|allows|cause|causes
      AOO, invite|invites|incur|incurs|eat|eats|eating|suffer|suffers|risk|risks AOO, provoke|provokes|provoking,
      give|gives|giving|granting (up) (someone) AOO, allowing|permitting|causing|inviting|incurring|suffering|risking
      (someone) AOO, open|opens|expose|exposes someone|myself (up) to AOO|attack|attacks, does someone get hit|attacked,
      AOO
    asks: retreat
    yes_if: provokes
  - points: >-
      (no_weapon|without_weapon) get|gets|take|takes|taking|make|makes|has|use (1) AOO (on|at|against) (someone),
      make|get|take AOO on|at|against both (of_someone), ATTACK|STAB (someone) with|as AOO, get|take|make|has|use
      NTHONE|third|fourth|4th|N|more_than_1|multiple|several AOO (on|at|against) (someone), going to provoke (AOO), get
      (free) swing|swings|swipe|whack|attack|hit at|on|against someone, get to attack|hit|swing (at) (someone), N AOO ?,
      get STRUCK for, free shot|swipe|whack|strike|stab for|from
    asks: retreat
    yes_if: provokes or could-strike
  - points: >-
      does someone get to BLOW (at) (someone) (twice|both|N_times|first), someone get (free)
      swing|swipe|whack|shot|stab|strike, someone get
      attack ?, can|may someone BLOW (at) (someone) too|as_well|again|both|twice|N_times|each_time, someone get 1 more
      ?, someone has another 1 ?
    when: retreat
    yes_if: provokes or could-strike
  - points: get|take|make NTHONE|third|fourth|4th (1) (on|at|against) (someone), get|take|make another|second ?
    when: retreat
    yes_if: provokes or could-strike
  - points: >-
      (no_weapon|without_weapon) threaten, threaten squares|square|area|anything|someone|adjacent, threaten adjacent
      squares|square|someone|foes|enemies, threaten squares|square next|adjacent to (someone)
    hints: retreat
    when: retreat
    yes_if: under-threat
  - points: someone get|take|make|has|use (1) AOO (on|at|against) (someone)
    when: retreat
    hints: retreat
    yes_if: provokes or could-strike
  - {points: "can someone BLOW (at) (someone) both|each time|times", when: retreat, hints: retreat, yes_if: provokes}
  - {points: "get|take|make 2|3|4 attacks|swings on|at|against someone", when: retreat, hints: retreat, yes_if: provokes}
  - {points: AOO limit|cap|allowance, asks: retreat, figure: free-attacks}
  # A number of ordinary attacks is no figure of this question's.
  - {points: "how many attacks|swings ?|does|can|per|at|in|with", when: retreat, figure: several-attacks}
  - points: >-
      (in) 1|same round|turn ?, (all) in 1|same round|turn without moving (?), in round|turn ?, doable, does someone work (in) (1|same) (round|turn) ?, legal|valid
      turn|round, option ?, does someone get|has full attack, does someone get|has 5 feet step, does someone get|has
      (both|all) (second|third) iterative|iteratives, does someone get|has (both|all) attacks|swings, does someone
      get|has standard|move action, in|within charge|charging range|distance
    when: turn
    yes_if: allowed
    yields: true
  - points: can someone does anything, can someone act, can someone take (any) actions
    when: turn
    asks: turn
    yes_if: allowed
  - points: >-
      can someone charge|run|withdraw|sprint|crawl|retreat|flee, can someone (make|take) full attack, someone make|take
      full attack ?, (is_someone) able|allowed to charge|run|withdraw, can someone move|walk|back|step|run
      away|back|off, (is_someone) able|allowed to (make|take) full (round) attack, staggered|disabled (make|take) full
      (round) attack
    asks: turn
    yes_if: allowed
    yields: true
  - points: >-
      (as|with|cost|costs|require|requires|count_as) move (equivalent) action, as move ?, does someone
      take|cost|use|require move action (to)
    asks: turn
    yes_if: move.needs > 0 and standard.needs = 0 and allowed
    no_if: move.needs = 0
    yields: true
  - points: >-
      (cost|costs|require|requires|count_as) standard action, standard ?, does someone take|cost|use|require standard
      action (to)
    asks: turn
    yes_if: standard.needs > 0 and move.needs = 0 and allowed
    no_if: standard.needs = 0
    yields: true
  - {points: and|then|plus|during|after|before|besides ACTKIND action, when: turn, yes_if: allowed, yields: true}
  - {points: as|with standard (action), asks: turn, yes_if: standard.needs > 0 or move.needs > 0 and allowed, yields: true}
  - points: >-
      (as|cost|costs|require|requires|count_as) full round action, does someone take|cost|use|require full round action
      (to), (take|takes|use|uses|cost|costs|eat|eats) (up) full|whole|entire round|turn ?
    asks: turn
    yes_if: full.needs > 0 and allowed
    yields: true
  - points: (as|with) free action, (for) free ?, for free
    asks: turn
    yes_if: free.needs > 0 and allowed
    no_if: free.needs = 0 and move.needs > 0 or standard.needs > 0 or full.needs > 0
    yields: true
  - points: >-
      what|which (kind_of|type_of|sort_of) action (type) (does_someone_take|does_someone_cost|is_someone), how long does
      someone take, what action does someone take
    asks: turn
    figure: actions
  - points: >-
      how far (can|does|will) (someone) (move|walk|go|get|run|charge|withdraw|crawl|climb|swim), (how) many feet can someone,
      max|maximum (charge|run) distance, (how) many feet does|will someone cover|move|go|get|run|travel, (how) many feet is double
      move, top|max|maximum distance (in) (1) (round|turn), what is (someone) (max|maximum|top)
      run|running|charge|withdraw|withdrawal distance|speed|range, how fast can|does someone run|sprint
    asks: move
    figure: farthest
  - {points: (what_is) run|running multiplier|multiple, asks: move, figure: times-speed}
  - points: >-
      how far (does) (someone) has|need to move|go|cover|travel, how far must someone move|go, minimum|min|shortest
      (charge) distance|length
    when: move
    hints: move
    figure: shortest-charge
  - points: >-
      (how) many rounds can someone (keep) run|running|sprint|sprinting, how long can someone (keep)
      run|running|sprint|sprinting
    asks: move
    figure: running-rounds
  - points: >-
      much movement (does) (someone) (cost|take|use), (how) many feet (of_movement) (does|is) (someone) (cost|take|use),
      (movement) cost|costs
    when: move
    hints: move
    figure: move-cost
  - points: >-
      (what_is) (someone) (land|movement) speed, how fast (is_someone|can_someone_move|does_someone_move)
    asks: speed
    figure: speed-now
  - {points: "does to (someone) speed", asks: speed, figure: verdict}
  - points: (move|moves|moving) (at) half speed, halve|halves speed, speed halved, cut|cuts speed (to|by|in) half
    asks: speed
    yes_if: halvings > 0
  - points: >-
      slow|slows (someone) (down), reduce|reduces|lower|lowers|affect|affects|cut|cuts (someone) speed|movement, speed
      reduced|penalty
    asks: speed
    yes_if: slowed-by-gear or halvings > 0 or in-the-dark
  - {points: "cost|costs|count|counts (as) double|extra|twice (movement)", when: move, hints: move, yes_if: doublings > 0}
  - points: initiative|init (modifier|mod|bonus|penalty), modifier|mod|bonus|penalty (to|on) (initiative)
    when: initiative
    figure: initiative-modifier
  # Saves
  - {words: "SAVE", asks: save, doer: target}
  - {verbs: "roll|make|attempt SAVE, save against", asks: save, doer: target}
  - {words: "fort|fortitude SAVE|roll, fortitude, on|to (my|his|her) fort", asks: save, doer: target, means: --save fortitude}
  - {words: "ref|reflex|dex SAVE|roll, reflex", asks: save, doer: target, means: --save reflex}
  - {words: "will SAVE, on|to (my|his|her) will ?", asks: save, doer: target, means: --save will}
  - {words: "fort|fortitude SAVE dc N", asks: save, doer: target, means: --save fortitude --dc N}
  - {words: "ref|reflex SAVE dc N", asks: save, doer: target, means: --save reflex --dc N}
  - {words: "will SAVE dc N", asks: save, doer: target, means: --save will --dc N}
  - {words: "(against) dc (is|of) N", means: --dc N, when: "save, skill"}
  - {words: "(against|from) (MONSTER) ('s) breath (weapon), against (WHOSE) spell|trap|fear|blast|explosion", means: nothing, when: save}
  - {words: "from|for|with cover", suggests: --cover, when: save}
  - {words: "(behind|through|at) arrow slit", suggests: --cover, when: save}
  - {words: "against (WHOSE) poison|venom", means: --against-poison, when: save}
  - {points: "does someone pass|succeed|save ?, does someone make someone ?", when: save, yes_if: success}
  - {points: "does someone fail ?", when: "save, skill, stabilize", yes_if: not success}
  - {words: "spread (effect|spell)", means: --spread, when: save}
  - {words: "(in|wearing) MEDIUMSUIT|HEAVYSUIT, (in|wearing) medium|heavy armor", means: {target: --target-in-heavier-armor}, usually: target, when: "save, damage"}
  - {words: "(in|wearing) LIGHTSUIT, (in|wearing) light armor", means: nothing, when: save}
  - {words: "N negative level|levels", means: {attacker: --negative-levels N, target: --target-negative-levels N}}
  - {words: "negative level", means: {attacker: --negative-levels 1, target: --target-negative-levels 1}}
  - {words: "energy drained", means: nothing if --negative-levels or nothing if --target-negative-levels or unclear, when: "save, skill, concentration"}
  - {words: "N hd|hit_dice, (i_is) level N, N level", means: {target: --hit-dice N}, usually: target, when: condition}
  - {powers: "dwarf, elf, half elf, gnome, halfling, paladin", means: unclear if save}
  - points: (SAVE|check) penalty|penalties|bonus|bonuses|modifier|modifiers|mod|minus (on|to)
    when: save, skill, concentration
    yes_if: modifier > 0 or modifier < 0
    figure: modifier
    yields: true
  - {points: "penalty|penalties|minus", when: "save, skill", yes_if: modifier < 0, figure: modifier}
  - {points: "bonus|bonuses", when: "save, skill, concentration", yes_if: modifier > 0, figure: modifier}
  - {points: "help|helps|improve|improves|boost|boosts (someone)", when: "save, concentration", yes_if_it_makes: modifier > 0}
  # Checks. What armor costs is another question.
  - {unclear: "LIGHTSUIT|MEDIUMSUIT|HEAVYSUIT|SHIELDS, armor, load, rage, raging", when: "skill, abilities"}
  - {words: "PLAINSKILL check|checks|roll|rolls, on|to (my|his|her) PLAINSKILL ?", asks: skill, means: --check PLAINSKILL}
  - {words: "(on|to) PLAINSKILL", means: --check PLAINSKILL, when: skill, hints: skill}
  - {points: "PLAINSKILL penalty|modifier", asks: skill, figure: modifier}
  - {words: "move silently (check|checks|roll)", asks: skill, means: --check move-silently}
  - {words: "escape artist (check|checks|roll)", means: --check escape-artist, when: skill, hints: skill}
  - {words: "open lock (check|checks|roll)", asks: skill, means: --check open-lock}
  - {words: "sleight of hand (check|checks|roll)", asks: skill, means: --check sleight-of-hand}
  - {words: "use rope (check|checks|roll)", asks: skill, means: --check use-rope}
  - {words: "str|strength check|checks", asks: skill, means: --check strength}
  - {words: "dex|dexterity check|checks", asks: skill, means: --check dexterity}
  - {words: "OTHERSKILL check|checks|roll|rolls", asks: skill, means: --check other}
  - {words: "standing|holding|keeping|staying still, not moving, motionless", means: --keeping-still, when: skill}
  # Hit points
  - words: (at|on|get) +N HP (left), (current) HP (is|of|at) +N
    means: {target: --hp N}
    usually: target
    hints: damage
  - {words: "at|on +N", means: {target: --hp N}, usually: target, when: damage, hints: damage}
  - {unclear: "(at|on) negative|minus N HP, at negative|minus N"}
  - words: at|on N|+N (HP)
    means: {target: --hp N, attacker: --hp N, ally: --hp N}
    usually: target
    when: heal, bleeding
  - words: >-
      drop|drops|dropped|reduced|knocked|fall|falls|fell|went|down|brought (down) to N|+N (HP),
      hit|hits|reach|reaches|reached 0|+N HP
    means: {target: unclear if --amount or --hp N}
    usually: target
    when: damage, bleeding, heal
    hints: damage
  - {words: "(at|on|down_to) 0 HP", means: disabled, when: "condition, turn, speed, move, retreat, attack, stand"}
  - words: (at|on|down_to) +N HP
    means: disabled if --feat diehard or disabled if --target-feat diehard or unclear if --attacker stable or unclear if --target stable or dying
    when: condition, turn, speed, move, retreat, attack, stand
  - {words: "at -1|-2|-3|-4|-5|-6|-7|-8|-9", means: nothing if --attacker stable or nothing if --attacker dying, when: turn}
  - {words: "bleeding out|to_death, in negatives, below 0 (HP), (at|in) negative HP", means: dying}
  - {words: "stable|stabilized (and|but) disabled|conscious|awake", means: {target: --target stable --target disabled}, usually: target, when: "damage, bleeding, heal"}
  - {words: "stabilized, stabilised", means: stable}
  - {words: "we|i|someone stabilized|stabilised him|her|me|them", means: --target stable, when: damage}
  - {words: "N temp|temporary (HP), N thp, temp|temporary HP (is|of) N", means: {target: --temp-hp N}, usually: target, hints: damage}
  - {words: "N real|regular|normal|current|actual HP, N real", means: {target: --hp N}, usually: target, hints: damage}
  - words: (took|takes|drop|drops|dropped|knocked|brought|went|go|goes|fell|cut) (me|him|her|it) (down) from N (HP) (down) to N|+N (HP)
    means: unclear if --amount or --earlier-hp N --hp N
    when: damage
    hints: damage
  - words: (is|get) (MENDED) (me|him|her|it) (up) from +N (HP) (up) to N (HP), (is|get) MENDED (me|him|her|it) (up) from +N (HP) (up) to +N (HP)
    means: unclear if --amount or --earlier-hp N --hp N --target stable
    when: damage
    hints: damage
  - words: >-
      cure|potion|healing|spell took|takes|brought|brings|get (me|him|her) (up) from +N (HP) (up) to N|+N (HP),
      brought|raised (me|him|her) up from +N (HP) to N|+N (HP) (by_potion|by_cure|with_potion)
    means: unclear if --amount or --earlier-hp N --hp N --target stable
    when: damage
    hints: damage
  - {points: "is someone (still) losing HP ?, does someone keep losing HP ?", when: damage, hints: damage, yes_if: now-dying}
  - {filler: "sword|axe cut|blow|hit", when: damage}
  - {words: "N (separate|different) hits|blows|attacks|arrows of|for 5|10|15|18|20|25|30|35|40|45 (DAMAGE) each", means: unclear if --hp or --several-hits, when: damage}
  - {words: "(exactly) N (DAMAGE) from|in 1|single hit|blow|attack|swing|shot|crit", means: --amount N, when: damage, hints: damage}
  - {powers: "stunned, dazed, nauseated, cowering, paralyzed, pinned, asleep, panicked, fascinated, confused",
      means: nothing if --coup-de-grace or nothing if attack or nothing if turn or unclear if --hp}
  - words: (is) (still) alive|up|standing|breathing, (still) has (plenty_of) HP left|to_spare, survives (it|that), survived (it|that), lives, lived, (and) does not die|kill_him|kill_it
    means: nothing
    when: damage
  - {words: "(from|in|with) 1|single hit|blow|attack|swing|shot|crit", means: nothing, when: "damage, concentration"}
  - {words: "(from|in|over|across) N|several|multiple (separate|different) hits|blows|attacks|swings|shots|arrows", means: --several-hits, when: damage}
  - {unclear: "N hits|blows|attacks of|for N (DAMAGE) each", when: damage}
  - {words: "single|1 hit|blow|attack for|of N (DAMAGE), N point hit|blow", means: --amount N, when: damage, asks: damage}
  - {verbs: "take|suffer|eat N (points_of) lethal (DAMAGE)", asks: damage, doer: target, means: --amount N}
  - {words: "con|constitution (score) (is|of) N, N con|constitution", means: nothing if --hp, when: damage}
  - verbs: ATTACK|STAB|SHOOT|PUNCH|crit
    means: nothing if --amount or unclear if --hp or nothing
    doer: attacker
    when: damage
  - {verbs: "take|suffer|eat (another) N (more) (points_of) SUBDUAL (DAMAGE)", asks: damage, doer: target, means: --amount N --nonlethal}
  - {verbs: "deal|does|inflict N (points_of) SUBDUAL (DAMAGE)", asks: damage, doer: attacker, means: --amount N --nonlethal}
  - {words: "for N (points_of) SUBDUAL (DAMAGE)", asks: damage, means: --amount N --nonlethal}
  - words: (already) (has) (taken) N (points_of) SUBDUAL (DAMAGE) (already), SUBDUAL (DAMAGE) (total) is N, SUBDUAL (DAMAGE) total N
    means: {target: --nonlethal-taken N}
    usually: target
    hints: damage
  - {points: "(is_someone) (still) dying ?, is someone dying|bleeding", when: damage, hints: damage, yes_if: now-dying}
  - {points: "(is_someone) disabled ?, is someone disabled", when: damage, hints: damage, yes_if: now-disabled}
  - {points: "(is_someone) staggered ?, is someone staggered", when: damage, hints: damage, yes_if: now-staggered}
  - {points: "is someone (still) alive", when: damage, hints: damage, yes_if: not dead}
  - {points: "(is_someone) stable ?", when: "damage, heal", yes_if: now-stable}
  - points: >-
      (fall|falls|go|goes|knocked) unconscious, knocked|knock|knocks|pass|passes|black (someone) out, out cold, is someone out ?
    when: damage
    hints: damage
    yes_if: now-unconscious
    no_if: hp-left > -10
  - {points: "go|goes down, is someone down ?", when: damage, hints: damage, yes_if: now-unconscious or dead}
  - points: can someone (still) act|fight normally ?, is someone back to normal ?, is someone fully functional ?
    when: damage
    hints: damage
    yes_if: hp-left > 0 and not now-staggered and not now-unconscious and not dead
  - {points: "conscious|awake ?, is someone (still) up|standing|on_feet ?, stay|stays up|conscious|awake|on_feet, wake|wakes (someone) up (right_away), can someone (still) act ?", when: damage, hints: damage, yes_if: not now-unconscious and not dead}
  - {points: "what is someone at (now), where is someone (at) (now), HP left|now, what does someone drop|go to, what does someone put|leave someone at", when: damage, figure: hp-left}
  - {points: "many real|actual|regular HP does someone lose", when: damage, hints: damage, figure: hp-lost}
  - {points: "much DAMAGE get|go|goes through, much does someone take, DAMAGE taken", when: damage, figure: damage, yields: true}
  # What changes a weapon's damage is another question.
  - {points: "affect|affects|change|changes|apply_to|applies_to (weapon|melee) DAMAGE (roll|rolls) ?", asks: damage-roll, yes_if: matters}
  - {unclear: "sickened, fatigued, exhausted", when: damage}
  # Saving against death
  - {words: "COUP (on|against)", means: {"": --coup-de-grace, ally: --coup-de-grace, other: --coup-de-grace}, when: damage, hints: damage}
  - words: for N (DAMAGE), came|comes to N (DAMAGE)
    means: {"": --amount N, ally: --amount N if --coup-de-grace, other: --amount N if --coup-de-grace}
    when: damage
    asks: damage
  - {words: "massive DAMAGE (rule) apply|applies", asks: damage}
  - verbs: COUP (on), deliver|perform|does COUP (on|to)
    means: {attacker: &coup --coup-de-grace, attacker on ally: *coup, attacker on other: *coup, other on target: *coup, ally on target: *coup}
    doer: attacker
    when: damage
  - {verbs: "slit|cut (WHOSE) throat", means: {attacker: nothing if --coup-de-grace}, doer: attacker, when: damage}
  - {words: "sleeping, (fast|sound) asleep", means: nothing if --coup-de-grace or asleep, when: damage}
  - {words: "unconscious, knocked out", means: nothing if --coup-de-grace or unconscious, when: damage}
  - {words: "paralyzed, held", means: nothing if --coup-de-grace or paralyzed, when: damage}
  - {words: "helpless, bound, tied up", means: nothing if --coup-de-grace or helpless, when: damage}
  - {words: "N DAMAGE total|in_total|altogether, N total DAMAGE, total of N DAMAGE", means: --amount N, asks: damage, when: "damage, concentration"}
  - {words: "including|counting|after (WHOSE) sneak attack|dice (DAMAGE), including|counting|after (WHOSE) crit|critical", means: nothing if --amount, when: damage}
  - {filler: throat, when: damage}
  - {words: "massive DAMAGE (rule|threshold) (SAVE|check) (dc)", asks: damage, means: --massive}
  - {words: "(fort|fortitude) SAVE (or_die|dc), fort|fortitude (dc)", means: nothing, when: damage}
  - points: >-
      (fort|fortitude) (SAVE) dc (to_survive|to_live|to_not_die|to_avoid_dying|to_avoid_death), massive DAMAGE (SAVE) dc,
      dc (of|for|on|is) (someone) (fort|fortitude) SAVE (to_survive|to_live|to_not_die|to_avoid_dying|to_avoid_death),
      what (fort|fortitude) SAVE does someone need|make|has_to_make (to_make|to_survive), what SAVE dc does someone need|face,
      what (fort|fortitude) dc does someone need|face|roll_against (to_beat|to_make|to_survive), what does someone has to roll|beat,
      dc does someone save|roll against, what is dc ?,
      what does someone need (to_roll) to survive|live, what does someone need on (someone) (fort|fortitude) SAVE,
      what is (fort|fortitude) SAVE ?
    when: damage
    hints: damage
    figure: difficulty
  - points: >-
      enough to trigger|cause|force massive DAMAGE (SAVE|check|rule) ?,
      (trigger|triggers|cause|causes|force|forces|count_as|counts_as|enough_for) massive DAMAGE (SAVE|check|rule) ?,
      (need_to|has_to|must) (make|roll) (fort|fortitude) (SAVE) against|for massive DAMAGE,
      need|make|roll massive DAMAGE SAVE|check, massive DAMAGE (rule) apply|applies|kick_in,
      is someone|N massive DAMAGE ?, roll|save|check for|against massive DAMAGE
    asks: damage
    yes_if: massive-due
    no_if: damage > -1
  - points: >-
      need_to|has_to|must|need (make|roll) (fort|fortitude) SAVE (or_die) ?,
      is (fort|fortitude) SAVE needed|required|necessary|due|called_for ?
    when: damage
    hints: damage
    yes_if: difficulty > 0
  # Saving for half
  - verbs: make|pass|succeed_on|succeed_at (WHOSE) ref|reflex SAVE (for_half), make|pass WHOSE SAVE (for_half), save for half
    means: {target: unclear if --coup-de-grace or unclear if --massive or --saved}
    doer: target
    when: damage
  - verbs: fail|blow|miss|flub (WHOSE) ref|reflex SAVE
    means: {target: --failed-save}
    doer: target
    when: damage
  - verbs: fail|blow (WHOSE) fort|fortitude SAVE
    means: {target: --save-or-die failed if --coup-de-grace or --save-or-die failed if --massive or unclear if --amount over 49 or --failed-save --save fortitude}
    doer: target
    when: damage
  - verbs: make|pass WHOSE fort|fortitude|will SAVE
    means: {target: nothing if --coup-de-grace or nothing if --massive or unclear}
    doer: target
    when: damage
  - verbs: fail|blow (WHOSE) SAVE
    means: {target: --save-or-die failed if --coup-de-grace or --save-or-die failed if --massive or unclear if --amount over 49 or --failed-save}
    doer: target
    when: damage
  - {words: "against N DAMAGE", means: --amount N, when: damage, asks: damage}
  # Damage reduction, and energy
  - {words: "DRED (is|of) N, N DRED, DRED N ; none", means: {target: --dr N}, usually: target, hints: damage}
  - {words: "DRED (is|of) N ; DRKIND", means: {target: --dr N --dr-overcome-by DRKIND}, usually: target, hints: damage}
  - {words: "DRED (is|of) N ; cold iron", means: {target: --dr N --dr-overcome-by cold-iron}, usually: target, hints: damage}
  - {words: "DRED (is|of) N ; ALIGNMENT", means: {target: --dr N --dr-overcome-by alignment}, usually: target, hints: damage}
  - {words: "DRED ; DRKIND", means: {target: unclear if --amount or --dr-overcome-by DRKIND}, usually: target, hints: damage}
  - {words: "DRED ; cold iron", means: {target: unclear if --amount or --dr-overcome-by cold-iron}, usually: target, hints: damage}
  - {unclear: "DRED N ; DRKIND|ALIGNMENT|cold_iron and|or DRKIND|ALIGNMENT|cold_iron, DRED N ; epic"}
  - {things: CRUSHING, suggests: {attacker: --blow bludgeoning}, usually: attacker, when: damage}
  - {things: STABBING, suggests: {attacker: --blow piercing}, usually: attacker, when: damage}
  - {things: CUTTING, suggests: {attacker: --blow slashing}, usually: attacker, when: damage}
  - {things: SPIKED, suggests: {attacker: --blow bludgeoning-piercing}, usually: attacker, when: damage}
  - {things: EDGED, suggests: {attacker: --blow piercing-slashing}, usually: attacker, when: damage}
  - {things: "mace, hammer, fist", suggests: {attacker: --blow bludgeoning}, usually: attacker, when: damage}
  - {things: "arrow, bolt, bow, crossbow", suggests: {attacker: --blow piercing}, usually: attacker, when: damage}
  - {things: "axe", suggests: {attacker: --blow slashing}, usually: attacker, when: damage}
  - {words: "bludgeoning|blunt (weapon|DAMAGE)", means: --blow bludgeoning, when: damage}
  - {words: "piercing (weapon|DAMAGE)", means: --blow piercing, when: damage}
  - {words: "slashing (weapon|DAMAGE)", means: --blow slashing, when: damage}
  - {things: "+1|+2|+3|+4|+5|magic|magical|enchanted ARMS|weapon|sword|axe|mace|bow|arrow", means: {attacker: --magic-weapon}, usually: attacker, when: damage}
  - {words: "+1|+2|+3|+4|+5 silver|silvered", means: --magic-weapon --weapon-metal silver, when: damage}
  - {words: "silver|silvered (weapon)", means: --weapon-metal silver, when: damage}
  - {words: "cold iron (weapon)", means: --weapon-metal cold-iron, when: damage}
  - {words: "adamantine (weapon)", means: --weapon-metal adamantine, when: damage}
  - {words: "nonmagical|non_magical|non_magic|mundane|steel|normal|masterwork (weapon)", means: nothing, when: damage}
  - {words: "from|with (WHOSE) spell, spell DAMAGE", means: --spell-damage, when: damage}
  - {verbs: "take|suffer|eat N (points_of) ENERGY (DAMAGE)", asks: damage, doer: target, means: --amount N --energy ENERGY}
  - {verbs: "deal|does N (points_of) ENERGY (DAMAGE)", asks: damage, doer: attacker, means: --amount N --energy ENERGY}
  - {words: "(for|against) N (points_of) ENERGY DAMAGE, for N (points_of) ENERGY", asks: damage, means: --amount N --energy ENERGY}
  - {words: "ENERGY DAMAGE", means: --energy ENERGY, when: "damage, concentration"}
  - words: ENERGY resistance|resist (is|of) N, resist|resists|resistance (to) ENERGY N, resistance N to|against ENERGY
    means: {target: --energy-resistance N if --energy ENERGY or nothing if --energy}
    usually: target
    hints: damage
  - {words: "immune|immunity to fire, fire immunity|immune|subtype", means: {target: --fire-immune}, usually: target, hints: damage}
  - {words: "immune|immunity to cold, cold immunity|immune|subtype", means: {target: --cold-immune}, usually: target, hints: damage}
  - words: vulnerable|vulnerability to ENERGY, ENERGY vulnerability
    means: {target: --vulnerable if --energy ENERGY or nothing if --energy}
    usually: target
    hints: damage
  - points: bypass|bypasses|overcome|overcomes|beat|beats|ignore|ignores|penetrate|penetrates (DRED), get|go|goes through|past DRED
    when: damage
    hints: damage
    yes_if: dr-overcome
  - {points: "DRED (N) (DRKIND) stop|stops|block|blocks|reduce|reduces|apply|applies (to|against)", when: damage, yes_if: not dr-overcome}
  - {powers: "ghost, wraith, specter, spectre", means: unclear if damage}
  - {powers: "troll, vampire", means: unclear if --hp}
  - {powers: "skeleton, zombie, ghoul, wight, mummy, lich, golem, construct, undead", means: unclear if --hp over -1000 or unclear if --massive or unclear if --nonlethal}
  # First aid, bleeding and healing
  - {verbs: "stabilize, stabilise, give|use|try first aid (on|to), stop (WHOSE) bleeding", asks: stabilize}
  - {verbs: "stop, keep, save", when: stabilize}
  - {words: "myself, himself, herself, yourself, dead, at -10|-11|-12|-13|-14|-15 (HP)", means: unclear, when: stabilize}
  - {powers: "skeleton, zombie, ghoul, vampire, golem, construct, undead", means: unclear if heal or unclear if stabilize or unclear if rest}
  - {words: "heal check|checks|roll|skill|dc, heal check to stabilize (WHOSE) (dying|downed|fallen) (FRIEND|HERO|FOLK), first aid (check)", asks: stabilize}
  - verbs: >-
      stabilize|stabilise (WHOSE) dying|downed|fallen FRIEND|HERO|FOLK, make|use heal check|skill to stabilize,
      make|use heal check|skill to stabilize (WHOSE) (dying|downed|fallen) FRIEND|HERO|FOLK, make heal check,
      stabilize|stabilise (WHOSE) FRIEND|HERO|FOLK
    asks: stabilize
  - {words: "with|using|on heal (check|skill)", means: nothing, when: stabilize}
  - {filler: "fading (fast), bleeding", when: stabilize}
  - {words: "(with|using) healer_'s|healers kit", means: --healers-kit, when: stabilize}
  - {words: "from bleeding out|to_death", asks: stabilize, when: stabilize, means: {"": nothing, ally: nothing, other: nothing}}
  - words: (from) dying, bleeding (out|to_death), unconscious, down, (at|on) +N (HP), in negatives
    means: {"": nothing, ally: nothing, other: nothing}
    when: stabilize
  - {points: "(heal) (check) dc, what does someone need|has_to (to) (roll|beat), (what_is) someone|target number, how hard (is_someone), what heal check", when: stabilize, hints: stabilize, figure: difficulty}
  - {verbs: "stabilize, stabilise, self stabilize, become stable, bleed (out)", doer: target, when: bleeding, hints: bleeding}
  - {words: "on my|his|her|its|their own, by myself|himself|herself|itself, (each|per|every) round", means: nothing, when: bleeding}
  - {words: "untended, alone, unaided, nobody (is) helping|tending (me|him|her)", means: --not-tended, when: bleeding}
  - {points: "chance|chances|odds|percent|percentage (to|of) (someone) (self) stabilize|stabilizing|stabilise|stabilizes, stabilization|stabilize chance|roll", asks: bleeding, figure: stable-chance}
  - {points: "many rounds (does_someone_has) (left) (until|till|before) (someone) (die|dies|bleed_out|bleeds_out|is_dead)", when: bleeding, hints: bleeding, figure: rounds-left}
  - {points: "much|many (HP) does someone lose each|per|every round|turn", asks: bleeding, figure: verdict}
  - {words: "(get|is) healed|cured (for) N (HP|points), (get|receive|received) N (points_of|HP_of) healing", asks: heal, doer: target, means: --healing N}
  - {words: "heal|heals|healed|cure|cures|cured (me|him|her|it) for N (HP|points), heals|cures (me|him|her) N (HP|points)", asks: heal, means: {"": --healing N, ally: --healing N, other: --healing N}}
  - {points: "what is someone at (now), where is someone (now), (many) HP (does_someone_has) (now), what does someone put|leave someone at", when: heal, figure: hp-healed}
  - {points: "wake|wakes (someone) (up), conscious|awake ?, is someone back up|on_feet ?", when: heal, hints: heal, yes_if: wakes, no_if: 'hp-healed < 0 and "healing.still-out" applies'}
  - {points: "stop|stops losing HP, stop|stops bleeding|dying, stabilize|stabilized ?", when: heal, yes_if: now-stable or hp-healed > -1}
  - {points: "(still) losing HP, keep losing HP, still|keep bleeding|dying", when: heal, yes_if: not now-stable and hp-healed < 0}
  - {points: "can someone (still) act|fight normally ?", when: heal, hints: heal, yes_if: hp-healed > 0 and wakes, no_if: hp-healed < 1}
  - {words: "overnight, (full) night 's rest|sleep, (full) night of rest|sleep, per|each night, natural healing, naturally, 8 hours (of) rest|sleep", asks: rest}
  - {words: "(full|whole) (day_of) (complete|full) bed rest|bedrest, bedrest", asks: rest, means: --bed-rest}
  - {words: "level|lvl N, N level", means: --character-level N, when: rest}
  - {people: "level|lvl N HERO|character, N level HERO|character", who: hero, suggests: {attacker: --character-level N}, when: rest}
  - {verbs: "heal, recover, regain, get back, sleep", when: rest}
  - {words: "(points_of) SUBDUAL (DAMAGE), per|each|every|in hour, go|goes away, wear|wears off", means: nothing, when: rest}
  - points: >-
      much|many (points_of) SUBDUAL (DAMAGE) (does_someone) heal|heals|recover|go_away|goes_away (per|each|every|in) hour
    asks: rest
    figure: hourly-nonlethal
  - {points: "how fast|quickly does SUBDUAL (DAMAGE) heal|go_away|wear_off", asks: rest, figure: verdict}
  - {points: "many|much (HP) does someone heal|recover|regain|get_back, many HP", when: rest, figure: hp-regained}
  # Concentration
  - {words: "CONCWORD (check|checks|roll) (dc)", asks: concentration, doer: target}
  - {verbs: "cast (spell) ONGUARD", asks: concentration, doer: target, means: --defensive, when: concentration}
  - {words: "ONGUARD, defensive (casting)", means: --defensive, when: concentration, hints: concentration}
  - {verbs: "cast (spell), get (spell) off", doer: target, when: concentration, hints: concentration}
  - {unclear: "N", when: concentration}
  - words: >-
      con|constitution (score) (is|of) N, N con|constitution, N ranks (in_concentration), CONCWORD (bonus|modifier) (is|of) +N,
      +N (to|on) CONCWORD, con|constitution (mod|modifier) (is|of) +N, +N con|constitution (mod|modifier)
    means: nothing
    when: concentration
  - {words: "flanked, from acid|fire", means: nothing, when: concentration}
  - {words: "without provoking|drawing|triggering|taking (AOO), to avoid (provoking) AOO, defensive cast", means: --defensive, when: concentration}
  - {words: "mid cast|casting|spell, (WHOSE) spell, check", means: nothing, when: concentration}
  - {words: "N level|lvl (spell), level|lvl N (spell)", means: --spell-level N, when: concentration, hints: concentration}
  - {words: "N level|lvl spell dc, level|lvl N spell dc", means: --spell-level N, when: concentration, hints: concentration}
  - {verbs: "concentrate (on) (spell), maintain (spell), keep (spell) up|going", doer: target, when: concentration, hints: concentration}
  - {filler: "(and|in) high|strong wind|winds, readied (attack|action)", when: concentration}
  - {words: "COMMONSPELL (spell)", means: --using spell if --spell-level, when: "concentration, spell-dc"}
  - words: N level|lvl (spell), level|lvl N (spell), spell level (is) N, spell is N level, spell is level N
    means: --spell-level N
    when: concentration, spell-dc
  - {words: "N level spell, level|lvl N spell, spell level N", means: --spell-level N, hints: concentration}
  - {words: "N DAMAGE hit|blow|attack|wound", means: --amount N, when: concentration}
  - {words: "first level (spell)", means: --spell-level 1, when: "concentration, spell-dc", hints: concentration}
  - {words: "second level (spell)", means: --spell-level 2, when: "concentration, spell-dc", hints: concentration}
  - {words: "third level (spell)", means: --spell-level 3, when: "concentration, spell-dc", hints: concentration}
  - {words: "cantrip, orison", means: --spell-level 0, when: "concentration, spell-dc", hints: concentration}
  - {words: "(from|by|with|on) (WHOSE) AOO, (from|by|with) (WHOSE) readied attack|shot|action|arrow|strike", means: nothing, when: concentration}
  - {words: "threatened, in melee, surrounded, in (WHOSE) threatened square|area", means: nothing, when: concentration}
  - links: NEAR, ENGAGED, threatened by
    means: {target on attacker: nothing, attacker on target: nothing, other on target: nothing, target on other: nothing}
    when: concentration
  - {words: "grappled|grabbed by (MONSTER|FOE|FOLK), in grapple, grappled, grappling (MONSTER|FOE|FOLK)", means: grappling, when: concentration}
  - {words: "in hold|bear_hug|headlock, (being) held by MONSTER|FOE|FOLK, held in grapple", means: grappling, when: concentration}
  - {words: "pinned by MONSTER|FOE|FOLK", means: pinned, when: concentration}
  - {words: "(caught|stuck|entangled) in net|web, entangled by|in MONSTER|vines", means: entangled, when: concentration}
  - words: >-
      N (points_of) continuous|ongoing (ENERGY) DAMAGE, N (points_of) (ENERGY) DAMAGE each|per|every round,
      continuous|ongoing (ENERGY) DAMAGE (of) N
    means: --amount N --continuous
    when: concentration
  - {verbs: "take N (points_of) continuous|ongoing (ENERGY) DAMAGE, take N (ENERGY) DAMAGE each|per|every round", means: --amount N --continuous, doer: target, when: concentration}
  - {words: "continuous|ongoing (ENERGY) (DAMAGE), on fire", means: --continuous, when: concentration}
  - words: (is) burning, acid is eating|burning (at|into|through) (me|him|her), DAMAGE over time, DAMAGE each|per|every round
    means: --continuous
    when: concentration
  - words: >-
      (last|latest|previous) tick (is|of|does|dealt|for) (for) N (DAMAGE), (it) (last) ticked for N (DAMAGE), (it) last dealt|does N (DAMAGE),
      (it) dealt|does N (DAMAGE) last time|round|turn|tick, took N (DAMAGE) from it last time|round|turn,
      N (DAMAGE) (on) last time|round|turn|tick, last round (it) dealt|does N (DAMAGE)
    means: --amount N if --continuous
    when: concentration
  - {words: "(it) is still going|burning, (with) more to come, (it) keeps going|burning", means: nothing if --continuous, when: concentration}
  - filler: >-
      halfway|partway|midway (through), in middle of, before it|spell finishes|completes|resolves|goes_off, before it|spell is finished|done|complete,
      before he|she|i finish|finishes (it|casting), natural|nonmagical|mundane|ordinary weather, readied, interrupted, disrupted, blowing, howling (wind|winds), distracted (by)
    when: concentration
  - {words: "1|full round (spell|casting) (time), standard action spell, 1 action spell, (with) (material) components in hand", means: nothing, when: concentration}
  - words: (non_damaging|nondamaging|distracting|hostile) spell (with|of) (SAVE) dc (is|of) N, dc N non_damaging|nondamaging|distracting spell
    means: --hostile-dc N
    when: concentration
  - words: >-
      below deck|decks (in|of|on) (storm_tossed) (ship) (in_storm|during_storm), in hold of (storm_tossed) ship (in_storm|during_storm),
      (in|on) (small) boat|rowboat in|on rough|choppy water|waters|seas, (in|on) (back_of) bouncing|bouncy|jolting|bumpy|rattling wagon|cart|carriage (ride),
      bouncy|bumpy ride in wagon|cart|carriage, jolting|bouncing|bumping|rattling (along|around) in|on (back_of) wagon|cart|carriage,
      (being) jostled (around|about) (by_crowd|in_crowd)
    means: --motion vigorous
    when: concentration
    hints: concentration
  - words: >-
      on deck (of|in|on) storm_tossed ship, (on) (ship_'s) deck (of_ship) in|during storm|gale,
      (in|on) (small) boat|rowboat|raft|canoe (going|shooting) (in|through|down|on) rapids, (in|on) (small) boat|rowboat|raft|canoe in|during storm,
      (very) rough wagon|cart ride, rough ride in wagon|cart, (in|on) runaway wagon|cart, (being) tossed roughly (about|around)
    means: --motion violent
    when: concentration
    hints: concentration
  - {words: "(in) wind driven dust|debris|sand, (in) (high) wind with|and|full_of|carrying hail|dust|debris", means: --weather hail, when: concentration}
  - {words: "(in) high|strong|howling wind|winds carrying|driving|with|and (blinding) rain|sleet, (in) rain|sleet and high|strong|howling wind|winds", means: --weather rain, when: concentration}
  - {words: "(stuck|caught|glued|bound) in|by tanglefoot (bag) (goo)", means: entangled, when: concentration}
  - words: >-
      vigorous motion, (riding) (on|from) (WHOSE) moving|trotting horse|mount|pony,
      (riding) (in|on) moving|bouncing|bouncy|jolting|bumpy wagon|cart, (WHOSE) horse|mount moves (both) before and after,
      (WHOSE) horse|mount is moving|trotting, (WHOSE) horse|mount take|takes|make|makes double move, (WHOSE) horse|mount double moves
    means: --motion vigorous
    when: concentration
    hints: concentration
  - words: >-
      violent motion, (riding) (on|from) (WHOSE) galloping|running horse|mount|pony|warhorse, (at) (full) gallop, galloping,
      (WHOSE) horse|mount is galloping|running, on (ship_'s) deck (of_ship) in|during storm, (in|on) (small) boat in rapids|storm
    means: --motion violent
    when: concentration
    hints: concentration
  - {words: "(in) (high_wind_with|high_wind_and) blinding|driving rain|sleet, high|strong wind|winds with|and rain|sleet", means: --weather rain, when: concentration}
  - {words: "(in) (wind_driven) hail|hailstorm|sandstorm|duststorm|dust_storm|hail_storm", means: --weather hail, when: concentration}
  - {words: "from|on horseback, mounted, riding", means: nothing if --motion, when: concentration}
  - {words: "(with) (only) verbal (only) (component|components) (only) (spell)", means: --verbal, when: concentration}
  - {words: "(with) somatic (component|components) (spell)", means: --somatic, when: concentration}
  - {words: "gagged, silenced, in (magical) silence", means: --gagged, when: concentration}
  - {words: "(both) hands (is) full", means: --hands-full, when: concentration}
  - {words: "quickened (spell)", means: --quickened, when: concentration}
  - {words: "(from) scroll", means: --using scroll, when: concentration}
  - {words: "wand", means: --using wand, when: concentration}
  - {words: "spell like ability, sla", means: --using spell-like, when: concentration}
  - {words: "supernatural ability", means: --using supernatural, when: concentration}
  - points: >-
      (CONCWORD) (check) dc, what is dc ?, what is CONCWORD (check|roll) ?, what (CONCWORD) (check) does someone need (to_roll|to_beat|to_make),
      what does someone need (to_roll) to keep someone|spell, dc to keep|maintain|not_lose|avoid_losing someone|spell|CONCWORD,
      dc is someone rolling against, dc does someone need (to_beat|to_hit|to_make), how hard is (CONCWORD) check,
      what is check ?, what does someone has to roll|beat
    when: concentration
    hints: concentration
    figure: difficulty
  - points: >-
      what (number) does|is someone need|has_to (to) (roll) to KEEPING someone|spell ?,
      dc|number|check (to|for|not_to) KEEPING (someone) (spell) (off), what (number) does|is someone need|has_to (to) (roll|beat|make|hit|get) ?,
      (what_is) someone|target number ?, (what_is) number|dc to beat|hit|make, how high does someone need|has_to (to) roll, how hard is someone ?,
      how hard|tough|difficult is (CONCWORD) check|roll, what does someone roll against,
      (what_is) CONCWORD (check|roll) ?
    when: concentration
    hints: concentration
    figure: difficulty
  - {points: "keep|keeps (someone|spell), spell go|goes off, get spell off, succeed|succeeds|pass|passes", when: concentration, yes_if: kept}
  - {points: "lose|loses someone|spell, spell fizzle|fizzles", when: concentration, yes_if: not kept}
  - {points: "(spell) failure chance, chance (of) (someone) (spell) failure|fails|fail|fizzles|miscast, spell failure", when: concentration, hints: concentration, figure: deaf-failure}
  # A spell's DC
  - {words: "(spell) SAVE dc, spell dc", when: spell-dc, asks: spell-dc}
  - {words: "MINDSTAT (score) (is|of) N, N MINDSTAT", means: --casting-score N, when: spell-dc, hints: spell-dc}
  - {words: "+N MINDSTAT (mod|modifier|bonus), MINDSTAT (mod|modifier|bonus) (is|of) +N, MINDSTAT mod|modifier|bonus (is|of) N", means: --casting-modifier N, when: spell-dc, hints: spell-dc}
  - {verbs: "cast (spell), resist", when: spell-dc}
  - {points: "(spell) (SAVE) dc", when: spell-dc, hints: spell-dc, figure: difficulty}
  # Spell resistance
  - {words: "sr|spell_resistance (is|of) N, N sr|spell_resistance", means: --sr N, asks: spell-resistance}
  - {words: "caster level (is|of) N, cl N, N caster level, N level caster", means: --caster-level N, when: spell-resistance}
  - {words: "sr, caster level check", asks: spell-resistance}
  - {verbs: "cast (spell) (at|on), beat, overcome, get through|past", when: spell-resistance}
  - {points: "what does someone need (to_roll) (on_d20) (to_beat|to_overcome) (someone)", when: spell-resistance, figure: die-needed}
  - {points: "(spell) get|go|goes through, beat|overcome someone ?", when: spell-resistance, yes_if: success}
  # Conditions
  - {people: "red|white|black|green|blue dragon, hill|stone|frost|fire|cloud|storm giant", who: monster, when: "damage, save, concentration"}
  - {words: "(at) 0 str|strength, str|strength (is|of|at) 0, str|strength TOLOW to 0", means: --ruined-score strength, when: condition, hints: condition}
  - {words: "(at) 0 dex|dexterity, dex|dexterity (is|of|at) 0, dex|dexterity TOLOW to 0", means: --ruined-score dexterity, when: condition, hints: condition}
  - {words: "(at) 0 con|constitution, con|constitution (is|of|at) 0, con|constitution TOLOW to 0", means: --ruined-score constitution, when: condition, hints: condition}
  - {words: "(at) 0 MINDSTAT, MINDSTAT (is|of|at) 0, MINDSTAT TOLOW to 0", means: --ruined-score mental, when: condition, hints: condition}
  - {verbs: pin, means: {onto: pinned}, when: condition}
  - {verbs: stun, means: {onto: stunned}, when: "condition, save"}
  - {words: "fatigue, tired", means: fatigued}
  - {words: "exhaustion", means: exhausted}
  - {words: "nausea, nauseous", means: nauseated}
  - {words: "panic, panicking", means: panicked}
  - {words: "daze", means: dazed}
  - {words: "deafness", means: deafened}
  - {words: "cowering (in_fear), cowers", means: cowering}
  - {words: "entangled", means: entangled}
  - {words: "turned to stone", means: petrified}
  - {words: "ability DAMAGE, str|strength|dex|dexterity|con|constitution|MINDSTAT DAMAGE", means: ability-damaged, when: ends}
  - {words: "ability drain", means: ability-drained}
  - {words: "negative level|levels, energy|level drain", means: energy-drained, when: ends}
  - {words: "(get) shaken again|twice, shaken second time", asks: worsen, means: --added shaken, suggests: shaken, doer: target}
  - {words: "(get) frightened again|twice", asks: worsen, means: --added frightened, suggests: frightened, doer: target}
  - {words: "(get) fatigued again|twice", asks: worsen, means: --added fatigued, suggests: fatigued, doer: target}
  - {words: "get|become|becomes|made shaken", means: --added shaken, when: worsen, hints: worsen}
  - {words: "get|become|becomes|made frightened", means: --added frightened, when: worsen, hints: worsen}
  - {points: "what does someone become, what is someone now, what condition", when: worsen, figure: worsened}
  - {points: "is someone (now) panicked ?, panicked ?", when: worsen, yes_if: worsened is panicked}
  - {points: "is someone (now) frightened ?", when: worsen, yes_if: worsened is frightened}
  - {points: "is someone (now) exhausted ?", when: worsen, yes_if: worsened is exhausted}
  - {points: "is someone considered|count_as unconscious ?", asks: condition, yes_if: target.unconscious}
  - {points: "helpless ?, is someone helpless", when: condition, hints: condition, yes_if: target.helpless}
  - {powers: "MONSTER 's gaze|aura|paralysis|stench|song|wail|roar|moan|spores|poison|venom", means: unclear if condition or unclear if spell-dc}
  - {points: "str|strength penalty, penalty to str|strength, reduce|lower|affect str|strength ?, happens to str|strength, much str|strength does someone lose", asks: abilities, yes_if: strength-change < 0, figure: strength-change}
  - {points: "dex|dexterity penalty, penalty to dex|dexterity, reduce|lower|affect dex|dexterity ?, happens to dex|dexterity", asks: abilities, yes_if: dexterity-change < 0, figure: dexterity-change}
  - {points: "what is (someone) (effective) str|strength (score) (now) ?", asks: abilities, figure: strength-now}
  - {points: "what is (someone) (effective) dex|dexterity (score) (now) ?", asks: abilities, figure: dexterity-now}
  - {words: "str|strength, dex|dexterity", means: nothing, when: abilities, hints: abilities}
  # A bare "how much?" after an attack
  - {points: "(by) how much (together|in_total|total|altogether|overall) ?", when: attack, figure: verdict, yields: true}

beside:
  attack: [initiative, skill, retreat, move, speed, aid, feint, trip]
  grapple: [initiative]
  escape: [initiative]
  trip: [initiative, move]
  disarm: [initiative, move]
  shove: [initiative]
  overrun: [initiative]
  sunder: [initiative, move]
  feint: [initiative, move]
  retreat: [initiative]
  turn: [initiative]
  damage: [initiative, skill, retreat, move]
  concentration: [initiative, retreat, move, grapple]
  stabilize: [attack, damage, move, retreat]

lacks:
  - note: This book leaves out spells.
    names: >-
      acid fog, air walk, align weapon, alter self, animal growth, animate dead, animate objects, antilife shell,
      antimagic field, baleful polymorph, bane, baned, barkskin, barkskinned, bear's endurance, bestow curse, black
      tentacles, blade barrier, blasphemy, bless, blessed, blink, blur, break enchantment, bull's strength, calm
      emotions, cat's grace, cause fear, charm monster, charm person, circle of death, cloudkill, color spray,
      contingency, crushing despair, darkness spell, death knell, death ward, deathwatch, deeper darkness, delay poison,
      dimension door, dimensional anchor, disintegrate, dispel magic, displaced, displacement, divine favor, divine
      power, dominate monster, dominate person, eagle's splendor, enervation, enlarge person, enlarged, entangle spell,
      entropic shield, ethereal jaunt, etherealness, expeditious retreat, faerie fire, false life, feather fall,
      feeblemind, finger of death, fire shield, flame blade, flesh to stone, fly spell, forcecage, foresight, fox's
      cunning, freedom of movement, gaseous form, ghoul touch, giant vermin, glitterdust, globe of invulnerability, good
      hope, grease, greater heroism, greater magic weapon, haste, hasted, heroes' feast, heroism, hideous laughter, holy
      aura, holy word, insect plague, invisibility purge, iron body, ironwood, irresistible dance, keen edge, lesser
      restoration, levitate, longstrider, mage armor, magic circle, magic fang, magic jar, magic stone, magic vestment,
      magic weapon spell, meld into stone, mind blank, mind fog, mirror image, moment of prescience, neutralize poison,
      owl's wisdom, phantasmal killer, polymorph, polymorphed, power word, prayer spell, prismatic spray, protection
      from arrows, protection from energy, protection from evil, raise dead, ray of enfeeblement, ray of exhaustion,
      reduce person, remove blindness, remove curse, remove disease, remove fear, remove paralysis, repulsion, resilient
      sphere, resist energy, resurrection, reverse gravity, righteous might, sanctuary, shapechange, shield of faith,
      shield other, shield spell, shillelagh, silence spell, slay living, sleep spell, sleet storm, slow spell, solid
      fog, spell immunity, spell turning, spider climb, spike growth, spike stones, spiritual weapon, stinking cloud,
      stone tell, stoneskin, stoneskinned, summon monster, summon nature's ally, telekinesis, time stop, touch of
      fatigue, transformation spell, true seeing, true strike, vampiric touch, wall of fire, wall of force, wall of
      stone, water walk, waves of exhaustion, waves of fatigue, web spell, wind wall
  - note: This book leaves out monsters and their powers.
    names: >-
      adhesive, awesome blow, blood drain, blood frenzy, constrict, constricted, constricts, death throes, energy ray,
      engulf, engulfed, engulfs, ferocity, flyby attack, frightful presence, improved grab, improved natural attack,
      multiattack, multiweapon fighting, pounce, powerful charge, rake, rend, rock throwing, rust monster, shambling
      mound, swallow whole, swallowed, swallows, swarm traits, tail sweep, wingover
  - note: This book leaves out spells.
    in_passing: true
    names: >-
      acid arrow, acid splash, animal messenger, animal shapes, arcane eye, arcane lock, astral projection, augury,
      banishment, bless, blight, burning hands, call lightning, chain lightning, chill touch, clairvoyance, clenched
      fist, commune, comprehend languages, cone of cold, contact other plane, contagion, continual flame, control water,
      control weather, create undead, cure critical wounds, cure light wounds, cure minor wounds, cure moderate wounds,
      cure serious wounds, dancing lights, detect evil, detect magic, detect poison, detect thoughts, disguise self,
      displacement, disrupt undead, earthquake, enthrall, eyebite, fabricate, faithful hound, find the path, find traps,
      fire storm, fireball, flame strike, flaming sphere, floating disk, fog cloud, forbiddance, freezing sphere, geas,
      gentle repose, glibness, glyph of warding, goodberry, greater invisibility, greater restoration, gust of wind,
      hallucinatory terrain, haste, hasted, heat metal, heroism, hold monster, hold person, horrid wilting, hypnotic
      pattern, ice storm, incendiary cloud, inflict light wounds, inflict moderate wounds, inflict serious wounds,
      legend lore, lightning bolt, locate creature, locate object, mage hand, magic missile, magic mouth, major image,
      mass heal, mass suggestion, meteor swarm, mirage arcana, modify memory, move earth, nondetection, obscuring mist,
      pass without trace, passwall, phantom steed, planar ally, planar binding, plane shift, plant growth, polar ray,
      prestidigitation, prismatic wall, produce flame, project image, ray of frost, reincarnate, rope trick, scorching
      ray, scrying, searing light, see invisibility, sequester, shocking grasp, silent image, simulacrum, sound burst,
      speak with animals, speak with dead, speak with plants, stone shape, storm of vengeance, sunbeam, sunburst,
      telepathic bond, teleport, tiny hut, tree stride, unseen servant, wail of the banshee, wall of ice, wall of
      thorns, water breathing, wind walk, word of recall, zone of truth
  - note: This book leaves out monsters and their powers.
    in_passing: true
    names: >-
      aboleth, allip, androsphinx, ankheg, ape, azer, baboon, badger, balor, barghest, basilisk, bat, bear, bebilith,
      behir, beholder, black pudding, blink dog, boar, bodak, bugbear, bulette, centaur, centipede, chimera, choker,
      chuul, cloaker, cockatrice, couatl, crab, crocodile, cyclops, darkmantle, demon, derro, deva, devil, dinosaur,
      djinni, doppelganger, dragon, dretch, drider, drow, dryad, duergar, eagle, efreeti, elemental, elephant, erinyes,
      ettercap, ettin, frog, gargoyle, gelatinous cube, ghast, ghost, ghoul, giant, gibbering mouther, girallon,
      glabrezu, gnoll, goblin, golem, gorgon, grick, griffon, grimlock, gynosphinx, hag, harpy, hawk, hell hound,
      hezrou, hippogriff, hobgoblin, homunculus, hydra, hyena, imp, invisible stalker, kobold, kraken, lamia, lemure,
      leopard, lich, lion, lizard, lizardfolk, magmin, manticore, marilith, medusa, mephit, merfolk, merrow, mimic, mind
      flayer, minotaur, mohrg, mummy, naga, nalfeshnee, nymph, ochre jelly, octopus, ogre, ooze, orc, otyugh, owl,
      owlbear, panther, pegasus, pit fiend, pixie, planetar, pseudodragon, purple worm, quasit, rakshasa, rat, raven,
      remorhaz, rhinoceros, roc, roper, sahuagin, salamander, satyr, scorpion, shark, shield guardian, shrieker,
      skeleton, snake, specter, spectre, sphinx, spider, squid, stirge, succubus, tarrasque, tiger, toad, treant,
      triceratops, troglodyte, troll, tyrannosaurus, unicorn, vampire, violet fungus, vrock, weasel, werebear, wereboar,
      wererat, weretiger, werewolf, wight, wolf, wolverine, wolves, worg, wraith, wyvern, xorn, zombie
  - note: This book leaves out magic items.
    names: >-
      amulet of mighty fists, amulet of natural armor, animated shield, bag of holding, belt of giant strength, boots of
      speed, boots of striding and springing, bracers of archery, bracers of armor, brilliant energy, cloak of
      displacement, cloak of resistance, dancing weapon, defending weapon, flaming burst, gauntlets of
      ogre power, gloves of dexterity, holy avenger, mithral, mithril, ring of blinking, ring of protection, speed
      weapon, vorpal, wounding weapon
  - note: This book has only the feats and class features that most often come up in a fight.
    names: >-
      animal companion, arcane archer, augment summoning, aura of courage, bardic music, crippling strike, death attack,
      defensive roll, defensive stance, diamond body, diamond soul, divine grace, divine health, dwarven defender,
      eldritch knight, empower spell, empty body, eschew materials, extend spell, favored enemy, heighten spell, hide in
      plain sight, indomitable will, inspire courage, ki strike, lay on hands, maximize spell, natural spell,
      opportunist, purity of body, quivering palm, shadowdancer, slippery mind, slow fall, spell penetration, still
      mind, trap sense, venom immunity, wholeness of body, widen spell, wild shape, wild shaped, wildshape, wildshaped,
      woodland stride
  - note: It is not in the part of the SRD that this book restates.
    names: >-
      ability focus, arcane strike, ardent, armor specialization, battle caster, battle jump, bear warrior, beguiler,
      binder, bounding assault, brutal strike, brutal throw, cavalry charger, clever wrestling, close-quarters fighting,
      cmb, cmd, combat acrobat, combat brute, combat maneuver, combat tactician, craven feat, crossbow sniper, crusader,
      curling wave strike, deadly aim, death blow, defensive sweep, defensive throw, deft opportunist, delay death,
      dervish, divine metamagic, divine might, double hit, dragon shaman, dragonfire adept, dread necromancer, dual
      strike, dungeoncrasher, duskblade, earth's embrace, eldritch blast, elusive target, epic toughness, evasive
      reflexes, exotic weapon master, extra rage, extra smiting, extra stunning, extraordinary concentration, factotum,
      favored soul, flay foe, frenzied berserker, giantbane, goliath, great flyby, greater cleave, greater combat
      reflexes, greater manyshot, greater two-weapon defense, heart of water, hexblade, hold the line feat, improved
      buckler defense, improved combat expertise, improved diehard, improved dodge, improved manyshot, improved mounted
      archery, improved power attack, improved rapid shot, improved stunning fist, improved toughness, improved
      two-weapon defense, improved whirlwind attack, instantaneous rage, intimidating rage, iron heart surge, jotunbrud,
      karmic strike, knock-down feat, knockback, leap attack, lesser vigor, lion totem, lion's charge, mage slayer,
      melee weapon mastery, mettle, mobile spellcasting, monkey grip, oversized two-weapon fighting, perfect two-weapon
      fighting, persistent spell, power critical, powerful build, practiced spellcaster, psion, psychic warrior, rapid
      blitz, rapid stunning, reckless offense, reckless rage, remain conscious feat, rhino's rush, robilar's gambit,
      shadow blade, shield charge, shield slam, shield ward, shock trooper, short haft, skirmish damage, slashing
      flurry, snap kick, soulknife, spellthief, spirit shaman, stand still feat, steadfast determination, steady
      concentration, sudden strike, superior combat expertise, superior expertise, superior unarmed strike, supreme
      cleave, supreme power attack, swashbuckler, swordsage, thicket of blades, totemist, travel devotion, two-weapon
      pounce, two-weapon rend, vital strike, warblade, warforged, warmage, weapon supremacy, whirling frenzy,
      wraithstrike, wu jen, zen archery

over:
  damage-roll: [damage, attack, ride]
  armor-penalty: [skill]
  spell-failure: [concentration]
  armored-sleep: [rest]
  full-attack: [attack, turn, move]
  attack-bonus: [attack]
  armor-class: [attack]
  grapple: [retreat, attack, skill, damage, move]
  escape: [grapple, retreat, attack, skill, ends, move]
  trip: [retreat, attack, skill]
  disarm: [retreat, attack]
  shove: [retreat, attack, skill, move]
  overrun: [retreat, attack, skill, move, ride]
  sunder: [retreat, attack]
  hardness: [sunder, attack, damage]
  feint: [retreat, skill]
  splash: [retreat]
  ride: [skill, damage]
  retreat: [attack, stand, move]
  move: [speed, retreat]
  turn: [initiative]
  save: [attack]
  damage: [attack, save]
  concentration: [damage, save, attack, skill, retreat, ride]
  spell-dc: [save]
  stabilize: [skill, heal]
  bleeding: [stabilize, damage, ends]
  heal: [damage]
  rest: [heal, damage]

not_for_can: [retreat]
