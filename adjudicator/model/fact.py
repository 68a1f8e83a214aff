"""What a book can talk about: facts, the flags that state them, and values that are not known."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple

from .dice import Dice, signed

Known = bool | int | str | Dice

ALLOWED = "allowed"
# In a list's flags: whichever side the question is about.
SUBJECT = "subject"
_NO_FORMS: Mapping[str, str] = MappingProxyType({})


class Unknown(NamedTuple):
    """A value that is not settled, and why. With no cause, the text itself does not settle it."""

    open: frozenset[str] = frozenset()
    missing: frozenset[str] = frozenset()
    dice: bool = False  # it waits on dice that have yet to be rolled

    def __or__(self, other: "Unknown") -> "Unknown":
        if other.open <= self.open and other.missing <= self.missing and other.dice <= self.dice:
            return self
        return Unknown(self.open | other.open, self.missing | other.missing, self.dice or other.dice)


UNSETTLED = Unknown()
UNROLLED = Unknown(dice=True)

Value = Known | Unknown


def count_of(value: Value | None) -> int:
    """How many times a counted item was listed."""
    return int(value) if isinstance(value, int) else 0


def in_json(value: Known) -> bool | int | str:
    return str(value) if isinstance(value, Dice) else value


def spelled(value: Known) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Fact(NamedTuple):
    """Anything that has a value: stated in the question, or worked out by clauses."""

    id: str
    type: Literal["yes-no", "number", "choice"]
    name: str
    default: Known | None
    # Each of these three is keyed by a value as `spelled`; "n" stands for any number.
    says: Mapping[str, str] = _NO_FORMS
    flags: Mapping[str, str] = _NO_FORMS
    verdict: Mapping[str, str] = _NO_FORMS
    askable: bool = False
    open: bool = False
    assumed: bool = False
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    unit: str = ""
    label: str = ""
    signed: bool = False
    counted: bool = False
    starts_as: str = ""
    side: str = ""
    key: str = ""
    dice: bool = False  # a question may give it as dice
    in_words: bool = True  # if not, its names are too common to be taken from plain words
    ladder: tuple[str, ...] = ()  # the choices from the worst to the best, if they are ordered
    again: str = ""  # the number that takes a second value, if this one is stated twice

    def figure(self, value: Known) -> str:
        return signed(value) if self.signed and value and not isinstance(value, str) else str(value)

    def _fill(self, forms: Mapping[str, str], value: Known) -> str:
        return forms.get(spelled(value), forms.get("n", "")).replace("{n}", self.figure(value))

    def say(self, value: Known) -> str:
        return self._fill(self.says, value)

    def flag(self, value: Known) -> str:
        if self.counted and isinstance(value, int):
            return " ".join([self.flags["n"]] * value)
        if isinstance(value, Dice):
            return self.flags["n"].replace("{n}", str(value).replace(" ", ""))
        return self._fill(self.flags, value)

    def sentence(self, value: Value) -> str:
        """What the verdict says of this value, if anything."""
        return "" if isinstance(value, Unknown) else self._fill(self.verdict, value)


class Option(NamedTuple):
    """What one word after a flag means."""

    fact: str = ""  # in a list, the item alone: the flag supplies the side
    value: Known = True
    main: bool = False  # the spelling that help and completion offer
    borrowed: bool = False  # another game's word, so the answer says how it was read
    no_rule: str = ""
    valued: bool = False  # a list's item that takes a number, as in "frightened 2"


class Flag(NamedTuple):
    name: str
    takes: Literal["nothing", "number", "choice", "list", "no-rule"]
    help: str
    options: Mapping[str, Option]
    fact: str = ""
    value: Known | None = None  # what the flag means with no word after it
    side: str = ""
    main: bool = True
    others: str = ""  # the no-rule note for list items that the book has never heard of
    in_words: bool = True
    for_numbers: str = ""  # the no-rule entry for a choice that another game gives as a number
    stands_for: tuple[tuple[str, str], ...] = ()  # each side's own flag, if this one describes a question's subject


def item_of(fact: str) -> str:
    """The "prone" of "target.prone". Nothing, for a fact that is no list's."""
    return fact.partition(".")[2]


def unvalued(item: str) -> str:
    """The id of the yes-no fact "this item was named with no value"."""
    return f"{item}.unvalued"


def waits_on_dice(value: Value) -> bool:
    return isinstance(value, Unknown) and value.dice and not (value.open or value.missing)
