"""What the things that a question names bring to it."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from .book import Book
from .compiled import revived
from .fact import Known, Unknown, Value, spelled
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
    return book.once(_thing, fact, spelled(value))


def _thing(book: Book, fact: str, value: str) -> Thing | None:
    text = book.things[fact].things.get(value)
    return revived(text, Thing) if text else None


def brought(book: Book, stated: Mapping[str, Value]) -> dict[str, Brought]:
    """A stated fact beats a figure, and a named thing's figure beats that of a thing which it brings in turn."""
    found: dict[str, Brought] = {}
    naming = {fact: value for fact, value in stated.items() if fact in book.things}
    while naming:
        new: dict[str, Brought] = {}
        disputed = set()
        for each in _figures_of(book, naming):
            fact = each.figure.fact
            if fact not in stated and fact not in found and new.setdefault(fact, each).value != each.value:
                disputed.add(fact)
        # Nothing says which of two things to believe, so the question has to.
        for fact in disputed:
            new[fact] = Brought(new[fact].figure._replace(value=None), new[fact].thing, hangs_on=fact)
        found |= new
        naming = {fact: found[fact].value for fact in new if fact in book.things}
    return found


def _figures_of(book: Book, naming: Mapping[str, Value]) -> Iterator[Brought]:
    for fact in book.in_order(naming):
        if thing := thing_named(book, fact, naming[fact]):
            yield from (Brought(figure, thing, fact) for figure in thing.figures)


def with_figures(book: Book, stated: Mapping[str, Known]) -> dict[str, Known]:
    figures = ((fact, each.figure.value) for fact, each in brought(book, stated).items())
    return {fact: value for fact, value in figures if value is not None} | dict(stated)


def only_told(book: Book, question: str, stated: Mapping[str, Known]) -> list[Thing]:
    """The things, named or brought, that could matter here and whose effects no clause counts."""
    things = (thing_named(book, fact, value) for fact, value in with_figures(book, stated).items())
    return [thing for thing in things if thing and question in thing.told_in]


def naming_facts(book: Book, question: str, bearing: Set[str]) -> set[str]:
    """The facts that name something which bears on a question, given what else does."""
    found = {fact for fact, naming in book.things.items() if question in naming.told_in}
    while True:
        known = bearing | found
        more = {fact for fact, naming in book.things.items() if not known.isdisjoint(naming.states)} - found
        if not more:
            return found
        found |= more


def cells_of(book: Book, key: str) -> dict[str, str]:
    """The figures in a thing's row, by column. `key` is that of its entry."""
    holder, _, name = key.partition(".")
    items = (fact for fact in book.things if fact.partition(".")[2] == name)
    thing = thing_named(book, holder, name) or thing_named(book, next(items, ""), True)
    return dict(thing.cells) if thing else {}
