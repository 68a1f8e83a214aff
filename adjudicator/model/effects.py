"""What a clause can do. Each effect keeps the text of its step."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .amount import Amount, facts_in
from .condition import Rung
from .fact import Known

Bound = Literal["at most", "at least"]


class Add(NamedTuple):
    text: str
    fact: str
    amount: Amount | None  # None: a number that only the GM can give
    sign: int = 1  # -1 for a penalty, and when the number that a GM grants is taken away
    type: str = ""  # such as "morale"

    def granted(self, amount: int | None) -> "Add":
        """With the GM's own number, if there is one, in place of the typical one."""
        return self if amount is None else self._replace(amount=-abs(amount) if self.sign < 0 else amount)


def type_group(name: str, sign: int) -> str:
    """The group that a clause joins by giving a bonus or a penalty of this type."""
    return f"{name}-{'bonus' if sign > 0 else 'penalty'}"


class Conclude(NamedTuple):
    text: str
    fact: str
    value: Known | None  # None: it is not settled


class WorkOut(NamedTuple):
    text: str
    fact: str
    amount: Amount


class Cap(NamedTuple):
    text: str
    fact: str
    amount: Amount | Rung
    bound: Bound


class Shift(NamedTuple):
    """Moves an ordered choice."""

    text: str
    fact: str
    amount: Amount  # the steps towards the best
    ladder: tuple[str, ...]


class MultiplyDice(NamedTuple):
    """A number's dice are rolled several times, and the rest of it is added once."""

    text: str
    fact: str
    amount: int
    at_their_most: bool = False  # the further dice are not rolled, and count as their highest faces


class Cancel(NamedTuple):
    text: str
    fact: str
    values: tuple[str, str]


class SetAside(NamedTuple):
    text: str
    names: tuple[str, ...]


class Keep(NamedTuple):
    text: str
    names: tuple[str, ...]
    which: Literal["best", "worst"]


class KeepByType(NamedTuple):
    """Keeps the best bonus of each of some types, and the worst penalty of each of others."""

    text: str
    bonuses: tuple[str, ...]
    penalties: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (*(type_group(each, 1) for each in self.bonuses), *(type_group(each, -1) for each in self.penalties))


class Multiply(NamedTuple):
    text: str
    names: tuple[str, ...]
    amount: Amount


class Halve(NamedTuple):
    text: str
    names: tuple[str, ...]
    rounding: Literal["down", "up", "exactly"]


class CapClauses(NamedTuple):
    text: str
    names: tuple[str, ...]
    amount: int
    bound: Bound


class Blank(NamedTuple):
    """A value in a sentence."""

    written: str  # with its braces
    amount: Amount


class Forbid(NamedTuple):
    text: str
    blanks: tuple[Blank, ...] = ()


class Note(NamedTuple):
    text: str
    blanks: tuple[Blank, ...] = ()


class Say(NamedTuple):
    """Words for the verdict."""

    text: str
    blanks: tuple[Blank, ...] = ()


class Pay(NamedTuple):
    """Every action must be paid for from the turn's slots."""

    text: str


OnFact = Add | Conclude | WorkOut | Cap | Shift | MultiplyDice | Cancel
OnClauses = SetAside | Keep | KeepByType | Multiply | Halve | CapClauses
Worded = Forbid | Note | Say
Effect = OnFact | OnClauses | Worded | Pay

WithAmount = Add | WorkOut | Cap | Shift | MultiplyDice | Multiply | CapClauses
# These change only what other clauses brought.
Stacking = Keep | KeepByType | Multiply | Halve | CapClauses | Cap | Cancel | MultiplyDice


def amounts_of(effect: Effect) -> list[Amount | Rung]:
    if isinstance(effect, Worded):
        return [blank.amount for blank in effect.blanks]
    return [effect.amount] if isinstance(effect, WithAmount) and effect.amount is not None else []


def facts_read(effect: Effect) -> Iterator[str]:
    return (fact for amount in amounts_of(effect) for fact in facts_in(amount))


def fact_of(effect: Effect) -> str:
    """The fact that it acts on, if it names one."""
    return effect.fact if isinstance(effect, OnFact) else ""


def names_of(effect: Effect) -> tuple[str, ...]:
    """The clauses and groups that it acts on."""
    return effect.names if isinstance(effect, OnClauses) else ()
