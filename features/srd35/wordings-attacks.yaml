# How people put the settled questions about attacks. docs/wordings.md gives the format.
format: 1

sets:
  ATSTACK: stack, add up|together, combine, cumulative, both apply|count|work, get both, on top, additive, together, add to each other
  ATCOUNT: count, apply, work, help, matter, protect, affect, include, get, keep, use, add, benefit, has, factor in, part of, included, figure in
  ATSKIP: ignore, bypass, negate, skip, lose, go through, get past|around, remove, cancel
  ATAUTO: auto, automatic, automatically, always, guaranteed, no matter what, regardless, for sure
  ATCRIT: crit, critical (hit), autocrit, critting
  ATTWENTY: nat|natural 20, 20 on die
  ATONE: nat|natural 1, roll|rolled 1, 1 on die
  ATBLOW: attack, swing, hit, stab, strike, shoot, shot, fire, attack roll, to hit
  ATSHOT: bow, longbow, shortbow, crossbow, arrow, ranged (weapon|attack), shoot, shot, archer, archery, thrown (weapon), from range, at range
  ATMUST: has to, need, must, require, necessary
  ATTOUCH: touch (attack|AC|spell), ray, ranged|melee touch (attack)
  ATMATE: FRIEND, own HERO|side|team, our HERO, my HERO
  ATDEX: dex|dexterity (bonus|mod|modifier)
  ATTYPE: morale, luck, insight, competence, sacred, profane, enhancement, deflection, resistance, alchemical
  ATSOURCES: >-
    bonus, 2, +N, from, different spell|source|item|feat, BUFF, to hit, attack, roll, AC, SAVE, each other, other, another, multiple, themselves
  ATMISS: miss chance, concealment, percentile, 50%, 20%
  ATSTATE: >-
    prone, blind, blinded, invisible, stunned, helpless, paralyzed, asleep, sleeping, unconscious, pinned, grappling, grappled, flat footed,
    surprised

wordings:
  # Attack rolls
  - question: Does an attack roll that ties the AC hit?
    about: tie, tied, equal, equals, match, matches, meet, meets, same as, exactly
    asks: hit, enough, count, go to attacker, beat it
    opposite: miss, ATMUST ... beat|exceed, go to defender
    allows: AC, attack, roll, total, number, result, target, get, exact, count as
    unless: save, dc, initiative, grapple, opposed, ATONE, cover, concealment, check, trip, disarm
  - question: Does a natural 20 always hit?
    about: ATTWENTY
    asks: (ATAUTO) hit, (ATAUTO) land
    opposite: miss
    allows: ATAUTO, attack, roll, AC, N, against, total, high, matter, beat, reach, if, enough, less than, below, lower than
    unless: ATMISS, invisible, fog, cover, ATCRIT, save, check, blind, dark, darkness, confirm, blur
  - question: Does a natural 1 always miss?
    about: ATONE
    asks: (ATAUTO) miss, (ATAUTO) fail
    opposite: hit, land
    allows: ATAUTO, attack, roll, AC, N, +N, against, total, high, bonus, beat, if, enough
    unless: save, check, skill, coup, fumble, drop, initiative
  - question: Is a natural 20 automatically a critical hit?
    about: ATTWENTY
    asks: (ATAUTO) ATCRIT
    opposite: ATMUST ... confirm, ATMUST ... roll again
    allows: ATAUTO, attack, roll, mean, count as, hit, score, ATCRIT
    unless: 20 to confirm, hit again, then, can, confirmed, confirmation, threat, threaten, undead, coup, save, second, and ... N
  - question: Is a natural 20 automatically a critical hit?
    about: ATCRIT, threat, ATTWENTY
    opposite: ATMUST ... confirm
    allows: roll, to, hit
    unless: another, second, again, coup, 20 to confirm
  - question: Do I need another 20 to confirm a critical hit?
    about: confirm, confirmation, confirming
    asks: ATMUST ... another|second (nat|natural) 20, ATMUST ... roll|get|be (nat|natural) 20, ATMUST ... threat range, ATMUST ... threaten again
    opposite: (just|only) ATMUST ... hit|beat
    allows: ATCRIT, roll, again, to, in, threat, AC, another, second, only
  - question: Do I still hit if I fail to confirm?
    about: fail|miss|blow|flub ... confirm|confirmation, not confirm, unconfirmed, confirm|confirmation (roll) fail|miss
    asks: hit, deal (normal|regular) DAMAGE, normal|regular hit
    opposite: i miss, attack miss, whole attack miss
    allows: ATCRIT, threat, roll, attack, count as, original, first, normal
    unless: ATMISS
  - question: Do my modifiers count on the confirmation roll?
    about: confirm, confirmation, confirming & bonus, modifier, penalty, flanking
    asks: ATCOUNT, same
    allows: ATCRIT, roll, attack, all, same, to, threat, charge, as
  - question: Is a roll in the threat range still a threat if the attack misses?
    about: threat, threaten & but ... miss, if ... miss, total miss
    asks: is ... threat, threaten, count as ... threat
    allows: roll, N, nat, natural, weapon, AC, total, attack, range, ATCRIT
    unless: ATTWENTY, ATMISS, confirm, confirmation, confirming, square
  - question: Does a roll in the threat range always hit?
    about: threat range, crit|critical range, threat, 19, 18
    asks: ATAUTO hit, hit ATAUTO
    allows: roll, N, nat, natural, weapon, AC, within, like, ATCRIT
    unless: ATTWENTY
  - question: Can I score a critical hit on undead, constructs, oozes or plants?
    about: NOVITAL, BODILESS, incorporeal
    asks: ATCRIT (on|against) NOVITAL|BODILESS|incorporeal, is critted, subject to ATCRIT, take ATCRIT
    opposite: immune to ATCRIT
    allows: can, score, get, land, against, subject to, take, hit
    unless: ATCRIT me|us, my AC
  - question: Can a touch attack score a critical hit?
    about: ATTOUCH, spell ... attack roll, ray ... attack roll
    asks: ATCRIT
    allows: can, score, get, spell, with, land, make, need, require
    unless: NOVITAL, BODILESS, incorporeal, ATAUTO, N

  # Touch attacks and Dexterity
  - question: Does armor count against a touch attack?
    about: ATTOUCH & armor, armour, shield, plate, chainmail, breastplate
    asks: ATCOUNT
    opposite: ATSKIP
    allows: natural, bonus, AC, full, heavy, against, toward, to, attack, chain, shirt, mage
    unless: can ... use, in armor, cast, ATDEX, deflection, dodge, cover, incorporeal, ghost, tower, check penalty, failure, size
  - question: Do Dexterity, dodge and deflection bonuses count against a touch attack?
    about: ATTOUCH & ATDEX, dodge, deflection, ring of protection, fight defensively, total defense, (combat) expertise
    asks: ATCOUNT
    opposite: ATSKIP
    allows: bonus, AC, against, toward, attack, target, feat, +N, ring
    unless: to|on (melee|ranged) touch attack, armor, shield, ATSTATE, to hit, attack roll, str, strength, finesse, instead, make, for ... attack
  - question: Does cover count against a touch attack?
    about: ATTOUCH & cover
    asks: ATCOUNT
    opposite: ATSKIP
    allows: bonus, AC, against, attack, soft
    unless: total, precise, armor
  - question: Does a Dexterity penalty to AC go away when I am flat-footed?
    about: flat footed, flatfooted, denied & dex|dexterity penalty, negative ATDEX, ATDEX (is|of) -1|-2|-3|-4|-5, -1|-2|-3|-4|-5 ATDEX
    asks: go away, ATSKIP, disappear
    opposite: ATCOUNT, stay, remain
    allows: AC, when, caught, penalty
  - question: Do I keep my dodge bonuses when I am denied my Dexterity bonus?
    about: dodge (feat) bonus, dodge feat, fighting defensively, total defense, combat expertise & flat footed, flatfooted, denied|lose ATDEX, stunned, surprised
    asks: ATCOUNT
    opposite: lose, go (away)
    allows: AC, when, caught, bonus, also, too, +N, dodge, feat
    unless: uncanny, can ... fight|use|take, attack roll, to hit, penalty
  - question: Does a flanked target lose its Dexterity bonus?
    about: flank, flanked, flanking
    asks: lose|deny|denied ... ATDEX, is|make|become|count_as ... flat_footed|flatfooted
    opposite: keep ... ATDEX
    allows: AC, make, count as, being, target, enemy
    unless: flank flat footed|flatfooted, sneak, stunned, invisible, blinded, surprised, not act, uncanny, feint

  # Position
  - question: Does higher ground help a ranged attack?
    about: high|higher ground, elevation & ATSHOT
    asks: ATCOUNT, bonus, +1
    allows: give, attack, roll, hit, from, bonus
    unless: protect, against melee|ATSHOT, melee, sword
  - question: Does higher ground help a melee attack?
    about: high|higher ground & melee
    asks: ATCOUNT, bonus, +1
    allows: give, attack, roll, hit, from, bonus
    unless: protect, against melee|ATSHOT, ATSHOT, AC, DAMAGE, only
  - question: Does higher ground raise my AC?
    about: high|higher ground
    asks: protect, help against, raise|improve|increase|help|boost ... AC, AC bonus, bonus to AC, add to AC
    allows: melee, attack, give, from, against, ATSHOT
    unless: cover, prone, defensively, dodge
  - question: Can I flank with a ranged weapon?
    about: flank, flanking & ATSHOT
    asks: can, ATCOUNT, give, provide
    allows: bonus, +2, attack, with, from, weapon, adjacent, opposite, side, ATMATE, threaten, help, holding, N feet, away
    unless: flank archer, flank FOE|MONSTER|enemy holding|with, is flanked, sword, dagger, melee, reach, spiked, gauntlet, unarmed, longsword, axe, rapier, mace, sneak
  - question: Can a friend who does not threaten the target help me flank?
    about: flank, flanking & unarmed|unconscious|sleeping|stunned|paralyzed|helpless|dazed|grappling ATMATE, ATMATE is unarmed|unconscious|stunned|paralyzed|helpless|grappling
    asks: can, ATCOUNT, give, provide, flank
    allows: bonus, +2, with, from, opposite, side, help, partner
    unless: monk, improved, claw, natural
  - question: Can I flank with a reach weapon?
    about: flank, flanking & reach (weapon), longspear, glaive, guisarme, ranseur, polearm, spiked chain, lance
    asks: can, ATCOUNT, give, provide
    allows: bonus, +2, with, from, 10 feet, away, opposite, side
    unless: adjacent, next to, whip, 0, tiny, 5 feet, same side, uncanny
  - question: Can I flank with a reach weapon?
    about: flank, flanking & adjacent, next to
    opposite: ATMUST ... adjacent|next
    allows: bonus, get, for, to, target, FRIEND, stand
    unless: ATSHOT, each other, sword, whip
  - question: Can a creature with no reach flank?
    about: flank, flanking & tiny, diminutive, 0 (feet) reach, reach of 0, no reach
    asks: can, give, provide, count
    allows: bonus, +2, with, creature, 0 (feet), reach, no, familiar, help, partner, opposite, side, natural
    unless: flanked, flank ... tiny|diminutive, reach weapon, longspear
  - question: Do more friends raise the flanking bonus?
    about: flank, flanking & more, multiple, several, extra, third, 3, 4, additional
    asks: ATSTACK, raise, increase, bigger, go up, higher, +4
    allows: bonus, FRIEND, flanker, with, get, people, surround
    unless: charge, charging, prone, ground, aid, invisible, sneak
  - question: Do we flank if we are not on opposite sides?
    about: flank, flanking & opposite
    opposite: ATMUST
    allows: side, corner, exactly, directly, stand, each other, bonus, get, for, to, FRIEND
  - question: Do we flank if we are not on opposite sides?
    about: flank, flanking & same side, adjacent sides, side by side, right angle, 90 degrees
    asks: flank, flanking
    allows: get, bonus, count as, both, stand, can
  - question: Does the bonus for charging add to the bonus for flanking?
    about: charge, charging & flank, flanking
    asks: ATSTACK, add (to)
    allows: bonus, +2, from, for, attack
    unless: ATSHOT
  - question: Does the AC penalty for charging last until my next turn?
    about: charge, charging & AC, -2 & next turn, whole|entire|full round, rest of round
    asks: last, stay, remain, continue, persist
    allows: penalty, AC, -2, from, for, until, till, start, begin, of, to
    unless: end of, after, through, attack roll, +2
  - question: Do the penalties for being shaken and sickened add up?
    about: shaken & sickened
    asks: ATSTACK, add (to)
    allows: penalty, from, being, attack, roll, -2
  - question: Does a prone target get its +4 AC against a shot from right beside it?
    about: prone & ATSHOT & adjacent, next to, point blank, 5 feet
    asks: get ... +4, get|has ... AC bonus
    allows: AC, against, right, from, away, range, bonus
    unless: prone archer, i is prone
  - question: Can I shoot a bow while prone?
    about: prone, lying (down) & bow, longbow, shortbow, sling
    asks: can ... shoot|fire|use ... while|when|from
    allows: position, ground, composite
    unless: crossbow, at, target, enemy, he is, she is, it is, they is, MONSTER
  - question: Can I attack with two weapons while grappling?
    about: grapple, grappling, grappled & 2 weapon, dual wield, twf, both daggers|weapons, 2 daggers
    asks: can
    allows: attack, fight, fighting, use, light, with, in
    unless: FRIEND, he is, it is, MONSTER

  # Shooting
  - question: Can a miss hit my friend when I shoot into melee?
    about: into melee, in melee with, friendly fire, miss & ATSHOT, friendly fire, into melee
    asks: hit|strike ... ATMATE, friendly fire, hit wrong
    allows: can, chance, risk, accidentally, by accident|mistake, instead, miss, by N, or less, when, firing, there, any, end up
    unless: grapple, grappling, grappled, splash, flask
  - question: Can I hit my friend when I shoot into a grapple?
    about: grapple, grappling, grappled & ATSHOT
    asks: hit|strike ... ATMATE, random, randomly, hit wrong
    allows: can, chance, risk, accidentally, by accident|mistake, instead, into, roll, who, which, see, there, any, target, hit, ATMUST
    unless: precise, i is grappling|grappled
  - question: Does the penalty for firing into melee apply to a ray?
    about: into melee & ray, ranged touch (attack|spell)
    asks: apply, take|get|suffer ... penalty|-4, count
    allows: penalty, -4, firing, shooting, spell, for, cast
    unless: precise
  - question: Does the penalty for firing into melee apply to a thrown weapon?
    about: into melee & THROW, thrown (weapon), javelin, dart, splash weapon, flask
    asks: apply, take|get|suffer ... penalty|-4, count
    allows: penalty, -4, firing, shooting, for, weapon, too, also
    unless: precise, N feet, no FRIEND|allies, each other

  # Cover and concealment
  - question: Does cover count against a melee attack?
    about: cover & melee
    asks: ATCOUNT
    allows: against, attack, bonus, AC, too, in, +4
    unless: soft, FRIEND, creature, total, into melee, precise, AOO, reach, ATSHOT
  - question: Do two sources of cover stack?
    about: cover & 2, multiple, several, soft, both, different
    asks: ATSTACK
    allows: bonus, from, source, of, kind, hard, normal, regular, wall, creature, AC, type
    unless: concealment, prone, into melee, miss chance, dodge, defensively, shield, armor, kneeling
  - question: Does cover add to the bonus for lying prone?
    about: cover & prone
    asks: ATSTACK, add (to)
    allows: bonus, AC, against, ATSHOT, being, from, +4
    unless: melee
  - question: Do cover and concealment both apply?
    about: cover & concealment, miss chance
    asks: ATSTACK, has both, at same time
    allows: bonus, AC, target, can, from, benefit
    unless: precise, total cover
  - question: Does a creature in the way give my target cover?
    about: cover & in way, between, in front, in line, soft
    asks: give|provide|grant ... cover, count as (soft) cover
    allows: stand, ATSHOT, against, own, enemy, target, of fire, creature, other
    unless: melee, precise, reflex, save, hide, wall, fireball, total, prone, dead, sword, AOO
  - question: Does a creature in the way give my target cover?
    about: ATMATE
    asks: give|provide|grant ... cover, count as (soft) cover
    allows: ATSHOT, against, own, enemy, target, for
    unless: melee, precise, reflex, save, hide, wall, fireball, total, prone, dead, sword, AOO, behind, beside, next to, adjacent, not, N feet
  - question: Does soft cover add to the penalty for firing into melee?
    about: cover & into melee
    asks: ATSTACK, add (to)
    allows: soft, penalty, -4, +4, firing, shooting, for, from, bonus, AC
    unless: precise
  - question: Can I attack a target that has total cover?
    about: total|full|complete cover, no line of effect
    asks: can ... ATBLOW|target
    allows: behind, with, has, target, at all
    unless: i has|is, from
  - question: Do miss chances from concealment stack?
    about: miss chance, concealment
    asks: ATSTACK
    allows: 2, multiple, several, source, different, fog, smoke, darkness, dim light, shadow, blur, from, N, effect, invisibility, kind, 20%, 40%, 50%
    unless: cover, incorporeal, blink, mirror
  - question: Does the miss chance still apply on a natural 20?
    about: ATTWENTY, ATCRIT & ATMISS
    asks: apply, roll, miss, ATMUST ... roll, count
    opposite: ATSKIP, beat, overcome, ATAUTO hit
    allows: against, target, invisible, can, because, due, from, for, N
    unless: coup, sneak, confirm, precise, blindsight
  - question: Is there still a miss chance if I know which square an invisible foe is in?
    about: invisible & know ... square|where, pinpoint, locate
    asks: there|has|take|roll|suffer|get ... miss chance, miss chance ... apply
    allows: there, roll, apply, has, take, suffer, get, which, exact, in, N, ATBLOW
    unless: blindsight, see invisibility|invisible, glitterdust, i is invisible
  - question: Does darkvision remove the miss chance for poor light?
    about: darkvision & dim, shadowy, shadow, darkness, dark
    asks: ATSKIP
    allows: ATMISS, light, illumination, from, for, in, area
    unless: against darkvision, against low light vision, ATSKIP darkvision, magical, spell, deeper, fog, invisible, N feet
  - question: Does darkvision help against fog or invisibility?
    about: darkvision & fog, mist, smoke, invisible, invisibility
    asks: help, work, see, ATSKIP, reveal
    allows: ATMISS, let, through, against, from, creature, can, in
    unless: against darkvision, against low light vision, ATSKIP darkvision
  - question: Does low-light vision work in total darkness?
    about: low light vision, lowlight vision & total|complete|pitch dark|darkness|black, no light, darkness
    asks: help, work, see
    allows: let, can, in, at all
    unless: against darkvision, against low light vision, ATSKIP darkvision, darkvision, torch, moon, spell, magical
  - question: Can I attack a square where I think an unseen foe is?
    about: square, space, spot & invisible, total concealment, unseen, can not see, blind, blinded, darkness
    asks: can ... ATBLOW|guess|target
    allows: where, think, guess, believe, stand, foe, in, into, at, might, pick, suspect, hear
    unless: AOO, sneak, spell, missile, charge, total cover, without, flank

  # Helpless targets
  - question: Does an ordinary attack on a helpless target hit automatically?
    about: helpless, sleeping, asleep, paralyzed, unconscious, tied up
    asks: ATAUTO hit, hit ATAUTO, autohit
    opposite: ATMUST ... roll to hit, ATMUST ... attack roll
    allows: ATBLOW, normal, regular, against, melee, target, to
    unless: coup, save, stabilize, check, i is, heal, touch
  - question: Do I have to roll to hit for a coup de grace?
    about: coup de grace, coup
    asks: ATMUST ... roll to hit, ATMUST ... attack roll, miss
    opposite: ATAUTO hit|ATCRIT, hit|ATCRIT ATAUTO
    allows: make, for, on, deliver, can, helpless, sleeping, ATCRIT, hit
    unless: save, fort, fortitude, DAMAGE, stunned, pinned, undead, construct

  # Ways of fighting
  - question: Does the penalty for fighting defensively apply to attacks of opportunity?
    about: fight defensively & AOO
    asks: apply, take|get|suffer ... penalty|-4, count
    allows: penalty, -4, from, for, too, also
    unless: AC, +2, dodge
  - question: Does the penalty for fighting defensively apply to every attack of the round?
    about: fight defensively & every, all, each, whole, iterative, second, full attack
    asks: apply, take|get|suffer ... penalty|-4, count, affect
    allows: penalty, -4, from, for, too, also, every, all, each, whole, iterative, second, full, round, ATBLOW
    unless: AC, +2, dodge, only, just, first, next
  - question: Does a light weapon or an unarmed strike count as light in the off hand?
    about: LIGHTARM, shortsword, unarmed (strike|attack), fist, punch, kick, light shield & off hand, offhand, 2 weapon, twf, dual wield
    asks: light
    allows: count as, considered, treated as, weapon, for, fighting, penalty, purpose, bash
    unless: ONEARM, large, halfling, gnome, small, heavy
  - question: Does a one-handed weapon count as light in the off hand?
    about: ONEARM, heavy shield & off hand, offhand, 2 weapon, twf, dual wield
    asks: count as light, is ... light, treated as light
    allows: weapon, for, fighting, penalty, purpose, bash, (weapon) finesse
    unless: LIGHTARM, shortsword, unarmed, small, large, light shield, oversized
  - question: Does the second end of a double weapon count as light?
    about: DOUBLEARM, double weapon & end, head, off hand, offhand
    asks: light
    allows: count as, considered, treated as, weapon, for, 2 weapon, fighting, penalty, purpose, second, other, back
    unless: finesse, grapple, grappling, power attack, disarm, sunder
  - question: Can I combine total defense with fighting defensively or Combat Expertise?
    about: total|full defense|defence & fight defensively, (combat) expertise
    asks: ATSTACK, can
    allows: use, take, at same time, at once, both, bonus, action, same round|turn, AC, also
  - question: Can I attack while using total defense?
    about: total|full defense|defence
    asks: can ... attack|swing ... while|during|and|after
    allows: use, take, action, same round|turn, in, on
    unless: he is, MONSTER, FOE, next
  - question: Do I take the two-weapon penalties if I attack with only one of them?
    about: 2 weapon, dual wield, twf, weapon in each hand, off hand & only|just ... 1|once, 1 attack, not use|attack ... off hand
    asks: take|get|suffer ... penalty, penalty apply
    allows: hold, holding, wield, attack, with, fighting, them, weapon, make, main hand, primary
    unless: with each, both, each weapon

  # Bonus types
  - question: Do two bonuses of the same type stack?
    about: same type|kind|name, 2|multiple|both|several ATTYPE, ATTYPE ... another|other|second ATTYPE
    asks: ATSTACK
    allows: bonus, 2, from, different spell|source|item, of, +N, to hit, attack, AC, each other, penalty
    unless: dodge, circumstance, racial, untyped, unnamed, different type
  - question: Do two bonuses of the same type stack?
    about: morale
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, luck, insight, competence, sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: luck
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, insight, competence, sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: insight
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, luck, competence, sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: competence
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, luck, insight, sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: sacred
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, luck, insight, competence, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: profane
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, luck, insight, competence, sacred, enhancement, deflection, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: enhancement
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, luck, insight, competence, sacred, profane, deflection, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: deflection
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, luck, insight, competence, sacred, profane, enhancement, resistance, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do two bonuses of the same type stack?
    about: resistance
    asks: ATSTACK
    allows: ATSOURCES
    unless: with other|another bonus, with BUFF, morale, luck, insight, competence, sacred, profane, enhancement, deflection, dodge, circumstance, racial, untyped, armor, shield, natural, size, flank, charge, feat
  - question: Do bonuses of different types stack?
    about: different type|kind|name
    asks: ATSTACK
    allows: bonus, 2, of, with, each other
  - question: Do bonuses of different types stack?
    about: morale & luck, insight, competence, sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, morale ... morale
  - question: Do bonuses of different types stack?
    about: luck & insight, competence, sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, luck ... luck
  - question: Do bonuses of different types stack?
    about: insight & competence, sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, insight ... insight
  - question: Do bonuses of different types stack?
    about: competence & sacred, profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, competence ... competence
  - question: Do bonuses of different types stack?
    about: sacred & profane, enhancement, deflection, resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, sacred ... sacred
  - question: Do bonuses of different types stack?
    about: profane & enhancement, deflection, resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, profane ... profane
  - question: Do bonuses of different types stack?
    about: enhancement & deflection, resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, enhancement ... enhancement
  - question: Do bonuses of different types stack?
    about: deflection & resistance, dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, deflection ... deflection
  - question: Do bonuses of different types stack?
    about: resistance & dodge, circumstance, racial, untyped
    asks: ATSTACK, add (to)
    allows: ATSOURCES
    unless: 2 ATTYPE, another, resistance ... resistance
  - question: Do dodge bonuses stack?
    about: dodge bonus
    asks: ATSTACK
    allows: ATSOURCES, dodge, feat, fight defensively, mobility, (combat) expertise
    unless: same spell|source|circumstance, total defense, flat footed
  - question: Do circumstance bonuses stack?
    about: circumstance
    asks: ATSTACK
    allows: ATSOURCES
    unless: same spell|source|circumstance
  - question: Do racial bonuses stack?
    about: racial
    asks: ATSTACK
    allows: ATSOURCES
    unless: same spell|source|circumstance
  - question: Do bonuses with no type stack?
    about: untyped, unnamed, no type, typeless
    asks: ATSTACK
    allows: ATSOURCES
    unless: same spell|source|circumstance
  - question: Do dodge bonuses stack?
    about: fight defensively, total defense, mobility & dodge (feat|bonus)
    asks: ATSTACK
    allows: ATSOURCES, feat
    unless: flat footed, uncanny, fight defensively ... total defense, total defense ... fight defensively
