# How people put the questions that are answered under each feat. docs/wordings.md gives the format.
format: 1

wordings:
  - thing: Power Attack
    question: Does it add damage with a light weapon?
    about: LIGHTARM, light (melee) weapon|blade
    asks: USABLE, ADDSON
    allows: DAMAGE, extra, bonus, anything, any, off hand, offhand
    unless: N, penalty, BAREHAND, HEAVYARM, ONEARM, double, twice
  - thing: Power Attack
    question: Do I still take its penalty with a light weapon?
    about: LIGHTARM, light (melee) weapon|blade & penalty
    asks: take, apply, suffer, get, eat
    allows: attack, roll, to hit, off hand, offhand
  - thing: Power Attack
    question: Does it work with unarmed strikes and natural weapons?
    about: BAREHAND, natural weapon|attack, claw, bite
    asks: USABLE, ADDSON
    allows: DAMAGE, extra, bonus
    unless: N, double, twice
  - thing: Power Attack
    question: Does it work with a ranged attack?
    about: MISSILE
    asks: USABLE, ADDSON
    allows: DAMAGE, extra, bonus, attack, penalty, weapon
    unless: melee
  - thing: Power Attack
    question: Is its damage doubled with a weapon in two hands?
    about: HEAVYARM, BOTHHANDS
    asks: double, twice, 2 for|to 1, 2x, x2
    allows: DAMAGE, ADDSON, bonus, weapon, wield, hold, ONEARM
    unless: LIGHTARM, light, CRITHIT, penalty, MISSILE
  - thing: Power Attack
    question: Does it work with a one-handed weapon?
    about: ONEARM, 1 handed|hand (weapon)
    asks: USABLE
    allows: DAMAGE
    unless: N ?, for|by|of N, +N, double, twice, bab, base attack, LIGHTARM, MISSILE
  - thing: Power Attack
    question: Is its damage multiplied on a critical hit?
    about: CRITHIT
    asks: MULTIPLIED
    allows: DAMAGE, bonus, extra
  - thing: Power Attack
    question: Does it apply to attacks of opportunity?
    about: AOO
    asks: apply, count, carry (over), last, affect, work, stay, keep
    allows: penalty, DAMAGE, bonus, to, active
    unless: provoke, start, declare, decide
  - thing: Power Attack
    question: Can I change the number between attacks?
    about: between, mid, middle, halfway, each attack, per attack, after, iterative, second attack, first attack, last
      attack, during
    asks: change, switch, adjust, alter, vary, turn off, different (number|amount), only|just ... first|1|last attack
    allows: attack, number, amount, full attack, first, swing, use, can, my, way, through
    unless: next turn|round, each turn|round, between turn|round, every turn|round
  - thing: Power Attack
    question: Can I declare it after I roll?
    about: after, once roll|see|know|hit
    asks: declare, decide, choose, call, add, announce
    allows: roll, see, hit, attack, die, know, use, can
    unless: move, charge, step, after declare|decide|choose|announce
  - thing: Power Attack
    question: Can I declare it after I roll?
    opposite: has to|need|must ... before
    allows: declare, decide, announce, call, choose, roll, attack, to hit, make, number, to
    unless: move, charge, step
  - thing: Power Attack
    question: Can I use it on a charge?
    about: charge
    asks: USABLE
    allows: attack
    unless: N, +N, MISSILE, double, LIGHTARM
  - thing: Power Attack
    question: Can I take more than my base attack bonus?
    about: BASEBONUS
    asks: more than, exceed, higher than, above, beyond, past, go over
    opposite: limit, cap, capped
    allows: for, can, number, take, by
    unless: N, +N
  - thing: Power Attack
    question: Can I use it along with Combat Expertise?
    about: combat expertise
    asks: USABLE, PILEUP
    allows: ATONCE
    unless: N, +N
  - thing: Cleave
    question: Can I take a 5-foot step before the extra attack?
    about: SHORTSTEP, move, step
    asks: can, allowed, able, let, allow
    allows: before, between, attack, extra, take, reach, next, another, into, to, first, then, drop, kill, second,
      target, after, 5 feet
    unless: after ... cleave, move action, charge, N feet and, cleave after, moved, even though
  - thing: Cleave
    question: Can I use it more than once a round?
    asks: twice, again, more than once|1, multiple times, second time, 2 times, third (FOE|MONSTER), keep
      going|cleaving, chain, another cleave, third swing|attack, more than once (per|each) round|turn
    opposite: only once, once per|each round|turn, once round
    allows: PERROUND, can, use, drop, kill, into, second, another, too, without great cleave, only cleave, get
    unless: with|has great cleave
  - thing: Cleave
    question: Does it work on an attack of opportunity?
    about: AOO
    asks: USABLE
    allows: drop, kill, off, after, make
    unless: provoke, use up, count as, already
  - thing: Cleave
    question: Does it work on a charge or a single attack?
    about: charge, standard (action) (attack), single attack, after moving, moved, full attack|round (action)
    asks: can, work, able, allowed, apply
    opposite: need, require, has to, only
    allows: drop, kill, after, end, use, make, action, attack, even though, this turn|round, into, 1, beside, next to,
      other, another, second, adjacent
    unless: SHORTSTEP, MISSILE, twice, again
  - thing: Cleave
    question: Does it work on a charge or a single attack?
    about: moved, charged
    asks: get cleave
    allows: drop, kill
    unless: SHORTSTEP, MISSILE, twice, again, already, not drop|kill, miss
  - thing: Cleave
    question: Is the extra attack at the same bonus?
    asks: same (attack) bonus|modifier|weapon
    allows: attack, extra, use, as, has to, need, 1, drop, kill, first, original
  - thing: Cleave
    question: Do I have to kill the first creature?
    asks: has to ... kill|die|dead, need ... kill|die|dead, must ... kill|die|dead, require ... kill
    allows: first, trigger, target, outright, use
  - thing: Cleave
    question: Does it work if the first creature only falls below 0?
    about: negative (HP), negatives, below 0, unconscious, dying
    asks: can, work, trigger, get, count
    allows: only, knock, drop, take, put, to, into, out, first
    unless: MISSILE, again, twice, step, already, i is
  - thing: Cleave
    question: Does it work with a ranged attack?
    about: MISSILE
    asks: USABLE
    allows: drop, kill, attack
  - thing: Cleave
    question: Does it work if the first creature stays up?
    about: not drop|kill|die|fall|dead, without dropping|killing, still standing|up, survive, miss
    asks: can, work, trigger, get
    allows: hit, first, target, attack, extra
  - thing: Great Cleave
    question: Can I use it more than once a round?
    asks: twice, again, more than once|1, multiple times, second time, third (FOE|MONSTER), keep going|cleaving, chain,
      unlimited, as many times, more than once (per|each) round|turn
    opposite: only once, once per|each round|turn, limit, cap
    allows: PERROUND, can, use, drop, kill, into, second, another, cleave, as long as, let, there
    unless: SHORTSTEP, move, without great cleave, no great cleave
  - thing: Great Cleave
    question: Can I take a 5-foot step between the attacks?
    about: SHORTSTEP, move, step
    asks: can, allowed, able, let, allow
    allows: before, between, attack, extra, take, reach, next, another, to, cleave, kill, target
    unless: after, move action
  - thing: Combat Expertise
    question: Can I use it without attacking?
    about: without attacking, not attack, total defense, full defense, cast, double move
    asks: USABLE, PILEUP
    allows: spell, ATONCE
  - thing: Combat Expertise
    question: Can I use it without attacking?
    opposite: has to attack, need to attack, require attack
    allows: use, get, bonus, AC
    unless: N
  - thing: Combat Expertise
    question: Does it work with a ranged attack?
    about: MISSILE
    asks: can, work, usable
    allows: use, attack
    unless: against, AC, incoming, at me
  - thing: Combat Expertise
    question: Does it add to fighting defensively?
    about: fight defensively, defensive fighting
    asks: can, work, PILEUP
    allows: ATONCE, use, bonus, AC
    unless: N, +N, need, without
  - thing: Combat Expertise
    question: Can I take more than 5?
    asks: more than 5|+5|-5, above|over|beyond|past 5|+5|-5, for 6|7|8|9|10
    allows: can, take, use, go, BASEBONUS, N, +N
  - thing: Blind-Fight
    question: Does it work with ranged attacks?
    about: MISSILE, archer
    asks: USABLE, reroll
    allows: against, attack, invisible, miss chance, concealment
    unless: melee, bonus, +N
  - thing: Blind-Fight
    question: Can I reroll the miss chance?
    asks: reroll, re roll, roll ... again|twice
    allows: miss (chance), concealment, percentile, let, melee, invisible, against, dark, darkness, can
    unless: MISSILE, attack roll, blink, second, more than
  - thing: Blind-Fight
    question: Does it remove the miss chance?
    about: miss chance, concealment
    asks: CANCELS
    allows: total, entirely, completely, melee
  - thing: Blind-Fight
    question: Do I keep my Dexterity bonus against an invisible attacker?
    about: invisible & DEXBONUS
    asks: keep, retain
    opposite: lose, denied
    allows: AC, to, against, melee, attacker, attack, stab
    unless: MISSILE, flat footed, archer, sniper, shooter, bowman, crossbowman, ray, spell, N feet
  - thing: Combat Reflexes
    question: Can I make attacks of opportunity while flat-footed?
    about: flat footed, flatfooted & AOO
    asks: can, get, let, allow
    allows: make, take, before, act
    unless: N, second, twice, another
  - thing: Combat Reflexes
    question: Does it give extra attacks on my own turn?
    about: full attack
    asks: ADDSON
    allows: extra, more, attack
    unless: AOO
  - thing: Dodge
    question: Does it work against every attacker?
    asks: everyone, everybody, all|every|both|multiple (FOE|MONSTER|attacker), more than 1 (FOE|attacker|target), 2
      FOE|attacker|target
    opposite: only 1 (FOE|attacker|target), just 1 (FOE|attacker|target)
    allows: USABLE, against, feat, bonus, AC, +N, to, attack, ATONCE
    unless: stack, bonuses, uncanny
  - thing: Dodge
    question: Does it work while I am flat-footed?
    about: NODEX
    asks: USABLE, keep
    opposite: lose
    allows: bonus, AC, +N, against, feat
    unless: uncanny
  - thing: Dodge
    question: Can I change its target?
    asks: change|switch|swap|move (dodge) (feat) target|FOE, new|different target|FOE
    allows: can, feat, PERROUND, pick, choose, every, each
    unless: his turn, not my turn, out of turn
  - thing: Mobility
    question: Does it stop attacks of opportunity?
    about: AOO, provoke
    asks: prevent, stop, avoid, negate, immune, without provoking
    allows: moving, movement, move, from, let, to
    unless: tumble, withdraw, SHORTSTEP, spring attack
  - thing: Mobility
    question: Does it help when I provoke by casting or shooting?
    about: cast, spell, shoot, fire, ranged attack, drink, potion, stand up, pick up, reload
    asks: apply, work, help, count, protect
    allows: AOO, provoke, against, bonus, +N, AC, from, prone, bow
    unless: move, moving, run, walk
  - thing: Mobility
    question: Does it add to the Dodge feat?
    about: dodge
    asks: PILEUP
    allows: feat, bonus, AC
  - thing: Spring Attack
    question: Can I move before and after the attack?
    asks: move ... attack ... move, before and after, split ... move|movement, move ... hit|strike|stab ...
      move|back|away
    allows: can, let, again, attack, move, away, both, in, then, back
    unless: HEAVYWEAR, MISSILE, full attack, twice, provoke, AOO, N, cast, spell, charge
  - thing: Spring Attack
    question: Can I make a full attack with it?
    about: full attack, 2|both|multiple|all|iterative attack|weapon, attack twice, more than 1 attack, twf, 2 weapon
      fighting
    asks: USABLE
    allows: make, during, ATONCE
  - thing: Spring Attack
    question: Does it work in heavy armor?
    about: HEAVYWEAR
    asks: USABLE
    allows: wear, armor
  - thing: Spring Attack
    question: Does it work in light or medium armor?
    about: MEDIUMWEAR, LIGHTWEAR
    asks: USABLE
    allows: wear, armor
    unless: HEAVYWEAR, full attack, MISSILE, charge
  - thing: Spring Attack
    question: Does it work with a ranged attack or a spell?
    about: MISSILE, cast, spell
    asks: USABLE
    allows: attack
    unless: provoke, AOO
  - thing: Spring Attack
    question: Does my target get an attack of opportunity?
    about: target, defender, i attack|hit
    asks: PROVOKING
    allows: from, move, away, use, against
    unless: other, another, else, second, HEAVYWEAR, friend, buddy, nearby, past
  - thing: Spring Attack
    question: Do other enemies get attacks of opportunity?
    about: other, another, else, second, bystander
    asks: PROVOKING
    opposite: protect, prevent, avoid, stop
    allows: from, move, past, use, against, AOO, nearby, pass
  - thing: Spring Attack
    question: Can I use it on a charge?
    about: charge
    asks: USABLE, PILEUP
    allows: ATONCE, part, of
  - thing: Spring Attack
    question: Must I move both before and after the attack?
    asks: has to move, need to move, must move
    allows: before, after, both, first, attack, use, at least, 5 feet
    unless: straight
  - thing: Whirlwind Attack
    question: Do I get my extra attacks as well?
    about: cleave, great cleave, haste, off hand, offhand, extra attack, iterative, twf, 2 weapon fighting
    asks: USABLE, PILEUP
    allows: during, attack, extra, ATONCE, off, kill, drop, after
  - thing: Whirlwind Attack
    question: Is it a full-round action?
    asks: full round (action), full attack (action)
    opposite: standard action, move and, after moving
    allows: take, need, require, use, can
    unless: SHORTSTEP
  - thing: Whirlwind Attack
    question: Do I attack everyone in reach?
    asks: everyone, all|every|each (adjacent) FOE|MONSTER, full|highest BASEBONUS
    allows: hit, attack, reach, within, let, can, around, use
    unless: FRIEND, 1 roll, single roll
  - thing: Improved Disarm
    question: Can the defender disarm me if I fail?
    about: fail, lose, miss, back, counter
    asks: disarm me|back, counter disarm, get disarmed, try to disarm
    allows: can, attempt, roll, in return, disarm, chance, get
  - thing: Improved Trip
    question: Do I get a free attack after tripping?
    asks: free|extra|immediate|bonus|followup (melee) attack|swing|hit, follow up (attack), attack|hit ...
      immediately|afterwards, immediately attack|hit, attack|hit right away|after
    allows: get, give, trip, after, succeed, successful, successfully, can, knock down, make, go down, fall, prone, he,
      floor
    unless: provoke, fail, he get, against me, on me, stand, bolas, MONSTER get, without improved
  - thing: Improved Trip
    question: Do I get a free attack after tripping?
    about: knock ... down|prone, trip ... him|her|it, tripped, trip work|succeed, on floor|ground
    asks: get (to) (make) attack|hit|swing, can ... attack|hit|swing
    allows: right away|then, immediately, straight away, melee, now
    unless: provoke, fail, he get, against me, on me, stand, bolas, MONSTER get, AOO, full, twice
  - thing: Improved Feint
    question: Can I feint and attack in one turn?
    asks: feint ... attack|stab, move action
    allows: can, PERROUND, then, let, as, feint, make, sneak attack
    unless: full attack, twice, move and, free action, move ... attack
  - thing: Improved Overrun
    question: Can the target step aside?
    asks: avoid, step aside, get out of way, sidestep, let me pass|by
    allows: can, choose, target, overrun, to, just, mounted
    unless: AOO, provoke
    opposite: stop|prevent|keep ... avoid|step_aside|sidestep|dodge
  - thing: Trample
    question: Can the target step aside?
    asks: avoid, step aside, get out of way, sidestep, let me pass|by
    allows: can, choose, target, overrun, to, just, mounted
    unless: AOO, provoke, stop, prevent
  - thing: Improved Shield Bash
    question: Do I keep the shield's AC when I bash?
    asks: keep, retain, still get|has|count
    opposite: lose
    allows: shield, bonus, AC, to, bash, after, let, SHIELDS
  - thing: Improved Unarmed Strike
    question: Can my unarmed strikes be lethal?
    about: lethal, nonlethal
    asks: can, let, able, allow
    allows: deal, does, DAMAGE, BAREHAND, choose, either, without penalty, no penalty
  - thing: Improved Unarmed Strike
    question: Do I count as armed?
    asks: armed, threaten
    allows: count as, considered, BAREHAND, square, adjacent, empty handed
    unless: provoke, AOO, attack, flat footed
  - thing: Stunning Fist
    question: Must I declare it before I roll?
    asks: before
    opposite: after, wait ... before, see ... before, wait ... before declare|decide|announce
    allows: declare, decide, announce, call, choose, has to, need, must, can, roll, attack, hit, use, see, know, to,
      wait, until, if, land
    unless: move, step, charge, after declare|decide|announce|choose
  - thing: Stunning Fist
    question: Must I declare it before I roll?
    about: after|once ... roll|see|hit|know
    opposite: can ... declare|decide|announce|call|choose|add
    allows: roll, see, hit, know, attack, die, to, use
    unless: move, step, charge, after declare|decide|announce|choose
  - thing: Stunning Fist
    question: Is it used up on a miss?
    about: miss
    asks: waste, used up, use up, lose, spent, spend, expend, count, gone
    opposite: keep, get back
    allows: use, attempt, attack, daily, for day
  - thing: Stunning Fist
    question: Is it used up on a miss?
    about: miss
    asks: is ... wasted|spent|gone|lost
    allows: use, attempt, attack, daily
  - thing: Stunning Fist
    question: Does it work on undead or constructs?
    about: NOVITALS
    asks: USABLE, stun, affect
    opposite: immune
    allows: against
  - thing: Stunning Fist
    question: Can I use it more than once a round?
    about: PERROUND, flurry, full attack
    asks: twice, more than once, multiple times, 2 times, every|each attack|hit
    opposite: only once
    allows: can, use
  - thing: Stunning Fist
    question: Does the blow deal damage too?
    asks: deal|does (normal) DAMAGE
    allows: as well, too, also, normal, attack
    unless: has to, need, extra, no
  - thing: Two-Weapon Fighting
    question: Do I need the feat to fight with two weapons?
    about: feat
    asks: need, require, has to has|take, must has
    opposite: without
    allows: fight, 2 weapon, dual wield, attack, off hand, use, to, can
    unless: dex, dexterity, improved, N ?
  - thing: Two-Weapon Fighting
    question: Does it remove all the penalties?
    about: penalty
    asks: remove, eliminate, negate, cancel, get rid of
    allows: all, feat, entirely, completely
  - thing: Two-Weapon Fighting
    question: Do I need a full attack to use both weapons?
    asks: need|require ... full attack|round, has to ... full attack|round
    allows: action, use, both, weapon, off hand, attack, make, take, get
  - thing: Two-Weapon Defense
    question: Does it add to a shield?
    about: shield, SHIELDS
    asks: PILEUP
    allows: bonus, AC
  - thing: Two-Weapon Defense
    question: Does it work with unarmed strikes?
    about: BAREHAND, natural weapon, claw
    asks: USABLE
    allows: bonus, AC
  - thing: Two-Weapon Defense
    question: Does it work with a double weapon?
    about: DOUBLEARM, double weapon
    asks: USABLE
    allows: bonus, AC
  - thing: Point Blank Shot
    question: Does it add to damage?
    about: DAMAGE
    asks: ADDSON, apply, affect
    allows: bonus, +N, too, as well, roll, attack, to, both
    unless: N feet, CRITHIT, spell, ray, melee, beyond, splash
  - thing: Point Blank Shot
    question: Does it work with thrown weapons?
    about: throw, thrown, javelin, sling, dart, shuriken
    asks: USABLE
    allows: weapon, bonus
    unless: N feet, beyond, splash, N square
  - thing: Point Blank Shot
    question: Does it work at exactly 30 feet?
    about: 30 feet
    asks: apply, work, count
    allows: exactly, target, away, bonus
    unless: beyond, past, over, more than, outside, farther, further
  - thing: Point Blank Shot
    question: Does it work beyond 30 feet?
    about: beyond|past|over|outside 30 feet, more|farther|further than 30 feet, 35|40|45|50|60|70|80|90|100 feet
    asks: apply, work, count
    allows: target, away, bonus
  - thing: Point Blank Shot
    question: Does it work in melee?
    about: melee attack|weapon, HEAVYARM
    asks: apply, work, count
    allows: bonus, to
    unless: throw, thrown
  - thing: Point Blank Shot
    question: Does it remove the penalty for shooting into melee?
    about: into melee, in melee
    asks: CANCELS
    allows: penalty, +N, shoot, fire, for, let
    unless: precise shot, AOO, provoke
  - thing: Point Blank Shot
    question: Does it stop my shot from provoking?
    about: AOO, provoke
    asks: prevent, stop, avoid, negate, without provoking
    allows: shoot, fire, melee, from, let, adjacent
  - thing: Precise Shot
    question: Does it ignore cover?
    about: cover, concealment, miss chance
    asks: CANCELS, help
    opposite: still get|has|apply|count
    allows: soft, from, bonus, AC, +N, let, against, penalty, in way, give
    unless: improved
  - thing: Precise Shot
    question: Does it remove the penalty for shooting into melee?
    about: into melee, in melee, engaged
    asks: CANCELS
    allows: penalty, +N, shoot, fire, throw, for, let, target
    unless: cover, AOO, provoke, grapple
  - thing: Precise Shot
    question: Does it stop my shot from provoking?
    about: AOO, provoke
    asks: prevent, stop, avoid, negate, without provoking
    allows: shoot, fire, melee, from, let, adjacent
  - thing: Precise Shot
    question: Does it let me pick my target in a grapple?
    about: grapple
    asks: pick, choose, help, avoid, work
    opposite: roll randomly, random
    allows: target, shoot, into, let, hit, which, who
    unless: improved
  - thing: Improved Precise Shot
    question: Does it ignore cover and concealment?
    about: cover, concealment, miss chance
    asks: CANCELS
    opposite: still get|has|apply|count
    allows: soft, partial, from, bonus, AC, let, improved
    unless: total, full, complete, invisible, blind, darkness, melee
  - thing: Improved Precise Shot
    question: Does it ignore total cover or total concealment?
    about: total|full|complete cover|concealment, invisible, invisibility
    asks: CANCELS, help, work
    opposite: still get|has|apply|count
    allows: miss chance, against, let, target
  - thing: Improved Precise Shot
    question: Can I pick my target in a grapple?
    about: grapple
    asks: pick, choose, safely
    opposite: roll randomly, random, hit FRIEND
    allows: target, shoot, into, let, can, which, has to
  - thing: Far Shot
    question: Does it work with thrown weapons?
    about: throw, thrown, javelin, dart, shuriken, dagger
    asks: work, apply, help, double, affect
    allows: weapon, range (increment)
    unless: N feet, penalty
  - thing: Far Shot
    question: Does it double a bow's range?
    about: LAUNCHER, bow, crossbow, projectile
    asks: double
    allows: weapon, range (increment)
  - thing: Far Shot
    question: Does it extend Point Blank Shot or Sneak Attack?
    about: point blank (shot), sneak attack, pbs, manyshot
    asks: extend, increase, lengthen, double, affect
    allows: range, 30 feet, limit
  - thing: Rapid Shot
    question: Does it need a full attack?
    asks: need|require|take ... full attack|round, has to ... full attack|round, is ... full attack|round
    allows: action, use, make, only
  - thing: Rapid Shot
    question: Can I use it as a standard action?
    about: standard action, move, moved, surprise round, single attack
    asks: can, work, able, allowed
    allows: use, after, then, as, N feet, PERROUND, action
    unless: SHORTSTEP, mount, horse, mounted
  - thing: Rapid Shot
    question: Does its penalty apply to every attack?
    about: penalty, -2
    asks: all, every, both, each
    opposite: only ... extra|first|second|1|last
    allows: apply, attack, shot, arrow, extra, to, take, only
  - thing: Rapid Shot
    question: Does it work with thrown weapons?
    about: throw, thrown, javelin, dart, shuriken
    asks: USABLE
    allows: weapon, dagger
    unless: standard, move
  - thing: Rapid Shot
    question: Can I use it along with Manyshot?
    about: manyshot, many shot
    asks: can, work, PILEUP
    allows: use, ATONCE
    unless: need, prerequisite, without, take
  - thing: Rapid Shot
    question: Does it work with a crossbow?
    about: crossbow
    asks: USABLE
    allows: light, heavy, hand
    unless: rapid reload, repeating
  - thing: Manyshot
    question: Is it a standard action?
    asks: standard action, move
    opposite: full round (action), need|require full attack (action)
    allows: can, use, as, then, after, take, PERROUND, need, require
    unless: shot on run, move action ?, before and after
  - thing: Manyshot
    question: Can I use it in a full attack?
    about: full attack
    asks: can, work, PILEUP
    allows: use, part, of, during, as
    unless: need, require
  - thing: Manyshot
    question: Can I shoot at different targets?
    asks: different|2|separate|multiple|several (different) target|FOE|MONSTER, split
    opposite: same target|FOE
    allows: can, shoot, hit, arrow, fire, between, has to, use, target
  - thing: Manyshot
    question: Does Sneak Attack apply to every arrow?
    about: sneak (attack), precision, CRITHIT
    asks: each, every, both, all, twice
    opposite: only once|first|1
    allows: arrow, apply, DAMAGE, get, add, to, deal
  - thing: Manyshot
    question: Do I roll to hit for each arrow?
    about: roll
    asks: each|every|both|per arrow, separate, separately, twice
    opposite: 1|single|same (attack) roll, once
    allows: attack, to hit, for, make, use, arrow
    unless: DAMAGE
  - thing: Manyshot
    question: Does it work beyond 30 feet?
    about: beyond|past|over|outside 30 feet, more|farther|further than 30 feet, 35|40|45|50|60|70|80|90|100 feet
    asks: USABLE
    allows: target, away
  - thing: Manyshot
    question: Does it work with a crossbow or thrown weapons?
    about: crossbow, throw, thrown, sling, javelin, shuriken
    asks: USABLE
    allows: weapon
  - thing: Manyshot
    question: Does damage reduction apply to each arrow?
    about: dr, DAMAGE reduction, resistance
    asks: each, every, both, separately, per arrow, twice
    opposite: once
    allows: apply, arrow, to, against, count
  - thing: Shot on the Run
    question: Can I move before and after the shot?
    asks: move ... shoot|fire|attack ... move|back, before and after, split ... move|movement
    allows: can, let, again, shoot, fire, move, then, back, both
    unless: full attack, twice, provoke, AOO, N, cast, spell, manyshot, rapid shot
  - thing: Shot on the Run
    question: Can I make a full attack with it?
    about: full attack, rapid shot, manyshot, shoot|fire twice, multiple attack|shot
    asks: USABLE, PILEUP
    allows: make
  - thing: Shot on the Run
    question: Does it stop attacks of opportunity?
    about: AOO, provoke
    asks: prevent, stop, avoid, negate, without provoking
    allows: from, let
  - thing: Rapid Reload
    question: Does reloading still provoke?
    asks: PROVOKING
    opposite: prevent|stop|avoid|negate (AOO|provoking)
    allows: reload, load, crossbow, light, heavy, hand, free action
  - thing: Rapid Reload
    question: Can I make a full attack with a light crossbow?
    about: light|hand crossbow & full attack, iterative, multiple|all attack|shot, twice, free action
    asks: can, let, get, is
    allows: make, shoot, fire, reload, as
    unless: heavy, provoke, AOO
  - thing: Rapid Reload
    question: Can I make a full attack with a heavy crossbow?
    about: heavy crossbow & full attack, iterative, multiple|all attack|shot, twice, free action
    asks: can, let, get, is
    allows: make, shoot, fire, reload, as
    unless: repeating, provoke, AOO
  - thing: Rapid Reload
    question: Does it work with a sling?
    about: sling
    asks: USABLE
    allows: reload
  - thing: Deflect Arrows
    question: Does it work while I am flat-footed?
    about: flat footed, flatfooted, surprised, unaware
    asks: USABLE
    allows: deflect, arrow, attack
  - thing: Deflect Arrows
    question: Does it work on spells?
    about: spell, ray, magic missile, acid arrow, scorching ray, boulder, ballista, catapult, siege
    asks: USABLE, deflect, stop, block
    allows: against, attack, ranged, touch, bolt, throw, thrown, giant
  - thing: Deflect Arrows
    question: Does it work on bolts and thrown weapons?
    about: bolt, crossbow, javelin, throw, thrown, sling, bullet, dart, shuriken
    asks: work, can, stop, block, apply
    allows: deflect, against, weapon, use
    unless: boulder, ballista, spell, giant, rock, flat footed, second, twice, hand, hold, lightning, catch, back,
      surprised
  - thing: Deflect Arrows
    question: Can I use it more than once a round?
    asks: twice, more than once|1, multiple (times), second, 2, both, every|all, more than once (per|each) round|turn
    opposite: only once|1, once per|each round
    allows: PERROUND, can, use, deflect, arrow, shot
    unless: hand, handed, weapon
  - thing: Deflect Arrows
    question: Do I need a free hand?
    about: free|empty|open hand, hand free|empty
    asks: need, require, has to, must
    allows: use, has, to
  - thing: Deflect Arrows
    question: Can I use it with both hands full?
    about: hands full|occupied, sword and shield, 2 weapons, weapon in each hand, no free hand
    asks: can, work
    allows: use, both, hold, wield
  - thing: Deflect Arrows
    question: Does it take an action or a roll?
    asks: take|need|cost|use|require (immediate) action|roll|SAVE, has to roll, reflex SAVE, is action, free action
    opposite: automatic
    allows: make, to, use
    unless: hand
  - thing: Snatch Arrows
    question: Can I throw the weapon straight back?
    asks: throw ... back
    allows: can, catch, weapon, immediately, let, right
    unless: arrow back, bolt
  - thing: Mounted Combat
    question: Can I negate a hit on my mount?
    about: mount, horse, steed, pony
    asks: negate, cancel, block, undo, protect, stop
    allows: can, hit, attack, ride (check), let, use, against
    unless: twice, second, more than, every, all, spell, fireball, N, tie, 2
  - thing: Mounted Combat
    question: Can I use it more than once a round?
    asks: twice, more than once|1, multiple (times), second, every|all|both hit|attack, more than once (per|each)
      round|turn
    opposite: only once|1, once per|each round
    allows: PERROUND, can, use, negate, hit, mount, horse, ride check, attack
    unless: full attack, lance, melee
  - thing: Mounted Combat
    question: Does it protect the rider?
    asks: protect me|rider|myself, negate ... on|against me|rider|myself
    allows: can, hit, attack, use, too
    unless: mount, horse
  - thing: Mounted Archery
    question: Does it remove the penalty?
    about: penalty
    asks: remove, eliminate, negate, cancel, get rid of
    opposite: halve
    allows: all, shoot, entirely, mount, horse, from
  - thing: Ride-By Attack
    question: Can I keep moving after the attack?
    asks: keep moving|going|riding, move|ride ... after|past|on, continue
    allows: can, let, charge, attack, after, move, hit
    unless: turn around, direction, N, provoke, AOO, back
  - thing: Ride-By Attack
    question: Can I turn after the attack?
    asks: change direction, turn around|away|after, veer, swerve, wheel
    opposite: straight line
    allows: can, after, attack, has to, continue, keep, charge
  - thing: Ride-By Attack
    question: Does my target get an attack of opportunity?
    asks: PROVOKING
    allows: target, from, mount, horse, use, against, defender
    unless: other, another, else, second, friend, buddy, nearby
  - thing: Spirited Charge
    question: Does a lance deal triple damage?
    about: lance
    asks: triple, x3, 3x, 3 times
    opposite: quadruple, x4, 4x, 4 times
    allows: DAMAGE, deal, charge, mounted
    unless: CRITHIT, on foot
  - thing: Spirited Charge
    question: Does it work on foot?
    about: on foot, dismounted, unmounted, not mounted, without mount|horse
    asks: USABLE
    allows: charge, DAMAGE, double
  - thing: Spirited Charge
    question: Does it work with any melee weapon?
    about: ONEARM, sword, axe, greatsword, greataxe, any (melee) weapon
    asks: work, apply, double
    allows: DAMAGE, charge, mounted, deal
    unless: on foot, CRITHIT, triple, lance, throw
  - thing: Weapon Finesse
    question: Does it add Dexterity to damage?
    about: DAMAGE
    asks: DEXBONUS, apply, affect, change, help, replace|remove|lose STRBONUS
    opposite: STRBONUS
    allows: ADDSON, use, to, for, roll, let, too, also, instead of STRBONUS
  - thing: Weapon Finesse
    question: Does it work with a light weapon, a rapier, a whip or a spiked chain?
    about: NIMBLEARM, light weapon, BAREHAND, natural weapon|attack, claw, bite
    asks: USABLE
    allows: DEXBONUS, attack, to hit, roll
    unless: DAMAGE, CLUMSYARM, large, oversized, trip, disarm, grapple, shield, power attack, throw
  - thing: Weapon Finesse
    question: Does it work with other weapons?
    about: CLUMSYARM, 2 handed weapon|sword, any weapon
    asks: USABLE
    allows: DEXBONUS, attack, to hit, roll
    unless: NIMBLEARM
  - thing: Weapon Finesse
    question: Does a shield hamper it?
    about: shield, SHIELDS
    asks: penalty, hamper, hurt, interfere
    allows: armor check, apply, attack, roll, take, to, carry, use
    unless: masterwork
  - thing: Weapon Finesse
    question: Do I have to use Dexterity?
    asks: has to use DEXBONUS, must use DEXBONUS, mandatory
    opposite: optional, can ... use STRBONUS
    allows: attack, to hit
    unless: DAMAGE
  - thing: Weapon Focus
    question: Does it add to damage?
    about: DAMAGE
    asks: ADDSON, apply, affect
    allows: bonus, +N, too, roll, to
  - thing: Greater Weapon Focus
    question: Does it add to damage?
    about: DAMAGE
    asks: ADDSON, apply, affect
    allows: bonus, +N, too, roll, to
  - thing: Weapon Focus
    question: Can I take it twice for one weapon?
    about: same (weapon), itself
    asks: twice, stack, 2 times, again
    allows: can, take, for
  - thing: Weapon Focus
    question: Can I take it for unarmed strikes, grapples or rays?
    about: BAREHAND, grapple, ray
    asks: take, choose, pick, select
    allows: can, for
    unless: provoke, AOO, penalty
  - thing: Weapon Focus
    question: Does it cover the composite version of my bow?
    about: composite
    asks: USABLE, cover
    allows: longbow, shortbow, bow, to, for
    unless: longbow ... shortbow, shortbow ... longbow
  - thing: Greater Weapon Focus
    question: Does it add to Weapon Focus?
    asks: stack ... weapon focus, weapon focus ... stack
    allows: weapon focus
  - thing: Weapon Specialization
    question: Is it multiplied on a critical hit?
    about: CRITHIT
    asks: MULTIPLIED
    allows: DAMAGE, bonus, +N
  - thing: Greater Weapon Specialization
    question: Is it multiplied on a critical hit?
    about: CRITHIT
    asks: MULTIPLIED
    allows: DAMAGE, bonus, +N
  - thing: Weapon Specialization
    question: Does it add to attack rolls?
    about: attack roll, to hit
    asks: ADDSON, apply, affect
    allows: bonus, +N, too
  - thing: Greater Weapon Specialization
    question: Does it add to attack rolls?
    about: attack roll, to hit
    asks: ADDSON, apply, affect
    allows: bonus, +N, too
  - thing: Weapon Specialization
    question: Can anyone but a fighter take it?
    about: barbarian, ranger, paladin, rogue, cleric, monk, non fighter, anyone
    asks: can ... take|get|pick
    unless: level, multiclass
  - thing: Greater Weapon Specialization
    question: Can anyone but a fighter take it?
    about: barbarian, ranger, paladin, rogue, cleric, monk, non fighter, anyone
    asks: can ... take|get|pick
    unless: level, multiclass
  - thing: Improved Critical
    question: Does it stack with a keen weapon?
    about: keen (edge), impact, itself
    asks: PILEUP, work
    allows: weapon, threat|crit range, spell, enchantment
  - thing: Improved Critical
    question: Does it raise the multiplier?
    about: multiplier, DAMAGE
    asks: ADDSON, change, double, affect
    allows: crit, critical
  - thing: Quick Draw
    question: Is drawing a weapon a free action?
    about: draw (weapon)
    asks: free (action)
    opposite: move action
    allows: weapon, can, as, let, for, make, take
    unless: sheathe, put away, potion, wand, scroll, hidden, concealed, shield, stow, pick up, switch, swap
  - thing: Quick Draw
    question: Does it let me sheathe a weapon for free?
    about: sheathe, sheath, put ... away, stow, holster
    asks: free (action), faster, work, apply, help
    opposite: move action
    allows: weapon, can, as, let, for, to
    unless: provoke, AOO
  - thing: Quick Draw
    question: Does it work on potions or scrolls?
    about: potion, scroll, item
    asks: free (action), work, apply, help
    allows: can, draw, pull out, retrieve, as, let, for, use, to
  - thing: Quick Draw
    question: Can I make a full attack with thrown weapons?
    about: throw, thrown & full attack, multiple, iterative, all attack, full rate, more than 1, several
    asks: can, let, allow
    allows: weapon, make, PERROUND
  - thing: Combat Casting
    question: Does it help when I take damage?
    about: DAMAGE, hit, injured, hurt
    asks: apply, help, work, count, add
    allows: concentration (check), take, bonus, +N, to, from, cast, spell, check, for, mid, middle of, roll
    unless: defensive, defensively, grapple, pinned
  - thing: Combat Casting
    question: Does it help when I take damage?
    about: DAMAGE, hit, injured, hurt & not|without (cast) (on) defensive|defensively
    asks: apply, help, work, count, add
    allows: concentration, check, take, bonus, +N, to, for, mid, cast, spell, grapple, pinned
    unless: is|while|but grappling|grappled|pinned
  - thing: Combat Casting
    question: Does it help against motion, weather or being entangled?
    about: horse, mount, wagon, ship, boat, motion, weather, wind, rain, hail, storm, entangled
    asks: apply, help, work, count, add
    allows: concentration, check, bonus, +N, to, for, cast, spell, gallop, move, violent, vigorous, ride, high
    unless: defensive, defensively, grapple, pinned
  - thing: Combat Casting
    question: Does it stop casting from provoking?
    about: AOO, provoke
    asks: prevent, stop, negate
    allows: cast, spell, from, automatically
    unless: defensively
  - thing: Quicken Spell
    question: Can I cast another spell in the same round?
    asks: another|normal|regular|ordinary spell
    allows: can, cast, PERROUND, also, as well
    unless: 2 quickened, sorcerer, bard, provoke
  - thing: Quicken Spell
    question: Can I cast two quickened spells in a round?
    asks: 2|second|multiple|another quickened|quicken, twice, more than 1|once
    allows: can, cast, spell, PERROUND, use
  - thing: Quicken Spell
    question: Can a sorcerer or bard use it?
    about: sorcerer, bard, spontaneous, spontaneously
    asks: can, work, able
    allows: use, cast, spell, caster
    unless: provoke, AOO
  - thing: Endurance
    question: Can I sleep in medium armor?
    about: sleep & MEDIUMWEAR
    asks: can, let
    opposite: fatigued
    allows: armor, without fatigue, without being|getting|becoming fatigued
    unless: HEAVYWEAR
  - thing: Endurance
    question: Can I sleep in heavy armor?
    about: sleep & HEAVYWEAR
    asks: can, let
    opposite: fatigued
    allows: armor, without fatigue, without being|getting|becoming fatigued
  - thing: Diehard
    question: Do I still die at -10?
    about: "-10"
    asks: die, dead
    opposite: survive, alive, act
    allows: HP, can
  - thing: Diehard
    question: Am I stable without a roll?
    asks: automatically stable|stabilize, stable|stabilize automatically, auto stabilize
    opposite: has to roll, need to roll, bleed (out)
    allows: negative, HP, to stabilize, become
    unless: "-10"
  - thing: Run
    question: Do I keep my Dexterity bonus while running?
    about: feat & DEXBONUS
    asks: keep, retain
    opposite: lose
    allows: AC, to, run, let
    unless: without, no, not
  - thing: Toughness
    question: Can I take it more than once?
    asks: twice, stack, more than once, multiple times, again
    allows: can, take, itself
  - thing: Sneak Attack
    question: Is it multiplied on a critical hit?
    about: CRITHIT
    asks: MULTIPLIED
    allows: DAMAGE, dice, die, extra, DICE
    unless: immune
  - thing: Sneak Attack
    question: Can I use it more than once a round?
    asks: twice, more than once, multiple times, every|each|all|both attack|hit|weapon|hand|swing, both dagger, more
      than once (per|each) round|turn
    opposite: only once, once per|each round|turn, only ... first attack|hit
    allows: PERROUND, can, apply, get, use, full attack, DAMAGE, add, to, limited, flank, off hand
    unless: manyshot, invisible, invisibility, feint, hidden, hiding, NOVITALS, concealment, ray
  - thing: Sneak Attack
    question: Does it work on undead or constructs?
    about: NOVITALS
    asks: USABLE, affect
    opposite: immune
    allows: against, DAMAGE, flank, flat footed, to, target
  - thing: Sneak Attack
    question: Does it work on a target with concealment?
    about: concealment, concealed, blur, fog
    asks: USABLE
    opposite: stop, prevent, block, negate
    allows: against, target, DAMAGE, flank, flat footed, COUP
    unless: i has concealment, i is concealed, from concealment|fog, i is in
  - thing: Sneak Attack
    question: Does it work beyond 30 feet?
    about: beyond|past|over|outside 30 feet, more|farther|further than 30 feet, 35|40|45|50|60|70|80|90|100 feet, any
      range|distance
    asks: USABLE
    allows: target, away, MISSILE, flat footed, DAMAGE
  - thing: Sneak Attack
    question: Can it be made with a ranged weapon?
    about: MISSILE
    asks: can, work
    allows: use, attack, make
    unless: N, flank, NOVITALS, concealment, melee, cover, beyond, any, FRIEND, dark, darkness, fog, prone, MONSTER,
      FOLK, him, her
  - thing: Sneak Attack
    question: Can it be nonlethal with a sap or a fist?
    about: sap, BAREHAND & nonlethal, non lethal, subdual, knock out
    asks: USABLE
    allows: deal, DAMAGE, make
  - thing: Sneak Attack
    question: Can it be nonlethal with a lethal weapon?
    about: nonlethal, non lethal, subdual & dagger, sword, rapier, longsword, shortsword, mace, club, lethal weapon, -4
    asks: USABLE
    allows: deal, DAMAGE, make, take, penalty
    unless: sap, BAREHAND
  - thing: Sneak Attack
    question: Does it need a light or finesse weapon?
    about: light|finesse|finessable weapon, dagger
    asks: need, require, has to use, only work
    allows: use, to
  - thing: Sneak Attack
    question: Does it work with a big weapon?
    about: HEAVYARM, 2 handed weapon
    asks: can, work
    allows: use
    unless: N, NOVITALS, concealment, nonlethal, MONSTER, FOLK, him, her, target, prone
  - thing: Uncanny Dodge
    question: Do I keep my Dexterity bonus while flat-footed?
    about: flat footed, flatfooted, surprised, surprise round, invisible & DEXBONUS
    asks: keep, retain, still get|has
    opposite: lose, denied
    allows: AC, to, against, attacker, let, caught
    unless: immobilized, paralyzed, helpless, pinned, feint, grapple, stunned
  - thing: Uncanny Dodge
    question: Does it stop flanking?
    about: flank
    asks: prevent, stop, immune, negate, protect
    opposite: can ... flanked
    allows: from, being, to, against, make
    unless: improved
  - thing: Uncanny Dodge
    question: Does it work while I am immobilized?
    about: immobilized, paralyzed, helpless, pinned
    asks: work, apply, help, keep
    opposite: lose
    allows: DEXBONUS, AC, to
  - thing: Improved Uncanny Dodge
    question: Can I be flanked?
    asks: can ... flanked, can ... flank me
    opposite: immune to flanking, prevent|stop flanking
    allows: is, get
    unless: N, NTH, level, higher, i flank with
  - thing: Evasion
    question: Does it work in medium or heavy armor?
    about: HEAVYWEAR, MEDIUMWEAR
    asks: USABLE
    allows: wear, armor
    unless: improved
  - thing: Evasion
    question: Does it work in light armor?
    about: LIGHTWEAR
    asks: USABLE
    allows: wear, armor
    unless: HEAVYWEAR, MEDIUMWEAR, helpless, fail, squeeze, bound, tied, load, paralyzed, asleep, unconscious
  - thing: Evasion
    question: Does it help on a failed save?
    about: fail
    asks: help, half, halve, work, apply, reduce
    opposite: full DAMAGE
    allows: reflex, SAVE, take, DAMAGE
    unless: improved
  - thing: Evasion
    question: Do I take no damage on a successful save?
    about: succeed, successful, make, made, pass
    asks: no DAMAGE, 0 DAMAGE
    opposite: half (DAMAGE), any DAMAGE
    allows: reflex, SAVE, take
    unless: HEAVYWEAR, MEDIUMWEAR, helpless, fort, fortitude, will SAVE, paralyzed, asleep, unconscious, bound, fail,
      squeeze, load
  - thing: Evasion
    question: Does it work while I am helpless?
    about: helpless, paralyzed, unconscious, asleep, sleeping, bound, tied up
    asks: USABLE
    allows: reflex, SAVE
  - thing: Improved Evasion
    question: Does it work while I am helpless?
    about: helpless, paralyzed, unconscious, asleep, sleeping, bound, tied up
    asks: USABLE
    allows: reflex, SAVE
  - thing: Evasion
    question: Does it work on Fortitude or Will saves?
    about: fort, fortitude, will SAVE
    asks: USABLE
    allows: SAVE, to, half, DAMAGE, against
  - thing: Improved Evasion
    question: Does it work on Fortitude or Will saves?
    about: fort, fortitude, will SAVE
    asks: USABLE
    allows: SAVE, to, half, DAMAGE, against
  - thing: Improved Evasion
    question: Do I take half damage on a failed save?
    about: fail
    asks: half, halve
    opposite: full DAMAGE
    allows: reflex, SAVE, take, DAMAGE, only
    unless: helpless, paralyzed, asleep, unconscious, fort, fortitude, squeeze, bound
