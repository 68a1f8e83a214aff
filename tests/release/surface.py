"""Prints the names that are public, as JSON: the commands' options, and the ids of each shipped book."""

import json

import typer.main

import adjudicator
from adjudicator.cli.app import build


def options(command, name):
    found = {name: sorted(each for parameter in command.params for each in parameter.opts if each.startswith("-"))}
    for word, inner in getattr(command, "commands", {}).items():
        found |= options(inner, f"{name} {word}")
    return found


names = options(typer.main.get_command(build()), "adjudicate")
for book in map(adjudicator.load_book, ("spellchrome", "9e", "srd51", "srd52")):
    names[f"{book.id} questions"] = sorted(book.questions)
    names[f"{book.id} flags"] = sorted(book.flags)
    names[f"{book.id} values"] = sorted(f"{flag.name} {word}" for flag in book.flags.values() for word in flag.options)
    names[f"{book.id} clauses"] = sorted(clause.id for clause in book.clauses)
    names[f"{book.id} rulings"] = sorted(offer.id for offer in book.offers)
    results = (
        f"{name} {book.facts[each].key or each}" for name, asked in book.questions.items() for each in asked.results
    )
    names[f"{book.id} results"] = sorted(results)
print(json.dumps(names))
