"""A step of a schedule, compiled. That is done when a pass first reaches it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.amount import Sum
from ..model.answer import Line
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Key, applies
from ..model.effects import (
    Conclude,
    Forbid,
    Halve,
    Multiply,
    Note,
    Pay,
    Say,
    SetAside,
    Stacking,
    amounts_of,
    facts_read,
)
from ..model.fact import Unknown, Value
from ..model.order import reads
from . import citing
from .claims import Claim, claim_of
from .logic import Truth, all_of
from .schedule import ClauseStep, FactStep, Schedule

_PARTS_IN_A_STEP = 6
_PARTS_IN_A_SUM = 3
_PARTS_IN_A_SCALING = 12
_MARK = Conclude("", "", True)
_NOBODY: frozenset[str] = frozenset()


class Fired(NamedTuple):
    """A clause whose conditions are not false, and what came of that."""

    compiled: "CompiledClause"
    truth: Truth  # of its conditions
    force: Truth  # the same, but in doubt if it might be set aside
    claims: Sequence[Claim] = ()
    brings: Mapping[int, Sequence[Claim]] = {}  # its claims, by the place of the fact that they go to
    counts: bool = False
    is_cited: bool = False
    winner: Clause | None = None  # what set it aside
    beaten_by: Sequence[str] = ()  # all that would have
    wants: Sequence[tuple[Unknown, int]] = ()  # what it waits on, and how much that weighs


class CompiledClause:
    """A clause, with everything about it that does not depend on the situation."""

    def __init__(self, book: Book, schedule: Schedule, step: ClauseStep) -> None:
        clause, acts, self.rivals, self.loser_places = step
        self.id, self.clause, self.call, self.acts = clause.id, clause, clause.call, acts
        self.holds = all_of(clause.conditions)
        self.marks = tuple(applies(name) for name in clause.names if applies(name) in schedule.reads)
        self.losers = frozenset(name for act in acts if isinstance(act.effect, SetAside) for name in act.members)
        # One that only acts on other clauses says nothing unless they were triggered.
        self.needs_others = clause.has_only(Note | SetAside | Stacking) and not clause.has_only(Note)
        self.speaks = clause.has(Say | Forbid | Pay)
        amounts = (amount for effect in clause.effects for amount in amounts_of(effect))
        self.weight = 1 + sum(abs(amount) for amount in amounts if isinstance(amount, int))
        self.cost = _cost(book, step)
        self._routes = [(n, schedule.places[fact]) for n, act in enumerate(acts) for fact in act.facts]
        self._mark_places = [schedule.places[mark] for mark in self.marks]
        self.feeds = {*self._mark_places, *(place for _, place in self._routes)}

        # If its effects read no fact, it does the same whenever nothing stands in its way.
        self.usual: Fired | None = None
        self.line: Line | None = None
        if not clause.has(Pay) and not any(fact for effect in clause.effects for fact in facts_read(effect)):
            claims = tuple(claim_of(clause, act.effect, {}, True, act.members) for act in acts)
            brings = {} if clause.call else self.brings(claims, True)
            self.usual = Fired(self, True, True, claims, brings, counts=not clause.call, is_cited=True)
            self.line = (citing.gm_call if clause.call else citing.applied)(book.facts, {}, claims) if claims else None
        # What comes of it turns on nothing but the truth of its conditions.
        self.is_plain = bool(self.usual) and not (self.rivals or self.call)

    def brings(self, claims: Sequence[Claim], force: Truth) -> dict[int, list[Claim]]:
        brings = {place: [Claim(self.clause, _MARK, True, force, _NOBODY)] for place in self._mark_places}
        for n, place in self._routes:
            brings.setdefault(place, []).append(claims[n])
        return brings


class CompiledFact:
    """A fact or a mark, to be settled from the claims on it."""

    def __init__(self, book: Book, schedule: Schedule, step: FactStep) -> None:
        self.key: Key = step.key
        self.feeders, self.wakes, self.readers = step.feeders, step.wakes, step.readers
        self.fact = book.facts[step.key] if isinstance(step.key, str) else None
        self.default: Value = schedule.start[step.key]
        self.starts_as = self.fact.starts_as if self.fact else ""
        self.ladder = self.fact.ladder if self.fact else ()


class CompiledSchedule(dict[int, CompiledClause | CompiledFact]):
    def __init__(self, book: Book, schedule: Schedule, made: "CompiledSchedule | None" = None) -> None:
        """`made` has those that this one need not make again."""
        self._book, self._schedule, self._made = book, schedule, made

    def __missing__(self, place: int) -> CompiledClause | CompiledFact:
        if self._made is not None:
            return self.setdefault(place, self._made[place])
        step = self._schedule.steps[place]
        if isinstance(step, ClauseStep):
            return self.setdefault(place, CompiledClause(self._book, self._schedule, step))
        return self.setdefault(place, CompiledFact(self._book, self._schedule, step))


def _cost(book: Book, step: ClauseStep) -> int:
    """What it takes from a budget: one step, unless it is as long as several clauses."""
    clause = step.clause
    size = len([*reads(book, clause)]) + sum(1 + len(act.members) for act in step.acts)
    scaled = sum(len(act.members) for act in step.acts if isinstance(act.effect, Multiply | Halve))
    sides = [side for condition in clause.conditions for test in condition for side in (test.left, test.right)]
    sums = sum(map(_operations, [*sides, *(amount for effect in clause.effects for amount in amounts_of(effect))]))
    return 1 + (size + sums * _PARTS_IN_A_SUM + scaled * _PARTS_IN_A_SCALING) // _PARTS_IN_A_STEP


def _operations(amount: object) -> int:
    return 1 + _operations(amount.left) + _operations(amount.right) if isinstance(amount, Sum) else 0
