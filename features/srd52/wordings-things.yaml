# How people put the questions that are answered under each thing. docs/wordings.md gives the format.
format: 1

wordings:
  - thing: Abyssal Tiefling
    question: Does it resist poison damage?
    about: poison
    asks: resist, resistance, resistant, take half
    allows: DAMAGE, has, get
    unless: immune, SAVING, stack, MONSTER
  - thing: Adrenaline Rush
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      orc, used
    unless: ALL, LONG, N, twice
  - thing: Adrenaline Rush
    question: Do its temporary hit points stack?
    about: TEMP
    asks: STACK
    allows: again, twice, from, orc
  - thing: Alert (feat)
    question: Does it stop me from being surprised?
    about: surprise, surprised
    asks: immune, prevent, stop, protect, avoid
    opposite: can (i) (be) surprised
    allows: being, from, feat
  - thing: Alert (feat)
    question: Can I swap initiative with an enemy?
    about: swap, trade, switch & with enemy|MONSTER|unwilling|unconscious|incapacitated, mid combat|fight, later,
      every|each round, second round
    asks: CAN
    allows: initiative, ALLY, feat
  - thing: Alert (feat)
    question: Can I swap initiative with an ally?
    about: swap|trade|switch ... with
      ALLY|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard
    asks: CAN
    allows: initiative, init, feat, place, roll
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, enemy, MONSTER,
      unwilling, later, mid, round, every, each, twice
  - thing: Aura of Courage
    question: Does it help someone who is already frightened?
    about: already AFRAID, AFRAID ... enter|walk|move|step
    asks: work, help, suppress, apply
    allows: ALLY, into, enter, paladin, aura
    unless: leave, unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying, stunned, paralyzed,
      incapacitated, petrified, asleep, hold person|monster
  - thing: Aura of Life
    question: Does it bring back allies at 0 hit points?
    about: at 0 (HP), downed, dying, unconscious
    asks: WAKE, heal, pick ... up
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, AUTO, spell, cast,
      active, running, under, during, while, against, also
    unless: dead, me, myself
  - thing: Aura of Protection
    question: Do two of them stack?
    about: 2|both|multiple|another|second paladin|aura
    asks: STACK
    allows: bonus, from, overlap, paladin, aura, cha, charisma
    unless: courage, devotion, bless, ring, cloak
  - thing: Basic Poison
    question: Does it last for more than one hit?
    about: more than 1 hit, multiple|several|every|each hit|attack, second hit, first hit, 1 hit
    asks: last, work, apply, stay
    opposite: wear off, used up, only ... 1|first hit
    allows: after, for, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: arrows, ammunition
  - thing: Befuddlement
    question: What ends it?
    asks: what end|remove|break|cure|fix, how ... end|remove|break|cure|fix, how ... get rid, how long ... last
    allows: early, of, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Befuddlement
    question: Can the target cast spells?
    about: spells, cantrip, cast spell|magic|anything, spellcasting, cast while|in|as|from|inside|when, cast|use
      fireball|KNACK|counterspell|misty_step|cure_wounds|healing_word
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: form, shape, transformed, beast, animal, ape, cloud, mist, VOICE, GESTURE, under, in, spell, cast, active,
      running, during, while, against, also, rex
    unless: CONC, another, second, before, after, same turn, on him|her|them|me|it, on|at|against|to|toward
      someone|somebody|creature|target|him|her|them|me|FOE|MONSTER|HERO|FRIEND, cast befuddlement, spell befuddlement,
      befuddlement spell, i polymorph|polymorphed MONSTER|FOE|HERO|ALLY|him|her ... can i
  - thing: Black Pudding
    question: Can the corrosion be repaired?
    asks: repair, fix, mending, undo, mend
    opposite: permanent
    allows: corrosion, corroded, rusted, penalty, DAMAGE, armor, WEAPON, 's, remove, from, ability, trait, feature,
      while, against, also
    unless: destroyed
  - thing: Blowgun
    question: Do I add my modifier to its damage?
    about: ABILITY (mod|modifier|bonus|score), mod, modifier, dex, dexterity & DAMAGE
    asks: add, get, apply
  - thing: Brutal Strike
    question: Can I use it with Disadvantage?
    about: DIS
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      cancel, reckless attack, ADV, barbarian
    unless: give, impose, SAVING
  - thing: Brutal Strike
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, barbarian, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Brutal Strike
    question: Do I keep Advantage from another source?
    about: ADV
    asks: KEEP, still get|has
    opposite: give up, forgo, lose
    allows: another|other source, prone, from, SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work,
      feature, ability, land, shoot, shot, all, reckless attack, has to, barbarian
    unless: second|other|next attack, against me, enemy
  - thing: Brutal Strike
    question: Does it work on an opportunity attack?
    about: OPP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      reaction, LEAVE, off turn, during, enemy 's turn, provoked, barbarian
    unless: provoke ?, avoid, against me, DIS, BOW, MAGIC, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Brutal Strike
    question: Do I have to be raging?
    about: rage, raging, without rage|raging
    asks: MUST
    opposite: without rage|raging
    allows: be, active, work, barbarian
  - thing: Charm Monster
    question: Does the target know that it was charmed?
    asks: know, realize, remember, aware, find out
    allows: charmed, after, end, when, was, spell, cast, active, running, under, during, while, against, also
    unless: while, during
  - thing: Charm Monster
    question: Does damage end it?
    about: we|i|ALLY DAMAGE|hit|attack|hurt
    asks: END
    opposite: KEEP
    allows: spell, cast, active, running, under, during, while, against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      miss, another, other
  - thing: Chromatic Orb
    question: When does it leap?
    about: leap, bounce, jump, chain
    asks: when, how does|do, what, how far
    allows: work, trigger, make, another, target, second, need, roll, spell, cast, still, also, even, when, against,
      under, active
    unless: same turn
  - thing: Chromatic Orb
    question: How many times can it leap?
    about: leap, bounce, jump, chain
    asks: how many|often, max, limit
    allows: time, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, level, N, slot,
      target, spell, cast, still, also, even, when, against, under, active
    unless: feet, same turn
  - thing: Chromatic Orb
    question: Can it leap back to the same target?
    about: same target|creature|FOE|MONSTER|guy, back, twice
    asks: CAN, leap, bounce, hit
    allows: jump, first, original, between, forth, again, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Chromatic Orb
    question: Does it use up the diamond?
    about: diamond, gem
    asks: consume, use up, destroy, lose, spend, new diamond
    opposite: keep, reuse
    allows: each, every, time, need, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Chromatic Orb
    question: Does it leap on doubles?
    about: doubles, matching, same number, pair
    asks: leap, bounce, jump, chain
    allows: roll, rolled, d8, dice, spell, cast, still, also, even, when, against, under, active
    unless: again, twice, back, same target, miss, d20, AUTO, second, N feet
  - thing: Chthonic Tiefling
    question: Does it resist necrotic damage?
    about: necrotic
    asks: resist, resistance, resistant, take half
    allows: DAMAGE, has, get
    unless: immune, SAVING, stack, MONSTER
  - thing: Cloud's Jaunt
    question: Is it a spell?
    about: spell, counterspell, counterspelled
    asks: is spell, count as spell, can ... counterspell|counterspelled
    allows: be, cast, goliath
    unless: same turn, and, then, after
  - thing: Cloud's Jaunt
    question: Can I take someone with me?
    about: bring, carry, take ... with, along
    asks: CAN
    allows: ALLY, someone, teleport, grappled, goliath
    unless: gear, equipment, item, weapon
  - thing: Conjure Animals
    question: Can it hurt a creature more than once a turn?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, once per|each turn & turn
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, trigger, proc, SAVING
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once, limited to once
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, GO, enter, reenter, out,
      back, in and out, leave, SAME, deal, spell, cast, active, running, under, during, while, against, also
    unless: round, different turn, next turn, its turn, his turn, their turn
  - thing: Conjure Animals
    question: Can I move the pack?
    asks: can ... move|reposition ... pack|spirits
    allows: on my turn, cast, spell, still, also, against, actually
    unless: without, N, BA, ACTION, through, still, reaction
  - thing: Conjure Animals
    question: Does it hurt my allies?
    about: ALLY, allies, friendly fire
    asks: hit, hurt, DAMAGE, harm, friendly fire
    allows: pack, too, cast, spell, still, also, against, actually
    unless: can i, want, choose, ALLY cast, ALLY hit|hurt
  - thing: Conjure Minor Elementals
    question: Does its extra damage apply to every hit?
    about: each|every|all attack|hit|ray|beam, spell attack, scorching ray, eldritch blast, per hit|ray
    asks: apply, add, work, trigger, proc, get
    opposite: once per turn
    allows: extra, DAMAGE, DICE, bonus, of, spell, cast, active, running, under, during, while, against, also
    unless: ALLY, feet away
  - thing: Conjure Woodland Beings
    question: Can it hurt a creature more than once a turn?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, once per|each turn & turn
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, trigger, proc, SAVING
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once, limited to once
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, GO, enter, reenter, out,
      back, in and out, leave, SAME, deal, spell, cast, active, running, under, during, while, against, also
    unless: round, different turn, next turn, its turn, his turn, their turn
  - thing: Counterspell
    question: Does it work on a spell with no components?
    about: no component, without (any) component, componentless
    asks: CAN
    allows: stop, has, at all, counter, spell, cast, active, running, under, during, while, against, also, subtle spell,
      subtle, metamagic, used
    unless: verbal, somatic, material
  - thing: Counterspell
    question: Do I make an ability check for it?
    about: check, i roll, to roll
    asks: MUST ... roll|check, i roll, make ... check, is ... check
    allows: ability, spellcasting, arcana, roll, higher, NTH, N, level, SPELLS, cast, spell, still, also, against,
      actually
    unless: CONC, SAVING, he|she|they|caster|enemy MUST|roll|make, my spell|BLAST, counterspell me|my
  - thing: Cunning Strike
    question: Can I use two effects at once?
    asks: how many (cunning_strike) effect|option
    allows: at once, per, attack, hit, apply, add, sneak attack, rogue
  - thing: Cunning Strike
    question: Can I use it without Sneak Attack?
    about: without sneak attack, no sneak attack, not get|has sneak attack
    asks: CAN
    allows: DAMAGE, trip, poison, withdraw, rogue
  - thing: Cunning Strike
    question: Do I need a poisoner's kit?
    about: kit, without ... kit
    asks: MUST
    opposite: without ... kit
    allows: poison, poisoner 's, poisoners, carry, option, rogue
    unless: trip, withdraw, proficient, proficiency
  - thing: Cunning Strike
    question: Can it trip a Huge creature?
    about: trip, prone & huge, gargantuan
    asks: CAN, trip
    allows: knock, rogue
  - thing: Deflect Attacks
    question: Does it work on melee attacks?
    about: melee, BOW, ranged, archery, WEAPON
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reduce, stop, block, parry
    allows: against, attack, DAMAGE, hit, monk, incoming
    unless: MAGIC, RAY, GRASP, TYPE, redirect, back
  - thing: Deflect Attacks
    question: Does it work on a fire bolt?
    about: fire bolt, eldritch blast, ray of frost, scorching ray, guiding bolt, shocking grasp, chill touch
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reduce, deflect, stop, block, parry
    allows: against, DAMAGE, spell, monk, hit, incoming
    unless: level, energy
  - thing: Deflect Attacks
    question: Does it work against a spell or breath that calls for a save?
    about: SAVING, BLAST, breath (weapon|attack), area (of_effect), aoe, explosion, sacred flame, cone of cold
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half, dodge, deflect, stop,
      block, parry
    allows: spell, DAMAGE, dex, dexterity, fail, against, dragon, fire, reaction, trap, catch, blast, cast, monk, hit,
      incoming
    unless: evasion, attack roll, bite, claw, redirect, back, need, require
  - thing: Deflect Attacks
    question: Can I use it after I have spent my reaction?
    about: already ... reaction, used|spent reaction, twice, 2 times, more than once, multiple times,
      each|every|both|all (of) attack|hit
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, reduce
    allows: against, DAMAGE, per, same, hit, attack, multiattack, OPP, reaction, monk
    unless: rest, day, combat, fight, next turn|round, last round, since
  - thing: Deflect Attacks
    question: Does reducing the damage cost a Focus Point?
    about: ki (point), focus (point), point & reduce
    asks: USE
    allows: DAMAGE, monk
    unless: redirect, back, can
  - thing: Disciplined Survivor
    question: Does it work on a death save?
    about: DEATHSAVE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, failed
    unless: own
  - thing: Dissonant Whispers
    question: Does the fleeing provoke opportunity attacks?
    asks: PROVOKE
    opposite: SAFELY
    allows: flee, run, move, movement, away, forced, reach, fail, target, leave, spell, cast, still, also, even, when,
      against, under, active
    unless: succeed, pass, same turn
  - thing: Dissonant Whispers
    question: Does the target move if it has no reaction?
    about: no reaction, already used|spent ... reaction, without reaction, used|spent its|his|her reaction
    asks: move, flee, run
    opposite: stay
    allows: MUST, away, left, has, target, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Dissonant Whispers
    question: Does the target flee on a successful save?
    about: succeed, success, successful, pass, make|made SAVING, saves
    asks: move, flee, run
    opposite: stay
    allows: MUST, away, SAVING, target, spell, cast, still, also, even, when, against, under, active
    unless: fail, same turn
  - thing: Dissonant Whispers
    question: Can I pick a target that I cannot see?
    about: i (can) not see him|her|them|FOE|MONSTER|HERO|FRIEND|target, i is blind|blinded, went|turned|gone invisible,
      he|she|FOE|MONSTER is invisible
    asks: can i
    allows: him, her, target, know, square, where, fog, dark, darkness, hear, smoke, use, hit, spell, cast, still, also,
      even, when, against, under, active
    unless: see invisibility, blindsight, truesight, blind sight, true sight, devil, faerie fire, familiar, myself,
      MUST, keep, maintain, after, already, hexed, marked, move, DAMAGE, attack, SAVING, see me, same turn, i
      went|turned invisible, end, ADV, DIS, CONC, can i see, but ... can see, self, counterspell, else, other, another,
      instead
  - thing: Divine Intervention
    question: Does it need costly components?
    about: STUFF, without ... STUFF
    asks: MUST, cost, use, consume
    opposite: without ... STUFF, ignore, skip
    allows: costly, expensive, revivify, raise dead, cast, spell, gold, cleric
    unless: verbal, somatic
  - thing: Divine Intervention
    question: Can it cast a reaction spell?
    about: reaction spell, as reaction
    asks: CAN
    allows: cast, spell, cleric
  - thing: Divine Smite
    question: Does it work with an unarmed strike?
    about: FIST
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: MUST weapon
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, monk, flurry of blows, bare, through,
      off, spell, cast, still, also, even, when, against, under, active
    unless: grapple, shove, same turn
  - thing: Divine Spark
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin
    unless: only
  - thing: Draconic Flight
    question: Does it work in heavy armor?
    about: heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, armor,
      speed, dragonborn
    unless: half plate, take off, remove, doff, proficient
  - thing: Draconic Flight
    question: Does it end if I am stunned?
    about: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster
    asks: END, vanish, disappear
    opposite: KEEP
    allows: wings, being, dragonborn
  - thing: Dragon's Breath
    question: Can my familiar use it?
    about: familiar, owl
    asks: CAN, work, cast ... on, use, breathe
    allows: breathe, exhale, give, put, fire, cone, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Dragon's Breath
    question: What action does the breath take?
    about: exhale, breathe
    asks: what|which action
    allows: take, cost, need, use, fire, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Druid
    question: With Wild Shape, does it end when the temporary hit points run out?
    about: TEMP & bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile
      form|shape, turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: end, revert, drop out, turn|change back, lose form
    opposite: stay, remain, continue
    allows: run out, gone, lose, 0, all, depleted, druid, form, beast, animal, shape, transformed, transform, during,
      shift, CREATURE
    unless: expire, lose TEMP when, keep TEMP, TEMP end|stay|remain, polymorph, polymorphed, shapechange, wild shape,
      wildshape, animal shapes, lycanthrope, werewolf
  - thing: Eldritch Mind
    question: Does it help on all Constitution saves?
    about: all|every|any|other con|constitution, poison
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give
    allows: SAVING, ADV, against
    unless: CONC
  - thing: Eldritch Smite
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, warlock, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Eldritch Smite
    question: Are its dice doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled, roll ... twice, affect, increase
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      DICE, d6, d8, d6s, score, nat|natural 20, too, all, warlock
    unless: resist
  - thing: Eldritch Smite
    question: Is there a save against being knocked prone?
    about: SAVING
    asks: get, allow, MUST, is there, make
    allows: against, prone, knock, avoid, being, warlock
    unless: CONC
  - thing: Eldritch Smite
    question: Can I use a slot from another class?
    about: sorcerer|paladin|wizard|bard|cleric (spell) slot, another|other class, non warlock, any (spell) slot
    asks: CAN, use
    allows: SLOT, from, spend, warlock
    unless: divine smite
  - thing: Elf
    question: Can an elf finish a long rest in 4 hours?
    about: can|does|is|will (level|lvl) (N) elf|elves, elf|elves can|get|has, as|for (level|lvl) (N) elf|elves, i is
      (level|lvl) (N) elf|elves, play elf|elves, my|our elf|elves ... can|does|is i|he|she|they & 4 hour & LONG, rest
    asks: CAN, only need, finish, enough
    allows: finish, only, need, complete, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: twice, 2, less, trance, SHORT, polymorphed, wild shaped
  - thing: Elven Lineage
    question: Can I cast its spells with my own slots?
    about: SLOT
    asks: can ... use|spend|with|using SLOT
    allows: cast, spell, again, SPELLS, elf
    unless: without, free, same turn
  - thing: Ensnaring Strike
    question: Does it work with a ranged weapon?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: only ... melee, melee only
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, shot, shoot, weapon, through, off,
      spell, cast, still, also, even, when, against, under, active
    unless: throw, thrown, javelin, club, bash, same turn
  - thing: Ensnaring Strike
    question: How does a creature break free?
    about: ESCAPE, get out, free, break out
    asks: how, what, which
    allows: check, roll, dc, action, need, take, restrained, stuck, caught, vine, skill, kind, SAVING, out of, spell,
      cast, still, also, even, when, against, under, active
    unless: long, many, same turn
  - thing: Ensnaring Strike
    question: Do big creatures have Advantage on the save?
    about: large, huge, big, bigger, gargantuan & ADV
    asks: GIVE, SAVING
    allows: creature, larger, strength, roll, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Favored Enemy
    question: Does its free Hunter's Mark need concentration?
    about: CONC, without CONC
    asks: MUST, use, take
    opposite: without CONC
    allows: hunter's mark, free, cast, ranger
  - thing: Fiendish Legacy
    question: Can I cast its spells with my own slots?
    about: SLOT
    asks: can ... use|spend|with|using SLOT
    allows: cast, spell, again, SPELLS, tiefling
    unless: without, free, same turn
  - thing: Fire's Burn
    question: Does it work with a spell attack?
    about: spell attack, cantrip, RAY, GRASP, with|on|to|for spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      MAGIC, ranged, melee, goliath
    unless: true strike, shillelagh, magic weapon, flame blade, SAVING, at me, hit|shoot|attack|punch|kick me, i get|is
      hit|shot
  - thing: Fire's Burn
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, goliath
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Frenzy (feature)
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, barbarian, berserker, rage, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Gelatinous Cube
    question: Can I cast a spell with a verbal component while inside it?
    about: verbal & inside, engulfed, in gelatinous
    asks: CAN
    allows: cast, spell, component, while, stuck
    unless: without verbal, no verbal, subtle, at, on
  - thing: Goblin Boss
    question: Can it make an ally take an attack?
    asks: redirect, swap, switch places, human shield
    allows: attack, places, ALLY, minion, hit, reaction, onto, ability, trait, feature, while, against, also
    unless: BLAST, SAVING, twice, magic missile, large, ogre
  - thing: Goblin Warrior
    question: Can it Disengage or Hide as a bonus action?
    about: disengage, hide
    asks: BA, after attacking|shooting, attack|shoot and
    allows: same turn, then, each|every turn|round|time|hit|attack, run, away, ability, trait, feature, while, against,
      also
    unless: dash, i disengage|hide, disengage and hide, from goblin, rogue, open
  - thing: Goblin Warrior
    question: Can it Dash as a bonus action?
    about: dash
    asks: BA
    allows: ability, trait, feature, while, against, also
    unless: disengage, hide, i dash, rogue, monk
  - thing: Goblin Warrior
    question: Does it deal extra damage with Advantage?
    about: ADV
    asks: extra|more|bonus DAMAGE
    allows: deal, attack, hit, has, ability, trait, feature, while, against, also
    unless: i deal, i has, minion, sneak, rogue, to goblin
  - thing: Goliath
    question: Can a goliath become Large?
    about: can|does|is|will (level|lvl) (N) goliath, goliath can|get|has, as|for (level|lvl) (N) goliath, i is
      (level|lvl) (N) goliath, play goliath, my|our goliath ... can|does|is i|he|she|they & large, bigger
    asks: can ... become|grow|turn|go|get
    allows: size, BA, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: large form, huge, twice, again, enlarge, grapple, weapon, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first
      level, polymorphed, wild shaped
  - thing: Grease
    question: Is it flammable?
    asks: flammable, ignite, burn, set ... fire|alight, light ... fire, catch (on) fire
    opposite: nonflammable
    allows: CAN, fire bolt, torch, burning hands, on fire, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Halfling
    question: Can a halfling hide behind a bigger ally?
    about: can|does|is|will (level|lvl) (N) halfling, halfling can|get|has, as|for (level|lvl) (N) halfling, i is
      (level|lvl) (N) halfling, play halfling, my|our halfling ... can|does|is i|he|she|they & hide behind
      ALLY|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard|human|creature
    asks: CAN
    allows: medium, bigger, larger, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: gnome, small, tiny, another|other halfling, BA, FREE, naturally stealthy, familiar, polymorphed, wild shaped
  - thing: Haste
    question: Can the target take reactions during the lethargy?
    about: reaction, OPP, BA & lethargy, lethargic, haste end|drop
    asks: can ... take|use|make
    allows: during, after, when, cast, spell, still, also, against, actually
    unless: before, potion
  - thing: Hex
    question: Does it apply to every hit?
    about: each|every (single) hit|attack|swing|shot|time, per hit|attack, both attack|hit, all ... attack|hit, second
      attack|hit, extra attack, OFFHAND, multiple attack|hit|time, more than once, twice, (only) once per|each
      turn|round, (only) once turn|round, only once, only first
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, each|every
      (single) hit|attack|swing|shot|time, per hit|attack, both attack|hit, all ... attack|hit, second attack|hit, extra
      attack, OFFHAND, multiple attack|hit|time, more than once, twice
    opposite: (only) once per|each turn|round, (only) once turn|round, only once, only first, limited
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d6, d4, turn, action surge, spell,
      cast, still, also, even, when, against, under, active
    unless: spell attack, RAY, GRASP, cantrip, spell DAMAGE, attack spell, with|on|to spell, spiritual weapon, FIST,
      miss, magic missile, FRIEND, CRIT
  - thing: Hex
    question: Does it apply to each Eldritch Blast beam?
    about: eldritch blast, scorching ray, beam, ray, eb
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, STACK
    opposite: (only) once per|each turn|round, (only) once turn|round, only once, only first
    allows: each, every, all, both, per, hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d6,
      separately, spell, cast, still, also, even, when, against, under, active
    unless: same turn, miss, CRIT
  - thing: Hex
    question: Does it add to spell attacks?
    about: spell attack, fire bolt, GRASP, weapon attack, bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged
      (weapon) (attack), archery, at range, FIST, OPP, spiritual weapon, with|on (my) WEAPON
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d6, melee, ranged, spell, cast, still,
      also, even, when, against, under, active
    unless: same turn, miss, FRIEND, inflict wounds, ADV, DIS, grapple, shove, cast, holding, hand, component
  - thing: Hex
    question: Does it add to Magic Missile or save spells?
    about: magic missile, BLAST, sacred flame, save spell, aoe, hellish rebuke
    asks: add, apply, work, trigger, proc, STACK, boost
    allows: DAMAGE, extra, d6, DICE, each, dart, spell, cast, still, also, even, when, against, under, active
    unless: same turn, DIS
  - thing: Hex
    question: Does it affect saving throws?
    about: SAVING, CONC check, its|his|their attack
    asks: DIS, affect, apply, penalize, hurt, lower
    allows: GIVE, CAN, make, apply, add, inflict, leave, become, is, ABILITY, roll, chosen, pick, target, spell, cast,
      still, also, even, when, against, under, active, SPELLS, hold person, wisdom, wis, picked, chose
    unless: my CONC, DAMAGE, resist, same turn
  - thing: Hex
    question: Does it give Disadvantage on ability checks?
    about: DIS & ability|skill check, ABILITY check, skill
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: roll, chosen, target, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, CONC, all, every, same turn
  - thing: Hex
    question: Is its damage doubled on a critical hit?
    about: CRIT, nat|natural 20
    asks: DOUBLE, CAN, roll ... twice|again, apply
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d4, d6, d8, d8s, score, get, spell,
      cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Hex
    question: Can I move it when the target drops?
    about: move, transfer, switch, new target|creature, retarget, shift, swap, reassign, hop, pass, reapply & DIE, ZERO,
      drop
    asks: CAN
    opposite: MUST ... SLOT, cost ... SLOT, MUST ... recast
    allows: another, new, target, someone else, BA, after, HP, later, curse, spell, cast, still, also, even, when,
      against, under, active, boss, next, first, while
    unless: same turn, alive, before, FREE, reaction, immediately
  - thing: Hex
    question: Can I move it while the target is still up?
    about: move, transfer, switch, retarget, shift, swap, reassign, hop, pass, reapply & alive, before ...
      die|dead|drop, still up|standing, flee, escape, ran away
    asks: CAN
    allows: another, new, target, someone else, first, BA, spell, cast, still, also, even, when, against, under, active,
      boss, next, while
    unless: same turn
  - thing: Hex
    question: Does it end when the target dies?
    about: DIE, ZERO
    asks: end, lose, go away, wasted
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: target, cursed, drop, spell, cast, still, also, even, when, against, under, active, after, once
    unless: i die|drop|go, i is, CONC, same turn
  - thing: Hex
    question: Do my allies get the extra damage?
    about: FRIEND, party, everyone, others,
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: FRIEND|party|everyone|others (also) add|benefit|deal|trigger, FRIEND|party|everyone|others (also) get
      (extra|bonus) DAMAGE|d6, apply|work for|to FRIEND, fighter|rogue|barbarian|barb|monk (also) get|add (extra|bonus)
      DAMAGE|d6|1d6 from|off my
    opposite: only ... me|my
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d6, other, 's, get, spell, cast,
      still, also, even, when, against, under, active, from
    unless: DIS, check, same turn
  - thing: Hex
    question: Does a higher slot add damage?
    about: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot & DAMAGE, d6, dice
    asks: more, increase, add, scale, go up
    allows: do, deal, extra, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Hex
    question: Can I pick a target that I cannot see?
    about: i (can) not see him|her|them|FOE|MONSTER|HERO|FRIEND|target, i is blind|blinded, went|turned|gone invisible,
      he|she|FOE|MONSTER is invisible
    asks: can i
    allows: him, her, target, know, square, where, fog, dark, darkness, hear, smoke, use, hit, spell, cast, still, also,
      even, when, against, under, active
    unless: see invisibility, blindsight, truesight, blind sight, true sight, devil, faerie fire, familiar, myself,
      MUST, keep, maintain, after, already, hexed, marked, move, DAMAGE, attack, SAVING, see me, same turn, i
      went|turned invisible, end, ADV, DIS, CONC, can i see, but ... can see, self, counterspell, else, other, another,
      instead
  - thing: Hex
    question: Does it end if I lose sight of the target?
    about: out of sight, lose|break sight, lose|break line of sight, round|around corner, leave room
    asks: END, drop
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: walk, move, go, duck, behind, wall, then, target, run, spell, cast, still, also, even, when, against, under,
      active
    unless: DAMAGE, hit, HELPLESS, invisibility, MUST, SAVING, CONC, DIE, minute, hour, dispel, another
  - thing: Hex
    question: Is moving it free of a spell slot?
    about: move, shift, swap, transfer, switch & no SLOT, without (another|new|using|spending) SLOT
    asks: CAN
    allows: next, new, 1, FREE, for free, died, dropped, spell, cast, still, also, even, when, against, under, active
    unless: alive, before, same turn, still up, reaction, flee, ran
  - thing: Hill's Tumble
    question: Does the target get a save?
    about: SAVING
    asks: get, allow, MUST, is there, make
    allows: against, prone, avoid, goliath
    unless: CONC
  - thing: Hill's Tumble
    question: Does it work on a Huge creature?
    about: huge, gargantuan
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, knock
    allows: prone, against, goliath
  - thing: Hill's Tumble
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, goliath
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Human
    question: Does a human gain Heroic Inspiration after a long rest?
    about: can|does|is|will (level|lvl) (N) human, human can|get|has, as|for (level|lvl) (N) human, i is (level|lvl) (N)
      human, play human, my|our human ... can|does|is i|he|she|they & inspiration & LONG, every day|morning
    asks: get, gain, REGAIN, start
    allows: heroic, after, every, each, finish, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: bardic, SHORT, 2, second, another, stack, already, polymorphed, wild shaped
  - thing: Ice Knife
    question: Does it explode on a miss?
    about: miss
    asks: explode, burst, cold, go off, SAVING, DAMAGE, blow up, detonate, shatter, splash, aoe, pop
    allows: deal, do, attack, take, MUST, make, spell, cast, still, also, even, when, against, under, active
    unless: piercing, d10, 1d10, same turn
  - thing: Ice Knife
    question: Does it affect my allies too?
    about: FRIEND, ALLY, friendly fire
    asks: hit|hurt|affect|catch|harm|damage|push|burn|restrain|blind (own) FRIEND|ALLY, friendly fire, FRIEND|ALLY MUST
      ... SAVING, FRIEND|ALLY (also) take DAMAGE, FRIEND|ALLY get|is hit|caught|hurt|affected, FRIEND|ALLY|party
      (member) get|is cut|stuck|burned|burnt|pushed|restrained|damaged|zapped|hit|caught|hurt|affected,
      get|cut|zap|fry|trap|snare|trip|roast|blast (own) FRIEND|ALLY, knock out FRIEND|ALLY, put FRIEND|ALLY to sleep
    opposite: avoid|exclude|spare|ignore|skip|exempt (hitting) FRIEND|ALLY, FRIEND|ALLY (is) safe|immune, leave
      FRIEND|ALLY out
    allows: CAN, area, cone, cube, radius, inside, stand, in way, roll, zone, too, spell, cast, still, also, even, when,
      against, under, active, standing, member, caught, melee
    unless: sculpt, careful, evoker, evocation, behind, outside, same turn
  - thing: Infernal Tiefling
    question: Does it resist fire damage?
    about: fire
    asks: resist, resistance, resistant, take half
    allows: DAMAGE, has, get
    unless: immune, SAVING, stack, MONSTER
  - thing: Innate Sorcery
    question: Does it work on spells from another class?
    about: wizard|warlock|cleric|paladin|bard|druid spell|cantrip, another|other class, non sorcerer, eldritch blast,
      weapon attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give
    allows: spell, from, ADV, sorcerer
    unless: true strike
  - thing: Innate Sorcery
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      sorcerer, used
    unless: ALL, LONG, N, twice
  - thing: Innate Sorcery
    question: Does it raise my spell save DC?
    about: dc
    asks: raise, increase, boost, add, improve, affect
    allows: spell, SAVING, 1, sorcerer
    unless: warlock, wizard, item, 2
  - thing: Kobold Warrior
    question: Does it get Advantage when an ally is beside its target?
    about: ALLY, allies, packmate, pack, gang up, another|other|second|2 kobold warrior & next to, beside, adjacent,
      within 5 (feet), gang up
    asks: ADV
    allows: GIVE, attack, bite, roll, of, stand, both, me, its, ability, trait, feature, while, against, also
    unless: HELPLESS, sunlight, sun, daylight, daytime, sunny, sunshine, DIS, prone, dead, my ALLY, our ALLY, i get|has,
      we get|has, against kobold warrior, next to kobold warrior, invisible, poisoned, dodge
  - thing: Kobold Warrior
    question: Does sunlight give it Disadvantage on attacks?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: DIS, penalty, hinder, weaken, bother, sensitive
    allows: attack, roll, hit, direct, bright, outside, GIVE, stand, out, ability, trait, feature, while, against, also
    unless: SAVING, spell, cast, DAMAGE, shade, against kobold warrior, attack kobold warrior, i|we|HERO
      has|get|take|roll
  - thing: Large Form
    question: Does it increase my damage or reach?
    about: DAMAGE, reach
    asks: increase, add, give, boost, extra, more, extend, double
    allows: weapon, dice, deal, goliath
  - thing: Large Form
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll, give
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, ADV, goliath, failed
    unless: DEATHSAVE
  - thing: Magic Initiate
    question: Can I cast its spell with my own slots?
    about: SLOT, upcast
    asks: can ... use|spend|with|using SLOT, can upcast, upcast
    allows: cast, spell, again, own, level 1, feat
    unless: without, free, same turn
  - thing: Magic Initiate
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      feat, used
    unless: ALL, LONG, N, twice
  - thing: Magical Cunning
    question: How many slots does it bring back?
    asks: how many (spell|pact) slot
    allows: REGAIN, level, N, give, warlock
    unless: "20"
  - thing: Manacles
    question: Do they give Disadvantage on attacks?
    about: attack
    asks: DIS
    allows: GIVE, roll, bound, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: attack against, attack him|her|them
  - thing: Mind Spike
    question: Does it stop the target from hiding?
    about: hide, hidden, invisible, invisibility, invis, location, where
    asks: stop, prevent, reveal, know, track, negate, counter, tell
    opposite: CAN ... hide
    allows: target, fail, SAVING, always, from, after, spell, cast, still, also, even, when, against, under, active
    unless: FRIEND, party, succeed, pass, plane, same turn
  - thing: Monk's Focus
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      monk, used
    unless: ALL, LONG, N, twice
  - thing: Monk's Focus
    question: Does a short rest bring back every use?
    about: SHORT & ALL
    asks: REGAIN
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, back, monk
    unless: LONG, only
  - thing: Monk's Focus
    question: How many points do I have?
    asks: how many focus point
    allows: level, lvl, N, NTH, has, max, monk, point
    unless: cost, spend, use, REGAIN, flurry, stunning, need, take
  - thing: Moonbeam
    question: Does moving it onto a creature deal damage?
    about: move|sweep|drag ... onto|over|across
    asks: DAMAGE, hurt, SAVING, trigger, count as entering
    allows: deal, do, take, make, creature, beam, immediately, someone, spell, cast, still, also, even, when, against,
      under, active
    unless: same turn
  - thing: Moonbeam
    question: Can it hurt a creature twice in one turn?
    about: twice|again (in|on) same|1|single turn, twice per|in turn, more than once per|in turn
    asks: CAN, hit, DAMAGE
    allows: same, creature, hurt, take, spell, cast, still, also, even, when, against, under, active
    unless: round, move, cast
  - thing: Nature's Veil
    question: Does attacking end it?
    about: attack, cast, shoot
    asks: END
    opposite: KEEP
    allows: invisible, invisibility, spell, after
  - thing: Orc
    question: Can it stay up at 1 hit point?
    about: can|does|is|will (level|lvl) (N) orc, orc can|get|has, as|for (level|lvl) (N) orc, i is (level|lvl) (N) orc,
      play orc, my|our orc ... can|does|is i|he|she|they & at|to|on|with 1 (HP)
    asks: can ... stay|drop|go|remain|survive|pop
    allows: up, 0, instead, HP, standing, back, dropped, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: already, again, twice, second, every, massive, outright, instant, disintegrate, power word, relentless,
      SHORT, earlier, last round, polymorphed, wild shaped
  - thing: Orc
    question: With Relentless Endurance, does it stop instant death?
    about: instant death, massive DAMAGE, outright, instakill, power word kill & drop|stay (up) to|at 1 (HP)
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, save, stop, prevent, protect
    allows: against, kill, die, from, orc, half orc
    unless: relentless
  - thing: Orc
    question: With Relentless Endurance, does it come back on a short rest?
    about: SHORT, short rested & drop|stay (up) to|at 1 (HP)
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      orc, half orc, used
    unless: ALL, LONG, N, twice, relentless
  - thing: Orc
    question: With Relentless Endurance, does it take a reaction?
    about: reaction, without reaction & drop|stay (up) to|at 1 (HP)
    asks: USE reaction, is ... reaction
    opposite: without reaction
    allows: orc, half orc
    unless: can, relentless
  - thing: Orc
    question: Can an orc Dash as a bonus action?
    about: can|does|is|will (level|lvl) (N) orc, orc can|get|has, as|for (level|lvl) (N) orc, i is (level|lvl) (N) orc,
      play orc, my|our orc ... can|does|is i|he|she|they & dash (action) (again) as|with|using|for|on BA, BA (to) dash,
      dash (action) (is) BA
    asks: CAN, is, get
    allows: action, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, FREE, slow, slowed, haste, both, every, each, adrenaline, unlimited, polymorphed, wild shaped
  - thing: Paladin
    question: With Aura of Protection, do two of them stack?
    about: 2|both|multiple|another|second paladin|aura & aura
    asks: STACK
    allows: bonus, from, overlap, paladin, aura, cha, charisma, MOD
    unless: courage, devotion, bless, ring, cloak, MONSTER|enemy 's aura, fire aura, of protection, of life, holy, fear,
      frightened, charm, charmed, magic aura
  - thing: Pass without Trace
    question: Do allies have to stay near me?
    about: range, 30 feet, near, close, aura, away
    asks: MUST stay|remain|keep, lose
    opposite: keep ... bonus
    allows: within, bonus, move, leave, walk, more than, out of, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Phantasmal Force
    question: How much damage does it deal?
    about: DAMAGE, hurt
    asks: how much|often, when, what point|time, timing, start or end, end or start
    allows: deal, do, take, each, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Phantasmal Force
    question: How does someone see through it?
    asks: what|which ... check|roll|skill|dc, how ... see_through|disbelieve|detect|spot|notice|discern|tell, dc
    allows: see through, disbelieve, detect, spot, notice, investigation, illusion, fake, need, roll, realize, figure
      out, examine, inspect, beat, what, action, disguise, tell, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Phantasmal Force
    question: Can others see it?
    about: others, anyone else, other people|creature|FOE, FRIEND, everyone
    asks: see, perceive, hear
    allows: CAN, illusion, phantasm, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Phantasmal Force
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Polymorph
    question: Do the temporary hit points stay after it ends?
    about: TEMP & after, polymorph end, drop, revert, CONC
    asks: KEEP
    opposite: vanish, disappear, go away, lose ... TEMP
    allows: end, when, leftover, remaining, polymorphed, form, transform, spell, cast, active, running, under, during,
      while, against, also
  - thing: Potion of Invisibility
    question: Does an attack, damage, or a spell end it?
    about: i attack|shoot|stab|cast, attacking, casting, deal DAMAGE
    asks: END, visible
    opposite: KEEP
    allows: spell, after, when, become, miss, invisible, invisibility, wear, worn, item, attuned, wield, equipped,
      while, against, also
    unless: attacking me, to me
  - thing: Powerful Build
    question: Does it let me grapple bigger creatures?
    about: grapple, shove & bigger, larger, huge, size
    asks: CAN, count
    allows: size, 1, goliath
    unless: escape, end, break, grappled, drag, carry
  - thing: Radiant Strikes
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Radiant Strikes
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Radiant Strikes
    question: Does it work with an unarmed strike?
    about: FIST, unarmed
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      bare, hand, melee
    unless: GRAPPLE, SHOVE, WEAPON, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Radiant Strikes
    question: Are its dice doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled, roll ... twice, affect, increase
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      DICE, d6, d8, d6s, score, nat|natural 20, too, all
    unless: resist
  - thing: Ray of Sickness
    question: Is there a save against being poisoned?
    about: poisoned, poison condition & SAVING, automatic, automatically
    asks: get|is|make|allow ... SAVING, MUST ... SAVING
    opposite: automatic, automatically
    allows: con, constitution, avoid, condition, being, hit, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Ritual Adept
    question: Does the spell have to be prepared?
    about: prepare, prepared, unprepared, without prepare
    asks: MUST
    opposite: unprepared, without prepare, not prepared
    allows: spell, ritual, cast, be, wizard
  - thing: Rust Monster
    question: Can the corrosion be repaired?
    asks: repair, fix, mending, undo, mend
    opposite: permanent
    allows: corrosion, corroded, rusted, penalty, DAMAGE, armor, WEAPON, 's, remove, from, ability, trait, feature,
      while, against, also
    unless: destroyed
  - thing: Savage Attacker
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, feat, reroll, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once, dice twice, DAMAGE twice, roll twice
  - thing: Savage Attacker
    question: Does it reroll Sneak Attack or smite dice?
    about: sneak attack, smite, divine smite, hunter's mark, hex
    asks: reroll, apply, affect, include, work on, cover
    allows: dice, DAMAGE, too, feat, reroll
  - thing: Savage Attacker
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, feat, reroll
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Savage Attacker
    question: Does it work with an unarmed strike?
    about: FIST, unarmed
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      bare, hand, melee, feat, reroll
    unless: GRAPPLE, SHOVE, WEAPON, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Savage Attacker
    question: Does it work on an opportunity attack?
    about: OPP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      reaction, LEAVE, off turn, during, enemy 's turn, provoked, feat, reroll
    unless: provoke ?, avoid, against me, DIS, BOW, MAGIC, FIST, at me, hit|shoot|attack|punch|kick me, i get|is
      hit|shot
  - thing: Savage Attacker
    question: Does it work with a spell attack?
    about: spell attack, cantrip, RAY, GRASP, with|on|to|for spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      MAGIC, ranged, melee, feat, reroll
    unless: true strike, shillelagh, magic weapon, flame blade, SAVING, at me, hit|shoot|attack|punch|kick me, i get|is
      hit|shot
  - thing: Sear Undead
    question: Does its damage end the turning?
    about: DAMAGE, turn undead
    asks: END
    allows: turning, turned, radiant, effect
  - thing: Searing Smite
    question: When does the burning deal damage?
    about: DAMAGE, SAVING, burn, tick
    asks: when, what point|time, timing, start or end, end or start, how often
    allows: ongoing, deal, take, make, fire, target, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Searing Smite
    question: Does a higher slot raise the ongoing damage?
    about: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot & ongoing, both, burn,
      recurring
    asks: increase, raise, scale, add, boost
    allows: DAMAGE, fire, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Searing Smite
    question: Does it work with a ranged weapon?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: only ... melee, melee only
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, shot, shoot, weapon, through, off,
      spell, cast, still, also, even, when, against, under, active
    unless: throw, thrown, javelin, club, bash, same turn
  - thing: See Invisibility
    question: Does it remove the Disadvantage to hit an invisible creature?
    about: DIS, ADV
    asks: remove, negate, cancel, ignore, get rid of
    opposite: still has|get
    allows: attack, hit, invisible, creature, its, roll, spell, cast, still, also, even, when, against, under, active
    unless: FRIEND, party, darkness, fog, same turn
  - thing: Seeking Spell
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, sorcerer, failed
    unless: DEATHSAVE
  - thing: Shining Smite
    question: Does it give Advantage?
    about: ADV
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, roll, all, every, everyone, party, target, spell, cast, still, also, even, when, against, under,
      active
    unless: SAVING, check, triggering, same attack, same turn
  - thing: Shining Smite
    question: Does it reveal an invisible creature?
    about: invisible, invisibility, invis
    asks: reveal, show, expose, negate, cancel, counter, outline, visible, spot, find, detect, see, remove, beat
    opposite: stay|remain invisible, benefit
    allows: CAN, creature, target, hit, fail, SAVING, after, let, greater invisibility, make, spell, cast, still, also,
      even, when, against, under, active
    unless: my invisibility, i is invisible, while invisible, can ... turn|go|become invisible, same turn
  - thing: Sorcerous Burst
    question: What happens when I roll an 8?
    about: 8, explode, exploding, extra dice|d8
    asks: what, how many, how
    allows: roll, time, max, dice, add, work, spell, cast, still, also, even, when, against, under, active
    unless: level, same turn
  - thing: Spirit Guardians
    question: Can it hurt a creature more than once a turn?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, once per|each turn & turn
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, trigger, proc, SAVING
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once, limited to once
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, GO, enter, reenter, out,
      back, in and out, leave, SAME, deal, spell, cast, active, running, under, during, while, against, also
    unless: round, different turn, next turn, its turn, his turn, their turn
  - thing: Starry Wisp
    question: Does it reveal an invisible creature?
    about: invisible, invisibility, invis
    asks: reveal, show, expose, negate, cancel, counter, outline, visible, spot, find, detect, see, remove, beat
    opposite: stay|remain invisible, benefit
    allows: CAN, creature, target, hit, fail, SAVING, after, let, greater invisibility, make, spell, cast, still, also,
      even, when, against, under, active
    unless: my invisibility, i is invisible, while invisible, can ... turn|go|become invisible, same turn
  - thing: Starry Wisp
    question: Does it give Advantage?
    about: ADV
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, next, roll, hit, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Steady Aim
    question: Can I use it after moving?
    about: after move|moving|walk, already move, moved, move ... then, move first, move before, i walked|ran|stepped,
      walked|moved|ran ... already
    asks: CAN
    allows: feet, N, first, rogue, N feet, already
    unless: not move, last turn, mount, horse, enemy|MONSTER moved, then move, move after, ago
  - thing: Steady Aim
    question: Can I move after using it?
    about: move|walk|dash ... after|afterwards, then move|walk|dash
    asks: CAN
    allows: attack, shoot, away, feet, rogue
    unless: next turn, mount, horse, teleport
  - thing: Steady Aim
    question: Does it work for melee attacks?
    about: melee, rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), spell attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ADV, rogue
    unless: OPP, move, moved, both, all, twice, every
  - thing: Steady Aim
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, ADV, rogue, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Steady Aim
    question: Does it enable Sneak Attack?
    about: sneak attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, enable
    allows: ADV, rogue
    unless: DIS, greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace,
      maul, warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance,
      flail, morningstar, trident, sickle, war pick, OPP, moved
  - thing: Stone's Endurance
    question: Does it work against a spell or breath that calls for a save?
    about: SAVING, BLAST, breath (weapon|attack), area (of_effect), aoe, explosion, sacred flame, cone of cold
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reduce, soak, cut, lessen, lower,
      protect, mitigate, absorb, take less|half, dodge, deflect
    allows: spell, DAMAGE, dex, dexterity, fail, against, dragon, fire, reaction, trap, catch, blast, cast, goliath
    unless: evasion, attack roll, bite, claw, add, ADV, stunned, paralyzed, incapacitated, unconscious, knocked out,
      petrified, asleep, hold person|monster
  - thing: Stone's Endurance
    question: Does it work on falling damage?
    about: fall, falling
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reduce, soak, cut, lessen, lower,
      protect, mitigate, absorb, take less|half
    allows: DAMAGE, against, N feet, bludgeoning, reaction, cliff, ground, hit, off, goliath
    unless: unconscious, prone, asleep, rock
  - thing: Stone's Endurance
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      goliath, used
    unless: ALL, LONG, N, twice
  - thing: Stone's Endurance
    question: Does it apply before resistance?
    about: RESIST, rage & before, after, first
    asks: before, first
    opposite: after
    allows: apply, reduce, DAMAGE, subtract, halve, after, goliath
    unless: RESIST|rage (apply|come|go) before|after|first
  - thing: Stonecunning
    question: Does it detect flying creatures?
    about: FLY, hover
    asks: detect, sense, work, find, locate
    allows: against, tremorsense, dwarf
    unless: i is, while
  - thing: Stonecunning
    question: Do I have to be on stone?
    about: stone, wood, wooden, dirt, grass
    asks: MUST
    opposite: work on wood|wooden|dirt|grass
    allows: stand, touch, be, floor, surface, ground, dwarf
    unless: natural, worked
  - thing: Subtle Spell
    question: Can it be counterspelled?
    about: counterspell, counterspelled, countered
    asks: can ... counterspelled|countered, can WHO counterspell, counterspell work|stop
    opposite: prevent|avoid|beat|stop counterspell, immune
    allows: be, against, sorcerer, sorcery point, point, sp, cast, spell
    unless: material, costly, diamond, i counterspell, my counterspell, on counterspell, with subtle
  - thing: Suggestion
    question: Can I make the target attack its allies?
    about: attack|kill|fight|stab its|his|her|their (own) FRIEND|boss|leader
    asks: CAN, make, tell, force
    allows: someone, suggest, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Summon Dragon
    question: When does the dragon act?
    asks: when ... act|go|turn|attack, initiative
    allows: what, summoned, spirit, dragon, spell, cast, active, running, under, during, while, against, also, which,
      give, deal, after, exactly
  - thing: Tactical Mind
    question: Is Second Wind spent if the check still fails?
    about: fail
    asks: lose, spend, spent, expend, used up, waste, consume, cost
    opposite: keep, get ... back, refund
    allows: second wind, check, anyway, use, fighter
    unless: can
  - thing: Tactical Mind
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, fighter, failed
    unless: DEATHSAVE
  - thing: Tactical Mind
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, fighter
    unless: DAMAGE, SAVING
  - thing: Tactical Mind
    question: Does it also heal me?
    about: HEAL, HP
    asks: heal, regain, restore, get
    allows: too, also, second wind, fighter
  - thing: Tactical Shift
    question: Does its movement provoke opportunity attacks?
    about: OPP, provoke, SAFELY
    asks: PROVOKE
    opposite: SAFELY
    allows: move, movement, away
  - thing: Trance (trait)
    question: Can I finish a long rest in 4 hours?
    about: 4 hour & LONG
    asks: CAN, finish, is, enough, count, get, take
    allows: only, complete, full, elf, trait
    unless: 8, 2 LONG, twice
  - thing: Trance (trait)
    question: Am I aware during it?
    about: conscious, unconscious
    asks: conscious
    opposite: unconscious
    allows: during, stay, remain, elf, trait
  - thing: Transmuted Spell
    question: Can it change damage to force or radiant?
    about: force, radiant, necrotic, psychic, bludgeoning, piercing, slashing
    asks: CAN, change, turn
    allows: DAMAGE, type, into, BLAST, fire, sorcerer, spell
  - thing: Troll
    question: Can its limbs be cut off?
    about: limb, arm, leg
    asks: cut|chop|fall|come|hack ... off, sever, lose
    allows: "'s, slashing, regeneration, regen, ability, trait, feature, while, against, also"
  - thing: True Strike
    question: Which ability does it use?
    about: ability, stat, mod, modifier
    asks: what, which
    allows: use, attack, add, roll, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: True Strike
    question: Does it work with an unarmed strike?
    about: FIST
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: MUST weapon
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, monk, flurry of blows, bare, through,
      off, spell, cast, still, also, even, when, against, under, active
    unless: grapple, shove, same turn
  - thing: Twinned Spell
    question: Does it work on Fire Bolt or Magic Missile?
    about: fire bolt, firebolt, eldritch blast, magic missile, scorching ray, chromatic orb
    asks: CAN, work, apply, use, get, add, trigger, count, help, affect, benefit, cover, boost
    allows: cast, spell, 2, target
  - thing: Warding Bond
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Weapon Mastery
    question: How many weapons can I master?
    asks: how many (weapon|kind|mastery)
    allows: weapon, master, level, N, pick, know, kind, type, give
    unless: times, often, change, swap
  - thing: Weapon Mastery
    question: Can I change my weapons after a long rest?
    about: change, swap, switch, replace & LONG
    asks: CAN
    allows: choice, weapon, after, pick
    unless: all, both, 2, every
  - thing: Weapon Mastery
    question: Can I use a mastery property without it?
    about: without weapon mastery, not has weapon mastery
    asks: CAN
    allows: MASTERY, property, feature, mastery
  - thing: Wild Companion
    question: Does the familiar stay after a long rest?
    about: LONG, permanent, forever
    asks: KEEP, is permanent
    opposite: disappear, vanish, END
    allows: after, familiar, through
  - thing: Wild Shape
    question: Does it end when the temporary hit points run out?
    about: TEMP
    asks: end, revert, drop out, turn|change back, lose form
    opposite: stay, remain, continue
    allows: run out, gone, lose, 0, all, depleted, druid, form, beast, animal, shape, transformed, transform, during,
      shift, CREATURE
    unless: expire, lose TEMP when, keep TEMP, TEMP end|stay|remain
