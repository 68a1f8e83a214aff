# How people put the settled questions about rounds, attacks of opportunity, movement and initiative.
format: 1

sets:
  TOPP: AOO, opportunity strike|swing, attack of opp, free swipe|strike|shot|stab|whack
  TPROVOKE: provoke (TOPP), trigger|cause|draw|permit|allow|invite|incur|give|grant|get|take|make|has|eat|risk|suffer
    TOPP, TOPP,
    get swing|swipe|whack|shot|stab, get to attack|swing|hit
  TSAFELY: without provoking|triggering|drawing|taking|getting|eating (TOPP), without TOPP, safe, safely, avoid|prevent
    TOPP,
    no TOPP, avoid provoking
  TCAN: can, able, allowed, legal, ok, okay, possible, may, fine, let, get to
  TMUST: has to, need, must, gotta, require (to), obliged to, obligated to, forced to, mandatory
  TSTEP: 5 feet step|adjust|shift, step 5 feet, 5fs
  TCLOSE: next to, adjacent (to), beside, in melee, melee, threatened (square|area), threaten, in reach, toe to toe, in
    front of,
    standing, right there
  TGO: move, walk, run, go, step, pass, slip, get, cut, cross
  TSQUARE: square, space
  TPAL: FRIEND, own HERO, our HERO, party
  TREADY: ready, readied (action|attack|shot|spell), ready action
  TINIT: initiative (order|count|score|check|roll), init, turn order, place in order, spot in order, order
  TSPELL: magic missile, fireball, cure light|moderate|serious|critical wounds, clw, burning hands, bless, mage armor,
    sleep,
    lightning bolt, scorching ray, color spray, shocking grasp, haste, invisibility, hold person, web, grease, cure,
    healing
  TBARS: stop (from), prevent (from), keep from, block, bar (from), rule out, forbid, prohibit, ruin, spoil
  TIHIT: i (get|take|make) (to) attack|swing|hit|strike|whack|stab, i get|take|make TOPP
  TSPECIAL: trip, disarm, grapple, sunder, bull rush, overrun, feint, aid
  TUNABLE: flat footed, cover, concealment, invisible, blind, blinded, unarmed, dark, darkness, stunned, dazed,
    grappling, grappled,
    total|full defense, surprised, already, second, helpless, bow, longbow, crossbow, shortbow, whip, feet, tumble,
    reach, longspear, glaive, guisarme, ranseur, lance, polearm, nauseated, paralyzed, sling, tiny, behind, not acted,
    not threatened, nobody, no 1

wordings:
  # What provokes
  - question: Does casting a spell provoke?
    about: cast
    asks: TPROVOKE
    allows: spell, TSPELL, TCLOSE, normally, on myself, standard action
    unless: TUNABLE, defensively, defensive, quicken, quickened, wand, staff, free action, swift, TSTEP, step, deliver,
      TSAFELY, feather fall, concentration, as TOPP, my TOPP, TCAN ... TOPP
  - question: Does casting defensively provoke?
    about: cast ... defensively|defensive, defensive casting
    asks: TPROVOKE
    opposite: TSAFELY
    allows: spell, TSPELL, TCLOSE, fail, blow, botch, miss, concentration (check|roll), check, lose, mean, flub
    unless: move, walk, fight defensively, ranged, ray, not defensively, not ... defensively, without ... defensively,
      forget, instead of
  - question: Does using a wand provoke?
    about: wand, command word, spell trigger
    asks: TPROVOKE
    opposite: TSAFELY
    allows: TSPELL, TCLOSE, use, activate, zap, fire, cast, spell, charge, item, wave, point, TCAN
    unless: pick, retrieve, pack, backpack, bag, sheathe, away, stow, move, ray, scroll, potion, holding, hold, with ...
      TOPP, TOPP with
  - question: Does reading a scroll provoke?
    about: read|use|cast|activate ... scroll
    asks: TPROVOKE
    allows: TSPELL, TCLOSE, spell
    unless: TUNABLE, defensively, defensive, TSTEP, step, wand, TSAFELY
  - question: Does drinking a potion provoke?
    about: drink|chug|quaff|down|swig|gulp ... potion
    asks: TPROVOKE
    opposite: TSAFELY
    allows: TSPELL, TCLOSE, in hand, TCAN
    unless: TUNABLE, TSTEP, step, defensively
  - question: Does standing up provoke?
    about: stand (back) up, get (back) up
    asks: TPROVOKE
    opposite: TSAFELY
    allows: prone, tripped, knocked down|prone, ground, floor, TCLOSE, over, after, TCAN
    unless: TUNABLE, trip him|her|me again, as TOPP, with TOPP
  - question: Does picking up an item provoke?
    about: pick ... up, scoop ... up
    asks: TPROVOKE
    opposite: TSAFELY
    allows: item, weapon, dropped, ground, floor, disarmed, after, back, TCLOSE, bend (down), TCAN
    unless: TUNABLE, TSTEP, step, myself
  - question: Does retrieving a stored item provoke?
    about: retrieve|get|take|pull|dig|fish|grab|rummage ... backpack|pack|bag|pouch, stored item
    asks: TPROVOKE
    opposite: TSAFELY
    allows: item, potion, scroll, wand, retrieve, TCLOSE
    unless: TUNABLE, TSTEP, step, component, haversack
  - question: Does a ranged attack provoke?
    about: ranged attack|weapon, shoot, fire ... bow|crossbow|longbow|shortbow|arrow|sling, use ...
      bow|longbow|shortbow|crossbow|sling
    asks: provoke (TOPP), trigger|draw|eat|incur TOPP
    opposite: TSAFELY
    allows: TCLOSE, use, point blank, TCAN
    unless: TSTEP, step, flat footed, cover, feet, unarmed, invisible, wand, archer ... archer, not threatened, nobody,
      no 1
  - question: Does an unarmed attack provoke from foes other than its target?
    about: unarmed (strike|attack), punch, kick & other MONSTER|FOE|FOLK, another MONSTER|FOE, everyone, everybody, all
      ... MONSTER|FOE, anyone else, his friend|buddy|ally
    asks: TPROVOKE
    allows: attack, TCLOSE, armed, around, near, too, else, no feats
    unless: move, walk, run, is unarmed, TSPECIAL
  - question: Does a monk's unarmed strike provoke?
    about: monk, improved unarmed strike & unarmed (strike|attack), punch, kick, fist
    asks: provoke (TOPP), trigger|draw|eat|incur TOPP
    opposite: TSAFELY
    allows: attack, armed, TCLOSE, sword
    unless: TSPECIAL, move, punch|kick|attack ... monk, from monk
  - question: Does leaving a threatened square provoke?
    about: leave|exit ... threatened (square|area), TGO out of ... threatened (square|area), TGO around, circle, TGO
      within ... reach|threatened
    asks: TPROVOKE
    allows: TSQUARE, stay, another, reach, TCLOSE, other side, flank, area, N feet
    unless: TUNABLE, TSTEP, withdraw, corner, spring attack, 5 feet, TSAFELY
  - question: Can I leave a threatened square without provoking?
    about: leave|exit ... threatened (square|area), TGO out of ... threatened (square|area), get|move|back away,
      get|move out of melee|reach, leave melee|combat, retreat
    asks: TCAN ... without provoking|TOPP
    allows: TSQUARE, TSAFELY
    unless: TUNABLE, TSTEP, withdraw, difficult, prone, move action, run, walk, attack and, cast, attacked, moved, shot,
      ogre, troll, giant, dragon, large, huge, normal, normally
  - question: Can I cast a spell or read a scroll without provoking?
    about: cast, read|use ... scroll
    asks: TCAN ... without provoking|TOPP
    allows: spell, TCLOSE, TSAFELY
    unless: TUNABLE, defensively, defensive, quicken, quickened, wand, staff, TSTEP, step, move, normally
  - question: Does entering a threatened square provoke?
    about: enter ... threatened (square|area), TGO into ... threatened (square|area)
    asks: TPROVOKE
    opposite: TSAFELY
    allows: TSQUARE, stop
    unless: leave, out of, through, past, reach, longspear, glaive, tiny
  - question: Does a 5-foot step provoke?
    about: TSTEP
    asks: provoke (TOPP), trigger|draw|eat|incur TOPP
    opposite: TSAFELY
    allows: away, back, take, TSQUARE, TCLOSE, reach, toward, closer, leave, N feet reach, even, TCAN, from 1 ... to
      another
    unless: difficult, rubble, cast, drink, shoot, fire, prone, stand, dark, darkness, move, and ... then, potion,
      spell, load, reload
  - question: Does a withdrawal protect me beyond the first square?
    about: withdraw & whole|entire|all|every ... move|movement|square|path|way|TOPP, beyond|past|after ...
      first|starting square
    asks: protect, avoid, prevent, cover, safe, immune, negate, stop
    opposite: provoke (TOPP)
    allows: action, TOPP, TSQUARE, threatened, leave, keep, along, way, make
  - question: Does a withdrawal protect me from an invisible foe?
    about: withdraw & invisible|unseen MONSTER|FOE|FOLK|attacker
    asks: protect, help, work against, safe, avoid|prevent|stop ... TOPP
    allows: action, TOPP, TCLOSE, keep, use
    unless: i is invisible, see invisibility|invisible, blindsight
  - question: Does charging provoke?
    about: charge
    asks: provoke (TOPP), trigger|draw|incur TOPP
    allows: itself, by itself, action, on it is own, act
    unless: past, through, reach, ogre, troll, giant, dragon, large, huge, longspear, glaive, spear, away, out of,
      TCLOSE, TSPECIAL, wand, hold, held, unarmed, chain, guisarme, ranseur, lance, polearm

  # Making the attack
  - question: Is an attack of opportunity made at my full attack bonus?
    about: TOPP
    asks: full|highest|normal|best|top (full) (base) (attack) bonus|bab
    opposite: lower|lowest|iterative|reduced (attack) bonus|bab, iterative (penalty)
    allows: use, make, made, already, attack, full attack, after, round, turn, second, each, all, combat reflexes, normal
    unless: power attack, expertise, defensively, charge, 2 weapon, flurry
  - question: Do I have to take an attack of opportunity?
    about: TOPP
    asks: TMUST (to) (take|make|use)
    opposite: optional, decline, skip, pass (up|on), choose not to (take|make), save
    allows: take, make, provoke, TCAN
    unless: roll, hit, threaten, armed, weapon, reflexes, see, melee
  - question: Does an attack of opportunity come before the act that provoked it?
    about: TOPP
    asks: before, interrupt, first
    opposite: after
    allows: happen, resolve, resolved, come, go (off), land, action, act, provoke, trigger, spell, move, finish, stand
      up, occur, drink, potion
    unless: TCAN, my turn, first turn, acted, flat footed, get TOPP, make TOPP, take TOPP, initiative,
      before|after|interrupt ... TOPP, go|resolve first or
  - question: Does an attack of opportunity use up an action?
    about: TOPP
    asks: use|cost|spend|eat (up) ... action|turn, count against|toward ... attack|action
    allows: make, take, next, standard, move, normal, round, turn
  - question: Can I make an attack of opportunity after attacking on my turn?
    about: TOPP & i (has) already attacked|charged, after attacking|charging, after ... full attack, i (full)
      attacked|charged ... turn|round, i (already) used ... standard action, i (already) took ... turn
    asks: can i (make|take|get), i get TOPP
    allows: make, take, after, this round|turn, turn, round, already, made
    unless: flat footed, cover, invisible, bow, longbow, crossbow, unarmed, second, another, defense, as TOPP,
      on|with|for TOPP, does full attack, attacked|charged|attacking|charging me,
      he|she|it|they|MONSTER|FOE get|make|take TOPP
  - question: Do my attacks of opportunity come back each round?
    about: TOPP
    asks: refresh, reset, renew, come back, recharge
    allows: each|every|next|new|per round, round
    unless: turn, start, end
  - question: Can I make a full attack as an attack of opportunity?
    about: full attack as|on|with|for TOPP, iterative (attack) on|with|for|as TOPP, all ... attacks on|with TOPP,
      more than 1 swing|attack on|with|for|per TOPP, both|multiple|2|3 attacks|swings|weapons on|with|per TOPP
    asks: TCAN, get
    allows: make, take, all, both, N, bab N, use
    unless: cleave, trip, penalty, bonus
  - question: Can I make a full attack as an attack of opportunity?
    about: is TOPP (only|just) single|1 (melee) attack|swing
    opposite: (only|just) single|1 (melee) attack|swing
  - question: Can I cast a spell as an attack of opportunity?
    about: cast ... as|for TOPP, use ... TOPP to cast
    asks: TCAN
    allows: spell
  - question: Can I make more than one attack of opportunity in a round?
    about: TOPP
    asks: more than 1, multiple, several, unlimited, 2 TOPP
    opposite: only (get|make|take|has) 1, limited to 1, just 1
    allows: TCAN, make, take, get, per round, round, turn, without combat reflexes, no combat reflexes, no feats,
      normally
    unless: combat reflexes, provoke, 2|3|several MONSTER|FOE, both, each, against me, on me
  - question: Can I make more than one attack of opportunity in a round?
    about: i (has) (already) used|spent|made|took|taken (up) (1) TOPP, already used|spent|made|took my TOPP & provoke,
      TGO by|past|away, cast, drink, stand up
    asks: TIHIT, i get|take|make another (1|TOPP)
    allows: TCAN, too, as well, again, second, this round|turn
    unless: combat reflexes, last round|turn, next round|turn, new round, my turn, cleave, previous
  - question: Does each threatened square that a foe leaves give another attack of opportunity?
    about: TOPP, provoke & TGO, leave, movement
    asks: each|every|per (threatened) square, more than once, twice, multiple times
    opposite: only (provoke|get) once|1, just once|1, count as 1 (opportunity)
    allows: through, N, threatened, TSQUARE, combat reflexes, separate, same, threaten, several, multiple, make, take,
      reach
    unless: cast, stand, potion, different, each MONSTER|FOE, both, pick, shoot
  - question: Can I make two attacks of opportunity for one provoking act?
    about: TOPP, combat reflexes & same|1|single (provoking) action|act|opportunity|provocation|spell|trigger
    asks: 2, twice, more than 1, multiple, several, all
    allows: TCAN, make, take, use, combat reflexes, attack, give, swing, hit, let
    unless: 2|3|several MONSTER|FOE, both of us, we
  - question: Can one foe give me two attacks of opportunity in a round?
    about: combat reflexes & provoke twice, provoke 2 times, 2 different|separate actions|things|opportunities
    asks: 2 TOPP, both (times), twice, attack ... twice
    allows: TCAN, make, take, same, round, turn, hit, attack
    unless: square, move, dex|dexterity (is|of) 10|11|9|8
  - question: Can I make an attack of opportunity with a bow?
    about: bow, longbow, shortbow, crossbow, sling, ranged weapon|attack, shoot
    asks: threaten, make|take TOPP with, as (my) TOPP, TCAN make TOPP, use ... for TOPP
    allows: TCAN, TSQUARE, adjacent, use, hold, wield, loaded, any, anything, area, around
    unless: provoke, monk, improved unarmed strike, gauntlet, spikes, sword, dagger, shoot ... and, against me, on me,
      while shooting, flank, crit, critical, N, fire, he shoot, she shoot, MONSTER shoot|with|has, threaten me
  - question: Do I threaten adjacent squares with a reach weapon?
    about: reach weapon, longspear, glaive, guisarme, ranseur, lance & adjacent, next to, 5 feet away, beside
    asks: threaten
    allows: TSQUARE, use, wield, hold
    unless: chain, gauntlet, spikes, monk, improved unarmed strike, 10
  - question: Can a monk make attacks of opportunity unarmed?
    about: monk, improved unarmed strike
    asks: threaten, make TOPP, TCAN take TOPP
    allows: TCAN, unarmed (strike), fist, bare|empty hand|handed, kick, TSQUARE, without weapon, no weapon
    unless: flat footed, cover, against monk, on monk, grappling, grappled, stunned, invisible, feet, second, threaten
      monk, monk punch|attack|kick|move|run
  - question: Can I make an attack of opportunity against a foe with cover?
    about: cover
    asks: make|take|get TOPP against|on|at ... cover
    opposite: prevent|stop|block|negate|deny|protect ... TOPP
    allows: TCAN, behind, soft, partial, making, taking
    unless: from cover, i has|is ... cover
  - question: Can I make an attack of opportunity against a foe with cover?
    about: has (soft|partial|total) cover from|against me
    asks: i make|take|get TOPP
    allows: TCAN
    unless: i has ... cover, no cover
  - question: Can I make an attack of opportunity against an invisible foe?
    about: total concealment, invisible, invisibility
    asks: make|take|get TOPP against|on|at ... invisible|concealment
    opposite: prevent|stop|block|negate|deny|protect ... TOPP
    allows: TCAN, know, square, where, making, taking
    unless: see invisibility|invisible, blindsight, i is invisible
  - question: Can I make an attack of opportunity against a foe with concealment?
    about: concealment, light fog
    asks: make|take|get TOPP against|on|at ... concealment
    opposite: prevent|stop|block|negate|deny ... TOPP
    allows: TCAN, partial, normal, 20 (%|percent), miss chance, making, taking
    unless: total, full, 50, invisible, cover, dark, darkness, blind, blinded
  - question: Do I threaten squares while grappling?
    about: i is grappling|grappled|pinned|pinning|wrestling, i is (stuck|locked|caught) in grapple
    asks: i get|take|make TOPP, i threaten
    allows: TCAN, TGO (by|past|away), another, other, provoke, TSQUARE, adjacent, cast, drink, while grappling
    unless: he|she|it|they|MONSTER|FOE get|make|take TOPP, try, attempt, start, being grappled, get grappled, about to,
      escape, free, improved grab, -20, last round|turn, i take TOPP from|for, i get TOPP from|for
  - question: Can I make an attack of opportunity while using total defense?
    about: i (go|went|use|take|is) (on|in|into|using) total|full defense & provoke, TGO by|past
    asks: TIHIT
    allows: TCAN
    unless: next round|turn, i provoke, i TGO by|past, ended, over
  - question: Can I make an attack of opportunity while flat-footed?
    about: i is flat footed & provoke, TGO by|past
    asks: TIHIT
    allows: TCAN
    unless: combat reflexes, uncanny dodge, i provoke, i TGO by|past, my turn, next round|turn
  - question: Do I threaten diagonal squares?
    about: diagonal, diagonally
    asks: threaten
    allows: TSQUARE, adjacent, too, with ARMS
    unless: TUNABLE, corner, second, 2
  - question: Can I make an attack of opportunity while flat-footed?
    about: flat footed, before ... first turn, before ... acted|act
    asks: make|take|get TOPP
    allows: TCAN, without combat reflexes, no combat reflexes, combat, fight, start, initiative, first round, round 1
    unless: combat reflexes, against|on|at ... flat footed, flat footed ... move|run|cast|drink|provoke, uncanny dodge,
      i is flat footed ... he|she|it|they|MONSTER|FOE get|make|take TOPP,
      he|she|it|MONSTER|FOE is flat footed ... i get|make|take TOPP

  # What fits in a round
  - question: Can I take two move actions instead of a move and a standard?
    about: 2 move actions, second|another move (action), trade|swap|downgrade|convert|use|give ... standard (action)
      for|as|to|into ... move (action),
      move action instead of|in_place_of ... standard (action)
    asks: TCAN
    allows: take, round, turn, 1, instead of ... standard (action), move, second, up
    unless: attack, cast, and standard, 3, surprise, staggered, disabled, nauseated, full, step, slowed, plus
  - question: Can I trade my move action for a second standard action?
    about: 2 standard actions, second|another|extra standard (action), trade|swap|convert|use|give|upgrade ... move
      (action) for|as|to|into ... standard (action)
    asks: TCAN
    allows: take, round, turn, 1, not move, skip, move (action), instead, up, second
  - question: Can a staggered character make a full attack?
    about: who|that is staggered (make|take|does|use) full (round) attack, staggered able|allowed to
      (make|take|does|use)
      full (round) attack, does staggered get full (round) attack, being staggered allow|permit full (round) attack
    asks: TCAN, get, allow, permit
    allows: action, someone, somebody, anyone
    unless: against, on|at staggered, not staggered, no longer
  - question: Can a caster who is tied up still cast?
    about: bound, tied up & cast
    asks: TCAN
    allows: spell, any
    unless: somatic, gesture, gagged, gag, silence, verbal, material, component, on|at|against, paralyzed, unconscious,
      asleep, stunned, dazed, nauseated, move, and cast, 2, he|she|it|MONSTER|FOE|FOLK is bound|tied ... i cast
  - question: Can I spread a full-round action over two rounds?
    about: full round (action), load|reload ... heavy crossbow, light ... torch, coup de grace & start|begin ...
      finish|complete, split|spread ... 2 rounds|turns
    asks: TCAN
    allows: use, standard (action), another, other, next (round|turn), this round|turn, 1 round|turn, surprise round, over,
      across, start, complete, action, 2, second
    unless: full attack, charge, run, withdraw, move action, nauseated, shoot, fire, spell, cast, same round|turn
  - question: Can I spread a full attack, a charge, a run or a withdrawal over two rounds?
    about: full attack, charge, run, withdraw & start|begin ... finish|complete ... next, split|spread ... 2 rounds|turns
    asks: TCAN
    allows: use, standard (action), another, other, next (round|turn), this round|turn, 1 round|turn, surprise round, over,
      across, start, complete, full round, action, 2, second
  - question: Must I use a full-round action to attack more than once?
    about: iterative (attack), attack twice, more than 1 attack, multiple attacks, second attack, all ... attacks,
      both weapons|attacks, off hand attack, flurry (of_blows)
    asks: TMUST (use|take|spend|make) full round (action), TMUST (use|take|spend|make) full attack (action), take full round
      (action)
    allows: make, use, attack, take
    unless: cleave, manyshot, TOPP, TCAN, pounce
  - question: Can I attack first and move afterwards?
    about: attack|cast|standard ... before ... move, move ... after ... attack|cast|standard
    asks: TCAN
    allows: action, take, spell, first, turn
    unless: full, charge, again, both, and after, twice, step, surprise, staggered, disabled, nauseated, spring, 2,
      second, split, rest, withdraw, run, already, moved, double
  - question: Can I split my move around an attack?
    about: split|break ... move|movement, move ... before and after, move ... attack|shoot|cast ... keep|continue|finish
      moving|move|movement,
      middle of ... move|movement
    asks: TCAN
    allows: attack, shoot, cast, spell, standard action, around, up, both, N feet, then, without spring attack, no
      feats, part, half
    unless: spring attack, shot on run, mount, horse, ride, overrun, draw, free, step, door, flyby, drop, speak
  - question: Can I take several free actions in a round?
    about: free action
    asks: more than 1, multiple, several, many as i want|like
    opposite: only (get|take) 1, limited to 1
    allows: TCAN, take, round, turn, per
    unless: quicken, quickened, spell
  - question: Can I speak when it is not my turn?
    about: speak, talk, shout, yell, call out, warn & not ... turn, out of turn, someone else ... turn, another ...
      turn, MONSTER|FOE ... turn, off turn, outside ... turn
    asks: TCAN
    allows: warning, free action, during
    unless: paralyzed, stunned, pinned, dazed, silence, command word, cast
  - question: Can I give up a full attack after the first blow and move instead?
    about: after|see ... first attack|swing|blow, make ... first attack ... see, first attack|swing|blow
      kill|drop|miss|hit
    asks: move (action), decide, choose, switch
    allows: TCAN, take, instead, full attack, rest, remaining, attack, give up, skip, stop, whether, between, away,
      other, continue, wait, see, drop, kill, hit, then, make
    unless: step, second, 2 weapon, rapid shot, flurry, charge, then ... attack, moved
  - question: Can I draw a weapon as part of a move?
    about: draw & as part of ... move|movement, while moving, while i move, during ... move|movement, on move
    asks: TCAN, free (action)
    allows: weapon, action, same, regular
    unless: charge, run, withdraw, step, potion, scroll, hidden, 0, +0, wizard, sorcerer, first level, level 1, full,
      stand, sheathe, 2, both, pack, backpack
  - question: Can I draw a weapon during a charge?
    about: draw & as part of ... charge, while charging, during ... charge, on charge
    asks: TCAN
    allows: weapon, free (action), bab N, bab +N
    unless: quick draw, surprise, staggered, partial, TOPP
  - question: Can I move between casting a touch spell and delivering it?
    about: touch spell, cast ... touch & move
    asks: TCAN
    allows: cast, deliver, touch, then, between, same turn|round, up, spell, first, all in 1 turn|round
    unless: TOPP, provoke, again, twice, full, staggered, surprise, double, run, charge, step
  - question: Can I take a 5-foot step during a full attack?
    about: TSTEP
    asks: TCAN ... between 2 (of) ... attacks|swings
    allows: take, make
    unless: difficult, rubble, dark, darkness, move, moved, charge, prone, stand, cleave, twice, another, already, staggered, 2 TSTEP
  - question: Can I take a 5-foot step during a full attack?
    about: TSTEP & between ... attacks|swings, full attack, iterative
    asks: TCAN
    allows: take, middle, during, before, after, first, second, make, part, same round|turn, finish, done, end
    unless: difficult, rubble, dark, darkness, move, moved, charge, prone, stand, cleave, twice, another, second TSTEP,
      already, draw, staggered, 2, and after, surprise, drink, cast, load, reload, pick, sheathe, disabled
  - question: Can a 5-foot step be diagonal?
    about: TSTEP & diagonal, diagonally
    asks: TCAN
    allows: take
    unless: corner, difficult, wall, move, moved, twice, second, dark, prone
  - question: Can I take a 5-foot step while climbing or swimming?
    about: TSTEP & climbing, swimming
    asks: TCAN
    allows: take, no climb|swim speed, without climb|swim speed, not has climb|swim speed, wall, rope, cliff, up, along, water
    unless: has climb|swim speed, with climb|swim speed, spider, after, then, and, speed N, speed of N
  - question: Does a 5-foot step use up an action?
    about: TSTEP
    asks: use|cost|take|spend|count|require (up) (as) (move|standard) action, is move|standard action, TSTEP
      move|standard action, TSTEP action
    allows: take, up
    unless: TCAN, difficult, prone, ready, readied
  - question: Can I take a 5-foot step as part of a readied action?
    about: TSTEP & TREADY
    asks: TCAN
    allows: take, part, with, include, action, attack
    unless: moved, move, already, difficult, full, charge, another, second

  # Charging and running
  - question: Must a charge be in a straight line?
    about: charge
    asks: TMUST ... straight (line), TMUST ... directly
    opposite: turn, curve, change direction, around corner, swerve, zigzag, veer, bend
    allows: TCAN, move, go, during, middle, part way, mid
    unless: my|this|same|next|1|last|his|her turn, undead
  - question: Can I run or charge while fatigued or entangled?
    about: fatigue, entangle & run, charge, sprint
    opposite: TBARS
    allows: condition, action, able
    unless: full attack, cause, become, make ... fatigued, MONSTER|FOE is fatigued|entangled ... me
  - question: Can I run or charge across difficult terrain?
    about: difficult terrain & run, charge, sprint
    opposite: TBARS
    allows: 1, square, path, way, lane, through, action, able
    unless: fly, flier, incorporeal, jump, around, beside, behind, next to, woodland
  - question: Can I run, charge or make a full attack while shaken or sickened?
    about: shaken, sickened & run, charge, sprint, full attack, full round action
    opposite: TBARS
    allows: condition, action, able, make, take
    unless: frightened, panicked, again, twice
  - question: Can I make a full attack while fatigued or entangled?
    about: fatigue, entangle & full attack
    opposite: TBARS
    allows: condition, action, able, make, take
    unless: run, charge
  - question: Must I move at least 10 feet to charge?
    about: charge
    asks: TMUST ... 10 feet, minimum (distance)
    allows: move, at least, distance, there, 2 squares
  - question: Does heavy armor shorten a run?
    about: run & heavy armor|armour|load, full plate
    asks: triple, 3 times, thrice, slower, shorten, reduce
    opposite: quadruple, 4 times
    allows: TCAN, limit, only, speed, wear, multiplier, multiple, move
    unless: feat
  - question: Can I turn a corner while running?
    about: run
    asks: turn corner, change direction, around corner, zigzag, make turn
    opposite: TMUST ... straight (line)
    allows: TCAN, action, during, use
    unless: charge, TOPP
  - question: Do I get all my attacks on a charge?
    about: charge
    asks: full attack, all ... attacks, both attacks|weapons, (both|all) iterative (attack), 2 attacks, attack twice, more than 1
      attack, multiple attacks, second attack
    opposite: only (get|make) 1 attack, just 1 attack, single attack
    allows: TCAN, attack, make, end, after, bab N, bab +N, all N attacks
    unless: pounce, cleave, next turn|round, bonus, +2, penalty, charged me, charges me, last
  - question: Can I charge through an ally's square?
    about: charge & through ... TPAL|HERO, TPAL|HERO ... in way|path|line, TPAL|HERO ... between
    asks: TCAN
    opposite: block, stop, prevent
    allows: TSQUARE, occupied, standing, path, straight, line
    unless: helpless, unconscious, dying, dead, paralyzed, asleep, overrun, not in, nobody
  - question: Can I charge when I have only one action?
    about: staggered & charge
    opposite: TBARS
    allows: condition, action, able
    unless: full, double, feet, disabled
  - question: Can I charge with a ranged weapon?
    about: charge with bow|longbow|shortbow|crossbow|sling, charge with ranged weapon|attack, charge and
      shoot|throw|fire, ranged attack ... end of charge
    asks: TCAN
    allows: make, arrow, javelin, end
    unless: drop, draw, horse, mount, mounted
  - question: Can I charge over a helpless creature?
    about: charge over|through|across & helpless, unconscious, dying, asleep, sleeping, paralyzed
    asks: TCAN
    allows: TSQUARE, lying, path, way, body, ground
    unless: difficult, fatigued, entangled
  - question: Can I keep moving after a charge?
    about: charge
    asks: keep|continue moving|going, move after, move again, move away after
    allows: TCAN, attack, after, hit
    unless: ride by, horse, mount, mounted, next turn|round, overrun, bull rush

  # Moving
  - question: Can I move through an ally's square?
    about: TGO through ... TPAL
    asks: TCAN
    allows: TSQUARE, occupied, corridor, hallway, doorway, get to, reach, front, freely, door, exit, other side, squeeze past
    unless: charge, end, stop, provoke, TOPP, attack, step, cover, shoot
  - question: Can I move through an enemy's square?
    about: TGO through ... FOE|MONSTER
    asks: TCAN
    allows: TSQUARE, occupied, get to, reach, other side, squeeze|push|slip past
    unless: helpless, unconscious, dead, dying, asleep, sleeping, paralyzed, tumble, overrun, size, tiny, small, huge,
      gargantuan, colossal, halfling, gnome, giant, dragon, threatened, reach, provoke, TOPP, rat, bound, body, corpse,
      MONSTER ... MONSTER
  - question: Can I move through a helpless enemy's square?
    about: TGO through|over & helpless, unconscious, dying, asleep, sleeping, paralyzed
    asks: TCAN
    allows: TSQUARE, occupied
    unless: i is helpless|unconscious|dying|asleep|paralyzed, provoke, TOPP, penalty, cost
  - question: Can I end my move in an ally's square?
    about: end|stop|finish|stand ... in|on ... TSQUARE, share ... TSQUARE, occupy ... same TSQUARE
    asks: TCAN
    allows: move, movement, turn, same, occupied, 2, medium, conscious, awake, standing
    unless: helpless, unconscious, dead, dying, asleep, sleeping, paralyzed, tiny, fine, diminutive, familiar, grapple,
      mount, horse, threatened, empty, difficult, rat, body, corpse, stand up
  - question: Can I tumble through an enemy's square?
    about: tumble through
    asks: TCAN
    allows: TSQUARE, occupied, trained, ranks, try
    unless: untrained, no ranks, armor, plate, provoke, TOPP, cube, fill, threatened, not trained
  - question: Does every second diagonal cost double?
    about: diagonal, diagonally
    asks: second|other ... cost|count ... 10|2|double, cost|count ... extra|more, alternate, 5 10 5
    opposite: always|all|every|each ... cost|count (as) 5, cost|count same
    allows: move, movement, feet, square, every, straight
    unless: difficult, reach, first, step
  - question: Can I move diagonally past a corner?
    about: corner & diagonal, diagonally, cut
    asks: TCAN
    allows: TGO, TSTEP, past, around, across, wall, hard, take
    unless: attack, pit, creature, shoot, cover
  - question: Can I move diagonally past an enemy?
    about: diagonal, diagonally & past|between|by ... MONSTER|FOE|FOLK|FRIEND|pit, between N
      MONSTER|FOE|enemies|orcs|goblins
    asks: TCAN
    allows: TGO, 2, squeeze
    unless: corner, wall, provoke, TOPP, charge
  - question: Does armor slow a dwarf?
    about: dwarf, dwarves, dwarven & armor, armour, plate, chainmail, breastplate, load
    asks: slow (down), slower, reduce|lower|drop|lose ... speed, speed drop|reduced, speed penalty
    opposite: keep ... speed, still move 20, full speed
    allows: heavy, medium, full, wear, feet, carry, movement, 15, move
    unless: run
  - question: Does difficult terrain slow a flying creature?
    about: difficult terrain & fly, flier, incorporeal
    asks: slow (down), hamper, affect, cost extra|double|more
    opposite: ignore
    allows: movement, over
  - question: Does squeezing cost double movement?
    about: squeeze
    asks: double, twice, extra movement, count as 2, half speed, slow (down)
    allows: cost, movement, square, each, through, narrow, space, corridor, gap, move
    unless: difficult

  # Initiative, surprise, readying and delaying
  - question: Do we roll initiative again each round?
    about: TINIT
    asks: reroll, re roll, roll ... each|every|new round, roll ... again, change each|every round
    opposite: roll ... once, stay same, keep same, same ... each|every round, same ... whole|entire fight|combat
    allows: each|every round, round, start, top, TMUST, only, combat, fight
    unless: tie, tied, delay, ready, readied, surprise, same modifier
  - question: Does the higher modifier win an initiative tie?
    about: TINIT & tie, tied, same roll|result|number, both rolled
    asks: higher|better|highest (total) (initiative|init|dex|dexterity) modifier|mod|bonus
    allows: go|act first, win, break, whoever, 1 with
  - question: Is initiative a Dexterity check?
    about: TINIT
    asks: dex|dexterity check, add ... dex|dexterity, use dex|dexterity, based on dex|dexterity
    allows: modifier, mod, bonus, roll
    unless: flat footed, armor, tie
  - question: Am I flat-footed before my first turn?
    about: before ... first turn, before ... act, not ... acted, not ... gone, until ... first turn, until ... act, not
      has ... turn
    asks: flat footed
    allows: yet, first round, combat, fight, start, regular, TINIT
    unless: uncanny dodge, TOPP, barbarian, rogue, sneak, reflexes
  - question: Is there a surprise round if everyone or nobody is aware?
    about: everyone|everybody ... aware|surprised|unaware, both sides ... aware|surprised|unaware|see|saw|spot, nobody
      ... aware|surprised, neither side ... aware, everyone|everybody ... notice|see|spot, no 1 ... aware|surprised
    asks: surprise round
    allows: there, other, each other, happen, same time
    unless: except, but, only, our|their|other|1 side, party, hidden, hiding, ambush, invisible, sneak, else, in
      camp|room,
      aware|unaware of them|us|him|her|it|me|MONSTER|FOE, see|spot|notice them|us|him|her|it|me|MONSTER|FOE
  - question: Can I move and attack in the surprise round?
    about: surprise round
    asks: move and (then) attack|shoot|cast, full (round) action|attack|turn, full round, standard and move, move and
      standard, both
    opposite: only (get|take) 1 action, only (get|take) standard (action)
    allows: TCAN, take, make, action, during
    unless: charge, step, draw, start
  - question: Do I act in the surprise round if I am surprised?
    about: surprise round & i is surprised|unaware, i is not aware, can|does surprised|unaware FOLK|combatant
    asks: act, get turn|action, take action, does anything
    allows: TCAN, during
  - question: Is readying a standard action?
    about: is ready (action) standard (action), does ready (action) take|cost|use|count|require (up|as) standard (action)
    asks: standard (action)
  - question: Can I ready a full-round action?
    about: ready (to) full attack, ready full round (action|attack), ready (to) charge
    asks: TCAN
    allows: action, come, door, when
    unless: against, surprise, staggered, partial, spear
  - question: Can I ready a move action or a spell?
    about: ready (to) move|free|standard (action), ready (action) (to) (cast) spell, ready (action) (to)
      attack|shoot|counterspell|hit|trip|fire|shot
    asks: TCAN
    allows: action, open, away, interrupt, caster, cast, come, door, through, approach, start, spell, step, appear, enter,
      round|around corner, first, in range|reach, move
    unless: full, charge, and, nauseated, dazed, stunned, surprised, already, 2, twice, outside, before, 1 round, both,
      double
  - question: Does a readied action come before its trigger?
    about: TREADY
    asks: before, interrupt, first
    opposite: after
    allows: TCAN, go (off), happen, resolve, come, occur, trigger, action, attack, spell, cast, turn, land, move, finish
    unless: move before, next turn, initiative, ready before, ready after, move ... ready, combat, step, delay, move
      after, before|after|interrupt ... TREADY
  - question: Does taking a readied action change my initiative?
    about: ready, readied & TINIT
    asks: change, move, drop, shift, reset, new, lower
    opposite: keep, stay (same), go back, return, original
    allows: TREADY, take, use, after, trigger, go off, rest, fight, combat, action, permanently, old, next round
    unless: never, not trigger, not go, delay, not happen
  - question: Do I keep a readied action once my next turn comes?
    about: TREADY & next turn, never (happen|trigger|come|go), not trigger|happen|triggered
    asks: keep, carry over, save, bank
    opposite: lose, lost, wasted, expire
    allows: action, trigger, come (up|around), before, off, TCAN
    unless: initiative, spell, slot, place, lose ... next turn
  - question: Must I name a trigger when I ready?
    about: TREADY
    asks: TMUST ... trigger|condition|specify|declare
    allows: name, state, say, specify, declare, action, trigger, condition, advance, ahead
  - question: Does delaying change my initiative for the rest of the fight?
    about: delay & TINIT
    asks: change, permanent, permanently, new, stay ... lower|there, drop, lower
    opposite: go back, return, revert, original, old, reset
    allows: rest, fight, combat, encounter, next round, turn, keep, stay, after, act, later rounds
  - question: Can I interrupt someone by delaying?
    about: delay
    asks: interrupt, middle of ... turn|action|move
    allows: TCAN, act, turn, action, spell, cast, attack, jump in, else, use
    unless: ready, readied
  - question: Can I save a delayed turn and act twice?
    about: delay
    asks: act|go twice, 2 turns, double turn, both turns
    allows: TCAN, next round, row, back to back, take, save, until
  - question: Can I delay until after someone else has acted?
    about: delay ... after|until, delay (turn|action|initiative) ?
    asks: TCAN
    allows: turn, act, go, action, initiative, cast, move, later, wait, round, next round, see
    unless: already, moved, attacked, unconscious, dying, stunned, dazed, after moving|attacking, after i, half, rest,
      part
  - question: Do I get my whole turn after delaying?
    about: delay
    asks: full|whole|entire|normal (round) turn|action|attack|round, move and standard, standard and move
    allows: TCAN, take, make, after, act, later, action, come in
    unless: use up, cost, is delay, lose, next round, does delay take|need|require|count, to delay
