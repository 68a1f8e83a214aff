"""A question as it was understood, before anything is decided."""

import shlex
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from .asked import Asked
from .book import Book, NoRule
from .fact import Known

Square = tuple[int, int]  # column, row, from the top left
Point = tuple[int, int]  # a square's top left corner has the square's own numbers
Border = tuple[Square, Square]


class Grid(NamedTuple):
    rows: tuple[str, ...]
    walls: tuple[Border, ...]
    attacker: Square
    target: Square


class Corner(NamedTuple):
    """What the four lines from one corner of the attacker's square run into."""

    name: str
    point: Point
    facts: Mapping[str, Known]
    squares: tuple[Square, ...]
    walls: tuple[Border, ...]
    obstructed: tuple[Point, ...]  # the target's corners whose line is not clear


class Survey(NamedTuple):
    grid: Grid
    corners: tuple[Corner, ...]


class Situation(NamedTuple):
    question: str
    facts: Mapping[str, Known]
    grants: Mapping[str, int | None] = MappingProxyType({})
    no_rule: tuple[NoRule, ...] = ()
    read_as: tuple[str, ...] = ()  # how a borrowed or misspelt word was taken
    unread: tuple[str, ...] = ()
    survey: Survey | None = None
    bonus: int | None = None
    die: int | None = None
    every_value: bool = False  # the odds are wanted of each number that the dice can give, too
    in_words: bool = False  # typed or tapped, so the reply shows no flag
    asked: Asked = Asked()
    uncounted: tuple[str, ...] = ()  # named things, such as feats, that the book says it does not have
    people: Mapping[str, str] = MappingProxyType({})  # each name's and pronoun's role, for a follow-up
    of_the_party: Mapping[str, str] = MappingProxyType({})  # the facts that a member's name brought, each with whose
    passed_over: tuple[str, ...] = ()  # words that tell a story, or what is no longer so

    def stating(self, facts: Mapping[str, Known]) -> "Situation":
        return self._replace(facts={**self.facts, **facts})

    def query(self, book: Book) -> str:
        """The same question in flags, as it would follow `adjudicate`."""
        words = [self.question, *(book.facts[name].flag(self.facts[name]) for name in book.in_order(self.facts))]
        words += [f"--grant {name}" + ("" if n is None else f"={n}") for name, n in sorted(self.grants.items())]
        if self.survey:
            words.append("--map " + shlex.quote("/".join(self.survey.grid.rows)))
            words += [f"--wall {square_name(one)}:{square_name(other)}" for one, other in self.survey.grid.walls]
        words += [f"--{name} {n}" for name, n in (("bonus", self.bonus), ("die", self.die)) if n is not None]
        words += ["--odds"] if self.every_value else []
        return " ".join(filter(None, words))


def column_name(column: int) -> str:
    return ("" if column < 26 else column_name(column // 26 - 1)) + chr(ord("A") + column % 26)


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"
