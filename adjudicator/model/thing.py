"""A thing, such as a weapon. It is a value of a choice or an item of a list, and naming it states its figures."""

from collections.abc import Mapping
from typing import NamedTuple

from .fact import Known


def bare_name(name: str) -> str:
    """Without what only tells it from another entry: "Shield (spell)" is Shield."""
    return name.partition(" (")[0]


class Figure(NamedTuple):
    fact: str
    value: Known | None  # None: it differs among the kinds of a vague name
    file: str
    line: int


class Thing(NamedTuple):
    name: str
    source: str
    figures: tuple[Figure, ...]
    kinds: tuple[str, ...] = ()  # of a vague name, such as "sword": the values that it may stand for
    told_in: tuple[str, ...] = ()  # the questions in which it could matter, and is not counted
    cells: tuple[tuple[str, str], ...] = ()  # each column of its row that is a figure, with the text in it


class Naming(NamedTuple):
    """The things that one fact can name."""

    things: Mapping[str, str]  # by the fact's value. Each stays as JSON until a question names it
    states: tuple[str, ...]  # every fact that any of them gives a figure for
    told_in: tuple[str, ...]


class Cell(NamedTuple):
    text: str
    file: str
    line: int


class FigureStep(NamedTuple):
    """A step under a table of things, with its <blanks> unfilled."""

    text: str
    file: str
    line: int


class Row(NamedTuple):
    """A thing as it is written, which a later book or a table may add to or change."""

    name: str
    named_by: tuple[str, ...]  # choices or lists
    cells: Mapping[str, Cell]
    steps: tuple[FigureStep, ...]
    heading: str
    source: str
    file: str
    line: int
    told_in: tuple[str, ...] | None = None  # None: it is counted. Empty: it could matter in any question
    replaces: bool = False
