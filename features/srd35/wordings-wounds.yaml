# How people put the settled questions on wounds, healing and casting. docs/wordings.md gives the format.
format: 1

sets:
  # Wounds
  ATZERO: (at|on|to) 0 HP, at|to 0, disabled
  BELOWZERO: dying, bleeding out, negative (HP), negatives, below 0, downed, at -1|-2|-3|-4|-5|-6|-7|-8|-9 (HP)
  BLACKOUT: unconscious, knock ... out, pass out, fall unconscious, out cold, black out, go down
  HURTSME: take|deal|cost|lose|suffer (1|another) (point_of) DAMAGE|HP, hurt, drop|go|fall to -1, start dying|bleeding, dying, bleed
  EFFORT: attack, swing, shoot, cast (spell), standard action, strenuous (action|activity), drink potion
  BRUISING: SUBDUAL (DAMAGE)
  TEMPHP: temp|temporary HP, thp
  STEADY: stable, stabilize, stabilise, stabilization, stop ... bleeding
  MENDING: heal, healing, cure, (potion_of) cure light|minor|moderate|serious|critical wounds, potion, cure|healing spell|potion|magic, magical healing
  HUGEHIT: massive DAMAGE (rule|save|threshold|check)
  SMALLHIT: 10|11|12|13|14|15|16|17|18|19|20|21|22|23|24|25|26|27|28|29,
    30|31|32|33|34|35|36|37|38|39|40|41|42|43|44|45|46|47|48|49
  BIGHIT: 50|51|52|53|54|55|56|57|58|59|60|61|62|63|64|65|66|67|68|69|70|71|72|73|74,
    75|76|77|78|79|80|81|82|83|84|85|86|87|88|89|90|91|92|93|94|95|96|97|98|99|100
  GETPAST: bypass, overcome, ignore, beat, penetrate, get|go through|past|around, pierce
  SOAKS: apply, work, reduce, stop, protect, block, count, affect, help, absorb, soak, prevent, subtract

  # Casting
  CONCCHECK: CONCWORD (check|roll), concentrate, check
  NEEDCHECK: HASTO ... CONCCHECK, make|roll|trigger|cause CONCCHECK
  SPELLWORK: cast (spell), casting, spellcasting, use spell, get spell off
  GUARDED: ONGUARD, defensive casting
  KEEPUP: maintain (CONCWORD) (on) spell, maintain CONCWORD, keep (up) CONCWORD, concentrate on, concentrate to maintain|keep,
    keep spell up|going, sustain spell, spell ... maintaining, CONCWORD on (active|ongoing) spell
  WOUNDED: take ... DAMAGE, DAMAGE ... took, hit, damaged, hurt, wounded, stabbed, shot, took N
  INHOLD: grappling, grappled, grapple, pinned
  LOSESPELL: lose ... spell|slot, spell|slot ... lost|wasted|gone|expended|used|spent, waste|expend|burn|spend ... spell|slot, use up spell|slot, fizzle
  GESTURES: somatic (component), gesture
  SPOKEN: verbal (component)
  STILLED: no|without somatic (component), verbal only, only verbal (component), stilled, still spell

wordings:
  # At 0 and below
  - question: Am I unconscious at exactly 0 hit points?
    about: ATZERO
    asks: BLACKOUT
    opposite: conscious, awake
    allows: STATEWORD, COUNTSAS, drop, hit, reach, reduce, fall, stay, down
    unless: take, DAMAGE, EFFORT, BRUISING, below, for N, BODYSCORE, con, constitution, +N
  - question: Do I die at -10 hit points?
    about: -10 (HP)
    asks: PERISH
    opposite: survive, alive, stop|keep|prevent ... dying
    allows: diehard, STATEWORD, COUNTSAS, drop, hit, reach, reduce, to, SURELY, down, go, con|constitution (score)
      (is|of) (N), of, high, good
    unless: before, until, above, only, instead
  - question: Do wounds hinder me before I reach 0 hit points?
    about: (at|to|on) 1|2|3 HP, low (on) HP, badly hurt|wounded|injured, half HP
    asks: penalty, hinder, slow (down)
    opposite: act|fight normally
    allows: take, suffer, for, down, left, only, wound, there, MAYDO
    unless: BRUISING, HAMPERED, ONFEET, shaken, sickened, fatigued, dazzled, EFFORT, negative
  - question: Does a standard action hurt me while I am disabled?
    about: ATZERO & EFFORT
    asks: HURTSME, does EFFORT while ... HURTSME
    opposite: safely, without ... HURTSME
    allows: STATEWORD, take, make, after, afterwards, COUNTSAS, cause, for, use, put, MAYDO
    unless: MENDING, attack|shoot|hit me, attacked, for N, staggered, move action
  - question: Does moving hurt me while I am disabled?
    about: ATZERO & move (action), walk, crawl, stand up
    asks: HURTSME
    opposite: safely, without ... HURTSME
    allows: STATEWORD, take, make, after, only, COUNTSAS, cause, for, away, MAYDO
    unless: EFFORT, AOO, run, charge, twice, double
  - question: Does a standard action hurt me while I am staggered?
    about: staggered & EFFORT
    asks: HURTSME
    allows: STATEWORD, take, make, after, COUNTSAS, cause, for, like disabled
    unless: attack|shoot|hit me, attacked, for N, 0
  - question: Does a dying creature lose a hit point every round?
    about: BELOWZERO, fail ... STEADY
    asks: lose (1) HP, keep losing HP, bleed
    allows: each|every|per round|turn, round, STATEWORD, to, roll
    unless: is stable|stabilized, once|after STEADY, stabilize me|him|her, stable, stabilized, diehard, MENDING, hour,
      day, disabled
  - question: Can a dying creature become stable by itself?
    about: each|every|per round|turn
    asks: roll ... STEADY, STEADY roll, 10 % ... STEADY, chance to STEADY
    allows: HASTO, BELOWZERO, STATEWORD, make, 10 %, chance, to
    unless: diehard, heal, SAVING, already, once, after
  - question: Can a dying creature become stable by itself?
    about: on own, by myself|himself|herself|itself|themselves, self stabilize, without help, naturally, unaided
    asks: MAYDO ... STEADY
    allows: BELOWZERO, STATEWORD
  - question: Does a dying creature make a saving throw to become stable?
    about: STEADY, BELOWZERO
    asks: death SAVING, SAVING to STEADY, STEADY ... SAVING, con|constitution check|save, SAVING to stop ...
      dying|bleeding, con|constitution ... affect|help|matter|add|apply, affected|modified|improved by con|constitution,
      add con|constitution
    allows: make, roll, HASTO, STATEWORD, use, there, to, get, each|every round, chance, modifier, score, bonus
    unless: massive, COUP, poison, spell, against
  - question: Do I roll to become stable with Diehard?
    about: diehard
    asks: roll ... STEADY, STEADY roll|check, lose (1) HP ... round, bleed (out)
    opposite: SURELY ... STEADY, STEADY ... SURELY
    allows: HASTO, BELOWZERO, each, every, feat, make, become
    unless: EFFORT
  - question: Does a creature that was stabilized by someone go on losing hit points?
    about: STEADY & heal check, first aid, tended, healed, healer, cleric, stabilize him|her|me
    asks: lose (more) HP, keep losing HP, keep bleeding, lose 1 HP
    opposite: stop losing HP
    allows: each|every|per round|hour, after, once, STATEWORD
    unless: fail, EFFORT
  - question: Does a stable creature that nobody tends go on losing hit points?
    about: STEADY & on own, alone, untended, unaided, by myself|himself|herself|itself
    asks: lose (more) HP, keep losing HP, can ... die
    allows: each|every|per hour, after, once, left, STATEWORD
    unless: round, heal, EFFORT, first aid, cure, potion, healer, FRIEND|HERO stabilize, stabilize me|him|her, stabilized by
  - question: Does becoming stable wake me up?
    about: STEADY, heal check, first aid
    asks: wake (up), conscious, regain consciousness, awake, get (back) up, come to|round
    opposite: unconscious
    allows: COUNTSAS, STATEWORD, SURELY, once, after, stay, right away, heal check, successful, come to|round, straight
      away, at once
    unless: diehard, healed, cure, potion, healing, hour, eventually, ever, chance, can, disabled
  - question: Does a stable creature still lose a hit point every round?
    about: stable, stabilized & each|every|per round|turn
    asks: lose (1|more) HP, keep losing HP, keep bleeding, bleed
    opposite: stop losing HP
    allows: after, once, STATEWORD, BELOWZERO
    unless: fail, EFFORT, until, before, yet
  - question: Can a Heal check stabilize a dying creature?
    about: heal check|skill, first aid
    asks: MAYDO ... STEADY, does ... STEADY
    allows: BELOWZERO, STATEWORD, use, make, to, dc 15, successful
    unless: rolled, roll N, dc, fail, N, action, move, provoke, dead, -10, myself
  - question: Can I stabilize a dead creature?
    about: dead, died, at -10|-11|-12|-13|-14|-15 (HP)
    asks: MAYDO ... STEADY
    allows: STATEWORD, heal check, first aid
    unless: before, almost, nearly, until, MONSTER is dead, FOE is dead
  - question: Does the DC to stabilize go up as hit points fall?
    about: heal dc|check, STEADY, first aid & dc, harder
    asks: go up, increase, scale, rise, depend, higher, harder, change
    opposite: always (dc) 15, flat, fixed, same
    allows: more, further, lower, negative (HP), HP, below 0, how, far, to, BELOWZERO, STATEWORD
    unless: kit, combat, melee, poison, disease
  - question: Does first aid restore hit points?
    about: heal check, first aid
    asks: restore|heal|give|cure|regain|recover (back) (N) HP, bring|put|raise|get ... to|at 0|1 (HP)
    allows: successful, back, up, BELOWZERO, STEADY, to
    unless: long term, rest, care, overnight
  - question: Do I need a healer's kit to stabilize someone?
    about: kit & STEADY, first aid, heal check
    asks: HASTO
    allows: healer, healers, to, BELOWZERO, STATEWORD, make

  # Healing
  - question: Does any healing stabilize a dying creature?
    about: healing, cure, potion, healed, heal ... HP|point
    asks: STEADY, stop ... dying
    allows: for, BELOWZERO, MENDING, STATEWORD, SURELY, COUNTSAS, N (point) (of) (HP), single, amount, magical, magic,
      to, spell, give, pour, point, of
    unless: check, dead, -10, -11, -12, HASTO, only way, kit, natural
  - question: Does healing start from 0 when I am below it?
    about: MENDING
    asks: start|count|begin (up) from|at 0, reset ... 0, from 0
    opposite: start|count|begin (up) from|at negative
    allows: BELOWZERO, STATEWORD, total, first, HP
  - question: Can healing take me above my full hit points?
    about: MENDING, overheal
    asks: above|over|past|beyond|exceed MAX|full|normal, overheal, more than MAX|full
    opposite: cap, capped
    allows: MAYDO, take, put, go, bring, raise, push, HP, MAX, total, normal
    unless: TEMPHP
  - question: Does magical healing remove nonlethal damage too?
    about: BRUISING & cure, potion, magic, magical, spell, healing
    asks: heal|remove|cure|fix|restore|clear|reduce ... BRUISING, get rid of ... BRUISING, work|apply ... BRUISING
    allows: MENDING, both, lethal, regular, real, normal, DAMAGE, HP, same, equal, amount, time, of
    unless: natural, fast, rest, first, only, instead
  - question: Does magical healing remove nonlethal damage too?
    about: cure, potion, magic, magical, healing
    asks: both kind|type of DAMAGE, both lethal and BRUISING
    allows: MENDING, spell, remove, fix, restore, same time
    unless: natural, fast, rest, ability
  - question: Can healing help a dead creature?
    about: dead, died, at -10|-11|-12|-13|-14|-15 (HP) & MENDING
    asks: MAYDO, work, bring ... back, revive, save, help
    allows: STATEWORD, spell, use, life, to
    unless: raise, resurrection, before, almost, nearly, undead, MONSTER|FOE is dead, MONSTER|FOE died
  - question: Can healing restore temporary hit points?
    about: TEMPHP
    asks: heal|restore|cure|replenish|refill ... TEMPHP, TEMPHP ... healed|restored|cured|replenished
    allows: MAYDO, MENDING, lost, back, magic, spell
    unless: has TEMPHP, with TEMPHP
  - question: Are temporary hit points lost first?
    about: TEMPHP
    asks: first, before real|regular|normal|actual
    opposite: last ?
    allows: lose, go, up, ones, come off, take, DAMAGE, HP, use, absorb, subtract, apply, to
    unless: DRED, resistance, rage, con, constitution
  - question: Are hit points from a higher Constitution temporary ones?
    about: con, constitution
    asks: TEMPHP, temporary
    allows: COUNTSAS, boost, increase, bonus, higher, raise, give, grant, extra, HP, score
    unless: DAMAGE, drain
  - question: Does a night's rest restore all my hit points?
    about: night, overnight, long rest, 8 hour, sleep
    asks: all ... HP, full HP, to full|MAX, fully heal, heal fully|completely, everything back
    allows: rest, restore, heal, get, back, regain, recover, full, after, of, bring, good
    unless: N HP, level, spell
  - question: Do I heal if my sleep is interrupted?
    about: interrupt, interruption & rest, sleep, night
    asks: heal, regain|recover HP, get HP back
    allows: naturally, natural, overnight, fight, combat
    unless: spell

  # Massive damage, and the coup de grace
  - question: Do several hits add up to massive damage?
    about: HUGEHIT & multiple|several|separate|different|2|3|4|5 (separate|different) hit|attack|blow|arrow, full attack, over round, in 1 round, combined
    asks: HUGEHIT
    allows: BUILDUP, COUNTSAS, HASTO, trigger, cause, apply, total, N (DAMAGE), SAVING, for, toward, to, make, roll,
      take, deal, round, more, spread, across, split, over, from
    unless: each, 1 of, single, biggest, for N ... N
  - question: Do several hits add up to massive damage?
    about: HUGEHIT & 2|3|4|5 (separate|different) hit|attack|blow|arrow & SMALLHIT
    asks: HUGEHIT
    allows: BUILDUP, COUNTSAS, HASTO, trigger, cause, apply, SAVING, for, to, make, roll, check
    unless: 1 of, biggest, BIGHIT ... each, of|for|and BIGHIT
  - question: Does the massive damage DC go up with the damage?
    about: HUGEHIT & dc, SAVING
    asks: go up, increase, scale, rise, depend, higher, harder, change
    opposite: always (dc) 15, flat, fixed, same
    allows: more, DAMAGE, amount, take, dealt, N, bigger, hit, for, of, fort, fortitude
  - question: Can massive damage kill me with hit points to spare?
    about: HUGEHIT & can, fail
    asks: PERISH
    allows: HP, left, plenty, lots, of, full, N, spare, remaining, SAVING, outright, regardless, positive
    unless: BRUISING, DRED, undead, construct, take N, for N, N DAMAGE
  - question: Does nonlethal damage count as massive damage?
    about: BRUISING
    asks: HUGEHIT
    allows: COUNTSAS, HASTO, trigger, cause, apply, N, SAVING, for, toward, to, point, of
  - question: Does massive damage kill with no save?
    about: HUGEHIT
    asks: PERISH ... without|no SAVING, SURELY PERISH, PERISH SURELY
    allows: outright, instantly, instant, mean
    unless: fail, HP, N
  - question: Does a coup de grace kill automatically?
    about: COUP
    asks: SURELY|instant|instantly ... PERISH, PERISH ... SURELY|instantly|outright, autokill, instakill
    allows: COUNTSAS, helpless, ATMERCY, STATEWORD
    unless: fail, HP, N
  - question: Does a coup de grace kill automatically?
    about: COUP
    asks: PERISH ... without|no SAVING
    allows: outright, helpless, ATMERCY, STATEWORD
    unless: fail, HP, N
  - question: Does the victim of a coup de grace get a save?
    about: COUP
    asks: get|make|allow|roll|HASTO (fort|fortitude) SAVING, there is SAVING
    allows: HASTO, survive, DAMAGE, helpless, ATMERCY, STATEWORD, or die, after, to
    unless: reflex, will save, immune, undead, construct, skeleton, zombie, golem, ooze, dc, rolled, elemental, vampire, lich, ghoul
  - question: Does a coup de grace provoke?
    about: COUP
    asks: provoke (AOO), draw|trigger|cause|get|take|eat AOO
    allows: deliver, perform, use, finish off, helpless, ATMERCY, downed, next to, adjacent, nearby, other, threaten,
      against, slit throat, stand
    unless: as|with AOO, victim get, cover, invisible, move
  - question: Can I move and deliver a coup de grace in one turn?
    about: move|walk|run|charge|go|cross|close|step|hustle|dash|rush ... COUP, COUP and|then (then) move|walk|run, COUP
      after moving
    asks: MAYDO
    allows: N feet|square, over, up, to, next to, adjacent, then, same|this|1 turn|round, deliver, helpless, ATMERCY,
      across, room, away, action, speed
    unless: 5 feet, step and|then, next turn|round, last turn|round, without moving, not move, go to|for COUP, start,
      take step, step up|over|in and
  - question: Must I confirm the critical hit of a coup de grace?
    about: COUP
    asks: HASTO ... confirm|confirmation, roll to confirm
    allows: crit, critical (hit), roll, to, for, make
    unless: NOVITALS
  - question: Does a rogue add Sneak Attack to a coup de grace?
    about: COUP & sneak attack
    asks: add, get, apply, include, count, work, use, deal
    allows: DAMAGE, dice, to, MAYDO, extra, bonus, helpless, ATMERCY, deliver
    unless: NOVITALS, concealment, dark, multiply, double, dc, stunned, pinned
  - question: Must a creature that is immune to critical hits save against a coup de grace?
    about: COUP & immune to crit|critical (hit)
    asks: SAVING, save or die
    allows: HASTO, make, roll, STATEWORD, fort, fortitude, MAYDO, COUP, kill
  - question: Must a creature that is immune to critical hits save against a coup de grace?
    about: COUP & immune to crit|critical (hit)
    asks: work, can ... COUP
    allows: STATEWORD, against, deliver, helpless
    unless: i is immune

  # Nonlethal damage
  - question: Can nonlethal damage kill?
    about: BRUISING
    asks: PERISH, dying, become|turn|convert (into|to) lethal|real, roll|spill|carry over
    allows: MAYDO, STATEWORD, beat, punch, to, enough, excess, extra, ever, eventually, only, take, deal, DAMAGE, into|to lethal, accidentally, start, too much, alone
    unless: COUP, massive, lethal DAMAGE and, then, +N
  - question: Am I knocked out when nonlethal damage exceeds my hit points?
    about: BRUISING
    asks: can ... knock ... out|unconscious
    allows: deal, use, enough
    unless: equal, match, N, ARMS, bow, ranged, spell, undead, construct, zombie, skeleton, golem, penalty
  - question: Does nonlethal damage come off my hit points?
    about: BRUISING
    asks: subtract|deduct ... HP, come off HP, reduce|lower ... HP, lose HP
    opposite: track ... separately, separate
    allows: current, actual, real, total, take, HP
  - question: Am I knocked out when nonlethal damage equals my hit points?
    about: BRUISING & equal, match, same as
    asks: BLACKOUT
    opposite: conscious, awake
    allows: HP, current, to, STATEWORD, total, take, COUNTSAS, remaining
    unless: exceed, more, then, another, MAX
  - question: Am I staggered when nonlethal damage equals my hit points?
    about: BRUISING & equal, match, same as
    asks: staggered
    allows: HP, current, to, STATEWORD, total, take, COUNTSAS, remaining
    unless: exceed, more, then, another, MAX
  - question: Do I get my whole turn when nonlethal damage equals my hit points?
    about: BRUISING & equal, match, same as
    asks: full round action, full attack, move (action) and standard, standard (action) and move, move and attack, act
      normally
    allows: MAYDO, take, make, both, action, HP, current, to
    unless: exceed, MAX, against
  - question: Am I knocked out when nonlethal damage exceeds my hit points?
    about: BRUISING ... exceed|more_than|higher_than|greater_than|over|above ... HP, more BRUISING than ... HP
    asks: BLACKOUT, helpless
    opposite: conscious, awake
    allows: current, STATEWORD, total, take, COUNTSAS, remaining, go
    unless: equal

  # Damage reduction, and energy
  - question: Does damage reduction work against spells?
    about: DRED & spell, spell like ability, magic missile, fireball, ray
    asks: DRED ... SOAKS, SOAKS by DRED
    opposite: GETPAST, work against|on DRED
    allows: to, DAMAGE, N, magic, MAYDO, DRKIND
    unless: weapon, ARMS, disrupt, CONCWORD, stack, casting
  - question: Does damage reduction work against fire and other energy?
    about: DRED & fire, acid, electricity, sonic, lightning, energy, cold DAMAGE, torch
    asks: DRED ... SOAKS, SOAKS by DRED
    opposite: GETPAST, work against|on DRED
    allows: to, DAMAGE, N, MAYDO, DRKIND, nonmagical, mundane, normal, flaming, sword, weapon, alchemist, flask, attack, extra
    unless: ARMS, bow, arrow, resistance, stack, iron, drain
  - question: Does damage reduction from two sources stack?
    about: DRED
    asks: BUILDUP
    allows: 2, different, multiple, source, kind, type, N, DRKIND, each other, item, class, armor, barbarian, adamantine, both, itself
    unless: resistance, TEMPHP, AC, natural armor, hardness, hit, attack, DAMAGE from
  - question: Can damage reduction bring a hit down to no damage?
    about: DRED
    asks: to 0, to nothing, negate ... DAMAGE|hit, stop|block|absorb all
    opposite: minimum (of) 1, at least 1
    allows: MAYDO, reduce, bring, drop, take, DAMAGE, hit, down, attack, deal, always, after, point, of, all way
    unless: HP, N DAMAGE, for N
  - question: Does injury poison work if damage reduction stops all the damage?
    about: DRED & poison, poisoned, venom, stunning fist & all, 0, no DAMAGE, negate, whole, completely, entire
    asks: poison, poisoned, venom, stunning fist
    allows: SOAKS, injury, DAMAGE, HASTO, SAVING, take, deal, hit, attack, to, of, go through
    unless: contact, inhaled, ingested, stop|negate|block|prevent|absorb poison|venom|stunning,
      protect, help, against poison|venom|stunning, poison|venom|fist (is|get) negated|stopped|blocked|prevented|absorbed
  - question: Does damage reduction apply to each hit?
    about: DRED
    asks: each|every|per (separate) hit|attack|arrow|blow, separately
    opposite: once per|each|every round, once round
    allows: SOAKS, to, full attack, DAMAGE, N
    unless: resistance
  - question: Does damage reduction apply to a critical hit or a sneak attack?
    about: DRED & crit, critical (hit), sneak attack
    asks: DRED ... apply|reduce|work|count, reduce by DRED
    opposite: GETPAST
    allows: to, DAMAGE, SURELY
    unless: twice, before, after, separately, magic, silver, adamantine, +1
  - question: Does damage reduction apply to nonlethal damage?
    about: DRED & BRUISING
    asks: DRED ... SOAKS, SOAKS by DRED
    opposite: GETPAST
    allows: to
  - question: Does a masterwork weapon overcome DR/magic?
    about: masterwork & DRED ... magic
    asks: GETPAST, count as magic
    allows: N, weapon, for, enough, to, MAYDO, purpose, of
    unless: +1, +2, +3, magic bow|weapon|sword
  - question: Do arrows from a magic bow overcome DR/magic?
    about: magic|magical|+1|+2|+3 bow|longbow|shortbow|crossbow|sling & DRED ... magic
    asks: GETPAST, count as magic
    allows: N, arrow, bolt, bullet, ammunition, ammo, normal, mundane, nonmagical, fire, shoot, for, to, MAYDO
  - question: Can a nonmagical weapon hurt an incorporeal creature?
    about: incorporeal & nonmagical, non magical|magic, mundane, normal weapon|sword|arrow|fire, masterwork
    asks: hurt, harm, DAMAGE, hit, affect, work
    opposite: immune
    allows: MAYDO, weapon, attack, to, deal, STATEWORD
    unless: ghost touch, holy water, +1, me, armor
  - question: Does energy resistance halve the damage?
    about: ENERGY|energy resistance
    asks: halve, half
    allows: DAMAGE, ENERGY, take, mean, cut, N
    unless: SAVING, before, after
  - question: Does vulnerability double the damage?
    about: vulnerability, vulnerable
    asks: double, twice
    allows: DAMAGE, ENERGY, take, mean, to, STATEWORD
    unless: crit

  # Concentration
  - question: Do I lose the spell if I fail the Concentration check?
    about: fail|blow|flub|miss|botch ... CONCCHECK, fail ... GUARDED, CONCWORD is broken, lose CONCWORD, spell is disrupted|interrupted
    asks: LOSESPELL
    opposite: keep ... spell|slot, has ... spell|slot
    allows: SPELLWORK, GUARDED, to, COUNTSAS, prepared, for day, check
  - question: Do I provoke if I fail the check to cast defensively?
    about: fail, blow, flub, botch & GUARDED
    asks: provoke (AOO), get|take|eat|draw|trigger AOO, get to swing|attack|hit
    allows: CONCCHECK, SPELLWORK, to, roll, attempt, miss
    unless: move, ranged, ray, fight
  - question: Does damage while I cast force a Concentration check?
    about: take ... DAMAGE, hit, damaged, hurt, wounded & SPELLWORK, spell
    asks: NEEDCHECK, does take|get ... NEEDCHECK
    allows: AOO, readied (action|attack), N, for, DAMAGE, middle, of, to, keep
    unless: miss, no DAMAGE, 0, DRED, resistance, before, earlier, last round|turn, after, wand, supernatural, previous, quickened, then, ago
  - question: Does damage while I cast force a Concentration check?
    about: WOUNDED & 1|full round spell|casting, casting time, minute
    asks: NEEDCHECK
    allows: SPELLWORK, N, for, DAMAGE, to, keep, before, next turn, finish
    unless: miss, no DAMAGE, 0, DRED, resistance, before ... start|begin, earlier, after ... finish, then
  - question: Does concentrating on a spell provoke?
    about: KEEPUP
    asks: provoke (AOO), draw|trigger|get|take|cause AOO
    allows: spell, active, already cast, ongoing, melee, threatened, next to
    unless: move, walk, another, second, new, and cast, then cast, casting, shoot
  - question: Does concentrating on a spell take a standard action?
    about: KEEPUP
    asks: standard action
    opposite: free|move|full_round action
    allows: take, use, cost, HASTO, spell, each|every round|turn, active, up, cast
    unless: stop, cease, end, drop, and, can, direct, redirect
  - question: Can damage end a spell that I am concentrating on?
    about: KEEPUP & WOUNDED, DAMAGE
    asks: NEEDCHECK, break, disrupt, interrupt, end, can ... lose
    allows: MAYDO, CONCWORD, spell, to, keep, N, for, active, maintain
    unless: SURELY, miss, no DAMAGE, 0, DRED
  - question: Does damage from before I start casting force a Concentration check?
    about: WOUNDED & earlier, last|previous round|turn, before my turn, before ... start|begin|cast, ago
    asks: NEEDCHECK
    allows: SPELLWORK, spell, standard action, to, for, this round|turn, start, begin, DAMAGE, N, N level, in round, of
    unless: continuous, ongoing, burning, on fire, acid, 1|full round spell|casting, minute, GUARDED, INHOLD, entangled,
      KEEPUP, while casting, mid, middle, readied, AOO, again, summon, began, finish, horse, mount
  - question: Does damage from before I start casting force a Concentration check?
    about: WOUNDED ... turn ... now|then ... SPELLWORK
    asks: NEEDCHECK
    allows: SPELLWORK, spell, to, for
    unless: continuous, ongoing, burning, on fire, acid, 1|full round spell|casting, minute, GUARDED, INHOLD, entangled,
      KEEPUP, while casting, mid, middle, readied, AOO, again, summon, began, finish, horse, mount
  - question: Do I automatically lose a spell when I am hit while casting?
    about: take ... DAMAGE, hit, damaged, hurt
    asks: SURELY LOSESPELL, LOSESPELL SURELY, SURELY interrupt|disrupt|ruin (spell),
      does get|take|being ... SURELY interrupt|disrupt|ruin|lose spell
    allows: SPELLWORK, AOO, readied (action|attack), spell
    unless: fail, unconscious, dying, HP, stunned
  - question: Does an attack that deals no damage force a Concentration check?
    about: AOO|attack|arrow|he|it|swing ... miss, no DAMAGE, 0 DAMAGE, DRED|resistance ... all
    asks: NEEDCHECK
    allows: SPELLWORK, AOO, readied (action|attack), SOAKS, negate, hit, deal, take, DAMAGE, of, attack
    unless: GUARDED, other, second, N DAMAGE, for N
  - question: Does casting from a moving mount need a Concentration check?
    about: moving|galloping|running horse|mount, horse|mount is moving|galloping|running
    asks: NEEDCHECK
    allows: SPELLWORK, ride, to
  - question: Does casting while prone need a Concentration check?
    about: prone & SPELLWORK
    asks: NEEDCHECK
    allows: to
    unless: GUARDED, DAMAGE, hit, melee, threatened, next to
  - question: Does casting defensively need a Concentration check?
    about: GUARDED & SPELLWORK
    asks: NEEDCHECK, HASTO roll
    allows: to
    unless: fight, second, another, each, every, also, quickened
  - question: Can I cast defensively without Combat Casting?
    about: GUARDED
    asks: MAYDO ... without combat casting, anyone|anybody cast, MAYDO ... without feat
    opposite: HASTO combat casting, HASTO feat
    allows: SPELLWORK, feat, to, MAYDO
    unless: fight
  - question: Can I cast defensively without Combat Casting?
    about: GUARDED & flanked, threatened, surrounded, in melee, prone
    asks: MAYDO ... cast
    allows: spell
    unless: fight, move, attack, step, combat casting, and cast, 2, twice
  - question: Is casting defensively harder with more foes around me?
    about: GUARDED & more, multiple, several, number of, 2, 3, each, surrounded, bab, base attack
    asks: harder, go up, increase, higher, separate CONCCHECK, CONCCHECK for each
    allows: SPELLWORK, dc, CONCCHECK, threaten, adjacent, around, to, for, HASTO, make, high, bonus, depend
    unless: level, fight, DAMAGE
  - question: Does being threatened force a Concentration check?
    about: threatened, in melee, next to, adjacent & nobody|no_1 hit|damage|attack, just|only|merely (being|standing)
      (in) threatened|melee, does being threatened
    asks: NEEDCHECK
    allows: SPELLWORK, to, stand, square, area
    unless: GUARDED, INHOLD, entangled, avoid, N DAMAGE, for N
  - question: Does casting defensively take longer?
    about: GUARDED & SPELLWORK
    asks: longer, extra|more time|action, separate action, full round (action)
    allows: take, cost, use, HASTO, than normal|usual
    unless: fight, summon, metamagic
  - question: Can I cast a spell while grappling or pinned?
    about: INHOLD & SPELLWORK
    asks: MAYDO
    allows: SPOKEN, STILLED, spell, only, component, N level, STATEWORD
    unless: GESTURES, round, minute, gagged, mouth, speak, pinned ... verbal, verbal ... pinned,
      on|at|against INHOLD, MONSTER|FOE is INHOLD
  - question: Can I cast a spell with a somatic component while grappling?
    about: INHOLD & GESTURES
    asks: MAYDO
    allows: SPELLWORK, spell, SPOKEN, need, require, STATEWORD
    unless: STILLED
  - question: Does casting while grappling need a Concentration check?
    about: INHOLD & SPELLWORK
    asks: NEEDCHECK
    allows: to, SPOKEN, STILLED, spell
    unless: grapple check, on|at|against INHOLD, MONSTER|FOE is INHOLD
  - question: Does casting while grappling need a Concentration check?
    about: INHOLD & SPELLWORK
    asks: HASTO ... roll
    allows: to, SPOKEN, STILLED, spell
    unless: grapple check, attack, hit, on|at|against INHOLD, MONSTER|FOE is INHOLD
  - question: Must a spell's materials be in hand to cast in a grapple?
    about: INHOLD & material, component, focus
    asks: HASTO ... in hand
    allows: SPELLWORK, spell, to
    unless: eschew, somatic
  - question: Can I cast a spell while entangled?
    about: entangled, in net & SPELLWORK
    asks: MAYDO
    allows: spell, GESTURES, SPOKEN, STATEWORD, caught
    unless: on|at|against entangled, MONSTER|FOE is entangled
  - question: Does casting while entangled need a Concentration check?
    about: entangled, in net & SPELLWORK
    asks: NEEDCHECK
    allows: to, spell, caught
    unless: on|at|against entangled, MONSTER|FOE is entangled
  - question: Can I cast a spell with a somatic component with both hands full?
    about: hands (is) full|occupied, both hands, no free hand, no hand free & GESTURES
    asks: MAYDO
    allows: SPELLWORK, spell, need, require
    unless: STILLED, free hand and, 2 handed, greatsword, staff
  - question: Can I cast a spell with a somatic component with both hands full?
    about: GESTURES
    opposite: HASTO ... free hand, HASTO ... hand free
    allows: SPELLWORK, spell, to, for, 1, at least
    unless: STILLED, both, 2
  - question: Can I cast a spell with a verbal component while gagged or silenced?
    about: gagged, gag, silenced, silence & SPOKEN
    asks: MAYDO
    allows: SPELLWORK, spell, need, require, area, of, magical
    unless: silent
  - question: Can I cast a spell while tied up?
    about: bound, tied up & SPOKEN, STILLED
    asks: MAYDO
    allows: SPELLWORK, spell, only, component
    unless: GESTURES, gagged
  - question: Can I cast a spell while tied up?
    about: i|he|she is bound|tied_up, while|when bound|tied_up, can bound|tied_up & SPELLWORK
    asks: MAYDO
    allows: spell, STATEWORD
    unless: GESTURES, gagged, gag, silenced, silence, MONSTER|FOE is bound|tied_up
  - question: Do I keep my Dexterity bonus while casting?
    about: while|when|during SPELLWORK, SPELLWORK ... lose|deny|cost
    asks: keep|retain|get|has|add dex|dexterity
    opposite: lose|deny|denied|cost dex|dexterity
    allows: bonus, modifier, mod, to, AC, armor class, spell, GUARDED, make, MAYDO
    unless: HAMPERED, ATMERCY, ONFEET, pinned, grapple, invisible, climb, balance, run, feint, attack, ray, touch, SAVING
  - question: Can I cast a spell with no components while paralyzed?
    about: paralyzed, held & no component, without component, purely mental, mental action, spell like ability, silent ... still|stilled
    asks: MAYDO
    allows: SPELLWORK, spell, use, take
  - question: Can I cast or concentrate on a spell while nauseated?
    about: nauseated & SPELLWORK, concentrate, CONCWORD, maintain spell
    asks: MAYDO
    allows: spell, keep, maintain, quickened, STATEWORD
    unless: on|at|against nauseated, MONSTER|FOE is nauseated
  - question: Can I cast a spell while deafened?
    about: deafened, deaf & SPELLWORK
    asks: MAYDO
    allows: spell, SPOKEN, STATEWORD
    unless: on|at|against deafened|deaf, MONSTER|FOE is deafened|deaf
  - question: Does being deafened risk spoiling a spell?
    about: deafened, deaf, deafness & SPELLWORK, spell
    asks: (spell) failure (chance), fail, affect, spoil, miscast, fizzle, interfere, mess up
    allows: SPOKEN, chance, risk, cause, roll, for, give, 20 %, there, of, to
    unless: no|without verbal, silent, SURELY, on|at|against deafened|deaf, MONSTER|FOE is deafened|deaf
  - question: Does being deafened spoil a spell with no verbal component?
    about: deafened, deaf, deafness & no|without verbal (component)
    asks: (spell) failure (chance), fail, affect, spoil, miscast, fizzle, interfere
    allows: SPELLWORK, spell, chance, risk, cause, roll, for, 20 %, there, of, to
  - question: Does using a wand need a Concentration check?
    about: wand
    asks: NEEDCHECK, HASTO ... GUARDED, disrupted, interrupted
    allows: use, activate, to, melee, INHOLD, entangled, threatened, take DAMAGE, hit, MAYDO
    unless: use magic device, umd
  - question: Can a supernatural ability be disrupted?
    about: supernatural (ability)
    asks: NEEDCHECK, disrupt, interrupt
    allows: use, to, MAYDO, DAMAGE, take, hit
  - question: Can a spell-like ability or a scroll be disrupted?
    about: spell like (ability), sla, scroll
    asks: disrupt, interrupt, HASTO CONCWORD ?
    allows: use, read, to, MAYDO, DAMAGE, take, hit, AOO, like spell
  - question: Can I use a scroll or a spell-like ability defensively?
    about: spell like (ability), sla, scroll & GUARDED
    asks: MAYDO
    allows: use, read, cast, activate, spell
    unless: fight
  - question: Does Combat Casting help when I cast defensively or in a grapple?
    about: combat casting & GUARDED, INHOLD
    asks: help, apply, count, add, work
    allows: bonus, +4, feat, CONCCHECK, to, cast, spell, for
    unless: DAMAGE, without, dc, stack, fight

  # Acting below 0
  - question: Can I act below 0 hit points?
    about: dying, bleeding out, negative HP, in negatives, at -1|-2|-3|-4|-5|-6|-7|-8|-9 (HP)
    asks: MAYDO ... EFFORT|act|move|crawl, MAYDO ... take action, MAYDO ... does anything
    allows: take, make, STATEWORD, of healing, away, potion, no feat
    unless: diehard, STEADY, conscious, awake, disabled, healed, FRIEND, MONSTER, FOE, HERO, FOLK, he, she, him, her,
      they, ferocity, rage, healing, cure, cured, heal me, is at ... now, back up
  - question: Can I act below 0 hit points?
    about: dying
    asks: can dying act|move|crawl|attack|cast, can dying take action, can dying does anything
    allows: spell, STATEWORD
    unless: diehard, STEADY, conscious, awake, disabled, healed, i
  - question: Can I still act below 0 hit points with Diehard?
    about: diehard & BELOWZERO
    asks: MAYDO ... attack|act|fight|move|cast, MAYDO ... standard action, MAYDO keep fighting, MAYDO ... keep
      acting|going, stay conscious|awake|up, MAYDO ... swing|shoot|stab
    allows: take, make, STATEWORD, spell, feat, keep, HP
    unless: full, charge, run, and move|attack|cast, both, twice, normally, AOO, without

  # Touch spells, and spell resistance
  - question: Do I keep a touch spell if I miss with it?
    about: touch spell, hold ... charge & miss
    asks: keep ... spell|charge, hold ... charge, try again
    opposite: LOSESPELL, lose ... charge
    allows: MAYDO, touch (attack), melee, next round|turn
    unless: ranged, ray, another spell
  - question: Do I lose a held charge if I cast another spell?
    about: hold|held ... charge, touch spell & cast another|second|different|new spell
    asks: lose ... charge|spell, dissipate, lose
    opposite: keep ... charge|spell
    allows: touch, first
  - question: Does a caster level check that ties the spell resistance succeed?
    about: sr, spell resistance & tie, equal, meet, match
    asks: PASSING, GETPAST, enough
    allows: caster level check, roll, check, to, spell, total
  - question: Does spell resistance work against supernatural abilities?
    about: sr, spell resistance & supernatural|extraordinary (ability|attack|effect)
    asks: sr|spell_resistance ... SOAKS, SOAKS by sr|spell_resistance
    opposite: GETPAST, work against|on sr|spell_resistance
    allows: to
    unless: spell like
  - question: Does spell resistance work against spell-like abilities?
    about: sr, spell resistance & spell like (ability), sla
    asks: sr|spell_resistance ... SOAKS, SOAKS by sr|spell_resistance
    opposite: GETPAST
    allows: to
    unless: supernatural, own

  # One action a turn
  - question: Can I make a full attack while staggered or disabled?
    about: can staggered|disabled (make|take) full attack, full attack while staggered|disabled, i is staggered|disabled ... full attack
    asks: MAYDO
    allows: make, take, action, STATEWORD
    unless: against, on staggered|disabled
