"""A small made-up game, for testing the engine apart from any shipped book."""

from textwrap import indent

DUEL = """
title: Duel
die: 6
questions:
  strike: {help: Strike., asks: I strike, results: [power, edge, wounds, lands]}
  turn: {help: Take a turn., asks: I take my turn, allowed: The turn fits}
facts:
  sun: {says: the sun is up}
  rain: {says: it is raining}
  wind: {says: it is windy}
  grip:
    name: the grip
    open: true
    choices: {high: a high grip, low: {says: a low grip}}
  paces: {type: number, name: [the paces, pace], open: true, at_most: "within {n} paces", says: "{n} paces off"}
  friends: {type: number, name: [the number of friends, friend], default: 0}
  blow: {type: number, name: the blow}
  guard: {type: number, name: the guard}
lists:
  conditions:
    flags: {attacker: attacker, target: target}
    says: "the {who} is {item}"
    items: {tired: {}, slow: {}, hurt: {}}
  actions:
    flags: {do: attacker}
    counted: true
    says: "the turn includes {item}"
    items: {lunge: {}, step: {}, shout: {}}
slots: {big: big action, middle: middle action, small: small action}
quantities:
  power: {type: number, name: power, signed: true}
  wounds: {type: number, name: the wounds, starts_as: blow}
  lands: {says: it lands, name: whether it lands, default: unsettled}
  edge:
    name: the edge
    default: even
    choices: {even: {says: no edge}, up: {says: the upper hand}, down: {says: the lower hand}}
odds: {question: strike, total: blow, against: guard, success: lands, keep: edge, highest: up, lowest: down}
"""

WEATHER = """\
Feature: Weather
  Source: Duels > Weather

  Rule: Sun helps
    When the day is bright, a duellist sees well.
    Given time, anyone learns this.

    @clause:sun
    Scenario: In the sun
      Given the sun is up
      And within 10 paces
      Then power -2

    @clause:rain
    Scenario: In the rain
      Given it is raining
      Then "sun" is set aside

    Scenario: A sunny duel
      Given the sun is up
      And 10 paces off
      When I strike
      Then power is -2
"""


def feature(*clauses):
    """Each clause is its id and any tags, then its steps, all parted by " / "."""
    text = "Feature: Duel\n  Source: Duels\n"
    for clause in clauses:
        head, *steps = clause.split(" / ")
        text += indent(f"@clause:{head}\nScenario: Rule {head.split()[0]}\n" + "".join(f"  {s}\n" for s in steps), "  ")
    return text


def ids(lines):
    return sorted(line["id"] for line in lines)
