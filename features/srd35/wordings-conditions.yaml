# How people put the settled questions on conditions, saves and checks. docs/wordings.md gives the format.
format: 1

sets:
  # Ways of asking
  MAYDO: can, able, allowed, allow, legal, possible, may, let, get to
  HASTO: has to, need, must, require, forced to, force, necessary, call for
  COUNTSAS: count (as), considered, treat as, same as, make, leave, render, mean, qualify (as), enough, become
  SURELY: auto, automatic, automatically, always, guaranteed, no matter what, regardless
  BUILDUP: stack, add up|together, combine, cumulative, both apply|count, pile up, escalate
  PERISH: die, dead, death, kill, fatal, slay, slain
  STATEWORD: condition, status, effect, state, character, creature, target, become, while, normal, normally, as usual

  # Conditions
  HELDTHING: weapon, sword, axe, ARMS, wand, shield, item, thing, stuff, everything, gear, bow, what ... hold, what ... carry, held, hold, hand
  LETGO: drop, let go (of), lose ... grip
  RUNOFF: flee, run (away|off), retreat
  TRAPPED: cornered, trapped, corner, can not flee|escape|run (away), nowhere to run|go|flee, no way out, unable to flee|escape|run, no escape
  ATMERCY: paralyzed, paralysis, (held_by) hold person, asleep, sleeping, bound, tied up, unconscious, knocked out, dying, petrified
  ONFEET: stunned, stun, dazed, daze, cowering
  HAMPERED: prone, grappling, grappled, entangled, blinded, blind, flat footed, flatfooted, nauseated, staggered, disabled,
    surprised, fascinated, confused, panicked, frightened, exhausted, netted, tripped
  BODYSCORE: str, strength, dex, dexterity, int, intelligence, wis, wisdom, cha, charisma
  TOZERO: drop, fall, reduce, hit, reach, go, drain, damage, down, to 0, 0, score, poison
  RESTING: rest, sleep, nap, naturally, on it is own, over time, time, by itself, overnight

  # Rolls
  SAVING: save, saving throw, SAVEKIND save|saving_throw
  REFSAVE: reflex|ref (save|saving_throw)
  TOPROLL: nat|natural 20, 20 on die|d20
  LOWROLL: nat|natural 1, 1 on die|d20, roll 1
  ANYCHECK: skill (check|roll), ability check, PLAINSKILL|OTHERSKILL|CONCWORD|heal|strength check|roll
  PASSING: succeed, success, pass, autosuccess, make
  FAILING: fail, failure, autofail, fumble

wordings:
  # Who is helpless
  - question: Is a pinned creature helpless?
    about: pinned, pin
    asks: helpless
    allows: COUNTSAS, STATEWORD, grapple, for COUP, for purpose of COUP
    unless: ATMERCY
  - question: Is a pinned creature helpless?
    about: pinned & COUP
    asks: valid|legal|eligible ... target, open|vulnerable|subject to COUP
    allows: COUNTSAS, STATEWORD, for, of
    unless: ATMERCY
  - question: Is a stunned, dazed or cowering creature helpless?
    about: ONFEET
    asks: helpless
    allows: COUNTSAS, STATEWORD, for COUP, for purpose of COUP
    unless: ATMERCY
  - question: Is a stunned, dazed or cowering creature helpless?
    about: ONFEET & COUP
    asks: valid|legal|eligible ... target, open|vulnerable|subject to COUP
    allows: COUNTSAS, STATEWORD, for, of
    unless: ATMERCY
  - question: Is a prone, grappling, entangled, blinded or flat-footed creature helpless?
    about: HAMPERED
    asks: helpless
    allows: COUNTSAS, STATEWORD, grapple, net, for COUP, for purpose of COUP
    unless: ATMERCY
  - question: Is a prone, grappling, entangled, blinded or flat-footed creature helpless?
    about: HAMPERED & COUP
    asks: valid|legal|eligible ... target, open|vulnerable|subject to COUP
    allows: COUNTSAS, STATEWORD, for, of
    unless: ATMERCY
  - question: Is a paralyzed, sleeping, bound or unconscious creature helpless?
    about: ATMERCY
    asks: helpless, is someone who ... helpless
    allows: COUNTSAS, STATEWORD, SUBDUAL (DAMAGE), for COUP, for purpose of COUP
    unless: diehard, hand, wrist, wake
  - question: Is a dying creature conscious?
    about: dying, bleeding out
    asks: conscious, awake, MAYDO talk|speak
    opposite: unconscious, knocked out, pass out
    allows: STATEWORD, SURELY, fall, stay
    unless: diehard, heal, cure, stable, stabilize, potion

  # Dropping and fleeing
  - question: Does a stunned creature drop what it holds?
    about: stunned, stun
    asks: LETGO ... HELDTHING, HELDTHING fall (out) (of) hand|from
    opposite: keep ... HELDTHING, hold on to ... HELDTHING
    allows: COUNTSAS, STATEWORD, HELDTHING, HASTO, SURELY, what, all, carry
    unless: gauntlet, locked, shield
  - question: Does a panicked creature drop what it holds?
    about: panicked, panic
    asks: LETGO ... HELDTHING
    opposite: keep ... HELDTHING
    allows: COUNTSAS, STATEWORD, HELDTHING, HASTO, SURELY, what, all, carry
    unless: gauntlet, locked, shield
  - question: Does a dazed, frightened or nauseated creature drop what it holds?
    about: dazed, daze, frightened, shaken, nauseated, staggered
    asks: LETGO ... HELDTHING
    opposite: keep ... HELDTHING, hold on to ... HELDTHING
    allows: COUNTSAS, STATEWORD, HELDTHING, HASTO, SURELY, what, all
    unless: can, able, free action, again
  - question: Does a stunned creature fall prone?
    about: stunned, stun, dazed
    asks: fall (prone|down|over), knock ... prone|down, drop|go prone
    opposite: stay standing|up, stay on feet
    allows: COUNTSAS, STATEWORD, SURELY
    unless: fly, climb, can, ledge, HELDTHING
  - question: Must a shaken creature flee?
    about: shaken
    asks: HASTO RUNOFF, make RUNOFF, does RUNOFF
    opposite: MAYDO ... stay|fight
    allows: STATEWORD, only, fear, source
    unless: again, twice, second, another, already
  - question: Must a frightened or panicked creature flee?
    about: frightened, panicked
    asks: HASTO RUNOFF, make RUNOFF, does RUNOFF, must ... RUNOFF, HASTO ... RUNOFF
    allows: STATEWORD, fear, source
    unless: TRAPPED, out of sight, not see, shaken, random, path, direction
  - question: Can a frightened creature fight if it is cornered?
    about: frightened & TRAPPED
    asks: MAYDO ... fight|attack (back)
    allows: STATEWORD
    unless: again, twice
  - question: Can a panicked creature fight if it is cornered?
    about: panicked & TRAPPED
    asks: MAYDO ... fight|attack (back)
    opposite: cower
    allows: STATEWORD

  # One condition on top of another
  - question: Do fear effects stack?
    about: fear (effect), shaken
    asks: BUILDUP
    allows: STATEWORD, 2, twice, multiple, different, source, with itself, another, each other, worse, into|to frightened
    unless: penalty, -2, -4, sickened, fatigued, entangled, prone, dazzled, bonus, exhausted, negative
  - question: Do fear effects stack?
    about: shaken again|twice, shaken ... shaken, 2 shaken, second|another shaken
    asks: frightened
    allows: COUNTSAS, STATEWORD, already, shaken, again, equal, go to, turn into, upgrade to
    unless: panicked, frightened ... frightened, frightened ... shaken
  - question: Does being fatigued again make me exhausted?
    about: fatigued|fatigue again|twice, fatigued ... fatigued|fatigue, second|another fatigue
    asks: exhausted, exhaustion
    allows: COUNTSAS, STATEWORD, already, fatigued, again, equal, cause, turn into
    unless: rest, stack
  - question: Do the penalties for fatigue and exhaustion stack?
    about: fatigued, fatigue & exhausted, exhaustion
    asks: BUILDUP
    allows: penalty, STATEWORD, each other
    unless: into, to exhausted|exhaustion, itself, twice, again
  - question: Do the penalties for being shaken and sickened stack?
    about: shaken, frightened & sickened
    asks: BUILDUP
    allows: penalty, STATEWORD, each other, -2, -4, SAVING, attack (roll), check
  - question: Does fatigue lower my speed?
    about: fatigue, fatigued
    asks: slow (down), halve|reduce|lower|affect|cut|change ... speed|movement, half speed
    opposite: full|normal|usual speed
    allows: MAYDO, move, walk, keep, STATEWORD
    unless: exhausted, exhaustion, again, twice, run, charge, armor, load
  - question: Can I move at full speed while blinded, entangled, exhausted or disabled?
    about: blinded, blind, entangled, exhausted, disabled
    asks: full|normal|usual|whole speed
    allows: MAYDO, move, walk, keep, STATEWORD, cut, only
    unless: blind fight, blindsight, toward, away from, past, MONSTER|FOE is, quarter, armor, difficult, again, twice
    opposite: halve ... speed|movement, speed|movement ... half|halved, half speed
  - question: Does being shaken, frightened or dazzled lower my damage?
    about: shaken, frightened, dazzled, fear & DAMAGE
    asks: affect, lower, reduce, penalize, penalty, apply, hurt, change, come off, subtract, cut, minus, less
    allows: weapon, melee, roll, to, take, deal, give, -2, STATEWORD
    unless: taken, i take DAMAGE, N DAMAGE, attack, to hit, SAVING, ability
  - question: Does being sickened lower my weapon damage?
    about: sickened & DAMAGE
    asks: affect, lower, reduce, penalize, penalty, apply, hurt, change, come off, subtract, cut, minus, less
    allows: weapon, melee, roll, to, take, deal, give, -2, STATEWORD
    unless: spell, ray, taken, i take DAMAGE, N DAMAGE, ability

  # Scores and levels
  - question: Do I die at Constitution 0?
    about: con, constitution & 0
    asks: PERISH
    opposite: survive, alive
    allows: TOZERO, COUNTSAS, SURELY, instantly, outright, STATEWORD
    unless: modifier, mod, bonus, +0, HP, undead, construct
  - question: Do I die if a score other than Constitution falls to 0?
    about: BODYSCORE 0, 0 BODYSCORE, BODYSCORE ... to|at|hit|reach|is 0
    asks: PERISH
    opposite: survive, alive
    allows: TOZERO, COUNTSAS, SURELY, instantly, outright, STATEWORD
    unless: con, constitution, modifier, mod, bonus, HP, shadow
  - question: Do I die when my negative levels equal my level?
    about: negative level & equal, as many, match, same (number)
    asks: PERISH
    allows: level, hit dice, hd, as, to, number, instantly, character, total

  # Endings
  - question: Does a night's rest end fatigue?
    about: fatigue, fatigued & 8 hour, night, overnight
    asks: end, remove, cure, go away, get rid of, clear, wear off, recover, fix
    allows: RESTING, after, full, complete, of, good, STATEWORD
    unless: armor, plate, mail, breastplate, exhausted, exhaustion, interrupt, watch
  - question: Does an hour's rest end fatigue?
    about: fatigue, fatigued & 1 hour, hour 's rest, short rest, hour of rest, rest for hour
    asks: end, remove, cure, go away, get rid of, clear, wear off, fix
    allows: RESTING, after, full, complete, of, STATEWORD
    unless: exhausted, exhaustion, 8
  - question: Does an hour's rest turn exhaustion into fatigue?
    about: exhausted, exhaustion & hour
    asks: fatigue, fatigued
    allows: RESTING, COUNTSAS, after, 1, complete, of, turn, reduce, drop, down, to, only, go, STATEWORD
    unless: end, remove, march, hustle, half
    opposite: still exhausted, stay exhausted
  - question: Does an obvious threat end fascination?
    about: fascinated, fascination, fascinate & attack, draw weapon|sword, obvious threat, aim, cast spell
    asks: break, end, snap ... out
    allows: STATEWORD, SURELY, of, near, front
  - question: Can I shake a friend out of fascination?
    about: fascinated, fascination, fascinate
    asks: MAYDO ... shake|snap ... out|free
    allows: STATEWORD, of, standard action
    unless: free action, move action
  - question: Does ability drain heal with rest?
    about: ability|con|constitution|BODYSCORE drain
    asks: heal, come back, recover, return, wear off, go away, temporary
    opposite: permanent
    allows: RESTING, night, normally, like ability DAMAGE
    unless: magic, spell, restoration, cleric
  - question: Does ability damage heal with rest?
    about: ability|con|constitution|BODYSCORE DAMAGE
    asks: heal, come back, recover, return, wear off, go away, temporary
    opposite: permanent
    allows: RESTING, night, normally
    unless: magic, spell, cure, potion, cleric, all, fully

  # Natural rolls
  - question: Does a natural 20 always succeed on a saving throw?
    about: TOPROLL & SAVING
    asks: PASSING, SURELY save
    opposite: FAILING
    allows: SURELY, COUNTSAS, dc (N), roll, high, too, total
    unless: attack, crit
  - question: Does a natural 1 always fail a saving throw?
    about: LOWROLL & SAVING
    asks: FAILING
    opposite: succeed, pass
    allows: SURELY, COUNTSAS, dc (N), roll, bonus, +N, high, beat, total, enough
    unless: attack
  - question: Does a save that ties the DC succeed?
    about: SAVING & tie, equal, meet, match, exactly dc
    asks: PASSING
    opposite: FAILING, HASTO beat|exceed
    allows: dc, roll, COUNTSAS, result, total
    unless: LOWROLL
  - question: Does a natural 20 always succeed on a skill check?
    about: TOPROLL & ANYCHECK, CONCWORD
    asks: SURELY ... PASSING, PASSING ... SURELY, autosuccess, crit, critical success
    allows: COUNTSAS, dc, roll
    unless: SAVING
  - question: Does a natural 1 always fail a skill check?
    about: LOWROLL & ANYCHECK, CONCWORD
    asks: SURELY ... FAILING, FAILING ... SURELY, autofail, fumble, critical failure|fail, automatic failure
    allows: COUNTSAS, dc, roll
    unless: SAVING

  # Saves
  - question: Do negative levels lower my saves?
    about: negative level, energy drain & SAVING
    asks: affect, lower, reduce, penalize, penalty, apply, hurt
    allows: give, take, to
    unless: dc, remove, 24
  - question: Do I keep my Dexterity bonus on Reflex saves while flat-footed?
    about: flat footed, flatfooted, surprised & REFSAVE
    asks: keep|add|get|use dex|dexterity, dex|dexterity ... apply|count
    opposite: lose dex|dexterity, penalty, affect, hurt, lower, penalize
    allows: bonus, modifier, mod, to, take, STATEWORD
    unless: AC, evasion
  - question: Do I get a Reflex save while prone, grappling or flat-footed?
    about: prone, grappling, grappled, flat footed, flatfooted, surprised
    asks: get|make|roll|attempt|allowed REFSAVE
    opposite: lose|deny REFSAVE, SURELY fail ... REFSAVE
    allows: MAYDO, STATEWORD
    unless: ATMERCY, dc, rolled
  - question: Does a stunned or dazed creature still get its saves?
    about: stunned, dazed, nauseated
    asks: get|make|roll|attempt|allowed SAVING
    opposite: lose|deny SAVING, SURELY fail ... SAVING
    allows: MAYDO, STATEWORD
    unless: ATMERCY, dc, rolled, new, another, each, every, again, end
  - question: Does a helpless creature still get a Reflex save?
    about: helpless, ATMERCY
    asks: get|make|roll|attempt|allowed REFSAVE
    opposite: lose|deny REFSAVE, SURELY fail ... REFSAVE
    allows: MAYDO, STATEWORD
    unless: dc, rolled, evasion
  - question: Does a helpless creature still get Fortitude and Will saves?
    about: helpless, ATMERCY
    asks: get|make|roll|attempt|allowed will|fort|fortitude SAVING
    opposite: lose|deny will|fort|fortitude SAVING, SURELY fail ... will|fort|fortitude SAVING
    allows: MAYDO, STATEWORD
    unless: dc, rolled, dying, petrified, new, another, each, every, again, COUP, massive, stabilize
  - question: Does cover help a Reflex save?
    about: cover & REFSAVE
    asks: help, bonus, improve, apply, add, boost, affect, count
    allows: give, grant, provide, to, for, +2, behind, against
    unless: soft, spread, total, improved, concealment, +4, standing, creature, ally
  - question: Does soft cover help a Reflex save?
    about: soft cover, behind FRIEND|HERO, cover from FRIEND|HERO|creature & REFSAVE
    asks: help, bonus, improve, apply, add, boost, affect, count
    allows: give, grant, provide, to, for, +2, behind, against, stand, hide
  - question: Does cover help against a spread that goes round it?
    about: cover & spread
    asks: help, bonus, protect, apply
    allows: give, grant, to, for, +2, behind, against, REFSAVE, effect, spell, around, corner
  - question: Does Evasion work while I am flat-footed or surprised?
    about: evasion & flat footed, flatfooted, surprised, unaware, prone, stunned, grappled, grappling, entangled, blinded
    asks: work, apply, use, get evasion, keep evasion, function
    opposite: lose evasion
    allows: MAYDO, STATEWORD, improved
  - question: Does Evasion work while I am squeezing?
    about: evasion & squeezing, no room
    asks: work, apply, use, get evasion, keep evasion, function
    opposite: lose evasion
    allows: MAYDO, STATEWORD, improved, through, tunnel, space, to move
  - question: Do I round down when a save halves damage?
    about: half, halve & DAMAGE, SAVING
    asks: round ... down
    opposite: round ... up
    allows: successful, for, odd, take

  # Checks
  - question: Can a blinded creature make a Spot check?
    about: blinded, blind & spot (check)
    asks: MAYDO
    opposite: SURELY fail
    allows: make, roll, attempt, STATEWORD
    unless: listen, blindsight
  - question: Can a deafened creature make a Listen check?
    about: deafened, deaf & listen (check)
    asks: MAYDO
    opposite: SURELY fail
    allows: make, roll, attempt, STATEWORD
    unless: spot

  # Paralysis, poison, and giving up a save
  - question: Can a paralyzed creature speak?
    about: paralyzed, paralysis
    asks: MAYDO ... speak|talk|shout|yell|scream|call
    allows: STATEWORD, for help, out, warn, free action
    unless: telepathy, telepathically, mentally
  - question: Can a paralyzed creature take mental actions?
    about: paralyzed, paralysis
    asks: MAYDO ... mental action, MAYDO ... think
    allows: STATEWORD, take, purely, use
  - question: Do I make the second save against poison if I made the first?
    about: poison, venom & PASSING|saved ... first|initial
    asks: second|secondary|another (poison) SAVING, SAVING again, secondary DAMAGE
    allows: HASTO, make, roll, against, for, 1 minute later, SAVING, 1
    unless: fail, take, dose
  - question: Can I choose to fail a save?
    about: choose, voluntarily, willingly, on purpose, deliberately, intentionally, forgo, forego, waive
    asks: fail ... SAVING, forgo|forego|waive ... SAVING, give up ... SAVING
    allows: MAYDO, to, against, spell
    unless: poison, disease, massive
