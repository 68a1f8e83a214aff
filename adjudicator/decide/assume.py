"""Filling in what a question left out, by the book's assumptions, and refusing the impossible."""

from collections.abc import Iterable, Mapping, Set
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ..errors import QuestionError
from ..model.book import Assumption
from ..model.condition import Condition, Key, facts_behind, read_by
from ..model.dice import Dice
from ..model.fact import Known, Unknown, Value
from ..model.figures import Brought, brought, thing_named
from ..model.saying import say
from .logic import Truth, either
from .plan import Plan


class Filled(NamedTuple):
    opening: dict[Key, Value]  # the value that each fact has before any clause, if that may not be its default
    implied: dict[str, Known]
    assumed: dict[str, Known]
    lows: dict[str, int]  # the least that an opened number can be
    highs: dict[str, Value]
    kinds: dict[str, tuple[str, ...]]  # what each vague name may stand for
    figures: Mapping[str, Brought]  # what the things that were named brought
    cost: int


class _Clash(QuestionError):
    def __init__(self, facts: Iterable[str], message: str, in_words: str) -> None:
        super().__init__(message, in_words)
        self.facts = set(facts)


def fill_in(plan: Plan, stated: Mapping[str, Value]) -> Filled:
    """A thing's figure counts as stated, but gives way if it does not fit with what really was."""
    figures = brought(plan.book, stated) if not plan.book.figures_of.keys().isdisjoint(stated) else {}
    while True:
        try:
            return _Filling(plan, stated, figures).run()
        except _Clash as clash:
            if clash.facts.isdisjoint(figures):
                raise
            figures = {fact: each for fact, each in figures.items() if fact not in clash.facts}


def refilled(plan: Plan, stated: Mapping[str, Value], restated: Set[str], old: Filled) -> tuple[Filled, set[Key]]:
    """For facts that differ from an earlier pass's only in those `restated`. With the facts that may open otherwise."""
    reopened = set[Key](restated)
    if not plan.fills_from.isdisjoint(restated):
        filled = fill_in(plan, stated)
        reopened.update([key for key, _ in filled.opening.items() ^ old.opening.items()])
        return filled, reopened.union(filled.figures.keys() ^ old.figures.keys())
    opening = old.opening.copy()
    for fact in restated:
        if type(opening.get(fact)) is int and type(stated.get(fact)) is int:
            opening[fact] = stated[fact]
            continue
        opening.pop(fact, None)
        for mark in plan.marks.get(fact, ()):
            reopened.add(mark)
            opening.pop(mark, None)
        if fact in stated:
            _state(plan, opening, fact, stated[fact])
    return old._replace(opening=opening, cost=0), reopened


def _state(plan: Plan, opening: dict[Key, Value], fact: str, value: Value, hangs: bool = False) -> None:
    """A figure that `hangs` on which thing is meant may or may not have been given."""
    opening[fact] = value
    for mark in plan.marks.get(fact, ()):
        if hangs or mark.kind == "given" or isinstance(value, Dice):
            opening[mark] = value if hangs else True


class _Filling:
    def __init__(self, plan: Plan, stated: Mapping[str, Value], figures: Mapping[str, Brought]) -> None:
        self.plan, self.figures = plan, figures
        self.given = {**stated, **{fact: each.value for fact, each in figures.items()}} if figures else stated
        self.opening: dict[Key, Value] = {}
        self.implied: dict[str, Known] = {}
        self.assumed: dict[str, Known] = {}
        self.lows: dict[str, int] = {}
        self.highs: dict[str, Value] = {}
        self.kinds: dict[str, tuple[str, ...]] = {}
        for fact, value in self.given.items():
            _state(plan, self.opening, fact, value, hangs=fact in figures and isinstance(value, Unknown))
            if type(value) is str and (thing := thing_named(plan.book, fact, value)) and thing.kinds:
                self.opening[fact], self.kinds[fact] = Unknown(open=frozenset([fact])), thing.kinds
        self.values = plan.start | self.opening

    def run(self) -> Filled:
        """Assumptions run once each, in the book's order, and the first to speak for a fact stands."""
        plan, values, assumptions = self.plan, self.values, self.plan.book.assumptions
        always, wakes = plan.schedule.assumptions
        agenda = [*always, *[place for fact in self.opening if fact in wakes for place in wakes[fact]]]
        heapify(agenda)
        last, cost = -1, len(plan.refusals) + len(self.opening)
        while agenda:
            if (place := heappop(agenda)) <= last:
                continue
            last, truth, cost = place, plan.assumptions[place](values), cost + 1
            if truth is not False and self.assume(assumptions[place], truth):
                fact = assumptions[place].fact
                self.opening[fact] = values[fact]
                for woken in wakes.get(fact, ()):
                    heappush(agenda, woken)
        self.refuse_the_impossible()
        return Filled(
            opening=self.opening,
            implied=self.implied,
            assumed=self.assumed,
            lows=self.lows,
            highs=self.highs,
            kinds=self.kinds,
            figures=self.figures,
            cost=cost,
        )

    def assume(self, assumption: Assumption, truth: Truth) -> bool:
        """Whether it changed its fact."""
        values, fact, wanted = self.values, assumption.fact, assumption.value
        taken = fact in self.given or fact in self.implied or fact in self.assumed
        if taken:
            if assumption.firm and truth is True:
                self.refuse_another_value(assumption)
            return False
        if isinstance(truth, Unknown):
            # It might be assumed, so it hangs on whatever the assumption hangs on, unless it can be asked for itself.
            if truth.missing or assumption.firm or values[fact] == wanted or self.plan.book.facts[fact].open:
                return False
            values[fact] = either(truth, values[fact])
        elif wanted is None:
            values[fact] = Unknown(open=frozenset([fact]))
            if assumption.low is not None:
                self.lows[fact] = assumption.low
            if assumption.high:
                self.highs[fact] = values[assumption.high]
        else:
            values[fact] = (self.implied if assumption.firm else self.assumed)[fact] = wanted
        return True

    def refuse_another_value(self, assumption: Assumption) -> None:
        plan, fact, wanted = self.plan, assumption.fact, assumption.value
        if wanted is None or self.values[fact] == wanted or isinstance(self.values[fact], Unknown):
            return
        one, other = self.stated_in(assumption.conditions), self.source(fact)
        meant = say(plan.book, plan.question.id, fact, wanted)
        raise _Clash(
            [*one, *other],
            f"{_flags(plan, one)} means {meant}, but the question also says {_flags(plan, other)}. Drop one of them.",
            in_words=f"These cannot both be so: {_words(plan, one)}; {_words(plan, other)}.",
        )

    def refuse_the_impossible(self) -> None:
        for refusal, holds in self.plan.refusals:
            if holds(self.values) is True:
                facts = self.stated_in(refusal.conditions)
                raise _Clash(
                    facts,
                    f"{_flags(self.plan, facts)}: {refusal.because}",
                    in_words=f"That cannot be ({_words(self.plan, facts)}): {refusal.because}",
                )

    def source(self, fact: str) -> dict[str, Known]:
        """What gave a fact its value, by way of any implication."""
        if fact in self.implied:
            about_it = ((n, each) for n, each in enumerate(self.plan.book.assumptions) if each.fact == fact)
            implying = (each for n, each in about_it if self.plan.assumptions[n](self.values) is True)
            return self.stated_in(next(implying).conditions)
        value = self.values[fact]
        return {} if isinstance(value, Unknown) else {fact: value}

    def stated_in(self, conditions: Iterable[Condition]) -> dict[str, Known]:
        values = {fact: self.values[fact] for fact in facts_behind(read_by(conditions)) if fact in self.opening}
        return {fact: value for fact, value in values.items() if not isinstance(value, Unknown)}


def _flags(plan: Plan, facts: Mapping[str, Known]) -> str:
    return " with ".join(plan.book.facts[fact].flag(value) for fact, value in facts.items()) or "This question"


def _words(plan: Plan, facts: Mapping[str, Known]) -> str:
    return " and ".join(say(plan.book, plan.question.id, *each) for each in facts.items()) or "this question"
