# How people put the settled questions on AC, damage, attacks, size and armor. docs/wordings.md gives the format.
format: 1

sets:
  GARB: armor, armour, SUITS, plate, leather, worn armor, suit
  GUARD: shield, SHIELDS
  HIDEBONUS: natural armor|armour, amulet of natural armor, barkskin
  WARDED: deflection, ring of protection, shield of faith
  ADDSUP: stack, add up|together, combine, cumulative, on top, add to, both count|apply, get both, add
  COUNTS: count, apply, help, protect, work, include, add, keep, get, use, stay, matter, factor in
  FORFEIT: lose, ignore, bypass, drop, go away, give up, forfeit, remove, negate, deny, denied
  OFFGUARD: flat footed, flatfooted, surprised, denied dex|dexterity, lose dex|dexterity
  STRMOD: str|strength (mod|modifier|bonus)
  DEXMOD: dex|dexterity (mod|modifier|bonus)
  DEXCAP: max|maximum dex|dexterity (bonus), dex|dexterity (bonus) cap|limit, cap|limit dex|dexterity (bonus)
  TIMESED: multiply, multiplied, double, triple, twice, thrice
  CRITS: crit, critical (hit), critting, critted
  ANDAHALF: 1.5 (x|times), x 1.5, 1 and half (times), 1 1 of 2 (times), half again, 150
  TWOHANDS: 2|both hand|handed|handing (weapon), 2 hander, 2 h
  SHOOTER: LAUNCHER, bow, crossbow, xbow, arrow, ranged (weapon|attack)
  NEXTTO: adjacent (square), (right) next to, (right) beside, 5 feet (away), up close, neighboring square
  UNSKILLED: not proficient, nonproficient, non proficient, without proficiency, no proficiency, lack proficiency, untrained

wordings:
  # Armor Class
  - question: Do armor and a shield stack?
    about: GARB, mage armor, bracers of armor & GUARD
    asks: ADDSUP
    allows: bonus, AC, for, to, heavy, light
    unless: ACPWORD, ASFWORD, penalty, touch, 2 shield, another, enhancement, max, natural
  - question: Do two armor bonuses stack?
    about: 2|another|multiple armor (bonus), armor bonuses, mage armor, bracers (of_armor), 2 suits, SUITS ... SUITS
    asks: stack, add up|together, combine, cumulative, on top, both count|apply, get both, add to GARB
    allows: GARB, bonus, AC, from, for, to, wear, regular, real, spell, under, over
    unless: natural, GUARD, deflection, dodge, monk, wisdom, dex, ring, amulet, enhancement
  - question: Do two shield bonuses stack?
    about: 2|another|multiple shield (bonus), shield bonuses, shield spell, buckler ... shield, shield ... buckler
    asks: stack, add up|together, combine, cumulative, on top, both count|apply, get both, add to GUARD
    allows: GUARD, bonus, AC, from, for, to, real, heavy, light
    unless: GARB, natural, deflection, dodge, ring, amulet, enhancement
  - question: Does natural armor stack with worn armor?
    about: HIDEBONUS & SUITS, worn|regular|normal|manufactured|my|with armor, armor bonus, plate, GUARD, mage armor
    asks: ADDSUP
    allows: GARB, bonus, AC, from, for, to, wear
    unless: touch, 2 natural, natural ... natural, barkskin ... natural, natural ... barkskin
  - question: Does a deflection bonus stack with armor?
    about: WARDED & GARB, HIDEBONUS, SHIELDS
    asks: ADDSUP
    allows: GARB, bonus, AC, from, for, to, wear
    unless: WARDED ... WARDED
  - question: Does armor count while I am flat-footed?
    about: OFFGUARD & GARB, GUARD, HIDEBONUS, WARDED
    asks: COUNTS
    opposite: lose, go away, forfeit
    allows: bonus, AC, to, toward, caught, when
    unless: touch, dodge, DEXMOD, bash
  - question: Does a Dexterity penalty stay while I am flat-footed?
    about: OFFGUARD & dex|dexterity penalty, negative DEXMOD
    asks: take, apply, count, keep, stay, suffer
    opposite: lose, go away, ignore
    allows: AC, to, caught
  - question: Do Dexterity, dodge, deflection and size count toward touch AC?
    about: touch (AC|attack) & DEXMOD, dodge, WARDED, size (bonus|modifier)
    asks: COUNTS
    opposite: FORFEIT
    allows: bonus, AC, to, toward, against, ranged, melee
    unless: GARB, SHIELDS, my shield, HIDEBONUS, OFFGUARD, roll, to hit, finesse, make, attacker, uncanny,
      to|for|on|with melee touch attack, for touch attack
  - question: Do armor, a shield or natural armor count toward touch AC?
    about: touch (AC|attack) & GARB, GUARD, HIDEBONUS
    asks: COUNTS
    opposite: FORFEIT
    allows: bonus, AC, to, toward, against, ranged, melee, enhancement
    unless: incorporeal, ghost, shadow, wraith, force, WARDED, DEXMOD, dodge, cover, ACPWORD, penalty
  - question: Does armor limit dodge bonuses?
    about: dodge (bonus) & GARB, DEXCAP
    asks: limit, cap, restrict, affect, apply to dodge, count against|toward, reduce
    opposite: dodge (bonus) apply|work
    allows: GARB, heavy, AC, to, feat, bonus
    unless: uncanny, ACPWORD, NODEX
  - question: Does armor's maximum Dexterity bonus limit anything but AC?
    about: DEXCAP & reflex, ref, initiative, init, ranged attack, attack roll, skill, to hit, finesse
    asks: limit, cap, restrict, affect, apply, count, reduce, lower
    allows: GARB, heavy, medium, save, check, roll, to, bonus, weapon
  - question: Does heavy armor remove a Dexterity penalty?
    about: GARB & dex|dexterity penalty, negative DEXMOD
    asks: FORFEIT, cancel
    opposite: take, apply, count, keep, suffer
    allows: AC, to, heavy, wear
  - question: Does a monk keep her AC bonus in armor or with a shield?
    about: monk & GARB, GUARD, medium|heavy load & wis|wisdom, AC bonus, monk bonus
    asks: keep, get, add, apply, count
    opposite: lose
    allows: bonus, modifier, AC, to, wear, light, use, carry
    unless: mage armor, bracers, natural, spell, unarmored
  - question: Does a monk's AC bonus count against touch attacks and while flat-footed?
    about: monk & touch (AC|attack), flat footed, flatfooted & wis|wisdom, AC bonus, monk bonus
    asks: COUNTS
    opposite: lose
    allows: bonus, modifier, AC, to, toward, against
    unless: helpless, immobilized, paralyzed, GARB, GUARD
  - question: Is hastily donned armor worse?
    about: GARB & hastily, hasty, in hurry, quickly
    asks: worse, penalty, downside, lose, reduce, lower
    allows: don, put on, AC, there, for, bonus
  - question: Do I keep my shield's AC after a bash?
    about: (shield) bash & AC, shield bonus
    asks: keep, get, count, apply
    opposite: lose
    allows: GUARD, bonus, to, after, make, from, attack
    unless: improved, feat, next turn|round
  - question: Does masterwork armor add to AC?
    about: MASTERMADE & GARB, GUARD & AC
    asks: add, give, increase, raise, improve, get
    allows: bonus, extra, more, better, +1, to
    unless: ACPWORD

  # Damage
  - question: Does a hit always deal at least 1 damage?
    about: DAMAGE, deal
    asks: (at_least|minimum|min) (of) 1 (point) (of) (DAMAGE), minimum DAMAGE
    opposite: 0 DAMAGE, no DAMAGE, negative DAMAGE
    allows: hit, always, deal, penalty, STRMOD, low, attack, there, roll, at least, to 0, take, bring, reduce, below, successful
    unless: dr, damage reduction, resistance, hardness, whip, net, miss, hp, dying, disabled, fall, save, splash, bleed, lose, action
  - question: Do I add one and a half times my Strength with a weapon in two hands?
    about: TWOHANDS, HEAVYARM
    asks: ANDAHALF, extra|more STRMOD
    allows: STRMOD, DAMAGE, add, get, apply, to, hold, wield, use, ONEARM, 1 handed weapon, weapon, grip
    unless: LIGHTARM, light, rapier, SHOOTER, to hit, attack roll, penalty, flurry, off hand, throw, thrown, lance, DOUBLEARM, in|with 1 hand
  - question: Does a light weapon gain from being held in two hands?
    about: TWOHANDS & LIGHTARM, light weapon
    asks: ANDAHALF, extra|more STRMOD|DAMAGE
    allows: STRMOD, DAMAGE, add, get, apply, to, hold, wield, use, grip, give
    unless: HEAVYARM, ONEARM
  - question: Do I add my full Strength bonus with the off hand?
    about: off hand, offhand & STRMOD
    asks: full, whole, all, entire
    opposite: (only) half, halve, 1 of 2
    allows: only, DAMAGE, add, get, apply, to, attack, weapon
    unless: monk, flurry, to hit, attack roll, penalty, main, primary
  - question: Do I add Strength to the damage of a thrown weapon?
    about: thrown (weapon), throw, javelin, dart, shuriken & STRMOD & DAMAGE
    asks: add, get, apply, count, use
    allows: to, roll, weapon, HURLED
    unless: splash, acid, flask, alchemist, holy water, net, ANDAHALF, to hit, attack roll, off hand
  - question: Do I add my Strength bonus to the damage of an ordinary bow?
    about: bow, arrow & STRMOD & DAMAGE
    asks: add, get, apply, count, use
    allows: to, roll, regular, normal, plain
    unless: composite, mighty, penalty, low, negative, rating, rated, N, +N
  - question: Does Strength change the damage of a crossbow?
    about: crossbow, xbow & STRMOD & DAMAGE
    asks: add, get, apply, count, use, affect, reduce, subtract
    allows: to, roll, penalty, low
  - question: Do I add Dexterity to damage?
    about: DEXMOD & add|to|for|on|my ... DAMAGE
    asks: add, get, apply, use
    allows: to, roll, SHOOTER, thrown, weapon, finesse, instead of STRMOD
    unless: dex|dexterity DAMAGE, ability, poison, AC, sneak, denied, lose
  - question: Is a Strength penalty scaled for two hands or the off hand?
    about: str|strength penalty, negative STRMOD & TWOHANDS, HEAVYARM, off hand, offhand
    asks: ANDAHALF, multiply, halve, half, increase
    allows: DAMAGE, to, by, weapon
  - question: Do I round half my Strength bonus up?
    about: STRMOD & ANDAHALF, half, TWOHANDS, off hand
    asks: round ... up
    opposite: round ... down
    allows: DAMAGE, to, weapon
  - question: Does a masterwork weapon add to damage?
    about: MASTERMADE & DAMAGE
    asks: add, give, get, apply, increase, deal
    allows: +1, bonus, extra, more, weapon, to, roll
    unless: dr, reduction, magic, STRMOD
  - question: Are Strength and other flat bonuses multiplied on a critical hit?
    about: CRITS & STRMOD, flat|static (DAMAGE) bonus|modifier|DAMAGE, enhancement (bonus), DAMAGE bonus|modifier, modifiers, +N
    asks: TIMESED
    allows: DAMAGE, bonus, weapon, sword, magic, to, from
    unless: DICE, dice, sneak, ELEMENT, poison, drain, STRWORD DAMAGE ... ability
  - question: Are extra damage dice multiplied on a critical hit?
    about: CRITS, lance, spirited charge & extra|bonus|additional (DAMAGE) dice|die|DICE, flaming, frost, ELEMENT DAMAGE|dice|DICE, precision, sneak attack dice
    asks: TIMESED
    allows: charge, by, sword, DAMAGE, DICE, dice, die, extra, bonus, weapon, from, ELEMENT
    unless: spell, ray, burst, touch
  - question: Do two doublings make four times the damage?
    about: 2 doublings|doubles|multipliers, double ... double, twice ... twice, doubled twice
    asks: quadruple, x 4, 4 x|times
    opposite: triple, thrice
    allows: DAMAGE, make, give, equal, become, stack, to, mean, come, CRITS
    unless: lance, spirited, distance, weight, speed, movement, cost, terrain, square, range
  - question: Do I roll the damage again on a critical hit?
    about: CRITS & DAMAGE, dice
    asks: roll ... twice|again, roll ... multiple|2 times
    allows: weapon
    unless: confirm, sneak, ELEMENT, extra, ARMS, attack roll
  - question: Does a critical hit deal maximum damage?
    about: CRITS
    asks: max|maximum|maximize|maximized (DAMAGE)
    allows: deal, automatically, DAMAGE, dice, mean
  - question: Does an ordinary charge add damage?
    about: charge
    asks: extra|more|bonus|double|additional DAMAGE, add|bonus|apply ... DAMAGE
    allows: add, to, deal, give, get, attack, +2, on foot, normal
    unless: lance, spirited, mounted, horse, horseback, mount, set, brace, ready, against, spear, longspear, trident, halberd, STRMOD, power, sneak, CRITS, holding
  - question: Does a spear deal double damage to a charger without being readied?
    about: charge, charger & AOO, without readying|setting, not ready|set
    asks: double, twice
    allows: DAMAGE, deal, spear, against, action
    unless: lance, spirited, CRITS

  # Attack bonus and full attacks
  - question: Do I use Strength to hit with a thrown weapon?
    about: thrown (weapon), throw, javelin, dart, shuriken & to hit, attack (roll|bonus)
    asks: STRMOD
    opposite: DEXMOD
    allows: use, add, for, weapon, roll, based, axe, dagger, HURLED
    unless: DAMAGE, AC, lose, denied
  - question: Can I use Dexterity to hit in melee without Weapon Finesse?
    about: DEXMOD & without|no (weapon) finesse, not has (weapon) finesse
    asks: use, add, get
    allows: to hit, attack, roll, melee, light weapon, feat, for, instead of STRMOD
    unless: SHOOTER, thrown, throw, AC, ray
  - question: Do two hands add more Strength to the attack roll?
    about: TWOHANDS, HEAVYARM & to hit, attack roll|bonus
    asks: ANDAHALF
    allows: STRMOD, add, get, apply, to, weapon
  - question: Do bonuses other than my base attack bonus give extra attacks?
    about: STRMOD, DEXMOD, weapon focus, total attack bonus, magic weapon, enhancement & iterative (attack), extra|second|more|additional attack
    asks: count (toward|for), give, grant
    allows: bonus, getting, to, +6, high
    unless: AOO, bab, base attack, combat reflexes, to hit, DAMAGE
  - question: Can I split a full attack between targets?
    about: full attack, iterative (attack), second attack, my|remaining|other attacks
    asks: split, divide, spread, different|another|separate|multiple|2|new target|FOE|MONSTER, switch|change target, someone else, another|different 1
    opposite: same target|FOE, declare ... target
    allows: between, among, across, several, 2, different, target, attack, hit, use, after, kill, drop, first, mid,
      middle, during, all, has to, need, go, before, aim, direct, put, switch
    unless: move, manyshot, charge, round ... next, AOO
  - question: Can I split a full attack between targets?
    about: first attack|swing
    asks: see|wait ... before (choose|pick|decide) ... target|who
    allows: can, choose, pick, decide, how, second, next, of, go, result, attack, hit, land
    unless: move, manyshot, charge
  - question: Can I make my lowest attack first?
    about: iterative (attack), iteratives, full attack, attacks, bab, base attack, +6 ... +1, +7 ... +2, +8 ... +3, +9
      ... +4, +10 ... +5, +1 ... +6, +2 ... +7, +3 ... +8, +4 ... +9, +5 ... +10
    asks: lowest|lower|worst ... first, any|reverse order, start with ... lowest|lower|worst, take|make|roll|use|swing
      +1|+2|+3|+4|+5 (attack) first, start|lead|open|begin with +1|+2|+3|+4|+5|lowest|lower|worst, +1|+2|+3|+4|+5
      (iterative) (attack) first, +1|+2|+3|+4|+5 (attack) before +N, whatever|different order, in any order
    opposite: highest|best ... first, highest to lowest, in order, descending order, has_to|must|need ...
      +6|+7|+8|+9|+10|+11|+12|+13|+14|+15|+16 (attack) first, highest ... to lowest, best ... to worst
    allows: roll, make, take, attack, bonus, has to, need, must, go, save, +N, for last|later, keep, descending, for
      after, iteratives, can, +N, from
    unless: off hand, offhand, initiative
  - question: Must I use a full-round action to attack more than once?
    about: off hand, offhand & standard action
    asks: need full attack|round
    opposite: get|make ... off_hand|offhand attack
    allows: only, use, take, attack, standard action, can, to
    unless: instead, penalty, first, full attack, DAMAGE, STRMOD
  - question: Can I strike with my off hand first?
    about: off hand, offhand, either end|weapon|hand
    asks: off_hand|offhand|either ... first, lead|start|open|begin with (my) off_hand|offhand|either, off_hand|offhand
      ... before ... main|primary
    opposite: has to|must ... main|primary ... first
    allows: can, attack, strike, swing, hit, make, weapon, hand, end, full attack, double weapon, 2 weapon fighting, go,
      2 weapon, ARMS, 1
    unless: charge, move, standard, AOO, grapple, penalty
  - question: Does my off hand get iterative attacks?
    about: off hand, offhand
    asks: iterative (attack), second|multiple|2 attack
    allows: get, weapon, high, bab, make
    unless: improved, greater, itwf, penalty
  - question: Do iterative attacks work with a bow?
    about: bow, longbow, shortbow
    asks: iterative (attack), full attack
    allows: get, make, work, use, apply
    unless: move, manyshot, provoke, AOO, mounted, horse, prone, standard, penalty, step, N

  # Size and reach
  - question: Does the size modifier apply to both attack rolls and AC?
    about: size modifier|mod|bonus|penalty & AC, attack (roll), to hit
    asks: apply, count, add, affect, get
    allows: both, to, toward, touch, flat footed, ranged, melee, small, large
    unless: grapple, trip, bull rush, DAMAGE, disarm, sunder
  - question: Can a creature with long natural reach strike an adjacent foe?
    about: natural reach, large|huge|gargantuan|colossal creature|monster & NEXTTO
    asks: attack, hit, strike
    allows: feet, N, reach, square
    unless: POLEARM, reach weapon, polearm, i attack|hit|strike
  - question: Can a Tiny creature attack an adjacent square?
    about: tiny|diminutive|fine creature|monster|familiar & NEXTTO
    asks: tiny|diminutive|fine ... attack|hit|strike|reach
    allows: into, square, from, melee
    unless: SHOOTER, spell, reach weapon, move, enter
  - question: Does a Small creature have less reach than a Medium one?
    about: small, WEEFOLK
    asks: less|shorter|reduced reach
    opposite: same reach, 5 feet (of) reach
    allows: than, as, medium, 1, size, has
    unless: tiny, large, huge, MONSTER, POLEARM, reach weapon
  - question: Can a reach weapon strike an adjacent foe?
    about: reach weapon & NEXTTO
    asks: can, threaten, work
    allows: attack, hit, strike, stab, use, against, square
    unless: spiked, whip, step, move, back, gauntlet, spike, kick, unarmed, past, behind, through, provoke, 10 feet

  # Wearing armor
  - question: Does the armor check penalty apply to attack rolls?
    about: ACPWORD & attack (roll), to hit
    asks: apply, affect, count, take, subtract, hurt, reduce
    allows: GARB, GUARD, to, proficient, melee, ranged, roll
    unless: UNSKILLED, finesse, wizard, sorcerer, monk, rogue, bard, ranger, barbarian, druid, tower
  - question: Does the check penalty apply to my attacks if I am not proficient?
    about: UNSKILLED & ACPWORD & attack (roll), to hit, initiative, ride
    asks: apply, affect, count, take, subtract, hurt, reduce
    allows: GARB, GUARD, to, roll, check, wear
  - question: Does the armor check penalty apply to initiative or Ride?
    about: ACPWORD & initiative, init, ride, open lock, use rope, STRWORD|DEXWORD check
    asks: apply, affect, count, take, subtract, hurt, reduce
    allows: GARB, GUARD, to, check, roll, proficient
    unless: UNSKILLED, wizard, sorcerer, monk, rogue, bard, ranger, barbarian, druid, fast, quick, dismount, mount
  - question: Does the armor check penalty apply to saving throws?
    about: ACPWORD & SAVE, reflex, spot, listen, search, concentration, bluff, diplomacy, spellcraft
    asks: apply, affect, count, take, subtract, hurt, reduce
    allows: GARB, GUARD, to, check, roll, SAVE
  - question: Does the armor check penalty apply to climbing, hiding and tumbling?
    about: ACPWORD & HINDERED, swim
    asks: apply, affect, count, take, subtract, hurt, reduce
    allows: armor, GUARD, to, check, roll, skill
    unless: leather, padded, MASTERMADE, hide armor, double, twice
  - question: Is the armor check penalty doubled for swimming?
    about: ACPWORD & swim
    asks: double, twice
    allows: GARB, to, check, for, apply, take, count
  - question: Do the check penalties of armor and a shield stack?
    about: ACPWORD & GUARD
    asks: ADDSUP
    allows: GARB, from, of
    unless: load, encumbrance
  - question: Do the penalties of armor and a load stack?
    about: GARB, ACPWORD & load, encumbrance
    asks: stack, add up|together, cumulative, combine
    allows: penalty, ACPWORD, GARB, from, medium, heavy, speed
  - question: Does masterwork armor lessen the check penalty?
    about: MASTERMADE, magic armor & ACPWORD
    asks: reduce, lower, lessen, improve, less, help
    allows: GARB, GUARD, by 1, has
  - question: Does armor hamper divine spells?
    about: divine (spell|caster|magic), cleric, druid, paladin, ranger & ASFWORD
    asks: apply, affect, suffer, risk, roll, has, get, worry, take
    allows: GARB, GUARD, spell, cast, to, chance, heavy, wear, need, has to, for, about
    unless: wizard, sorcerer, bard, multiclass, arcane spells, deaf, deafened
  - question: Does spell failure apply to a spell with no somatic component?
    about: ASFWORD & verbal only, only verbal, no|without somatic, not has somatic, still|stilled spell
    asks: apply, affect, suffer, risk, roll, has, get
    allows: GARB, spell, component, cast, to, chance, for
    unless: deaf, deafened
  - question: Does a bard risk spell failure in light armor?
    about: bard & ASFWORD & light armor, LIGHTSUIT
    asks: apply, affect, suffer, risk, roll, has, get, take
    opposite: ignore, avoid, without ASFWORD, exempt
    allows: spell, cast, to, chance, wear, for
    unless: GUARD, wizard, sorcerer, multiclass, deaf, deafened
  - question: Does a bard risk spell failure with a shield or in heavier armor?
    about: bard & ASFWORD & GUARD, medium|heavy armor, MEDIUMSUIT, HEAVYSUIT
    asks: apply, affect, suffer, risk, roll, has, get, take
    opposite: ignore, avoid, without ASFWORD, exempt
    allows: spell, cast, to, chance, wear, for, use
    unless: somatic, verbal
  - question: Can a wizard cast in armor?
    about: wizard, sorcerer, arcane caster, mage & GARB
    asks: can ... cast, can ... wear
    allows: spell, arcane, wear, heavy, light, medium
    unless: without, no, mage armor, grapple, pinned, rage
  - question: Does proficiency or masterwork quality lower spell failure?
    about: ASFWORD & proficiency, proficient, MASTERMADE
    asks: reduce, lower, remove, negate, avoid, ignore, lessen, get rid of, eliminate
    allows: GARB, GUARD, chance, feat, light, being, take
  - question: Do the spell failure chances of armor and a shield add together?
    about: ASFWORD & GUARD
    asks: ADDSUP
    allows: GARB, from, of, chance
  - question: Does sleeping in medium or heavy armor fatigue me?
    about: sleep, slept & medium|heavy armor, MEDIUMSUIT, HEAVYSUIT, plate
    asks: fatigued, fatigue, tired, penalty
    opposite: without ... fatigued|fatigue|penalty
    allows: wake (up), next day, morning, make, leave, cause, there, for, wear, night
    unless: endurance, ranger, elf
  - question: Does sleeping in light armor fatigue me?
    about: sleep, slept & light armor, LIGHTSUIT
    asks: fatigued, fatigue, tired, penalty
    opposite: without ... fatigued|fatigue|penalty, can ... sleep
    allows: wake (up), next day, morning, make, leave, cause, there, for, wear, night
  - question: Can a druid wear metal armor?
    about: druid & IRONSUIT, metal (armor|shield), steel shield, plate
    asks: can ... wear|use|carry, allowed
    allows: heavy, light, wear, use
    unless: ironwood, dragonhide, wooden
  - question: Can I use a two-handed weapon with a shield?
    about: HEAVYARM, 2 handed weapon|sword & GUARD
    asks: can ... use|wield|hold|carry|fight
    allows: at same time, at once, together, both, heavy, light
    unless: buckler, lance, DOUBLEARM, animated, spell, drop, sunder, disarm, against, his|orc shield, back, bash, bastard
  - question: Can I wield a two-handed weapon that is a size too large?
    about: large HEAVYARM, large 2 handed weapon, oversized HEAVYARM, ogre|troll 's HEAVYARM
    asks: can ... use|wield|swing
    allows: medium, size, sized, as, pick up
    unless: enlarged, is large, large creature|character|fighter|barbarian, huge, against, disarm, sunder
  - question: Can I wield a one-handed weapon that is a size too large?
    about: large ONEARM, large 1 handed weapon, oversized ONEARM
    asks: can ... use|wield|swing
    allows: medium, size, sized, as, 2|both hands|handed
    unless: enlarged, is large, large creature|character|fighter|barbarian, small, WEEFOLK, huge, in|with 1 hand, GUARD, against, without
  - question: Does a masterwork weapon add to attack rolls?
    about: MASTERMADE & to hit, attack (roll)
    asks: add, give, get, grant, improve
    allows: +1, bonus, weapon, to, on
    unless: GARB, GUARD, magic, enhancement, DAMAGE, stack, +2, arrow, ammunition
  - question: Does the masterwork bonus stack with a magic weapon's?
    about: MASTERMADE & magic, magical, enhancement, +N ARMS|weapon|sword|bow, arrow, ammunition, ammo, bolt
    asks: stack, add up|together, cumulative, on top, combine
    allows: +1, +2, +3, +N, bonus, weapon, attack, to hit, from, bow
    unless: GARB, GUARD, focus, bless, morale

  # Rage, flurries and smites
  - thing: Rage
    question: Can I cast spells while raging?
    asks: cast, cast spell, use ... wand|scroll
    allows: can, spell, during, use
    unless: on, after, before
  - thing: Rage
    question: Can I use Power Attack while raging?
    about: power attack
    asks: can, work
    allows: use, during
    unless: N, +N, SHOOTER
  - thing: Rage
    question: Can I use Combat Expertise while raging?
    about: (combat) expertise
    asks: can, work
    allows: use, during
  - thing: Rage
    question: Am I fatigued afterwards?
    about: after, end, over, afterwards
    asks: fatigued, tired
    allows: become, barbarian
    unless: N, tireless, can
  - thing: Rage
    question: Can I rage twice in one encounter?
    about: encounter, fight, combat
    asks: twice, again, more than once, second time
    allows: can, same, 1, per
    unless: next, another, later
  - thing: Rage
    question: Can I start it out of turn?
    asks: out of turn, not my turn, in response, as reaction, on ... FOE|MONSTER ... turn
    allows: can, start, enter, go into, to, attack, being, hit
  - thing: Rage
    question: Can I end it early?
    asks: end|stop|drop ... early|voluntarily, end|stop|drop ... at will
    allows: can
  - thing: Rage
    question: Are its hit points temporary ones?
    about: HP
    asks: temp, temporary, lost first
    allows: from, extra, count as
  - thing: Flurry of Blows
    question: Does it need a full attack?
    about: full attack|round (action)
    asks: need, require, take, has to, is
    allows: use, action
    unless: without, step
  - thing: Flurry of Blows
    question: Can I use it on a charge or after moving?
    about: charge, after moving, move and|then, standard action
    asks: can, work
    allows: use, end, N feet
    unless: step, 5 feet
  - thing: Flurry of Blows
    question: Does it work in armor?
    about: GARB, GUARD
    asks: can, work
    allows: use, wear, light
    unless: mage armor, bracers, against, natural
  - thing: Flurry of Blows
    question: Does it work with monk weapons?
    about: MONKARM, monk weapon
    asks: can, work
    allows: use, mix, unarmed (strike)
    unless: LAYARM, GARB, move, charge
  - thing: Flurry of Blows
    question: Does it work with other weapons?
    about: LAYARM, sword, axe, bow
    asks: can, work
    allows: use
    unless: MONKARM, hold, unarmed, kick
  - thing: Smite Evil
    question: Does it work with a ranged attack?
    about: SHOOTER, thrown
    asks: can, work
    allows: use, attack
  - thing: Smite Evil
    question: Is it spent on a creature that is not evil?
    about: not evil, non evil, neutral
    asks: lose, waste, use up, used up, spent
    allows: use, target
  - thing: Smite Evil
    question: Is it multiplied on a critical hit?
    about: CRITS
    asks: TIMESED
    allows: DAMAGE, bonus
