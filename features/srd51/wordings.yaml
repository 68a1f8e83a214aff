# How people put this book's settled questions. docs/wordings.md gives the format.
format: 1

sets:
  # Ways of asking
  CAN: can, able, allowed, allow, legal, ok, okay, possible, may, fine, let, get to, work, enough, option, any way, doable, possible, castable, usable, available
  MUST: has to, need, must, gotta, require, forced to, necessary, obliged to, obligated to
  USE: use, cost, take, spend, burn, eat, consume, expend, need, require, waste, count as, use up, eat up, take up, blow
  KEEP: keep, retain, maintain, hold on to, hang on to, stay, remain, continue, carry on, last, persist, survive
  END: end, break, stop, cancel, drop, lose, over, gone, interrupt, ruin, spoil, void, go away, wear off, disrupt,
    interfere with, mess up|with, fizzle, negate, shut off, go down|out, fall apart, collapse, at risk
  STACK: stack, add up|together, combine, cumulative, sum, add, both apply|count|work, get both, pile up, on top, double up,
    additive, together, total, apply twice, count twice
  GIVE: give, grant, get, has, provide, impose, cause, mean, at, with, gain, confer, earn, put ... at
  AFFECT: affect, apply, count, matter, change, hurt, hinder, impact, penalize, penalty, work, help, does anything, modify
  REGAIN: get ... back, regain, recover, come back, restore, refresh, refill, reset, recharge, return, replenish,
    top ... up, bring ... back, give ... back, has ... back, is back, renew
  AUTO: auto, automatic, automatically, always, guaranteed, no matter what, regardless, for sure, without rolling, no roll
  MORE: another, other, second, 2, more, different, both, extra, again, new, separate, multiple, several, additional, twice
  ALL: all, every, each, both, everyone, everybody, whole, entire, full, fully, completely
  SAME: same turn|round, 1 turn|round, single turn|round, at same time, at once, as well, too, also
  WHO: i, he, she, they, we, you, it, HERO, MONSTER, FOE, FOLK, FRIEND

  # A turn
  ACTION: action, whole|full|entire|main|standard action
  BA: bonus action, ba, bonus
  FREE: free, for free, free action, no action, without (using|spending|costing|taking|burning) action, at no cost, no cost
  WEAPON: weapon, sword, longsword, shortsword, greatsword, rapier, scimitar, axe, handaxe, battleaxe, greataxe, mace,
    hammer, warhammer, dagger, knife, spear, club, staff, quarterstaff, maul, blade, flail, glaive, halberd
  BOW: bow, longbow, shortbow, crossbow, xbow, arrow, bolt, sling, javelin, dart, ranged (weapon) (attack), shoot, shot,
    fire at|off, from range|distance
  SWING: attack, swing, hit, stab, strike, slash, swipe, whack, smack, make attack, take swing, attack action, weapon attack,
    melee attack, bash, club, jab, poke, clip
  BLOW: SWING, shoot, shot, fire
  FIST: kick, punch, unarmed (strike|attack), headbutt, head butt, fist, elbow, knee, bare hand|handed
  MAGIC: spell, cantrip, cast, casting, spellcasting, magic
  SLOT: slot, spell slot
  LEVELED: leveled|levelled (spell), first|second|third|N|4th|5th|6th|7th|8th|9th level (spell), level N (spell), slot, slotted (spell), real|normal spell
  OFFHAND: off hand, offhand, other|second|left hand, 2 weapon (fighting|fight), dual wield|wielding, twf, second weapon,
    bonus (action) attack|swing|stab, 2 light weapons, 2 daggers|shortswords|scimitars|handaxes, both light, offhanded
  READY: ready, readied, held action|attack|spell|shot, hold action|attack|shot, prepared action
  TALK: talk, speak, shout, yell, call out, say, warn, scream, speech, cry out

  # Moving
  GO: move, walk, run, go, step, pass, slip, get, dash, squeeze, cut, push, cross, dart, duck, sprint, travel, scoot, scurry, scramble, weave, nip
  LEAVE: leave, flee, retreat, withdraw, bolt, run|walk|move|back|step|get|go|dash|pull ... away|off, back up|out,
    out of ... reach|melee|range, exit, leg it, run|move|walk past, run|runs ?, runs, ran, take off, back ... feet
  SPACE: space, square, spot, tile, hex
  ALLY: FRIEND, own HERO|side|team, our HERO, same side, on our side, party
  ROUGH: difficult|rough terrain|ground, difficult
  DEARER: cost extra|double|more, extra movement|cost, double movement|cost, slow (down), half speed, twice as much,
    is ROUGH, count as ROUGH, ROUGH
  STANDUP: stand (back) up, get (back) up, stand, get (back) to|on feet
  HORSE: mount, horse, steed, pony, warhorse, mule, camel
  FLY: fly, flier, flyer, airborne, midair, in air, aloft
  FORCED: shove, push, drag, pull, throw, knock, blast, hurl, yank, toss, fling, blow, blown, forced movement, launch, haul
  OPP: AOO, reaction attack|swing|strike, opportunity strike|swing, opp, attack of opp, free swipe|strike|shot|stab|whack,
    opportunity
  PROVOKE: provoke (OPP), trigger|cause|draw|permit|allow|invite|incur|give|grant|get|take|make|has|eat|risk OPP, OPP,
    get|take swing|swipe|whack|hit|attack|shot|stab|crack, get to SWING, get hit|attacked|smacked|swung, SWING as ... go|leave|run|pass|flee, use reaction to SWING, is owed OPP
  SAFELY: without provoking|triggering|drawing|taking|getting|eating (OPP), without OPP, safe, safely, avoid|prevent|dodge OPP,
    no OPP, avoid provoking

  # Rolls
  ADV: advantage, adv
  DIS: disadvantage, disadv, dis, disad
  CRIT: crit, critical (hit), autocrit
  NAT: nat, natural, roll, rolled, die (came|comes) (up), die shows
  MOD: mod, modifier, bonus, ABILITY (mod|modifier|bonus), ability (mod|modifier|score|bonus), stat
  PROF: proficiency (bonus), prof (bonus), pb
  SAVING: save, saving throw
  DOUBLE: double, twice, multiply, 2 times

  # Harm
  LIFE: HP, hit point, life
  TEMP: temp|temporary HP, thp, temps, temp, temporary, temphp
  HEAL: heal, healing, cure, potion, patch ... up, regain HP
  ZERO: at|on|to|from 0 (HP), 0 HP, downed, dying, is down, go down, unconscious, bleeding out, knocked out, drop|drops|dropped him|her|me|them|it,
    down at, death SAVING
  WAKE: wake (back) (up), awake, conscious, consciousness, get (back) up, back up, come to|round|around, revive, back on feet,
    bring ... back|up|round, pop (back) up, back in fight, rouse, stand (back) up, up, bring ... around
  DEATHSAVE: death SAVING, death roll|rolls
  FAILS: fail, failure, failed SAVING, strike
  SUCCESS: success, succeed, pass, successful, make, good
  STABLE: stable, stabilize, stabilise, stabilized
  DIE: die, dead, death, kill, killed, instakill, instant death, insta kill|dead
  KNOCKOUT: knock ... out|unconscious, nonlethal, non lethal|lethally, knockout, ko, subdue, spare, take|keep|capture ... alive,
    pull blow|punch, nonlethally
  RESIST: resist, resistance, resistant
  HITDICE: hit dice|die, hd
  LONG: long rest, night 's rest|sleep, full rest
  SHORT: short rest
  HURT: DAMAGE, take N, hit, hurt, stab, blast, explosion, for N, catch, burn, wound

  # Conditions and spells
  CONC: concentration, concentrate, conc
  HELPLESS: stunned, stun, paralyzed, paralyze, incapacitated, unconscious, knocked out, petrified, asleep, ko
  GRAPPLE: grapple, grab, grip, hold, wrestle, grappler
  ESCAPE: escape, break free|out|loose, get free|out|loose, wriggle|squirm|slip|wrench free|out|loose, break GRAPPLE
  SHOVE: shove, push, trip, knock ... prone|down|over
  HIDDEN: hidden, hide, stealth, stealthed, in hiding, unseen
  REVEAL: give ... away, reveal, blow, break, end, lose, know where, spot, expose, found, position, stop being, ruin, give away, given away
  AFRAID: frightened, afraid, scared, fear, terrified
  VOICE: verbal (component), against component, spoken (component), words
  GESTURE: somatic (component|part|bit), gesture, s component
  STUFF: material (component), component, m component, ingredient, diamond, pearl, gem
  FOCUS: focus, component pouch, pouch, holy symbol, wand, arcane focus
  SUBMERGED: underwater, under water, submerged, in water|lake|river|sea
  BLOCKED: total|full|complete cover, completely|fully|totally|entirely|wholly behind|covered|hidden|blocked

# Words that turn no answer about, in any question.
allows: >-
  CAN, use, take, make, go, want, try, attempt, get, turn, round, this, own, part, time, mean, normal, normally, usual,
  as usual, at least, at all, same turn|round, 1, first, next, then, there, player, character, fight, combat, battle,
  as well, right, right away, count, count as, anyway, either, itself, by itself, on it is own, alone, else, thing,
  something, happen, come, put, end up, kind, sort, way, like, choose, decide, later, now, already, current, little,
  technically, rule, ordinary, standard, stuff, whether, simply, merely, purely, somebody, whoever, per, each turn|round,
  available, usable, afterwards, afterward, owe, owed, entitled, on purpose, deliberately, willingly, on spot, moment, instantly,
  immediately, straight away, ones, 1 's, truly, indeed, in fact, somewhere, wherever, anywhere, otherwise, actual, proper, properly,
  situation, case, effect, condition, basic, typical, usually, ever, instead, please, remember, forget, sure, true, correct, point,
  such, person, target, side, party, group, member, creature, fellow, other guy, manage, opt, wish, need to know, has been,
  come and gone, been and gone, given, like that, that way, in this case, for this, trouble, bother, whose, nothing but, guess, alert, awake, on top of

wordings:
  # Opportunity attacks
  - question: Does leaving an enemy's reach provoke?
    about: LEAVE
    asks: PROVOKE, can ... SWING
    opposite: SAFELY
    allows: without disengaging, not disengage, N (feet), away, reach, melee, reaction, as ... go, after, only, not use reaction, step, 5 feet step
    unless: FORCED, fall, teleport, disengage, reaction, OPP ... OPP, already, second, blind, blinded, invisible, not see, stay, circle,
      HORSE, surprised, HELPLESS, BOW, MAGIC, FIST, GRAPPLE, dark, darkness, fog, ALLY, never, not leave, both, up to, toward, into, enter, dash, glaive, halberd, pike, whip, lance, polearm, reach weapon, feet reach,
      on it is|his|her|their turn
  - question: Does moving into an enemy's reach provoke?
    about: enter, approach, GO|come|charge|rush (right) up (to), GO|come|charge|rush into ... reach|melee|range, arrive, close in, charge
    asks: PROVOKE
    opposite: SAFELY
    allows: reach, melee, range, next to, as ... arrive|come|approach, toward
    unless: leave, out of, away, past, STANDUP
  - question: Does standing up provoke an opportunity attack?
    about: STANDUP
    asks: PROVOKE
    opposite: SAFELY
    allows: prone, NEAR, ground, floor, reach, melee
    unless: LEAVE
  - question: Does casting a spell next to an enemy provoke?
    about: cast, casting
    asks: PROVOKE
    opposite: SAFELY
    allows: MAGIC, NEAR, melee, reach, ranged, face
    unless: LEAVE, as OPP, for OPP, with OPP
  - question: Does drinking a potion provoke?
    about: potion
    asks: PROVOKE
    opposite: SAFELY
    allows: drink, chug, quaff, healing, NEAR, melee, reach
    unless: LEAVE
  - question: Can I circle around an enemy without provoking?
    about: circle, stay|remain|keep (in|within|inside) ... reach, stay|remain|keep adjacent|NEAR, never|not|without leave ... reach, sidestep
    asks: SAFELY
    opposite: PROVOKE
    allows: GO, around, behind, other side, whole time, NEAR, reach, N feet, flank, back, all, within
    unless: out of ... reach, away
  - question: Does being shoved or dragged out of reach provoke?
    about: FORCED & away, out of, back, reach, past, N feet, forced movement, off
    asks: PROVOKE
    allows: N feet, melee, grapple, explosion, range, wind, gust, movement, against will
    unless: flee, run, walk, as OPP, crawl, prone, down, retreat
  - question: Does falling past an enemy provoke?
    about: fall, plummet, tumble
    asks: PROVOKE
    allows: past, by, off, out of, reach, FORCED, as ... go, ledge, down, way, away
    unless: prone, back, run, walk
  - question: Does teleporting away provoke?
    about: teleport
    asks: PROVOKE
    opposite: SAFELY
    allows: LEAVE, away, out, melee, reach, N feet
  - question: Does crawling away provoke?
    about: crawl & LEAVE, away
    asks: PROVOKE, can ... SWING
    allows: prone, knocked down, as ... go, reach, N feet
    unless: disengage
  - question: Does Dashing avoid opportunity attacks?
    about: dash
    asks: SAFELY, protect, stop OPP
    opposite: PROVOKE
    allows: LEAVE, away, action, melee, reach
    unless: disengage, up to, toward, into
  - question: Does Disengage work against every enemy?
    about: disengage & ALL, N, multiple, several, others, rest of turn, more than 1
    asks: cover, protect, work, apply, good, last, enough, count, stop, prevent, SAFELY
    opposite: only (work|cover|protect|apply) ... 1, PROVOKE
    allows: LEAVE, past, around, NEAR, action, single, OPP, movement, move, surround, reach, away
    unless: last turn|round, next turn|round
  - question: Does Disengage work against every enemy?
    about: disengaged, take|use disengage, disengages & LEAVE, OPP
    opposite: PROVOKE, can ... SWING
    allows: away, action, reach, N (feet), after
    unless: last turn|round, next turn|round, earlier, ago, about disengaging, instead, previous
  - question: Does an opportunity attack use my reaction?
    about: OPP
    asks: USE reaction, is ... reaction
    opposite: FREE
    unless: again, already
  - question: Can I make two opportunity attacks before my next turn?
    about: OPP, reaction, LEAVE & already (use|make|take|spend) OPP|reaction, second|another|2|both|multiple OPP, more than 1 OPP, OPP twice|again,
      OPP|SWING ... both|each, OPP ... second|another, used|spent reaction
    asks: can ... SWING|OPP, PROVOKE, get another
    allows: LEAVE, MORE, before, next turn, past, reach, same, too, after, away
    unless: extra attack, 2 attacks, has ... turn, since has, started, new turn, READY, not use, on turn, surprised, disengage
  - question: Can my opportunity attack be an unarmed strike?
    about: FIST & OPP
    asks: CAN
    allows: WEAPON, LEAVE, hands full
    unless: GRAPPLE, SHOVE
  - question: Can I shoot a bow as an opportunity attack?
    about: BOW & as|for|with|on OPP, OPP with|using, OPP is
    asks: CAN
    allows: LEAVE, fleeing, fire, throw, OPP
    unless: FIST, WEAPON, improvised, MAGIC
  - question: Can I cast a spell as an opportunity attack?
    about: MAGIC & as|for|with|on OPP, OPP with|using, OPP is
    asks: CAN
    allows: LEAVE, fleeing, OPP, melee, touch, attack
  - question: Can I grapple or shove as an opportunity attack?
    about: GRAPPLE, SHOVE & as|for|with|on OPP, OPP to, OPP is
    asks: CAN
    allows: LEAVE, fleeing, OPP, stop, FIST
    unless: grappled, shoved, pushed
  - question: Do I get Extra Attack on an opportunity attack?
    about: OPP & extra attack, 2 attacks, multiple attacks, twice, both attacks|swings
    asks: get both|all|2|extra, twice, make both|all|2, apply, use extra|both
    allows: SWING
    unless: second, another, already
  - question: Does a blinded enemy get an opportunity attack?
    about: i (is) blind|blinded ... i (get|make|take) (to) OPP|SWING, blind|blinded WHO get|make|take OPP,
      i get|make|take OPP ... while|when|if (i) (is) blind|blinded
    asks: PROVOKE
    allows: LEAVE, hear, NEAR, away, reach
  - question: Does an invisible creature provoke opportunity attacks?
    about: invisible ... LEAVE, invisible ... provoke
    asks: PROVOKE
    allows: not see, hear, reach, away, NEAR
    unless: see, i is invisible ... i get|make|take
  - question: Can a prone creature make an opportunity attack?
    about: prone WHO make|take|get OPP, i is prone ... i make|take|get OPP, make|take|get OPP while|when|from prone
    asks: PROVOKE
    allows: LEAVE, lying, ground, away
    unless: STANDUP
  - question: Can the rider be hit when the mount provokes?
    about: HORSE & provoke, OPP
    asks: aim|target|SWING|go ... me|rider, target rider, choose
    allows: LEAVE, OPP, reach, ride
    unless: FORCED, disengage
  - question: Does an ally provoke an opportunity attack?
    about: OPP on|against|at own|my ALLY, ALLY ... provoke ... me
    asks: PROVOKE
    allows: LEAVE, reach
    unless: FOE, MONSTER, he, it
  - question: Does an opportunity attack happen before the target leaves my reach?
    about: OPP
    asks: happen|come|go|resolve|land|occur ... before, interrupt ... move|movement
    opposite: happen|come|resolve|occur ... after
    allows: LEAVE, reach, off, actually, right
  - question: Can an incapacitated creature make an opportunity attack?
    about: HELPLESS WHO make|take|get OPP, make|take|get OPP while|when HELPLESS, i is HELPLESS ... i make|take|get OPP
    asks: PROVOKE
    allows: LEAVE, reach, away
  - question: Can several enemies each make an opportunity attack on me?
    about: 2|3|4|several|multiple|all FOE|MONSTER & LEAVE, OPP
    asks: each|all|both get|make|take (own) OPP|SWING
    allows: reach, away, of them, surround, NEAR
    unless: disengage, FORCED, teleport, reaction, i get|make|take, blinded, invisible, HELPLESS
  - question: Does Disengage last past the end of my turn?
    about: disengaged|disengage ... last turn|round, disengage ... next turn|round, disengage ... after|past ... turn
    asks: last, protect, cover, work, apply, carry over, SAFELY
    opposite: PROVOKE
    allows: LEAVE, action, into, until, end, start, reach, away
    unless: again, this turn ... disengage, disengage ... this turn, disengage now, FORCED
  - question: Does Disengage give me extra movement?
    about: disengage
    asks: give|get|grant|add ... extra|more|additional movement, double ... speed
    allows: action
    unless: dash

  # Actions, bonus actions and reactions
  - question: Can I move, attack and then move again?
    about: GO ... BLOW|MAGIC|action ... GO|rest|other|remaining|keep, split|break (up) move|movement, GO ... before and after, BLOW first ... GO after|afterwards, BLOW then GO
    asks: CAN
    allows: N (feet), again, back, away, rest, other, remaining, leftover, movement, speed, keep going|moving, up, before, after, more, in, out, MAGIC, action, around, off,
      behind, pillar, corner, cover, left
    unless: OPP, provoke, SPACE, through, READY, FLY, dash, disengage
  - question: Can I move between my attacks?
    about: GO ... between, 2|extra|multiple attacks ... GO ... second|another|other|next, SWING ... GO ... SWING another|other|different
    asks: CAN
    allows: SWING, MORE, N (feet), drop, kill, in between, over, extra attack, movement, before, next
    unless: OPP, provoke, SPACE, legs
  - question: Can I take two bonus actions in one turn?
    about: 2|both|second|another|multiple|extra ... bonus action|actions, more than 1 BA, 2 bas, bonus action ... both
    asks: CAN, get
    allows: MORE, both, SAME, has, option, ability, feature, available, does, each
    unless: MAGIC, trade, swap, skip, attack, light, weapon
  - question: Can I use my action to take a second bonus action?
    about: action ... BA|action & trade, swap, exchange, convert, downgrade, give up, skip, sacrifice, forgo, turn ... into, use action for|as|to, spend action on|for
    asks: CAN
    allows: MORE, BA, action, not need, SAME, does, not want
    unless: MAGIC, movement, move, SWING
  - question: Can I give up my movement for a second action?
    about: trade|swap|exchange|convert|give_up|skip|sacrifice|forgo move|movement, not move & MORE action|BA
    asks: CAN, get
  - question: Can my bonus action come before my action?
    about: bonus action ... before|first|ahead, bonus action ... then ... action, bonus action ... any order
    asks: CAN
    allows: action, main, move, movement, before
    unless: OFFHAND, MAGIC, attack, light
  - question: Can I take a bonus action while incapacitated?
    about: i is HELPLESS, while|when HELPLESS, HELPLESS WHO, he|she is HELPLESS & BA, reaction, react
    asks: CAN, get, has, keep
    unless: OPP, on|against HELPLESS, my reaction ... he|she is HELPLESS, he|she is HELPLESS ... i, attack
    opposite: lose
  - question: Can I take a reaction on my own turn?
    about: reaction, react & on|during|in own turn, on|during|in my|your turn
    asks: CAN
    unless: MAGIC, surprised, already, used, another, second, else
  - question: Does my reaction come back at the start of my turn?
    about: reaction & start|beginning|top of turn, turn start|begin|come
    asks: REGAIN
    allows: again, around, each, every
    unless: start|beginning|top of round, end, not come
  - question: Can I take two reactions before my next turn?
    about: 2|second|another|multiple reaction, more than 1 reaction, react twice|again, used|spent reaction
    asks: can ... reaction|react|another, get ... reaction
    allows: before, MORE, same
    unless: since, started, last round, new turn, start of
  - question: Can I take a reaction while grappled or restrained?
    about: reaction, react & grappled, restrained
    asks: CAN, get, keep
    opposite: lose
  - question: Does talking take an action?
    about: TALK, shout ... !
    asks: USE ... ACTION|anything, is ... action, USE up ... ACTION
    opposite: FREE, has action, keep action
    allows: get down, party, warning, few words, quick, brief, short, sentence, something, out, look out, run, order, BA, during, others
    unless: persuade, intimidate, convince, influence, surrender, deceive, MAGIC
  - question: Does it cost anything to drop prone?
    about: drop|go|fall|dive prone, hit deck|dirt, lie down, drop to ground|floor
    asks: USE ... ACTION|movement|speed|anything, is ... action
    opposite: FREE
    unless: STANDUP
  - question: Can I open a door and attack in the same turn?
    about: open|close|shut ... door & BLOW, FREE, has action, keep action
    asks: CAN, FREE
    allows: unlocked, GO, way in, through, as ... move, part of, movement, SAME, moving
    unless: locked, stuck, barred, draw, second, 2, already, lever
  - question: Can I draw a weapon and attack in the same turn?
    about: draw|unsheathe|pull|equip (out) WEAPON|BOW, WEAPON ... draw|unsheathe it & BLOW, FREE
    asks: CAN, FREE, part of
    allows: SAME, action, does, part, all
    unless: 2, both, second, door, sheathe, stow, already, another, drop
  - question: Can I draw two weapons for free?
    about: draw|unsheathe|pull (out) 2|both WEAPON
    asks: CAN, FREE
    allows: FREE, SAME
    unless: BLOW, throw
  - question: Does picking up a weapon take an action?
    about: pick|grab|scoop ... up
    asks: USE ACTION, is ... action, can ... BLOW
    opposite: FREE
    allows: WEAPON, dropped, floor, ground, item, object
    unless: can, already, door
  - question: Does picking up a weapon take an action?
    about: pick|scoop ... up & WEAPON
    opposite: can ... BLOW
    allows: dropped, floor, ground, SAME, with it, off
    unless: already, door, draw
  - question: Does picking up a weapon take an action?
    about: pick|scoop up ... WEAPON|item|object|torch, pick|scoop ... WEAPON up
    opposite: FREE
    allows: dropped, floor, ground, off, covered, (object) interaction
    unless: already, door, draw, second, 2
  - question: Does putting on a shield take an action?
    about: don|doff|equip|strap|put|take|remove ... shield
    asks: USE ACTION, is ... action
    opposite: FREE
    allows: on, off
  - question: Can I Disengage and attack in the same turn?
    about: disengage & BLOW
    asks: can disengage ... BLOW, can BLOW ... disengage
    allows: SAME, action, both
    unless: OPP, BA, he, it, they, enemy
  - question: Can I attack and cast a spell in the same turn?
    about: attack action ... and|then cast, cast ... and|then ... attack action
    asks: CAN
    allows: SAME, MAGIC, WEAPON
    unless: BA, reaction
  - question: Can I swap one of my attacks for a cantrip?
    about: replace|swap|trade|substitute ... attack ... MAGIC
    asks: CAN
    allows: 2, extra attack, MAGIC
  - question: Can I drink a potion and attack in the same turn?
    about: potion & BLOW
    asks: can ... BLOW|potion
    allows: drink, chug, quaff, healing, SAME, action
    unless: OPP, provoke, feed, give, administer, 2
  - question: Can I Dash and attack in the same turn?
    about: dash & BLOW
    asks: can dash ... BLOW, can BLOW ... dash, dashed ... can ... BLOW
    allows: SAME, action, both, after, up, reach
    unless: OPP, BA, HORSE, rogue, monk, goblin, orc, provoke, away, next turn, last turn|round
  - question: Can I Dodge and attack in the same turn?
    about: dodge & BLOW
    asks: can dodge ... and|then ... BLOW, can BLOW ... and|then ... dodge
    allows: SAME, action, both
    unless: OPP, BA, HORSE, monk, OFFHAND, reaction
  - question: Can I move on the turn that I Dodge?
    about: dodge
    asks: can ... move|walk
    allows: SAME, action, after, before, speed, around
    unless: OPP, provoke, dash, grappled, restrained, HELPLESS, away
  - question: Can I take an action, a bonus action and a reaction all in one turn?
    about: action ... bonus action ... reaction
    asks: CAN
    allows: all, SAME, move
    unless: MAGIC, HELPLESS, surprised, 2, second, another, instead, trade, swap
  - question: Can I take a bonus action when it is not my turn?
    about: bonus action & not my turn, else ('s) turn, FOE|MONSTER|ALLY ('s) turn, off turn, outside ... turn, out of turn, their turn
    asks: CAN
    allows: during, someone else, save, hold, another
    unless: READY, reaction
  - question: Can anyone Dash, Disengage or Hide as a bonus action?
    about: dash|disengage|hide as|with|using BA, BA (to) dash|disengage|hide
    asks: CAN
    allows: anyone, everyone, any, without ... feature, no ... feature, special, ability
    unless: rogue, monk, goblin, orc, ranger, HORSE, MONSTER, my feature
  - question: Does moving take my action?
    about: moving, movement, walking
    asks: moving|movement|walking ... USE ACTION, is moving|movement ... action
    allows: speed, N feet, up to
    unless: dash, STANDUP, prone, READY, extra, more, twice, grapple, HORSE, jump
  - question: Does a second object interaction take my action?
    about: second|another|2 ... interaction|interactions, interact ... second|another|2
    asks: USE ACTION, MUST ... action
    opposite: FREE
    allows: object, item, free interaction, SAME, already, thing
    unless: WEAPON, draw
  - question: Does standing up take an action?
    about: STANDUP
    asks: USE ACTION, is ... action, USE BA
    allows: prone, floor, ground, off, from
    unless: HORSE, help, ALLY, or movement
  - question: Does first aid take an action?
    about: STABLE, first aid
    asks: USE ACTION, is ... action
    opposite: FREE
    allows: ZERO, medicine, check, kit, healer
    unless: BA, MAGIC, potion
  - question: Can I stabilize someone and attack in the same turn?
    about: stabilize, first aid & BLOW
    asks: can stabilize ... BLOW, can BLOW ... stabilize
    allows: SAME, ZERO
    unless: MAGIC, potion, BA
  - question: Can I search for a hidden enemy and attack in the same turn?
    about: search & BLOW
    asks: can ... search ... BLOW
    allows: SAME, hidden, action, for
    unless: BA

  # Ready, Dodge and Help
  - question: Does a readied action use my reaction?
    about: READY
    asks: USE reaction, is ... reaction
    opposite: without ... reaction, keep reaction
    allows: fire (off), release, trigger, BLOW, action, MAGIC, go off, let off, loose, set off
    unless: not trigger|happen|come, never, ignore, OPP
  - question: Does readying take my action?
    about: ready, readying
    asks: USE ACTION
    allows: BLOW, MAGIC, move, action
    unless: reaction, BA, trigger
  - question: Can I ignore the trigger of my readied action?
    about: READY, my trigger & trigger, changed mind, not to take
    asks: ignore, skip, decline, pass, hold off|fire, not to ... (SWING), let ... pass|go, back out, wait, choose not to
    opposite: MUST, go through with
    allows: BLOW, action, follow through, reaction, react, changed mind, does
    unless: SLOT, MAGIC, never, not happen|come
  - question: Do I lose the slot if my readied spell never triggers?
    about: READY & SLOT & never, not, nobody, nothing, no 1, unused, without
    asks: lose, gone, spent, wasted, used (up), expended, burn, consumed, cost
    opposite: keep, REGAIN, refund, has SLOT, save
    allows: MAGIC, LEVELED, trigger, happen, come, release, go off, fire
  - question: Does a readied spell need concentration?
    about: READY & MAGIC
    asks: USE CONC, MUST ... CONC, count as CONC
    allows: hold, until, trigger, keep, action
    unless: END, other, another
  - question: Does readying a spell end my other concentration?
    about: READY ... MAGIC, ready another & CONC
    asks: END
    opposite: keep
    allows: MORE, first, old, MAGIC, existing, going, up, previous, original, earlier
    unless: DAMAGE, hit, SLOT, READY attack
  - question: Can I ready a bonus action spell?
    about: READY & MAGIC & BA
    asks: can READY, can ... readied
    allows: casting time, to cast, normally, take
    unless: after, then, and, also
  - question: Can I ready a move?
    about: ready (to) move|movement|run|retreat|flee, move|moving ... can ready
    asks: CAN
    allows: LEAVE, GO, away, near, close, come, through, door, like, attack, action, approach, speed,
      open, gate, stairs, instead of attack, appear, show up
    unless: and BLOW, both
  - question: Can I ready both a move and an attack?
    about: ready ... move|movement|run ... and ... BLOW, ready ... BLOW and ... move|movement
    asks: CAN
    allows: both, up
  - question: Do I get Extra Attack on a readied attack?
    about: READY & extra attack, 2 attacks, both attacks, twice
    asks: get both|all|2|extra, twice, make both|all|2, apply, use extra|both
    allows: BLOW, trigger, action
  - question: Can I make an opportunity attack and still use my readied action?
    about: READY & OPP
    asks: PROVOKE, can ... READY|OPP
    allows: LEAVE, BLOW, too, both, action, before, reach, fire off
    unless: not trigger|happen|use|fire, never, instead
  - question: Does a readied action last past the start of my next turn?
    about: READY & next|following round|turn, later round, indefinitely
    asks: carry over, KEEP ... after|past|into|beyond, keep holding, roll over
    allows: action, BLOW, MAGIC, trigger, never, not happen|come, start
    unless: until, before
  - question: Does Dodge work against an attacker I cannot see?
    about: dodge & not see, unseen, invisible, hidden
    asks: AFFECT, GIVE DIS, protect
    allows: BLOW, action, attacker
    unless: SAVING, he|it|they not see, i is invisible|hidden
  - question: Does Dodge work while I am grappled?
    about: i ... dodge, dodge ... i, dodging WHO & i ... grappled|restrained, dodging WHO get grappled|restrained, grapple|restrain me, speed ... 0, while grappled|restrained
    asks: KEEP, work, benefit, apply, count, help, is dodging, active
    opposite: END, lose benefit, stop working
    allows: benefit, dodge, action, bonus, effect, grab
    unless: ESCAPE, he|it|they is grappled, HELPLESS
  - question: Does Dodge work against ranged and spell attacks?
    about: dodge & BOW, spell attack
    asks: AFFECT, GIVE DIS, protect
    allows: action, attack, too, archer
    unless: not see, SAVING, only
  - question: Do ranged attacks have Disadvantage against a prone target?
    about: prone
    asks: help|protect ... against|from BOW
    allows: being, going, lying, dropping, attack
    unless: N, adjacent, next to, melee, SAVING
  - question: Does Dodge help against a fireball?
    about: dodge & dex|dexterity SAVING
    asks: AFFECT, GIVE ADV
    allows: action
    unless: DIS
  - question: Does Dodge last until my next turn?
    about: dodge & until|till ... next turn, all|every attack
    asks: last, work, apply, cover
    allows: start, action
    unless: end of, not see, only
  - question: Can I Help attack an enemy who is far from me?
    about: help & 10|15|20|25|30|35|40|50|60 feet, across room, from distance|range|afar, far from me & BLOW, ADV, distract
    asks: can (use|take) help, does help work
    allows: GIVE, away, action, from, distract, target, against
    unless: next to, adjacent, within 5, beside, check
  - question: Does Help give Advantage on all of my ally's attacks?
    about: help & ALL ... BLOW, second BLOW
    asks: ADV, apply, cover, work
    allows: N, action, GIVE, BLOW
    unless: only, first
  - question: Can I Help someone with a saving throw?
    about: help action, use|take help, i help & SAVING
    asks: CAN, GIVE ADV
    allows: ABILITY, death, ADV, GIVE
    unless: STABLE, cover, dodge
  - question: Can I Help someone with an ability check?
    about: help action, use|take help & ability|skill check
    asks: CAN, GIVE ADV
    allows: ADV, GIVE
    unless: not, no, without, untrained, SAVING, BLOW, feet
  - question: Does helping an ally take my action?
    about: helping, help
    asks: helping|help ... USE ACTION
    allows: BLOW, check, distract
    unless: BA, familiar, STANDUP, up
  - question: Does Dodge end if I am incapacitated?
    about: i ... dodge & i ... HELPLESS, HELPLESS me
    asks: END, lose benefit, stop working
    opposite: KEEP, work, benefit, apply
    allows: benefit, action, effect, become
    unless: he|it|they is HELPLESS, CONC
  - question: Does Dodge raise my AC?
    about: dodge & AC
    asks: raise, increase, add, boost, bonus, improve, go up
    allows: action, GIVE
    unless: cover, shield
  - question: Does Dodge help with every saving throw?
    about: dodge & all|every|con|constitution|wis|wisdom|int|intelligence|cha|charisma|str|strength|concentration SAVING
    asks: AFFECT, GIVE ADV
    allows: action, too
    unless: dex, dexterity, DIS

  # Initiative and surprise
  - question: Do I lose my first turn if I am surprised?
    about: surprised, surprise
    asks: lose|skip|miss|forfeit|sit (out) ... turn|round, cost ... turn, lose ... action
    opposite: get (to) (take) (first) turn, can act, can take ... action|turn, act, can BLOW, does anything
    allows: whole, entire, first, ones, side, ambush, in round
    unless: reaction, OPP, over, after, second, initiative, passed, move
  - question: Can I move on my first turn if I am surprised?
    about: surprised, surprise
    asks: can ... move|walk|run
    allows: first, during
    unless: over, after, second, passed, gone
  - question: Can I react once my surprised turn is over?
    about: surprised & turn ... over|passed|ended|gone|done|finished|past, after (first) turn, has (first) turn
    asks: can ... reaction|react|OPP, PROVOKE
    allows: rest of, round, LEAVE, same, first, once
    unless: not, before, yet
  - question: Can a surprised creature make an opportunity attack?
    about: surprised & not ... turn|acted|gone, turn ... not, before ... turn
    asks: can ... reaction|react|OPP
    allows: first, yet, come up, LEAVE
  - question: Can some of a party be surprised and others not?
    about: surprised & some, half, 1 of, rest, others, only, individually, part of
    asks: can ... surprised, individually, per creature|character|person
    opposite: all or nothing
    allows: not, other, party, group, side, half, rest, member, only, while
    unless: move, attack, reaction
  - question: Does being surprised change my initiative roll?
    about: surprised, surprise & initiative, init
    asks: DIS, AFFECT
    allows: GIVE, roll
    unless: ADV, invisible, hidden
  - question: Do I have Advantage against a surprised target?
    about: ADV against|on ... surprised
    asks: ADV
    allows: GIVE, BLOW, target, roll
    unless: HIDDEN, initiative
  - question: Is initiative rolled again each round?
    about: initiative, init, turn order, order & each|every|new|next|second round, between rounds, round to round
    asks: reroll, re roll, roll, change, reshuffle
    opposite: stay (same), keep, same
    allows: again, start, top, new
  - question: Does being invisible give Advantage on initiative?
    about: invisible & initiative, init
    asks: ADV
    allows: GIVE, roll, start, begin, when, kick off
    unless: surprised, DIS, enemy is invisible
  - question: Is initiative an ability check?
    about: initiative, init
    asks: is ... ability|dex|dexterity check, count as ability|dex|dexterity check
    allows: roll
  - question: Does the higher Dexterity win an initiative tie?
    about: initiative, init & tie, tied, same roll|number & dex, dexterity
    asks: win, go first, break, decide
    allows: higher, highest, better, MOD, score, AUTO, roll

  # Attack rolls
  - question: Does an attack hit if it equals the AC?
    about: tie, equal, exactly, meet, match, same as, dead on, right on & AC, attack, to hit
    asks: hit, go to attacker, enough, land, count, beat it, win
    opposite: miss, MUST ... beat|exceed|higher|above|over, go to defender
    allows: roll, total, N, number, target, AC
    unless: cover, nat, natural, SAVING, initiative, contest, GRAPPLE, dc, DAMAGE
  - question: Does a natural 20 always hit?
    about: nat|natural 20, die ... 20, 20 on die|d20
    asks: hit, land, connect
    opposite: miss
    allows: AUTO, total, AC, N, under, below, lower, less, than, short, not ... beat|reach|meet|enough, high, attack, roll, only
    unless: DEATHSAVE, SAVING, check, DIS, cover, invisible, guess, range, HP
  - question: Does a natural 1 miss even if my total beats the AC?
    about: nat|natural 1, die ... 1, 1 on die|d20, rolled 1
    asks: miss
    opposite: hit, land, connect
    allows: AUTO, total, AC, N, beat, over, above, higher, than, meet, MOD, enough, attack, roll, plus, high, clear
    unless: DEATHSAVE, SAVING, check, ADV, HP, ALLY, self, myself, reroll, inspiration
  - question: Is a total of 20 a critical hit?
    about: total (of|is) 20, 20 total, dirty|modified|unnatural 20, 20 with|after ... MOD
    asks: CRIT
    allows: roll, N, die, attack, hit
    unless: nat|natural 20, HELPLESS
  - question: Is a 19 a critical hit?
    about: nat|natural|roll|rolled|is|does 19, 19 on die|d20
    asks: CRIT
    allows: die, d20, attack, hit, roll
    unless: HELPLESS, 20
  - question: Is a natural 20 a critical hit?
    about: nat|natural 20
    asks: CRIT
    allows: AUTO, attack, roll, hit
    unless: SAVING, check, DIS, confirm, initiative
  - question: Do two sources of Advantage stack?
    about: ADV & 2, 3, both, twice, multiple, several, more than 1, stack
    asks: STACK, 3|third dice|die|d20|d20s|times, extra die|d20, more dice|d20s, double ADV, triple
    allows: roll, source, different, reason, GIVE, N, separate, thing, prone, stunned, restrained, blinded, invisible, hidden, paralyzed
    unless: DIS
  - question: Do two sources of Disadvantage mean three dice?
    about: DIS & 2, 3, both, twice, multiple, double, several, more than 1, stack
    asks: STACK, 3|third dice|die|d20|d20s|times, extra die|d20, more dice|d20s, double DIS, worse
    allows: roll, source, different, reason, GIVE, N, separate, thing, lowest
    unless: ADV
  - question: Do two Advantages beat one Disadvantage?
    about: 2|3|multiple|several|double (different|separate) (sources|things|reasons) (of|for|give|giving) ADV, ADV (from) 2|3|twice & DIS
    asks: has|get|keep|with|at ADV, beat, outweigh, win, net ADV, ahead, override, outnumber
    opposite: cancel (out), straight, flat, normal roll, roll normal|normally, wash
    allows: source, N, different, GIVE, roll, reason, only, all, against, everything, single, out
  - question: Do Advantage and Disadvantage cancel each other out?
    about: ADV ... DIS, DIS ... ADV
    asks: cancel (out) (each_other), wash, even out
    allows: both, roll, GIVE, same, 1 source, attack, other
    unless: 2, 3, several, multiple, double, sneak
  - question: Do I have to confirm a critical hit?
    about: CRIT, nat|natural 20
    asks: confirm, confirmation
    allows: MUST, roll, again, second, attack
  - question: Does a save succeed if it equals the DC?
    about: tie, equal, exactly, meet, match, same as & SAVING & dc
    asks: SUCCESS, enough, count, save
    opposite: fail, MUST ... beat|exceed|higher|above|over
    allows: roll, total, N, ABILITY
  - question: Is meeting the DC enough to pass a check?
    about: tie, equal, exactly, meet, match, same as & dc
    asks: SUCCESS, enough, count
    opposite: fail, MUST ... beat|exceed|higher|above|over
    allows: roll, total, N, check, skill, ability
    unless: SAVING
  - question: Does a natural 20 always pass a saving throw?
    about: nat|natural 20 & SAVING
    asks: AUTO ... SUCCESS|save, SUCCESS ... AUTO
    allows: roll, ABILITY
    unless: DEATHSAVE
  - question: Does a natural 1 always fail a saving throw?
    about: nat|natural 1 & SAVING
    asks: AUTO ... FAILS, FAILS ... AUTO
    allows: roll, ABILITY
    unless: DEATHSAVE
  - question: Is a natural 20 an automatic success on a skill check?
    about: nat|natural 20 & check, skill
    asks: AUTO ... SUCCESS, SUCCESS ... AUTO
    allows: roll, ability
  - question: Is a natural 1 an automatic failure on a skill check?
    about: nat|natural 1 & check, skill
    asks: AUTO ... FAILS, FAILS ... AUTO
    allows: roll, ability
  - question: Can I shoot past my weapon's long range?
    about: past|beyond|outside|over|than ... long|max|maximum range, past|beyond ... second number
    asks: can ... BLOW|target|try, can try
    allows: BOW, WEAPON, DIS, N (feet), accept, farther, further, anyway
    unless: MAGIC
  - question: Can I shoot past my weapon's normal range?
    about: past|beyond|outside|over|than ... normal|short range
    asks: can ... BLOW|target|try
    allows: BOW, WEAPON, N (feet), farther, further
    unless: MAGIC, SUBMERGED, without
  - question: Can I cast an attack spell past its range with Disadvantage?
    about: MAGIC & past|beyond|outside|out_of ... range
    asks: can ... cast|BLOW|target|try
    allows: DIS, attack, like BOW, N feet, listed
    unless: long range, area, CONC, already, after, move
  - question: Do ranged spell attacks have Disadvantage in melee?
    about: ranged spell (attack), spell attack ... ranged & NEAR, in melee, face, within 5 feet
    asks: DIS, DIS apply
    allows: GIVE, apply, too, ranged, roll, see, hostile, awake, watch
    unless: ALLY, prone, melee spell, into
  - question: Is there a penalty for shooting into melee?
    about: BOW, fire & into melee|fight|brawl, melee|engaged|fighting with ALLY|HERO
    asks: penalty, DIS
    allows: GIVE, N feet, back, target, attack, roll
    unless: cover, between, way, next to me, adjacent
  - question: Does an incapacitated enemy next to me spoil my shot?
    about: NEAR|adjacent ... is HELPLESS, HELPLESS WHO (is) (right) NEAR & BOW & DIS
    asks: DIS
    allows: GIVE, melee, close combat, only, attack, roll
    unless: at him|her|it, prone, long range, another, other, second, i is HELPLESS

  # Damage
  - question: Do I double my modifier on a critical hit?
    about: CRIT & MOD, flat DAMAGE, N ... too|well
    asks: DOUBLE
    opposite: only ... dice, only once
    allows: DAMAGE, add, N, too, flat, dice
    unless: extra dice|die|DICE, FIST
  - question: Are Sneak Attack dice doubled on a critical hit?
    about: CRIT & extra|bonus|additional|other|all ... dice|die|DICE
    asks: DOUBLE
    allows: DAMAGE, roll, attack, too, TYPE, WEAPON
    unless: MOD, SAVING
  - question: Can a spell score a critical hit?
    about: MAGIC
    asks: can ... CRIT, does ... CRIT, DOUBLE
    allows: attack, roll, score, land, nat|natural 20, ranged, melee, dice, CRIT
    unless: SAVING, area, HELPLESS, HEAL, MOD
  - question: Do I add my ability modifier to weapon damage?
    about: dex|dexterity ... BOW, BOW ... dex|dexterity, str|strength ... melee|WEAPON, ability mod|modifier & DAMAGE
    asks: add, apply, get, go on
    allows: MOD, roll, attack, N
    unless: OFFHAND, MAGIC, PROF, CRIT, BA, str|strength ... BOW, BOW ... str|strength
  - question: Do I add my spellcasting modifier to spell damage?
    about: MAGIC & MOD & DAMAGE
    asks: add, apply, get, go on
    allows: roll, N
    unless: CRIT, HEAL, say
  - question: Do I add my proficiency bonus to damage?
    about: PROF & DAMAGE
    asks: add, apply, get, go on|to, count
    allows: roll, WEAPON, too, N, attack, BOW
  - question: Can I use Dexterity with a finesse weapon?
    about: finesse, rapier, dagger, shortsword, scimitar & dex|dexterity
    asks: can use
    allows: WEAPON, attack, DAMAGE, roll, MOD, to hit
    unless: OFFHAND, BA
  - question: Does a hit always deal at least 1 damage?
    about: DAMAGE
    asks: minimum (of) 1, at least 1, minimum DAMAGE
    opposite: can ... 0|no DAMAGE, can DAMAGE ... 0, can ... to 0
    allows: hit, deal, always, attack, negative, MOD, penalty, roll, reduce, bring, all way, down, to 0
    unless: RESIST, immune
  - question: Is half damage rounded down?
    about: half, halve, RESIST, odd, fraction, divide
    asks: round ... down
    opposite: round ... up
    allows: DAMAGE, N, number, SAVING
  - question: Do two resistances to the same damage stack?
    about: RESIST & 2, twice, both, double, multiple, another, second, stack
    asks: STACK, quarter, quartered, 1 of 4, halve ... twice|again, immune, immunity
    allows: source, different, TYPE, DAMAGE, same, type, GIVE, only, down, separate, become, bring, cut, reduce
    unless: vulnerable, vulnerability, SAVING, cover
  - question: Do resistance and a successful save both halve the damage?
    about: RESIST & SAVING
    asks: STACK, quarter, halve ... twice|again, both
    allows: half, halve, DAMAGE, SUCCESS, TYPE, apply
    unless: FAILS, CONC
  - question: Does a critical hit get past resistance?
    about: CRIT & RESIST
    asks: ignore, bypass, get past|through, override, beat
    opposite: RESIST apply|work, halve
    allows: DAMAGE
  - question: Do resistance and vulnerability cancel out?
    about: RESIST & vulnerable, vulnerability
    asks: cancel (out) (each_other), wash, even out
    allows: both, same, TYPE, DAMAGE, type
    unless: immune, TYPE ... and ... TYPE
  - question: Does a flat damage reduction come before resistance?
    about: reduction, reduce ... by N & RESIST
    asks: reduction|reduce ... before RESIST, reduction|reduce ... first
    opposite: RESIST ... before ... reduction, halve first
    allows: flat, DAMAGE, apply, subtract, N
  - question: Does resistance apply before temporary hit points?
    about: RESIST & TEMP
    asks: RESIST ... before ... TEMP, halve ... before ... TEMP, RESIST ... first
    allows: apply, DAMAGE, TYPE, come off, hit, lose
  - question: Does vulnerability double my damage modifier too?
    about: vulnerable, vulnerability & MOD
    asks: DOUBLE
    allows: DAMAGE, too, flat, dice, TYPE
    unless: CRIT, only
  - question: Does a creature that is immune to a damage type take any of it?
    about: immune, immunity
    asks: take ... any|half ... DAMAGE, take any|anything
    allows: TYPE, type, CRIT
    unless: poisoned, condition, other, TYPE ... TYPE
  - question: Is damage rolled once for everyone in an area?
    about: DAMAGE & ALL, N targets, multiple, several
    asks: once, 1 roll, single roll, same roll|DAMAGE
    opposite: separately, separate, individually, for each, per target|creature
    allows: roll, target, area, MAGIC, blast, hit, only, caught, N
    unless: attack, CONC, ray
  - question: Does an area of effect pass through total cover?
    about: area, aoe, blast, cone, sphere, explosion & BLOCKED, solid|stone wall
    asks: hit, reach, affect, catch, caught, GO through, take DAMAGE
    opposite: block, protect, safe, stop
    allows: MAGIC, effect, behind, wall, other side
    unless: corner, around, low, from me, from caster
  - question: Can my own area spell hit me or my allies?
    about: area, aoe, blast, cone, sphere & ALLY, myself, friendly fire
    asks: hit, affect, catch, caught, hurt, take DAMAGE
    allows: MAGIC, effect, inside, stand, too
    unless: cover, cone ... myself|me, origin, emanation
  - question: Can an object take poison or psychic damage?
    about: object, door, wall, chest, rope, statue & poison, psychic
    asks: take, hurt, affect, DAMAGE, work, does anything, wear down, break
    opposite: immune
    allows: DAMAGE, wooden
    unless: petrified, trap

  # Two weapons and bare hands
  - question: Do I add my modifier to off-hand damage?
    about: OFFHAND & MOD & DAMAGE
    asks: add, apply, get, go on, include
    allows: N, SWING, light, WEAPON, roll, extra, second, no (fighting) style|feat, anything, BA
    unless: negative, -1, -2, -3, main, first, to hit, attack roll, neg
  - question: Does a negative modifier apply to off-hand damage?
    about: OFFHAND & negative, neg, -1, -2, -3 & DAMAGE
    asks: add, apply, subtract, count, reduce, take ... off
    allows: MOD, SWING, N, light, WEAPON, neg
  - question: Is there a penalty to hit with my off hand?
    about: OFFHAND
    asks: penalty, DIS
    allows: SWING, to hit, roll, GIVE
    unless: DAMAGE
  - question: Can I make an off-hand attack without the Attack action?
    about: OFFHAND & dodge, dash, disengage, help, hide, cast, MAGIC, not ... attack action, without ... attack|attacking
    asks: can ... SWING|OFFHAND, get OFFHAND
    allows: BA, WEAPON, action, light, after, first
    unless: last turn|round, he|enemy ... dodge
  - question: Can I make an off-hand attack if a weapon is not light?
    about: OFFHAND, in other & not light, non light, longsword, rapier, battleaxe, warhammer, mace, flail
    asks: can ... SWING|OFFHAND, get OFFHAND, can OFFHAND
    allows: BA, WEAPON, main (hand), action, light, only 1, other
    unless: DAMAGE, OPP, extra attack, throw, shield
  - question: Can I make an off-hand attack with two light weapons?
    about: OFFHAND, with other & bonus action, bonus attack & light, shortsword|scimitar|dagger|handaxe ... shortsword|scimitar|dagger|handaxe, 2 daggers|shortswords|scimitars|handaxes
    asks: can ... SWING|OFFHAND, get OFFHAND
    allows: WEAPON, action, main (hand), other, both, second, after, attack action
    unless: not, non, only, DAMAGE, throw, dodge, dash, disengage, MAGIC, longsword, rapier, battleaxe, warhammer, mace, already, twice, same WEAPON
  - question: Does the off-hand attack take my bonus action?
    about: OFFHAND
    asks: USE bonus action, is ... bonus action
    opposite: FREE, part of attack action
    allows: SWING, light, extra, WEAPON
  - question: Can I throw my off-hand weapon?
    about: OFFHAND & dagger, handaxe, light hammer, thrown
    asks: can throw
    allows: BA, SWING, second, other, WEAPON
  - question: Does Extra Attack give me two off-hand attacks?
    about: extra attack & OFFHAND
    asks: 2|second|another OFFHAND, OFFHAND ... twice
    allows: GIVE, SWING
  - question: Do both weapons have to be light for two-weapon fighting?
    about: OFFHAND & both ... light
    asks: MUST
    allows: WEAPON, property, BA, SWING
  - question: Can I make my off-hand attack before my main attack?
    about: OFFHAND ... before|first
    asks: CAN
    allows: main (hand), SWING, BA, action, WEAPON
    unless: after, move, then OFFHAND
  - question: Am I proficient with unarmed strikes?
    about: FIST
    asks: proficient, add PROF, get PROF, PROF apply, PROF
    allows: attack, roll, to hit, everyone, by default, AUTO
    unless: DAMAGE
  - question: Can I make an unarmed strike with my hands full?
    about: FIST & hands (is) full|occupied|tied, both hands, holding, no free hand
    asks: CAN
    opposite: need free hand
    allows: WEAPON, shield
    unless: GRAPPLE, OPP, BA
  - question: Do I add my proficiency bonus with an improvised weapon?
    about: improvised, chair, bottle, pan, table leg, stool, mug, rock & PROF, proficient
    asks: add, get, apply, is proficient
    allows: WEAPON, BLOW, roll, to hit, throw, frying, bar, broken
    unless: DAMAGE

  # Temporary hit points and healing
  - question: Do temporary hit points stack?
    about: TEMP
    asks: STACK, so N, has N (now), make N, go to N, at N, keep both
    opposite: MUST ... choose|pick, replace
    allows: MORE, N, GIVE, source, gain, old, existing, to N, each other, up, set, MAGIC, pool, lots, batch, helping
    unless: HEAL, DAMAGE, max, maximum, real, normal HP, regular, current, RESIST, take N, lose, rest
  - question: Do temporary hit points wake me at 0 hit points?
    about: TEMP & ZERO
    asks: WAKE, STABLE, stop ... dying|DEATHSAVE, count as healing
    opposite: is unconscious|dying|down, keep ... DEATHSAVE
    allows: GIVE, N, back
    unless: DAMAGE
  - question: Do temporary hit points wake me at 0 hit points?
    about: TEMP
    asks: wake (up), STABLE, revive
    allows: GIVE, N
    unless: asleep, sleeping
  - question: Does healing restore temporary hit points?
    about: TEMP & HEAL
    asks: REGAIN, heal ... TEMP, fill ... up
    allows: lost, N, MAGIC, back, up, spent, lose
    unless: rest, remove
  - question: Do temporary hit points count as healing?
    about: TEMP
    asks: count as healing, is ... healing, same as healing
    allows: GIVE, gain, N, real
    unless: ZERO
  - question: Can I gain temporary hit points at full health?
    about: TEMP & full (HP), max|maximum (HP), unhurt, uninjured, undamaged
    asks: can ... TEMP, get|gain|receive TEMP, work, exceed, go over|above|past
    allows: GIVE, N, gain, receive, benefit, total, over, above
    unless: HEAL, DAMAGE, DIE
  - question: Do temporary hit points absorb damage first?
    about: TEMP & first, before
    asks: soak, absorb, lose, go, come off, take, used, hit, lost
    allows: DAMAGE, real, actual, regular, normal, LIFE, up, out of
    unless: RESIST, ZERO, CONC, real|normal|regular|actual HP ... before TEMP, rest
  - question: Do temporary hit points absorb damage at 0 hit points?
    about: TEMP & ZERO
    asks: soak, absorb, protect, block
    allows: DAMAGE, up, hit
  - question: Does damage carry over when my temporary hit points run out?
    about: TEMP & DAMAGE, rest, leftover, excess, extra
    asks: carry over|through, spill (over), go through, overflow, come off real|normal|regular
    allows: real, actual, regular, normal, LIFE, N, remaining, other
    unless: short|long rest
  - question: Do temporary hit points last through a short rest?
    about: TEMP & SHORT
    asks: KEEP, has TEMP, is there
    opposite: END, expire, vanish, disappear
    allows: after, through, N, over, during
    unless: LONG
  - question: Do temporary hit points last through a long rest?
    about: TEMP & LONG, overnight, next morning|day
    asks: KEEP, has TEMP, carry over
    opposite: END, expire, vanish, disappear
    allows: after, through, N, over, finish, leftover
    unless: SHORT, until
  - question: Can healing take me above my hit point maximum?
    about: HEAL & above|over|past|beyond|exceed|than ... max|maximum|full, overheal, excess|extra|leftover healing
    asks: can, go, take, put, overheal, keep, become TEMP, count, carry over
    allows: LIFE, N, more, higher, push, raise, bring
    unless: lost, wasted
  - question: Does 1 point of healing wake a dying character?
    about: HEAL & ZERO
    asks: WAKE
    allows: N, point, LIFE, enough, any, single, only, bring, back, amount, immediately, straight away
    unless: TEMP, prone, kit, medicine, DIE, STABLE, stand, feet, suffocate, drown, asleep, sleep, no air
  - question: Am I still prone after I am healed from 0?
    about: HEAL, wake, nat|natural 20 & ZERO
    asks: prone, on ground|floor, MUST ... STANDUP
    opposite: on feet, standing
    allows: WAKE, after, back, N, LIFE, lying, stay, remain
    unless: stood, ADV, DIS, attack, movement
  - question: Does healing clear my failed death saves?
    about: HEAL & FAILS, DEATHSAVE
    asks: reset, clear, wipe, erase, go away, gone, start over|fresh, back to 0, clean slate, remove, disappear
    opposite: carry over, KEEP, count, stick, still has ... FAILS
    allows: old, N, again, ZERO, earlier, previous, tally, SUCCESS, those, back, after, down, against
    unless: TEMP, kit, exhaustion, CONC
  - question: Can a healing spell bring back the dead?
    about: HEAL & dead, died, corpse, 3 FAILS, killed
    asks: work, REGAIN, revive, help, can HEAL, does anything
    allows: MAGIC, LIFE, to life, body, on
    unless: ZERO

  # Dying
  - question: Is a 10 a success on a death save?
    about: DEATHSAVE & is|roll|rolled|exactly|does|get|flat 10, 10 on
    asks: SUCCESS, enough
    opposite: FAILS
    allows: roll, die, exactly
    unless: DAMAGE, dc, exhaustion, -1, -2
  - question: Does a natural 20 on a death save bring me back up?
    about: DEATHSAVE & nat|natural|roll|rolled 20
    asks: WAKE, 1 LIFE, REGAIN LIFE, get LIFE
    opposite: is unconscious|dying|down
    allows: again, back, straight, regain, with, to, pop
    unless: total, prone, stand, feet, act, full
  - question: Does a natural 1 on a death save count as two failures?
    about: DEATHSAVE & nat|natural|roll|rolled 1
    asks: 2 FAILS, twice, double, count as 2, 2 failed
  - question: Do I add my Constitution modifier to death saves?
    about: DEATHSAVE & MOD, PROF
    asks: add, apply, get, use, help, count, is ... ABILITY SAVING
    allows: N, roll, any
    unless: MAGIC, item, ring, aura, exhaustion
  - question: Do death saves have to come in a row?
    about: DEATHSAVE, 3 FAILS|successes
    asks: in row, consecutive, consecutively, back to back
    allows: MUST, 3, FAILS, SUCCESS, all, kill, DIE, STABLE
  - question: Do I wake up after three successful death saves?
    about: 3|third ... SUCCESS, SUCCESS 3|third & DEATHSAVE, successes, ZERO
    asks: WAKE, 1 LIFE, REGAIN LIFE
    opposite: is unconscious, stay unconscious|down
    allows: after, immediately, straight away, back
    unless: nat, natural, 20, HEAL, hour
  - question: Does a successful death save cancel a failed one?
    about: DEATHSAVE & SUCCESS & FAILS
    asks: cancel (out), erase, remove, offset, undo
    unless: 3, third, HEAL, STABLE, 20
  - question: Do my failed death saves reset when I become stable?
    about: STABLE & FAILS, DEATHSAVE
    asks: reset, clear, wipe, erase, go away, back to 0, start over|fresh
    opposite: carry over, keep FAILS
    allows: old, N, SUCCESS, once, become, tally, after
  - question: Do three failed death saves kill me?
    about: 3|third ... FAILS, FAILS 3|third & DEATHSAVE
    asks: DIE
    allows: after, for good
    unless: SUCCESS, HEAL, in row, 2
  - question: Do three successful death saves make me stable?
    about: 3|third ... SUCCESS, SUCCESS 3|third & DEATHSAVE, successes
    asks: STABLE, stop rolling
    allows: after, DEATHSAVE
    unless: HURT, FAILS, 20
  - question: Do I die as soon as I drop to 0 hit points?
    about: i ... at|to|hit|reach 0 (HP)
    asks: i (is) die|dead
    allows: drop, AUTO, as soon as, outright, exactly, LIFE
    unless: DAMAGE, max, maximum, FAILS, DEATHSAVE, left over, leftover, massive, exhaustion, again, already, monster
  - question: Does a failed Medicine check count as a failed death save?
    about: fail ... medicine|stabilize|first_aid & DEATHSAVE
    asks: count as ... FAILS|DEATHSAVE, give|cause|cost ... FAILS|DEATHSAVE
    allows: check, roll, ZERO, FAILS
  - question: Does a stable creature make death saves?
    about: STABLE
    asks: roll|make|keep|need|MUST ... DEATHSAVE, keep rolling
    opposite: stop ... DEATHSAVE|rolling
    allows: once, after, ZERO, every, each
    unless: HURT, again, TEMP, not STABLE, FAILS
  - question: Does damage make a stable creature start dying again?
    about: STABLE ... HURT
    asks: DEATHSAVE, dying again, start dying|rolling, unstable, destabilize, lose ... STABLE
    opposite: is|stay|remain STABLE
    allows: again, back, roll, start, resume, restart, MUST, N, TYPE, ZERO, FAILS, BOW, WEAPON
    unless: HEAL, TEMP, miss, stop
  - question: Does stabilizing someone wake them up?
    about: STABLE
    asks: WAKE, REGAIN LIFE, get|give (1) LIFE, can act, heal
    opposite: unconscious, at 0
    allows: medicine, check, kit, healer, ZERO, N, back, stay, remain
    unless: hour, hours, TEMP, potion, healing, healed, eventually, later, rest
  - question: Do I need to roll if I have a healer's kit?
    about: kit
    asks: MUST ... roll|check
    opposite: without ... roll|check, skip ... roll|check, AUTO
    allows: STABLE, medicine, healer, healers, ZERO
    unless: no ... kit, without ... kit, not ... kit
  - question: Can I stabilize someone without a healer's kit?
    about: STABLE
    asks: can ... without ... kit, no ... kit ... can, CAN ... without ... kit
    opposite: MUST ... kit
    allows: healer, healers, ZERO, medicine, check, magic, any
  - question: Does area damage make a downed character fail a death save?
    about: ZERO ... HURT, HURT ... while|when ... ZERO, DAMAGE ZERO, DAMAGE ... if ... ZERO
    asks: FAILS (DEATHSAVE), DEATHSAVE FAILS, lose DEATHSAVE, FAILS
    allows: area, N, TYPE, AUTO, cost, cause, mark, give, DEATHSAVE, caught, DAMAGE, HP, splash, bit, lying, lie
    unless: CRIT, melee, 2, next to, adjacent, 5 feet, TEMP, drop|dropped ... to 0, miss, stab, max, maximum
  - question: Does a critical hit at 0 hit points count as two failures?
    about: CRIT & ZERO
    asks: 2 (death) (SAVING) FAILS, 2 failed, count as 2, 2 DEATHSAVE
    allows: cost, cause, give, DEATHSAVE, hit, DAMAGE
    unless: drop|dropped|take ... to 0
  - question: Does the hit that drops me to 0 count as a failed death save?
    about: drop|take|bring|knock|put|reduce ... to 0
    asks: FAILS (DEATHSAVE)
    allows: hit, blow, attack, DAMAGE, start with, CRIT, DEATHSAVE, down
    unless: then, again, already, HEAL, next
  - question: Does negative damage heal the target?
    about: DAMAGE & negative, below 0, -1, -2, -3, -4, -5
    asks: heal, regain|gain HP
    allows: roll, come, total
  - question: Can hit points go negative?
    about: HP
    asks: negative, negatives, below 0, under 0
    allows: track, drop, into
  - question: Do monsters make death saves?
    about: monster, npc, enemy, MONSTER
    asks: make|get|roll DEATHSAVE
    allows: ZERO, too
    unless: i, me, HERO, KNOCKOUT
    opposite: die at 0
  - question: Can I knock someone out with a ranged attack?
    about: KNOCKOUT & BOW, throw, thrown
    asks: CAN, nonlethal knockout
    allows: kill, N feet, away, across, drop, ZERO, hit, attack, last, DAMAGE, final, declare, say, from, MAGIC
    unless: melee, bash, club
  - question: Can I knock someone out with a melee spell attack?
    about: KNOCKOUT & melee spell (attack)
    asks: CAN
    allows: kill, drop, ZERO
  - question: Can I knock someone out with a melee attack?
    about: KNOCKOUT & melee, WEAPON, FIST
    asks: CAN
    allows: kill, drop, ZERO, SWING, DAMAGE, after, see, say, declare, roll, last, final, blow, call
    unless: BOW, throw, thrown, MAGIC, DIS, penalty, full
  - question: Is there a penalty for attacking to knock someone out?
    about: KNOCKOUT
    asks: penalty, DIS
    allows: SWING, GIVE, roll, to hit, DAMAGE
    unless: knocked, BOW
  - question: Is a creature that I knock out stable?
    about: i KNOCKOUT, nonlethal, non lethal, knocked out with|by ... melee
    asks: STABLE
    allows: SWING, melee, WEAPON
    unless: BOW
  - question: Does a creature that I knock out make death saves?
    about: i|we KNOCKOUT, nonlethal, non lethal
    asks: DEATHSAVE, dying, bleed out
    allows: SWING, melee, WEAPON, MUST, roll
    unless: BOW, i is|get
  - question: Does an unconscious creature drop what it holds?
    about: unconscious, at|to 0, knocked out, go down, asleep, pass out
    asks: drop ... WEAPON|hold|carry|item|everything|torch|stuff, let go, fall out of hand
    opposite: keep|hold (hold|on) ... WEAPON
    allows: fall, go, knock, what, whatever, hand
    unless: GRAPPLE ... end, CONC
  - question: Can a suffocating creature be healed or stabilized?
    about: drown, suffocate, no air, choke, out of air|breath & ZERO
    asks: can ... HEAL|STABLE
    allows: SUBMERGED, there, before, breathe, not breathe
    unless: surface, pulled, can breathe

  # Rests
  - question: Do I get all my Hit Dice back on a long rest?
    about: HITDICE & LONG & ALL
    asks: REGAIN
    allows: after, spent, used, N, single, of them, finish, level N
    unless: half, SHORT
  - question: Do Hit Dice come back on a short rest?
    about: HITDICE & SHORT
    asks: get HITDICE back, regain|recover|restore|refresh HITDICE, HITDICE come back, HITDICE refresh|recharge|return|reset
    allows: after, spent, any
  - question: Can I spend Hit Dice on a short rest?
    about: SHORT
    asks: can spend|use|roll|burn HITDICE, can HEAL ... HITDICE
    allows: HEAL, during, LIFE, REGAIN, end
    unless: ZERO, interrupt, initiative, no HITDICE, out of
  - question: Can I spend several Hit Dice in one short rest?
    about: HITDICE & more than 1, multiple, several, another, 2, 3, all, 1 at time, second
    asks: can ... spend|use|roll|burn
    opposite: only ... 1, limited to 1
    allows: SHORT, rest, single, same, see, what, result, after, decide, HEAL, during, at once, end
    unless: LONG, ZERO, combat
  - question: Do I add my Constitution modifier to each Hit Die?
    about: HITDICE & con|constitution
    asks: add, apply, get
    allows: MOD, each, every, per, spend, roll, SHORT, HEAL, N
    unless: only, once
  - question: Does a short rest heal me without spending Hit Dice?
    about: SHORT & without ... HITDICE, no HITDICE, AUTO, not ... HITDICE, out of HITDICE
    asks: HEAL, REGAIN ... LIFE, get LIFE back
    allows: any, LIFE, left
  - question: Does a short rest remove exhaustion?
    about: SHORT & exhaustion, exhausted
    asks: remove, clear, reduce, cure, get rid, help, lower, lose, drop, fix, take off, recover
    allows: level, N, any, after
    unless: LONG
  - question: Does a long rest remove all my exhaustion?
    about: LONG & exhaustion, exhausted & ALL
    asks: remove, clear, cure, get rid, lose, wipe, fix, gone, go away, reset
    allows: level, N, single, after, of them, at once
    unless: 1 level, level 1
  - question: Does a long rest remove a level of exhaustion?
    about: LONG & exhaustion, exhausted
    asks: remove|clear|cure|lose|drop|take|shed|rid ... level, reduce, lower, help, go down
    allows: after, off, finish, get, by 1
    unless: ALL, 2 level, food, water, not
  - question: Does a long rest restore all my hit points?
    about: LONG & ALL, max, maximum & LIFE, HEAL, to full
    asks: REGAIN, HEAL, back to|at full|max, at full
    allows: after, lost, finish, up, wake
    unless: HITDICE, TEMP, ZERO, interrupt, exhaustion, reduced
  - question: Can I take a long rest at 0 hit points?
    about: LONG & at|on|with 0 (HP), 0 HP
    asks: can (start|begin|take|benefit|get), benefit, work, count
    opposite: MUST ... 1 LIFE
    allows: start, begin, STABLE, unconscious
  - question: Can I take a short rest at 0 hit points?
    about: SHORT & at|on|with 0 (HP), 0 HP
    asks: can (start|begin|take|benefit|get), benefit, work, count
    allows: start, begin, STABLE, unconscious
  - question: Does a fight spoil a short rest?
    about: SHORT & initiative, fight, ambush, attacked, combat, interrupted, DAMAGE
    asks: END, start over, restart
    opposite: benefit, get anything, count, spend HITDICE
    allows: N, minute, into, roll, rest, during, halfway, partway, any, from, through
    unless: LONG, after, finished, then ... SHORT
  - question: Can I take two long rests in one day?
    about: 2|second|another|multiple LONG, more than 1 LONG, LONG twice|again
    asks: CAN, benefit
    allows: same, day, 24 hours, period, back to back, in row, single, within, straight, right after, benefit
    unless: next day, tomorrow, 16
  - question: Can I keep watch during a long rest?
    about: LONG & watch, guard duty, read, lookout
    asks: CAN, count, benefit, get LONG
    opposite: END
    allows: stand, keep, 1|2 hour, during, shift, benefit
    unless: 3, 4, 5, 6, 8, all night, whole
  - question: Does a long rest restore my spell slots?
    about: LONG & SLOT
    asks: REGAIN
    allows: ALL, after, spent, used, MAGIC, finish
    unless: SHORT, interrupt, half, ambush, 2, second, another, hour
  - question: Does a fight in the night ruin a long rest?
    about: LONG & fight, ambush, ambushed, attacked, combat, initiative
    asks: ruin, spoil, start (all) over, restart, from scratch
    opposite: resume, pick ... (back) up, continue, carry on, finish
    allows: N, hour, into, rest, after, night, middle, during, MUST, quick, brief, short fight, halfway, through
    unless: SHORT, hour of, hour long, for N hour

  # Moving
  - question: Can I move through an ally's space?
    about: through|past & ALLY, our|my FOLK
    asks: can GO, allowed to GO
    allows: reach, SPACE, movement, other side, way, right, straight, narrow
    unless: end, stop, FOE, MONSTER, hostile, BOW, OPP, FREE
  - question: Is an ally's space difficult terrain?
    about: ALLY & SPACE, through
    asks: DEARER
    opposite: FREE, normal speed|cost
    allows: GO, movement, count
    unless: FOE, MONSTER, hostile, prone, dead
  - question: Is an enemy's space difficult terrain?
    about: FOE, MONSTER, hostile & SPACE, through
    asks: DEARER
    allows: GO, movement, count
    unless: ALLY, tiny, dead
  - question: Can I move through an enemy's space?
    about: through & FOE, MONSTER, hostile & same size, my size, both medium, medium ... medium
    asks: can GO
    allows: SPACE, straight, right
    unless: HELPLESS, tiny, small, large, huge, ALLY, tumble, shove
  - question: Can a Small character run between an ogre's legs?
    about: i is small|halfling|gnome ... large|ogre, small ... through|between ... large|ogre, i is medium ... huge, medium ... through ... huge, 2 sizes
    asks: can ... GO
    allows: through, between, under, legs, it is, SPACE, other side, hostile, larger, bigger, smaller, than, past, out, small, large
    unless: end, stop, GRAPPLE, corridor, gap
  - question: Can I move through a stunned or unconscious enemy's space?
    about: HELPLESS ... through, through HELPLESS & SPACE, FOE, MONSTER
    asks: can GO
    allows: size, same, block, past
    unless: ALLY, end, stop, i is HELPLESS
  - question: Can I end my move in an ally's space?
    about: end|stop|finish|stand|stay ... in|on ... SPACE, share ... SPACE, same SPACE
    asks: CAN
    allows: cool, willing, agree, mind, move, movement, same, as, occupy, occupied, willingly, another, both, run out of movement
    unless: through, empty, FORCED, tiny, HORSE
  - question: Does difficult terrain stack?
    about: ROUGH
    asks: STACK, triple, quadruple, 3|4 times, double ... again|twice
    allows: 2, source, kind, different, overlap, same, SPACE, cost, both, multiple, itself, type, effect
    unless: crawl, climb, swim, prone, squeeze, drag
  - question: Does a jump use up movement?
    about: jump, leap
    asks: USE ... movement|speed, come out of movement|speed, count against|toward ... movement|speed, part of movement
    opposite: FREE, on top of movement|speed
    allows: distance, feet, foot, long, high, each, every, clear
  - question: Can I jump farther than the movement I have left?
    about: jump, leap & farther|further|more than ... movement|speed, exceed|beyond|past ... movement|speed
    asks: CAN
    allows: left, remaining, distance, long
  - question: Do I need to roll to jump a gap?
    about: jump, leap
    asks: MUST ... roll|check
    allows: athletics, gap, within, distance, long, normal, across
    unless: ROUGH, obstacle, over, high, land, feet
  - question: Can I stand up with less than half my movement left?
    about: STANDUP & less than half, not enough movement, no movement, all ... movement, out of movement
    asks: can STANDUP
    allows: left, speed, prone, used, movement
  - question: Can I stand up while grappled?
    about: i is ... grappled ... i STANDUP, he is ... grappled ... he STANDUP, has him grappled ... he STANDUP, STANDUP while ... grappled, grappled WHO STANDUP, speed (is) 0, i is restrained
    asks: can STANDUP, STANDUP option
    allows: prone, without ESCAPE, first, grapple
    unless: escaped, broke, free
  - question: Can I stand up and still attack?
    about: STANDUP & BLOW, action
    asks: can ... BLOW|action, has action
    allows: prone, SAME, after, from, floor, ground
    unless: OPP, provoke, he, it, they, enemy, DIS, ADV
  - question: Can I move while prone without standing up?
    about: prone
    asks: can ... crawl, can move ... without STANDUP
    allows: while, along, away, first, instead of STANDUP
    unless: grappled, restrained, HELPLESS, OPP, provoke, feet, speed, full
  - question: Can I drop prone while grappled?
    about: i is ... grappled, while grappled, speed (is) 0
    asks: can drop|go|fall prone
    unless: STANDUP, escaped
  - question: Does difficult terrain still slow me when I Dash?
    about: dash & ROUGH
    asks: slow, apply, cost extra|double, count, matter
    opposite: ignore
    allows: action, through, movement
  - question: Does a swimming speed remove the extra cost of swimming?
    about: has|with swim|swimming speed
    opposite: cost extra|double|more, pay extra
    allows: swim, movement, water, foot
    unless: ROUGH, rough
  - question: Does squeezing through a tight space affect attacks?
    about: i is squeezing, while squeezing & BLOW
    asks: i ... DIS, my BLOW ... DIS
    allows: through, gap, tunnel, narrow, tight, SPACE, roll
  - question: Can I split my movement between walking and flying?
    about: walk|run ... FLY|swim, FLY ... walk, switch ... speeds
    asks: can ... switch|split|mix|then|part
    allows: movement, move, speed, between, SAME, rest, part
    unless: full, both, add, feet
  - question: Do my walking and flying speeds add together?
    about: walk ... FLY, FLY ... walk & speed
    asks: STACK
    allows: N (feet)
  - question: Can a Large creature get through a 5-foot corridor?
    about: large & 5 feet
    asks: can ... squeeze|fit|GO
    allows: through, down, into, corridor, hallway, passage, tunnel, door, doorway, gap, wide, opening, SPACE
    unless: FOE ... SPACE, huge, reach
  - question: Does a flying creature fall if it is knocked prone?
    about: FLY & prone, tripped
    asks: fall, drop, crash, plummet, come down
    opposite: stay up|aloft|airborne, stay in air, keep flying
    allows: knock, not hover, no hover, without hover, out of sky|air, ground, N feet, up, no magic
    unless: hover, DAMAGE, magic, spell
  - question: Does a hovering creature fall when it is knocked prone?
    about: hover & prone, tripped
    asks: fall, drop, crash, plummet, come down
    opposite: stay up|aloft|airborne, stay in air
    allows: knock, FLY, out of sky|air
  - question: Does grappling a flying creature make it fall?
    about: FLY & grappled, restrained, speed ... 0
    asks: fall, drop, crash, plummet, come down
    allows: not hover, no hover, out of sky|air, reduce
    unless: hover, magic, let go, release, carry
  - question: Does an incapacitated flier fall?
    about: FLY & incapacitated
    asks: fall, drop, crash, plummet, come down
    allows: not hover, no hover, out of sky|air
    unless: hover, magic
  - question: Do I land prone if a fall hurts me?
    about: fall, drop & take|deal|does ... N|DAMAGE
    asks: prone
    opposite: on feet, standing
    allows: land, N feet, DAMAGE, after, knock
    unless: no DAMAGE, 0, not take, HORSE, FLY, water
  - question: Do I land prone if a fall does me no damage?
    about: fall, drop & no|0 DAMAGE, not take ... DAMAGE, avoid ... DAMAGE
    asks: prone
    opposite: on feet, standing
    allows: land, N feet, take
  - question: Is there a cap on falling damage?
    about: fall & DAMAGE
    asks: cap, max, maximum, limit, max out, top out
    unless: N, DICE
  - question: Does falling into water reduce the damage?
    about: fall, dive, land & water, lake, river, sea
    asks: reduce, halve, half, less, soften, cushion
    allows: DAMAGE, reaction, check, deep

  # Mounts and water
  - question: Can my horse attack while I control it?
    about: HORSE & control, controlled, trained, ride
    asks: can ... HORSE ... attack|bite|kick, does HORSE get ... attack
    allows: action, while, own, too, hooves, steer, direct
    unless: independent, can i, uncontrolled, not control
  - question: Can a controlled mount Dash, Disengage or Dodge?
    about: HORSE
    asks: can ... HORSE ... dash|disengage|dodge
    allows: action, control, controlled, trained, ride, take dash|disengage|dodge
    unless: attack, both, and dash|disengage|dodge, twice
  - question: Does a controlled mount act on my initiative?
    about: HORSE & control, controlled, trained
    asks: my|same initiative, share ... initiative, match, act on my turn, same turn
    opposite: own|separate initiative
    allows: act, change, ride, count, as mine, roll, keep, it is
    unless: independent, not control
  - question: Can a mount move on the turn that I mount it?
    about: HORSE & saddle, mounted, get|climb|hop|jump on|onto, i mount
    asks: can ... HORSE ... move|act|go|run, can it move|act|go|run
    allows: trained, controlled, control, SAME, immediately, straight away
    unless: independent, attack
  - question: Does getting on a horse take an action?
    about: mounting, dismount, get|climb|hop on|onto|off HORSE, mount HORSE
    asks: USE ACTION, is ... action
  - question: Can I land on my feet if my mount is knocked prone?
    about: HORSE ... prone|knocked_down & reaction
    asks: can ... land|dismount|stay|jump|hop|avoid
    allows: on feet, off, standing, clear, fall, prone, upright, safely
    unless: saddle, no reaction, used reaction
  - question: Do I get a save if my mount is knocked prone?
    about: HORSE (is|get) (knocked) prone, HORSE (is|get) knocked down
    asks: MUST ... SAVING, get|make|roll ... SAVING
    allows: avoid, fall, off, stay on, saddle, dex, dexterity
    unless: reaction, HORSE make|get|roll SAVING
  - question: Can I ride a creature of my own size?
    about: same|own|my size, i is medium ... medium, i is small ... small & ride, HORSE
    asks: can ... ride|mount
    allows: willing, as HORSE, i is medium
    unless: large, larger, bigger
  - question: Do I resist fire underwater?
    about: SUBMERGED & fire
    asks: RESIST, half, halve, less, reduce
    allows: DAMAGE, GIVE, fully, completely, immersed, while
    unless: waist, knee, partly, wading, BOW
  - question: Can I hit past normal range underwater?
    about: SUBMERGED & past|beyond|outside ... normal range, long range
    asks: can ... BLOW|land, chance to hit
    opposite: miss
    allows: BOW, DIS, target, AUTO, inside, within, WEAPON, accept, anything, any
    unless: MAGIC

  # Cover and sight
  - question: Does my ally give the enemy cover when I shoot past?
    about: between, in way, in front of, block, behind|past|through ALLY|creature|another, behind it|him|her & ALLY, creature, HERO, another, line of fire
    asks: GIVE ... cover, count as ... cover, is ... cover
    allows: half, stand, target, BOW, line, fire, attack, +2, AC, me, covering
    unless: total, 3 quarters, 3 of 4, wall, full, 2 ALLY
  - question: Do two sources of half cover add up?
    about: cover
    asks: STACK, become 3 quarters, make ... 3 quarters, +4, +7
    allows: 2, both, half, 3 quarters, 3 of 4, source, bonus, different, multiple, behind, kind, type, N, AC, degree, to, give
    unless: SAVING, dodge, prone, shield, armor, ADV, DIS, add to AC, dex, dexterity
  - question: Does cover help on a Dexterity save?
    about: cover & dex|dexterity SAVING
    asks: AFFECT, add, bonus, boost, improve
    allows: half, 3 quarters, 3 of 4, AC, too, GIVE, +2, +5, against, behind, duck, crouch, hide, (low) wall
    unless: total, ADV, only
  - question: Does cover help on a Constitution or Wisdom save?
    about: cover & con|constitution|wis|wisdom|int|intelligence|cha|charisma|str|strength SAVING
    asks: AFFECT, add, bonus, boost, improve
    allows: half, 3 quarters, 3 of 4, too, GIVE, behind
    unless: total, dex, dexterity
  - question: Does cover count against melee attacks?
    about: cover & melee
    asks: apply, count, work, matter, help
    allows: half, attack, too, against
    unless: total, only, BOW
  - question: Does cover count against spell attacks?
    about: cover & spell attack
    asks: apply, count, work, matter, help
    allows: half, 3 quarters, ranged, too, roll
    unless: total, only
  - question: Does cover give the attacker Disadvantage?
    about: cover
    asks: cover GIVE|impose ... DIS
    allows: half, 3 quarters, 3 of 4, BLOW, roll, attacker
    unless: total
  - question: Can I attack someone behind total cover if I know where they are?
    about: BLOCKED
    asks: can ... BLOW|target
    allows: know where, wall, stone, BOW, directly, behind, pillar, door, DIS
    unless: MAGIC, i is ... BLOCKED, around, step, move, lean, area
  - question: Can I target someone behind a wall if I know where they are?
    about: BLOCKED, through|behind (solid|stone|closed) wall|door & MAGIC
    asks: can ... target|cast|hit, can pick|choose
    allows: know where, wall, stone, directly, behind, door, other side, as target
    unless: area, around, low, half, radius, aoe, i is ... BLOCKED
  - question: Can I hide in plain sight?
    about: plain sight|view, in open, looking (straight|right|directly) at, staring at, see me clearly, clearly see, watching me, nothing to hide behind
    asks: can (take) hide
    allows: bright, brightly, lit, empty, room, action, stand, light, no cover, middle, field, high, roll, well, good
    unless: invisible, behind, dark, darkness, fog, cover
  - question: Can I hide behind half cover or in dim light?
    about: half cover, dim light, lightly obscured & hide
    asks: enough, can (take) hide, let ... hide
    allows: action, behind, only, bright, brightly, lit, room
    unless: 3 quarters, total, darkness, invisible
  - question: Can I hide behind three-quarters or total cover?
    about: 3 quarters|quarter cover, 3 of 4 cover, BLOCKED & hide
    asks: enough, can (take) hide, let ... hide
    allows: action, behind, out of ... sight, not see
    unless: half, see me, watching, looking
  - question: Can I hide in darkness or thick fog?
    about: darkness, heavily obscured, thick|heavy|dense fog, pitch dark|black & hide
    asks: enough, can (take) hide, let ... hide
    allows: action, area, total
    unless: darkvision, blindsight, truesight, dim
  - question: Do I stay hidden if my attack misses?
    about: HIDDEN & BLOW, miss
    asks: is hidden, stay|remain hidden, keep ... HIDDEN, stay secret|unknown, is ... secret|unknown
    opposite: REVEAL
    allows: miss, hit, after, BOW, from, location, away, roll, go wide, make, on miss
    unless: again, hide after, then hide, BLOW ... then ... hide, he|they|it BLOW, ADV, at me, VOICE
  - question: Does a successful Hide make me Invisible?
    about: hide, hidden
    asks: invisible (condition)
    allows: GIVE, SUCCESS, after, action, check, count as, while
    unless: can hide, BLOW, need, MUST, FAILS, found, see, try
  - question: Can I hide and attack in the same turn?
    about: hide & BLOW
    asks: can hide ... BLOW, can BLOW ... hide
    allows: SAME, action, again, both
    unless: BA, hidden, next turn, from hiding
  - question: Can I attack an invisible creature?
    about: BLOW ... invisible, invisible ... can ... BLOW|target
    asks: can BLOW
    allows: hear, know where, guess, not see, square, target, location, where, guessing
    unless: i is invisible, MAGIC, OPP, while invisible, without, normally
  - question: Do I have Advantage on attacks while invisible?
    about: i ... while invisible, being invisible give me
    asks: ADV
    allows: BLOW, roll, GIVE
    unless: see, DIS, initiative, stealth, hide, check, SAVING, blindsight, truesight, against me, also, too, both
  - question: Does light fog or foliage make a target harder to hit?
    about: lightly obscured, light|thin|patchy FOG, foliage & BLOW
    asks: DIS, penalty, harder
    allows: GIVE, roll, area, target
    unless: perception, heavily, thick, dense
  - question: Can darkvision see color in the dark?
    about: darkvision, dark vision
    asks: color, colour, red, blue, green
    opposite: gray, grey, black and white, grayscale
    allows: see, tell, make out, dark, darkness, distinguish, shades, only, total, pitch, what, from, apart, discern, lever, wire, gem, which
    unless: dim, torch, bright
  - question: Does darkvision let me see perfectly in the dark?
    about: darkvision, dark vision & dark, darkness
    asks: perfectly, as ... bright|day|daylight, normally
    allows: see, total, light, let
    unless: dim, magical, BLOW
  - question: Can darkvision see through the darkness spell?
    about: darkvision, dark vision & magical|magic darkness
    asks: see, work, pierce, help, penetrate
    allows: through
  - question: Does darkvision see through fog?
    about: darkvision, dark vision & FOG, mist
    asks: see, work, pierce, help, penetrate
    allows: through, thick, heavy, dense
  - question: Does blindsight perceive an invisible creature?
    about: blindsight & invisible
    asks: see, detect, perceive, sense, work, notice, pick up, spot, find
    allows: range, within, it is
    unless: beyond, outside, out of, BLOCKED
  - question: Does blindsight work in magical darkness or thick fog?
    about: blindsight & darkness, dark, FOG, blinded
    asks: see, work
    allows: magical, thick, heavy, total, through, range, within
    unless: beyond, outside, out of, BLOCKED
  - question: Does truesight see through magical darkness?
    about: truesight & darkness
    asks: see, work, pierce
    allows: magical, through, range, within
    unless: beyond, outside, out of
  - question: Does dim light give Disadvantage on attacks?
    about: dim (light), dimly lit & BLOW
    asks: DIS, penalty, AFFECT
    allows: GIVE, roll, BOW
    unless: perception, darkness

  # Grappling and shoving
  - question: Can I grapple with a weapon in one hand and a shield in the other?
    about: WEAPON ... shield, shield ... WEAPON, hands (is) full|occupied, no (free) hand|hands, without free hand, both hands, torch|lantern ... WEAPON
    asks: can grapple|grab
    allows: hold, hand, other, free, without put|drop ... anything (down)
    unless: drop, sheathe, stow, empty, hands (is) free, 2 handed
  - question: Do I need a free hand to grapple?
    about: grapple, grab
    asks: MUST ... free|empty hand, MUST ... hand free
    allows: start
    unless: SHOVE, ESCAPE, both, 2
  - question: Do I need a free hand to shove?
    about: SHOVE
    asks: MUST ... free|empty hand, MUST ... hand free
    unless: GRAPPLE
  - question: Do I need a free hand to shove?
    about: WEAPON ... shield, shield ... WEAPON, hands (is) full|occupied, no (free) hand|hands
    opposite: can SHOVE
    allows: hold, hand, other, both
  - question: Can I grapple a creature two sizes larger than me?
    about: 2 sizes larger|bigger|up, medium ... grapple|grab ... huge|gargantuan, i is medium ... huge|gargantuan, small ... grapple|grab ... large|huge, i is small ... large|huge
    asks: can ... grapple|grab
    allows: than, size
    unless: grapple|grab me
  - question: Can I grapple a creature one size larger than me?
    about: 1 size larger|bigger|up, medium ... grapple|grab ... large, i is medium ... large, small ... grapple|grab ... medium
    asks: can ... grapple|grab
    allows: than, size
    unless: more than, huge
  - question: Can I grapple two creatures at once?
    about: 2|second|another|multiple ... FOE|FOLK|MONSTER|people|targets, 1 in each hand, each hand
    asks: can ... GRAPPLE
    allows: at once, same time, different, both, hands, free, empty, each, other, separate
    unless: WEAPON, shield, same hand, 1 hand, me, same target
  - question: Does a grapple or a shove need an attack roll?
    about: grapple, grab, SHOVE
    asks: attack roll, roll to hit, hit ... AC, roll against AC
    allows: MUST, first, start, FIST
    unless: grappled, ADV, DIS, ESCAPE, while
  - question: Is a grapple a contested roll?
    about: grapple, grappling, grab
    asks: contest, contested, opposed
    allows: roll, check, athletics, start
    unless: tie, ESCAPE, acrobatics
  - question: Can the target choose how to resist a grapple or a shove?
    about: grapple, grab, SHOVE & resist, avoid, defend, against, contest, oppose, target ... choose|pick
    asks: can ... acrobatics|dex|dexterity, choose|pick, can resist ... acrobatics
    allows: athletics, strength, str, SAVING, check, roll, between, which, attempt, dex, dexterity
    unless: ESCAPE, start, push ... prone
  - question: Can I use Acrobatics to escape a grapple?
    about: ESCAPE & acrobatics, dex, dexterity
    asks: can
    allows: GRAPPLE, grappled, check, roll, athletics, of
    unless: restrained, net, web, rope
  - question: Can I use Acrobatics to start a grapple?
    about: acrobatics|dex|dexterity ... to (start|initiate|make|begin) grapple|grab, grapple ... with|using acrobatics|dex|dexterity
    asks: can
    allows: check, roll, athletics
    unless: ESCAPE, resist, avoid, dc
  - question: Does escaping a grapple take my whole action?
    about: ESCAPE & GRAPPLE
    asks: USE ACTION, is ... action
    opposite: FREE
    allows: grappled, of, from, no action needed
    unless: BA, let go, release, i is grappling, HELPLESS, FORCED, DIE
  - question: Does letting go of a grapple take an action?
    about: let go, let ... go, release, drop|end my grapple, stop grappling|holding & GRAPPLE
    asks: USE ACTION|anything, is ... action
    opposite: FREE, any time, whenever, can ... FREE
    allows: of
    unless: ESCAPE
  - question: Does a grapple take my whole action?
    about: grapple, SHOVE & 2 attacks, extra attack
    asks: USE whole|entire|full action, USE both|all attacks
    opposite: replace|USE (only) 1 (of) attack
    unless: ESCAPE
  - question: Can I shove someone prone and then attack with Extra Attack?
    about: 2 attacks, extra attack & SHOVE
    asks: can SHOVE ... SWING|other|second, can ... replace|swap ... SHOVE, can use 1 ... SHOVE ... other
    allows: other, second, first, action, prone, 1 of, SAME, down, SWING
    unless: ADV, OPP, BA
  - question: Does a grapple take my whole action?
    about: 2 attacks, extra attack & grapple, grab
    opposite: can grapple|grab ... SWING|other|second, can ... replace|swap ... grapple
    allows: other, second, first, action, 1 of, SAME
    unless: ESCAPE, OPP, BA, grappled
  - question: Does stunning the grappler end the grapple?
    about: grappler ... HELPLESS, holding|grappling|grabbing WHO|me|him|her ... HELPLESS, holding|grappling|grabbing ... is|get HELPLESS,
      HELPLESS grappler, stun|paralyze|incapacitate ... grappler|holding|grappling, has me grappled ... he|it ... HELPLESS
    asks: END, free, let go, release
    opposite: is grappled|held, KEEP
    allows: GRAPPLE, AUTO, become, grappled, HELPLESS
    unless: i is|get HELPLESS, i is holding|grappling, HELPLESS me, i has
  - question: Does a grapple end if we are pushed apart?
    about: GRAPPLE, grappler ('s) & FORCED & out of ... reach|range, apart, 10|15|20|30 feet
    asks: END, free, let go, release, loose
    opposite: is grappled|held, KEEP
    allows: away, grappled, far, AUTO, reach
    unless: drag, both, together
  - question: Does a tied contest start a grapple?
    about: grapple, grab & tie, both get|roll|rolled N, same roll|number|total, equal, tied
    asks: is grappled, SUCCESS, win, work, grapple him, has him, grab, has i get him, get him|her|it
    allows: contest, check, roll, athletics
    unless: ESCAPE, dc, SAVING, defender, target win
  - question: Can one shove both push and knock prone?
    about: shove & prone, down & back, away, N feet
    asks: can ... both, can ... and, does ... both
    allows: knock, push, single, same, at once
    unless: 2 attacks, extra attack, twice, SWING, then
  - question: Can I drag a creature that I have grappled?
    about: GRAPPLE
    asks: can drag|carry|haul|pull, can move ... with|along
    allows: along, with me, around, over, away, across, off, when ... move, grappled
    unless: full speed, normal speed, feet, is grappled, grappling me, holding me, has me, ESCAPE
  - question: Does dragging a grappled creature slow me down?
    about: drag, carry, haul & GRAPPLE
    asks: slow, halve, half speed, cost extra|double|more, speed ... halved|cut|reduced
    opposite: full|normal speed
    allows: along, same size, my size, size as, speed, movement, move, down, around, medium
    unless: tiny, smaller, small, feat, ROUGH, drag me
  - question: Is a grappled creature also restrained?
    about: grappled, grapple, grappling
    asks: (also) restrained, restrain
    allows: same, as, too, AUTO
    unless: restrained ... and ... grappled, MONSTER, ADV, DIS, ESCAPE, pin, rope, tie
  - question: Can I teleport out of a grapple?
    about: teleport & GRAPPLE
    asks: can teleport, END, free, ESCAPE
    allows: out, of, away, grappled
    unless: with, along, take
  - question: Does a grapple automatically succeed against an incapacitated creature?
    about: incapacitated & grapple
    asks: AUTO
    allows: SUCCESS, work, against, target
    unless: END, grappler, ESCAPE, stunned, paralyzed, unconscious, holding, grappling me
  - question: Do I have Advantage against a grappled creature?
    about: ADV ... against|on|to_hit ... grappled, attacks on|against grappled, grappling ... give ... ADV
    asks: ADV
    allows: GIVE, BLOW, roll, against, target, to hit
    unless: prone, restrained, feat, check, SAVING, grappled me, grappling me, ESCAPE, SHOVE
  - question: Does being grappled give Disadvantage on Dexterity saves?
    about: grappled & SAVING
    asks: DIS, AFFECT
    allows: GIVE, ABILITY, roll
    unless: BLOW, restrained, ESCAPE, dodge
  - question: Can I Dash out of a grapple?
    about: grappled & dash
    asks: can dash, help, give ... movement, get ... movement
    allows: move, movement, away, out, action, get, some, speed
    unless: i has, drag, grappling, escaped
  - question: Does Disengage get me out of a grapple?
    about: GRAPPLE & disengage
    asks: ESCAPE, END, free
    allows: action, of, grappled
  - question: Can I cast a spell while grappled?
    about: grappled
    asks: can ... cast
    opposite: stop|prevent ... cast
    allows: MAGIC, GESTURE, component
    unless: DIS, ADV, gagged, hands (is) full|tied|bound|pinned
  - question: Can I cast a spell while restrained?
    about: restrained
    asks: can ... cast
    opposite: stop|prevent ... cast
    allows: MAGIC, GESTURE, component
    unless: DIS, ADV, gagged, hands, tied
  - question: Can I cast a spell while prone?
    about: prone
    asks: can ... cast
    allows: MAGIC, lying
    unless: DIS, ADV, STANDUP

  # Conditions
  - question: Can I move closer to what frightens me if I cannot see it?
    about: i is AFRAID, he|she is AFRAID, AFRAID WHO, while AFRAID, HERO is AFRAID, is|'s AFRAID of
    asks: can GO|come|charge ... closer|toward|up_to, can approach|charge
    allows: source, willingly, want, not see, help, what, AFRAID, N feet, out of sight, reach, downed
    unless: FORCED, ALLY ?, other, another, different, of me, teleport
  - question: Can a frightened creature attack what it fears?
    about: AFRAID
    asks: can BLOW
    allows: source, from where, stand, from here, BOW, distance, what, range, where ... stand
    unless: move, walk, run, step, approach, closer, without, normally, ADV, charge, OPP, melee
  - question: Does a frightened creature have to run away?
    about: AFRAID
    asks: MUST ... run|flee|retreat|move, force|make ... run|flee
    opposite: can stay|stand|hold
    allows: away, condition, source, ground, put, where
  - question: Does being frightened give Disadvantage on saving throws?
    about: AFRAID & SAVING
    asks: DIS, AFFECT
    allows: GIVE, ABILITY, too, roll, condition
    unless: attack, check
  - question: Do I still have Disadvantage when the thing I fear is out of sight?
    about: AFRAID & out of (line) (of) sight|view, not see, no line of sight, not in (line) (of) sight|view
    asks: DIS
    allows: GIVE, BLOW, roll, check, source, apply, ability
    unless: BLOW it|him|her, invisible, blinded
  - question: Can a charmed creature attack the charmer's allies?
    about: charmed & ally, friend, allies, friends, guards, henchmen, minions, bodyguard, servant, lackey, goons, others, other, buddy, pet, someone else
    asks: can BLOW
    allows: charmer, not ... charmer, herself, himself
    unless: make, order, force, my ally|friend, own
  - question: Can a charmed creature attack its charmer?
    about: charmed, charm & charmer, who|that charmed, charmed by ... BLOW|target|harm him|her|it, charmed me ... BLOW him|her|it, who has me charmed, has me charmed ... BLOW him|her|it
    asks: can ... BLOW|target|harm|hurt
    allows: damaging, harmful, MAGIC, directly, catch, WEAPON
    unless: allies, friends, guards, henchmen, minions, bodyguard, servant, lackey, other, charmer BLOW, area, HEAL, i charmed, 's
  - question: Can a frightened creature move away from what it fears?
    about: AFRAID
    asks: can move|run|walk|back|step ... away|off, can flee|retreat
    allows: from, source, what, farther, further
    unless: OPP, provoke, grappled, restrained, closer, toward
  - question: Does being frightened give Disadvantage on ability checks?
    about: AFRAID & ability|skill check
    asks: DIS, AFFECT
    allows: GIVE, too, all
    unless: SAVING, not see, out of sight, hidden, gone, left
  - question: Does being poisoned give Disadvantage on Constitution saves?
    about: poisoned & SAVING
    asks: DIS, AFFECT
    allows: GIVE, ABILITY, too, roll, death, CONC
    unless: BLOW, check, against ... poisoned, resist, avoid
  - question: Does being poisoned give Disadvantage on ability checks?
    about: poisoned & ability|skill check
    asks: DIS, AFFECT
    allows: GIVE, too, all
    unless: SAVING
  - question: Does being prone give Disadvantage on Dexterity saves?
    about: prone & SAVING
    asks: DIS, AFFECT
    allows: GIVE, ABILITY, too, roll
    unless: BLOW, HORSE, unconscious, avoid, against ... prone
  - question: Does a restrained creature automatically fail Dexterity saves?
    about: restrained & dex|dexterity SAVING
    asks: AUTO FAILS, FAILS ... AUTO, autofail
    allows: it is
  - question: Can a restrained creature still attack?
    about: restrained WHO ... BLOW, i is restrained, BLOW while restrained
    asks: can BLOW
    allows: WEAPON, BOW
    unless: without, normally, ADV, MAGIC, reach, feet
  - question: Can a restrained creature move?
    about: restrained WHO move|walk|crawl, i is restrained, while restrained
    asks: can move|walk|crawl
    allows: away, around, 5 feet
    unless: drag, FORCED, teleport, escaped, free
  - question: Can I still attack while blinded?
    about: i is blinded|blind, while blinded|blind, blinded WHO ... BLOW
    asks: can BLOW
    allows: WEAPON, BOW
    unless: without, normally, ADV, OPP, MAGIC, LEAVE
  - question: Can a deafened creature cast a spell with a verbal component?
    about: deafened, deaf & VOICE
    asks: can ... cast
    opposite: stop|prevent ... cast|spell
    allows: MAGIC, has, need
  - question: Does getting the same condition twice make it worse?
    about: poisoned|frightened|blinded|restrained|prone|charmed|condition ... twice|again, poisoned|frightened|blinded|restrained|charmed by|from 2, same condition
    asks: STACK, worse, double
    allows: different, separate, source, thing, MAGIC, 's, 2, both
    unless: exhaustion, DAMAGE, duration, longer
  - question: Can I cast a spell while incapacitated?
    about: i is incapacitated|stunned|paralyzed, while incapacitated|stunned|paralyzed, incapacitated|stunned|paralyzed WHO cast
    asks: can ... cast
    allows: MAGIC, VOICE, BA, reaction, only
    unless: on|at ... HELPLESS, CONC
  - question: Does an incapacitated creature still make saving throws?
    about: incapacitated & SAVING
    asks: can ... roll|make, get (to) (roll|make), make, roll
    opposite: AUTO FAILS, FAILS ... AUTO
    allows: ABILITY
    unless: stunned, paralyzed, unconscious, petrified, CONC, ADV, DIS
  - question: Can a paralyzed creature speak?
    about: paralyzed
    asks: can TALK
    allows: for help, warning, out
    unless: to paralyzed, to him|her|it
  - question: Can a stunned creature take a reaction?
    about: stunned WHO take|use|get|make, i is stunned, while stunned & reaction, react, action
    asks: can ... reaction|react|action
    allows: any, BA
    unless: he|it|they is stunned
  - question: Does poison damage hurt a petrified creature?
    about: petrified & poison
    asks: take ... DAMAGE, hurt
    allows: DAMAGE, any
    unless: poisoned, immune, half, full
  - question: Can exhaustion kill me?
    about: exhaustion
    asks: can ... kill|die, 6|sixth ... kill|die|dead
    allows: level, from, enough, too much, outright, reach, hit
    unless: 2, 3, 4, 5, fifth, ZERO, starve
  - question: Does exhaustion lower my spell save DC?
    about: exhaustion, exhausted & spell SAVING dc
    asks: AFFECT, lower, reduce
    allows: level, too, penalty
  - question: Can an incapacitated creature speak?
    about: incapacitated
    asks: can TALK
    allows: for help, warning, out
  - question: Can I talk while stunned?
    about: stunned
    asks: can TALK, can get ... words out
    allows: for help, warning, out
  - question: Can an incapacitated creature still move?
    about: incapacitated
    asks: can move|walk|run
    allows: away, around, only, nothing else, speed
    unless: through, SPACE, dash, drag
  - question: Can a stunned creature move?
    about: stunned
    asks: can move|walk|run, can ... walk away
    allows: away, around, speed
    unless: through, SPACE, dash, drag, past
  - question: Does a ranged or spell attack from 5 feet crit a paralyzed target?
    about: paralyzed, unconscious & next square|to, adjacent, within|from|at 5 feet, 5 feet away, beside, standing over, point blank
    asks: CRIT
    allows: AUTO, BLOW, WEAPON, N, melee, die, roll, every, any, target, right
    unless: i is paralyzed|unconscious, miss, 10|15|20|30|40|60 feet, SAVING, nat|natural 1
  - question: Is a hit with a reach weapon from 10 feet a critical hit on a paralyzed target?
    about: paralyzed, unconscious & 10|15|20|25|30|40|50|60 feet, across room
    asks: CRIT
    allows: AUTO, BLOW, WEAPON, BOW, reach, away, N, die, roll, target
    unless: nat, natural, 20 on, rolled 20, 5 feet, next to, adjacent, walk, move, run
  - question: Do attacks on a paralyzed creature hit automatically?
    about: paralyzed, unconscious, stunned
    asks: AUTO hit, hit AUTO
    opposite: MUST ... roll to hit, MUST ... attack roll
    allows: BLOW, target, against
    unless: CRIT
  - question: Are hits on a stunned creature automatic critical hits?
    about: stunned
    asks: AUTO CRIT, CRIT AUTO, autocrit
    allows: BLOW, melee, NEAR, within 5 feet, target
  - question: Can a paralyzed creature still make Wisdom and Constitution saves?
    about: paralyzed, stunned, unconscious & wis|wisdom|con|constitution|int|intelligence|cha|charisma SAVING
    asks: can ... roll|make, get (to) (roll|make), roll
    opposite: AUTO FAILS, FAILS ... AUTO
    allows: it is, target
    unless: CONC, dex, dexterity, str, strength, ADV, DIS
  - question: Does an unconscious creature get a Dexterity save against a fireball?
    about: paralyzed, paralysis, stunned, unconscious, petrified & dex|dexterity|str|strength SAVING
    asks: can ... roll|make, get (to) (roll|make), get to
    opposite: AUTO FAILS, FAILS ... AUTO, autofail
    allows: it is, target
    unless: ADV, DIS
  - question: Does a petrified creature resist even psychic or force damage?
    about: petrified
    asks: RESIST, half DAMAGE
    allows: TYPE, DAMAGE, ALL, type, GIVE, been
    unless: poison
  - question: Does exhaustion affect death saves?
    about: exhaustion, exhausted & DEATHSAVE
    asks: AFFECT, subtract, come off, reduce
    allows: level, too, penalty, roll
    unless: N, first, second
  - question: Do the effects of lower exhaustion levels still apply?
    about: exhaustion & lower|previous|earlier level|levels, from level N, cumulative, of level|levels 1
    asks: still, cumulative, keep, also
    allows: effect, level, N, speed, halved, DIS, check, suffer, apply, penalty, ability
    unless: rest
  - question: Do I lose my Dexterity bonus to AC when I can't move?
    about: HELPLESS, restrained, grappled, surprised, prone & AC
    asks: lose ... dex|dexterity
    opposite: keep|get|add ... dex|dexterity
    allows: MOD, to

  # Casting
  - question: Can I cast a bonus action spell and a leveled spell in the same turn?
    about: BA ... LEVELED ... LEVELED, LEVELED ... BA ... LEVELED, LEVELED ... LEVELED ... BA, BA spell ... LEVELED, LEVELED ... BA spell, spell as|with BA ... LEVELED
    asks: CAN
    allows: MAGIC, action, MORE, SAME, spend, burn, both, after, main, with
    unless: cantrip, reaction, no SLOT, without SLOT, not use, next turn, scroll, item, wand, SWING, READY
  - question: Can I cast a bonus action spell and a cantrip in the same turn?
    about: BA spell|LEVELED ... cantrip, spell|LEVELED as|with BA ... cantrip, cantrip ... action ... BA spell|LEVELED, cantrip and BA spell
    asks: CAN
    allows: MAGIC, action, LEVELED, SAME, after, both, main, spend
    unless: BA cantrip, cantrip as|with BA, reaction, 2 cantrips, READY
  - question: Can I cast a bonus action cantrip and a leveled spell in the same turn?
    about: BA cantrip, cantrip as|with|using BA & LEVELED, spell with|using SLOT
    asks: CAN
    allows: MAGIC, action, SAME, after, both, main
    unless: reaction
  - question: Can I cast a bonus action spell and attack with a weapon?
    about: BA spell, spell as|with BA & weapon attack, attack action, WEAPON
    asks: can ... BLOW
    allows: MAGIC, action, SAME, after, LEVELED
    unless: OFFHAND, cantrip
  - question: Can I cast a reaction spell on another creature's turn after casting on mine?
    about: reaction & MAGIC & FOE|MONSTER|else|their|his|another ('s) turn, later in round, after my turn
    asks: can ... MAGIC|SLOT
    allows: LEVELED, spend, another, same round, too
    unless: already used reaction, OPP, READY, same turn
  - question: Can I cast a spell with a higher-level slot?
    about: second|third|2|3|4|5|4th|5th|higher|bigger (level) (slot) ... for|on|cast first|1|lower (level) spell|level, first|1|lower level spell ... with|using|from|in ... second|third|2|3|4|5|4th|5th|higher, upcast, level 1 spell ... level 2|3|4|5 slot,
      level 2|3|4|5 slot ... level 1 spell
    asks: CAN
    allows: MAGIC, SLOT, level, burn, spend, out of, no ... left, 4th, 5th
    unless: ritual, cantrip, 2 SLOT, combine, split, object
  - question: Can I cast a spell with a lower-level slot?
    about: first|lower (level) slot ... for|on|cast ... second|third|higher, second|third|higher level spell ... with|using|from ... first|lower, downcast, level 2|3|4|5 spell ... level 1 slot
    asks: CAN, go into, fit
    allows: MAGIC, SLOT, level, burn, spend, 2, combine
    unless: third|second level slot, higher level slot
  - question: Does a cantrip use a spell slot?
    about: cantrip
    asks: USE SLOT
    opposite: without ... SLOT, no SLOT, out of SLOT, unlimited, at will
    allows: cast, left, any
    unless: BA, LEVELED spell, READY, and
  - question: Does a ritual use a spell slot?
    about: ritual
    asks: USE SLOT
    opposite: without ... SLOT, keep SLOT
    allows: MAGIC, as
  - question: Can a ritual be cast at a higher level?
    about: ritual & upcast, higher level
    asks: CAN
    allows: MAGIC
  - question: Do I lose the slot if a long casting is interrupted?
    about: minute|minutes|hour|long & MAGIC & broke, break, interrupt, lose CONC, stop & SLOT
    asks: lose, gone, spent, wasted, used (up), expended, burn, consumed, cost
    opposite: keep, REGAIN, has SLOT
    allows: CONC, N, halfway, partway, through, time, take
    unless: READY, duration, lasts, rest
  - question: Can I cast spells in armor that I am not proficient with?
    about: armor, armour, mail, plate, chainmail, breastplate & not proficient|trained, no proficiency|training, without proficiency|training, untrained, lack ... proficiency|training, not has ... proficiency|training
    asks: can ... cast
    allows: MAGIC, wear, heavy, medium, chain, light
  - question: Does Silence stop a spell with a verbal component?
    about: gagged, gag, silenced, not speak|talk, mouth & VOICE
    asks: stop, prevent, block
    opposite: can ... cast
    allows: MAGIC, has, need, require
    unless: no VOICE, without VOICE, not has|need, only GESTURE
  - question: Can I cast a spell while gagged or silenced?
    about: gagged, silenced & no VOICE, without VOICE, only GESTURE, GESTURE only, not has|need VOICE
    asks: can ... cast
    allows: MAGIC, component
  - question: Can one hand handle the material and the gestures?
    about: GESTURE & STUFF & hand
    asks: same hand, 1 hand, can hand, also, 1 free hand
    opposite: MUST ... 2|both|separate|second|other|another hand
    allows: MAGIC, handle, hold, both, does, perform, cover, free, part, access, enough
    unless: no STUFF, without STUFF, WEAPON, shield, FOCUS
  - question: Can the hand that holds my focus make the gestures?
    about: GESTURE, s and m & FOCUS & STUFF, s and m
    asks: same hand, can hand, also
    allows: MAGIC, hand, handle, hold, both, does, perform, cover, part
    unless: no STUFF, without STUFF, WEAPON, shield, only GESTURE
  - question: Do I need a free hand for a somatic component?
    about: GESTURE
    asks: MUST ... free|empty hand, MUST ... hand free
    allows: MAGIC, perform
    unless: STUFF ... STUFF, FOCUS, both, 2
  - question: Can I cast with a weapon in one hand and a shield in the other?
    about: WEAPON ... shield, shield ... WEAPON, hands (is) full|occupied|tied|bound, no free hand & GESTURE
    asks: can ... cast
    allows: MAGIC, hand, other, both, hold, behind back, has, need
    unless: FOCUS, no GESTURE, without GESTURE, drop, sheathe
  - question: Can a focus replace a component that has a price?
    about: FOCUS & cost, costly, price, priced, gp, gold, worth, expensive, value
    asks: replace, stand in, substitute, cover, instead, in place of, skip, work for, enough, cover that
    opposite: MUST ... STUFF|actual|real
    allows: STUFF, N, MAGIC, listed, has, need, piece
    unless: no|without cost|price|gold, not cost|has
  - question: Can a focus replace a component that is consumed?
    about: FOCUS & consume, used up
    asks: replace, stand in, substitute, cover, instead, in place of, skip, work for
    allows: STUFF, MAGIC
  - question: Can a focus replace a free material component?
    about: FOCUS & STUFF
    asks: replace, stand in, substitute, cover, instead, in place of, skip, work for
    allows: MAGIC, no|without (gold|listed) cost|price, not consumed, free, cheap
    unless: cost, costly, price, priced, gp, gold, worth, expensive, consume, value, diamond, pearl, gem, GESTURE, VOICE
  - question: Can I target myself with a spell?
    about: myself, yourself, himself, herself, self, that|it is me & MAGIC
    asks: can that|it is me, can ... target|cast|touch, can pick|choose
    allows: touch, creature, choice, choose, range, target, say
    unless: other than, another, area, ALLY, range of self, self range, invisible
  - question: Does the same spell stack if two casters cast it?
    about: same MAGIC|buff|effect, 2 castings|copies
    asks: STACK, twice
    allows: 2, both, cast, caster, different, on, same, target, effect, bonus, overlap
    unless: DAMAGE, HEAL, TEMP
  - question: Do different spells stack?
    about: different MAGIC|buffs
    asks: STACK
    allows: 2, effect, same target, bonus
    unless: TEMP, ADV, RESIST, CONC, same MAGIC
  - question: Do I need a special feature to cast a ritual?
    about: ritual
    asks: MUST ... feature
    opposite: can anyone|everyone|any ... cast, without ... feature
    allows: special, class, MAGIC, prepared, tag, caster, as
  - question: Do I add my proficiency bonus to spell attacks?
    about: PROF & spell attack
    asks: add, apply, get
    allows: roll, too
    unless: DAMAGE
  - question: Does a higher-level slot raise my spell save DC?
    about: upcast, higher (level) slot, higher level & dc
    asks: raise, increase, go up, higher ?, change, boost
    allows: MAGIC, SAVING, SLOT
  - question: Does casting a spell from a magic item use my spell slot?
    about: MAGIC from (magic) item|wand|staff|ring
    asks: USE SLOT
    allows: cast, my own
  - question: Do I have to see the target of my spell?
    about: MAGIC & target
    asks: always MUST ... see, MUST ... see ... every|any MAGIC
    allows: be able, cast
    unless: say, cover, wall
  - question: Does casting a new concentration spell end the old one?
    about: cast ... another|second|new|different CONC MAGIC, cast ... also|too ... CONC
    asks: END
    opposite: keep
    allows: first, old, MAGIC, CONC, previous, original, existing, AUTO, going, up, need, require
    unless: not need|require|take, non CONC, no CONC, READY, ALLY, FOE

  # Concentration
  - question: Can I concentrate on two spells at once?
    about: CONC ... 2|both|multiple|second, 2|both|multiple ... CONC, CONC ... more than 1
    asks: can CONC, can ... keep|hold|maintain|has|run
    allows: MAGIC, at once, same time, only, different, up, going, active, simultaneously, 1 of them, low level
    unless: not need|require|take, non CONC, no CONC, SAVING, DAMAGE, we, casters
  - question: Can I concentrate on two spells at once?
    about: FOCUSED ... FOCUSED
    asks: keep ... going|up|active|running, hold|maintain|keep|has|run ... both|while|at_once|at_same_time, both ... up|going|active|running, can ... keep|hold|maintain
    allows: cast, CONC, spell, up, going, active, same time, at once, both
    unless: ALLY, HERO ... HERO, STACK, scroll, potion, wand, glyph
  - question: Can I cast another spell while concentrating?
    about: CONC & not need|require|take|use CONC, non CONC, no CONC, not CONC, without CONC, instant, instantaneous
    asks: can cast, keep, CAN ... cast
    opposite: END CONC|first|it|spell
    allows: MAGIC, MORE, first, going, up, without END (it), CONC, while, running, N, throw, use
    unless: READY, ritual, minute, DAMAGE, BA
  - question: Does attacking or moving break concentration?
    about: CONC & i BLOW|move|dash|run, make ... attack, attacking, swinging, shooting, moving, running, dashing
    asks: END
    opposite: can ... BLOW|move|dash, keep
    allows: WEAPON, BOW, around, while, MAGIC, without END
    unless: DAMAGE, me, get|is hit|attacked, for N, cast, READY, FORCED, take N
  - question: Does ending concentration take an action?
    about: end|drop|stop|release|dismiss|let_go CONC
    asks: USE ... ACTION|anything, is ... action, MUST ... action
    opposite: FREE
    allows: MAGIC, BA, on, of
  - question: Can I end concentration when it is not my turn?
    about: end|drop|stop|release|dismiss CONC & not my turn, any time, anytime, whenever, else ('s) turn, FOE|MONSTER ('s) turn, off turn, outside ... turn, out of turn
    asks: CAN
    allows: MAGIC, during, want, like, FREE, someone else
  - question: Do I roll for concentration after only 1 damage?
    about: CONC & 1|2|3 (point|points) (of) (TYPE) DAMAGE, take|for 1|2|3
    asks: MUST ... roll|SAVING|check, roll|make ... SAVING|check|CONC, force|trigger ... SAVING|check
    allows: only, con, constitution, MAGIC, keep, single
    unless: TEMP, immune, RESIST, 0
  - question: Do I roll for concentration for each hit?
    about: CONC & 2, 3, twice, each, every, multiple, several, both
    asks: 2|3|separate ... SAVING|check|roll, SAVING|check|roll ... each|every|twice|separately, separately, once for each|every, once per
    opposite: only|just 1 SAVING|check|roll, once, single SAVING|check|roll
    allows: hit, attack, DAMAGE, different, source, arrow, MUST, separate, times, con, per, same
    unless: MAGIC ... MAGIC, ADV, miss, same attack|hit, TYPE ... TYPE
  - question: Do I roll for concentration if temporary hit points took all the damage?
    about: CONC & TEMP
    asks: MUST ... roll|SAVING|check, roll|make ... SAVING|check|CONC
    allows: all, absorb, soak, DAMAGE, hit, N, only, con, lose
  - question: Do I roll for concentration if a hit deals no damage?
    about: CONC & no|0 DAMAGE, miss, not take ... DAMAGE
    asks: MUST ... roll|SAVING|check, roll|make ... SAVING|check|CONC
    allows: hit, attack, keep, up, MAGIC, con, deal
    unless: HELPLESS, TEMP, N DAMAGE, for N, other, second, then
  - question: Does being stunned or paralyzed break concentration?
    about: CONC & HELPLESS
    asks: END
    opposite: KEEP, is still CONC
    allows: MAGIC, no DAMAGE, AUTO, become, up, going, knock, fall, go down
    unless: target, enemy is, SAVING, i stun|paralyze
  - question: Does dropping to 0 hit points break concentration?
    about: CONC & at|to 0 (HP), 0 HP, downed, go down, dies, died, dead, killed, i die
    asks: END
    opposite: KEEP
    allows: MAGIC, unconscious, AUTO, drop, up, going
    unless: target, speed, TEMP
  - question: Does being knocked prone or grappled break concentration?
    about: CONC & prone, grappled, restrained, shoved, pushed, frightened, poisoned, blinded
    asks: END, MUST ... roll|SAVING|check, force|trigger ... SAVING|check
    opposite: KEEP
    allows: knock, MAGIC, no DAMAGE, AUTO, not take ... DAMAGE
    unless: DAMAGE, for N, take N, HELPLESS, fall N
  - question: Is there a cap on the concentration DC?
    about: CONC & dc
    asks: cap, max, maximum, limit, capped
    allows: SAVING, check, upper
    unless: N
