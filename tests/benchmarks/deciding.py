"""Deciding a fully stated Spellchrome attack, against zen-engine with the same modifiers as a decision table."""

import json
import random

import zen
from timing import side_by_side

from adjudicator import load_book
from adjudicator.decide.answer import decide
from adjudicator.read.question import read_line

# Each row is what it tests, then its change to the attack roll and to AC.
ROWS = [
    ({"cover": '"normal"'}, "0", "4"),
    ({"cover": '"poor"'}, "0", "2"),
    ({"cover": '"none"', "concealment": "true"}, "0", "2"),
    ({"intoMelee": "true", "preciseShot": "false"}, "-4", "0"),
    ({"light": '"dim"', "blindFight": "false"}, "-2", "0"),
    ({"light": '"dim"', "blindFight": "true"}, "-1", "0"),
    ({"light": '"dark"', "blindFight": "false"}, "-6", "0"),
    ({"light": '"dark"', "blindFight": "true"}, "-3", "0"),
    ({"light": '"dark"'}, "0", "-2"),
    ({"kind": '"melee"', "attackerProne": "true"}, "-2", "0"),
    ({"targetProne": "true", "distance": "<= 10"}, "0", "-2"),
    ({"helpless": "true"}, "0", "-5 - dex"),
    ({"kind": '"melee"', "allies": "1"}, "1", "0"),
    ({"kind": '"melee"', "allies": ">= 2"}, "2", "0"),
]


def situations(count=500):
    """Each as zen-engine's input and as flags."""
    pick = random.Random(1)
    for _ in range(count):
        kind = pick.choice(["melee", "ranged"])
        flags = {
            "concealment": "--concealment",
            "preciseShot": "--feat precise-shot",
            "blindFight": "--feat blind-fight",
        }
        flags |= {"attackerProne": "--attacker prone", "targetProne": "--target prone", "helpless": "--target helpless"}
        facts = {name: pick.random() < 0.25 for name in flags} | {
            "kind": kind,
            "intoMelee": kind == "ranged" and pick.random() < 0.5,
            "cover": pick.choice(["none", "none", "poor", "normal"]),
            "light": pick.choice(["bright", "bright", "dim", "dark"]),
            "distance": 5 if kind == "melee" else pick.choice([10, 30, 80]),
            "allies": pick.randrange(4) if kind == "melee" else 0,
            "dex": pick.randrange(4),
        }
        words = [f"--{name} {facts[name]}" for name in ("cover", "light", "distance", "allies")]
        words += [f"--{kind} --target-dex {facts['dex']}", "--into-melee" * facts["intoMelee"]]
        yield facts, " ".join(["attack", *words, *(flag for name, flag in flags.items() if facts[name])])


def decision_table():
    inputs = sorted({name for tests, _, _ in ROWS for name in tests})
    table = {
        "hitPolicy": "collect",
        "inputs": [{"id": name, "name": name, "field": name} for name in inputs],
        "outputs": [{"id": name, "name": name, "field": name} for name in ("attack", "defence", "clause")],
        "rules": [
            {
                "_id": str(n),
                **dict.fromkeys(inputs, ""),
                **tests,
                "attack": attack,
                "defence": defence,
                "clause": f'"row {n}"',
            }
            for n, (tests, attack, defence) in enumerate(ROWS)
        ],
    }
    nodes = [
        {"id": "in", "name": "in", "type": "inputNode"},
        {"id": "table", "name": "table", "type": "decisionTableNode", "content": table},
        {"id": "out", "name": "out", "type": "outputNode"},
    ]
    edges = [{"id": a, "sourceId": a, "targetId": b} for a, b in (("in", "table"), ("table", "out"))]
    return zen.ZenEngine().create_decision(json.dumps({"nodes": nodes, "edges": edges}))


def main():
    book, table = load_book("spellchrome"), decision_table()
    cases = [(facts, read_line(book, flags)) for facts, flags in situations()]
    for facts, situation in cases:
        rows, results = table.evaluate(facts)["result"], decide(book, situation).results
        assert all(sum(row[key] for row in rows) == results[key] for key in ("attack", "defence")), facts
    times = side_by_side(
        {
            "zen-engine": lambda: [table.evaluate(facts) for facts, _ in cases],
            "adjudicator": lambda: [decide(book, situation) for _, situation in cases],
            "trying other readings too": lambda: [decide(book, situation).readings for _, situation in cases],
        },
        rounds=15,
    )
    for name, seconds in times.items():
        print(f"  {name:26} {seconds / len(cases) * 1e6:4.0f} µs  {times['zen-engine'] / seconds:.2f}x as fast")
