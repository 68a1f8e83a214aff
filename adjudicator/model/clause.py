"""A clause: when it applies, and what it does."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from .fact import Known

Operator = Literal["+", "-", "*", "max", "min", "/down", "/up"]
Comparison = Literal["is", "is not", "==", "!=", "<", "<=", ">", ">="]

# A number, a fact's id, or arithmetic on two of these.
Amount: TypeAlias = int | str | tuple[Operator, "Amount", "Amount"]


def facts_in(amount: Amount) -> Iterator[str]:
    if isinstance(amount, str):
        yield amount
    elif isinstance(amount, tuple):
        yield from facts_in(amount[1])
        yield from facts_in(amount[2])


class Test(NamedTuple):
    """`is` and `is not` hold a fact against one of its values. The rest compare two amounts."""

    left: Amount
    op: Comparison
    right: Amount

    def reads(self) -> Iterator[str]:
        yield from facts_in(self.left)
        if self.op not in ("is", "is not"):
            yield from facts_in(self.right)


# Holds when any one of its tests does.
Condition = tuple[Test, ...]

Kind = Literal[
    "add", "conclude", "work out", "set aside", "best", "worst", "scale", "at most", "at least", "cancel",
    "forbid", "pay", "note", "verdict",
]  # fmt: skip

STACKING = ("best", "worst", "scale", "at most", "at least", "cancel")


class Effect(NamedTuple):
    kind: Kind
    text: str
    fact: str = ""
    amount: Amount | None = None  # None in an "add": dice, or a number that only the GM can give
    value: Known | None = None
    names: tuple[str, ...] = ()  # the clauses or groups acted on; for "cancel", the two values
    dice: str = ""
    sign: int = 1  # -1 when the number that a GM grants is taken away

    def reads(self) -> Iterator[str]:
        if self.amount is not None:
            yield from facts_in(self.amount)

    def granted(self, amount: int | None) -> "Effect":
        """This effect with the GM's own number, if there is one, in place of the typical one."""
        if amount is None or self.kind != "add":
            return self
        return self._replace(amount=-abs(amount) if self.sign < 0 else amount, dice="")


Part = Literal["given", "when", "then"]


class Step(NamedTuple):
    keyword: str  # as written: Given, And, But, When, Then
    part: Part
    text: str
    line: int


class Ruling(NamedTuple):
    """What makes a clause a table's own: who decided it, and what it takes the place of."""

    by: str = ""
    date: str = ""
    why: str = ""
    replaces: str = ""
    stale: bool = False  # the clause that it replaces has changed since
    adopted: str = ""
    partly: bool = False  # sets that clause aside only where it applies itself


class Clause(NamedTuple):
    id: str
    title: str
    conditions: tuple[Condition, ...]
    effects: tuple[Effect, ...]
    steps: tuple[Step, ...]
    source: str
    file: str
    line: int
    groups: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()  # none: every question whose results it feeds
    call: bool = False
    reading: bool = False
    ruling: Ruling | None = None
    scenario: str = ""  # the name of the scenario that it came from, with any blanks unfilled

    @property
    def names(self) -> tuple[str, ...]:
        return (self.id, *self.groups)

    @property
    def only_words(self) -> bool:
        return all(effect.kind in ("note", "verdict") for effect in self.effects)

    def reads(self) -> Iterator[str]:
        for condition in self.conditions:
            for test in condition:
                yield from test.reads()

    def mentions(self) -> Iterator[str]:
        """The clauses and groups that this one names."""
        yield from (fact[1:] for fact in self.reads() if fact[0] == "@")
        for effect in self.effects:
            if effect.kind != "cancel":
                yield from effect.names
