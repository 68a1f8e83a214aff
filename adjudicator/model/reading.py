"""What was made of a typed line."""

from collections.abc import Mapping
from typing import NamedTuple

from .entries import BookEntry
from .fact import Known
from .situation import Situation


class Rival(NamedTuple):
    """One of two readings that are too close to call."""

    label: str
    situation: Situation


class Reading(NamedTuple):
    situation: Situation | None  # the likeliest, even when it is too doubtful for a verdict
    understood: bool = True  # what is asked is known, and is something that the book decides
    named: bool = True  # the words give some sign of which question they ask
    rivals: tuple[Rival, ...] = ()
    doubts: tuple[Mapping[str, Known], ...] = ()  # what words that could not be placed might state
    unread_anyway: tuple[str, ...] = ()  # what is still unread if none of those would change the answer
    what_is: bool = False  # the words ask what something is
    lacking: tuple[str, ...] = ()  # named things that would change the answer, and that the book does not count
    # What to look up if there is no verdict, in the book's own words where the reader knows them.
    asked_about: str = ""
    background: str = ""
    things: Mapping[str, BookEntry | None] = {}  # those of `lacking` that have a row. None: it may be a plain word
    typed_name: str = ""  # what is asked about, as it was typed


class Recognised(NamedTuple):
    """A line that asks one of the book's settled questions."""

    situation: Situation  # that of the worked example
    doubts: tuple[Mapping[str, Known], ...]  # each way that the line's other words of the game might be meant


class FigureAsked(NamedTuple):
    """A line that asks for one cell of a thing's row."""

    entry: BookEntry
    column: str
    yes: bool | None = None  # if it can be answered so
