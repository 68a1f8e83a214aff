format: 1
title: Spellchrome
credit: Restated in our own words from the Combat Modifiers page of Spellchrome's first book.
link: http://spellchrome.com/b1combat05.htm
# The page names no die. The game's initiative page rolls a d20.
die: 20
die_assumed: true

sides:
  attacker: [attacker, character]
  target: [target, defender]

questions:
  attack:
    help: What changes the roll to hit and the target's AC, and whether the attack hits.
    asks: I attack
    results: [attack, defence, hit]
    shows: [damage, picked-from]
    sample: attack --into-melee --cover partial --feat precise-shot
  damage:
    help: What changes the damage of a hit.
    asks: I work out the damage
    subject: target
    results: damage
    sample: damage --amount 7 --target helpless
  skill:
    help: What changes a skill check.
    asks: I make a skill check
    calls: {attacker: character}
    results: skill
    sample: skill --light dim
  hide:
    help: What hiding takes, and what it gains.
    asks: I hide
    calls: {attacker: character, target: character}
    results: skill
    sample: hide --cover normal
  spot:
    help: What it takes to notice a hidden foe.
    asks: I try to spot
    calls: {attacker: character}
    results: skill
    sample: spot --failed-before

facts:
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
  unarmed:
    says: an unarmed attack
    help: A fist, claw or bite, and no weapon
    implies: a melee attack
  thrown:
    says: a thrown weapon
    implies: a ranged attack
  into-melee:
    says: [the shot is into melee, firing into melee]
    help: The target of a shot is in melee with someone else
    implies: a ranged attack
  engaged:
    says: the target is in melee with the attacker
    flag: [engaged, in-melee, adjacent, point-blank]
    help: The attacker and the target are fighting hand to hand
  scattershot:
    says: a scattershot weapon
    help: The weapon sprays its shot
    implies: a ranged attack
  hostage:
    says: the target is holding a hostage
  cover:
    side: target
    name: "the {who}'s cover"
    bare: normal
    default: none
    choices:
      none: {says: ["the {who} has no cover", the hider has no cover], says_not: ["the {who} has some cover", the hider has some cover]}
      poor:
        says: ["the {who} has poor cover", "the {who} has partial cover"]
        flag: [poor-cover, half-cover]
        also: partial
        borrowed: [half, "1/2", light]
      normal:
        says: ["the {who} has normal cover", "the {who} has cover", the hider has normal cover]
        flag: [normal-cover, three-quarters-cover]
        also: some
        borrowed: [three-quarters, "3/4", three-quarter, threequarters, superior, heavy, rock, outcropping]
      creature: {says: "the {who} is behind another person", also: [soft, person, ally], borrowed: minion}
      total: {says: ["the {who} is behind total cover", the hider is behind total cover], flag: total-cover, borrowed: [full, complete]}
  creature-between:
    says: a creature stands in the way
    flag: [creature-between, behind-creature]
    help: A person or creature is in the way, besides any other cover
  obstacle:
    says: the target is behind something that might be cover
    help: The target is behind something, and the GM has not yet said whether it is cover
  from-cover:
    says: the attacker is firing from cover
    help: The attacker shoots from cover that it stands next to
    implies: a ranged attack
  reaching-cover:
    says: the hider must first reach the cover
    says_not: the hider is already at the cover
    help: The character is not yet at the cover that it means to hide behind
  line-of-sight:
    says: the attacker has line of sight
    says_not: the attacker has no line of sight
    help: On by default; --no-line-of-sight turns it off
    default: true
  concealment:
    side: target
    says: ["the {who} has concealment", "the {who} is concealed", the hider has concealment]
    help: The target cannot be seen properly, as behind a bush
  light:
    name: the light
    help: The light, for both sides
    default: bright
    choices:
      bright: {says: the light is good, also: [normal, good, daylight]}
      dim: {says: [the light is dim, dim light], flag: dim, also: [low, low-light, lowlight, partial-darkness, shadows]}
      dark:
        says: [it is completely dark, complete darkness]
        flag: [dark, darkness, magical-darkness]
        also: [darkness, none]
        borrowed: [magical-darkness, magical]
  target-in-darkness:
    says: only the target is in darkness
  blind-fire:
    says: [blind fire, the attack is blind fire]
    help: Fire at an area that might hold the target
  percentile:
    type: number
    name: the percentile roll
    help: The d100 rolled first in blind fire
    min: 1
    max: 100
  people:
    type: number
    name: the number of people in the area
    help: How many people are in the area of blind fire, the target included
    min: 1
    default: 1
    assumed: true
  allies:
    type: number
    name: [the number of allies, ally]
    help: How many of the attacker's friends threaten the target
    default: 0
    says: ["allies threatening the target: {n}", "{n} allies threaten the target", "{n} ally threatens the target"]
    at_least: ["at least {n} ally threatens the target", "at least {n} allies threaten the target"]
  idle-allies:
    type: number
    name: [the number of idle allies, idle ally]
    help: Friends beside the target who are helpless or cannot make a melee attack
    default: 0
  ally-adjacent:
    says: a friend of the attacker is next to the target
    flag: [ally-adjacent, adjacent-ally, ally-nearby]
    help: At least one friend threatens the target, as with --flanking
  flanking:
    says: the attacker is flanking
    flag: [flanking, flanked]
    help: Friends threaten the target; the answer asks how many
  target-dex:
    type: number
    name: the target's Dexterity modifier
    help: The target's Dexterity modifier, not its score
    signed: true
    min: -5
    default: 0
    assumed: true
  roll:
    type: number
    name: the roll
    help: The attacker's total, before these modifiers
    min: -1000
  ac:
    type: number
    name: the base AC
    flag: [ac, dodge]
    help: The target's AC, before these modifiers
    min: -1000
  amount:
    type: number
    name: the damage rolled
    flag: [amount, damage]
  failed-before:
    says: the first spot check has failed
    says_not: the first spot check has not failed
  other:
    says: some other circumstance matters
    help: Something else in the scene might help or hinder
  line-wall: {says: a line crosses a wall}
  line-obstacle: {says: a line crosses an obstacle}
  line-creature: {says: a line crosses a creature}
  line-own-wall: {says: a line crosses a wall beside the attacker}
  line-own-obstacle: {says: a line crosses an obstacle beside the attacker}
  line-own-creature: {says: a line crosses a creature beside the attacker}
  line-graze: {says: a line grazes something}
  line-none: {says: walls stop every line between the two squares}

lists:
  conditions:
    flags: {attacker: attacker, target: target, condition: subject, conditions: subject}
    says: ["the {who} is {item}", "a {item} {who}"]
    items:
      prone: {also: [knocked down]}
      blind: {also: [blinded, completely blind]}
      partly-blind: {also: [partially blind]}
      helpless: {}
      bound: {also: [tied up]}
      asleep: {also: [sleeping]}
      paralyzed: {also: [paralysed]}
      unconscious: {also: [knocked out]}
      at-mercy: {name: at the other's mercy, says: ["the {who} is at its foe's mercy", "the {who} is {item}"]}
      concealed: {name: screened from view}
      hidden: {also: [hiding]}
      ducked: {name: ducked behind cover}
      attacked: {name: attacking this round, says: "the {who} is {item}"}
      elsewhere: {name: somewhere else}
  feats:
    flags: {feat: attacker, feature: attacker, target-feat: target}
    others: The combat modifiers name only two feats, Precise Shot and Blind-fight.
    says: "the {who} has {item}"
    items:
      precise-shot: {name: Precise Shot}
      blind-fight: {name: Blind-fight, also: [Blind Fighting, Blindfight]}

quantities:
  attack:
    type: number
    name: [the attack modifier, hit]
    label: hit
    signed: true
    verdict: {0: No penalty to hit, n: "{n} to hit"}
  defence:
    type: number
    name: [the AC modifier, AC]
    label: AC
    signed: true
    verdict: {0: "", n: "Target's AC {n}"}
  hit:
    name: whether it hits
    says: the attack hits
    says_not: the attack misses
    default: unsettled
    verdict: {true: It hits, false: It misses}
  total:
    type: number
    name: the attack total
    starts_as: roll
  final-ac:
    type: number
    name: the final AC
    starts_as: ac
  damage:
    type: number
    name: the damage
    starts_as: amount
  skill:
    type: number
    name: [the skill modifier, skill checks]
    label: skill
    signed: true
    verdict: {0: No modifier to the check, n: "{n} to the check"}
  total-cover:
    says: the target has total cover
  grid-cover:
    says: the grid gives the target cover
  picked-from:
    type: number
    name: the number to pick from
    default: 1

assume:
  - when: blind fire
    then: a ranged attack
  - when: the target is in melee with the attacker
    then: the target is 5 feet away
  - when: the target is beyond 10 feet
    then: a ranged attack
  - when: a melee attack
    then: the target is 5 feet away
  - when: the attacker is flanking or a friend of the attacker is next to the target
    ask: allies
    at_least: 1
  - when: [a ranged attack, at least 1 ally threatens the target]
    then: the shot is into melee
  - when: the target is screened from view
    then: the target has concealment
  - when: the target is ducked behind cover
    then: the target has normal cover
  - when: [the target is hidden, the target has poor cover or normal cover]
    ask: target.ducked

odds:
  question: attack
  total: roll
  against: ac
  success: hit
  other_dice: percentile
  one_in: picked-from

map:
  best_corner_lowers: defence
  facts:
    distance: distance
    no-sight: line-none
    graze: line-graze
    wall: line-wall
    obstacle: line-obstacle
    creature: line-creature
    adjacent-wall: line-own-wall
    adjacent-obstacle: line-own-obstacle
    adjacent-creature: line-own-creature

# "No rule" means none on this page. The rest of the game may well have one.
glossary: true
no_rule:
  conditions:
    about: that condition
    note: The combat modifiers give it no effect. If it leaves someone at the attacker's mercy, the GM may call that helpless.
    covers: [held-or-stunned, dazed, incapacitated]
  lesser-conditions:
    about: that condition
    note: The combat modifiers give it no effect.
    covers: [afraid-or-holding, ailments, strain, shaken, squeezing]
  causes:
    about: who caused a condition
    note: Fear, charms and holds have no modifier, whoever is behind them.
    covers: [cause-of-fear, fear-in-sight, charms, grappler, breaking-free]
  advantage:
    note: The combat modifiers are all fixed numbers. The GM may give one for anything that helps or hinders.
    covers: [advantage, combat-advantage]
  unseen:
    about: being unseen, whatever the cause
    note: The modifier turns on the cause. Say whether it is the light, concealment, total cover or blindness.
    covers: unseen
  haze:
    about: fog or smoke
    note: The GM might count it as concealment or as poor sight.
    covers: [haze, smoke]
  odd-cover:
    about: that kind of cover
    note: The GM says whether a thing is cover, and whether it is poor.
    covers: odd-cover
  senses:
    about: special senses
    note: Some spells and power alterations overcome darkness, by rules of their own. If one does, leave the darkness out.
    covers: [senses, tremorsense, perception]
  range:
    about: range or reach
    note: Distance changes a modifier only when the target is prone.
    covers: range
  crowding:
    about: a foe beside the attacker
    note: What hampers a shot is a melee around the target.
    covers: enemies-nearby
  weapons:
    about: that kind of attack
    note: The combat modifiers ask only whether an attack is melee or ranged.
    covers: [weapons, called-shots]
  surroundings:
    about: that circumstance
    note: It is not listed, though the GM may give a modifier for anything that matters.
    covers: [surroundings, high-ground, mounted, ambushes]
  flanked:
    about: being flanked as a condition
    note: Flanking is a bonus to the attack. Say how many of the attacker's allies threaten the target.
    covers: flanking
  friendly-fire:
    about: hitting a friend by mistake
    note: The penalty for firing into melee takes its place. Only blind fire can pick the wrong person.
    covers: friendly-fire
  criticals:
    about: critical hits or fumbles
    note: The combat modifiers make no face of the die special. Give the total of the roll.
    covers: [criticals, fumbles]
  abilities:
    about: ability scores, saves or difficulties
    note: The combat modifiers use only a helpless target's Dexterity modifier.
    covers: abilities
  soaking:
    about: armour or resistance against damage
    note: In the combat modifiers, only a barrier hit by blind fire reduces damage.
    covers: [soaking, resistance]
  damage-types:
    about: types of damage
    note: The combat modifiers treat all damage alike.
    covers: damage-types
  health:
    about: hit points, wounds or morale
    note: The combat modifiers do not say what damage does to anyone.
    covers: [hit-points, death-saves, wounds, knockout, corruption]
  turns:
    about: turns, movement or leaving melee
    note: The combat modifiers price only getting to cover, hiding behind it and spotting.
    covers: [turns, engagement, disengage, movement, within-reach, reactions]

party: feat, target-dex

screen:
  Attacking: [Flanking, Firing into Melee, Prone, Helpless Defenders]
  Cover: [Cover, Firing from Cover, Total Cover, Cover in Melee, Cover on a Grid]
  Seeing and hiding: [Darkness and Blindness, Concealment, Blind Fire, Hiding, Spot Checks]
