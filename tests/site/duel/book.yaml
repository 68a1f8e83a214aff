# Wherever a book may say what it likes, this one tries to be markup.
format: 1
title: Duel <img src=x onerror=window.spoiled=1>
credit: Made up for these tests. </p><img src=x onerror=window.spoiled=1>
link: javascript:window.spoiled=1
sides:
  attacker: [attacker]
  target: [target]
questions:
  attack:
    help: Strike "><img src=x onerror=window.spoiled=1>
    asks: I attack
    results: [attack, defence]
  rest:
    help: Catch a breath.
    asks: I rest
    allowed: Allowed
facts:
  distance:
    type: number
    name: the distance
    unit: feet
    default: 5
    says: "the target is {n} feet away"
    more_than: "the target is beyond {n} feet"
  footing:
    name: the footing '><img src=x onerror=window.spoiled=1>
    default: firm
    choices:
      firm: {says: the ground is firm}
      icy: {says: the ground is icy, also: slippery}
  taunt: {says: the attacker taunts}
  blocked: {says: something is in the way}
lists:
  conditions:
    flags: {attacker: attacker, target: target}
    says: "the {who} is {item}"
    items: {winded: {}, spiked: {}}
quantities:
  attack: {type: number, name: [the attack modifier, hit], label: hit, signed: true, verdict: {n: "{n} to hit"}}
  defence: {type: number, name: Guard, signed: true, verdict: {0: "", n: "Guard {n}"}}
map:
  best_corner_lowers: defence
  facts: {wall: blocked}
no_rule:
  flanking: {note: A duel has two sides., flags: flanking}
