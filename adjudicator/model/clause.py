"""A clause: when it applies, and what it does."""

from collections.abc import Iterator
from types import UnionType
from typing import Literal, NamedTuple, TypeVar

from .amount import has_dice
from .condition import Condition, Key, marked, read_by
from .effects import Effect, KeepByType, Note, OnFact, Say, amounts_of, names_of

E = TypeVar("E", bound=Effect)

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
    says: str = ""  # the GM's own sentence, if that is how it was given
    about: tuple[str, ...] = ()  # the keys of the entries that the sentence is about
    own_words: tuple[str, ...] = ()  # those in the sentence that are no common words of the game, such as "millstone"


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
        return self.has_only(Note | Say)

    @property
    def rolls(self) -> bool:
        """Whether it calls for dice."""
        return any(has_dice(amount) for effect in self.effects for amount in amounts_of(effect))

    def has(self, kind: type | UnionType) -> bool:
        return any(isinstance(effect, kind) for effect in self.effects)

    def has_only(self, kind: type | UnionType) -> bool:
        return all(isinstance(effect, kind) for effect in self.effects)

    def each(self, kind: type[E]) -> list[E]:
        return [effect for effect in self.effects if isinstance(effect, kind)]

    def reads(self) -> list[Key]:
        """What its conditions test."""
        return read_by(self.conditions)

    def changes(self) -> list[str]:
        """The facts that its effects name."""
        return [effect.fact for effect in self.effects if isinstance(effect, OnFact)]

    def acts_on(self) -> list[str]:
        """The clauses and groups that its effects reach."""
        return [name for effect in self.effects for name in names_of(effect)]

    def mentions(self) -> Iterator[str]:
        """The clauses and groups that its steps name."""
        yield from marked(self.reads(), "applies")
        for effect in self.effects:
            if not isinstance(effect, KeepByType):
                yield from names_of(effect)
