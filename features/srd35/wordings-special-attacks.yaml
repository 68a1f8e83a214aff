# How people put the settled questions on special attacks and mounts. docs/wordings.md gives the format.
format: 1

sets:
  SPCAN: can, able, allowed, possible, legal, ok, okay, may, let, work
  SPTRY: try, attempt, when, make, use, to, attack, someone, target, opponent, defender, check, action, normal, normally,
      combat, 1, initial, perform, resolve, go for, involve
  SPOTHER: he, she, they, MONSTER, FOE, FOLK, HERO, FRIEND
  SPMUST: has to, need, must, require, necessary
  SPAOO: AOO, attack of opp, free shot|strike|swipe
  SPPROVOKE: provoke (SPAOO), trigger|cause|draw|allow|incur|give|grant|get|take|eat|suffer|risk|has SPAOO,
      get (to) swing|swipe (at)
  SPSAFE: without provoking (SPAOO), without (taking|drawing|eating) SPAOO,
      avoid|prevent|stop|negate|remove|eliminate|get_rid_of SPAOO, safely
  SPTRIP: trip, leg sweep, knock ... off ... feet, sweep leg
  SPGRAB: grapple, grab, wrestle
  SPRUSH: bull rush, bullrush, shove
  SPOVER: overrun
  SPGEAR: weapon, sword, axe, bow, staff, shield, blade, ARMS
  SPKNOCK: knock|bat|strike|smack|slap SPGEAR out of|from hand|grip, knock SPGEAR away|loose, take|wrest|twist his|her|their SPGEAR (away)
  SPBREAK: break|smash|shatter|destroy|snap his|her|their SPGEAR, SPGEAR to break|smash|shatter|destroy, chop|cut|snap SPGEAR in half|2
  SPSWAP: swap, substitute, trade, replace, exchange, give up, use
  SPHELD: grappling, grappled, in grapple, during grapple, wrestling, mid grapple
  SPAID: aid another, aiding another, aid action
  SPANY: SPTRIP, SPGRAB, SPRUSH, SPOVER, disarm, sunder, feint, SPAID
  SPTRIPARM: >-
    sickle, flail, guisarme, halberd, scythe, kama, spiked chain, hooked hammer, tripping weapon, trip weapon
  SPBARE: unarmed, bare hand|handed, barehanded, empty hand|handed, without weapon, no weapon, with hand
  SPNOFEAT: >-
    without (improved) (SPANY) feat, without improved SPANY, no feat, no improved SPANY, not has (improved) (SPANY) feat,
    not has improved SPANY, untrained
  SPFAIL: fail, lose, miss, botch, blow, blew, flub, not work
  SPBACK: back, in return, in turn, counter, instead, right back
  SPTWOUP: 2|3 size (category) larger|bigger|up|above, 2 or more size (category) larger|bigger
  SPONEUP: 1 size (category) larger|bigger|up|above, size larger|bigger
  SPBIGGER: than, mine, my size, creature
  SPFLASK: splash (weapon), alchemist fire, alchemists fire, acid (flask), holy water, flask, grenade
  SPSTEED: mount, horse, steed, warhorse, pony, warpony
  SPRIDING: mounted, horseback, on|from SPSTEED, riding, saddle
  SPFULL: full (melee) attack, full round attack, iterative (attack), all|both ... attacks, multiple attacks, attack twice, 2 attacks
  SPSHOT: bow, longbow, shortbow, crossbow, arrow, ranged (weapon|attack), shoot, archery, at range, from range|distance
  SPSTOP: fail, stop, ruin, cancel, spoil, end, interrupt, prevent, negate, foil, automatically fail
  SPGOON: go through|ahead, continue, still work|happen, proceed, carry on
  SPHURT: hit, damage, DAMAGE, hurt, land, wound
  SPSAME: same turn|round, 1 turn|round, then, also, too, as well
  SPLOOSE: escape, break free|out|loose, get free|out|loose, wriggle|slip|squirm free|out|loose, break|slip grapple|pin,
      get away

wordings:
  # Whether it provokes
  - question: Does tripping provoke an attack of opportunity?
    about: SPTRIP
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPBARE, SPNOFEAT, SPCAN
    unless: improved, SPTRIPARM, with weapon, armed, stand, get up, tripped, SPBACK, bite, wolf, monk, reach, feet,
        prone, fall, is unarmed, unarmed MONSTER|FOE|FOLK|HERO|target|defender
  - question: Does a trip provoke if I have Improved Trip?
    about: improved trip
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPTRIP, SPBARE, SPCAN, feat
    unless: stand, get up, tripped, whip, bolas, disarm, SPGRAB, sunder, SPRUSH, SPOTHER has improved, prone, fall,
        after, follow, SPTRIP me
  - question: Does a trip with a tripping weapon provoke?
    about: SPTRIP & SPTRIPARM, with weapon
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, heavy, dire, gnome
    unless: stand, get up, tripped, whip, bolas, SPBARE, prone, fall, drop, SPTRIP me
  - question: Does starting a grapple provoke an attack of opportunity?
    about: SPGRAB
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, start, initiate, begin
    unless: unarmed MONSTER|FOE|FOLK|HERO|target|defender, improved, is unarmed, feet, join, already, SPLOOSE, while
      grappling|grappled, is grappling|grappled, in grapple, pin, cast, move, past, draw weapon, grab ...
      ground|floor|potion|item|sword|weapon|pack|backpack|bag|axe|bow, FRIEND, existing, ongoing, jump in|into, pile
  - question: Does a grapple provoke if I have Improved Grapple?
    about: improved grapple
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPGRAB, SPCAN, start, initiate, feat
    unless: SPOTHER has improved, SPTRIP, disarm, sunder, SPRUSH, move, other, is grappling|grappled, SPGRAB me
  - question: Does joining a grapple provoke an attack of opportunity?
    about: join, pile on|in|onto, jump in|into, existing, ongoing & SPGRAB
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, already, existing, ongoing, in, into, from
    unless: other, third, move
  - question: Does escaping a grapple provoke an attack of opportunity?
    about: SPLOOSE & SPGRAB, pin
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPCAN, of, escape artist
    unless: run, then, after, walk, move, free swing|attack|hit|shot|strike|swipe
  - question: Does disarming provoke an attack of opportunity?
    about: disarm
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPBARE, SPNOFEAT, SPCAN, weapon
    unless: improved, is unarmed, SPBACK, SPFAIL, pick, disarmed, trap, reach, feet, whip, ranseur, spiked chain
  - question: Does disarming provoke an attack of opportunity?
    about: SPKNOCK
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPBARE, SPNOFEAT, SPCAN
    unless: improved, is unarmed, SPBACK, SPFAIL, pick, ground, floor, reach, feet, whip, ranseur, spiked chain, dead,
      unconscious, FRIEND
  - question: Does a disarm provoke if I have Improved Disarm?
    about: improved disarm
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, disarm, SPBARE, SPCAN, feat
    unless: SPOTHER has improved, pick, disarmed, whip, SPTRIP, SPGRAB, sunder, SPRUSH, disarm me
  - question: Does a bull rush provoke an attack of opportunity?
    about: SPRUSH
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, charge, start
    unless: improved, pushed, shoved, moved, past, FRIEND, allies
  - question: Does the defender get an attack of opportunity if I have Improved Bull Rush?
    about: improved SPRUSH
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPRUSH, SPCAN, feat
    unless: SPOTHER has improved, other, else, FRIEND, friends, allies, buddies, nearby, pushed, past, SPTRIP, SPGRAB,
        disarm, sunder, SPOVER, SPRUSH me
  - question: Do other foes get attacks of opportunity if I have Improved Bull Rush?
    about: improved SPRUSH & other, else, his|defender|target FRIEND, nearby, bystander, defender ... FRIEND
    asks: SPPROVOKE
    allows: SPTRY, SPRUSH, feat, threaten, adjacent, next to, SPCAN
  - question: Does a foe that I bull rush provoke as it is pushed?
    about: SPRUSH & pushed, moved, shoved, past, through, forced movement, movement, out of, from my FRIEND, from my allies
    asks: SPPROVOKE
    allows: SPTRY, push, back, away, square, threatened, threaten, reach, of, being
    unless: from me, i get|take|has SPAOO
  - question: Do I get an attack of opportunity on a foe that I push?
    about: i SPRUSH & pushed, moved, shoved, push
    asks: i get|has SPAOO
    allows: SPTRY, on, against, back, away, as, being
    unless: against|on|at me, SPRUSH me
  - question: Does an overrun provoke an attack of opportunity?
    about: SPOVER
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, improved, feat
    unless: stand, get up
  - question: Does sundering provoke an attack of opportunity?
    about: sunder
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, weapon, shield, hold
    unless: improved, unattended, door, ground, floor, object, reach, feet
  - question: Does sundering provoke an attack of opportunity?
    about: SPBREAK
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, swing, hit, strike, hold
    unless: improved, unattended, ground, floor, reach, feet
  - question: Does a sunder provoke if I have Improved Sunder?
    about: improved sunder
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, sunder, SPCAN, feat, weapon, shield
    unless: SPOTHER has improved, SPTRIP, SPGRAB, disarm, SPRUSH, SPOTHER sunder, SPOTHER try to sunder
  - question: Does feinting provoke an attack of opportunity?
    about: feint
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPNOFEAT, SPCAN, improved, melee
  - question: Can aid another raise a friend's AC?
    about: SPAID
    asks: boost|raise|improve|help ... AC instead of ... attack
    allows: SPTRY, SPCAN, use, roll
    unless: ranged, bow, feet, own
  - question: Does aid another provoke an attack of opportunity?
    about: SPAID
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPCAN, help, melee, AC, hit
    unless: heal, stabilize, first aid, skill, cast, spell, lock, would provoke, that provokes, provoking action
  - question: Does throwing a splash weapon provoke an attack of opportunity?
    about: SPFLASK & THROW, use, attack
    asks: SPPROVOKE
    opposite: SPSAFE
    allows: SPTRY, SPCAN, melee, threatened, next to, adjacent, of, vial
    unless: pour, incorporeal, ghost, drink

  # What any of them can be
  - question: Can I trip, disarm or grapple without the feat?
    about: SPTRIP, SPGRAB, disarm, sunder, SPRUSH, SPOVER, feint
    asks: can ... SPNOFEAT, anyone SPANY
    opposite: SPMUST (improved) (SPANY) feat, SPMUST improved SPANY
    allows: SPTRY, SPCAN
    unless: SPAOO, provoke, move action, size, huge, large, with, free, prerequisite, take, ARMS
  - question: Can an attack of opportunity be a trip, a disarm or a grapple?
    about: SPTRIP, SPGRAB, disarm & as|with|for|on|use|using|spend SPAOO, SPAOO is|to
    asks: SPCAN
    allows: SPTRY, substitute, swap, start, initiate, place of, runs, past, move, by, instead
    unless: stand, get up, prone, is grappling|grappled, while grappling|grappled, SPLOOSE, pin, provoke, already,
        flat footed, second, twice
  - question: Can I bull rush, overrun, feint or aid another as an attack of opportunity?
    about: SPRUSH, SPOVER, feint, SPAID & as|with|for|on|use|using|spend SPAOO
    asks: SPCAN
    allows: SPTRY, improved
    unless: provoke
  - question: Can I trip, disarm or grapple as part of a full attack?
    about: SPTRIP, SPGRAB, disarm & SPFULL, 1|each of ... attacks, each|every attack, first|second|third|last attack,
      iterative (attack), twice, more than once, replace attack, place of attack
    asks: SPCAN, replace
    allows: SPTRY, start, as, part of, during, in, then, rest, other, same turn|round, per|each round, round, turn, for,
      of, place of, first, second, SPSWAP, 1 attack, instead, hit, with other
    unless: while grappling|grappled, is grappling|grappled, in grapple, move, moved, charge, SPLOOSE, pin,
        standard action, bab, SPAOO
  - question: Can I trip, disarm or grapple as part of a full attack?
    about: SPTRIP, SPGRAB, disarm
    opposite: is|take|use|cost|need ... standard|full_round|move|whole|entire action
    allows: SPTRY, start
    unless: SPLOOSE, escape artist, move grapple, drag, draw, pin, SPHELD, stand, pick, component, trap, cast, tripped,
        disarmed
  - question: Can I trip, disarm or grapple as part of a full attack?
    about: SPTRIP, SPGRAB, disarm & +6|+7|+8|+9|+10|+11|+12|+13|+14|+15|+16 & twice, more than once, 2
      SPTRIP|SPGRAB|disarm
    asks: SPCAN
    allows: SPTRY, SPFULL, bab, base attack (bonus), +N, start, round, turn, same
    unless: move, moved, charge, standard action, SPAOO, SPLOOSE
  - question: Does a pin take the place of an attack?
    about: pin
    asks: place of attack, replace attack, 1 of ... attacks
    opposite: is|take|use|cost|need ... standard|full_round|move action
    allows: SPTRY, SPCAN, as
    unless: SPLOOSE, escape artist, move pinned, drag, release, let ... go, i is pinned
  - question: Can I trip, disarm or grapple at the end of a charge?
    about: SPTRIP, SPGRAB, disarm & charge
    asks: SPCAN
    allows: SPTRY, start, as, part of, end of, on, during, in, into
    unless: grappled, while grappling, is grappling, tripped, ready, readied, charging, SPAOO, entangled, fatigued,
        exhausted, difficult, full
  - question: Can I trip or grapple an incorporeal creature?
    about: SPTRIP, SPGRAB & incorporeal
    asks: SPCAN
    allows: SPTRY, ghost, wraith, undead
    unless: ghost touch, i is incorporeal, force, both
  - question: Does the defender win a tie on a bull rush, a disarm, a sunder or a feint?
    about: SPRUSH, disarm, sunder, feint & tie, tied, same roll|result|number
    asks: defender|target win, go to defender|target, fail
    opposite: attacker|i win, go to attacker|me, succeed, work
    allows: SPTRY, opposed, roll, on
    unless: SPRUSH|disarm|feint me, SPOTHER sunder, SPOTHER try to, i is defender|target|disarmed|shoved|feinted
  - question: Does damage from the attack of opportunity stop a grapple?
    about: SPGRAB & SPAOO & SPHURT, take N
    asks: SPSTOP, attempt|SPGRAB (is) over|done|wasted|lost
    opposite: SPGOON, can ... SPGRAB, get to SPGRAB, can ... touch attack, get to (make|roll) ... SPGRAB|touch, can ...
      (make|roll) SPGRAB check
    allows: SPTRY, start, take, deal, for N, N, from, provoke, roll, make, finish, as
    unless: improved, 0, no DAMAGE, miss, damage reduction, dr, is grappling|grappled
  - question: Does damage from the attack of opportunity stop a disarm?
    about: disarm & SPAOO & SPHURT, take N
    asks: SPSTOP, attempt|disarm (is) over|done|wasted|lost
    opposite: SPGOON, can ... disarm, get to disarm, get to (make|roll) ... disarm|roll
    allows: SPTRY, take, deal, for N, N, from, provoke, roll, make, finish, opposed, as
    unless: improved, 0, no DAMAGE, miss, damage reduction, dr
  - question: Does damage from the attack of opportunity stop a bull rush, a trip or a sunder?
    about: SPRUSH, SPTRIP, sunder, SPOVER & SPAOO & SPHURT
    asks: SPSTOP
    opposite: SPGOON, can ... SPRUSH|SPTRIP|sunder|SPOVER
    allows: SPTRY, take, deal, for N, N, from, provoke
    unless: unconscious, 0, drop, kill, as SPAOO, with SPAOO, SPGRAB, disarm

  - question: Does a grapple go on if the attack of opportunity misses?
    about: SPGRAB & SPAOO ... miss, miss ... SPAOO
    asks: SPGOON, go on, can ... SPGRAB
    opposite: SPSTOP
    allows: SPTRY, SPCAN
    unless: i miss, touch

  # Size and stability
  - question: Can I trip a smaller creature?
    about: SPTRIP & smaller
    asks: SPCAN
    allows: SPTRY, SPBIGGER, size, category, 2, 3, much, way
    unless: i is ... smaller, SPTRIP me, larger, bigger, can smaller, smaller ... SPTRIP
  - question: Can I trip a creature two sizes larger?
    about: SPTRIP & SPTWOUP
    asks: SPCAN
    allows: SPTRY, SPBIGGER, improved
    unless: i is SPTWOUP, SPTRIP me, can ... SPTWOUP ... SPTRIP
  - question: Can I trip a creature one size larger?
    about: SPTRIP & SPONEUP
    asks: SPCAN
    allows: SPTRY, SPBIGGER, improved
    unless: 2, 3, more than
  - question: Can I grapple a creature two sizes larger?
    about: SPGRAB & SPTWOUP
    asks: SPCAN
    allows: SPTRY, SPBIGGER, improved, start, hold
    unless: i is SPTWOUP, SPGRAB me, SPLOOSE, can ... SPTWOUP ... SPGRAB
  - question: Can I grapple a creature one size larger?
    about: SPGRAB & SPONEUP
    asks: SPCAN
    allows: SPTRY, SPBIGGER, improved, start, hold
    unless: 2, 3, more than
  - question: Can I bull rush or overrun a creature two sizes larger?
    about: SPRUSH, SPOVER & SPTWOUP
    asks: SPCAN
    allows: SPTRY, SPBIGGER, improved
    unless: i is SPTWOUP, SPRUSH|SPOVER me, SPRIDING, can ... SPTWOUP ... SPRUSH|SPOVER
  - question: Can I bull rush or overrun a creature one size larger?
    about: SPRUSH, SPOVER & SPONEUP
    asks: SPCAN
    allows: SPTRY, SPBIGGER, improved
    unless: 2, 3, more than
  - question: Is there a size limit on disarming or sundering?
    about: disarm, sunder
    asks: size limit|restriction|cap
    opposite: can ... SPTWOUP|SPONEUP
    allows: SPTRY, SPBIGGER, on, for
  - question: Does size count in a disarm or a sunder?
    about: disarm, sunder & size
    asks: matter, count, affect, apply
    allows: SPTRY, modifier, bonus, for, roll, opposed
    unless: weapon size, same size
  - question: Does size count in a disarm or a sunder?
    about: disarm, sunder & bigger, larger
    asks: get|has (size) bonus|+4|advantage|edge, help
    allows: SPTRY, being, roll, on, size
    unless: weapon, smaller, 2 handed
  - question: Is a four-legged creature harder to trip or push?
    about: SPTRIP, SPRUSH, SPOVER & 4 leg|legged, quadruped, more than 2 leg, extra leg
    asks: harder, bonus, +4, help, matter, resist
    allows: SPTRY, get, against, being, give, with
  - question: Is a dwarf harder to trip or bull rush?
    about: SPTRIP, SPRUSH & dwarf, dwarves, dwarven
    asks: harder, get (stability) bonus|+4 against|to_resist, stability ... apply|count|help|work
    allows: SPTRY, get, against, being, resist
    unless: climb, fly, SPRIDING, swim
  - question: Does size count in a grapple check?
    about: SPGRAB & size
    asks: matter, count, affect, apply, add
    allows: SPTRY, modifier, bonus, penalty, special, for
    unless: touch, normal size, AC, escape artist

  # Trip
  - question: Do I need a touch attack to trip?
    about: SPTRIP
    asks: touch (attack|AC), SPMUST (to) (roll_to) hit, SPMUST ... attack roll
    opposite: (SPMUST) (to) (hit) full|normal|regular AC, armor count|matter|help|apply
    allows: SPTRY, SPMUST, melee, first, roll, hit, against, target, start
    unless: SPPROVOKE, bite, wolf, after, follow, free attack, strength, str, SPAOO
  - question: Does a successful trip knock the defender prone?
    about: SPTRIP & successful, succeed, win, does SPTRIP
    asks: knock|leave|make|put ... prone|down, fall prone, prone
    allows: SPTRY, end up, opposed
    unless: SPFAIL, touch, i is prone, while prone, already, can, N, knock me
  - question: Can the defender resist a trip with Dexterity?
    about: dex, dexterity & SPTRIP
    asks: resist, defend, oppose, against, avoid
    allows: SPTRY, SPCAN, being, modifier, mod, roll, instead of, strength, str, get, pick, choose
    unless: AC, touch, SPMUST
  - question: Can I use Dexterity to trip someone?
    about: dex, dexterity, weapon finesse & SPTRIP
    asks: i use|roll ... to SPTRIP, i SPTRIP ... with|using dex|dexterity, i use|roll ... on|for SPTRIP
    allows: SPTRY, SPCAN, modifier, mod, instead of, strength, str
    unless: resist, defend, oppose, against, avoid, touch, SPTRIP me
  - question: Can I use Dexterity to trip someone?
    about: str, strength & SPTRIP
    opposite: i use|roll|add str|strength, is ... str|strength check
    allows: SPTRY, modifier, mod, for, on, opposed
    unless: resist, defend, oppose ?, against, avoid, touch, SPTRIP me, DAMAGE, N
  - question: Do I add my base attack bonus to a trip check?
    about: SPTRIP & bab, base attack (bonus)
    asks: add, apply, count, include, use, get, part of, factor (in|into)
    allows: SPTRY, opposed, strength, str, roll, on, for
    unless: touch, hit
  - question: Does a trip deal damage?
    about: SPTRIP
    asks: deal|does|cause|roll|take (weapon) DAMAGE, hurt
    allows: SPTRY, successful, being
    unless: improved, SPRIDING, fall, SPAOO
  - question: Does a trip give me a free attack without Improved Trip?
    about: SPTRIP & SPNOFEAT & successful, succeed, win, after
    asks: i get|has free|extra|bonus|immediate|follow_up attack
    allows: SPTRY
    unless: stand, get up, provoke, SPTRIP me, SPFAIL
  - question: Can the defender trip me if my trip fails?
    about: SPTRIP & SPFAIL, SPBACK
    asks: SPTRIP me (SPBACK), counter SPTRIP, SPTRIP SPBACK, get tripped, i is tripped, knock me down|prone|over, do
      same
    allows: SPTRY, SPCAN, get, opposed, roll, free, chance, improved, strength, try
    unless: bolas, drop, touch, miss, avoid, prevent, stop, protect, wolf, again, automatically
  - question: Can the defender trip me if my touch attack misses?
    about: SPTRIP & miss (touch) (attack), fail touch attack & touch
    asks: SPTRIP me (SPBACK), counter SPTRIP, SPTRIP SPBACK, get tripped
    allows: SPTRY, SPCAN, get
  - question: Do I fall prone whenever my trip fails?
    about: SPTRIP & SPFAIL
    asks: automatically|auto (fall|go) prone|down|tripped, i fall (prone|down)
    allows: SPTRY, end up, get
    unless: can, drop, he win, he SPTRIP, SPBACK
  - question: Can I drop my weapon to avoid being tripped in return?
    about: SPTRIP & drop, let go & SPFAIL, SPBACK, i SPTRIP, i try to SPTRIP, own SPTRIP, SPTRIP attempt
    asks: SPCAN
    allows: SPTRY, SPTRIPARM, weapon, avoid, being, SPBACK, SPFAIL, stay, standing, up, fall, prone, not, so, get, of
    unless: drop prone
  - question: Can I trip a rider?
    about: SPTRIP & rider, mounted, on|off SPSTEED|horseback
    asks: SPCAN
    allows: SPTRY, pull, off, SPSTEED, knock
    unless: i is mounted|on, while mounted, from, my SPSTEED
  - question: Can I trip with any weapon?
    about: SPTRIP & any weapon, every weapon, all weapon, whatever weapon, with sword|axe|mace
    asks: SPCAN
    allows: SPTRY, used
  - question: Can I trip without a weapon?
    about: SPTRIP
    asks: can ... SPBARE
    opposite: SPMUST (special|tripping) weapon
    allows: SPTRY
    unless: SPAOO, provoke

  # Disarm and sunder
  - question: Do I need a touch attack to disarm or sunder?
    about: disarm, sunder
    asks: touch (attack|AC), against AC, hit AC
    opposite: opposed (attack) roll|check
    allows: SPTRY, SPMUST, melee, first, roll, hit, weapon
    unless: worn, carried, amulet, pouch, object, strength, str, wand, potion, holy symbol, torch, scroll, rod
  - question: Can the defender disarm me if my disarm fails?
    about: disarm & SPFAIL, SPBACK
    asks: disarm me (SPBACK), counter disarm, disarm SPBACK, get disarmed, take|knock ... my SPGEAR, shot|go|try at my
      SPGEAR, do same, get shot|go|try at my SPGEAR
    allows: SPTRY, SPCAN, get, opposed, roll, free, chance, try, away, out of, hand
    unless: improved, again, wand, SPSHOT, shield, snatch, amulet, SPAOO, automatically, SPBARE, his disarm, he SPFAIL
  - question: Do I end up holding the weapon if I disarm unarmed?
    about: disarm & SPBARE
    asks: end up, get|take|keep|grab|has|hold (his|her|their) weapon|ARMS|sword|axe|it, in my hand
    opposite: fall, drop, land
    allows: SPTRY, with, hold, holding, weapon, ground, floor, succeed, win
    unless: SPAOO, provoke, penalty, SPFAIL
  - question: Does a disarmed weapon land in the defender's square?
    about: disarm
    asks: land|fall|drop|go|end_up ... his|her|their|defender|target square|feet|space
    opposite: land|fall|drop|go|end_up ... my square|feet|space|hand
    allows: SPTRY, weapon, ground, when
    unless: SPBARE, disarm me, disarmed me, i is|get disarmed
  - question: Can I disarm without a weapon?
    about: disarm
    asks: can ... SPBARE
    opposite: SPMUST weapon
    allows: SPTRY
    unless: SPAOO, provoke, trap, penalty
  - question: Does a two-handed weapon help with a disarm or a sunder?
    about: disarm, sunder & 2 handed weapon, 2 hander
    asks: help, bonus, +4, better
    allows: SPTRY, get, give, on, resist, against, roll, being
    unless: 1 handed
  - question: Can I disarm someone of a bow, a wand or another held item?
    about: disarm & wand, bow, longbow, crossbow, shortbow, holy symbol, staff, rod, potion, torch, held item, ranged weapon
    asks: SPCAN
    allows: SPTRY, of, hand, out of
    unless: with, using, disarm me, SPBACK
  - question: Can I disarm someone who has a locked gauntlet?
    about: disarm & locked gauntlet
    asks: SPCAN
    allows: SPTRY, wear, weapon, use
  - question: Can I snatch something that a foe is wearing?
    about: disarm, snatch, grab, yank, rip, steal & amulet, necklace, cloak, hat, pouch, worn item, pendant
    asks: SPCAN
    allows: SPTRY, off, neck, belt, wear, component, spell
    unless: secured, my amulet|necklace|cloak|hat|pouch
  - question: Can I sunder armor that someone is wearing?
    about: sunder & armor, armour, plate, LIGHTSUIT, MEDIUMSUIT, HEAVYSUIT
    asks: SPCAN
    allows: SPTRY, wear, worn, improved
    unless: shield, sword, weapon, ARMS, i is in|wearing, floor, ground
  - question: Can I sunder armor that someone is wearing?
    about: smash|break|destroy|shatter ... armor|armour|plate|LIGHTSUIT|MEDIUMSUIT|HEAVYSUIT
    asks: SPCAN
    allows: SPTRY, wear, worn, full
    unless: shield, i is in|wearing, my armor, floor, ground, door, free, grapple, out, MONSTER|FOE|FOLK in
  - question: Can I sunder a shield?
    about: sunder & shield, buckler
    asks: SPCAN
    allows: SPTRY, heavy, light, wooden, steel, tower, hold
    unless: with shield, bash
  - question: Can I sunder with a piercing weapon?
    about: sunder & piercing
    asks: SPCAN
    allows: SPTRY, weapon, used
    unless: slashing, bludgeoning
  - question: Can I sunder with a piercing weapon?
    about: sunder
    opposite: SPMUST ... slashing or bludgeoning|blunt, SPMUST ... bludgeoning|blunt or slashing
    allows: SPTRY, weapon
  - question: Can I sunder with a ranged weapon?
    about: sunder & with|using SPSHOT, at range, from range|distance
    asks: SPCAN
    allows: SPTRY, weapon, shield
  - question: Can I sunder as one attack of a full attack, or as an attack of opportunity?
    about: sunder & SPFULL, as|with|on SPAOO, 1|each of ... attacks, twice, more than once
    asks: SPCAN
    allows: SPTRY, as, part of, during, in, weapon, round, turn, SPSWAP, 1 attack, for
    unless: provoke, armor, move
  - question: Can the defender sunder my weapon if my sunder fails?
    about: sunder & SPFAIL, SPBACK
    asks: sunder ... SPBACK, sunder my|mine, counter sunder
    allows: SPTRY, SPCAN, get, weapon, free, roll
    unless: SPAOO, his turn
  - question: Can a sunder be a critical hit?
    about: sunder & crit, critical (hit)
    asks: SPCAN, apply, multiply, double
    allows: SPTRY, score, weapon, shield, DAMAGE, on, get
  - question: Does a damaged weapon or shield still work?
    about: damaged, partly|partially sundered & weapon, shield, sword, ARMS
    asks: work, function, usable
    opposite: penalty, worse
    allows: take, has, normally, give, from, sunder
    unless: destroyed, 0, broken, i damaged
  - question: Is a magic weapon harder to sunder?
    about: magic, magical, enhancement (bonus), enchanted & sunder, break, hardness
    asks: harder, tougher, add|increase|raise|more|extra (to) hardness|HP
    allows: SPTRY, weapon, shield, sword, get, has, HP, hardness
  - question: Does hardness come off the damage of a sunder?
    about: hardness
    asks: subtract, apply, reduce, come off, count
    allows: SPTRY, sunder, DAMAGE, each, every, hit, weapon, shield
    unless: adamantine, acid, sonic, energy, fire

  # Bull rush and overrun
  - question: Can I bull rush as part of a charge?
    about: SPRUSH & charge
    asks: SPCAN
    allows: SPTRY, as, part of, end of, on, during, into, combine
    unless: and attack, then attack, also attack, entangled, fatigued, exhausted, difficult, both
  - question: Can I bull rush in place of one attack of a full attack?
    about: SPRUSH & SPFULL, 1|each of ... attacks, first|second|last attack, twice, and attack, then attack
    asks: SPCAN
    allows: SPTRY, as, part of, during, in, SPSAME, round, turn, improved
    unless: next turn|round
  - question: Does a bull rush or an overrun need an attack roll?
    about: SPRUSH, SPOVER
    asks: attack roll, touch attack, roll to hit, SPMUST to hit, add|use|include bab|base_attack_bonus
    allows: SPTRY, SPMUST, first, roll, for, on, melee
    unless: SPAOO, hoof
  - question: Is a bull rush an opposed Strength check?
    about: SPRUSH
    asks: is ... (opposed) strength|str check|roll|contest, is ... opposed (check|roll), use strength|str, is ...
      strength|str ?, strength|str against strength|str
    allows: SPTRY
    unless: N, +N, dex, dexterity, attack roll
  - question: Can the defender resist a bull rush or a grapple with Dexterity?
    about: dex, dexterity & SPRUSH, SPGRAB
    asks: resist, defend, oppose
    allows: SPTRY, SPCAN, being, modifier, mod, roll, instead of, strength, str
    unless: AC, touch, escape artist, SPTRIP, SPOVER
  - question: Does a bull rush deal damage?
    about: SPRUSH
    asks: deal|does|cause|roll|take DAMAGE, hurt
    allows: SPTRY, successful, being, improved
    unless: cliff, pit, fall, ledge, SPAOO, fire, spike, wall
  - question: Must I move with the defender to push it more than 5 feet?
    about: SPRUSH, push & more than 5 (feet), further, farther, extra (distance|feet), 10|15 feet
    asks: SPMUST (to) move|follow|go
    opposite: without moving|following, stay put
    allows: SPTRY, SPCAN, along, back
  - question: Do I fall prone if my bull rush fails?
    about: SPRUSH & SPFAIL
    asks: fall (prone|down), prone, knocked down
    allows: SPTRY, end up, go, get
    unless: occupied, taken, behind, someone in, square, space
  - question: Do I go back if my bull rush fails?
    about: SPRUSH & SPFAIL
    asks: i (get|is) move|go|push|bounce|step|end_up back
    opposite: i stay ... space|square
    allows: SPTRY, SPMUST, 5 feet, where, start, square
    unless: SPRUSH me, his SPRUSH, he SPFAIL, N feet ?
  - question: Can the defender step aside from an overrun?
    about: SPOVER
    asks: step aside, avoid, get out of way, sidestep, dodge, let me pass|by|through, move aside
    allows: SPTRY, SPCAN, choose, decide
    unless: improved, trample, SPAOO, action, lose, waste
  - question: Does an overrun use my action if the defender steps aside?
    about: SPOVER & step aside, avoid, get out of way, sidestep, let me pass|by|through, move aside
    asks: lose|waste|use|cost|spend (up) (standard) action
    opposite: keep|has (standard) action, get ... action back, can attack, can ... keep moving|going, can ... continue
    allows: SPTRY, choose, of
  - question: Can I overrun more than one foe in a round?
    about: SPOVER & twice, 2, 3, more than 1|once, multiple, several, second
    asks: SPCAN
    allows: SPTRY, round, turn, per, same, move, row, line, improved, different, separate, first (1), block, 1 after
      other
    unless: size, next turn|round, avoid, aside
  - question: Can I overrun as part of a charge?
    about: SPOVER & charge
    asks: SPCAN
    allows: SPTRY, as, part of, end of, on, during, combine, improved, way, through
  - question: Does an overrun knock the defender prone?
    about: SPOVER
    asks: knock ... prone|down|over, fall prone, prone
    allows: SPTRY, successful, succeed, win, end up, leave
    unless: SPFAIL, avoid, aside, knock me, i fall, N, i is prone, while prone, can
  - question: Can the defender knock me prone if my overrun fails?
    about: SPOVER & SPFAIL
    asks: can ... knock me prone|down|over, can ... trip me, try to knock me prone|down|over
    allows: SPTRY, get, SPBACK
  - question: Does my mount make the check when I overrun?
    about: SPOVER & SPSTEED
    asks: SPSTEED strength|str|size, SPSTEED make|roll
    opposite: my strength|str|size
    allows: SPTRY, SPRIDING, strength, str, modifier, roll, for

  # Grappling
  - question: Do I need a touch attack to start a grapple?
    about: SPGRAB
    asks: touch (attack|AC), SPMUST (to) (roll_to) hit
    opposite: (SPMUST) (to) (hit) full|normal|regular AC, armor count|matter|help|apply
    allows: SPTRY, SPMUST, melee, first, roll, hit, against, start, initiate, begin
    unless: join, already, SPHELD, pin, SPPROVOKE, spell, cast, each, every, maintain, FRIEND, SPAOO
  - question: Do I need a touch attack to join a grapple?
    about: SPGRAB & join
    asks: touch (attack), SPMUST (to) (roll_to) hit
    opposite: automatically hit|grab, grab ... automatic|automatically, grab succeed|hit ... automatically
    allows: SPTRY, SPMUST, melee, roll, existing, ongoing, in progress, under way
  - question: Do I deal damage when I start a grapple?
    about: start|initiate|begin grapple, initial|first|successful grapple|hold|grab
    asks: deal|does|cause|roll (unarmed) DAMAGE
    allows: SPTRY, succeed, win, get
    unless: lethal, weapon, ARMS, SPAOO
  - question: Do I move into the target's space when I grapple it?
    about: SPGRAB
    asks: move|step|go into ... space|square, share ... space|square, same space|square, enter ... space|square
    allows: SPTRY, SPMUST, start, maintain, end up, we, occupy, keep, hold
    unless: SPPROVOKE, pull, drag, my space|square
  - question: Do I add my base attack bonus and Strength to a grapple check?
    about: SPGRAB & bab, base attack (bonus), str|strength (mod|modifier|bonus)
    asks: add, apply, count, include, use
    allows: SPTRY, opposed, roll, on, for
    unless: escape artist, dex, dexterity, N, +N, DAMAGE, half, twice
  - question: Does Improved Grapple help when someone else starts the grapple?
    about: improved grapple & SPLOOSE, resist, defend, grapple me, grabbed, start, defense
    asks: help, apply, count, work, get (+4|bonus), add
    allows: SPTRY, SPGRAB, +4, bonus, else, not, being, from, of, on
    unless: escape artist, touch
  - question: Does the higher modifier win a tied grapple check?
    about: SPGRAB & tie, tied
    asks: higher (grapple) (check) modifier|mod|bonus
    allows: SPTRY, win, go, break
  - question: Can several creatures grapple one foe?
    about: SPGRAB & 2|3|4 (of) ... SPGRAB, multiple, several, more than 1, both, join, gang up, pile on
    asks: SPCAN
    allows: SPTRY, all, same, at once, at same time, people, existing, ongoing, in, on, of
    unless: i SPGRAB, 5, 6, fifth, size, SPAOO, attack, check, times, large, huge, round, SPLOOSE, weapon
  - question: Is the damage from a grapple check nonlethal?
    about: SPGRAB & DAMAGE
    asks: nonlethal, non lethal, subdual
    opposite: is ... lethal
    allows: SPTRY, count as, deal, default, opposed, from
    unless: monk, improved unarmed strike, spike, ARMS, weapon, claw, bite, can, penalty
  - question: Can I deal lethal damage with a grapple check?
    about: SPGRAB & lethal, real DAMAGE
    asks: SPCAN
    allows: SPTRY, deal, DAMAGE, opposed, choose
    unless: penalty, non lethal, ARMS, i is pinned, while pinned
  - question: Does a monk take the -4 to deal lethal damage in a grapple?
    about: SPGRAB & monk & lethal, nonlethal
    asks: take|suffer|get|has (-4) penalty, take|suffer|get -4
    opposite: without|no (-4) penalty, without -4
    allows: SPTRY, SPCAN, deal, DAMAGE, for, on
  - question: Can I drag my opponent along in a grapple?
    about: SPGRAB & drag, haul, carry, move grapple, move ... with me, pull, move him|her|them|foe|opponent|enemy
    asks: SPCAN
    allows: SPTRY, along, away, around, toward, across, half speed
    unless: full speed, free, move action, i is pinned, pull out, ARMS, weapon, wand, potion
  - question: Can I move a grapple at full speed?
    about: move|drag grapple, SPGRAB ... drag
    asks: full|normal speed
    opposite: half speed
    allows: SPTRY, SPCAN, move, drag, only
  - question: Can I draw a light weapon while grappling?
    about: SPHELD & draw|pull|unsheathe|get (out) LIGHTARM|knife|light_weapon
    asks: SPCAN, SPMUST ... (grapple) check|roll, move action
    allows: SPTRY, out, take, cost, opposed, win
    unless: pin, free, quick draw, and attack|stab, without
  - question: Can I draw a larger weapon while grappling?
    about: SPHELD & draw|pull|unsheathe|get (out) ONEARM|HEAVYARM|1_handed_weapon|2_handed_weapon
    asks: SPCAN
    allows: SPTRY, out
  - question: Can I attack with two weapons while grappling?
    about: SPHELD & both|2 LIGHTARM|weapon|knife|blade, with both, dual wield, 2 weapon fighting
    asks: can ... attack|stab|swing|fight|use|hit
    allows: SPTRY, light, at once
    unless: both hand, 2 hand|handed, grapple both, MONSTER|FOE is grappling|grappled
  - question: Can I use a wand or another magic item while grappling?
    about: SPHELD, grapple me & wand, magic item, ring, command word
    asks: SPCAN
    allows: SPTRY, activate, zap, fire, trigger, hand, hold, of, being, shoot, blast
    unless: pin, scroll, draw, retrieve, pull, disarm, sunder, take, grab wand|ring|item
  - question: Can I read a scroll while grappling?
    about: SPHELD, pinned & scroll
    asks: SPCAN
    allows: SPTRY, read, cast, spell, activate, off
    unless: FRIEND, he is grappling|grappled|pinned
  - question: Can I get out a spell component while grappling?
    about: SPHELD & retrieve|get|pull|draw|fetch|grab|take|dig (out) (spell|material) component
    asks: SPCAN, full round action
    allows: SPTRY, pouch, out, of, take, cost, SPMUST
    unless: pin, and cast, free, move action, standard action
  - question: Can I use my opponent's weapon against it in a grapple?
    about: SPHELD, pinned, pinning & his|her|their|opponent LIGHTARM|knife|light_weapon|weapon
    asks: can ... use|stab|attack|turn
    allows: SPTRY
    unless: ONEARM, HEAVYARM, sword, i is pinned, can he|she|they|MONSTER|FOE|HERO|FOLK
  - question: Can I make more than one grapple check in a round?
    about: grapple check & more than 1, multiple, 2, several, each|every attack, iterative
    asks: SPCAN, get
    allows: SPTRY, per, round, turn, same, for, bab, attacks, high
  - question: Can I draw or use a weapon while I pin someone?
    about: pinning, i pin, i has ... pinned & ARMS, weapon, sword, knife, axe
    asks: can ... draw|use|stab|attack|slit|cut
    allows: SPTRY, throat, light, down
    unless: his|her|their ARMS|weapon|sword|knife, FRIEND, HERO, can he|she|they, pinning me, spike
  - question: Can I damage a foe that I have pinned?
    about: pinning, i pin, i has ... pinned
    asks: can ... damage|hurt|squeeze|choke, can ... deal DAMAGE
    allows: SPTRY, SPGRAB
    unless: ARMS, weapon, pinning me, can he|she|they
  - question: Can I keep a pinned foe from speaking?
    about: pin
    asks: stop|keep|prevent ... speak|talk|shout|scream|yell|call, silence, gag, cover mouth, shut ... up
    allows: SPTRY, SPCAN, for help, out, verbal, spell
  - question: Can a pinned creature speak?
    about: pinned
    asks: can ... speak|talk|shout|scream|yell|call
    allows: SPTRY, for help, out
    unless: stop, keep, prevent, cover, gag, silence, cast
  - question: Is releasing a pinned foe a free action?
    about: pin & release, let ... go, let go
    asks: free (action)
    opposite: standard|move action, take|cost|use action
    allows: SPTRY, SPCAN, as, of
  - question: Can I pin someone without grappling them first?
    about: pin
    asks: can ... without grappling, can ... same check|roll|attack, can ... right|straight away, can ... 1 check|roll|attack
    opposite: SPMUST (to) (is) SPGRAB ... first|before
    allows: SPTRY, first, start, SPGRAB, as, before
    unless: already, while|when grappling, i is grappling, in grapple
  - question: Does a pin last more than one round?
    about: pin
    asks: last ... more|longer, last ... more|longer than 1 round, last ... until|indefinitely, stay pinned
    opposite: SPMUST ... each|every round|turn, last ... 1 round, only ... 1 round, end|expire after 1 round
    allows: SPTRY, than, 1 round, SPLOOSE, roll, again, keep, maintain, renew, SPGRAB, re
    unless: next turn|round
  - question: Can I break the pin on a friend?
    about: break ... pin, free ... pin, unpin & FRIEND, HERO, someone else, another
    asks: SPCAN
    allows: SPTRY, on
    unless: own pin, outside, i is pinned, i is pinning
  - question: Can I use Escape Artist to get out of a grapple?
    about: escape artist & SPGRAB, pin, instead of grapple check, SPLOOSE
    asks: SPCAN, standard action
    allows: SPTRY, SPLOOSE, of, instead of, place of, roll, against, skill, take, cost
    unless: start, resist, avoid, SPFULL, each attack, move action, free action, twice, attack, net, rope
  - question: Can I try to escape a grapple with each of my attacks?
    about: SPLOOSE & SPGRAB, pin, escape attempt & twice, 2 escape, more than once, each|every (of) attack, multiple,
        iterative, second attack
    asks: SPCAN, get
    allows: SPTRY, of, round, turn, per, same, times, attacks
    unless: escape artist, bab, base attack
  - question: Can I try to escape a grapple with each of my attacks?
    about: SPLOOSE & SPGRAB
    asks: cost|take|use|replace (1) attack, place of attack
    allows: SPTRY, up, of
    unless: escape artist, SPAOO, all, whole, entire, roll, touch
  - question: Must I beat every grappler to escape?
    about: SPLOOSE & SPGRAB, hold, grappler
    asks: beat|win|roll ... all|each|every|both|everyone
    opposite: only ... beat ... 1, beat only|just 1
    allows: SPTRY, SPMUST, of, roll, result, against
  - question: Am I still grappling after I escape a pin?
    about: escape|escaped|break|broke|out_of (from) pin, i is pinned ... win
    asks: grappling, grappled, in grapple, held
    opposite: free (of|from) (grapple), out of grapple, end grapple, escape grapple
    allows: SPTRY, win, get, after, too, also, count as
  - question: Can I try to escape while pinned?
    about: pinned, pin
    asks: can ... SPLOOSE
    allows: SPTRY, of, SPGRAB check
    unless: pinning, escape grapple, out of grapple, completely, entirely, N, 1 check
  - question: Do I move out of the square when I escape a grapple?
    about: SPLOOSE & SPGRAB
    asks: move|step|end_up ... adjacent (square|space), move|step out of ... square|space
    opposite: stay ... square|space
    allows: SPTRY, get, SPCAN, free, of, after, into
    unless: pin, SPPROVOKE

  # Feint and aid another
  - question: Can I feint and attack in the same turn?
    about: feint & same|1|this|single turn|round, feint and|then attack|stab|swing, feint and then attack|stab|swing
    asks: can ... feint ... attack|stab|swing
    allows: SPTRY, SPSAME, SPNOFEAT, sneak
    unless: improved, next turn|round, last turn|round, SPAOO, as, place, instead, against
  - question: Can I feint and attack in the same turn?
    about: feint & SPNOFEAT
    asks: move action
    allows: SPTRY, SPCAN, as, take
    unless: has|with improved, standard, and move, then move
  - question: Can I feint a mindless creature?
    about: feint & mindless, nonintelligent, non intelligent, unintelligent, no int|intelligence (score)
    asks: SPCAN
    allows: SPTRY, against, undead, construct, improved
  - question: Is a feint Bluff against Sense Motive?
    about: feint
    asks: opposed|resisted by|with sense motive, use|roll bluff|sense_motive, is ... bluff (check), bluff against sense
      motive
    allows: SPTRY, opposed, against, resist, skill, for
    unless: N, bab, base attack, instead
  - question: Can I feint an animal?
    about: feint & animal
    asks: SPCAN
    allows: SPTRY, against, intelligence
    unless: penalty
  - question: Does the target add its base attack bonus against a feint?
    about: feint & bab, base attack (bonus) & sense motive, target, defender, against, resist, his, their
    asks: add, get, apply, count, include, use
    allows: SPTRY, roll, on
    unless: bluff, i add|get|use
  - question: Does a feint deny the target its Dexterity bonus?
    about: feint & successful, succeed, win, beat, after, work, does feint
    asks: deny|lose|remove|negate dex|dexterity, sneak attack
    opposite: keep dex|dexterity
    allows: SPTRY, SPCAN, bonus, AC, against, get, next, let, set up, allow, enable, melee
    unless: fail, miss, i lose, SPSHOT, throw, FRIEND, everyone, all, every, second, SPFULL, SPSAME, undead, skeleton,
        zombie, golem, ooze, construct, mindless, uncanny, both, ally
  - question: Does a feint deny the target its Dexterity bonus?
    about: feint & next turn|round
    asks: carry (over), last, count, apply, work, good, hold
    allows: SPTRY, until, to, on, melee, successful
    unless: fail, SPSHOT, FRIEND, after next, all, every, second, 2, SPFULL, mindless
  - question: Does a feint help my friends, my ranged attacks or my later attacks?
    about: feint & FRIEND, everyone, party, others, SPSHOT, thrown, SPFULL, all|every|second attack
    asks: help, work, apply, count, benefit, lose dex|dexterity, deny dex|dexterity, sneak attack
    allows: SPTRY, SPCAN, bonus, AC, get, too, also, after, successful, for, of, whole, entire, against
    unless: flank, only
  - question: Do I have to hit the foe's AC to aid another?
    about: SPAID
    asks: his|her|their|FOE|MONSTER|target|full|real|normal|touch AC
    opposite: (AC|dc) 10
    allows: SPTRY, SPMUST, hit, beat, roll, against, only, for
  - question: Do I have to roll to aid another?
    about: SPAID
    asks: SPMUST (to) (make) (attack) roll
    opposite: automatic, automatically, without roll
    allows: SPTRY, SPCAN, for
    unless: AC, N
  - question: Can I aid another with a ranged weapon?
    about: SPAID & with|using SPSHOT, at range, from range|distance, from N feet, across room
    asks: SPCAN
    allows: SPTRY, away
    unless: reach, 5 feet, 10 feet
  - question: Can I aid another with a ranged weapon?
    about: SPAID
    opposite: SPMUST ... melee (attack|range|reach), SPMUST ... threaten
    allows: SPTRY, able, position, on, against, within
    unless: skill, spell, roll
  - question: Can I aid another and attack in the same turn?
    about: SPAID & and|then|also attack, attack and|then, SPFULL, 1 of ... attacks
    asks: SPCAN
    allows: SPTRY, SPSAME, as, part of
    unless: next turn|round, SPAOO, help, bonus, +2
  - question: Can aid another raise a friend's AC?
    about: SPAID & AC, defense
    asks: SPCAN
    allows: SPTRY, boost, raise, give, help, add, improve, increase, +2, bonus, for, instead, instead of (bonus) to hit,
      instead of attack (bonus)
    unless: both, and, stack, all, my AC, myself, SPSHOT
  - question: Does aid another count for all of a friend's attacks?
    about: SPAID
    asks: SPFULL, every|each attack, whole|entire round|turn
    opposite: only ... 1|first|next attack
    allows: SPTRY, apply, count, last, work, +2, bonus, for, of, get, help, roll
    unless: can i, as, part of
  - question: Do the bonuses from several who aid another stack?
    about: SPAID
    asks: stack, add up|together, cumulative, can ... multiple|several|2|3|both, can ... 2|3 of us
    allows: SPTRY, bonus, +2, multiple, several, 2, 3, people, same, itself, each other, of, on
    unless: flank, bless, bard, morale, charge, i SPAID
  - question: Do the bonuses from several who aid another stack?
    about: aid (same) FRIEND|HERO
    asks: can ... multiple|several|2|3|both
    allows: SPTRY, of, same, people, at once
    unless: i aid, flank, twice, round

  # Splash weapons
  - question: Is a splash weapon a touch attack?
    about: SPFLASK, tanglefoot (bag)
    asks: touch (attack|AC)
    opposite: full|normal|regular AC, armor count|matter|help|apply
    allows: SPTRY, THROW, ranged, hit, against, roll, SPMUST, only, of
    unless: melee, acid arrow|splash
  - question: Do I need proficiency to throw a splash weapon?
    about: SPFLASK
    asks: proficiency, proficient, nonproficiency, nonproficient
    allows: SPTRY, SPMUST, THROW, penalty, take, -4, for, weapon, non, of
    unless: without
  - question: Do I add Strength to a splash weapon's damage?
    about: SPFLASK & str|strength (mod|modifier|bonus)
    asks: add, apply, get, count
    allows: SPTRY, THROW, DAMAGE, of
  - question: Is there a save against splash damage?
    about: splash
    asks: (reflex|ref) SAVE
    allows: SPTRY, SPFLASK, get, DAMAGE, against, avoid, half, for, allow
    unless: put out, extinguish
  - question: Does splash damage hit my friends too?
    about: splash & FRIEND, HERO, me
    asks: hit, hurt, damage, take, affect, catch, get
    allows: SPTRY, SPFLASK, DAMAGE, too, adjacent, next to, also, SPCAN
    unless: holy water, N feet, avoid, exclude
  - question: Can I throw a splash weapon at the ground?
    about: SPFLASK & ground, floor, (empty) square, (grid) intersection, corner
    asks: SPCAN
    allows: SPTRY, THROW, aim, instead of, of
    unless: occupied, large, pick, prone
  - question: Does a splash weapon still splash if I miss?
    about: SPFLASK & miss
    asks: splash, scatter, land somewhere, does anything, hurt|hit anyone, deal splash
    allows: SPTRY, THROW, DAMAGE, SPCAN, of

  # Mounts
  - question: Do I get a bonus for attacking from horseback?
    about: SPRIDING
    asks: (get) high|higher ground, get bonus|+1
    allows: SPTRY, for, being, hit, melee, on foot, against, count as, bonus, fight, +1, give
    unless: SPSHOT, charge, AC, DAMAGE, he is mounted, both, rider, pony, BIGFOE, BIGBEAST, large, huge, ride, reflex
  - question: Can I make a full melee attack after my mount moves?
    about: SPFULL & SPSTEED (has) move|run|gallop|charge|carry|ride|walk|trot, ride up|N, moving SPSTEED
    asks: SPCAN, get
    allows: SPTRY, after, N (feet), melee, up, more than, mounted, SPSAME, speed, take
    unless: SPSHOT, throw, javelin, sling, move|moves 5 feet, step, 5 feet step, first then, before, not move,
        next turn|round, last turn|round
  - question: Can I make a full attack if my mount moves only 5 feet?
    about: SPFULL & SPSTEED (only) move|step|take (only) 5 feet (step)
    asks: SPCAN, get
    allows: SPTRY, after, melee, mounted
  - question: Can I make a full ranged attack while my mount moves?
    about: SPFULL, full ranged attack, rapid shot & SPSHOT, rapid shot & SPSTEED (is) move|run|gallop|double|take,
        moving|running|galloping SPSTEED
    asks: SPCAN, get
    allows: SPTRY, after, N (feet), mounted, double move, composite, take, speed
    unless: longbow, penalty, crossbow
  - question: Does my mount act on my initiative?
    about: SPSTEED
    asks: my|same|rider initiative|init|turn, share initiative|init
    opposite: own|separate|separately initiative|init, it is own initiative|init, roll initiative|init
    allows: act, go, move, use, count, get, has, as, SPMUST, for, separately
    unless: attack, dismount, mount SPSTEED, can i
  - question: Does my mount's movement use my move action?
    about: SPSTEED (is) move|movement|moving, moving|riding|move SPSTEED
    asks: use|cost|take|spend|count_as (up) move action, use|cost|take|spend my action
    opposite: keep|has|get move action
    allows: SPTRY, SPRIDING
    unless: untrained, frightened, control, dismount
  - question: Do I share my mount's space?
    about: SPSTEED, SPRIDING
    asks: share|occupy|fill|take_up ... space|square
    allows: whole, all, 4, same, as, entire, of
    unless: FOE, MONSTER, FRIEND, dismount, only
  - question: Can I fight with both hands while mounted?
    about: SPRIDING, SPSTEED & both|2 hand|handed, with knees, no hands, without hands|reins
    asks: SPCAN
    allows: SPTRY, fight, weapon, wield, guide, steer, ride, control, free
    unless: lance, longbow, check, without roll
  - question: Do I need a Ride check to control a warhorse in battle?
    about: warhorse, warpony, war horse|pony|trained & control, combat, battle, fight
    asks: SPMUST ... check|roll
    allows: SPTRY, ride, each|every round|turn, heavy, light, dc 20, keep, mount
    unless: knees, hands, fall, dismount, attack, untrained
  - question: Do I need a Ride check to control an untrained horse in battle?
    about: untrained|riding|light|heavy|frightened horse|mount|pony, not (war) trained & control, combat, battle, fight
    asks: SPMUST ... check|roll
    allows: SPTRY, ride, each|every round|turn, dc 20, keep, SPSTEED, for
    unless: knees, fall, dismount
