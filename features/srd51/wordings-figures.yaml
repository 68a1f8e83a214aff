# How people ask for a figure of a thing. docs/wordings.md gives the format.
format: 1

sets:
  WHAT: what, which, how high, tell me, of, spell, how much|many, kind|type|sort (of), number, value, score, stat, total, base, again, remind, listed, got
  DEAL: deal, does, inflict, cause, hit for, roll, add, extra, base, flat, die, dice, DICE, d4s, d6s, d8s, d10s, d12s, on hit, per hit, cast
  WANT: need, require, use (up), take (up), cost, eat (up), burn, spend, involve, call for, has to, cast, activate, pop, start, enter, trigger, drink

# The words that show "Shield (spell)" to be meant, besides "spell" itself.
qualifiers:
  spell: cast, cantrip, concentration, conc, ritual, component, duration, school, upcast, slot
  feat: feat
  fighting style: style
  trait: trait, halfling, monster
  dragonborn: dragonborn, my breath weapon
  stat block: npc, statblock, hp, hit point, ac, cr
# These names need no such word, so long as "a" or "the" does not come before them.
plain_enough: >-
  shield, sleep, command, aid, invisibility, silence, slow, wish, resurrection, regenerate, sending, identify, lucky, frenzy,
  elusive, regeneration, spider climb, retaliation, parry, rampage
# Nor do other names in a line that asks for nothing but a figure, unless they are among these.
too_plain: darkvision, light, daylight, defense, protection, grappler, heal, harm, charge, reckless, amphibious

numbers:
  --slot N: NTH|N (level|lvl) (spell|pact) slot, level|lvl N (spell) slot, slot (level) N, upcast ... NTH|N (level|lvl), upcast ... level|lvl N
  --level N: level|lvl N HERO, N level|lvl HERO, HERO (level|lvl) N, i is level|lvl N, i is N level|lvl, character|caster level N
  --slot N --level N: level|lvl N, N level|lvl, at NTH, at N

figures:
  # Spells
  - {column: level, of: spell-cast, asks: "(spell) level|lvl (spell|slot), slot", allows: "WHAT, WANT, minimum, lowest"}
  - {column: level, of: spell-cast, has: is ... VALUE, values: cantrip}
  - {column: school, asks: school (of_magic), has: VALUE, allows: "WHAT, spell",
    values: "abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation"}
  - column: casting time
    asks: cast|casting time, take to cast (;) (time_wise), how long ... cast, action (type|cost|economy), action or BA, BA or action
    has: VALUE
    values: {action: "ACTION, magic action", bonus action: BA, reaction: ""}
    beside: trigger
    allows: WHAT, WANT, spell
  - {column: ritual, has: ritual (spell|tag), allows: "cast, spell", closed: true}
  - column: range
    asks: (max|maximum) range|distance, how far (away) ... cast|reach|shoot|throw|hit|target|go, reach
    beside: area
    allows: WHAT, spell, cast, reach, shoot, throw, hit, away, feet, work, from, someone
  - {column: range, of: spell-cast, asks: how far, beside: area, allows: "WHAT, out, away, extend, go"}
  - {column: range, of: spell-cast, has: VALUE (range|spell), values: touch, allows: "WANT, spell"}
  - {column: components, asks: component, has: VALUE (component), values: "verbal, somatic, material", allows: "WHAT, WANT, spell"}
  - column: costly material
    asks: (material) (component) cost, how (much) expensive|pricey, price, gold, gp, diamond, gem, pearl, worth, material (component)
    allows: WHAT, WANT, worth, cost, diamond, gold, spell, component
  - column: duration
    asks: how long, longest, how many rounds|minutes|hours, when ... run|wear out|off, when ... end|expire, last
    beside: concentration
    allows: WHAT, last, stay, up, active, good, keep, going, stick around, spell, max, for
  - {column: concentration, of: spell-cast, has: CONC, allows: "WANT, spell, on, keep, maintain"}
  - {column: needs sight, has: "has to see, need to see, need|require (line_of) sight", allows: "WANT, spell, target, hit, where, spot"}
  - column: targets
    of: spell-cast
    has: work (on|against), affect, can ... cast|use|target, can, legal|valid target, hurt, heal
    against: --target-creature NAME or --target-species NAME or --target-type NAME
    values: aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant, undead
    worked_out: cast
    allows: spell, cast, target
  - {column: can target you, has: "cast ... on myself|yourself|himself|herself|self, target myself|yourself|himself|herself|self, self cast"}
  - column: targets
    asks: target, how many target|creature|people|ally|allies|enemy|enemies|guy, how many of us
    allows: WHAT, affect, hit, cover, catch, target, cast, at once, spell, pick
    beside: number, it grows by, growth
    worked_out: cast
    unless_it_has: growth
  - column: attack
    of: spell-cast
    asks: attack (roll), spell attack
    has: attack roll, spell attack, is ... attack, roll to hit|attack, to hit (roll), roll attack, can ... miss
    lacks: auto|automatically|always hit, hit automatically, autohit
    allows: WANT, spell
    beside: save
    closed: true
  - {column: attack, of: spell-cast, has: VALUE (spell) attack (roll), values: "melee, ranged"}
  - column: save
    asks: SAVING (type), ability ... SAVING, stat ... SAVING, what ... roll ... resist|against|avoid, resist with
    beside: dc, on a save
    allows: WHAT, WANT, force, against, resist, avoid, spell, ability, SAVING ... roll
  - column: save
    of: spell-cast
    has: SAVING, VALUE SAVING
    values: &abilities {strength: str, dexterity: dex, constitution: con, intelligence: int, wisdom: wis, charisma: cha}
    allows: WANT, roll, force, against, allow, give, spell
    alone: true
    beside: attack
    closed: true
  - {column: save, of: "feats, items, gear", has: VALUE SAVING, values: *abilities, allows: "WANT, roll, force, against"}
  - column: on a save
    asks: happen ... (successful) SAVING, on (successful) SAVING|success
    has: VALUE
    values: {half damage: "half DAMAGE, half"}
    allows: WHAT, DEAL, SAVING, successful, success, succeed, pass, still, against, spell
  - {column: new save, asks: "when ... SAVING again, how often ... SAVING, repeat SAVING", allows: "WHAT, against"}
  - column: damage
    of: spell-cast, feats, items, gear, weapon
    asks: DAMAGE (die|dice|roll), die, dice, d4s, d6s, d8s, d10s, d12s, what ... roll for|with|on, hit for, how hard does ... hit, how much ... does ?, how much ... deal
    beside: adds, damage type, type, number, in two hands, on a save, each higher slot adds, each tier adds, growth
    allows: WHAT, DEAL, spell, now, up, out of, pact, bonus, weapon, use, swing
    alone: true
    worked_out: cast
  - {column: number, asks: "dart, missile, ray, beam, bolt", allows: "WHAT, fire, shoot, get, cast", beside: damage, worked_out: cast}
  - column: damage type
    asks: &type DAMAGE type, type|kind|sort (of) DAMAGE
    has: &deals VALUE (DAMAGE)
    values: &types acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder
    allows: WHAT, DEAL, spell
  - column: healing
    asks: heal, healing, HP, what ... roll, die, dice, restore
    beside: adds, each higher slot adds, growth
    allows: WHAT, DEAL, heal, restore, HP, back, give, regain, spell, chug, drink
    worked_out: cast
    unless_it_has: growth
  - column: area
    asks: area (of_effect), aoe, radius, size, how big|wide|large, cone, cube, line, sphere, emanation, cylinder, shape
    allows: WHAT, how long|far, length, cover, extend, reach, blast, spell, aura, feet
  - {column: growth, asks: &grows "upcast, scale, scaling, higher level|slot, per|each (slot) level", allows: "WHAT, DEAL, gain, DAMAGE, higher slot"}
  - {column: each higher slot adds, asks: *grows, allows: "WHAT, DEAL, gain, DAMAGE, heal, higher slot"}

  # Features and magic items
  - {column: takes, asks: "action (type|cost|economy), action or BA, BA or action", has: VALUE, values: {action: "ACTION, magic action", bonus action: BA, reaction: "", no action: FREE}, allows: "WHAT, WANT"}
  - {column: gained, asks: "what|which level, when ... get|gain|unlock|learn, which class", allows: "WHAT, unlock, learn, come online, pick up, need"}
  - {column: uses, asks: "use, how often, how many times, how many ... get|has", beside: recharge, allows: "WHAT, per (day|rest), day, long|short rest"}
  - {column: recharge, asks: "recharge, REGAIN", allows: "WHAT, when, rest"}
  - {column: dc, asks: (SAVING) dc, beside: save, allows: "WHAT, SAVING, against, resist", alone: true}
  - {column: die, asks: "die (size), dice, what ... roll", allows: "WHAT, DEAL, how big, size, now"}
  - {column: bonus, asks: "bonus, how much ... add, what ... add", allows: "WHAT, DEAL, give"}
  - {column: cost, asks: "cost, price, how much is, how expensive, (sorcery|ki|focus) point, ki, gold, gp", allows: "WHAT, WANT, buy, spell"}
  - {column: points, asks: "point, pool", allows: WHAT}
  - {column: attunement, has: "attunement, attune", allows: WANT, closed: true, of: items}
  - {column: rarity, asks: "rarity, how rare", allows: WHAT}
  - {column: charges, asks: charge, allows: "WHAT, hold", beside: uses}
  - {column: uses, of: items, asks: charge, allows: "WHAT, hold"}
  - {column: hit die, asks: "HITDICE", allows: "WHAT, size"}
  - {column: spellcasting ability, asks: "spellcasting|casting ability|stat|modifier", allows: WHAT}
  - {column: temporary hit points, asks: TEMP, allows: "WHAT, give"}
  - {column: max cr, asks: "(max|maximum|highest) cr", allows: WHAT}

  # Creatures and species
  - {column: ac, asks: "AC, need to (roll_to) hit, number|roll to hit, how hard is ... to hit", allows: "WHAT, roll, give, set, bonus", beside: ac with its spell, alone: true}
  - {column: hp, asks: "(max|maximum|average|avg) HP, how tough, DAMAGE to kill|drop", beside: hit dice, allows: "WHAT, average, start", alone: true}
  - {column: xp, asks: "xp, experience, exp", allows: "WHAT, worth, give, point"}
  - {column: attacks, asks: "how many attack|times, number of attack", allows: "WHAT, attack, swing, per turn|round|action, each turn|round"}
  - {column: hit dice, asks: "HITDICE", allows: WHAT}
  - {column: cr, asks: "cr, challenge (rating)", allows: WHAT}
  - column: speed
    asks: speed, how fast, movement, how far ... move, VALUE (speed), how fast|far ... VALUE
    values: {walk: "ground, land, base", fly: flight, swim: "", climb: "", burrow: ""}
    allows: WHAT, move, go, run, feet, speed, per|each turn|round, in 1 turn|round
    alone: true
  - {column: speed, of: creature, has: "VALUE speed, can ... VALUE", values: {fly: flight, burrow: "", hover: ""}, closed: true}
  - {column: speed, of: creature, has: VALUE speed, values: "swim, climb", closed: true}
  - column: senses
    of: creature
    asks: sense, VALUE (range), how far ... VALUE
    has: VALUE
    values: {darkvision: "dark vision, see in dark", blindsight: "", truesight: true sight, tremorsense: ""}
    allows: WHAT, range, far, reach, extend, feet, at all
    closed: true
  - column: darkvision
    of: species
    asks: &dark darkvision (range), dark vision, see in dark
    has: *dark
    allows: WHAT, how far, range, reach, extend, feet, at all
    closed: true
  - {column: passive perception, asks: "passive (perception|wisdom), pp", allows: "WHAT, (rogue) (is) sneak past", alone: true}
  - {column: abilities, asks: "ability score, stats, VALUE (score|mod|modifier)", values: *abilities, allows: "WHAT, how strong|smart|high|good"}
  - {column: saves, asks: "saves, saving throws, VALUE SAVING (bonus|mod|modifier)", values: *abilities, allows: "WHAT, add, bonus, proficient, proficiency"}
  - {column: skills, asks: "skill, VALUE (bonus|mod|modifier)", values: "perception, stealth, athletics, acrobatics, insight, deception", allows: "WHAT, add, bonus, check"}
  - {column: size, of: "creature, species", asks: "size (category), how big|large", has: VALUE (creature|size), allows: WHAT,
    values: "tiny, small, medium, large, gargantuan"}
  - column: type
    of: creature
    asks: (creature) type, kind|type|sort (of) creature|monster|thing
    has: VALUE
    allows: WHAT
    values: aberration, beast, celestial, construct, dragon, elemental, fey, fiend, giant, humanoid, monstrosity, ooze, plant, undead
  - column: resistances
    of: creature
    asks: RESIST
    has: RESIST (to|against) VALUE (DAMAGE), VALUE RESIST, half (DAMAGE) from VALUE (DAMAGE)
    values: *types
    beside: immunities, overcome by
    allows: WHAT, DAMAGE
    closed: true
  - column: immunities
    of: creature
    asks: immune, immunity
    has: immune|immunity (to|against) VALUE (DAMAGE), VALUE immunity|immune
    lacks: take VALUE DAMAGE, VALUE (DAMAGE) hurt|harm|work|affect, hurt|harm ... with|by VALUE (DAMAGE)
    values: *types
    beside: resistances, condition immunities, overcome by
    allows: WHAT, DAMAGE, at all
    closed: true
  - column: vulnerabilities
    of: creature
    asks: vulnerable, vulnerability, weak, weakness, double DAMAGE
    has: vulnerable|vulnerability|weak (to|against) VALUE (DAMAGE), VALUE vulnerability, double|extra (DAMAGE) from VALUE (DAMAGE)
    values: *types
    allows: WHAT, DAMAGE
    closed: true
  - column: condition immunities
    of: creature
    asks: condition ... immune|immunity
    has: immune|immunity (to|against) (being|get) VALUE (condition)
    lacks: can ... VALUE, possible ... VALUE
    values:
      blinded: blind
      charmed: charm
      deafened: deafen
      exhausted: exhaustion
      frightened: frighten, fear, scare
      grappled: ""
      paralyzed: paralyze, paralysis
      petrified: petrify, petrification
      poisoned: ""
      prone: ""
      restrained: restrain
      stunned: stun
    allows: WHAT, knock, at all
    alone: true
    closed: true
  - {column: traits, of: "creature, species", asks: trait, allows: WHAT}
  - column: traits
    of: creature
    has: VALUE
    values: {pack tactics: "", magic resistance: "", sunlight sensitivity: "", flyby: "", nimble escape: "", undead fortitude: "", legendary resistance: ""}
    closed: true
  - {column: multiattack, asks: "multiattack, multi attack, how many attack, number of attack", has: multiattack, allows: "WHAT, per turn|round, each turn|round", closed: true, of: creature}
  - {column: dc, of: creature, in_parts: "DC ", asks: "(SAVING|escape) dc, SAVING", allows: "WHAT, against, resist, avoid, escape, attack, weapon, roll, force, spell", alone: true}
  - {column: to hit, of: creature, in_parts: to hit, asks: "to hit (bonus|modifier), attack|atk bonus|modifier|mod, hit bonus, plus ... hit", allows: "WHAT, add, bonus, attack, roll", alone: true}
  - {column: damage, of: creature, in_parts: " (", asks: "DAMAGE (die|dice|roll), dice, hit for, hit with ... what ... roll, how hard does ... hit, how much ... does ?, how much ... deal", allows: "WHAT, DEAL, attack, average, weapon, hit", alone: true}
  - {column: reach, of: creature, in_parts: reach, asks: "reach", allows: "WHAT, how far|long, attack"}
  - {column: range, of: creature, in_parts: range, asks: "range", allows: "WHAT, attack"}
  - {column: area, of: creature, in_parts: -foot, asks: "cone, line, area, size, how big|long|far, range", allows: "WHAT, how big|long|far, reach, weapon"}
  - {column: recharge, of: creature, in_parts: Recharge, asks: recharge, allows: "WHAT, roll, weapon"}

  # Weapons and armor
  - {column: type, of: weapon, asks: *type, has: *deals, values: *types, allows: "WHAT, DEAL"}
  - {column: in two hands, asks: "2 handed|hands, both hands, versatile (DAMAGE)", allows: "WHAT, DEAL, DAMAGE"}
  - {column: normal range, asks: "(normal|short) range, how far", beside: long range, allows: "WHAT, shoot, throw, fire, thrown"}
  - {column: long range, asks: "long|max|maximum range", allows: "WHAT, shoot, throw, thrown"}
  - {column: reach, of: weapon, asks: reach, allows: "WHAT, how far|long"}
  - {column: weight, asks: "weight, weigh, how heavy", allows: WHAT}
  - column: properties
    asks: property
    has: VALUE (property|weapon)
    values: {ammunition: "", finesse: "", heavy: "", light: "", loading: "", thrown: "", two-handed: 2 handed, versatile: ""}
    allows: WHAT
    closed: true
    of: weapon
  - {column: category, has: VALUE (weapon|armor), values: "simple, martial, light, medium, heavy", asks: category, allows: WHAT}
  - {column: base ac, asks: AC, beside: category, allows: "WHAT, give, wear, in, get", alone: true}
  - {column: stealth, of: armor, has: "DIS ... stealth, stealth DIS|penalty, noisy", allows: "give, impose, cause, check, roll", closed: true}
  - {column: strength needed, asks: "strength|str (requirement|score)", allows: "WHAT, WANT, minimum, wear"}
