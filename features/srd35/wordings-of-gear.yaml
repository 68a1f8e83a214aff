# How people put the questions that are answered under each weapon and shield. docs/wordings.md gives the format.
format: 1

wordings:
  - thing: Longspear
    question: Can it strike an adjacent foe?
    about: CLOSEBY
    asks: can, work, threaten
    allows: STRIKING, use, square, against, AOO, make, take
    unless: SHORTSTEP, step, move, back, tiny, gauntlet, spike, kick, BAREHAND, drop, 10 feet, past, behind, over,
      through, FRIEND, me with, provoke
  - thing: Glaive
    question: Can it strike an adjacent foe?
    about: CLOSEBY
    asks: can, work, threaten
    allows: STRIKING, use, square, against, AOO, make, take
    unless: SHORTSTEP, step, move, back, tiny, gauntlet, spike, kick, BAREHAND, drop, 10 feet, past, behind, over,
      through, FRIEND, me with, provoke
  - thing: Guisarme
    question: Can it strike an adjacent foe?
    about: CLOSEBY
    asks: can, work, threaten
    allows: STRIKING, use, square, against, AOO, make, take
    unless: SHORTSTEP, step, move, back, tiny, gauntlet, spike, kick, BAREHAND, drop, 10 feet, past, behind, over,
      through, FRIEND, me with, provoke
  - thing: Lance
    question: Can it strike an adjacent foe?
    about: CLOSEBY
    asks: can, work, threaten
    allows: STRIKING, use, square, against, AOO, make, take
    unless: SHORTSTEP, step, move, back, tiny, gauntlet, spike, kick, BAREHAND, drop, 10 feet, past, behind, over,
      through, FRIEND, me with, provoke
  - thing: Ranseur
    question: Can it strike an adjacent foe?
    about: CLOSEBY
    asks: can, work, threaten
    allows: STRIKING, use, square, against, AOO, make, take
    unless: SHORTSTEP, step, move, back, tiny, gauntlet, spike, kick, BAREHAND, drop, 10 feet, past, behind, over,
      through, FRIEND, me with, provoke
  - thing: Longspear
    question: Can it strike 10 feet away?
    about: 10 feet (away), 2 squares (away)
    asks: can, threaten, reach
    allows: STRIKING, use, square, target
    unless: large, huge, tiny, enlarged, CLOSEBY, wall, cover, throw, charge, flank, AOO, behind, through, prone,
      grapple
  - thing: Glaive
    question: Can it strike 10 feet away?
    about: 10 feet (away), 2 squares (away)
    asks: can, threaten, reach
    allows: STRIKING, use, square, target
    unless: large, huge, tiny, enlarged, CLOSEBY, wall, cover, throw, charge, flank, AOO, behind, through, prone,
      grapple
  - thing: Guisarme
    question: Can it strike 10 feet away?
    about: 10 feet (away), 2 squares (away)
    asks: can, threaten, reach
    allows: STRIKING, use, square, target
    unless: large, huge, tiny, enlarged, CLOSEBY, wall, cover, throw, charge, flank, AOO, behind, through, prone,
      grapple
  - thing: Lance
    question: Can it strike 10 feet away?
    about: 10 feet (away), 2 squares (away)
    asks: can, threaten, reach
    allows: STRIKING, use, square, target
    unless: large, huge, tiny, enlarged, CLOSEBY, wall, cover, throw, charge, flank, AOO, behind, through, prone,
      grapple
  - thing: Ranseur
    question: Can it strike 10 feet away?
    about: 10 feet (away), 2 squares (away)
    asks: can, threaten, reach
    allows: STRIKING, use, square, target
    unless: large, huge, tiny, enlarged, CLOSEBY, wall, cover, throw, charge, flank, AOO, behind, through, prone,
      grapple
  - thing: Spiked chain
    question: Can it strike an adjacent foe?
    about: CLOSEBY, 10 feet (away)
    asks: can, work, threaten
    allows: STRIKING, use, square, against, both, 5
    unless: grapple, cover, wall, provoke, flat footed
  - thing: Whip
    question: Can it strike an adjacent foe?
    about: CLOSEBY, 10|15 feet (away)
    asks: can, work, reach
    allows: STRIKING, use, against
    unless: threaten, AOO, provoke, flank, DAMAGE, armor, grapple
  - thing: Whip
    question: Do I threaten with it?
    asks: threaten, make|take AOO, can ... AOO, i get AOO, give|provide flanking
    allows: can, for AOO, square, area, N feet, CLOSEBY, any, reach
    unless: provoke, against me, on me, threatened, CRITHIT
  - thing: Whip
    question: Does using it provoke?
    asks: provoke (AOO)
    allows: use, attack, STRIKING, melee
    unless: move, leave, run, cast, past, N feet, draw, away
  - thing: Whip
    question: Does it hurt someone in armor?
    about: armor, armored, LIGHTWEAR, MEDIUMWEAR, HEAVYWEAR
    asks: hurt, DAMAGE, harm
    allows: can, deal, any, wear, against, to, target
    unless: natural, i wear, i is wearing|in
  - thing: Whip
    question: Does it deal lethal damage?
    asks: lethal
    opposite: nonlethal, non lethal
    allows: deal, DAMAGE
    unless: "-4, penalty, can"
  - thing: Lance
    question: Does it deal double damage on a mounted charge?
    about: charge
    asks: double, twice, x2, 2x
    allows: DAMAGE, deal, mounted, horse, horseback, mount
    unless: on foot, spirited, CRITHIT, set, ready, against, unmounted, dismounted, not mounted, without
  - thing: Lance
    question: Does it deal double damage on foot?
    about: on foot, dismounted, unmounted, not mounted, without horse|mount
    asks: double, twice, x2, 2x
    allows: DAMAGE, deal, charge
  - thing: Lance
    question: Can I wield it in one hand while mounted?
    about: ONEHAND, shield & mounted, horse, horseback, mount, ride
    asks: can
    allows: wield, use, hold
    unless: on foot
  - thing: Longbow
    question: Can I use it while mounted?
    about: mounted, horse, horseback, mount, saddle, riding
    asks: can, work, usable
    allows: use, shoot, fire
    unless: composite, at|against ... horse|mount|mounted
  - thing: Composite longbow
    question: Can I use it while mounted?
    about: mounted, horse, horseback, mount, saddle, riding
    asks: can, work, usable
    allows: use, shoot, fire
    unless: penalty, full attack, run, gallop
  - thing: Shortbow
    question: Can I use it while mounted?
    about: mounted, horse, horseback, mount, saddle, riding
    asks: can, work, usable
    allows: use, shoot, fire
    unless: penalty, full attack, run, gallop
  - thing: Composite shortbow
    question: Can I use it while mounted?
    about: mounted, horse, horseback, mount, saddle, riding
    asks: can, work, usable
    allows: use, shoot, fire
    unless: penalty, full attack, run, gallop
  - thing: Longbow
    question: Do I add my Strength bonus to its damage?
    about: STRBONUS
    asks: ADDSON, apply
    allows: DAMAGE, to, roll, regular, normal, plain
    unless: penalty, low, negative, composite, attack roll, to hit, N, +N
  - thing: Shortbow
    question: Do I add my Strength bonus to its damage?
    about: STRBONUS
    asks: ADDSON, apply
    allows: DAMAGE, to, roll, regular, normal, plain
    unless: penalty, low, negative, composite, attack roll, to hit, N, +N
  - thing: Longbow
    question: Does a Strength penalty apply to its damage?
    about: str|strength penalty, low|negative str|strength
    asks: apply, take, subtract, reduce, count, affect, lower
    allows: DAMAGE, to, modifier
    unless: attack roll, to hit
  - thing: Shortbow
    question: Does a Strength penalty apply to its damage?
    about: str|strength penalty, low|negative str|strength
    asks: apply, take, subtract, reduce, count, affect, lower
    allows: DAMAGE, to, modifier
    unless: attack roll, to hit
  - thing: Composite longbow
    question: Does a Strength penalty apply to its damage?
    about: str|strength penalty, low|negative str|strength
    asks: apply, take, subtract, reduce, count, affect, lower
    allows: DAMAGE, to, modifier
    unless: attack roll, to hit
  - thing: Composite shortbow
    question: Does a Strength penalty apply to its damage?
    about: str|strength penalty, low|negative str|strength
    asks: apply, take, subtract, reduce, count, affect, lower
    allows: DAMAGE, to, modifier
    unless: attack roll, to hit
  - thing: Sling
    question: Does a Strength penalty apply to its damage?
    about: str|strength penalty, low|negative str|strength
    asks: apply, take, subtract, reduce, count, affect, lower
    allows: DAMAGE, to, modifier
    unless: attack roll, to hit
  - thing: Longbow
    question: Can I shoot it with one hand?
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, shoot, fire, use
    unless: hold, carry
  - thing: Shortbow
    question: Can I shoot it with one hand?
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, shoot, fire, use
    unless: hold, carry
  - thing: Composite longbow
    question: Can I shoot it with one hand?
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, shoot, fire, use
    unless: hold, carry
  - thing: Composite shortbow
    question: Can I shoot it with one hand?
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, shoot, fire, use
    unless: hold, carry
  - thing: Composite longbow
    question: Do I add my Strength bonus to its damage?
    about: STRBONUS
    asks: ADDSON, apply
    allows: DAMAGE, to, roll
    unless: penalty, low, negative, attack roll, to hit, N, +N, full, all, whole, more, above, beyond
  - thing: Composite shortbow
    question: Do I add my Strength bonus to its damage?
    about: STRBONUS
    asks: ADDSON, apply
    allows: DAMAGE, to, roll
    unless: penalty, low, negative, attack roll, to hit, N, +N, full, all, whole, more, above, beyond
  - thing: Composite longbow
    question: Is there a penalty if I am too weak for it?
    about: too weak, not strong enough, below|under|lower|less ... rating
    asks: penalty
    allows: STRBONUS, take, attack, than, there
  - thing: Composite shortbow
    question: Is there a penalty if I am too weak for it?
    about: too weak, not strong enough, below|under|lower|less ... rating
    asks: penalty
    allows: STRBONUS, take, attack, than, there
  - thing: Heavy crossbow
    question: Does Strength change its damage?
    about: STRBONUS
    asks: ADDSON, apply, affect, change, reduce, subtract
    allows: DAMAGE, to, roll, penalty, low, negative
    unless: attack roll, to hit
  - thing: Light crossbow
    question: Does Strength change its damage?
    about: STRBONUS
    asks: ADDSON, apply, affect, change, reduce, subtract
    allows: DAMAGE, to, roll, penalty, low, negative
    unless: attack roll, to hit
  - thing: Hand crossbow
    question: Does Strength change its damage?
    about: STRBONUS
    asks: ADDSON, apply, affect, change, reduce, subtract
    allows: DAMAGE, to, roll, penalty, low, negative
    unless: attack roll, to hit
  - thing: Repeating heavy crossbow
    question: Does Strength change its damage?
    about: STRBONUS
    asks: ADDSON, apply, affect, change, reduce, subtract
    allows: DAMAGE, to, roll, penalty, low, negative
    unless: attack roll, to hit
  - thing: Repeating light crossbow
    question: Does Strength change its damage?
    about: STRBONUS
    asks: ADDSON, apply, affect, change, reduce, subtract
    allows: DAMAGE, to, roll, penalty, low, negative
    unless: attack roll, to hit
  - thing: Heavy crossbow
    question: Can I load it with one hand?
    about: load, reload
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, to
  - thing: Light crossbow
    question: Can I load it with one hand?
    about: load, reload
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, to
  - thing: Hand crossbow
    question: Can I load it with one hand?
    about: load, reload
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, to
  - thing: Sling
    question: Can I load it with one hand?
    about: load, reload
    asks: ONEHAND
    opposite: need|require|take 2|both hands
    allows: can, to
  - thing: Heavy crossbow
    question: Can I shoot it with one hand?
    about: ONEHAND
    asks: can
    allows: shoot, fire, use
    unless: load, reload, without, no penalty
  - thing: Light crossbow
    question: Can I shoot it with one hand?
    about: ONEHAND
    asks: can
    allows: shoot, fire, use
    unless: load, reload, without, no penalty
  - thing: Hand crossbow
    question: Can I shoot it with one hand?
    about: ONEHAND
    asks: can
    allows: shoot, fire, use
    unless: load, reload
  - thing: Sling
    question: Can I shoot it with one hand?
    about: ONEHAND
    asks: can
    allows: shoot, fire, use
    unless: load, reload
  - thing: Sling
    question: Do I add my Strength to its damage?
    about: STRBONUS
    asks: ADDSON, apply
    allows: DAMAGE, to, roll
    unless: attack roll, to hit, penalty
  - thing: Sling
    question: Can it hurl ordinary stones?
    about: stone, rock, pebble
    asks: can
    allows: use, shoot, fire, hurl, ordinary, normal, regular, ammo
  - thing: Javelin
    question: Can I use it in melee?
    about: melee, stab
    asks: can
    allows: use, attack, weapon, as
    unless: throw, into, without, no penalty
  - thing: Shuriken
    question: Can I use it in melee?
    about: melee, stab
    asks: can
    allows: use, attack, weapon, as
    unless: throw, into
  - thing: Shuriken
    question: Can I draw it as a free action?
    about: draw
    asks: free (action)
    opposite: need quick draw, move action
    allows: can, as, for
  - thing: Rapier
    question: Do two hands give more Strength damage?
    about: BOTHHANDS & STRBONUS, DAMAGE
    asks: can, ADDSON
    allows: HALFAGAIN, wield, use, hold, extra, more, for, to
    unless: power attack
  - thing: Bastard sword
    question: Can I use it in two hands as a martial weapon?
    about: BOTHHANDS
    asks: can, martial
    opposite: need ... feat|proficiency, penalty
    allows: use, wield, weapon, as, without (exotic) (weapon) feat|proficiency|penalty, take, exotic
    unless: ONEHAND, wizard, sorcerer, rogue, cleric, monk, druid, bard, large, small, halfling, gnome
  - thing: Dwarven waraxe
    question: Can I use it in two hands as a martial weapon?
    about: BOTHHANDS
    asks: can, martial
    opposite: need ... feat|proficiency, penalty
    allows: use, wield, weapon, as, without (exotic) (weapon) feat|proficiency|penalty, take, exotic
    unless: ONEHAND, wizard, sorcerer, rogue, cleric, monk, druid, bard, large, small, halfling, gnome
  - thing: Dwarven waraxe
    question: Is it a martial weapon for a dwarf?
    asks: martial (weapon) for|to dwarf|dwarves
    opposite: exotic (weapon) for|to dwarf|dwarves
    allows: count as, considered

  - thing: Dwarven urgrosh
    question: Is it a martial weapon for a dwarf?
    asks: martial (weapon) for|to dwarf|dwarves
    opposite: exotic (weapon) for|to dwarf|dwarves
    allows: count as, considered

  - thing: Gnome hooked hammer
    question: Is it a martial weapon for a gnome?
    asks: martial (weapon) for|to gnome
    opposite: exotic (weapon) for|to gnome
    allows: count as, considered

  - thing: Bastard sword
    question: Does one hand need special training?
    about: ONEHAND
    asks: need|require ... feat|proficiency|training, exotic
    opposite: martial, without ... feat|proficiency|training
    allows: use, wield, to, can, weapon, as
  - thing: Net
    question: Is it a touch attack?
    asks: touch (attack|AC)
    allows: ranged, throw, use, target, against, hit, need, only
  - thing: Net
    question: Does it deal damage?
    asks: deal|does (any) DAMAGE
    unless: modifier, bonus, total, charge, flank
  - thing: Gauntlet
    question: Does it deal lethal damage?
    asks: lethal
    opposite: nonlethal, non lethal
    allows: deal, DAMAGE, punch, let, make, can
    unless: can ... nonlethal
  - thing: Gauntlet
    question: Does it count as armed?
    asks: armed, threaten
    opposite: unarmed (attack|strike)
    allows: count as, considered, attack, punch
    unless: improved, spiked, provoke, monk, DAMAGE, CRITHIT
  - thing: Spiked gauntlet
    question: Can it be disarmed?
    asks: disarmed, disarm my|his|her
    allows: can, get
    unless: disarm ... with
  - thing: Spiked gauntlet
    question: Does it count as armed?
    asks: armed, threaten
    opposite: unarmed (attack|strike)
    allows: count as, considered, attack, punch, adjacent
    unless: provoke, 10 feet
  - thing: Sap
    question: Does it deal lethal damage?
    asks: lethal
    opposite: nonlethal, non lethal
    allows: deal, DAMAGE
    unless: "-4, penalty, can, sneak"
  - thing: Bolas
    question: Does it deal lethal damage?
    asks: lethal
    opposite: nonlethal, non lethal
    allows: deal, DAMAGE
    unless: "-4, penalty, can, sneak"
  - thing: Bolas
    question: Can I be tripped in return?
    about: fail, back, return
    asks: tripped, trip me
    allows: can, trip, get, attempt
  - thing: Longspear
    question: Can I set it against a charge?
    about: charge, charger
    asks: set, brace, ready
    allows: can, against, double, DAMAGE, deal, for, receive, action
    unless: triple, CRITHIT, without, provoke, AOO, move
  - thing: Longspear
    question: Can I set it against a charge?
    about: set|brace|ready ... against|for ... charge|charger
    asks: double, twice
    allows: DAMAGE, deal, hit
    unless: triple, CRITHIT, without, not set|brace|ready, AOO, miss
  - thing: Spear
    question: Can I set it against a charge?
    about: charge, charger
    asks: set, brace, ready
    allows: can, against, double, DAMAGE, deal, for, receive, action
    unless: triple, CRITHIT, without, provoke, AOO, move
  - thing: Spear
    question: Can I set it against a charge?
    about: set|brace|ready ... against|for ... charge|charger
    asks: double, twice
    allows: DAMAGE, deal, hit
    unless: triple, CRITHIT, without, not set|brace|ready, AOO, miss
  - thing: Trident
    question: Can I set it against a charge?
    about: charge, charger
    asks: set, brace, ready
    allows: can, against, double, DAMAGE, deal, for, receive, action
    unless: triple, CRITHIT, without, provoke, AOO, move
  - thing: Trident
    question: Can I set it against a charge?
    about: set|brace|ready ... against|for ... charge|charger
    asks: double, twice
    allows: DAMAGE, deal, hit
    unless: triple, CRITHIT, without, not set|brace|ready, AOO, miss
  - thing: Halberd
    question: Can I set it against a charge?
    about: charge, charger
    asks: set, brace, ready
    allows: can, against, double, DAMAGE, deal, for, receive, action
    unless: triple, CRITHIT, without, provoke, AOO, move
  - thing: Halberd
    question: Can I set it against a charge?
    about: set|brace|ready ... against|for ... charge|charger
    asks: double, twice
    allows: DAMAGE, deal, hit
    unless: triple, CRITHIT, without, not set|brace|ready, AOO, miss
  - thing: Dwarven urgrosh
    question: Can I set it against a charge?
    about: charge, charger
    asks: set, brace, ready
    allows: can, against, double, DAMAGE, deal, for, receive, action
    unless: triple, CRITHIT, without, provoke, AOO, move
  - thing: Dwarven urgrosh
    question: Can I set it against a charge?
    about: set|brace|ready ... against|for ... charge|charger
    asks: double, twice
    allows: DAMAGE, deal, hit
    unless: triple, CRITHIT, without, not set|brace|ready, AOO, miss
  - thing: Buckler
    question: Can I use a bow with it?
    about: LAUNCHER, bow, crossbow
    asks: can
    opposite: is there ... penalty, does ... penalty, any penalty
    allows: use, shoot, fire, wear, take, without penalty
    unless: AC, bonus, keep
  - thing: Buckler
    question: Can I use a weapon with that arm?
    about: HEAVYARM, BOTHHANDS, off hand, 2 weapon, dual wield
    asks: can
    allows: use, wield, wear, weapon, fight
    unless: AC, bonus, keep, without, bow, LAUNCHER
  - thing: Buckler
    question: Do I keep its AC after using a weapon with that arm?
    about: HEAVYARM, BOTHHANDS, off hand, offhand, 2 weapon, dual wield & AC, bonus
    asks: keep, get, count, apply
    opposite: lose
    allows: use, wield, attack, weapon, after, swing, to, shield
  - thing: Buckler
    question: Can I bash with it?
    asks: bash, shield bash
    allows: can, make, attack
  - thing: Tower shield
    question: Can I bash with it?
    asks: bash, shield bash
    allows: can, make, attack
  - thing: Tower shield
    question: Can it give total cover?
    asks: cover, hide behind
    allows: can, total, full, use, give, get, as, for, grant, provide
    unless: spell, attack, FRIEND, fireball, stack, cast
  - thing: Tower shield
    question: Can I attack while I use it as cover?
    about: cover
    asks: can ... attack
    opposite: give up attack
    allows: total, full, use, as, for, take, has to, behind
    unless: attack me
  - thing: Tower shield
    question: Does its cover stop targeted spells?
    about: spell
    asks: stop, block, protect, cover
    allows: targeted, against, from, total, give
    unless: cast, failure, area, fireball
  - thing: Tower shield
    question: Does it hamper my attacks?
    about: attack (roll), to hit
    asks: is there ... penalty, does ... penalty, any penalty, -2
    allows: take, give, use, to, there
  - thing: Light wooden shield
    question: Can I hold something in that hand?
    about: torch, item, something, potion, wand, lantern
    asks: hold, carry
    allows: can, hand, same, shield
  - thing: Light steel shield
    question: Can I hold something in that hand?
    about: torch, item, something, potion, wand, lantern
    asks: hold, carry
    allows: can, hand, same, shield
  - thing: Heavy wooden shield
    question: Can I hold something in that hand?
    about: torch, item, something, potion, wand, lantern, anything
    asks: hold, carry
    allows: can, hand, same, shield
    unless: other hand
  - thing: Heavy steel shield
    question: Can I hold something in that hand?
    about: torch, item, something, potion, wand, lantern, anything
    asks: hold, carry
    allows: can, hand, same, shield
    unless: other hand
  - thing: Tower shield
    question: Can I hold something in that hand?
    about: torch, item, something, potion, wand, lantern, anything
    asks: hold, carry
    allows: can, hand, same, shield
    unless: other hand
