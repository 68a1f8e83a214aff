"""The GM screen: the clauses that change a roll or forbid a deed, cut down to a line each."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..model.book import Book
from ..model.clause import Clause
from .wording import replacements, said


class Entry(NamedTuple):
    when: str
    effects: list[tuple[str, Clause]]


class Panel(NamedTuple):
    heading: str
    entries: list[Entry]


def panels(book: Book) -> list[Panel]:
    replaced = replacements(book)

    def in_force(clause: Clause) -> Clause:
        return in_force(replaced[clause.id]) if clause.id in replaced else clause

    groups = [
        (topic.name, [in_force(book.by_id[name]) for rule in topic.rules for name in rule.clauses])
        for topic in book.topics
    ]
    placed = {clause.id for _, clauses in groups for clause in clauses} | replaced.keys()
    groups.append(("Table rulings", [clause for clause in book.clauses if clause.id not in placed]))
    found = (Panel(name, _entries(book, clauses)) for name, clauses in groups)
    return [panel for panel in found if panel.entries]


def _belongs(book: Book, clause: Clause) -> bool:
    """Advice is for reading beforehand. Sums on numbers that were rolled, and a map's lines, are for the engine."""
    geometry = set(book.map.facts.values()) - {book.map.facts.get("distance")} if book.map else set()
    tests = [test for condition in clause.conditions for test in condition]
    sums = any(test.op not in ("is", "is not") and not isinstance(test.right, int) for test in tests)
    if sums or any(fact[0] == "?" or fact in geometry for fact in clause.reads()):
        return bool(clause.ruling)
    return any(effect.kind not in ("note", "verdict", "work out", "pay") for effect in clause.effects)


def _entries(book: Book, clauses: Iterable[Clause]) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for clause in (each for each in clauses if _belongs(book, each)):
        lines = [(line, _terse(line.text)) for line in said(book, clause)]
        when = ", ".join(text for line, text in lines if line.part == "given")
        then = "; ".join(text for line, text in lines if line.part == "then")
        entries.setdefault(when, Entry(when[:1].upper() + when[1:], [])).effects.append((then, clause))
    return list(entries.values())


def _terse(text: str) -> str:
    text = re.sub(r"(?i)^it is (not allowed): .*", r"\1", text)
    return re.sub(r"(?i)(?<![\w“])the |^an? ", "", text)
