"""Entries by their names, with the rulings that stand beside none."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.book import Book, Topic
from ..model.entries import entries
from .addresses import anchored
from .rulings import Ruled, in_force_beside


class IndexLine(NamedTuple):
    name: str
    address: str
    ruled: bool


def lines_of(
    book: Book, places: Mapping[int, str], rulings: Sequence[Ruled], topics: Sequence[Topic]
) -> list[IndexLine]:
    wanted = set(map(id, topics))
    found = ((place, each) for place, each in enumerate(entries(book)) if id(each.topic) in wanted)
    return [IndexLine(each.name, places[place], bool(in_force_beside(rulings, place))) for place, each in found]


def lone_rulings(rulings: Sequence[Ruled]) -> list[IndexLine]:
    alone = (each.clause for each in rulings if not each.beside and not each.replaced_by)
    return [IndexLine(each.title, anchored("rulings.html", each.id), ruled=True) for each in alone]


def by_letter(lines: Sequence[IndexLine]) -> dict[str, list[IndexLine]]:
    letters: dict[str, list[IndexLine]] = {}
    for line in sorted(lines, key=lambda line: line.name.casefold()):
        letters.setdefault(line.name[0].upper() if line.name[:1].isalpha() else "#", []).append(line)
    return letters
