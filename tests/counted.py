"""How many of fifth edition's things are counted in answers, as docs/fifth-edition.md shows: python tests/counted.py"""

from collections import Counter

from adjudicator import load_book
from adjudicator.model.told import only_told

BOOKS = "srd51", "srd52"
# Each kind, with the choice or the list that holds it. What a spell does is counted when someone is under it.
KINDS = {
    "Weapons": "weapon",
    "Suits of armor": "armor",
    "Spells, by their effects": "effects",
    "Features, feats, styles, invocations and species traits": "feats",
    "Creatures": "creature",
    "Traits that creatures share": "traits",
    "Magic items": "items",
    "Gear and poisons": "gear",
}
GRADES = "Counted", "Partly", "Only told", "Nothing to count"


def grade(book, holder, name):
    stated = {holder: name} if holder in book.facts else {f"attacker.{name}": True}
    ((fact, value),) = stated.items()
    thing = book.things[fact][name if value is not True else "true"]
    questions = {*thing.matters_in, *thing.told_in}
    told = {each for each in questions if thing in only_told(book, each, stated)}
    if not questions:
        return "Counted" if thing.figures else "Nothing to count"
    return "Only told" if told == questions else "Partly" if told else "Counted"


def grades(book, holder):
    def is_vague(name):
        return holder in book.facts and book.things[holder][name].kinds

    return Counter(grade(book, holder, each.id) for each in book.called[holder] if not is_vague(each.id))


def table():
    books = [load_book(name) for name in BOOKS]
    rows = [["Things, in 5.1 / 5.2.1", "All", *GRADES]]
    for kind, holder in KINDS.items():
        counts = [grades(book, holder) for book in books]
        columns = [[each.total() for each in counts], *([each[name] for each in counts] for name in GRADES)]
        rows.append([kind, *(" / ".join(map(str, column)) for column in columns)])
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


if __name__ == "__main__":
    print(table())
