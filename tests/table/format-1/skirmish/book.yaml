format: 1
title: Skirmish
questions:
  attack:
    help: What changes an attack.
    asks: I attack
    results: [attack, defence, edge]
  climb:
    help: What changes a climb.
    asks: I climb
    results: climb
facts:
  kind:
    name: the kind of attack
    open: true
    choices:
      melee: {flag: melee, says: a melee attack}
      ranged: {flag: ranged, says: a ranged attack}
  distance:
    type: number
    name: the distance
    open: true
    says: "{n} feet away"
    at_most: "within {n} feet"
  hedge: {says: the target is behind a hedge}
  smoke: {says: the target is in smoke}
  rain: {says: it is raining}
  wind: {says: it is windy}
  uphill: {says: the attacker is uphill}
  ambush: {says: an ambush}
  dazzled: {says: the attacker is dazzled}
  omen: {says: an omen}
lists:
  conditions:
    flags: {target: target}
    says: "a {item} {who}"
    items: {prone: {}}
  feats:
    flags: {feat: attacker}
    says: "the {who} has {item}"
    items: {steady: {name: Steady Hands}}
quantities:
  attack: {type: number, name: [the attack modifier, hit], label: hit, signed: true, verdict: {0: No change, n: "{n} to hit"}}
  defence: {type: number, name: [the AC modifier, AC], label: AC, signed: true, verdict: {0: "", n: "AC {n}"}}
  climb: {type: number, name: the climb, signed: true}
  edge:
    default: plain
    choices:
      plain: {says: the roll is plain}
      advantage: {says: [the attack has Advantage, Advantage]}
      disadvantage: {says: [the attack has Disadvantage, Disadvantage]}
