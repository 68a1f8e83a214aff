"""One question's clauses, made ready to run.

Most clauses are false until some fact leaves its default. Each is filed under such a fact and is looked at only when
that fact changes, so a clause that has no bearing on a situation costs nothing. The same goes for assumptions.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from ..model.amount import Sum
from ..model.answer import Line
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Condition, Key, Mark, applies, facts_behind, read_by
from ..model.effects import Effect, Forbid, Halve, Multiply, Note, Pay, Say, SetAside, Stacking, amounts_of, facts_read
from ..model.fact import UNSETTLED, Unknown, Value
from ..model.figures import naming_facts
from ..model.order import cut_down, members, order, reads, reads_from_the_start, starts_as, touches
from . import citing
from .claims import Claim, claim_of
from .logic import Holds, all_of, any_of

_PARTS_IN_A_STEP = 6
_PARTS_IN_A_SUM = 3
_PARTS_IN_A_SCALING = 12


class Act(NamedTuple):
    effect: Effect
    facts: tuple[str, ...]
    members: frozenset[str]


@dataclass(frozen=True, slots=True, eq=False)
class Ready:
    """A clause, with everything about it that does not depend on the situation worked out once."""

    id: str
    clause: Clause
    call: bool
    holds: Holds
    acts: tuple[Act, ...]
    routes: tuple[tuple[int, str], ...]  # which effect goes to which fact
    marks: tuple[Mark, ...]  # those that it makes true by applying
    losers: frozenset[str]
    needs_others: bool  # it only acts on other clauses, so it says nothing unless they were triggered
    speaks: bool  # it has words for the verdict
    weight: int
    steps: int  # what it costs a budget: one, unless it is as long as several clauses
    overruled_by: Clause | None
    claims: tuple[Claim, ...] | None  # these two are None if its effects read any fact
    line: Line | None


class Plan:
    def __init__(self, book: Book, question: str) -> None:
        steps, self.reads = book.once(order, question)
        self.book, self.question = book, book.questions[question]
        self.defaults = _Defaults(book)
        self.rank = {step: place for place, step in enumerate(steps) if not isinstance(step, Clause)}
        rulings = (each for each in book.clauses if not each.questions or question in each.questions)
        overruled = {each.ruling.replaces: each for each in rulings if each.ruling and not each.ruling.partly}
        self.steps = [self._ready(step, overruled.get(step.id)) if isinstance(step, Clause) else step for step in steps]
        self.ready = {step.clause.id: step for step in self.steps if isinstance(step, Ready)}

        self.always: list[int] = []
        self.wakes: dict[Key, list[int]] = defaultdict(list)
        for place, step in enumerate(self.steps):
            if isinstance(step, Ready):
                self._file(place, step.clause.conditions, self.wakes, self.always)
            elif source := starts_as(book, step):
                self.wakes[source].append(place)

        assumptions = [each for each in book.assumptions if not each.questions or question in each.questions]
        self.assumptions = [(each, all_of(each.conditions)) for each in assumptions]
        self.always_assumed: list[int] = []
        self.wakes_assumptions: dict[Key, list[int]] = defaultdict(list)
        for place, each in enumerate(assumptions):
            self._file(place, each.conditions, self.wakes_assumptions, self.always_assumed)

        self.readers = self._readers()
        self.no_rule = [(each, all_of(each.conditions)) for each in book.no_rule.values() if each.conditions]
        self.refusals = [(each, all_of(each.conditions)) for each in book.refusals]
        self.start: dict[Key, Value] = {fact: self.defaults[fact] for fact in self._everything_read()}
        self.spoken = {fact for ready in self.ready.values() if ready.speaks for fact in _spoken_of(ready.clause)}
        self.assumed_from = {key for each in assumptions for key in read_by(each.conditions)}
        self.in_assumptions = {*self.assumed_from, *(each.fact for each in assumptions), *book.figures_of}
        self.bearing = self._bearing()
        facts = (book.facts[name] for name in sorted(name for name in self.reads if isinstance(name, str)))
        self.assumed_defaults = {fact.id: fact.default for fact in facts if fact.assumed and fact.default is not None}

    def _file(self, place: int, when: Sequence[Condition], wakes: dict[Key, list[int]], always: list[int]) -> None:
        guard = self.guard(when, wakes)
        for fact in guard:
            wakes[fact].append(place)
        if not guard:
            always.append(place)

    def _readers(self) -> dict[Key, list[tuple[Ready, Holds]]]:
        """For each fact that may be assumed: the clauses that read it, each with the rest of its conditions."""
        book, readers = self.book, defaultdict(list)
        assumable: set[Key] = {each.fact for each in book.assumptions}
        assumable.update(fact.id for fact in book.general_facts if fact.assumed)
        figures = {fact for states in book.figures_of.values() for fact in states}
        for ready in self.ready.values():
            read = facts_behind(reads_from_the_start(book, ready.clause))
            for fact in assumable.intersection(reads(book, ready.clause)) | figures.intersection(read):
                others = [each for each in ready.clause.conditions if not self._tests(each, fact, fact in figures)]
                readers[fact].append((ready, all_of(others)))
        return dict(readers)

    def _tests(self, condition: Condition, fact: Key, or_what_starts_as_it: bool) -> bool:
        keys = [*read_by([condition])]
        return fact in keys or (or_what_starts_as_it and any(starts_as(self.book, key) == fact for key in keys))

    def _ready(self, clause: Clause, overruled_by: Clause | None) -> Ready:
        book = self.book
        acts = tuple(
            Act(effect, tuple(sorted(touches(book, clause, effect) & self.reads)), members(book, clause, effect))
            for effect in clause.effects
        )
        fixed = not clause.has(Pay) and not any(fact for effect in clause.effects for fact in facts_read(effect))
        claims = tuple(claim_of(clause, act.effect, {}, True, act.members) for act in acts) if fixed else None
        size = len([*reads(book, clause)]) + sum(1 + len(act.members) for act in acts)
        scaled = sum(len(act.members) for act in acts if isinstance(act.effect, Multiply | Halve))
        size += _sums_in(clause) * _PARTS_IN_A_SUM + scaled * _PARTS_IN_A_SCALING
        amounts = (amount for effect in clause.effects for amount in amounts_of(effect))
        return Ready(
            id=clause.id,
            clause=clause,
            call=clause.call,
            holds=all_of(clause.conditions),
            acts=acts,
            routes=tuple((place, fact) for place, act in enumerate(acts) for fact in act.facts),
            marks=tuple(applies(name) for name in clause.names if applies(name) in self.reads),
            losers=frozenset(name for act in acts if isinstance(act.effect, SetAside) for name in act.members),
            needs_others=clause.has_only(Note | SetAside | Stacking) and not clause.has_only(Note),
            speaks=clause.has(Say | Forbid | Pay),
            weight=1 + sum(abs(amount) for amount in amounts if isinstance(amount, int)),
            steps=1 + size // _PARTS_IN_A_STEP,
            overruled_by=overruled_by,
            claims=claims,
            line=(citing.gm_call if clause.call else citing.applied)(book.facts, {}, claims) if claims else None,
        )

    def with_spoiled(self, book: Book, clause: Clause) -> "Plan":
        """For a book in which one clause reads no more than it did, so that the order still holds."""
        plan, old = copy(self), self.ready[clause.id]
        place = self.steps.index(old)
        plan.book, new = book, self._ready(cut_down(clause, self.reads), old.overruled_by)
        plan.steps = [*self.steps[:place], new, *self.steps[place + 1 :]]
        plan.ready, plan.always = self.ready | {clause.id: new}, [*self.always, place]
        return plan

    def works_out(self, condition: Condition) -> bool:
        return all(
            key in self.reads or (isinstance(key, Mark) and key.kind != "applies") for key in read_by([condition])
        )

    def guard(self, conditions: Iterable[Condition], waiting: Mapping[Key, Sequence[int]]) -> list[Key]:
        """The facts of one condition that is false by default, preferring the one that fewest are `waiting` on."""
        guards = [[*dict.fromkeys(read_by([each]))] for each in conditions if any_of(each)(self.defaults) is False]
        return min(guards, key=lambda facts: sum(len(waiting.get(fact, ())) + 1 for fact in facts), default=[])

    def conditions(self) -> list[Condition]:
        book = self.book
        offered = [clause for offer in book.offers if offer.reading_of for clause in offer.clauses]
        kinds = (
            [step.clause for step in self.ready.values()],
            offered,
            book.assumptions,
            book.refusals,
            book.no_rule.values(),
        )
        return [condition for kind in kinds for each in kind for condition in each.conditions]

    def _everything_read(self) -> set[Key]:
        assumed = (fact for each in self.book.assumptions for fact in (each.fact, each.high) if fact)
        return {*self.reads, *read_by(self.conditions()), *assumed}

    def _bearing(self) -> set[str]:
        """The facts that can change an answer, directly, through an assumption, or by naming a thing."""
        noted = read_by(condition for entry, _ in self.no_rule for condition in entry.conditions)
        facts = set(facts_behind([*self.reads, *noted]))
        for assumption, _ in reversed(self.assumptions):
            if assumption.fact in facts:
                facts.update(facts_behind(read_by(assumption.conditions)))
        return facts | naming_facts(self.book, self.question.id, facts)


def _spoken_of(clause: Clause) -> list[Key]:
    """What decides whether its words are in the verdict, and what they are."""
    said = (effect for effect in clause.effects if isinstance(effect, Say | Forbid))
    return [*clause.reads(), *(fact for effect in said for fact in facts_read(effect))]


def _sums_in(clause: Clause) -> int:
    sides = [side for condition in clause.conditions for test in condition for side in (test.left, test.right)]
    return sum(map(_operations, [*sides, *(amount for effect in clause.effects for amount in amounts_of(effect))]))


def _operations(amount: object) -> int:
    return 1 + _operations(amount.left) + _operations(amount.right) if isinstance(amount, Sum) else 0


class _Defaults(dict[Key, Value]):
    """Each fact's value before anything is stated or concluded."""

    def __init__(self, book: Book) -> None:
        self.facts = book.facts

    def __missing__(self, name: Key) -> Value:
        if isinstance(name, Mark):
            return False
        fact = self.facts[name]
        while fact.starts_as and fact.starts_as != name:
            fact = self.facts[fact.starts_as]
        if fact.default is not None:
            return fact.default
        cause = frozenset([fact.id])
        return Unknown(open=cause) if fact.open else Unknown(missing=cause) if fact.askable else UNSETTLED


def plan_for(book: Book, question: str) -> Plan:
    return book.once(Plan, question)
