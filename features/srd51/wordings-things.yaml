# How people put the questions that are answered under each thing. docs/wordings.md gives the format.
format: 1

wordings:
  - thing: +1 Ammunition
    question: Does it stay magical after it hits?
    about: hit, after, reuse, again, recover
    asks: stay|remain|still magic|magical, reuse, keep ... magic|bonus
    opposite: lose ... magic|bonus, used up, single use
    allows: after, once, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: miss, missed
  - thing: +1 Ammunition
    question: Does it stay magical after a miss?
    about: miss, missed
    asks: stay|remain|still magic|magical, keep ... magic|bonus
    opposite: lose ... magic|bonus, used up
    allows: after, on, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: +1 Shield
    question: How much AC does it give in all?
    asks: AC
    allows: WHAT, GIVE, add, bonus, total, wear, worn, item, attuned, wield, equipped, while, against, also, what,
      which, give, deal, after, exactly
    unless: armor, plate, mail, leather, my AC
  - thing: +1 Weapon
    question: Does its bonus add to both attack and damage?
    about: DAMAGE, attack, to hit
    asks: add, apply, bonus, count
    opposite: only
    allows: both, roll, too, and, as well, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: spell, CRIT, DOUBLE, ammunition, arrow, RESIST, KNACK, unarmed
  - thing: +1 Weapon
    question: Is its bonus doubled on a critical hit?
    about: CRIT
    asks: DOUBLE
    allows: bonus, DAMAGE, add, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: dice, die
  - thing: +2 Weapon
    question: Does its bonus add to both attack and damage?
    about: DAMAGE, attack, to hit
    asks: add, apply, bonus, count
    opposite: only
    allows: both, roll, too, and, as well, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: spell, CRIT, DOUBLE, ammunition, arrow, RESIST, KNACK, unarmed
  - thing: +3 Weapon
    question: Does its bonus add to both attack and damage?
    about: DAMAGE, attack, to hit
    asks: add, apply, bonus, count
    opposite: only
    allows: both, roll, too, and, as well, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: spell, CRIT, DOUBLE, ammunition, arrow, RESIST, KNACK, unarmed
  - thing: Acid Arrow
    question: Does it deal damage on a miss?
    about: miss
    asks: DAMAGE, half, splash, anything, hurt
    opposite: wasted, nothing
    allows: deal, do, take, attack, roll, some, spell, cast, still, also, even, when, against, under, active
    unless: later, second, next turn, delayed, ongoing, same turn
  - thing: Acid Arrow
    question: When does the later damage happen?
    about: later, second, delayed, extra, ongoing, 2d4, lingering
    asks: when, what point|time, timing, start or end, end or start, how often
    allows: DAMAGE, take, hit, tick, apply, acid, deal, land, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Acid Splash
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Acid Splash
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
  - thing: Acid Vial
    question: Does throwing it take my whole action?
    asks: USE ACTION, is ACTION, whole|full|entire action
    opposite: replace ... attack, 1 of ... attack, part of ... attack, instead of ... attack, extra attack
    allows: throw, toss, chuck, lob, splash, flask, vial, just, only, wear, worn, item, attuned, wield, equipped, while,
      against, also
    unless: BA, fast hands, thief, pour, ground, attack action
  - thing: Acid Vial
    question: Do I make an attack roll with it?
    asks: attack roll, roll to hit, ranged attack, roll attack, improvised (weapon)
    opposite: (dex|dexterity) SAVING
    allows: throw, toss, chuck, lob, splash, flask, vial, MUST, roll, wear, worn, item, attuned, wield, equipped, while,
      against, also
    unless: PROF, MOD, ADV, DIS, con, wis, constitution, wisdom, str, strength
  - thing: Action Surge
    question: Can I cast a spell with the extra action?
    about: cast, spell, cantrip, magic action
    asks: can ... cast|spell|cantrip, can ... magic action, use ... cast|spell|cantrip
    allows: LEVELED|SPELL|BLAST|BOLT, KNACK, extra|additional|second action, action, surge, pop
    unless: cast action surge, QUICK, BA, 2, twice, second spell, another, both, then, after, first, attack, SWING,
      already, and, reaction, SUDDEN, item, wand, bonus
  - thing: Action Surge
    question: Can I cast two leveled spells with it?
    about: 2|second|another (leveled|levelled) spell|LEVELED|SPELL|BLAST|BOLT, cast ... twice, LEVELED|SPELL|BLAST|BOLT
      twice
    asks: CAN, use
    allows: MAGIC, LEVELED|SPELL|BLAST|BOLT, same, action, surge, pop
    unless: QUICK, BA, cantrip, reaction, SUDDEN, quicken
  - thing: Action Surge
    question: Can I cast a spell first and attack with the extra action?
    about: cast ... then|and ... attack|swing
    asks: CAN
    allows: MAGIC, LEVELED|SPELL|BLAST|BOLT, KNACK, SWING, action, same, surge, pop
    unless: twice, 2 spell, surge ... cast, another spell
  - thing: Action Surge
    question: Does it give another bonus action?
    about: another|second|extra|2|additional|more|new BA, BA ... back|again|twice
    asks: give, get, grant, CAN, include, come with, has
    allows: too, also, action, extra, surge, pop
    unless: still has
  - thing: Action Surge
    question: Does it give more movement?
    about: extra|more|additional|double movement|speed|move, move again, movement
    asks: give, get, grant, refresh, reset, double, include, REGAIN
    allows: too, also, again, surge, pop
    unless: dash, keep, between, still, rest of
  - thing: Action Surge
    question: Can I Dash or Dodge with it?
    about: dash, dodge, disengage, hide, help action
    asks: CAN
    allows: action, extra, again, twice, attack, then, second, surge, pop
    unless: BA, uncanny
  - thing: Action Surge
    question: Do I get Extra Attack with it?
    about: extra attack, all|both (of) attack, 2 more attack, full attack, attack twice
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, include, STACK
    allows: SWING, again, action, second, extra, surge, pop, both, all, swing, full, 2, 4
    unless: BA, OFFHAND, haste, crossbow, only
  - thing: Action Surge
    question: Can I use it twice in one turn?
    about: twice, 2|3 times, more than once, multiple times, again & same|1|single|this|per|in turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, pop
    allows: spend, burn, row, both, use, back to back, surge, pop
    unless: next|last turn, rest
  - thing: Action Surge
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      surge, pop, used
    unless: ALL, LONG, N, twice
  - thing: Action Surge
    question: Can I use it on someone else's turn?
    about: someone|somebody else 's turn, another|other|enemy|MONSTER ('s) turn, off turn, as reaction, OPP, outside ...
      turn, out of turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: during, reaction, surge, pop
    unless: READY
  - thing: Action Surge
    question: Does it stack with Haste?
    about: haste, hasted
    asks: STACK, CAN, work
    allows: action, 3, both, same, extra, surge, pop
    unless: lethargy, end, cast, extra attack
  - thing: Action Surge
    question: Can I use Second Wind on the same turn?
    about: second wind
    asks: CAN
    allows: SAME, both, together
    unless: twice, again, 2, another, extra, BA, REGAIN, SHORT, LONG, already
  - thing: Adamantine Armor
    question: Does it stop critical hits?
    about: CRIT
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, ignore
    opposite: can ... is CRIT, still CRIT, still ... DOUBLE
    allows: from, AUTO, paralyzed, unconscious, spell, DAMAGE, extra, all, wear, worn, item, attuned, wield, equipped,
      while, against, also
    unless: miss, my CRIT, i CRIT
  - thing: Adamantine Armor
    question: Does a natural 20 still hit me?
    about: nat|natural 20, 20
    asks: hit
    opposite: miss
    allows: still, AUTO, roll, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: CRIT, DOUBLE
  - thing: Adamantine Armor
    question: Does it raise my AC?
    about: AC
    asks: raise, increase, bonus, boost, higher, better, extra, add
    allows: give, than, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Adult Black Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Black Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Black Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Black Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Black Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Blue Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Blue Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Blue Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Blue Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Blue Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Brass Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Brass Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Brass Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Brass Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Brass Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Bronze Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Bronze Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Bronze Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Bronze Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Bronze Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Copper Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Copper Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Copper Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Copper Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Copper Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Gold Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Gold Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Gold Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Gold Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Gold Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Green Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Green Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Green Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Green Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Green Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Red Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Red Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Red Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Red Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Red Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult Silver Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult Silver Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult Silver Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult Silver Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult Silver Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Adult White Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Adult White Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Adult White Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Adult White Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Adult White Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Aggressive (trait)
    question: Can it be used to run away?
    about: away, flee, retreat, escape, any direction
    asks: CAN
    allows: run, move, ability, trait, feature, while, against, also
  - thing: Agonizing Blast
    question: Does it add to every beam?
    about: each|every|both|all|per (N) (of) (eldritch) (blast) beam|ray|hit|blast|bolt|attack|dart|missile, multiple
      beam|ray|hit, twice, more than once, multiple times, only once, once (per|each|in) turn, only push|work|apply|add
      once
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only once, only (apply|add) once, once per (turn|cast|casting|spell)
    allows: eldritch blast, DAMAGE, of, warlock, cha, charisma, mod, modifier
    unless: CRIT, invocation, take, pick
  - thing: Agonizing Blast
    question: Does it work with other cantrips?
    about: other|another|different cantrip, chill touch, poison spray
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: pick, DAMAGE, warlock, cha, charisma, mod, modifier
    unless: all, every, both
  - thing: Agonizing Blast
    question: Is it doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled
    allows: DAMAGE, bonus, add, warlock, cha, charisma, mod, modifier
  - thing: Aid (spell)
    question: Is it temporary hit points?
    about: TEMP
    asks: is, count as, give, grant
    allows: HP, extra, bonus, N, just, considered, spell, cast, still, also, even, when, against, under, active
    unless: STACK, with, top, same turn
  - thing: Aid (spell)
    question: Does it stack with temporary hit points?
    about: TEMP, false life, heroism
    asks: STACK, work with
    allows: HP, both, have, same time, CAN, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Aid (spell)
    question: Does it raise the hit point maximum?
    about: max, maximum
    asks: raise, increase, add, boost, go up, affect, above, over
    allows: HP, current, both, N, push, heal, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Aid (spell)
    question: Does it get a downed ally back up?
    about: ZERO, unconscious, downed, dying
    asks: WAKE, heal, work, CAN, pick ... up, help, pop ... up, back in fight, revive
    opposite: stay unconscious|down
    allows: HP, back, someone, get, bring, use, N, 0, spell, cast, still, also, even, when, against, under, active,
      failed, DEATHSAVE, yo yo
    unless: dead, died, undead, construct, stable, stabilize, myself, i is, while, same turn
  - thing: Aid (spell)
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Aid (spell)
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Aid (spell)
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, slow, slows, speed, effect, d4
    unless: same turn
  - thing: Aid (spell)
    question: Does it end if I fall unconscious?
    about: unconscious, knocked out, go down, fall asleep, drop to 0
    asks: END
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: fall, get, caster, spell, cast, still, also, even, when, against, under, active
    unless: hour, rest, dispel, HP, DIE, wake, night
  - thing: Alarm (spell)
    question: Does it wake me up?
    asks: wake (up), awaken, rouse
    opposite: sleep through
    allows: asleep, sleeping, mental, ping, night, rest, go off, trigger, while, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Alarm (spell)
    question: Does an invisible creature set it off?
    about: invisible, invisibility, invis, hidden, sneaking, stealth
    asks: trigger, set ... off, trip, detect, go off, catch
    opposite: bypass, avoid, sneak past, fool
    allows: enter, walk, area, creature, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Alchemist's Fire
    question: Does throwing it take my whole action?
    asks: USE ACTION, is ACTION, whole|full|entire action
    opposite: replace ... attack, 1 of ... attack, part of ... attack, instead of ... attack, extra attack
    allows: throw, toss, chuck, lob, splash, flask, vial, just, only, wear, worn, item, attuned, wield, equipped, while,
      against, also
    unless: BA, fast hands, thief, pour, ground, attack action
  - thing: Alchemist's Fire
    question: Do I make an attack roll with it?
    asks: attack roll, roll to hit, ranged attack, roll attack, improvised (weapon)
    opposite: (dex|dexterity) SAVING
    allows: throw, toss, chuck, lob, splash, flask, vial, MUST, roll, wear, worn, item, attuned, wield, equipped, while,
      against, also
    unless: PROF, MOD, ADV, DIS, con, wis, constitution, wisdom, str, strength
  - thing: Alchemist's Fire
    question: How do I put it out?
    about: put ... out, extinguish, douse, stop burning, end
    asks: how, dc, what
    allows: flames, check, roll, action, wear, worn, item, attuned, wield, equipped, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Alchemist's Fire
    question: Does it keep burning?
    asks: keep burning, each|every turn|round, ongoing, over time
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: DAMAGE, deal, burn, hurt, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: throw
  - thing: Alter Self
    question: Can it change my size?
    about: size, large, tiny, huge, quadruped, 4 legs, wings
    asks: CAN, change, grow, become
    allows: bigger, smaller, different, category, turn into, make, spell, cast, still, also, even, when, against, under,
      active
  - thing: Alter Self
    question: Can I switch options while it lasts?
    about: switch, swap, change option|mode|form
    asks: CAN, switch, swap
    allows: option, mode, form, between, gills, claws, later, during, mid, different, spell, cast, still, also, even,
      when, against, under, active
    unless: BA, FREE, same turn
  - thing: Alter Self
    question: Does it let me breathe underwater?
    about: SUBMERGED, swim, gills, breathe water
    asks: CAN, breathe, give
    allows: speed, aquatic, adaptation, water, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Amulet of Health
    question: Does it add to my own score?
    asks: STACK, add ... to, bonus
    opposite: replace, override, set
    allows: ABILITY, score, own, asi, ability score improvement|increase, higher, N, existing, increase, racial, wear,
      worn, item, attuned, wield, equipped, while, against, also
    unless: attack, DAMAGE, rage, SAVING, check, hit point, max HP, my HP, dc, spell, potion, MOD to
  - thing: Amulet of Health
    question: Does it raise my hit point maximum?
    about: HP
    asks: raise, increase, boost, give, add, affect, change, go up, retroactive, retroactively
    allows: max, maximum, more, extra, level, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: TEMP, heal, remove, take off
  - thing: Ancient Black Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Black Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Black Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Black Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Black Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Blue Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Blue Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Blue Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Blue Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Blue Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Brass Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Brass Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Brass Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Brass Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Brass Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Bronze Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Bronze Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Bronze Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Bronze Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Bronze Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Copper Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Copper Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Copper Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Copper Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Copper Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Gold Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Gold Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Gold Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Gold Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Gold Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Green Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Green Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Green Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Green Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Green Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Red Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Red Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Red Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Red Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Red Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient Silver Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient Silver Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient Silver Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient Silver Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient Silver Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Ancient White Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Ancient White Dragon
    question: How many legendary actions does it have?
    about: legendary action
    asks: how many, when, number
    allows: has, 's, of, lair, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: cost, wing, REGAIN
  - thing: Ancient White Dragon
    question: How many Legendary Resistances does it have?
    about: legendary resistance
    asks: how many, how often, number
    allows: has, 's, of, lair, times, day, uses, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Ancient White Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Ancient White Dragon
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Animal Friendship
    question: Does it work on a clever beast?
    about: smart, clever, intelligent, high int|intelligence
    asks: CAN, affect
    allows: beast, animal, charm, very, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Animal Friendship
    question: Does it end if we damage the target?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage
    asks: END, dispel, remove, kill, turn off, snap out
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: take, deal, party, after, charm, charmed, target, attack, get, effect, early, one of us, spell, cast, still,
      also, even, when, against, under, active
    unless: CONC, miss, i take|took|get|got, hit|hurt|stab|shoot|damage me, caster, he|she|they|FOE|MONSTER
      hit|hurt|damage|attack|stab, trap, fall, else, someone|somebody else, another, same turn
  - thing: Animal Friendship
    question: Does it let me control the animal?
    asks: control, obey, command, order, fight for
    allows: CAN, animal, beast, give, MUST, follow, around, after, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Animal Messenger
    question: How long can the message be?
    about: word, message
    asks: how many|long, limit, max
    allows: carry, send, deliver, say, what, length, spell, cast, still, also, even, when, against, under, active
    unless: take, last, same turn
  - thing: Animal Messenger
    question: How far does the animal travel?
    about: travel, go, fly, mile, cover
    asks: how far|fast|many
    allows: day, animal, bird, beast, per, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Animate Dead
    question: How many undead can it make or keep?
    asks: how many, max|maximum number, number of
    allows: undead, zombie, skeleton, control, raise, create, maintain, reassert, keep, upcast, higher level|slot,
      bigger slot, NTH|N (level) slot, level N slot, at NTH, at level N, at once, minion, spell, cast, active, running,
      under, during, while, against, also, what, which, give, deal, after, exactly
    unless: hours, HP, attacks, days
  - thing: Animate Dead
    question: How long do I control the undead?
    about: control, obey, 24 hours, recast
    asks: how long, how often, what happen, when
    allows: undead, zombie, skeleton, last, after, lose, keep, MUST, stay, spell, cast, active, running, under, during,
      while, against, also, what, which, give, deal, exactly
  - thing: Animate Dead
    question: Does it work on any corpse?
    about: any corpse|body|creature, animal, beast, dragon, ogre, giant, horse, wolf, large, non humanoid, troll, bear
    asks: work, raise, cast ... on, use ... on
    opposite: only ... humanoid
    allows: corpse, body, dead, bones, of, spell, cast, active, running, under, during, while, against, also
    unless: bones of humanoid
  - thing: Animate Dead
    question: Does commanding the undead take a bonus action?
    about: command, order, control, direct
    asks: BA
    opposite: FREE
    allows: USE, undead, zombie, skeleton, all, give, spell, cast, active, running, under, during, while, against, also
    unless: each|every turn|round|time|hit|attack, separate, different, each
  - thing: Animate Objects
    question: How many objects can it animate?
    asks: how many, max|maximum number, number of
    allows: animate, tiny, small, medium, large, coins, daggers, control, object, spell, cast, active, running, under,
      during, while, against, also, what, which, give, deal, after, exactly
    unless: HP, DAMAGE, attacks, rounds
  - thing: Animate Objects
    question: Does it work on something worn or carried?
    about: worn, carried, held, holding, wearing, carrying, enemy 's, magic item|sword|weapon
    asks: work, animate, target, use ... on, cast ... on
    allows: armor, WEAPON, item, object, spell, cast, active, running, under, during, while, against, also
    unless: dropped, not
  - thing: Animate Objects
    question: Does commanding the objects take a bonus action?
    about: command, order, control, direct
    asks: BA
    opposite: FREE
    allows: USE, all, give, object, spell, cast, active, running, under, during, while, against, also
    unless: each|every turn|round|time|hit|attack, separate, each
  - thing: Animated Shield
    question: Does it leave my hands free?
    asks: hands free, free hand, 2 handed, greatsword, both hands, dual wield, longbow
    allows: leave, weapon, with, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: MUST
  - thing: Animated Shield
    question: Does it stack with another shield?
    about: another|second|normal|regular|other|2 shield
    asks: STACK, can ... hold|use
    allows: AC, bonus, hold, same time, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: spell
  - thing: Animated Shield
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST ... CONC, USE CONC, is CONC
    allows: keep, on, cast, spell, still, also, against, actually
    unless: SAVING, check, SPELLS
  - thing: Antilife Shell
    question: Does it keep out undead and constructs?
    about: undead, construct, zombie, skeleton, golem, vampire
    asks: block, stop, keep ... out, work, affect
    opposite: enter, GO through|in
    allows: through, shell, barrier, spell, cast, active, running, under, during, while, against, also
  - thing: Antilife Shell
    question: Does it stop ranged attacks and spells?
    about: ranged, arrow, spells, reach weapon, shoot, BLAST
    asks: block, stop, protect
    opposite: through
    allows: attack, GO, from, shell, barrier, spell, cast, active, running, under, during, while, against, also
  - thing: Antimagic Field
    question: Do magic items work inside it?
    about: magic|magical item|sword|weapon|armor|ring, potion, wand, +N, flame tongue, cloak, amulet, bag of holding
    asks: work, function, keep ... bonus|magic, stay magic|magical
    opposite: suppress, disable, shut off|down, turn off, stop
    allows: inside, still, field, spell, cast, active, running, under, during, while, against, also, WEAPON, as magic,
      magical, bonus
    unless: artifact, permanently, destroy, after
  - thing: Antimagic Field
    question: Can spells be cast inside it?
    about: spells, cantrip, cast spell|anything, cast while|in|inside, cast BLAST|KNACK
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: inside, own, into, field, spell, cast, active, running, under, during, while, against, also
    unless: outside
  - thing: Antimagic Field
    question: Does it end spells for good?
    asks: permanently, for good, dispel ... spell|buff, end ... spell|buff
    opposite: only|just suppress, come back, resume
    allows: ongoing, existing, buff, spells, after, leave, remove, field, spell, cast, active, running, under, during,
      while, against, also
    unless: dispel magic, CONC
  - thing: Antimagic Field
    question: Does Dispel Magic end it?
    about: dispel (magic), dispelled
    asks: CAN, END, remove, destroy, get rid, take|bring down, affect, dispelled
    opposite: immune
    allows: wall, cage, upcast, higher level|slot, bigger slot, NTH|N (level) slot, level N slot, at NTH, at level N,
      field, spell, cast, active, running, under, during, while, against, also
    unless: inside, in antimagic field, within, through, from
  - thing: Antimagic Field
    question: Can someone teleport into or out of it?
    about: teleport, teleportation, misty step, dimension door
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: into, out, of, inside, field, spell, cast, active, running, under, during, while, against, also
    unless: past, across, over
  - thing: Antitoxin
    question: Does it cure poison?
    about: poison, poisoned
    asks: cure, remove, neutralize, get rid, immune, immunity
    allows: give, being, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: ADV, SAVING
  - thing: Antitoxin
    question: Does it help on saves against poison damage?
    about: poison DAMAGE|breath
    asks: ADV, help
    allows: SAVING, GIVE, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: RESIST, poisoned, halve
  - thing: Arcane Eye
    question: Can it pass through walls?
    about: wall, solid, floor, closed door
    asks: GO, fly, phase
    opposite: block, stop
    allows: through, eye, spell, cast, active, running, under, during, while, against, also
    unless: under, gap, crack, keyhole, hole
  - thing: Arcane Eye
    question: How do I move it?
    asks: how fast, speed, how far ... move, how ... move, what action ... move
    allows: move, eye, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
    unless: away, from me
  - thing: Arcane Hand
    question: What are its AC and hit points?
    asks: AC, HP
    allows: WHAT, has, hand, bigby, spell, cast, active, running, under, during, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Arcane Hand
    question: Does using it on later turns take a bonus action?
    about: move, attack, command, control, later, punch, grab, each|every turn
    asks: BA
    opposite: FREE
    allows: USE, hand, bigby, spell, cast, active, running, under, during, while, against, also
  - thing: Arcane Lock
    question: Can the lock be picked?
    about: pick, lockpick, thieves tools, thieves ' tools
    asks: CAN, pick
    allows: lock, open, door, chest, tools, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Arcane Recovery
    question: How many slots does it bring back?
    asks: how many|much (spell) slot|level, what|which slot
    allows: REGAIN, level, N, NTH, SHORT, give, wizard
  - thing: Arcane Recovery
    question: Can I use it on every short rest?
    about: every|each|second|another SHORT, twice, more than once, split
    asks: CAN
    allows: day, per, across, between, SHORT, 2, wizard
    unless: 2 slot, between ... slot, into
  - thing: Arcane Recovery
    question: Can it restore a slot of level 6 or higher?
    about: 6th|7th|8th|9th level (spell) slot, level 6|7|8|9 (spell) slot
    asks: CAN, REGAIN
    allows: wizard
  - thing: Arcane Recovery
    question: Do I need a short rest?
    about: SHORT, mid combat, in combat, without ... SHORT
    asks: MUST
    opposite: without ... SHORT, can ... mid|in combat
    allows: finish, wizard
    unless: LONG, REGAIN
  - thing: Archery
    question: Does it add to damage?
    about: DAMAGE (roll)
    asks: add, apply, work, use, boost, increase, affect, give, count, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, +2, weapon, too, style,
      fighting style
    unless: to hit, attack roll, take DAMAGE
  - thing: Archery
    question: Does it work with a thrown dagger or javelin?
    about: thrown|throw|throwing dagger|handaxe|javelin|spear|axe|hammer|trident, javelin, handaxe
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      style, fighting style, +2
    unless: dart, bow
  - thing: Archery
    question: Does it work with crossbows, slings, and darts?
    about: crossbow, sling, dart, blowgun, xbow
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      hand, heavy, light, throw, style, fighting style, +2
    unless: DAMAGE, melee
  - thing: Archery
    question: Does it work with a spell attack?
    about: spell attack, cantrip, RAY, GRASP, with|on|to|for spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      MAGIC, ranged, melee, style, fighting style, +2
    unless: true strike, shillelagh, magic weapon, flame blade, SAVING, at me, hit|shoot|attack|punch|kick me, i get|is
      hit|shot
  - thing: Armor of Shadows
    question: Can I cast it on someone else?
    about: someone|somebody else, on ALLY, other|another player|creature|people, on|heal
      barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard
    asks: cast, use, give, target, work
    allows: mage armor, warlock
  - thing: Armor of Shadows
    question: Does it cost a spell slot?
    about: SLOT, without ... SLOT
    asks: USE
    opposite: without ... SLOT, FREE
    allows: cast, spell, warlock, pact
    unless: can use|spend, REGAIN
  - thing: Augury
    question: How far ahead does it see?
    about: ahead, future
    asks: how far|long
    allows: see, look, predict, into, cover, work, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Augury
    question: What happens if I cast it again?
    about: again, twice, second time, multiple|many times, more than once, repeatedly
    asks: what, how many|often
    allows: day, chance, same, before, LONG, penalty, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Aura of Courage
    question: Does it work while the paladin is unconscious?
    about: unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, KEEP, active
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, aura, fall, drop,
      knock, up, paladin
    unless: fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND is|go|drop|fall|get,
      unconscious|downed|dying
      fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND|FOLK, on|for|help
      unconscious|downed|dying, DEATHSAVE
  - thing: Aura of Protection
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self, own SAVING, paladin too, apply|work|count
      to|for|on me, affect|include|cover me, apply|work|count to|for|on paladin
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, SAVING, too,
      aura, cha, charisma
    unless: only, DEATHSAVE, unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying, stunned,
      paralyzed, incapacitated, petrified, asleep, hold person|monster, feet, away, outside, far
  - thing: Aura of Protection
    question: Does it work on a death save?
    about: DEATHSAVE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, ALLY, paladin, aura, cha, charisma, failed
    unless: own, my DEATHSAVE, i is, paladin is, paladin 's DEATHSAVE, i get|add
  - thing: Aura of Protection
    question: Does it work while the paladin is unconscious?
    about: unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, KEEP, active
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, aura, fall, drop,
      knock, up, paladin, cha, charisma
    unless: fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND is|go|drop|fall|get,
      unconscious|downed|dying
      fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND|FOLK, on|for|help
      unconscious|downed|dying, DEATHSAVE
  - thing: Aura of Protection
    question: Does it work while the paladin is stunned?
    about: stunned, paralyzed, incapacitated
    asks: work, active, KEEP, apply
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: up, paladin, aura, cha, charisma
    unless: unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying,
      fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND is|get,
      stunned|paralyzed|incapacitated
      fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND|FOLK, on|for
      stunned|paralyzed|incapacitated, against, SAVING
  - thing: Aura of Protection
    question: Does it work on a concentration save?
    about: CONC SAVING|check|roll, keep|maintain|hold CONC
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, con, constitution,
      fail, spell, ADV, paladin, aura, cha, charisma
    unless: need, require, stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold
      person|monster
  - thing: Aura of Protection
    question: Does it add to AC?
    about: AC
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, increase, give, raise
    allows: bonus, paladin, aura, cha, charisma
    unless: smite
  - thing: Aura of Protection
    question: Does it work on an ability check?
    about: ability|skill check, check, skill, stealth, perception, athletics, persuasion, acrobatics, deception,
      insight, investigation
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, fail, paladin,
      aura, cha, charisma
    unless: SAVING, CONC, passive
  - thing: Bag of Holding
    question: How much does it hold?
    asks: how much, how many pounds|lbs|lb, capacity, weight limit, max|maximum weight|load, how heavy, volume, how big
    allows: hold, fit, carry, weight, inside, store, stuff, what, bag, wear, worn, item, attuned, wield, equipped,
      while, against, also, which, give, deal, after, exactly
    unless: weigh, cost, air, gold, price
  - thing: Bag of Holding
    question: How much does it weigh?
    asks: weigh, how heavy is
    allows: how much, what, full, when, bag, wear, worn, item, attuned, wield, equipped, while, against, also, which,
      give, deal, after, exactly
  - thing: Bag of Holding
    question: How long can someone breathe in it?
    about: breathe, air, survive, suffocate, oxygen, stay, hide
    asks: how long, how much, how many minutes
    allows: inside, before, last, bag, wear, worn, item, attuned, wield, equipped, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Bag of Holding
    question: Does taking something out take an action?
    about: retrieve, take|get|pull ... out, grab, draw, fetch, pull
    asks: USE ACTION, is ACTION
    opposite: FREE, object interaction
    allows: from, of, potion, something, WEAPON, bag, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: BA, fast hands, thief
  - thing: Bag of Holding
    question: What happens if it goes inside another such space?
    about: portable hole, haversack, another bag, bag ... bag, extradimensional
    asks: what happen
    allows: inside, into, place, stuff, other, space, handy, bag, wear, worn, item, attuned, wield, equipped, while,
      against, also, what, which, give, deal, after, exactly
  - thing: Bag of Holding
    question: What happens if it is torn or overloaded?
    about: torn, tear, pierce, rip, overload, overfill, cut, puncture, stab, too much, destroyed
    asks: what happen
    allows: contents, stuff, weight, open, bag, wear, worn, item, attuned, wield, equipped, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Bag of Holding
    question: What happens if it is turned inside out?
    about: inside out
    asks: what happen
    allows: flip, contents, bag, wear, worn, item, attuned, wield, equipped, while, against, also, what, which, give,
      deal, after, exactly
  - thing: Bag of Holding
    question: Can a creature go inside it?
    asks: hide|climb|fit|ride|crawl|get in|inside|into, put|carry|stuff|smuggle
      person|creature|someone|halfling|gnome|ALLY
    allows: living, inside, into, bag, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: large, huge, horse, ogre, dragon, giant, hour, forever, night, rest, sword, ladder, pole, item, armor, bag
      ... bag, hole, haversack
  - thing: Bag of Holding
    question: Is there air inside it?
    about: breathe, air, oxygen
    asks: can ... breathe, is there air|oxygen, has air
    allows: inside, in, cast, spell, still, also, against, actually
    unless: forever, hour, night, indefinitely, N, unlimited, underwater, rest
  - thing: Bag of Holding
    question: Does it get heavier as it fills?
    asks: heavier, weigh more, weight change|increase, contents count
    opposite: weigh same
    allows: full, fill, when, loaded, stuff, encumbrance, cast, spell, still, also, against, actually
    unless: than
  - thing: Bag of Holding
    question: Is it destroyed if pierced or overloaded?
    about: torn, tear, pierce, rip, overload, overfill, cut, puncture, stab
    asks: destroy, break, rupture, ruin, burst
    opposite: survive
    allows: someone, open, cast, spell, still, also, against, actually
    unless: contents|items|stuff, me, inside
  - thing: Bag of Holding
    question: Is it destroyed inside a portable hole or haversack?
    about: in|into|inside portable_hole|haversack|handy_haversack, in|into|inside another bag
    asks: destroy, explode, blow up, open ... gate|portal
    opposite: safe, safely
    allows: put, place, both, astral, cast, spell, still, also, against, actually
    unless: DAMAGE, normal, ordinary
  - thing: Ball Bearings
    question: Can I avoid the save by moving at half speed?
    about: half speed, slowly, carefully, slow
    asks: avoid, skip, safe, safely, ignore, no SAVING, without ... SAVING
    opposite: MUST ... SAVING, still ... SAVING
    allows: GO, through, across, over, SAVING, area, roll, ABILITY, wear, worn, item, attuned, wield, equipped, while,
      against, also
  - thing: Ball Bearings
    question: Do they knock creatures prone?
    asks: prone, trip, fall over|down
    allows: knock, fail, SAVING, fall, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: half speed, slowly, flying, AUTO
  - thing: Bane
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Bane
    question: Does it apply to ability checks?
    about: ability|skill check, skill, ABILITY check, athletics, acrobatics, stealth, perception, persuasion,
      investigation, insight, deception, intimidation, arcana, initiative, grapple check
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, subtract,
      penalize, hurt
    allows: roll, d4, DICE, bonus, penalty, check, die, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, attack, CONC, same turn
  - thing: Bane
    question: Does it change damage rolls?
    about: DAMAGE
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, reduce,
      subtract, increase, lower
    allows: roll, d4, DICE, bonus, weapon, extra, die, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, CONC, attack roll, to hit, take DAMAGE, same turn
  - thing: Bane
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Bane
    question: Does it apply to concentration saves?
    about: CONC check|SAVING, DEATHSAVE, SAVING
    asks: apply, affect, subtract, hurt, count, penalize, lower, reduce
    allows: d4, DICE, roll, ABILITY, all, every, spell, cast, still, also, even, when, against, under, active
    unless: my CONC, dc, initial, first, same turn
  - thing: Bane
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, slow, slows, speed, effect, d4
    unless: same turn
  - thing: Bane
    question: How much does it subtract?
    about: subtract, penalty, minus, die, take off
    asks: how much|many|big|large|high, what, which
    allows: roll, attack, give, from, size, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Bane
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
  - thing: Bane
    question: Does it end if I lose sight of the target?
    about: out of sight, lose|break sight, lose|break line of sight, round|around corner, leave room
    asks: END, drop
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: walk, move, go, duck, behind, wall, then, target, run, spell, cast, still, also, even, when, against, under,
      active
    unless: DAMAGE, hit, HELPLESS, invisibility, MUST, SAVING, CONC, DIE, minute, hour, dispel, another
  - thing: Banishment
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, banish, banished, spell, cast, active, running,
      under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Banishment
    question: Can it be permanent?
    about: can, ever, demon, devil, fiend, elemental, celestial, extraplanar
    asks: permanent, permanently, for good, forever, stay gone
    allows: full minute, minute, gone, get rid, send, home, hold, after, of, banish, banished, spell, cast, active,
      running, under, during, while, against, also, full, whole, entire, keep, concentrate, CONC, last
    unless: humanoid, undead, beast, orc, goblin, ogre, dragon, giant, early, break, lose, bandit, troll, HELPLESS,
      ZERO, die, DAMAGE, before, seconds, rounds
  - thing: Banishment
    question: Does the target return if I lose concentration?
    about: lose|drop|break|end CONC, CONC break|end|drop, early, fail CONC
    asks: come back, return, reappear, pop back
    opposite: stay gone|banished|there
    allows: end, right away, SAVING, banish, banished, spell, cast, active, running, under, during, while, against, also
    unless: after minute, full minute
  - thing: Banishment
    question: Where does the target come back?
    about: come back, return, reappear
    asks: where, what happen ... occupied|space|spot
    allows: END, after, SPACE, when, stand, banish, banished, spell, cast, active, running, under, during, while,
      against, also, what, which, give, deal, exactly
  - thing: Banishment
    question: Is the target incapacitated while it is gone?
    asks: incapacitated, incapacitate, break|end his|her|their|its|enemy|target CONC
    opposite: can ... act|heal
    allows: gone, away, there, demiplane, 's, banish, banished, spell, cast, active, running, under, during, while,
      against, also
    unless: demon, devil, fiend, elemental, celestial, fey, home, my CONC, i is
  - thing: Banishment
    question: Can we attack the target while it is gone?
    about: gone, away, banished, under, during
    asks: can ... attack|hit|DAMAGE|shoot|hurt
    allows: still, there, banish, banished, spell, cast, active, running, under, during, while, against, also
    unless: READY, return, come back, else, other, another, can i attack while, i attack during, concentrating
  - thing: Banishment
    question: Can a higher slot banish more creatures?
    about: upcast, higher level|slot, 5th|6th|7th level, level 5|6|7 & 2, more, multiple, extra, another, several
    asks: CAN, target, hit, get
    allows: SLOT, creatures, people, guys, targets, cast, spell, still, also, against, actually
    unless: 3, 4, DAMAGE, longer, twin, minute
  - thing: Barbarian
    question: With Reckless Attack, does it apply to all my attacks?
    about: each|every|both|all (of) attack|swing, second attack|swing, extra attack, OFFHAND, only first & reckless,
      recklessly
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, last
    opposite: only (apply|work) (to|on|for) first
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ADV, barbarian, recklessly, go
    unless: against, dex, BOW, THROW, thrown, throwing, MAGIC, OPP, enemy|MONSTER get|has, decide, start, declare, wait,
      only ... second, after, miss, normally, normal, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, can I start it after my first attack?
    about: after ... first|miss|roll|see, only ... second, on second attack|swing & reckless, recklessly
    asks: decide, declare, start, choose, switch, wait, activate, turn on, go
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      first, miss, see, only, second, use, barbarian, recklessly, go
    unless: already, has to, must, need, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, does it help my opportunity attacks?
    about: OPP & reckless, recklessly
    asks: work, apply, get, give, help, last, count, carry over, affect
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ADV, reaction, barbarian, recklessly, go
    unless: against me, on me, enemy|MONSTER get|has|make, provoke, dex, his|their|its OPP, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, do I have to be raging?
    about: rage, raging, without rage|raging & reckless, recklessly
    asks: MUST, only work|while|when
    opposite: without rage|raging, outside (of) rage, not raging
    allows: be, active, work, only, barbarian, recklessly, go
    unless: frenzy, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, does it work with a thrown weapon?
    about: THROW, thrown, throwing & reckless, recklessly
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      weapon, range, ranged, ADV, give, barbarian, recklessly, go
    unless: dart, net, rock, improvised, MAGIC, flask, vial, saving throw, dex, dexterity, bottle, against me, at me,
      hit|shoot|attack|punch|kick me, i get|is hit|shot, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, does it work with Dexterity attacks?
    about: dex, dexterity, bow, longbow, shortbow, crossbow & reckless, recklessly
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), ADV, based, weapon, barbarian,
      recklessly, go
    unless: str, strength, against me, at me, shoot me, SAVING, enemy, archer, MONSTER, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, do ranged and spell attacks against me get Advantage too?
    about: ADV & against me|barbarian, on|at me, attack|hit|shoot me, enemy|archer|MONSTER get|has & reckless,
      recklessly
    asks: get, has, give, grant, gain
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, spell, BOW, RAY, all, every, too, against, melee, after, barbarian, recklessly, go
    unless: DIS, SAVING, prone, dodge, invisible, blur, poisoned, blinded, long range, next turn, ago, elusive,
      frightened, restrained, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, is there a limit on how often I can use it?
    about: limit, limited, every|each turn|round, unlimited, at will, run out & reckless, recklessly
    asks: limit, limited, run out
    opposite: can ... every|each turn|round, unlimited, at will
    allows: how often, times, use, per day, number, barbarian, recklessly, go
    unless: has to, must, attack against, melee, str, strength, reckless attack
  - thing: Barbarian
    question: With Reckless Attack, can it set up Sneak Attack?
    about: sneak attack & reckless, recklessly
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK, give, enable
    allows: rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), ADV, str, strength, rogue,
      multiclass, barbarian, recklessly, go
    unless: greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace, maul,
      warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance, flail,
      morningstar, trident, sickle, war pick, dex, dexterity, BOW, DIS, FIST, against me, reckless attack
  - thing: Barbarian
    question: Does a barbarian get Extra Attack?
    about: can|does|is|will (level|lvl) (N) barbarian|barb, barbarian|barb can|get|has, as|for (level|lvl) (N)
      barbarian|barb, i is (level|lvl) (N) barbarian|barb, play barbarian|barb, my|our barbarian|barb ... can|does|is
      i|he|she|they & level|lvl 5, 5th level
    asks: get|has|gain extra attack, attack twice, get|has|make 2 attack
    allows: action, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: haste, hasted, OFFHAND, BA, multiclass, crossbow, OPP, reaction, READY, slow, slowed, stack, net, MAGIC,
      blowgun, musket, pistol, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first level, polymorphed, wild shaped
  - thing: Barbarian
    question: At what level does a barbarian get Extra Attack?
    about: extra attack, second attack, attack twice, 2 attack
    asks: what|which level, when does ... get
    allows: get, gain
    unless: third, 3, fourth, 4, second extra
  - thing: Barbarian
    question: Does a barbarian have Advantage on Dexterity saves?
    about: can|does|is|will (level|lvl) (N) barbarian|barb, barbarian|barb can|get|has, as|for (level|lvl) (N)
      barbarian|barb, i is (level|lvl) (N) barbarian|barb, play barbarian|barb, my|our barbarian|barb ... can|does|is
      i|he|she|they & dex|dexterity SAVING
    asks: ADV
    allows: get, has, roll, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, blind, blinded,
      deafened, restrained, not see, rage, raging, all, every, always, danger sense, invisible, hidden, level|lvl 1, 1st
      level, first level, polymorphed, wild shaped
  - thing: Barbarian
    question: Does a barbarian have Advantage on initiative?
    about: can|does|is|will (level|lvl) (N) barbarian|barb, barbarian|barb can|get|has, as|for (level|lvl) (N)
      barbarian|barb, i is (level|lvl) (N) barbarian|barb, play barbarian|barb, my|our barbarian|barb ... can|does|is
      i|he|she|they & initiative, init
    asks: ADV
    allows: get, roll, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: surprised, rage, raging, feral instinct, poisoned, stunned, paralyzed, incapacitated, unconscious,
      petrified, asleep, downed, dying, at 0, level|lvl 1|2|3|4|5|6, 1st|2nd|3rd|4th|5th|6th level, first level,
      polymorphed, wild shaped
  - thing: Barbarian
    question: Is a barbarian trained in heavy armor?
    about: can|does|is|will (level|lvl) (N) barbarian|barb, barbarian|barb can|get|has, as|for (level|lvl) (N)
      barbarian|barb, i is (level|lvl) (N) barbarian|barb, play barbarian|barb, my|our barbarian|barb ... can|does|is
      i|he|she|they & heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint (armor|mail),
      ring mail
    asks: proficient, proficiency, trained, training
    allows: get, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: half plate, multiclass, feat, MUST, without, bard, cleric, druid, fighter, monk, paladin, ranger, rogue,
      sorcerer, warlock, wizard, polymorphed, wild shaped
  - thing: Bard
    question: With Bardic Inspiration, can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self & inspire, inspiration die|dice, bardic
      die|dice
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, bard, inspire
    unless: only, peerless, another|other bard, cutting words, heroic, bardic inspiration, font, superior, dm
      inspiration
  - thing: Bard
    question: With Bardic Inspiration, can I use it after I see the roll?
    about: after ... roll|d20|see, see ... roll|d20, MUST ... before ... roll & inspire, inspiration die|dice, bardic
      die|dice
    asks: can ... after|see, wait
    opposite: MUST ... before
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, decide, declare, see,
      result, d20, number, bard, inspire
    unless: after ... know|hear|told|tell|miss|fail|say|announce, once ... know|hear, know ... miss|fail, missed,
      failed, DAMAGE, gm, dm, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, can I use it after I learn that the roll failed?
    about: after|once ... know|hear|told|tell|say|announce ... miss|fail, after ... miss|fail, gm|dm say|said|told|tell
      ... miss|missed|fail|failed, already missed|failed & inspire, inspiration die|dice, bardic die|dice
    asks: CAN, wait, can ... add|use
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, gm, dm, SAVING, attack,
      check, know, until, failed, missed, bard, inspire
    unless: NAT 1, DAMAGE, lose, spent, keep, back, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it add to damage?
    about: DAMAGE (roll) & inspire, inspiration die|dice, bardic die|dice
    asks: add, apply, work, use, boost, increase, affect, give, count, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, +2, weapon, too, bard,
      inspire
    unless: to hit, attack roll, take DAMAGE, cutting words, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it work on a death save?
    about: DEATHSAVE & inspire, inspiration die|dice, bardic die|dice
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, bard, inspire, failed
    unless: own, give, 1, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it work on a saving throw?
    about: SAVING & inspire, inspiration die|dice, bardic die|dice
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, CONC, bard, inspire, failed
    unless: DEATHSAVE, cutting words, subtract, dc, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack & inspire, inspiration die|dice, bardic die|dice
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, spell, bard, dice, inspire
    unless: DAMAGE, SAVING, 1, crit, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it apply to initiative?
    about: initiative, init & inspire, inspiration die|dice, bardic die|dice
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, check, half, PROF, 1, NAT,
      bard, inspire
    unless: alert, proficient, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, can someone hold two dice at once?
    about: 2|multiple|several|second|another (bardic) (inspiration) die|dice|inspiration, more than 1, stack, twice &
      inspire, inspiration die|dice, bardic die|dice
    asks: hold, has, stack, carry
    allows: at once, at time, same, already, 2 bards, bard, die, dice, inspire
    unless: different, people, allies, each, rest, uses, heroic, bless, guidance, with, bardic inspiration, font,
      superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it stack with Bless or Guidance?
    about: bless, guidance & inspire, inspiration die|dice, bardic die|dice
    asks: STACK, work, CAN
    allows: same, roll, both, bard, die, dice, inspire
    unless: cast, BA, same turn, DAMAGE, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does the target have to hear me?
    about: hear & inspire, inspiration die|dice, bardic die|dice
    asks: MUST
    allows: able, give, work, receive, bard, die, dice, inspire
    unless: see, or, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it turn a natural 1 into a hit?
    about: nat|natural 1 & attack, hit, miss & inspire, inspiration die|dice, bardic die|dice
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, turn, save, fix, rescue
    allows: roll, into, bard, die, dice, inspire
    unless: check, saving throw, lucky, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, can it make a critical hit?
    about: CRIT & inspire, inspiration die|dice, bardic die|dice
    asks: make, turn, count, cause, give, get, is
    allows: 20, N, hit, total, reach, into, roll, add, bring, up to, bard, die, dice, inspire
    unless: double, DAMAGE, cutting, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does using the die cost an action or a reaction?
    about: reaction & inspire, inspiration die|dice, bardic die|dice
    asks: USE reaction, is ... reaction
    allows: roll, add, spend, bard, die, dice, inspire
    unless: cutting words, give, can, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, is the die spent if the roll still fails?
    about: fail, miss & inspire, inspiration die|dice, bardic die|dice
    asks: lose, spent, expended, used up, gone, wasted, consumed
    opposite: keep, get ... back, refund
    allows: roll, anyway, add, SAVING, attack, check, bard, die, dice, inspire
    unless: peerless, not use|roll, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, when do I get it back?
    about: inspire, inspiration die|dice, bardic die|dice
    asks: when|how ... REGAIN, what|which rest
    allows: use, rest, SHORT, LONG, need, bard, die, dice, inspire
    unless: heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: With Bardic Inspiration, does it need concentration?
    about: CONC & inspire, inspiration die|dice, bardic die|dice
    asks: need, require, has to, is ... CONC, take CONC, break, end
    allows: keep, maintain, spell, bard, die, dice, inspire
    unless: SAVING, check, heroic, bardic inspiration, font, superior, dm inspiration
  - thing: Bard
    question: Is a bard trained in heavy armor?
    about: can|does|is|will (level|lvl) (N) bard, bard can|get|has, as|for (level|lvl) (N) bard, i is (level|lvl) (N)
      bard, play bard, my|our bard ... can|does|is i|he|she|they & heavy armor|armour, plate (armor|mail), full plate,
      chain mail, chainmail, splint (armor|mail), ring mail
    asks: proficient, proficiency, trained, training
    allows: get, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: half plate, multiclass, feat, MUST, without, barbarian, cleric, druid, fighter, monk, paladin, ranger,
      rogue, sorcerer, warlock, wizard, polymorphed, wild shaped
  - thing: Bardic Inspiration
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, bard, inspire
    unless: only, peerless, another|other bard, cutting words
  - thing: Bardic Inspiration
    question: Can I use it after I see the roll?
    about: after ... roll|d20|see, see ... roll|d20, MUST ... before ... roll
    asks: can ... after|see, wait
    opposite: MUST ... before
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, decide, declare, see,
      result, d20, number, bard, inspire
    unless: after ... know|hear|told|tell|miss|fail|say|announce, once ... know|hear, know ... miss|fail, missed,
      failed, DAMAGE, gm, dm
  - thing: Bardic Inspiration
    question: Can I use it after I learn that the roll failed?
    about: after|once ... know|hear|told|tell|say|announce ... miss|fail, after ... miss|fail, gm|dm say|said|told|tell
      ... miss|missed|fail|failed, already missed|failed
    asks: CAN, wait, can ... add|use
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, gm, dm, SAVING, attack,
      check, know, until, failed, missed, bard, inspire
    unless: NAT 1, DAMAGE, lose, spent, keep, back
  - thing: Bardic Inspiration
    question: Does it add to damage?
    about: DAMAGE (roll)
    asks: add, apply, work, use, boost, increase, affect, give, count, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, +2, weapon, too, bard,
      inspire
    unless: to hit, attack roll, take DAMAGE, cutting words
  - thing: Bardic Inspiration
    question: Does it work on a death save?
    about: DEATHSAVE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, bard, inspire, failed
    unless: own, give, 1
  - thing: Bardic Inspiration
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, CONC, bard, inspire, failed
    unless: DEATHSAVE, cutting words, subtract, dc
  - thing: Bardic Inspiration
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, spell, bard, dice, inspire
    unless: DAMAGE, SAVING, 1, crit
  - thing: Bardic Inspiration
    question: Does it apply to initiative?
    about: initiative, init
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, check, half, PROF, 1, NAT,
      bard, inspire
    unless: alert, proficient
  - thing: Bardic Inspiration
    question: Can someone hold two dice at once?
    about: 2|multiple|several|second|another (bardic) (inspiration) die|dice|inspiration, more than 1, stack, twice
    asks: hold, has, stack, carry
    allows: at once, at time, same, already, 2 bards, bard, die, dice, inspire
    unless: different, people, allies, each, rest, uses, heroic, bless, guidance, with
  - thing: Bardic Inspiration
    question: Does it stack with Bless or Guidance?
    about: bless, guidance
    asks: STACK, work, CAN
    allows: same, roll, both, bard, die, dice, inspire
    unless: cast, BA, same turn, DAMAGE
  - thing: Bardic Inspiration
    question: Does the target have to hear me?
    about: hear
    asks: MUST
    allows: able, give, work, receive, bard, die, dice, inspire
    unless: see, or
  - thing: Bardic Inspiration
    question: Does it turn a natural 1 into a hit?
    about: nat|natural 1 & attack, hit, miss
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, turn, save, fix, rescue
    allows: roll, into, bard, die, dice, inspire
    unless: check, saving throw, lucky
  - thing: Bardic Inspiration
    question: Can it make a critical hit?
    about: CRIT
    asks: make, turn, count, cause, give, get, is
    allows: 20, N, hit, total, reach, into, roll, add, bring, up to, bard, die, dice, inspire
    unless: double, DAMAGE, cutting
  - thing: Bardic Inspiration
    question: Does using the die cost an action or a reaction?
    about: reaction
    asks: USE reaction, is ... reaction
    allows: roll, add, spend, bard, die, dice, inspire
    unless: cutting words, give, can
  - thing: Bardic Inspiration
    question: Is the die spent if the roll still fails?
    about: fail, miss
    asks: lose, spent, expended, used up, gone, wasted, consumed
    opposite: keep, get ... back, refund
    allows: roll, anyway, add, SAVING, attack, check, bard, die, dice, inspire
    unless: peerless, not use|roll
  - thing: Bardic Inspiration
    question: When do I get it back?
    asks: when|how ... REGAIN, what|which rest
    allows: use, rest, SHORT, LONG, need, bard, die, dice, inspire
  - thing: Bardic Inspiration
    question: Does it need concentration?
    about: CONC
    asks: need, require, has to, is ... CONC, take CONC, break, end
    allows: keep, maintain, spell, bard, die, dice, inspire
    unless: SAVING, check
  - thing: Barkskin
    question: What AC does it give?
    about: AC
    asks: how much|many|big|large|high, what, which
    allows: give, set, get, minimum, become, make, have, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Barkskin
    question: Do other bonuses add on top of it?
    about: shield, dex, dexterity, armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt,
      ring of protection, shield of faith
    asks: STACK, plus
    allows: AC, bonus, mod, modifier, N, CAN, with, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Basic Poison
    question: Does it cause the poisoned condition?
    asks: poisoned
    allows: cause, give, inflict, apply, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: poisoned weapon|arrow|blade
  - thing: Basic Poison
    question: How much does one vial coat?
    asks: how many arrow|bolt|weapon|piece|dart
    allows: coat, cover, vial, dose, of, ammunition, poison, wear, worn, item, attuned, wield, equipped, while, against,
      also, what, which, give, deal, after, exactly
  - thing: Basilisk
    question: Can I look away to avoid its gaze?
    about: avert, look away, close|shut|cover eyes, not look
    asks: CAN, avoid, protect, help, skip
    opposite: still ... SAVING
    allows: eyes, gaze, SAVING, petrify, petrified, petrification, turn ... stone, petrifying, stare, ability, trait,
      feature, while, against, also
    unless: ADV, DIS, attack, surprised
  - thing: Basilisk
    question: Does a mirror turn its gaze on it?
    about: mirror, reflection, reflect
    asks: CAN, AFFECT, petrify, petrified, petrification, turn ... stone
    allows: gaze, own, see, itself, herself, back, show, hold up, polished, shield, petrifying, ability, trait, feature,
      while, against, also
    unless: look at, look in, safely, image, attack, dark, darkness, arrow, bow, bite, hair, poison, ray
  - thing: Basilisk
    question: How many failed saves does it take to be petrified?
    about: petrify, petrified, petrification, turn ... stone, gaze, stone
    asks: how many ... SAVING|fail|failure, what happen ... fail
    allows: SAVING, fail, failed, before, until, MUST, bite, petrifying, ability, trait, feature, while, against, also,
      what, which, give, deal, after, exactly
  - thing: Beacon of Hope
    question: Does it maximize all healing?
    about: HEAL, healing word, cure wounds
    asks: max, maximum, maximize, maximized, full
    opposite: MUST ... roll, still roll
    allows: ALL, dice, amount, give, HP, spell, cast, active, running, under, during, while, against, also
    unless: TEMP, max HP
  - thing: Beacon of Hope
    question: Does it help with death saves?
    about: DEATHSAVE, wis|wisdom SAVING
    asks: ADV, help, affect, apply
    allows: GIVE, roll, spell, cast, active, running, under, during, while, against, also
  - thing: Belt of Giant Strength
    question: What Strength does it give?
    asks: what|which strength|str|score, how strong, how much strength|str, str|strength score
    allows: GIVE, set, what, become, wear, worn, item, attuned, wield, equipped, while, against, also, which, give,
      deal, after, exactly
    unless: mod, modifier
  - thing: Belt of Giant Strength
    question: Does it add to my own score?
    asks: STACK, add ... to, bonus
    opposite: replace, override, set
    allows: ABILITY, score, own, asi, ability score improvement|increase, higher, N, existing, increase, racial, wear,
      worn, item, attuned, wield, equipped, while, against, also
    unless: attack, DAMAGE, rage, SAVING, check, hit point, max HP, my HP, dc, spell, potion, MOD to
  - thing: Bestow Curse
    question: Does a higher slot remove concentration?
    about: CONC & upcast, higher level|slot, 5th, 6th, 7th, 8th, 9th, level 5|6|7|8|9
    asks: remove, without CONC, no CONC, drop, get rid, free
    opposite: MUST, still
    allows: level, SLOT, spell, cast, active, running, under, during, while, against, also
    unless: 4th, 4, 3rd, 3
  - thing: Bestow Curse
    question: Which curses can I pick?
    asks: options, choices, what|which curses
    allows: what, pick, list, give, spell, cast, active, running, under, during, while, against, also, which, deal,
      after, exactly
  - thing: Black Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Black Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Black Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Black Pudding
    question: What makes it split?
    about: split, divide
    asks: what, when, which, how
    allows: cause, trigger, DAMAGE, type, kind, 2, half, apart, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
    unless: HP, how many
  - thing: Black Pudding
    question: Does slashing or lightning damage split it?
    about: slashing, slash, lightning, sword, longsword, greatsword, axe, greataxe
    asks: split, divide
    allows: hit, DAMAGE, cause, 2, half, apart, cut, ability, trait, feature, while, against, also
    unless: small, N HP
  - thing: Black Pudding
    question: Does it damage my weapon?
    about: WEAPON
    asks: corrode, dissolve, ruin, melt, eat, destroy, DAMAGE my|our
    allows: hit, acid, metal, nonmagical, non magical, mundane, regular, plain, normal WEAPON, ability, trait, feature,
      while, against, also
    unless: magic, magical, enchanted, +N
  - thing: Black Pudding
    question: Do I take damage for hitting it?
    about: i hit|punch|attack|stab, hitting, melee
    asks: i take (acid) DAMAGE, hurt|burn me, i get hurt|burned
    allows: for, when, back, ability, trait, feature, while, against, also
    unless: ranged, bow, arrow, reach, 10 feet, miss, hit me
  - thing: Black Pudding
    question: Does it harm magic weapons and armor?
    about: magic, magical, enchanted, +N
    asks: corrode, dissolve, ruin, melt, eat, destroy, rust ... WEAPON|armor|item, affect
    opposite: safe, immune
    allows: WEAPON, armor, item, shield, gear, plate, ability, trait, feature, while, against, also
    unless: non magical, missile, spell, immune to magic, destroy black pudding, affect black pudding
  - thing: Black Tentacles
    question: How does a creature escape?
    about: ESCAPE, get out|off|away, out, free, break
    asks: how, what|which check, dc, what ... roll
    allows: of, restrained, MUST, evard, evards, evard's, tentacles, spell, cast, active, running, under, during, while,
      against, also, what, which, give, deal, after, exactly
  - thing: Black Tentacles
    question: Is its area difficult terrain?
    about: ROUGH
    asks: ROUGH
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, create, cause, leave,
      ground, become, GO, through, behind, evard, evards, evard's, tentacles, spell, cast, active, running, under,
      during, while, against, also
    unless: ignore
  - thing: Black Tentacles
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, grab, restrain
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, evard, evards, evard's, tentacles, spell, cast, active, running, under, during, while, against, also
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me
  - thing: Blade Barrier
    question: Does it give cover?
    about: cover
    asks: GIVE, count as
    allows: behind, three quarters, 3 quarters, spell, cast, active, running, under, during, while, against, also
    unless: total, full, half
  - thing: Blade Barrier
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Bless
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Bless
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Bless
    question: Does it apply to ability checks?
    about: ability|skill check, skill, ABILITY check, athletics, acrobatics, stealth, perception, persuasion,
      investigation, insight, deception, intimidation, arcana, initiative, grapple check, pick|picking ... lock,
      lockpicking, thieves tools, sneaking, climb check
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, subtract,
      penalize, hurt
    allows: roll, d4, DICE, bonus, penalty, check, die, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, attack, CONC, same turn
  - thing: Bless
    question: Does it change damage rolls?
    about: DAMAGE
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, reduce,
      subtract, increase, lower, go on|to|toward|onto
    allows: roll, d4, DICE, bonus, weapon, extra, die, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, CONC, attack roll, to hit, take DAMAGE, same turn
  - thing: Bless
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, slow, slows, speed, effect, d4
    unless: same turn
  - thing: Bless
    question: Does it apply to death saves?
    about: DEATHSAVE
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    allows: d4, DICE, roll, bonus, ZERO, unconscious, downed, dying, while, blessed, spell, cast, still, also, even,
      when, against, under, active
    unless: nat, natural, 20, my own, same turn
  - thing: Bless
    question: Does it apply to concentration saves?
    about: CONC check|SAVING|roll, con|constitution SAVING, keep|maintain CONC
    asks: add, apply, help, boost, work, affect, count, get ... d4
    allows: d4, DICE, roll, bonus, own, itself, keep, maintain, blessed, spell, cast, still, also, even, when, against,
      under, active
    unless: same turn
  - thing: Bless
    question: Does it apply to every roll?
    about: each|every (single) hit|attack|swing|shot|time, per hit|attack, both attack|hit, all ... attack|hit, second
      attack|hit, extra attack, OFFHAND, multiple attack|hit|time, more than once, twice, every|each|all roll|SAVING,
      (only) once per|each turn|round, (only) once turn|round, only once, only first, used up, 1 roll
    asks: each|every (single) hit|attack|swing|shot|time, per hit|attack, both attack|hit, all ... attack|hit, second
      attack|hit, extra attack, OFFHAND, multiple attack|hit|time, more than once, twice, every|each|all roll|SAVING
    opposite: (only) once per|each turn|round, (only) once turn|round, only once, only first, used up, only 1 roll
    allows: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, d4,
      DICE, attack, roll, bonus, after, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, ability|skill check, skill, ABILITY check, athletics, acrobatics, stealth, perception, persuasion,
      investigation, insight, deception, intimidation, arcana
  - thing: Bless
    question: Does it apply to spell attacks?
    about: spell attack, RAY, GRASP, spiritual weapon, bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged
      (weapon) (attack), archery, at range, OPP
    asks: add, apply, work, help, affect, boost
    allows: d4, DICE, roll, attack, hit, each, beam, bonus, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, dc, same turn
  - thing: Bless
    question: Do targets have to stay in range?
    about: range, N feet, near, close, far, away, distance
    asks: MUST stay|remain|keep, END
    opposite: keep ... bonus|d4, still work|apply|get
    allows: move, walk, leave, out of, within, go, more than, beyond, blessed, target, spell, cast, still, also, even,
      when, against, under, active
    unless: CONC, same turn
  - thing: Bless
    question: Can the d4 make a critical hit?
    about: CRIT & 19, 18, 20, total, d4
    asks: CAN, count, make, turn, is
    allows: roll, N, plus, add, into, bring, push, up, spell, cast, still, also, even, when, against, under, active
    unless: nat|natural 20, champion, improved, DOUBLE
  - thing: Bless
    question: Does it stack with other bonuses?
    about: bardic (inspiration), aura of protection, ADV, other bonus|buff
    asks: STACK, work with
    allows: CAN, die, d4, same, roll, both, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Bless
    question: How much does it add?
    about: add, bonus, die, dice
    asks: how much|many|big|large|high, what, which
    allows: roll, attack, give, size, get, hit, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Bless
    question: Does it raise my spell save DC?
    about: dc, AC
    asks: raise, increase, add to ... dc|AC, boost, improve, affect, apply to ... dc|AC
    allows: SAVING, spell, d4, spell, cast, still, also, even, when, against, under, active
    unless: CONC, DEATHSAVE, against, beat, N, attack
  - thing: Bless
    question: Do two castings give 2d4?
    about: 2d4, 2 d4, both d4
    asks: get, roll, add
    allows: both, 2, cleric, spell, cast, still, also, even, when, against, under, active
    unless: bardic, guidance, bane, attack, resistance
  - thing: Blessed Healer
    question: Does it trigger when I heal only myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: trigger, work, apply, proc
    allows: heal, cast, only, spell, cure wounds, healing word
    unless: ALLY, other, and, both
  - thing: Blight
    question: Is it stronger against plants?
    about: plant, treant, shambling mound
    asks: stronger, better, special, more effective, extra effective
    allows: anything, spell, cast, active, running, under, during, while, against, also
  - thing: Blindness/Deafness
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Blindness/Deafness
    question: Can it blind and deafen at once?
    about: both, blind and deafen|deaf, at once, same time
    asks: CAN, do, cause, inflict, give
    opposite: MUST choose|pick
    allows: blind, deafen, deaf, condition, target, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Blindness/Deafness
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Blindness/Deafness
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
  - thing: Blindness/Deafness
    question: Is the new save made at the start of its turn?
    about: start|beginning of (his|her|its|their|each) turn & SAVING
    asks: start|beginning of (his|her|its|their|each) turn
    allows: made, make, get, roll, repeat, new, again, spell, cast, still, also, even, when, against, under, active
    unless: end, DAMAGE
  - thing: Blindsense
    question: Does it remove Disadvantage against invisible creatures?
    about: DIS, see
    asks: remove, cancel, negate, ignore, let ... see, can ... see
    opposite: still has|get DIS
    allows: invisible, against, attack, hidden
  - thing: Blink
    question: What do I roll for it?
    asks: what ... roll, chance, odds, which die, what number, when ... roll
    allows: vanish, disappear, MUST, out, ethereal, blinked, spell, cast, active, running, under, during, while,
      against, also, what, which, give, deal, after, exactly
  - thing: Blink
    question: Can I be hit while I am gone?
    about: gone, away, ethereal, vanished, blinked, out
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, targeted, affect
    opposite: safe, immune
    allows: plane, BLAST, area, still, blinked, spell, cast, active, running, under, during, while, against, also
    unless: i attack|hit|shoot, ghost, READY, return
  - thing: Blink
    question: Where do I come back?
    about: come back, return, reappear
    asks: where, when, how far
    allows: SPACE, away, after, blinked, spell, cast, active, running, under, during, while, against, also, what, which,
      give, deal, exactly
  - thing: Blink
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    allows: put, give, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, ring, scroll, glyph
  - thing: Blink
    question: Can I attack while I am gone?
    about: gone, ethereal, blinked out, vanished
    asks: can i attack|counterspell|hit
    allows: while, from, plane, cast, spell, still, also, against, actually
    unless: back, return, ghost, other ethereal, after, before
  - thing: Blue Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Blue Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Blue Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Blur
    question: Does it give attackers Disadvantage?
    about: DIS
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, attacker, roll, all, every, ranged, melee, hit, spell, cast, still, also, even, when, against,
      under, active
    unless: blindsight, truesight, blind sight, true sight, SAVING, tremorsense, ADV, my attack, i get|has, give me DIS,
      same turn
  - thing: Blur
    question: Does it work against blindsight or truesight?
    about: blindsight, truesight, blind sight, true sight
    asks: work, help, affect, fool, protect, apply, DIS
    opposite: ignore, see through, beat, bypass, negate, counter, immune
    allows: attacker, creature, has, attack, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Blur
    question: Does it help against saves and area spells?
    about: BLAST, aoe, area (of) (effect), breath (weapon), explosion, thunderwave, shatter, cone, SAVING, magic missile
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, affect, ADV
    allows: ABILITY, DAMAGE, give, effect, spell, cast, still, also, even, when, against, under, active
    unless: CONC, same turn
  - thing: Blur
    question: Does it end when I am hit?
    about: take|took|takes|taking|suffer (N) DAMAGE, get|got|is|being hit|hurt|damaged|stabbed|shot|wounded
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: after, once, automatically, attack, spell, cast, still, also, even, when, against, under, active
    unless: fail, CONC, same turn
  - thing: Blur
    question: Can I cast it on someone else?
    about: cast|put|use|place ... on|for FRIEND, cast|put|use|place ... on|for our|another HERO, cast|put|use ... on
      fighter|rogue|barbarian|tank, someone|somebody|anyone else, another creature|person|player|character, other
      people|creature|player, others, cast|put|use|place ... on|for
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: CAN, cast, target, use, put, work, affect, protect, give
    opposite: only ... myself|self, self only
    allows: touch, willing, buff, help, share, spell, cast, still, also, even, when, against, under, active
    unless: FOE, same turn, myself, i is
  - thing: Boots of Elvenkind
    question: Do they give Advantage on all Stealth checks?
    about: all|every|any stealth, always
    asks: ADV
    allows: GIVE, check, roll, stealth, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: armor, plate
  - thing: Boots of Speed
    question: How long do they last?
    asks: how long, how many rounds|minutes
    allows: last, day, work, active, total, wear, worn, item, attuned, wield, equipped, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Boots of Speed
    question: Do they prevent opportunity attacks?
    about: OPP, provoke
    asks: prevent, stop, avoid, immune, SAFELY
    opposite: still provoke
    allows: LEAVE, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: DIS
  - thing: Boots of Speed
    question: Do they give an extra action?
    asks: extra|another|additional|second action|attack
    allows: GIVE, haste, like, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Boots of Speed
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST ... CONC, USE CONC, is CONC
    allows: keep, on, cast, spell, still, also, against, actually
    unless: SAVING, check, SPELLS
  - thing: Boots of Striding and Springing
    question: How far can I jump?
    about: jump, leap
    asks: how far|high, distance
    allows: what, wear, worn, item, attuned, wield, equipped, while, against, also, which, give, deal, after, exactly
  - thing: Bracers of Archery
    question: Do they work with crossbows?
    about: crossbow, xbow, sling, dart, thrown
    asks: work, apply, add, help, affect
    allows: DAMAGE, bonus, hand, heavy, light, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Bracers of Archery
    question: Do they add to attack rolls?
    about: attack roll, to hit
    asks: add, apply, bonus, give
    allows: +N, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: proficiency, DAMAGE
  - thing: Bracers of Defense
    question: Do they work with armor or a shield?
    about: armor, shield, leather, plate
    asks: STACK, work, apply, can ... use|wear
    allows: AC, bonus, light, hold, carry, studded, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: mage armor, shield spell, cast, natural, shield of faith, barkskin
  - thing: Bracers of Defense
    question: Do they work with Mage Armor or Unarmored Defense?
    about: mage armor, unarmored defense, draconic resilience, natural armor
    asks: STACK, work, apply
    allows: AC, bonus, 's, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: shield
  - thing: Branding Smite
    question: Does it work with a ranged weapon?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: only ... melee, melee only
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, shot, shoot, weapon, through, off,
      spell, cast, still, also, even, when, against, under, active
    unless: throw, thrown, javelin, club, bash, same turn
  - thing: Branding Smite
    question: Does it reveal an invisible creature?
    about: invisible, invisibility, invis
    asks: reveal, show, expose, negate, cancel, counter, outline, visible, spot, find, detect, see, remove, beat
    opposite: stay|remain invisible, benefit
    allows: CAN, creature, target, hit, fail, SAVING, after, let, greater invisibility, make, spell, cast, still, also,
      even, when, against, under, active
    unless: my invisibility, i is invisible, while invisible, can ... turn|go|become invisible, same turn
  - thing: Branding Smite
    question: Is it wasted if I miss?
    about: miss
    asks: wasted, lose, END
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: slot, attack, swing, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Brass Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Brass Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Brass Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Brave (trait)
    question: Does it make me immune to fear?
    about: AFRAID
    asks: immune, immunity
    allows: being, effect, halfling, trait
  - thing: Breath Weapon (dragonborn)
    question: Does it replace just one attack?
    about: replace, swap, 1 of ... attack, extra attack, and (still) attack
    asks: replace, swap, CAN, work
    allows: attack, 1 of, same, only, just, dragonborn, weapon
    unless: action surge, OPP, both, twice, all, BA, OFFHAND
  - thing: Breath Weapon (dragonborn)
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      dragonborn, weapon, used
    unless: ALL, LONG, N, twice
  - thing: Breath Weapon (dragonborn)
    question: Can I choose a cone or a line each time?
    about: cone ... line, line ... cone, shape
    asks: choose, pick, switch, change
    allows: between, each|every time, either, dragonborn, weapon
    unless: DAMAGE, type
  - thing: Breath Weapon (dragonborn)
    question: Does it hit my allies?
    about: ALLY, friendly fire
    asks: hit, hurt, affect, DAMAGE, catch, friendly fire
    opposite: avoid, exclude, spare
    allows: area, cone, line, too, dragonborn, weapon
    unless: behind, outside
  - thing: Breath Weapon (dragonborn)
    question: Can I use it while raging?
    about: rage, raging
    asks: CAN
    allows: during, barbarian, dragonborn, weapon
    unless: DAMAGE, bonus, keep, extend, add
  - thing: Breath Weapon (dragonborn)
    question: Do I add my Constitution modifier to the damage?
    about: con, constitution, mod, modifier & DAMAGE
    asks: add, get, apply
    allows: bonus, roll, dragonborn, weapon
    unless: dc
  - thing: Bronze Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Bronze Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Bronze Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Brooch of Shielding
    question: Does it stop Magic Missile?
    about: magic missile
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, immunity,
      absorb
    opposite: hurt, take DAMAGE
    allows: from, DAMAGE, give, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Broom of Flying
    question: How fast is it, and how much can it carry?
    asks: speed, how fast, how much, how many pounds|lbs|lb, capacity, weight limit, max|maximum weight|load, how heavy
    allows: WHAT, fly, carry, hold, weight, 2 people, broom, wear, worn, item, attuned, wield, equipped, while, against,
      also, what, which, give, deal, after, exactly
    unless: cost, gold, weigh
  - thing: Broom of Flying
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST ... CONC, USE CONC, is CONC
    allows: keep, on, cast, spell, still, also, against, actually
    unless: SAVING, check, SPELLS
  - thing: Brutal Critical
    question: Does a greatsword add one die or two?
    asks: how many (extra) dice|die|d6|d6s, what ... add
    allows: extra, add, roll, CRIT, give, DAMAGE, level, N
  - thing: Brutal Critical
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Bugbear
    question: When does it deal extra damage?
    about: extra|bonus|surprise DAMAGE, surprise attack, extra 2d6
    asks: when, how much, what
    allows: deal, add, trigger, DAMAGE, ability, trait, feature, while, against, also, what, which, give, after, exactly
  - thing: Burning Hands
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
  - thing: Burning Hands
    question: Does it set things on fire?
    asks: ignite, burn, set ... on fire, set ... alight|ablaze|aflame, catch (on) fire, start fire, light ... on fire,
      light candle|campfire|torch|oil
    allows: CAN, object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture,
      table, chain, thing, stuff, oil, hay, curtain, wood, wooden, paper, straw, campfire, candle, unattended, on fire,
      room, up, spell, cast, still, also, even, when, against, under, active
    unless: wear, worn, carry, carried, hold, clothes, cloak, FOE, MONSTER, him, her, creature, people, same turn
  - thing: Burning Hands
    question: Does it set fire to things that are worn or carried?
    about: clothes, clothing, cloak, robe, robes, worn, carried, wearing, carrying
    asks: ignite, set ... on fire, set ... alight|ablaze, catch (on) fire, light ... on fire
    allows: their, his, gear, spell, cast, still, also, even, when, against, under, active
    unless: ground, floor, not, pile, nobody, dropped, hook
  - thing: Call Lightning
    question: Can I cast it indoors?
    about: indoors, inside, underground
    asks: can ... cast|use, work
    opposite: only ... outdoors|outside
    allows: spell, cast, active, running, under, during, while, against, also
    unless: small, tiny, corridor, tunnel, ceiling, tavern, room
  - thing: Call Lightning
    question: Does another bolt cost a slot?
    about: another|each|every|second|next|later|more bolt|strike|turn|round, again, each|every|another ...
      bolt|strike|zap
    asks: USE ... SLOT, another|new SLOT, recast, MUST ... SLOT
    allows: call, down, MUST, spell, cast, active, running, under, during, while, against, also, new, bolt
  - thing: Call Lightning
    question: Does it deal more damage in a storm?
    about: storm, stormy, thunderstorm
    asks: more|extra|bonus DAMAGE, stronger, better, increase
    allows: outdoors, outside, real, weather, deal, DAMAGE, existing, natural, spell, cast, active, running, under,
      during, while, against, also
  - thing: Calm Emotions
    question: Does it stop fear and charm?
    about: AFRAID, charm, charmed
    asks: suppress, stop, remove, help, work, cure, counter, CAN, prevent
    allows: condition, effect, frightful presence, spell, cast, still, also, even, when, against, under, active
    unless: permanently, for good, same turn
  - thing: Calm Emotions
    question: Does the calm end if the target is hurt?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage
    asks: END, dispel, remove, kill, turn off, hostile again
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: take, deal, indifference, indifferent, target, its, spell, cast, still, also, even, when, against, under,
      active
    unless: CONC, miss, i take|get, AFRAID, charm, same turn
  - thing: Caltrops
    question: Can I avoid the save by moving at half speed?
    about: half speed, slowly, carefully, slow
    asks: avoid, skip, safe, safely, ignore, no SAVING, without ... SAVING
    opposite: MUST ... SAVING, still ... SAVING
    allows: GO, through, across, over, SAVING, area, roll, ABILITY, wear, worn, item, attuned, wield, equipped, while,
      against, also
  - thing: Caltrops
    question: What happens on a failed save?
    about: fail, step, walk
    asks: what happen
    allows: SAVING, on, into, through, wear, worn, item, attuned, wield, equipped, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Careful Spell
    question: Do the protected creatures still take half damage?
    about: DAMAGE, no DAMAGE
    asks: take (half) DAMAGE, half
    opposite: (take) no DAMAGE, avoid|negate|prevent all (DAMAGE)
    allows: BLAST, from, protected, chosen, no, sorcerer, sorcery point, point, sp, spell, ALLY
    unless: full, enemy, i take
  - thing: Careful Spell
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose, protect
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, sorcerer,
      sorcery point, point, sp, spell, ALLY
    unless: only
  - thing: Careful Spell
    question: How many creatures can it protect?
    asks: how many creature|ally|people|target|friend
    allows: protect, exclude, pick, spare, cover, sorcerer, sorcery point, point, sp, spell, ALLY
  - thing: Chain Lightning
    question: Can it hit the same target twice?
    about: same target|creature|FOE|guy, twice, more than once, bounce back
    asks: hit, strike, target, jump, bounce, arc
    allows: bolt, all, multiple, spell, cast, active, running, under, during, while, against, also
  - thing: Chain Lightning
    question: How far does it jump?
    about: jump, arc, bounce, leap, apart, between, secondary
    asks: how far, distance, range, how close
    allows: MUST, bolt, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Chain Lightning
    question: Does it hit my allies too?
    about: ALLY, allies, friendly fire
    asks: hit, hurt, jump, arc, friendly fire
    allows: too, to, nearby, cast, spell, still, also, against, actually
    unless: can i, want, ALLY cast, enemy
  - thing: Champion
    question: Does a Champion score a critical hit on a 19?
    about: can|does|is|will (level|lvl) (N) champion, champion can|get|has, as|for (level|lvl) (N) champion, i is
      (level|lvl) (N) champion, play champion, my|our champion ... can|does|is i|he|she|they & 19
    asks: CRIT
    allows: NAT, 20, score, fighter, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: total, MAGIC, RAY, modifier, plus, dirty, 18, 17, SAVING, check, against, level|lvl 1|2, 1st|2nd level,
      first level, polymorphed, wild shaped
  - thing: Champion
    question: Does a Champion score a critical hit on an 18?
    about: can|does|is|will (level|lvl) (N) champion, champion can|get|has, as|for (level|lvl) (N) champion, i is
      (level|lvl) (N) champion, play champion, my|our champion ... can|does|is i|he|she|they & on|roll|natural|nat 18 &
      level|lvl 1|2|3|4|5|6|7|8|9|10|11|12|13|14, 1st|2nd|3rd|4th|5th|6th|7th|8th|9th|10th|11th|12th|13th|14th level,
      first level
    asks: CRIT
    allows: NAT, score, fighter, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, polymorphed, wild
      shaped
  - thing: Channel Divinity
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      cleric, paladin, used
    unless: ALL, LONG, N, twice
  - thing: Channel Divinity
    question: Does a short rest bring back every use?
    about: SHORT & ALL
    asks: REGAIN
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, back, cleric, paladin
    unless: LONG, only
  - thing: Channel Divinity
    question: Can it be counterspelled?
    about: counterspell, counterspelled, counter, is|as ... spell
    asks: can, work, stop, is spell, count
    allows: against, be, cleric, paladin
    unless: cast, same turn, BA, dc, QUICK, slot
  - thing: Channel Divinity
    question: Does a second class give me more uses?
    about: multiclass, multiclassing, cleric ... paladin, paladin ... cleric, 2|both class
    asks: more|extra|separate|additional (channel_divinity) use|channel, STACK
    opposite: share, shared
    allows: get, give, use, from, pool, cleric, paladin
  - thing: Charm Person
    question: Does the target know afterward?
    asks: know, realize, realise, notice, aware, remember, tell, find out, figure out
    allows: charmed, charm, after, afterward, end, wear off, over, once, was, target, did it, who, spell, cast, still,
      also, even, when, against, under, active
    unless: succeed, pass, make|made SAVING, resist, fail, during, while, same turn
  - thing: Charm Person
    question: Does the target have Advantage in a fight?
    about: ADV & fighting, combat, fight, battle
    asks: GIVE, roll, SAVING
    allows: wisdom, wis, during, mid, middle, already, spell, cast, still, also, even, when, against, under, active
    unless: check, persuasion, attack, elf, same turn
  - thing: Charm Person
    question: Does it end if we damage the target?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage
    asks: END, dispel, remove, kill, turn off, snap out
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: take, deal, party, after, charm, charmed, target, attack, get, effect, early, one of us, spell, cast, still,
      also, even, when, against, under, active
    unless: CONC, miss, i take|took|get|got, hit|hurt|stab|shoot|damage me, caster, he|she|they|FOE|MONSTER
      hit|hurt|damage|attack|stab, trap, fall, else, someone|somebody else, another, same turn
  - thing: Charm Person
    question: Does the target have to obey me?
    asks: obey, control, mind control, do what|whatever|anything, follow ... order|command, force, fight for us|me,
      switch side, join us, turn on ... FRIEND, attack his|her|its|their (own) FRIEND
    opposite: refuse, disobey
    allows: MUST, CAN, say, tell, want, ask, order, charmed, give, spell, cast, still, also, even, when, against, under,
      active, make
    unless: same turn
  - thing: Charm Person
    question: Can the target still attack my allies?
    about: FRIEND, party, others, rest of
    asks: CAN ... attack|hit|fight|hurt
    opposite: stop|prevent ... attack, protect
    allows: charmed, other, rest of, target, spell, cast, still, also, even, when, against, under, active
    unless: its|his|their FRIEND, make, order, FRIEND attack|hit|hurt, party attack, same turn
  - thing: Charm Person
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Charm Person
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Charm Person
    question: Does it give Advantage on social checks?
    about: ADV & persuasion, deception, intimidation, social, charisma check, persuade
    asks: GIVE
    allows: check, roll, charmed, target, spell, cast, still, also, even, when, against, under, active
    unless: FRIEND, party, same turn
  - thing: Charm Person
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
  - thing: Charm Person
    question: Must its targets be near each other?
    about: each other, 1 another, close together
    asks: MUST
    allows: near, close, within, 30 feet, target, upcast, be, spell, cast, still, also, even, when, against, under,
      active
    unless: stay, remain, adjacent, 5|10|15|20 feet, next to, see
  - thing: Charm Person
    question: Can the target attack me?
    about: attack|hit|stab|shoot me
    asks: CAN ... attack|hit|stab|shoot me
    allows: charmed, after, spell, cast, still, also, even, when, against, under, active
    unless: end, ended, over, wear off, broke, DAMAGE, succeed, pass, made, saved, FRIEND, HERO, i attack|hit|stab,
      other, another, his, her, bard
  - thing: Chill Touch
    question: Does it stop healing?
    about: HEAL, regeneration, regenerate, regen, healing word, cure wounds
    asks: stop, block, prevent, shut down|off, negate, counter, cancel, work on|against
    opposite: CAN ... HEAL|regenerate, still HEAL|regenerate
    allows: hit, after, HP, magical, all, spell, cast, still, also, even, when, against, under, active
    unless: TEMP, myself, same turn
  - thing: Chill Touch
    question: Does it stop temporary hit points?
    about: TEMP
    asks: stop, block, prevent, negate
    opposite: CAN ... gain|get|receive
    allows: gain, get, hit, after, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Chill Touch
    question: Does it give undead Disadvantage?
    about: undead, zombie, skeleton, vampire, ghoul, wight & DIS, extra, special
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is, do
    allows: attack, roll, hit, effect, anything, spell, cast, still, also, even, when, against, under, active
    unless: FRIEND, DAMAGE, everyone, SAVING, same turn
  - thing: Cleric
    question: With Turn Undead, does damage end it?
    about: DAMAGE, hit, hurt & turned zombie|skeleton|undead|ghoul|creature|ghost|wight|vampire
    asks: END
    opposite: KEEP
    allows: take, early, being, effect, attack, cleric, undead, turned
    unless: sear, CONC, i take|get|is, cleric take|get|is, hit|hurt cleric, hit|hurt me, miss, turn undead, into
  - thing: Cleric
    question: With Turn Undead, does it make them frightened?
    about: frightened, frighten, fear & turned zombie|skeleton|undead|ghoul|creature|ghost|wight|vampire
    asks: is, cause, make, count, impose, give, frighten
    allows: condition, effect, cleric, undead, turned
    unless: immune, immunity, i is, turn undead, into
  - thing: Cleric
    question: With Turn Undead, do they get a new save each turn?
    about: SAVING & turned zombie|skeleton|undead|ghoul|creature|ghost|wight|vampire
    asks: repeat, again, each|every turn|round, another|new|second SAVING, retry
    allows: roll, end of, against, cleric, undead, turned
    unless: DAMAGE, turn undead, into
  - thing: Cleric
    question: With Turn Undead, can a turned creature attack?
    about: attack, fight back, OPP, reaction & turned zombie|skeleton|undead|ghoul|creature|ghost|wight|vampire
    asks: can MONSTER|it|they|undead|he attack|fight, turned ... attack|reaction|OPP
    allows: under, affected, cornered, back, cleric, undead, turned
    unless: i|we attack, DAMAGE, end, break, attack turned, succeed, pass, turn undead, into
  - thing: Cleric
    question: Does a cleric regain spell slots on a short rest?
    about: can|does|is|will (level|lvl) (N) cleric, cleric can|get|has, as|for (level|lvl) (N) cleric, i is (level|lvl)
      (N) cleric, play cleric, my|our cleric ... can|does|is i|he|she|they & SLOT & SHORT
    asks: REGAIN
    allows: all, any, spell, after, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: multiclass, pearl, LONG, barbarian, bard, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock,
      wizard, polymorphed, wild shaped
  - thing: Cleric
    question: Can a cleric cast a ritual without preparing it?
    about: can|does|is|will (level|lvl) (N) cleric, cleric can|get|has, as|for (level|lvl) (N) cleric, i is (level|lvl)
      (N) cleric, play cleric, my|our cleric ... can|does|is i|he|she|they & ritual
    asks: without prepare|preparing, unprepared, not prepared
    opposite: MUST ... prepare|prepared
    allows: cast, spell, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: wizard, warlock, polymorphed, wild shaped
  - thing: Cloak of Displacement
    question: Does damage turn it off?
    about: DAMAGE, get hit, is hit, hurt
    asks: END, turn|switch|shut off, disable, suppress, stop working
    opposite: KEEP, still work, still ... DIS
    allows: after, BLAST, area, any, fall, from, cloak, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: miss, no DAMAGE, next turn, permanently, stop|negate|cancel DAMAGE
  - thing: Cloak of Displacement
    question: When does it start working again?
    about: again, come back, reset, reactivate, back on, off, recharge
    asks: when, how long
    allows: work, start, after, DAMAGE, hit, stay, cloak, wear, worn, item, attuned, wield, equipped, while, against,
      also, what, which, give, deal, exactly
  - thing: Cloak of Displacement
    question: Does it work while I can't move?
    about: restrained, grappled, paralyzed, unconscious, speed ... 0
    asks: work, apply, function, still ... DIS
    opposite: turn|shut off, suppress, stop working
    allows: still, cloak, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: attacker is, enemy is
  - thing: Cloak of Displacement
    question: Does it help with saves?
    about: SAVING, BLAST, magic missile, area
    asks: help, work, apply, protect, ADV
    allows: dex, dexterity, give, cloak, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: DAMAGE, after, still
  - thing: Cloak of Displacement
    question: Does it work against spell attacks?
    about: spell|ranged attack, RAY
    asks: help, work, apply, DIS, affect
    allows: give, impose, roll, cloak, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: DAMAGE, after, truesight, blindsight, my spell, restrained, grappled, took, hit
  - thing: Cloak of Displacement
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST ... CONC, USE CONC, is CONC
    allows: keep, on, cast, spell, still, also, against, actually
    unless: SAVING, check, SPELLS
  - thing: Cloak of Elvenkind
    question: Does the hood have to be up?
    about: hood
    asks: MUST
    opposite: hood down, without hood
    allows: up, pull, raise, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: action
  - thing: Cloak of Elvenkind
    question: Does it give Advantage on Stealth?
    about: stealth, hide, hiding
    asks: ADV
    allows: GIVE, check, roll, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: armor, plate, hood down, attack, all
  - thing: Cloak of Protection
    question: Does it stack with a Ring of Protection?
    about: ring (of) (protection)
    asks: STACK, wear ... and, both
    allows: AC, bonus, SAVING, same time, benefit, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: 2 rings, 2 cloaks
  - thing: Cloak of Protection
    question: Do two of them stack?
    about: 2, second, another, multiple, more than 1
    asks: STACK, wear, attune, benefit
    allows: copies, of, same time, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: ring ... cloak, cloak ... ring, bracers, +N, character, people
  - thing: Cloak of Protection
    question: Does it work with armor and a shield?
    about: armor, shield, plate, mage armor, unarmored defense
    asks: STACK, work, apply
    allows: AC, bonus, heavy, magic, +N, and, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Cloak of Protection
    question: Does it add to death saves and concentration saves?
    about: DEATHSAVE, CONC, all|every SAVING
    asks: add, apply, work, help, count, affect, bonus
    allows: SAVING, check, roll, +N, give, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Cloudkill
    question: Does it move?
    asks: cloudkill|cloud|it move|drift
    opposite: stationary, stay put, stay in place
    allows: each|every turn|round|time|hit|attack, away, on its own, by itself, 10 feet, cloud, fog, spell, cast,
      active, running, under, during, while, against, also
    unless: i move, with me, toward
  - thing: Cloudkill
    question: Does it block sight?
    asks: block|obscure|obstruct|break (line_of) sight|vision|view, heavily obscured|obscure, opaque, hide us|me
    opposite: see through|into|inside|out|past
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, cloud, fog, wall, other
      side, darkvision, spell, cast, active, running, under, during, while, against, also
    unless: truesight, blindsight
  - thing: Cloudkill
    question: Does holding my breath help?
    about: hold ... breath
    asks: help, protect, avoid, work, save me, safe
    opposite: still ... DAMAGE|affected|affect
    allows: DAMAGE, poison, cloud, fog, spell, cast, active, running, under, during, while, against, also
  - thing: Cloudkill
    question: Does wind clear it?
    about: strong wind, gust of wind, wind
    asks: clear, disperse, blow ... away, END, get rid, scatter
    allows: cloud, fog, spell, cast, active, running, under, during, while, against, also
    unless: light, moderate, breeze, wall
  - thing: Cloudkill
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Cloudkill
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Cockatrice
    question: How many failed saves does it take to be petrified?
    about: petrify, petrified, petrification, turn ... stone, gaze, stone
    asks: how many ... SAVING|fail|failure, what happen ... fail
    allows: SAVING, fail, failed, before, until, MUST, bite, petrifying, ability, trait, feature, while, against, also,
      what, which, give, deal, after, exactly
  - thing: Cockatrice
    question: How long does its petrification last?
    about: petrify, petrified, petrification, turn ... stone, stone
    asks: how long, duration
    allows: last, stay, 's, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
  - thing: Color Spray
    question: How many hit points does it affect?
    about: HP, pool, dice
    asks: how much|many|big|large|high, what, which
    allows: affect, blind, roll, worth, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N
      slot, total, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Color Spray
    question: How long does the blindness last?
    about: blind, blinded, blindness
    asks: how long, when
    allows: last, end, stay, wear off, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Color Spray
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
  - thing: Colossus Slayer
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, ranger, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Colossus Slayer
    question: Does it work on a target at full health?
    about: full HP|health, undamaged, unhurt, uninjured, max HP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      against, first, ranger
    unless: below, under, less, not
  - thing: Colossus Slayer
    question: Does the target have to be large?
    about: large, size, huge
    asks: MUST, only work, matter
    allows: be, bigger, larger, ranger
  - thing: Colossus Slayer
    question: Does it work on an opportunity attack?
    about: OPP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      reaction, LEAVE, off turn, during, enemy 's turn, provoked, ranger
    unless: provoke ?, avoid, against me, DIS, BOW, MAGIC, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Colossus Slayer
    question: Are its dice doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled, roll ... twice, affect, increase
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      DICE, d6, d8, d6s, score, nat|natural 20, too, all, ranger
    unless: resist
  - thing: Colossus Slayer
    question: Does it stack with Hunter's Mark?
    about: hunter's mark
    asks: STACK, work
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      same, ranger
    unless: trigger, full
  - thing: Command (spell)
    question: Does the target have to understand me?
    about: understand, language, speak common
    asks: MUST, matter
    opposite: CAN ... not understand|speak|know, work ... not understand|speak|know
    allows: share, same, know, speak, common, target, word, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Command (spell)
    question: Can I make up my own command?
    about: make up, custom, my own, other word, any word, different word, invent, improvise, unlisted, listed, list
    asks: CAN, make up, invent
    opposite: MUST ... list|listed, limited, only ... listed|list
    allows: word, order, say, pick, choose, from, option, stick, 1, spell, cast, still, also, even, when, against,
      under, active, like, surrender, sleep, dance, strip, jump, such as
    unless: same turn
  - thing: Command (spell)
    question: Which commands can I give?
    about: option, word, order, choice
    asks: what, which, list
    allows: give, say, use, pick, available, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Command (spell)
    question: Can I order the target to hurt itself?
    about: hurt|kill|stab|harm|attack itself|himself|herself|themselves, suicide, die, harmful, self harm
    asks: CAN, make, order, tell, force
    allows: someone, directly, give, word, say, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Command (spell)
    question: Does fleeing provoke opportunity attacks?
    about: flee, run, leave, move
    asks: PROVOKE
    opposite: SAFELY
    allows: away, reach, order, make, tell, word, target, spell, cast, still, also, even, when, against, under, active
    unless: disengage, same turn
  - thing: Command (spell)
    question: When does the target obey?
    about: obey, follow, take effect, act, happen, drop, flee, grovel
    asks: when, what point|time, timing, start or end, end or start
    allows: order, target, kick in, carry out, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Command (spell)
    question: Does Grovel cost the target its turn?
    about: grovel
    asks: lose|end|waste|skip|cost ... turn, prone
    opposite: CAN ... STANDUP|attack|act
    allows: knock, fall, make, whole, same turn, after, target, spell, cast, still, also, even, when, against, under,
      active
    unless: next turn, ADV, DIS
  - thing: Command (spell)
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Command (spell)
    question: Does immunity to being charmed stop it?
    about: immune|immunity ... charm|charmed, charm immunity|immune, charm effect
    asks: stop, block, protect, prevent, is ... charm effect, count as
    opposite: work, affect
    allows: creature, being, condition, spell, cast, still, also, even, when, against, under, active
    unless: undead, same turn
  - thing: Command (spell)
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
  - thing: Command (spell)
    question: Must its targets be near each other?
    about: each other, 1 another, close together
    asks: MUST
    allows: near, close, within, 30 feet, target, upcast, be, spell, cast, still, also, even, when, against, under,
      active
    unless: stay, remain, adjacent, 5|10|15|20 feet, next to, see
  - thing: Command (spell)
    question: Does it work on a creature that does not know my language?
    about: not speak|understand|know (my|any) common|language, no (shared|common) language
    asks: work, CAN, affect
    allows: has, that, spell, cast, still, also, even, when, against, under, active
    unless: undead, zombie, skeleton, MUST, tongues, elvish, orcish, draconic, goblin language
  - thing: Command (spell)
    question: Does the target obey at once?
    about: immediately, right away, instantly, straight away, on my turn
    asks: happen, obey, take effect, kick in, flee, grovel, drop, run
    allows: target, spell, cast, still, also, even, when, against, under, active
    unless: SAVING
  - thing: Comprehend Languages
    question: Does it let me speak the language?
    about: speak, talk, write, reply, respond, answer
    asks: CAN ... speak|talk|write|reply|respond|answer, let ... speak|talk|write
    allows: language, back, any, other, their, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Comprehend Languages
    question: Does it let me read?
    about: read, written, writing, text, book, inscription
    asks: CAN, translate, understand
    allows: language, any, ancient, foreign, page, spell, cast, still, also, even, when, against, under, active
    unless: code, cipher, secret, glyph, scroll, distance, afar, sigil, symbol, without, same turn
  - thing: Comprehend Languages
    question: Does it break codes?
    about: code, cipher, secret message, coded, encrypted, sigil
    asks: CAN, decode, break, crack, decipher, translate
    allows: read, understand, message, letter, arcane, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Cone of Cold
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, cone, spell, cast, active, running, under, during, while, against, also, standing, among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Cone of Cold
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Confusion
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, confused, spell, cast, active, running, under,
      during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Confusion
    question: What does a target do on its turn?
    asks: table, d10, what ... roll, what does ... does, behavior
    allows: what, result, N, on, happen, confused, spell, cast, active, running, under, during, while, against, also,
      which, give, deal, after, exactly
    unless: SAVING
  - thing: Confusion
    question: Can a target take reactions?
    about: reaction, OPP
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: confused, spell, cast, active, running, under, during, while, against, also
    unless: on|at|against|to|toward someone|somebody|creature|target|him|her|them|me|FOE|MONSTER|HERO|FRIEND, cast
      confusion, as reaction
  - thing: Confusion
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, confused, spell, cast, active, running, under, during, while, against, also, standing, among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Confusion
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Conjure Animals
    question: How many animals does it summon?
    asks: how many, max|maximum number, number of, cr, what ... summon
    allows: WHAT, animal, beast, wolves, summon, max, options, spell, cast, active, running, under, during, while,
      against, also, what, which, give, deal, after, exactly
    unless: upcast, higher level|slot, bigger slot, NTH|N (level) slot, level N slot, at NTH, at level N, feet, DAMAGE,
      dice, minutes
  - thing: Conjure Animals
    question: Do the animals get their own turns?
    asks: own turn|initiative, roll initiative, separate initiative|turn
    opposite: on my turn, share ... initiative
    allows: animal, beast, act, summoned, pack, spell, cast, active, running, under, during, while, against, also
    unless: each, move
  - thing: Conjure Animals
    question: Can the animals be attacked?
    asks: is attacked|killed|hit|damaged|targeted, has HP, FOE attack|kill|hit
    opposite: intangible, invulnerable
    allows: animal, beast, pack, spirit, summoned, spell, cast, active, running, under, during, while, against, also
    unless: CONC, i is, me
  - thing: Conjure Animals
    question: Does directing the animals take an action?
    about: command, order, direct, move, control
    asks: USE ACTION|BA, is ACTION|BA
    opposite: FREE
    allows: animal, beast, pack, spell, cast, active, running, under, during, while, against, also
  - thing: Conjure Animals
    question: Do the animals vanish if I lose concentration?
    about: lose|drop|break|end|fail CONC, CONC break|end|drop
    asks: vanish, disappear, go away, poof
    opposite: stay, remain, stick around
    allows: animals, beasts, pack, summons, cast, spell, still, also, against, actually
    unless: hostile
  - thing: Conjure Elemental
    question: Does the elemental turn on me if I lose concentration?
    about: CONC
    asks: hostile, turn on|against, attack me|us, go rogue|wild|berserk, lose control
    opposite: vanish, disappear
    allows: lose, break, drop, elemental, become, spell, cast, active, running, under, during, while, against, also
  - thing: Conjure Minor Elementals
    question: Does it summon creatures?
    asks: summon ... creature|elemental|anything|mephit|monster, stat block
    allows: real, still, has, spell, cast, active, running, under, during, while, against, also
  - thing: Conjure Woodland Beings
    question: Does it summon creatures?
    asks: summon ... creature|fey|anything|monster, stat block
    allows: real, still, has, spell, cast, active, running, under, during, while, against, also
  - thing: Contingency
    question: Which spells can it hold?
    about: store, hold, put, contingent, with, into
    asks: what|which spell, what level, highest|max level
    allows: in, spell, cast, active, running, under, during, while, against, also, what, which, give, deal, after,
      exactly
    unless: slot
  - thing: Contingency
    question: Can I have two at once?
    about: 2, multiple, more than 1, second, several
    asks: CAN
    allows: has, at once, at time, same time, spell, cast, active, running, under, during, while, against, also
    unless: spells
  - thing: Continual Flame
    question: Can it be put out?
    about: water, smother, quench, extinguish, douse, underwater, wind, put out, go out
    asks: put ... out, go out, extinguish, smother, quench, douse
    opposite: keep burning, work, stay lit
    allows: CAN, rain, spell, cast, still, also, even, when, against, under, active
    unless: dispel, darkness, same turn
  - thing: Continual Flame
    question: Does it set things on fire?
    asks: ignite, burn, set ... on fire, set ... alight|ablaze|aflame, catch (on) fire, start fire, light ... on fire,
      light candle|campfire|torch|oil
    allows: CAN, object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture,
      table, chain, thing, stuff, oil, hay, curtain, wood, wooden, paper, straw, campfire, candle, unattended, on fire,
      room, up, spell, cast, still, also, even, when, against, under, active
    unless: wear, worn, carry, carried, hold, clothes, cloak, FOE, MONSTER, him, her, creature, people, same turn
  - thing: Copper Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Copper Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Copper Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Countercharm
    question: Does it end a charm or fear that is already in effect?
    about: charm, charmed, AFRAID
    asks: end, remove, cure, break, dispel
    allows: already, existing, effect, ALLY, bard
    unless: SAVING
  - thing: Counterspell
    question: Can it counter another Counterspell?
    about: counterspell ... counterspell, counter ... counterspell, counterspell ... counter, counterspell ...
      countered|counterspelled
    asks: CAN, another
    allows: another, back, reaction, stop, chain, counter, spell, cast, active, running, under, during, while, against,
      also
    unless: my spell|BLAST|turn, own, i cast, BA, SLOT, already, twice, second, both, again, subtle, and counterspell
  - thing: Counterspell
    question: Can I cast it on a turn when I already cast a spell with a slot?
    about: same turn, my (own) turn & already cast, i cast, after casting, as & BLAST, LEVELED|SPELL|BLAST|BOLT
    asks: CAN
    allows: already, after, spend, both, counter, spell, cast, active, running, under, during, while, against, also
    unless: BA, QUICK, cantrip, scroll, ring, item, last turn
  - thing: Counterspell
    question: Does the countered caster lose the spell slot?
    about: SLOT & countered, counterspelled, fizzle, get|got|is|was counter, enemy, caster, mage, target, he, she, they,
      stop
    asks: lose, waste, gone, spent, burn, expend, consume, use up
    opposite: keep, get ... back, refund, REGAIN, retain
    allows: BLAST, still, their, hit, counter, spell, cast, active, running, under, during, while, against, also
    unless: my counterspell, fail, pass, succeed, made, i counterspell ... i lose, i lose|spend|use|waste|burn|keep|get
      ... i counterspell, to counterspell, for counterspell
  - thing: Counterspell
    question: Do I lose my own slot if it fails?
    about: SLOT & counterspell fail, fail ... check, make|pass|succeed ... SAVING, not work
    asks: i ... lose|waste|spend|burn|expend
    opposite: i ... keep, i get ... back
    allows: still, ABILITY, roll, counter, spell, cast, active, running, under, during, while, against, also
    unless: i make|pass|succeed, his|her|their counterspell, enemy counterspell
  - thing: Counterspell
    question: Does it automatically stop a spell of level 3 or lower?
    about: third|3rd|second|2nd|first|1st level, level 1|2|3, fireball, cantrip, low level, lightning bolt
    asks: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    opposite: MUST ... roll|check
    allows: stop, cancel, succeed, or lower|below, success, negate, counter, spell, cast, active, running, under,
      during, while, against, also
    unless: upcast, 4th, 5th, 6th, 7th, 8th, 9th, 4, 5, 6, 7, 8, 9, SLOT, higher, above, SAVING
  - thing: Counterspell
    question: What is rolled for it?
    asks: dc, what ... roll, what|which check, who roll, check
    allows: NTH, N, level, stop, MUST, beat, higher, ability, BLAST, high, counter, spell, cast, active, running, under,
      during, while, against, also, what, which, give, deal, after, exactly
  - thing: Counterspell
    question: Do I add my proficiency bonus to the check?
    about: PROF
    asks: add, include, apply, get, use
    allows: check, roll, ability, counter, spell, cast, active, running, under, during, while, against, also
    unless: dc, bard, jack, abjurer, abjuration
  - thing: Counterspell
    question: Does a higher slot make it better?
    about: upcast, higher level|slot, bigger slot
    asks: help, better, benefit, matter, does anything, improve, worth, point, easier
    opposite: useless, pointless
    allows: SLOT, any, counter, spell, cast, active, running, under, during, while, against, also
    unless: N, NTH, their spell, his spell
  - thing: Counterspell
    question: Do I have to see the caster?
    about: see, sight
    asks: MUST
    opposite: without seeing, can ... not see
    allows: caster, line of, able, casting, being, counter, spell, cast, active, running, under, during, while, against,
      also
    unless: he see, they see, see me
  - thing: Counterspell
    question: Does it work on a caster I can't see?
    about: invisible, unseen, hidden, blinded, behind wall, behind|in|inside|through fog, heavily obscured
    asks: CAN, can cast|use
    allows: caster, casting, counter, spell, cast, active, running, under, during, while, against, also, fog cloud,
      behind, something, greater invisibility
    unless: see invisibility, truesight, blindsight, i is invisible|hidden, while invisible|hidden, END, counterspell
      fog|darkness, counter fog|darkness, cast fog|darkness, devil, can see
  - thing: Counterspell
    question: Does it stop things that aren't spells?
    about: breath (weapon), gaze, wild shape, channel divinity, turn undead, rage, lay on hands, non spell, frightful
      presence, potion, eye ray, bardic inspiration, sneak attack, second wind, action surge, life drain, luring song,
      stunning strike
    asks: CAN, stop, negate, cancel, block, affect
    allows: ability, TYPE, magical, attack, counter, spell, cast, active, running, under, during, while, against, also,
      feature
    unless: cast ... while, while, raging, in wild shape, dragon's breath spell, i rage
  - thing: Counterspell
    question: Does it work on a cantrip?
    about: cantrip, KNACK
    asks: CAN, stop, affect
    allows: even, counter, spell, cast, active, running, under, during, while, against, also
    unless: same turn, after, AUTO, roll, and, already, subtle, i cast
  - thing: Counterspell
    question: Does it end a spell that is already in effect?
    about: already cast|active|up|running|going, already in effect, ongoing, existing, last turn|round
    asks: END, remove, work on, counterspell ... spell
    allows: was, has been, counter, spell, cast, active, running, under, during, while, against, also
    unless: i ... already cast, reaction, same turn
  - thing: Counterspell
    question: Can I cast it in silence?
    about: silence, silenced, gagged, without speaking|talking
    asks: CAN, can cast|use
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, counter, spell, cast,
      active, running, under, during, while, against, also
    unless: counterspell silence, counter silence, cast silence
  - thing: Counterspell
    question: Does it reach a caster more than 60 feet away?
    about: 65|70|75|80|85|90|100|110|120|150|200|300 feet, beyond|over|past 60 (feet), more than 60 (feet)
    asks: CAN, reach
    allows: away, caster, from, off, casting, SPELLS, cast, spell, still, also, against, actually
    unless: distant, metamagic, move, closer, walk, run, range of, step
  - thing: Counterspell
    question: Does the countered caster lose the action?
    about: action, BA
    asks: action ... wasted|lost|gone|spent, lose|waste ... action
    opposite: get ... action ... back, keep ... action
    allows: counterspelled, countered, BA, get counterspelled, cast, spell, still, also, against, actually
    unless: SLOT, reaction, action to counterspell, i counterspell, fail, next turn
  - thing: Counterspell
    question: Can Legendary Resistance beat it?
    about: legendary resistance
    asks: can ... use|burn|spend, work, beat, help, apply, legendary resistance stop|block|negate
    allows: on, SAVING, resist, ignore, cast, spell, still, also, against, actually
    unless: counterspell legendary, counterspell stop|beat|work|block|negate, counter legendary, i use|cast counterspell
  - thing: Counterspell
    question: Does a slot as high as the spell make it automatic?
    about: upcast, same|equal|matching level|slot, match ... level
    asks: AUTO, skip ... roll|check
    allows: SLOT, level, succeed, success, it, higher, cast, spell, still, also, against, actually
    unless: N, NTH, he|she|they|enemy upcast, upcast BLAST|spell
  - thing: Counterspell
    question: Does it work on a bonus action or reaction spell?
    about: counterspell (against|on) misty_step|healing_word|shield|hellish_rebuke, counterspell (against|on)
      BA|reaction spell
    asks: CAN
    allows: misty step, healing word, shield, hellish rebuke, cast, spell, still, also, against, actually
    unless: same turn, and, after, already, subtle, feet, invisible, my turn, AUTO, without, both
  - thing: Create or Destroy Water
    question: How much water does it make?
    asks: how much, how many gallons
    allows: make, create, destroy, get, produce, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level)
      slot, level N slot, water, gallon, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, same turn
  - thing: Create or Destroy Water
    question: Can it be used inside a creature?
    about: lung, body, blood, inside, drown, stomach
    asks: CAN, drown, fill
    allows: creature, someone, create, destroy, water, spell, cast, still, also, even, when, against, under, active
    unless: container, barrel, room, same turn
  - thing: Crowbar
    question: Does it give Advantage?
    asks: ADV
    allows: GIVE, strength, str, check, pry, open, force, door, chest, athletics, wear, worn, item, attuned, wield,
      equipped, while, against, also
    unless: attack, lock pick, grapple, dex
  - thing: Cunning Action
    question: Can I Dash twice with it?
    about: dash twice|again, double dash, dash ... and ... dash, 2 dash
    asks: CAN
    allows: action, same, rogue, BA
    unless: 3, BA twice
  - thing: Cunning Action
    question: Can I Dodge or Help with it?
    about: dodge, help (action), search, ready
    asks: can ... dodge|help|search|ready
    allows: action, rogue, BA
    unless: dash, disengage, hide, and, then, uncanny, after, same turn, still
  - thing: Cunning Action
    question: Can I hide after attacking?
    about: hide & attack, shoot
    asks: can ... hide
    allows: after, then, same, again, before, rogue, BA
    unless: open, plain sight, no cover, steady aim, OFFHAND, already
  - thing: Cunning Action
    question: Can I use it twice in one turn?
    about: twice, 2|3 times, more than once, multiple times, again & same|1|single|this|per|in turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, pop
    allows: spend, burn, row, both, use, back to back, rogue, BA
    unless: next|last turn, rest, dash, hide
  - thing: Cunning Action
    question: Can I use it and an off-hand attack together?
    about: offhand, off hand, dual wield, 2 weapon fighting & and, same turn, both
    asks: CAN
    allows: attack, disengage, dash, hide, both, rogue, BA
    unless: nick
  - thing: Cunning Action
    question: Is there a limit on how often I can use it?
    about: limit, limited, every|each turn|round, unlimited, run out
    asks: limit, limited, run out
    opposite: can ... every|each turn|round, unlimited
    allows: how often, times, use, per day, number, rogue, BA
    unless: per turn, twice, dash, hide, disengage
  - thing: Cure Wounds
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Cure Wounds
    question: Does it get a downed ally back up?
    about: ZERO, unconscious, downed, dying
    asks: WAKE, heal, work, CAN, pick ... up, help, pop ... up, back in fight, revive
    opposite: stay unconscious|down
    allows: HP, back, someone, get, bring, use, N, 0, spell, cast, still, also, even, when, against, under, active,
      failed, DEATHSAVE, yo yo
    unless: dead, died, undead, construct, stable, stabilize, myself, i is, while, same turn
  - thing: Cure Wounds
    question: Does it bring back the dead?
    about: dead, died, corpse, killed
    asks: revive, resurrect, raise, bring ... back, CAN, work, heal, help
    allows: life, just, body, someone, back, recently, spell, cast, still, also, even, when, against, under, active
    unless: undead, ZERO, unconscious, downed, dying, same turn
  - thing: Cure Wounds
    question: Does it heal undead or constructs?
    about: undead, construct, zombie, skeleton, golem, vampire
    asks: heal, work, affect, CAN, restore, repair
    allows: HP, my, friendly, pet, target, use, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, hurt, harm, bit, bite, hit, attack, by, from, same turn
  - thing: Cure Wounds
    question: Does it damage undead?
    about: undead, zombie, skeleton, vampire, ghoul, lich
    asks: DAMAGE, hurt, harm, damage
    allows: CAN, deal, do, use, spell, cast, still, also, even, when, against, under, active
    unless: by, from, same turn
  - thing: Cure Wounds
    question: Does it remove conditions?
    about: poison, poisoned, disease, blinded, blindness, paralysis, paralyzed, exhaustion, curse
    asks: remove, fix, end, get rid of, clear, cure poison|disease|blindness|paralysis|exhaustion
    allows: CAN, condition, level, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, same turn
  - thing: Cure Wounds
    question: Do I add my modifier to the healing?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), wis, wisdom, cha,
      charisma
    asks: add, plus, include
    allows: HEAL, roll, dice, spell, cast, still, also, even, when, against, under, active
    unless: twice, each, per, con, constitution, str, strength, dex, dexterity, PROF, his, her, their, target, DOUBLE,
      undead, zombie, skeleton, construct, golem
  - thing: Cure Wounds
    question: Can I cast it from a distance?
    about: 15|20|25|30|40|50|60 feet away, from (a) distance|afar, at range, across room
    asks: CAN
    allows: someone, heal, spell, cast, still, also, even, when, against, under, active
    unless: familiar, distant, move, walk, run, reach, dash, healing word, mass, get to, steed
  - thing: Cutting Words
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll, lower, reduce, subtract
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, bard, subtract, lower, reduce, reaction, failed
    unless: DEATHSAVE, DAMAGE, need, require, allow, get SAVING
  - thing: Cutting Words
    question: Does it work on a damage roll?
    about: DAMAGE (roll)
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reduce, lower, subtract
    allows: roll, spell, against, SPELLS, bard, subtract, lower, reduce, reaction
    unless: deal, trap, fall, deaf, immune, invisible, unseen, not see, hidden, blind, blinded, psychic
  - thing: Cutting Words
    question: Can it cancel a critical hit?
    about: CRIT, nat|natural 20
    asks: cancel, negate, stop, prevent, turn ... miss, undo, block, make ... miss
    allows: attack, against, into, enemy, bard, subtract, lower, reduce, reaction
    unless: DAMAGE, 19
  - thing: Cutting Words
    question: Does it apply to initiative?
    about: initiative, init
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, check, half, PROF, 1, NAT,
      bard, subtract, lower, reduce, reaction
    unless: alert, proficient
  - thing: Cutting Words
    question: Does it work on a creature that is immune to charm or cannot hear me?
    about: immune to (being) charm, charm immune|immunity, deaf, deafened, not hear
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: against, enemy, bard, subtract, lower, reduce, reaction
    unless: i is deaf|deafened, SAVING
  - thing: Cutting Words
    question: Can I use it after I know the attack hits?
    about: after|once ... know|hear|told|say|announce ... hit|succeed, after ... hit
    asks: CAN, wait
    allows: gm, dm, attack, roll, until, know, say, bard, subtract, lower, reduce, reaction
    unless: DAMAGE, CRIT
  - thing: Cutting Words
    question: Does it spend a Bardic Inspiration?
    about: bardic inspiration, inspiration, bardic die
    asks: USE
    allows: die, use, 1 of, bard, subtract, lower, reduce, reaction
    unless: can, same, and, both
  - thing: Dagger
    question: Can I throw it with Dexterity?
    about: dex, dexterity, str, strength & THROW, thrown, throwing
    asks: can
    allows: attack, DAMAGE, mod, modifier, roll, use
    unless: SAVING, both, OFFHAND, BA, and, feet
  - thing: Dagger of Venom
    question: Does a miss waste its poison?
    about: miss, missed
    asks: waste, lose, gone, use up, used up
    opposite: KEEP
    allows: poison, coating, after, dagger, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Dancing Lights
    question: How far can I move the lights?
    about: move, apart, spread
    asks: how far, distance, how many feet|squares, how much, how close, what action
    allows: turn, each, BA, orb, spell, cast, still, also, even, when, against, under, active
  - thing: Dancing Lights
    question: How much light does it give?
    about: light, bright, dim, illuminate, glow, shine, radius, illumination
    asks: how much|far|bright|big, what radius, radius, how many feet
    allows: give, shed, off, cast, emit, provide, up, reach, what, area, make, spell, still, also, even, when, against,
      under, active
    unless: DAMAGE, move, same turn
  - thing: Danger Sense
    question: Do I have to see the danger?
    about: see, sight
    asks: MUST
    allows: trap, source, spell, coming, able, work, ADV, line of, barbarian
  - thing: Danger Sense
    question: Does it work while I am blinded or deafened?
    about: blind, blinded, deaf, deafened
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: ADV, SAVING, dex, barbarian
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster
  - thing: Danger Sense
    question: Does it work while I am incapacitated?
    about: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, dex, BLAST,
      against, keep, half, ADV, barbarian
    unless: target is, against stunned|paralyzed|unconscious
  - thing: Danger Sense
    question: Does it work against a fireball?
    about: BLAST, against|on spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give
    allows: ADV, SAVING, dex, against, barbarian
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster,
      invisible, unseen, not see, hidden, blind, blinded, deafened, wisdom, con, attack, restrained
  - thing: Dark One's Blessing
    question: Does it stack with each kill?
    about: stack, add up, cumulative, accumulate
    asks: STACK, accumulate
    allows: kill, each, multiple, 2, enemy, from, warlock, TEMP
  - thing: Dark One's Blessing
    question: Does it trigger when an ally gets the kill?
    about: ALLY|someone_else|somebody_else (get) kill|drop|finish|down
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: enemy, NEAR, within 10 feet, warlock, TEMP
    unless: kill ALLY, 15, 20, 30, 60, far
  - thing: Dark One's Own Luck
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, warlock
    unless: DAMAGE, SAVING
  - thing: Dark One's Own Luck
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, warlock, failed
    unless: DEATHSAVE
  - thing: Dark One's Own Luck
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      warlock, used
    unless: ALL, LONG, N, twice
  - thing: Darkness (spell)
    question: Can darkvision see through it?
    about: darkvision, dark vision
    asks: see, work, help, penetrate, pierce, CAN
    opposite: block, stop, beat, blind, negate
    allows: through, inside, into, magical, superior, creature, spell, cast, still, also, even, when, against, under,
      active
    unless: devil, blindsight, truesight, blind sight, true sight, same turn
  - thing: Darkness (spell)
    question: Can I see in my own darkness?
    about: my|his|her|their own, caster
    asks: see
    opposite: blind, blinded, affect
    allows: CAN, through, inside, into, magical, spell, cast, still, also, even, when, against, under, active
    unless: devil, blindsight, truesight, blind sight, true sight, darkvision, same turn
  - thing: Darkness (spell)
    question: Can Devil's Sight or truesight see through it?
    about: devil 's sight, devils sight, devil sight, blindsight, truesight, blind sight, true sight
    asks: see, work, penetrate, pierce, CAN, beat
    opposite: block, stop
    allows: through, inside, into, magical, own, creature, spell, cast, still, also, even, when, against, under, active
    unless: FRIEND, ADV, DIS, same turn
  - thing: Darkness (spell)
    question: Does a torch light it up?
    about: torch, lantern, candle, campfire, nonmagical|mundane|normal light, sunlight
    asks: work, light, illuminate, help, see, penetrate, dispel, CAN
    opposite: block, stop
    allows: through, inside, up, magical, area, spell, cast, still, also, even, when, against, under, active
    unless: cast ... on, cantrip, daylight, same turn
  - thing: Darkness (spell)
    question: Does it dispel light spells?
    about: light cantrip|spell, dancing lights, continual flame, faerie fire, magical light
    asks: darkness (spell) dispel|cancel|beat|end|snuff|override|counter|kill
    opposite: dispel|cancel|beat|counter darkness, work in|inside
    allows: CAN, out, overlap, low, level, spell, cast, still, also, even, when, against, under, active
    unless: daylight, upcast, 3rd, higher, sunbeam, same turn
  - thing: Darkness (spell)
    question: Can I cast it on an object and carry it?
    about: object, rock, coin, stone, pebble, item
    asks: CAN, move, follow, carry
    allows: around, along, pick up, throw, with me, put, spell, cast, still, also, even, when, against, under, active,
      walk, pocket
    unless: FOE, MONSTER, wear, worn, hold, held, his, their, cover, same turn
  - thing: Darkness (spell)
    question: Can I cast it on something an enemy carries?
    about: FOE|MONSTER 's WEAPON|armor|helmet|cloak|clothes|gear|item, FOE|MONSTER is wearing|holding|carrying
    asks: CAN
    allows: object, item, something, put, stick, target, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Darkness (spell)
    question: Can I cover it up?
    about: cover, pocket, pouch, bag, bowl, sheathe
    asks: CAN, block, stop, hide, suppress, turn off
    allows: object, source, coin, rock, stone, put, up, off, temporarily, spell, cast, still, also, even, when, against,
      under, active
    unless: half, total, give, provide, count, three
  - thing: Darkness (spell)
    question: Does it spread around corners?
    about: around|round corner
    asks: go, spread, wrap, reach, fill, bend
    allows: spell, cast, still, also, even, when, against, under, active
    unless: see, i go|walk|move
  - thing: Darkness (spell)
    question: Can I cast it on something that I am holding?
    about: i is holding, i hold, in my hand, my (own) WEAPON
    asks: CAN cast|put ... on
    allows: own, object, coin, rock, holding, that, spell, cast, still, also, even, when, against, under, active
    unless: FOE, MONSTER, FRIEND, ground, floor, drop, dropped, pick, down
  - thing: Darkvision (spell)
    question: How far does it let me see?
    about: see, give, grant
    asks: how far, how many feet, how much
    allows: dark, let, range, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Dart
    question: Can I throw it with Strength?
    about: str, strength
    asks: can
    allows: throw, thrown, attack, DAMAGE, mod, modifier, roll, use
    unless: SAVING, both, and, magic missile, feet
  - thing: Daylight (spell)
    question: Is its light sunlight?
    about: sunlight, sun light, real|natural|true sun
    asks: sunlight, sun light, real|natural|true sun
    allows: light, create, produce, give off, shed, emit, real, considered, purposes, sensitivity, trigger, hurt,
      weakness, spell, cast, active, running, under, during, while, against, also
    unless: MUST, in sunlight
  - thing: Daylight (spell)
    question: Does it dispel magical darkness?
    about: darkness
    asks: dispel, END, beat, counter, remove, get rid, override, clear, get rid of, cancel, banish, cut through
    allows: magical, spell, cast, active, running, under, during, while, against, also
    unless: upcast, higher level|slot, bigger slot, NTH|N (level) slot, level N slot, at NTH, at level N, 4th, 5th,
      darkness dispel|beat|end|cancel|counter|override
  - thing: Death Ward
    question: What happens when the target drops to 0 hit points?
    about: 0, trigger, go down, downed, kick in
    asks: what happen, how many|much HP, what HP
    allows: drop, hit, HP, left, when, reach, spell, cast, active, running, under, during, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Death Ward
    question: Does it stop instant death?
    about: power word kill, instant death|kill, instakill, insta kill, pwk
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, work
    opposite: bypass, get through|past, ignore
    allows: effect, spell, cast, active, running, under, during, while, against, also, lich, dying
  - thing: Death Ward
    question: Does it work more than once?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, every|each time, once
    asks: work, trigger, save, protect, kick in
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: drop, 0, spell, cast, active, running, under, during, while, against, also
    unless: cast, recast
  - thing: Death Ward
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Death Ward
    question: Does it keep me up at 0 hit points?
    about: to 0, at 0, hit 0
    asks: stay up|conscious|standing, keep ... up|standing|conscious, go|drop to 1, save me
    opposite: go down|unconscious, fall unconscious
    allows: drop, on, HP, cast, spell, still, also, against, actually
    unless: again, second, twice, already, after, used, cast
  - thing: Defense (fighting style)
    question: Does it work without armor?
    about: without armor, no armor, unarmored (defense), mage armor, not wear armor
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    allows: wear, style, fighting style, +1, AC, bonus
  - thing: Deflect Missiles
    question: Does it work against a spell attack?
    about: spell attack, RAY, GRASP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half, deflect, catch, stop,
      block, parry
    allows: DAMAGE, against, hit, ranged, melee, reaction, cast, cantrip, monk, incoming
    unless: SAVING, invisible, unseen, not see, hidden, blind, blinded
  - thing: Deflect Missiles
    question: Does it work against Magic Missile?
    about: magic missile
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half, deflect, catch, dodge,
      stop, block, parry
    allows: DAMAGE, against, hit, dart, reaction, cast, spell, monk, incoming
    unless: shield
  - thing: Deflect Missiles
    question: Does it work on a giant's boulder?
    about: boulder, rock, ballista, javelin, THROW, thrown, throwing
    asks: work, reduce, use, apply, deflect, stop, block, parry
    allows: against, DAMAGE, weapon, monk, hit, incoming
    unless: catch, back, SAVING, falling, trap, spell
  - thing: Deflect Missiles
    question: Do I need a free hand?
    about: free hand, hand free, empty hand
    asks: MUST
    allows: reduce, DAMAGE, monk
    unless: catch, throw, back
  - thing: Deflect Missiles
    question: Does it work on melee attacks?
    about: melee
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reduce, stop, block, parry
    allows: against, attack, DAMAGE, hit, SWING, monk, incoming
    unless: in melee, range
  - thing: Deflect Missiles
    question: Can I use it after I have spent my reaction?
    about: already ... reaction, used|spent reaction, twice, 2 times, more than once, multiple times,
      each|every|both|all (of) attack|hit
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, reduce
    allows: against, DAMAGE, per, same, hit, attack, multiattack, OPP, reaction, monk
    unless: rest, day, combat, fight, next turn|round, last round, since
  - thing: Deflect Missiles
    question: Does throwing the missile back cost ki?
    about: throw|toss|chuck|send|fling ... back, return
    asks: cost|need|take|use|spend (1) ki
    opposite: FREE
    allows: point, arrow, missile, bolt, caught
  - thing: Destroy Undead
    question: What CR does it destroy?
    asks: what|which (is) (max) cr|challenge, how strong|powerful, threshold
    allows: destroy, kill, level, N, rating, cleric, undead
  - thing: Detect Evil and Good
    question: Does it reveal alignment?
    about: alignment, evil person|people|human|npc|man, is evil, lying, intent
    asks: tell, reveal, show, sense, know, CAN, learn
    allows: someone, whether, creature, detect, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Detect Evil and Good
    question: What blocks it?
    asks: what ... block|stop, how thick, how much stone|lead|metal|wood|dirt|rock, blocked by what
    allows: wall, door, stone, lead, metal, wood, barrier, floor, dirt, rock, chest, box, material, through, go, get,
      penetrate, block, stop, need, take, kind, has to, thickness, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Detect Magic
    question: What blocks it?
    asks: what ... block|stop, how thick, how much stone|lead|metal|wood|dirt|rock, blocked by what
    allows: wall, door, stone, lead, metal, wood, barrier, floor, dirt, rock, chest, box, material, through, go, get,
      penetrate, block, stop, need, take, kind, has to, thickness, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Detect Magic
    question: Does it show invisible creatures?
    about: invisible, invisibility, invis
    asks: reveal, show, see, locate, pinpoint, outline, find, spot
    allows: CAN, aura, creature, object, someone, where, let, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Detect Magic
    question: Does it tell me what an item does?
    about: what ... item|it|ring|sword|potion does, property, identify, cursed, curse, which|exact spell
    asks: tell, reveal, show, learn, identify, know, CAN
    allows: item, magic, exactly, potion, ring, sword, whether, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Detect Magic
    question: Does it tell me the school of magic?
    about: school
    asks: tell, reveal, show, learn, know, see
    allows: CAN, magic, aura, which, what, item, effect, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Detect Magic
    question: How far does it sense?
    asks: how far, radius, how close
    allows: sense, reach, detect, work, away, what, need, extend, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Detect Thoughts
    question: Does the target know I am reading its mind?
    about: know, realize, realise, notice, aware, remember, tell, find out, figure out
    asks: when
    allows: target, read, mind, probe, reading, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Detect Thoughts
    question: Does the target notice a deep probe?
    about: probe, deeper, deep, dig
    asks: know, realize, realise, notice, aware, remember, tell, find out, figure out
    allows: target, mind, fail, SAVING, go, into, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Detect Thoughts
    question: Is there a save against surface reading?
    about: surface & SAVING, resist
    asks: get, MUST, is there, allow, CAN, roll, make
    allows: thought, read, reading, level, wisdom, target, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Detect Thoughts
    question: Does it work on a creature with no language?
    about: no language, without language, not speak|know any language, mindless
    asks: CAN, affect, read
    allows: creature, mind, animal, has, spell, cast, still, also, even, when, against, under, active
    unless: telepathic, telepathy, same turn
  - thing: Detect Thoughts
    question: What blocks it?
    asks: what ... block|stop, how thick, how much stone|lead|metal|wood|dirt|rock, blocked by what
    allows: wall, door, stone, lead, metal, wood, barrier, floor, dirt, rock, chest, box, material, through, go, get,
      penetrate, block, stop, need, take, kind, has to, thickness, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Devil's Sight
    question: Does it see through magical darkness?
    about: darkness, dark
    asks: see, work, pierce, penetrate
    allows: through, magic, magical, spell, own, inside, normally, warlock
    unless: fog, ALLY, invisible, blinded, feet, enemy see, see me, they see, hunger, familiar
  - thing: Devil's Sight
    question: Does it see through fog?
    about: FOG, heavily obscured, stinking cloud
    asks: see, work, pierce, help
    allows: through, inside, warlock
    unless: darkness, dark
  - thing: Devil's Sight
    question: Does it reveal invisible creatures?
    about: invisible, invisibility, illusion
    asks: see, reveal, detect, work
    allows: through, against, warlock
    unless: i is invisible, while invisible
  - thing: Devil's Sight
    question: Does it help in dim light?
    about: dim (light)
    asks: work, help, apply, see normally
    allows: see, warlock
  - thing: Diamond Soul
    question: Does it work on a death save?
    about: DEATHSAVE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, failed
    unless: own
  - thing: Dimension Door
    question: Can I bring someone along?
    asks: bring, take ... along|with, carry, passenger, come along|with
    allows: along, with me, willing, NEAR, stand, another, teleport, spell, cast, active, running, under, during, while,
      against, also
    unless: unwilling, FOE, 2, 3, both, all, everyone, whole, party, more than, large, larger, bigger, huge, horse,
      grappled, grapple, unconscious, feet away, halfling, gnome, small, ogre, gear, object, chest
  - thing: Dimension Door
    question: How many creatures can it affect?
    asks: how many, max|maximum number, number of
    allows: people, passenger, affect, bring, along, carry, target, cover, fit, us, others, at once, transport, willing,
      with me, teleport, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
    unless: DAMAGE, dice, feet, rounds, minutes, hours, upcast, higher level|slot, bigger slot, NTH|N (level) slot,
      level N slot, at NTH, at level N, times
  - thing: Dimension Door
    question: Can I bring more than one creature?
    about: 2|3|both|multiple|several (other) people|ALLY|creature|passenger|allies|others, more than 1, whole party,
      everyone
    asks: bring, take, carry
    allows: along, with me, other, teleport, spell, cast, active, running, under, during, while, against, also
  - thing: Dimension Door
    question: Can I bring an unwilling creature?
    about: unwilling, FOE, against ... will
    asks: bring, take ... along|with, drag, kidnap, work on, force
    allows: along, with me, grappled, grappling, teleport, spell, cast, active, running, under, during, while, against,
      also
    unless: away from, ALLY, escape
  - thing: Dimension Door
    question: Can I bring a creature larger than me?
    about: larger, bigger
    asks: bring, take, carry
    allows: along, with me, than (me), size, willing, teleport, spell, cast, active, running, under, during, while,
      against, also
    unless: unwilling, FOE
  - thing: Dimension Door
    question: Do I have to see where I am going?
    asks: MUST ... see, MUST (line_of) sight
    opposite: through|past|behind ... wall|door|floor, can ... not see, without seeing, blind, blindly
    allows: destination, where, GO, spot, place, locked, other side, room, to, teleport, spell, cast, active, running,
      under, during, while, against, also
    unless: force, forcecage, hut
  - thing: Dimension Door
    question: What happens if the spot is occupied?
    about: occupied, solid, into|inside wall|rock|object|creature|stone, already there
    asks: what happen, how much DAMAGE
    allows: SPACE, destination, arrive, land, end up, rock, teleport, spell, cast, active, running, under, during,
      while, against, also, what, which, give, deal, after, exactly
  - thing: Dimension Door
    question: Does it provoke opportunity attacks?
    asks: PROVOKE
    opposite: SAFELY
    allows: LEAVE, melee, reach, away, out, teleport, spell, cast, active, running, under, during, while, against, also
  - thing: Dimension Door
    question: Does it get me out of a grapple?
    about: grappled, grapple, grabbed
    asks: ESCAPE, get out|away, dimension door out|away
    allows: by, from, CAN, cast, spell, still, also, against, actually
    unless: bring, take, with me, ALLY, silence, gagged, drag, underwater
  - thing: Dimension Door
    question: Can I move after casting it?
    about: after, afterwards, then
    asks: can ... move|walk|run
    allows: cast, spell, still, also, against, actually
    unless: dash, ALLY, grappled, restrained, attack
  - thing: Dire Wolf
    question: Do I get a save against being knocked prone?
    about: prone, trip, knock ... down|over, knockdown
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: bite, knock, str, strength, avoid, being, 's, hit, ability, trait, feature, while, against, also
    unless: dex, dexterity, shove, i knock|trip
  - thing: Dire Wolf
    question: Does it get Advantage when an ally is beside its target?
    about: ALLY, allies, packmate, pack, gang up, another|other|second|2 dire wolf & next to, beside, adjacent, within 5
      (feet), gang up
    asks: ADV
    allows: GIVE, attack, bite, roll, of, stand, both, me, its, ability, trait, feature, while, against, also
    unless: HELPLESS, sunlight, sun, daylight, daytime, sunny, sunshine, DIS, prone, dead, my ALLY, our ALLY, i get|has,
      we get|has, against dire wolf, next to dire wolf, invisible, poisoned, dodge
  - thing: Disciple of Life
    question: Does it work on a potion?
    about: potion
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, maximize, max
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, HEAL, HP, drink, feed,
      give, cleric, boost, healing
    unless: spell
  - thing: Disciple of Life
    question: Does it add to Lay on Hands or Preserve Life?
    about: lay on hands, preserve life, channel divinity, second wind, HITDICE, divine spark
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    allows: HEAL, bonus, cleric
  - thing: Disciple of Life
    question: Does it add for each creature healed?
    about: each|every|all|per target|creature|ally|person, everyone, mass healing word, mass cure wounds
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: HEAL, bonus, spell, cleric
    unless: goodberry, berry, round
  - thing: Disciple of Life
    question: Does it add to Healing Word or Cure Wounds?
    about: healing word, cure wounds, prayer of healing
    asks: CAN, work, apply, use, get, add, trigger, count, help, affect, benefit, cover, boost
    allows: bonus, extra, heal, healing, mass
    unless: scroll, wand, staff, item, without slot, free, twice, each, every
  - thing: Disguise Self
    question: How does someone see through it?
    asks: what|which ... check|roll|skill|dc, how ... see_through|disbelieve|detect|spot|notice|discern|tell, dc
    allows: see through, disbelieve, detect, spot, notice, investigation, illusion, fake, need, roll, realize, figure
      out, examine, inspect, beat, what, action, disguise, tell, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Disguise Self
    question: Does it change my voice?
    about: voice, sound, accent, smell, scent
    asks: change, alter, mimic, affect, CAN, cover, mask, include
    allows: like, different, copy, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Disguise Self
    question: Does it hold up to touch?
    about: touch, feel, physical, pat down, frisk, handshake
    asks: hold up, fool, pass, survive, withstand, feel real, work
    opposite: reveal, expose, give ... away, notice
    allows: inspection, someone, contact, illusion, spell, cast, still, also, even, when, against, under, active
    unless: range, same turn
  - thing: Disguise Self
    question: How much can it change my height?
    about: height, taller, shorter, tall, short
    asks: how much|tall|short, limit, max
    allows: change, look, appear, make, seem, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Disguise Self
    question: Does it change my clothes and gear?
    about: clothes, clothing, armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt, gear,
      equipment, outfit, weapon, uniform
    asks: change, alter, affect, include, cover, CAN
    allows: look, appearance, like, make, spell, cast, still, also, even, when, against, under, active
    unless: AC, real, same turn
  - thing: Disguise Self
    question: Can I cast it on someone else?
    about: cast|put|use|place ... on|for FRIEND, cast|put|use|place ... on|for our|another HERO, cast|put|use ... on
      fighter|rogue|barbarian|tank, someone|somebody|anyone else, another creature|person|player|character, other
      people|creature|player, others, cast|put|use|place ... on|for
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: CAN, cast, target, use, put, work, affect, protect, give
    opposite: only ... myself|self, self only
    allows: touch, willing, buff, help, share, spell, cast, still, also, even, when, against, under, active
    unless: FOE, same turn, myself, i is
  - thing: Disintegrate
    question: Does it turn a creature to dust at 0 hit points?
    about: 0, drop, down
    asks: dust, ash, kill ... outright|instantly, instant death, instakill, die
    opposite: DEATHSAVE
    allows: HP, reduce, take me, into, just, disintegrated, spell, cast, active, running, under, during, while, against,
      also
    unless: ward, wild shape, polymorph, relentless
  - thing: Disintegrate
    question: Can its victim be raised by Revivify or Raise Dead?
    about: revivify, raise dead, reincarnate
    asks: CAN, come|bring|get ... back, revive, raise, resurrect, return, rez, res
    allows: after, killed, dusted, dust, victim, disintegrated, spell, cast, active, running, under, during, while,
      against, also
  - thing: Disintegrate
    question: Does it destroy magic items?
    about: magic|magical item|sword|weapon|armor|gear|ring
    asks: destroy, affect, work, dust, ruin
    opposite: survive, safe, left
    allows: too, his, behind, disintegrated, spell, cast, active, running, under, during, while, against, also
    unless: non magical
  - thing: Disintegrate
    question: Does it work on objects?
    about: object, door, statue, boulder, stone wall, gate
    asks: work, destroy, target, use ... on
    allows: cast, spell, still, also, against, actually
    unless: magic, magical, held, worn, carried, through, behind, whole, entire
  - thing: Dispel Magic
    question: What is rolled for it?
    asks: dc, what ... roll, what|which check, check
    allows: NTH, N, level, END, MUST, beat, higher, ability, remove, dispel, spell, cast, active, running, under,
      during, while, against, also, what, which, give, deal, after, exactly
  - thing: Dispel Magic
    question: Does it automatically end a spell of level 3 or lower?
    about: third|3rd|second|2nd|first|1st level, level 1|2|3, low level
    asks: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    opposite: MUST ... roll|check
    allows: END, succeed, or lower|below, remove, dispel, spell, cast, active, running, under, during, while, against,
      also
    unless: upcast, 4th, 5th, 6th, 7th, 8th, 9th, 4, 5, 6, 7, 8, 9, SLOT, higher, above
  - thing: Dispel Magic
    question: Do I add my proficiency bonus to the check?
    about: PROF
    asks: add, include, apply, get, use
    allows: check, roll, ability, dispel, spell, cast, active, running, under, during, while, against, also
    unless: bard, jack, abjurer, abjuration
  - thing: Dispel Magic
    question: Does it work on every spell on the target?
    about: all|every|multiple|several|both|2 (of) (active) spell|buff, more than 1 spell, only ... 1 spell, both, all of
      them, buffs
    asks: END, remove, strip, affect, hit, work, take off, get rid, wipe, clear
    opposite: only ... 1 spell
    allows: at once, on him, dispel, spell, cast, active, running, under, during, while, against, also, SPELLS, has
    unless: area, room, AUTO, different, targets, 2 creatures|people|targets, both
      MONSTER|HERO|FOE|creatures|people|targets, wall, forcecage
  - thing: Dispel Magic
    question: Does it take the magic out of a magic item?
    about: magic|magical item|sword|weapon|armor|ring
    asks: disable, destroy, suppress, turn off, disenchant, work, affect, ruin, shut off, drain
    allows: permanently, enchantment, dispel, spell, cast, active, running, under, during, while, against, also
    unless: spell
  - thing: Dispel Magic
    question: Does it end effects that aren't spells?
    about: wild shape, rage, channel divinity, non spell, bardic inspiration, frightful presence, lycanthropy, ghoul ...
      paralysis, ghast ... paralysis, stunning strike, mummy rot, aura of protection
    asks: END, remove, work, affect
    allows: ability, magical, force out, dispel, spell, cast, active, running, under, during, while, against, also,
      paralysis, condition
    unless: while, raging, in wild shape
  - thing: Dispel Magic
    question: Does a slot as high as the spell make it automatic?
    about: upcast, same|equal|matching level|slot, match ... level
    asks: AUTO, skip ... roll|check
    opposite: MUST ... roll|check
    allows: SLOT, level, succeed, END, cast, spell, still, also, against, actually
    unless: N, NTH, 4th, 5th, 6th, 7th, 8th, 9th, he|she|they|enemy upcast, upcast SPELLS|spell, was upcast
  - thing: Dispel Magic
    question: Does the target get a save?
    about: SAVING
    asks: get|make|roll|allow ... SAVING, is there SAVING
    allows: target, caster, resist, cast, spell, still, also, against, actually
    unless: CONC, after, again
  - thing: Distant Spell
    question: Does it enlarge a spell's area?
    about: area, radius, cone, aoe, size
    asks: DOUBLE, increase, enlarge, extend, affect, widen
    allows: BLAST, of, sorcerer, sorcery point, point, sp, spell
    unless: range
  - thing: Distant Spell
    question: Does it work on a touch spell?
    about: touch, cure wounds, shocking grasp, inflict wounds
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: range, 30 feet, cast, sorcerer, sorcery point, point, sp, spell
    unless: vampiric, 60
  - thing: Divine Favor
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
  - thing: Divine Favor
    question: Does it work with a ranged weapon?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: only ... melee, melee only
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, shot, shoot, weapon, through, off,
      spell, cast, still, also, even, when, against, under, active
    unless: throw, thrown, javelin, club, bash, same turn
  - thing: Divine Favor
    question: Does it add to spell attacks?
    about: spell attack, RAY, GRASP, cantrip, spell DAMAGE, attack spell, with|on|to spell, spiritual weapon
    asks: work, apply, add, boost, trigger, proc, count, affect, STACK
    opposite: only ... weapon
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d6, d4, each, every, beam, ray, all,
      spell, cast, still, also, even, when, against, under, active
    unless: magic missile, SAVING, BLAST, sacred flame, vicious mockery, acid splash, same turn, CONC, poison spray
  - thing: Divine Favor
    question: Is its damage doubled on a critical hit?
    about: CRIT, nat|natural 20
    asks: DOUBLE, CAN, roll ... twice|again, apply
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d4, d6, d8, d8s, score, get, spell,
      cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Intervention
    question: Do I have to roll for it?
    about: roll, d100, percentile, without rolling
    asks: MUST
    opposite: automatic, automatically, without rolling
    allows: dice, work, succeed, cleric
    unless: 20, attack, DAMAGE
  - thing: Divine Sense
    question: Does it work through walls?
    about: wall, door, total|full cover
    asks: work, detect, sense
    opposite: block, stop
    allows: through, behind, undead, fiend, closed, paladin, detect, sense
  - thing: Divine Sense
    question: Does it detect evil alignment?
    about: alignment, evil person|people|humanoid, is evil
    asks: detect, sense, tell, reveal, show
    allows: evil, someone, paladin, detect, sense
    unless: fiend, undead, celestial
  - thing: Divine Sense
    question: Does it find an invisible or disguised fiend?
    about: invisible, disguised, hidden & fiend, undead, celestial, imp, vampire, devil, demon, quasit
    asks: detect, sense, find, reveal, locate, work
    allows: paladin, detect, sense
    unless: wall, door, cover, nondetection, see, feet
  - thing: Divine Smite
    question: Can I decide after I know that I hit?
    about: after ... hit|roll|crit|see|know, before ... roll|attack|hit, in advance, beforehand, wait
    asks: CAN ... after, decide|choose|declare ... after, CAN wait
    opposite: MUST ... before, MUST ... advance|beforehand, declare ... before
    allows: decide, declare, choose, announce, call, attack, roll, hit, see, know, CRIT, until, land, nat 20, spell,
      cast, still, also, even, when, against, under, active
    unless: DAMAGE, misty step, BA, same turn
  - thing: Divine Smite
    question: Is its damage doubled on a critical hit?
    about: CRIT, nat|natural 20
    asks: DOUBLE, CAN, roll ... twice|again, apply
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d4, d6, d8, d8s, score, get, spell,
      cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Smite
    question: Does it work with a ranged weapon?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: only ... melee, melee only
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, shot, shoot, weapon, through, off,
      spell, cast, still, also, even, when, against, under, active
    unless: throw, thrown, javelin, club, bash, same turn
  - thing: Divine Smite
    question: Does it work with a thrown weapon?
    about: throw, thrown
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, weapon, javelin, spear, handaxe,
      dagger, spell, cast, still, also, even, when, against, under, active
    unless: dart, net, rock, same turn
  - thing: Divine Smite
    question: Can I use it more than once in a turn?
    about: twice, more than once, both attack|hit, each|every hit|attack, 2|multiple times, again, (only) once per|each
      turn|round, (only) once turn|round, only once, only first
    asks: CAN, twice
    opposite: (only) once per|each turn|round, (only) once turn|round, only once, only first, limited
    allows: SAME, extra attack, hit, attack, action surge, second, spell, cast, still, also, even, when, against, under,
      active
    unless: same hit|attack, 1 hit|attack, day, rest, next turn
  - thing: Divine Smite
    question: Can I use it on an opportunity attack?
    about: OPP, off turn, someone else 's turn, FOE 's turn
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    allows: hit, attack, reaction, during, land, spell, cast, still, also, even, when, against, under, active
  - thing: Divine Smite
    question: Is it a spell?
    asks: is ... smite spell, count as (casting) spell, considered spell
    opposite: is ... (class) feature
    allows: actual, real, now, spell, cast, still, also, even, when, against, under, active
    unless: slot, level, same turn
  - thing: Divine Smite
    question: Can it be counterspelled?
    about: counterspell, counter, counterspelled
    asks: CAN, stop, work
    allows: get, be, block, cancel, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Smite
    question: Can I use it while raging?
    about: rage, raging
    asks: CAN, work, STACK
    opposite: stop, prevent, block
    allows: while, during, barbarian, multiclass, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Smite
    question: Can I use it in magical silence?
    about: silence, silenced, gagged
    asks: CAN, work
    opposite: stop, prevent, block
    allows: while, inside, zone, area, magical, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Smite
    question: What is the most damage it can deal?
    asks: cap, max, maximum, most, limit, highest
    allows: what, how much|many, DAMAGE, dice, d8, deal, do, spell, cast, still, also, even, when, against, under,
      active
    unless: turn, day, times, same turn
  - thing: Divine Smite
    question: Does it deal more to undead and fiends?
    about: undead, fiend, demon, devil, zombie, skeleton, vampire, ghoul, lich & extra, more, bonus, additional
    asks: deal, do, get, add, give, roll
    allows: DAMAGE, d8, DICE, die, dice, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Smite
    question: Can I use another class's slots?
    about: warlock|pact|sorcerer|bard|cleric|wizard (magic) (spell) slot, multiclass (spell) slot, other class slot
    asks: CAN, work
    opposite: only ... paladin slot
    allows: spend, burn, fuel, power, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Smite
    question: Do I lose the slot if I miss?
    about: miss
    asks: lose, waste, spend, burn, cost, expend, use up
    opposite: keep
    allows: slot, SLOT, attack, swing, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Divine Smite
    question: Can I combine it with another smite spell?
    about: branding|searing|shining smite, smite spell, another smite
    asks: STACK, CAN ... same hit|attack
    allows: CAN, same, hit, attack, both, spell, cast, still, also, even, when, against, under, active
    unless: improved, same turn
  - thing: Divine Smite
    question: Can I spend two slots on one hit?
    about: 2|multiple|several (spell) slot, more than 1 slot
    asks: CAN
    allows: 1, single, same, hit, attack, spend, burn, dump, spell, cast, still, also, even, when, against, under,
      active
    unless: level, NTH, each, both, twice, left, 2 attack|hit, have, has
  - thing: Divine Smite
    question: Does it work on a spell attack?
    about: shocking grasp, eldritch blast, fire bolt, guiding bolt, scorching ray, spiritual weapon, ranged spell attack
    asks: CAN ... with|on|off, work with|on, trigger
    allows: spell attack, like, hit, spell, cast, still, also, even, when, against, under, active
    unless: same turn, and, after, then, sword, longsword, mace, BA, while
  - thing: Divine Strike
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, cleric, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Divine Strike
    question: Does it work on an opportunity attack?
    about: OPP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      reaction, LEAVE, off turn, during, enemy 's turn, provoked, cleric
    unless: provoke ?, avoid, against me, DIS, BOW, MAGIC, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Divine Strike
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, cleric
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Divine Strike
    question: Are its dice doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled, roll ... twice, affect, increase
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      DICE, d6, d8, d6s, score, nat|natural 20, too, all, cleric
    unless: resist
  - thing: Dominate Monster
    question: Does damage give the target a new save?
    about: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING
    allows: each|every turn|round|time|hit|attack, ABILITY, roll, when, whenever, give, trigger, dominated, spell, cast,
      active, running, under, during, while, against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      ADV, order, command, tell, make him|it|her attack, attack ALLY
  - thing: Dominate Monster
    question: Does the target save again every turn?
    asks: SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round ... SAVING, SAVING ...
      next turn
    allows: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING, roll, ABILITY, end, shake off, ESCAPE, get out|off|away, out, free, break,
      snap out, chance, fail, AUTO, dominated, spell, cast, active, running, under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, CONC, line of sight, corner,
      behind, action
  - thing: Dominate Monster
    question: Does the target have Advantage on the save in a fight?
    about: fighting, combat, fight, battle
    asks: ADV
    allows: SAVING, GIVE, ABILITY, roll, already, dominated, spell, cast, active, running, under, during, while,
      against, also
    unless: out of, outside, before, attack, me, i get|has
  - thing: Dominate Monster
    question: Does giving orders take an action?
    about: command, order
    asks: USE ACTION|BA, is ACTION|BA
    opposite: FREE
    allows: give, issue, dominated, spell, cast, active, running, under, during, while, against, also
    unless: total, precise, reaction
  - thing: Dominate Person
    question: Does damage give the target a new save?
    about: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING
    allows: each|every turn|round|time|hit|attack, ABILITY, roll, when, whenever, give, trigger, dominated, spell, cast,
      active, running, under, during, while, against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      ADV, order, command, tell, make him|it|her attack, attack ALLY
  - thing: Dominate Person
    question: Does the target save again every turn?
    asks: SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round ... SAVING, SAVING ...
      next turn
    allows: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING, roll, ABILITY, end, shake off, ESCAPE, get out|off|away, out, free, break,
      snap out, chance, fail, AUTO, dominated, spell, cast, active, running, under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, CONC, line of sight, corner,
      behind, action
  - thing: Dominate Person
    question: Does the target have Advantage on the save in a fight?
    about: fighting, combat, fight, battle
    asks: ADV
    allows: SAVING, GIVE, ABILITY, roll, already, dominated, spell, cast, active, running, under, during, while,
      against, also
    unless: out of, outside, before, attack, me, i get|has
  - thing: Dominate Person
    question: Does giving orders take an action?
    about: command, order
    asks: USE ACTION|BA, is ACTION|BA
    opposite: FREE
    allows: give, issue, dominated, spell, cast, active, running, under, during, while, against, also
    unless: total, precise, reaction
  - thing: Draconic Resilience
    question: Does it stack with Mage Armor?
    about: mage armor, unarmored defense
    asks: STACK
    allows: AC, sorcerer
  - thing: Draconic Resilience
    question: Does it work with a shield?
    about: shield
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, hand,
      other hand, off hand, +2, speed, sword and board, sorcerer
    unless: spell, cast, faith, reaction, armor, fire shield, plate, mail
  - thing: Dragon Slayer
    question: Does it work on wyverns and dragon turtles?
    about: wyvern, dragon turtle, pseudodragon
    asks: work, apply, extra DAMAGE, count, trigger
    allows: deal, DICE, for, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Dragon Slayer
    question: Does it work on dragonborn?
    about: dragonborn
    asks: work on|against, apply, extra DAMAGE, trigger
    allows: deal, DICE, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: my dragonborn, wield, as dragonborn, is dragonborn
  - thing: Dragonborn
    question: Is a dragonborn immune to its own damage type?
    about: TYPE, own DAMAGE|element
    asks: immune, immunity
    allows: DAMAGE, type, red, gold, blue, white, black, green, silver
  - thing: Dragonborn
    question: Can a dragonborn fly?
    about: fly, wings, flight
    asks: can dragonborn fly, has wings, get wings|flight
    unless: spell, potion, level, cast, broom, boots, sorcerer
  - thing: Dragonborn
    question: With Breath Weapon, does it replace just one attack?
    about: replace, swap, 1 of ... attack, extra attack, and (still) attack & breath, breathe
    asks: replace, swap, CAN, work
    allows: attack, 1 of, same, only, just, dragonborn, weapon, fire, cold, acid, lightning, poison
    unless: action surge, OPP, both, twice, all, BA, OFFHAND, breath weapon, dragon 's breath, hold breath, underwater,
      water, dragon breathe, MONSTER|enemy 's breath, MONSTER|enemy breathe
  - thing: Dragonborn
    question: With Breath Weapon, does it come back on a short rest?
    about: SHORT, short rested & breath, breathe
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      dragonborn, weapon, used, fire, cold, acid, lightning, poison
    unless: ALL, LONG, N, twice, breath weapon, dragon 's breath, hold breath, underwater, water, dragon breathe,
      MONSTER|enemy 's breath, MONSTER|enemy breathe
  - thing: Dragonborn
    question: With Breath Weapon, can I choose a cone or a line each time?
    about: cone ... line, line ... cone, shape & breath, breathe
    asks: choose, pick, switch, change
    allows: between, each|every time, either, dragonborn, weapon, fire, cold, acid, lightning, poison
    unless: DAMAGE, type, breath weapon, dragon 's breath, hold breath, underwater, water, dragon breathe, MONSTER|enemy
      's breath, MONSTER|enemy breathe
  - thing: Dragonborn
    question: With Breath Weapon, does it hit my allies?
    about: ALLY, friendly fire & breath, breathe
    asks: hit, hurt, affect, DAMAGE, catch, friendly fire
    opposite: avoid, exclude, spare
    allows: area, cone, line, too, dragonborn, weapon, fire, cold, acid, lightning, poison
    unless: behind, outside, breath weapon, dragon 's breath, hold breath, underwater, water, dragon breathe,
      MONSTER|enemy 's breath, MONSTER|enemy breathe
  - thing: Dragonborn
    question: With Breath Weapon, can I use it while raging?
    about: rage, raging & breath, breathe
    asks: CAN
    allows: during, barbarian, dragonborn, weapon, fire, cold, acid, lightning, poison
    unless: DAMAGE, bonus, keep, extend, add, breath weapon, dragon 's breath, hold breath, underwater, water, dragon
      breathe, MONSTER|enemy 's breath, MONSTER|enemy breathe
  - thing: Dragonborn
    question: With Breath Weapon, do I add my Constitution modifier to the damage?
    about: con, constitution, mod, modifier & DAMAGE & breath, breathe
    asks: add, get, apply
    allows: bonus, roll, dragonborn, weapon, fire, cold, acid, lightning, poison
    unless: dc, breath weapon, dragon 's breath, hold breath, underwater, water, dragon breathe, MONSTER|enemy 's
      breath, MONSTER|enemy breathe
  - thing: Dragonborn
    question: Can a dragonborn breathe and attack on the same turn?
    about: can|does|is|will (level|lvl) (N) dragonborn, dragonborn can|get|has, as|for (level|lvl) (N) dragonborn, i is
      (level|lvl) (N) dragonborn, play dragonborn, my|our dragonborn ... can|does|is i|he|she|they & breathe|breath ...
      and (still|also|then) attack|swing, attack|swing ... and (still|also|then) breathe|breath
    asks: CAN
    allows: fire, cold, acid, lightning, poison, SAME, extra attack, level|lvl N, N level, feature, trait, racial,
      ability, naturally
    unless: BA, surge, haste, hasted, OFFHAND, breath weapon, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first level,
      polymorphed, wild shaped
  - thing: Drow
    question: Does sunlight give it Disadvantage on attacks?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: DIS, penalty, hinder, weaken, bother, sensitive
    allows: attack, roll, hit, direct, bright, outside, GIVE, stand, out, ability, trait, feature, while, against, also
    unless: SAVING, spell, cast, DAMAGE, shade, against drow, attack drow, i|we|HERO has|get|take|roll
  - thing: Druid
    question: With Wild Shape, can I cast spells in it?
    about: cast, spell, cantrip, spellcasting &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: can ... cast, cast, use spell|cantrip
    opposite: stop|prevent|block ... cast|spellcasting
    allows: MAGIC, SPELLS, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: CONC, before, then, after, first, on me|druid|him|her, at me, beast spells, 18, 19, 20, already, wizard,
      cleric, bard, enemy, same turn, cast wild shape, cast wildshape, keep, drop, revert, and, count as, is spell,
      dispel, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, can I keep concentrating in it?
    about: CONC & bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile
      form|shape, turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: can ... CONC, KEEP
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: spell, SPELLS, already, before, up, going, druid, form, beast, animal, shape, transformed, transform,
      during, shift, CREATURE
    unless: need, require, is ... wild shape CONC, SAVING, check, DAMAGE, hit, 0, polymorph, polymorphed, shapechange,
      wild shape, wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, can I talk in it?
    about: TALK, communicate &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: CAN, KEEP
    opposite: lose
    allows: ALLY, common, language, ability, normally, druid, form, beast, animal, shape, transformed, transform,
      during, shift, CREATURE
    unless: animal ?, with|to animal|beast|wolves, other, spell, telepathy, understand, polymorph, polymorphed,
      shapechange, wild shape, wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, do I get the beast's hit points?
    about: HP & bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile
      form|shape, turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: get|use|take|gain|has (beast|animal|form|CREATURE|new|separate) ('s) HP, separate|new|second (HP) pool|HP
    opposite: keep (own) HP, use own HP
    allows: pool, 's, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: TEMP, heal, back, revert, potion, regain, dice, my HP, polymorph, polymorphed, shapechange, wild shape,
      wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, what happens at 0 hit points?
    about: 0 (HP), run out of HP, knocked out &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: what happen, what ... if|when
    allows: drop, hit, reach, reduce, fall, DAMAGE, down, druid, form, beast, animal, shape, transformed, transform,
      during, shift, CREATURE
    unless: polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, does leftover damage carry over?
    about: DAMAGE &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: carry|spill|roll|bleed over, transfer, carry, overflow, go through
    allows: excess, extra, leftover, remaining, overkill, real, normal, HP, drop, 0, revert, body, druid, form, beast,
      animal, shape, transformed, transform, during, shift, CREATURE
    unless: bonus, rage, heal, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes, lycanthrope,
      werewolf
  - thing: Druid
    question: With Wild Shape, do I have to have seen the beast?
    about: seen, see, encounter, never|not seen &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: MUST
    opposite: never|not seen
    allows: before, first, into, become, druid, form, beast, animal, shape, transformed, transform, during, shift,
      CREATURE
    unless: dark, space, target, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes, lycanthrope,
      werewolf
  - thing: Druid
    question: With Wild Shape, does my gear work while it is merged?
    about: merge, merged, meld, melded, absorbed &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, KEEP
    allows: gear, equipment, item, magic, armor, ring, cloak, ring|cloak of protection, AC, bonus, into, druid, form,
      beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: can ... merge|meld, choose, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes,
      lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, what happens to my gear?
    about: gear, equipment, armor, item, clothes, weapon, stuff &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: what happen, where
    allows: magic, carry, wear, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, do I keep my mental scores?
    about: mental, int, intelligence, wis, wisdom, cha, charisma &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: keep, retain, use own|my
    opposite: use|get|take beast|animal 's, lose, change
    allows: stat, score, ability, mod, modifier, druid, form, beast, animal, shape, transformed, transform, during,
      shift, CREATURE
    unless: str, strength, dex, con, physical, attack, AC, my beast, polymorph, polymorphed, shapechange, wild shape,
      wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, do I keep my proficiencies?
    about: proficiency, skill &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: keep, retain, use own
    opposite: lose
    allows: SAVING, bonus, perception, stealth, druid, form, beast, animal, shape, transformed, transform, during,
      shift, CREATURE
    unless: weapon, armor, attack, tool, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes,
      lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, do I keep my darkvision?
    about: darkvision, dark vision &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: keep, retain, use own|my
    opposite: lose
    allows: racial, species, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: spell, beast|wolf|animal 's, goggles, cast, polymorph, polymorphed, shapechange, wild shape, wildshape,
      animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, can I go straight from one form to another?
    about: another|different|new|other (beast|animal) form|beast|animal|shape, form to form, switch|swap|change form,
      directly, straight &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: CAN
    opposite: MUST (to) revert|change_back|turn_back
    allows: switch, swap, change, into, from, without reverting, first, druid, form, beast, animal, shape, transformed,
      transform, during, shift, CREATURE
    unless: free, without using|spending, same use, rest, known, learn, polymorph, polymorphed, shapechange, wild shape,
      wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, how do I leave the form?
    about: bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile
      form|shape, turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: how ... leave|end|revert|exit, how ... drop|get|come out, what end, what action ...
      leave|end|revert|exit|drop, when ... end
    allows: early, back, action, of, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: how long|many|much, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes, lycanthrope,
      werewolf
  - thing: Druid
    question: With Wild Shape, is leaving the form a bonus action?
    about: leave, revert, exit, drop, end, dismiss, change|turn|shift back, out of & BA, FREE &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: is|USE|as|with ... BA
    opposite: FREE
    allows: early, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: enter, into, attack, spell, cast, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes,
      lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, does being stunned end it?
    about: stunned, paralyzed, incapacitated &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: END, revert
    opposite: KEEP
    allows: being, out of, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: unconscious, CONC, enemy|target|MONSTER is, stun end, polymorph, polymorphed, shapechange, wild shape,
      wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, do I return to my old hit points when I leave it?
    about: old|previous|original|earlier|former HP, HP ... before &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: go|get|come|revert back, return, revert, get ... back
    allows: leave, end, drop, exit, out, form, has, turn|change back
    unless: full, max, polymorph, polymorphed, shapechange, wild shape, wildshape, animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: With Wild Shape, do I change back at 0 hit points?
    about: to|at|hit|reach 0 (HP) &
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile form|shape,
      turn|turned|change|shift|transform|transformed (in) into|to (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile, as
      (brown|dire|giant|black)
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, shapeshifted, transformed
    asks: turn|change|shift|pop|go back, revert, end, drop out
    opposite: stay in, remain
    allows: drop, form, druid, normal, into, CREATURE
    unless: TEMP, enemy, CONC, spell, old, previous, full, polymorph, polymorphed, shapechange, wild shape, wildshape,
      animal shapes, lycanthrope, werewolf
  - thing: Druid
    question: Will a druid wear metal armor?
    about: can|does|is|will (level|lvl) (N) druid, druid can|get|has, as|for (level|lvl) (N) druid, i is (level|lvl) (N)
      druid, play druid, my|our druid ... can|does|is i|he|she|they & metal (armor|armour|shield) & armor, armour,
      shield
    asks: can ... wear|use|carry, wear
    allows: made of, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: heat metal, non metal, nonmetal, penalty, lose, polymorphed, wild shaped
  - thing: Druid
    question: Is turning into a beast a bonus action?
    about: can|does|is|will (level|lvl) (N) druid, druid can|get|has, as|for (level|lvl) (N) druid, i is (level|lvl) (N)
      druid, play druid, my|our druid ... can|does|is i|he|she|they & turn|change|shift|transform into
      bear|wolf|animal|beast|cat|spider|rat|panther|ape|horse|bird|owl|eagle|snake|lion|tiger|boar|crocodile,
      shapeshift, transform & BA
    asks: is, CAN, take
    allows: level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: back, revert, out, polymorph, wild shape, moon, attack, and, already, used|spent BA, twice, again, level|lvl
      1, 1st level, first level, polymorphed, wild shaped
  - thing: Druid
    question: Can a druid cast a ritual without preparing it?
    about: can|does|is|will (level|lvl) (N) druid, druid can|get|has, as|for (level|lvl) (N) druid, i is (level|lvl) (N)
      druid, play druid, my|our druid ... can|does|is i|he|she|they & ritual
    asks: without prepare|preparing, unprepared, not prepared
    opposite: MUST ... prepare|prepared
    allows: cast, spell, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: wizard, warlock, polymorphed, wild shaped
  - thing: Druid
    question: Is a druid trained in heavy armor?
    about: can|does|is|will (level|lvl) (N) druid, druid can|get|has, as|for (level|lvl) (N) druid, i is (level|lvl) (N)
      druid, play druid, my|our druid ... can|does|is i|he|she|they & heavy armor|armour, plate (armor|mail), full
      plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: proficient, proficiency, trained, training
    allows: get, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: half plate, multiclass, feat, MUST, without, barbarian, bard, cleric, fighter, monk, paladin, ranger, rogue,
      sorcerer, warlock, wizard, polymorphed, wild shaped
  - thing: Druidcraft
    question: Can it light or put out a fire?
    about: candle, torch, campfire
    asks: light, snuff, put out, extinguish, ignite
    allows: CAN, out, small, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Dueling
    question: Does it work with a shield?
    about: shield
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, hand,
      other hand, off hand, +2, speed, sword and board, DAMAGE, style, fighting style
    unless: spell, cast, faith, reaction, armor, fire shield, plate, mail, bash
  - thing: Dueling
    question: Does it work with two weapons?
    about: dual wield|wielding, 2 weapon|sword|dagger|shortsword, offhand, off hand (weapon|attack), second weapon
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      fighting, hold, style, fighting style, +2
    unless: shield, empty, free, torch, focus
  - thing: Dueling
    question: Does it work with a weapon in both hands?
    about: 2 handed|hands, both hands, greatsword, great sword, greataxe, maul, glaive, halberd, pike, greatclub
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      versatile, weapon, hold, style, fighting style, +2
    unless: 1 hand|handed
  - thing: Dueling
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, style, fighting style, +2
    unless: DAMAGE, SAVING, each, every, both, opportunity
  - thing: Dwarf
    question: Is a dwarf immune to poison?
    about: poison, poisoned
    asks: immune, immunity
    allows: DAMAGE, being, condition
  - thing: Dwarf
    question: Does heavy armor slow a dwarf?
    about: heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint (armor|mail), ring mail &
      low|without|not|lack (enough|have|meet) str|strength, too weak
    asks: slow, slowed, lose speed, reduce speed, speed penalty
    opposite: ignore
    allows: wear, speed, requirement, down
    unless: half plate, ring mail
  - thing: Dwarf
    question: Does a dwarf resist poison damage?
    about: can|does|is|will (level|lvl) (N) dwarf|dwarves, dwarf|dwarves can|get|has, as|for (level|lvl) (N)
      dwarf|dwarves, i is (level|lvl) (N) dwarf|dwarves, play dwarf|dwarves, my|our dwarf|dwarves ... can|does|is
      i|he|she|they & poison
    asks: resist, resistance, resistant, take half, halve
    opposite: take full
    allows: DAMAGE, has, get, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: immune, ADV, SAVING, dwarven resilience, twice, stack, polymorphed, wild shaped
  - thing: Dwarf
    question: Does a dwarf have Advantage against being poisoned?
    about: can|does|is|will (level|lvl) (N) dwarf|dwarves, dwarf|dwarves can|get|has, as|for (level|lvl) (N)
      dwarf|dwarves, i is (level|lvl) (N) dwarf|dwarves, play dwarf|dwarves, my|our dwarf|dwarves ... can|does|is
      i|he|she|they & against|vs|versus|resist|avoid|end (being) poisoned, SAVING against|vs poison ?
    asks: ADV
    allows: SAVING, get, has, con, constitution, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: attack, check, DAMAGE, breath, spray, cloudkill, dwarven resilience, DIS, poisoned
      MONSTER|enemy|target|creature, polymorphed, wild shaped
  - thing: Dwarf
    question: Does heavy armor reduce the speed of a dwarf?
    about: heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: slow ... down, slow, slowed, reduce ... speed, lose speed, speed penalty
    allows: wear, speed, down
    unless: str, strength, weak, cast, spell, encumbered
  - thing: Dwarven Resilience
    question: Does it make me immune to poison?
    about: poison, poisoned
    asks: immune, immunity
    allows: DAMAGE, being, condition, dwarf
  - thing: Dwarven Resilience
    question: Does it give Advantage against poison that only deals damage?
    about: ADV & poison breath|DAMAGE, cloudkill
    asks: give, get, has, grant
    allows: SAVING, against, dragon, green, dwarf
    unless: poisoned, RESIST
  - thing: Eldritch Blast
    question: How many beams do I get?
    about: beam, bolt, ray, shot, attack, blasts
    asks: how many, when, what level, number of
    allows: get, fire, shoot, level, N, NTH, second, third, fourth, another, have, 2, make, spell, cast, still, also,
      even, when, against, under, active
    unless: same turn
  - thing: Eldritch Blast
    question: Can I split it between targets?
    about: split, divide, spread, different|multiple|several|separate|2|3 target|creature|FOE|MONSTER|people, more than
      1, 1 ... at each, each at different, between
    asks: CAN, split, hit, target, aim
    opposite: MUST ... same|1 target|creature
    allows: between, among, across, beam, ray, dart, missile, shoot, fire, send, each, all, up, at once, spell, cast,
      still, also, even, when, against, under, active, throw, 1, left
    unless: same turn
  - thing: Eldritch Blast
    question: Do I roll to hit for each beam?
    about: each|every|per beam|bolt|ray, separate, separately, all beam, both beam
    asks: roll ... each|every|per, separate, separately, own (attack) roll
    opposite: 1 (attack) roll, single (attack) roll, roll once
    allows: attack, hit, roll, beam, need, MUST, count as, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, hex, agonizing, CONC, same turn
  - thing: Eldritch Blast
    question: Can it target an object?
    about: object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture, table,
      chain
    asks: CAN, cast, target, use, put, work, affect, hit, DAMAGE, break, destroy, shoot, attack, blast, aim, hurt
    opposite: only ... creature
    allows: wooden, locked, open, down, unattended, fire at, spell, cast, still, also, even, when, against, under,
      active
    unless: behind, through, cover, hold, wear, carry, same turn
  - thing: Eldritch Blast
    question: Do I add Charisma to the damage?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), ability score & DAMAGE
    asks: add, plus, include, get, apply
    allows: roll, beam, each, by default, spell, cast, still, also, even, when, against, under, active
    unless: agonizing, invocation, attack roll, to hit, same turn
  - thing: Eldritch Blast
    question: Does it scale with warlock level?
    about: warlock level, class level, character|total level, multiclass
    asks: warlock|class level
    opposite: character|total level
    allows: scale, based, go by, depend, beam, use, off, number, multiclass, increase, spell, cast, still, also, even,
      when, against, under, active
    unless: same turn
  - thing: Eldritch Blast
    question: Does it push the target?
    asks: push, knock back, knockback, shove
    allows: CAN, target, back, away, N feet, hit, by default, spell, cast, still, also, even, when, against, under,
      active
    unless: repelling, invocation, same turn
  - thing: Eldritch Blast
    question: Does Extra Attack let me cast it twice?
    about: extra attack, attack action
    asks: CAN, work, apply, count, STACK
    allows: twice, again, replace, part, 2, one of, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Eldritch Blast
    question: Does a nearby enemy give it Disadvantage?
    about: DIS & melee, point blank, adjacent, within 5 feet, close range
    asks: GIVE
    allows: range, use, roll, attack, spell, cast, still, also, even, when, against, under, active
    unless: incapacitated, HELPLESS, blinded, invisible, prone, FRIEND, into, same turn
  - thing: Eldritch Blast
    question: Can it all go at one target?
    about: all, both, every & 1|same|single target|creature|guy|FOE|MONSTER
    asks: CAN
    allows: go, hit, aim, fire, put, send, dart, beam, ray, rays, 3, at, spell, cast, still, also, even, when, against,
      under, active
    unless: MUST, CRIT, hex, DAMAGE, roll, only, shield, miss
  - thing: Eldritch Blast
    question: Is each beam a separate attack?
    about: multiple|separate|several attack
    asks: count as, considered
    allows: beam, each, spell, cast, still, also, even, when, against, under, active
    unless: action, extra attack, level
  - thing: Elemental Affinity
    question: Does it add to every ray?
    about: each|every|both|all|per (N) (of) (eldritch) (blast) beam|ray|hit|blast|bolt|attack|dart|missile, multiple
      beam|ray|hit, twice, more than once, multiple times, each|every DAMAGE roll
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: scorching ray, DAMAGE, mod, modifier, of, sorcerer, cha, charisma
    unless: fireball, target
  - thing: Elemental Affinity
    question: Does it work on a cantrip?
    about: cantrip, KNACK
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, cast, spell, sorcery point,
      point, sp, spend, max, maximize, sorcerer, cha, charisma
    unless: LEVELED|SPELL|BLAST|BOLT, QUICK, twice, 2, another, KNACK
  - thing: Elf
    question: Can magic put an elf to sleep?
    about: sleep spell, magic|magical|magically ... sleep|asleep, sleep ... magic|magically, cast sleep, sleep
      work|affect, immune to sleep
    asks: can ... put|sleep|asleep, work, affect
    opposite: immune, immunity
    allows: spell, magic, against, by, put
    unless: poison, elf cast, elf wizard|sorcerer|bard, i is elf, my elf, elf 's, as elf
  - thing: Elf
    question: Is an elf immune to being charmed?
    about: charm, charmed
    asks: immune, immunity
    allows: being, spell, effect, charm person
    unless: sleep
  - thing: Elf
    question: Does an elf need to sleep?
    about: sleep
    asks: MUST sleep
    allows: night, at all, sleep
    unless: spell, SAVING
  - thing: Elf
    question: Does an elf have Advantage against being charmed?
    about: can|does|is|will (level|lvl) (N) elf|elves, elf|elves can|get|has, as|for (level|lvl) (N) elf|elves, i is
      (level|lvl) (N) elf|elves, play elf|elves, my|our elf|elves ... can|does|is i|he|she|they &
      against|vs|versus|resist|avoid|end (being) charm|charmed (person)
    asks: ADV
    allows: SAVING, get, has, effect, wis, wisdom, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: attack, check, fey ancestry, DIS, charmed MONSTER|enemy|target|creature, polymorphed, wild shaped
  - thing: Elusive (feature)
    question: Does it work while I am incapacitated?
    about: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, dex, BLAST,
      against, keep, half, ADV
    unless: target is, against stunned|paralyzed|unconscious
  - thing: Elusive (feature)
    question: Does it stop Advantage from an invisible attacker?
    about: ADV & invisible, hidden, prone, restrained, pack tactics, blinded
    asks: stop, prevent, cancel, negate, block, deny
    allows: attacker, from, against, attack
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster, my ADV
  - thing: Elven Chain
    question: Can I wear it without armor proficiency?
    asks: without ... proficiency|training, not proficient|trained, wizard|sorcerer wear|use
    opposite: MUST ... proficiency|training|proficient
    allows: medium, armor, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Empowered Evocation
    question: Does it add to every ray?
    about: each|every|all|per (of) ray|beam, each|every DAMAGE roll
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: scorching ray, DAMAGE, of, wizard, evoker, int, intelligence, mod, modifier
    unless: magic missile
  - thing: Empowered Evocation
    question: Does it work on a cantrip?
    about: cantrip, KNACK
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, cast, spell, sorcery point,
      point, sp, spend, max, maximize, wizard, evoker, int, intelligence, mod, modifier
    unless: LEVELED|SPELL|BLAST|BOLT, QUICK, twice, 2, another, KNACK
  - thing: Empowered Spell
    question: How many dice can I reroll?
    asks: how many (DAMAGE) dice|die
    allows: reroll, sorcerer, sorcery point, point, sp, spell
  - thing: Empowered Spell
    question: Can I combine it with another Metamagic?
    about: another|other|different metamagic, quickened spell, twinned spell, careful spell, subtle spell, heightened
      spell
    asks: STACK, CAN
    allows: same, option, both, sorcerer, sorcery point, point, sp, spell
  - thing: Empowered Spell
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, spell, sorcerer, sorcery point, point, sp
    unless: DAMAGE, SAVING
  - thing: Enhance Ability
    question: Does it apply to saving throws?
    about: SAVING
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, ADV
    allows: roll, d4, DICE, bonus, ABILITY, die, BLAST, hold person, spell, cast, still, also, even, when, against,
      under, active
    unless: ability|skill check, skill, ABILITY check, athletics, acrobatics, stealth, perception, persuasion,
      investigation, insight, deception, intimidation, arcana, attack, dc, same turn
  - thing: Enhance Ability
    question: Does it help attack rolls?
    about: attack, to hit
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, ADV
    allows: roll, strength, dex, bull 's, weapon, spell, cast, still, also, even, when, against, under, active
    unless: check, same turn
  - thing: Enhance Ability
    question: Does it help initiative?
    about: initiative
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, ADV
    allows: roll, dex, dexterity, cat 's grace, spell, cast, still, also, even, when, against, under, active
    unless: strength, wisdom, charisma, intelligence, constitution, same turn
  - thing: Enhance Ability
    question: Can I choose Constitution?
    about: con, constitution, bear 's endurance
    asks: CAN, choose, pick
    allows: boost, option, check, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, CONC, same turn
  - thing: Enlarge/Reduce
    question: How much does it change damage?
    about: DAMAGE
    asks: how much|many|big|large|high, what, which
    allows: extra, more, less, add, bonus, weapon, deal, do, give, lose, enlarged, reduced, spell, cast, still, also,
      even, when, against, under, active
    unless: same turn
  - thing: Enlarge/Reduce
    question: How much does it change size?
    about: size, big, bigger, small, smaller, large, tall, grow, shrink
    asks: how much|big|small|large|tall|many, what size
    allows: get, become, make, change, category, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, same turn
  - thing: Enlarge/Reduce
    question: Does it give Advantage on attacks?
    about: ADV & attack, to hit
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: roll, strength, melee, enlarged, spell, cast, still, also, even, when, against, under, active
    unless: check, SAVING, same turn
  - thing: Enlarge/Reduce
    question: Does it give Advantage on Strength checks?
    about: ADV & strength|str check|SAVING, athletics
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: roll, enlarged, spell, cast, still, also, even, when, against, under, active
    unless: attack, reduced, shrunk, shrink, same turn
  - thing: Enlarge/Reduce
    question: Can I use it on an unwilling creature?
    about: unwilling, FOE, against its|his will
    asks: CAN, cast, target, use, put, work, affect, shrink
    opposite: MUST ... willing
    allows: creature, someone, spell, cast, still, also, even, when, against, under, active
    unless: WEAPON, armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt, same turn
  - thing: Enlarge/Reduce
    question: Can I use it on an object?
    about: object, boulder, rock, crate, chest, statue
    asks: CAN, cast, target, use, put, work, affect, shrink
    opposite: only ... creature
    allows: unattended, loose, spell, cast, still, also, even, when, against, under, active
    unless: worn, wear, carry, hold, held, same turn
  - thing: Enlarge/Reduce
    question: Does my gear change size too?
    about: gear, equipment, clothes, armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt,
      my weapon
    asks: grow, shrink, change, resize, scale
    allows: size, with me, too, spell, cast, still, also, even, when, against, under, active
    unless: drop, throw, same turn
  - thing: Enlarge/Reduce
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, slow, slows, speed, effect, d4
    unless: same turn
  - thing: Entangle
    question: How does a creature break free?
    about: ESCAPE, get out, free, break out
    asks: how, what, which
    allows: check, roll, dc, action, need, take, restrained, stuck, caught, vine, skill, kind, SAVING, out of, spell,
      cast, still, also, even, when, against, under, active
    unless: long, many, same turn
  - thing: Entangle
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
  - thing: Entangle
    question: Is its area difficult terrain?
    asks: DEARER, halve ... speed|movement
    allows: area, ground, create, make, movement, move, walk, through, cross, SAVING, succeed, pass, after, inside,
      spell, cast, still, also, even, when, against, under, active, made, passed
    unless: FLY, freedom, same turn
  - thing: Entangle
    question: Does it restrain a creature that walks in later?
    about: enter, walk|move|step|run in|into|through, later, afterward
    asks: restrain, restrained, SAVING, catch, caught, grab, stuck
    allows: MUST, area, roll, after, strength, creature, get, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Entangle
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Entangle
    question: Does breaking free take an action?
    about: ESCAPE, get out
    asks: take|cost|use|need|spend|is ... action
    opposite: FREE
    allows: stuck, whole, full, try, restrained, spell, cast, still, also, even, when, against, under, active
    unless: BA, spider, ettercap, drider, attack, misty step, FRIEND, reaction
  - thing: Entangle
    question: Can a creature try to break free?
    about: try|attempt ... ESCAPE
    asks: CAN
    allows: stuck, restrained, out of, spell, cast, still, also, even, when, against, under, active
    unless: BA, FREE, spider, ettercap, drider, attack, dex, dexterity, acrobatics, SAVING, twice, reaction, and,
      FRIEND, without
  - thing: Entangle
    question: Does it deal damage by itself?
    asks: deal|do|cause (any) DAMAGE
    allows: by itself, any, on its own, spell, cast, still, also, even, when, against, under, active
    unless: fire, burn, ignite, torch, end, break, CONC, attack, fall, while, inside, in, through, can i, extra, more,
      BLAST, RAY
  - thing: Enthrall
    question: Does it work in combat?
    about: combat, fighting, battle, mid fight
    asks: work, CAN, affect
    allows: during, middle, creature, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Evasion
    question: Does it work on saves other than Dexterity?
    about: con|constitution|wis|wisdom|str|strength|int|cha SAVING, cone of cold, thunderwave, shatter, cloudkill,
      spirit guardians, poison|cold breath, blight, any|all|every SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half
    allows: against, DAMAGE, spell, rogue, monk
    unless: dex, dexterity
  - thing: Evasion
    question: Do I take half damage if I fail?
    about: fail
    asks: half, halve
    opposite: full
    allows: DAMAGE, SAVING, dex, dexterity, BLAST, only, against, rogue, monk
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster, con,
      constitution, wis, wisdom, disintegrate, sacred flame, quarter, RESIST, uncanny, cone of cold
  - thing: Evasion
    question: Does it work against a fireball?
    about: BLAST, fire|lightning|acid breath
    asks: work, apply, help, use, protect
    allows: against, dragon, DAMAGE, spell, rogue, monk
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster, uncanny
  - thing: Evasion
    question: Does it work while I am incapacitated?
    about: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, dex, BLAST,
      against, keep, half, ADV, rogue, monk
    unless: target is, against stunned|paralyzed|unconscious
  - thing: Evasion
    question: Does it work against attack rolls?
    about: against|on|from (melee|ranged|weapon|spell) attack (roll), RAY, arrow, magic missile
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half
    allows: against, melee, ranged, weapon, spell, DAMAGE, rogue, monk
    unless: breath, SAVING, area, aoe
  - thing: Evasion
    question: Does it work when a save would avoid all the damage?
    about: sacred flame, disintegrate, acid splash
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half
    allows: against, DAMAGE, fail, SAVING, rogue, monk
  - thing: Evasion
    question: Does it use my reaction?
    about: reaction, without reaction
    asks: USE reaction, is ... reaction
    opposite: without reaction
    allows: rogue, monk
    unless: can, uncanny
  - thing: Evasion
    question: Does it work while I am restrained or prone?
    about: restrained, grappled, prone
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: SAVING, dex, rogue, monk
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster
  - thing: Expeditious Retreat
    question: Can I Dash on the turn I cast it?
    about: dash & same turn, turn i cast, right away, immediately, when i cast, first turn
    asks: CAN, get
    allows: BA, free, spell, cast, still, also, even, when, against, under, active
  - thing: Expeditious Retreat
    question: Can I Dash twice in a turn?
    about: dash & twice, double, both, again, action and
    asks: CAN
    allows: action, BA, same turn, spell, cast, still, also, even, when, against, under, active
    unless: cunning action
  - thing: Expeditious Retreat
    question: Does it prevent opportunity attacks?
    about: OPP, disengage
    asks: prevent, avoid, stop, protect, let ... disengage, can ... disengage
    opposite: provoke
    allows: BA, run, away, leave, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Expertise
    question: Does it stack with itself?
    about: itself, 2 class|source, same skill, quadruple
    asks: STACK, CAN
    allows: skill, twice, from, PROF, pick
    unless: different, 2 skill, add PROF, PROF twice
  - thing: Expertise
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT
    unless: DAMAGE, SAVING
  - thing: Expertise
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, failed
    unless: DEATHSAVE
  - thing: Expertise
    question: Do I have to be proficient first?
    about: proficient, proficiency, without proficiency
    asks: MUST
    opposite: without proficiency
    allows: skill, first, pick, be
  - thing: Extended Spell
    question: Does it help my concentration?
    about: CONC
    asks: ADV, help
    allows: give, SAVING, check, keep, sorcerer, spell
  - thing: Extra Attack
    question: Does it stack from two classes?
    about: multiclass, multiclassing, multiclassed, 2|both|different|multiple class, fighter ...
      barbarian|paladin|ranger|monk, barbarian|paladin|ranger|monk ... fighter,
      barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard N
      barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard N
    asks: STACK, 3 attack, third attack
    allows: level, N, from, class, give, SWING
    unless: action surge, haste, frenzy, flurry, rage, 11, 20
  - thing: Extra Attack
    question: Can I move between the attacks?
    about: GO, movement & between, then attack
    asks: CAN, split
    allows: break up, feet, N, second, again, another, different, SWING
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster,
      grappled, restrained
  - thing: Extra Attack
    question: Can I attack different targets?
    about: different|separate|2|another|multiple|second target|enemy|creature|MONSTER|people, split, switch target
    asks: CAN, split
    opposite: MUST ... same
    allows: between, against, second, each, pick, 2, 3, SWING
  - thing: Extra Attack
    question: Does it work on a readied action?
    about: READY
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, twice, both, 2 attack
    allows: action, reaction, trigger, SWING
    unless: own turn, my turn
  - thing: Extra Attack
    question: Can I replace one of the attacks with a cantrip?
    about: cantrip, KNACK, cast, spell
    asks: replace, swap, substitute, trade, cast ... twice, twice, 2 cantrip|spell, as 1 of, work with, apply to, as
      part of, in place of
    allows: MAGIC, second, 1 of, for, SWING
    unless: action surge, QUICK, BA, haste, smite, shillelagh, magic weapon, flame blade, quicken
  - thing: Extra Attack
    question: Can I replace one of the attacks with a grapple or shove?
    about: grapple, grab, SHOVE
    asks: CAN, replace, swap, substitute
    allows: 1 of, second, other, then, prone, both, twice, each, first, SWING
    unless: grappled, escape, OPP, huge, gargantuan, mastery
  - thing: Extra Attack
    question: Does it give me a second off-hand attack?
    about: OFFHAND, BA & twice, 2 ... attack, second ... attack, double, apply to
    asks: twice, 2 (OFFHAND|BA) attack, double, apply to
    allows: give, work, SWING
    unless: flurry, then, main, plus, and
  - thing: Extra Attack
    question: Does it use my bonus action?
    about: BA
    asks: USE BA, is ... BA
    opposite: keep BA, still has|get BA
    allows: second, SWING
    unless: can, twice, OFFHAND
  - thing: Extra Attack
    question: Can I use a different weapon for each attack?
    about: different|another|other|2 weapon, switch|swap|change|mix weapon
    asks: CAN
    opposite: MUST ... same
    allows: each, second, between, melee, ranged, SWING
    unless: thirsting blade, BA
  - thing: Extra Attack
    question: Does it work with the action from Haste?
    about: haste|hasted ('s) (extra) action, action from haste
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, twice, 2 attack
    allows: extra, additional, SWING
    unless: action surge, normal|main|regular action
  - thing: Extra Attack
    question: Can I fire a crossbow twice with it?
    about: crossbow, xbow, loading, blowgun, musket, pistol
    asks: twice, 2 times|shots|bolts, work, apply, use, more than once
    allows: fire, shoot, shot, property, weapon, heavy, light, hand, action, loading weapon, SWING
    unless: action surge, 2 (hand) crossbow|pistol, WEAPON, haste, then
  - thing: Extra Attack
    question: How many attacks does it give?
    asks: how many attack|times|swing, number of attack
    allows: give, level, N, action, fighter, SWING
    unless: action surge, haste, OFFHAND, flurry, BA, OPP, READY
  - thing: Extra Attack
    question: Does it work on an opportunity attack?
    about: OPP
    asks: CAN, work, apply, use, get, add, trigger, count, help, affect, benefit, cover, boost, attack|swing twice
    allows: twice, 2, both, SWING, reaction
    unless: after, then, already, still, provoke, between
  - thing: Faerie Fire
    question: Does it give Advantage?
    about: ADV
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, roll, all, every, everyone, party, ranged, melee, hit, outlined, target, fail, whole, spell, cast,
      still, also, even, when, against, under, active
    unless: SAVING, check, not see, blind, blinded, darkness, fog, DIS, succeed, pass, same turn
  - thing: Faerie Fire
    question: Does it reveal an invisible creature?
    about: invisible, invisibility, invis
    asks: reveal, show, expose, negate, cancel, counter, outline, visible, spot, find, detect, see, remove, beat
    opposite: stay|remain invisible, benefit
    allows: CAN, creature, target, hit, fail, SAVING, after, let, greater invisibility, make, spell, cast, still, also,
      even, when, against, under, active
    unless: my invisibility, i is invisible, while invisible, can ... turn|go|become invisible, same turn
  - thing: Faerie Fire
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
  - thing: Faerie Fire
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Faerie Fire
    question: Does it affect a creature that enters later?
    about: enter, walk|move|step|run in|into|through, later
    asks: affect, outline, SAVING, glow, catch, light up, hit
    allows: MUST, area, cube, after, creature, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Faerie Fire
    question: Does the glow stay if the creature leaves the area?
    about: leave, move|walk|run out|away, outside, exit
    asks: KEEP, keep going|working, still active|up|going|work, stay up|active|on, follow, still
      glow|outlined|affected|lit
    opposite: END, dispel, remove, kill, turn off
    allows: area, cube, glow, creature, outlined, of, spell, cast, still, also, even, when, against, under, active
  - thing: Faerie Fire
    question: Does it deal damage?
    asks: deal|do|cause DAMAGE, burn, hurt
    allows: fire, any, target, spell, cast, still, also, even, when, against, under, active
    unless: FRIEND, same turn
  - thing: Faerie Fire
    question: How much light does it give?
    about: light, bright, dim, illuminate, glow, shine, radius, illumination
    asks: how much|far|bright|big, what radius, radius, how many feet
    allows: give, shed, off, cast, emit, provide, up, reach, what, area, make, spell, still, also, even, when, against,
      under, active
    unless: DAMAGE, move, same turn
  - thing: Faerie Fire
    question: Does a successful save avoid it?
    about: succeed, pass, make|made SAVING, saved, passed
    asks: avoid, negate, unaffected
    opposite: still glow|outlined|lit, light up, work on, affect
    allows: dex, SAVING, spell, cast, still, also, even, when, against, under, active
    unless: later, again, next, end, fail, CONC
  - thing: False Life
    question: Do its temporary hit points stack?
    about: TEMP, HP
    asks: STACK, accumulate, build up
    allows: each, every, round, turn, other, existing, already, more, false life, heroism, again, twice, over time,
      spell, cast, still, also, even, when, against, under, active
    unless: aid
  - thing: False Life
    question: How many temporary hit points does it give?
    about: TEMP, HP
    asks: how much|many
    allows: give, get, grant, gain, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N
      slot, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: False Life
    question: Can I cast it on someone else?
    about: cast|put|use|place ... on|for FRIEND, cast|put|use|place ... on|for our|another HERO, cast|put|use ... on
      fighter|rogue|barbarian|tank, someone|somebody|anyone else, another creature|person|player|character, other
      people|creature|player, others, cast|put|use|place ... on|for
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: CAN, cast, target, use, put, work, affect, protect, give
    opposite: only ... myself|self, self only
    allows: touch, willing, buff, help, share, spell, cast, still, also, even, when, against, under, active
    unless: FOE, same turn, myself, i is
  - thing: Fast Hands
    question: Can I use a magic item with it?
    about: magic item, wand
    asks: CAN, activate
    allows: use, thief, rogue, BA
    unless: scroll
  - thing: Fast Hands
    question: Can I use a healer's kit or caltrops with it?
    about: healer's kit, caltrops, ball bearings
    asks: CAN
    allows: spread, drop, scatter, stabilize, thief, rogue, BA
  - thing: Fast Movement
    question: Does it work in heavy armor?
    about: heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, armor,
      speed
    unless: half plate, take off, remove, doff, proficient
  - thing: Favored Enemy
    question: Does it give a bonus to damage?
    about: DAMAGE, attack roll, to hit
    asks: add, give, bonus, extra, get, increase
    allows: against, deal, ranger
    unless: hunter's mark, foe slayer
  - thing: Fear (spell)
    question: Does the target save again every turn?
    asks: SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round ... SAVING, SAVING ...
      next turn
    allows: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING, roll, ABILITY, end, shake off, ESCAPE, get out|off|away, out, free, break,
      snap out, chance, fail, AUTO, frightened, spell, cast, active, running, under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, CONC, line of sight, corner,
      behind, action
  - thing: Fear (spell)
    question: Does the target have to run away?
    asks: run, flee, dash, move away, retreat
    opposite: stand ... ground, stay put
    allows: MUST, away, force, each|every turn|round|time|hit|attack, action, frightened, spell, cast, active, running,
      under, during, while, against, also
    unless: OPP, provoke, cliff, lava, toward, closer, cornered
  - thing: Fear (spell)
    question: Does the target drop what it holds?
    about: drop, disarm
    asks: drop ... WEAPON|holding|item|everything|stuff, disarm
    allows: MUST, hold, what, hand, fail, force, frightened, spell, cast, active, running, under, during, while,
      against, also
  - thing: Fear (spell)
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, cone, frightened, spell, cast, active, running, under, during, while, against, also, standing, among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Fear (spell)
    question: Does damage to the target end it?
    about: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound
    asks: END, wake (up), snap ... out, free, come out
    opposite: KEEP
    allows: take, N, early, out of, BLAST, charm, trance, target, frightened, spell, cast, active, running, under,
      during, while, against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      miss, ZERO, SAVING, everyone, others, all, rest, hit|attack|stab|shoot|hurt|DAMAGE
      mage|wizard|cleric|bard|sorcerer|warlock|druid|lich|necromancer|priest, his|her|their fear
  - thing: Fear (spell)
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Feather Fall
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Feather Fall
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Feather Fall
    question: Does it prevent all falling damage?
    about: DAMAGE
    asks: prevent, negate, stop, avoid, cancel, block
    opposite: take ... DAMAGE
    allows: all, fall, falling, any, land, completely, spell, cast, still, also, even, when, against, under, active
    unless: end, run out, expire, minute, N feet, same turn
  - thing: Feather Fall
    question: How fast do I fall?
    asks: how fast|slow|slowly|quickly, speed, rate, how many feet per round, how far ... drop|descend
    allows: fall, drop, descend, descent, round, what, per, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Feather Fall
    question: Can I cast it before jumping?
    about: before, in advance, ahead of time, preemptively, beforehand
    asks: CAN
    opposite: MUST ... falling
    allows: jump, leap, fall, off, cliff, spell, cast, still, also, even, when, against, under, active
    unless: hit, land, ground, impact, same turn
  - thing: Feather Fall
    question: Can it catch several of us?
    about: all 2|3|4|5, both of us, 2|3|4|5 of us, more than 1, multiple
    asks: CAN
    allows: catch, get, cover, save, us, people, falling, target, spell, cast, still, also, even, when, against, under,
      active
    unless: N feet, 6, 7, 8
  - thing: Feeblemind
    question: What ends it?
    asks: what end|remove|break|cure|fix, how ... end|remove|break|cure|fix, how ... get rid, how long ... last
    allows: early, of, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Feeblemind
    question: Can the target cast spells?
    about: spells, cantrip, cast spell|magic|anything, spellcasting, cast while|in|as|from|inside|when, cast|use
      fireball|KNACK|counterspell|misty_step|cure_wounds|healing_word
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: form, shape, transformed, beast, animal, ape, cloud, mist, VOICE, GESTURE, under, in, spell, cast, active,
      running, during, while, against, also, rex
    unless: CONC, another, second, before, after, same turn, on him|her|them|me|it, on|at|against|to|toward
      someone|somebody|creature|target|him|her|them|me|FOE|MONSTER|HERO|FRIEND, cast feeblemind, spell feeblemind,
      feeblemind spell, i polymorph|polymorphed MONSTER|FOE|HERO|ALLY|him|her ... can i
  - thing: Feral Instinct
    question: Can I act when surprised?
    about: surprised, surprise, ambush
    asks: can ... act|move|attack, act
    allows: rage, first turn, normally, round
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster,
      without, no rage
  - thing: Fey Ancestry
    question: Does it make me immune to being charmed?
    about: charm, charmed, charm person
    asks: immune, immunity
    allows: against, being, spell, effect, magic, fully, completely, elf
    unless: sleep, ADV
  - thing: Fey Ancestry
    question: Can magic put me to sleep?
    about: sleep, asleep
    asks: can ... put|sleep|asleep, work, affect, fall asleep, put ... to sleep
    opposite: immune, immunity, stop, protect, prevent, block
    allows: spell, magic, magical, magically, cast, against, by, elf
    unless: poison, need, has to, rest, bed, night, normally, want, choose, dream, go to sleep
  - thing: Fey Ancestry
    question: Does it help against Hold Person or fear?
    about: hold person, paralysis, paralyzed, AFRAID, command
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, ADV, protect
    allows: against, give, SAVING, spell, being, elf
    unless: charm, charmed
  - thing: Fey Ancestry
    question: Does it help against Hypnotic Pattern or Dominate Person?
    about: hypnotic pattern, dominate person|monster, charm person
    asks: work, apply, help, ADV
    allows: against, give, SAVING, spell, elf
    unless: immune
  - thing: Fiendish Resilience
    question: Do magic or silver weapons get past it?
    about: magic|magical|silver|silvered weapon|WEAPON
    asks: ignore, bypass, get past|through, overcome
    opposite: work against, resist, protect
    allows: DAMAGE, against, warlock
  - thing: Fiendish Vigor
    question: Do its temporary hit points stack?
    about: stack, add up, cumulative, accumulate
    asks: STACK, accumulate
    allows: TEMP, cast, again, repeatedly, twice, false life, warlock
    unless: aid
  - thing: Fiendish Vigor
    question: Do I roll for it?
    about: roll
    asks: MUST roll, does ... roll
    allows: TEMP, dice, die, false life, warlock
    unless: SAVING, check, attack
  - thing: Fighter
    question: Does a fighter get Extra Attack?
    about: can|does|is|will (level|lvl) (N) fighter, fighter can|get|has, as|for (level|lvl) (N) fighter, i is
      (level|lvl) (N) fighter, play fighter, my|our fighter ... can|does|is i|he|she|they & level|lvl 5, 5th level
    asks: get|has|gain extra attack, attack twice, get|has|make 2 attack
    allows: action, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: haste, hasted, OFFHAND, BA, multiclass, crossbow, OPP, reaction, READY, slow, slowed, stack, net, MAGIC,
      blowgun, musket, pistol, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first level, polymorphed, wild shaped
  - thing: Fighter
    question: At what level does a fighter get Extra Attack?
    about: extra attack, second attack, attack twice, 2 attack
    asks: what|which level, when does ... get
    allows: get, gain
    unless: third, 3, fourth, 4, second extra
  - thing: Fighter
    question: Can a fighter heal as a bonus action?
    about: can|does|is|will (level|lvl) (N) fighter, fighter can|get|has, as|for (level|lvl) (N) fighter, i is
      (level|lvl) (N) fighter, play fighter, my|our fighter ... can|does|is i|he|she|they & heal
      myself|yourself|himself|herself|themselves|self, self heal
    asks: CAN
    allows: BA, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, FREE, slow, slowed, haste, both, potion, kit, MAGIC, reaction, second wind, rest,
      polymorphed, wild shaped
  - thing: Fighter
    question: Can a fighter reroll a failed save?
    about: can|does|is|will (level|lvl) (N) fighter, fighter can|get|has, as|for (level|lvl) (N) fighter, i is
      (level|lvl) (N) fighter, play fighter, my|our fighter ... can|does|is i|he|she|they & SAVING
    asks: can ... reroll, get ... reroll
    allows: fail, failed, ABILITY, death, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: already, twice, again, every, inspiration, indomitable, end of, ally, successful, level|lvl 1|2|3|4|5|6|7|8,
      1st|2nd|3rd|4th|5th|6th|7th|8th level, first level, polymorphed, wild shaped
  - thing: Find Familiar
    question: Can the familiar attack?
    about: attack, bite, claw, OPP
    asks: CAN ... attack|bite|claw|OPP
    allows: owl, cat, hawk, snake, make, combat, own, spell, cast, still, also, even, when, against, under, active
    unless: chain, imp, quasit, sprite, pseudodragon, touch, help, ADV, attack my|the familiar, FOE|MONSTER attack,
      GRASP, same turn
  - thing: Find Familiar
    question: Can the familiar take the Help action?
    about: help, distract, ADV
    asks: CAN, give
    allows: action, owl, attack, grant, combat, flyby, take, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Find Familiar
    question: Can the familiar deliver touch spells?
    about: touch, GRASP, cure wounds, deliver
    asks: CAN, deliver
    allows: through, via, owl, range, for me, spell, cast, still, also, even, when, against, under, active
    unless: RAY, BLAST, ranged, same turn
  - thing: Find Familiar
    question: Can I cast other spells through the familiar?
    about: through, via, from ... position|space & RAY, BLAST, ranged spell, any spell, magic missile
    asks: CAN
    allows: owl, deliver, spell, cast, still, also, even, when, against, under, active
    unless: eyes, see, same turn
  - thing: Find Familiar
    question: Can I see through the familiar's eyes?
    about: eyes, senses, see through, hear through, look through
    asks: CAN, see, share
    allows: through, its, owl, darkvision, hear, look, borrow, spell, cast, still, also, even, when, against, under,
      active
    unless: BA, FREE, mile, N feet, any distance, blind, same turn
  - thing: Find Familiar
    question: How far does the link reach?
    about: telepathy, telepathic, telepathically, communicate, link, scout, go, away, talk
    asks: how far, distance, how many feet|squares, how much, how close, range
    allows: owl, from me, what, reach, work, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Find Familiar
    question: Does the familiar have its own initiative?
    about: initiative, own turn, my turn
    asks: own|separate initiative|turn, roll initiative
    opposite: share, on my turn|initiative, same initiative
    allows: act, go, get, roll, owl, spell, cast, still, also, even, when, against, under, active
  - thing: Find Familiar
    question: What happens when the familiar dies?
    about: DIE, ZERO, get ... back
    asks: what, how
    allows: owl, drop, HP, back, bring, resummon, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Find Familiar
    question: Can I have more than one familiar?
    about: more than 1, 2, multiple, second, several, another
    asks: CAN
    opposite: only 1
    allows: have, get, summon, at once, same time, twice, spell, cast, still, also, even, when, against, under, active
    unless: form, shape, die, dead, same turn
  - thing: Find Familiar
    question: Which forms can the familiar take?
    about: form, animal, option, beast, shape
    asks: what, which, list
    allows: choose, pick, take, get, summon, available, spell, cast, still, also, even, when, against, under, active
    unless: chain, same turn
  - thing: Find Familiar
    question: Can I put the familiar away and call it back?
    about: dismiss, pocket dimension, recall, unsummon
    asks: CAN
    allows: temporarily, owl, back, bring, send, call, away, resummon, spell, cast, still, also, even, when, against,
      under, active
    unless: BA, FREE, reaction, item, carry, gear, forever, same turn
  - thing: Find Familiar
    question: Is the familiar gone for good at 0 hit points?
    about: for good, forever, permanently, permanent
    asks: DIE, gone, lost
    allows: 0, HP, at 0, drop, spell, cast, still, also, even, when, against, under, active
    unless: dismiss
  - thing: Find Steed
    question: Can the steed share my spells?
    about: share, also target|affect, both of us
    asks: CAN, share, target, affect
    allows: HORSE, self, buff, misty step, mounted, riding, spell, cast, still, also, even, when, against, under, active
    unless: initiative, turn, HEAL, cure wounds, same turn
  - thing: Find Steed
    question: Can the steed fly?
    about: FLY, pegasus, wings
    asks: CAN, get, give
    allows: HORSE, speed, summon, ever, spell, cast, still, also, even, when, against, under, active
    unless: 2nd, 3rd, level 2|3, second, third, same turn
  - thing: Find Steed
    question: What happens when the steed dies?
    about: DIE, ZERO
    asks: what
    allows: HORSE, drop, HP, spell, cast, still, also, even, when, against, under, active
    unless: i die, same turn
  - thing: Find Steed
    question: How many hit points does the steed have?
    about: HP, AC
    asks: how much|many|big|large|high, what, which
    allows: HORSE, have, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Find Traps
    question: Does it show where the trap is?
    about: where, location, locate, pinpoint, position
    asks: tell, show, reveal, locate, pinpoint, know, give, learn
    allows: CAN, exact, exactly, trap, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Find Traps
    question: Does it sense traps out of sight?
    about: behind|through wall|door, around corner, next room, out of sight
    asks: CAN, sense, detect, reveal
    allows: trap, closed, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Finger of Death
    question: Does its victim rise as a zombie?
    about: zombie, undead
    asks: rise, raise, create, become, come back, turn ... into, make zombie, get zombie
    allows: kill, killed, humanoid, die, victim, permanent, spell, cast, active, running, under, during, while, against,
      also
    unless: dragon, beast, ogre, giant, any, non humanoid, wolf, troll
  - thing: Fire Bolt
    question: Can it target an object?
    about: object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture, table,
      chain
    asks: CAN, cast, target, use, put, work, affect, hit, DAMAGE, break, destroy, shoot, attack, blast, aim, hurt
    opposite: only ... creature
    allows: wooden, locked, open, down, unattended, fire at, spell, cast, still, also, even, when, against, under,
      active
    unless: behind, through, cover, hold, wear, carry, same turn
  - thing: Fire Bolt
    question: Does it set things on fire?
    asks: ignite, burn, set ... on fire, set ... alight|ablaze|aflame, catch on fire, start fire, light ... on fire,
      light candle|campfire|torch|oil
    allows: CAN, object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture,
      table, chain, thing, stuff, oil, hay, curtain, wood, wooden, paper, straw, campfire, candle, unattended, on fire,
      room, up, spell, cast, still, also, even, when, against, under, active
    unless: wear, worn, carry, carried, hold, clothes, cloak, FOE, MONSTER, him, her, creature, people, same turn
  - thing: Fire Bolt
    question: Do I add my modifier to the damage?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), ability score
    asks: add, plus, include, get, apply, CAN
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, each, beam, ray, dart, every, spell,
      cast, still, also, even, when, against, under, active
    unless: attack roll, to hit, agonizing, empowered, potent, affinity, evoker, evocation, draconic, invocation, same
      turn
  - thing: Fire Bolt
    question: Does it set a creature on fire?
    about: clothes, clothing, cloak, worn, ongoing, FOE|MONSTER|him|creature|people on fire, keep burning
    asks: ignite, set, burn, catch, light, deal, cause
    allows: CAN, on fire, DAMAGE, alight, wearing, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Fire Bolt
    question: Do I get more bolts at higher levels?
    about: more|multiple|2|second|extra bolt|beam|attack|target|shot, split
    asks: get, CAN, fire, make, shoot
    allows: level, N, NTH, higher, between, spell, cast, still, also, even, when, against, under, active
    unless: action surge, quicken, twin, haste, same turn
  - thing: Fire Bolt
    question: Does it set fire to things that are worn or carried?
    about: clothes, clothing, cloak, robe, robes, worn, carried, wearing, carrying
    asks: ignite, set ... on fire, set ... alight|ablaze, catch (on) fire, light ... on fire
    allows: their, his, gear, spell, cast, still, also, even, when, against, under, active
    unless: ground, floor, not, pile, nobody, dropped, hook
  - thing: Fire Elemental
    question: Does water hurt it?
    about: water
    asks: hurt, DAMAGE, harm, work
    allows: throw, splash, bucket, pour, dump, deal, ability, trait, feature, while, against, also
    unless: elemental ... elemental, holy
  - thing: Fire Elemental
    question: Do I take damage for hitting it?
    about: i hit|punch|attack|stab, hitting
    asks: i take (fire) DAMAGE, hurt|burn me, i get hurt|burned
    allows: for, when, melee, back, ability, trait, feature, while, against, also
    unless: ranged, bow, arrow, reach, 10 feet, miss, hit me
  - thing: Fire Shield
    question: Does it hurt ranged attackers?
    about: ranged, archer, arrow, bow, reach, 10 feet, shoot, spell attack from range, crossbow, javelin, thrown
    asks: hurt, burn, DAMAGE, trigger, work, affect
    allows: attack, attacker, weapon, away, hit, back, deal, spell, cast, active, running, under, during, while,
      against, also
    unless: RESIST, 5 feet, adjacent, next to
  - thing: Fire Shield
    question: Does it trigger on every hit?
    about: every|each|all (melee) hit|time, multiattack, multiple hits|times, once per turn|round
    asks: hurt, burn, DAMAGE, trigger, work, proc
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: attacker, melee, deal, hit, spell, cast, active, running, under, during, while, against, also
    unless: miss, ranged
  - thing: Fire Shield
    question: Which resistance does it give?
    asks: RESIST, warm, chill
    allows: WHAT, GIVE, version, or, shield, difference, spell, cast, active, running, under, during, while, against,
      also, what, which, give, deal, after, exactly
    unless: how much
  - thing: Fire Shield
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    allows: put, give, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, ring, scroll, glyph
  - thing: Fire Shield
    question: Does it trigger on a miss?
    about: miss
    asks: trigger, hurt, burn, DAMAGE, work, proc
    allows: attack, attacker, take, cast, spell, still, also, against, actually
    unless: hit
  - thing: Fire Shield
    question: Does it raise my AC?
    about: AC
    asks: raise, add, give, increase, boost
    allows: bonus, cast, spell, still, also, against, actually
  - thing: Fireball
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Fireball
    question: Can it hit me too?
    about: myself, yourself, caster, my own fireball, own fireball, on my feet, point blank, at my feet, on top of me,
      centered on me, next to me, i is ... radius|blast
    asks: hit, hurt, affect, catch, DAMAGE, burn, i take DAMAGE
    opposite: immune, safe, exclude
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, center, drop, spell,
      cast, active, running, under, during, while, against, also
    unless: sculpt, evoker, CONC, enemy caster, evasion, resistance, half
  - thing: Fireball
    question: Does it go around corners?
    about: corner
    asks: spread, go, wrap, reach, bend, hit, curl, get them|him|her, catch, affect, hurt
    allows: around, round, behind, blast, fire, explosion, spell, cast, active, running, under, during, while, against,
      also, hiding
    unless: cast, aim, throw, shoot
  - thing: Fireball
    question: Does it set things on fire?
    about: object, thing, stuff, furniture, building, barn, house, room, wood, wooden, tree, hay, flammable, curtain,
      tavern
    asks: ignite, set|catch|light ... fire|alight|ablaze, burn
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, down, on, spell, cast,
      active, running, under, during, while, against, also
    unless: worn, carried, wear, carry, clothes, gear, his, her, their, underwater
  - thing: Fireball
    question: Does it burn what a creature wears or carries?
    about: worn, carried, wear, carry, clothes, clothing, gear, equipment, backpack, his|her|their|my
      scroll|spellbook|cloak
    asks: ignite, set|catch|light ... fire|alight|ablaze, burn, destroy
    opposite: safe, survive
    allows: item, object, up, on, spell, cast, active, running, under, during, while, against, also
    unless: dropped, ground, not
  - thing: Fireball
    question: Does it leave creatures burning?
    about: creature, FOE, people, target, him, them, they
    asks: set ... on fire, catch (on) fire, keep burning, ongoing|burn|burning DAMAGE, DAMAGE over time
    allows: after, next turn, deal, spell, cast, active, running, under, during, while, against, also
    unless: object, clothes, gear, barn, building, room
  - thing: Fireball
    question: Can it score a critical hit?
    asks: CRIT
    allows: score, land, nat, natural, 1, 20, SAVING, roll, DOUBLE, DAMAGE, spell, cast, active, running, under, during,
      while, against, also
  - thing: Fireball
    question: Do I roll its damage once for everyone?
    about: DAMAGE, 8d6, dice
    asks: roll ... once, same DAMAGE|roll, 1 (damage) roll
    opposite: separately, individually, roll ... for each, roll ... per
    allows: ALL, roll, for, spell, cast, active, running, under, during, while, against, also
    unless: SAVING
  - thing: Fireball
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Flame Blade
    question: Does it work with Extra Attack?
    about: extra attack, attack twice, 2 attack, attack action
    asks: CAN, work, apply, STACK, get
    allows: make, swing, spell, cast, still, also, even, when, against, under, active
    unless: action surge, same turn
  - thing: Flame Blade
    question: Do I add my modifier to the damage?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), ability score
    asks: add, plus, include, get, apply, CAN
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, each, beam, ray, dart, every, spell,
      cast, still, also, even, when, against, under, active
    unless: attack roll, to hit, agonizing, empowered, potent, affinity, evoker, evocation, draconic, invocation, same
      turn
  - thing: Flame Blade
    question: Does it end if I let go?
    about: let go, drop it|blade, disarm, disarmed
    asks: end, lose ... spell, over
    opposite: get ... back, resummon, bring ... back
    allows: CAN, of, spell, cast, still, also, even, when, against, under, active
    unless: CONC, same turn
  - thing: Flame Tongue
    question: Are its extra dice doubled on a critical hit?
    about: CRIT, nat|natural 20
    asks: DOUBLE
    allows: extra, bonus, dice, die, DICE, DAMAGE, TYPE, roll, hit, sword, wear, worn, item, attuned, wield, equipped,
      while, against, also
  - thing: Flame Tongue
    question: Does its fire apply to every hit?
    about: every|each|all|both hit|attack|swing, once per turn
    asks: apply, add, deal, work, get, trigger
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once, limited to once
    allows: extra, fire, DAMAGE, DICE, sword, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Flame Tongue
    question: Does it add to attack rolls?
    asks: +N, bonus to hit|attack, attack bonus, add to hit|attack, +N to hit, help ... hit, plus N
    allows: GIVE, roll, weapon, sword, wear, worn, item, attuned, wield, equipped, while, against, also, to hit, give
    unless: DAMAGE
  - thing: Flame Tongue
    question: How long does it stay lit?
    asks: how long, when ... go out
    allows: stay, lit, last, burn, flame, fire, ablaze, on, sword, wear, worn, item, attuned, wield, equipped, while,
      against, also, what, which, give, deal, after, exactly
  - thing: Flame Tongue
    question: How much light does it give?
    about: light, bright, illuminate
    asks: how much|far|bright, radius
    allows: give, shed, off, what, sword, wear, worn, item, attuned, wield, equipped, while, against, also, which, deal,
      after, exactly
    unless: action
  - thing: Flame Tongue
    question: Is lighting it a bonus action?
    about: light, lighting, ignite, activate, turn on
    asks: BA
    opposite: FREE, USE ACTION
    allows: cast, spell, still, also, against, actually
    unless: each|every turn|round, keep, draw, and
  - thing: Flame Tongue
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST ... CONC, USE CONC, is CONC
    allows: keep, on, cast, spell, still, also, against, actually
    unless: SAVING, check, SPELLS
  - thing: Flaming Sphere
    question: When does it deal damage?
    about: DAMAGE, SAVING, burn, trigger, hurt
    asks: when, what point|time, timing, start or end, end or start
    allows: deal, take, make, do, creature, roll, turn, spell, cast, still, also, even, when, against, under, active
  - thing: Flaming Sphere
    question: How far can I move it?
    about: move, roll, jump
    asks: how far, distance, how many feet|squares, how much, how close, what|which action, how fast
    allows: turn, BA, each, take, need, spell, cast, still, also, even, when, against, under, active
  - thing: Flaming Sphere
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
  - thing: Flaming Sphere
    question: Can I ram several creatures in one turn?
    about: ram, roll|move through, bowl & multiple, several, 2, more than 1, through, twice, and then|also into
    asks: CAN
    allows: creature, target, into, same turn, hit, line, spell, cast, still, also, even, when, against, under, active
    unless: wall, door, fire, gap, next turn|round
  - thing: Flaming Sphere
    question: Can I ram with it on the turn I cast it?
    about: ram, move & same turn, turn i cast, right away, immediately, first turn
    asks: CAN
    allows: BA, into, someone, spell, cast, still, also, even, when, against, under, active
  - thing: Flaming Sphere
    question: Does it set things on fire?
    asks: ignite, burn, set ... on fire, set ... alight|ablaze|aflame, catch (on) fire, start fire, light ... on fire,
      light candle|campfire|torch|oil
    allows: CAN, object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture,
      table, chain, thing, stuff, oil, hay, curtain, wood, wooden, paper, straw, campfire, candle, unattended, on fire,
      room, up, spell, cast, still, also, even, when, against, under, active
    unless: wear, worn, carry, carried, hold, clothes, cloak, FOE, MONSTER, him, her, creature, people, same turn, walk,
      past, you, me, next to
  - thing: Flaming Sphere
    question: Can I ram it into a creature?
    about: ram, slam, roll|move|bump ... into
    asks: CAN
    allows: into, creature, spell, cast, still, also, even, when, against, under, active
    unless: multiple, several, 2, both, through, twice, FLY, N, wall, door, FREE, reaction, and, same turn, turn i cast,
      more than 1, air
  - thing: Flaming Sphere
    question: Does it burn a creature that only passes by?
    about: walk|run|move past|by, start (its|his|her|their) turn
    asks: burn, DAMAGE, hurt, SAVING
    allows: next to, near, take, spell, cast, still, also, even, when, against, under, active
    unless: end, ram, stop
  - thing: Flesh Golem
    question: Does lightning heal it?
    about: lightning (bolt), shocking grasp
    asks: heal, absorb, REGAIN HP
    opposite: hurt, harm
    allows: DAMAGE, from, ability, trait, feature, while, against, also
  - thing: Floating Disk
    question: How much can it carry?
    about: carry, hold, weight, pound, capacity, lift
    asks: how much|many|big|large|high, what, which, limit, max
    allows: load, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Floating Disk
    question: Can I steer it or ride it around?
    about: steer, ride ... around, control, direct, fly, hoverboard, surf
    asks: CAN
    allows: around, own, move, on, ride, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Flurry of Blows
    question: Do I have to take the Attack action first?
    about: attack action, attack first, without attack, before ... attack|action, after ... dash|dodge|cast|disengage,
      without (taking) attack (action)
    asks: MUST
    opposite: without (taking) attack (action), can ... before, can ... after dash|dodge|cast|disengage
    allows: first, before, attack, action, spell, monk, ki (point), focus (point), point, spend
    unless: second, between, QUICK, patient, step
  - thing: Flurry of Blows
    question: Can I use a weapon for it?
    about: WEAPON
    asks: can ... with|using WEAPON, use WEAPON, work with WEAPON
    opposite: MUST (be) unarmed
    allows: monk, attack, strike, ki (point), focus (point), point, spend
    unless: hold, holding, wield, after, then, first, hand, attack with
  - thing: Flurry of Blows
    question: Do I add my modifier to its damage?
    about: ABILITY (mod|modifier|bonus|score), mod, modifier, dex, dexterity
    asks: add, get, apply
    allows: DAMAGE, FIST, attack, each, both, hit, monk, ki (point), focus (point), point, spend
    unless: wis, wisdom, con
  - thing: Flurry of Blows
    question: Can I split it between targets?
    about: different|separate|2|another|multiple target|enemy|creature|MONSTER, split
    asks: CAN, split
    opposite: MUST ... same
    allows: SWING, between, against, 2, 3, monk, ki (point), focus (point), point, spend
  - thing: Flurry of Blows
    question: Can I grapple or shove with it?
    about: grapple, shove, grab
    asks: CAN, replace
    allows: strike, attack, 1 of, monk, ki (point), focus (point), point, spend
    unless: open hand, grappled, while, then, after, and
  - thing: Flurry of Blows
    question: How many strikes does it give?
    asks: how many attack|strike|hit|punch|times|unarmed
    allows: give, strike, level, N, monk, ki (point), focus (point), point, spend
    unless: extra attack, total, day, rest, use
  - thing: Flurry of Blows
    question: Can I use it twice in one turn?
    about: twice, 2|3 times, more than once, multiple times, again & same|1|single|this|per|in turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, pop
    allows: spend, burn, row, both, use, back to back, monk, ki (point), focus (point), point
    unless: next|last turn, rest
  - thing: Fly (spell)
    question: How fast does it let me fly?
    asks: speed, how fast, how far ... move|fly
    allows: WHAT, GIVE, flying, movement, feet, move, spell, cast, active, running, under, during, while, against, also,
      what, which, give, deal, after, exactly
    unless: haste, dash
  - thing: Fly (spell)
    question: Do I fall when it ends?
    about: END, run out, expire, dispelled
    asks: fall, plummet, crash
    opposite: float|drift|glide down, gently, land safely
    allows: CONC, midair, air, when, out of sky, up, feet, N, ground, spell, cast, active, running, under, during,
      while, against, also
    unless: feather
  - thing: Fly (spell)
    question: Does it let me hover?
    asks: hover
    allows: GIVE, ability, trait, spell, cast, active, running, under, during, while, against, also
    unless: in place, still, stay
  - thing: Fly (spell)
    question: Do I fall if I am knocked prone?
    about: prone, restrained, grappled, speed ... 0
    asks: fall, plummet, crash
    opposite: stay ... air|aloft|up
    allows: knocked, midair, air, out of sky, spell, cast, active, running, under, during, while, against, also
    unless: CONC, END
  - thing: Fly (spell)
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Flyby
    question: Does it stop opportunity attacks?
    about: OPP, provoke
    asks: stop, prevent, avoid, SAFELY, protect, immune, ignore
    opposite: provoke, still ... OPP
    allows: LEAVE, fly, away, reach, out, ability, trait, feature, while, against, also
    unless: walk, ground, READY, rider
  - thing: Flyby
    question: Does it work when the creature walks?
    about: walk, walking, on ground, on foot
    asks: work, apply, protect
    opposite: provoke
    allows: away, still, ability, trait, feature, while, against, also
  - thing: Fog Cloud
    question: Can darkvision see through it?
    about: darkvision, dark vision, devil 's sight, devils sight
    asks: see, work, help, penetrate, CAN
    opposite: block, stop
    allows: through, inside, into, spell, cast, still, also, even, when, against, under, active
    unless: blindsight, truesight, blind sight, true sight, same turn
  - thing: Fog Cloud
    question: Can I see in my own fog?
    about: my own, caster
    asks: see
    opposite: blind, blinded, affect
    allows: CAN, through, inside, spell, cast, still, also, even, when, against, under, active
    unless: blindsight, truesight, blind sight, true sight, same turn
  - thing: Fog Cloud
    question: Does blindsight work in it?
    about: blindsight, blind sight
    asks: see, work, CAN, help
    opposite: block, stop
    allows: through, inside, creature, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Fog Cloud
    question: Can wind blow it away?
    about: wind, gust of wind
    asks: disperse, clear, blow, END, remove, dispel, get rid of
    allows: CAN, away, strong, spell, cast, still, also, even, when, against, under, active
    unless: light, gentle, moderate, breeze, same turn
  - thing: Fog Cloud
    question: Can I move it?
    asks: can ... move fog|it|cloud, follow, reposition, move with
    opposite: stay (in) place|put, stationary
    allows: CAN, after, around, later, spell, cast, still, also, even, when, against, under, active
    unless: through, into, out, in fog, same turn
  - thing: Fog Cloud
    question: Does it deal damage by itself?
    asks: deal|do|cause (any) DAMAGE
    allows: by itself, any, on its own, spell, cast, still, also, even, when, against, under, active
    unless: fire, burn, ignite, torch, end, break, CONC, attack, fall, while, inside, in, through, can i, extra, more,
      BLAST, RAY
  - thing: Font of Inspiration
    question: Can I trade a spell slot for Bardic Inspiration?
    about: SLOT
    asks: CAN, trade, convert
    allows: spend, burn, REGAIN, bardic inspiration, inspiration, die, into
    unless: slot back, regain SLOT
  - thing: Font of Magic
    question: Do sorcery points come back on a short rest?
    about: SHORT
    asks: REGAIN
    allows: after, all, spent, sorcerer, point
    unless: LONG, level, restoration, any, some
  - thing: Font of Magic
    question: How many sorcery points do I have?
    asks: how many sorcery point
    allows: level, lvl, N, NTH, has, max, sorcerer, point
    unless: cost, spend, use, REGAIN, SLOT, need, take, twin, quicken, spell, convert
  - thing: Font of Magic
    question: What does it cost to create a slot?
    about: SLOT
    asks: how many|much ... create|make|buy|cost|need, what ... cost
    allows: create, make, buy, level, N, NTH, cost, need, sorcerer, point
    unless: get from|for, sacrifice, into (sorcery) point, burn
  - thing: Font of Magic
    question: How many points does a slot give?
    about: SLOT
    asks: how many ... get|gain from|for, how many ... SLOT give, how many ... convert|sacrifice|burn
    allows: level, N, NTH, convert, sacrifice, burn, give, sorcerer, point
    unless: create, make, buy, cost, need, into ... SLOT, to get
  - thing: Font of Magic
    question: Can I hold more points than my level?
    about: exceed, above|over|beyond|past (max|maximum|cap|limit|level), more ... than
    asks: CAN, exceed
    allows: max, maximum, level, hold, has, convert, SLOT, cap, sorcerer, point
    unless: spend, use, create
  - thing: Font of Magic
    question: Can I create a slot above level 5?
    about: 6th|7th|8th|9th level, level 6|7|8|9 (spell) slot, above|over 5th|level & create, make, buy
    asks: CAN
    allows: SLOT, level, 5, sorcerer, point
    unless: into (sorcery) point, 6th|7th|8th|9th level sorcerer
  - thing: Font of Magic
    question: Do created slots last through a long rest?
    about: LONG & SLOT
    asks: KEEP
    opposite: vanish, disappear, expire, END
    allows: create, made, extra, through, after, sorcerer, point
    unless: REGAIN
  - thing: Font of Magic
    question: Does turning a slot into points take a bonus action?
    about: SLOT into|to|for (sorcery) point & BA
    asks: USE BA, is ... BA
    allows: convert, turn, trade, sorcerer, point
  - thing: Font of Magic
    question: Can I trade slots for sorcery points and back?
    about: turn|convert|trade|swap|burn|exchange ... SLOT ... into|for|to, turn|convert|trade|swap|exchange ...
      into|for|to (spell) slot
    asks: CAN
    allows: spell, point, sorcerer, back
    unless: N, 6th, 7th, 8th, 9th, FREE, BA, reaction, more than, max, over, above, twice, same turn
  - thing: Forcecage
    question: Can a creature teleport out?
    about: teleport, teleportation, misty step, dimension door, plane shift
    asks: CAN
    allows: ESCAPE, get out|off|away, out, free, break, of, cage, spell, cast, active, running, under, during, while,
      against, also
    unless: without, no SAVING, AUTO, into
  - thing: Forcecage
    question: Does Dispel Magic end it?
    about: dispel (magic), dispelled
    asks: CAN, END, remove, destroy, get rid, take|bring down, affect, dispelled
    opposite: immune
    allows: wall, cage, upcast, higher level|slot, bigger slot, NTH|N (level) slot, level N slot, at NTH, at level N,
      spell, cast, active, running, under, during, while, against, also
    unless: inside, in forcecage, within, through, from
  - thing: Forcecage
    question: Is there a save against being trapped?
    about: trap, trapped, caught, avoid, initial, dodge
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: dex, dexterity, being, cage, spell, cast, active, running, under, during, while, against, also
    unless: teleport, teleportation, misty step, dimension door
  - thing: Forcecage
    question: How big is it?
    asks: how big|large|wide, size, dimensions
    allows: what, box, max, cage, spell, cast, active, running, under, during, while, against, also, which, give, deal,
      after, exactly
  - thing: Forcecage
    question: Can a creature teleport out with no save?
    about: teleport, teleportation, misty step, dimension door, plane shift
    asks: without ... SAVING|roll|check, no SAVING
    opposite: MUST ... SAVING
    allows: out, of, escape, charisma, cast, spell, still, also, against, actually
    unless: into, wisdom, dex, strength
  - thing: Foresight
    question: What does it give Advantage on?
    about: ADV
    asks: what, which
    allows: GIVE, roll, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Freedom of Movement
    question: Does it stop magical paralysis and restraint?
    about: hold person|monster, entangle, web spell, magical paralysis|restraint, black tentacles
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, work against,
      help
    allows: being, from, spell, cast, active, running, under, during, while, against, also
    unless: already, ghoul, end, remove
  - thing: Freedom of Movement
    question: Does it get me out of a grapple?
    about: grapple, grappled, manacles, restraints, grabbed, grab, tied up, ropes, shackles
    asks: ESCAPE, get ... out, slip, help, get out, break out, walk out, automatically escape
    allows: AUTO, of, 5 feet, movement, spell, cast, active, running, under, during, while, against, also
    unless: immune, prevent
  - thing: Freedom of Movement
    question: Does it ignore difficult terrain?
    about: ROUGH
    asks: ignore, negate, bypass, immune, help
    opposite: slow, cost extra|double
    allows: magical, GO, through, still, spell, cast, active, running, under, during, while, against, also
  - thing: Freedom of Movement
    question: Does it stop stunning?
    about: stun, stunned, stunning (strike)
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, work against,
      help
    allows: being, from, spell, cast, active, running, under, during, while, against, also
  - thing: Freedom of Movement
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Frenzy (feature)
    question: Does it cause exhaustion?
    about: exhaustion, exhausted
    asks: GIVE, cost, suffer, take
    allows: level, after, end, 1, barbarian, berserker, rage
    unless: remove, 2
  - thing: Frenzy (feature)
    question: Does it give a bonus action attack?
    about: BA attack, extra|another|additional attack, attack as|with BA
    asks: give, get, grant, CAN
    allows: melee, weapon, barbarian, berserker, rage
    unless: same turn, first turn, start, enter, 2, twice
  - thing: Frenzy (feature)
    question: Can I make its attack on the turn I start raging?
    about: same|first turn, turn i rage|start|enter
    asks: CAN, get, attack
    allows: SWING, BA, start, enter, extra, barbarian, berserker, rage
    unless: after, next
  - thing: Frightful Presence
    question: Do I repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    allows: SAVING, end, each|every turn|round|time|hit|attack, fail, frightened, wis, wisdom, shake off, ability,
      trait, feature, while, against, also
    unless: passed, made, succeeded, saved, start, DAMAGE
  - thing: Frightful Presence
    question: Am I immune after I save?
    about: pass, made, succeed, success, successful, saved, after, once
    asks: immune
    opposite: affect|frighten|hit ... again, repeat|retry|reroll|redo SAVING, SAVING again,
      another|new|second|more|fresh|repeated SAVING, keep saving|rolling, roll again
    allows: SAVING, 24 hours, MUST, already, ability, trait, feature, while, against, also
    unless: another dragon, other dragon, second dragon, fail, failed
  - thing: Frightful Presence
    question: Do I have to run away?
    asks: run, flee, dash, move away
    opposite: stand ... ground
    allows: MUST, away, force, fail, ability, trait, feature, while, against, also
    unless: toward, closer, can i
  - thing: Frost Brand
    question: Are its extra dice doubled on a critical hit?
    about: CRIT, nat|natural 20
    asks: DOUBLE
    allows: extra, bonus, dice, die, DICE, DAMAGE, TYPE, roll, hit, sword, wear, worn, item, attuned, wield, equipped,
      while, against, also
  - thing: Frost Brand
    question: Does it give fire resistance while sheathed?
    about: sheathed, stowed, scabbard, not holding, on my back|belt
    asks: RESIST, protect
    allows: fire, GIVE, still, DAMAGE, sword, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Gaseous Form
    question: Can the target cast spells?
    about: spells, cantrip, cast spell|magic|anything, spellcasting, cast while|in|as|from|inside|when, cast|use
      fireball|KNACK|counterspell|misty_step|cure_wounds|healing_word
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: form, shape, transformed, beast, animal, ape, cloud, mist, VOICE, GESTURE, under, in, spell, cast, active,
      running, during, while, against, also, rex
    unless: CONC, another, second, before, after, same turn, on him|her|them|me|it, on|at|against|to|toward
      someone|somebody|creature|target|him|her|them|me|FOE|MONSTER|HERO|FRIEND, cast gaseous form, spell gaseous form,
      gaseous form spell, i polymorph|polymorphed MONSTER|FOE|HERO|ALLY|him|her ... can i
  - thing: Gaseous Form
    question: Can the target speak?
    about: TALK, speaking
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: form, shape, transformed, beast, animal, ape, cloud, mist, words, common, out loud, spell, cast, active,
      running, under, during, while, against, also
    unless: telepathy, telepathically, with animals, talk|speak to|with someone|creature|FOE|MONSTER, cast gaseous form
  - thing: Gaseous Form
    question: Can the target attack?
    about: i|he|she|target attack
    asks: CAN
    allows: mist, cloud, spell, cast, active, running, under, during, while, against, also
    unless: attack him|her|me|it|them|creature|target|someone|FOE|MONSTER
  - thing: Gaseous Form
    question: How fast does the target move?
    asks: speed, how fast, how far ... move|fly
    allows: WHAT, fly, move, GIVE, movement, spell, cast, active, running, under, during, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Gaseous Form
    question: Can the target slip through cracks?
    about: crack, keyhole, under door, bars, gap, small hole, narrow
    asks: GO, fit, seep
    allows: through, opening, door, wall, spell, cast, active, running, under, during, while, against, also
    unless: water, liquid, force
  - thing: Gauntlets of Ogre Power
    question: Does it add to my own score?
    asks: STACK, add ... to, bonus
    opposite: replace, override, set
    allows: ABILITY, score, own, asi, ability score improvement|increase, higher, N, existing, increase, racial, wear,
      worn, item, attuned, wield, equipped, while, against, also
    unless: attack, DAMAGE, rage, SAVING, check, hit point, max HP, my HP, dc, spell, potion, MOD to
  - thing: Gauntlets of Ogre Power
    question: What Strength do they give?
    asks: what|which strength|str|score, how strong, how much strength|str, str|strength score
    allows: GIVE, set, what, become, wear, worn, item, attuned, wield, equipped, while, against, also, which, give,
      deal, after, exactly
  - thing: Geas
    question: How often does it deal damage?
    about: DAMAGE, hurt, trigger, disobey
    asks: how often, how many times, when, what happen
    allows: deal, day, break, order, command, spell, cast, active, running, under, during, while, against, also, what,
      which, give, after, exactly
  - thing: Geas
    question: What ends it?
    asks: what end|remove|break|cure, how ... end|remove|break|cure|lift, how ... get rid
    allows: early, of, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
    unless: how long
  - thing: Gelatinous Cube
    question: How do I escape from inside it?
    about: ESCAPE, get out|off|away, out, free, break
    asks: how, dc, what|which check, what ... roll
    allows: what, of, engulf, engulfed, inside, from, cube, ability, trait, feature, while, against, also, which, give,
      deal, after, exactly
    unless: pull, ALLY
  - thing: Gelatinous Cube
    question: Can I pull someone out of it?
    asks: pull|drag|yank|haul ... out|free, rescue
    allows: of, from, engulfed, reach in, cube, ability, trait, feature, while, against, also
    unless: without, safely, BA, rope, myself
  - thing: Gelatinous Cube
    question: How much damage do I take inside it?
    about: inside, engulfed, engulf, swallowed
    asks: how much DAMAGE, what DAMAGE
    allows: each|every turn|round|time|hit|attack, acid, deal, cube, ability, trait, feature, while, against, also,
      what, which, give, after, exactly
  - thing: Gelatinous Cube
    question: Can I target someone inside it?
    about: inside, engulfed
    asks: can ... target|heal|shoot, can ... cast ... on
    opposite: total|full cover
    allows: healing word, spell, has, cube, ability, trait, feature, while, against, also
    unless: i is, from inside, while inside
  - thing: Gelatinous Cube
    question: How hard is it to spot?
    about: spot, notice, see, detect
    asks: dc, how hard, what|which check, what ... roll
    allows: what, perception, cube, ability, trait, feature, while, against, also, which, give, deal, after, exactly
    unless: how far
  - thing: Gelatinous Cube
    question: Can I breathe inside it?
    about: breathe, suffocate, air
    asks: can ... breathe
    opposite: suffocate, suffocating
    allows: inside, engulfed, in, while, cast, spell, still, also, against, actually
    unless: water breathing, cube breathe|suffocate
  - thing: Gelatinous Cube
    question: Am I restrained inside it?
    about: inside, engulfed
    asks: i|he|she is restrained, is i|he|she restrained
    allows: while, cast, spell, still, also, against, actually
    unless: freedom, free action
  - thing: Gentle Repose
    question: Does it extend the time for Revivify?
    about: revivify, raise dead, resurrection, time limit
    asks: extend, pause, work, help, stop ... clock, buy
    allows: CAN, window, timer, time, minute, longer, more, spell, cast, still, also, even, when, against, under, active
    unless: already, late, same turn
  - thing: Ghast
    question: Can it paralyze an elf?
    about: elf, elves, elven
    asks: paralyze, paralysis, paralyzed, paralyse, affect, work
    opposite: immune, immunity, immune ... paralysis, safe
    allows: claw, 's, touch, too, ability, trait, feature, while, against, also
    unless: stench, hold, paralyze ghast
  - thing: Ghast
    question: Do I save against its stench every turn?
    about: stench, stink, smell & pass, made, succeed, success, successful, saved
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: immune
    allows: SAVING, after, MUST, once, already, 's, ability, trait, feature, while, against, also
    unless: another ghast, other ghast, second ghast
  - thing: Ghast
    question: How long does its paralysis last?
    about: paralyze, paralysis, paralyzed, paralyse
    asks: how long, duration, when ... end, how ... end, how many rounds|turns
    allows: last, 's, claw, stay, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
  - thing: Ghast
    question: Do I repeat the save against its paralysis?
    about: paralyze, paralysis, paralyzed, paralyse
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    allows: SAVING, 's, claw, end, each|every turn|round|time|hit|attack, con, shake off, ability, trait, feature,
      while, against, also
    unless: DAMAGE, hit again, start
  - thing: Ghast
    question: Does its bite paralyze?
    about: bite
    asks: paralyze, paralysis, paralyzed, paralyse
    allows: "'s, cause, too, ability, trait, feature, while, against, also"
    unless: claw, CRIT, ADV, already, while
  - thing: Ghost
    question: Can it move through walls and creatures?
    about: through
    asks: GO, phase, fly, float, drift
    allows: wall, door, floor, ceiling, object, solid, stone, SPACE, right, straight, closed, ability, trait, feature,
      while, against, also
    unless: force, magic, magical, hut, stop, end, DAMAGE, OPP, i|we|me|HERO|FRIEND GO|phase|fly, through ghost
  - thing: Ghost
    question: How does its possession end?
    about: possession, possess, possessed, possessing
    asks: how ... end|break|stop|free|remove|out|rid, what end|break, how long, when ... end
    allows: "'s, of, last, drive, force, from, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly"
  - thing: Ghost
    question: Does a possessed creature save again?
    about: possession, possess, possessed
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    allows: SAVING, 's, each|every turn|round|time|hit|attack, end, cha, charisma, ESCAPE, get out|off|away, out, free,
      break, ability, trait, feature, while, against, also
    unless: after it ends
  - thing: Ghost
    question: Can we attack it while it possesses someone?
    about: possession, possess, possessed, possessing
    asks: attack|hit|target|DAMAGE|hurt ghost
    allows: inside, body, someone, ability, trait, feature, while, against, also
    unless: turn undead
  - thing: Ghost
    question: Can it use the class features of its host?
    about: possession, possess, possessed, possessing, host & class feature|ability, spells, rage, sneak attack, smite,
      extra attack
    asks: ghost ... use|cast|get
    allows: "'s, body, ability, trait, feature, while, against, also"
  - thing: Ghost
    question: Does it age people?
    asks: age, older, aging
    allows: "'s, horrifying, horrific, visage, years, cause, still, ability, trait, feature, while, against, also"
    unless: reverse, undo, permanent, cure
  - thing: Ghoul
    question: Can it paralyze an elf?
    about: elf, elves, elven, undead ghoul, high elf, wood elf
    asks: paralyze, paralysis, paralyzed, paralyse, affect, work
    opposite: immune, immunity, immune ... paralysis, safe
    allows: claw, 's, touch, ability, trait, feature, while, against, also
    unless: half elf, half, ghast, hold, paralyze ghoul
  - thing: Ghoul
    question: How long does its paralysis last?
    about: paralyze, paralysis, paralyzed, paralyse
    asks: how long, duration, when ... end, how ... end, how many rounds|turns
    allows: last, 's, claw, stay, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
  - thing: Ghoul
    question: Do I repeat the save against its paralysis?
    about: paralyze, paralysis, paralyzed, paralyse
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    allows: SAVING, 's, claw, end, each|every turn|round|time|hit|attack, con, shake off, ability, trait, feature,
      while, against, also
    unless: DAMAGE, hit again, start
  - thing: Ghoul
    question: Does its bite paralyze?
    about: bite
    asks: paralyze, paralysis, paralyzed, paralyse
    allows: "'s, cause, too, ability, trait, feature, while, against, also"
    unless: claw, CRIT, ADV, already, while
  - thing: Giant Rat
    question: Does it get Advantage when an ally is beside its target?
    about: ALLY, allies, packmate, pack, gang up, another|other|second|2 giant rat & next to, beside, adjacent, within 5
      (feet), gang up
    asks: ADV
    allows: GIVE, attack, bite, roll, of, stand, both, me, its, ability, trait, feature, while, against, also
    unless: HELPLESS, sunlight, sun, daylight, daytime, sunny, sunshine, DIS, prone, dead, my ALLY, our ALLY, i get|has,
      we get|has, against giant rat, next to giant rat, invisible, poisoned, dodge
  - thing: Giant Spider
    question: How do I get out of its web?
    about: web, webbing, webbed & ESCAPE, get out|off|away, out, free, break, destroy, cut
    asks: how, dc, what|which check
    allows: what, of, 's, from, ability, trait, feature, while, against, also, which, give, deal, after, exactly
  - thing: Giant Spider
    question: Does its poison paralyze?
    about: poison, venom, bite
    asks: paralyze, paralysis, paralyzed, paralyse
    allows: "'s, cause, 0, HP, drop, ability, trait, feature, while, against, also"
    unless: AUTO, always
  - thing: Giant Toad
    question: Can I attack it from inside?
    about: swallowed, from inside, stomach
    asks: can i (still) attack|stab|hit|fight
    allows: inside, from, while, by, cast, spell, still, also, against, actually
    unless: ALLY, outside, ADV, DIS, other, swallowed him|her|HERO, HERO
  - thing: Giant Toad
    question: Can we target someone that it swallowed?
    about: swallowed
    asks: can ... heal|target
    allows: ALLY, by, who, healing word, someone, cast, spell, still, also, against, actually
    unless: myself, i got|was|is swallowed, swallowed me, dead, dies, target worm|toad|purple|giant, it target, potion
  - thing: Glaive
    question: Can I attack an adjacent creature with it?
    about: adjacent, within|at 5 feet, up close
    asks: can ... attack|hit|use
    allows: enemy
    unless: OPP, DIS
  - thing: Glaive
    question: Does it extend my opportunity attacks?
    about: OPP & reach, 10 feet
    asks: extend, apply, count, increase
    allows: range
    unless: enter, approach, within, 5, into
  - thing: Globe of Invulnerability
    question: Which spells does it block?
    about: block, stop, through, protect
    asks: what|which (level) spell, what level
    allows: GO, of, up to, globe, spell, cast, active, running, under, during, while, against, also, what, which, give,
      deal, after, exactly
  - thing: Globe of Invulnerability
    question: Can I cast spells out of it?
    about: out, from inside|within, while inside
    asks: can ... cast
    opposite: block|stop my
    allows: spells, of, BLAST, at, outside, globe, spell, cast, active, running, under, during, while, against, also
    unless: from outside, into
  - thing: Globe of Invulnerability
    question: Does it stop weapons?
    about: arrow, weapon, melee, physical, sword, breath
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel
    opposite: go|pass|get through
    allows: attack, DAMAGE, globe, spell, cast, active, running, under, during, while, against, also
    unless: spiritual, spell attack
  - thing: Globe of Invulnerability
    question: Can I move it after casting it?
    asks: move|reposition|relocate|shift|steer globe of invulnerability, move|reposition|relocate|steer
      it|area|wall|cloud, globe of invulnerability move|follow, globe of invulnerability is moved
    opposite: stationary, stay put, stay in place, fixed in place, immobile
    allows: after, around, with me, along, next turn, once, placed, spot, globe, spell, cast, active, running, under,
      during, while, against, also
    unless: through, into, out, past, BA, ACTION
  - thing: Globe of Invulnerability
    question: Does a higher slot get a low spell through?
    about: upcast, upcasted, higher slot
    asks: get|go|pass|punch through, bypass, penetrate, beat
    opposite: block, stop
    allows: BLAST, SPELLS, level, cast, spell, still, also, against, actually
    unless: upcast globe, disintegrate, chain lightning, inside, from within
  - thing: Glyph of Warding
    question: Can I carry it around?
    asks: carry, portable, take|bring ... with|along, travel, transport
    allows: around, book, object, chest, with me, scroll, backpack, glyph, spell, cast, active, running, under, during,
      while, against, also
    unless: bag of holding, 5 feet
  - thing: Glyph of Warding
    question: Does a stored spell need my concentration?
    about: CONC & stored, store, spell glyph, haste, inside, from, released
    asks: MUST
    opposite: full duration, without CONC
    allows: last, maintain, glyph, spell, cast, active, running, under, during, while, against, also
  - thing: Gnome
    question: Does a gnome have Advantage on mental saves against spells?
    about: can|does|is|will (level|lvl) (N) gnome, gnome can|get|has, as|for (level|lvl) (N) gnome, i is (level|lvl) (N)
      gnome, play gnome, my|our gnome ... can|does|is i|he|she|they & int|intelligence|wis|wisdom|cha|charisma|mental
      SAVING & spell, magic, hold person, charm person, hypnotic pattern
    asks: ADV
    allows: get, has, against, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: nonmagical, non magical, not magic, DIS, cunning, only, polymorphed, wild shaped
  - thing: Gnome Cunning
    question: Does it work against effects that are not magical?
    about: nonmagical, non magical, not magic|magical, mundane, only ... magic|spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give
    opposite: only (work|apply) ... magic|spell
    allows: against, SAVING, ADV, wis, wisdom, int, cha, fear, gnome
    unless: dex, dexterity, con, constitution, str, strength, poison, trap
  - thing: Gnome Cunning
    question: Does it help on Dexterity or Constitution saves?
    about: dex, dexterity, con, constitution, str, strength, BLAST, CONC
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give
    allows: against, SAVING, ADV, spell, magic, check, gnome
    unless: wis, wisdom, int, cha
  - thing: Goblin
    question: Can it Disengage or Hide as a bonus action?
    about: disengage, hide
    asks: BA, after attacking|shooting, attack|shoot and
    allows: same turn, then, each|every turn|round|time|hit|attack, run, away, ability, trait, feature, while, against,
      also
    unless: dash, i disengage|hide, disengage and hide, from goblin, rogue, open
  - thing: Goblin
    question: Can it Dash as a bonus action?
    about: dash
    asks: BA
    allows: ability, trait, feature, while, against, also
    unless: disengage, hide, i dash, rogue, monk
  - thing: Goblin
    question: Does it deal extra damage with Advantage?
    about: ADV
    asks: extra|more|bonus DAMAGE
    allows: deal, attack, hit, has, ability, trait, feature, while, against, also
    unless: i deal, i has, minion, sneak, rogue, to goblin
  - thing: Goggles of Night
    question: Do they add to my darkvision?
    about: darkvision
    asks: STACK, extend, increase, improve
    allows: already, existing, range, own, has, feet, N, wear, worn, item, attuned, wield, equipped, while, against,
      also
  - thing: Goggles of Night
    question: Do they see through magical darkness?
    about: magical darkness, darkness spell
    asks: see, work, pierce, help
    allows: through, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Gold Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Gold Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Gold Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Goodberry
    question: How much does a berry heal?
    about: berry, heal, HP
    asks: how much|many
    allows: each, 1, make, get, restore, total, create, give, per, spell, cast, still, also, even, when, against, under,
      active
    unless: eat, turn, action, same turn
  - thing: Goodberry
    question: What action does eating one take?
    about: eat
    asks: what|which action, action or BA, BA or action
    allows: berry, take, cost, 1, need, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Goodberry
    question: Can I eat one as a bonus action?
    about: eat & BA
    asks: CAN, is, take, cost
    allows: berry, 1, spell, cast, still, also, even, when, against, under, active
    unless: all, multiple, several, 2, 10, same turn
  - thing: Goodberry
    question: Can I eat several at once?
    about: eat & all, multiple, several, more than 1, handful, 2, 3, 5, 10
    asks: CAN
    allows: berry, at once, action, BA, same, single, spell, cast, still, also, even, when, against, under, active
    unless: rest, out of combat, day, minute, same turn
  - thing: Goodberry
    question: How long do the berries keep?
    asks: how long ... berry|keep|good|last, when ... expire|spoil
    allows: last, keep, good, stay, fresh, berry, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Goodberry
    question: Does a berry feed someone for a day?
    about: food, ration, nourishment, nourish, meal, day
    asks: replace, count, enough, feed, provide, sustain
    allows: berry, whole, full, someone, 1, spell, cast, still, also, even, when, against, under, active
    unless: water, last, unconscious, same turn
  - thing: Goodberry
    question: Does a higher slot make more berries?
    about: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot
    asks: more, extra, increase, better, do anything
    allows: berry, make, get, give, heal, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Grappler
    question: Does it give Advantage against a creature I am grappling?
    about: ADV, hold, holding, grabbed & attack, hit & feat
    asks: give, get, has, grant
    allows: against, grapple, roll, feat, hold, holding, guy
    unless: ALLY, check, grappling|grappled me, DIS, pin, i is grappled, against me
  - thing: Grappler
    question: Can I damage and grapple with one punch?
    about: DAMAGE, same attack|hit|punch & grapple, grab & feat, punch and grab
    asks: CAN
    allows: FIST, both, deal, same, at once, feat
    unless: OPP, BA, flurry, twice, WEAPON, pin, grappled
  - thing: Grappler
    question: Does pinning restrain me too?
    about: pin & restrain, restrained
    asks: restrain
    allows: too, both, also, someone, feat
  - thing: Grease
    question: When does a creature have to save?
    about: SAVING, slip, prone
    asks: when, what point|time, timing, start or end, end or start, how often
    allows: MUST, make, roll, creature, fall, dex, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Grease
    question: Is its area difficult terrain?
    asks: DEARER, halve ... speed|movement
    allows: area, ground, create, make, movement, move, walk, through, cross, SAVING, succeed, pass, after, inside,
      spell, cast, still, also, even, when, against, under, active, made, passed
    unless: FLY, freedom, same turn
  - thing: Grease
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
  - thing: Grease
    question: Does a creature save if it enters or ends its turn there?
    about: end (its|his|her|their|my) turn, enter, walk|step|run|move in|into
    asks: SAVING
    allows: again, MUST, make, roll, dex, spell, cast, still, also, even, when, against, under, active
    unless: FLY, start, outside, out, next to, ADV, DIS, str, con, wis
  - thing: Grease
    question: Does it deal damage by itself?
    asks: deal|do|cause (any) DAMAGE
    allows: by itself, any, on its own, spell, cast, still, also, even, when, against, under, active
    unless: fire, burn, ignite, torch, end, break, CONC, attack, fall, while, inside, in, through, can i, extra, more,
      BLAST, RAY
  - thing: Great Weapon Fighting
    question: Do I reroll 1s and 2s?
    about: reroll, re roll
    asks: reroll, re roll
    allows: 1s, 2s, ones, twos, 1, 2, DAMAGE, dice, die, style, fighting style
    unless: again, twice, keep, second, smite, sneak, attack roll, d20, to hit, 3, 4, hex, mark, bow, longbow, crossbow,
      1 hand|handed, has to, must
  - thing: Great Weapon Fighting
    question: Can I reroll again if I get another 1?
    about: reroll ... again|twice, keep rerolling, reroll more than once
    asks: CAN, reroll
    allows: another, 1, 2, 1s, DAMAGE, die, roll, second, style, fighting style
  - thing: Great Weapon Fighting
    question: Does it work with a versatile weapon in two hands?
    about: versatile, longsword, battleaxe, warhammer, quarterstaff, spear
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot, 2
      handed|hands, both hands, weapon, hold, style, fighting style
    unless: 1 hand|handed, shield, THROW, thrown, throwing
  - thing: Great Weapon Fighting
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, style, fighting style
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Greater Invisibility
    question: Does attacking or casting end it?
    about: attack, shoot, stab, hit, cast spell|BLAST|KNACK, spells, casting, cantrip
    asks: END, visible, reveal me
    opposite: KEEP
    allows: after, when, become, deal, DAMAGE, invisible, spell, cast, active, running, under, during, while, against,
      also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      get hit, is hit
  - thing: Greater Invisibility
    question: Does it give Advantage on every attack?
    about: attack, shot, swing
    asks: ADV
    allows: GIVE, ALL, roll, always, still, invisible, spell, cast, active, running, under, during, while, against, also
    unless: blindsight, truesight, see, against me|him|her, attack me, DIS, faerie, give FOE, FOE get|has
  - thing: Greater Invisibility
    question: Do attacks against the target have Disadvantage?
    about: attack, hit, shoot
    asks: DIS
    allows: GIVE, ALL, roll, me, invisible, spell, cast, active, running, under, during, while, against, also
    unless: blindsight, truesight, see, my attack, faerie, i has, i get
  - thing: Greater Invisibility
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Greater Invisibility
    question: Does truesight or blindsight find the target?
    about: truesight, blindsight, true seeing
    asks: see (through), beat, detect, reveal, spot, counter, work, ignore, find
    allows: me, creature, cast, spell, still, also, against, actually
    unless: feet, ADV, DIS, give, outside, beyond
  - thing: Greater Invisibility
    question: Does darkvision see the target?
    about: darkvision
    asks: see (through), beat, detect, reveal, spot
    allows: cast, spell, still, also, against, actually
    unless: truesight, blindsight, i see, while, my darkvision
  - thing: Greater Restoration
    question: Does it remove exhaustion?
    about: exhaustion, exhausted
    asks: cure, remove, end, fix, lift, heal, clear, undo, get rid, break, reverse, restore, work, help, purge, cleanse,
      reduce
    allows: level, spell, cast, active, running, under, during, while, against, also
    unless: all, 2, 3, every, multiple, completely
  - thing: Greater Restoration
    question: Does it cure petrification, a charm, or a curse?
    about: petrify, petrified, petrification, turn ... stone, charm, charmed, curse, cursed
    asks: cure, remove, end, fix, lift, heal, clear, undo, get rid, break, reverse, restore, work, help, purge, cleanse
    allows: being, someone, spell, cast, active, running, under, during, while, against, also
    unless: both, and, all, item
  - thing: Greater Restoration
    question: Does it undo drained scores or a lowered hit point maximum?
    about: max|maximum HP, HP max|maximum, drain, drained, ability score
    asks: cure, remove, end, fix, lift, heal, clear, undo, get rid, break, reverse, restore, work, help, purge, cleanse
    allows: reduction, reduced, lost, ABILITY, life, lowered, spell, cast, active, running, under, during, while,
      against, also
    unless: both, and, all
  - thing: Greater Restoration
    question: Does it cure poison, paralysis, or blindness?
    about: poison, poisoned, paralyze, paralysis, paralyzed, paralyse, blind, blinded, blindness, deafened, stunned,
      frightened
    asks: cure, remove, end, fix, lift, heal, clear, undo, get rid, break, reverse, restore, work, help, purge, cleanse
    allows: being, spell, cast, active, running, under, during, while, against, also
    unless: curse
  - thing: Greater Restoration
    question: Does one casting fix several things?
    about: all, multiple, several, both, everything, more than 1, 2
    asks: cure, remove, end, fix, lift, heal, clear, undo, get rid, break, reverse, restore, work, help, purge, cleanse
    opposite: only ... 1
    allows: at once, exhaustion, level, effect, condition, casting, of, spell, cast, active, running, under, during,
      while, against, also
    unless: strength, max, drain
  - thing: Greater Restoration
    question: Does it restore hit points?
    about: HP, DAMAGE
    asks: heal, restore, REGAIN
    allows: any, too, cast, spell, still, also, against, actually
    unless: max, maximum, drain, after, mummy, rot
  - thing: Greatsword
    question: Can I hold it in one hand?
    about: hold|carry ... 1 hand, let go, free hand, hand off
    asks: CAN
    allows: cast, spell, somatic, potion
    unless: attack, swing, shield, wield, hit, grapple
  - thing: Greatsword
    question: Can I attack with it in one hand?
    about: 1 handed, attack|swing|wield|use ... 1 hand, with|and shield
    asks: CAN, wield
    allows: attack, swing, goliath
    unless: hold, carry, cast, spell, reaction
  - thing: Green Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Green Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Green Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Guardian of Faith
    question: When does it vanish?
    asks: when ... vanish|disappear|end, total|max|maximum DAMAGE, DAMAGE cap|limit, how much DAMAGE ... before|total
    allows: vanish, disappear, deal, what, guardian, spell, cast, active, running, under, during, while, against, also,
      which, give, after, exactly
  - thing: Guardian of Faith
    question: Can I move it after casting it?
    asks: move|reposition|relocate|shift|steer guardian of faith, move|reposition|relocate|steer it|area|wall|cloud,
      guardian of faith move|follow, guardian of faith is moved
    opposite: stationary, stay put, stay in place, fixed in place, immobile
    allows: after, around, with me, along, next turn, once, placed, spot, guardian, spell, cast, active, running, under,
      during, while, against, also
    unless: through, into, out, past, BA, ACTION
  - thing: Guidance
    question: Does it apply to saving throws?
    about: SAVING
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, ADV
    allows: roll, d4, DICE, bonus, ABILITY, die, BLAST, hold person, spell, cast, still, also, even, when, against,
      under, active, cantrip
    unless: ability|skill check, skill, ABILITY check, athletics, acrobatics, stealth, perception, persuasion,
      investigation, insight, deception, intimidation, arcana, attack, dc, same turn
  - thing: Guidance
    question: Does it apply to attack rolls?
    about: attack, to hit, DAMAGE
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    allows: roll, d4, DICE, bonus, weapon, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: check, same turn
  - thing: Guidance
    question: Does it apply to initiative?
    about: initiative
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    allows: roll, d4, DICE, bonus, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Guidance
    question: Does it apply to more than one check?
    about: more than 1, multiple, every|each|all check|roll, several, once, used up, 1 check|roll, after first
      check|roll, second check|roll
    asks: more than 1|once, multiple, every|each|all check|roll, several, keep working|going ... after, second
      check|roll
    opposite: only once, used up, only 1 check|roll, only ... once, end after
    allows: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, check,
      roll, skill, d4, same, time, last, spell, cast, still, also, even, when, against, under, active, cantrip, first,
      after
    unless: people, creature, target, FRIEND, different, day, same turn
  - thing: Guidance
    question: Can I cast it as a reaction?
    about: reaction, retroactively, cast ... after, after ... failed|fail|rolled
    asks: CAN ... reaction|retroactively, CAN cast ... after, is ... reaction, CAN throw|give|use|slap|toss ... after
    opposite: MUST cast ... before
    allows: roll, check, fail, failed, see, spell, cast, still, also, even, when, against, under, active, cantrip,
      already, rolled, throw
    unless: attack, BA, move, same turn, d4, die, add
  - thing: Guidance
    question: Do I have to pick the skill when I cast it?
    about: skill
    asks: MUST ... choose|pick|name|specify|declare
    allows: advance, ahead of time, first, specific, which, beforehand, spell, cast, still, also, even, when, against,
      under, active, cantrip
    unless: same turn
  - thing: Guidance
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, cantrip, 3, be
    unless: same turn
  - thing: Guidance
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, cantrip, slow, slows, speed, effect, d4
    unless: same turn
  - thing: Guidance
    question: Does it stack with the Help action?
    about: help action, with help, bardic (inspiration), ADV
    asks: STACK, work with
    allows: CAN, same, check, d4, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Guiding Bolt
    question: Does it give Advantage?
    about: ADV
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: next, attack, roll, hit, after, anyone, own, myself, attacker, target, spell, cast, still, also, even, when,
      against, under, active
    unless: ADV to FOE, give FOE ADV, miss, all, every, both, second, SAVING, check, melee, prone, invisible, itself,
      cast ... with, HELPLESS, not see, same turn
  - thing: Guiding Bolt
    question: Does the Advantage cover more than one attack?
    about: ADV & all|every|both|each attack, more than 1, multiple, second attack, everyone, 1 attack, after 1|first
      attack
    asks: all|every|both|each attack, more than 1, multiple, second attack, everyone
    opposite: only 1|first|next attack, go away|end after 1|first attack
    allows: GIVE, CAN, make, apply, add, inflict, leave, become, is, last, roll, until, target, hit, spell, cast, still,
      also, even, when, against, under, active
    unless: same turn
  - thing: Guiding Bolt
    question: Does it give Advantage if it misses?
    about: miss & ADV, anything, glow
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is, do
    allows: next, attack, spell, cast, still, also, even, when, against, under, active
    unless: next attack miss, used up, lose, keep, FRIEND miss, same turn
  - thing: Guiding Bolt
    question: How long does the Advantage last?
    about: ADV, glow
    asks: how long, when, who
    allows: last, end, expire, get, wear off, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Gust of Wind
    question: How far does it push?
    about: push, blow, blown, knock, shove
    asks: how far, distance, how many feet|squares, how much, how close
    allows: back, away, creature, target, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Gust of Wind
    question: When does a creature have to save?
    about: SAVING, push
    asks: when, what point|time, timing, start or end, end or start
    allows: make, roll, creature, MUST, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Gust of Wind
    question: Can I change its direction?
    about: direction, rotate, redirect, aim, swing
    asks: CAN
    allows: change, line, later, BA, around, spell, cast, still, also, even, when, against, under, active
    unless: FREE, same turn
  - thing: Gust of Wind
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
  - thing: Half-Elf
    question: Can magic put a half-elf to sleep?
    about: sleep spell, magic|magical|magically ... sleep|asleep, sleep work|affect, immune to sleep
    asks: can ... put|sleep|asleep, work, affect
    opposite: immune, immunity
    allows: spell, magic, against, by, put
    unless: poison, elf cast, elf wizard|sorcerer|bard, elf 's
  - thing: Half-Elf
    question: Does a half-elf have Advantage against being charmed?
    about: can|does|is|will (level|lvl) (N) half_elf|half_elves, half_elf|half_elves can|get|has, as|for (level|lvl) (N)
      half_elf|half_elves, i is (level|lvl) (N) half_elf|half_elves, play half_elf|half_elves, my|our
      half_elf|half_elves ... can|does|is i|he|she|they & against|vs|versus|resist|avoid|end (being) charm|charmed
      (person)
    asks: ADV
    allows: SAVING, get, has, effect, wis, wisdom, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: attack, check, fey ancestry, DIS, charmed MONSTER|enemy|target|creature, polymorphed, wild shaped
  - thing: Half-Orc
    question: Can it stay up at 1 hit point?
    about: can|does|is|will (level|lvl) (N) half_orc, half_orc can|get|has, as|for (level|lvl) (N) half_orc, i is
      (level|lvl) (N) half_orc, play half_orc, my|our half_orc ... can|does|is i|he|she|they & at|to|on|with 1 (HP)
    asks: can ... stay|drop|go|remain|survive|pop
    allows: up, 0, instead, HP, standing, back, dropped, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: already, again, twice, second, every, massive, outright, instant, disintegrate, power word, relentless,
      SHORT, earlier, last round, polymorphed, wild shaped
  - thing: Half-Orc
    question: Does a half-orc roll an extra die on a critical hit?
    about: can|does|is|will (level|lvl) (N) half_orc, half_orc can|get|has, as|for (level|lvl) (N) half_orc, i is
      (level|lvl) (N) half_orc, play half_orc, my|our half_orc ... can|does|is i|he|she|they & CRIT
    asks: extra|additional|another|more (DAMAGE) die|dice|DAMAGE
    allows: get, roll, add, melee, deal, weapon, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: BOW, MAGIC, RAY, FIST, thrown, 2, savage attacks, take, against, polymorphed, wild shaped
  - thing: Halfling
    question: With Lucky, can I reroll a second 1?
    about: another|second (nat|natural) 1, 1 again, reroll again|twice, keep rerolling & reroll, rerolled, rerolling
    asks: CAN, reroll
    allows: roll, again, halfling, trait, reroll, 1, 1s, nat, natural, die, dice
    unless: later, next, different, same turn, ADV, DIS, lucky, luck, inspiration, indomitable, great weapon, savage,
      empowered, seeking
  - thing: Halfling
    question: With Lucky, is there a limit on how often it works?
    about: limit, limited, once per day|rest|turn, unlimited, every time, run out & reroll, rerolled, rerolling
    asks: limit, limited, once per, run out
    opposite: unlimited, every time
    allows: how often, times, use, per day, number, work, roll, 1, halfling, trait, reroll, 1s, nat, natural, die, dice
    unless: per roll, lucky, luck, inspiration, indomitable, great weapon, savage, empowered, seeking
  - thing: Halfling
    question: With Lucky, does it work on a death save?
    about: DEATHSAVE & reroll, rerolled, rerolling
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, halfling, trait, reroll, failed, 1s, nat, natural
    unless: own, lucky, luck, inspiration, indomitable, great weapon, savage, empowered, seeking
  - thing: Halfling
    question: With Lucky, does it add to damage?
    about: DAMAGE (roll) & reroll, rerolled, rerolling
    asks: add, apply, work, use, boost, increase, affect, give, count, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, +2, weapon, too, halfling,
      trait, reroll, 1, 1s, nat, natural
    unless: to hit, attack roll, take DAMAGE, lucky, luck, inspiration, indomitable, great weapon, savage, empowered,
      seeking
  - thing: Halfling
    question: With Lucky, does it apply to initiative?
    about: initiative, init & reroll, rerolled, rerolling
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, check, half, PROF, 1, NAT,
      halfling, trait, reroll, 1s, nat, natural
    unless: alert, proficient, lucky, luck, inspiration, indomitable, great weapon, savage, empowered, seeking
  - thing: Halfling
    question: Can a halfling reroll a natural 1?
    about: can|does|is|will (level|lvl) (N) halfling, halfling can|get|has, as|for (level|lvl) (N) halfling, i is
      (level|lvl) (N) halfling, play halfling, my|our halfling ... can|does|is i|he|she|they & nat|natural 1|1s,
      reroll|roll (that) 1|1s, fumble
    asks: reroll, re roll, roll again
    allows: nat, natural, roll, rolled, attack, check, SAVING, d20, skill, level|lvl N, N level, feature, trait, racial,
      ability, naturally
    unless: DAMAGE, another, second, rerolled, twice, reroll again, both, ally, friend, 's, HITDICE, heal, healing, d4,
      d6, d8, d10, d12, lucky, luck, MUST, once, only, enemy, against, force, make MONSTER|FOLK|FOE|him|her|them,
      MONSTER reroll, polymorphed, wild shaped
  - thing: Halfling
    question: Is a halfling immune to fear?
    about: can|does|is|will (level|lvl) (N) halfling, halfling can|get|has, as|for (level|lvl) (N) halfling, i is
      (level|lvl) (N) halfling, play halfling, my|our halfling ... can|does|is i|he|she|they & AFRAID
    asks: immune, immunity
    allows: being, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: paladin, aura, heroism, raging, polymorphed, wild shaped
  - thing: Halfling
    question: Does a halfling have Advantage against fear?
    about: can|does|is|will (level|lvl) (N) halfling, halfling can|get|has, as|for (level|lvl) (N) halfling, i is
      (level|lvl) (N) halfling, play halfling, my|our halfling ... can|does|is i|he|she|they &
      against|vs|versus|resist|avoid|end (being) fear|frightened|scared
    asks: ADV
    allows: SAVING, get, has, effect, wis, wisdom, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: attack, check, brave, DIS, frightened MONSTER|enemy|target|creature, polymorphed, wild shaped
  - thing: Halfling Nimbleness
    question: Can I move through an enemy's space?
    about: through
    asks: CAN
    allows: GO, SPACE, enemy, medium, larger, legs, halfling
    unless: stop, end, small, tiny, goblin, kobold, gnome, same size, without, OPP, wall, free
  - thing: Halfling Nimbleness
    question: Can I stop in another creature's space?
    about: stop, end, stay, stand, share & SPACE
    asks: CAN
    allows: move, movement, same, enemy, ALLY, halfling
  - thing: Halfling Nimbleness
    question: Does it avoid opportunity attacks?
    about: OPP, provoke
    asks: SAFELY, protect, stop OPP
    opposite: PROVOKE
    allows: GO, through, SPACE, from, halfling
    unless: disengage, stay, within
  - thing: Hand crossbow
    question: Can I load it while holding a shield?
    about: load, reload & shield, other hand, hands full, free hand
    asks: can ... load|reload
    opposite: MUST free hand
    allows: hold, holding, weapon, full
    unless: can ... with free hand, empty, is free
  - thing: Hand crossbow
    question: Can I use it for two-weapon fighting?
    about: dual wield|wielding, 2 weapon fighting, twf, offhand, off hand
    asks: CAN
    allows: 2, attack
    unless: shield, hold, extra attack, reload, load, rapier, longsword
  - thing: Handaxe
    question: Can I throw it with Dexterity?
    about: dex, dexterity
    asks: CAN, use
    allows: throw, thrown, attack, DAMAGE, mod, modifier, roll
    unless: monk, martial arts, SAVING, or
  - thing: Handy Haversack
    question: How much does it hold?
    asks: how much, how many pounds|lbs|lb, capacity, weight limit, max|maximum weight|load, how heavy
    allows: hold, fit, carry, weight, inside, store, what, wear, worn, item, attuned, wield, equipped, while, against,
      also, which, give, deal, after, exactly
    unless: weigh, cost, air, gold
  - thing: Handy Haversack
    question: Can I take something out as a bonus action?
    about: retrieve, take|get|pull ... out, grab, draw, fetch, pull
    asks: BA
    allows: from, of, potion, USE, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: fast hands, thief
  - thing: Harm (spell)
    question: Can it kill?
    asks: kill, drop|reduce|take|bring ... to 0
    allows: HP, outright, spell, cast, active, running, under, during, while, against, also
    unless: max, maximum
  - thing: Harpy
    question: Do I repeat the save against its song?
    about: song, singing, charm, charmed, lure
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    allows: luring, SAVING, 's, end, each|every turn|round|time|hit|attack, cliff, lava, pit, ability, trait, feature,
      while, against, also
    unless: harpy hit|attack|DAMAGE, passed, made, succeeded
  - thing: Harpy
    question: Can I act while charmed by its song?
    about: song, singing, charm, charmed, lured
    asks: can i ... attack|act|cast
    opposite: incapacitated
    allows: luring, 's, spell, still, ability, trait, feature, while, against, also
    unless: made, passed, saved
  - thing: Haste
    question: How much AC does it give?
    asks: AC
    allows: WHAT, bonus, GIVE, add, extra, boost, increase, raise, hasted, spell, cast, active, running, under, during,
      while, against, also, what, which, give, deal, after, exactly
    unless: cover, total, shield, armor, N
  - thing: Haste
    question: Can I cast a spell with the extra action?
    about: extra|additional|second|haste|hasted action, 2|second|another|extra spell|cantrip & cast
      spell|cantrip|2|second|another|BLAST|KNACK, cantrip, KNACK, BLAST, spells, for spell
    asks: CAN
    allows: with, from, MORE, hasted, spell, cast, active, running, under, during, while, against, also
    unless: normal|main|regular action, bladesinger, CONC, BA, attack, dash, disengage, hide
  - thing: Haste
    question: Does Extra Attack apply to the extra action?
    about: extra|additional|second|haste|hasted action & extra attack, multiattack, attack twice, 2 attacks, both
      attacks, full attack
    asks: CAN, AFFECT, get
    opposite: only ... 1 attack
    allows: with, from, hasted, spell, cast, active, running, under, during, while, against, also
    unless: normal|main|regular action, total
  - thing: Haste
    question: What can I do with the extra action?
    about: extra|additional|haste|hasted action, actions
    asks: what, which, options
    allows: does, allow, give, from, for, limited, hasted, spell, cast, active, running, under, during, while, against,
      also, what, which, deal, after, exactly
    unless: cast, casting
  - thing: Haste
    question: How many attacks does it give?
    asks: how many ... attack
    allows: GIVE, extra attack, extra, total, add, action, level, N, more, hasted, spell, cast, active, running, under,
      during, while, against, also, what, which, give, deal, after, exactly
  - thing: Haste
    question: Can I Dash, Disengage, or Hide with the extra action?
    about: dash, disengage, hide
    asks: CAN
    allows: extra|additional|second action, action, hasted, spell, cast, active, running, under, during, while, against,
      also
    unless: BA, both, twice, END, and, from someone|creature|FOE|MONSTER
  - thing: Haste
    question: Can I Dodge or Help with the extra action?
    about: dodge, help action, ready, to help & extra|additional|haste|hasted action, hasted|bonus haste
    asks: CAN
    allows: action, from, hasted, spell, cast, active, running, under, during, while, against, also
    unless: normal|main|regular action, attack, uncanny
  - thing: Haste
    question: What happens when it ends?
    about: END, lethargy, crash, run out, expire, dispelled
    asks: what happen, downside, drawback, penalty, what is lethargy, how ... lethargy
    allows: CONC, after, when, early, long, last, work, hasted, spell, cast, active, running, under, during, while,
      against, also, what, which, give, deal, exactly
    unless: potion
  - thing: Haste
    question: Does the target lose a turn when it ends?
    about: END, run out, expire, dispelled
    asks: lose|skip|miss (next) turn|round, lethargy, lethargic, crash, lose action|movement, waste turn
    opposite: can ... act|move|attack
    allows: CONC, after, when, early, next turn, suffer, still, hasted, spell, cast, active, running, under, during,
      while, against, also, dispel magic, lose CONC, wave, next
    unless: potion, before
  - thing: Haste
    question: Does its ending break the target's concentration?
    about: lethargy, haste end|drop, haste wear off
    asks: break|end|lose ... CONC, incapacitated, incapacitate
    opposite: keep ... CONC
    allows: when, after, other, another, hasted, spell, cast, active, running, under, during, while, against, also
    unless: potion, CONC on haste, DAMAGE, hit
  - thing: Haste
    question: Does it double speed?
    about: speed, movement
    asks: DOUBLE, increase, boost
    allows: walking, fly, flying, swim, climb, base, hasted, spell, cast, active, running, under, during, while,
      against, also
    unless: dash, boots, again, stack
  - thing: Haste
    question: Does it give Advantage on Dexterity saves?
    about: dex|dexterity SAVING, BLAST
    asks: ADV
    allows: GIVE, SAVING, roll, hasted, spell, cast, active, running, under, during, while, against, also
    unless: DIS, restrained, CONC
  - thing: Haste
    question: Does it give Advantage on attacks or initiative?
    about: attack, initiative, check, wis|wisdom|con|constitution|str|strength SAVING
    asks: ADV
    allows: GIVE, roll, dex, dexterity, hasted, spell, cast, active, running, under, during, while, against, also
    unless: dex|dexterity SAVING, prone, hidden, invisible, reckless, restrained, HELPLESS, flank
  - thing: Haste
    question: Can I cast it on an unwilling creature?
    about: unwilling, FOE, against ... will, not want, not willing
    asks: cast ... on, force, work on, target, can ... haste
    opposite: MUST ... willing
    allows: then, drop, lethargy, hasted, spell, cast, active, running, under, during, while, against, also, who, want,
      trick
    unless: willing FOE, ALLY, myself, me, FOE cast|use, himself, herself, itself, twin, after
  - thing: Haste
    question: Do two castings stack?
    about: 2|double|second|another haste, haste twice, itself, 2 castings|casters, haste ... haste
    asks: STACK
    allows: same, from, casting, hasted, spell, cast, active, running, under, during, while, against, also
  - thing: Haste
    question: Does it give an extra bonus action or reaction?
    asks: extra|another|second|additional|2 BA|reaction
    allows: GIVE, too, hasted, spell, cast, active, running, under, during, while, against, also
  - thing: Haste
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Haste
    question: Can I attack with the extra action after casting a spell?
    about: cast & haste|hasted|extra action & attack
    asks: can ... attack
    allows: BLAST, KNACK, cantrip, then, and, after, normal, main, weapon, same turn, cast, spell, still, also, against,
      actually
    unless: twice, 2, extra attack, cast ... with|using haste|hasted|extra action, spell attack, spell with, cantrip
      with
  - thing: Haste
    question: Does the target get the extra action every turn?
    about: extra|additional|haste|hasted action & each|every turn|round
    asks: get, give, has, use
    allows: cast, spell, still, also, against, actually
    unless: cast, cantrip, spells, dodge, twice, 2, END, BA
  - thing: Headband of Intellect
    question: Does it add to my own score?
    asks: STACK, add ... to, bonus
    opposite: replace, override, set
    allows: ABILITY, score, own, asi, ability score improvement|increase, higher, N, existing, increase, racial, wear,
      worn, item, attuned, wield, equipped, while, against, also
    unless: attack, DAMAGE, rage, SAVING, check, hit point, max HP, my HP, dc, spell, potion, MOD to
  - thing: Heal (spell)
    question: Which conditions does it end?
    asks: what|which condition, what ... cure|remove
    allows: end, cure, remove, else, also, fix, spell, cast, active, running, under, during, while, against, what,
      which, give, deal, after, exactly
  - thing: Heal (spell)
    question: Does it cure blindness or deafness?
    about: blindness, blinded, blind, deafness, deafened
    asks: cure, remove, end, fix, clear, get rid
    allows: condition, cast, spell, still, also, against, actually
    unless: potion, word, wounds
  - thing: Heal (spell)
    question: Does it end the poisoned condition?
    about: poisoned, poison
    asks: cure, remove, end, fix, clear, get rid
    allows: condition, cast, spell, still, also, against, actually
    unless: potion, word, wounds, DAMAGE
  - thing: Healer's Kit
    question: Does it restore hit points?
    asks: heal, restore|give|regain ... HP, wake (up), bring ... up
    opposite: only|just stabilize
    allows: any, back, unconscious, kit, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: feat
  - thing: Healer's Kit
    question: Do I need a check to use it?
    asks: MUST ... roll|check|proficiency|proficient, medicine
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check, without ... medicine
    allows: STABLE, check, roll, dying, kit, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Healing Word
    question: Does it get a downed ally back up?
    about: ZERO, unconscious, downed, dying
    asks: WAKE, heal, work, CAN, pick ... up, help, pop ... up, back in fight, revive
    opposite: stay unconscious|down
    allows: HP, back, someone, get, bring, use, N, 0, spell, cast, still, also, even, when, against, under, active,
      failed, DEATHSAVE, yo yo
    unless: dead, died, undead, construct, stable, stabilize, myself, i is, while, same turn
  - thing: Healing Word
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Healing Word
    question: Do I have to see the target?
    about: see, sight, line of sight, visible, seeing, invisible, invisibility, invis, unseen, not see, without seeing
    asks: MUST ... see|sight|visible
    opposite: CAN ... not see, CAN ... without seeing|sight, CAN ... invisible|unseen, work ... not see
    allows: target, able, hit, someone, line of, heal, use, spell, cast, still, also, even, when, against, under, active
    unless: see invisibility, blindsight, truesight, faerie fire, i is invisible, while invisible, not see me, see me,
      same turn
  - thing: Healing Word
    question: Does the target have to hear me?
    about: hear, deaf, deafened
    asks: MUST ... hear
    opposite: work|CAN ... deaf|deafened, work|CAN ... not hear
    allows: target, able, someone, heal, creature, spell, cast, still, also, even, when, against, under, active
    unless: silence, i is, same turn
  - thing: Healing Word
    question: Does it heal undead or constructs?
    about: undead, construct, zombie, skeleton, golem, vampire
    asks: heal, work, affect, CAN, restore, repair
    allows: HP, my, friendly, pet, target, use, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, hurt, harm, bit, bite, hit, attack, by, from, same turn
  - thing: Healing Word
    question: Can I cast a cantrip on the same turn?
    about: CANTRIP
    asks: CAN
    allows: SAME, after, before, then, action, BA, both, and, follow, throw, plus, spell, cast, still, also, even, when,
      against, under, active
    unless: shillelagh, produce flame, quicken, quickened
  - thing: Healing Word
    question: Can I cast another leveled spell on the same turn?
    about: LEVELED|SPELL|BLAST|BOLT, BLAST, another leveled spell
    asks: can|able|allowed|legal ... and|after|then|before|same|also|plus|still, after ... can
    allows: SAME, after, before, then, action, BA, both, follow, throw, plus, another, 2, spell, cast, still, also,
      even, when, against, under, active
    unless: CANTRIP, scroll, wand, staff, item, free, next turn, last turn, upcast, higher, out of, escape, away, with
      ... slot, using ... slot, earlier, already, inside
  - thing: Healing Word
    question: Does it bring back the dead?
    about: dead, died, corpse, killed
    asks: revive, resurrect, raise, bring ... back, CAN, work, heal, help
    allows: life, just, body, someone, back, recently, spell, cast, still, also, even, when, against, under, active
    unless: undead, ZERO, unconscious, downed, dying, same turn
  - thing: Healing Word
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
  - thing: Healing Word
    question: Do I add my modifier to the healing?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), wis, wisdom, cha,
      charisma
    asks: add, plus, include
    allows: HEAL, roll, dice, spell, cast, still, also, even, when, against, under, active
    unless: twice, each, per, con, constitution, str, strength, dex, dexterity, PROF, his, her, their, target, DOUBLE
  - thing: Heat Metal
    question: Does a save prevent the damage?
    about: SAVING & DAMAGE, half
    asks: avoid, prevent, halve, reduce, negate, for half, get|is ... SAVING
    opposite: automatic, take full
    allows: con, constitution, succeed, successful, half, take, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Heat Metal
    question: Does it work on armor that someone is wearing?
    about: metal armor, plate, chain mail, breastplate, splint, wearing, worn, 's armor
    asks: CAN, cast, target, use, put, work, affect
    allows: armor, someone, guy, spell, cast, still, also, even, when, against, under, active
    unless: leather, hide, padded, wooden, drop, take off, remove, doff, natural, same turn
  - thing: Heat Metal
    question: Does it give Disadvantage?
    about: DIS
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, roll, ability, check, hold, keep, armor, wear, succeed, pass, target, spell, cast, still, also,
      even, when, against, under, active, not take ... off, not remove, not, take off, stuck
    unless: on|to SAVING, CONC, drop, dropped, same turn
  - thing: Heat Metal
    question: Does it give Disadvantage on saves?
    about: DIS & on|to (ABILITY) SAVING, CONC
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: check, roll, SAVING, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Heat Metal
    question: Can I deal the damage again?
    about: again, repeat, each|every turn|round, reapply
    asks: CAN
    allows: DAMAGE, deal, do, BA, trigger, burn, spell, cast, still, also, even, when, against, under, active
    unless: same turn, SAVING, range, away, FREE, far
  - thing: Heat Metal
    question: Do I have to stay in range to repeat the damage?
    about: range, away, N feet, distance
    asks: MUST ... stay|remain, MUST ... in|within range
    opposite: CAN ... run|walk away, CAN ... out of range
    allows: within, repeat, DAMAGE, keep, again, BA, deal, burn, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Heat Metal
    question: Does the target have to drop the object?
    about: drop, let go, disarm
    asks: MUST ... drop, make|force ... drop, disarm
    allows: weapon, object, fail, SAVING, target, spell, cast, still, also, even, when, against, under, active
    unless: succeed, pass, armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt, shield,
      same turn
  - thing: Heat Metal
    question: Can it target a metal creature?
    about: golem, construct, animated armor, metal creature
    asks: CAN, work, affect
    allows: iron, target, use, spell, cast, still, also, even, when, against, under, active
    unless: WEAPON, 's, holding, wearing, heal
  - thing: Heat Metal
    question: Does it work on wood or leather?
    about: wooden, wood, leather, hide armor, stone, bone
    asks: CAN, work, affect
    allows: shield, armor, club, staff, target, use, spell, cast, still, also, even, when, against, under, active
    unless: studded, buckle, stud, SWING, behind, through, ignite, fire, door, WEAPON, wearing, floor
  - thing: Heavy crossbow
    question: Does reloading take an action?
    about: load, reload
    asks: USE action|BA|turn, is action
    allows: whole, full
    unless: twice, free hand
  - thing: Heightened Spell
    question: Does it apply to repeated saves?
    about: repeat|repeated|later|subsequent|every|all|each|second SAVING, only first
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, last
    opposite: only ... first
    allows: SAVING, against, hold person, sorcerer, sorcery point, point, sp, spell, DIS
    unless: all target, every target
  - thing: Heightened Spell
    question: Does it affect every target?
    about: all|every|each|multiple|both (of) target|creature|enemy, everyone
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give
    allows: area, BLAST, SAVING, sorcerer, sorcery point, point, sp, spell, DIS
  - thing: Hellish Rebuke
    question: Do I have to take damage to cast it?
    about: miss, DAMAGE
    asks: MUST ... DAMAGE|hit
    opposite: CAN ... miss, trigger ... miss, work ... miss
    allows: take, actually, attack, on, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Hellish Rebuke
    question: Does it work against ranged attacks and spells?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range, BLAST,
      RAY, breath, spell DAMAGE, magic missile
    asks: CAN, trigger, work
    opposite: only ... melee, MUST ... melee
    allows: DAMAGE, hit, shoot, after, respond, take, spell, cast, still, also, even, when, against, under, active
    unless: N feet, not see, invisible, hidden, miss, same turn, trap
  - thing: Hellish Rebuke
    question: Do I have to see the target?
    about: see, sight, line of sight, visible, seeing, invisible, invisibility, invis, unseen, not see, without seeing
    asks: MUST ... see|sight|visible
    opposite: CAN ... not see, CAN ... without seeing|sight, CAN ... invisible|unseen, work ... not see
    allows: target, able, hit, someone, line of, heal, use, spell, cast, still, also, even, when, against, under, active
    unless: see invisibility, blindsight, truesight, faerie fire, i is invisible, while invisible, not see me, see me,
      same turn
  - thing: Hellish Rebuke
    question: Can I cast it if the damage drops me to 0?
    about: ZERO, knock ... out|unconscious, kill me
    asks: CAN
    allows: hit, attack, DAMAGE, before, drop, take, HP, N, blow, spell, cast, still, also, even, when, against, under,
      active
    unless: FOE|MONSTER to 0, finish, same turn
  - thing: Hellish Rebuke
    question: Does it reduce the damage that I take?
    about: DAMAGE
    asks: reduce, prevent, negate, block, cancel, stop
    opposite: i ... take ... DAMAGE
    allows: incoming, take, attack, full, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, evasion, resistance, same turn
  - thing: Heroes' Feast
    question: Does it make us immune to poison damage?
    about: poison DAMAGE|breath
    asks: immune, immunity
    allows: GIVE, feast, spell, cast, active, running, under, during, while, against, also
  - thing: Heroes' Feast
    question: Does it give Advantage on Wisdom saves?
    about: wis|wisdom SAVING
    asks: ADV
    allows: GIVE, still, after, feast, spell, cast, active, running, under, during, while, against, also
  - thing: Heroes' Feast
    question: Does it make us immune to fear?
    about: AFRAID, frightful presence
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, immunity
    allows: GIVE, being, from, feast, spell, cast, active, running, under, during, while, against, also
  - thing: Heroes' Feast
    question: How many hit points does it give?
    asks: HP
    allows: WHAT, GIVE, extra, max, maximum, add, increase, raise, temp, feast, spell, cast, active, running, under,
      during, while, against, also, what, which, give, deal, after, exactly
  - thing: Heroism
    question: Do its temporary hit points stack?
    about: TEMP, HP
    asks: STACK, accumulate, build up
    allows: each, every, round, turn, other, existing, already, more, false life, heroism, again, twice, over time,
      spell, cast, still, also, even, when, against, under, active
    unless: aid
  - thing: Heroism
    question: Does it stop fear?
    about: AFRAID, frightful presence
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, suppress, work
    opposite: can ... is|get frightened
    allows: make, condition, being, immunity, give, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Heroism
    question: How many temporary hit points does it give?
    about: TEMP, HP
    asks: how much|many, when, what point|time, timing, start or end, end or start
    allows: give, get, gain, grant, each, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Heroism
    question: Do the temporary hit points stay after it ends?
    about: TEMP & end, over, expire, CONC
    asks: keep, stay, remain, persist
    opposite: lose ... TEMP, vanish, disappear, go away
    allows: after, once, drop, break, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Heroism
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Hideous Laughter
    question: Does damage end it?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage
    asks: END, dispel, remove, kill, turn off, snap out
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: take, deal, automatically, target, attack, spell, cast, still, also, even, when, against, under, active
    unless: CONC, i take|get, hit|hurt me, succeed, pass, SAVING, same turn
  - thing: Hideous Laughter
    question: Does the target save again when damaged?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage & SAVING
    asks: get, repeat, another, again, ADV, new, trigger
    allows: take, each, every, time, roll, target, wisdom, spell, cast, still, also, even, when, against, under, active
    unless: CONC, DIS, miss, dex, dexterity, same turn
  - thing: Hideous Laughter
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Hideous Laughter
    question: Can the target stand up?
    about: STANDUP
    asks: CAN
    opposite: stay prone
    allows: target, while, laughing, prone, spell, cast, still, also, even, when, against, under, active
    unless: after, end, succeed, pass, same turn
  - thing: Hideous Laughter
    question: Can the target crawl?
    about: crawl, move
    asks: CAN ... crawl|move
    allows: away, target, while, laughing, spell, cast, still, also, even, when, against, under, active
    unless: i move, new, another, same turn
  - thing: Hideous Laughter
    question: Does it break the target's concentration?
    about: its|his|her|their|'s CONC, break CONC
    asks: break, end, lose, drop, interrupt
    allows: target, caster, make, spell, cast, still, also, even, when, against, under, active
    unless: my, i, same turn
  - thing: Hideous Laughter
    question: Does it work on a creature with low Intelligence?
    about: low int|intelligence, mindless, dumb, stupid, unintelligent, int|intelligence (of) 1|2|3|4
    asks: CAN, affect
    allows: creature, animal, beast, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Hideous Laughter
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Hideous Laughter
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
  - thing: Hideous Laughter
    question: Does it end if I lose sight of the target?
    about: out of sight, lose|break sight, lose|break line of sight, round|around corner, leave room
    asks: END, drop
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: walk, move, go, duck, behind, wall, then, target, run, spell, cast, still, also, even, when, against, under,
      active
    unless: DAMAGE, hit, HELPLESS, invisibility, MUST, SAVING, CONC, DIE, minute, hour, dispel, another
  - thing: Hideous Laughter
    question: Is the new save made at the start of its turn?
    about: start|beginning of (his|her|its|their|each) turn & SAVING
    asks: start|beginning of (his|her|its|their|each) turn
    allows: made, make, get, roll, repeat, new, again, spell, cast, still, also, even, when, against, under, active
    unless: end, DAMAGE
  - thing: Hobgoblin
    question: When does it deal extra damage?
    about: extra|bonus DAMAGE, extra 2d6
    asks: when, how much, what
    allows: deal, add, trigger, ability, trait, feature, while, against, also, what, which, give, after, exactly
  - thing: Hold Monster
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, held, paralyzed, spell, cast, active, running,
      under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Hold Monster
    question: Does damage to the target end it?
    about: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound
    asks: END, wake (up), snap ... out, free, come out
    opposite: KEEP
    allows: take, N, early, out of, BLAST, charm, trance, target, held, paralyzed, spell, cast, active, running, under,
      during, while, against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      miss, ZERO, SAVING, everyone, others, all, rest, hit|attack|stab|shoot|hurt|DAMAGE
      mage|wizard|cleric|bard|sorcerer|warlock|druid|lich|necromancer|priest, his|her|their hold monster
  - thing: Hold Monster
    question: Are hits on the target critical hits?
    about: melee, within 5 (feet), adjacent, next to, sword, 5 feet
    asks: CRIT
    allows: AUTO, hit, attack, all, every, held, paralyzed, spell, cast, active, running, under, during, while, against,
      also
    unless: reach, 10, feet away, bow, ranged, miss
  - thing: Hold Person
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Hold Person
    question: When does the target save again?
    about: SAVING
    asks: when, what point|time, timing, start or end, end or start, how often
    allows: repeat, again, get, make, roll, target, another, next, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Hold Person
    question: Does damage end it?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage
    asks: END, dispel, remove, kill, turn off, snap out, another|new|extra SAVING, SAVING again
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: take, deal, target, attack, get, give, paralysis, held, spell, cast, still, also, even, when, against,
      under, active
    unless: CONC, i take|get|got, hit|hurt|stab|shoot me, caster, same turn
  - thing: Hold Person
    question: Are melee hits on the target critical hits?
    about: CRIT
    asks: AUTO, is, give, make, get, count
    allows: melee, hit, attack, all, every, within 5 feet, adjacent, held, target, paralyzed, spell, cast, still, also,
      even, when, against, under, active
    unless: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range, RAY,
      reach, 10|15|20|30|60 feet, glaive, halberd, pike, whip, spiritual weapon, magic missile, BLAST, miss, away,
      shoot, same turn
  - thing: Hold Person
    question: Are hits from a distance critical hits?
    about: CRIT & from range|distance|afar, at range, 10|15|20|30|60 feet, ranged attack
    asks: AUTO, is, give, get, count
    allows: hit, attack, away, held, target, bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon)
      (attack), archery, at range, reach, spell, cast, still, also, even, when, against, under, active
    unless: 5 feet, adjacent, point blank, next to, nat, natural, spiritual weapon, same turn
  - thing: Hold Person
    question: Do attacks on the target have Advantage?
    about: ADV
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, roll, ranged, melee, held, target, all, hit, spell, cast, still, also, even, when, against, under,
      active
    unless: SAVING, check, DIS, elf, gnome, resistance, prone, invisible, long range, same turn
  - thing: Hold Person
    question: Do attacks on the target hit automatically?
    about: hit, attack
    asks: AUTO hit, hit AUTO, autohit
    opposite: MUST ... roll
    allows: attack, held, target, hit, spell, cast, still, also, even, when, against, under, active
    unless: CRIT, SAVING, same turn
  - thing: Hold Person
    question: Does the target fail Dexterity saves?
    about: dex|dexterity|str|strength SAVING, BLAST
    asks: fail, autofail
    opposite: CAN ... dodge, get|roll|make ... SAVING
    allows: AUTO, held, target, SAVING, spell, cast, still, also, even, when, against, under, active
    unless: wisdom, wis, con, constitution, same turn
  - thing: Hold Person
    question: Can the target speak or cast spells?
    about: TALK, misty step, reaction, counterspell, act
    asks: CAN
    allows: held, target, while, paralyzed, out of, escape, spell, cast, still, also, even, when, against, under, active
    unless: i counterspell, counterspell hold, as reaction, same turn, and, after, before, cast hold
  - thing: Hold Person
    question: Does it break the target's concentration?
    about: its|his|her|their|'s CONC, break CONC
    asks: break, end, lose, drop, interrupt
    allows: target, caster, make, spell, cast, still, also, even, when, against, under, active
    unless: my, i, same turn
  - thing: Hold Person
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Hold Person
    question: Does the target fall prone?
    about: prone, fall over|down
    asks: fall, knock, make, is, go, drop
    opposite: stay standing|upright
    allows: target, held, spell, cast, still, also, even, when, against, under, active
    unless: FLY, ADV, DIS, same turn
  - thing: Hold Person
    question: Do I have to see the target?
    about: see, sight, line of sight, visible, seeing, invisible, invisibility, invis, unseen, not see, without seeing
    asks: MUST ... see|sight|visible
    opposite: CAN ... not see, CAN ... without seeing|sight, CAN ... invisible|unseen, work ... not see
    allows: target, able, hit, someone, line of, heal, use, spell, cast, still, also, even, when, against, under, active
    unless: see invisibility, blindsight, truesight, faerie fire, i is invisible, while invisible, not see me, see me,
      same turn, out of sight, corner, after, keep, maintain
  - thing: Hold Person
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
  - thing: Hold Person
    question: Does it end if I lose sight of the target?
    about: out of sight, lose|break sight, lose|break line of sight, round|around corner, leave room
    asks: END, drop
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: walk, move, go, duck, behind, wall, then, target, run, spell, cast, still, also, even, when, against, under,
      active
    unless: DAMAGE, hit, HELPLESS, invisibility, MUST, SAVING, CONC, DIE, minute, hour, dispel, another
  - thing: Hold Person
    question: Can a level 3 slot hold two targets?
    about: 2, both, second target, more than 1, multiple & 3rd|third|4th|5th level, level 3|4|5, upcast, higher
      level|slot & 2|both|second|multiple
      target|people|person|humanoid|guard|bandit|cultist|knight|mage|priest|human|guy, more than 1
      target|person|humanoid
    asks: CAN
    allows: slot, target, hit, hold, get, at once, people, with, spell, cast, still, also, even, when, against, under,
      active
    unless: ogre, giant, troll, wolf, zombie, skeleton, dragon, goblin, kobold, bugbear, hobgoblin, gnoll, undead,
      beast, apart, 3|4|5|6 target|people|FOE|MONSTER|FOLK, twin, twice, level 2, same turn, and
  - thing: Hold Person
    question: Must its targets be near each other?
    about: each other, 1 another, close together
    asks: MUST
    allows: near, close, within, 30 feet, target, upcast, be, spell, cast, still, also, even, when, against, under,
      active
    unless: stay, remain, adjacent, 5|10|15|20 feet, next to, see
  - thing: Hold Person
    question: Can the target move?
    about: walk, crawl, run away, move away
    asks: CAN he|she|it|they|FOE|MONSTER|target ... walk|crawl|run|move
    allows: held, away, paralyzed, spell, cast, still, also, even, when, against, under, active
    unless: i, we, drag, push, SAVING, after, freedom, FRIEND, caster
  - thing: Hold Person
    question: Is the new save made at the start of its turn?
    about: start|beginning of (his|her|its|their|each) turn & SAVING
    asks: start|beginning of (his|her|its|their|each) turn
    allows: made, make, get, roll, repeat, new, again, spell, cast, still, also, even, when, against, under, active
    unless: end, DAMAGE
  - thing: Holy Aura
    question: Does it give Advantage on all saves?
    about: SAVING
    asks: ADV
    allows: GIVE, ALL, ABILITY, death, CONC, spell, cast, active, running, under, during, while, against, also
    unless: FOE, outside
  - thing: Holy Water
    question: Does throwing it take my whole action?
    asks: USE ACTION, is ACTION, whole|full|entire action
    opposite: replace ... attack, 1 of ... attack, part of ... attack, instead of ... attack, extra attack
    allows: throw, toss, chuck, lob, splash, flask, vial, just, only, wear, worn, item, attuned, wield, equipped, while,
      against, also
    unless: BA, fast hands, thief, pour, ground, attack action
  - thing: Holy Water
    question: Do I make an attack roll with it?
    asks: attack roll, roll to hit, ranged attack, roll attack, improvised (weapon)
    opposite: (dex|dexterity) SAVING
    allows: throw, toss, chuck, lob, splash, flask, vial, MUST, roll, wear, worn, item, attuned, wield, equipped, while,
      against, also
    unless: PROF, MOD, ADV, DIS, con, wis, constitution, wisdom, str, strength
  - thing: Holy Water
    question: Does it hurt anything but fiends and undead?
    about: humanoid, cultist, fey, werewolf, living, anyone, everyone, aberration, human, bandit, dragon, any creature,
      hag coven, elemental
    asks: hurt, DAMAGE, work on, affect, burn, harm
    allows: evil, deal, normal, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: undead, fiend, demon, devil, vampire, zombie, skeleton
  - thing: Horde Breaker
    question: Can I attack the same target with it?
    about: same target|creature|enemy|MONSTER
    asks: CAN
    allows: SWING, twice, again, against, ranger
  - thing: Horde Breaker
    question: Does the first attack have to hit?
    about: hit, miss
    asks: MUST hit
    opposite: work|trigger|use|get ... miss
    allows: first, attack, trigger, ranger
    unless: different, same, second
  - thing: Horde Breaker
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, ranger
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Horde Breaker
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, ranger, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Hunter's Mark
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
  - thing: Hunter's Mark
    question: Does it add to spell attacks?
    about: spell attack, RAY, GRASP, cantrip, spell DAMAGE, attack spell, with|on|to spell, spiritual weapon
    asks: work, apply, add, boost, trigger, proc, count, affect, STACK
    opposite: only ... weapon
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d6, d4, each, every, beam, ray, all,
      spell, cast, still, also, even, when, against, under, active
    unless: magic missile, SAVING, BLAST, sacred flame, vicious mockery, acid splash, same turn, CONC, poison spray
  - thing: Hunter's Mark
    question: Does it work with an unarmed strike?
    about: FIST
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: MUST weapon
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, monk, flurry of blows, bare, through,
      off, spell, cast, still, also, even, when, against, under, active
    unless: grapple, shove, same turn
  - thing: Hunter's Mark
    question: Does it work with melee and ranged weapons?
    about: melee, bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range,
      OPP, thrown
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: only ... ranged|bow|melee
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, weapon, d6, spell, cast, still, also,
      even, when, against, under, active
    unless: spell attack, ADV, DIS, miss, same turn, FRIEND
  - thing: Hunter's Mark
    question: Is its damage doubled on a critical hit?
    about: CRIT, nat|natural 20
    asks: DOUBLE, CAN, roll ... twice|again, apply
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d4, d6, d8, d8s, score, get, spell,
      cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Hunter's Mark
    question: Can I move it when the target drops?
    about: move, transfer, switch, new target|creature, retarget, shift, swap, reassign, hop, pass, reapply & DIE, ZERO,
      drop
    asks: CAN
    opposite: MUST ... SLOT, cost ... SLOT, MUST ... recast
    allows: another, new, target, someone else, BA, after, HP, later, spell, cast, still, also, even, when, against,
      under, active, boss, next, first, while
    unless: same turn, alive, before, FREE, reaction, immediately
  - thing: Hunter's Mark
    question: Can I move it on the turn the target drops?
    about: move, transfer, switch, retarget, shift, swap, reassign, hop, pass, reapply & DIE, ZERO, drop & same turn,
      immediately, right away
    asks: CAN
    opposite: MUST wait
    allows: another, new, target, BA, after, spell, cast, still, also, even, when, against, under, active, boss, next,
      first, while
    unless: alive, FREE, already, reaction, cast
  - thing: Hunter's Mark
    question: Can I move it while the target is still up?
    about: move, transfer, switch, retarget, shift, swap, reassign, hop, pass, reapply & alive, before ...
      die|dead|drop, still up|standing, flee, escape, ran away
    asks: CAN
    allows: another, new, target, someone else, first, BA, spell, cast, still, also, even, when, against, under, active,
      boss, next, while
    unless: same turn
  - thing: Hunter's Mark
    question: Does it give Advantage on attacks?
    about: ADV & attack, to hit, shot
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: roll, marked, target, spell, cast, still, also, even, when, against, under, active
    unless: level, precise, perception, survival, track, same turn
  - thing: Hunter's Mark
    question: Does it help me track the target?
    about: track, tracking, survival, perception
    asks: help, ADV, CAN
    allows: GIVE, CAN, make, apply, add, inflict, leave, become, is, check, find, target, marked, roll, spell, cast,
      still, also, even, when, against, under, active
    unless: attack, AUTO, exact, same turn
  - thing: Hunter's Mark
    question: Does it tell me where the target is?
    about: where, location, position, invisible, invisibility, invis
    asks: know, tell, reveal, show, see
    allows: CAN, always, target, exact, marked, go, turn, let, spell, cast, still, also, even, when, against, under,
      active
  - thing: Hunter's Mark
    question: Does it end when the target dies?
    about: DIE, ZERO
    asks: end, lose, go away, wasted
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: target, marked, drop, spell, cast, still, also, even, when, against, under, active, after, once
    unless: i die|drop|go, i is, CONC, same turn
  - thing: Hunter's Mark
    question: Does a higher slot add damage?
    about: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot & DAMAGE, d6, dice
    asks: more, increase, add, scale, go up
    allows: do, deal, extra, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Hunter's Mark
    question: Do my allies get the extra damage?
    about: FRIEND, party, everyone, others,
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: FRIEND|party|everyone|others (also) add|benefit|deal|trigger, FRIEND|party|everyone|others (also) get
      (extra|bonus) DAMAGE|d6, apply|work for|to FRIEND, fighter|rogue|barbarian|barb|monk (also) get|add (extra|bonus)
      DAMAGE|d6|1d6 from|off my
    opposite: only ... me|my
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, d6, other, 's, spell, cast, still,
      also, even, when, against, under, active, from
    unless: same turn
  - thing: Hunter's Mark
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
  - thing: Hunter's Mark
    question: Does it end if I lose sight of the target?
    about: out of sight, lose|break sight, lose|break line of sight, round|around corner, leave room
    asks: END, drop
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: walk, move, go, duck, behind, wall, then, target, run, spell, cast, still, also, even, when, against, under,
      active
    unless: DAMAGE, hit, HELPLESS, invisibility, MUST, SAVING, CONC, DIE, minute, hour, dispel, another
  - thing: Hunter's Mark
    question: Is moving it free of a spell slot?
    about: move, shift, swap, transfer, switch & no SLOT, without (another|new|using|spending) SLOT
    asks: CAN
    allows: next, new, 1, FREE, for free, died, dropped, spell, cast, still, also, even, when, against, under, active
    unless: alive, before, same turn, still up, reaction, flee, ran
  - thing: Hunting Trap
    question: How does a creature get free?
    about: ESCAPE, get out|off|away, out, free, break
    asks: how, dc, what|which check, what ... roll
    allows: what, of, MUST, trap, wear, worn, item, attuned, wield, equipped, while, against, also, which, give, deal,
      after, exactly
  - thing: Hurl Through Hell
    question: Does the target get a save?
    about: SAVING
    asks: get, allow, MUST, is there, make
    allows: against, avoid, resist, warlock
    unless: CONC, wis, wisdom, dex, con, half, again, repeat
  - thing: Hydra
    question: How much damage kills a head?
    about: head
    asks: how much DAMAGE, how ... cut|kill|chop|sever|remove, when ... lose|die, threshold
    allows: off, cut, kill, lose, chop, sever, MUST, 's, head, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
    unless: bite, deal
  - thing: Hydra
    question: Does fire stop its heads from growing back?
    about: fire, torch, burn, fireball, fire bolt
    asks: stop, prevent, block
    opposite: still ... regrow|grow
    allows: regrow, grow, back, regrowth, regenerate, DAMAGE, from, new, after, 's, head, ability, trait, feature,
      while, against, also
    unless: permanently, acid
  - thing: Hydra
    question: Does acid stop its heads from growing back?
    about: acid, cold, radiant, lightning, necrotic
    asks: stop, prevent, block
    opposite: still ... regrow|grow
    allows: regrow, grow, back, regrowth, regenerate, DAMAGE, from, new, after, 's, head, ability, trait, feature,
      while, against, also
    unless: fire
  - thing: Hydra
    question: How many heads grow back?
    about: regrow, grow, regenerate
    asks: how many head, when
    allows: back, new, 's, head, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
  - thing: Hydra
    question: Can it make several opportunity attacks?
    asks: multiple|several|extra|2|5 OPP|reaction, more than 1 OPP|reaction
    opposite: only ... 1 OPP|reaction
    allows: has, head, ability, trait, feature, while, against, also
    unless: i, we, against hydra
  - thing: Hypnotic Pattern
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, hypnotized, charmed, trance, spell, cast, active,
      running, under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Hypnotic Pattern
    question: Does damage to the target end it?
    about: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound
    asks: END, wake (up), snap ... out, free, come out
    opposite: KEEP
    allows: take, N, early, out of, BLAST, charm, trance, target, hypnotized, charmed, spell, cast, active, running,
      under, during, while, against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      miss, ZERO, SAVING, everyone, others, all, rest, hit|attack|stab|shoot|hurt|DAMAGE
      mage|wizard|cleric|bard|sorcerer|warlock|druid|lich|necromancer|priest, his|her|their hypnotic pattern
  - thing: Hypnotic Pattern
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, hypnotized, charmed, trance, spell, cast, active, running, under, during, while, against, also,
      standing, among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Hypnotic Pattern
    question: Can someone shake a target out of it?
    about: shake, wake, rouse, snap ... out, slap
    asks: CAN
    allows: up, out, action, awake, free, friend, other, hypnotized, charmed, trance, spell, cast, active, running,
      under, during, while, against, also
    unless: BA, FREE action, for free, itself, himself, herself, DAMAGE, shout, yell, noise, shake it off
  - thing: Hypnotic Pattern
    question: Does hurting one target free the rest?
    about: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound & everyone, others, all, rest,
      everybody
    asks: END, wake (up), free, snap ... out
    opposite: KEEP
    allows: of them, for, else, hypnotized, charmed, trance, spell, cast, active, running, under, during, while,
      against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      BLAST, area, hit|DAMAGE all|everyone, hit|attack|stab|shoot|hurt|DAMAGE
      mage|wizard|cleric|bard|sorcerer|warlock|druid|lich|necromancer|priest, his|her|their hypnotic pattern
  - thing: Hypnotic Pattern
    question: Does it work on a creature immune to being charmed?
    about: immune ... charm|charmed, charm|charmed immunity|immune
    asks: work, affect, incapacitate, incapacitated, stop
    allows: being, still, hypnotized, charmed, trance, spell, cast, active, running, under, during, while, against, also
    unless: protect
  - thing: Hypnotic Pattern
    question: Does it work on a creature that can't see it?
    about: blind, blinded, eyes closed|shut, close|shut eyes, not see
    asks: work, affect
    opposite: avoid, immune, safe, protect
    allows: pattern, hypnotized, charmed, trance, spell, cast, active, running, under, during, while, against, also
    unless: i can not see, after, already
  - thing: Hypnotic Pattern
    question: Do attacks on a target have Advantage?
    about: attack, hit, swing, melee, shoot
    asks: ADV, auto CRIT, autocrit
    allows: GIVE, roll, incapacitated, caught, hypnotized, charmed, trance, spell, cast, active, running, under, during,
      while, against, also
    unless: SAVING, prone, hidden, invisible, elf, flank, reckless
  - thing: Hypnotic Pattern
    question: Does it affect creatures that walk in later?
    about: enter, walk|move|step|come in|into, linger
    asks: affect, MUST ... SAVING, catch, linger
    opposite: safe
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, cube, after, later,
      hypnotized, charmed, trance, spell, cast, active, running, under, during, while, against, also
  - thing: Hypnotic Pattern
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Hypnotic Pattern
    question: Does it break a target's concentration?
    about: CONC
    asks: hypnotic pattern break|end|stop|drop|interrupt ... CONC
    allows: enemy, caster, fail, target, cast, spell, still, also, against, actually
    unless: my CONC, my own, i is, SPELLS and, cast hypnotic, casting hypnotic, pass, succeed
  - thing: Hypnotic Pattern
    question: Can a target act or move?
    about: under, charmed, hypnotized, stuck in, caught in, affected, in hypnotic
    asks: can they|he|she|it|target|creature|MONSTER (still) act|move|attack|react|walk|dodge, can
      they|he|she|it|target|creature|MONSTER (still) take|use|make action|reaction|OPP
    allows: while, by, cast, spell, still, also, against, actually
    unless: after, DAMAGE, shake, pass, succeed, END, ALLY, HERO, immune, into, through
  - thing: Ice Storm
    question: Is its area difficult terrain?
    about: ROUGH
    asks: ROUGH
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, create, cause, leave,
      ground, become, GO, through, behind, spell, cast, active, running, under, during, while, against, also
    unless: ignore
  - thing: Ice Storm
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Ice Storm
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Identify (spell)
    question: Does it use up the pearl?
    about: pearl
    asks: consume, use up, destroy, lose, spend, new pearl
    opposite: keep, reuse
    allows: each, every, time, need, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Identify (spell)
    question: What does it tell me?
    about: tell, reveal, learn, show, find out
    asks: what
    allows: about, item, exactly, spell, cast, still, also, even, when, against, under, active
    unless: curse, cursed, creature, same turn
  - thing: Identify (spell)
    question: Can I cast it on a creature?
    about: on|target creature|person|someone|FRIEND|people
    asks: CAN, cast, target, use, put, work, affect
    allows: touch, living, spell, cast, still, also, even, when, against, under, active
    unless: curse, cursed, same turn
  - thing: Illusory Script
    question: Can truesight read it?
    about: truesight, true sight
    asks: read, see, reveal, beat
    allows: CAN, through, hidden, message, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Immovable Rod
    question: How much weight does it hold?
    asks: how much, how many pounds|lbs|lb, capacity, weight limit, max|maximum weight|load, how heavy
    allows: hold, support, weight, take, bear, rod, wear, worn, item, attuned, wield, equipped, while, against, also,
      what, which, give, deal, after, exactly
    unless: cost, gold, weigh
  - thing: Immovable Rod
    question: How hard is it to move?
    about: move, push, budge, shift, force
    asks: dc, what ... roll, what|which check, how hard, how ... ESCAPE|escape
    allows: what, strength, MUST, rod, wear, worn, item, attuned, wield, equipped, while, against, also, which, give,
      deal, after, exactly
  - thing: Immovable Rod
    question: Does it stay up in midair?
    about: midair, mid air, air, gravity
    asks: work, stay, float, hang, hover, defy
    opposite: fall
    allows: up, place, rod, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: pounds, weight
  - thing: Immovable Rod
    question: Does pressing its button take an action?
    about: press, button, activate, click
    asks: USE ACTION, is ACTION
    opposite: FREE
    allows: cast, spell, still, also, against, actually
    unless: BA, fast hands, thief
  - thing: Immutable Form
    question: Does it stop Polymorph?
    about: polymorph, polymorphed
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel
    opposite: work, can ... polymorph|polymorphed
    allows: from, on, ability, trait, feature, while, against, also
  - thing: Improved Critical
    question: Does it work with a spell attack?
    about: spell attack, cantrip, RAY, GRASP, with|on|to|for spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      MAGIC, ranged, melee, champion
    unless: true strike, shillelagh, magic weapon, flame blade, SAVING, at me, hit|shoot|attack|punch|kick me, i get|is
      hit|shot
  - thing: Improved Critical
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, champion
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Improved Critical
    question: Does it work with an unarmed strike?
    about: FIST, unarmed
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      bare, hand, melee, champion
    unless: GRAPPLE, SHOVE, WEAPON, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Improved Critical
    question: Does a total of 19 count?
    about: total, modified, dirty, with modifier|bonus, after modifier
    asks: count, crit, work, trigger
    allows: 19, 20, CRIT, roll, of, champion
    unless: natural, nat, die
  - thing: Improved Divine Smite
    question: Does it cost a spell slot?
    about: SLOT, without ... SLOT
    asks: USE
    opposite: without ... SLOT, FREE
    allows: cast, spell, warlock, pact
    unless: can use|spend, REGAIN
  - thing: Improved Divine Smite
    question: Are its dice doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled, roll ... twice, affect, increase
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      DICE, d6, d8, d6s, score, nat|natural 20, too, all
    unless: resist
  - thing: Improved Divine Smite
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
  - thing: Incorporeal Movement
    question: What happens if it stops inside an object?
    about: inside, in wall|object|floor
    asks: what happen, how much DAMAGE
    allows: end, stop, wall, object, stay, floor, ability, trait, feature, while, against, also, what, which, give,
      deal, after, exactly
  - thing: Incorporeal Movement
    question: Does it prevent opportunity attacks?
    about: OPP, provoke
    asks: stop, prevent, avoid, immune, ignore
    opposite: provoke, still ... OPP
    allows: LEAVE, ability, trait, feature, while, against, also
  - thing: Indomitable
    question: Does it work on a death save?
    about: DEATHSAVE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, fighter, failed
    unless: own
  - thing: Indomitable
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      fighter, used
    unless: ALL, LONG, N, twice
  - thing: Indomitable
    question: Can I keep the first roll?
    about: first|old|original|better|higher|new|second roll|result, either
    asks: keep|pick|choose|take|use first|old|original|better|higher|either
    opposite: MUST (use|take|keep) new|second
    allows: reroll, worse, lower, fighter
  - thing: Indomitable
    question: Do I add my level to the reroll?
    about: level
    asks: add, get, bonus
    allows: reroll, roll, SAVING, fighter
    unless: N, NTH, what
  - thing: Indomitable
    question: Does it work on an ability check?
    about: ability|skill check, check, skill, stealth, perception, athletics, persuasion, acrobatics, deception,
      insight, investigation
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, fail, fighter
    unless: SAVING, CONC, passive
  - thing: Indomitable
    question: Does it work on a concentration save?
    about: CONC SAVING|check|roll, keep|maintain|hold CONC
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, con, constitution,
      fail, spell, ADV, fighter
    unless: need, require
  - thing: Infernal Legacy
    question: Does it cost a spell slot?
    about: SLOT, without ... SLOT
    asks: USE
    opposite: without ... SLOT, FREE
    allows: cast, spell, warlock, pact, tiefling
    unless: can use|spend, REGAIN
  - thing: Infernal Legacy
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      tiefling, used
    unless: ALL, LONG, N, twice
  - thing: Inflict Wounds
    question: Can it score a critical hit?
    about: CRIT, nat|natural 20
    asks: CAN, DOUBLE, CRIT
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, score, spell, cast, still, also, even,
      when, against, under, active
    unless: same turn
  - thing: Inflict Wounds
    question: Does it heal undead?
    about: undead, zombie, skeleton
    asks: heal, restore
    allows: CAN, HP, my, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Insect Plague
    question: Is its area difficult terrain?
    about: ROUGH
    asks: ROUGH
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, create, cause, leave,
      ground, become, GO, through, behind, spell, cast, active, running, under, during, while, against, also
    unless: ignore
  - thing: Insect Plague
    question: Can I move it after casting it?
    asks: move|reposition|relocate|shift|steer insect plague, move|reposition|relocate|steer it|area|wall|cloud, insect
      plague move|follow, insect plague is moved
    opposite: stationary, stay put, stay in place, fixed in place, immobile
    allows: after, around, with me, along, next turn, once, placed, spot, spell, cast, active, running, under, during,
      while, against, also
    unless: through, into, out, past, BA, ACTION
  - thing: Insect Plague
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Invisibility (spell)
    question: Does attacking end it?
    about: attack, shoot, swing, stab, miss, OPP
    asks: END, dispel, remove, kill, turn off, visible, reveal
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay|remain invisible
    allows: make, someone, after, hit, become, turn, roll, at, spell, cast, still, also, even, when, against, under,
      active
    unless: get|got|is|being attacked|hit|shot|stabbed, attack|shoot|stab|hit|miss me, greater, familiar, caster,
      FRIEND, FOE|MONSTER attack|shoot|swing|miss, ADV, before, spiritual weapon, CONC
  - thing: Invisibility (spell)
    question: Does casting a spell end it?
    about: cast (another|any|healing|buff) spell|cantrip, casting, CANTRIP, healing word, cure wounds, misty step,
      BLAST, magic missile
    asks: END, dispel, remove, kill, turn off, visible, reveal
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay|remain invisible
    allows: after, become, another, myself, non damaging, harmless, spell, cast, still, also, even, when, against,
      under, active
    unless: on|at me, hit, greater, on FRIEND, caster, dispel, someone|FOE|MONSTER cast, familiar, same turn
  - thing: Invisibility (spell)
    question: Does taking damage end it?
    about: take|took|takes|taking|suffer (N) DAMAGE, get|got|is|being hit|hurt|damaged|stabbed|shot|wounded
    asks: END, dispel, remove, kill, turn off, visible, pop back, reappear, back into view
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay|remain invisible
    allows: after, become, automatically, spell, cast, still, also, even, when, against, under, active, trap, view,
      into, back, pop
    unless: fail, CONC, deal, same turn
  - thing: Invisibility (spell)
    question: Does dealing damage without an attack end it?
    about: breath weapon, deal|dealing DAMAGE ... without, breathe fire
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay|remain invisible
    allows: attack, attacking, use, my, dragonborn, spell, cast, still, also, even, when, against, under, active
    unless: hit, get, take, magic missile, BLAST, same turn
  - thing: Invisibility (spell)
    question: Do other actions end it?
    about: help action, dash, hide, potion, open, talk, speak, pick, steal, pickpocket, move, dodge, interact, lever
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay|remain invisible
    allows: drink, door, lock, pocket, up, object, action, pull, chest, something, spell, cast, still, also, even, when,
      against, under, active
    unless: attack, DAMAGE, cast, shoot, stab, moonbeam, flaming sphere, spiritual weapon, CONC, same turn
  - thing: Invisibility (spell)
    question: Does the attack that ends it have Advantage?
    about: ADV & attack, shot, strike
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: first, roll, out of, break, from, spell, cast, still, also, even, when, against, under, active
    unless: second, both, all, every, after, blindsight, truesight, blind sight, true sight, see invisibility, greater,
      against me, FOE|MONSTER get|has, spell, cantrip, RAY, same turn
  - thing: Invisibility (spell)
    question: Does it cover my gear?
    about: gear, equipment, clothes, armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt,
      my weapon, carry, backpack
    asks: invisible, cover, include, hide, affect, apply, conceal
    opposite: visible
    allows: become, turn, go, make, thing, item, spell, cast, still, also, even, when, against, under, active
    unless: drop, throw, FRIEND, person, creature, light, torch
  - thing: Invisibility (spell)
    question: Does it make me hidden?
    about: hidden, undetectable, stealth
    asks: AUTO hidden, make ... hidden|undetectable, count as hidden, is hidden
    opposite: MUST ... hide|stealth
    allows: roll, check, action, automatically, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Invisibility (spell)
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Invisibility (spell)
    question: Can I cast it on someone else?
    about: cast|put|use|place ... on|for FRIEND, cast|put|use|place ... on|for our|another HERO, cast|put|use ... on
      fighter|rogue|barbarian|tank, someone|somebody|anyone else, another creature|person|player|character, other
      people|creature|player, others, cast|put|use|place ... on|for
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: CAN, cast, target, use, put, work, affect, protect, give
    opposite: only ... myself|self, self only
    allows: touch, willing, buff, help, share, spell, cast, still, also, even, when, against, under, active
    unless: FOE, same turn, myself, i is
  - thing: Invisibility (spell)
    question: If one target attacks, does it end for the others?
    about: everyone, all of us, others, both of us & attack
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay invisible
    allows: 1 of us, 1, target, upcast, all, spell, cast, still, also, even, when, against, under, active
    unless: CONC, same turn
  - thing: Invisibility (spell)
    question: Does it end if the caster attacks while someone else is invisible?
    about: cast ... on FRIEND|rogue|fighter|ranger & i attack|shoot, caster attack
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay invisible
    allows: someone, his, her, spell, cast, still, also, even, when, against, under, active
    unless: myself, CONC, both, same turn
  - thing: Invisibility (spell)
    question: Does a grapple or shove end it?
    about: shoving|grappling someone|FOE|MONSTER|him|her, i shove|grapple
    asks: END, dispel, remove, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, stay invisible
    allows: someone, try, spell, cast, still, also, even, when, against, under, active
    unless: me, shoved, grappled, greater, cliff, ledge, DAMAGE, and, ring
  - thing: Iron Golem
    question: Does fire heal it?
    about: fire, fireball, fire bolt
    asks: heal, absorb
    opposite: hurt, harm
    allows: DAMAGE, cast, spell, still, also, against, actually
    unless: me, us
  - thing: Irresistible Dance
    question: Is there a save when it is cast?
    about: initial, first, when ... cast, up front, on cast, right away
    asks: SAVING
    opposite: no SAVING
    allows: ABILITY, allow, otto, ottos, otto's, dance, spell, cast, active, running, under, during, while, against,
      also
  - thing: Irresistible Dance
    question: Does saving again take an action?
    about: SAVING, stop dancing, ESCAPE
    asks: USE ACTION, is ACTION
    opposite: FREE, end of ... turn
    allows: again, repeat, MUST, otto, ottos, otto's, dance, spell, cast, active, running, under, during, while,
      against, also
  - thing: Jack of All Trades
    question: Does it apply to initiative?
    about: initiative, init
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, check, half, PROF, 1, NAT,
      bard
    unless: alert, proficient
  - thing: Jack of All Trades
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, bard, half, PROF, failed
    unless: DEATHSAVE
  - thing: Jack of All Trades
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, bard, half, PROF
    unless: DAMAGE, SAVING
  - thing: Jack of All Trades
    question: Does it apply to Dispel Magic checks?
    about: counterspell, dispel (magic)
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: check, roll, bard, half, PROF
  - thing: Jack of All Trades
    question: Does it add to skills that I am proficient in?
    about: proficient, expertise, already ... proficiency, with proficiency
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    allows: skill, check, bard, half, PROF
    unless: lack, not proficient, non proficient, without
  - thing: Javelin
    question: Can I throw it with Dexterity?
    about: dex, dexterity
    asks: CAN, use
    allows: throw, thrown, attack, DAMAGE, mod, modifier, roll
    unless: monk, martial arts, SAVING, or
  - thing: Javelin of Lightning
    question: Does it come back to me?
    asks: return, come back, reappear
    opposite: MUST ... retrieve|fetch, MUST ... pick ... up
    allows: hand, after, bolt, lightning, to me, javelin, wear, worn, item, attuned, wield, equipped, while, against,
      also
    unless: dawn, charge, rest, normal, ordinary, every, recharge, throw
  - thing: Javelin of Lightning
    question: Does its lightning bolt need an attack roll?
    about: bolt, line, lightning ... lightning, activate
    asks: attack roll, roll to hit
    allows: MUST, lightning, main, javelin, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: others, everyone
  - thing: Jump (spell)
    question: How far does it let me jump?
    asks: how far ... jump|leap ... with|under, how far ... let, how much ... increase|add|boost
    allows: jump, leap, distance, let, feet, spell, cast, still, also, even, when, against, under, active
    unless: N, strength, same turn
  - thing: Jump (spell)
    question: Can the leap be longer than the movement it costs?
    about: speed, movement
    asks: exceed, beyond, farther|further|more than, past
    opposite: limited, capped
    allows: CAN, jump, leap, let, remaining, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Ki
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      monk, used
    unless: ALL, LONG, N, twice
  - thing: Ki
    question: Does a short rest bring back every use?
    about: SHORT & ALL
    asks: REGAIN
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, back, monk
    unless: LONG, only
  - thing: Ki
    question: How many points do I have?
    asks: how many|much ki
    allows: level, lvl, N, NTH, has, max, monk, point
    unless: cost, spend, use, FEATURES ... cost, REGAIN, flurry, stunning, need, take
  - thing: Ki
    question: Is there a limit on points per turn?
    about: limit, cap, more than 1, multiple & turn, round
    asks: limit, cap
    opposite: can ... more than 1, can ... multiple
    allows: spend, per, how many, much, monk, point
    unless: flurry, patient, step
  - thing: Ki-Empowered Strikes
    question: Does it make my weapons magical?
    about: WEAPON
    asks: apply, work, affect, magical
    allows: monk, magic
    unless: FIST
  - thing: Knock (spell)
    question: How loud is it?
    about: loud, heard, hear, noise, sound, audible
    asks: how loud|far
    allows: away, make, from, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Knock (spell)
    question: Does it make noise?
    about: loud, noise, noisy, sound, quiet, silent, quietly, silently
    asks: loud, make noise|sound, noisy
    opposite: quiet, silent, quietly, silently
    allows: CAN, subtle, spell, cast, still, also, even, when, against, under, active
    unless: silence, same turn
  - thing: Knock (spell)
    question: Does it open Arcane Lock?
    about: arcane lock
    asks: open, work, suppress, beat, bypass, unlock, CAN
    opposite: stop, block
    allows: door, get past, spell, cast, still, also, even, when, against, under, active
    unless: permanently, dispel, same turn
  - thing: Knock (spell)
    question: Does it open several locks at once?
    about: multiple|several|all|2|3|both|every lock
    asks: open, unlock, CAN
    allows: at once, door, chest, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Knock (spell)
    question: Does it open a barred or stuck door?
    about: barred, stuck, jammed, manacles, padlock
    asks: open, unlock, CAN, unbar
    allows: door, chest, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Kobold
    question: Does it get Advantage when an ally is beside its target?
    about: ALLY, allies, packmate, pack, gang up, another|other|second|2 kobold & next to, beside, adjacent, within 5
      (feet), gang up
    asks: ADV
    allows: GIVE, attack, bite, roll, of, stand, both, me, its, ability, trait, feature, while, against, also
    unless: HELPLESS, sunlight, sun, daylight, daytime, sunny, sunshine, DIS, prone, dead, my ALLY, our ALLY, i get|has,
      we get|has, against kobold, next to kobold, invisible, poisoned, dodge
  - thing: Kobold
    question: Does sunlight give it Disadvantage on attacks?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: DIS, penalty, hinder, weaken, bother, sensitive
    allows: attack, roll, hit, direct, bright, outside, GIVE, stand, out, ability, trait, feature, while, against, also
    unless: SAVING, spell, cast, DAMAGE, shade, against kobold, attack kobold, i|we|HERO has|get|take|roll
  - thing: Lance
    question: Can I use it in one hand while mounted?
    about: mounted, on HORSE, riding, horseback & 1 hand|handed, shield
    asks: CAN, wield
    allows: hold, wield
    unless: not mounted, on foot, dismount, unmounted
  - thing: Lance
    question: Can I use it in one hand on foot?
    about: on foot, not mounted, unmounted, dismounted, without HORSE & 1 hand|handed, shield
    asks: CAN, wield
    allows: hold, wield
  - thing: Lance
    question: Does it have Disadvantage up close?
    about: DIS, penalty & within|at 5 feet, adjacent, up close, close range, next to
    asks: GIVE, is there
    allows: attack, against
    unless: prone, strength, str, halfling, gnome, small, poisoned, invisible, blinded, dodge, restrained, frightened
  - thing: Lance
    question: Does it deal extra damage on a charge?
    about: charge, charging, mounted & DAMAGE
    asks: extra, double, more, bonus
    allows: deal
  - thing: Land's Stride
    question: Does it ignore magical difficult terrain?
    about: magic|magical (ROUGH|plant), spike growth, web, grease, sleet storm
    asks: ignore, avoid, bypass, negate
    allows: ROUGH, DAMAGE, spell, from
    unless: nonmagical, non magical
  - thing: Lay on Hands
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, HEAL, pool,
      point
    unless: only, unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying, stunned, paralyzed,
      incapacitated, petrified, asleep, hold person|monster
  - thing: Lay on Hands
    question: Does it cure poison?
    about: poison, poisoned
    asks: cure, remove, end, neutralize, fix, get rid of, work on, clear
    allows: condition, spend, 5, paladin, HEAL, pool, point
    unless: DAMAGE, paralyzed, disease
  - thing: Lay on Hands
    question: Does it cure disease?
    about: disease
    asks: cure, remove, end, fix, get rid of, work on, heal
    allows: spend, 5, paladin, HEAL, pool, point
    unless: poison
  - thing: Lay on Hands
    question: Does it work on undead or constructs?
    about: undead, construct
    asks: work, heal, affect
    allows: paladin, HEAL, pool, point
    unless: DAMAGE, hurt, harm, against
  - thing: Lay on Hands
    question: Does it damage undead?
    about: DAMAGE, hurt, harm
    asks: deal DAMAGE, DAMAGE|hurt|harm undead|MONSTER
    allows: undead, radiant, paladin, HEAL, pool, point
    unless: heal, from, by
  - thing: Lay on Hands
    question: Can I spend just 1 point?
    about: 1 (HP|point), split, part of, all at once, whole|entire pool
    asks: can ... spend|use|heal|split|give
    opposite: MUST ... all|whole|entire
    allows: only, just, HP, spend, up, paladin, HEAL, pool, point
    unless: poison, disease, between, 2, people, multiple, dead, left, undead
  - thing: Lay on Hands
    question: Does it wake someone at 0 hit points?
    about: ZERO
    asks: WAKE, work, heal, stabilize
    allows: ALLY, HP, 1, paladin, HEAL, pool, point
    unless: dead, died, myself, yourself, himself, herself, themselves, themself, self, i is, sleep, asleep, undead,
      construct, paladin is
  - thing: Lay on Hands
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      paladin, HEAL, used
    unless: ALL, LONG, N, twice
  - thing: Lay on Hands
    question: Can I heal several creatures with one use?
    about: 2|multiple|several (different) people|creature|ally|target, more than 1 person|creature|ally|target & at
      once, same action|turn, 1 action|use|turn
    asks: CAN
    allows: split, between, paladin, HEAL, pool, point
  - thing: Lay on Hands
    question: Is it a spell?
    about: spell, counterspell, counterspelled, SLOT
    asks: is spell, count as spell, can ... counterspell|counterspelled, use|cost|need SLOT
    allows: be, cast, paladin, HEAL, pool, point
    unless: same turn, and, then, after, can ... SLOT
  - thing: Lay on Hands
    question: Does it cure paralysis, blindness, or fear?
    about: paralysis, paralyzed, blinded, blindness, stunned, charmed, frightened, deafened
    asks: cure, remove, end, fix
    allows: condition, paladin, HEAL, pool, point
    unless: poison, disease, level, restoring
  - thing: Legendary Resistance
    question: Is it used after the roll?
    about: after, before
    asks: after
    opposite: before
    allows: used, roll, fail, SAVING, see, result, declare, MUST, wait, know, ability, trait, feature, while, against,
      also
    unless: DAMAGE, long rest, short rest, next turn, last turn, round
  - thing: Legendary Resistance
    question: Does it use a reaction or legendary action?
    asks: USE reaction|action, USE legendary action, is reaction, is legendary action
    opposite: FREE
    allows: ability, trait, feature, while, against, also
    unless: already
  - thing: Legendary Resistance
    question: Does it work while incapacitated?
    about: HELPLESS
    asks: can ... use, work, available
    allows: still, already, ability, trait, feature, while, against, also
    unless: against, avoid, end
  - thing: Legendary Resistance
    question: Does it work on ability checks?
    about: ability|skill|athletics|strength|contested|opposed check, contest, initiative
    asks: CAN, apply, help
    allows: fail, for, ability, trait, feature, while, against, also
    unless: SAVING, CONC
  - thing: Legendary Resistance
    question: Does it work against a grapple or shove?
    about: grapple, shove, grappled
    asks: CAN, apply, help, stop, avoid, resist
    allows: being, ability, trait, feature, while, against, also
    unless: ESCAPE, while, already
  - thing: Legendary Resistance
    question: Does it stop attacks?
    about: attack (roll), CRIT, magic missile, no SAVING, RAY, spell attack, weapon attack, sneak attack
    asks: work, stop, negate, block, cancel, help, apply
    allows: spell, hit, has, miss, ability, trait, feature, while, against, also
    unless: stunning, poison, vorpal
  - thing: Legendary Resistance
    question: Does the creature still take half damage?
    about: DAMAGE
    asks: half, still take
    opposite: no|0 DAMAGE, negate|avoid|ignore ... DAMAGE
    allows: BLAST, all, after, still, ability, trait, feature, while, against, also
    unless: cantrip, KNACK, disintegrate, evasion
  - thing: Legendary Resistance
    question: Does it work on concentration saves?
    about: CONC, any|every|all SAVING
    asks: CAN, apply
    allows: SAVING, check, keep, maintain, fail, for, kind, ability, trait, feature, while, against, also
    unless: incapacitated
  - thing: Legendary Resistance
    question: Can it be used more than once a round?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, multiple, 2, once & round,
      turn, row
    asks: CAN
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: same, ability, trait, feature, while, against, also
  - thing: Legendary Resistance
    question: When does it come back?
    about: REGAIN
    asks: when, how
    allows: uses, spent, rest, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly
    unless: how many
  - thing: Legendary Resistance
    question: Does it come back each round or on a short rest?
    about: each|every|next turn|round, SHORT, start of ... turn
    asks: REGAIN
    allows: uses, after, ability, trait, feature, while, against, also
  - thing: Legendary Resistance
    question: Does the creature have to use it?
    asks: MUST use|spend|burn, automatic, automatically trigger
    opposite: optional, choose not, save it
    allows: fail, first, SAVING, when, ability, trait, feature, while, against, also
    unless: reaction, before, action
  - thing: Lesser Restoration
    question: What does it cure?
    about: cure, remove, end, fix, condition
    asks: what, which
    allows: get rid of, heal, work, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Lesser Restoration
    question: Does it end paralysis, poison, blindness or deafness?
    about: paralyzed, paralysis, poisoned, poison, blinded, blindness, deafened, deafness, hold person
    asks: cure, remove, end, fix, CAN, get rid of, help, free
    allows: condition, someone, touch, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, both, and, myself, i is, while, same turn
  - thing: Lesser Restoration
    question: Does it end other conditions?
    about: exhaustion, charmed, charm, frightened, fear, stunned, stun, petrified, petrification, curse, cursed,
      restrained, lycanthropy
    asks: cure, remove, end, fix, CAN, get rid of, help, lift
    allows: condition, level, someone, spell, cast, still, also, even, when, against, under, active
    unless: paralyzed, poisoned, blinded, deafened, while, i is, same turn
  - thing: Lesser Restoration
    question: Does it cure disease?
    about: disease, diseased, sickness, illness
    asks: cure, remove, end, CAN, get rid of, heal
    allows: someone, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Lesser Restoration
    question: Does it end more than one condition?
    about: multiple|2|both|several|all condition, more than 1
    asks: cure, remove, end, CAN
    allows: at once, condition, spell, cast, still, also, even, when, against, under, active
    unless: target, creature, people, same turn
  - thing: Levitate
    question: Can I use it on an enemy?
    about: unwilling, FOE
    asks: CAN, cast, target, use, put, work, affect, lift
    opposite: MUST ... willing
    allows: creature, someone, spell, cast, still, also, even, when, against, under, active
    unless: move, attack, drop, N, same turn
  - thing: Levitate
    question: Can I move sideways?
    about: sideways, horizontally, horizontal, forward, fly, laterally
    asks: CAN, move, let
    opposite: only ... up
    allows: around, air, direction, spell, cast, still, also, even, when, against, under, active
    unless: wall, ceiling, push, pull, rope, same turn
  - thing: Levitate
    question: Does the target fall when it ends?
    about: fall, plummet, fall|falling DAMAGE
    asks: fall, plummet, take ... DAMAGE
    opposite: float
    allows: end, lose, drop, CONC, break, target, down, ground, gently, after, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Levitate
    question: How much can it lift?
    about: lift, weight, pound, heavy, weigh
    asks: how much|heavy|many, limit, max
    allows: what, target, carry, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Levitate
    question: How high does it go?
    about: high, height, altitude, raise, rise
    asks: how high|far|fast, max
    allows: go, lift, up, each, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Levitate
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Lich
    question: Does it come back after it is destroyed?
    asks: come back, return, reform, respawn, revive
    opposite: stay dead
    allows: after, kill, killed, destroyed, die, life, ability, trait, feature, while, against, also
    unless: phylactery, jar, banishment, banished, slot
  - thing: Lich
    question: How long until it comes back?
    about: come back, return, reform, respawn, rejuvenation
    asks: how long, when, how many days, where
    allows: until, before, after, kill, destroyed, ability, trait, feature, while, against, also, what, which, give,
      deal, exactly
    unless: banishment, legendary, slot
  - thing: Lich
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Lifedrinker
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
  - thing: Lifedrinker
    question: Does it heal me?
    about: HEAL, HP
    asks: heal, regain, restore, get, give
    allows: back, hit, warlock
    unless: free, without, equal, DAMAGE, TEMP
  - thing: Light (spell)
    question: How far does it shine?
    about: bright, dim, radius, shine, illuminate, glow
    asks: how far|bright|big|much, what, radius
    allows: give, shed, reach, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Light (spell)
    question: Can I have more than one at a time?
    about: more than 1, multiple, 2, several, second, twice
    asks: CAN
    allows: object, at once, same time, have, going, spell, cast, still, also, even, when, against, under, active,
      cantrip
    unless: same turn
  - thing: Light (spell)
    question: Can I cast it on something an enemy holds?
    about: FOE|MONSTER 's WEAPON|armor|helmet|cloak|clothes|gear|shield, FOE|MONSTER is wearing|holding|carrying
    asks: CAN
    allows: object, item, something, put, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Light (spell)
    question: Does it count as sunlight?
    about: sunlight, sunlight sensitivity
    asks: count, is, trigger, make
    allows: vampire, drow, create, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Light crossbow
    question: Does reloading take an action?
    about: load, reload
    asks: USE action|BA|turn, is action
    allows: whole, full
    unless: twice, free hand
  - thing: Lightfoot Halfling
    question: Can a lightfoot halfling hide behind a bigger ally?
    about: can|does|is|will (level|lvl) (N) lightfoot (halfling), lightfoot (halfling) can|get|has, as|for (level|lvl)
      (N) lightfoot (halfling), i is (level|lvl) (N) lightfoot (halfling), play lightfoot (halfling), my|our lightfoot
      (halfling) ... can|does|is i|he|she|they & hide behind
      ALLY|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard|human|creature
    asks: CAN
    allows: medium, bigger, larger, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: gnome, small, tiny, another|other halfling, BA, FREE, naturally stealthy, familiar, polymorphed, wild shaped
  - thing: Lightning Bolt
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, line, path, between, spell, cast, active, running, under, during, while, against, also, standing,
      among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Lightning Bolt
    question: Does it bounce off walls?
    asks: bounce, ricochet, rebound, bend, reflect, curve
    allows: off, wall, around, corner, back, spell, cast, active, running, under, during, while, against, also
  - thing: Lightning Bolt
    question: Does it stop at the first creature?
    asks: stop at, only hit ... first|1
    opposite: go|pass|pierce|continue through, hit multiple|several|everyone|all, hit more than 1
    allows: line, row, behind, first, spell, cast, active, running, under, during, while, against, also
    unless: wall, door, cover, force
  - thing: Lightning Bolt
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Locate Object
    question: How far does it search?
    asks: how far, radius, how close
    allows: search, sense, find, reach, work, away, what, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Locate Object
    question: Do I have to have seen the object?
    about: seen, see
    asks: MUST ... seen|see
    opposite: CAN ... never seen
    allows: before, first, specific, item, thing, find, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Locate Object
    question: Can it find a creature?
    about: find|locate|track person|creature|people|someone
    asks: CAN
    allows: missing, spell, cast, still, also, even, when, against, under, active
    unless: carry, wear, holding, 's, same turn
  - thing: Longbow
    question: Can I use Strength with it?
    about: str, strength
    asks: can ... use|add str|strength, use|add str|strength
    allows: attack, DAMAGE, mod, modifier, roll
    unless: need, require
  - thing: Longstrider
    question: How much speed does it add?
    about: speed, movement, faster
    asks: how much|many, what
    allows: add, give, extra, bonus, increase, feet, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Longstrider
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, slow, slows, speed, effect, d4
    unless: same turn
  - thing: Longstrider
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Longsword
    question: Can I use Dexterity with it?
    about: dex, dexterity
    asks: CAN, use
    allows: attack, DAMAGE, mod, modifier, roll
    unless: monk, sun blade, SAVING, pact, rapier, dagger, shortsword, scimitar, bow
  - thing: Longsword
    question: Can I use it for two-weapon fighting?
    about: dual wield|wielding, 2 weapon fighting, twf, offhand, off hand
    asks: CAN
    allows: 2, attack
    unless: shield, hold, extra attack, focus, torch, free, empty, cast
  - thing: Lucky (trait)
    question: Can I reroll a second 1?
    about: another|second (nat|natural) 1, 1 again, reroll again|twice, keep rerolling
    asks: CAN, reroll
    allows: roll, again, halfling, trait, reroll
    unless: later, next, different, same turn, ADV, DIS
  - thing: Lucky (trait)
    question: Is there a limit on how often it works?
    about: limit, limited, once per day|rest|turn, unlimited, every time, run out
    asks: limit, limited, once per, run out
    opposite: unlimited, every time
    allows: how often, times, use, per day, number, work, roll, 1, halfling, trait, reroll
    unless: per roll
  - thing: Lucky (trait)
    question: Does it work on a death save?
    about: DEATHSAVE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, halfling, trait, reroll, failed
    unless: own
  - thing: Lucky (trait)
    question: Does it add to damage?
    about: DAMAGE (roll)
    asks: add, apply, work, use, boost, increase, affect, give, count, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, +2, weapon, too, halfling,
      trait, reroll
    unless: to hit, attack roll, take DAMAGE
  - thing: Lucky (trait)
    question: Does it apply to initiative?
    about: initiative, init
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, check, half, PROF, 1, NAT,
      halfling, trait, reroll
    unless: alert, proficient
  - thing: Lucky (trait)
    question: Does it work with Advantage or Disadvantage?
    about: ADV, DIS
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, 1, NAT, die, halfling, trait, reroll
    unless: both, 2, give, cancel, remove
  - thing: Mage Armor
    question: What AC does it give?
    about: AC
    asks: how much|many|big|large|high, what, which
    allows: give, set, get, base, become, make, have, add, spell, cast, still, also, even, when, against, under, active
    unless: N, +N, shield, same turn
  - thing: Mage Armor
    question: Does it work with worn armor?
    about: wear|wearing|worn (light|medium|heavy) armor, leather, plate, chain mail|shirt, breastplate,
      regular|normal|real|light|medium|heavy armor
    asks: STACK, CAN, work with, benefit, apply, get, use ... with, cast, target, use, put, work, affect
    allows: while, over, studded, someone, top, spell, cast, still, also, even, when, against, under, active
    unless: count as, considered, same turn
  - thing: Mage Armor
    question: Does it work with a shield?
    about: shield
    asks: STACK, CAN, work with, benefit, apply, get, use ... with
    allows: hold, carry, wield, AC, bonus, top, physical, spell, cast, still, also, even, when, against, under, active
    unless: shield of faith, same turn
  - thing: Mage Armor
    question: Does it stack with Unarmored Defense?
    about: unarmored defense|defence, draconic resilience, natural armor
    asks: STACK, work with
    allows: AC, CAN, 's, monk, barbarian, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mage Armor
    question: Does it stack with other AC bonuses?
    about: shield of faith, ring of protection, cloak of protection, bracers of defense, haste
    asks: STACK, work with
    allows: AC, CAN, bonus, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mage Armor
    question: Does it count as wearing armor?
    asks: count as (wearing) armor, considered (wearing) armor, count as light armor
    opposite: count as unarmored
    allows: monk, feature, purpose, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mage Armor
    question: Do I add my Dexterity?
    about: dex, dexterity
    asks: add, include, plus, apply, get
    opposite: cap, capped, limit
    allows: mod, modifier, bonus, full, AC, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, check, same turn
  - thing: Mage Armor
    question: Can I cast it on someone else?
    about: cast|put|use|place ... on|for FRIEND, cast|put|use|place ... on|for our|another HERO, cast|put|use ... on
      fighter|rogue|barbarian|tank, someone|somebody|anyone else, another creature|person|player|character, other
      people|creature|player, others, cast|put|use|place ... on|for
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: CAN, cast, target, use, put, work, affect, protect, give
    opposite: only ... myself|self, self only
    allows: touch, willing, buff, help, share, spell, cast, still, also, even, when, against, under, active
    unless: FOE, same turn, myself, i is
  - thing: Mage Armor
    question: Does it end if I fall unconscious?
    about: unconscious, knocked out, go down, fall asleep, drop to 0
    asks: END
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: fall, get, caster, spell, cast, still, also, even, when, against, under, active
    unless: hour, rest, dispel, HP, DIE, wake, night
  - thing: Mage Hand
    question: How much can it carry?
    about: carry, lift, hold, weight, pound, heavy
    asks: how much|many|heavy, limit, max, capacity
    allows: what, pick up, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mage Hand
    question: Can it attack?
    about: attack, stab, punch, slap, wield, swing, grapple, shove
    asks: CAN ... attack|stab|punch|slap|wield|swing|grapple|shove
    allows: weapon, someone, make, spell, cast, still, also, even, when, against, under, active
    unless: FOE|MONSTER attack, attacked, while, same turn, and, after, door
  - thing: Mage Hand
    question: Can it activate a magic item?
    about: magic item, wand, scroll, rod, staff
    asks: activate, trigger, fire, use wand|scroll|rod, use magic item
    allows: CAN, spell, cast, still, also, even, when, against, under, active
    unless: pick up, carry, grab, fetch, same turn
  - thing: Mage Hand
    question: Can it open a door?
    about: door, chest, container, box, drawer
    asks: open
    allows: CAN, unlocked, distance, trapped, spell, cast, still, also, even, when, against, under, active
    unless: locked, stuck, barred, pick, same turn
  - thing: Mage Hand
    question: Can it open a locked door?
    about: locked
    asks: open
    allows: CAN, door, chest, container, box, spell, cast, still, also, even, when, against, under, active
    unless: key, pick, tools, same turn
  - thing: Mage Hand
    question: Can it pour out a vial?
    about: pour, empty
    asks: CAN
    allows: vial, out, flask, bottle, contents, poison, oil, spell, cast, still, also, even, when, against, under,
      active
    unless: mouth, throat, unconscious, FRIEND, DAMAGE, same turn
  - thing: Mage Hand
    question: Can I control it as a bonus action?
    about: control, move & BA, FREE
    asks: CAN, is
    allows: around, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mage Hand
    question: How far can it go?
    about: move, go, travel, away
    asks: how far, distance, how many feet|squares, how much, how close
    allows: from me, turn, each, get, spell, cast, still, also, even, when, against, under, active
  - thing: Mage Hand
    question: Can I have two at once?
    about: 2, multiple, more than 1, second, several
    asks: CAN
    allows: have, at once, same time, summon, spell, cast, still, also, even, when, against, under, active
    unless: pound, object, item, thing, carry, feet, same turn
  - thing: Mage Hand
    question: Is it invisible?
    asks: is ... invisible, make ... invisible
    opposite: visible
    allows: CAN, others, spell, cast, still, also, even, when, against, under, active
    unless: i is, while, same turn
  - thing: Mage Hand
    question: Can it lift a creature?
    about: lift|carry|pull|drag myself|me|person|someone|FRIEND|HERO
    asks: CAN
    allows: up, out, spell, cast, still, also, even, when, against, under, active
    unless: familiar, pet, tiny, 's, my, potion, key, same turn
  - thing: Mage Hand
    question: Can it work a lever or pick something up?
    about: lever, switch, button, key, keys, coin
    asks: CAN ... pull|flip|press|push|grab|fetch|pick|lift
    allows: up, table, hook, across, room, spell, cast, still, also, even, when, against, under, active
    unless: pocket, belt, steal, pickpocket, N, stuck, heavy, wall, BA, not see, lock, FOE
  - thing: Magic Circle
    question: Can a warded creature teleport in?
    about: teleport, teleportation, misty step, dimension door
    asks: CAN
    allows: into, inside, in, spell, cast, active, running, under, during, while, against, also
    unless: without, no SAVING, i, out
  - thing: Magic Circle
    question: Can it hold a creature in?
    asks: trap, invert, reverse, keep|hold ... in|inside, imprison, contain
    allows: inside, spell, cast, active, running, under, during, while, against, also
    unless: humanoid, beast, dragon, bandit, orc
  - thing: Magic Missile
    question: Does it always hit?
    about: hit, miss, dodge
    asks: AUTO hit, hit AUTO, autohit
    opposite: miss, dodge, dodged, avoid, evade
    allows: CAN, dart, ever, target, spell, cast, still, also, even, when, against, under, active, dex, dexterity,
      SAVING, make, avoid
    unless: shield, invisible, invisibility, invis, not see, total, wall, mirror image, uncanny, brooch, sanctuary, same
      turn, evasion, cover
  - thing: Magic Missile
    question: How many darts do I get?
    about: dart, missiles, bolt
    asks: how many, number of
    allows: get, fire, shoot, make, create, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot,
      level N slot, level, N, NTH, have, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, CONC, death, dice, same turn
  - thing: Magic Missile
    question: Can I split it between targets?
    about: split, divide, spread, different|multiple|several|separate|2|3 target|creature|FOE|MONSTER|people, more than
      1, 1 ... at each, each at different, between
    asks: CAN, split, hit, target, aim
    opposite: MUST ... same|1 target|creature
    allows: between, among, across, beam, ray, dart, missile, shoot, fire, send, each, all, up, at once, spell, cast,
      still, also, even, when, against, under, active, throw, 1, left
    unless: same turn
  - thing: Magic Missile
    question: Do I have to see the target?
    about: see, sight, line of sight, visible, seeing, invisible, invisibility, invis, unseen, not see, without seeing
    asks: MUST ... see|sight|visible
    opposite: CAN ... not see, CAN ... without seeing|sight, CAN ... invisible|unseen, work ... not see
    allows: target, able, hit, someone, line of, heal, use, spell, cast, still, also, even, when, against, under, active
    unless: see invisibility, blindsight, truesight, faerie fire, i is invisible, while invisible, not see me, see me,
      same turn
  - thing: Magic Missile
    question: Can it score a critical hit?
    about: CRIT, nat|natural 20
    asks: CAN, DOUBLE, CRIT
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, score, paralyzed, unconscious, AUTO,
      dart, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Magic Missile
    question: Can it target an object?
    about: object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture, table,
      chain
    asks: CAN, cast, target, use, put, work, affect, hit, DAMAGE, break, destroy, shoot, attack, blast, aim, hurt
    opposite: only ... creature
    allows: wooden, locked, open, down, unattended, fire at, spell, cast, still, also, even, when, against, under,
      active
    unless: behind, through, cover, hold, wear, carry, same turn
  - thing: Magic Missile
    question: Does it count as an attack?
    asks: count as (spell|ranged) attack, considered attack, is ... missile attack, trigger sneak attack
    allows: sneak attack, purpose, spell, cast, still, also, even, when, against, under, active
    unless: roll, same turn
  - thing: Magic Missile
    question: Does partial cover help against it?
    about: cover
    asks: help, protect, matter, affect, stop, block, apply
    opposite: ignore, bypass, hit, go|get around|past, curve around
    allows: half, three quarters, 3 quarters, partial, behind, someone, target, spell, cast, still, also, even, when,
      against, under, active, 3/4
    unless: BLOCKED, same turn
  - thing: Magic Missile
    question: Can I see one dart's result before aiming the next?
    about: 1 at time, 1 by 1, in sequence, simultaneous, simultaneously, same time, at once, wait and see
    asks: 1 at time, 1 by 1, in sequence, wait and see
    opposite: simultaneous, simultaneously, same time, at once
    allows: CAN, dart, fire, hit, strike, all, land, aim, resolve, spell, cast, still, also, even, when, against, under,
      active
    unless: different, split, multiple, 2, several, and, same turn
  - thing: Magic Missile
    question: Do I add my modifier to the damage?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), ability score
    asks: add, plus, include, get, apply, CAN
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, each, beam, ray, dart, every, spell,
      cast, still, also, even, when, against, under, active
    unless: attack roll, to hit, agonizing, empowered, potent, affinity, evoker, evocation, draconic, invocation, same
      turn
  - thing: Magic Missile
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
  - thing: Magic Missile
    question: Can it all go at one target?
    about: all, both, every & 1|same|single target|creature|guy|FOE|MONSTER
    asks: CAN
    allows: go, hit, aim, fire, put, send, dart, beam, ray, rays, 3, at, spell, cast, still, also, even, when, against,
      under, active
    unless: MUST, CRIT, hex, DAMAGE, roll, only, shield, miss
  - thing: Magic Mouth
    question: How long can the message be?
    about: word, message
    asks: how many|long, limit, max
    allows: say, hold, what, length, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Magic Resistance
    question: Does it reduce spell damage?
    about: DAMAGE
    asks: reduce, halve, half, resist, resistance to
    allows: spell, magic, magical, give, from, BLAST, ability, trait, feature, while, against, also
    unless: SAVING
  - thing: Magic Resistance
    question: Does it affect spell attacks?
    about: spell attack, attack roll, RAY, magic missile, magic weapon, eldritch blast, fire bolt, to hit
    asks: AFFECT, DIS, protect, stop
    allows: give, impose, ability, trait, feature, while, against, also
    unless: SAVING
  - thing: Magic Resistance
    question: Does it work against magic that isn't a spell?
    about: magical effect|ability, non spell, magic item, wand, other magic
    asks: work, apply, ADV, help, cover
    opposite: only ... spell
    allows: other, give, SAVING, too, ability, trait, feature, while, against, also
    unless: nonmagical, non magical, attack
  - thing: Magic Weapon
    question: What bonus does it give?
    about: bonus, plus, +N
    asks: how much|many|big|large|high, what, which, when
    allows: give, get, add, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot,
      level, need, attack, hit, become, spell, cast, still, also, even, when, against, under, active
    unless: action, same turn
  - thing: Magic Weapon
    question: Can it be cast on a weapon that is already magical?
    about: already magic|magical, magical WEAPON, +N WEAPON, +N, enchanted WEAPON, magic sword|bow|axe, +1|+2|+3, plus
      1|2|3 WEAPON, flame tongue
    asks: CAN, STACK, work
    allows: weapon, existing, bonus, N, plus, improve, upgrade, spell, cast, still, also, even, when, against, under,
      active, WEAPON, BOW
    unless: same turn
  - thing: Magic Weapon
    question: Does the weapon count as magical?
    about: magical, nonmagical
    asks: count as magical, make ... magical, overcome, bypass, get past, ignore
    allows: resistance, immunity, nonmagical, DAMAGE, attack, spell, cast, still, also, even, when, against, under,
      active
    unless: already, fire, cold, rage, all, same turn
  - thing: Major Image
    question: Can it deal damage?
    asks: DAMAGE, hurt, burn, harm
    opposite: harmless
    allows: deal, fire, heat, real, cause, illusion, image, spell, cast, active, running, under, during, while, against,
      also
    unless: END, reveal
  - thing: Major Image
    question: Does it include sound and smell?
    asks: sound, smell, talk, speak, noise, temperature, heat, roar
    opposite: silent
    allows: include, create, produce, has, give off, illusion, image, spell, cast, active, running, under, during,
      while, against, also
    unless: DAMAGE, deafen
  - thing: Major Image
    question: How does a creature see through it?
    about: see through, disbelieve, detect, spot, figure out, tell, realize
    asks: how, what|which check, dc, what ... roll
    allows: fake, MUST, illusion, image, spell, cast, active, running, under, during, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Manacles
    question: How does a creature get out of them?
    about: ESCAPE, get out|off|away, out, free, break, slip, burst, pick
    asks: how, dc, what|which check, what ... roll
    allows: what, of, lock, MUST, wear, worn, item, attuned, wield, equipped, while, against, also, which, give, deal,
      after, exactly
  - thing: Manacles
    question: Do they fit a Large creature?
    about: large, huge, ogre, troll, giant, tiny
    asks: fit, work, bind, put ... on, use ... on, hold
    allows: wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Mantle of Spell Resistance
    question: Does it reduce spell damage?
    about: DAMAGE
    asks: reduce, halve, half, resist, resistance to
    allows: spell, give, from, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: SAVING
  - thing: Mantle of Spell Resistance
    question: Does it work against effects that aren't spells?
    about: breath (weapon), gaze, non spell, magical effect|ability, frightful presence
    asks: work, help, apply, ADV
    allows: give, SAVING, other, 's, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Martial Advantage
    question: Does it need Advantage on the roll?
    asks: MUST (has) ADV, give ADV
    opposite: without ADV
    allows: roll, attack, ability, trait, feature, while, against, also
  - thing: Martial Advantage
    question: Does it work with a bow?
    about: ranged, bow, longbow, arrow
    asks: work, apply, get, use
    opposite: only ... melee
    allows: attack, ability, trait, feature, while, against, also
  - thing: Martial Arts
    question: Does it work in armor?
    about: armor, armour, heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint
      (armor|mail), ring mail, light|medium armor|armour, leather (armor), studded leather (armor), breastplate, half
      plate, chain shirt, scale mail, hide armor
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, speed,
      monk
    unless: mage armor, take off, remove, doff, armor class, natural armor, shield
  - thing: Martial Arts
    question: Does it work with a shield?
    about: shield
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, hand,
      other hand, off hand, +2, speed, sword and board, monk
    unless: spell, cast, faith, reaction, armor, fire shield, plate, mail
  - thing: Martial Arts
    question: Do I have to attack first to get its bonus strike?
    about: attack action, attack first, without attack, without (taking) attack (action)
    asks: MUST
    opposite: without (taking) attack (action)
    allows: BA, FIST, first, before, attack, monk
    unless: flurry
  - thing: Martial Arts
    question: Do I add my modifier to the bonus strike?
    about: ABILITY (mod|modifier|bonus|score), mod, modifier, dex & BA
    asks: add, get, apply
    allows: DAMAGE, FIST, attack, monk
    unless: wis, wisdom, con
  - thing: Martial Arts
    question: Can I use Dexterity to grapple or shove?
    about: dex, dexterity & grapple, shove
    asks: CAN, use
    allows: dc, check, SAVING, monk
    unless: escape, resist, avoid
  - thing: Martial Arts
    question: What counts as a monk weapon?
    asks: what|which ... weapon
    allows: count, work, qualify, monk weapon, monk
    unless: DAMAGE, die
  - thing: Martial Arts
    question: Can I use its die with a monk weapon?
    about: monk weapon, dagger, quarterstaff, spear, shortsword, club, handaxe & die, dice, DAMAGE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, replace
    allows: roll, monk
    unless: add, plus, both, on top, armor, shield
  - thing: Martial Arts
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, monk
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Martial Arts
    question: Can I use its bonus strike and Flurry of Blows together?
    about: flurry (of_blows) & BA, both, same turn, stack
    asks: STACK, both, same turn, and
    allows: FIST, attack, use, monk
    unless: die, dice, DAMAGE, dex, or
  - thing: Mass Cure Wounds
    question: Does each target get the full amount?
    asks: each|everyone|all ... full|same|whole
    opposite: split, divide, share
    allows: HEAL, amount, HP, between, among, roll, total, spell, cast, active, running, under, during, while, against,
      also
    unless: full HP
  - thing: Mass Cure Wounds
    question: Can I be one of the targets?
    about: myself, yourself, caster
    asks: include, heal, target, count
    allows: one of, six, too, cast, spell, still, also, against, actually
    unless: 7, plus, addition, twice, HELPLESS
  - thing: Mass Healing Word
    question: Does each target get the full amount?
    asks: each|everyone|all ... full|same|whole
    opposite: split, divide, share
    allows: HEAL, amount, HP, between, among, roll, total, spell, cast, active, running, under, during, while, against,
      also
    unless: full HP
  - thing: Mass Healing Word
    question: Does it wake creatures at 0 hit points?
    about: at 0 (HP), downed, dying, unconscious
    asks: WAKE, work, heal, pick ... up
    allows: multiple, several, all, 2, 3, both, spell, cast, active, running, under, during, while, against, also
    unless: dead, undead, construct, sleep
  - thing: Mass Healing Word
    question: Can I be one of the targets?
    about: myself, yourself, caster
    asks: include, heal, target, count
    allows: one of, six, too, cast, spell, still, also, against, actually
    unless: 7, plus, addition, twice, HELPLESS
  - thing: Mass Suggestion
    question: Does damage end it?
    about: we|i|ALLY DAMAGE|hit|attack|hurt
    asks: END
    opposite: KEEP
    allows: target, for, spell, cast, active, running, under, during, while, against, also
    unless: CONC, caster, i take|get|is|was|took|got ... DAMAGE|hit|hurt, hit|hurt|stab|shoot|DAMAGE me, DAMAGE to me,
      miss, everyone, all, others
  - thing: Maze
    question: How does the target escape?
    about: ESCAPE, get out|off|away, out, free, break
    asks: how, what|which check, dc, what ... roll
    allows: of, MUST, spell, cast, active, running, under, during, while, against, also, what, which, give, deal, after,
      exactly
  - thing: Maze
    question: Does Legendary Resistance help against it?
    about: legendary resistance
    asks: CAN, help, stop, block, apply, avoid
    opposite: bypass, ignore, get around
    allows: escape, spell, cast, active, running, under, during, while, against, also
  - thing: Medusa
    question: Can I look away to avoid its gaze?
    about: avert, look away, close|shut|cover eyes, not look
    asks: CAN, avoid, protect, help, skip
    opposite: still ... SAVING
    allows: eyes, gaze, SAVING, petrify, petrified, petrification, turn ... stone, petrifying, stare, ability, trait,
      feature, while, against, also
    unless: ADV, DIS, attack, surprised
  - thing: Medusa
    question: Does a mirror turn its gaze on it?
    about: mirror, reflection, reflect
    asks: CAN, AFFECT, petrify, petrified, petrification, turn ... stone
    allows: gaze, own, see, itself, herself, back, show, hold up, polished, shield, petrifying, ability, trait, feature,
      while, against, also
    unless: look at, look in, safely, image, attack, dark, darkness, arrow, bow, bite, hair, poison, ray
  - thing: Medusa
    question: How many failed saves does it take to be petrified?
    about: petrify, petrified, petrification, turn ... stone, gaze, stone
    asks: how many ... SAVING|fail|failure, what happen ... fail
    allows: SAVING, fail, failed, before, until, MUST, bite, petrifying, ability, trait, feature, while, against, also,
      what, which, give, deal, after, exactly
  - thing: Mending
    question: Does it restore a broken magic item's magic?
    about: magic, enchantment
    asks: restore, bring back, recharge, return, give back
    allows: CAN, item, broken, its, power, spell, cast, still, also, even, when, against, under, active
  - thing: Mending
    question: How big a break can it fix?
    asks: how big|large|much, size limit, max size
    allows: break, tear, fix, repair, crack, hole, object, what, spell, cast, still, also, even, when, against, under,
      active
    unless: HP, heal, same turn
  - thing: Mending
    question: Does it restore hit points?
    asks: heal, restore HP
    allows: CAN, construct, creature, wound, golem, person, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Message (spell)
    question: Can the target reply?
    about: reply, respond, answer, talk back, 2 way
    asks: CAN, is
    allows: target, back, whisper, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Message (spell)
    question: Can others overhear it?
    about: overhear, eavesdrop, others hear, anyone else hear, other people hear
    asks: CAN, hear
    allows: whisper, nearby, reply, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: verbal, casting, component, same turn
  - thing: Message (spell)
    question: What blocks it?
    asks: what ... block|stop, how thick, how much stone|lead|metal|wood|dirt|rock, blocked by what
    allows: wall, door, stone, lead, metal, wood, barrier, floor, dirt, rock, chest, box, material, through, go, get,
      penetrate, block, stop, need, take, kind, has to, thickness, spell, cast, still, also, even, when, against, under,
      active, cantrip
    unless: same turn
  - thing: Message (spell)
    question: Do I have to see the target?
    about: see, sight, line of sight
    asks: MUST ... see|sight
    opposite: CAN ... not see, CAN ... without seeing
    allows: target, someone, line of, send, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Metamagic
    question: Can I use two options on one spell?
    about: 2|multiple|several|both (different) metamagic|option, more than 1, stack, combine
    asks: CAN, STACK
    allows: same, spell, at once, cast, single, sorcerer, option
    unless: empower, empowered, seeking, incarnate, innate, different spell, 2 spell, turn, round, know, learn, has,
      pick
  - thing: Metamagic
    question: Does it work on a cantrip?
    about: cantrip, KNACK
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, cast, spell, sorcery point,
      point, sp, spend, max, maximize, sorcerer, option
    unless: LEVELED|SPELL|BLAST|BOLT, QUICK, twice, 2, another
  - thing: Metamagic
    question: Does it work on spells from another class?
    about: wizard|warlock|cleric|paladin|bard|druid spell, another|other class, non sorcerer, multiclass
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: spell, from, sorcerer, option
  - thing: Metamagic
    question: How many options do I know?
    asks: how many ... know|get|learn|has
    allows: level, N, sorcerer, option
    unless: point, spell, use
  - thing: Meteor Swarm
    question: Do overlapping meteors hit twice?
    about: overlap, overlapping, same target|creature|spot, multiple|2|4|all meteor|sphere|blast, twice
    asks: STACK, hit, DAMAGE
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: meteor, area, more than once, 4, times, spell, cast, active, running, under, during, while, against, also
    unless: different
  - thing: Meteor Swarm
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Mimic
    question: How do I get free of it?
    about: ESCAPE, get out|off|away, out, free, break, unstuck, unstick
    asks: how, dc, what|which check, what ... roll
    allows: what, of, grapple, adhesive, stuck, 's, from, ability, trait, feature, while, against, also, which, give,
      deal, after, exactly
  - thing: Mimic
    question: Do I have Disadvantage to escape it?
    about: ESCAPE, get out|off|away, out, free, break, unstuck
    asks: DIS
    allows: check, roll, grapple, adhesive, 's, from, of, athletics, acrobatics, ability, trait, feature, while,
      against, also
    unless: attack
  - thing: Mimic
    question: Do I stick to it if I touch it?
    about: touch, open, grab, punch, hit
    asks: stick, stuck, adhere, glued, grappled
    allows: chest, hand, WEAPON, AUTO, adhesive, ability, trait, feature, while, against, also
    unless: true form, blob, arrow, gargantuan, mimic is grappled, grapple mimic
  - thing: Mimic
    question: Is there a save against sticking to it?
    about: stick, stuck, adhesive, glue, grapple, grappled
    asks: SAVING
    opposite: no SAVING
    allows: avoid, being, ABILITY, 's, ability, trait, feature, while, against, also
    unless: i grapple
  - thing: Mimic
    question: Does it have Advantage on a creature it holds?
    about: grappled, stuck, grappling, holding
    asks: mimic ... ADV
    allows: GIVE, bite, attack, roll, ability, trait, feature, while, against, also
    unless: pseudopod, i has|get ADV, escape
  - thing: Mimic
    question: Can Perception spot it while it keeps still?
    about: perception, investigation, looking
    asks: spot, notice, detect, tell, reveal, see through
    allows: check, passive, disguised, chest, high, ability, trait, feature, while, against, also
    unless: moving, moves, mimic spot|notice|detect
  - thing: Mind Blank
    question: Does it stop psychic damage, charm, and scrying?
    about: psychic, charm, charmed, scrying, detect thoughts, mind reading, dominate person|monster
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, immunity
    allows: DAMAGE, GIVE, being, from, spell, cast, active, running, under, during, while, against, also
  - thing: Mindless Rage
    question: Does it end a charm or fear that is already on me?
    about: charm, charmed, AFRAID
    asks: end, remove, cure, get rid of
    opposite: come back, return, resume
    allows: already, existing, effect, permanently, for good, after, start, enter, rage, raging
    unless: rage end ?, suspend
  - thing: Minor Illusion
    question: Can it make a creature?
    about: make|create|conjure|of|like creature|person|MONSTER|FOLK|animal|myself, copy|duplicate of me,
      fake|illusory|illusionary|decoy creature|person|MONSTER|FOLK|animal|guard
    asks: CAN
    allows: image, illusion, illusory, look, fake, spell, cast, still, also, even, when, against, under, active, make
    unless: sound, voice, roar, statue, noise, think, believe, see, hear, 's, same turn
  - thing: Minor Illusion
    question: Can it make a sound and an image together?
    about: sound, noise & image, visual, both, picture
    asks: CAN
    allows: make, create, both, at once, same time, together, do, spell, cast, still, also, even, when, against, under,
      active
    unless: or, improved, same turn
  - thing: Minor Illusion
    question: How big can the image be?
    asks: how big|large|tall, size
    allows: image, object, max, what, make, limit, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Minor Illusion
    question: How does someone see through it?
    asks: what|which ... check|roll|skill|dc, how ... see_through|disbelieve|detect|spot|notice|discern|tell, dc
    allows: see through, disbelieve, detect, spot, notice, investigation, illusion, fake, need, roll, realize, figure
      out, examine, inspect, beat, what, action, disguise, tell, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Minor Illusion
    question: Does touching it give it away?
    about: touch, physical, walk|pass through, poke, interact
    asks: reveal, give ... away, expose, show
    opposite: hold up
    allows: illusion, image, contact, interaction, fake, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Minor Illusion
    question: Can it give off light?
    about: light, smell, heat, glow, odor
    asks: CAN, give off, shed, emit, produce, create, make
    allows: image, torch, off, spell, cast, still, also, even, when, against, under, active
    unless: block, cantrip, same turn
  - thing: Minor Illusion
    question: Can it imitate a voice?
    about: voice, speech, scream, roar, words
    asks: CAN, mimic, imitate
    allows: make, create, copy, someone, else, 's, sound, like, spell, cast, still, also, even, when, against, under,
      active
    unless: image, DAMAGE, verbal, component, same turn
  - thing: Minor Illusion
    question: Can I have two at once?
    about: 2, multiple, more than 1, several
    asks: CAN
    allows: have, at once, same time, going, illusion, spell, cast, still, also, even, when, against, under, active
    unless: sound, feet, same turn
  - thing: Minor Illusion
    question: Does it stop attacks?
    about: arrow, attack, solid, weight
    asks: block, stop, is solid, hold, support
    opposite: pass|go through
    allows: CAN, wall, box, crate, image, physical, spell, cast, still, also, even, when, against, under, active
    unless: sight, see, DIS, same turn
  - thing: Mirror Image
    question: What do I roll to see if a duplicate is hit?
    about: roll, number, die, dice, chance, odds
    asks: what, which, how
    allows: need, duplicate, copy, hit, attack, left, N, have, redirect, decide, spell, cast, still, also, even, when,
      against, under, active
    unless: AC, DAMAGE, same turn
  - thing: Mirror Image
    question: What is a duplicate's AC?
    about: AC
    asks: how much|many|big|large|high, what, which
    allows: duplicate, copy, clone, have, use, 's, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mirror Image
    question: How many duplicates do I get?
    about: duplicate, copy, clone, images, double
    asks: how many, number of
    allows: get, make, create, give, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N
      slot, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mirror Image
    question: Does an area spell destroy the duplicates?
    about: BLAST, aoe, area (of) (effect), breath (weapon), explosion, thunderwave, shatter, cone, magic missile
    asks: destroy, pop, kill, remove, wipe, clear, get rid of, take out
    opposite: survive
    allows: CAN, duplicate, copy, all, DAMAGE, out, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mirror Image
    question: Does it protect me from Magic Missile or saves?
    about: BLAST, aoe, area (of) (effect), breath (weapon), explosion, thunderwave, shatter, cone, magic missile,
      SAVING, hold person, sacred flame
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, redirect, absorb, does anything, do anything, any good|use
    opposite: ignore, bypass
    allows: effect, ABILITY, DAMAGE, from, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mirror Image
    question: Does it work against blindsight or truesight?
    about: blindsight, truesight, blind sight, true sight, blinded|blind attacker|creature|FOE|MONSTER
    asks: work, help, affect, fool, protect, apply
    opposite: ignore, see through, beat, bypass, negate, counter
    allows: attacker, creature, has, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mirror Image
    question: Does it work against spell attacks and ranged attacks?
    about: spell attack, RAY, bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery,
      at range, OPP
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, apply
    allows: attack, from, each, beam, spell, cast, still, also, even, when, against, under, active
    unless: blindsight, truesight, blind sight, true sight, same turn
  - thing: Mirror Image
    question: Does a miss destroy a duplicate?
    about: miss
    asks: destroy, pop, lose, remove, use up
    opposite: keep
    allows: duplicate, copy, attack, spell, cast, still, also, even, when, against, under, active
    unless: my AC, miss me, same turn
  - thing: Mirror Image
    question: Does it stack with Blur?
    about: blur
    asks: STACK, work with, CAN ... same time, CAN ... both
    allows: have, up, at once, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Mirror Image
    question: Does it end when the duplicates are gone?
    about: all (3) ... gone|destroyed|popped
    asks: end
    opposite: last, continue, come back, regenerate
    allows: after, duplicate, copy, once, 3, spell, cast, still, also, even, when, against, under, active
  - thing: Misty Step
    question: How far does it take me?
    asks: how far, distance, range, how many feet|squares
    allows: teleport, move, take, go, max, jump, feet, what, get, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Misty Step
    question: Do I have to see where I am going?
    about: see, sight, blind, blinded, not see
    asks: MUST ... see|sight
    opposite: CAN ... not see, CAN ... without seeing, CAN ... blind|blinded
    allows: where, destination, go, going, space, spot, somewhere, place, line of, while, teleport, able, land, spell,
      cast, still, also, even, when, against, under, active
    unless: blindsight, truesight, blind sight, true sight, same turn
  - thing: Misty Step
    question: Can it take me through a wall?
    about: through|past|behind|beyond (solid|stone|closed|locked) wall|door, other side of (solid|stone|closed|locked)
      wall|door
    asks: CAN
    allows: teleport, go, get, into, room, spell, cast, still, also, even, when, against, under, active
    unless: window, keyhole, glass, force, fire, crack, see, familiar, open, bars, gap, low, hole, same turn
  - thing: Misty Step
    question: Can it take me through bars?
    about: bars, portcullis, cage, grate, cell, chasm, pit
    asks: CAN
    allows: through, out of, past, across, over, jail, prison, escape, teleport, get, spell, cast, still, also, even,
      when, against, under, active
    unless: forcecage, force, not see, antimagic, gagged, same turn
  - thing: Misty Step
    question: Does it provoke opportunity attacks?
    about: OPP, PROVOKE
    asks: PROVOKE
    opposite: SAFELY
    allows: away, out of, melee, reach, teleport, leave, escape, spell, cast, still, also, even, when, against, under,
      active
    unless: then, after, walk, same turn
  - thing: Misty Step
    question: Does it get me out of a grapple?
    about: grapple, grappled, grabbed, grappler
    asks: CAN, escape, break, end, free, get ... out
    opposite: stay|remain|still grappled
    allows: out of, while, away, teleport, spell, cast, still, also, even, when, against, under, active
    unless: bring, with me, along, come, take, grappling, gagged, silence, same turn
  - thing: Misty Step
    question: Can I cast it while restrained?
    about: restrained, tied up, hands tied|bound|full, web, entangle
    asks: CAN
    opposite: stop, prevent
    allows: while, out of, escape, teleport, spell, cast, still, also, even, when, against, under, active
    unless: gagged, silence, blindfolded, blinded, and, same turn, after, then
  - thing: Misty Step
    question: Can I bring someone along?
    about: bring|take|carry|teleport|pull|drag FRIEND|someone|HERO|anyone|person|creature|FOE, along, passenger, with
      me, us both, both of us, grab FRIEND|HERO|someone|halfling|gnome|him|her, piggyback, 2 of us
    asks: CAN, come
    allows: bring, take, carry, another, else, hold, unconscious, grappled, teleport, willing, spell, cast, still, also,
      even, when, against, under, active, grab, across, over, out, us, both
    unless: gear, equipment, weapon, armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt,
      item, familiar, object, clothes, same turn
  - thing: Misty Step
    question: Can I cast a cantrip on the same turn?
    about: CANTRIP
    asks: CAN
    allows: SAME, after, before, then, action, BA, both, and, follow, throw, plus, spell, cast, still, also, even, when,
      against, under, active
    unless: shillelagh, produce flame, quicken, quickened
  - thing: Misty Step
    question: Can I cast another leveled spell on the same turn?
    about: LEVELED|SPELL|BLAST|BOLT, BLAST, another leveled spell
    asks: can|able|allowed|legal ... and|after|then|before|same|also|plus|still, after ... can
    allows: SAME, after, before, then, action, BA, both, follow, throw, plus, another, 2, spell, cast, still, also,
      even, when, against, under, active
    unless: CANTRIP, scroll, wand, staff, item, free, next turn, last turn, upcast, higher, out of, escape, away, with
      ... slot, using ... slot, earlier, already, inside
  - thing: Misty Step
    question: Does it use my movement?
    about: movement, speed, move, walk
    asks: use|cost|spend|take|eat (up) (my) movement|speed, count against, use|cost|spend|take|eat|burn (up)
      any|some|part (of) (my) movement|speed
    opposite: CAN ... move|walk ... after|before, CAN ... still move|walk
    allows: full, any, toward, spell, cast, still, also, even, when, against, under, active
    unless: grappled, restrained, 0, prone, same turn
  - thing: Misty Step
    question: Can I teleport upward?
    about: upward, straight up, into air, vertically, roof, ledge, balcony, midair, rooftop, up onto, up to ...
      tree|branch|tower
    asks: CAN
    allows: up, onto, on, teleport, go, get, spell, cast, still, also, even, when, against, under, active, N, feet,
      above, high
    unless: N, not see, fall, falling, same turn
  - thing: Misty Step
    question: Can I cast it as a reaction?
    about: reaction, FOE|MONSTER 's turn, off turn, ready
    asks: CAN
    allows: dodge, avoid, attack, action, spell, cast, still, also, even, when, against, under, active
    unless: after, same turn, shield, counterspell, still
  - thing: Misty Step
    question: Can I cast it in magical silence?
    about: silence, silenced, gagged
    asks: CAN
    opposite: stop, prevent, block
    allows: while, inside, out of, zone, area, escape, spell, cast, still, also, even, when, against, under, active
    unless: subtle, into, same turn
  - thing: Misty Step
    question: Can I cast it while blinded?
    about: i is blind|blinded|blindfolded, while blind|blinded|blindfolded, i not see anything
    asks: can i
    allows: out, away, use, teleport, spell, cast, still, also, even, when, against, under, active
    unless: see invisibility, blindsight, truesight, blind sight, true sight, devil, faerie fire, familiar, MUST
  - thing: Misty Step
    question: Can it take me up to a ledge within 30 feet?
    about: 10|15|20|25|30 feet (straight) up|above|high|overhead, up 10|15|20|25|30 feet
    asks: CAN
    allows: straight, up, onto, balcony, roof, ledge, tree, branch, top, teleport, air, spell, cast, still, also, even,
      when, against, under, active
    unless: not see, fall, falling, N ... N, through, blind, blinded, ceiling, and, with, bring, carry
  - thing: Mithral Armor
    question: Does it give Disadvantage on Stealth?
    about: stealth, sneak, sneaking
    asks: DIS, penalty
    opposite: remove|negate|cancel|ignore|lose ... DIS|penalty, no DIS
    allows: GIVE, check, still, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Mithral Armor
    question: Does it have a Strength requirement?
    about: strength, str
    asks: MUST, requirement, minimum
    opposite: remove|ignore|waive ... requirement|minimum
    allows: has, N, still, score, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Mithral Armor
    question: Does it count as a lighter kind of armor?
    asks: count as light|lighter, is light armor, lighter category, category lighter, without proficiency|training
    opposite: still heavy, MUST ... proficiency|training
    allows: armor, heavy, medium, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Monk
    question: With Stunning Strike, can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn & monk stun, to stun
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, monk, ki (point), focus (point), point, spend, stun, attempt, hit,
      each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once, stunning strike, stun monk, monk is stunned,
      monk get stunned, power word, stunned
  - thing: Monk
    question: With Stunning Strike, does it work on an opportunity attack?
    about: OPP & monk stun, to stun
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      reaction, LEAVE, off turn, during, enemy 's turn, provoked, monk, ki (point), focus (point), point, spend, stun,
      attempt
    unless: provoke ?, avoid, against me, DIS, BOW, MAGIC, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot,
      stunning strike, stun monk, monk is stunned, monk get stunned, power word, stunned
  - thing: Monk
    question: With Stunning Strike, does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack & monk stun, to stun
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, monk, ki (point), focus (point), point, spend, stun, attempt
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot, stunning strike, stun monk, monk is stunned, monk get stunned, power word, stunned
  - thing: Monk
    question: With Stunning Strike, does it work with Flurry of Blows?
    about: flurry (of_blows), BA attack|strike & monk stun, to stun
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      monk, ki (point), focus (point), point, spend, stun, attempt
    unless: each, every, both, twice, all, stunning strike, stun monk, monk is stunned, monk get stunned, power word,
      stunned
  - thing: Monk
    question: With Stunning Strike, is there a size limit?
    about: size, large, huge, gargantuan & monk stun, to stun
    asks: size limit|restriction, limited
    opposite: work|use on ... large|huge|gargantuan, any size
    allows: against, monk, ki (point), focus (point), point, spend, stun, attempt
    unless: stunning strike, stun monk, monk is stunned, monk get stunned, power word, stunned
  - thing: Monk
    question: Does a monk take no damage on a successful Dexterity save?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & dex|dexterity SAVING, BLAST & successful, succeed,
      pass, make, success
    asks: no|0 DAMAGE, take nothing
    allows: SAVING, take, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, fail, evasion,
      level|lvl 1|2|3|4|5|6, 1st|2nd|3rd|4th|5th|6th level, first level, polymorphed, wild shaped
  - thing: Monk
    question: Does a monk get Extra Attack?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & level|lvl 5, 5th level
    asks: get|has|gain extra attack, attack twice, get|has|make 2 attack
    allows: action, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: haste, hasted, OFFHAND, BA, multiclass, crossbow, OPP, reaction, READY, slow, slowed, stack, net, MAGIC,
      blowgun, musket, pistol, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first level, polymorphed, wild shaped
  - thing: Monk
    question: At what level does a monk get Extra Attack?
    about: extra attack, second attack, attack twice, 2 attack
    asks: what|which level, when does ... get
    allows: get, gain
    unless: third, 3, fourth, 4, second extra
  - thing: Monk
    question: Can a monk Dodge as a bonus action?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & dodge (action) (again) as|with|using|for|on BA, BA
      (to) dodge, dodge (action) (is) BA
    asks: CAN, is
    allows: action, spend, ki, focus, point, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, FREE, slow, slowed, haste, both, without, no, out of, patient defense, flurry, dash, uncanny,
      level|lvl 1, 1st level, first level, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk Dash or Disengage as a bonus action?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & dash|disengage (action) (again) as|with|using|for|on
      BA, BA (to) dash|disengage, dash|disengage (action) (is) BA
    asks: CAN, is
    allows: action, spend, ki, focus, point, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, FREE, slow, slowed, haste, both, without, no, out of, patient defense, wind, flurry, dodge,
      dash and disengage, disengage and dash, level|lvl 1, 1st level, first level, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk Dash or Disengage as a bonus action for no points?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & dash, disengage & BA & free, without (spending|using)
      ki|focus|point, out of ki|focus, no ki|focus
    asks: CAN, is
    allows: action, point, for free, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, dodge, both, dash and disengage, disengage and dash, wind, patient defense, level|lvl 1, 1st
      level, first level, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk make an unarmed strike as a bonus action?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & FIST & BA
    asks: CAN, get
    allows: without (spending|using) ki|focus (point), free, attack, after, level|lvl N, N level, feature, trait,
      racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, armor, armour, shield, mail, chainmail, plate, leather, breastplate, chain shirt, splint,
      flurry, 2, before, first, without attack, not attack, dash, dodge, MAGIC, BOW, longsword, greatsword, martial
      arts, disengage, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk catch or deflect an arrow?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & arrow, crossbow bolt, javelin, projectile
    asks: can ... catch|deflect|block
    allows: reaction, incoming, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, already, twice, 2,
      every, all, both, acid, ally, aimed, for, deflect missiles|attacks, level|lvl 1|2, 1st|2nd level, first level,
      polymorphed, wild shaped
  - thing: Monk
    question: Can a monk use Dexterity to grapple or shove?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & grapple, shove & dex, dexterity
    asks: CAN, use
    allows: dc, instead of str|strength, MOD, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: armor, armour, shield, mail, chainmail, plate, leather, breastplate, chain shirt, splint, escape, resist,
      avoid, break, against, grappled, martial arts, out of, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk use Dexterity for unarmed strikes?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & FIST, unarmed, quarterstaff, spear, handaxe, monk
      weapon & dex, dexterity
    asks: CAN, use, add
    allows: DAMAGE, attack, roll, instead of str|strength, MOD, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: armor, armour, shield, mail, chainmail, plate, leather, breastplate, chain shirt, splint, grapple, shove,
      martial arts, SAVING, twice, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk run on walls or water?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & run|walk up|on|along|across|over wall|water|liquid
    asks: CAN
    allows: vertical, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: armor, armour, shield, mail, chainmail, plate, leather, breastplate, chain shirt, splint, stay, stop, stand,
      end, ceiling, water walk, fire, force, level|lvl 1|2|3|4|5|6|7|8, 1st|2nd|3rd|4th|5th|6th|7th|8th level, first
      level, polymorphed, wild shaped
  - thing: Monk
    question: Do a monk's unarmed strikes count as magical?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & FIST, unarmed
    asks: magical, magic
    allows: count, resistance, immunity, overcome, purpose, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: nonmagical, non magical, antimagic, magic weapon, cast, ki empowered, item, level|lvl 1|2|3|4|5,
      1st|2nd|3rd|4th|5th level, first level, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk reduce falling damage?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & fall|falling DAMAGE
    asks: can ... reduce|lessen|soften|cut, take less
    allows: reaction, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, already, slow fall,
      ally, level|lvl 1|2|3, 1st|2nd|3rd level, first level, polymorphed, wild shaped
  - thing: Monk
    question: Is a longsword or a bow a monk weapon?
    about: longsword, greatsword, rapier, greataxe, battleaxe, longbow, shortbow, dart, whip, glaive, halberd,
      warhammer, maul, sling
    asks: monk weapon
    allows: count as
    unless: shortsword, quarterstaff, spear, dagger, handaxe, and, while
  - thing: Monk
    question: Is a quarterstaff or a shortsword a monk weapon?
    about: quarterstaff, shortsword, spear, dagger, handaxe, mace, javelin, club, sickle
    asks: monk weapon
    allows: count as, 2 hand|handed
    unless: longsword, greatsword, rapier, bow, dart, and, while, only
  - thing: Monk
    question: Is a monk trained in armor?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & armor, armour, shield, mail, chainmail, plate,
      leather, breastplate, chain shirt, splint
    asks: proficient, proficiency, trained, training
    allows: light, medium, heavy, leather, any, get, has, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: mage armor, dwarf, multiclass, feat, MUST, without, elven, MAGIC, barbarian, bard, cleric, druid, fighter,
      paladin, ranger, rogue, sorcerer, warlock, wizard, polymorphed, wild shaped
  - thing: Monk
    question: Can a monk catch a Fire Bolt?
    about: can|does|is|will (level|lvl) (N) monk, monk can|get|has, as|for (level|lvl) (N) monk, i is (level|lvl) (N)
      monk, play monk, my|our monk ... can|does|is i|he|she|they & fire bolt, firebolt, eldritch blast, scorching ray,
      ray of frost, guiding bolt
    asks: can ... catch|deflect
    allows: reaction, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: 13, 14, 15, 16, 17, 18, 19, 20, 13th, 14th, 15th, 16th, 17th, 18th, 19th, 20th, deflect
      energy|attacks|missiles, catch fire from|on, polymorphed, wild shaped
  - thing: Moonbeam
    question: When does it deal damage?
    about: DAMAGE, SAVING, trigger, hurt
    asks: when, what point|time, timing, start or end, end or start, how often
    allows: deal, take, make, do, creature, roll, turn, spell, cast, still, also, even, when, against, under, active
  - thing: Moonbeam
    question: Does it deal damage as soon as I cast it?
    about: immediately, right away, as soon as, when i cast, on cast, when ... appear, turn i cast, right when, when i
      drop|place, initial cast, on initial
    asks: DAMAGE, hurt, SAVING
    allows: deal, do, take, make, first, creature, spell, cast, still, also, even, when, against, under, active, drop,
      place, right
    unless: move, enter
  - thing: Moonbeam
    question: How far can I move it?
    about: move
    asks: how far, distance, how many feet|squares, how much, how close, what|which action
    allows: turn, each, beam, take, need, spell, cast, still, also, even, when, against, under, active
  - thing: Moonbeam
    question: Can I move it as a bonus action?
    about: move & BA, FREE
    asks: CAN, is
    allows: beam, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Moonbeam
    question: Does it force a shapechanger back to its true form?
    about: shapechanger, shapeshifter, shape changer|shifter, werewolf, lycanthrope, doppelganger, mimic
    asks: revert, force, true|original form, change back, reveal, turn back, shift back, knock ... out of form
    allows: make, back, its, into, fail, turn, CAN, spell, cast, still, also, even, when, against, under, active,
      failed, human, humanoid, SAVING
    unless: succeed, pass
  - thing: Moonbeam
    question: Do shapechangers have Disadvantage on the save?
    about: shapechanger, shapeshifter, shape changer|shifter, werewolf, lycanthrope, doppelganger & DIS
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: SAVING, roll, con, spell, cast, still, also, even, when, against, under, active
    unless: attack, same turn
  - thing: Moonbeam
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
  - thing: Moonbeam
    question: Does it count as sunlight?
    about: sunlight
    asks: count, is, trigger
    allows: vampire, sensitivity, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Moonbeam
    question: Does it hurt a creature that starts its turn in it?
    about: start|begin|beginning (of) (its|his|her|their) turn
    asks: DAMAGE, hurt, SAVING, trigger, tick, proc, burn
    allows: deal, do, take, inside, in, spell, cast, still, also, even, when, against, under, active
    unless: end, my turn, enter, outside
  - thing: Moonbeam
    question: Does it hurt a creature that ends its turn in it?
    about: end (of) (its|his|her|their) turn
    asks: DAMAGE, hurt, SAVING, trigger, tick, proc, burn
    allows: deal, do, take, inside, in, spell, cast, still, also, even, when, against, under, active
    unless: start, my turn, enter, walk, again, twice, already, outside, next to, move
  - thing: Moonbeam
    question: Does moving it take my action?
    about: move, reposition, shift
    asks: take|cost|use|need|spend|is ... action
    allows: whole, full, beam, magic, spell, cast, still, also, even, when, against, under, active
    unless: BA, FREE, out, reaction
  - thing: Multiattack Defense
    question: Does it apply against other attackers?
    about: other|another|different|all|every attacker|enemy|creature|MONSTER
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, protect
    allows: against, attack
  - thing: Mummy
    question: Can I heal while I have mummy rot?
    about: rot, cursed, curse, rotting fist
    asks: can ... heal|healed, REGAIN HP, healing work, potion work
    opposite: stop|prevent|block ... healing
    allows: HP, 's, has, ability, trait, feature, while, against, also
    unless: remove, cure, heal (mummy) ('s) rot|curse
  - thing: Mummy
    question: How is mummy rot cured?
    about: rot, curse
    asks: how ... cure|remove|end|rid|lift, what cure|remove|end
    allows: "'s, of, ability, trait, feature, while, against, also, what, which, give, deal, after, exactly"
  - thing: Mummy
    question: Is there a save against mummy rot?
    about: rot, curse, cursed, rotting fist
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: "'s, con, constitution, avoid, hit, ability, trait, feature, while, against, also"
    unless: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, each, every, death
  - thing: Mystic Arcanum
    question: Does it cost a spell slot?
    about: SLOT, without ... SLOT
    asks: USE
    opposite: without ... SLOT, FREE
    allows: cast, spell, warlock, pact
    unless: can use|spend, REGAIN
  - thing: Mystic Arcanum
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      warlock, used
    unless: ALL, LONG, N, twice
  - thing: Mystic Arcanum
    question: Can I upcast with it?
    about: upcast, higher level, lower level spell
    asks: CAN, upcast
    allows: cast, spell, warlock
  - thing: Natural Recovery
    question: How many slots does it bring back?
    asks: how many|much (spell) slot|level, what|which slot
    allows: REGAIN, level, N, druid, SHORT
  - thing: Naturally Stealthy
    question: Can I hide behind an ally?
    about: hide & behind
    asks: CAN
    allows: ALLY, medium, larger, bigger, halfling
    unless: small, tiny, gnome, goblin, behind (another) halfling, same size, BA, free, automatically
  - thing: Necklace of Fireballs
    question: What if I throw several beads?
    about: multiple, several, all, whole, 2, 3, 4, 5, more than 1, entire
    asks: what happen, how much DAMAGE, what if
    allows: throw, at once, hurl, toss, deal, bead, necklace, wear, worn, item, attuned, wield, equipped, while,
      against, also, what, which, give, after, exactly
  - thing: Necklace of Fireballs
    question: Do the beads come back?
    asks: REGAIN, grow back, regrow
    opposite: single use, used up, consumable
    allows: dawn, LONG, after, bead, necklace, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Net
    question: Does it work on a Huge creature?
    about: huge, gargantuan, formless
    asks: work, restrain, catch, affect, hold, trap, use
    allows: against, throw, thrown
  - thing: Net
    question: How do I escape it?
    about: ESCAPE, free, cut, out of
    asks: how, what (dc|check)
    allows: dc, check, roll, need, from, someone, ALLY, throw, thrown
    unless: how far|long|many
  - thing: Net
    question: Does it deal damage?
    about: DAMAGE
    asks: deal (any) DAMAGE, does (any) DAMAGE
    allows: hit, throw, thrown
    unless: cut, slashing, escape, free, to net
  - thing: Net
    question: Can I make another attack after throwing it?
    about: extra attack, second|another attack, attack again|twice, 2 net
    asks: CAN, get, work
    allows: after, same, action, throw, thrown
    unless: action surge, BA, OFFHAND, haste, next turn, ALLY, in net, escape
  - thing: Net
    question: Does it restrain the target?
    about: restrain, restrained
    asks: restrain
    allows: hit, large, medium, small, condition, throw, thrown
    unless: huge, gargantuan, formless, MONSTER, CREATURE, miss
  - thing: Nimble Escape
    question: Can it Dash as a bonus action?
    about: dash
    asks: CAN, include
    allows: BA, ability, trait, feature, while, against, also
  - thing: Nimble Escape
    question: Can it Disengage and Hide in one bonus action?
    about: disengage and hide, hide and disengage & 1|same|single BA, both with, at once
    asks: CAN
    allows: both, BA, ability, trait, feature, while, against, also
  - thing: Ochre Jelly
    question: What makes it split?
    about: split, divide
    asks: what, when, which, how
    allows: cause, trigger, DAMAGE, type, kind, 2, half, apart, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
    unless: HP, how many
  - thing: Ochre Jelly
    question: Does slashing or lightning damage split it?
    about: slashing, slash, lightning, sword, longsword, greatsword, axe, greataxe
    asks: split, divide
    allows: hit, DAMAGE, cause, 2, half, apart, cut, ability, trait, feature, while, against, also
    unless: small, N HP
  - thing: Ogre Zombie
    question: Does radiant damage keep it down?
    about: radiant, sacred flame, guiding bolt, holy water, smite, divine smite
    asks: keep ... down, stay down|dead, kill ... outright|good|permanently, stop ... getting|coming
    opposite: get (back) up, come back, SAVING to stay|survive
    allows: DAMAGE, for, 0, HP, drop, kill, up, back, from, still, after, ability, trait, feature, while, against, also,
      smite, divine smite, SAVING, stay up
    unless: earlier, last turn|round, searing, shining, branding, thunderous, wrathful
  - thing: Ogre Zombie
    question: Does a critical hit keep it down?
    about: CRIT
    asks: keep ... down, stay down|dead, kill ... outright|good|permanently, stop ... getting|coming
    opposite: get (back) up, come back, SAVING
    allows: DAMAGE, for, 0, HP, drop, kill, up, back, from, still, after, ability, trait, feature, while, against, also
    unless: earlier, ogre zombie CRIT me|us|him|her|HERO, i get|make|roll SAVING
  - thing: Ogre Zombie
    question: What does it roll to stay up?
    about: stay up|alive|standing, get back up, survive, not die, keep going, come back, 0
    asks: dc, what ... roll, what|which SAVING, what happen
    allows: what, HP, drop, hit, MUST, ability, trait, feature, while, against, also, which, give, deal, after, exactly
    unless: N DAMAGE, for N, hit|drop|knock me|us|HERO|FRIEND, i drop|go to
  - thing: Ogre Zombie
    question: Can it cheat death more than once?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, every|each time, keep, once
    asks: get (back) up, come back, survive, stay up
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: 0, HP, ability, trait, feature, while, against, also
    unless: radiant, CRIT
  - thing: Oil Flask
    question: How much damage does burning oil add?
    asks: DAMAGE
    allows: WHAT, extra, fire, add, deal, burning, lit, light, ignite, wear, worn, item, attuned, wield, equipped,
      while, against, also, what, which, give, after, exactly
    unless: ground, floor, square, each|every|per turn|round, is burning
  - thing: One with Shadows
    question: Does moving end it?
    about: move, walk
    asks: END
    opposite: KEEP
    allows: invisible, invisibility, warlock
    unless: attack, cast
  - thing: Open Hand Technique
    question: Does it work on my normal attacks?
    about: normal|regular|any attack|unarmed|punch, without flurry (of_blows), attack action, OPP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: FIST, strike, monk
    unless: stop, prevent, addle, deny
  - thing: Open Hand Technique
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, flurry (of_blows), monk, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once, same hit, attack action
  - thing: Open Hand Technique
    question: Is there a size limit?
    about: size, large, huge, gargantuan
    asks: size limit|restriction, limited
    opposite: work|use on ... large|huge|gargantuan, any size
    allows: push, prone, topple, monk
  - thing: Orc
    question: Can it move as a bonus action?
    about: move, dash, charge, close, rush, run
    asks: BA
    allows: toward, distance, in, extra, at, ability, trait, feature, while, against, also
    unless: away, flee, retreat, i, my
  - thing: Overchannel
    question: Does it work on a cantrip?
    about: cantrip, KNACK
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, cast, spell, sorcery point,
      point, sp, spend, max, maximize, wizard, evoker
    unless: LEVELED|SPELL|BLAST|BOLT, QUICK, twice, 2, another
  - thing: Overchannel
    question: Can resistance reduce its damage to me?
    about: RESIST, immune, immunity
    asks: reduce, help, apply, work, protect, halve, stop, prevent
    opposite: ignore, bypass
    allows: necrotic, DAMAGE, against, self, wizard, evoker
    unless: fire, enemy, target, cold, lightning
  - thing: Owl
    question: Does it provoke when it flies away?
    about: fly, swoop
    asks: PROVOKE
    opposite: SAFELY
    allows: away, off, out, reach, in, after, help, LEAVE, ability, trait, feature, while, against, also
    unless: giant, READY, owl get|make|take
  - thing: Pack Tactics
    question: Does the ally have to be next to the target?
    about: next to|beside|adjacent|near|within ... target|FOE|victim
    asks: MUST
    allows: ALLY, 5 feet, of, to, stand, ADV, ability, trait, feature, while, against, also
    unless: both, attacker, 2 allies
  - thing: Pack Tactics
    question: Does it work with ranged attacks?
    about: ranged, bow, sling, spell attack, from range|distance, thrown, arrow, RAY
    asks: work, apply, get, use, count
    opposite: only ... melee
    allows: attack, too, ADV, ability, trait, feature, while, against, also
    unless: HELPLESS, no ally, alone, DIS, sunlight, sun, daylight, daytime, sunny, sunshine
  - thing: Pack Tactics
    question: Does an incapacitated ally count?
    about: HELPLESS, sleeping, dead, downed & ALLY, allies, other, packmate
    asks: count, work, apply, give, trigger, get
    allows: still, NEAR, for, ADV, ability, trait, feature, while, against, also
    unless: target is, i is, another ALLY
  - thing: Pack Tactics
    question: Does a prone or restrained ally count?
    about: prone, restrained, grappled, frightened, blinded, poisoned & ALLY, allies, other, packmate
    asks: count, work, apply, trigger
    allows: still, NEAR, for, ADV, ability, trait, feature, while, against, also
    unless: HELPLESS, i is, target is
  - thing: Pack Tactics
    question: Does the ally need the trait too?
    asks: MUST ... same kind|type|species|creature, ALLY MUST ... pack tactics, both MUST
    opposite: any ally, different kind|type|species|creature
    allows: has, too, also, of, count, ADV, ability, trait, feature, while, against
    unless: 5 feet, next to, adjacent
  - thing: Pack Tactics
    question: Does it need flanking?
    about: flank, flanking, opposite side
    asks: MUST
    opposite: without flanking
    allows: position, for, ADV, ability, trait, feature, while, against, also
  - thing: Pack Tactics
    question: Do more allies make it stronger?
    about: more|multiple|several|2|3|extra allies|wolves|kobolds, itself
    asks: STACK, stronger, better
    allows: NEAR, ADV, ability, trait, feature, while, against, also
  - thing: Pack Tactics
    question: Does it cancel Sunlight Sensitivity?
    about: sunlight (sensitivity), sun, DIS
    asks: cancel (out), offset, negate, straight|normal|flat roll
    allows: each other, and, attack, 's, ADV, ability, trait, feature, while, against, also
  - thing: Pack Tactics
    question: Does it apply to every attack?
    about: every|each|all|both attack, OPP, multiattack, once per turn
    asks: apply, work, get
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: ADV, ability, trait, feature, while, against, also
    unless: HELPLESS
  - thing: Pact Magic
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      warlock, SLOT, used
    unless: ALL, LONG, N, twice
  - thing: Pact Magic
    question: Are my spells always cast at the slot's level?
    about: highest|max|maximum|lower level, upcast
    asks: always|automatically ... highest|max|maximum|upcast
    opposite: can ... lower level
    allows: cast, spell, level, warlock, SLOT
    unless: arcanum, cantrip, other class, multiclass
  - thing: Pact Magic
    question: How many slots do I have?
    asks: how many (pact_magic|warlock) (spell) slot
    allows: level, N, NTH, has, give, warlock, SLOT
    unless: REGAIN, cunning
  - thing: Pact of the Blade
    question: Can I attack with Charisma?
    about: cha, charisma
    asks: use, CAN, add, attack
    allows: attack, DAMAGE, roll, mod, modifier, to hit, warlock, weapon
    unless: lifedrinker, twice, other, OFFHAND
  - thing: Pact of the Blade
    question: Can I conjure a bow?
    about: bow, longbow, shortbow, crossbow, ranged & conjure, create, summon, make
    asks: CAN
    allows: warlock, weapon
    unless: magic, magical, +N, bond
  - thing: Pact of the Blade
    question: Am I proficient with the weapon?
    about: proficient, proficiency
    asks: is, get, give, has, gain, add, grant
    opposite: MUST
    allows: martial, bonus, automatically, warlock, weapon
    unless: all, every, armor, shield, other, DAMAGE
  - thing: Pact of the Blade
    question: Does the weapon count as magical?
    about: magical, magic
    asks: is ... magical, count as magic|magical, overcome, bypass
    allows: resistance, DAMAGE, warlock, weapon
    unless: bond, ritual, can
  - thing: Pact of the Blade
    question: Can it be my spellcasting focus?
    about: focus
    asks: CAN, count, is, use
    allows: spellcasting, arcane, spell, casting, warlock, weapon
  - thing: Pact of the Blade
    question: Can I have two pact weapons?
    about: 2|second|multiple|both (pact) weapon, more than 1
    asks: CAN, has
    allows: at once, conjure, summon, bond, warlock, weapon
    unless: handed, fighting, attack, hold, wield
  - thing: Pact of the Chain
    question: Can my familiar attack?
    about: attack
    asks: can familiar|imp|quasit|sprite|it|pseudodragon attack, let familiar|imp attack, can ... familiar attack
    allows: warlock, familiar
    unless: own turn, its turn, BA, free, without, twice, both, also, too, same turn, cast, OPP, and
  - thing: Pact of the Chain
    question: What forms can the familiar take?
    asks: what|which (special) form|familiar|creature
    allows: summon, pick, option, give, allow, special, warlock, familiar
    unless: AC, HP, DAMAGE, attack, does ?
  - thing: Paladin
    question: With Aura of Protection, can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self, own SAVING, paladin too, apply|work|count
      to|for|on me, affect|include|cover me, apply|work|count to|for|on paladin & aura
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, SAVING, too,
      aura, cha, charisma, MOD
    unless: only, DEATHSAVE, unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying, stunned,
      paralyzed, incapacitated, petrified, asleep, hold person|monster, feet, away, outside, far, MONSTER|enemy 's aura,
      fire aura, courage, devotion, of protection, of life, holy, fear, frightened, charm, charmed, magic aura
  - thing: Paladin
    question: With Aura of Protection, does it work on a death save?
    about: DEATHSAVE & aura
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, dying, unconscious, down,
      at 0 (HP), fail, 1, NAT, ALLY, paladin, aura, cha, charisma, failed, MOD
    unless: own, my DEATHSAVE, i is, paladin is, paladin 's DEATHSAVE, i get|add, MONSTER|enemy 's aura, fire aura,
      courage, devotion, of protection, of life, holy, fear, frightened, charm, charmed, magic aura
  - thing: Paladin
    question: With Aura of Protection, does it work while the paladin is unconscious?
    about: unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying & aura
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, KEEP, active
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, aura, fall, drop,
      knock, up, paladin, cha, charisma, MOD
    unless: fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND is|go|drop|fall|get,
      unconscious|downed|dying
      fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND|FOLK, on|for|help
      unconscious|downed|dying, DEATHSAVE, MONSTER|enemy 's aura, fire aura, courage, devotion, of protection, of life,
      holy, fear, frightened, charm, charmed, magic aura
  - thing: Paladin
    question: With Aura of Protection, does it work while the paladin is stunned?
    about: stunned, paralyzed, incapacitated & aura
    asks: work, active, KEEP, apply
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: up, paladin, aura, cha, charisma, bonus, MOD
    unless: unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying,
      fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND is|get,
      stunned|paralyzed|incapacitated
      fighter|rogue|wizard|cleric|barbarian|bard|druid|monk|ranger|sorcerer|warlock|FRIEND|FOLK, on|for
      stunned|paralyzed|incapacitated, against, SAVING, MONSTER|enemy 's aura, fire aura, courage, devotion, of
      protection, of life, holy, fear, frightened, charm, charmed, magic aura
  - thing: Paladin
    question: With Aura of Protection, does it work on a concentration save?
    about: CONC SAVING|check|roll, keep|maintain|hold CONC & aura
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, SAVING, con, constitution,
      fail, spell, ADV, paladin, aura, cha, charisma, MOD
    unless: need, require, stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold
      person|monster, MONSTER|enemy 's aura, fire aura, courage, devotion, of protection, of life, holy, fear,
      frightened, charm, charmed, magic aura
  - thing: Paladin
    question: With Aura of Protection, does it add to AC?
    about: AC & aura
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, increase, give, raise
    allows: bonus, paladin, aura, cha, charisma, MOD
    unless: smite, MONSTER|enemy 's aura, fire aura, courage, devotion, of protection, of life, holy, fear, frightened,
      charm, charmed, magic aura
  - thing: Paladin
    question: With Aura of Protection, does it work on an ability check?
    about: ability|skill check, check, skill, stealth, perception, athletics, persuasion, acrobatics, deception,
      insight, investigation & aura
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, fail, paladin,
      aura, cha, charisma, MOD
    unless: SAVING, CONC, passive, MONSTER|enemy 's aura, fire aura, courage, devotion, of protection, of life, holy,
      fear, frightened, charm, charmed, magic aura
  - thing: Paladin
    question: Does a paladin get Extra Attack?
    about: can|does|is|will (level|lvl) (N) paladin|pally, paladin|pally can|get|has, as|for (level|lvl) (N)
      paladin|pally, i is (level|lvl) (N) paladin|pally, play paladin|pally, my|our paladin|pally ... can|does|is
      i|he|she|they & level|lvl 5, 5th level
    asks: get|has|gain extra attack, attack twice, get|has|make 2 attack
    allows: action, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: haste, hasted, OFFHAND, BA, multiclass, crossbow, OPP, reaction, READY, slow, slowed, stack, net, MAGIC,
      blowgun, musket, pistol, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first level, polymorphed, wild shaped
  - thing: Paladin
    question: At what level does a paladin get Extra Attack?
    about: extra attack, second attack, attack twice, 2 attack
    asks: what|which level, when does ... get
    allows: get, gain
    unless: third, 3, fourth, 4, second extra
  - thing: Paladin
    question: Can a paladin heal by touch as a bonus action?
    about: can|does|is|will (level|lvl) (N) paladin|pally, paladin|pally can|get|has, as|for (level|lvl) (N)
      paladin|pally, i is (level|lvl) (N) paladin|pally, play paladin|pally, my|our paladin|pally ... can|does|is
      i|he|she|they & heal & BA
    asks: CAN
    allows: myself, yourself, himself, herself, themselves, self, ALLY, touch, level|lvl N, N level, feature, trait,
      racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, FREE, slow, slowed, haste, both, potion, MAGIC, lay on hands, smite, feet, range,
      polymorphed, wild shaped
  - thing: Paladin
    question: Can a paladin cure a disease?
    about: can|does|is|will (level|lvl) (N) paladin|pally, paladin|pally can|get|has, as|for (level|lvl) (N)
      paladin|pally, i is (level|lvl) (N) paladin|pally, play paladin|pally, my|our paladin|pally ... can|does|is
      i|he|she|they & disease, sickness
    asks: cure, remove, heal
    allows: touch, ALLY, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: lay on hands, undead, construct, BA, FREE, MAGIC, polymorphed, wild shaped
  - thing: Paladin
    question: Can a paladin cure poison?
    about: can|does|is|will (level|lvl) (N) paladin|pally, paladin|pally can|get|has, as|for (level|lvl) (N)
      paladin|pally, i is (level|lvl) (N) paladin|pally, play paladin|pally, my|our paladin|pally ... can|does|is
      i|he|she|they & poison, poisoned
    asks: cure, remove, neutralize
    allows: touch, ALLY, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: lay on hands, undead, construct, BA, FREE, MAGIC, polymorphed, wild shaped
  - thing: Paladin
    question: Is a paladin immune to disease?
    about: can|does|is|will (level|lvl) (N) paladin|pally, paladin|pally can|get|has, as|for (level|lvl) (N)
      paladin|pally, i is (level|lvl) (N) paladin|pally, play paladin|pally, my|our paladin|pally ... can|does|is
      i|he|she|they & disease, sickness
    asks: immune, immunity
    opposite: catch, contract
    allows: all, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: divine health, poison, level|lvl 1|2, 1st|2nd level, first level, polymorphed, wild shaped
  - thing: Paladin
    question: Is a paladin immune to fear?
    about: can|does|is|will (level|lvl) (N) paladin|pally, paladin|pally can|get|has, as|for (level|lvl) (N)
      paladin|pally, i is (level|lvl) (N) paladin|pally, play paladin|pally, my|our paladin|pally ... can|does|is
      i|he|she|they & AFRAID
    asks: immune, immunity
    allows: being, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, aura, level|lvl
      1|2|3|4|5|6|7|8|9, 1st|2nd|3rd|4th|5th|6th|7th|8th|9th level, first level, polymorphed, wild shaped
  - thing: Paladin
    question: Does a paladin regain spell slots on a short rest?
    about: can|does|is|will (level|lvl) (N) paladin|pally, paladin|pally can|get|has, as|for (level|lvl) (N)
      paladin|pally, i is (level|lvl) (N) paladin|pally, play paladin|pally, my|our paladin|pally ... can|does|is
      i|he|she|they & SLOT & SHORT
    asks: REGAIN
    allows: all, any, spell, after, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: multiclass, pearl, LONG, barbarian, bard, cleric, druid, fighter, monk, ranger, rogue, sorcerer, warlock,
      wizard, polymorphed, wild shaped
  - thing: Parry (trait)
    question: Does it work against ranged attacks?
    about: ranged, arrow, bow, crossbow, RAY, thrown
    asks: work, apply, block, stop, use, deflect
    allows: attack, 's, ability, trait, feature, while, against, also
  - thing: Parry (trait)
    question: Does it last for more than one attack?
    about: all|every|both|multiple|next|second attack, whole|entire|rest ... round|turn, until ... turn
    asks: last, apply, work, cover
    opposite: only ... 1 attack
    allows: AC, bonus, for, ability, trait, feature, while, against, also
  - thing: Pass without Trace
    question: What bonus does it give?
    about: bonus, add, plus, stealth
    asks: how much|many|big|large|high, what, which
    allows: give, get, check, roll, spell, cast, still, also, even, when, against, under, active
    unless: action, same turn
  - thing: Pass without Trace
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Pass without Trace
    question: Does it make us invisible?
    about: invisible, invisibility, invis, plain sight, in open
    asks: make, CAN, turn, give
    allows: hide, let, spell, cast, still, also, even, when, against, under, active
  - thing: Pass without Trace
    question: Does it stop us being tracked?
    about: tracks, footprints
    asks: hide, cover, erase, prevent, remove
    opposite: leave
    allows: behind, our, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Patient Defense
    question: Can I use it without spending a point?
    about: without (spending|using) ki|focus|point, for free, no ki|focus|point
    asks: CAN
    allows: point, spend, monk
    unless: dodge, BA, action
  - thing: Patient Defense
    question: Does it also let me Disengage?
    about: disengage
    asks: give, include, let, CAN, get
    allows: also, too, BA, monk
    unless: step of, action and, then, and
  - thing: Pearl of Power
    question: What slot does it give back?
    about: SLOT, level
    asks: what|which|highest|max|maximum ... SLOT|level
    allows: REGAIN, give, spell, pearl, wear, worn, item, attuned, wield, equipped, while, against, also, what, which,
      deal, after, exactly
  - thing: Pearl of Power
    question: Can it give back a slot of level 4 or higher?
    about: 4th|5th|6th|7th|8th|9th (level), level 4|5|6|7|8|9 & SLOT
    asks: REGAIN
    allows: spell, pearl, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: as 3rd, as level 3, i is level, level N HERO
  - thing: Periapt of Wound Closure
    question: Does it stabilize me automatically?
    asks: STABLE, skip DEATHSAVE
    opposite: roll|make DEATHSAVE, still ... DEATHSAVE
    allows: AUTO, dying, at 0, HP, MUST, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: ALLY
  - thing: Periapt of Wound Closure
    question: Does it double healing from spells and potions?
    about: spell, potion, cure wounds, healing word, all healing, magical healing
    asks: DOUBLE
    allows: HEAL, from, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: HITDICE
  - thing: Phantasmal Killer
    question: Does it deal damage as soon as I cast it?
    about: immediately, right away, on cast, initial, first SAVING, up front, straight away, when i cast
    asks: DAMAGE, hurt
    allows: deal, fail, spell, cast, active, running, under, during, while, against, also
  - thing: Phantasmal Killer
    question: Does it frighten the target?
    asks: frighten, frightened
    allows: cause, give, inflict, spell, cast, active, running, under, during, while, against, also
    unless: immune
  - thing: Phantom Steed
    question: Does damage end it?
    about: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound
    asks: END, vanish, disappear, fade
    opposite: KEEP
    allows: any, steed, horse, spell, cast, active, running, under, during, while, against, also
    unless: rider, immediately, instantly, me, i take
  - thing: Phantom Steed
    question: How fast is it?
    asks: speed, how fast
    allows: WHAT, move, run, movement, steed, horse, spell, cast, active, running, under, during, while, against, also,
      what, which, give, deal, after, exactly
    unless: miles, hour
  - thing: Plane Shift
    question: Can it banish an enemy?
    about: FOE, unwilling, offensively, as attack
    asks: banish, send, work on, cast ... on, use
    allows: another plane, away, to, spell, cast, active, running, under, during, while, against, also
    unless: escape, from, flee
  - thing: Plane Shift
    question: How many creatures can it affect?
    asks: how many, max|maximum number, number of
    allows: people, passenger, affect, bring, along, carry, target, cover, fit, us, others, at once, transport, willing,
      with me, spell, cast, active, running, under, during, while, against, also, what, which, give, deal, after,
      exactly
    unless: DAMAGE, dice, feet, rounds, minutes, hours, upcast, higher level|slot, bigger slot, NTH|N (level) slot,
      level N slot, at NTH, at level N, times
  - thing: Plant Growth
    question: How much does it slow movement?
    asks: how much ... slow|movement|cost, movement (cost), how slow, speed
    allows: WHAT, GO, through, reduce, area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet,
      N, penalty, foot, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
    unless: gold
  - thing: Plant Growth
    question: Is its area difficult terrain?
    about: ROUGH
    asks: ROUGH
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, create, cause, leave,
      ground, become, GO, through, behind, spell, cast, active, running, under, during, while, against, also
    unless: ignore
  - thing: Plant Growth
    question: Can I leave clear paths in it?
    asks: exclude, leave ... path|gap|clear|out|lane, spare, carve
    allows: area, path, allies, square, for, through, spell, cast, active, running, under, during, while, against, also
  - thing: Poison Spray
    question: Does it poison the target?
    about: poisoned
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is, cause
    allows: condition, target, hit, fail, spell, cast, still, also, even, when, against, under, active
    unless: immune, immunity, DAMAGE, same turn
  - thing: Poison Spray
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Polymorph
    question: What can it turn a creature into?
    asks: cr, challenge rating, what ... turn|change|transform ... into, what|which beast|form|animal, what can ...
      into|become
    allows: WHAT, max, maximum, highest, limit, level, N, NTH, beast, into, pick, strongest, polymorphed, form,
      transform, spell, cast, active, running, under, during, while, against, also, what, which, give, deal, after,
      exactly
  - thing: Polymorph
    question: Can it make something other than a beast?
    about: into dragon|dragons|humanoid|human|elemental|monstrosity|owlbear|troll|demon|object|person|undead|fiend, non
      beast, other than beast|animal, into
      wyvern|griffon|unicorn|ooze|plant|construct|fey|celestial|goblin|beholder|hydra
    asks: CAN, turn|change|transform ... into
    allows: change, into, myself, polymorphed, form, transform, spell, cast, active, running, under, during, while,
      against, also
    unless: dragon turtle, true, into beast
  - thing: Polymorph
    question: Can it make a beast that flies or swims?
    about: flying|swimming beast|creature|animal|form, fly|flying|swim|swimming speed, something ... fly|swim, bird
    asks: CAN
    allows: into, change, beast, pick, polymorphed, form, transform, spell, cast, active, running, under, during, while,
      against, also
    unless: polymorph flying|bird
  - thing: Polymorph
    question: Can the target cast spells?
    about: spells, cantrip, cast spell|magic|anything, spellcasting, cast while|in|as|from|inside|when, cast|use
      fireball|KNACK|counterspell|misty_step|cure_wounds|healing_word
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: form, shape, transformed, beast, animal, ape, cloud, mist, VOICE, GESTURE, under, in, polymorphed,
      transform, spell, cast, active, running, during, while, against, also, rex
    unless: CONC, another, second, before, after, same turn, on him|her|them|me|it, on|at|against|to|toward
      someone|somebody|creature|target|him|her|them|me|FOE|MONSTER|HERO|FRIEND, cast polymorph, spell polymorph,
      polymorph spell, i polymorph|polymorphed MONSTER|FOE|HERO|ALLY|him|her ... can i
  - thing: Polymorph
    question: Can the target speak?
    about: TALK, speaking
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from
    allows: form, shape, transformed, beast, animal, ape, cloud, mist, words, common, out loud, polymorphed, transform,
      spell, cast, active, running, under, during, while, against, also
    unless: telepathy, telepathically, with animals, talk|speak to|with someone|creature|FOE|MONSTER, cast polymorph
  - thing: Polymorph
    question: Can I keep concentrating after using it on myself?
    about: CONC & myself, yourself, self, as beast|ape|animal, in beast form
    asks: KEEP, can ... CONC
    opposite: break, lose, end
    allows: on, into, beast, ape, polymorphed, form, transform, spell, cast, active, running, under, during, while,
      against, also
    unless: DAMAGE, hit, another, other, SPELLS and
  - thing: Polymorph
    question: Does the target keep its mental scores?
    about: mental, int, intelligence, wis, wisdom, cha, charisma
    asks: KEEP, use my|own
    opposite: replace, change, lose, drop, get|use beast|animal
    allows: score, stat, own, ability, 's, polymorphed, form, transform, spell, cast, active, running, under, during,
      while, against, also
    unless: SAVING, dc
  - thing: Polymorph
    question: Does the target keep its class features?
    about: class feature|ability, feat, rage, sneak attack, extra attack, racial, legendary resistance|action
    asks: KEEP, can ... use, can ... rage, still has|get
    opposite: lose
    allows: own, beast, ape, polymorphed, form, transform, spell, cast, active, running, under, during, while, against,
      also
    unless: already, before, SAVING, against, resist, avoid, on polymorph, fail, cast polymorph
  - thing: Polymorph
    question: Does extra damage carry over?
    about: DAMAGE, overkill
    asks: carry|spill|roll|bleed over, overflow, transfer, go through, carry
    allows: excess, extra, leftover, remaining, rest, real, original, normal, HP, revert, back, END, polymorphed, form,
      transform, spell, cast, active, running, under, during, while, against, also
  - thing: Polymorph
    question: Does it end when the beast form runs out of hit points?
    about: 0 HP, to 0, hit 0, at 0, out of HP|TEMP, TEMP ... gone, TEMP run out, kill
    asks: END, revert, turn|change back
    opposite: KEEP
    allows: beast, drop, reach, when, normal, sheep, polymorphed, form, transform, spell, cast, active, running, under,
      during, while, against, also
    unless: word, disintegrate, caster, CONC
  - thing: Polymorph
    question: Does it give temporary hit points?
    about: TEMP
    asks: GIVE, count as, is TEMP
    allows: beast, HP, 's, polymorphed, form, transform, spell, cast, active, running, under, during, while, against,
      also
    unless: END, after, stack, KEEP
  - thing: Polymorph
    question: Can the target use its gear?
    about: gear, equipment, magic item, armor, ring, items, cloak
    asks: work, can ... use|wield, benefit, apply, function
    opposite: meld, merge
    allows: still, beast, keep, polymorphed, form, transform, spell, cast, active, running, under, during, while,
      against, also
    unless: on armor, into
  - thing: Polymorph
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, polymorphed, form, transform, spell, cast, active,
      running, under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Polymorph
    question: Does it work on a shapechanger?
    about: shapechanger, shapeshifter, shape changer|shifter, werewolf, doppelganger, mimic, lycanthrope
    asks: work, affect, cast ... on, use ... on
    opposite: immune
    allows: polymorphed, form, transform, spell, cast, active, running, under, during, while, against, also
    unless: into
  - thing: Polymorph
    question: Does it work on a creature at 0 hit points?
    about: at 0 (HP), downed, dying, with 0 HP
    asks: work on, cast ... on, use ... on, affect, save, target, can ... polymorph
    allows: unconscious, polymorphed, form, transform, spell, cast, active, running, under, during, while, against, also
    unless: END, revert, drop to, again, i is, myself
  - thing: Polymorph
    question: Does the target's creature type change?
    about: type, count as beast, become beast
    asks: change, count as beast, become beast
    opposite: KEEP, still humanoid
    allows: beast, polymorphed, form, transform, spell, cast, active, running, under, during, while, against, also
    unless: DAMAGE
  - thing: Polymorph
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Polymorph
    question: Do I get my own hit points back when it ends?
    about: old|original|own|previous|normal|same HP
    asks: go|get|come ... back, return, revert
    allows: END, when, after, to, had, before, cast, spell, still, also, against, actually
    unless: full, max, maximum, heal
  - thing: Polymorph
    question: Does it end if the caster loses concentration?
    about: lose|drop|break|end|fail CONC, CONC break|end|drop
    asks: turn|change back, revert, polymorph end|drop
    opposite: stay
    allows: caster, form, beast, cast, spell, still, also, against, actually
    unless: true, TEMP
  - thing: Polymorph
    question: Does the target use the beast's AC and attacks?
    about: beast|animal|form|ape ('s) AC|attacks|multiattack|speed|stats|strength
    asks: use, get, has
    allows: new, cast, spell, still, also, against, actually
    unless: my own, or, keep
  - thing: Portable Hole
    question: Can it make a way through a wall?
    about: through, passage, tunnel, other side
    asks: CAN
    allows: wall, door, floor, GO, create, hole, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Portable Hole
    question: How long can someone breathe in it?
    about: breathe, air, survive, suffocate
    asks: how long, how much
    allows: inside, before, closed, last, hole, wear, worn, item, attuned, wield, equipped, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Portable Hole
    question: How big is it?
    asks: how big|deep|wide, size, dimensions
    allows: what, inside, hole, wear, worn, item, attuned, wield, equipped, while, against, also, which, give, deal,
      after, exactly
  - thing: Potent Cantrip
    question: Does it deal half damage on a miss?
    about: miss, attack roll, fire bolt, ray of frost
    asks: half, work, apply, deal DAMAGE
    allows: DAMAGE, deal, attack, cantrip, wizard, evoker
    unless: slow, speed, effect, scorching
  - thing: Potion of Flying
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST, USE, take CONC, is CONC, has CONC
    allows: drink, maintain, keep, hold, effect, spell, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: another, other, SAVING, END, already
  - thing: Potion of Flying
    question: How fast do I fly?
    asks: speed, how fast
    allows: WHAT, fly, GIVE, wear, worn, item, attuned, wield, equipped, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Potion of Giant Strength
    question: What Strength does it give?
    asks: what|which strength|str|score, how strong, how much strength|str, str|strength score
    allows: GIVE, set, what, become, wear, worn, item, attuned, wield, equipped, while, against, also, which, give,
      deal, after, exactly
    unless: mod, modifier
  - thing: Potion of Giant Strength
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST ... CONC, USE CONC, is CONC
    allows: keep, on, cast, spell, still, also, against, actually
    unless: SAVING, check, SPELLS
  - thing: Potion of Greater Healing
    question: Can I give it to an unconscious ally?
    about: unconscious, downed, dying, at 0 (HP), someone else, ALLY
    asks: feed, administer, pour, give, use ... on
    allows: down, throat, mouth, into, force, drink, potion, wear, worn, item, attuned, wield, equipped, while, against,
      also
    unless: BA, ACTION, FREE, dead, throw, feet, reaction, familiar
  - thing: Potion of Greater Healing
    question: Is giving it to someone else a bonus action?
    about: feed, administer, pour, give, on ALLY
    asks: BA
    opposite: USE ACTION, is ACTION
    allows: USE, unconscious, downed, someone else, down, throat, potion, wear, worn, item, attuned, wield, equipped,
      while, against, also
    unless: thief, fast hands
  - thing: Potion of Greater Healing
    question: Do I add a modifier to its healing?
    about: con|constitution|wis|wisdom|spellcasting|ability|my mod|modifier, constitution, con
    asks: add, include, apply, plus
    allows: HEAL, roll, bonus, potion, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Potion of Growth
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST, USE, take CONC, is CONC, has CONC
    allows: drink, maintain, keep, hold, effect, spell, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: another, other, SAVING, END, already
  - thing: Potion of Growth
    question: How much damage does it add?
    asks: DAMAGE
    allows: WHAT, extra, add, bonus, give, deal, wear, worn, item, attuned, wield, equipped, while, against, also, what,
      which, after, exactly
  - thing: Potion of Healing
    question: Can I give it to an unconscious ally?
    about: unconscious, downed, dying, at 0 (HP), someone else, ALLY
    asks: feed, administer, pour, give, use ... on
    allows: down, throat, mouth, into, force, drink, potion, wear, worn, item, attuned, wield, equipped, while, against,
      also
    unless: BA, ACTION, FREE, dead, throw, feet, reaction, familiar
  - thing: Potion of Healing
    question: Is giving it to someone else a bonus action?
    about: feed, administer, pour, give, on ALLY
    asks: BA
    opposite: USE ACTION, is ACTION
    allows: USE, unconscious, downed, someone else, down, throat, potion, wear, worn, item, attuned, wield, equipped,
      while, against, also
    unless: thief, fast hands
  - thing: Potion of Healing
    question: Do I add a modifier to its healing?
    about: con|constitution|wis|wisdom|spellcasting|ability|my mod|modifier, constitution, con
    asks: add, include, apply, plus
    allows: HEAL, roll, bonus, potion, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Potion of Healing
    question: Can it take me above my maximum?
    asks: above|over|past|beyond|exceed ... max|maximum, overheal, TEMP
    allows: HEAL, HP, extra, excess, become, give, me, potion, wear, worn, item, attuned, wield, equipped, while,
      against, also
  - thing: Potion of Healing
    question: Does drinking it count as casting a spell?
    asks: count as spell|casting, is spell, is casting
    allows: drink, spell, casting, potion, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: same turn
  - thing: Potion of Healing
    question: Does it wake a creature at 0 hit points?
    about: at 0 (HP), downed, dying, unconscious
    asks: wake (up), bring ... back|up|round, revive, get ... up, conscious
    allows: drink, potion, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: dead, sleep, asleep
  - thing: Potion of Heroism
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST, USE, take CONC, is CONC, has CONC
    allows: drink, maintain, keep, hold, effect, spell, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: another, other, SAVING, END, already
  - thing: Potion of Invisibility
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST, USE, take CONC, is CONC, has CONC
    allows: drink, maintain, keep, hold, effect, spell, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: another, other, SAVING, END, already
  - thing: Potion of Invisibility
    question: Does attacking end it?
    about: i attack|shoot|stab|cast, attacking, casting
    asks: END, visible
    opposite: KEEP
    allows: spell, after, when, become, miss, invisible, invisibility, wear, worn, item, attuned, wield, equipped,
      while, against, also
    unless: attacking me
  - thing: Potion of Speed
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST, USE, take CONC, is CONC, has CONC
    allows: drink, maintain, keep, hold, effect, spell, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: another, other, SAVING, END, already
  - thing: Potion of Speed
    question: Do I lose a turn when it wears off?
    asks: lose|skip|miss (next) turn|round, lethargy, lethargic, crash
    allows: END, run out, after, when, suffer, cause, still, potion, haste, wear, worn, item, attuned, wield, equipped,
      while, against, also
  - thing: Potion of Speed
    question: Can I cast a spell with its extra action?
    about: extra|additional|second action, 2|second|another spell & cast spell|cantrip|2|second|another, spells, cantrip
    asks: CAN
    allows: cast, from, potion, haste, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: normal|main|regular action, attack, CONC
  - thing: Power Word Kill
    question: What is its hit point limit?
    asks: HP, threshold, limit, cutoff, what happen ... HP
    allows: WHAT, max, under, below, over, above, more than, N, MUST, has, spell, cast, active, running, during, while,
      against, also, what, which, give, deal, after, exactly
  - thing: Power Word Kill
    question: Does it go by current hit points?
    about: HP
    asks: current, remaining
    opposite: max, maximum
    allows: based, go by, check, look, on, spell, cast, active, running, under, during, while, against, also
    unless: TEMP, at max|maximum|full
  - thing: Power Word Kill
    question: Does the victim get death saves?
    asks: DEATHSAVE
    opposite: outright, just die|dead, instantly dead
    allows: roll, after, die, kill, spell, cast, active, running, under, during, while, against, also
  - thing: Power Word Kill
    question: Does Legendary Resistance stop it?
    about: legendary resistance
    asks: CAN, help, stop, block, apply, avoid
    opposite: bypass, ignore, get around
    allows: spell, cast, active, running, under, during, while, against, also
  - thing: Power Word Stun
    question: What is its hit point limit?
    asks: HP, threshold, limit, cutoff, what happen ... HP
    allows: WHAT, max, under, below, over, above, more than, N, MUST, has, spell, cast, active, running, during, while,
      against, also, what, which, give, deal, after, exactly
  - thing: Power Word Stun
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, spell, cast, active, running, under, during, while,
      against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Prayer of Healing
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Prayer of Healing
    question: Does it give a short rest?
    about: SHORT
    asks: give, count, grant, get, provide
    allows: benefit, spell, cast, still, also, even, when, against, under, active
    unless: during, interrupt, same turn
  - thing: Prayer of Healing
    question: Can a creature benefit from it twice in a day?
    about: twice, again, more than once, multiple times, once per day|LONG
    asks: CAN
    opposite: only once, once per day|LONG
    allows: same, day, creature, benefit, people, row, before LONG, spell, cast, still, also, even, when, against,
      under, active
    unless: after LONG, different, other, same turn
  - thing: Preserve Life
    question: Can it heal someone above half?
    about: above|over|past|beyond half, more than half, to full, fully
    asks: CAN, heal
    allows: HP, max, maximum, bring, up, cleric, HEAL
  - thing: Preserve Life
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, cleric, HEAL
    unless: only
  - thing: Preserve Life
    question: Does it work on undead or constructs?
    about: undead, construct
    asks: work, heal, affect, use
    allows: cleric, HEAL
    unless: DAMAGE, hurt, harm
  - thing: Prestidigitation
    question: How many effects can I keep going?
    about: effect
    asks: how many, number of, max, maximum, limit
    allows: at once, same time, have, keep, going, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Prestidigitation
    question: Can it deal damage?
    asks: deal|do|cause DAMAGE, hurt, harm
    allows: CAN, someone, any, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Prestidigitation
    question: Can it light or put out a fire?
    about: candle, torch, campfire
    asks: light, snuff, put out, extinguish, ignite
    allows: CAN, out, small, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Prestidigitation
    question: How much can it clean?
    about: clean, soil
    asks: how much|big|large
    allows: object, area, at once, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Produce Flame
    question: How far can I throw it?
    about: throw, hurl, attack, shoot
    asks: how far, distance, how many feet|squares, how much, how close, range
    allows: what, away, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Produce Flame
    question: Does throwing it end the spell?
    about: throw, hurl, attack
    asks: end, go out, use up, MUST ... recast
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: after, light, again, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Produce Flame
    question: Can I attack on the turn I cast it?
    about: throw, hurl, attack & same turn, turn i cast, right away, immediately
    asks: CAN
    allows: action, spell, cast, still, also, even, when, against, under, active
    unless: weapon, twice, WEAPON
  - thing: Produce Flame
    question: How much light does it give?
    about: light, bright, dim, illuminate, glow, shine, radius, illumination
    asks: how much|far|bright|big, what radius, radius, how many feet
    allows: give, shed, off, cast, emit, provide, up, reach, what, area, make, spell, still, also, even, when, against,
      under, active
    unless: DAMAGE, move, same turn
  - thing: Protection (fighting style)
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, style,
      fighting style, reaction, DIS, impose
    unless: only
  - thing: Protection (fighting style)
    question: Do I need a shield?
    about: shield, without shield
    asks: MUST
    opposite: without shield
    allows: hold, wield, equipped, style, fighting style, reaction, DIS, impose
  - thing: Protection (fighting style)
    question: Does it work against ranged attacks?
    about: BOW, ranged, archery, spell attack, RAY
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: against, attack, ALLY, style, fighting style, reaction, DIS, impose
    unless: against|at me, invisible, unseen, not see, hidden, blind, blinded, feet
  - thing: Protection (fighting style)
    question: Can I use it after I have spent my reaction?
    about: already ... reaction, used|spent reaction, twice, 2 times, more than once, multiple times,
      each|every|both|all (of) attack|hit
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, reduce
    allows: against, DAMAGE, per, same, hit, attack, multiattack, OPP, reaction, style, fighting style, DIS, impose
    unless: rest, day, combat, fight, next turn|round, last round, since
  - thing: Protection from Energy
    question: Which damage types can I choose?
    asks: what|which (DAMAGE) type|element, what ... resist|resistance, options
    allows: pick, cover, DAMAGE, give, protect, RESIST, spell, cast, active, running, under, during, while, against,
      also, what, which, deal, after, exactly
  - thing: Protection from Energy
    question: Can it cover necrotic, radiant, or other damage?
    about: necrotic, radiant, poison, psychic, force, slashing, piercing, bludgeoning
    asks: CAN, cover, protect, pick, choose, RESIST
    allows: DAMAGE, give, spell, cast, active, running, under, during, while, against, also
  - thing: Protection from Energy
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Protection from Evil and Good
    question: Which creatures does it work against?
    about: creature, type, monster, kind
    asks: what, which
    allows: work, protect, affect, cover, apply, spell, cast, still, also, even, when, against, under, active
    unless: cast on, target, same turn
  - thing: Protection from Evil and Good
    question: Does it go by alignment?
    about: alignment, evil human|humanoid|person|people|wizard|cultist|bandit|dragon|npc
    asks: work, protect, matter, depend, based, help, apply, go by
    allows: creature, from, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Protection from Evil and Good
    question: Does it give attackers Disadvantage?
    about: DIS & undead, fiend, fey, aberration, celestial, elemental, demon, devil
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, roll, hit, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, i get|has, my attack, same turn
  - thing: Protection from Evil and Good
    question: Does it stop charm, fear and possession?
    about: possession, possess, possessed, vampire|succubus|dryad|fey|fiend ('s) charm, ghost|mummy|undead|fiend ('s)
      fear
    asks: stop, block, prevent, protect, immune
    opposite: CAN ... possess|possessed
    allows: ghost, being, make, from, spell, cast, still, also, even, when, against, under, active
    unless: already, end, same turn
  - thing: Protection from Evil and Good
    question: Does it end a charm or possession that is already there?
    about: already, existing, ongoing, current & charm, charmed, possessed, possession, AFRAID
    asks: end, remove, break, cure, free, expel
    allows: CAN, someone, effect, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Protection from Evil and Good
    question: Does it give Advantage on all saves?
    about: ADV & all|every SAVING, dex|dexterity|con|constitution|str|strength SAVING, BLAST, paralysis
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: SAVING, undead, fiend, roll, spell, cast, still, also, even, when, against, under, active
    unless: charm, charmed, AFRAID, possessed, same turn
  - thing: Protection from Poison
    question: Does it end the poisoned condition?
    about: poisoned, existing poison, already
    asks: cure, end, remove, neutralize
    allows: condition, someone, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Protection from Poison
    question: Does it give resistance to poison damage?
    about: RESIST, half, halve
    asks: give, grant, get, take, halve
    allows: DAMAGE, poison, spell, cast, still, also, even, when, against, under, active
    unless: immune, immunity, acid, same turn
  - thing: Protection from Poison
    question: Does it make me immune to poison?
    about: immune, immunity
    asks: give, make, grant, is
    allows: poison, DAMAGE, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Purple Worm
    question: How does a swallowed creature get out?
    about: swallowed, swallow, inside, spit, regurgitate, stomach
    asks: how ... ESCAPE, how ... get out, how much DAMAGE ... spit|regurgitate
    allows: after, being, out, make, cast, spell, still, also, against, actually
  - thing: Purple Worm
    question: Can I attack it from inside?
    about: swallowed, from inside, stomach
    asks: can i (still) attack|stab|hit|fight
    allows: inside, from, while, by, cast, spell, still, also, against, actually
    unless: ALLY, outside, ADV, DIS, other, swallowed him|her|HERO, HERO
  - thing: Purple Worm
    question: Can we target someone that it swallowed?
    about: swallowed
    asks: can ... heal|target
    allows: ALLY, by, who, healing word, someone, cast, spell, still, also, against, actually
    unless: myself, i got|was|is swallowed, swallowed me, dead, dies, target worm|toad|purple|giant, it target, potion
  - thing: Quarterstaff
    question: Can I use it with a shield?
    about: with|and shield, 1 hand|handed
    asks: CAN, wield
    allows: attack, hold
    unless: monk, martial arts, 2 hand|handed, d8, 1d8, cast, spell, both
  - thing: Quickened Spell
    question: Can I cast two leveled spells with it?
    about: 2|second|another (leveled|levelled) LEVELED|SPELL|BLAST|BOLT, 2 leveled|levelled spell,
      LEVELED|SPELL|BLAST|BOLT twice, LEVELED|SPELL|BLAST|BOLT ... and|then ... LEVELED|SPELL|BLAST|BOLT
    asks: CAN
    allows: spell, action, BA, both, same, sorcerer, sorcery point, point, sp, quicken, cast
    unless: cantrip, KNACK, next turn, ready
  - thing: Quickened Spell
    question: Can I also cast a cantrip with my action?
    about: cantrip|KNACK with|as action, then|and (cast) cantrip|KNACK, 2 cantrip, cantrip|KNACK twice, also|still cast
      cantrip|KNACK
    asks: CAN
    allows: LEVELED|SPELL|BLAST|BOLT, after, action, same, spell, BA, sorcerer, sorcery point, point, sp, quicken, cast
    unless: cantrip|KNACK ... LEVELED|SPELL|BLAST|BOLT, on cantrip|KNACK twice, 3, BA cantrip
  - thing: Quickened Spell
    question: Can I quicken a cantrip and cast a leveled spell with my action?
    about: spell (on) cantrip|KNACK ... and|then ... LEVELED|SPELL|BLAST|BOLT
    asks: CAN
    allows: action, same, spell, BA, sorcerer, sorcery point, point, sp, quicken, cast
    unless: next turn
  - thing: Quickened Spell
    question: Can I still attack or Dash with my action?
    about: attack, dash, dodge, disengage, hide
    asks: CAN
    allows: action, same, after, weapon, LEVELED|SPELL|BLAST|BOLT, sorcerer, sorcery point, point, sp, quicken, cast
    unless: BA attack, OFFHAND, spell attack, cunning, OPP, quicken attack, on attack
  - thing: Quickened Spell
    question: Does it work on a spell that takes a minute or more?
    about: minute, hour, ritual, longer casting time, reaction spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: N, casting time, spell, that takes, sorcerer, sorcery point, point, sp, quicken, cast
    unless: duration, last
  - thing: Quivering Palm
    question: Does a failed save drop the target to 0?
    about: to 0 (HP)
    asks: drop, reduce
    allows: fail, SAVING, instantly
    unless: succeed, pass, success
  - thing: Rage
    question: Can I cast spells during it?
    about: cast, spell, cantrip, spellcasting, SPELLS
    asks: can ... cast|cantrip|spell|SPELLS, cast, use spell|cantrip
    opposite: stop|prevent|block ... cast|spell|spellcasting
    allows: MAGIC, SPELLS, barbarian, raging, active, during, enter, start, mid
    unless: cast rage, CONC, before, then, after, first, on me|barbarian|him|her, at me|barbarian|him|her, smite, item,
      wand, end, against, resist, DAMAGE, halve, wizard, cleric, druid, bard, sorcerer, enemy, already, keep, benefit
  - thing: Rage
    question: Can I concentrate during it?
    about: CONC
    asks: CAN, KEEP
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: spell, SPELLS, cast, already, before, up, going, barbarian, raging, active, during, enter, start, mid
    unless: need, require, is rage CONC, someone else, cleric, wizard, SAVING, check, count as
  - thing: Rage
    question: Does it work in heavy armor?
    about: heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, armor,
      resistance, DAMAGE, barbarian, raging, active, during, enter, start, mid
    unless: half plate, take off, remove
  - thing: Rage
    question: Does it work in medium armor or with a shield?
    about: light|medium armor|armour, leather (armor), studded leather (armor), breastplate, half plate, chain shirt,
      scale mail, hide armor, with|hold|holding|using|carry shield
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, armor,
      barbarian, raging, active, during, enter, start, mid
    unless: heavy, spell, cast, full plate, chain mail, unarmored
  - thing: Rage
    question: Does taking damage keep it going?
    about: take|took DAMAGE, get|got|being hit|hurt|damaged, hurt|hit|stab myself
    asks: KEEP, extend, sustain
    allows: going, up, alive, enough, barbarian, raging, active, during, enter, start, mid, only, just, merely
    unless: i attack|attacked, BA, persistent, level, CONC, resist, unconscious, knocked out, downed, go|is down, at|to
      0 (HP), ko, pass out, dying, half
  - thing: Rage
    question: Does a missed attack keep it going?
    about: miss, whiff
    asks: KEEP, extend, sustain, count
    opposite: END
    allows: attack, swing, going, up, all, every, both, enough, barbarian, raging, active, during, enter, start, mid
    unless: miss me, MONSTER|enemy miss, ALLY, not attack
  - thing: Rage
    question: Can I keep it going with a bonus action?
    about: BA
    asks: KEEP, extend, sustain
    allows: going, up, alive, spend, barbarian, raging, active, during, enter, start, mid
    unless: has to, need, must, attack, frenzy, every, still
  - thing: Rage
    question: Does it end if I do not attack?
    about: not attack, no attack, without attack, nobody|nothing to attack|hit, not reach, not (attack|hit)
      anyone|anything|anybody, only|just dash|move
    asks: END
    opposite: KEEP
    allows: anyone, anything, anybody, enemy, early, going, barbarian, raging, active, during, enter, start, mid,
      nothing, round, whole
    unless: DAMAGE, hit me, took, hurt, BA, SAVING, persistent, level, grapple, shove, first turn, just
  - thing: Rage
    question: Does being stunned or paralyzed end it?
    about: stunned, paralyzed, incapacitated, hold person, stun, hold monster
    asks: END
    opposite: KEEP, still rage|raging
    allows: being, going, early, immediately, barbarian, raging, active, during, enter, start, mid
    unless: unconscious, persistent, level, enemy|target|MONSTER is, stop me, prevent, stop hold, succeed, saved,
      passed, made
  - thing: Rage
    question: Does it end if I fall unconscious?
    about: unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying
    asks: END
    opposite: KEEP, still rage|raging
    allows: fall, drop, knock, going, being, barbarian, raging, active, during, enter, start, mid
    unless: relentless, enemy|target|MONSTER is, stop me, keep me, endurance
  - thing: Rage
    question: Does it halve fire and other damage types?
    about: fire, cold, acid, lightning, poison, psychic, necrotic, radiant, thunder, force, fireball, magic missile, all
      DAMAGE, everything
    asks: halve, half, reduce, resist, resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take
      less|half
    allows: DAMAGE, against, give, spell, breath, type, from, work, barbarian, raging, active, during, enter, start, mid
    unless: bludgeoning, piercing, slashing, tiefling, dwarf, dragonborn, bite, claw, WEAPON
  - thing: Rage
    question: Does it halve damage from magic weapons?
    about: magic|magical (WEAPON|bludgeoning|piercing|slashing), +N WEAPON, silvered & WEAPON, bludgeoning, piercing,
      slashing
    asks: halve, half, reduce, resist, resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take
      less|half, work against
    opposite: bypass, ignore, overcome, get through|past
    allows: DAMAGE, against, give, attack, resistance, barbarian, raging, active, during, enter, start, mid
    unless: fire, cold, radiant, force, necrotic, psychic, lightning, spiritual, flame
  - thing: Rage
    question: Does it work on falling damage?
    about: fall, falling
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half
    allows: DAMAGE, against, N feet, bludgeoning, reaction, cliff, ground, hit, off, barbarian, raging, active, during,
      enter, start, mid
    unless: unconscious, prone, asleep, rock
  - thing: Rage
    question: Does it work with a thrown weapon?
    about: THROW, thrown, throwing
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      weapon, range, ranged, barbarian, raging, active, during, enter, start, mid
    unless: dart, net, rock, improvised, MAGIC, flask, vial, saving throw, dex, dexterity, bottle, KEEP, extend,
      sustain, against, at me, resist, halve, can i throw, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Rage
    question: Does its damage bonus apply to attacks with Dexterity?
    about: dex, dexterity, bow, longbow, shortbow, crossbow & DAMAGE, bonus
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), weapon, ranged, based, barbarian,
      raging, active, during, enter, start, mid
    unless: SAVING, check, str, strength, resist, halve, AC, take, against, half, reduce, resistance, resistant, soak,
      cut, lessen, lower, protect, mitigate, absorb, take less|half
  - thing: Rage
    question: Does it work with an unarmed strike?
    about: FIST, unarmed
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      bare, hand, melee, barbarian, raging, active, during, enter, start, mid
    unless: GRAPPLE, SHOVE, WEAPON, dex, dexterity, KEEP, against, punch|kick me, at me, hit|shoot|attack|punch|kick me,
      i get|is hit|shot
  - thing: Rage
    question: Does it give Advantage on attacks?
    about: ADV & attack, to hit, swing
    asks: give, grant, get, has, provide
    allows: roll, melee, str, strength, weapon, barbarian, raging, active, during, enter, start, mid
    unless: reckless, recklessly, prone, hidden, grappled, stunned, paralyzed, incapacitated, unconscious, knocked out,
      petrified, asleep, hold person|monster, restrained, against me, invisible, blinded, flank, help, faerie fire
  - thing: Rage
    question: Does it give Advantage on grappling?
    about: grapple, shove
    asks: ADV, help
    allows: give, grant, check, roll, athletics, attempt, someone, barbarian, raging, active, during, enter, start, mid
    unless: escape, resist, against, grappled, avoid, being, break, SAVING, grapple|shove me, grappler, attack
  - thing: Rage
    question: Is its damage bonus doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      +N, barbarian, raging, active, during, enter, start, mid
    unless: frenzy, against me, resist, halve
  - thing: Rage
    question: Does its damage bonus apply to every hit?
    about: each|every|both|all (of) attack|hit|swing, OFFHAND, OPP, once per turn & DAMAGE, bonus
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: (only) once per turn
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      barbarian, raging, active, during, enter, start, mid
    unless: dex, dexterity, BOW, THROW, thrown, throwing, MAGIC, halve, half, reduce, resist, resistance, resistant,
      soak, cut, lessen, lower, protect, mitigate, absorb, take less|half, against, take DAMAGE, same turn
  - thing: Rage
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      barbarian, raging, active, enter, start, mid, used
    unless: ALL, LONG, N, twice
  - thing: Rage
    question: How many rages do I get?
    asks: how many rage, number of rage
    allows: level, lvl, N, NTH, day, per day, LONG, barbarian, raging, active, during, enter, start, mid
    unless: SHORT, REGAIN
  - thing: Rage
    question: How do I keep it going?
    asks: how ... keep|maintain|extend|sustain, what keep|extend|maintain|sustain
    allows: going, up, alive, barbarian, raging, active, during, enter, start, mid
    unless: how long
  - thing: Rage
    question: What ends it early?
    asks: what end|stop|break|cancel, when ... end|stop|drop, how ... lose
    allows: early, barbarian, raging, active, during, enter, start, mid
    unless: happen, frenzy
  - thing: Rage
    question: Does it end if I neither attack nor take damage?
    about: not attack and (take|took) no DAMAGE, not attack or|nor (get|take) hurt|hit|DAMAGE, neither attack nor ...
      DAMAGE|hurt|hit, not (get|take) hurt|hit|DAMAGE or|nor attack
    asks: END
    opposite: KEEP
    allows: going, up
    unless: persistent, level, but
  - thing: Rage
    question: Does it last if I took damage but did not attack?
    about: not attack & took|take DAMAGE|arrow|hit|N, got hit|hurt|shot|stabbed
    asks: KEEP, extend
    opposite: END
    allows: going, up, enough
    unless: persistent, level, BA, SAVING, or, nor, ZERO, grapple, shove
  - thing: Rage
    question: Can I end it on purpose?
    about: early, voluntarily, willingly, on purpose, BA, whenever, choose
    asks: can (just|voluntarily) end|stop|drop|cancel|dismiss
    allows: want, own
    unless: FREE, enemy, MONSTER, his, spell, reaction, and
  - thing: Rage
    question: Does it give Advantage on Strength checks and saves?
    about: athletics, str|strength check|SAVING
    asks: ADV
    allows: give, get, roll, check, skill, climb, lift, door
    unless: heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint (armor|mail), ring mail,
      DIS, poisoned, exhausted, exhaustion, frightened, attack, enemy, against me
  - thing: Rage
    question: Does it give Advantage on other saves?
    about: dex|dexterity|con|constitution|wis|wisdom|int|intelligence|cha|charisma|death SAVING
    asks: give|grant ADV
    allows: roll, against
    unless: str, strength, danger sense
  - thing: Rage
    question: Does it end a concentration spell that I have up?
    about: i has|cast hunter's_mark|hunters_mark|hex, my hunter's_mark|hunters_mark|hex
    asks: END
    opposite: KEEP
    allows: spell, up, start, enter, going, CONC
    unless: END rage, rage END, KEEP rage, rage KEEP, on me
  - thing: Rage
    question: Do I need it for Reckless Attack?
    about: reckless, recklessly
    asks: MUST ... rage|raging
    opposite: without (being) (in) rage|raging, outside (of) rage
    allows: go, attack, be, in
    unless: reckless attack, frenzy, DAMAGE, resist
  - thing: Raise Dead
    question: How long can the target have been dead?
    asks: how long ... dead|death|die|died|ago, time limit|window, limit, window, how recently|soon|late|old|fresh, how
      long ... has to (cast|use), how many rounds|minutes|days|years ... dead|death|die|died
    allows: after, within, since, body, corpse, has been, MUST, still, max, before, too late, come|bring|get ... back,
      revive, raise, resurrect, return, rez, res, spell, cast, active, running, under, during, while, against, also,
      what, which, give, deal, exactly
    unless: casting time, take to
  - thing: Raise Dead
    question: How many hit points does the target come back with?
    asks: how many|much HP, what HP, HP
    allows: come|bring|get ... back, revive, raise, resurrect, return, rez, res, WAKE, give, restore, life, alive,
      after, with, has, start, spell, cast, active, running, under, during, while, against, also, what, which, deal,
      exactly
    unless: max, maximum
  - thing: Raise Dead
    question: Does it restore missing body parts?
    about: limb, arm, leg, hand, body part, finger, eye
    asks: restore, regrow, grow ... back, reattach, replace, fix, heal, REGAIN, regenerate
    allows: missing, lost, severed, cut off, chopped off, body, spell, cast, active, running, under, during, while,
      against, also
  - thing: Raise Dead
    question: What is the penalty after coming back?
    asks: penalty, side effect, drawback, downside, sickness
    allows: WHAT, after, how long, last, come|bring|get ... back, revive, raise, resurrect, return, rez, res, GIVE,
      spell, cast, active, running, under, during, while, against, also, what, which, give, deal, exactly
    unless: caster
  - thing: Raise Dead
    question: Does it work on someone who was disintegrated?
    about: disintegrated
    asks: CAN, come|bring|get ... back, revive, raise, rez
    allows: someone, who, was, dust, after, cast, spell, still, also, against, actually
    unless: true, wish
  - thing: Raise Dead
    question: Is there a penalty after coming back?
    asks: penalty, side effect, drawback, downside, debuff
    allows: after, coming back, any, cast, spell, still, also, against, actually
    unless: caster, permanent, END, restoration, remove, DAMAGE, N
  - thing: Ranger
    question: Does a ranger get Extra Attack?
    about: can|does|is|will (level|lvl) (N) ranger, ranger can|get|has, as|for (level|lvl) (N) ranger, i is (level|lvl)
      (N) ranger, play ranger, my|our ranger ... can|does|is i|he|she|they & level|lvl 5, 5th level
    asks: get|has|gain extra attack, attack twice, get|has|make 2 attack
    allows: action, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: haste, hasted, OFFHAND, BA, multiclass, crossbow, OPP, reaction, READY, slow, slowed, stack, net, MAGIC,
      blowgun, musket, pistol, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first level, polymorphed, wild shaped
  - thing: Ranger
    question: At what level does a ranger get Extra Attack?
    about: extra attack, second attack, attack twice, 2 attack
    asks: what|which level, when does ... get
    allows: get, gain
    unless: third, 3, fourth, 4, second extra
  - thing: Ranger
    question: Does a ranger regain spell slots on a short rest?
    about: can|does|is|will (level|lvl) (N) ranger, ranger can|get|has, as|for (level|lvl) (N) ranger, i is (level|lvl)
      (N) ranger, play ranger, my|our ranger ... can|does|is i|he|she|they & SLOT & SHORT
    asks: REGAIN
    allows: all, any, spell, after, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: multiclass, pearl, LONG, barbarian, bard, cleric, druid, fighter, monk, paladin, rogue, sorcerer, warlock,
      wizard, polymorphed, wild shaped
  - thing: Ranger
    question: Is a ranger trained in heavy armor?
    about: can|does|is|will (level|lvl) (N) ranger, ranger can|get|has, as|for (level|lvl) (N) ranger, i is (level|lvl)
      (N) ranger, play ranger, my|our ranger ... can|does|is i|he|she|they & heavy armor|armour, plate (armor|mail),
      full plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: proficient, proficiency, trained, training
    allows: get, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: half plate, multiclass, feat, MUST, without, barbarian, bard, cleric, druid, fighter, monk, paladin, rogue,
      sorcerer, warlock, wizard, polymorphed, wild shaped
  - thing: Rapier
    question: Can I use it for two-weapon fighting?
    about: dual wield|wielding, 2 weapon fighting, twf, offhand, off hand
    asks: CAN
    allows: 2, attack
    unless: shield, hold, extra attack, focus, torch, free, empty, cast
  - thing: Ray of Enfeeblement
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Ray of Enfeeblement
    question: How much does it weaken the target?
    about: reduce, weaken, subtract, lower, penalty
    asks: how much|many|big|large|high, what, which
    allows: DAMAGE, target, by, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Ray of Enfeeblement
    question: Does it weaken spells and Dexterity attacks?
    about: spell DAMAGE, dex|dexterity|finesse attack|weapon, breath (weapon), all DAMAGE
    asks: affect, reduce, apply, weaken, lower
    allows: DAMAGE, its, spell, cast, still, also, even, when, against, under, active
    unless: DIS, same turn
  - thing: Ray of Frost
    question: How much does it slow the target?
    about: slow, speed, movement
    asks: how much|long|many, what
    allows: reduce, target, last, lose, feet, reduction, down, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Ray of Frost
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, slow, slows, speed, effect, d4, ray, frost, hit
    unless: same turn
  - thing: Reckless Attack
    question: Does it apply to all my attacks?
    about: each|every|both|all (of) attack|swing, second attack|swing, extra attack, OFFHAND, only first
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, last
    opposite: only (apply|work) (to|on|for) first
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ADV, barbarian, recklessly
    unless: against, dex, BOW, THROW, thrown, throwing, MAGIC, OPP, enemy|MONSTER get|has, decide, start, declare, wait,
      only ... second, after, miss, normally, normal
  - thing: Reckless Attack
    question: Can I start it after my first attack?
    about: after ... first|miss|roll|see, only ... second, on second attack|swing
    asks: decide, declare, start, choose, switch, wait, activate, turn on, go
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      first, miss, see, only, second, use, barbarian, recklessly
    unless: already, has to, must, need
  - thing: Reckless Attack
    question: Does it help my opportunity attacks?
    about: OPP
    asks: work, apply, get, give, help, last, count, carry over, affect
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ADV, reaction, barbarian, recklessly
    unless: against me, on me, enemy|MONSTER get|has|make, provoke, dex, his|their|its OPP
  - thing: Reckless Attack
    question: Do I have to be raging?
    about: rage, raging, without rage|raging
    asks: MUST, only work|while|when
    opposite: without rage|raging, outside (of) rage, not raging
    allows: be, active, work, only, barbarian, recklessly
    unless: frenzy
  - thing: Reckless Attack
    question: Does it work with a thrown weapon?
    about: THROW, thrown, throwing
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      weapon, range, ranged, ADV, give, barbarian, recklessly
    unless: dart, net, rock, improvised, MAGIC, flask, vial, saving throw, dex, dexterity, bottle, against me, at me,
      hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Reckless Attack
    question: Does it work with Dexterity attacks?
    about: dex, dexterity, bow, longbow, shortbow, crossbow
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), ADV, based, weapon, barbarian,
      recklessly
    unless: str, strength, against me, at me, shoot me, SAVING, enemy, archer, MONSTER
  - thing: Reckless Attack
    question: Do ranged and spell attacks against me get Advantage too?
    about: ADV & against me|barbarian, on|at me, attack|hit|shoot me, enemy|archer|MONSTER get|has
    asks: get, has, give, grant, gain
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, spell, BOW, RAY, all, every, too, against, melee, after, barbarian, recklessly
    unless: DIS, SAVING, prone, dodge, invisible, blur, poisoned, blinded, long range, next turn, ago, elusive,
      frightened, restrained
  - thing: Reckless Attack
    question: Is there a limit on how often I can use it?
    about: limit, limited, every|each turn|round, unlimited, at will, run out
    asks: limit, limited, run out
    opposite: can ... every|each turn|round, unlimited, at will
    allows: how often, times, use, per day, number, barbarian, recklessly
    unless: has to, must, attack against, melee, str, strength
  - thing: Reckless Attack
    question: Can it set up Sneak Attack?
    about: sneak attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK, give, enable
    allows: rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), ADV, str, strength, rogue,
      multiclass, barbarian, recklessly
    unless: greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace, maul,
      warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance, flail,
      morningstar, trident, sickle, war pick, dex, dexterity, BOW, DIS, FIST, against me
  - thing: Red Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Red Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Red Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Regenerate (spell)
    question: Does it restore missing body parts?
    about: limb, arm, leg, hand, body part, finger, eye
    asks: restore, regrow, grow ... back, reattach, replace, fix, heal, REGAIN, regenerate
    allows: missing, lost, severed, cut off, chopped off, body, spell, cast, active, running, under, during, while,
      against, also
  - thing: Regeneration (trait)
    question: When does it heal?
    asks: when
    allows: heal, trigger, work, kick in, start, end, or, HP, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
    unless: stop
  - thing: Relentless Endurance
    question: Does it stop instant death?
    about: instant death, massive DAMAGE, outright, instakill, power word kill
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, save, stop, prevent, protect
    allows: against, kill, die, from, orc, half orc
  - thing: Relentless Endurance
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      orc, half orc, used
    unless: ALL, LONG, N, twice
  - thing: Relentless Endurance
    question: Does it take a reaction?
    about: reaction, without reaction
    asks: USE reaction, is ... reaction
    opposite: without reaction
    allows: orc, half orc
    unless: can
  - thing: Relentless Endurance
    question: Do I fall unconscious or prone first?
    about: unconscious, prone, drop ... weapon
    asks: fall, go, knocked, drop
    opposite: stay up|standing|conscious
    allows: first, briefly, orc, half orc
    unless: again, already, second, sleep, can
  - thing: Relentless Endurance
    question: Do I have to use it?
    about: use, optional, save ... later, automatic, automatically
    asks: MUST use, automatic, automatically
    opposite: optional, save ... later
    allows: trigger, first time, orc, half orc
    unless: reaction, action, roll, succeed
  - thing: Relentless Rage
    question: How many hit points does it leave me with?
    asks: how many|much HP, what HP
    allows: leave, drop, left, back, SAVING, succeed, give, after, end up, barbarian
  - thing: Relentless Rage
    question: Does the DC go up each time?
    about: dc
    asks: go up, increase, rise, climb, get harder|higher
    opposite: stay same
    allows: each|every time|use, after, by 5, second, barbarian
  - thing: Relentless Rage
    question: Does it stop instant death?
    about: instant death, massive DAMAGE, outright, instakill, power word kill
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, save, stop, prevent, protect
    allows: against, kill, die, from, barbarian
  - thing: Reliable Talent
    question: Does it work on an attack roll?
    about: attack roll, to hit (roll), on|to|for attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: roll, bonus, die, miss, weapon, melee, 1, NAT, rogue
    unless: DAMAGE, SAVING
  - thing: Reliable Talent
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, reroll
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, rogue, failed
    unless: DEATHSAVE
  - thing: Reliable Talent
    question: Does it apply to a natural 1?
    about: nat|natural 1, roll 1
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, become, turn into, make ... 10, count
      as 10, bump
    allows: 10, check, skill, rogue, stealth, proficient
    unless: attack, SAVING, initiative, not proficient
  - thing: Reliable Talent
    question: Does it apply to skills that I am not proficient in?
    about: not proficient, without proficiency, untrained, non proficient, all|every|any (ability|skill) check|skill
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: skill, check, rogue
    unless: jack, my skill, all ... proficient, every ... proficient
  - thing: Remarkable Athlete
    question: Does it apply to initiative?
    about: initiative, init
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, check, half, PROF, 1, NAT,
      champion
    unless: alert, proficient
  - thing: Remove Curse
    question: Does it take the curse off an item?
    about: item, sword, armor, ring, weapon, axe, object
    asks: uncurse, cleanse, purify, remove|lift|take|end curse from|off|on, destroy curse
    opposite: stay|remain|still cursed
    allows: cursed, after, itself, permanently, magic, off, from, spell, cast, active, running, under, during, while,
      against, also
    unless: attunement
  - thing: Remove Curse
    question: Does it let me take off a cursed item?
    about: item, sword, armor, ring, weapon, axe
    asks: take ... off, unattune, break|end ... attunement, get rid, drop, discard, let go
    allows: cursed, magic, after, of, spell, cast, active, running, under, during, while, against, also
    unless: take curse, rid of curse
  - thing: Remove Curse
    question: Do I have to roll for it?
    asks: MUST ... roll|check, ability check, is check
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: succeed, end, curse, spell, cast, active, running, under, during, while, against, also
  - thing: Remove Curse
    question: Does it restore hit points?
    about: HP, DAMAGE
    asks: heal, restore, REGAIN
    allows: any, too, cast, spell, still, also, against, actually
    unless: max, maximum, drain, after, mummy, rot
  - thing: Repelling Blast
    question: Does it push with every beam?
    about: each|every|both|all|per (N) (of) (eldritch) (blast) beam|ray|hit|blast|bolt|attack|dart|missile, multiple
      beam|ray|hit, twice, more than once, multiple times, only once, once (per|each|in) turn, only push|work|apply|add
      once
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, push, STACK
    opposite: only (push|work) once, once per turn
    allows: eldritch blast, 10 feet, of, warlock, push
    unless: huge, gargantuan
  - thing: Repelling Blast
    question: Does it work on a Huge creature?
    about: huge, gargantuan, any size, size limit
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, push
    opposite: size limit
    allows: size, warlock, push
  - thing: Repelling Blast
    question: Does the target get a save?
    about: SAVING
    asks: get, allow, MUST, is there, make, roll
    allows: against, resist, str, strength, warlock, push
    unless: CONC, cliff, ledge
  - thing: Repelling Blast
    question: Can it pull or push sideways?
    about: pull, sideways, toward, towards, any direction, closer
    asks: CAN, pull
    allows: direction, warlock, push
    unless: ledge, cliff, wall, ALLY, pit, edge, fire, toward MONSTER|FOLK|HERO|him|her
  - thing: Repelling Blast
    question: Do I have to push?
    about: push, optional
    asks: MUST push, mandatory
    opposite: optional, choose not
    allows: full, 10 feet, always, warlock, push
    unless: away, straight, direction
  - thing: Resilient Sphere
    question: Can attacks or spells pass through it?
    about: attack, shoot, hit, hurt, DAMAGE, spells, BLAST & through, into, out, inside
    asks: CAN
    opposite: block, stop, protect, safe
    allows: GO, of, from, otiluke, otilukes, otiluke's, sphere, bubble, spell, cast, active, running, under, during,
      while, against, also
    unless: teleport, teleportation, misty step, dimension door, disintegrate, on myself, on himself
  - thing: Resilient Sphere
    question: Can it be moved?
    asks: move, roll it|resilient sphere, push, pick ... up, carry
    allows: around, inside, from, otiluke, otilukes, otiluke's, sphere, bubble, spell, cast, active, running, under,
      during, while, against, also
    unless: through, out, SAVING
  - thing: Resilient Sphere
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, otiluke, otilukes, otiluke's, sphere, bubble, spell,
      cast, active, running, under, during, while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Resistance (spell)
    question: Does it add to saving throws?
    about: SAVING
    asks: add, apply, help, boost, work
    allows: d4, DICE, roll, bonus, ABILITY, death, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: every, all, multiple, same turn
  - thing: Resistance (spell)
    question: Does it halve damage?
    about: halve, half
    asks: halve, half
    allows: DAMAGE, take, give, fire, spell, cast, still, also, even, when, against, under, active, cantrip
    unless: same turn
  - thing: Resurrection (spell)
    question: What is the penalty after coming back?
    asks: penalty, side effect, drawback, downside, sickness
    allows: WHAT, after, how long, last, come|bring|get ... back, revive, raise, resurrect, return, rez, res, GIVE,
      spell, cast, active, running, under, during, while, against, also, what, which, give, deal, exactly
    unless: caster
  - thing: Resurrection (spell)
    question: How long can the target have been dead?
    asks: how long ... dead|death|die|died|ago, time limit|window, limit, window, how recently|soon|late|old|fresh, how
      long ... has to (cast|use), how many rounds|minutes|days|years ... dead|death|die|died
    allows: after, within, since, body, corpse, has been, MUST, still, max, before, too late, come|bring|get ... back,
      revive, raise, resurrect, return, rez, res, spell, cast, active, running, under, during, while, against, also,
      what, which, give, deal, exactly
    unless: casting time, take to
  - thing: Resurrection (spell)
    question: How many hit points does the target come back with?
    asks: how many|much HP, what HP, HP
    allows: come|bring|get ... back, revive, raise, resurrect, return, rez, res, WAKE, give, restore, life, alive,
      after, with, has, start, spell, cast, active, running, under, during, while, against, also, what, which, deal,
      exactly
    unless: max, maximum
  - thing: Resurrection (spell)
    question: Does it restore missing body parts?
    about: limb, arm, leg, hand, body part, finger, eye
    asks: restore, regrow, grow ... back, reattach, replace, fix, heal, REGAIN, regenerate
    allows: missing, lost, severed, cut off, chopped off, body, spell, cast, active, running, under, during, while,
      against, also
  - thing: Resurrection (spell)
    question: Does it work on someone who was disintegrated?
    about: disintegrated
    asks: CAN, come|bring|get ... back, revive, raise, rez
    allows: someone, who, was, dust, after, cast, spell, still, also, against, actually
    unless: true, wish
  - thing: Retaliation (feature)
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, against, shoot me
  - thing: Retaliation (feature)
    question: Does it trigger on a miss?
    about: miss
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: attack, reaction, enemy
    unless: DAMAGE, graze, i miss
  - thing: Revivify
    question: How long can the target have been dead?
    asks: how long ... dead|death|die|died|ago, time limit|window, limit, window, how recently|soon|late|old|fresh, how
      long ... has to (cast|use), how many rounds|minutes|days|years ... dead|death|die|died
    allows: after, within, since, body, corpse, has been, MUST, still, max, before, too late, come|bring|get ... back,
      revive, raise, resurrect, return, rez, res, spell, cast, active, running, under, during, while, against, also,
      what, which, give, deal, exactly
    unless: casting time, take to
  - thing: Revivify
    question: How many hit points does the target come back with?
    asks: how many|much HP, what HP, HP
    allows: come|bring|get ... back, revive, raise, resurrect, return, rez, res, WAKE, give, restore, life, alive,
      after, with, has, start, spell, cast, active, running, under, during, while, against, also, what, which, deal,
      exactly
    unless: max, maximum
  - thing: Revivify
    question: Does it restore missing body parts?
    about: limb, arm, leg, hand, body part, finger, eye
    asks: restore, regrow, grow ... back, reattach, replace, fix, heal, REGAIN, regenerate
    allows: missing, lost, severed, cut off, chopped off, body, spell, cast, active, running, under, during, while,
      against, also
  - thing: Revivify
    question: Does it use up the diamond?
    about: diamond, gem, component, material
    asks: consume, use up, used up, destroy, lose, gone, spent, eat
    opposite: keep, reuse, reusable
    allows: after, spell, cast, active, running, under, during, while, against, also
  - thing: Revivify
    question: Can I cast it without the diamond?
    about: without diamond|component|material, no diamond, focus, holy symbol, component pouch, gold|coins instead
    asks: CAN
    allows: diamond, instead, just, replace, pay, spell, cast, active, running, under, during, while, against, also
    unless: scroll, staff, rod, wish, and, has diamond
  - thing: Revivify
    question: Does it work on death from old age?
    about: old age, natural causes
    asks: CAN, come|bring|get ... back, revive, raise, resurrect, return, rez, res
    allows: die, death, dead, of, spell, cast, active, running, under, during, while, against, also
  - thing: Revivify
    question: Does it work on someone who is only dying?
    about: unconscious, dying, downed, death saves, not dead
    asks: work on, cast ... on, use ... on, affect
    allows: making, 0 HP, still, only, yet, spell, cast, active, running, under, during, while, against, also
    unless: failed, died, killed, third, 3
  - thing: Revivify
    question: Is there a penalty after coming back?
    asks: penalty, side effect, drawback, downside, resurrection sickness, debuff
    allows: GIVE, after, come|bring|get ... back, revive, raise, resurrect, return, rez, res, any, N, suffer, spell,
      cast, active, running, under, during, while, against, also
  - thing: Revivify
    question: Does it work after more than a minute?
    about: 2|3|4|5|10|15|20|30|45|few|several|couple minutes, hour, yesterday, days, week, last night, over|after
      minute, more than minute, 11|12|15|20 rounds & die, dead, killed, death, corpse, body
    asks: CAN, come|bring|get ... back, revive, raise, rez
    opposite: too late
    allows: ago, N, after, for, been, cast, spell, still, also, against, actually
    unless: gentle repose, repose, just died, rounds ago, seconds, cast ... ago, rest, within
  - thing: Revivify
    question: Does it work a few rounds after death?
    about: 1|2|3|4|5|6|7|8|9|few|couple rounds|round|turns ago, last round|turn, 6|10|12|20|30|45 seconds ago & die,
      dead, killed
    asks: CAN, come|bring|get ... back, revive, raise, rez
    opposite: too late
    allows: ago, cast, spell, still, also, against, actually
    unless: disintegrate, disintegrated, dust, old age, head, feet, without, no, undead, zombie, minutes, hour, range,
      BA, SLOT, beheaded
  - thing: Revivify
    question: Does it work on someone who was disintegrated?
    about: disintegrated
    asks: CAN, come|bring|get ... back, revive, raise, rez
    allows: someone, who, was, dust, after, cast, spell, still, also, against, actually
    unless: true, wish
  - thing: Ring of Evasion
    question: Does it work like a rogue's Evasion?
    asks: no|0 DAMAGE, negate|avoid ... DAMAGE, like|same ... evasion
    opposite: still ... half|DAMAGE
    allows: all, BLAST, 's, feature, as, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Ring of Evasion
    question: Can I use it after I fail?
    about: after
    asks: CAN
    allows: fail, roll, see, wait, until, result, dex, dexterity, SAVING, know, wear, worn, item, attuned, wield,
      equipped, while, against, also
    unless: wis, wisdom, con, constitution, reaction, DAMAGE, strength, charisma
  - thing: Ring of Free Action
    question: Does it stop grapples?
    about: grapple, grappled, net, manacles
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, ESCAPE
    allows: being, from, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: magic, magical, spell
  - thing: Ring of Free Action
    question: Does it stop Hold Person?
    about: hold person|monster, entangle, magical paralysis
    asks: stop, prevent, block, protect, negate, immune, safe, shield from|against, save ... from, cancel, work against,
      help
    allows: from, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Ring of Protection
    question: Do two of them stack?
    about: 2, second, another, multiple, more than 1
    asks: STACK, wear, attune, benefit
    allows: copies, of, same time, wear, worn, item, attuned, wield, equipped, while, against, also, rings, +N, for
    unless: ring ... cloak, cloak ... ring, bracers, +N, character, people
  - thing: Ring of Protection
    question: Does it work with armor and a shield?
    about: armor, shield, plate, mage armor, unarmored defense
    asks: STACK, work, apply
    allows: AC, bonus, heavy, magic, +N, and, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Ring of Protection
    question: Does it add to death saves and concentration saves?
    about: DEATHSAVE, CONC, all|every SAVING
    asks: add, apply, work, help, count, affect, bonus
    allows: SAVING, check, roll, +N, give, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Ring of Regeneration
    question: Does it work at 0 hit points?
    about: at 0 (HP), downed, dying, unconscious, to 0
    asks: work, heal, WAKE
    allows: drop, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: asleep
  - thing: Ring of Regeneration
    question: Does it heal every round?
    about: each|every|per turn|round
    asks: heal, work, regenerate, REGAIN
    allows: HP, combat, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Ring of Spell Storing
    question: How much does it hold?
    asks: how many spell|level, how much, capacity
    allows: hold, store, fit, of, spell, ring, wear, worn, item, attuned, wield, equipped, while, against, also, what,
      which, give, deal, after, exactly
    unless: cost, gold
  - thing: Ring of Spell Storing
    question: Whose save DC does a stored spell use?
    asks: dc, attack bonus, spellcasting ability|modifier
    allows: what, which, whose, SAVING, spell, stored, cast, from, ring, wear, worn, item, attuned, wield, equipped,
      while, against, also, give, deal, after, exactly
  - thing: Ring of Spell Storing
    question: Can a non-caster use it?
    about: fighter, barbarian, rogue, monk, non caster|spellcaster, noncaster, anyone, martial, spellcaster, caster
    asks: can ... use|cast|attune
    opposite: MUST ... spellcaster|caster, only ... spellcaster|caster
    allows: spell, from, ring, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: rage, raging, into, store spell
  - thing: Ring of Spell Storing
    question: Who concentrates on a stored spell?
    about: CONC
    asks: who, whose
    allows: spell, stored, from, MUST, cast, hold, ring, wear, worn, item, attuned, wield, equipped, while, against,
      also, what, which, give, deal, after, exactly
  - thing: Ring of Spell Storing
    question: Can it store a cantrip?
    about: cantrip, KNACK, 6th|7th|8th|9th level, level 6|7|8|9
    asks: store, hold, put, cast ... into
    allows: spell, ring, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Ring of Spell Storing
    question: Can someone else put spells in it?
    about: someone else, ALLY, anyone, another, cleric, wizard, other
    asks: store, put, cast ... into, fill, charge, load, refill
    allows: spell, caster, for me, without attuning, ring, wear, worn, item, attuned, wield, equipped, while, against,
      also
    unless: cantrip, 6th, 7th, 8th, 9th
  - thing: Ring of Spell Storing
    question: Does casting from it use my slots?
    about: SLOT & from, out of
    asks: USE ... SLOT
    allows: casting, stored, cast, spell, still, also, against, actually
    unless: into, put, refill
  - thing: Ring of Spell Storing
    question: Do I concentrate on a spell that I cast from it?
    about: CONC
    asks: i|wearer ... MUST ... CONC, i CONC
    allows: from, stored, SPELLS, cast, spell, still, also, against, actually
    unless: stored it, put, familiar, original, 2, another, into, gave
  - thing: Rogue
    question: Can a rogue Dash, Disengage, or Hide as a bonus action?
    about: can|does|is|will (level|lvl) (N) rogue, rogue can|get|has, as|for (level|lvl) (N) rogue, i is (level|lvl) (N)
      rogue, play rogue, my|our rogue ... can|does|is i|he|she|they & hide|dash|disengage|stealth (action) (again)
      as|with|using|for|on BA, BA (to) hide|dash|disengage|stealth, hide|dash|disengage|stealth (action) (is) BA
    asks: CAN, is, get
    allows: every|each turn, after, attack, shoot, action, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, FREE, slow, slowed, haste, both, dodge, help, open, plain sight, cover, OFFHAND, grappled,
      restrained, steady aim, cunning action, MAGIC, level|lvl 1, 1st level, first level, polymorphed, wild shaped
  - thing: Rogue
    question: Can a rogue Dodge or Help as a bonus action?
    about: can|does|is|will (level|lvl) (N) rogue, rogue can|get|has, as|for (level|lvl) (N) rogue, i is (level|lvl) (N)
      rogue, play rogue, my|our rogue ... can|does|is i|he|she|they & dodge|help (action) (again) as|with|using|for|on
      BA, BA (to) dodge|help, dodge|help (action) (is) BA
    asks: CAN, is
    allows: action, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: uncanny, monk, hide, dash, disengage, cunning action, polymorphed, wild shaped
  - thing: Rogue
    question: Can a rogue halve the damage of a hit?
    about: can|does|is|will (level|lvl) (N) rogue, rogue can|get|has, as|for (level|lvl) (N) rogue, i is (level|lvl) (N)
      rogue, play rogue, my|our rogue ... can|does|is i|he|she|they & halve, half & reaction, attack, hit
    asks: CAN
    allows: DAMAGE, take, cut, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, SAVING, BLAST,
      breath, fall, invisible, unseen, hidden, blinded, already, twice, all, every, both, cover, speed, uncanny dodge,
      magic missile, ally, miss, deal, without, level|lvl 1|2|3|4, 1st|2nd|3rd|4th level, first level, polymorphed, wild
      shaped
  - thing: Rogue
    question: Does a rogue take no damage on a successful Dexterity save?
    about: can|does|is|will (level|lvl) (N) rogue, rogue can|get|has, as|for (level|lvl) (N) rogue, i is (level|lvl) (N)
      rogue, play rogue, my|our rogue ... can|does|is i|he|she|they & dex|dexterity SAVING, BLAST & successful, succeed,
      pass, make, success
    asks: no|0 DAMAGE, take nothing
    allows: SAVING, take, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, fail, evasion,
      level|lvl 1|2|3|4|5|6, 1st|2nd|3rd|4th|5th|6th level, first level, polymorphed, wild shaped
  - thing: Rogue
    question: Is a rogue trained in heavy armor?
    about: can|does|is|will (level|lvl) (N) rogue, rogue can|get|has, as|for (level|lvl) (N) rogue, i is (level|lvl) (N)
      rogue, play rogue, my|our rogue ... can|does|is i|he|she|they & heavy armor|armour, plate (armor|mail), full
      plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: proficient, proficiency, trained, training
    allows: get, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: half plate, multiclass, feat, MUST, without, barbarian, bard, cleric, druid, fighter, monk, paladin, ranger,
      sorcerer, warlock, wizard, polymorphed, wild shaped
  - thing: Rope
    question: How hard is it to break?
    about: break, burst, snap
    asks: how, dc, what|which check, what ... roll
    allows: what, strength, hard, MUST, free, out, wear, worn, item, attuned, wield, equipped, while, against, also,
      which, give, deal, after, exactly
  - thing: Rope Trick
    question: How many creatures can it affect?
    asks: how many target|creature|people|FRIEND|FOE|person|folk|character|player|humanoid, how many of us, number of
      target|creature, max|maximum target
    allows: upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot, affect, target, hit,
      cover, once, at once, get, level, N, NTH, slot, heal, catch, fit, hold, spell, cast, still, also, even, when,
      against, under, active
    unless: same turn
  - thing: Rope Trick
    question: Can I attack out of it?
    about: attack, shoot, cast spell, BLAST, RAY & out, inside, into, through, from
    asks: CAN
    allows: arrow, space, portal, entrance, hit, of, spell, cast, still, also, even, when, against, under, active
    unless: climb, lean, pop, leave, each other, same turn
  - thing: Rope Trick
    question: Can we see out of it?
    about: see|look out|outside
    asks: CAN
    allows: inside, of, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Rope Trick
    question: What happens when it ends?
    about: end, expire, run out, dispel
    asks: what
    allows: inside, people, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Roper
    question: Can I cut its tendrils?
    about: tendril, tentacle
    asks: cut, sever, destroy, chop, attack ... tendril|tentacle
    allows: off, 's, free, through, ability, trait, feature, while, against, also
    unless: roper attack, poison, psychic
  - thing: Rust Monster
    question: Does it harm magic weapons and armor?
    about: magic, magical, enchanted, +N
    asks: corrode, dissolve, ruin, melt, eat, destroy, rust ... WEAPON|armor|item, affect
    opposite: safe, immune
    allows: WEAPON, armor, item, shield, gear, plate, ability, trait, feature, while, against, also
    unless: non magical, missile, spell, immune to magic, destroy rust monster, affect rust monster
  - thing: Rust Monster
    question: What does it do to a weapon?
    about: WEAPON
    asks: what happen, what does, penalty
    allows: what, hit, metal, ability, trait, feature, while, against, also, which, give, deal, after, exactly
    unless: magic, magical, enchanted, +N, wooden, club, staff
  - thing: Rust Monster
    question: What does it do to armor?
    about: armor, plate, mail
    asks: what happen, what does, penalty
    allows: what, touch, metal, antennae, chain, ability, trait, feature, while, against, also, which, give, deal,
      after, exactly
    unless: magic, magical, enchanted, +N, leather, class
  - thing: Sacred Flame
    question: Does it ignore cover?
    about: cover
    asks: ignore, bypass, negate, get around
    opposite: help, apply, protect, matter, benefit, get ... bonus, count, get cover
    allows: behind, low wall, tree, pillar, crate, barrel,
      half, three quarters, 3 quarters, partial, SAVING, dex, target, from, spell, cast, still, also, even, when,
      against, under, active
    unless: BLOCKED, same turn
  - thing: Sacred Flame
    question: Do I have to see the target?
    about: see, sight, line of sight, visible, seeing, invisible, invisibility, invis, unseen, not see, without seeing
    asks: MUST ... see|sight|visible
    opposite: CAN ... not see, CAN ... without seeing|sight, CAN ... invisible|unseen, work ... not see
    allows: target, able, hit, someone, line of, heal, use, spell, cast, still, also, even, when, against, under, active
    unless: see invisibility, blindsight, truesight, faerie fire, i is invisible, while invisible, not see me, see me,
      same turn
  - thing: Sacred Flame
    question: Can it score a critical hit?
    about: CRIT, nat|natural 20
    asks: CAN, DOUBLE, CRIT
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, score, paralyzed, unconscious, AUTO,
      dart, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sacred Flame
    question: Does a nearby enemy give it Disadvantage?
    about: DIS, penalty & melee, point blank, adjacent, within 5 feet
    asks: GIVE
    allows: range, use, spell, cast, still, also, even, when, against, under, active
    unless: SAVING, restrained, same turn
  - thing: Sacred Flame
    question: Does it set things on fire?
    asks: ignite, burn, set ... on fire, set ... alight|ablaze|aflame, catch (on) fire, start fire, light ... on fire,
      light candle|campfire|torch|oil
    allows: CAN, object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture,
      table, chain, thing, stuff, oil, hay, curtain, wood, wooden, paper, straw, campfire, candle, unattended, on fire,
      room, up, spell, cast, still, also, even, when, against, under, active
    unless: wear, worn, carry, carried, hold, clothes, cloak, FOE, MONSTER, him, her, creature, people, same turn
  - thing: Sacred Flame
    question: Do I add my modifier to the damage?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), ability score
    asks: add, plus, include, get, apply, CAN
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, each, beam, ray, dart, every, spell,
      cast, still, also, even, when, against, under, active
    unless: attack roll, to hit, agonizing, empowered, potent, affinity, evoker, evocation, draconic, invocation, same
      turn
  - thing: Sacred Flame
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
  - thing: Sacred Weapon
    question: Does it add Charisma to damage?
    about: DAMAGE
    asks: add, boost, increase
    allows: roll, mod, modifier, bonus, cha, charisma
    unless: radiant, type
  - thing: Sacred Weapon
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, cha, charisma
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Sanctuary
    question: Does it protect against area effects?
    about: BLAST, aoe, area (of) (effect), breath (weapon), explosion, thunderwave, shatter, cone
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, apply, does anything, do anything, any good|use
    opposite: bypass, ignore, get around, hit, still get|hit|hurt|catch me|him|her, hurt, catch
    allows: effect, DAMAGE, from, spell, cast, still, also, even, when, against, under, active
    unless: i cast, end, break, same turn
  - thing: Sanctuary
    question: Does attacking end it?
    about: i|he|she|warded attack|shoot|swing|stab, attacking, make attack, OPP
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: miss, someone, creature, after, target, spell, cast, still, also, even, when, against, under, active
    unless: attack|attacking|shoot|stab me, caster, on FRIEND|HERO, attacked, same turn
  - thing: Sanctuary
    question: Does casting a helpful spell end it?
    about: heal, healing, cure wounds, healing word, bless, buff
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, CAN ... without ending|breaking
    allows: someone, myself, after, while, spell, cast, still, also, even, when, against, under, active
    unless: FOE, potion, healed, heal me, lay on hands, on me, channel, same turn
  - thing: Sanctuary
    question: Does damage from an ongoing spell end it?
    about: spirit guardians, spiritual weapon, moonbeam, flaming sphere, deal|dealing DAMAGE
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: DAMAGE, my, from, deal, ongoing, spell, cast, still, also, even, when, against, under, active
    unless: to me, FOE|MONSTER 's, take, same turn
  - thing: Sanctuary
    question: What happens if the attacker fails the save?
    about: fail
    asks: what
    allows: attacker, SAVING, wisdom, attack, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sanctuary
    question: Does the attacker save for each attack?
    about: each|every attack|time|swing, per attack, multiattack, once
    asks: each|every attack|time|swing, per attack
    opposite: only once, once per turn
    allows: SAVING, MUST, roll, make, attacker, wisdom, spell, cast, still, also, even, when, against, under, active
  - thing: Sanctuary
    question: Does it end when an attacker makes the save?
    about: succeed, pass, make|made SAVING, successful, take|took|takes|taking|suffer (N) DAMAGE, get|got|is|being
      hit|hurt|damaged|stabbed|shot|wounded
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: attacker, SAVING, after, someone, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sanctuary
    question: Does it work against targeted spells?
    about: magic missile, RAY, sacred flame, spell attack, damaging spell
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, apply
    opposite: bypass, ignore
    allows: from, single target, spell, cast, still, also, even, when, against, under, active
    unless: i cast, same turn
  - thing: Sanctuary
    question: Does it work against spells that deal no damage?
    about: hold person, banishment, non damaging spell, dominate person
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, apply
    opposite: bypass, ignore
    allows: from, spell, cast, still, also, even, when, against, under, active
    unless: i cast, same turn
  - thing: Sanctuary
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Sanctuary
    question: Can I dodge or dash without ending it?
    about: dodge, dash, disengage, hide
    asks: CAN, KEEP, keep going|working, still active|up|going|work, stay up|active|on
    opposite: end, break
    allows: action, while, without ending|breaking, take, spell, cast, still, also, even, when, against, under, active
    unless: attack, DAMAGE, cast, spirit guardians, spiritual weapon, BA, BLAST, uncanny
  - thing: Sanctuary
    question: Can an attacker that fails pick another target?
    about: someone|somebody else, another|different|new target|creature, redirect, retarget
    asks: CAN ... SWING|target|pick|choose|redirect|retarget|shoot
    allows: failed, fail, SAVING, instead, spell, cast, still, also, even, when, against, under, active
    unless: i attack|swing|hit|shoot, cast, end, break, warded, move, while
  - thing: Savage Attacks
    question: How many dice does it add?
    asks: how many (extra) dice|die|d6|d6s
    allows: extra, add, roll, CRIT, give, DAMAGE, half orc
    unless: brutal
  - thing: Savage Attacks
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, half orc
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Savage Attacks
    question: Does it stack with Brutal Critical?
    about: brutal critical
    asks: STACK, work
    allows: CRIT, dice, half orc
  - thing: Scimitar of Speed
    question: Do I need the Attack action for its bonus attack?
    about: BA, bonus attack
    asks: MUST ... attack action, MUST attack first
    opposite: without attacking, after casting|dashing|dodging
    allows: attack, spell, first, for, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Scorching Ray
    question: How many rays do I get?
    about: rays, beam, bolt, attack, shot
    asks: how many, number of
    allows: get, fire, shoot, make, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N
      slot, level, N, NTH, have, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, dice, same turn
  - thing: Scorching Ray
    question: Can I split it between targets?
    about: split, divide, spread, different|multiple|several|separate|2|3 target|creature|FOE|MONSTER|people, more than
      1, 1 ... at each, each at different, between
    asks: CAN, split, hit, target, aim
    opposite: MUST ... same|1 target|creature
    allows: between, among, across, beam, ray, dart, missile, shoot, fire, send, each, all, up, at once, spell, cast,
      still, also, even, when, against, under, active, throw, 1, left
    unless: same turn
  - thing: Scorching Ray
    question: Do I roll to hit for each ray?
    about: each|every|per beam|ray, separate, separately, all ray|beam
    asks: roll ... each|every|per, separate, separately, own (attack) roll
    opposite: 1 (attack) roll, single (attack) roll, roll once
    allows: attack, hit, roll, ray, MUST, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, hex, CONC, same turn
  - thing: Scorching Ray
    question: Does one critical hit double all the rays?
    about: CRIT, nat 20 & all, every, other
    asks: DOUBLE, apply, CRIT, count
    opposite: only ... 1|that ray
    allows: rays, beam, DAMAGE, dice, 1, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Scorching Ray
    question: Do I add my modifier to the damage?
    about: mod, modifier, ABILITY (mod|modifier|bonus), spellcasting (ability) (mod|modifier), ability score
    asks: add, plus, include, get, apply, CAN
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, each, beam, ray, dart, every, spell,
      cast, still, also, even, when, against, under, active
    unless: attack roll, to hit, agonizing, empowered, potent, affinity, evoker, evocation, draconic, invocation, same
      turn
  - thing: Scorching Ray
    question: Can it all go at one target?
    about: all, both, every & 1|same|single target|creature|guy|FOE|MONSTER
    asks: CAN
    allows: go, hit, aim, fire, put, send, dart, beam, ray, rays, 3, at, spell, cast, still, also, even, when, against,
      under, active
    unless: MUST, CRIT, hex, DAMAGE, roll, only, shield, miss
  - thing: Scrying
    question: What changes the save?
    asks: modifier, penalty, table
    allows: WHAT, SAVING, hair, lock, possession, picture, know, of, having, blood, scry, spell, cast, active, running,
      under, during, while, against, also, what, which, give, deal, after, exactly
    unless: spellcasting
  - thing: Scrying
    question: Does it reach another plane?
    about: another|other|different plane, across|between planes
    asks: CAN, reach
    allows: scry, spell, cast, active, running, under, during, while, against, also
  - thing: Scrying
    question: Can I try again after the target saves?
    about: again, retry, recast & SAVING, resist, fail
    asks: CAN
    allows: SUCCESS, right away, same, after, made, scry, spell, cast, active, running, under, during, while, against,
      also
    unless: tomorrow, next day, 24, target fail, he fail, she fail
  - thing: Sculpt Spells
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose, protect, exclude
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, BLAST, from,
      wizard, evoker, spell, ALLY
    unless: only
  - thing: Sculpt Spells
    question: How many creatures can it protect?
    asks: how many creature|ally|people|target|friend
    allows: protect, exclude, pick, spare, BLAST, level, N, NTH, from, wizard, evoker, spell, ALLY
  - thing: Sculpt Spells
    question: Do the protected creatures still take half damage?
    about: DAMAGE, no DAMAGE
    asks: take (half) DAMAGE, half
    opposite: (take) no DAMAGE, avoid|negate|prevent all (DAMAGE)
    allows: BLAST, from, protected, chosen, no, wizard, evoker, spell, ALLY
    unless: full, enemy, i take
  - thing: Sculpt Spells
    question: Does it work on spells of other schools?
    about: non evocation, other|any|another school, any|all|every spell, hypnotic pattern, web, cloudkill, stinking
      cloud
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: from, wizard, evoker, spell, ALLY
    unless: any|all|every evocation
  - thing: Sculpt Spells
    question: Do I have to see the creatures?
    about: see, sight
    asks: MUST
    allows: protect, able, line of, wizard, evoker, spell, ALLY
    unless: see me
  - thing: Sculpt Spells
    question: Can I protect an ally from my Fireball?
    about: fireball, lightning bolt, burning hands, cone of cold, shatter, thunderwave & around, protect, spare,
      exclude, shield
    asks: CAN
    allows: ALLY, HERO, from, cast
    unless: myself, yourself, himself, herself, themselves, self, me, not see, invisible, enemy, wand, necklace, N,
      everyone, all, whole
  - thing: Second Wind
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      fighter, HEAL, used
    unless: ALL, LONG, N, twice
  - thing: Second Wind
    question: Can I use it at 0 hit points?
    about: unconscious, knocked out, downed, go|is down, at|to 0 (HP), ko, pass out, dying
    asks: CAN
    allows: get up, back up, HP, fighter, HEAL
    unless: before, after, healed, ALLY, wake, woke
  - thing: Second Wind
    question: Can I use it on someone else?
    about: someone|somebody else, on|to|heal ALLY, another|other player|character|creature, on|heal
      barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard
    asks: use, heal, give, share, work
    allows: fighter, HEAL
    unless: turn, next to
  - thing: Second Wind
    question: Do I add my Constitution modifier?
    about: con, constitution
    asks: add, include, use, apply, get, plus
    allows: mod, modifier, bonus, roll, fighter, HEAL
  - thing: Second Wind
    question: Does it use my total character level?
    about: total|character|overall (character) level, multiclass level
    asks: use, add, count, scale, based
    allows: multiclass, fighter, HEAL
    unless: or
  - thing: Second Wind
    question: Can I use it outside combat?
    about: outside (of) combat|fight, out of combat, between fight
    asks: CAN, use
    allows: fighter, HEAL
    unless: REGAIN
  - thing: See Invisibility
    question: Does it let my allies see too?
    about: FRIEND, party, others, everyone
    asks: FRIEND|party|others|everyone (also) see|benefit, reveal ... FRIEND|party|everyone
    opposite: only ... me
    allows: CAN, let, invisible, creature, too, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: See Invisibility
    question: Does it see through darkness or fog?
    about: darkness, fog, illusion, disguise, mirror image, blur
    asks: see through|in, pierce, reveal, beat, counter
    allows: CAN, magical, let, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: See Invisibility
    question: Does it show the Ethereal Plane?
    about: ethereal
    asks: show, reveal, CAN, let
    allows: see, plane, creature, into, spell, cast, still, also, even, when, against, under, active
    unless: attack, hit, target, same turn
  - thing: Sending (spell)
    question: How many words can I send?
    asks: how many words, word limit|count, limit, how long ... message
    allows: send, max, reply, message, spell, cast, active, running, under, during, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Sending (spell)
    question: Does it reach another plane?
    about: plane, planes, interplanar, feywild
    asks: CAN, reach, cross
    allows: another, other, different, across, between, message, send, spell, cast, active, running, under, during,
      while, against, also
    unless: always, guaranteed
  - thing: Sending (spell)
    question: Can the target reply?
    asks: reply, respond, answer, talk back
    allows: back, recipient, message, spell, cast, active, running, under, during, while, against, also
    unless: MUST, later
  - thing: Shadow
    question: Does sunlight give it Disadvantage on attacks?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: DIS, penalty, hinder, weaken, bother, sensitive
    allows: attack, roll, hit, direct, bright, outside, GIVE, stand, out, ability, trait, feature, while, against, also
    unless: SAVING, spell, cast, DAMAGE, shade, against shadow, attack shadow, i|we|HERO has|get|take|roll
  - thing: Shadow
    question: When does drained Strength come back?
    about: strength, str
    asks: when, how long, how ... REGAIN
    allows: REGAIN, drain, drained, last, lost, 's, reduction, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
    unless: die, 0
  - thing: Shadow
    question: Can its Strength drain kill me?
    about: strength, str
    asks: die, kill, dead, fatal
    opposite: DEATHSAVE
    allows: drain, drained, 0, hit, reach, drop, reduce, 's, outright, ability, trait, feature, while, against, also
    unless: kill shadow, shadow die
  - thing: Shadow
    question: Is there a save against its Strength drain?
    about: drain, lose strength|str
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: strength, str, con, avoid, 's, resist, ability, trait, feature, while, against, also
    unless: death
  - thing: Shambling Mound
    question: Does lightning heal it?
    about: lightning (bolt), shocking grasp
    asks: heal, absorb, REGAIN HP
    opposite: hurt, harm
    allows: DAMAGE, from, ability, trait, feature, while, against, also
  - thing: Shatter
    question: Does it damage objects?
    about: object, door, chest, item, lock, rope, barrel, crate, window, inanimate, structure, statue, furniture, table,
      chain, glass
    asks: DAMAGE, damage, break, affect, hit, hurt, work
    allows: CAN, unattended, nonmagical, area, wooden, spell, cast, still, also, even, when, against, under, active
    unless: worn, wear, carry, hold, held, magic, magical, behind, through, same turn
  - thing: Shatter
    question: Does it damage worn or carried gear?
    about: worn, carried, held, 's|his|their armor|weapon|sword|gear|potion
    asks: damage, break, destroy
    allows: CAN, object, item, armor, weapon, gear, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Shatter
    question: Do constructs have Disadvantage on the save?
    about: construct, stone|iron golem, animated armor & DIS
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: SAVING, roll, con, spell, cast, still, also, even, when, against, under, active
    unless: flesh, homunculus, wooden, rug, scarecrow, same turn
  - thing: Shatter
    question: Does metal armor give Disadvantage on the save?
    about: metal armor, plate, chain mail, wearing & DIS
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: SAVING, roll, armor, someone, spell, cast, still, also, even, when, against, under, active
    unless: animated, construct, same turn
  - thing: Shatter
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
  - thing: Shield (spell)
    question: Does it stop Magic Missile?
    about: magic missile
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, CAN, soak, absorb, eat, tank, nullify, deflect, does anything
    opposite: go|get through, bypass, ignore, take ... DAMAGE
    allows: all, dart, every, completely, from, spell, cast, still, also, even, when, against, under, active, 3, darts,
      pop
    unless: FRIEND, cast magic missile and, same turn
  - thing: Shield (spell)
    question: How much AC does it give?
    about: AC, bonus
    asks: how much|many|big|large|high, what, which
    allows: give, add, get, raise, increase, grant, spell, cast, still, also, even, when, against, under, active
    unless: action, N, same turn
  - thing: Shield (spell)
    question: Can I cast it after I know that I am hit?
    about: after ... hit|roll|know|see, before ... roll|attack|hit, retroactively, triggering attack, into miss, wait
    asks: CAN ... after, CAN wait, retroactively, apply|count ... triggering, turn ... into miss
    opposite: MUST ... before
    allows: declare, decide, attack, roll, hit, know, see, until, get, spell, cast, still, also, even, when, against,
      under, active, before, pop, throw up, put up
    unless: DAMAGE, CRIT, nat, natural, reaction, OPP, counterspell
  - thing: Shield (spell)
    question: Can I cast it after damage is rolled?
    about: after ... take|taking|took DAMAGE
    asks: CAN
    allows: already, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Shield (spell)
    question: Does it last for more than one attack?
    about: all|every|other|multiple|later|subsequent attack, rest of ... round|turn|attack, whole round, multiattack,
      second attack, 1 attack, that attack, next attack|hit|swing, second FOE|MONSTER, other FOE|MONSTER, another
      attack|FOE|MONSTER
    asks: all|every|other|multiple|later|subsequent attack, rest of ... round|turn|attack, whole round, multiattack,
      second attack, cover|last|apply|count|work ... next|another attack|hit|swing, still there|up|apply|count|active
    opposite: only ... 1|that attack
    allows: last, apply, work, protect, help, stay, AC, bonus, +5, round, from, spell, cast, still, also, even, when,
      against, under, active, 5, shoot, attack, cover, already
    unless: again, twice, recast, CRIT, stop, block, negate
  - thing: Shield (spell)
    question: Does it stop a critical hit?
    about: CRIT, nat|natural 20
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, turn ... miss
    opposite: still hit, go|get through
    allows: CAN, attack, from, roll, spell, cast, still, also, even, when, against, under, active
    unless: 19, 18
  - thing: Shield (spell)
    question: Does it help against saves and area spells?
    about: BLAST, aoe, area (of) (effect), breath (weapon), explosion, thunderwave, shatter, cone, SAVING, sacred flame
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil, work, add, apply, CAN, does anything, do anything, any good|use
    allows: ABILITY, DAMAGE, from, bonus, +5, reduce, spell, cast, still, also, even, when, against, under, active
    unless: same turn, after, my turn, and, then, CONC, i cast BLAST
  - thing: Shield (spell)
    question: Does it work against spell attacks and ranged attacks?
    about: spell attack, RAY, bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery,
      at range, OPP
    asks: work, help, protect, apply, CAN ... against
    allows: attack, from, spell, cast, still, also, even, when, against, under, active
    unless: same turn, hold, holding, wield, and, CRIT, FRIEND
  - thing: Shield (spell)
    question: Does it stack with armor and a shield?
    about: armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt,
      physical|regular|normal|real|actual|mundane shield, shield of faith, cover
    asks: STACK, work with
    allows: CAN, AC, bonus, +5, mage, heavy, spell, cast, still, also, even, when, against, under, active
    unless: proficient, proficiency, same turn
  - thing: Shield (spell)
    question: Can I cast it on someone else?
    about: cast|put|use|place ... on|for FRIEND, cast|put|use|place ... on|for our|another HERO, cast|put|use ... on
      fighter|rogue|barbarian|tank, someone|somebody|anyone else, another creature|person|player|character, other
      people|creature|player, others, cast|put|use|place ... on|for
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: CAN, cast, target, use, put, work, affect, protect, give
    opposite: only ... myself|self, self only
    allows: touch, willing, buff, help, share, spell, cast, still, also, even, when, against, under, active
    unless: FOE, same turn, myself, i is, on me
  - thing: Shield (spell)
    question: Can I cast it again before my next turn?
    about: twice, again, 2 times, more than once
    asks: CAN, stack
    allows: round, same, +10, itself, spell, cast, still, also, even, when, against, under, active
    unless: next round|turn, day, after my turn, same turn
  - thing: Shield (spell)
    question: Can I cast it on my own turn?
    about: my (own) turn
    asks: CAN
    allows: during, reaction, OPP, hit, spell, cast, still, also, even, when, against, under, active
    unless: LEVELED|SPELL|BLAST|BOLT, QUICK, BA, already, after, before, advance, preemptively, slot
  - thing: Shield (spell)
    question: When does it end?
    about: end, expire, wear off, until
    asks: when, what point|time, timing, start or end, end or start
    allows: last, bonus, AC, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Shield of Faith
    question: How much AC does it give?
    about: AC, bonus
    asks: how much|many|big|large|high, what, which
    allows: give, add, get, raise, increase, grant, spell, cast, still, also, even, when, against, under, active
    unless: action, N, same turn
  - thing: Shield of Faith
    question: Does it stack with armor and a shield?
    about: armor, armour, plate, chain mail, leather, mail, breastplate, armored, chain shirt, with|and
      (physical|regular|normal|real) shield, shield spell, haste, ring of protection
    asks: STACK, work with
    allows: CAN, AC, bonus, mage, heavy, spell, cast, still, also, even, when, against, under, active
    unless: barkskin, same turn
  - thing: Shield of Faith
    question: Do two castings of it stack?
    about: twice, 2, two, itself, double, multiple, both cast, second, another
    asks: stack, cumulative, add up|together, double up, combine
    allows: casting, same, target, caster, copy, time, both, from, different, bonus, penalty, spell, cast, still, also,
      even, when, against, under, active, slow, slows, speed, effect, d4
    unless: same turn
  - thing: Shield of Faith
    question: Can I cast it on myself?
    about: myself, self, himself, herself, yourself, themselves, themself, i be 1 of, i is 1 of, include me
    asks: CAN, cast, target, use, put, work, affect, include, pick, choose, heal, buff
    allows: 1 of, target, touch, own, give, spell, cast, still, also, even, when, against, under, active, 3, be
    unless: same turn
  - thing: Shield of Faith
    question: Can I cast it on someone else?
    about: cast|put|use|place ... on|for FRIEND, cast|put|use|place ... on|for our|another HERO, cast|put|use ... on
      fighter|rogue|barbarian|tank, someone|somebody|anyone else, another creature|person|player|character, other
      people|creature|player, others, cast|put|use|place ... on|for
      fighter|rogue|barbarian|barb|tank|monk|ranger|paladin|bard|druid|cleric|wizard|sorcerer|warlock
    asks: CAN, cast, target, use, put, work, affect, protect, give
    opposite: only ... myself|self, self only
    allows: touch, willing, buff, help, share, spell, cast, still, also, even, when, against, under, active
    unless: FOE, same turn, myself, i is
  - thing: Shield of Faith
    question: Does it apply to saving throws?
    about: SAVING
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc, ADV
    allows: roll, d4, DICE, bonus, ABILITY, die, BLAST, hold person, spell, cast, still, also, even, when, against,
      under, active
    unless: ability|skill check, skill, ABILITY check, athletics, acrobatics, stealth, perception, persuasion,
      investigation, insight, deception, intimidation, arcana, attack, dc, same turn
  - thing: Shillelagh
    question: Which weapons does it work on?
    about: weapon
    asks: what, which
    allows: work, on, use, kind, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, die, same turn
  - thing: Shillelagh
    question: Does it work on other weapons?
    about: sword, longsword, spear, mace, greatclub, scimitar, maul, dagger, axe, any weapon, FIST, bow
    asks: CAN, work
    allows: wooden, put, spell, cast, still, also, even, when, against, under, active
    unless: club, quarterstaff, staff, other hand, OFFHAND, hold, while, same turn
  - thing: Shillelagh
    question: Does it use my spellcasting ability?
    about: wisdom, wis, spellcasting (ability|mod|modifier)
    asks: use, add, CAN, apply
    opposite: MUST ... strength
    allows: attack, DAMAGE, roll, hit, both, mod, modifier, instead of strength, spell, cast, still, also, even, when,
      against, under, active
    unless: strength and, and strength, twice, same turn
  - thing: Shillelagh
    question: Does it end if I let go?
    about: let go, drop it|weapon|staff|club, hand|give|pass ... FRIEND|HERO|someone, throw, disarmed
    asks: end, lose, stop
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on, CAN ... hand|give|pass
    allows: weapon, staff, club, of, spell, cast, still, also, even, when, against, under, active
    unless: CONC, 1 hand, same turn
  - thing: Shillelagh
    question: Does it work with Extra Attack?
    about: extra attack, both attack, every attack, OPP, attack twice
    asks: CAN, work, apply, STACK
    allows: make, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Shillelagh
    question: Can I attack on the turn I cast it?
    about: attack, swing & same turn, turn i cast, right away
    asks: CAN
    allows: action, staff, club, spell, cast, still, also, even, when, against, under, active
    unless: BA attack, OFFHAND
  - thing: Shillelagh
    question: Does it make the weapon magical?
    about: magical, magic weapon
    asks: count, make, is, become
    allows: weapon, staff, club, DAMAGE, resistance, overcome, spell, cast, still, also, even, when, against, under,
      active
    unless: already, same turn
  - thing: Shillelagh
    question: What damage die does it use?
    about: die, dice, DAMAGE
    asks: how much|many|big|large|high, what, which
    allows: use, roll, do, deal, level, N, 2 handed|hands, become, spell, cast, still, also, even, when, against, under,
      active
    unless: type, kind, same turn
  - thing: Shocking Grasp
    question: Does it have Advantage against metal armor?
    about: ADV & metal, plate, chain mail, splint, breastplate
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: armor, wearing, target, attack, roll, someone, spell, cast, still, also, even, when, against, under, active
    unless: weapon, shield, golem, made of, holding, same turn
  - thing: Shocking Grasp
    question: Does it stop opportunity attacks?
    about: OPP, provoke, provoking
    asks: stop, prevent, block, deny, avoid, remove, SAFELY, without provoking
    opposite: get|make|take OPP
    allows: hit, after, walk, move, run, away, CAN, target, spell, cast, still, also, even, when, against, under, active
    unless: miss, as OPP, other, same turn
  - thing: Shocking Grasp
    question: Does it stop all reactions?
    about: reaction, counterspell, parry
    asks: stop, prevent, block, deny, remove, take away, shut down, lose
    opposite: CAN ... still, CAN ... take|use reaction
    allows: all, hit, after, target, other, from, casting, spell, cast, still, also, even, when, against, under, active
    unless: miss, OPP, as reaction, counterspell stop|block|prevent, same turn
  - thing: Shocking Grasp
    question: Does it stop legendary actions?
    about: legendary action
    asks: stop, prevent, block, deny, shut down
    opposite: CAN ... still
    allows: hit, after, use, take, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Silence (spell)
    question: Does it stop spells with a verbal component?
    about: VOICE, spellcasting, casters, counter caster
    asks: stop, prevent, block, shut down
    opposite: CAN ... cast
    allows: component, inside, area, casting, from, spell, cast, still, also, even, when, against, under, active
    unless: no VOICE, without, all, subtle, non verbal, nonverbal, outside, into, somatic, same turn
  - thing: Silence (spell)
    question: Can spells with no verbal component be cast in it?
    about: no VOICE, without VOICE, subtle (spell), non verbal, nonverbal, somatic only, only somatic, all
      spell|spellcasting|magic
    asks: CAN, work
    opposite: stop, prevent, block
    allows: inside, area, component, has, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Silence (spell)
    question: Does it block thunder damage?
    about: thunder, thunderwave, shatter
    asks: stop, block, prevent, negate, protect, defend, cancel, shut down, counter, help, immune, save ... from, guard,
      foil
    opposite: take ... DAMAGE, hurt, harm
    allows: DAMAGE, inside, from, make, spell, cast, still, also, even, when, against, under, active, in, someone
    unless: push, partly, outside, same turn, cast, casting
  - thing: Silence (spell)
    question: Does it deafen those inside?
    about: deafened, deaf, deafen, hear
    asks: deafened, deaf, deafen
    opposite: CAN ... hear
    allows: inside, make, creature, anything, area, spell, cast, still, also, even, when, against, under, active
    unless: outside, after, same turn
  - thing: Silence (spell)
    question: Can I move it?
    asks: can ... move silence|it|sphere|zone, follow, move with, cast ... on object|creature|person|rock|arrow|coin,
      attach
    opposite: stay (in) place|put, stationary
    allows: CAN, around, target, later, spell, cast, still, also, even, when, against, under, active
    unless: out, through, into, same turn
  - thing: Silence (spell)
    question: Does it break concentration?
    about: its|his|her|their|'s CONC, break CONC, existing|ongoing spell, already cast
    asks: break, end, interrupt, dispel
    allows: caster, target, spell, cast, still, also, even, when, against, under, active
    unless: my, i, same turn
  - thing: Silence (spell)
    question: Can a creature walk out of it?
    about: walk|step|move|run out, leave
    asks: CAN ... walk|step|move|run|leave
    allows: just, area, zone, sphere, spell, cast, still, also, even, when, against, under, active
    unless: misty step, teleport, grappled, restrained, OPP, dimension door, sound, web
  - thing: Silent Image
    question: Can it make sound?
    about: sound, noise, speak, talk, smell, voice, roar
    asks: CAN, make, produce, include
    allows: create, illusion, spell, cast, still, also, even, when, against, under, active
    unless: minor illusion, while, same turn
  - thing: Silent Image
    question: Can it move?
    about: move, walk, animate
    asks: CAN
    allows: make, around, illusion, spell, cast, still, also, even, when, against, under, active
    unless: BA, FREE, through, out of range, same turn
  - thing: Silent Image
    question: Can it be a creature?
    about: make|create|of|like creature|person|MONSTER|animal
    asks: CAN
    allows: illusion, look, fake, spell, cast, still, also, even, when, against, under, active
    unless: gargantuan, ancient, think, believe, attack, same turn
  - thing: Silent Image
    question: How does someone see through it?
    asks: what|which ... check|roll|skill|dc, how ... see_through|disbelieve|detect|spot|notice|discern|tell, dc
    allows: see through, disbelieve, detect, spot, notice, investigation, illusion, fake, need, roll, realize, figure
      out, examine, inspect, beat, what, action, disguise, tell, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Silent Image
    question: How big can it be?
    asks: how big|large|tall, size
    allows: max, what, make, limit, illusion, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Silver Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Silver Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Silver Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Simulacrum
    question: Does it regain spell slots?
    about: SLOT, spells
    asks: REGAIN
    allows: LONG, rest, after, spell, cast, active, running, under, during, while, against, also
    unless: i REGAIN
  - thing: Simulacrum
    question: How many hit points does it have?
    asks: HP
    allows: WHAT, has, max, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
    unless: repair, cost, gold
  - thing: Simulacrum
    question: Can I have two?
    about: 2, multiple, more than 1, second, several
    asks: can i
    allows: has, at once, at time, spell, cast, active, running, under, during, while, against, also
    unless: spells, attacks, CONC, on second
  - thing: Sleep (spell)
    question: How many hit points does it affect?
    about: HP, pool, dice
    asks: how much|many|big|large|high, what, which
    allows: affect, roll, worth, upcast, upcasting, higher (level) (slot), bigger slot, NTH (level) slot, level N slot,
      total, put, level, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sleep (spell)
    question: Does it go by current hit points?
    about: current
    asks: use, go by, based, count, depend
    allows: HP, off, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sleep (spell)
    question: Does it work on elves?
    about: on|affect|against|put elf|elves|drow, elf|elves is, elf|elves immune
    asks: work, affect, CAN, put
    opposite: immune
    allows: asleep, to, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sleep (spell)
    question: Does it work on undead?
    about: undead, zombie, skeleton, ghoul
    asks: work, affect, CAN, put
    opposite: immune
    allows: asleep, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sleep (spell)
    question: Who is immune to it?
    about: immune, unaffected
    asks: who, what, which
    allows: creature, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Sleep (spell)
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
    unless: sculpt, careful, evoker, evocation, behind, outside, same turn, wake, awake
  - thing: Sleep (spell)
    question: Does damage wake the target?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage, take|takes arrow|bolt|dagger
    asks: wake (up), END, dispel, remove, kill, turn off
    opposite: stay asleep, KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: take, deal, target, attack, after, sleeping, sleeper, spell, cast, still, also, even, when, against, under,
      active, asleep, arrow
    unless: miss, CONC, others, someone|somebody else, another, everyone, all, i take|get, same turn
  - thing: Sleep (spell)
    question: How do I wake someone from it?
    about: wake, awaken, rouse
    asks: how, what
    allows: up, someone, action, take, from, spell, cast, still, also, even, when, against, under, active
    unless: long, same turn
  - thing: Sleep (spell)
    question: Does noise wake the target?
    about: noise, shout, yell, loud, sound, scream
    asks: wake (up), END
    opposite: stay asleep
    allows: CAN, someone, target, from, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, thunderwave, shatter, same turn
  - thing: Sleep (spell)
    question: Does the target fall asleep at once?
    about: immediately, right away, instantly, first (failed) SAVING, straight away
    asks: asleep, unconscious, knock ... out
    allows: fall, go, target, fail, after, put, make, spell, cast, still, also, even, when, against, under, active
    unless: second, same turn
  - thing: Sleep (spell)
    question: Are hits on a sleeper critical hits?
    about: CRIT & asleep, sleeping, unconscious
    asks: AUTO, is, get
    allows: melee, hit, attack, target, put, spell, cast, still, also, even, when, against, under, active
    unless: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range, RAY, N
      feet, second, all, every, incapacitated, same turn
  - thing: Sleep (spell)
    question: Does it take the weakest creature first?
    about: lowest, weakest, fewest, least HP
    asks: first, start, begin, order
    allows: HP, hit, affect, go, guy, current, spell, cast, still, also, even, when, against, under, active
    unless: max, maximum
  - thing: Sleep (spell)
    question: Do I roll 5d8 for it?
    about: 5d8, HP pool, pool of HP
    asks: roll, use, is
    allows: still, HP, spell, cast, still, also, even, when, against, under, active
    unless: upcast, higher, NTH, DAMAGE
  - thing: Sleep (spell)
    question: Can someone use an action to wake the target?
    about: shake, slap, kick, nudge, with action, use action
    asks: CAN ... wake|awake|awaken|rouse, wake (up), awake
    allows: buddy, FRIEND, action, from, up, spell, cast, still, also, even, when, against, under, active
    unless: BA, FREE, reaction, himself, itself, myself, herself, mage hand, feet, all, both, 2, everyone
  - thing: Sleep (spell)
    question: Does it work on a creature that is immune to being charmed?
    about: immune|immunity ... charm|charmed, charm immunity|immune
    asks: work, affect, CAN
    opposite: protect, stop, block
    allows: creature, being, spell, cast, still, also, even, when, against, under, active
  - thing: Sleet Storm
    question: Does it break concentration?
    about: CONC
    asks: break, disrupt, interrupt, force, mess
    allows: caster, SAVING, check, area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N,
      spell, cast, active, running, under, during, while, against, also
    unless: my CONC, DAMAGE, AUTO
  - thing: Sleet Storm
    question: Does it block sight?
    asks: block|obscure|obstruct|break (line_of) sight|vision|view, heavily obscured|obscure, opaque, hide us|me
    opposite: see through|into|inside|out|past
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, cloud, fog, wall, other
      side, darkvision, spell, cast, active, running, under, during, while, against, also
    unless: truesight, blindsight
  - thing: Sleet Storm
    question: Is its area difficult terrain?
    about: ROUGH
    asks: ROUGH
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, create, cause, leave,
      ground, become, GO, through, behind, spell, cast, active, running, under, during, while, against, also
    unless: ignore
  - thing: Sleet Storm
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Sleet Storm
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Slippers of Spider Climbing
    question: Do they leave my hands free?
    asks: hands free, free hands, can ... attack|shoot|cast
    opposite: MUST ... hand
    allows: wall, ceiling, climb, leave, from, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Slippers of Spider Climbing
    question: Do they work on ice or oil?
    about: ice, icy, oil, oily, slippery, greased, slick
    asks: work, climb, walk
    allows: wall, surface, up, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Slow (spell)
    question: Does the target get to repeat the save?
    asks: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, SAVING ... each|every turn|round, SAVING ... end of ... turn, each|every turn|round
      ... SAVING, shake it off, try again, break out|free later, save later, SAVING ... later|round
    opposite: only ... 1 SAVING, only SAVING once
    allows: SAVING, roll, ABILITY, end, each|every turn|round|time|hit|attack, shake off, ESCAPE, get out|off|away, out,
      free, break, snap out, chance, fail, next turn, stuck, after, slowed, spell, cast, active, running, under, during,
      while, against, also
    unless: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, start, beginning, CONC
  - thing: Slow (spell)
    question: Can the target take reactions?
    about: reaction, OPP, counterspell, react
    asks: CAN
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from, remove, take away
    allows: under, slowed, spell, cast, active, running, during, while, against, also
    unless: counterspell slow, counter, on|at|against|to|toward
      someone|somebody|creature|target|him|her|them|me|FOE|MONSTER|HERO|FRIEND, cast slow, as reaction
  - thing: Slow (spell)
    question: Can the target make more than one attack?
    about: extra attack, attack twice, 2|3|multiple|both attacks, more than 1 attack, more than once, multiattack, multi
      attack, 2|3 times
    asks: CAN, get
    opposite: stop, prevent, block, forbid, bar, shut down, rule out, keep ... from, limit
    allows: attack, slowed, spell, cast, active, running, under, during, while, against, also, use, all, full
    unless: legendary, on|at|against|to|toward someone|somebody|creature|target|him|her|them|me|FOE|MONSTER|HERO|FRIEND
  - thing: Slow (spell)
    question: Can the target take both an action and a bonus action?
    about: action and BA, BA and action, both ... BA, BA too, BA as well
    asks: CAN, get
    allows: both, action, slowed, spell, cast, active, running, under, during, while, against, also
  - thing: Slow (spell)
    question: What does it do to spellcasting?
    about: spellcasting, spells, caster, spellcaster, casting, cast spell
    asks: what happen, how ... affect|work, what ... does to, chance, what ... roll
    allows: fail, try, delay, failure, slowed, spell, cast, active, running, under, during, while, against, also, what,
      which, give, deal, after, exactly
    unless: dc, SAVING, time
  - thing: Slow (spell)
    question: What is its penalty to AC and saves?
    asks: AC, penalty
    allows: WHAT, GIVE, reduce, lower, lose, dex, dexterity, SAVING, drop, slowed, spell, cast, active, running, under,
      during, while, against, also, what, which, give, deal, after, exactly
  - thing: Slow (spell)
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, slowed, spell, cast, active, running, under, during, while, against, also, standing, among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Slow (spell)
    question: Does it halve speed?
    about: speed, movement
    asks: halve, half, reduce, cut, lower
    allows: cast, spell, still, also, against, actually
    unless: pass, succeed, my speed, freedom, haste, 0
  - thing: Slow Fall
    question: Do I need a wall?
    about: wall, surface, without wall
    asks: MUST
    opposite: without wall
    allows: NEAR, be, touch, monk
  - thing: Slow Fall
    question: How much damage does it prevent?
    asks: how much
    allows: DAMAGE, reduce, prevent, block, negate, absorb, level, N, monk
    unless: feet, take, cost
  - thing: Slow Fall
    question: Does it cost a point?
    about: ki (point), focus (point), point
    asks: USE
    opposite: FREE
    allows: monk
  - thing: Sneak Attack
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, rogue, hit, each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Sneak Attack
    question: Can I use it again on someone else's turn?
    about: OPP, reaction attack, with|on|as|using reaction attack, someone|somebody else 's turn,
      another|other|enemy|different ('s) turn, off turn, twice (in|per) (1|same) round
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, again
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      again, reaction, already, LEAVE, ADV, twice, second time, during, rogue
    unless: same turn, use my reaction ?, greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe,
      hand axe, axe, mace, maul, warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive,
      halberd, pike, lance, flail, morningstar, trident, sickle, war pick, FIST, improvised, spell attack, RAY, GRASP,
      long range, with|at DIS, i has DIS
  - thing: Sneak Attack
    question: Is it limited to once per round?
    about: once (per|each|every|in) round, 1 per round
    asks: once, 1 per round
    allows: only, limited, limit, use, work, rogue
    unless: per turn
  - thing: Sneak Attack
    question: Does it work on a readied attack?
    about: READY
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      action, reaction, trigger, rogue
    unless: greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace, maul,
      warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance, flail,
      morningstar, trident, sickle, war pick, FIST, improvised, spell attack, RAY, GRASP, long range, with|at DIS, i has
      DIS
  - thing: Sneak Attack
    question: Do I have to be hidden?
    about: HIDDEN, sneaking, surprise, surprised, unaware, behind, flank, undetected, unnoticed, without
      HIDDEN|surprise|sneaking|flanking
    asks: MUST, only work|apply|get|when|if
    opposite: without HIDDEN|surprise|sneaking|flanking
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      be, from, catch, only, rogue, first, actually
    unless: ADV
  - thing: Sneak Attack
    question: Do I need Advantage?
    about: ADV
    asks: MUST, only work|apply|get|with
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      always, only, ALLY, NEAR, within 5 feet, rogue
    unless: alone, nobody, no 1, DIS, no ally, stunned, paralyzed, incapacitated, unconscious, knocked out, petrified,
      asleep, hold person|monster
  - thing: Sneak Attack
    question: Does an ally next to the target give it to me?
    about: ALLY|HERO (is) (standing) (right) next_to|beside|adjacent|within_5_feet|in_melee_with|engaged_with, adjacent
      ALLY
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, enable, enough, grant
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      NEAR, within 5 feet, standing, without|no ADV, melee, rogue
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster, downed,
      go|is down, at|to 0 (HP), ko, pass out, dying, dead, next_to|beside|adjacent_to me|us, rogue (is) (standing)
      (right) next_to|beside|adjacent, already, again, twice, poisoned, prone, invisible, blinded, restrained,
      frightened, dark, darkness, dodge, longsword, greatsword, great sword, long sword, greataxe, battleaxe, handaxe,
      hand axe, axe, mace, maul, warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive,
      halberd, pike, lance, flail, morningstar, trident, sickle, war pick, FIST, improvised, spell attack, RAY, GRASP,
      long range, with|at DIS, i has DIS
  - thing: Sneak Attack
    question: Does an incapacitated ally next to the target count?
    about: ALLY|HERO ... is stunned|paralyzed|incapacitated|unconscious|downed,
      stunned|paralyzed|incapacitated|unconscious|downed ALLY
    asks: count, enable, enough, qualify
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      NEAR, within 5 feet, rogue
    unless: ADV, enemy|target|MONSTER is stunned|paralyzed|incapacitated|unconscious
  - thing: Sneak Attack
    question: Can I use it with Disadvantage?
    about: DIS
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ALLY, NEAR, within 5 feet, rogue
    unless: ADV, cancel out, hidden, invisible, steady aim, prone, stunned, paralyzed, incapacitated, unconscious,
      knocked out, petrified, asleep, hold person|monster, restrained, blinded, reckless, faerie fire, help, vex,
      enemy|target|MONSTER has DIS
  - thing: Sneak Attack
    question: Does it work if Advantage and Disadvantage cancel and an ally is next to the target?
    about: ADV & DIS & next to, beside, adjacent, within 5 feet
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      cancel (out), both, straight, flat, ALLY, rogue
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster, nobody,
      no 1, no ally, alone, next_to|beside|adjacent_to me, i is next_to|beside|adjacent, greatsword, great sword,
      longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace, maul, warhammer, hammer, club,
      greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance, flail, morningstar, trident, sickle,
      war pick, FIST, improvised, spell attack, RAY, GRASP, long range, with|at DIS, i has DIS
  - thing: Sneak Attack
    question: Are its dice doubled on a critical hit?
    about: CRIT
    asks: DOUBLE, get doubled, roll ... twice, affect, increase
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      DICE, d6, d8, d6s, score, nat|natural 20, too, all, rogue
    unless: resist, greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace,
      maul, warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance,
      flail, morningstar, trident, sickle, war pick, FIST, improvised, spell attack, RAY, GRASP, long range, with|at
      DIS, i has DIS
  - thing: Sneak Attack
    question: Can I use it with a weapon that is not finesse or ranged?
    about: greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace, maul,
      warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance, flail,
      morningstar, trident, sickle, war pick, non finesse, improvised (weapon)
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      THROW, thrown, throwing, weapon, ADV, 2 handed, 1 handed, melee, rogue
    unless: rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), BOW, dart, sun blade,
      MONSTER|FOE|FRIEND (is) with|has|wield|swing|hold|use|carry, his|her|its|their WEAPON, me with, at me
  - thing: Sneak Attack
    question: Does it work with an unarmed strike?
    about: FIST, unarmed
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      bare, hand, melee, rogue
    unless: GRAPPLE, SHOVE, WEAPON, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Sneak Attack
    question: Does it work with a spell attack?
    about: spell attack, cantrip, RAY, GRASP, with|on|to|for spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      MAGIC, ranged, melee, rogue
    unless: true strike, shillelagh, magic weapon, flame blade, SAVING, at me, hit|shoot|attack|punch|kick me, i get|is
      hit|shot
  - thing: Sneak Attack
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, rogue
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, twice, again, already, next to,
      adjacent, nobody, no ADV, alone, prone, feet, poisoned, greatsword, great sword, longsword, long sword, greataxe,
      battleaxe, handaxe, hand axe, axe, mace, maul, warhammer, hammer, greatclub, quarterstaff, staff, spear, glaive,
      halberd, pike, lance, flail, morningstar, trident, sickle, war pick, FIST, spell attack, RAY, GRASP, long range,
      with|at DIS, i has DIS, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Sneak Attack
    question: Can I use it with a thrown dagger?
    about: THROW, thrown, throwing & dagger, dart, knife
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: advantage,
      SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      range, ranged, rogue
    unless: twice, again, already, next to, nobody, alone, no ADV, feet, greatsword, great sword, longsword, long sword,
      greataxe, battleaxe, handaxe, hand axe, axe, mace, maul, warhammer, hammer, club, greatclub, quarterstaff, staff,
      spear, javelin, glaive, halberd, pike, lance, flail, morningstar, trident, sickle, war pick, FIST, improvised,
      spell attack, RAY, GRASP, long range, with|at DIS, i has DIS
  - thing: Sneak Attack
    question: Can I use Strength for it?
    about: str, strength, dex, dexterity
    asks: use str|strength, with str|strength
    opposite: MUST (use) dex|dexterity
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      rapier, dagger, shortsword, short sword, scimitar, whip, finesse (weapon), mod, modifier, based, rogue
    unless: add, greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace,
      maul, warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance,
      flail, morningstar, trident, sickle, war pick, FIST, improvised, spell attack, RAY, GRASP, long range, with|at
      DIS, i has DIS
  - thing: Sneak Attack
    question: Can I use it on my second attack if the first missed?
    about: miss, whiff & second|next|other|later attack|hit|swing, OFFHAND, nick
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      first, main hand, rogue
    unless: already, twice, second ... miss, greatsword, great sword, longsword, long sword, greataxe, battleaxe,
      handaxe, hand axe, axe, mace, maul, warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin,
      glaive, halberd, pike, lance, flail, morningstar, trident, sickle, war pick, FIST, improvised, spell attack, RAY,
      GRASP, long range, with|at DIS, i has DIS
  - thing: Sneak Attack
    question: Does it work on undead and constructs?
    about: undead, construct, ooze, plant, elemental
    asks: work, apply, affect, use, hurt, get
    opposite: immune
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      against, type, rogue
    unless: greatsword, great sword, longsword, long sword, greataxe, battleaxe, handaxe, hand axe, axe, mace, maul,
      warhammer, hammer, club, greatclub, quarterstaff, staff, spear, javelin, glaive, halberd, pike, lance, flail,
      morningstar, trident, sickle, war pick, FIST, improvised, spell attack, RAY, GRASP, long range, with|at DIS, i has
      DIS
  - thing: Sneak Attack
    question: Do I get it if Advantage and Disadvantage cancel and no ally is near?
    about: ADV & DIS & no ally|allies, nobody, alone
    asks: CAN, work, apply, use, get, add, trigger, count, help, affect, benefit, cover, boost
    allows: cancel (out), near, NEAR, both
  - thing: Sneak Attack
    question: Does a familiar or pet count as the ally?
    about: familiar, pet, summon, companion
    asks: count as ally, count for, enable, qualify as ally
    allows: ally, NEAR, owl
    unless: stunned, paralyzed, incapacitated, unconscious, petrified, asleep, downed, dying, at 0, greatsword,
      longsword, greataxe, battleaxe, handaxe, axe, mace, maul, warhammer, club, quarterstaff, spear, javelin, glaive,
      halberd, FIST, MAGIC, RAY, DIS, feet away, spiritual weapon, mage hand
  - thing: Song of Rest
    question: Does it add a die for each Hit Die spent?
    about: each|every|per HITDICE
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, roll, heal, is
    allows: extra, die, spend, HEAL, d6, bard
  - thing: Song of Rest
    question: Do I have to spend a Hit Die to benefit?
    about: HITDICE, without ... HITDICE
    asks: MUST
    opposite: without ... HITDICE
    allows: spend, benefit, HEAL, work, roll, bard
    unless: bard has|need
  - thing: Song of Rest
    question: Can I use it on myself?
    about: myself, yourself, himself, herself, themselves, themself, self
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, give, target, heal, inspire, cast,
      include, grant, touch, pick, choose
    allows: die, HP, DAMAGE, extra, bonus, dice, deal, roll, add, apply, work, feature, ability, paladin, bard
    unless: only
  - thing: Sorcerer
    question: Is a sorcerer trained in armor?
    about: can|does|is|will (level|lvl) (N) sorcerer, sorcerer can|get|has, as|for (level|lvl) (N) sorcerer, i is
      (level|lvl) (N) sorcerer, play sorcerer, my|our sorcerer ... can|does|is i|he|she|they & armor, armour, shield,
      mail, chainmail, plate, leather, breastplate, chain shirt, splint
    asks: proficient, proficiency, trained, training
    allows: light, medium, heavy, leather, any, get, has, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: mage armor, dwarf, multiclass, feat, MUST, without, elven, MAGIC, barbarian, bard, cleric, druid, fighter,
      monk, paladin, ranger, rogue, warlock, wizard, polymorphed, wild shaped
  - thing: Spare the Dying
    question: Does it heal or wake the target?
    asks: heal, wake (up), restore HP, give ... HP, get ... up, bring ... up, conscious
    opposite: stay unconscious
    allows: CAN, any, 1, back, someone, target, spell, cast, still, also, even, when, against, under, active
    unless: hour, same turn
  - thing: Spare the Dying
    question: Does it stop death saves?
    about: DEATHSAVE, stabilize, stable
    asks: stop, end, stabilize, stable, reset
    opposite: MUST ... DEATHSAVE, keep rolling|making
    allows: automatically, make, after, roll, someone, spell, cast, still, also, even, when, against, under, active
    unless: DAMAGE, undead, construct, dead, same turn
  - thing: Spare the Dying
    question: Does it bring back the dead?
    about: dead, died, corpse
    asks: revive, resurrect, raise, bring ... back, CAN, work
    allows: life, body, someone, back, spell, cast, still, also, even, when, against, under, active
    unless: undead, same turn
  - thing: Speak with Animals
    question: Do the animals have to obey me?
    asks: obey, control, command, make ... friendly, charm
    opposite: refuse
    allows: MUST, CAN, animal, beast, let, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Speak with Dead
    question: How many questions can I ask?
    asks: how many question, number of question
    allows: ask, corpse, body, spell, cast, active, running, under, during, while, against, also, what, which, give,
      deal, after, exactly
  - thing: Speak with Dead
    question: Can the corpse lie?
    asks: lie, deceive, mislead
    opposite: MUST ... truth|truthful|truthfully|honest|honestly
    allows: tell, answer, dead, corpse, body, spell, cast, active, running, under, during, while, against, also
    unless: i|we lie, lie to corpse
  - thing: Speak with Dead
    question: Can I use it on the same corpse again?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, recast
    asks: CAN
    allows: same, ask, more, question, tomorrow, corpse, body, spell, cast, active, running, under, during, while,
      against, also
    unless: 10 days, month, different, another corpse, weeks, year
  - thing: Specter
    question: Does sunlight give it Disadvantage on attacks?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: DIS, penalty, hinder, weaken, bother, sensitive
    allows: attack, roll, hit, direct, bright, outside, GIVE, stand, out, ability, trait, feature, while, against, also
    unless: SAVING, spell, cast, DAMAGE, shade, against specter, attack specter, i|we|HERO has|get|take|roll
  - thing: Specter
    question: Does the lost hit point maximum come back?
    about: max|maximum HP, HP max|maximum, drain, drained, reduction
    asks: REGAIN, go away, wear off, end, fix
    opposite: permanent, forever, permanently
    allows: LONG, life, lost, reduced, lose, after, bite, normal, lower, ever, ability, trait, feature, while, against,
      also
    unless: SHORT, HEAL, restoration, strength
  - thing: Specter
    question: Is there a save against its Life Drain?
    about: drain, max|maximum HP, HP max|maximum
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: life, roll, ABILITY, avoid, resist, reduce, reduction, lose, hit, MUST, allow, ability, trait, feature,
      while, against, also
    unless: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, wis, wisdom, dex, dexterity, cha, charisma, str, strength
  - thing: Specter
    question: Can it move through walls and creatures?
    about: through
    asks: GO, phase, fly, float, drift
    allows: wall, door, floor, ceiling, object, solid, stone, SPACE, right, straight, closed, ability, trait, feature,
      while, against, also
    unless: force, magic, magical, hut, stop, end, DAMAGE, OPP, i|we|me|HERO|FRIEND GO|phase|fly, through specter
  - thing: Specter
    question: Does it lower my hit point maximum?
    about: max|maximum HP, HP max|maximum
    asks: lower, reduce, drain, cut
    allows: life drain, hit, touch, cast, spell, still, also, against, actually
    unless: permanent, permanently, forever, sword, longsword, bow, longbow, pass, succeed, made, miss, REGAIN, SAVING,
      AUTO
  - thing: Spider Climb
    question: Can I walk on the ceiling?
    about: ceiling, upside down, wall
    asks: CAN
    allows: walk, climb, move, hang, stand, run, up, along, across, let, spell, cast, still, also, even, when, against,
      under, active
    unless: force, fire, through, prone, unconscious, same turn
  - thing: Spider Climb
    question: Are my hands free?
    about: hand
    asks: hand free, free hand, without ... hand
    opposite: MUST ... hand
    allows: keep, leave, climb, CAN, while, use, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spike Growth
    question: How much damage does it deal per square?
    about: DAMAGE & square, feet, step, move, walk, cross
    asks: how much|many
    allows: per, each, every, N, take, deal, do, through, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spike Growth
    question: Does it hurt a creature that stands still?
    about: stand|stay still|put, not move, start ... turn, end ... turn, standing, when i cast, appear
    asks: DAMAGE, hurt
    allows: take, deal, do, creature, inside, just, there, spell, cast, still, also, even, when, against, under, active
  - thing: Spike Growth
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
  - thing: Spike Growth
    question: Is its area difficult terrain?
    asks: DEARER, halve ... speed|movement
    allows: area, ground, create, make, movement, move, walk, through, cross, SAVING, succeed, pass, after, inside,
      spell, cast, still, also, even, when, against, under, active, made, passed
    unless: FLY, freedom, same turn
  - thing: Spike Growth
    question: Does teleporting out cause the damage?
    about: teleport|teleporting|misty_step out|across|over|past
    asks: DAMAGE, hurt, trigger
    opposite: avoid, safe
    allows: take, deal, of, cause, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spike Growth
    question: How does a creature notice it?
    about: notice, spot, see, detect, recognize
    asks: how, what, which
    allows: check, dc, roll, creature, need, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spirit Guardians
    question: When does it deal damage?
    asks: when ... DAMAGE|trigger|SAVING|hit|proc|hurt|tick, timing
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, deal, start, end, or,
      exactly, roll, spell, cast, active, running, under, during, while, against, also, what, which, give, after
    unless: how much, what, dc
  - thing: Spirit Guardians
    question: Does moving it onto a creature deal damage?
    about: i|cleric|caster ... walk|move|run|step ... up|onto|next|toward|past|over|near, move ... onto
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, trigger, proc, SAVING
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, to, deal, right away,
      roll, them, spell, cast, active, running, under, during, while, against, also
    unless: twice, more than once, multiple|several|2 times, again, second time, repeatedly, start, OPP, push, shove,
      drag, pull, i attack, i hit, CONC, i take
  - thing: Spirit Guardians
    question: Does a creature save at the start of its turn?
    about: start|begin|beginning (of) turn, start|begin its|his|her|their turn
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, trigger, proc, SAVING
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, deal, roll, it, spell,
      cast, active, running, under, during, while, against, also, in, take
    unless: end, start|begin of my turn, i start
  - thing: Spirit Guardians
    question: Does a creature save at the end of its turn?
    about: end (of) turn, end|finish its|his|her|their turn
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, trigger, proc, SAVING
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, deal, roll, spell, cast,
      active, running, under, during, while, against, also, in, take
    unless: start, again, already, end of my turn, i end
  - thing: Spirit Guardians
    question: Can I spare my allies?
    about: ALLY, allies, friendlies, friendly fire
    asks: exclude, spare, exempt, leave out, designate, safe, immune
    opposite: hit, hurt, affect, DAMAGE, harm, slow, friendly fire
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, pick, too, spell, cast,
      active, running, under, during, while, against, also
    unless: later, after, arrive, forgot, invisible, not see, new, summon, ALLY 's, ALLY cast|use|throw|drop,
      hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me
  - thing: Spirit Guardians
    question: Can I spare someone after casting it?
    about: later, after, afterwards, arrive, forgot, new, mid
    asks: exclude, spare, exempt, designate, add, change
    allows: who, list, safe, affected, cast, casting, show up, spell, active, running, under, during, while, against,
      also
  - thing: Spirit Guardians
    question: Does it halve speed?
    asks: halve|half|reduce|cut ... speed|movement, speed|movement ... halved, slow
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, down, SAVING, SUCCESS,
      even, still, spell, cast, active, running, under, during, while, against, also
    unless: my speed, ALLY, ROUGH, me
  - thing: Spirit Guardians
    question: Is its area difficult terrain?
    about: ROUGH
    asks: ROUGH
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, create, cause, leave,
      ground, become, GO, through, behind, spell, cast, active, running, under, during, while, against, also
    unless: ignore
  - thing: Spirit Guardians
    question: Does it move with me?
    asks: move|come|travel with me|caster|cleric, follow
    opposite: stationary, stay put, stay in place
    allows: around, along, area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, walk,
      move, spell, cast, active, running, under, during, while, against, also
  - thing: Spirit Guardians
    question: Does it take an action each turn?
    about: each|every turn|round, keep, maintain, sustain
    asks: USE ACTION|BA, MUST ... ACTION|BA
    allows: going, spell, cast, active, running, under, during, while, against, also
  - thing: Spirit Guardians
    question: Does it affect a creature that I cannot see?
    about: invisible, hidden, unseen, not see
    asks: hit, hurt, affect, DAMAGE, work
    allows: creature, FOE, cast, spell, still, also, against, actually
    unless: spare, exclude, designate, reveal, wall, cover, i is, my invisibility, END
  - thing: Spirit Guardians
    question: Does it reach through walls?
    about: through ... wall|door|floor, BLOCKED, other side of wall|door
    asks: go, work, reach, hit, hurt, pass, affect, extend, DAMAGE
    allows: cast, spell, still, also, against, actually
    unless: open, fire, wind, i walk, thorns, window
  - thing: Spirit Guardians
    question: Does pushing a creature into it deal damage?
    about: shove|push|pull|drag|knock|throw|yank ... into|in
    asks: trigger, DAMAGE, hurt, proc, SAVING, count
    allows: someone, area, aura, take, entering, thorn whip, thunderwave, repelling blast, cast, spell, still, also,
      against, actually
    unless: ALLY, twice, again, already, out
  - thing: Spirit Guardians
    question: Can I attack or cast other spells while it lasts?
    about: while, during, up, active, running
    asks: can i (still) attack|dodge|dash, can i (still) cast cantrip|sacred_flame|healing_word|cure_wounds|guiding_bolt
    allows: concentrating, going, is, keep, cast, spell, still, also, against, actually
    unless: same turn, CONC spell, HELPLESS, twice, raging
  - thing: Spiritual Weapon
    question: Can it attack on the turn I cast it?
    about: same turn, turn i cast, right away, immediately, first turn, when i cast, turn i summon|conjure|create, when
      i summon|conjure
    asks: can|does it|weapon attack, attack with, get ... attack, swing, strike, hit, spiritual weapon attack, attack
      on|immediately|right|when
    allows: attack, CAN, summon, make, swing, spell, cast, still, also, even, when, against, under, active, conjure,
      create
    unless: my WEAPON, mace, twice, cantrip, and
  - thing: Spiritual Weapon
    question: How far can it move?
    about: move, speed, fly, travel
    asks: how far, distance, how many feet|squares, how much, how close, how fast, what
    allows: turn, each, BA, round, spell, cast, still, also, even, when, against, under, active
    unless: action is, from me
  - thing: Spiritual Weapon
    question: What action does it take to attack again?
    about: attack, swing, move
    asks: what|which action
    allows: take, again, later, need, cost, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spiritual Weapon
    question: Can it make opportunity attacks?
    about: OPP
    asks: make|get|take|has OPP, threaten
    allows: CAN, leave, move, away, past, walk, run, spell, cast, still, also, even, when, against, under, active
    unless: against spiritual, provoke, FOE|MONSTER get|make|take, same turn
  - thing: Spiritual Weapon
    question: Does it provoke opportunity attacks?
    about: OPP
    asks: provoke, trigger, draw
    allows: move, away, moving, spell, cast, still, also, even, when, against, under, active
    unless: FOE|MONSTER move|leave|walk|run, same turn
  - thing: Spiritual Weapon
    question: Can it be attacked?
    about: attacked, destroyed, damaged, killed, targeted, FOE|MONSTER attack|hit|destroy, HP
    asks: CAN, has HP
    allows: take, DAMAGE, spell, cast, still, also, even, when, against, under, active
    unless: dispel, counterspell, me, i is, same turn
  - thing: Spiritual Weapon
    question: Does it count as an ally for Sneak Attack?
    about: sneak attack, flank, flanking, pack tactics
    asks: count, enable, give, provide, allow, trigger, CAN, grant
    allows: ally, rogue, adjacent, next to, for, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spiritual Weapon
    question: Can I cast other spells on later turns while using it?
    about: attack|swing|move|hit with, already (up|out|active), later|next turn & leveled spell, cure wounds, guiding
      bolt, BLAST, another spell, cantrip, sacred flame
    asks: CAN
    allows: SAME, action, BA, attack, while, spell, cast, still, also, even, when, against, under, active
    unless: turn i cast, cast spiritual, QUICK, summon
  - thing: Spiritual Weapon
    question: Can I cast a leveled spell on the turn I cast it?
    about: cast|casting|summon spiritual & LEVELED|SPELL|BLAST|BOLT, BLAST & same turn, 1 turn
    asks: CAN
    allows: both, another, action, then, spell, cast, still, also, even, when, against, under, active
    unless: CANTRIP, already, last turn, later, next, scroll, wand, slot
  - thing: Spiritual Weapon
    question: Can I keep it up with a concentration spell?
    about: spirit guardians, bless, hold person, concentration spell, shield of faith
    asks: same time, at once, together, both, while, STACK, alongside
    allows: CAN, have, up, keep, run, concentrate, going, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spiritual Weapon
    question: Do I add my modifier to the damage?
    about: wisdom, wis, spellcasting (mod|modifier|ability), my mod|modifier
    asks: add, plus, include, get
    allows: DAMAGE, mod, modifier, roll, spell, cast, still, also, even, when, against, under, active
    unless: strength, same turn
  - thing: Spiritual Weapon
    question: Does it have to stay near me?
    about: range, 60 feet, near, close, away
    asks: MUST stay|remain, disappear, vanish, end
    opposite: CAN ... beyond|outside|past|farther|further, CAN ... out of
    allows: within, move, go, more than, of me, than, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Spiritual Weapon
    question: Does it disappear if I go down?
    about: unconscious, go down, knocked out, drop to 0, incapacitated, stunned
    asks: disappear, vanish, end, go away
    opposite: stay, remain, persist
    allows: fall, get, HP, spell, cast, still, also, even, when, against, under, active
    unless: target, FOE, MONSTER, same turn
  - thing: Spiritual Weapon
    question: Can it score a critical hit?
    about: CRIT, nat 20
    asks: CAN, DOUBLE
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, score, spell, cast, still, also, even,
      when, against, under, active
    unless: AUTO, paralyzed, unconscious, same turn
  - thing: Spiritual Weapon
    question: Does Extra Attack apply to it?
    about: extra attack, attack twice, 2 attack
    asks: CAN, work, apply, get
    allows: turn, make, spell, cast, still, also, even, when, against, under, active
    unless: my WEAPON, mace, and
  - thing: Spiritual Weapon
    question: Can it move and attack with one bonus action?
    about: move and|then (then) attack|swing|hit|strike, move ... and attack|swing|hit|strike
    asks: CAN
    allows: same, 1, single, BA, both, with, spell, cast, still, also, even, when, against, under, active
    unless: my WEAPON, mace, 25|30|35|40|50|60, cast, summon, twice, QUICK, myself
  - thing: Spiritual Weapon
    question: Does it attack by itself?
    about: by itself, on its own, on it is own, automatically, without BA
    asks: attack, swing, fight
    allows: keep, knocked out, unconscious, down, each turn, spell, cast, still, also, even, when, against, under,
      active
    unless: hit, CRIT, when i cast, MUST, turn i cast, BA to
  - thing: Spiritual Weapon
    question: Does attacking with it take a bonus action?
    about: attack, swing
    asks: need|cost|take|require ... BA
    allows: each, turn, again, spell, cast, still, also, even, when, against, under, active
    unless: first, turn i cast, another, second, separate, extra, when i cast, move
  - thing: Step of the Wind
    question: Can I both Dash and Disengage with it?
    about: dash and disengage, disengage and dash
    asks: CAN, give, get
    allows: both, ki (point), focus (point), point, at once, monk
    unless: action, free, without
  - thing: Step of the Wind
    question: Can I use it without spending a point?
    about: without (spending|using) ki|focus|point, for free, no ki|focus|point
    asks: CAN
    allows: point, spend, dash, monk
    unless: disengage, jump, BA, action
  - thing: Step of the Wind
    question: Does it double my jump?
    about: jump
    asks: DOUBLE, increase, boost
    allows: distance, long, high, monk
    unless: free, without, spell
  - thing: Stillness of Mind
    question: Does it work automatically?
    about: automatic, automatically, passive, immune
    asks: automatic, automatically, passive, immune
    allows: work, charm, charmed, AFRAID, end
    unless: SAVING, roll, succeed
  - thing: Stinking Cloud
    question: What does a failed save do?
    about: fail, failure
    asks: what happen, what does
    allows: SAVING, ABILITY, cloud, spell, cast, active, running, under, during, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Stinking Cloud
    question: Can a creature that fails still move?
    about: fail, retching
    asks: can ... move|walk|leave|run
    opposite: lose ... movement, stop ... moving
    allows: SAVING, out, still, away, of, cloud, spell, cast, active, running, under, during, while, against, also,
      after, failing, failed, retching
    unless: dash
  - thing: Stinking Cloud
    question: Does it block sight?
    asks: block|obscure|obstruct|break (line_of) sight|vision|view, heavily obscured|obscure, opaque, hide us|me
    opposite: see through|into|inside|out|past
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, cloud, fog, wall, other
      side, darkvision, spell, cast, active, running, under, during, while, against, also
    unless: truesight, blindsight
  - thing: Stinking Cloud
    question: Does it work on creatures immune to poison?
    about: immune ... poison|poisoned, poison immunity|immune, zombie, skeleton
    asks: work, affect
    opposite: safe, ignore
    allows: being, cloud, spell, cast, active, running, under, during, while, against, also
  - thing: Stinking Cloud
    question: Can I choose who it affects?
    about: pick|choose|select|decide who|which|targets
    asks: CAN, pick|choose|select who|which|targets
    allows: hit, affect, get, by, in, area, catch, hurt, cast, spell, still, also, against, actually
    unless: sculpt, careful, evoker, evocation, where, point, direction, metamagic
  - thing: Stinking Cloud
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Stinking Cloud
    question: Does it deal damage?
    about: DAMAGE
    asks: deal|does|cause|take ... DAMAGE
    allows: poison, any, cast, spell, still, also, against, actually
    unless: CONC, END
  - thing: Stirge
    question: How do I get it off?
    about: detach, remove, get|pull|rip ... off, dislodge
    asks: how, dc, what
    allows: action, check, attached, roll, MUST, ability, trait, feature, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Stirge
    question: Does it roll to hit while attached?
    about: attached, latched, drain
    asks: attack roll, roll to hit, MUST ... roll|hit
    opposite: AUTO
    allows: again, once, blood, DAMAGE, each|every turn|round|time|hit|attack, on, ability, trait, feature, while,
      against, also
    unless: i roll, i need, i has, hit stirge
  - thing: Stone of Good Luck
    question: Does it add to death saves and concentration saves?
    about: DEATHSAVE, CONC, all|every SAVING
    asks: add, apply, work, help, count, affect, bonus
    allows: SAVING, check, roll, +N, give, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Stone of Good Luck
    question: Does it add to initiative?
    about: initiative
    asks: add, apply, work, help, count, affect, bonus
    allows: roll, +N, give, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Stone of Good Luck
    question: Does it add to attack rolls?
    about: attack, to hit, DAMAGE, AC
    asks: add, apply, work, help, count, affect, bonus
    allows: roll, +N, give, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: SAVING, check
  - thing: Stoneskin
    question: Does it work against magic weapons?
    about: magic|magical|enchanted|+N WEAPON|attack|slashing|piercing|bludgeoning|longsword|arrow
    asks: work, protect, RESIST, apply, reduce, halve, help
    opposite: bypass, ignore, get through|past
    allows: WEAPON, DAMAGE, attack, slashing, piercing, bludgeoning, spell, cast, active, running, under, during, while,
      against, also
    unless: non magical, missile, fire, force, spell DAMAGE
  - thing: Stoneskin
    question: Does it stack with Rage?
    about: rage, raging, other resistance
    asks: STACK, quarter
    allows: RESIST, DAMAGE, spell, cast, active, running, under, during, while, against, also
    unless: CONC
  - thing: Stoneskin
    question: Can I cast it on someone else?
    about: on ALLY|HERO, on someone|somebody else, on other people, on others
    asks: can ... cast|put|use|give
    opposite: only ... myself|self
    allows: put, give, party, cast, spell, still, also, against, actually
    unless: N, feet, away, range, across, without, while, after, already, BA, reaction, HELPLESS, invisible, unwilling,
      FOE, MONSTER, twin, both, and, same turn, CONC, silence, again, another, raging, wild shape, dead, HERO cast,
      behind, at 0, downed, dying
  - thing: Stroke of Luck
    question: Does it work on a saving throw?
    about: SAVING
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, ABILITY, against, spell,
      SPELLS, fail, enemy 's, failed
    unless: DEATHSAVE
  - thing: Stroke of Luck
    question: Does it make a critical hit?
    about: CRIT
    asks: make, give, turn, count, is, cause, get
    allows: miss, into, attack
    unless: against, cancel
  - thing: Stunning Strike
    question: Can I use it more than once in a turn?
    about: twice, 2|3|4 times, more than once, multiple times, on|to|with|for both|each|every|all (N) (of)
      attack|hit|swing|strike|shot|punch, only once, once (per|each|in) turn, only work|apply|use once, on each ?, on
      both ?, with both ?, 2 (times) in 1|same turn
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    opposite: only (work|apply|use) once, (only) once (per|each|in) turn, limited to once
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      per, same, single, both, limited, extra attack, monk, ki (point), focus (point), point, spend, stun, attempt, hit,
      each, attack, in 1 turn
    unless: round, reaction, OPP, READY, day, rest, combat, miss, at once
  - thing: Stunning Strike
    question: Does it work on an opportunity attack?
    about: OPP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      reaction, LEAVE, off turn, during, enemy 's turn, provoked, monk, ki (point), focus (point), point, spend, stun,
      attempt
    unless: provoke ?, avoid, against me, DIS, BOW, MAGIC, at me, hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Stunning Strike
    question: Does it work with a bow or crossbow?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged weapon|attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      ranged, weapon, range, fire, distance, monk, ki (point), focus (point), point, spend, stun, attempt
    unless: THROW, thrown, throwing, dart, javelin, MAGIC, improvised, melee, club, at me, hit|shoot|attack|punch|kick
      me, i get|is hit|shot
  - thing: Stunning Strike
    question: Does it work with a thrown weapon?
    about: THROW, thrown, throwing
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      weapon, range, ranged, monk, ki (point), focus (point), point, spend, stun, attempt
    unless: dart, net, rock, improvised, MAGIC, flask, vial, saving throw, dex, dexterity, bottle, at me,
      hit|shoot|attack|punch|kick me, i get|is hit|shot
  - thing: Stunning Strike
    question: Does it work with Flurry of Blows?
    about: flurry (of_blows), BA attack|strike
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: SWING, DAMAGE, extra, bonus, die, dice, deal, roll, add, apply, work, feature, ability, land, shoot, shot,
      monk, ki (point), focus (point), point, spend, stun, attempt
    unless: each, every, both, twice, all
  - thing: Stunning Strike
    question: Can I decide after I hit?
    about: after ... hit, before ... roll|attack|hit
    asks: can ... after, wait, decide after
    opposite: MUST ... before
    allows: declare, know, see, roll, attack, monk, ki (point), focus (point), point, spend, stun, attempt
    unless: SAVING, DAMAGE
  - thing: Stunning Strike
    question: Does anything happen on a successful save?
    about: succeed, pass, successful, success, make SAVING, saves
    asks: anything happen, does anything, has (any) effect
    allows: SAVING, against, monk, ki (point), focus (point), point, spend, stun, attempt
    unless: fail
  - thing: Stunning Strike
    question: When does the stun end?
    asks: when ... end|wear_off|expire, until when
    allows: stunned, last, monk, ki (point), focus (point), point, spend, stun, attempt
  - thing: Stunning Strike
    question: Does the target get to repeat the save?
    about: SAVING
    asks: repeat, SAVING again, another|new|second SAVING
    allows: roll, end of, against, each, monk, ki (point), focus (point), point, spend, stun, attempt
    unless: hit, twice, legendary
  - thing: Stunning Strike
    question: Is there a size limit?
    about: size, large, huge, gargantuan
    asks: size limit|restriction, limited
    opposite: work|use on ... large|huge|gargantuan, any size
    allows: against, monk, ki (point), focus (point), point, spend, stun, attempt
  - thing: Subtle Spell
    question: Does it remove material components?
    about: material (component), FOCUS
    asks: remove, ignore, skip, cover, get rid of, eliminate, bypass, waive
    opposite: still need|require
    allows: component, sorcerer, sorcery point, point, sp, cast, spell
    unless: cost, costly, consumed, diamond, gold, expensive
  - thing: Subtle Spell
    question: Can I cast in silence or while gagged?
    about: silence, silenced, gagged, not speak|talk, without speaking
    asks: CAN, work
    allows: inside, area, zone, sorcerer, sorcery point, point, sp, cast, spell
    unless: wild shape, rage, stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold
      person|monster, polymorph, command, suggestion
  - thing: Suggestion
    question: Can I make the target hurt itself?
    about: hurt|kill|stab|harm itself|himself|herself|themselves, suicide, jump off, self harm, into lava
    asks: CAN, make, tell, force
    allows: cliff, someone, jump, walk, bridge, suggest, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Suggestion
    question: Does it have to sound reasonable?
    about: reasonable, unreasonable
    asks: MUST ... reasonable
    opposite: CAN ... unreasonable
    allows: sound, seem, request, word, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Suggestion
    question: Does it end if we damage the target?
    about: DAMAGE, hurt, harm, hit, stab, shoot, wound, damage
    asks: END, dispel, remove, kill, turn off, snap out
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: take, deal, party, after, charm, charmed, target, attack, get, effect, early, one of us, spell, cast, still,
      also, even, when, against, under, active
    unless: CONC, miss, i take|took|get|got, hit|hurt|stab|shoot|damage me, caster, he|she|they|FOE|MONSTER
      hit|hurt|damage|attack|stab, trap, fall, else, someone|somebody else, another, same turn
  - thing: Suggestion
    question: Does the target have to understand me?
    about: understand, language, hear, deaf, deafened
    asks: MUST, matter
    opposite: CAN ... not understand|speak|hear, work ... not understand|speak|hear, work ... deaf|deafened
    allows: share, same, speak, target, creature, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Suggestion
    question: How long can the suggestion be?
    about: word, sentence
    asks: how many|long, limit, max
    allows: say, use, what, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Suggestion
    question: Does immunity to being charmed stop it?
    about: immune|immunity ... charm|charmed, charm immunity|immune
    asks: stop, block, protect, prevent
    opposite: work, affect
    allows: creature, being, condition, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Suggestion
    question: Does the target get to repeat the save?
    about: SAVING, reroll, retry
    asks: repeat, again, another SAVING, each|every turn|round, new SAVING, second SAVING, retry, reroll, end of ...
      turn, re roll, try again, another try|chance|shot|go, shake ... off
    opposite: only 1 SAVING, only ... once
    allows: ABILITY, roll, shake off, get, later, fail, first, to end, to break free|out, its, chance, spell, cast,
      still, also, even, when, against, under, active, end, each, every, turn, failed, wisdom, wis
    unless: DAMAGE, hit, hurt, start, beginning, ADV, DIS
  - thing: Suggestion
    question: Does it end when the task is done?
    about: task, complete, finish, done
    asks: end, over, stop
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: target, once, after, activity, early, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Suggestion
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
  - thing: Sun Blade
    question: Is its light sunlight?
    about: sunlight, sun light, real|natural|true sun
    asks: sunlight, sun light, real|natural|true sun
    allows: light, create, produce, give off, shed, emit, real, considered, purposes, sensitivity, trigger, hurt,
      weakness, blade, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: MUST, in sunlight
  - thing: Sun Blade
    question: Can I use Dexterity or Sneak Attack with it?
    about: dex, dexterity, finesse, sneak attack
    asks: CAN, finesse
    allows: weapon, attack, has, property, blade, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: SAVING, MUST
  - thing: Sun Blade
    question: Does it deal extra damage to undead?
    about: undead, zombie, skeleton, vampire, ghoul, lich, wight
    asks: extra|more|bonus|additional (radiant) DAMAGE
    allows: deal, DICE, blade, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Sun Blade
    question: Does it deal radiant damage?
    about: radiant
    asks: deal, does ... radiant, is ... radiant
    allows: DAMAGE, all, cast, spell, still, also, against, actually
    unless: extra, slashing, light, N
  - thing: Sunbeam
    question: Is its light sunlight?
    about: sunlight, sun light, real|natural|true sun
    asks: sunlight, sun light, real|natural|true sun
    allows: light, create, produce, give off, shed, emit, real, considered, purposes, sensitivity, trigger, hurt,
      weakness, spell, cast, active, running, under, during, while, against, also
    unless: MUST, in sunlight
  - thing: Sunbeam
    question: Can I fire it again on later turns?
    about: again, each|every|next|later turn|round
    asks: CAN, repeat
    allows: fire, shoot, beam, keep, spell, cast, active, running, under, during, while, against, also
    unless: BA, same turn, twice
  - thing: Sunbeam
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Sunburst
    question: Is its light sunlight?
    about: sunlight, sun light, real|natural|true sun
    asks: sunlight, sun light, real|natural|true sun
    allows: light, create, produce, give off, shed, emit, real, considered, purposes, sensitivity, trigger, hurt,
      weakness, spell, cast, active, running, under, during, while, against, also
    unless: MUST, in sunlight
  - thing: Sunburst
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, spell, cast, active, running, under, during, while, against, also, standing, among, cast, spell,
      still, also, against, actually
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Sunlight Sensitivity
    question: Does a torch or the Light cantrip trigger it?
    about: torch, lantern, light cantrip|spell, bright light, campfire, firelight
    asks: trigger, count, cause, activate, set off, apply, work
    allows: any, for, ability, trait, feature, while, against, also
    unless: daylight, sun blade, sunbeam
  - thing: Sunlight Sensitivity
    question: Does it affect saves?
    about: SAVING
    asks: AFFECT, DIS
    allows: give, ABILITY, ability, trait, feature, while, against, also
  - thing: Sunlight Sensitivity
    question: Does it deal damage?
    asks: DAMAGE, burn
    allows: deal, cause, radiant, sun, sunlight, ability, trait, feature, while, against, also
    unless: roll, vampire
  - thing: Swarm (trait)
    question: Can it be healed?
    asks: heal, healed, REGAIN HP, TEMP
    allows: gain, HP, ability, trait, feature, while, against, also
    unless: i heal myself, after, bite, me, inside, in swarm, i heal while
  - thing: Swarm (trait)
    question: Can it share my space?
    about: SPACE
    asks: share, occupy, enter, move into|through, end in, stand in
    allows: same, 's, into, ability, trait, feature, while, against, also
    unless: OPP, MUST
  - thing: Swarm of Bats
    question: Can it be healed?
    asks: heal, healed, REGAIN HP, TEMP
    allows: gain, HP, ability, trait, feature, while, against, also
    unless: i heal myself, after, bite, me, inside, in swarm of bats, i heal while
  - thing: Swarm of Bats
    question: Can it share my space?
    about: SPACE
    asks: share, occupy, enter, move into|through, end in, stand in
    allows: same, 's, into, ability, trait, feature, while, against, also
    unless: OPP, MUST
  - thing: Swarm of Insects
    question: Can it be healed?
    asks: heal, healed, REGAIN HP, TEMP
    allows: gain, HP, ability, trait, feature, while, against, also
    unless: i heal myself, after, bite, me, inside, in swarm of insects, i heal while
  - thing: Swarm of Insects
    question: Can it share my space?
    about: SPACE
    asks: share, occupy, enter, move into|through, end in, stand in
    allows: same, 's, into, ability, trait, feature, while, against, also
    unless: OPP, MUST
  - thing: Swarm of Rats
    question: Can it be healed?
    asks: heal, healed, REGAIN HP, TEMP
    allows: gain, HP, ability, trait, feature, while, against, also
    unless: i heal myself, after, bite, me, inside, in swarm of rats, i heal while
  - thing: Swarm of Rats
    question: Can it share my space?
    about: SPACE
    asks: share, occupy, enter, move into|through, end in, stand in
    allows: same, 's, into, ability, trait, feature, while, against, also
    unless: OPP, MUST
  - thing: Swarm of Rats
    question: Does it deal less damage when hurt?
    about: half, bloodied, hurt, wounded, injured
    asks: less|lower|reduced DAMAGE, weaker, DAMAGE drop
    allows: deal, HP, when, below, bite, ability, trait, feature, while, against, also
    unless: take less|reduced, RESIST
  - thing: Sword of Wounding
    question: Does it stop healing?
    about: HEAL, regeneration, regenerate, regen
    asks: stop, prevent, block, shut down
    allows: magical, 's, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: rest
  - thing: Telekinesis
    question: How much can it lift?
    asks: how much, how many pounds|lbs|lb, capacity, weight limit, max|maximum weight|load, how heavy, how big|large,
      size limit, what size
    allows: lift, move, weight, carry, object, pick up, spell, cast, active, running, under, during, while, against,
      also, what, which, give, deal, after, exactly
    unless: DAMAGE, far
  - thing: Telekinesis
    question: Can it pull a weapon from someone's hand?
    asks: disarm, pull|take|yank|rip|grab|snatch|steal ... WEAPON|item|wand|object|shield
    allows: from, out of, hand, away, 's, spell, cast, active, running, under, during, while, against, also
    unless: AUTO, without
  - thing: Telekinesis
    question: Is a creature that it holds restrained?
    asks: restrained, restrain
    allows: held, lifted, grip, hold, air, spell, cast, active, running, under, during, while, against, also
  - thing: Teleport (spell)
    question: How many creatures can it affect?
    asks: how many, max|maximum number, number of
    allows: people, passenger, affect, bring, along, carry, target, cover, fit, us, others, at once, transport, willing,
      with me, spell, cast, active, running, under, during, while, against, also, what, which, give, deal, after,
      exactly
    unless: DAMAGE, dice, feet, rounds, minutes, hours, upcast, higher level|slot, bigger slot, NTH|N (level) slot,
      level N slot, at NTH, at level N, times
  - thing: Teleport (spell)
    question: Can it reach another plane?
    about: another|other|different plane, across|between planes
    asks: CAN, reach
    allows: to, spell, cast, active, running, under, during, while, against, also
  - thing: Teleport (spell)
    question: What is the chance of arriving on target?
    asks: chance, odds, table, how likely|accurate|reliable
    allows: what, on target, arrive, success, succeed, familiar, familiarity, very, seen, once, casually, place, spell,
      cast, active, running, under, during, while, against, also, which, give, deal, after, exactly
    unless: mishap
  - thing: Teleport (spell)
    question: What does a mishap do?
    about: mishap
    asks: what, how much
    allows: DAMAGE, deal, spell, cast, active, running, under, during, while, against, also, what, which, give, after,
      exactly
    unless: chance, odds
  - thing: Thaumaturgy
    question: Does it give Advantage on Intimidation?
    about: intimidation, intimidate
    asks: ADV, bonus
    allows: GIVE, CAN, make, apply, add, inflict, leave, become, is, check, roll, voice, booming, spell, cast, still,
      also, even, when, against, under, active
    unless: same turn
  - thing: Thaumaturgy
    question: Can it open a locked door?
    about: locked, unlock
    asks: open, unlock, CAN
    allows: door, window, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Thaumaturgy
    question: How many effects can I keep going?
    about: effect
    asks: how many, number of, max, maximum, limit
    allows: at once, same time, have, keep, going, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Thief
    question: Can a Thief use a magic item as a bonus action?
    about: can|does|is|will (level|lvl) (N) thief|thieves, thief|thieves can|get|has, as|for (level|lvl) (N)
      thief|thieves, i is (level|lvl) (N) thief|thieves, play thief|thieves, my|our thief|thieves ... can|does|is
      i|he|she|they & magic item, wand & BA
    asks: CAN
    allows: activate, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: already, used|spent BA, twice, again, stunned, paralyzed, incapacitated, unconscious, petrified, asleep,
      downed, dying, at 0, FREE, slow, slowed, haste, both, attune, fast hands, steal, draw, level|lvl 1|2, 1st|2nd
      level, first level, polymorphed, wild shaped
  - thing: Thirsting Blade
    question: Does it stack with Extra Attack?
    about: extra attack
    asks: STACK, third attack, 3 attack
    allows: attack, give, multiclass, 3, third, warlock, fighter, paladin
    unless: devouring blade
  - thing: Thirsting Blade
    question: Does it work with other weapons?
    about: other|another|different|any|normal|non weapon, non pact, eldritch blast, FIST
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: attack, second, weapon, warlock
    unless: any pact
  - thing: Thunderwave
    question: How far does it push?
    about: push, knock, shove, knockback, throw
    asks: how far, distance, how many feet|squares, how much, how close
    allows: back, away, creature, target, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Thunderwave
    question: Does it push on a successful save?
    about: succeed, success, successful, pass, make|made SAVING, saved
    asks: push, pushed, knock ... back, move, shoved, shove, thrown, blown
    allows: SAVING, get, away, back, target, spell, cast, still, also, even, when, against, under, active
    unless: fail, same turn
  - thing: Thunderwave
    question: Is it centered on me?
    about: centered, center, centred, around me, surround, all direction|side
    asks: is, hit, go, affect
    allows: cube, everyone, all, on me, area, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Thunderwave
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
  - thing: Thunderwave
    question: Does it knock creatures prone?
    about: prone, knock ... down|over
    asks: knock, make, fall, cause, leave
    allows: target, creature, fail, spell, cast, still, also, even, when, against, under, active
    unless: already, ledge, cliff, DIS, ADV, same turn
  - thing: Thunderwave
    question: Does the push provoke opportunity attacks?
    about: OPP
    asks: PROVOKE
    opposite: SAFELY
    allows: push, pushed, away, reach, out of, knock, back, forced, movement, spell, cast, still, also, even, when,
      against, under, active
    unless: i walk|move|run, then, same turn
  - thing: Thunderwave
    question: How loud is it?
    about: loud, heard, hear, noise, audible
    asks: how loud|far
    allows: away, from, boom, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Thunderwave
    question: Does it push objects?
    about: object, barrel, crate, furniture, table, item
    asks: push, move, knock, blow
    allows: away, back, loose, unsecured, CAN, spell, cast, still, also, even, when, against, under, active
    unless: held, worn, carry, hold, hand, into, bolted, same turn
  - thing: Tiefling
    question: Is a tiefling immune to fire?
    about: fire
    asks: immune, immunity
    allows: DAMAGE
  - thing: Tiefling
    question: Does a tiefling resist fire?
    about: can|does|is|will (level|lvl) (N) tiefling, tiefling can|get|has, as|for (level|lvl) (N) tiefling, i is
      (level|lvl) (N) tiefling, play tiefling, my|our tiefling ... can|does|is i|he|she|they & fire, fireball, fire
      bolt, burning hands
    asks: resist, resistance, resistant, take half
    opposite: take full
    allows: DAMAGE, has, get, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: immune, ADV, SAVING, hellish, twice, stack, polymorphed, wild shaped
  - thing: Tiefling
    question: What does a tiefling resist?
    asks: what ... resist|resistance|resistant
    allows: DAMAGE, type, get, has
  - thing: Time Stop
    question: How many turns do I get?
    asks: how many turn|round, how long
    allows: GIVE, extra, last, spell, cast, active, running, under, during, while, against, also, what, which, give,
      deal, after, exactly
    unless: cast time, to cast
  - thing: Time Stop
    question: Does affecting another creature end it?
    about: attack, hit, DAMAGE, affect, steal, pickpocket, heal ALLY, stab
    asks: END
    opposite: KEEP
    allows: another, other, someone, from, spell, cast, active, running, under, during, while, against, also
    unless: myself, object, door
  - thing: Tiny Hut
    question: Can the caster leave it?
    about: caster, i, wizard & leave, exit, go|step|walk out|outside, stay
    asks: can ... leave|exit, can ... go|step|walk out|outside, stay up
    opposite: end, disappear, drop, collapse, MUST stay
    allows: leave, exit, go|step|walk out|outside, inside, come back, leomund, leomunds, leomund's, dome, hut, spell,
      cast, active, running, under, during, while, against, also, without ending|breaking|dropping, keep, up
    unless: ALLY, not caster, others, fighter, rogue, his tiny, her tiny, wizard 's, N hours, how long, dispel, DAMAGE,
      sleep, asleep, die, cast spell, attack, shoot
  - thing: Tiny Hut
    question: Can my allies go in and out?
    about: ALLY, allies, others, fighter, rogue, ranger, party members
    asks: leave, exit, in and out, come back in, reenter, go|step|walk out|outside
    allows: freely, come back, again, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running, under,
      during, while, against, also
    unless: END, was outside, later, caster
  - thing: Tiny Hut
    question: Can enemies get in?
    about: FOE, outsider, intruder, was outside, MONSTER
    asks: enter, get|come|walk|break in|into|inside|through
    opposite: keep ... out, block, stop
    allows: outside, arrow, attack, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running, under,
      during, while, against, also
    unless: teleport, teleportation, misty step, dimension door, dig, burrow, under, dispel, breath, spell, see, sight
  - thing: Tiny Hut
    question: Can spells be cast through it?
    about: spells, cantrip, cast spell|magic|anything, spellcasting, cast while|in|as|from|inside|when, cast|use
      fireball|KNACK|counterspell|misty_step|cure_wounds|healing_word, BLAST, magic & through, out, into, inside ...
      outside
    asks: CAN, go|pass|get through
    opposite: block, stop
    allows: of, from, inside, at, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running, under, during,
      while, against, also
    unless: dispel, spell tiny hut, tiny hut spell
  - thing: Tiny Hut
    question: Which spells does it block?
    about: block, stop, through, keep out
    asks: what|which (level) spell, what level
    allows: GO, of, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running, under, during, while,
      against, also, what, which, give, deal, after, exactly
  - thing: Tiny Hut
    question: Does it block spells of level 4 and higher?
    about: 4th|5th|6th|7th|8th|9th level, level 4|5|6|7|8|9, high|higher level, all spells
    asks: block, stop
    opposite: through, penetrate
    allows: GO, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running, under, during, while, against,
      also
    unless: dispel
  - thing: Tiny Hut
    question: How many creatures fit inside?
    asks: how many, max|maximum number, number of, capacity
    allows: people, fit, hold, inside, us, sleep, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running,
      under, during, while, against, also, what, which, give, deal, after, exactly
    unless: hours, feet, minutes
  - thing: Tiny Hut
    question: Can we see out of it?
    asks: see|look out|outside, transparent from inside
    allows: of, from, inside, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running, under, during,
      while, against, also
    unless: see us|in|into|inside
  - thing: Tiny Hut
    question: Can those outside see in?
    asks: see|look in|into|inside, see us
    opposite: opaque from outside
    allows: from, outside, leomund, leomunds, leomund's, dome, hut, spell, cast, active, running, under, during, while,
      against, also
    unless: see out, dark, i|we see
  - thing: Torch
    question: How much light does it give?
    about: light, bright, illuminate, see
    asks: how much|far|bright, radius
    allows: give, shed, off, what, wear, worn, item, attuned, wield, equipped, while, against, also, which, deal, after,
      exactly
    unless: darkvision
  - thing: Torch
    question: Can I attack with it?
    about: attack|hit|swing|whack ... with, as weapon, swing torch
    asks: CAN
    allows: lit, burning, melee, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: hold, holding, other hand, hand, sword, bow
  - thing: Troll
    question: What stops its regeneration?
    about: regeneration, regenerate, regen, healing, heal
    asks: what|which ... stop|prevent|block|shut|counter, how ... stop|prevent
    allows: DAMAGE, type, down, off, from, regeneration, regen, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Troll
    question: Does fire or acid stop its regeneration?
    about: fire, acid, torch, fireball, fire bolt, burn, burned, acid splash, alchemist fire, flaming, flame tongue,
      burning hands, scorching ray & regeneration, regenerate, regen, healing, heal, troll healing, regrow, healing back
    asks: stop, prevent, block, shut ... down|off, turn off, cancel, stop ... healing|regenerating, keep ... from,
      negate, suppress, halt, pause, stop troll|it HEAL
    opposite: still regenerate|heal|regen, troll|it regenerate|heal
    allows: DAMAGE, after, hit, from, next turn, 1 point, regeneration, regen, ability, trait, feature, while, against,
      also, burning hands, scorching ray, flame tongue
    unless: permanently, forever, for good, rounds ago, miss, missed, rest of
  - thing: Troll
    question: Does any other damage stop its regeneration?
    about: radiant, cold, lightning, necrotic, poison, thunder, force, psychic, silver, silvered, magic weapon|sword,
      CRIT, slashing, piercing, bludgeoning & regeneration, regenerate, regen, healing, heal
    asks: stop, prevent, block, shut ... down|off, turn off, negate, suppress, halt, cancel
    opposite: still regenerate|heal|regen
    allows: DAMAGE, after, hit, from, regeneration, regen, ability, trait, feature, while, against, also
    unless: fire, acid, chill touch, wounding
  - thing: Troll
    question: How much does it regenerate?
    about: regeneration, regenerate, regen, heal, REGAIN
    asks: how much|many, when, amount
    allows: HP, each|every turn|round|time|hit|attack, regeneration, regen, ability, trait, feature, while, against,
      also, what, which, give, deal, after, exactly
    unless: limb
  - thing: Troll
    question: Does it regenerate at 0 hit points?
    about: 0, downed, down, dropped
    asks: regenerate, heal, get (back) up, come back, regen
    opposite: stay down|dead, die, dead
    allows: HP, drop, from, still, knock, hit, regeneration, regen, ability, trait, feature, while, against, also
    unless: fire, acid, burn, torch, fireball, chill touch, disintegrate, i is, me, troll drop|knock|hit|kill|down
      me|him|her|HERO|FRIEND, if i|she|HERO|FRIEND drop|go|fall to|down, she
  - thing: Troll
    question: How do we kill it?
    asks: how ... kill|finish, when ... die, what kill
    allows: permanently, for good, off, dead, regeneration, regen, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
  - thing: True Polymorph
    question: Can it become permanent?
    asks: permanent, forever, permanently
    allows: become, stay, last, CONC, full, hour, spell, cast, active, running, under, during, while, against, also
    unless: lose, break, early, dispel
  - thing: True Polymorph
    question: What is the highest challenge rating it can make?
    asks: cr, challenge rating
    allows: WHAT, max, highest, limit, object, into, level, N, spell, cast, active, running, under, during, while,
      against, also, what, which, give, deal, after, exactly
  - thing: True Resurrection
    question: How long can the target have been dead?
    asks: how long ... dead|death|die|died|ago, time limit|window, limit, window, how recently|soon|late|old|fresh, how
      long ... has to (cast|use), how many rounds|minutes|days|years ... dead|death|die|died
    allows: after, within, since, body, corpse, has been, MUST, still, max, before, too late, come|bring|get ... back,
      revive, raise, resurrect, return, rez, res, spell, cast, active, running, under, during, while, against, also,
      what, which, give, deal, exactly
    unless: casting time, take to
  - thing: True Resurrection
    question: Does it need a body?
    about: body, corpse, remains, without body|corpse, no body|corpse
    asks: MUST
    opposite: without body|corpse, no body|corpse
    allows: has, come|bring|get ... back, revive, raise, resurrect, return, rez, res, spell, cast, active, running,
      under, during, while, against, also
  - thing: True Seeing
    question: Does it reveal invisible creatures and illusions?
    about: invisible, invisibility, illusion, darkness
    asks: see, reveal, spot, detect, pierce, beat
    allows: through, magical, spell, cast, active, running, under, during, while, against, also
  - thing: True Seeing
    question: Does it see through walls?
    about: wall, door, solid
    asks: see through
    allows: object, spell, cast, active, running, under, during, while, against, also
    unless: illusory, illusion, secret, force
  - thing: True Strike
    question: Does it give Advantage?
    about: ADV
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: attack, roll, next, first, spell, cast, still, also, even, when, against, under, active
    unless: same turn, this turn, all, every, both, FRIEND, quicken, quickened, action surge
  - thing: True Strike
    question: Does it help on the turn I cast it?
    about: same turn, turn i cast, right away, immediately
    asks: work, help, apply, benefit
    allows: attack, spell, cast, still, also, even, when, against, under, active
    unless: ADV
  - thing: True Strike
    question: Does it work with Extra Attack?
    about: extra attack, both attack, attack twice, all attack
    asks: work, apply, STACK, CAN
    allows: get, make, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: True Strike
    question: Does it work with a ranged weapon?
    about: bow, longbow, shortbow, crossbow, xbow, arrow, sling, ranged (weapon) (attack), archery, at range
    asks: CAN, work, apply, affect, help, add, boost, benefit, trigger, include, count, use, get, give, proc
    opposite: only ... melee, melee only
    allows: hit, attack, DAMAGE, extra, bonus, DICE, roll, die, dice, deal, land, shot, shoot, weapon, through, off,
      spell, cast, still, also, even, when, against, under, active
    unless: throw, thrown, javelin, club, bash, same turn
  - thing: True Strike
    question: Does it work with Sneak Attack?
    about: sneak attack
    asks: CAN, work, STACK, apply, trigger, add
    allows: rogue, DAMAGE, get, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: True Strike
    question: How much extra damage does it add?
    about: extra|bonus|radiant DAMAGE
    asks: how much|many, when
    allows: add, do, deal, get, level, N, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Turn Undead
    question: Does damage end it?
    about: DAMAGE, hit, hurt
    asks: END
    opposite: KEEP
    allows: take, early, being, effect, attack, cleric, undead, turned
    unless: sear, CONC, i take|get|is, cleric take|get|is, hit|hurt cleric, hit|hurt me, miss
  - thing: Turn Undead
    question: Does it work on fiends?
    about: fiend, demon, devil, imp, fey, construct, celestial, elemental, aberration
    asks: work, affect, use, apply
    allows: against, cleric, undead, turned
    unless: zombie, skeleton, ghoul, unholy
  - thing: Turn Undead
    question: Does it make them frightened?
    about: frightened, frighten, fear
    asks: is, cause, make, count, impose, give, frighten
    allows: condition, effect, cleric, undead, turned
    unless: immune, immunity, i is
  - thing: Turn Undead
    question: Do they get a new save each turn?
    about: SAVING
    asks: repeat, again, each|every turn|round, another|new|second SAVING, retry
    allows: roll, end of, against, cleric, undead, turned
    unless: DAMAGE
  - thing: Turn Undead
    question: Can a turned creature attack?
    about: attack, fight back, OPP, reaction
    asks: can MONSTER|it|they|undead|he attack|fight, turned ... attack|reaction|OPP
    allows: under, affected, cornered, back, cleric, undead, turned
    unless: i|we attack, DAMAGE, end, break, attack turned, succeed, pass
  - thing: Turn Undead
    question: Do they have to see or hear me?
    about: see or hear, hear or see
    asks: MUST
    allows: able, work, cleric, undead, turned
    unless: i has|need
  - thing: Twinned Spell
    question: Does it work on an area spell such as Fireball?
    about: fireball, lightning bolt, burning hands, cone of cold, shatter, thunderwave, hypnotic pattern, aoe, area
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: sorcerer, sorcery point, point, sp, twin, cast, spell
  - thing: Twinned Spell
    question: Does it work on Magic Missile or Scorching Ray?
    about: magic missile, scorching ray
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: 1 target, all, same, only, sorcerer, sorcery point, point, sp, twin, cast, spell
  - thing: Twinned Spell
    question: Does it work on Haste or Polymorph?
    about: haste, polymorph, greater invisibility, guiding bolt, healing word, cure wounds
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: 2, both, ALLY, sorcerer, sorcery point, point, sp, twin, cast, spell
    unless: mass, true, same, twice
  - thing: Twinned Spell
    question: Does it work on Hold Person?
    about: hold person, charm person
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: 2, both, sorcerer, sorcery point, point, sp, twin, cast, spell
    unless: upcast, level, slot, same, twice
  - thing: Twinned Spell
    question: Does it work on a cantrip?
    about: cantrip, ray of frost, chill touch, shocking grasp
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: sorcerer, sorcery point, point, sp, twin, cast, spell
    unless: eldritch blast, acid splash, same, twice, fire bolt
  - thing: Twinned Spell
    question: Does it work on a spell with a range of self?
    about: self (range), misty step, mirror image, blur, shield spell
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: range, of, sorcerer, sorcery point, point, sp, twin, cast, spell
  - thing: Twinned Spell
    question: Can I hit the same target twice?
    about: same target|creature|enemy|MONSTER|person, 1 target twice, same guy|dude|1
    asks: CAN
    allows: twice, hit, both, sorcerer, sorcery point, point, sp, twin, cast, spell, half, halves, target
  - thing: Twinned Spell
    question: Does it use a second slot?
    about: 2|second|another|extra (spell) slot
    asks: USE
    allows: sorcerer, sorcery point, point, sp, twin, cast, spell
    unless: level
  - thing: Two-Weapon Fighting style
    question: Does it add my modifier to the off-hand damage?
    about: ABILITY (mod|modifier|bonus|score), mod, modifier, dex, str
    asks: add, get, apply
    allows: DAMAGE, OFFHAND, second attack, nick, attack, style, fighting style
    unless: twice, without, no, not, PROF
  - thing: Two-Weapon Fighting style
    question: Does it let me use weapons that are not light?
    about: longsword, rapier, battleaxe, warhammer, non light, not light
    asks: CAN
    allows: dual wield, 2, weapon, OFFHAND, style, fighting style
    unless: extra attack
  - thing: Unarmored Defense
    question: Can a barbarian use a shield with it?
    about: shield & barbarian, barb
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, +2
    unless: monk, spell, cast, armor
  - thing: Unarmored Defense
    question: Can a monk use a shield with it?
    about: shield & monk
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, +2
    unless: barbarian, spell, cast, faith
  - thing: Unarmored Defense
    question: Does it work in armor?
    about: armor, armour, heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint
      (armor|mail), ring mail, light|medium armor|armour, leather (armor), studded leather (armor), breastplate, half
      plate, chain shirt, scale mail, hide armor
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, speed
    unless: mage armor, take off, remove, doff, armor class, natural armor, shield
  - thing: Unarmored Defense
    question: Does it stack with Mage Armor?
    about: mage armor, draconic resilience, natural armor
    asks: STACK
    allows: AC, bonus, spell
  - thing: Unarmored Defense
    question: Do the monk's and the barbarian's stack?
    about: monk & barbarian
    asks: STACK
    allows: AC, multiclass, con, wis, both, from
    unless: shield
  - thing: Unarmored Defense
    question: Does it stack with Bracers of Defense or a Ring of Protection?
    about: bracers of defense, ring|cloak of protection, shield of faith
    asks: STACK, work
    allows: AC, bonus
    unless: armor
  - thing: Unarmored Movement
    question: Does it work with a shield?
    about: shield
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, hand,
      other hand, off hand, +2, speed, sword and board, monk
    unless: spell, cast, faith, reaction, armor, fire shield, plate, mail
  - thing: Unarmored Movement
    question: Does it work in armor?
    about: armor, armour, heavy armor|armour, plate (armor|mail), full plate, chain mail, chainmail, splint
      (armor|mail), ring mail, light|medium armor|armour, leather (armor), studded leather (armor), breastplate, half
      plate, chain shirt, scale mail, hide armor
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, STACK
    opposite: stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out, interfere
      with, deny
    allows: wear, wearing, worn, don, put on, equip, has on, hold, carry, wield, strap, keep, bonus, benefit, AC, speed,
      monk
    unless: mage armor, take off, remove, doff, armor class, natural armor, shield
  - thing: Uncanny Dodge
    question: Does it work against a spell or breath that calls for a save?
    about: SAVING, BLAST, breath (weapon|attack), area (of_effect), aoe, explosion, sacred flame, cone of cold
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half, dodge, deflect
    allows: spell, DAMAGE, dex, dexterity, fail, against, dragon, fire, reaction, trap, catch, blast, cast, rogue
    unless: evasion, attack roll, bite, claw
  - thing: Uncanny Dodge
    question: Does it work against a spell attack?
    about: spell attack, RAY, GRASP
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half, deflect, catch
    allows: DAMAGE, against, hit, ranged, melee, reaction, cast, cantrip, rogue
    unless: SAVING, invisible, unseen, not see, hidden, blind, blinded
  - thing: Uncanny Dodge
    question: Does it work against Magic Missile?
    about: magic missile
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half, deflect, catch, dodge
    allows: DAMAGE, against, hit, dart, reaction, cast, spell, rogue
    unless: shield
  - thing: Uncanny Dodge
    question: Does it work on falling damage?
    about: fall, falling
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, half, reduce, resist,
      resistance, resistant, soak, cut, lessen, lower, protect, mitigate, absorb, take less|half
    allows: DAMAGE, against, N feet, bludgeoning, reaction, cliff, ground, hit, off, rogue
    unless: unconscious, prone, asleep, rock
  - thing: Uncanny Dodge
    question: Can I use it after I have spent my reaction?
    about: already ... reaction, used|spent reaction, twice, 2 times, more than once, multiple times,
      each|every|both|all (of) attack|hit, multiattack, whole turn, all (of) them|3|N ?, both (of) them ?, all of them,
      both of them
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, reduce
    allows: against, DAMAGE, per, same, hit, attack, multiattack, OPP, reaction, rogue, all, both, N
    unless: rest, day, combat, fight, next turn|round, last round, since, 1 of, 1 attack
  - thing: Uncanny Dodge
    question: Do I have to see the attacker?
    about: see, sight
    asks: MUST
    allows: attacker, line of sight, able, attack, coming, work, rogue
    unless: hear, me ?
  - thing: Uncanny Dodge
    question: Does it work against an unseen attacker?
    about: invisible|unseen|hidden attacker|enemy|creature|MONSTER|FOLK, not see, i is blind|blinded, while
      blind|blinded
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve
    allows: against, attack, attacker, hit, rogue
    unless: see invisibility, truesight, blindsight, not see me, faerie fire
  - thing: Uncanny Dodge
    question: Does it work on a critical hit?
    about: CRIT
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve, reduce
    allows: against, DAMAGE, attack, rogue
    unless: stunned, paralyzed, incapacitated, unconscious, knocked out, petrified, asleep, hold person|monster,
      invisible, unseen, not see, hidden, blind, blinded, cancel, negate
  - thing: Uncanny Dodge
    question: Does it stack with resistance?
    about: RESIST, rage
    asks: STACK, work, quarter
    allows: DAMAGE, both, halve, rogue
    unless: is RESIST, count as, SAVING, BLAST, breath (weapon|attack), area (of_effect), aoe, explosion, sacred flame,
      cone of cold
  - thing: Uncanny Dodge
    question: Does it work on ranged attacks?
    about: BOW, ranged, archery
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, halve
    allows: against, attack, DAMAGE, hit, rogue
    unless: invisible, unseen, not see, hidden, blind, blinded, trap, lightning bolt, stunned, paralyzed, incapacitated,
      unconscious, knocked out, petrified, asleep, hold person|monster, SAVING
  - thing: Uncanny Dodge
    question: Can I use it along with Evasion?
    about: evasion & STACK, same, BLAST
    asks: STACK, CAN
    allows: DAMAGE, against, both, quarter, breath, rogue
    unless: same turn|round
  - thing: Undead Fortitude
    question: What is the DC?
    asks: dc, what ... roll, what|which SAVING
    allows: what, how, calculate, work out, formula, ability, trait, feature, while, against, also, which, give, deal,
      after, exactly
    unless: N
  - thing: Undead Fortitude
    question: Does it work against radiant damage or a critical hit?
    about: radiant, CRIT, sacred flame, guiding bolt, holy water, divine smite, smite, moonbeam, sunbeam
    asks: work, apply, trigger, get, roll, use, kick in
    opposite: bypass, stop, prevent, ignore, negate, beat, shut down, get around
    allows: DAMAGE, SAVING, still, kill, 0, HP, drop, after, ability, trait, feature, while, against, also, killing
      blow, finish
    unless: earlier, last turn|round, searing, shining, branding, thunderous, wrathful
  - thing: Undead Fortitude
    question: Does it work against fire and other damage?
    about: fire, acid, cold, necrotic, force, lightning, thunder, psychic, bludgeoning, slashing, magic weapon,
      fireball, magic missile
    asks: work, apply, trigger, get, roll, kick in
    opposite: bypass, stop, prevent, ignore, negate, beat, shut down
    allows: DAMAGE, SAVING, still, 0, HP, drop, ability, trait, feature, while, against, also
    unless: radiant, CRIT
  - thing: Undead Fortitude
    question: Can it work more than once?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, every|each time, once,
      unlimited
    asks: work, trigger, use, unlimited, happen
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once, limited
    allows: row, day, SAVING, ability, trait, feature, while, against, also
  - thing: Undead Fortitude
    question: Does it use a reaction?
    asks: USE reaction, is ... reaction
    opposite: FREE
    allows: ability, trait, feature, while, against, also
  - thing: Unseen Servant
    question: Can it attack?
    about: attack, fight, stab
    asks: CAN ... attack|fight|stab
    allows: make, someone, spell, cast, still, also, even, when, against, under, active
    unless: attacked, FOE|MONSTER attack, same turn
  - thing: Unseen Servant
    question: How tough is it?
    about: AC, HP, strength, stats, strong
    asks: how much|many|big|large|high, what, which, how strong
    allows: have, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Unseen Servant
    question: How do I command it?
    about: command, control, move, order, go
    asks: what|which action, how far|fast, how do
    allows: take, turn, away, spell, cast, still, also, even, when, against, under, active
  - thing: Vampire
    question: Does the lost hit point maximum come back?
    about: max|maximum HP, HP max|maximum, drain, drained, reduction
    asks: REGAIN, go away, wear off, end, fix
    opposite: permanent, forever, permanently
    allows: LONG, life, lost, reduced, lose, after, bite, normal, lower, ever, ability, trait, feature, while, against,
      also
    unless: SHORT, HEAL, restoration, strength
  - thing: Vampire
    question: What does sunlight do to it?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: what happen, what does, how much DAMAGE
    allows: "'s, deal, direct, ability, trait, feature, while, against, also, what, which, give, after, exactly"
    unless: spell
  - thing: Vampire
    question: Does it regenerate?
    asks: regenerate, regeneration, regen, heal each|every turn|round
    allows: has, HP, each|every turn|round|time|hit|attack, ability, trait, feature, while, against, also
    unless: radiant, holy, sunlight, sun, daylight, daytime, sunny, sunshine, water, 0, fire, stop, mist, chill touch
  - thing: Vampire
    question: Does radiant damage stop its regeneration?
    about: radiant, holy water & regeneration, regenerate, regen, healing, heal
    asks: stop, prevent, block, shut ... down|off
    opposite: still regenerate|heal
    allows: DAMAGE, from, after, 's, ability, trait, feature, while, against, also
    unless: bite, permanently
  - thing: Vampire
    question: Can it bite anyone it likes?
    about: bite
    asks: anyone, without grappling|grabbing, not grappled
    opposite: MUST ... grapple|grappled|grab
    allows: first, before, just, ability, trait, feature, while, against, also
    unless: charmed, willing, HELPLESS, restrained
  - thing: Vampire
    question: Can it enter a home uninvited?
    about: uninvited, without ... invitation|invited|invite|permission, invitation, invited
    asks: enter|come|get|walk ... uninvited, without ... invitation|invited|invite|permission
    opposite: MUST ... invitation|invited
    allows: enter, come in, house, home, residence, being, into, ability, trait, feature, while, against, also
    unless: shop, tavern, temple, castle, dungeon
  - thing: Vampire
    question: What does running water do to it?
    about: running water, river, stream
    asks: what happen, what does, how much DAMAGE
    allows: deal, ability, trait, feature, while, against, also, what, which, give, after, exactly
  - thing: Vampire
    question: What happens when it drops to 0 hit points?
    about: 0, kill, killed
    asks: what happen, how ... kill
    allows: HP, drop, hit, reach, reduce, permanently, for good, ability, trait, feature, while, against, also, what,
      which, give, deal, after, exactly
    unless: me, i drop, bite, max
  - thing: Vampire
    question: Does a stake kill it?
    about: stake, staking
    asks: kill, destroy
    opposite: only|just paralyze
    allows: heart, through, wooden, ability, trait, feature, while, against, also
  - thing: Vampire
    question: Does sunlight hurt it?
    about: sunlight, sun, sunshine
    asks: hurt, DAMAGE, harm, burn, injure, weaken, DIS
    allows: take, in, direct, attack, cast, spell, still, also, against, actually
    unless: regeneration, regenerate, regen, spell, cast, shade, SAVING, immediately, instantly, end, against, i|we
      has|get
  - thing: Vampire
    question: Does running water hurt it?
    about: running water, river, stream
    asks: hurt, DAMAGE, harm, burn, injure
    allows: take, in, cast, spell, still, also, against, actually
    unless: start, over, cross, splash, bridge, immediately
  - thing: Vampire
    question: Does its bite lower my hit point maximum?
    about: max|maximum HP, HP max|maximum
    asks: lower, reduce, drain, cut
    allows: bite, bitten, cast, spell, still, also, against, actually
    unless: permanent, permanently, forever, claw, strike, piercing, pass, succeed, its|his max|maximum
  - thing: Vampire
    question: Does its bite heal it?
    about: bite, biting
    asks: heal, regain HP
    allows: itself, from, when, cast, spell, still, also, against, actually
    unless: i|we heal, me, my, piercing, radiant, sunlight, chill touch, max, maximum
  - thing: Vampire
    question: How much does it regenerate?
    about: regenerate, regeneration, regen
    asks: how much|many
    allows: HP, per, each, cast, spell, still, also, against, actually
  - thing: Vampire
    question: Does a stake work while it is awake?
    about: stake, staking & awake, mid fight|combat, middle of fight|combat, during fight|combat, in combat
    asks: CAN
    allows: while, heart, cast, spell, still, also, against, actually
    unless: HELPLESS, coffin, resting, DAMAGE, weapon, attack
  - thing: Vampire
    question: Does it turn to mist at 0 hit points?
    about: 0, kill, drop
    asks: turn|change ... mist, become mist, mist away|form
    allows: HP, into, when, cast, spell, still, also, against, actually
    unless: sunlight, sun, sunshine, water, river, coffin, resting, daylight
  - thing: Vampire
    question: Can it take a legendary action on its own turn?
    about: legendary action & own turn, on|during its|his|her turn
    asks: CAN
    allows: use, on, during, cast, spell, still, also, against, actually
    unless: REGAIN, after, end, HERO, ALLY, resistance
  - thing: Vampire Spawn
    question: Does the lost hit point maximum come back?
    about: max|maximum HP, HP max|maximum, drain, drained, reduction
    asks: REGAIN, go away, wear off, end, fix
    opposite: permanent, forever, permanently
    allows: LONG, life, lost, reduced, lose, after, bite, normal, lower, ever, ability, trait, feature, while, against,
      also
    unless: SHORT, HEAL, restoration, strength
  - thing: Vampire Spawn
    question: What does sunlight do to it?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: what happen, what does, how much DAMAGE
    allows: "'s, deal, direct, ability, trait, feature, while, against, also, what, which, give, after, exactly"
    unless: spell
  - thing: Vampire Spawn
    question: Does it regenerate?
    asks: regenerate, regeneration, regen, heal each|every turn|round
    allows: has, HP, each|every turn|round|time|hit|attack, ability, trait, feature, while, against, also
    unless: radiant, holy, sunlight, sun, daylight, daytime, sunny, sunshine, water, 0, fire, stop, mist, chill touch
  - thing: Vampire Spawn
    question: Does radiant damage stop its regeneration?
    about: radiant, holy water & regeneration, regenerate, regen, healing, heal
    asks: stop, prevent, block, shut ... down|off
    opposite: still regenerate|heal
    allows: DAMAGE, from, after, 's, ability, trait, feature, while, against, also
    unless: bite, permanently
  - thing: Vampire Spawn
    question: Can it bite anyone it likes?
    about: bite
    asks: anyone, without grappling|grabbing, not grappled
    opposite: MUST ... grapple|grappled|grab
    allows: first, before, just, ability, trait, feature, while, against, also
    unless: charmed, willing, HELPLESS, restrained
  - thing: Vampire Spawn
    question: Can it enter a home uninvited?
    about: uninvited, without ... invitation|invited|invite|permission, invitation, invited
    asks: enter|come|get|walk ... uninvited, without ... invitation|invited|invite|permission
    opposite: MUST ... invitation|invited
    allows: enter, come in, house, home, residence, being, into, ability, trait, feature, while, against, also
    unless: shop, tavern, temple, castle, dungeon
  - thing: Vampire Spawn
    question: What does running water do to it?
    about: running water, river, stream
    asks: what happen, what does, how much DAMAGE
    allows: deal, ability, trait, feature, while, against, also, what, which, give, after, exactly
  - thing: Vampire Spawn
    question: Does a stake kill it?
    about: stake, staking
    asks: kill, destroy
    opposite: only|just paralyze
    allows: heart, through, wooden, ability, trait, feature, while, against, also
    unless: fight, combat, awake
  - thing: Vampire Spawn
    question: Does it turn to mist at 0 hit points?
    asks: mist, misty escape
    allows: into, 0, HP, become, has, form, ability, trait, feature, while, against, also
  - thing: Vampire Spawn
    question: Does sunlight hurt it?
    about: sunlight, sun, sunshine
    asks: hurt, DAMAGE, harm, burn, injure, weaken, DIS
    allows: take, in, direct, attack, cast, spell, still, also, against, actually
    unless: regeneration, regenerate, regen, spell, cast, shade, SAVING, immediately, instantly, end, against, i|we
      has|get
  - thing: Vampire Spawn
    question: Does running water hurt it?
    about: running water, river, stream
    asks: hurt, DAMAGE, harm, burn, injure
    allows: take, in, cast, spell, still, also, against, actually
    unless: start, over, cross, splash, bridge, immediately
  - thing: Vampire Spawn
    question: Does its bite lower my hit point maximum?
    about: max|maximum HP, HP max|maximum
    asks: lower, reduce, drain, cut
    allows: bite, bitten, cast, spell, still, also, against, actually
    unless: permanent, permanently, forever, claw, strike, piercing, pass, succeed, its|his max|maximum
  - thing: Vampire Spawn
    question: Does its bite heal it?
    about: bite, biting
    asks: heal, regain HP
    allows: itself, from, when, cast, spell, still, also, against, actually
    unless: i|we heal, me, my, piercing, radiant, sunlight, chill touch, max, maximum
  - thing: Vampire Spawn
    question: How much does it regenerate?
    about: regenerate, regeneration, regen
    asks: how much|many
    allows: HP, per, each, cast, spell, still, also, against, actually
  - thing: Vampiric Touch
    question: How much does it heal me?
    asks: how much ... HEAL|HP|REGAIN, how many HP, healing
    allows: back, me, REGAIN, from, drain, spell, cast, active, running, under, during, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Vampiric Touch
    question: Can I attack with it again on later turns?
    about: again, each|every|next|later turn|round
    asks: CAN, repeat
    allows: attack, keep, different, touch, spell, cast, active, running, under, during, while, against, also, without
      (another|new) SLOT, without recasting
    unless: BA, OPP, extra attack, same turn, twice
  - thing: Vampiric Touch
    question: Does it heal me?
    asks: heal me|you|caster, i heal, i get|regain ... HP
    allows: back, cast, spell, still, also, against, actually
    unless: immune, miss, full, all, undead, construct, object, TEMP, max, same
  - thing: Vicious Mockery
    question: Does the target have to understand me?
    about: understand, language
    asks: MUST, matter
    opposite: CAN ... not understand|speak, work ... not understand|speak
    allows: share, same, speak, know, target, insult, creature, spell, cast, still, also, even, when, against, under,
      active
    unless: hear, same turn
  - thing: Vicious Mockery
    question: Does the target have to hear me?
    about: hear, deaf, deafened
    asks: MUST ... hear me|it|you|insult|vicious
    opposite: work|CAN ... deaf|deafened, work|CAN ... not hear
    allows: target, able, creature, someone, spell, cast, still, also, even, when, against, under, active
    unless: i is, i MUST, silence, same turn
  - thing: Vicious Mockery
    question: Do I have to see the target?
    about: see, sight, line of sight, visible, seeing, invisible, invisibility, invis, unseen, not see, without seeing
    asks: MUST ... see|sight|visible
    opposite: CAN ... not see, CAN ... without seeing|sight, CAN ... invisible|unseen, work ... not see
    allows: target, able, hit, someone, line of, heal, use, spell, cast, still, also, even, when, against, under, active
    unless: see invisibility, blindsight, truesight, faerie fire, i is invisible, while invisible, not see me, see me,
      same turn
  - thing: Vicious Mockery
    question: Does it give Disadvantage?
    about: DIS
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: next, after, attack, roll, fail, target, first, spell attack, OPP, spell, cast, still, also, even, when,
      against, under, active
    unless: all, every, both, second, multiattack, on|to SAVING, check, succeed, pass, made, melee, wisdom, CONC, same
      turn
  - thing: Vicious Mockery
    question: Does the Disadvantage cover every attack?
    about: all|every|both|each attack, multiattack, second attack, 1 attack, first attack
    asks: all|every|both|each attack, multiattack, second attack
    opposite: only 1|first|next attack, only ... first|1 attack
    allows: DIS, GIVE, CAN, make, apply, add, inflict, leave, become, is, affect, whole, roll, its, spell, cast, still,
      also, even, when, against, under, active
    unless: same turn
  - thing: Vicious Mockery
    question: Does it affect saves or checks?
    about: DIS & on|to (its|his|next) (ABILITY) SAVING|check, ability check
    asks: GIVE, CAN, make, apply, add, inflict, leave, become, is
    allows: next, roll, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Vicious Weapon
    question: Does its extra damage apply to every hit?
    about: every|each|all|normal|any hit|attack, CRIT, 20
    asks: every|each|all|normal|any hit|attack
    opposite: only ... CRIT|20
    allows: apply, add, deal, work, trigger, extra, DAMAGE, DICE, nat, natural, wear, worn, item, attuned, wield,
      equipped, while, against, also
  - thing: Vorpal Sword
    question: Does it behead on any critical hit?
    about: 19, 18, any|every|auto|automatic CRIT, paralyzed, improved critical
    asks: behead, decapitate, cut|chop|take ... head, trigger, work
    allows: off, CRIT, roll, champion, sword, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: "20"
  - thing: Vorpal Sword
    question: Can it behead a legendary creature?
    about: legendary
    asks: behead, decapitate, cut|chop|take ... head, work on
    opposite: immune
    allows: off, action, boss, has, sword, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: resistance
  - thing: Vorpal Sword
    question: Is there a save against losing the head?
    asks: SAVING
    opposite: no SAVING
    allows: behead, beheading, decapitation, decapitate, head, lose, avoid, ABILITY, allow, sword, wear, worn, item,
      attuned, wield, equipped, while, against, also
    unless: death
  - thing: Wall of Fire
    question: Does it hurt creatures on both sides?
    about: both|either|other|each|safe|cold|cool side
    asks: DAMAGE, hit, hurt, attack, stab, shoot, harm, strike, smack, injure, wound, burn, hot
    opposite: only ... 1 side
    allows: deal, stand, NEAR, wall, spell, cast, active, running, under, during, while, against, also
    unless: through, enter, cross
  - thing: Wall of Fire
    question: Is there a save for walking through it?
    about: through, enter, cross, into, end ... turn, pushed, shoved
    asks: SAVING
    opposite: AUTO, full DAMAGE, no SAVING
    allows: GO, ABILITY, half, DAMAGE, roll, NEAR, for, wall, spell, cast, active, running, under, during, while,
      against, also
    unless: appear, CONC
  - thing: Wall of Fire
    question: Can a creature walk through it?
    about: through, cross, movement
    asks: can ... GO
    opposite: block, stop
    allows: GO, jump, wall, spell, cast, active, running, under, during, while, against, also
    unless: SAVING, without, safely, see, shoot, arrow, cast, sight, unharmed
  - thing: Wall of Fire
    question: Does it block sight?
    asks: block|obscure|obstruct|break (line_of) sight|vision|view, heavily obscured|obscure, opaque, hide us|me
    opposite: see through|into|inside|out|past
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, cloud, fog, wall, other
      side, darkvision, spell, cast, active, running, under, during, while, against, also
    unless: truesight, blindsight
  - thing: Wall of Fire
    question: Does it hit my allies too?
    about: ALLY, friendly fire, friendlies, allies, only ... FOE, my|our party, our HERO
    asks: hit, hurt, affect, catch, DAMAGE, harm, friendly fire, MUST ... SAVING, get hit|caught, take DAMAGE, in blast
    opposite: exclude, spare, exempt, leave out, safe, immune, ignore, only hit|affect|hurt|target|DAMAGE FOE
    allows: area, aura, radius, zone, blast, inside, within, stand, in range, middle, feet, N, too, pick, SAVING, roll,
      caught, way, wall, spell, cast, active, running, under, during, while, against, also, standing, among
    unless: evoker, evocation, sculpt, careful, outside, behind, cover, without, aim, place, ALLY 's, ALLY
      cast|use|throw|drop, hit|hurt|affect|DAMAGE|catch|slow|harm MONSTER|me, HERO cast|throw|drop, evasion, resistance,
      half, shield, feet, away, corner
  - thing: Wall of Fire
    question: How big can it be?
    asks: how tall|high|thick|wide|big, dimensions, height, diameter, length, how many feet long
    allows: ring, circle, max, wall, spell, cast, active, running, under, during, while, against, also, what, which,
      give, deal, after, exactly
  - thing: Wall of Fire
    question: Can I move it after casting it?
    asks: move|reposition|relocate|shift|steer wall of fire, move|reposition|relocate|steer it|area|wall|cloud, wall of
      fire move|follow, wall of fire is moved
    opposite: stationary, stay put, stay in place, fixed in place, immobile
    allows: after, around, with me, along, next turn, once, placed, spot, wall, spell, cast, active, running, under,
      during, while, against, also
    unless: through, into, out, past, BA, ACTION
  - thing: Wall of Fire
    question: Can it be a ring?
    about: ring, circle
    asks: can ... make|shape|form|create|cast, can wall of fire is
    allows: into, around, as, cast, spell, still, also, against, actually
    unless: N, of protection|spell|fire resistance, storing, both
  - thing: Wall of Force
    question: Does Dispel Magic end it?
    about: dispel (magic), dispelled
    asks: CAN, END, remove, destroy, get rid, take|bring down, affect, dispelled
    opposite: immune
    allows: wall, cage, upcast, higher level|slot, bigger slot, NTH|N (level) slot, level N slot, at NTH, at level N,
      spell, cast, active, running, under, during, while, against, also
    unless: inside, in wall of force, within, through, from
  - thing: Wall of Force
    question: Does Disintegrate destroy it?
    about: disintegrate
    asks: destroy, break, work, END, remove, take|bring down, affect, get rid
    opposite: immune, survive
    allows: wall, spell, cast, active, running, under, during, while, against, also
    unless: through, behind
  - thing: Wall of Force
    question: Can it be broken by damage?
    asks: break, smash, destroy, DAMAGE, shatter, has HP, bash, hack
    opposite: immune (to) (all) (DAMAGE), indestructible, unbreakable, invulnerable
    allows: attack, hit, down, through, enough, all, BLAST, wall, spell, cast, active, running, under, during, while,
      against, also
    unless: disintegrate, dispel, CONC, behind, inside, caster, antimagic, anything, does|deal DAMAGE, wall of force
      DAMAGE, wall of force break|destroy
  - thing: Wall of Force
    question: Can attacks pass through it?
    about: arrow, shoot, attack, walk, projectile, throw, bolt, move
    asks: through, pass, penetrate
    opposite: block, stop
    allows: GO, ranged, out, into, wall, spell, cast, active, running, under, during, while, against, also
    unless: teleport, teleportation, misty step, dimension door, spell, cantrip, cast, KNACK, lightning bolt, guiding
      bolt, around, over
  - thing: Wall of Force
    question: Does the target get a save against being trapped?
    about: trap, trapped, enclose, caught, dome, sphere, box, escape, avoid
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: ABILITY, being, inside, roll, in, wall, spell, cast, active, running, under, during, while, against, also
    unless: teleport, teleportation, misty step, dimension door, CONC
  - thing: Wall of Force
    question: What shapes can it take?
    asks: shape, how big|large|tall|thick, dimensions, how many panels, radius, size
    allows: what, dome, sphere, max, form, wall, spell, cast, active, running, under, during, while, against, also,
      which, give, deal, after, exactly
  - thing: Wall of Force
    question: Can I see through it?
    asks: see through, invisible, transparent
    opposite: block (line_of) sight|vision, opaque, visible
    allows: other side, wall, spell, cast, active, running, under, during, while, against, also
    unless: cast, target, make me
  - thing: Wall of Force
    question: Does it block ethereal creatures?
    about: ethereal, etherealness
    asks: block, stop, extend
    opposite: through, pass, bypass
    allows: plane, travel, into, GO, wall, spell, cast, active, running, under, during, while, against, also
  - thing: Wall of Force
    question: Can it be a dome or sphere?
    about: dome, sphere, globe, bubble, hemisphere
    asks: can ... make|shape|form|create, can wall of force is
    allows: into, around, shaped, cast, spell, still, also, against, actually
    unless: N, huge, gargantuan, dragon, move, SAVING, through, roll
  - thing: Wall of Force
    question: Can it float in the air?
    about: midair, mid air, in air, floating, horizontal, horizontally, float, bridge
    asks: CAN, float
    allows: make, place, put, as, cast, spell, still, also, against, actually
    unless: move, fall, ride, DAMAGE
  - thing: Wall of Force
    question: Can I move it after casting it?
    asks: move|reposition|relocate|shift wall of force, wall of force move|follow
    allows: after, later, with me, cast, spell, still, also, against, actually
    unless: through, past, around, inside
  - thing: Wall of Stone
    question: What are its AC and hit points?
    asks: AC, HP
    allows: WHAT, panel, section, each, has, wall, spell, cast, active, running, under, during, while, against, also,
      what, which, give, deal, after, exactly
  - thing: Wall of Stone
    question: Can it become permanent?
    asks: permanent, forever, permanently
    allows: become, stay, last, CONC, full, 10 minutes, wall, spell, cast, active, running, under, during, while,
      against, also
    unless: lose, break, early
  - thing: Wall of Stone
    question: Does a creature get a save against being walled in?
    about: trap, trapped, enclose, enclosed, box, surround, walled, escape
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: dex, dexterity, being, avoid, inside, in, wall, spell, cast, active, running, under, during, while, against,
      also
  - thing: Wand of Fireballs
    question: What happens when I spend the last charge?
    asks: last|final charge, what happen ... last|final charge, run out (of) (charge), 0 charges, out of charges, all
      ... charges
    allows: what, spend, expend, burn, roll, empty, hit, wand, wear, worn, item, attuned, wield, equipped, while,
      against, also, which, give, deal, after, exactly
    unless: REGAIN
  - thing: Wand of Fireballs
    question: How many charges can I spend at once?
    about: charge & at once, at time, 1 cast|casting|go|shot, single cast|casting, spend, expend, upcast, dump
    asks: how many, max|maximum number, number of, max, maximum
    allows: cast, into, up to, wand, wear, worn, item, attuned, wield, equipped, while, against, also, what, which,
      give, deal, after, exactly
    unless: REGAIN, dawn, day
  - thing: Wand of Fireballs
    question: Does it use my spell slots?
    about: SLOT, component
    asks: USE
    allows: spell, cast, wand, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: level
  - thing: Wand of Fireballs
    question: Can a non-caster use it?
    about: barbarian, non caster|spellcaster, noncaster, anyone, spellcaster, caster
    asks: can barbarian|anyone|noncaster|non ... use|attune
    opposite: MUST ... spellcaster|caster, only ... spellcaster|caster
    allows: attune, use, wand, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: thief, magic initiate
  - thing: Wand of Fireballs
    question: Does it use my spell save DC?
    asks: my (own) (spell) (SAVING) dc
    opposite: fixed, dc 15
    allows: use, always, wand, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Wand of Fireballs
    question: Can its last charge destroy it?
    about: last|final charge, all ... charges, out of charges, 0 charges, empty
    asks: can ... break|crumble|destroy, risk, chance
    allows: spend, run, break, destroyed, crumble, cast, spell, still, also, against, actually
    unless: AUTO
  - thing: Wand of Fireballs
    question: Can I spend several charges at once?
    about: more|multiple|several|extra|2|3 charges, upcast
    asks: CAN
    allows: spend, at once, level, higher, cast, spell, still, also, against, actually
    unless: 4, 5, 6, 7, all, SLOT, twice, NTH, than
  - thing: Wand of Magic Missiles
    question: What happens when I spend the last charge?
    asks: last|final charge, what happen ... last|final charge, run out (of) (charge), 0 charges, out of charges, all
      ... charges
    allows: what, spend, expend, burn, roll, empty, hit, wand, wear, worn, item, attuned, wield, equipped, while,
      against, also, which, give, deal, after, exactly
    unless: REGAIN
  - thing: Wand of Magic Missiles
    question: How many charges can I spend at once?
    about: charge & at once, at time, 1 cast|casting|go|shot, single cast|casting, spend, expend, upcast, dump
    asks: how many, max|maximum number, number of, max, maximum
    allows: cast, into, up to, wand, wear, worn, item, attuned, wield, equipped, while, against, also, what, which,
      give, deal, after, exactly
    unless: REGAIN, dawn, day
  - thing: Wand of Magic Missiles
    question: Does it use my spell slots?
    about: SLOT, component
    asks: USE
    allows: spell, cast, wand, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: level
  - thing: Wand of Magic Missiles
    question: Can a non-caster use it?
    about: fighter, barbarian, rogue, monk, non caster|spellcaster, noncaster, anyone, martial, spellcaster, caster
    asks: can ... use|fire|cast
    opposite: MUST ... spellcaster|caster, only ... spellcaster|caster
    allows: wand, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: rage, raging
  - thing: Wand of Magic Missiles
    question: Can its last charge destroy it?
    about: last|final charge, all ... charges, out of charges, 0 charges, empty
    asks: can ... break|crumble|destroy, risk, chance
    allows: spend, run, break, destroyed, crumble, cast, spell, still, also, against, actually
    unless: AUTO
  - thing: Wand of Magic Missiles
    question: Can I spend several charges at once?
    about: more|multiple|several|extra|2|3 charges, upcast
    asks: CAN
    allows: spend, at once, level, higher, cast, spell, still, also, against, actually
    unless: 4, 5, 6, 7, all, SLOT, twice, NTH, than
  - thing: Wand of the War Mage
    question: Does it raise my save DC or damage?
    about: dc, DAMAGE
    asks: add, raise, increase, apply, boost, affect, bonus
    allows: spell, SAVING, roll, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Wand of the War Mage
    question: Does it ignore cover?
    about: cover
    asks: ignore, bypass, negate
    allows: half, spell attack, wear, worn, item, attuned, wield, equipped, while, against, also
    unless: total, full, quarters, 3, all, SAVING
  - thing: Warding Bond
    question: How much damage do I take?
    about: i|caster|cleric take
    asks: how much, what
    allows: DAMAGE, hit, get, target, spell, cast, still, also, even, when, against, under, active
    unless: N, same turn
  - thing: Warding Bond
    question: What does the target get?
    about: bonus, benefit, AC, give
    asks: how much|many|big|large|high, what, which
    allows: get, target, grant, add, spell, cast, still, also, even, when, against, under, active
    unless: action, same turn
  - thing: Warding Bond
    question: Does it give resistance to all damage?
    about: RESIST
    asks: give, grant, get, cover, include, apply
    allows: all, every, DAMAGE, type, TYPE, target, spell, cast, still, also, even, when, against, under, active
    unless: caster, i get, me, my, STACK, rage, already, same turn
  - thing: Warding Bond
    question: Does the caster get the resistance too?
    about: caster & RESIST, +1, bonus
    asks: get, gain, benefit, has
    allows: too, AC, DAMAGE, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Warding Bond
    question: Does the shared damage force a concentration save?
    about: DAMAGE & CONC check|SAVING|roll, roll|check CONC, CONC
    asks: trigger, force, cause, MUST, make
    allows: shared, take, from, roll, spell, cast, still, also, even, when, against, under, active
    unless: same turn, end, break, target, is CONC, CONC spell
  - thing: Warding Bond
    question: What ends it?
    about: end, break, apart
    asks: what, when, how far
    allows: early, make, stay, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Warding Bond
    question: Does it end if we are far apart?
    about: more than 60 feet, out of range, too far, 65|70|80|90|100|120 feet
    asks: END, dispel, remove, kill, turn off
    opposite: KEEP, keep going|working, still active|up|going|work, stay up|active|on
    allows: apart, away, move, go, get, separated, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Warlock
    question: Does a warlock regain spell slots on a short rest?
    about: can|does|is|will (level|lvl) (N) warlock, warlock can|get|has, as|for (level|lvl) (N) warlock, i is
      (level|lvl) (N) warlock, play warlock, my|our warlock ... can|does|is i|he|she|they & SLOT & SHORT
    asks: REGAIN
    allows: all, both, spell, after, finish, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: arcanum, multiclass, pact magic, barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue,
      sorcerer, wizard, polymorphed, wild shaped
  - thing: Warlock
    question: Is a warlock trained in heavy armor?
    about: can|does|is|will (level|lvl) (N) warlock, warlock can|get|has, as|for (level|lvl) (N) warlock, i is
      (level|lvl) (N) warlock, play warlock, my|our warlock ... can|does|is i|he|she|they & heavy armor|armour, plate
      (armor|mail), full plate, chain mail, chainmail, splint (armor|mail), ring mail
    asks: proficient, proficiency, trained, training
    allows: get, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: half plate, multiclass, feat, MUST, without, barbarian, bard, cleric, druid, fighter, monk, paladin, ranger,
      rogue, sorcerer, wizard, polymorphed, wild shaped
  - thing: Water Breathing
    question: Can the targets still breathe air?
    about: air, on land
    asks: breathe
    allows: still, too, also, spell, cast, active, running, under, during, while, against
  - thing: Water Breathing
    question: Does it give a swim speed?
    about: swim|swimming speed, swim faster
    asks: GIVE, let
    allows: too, spell, cast, active, running, under, during, while, against, also
  - thing: Water Walk
    question: Does it work on lava or acid?
    about: lava, acid, mud, quicksand, snow
    asks: work, can ... GO
    allows: across, over, spell, cast, active, running, under, during, while, against, also
    unless: DAMAGE, safe, safely, protect, without
  - thing: Web
    question: How does a creature break free?
    about: ESCAPE, get out, free, break out
    asks: how, what, which
    allows: check, roll, dc, action, need, take, restrained, stuck, caught, vine, skill, kind, SAVING, out of, spell,
      cast, still, also, even, when, against, under, active
    unless: long, many, same turn
  - thing: Web
    question: When does a creature have to save?
    about: SAVING, restrained, stuck
    asks: when, what point|time, timing, start or end, end or start, how often
    allows: MUST, make, roll, creature, get, dex, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Web
    question: Do creatures save as soon as I cast it?
    about: immediately, right away, as soon as, when i cast, on cast, when ... appear
    asks: SAVING, restrain, restrained
    allows: make, roll, creature, get, MUST, spell, cast, still, also, even, when, against, under, active
    unless: enter, push, walk, same turn
  - thing: Web
    question: Is it flammable?
    asks: flammable, ignite, burn, set ... fire|alight, light ... fire, catch (on) fire
    allows: CAN, fire bolt, torch, burning hands, fireball, away, on fire, fire, spell, cast, still, also, even, when,
      against, under, active
    unless: whole, entire, all, same turn
  - thing: Web
    question: How much damage do burning webs deal?
    about: burn, fire, ignite & DAMAGE
    asks: how much, what
    allows: deal, do, take, set, on, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Web
    question: Does it need something to anchor to?
    about: anchor, anchored, midair, mid air, in air, support
    asks: MUST
    opposite: CAN ... midair|air
    allows: point, wall, something, 2, spell, cast, still, also, even, when, against, under, active
    unless: floor, ground, same turn
  - thing: Web
    question: Can I cast it on open ground?
    about: floor, ground, open field, flat
    asks: CAN
    allows: open, just, across, lay, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Web
    question: Is its area difficult terrain?
    asks: DEARER, halve ... speed|movement
    allows: area, ground, create, make, movement, move, walk, through, cross, SAVING, succeed, pass, after, inside,
      spell, cast, still, also, even, when, against, under, active, made, passed
    unless: FLY, freedom, same turn
  - thing: Web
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
  - thing: Web
    question: Does a creature pushed into it have to save at once?
    about: FORCED & immediately, right away, at once
    asks: SAVING
    allows: into, MUST, make, roll, creature, someone, back, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Web
    question: Does it block sight?
    about: sight, vision, line of sight, see through, heavily obscured
    asks: block, heavily obscured
    opposite: see through
    allows: CAN, area, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Web
    question: Does breaking free take an action?
    about: ESCAPE, get out
    asks: take|cost|use|need|spend|is ... action
    opposite: FREE
    allows: stuck, whole, full, try, restrained, spell, cast, still, also, even, when, against, under, active
    unless: BA, spider, ettercap, drider, attack, misty step, FRIEND, reaction
  - thing: Web
    question: Can a creature try to break free?
    about: try|attempt ... ESCAPE
    asks: CAN
    allows: stuck, restrained, out of, spell, cast, still, also, even, when, against, under, active
    unless: BA, FREE, spider, ettercap, drider, attack, dex, dexterity, acrobatics, SAVING, twice, reaction, and,
      FRIEND, without
  - thing: Web
    question: Does it deal damage by itself?
    asks: deal|do|cause (any) DAMAGE
    allows: by itself, any, on its own, spell, cast, still, also, even, when, against, under, active
    unless: fire, burn, ignite, torch, end, break, CONC, attack, fall, while, inside, in, through, can i, extra, more,
      BLAST, RAY
  - thing: Werewolf
    question: Do I need silver or magic to hurt it?
    about: silver, silvered, nonmagical, non magical, mundane, regular, plain, normal WEAPON
    asks: MUST ... silver|silvered
    opposite: nonmagical|mundane|regular|normal|plain WEAPON hurt|work|DAMAGE, without silver
    allows: WEAPON, magic, hurt, DAMAGE, kill, hit, or, ability, trait, feature, while, against, also
    unless: has magic, spell, fire, +N
  - thing: Werewolf
    question: Does its bite pass on the curse?
    about: bite, bitten, bit
    asks: curse, cursed, lycanthropy, infect, infected, contagious, turn me|him|her|you|us, make ... werewolf, become
      ... werewolf, turn into
    allows: "'s, give, spread, cause, catch, pass on, ability, trait, feature, while, against, also, into, one"
    unless: AUTO, pass ... SAVING, made, succeed, dog, horse, wolf companion, remove, cure
  - thing: Werewolf
    question: Do its claws pass on the curse?
    about: claw, scratch, scratched
    asks: curse, cursed, lycanthropy, infect, infected
    allows: "'s, give, spread, cause, catch, ability, trait, feature, while, against, also"
    unless: bite, bitten
  - thing: Whip
    question: Can it grapple, trip, or disarm?
    about: grapple, trip, disarm, pull, grab
    asks: can ... with|using whip, can whip grapple|trip|disarm|pull|grab, use whip to
    allows: range, 10 feet, enemy
    unless: hold, holding, hand, grappled, while, mastery, cunning
  - thing: Whip
    question: Can I use it for two-weapon fighting?
    about: OFFHAND
    asks: CAN
    allows: 2, attack
    unless: shield, hold, extra attack, focus
  - thing: Whip
    question: Does it work for Sneak Attack?
    about: sneak attack
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play
    allows: 10 feet, reach, rogue
    unless: DIS, twice, again, already, nobody, alone, no ADV
  - thing: White Dragon Wyrmling
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: White Dragon Wyrmling
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: White Dragon Wyrmling
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Wight
    question: Does sunlight give it Disadvantage on attacks?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: DIS, penalty, hinder, weaken, bother, sensitive
    allows: attack, roll, hit, direct, bright, outside, GIVE, stand, out, ability, trait, feature, while, against, also
    unless: SAVING, spell, cast, DAMAGE, shade, against wight, attack wight, i|we|HERO has|get|take|roll
  - thing: Wight
    question: Does the lost hit point maximum come back?
    about: max|maximum HP, HP max|maximum, drain, drained, reduction
    asks: REGAIN, go away, wear off, end, fix
    opposite: permanent, forever, permanently
    allows: LONG, life, lost, reduced, lose, after, bite, normal, lower, ever, ability, trait, feature, while, against,
      also
    unless: SHORT, HEAL, restoration, strength
  - thing: Wight
    question: Is there a save against its Life Drain?
    about: drain, max|maximum HP, HP max|maximum
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: life, roll, ABILITY, avoid, resist, reduce, reduction, lose, hit, MUST, allow, ability, trait, feature,
      while, against, also
    unless: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, wis, wisdom, dex, dexterity, cha, charisma, str, strength
  - thing: Wight
    question: Do its victims rise as zombies?
    about: zombie, undead
    asks: rise, raise, become, come back, turn ... into, create
    allows: kill, killed, die, victim, life drain, 's, ability, trait, feature, while, against, also
    unless: sword, bow, longsword, immediately, wight become|come
  - thing: Wight
    question: Does it lower my hit point maximum?
    about: max|maximum HP, HP max|maximum
    asks: lower, reduce, drain, cut
    allows: life drain, hit, touch, cast, spell, still, also, against, actually
    unless: permanent, permanently, forever, sword, longsword, bow, longbow, pass, succeed, made, miss, REGAIN, SAVING,
      AUTO
  - thing: Wild Shape
    question: Can I cast spells in it?
    about: cast, spell, cantrip, spellcasting
    asks: can ... cast, cast, use spell|cantrip
    opposite: stop|prevent|block ... cast|spellcasting
    allows: MAGIC, SPELLS, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: CONC, before, then, after, first, on me|druid|him|her, at me, beast spells, 18, 19, 20, already, wizard,
      cleric, bard, enemy, same turn, cast wild shape, cast wildshape, keep, drop, revert, and, count as, is spell,
      dispel
  - thing: Wild Shape
    question: Can I keep concentrating in it?
    about: CONC
    asks: can ... CONC, KEEP
    opposite: END, stop (work), prevent, block, lose, shut off|down, turn off, disable, cancel, negate, rule out,
      interfere with, deny
    allows: spell, SPELLS, already, before, up, going, druid, form, beast, animal, shape, transformed, transform,
      during, shift, CREATURE
    unless: need, require, is ... wild shape CONC, SAVING, check, DAMAGE, hit, 0
  - thing: Wild Shape
    question: Can I talk in it?
    about: TALK, communicate
    asks: CAN, KEEP
    opposite: lose
    allows: ALLY, common, language, ability, normally, druid, form, beast, animal, shape, transformed, transform,
      during, shift, CREATURE
    unless: animal ?, with|to animal|beast|wolves, other, spell, telepathy, understand
  - thing: Wild Shape
    question: Do I get the beast's hit points?
    about: HP
    asks: get|use|take|gain|has (beast|animal|form|CREATURE|new|separate) ('s) HP, separate|new|second (HP) pool|HP
    opposite: keep (own) HP, use own HP
    allows: pool, 's, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: TEMP, heal, back, revert, potion, regain, dice, my HP
  - thing: Wild Shape
    question: What happens at 0 hit points?
    about: 0 (HP), run out of HP, knocked out
    asks: what happen, what ... if|when
    allows: drop, hit, reach, reduce, fall, DAMAGE, down, druid, form, beast, animal, shape, transformed, transform,
      during, shift, CREATURE
  - thing: Wild Shape
    question: Does leftover damage carry over?
    about: DAMAGE
    asks: carry|spill|roll|bleed over, transfer, carry, overflow, go through
    allows: excess, extra, leftover, remaining, overkill, real, normal, HP, drop, 0, revert, body, druid, form, beast,
      animal, shape, transformed, transform, during, shift, CREATURE
    unless: bonus, rage, heal
  - thing: Wild Shape
    question: When can I become a flying creature?
    about: fly, flight, bird, owl, eagle
    asks: when, what|which level
    allows: level, speed, become, into, start, unlock, need, flying creature, druid, form, beast, animal, shape,
      transformed, transform, during, shift, CREATURE
    unless: how fast
  - thing: Wild Shape
    question: When can I become a swimming creature?
    about: swim, aquatic, fish
    asks: when, what|which level
    allows: level, speed, become, into, start, unlock, need, druid, form, beast, animal, shape, transformed, transform,
      during, shift, CREATURE
    unless: how fast, fly
  - thing: Wild Shape
    question: Can I fly with it before level 8?
    about: fly, flight, bird, owl, eagle, hawk, raven, bat & level|lvl 2|3|4|5|6|7, 2nd|3rd|4th|5th|6th|7th level,
      before level 8
    asks: CAN, become
    allows: into, speed, giant, level, N, druid, form, beast, animal, shape, transformed, transform, during, shift,
      CREATURE
    unless: spell, potion, cast
  - thing: Wild Shape
    question: Do I have to have seen the beast?
    about: seen, see, encounter, never|not seen
    asks: MUST
    opposite: never|not seen
    allows: before, first, into, become, druid, form, beast, animal, shape, transformed, transform, during, shift,
      CREATURE
    unless: dark, space, target
  - thing: Wild Shape
    question: Can I become something that is not a beast?
    about: in|into|become (young|red|fire|air|earth|water)
      owlbear|dragon|elemental|monstrosity|griffon|hippogriff|humanoid|unicorn|worg|pegasus|plant
    asks: CAN, become
    allows: druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: moon
  - thing: Wild Shape
    question: Does my gear work while it is merged?
    about: merge, merged, meld, melded, absorbed
    asks: CAN, work, apply, use, get, add, trigger, proc, count, help, affect, kick in, benefit, qualify, activate,
      function, usable, cover, good for|against, eligible, boost, come into play, KEEP
    allows: gear, equipment, item, magic, armor, ring, cloak, ring|cloak of protection, AC, bonus, into, druid, form,
      beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: can ... merge|meld, choose
  - thing: Wild Shape
    question: What happens to my gear?
    about: gear, equipment, armor, item, clothes, weapon, stuff
    asks: what happen, where
    allows: magic, carry, wear, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
  - thing: Wild Shape
    question: Do I keep my mental scores?
    about: mental, int, intelligence, wis, wisdom, cha, charisma
    asks: keep, retain, use own|my
    opposite: use|get|take beast|animal 's, lose, change
    allows: stat, score, ability, mod, modifier, druid, form, beast, animal, shape, transformed, transform, during,
      shift, CREATURE
    unless: str, strength, dex, con, physical, attack, AC, my beast
  - thing: Wild Shape
    question: Do I keep my proficiencies?
    about: proficiency, skill
    asks: keep, retain, use own
    opposite: lose
    allows: SAVING, bonus, perception, stealth, druid, form, beast, animal, shape, transformed, transform, during,
      shift, CREATURE
    unless: weapon, armor, attack, tool
  - thing: Wild Shape
    question: Do I keep my darkvision?
    about: darkvision, dark vision
    asks: keep, retain, use own|my
    opposite: lose
    allows: racial, species, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: spell, beast|wolf|animal 's, goggles, cast
  - thing: Wild Shape
    question: Can I use class features such as Rage in it?
    about: class feature|ability, rage, second wind, action surge, cunning action
    asks: CAN, keep, retain
    opposite: lose
    allows: barbarian, multiclass, other, druid, form, beast, animal, shape, transformed, transform, during, shift,
      CREATURE
    unless: same turn, cast, spell, and, then
  - thing: Wild Shape
    question: Can I go straight from one form to another?
    about: another|different|new|other (beast|animal) form|beast|animal|shape, form to form, switch|swap|change form,
      directly, straight
    asks: CAN
    opposite: MUST (to) revert|change_back|turn_back
    allows: switch, swap, change, into, from, without reverting, first, druid, form, beast, animal, shape, transformed,
      transform, during, shift, CREATURE
    unless: free, without using|spending, same use, rest, known, learn
  - thing: Wild Shape
    question: How do I leave the form?
    asks: how ... leave|end|revert|exit, how ... drop|get|come out, what end, what action ...
      leave|end|revert|exit|drop, when ... end
    allows: early, back, action, of, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: how long|many|much
  - thing: Wild Shape
    question: Is leaving the form a bonus action?
    about: leave, revert, exit, drop, end, dismiss, change|turn|shift back, out of & BA, FREE
    asks: is|USE|as|with ... BA
    opposite: FREE
    allows: early, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: enter, into, attack, spell, cast
  - thing: Wild Shape
    question: Does being stunned end it?
    about: stunned, paralyzed, incapacitated
    asks: END, revert
    opposite: KEEP
    allows: being, out of, druid, form, beast, animal, shape, transformed, transform, during, shift, CREATURE
    unless: unconscious, CONC, enemy|target|MONSTER is, stun end
  - thing: Wild Shape
    question: Does it come back on a short rest?
    about: SHORT, short rested
    asks: REGAIN, get (1|N) use
    allows: use, charge, point, pool, slot, after, finish, end, spent, expended, during, hour, die, dice, back, rest,
      druid, form, beast, animal, shape, transformed, transform, shift, CREATURE, used
    unless: ALL, LONG, N, twice, HP, heal, HITDICE
  - thing: Wild Shape
    question: How many forms do I know?
    asks: how many (known|beast) form|beast|animal
    allows: know, learn, level, N, pick, druid, form, beast, animal, shape, transformed, transform, during, shift,
      CREATURE
  - thing: Wild Shape
    question: Do I return to my old hit points when I leave it?
    about: old|previous|original|earlier|former HP, HP ... before
    asks: go|get|come|revert back, return, revert, get ... back
    allows: leave, end, drop, exit, out, form, has, turn|change back
    unless: full, max
  - thing: Wild Shape
    question: Do I change back at 0 hit points?
    about: to|at|hit|reach 0 (HP)
    asks: turn|change|shift|pop|go back, revert, end, drop out
    opposite: stay in, remain
    allows: drop, form, druid, normal, into, CREATURE
    unless: TEMP, enemy, CONC, spell, old, previous, full
  - thing: Wild Shape
    question: Does a spell that I already cast keep going?
    about: moonbeam, call lightning, spike growth, entangle, faerie fire, flaming sphere, barkskin, heat metal, conjure
      animals, pass without trace & i has|cast, my, already, up, before
    asks: stay, keep going|running|up|working, continue, persist, remain
    opposite: end, drop, break, cancel
    allows: spell, going, up, CONC
    unless: DAMAGE, hit, 0, enemy, on me, END wild shape, stay in, remain in, stay wild, wild shape
      end|stay|drop|continue ?, can ... cast, SAVING
  - thing: Will-o'-Wisp
    question: Can it kill a dying creature?
    about: at 0 (HP), downed, dying
    asks: kill, finish ... off
    allows: outright, someone, instantly, cast, spell, still, also, against, actually
    unless: i|we kill|finish, feet, without
  - thing: Wind Wall
    question: Does it stop arrows?
    about: arrow, crossbow, projectile, archer, bow, longbow, sling
    asks: block, stop, deflect, miss, protect
    opposite: shoot|fire|go|pass|get ... through
    allows: AUTO, bolt, attack, ranged, wall, spell, cast, active, running, under, during, while, against, also
    unless: boulder, siege, spell, catapult, ballista
  - thing: Wind Wall
    question: Can creatures pass through it?
    about: through
    asks: can ... walk|run|move|charge
    allows: wall, spell, cast, active, running, under, during, while, against, also
    unless: fly, flying, gaseous, mist, bird, bat, arrow, gas, fog
  - thing: Winged Boots
    question: How fast do I fly?
    asks: speed, how fast
    allows: WHAT, fly, GIVE, boots, wear, worn, item, attuned, wield, equipped, while, against, also, what, which, give,
      deal, after, exactly
  - thing: Winged Boots
    question: How long can I fly?
    asks: how long, how many hours
    allows: fly, flight, day, last, boots, wear, worn, item, attuned, wield, equipped, while, against, also, what,
      which, give, deal, after, exactly
  - thing: Winged Boots
    question: Do I fall when they run out?
    about: run out, expire, time is up, duration end, wear off
    asks: fall, plummet, crash
    opposite: float|drift|glide|sink down, descend, land safely
    allows: midair, air, when, flying, boots, wear, worn, item, attuned, wield, equipped, while, against, also
  - thing: Winged Boots
    question: Do I have to concentrate on it?
    about: CONC
    asks: MUST ... CONC, USE CONC, is CONC
    allows: keep, on, cast, spell, still, also, against, actually
    unless: SAVING, check, SPELLS
  - thing: Wish (spell)
    question: Which spells can it copy?
    about: copy, duplicate, duplicating, copying, replicate, mimic
    asks: what|which (level) spell, what|highest|max level
    allows: of, up to, spell, cast, active, running, under, during, while, against, also, what, which, give, deal,
      after, exactly
  - thing: Wish (spell)
    question: Does copying a spell cause the stress?
    about: copy, duplicate, duplicating, copying, replicate, mimic
    asks: stress, risk, lose, 33, penalty, backlash
    opposite: safe
    allows: cause, suffer, chance, percent, of, spell, cast, active, running, under, during, while, against, also
    unless: 9th, 9, SLOT
  - thing: Wish (spell)
    question: What is the chance of losing it?
    about: lose, never, again, unable, stress
    asks: chance, odds, how likely, percent, percentage
    allows: what, forever, of, able, spell, cast, active, running, under, during, while, against, also, which, give,
      deal, after, exactly
  - thing: Wish (spell)
    question: Does a copied spell need its costly components?
    about: STUFF & copy, duplicate, duplicating, copying, replicate, mimic, costly, expensive
    asks: MUST, pay
    opposite: ignore, skip, bypass, without STUFF
    allows: cost, gold, for, spell, cast, active, running, under, during, while, against, also
  - thing: Wizard
    question: Can a wizard regain spell slots on a short rest?
    about: can|does|is|will (level|lvl) (N) wizard, wizard can|get|has, as|for (level|lvl) (N) wizard, i is (level|lvl)
      (N) wizard, play wizard, my|our wizard ... can|does|is i|he|she|they & SLOT & SHORT
    asks: REGAIN
    allows: some, any, spell, after, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: all, every, each, full, twice, again, already, second, arcane recovery, N, 6th, 7th, 8th, 9th, polymorphed,
      wild shaped
  - thing: Wizard
    question: Can a wizard cast a ritual without preparing it?
    about: can|does|is|will (level|lvl) (N) wizard, wizard can|get|has, as|for (level|lvl) (N) wizard, i is (level|lvl)
      (N) wizard, play wizard, my|our wizard ... can|does|is i|he|she|they & ritual
    asks: without prepare|preparing, unprepared, not prepared
    opposite: MUST ... prepare|prepared
    allows: cast, spell, spellbook, book, has, level|lvl N, N level, feature, trait, racial, ability, naturally
    unless: ritual adept, without book|spellbook, lost, not in, polymorphed, wild shaped
  - thing: Wizard
    question: Is a wizard trained in armor?
    about: can|does|is|will (level|lvl) (N) wizard, wizard can|get|has, as|for (level|lvl) (N) wizard, i is (level|lvl)
      (N) wizard, play wizard, my|our wizard ... can|does|is i|he|she|they & armor, armour, shield, mail, chainmail,
      plate, leather, breastplate, chain shirt, splint
    asks: proficient, proficiency, trained, training
    allows: light, medium, heavy, leather, any, get, has, level|lvl N, N level, feature, trait, racial, ability,
      naturally
    unless: mage armor, dwarf, multiclass, feat, MUST, without, elven, MAGIC, barbarian, bard, cleric, druid, fighter,
      monk, paladin, ranger, rogue, sorcerer, warlock, polymorphed, wild shaped
  - thing: Wolf
    question: Do I get a save against being knocked prone?
    about: prone, trip, knock ... down|over, knockdown
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: bite, knock, str, strength, avoid, being, 's, hit, ability, trait, feature, while, against, also
    unless: dex, dexterity, shove, i knock|trip
  - thing: Wolf
    question: Can it knock a Large creature prone?
    about: large, huge, horse, ogre, any size
    asks: prone, trip, knock ... down|over
    allows: bite, knock, 's, ability, trait, feature, while, against, also
    unless: knock|trip|shove wolf
  - thing: Wolf
    question: Does it get Advantage when an ally is beside its target?
    about: ALLY, allies, packmate, pack, gang up, another|other|second|2 wolf & next to, beside, adjacent, within 5
      (feet), gang up
    asks: ADV
    allows: GIVE, attack, bite, roll, of, stand, both, me, its, ability, trait, feature, while, against, also
    unless: HELPLESS, sunlight, sun, daylight, daytime, sunny, sunshine, DIS, prone, dead, my ALLY, our ALLY, i get|has,
      we get|has, against wolf, next to wolf, invisible, poisoned, dodge
  - thing: Wraith
    question: Does sunlight give it Disadvantage on attacks?
    about: sunlight, sun, daylight, daytime, sunny, sunshine
    asks: DIS, penalty, hinder, weaken, bother, sensitive
    allows: attack, roll, hit, direct, bright, outside, GIVE, stand, out, ability, trait, feature, while, against, also
    unless: SAVING, spell, cast, DAMAGE, shade, against wraith, attack wraith, i|we|HERO has|get|take|roll
  - thing: Wraith
    question: Does the lost hit point maximum come back?
    about: max|maximum HP, HP max|maximum, drain, drained, reduction
    asks: REGAIN, go away, wear off, end, fix
    opposite: permanent, forever, permanently
    allows: LONG, life, lost, reduced, lose, after, bite, normal, lower, ever, ability, trait, feature, while, against,
      also
    unless: SHORT, HEAL, restoration, strength
  - thing: Wraith
    question: Is there a save against its Life Drain?
    about: drain, max|maximum HP, HP max|maximum
    asks: SAVING
    opposite: AUTO, without ... SAVING|roll|check, no SAVING|roll|check
    allows: life, roll, ABILITY, avoid, resist, reduce, reduction, lose, hit, MUST, allow, ability, trait, feature,
      while, against, also
    unless: repeat|retry|reroll|redo SAVING, SAVING again, another|new|second|more|fresh|repeated SAVING, keep
      saving|rolling, roll again, wis, wisdom, dex, dexterity, cha, charisma, str, strength
  - thing: Wraith
    question: Can it move through walls and creatures?
    about: through
    asks: GO, phase, fly, float, drift
    allows: wall, door, floor, ceiling, object, solid, stone, SPACE, right, straight, closed, ability, trait, feature,
      while, against, also
    unless: force, magic, magical, hut, stop, end, DAMAGE, OPP, i|we|me|HERO|FRIEND GO|phase|fly, through wraith
  - thing: Wraith
    question: Does it lower my hit point maximum?
    about: max|maximum HP, HP max|maximum
    asks: lower, reduce, drain, cut
    allows: life drain, hit, touch, cast, spell, still, also, against, actually
    unless: permanent, permanently, forever, sword, longsword, bow, longbow, pass, succeed, made, miss, REGAIN, SAVING,
      AUTO
  - thing: Young Black Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Black Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Black Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Blue Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Blue Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Blue Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Brass Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Brass Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Brass Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Bronze Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Bronze Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Bronze Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Copper Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Copper Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Copper Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Gold Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Gold Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Gold Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Green Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Green Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Green Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Red Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Red Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Red Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young Silver Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young Silver Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young Silver Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Young White Dragon
    question: When does its breath come back?
    about: breath, breathe
    asks: recharge, how often, when ... again|back
    allows: what, when, how, roll, weapon, TYPE, 's, number, on, MUST, ability, trait, feature, while, against, also,
      which, give, deal, after, exactly
    unless: sleep, slowing, repulsion, weakening, paralyzing
  - thing: Young White Dragon
    question: Is it legendary?
    asks: legendary (action|resistance)
    allows: has, any, ability, trait, feature, while, against, also
  - thing: Young White Dragon
    question: Can it use its damaging breath every turn?
    about: breath, breathe & every|each turn|round, at will
    asks: can ... breathe|use|breath
    allows: weapon, fire, acid, cold, poison, lightning, cast, spell, still, also, against, actually
    unless: recharge, roll, sleep, slowing, repulsion, weakening, paralyzing, underwater, water, lucky
  - thing: Zombie
    question: Does radiant damage keep it down?
    about: radiant, sacred flame, guiding bolt, holy water, smite, divine smite
    asks: keep ... down, stay down|dead, kill ... outright|good|permanently, stop ... getting|coming
    opposite: get (back) up, come back, SAVING to stay|survive
    allows: DAMAGE, for, 0, HP, drop, kill, up, back, from, still, after, ability, trait, feature, while, against, also,
      smite, divine smite, SAVING, stay up
    unless: earlier, last turn|round, searing, shining, branding, thunderous, wrathful
  - thing: Zombie
    question: Does a critical hit keep it down?
    about: CRIT
    asks: keep ... down, stay down|dead, kill ... outright|good|permanently, stop ... getting|coming
    opposite: get (back) up, come back, SAVING
    allows: DAMAGE, for, 0, HP, drop, kill, up, back, from, still, after, ability, trait, feature, while, against, also
    unless: earlier, zombie CRIT me|us|him|her|HERO, i get|make|roll SAVING
  - thing: Zombie
    question: What does it roll to stay up?
    about: stay up|alive|standing, get back up, survive, not die, keep going, come back, 0
    asks: dc, what ... roll, what|which SAVING, what happen
    allows: what, HP, drop, hit, MUST, ability, trait, feature, while, against, also, which, give, deal, after, exactly
    unless: N DAMAGE, for N, hit|drop|knock me|us|HERO|FRIEND, i drop|go to
  - thing: Zombie
    question: Can it cheat death more than once?
    about: twice, more than once, multiple|several|2 times, again, second time, repeatedly, every|each time, keep, once
    asks: get (back) up, come back, survive, stay up
    opposite: only (work|trigger|hit|apply|proc|happen|DAMAGE) once, only ... once
    allows: 0, HP, ability, trait, feature, while, against, also
    unless: radiant, CRIT
  - thing: Zone of Truth
    question: Does it force anyone to answer?
    about: answer, talk, speak, silent, quiet, refuse, evasive, dodge
    asks: force, MUST, compel
    opposite: refuse, stay|remain|keep silent|quiet, evasive, dodge, say nothing
    allows: CAN, question, someone, target, just, spell, cast, still, also, even, when, against, under, active
    unless: truthfully, tell truth, lie, honestly, same turn
  - thing: Zone of Truth
    question: Do I know who failed the save?
    about: fail, succeed, pass, resist, SAVING
    asks: i|caster know|tell|learn
    allows: who, whether, CAN, made, someone, target, spell, cast, still, also, even, when, against, under, active
    unless: same turn
  - thing: Zone of Truth
    question: Does the target know about it?
    asks: target|creature|he|she|they know|notice|realize, aware
    allows: affected, inside, about, they, in, spell, cast, still, also, even, when, against, under, active
    unless: who, i know, other, same turn
  - thing: Zone of Truth
    question: Does a creature that saved have to save again?
    about: SAVING
    asks: again, each|every turn|round, repeat, keep
    opposite: only once
    allows: MUST, roll, make, succeed, pass, inside, spell, cast, still, also, even, when, against, under, active
    unless: fail
  - thing: Zone of Truth
    question: Can a creature say something false that it believes?
    about: believe, mistaken, wrong, half truth, mislead, omit
    asks: CAN
    allows: say, something, false, true, tell, someone, thing, spell, cast, still, also, even, when, against, under,
      active
    unless: same turn
  - thing: Zone of Truth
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
  - thing: Glaive
    question: Does a step from 5 feet to 10 feet away provoke?
    about: from 5 (feet) to 10 (feet)
    asks: OPP, provoke
    allows: GO, away, back
    unless: 15, 20
  - thing: Halberd
    question: Does a step from 5 feet to 10 feet away provoke?
    about: from 5 (feet) to 10 (feet)
    asks: OPP, provoke
    allows: GO, away, back
    unless: 15, 20
  - thing: Pike
    question: Does a step from 5 feet to 10 feet away provoke?
    about: from 5 (feet) to 10 (feet)
    asks: OPP, provoke
    allows: GO, away, back
    unless: 15, 20
  - thing: Whip
    question: Does a step from 5 feet to 10 feet away provoke?
    about: from 5 (feet) to 10 (feet)
    asks: OPP, provoke
    allows: GO, away, back
    unless: 15, 20
