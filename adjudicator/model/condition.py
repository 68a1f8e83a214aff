"""When a clause applies."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from .amount import Amount, facts_in

Comparison = Literal["is", "is not", "==", "!=", "<", "<=", ">", ">="]
MarkKind = Literal["given", "given as dice", "applies"]


class Mark(NamedTuple):
    """A yes or no that the engine keeps beside the facts: whether a fact was given, or whether a clause applies."""

    kind: MarkKind
    name: str


# Whatever has a value while a question is decided: a fact, by its id, or a mark.
Key = str | Mark


def given(fact: str) -> Mark:
    return Mark("given", fact)


def given_as_dice(fact: str) -> Mark:
    return Mark("given as dice", fact)


def applies(name: str) -> Mark:
    return Mark("applies", name)


def facts_behind(keys: Iterable[Key]) -> list[str]:
    """The facts among them, with each fact that is only tested for being given."""
    return [key if isinstance(key, str) else key.name for key in keys if isinstance(key, str) or key.kind != "applies"]


def marked(keys: Iterable[Key], kind: MarkKind) -> list[str]:
    """The names in the marks of one kind."""
    return [key.name for key in keys if isinstance(key, Mark) and key.kind == kind]


class Rung(NamedTuple):
    """One value of an ordered choice."""

    value: str
    ladder: tuple[str, ...]  # from the worst to the best

    @property
    def height(self) -> int:
        return self.ladder.index(self.value)

    def moved(self, steps: int) -> "Rung":
        """It stops at either end."""
        return self._replace(value=self.ladder[max(0, min(len(self.ladder) - 1, self.height + steps))])


class Test(NamedTuple):
    """`is` and `is not` hold a fact or a mark against one value. The rest compare two amounts, or two rungs."""

    left: Amount | Mark
    op: Comparison
    right: Amount | Rung

    def reads(self) -> Iterator[Key]:
        if isinstance(self.left, Mark):
            yield self.left
            return
        yield from facts_in(self.left)
        if self.op not in ("is", "is not"):
            yield from facts_in(self.right)


# Holds when any one of its tests does.
Condition = tuple[Test, ...]


def read_by(conditions: Iterable[Condition]) -> list[Key]:
    return [key for condition in conditions for test in condition for key in test.reads()]
