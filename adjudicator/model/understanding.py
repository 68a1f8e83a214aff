"""What was made of a typed line."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from .fact import Known
from .situation import Situation
from .thing import Answered


class Rival(NamedTuple):
    """One of two readings that are too close to call."""

    label: str
    situation: Situation


class Spoken(NamedTuple):
    """A thing that a line names."""

    typed: str
    key: str  # of its sheet. Nothing, if the name may be a plain word here
    in_question: bool
    is_someone: bool


class LeftOut(NamedTuple):
    """A name that the book leaves out, but that does not stand in the way of a verdict."""

    typed: str
    note: str
    in_question: bool


class Understanding(NamedTuple):
    situation: Situation | None  # the likeliest, even when it is too doubtful for a verdict
    understood: bool = True  # what is asked is known, and is something that the book decides
    named: bool = True  # the words give some sign of which question they ask
    rivals: tuple[Rival, ...] = ()
    doubts: tuple[Mapping[str, Known], ...] = ()  # what words that could not be placed might state
    unread_anyway: tuple[str, ...] = ()  # what is still unread if none of those would change the answer
    what_is: bool = False  # the words ask what something is
    lacking: tuple[str, ...] = ()  # named things that would change the answer, and that the book does not count
    left_out: tuple[LeftOut, ...] = ()
    # What to look up if there is no verdict, in the book's own words where the reader knows them.
    asked_about: str = ""
    background: str = ""
    things: tuple[Spoken, ...] = ()
    typed_name: str = ""  # what is asked about, as it was typed


class SettledMatch(NamedTuple):
    """A line that asks one of the book's settled questions."""

    situation: Situation  # that of the worked example
    doubts: tuple[Mapping[str, Known], ...]  # each way that the line's other words of the game might be meant


class SheetMatch(NamedTuple):
    """A line that one thing's sheet answers."""

    key: str
    columns: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()  # columns to give after those
    item: str = ""  # the one that is wanted, of those that the cell lists
    at: int | None = None  # the level, for a figure that grows
    yes: bool | None = None  # if it can be answered so
    answered: Answered | None = None
    situation: Situation | None = None  # the question that works the figure out

    @property
    def gist(self) -> Hashable:
        """Two figures of one thing are both true, and each says what it is. A yes and a no are not."""
        # A question about how two things meet may be answered under both.
        return self.yes if self.answered and self.yes is not None else (self.key, self.yes)
