"""An answer, and the values that it is made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .book import Book, Offer
from .clause import Clause
from .condition import Key
from .dice import Dice
from .effects import Add
from .fact import Known, Value
from .figures import Brought
from .situation import Corner, Situation
from .understanding import Rival

YesOrNo = Literal["yes", "no", "depends"]


class Line(NamedTuple):
    """One triggered clause, and what became of it."""

    clause: Clause
    status: Literal["applied", "set_aside", "gm_call"]
    effects: tuple[str, ...]
    changes: tuple[tuple[str, int], ...] = ()  # what it adds to each quantity
    by: Clause | None = None
    reason: str = ""
    typical: int | str | None = None
    figure: str = ""  # its number or its dice, to stand before its title
    number: str = ""  # the first of its effects that is a number, as "AC -2" is
    adds_nothing: bool = False  # all that it does is to add 0, so it is not worth listing


class Case(NamedTuple):
    """One way that the open facts could fall."""

    values: Mapping[Key, Value]
    lines: tuple[Line, ...]


class Understood(NamedTuple):
    fact: str
    value: Known
    how: Literal["stated", "assumed", "derived"]
    brought: Brought | None = None  # if it is a thing's figure
    member: str = ""  # if it is so of one of the party


class Chance(NamedTuple):
    """A chance, or the two ends of it where the text leaves some rolls unsettled."""

    low: Fraction
    high: Fraction

    def __str__(self) -> str:
        return " or ".join(map(percent, dict.fromkeys(self)))


def percent(share: Fraction) -> str:
    """What can happen is never rounded to 0%, nor what can fail to 100%."""
    rounded = round(float(share * 100), 2)
    if rounded in (0, 100) and share not in (0, 1):
        return "over 99.99%" if rounded else "under 0.01%"
    return f"{rounded:g}%"


class Spread(NamedTuple):
    """The chance of each value of a result. None stands for the rolls that leave it unsettled."""

    fact: str
    chances: tuple[tuple[Known | None, Fraction], ...]

    @property
    def numbers(self) -> dict[int, Fraction]:
        """Nothing, unless every roll gives a number."""
        numbers = {value: share for value, share in self.chances if type(value) is int}
        return numbers if len(numbers) == len(self.chances) else {}


class Rolled(NamedTuple):
    """A result that is still dice."""

    fact: str
    dice: Dice
    average: Fraction | None


class Likelihood(NamedTuple):
    chance: Chance
    die: int
    assumed: bool
    worth: tuple[tuple[Clause, Chance], ...]


class Branch(NamedTuple):
    label: str
    value: Known
    verdict: str
    allowed: bool | None
    results: Mapping[str, Known | None]
    lines: tuple[Line, ...]  # those that are not true of every branch
    open: bool  # it still turns on another fact
    odds: Likelihood | None
    spreads: tuple[Spread, ...]
    rolled: tuple[Rolled, ...]
    assumed: tuple[Understood, ...]
    within: tuple[tuple[str, str], ...]  # if it is open: the label and verdict of each case of the next fact
    cases: tuple[Case, ...]


class Fork(NamedTuple):
    fact: str
    branches: tuple[Branch, ...]


class Conflict(NamedTuple):
    fact: str
    clauses: tuple[Clause, ...]


class Alternative(NamedTuple):
    """What the answer would be under another reading or, with no offer, without the table's rulings."""

    offer: Offer | None
    verdict: str
    allowed: bool | None
    results: Mapping[str, Known | None]


class ShownEntry(NamedTuple):
    """A rule as a GM reads it."""

    name: str
    source: str
    text: str


class Last(NamedTuple):
    """What a conversation keeps of one reply, to read the next line by."""

    situation: Situation
    turns_on: str = ""  # the open fact that a bare "yes" or "30" would settle
    rivals: tuple[Rival, ...] = ()  # the readings that the reply asked to choose between


@dataclass(frozen=True, repr=False)
class Answer:
    """`verdict`, `allowed`, `results` and `to_dict()` are public. In a rule reply, nothing was decided."""

    verdict: str
    book: Book
    situation: Situation
    reply: Literal["verdict", "partial", "rule"] = "verdict"
    answer: YesOrNo | None = None
    rules: tuple[ShownEntry, ...] = ()
    allowed: bool | None = None
    results: Mapping[str, Known | None] = field(default_factory=dict)
    values: Mapping[Key, Value] = field(default_factory=dict)
    wants_a_number: bool = False  # the verdict only says which number it lacks
    said: tuple[str, ...] = ()  # what clauses add to the verdict in their own words
    forbidden: tuple[str, ...] = ()  # why it is not allowed
    facts: tuple[Understood, ...] = ()
    lines: tuple[Line, ...] = ()
    telling: tuple[Line, ...] = ()  # those that made what was asked for, or lost in making it, the weightiest first
    cases: tuple[Case, ...] = ()
    forks: tuple[Fork, ...] = ()
    asides: tuple[tuple[str, Line], ...] = ()  # true only of some branches, on facts that change no result
    conflicts: tuple[Conflict, ...] = ()
    find_readings: Callable[[], tuple[Alternative, ...]] = field(default=tuple, compare=False)
    notes_on_readings: Callable[[], list[str]] = field(default=list, compare=False)  # known once they are found
    as_written: Alternative | None = None
    notes: tuple[str, ...] = ()
    corner: Corner | None = None
    odds: Likelihood | None = None
    spreads: tuple[Spread, ...] = ()
    by_the_dice: tuple[Line, ...] = ()  # the clauses that apply on some rolls
    rolled: tuple[Rolled, ...] = ()
    ruled_in_words: tuple[Clause, ...] = ()  # the table's rulings that bear on it, and that no line or entry shows
    last: Last | None = None
    why: bool = False  # the line asked for everything, where the short form is the default

    def __repr__(self) -> str:
        return f"<Answer {self.verdict!r}>"

    @cached_property
    def readings(self) -> tuple[Alternative, ...]:
        """Each takes a decision of its own, so they wait until someone looks."""
        return self.find_readings()

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        from .answer_data import AnswerData

        return AnswerData(self).whole()


def grant_flag(clause: Clause) -> str | None:
    """The flag that grants a GM's call, or None when the call has nothing to grant."""
    if not clause.call or clause.only_words:
        return None
    return f"--grant {clause.id}" + ("=N" if lacks_a_number(clause) else "")


def adopt_command(offer: str, book: str) -> str:
    return f"adjudicate ruling adopt {offer} --book {book}"


def lacks_a_number(call: Clause) -> bool:
    return any(each.amount is None for each in call.each(Add))
