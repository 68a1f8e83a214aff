format: 1
title: 9e
credit: Restated in our own words from the page "Combat (9e)", whose author is not known.
# The page names no die, so odds ask for --die.

sides:
  attacker: [attacker, character]
  target: [target, defender]

questions:
  attack:
    help: What changes the attack roll and the target's Dodge, and whether the attack hits.
    asks: I attack
    results: [attack, defence, hit]
    sample: attack --ranged --engaged --cover --attacker stunned
  turn:
    help: Whether some actions fit into one turn, and which action pays for each.
    asks: I plan the turn
    calls: {attacker: character}
    allowed: Allowed
    sample: turn --do stand,engage,drink
  engage:
    help: What it takes to get into melee with a target.
    asks: I engage
    calls: {attacker: character}
    allowed: Allowed
    sample: engage --target hidden
  retreat:
    help: Whether a character can leave melee, and how many attacks that draws.
    asks: I retreat
    calls: {attacker: character}
    allowed: Allowed
    results: free-attacks
    sample: retreat --enemies 3
  grab:
    help: What it takes to grab a target, and what a grab does.
    asks: I grab
    calls: {attacker: character}
    allowed: Allowed
    sample: grab --not-engaged
  escape:
    help: The ways to break a grab, and what changes the skill check.
    asks: I try to escape
    calls: {attacker: character}
    results: skill
    sample: escape --condition stress
  stand:
    help: What it takes to get up from prone.
    asks: I stand up
    calls: {attacker: character}
    allowed: Allowed
    sample: stand --condition restricted
  hide:
    help: What hiding takes, and what it gains.
    asks: I hide
    calls: {attacker: character, target: character}
    results: skill
    sample: hide --cover --condition fear
  spot:
    help: Whether a perception check finds a hidden target.
    asks: I try to spot
    calls: {attacker: character}
    results: [spotted, skill]
    shows: to-beat
    sample: spot --roll 18 --dodge 13
  skill:
    help: What changes a skill check.
    asks: I make a skill check
    calls: {attacker: character}
    results: skill
    sample: skill --condition stress
  damage:
    help: What a hit does, from Armor to hit points, wounds and Cowardice.
    asks: I work out the damage
    subject: target
    results: [damage, hp-left, bloodied, wound, out, shaken]
    sample: damage --pc --amount 15 --armor 3 --hp 4 --max-hp 25
  ends:
    help: When and how a condition ends.
    asks: I ask how it ends
    calls: {attacker: character}
    otherwise: Name one of this game's conditions, such as dazed
    sample: ends --condition grabbed
  recover:
    help: What it takes to get over a wound.
    asks: I ask about recovery
    calls: {attacker: character, target: character}
    sample: recover --wounds 3
  initiative:
    help: Who goes first.
    asks: I ask who goes first
    calls: {attacker: character}
    sample: initiative --ambushed
  corruption:
    help: What raises Corruption, what lowers it and what it does.
    asks: I ask about Corruption
    calls: {attacker: character}
    sample: corruption

facts:
  kind:
    name: the kind of attack
    open: true
    choices:
      melee: {flag: melee, says: [a melee attack, the attack is melee]}
      ranged: {flag: [ranged, shooting, thrown], says: [a ranged attack, the attack is ranged]}
  engaged:
    name: [whether the two are engaged, engagement]
    flag: [engaged, in-melee, adjacent, point-blank]
    says: ["the {who} is engaged with the target"]
    side: attacker
    help: The attacker and this target are in melee with each other
  into-melee:
    says: the shot is into someone else's melee
    help: The target of a shot is fighting someone else, which changes nothing here
  cover:
    side: target
    name: "the {who}'s cover"
    help: Something partly shields the target. With hide, it shields the one who hides
    bare: normal
    default: none
    choices:
      none: {says: ["the {who} has no cover", the hider has no cover], says_not: ["the {who} has some cover", the hider has some cover]}
      normal:
        says: ["the {who} has cover", the hider has cover]
        flag: [in-cover, behind-cover, normal-cover, poor-cover, half-cover, three-quarters-cover]
        also: [partial, some, rock, outcropping, smoke, smokescreen, minion, creature, person, ally]
        borrowed: [poor, soft, light, heavy, superior, half, 1/2, three-quarters, three-quarter, threequarters, 3/4]
      total: {says: "the {who} is wholly behind cover", flag: total-cover, also: [full, complete]}
  creature-between:
    flag: [creature-between, behind-creature]
    says: someone is in the way
    help: A minion, an ally or anyone else partly shields the target
  combat-advantage:
    flag: [combat-advantage, ca]
    says: the target is granting combat advantage
    help: The target grants combat advantage for some other reason, such as a class power
  cause-of-fear:
    flag: [cause-of-fear, feared, source-of-fear]
    says: the attacker is what the target fears
    help: The attacker is the cause of the target's Fear
  roll:
    type: number
    name: the roll
    help: The total rolled, before these modifiers
    min: -1000
  dodge:
    type: number
    name: the base Dodge
    flag: [dodge, ac]
    help: The target's Dodge, before these modifiers
    min: -1000
  perception:
    says: the check is for perception
  off-turn:
    says: it is someone else's turn
    says_not: it is the character's own turn
    help: It is not this character's turn
  cost:
    name: what the DM charges for it
    help: What the DM charges for a deed that the text does not price
    open: true
    choices:
      standard: {says: the DM charges a standard action}
      move: {says: the DM charges a move action}
      minor: {says: the DM charges a minor action}
      free: {says: the DM charges nothing, also: [nothing]}
  breaks-free:
    says: the grab is broken first
    help: The turn's attack or check breaks the grab before the character leaves
  intercepted:
    says: another enemy has stepped in the way
    says_not: nobody has stepped in the way
    help: The DM has had another enemy step in front of the target
  enemies:
    type: number
    name: [the number of enemies engaged, engaged enemy]
    flag: [enemies, foes]
    help: How many enemies the character is in melee with
    says: ["enemies engaged: {n}", "{n} enemies are engaged", "{n} enemy is engaged"]
    default: 1
    assumed: true
  safe-retreat:
    flag: [safe-retreat, safe]
    says: the character has a safe way to retreat
    says_not: the character has no safe way to retreat
    help: A class ability lets the character leave melee safely
  after:
    name: what has happened to the grabber
    help: What has just happened, to see whether it breaks a grab
    default: none
    choices:
      none: {says: nothing has been tried against the grab}
      hit: {says: the character has hit the grabber in melee}
      harmless-hit: {says: the character has hit the grabber in melee for no damage}
      ally-hit: {says: an ally has hit the grabber in melee}
      ranged-hit: {says: a shot has hit the grabber}
      miss: {says: the attempt on the grab has failed, also: [failure]}
      check: {says: the skill check has succeeded}
      release: {says: the grabber has let go}
      removal: {says: the grabber has left the fight}
  role:
    name: whether it is a player character
    open: true
    choices:
      pc: {flag: [pc, player], says: [a player character, the target is a player character]}
      npc: {flag: [npc, monster], says: [a non-player character, the target is a non-player character]}
  amount:
    type: number
    name: the damage rolled
    flag: [amount, damage]
    help: The damage rolled, before Armor
  armor:
    type: number
    name: the Armor
    flag: [armor, armour]
    help: The target's Armor
    default: 0
  ignore-armor:
    type: number
    name: the Armor ignored
    flag: [ignore-armor, ignore-armour, ignores-armor, pierce]
    help: How many points of Armor the attack ignores
    default: 0
  hp:
    type: number
    name: the hit points
    flag: [hp, hit-points]
    help: The target's hit points before the blow
    says: ["the target has {n} hit points", "{n} hit points", "with {n} hit points"]
  max-hp:
    type: number
    name: the maximum
    flag: [max-hp, hp-max]
    help: The target's maximum hit points
    says: ["a maximum of {n}"]
    min: 1
  wounds:
    type: number
    name: the number of earlier falls
    flag: [wounds, falls]
    help: How many times the player character has already fallen to zero
    says:
      - "earlier falls to zero: {n}"
      - "{n} earlier falls to zero"
      - "{n} earlier fall to zero"
      - with {n} earlier falls to zero
      - with {n} earlier fall to zero
    at_least: ["at least {n} earlier falls to zero", "at least {n} earlier fall to zero", "with at least {n} earlier falls to zero"]
    default: 0
  earlier-fight:
    says: those falls were in an earlier fight
    says_not: those falls were in this fight
    help: The falls that --wounds counts were in an earlier fight, and are not yet healed
  cowardice:
    type: number
    name: the Cowardice
    help: The target's Cowardice number
  fearless:
    flag: [fearless, mindless, zealous, no-cowardice]
    says: the target is too zealous or mindless for Cowardice
    help: The target has no Cowardice at all
  ambushed:
    flag: [ambushed, ambush]
    says: the party is ambushed
  corruption:
    type: number
    name: the Corruption
    help: The Corruption built up so far

lists:
  conditions:
    flags: {attacker: attacker, target: target, condition: subject, conditions: subject}
    says: ["the {who} is {item}", "a {item} {who}"]
    items:
      dazed: {also: [daze]}
      fear: {name: afraid, also: [feared, fearful, frightened, scared, terrified]}
      grabbed: {also: [held], borrowed: [grappled]}
      grabbing: {name: grabbing someone, also: [holding], borrowed: [grappling]}
      prone: {also: [knocked down]}
      restricted: {borrowed: [restrained, entangled]}
      stunned: {also: [stun]}
      stress: {name: stressed}
      surprised: {also: [surprise], borrowed: [flat-footed]}
      hidden: {also: [hiding]}
      bloodied: {}
      wounded: {also: [wound]}
      corruption: {name: corrupted, also: [corrupt]}
  actions:
    flags: {do: attacker, actions: attacker}
    help: What the character wants to do this turn
    counted: true
    says: the turn includes {item}
    items:
      attack:
        name: an attack
        also: [shoot, strike, swing, stab, melee-attack, ranged-attack, basic-attack]
        borrowed: [off-hand, offhand, off-hand-attack]
      grab: {name: a grab, borrowed: [grapple]}
      escape: {name: an escape check, also: [break-grab, break-free]}
      standard: {name: a standard task, also: [standard-action, complex], borrowed: [action, other-action, cast, spell, cast-spell, magic, cantrip, action-spell, action-cantrip]}
      engage: {name: a move into melee, also: [approach, close-in]}
      change-area: {name: a change of area, also: [move-area, travel]}
      retreat: {name: a retreat, also: [disengage, flee, withdraw, safe-retreat]}
      stand: {name: standing up, also: [stand-up, get-up]}
      mount: {name: mounting}
      dismount: {name: dismounting}
      move: {name: a move, also: [move-action, walk, run]}
      drink: {name: a potion, also: [potion, drink-potion, quaff]}
      draw: {name: drawing a weapon, also: [draw-weapon, weapon-draw]}
      open-door: {name: opening a door, also: [open, door]}
      hide: {name: hiding}
      minor: {name: a minor task, also: [minor-action, simple], borrowed: [swift, interact, other-interaction]}
      release: {name: letting go, also: [let-go]}
      spot: {name: a perception check, also: [perception, search]}
      other:
        name: an unlisted deed
        borrowed: [
          dash, dodge, ready, shove, reload, sheathe, stow, pick-up, talk, help, skill, skill-check, study, influence, use,
          utilize, use-object, object-use, bonus, bonus-action, other-bonus-action, bonus-spell, bonus-action-spell,
          bonus-cantrip, bonus-action-cantrip,
        ]
  feats:
    flags: {feat: attacker, feature: attacker, target-feat: target}
    help: This game has no feats, unless the table adds some
    says: "the {who} has {item}"
    others: The combat rules have no feats. Class abilities are described elsewhere.

slots:
  standard: standard action
  move: move action
  minor: minor action

quantities:
  attack:
    type: number
    name: [the attack modifier, hit]
    label: hit
    signed: true
    verdict: {0: No modifier to hit, n: "{n} to hit"}
  defence:
    type: number
    name: [the Dodge modifier, Dodge]
    label: Dodge
    signed: true
    verdict: {0: "", n: "Target's Dodge {n}"}
  hit:
    name: whether it hits
    says: the attack hits
    says_not: the attack misses
    default: unsettled
    verdict: {true: It hits, false: It misses}
  total:
    type: number
    name: the attack total
    label: total
    starts_as: roll
  final-dodge:
    type: number
    name: the final Dodge
    starts_as: dodge
  free-attacks:
    type: number
    key: free_attacks
    name: the free attacks
    verdict: {0: No enemy gets an attack, 1: It draws 1 basic attack, n: "It draws {n} basic attacks"}
  skill:
    type: number
    name: [the skill modifier, skill checks]
    label: skill
    signed: true
    verdict: {0: No modifier to the check, n: "{n} to the check"}
  check:
    type: number
    name: the perception total
    label: total
    starts_as: roll
  to-beat:
    type: number
    name: [the Dodge to beat]
    label: Dodge
    starts_as: dodge
  spotted:
    name: whether the target is spotted
    says: the target is spotted
    default: unsettled
    verdict: {true: Spotted, false: Not spotted}
  armor-left:
    type: number
    name: the Armor that counts
    starts_as: armor
  damage:
    type: number
    name: the damage
    starts_as: amount
    verdict: {0: No damage, n: "{n} damage"}
  hp-after:
    type: number
    name: the hit points after the blow
    label: hit points
    starts_as: hp
  bloodied-value:
    type: number
    name: the bloodied value
    starts_as: max-hp
  hp-left:
    type: number
    key: hp
    name: the hit points left
    starts_as: hp-after
    verdict: {1: Now at 1 hit point, n: "Now at {n} hit points"}
  bloodied:
    name: whether it is bloodied
    says: the target is left bloodied
    verdict: {}
  wound:
    name: the wound
    default: none
    choices:
      none: {says: the blow leaves no wound}
      wound: {says: the target takes a wound}
      severe: {says: the wound is severe}
      life-threatening: {says: the wound is life-threatening}
    verdict: {wound: Takes a wound, severe: The wound is now severe, life-threatening: The wound is now life-threatening}
  out:
    name: whether it is out of the fight
    says: the target is out of the fight
    verdict: {true: Out of the fight}
  shaken:
    name: whether it is shaken
    says: the target is shaken
    default: unsettled
    verdict: {}

assume:
  - when: the shot is into someone else's melee
    then: a ranged attack
  - when: [a melee attack, the target is hidden]
    ask: engaged
    questions: attack
  - when: [a melee attack, the target is not hidden]
    then: the attacker is engaged with the target
    questions: attack
  - when: the target is hidden
    ask: engaged
    questions: grab
  - when: the target is not hidden
    then: the attacker is engaged with the target
    questions: grab
  - when: the target is not hidden
    then: the target is hidden
    questions: spot
  - when: the character is not prone
    then: the character is prone
    questions: stand
  - when: the character is not grabbed
    then: the character is grabbed
    questions: escape
  - when: someone is in the way
    then: the target has cover
  - when: the target is afraid
    ask: cause-of-fear
  - when: [the character is grabbed, the turn includes an attack or an escape check]
    ask: breaks-free
  - when: [engagement is given, the character is not engaged with the target]
    then: 0 enemies are engaged
  - when: [the hit points are given, the damage rolled is not given]
    then: the damage rolled is 0

impossible:
  - when: the hit points are more than the maximum
    because: hit points cannot exceed the maximum.
  - when: [the Cowardice is given, the target is too zealous or mindless for Cowardice]
    because: a creature either has a Cowardice number or has none.

odds:
  question: attack
  total: roll
  against: dodge
  success: hit

glossary: true
no_rule:
  into-melee:
    about: firing into melee
    note: Only a target engaged with the shooter is harder to shoot. An ally in the way may be cover.
    when: the shot is into someone else's melee
    covers: [hostages, scattershot, friendly-fire]
  total-cover:
    note: Cover comes in one size, so it counts as ordinary cover unless the DM rules the attack out.
    when: the target is wholly behind cover
  flanking:
    note: Ganging up earns no bonus, though each engaged enemy can strike at a retreat.
    covers: [flanking, allies-nearby]
  other-enemies:
    about: other enemies nearby
    note: Only the target's own melee with the shooter hinders a shot.
    covers: enemies-nearby
  feats:
    note: The combat rules have no feats. Class abilities are described elsewhere.
    covers: feats
  distance:
    note: Nothing is measured. Two foes are engaged or not, and anyone near enough to matter can be shot.
    covers: [distance, range, within-reach]
  sight:
    about: darkness or line of sight
    note: The text gives no penalty for not seeing. The DM might count it as cover, or the target as hidden.
    covers: [darkness, poor-sight, picking-at-random, unseen, senses, tremorsense, fear-in-sight]
  concealment:
    note: There is only cover, and a smokescreen counts as that. Call it cover if the DM agrees.
    covers: [concealment, obstacles, odd-cover, haze]
  grid:
    about: cover from a map
    note: Nothing is traced on a grid. State the cover instead.
    covers: cover-from-a-map
  from-cover:
    about: firing from cover
    note: The attacker's own cover changes nothing about its attack.
    covers: [firing-from-cover, ducking]
  helplessness:
    note: It is not one of this game's conditions. The DM might call it Restricted, or have it grant combat advantage.
    covers: [helplessness, out-cold, losing-dexterity]
  conditions:
    about: that condition
    note: It is not one of this game's conditions.
    covers: [ailments, incapacitated, shaken, squeezing, charms]
  grappler:
    about: a modifier for who holds whom
    note: A grab changes no roll. A melee hit on the grabber breaks it.
    covers: grappler
  advantage:
    about: advantage or disadvantage on a roll
    note: No die is rolled twice. This game has combat advantage instead.
    covers: advantage
  criticals:
    about: critical hits
    note: No face of the die is special. Only the total counts.
    covers: [criticals, fumbles]
  resistance:
    about: resistances or types of damage
    note: Only Armor changes the damage.
    covers: [resistance, damage-types]
  knockout:
    about: pulling a blow
    note: The DM says whether a foe at zero is unconscious or dead.
    covers: knockout
  healing:
    about: temporary hit points or death saves
    note: Hit points refill for each fight, and a player character at zero takes a wound.
    covers: death-saves
  disengage:
    about: a Disengage action
    note: Disengaging is just another word for retreating. Only a class ability makes it safe.
    covers: disengage
  movement:
    about: speed or special movement
    note: Any move into melee or to another area is one move action.
    covers: [movement, part-moves, reaching-cover]
  reactions:
    note: The text puts no limit on attacks against those who retreat, and has no other action of that kind.
    covers: reactions
  weapons:
    about: kinds of weapon or special attacks
    note: An attack is melee or ranged, whatever it is made with.
    covers: [unarmed, weapons, called-shots]
  abilities:
    about: ability scores, DCs or concentration
    note: The combat rules do not use them.
    covers: abilities
  mounted:
    about: fighting from a mount
    note: Mounting and dismounting are move actions, and nothing more is said.
    covers: mounted
  other:
    about: other circumstances
    note: The text gives no modifier for them.
    covers: [other-circumstances, second-look, surroundings, high-ground]

party: feat

screen:
  Attacking: [Combat Advantage, Dodge, Armor, Cover, Melee and Engaging, Ranged Attacks, Retreating]
  The turn: [Turns and Actions, Action Costs, Initiative]
  Conditions: [Conditions, Prone, Dazed, Stunned, Restricted, Surprised, Fear, Stress, Cowardice]
  Getting hurt: [Hit Points, Bloodied, Zero Hit Points, Wounds]
  Grabs: [Grabbing, Grabbed]
  Stealth: [Hiding, Spotting]
