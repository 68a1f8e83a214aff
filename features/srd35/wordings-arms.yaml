# How people ask for a figure of a feat, a weapon or an armor. docs/wordings.md gives the format.
format: 1

sets:
  FIGURE: what, which, how high|big, tell me, of, how much|many, kind|type|sort (of), number, value, base, again, remind,
    listed, got, give, grant, provide, normal, regular, standard, for, feat, weapon
  USABLE: can, work, apply, able, allowed, usable, count, function, benefit, legal, possible, let, allow, use
  ADDSON: add, give, get, boost, increase, raise, improve, grant
  PILEUP: stack, add up|together, combine, cumulative, on top, add to
  CANCELS: ignore, remove, negate, cancel, bypass, eliminate, get rid of, get around, avoid, overcome
  MULTIPLIED: multiply, multiplied, double, triple, twice
  PROVOKING: provoke (AOO), get|take|make|draw|trigger|eat AOO
  CRITHIT: crit, critical (hit), critting, critted
  ATONCE: at same time, at once, together, both, same turn|round|attack, also, too, as well, along
  PERROUND: same|1|single|per|each turn|round, turn, round
  SHORTSTEP: 5 feet step, 5 step
  BASEBONUS: bab, base attack (bonus)
  STRBONUS: str|strength (mod|modifier|bonus)
  DEXBONUS: dex|dexterity (mod|modifier|bonus)
  HALFAGAIN: 1.5 (x|times), 1.5x, x1.5, 1 and half (times), 1 1/2 (times), half again
  NODEX: flat footed, flatfooted, denied|lose dex|dexterity (bonus), surprised
  BAREHAND: unarmed (strike|attack), fist, punch, kick, bare hand|handed
  MISSILE: LAUNCHER, bow, crossbow, xbow, arrow, ranged (weapon|attack), shoot, thrown (weapon), throw, javelin, archery
  BOTHHANDS: 2|both hand|handed, 2 hander, 2h
  ONEHAND: 1|single hand|handed, 1h
  CLOSEBY: adjacent (square), (right) next to, (right) beside, 5 feet (away), up close, in my face
  STRIKING: attack, hit, strike, stab, swing (at), poke, reach
  LIGHTWEAR: LIGHTSUIT, light armor|armour, leather
  MEDIUMWEAR: MEDIUMSUIT, medium armor|armour, chain mail
  HEAVYWEAR: HEAVYSUIT, heavy armor|armour, plate
  NOVITALS: undead, construct, ooze, plant, incorporeal, skeleton, zombie, golem, ghoul, ghost, vampire, wight, wraith, mummy,
    lich, immune to crit|critical (hit)

numbers:
  --level N: level|lvl N rogue, NTH|N level|lvl (rogue), rogue (level|lvl) N, level|lvl N, at NTH, N rogue level

figures:
  # Feats
  - column: prerequisites
    asks: prerequisite, prereq, requirement, require, need (to_take|to_get|for), qualify, what level
    allows: FIGURE, take, get, to, before, can, first, BASEBONUS, STRBONUS, DEXBONUS, int, score, minimum, pick, has
  - {column: fighter bonus feat, has: "fighter (bonus) feat, bonus feat", allows: "fighter, take, can, as"}
  - column: bonus
    of: feats
    asks: bonus, how much does|will ... add|give, plus what, plus how much, add|give how much, what does ... add to|on check
    allows: FIGURE, add, get, check, opposed, initiative, to, much AC
    alone: true
  - {column: penalty, of: feats, asks: penalty, allows: "FIGURE, attack, to hit, take, use", alone: true}
  - {column: uses, asks: "how often, how many times|uses", allows: "FIGURE, can, use, PERROUND, per|each day, day, get", alone: true}
  - {column: limit, asks: "limit, max, maximum, cap, most", allows: "FIGURE, can, take, use", alone: true}
  - {column: action, asks: "action (type|cost)", allows: "FIGURE, take, use, cost, need", alone: true}
  - {column: dc, asks: "(fort|fortitude) (SAVE) dc", beside: save, allows: "FIGURE, against", alone: true}
  - {column: save, asks: SAVE, beside: dc, allows: "FIGURE, against", alone: true}
  - {column: duration, asks: "how long, duration", allows: "FIGURE, last, stun"}
  - {column: range, of: feats, asks: "(max|maximum) range|distance, how far|close", allows: "FIGURE, work, away, limit, can, need, has to, to, ranged"}
  - {column: damage, of: feats, asks: "DAMAGE, dice, d6, d6s", allows: "FIGURE, deal, extra, roll, add, rogue", alone: true}

  # Weapons
  - {column: damage, of: weapon, asks: "DAMAGE (die|dice), die, dice, hit for", beside: "critical, type", alone: true,
     allows: "FIGURE, deal, roll, use, medium (size|sized)"}
  - {column: damage, of: weapon, asks: "how hard ... hit", beside: "critical, type", alone: true, allows: FIGURE}
  - {column: damage, of: flask, asks: "does|deal how much, how much ... does|deal, hit ... how much", alone: true,
     allows: "FIGURE, direct, hit, DAMAGE"}
  - {column: small damage, asks: &small "small ... DAMAGE|die|dice, DAMAGE|die|dice ... small", alone: true,
     allows: "FIGURE, deal, roll, size, sized, DAMAGE, die, dice"}
  - {column: small damage, asks: "halfling|gnome ... DAMAGE|die|dice, DAMAGE|die|dice ... halfling|gnome", alone: true,
     allows: "FIGURE, deal, roll, size, sized, DAMAGE, die, dice"}
  - {column: tiny damage, asks: "tiny ... DAMAGE|die|dice, DAMAGE|die|dice ... tiny", alone: true,
     allows: "FIGURE, deal, roll, size, sized, DAMAGE, die, dice"}
  - {column: large damage, asks: "large ... DAMAGE|die|dice, DAMAGE|die|dice ... large", alone: true,
     allows: "FIGURE, deal, roll, size, sized, DAMAGE, die, dice"}
  - column: critical
    asks: CRITHIT|threat (threat) (range|multiplier|mod|modifier), multiplier, what ... threaten ... on, what ... threaten CRITHIT
    allows: FIGURE, on, roll, need, to, score, threaten
    alone: true
  - {column: threat, asks: lowest threat, alone: true}
  - {column: multiplier, asks: bare multiplier, alone: true}
  - {column: range increment, asks: "range (increment), increment", beside: maximum range, alone: true,
     allows: "FIGURE, throw, thrown, shoot, feet"}
  - {column: maximum range, asks: "max|maximum|longest range|distance, how far ... throw|shoot|fire|go, farthest, furthest",
     beside: range increment, allows: "FIGURE, can, throw, thrown, shoot, feet", alone: true}
  - {column: reach, of: weapon, asks: "reach, how far ... reach|strike|hit", allows: "FIGURE, how far|long, can, feet", alone: true}
  - column: reloading
    asks: reload, load, reloading
    allows: FIGURE, action, how long, take, to, time, cost, need
    alone: true
  - column: type
    asks: DAMAGE type, type|kind|sort (of) DAMAGE
    has: VALUE (DAMAGE|weapon)
    values: {bludgeoning: blunt, piercing: "", slashing: ""}
    allows: FIGURE, deal, can
  - column: properties
    asks: property
    has: VALUE (weapon)
    values: {reach: "", double: "", finesse: finessable}
    allows: FIGURE, count as, can, considered
    closed: true
    alone: true
  - column: special uses
    has: VALUE (weapon|attack|attempt)
    values: {trip: "", set against a charge: "set|brace ... charge", monk weapon: "special monk, monk weapon"}
    allows: can, make, use, to, special, count as, against, used
    closed: true
    alone: true
  - {column: special uses, asks: "disarm bonus, bonus ... disarm", allows: "FIGURE, to, on, attempt, roll", alone: true}
  - column: effort
    has: VALUE (weapon)
    values: {light: "", one-handed: 1 handed weapon, two-handed: 2 handed weapon}
    asks: how many hands, light or 1 handed, 1 handed or 2 handed|light
    allows: count as, considered, need, take, melee, enough, for, off hand, offhand, 2 weapon fighting, purpose
    alone: true
  - {column: category, has: VALUE (weapon|armor|armour), values: "simple, martial, exotic", of: weapon,
     asks: "category, simple or martial, martial or exotic|simple, proficiency", allows: "FIGURE, count as, considered, need"}
  - {column: weight, asks: "weight, weigh, how heavy", allows: FIGURE, alone: true}
  - {column: cost, asks: "cost, price, how much is, how expensive, gold, gp", allows: "FIGURE, buy, to", alone: true}
  - {column: hit points, of: weapon, asks: HP, allows: FIGURE}

  # Armor and shields
  - {column: category, has: VALUE (armor|armour), values: "light, medium, heavy", of: armor,
     asks: "category, light or medium, medium or heavy|light", allows: "FIGURE, count as, considered, armor"}
  - {column: armor bonus, asks: "armor|armour|AC bonus, much AC, AC of|does, bonus", beside: maximum dexterity bonus, allows: "FIGURE, add, to (AC)", alone: true}
  - {column: shield bonus, asks: "shield|AC bonus, much AC, AC of|does, bonus", allows: "FIGURE, add, to (AC)", alone: true}
  - column: maximum dexterity bonus
    asks: max|maximum DEXBONUS, DEXBONUS cap|limit, how much DEXBONUS
    has: max|maximum DEXBONUS, DEXBONUS cap|limit, cap|limit DEXBONUS
    allows: FIGURE, allow, AC, to, can, wear, use, keep
    closed: true
    alone: true
  - {column: check penalty, asks: "(armor|armour) check penalty, acp", allows: "FIGURE, wear", alone: true}
  - {column: time to don, asks: "don, put ... on, get into, suit up", beside: time to don hastily, allows: "FIGURE, how long, take, to, time"}
  - {column: time to don hastily, asks: "don|put ... hastily|hurry|quickly, hastily don|put", allows: "FIGURE, how long, take, to, time, on"}
  - {column: time to remove, asks: "remove, take ... off, get out of, doff", allows: "FIGURE, how long, take, to, time"}
