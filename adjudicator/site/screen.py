"""The GM screen: each entry's short line, in the book's order for them, with the table's rulings."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from ..language.tokens import slug
from ..model.book import Book
from ..model.entries import entries
from .derived_screen import Panel, panels
from .rulings import Ruled, in_force_beside

# The letters that two sides of paper would hold in type of one point, and those that a heading's room would.
_SHEET, _A_HEADING = 920_000, 60


class Brief(NamedTuple):
    place: int  # among the book's entries
    name: str
    text: str
    rulings: list[Ruled]


class GmScreen(NamedTuple):
    briefs: list[tuple[str, list[Brief]]]  # under their headings
    derived: list[Panel]  # for a book that has no short lines
    rulings: list[Ruled]  # those in force that are on none of the above

    @property
    def type_size(self) -> float:
        """In points: as large as lets it print on one sheet, front and back."""
        if lines := sum(len(panel.entries) for panel in self.derived):
            return 7.25 if lines > 150 else 10 if lines < 70 else 8.5
        briefs = [brief for _, group in self.briefs for brief in group]
        rulings = [*self.rulings, *(each for brief in briefs for each in brief.rulings)]
        letters = sum(len(brief.name + brief.text) for brief in briefs)
        letters += sum(len(each.clause.title + each.text) for each in rulings)
        letters += _A_HEADING * (len(self.briefs) + len(rulings) + 1)
        return round(min(10, max(6.5, sqrt(_SHEET / letters))), 1)


def screen(book: Book, rulings: Sequence[Ruled]) -> GmScreen:
    briefs = [(heading, group) for heading, group in _briefs(book, rulings) if group]
    derived = [] if briefs else panels(book)
    shown = {each.clause.id for _, group in briefs for brief in group for each in brief.rulings}
    shown |= {each.clause.id for panel in derived for line in panel.entries for each in line.outcomes}
    return GmScreen(briefs, derived, [each for each in rulings if not each.replaced_by and each.clause.id not in shown])


def _briefs(book: Book, rulings: Sequence[Ruled]) -> Iterator[tuple[str, list[Brief]]]:
    waiting = {place: entry for place, entry in enumerate(entries(book)) if entry.rule.in_brief}

    def take(places: Sequence[int]) -> list[Brief]:
        taken = {place: waiting.pop(place) for place in dict.fromkeys(places)}
        return [Brief(n, each.name, each.rule.in_brief, in_force_beside(rulings, n)) for n, each in taken.items()]

    def called(name: str) -> list[int]:
        # By its key too, so that an inherited order still finds an entry that has been renamed.
        return [place for place, entry in waiting.items() if slug(name) in (slug(entry.name), entry.rule.key)]

    for heading, names in book.screen.items():
        yield heading, take([place for name in names for place in called(name)])
    for topic in book.topics:
        yield topic.name, take([place for place, entry in waiting.items() if entry.topic is topic])
