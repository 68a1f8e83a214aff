"""A thing, such as a weapon. It is a value of a choice or an item of a list, and naming it states its figures."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .fact import Known


def bare_name(name: str) -> str:
    """Without what only tells it from another entry: "Shield (spell)" is Shield."""
    return name.partition(" (")[0]


def qualifier_of(name: str) -> str:
    """The "spell" of "Shield (spell)"."""
    return name.partition(" (")[2].removesuffix(")").lower()


def cell_heading(column: str) -> str:
    """Columns are kept in lower case, and a word with no vowel, or "ac", is initials."""
    return re.sub(r"\b(?:[^\W\daeiouy_]{2,3}|ac)\b", lambda word: word[0].upper(), column)


def listed_in(text: str) -> list[str]:
    return re.split(", | or ", text)


def at_level(text: str, level: int) -> str:
    """What "d6 from level 1; d8 from level 5" or "5 for each level" comes to. Nothing, for any other text."""
    if each := re.fullmatch(r"([0-9]{1,6}) for each level", text):
        return str(int(each[1]) * level)
    steps = [re.fullmatch(r"(.+) from level ([0-9]{1,9})", each) for each in text.split("; ")]
    reached = [step[1] for step in steps if step and int(step[2]) <= level]
    return reached[-1] if reached and all(steps) else ""


class Figure(NamedTuple):
    fact: str
    value: Known | None  # None: it differs among the kinds of a vague name
    file: str
    line: int
    needs: str = ""  # a number, such as a level, that has to be stated
    at_least: int = 0


class Thing(NamedTuple):
    name: str
    source: str
    figures: tuple[Figure, ...]
    kinds: tuple[str, ...] = ()  # of a vague name, such as "sword": the values that it may stand for
    told_in: tuple[str, ...] = ()  # the questions in which it is not counted
    matters_in: tuple[str, ...] = ()  # and those in which it is not, unless one of their clauses tests it


class Called(NamedTuple):
    """The names of a thing."""

    id: str
    name: str
    also: tuple[str, ...] = ()


class Form(NamedTuple):
    """A phrase that names any of the things of a choice or a list."""

    text: str  # with {item}
    holder: str
    side: str = ""  # whose item it is, for a list
    counted: bool = False


class Answered(NamedTuple):
    """A question that is written under a thing, with its answer."""

    question: str
    yes: bool | None  # None: it asks for a figure
    text: str  # the rest of the answer


class Sheet(NamedTuple):
    """What can be looked up about a thing."""

    name: str
    entry: str  # the key of its entry
    cells: Mapping[str, str]  # its figures, by column
    parts: Mapping[str, str]  # what its prose lists by name, such as a creature's attacks
    answered: tuple[Answered, ...] = ()
    kinds: tuple[str, ...] = ()  # of a vague name: the keys of the sheets that it may stand for

    @property
    def figures(self) -> dict[str, str]:
        return {**{name.lower(): text.removesuffix(".") for name, text in self.parts.items()}, **self.cells}


class Cell(NamedTuple):
    text: str
    file: str
    line: int


class FigureStep(NamedTuple):
    """A step under a table of things, with its <blanks> unfilled."""

    text: str
    file: str
    line: int


class ThingRow(NamedTuple):
    """A thing as it is written, which a later book or a table may add to or change."""

    name: str
    named_by: tuple[str, ...]  # choices or lists
    cells: Mapping[str, Cell]
    steps: Sequence[FigureStep]
    heading: str
    source: str
    file: str
    line: int
    told_in: tuple[str, ...] | None = None  # None: it is counted. Empty: it could matter in any question
    replaces: bool = False
