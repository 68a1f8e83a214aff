"""A program written against release 4183613. Run in the folder `made`, it prints what it relies on as JSON."""

import json
import subprocess
import sys

import adjudicator

QUESTIONS = {
    "spellchrome": [
        "attack --into-melee --cover partial --feat precise-shot",
        "attack --melee --target prone --distance 15",
        "attack --ranged --target prone",
        "attack --blind-fire --attacker blind",
        "attack --melee --mud --feat keen-eye",
        "attack --map A..#T",
        "shooting a prone guy in the dark",
    ],
    "9e": ["turn --do attack,attack", "attack --melee --target prone", "retreat --enemies 2"],
    "srd51": ["attack --melee --flanking", "save --dex --condition restrained", "concentration --amount 30"],
    "srd52": [
        "attack --ranged --target prone --distance 30",
        "attack --melee --cover half --bonus 5 --ac 15",
        "attack --melee --roll 15 --ac 15",
        "damage --amount 13 --type fire --resist fire",
        "attack --no-such-flag",
    ],
    "./homebrew": ["attack --high-ground --distance 60", "attack --distance 60 --feat eagle-eye", "attack"],
    "./grim": ["attack --melee --blessed", "attack --melee --target prone"],
}


def relied_on(book, question, table):
    try:
        answer = adjudicator.ask(question, adjudicator.load_book(book), table=table)
    except adjudicator.AdjudicatorError:
        return {"refused": True}
    data = answer.to_dict()
    return {
        "keys": dict.fromkeys(data, True),
        "allowed": answer.allowed,
        "results": dict(answer.results),
        "applied": {line["id"]: line["changes"] for line in data["applied"]},
        "set_aside": {line["id"]: line["by"] for line in data["set_aside"]},
        "gm_calls": {line["id"]: line["grant"] for line in data["gm_calls"]},
        "last_branch": {fork["fact"]: fork["branches"][-1]["results"] for fork in data["depends_on"]},
        "odds": data["odds"] and data["odds"]["percent"],
    }


def command(line):
    done = subprocess.run([sys.executable, "-m", "adjudicator", *line.split()], capture_output=True, check=False)
    return {"status": done.returncode, "keys": dict.fromkeys(json.loads(done.stdout), True)}


found = {
    f"{book}: {question}{' (table)' if table else ''}": relied_on(book, question, table)
    for book, questions in QUESTIONS.items()
    for question in questions
    for table in (None, "table.yaml")
}
for line in (
    "attack --melee --json",
    "attack --no-such-flag --json",
    "books --json",
    "rule flanking --json",
    "compare attack --melee --json",
    "ruling list --table table.yaml --json",
    "test --book ./homebrew --table table.yaml --json",
    "diff ./homebrew ./homebrew --json",
):
    found[line] = command(line)
print(json.dumps(found))
