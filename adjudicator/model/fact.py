"""What a book can talk about: facts, the flags that state them, and values that are not known."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

Known = bool | int | str

ALLOWED = "allowed"
# In a list's flags: whichever side the question is about.
SUBJECT = "subject"


@dataclass(frozen=True, slots=True)
class Unknown:
    """A value that is not settled, and why. With no cause, the text itself does not settle it."""

    open: frozenset[str] = frozenset()
    missing: frozenset[str] = frozenset()
    shown: str = ""  # a total with dice still to roll, such as "7 + 1d10"

    def __or__(self, other: "Unknown") -> "Unknown":
        if other.open <= self.open and other.missing <= self.missing and not self.shown:
            return self
        return Unknown(self.open | other.open, self.missing | other.missing)


UNSETTLED = Unknown()

Value = Known | Unknown


def spelled(value: Known) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Fact(NamedTuple):
    """Anything that has a value: stated in the question, or worked out by clauses."""

    id: str
    type: Literal["yes-no", "number", "choice"]
    name: str
    default: Known | None
    # Each of these three is keyed by a value as `spelled`; "n" stands for any number.
    says: Mapping[str, str]
    flags: Mapping[str, str]
    verdict: Mapping[str, str]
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

    def _fill(self, forms: Mapping[str, str], value: Known) -> str:
        number = f"{value:+}" if self.signed and value else str(value)
        return forms.get(spelled(value), forms.get("n", "")).replace("{n}", number)

    def say(self, value: Known) -> str:
        return self._fill(self.says, value)

    def flag(self, value: Known) -> str:
        if self.counted:
            return " ".join([self.flags["n"]] * int(value))
        return self._fill(self.flags, value)

    def sentence(self, value: Value) -> str:
        """What the verdict says of this value, if anything."""
        if isinstance(value, Unknown):
            return self.verdict.get("n", "").replace("{n}", value.shown) if value.shown else ""
        return self._fill(self.verdict, value)


class Option(NamedTuple):
    """What one word after a flag means."""

    fact: str = ""  # in a list, the item alone: the flag supplies the side
    value: Known = True
    main: bool = False  # the spelling that help and completion offer
    borrowed: bool = False  # another game's word, so the answer says how it was read
    no_rule: str = ""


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


def given(fact: str) -> str:
    """The id of the yes-no fact "this was stated"."""
    return f"?{fact}"


def applies(name: str) -> str:
    """The id of the yes-no fact "a clause of this name applies"."""
    return f"@{name}"
