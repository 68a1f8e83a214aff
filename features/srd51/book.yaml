format: 1
title: SRD 5.1
credit: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
  Changes were made: the combat rules are selected and restated in our own words.
link: https://dnd.wizards.com/resources/systems-reference-document
die: 20

# Whoever acts is the attacker, or the character. Whoever is hit, or must save, is the target, or the creature.
sides:
  attacker: [attacker, character]
  target: [target, defender, creature, enemy]

questions:
  attack:
    help: Advantage or Disadvantage on an attack, the target's cover, and whether it hits.
    asks: I attack
    results: [dice, attack, defence, crit, sneak, hit]
    sample: attack --ranged --target prone --distance 30
  save:
    help: What changes a saving throw.
    asks: I make a saving throw
    subject: target
    calls: {target: creature}
    results: [auto-fail, test-dice, modifier, success]
    otherwise: Normal roll
    sample: save --ability dex --condition restrained --cover half
  skill:
    help: What changes an ability check.
    asks: I make an ability check
    calls: {attacker: character}
    results: [auto-fail, test-dice, modifier, success]
    otherwise: Normal roll
    sample: skill --condition poisoned --exhaustion 1
  initiative:
    help: What changes the roll for initiative, and what surprise does.
    asks: I roll initiative
    calls: {attacker: character}
    results: [dice, modifier]
    sample: initiative --condition surprised
  damage:
    help: How much damage gets through, and what it does.
    asks: I work out the damage
    subject: target
    calls: {target: creature}
    results: [damage, temp-left, hp-left, failures-now, dead, unconscious, stable, fortitude-dc]
    sample: damage --pc --amount 18 --hp 6 --max-hp 12
  death-save:
    help: What a death saving throw does.
    asks: I make a death save
    subject: target
    calls: {target: creature}
    results: [test-dice, modifier, successes-now, failures-now, stable, dead, regained]
    sample: death-save --natural 10 --successes 2
  concentration:
    help: The save to keep concentrating after damage, and what else breaks it.
    asks: I check concentration
    subject: target
    calls: {target: creature}
    results: [difficulty, test-dice, modifier, kept]
    sample: concentration --amount 27
  turn:
    help: Whether some actions fit in one turn.
    asks: I take a turn
    calls: {attacker: character}
    allowed: That fits in one turn
    sample: turn --do spell,bonus-spell
  stand:
    help: Whether a prone character can stand up, what it costs, and what movement is left.
    asks: I stand up
    calls: {attacker: character}
    results: [cost, left-standing]
    allowed: The character can stand up
    sample: stand --condition prone,grappled
  speed:
    help: What conditions leave of a character's speed.
    asks: I work out the speed
    calls: {attacker: character}
    results: speed-now
    sample: speed --speed 30 --exhaustion 2
  retreat:
    help: Whether leaving an enemy's reach provokes an opportunity attack.
    asks: I retreat
    calls: {attacker: character, target: enemy}
    results: [provokes, free-attacks]
    sample: retreat --disengage
  grapple:
    help: Whether and how a target can be grappled. See also shove and escape.
    asks: I grapple
    results: [test-dice, modifier]
    sample: grapple --target-size huge
  shove:
    help: Whether and how a target can be pushed away or knocked prone.
    asks: I shove
    results: [test-dice, modifier]
    sample: shove --target-size large
  escape:
    help: How to break out of a grapple.
    asks: I try to escape
    calls: {attacker: character, target: enemy}
    results: [test-dice, modifier]
    sample: escape --condition poisoned
  hide:
    help: Whether a character can try to hide, and how.
    asks: I hide
    calls: {attacker: character, target: enemy}
    results: [test-dice, modifier]
    sample: hide --cover three-quarters
  spot:
    help: What changes a Perception check to notice someone, and the passive score.
    asks: I try to spot
    calls: {attacker: character}
    results: [auto-fail, passive, test-dice, modifier, success]
    otherwise: Normal roll
    sample: spot --light dim
  ends:
    help: When a condition ends.
    asks: I ask when it ends
    calls: {attacker: character}
    otherwise: Name a condition
    sample: ends --condition grappled
  ready:
    help: What can be readied, and what holding it takes.
    asks: I ready an action
    calls: {attacker: character}
    results: [held-by-concentration, attacks-made]
    allowed: It can be readied
    sample: ready --readied spell
  move:
    help: What a move costs, how far it goes, and whether it can pass another creature.
    asks: I move
    calls: {attacker: character, target: creature}
    results: [passes, enough, move-cost, farthest, crowded, rate]
    otherwise: Each foot costs 1 foot of movement
    sample: move --speed 30 --difficult --climbing
  jump:
    help: How far or how high a character can jump.
    asks: I jump
    calls: {attacker: character}
    results: [clears, leap]
    sample: jump --strength 15 --standing-jump
  fly:
    help: Whether a flier stays in the air.
    asks: I try to stay aloft
    calls: {attacker: character}
    results: falls
    sample: fly --condition prone
  ride:
    help: What can be ridden, what mounting costs, and whether a rider stays on.
    asks: I ride
    calls: {attacker: character, target: creature}
    results: [must-save, difficulty, mount-cost]
    otherwise: A mount must be willing, suitably built and at least one size larger than its rider
    sample: ride --mount-moved
  fall:
    help: The damage from a fall, and whether the creature lands prone.
    asks: I fall
    subject: target
    calls: {target: creature}
    results: [fall-dice, lands-prone]
    sample: fall --height 30
  breath:
    help: How long a character can hold its breath.
    asks: I hold my breath
    calls: {attacker: character}
    results: [breath-minutes, airless-rounds]
    sample: breath --con-mod 2
  damage-roll:
    help: Which dice and modifier an attack's damage uses.
    asks: I roll damage
    results: [whole-roll, unarmed-damage, dice-count, adds-modifier, damage-bonus]
    sample: damage-roll --weapon greatsword --critical --ability-modifier 3
  armor-class:
    help: The AC that armor, a shield and Dexterity give.
    asks: I work out my Armor Class
    calls: {attacker: character}
    results: own-ac
    sample: armor-class --armor half-plate --shield --dex-mod 3
  heal:
    help: What healing, or a gift of temporary hit points, does.
    asks: I heal
    subject: target
    calls: {target: creature}
    results: [wakes, hp-healed, temp-kept]
    otherwise: Healing adds to hit points, up to the maximum
    sample: heal --hp 14 --max-hp 20 --healing 8
  stabilize:
    help: First aid for a creature at 0 hit points.
    asks: I give first aid
    calls: {attacker: character, target: creature}
    results: [stabilized, difficulty]
    sample: stabilize --roll 12
  rest:
    help: What a short or a long rest gives back.
    asks: I rest
    calls: {attacker: character}
    results: [all-healed, die-heals, hit-dice-back, exhaustion-left]
    sample: rest --long-rest --hit-dice 5 --exhaustion 2
  cast:
    help: Whether a spell can be cast, its save DC and its attack bonus.
    asks: I cast a spell
    calls: {attacker: character}
    results: [stacks, spell-roll, spell-heals, spell-count, spell-dc, spell-bonus]
    allowed: The spell can be cast
    sample: cast --somatic --no-material --no-free-hand

facts:
  # The attack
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
    open: true
    says: ["the target is {n} feet away", "{n} feet away"]
    at_most: ["within {n} feet", "the target is within {n} feet"]
    more_than: ["beyond {n} feet", "the target is beyond {n} feet"]
  engaged:
    says: the target is in melee with the attacker
    flag: [engaged, in-melee, adjacent, point-blank]
  reach:
    type: number
    name: the reach
    help: The reach of a melee attack, in feet
    unit: feet
  long-range:
    says: the target is beyond normal range
    implies: a ranged attack
  out-of-range:
    says: the target is out of range
    implies: a ranged attack
  range:
    type: number
    name: the normal range
    flag: [range, normal-range]
    help: The first of a weapon's two ranges, or with --spell its only one, in feet
    unit: feet
  max-range:
    type: number
    name: the greatest range
    help: The second of a weapon's two ranges, or a spell's only one, in feet
    unit: feet
  into-melee:
    says: the shot is into someone else's melee
    implies: a ranged attack
  enemy-adjacent:
    says: another foe is next to the attacker
    flag: [enemy-adjacent, adjacent-enemy, enemy-nearby, threatened]
    help: An enemy other than the target is within 5 feet of the attacker
  enemy-alert:
    says: that foe is able to see the attacker and to act
    says_not: that foe is unable to see the attacker or to act
    help: >-
      Goes with --enemy-adjacent: that other foe can see the attacker and can act. It is assumed to, unless the attacker
      is invisible, hidden, or in darkness or thick fog
    default: true
    assumed: true
  ally-adjacent:
    says: an ally is next to the target
    flag: [ally-adjacent, adjacent-ally, ally-nearby]
    help: An ally who is not incapacitated is within 5 feet of the target
    open: true
  spell:
    says: a spell attack
    flag: [spell, spell-attack]
  unarmed:
    says: an unarmed strike
    implies: a melee attack
  thrown:
    says: a thrown melee weapon
    implies: a ranged attack
  heavy:
    says: a heavy weapon
    flag: [heavy, heavy-weapon]
  opportunity:
    says: the attack is an opportunity attack
    flag: as-opportunity
  finesse:
    says: the weapon is a finesse or ranged weapon
    help: On by default; --no-finesse for a weapon that cannot make a Sneak Attack
    default: true
    assumed: true
  rogue:
    says: the attacker is a rogue
    flag: [sneak-attack, sneak, rogue]
    help: Ask whether Sneak Attack applies
    implies: the attacker has Sneak Attack
  underwater:
    says: the fight is underwater
  swim-speed:
    says: [the attacker has a swimming speed, the character has a swimming speed]
    flag: [swim-speed, swimming-speed]
    assumed: true
  water-weapon:
    says: the weapon is one of those named for use in water
    help: A dagger, javelin, shortsword, spear or trident; at range a crossbow, net, dart, javelin, spear or trident
    assumed: true

  # Weapons and armor. Naming one states the figures below it, from its row in equipment.feature.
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
  weapon-damage:
    type: number
    name: the weapon's damage
    help: The weapon's own dice, with no modifier
    in_words: false
    dice: true
  two-hand-damage:
    type: number
    name: the weapon's damage in two hands
    in_words: false
    dice: true
  weapon-reach:
    type: number
    name: the weapon's reach
    help: In feet. --reach overrides it, as for a creature with long arms
    unit: feet
    in_words: false
  spared:
    name: how the weapon is spared under water
    in_words: false
    default: never
    choices:
      never: the weapon is never spared under water
      melee: the weapon is spared under water in melee
      ranged: the weapon is spared under water at range
      either: the weapon is spared under water either way
  special:
    name: the weapon's special rule
    in_words: false
    default: none
    choices:
      none: the weapon has no special rule
      lance: the weapon has the lance's special rule
      net: the weapon has the net's special rule
  two-hands:
    says: the weapon is held in two hands
    says_not: the weapon is held in one hand
    help: Goes with a versatile weapon
    in_words: false
    assumed: true
  out-of-ammunition:
    says: the attacker is out of ammunition
    says_not: the attacker has ammunition
    flag: [out-of-ammunition, out-of-ammo]
  shield:
    says: "the {who} is holding a shield"
    side: attacker
    in_words: false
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
  armor-ac:
    type: number
    name: the armor's own AC
    help: Before Dexterity and a shield
    in_words: false
    default: 10
  armor-strength:
    type: number
    name: the Strength that the armor needs
    in_words: false
  noisy-armor:
    says: the armor gives Disadvantage on Stealth
    in_words: false
  stealth:
    says: a Stealth check
    says_not: the check is not for Stealth
    name: whether it is a Stealth check
    in_words: false
    open: true

  # Cover and sight
  cover:
    name: the cover
    help: The cover of the target, or of whoever saves or hides
    bare: some
    default: none
    choices:
      none: {says: [no cover, the target has no cover]}
      half:
        says: [behind half cover, the target has half cover]
        flag: [half-cover, poor-cover]
        also: ["1/2"]
        borrowed: [partial, poor, light]
      three-quarters:
        says: [behind three-quarters cover, the target has three-quarters cover]
        flag: three-quarters-cover
        also: ["3/4", three-quarter, threequarters]
        borrowed: [superior, heavy]
      total: {says: [behind total cover, the target has total cover], flag: total-cover, also: [full, complete]}
      some:
        says: [behind cover of some degree, the target has cover of some degree]
        flag: [in-cover, behind-cover, normal-cover]
        borrowed: [normal, rock, outcropping]
      creature: {says: [behind another creature, the target is behind another creature], also: [person, ally], borrowed: [soft, minion]}
      corpse: {says: [behind a corpse, the target is behind a corpse], also: body}
      glass: {says: [wholly behind glass, the target is wholly behind glass], also: window}
  mostly-covered:
    says: the cover hides three quarters of the body
    says_not: the cover hides only half of the body
    name: the degree of cover
    help: Goes with a bare --cover
  creature-between:
    says: a second creature is in the way
    flag: [creature-between, behind-creature]
    help: A creature is in the way, besides any other cover
  obstacle:
    says: behind something that might be cover
    help: The GM has not yet said whether the thing in the way is cover
  light:
    name: the light
    help: The light, for both sides
    default: bright
    choices:
      bright: {says: bright light, also: [normal, good, daylight]}
      dim: {says: dim light, flag: dim, also: [low, low-light, lowlight, shadows], borrowed: partial-darkness}
      dark: {says: darkness, flag: [dark, darkness], also: [darkness, none]}
      magical-darkness: {says: [magical darkness that darkvision cannot pierce, magical darkness], flag: magical-darkness, also: magical}
  obscured:
    name: the obscurement
    flag: [obscured, obscurement]
    help: Fog, foliage and the like, for both sides
    default: none
    choices:
      none: {says: the air is clear}
      lightly: {says: the area is lightly obscured, flag: lightly-obscured, also: light}
      heavily: {says: the area is heavily obscured, flag: [heavily-obscured, fog], also: [heavy, fog]}
  target-in-darkness:
    says: the target is in darkness
  attacker-in-darkness:
    says: "the {who} is in darkness"
    side: attacker
  target-unseen:
    says: ["the {who} cannot see the target"]
    says_not: ["the {who} can see the target"]
    side: attacker
    flag: [target-unseen, unseen-target, blind-fire]
  attacker-unseen:
    says: ["the {who} cannot see the attacker"]
    says_not: ["the {who} can see the attacker"]
    side: target
    flag: [attacker-unseen, unseen-attacker]
  sense-in-range:
    says: "the {who}'s special sense is within its range"
    side: attacker
    help: On by default; --no-sense-in-range if the attacker's darkvision, blindsight or truesight falls short
    default: true
    assumed: true
  target-sense-in-range:
    says: "the {who}'s special sense is within its range"
    side: target
    help: On by default; --no-target-sense-in-range if the target's falls short
    default: true
    assumed: true
  line-of-sight:
    says: the attacker has line of sight
    says_not: the attacker has no line of sight
    help: On by default; --no-line-of-sight if the attacker cannot see the target
    default: true
  watched:
    says: some enemy has a clear view of the hiding place
    says_not: no enemy has a clear view of the hiding place
    flag: [watched, seen]
    assumed: true

  # Conditions
  exhaustion:
    type: number
    name: the exhaustion
    help: The level of exhaustion of whoever rolls or acts
    says: "exhaustion level {n}"
    max: 6
    default: 0
  target-exhaustion:
    type: number
    name: the target's exhaustion
    help: The target's level of exhaustion
    max: 6
    default: 0
  fear-in-sight:
    says: the source of the fear is in sight
    help: On by default; --no-fear-in-sight if a frightened character has no line of sight to it
    default: true
    assumed: true
  target-is-charmer:
    says: the target is the charmer
    flag: [target-is-charmer, charmer]
    assumed: true
  charmed-by-mover:
    says: the character is the one who charmed the enemy
    help: A retreating character has charmed the enemy that it leaves
    assumed: true
  target-is-grappler:
    says: the target is the grappler
    flag: [target-is-grappler, grappler]
    help: A grappled attacker strikes at whoever holds it
    open: true
    implies: the attacker is grappled
  own-grapple:
    says: the attacker is the one who holds the target
    name: who holds the target
    open: true
    implies: the target is grappled
  escaped:
    says: the escape succeeds
    says_not: the escape fails
    name: whether the escape succeeds
    help: Goes with --do escape
    open: true
  tied-contest:
    says: the contest is tied
    help: Both sides of a grapple or a shove rolled the same total
  ambushed:
    says: the character is ambushed
    flag: [ambushed, ambush]
    implies: the character is surprised
  size:
    name: "the {who}'s size"
    side: attacker
    default: medium
    assumed: true
    choices:
      tiny: {says: "the {who} is Tiny"}
      small: {says: "the {who} is Small"}
      medium: {says: "the {who} is Medium"}
      large: {says: "the {who} is Large"}
      huge: {says: "the {who} is Huge"}
      gargantuan: {says: "the {who} is Gargantuan"}
  target-size:
    name: "the {who}'s size"
    side: target
    default: medium
    choices:
      tiny: {says: "the {who} is Tiny"}
      small: {says: "the {who} is Small"}
      medium: {says: "the {who} is Medium"}
      large: {says: "the {who} is Large"}
      huge: {says: "the {who} is Huge"}
      gargantuan: {says: "the {who} is Gargantuan"}
  strength: {type: number, name: the Strength score, min: 1, max: 30, open: true}
  dexterity: {type: number, name: the Dexterity score, min: 1, max: 30, open: true}
  strength-modifier: {type: number, name: the Strength modifier, flag: [str-mod, strength-modifier], signed: true, min: -5}
  dexterity-modifier: {type: number, name: the Dexterity modifier, flag: [dex-mod, dexterity-modifier], signed: true, min: -5}
  proficiency: {type: number, name: the proficiency bonus, flag: [proficiency, pb], signed: true}
  free-hand:
    says: the attacker has a free hand
    says_not: the attacker has no free hand
    help: On by default; --no-free-hand turns it off
    default: true
    assumed: true

  # The roll
  advantage:
    says: something else gives Advantage
    flag: [advantage, adv]
    help: Advantage from a spell, a feature or the GM
  disadvantage:
    says: something else gives Disadvantage
    flag: [disadvantage, disadv, dis]
    help: Disadvantage from a spell, a feature or the GM
  helped:
    says: an ally has taken the Help action
    flag: [helped, assisted]
  inspiration:
    says: inspiration is spent
    flag: [inspiration, heroic-inspiration]
  other:
    says: some other circumstance matters
    help: Something else in the scene might help or hinder
  roll:
    type: number
    name: the roll
    help: The die plus the roller's own bonus, before these modifiers
    min: -1000
  natural:
    type: number
    name: the natural roll
    flag: [natural, nat, d20]
    help: What the d20 itself shows
    says: "a natural {n}"
    min: 1
    max: 20
  ac:
    type: number
    name: the base AC
    flag: [ac, dodge]
    help: The target's AC, before cover
    min: -1000
  dc:
    type: number
    name: the stated DC
    help: The DC of a save or a check
    says: "a DC of {n}"
  ability:
    name: the ability
    flag: ability
    help: The ability that a saving throw uses
    open: true
    choices:
      str: {says: a Strength save, flag: str, also: strength}
      dex: {says: a Dexterity save, flag: dex, also: dexterity, borrowed: reflex}
      con: {says: a Constitution save, flag: con, also: constitution, borrowed: fortitude}
      int: {says: an Intelligence save, flag: int, also: intelligence}
      wis: {says: a Wisdom save, flag: wis, also: wisdom, borrowed: will}
      cha: {says: a Charisma save, flag: cha, also: charisma}
  perception:
    says: a Perception check
  perception-bonus:
    type: number
    name: the Perception bonus
    help: All that is added to a Wisdom (Perception) check, for the passive score
    signed: true
    min: -10
  passive-score:
    type: number
    name: the usual passive score
    help: Passive Perception, before Advantage or Disadvantage
  stealth-total:
    type: number
    name: the Stealth total
    help: The total of the check with which the creature hid
    min: -10
  by-sight:
    says: the check is made by sight
    flag: [by-sight, sight]
    assumed: true
  by-hearing:
    says: the check is made by ear
    flag: [by-hearing, hearing]
    assumed: true
  social:
    says: the check is a social one, made by the charmer
    says_not: the check is not a social one by the charmer
    assumed: true

  # Damage and dying
  who:
    name: who takes the damage
    open: true
    choices:
      pc: {flag: [pc, player], says: a player character}
      npc: {flag: [npc, monster], says: a monster}
  amount:
    type: number
    name: the damage rolled
    label: damage
    flag: [amount, damage]
    help: The damage rolled, or the dice to roll, such as 2d6+3
    min: -1000
    dice: true
  type:
    name: the damage type
    flag: [type, damage-type]
    default: none
    choices:
      none: {says: damage of no stated type}
      acid: {says: acid damage}
      bludgeoning: {says: bludgeoning damage}
      cold: {says: cold damage}
      fire: {says: fire damage, flag: fire}
      force: {says: force damage}
      lightning: {says: lightning damage}
      necrotic: {says: necrotic damage}
      piercing: {says: piercing damage, flag: piercing}
      poison: {says: poison damage}
      psychic: {says: psychic damage}
      radiant: {says: radiant damage}
      slashing: {says: slashing damage}
      thunder: {says: thunder damage}
  reduction:
    type: number
    name: the reduction
    help: A flat amount that some effect takes off the damage
    default: 0
  raging:
    says: "the {who} is raging"
    help: A barbarian's Rage
    side: target
    in_words: false
    implies: the target has Rage
  resistant:
    says: "the {who} is resistant"
    side: target
    flag: [resistant, resistance, resist]
  vulnerable:
    says: "the {who} is vulnerable"
    side: target
    flag: [vulnerable, vulnerability]
  immune:
    says: "the {who} is immune"
    side: target
    flag: [immune, immunity]
  critical:
    says: the damage is from a critical hit
    flag: [critical, crit]
  object-target:
    says: the target is an object
    help: What takes the damage is an object, and not a creature
  knock-out:
    says: the attacker chooses to knock the target out
    flag: [knock-out, knockout, nonlethal, non-lethal]
    implies: a melee attack
  hp:
    type: number
    name: the hit points
    flag: [hp, hit-points]
    help: Hit points before the damage
    says: ["hit points {n}", "{n} hit points"]
  max-hp:
    type: number
    name: the hit point maximum
    flag: [max-hp, hp-max]
    min: 1
  temp-hp:
    type: number
    name: the temporary hit points
    flag: [temp-hp, thp]
    says: ["temporary hit points {n}", "{n} temporary hit points"]
    default: 0
  successes:
    type: number
    name: the earlier successes
    help: Death saves passed so far
    says: "earlier successes {n}"
    max: 2
    default: 0
  failures:
    type: number
    name: the earlier failures
    help: Death saves failed so far
    says: "earlier failures {n}"
    max: 2
    default: 0
  new-concentration:
    says: the creature casts another concentration spell
    says_not: the creature casts no other concentration spell
  saved:
    says: the creature saves for half damage
    flag: [saved, half-damage]

  # Rolling damage
  damage-dice:
    type: number
    name: the usual damage dice
    help: How many damage dice the attack has, with any extra ones such as Sneak Attack's
    says: "{n} damage dice"
    min: 1
  ability-modifier:
    type: number
    name: the ability modifier
    help: The modifier of the ability that the weapon or the spell uses
    signed: true
    min: -5
  offhand:
    says: the extra attack of two-weapon fighting
    flag: [offhand, off-hand]
  light-weapons:
    says: both weapons are light
    says_not: one of the two weapons is not light
    help: On by default; --no-light-weapons if either weapon of two-weapon fighting is not light
    default: true
  improvised:
    says: an improvised weapon

  # Healing, resting and hazards
  healing:
    type: number
    name: the healing
    help: Hit points of healing received
    says: "{n} points of healing"
  new-temp-hp:
    type: number
    name: the new temporary hit points
    says: "{n} new temporary hit points"
    min: 1
  has-died:
    says: the creature is dead
    flag: dead
  suffocated:
    says: the creature has run out of air
    help: It has run out of air, and still cannot breathe
  healers-kit:
    says: a healer's kit is used
    says_not: no healer's kit is used
    assumed: true
  rest:
    name: the kind of rest
    open: true
    choices:
      short: {says: a short rest, flag: short-rest}
      long: {says: a long rest, flag: long-rest}
  interrupted:
    says: the rest is broken by a brief fight
  rest-detail:
    name: what else is true of the rest
    default: undisturbed
    choices:
      undisturbed: {says: the rest is an ordinary one}
      keeping-watch: {says: the character keeps watch during the rest}
      second-that-day: {says: the character has already finished a long rest that day}
  hit-dice:
    type: number
    name: the total of Hit Dice
    help: How many Hit Dice the character has in all, which is its level
    says: "{n} Hit Dice in all"
    min: 1
  hit-die:
    type: number
    name: the Hit Die rolled
    help: What one spent Hit Die shows
    says: "the Hit Die shows {n}"
    min: 1
    max: 20
  constitution-modifier:
    type: number
    name: the Constitution modifier
    flag: [con-mod, constitution-modifier]
    signed: true
    min: -5
  constitution-score: {type: number, name: the Constitution score, flag: [con-score, constitution-score], min: 1, max: 30}
  height:
    type: number
    name: the height
    help: Feet fallen
    unit: feet
    says: "a fall of {n} feet"
  into-water:
    says: the fall is into water

  # Casting
  verbal: {says: [the spell has a verbal component, the spell's components are verbal], open: true}
  somatic: {says: [the spell has a somatic component, the spell's components are somatic], open: true}
  material: {says: [the spell has a material component, the spell's components are material], open: true}
  costly:
    says: the material has a price or is consumed
    says_not: the material is free and not consumed
    implies: the spell has a material component
    assumed: true
  focus:
    says: the character is holding a spellcasting focus
    assumed: true
  silenced:
    says: the character is gagged or silenced
    flag: [silenced, gagged]
  untrained-armor:
    says: the character is wearing armor without training
    says_not: the character is wearing no armor without training
  cast-as:
    name: how the spell is paid for
    default: own-slot
    choices:
      own-slot: {says: the spell is cast with a slot of its own level}
      higher-slot: {says: the spell is cast with a slot of a higher level}
      lower-slot: {says: the spell is cast with a slot of a lower level}
      level-zero: {says: [the spell's level is that of a cantrip, the spell's level is cantrip]}
      plain-ritual: {says: the spell is cast as a ritual}
      higher-ritual: {says: the spell is cast as a ritual of a higher level}
      from-item: {says: the spell is cast from a magic item}
      broken-off: {says: a long casting is broken off before it ends}
  aimed-at:
    name: [what the spell is aimed at, the spell's aim]
    default: another-target
    choices:
      another-target: {says: the spell is aimed at someone or something else}
      own-self: {says: the spell is aimed at its own caster}
      whole-area: {says: the spell fills an area of effect}
  overlap:
    name: what is already on the target
    default: none
    choices:
      none: {says: no other spell is on the target}
      same: {says: the same spell is already on the target, flag: same-spell}
      different: {says: a different spell is already on the target, flag: different-spell}

  # Who they are. Naming a creature, a species or a class states the figures below it.
  creature:
    type: choice
    flag: attacker-creature
    subject_flag: creature
    name: "the {who}'s stat block"
    side: attacker
    says: "the {who} is a {item}"
    others: This book has no such creature.
    in_words: false
  target-creature:
    type: choice
    subject_flag: creature
    name: "the {who}'s stat block"
    side: target
    says: "the {who} is a {item}"
    others: This book has no such creature.
    in_words: false
  species:
    type: choice
    flag: attacker-species
    subject_flag: species
    name: "the {who}'s species"
    side: attacker
    says: "the {who}'s species is {item}"
    others: This book has no such species.
    in_words: false
  target-species:
    type: choice
    subject_flag: species
    name: "the {who}'s species"
    side: target
    says: "the {who}'s species is {item}"
    others: This book has no such species.
    in_words: false
  class:
    type: choice
    flag: attacker-class
    subject_flag: class
    name: "the {who}'s class"
    side: attacker
    says: "the {who}'s class is {item}"
    in_words: false
  target-class:
    type: choice
    subject_flag: class
    name: "the {who}'s class"
    side: target
    says: "the {who}'s class is {item}"
    in_words: false
  subclass:
    type: choice
    flag: attacker-subclass
    subject_flag: subclass
    name: "the {who}'s subclass"
    side: attacker
    says: "the {who}'s subclass is {item}"
    others: This book has no such subclass.
    in_words: false
  target-subclass:
    type: choice
    subject_flag: subclass
    name: "the {who}'s subclass"
    side: target
    says: "the {who}'s subclass is {item}"
    others: This book has no such subclass.
    in_words: false
  attacker-level: {type: number, name: "the {who}'s level", side: attacker, subject_flag: level, min: 1, max: 20, in_words: false}
  target-level: {type: number, name: "the {who}'s level", side: target, subject_flag: level, min: 1, max: 20, in_words: false}
  creature-type:
    name: "the {who}'s type"
    side: attacker
    in_words: false
    default: none
    choices:
      none: {says: "the {who}'s type is not known", says_not: "the {who}'s type is known"}
      aberration: "the {who}'s type is aberration"
      beast: "the {who}'s type is beast"
      celestial: "the {who}'s type is celestial"
      construct: "the {who}'s type is construct"
      dragon: "the {who}'s type is dragon"
      elemental: "the {who}'s type is elemental"
      fey: "the {who}'s type is fey"
      fiend: "the {who}'s type is fiend"
      giant: "the {who}'s type is giant"
      humanoid: "the {who}'s type is humanoid"
      monstrosity: "the {who}'s type is monstrosity"
      ooze: "the {who}'s type is ooze"
      plant: "the {who}'s type is plant"
      undead: "the {who}'s type is undead"
  target-type:
    name: "the {who}'s type"
    side: target
    in_words: false
    default: none
    choices:
      none: {says: "the {who}'s type is not known", says_not: "the {who}'s type is known"}
      aberration: "the {who}'s type is aberration"
      beast: "the {who}'s type is beast"
      celestial: "the {who}'s type is celestial"
      construct: "the {who}'s type is construct"
      dragon: "the {who}'s type is dragon"
      elemental: "the {who}'s type is elemental"
      fey: "the {who}'s type is fey"
      fiend: "the {who}'s type is fiend"
      giant: "the {who}'s type is giant"
      humanoid: "the {who}'s type is humanoid"
      monstrosity: "the {who}'s type is monstrosity"
      ooze: "the {who}'s type is ooze"
      plant: "the {who}'s type is plant"
      undead: "the {who}'s type is undead"
  darkvision-range:
    type: number
    name: "the {who}'s darkvision range"
    side: attacker
    unit: feet
    says: ["the {who} has darkvision to {n} feet", "the {who} senses darkvision {n} feet"]
    in_words: false
    implies: the attacker has darkvision
  target-darkvision-range:
    type: number
    name: "the {who}'s darkvision range"
    side: target
    unit: feet
    says: ["the {who} has darkvision to {n} feet", "the {who} senses darkvision {n} feet"]
    in_words: false
    implies: the target has darkvision
  blindsight-range:
    type: number
    name: "the {who}'s blindsight range"
    side: attacker
    unit: feet
    says: ["the {who} has blindsight to {n} feet", "the {who} senses blindsight {n} feet"]
    in_words: false
    implies: the attacker has blindsight
  target-blindsight-range:
    type: number
    name: "the {who}'s blindsight range"
    side: target
    unit: feet
    says: ["the {who} has blindsight to {n} feet", "the {who} senses blindsight {n} feet"]
    in_words: false
    implies: the target has blindsight
  truesight-range:
    type: number
    name: "the {who}'s truesight range"
    side: attacker
    unit: feet
    says: ["the {who} has truesight to {n} feet", "the {who} senses truesight {n} feet"]
    in_words: false
    implies: the attacker has truesight
  target-truesight-range:
    type: number
    name: "the {who}'s truesight range"
    side: target
    unit: feet
    says: ["the {who} has truesight to {n} feet", "the {who} senses truesight {n} feet"]
    in_words: false
    implies: the target has truesight
  tremorsense-range:
    type: number
    name: "the {who}'s tremorsense range"
    side: attacker
    unit: feet
    says: ["the {who} has tremorsense to {n} feet", "the {who} senses tremorsense {n} feet"]
    in_words: false
  target-tremorsense-range:
    type: number
    name: "the {who}'s tremorsense range"
    side: target
    unit: feet
    says: ["the {who} has tremorsense to {n} feet", "the {who} senses tremorsense {n} feet"]
    in_words: false
  str-save:
    type: number
    name: its own Strength save bonus
    says: ["its own Strength save is {n}", "its saves are Strength {n}"]
    signed: true
    min: -10
    in_words: false
  dex-save:
    type: number
    name: its own Dexterity save bonus
    says: ["its own Dexterity save is {n}", "its saves are Dexterity {n}"]
    signed: true
    min: -10
    in_words: false
  con-save:
    type: number
    name: its own Constitution save bonus
    says: ["its own Constitution save is {n}", "its saves are Constitution {n}"]
    signed: true
    min: -10
    in_words: false
  int-save:
    type: number
    name: its own Intelligence save bonus
    says: ["its own Intelligence save is {n}", "its saves are Intelligence {n}"]
    signed: true
    min: -10
    in_words: false
  wis-save:
    type: number
    name: its own Wisdom save bonus
    says: ["its own Wisdom save is {n}", "its saves are Wisdom {n}"]
    signed: true
    min: -10
    in_words: false
  cha-save:
    type: number
    name: its own Charisma save bonus
    says: ["its own Charisma save is {n}", "its saves are Charisma {n}"]
    signed: true
    min: -10
    in_words: false
  fly-feet:
    type: number
    name: the flying speed
    unit: feet
    says: ["a flying speed of {n} feet", "its speeds are fly {n} feet"]
    in_words: false
  swim-feet:
    type: number
    name: the swimming speed
    unit: feet
    says: ["a swimming speed of {n} feet", "its speeds are swim {n} feet"]
    in_words: false
    implies: the character has a swimming speed
  climb-feet:
    type: number
    name: the climbing speed
    unit: feet
    says: ["a climbing speed of {n} feet", "its speeds are climb {n} feet"]
    in_words: false
    implies: the character has a climbing speed
  burrow-feet:
    type: number
    name: the burrowing speed
    unit: feet
    says: ["a burrowing speed of {n} feet", "its speeds are burrow {n} feet"]
    in_words: false
  overcome-by:
    name: what overcomes the target's defenses
    help: What gets past a resistance or an immunity to nonmagical attacks, besides magic
    in_words: false
    default: none
    choices:
      none: the target's defenses are overcome by magic alone
      silvered: the target's defenses are overcome by silvered weapons
      adamantine: the target's defenses are overcome by adamantine weapons
  magical:
    says: the attack is magical
    says_not: the attack is nonmagical
    flag: [magical-attack, magic-weapon]
    in_words: false
    assumed: true
  silvered: {says: the weapon is silvered, in_words: false}
  adamantine: {says: the weapon is adamantine, in_words: false}
  sunlight: {says: the fight is in sunlight, in_words: false, assumed: true}
  against-spell: {says: the save is against a spell, in_words: false, assumed: true}
  against-magic: {says: the save is against magic that is no spell, in_words: false}
  check-ability:
    name: the ability of the check
    help: The ability that an ability check uses
    in_words: false
    open: true
    choices:
      str: {says: a Strength check, also: strength}
      dex: {says: a Dexterity check, also: dexterity}
      con: {says: a Constitution check, also: constitution}
      int: {says: an Intelligence check, also: intelligence}
      wis: {says: a Wisdom check, also: wisdom}
      cha: {says: a Charisma check, also: charisma}

  # A spell. Naming it states the figures below it, from its row in spell-figures.feature.
  spell-cast:
    type: choice
    name: the spell that is cast
    says: "the spell that is cast is {item}"
    others: This book has no such spell.
    in_words: false
  slot: {type: number, name: the slot's level, says: "a level {n} slot", min: 1, max: 9, in_words: false}
  spell-level: {type: number, name: the spell's level, min: 1, max: 9, in_words: false}
  casting-time:
    name: the spell's casting time
    in_words: false
    default: none
    choices:
      none: the spell's casting time is not known
      action: {says: [the spell's casting time is an action, the spell's casting time is an action or 8 hours]}
      bonus-action: the spell's casting time is a bonus action
      reaction: the spell's casting time is a reaction
      long:
        says:
          - the spell's casting time is a minute or more
          - the spell's casting time is 1 minute
          - the spell's casting time is 10 minutes
          - the spell's casting time is 1 hour
          - the spell's casting time is 8 hours
          - the spell's casting time is 12 hours
          - the spell's casting time is 24 hours
  ritual-tag:
    says: [the spell can be a ritual, the spell's ritual tag is yes]
    says_not: [the spell cannot be a ritual, the spell's ritual tag is no]
    in_words: false
    default: true
  spell-range: {type: number, name: the spell's range, unit: feet, says: "the spell's range is {n} feet", in_words: false}
  spell-reach:
    name: the kind of range
    in_words: false
    default: measured
    choices:
      measured: the spell's range is measured
      touch: the spell's range is touch
      self: the spell's range is self
      far:
        says:
          - the spell's range is very long
          - the spell's range is 1 mile
          - the spell's range is 500 miles
          - the spell's range is sight
          - the spell's range is unlimited
          - the spell's range is special
  concentration-spell:
    says: [the spell needs concentration, the spell's concentration is yes]
    says_not: [the spell needs no concentration, the spell's concentration is no]
    in_words: false
  needs-sight:
    says: [the spell needs its caster to see the target, the spell's need for sight is yes]
    says_not: [the spell does not need its caster to see the target, the spell's need for sight is no]
    in_words: false
  may-target-self:
    says: [the spell can target its caster, the spell's leave to target its caster is yes]
    says_not: [the spell cannot target its caster, the spell's leave to target its caster is no]
    in_words: false
    default: true
  spell-save: {says: the spell calls for a save, says_not: the spell calls for no save, in_words: false}
  on-a-save:
    name: what a save against the spell means
    in_words: false
    default: other
    choices:
      other: a save against the spell means what its entry says
      half: a save against the spell means half damage
      no-effect: a save against the spell means no effect
  spell-damage: {type: number, name: the spell's damage, dice: true, in_words: false}
  spell-healing: {type: number, name: the spell's healing, dice: true, in_words: false}
  adds-casting-modifier: {says: the spell adds the spellcasting modifier, in_words: false}
  per-slot: {type: number, name: the spell's gain for each slot level, dice: true, in_words: false}
  per-tier: {type: number, name: the spell's gain for each tier, help: "At each of levels 5, 11 and 17", dice: true, in_words: false}
  spell-number:
    type: number
    name: the spell's own number of darts or targets
    says:
      - "the spell starts with {n} of them"
      - "the spell has {n} darts"
      - "the spell has {n} rays"
      - "the spell has {n} beam"
      - "the spell has {n} target"
      - "the spell has {n} targets"
    in_words: false
  grows-by:
    name: what the spell gains
    in_words: false
    default: none
    choices:
      none: the spell grows by nothing that is counted
      dart: the spell grows by 1 dart
      ray: the spell grows by 1 ray
      beam: the spell grows by 1 beam
      target: the spell grows by 1 target

  # What creatures' traits and defenses turn on
  prey-hurt:
    says: the prey is missing hit points
    says_not: the prey has all its hit points
    help: For Blood Frenzy and Colossus Slayer, the target is below its hit point maximum
    in_words: false
    assumed: true
  by-smell: {says: the check is made by smell, in_words: false, assumed: true}
  against-turning:
    says: the effect turns undead
    says_not: the effect does not turn undead
    help: The save is against an effect that turns undead
    in_words: false
    assumed: true
  icy-terrain:
    says: the terrain is icy
    help: For Ice Walk, the difficult terrain is ice or snow
    in_words: false
    assumed: true
  # What the casting of particular spells turns on
  fought-by:
    name: the side that fights the target
    flag: [fought-by, fought]
    help: Who is fighting the target of a spell such as Charm Person
    in_words: false
    bare: caster
    default: nobody
    assumed: true
    choices:
      nobody: the caster's side is leaving the target alone
      caster: the caster is fighting the target
      allies: only the caster's allies are fighting the target
  metal-armor:
    name: the metal of the target's armor
    says: the target is wearing metal armor
    says_not: the target is wearing no metal armor
    in_words: false
    assumed: true
  inorganic:
    name: the stuff of the target's body
    says: the target is inorganic
    help: The target is made of stone, crystal, metal or the like
    in_words: false
    assumed: true
  other-spell-level:
    type: number
    name: the other spell's level
    help: The level of the spell that Counterspell or Dispel Magic is aimed at
    max: 9
    in_words: false
  # What being under a spell turns on
  choice-fits:
    says: the caster's choice covers this
    says_not: the caster's choice does not cover this
    name: what the caster chose
    help: The ability, skill, type or option that was picked for a spell, as for Hex, is the one in question
    in_words: false
    default: true
    assumed: true
  other-is-caster:
    says: the other creature is the spell's caster
    says_not: the other creature is not the spell's caster
    name: who cast the spell
    help: A creature under a spell such as Hunter's Mark is facing whoever cast it
    in_words: false
    default: true
    assumed: true
  held-by-area:
    says: the spell's area has a hold on the creature
    says_not: the spell's area has no hold on the creature
    help: On by default; --no-held-by-area if a creature in an area such as Web's has saved or broken free
    in_words: false
    default: true
    assumed: true
  spell-set-in:
    says: three saves against the spell have failed
    says_not: fewer than three saves against the spell have failed
    help: Goes with Flesh to Stone or Contagion
    in_words: false
    assumed: true
  spell-deafens:
    says: the caster chose deafness
    says_not: the caster chose blindness
    help: Goes with Blindness/Deafness
    in_words: false
    assumed: true
  shrunk:
    says: "the spell has shrunk the {who}"
    says_not: "the spell has enlarged the {who}"
    name: which way the attacker's size changed
    help: Goes with Enlarge/Reduce
    side: attacker
    in_words: false
  target-shrunk:
    says: "the spell has shrunk the {who}"
    says_not: "the spell has enlarged the {who}"
    name: which way the target's size changed
    help: Goes with Enlarge/Reduce
    side: target
    in_words: false
  eyebite:
    name: the effect of Eyebite
    in_words: false
    default: asleep
    choices:
      asleep: the gaze brings sleep
      panicked: the gaze brings panic
      sickened: the gaze brings sickness
  enfeebled-strength:
    says: the enfeebled attack relies on Strength
    says_not: the enfeebled attack does not rely on Strength
    help: Goes with Ray of Enfeeblement
    in_words: false
    default: true
    assumed: true
  rests-since-raised:
    type: number
    name: the long rests since it was raised
    help: Goes with Raise Dead or Resurrection
    in_words: false
    default: 0
    assumed: true
  # What class features turn on
  made-with-dex:
    says: the attack is made with Dexterity
    says_not: the attack is made with Strength
    help: For a feature that needs Strength, such as Rage or Reckless Attack
    in_words: false
    assumed: true
  rager-in-heavy-armor:
    says: whoever rages is in heavy armor
    name: whether the barbarian wears heavy armor
    help: A raging target wears heavy armor
    in_words: false
    assumed: true
  danger-seen:
    says: the danger can be seen
    help: On by default; --no-danger-seen if a creature with Danger Sense cannot see the effect
    in_words: false
    default: true
    assumed: true
  sneak-earned:
    says: the hit earns a Sneak Attack
    says_not: the hit earns no Sneak Attack
    help: On by default; --no-sneak-earned leaves a rogue's extra dice out of the damage
    in_words: false
    default: true
    assumed: true
  feature-type:
    says: the damage is of the type chosen for the feature
    help: Goes with a feature that resists one chosen type, such as Fiendish Resilience
    in_words: false
  proficient-check:
    says: the check uses a proficiency
    says_not: the check uses no proficiency
    name: the check's use of a proficiency
    help: For Jack of All Trades, Reliable Talent and the like
    in_words: false
  speed-has-features:
    says: the usual speed already counts class features
    says_not: the usual speed leaves out class features
    help: The speed that is given includes Fast Movement or the like. One of 40 feet or more is taken to
    in_words: false
    assumed: true
  sneaking-slowly:
    says: the thief moves no more than half its speed
    says_not: the thief moves more than half its speed
    help: On by default; --no-sneaking-slowly for a faster move with Supreme Sneak
    in_words: false
    default: true
    assumed: true
  enchanted-ground:
    says: the terrain is made by magic
    help: For Land's Stride, which does not help with magical difficult terrain
    in_words: false
    assumed: true
  bard-level:
    type: number
    name: the bard's level
    help: The level of whoever gives a Bardic Inspiration die
    min: 1
    max: 20
    default: 1
    in_words: false
    assumed: true
  paladin-cha: {type: number, name: the paladin's Charisma modifier, signed: true, min: -5, in_words: false}
  class-wis: {type: number, name: the character's Wisdom modifier, signed: true, min: -5, in_words: false}
  # What magic items, feats and species traits turn on
  wand-bonus:
    type: number
    name: the wand's bonus
    help: The bonus of a Wand of the War Mage
    min: 1
    max: 3
    default: 1
    assumed: true
    in_words: false
  target-armored:
    says: the target uses some armor or shield
    says_not: the target goes without armor and shield
    help: Goes with the target's Bracers of Defense
    assumed: true
    in_words: false
  displacement-broken:
    says: the target was hurt since its last turn began
    says_not: the target is unhurt since its last turn began
    help: Goes with the target's Cloak of Displacement
    assumed: true
    in_words: false
  item-resists:
    says: the item is made for that damage
    says_not: the item is made for other damage
    help: On by default; --no-item-resists if Armor, a Potion or a Ring of Resistance is for another damage type
    default: true
    assumed: true
    in_words: false
  ancestry-resists:
    says: the damage matches its ancestry
    says_not: the damage does not match its ancestry
    help: The damage is of the type that a dragonborn's ancestry, or a tiefling's legacy, resists
    assumed: true
    in_words: false
  moving-silently:
    says: the check relies on moving silently
    says_not: the check does not rely on moving silently
    help: On by default; goes with Boots of Elvenkind
    default: true
    assumed: true
    in_words: false
  second-weapon:
    says: the attacker is wielding a second weapon
    says_not: the attacker is wielding no second weapon
    help: Goes with the Dueling style
    assumed: true
    in_words: false

  # A turn
  attacks-per-action:
    type: number
    name: the attacks per action
    help: How many attacks Extra Attack gives. It is 2, but 3 for a fighter from level 11 and 4 at level 20
    unit: attacks
    says: "{n} attacks per action"
    min: 2
    max: 4
    default: 2
    implies: the character has Extra Attack
  timing:
    name: the timing
    help: When something is done, if that is the point of the question
    default: unstated
    choices:
      unstated: {says: the timing is not in question}
      bonus-first: {says: the bonus action comes before the action}
      bonus-off-turn: {says: the bonus action comes on another creature's turn}
      reaction-off-turn: {says: the reaction comes on another creature's turn}
      disengage-over: {says: the turn of the Disengage is over}
      trigger-ignored: {says: the trigger is ignored}
      trigger-too-late: {says: the trigger comes after the character's next turn has started}
      later-round: {says: the first round of the fight is over}
      just-mounted: {says: the rider got on during this turn}
      imposed-again: {says: the same condition is imposed a second time}
  readied:
    name: what is readied
    default: action
    choices:
      action: {says: an action is readied}
      attack: {says: an attack is readied}
      spell: {says: a spell that takes an action is readied, also: cantrip}
      bonus-spell: {says: a bonus action spell is readied}
      long-spell: {says: a spell that takes a minute or more is readied, also: ritual}
      bonus: {says: a bonus action is readied}
      move: {says: a move is readied}
      move-and-action: {says: both a move and an action are readied}

  # Moving
  speed:
    type: number
    name: the usual speed
    help: Speed in feet, before conditions
    says: ["the usual speed is {n} feet", "its speeds are walk {n} feet"]
    unit: feet
  movement-left:
    type: number
    name: the movement left
    unit: feet
  deed:
    name: what the character does
    help: What is done within the enemy's reach, if it is not moving away
    default: leaving
    choices:
      leaving:
        says: the character moves away
        also: [dashing, crawling, jumping, climbing, swimming, flying, fleeing, passing]
      standing: {says: the character is standing up}
      casting: {says: the character is casting a spell}
      drinking: {says: the character is drinking a potion}
      shooting: {says: the character is making a ranged attack}
      handling: {says: the character is handling an object}
      entering: {says: the character is moving into reach}
      dropping-prone: {says: the character is dropping prone}
      attacking: {says: the character is attacking someone else}
      speaking: {says: the character is speaking}
      releasing: {says: the character is releasing a grapple}
      escaping: {says: the character is escaping a grapple}
      stabilizing: {says: the character is giving first aid, also: healing}
      acting:
        says: the character is taking an action on the spot
        also: [dodging, helping, hiding, readying, searching, reloading]
      falling-past: {says: the character is falling past the enemy}
  disengage:
    says: the character has taken the Disengage action
    flag: [disengage, disengaged, safe-retreat, safe]
  teleport:
    says: the character teleports
    says_not: the character does not teleport
  forced:
    says: the character is moved by something else
    flag: [forced, pushed, forced-movement]
  compelled:
    says: the character is made to flee on its own feet
    help: An effect makes it spend its own movement, action or reaction on leaving
  within-reach:
    says: the character is staying inside the enemy's reach
  reaction-used:
    says: [the enemy has used its reaction, the creature has used its reaction]
  hostile:
    says: the enemy is hostile
    says_not: [the enemy is not hostile, the creature is an ally]
    help: On by default; --not-hostile turns it off
    default: true
  enemies:
    type: number
    name: the number of enemies
    flag: [enemies, foes]
    help: How many enemies' reach is left
    default: 1
    assumed: true
  length:
    type: number
    name: the distance to cover
    help: The length of a move or a jump, in feet
    unit: feet
    says: "{n} feet to cover"
  moved:
    type: number
    name: the distance already moved
    help: Feet of movement already spent this turn, at any speed
    unit: feet
    says: "{n} feet already moved"
    default: 0
  difficult:
    says: [the ground is difficult terrain, difficult terrain]
    flag: [difficult, difficult-terrain]
  difficult-feet:
    type: number
    name: [the stretch of difficult terrain, the difficult stretch]
    help: How many feet of the move are difficult terrain, if not all of it
    unit: feet
    says: "{n} feet of it are difficult terrain"
    default: 0
  narrow:
    says: the gap is sized for a creature one size smaller
  gait:
    name: the way of moving
    default: walking
    choices:
      walking: {says: the character is walking, flag: walking}
      crawling: {says: the character is crawling, flag: crawling}
      climbing: {says: the character is climbing, flag: climbing}
      swimming: {says: the character is swimming, flag: swimming}
      flying: {says: the character is flying, flag: flying}
  climb-speed:
    says: the character has a climbing speed
    flag: [climb-speed, climbing-speed]
    assumed: true
  space:
    name: whose space is entered
    help: Whether a move goes through another creature's space, or ends there
    default: clear
    choices:
      clear: {says: nobody is in the way}
      through: {says: the move goes through the creature's space, flag: through}
      ending: {says: the move ends in the creature's space, flag: ending-in}
  closer:
    says: the move is toward the source of the fear
    implies: the character is frightened
  high-jump:
    says: a high jump
    says_not: a long jump
    assumed: true
  standing-jump:
    says: the jump has no run-up
    says_not: the jump has a run-up of 10 feet
    assumed: true
  hover:
    says: [the character can hover, its speeds are hover]
    assumed: true
  held-aloft:
    says: the character is held aloft by magic
  riding:
    says: the character is riding a mount
  controlled:
    says: the character is a controlled mount
  mount-moved:
    says: the mount is moved against its will
  mount-prone:
    says: the mount is knocked prone

lists:
  conditions:
    help: "The {who}'s conditions and senses"
    flags: {attacker: attacker, target: target, condition: subject, conditions: subject}
    says: ["the {who} is {item}", "a {item} {who}"]
    items:
      blinded: {also: [blind], borrowed: [completely-blind]}
      charmed: {}
      deafened: {also: [deaf]}
      exhausted: {also: [exhaustion]}
      frightened: {also: [afraid, scared, feared, fearful, terrified], borrowed: [fear]}
      grappled: {borrowed: [grabbed, held]}
      incapacitated: {}
      invisible: {}
      paralyzed: {also: [paralysed]}
      petrified: {}
      poisoned: {}
      prone: {also: [knocked down]}
      restrained: {borrowed: [bound, tied up, entangled]}
      stunned: {}
      unconscious: {also: [knocked out], borrowed: [asleep, sleeping]}
      dodging: {also: [dodge]}
      hidden: {also: [hiding]}
      surprised: {}
      squeezing: {}
      grappling: {borrowed: [grabbing, holding]}
      elsewhere: {name: somewhere else}
      darkvision: {says: "the {who} has {item}"}
      blindsight: {says: "the {who} has {item}"}
      truesight: {says: "the {who} has {item}"}
      see-invisible: {name: able to see invisible things, also: [see invisibility]}
  feats:
    help: "The {who}'s feats and features"
    flags: {feat: attacker, feature: attacker, target-feat: target}
    says: "the {who} has {item}"
    others: This book has no rule for it. Most feats and subclasses are not in the SRD.
    items:
      sneak-attack: {name: Sneak Attack}
      extra-attack: {name: Extra Attack}
      action-surge: {name: Action Surge}
      archery: {name: Archery}
      grappler: {name: Grappler}
      two-weapon-fighting: {name: the Two-Weapon Fighting style}
  traits:
    help: "The traits that the {who} has, such as Pack Tactics"
    flags: {attacker-trait: attacker, target-trait: target, trait: subject}
    says: "the {who} has {item}"
    others: This book has no such trait.
  items:
    help: "The {who}'s magic items"
    flags: {attacker-item: attacker, target-item: target, item: subject}
    says: "the {who} has {item}"
    others: This book has no such magic item.
  gear:
    help: "Gear or poison that the {who} uses, or suffers from"
    flags: {attacker-gear: attacker, target-gear: target, gear: subject}
    says: "the {who} has {item}"
    others: This book has no such gear.
    in_words: false
  effects:
    help: "The spells that the {who} is under"
    flags: {attacker-under: attacker, target-under: target, under: subject}
    says: "the {who} is under {item}"
    others: This book has no such spell.
    items_from: spell-cast
    in_words: false
  resistances:
    help: The damage that the target resists
    flags: {resists: target}
    says: "the {who} resists {item}"
    in_words: false
    items:
      acid-resistance: {name: acid}
      bludgeoning-resistance: {name: bludgeoning}
      cold-resistance: {name: cold}
      fire-resistance: {name: fire}
      force-resistance: {name: force}
      lightning-resistance: {name: lightning}
      necrotic-resistance: {name: necrotic}
      piercing-resistance: {name: piercing}
      poison-resistance: {name: poison}
      psychic-resistance: {name: psychic}
      radiant-resistance: {name: radiant}
      slashing-resistance: {name: slashing}
      thunder-resistance: {name: thunder}
      nonmagical-bludgeoning-resistance: {name: nonmagical bludgeoning}
      nonmagical-piercing-resistance: {name: nonmagical piercing}
      nonmagical-slashing-resistance: {name: nonmagical slashing}
  immunities:
    help: The damage that the target is immune to
    flags: {immune-to: target}
    says: "the {who} is immune to {item}"
    in_words: false
    items:
      acid-immunity: {name: acid}
      bludgeoning-immunity: {name: bludgeoning}
      cold-immunity: {name: cold}
      fire-immunity: {name: fire}
      force-immunity: {name: force}
      lightning-immunity: {name: lightning}
      necrotic-immunity: {name: necrotic}
      piercing-immunity: {name: piercing}
      poison-immunity: {name: poison}
      psychic-immunity: {name: psychic}
      radiant-immunity: {name: radiant}
      slashing-immunity: {name: slashing}
      thunder-immunity: {name: thunder}
      nonmagical-bludgeoning-immunity: {name: nonmagical bludgeoning}
      nonmagical-piercing-immunity: {name: nonmagical piercing}
      nonmagical-slashing-immunity: {name: nonmagical slashing}
  vulnerabilities:
    help: The damage that the target is vulnerable to
    flags: {vulnerable-to: target}
    says: "the {who} is vulnerable to {item}"
    in_words: false
    items:
      acid-vulnerability: {name: acid}
      bludgeoning-vulnerability: {name: bludgeoning}
      cold-vulnerability: {name: cold}
      fire-vulnerability: {name: fire}
      force-vulnerability: {name: force}
      lightning-vulnerability: {name: lightning}
      necrotic-vulnerability: {name: necrotic}
      piercing-vulnerability: {name: piercing}
      poison-vulnerability: {name: poison}
      psychic-vulnerability: {name: psychic}
      radiant-vulnerability: {name: radiant}
      slashing-vulnerability: {name: slashing}
      thunder-vulnerability: {name: thunder}
  condition-immunities:
    help: The conditions that the target is immune to
    flags: {cannot-be: target}
    says: ["the {who} is immune to being {item}", "the {who}'s condition immunities include {item}"]
    in_words: false
    items:
      never-blinded: {name: blinded}
      never-charmed: {name: charmed}
      never-deafened: {name: deafened}
      never-exhausted: {name: exhausted}
      never-frightened: {name: frightened}
      never-grappled: {name: grappled}
      never-incapacitated: {name: incapacitated}
      never-invisible: {name: invisible}
      never-paralyzed: {name: paralyzed}
      never-petrified: {name: petrified}
      never-poisoned: {name: poisoned}
      never-prone: {name: prone}
      never-restrained: {name: restrained}
      never-stunned: {name: stunned}
      never-unconscious: {name: unconscious}
  threats:
    help: The conditions that a save is made to avoid or to end
    flags: {against: target}
    says: "the save is against being {item}"
    in_words: false
    items:
      against-blinded: {name: blinded}
      against-charmed: {name: charmed}
      against-deafened: {name: deafened}
      against-exhausted: {name: exhausted}
      against-frightened: {name: frightened}
      against-grappled: {name: grappled}
      against-incapacitated: {name: incapacitated}
      against-invisible: {name: invisible}
      against-paralyzed: {name: paralyzed}
      against-petrified: {name: petrified}
      against-poisoned: {name: poisoned}
      against-prone: {name: prone}
      against-restrained: {name: restrained}
      against-stunned: {name: stunned}
      against-unconscious: {name: unconscious}
  only-types:
    help: The only types of creature that the spell affects
    flags: {only-affects: target}
    says: "the spell only affects {item}"
    in_words: false
    items:
      only-aberration: {name: aberration}
      only-beast: {name: beast}
      only-celestial: {name: celestial}
      only-construct: {name: construct}
      only-dragon: {name: dragon}
      only-elemental: {name: elemental}
      only-fey: {name: fey}
      only-fiend: {name: fiend}
      only-giant: {name: giant}
      only-humanoid: {name: humanoid}
      only-monstrosity: {name: monstrosity}
      only-ooze: {name: ooze}
      only-plant: {name: plant}
      only-undead: {name: undead}
  spared-types:
    help: The types of creature on which the spell has no effect
    flags: {spares: target}
    says: "the spell spares {item}"
    in_words: false
    items:
      spares-aberration: {name: aberration}
      spares-beast: {name: beast}
      spares-celestial: {name: celestial}
      spares-construct: {name: construct}
      spares-dragon: {name: dragon}
      spares-elemental: {name: elemental}
      spares-fey: {name: fey}
      spares-fiend: {name: fiend}
      spares-giant: {name: giant}
      spares-humanoid: {name: humanoid}
      spares-monstrosity: {name: monstrosity}
      spares-ooze: {name: ooze}
      spares-plant: {name: plant}
      spares-undead: {name: undead}
  properties:
    help: "The weapon's properties"
    flags: {property: attacker}
    says: "the weapon has the property {item}"
    in_words: false
    items: {ammunition: {}, finesse: {}, heavy: {}, light: {}, loading: {}, thrown: {}, two-handed: {}, versatile: {}}
  actions:
    help: What is done in the turn
    flags: {do: attacker, actions: attacker}
    says: "the turn includes {item}"
    counted: true
    items:
      attack: {also: [attacks], borrowed: [shoot, strike, swing, stab, melee-attack, ranged-attack, basic-attack]}
      grapple: {also: [grapples, grab]}
      shove: {also: [shoves]}
      escape: {borrowed: [break-free, break-grab]}
      spell: {name: action spell, also: [action spells, cast, cast-spell, magic]}
      cantrip: {name: action cantrip, also: [action cantrips]}
      dash: {also: [dashes]}
      disengage: {borrowed: [safe-retreat]}
      dodge: {}
      help: {}
      hide: {}
      ready: {}
      search: {borrowed: [spot]}
      use-object: {name: object use, also: [utilize, use]}
      action: {name: other action, also: [other, study, influence], borrowed: [standard, standard-action]}
      potion: {also: [potions, drink, drink-potion, quaff]}
      bonus-spell: {name: bonus action spell, also: [bonus action spells]}
      bonus-cantrip: {name: bonus action cantrip}
      offhand: {name: off-hand attack, also: [off-hand, off-hand attacks]}
      bonus: {name: other bonus action, also: [bonus action, bonus actions], borrowed: [minor, minor-action, swift]}
      reaction-spell: {also: [reaction spells]}
      reaction: {name: other reaction, also: [opportunity attack, reaction, reactions]}
      draw: {name: weapon draw, also: [weapon draws, draw-weapon, sheathe, stow]}
      interact: {name: other interaction, also: [open-door, pick-up, interaction, interactions]}
      move:
        also: [moves, walk, crawl, climb, swim, jump, fly]
        borrowed: [engage, retreat, move-action, change-area, run, approach, flee]
      stand: {name: standing up, also: [stand-up, get-up, stand-ups]}
      mount: {name: mounting, also: [dismount, mountings]}
      stabilize: {name: first aid, also: [stabilise]}
      shield: {name: shield change, also: [don-shield, doff-shield]}
      readied: {name: readied reaction}
      drop-prone: {name: dropping prone}
      drop: {name: dropping an item, also: [dropped items, drop-weapon]}
      speak: {name: speaking, also: [talk, shout]}
      release: {name: releasing a grapple, also: [let-go]}
      end-concentration: {name: ending concentration}

slots: {action: action, bonus: bonus action, reaction: reaction, interaction: free interaction, either: action or bonus action}

quantities:
  # Sources conclude "edge", where they cancel. Other clauses turn what is left into dice, so a table can change that.
  edge:
    name: Advantage or Disadvantage
    default: neither
    choices:
      neither: {says: neither Advantage nor Disadvantage}
      advantage: {says: [Advantage, there is Advantage], says_not: no Advantage}
      disadvantage: {says: [Disadvantage, there is Disadvantage], says_not: no Disadvantage}
  dice:
    name: the dice rolled
    key: roll
    default: normal
    choices:
      normal: {says: the roll is normal}
      advantage: {says: [the roll has Advantage, the higher of two d20s counts]}
      disadvantage: {says: [the roll has Disadvantage, the lower of two d20s counts]}
    verdict: {normal: Normal roll, advantage: Advantage, disadvantage: Disadvantage}
  # The same, for rolls that may never be made. A normal one goes unsaid, so that it cannot open an automatic failure.
  test-dice:
    name: the dice for a save or a check
    key: roll
    starts_as: dice
    choices: {normal: {says: one die is rolled}, advantage: {says: the better die is kept}, disadvantage: {says: the worse die is kept}}
    verdict: {normal: "", advantage: The roll has Advantage, disadvantage: The roll has Disadvantage}
  attack:
    type: number
    name: [the attack modifier, hit]
    label: hit
    signed: true
    verdict: {0: "", n: "{n} to hit"}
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
    verdict: {0: "", n: "{n} to the roll"}
  total: {type: number, name: the total, starts_as: roll}
  final-ac: {type: number, name: the final AC, starts_as: ac}
  difficulty:
    type: number
    name: the DC
    key: dc
    starts_as: dc
    verdict: {n: "DC {n}"}
  hit:
    name: whether it hits
    says: the attack hits
    says_not: the attack misses
    default: unsettled
    verdict: {true: It hits, false: It misses}
  crit:
    name: whether a hit is critical
    key: critical
    says: a hit is a critical hit
    verdict: {true: A hit is a critical hit, false: ""}
  sneak:
    name: whether Sneak Attack applies
    key: sneak_attack
    says: a hit can be a Sneak Attack
    verdict: {true: Sneak Attack applies on a hit, false: ""}
  auto-fail:
    name: whether it fails automatically
    key: auto_fail
    says: it fails automatically
    says_not: it does not fail automatically
    verdict: {true: The outcome is automatic, false: ""}
  success:
    name: whether it succeeds
    says: the roll succeeds
    says_not: the roll fails
    default: unsettled
    verdict: {true: It succeeds, false: It fails}
  level: {type: number, name: [the exhaustion level, level of exhaustion], starts_as: exhaustion}
  attacker-stuck:
    side: attacker
    says: "the {who} cannot move"
    says_not: "the {who} can move"
  target-stuck:
    side: target
    says: "the {who} cannot move"
    says_not: "the {who} can move"
  speed-now:
    type: number
    name: the final speed
    label: speed
    key: speed
    unit: feet
    starts_as: speed-hasted
    verdict: {n: "Speed {n} feet"}
  cost:
    type: number
    name: the cost
    unit: feet
    default: unsettled
    verdict: {n: "It costs {n} feet of movement"}
  left-standing:
    type: number
    name: the movement left after standing
    label: movement
    key: movement_left
    unit: feet
    default: unsettled
    verdict: {0: No movement is left, 1: 1 foot of movement is left, n: "{n} feet of movement are left"}
  mount-cost:
    type: number
    name: the cost of mounting
    label: cost
    key: cost
    unit: feet
    default: unsettled
    verdict: {n: "Mounting or dismounting costs {n} feet of movement"}
  passive:
    type: number
    name: the passive Perception
    label: passive
    default: unsettled
    verdict: {n: "Its passive Perception is {n}"}
  provokes:
    name: whether it provokes
    says: it provokes an opportunity attack
    says_not: it provokes no opportunity attack
    verdict: {true: It provokes an opportunity attack, false: No opportunity attack}
  free-attacks:
    type: number
    name: the number of opportunity attacks
    label: attacks
    key: free_attacks
    verdict: {0: "", 1: "", n: "Each of the {n} enemies may make one"}
  held-by-concentration:
    name: whether holding it takes concentration
    key: concentration
    says: holding it takes concentration
    says_not: holding it takes no concentration
    default: unsettled
    verdict: {true: Holding it takes concentration, false: Holding it takes no concentration}
  attacks-made:
    type: number
    name: the number of attacks made
    label: attacks
    key: attacks
    default: unsettled
    verdict: {1: It gives one attack, n: "It gives {n} attacks"}
  much-smaller:
    says: the creature is at least two sizes smaller
  much-larger:
    says: the creature is at least two sizes larger
  passes:
    name: whether it can move through
    says: it can move through
    default: unsettled
    verdict: {true: It can move through that space, false: It cannot move through that space}
  crowded:
    name: whether the creature's space is difficult terrain
    key: difficult
    says: the creature's space is difficult terrain
    default: unsettled
    verdict: {true: That space is difficult terrain, false: The creature does not make its space difficult terrain}
  rate:
    type: number
    name: the cost of each foot
    label: per foot
    key: per_foot
    default: 1
    verdict: {1: "", n: "Each foot costs {n} feet"}
  pace: {type: number, name: the pace, label: speed, unit: feet, starts_as: speed-now}
  movement: {type: number, name: the movement to spend, label: movement, unit: feet, default: unsettled}
  move-cost:
    type: number
    name: the cost of the move
    label: cost
    key: cost
    unit: feet
    default: unsettled
    verdict: {n: "It costs {n} feet of movement"}
  farthest:
    type: number
    name: the farthest it can go
    label: distance
    unit: feet
    default: unsettled
    verdict: {n: "It can go {n} feet"}
  enough:
    name: whether it has enough movement
    says: it has enough movement
    default: unsettled
    verdict: {true: It has enough movement, false: It does not have enough movement}
  running-leap: {type: number, name: the running jump, label: jump, unit: feet, default: unsettled}
  leap:
    type: number
    name: the jump distance
    label: jump
    key: feet
    unit: feet
    starts_as: running-leap
    verdict: {1: It can jump 1 foot, n: "It can jump {n} feet"}
  clears:
    name: whether the jump is enough
    says: the jump is enough
    default: unsettled
    verdict: {true: The jump is enough, false: The jump falls short}
  falls:
    name: whether it falls
    says: it falls
    says_not: it stays in the air
    verdict: {true: It falls, false: It stays in the air}
  must-save:
    name: whether the rider must save
    key: save
    says: the rider must save
    says_not: the rider makes no save
    default: unsettled
    verdict: {true: The rider must make a Dexterity save to stay on, false: The rider makes no save}
  fall-dice:
    type: number
    name: the dice of falling damage
    label: d6s
    key: dice
    default: unsettled
    verdict: {0: No damage, n: "{n}d6 bludgeoning damage"}
  lands-prone:
    name: whether it lands prone
    key: prone
    says: it lands prone
    says_not: it lands on its feet
    default: unsettled
    verdict: {true: It lands prone, false: It does not land prone}
  breath-minutes:
    type: number
    name: the minutes of breath
    label: minutes
    key: minutes
    default: unsettled
    verdict: {1: It can hold its breath for 1 minute, n: "It can hold its breath for {n} minutes"}
  airless-rounds:
    type: number
    name: the rounds without air
    label: rounds
    key: rounds
    default: unsettled
    verdict: {1: "Out of air, it lasts 1 round", n: "Out of air, it lasts {n} rounds"}
  unarmed-damage:
    type: number
    name: the unarmed damage
    label: damage
    key: damage
    default: unsettled
    verdict: {0: No damage, n: "{n} bludgeoning damage"}
  weapon-roll: {type: number, name: the weapon's roll, label: damage, starts_as: weapon-damage}
  whole-roll:
    type: number
    name: the damage to roll
    label: damage
    key: total
    starts_as: amount
    verdict: {n: "{n} damage"}
  own-ac:
    type: number
    name: the Armor Class
    label: AC
    key: ac
    starts_as: armor-ac
    verdict: {n: "AC {n}"}
  dice-count:
    type: number
    name: the dice to roll
    label: dice
    key: dice
    default: unsettled
    verdict: {1: Roll 1 damage die, n: "Roll {n} damage dice"}
  adds-modifier:
    name: whether the ability modifier is added
    key: adds_modifier
    says: the ability modifier is added
    default: unsettled
    verdict: {true: Add the ability modifier once, false: Do not add the ability modifier}
  damage-bonus:
    type: number
    name: the damage modifier
    label: damage
    key: modifier
    signed: true
    default: unsettled
    verdict: {0: "", n: "{n} to the damage"}
  wakes:
    name: whether it wakes
    says: it wakes
    says_not: it stays unconscious
    default: unsettled
    verdict: {true: It wakes, false: It stays unconscious}
  hp-healed:
    type: number
    name: the hit points after healing
    label: hit points
    key: hp
    default: unsettled
    verdict: {1: It has 1 hit point, n: "It has {n} hit points"}
  temp-kept:
    type: number
    name: the temporary hit points kept
    label: temporary hit points
    key: temp_hp
    default: unsettled
    verdict: {1: It has 1 temporary hit point, n: "It has {n} temporary hit points"}
  stabilized:
    name: whether it is stabilized
    key: stable
    says: it is stabilized
    default: unsettled
    verdict: {true: It is stable, false: It is still dying}
  all-healed:
    name: whether all hit points come back
    key: full_hp
    says: all hit points come back
    says_not: hit points come back only from Hit Dice
    default: unsettled
    verdict: {true: All its hit points come back, false: Hit points come back only by spending Hit Dice}
  die-heals:
    type: number
    name: the healing from the Hit Die
    label: hit points
    key: healed
    default: unsettled
    verdict: {1: That Hit Die heals 1 hit point, n: "That Hit Die heals {n} hit points"}
  hit-dice-back:
    type: number
    name: the Hit Dice regained
    label: Hit Dice
    key: hit_dice
    default: unsettled
    verdict: {0: It regains no Hit Dice, 1: It regains 1 Hit Die, n: "It regains up to {n} Hit Dice"}
  exhaustion-left:
    type: number
    name: the exhaustion left
    label: exhaustion
    key: exhaustion
    default: unsettled
    verdict: {0: No exhaustion is left, n: "Its exhaustion is then level {n}"}
  stacks:
    name: whether the effects add together
    says: the effects add together
    says_not: only the stronger casting counts
    default: unsettled
    verdict: {true: The two effects add together, false: Only the stronger casting counts}
  spell-roll:
    type: number
    name: the damage of the casting
    label: damage
    key: damage
    starts_as: spell-damage
    verdict: {n: "{n} damage"}
  spell-heals:
    type: number
    name: the healing of the casting
    label: healing
    key: healing
    starts_as: spell-healing
    verdict: {n: "It heals {n}"}
  spell-count:
    type: number
    name: the number of darts or targets
    label: number
    key: number
    starts_as: spell-number
    verdict: {}
  spell-dc:
    type: number
    name: the spell save DC
    label: DC
    key: dc
    default: unsettled
    verdict: {n: "Its save DC is {n}"}
  spell-bonus:
    type: number
    name: the spell attack bonus
    label: hit
    key: attack
    signed: true
    default: unsettled
    verdict: {n: "Its spell attack bonus is {n}"}
  unsaved: {type: number, name: the damage on a failed save, label: full damage}
  strikes: {type: number, name: the number of strikes, label: strikes}
  attack-actions: {type: number, name: [the Attack actions, Attack action], label: an Attack action}
  halves: {type: number, name: the halves of speed used, label: halves used}
  reduced: {type: number, name: the reduced damage, label: damage, starts_as: amount}
  resisted: {type: number, name: the resisted damage, label: damage, starts_as: reduced}
  damage:
    type: number
    name: the damage
    starts_as: resisted
    verdict: {0: No damage, n: "{n} damage"}
  harm:
    type: number
    name: the damage that gets through
    starts_as: damage
    verdict: {1: 1 hit point lost, n: "{n} hit points lost"}
  temp-left:
    type: number
    name: the temporary hit points left
    key: temp_hp
    verdict: {0: "", 1: 1 temporary hit point left, n: "{n} temporary hit points left"}
  hp-after: {type: number, name: the hit points after the blow, label: hit points, starts_as: hp}
  hp-left:
    type: number
    name: the hit points left
    key: hp
    starts_as: hp-after
    verdict: {1: 1 hit point left, n: "{n} hit points left"}
  regained:
    type: number
    name: the hit points regained
    key: hp
    verdict: {0: "", 1: It wakes with 1 hit point, n: "It wakes with {n} hit points"}
  face: {type: number, name: the face of the die, starts_as: natural}
  passed: {type: number, name: the tally of successes, label: successes, starts_as: successes}
  failed: {type: number, name: the tally of failures, label: failures, starts_as: failures}
  successes-now:
    type: number
    name: [the death saves passed, the successes]
    label: successes
    key: successes
    starts_as: passed
    verdict: {0: "", 1: 1 death save passed, n: "{n} death saves passed"}
  failures-now:
    type: number
    name: [the death saves failed, the failures]
    label: failures
    key: failures
    starts_as: failed
    verdict: {0: "", 1: 1 death save failed, n: "{n} death saves failed"}
  unconscious:
    name: whether the damage leaves it unconscious
    says: it is left unconscious
    verdict: {true: Unconscious, false: ""}
  stable:
    name: whether it is stable
    says: it is stable
    verdict: {true: Stable, false: ""}
  dead:
    name: whether it dies
    says: it dies
    says_not: it lives
    verdict: {true: Dead, false: ""}
  kept:
    name: whether concentration holds
    key: maintained
    says: concentration holds
    says_not: concentration ends
    default: unsettled
    verdict: {true: Concentration holds, false: Concentration ends}
  # What creatures' traits and defenses turn on
  fortitude-dc:
    type: number
    name: the DC of Undead Fortitude
    label: DC
    key: dc
    default: unsettled
    verdict: {n: "The DC for Undead Fortitude is {n}"}
  # What the casting of particular spells turns on
  # Slot levels above the spell's own, or how many of levels 5, 11 and 17 a cantrip's caster has reached.
  spell-steps: {type: number, name: [the steps of growth, step of growth], label: steps}
  spell-limit: {type: number, name: the spell's farthest reach, label: reach, unit: feet, starts_as: spell-range}
  spell-placed: {says: the spell is placed at a spot}
  spell-indirect: {says: the spell works through another attack, says_not: the spell works by itself}
  spell-suits: {says: the spell suits the target's type, says_not: the spell does not suit the target's type}
  spell-shrugged: {says: the save against the spell needs no roll, says_not: the save against the spell is rolled}
  spell-ability:
    name: the spell's kind of save
    starts_as: ability
    choices:
      str: the spell tests Strength
      dex: the spell tests Dexterity
      con: the spell tests Constitution
      int: the spell tests Intelligence
      wis: the spell tests Wisdom
      cha: the spell tests Charisma
    verdict: {str: a Strength save, dex: a Dexterity save, con: a Constitution save, int: an Intelligence save, wis: a Wisdom save, cha: a Charisma save}
  # What being under a spell turns on
  spell-darkened:
    says: a spell has darkened the scene
  attacker-unreactive:
    side: attacker
    says: "a spell denies the {who} its reactions"
  target-unreactive:
    side: target
    says: "a spell denies the {who} its reactions"
  spell-boost: {type: number, name: the boost from spells, label: damage}
  spell-rider: {type: number, name: the added damage of another type, label: damage}
  speed-own: {type: number, name: the speed, unit: feet, starts_as: speed}
  speed-hasted: {type: number, name: the hasted speed, label: speed, unit: feet, starts_as: speed-own}
  # What class features turn on
  # The levels again, under names that read well in a sentence when they are not known.
  said-level: {type: number, name: its class level, starts_as: attacker-level}
  said-target-level: {type: number, name: its own class level, starts_as: target-level}
  rage-bonus: {type: number, name: the Rage Damage bonus, label: Rage}
  sneak-dice: {type: number, name: the Sneak Attack dice, label: d6s}
  smite-dice: {type: number, name: the Divine Smite dice, label: d8s}
  brutal-dice: {type: number, name: the Brutal Critical dice, label: dice}
  feature-damage: {type: number, name: the damage from features, label: damage}
  feature-damage-apart: {type: number, name: the damage of another type from features, label: damage}
  martial-die: {type: number, name: the Martial Arts die, label: die}
  bardic-die: {type: number, name: the Bardic Inspiration die, label: die}
  before-halving: {type: number, name: the damage before a feature halves it, label: full damage}
  class-proficiency: {type: number, name: the character's proficiency bonus, label: proficiency, starts_as: proficiency}
  life-level: {type: number, name: the healing spell's level, label: level, starts_as: spell-level}
  feature-healing: {type: number, name: the healing from the feature, label: healing}
  one-action-holds: {type: number, name: the attacks in one action, label: attacks, default: 1}
  bonus-attacks: {type: number, name: the attacks in the bonus action, label: attacks}
  action-attacks: {type: number, name: the attacks left for the action, label: attacks}
  bonus-attack-uses: {type: number, name: [the uses of a bonus attack, use of a bonus attack], label: the feature's attacks}
  # What magic items, feats and species traits turn on
  item-extra: {type: number, name: the extra damage of the same type, label: extra}
  item-rider: {type: number, name: the extra damage of another type, label: extra}
  quickened: {type: number, name: [the quickened spells, quickened spell], label: a quickened spell}
  rushed: {type: number, name: [the rushed Dashes, rushed Dash], label: the Dash of Adrenaline Rush}

assume:
  - when: the weapon is listed as ranged
    then: a ranged attack
  - when: [the weapon has the property thrown, the distance is given, the target is beyond 5 feet]
    then: a ranged attack
  - when: [the weapon has the property thrown, the distance is not given, the normal range is at least 30]
    then: a ranged attack
  - when: the weapon is listed as melee
    then: a melee attack
  - when: the weapon has the property heavy
    then: a heavy weapon
  - when: [the weapon has the lance's special rule, the attacker is holding a shield]
    ask: riding
  - when: the target is in melee with the attacker
    then: the target is 5 feet away
  - when: the distance is not given
    then: the target is 5 feet away
    questions: [grapple, shove]
  - when: the normal range is given or the greatest range is given
    then: a ranged attack
  - when: [the attack is an opportunity attack, the kind of attack is not given]
    then: a melee attack
  - when: the reach is given
    then: a melee attack
  - when: the target is beyond 10 feet
    then: a ranged attack
  - when: a melee attack
    then: the target is 5 feet away
  - when:
      - the weapon is listed
      - the distance is not given
      - the target is beyond normal range and the target is not out of range
    then: the target is not out of range
    ask: distance
    at_least: 6
    at_most: max-range
    questions: attack
  - when: the target is beyond normal range or the target is out of range
    ask: distance
    at_least: 6
  - when:
      - the weapon is listed
      - a ranged attack
      - the distance is not given
      - the target is not beyond normal range and the target is not out of range
    then: the target is not beyond normal range
    ask: distance
    at_most: range
    questions: attack
  - when: [a ranged attack, the distance is given, the normal range is not given]
    then: the target is not beyond normal range
    questions: attack
  - when: the attacker has no line of sight
    then: the attacker cannot see the target
  - when:
      - another foe is next to the attacker
      - the attacker is invisible or hidden or darkness or magical darkness or the area is heavily obscured or the attacker is in darkness
    then: that foe is unable to see the attacker or to act
  - when: a spell attack or an unarmed strike
    then: the weapon is not a finesse or ranged weapon
  - when: [a heavy weapon, a melee attack or a thrown melee weapon]
    then: the weapon is not a finesse or ranged weapon
  - when: the target has Rage
    ask: type
    questions: damage
  - when: behind cover of some degree
    ask: mostly-covered
  - when: the attacker is exhausted
    ask: exhaustion
    at_least: 1
  - when: the target is exhausted
    ask: target-exhaustion
    at_least: 1
  - when: the check is not made by ear
    then: a Perception check
    questions: spot
  - when: [a Perception check, the check is not made by ear, the check is not made by smell]
    then: the check is made by sight
  - when: the target is the charmer
    then: the attacker is charmed
  - when: the character is the one who charmed the enemy or the check is a social one, made by the charmer
    then: the target is charmed
  - when: [the attacker is grappled, "the target is incapacitated, paralyzed, petrified, stunned or unconscious"]
    then: the target is not the grappler
  - when: [the character has Extra Attack, attacks plus grapples plus shoves is more than 2]
    ask: attacks-per-action
  - when: the hit points are 0
    then: a player character
  - when: the Hit Die rolled is given
    then: a short rest
  # What creatures' traits and defenses turn on
  - when: a spell attack or the spell's level is given or the spell's level is cantrip
    then: the attack is magical
  - when: the spell's level is given or the spell's level is cantrip
    then: the save is against a spell
    questions: save
  - when: [the hit points are given, the hit point maximum is given, the hit points are less than the hit point maximum]
    then: the prey is missing hit points
  - when: the check is made by ear
    then: a Perception check
    questions: spot
  - when: the character has Flyby
    then: the character is flying
    questions: retreat
  - when: the flying speed is given
    then: the character is flying
    questions: fly
  - when: [the flying speed is given, the usual speed is given, the usual speed is 0]
    then: the character is flying
  - when: [the swimming speed is given, the usual speed is given, the usual speed is 0]
    then: the character is swimming
  # What the casting of particular spells turns on
  # Every spell has a casting time, so that is how to tell that one is named. Its own figures come before these.
  - when: the spell's casting time is given
    then: the spell has no verbal component
  - when: the spell's casting time is given
    then: the spell has no somatic component
  - when: the spell's casting time is given
    then: the spell has no material component
  - when: the spell's casting time is given
    then: the save is against a spell
    questions: save
  - when: [the spell's range is given, a ranged attack, a spell attack, the distance is not given]
    ask: distance
    at_most: spell-range
    questions: attack
  - when: the spell's casting time is an action
    then: a spell that takes an action is readied
    questions: ready
  - when: the spell that is cast is Earthquake, Prismatic Spray, Sleet Storm or Wall of Ice
    then: a Dexterity save
    questions: save
  - when: the spell that is cast is Power Word Stun, Ray of Enfeeblement or Storm of Vengeance
    then: a Constitution save
    questions: save
  - when: the spell that is cast is Irresistible Dance
    then: a Wisdom save
    questions: save
  - when: the spell that is cast is Forcecage
    then: a Charisma save
    questions: save
  # What being under a spell turns on
  - when: the attacker is under Enlarge/Reduce
    ask: shrunk
  - when: the target is under Enlarge/Reduce
    ask: target-shrunk
  - when: [the attacker is under Enlarge/Reduce, the spell has enlarged the attacker]
    then: the attacker is Large
    questions: [grapple, shove, move]
  - when: [the attacker is under Enlarge/Reduce, the spell has shrunk the attacker]
    then: the attacker is Small
    questions: [grapple, shove, move]
  - when: [the target is under Enlarge/Reduce, the spell has enlarged the target]
    then: the target is Large
    questions: [grapple, shove, move]
  - when: [the target is under Enlarge/Reduce, the spell has shrunk the target]
    then: the target is Small
    questions: [grapple, shove, move]
  - when: the attacker is under Eyebite or the target is under Eyebite
    ask: eyebite
  - when: the attacker is under Bestow Curse or the target is under Bestow Curse
    ask: choice-fits
    questions: [attack, save, skill, initiative, concentration, grapple, shove, escape, hide, spot, damage, damage-roll, turn]
  - when: the attacker is under Enhance Ability
    ask: choice-fits
    questions: [skill, initiative, grapple, shove, escape, hide, spot]
  - when: the target is under Fire Shield
    ask: choice-fits
    questions: [damage, concentration]
  - when: the attacker is under Chill Touch
    ask: other-is-caster
    questions: attack
  - when: the target is under Stoneskin, Protection from Poison, Fire Shield, Silence, Mind Blank, Heroes' Feast or Wind Walk
    ask: type
    questions: [damage, concentration]
  - when: the weapon is listed as ranged or the weapon has the property finesse or a spell attack
    then: the enfeebled attack does not rely on Strength
  - when:
      - the attacker is under Ray of Enfeeblement and the weapon is unlisted
      - the kind of attack is given and a ranged attack and not a thrown melee weapon
    then: the enfeebled attack does not rely on Strength
  - when: the attacker is under Gaseous Form or Wind Walk
    then: the character is flying
    questions: [speed, move]
  - when:
      - another foe is next to the attacker
      - the attacker is under Invisibility, Greater Invisibility, Mislead, Darkness, Fog Cloud, Sleet Storm, Stinking Cloud, Cloudkill or Incendiary Cloud
    then: that foe is unable to see the attacker or to act
  # What class features turn on
  - when: [the target has Rage, the armor is heavy armor]
    then: whoever rages is in heavy armor
    questions: save
  - when: [the target has Rage, the armor is heavy armor]
    ask: rager-in-heavy-armor
  - when: [the target has Rage, the target's level is given, the target's level is at least 11]
    then: the target has Relentless Rage
    questions: damage
  - when: the target has Relentless Rage or the target has Wild Shape
    then: a player character
  - when: the attacker has Reckless Attack
    then: a melee attack
    questions: attack
  - when: [the attacker has Reckless Attack, a melee attack]
    then: the target is 5 feet away
    questions: attack
  - when:
      - the attacker has Rage or the attacker has Reckless Attack
      - the kind of attack is given or the distance is given or the weapon is listed or the target is beyond normal range
      - a ranged attack
      - the weapon is not listed as melee
      - not a thrown melee weapon
    then: the attack is made with Dexterity
  - when:
      - the attacker has Rage or the attacker has Reckless Attack
      - the weapon has the property finesse
      - the Dexterity modifier is given
      - the Strength modifier is not given or the Dexterity modifier is more than the Strength modifier
    then: the attack is made with Dexterity
  - when: [the attacker has Rage or the attacker has Remarkable Athlete, a Perception check]
    then: a Wisdom check
  - when: [the attacker has Rage or the attacker has Remarkable Athlete, a Stealth check]
    then: a Dexterity check
  - when: [the attacker has Sneak Attack, something else gives Disadvantage]
    then: the hit earns no Sneak Attack
    questions: [damage, damage-roll]
  - when: the hit points are at least the hit point maximum
    then: the prey has all its hit points
  - when: the attacker has Colossus Slayer
    then: the prey is missing hit points
    questions: [damage, damage-roll]
  - when:
      - the target has Evasion
      - the creature saves for half damage
      - damage of no stated type or fire damage or lightning damage or acid damage
    then: a Dexterity save
  - when: the attacker has Stunning Strike or the attacker has Quivering Palm
    then: a Constitution save
    questions: save
  - when: the attacker has Turn Undead or the attacker has Intimidating Presence
    then: a Wisdom save
    questions: save
  - when: the target has Fiendish Resilience or the target has Elemental Affinity
    ask: feature-type
  - when: the usual speed is at least 40
    then: the usual speed already counts class features
  - when: twice the distance already moved is more than the usual speed
    then: the thief moves more than half its speed
  - when: the attacker has Peerless Skill
    then: the bard's level is 14
  - when: the attacker has Cutting Words or the target has Cutting Words
    then: the bard's level is 3
  - when: [the character has Unarmored Defense, the character's Wisdom modifier is given]
    then: the attacker's class is Monk
  - when: [the character has Unarmored Defense, the Constitution modifier is given]
    then: the attacker's class is Barbarian
  # What magic items, feats and species traits turn on
  - when: [the attacker has Wand of the War Mage, no weapon is named, not an unarmed strike]
    then: a spell attack
    questions: attack
  - when: [the attacker has Gauntlets of Ogre Power, the Strength score is not given]
    then: the Strength modifier is 4
  - when: the attacker has Gauntlets of Ogre Power
    then: the Strength score is 19
  - when: the attacker has Healer's Kit
    then: a healer's kit is used
    questions: stabilize

impossible:
  - when: [a weapon is named, a spell attack or an unarmed strike]
    because: one attack is made with a weapon, a spell or bare hands, and not with two of them.
  - when: the hit points are more than the hit point maximum
    because: hit points cannot exceed the maximum.
  - when: the normal range is more than the greatest range
    because: the normal range cannot exceed the greatest range.
  - when: the stretch of difficult terrain is more than the distance to cover
    because: the difficult terrain cannot be longer than the move.

odds:
  question: attack
  total: roll
  natural: natural
  against: ac
  success: hit
  keep: dice
  highest: advantage
  lowest: disadvantage

glossary: true
no_rule:
  flanking:
    note: Surrounding a foe earns nothing in the SRD. It is a popular house rule. An ally next to the target does count for Sneak Attack.
    covers: flanking
  into-melee:
    about: firing into melee
    note: There is no penalty for it, though a creature in the way gives half cover.
    when: the shot is into someone else's melee
    covers: hostages
  hitting-an-ally:
    note: A miss hits nobody else.
    covers: [friendly-fire, scattershot, picking-at-random]
  concealment:
    note: It is not a bonus to AC. What counts is whether the target can be seen, so say if the area is lightly or heavily obscured.
    covers: [concealment, smoke]
  combat-advantage:
    note: That is another game's term. The GM may grant Advantage instead.
    covers: combat-advantage
  position:
    about: high ground, facing and firing from cover
    note: They change no roll, unless the GM grants Advantage or Disadvantage.
    covers: [high-ground, firing-from-cover]
  fumbles:
    about: fumbles and called shots
    note: A natural 1 only misses, and an attack cannot pick out a part of the body.
    covers: [fumbles, called-shots]
  losing-dexterity:
    about: losing Dexterity from AC
    note: No condition changes AC.
    covers: losing-dexterity
  cause-of-fear:
    about: attacking someone who fears you
    note: It earns the attacker nothing.
    covers: cause-of-fear
  armor:
    about: armor that soaks up damage
    note: Armor only raises AC. If some effect takes a flat amount off the damage, give that as the reduction.
    covers: soaking
  wounds:
    about: wounds and morale
    note: Earlier falls to 0 hit points leave no mark, and damage does not shake anyone.
    covers: wounds
  second-look:
    about: a second try at spotting
    note: An earlier failure changes no roll.
    covers: second-look
  conditions:
    about: that condition
    note: It is not one of this game's conditions. Name the one that fits, such as incapacitated or restrained.
    covers: [dazed, strain, shaken, helplessness, poor-sight, ducking]
  corruption:
    note: Nothing like it is counted.
    covers: corruption
  engagement:
    about: engaging and intercepting
    note: Foes are a number of feet apart, and never locked in melee. Give the distance.
    covers: [engagement, breaking-free, reaching-cover]
  mounted:
    about: a bonus for fighting from a mount
    note: Riding changes no roll.
    covers: mounted
  influence:
    about: the Influence action
    note: It came with SRD 5.2.1. Here the GM picks the check and sets its DC.
    covers: influence
  later-details:
    about: that detail
    note: It came with SRD 5.2.1.
    covers: [failing-on-purpose, corners, casting-at-rest]
  masteries:
    about: weapon masteries
    note: Weapon masteries came with SRD 5.2.1.
    covers: masteries
  tremorsense:
    note: It finds what touches the same ground, and no clause of this book counts it.
    covers: tremorsense
  feats:
    about: that feat
    note: It is not in the SRD.
    covers: feats

party: species, class, subclass, level, creature alone, weapon, armor, shield, feat, item, size, strength, dexterity,
  str-mod, dex-mod, proficiency, speed, ac as target

screen:
  Conditions: [Blinded, Charmed, Deafened, Exhaustion, Frightened, Grappled, Incapacitated, Invisible, Paralyzed,
    Petrified, Poisoned, Prone, Restrained, Stunned, Unconscious]
  Attacking: [Advantage and Disadvantage, Cover, Opportunity Attacks, Ranged Attacks, Unseen Attackers and Targets,
    Critical Hits, Grappling, Shoving, Attack Rolls, Melee Attacks, Sneak Attack]
  Damage and dying: [Concentration, Death Saving Throws, Dropping to 0 Hit Points, Stabilizing a Creature, Healing,
    Potions, Temporary Hit Points, Resistance and Vulnerability, Knocking a Creature Out]
  The turn: [Your Turn, Actions, Bonus Actions, Reactions, Dash, Disengage, Dodge, Help, Ready,
    Interacting with Objects, Initiative, Surprise]
  Checks and saves: [Ability Checks, Saving Throws, Inspiration]
  Moving: [Movement, Difficult Terrain, Moving Around Other Creatures, Falling, Jumping, Climbing and Swimming, Flying,
    Creature Size, Squeezing, Mounted Combat]
  Seeing and hiding: [Hiding, Passive Perception, Light, Obscured Areas, Darkvision, Blindsight, Truesight, Tremorsense]
  Spells: [Casting a Spell, Casting Time, Spell Attacks and Save DCs, Spell Components, Spell Range and Targets,
    Areas of Effect, Area Shapes, Combining Effects]
  Weapons and armor: [Two-Weapon Fighting, Unarmed Strikes, Weapon Properties, Thrown Weapons, Ammunition and Loading,
    Improvised Weapons, Armor and Shields]
  Hazards and monsters: [Underwater Combat, Suffocation, Breaking Objects, Legendary Actions, Recharge]
