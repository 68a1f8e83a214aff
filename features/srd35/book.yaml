format: 1
title: SRD 3.5
credit: >-
  The combat rules of the System Reference Document, selected and restated in our own words. This book, and no other part
  of the project, is Open Game Content under the Open Game License 1.0a, whose text is in the book's LICENSE.md. Open Game
  License v 1.0a Copyright 2000, Wizards of the Coast, Inc. System Reference Document Copyright 2000-2003, Wizards of the
  Coast, Inc.; Authors Jonathan Tweet, Monte Cook, Skip Williams, Rich Baker, Andy Collins, David Noonan, Rich Redman,
  Bruce R. Cordell, John D. Rateliff, Thomas Reid, James Wyatt, based on original material by E. Gary Gygax and Dave Arneson.
link: https://github.com/olimot/srd-v3.5-md
die: 20
bonus_types: [alchemical, armor, circumstance, competence, deflection, dodge, enhancement, insight, luck, morale,
              natural armor, profane, racial, resistance, sacred, shield, size]

# Whoever acts is the attacker, or the character. Whoever is hit, or must save, is the target, or the creature.
sides:
  attacker: [attacker, character]
  target: [target, defender, creature, enemy]

questions:
  attack:
    help: What changes the attack roll and the target's AC, the miss chance, and whether it hits.
    asks: I attack
    results: [attack, defence, no-dex, miss-chance, hit, threatens, crit, sneak]
    shows: [dex-loss, increment, lowest-threat]
    sample: attack --into-melee --cover partial --feat precise-shot
  # Conditions
  ends:
    help: How a condition ends, or grows worse.
    asks: I ask when it ends
    calls: {attacker: character}
    otherwise: Name a condition
    sample: ends --condition fatigued
  condition:
    help: What else a condition makes of a creature.
    asks: I ask what state it is in
    subject: target
    calls: {target: creature}
    results: [dead, drops, flees]
    shows: [target.helpless, target.unconscious, target.flat-footed, target.grappling, target.prone,
            attacker.helpless, attacker.unconscious, attacker.flat-footed, attacker.grappling, attacker.prone]
    otherwise: It brings no other condition
    sample: condition --condition stunned
  # The figures on a character's sheet
  armor-class:
    help: The AC, touch AC and flat-footed AC that armor, Dexterity and other bonuses give.
    asks: I work out my Armor Class
    calls: {attacker: character}
    results: [own-ac, flat-ac, touch-ac]
    sample: armor-class --armor chain-shirt --shield buckler --deflection 1
  damage-roll:
    help: The dice and the modifier of a weapon's damage, and what multiplies them.
    asks: I roll damage
    results: [whole-roll, damage-multiplier]
    shows: [damage-bonus]
    sample: damage-roll --weapon greatsword --two-hands --enhancement 1
  full-attack:
    help: How many attacks a full attack gives, and at what bonuses.
    asks: I count my attacks
    results: [attacks-made]
    shows: [first-bonus, first-off-bonus]
    sample: full-attack --class fighter --level 11
  attack-bonus:
    help: The attack bonus that level, ability, size and weapon give, before the situation changes it.
    asks: I work out my attack bonus
    results: [sheet-bonus, working-bab]
    sample: attack-bonus --class rogue --level 7
  creature-size:
    help: The reach, space and size modifier of a size.
    asks: I look up a size
    calls: {attacker: character}
    results: [reach-feet, reach-gap, taken-tall, space-feet, size-modifier]
    sample: creature-size --weapon glaive
  armor-penalty:
    help: The check penalty from armor, a shield and a load.
    asks: I work out the check penalty
    calls: {attacker: character}
    results: [check-penalty]
    sample: armor-penalty --armor breastplate --masterwork-armor
  spell-failure:
    help: The chance that armor and a shield spoil an arcane spell.
    asks: I work out spell failure
    calls: {attacker: character}
    results: [spell-failure-chance]
    sample: spell-failure --armor chain-shirt --class bard
  armored-sleep:
    help: Whether a night in armor leaves a character fatigued.
    asks: I spend the night armored
    calls: {attacker: character}
    results: [wakes-tired]
    sample: armored-sleep --armor breastplate
  stun-dc:
    help: The DC of the Fortitude save against Stunning Fist.
    asks: I work out the DC to stun
    calls: {attacker: character}
    results: [difficulty]
    sample: stun-dc --character-level 8 --wis-mod 3
  class-training:
    help: Whether a class is proficient with one weapon, armor or shield.
    asks: I look up a class's training
    calls: {attacker: character}
    results: [trained]
    sample: class-training --class rogue --weapon rapier
  # Special attacks
  grapple:
    help: Starting or joining a grapple, and the grapple checks within one. See also escape.
    asks: I grapple
    results: [success, modifier, whole-bonus, opposing]
    shows: [provokes, special-action, opposed, most-grapplers]
    sample: grapple --target-size large
  escape:
    help: Breaking out of a grapple or a pin.
    asks: I try to escape
    calls: {attacker: character, target: enemy}
    results: [success, modifier, whole-bonus, opposing]
    shows: [provokes, special-action]
    sample: escape --escape-artist
  trip:
    help: Tripping a foe, and what follows.
    asks: I trip
    results: [success, modifier, whole-bonus, opposing]
    shows: [provokes, special-action, counter]
    sample: trip --target-stable
  disarm:
    help: Knocking a weapon out of a foe's hands, or snatching something from it.
    asks: I disarm
    results: [success, modifier, opposing]
    shows: [provokes, special-action, counter]
    sample: disarm --target-holds two-handed
  shove:
    help: A bull rush, which pushes a foe straight back.
    asks: I bull rush
    results: [success, modifier, whole-bonus, opposing]
    shows: [provokes, special-action, pushed]
    sample: shove --won-by 7
  overrun:
    help: Forcing a way through a foe's square.
    asks: I overrun
    results: [success, modifier, whole-bonus, opposing]
    shows: [provokes, special-action, counter, avoidable]
    sample: overrun --target-stable
  sunder:
    help: Striking at a foe's weapon or shield. See also hardness.
    asks: I sunder
    results: [success, modifier, opposing]
    shows: [provokes, special-action]
    sample: sunder --target-holds two-handed
  hardness:
    help: The hardness and hit points of a weapon or a shield, and what a blow does to it.
    asks: I ask how tough it is
    results: [item-hardness, item-hp]
    shows: [item-loss, item-broken]
    otherwise: Name a weapon or a shield
    sample: hardness --item buckler
  feint:
    help: Bluffing a foe out of its Dexterity bonus to AC.
    asks: I feint
    results: [success, modifier, opposing]
    shows: [provokes, special-action]
    sample: feint --target-mind animal
  aid:
    help: Aid another, which helps a friend to hit or to avoid being hit.
    asks: I aid another
    results: [success, difficulty]
    shows: [provokes, special-action]
    sample: aid --aided-deed-provokes
  splash:
    help: Where a thrown flask lands, and whom it hurts. For the roll to hit, see attack.
    asks: I throw a splash weapon
    shows: [provokes, scatter]
    sample: splash --at-corner
  resist-gear:
    help: The DC to resist or get free of a net, a tanglefoot bag, a thunderstone or alchemist's fire.
    asks: I resist the gear
    calls: {attacker: character}
    results: [difficulty]
    otherwise: Name the gear, and the check or the save
    sample: resist-gear --hazard net --resist-with strength
  ride:
    help: The Ride checks of mounted combat.
    asks: I ride
    calls: {attacker: character}
    results: [success, difficulty]
    shows: [special-action]
    sample: ride --ride-task soft-fall
  # Rounds, openings and movement
  turn:
    help: Whether some actions fit in one round, and what kind of action each is.
    asks: I take my turn
    calls: {attacker: character}
    allowed: That fits in one turn
    sample: turn --do stand,attack
  retreat:
    help: Whether moving or acting provokes an attack of opportunity, who can make one, and how many.
    asks: I ask what it provokes
    calls: {attacker: character, target: enemy}
    results: [provokes, free-attacks, could-strike]
    shows: under-threat
    sample: retreat --do potion
  stand:
    help: What it takes to get up from prone.
    asks: I stand up
    calls: {attacker: character}
    sample: stand --condition prone
  move:
    help: How far a move goes, what it costs, and whether it can pass another creature.
    asks: I move
    calls: {attacker: character, target: creature}
    results: [move-cost, farthest, times-speed, running-rounds]
    sample: move --do run --armor full-plate
  speed:
    help: What race, armor, load and conditions make of a character's speed.
    asks: I work out the speed
    calls: {attacker: character}
    results: speed-now
    sample: speed --race halfling --armor chainmail
  initiative:
    help: What changes an initiative check, who wins a tie, and who acts in a surprise round.
    asks: I roll initiative
    calls: {attacker: character, target: enemy}
    results: initiative-modifier
    otherwise: No change to the initiative check
    sample: initiative --feat improved-initiative
  # Saves and checks
  save:
    help: What changes a Fortitude, Reflex or Will save, and whether it succeeds.
    asks: I make a saving throw
    subject: target
    calls: {target: creature}
    results: [success, modifier, evades]
    sample: save --save reflex --condition shaken --cover
  skill:
    help: What conditions do to a skill check or an ability check.
    asks: I make a check
    calls: {attacker: character}
    results: [success, modifier]
    sample: skill --check spot --condition dazzled
  # Wounds
  damage:
    help: How much damage gets through, and what it does.
    asks: I work out the damage
    subject: target
    calls: {target: creature}
    results: [damage, temp-left, hp-left, nonlethal-now, dead, now-dying, now-stable, now-disabled, now-staggered,
              now-unconscious, massive-due, difficulty]
    shows: [dr-overcome, evades, riders-stopped]
    sample: damage --amount 18 --hp 6 --dr 5
  stabilize:
    help: The Heal check that makes a dying creature stable.
    asks: I give first aid
    calls: {attacker: character}
    results: [difficulty, check-change, success]
    sample: stabilize --roll 12
  bleeding:
    help: What time does to a creature that is below 0 hit points.
    asks: I leave it lying there
    subject: target
    calls: {target: creature}
    results: [stable-chance, rounds-left, waking-chance]
    shows: [losing-hp]
    sample: bleeding --hp -4
  heal:
    help: What magical healing does.
    asks: I heal it
    subject: target
    calls: {target: creature}
    results: [hp-healed, nonlethal-healed, now-stable, now-disabled, wakes]
    otherwise: Healing adds to hit points, up to the full total
    sample: heal --hp -4 --healing 6
  rest:
    help: What natural healing gives back.
    asks: I rest
    calls: {attacker: character}
    results: [hp-regained, points-regained, hourly-nonlethal]
    sample: rest --character-level 5 --bed-rest
  # Casting
  concentration:
    help: The Concentration check to cast a spell, and what else can spoil one.
    asks: I cast a spell under pressure
    subject: target
    calls: {target: creature}
    results: [difficulty, dc-before-level, check-change, kept, deaf-failure]
    shows: [provokes]
    sample: concentration --defensive --spell-level 3
  spell-dc:
    help: The DC of the save against a spell.
    asks: I work out the spell's DC
    calls: {attacker: caster}
    results: [difficulty]
    sample: spell-dc --spell-level 3 --casting-score 18
  spell-resistance:
    help: The caster level check to get a spell past spell resistance.
    asks: I test its spell resistance
    calls: {attacker: caster}
    results: [resistible, difficulty, die-needed, success]
    sample: spell-resistance --sr 18 --caster-level 7
  abilities:
    help: What conditions do to Strength and Dexterity.
    asks: I work out the ability scores
    calls: {attacker: character}
    results: [strength-change, dexterity-change, strength-now, dexterity-now]
    otherwise: No change to Strength or Dexterity
    sample: abilities --condition exhausted --strength 16
  worsen:
    help: What more fear or more fatigue does to a creature that has some already.
    asks: I add it to what it has
    subject: target
    calls: {target: creature}
    results: [worsened]
    otherwise: Say what is added
    sample: worsen --condition shaken --added shaken

facts:
  # Facts that several questions share
  kind:
    name: the kind of attack
    open: true
    choices:
      melee: {flag: melee, says: [a melee attack, the attack is melee]}
      ranged: {flag: [ranged, shooting], says: [a ranged attack, the attack is ranged]}
  distance:
    type: number
    name: the distance
    help: Feet between attacker and target
    unit: feet
    says: ["the target is {n} feet away", "{n} feet away"]
    at_most: ["within {n} feet", "the target is within {n} feet"]
    more_than: ["beyond {n} feet", "the target is beyond {n} feet"]
  engaged:
    says: the target is in melee with the attacker
    flag: [engaged, in-melee, adjacent]
  unarmed:
    says: an unarmed attack
    implies: a melee attack
  thrown:
    says: the weapon is thrown
    implies: a ranged attack
  touch:
    says: a touch attack
    flag: [touch, touch-attack]
  opportunity:
    says: the attack is an attack of opportunity
    flag: as-opportunity
  charge:
    says: the attacker is charging
    flag: [charge, charging]
  coup-de-grace:
    says: a coup de grace
  flanking:
    says: the attacker is flanking
    flag: [flanking, flanked]
    help: A friend threatens the target from its opposite side
  high-ground:
    says: the attacker is on higher ground
    flag: [high-ground, higher-ground]
  mounted:
    says: the attacker is mounted
    flag: [mounted, riding]
  offhand:
    says: the attack is made with the off hand
    flag: [offhand, off-hand]
  two-weapons:
    says: the attacker fights with two weapons
    says_not: the attacker fights with one weapon
  two-hands:
    says: the weapon is held in two hands
    says_not: the weapon is held in one hand
    in_words: false
    assumed: true
  bab:
    type: number
    name: the base attack bonus
    flag: [bab, base-attack]
    signed: true
    max: 40
  power-attack:
    type: number
    name: the Power Attack number
    flag: power-attack
    help: How much Power Attack takes from the attack roll
    default: 0
    in_words: false
  rogue:
    says: the attacker is a rogue
    flag: [sneak-attack, sneak, rogue]
    help: Ask whether Sneak Attack applies
    implies: the attacker has Sneak Attack
    in_words: false
  critical:
    says: the damage is from a critical hit
    flag: [critical, crit]
  crit-immune:
    says: the target is immune to critical hits
  nonlethal:
    says: the damage is nonlethal
    says_not: the damage is lethal
    flag: [nonlethal, non-lethal, subdual]
  difficult:
    says: the ground is difficult terrain
    flag: [difficult, difficult-terrain]
  cover:
    name: the cover
    help: The cover of the target, or of whoever saves or hides
    bare: normal
    default: none
    choices:
      none: {says: [no cover, the target has no cover], says_not: the target has some cover}
      normal:
        says: [behind cover, the target has cover]
        flag: [in-cover, behind-cover, normal-cover, half-cover, poor-cover]
        also: [some, standard]
        borrowed: [partial, poor, light, half, "1/2", three-quarters, "3/4", rock, outcropping]
      creature: {says: [behind soft cover, the target has soft cover], flag: soft-cover, also: [soft, person, ally], borrowed: minion}
      improved: {says: [behind improved cover, the target has improved cover], flag: improved-cover, borrowed: [superior, heavy]}
      total: {says: [behind total cover, the target has total cover], flag: total-cover, also: [full, complete]}
  concealment:
    says: the target has concealment
    help: The target cannot be seen clearly, as in fog or behind leaves
  total-concealment:
    says: the target has total concealment
    flag: [total-concealment, target-unseen, unseen-target, blind-fire]
    help: The attacker cannot see the target at all
  light:
    name: the light
    help: The light, for both sides
    default: bright
    choices:
      bright: {says: bright light, also: [normal, good, daylight]}
      dim: {says: shadowy light, flag: [dim, shadowy], also: [shadowy, low, low-light, lowlight, shadows], borrowed: partial-darkness}
      dark: {says: darkness, flag: [dark, darkness], also: [darkness, none]}
  size:
    name: "the {who}'s size"
    side: attacker
    default: medium
    assumed: true
    ordered: worst first
    choices:
      fine: {says: "the {who} is Fine"}
      diminutive: {says: "the {who} is Diminutive"}
      tiny: {says: "the {who} is Tiny"}
      small: {says: "the {who} is Small"}
      medium: {says: "the {who} is Medium"}
      large: {says: "the {who} is Large"}
      huge: {says: "the {who} is Huge"}
      gargantuan: {says: "the {who} is Gargantuan"}
      colossal: {says: "the {who} is Colossal"}
  target-size:
    name: "the {who}'s size"
    side: target
    default: medium
    assumed: true
    ordered: worst first
    choices:
      fine: {says: "the {who} is Fine"}
      diminutive: {says: "the {who} is Diminutive"}
      tiny: {says: "the {who} is Tiny"}
      small: {says: "the {who} is Small"}
      medium: {says: "the {who} is Medium"}
      large: {says: "the {who} is Large"}
      huge: {says: "the {who} is Huge"}
      gargantuan: {says: "the {who} is Gargantuan"}
      colossal: {says: "the {who} is Colossal"}
  strength: {type: number, name: the Strength score, max: 60}
  dexterity: {type: number, name: the Dexterity score, max: 60}
  strength-modifier: {type: number, name: the Strength modifier, flag: [str-mod, strength-modifier], signed: true, min: -5}
  dexterity-modifier: {type: number, name: the Dexterity modifier, flag: [dex-mod, dexterity-modifier], signed: true, min: -5}
  target-dex: {type: number, name: the target's Dexterity modifier, signed: true, min: -5}
  roll:
    type: number
    name: the roll
    help: The die plus the roller's own bonus, before these modifiers
    min: -1000
  natural:
    type: number
    name: the natural roll
    flag: [natural, nat, d20]
    help: What the die itself shows
    says: "a natural {n}"
    min: 1
    max: 20
  ac:
    type: number
    name: the base AC
    flag: [ac, dodge]
    help: The target's usual AC, before these modifiers
    min: -1000
  dc: {type: number, name: the stated DC, help: The DC of a save or a check, says: "a DC of {n}"}
  amount:
    type: number
    name: the damage rolled
    label: damage
    flag: [amount, damage]
    help: The damage rolled, or the dice to roll, such as 2d6+3
    min: -1000
    dice: true
  # Naming a weapon states the figures below it, from its row in weapons.feature.
  weapon:
    name: the weapon
    side: attacker
    says: "the weapon is a {item}"
    others: This book has no such weapon.
    default: none
    choices:
      none: {says: no weapon is named, says_not: a weapon is named}
  weapon-kind:
    name: the weapon's kind
    help: Whether the table of weapons lists it as melee or as ranged
    in_words: false
    default: none
    choices:
      none: {says: the weapon is unlisted, says_not: the weapon is listed}
      melee: the weapon is listed as melee
      ranged: the weapon is listed as ranged
  effort:
    name: the effort that the weapon takes
    in_words: false
    default: none
    choices:
      none: the weapon takes no stated effort
      light: the weapon is a light weapon
      one-handed: the weapon is a one-handed weapon
      two-handed: the weapon is a two-handed weapon
  weapon-damage: {type: number, name: the weapon's damage, in_words: false, dice: true}
  small-damage: {type: number, name: the weapon's Small damage, in_words: false, dice: true}
  threat: {type: number, name: the weapon's lowest threat, min: 2, max: 20, default: 20, assumed: true, in_words: false}
  multiplier: {type: number, name: the weapon's multiplier, min: 2, max: 10, default: 2, assumed: true, in_words: false}
  range: {type: number, name: the range increment, flag: [range, range-increment], unit: feet, min: 1, in_words: false}
  # Armor, shields and the making of weapons. Naming an armor or a shield states the figures below it.
  armor:
    name: the armor
    flag: [armor, armour]
    help: What the character wears
    side: attacker
    says: "the {who} wears {item}"
    default: none
    choices:
      none: {says: "the {who} wears no armor"}
  armor-kind:
    name: the armor's category
    in_words: false
    default: none
    choices:
      none: {says: the armor is of no category}
      light: the armor is light armor
      medium: the armor is medium armor
      heavy: {says: the armor is heavy armor, says_not: the armor is not heavy armor}
  armor-ac: {type: number, name: the armor's own bonus, signed: true, in_words: false}
  max-dex: {type: number, name: the armor's Dexterity limit, signed: true, in_words: false}
  armor-penalty: {type: number, name: the armor's check penalty, signed: true, min: -20, max: 0, default: 0, in_words: false}
  shield:
    name: the shield
    help: The shield that the character carries
    side: attacker
    says: "the {who} carries a {item}"
    default: none
    choices:
      none: {says: "the {who} carries no shield", says_not: "the {who} carries some shield"}
  shield-ac: {type: number, name: the shield's own bonus, signed: true, in_words: false}
  shield-penalty: {type: number, name: the shield's check penalty, signed: true, min: -20, max: 0, default: 0, in_words: false}
  tiny-damage: {type: number, name: the weapon's Tiny damage, in_words: false, dice: true}
  large-damage: {type: number, name: the weapon's Large damage, in_words: false, dice: true}
  into-melee:
    says: [the shot is into melee, firing into melee]
    help: The target of a shot is in melee with a friend of the attacker
    implies: a ranged attack
  clear-of-friends:
    says: the target is 10 feet or more from the nearest friend
    says_not: the target is close to a friend
    help: The target, or the part aimed at, is at least 10 feet from every friend of the attacker
    in_words: false
  allies:
    type: number
    name: the number of allies beside the target
    help: How many of the attacker's friends are next to the target, on any side
    default: 0
    in_words: false
  idle-allies:
    type: number
    name: the number of idle allies
    help: Friends who stand where they would flank, but do not threaten the target
    default: 0
    in_words: false
  outranks:
    says: the attacker has four more rogue levels than the target
    says_not: the attacker lacks four more rogue levels than the target
    help: For flanking someone with Improved Uncanny Dodge
    in_words: false
    assumed: true
  helpers:
    type: number
    name: [the number of friends aiding the attack, friend aiding the attack]
    help: How many friends have used aid another on this attack roll
    default: 0
    in_words: false
  target-helpers:
    type: number
    name: [the number of friends aiding the target, friend aiding the target]
    help: How many friends have used aid another on the target's AC
    default: 0
    in_words: false
  aid-failed: {says: the helper's roll falls short of 10, says_not: the helper's roll reaches 10, in_words: false}
  aid-elsewhere: {says: the help was against another foe, in_words: false}
  pinning: {says: the attacker holds the pin, says_not: the attacker does not hold the pin, in_words: false}
  closes-in:
    says: the attacker moves up first
    says_not: the attacker stays where it is
    help: The distance is from before the attacker moves
    in_words: false
  long-reach:
    says: the attacker has a long natural reach
    in_words: false
  # Who is fighting whom, for racial bonuses
  target-breed:
    name: the target's kind
    default: other
    in_words: false
    choices:
      other: the target is of no hated kind
      orc: the target is an orc
      goblinoid: the target is a goblinoid
      kobold: the target is a kobold
  giant-type: {says: the attacker is of the giant type, in_words: false}
  giant-dodger: {says: the target is of dwarf or gnome stock, in_words: false}
  # Cover and sight
  creature-between:
    says: a creature stands in the way
    says_not: no creature stands in the way
    flag: [creature-between, behind-creature]
    help: A friend or a foe is in the way, besides any other cover
  low-cover:
    says: the target is behind a low obstacle
    help: The target's cover is no higher than half its height
    in_words: false
  nearer-obstacle:
    says: the attacker is nearer the low obstacle than the target is
    implies: the target is behind a low obstacle
    says_not: the attacker is no nearer the low obstacle than the target is
    in_words: false
  obstacle-to-target: {type: number, name: the target's distance from the obstacle, unit: feet, default: 5, in_words: false}
  obstacle-to-attacker: {type: number, name: the attacker's distance from the obstacle, unit: feet, in_words: false}
  from-cover:
    says: the attacker is firing from cover
    implies: a ranged attack
  line-wall: {says: a line crosses a wall, in_words: false}
  line-obstacle: {says: a line crosses a low obstacle, in_words: false}
  line-creature: {says: a line crosses a creature, in_words: false}
  line-own-wall: {says: a line crosses a wall beside the attacker, in_words: false}
  line-own-obstacle: {says: a line crosses a low obstacle beside the attacker, in_words: false}
  line-own-creature: {says: a line crosses a creature beside the attacker, in_words: false}
  line-any-corner: {says: a line from some corner crosses a wall or a low wall, in_words: false}
  line-none: {says: walls stop every line between the two squares, in_words: false}
  line-of-sight:
    says: the attacker has line of sight
    says_not: the attacker has no line of sight
    help: On by default; --no-line-of-sight turns it off
    default: true
  attacker-unseen:
    says: the target cannot see the attacker
    says_not: the target can see the attacker
    flag: [attacker-unseen, unseen-attacker]
    in_words: false
  target-in-darkness: {says: only the target is in darkness, in_words: false}
  attacker-in-darkness: {says: only the attacker is in darkness, in_words: false}
  doubled-light:
    name: whether the target is within twice the light's bright radius
    says: the target is within twice the light's bright radius
    help: For low-light vision. Moonlight counts
    open: true
    in_words: false
  percentile:
    type: number
    name: the percentile roll
    help: The d100 rolled for a miss chance. A low roll misses
    min: 1
    max: 100
  ghost-touch: {says: the attack is of force or ghost touch, in_words: false}
  # What the target is doing
  target-charged: {says: the target has just charged, in_words: false}
  target-running: {says: the target has just run, in_words: false}
  target-climbing: {says: the target is on a climb or keeping its balance, says_not: the target is on firm footing, in_words: false}
  feinted: {says: the target has fallen for a feint, in_words: false}
  denied-dex: {says: something else denies the target its Dexterity bonus, in_words: false}
  dodge-elsewhere:
    says: the target's Dodge is against someone else
    says_not: the target's Dodge is against this attacker
    assumed: true
    in_words: false
  provoked-in-place:
    says: the target provoked by something other than moving
    says_not: the target provoked by moving
    assumed: true
    in_words: false
  own-guard: {says: the AC in question is the attacker's own, in_words: false}
  target-expertise: {type: number, name: the target's Combat Expertise number, default: 0, in_words: false}
  # How the attack is made
  expertise:
    type: number
    name: the Combat Expertise number
    help: How much Combat Expertise takes from the attack roll
    default: 0
    in_words: false
  volley:
    name: which archery feat is used
    default: single
    in_words: false
    choices:
      single: the archer takes a plain shot
      rapid: the archer uses Rapid Shot
      many: the archer uses Manyshot
  arrows: {type: number, name: the number of arrows, help: For Manyshot, min: 2, default: 2, assumed: true, in_words: false}
  light-offhand:
    name: whether the off-hand weapon is light
    says: the off-hand weapon is light
    in_words: false
  later-offhand:
    type: number
    name: [the number of earlier off-hand attacks, earlier off-hand attack]
    help: 1 for the second off-hand attack of a round, and 2 for the third
    default: 0
    max: 2
    in_words: false
  sling-stone: {says: the sling is loaded with a stone, in_words: false}
  unfolded: {says: the net is unfolded, in_words: false}
  heavy-main: {says: the primary weapon is bigger than light, in_words: false}
  for-lethal:
    says: the attacker strikes to kill
    flag: for-lethal
    help: Lethal damage with a fist, a sap or another nonlethal weapon
    in_words: false
  nonproficient:
    says: the attacker lacks proficiency with the weapon
    says_not: the attacker is proficient with the weapon
    in_words: false
  improvised: {says: the weapon is improvised}
  wrong-size:
    type: number
    name: [the number of size steps, size step]
    help: How many sizes too large or too small the weapon is
    default: 0
    in_words: false
  untrained-armor: {says: the character lacks proficiency with the armor, says_not: the character is proficient with the armor, in_words: false}
  untrained-shield: {says: the character lacks proficiency with the shield, says_not: the character is proficient with the shield, in_words: false}
  one-handed-shot: {says: the crossbow is shot with one hand, in_words: false}
  focus-elsewhere: {says: the favored weapon is of another kind, in_words: false}
  keen: {says: the weapon is keen, in_words: false}
  # The rolls, and the parts of the target's AC
  confirm:
    type: number
    name: the confirmation roll
    help: The second die plus the attacker's own bonus, to confirm a threat
    min: -1000
    in_words: false
  ac-kind:
    name: which AC is given
    default: usual
    in_words: false
    choices:
      usual: the stated AC is the usual one
      touch: the stated AC is the touch one
      flat-footed: the stated AC is the flat-footed one
  target-armor: {type: number, name: the target's armor bonus, default: 0, in_words: false}
  target-shield: {type: number, name: the target's shield bonus, default: 0, in_words: false}
  target-natural: {type: number, name: the target's natural armor bonus, default: 0, in_words: false}
  # Bonuses to the attack roll, by type. Each flag may be given twice.
  hit-morale: {type: number, name: the morale bonus on attacks, flag: morale, default: 0, again: hit-morale-2, in_words: false}
  hit-morale-2: {type: number, name: the second morale bonus on attacks, default: 0, in_words: false}
  low-morale: {type: number, name: the morale penalty on attacks, signed: true, min: -100, max: 0, default: 0, again: low-morale-2, in_words: false}
  low-morale-2: {type: number, name: the second morale penalty on attacks, signed: true, min: -100, max: 0, default: 0, in_words: false}
  hit-luck: {type: number, name: the luck bonus on attacks, flag: luck, default: 0, again: hit-luck-2, in_words: false}
  hit-luck-2: {type: number, name: the second luck bonus on attacks, default: 0, in_words: false}
  hit-insight: {type: number, name: the insight bonus on attacks, flag: insight, default: 0, again: hit-insight-2, in_words: false}
  hit-insight-2: {type: number, name: the second insight bonus on attacks, default: 0, in_words: false}
  hit-competence: {type: number, name: the competence bonus on attacks, flag: competence, default: 0, again: hit-competence-2, in_words: false}
  hit-competence-2: {type: number, name: the second competence bonus on attacks, default: 0, in_words: false}
  hit-sacred: {type: number, name: the sacred bonus on attacks, flag: sacred, default: 0, again: hit-sacred-2, in_words: false}
  hit-sacred-2: {type: number, name: the second sacred bonus on attacks, default: 0, in_words: false}
  hit-profane: {type: number, name: the profane bonus on attacks, flag: profane, default: 0, again: hit-profane-2, in_words: false}
  hit-profane-2: {type: number, name: the second profane bonus on attacks, default: 0, in_words: false}
  hit-circumstance: {type: number, name: the circumstance bonus on attacks, flag: circumstance, default: 0, again: hit-circumstance-2, in_words: false}
  hit-circumstance-2: {type: number, name: the second circumstance bonus on attacks, default: 0, in_words: false}
  hit-racial: {type: number, name: the racial bonus on attacks, flag: racial, default: 0, again: hit-racial-2, in_words: false}
  hit-racial-2: {type: number, name: the second racial bonus on attacks, default: 0, in_words: false}
  hit-untyped: {type: number, name: the untyped modifier on attacks, flag: untyped, signed: true, min: -100, default: 0, again: hit-untyped-2, in_words: false}
  hit-untyped-2: {type: number, name: the second untyped modifier on attacks, signed: true, min: -100, default: 0, in_words: false}
  # Bonuses on top of the target's usual AC, likewise
  target-dodge: {type: number, name: the target's dodge bonus, default: 0, again: target-dodge-2, in_words: false}
  target-dodge-2: {type: number, name: the target's second dodge bonus, default: 0, in_words: false}
  target-deflection: {type: number, name: the target's deflection bonus, default: 0, again: target-deflection-2, in_words: false}
  target-deflection-2: {type: number, name: the target's second deflection bonus, default: 0, in_words: false}
  target-luck: {type: number, name: the target's luck bonus, default: 0, again: target-luck-2, in_words: false}
  target-luck-2: {type: number, name: the target's second luck bonus, default: 0, in_words: false}
  target-insight: {type: number, name: the target's insight bonus, default: 0, again: target-insight-2, in_words: false}
  target-insight-2: {type: number, name: the target's second insight bonus, default: 0, in_words: false}
  target-morale: {type: number, name: the target's morale bonus, default: 0, again: target-morale-2, in_words: false}
  target-morale-2: {type: number, name: the target's second morale bonus, default: 0, in_words: false}
  target-sacred: {type: number, name: the target's sacred bonus, default: 0, again: target-sacred-2, in_words: false}
  target-sacred-2: {type: number, name: the target's second sacred bonus, default: 0, in_words: false}
  # A character's sheet
  class:
    name: the character's class
    flag: [class, attacker-class]
    in_words: false
    default: none
    choices:
      none: the character's class is not known
      barbarian: the character's class is barbarian
      bard: the character's class is bard
      cleric: the character's class is cleric
      druid: the character's class is druid
      fighter: the character's class is fighter
      monk: the character's class is monk
      paladin: the character's class is paladin
      ranger: the character's class is ranger
      rogue: the character's class is rogue
      sorcerer: the character's class is sorcerer
      wizard: the character's class is wizard
  level: {type: number, name: the class level, flag: [level, attacker-level], min: 1, max: 20, in_words: false}
  wisdom-modifier:
    {type: number, name: the Wisdom modifier, flag: wis-mod, signed: true, min: -5, default: 0, assumed: true, in_words: false}
  wisdom: {type: number, name: the Wisdom score, max: 60, in_words: false}
  load:
    name: the load
    in_words: false
    default: light
    choices:
      light: {says: the load is light, says_not: the load is not light}
      medium: the load is medium
      heavy: the load is heavy
  body:
    name: the shape of the body
    help: Whether a big creature is tall, as a giant is, or long, as a horse is
    in_words: false
    default: tall
    assumed: true
    choices: {tall: the body is tall, long: the body is long}
  stat-block: {says: the figures are a monster's, in_words: false}
  # What armor and shields are like
  armor-enhancement: {type: number, name: the armor's enhancement bonus, signed: true, default: 0, in_words: false}
  shield-enhancement: {type: number, name: the shield's enhancement bonus, signed: true, default: 0, in_words: false}
  masterwork-armor: {says: the armor is masterwork, in_words: false}
  masterwork-shield: {says: the shield is masterwork, in_words: false}
  metal-suit: {says: the armor is made of metal, in_words: false}
  metal-shield: {says: the shield is made of metal, in_words: false}
  armor-failure:
    {type: number, name: the armor's spell failure, says: "the armor's spell failure is {n}%", default: 0, in_words: false}
  shield-failure:
    {type: number, name: the shield's spell failure, says: "the shield's spell failure is {n}%", default: 0, in_words: false}
  hasty: {says: the armor was donned hastily, says_not: the armor was donned properly, in_words: false}
  bashed: {says: the character has bashed with the shield, in_words: false}
  hampered:
    name: the hampered roll
    help: The roll that a check penalty might apply to
    in_words: false
    default: movement
    choices:
      movement: the hampered roll is a check that calls for free movement
      swim: the hampered roll is a Swim check
      physical: the hampered roll is an attack or another check of Strength or Dexterity
      mental: the hampered roll is a save or a check of the mind
  divine: {says: the spell is a divine one, says_not: the spell is an arcane one, in_words: false}
  gestureless: {says: the spell calls for no gestures, says_not: the spell calls for gestures, in_words: false}
  # Other parts of one's own AC
  armor-bonus: {type: number, name: the other armor bonus, signed: true, default: 0, in_words: false}
  shield-bonus: {type: number, name: the other shield bonus, signed: true, default: 0, in_words: false}
  natural-armor: {type: number, name: the natural armor bonus, signed: true, default: 0, in_words: false}
  deflection: {type: number, name: the deflection bonus, signed: true, default: 0, in_words: false}
  dodge-bonus: {type: number, name: the dodge bonus, signed: true, default: 0, again: dodge-bonus-2, in_words: false}
  dodge-bonus-2: {type: number, name: the second dodge bonus, signed: true, default: 0, in_words: false}
  # What a weapon is like, and what adds to its damage
  weapon-category:
    name: the weapon's category
    in_words: false
    default: none
    choices:
      none: the weapon is of no category
      simple: the weapon is a simple one
      martial: the weapon is a martial one
      exotic: the weapon is an exotic one
  masterwork: {says: the weapon is masterwork, in_words: false}
  enhancement: {type: number, name: the weapon's enhancement bonus, signed: true, default: 0, in_words: false}
  strength-rating:
    {type: number, name: the strength rating, help: Of a composite bow, signed: true, default: 0, assumed: true, in_words: false}
  braced: {says: the weapon is set against a charge, in_words: false}
  oversized: {says: the weapon is one size too large, in_words: false}
  stated-dice: {type: number, name: the stated dice, help: "A hit's damage with its modifiers, such as 1d8+4", dice: true, in_words: false}
  other-damage: {type: number, name: the other damage bonus, signed: true, min: -100, default: 0, in_words: false}
  extra-dice: {type: number, name: the extra dice, help: Such as a flaming weapon's, dice: true, default: 0, in_words: false}
  sneak-dice: {type: number, name: the stated Sneak Attack dice, dice: true, in_words: false}
  single-attack:
    says: there is no time for a full attack
    says_not: there is time for a full attack
    help: The character has moved, or has only a standard action
    in_words: false
  # Opposed checks
  own-total:
    type: number
    name: the attacker's total
    help: The result of the check, with every modifier added
    min: -1000
    in_words: false
  target-total:
    type: number
    name: the defender's total
    help: The result of the opposing check, with every modifier added
    min: -1000
    in_words: false
  won-by:
    type: number
    name: the winning margin
    help: By how much the attacker's total beat the defender's
    default: 0
    min: -1000
    in_words: false
  won: {says: the attacker wins the opposed check, says_not: the attacker does not win the opposed check, in_words: false}
  lost: {says: the attacker loses the opposed check, says_not: the attacker does not lose the opposed check, in_words: false}
  tied-check: {says: the opposed check is a tie, in_words: false}
  check-modifier:
    {type: number, name: the attacker's grapple modifier, help: It breaks a tie, signed: true, min: -100, in_words: false}
  target-check-modifier:
    {type: number, name: the defender's grapple modifier, help: It breaks a tie, signed: true, min: -100, in_words: false}
  struck-first: {says: the defender's attack of opportunity dealt damage, in_words: false}
  target-stable:
    says: the defender is unusually stable
    help: It has more than two legs, or is as hard to topple
    in_words: false
  target-dwarf: {says: the defender is a dwarf, in_words: false}
  target-mounted: {says: the defender is in the saddle, says_not: the defender is on foot, in_words: false}
  unsized: {says: the attacker is a monster, help: Its size is not taken to be Medium, in_words: false}
  target-unsized: {says: the defender is a monster, help: Its size is not taken to be Medium, in_words: false}
  # Grappling
  grapple-to:
    name: the aim of the grapple
    help: What the grappler tries to do
    in_words: false
    default: hold
    choices:
      hold: {says: the aim is to take hold, says_not: the aim is something within a grapple}
      check: the aim is any grapple check
      pin: the aim is to pin
      damage: the aim is to deal damage
      move: the aim is to move the grapple
      draw: the aim is to draw a light weapon
      turn-weapon: the aim is to use the foe's weapon
      break-pin: the aim is to break another's pin
      item: the aim is to activate a magic item
      component: the aim is to get out a spell component
  lethal-hold: {says: the grappler chooses lethal damage, in_words: false}
  monk-grappler: {says: the grappler is a monk, in_words: false}
  holders:
    type: number
    name: the number of other grapplers
    help: How many others, of the attacker's size, already grapple the target
    default: 0
    in_words: false
  escape-artist: {says: the check is Escape Artist, in_words: false}
  # Tripping, disarming and sundering
  tripping-weapon: {says: the weapon can trip, in_words: false}
  target-holds:
    name: what the defender holds
    in_words: false
    default: one-handed
    assumed: true
    choices:
      light: the defender holds a light weapon
      one-handed: the defender holds a one-handed weapon
      two-handed: the defender holds a two-handed weapon
      spiked-gauntlet: the defender fights with a spiked gauntlet
      other: {says: the defender holds no melee weapon, also: [bow, shield]}
      object: {says: the item is something else in the hand, also: [wand]}
      loose: the item is poorly secured
      secured: the item is well secured
      armor: the item is the defender's armor
  locked-gauntlet: {says: the defender has a locked gauntlet, in_words: false}
  item:
    name: the item
    help: The weapon or shield that is struck
    in_words: false
    open: true
    choices:
      light-blade: the item is a light blade
      one-handed-blade: the item is a one-handed blade
      two-handed-blade: the item is a two-handed blade
      light-metal-hafted: the item is a light metal-hafted weapon
      one-handed-metal-hafted: the item is a one-handed metal-hafted weapon
      light-hafted: the item is a light hafted weapon
      one-handed-hafted: the item is a one-handed hafted weapon
      two-handed-hafted: the item is a two-handed hafted weapon
      projectile: the item is a projectile weapon
      buckler: the item is a buckler
      light-wooden-shield: the item is a light wooden shield
      heavy-wooden-shield: the item is a heavy wooden shield
      light-steel-shield: the item is a light steel shield
      heavy-steel-shield: the item is a heavy steel shield
      tower-shield: the item is a tower shield
  item-bonus: {type: number, name: the item's enhancement bonus, signed: true, default: 0, max: 10, in_words: false}
  # Feinting and aiding
  target-mind:
    name: the kind of foe
    help: What is being feinted against
    in_words: false
    default: humanoid
    assumed: true
    choices:
      humanoid: the foe is a humanoid
      nonhumanoid: the foe is a nonhumanoid
      animal: the foe is of animal Intelligence
      mindless: the foe is mindless
  aided-deed-provokes: {says: the deed that is aided provokes, in_words: false}
  # Splash weapons. Naming one states its figures, from its row in splash-weapons.feature.
  flask:
    name: the thing thrown
    side: attacker
    says: "the thing thrown is {item}"
    default: none
    choices:
      none: {says: no flask is named, says_not: a flask is named}
  hazard:
    name: what is resisted
    in_words: false
    open: true
    choices:
      net: the character is caught in a net
      goo: the character is hit by a tanglefoot bag
      flames: the character is alight with alchemist's fire
      bang: the character is near a thunderstone
  resist-with:
    name: the way of resisting
    in_words: false
    default: save
    choices:
      save: it is resisted with a save
      strength: it is resisted with Strength
      escape-artist: it is resisted with Escape Artist
  at-corner: {says: the throw is aimed at a grid intersection, in_words: false}
  throw-missed: {says: the throw goes wide, says_not: the throw does not go wide, in_words: false}
  # Mounts
  mount-size:
    name: the mount's size
    in_words: false
    default: large
    assumed: true
    choices:
      medium: the mount is Medium
      large: the mount is Large
      huge: the mount is Huge
  mount-pace:
    name: the mount's pace
    in_words: false
    default: still
    choices:
      still: {says: the mount moves 5 feet at most, says_not: the mount moves more than 5 feet}
      single: {says: the mount makes a single move, implies: the attacker is mounted}
      double: {says: the mount makes a double move, implies: the attacker is mounted}
      run: {says: the mount runs, implies: the attacker is mounted}
  mount-feet:
    {type: number, name: the mount's move, help: How far the mount goes this round, unit: feet, default: 0, in_words: false}
  ride-task:
    name: what the rider is doing
    in_words: false
    open: true
    choices:
      knees: the rider guides with the knees
      control: the rider controls a mount in battle
      soft-fall: the rider's mount falls
      fast-mount: the rider mounts or dismounts as a free action
      knocked-out: the rider is knocked out in the saddle
  war-trained: {says: the mount is trained for war, in_words: false}
  military-saddle: {says: the saddle is a military saddle, in_words: false}
  # What fits in a round
  restricted:
    says: the character is limited to a single action
    flag: single-action
    in_words: false
  surprise-round: {says: it is the surprise round, in_words: false}
  mid-move: {says: it is all to be done during the move, in_words: false}
  loading:
    name: what is being loaded
    open: true
    in_words: false
    choices:
      light: a small crossbow is loaded
      heavy: a heavy crossbow is loaded
      sling: a sling is loaded
      repeating: a new case goes into a repeating crossbow
  charge-path:
    name: the path of the charge
    default: clear
    in_words: false
    choices:
      clear: the path is clear
      creature: a creature is in the path
      helpless: a helpless creature is in the path
      obstacle: an obstacle is in the path
      bent: the path is not straight
  # Attacks of opportunity. The character is whoever provokes, and the enemy is whoever would strike.
  enemies:
    type: number
    name: the number of enemies
    flag: [enemies, foes]
    help: How many enemies threaten the character
    default: 1
    in_words: false
  movers:
    type: number
    name: the number who provoke
    help: How many creatures do what the character does
    default: 1
    in_words: false
  foe-arms:
    name: what the enemy wields
    default: melee
    in_words: false
    choices:
      melee: the enemy wields a melee weapon
      reach: the enemy wields a reach weapon
      chain: the enemy wields a spiked chain
      whip: the enemy wields a whip
      ranged: the enemy wields a ranged weapon
      unarmed: the enemy wields no weapon
      natural: the enemy wields natural weapons
      spell: the enemy wields a touch spell
  foe-reach:
    type: number
    name: the enemy's stated reach
    help: How far the enemy strikes, with its weapon
    unit: feet
    in_words: false
  big-foe: {says: the enemy may have a long reach, in_words: false}
  foe-casting: {says: the enemy is in the midst of a long spell, in_words: false}
  foe-dexterity: {type: number, name: the enemy's own Dexterity score, max: 60, in_words: false}
  already-made:
    type: number
    name: the attacks of opportunity already made
    help: How many the enemy has made this round
    default: 0
    in_words: false
  wanted:
    type: number
    name: the attacks of opportunity wanted
    help: How many the enemy means to make now
    default: 1
    in_words: false
  passing:
    says: the path goes on through threatened squares
    says_not: the path does not go on through threatened squares
    in_words: false
  unthreatened: {says: no enemy is within striking distance, in_words: false}
  same-opening: {says: the opening is one already used, in_words: false}
  stepped-clear:
    name: whether the step away comes first
    says: the step away comes first
    says_not: the step does not first lead away
    open: true
    in_words: false
  mover-covered:
    says: the character has cover from the enemy
    in_words: false
  mover-concealed:
    says: the character has total concealment from the enemy
    in_words: false
  mover-is-quarry:
    says: the enemy is set on attacking the character
    open: true
    name: whether the enemy is already set on attacking the character
    in_words: false
  # Speed and movement
  speed:
    type: number
    name: the base speed
    help: Land speed in feet, before armor, load and conditions
    unit: feet
    in_words: false
  speed-in-armor: {says: that speed already allows for armor, says_not: that speed does not already allow for armor, in_words: false}
  race:
    name: the character's race
    default: human
    assumed: true
    in_words: false
    choices:
      human: {says: "the character is of a race with a human's pace", also: [elf, half-elf, half-orc]}
      dwarf: the character is a dwarf
      gnome: the character is a gnome
      halfling: the character is a halfling
  fast-movement: {says: the character has a barbarian's fast movement, in_words: false}
  monk-level: {type: number, name: the monk level, max: 20, default: 0, in_words: false}
  length:
    type: number
    name: the distance to cover
    help: The length of a move in feet, leaving out any diagonals
    unit: feet
    says: "{n} feet to cover"
    default: 0
    again: more-length
    in_words: false
  more-length: {type: number, name: the further distance to cover, unit: feet, default: 0, in_words: false}
  diagonals: {type: number, name: the number of diagonal squares, default: 0, in_words: false}
  flying: {says: the character is flying, in_words: false}
  stamina: {type: number, name: the runner's Constitution score, max: 60, in_words: false}
  space:
    name: what the move crosses
    default: clear
    in_words: false
    choices:
      clear: the move crosses nobody
      through: {says: the move goes through the creature's square, flag: through}
      ending: {says: the move ends in the creature's square, flag: ending-in}
      past: the move goes diagonally past the creature
      corner: the move cuts a corner
  hostile:
    name: whether the creature is an opponent
    says: the creature is an opponent
    says_not: the creature is a friend
    open: true
    in_words: false
  tumbling: {says: the character is tumbling, in_words: false}
  # Initiative
  tied: {says: the initiative checks are tied, in_words: false}
  aware:
    name: who is aware as the fight starts
    default: unstated
    in_words: false
    choices:
      unstated: nothing is said of who is aware
      all: everyone is aware
      some: only some are aware
      nobody: nobody is aware
  # Saves and checks
  saving-throw:
    name: the kind of save
    flag: [save, ability]
    others: This book has only Fortitude, Reflex and Will saves.
    open: true
    in_words: false
    choices:
      fortitude: {says: a Fortitude save, flag: [fortitude, fort], also: [fort, con, constitution]}
      reflex: {says: a Reflex save, flag: reflex, also: [ref, dex, dexterity]}
      will: {says: a Will save, flag: will, also: [wis, wisdom]}
  spread-effect:
    says: the effect spreads round the cover
    flag: spread
    in_words: false
  willing: {says: the creature gives up its save, in_words: false}
  against-poison: {says: the save is against poison, in_words: false}
  burdened:
    says: the target's armor is heavier than light
    flag: target-in-heavier-armor
    in_words: false
  check:
    name: the kind of check
    open: true
    in_words: false
    choices:
      other: {says: some other check, also: [bluff, diplomacy, intimidate, knowledge, spellcraft, heal, sense-motive]}
      spot: a Spot check
      listen: a Listen check
      search: a Search check
      strength: {says: a Strength check, also: str}
      dexterity: {says: a Dexterity check, also: dex}
      climb: a Climb check
      jump: a Jump check
      swim: a Swim check
      balance: a Balance check
      escape-artist: an Escape Artist check
      hide: a Hide check
      move-silently: a Move Silently check
      sleight-of-hand: a Sleight of Hand check
      tumble: a Tumble check
      open-lock: an Open Lock check
      ride: a Ride check
      use-rope: a Use Rope check
  keeping-still: {says: the character keeps still, in_words: false}
  negative-levels: {type: number, name: the attacker's negative levels, default: 0, max: 100, in_words: false}
  target-negative-levels: {type: number, name: the target's negative levels, default: 0, max: 100, in_words: false}
  hit-dice: {type: number, name: the target's Hit Dice, min: 1, max: 100, in_words: false}
  ruined-score:
    name: the score that has fallen to 0
    default: none
    in_words: false
    choices:
      none: no score has fallen to 0
      strength: the creature's Strength has fallen to 0
      dexterity: the creature's Dexterity has fallen to 0
      constitution: the creature's Constitution has fallen to 0
      mental: {says: one of the creature's mental scores has fallen to 0, also: [intelligence, wisdom, charisma]}
  cornered: {says: the creature is cornered}
  added:
    name: what is added
    default: none
    in_words: false
    choices:
      none: nothing is added
      shaken: a new effect would leave it shaken
      frightened: a new effect would leave it frightened
      panicked: a new effect would leave it panicked
      fatigued: a new effect would leave it fatigued
  # Wounds
  hp:
    type: number
    name: the hit points
    flag: [hp, hit-points]
    help: Hit points before the damage or the healing
    says: ["hit points {n}", "{n} hit points"]
    min: -1000
    in_words: false
  earlier-hp: {type: number, name: the earlier hit points, help: What it had before the change that is told of, min: -1000, in_words: false}
  max-hp: {type: number, name: the full hit points, flag: [max-hp, hp-max], min: 1, in_words: false}
  temp-hp: {type: number, name: the temporary hit points, flag: [temp-hp, thp], default: 0, in_words: false}
  nonlethal-taken: {type: number, name: the earlier nonlethal damage, default: 0, in_words: false}
  several-hits: {says: the damage is the sum of several attacks, in_words: false}
  massive: {says: the blow is said to be massive, in_words: false}
  exertion: {says: the creature takes a standard action, flag: strenuous, in_words: false}
  death-save:
    name: the Fortitude save
    flag: save-or-die
    help: How the save against massive damage or a coup de grace went
    open: true
    in_words: false
    choices:
      made: the save against death is made
      failed: the save against death is failed
  half-save:
    name: the save for half damage
    default: none
    in_words: false
    choices:
      none: {says: there is no save for half, says_not: there is a save for half}
      made: {says: the save for half is made, flag: saved}
      failed: {says: the save for half is failed, flag: failed-save}
  dr: {type: number, name: the damage reduction, flag: [dr, damage-reduction, reduction], default: 0, in_words: false}
  second-dr: {type: number, name: the second damage reduction, help: More DR that this attack does not overcome, default: 0, in_words: false}
  dr-weakness:
    name: what overcomes the damage reduction
    flag: dr-overcome-by
    default: nothing
    in_words: false
    choices:
      nothing: nothing overcomes the DR
      magic: magic overcomes the DR
      silver: silver overcomes the DR
      cold-iron: cold iron overcomes the DR
      adamantine: adamantine overcomes the DR
      alignment: an alignment overcomes the DR
      bludgeoning: bludgeoning overcomes the DR
      piercing: piercing overcomes the DR
      slashing: slashing overcomes the DR
  magic-weapon: {says: the weapon is magic, in_words: false}
  aligned-weapon: {name: the weapon's alignment, says_not: the weapon lacks that alignment, says: the weapon has the alignment that the DR names, in_words: false, open: true}
  weapon-metal:
    name: what the weapon is made of
    default: ordinary
    in_words: false
    choices:
      ordinary: the weapon is of no special material
      silver: the weapon is of silver
      cold-iron: the weapon is of cold iron
      adamantine: the weapon is of adamantine
  blow:
    name: the weapon's type of damage
    open: true
    in_words: false
    choices:
      bludgeoning: a bludgeoning blow
      piercing: a piercing blow
      slashing: a slashing blow
      bludgeoning-piercing: a blow that crushes as it pierces
      piercing-slashing: a blow that pierces as it slashes
  spell-damage: {says: the damage is from a spell, in_words: false}
  energy:
    name: the type of energy
    default: none
    in_words: false
    choices:
      none: {says: the damage is not energy, says_not: the damage is energy}
      acid: acid damage
      cold: cold damage
      electricity: {says: electricity damage, also: lightning}
      fire: fire damage
      sonic: sonic damage
  energy-resistance:
    type: number
    name: the energy resistance
    help: Resistance to the energy that is dealt
    default: 0
    in_words: false
  fire-immune: {says: the target has fire immunity, in_words: false}
  cold-immune: {says: the target has cold immunity, in_words: false}
  energy-vulnerable: {says: the target is vulnerable to that energy, flag: vulnerable, in_words: false}
  healing: {type: number, name: the healing, help: Hit points of healing received, min: 1, in_words: false}
  healers-kit: {says: a healer's kit is used, in_words: false}
  tended: {says: somebody tends the creature, says_not: nobody tends the creature, open: true, name: whether it is tended, in_words: false}
  character-level: {type: number, name: the character level, min: 1, max: 100, in_words: false}
  bed-rest: {says: a day and a night of bed rest}
  broken-rest: {says: the rest is interrupted, in_words: false}
  # Casting
  spell-level: {type: number, name: the spell's level, max: 9, in_words: false}
  casting-modifier: {type: number, name: the casting modifier, signed: true, min: -5, in_words: false}
  casting-score: {type: number, name: the casting score, max: 60, in_words: false}
  caster-level: {type: number, name: the caster level, min: 1, max: 100, in_words: false}
  sr: {type: number, name: the spell resistance, min: 1, max: 100, in_words: false}
  target-casting: {says: the target is busy with a spell, in_words: false}
  touch-spell: {says: the spell is a touch spell, in_words: false}
  defensive: {says: the spell is cast defensively, in_words: false}
  quickened: {says: the spell takes a free action, says_not: the spell does not take a free action, in_words: false}
  continuous: {says: the damage is continuous, in_words: false}
  earlier-damage: {says: the damage came before the casting, says_not: the damage did not come before the casting, in_words: false}
  hostile-dc: {type: number, name: the distracting spell's DC, in_words: false}
  motion:
    name: the motion
    default: none
    in_words: false
    choices:
      none: there is no jolting
      vigorous: vigorous motion
      violent: violent motion
  weather:
    name: the weather
    default: fair
    in_words: false
    choices:
      fair: the weather is fair
      rain: {says: a high wind with driving rain, also: sleet}
      hail: {says: a wind full of hail, also: [dust, debris]}
  verbal: {says: the spell has a verbal component, says_not: the spell has no verbal component, default: true, assumed: true, in_words: false}
  somatic: {says: the spell has a somatic component, says_not: the spell has no somatic component, assumed: true, in_words: false}
  voiceless: {says: the caster is gagged, flag: [gagged, silenced], in_words: false}
  hands-full: {says: the caster has no hand free, says_not: the caster has a hand free, in_words: false}
  power:
    name: what is used
    flag: using
    default: spell
    in_words: false
    choices:
      spell: an ordinary spell is cast
      spell-like: a spell-like ability is used
      scroll: a scroll is used
      wand: a wand is used
      supernatural: a supernatural ability is used
  # Other books' name for being in a rage
  raging: {says: the attacker is in a rage, implies: the attacker has Rage, in_words: false}

lists:
  conditions:
    help: "The {who}'s conditions, stance and senses"
    flags: {attacker: attacker, target: target, condition: subject, conditions: subject}
    says: ["the {who} is {item}", "a {item} {who}"]
    items:
      ability-damaged: {name: ability damaged}
      ability-drained: {name: ability drained}
      blinded: {also: [blind], borrowed: [completely-blind]}
      blown-away: {name: blown away}
      checked: {name: checked by wind}
      confused: {}
      cowering: {}
      dazed: {}
      dazzled: {}
      dead: {}
      deafened: {also: [deaf]}
      disabled: {}
      dying: {}
      energy-drained: {name: energy drained}
      entangled: {}
      exhausted: {}
      fascinated: {}
      fatigued: {}
      flat-footed: {also: [flatfooted]}
      frightened: {borrowed: [afraid, scared, fear, feared, fearful]}
      grappling: {also: [grappled], borrowed: [grabbed, grabbing]}
      helpless: {}
      incorporeal: {}
      invisible: {}
      knocked-down: {name: knocked down by wind}
      nauseated: {}
      panicked: {}
      paralyzed: {also: [paralysed, held]}
      petrified: {}
      pinned: {}
      prone: {}
      shaken: {}
      sickened: {}
      stable: {}
      staggered: {}
      stunned: {}
      turned: {}
      unconscious: {also: [knocked out]}
      asleep: {also: [sleeping]}
      bound: {also: [tied up]}
      surprised: {}
      hidden: {also: [hiding]}
      kneeling: {}
      sitting: {}
      squeezing: {}
      fighting-defensively: {name: fighting defensively}
      total-defense: {name: using total defense, also: [total defence, full defense]}
      darkvision: {says: "the {who} has {item}"}
      low-light-vision: {name: low-light vision, says: "the {who} has {item}"}
      blindsight: {says: "the {who} has {item}"}
  feats:
    help: "The {who}'s feats and class features"
    flags: {feat: attacker, feature: attacker, target-feat: target}
    says: "the {who} has {item}"
    others: This book has only the SRD's combat feats.
    items:
      blind-fight: {name: Blind-Fight}
      cleave: {name: Cleave}
      combat-casting: {name: Combat Casting}
      combat-expertise: {name: Combat Expertise}
      combat-reflexes: {name: Combat Reflexes}
      deflect-arrows: {name: Deflect Arrows}
      diehard: {name: Diehard}
      dodge: {name: Dodge}
      endurance: {name: Endurance}
      far-shot: {name: Far Shot}
      great-cleave: {name: Great Cleave}
      great-fortitude: {name: Great Fortitude}
      greater-two-weapon-fighting: {name: Greater Two-Weapon Fighting}
      greater-weapon-focus: {name: Greater Weapon Focus}
      greater-weapon-specialization: {name: Greater Weapon Specialization}
      improved-bull-rush: {name: Improved Bull Rush}
      improved-critical: {name: Improved Critical}
      improved-disarm: {name: Improved Disarm}
      improved-feint: {name: Improved Feint}
      improved-grapple: {name: Improved Grapple}
      improved-initiative: {name: Improved Initiative}
      improved-overrun: {name: Improved Overrun}
      improved-precise-shot: {name: Improved Precise Shot}
      improved-shield-bash: {name: Improved Shield Bash}
      improved-sunder: {name: Improved Sunder}
      improved-trip: {name: Improved Trip}
      improved-two-weapon-fighting: {name: Improved Two-Weapon Fighting}
      improved-unarmed-strike: {name: Improved Unarmed Strike}
      iron-will: {name: Iron Will}
      lightning-reflexes: {name: Lightning Reflexes}
      manyshot: {name: Manyshot}
      mobility: {name: Mobility}
      mounted-archery: {name: Mounted Archery}
      mounted-combat: {name: Mounted Combat}
      point-blank-shot: {name: Point Blank Shot}
      power-attack: {name: Power Attack}
      precise-shot: {name: Precise Shot}
      quick-draw: {name: Quick Draw}
      quicken-spell: {name: Quicken Spell}
      rapid-reload: {name: Rapid Reload}
      rapid-shot: {name: Rapid Shot}
      ride-by-attack: {name: Ride-By Attack}
      run: {name: Run}
      shot-on-the-run: {name: Shot on the Run}
      snatch-arrows: {name: Snatch Arrows}
      spirited-charge: {name: Spirited Charge}
      spring-attack: {name: Spring Attack}
      stunning-fist: {name: Stunning Fist}
      trample: {name: Trample}
      two-weapon-defense: {name: Two-Weapon Defense}
      two-weapon-fighting: {name: Two-Weapon Fighting}
      weapon-finesse: {name: Weapon Finesse}
      weapon-focus: {name: Weapon Focus}
      weapon-specialization: {name: Weapon Specialization}
      whirlwind-attack: {name: Whirlwind Attack}
      sneak-attack: {name: Sneak Attack}
      uncanny-dodge: {name: Uncanny Dodge}
      improved-uncanny-dodge: {name: Improved Uncanny Dodge}
      evasion: {name: Evasion}
      improved-evasion: {name: Improved Evasion}
  properties:
    help: "The weapon's properties"
    flags: {property: attacker}
    says: "the weapon has the property {item}"
    in_words: false
    items: {bow: {}, crossbow: {}, double: {}, finesse: {}, monk: {}, nonlethal: {}, projectile: {}, reach: {}, thrown: {}}
  actions:
    help: What the character does in the round
    flags: {do: attacker, actions: attacker}
    says: "the turn includes {item}"
    counted: true
    in_words: false
    items:
      attack: {name: attacking, also: [attacks]}
      spell: {name: casting a spell, also: [cast]}
      touch: {name: delivering a touch spell}
      concentrate: {name: maintaining a spell}
      dismiss: {name: dismissing a spell}
      wand: {name: activating a magic item, also: [activate]}
      potion: {name: drinking a potion, also: [drink]}
      oil: {name: applying an oil}
      scroll: {name: reading a scroll}
      draw-hidden: {name: drawing a hidden weapon}
      tindertwig: {name: lighting a torch by tindertwig}
      lower-resistance: {name: lowering spell resistance}
      stabilize: {name: giving first aid}
      ready: {name: readying an action}
      defend: {name: taking total defense, also: [total-defense]}
      turn-undead: {name: turning undead}
      extraordinary: {name: using an extraordinary ability}
      spell-like: {name: using a spell-like ability}
      supernatural: {name: using a supernatural ability}
      skill: {name: using a skill}
      aid: {name: aiding another}
      bull-rush: {name: making a bull rush}
      overrun: {name: making an overrun}
      feint: {name: making a feint}
      start-full-round: {name: starting a full-round task}
      standard: {name: a standard task, also: [standard-action]}
      move: {name: moving, also: [moves]}
      approach: {name: closing in}
      crawl: {name: crawling along}
      climb: {name: climbing along}
      swim: {name: swimming along}
      stand: {name: standing up}
      draw: {name: drawing a weapon}
      sheathe: {name: sheathing a weapon}
      shield: {name: readying a shield}
      loose-shield: {name: loosing a shield}
      reload: {name: reloading}
      pick-up: {name: picking up an item}
      retrieve: {name: retrieving a stored item}
      stow: {name: putting an item away}
      heavy-object: {name: moving a heavy object}
      open-door: {name: opening a door}
      mount: {name: mounting up}
      dismount: {name: dismounting}
      control-mount: {name: controlling a frightened mount}
      redirect: {name: directing a spell}
      move-action: {name: a move-equivalent task}
      full-attack: {name: making a full attack}
      charge: {name: making a charge}
      sprint: {name: running flat out, also: [run]}
      withdraw: {name: withdrawing}
      creep: {name: struggling 5 feet}
      coup-de-grace: {name: delivering a coup de grace}
      long-spell: {name: casting a 1-round spell}
      metamagic: {name: casting a spontaneous metamagic spell}
      touch-friends: {name: touching up to six friends}
      escape-net: {name: escaping from a net}
      extinguish: {name: putting out flames}
      torch: {name: lighting a torch}
      gauntlet: {name: working a locked gauntlet}
      prepare-splash: {name: preparing a splash weapon}
      long-skill: {name: using a 1-round skill}
      full-round: {name: a full-round task}
      quickened: {name: casting a quickened spell}
      end-concentration: {name: ceasing to concentrate}
      components: {name: preparing spell components}
      ammunition: {name: drawing ammunition}
      drop: {name: dropping an item}
      drop-prone: {name: dropping prone}
      speak: {name: speaking}
      free: {name: a free task, also: [free-action]}
      step: {name: taking a 5-foot step, also: [5-foot-step]}
      delay: {name: delaying}
      ready-full-round: {name: readying a full-round task}

quantities:
  attack:
    type: number
    name: [the attack modifier, hit]
    label: hit
    signed: true
    verdict: {0: No change to hit, n: "{n} to hit"}
  defence:
    type: number
    name: [the AC modifier, AC]
    label: AC
    signed: true
    verdict: {0: "", n: "Target's AC {n}"}
  modifier:
    type: number
    name: the modifier
    label: roll
    signed: true
    verdict: {0: No change to the roll, n: "{n} to the roll"}
  difficulty: {type: number, name: the DC, key: dc, starts_as: dc, verdict: {n: "DC {n}"}}
  success:
    name: whether it succeeds
    says: the roll succeeds
    says_not: the roll fails
    default: unsettled
    verdict: {true: It succeeds, false: It fails}
  provokes:
    name: whether it provokes
    says: an attack of opportunity is provoked
    says_not: no attack of opportunity is provoked
    verdict: {true: It provokes an attack of opportunity, false: It provokes no attack of opportunity}
  no-dex:
    name: whether the target is denied its Dexterity bonus
    key: denied_dex
    says: the target is denied its Dexterity bonus
    says_not: the target keeps its Dexterity bonus
    verdict: {true: The target is denied its Dexterity bonus to AC, false: ""}
  immobile: {says: the target's Dexterity counts as nothing, says_not: the target's Dexterity counts for something}
  dex-loss: {type: number, name: the target's Dexterity loss, label: Dex loss}
  miss-chance:
    type: number
    name: the miss chance
    key: miss_chance
    label: miss %
    verdict: {0: "", n: "{n}% miss chance"}
  attack-total: {type: number, name: the attack total, starts_as: roll}
  final-ac: {type: number, name: the final AC, starts_as: ac}
  ac-unsure: {says: the AC may be lower than stated, says_not: the AC is as stated}
  on-target: {says: the attack roll is good enough, says_not: the attack roll falls short, default: unsettled}
  hit:
    name: whether it hits
    says: the attack hits
    says_not: the attack misses
    default: unsettled
    verdict: {true: It hits, false: It misses}
  lowest-threat: {type: number, name: the lowest roll that threatens, label: threat, starts_as: threat}
  in-threat-range: {says: the die is in the threat range}
  confirms: {says: the second roll would hit, says_not: the second roll would not hit}
  threatens:
    name: whether it threatens a critical hit
    key: threat
    says: the attack is a threat
    says_not: the attack is no threat
    default: unsettled
    verdict: {true: It threatens a critical hit, false: ""}
  crit:
    name: whether the hit is critical
    key: critical
    says: the blow is a critical hit
    says_not: the blow is no critical hit
    default: unsettled
    verdict: {true: It is a critical hit, false: ""}
  sneak:
    name: whether Sneak Attack applies
    key: sneak_attack
    says: a hit can be a Sneak Attack
    verdict: {true: Sneak Attack applies on a hit, false: ""}
  hurled: {says: the attack is a throw}
  plain-increment: {type: number, name: the plain increment, starts_as: range}
  increment: {type: number, name: [the final increment, final increment], label: increment, starts_as: plain-increment}
  measured: {says: the range can be counted}
  past-darkvision: {says: the two are too far apart for darkvision}
  main-penalty: {type: number, name: the primary hand's penalty, signed: true}
  off-penalty: {type: number, name: the off hand's penalty, signed: true}
  # A character's own modifiers
  working-strength: {type: number, name: the working Strength modifier, label: Str, signed: true, starts_as: strength-modifier}
  working-dexterity: {type: number, name: the working Dexterity modifier, label: Dex, signed: true, starts_as: dexterity-modifier}
  working-wisdom: {type: number, name: the working Wisdom modifier, label: Wis, signed: true, starts_as: wisdom-modifier}
  working-strength-bonus: {type: number, name: the working Strength bonus, label: Str bonus, signed: true}
  size-modifier:
    type: number
    name: the size modifier
    label: size
    key: size_modifier
    signed: true
    verdict: {0: No size modifier, n: "{n} to hit and AC for size"}
  half-levels: {type: number, name: the half levels}
  natural-reach: {type: number, name: the natural reach, label: reach, default: unsettled}
  reach-feet: {type: number, name: the reach in feet, label: reach, key: reach, starts_as: natural-reach, verdict: {n: "Reach {n} feet"}}
  reach-gap: {type: number, name: the gap in feet, label: gap, key: gap, verdict: {0: "", n: "It cannot strike within {n} feet"}}
  taken-tall:
    says: a longer body would reach less
    says_not: a longer body would change nothing
    verdict: {true: "That is if it is tall, for a long creature reaches less", false: ""}
  space-feet: {type: number, name: the space in feet, label: space, key: space, default: unsettled, verdict: {n: "Space {n} feet"}}
  # One's own AC, and what armor costs its wearer
  suit-bonus: {type: number, name: the suit's bonus, label: armor, starts_as: armor-ac}
  armor-share: {type: number, name: the armor's share, label: armor}
  shield-share: {type: number, name: the shield's share, label: shield}
  dexterity-share: {type: number, name: the Dexterity share, label: Dex}
  dodge-share: {type: number, name: the dodge share, label: dodge}
  monk-share: {type: number, name: the monk's share, label: AC}
  solid-share: {type: number, name: the share that a touch ignores, label: solid}
  nimble-share: {type: number, name: the share that needs warning, label: at risk}
  full-ac: {type: number, name: the full AC, label: AC, starts_as: ac}
  guarded-ac: {type: number, name: the guarded AC, label: AC, starts_as: full-ac}
  own-ac: {type: number, name: the Armor Class, label: AC, key: ac, default: unsettled, verdict: {n: "AC {n}"}}
  touch-ac: {type: number, name: the touch AC, label: touch, key: touch_ac, default: unsettled, verdict: {n: "Touch AC {n}"}}
  flat-ac:
    {type: number, name: the flat-footed AC, label: flat-footed, key: flat_footed_ac, default: unsettled, verdict: {n: "Flat-footed AC {n}"}}
  worn-penalty: {type: number, name: the penalty from armor, label: penalty, signed: true}
  check-penalty:
    type: number
    name: the whole check penalty
    label: check
    key: check_penalty
    signed: true
    verdict: {0: No check penalty, n: "{n} check penalty"}
  spell-failure-chance:
    type: number
    name: the chance of spell failure
    label: failure %
    key: failure
    verdict: {0: No chance of spell failure, n: "{n}% chance of spell failure"}
  wakes-tired:
    name: whether the sleeper wakes fatigued
    key: fatigued
    says: the sleeper wakes fatigued
    says_not: the sleeper wakes rested
    verdict: {true: You are fatigued the next day, false: You are not fatigued}
  empty-handed: {says: nothing is held or worn}
  trained:
    name: whether the class is proficient
    key: proficient
    says: the class is trained in it
    says_not: the class is not trained in it
    verdict: {true: The class is proficient with it, false: The class is not proficient with it}
  # The attack bonus, and the attacks of a full attack
  working-bab:
    type: number
    name: the working base attack bonus
    label: base
    key: bab
    signed: true
    starts_as: bab
    verdict: {n: "Base attack bonus {n}"}
  finesse-bonus: {type: number, name: the bonus from finesse, label: finesse, signed: true, starts_as: working-dexterity}
  own-bonus: {type: number, name: the bonus from abilities and gear, label: bonus, signed: true}
  sheet-bonus:
    type: number
    name: the attack bonus in all
    label: bonus
    key: bonus
    signed: true
    default: unsettled
    verdict: {n: "Attack bonus {n}, before the situation changes it"}
  usual-attacks: {type: number, name: the usual attacks, label: attacks, default: 1}
  extra-attacks: {type: number, name: the extra attacks, label: attacks}
  off-hand-attacks: {type: number, name: the off-hand attacks, label: attacks}
  attacks-made: {type: number, name: the number of attacks, label: attacks, key: attacks, verdict: {1: 1 attack, n: "{n} attacks"}}
  first-bonus: {type: number, name: the first bonus, label: bonus, signed: true}
  second-bonus: {type: number, name: the second bonus, signed: true}
  third-bonus: {type: number, name: the third bonus, signed: true}
  fourth-bonus: {type: number, name: the fourth bonus, signed: true}
  first-off-bonus: {type: number, name: the first off-hand bonus, label: off hand, signed: true}
  second-off-bonus: {type: number, name: the second off-hand bonus, signed: true}
  third-off-bonus: {type: number, name: the third off-hand bonus, signed: true}
  # A weapon's damage
  weapon-roll: {type: number, name: the weapon's roll, label: dice, default: unsettled}
  two-handed-blow: {says: the blow is two-handed}
  strength-damage: {type: number, name: the Strength damage, label: Str, signed: true, verdict: {n: "{n} damage from Strength"}}
  power-damage:
    {type: number, name: the Power Attack damage, label: Power Attack, signed: true, verdict: {n: "{n} damage from Power Attack"}}
  damage-bonus: {type: number, name: the damage modifier, label: damage, signed: true, verdict: {n: "{n} to the damage"}}
  odd-levels: {type: number, name: [the odd levels, odd level], label: d6s}
  sneak-damage:
    {type: number, name: the Sneak Attack damage, label: sneak, verdict: {0: No Sneak Attack damage, n: "{n} from Sneak Attack"}}
  damage-multiplier:
    type: number
    name: the damage multiplier
    label: multiplier
    key: multiplier
    default: 1
    verdict: {1: "", n: "Multiplier x{n}, already counted"}
  whole-roll: {type: number, name: the damage to roll, label: damage, key: total, verdict: {n: "{n} damage"}}
  # Special attacks
  opposing:
    type: number
    name: the defender's modifier
    label: defender
    signed: true
    verdict: {0: "", n: "{n} to the defender's roll"}
  whole-bonus:
    type: number
    name: the bonus in all
    signed: true
    default: unsettled
    verdict: {n: "That makes {n} in all"}
  usual-strength: {type: number, name: the usual Strength modifier, signed: true, starts_as: strength-modifier}
  size-steps: {type: number, name: the attacker's steps above Medium, label: steps, signed: true}
  target-size-steps: {type: number, name: the defender's steps above Medium, label: steps, signed: true}
  size-gap: {type: number, name: the defender's lead in size, label: lead, signed: true}
  unrolled: {says: the dice are still to be rolled}
  opposed:
    says: a grapple check is needed
    says_not: no grapple check is needed
    verdict: {true: It takes a grapple check, false: It takes no grapple check}
  most-grapplers:
    type: number
    name: the most grapplers
    verdict: {n: "Up to {n} of that size can grapple it. Smaller foes count as half, and larger ones as two or four"}
  reaching: {says: the attacker is reaching for a hold}
  mere-object: {says: the item is an object}
  carried: {says: the rider must wait to strike}
  counter:
    name: whether the defender may try the same
    says: the defender may try the same in return
    says_not: the defender gets no try in return
    verdict: {true: "If it fails, the defender may try the same in return", false: The defender gets no try in return}
  avoidable:
    says: the defender may step aside
    says_not: the defender cannot step aside
    verdict: {true: The defender may step aside, false: The defender cannot step aside}
  pushed:
    type: number
    name: the furthest push
    unit: feet
    default: unsettled
    verdict: {0: The defender is not moved, 5: The defender goes back 5 feet,
              n: "The defender goes back up to {n} feet, if you move with it"}
  special-action:
    name: the action that it takes
    default: unsettled
    choices:
      attack: it takes the place of one melee attack
      standard: it takes a standard action
      move: it takes a move action
      full-round: it takes a full-round action
      free: it takes a free action
    verdict:
      attack: It takes the place of one melee attack
      standard: It takes a standard action
      move: It takes a move action
      full-round: It takes a full-round action
      free: It takes a free action
  listed-hardness: {type: number, name: the listed hardness}
  item-hardness: {type: number, name: the hardness, key: hardness, starts_as: listed-hardness, verdict: {n: "Hardness {n}"}}
  listed-item-hp: {type: number, name: the listed hit points}
  item-scale: {type: number, name: its sixteenths, default: 16}
  scaled-item-hp: {type: number, name: its hit points in sixteenths}
  sized-item-hp: {type: number, name: the hit points for its size}
  item-hp: {type: number, name: the item's hit points, key: hp, starts_as: sized-item-hp, verdict: {1: 1 hit point,
      n: "{n} hit points"}}
  item-loss: {type: number, name: the damage to the item, default: unsettled, verdict: {n: "It takes {n} damage"}}
  item-broken:
    says: the item is destroyed
    default: unsettled
    verdict: {true: It is destroyed, false: It is not destroyed}
  scatter:
    type: number
    name: the squares of scatter
    default: unsettled
    verdict: {1: A miss lands 1 square off, n: "A miss lands {n} squares off"}
  # What fits in a round
  travels: {says: the character moves some distance, says_not: the character moves no distance}
  several-attacks: {type: number, name: making several attacks}
  draws: {type: number, name: the draws to pay for}
  unpaid-draws: {type: number, name: the handling, label: handling a weapon or a shield}
  paid-moves: {type: number, name: the movement, label: moving}
  # Attacks of opportunity
  under-threat:
    name: whether the square is threatened
    says: the square is threatened
    says_not: the square is not threatened
    default: true
    verdict: {true: The square is threatened, false: The square is not threatened}
  could-strike:
    name: whether an attack of opportunity could be made
    key: could_make_one
    says: an attack of opportunity could be made
    says_not: no attack of opportunity can be made
    verdict: {true: "An attack of opportunity can be made, if one is provoked", false: ""}
  natural-threat: {type: number, name: the enemy's natural reach, unit: feet, default: 5}
  threat-range: {type: number, name: the threatened distance, unit: feet, starts_as: natural-threat}
  foe-dex-bonus: {type: number, name: the enemy's bonus for Combat Reflexes, default: unsettled}
  allowance: {type: number, name: the limit for the round, default: 1}
  leaves: {says: the character leaves a threatened square, says_not: the character leaves no threatened square}
  springs: {says: the character springs in and out, says_not: the character makes no spring}
  attacks-left: {type: number, name: the attacks left}
  attacks-each: {type: number, name: the attacks for each enemy}
  openings: {type: number, name: the number of openings}
  free-attacks:
    type: number
    name: the number of attacks of opportunity
    label: attacks
    key: free_attacks
    verdict: {0: "", 1: "", n: "Up to {n} attacks of opportunity can be made"}
  # Speed and movement
  own-speed: {type: number, name: the unhindered speed, unit: feet}
  laden-speed: {type: number, name: the laden speed, unit: feet, starts_as: own-speed}
  slowed-by-gear: {says: gear slows the character, says_not: no gear slows the character}
  halvings: {type: number, name: the halvings of speed}
  further-halvings: {type: number, name: the further halvings}
  counted-halvings: {type: number, name: the halvings that count}
  slowed-speed: {type: number, name: the slowed speed, unit: feet, starts_as: laden-speed}
  speed-now:
    type: number
    name: the speed
    key: speed
    unit: feet
    starts_as: slowed-speed
    verdict: {n: "Speed {n} feet"}
  in-the-dark: {says: the character cannot see its way, says_not: the character can see its way}
  darkened: {says: darkness hampers the character, says_not: no darkness hampers the character}
  bare-striking: {type: number, name: the character's bare striking distance, unit: feet, default: 5}
  striking: {type: number, name: the character's striking distance, unit: feet, starts_as: bare-striking}
  deeds-needed: {type: number, name: the number of deeds}
  mental-deeds: {type: number, name: the deeds of the mind}
  spoken-deeds: {type: number, name: the deeds of the voice}
  rough-going: {says: the terrain hampers the character, says_not: the terrain leaves the character unhampered}
  times-speed:
    type: number
    name: the multiple of speed
    key: times_speed
    verdict: {0: "", 1: "", n: "The action gives {n} times its speed"}
  shortest-charge: {type: number, name: the shortest charge, unit: feet}
  running-rounds:
    type: number
    name: the number of rounds before a check
    label: rounds
    key: rounds
    verdict: {0: "", n: "It can run for {n} rounds before it needs a Constitution check"}
  doublings: {type: number, name: the doublings of cost}
  square-cost: {type: number, name: the cost of a square, default: 1}
  half-squares: {type: number, name: the half squares}
  stride: {type: number, name: the stride, unit: feet}
  budget: {type: number, name: the movement to spend, unit: feet}
  move-cost:
    type: number
    name: the cost of the move
    label: cost
    key: cost
    unit: feet
    verdict: {0: "", n: "It costs {n} feet of movement"}
  farthest:
    type: number
    name: the farthest it can go
    label: distance
    unit: feet
    verdict: {0: "", n: "It can go up to {n} feet"}
  # Initiative
  initiative-modifier:
    type: number
    name: the initiative modifier
    label: initiative
    key: modifier
    signed: true
    verdict: {0: "", n: "{n} to initiative"}
  # Saves and checks
  evades:
    name: the evasion that counts
    default: none
    choices:
      none: no evasion counts
      plain: plain evasion counts
      improved: improved evasion counts
    verdict:
      none: ""
      plain: Evasion turns half damage into none
      improved: No damage on a success, and half on a failure
  check-change:
    type: number
    name: the change to the check
    key: modifier
    starts_as: modifier
    signed: true
    verdict: {0: "", n: "{n} to the roll"}
  check-total: {type: number, name: the roller's total}
  strength-skill: {says: the skill uses Strength}
  dexterity-skill: {says: the skill uses Dexterity}
  # Wounds
  incoming: {type: number, name: the incoming damage, starts_as: amount}
  after-save: {type: number, name: the damage after the save, starts_as: incoming}
  after-weakness: {type: number, name: the damage after any weakness, starts_as: after-save}
  damage: {type: number, name: the damage taken, label: damage, starts_as: after-weakness, verdict: {0: "", n: "{n} damage"}}
  dr-overcome:
    name: whether the damage reduction is overcome
    says: the DR is overcome
    verdict: {true: It gets past the damage reduction, false: The damage reduction applies}
  riders-stopped: {says: what rides on the wound is stopped}
  lethal: {type: number, name: the lethal damage taken}
  temp-left:
    type: number
    name: the temporary hit points left
    key: temp_hp
    verdict: {0: "", 1: 1 temporary hit point left, n: "{n} temporary hit points left"}
  hp-lost: {type: number, name: the real hit points lost, verdict: {n: "{n} real hit points lost"}}
  hp-left: {type: number, name: the hit points left, key: hp, verdict: {n: "At {n} hp"}}
  nonlethal-now:
    type: number
    name: the nonlethal total
    key: nonlethal
    starts_as: nonlethal-taken
    verdict: {0: "", n: "{n} nonlethal in all"}
  massive-due:
    name: whether it must save against massive damage
    key: massive
    says: a save against massive damage is due
    says_not: no save against massive damage is due
    verdict: {true: It must make a Fortitude save against massive damage or die, false: ""}
  dead: {name: whether it dies, says: it dies, says_not: it lives, verdict: {true: Dead, false: ""}}
  now-dying:
    name: whether it is dying
    key: dying
    says: it is left dying
    says_not: [it is not dying, it is not left dying]
    verdict: {true: Dying, false: ""}
  now-stable:
    name: whether it is stable
    key: stable
    says: it is left stable
    says_not: [it is not stable, it is not left stable]
    verdict: {true: Stable, false: ""}
  now-disabled:
    name: whether it is disabled
    key: disabled
    says: it is left disabled
    says_not: [it is not disabled, it is not left disabled]
    verdict: {true: Disabled, false: ""}
  now-staggered:
    name: whether it is staggered
    key: staggered
    says: it is left staggered
    says_not: [it is not staggered, it is not left staggered]
    verdict: {true: Staggered, false: ""}
  now-unconscious:
    name: whether it is unconscious
    key: unconscious
    says: it is left unconscious
    says_not: [it is still conscious, it is not left unconscious]
    verdict: {true: Unconscious, false: ""}
  stable-chance:
    type: number
    name: the percent chance to become stable
    key: stable_chance
    verdict: {0: "", n: "{n}% chance each round to become stable"}
  rounds-left:
    type: number
    name: the rounds left
    key: rounds
    verdict: {0: "", 1: The next failed roll kills it, n: "{n} failed rolls kill it, at one a round"}
  waking-chance:
    type: number
    name: the percent chance to wake
    key: waking_chance
    verdict: {0: "", n: "{n}% chance each hour to wake up disabled"}
  losing-hp: {says: it goes on losing hit points, says_not: it loses no more hit points}
  hp-healed: {type: number, name: the hit points after healing, key: hp, verdict: {n: "At {n} hp"}}
  nonlethal-healed:
    type: number
    name: the nonlethal damage left
    key: nonlethal
    verdict: {0: "", n: "{n} nonlethal damage left"}
  wakes: {name: whether it wakes, says: the healing wakes it, says_not: the healing does not wake it, verdict: {true: It wakes, false: ""}}
  hp-regained: {type: number, name: the hit points regained, key: regained, verdict: {0: No hit points regained, n: "{n} hp regained"}}
  points-regained:
    type: number
    name: the ability points regained
    key: ability_points
    verdict: {0: "", n: "Each damaged ability regains {n}"}
  hourly-nonlethal:
    type: number
    name: the nonlethal damage healed each hour
    key: nonlethal_per_hour
    verdict: {n: "Nonlethal damage heals at {n} an hour"}
  # Casting
  resistible:
    name: whether spell resistance applies
    key: resisted
    says: spell resistance applies
    says_not: spell resistance does not apply
    verdict: {true: "", false: Spell resistance does not apply}
  die-needed: {type: number, name: the lowest die that will do, key: needs, default: unsettled, verdict: {n: "It takes {n} or more on the d20"}}
  distraction: {type: number, name: the distraction, label: DC}
  dc-before-level: {type: number, name: the DC before the level, key: base_dc, verdict: {0: "", n: "DC {n} + the spell's level"}}
  kept:
    name: whether the spell is kept
    key: maintained
    says: the spell is kept
    says_not: the spell is lost
    default: unsettled
    verdict: {true: The spell is kept, false: The spell is lost}
  deaf-failure:
    type: number
    name: the percent chance of a miscast
    key: failure
    verdict: {0: "", n: "{n}% chance that the spell fails"}
  # Conditions
  drops:
    name: whether it drops what it holds
    says: it drops what it holds
    says_not: it keeps hold of things
    verdict: {true: It drops what it holds, false: ""}
  flees: {name: whether it must flee, says: it must flee, says_not: it need not flee, verdict: {true: It must flee, false: ""}}
  strength-change:
    type: number
    name: the change to Strength
    label: Str
    key: strength_change
    signed: true
    verdict: {0: "", n: "Strength {n}"}
  dexterity-change:
    type: number
    name: the change to Dexterity
    label: Dex
    key: dexterity_change
    signed: true
    verdict: {0: "", n: "Dexterity {n}"}
  strength-now: {type: number, name: the effective Strength, key: strength, verdict: {n: "Strength counts as {n}"}}
  dexterity-now: {type: number, name: the effective Dexterity, key: dexterity, verdict: {n: "Dexterity counts as {n}"}}
  worsened:
    name: what it becomes
    key: becomes
    default: unsettled
    choices:
      shaken: it ends up shaken
      frightened: it ends up frightened
      panicked: it ends up panicked
      fatigued: it ends up fatigued
      exhausted: it ends up exhausted

assume:
  - when: the weapon is listed as ranged
    then: a ranged attack
  - when: [the weapon has the property thrown, the distance is given, the target is beyond 5 feet]
    then: a ranged attack
  - when: the weapon is listed as melee
    then: a melee attack
  - when: the target is in melee with the attacker
    then: the target is 5 feet away
  - when: [the attacker has Rapid Shot, the attacker has Manyshot]
    ask: volley
    questions: [attack]
  - when: [the attacker has Manyshot, the attacker does not have Rapid Shot]
    then: the archer uses Manyshot
    questions: [attack]
  - when: [the attacker has Rapid Shot, the attacker does not have Manyshot]
    then: the archer uses Rapid Shot
    questions: [attack]
  - when: the attacker is flanking, the attacker is charging, a coup de grace or the attack is an attack of opportunity
    then: a melee attack
    questions: [attack]
  - when: [the distance is given, the target is beyond 10 feet]
    then: a ranged attack
    questions: [attack]
  - when: the attacker has Point Blank Shot, Precise Shot, Improved Precise Shot, Far Shot, Rapid Shot or Manyshot
    then: a ranged attack
    questions: [attack]
  - when: the target has soft cover, a creature stands in the way or the range increment is given
    then: a ranged attack
    questions: [attack]
  - when: the attacker has Sneak Attack, Blind-Fight, Power Attack or Combat Expertise
    then: a melee attack
    questions: [attack]
  - when: the Power Attack number is at least 1 or the Combat Expertise number is at least 1
    then: a melee attack
    questions: [attack]
  - when: the attacker is grappling, the target has fallen for a feint or the damage is nonlethal
    then: a melee attack
    questions: [attack]
  - when: [the distance is given, the target is within 5 feet]
    then: a melee attack
    questions: [attack]
  - when: [a melee attack, the weapon has the property reach]
    then: the target is 10 feet away
    questions: [attack]
  - when: a melee attack
    then: the target is 5 feet away
    questions: [attack]
  - when: [a ranged attack, the attacker has Point Blank Shot or Sneak Attack or a coup de grace]
    ask: distance
    questions: [attack]
  - when: [a ranged attack, the number of allies beside the target is at least 1]
    then: the shot is into melee
    questions: [attack]
  - when: [a melee attack, the number of allies beside the target is at least 1, the number of friends aiding the attack is 0]
    ask: flanking
    questions: [attack]
  - when: [the attacker is grappling, the target is pinned]
    then: the attacker holds the pin
    questions: [attack]
  - when: the weapon is a net
    then: a touch attack
    questions: [attack]
  - when:
      - the attacker fights with two weapons
      - the weapon is a dart, a shuriken, a hand crossbow, a light crossbow or a repeating light crossbow
    then: the off-hand weapon is light
    questions: [attack]
  - when:
      - the attacker fights with two weapons
      - the weapon is a bolas, a javelin, a net, a sling, a heavy crossbow or a repeating heavy crossbow
    then: the off-hand weapon is not light
    questions: [attack]
  - when: the number of earlier off-hand attacks is at least 1
    then: the attacker has Improved Two-Weapon Fighting
    questions: [attack]
  - when: the attack is made with the off hand or the attacker has Two-Weapon Fighting
    then: the attacker fights with two weapons
    questions: [attack]
  - when: [the attacker fights with two weapons, the weapon is a light weapon or the weapon has the property double]
    then: the off-hand weapon is light
    questions: [attack]
  - when: [the attack is made with the off hand, the weapon is a one-handed weapon]
    then: the off-hand weapon is not light
    questions: [attack]
  - when: the attacker fights with two weapons
    ask: light-offhand
    questions: [attack]
  - when:
      - a coup de grace
      - the target is not stunned
      - the target is not dazed
      - the target is not cowering
      - the target is not pinned
      - the target is not grappling
      - the target is not prone
      - the target is not flat-footed
      - the target is not surprised
      - the target is not blinded
      - the target is not entangled
      - the target is not nauseated
      - the target is not disabled
      - the target is not staggered
      - the target is not fascinated
      - the target is not confused
      - the target is not exhausted
      - the target is not panicked
      - the target is not kneeling
      - the target is not sitting
      - the target is not squeezing
      - the target is not turned
    then: the target is helpless
    questions: [attack]
  # A character's own figures
  - when: the attacker has Rapid Shot or the attacker has Point Blank Shot
    then: a ranged attack
    questions: &sheet [damage-roll, full-attack, attack-bonus]
  - when: the kind of attack is not given
    then: a melee attack
    questions: *sheet
  - when: the attacker has Point Blank Shot
    ask: distance
    questions: [damage-roll]
  - when: the attacker has Flurry of Blows
    then: the character's class is monk
    questions: *sheet
  - when: [an unarmed attack, no weapon is named]
    then: the weapon is an unarmed strike
    questions: *sheet
  - when: the weapon is a light shield bash, heavy shield bash, light spiked shield or heavy spiked shield
    then: the attack is made with the off hand
    questions: [damage-roll]
  - when: the attacker has Spirited Charge
    then: the attacker is mounted
    questions: [damage-roll]
  - when: the attacker has Spirited Charge
    then: the attacker is charging
    questions: [damage-roll]
  - when: the attacker has Two-Weapon Fighting, Improved Two-Weapon Fighting or Greater Two-Weapon Fighting
    then: the attacker fights with two weapons
    questions: [full-attack]
  - when: the weapon is a light weapon or the weapon has the property double
    then: the off-hand weapon is light
    questions: [full-attack]
  - when: the attacker fights with two weapons
    ask: light-offhand
    questions: [full-attack]
  - when: the attacker is a monster
    ask: size
    questions: [grapple, escape, trip, disarm, shove, overrun, sunder]
  - when: the defender is a monster
    ask: target-size
    questions: [attack, grapple, escape, trip, disarm, shove, overrun, sunder]
  - when: the attacker is mounted
    then: a melee attack
    questions: [disarm, sunder]
  # What is loaded, and how far a big enemy reaches
  - when: the weapon is a light crossbow or the weapon is a hand crossbow
    then: a small crossbow is loaded
    questions: turn
  - when: the weapon is a heavy crossbow
    then: a heavy crossbow is loaded
    questions: turn
  - when: the weapon is a sling
    then: a sling is loaded
    questions: turn
  - when: [the enemy may have a long reach, the distance is given, the target is beyond 5 feet]
    ask: foe-reach
    at_least: 5
    questions: retreat
  - when: [the enemy may have a long reach, the turn includes closing in or making a charge]
    ask: foe-reach
    at_least: 5
    questions: retreat
  - when: [the enemy may have a long reach, the turn includes taking a 5-foot step]
    ask: foe-reach
    at_least: 5
    questions: retreat
  - when: there is a save for half
    then: a Reflex save
    questions: [damage]

glossary: true

odds:
  question: attack
  total: roll
  natural: natural
  against: ac
  success: hit
  other_dice: percentile

map:
  best_corner_lowers: defence
  diagonals: alternating
  facts:
    distance: distance
    no-sight: line-none
    wall: line-wall
    obstacle: line-obstacle
    creature: line-creature
    adjacent-wall: line-own-wall
    adjacent-obstacle: line-own-obstacle
    adjacent-creature: line-own-creature
    from-some-corner: line-any-corner
    obstacle-to-target: obstacle-to-target
    obstacle-to-attacker: obstacle-to-attacker

screen:
  Attacking:
    - Attack Modifiers
    - Flanking
    - Firing into Melee
    - Range Increments
    - Denied Dexterity
    - Fighting Defensively
    - Total Defense
    - Fighting with Two Weapons
    - Attack Rolls
    - Critical Hits
    - Touch Attacks
    - Bonus Types
    - Armor Class
    - Attack Bonus
    - Full Attack
    - Creature Size
    - Reach Weapons
    - Weapon Proficiency
  Seeing and cover:
    - Cover
    - Soft Cover
    - Total Cover
    - Cover on a Grid
    - Concealment
    - Total Concealment
    - Light and Darkness
    - Invisible
    - Incorporeal
  Damage and dying:
    - Damage Rolls
    - Multiplying Damage
    - Hit Points
    - Disabled
    - Dying
    - Stabilizing
    - Stable
    - Dead
    - Massive Damage
    - Coup de Grace
    - Nonlethal Damage
    - Staggered
    - Unconscious
    - Damage Reduction
    - Energy Resistance
    - Temporary Hit Points
    - Healing
    - Natural Healing
    - Saving Throws
    - Poison
    - Ability Damaged
    - Energy Drained
  Moving:
    - Armor Check Penalty
    - 5-Foot Step
    - Withdraw
    - Charge
    - Run
    - Standing Up
    - Speed
    - Diagonals
    - Difficult Terrain
    - Squeezing
    - Occupied Squares
  Conditions:
    - Sleeping in Armor
    - Flat-Footed
    - Prone
    - Helpless
    - Stunned
    - Dazed
    - Blinded
    - Entangled
    - Grappling
    - Pinned
    - Shaken
    - Frightened
    - Panicked
    - Fear
    - Cowering
    - Sickened
    - Nauseated
    - Fatigued
    - Exhausted
    - Paralyzed
    - Dazzled
    - Deafened
    - Confused
    - Fascinated
  Casting:
    - Arcane Spell Failure
    - Concentration
    - Casting Defensively
    - Spell Components
    - Spell Save DC
    - Spell Resistance
  Special attacks:
    - Starting a Grapple
    - In a Grapple
    - Pinning
    - Escaping a Grapple
    - Trip
    - Disarm
    - Bull Rush
    - Overrun
    - Sunder
    - Feint
    - Aid Another
    - Splash Weapons
    - Fighting from a Mount
  Actions:
    - Actions in a Round
    - Table of Actions
    - Attacks of Opportunity
    - What Provokes
    - Threatened Squares
    - Restricted Activity
    - Drawing a Weapon
    - Reloading
    - Initiative
    - Surprise
    - Ready
    - Delay

party: class, level, race, size, feat, weapon, armor, shield, bab, strength, dexterity, str-mod, dex-mod, speed, ac as target

slots:
  standard: standard action
  move: move action
  full: full-round action
  free: free action

# What people bring from other games. The glossary's other topics get its usual note.
no_rule:
  advantage:
    about: rolling twice for advantage or disadvantage
    note: Each circumstance gives a bonus or a penalty of its own.
    covers: [advantage, combat-advantage]
  facing:
    note: A creature has no front or back. Flanking stands for it.
    flags: from-behind
  fog:
    about: fog or smoke as such
    note: Say whether it gives concealment or total concealment.
    covers: [haze, smoke, poor-sight]
  unplaced-obstacle:
    about: an obstacle as such
    note: Say whether it gives cover, or give a map.
    covers: obstacles
  stray-shots:
    about: hitting a friend by mistake
    note: A miss hits nobody else, though a shot into a grapple picks its target at random.
    covers: [friendly-fire, scattershot, hostages]
  long-range:
    about: a normal and a long range
    note: Give the distance. Each full range increment costs a penalty.
    flags: [long-range, out-of-range, normal-range N, max-range N]
    in_words: false
  other-conditions:
    about: that condition
    note: It is none of this book's conditions.
    flags: [exhaustion N, target-exhaustion N]
    values: {conditions: [restrained, restricted, incapacitated, charmed, poisoned, dodging, corrupted, stressed, bloodied]}
    in_words: false
  disengage:
    about: a Disengage action
    note: Withdrawing and the 5-foot step come nearest.
    covers: disengage
    flags: [safe-retreat, safe]
  reactions:
    note: Attacks of opportunity are counted by the round.
    flags: reaction-used
    in_words: false
  death-saves:
    note: The dying roll percentile dice to become stable.
    flags: [successes N, failures N]
    in_words: false
  proficiency-bonus:
    about: a proficiency bonus
    note: The base attack bonus stands in its place.
    flags: [proficiency N, pb N]
    in_words: false
  fixed-attacks:
    about: a number of attacks for each action
    note: Extra attacks come from the base attack bonus, in a full attack.
    covers: extra-attacks
  halving:
    about: resistance that halves damage
    note: Damage reduction and energy resistance each take a set amount off.
    covers: [defenses, damage-types]
    flags: [resistant, resistance, resist, immune, immunity]
    in_words: false
  counting-shots:
    about: running out of ammunition
    note: The Ammunition entry says what is used up and what is found again.
    covers: ammunition
  objects:
    about: an object as the target of this question
    note: Ask about its hardness, or about a sunder.
    covers: objects
  species:
    note: Name the race or the size.
    covers: species
  spells:
    about: particular spells
    note: This book leaves out the spells. State the bonus or the condition that one gives.
    covers: [named-spells, spell-effects]
    flags: [spell, spell-attack, magical-darkness, slot N, teleport]
    in_words: false
  monsters:
    about: particular monsters
    note: This book leaves out the monsters and their powers. State the size, reach or condition that matters.
    covers: tremorsense
    flags: [creature N, attacker-creature N, target-creature N, trait N, attacker-trait N, target-trait N]
    in_words: false
  magic-items:
    about: particular magic items
    note: This book leaves out the magic items. State the bonus that one gives.
    flags: [attacker-item N, target-item N]
    in_words: false
  underwater:
    about: fighting underwater
    note: This book leaves out the rules for unusual surroundings.
    flags: [underwater, swim-speed]
