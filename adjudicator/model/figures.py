"""What the things that a question names bring to it."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from .book import Book
from .fact import Known, Unknown, Value, item_of, spelled
from .thing import Figure, Thing


class Brought(NamedTuple):
    figure: Figure
    thing: Thing
    hangs_on: str  # the fact that would settle it, if it is not known

    @property
    def value(self) -> Value:
        """One that differs among a vague name's kinds hangs on which is meant."""
        return Unknown(open=frozenset([self.hangs_on])) if self.figure.value is None else self.figure.value


def thing_named(book: Book, fact: str, value: Value | None) -> Thing | None:
    if fact not in book.things or value is None or isinstance(value, Unknown):
        return None
    return book.things[fact].get(spelled(value))


def brought(book: Book, stated: Mapping[str, Value]) -> dict[str, Brought]:
    """A stated fact beats a figure, and a named thing's figure beats that of a thing which it brings in turn."""
    found: dict[str, Brought] = {}
    naming = {fact: value for fact, value in stated.items() if fact in book.figures_of}
    while naming:
        new: dict[str, Brought] = {}
        disputed = set()
        for each in _figures_of(book, naming, stated):
            fact = each.figure.fact
            if fact not in stated and fact not in found and new.setdefault(fact, each).value != each.value:
                disputed.add(fact)
        # Nothing says which of two things to believe, so the question has to.
        for fact in disputed:
            new[fact] = Brought(new[fact].figure._replace(value=None), new[fact].thing, hangs_on=fact)
        found |= new
        naming = {fact: found[fact].value for fact in new if fact in book.figures_of}
    return found


def _figures_of(book: Book, naming: Mapping[str, Value], stated: Mapping[str, Value]) -> Iterator[Brought]:
    for fact in book.in_order(naming):
        if thing := thing_named(book, fact, naming[fact]):
            # A figure that grows is given once for each step up, and the last that is reached counts.
            reached = {figure.fact: figure for figure in thing.figures if _is_reached(figure, stated)}
            yield from (Brought(figure, thing, fact) for figure in reached.values())


def _is_reached(figure: Figure, stated: Mapping[str, Value]) -> bool:
    if not figure.needs:
        return True
    number = stated.get(figure.needs)
    return isinstance(number, int) and number >= figure.at_least


def with_figures(book: Book, stated: Mapping[str, Known]) -> dict[str, Known]:
    figures = ((fact, each.figure.value) for fact, each in brought(book, stated).items())
    return {fact: value for fact, value in figures if value is not None} | dict(stated)


def figure_facts(book: Book) -> frozenset[str]:
    """Those that some thing may give."""
    return frozenset(fact for states in book.figures_of.values() for fact in states)


def naming_facts(book: Book, question: str, bearing: Set[str]) -> set[str]:
    """The facts that name something which bears on a question, given what else does."""
    # What a clause counts on one side is known to do nothing on the other.
    counted = set(map(item_of, bearing)) - {""}
    found = {fact for fact in book.matters.get(question, ()) if item_of(fact) not in counted}
    while True:
        known = bearing | found
        more = {fact for fact, states in book.figures_of.items() if not known.isdisjoint(states)} - found
        if not more:
            return found
        found |= more
