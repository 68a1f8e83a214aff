"""Filling in what a question left out, by the book's assumptions, and refusing the impossible."""

from collections.abc import Iterable, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import say
from ..model.book import Assumption
from ..model.condition import Condition, Key, facts_behind, given, given_as_dice, read_by
from ..model.dice import Dice
from ..model.fact import Known, Unknown, Value
from ..model.figures import Brought, brought, thing_named
from .logic import Holds, either
from .plan import Plan


class Filled(NamedTuple):
    values: dict[Key, Value]
    changed: list[Key]
    implied: dict[str, Known]
    assumed: dict[str, Known]
    lows: dict[str, int]  # the least that an opened number can be
    highs: dict[str, Value]
    kinds: dict[str, tuple[str, ...]]  # what each vague name may stand for
    tried: list[int]  # the places of the assumptions that woke
    figures: Mapping[str, Brought]  # what the things that were named brought
    given: Mapping[str, Value]  # those, and what was stated


class _Clash(QuestionError):
    def __init__(self, facts: Iterable[str], message: str, in_words: str) -> None:
        super().__init__(message, in_words)
        self.facts = set(facts)


def fill_in(plan: Plan, stated: Mapping[str, Value]) -> Filled:
    """A thing's figure counts as stated, but gives way if it does not fit with what really was."""
    figures = brought(plan.book, stated) if plan.book.figures_of else {}
    while True:
        try:
            return _fill_in(plan, stated, figures)
        except _Clash as clash:
            if clash.facts.isdisjoint(figures):
                raise
            figures = {fact: each for fact, each in figures.items() if fact not in clash.facts}


def _fill_in(plan: Plan, stated: Mapping[str, Value], figures: Mapping[str, Brought]) -> Filled:
    """Assumptions run once each, in the book's order, and the first to speak for a fact stands."""
    stated = {**stated, **{fact: each.value for fact, each in figures.items()}} if figures else stated
    values, changed, wakes = plan.start.copy(), list[Key](), plan.wakes_assumptions
    filled = Filled(
        values, changed, implied={}, assumed={}, lows={}, highs={}, kinds={}, tried=[], figures=figures, given=stated
    )
    for fact, value in stated.items():
        values[fact] = value
        changed.append(fact)
        if fact in plan.book.things and (thing := thing_named(plan.book, fact, value)) and thing.kinds:
            values[fact], filled.kinds[fact] = Unknown(open=frozenset([fact])), thing.kinds
        hangs = fact in figures and isinstance(value, Unknown)
        for mark in (given(fact), given_as_dice(fact)) if hangs or isinstance(value, Dice) else (given(fact),):
            if mark in values:
                values[mark] = value if hangs else True
                changed.append(mark)

    agenda = [*plan.always_assumed, *(place for fact in changed for place in wakes.get(fact, ()))]
    heapify(agenda)
    last = -1
    while agenda:
        if (place := heappop(agenda)) <= last:
            continue
        filled.tried.append(last := place)
        assumption, holds = plan.assumptions[place]
        if _assume(plan, stated, filled, assumption, holds):
            changed.append(assumption.fact)
            for woken in wakes.get(assumption.fact, ()):
                heappush(agenda, woken)
    _refuse_the_impossible(plan, filled)
    return filled


def _assume(plan: Plan, stated: Mapping[str, Value], filled: Filled, assumption: Assumption, holds: Holds) -> bool:
    """Whether it changed its fact."""
    values, fact, wanted = filled.values, assumption.fact, assumption.value
    taken = fact in stated or fact in filled.implied or fact in filled.assumed
    if (taken and not assumption.firm) or (truth := holds(values)) is False:
        return False
    if truth is not True:
        # It might be assumed, so it hangs on whatever the assumption hangs on, unless it can be asked for itself.
        hangs = isinstance(truth, Unknown) and not truth.missing and not (taken or assumption.firm)
        if not hangs or values[fact] == wanted or plan.book.facts[fact].open:
            return False
        values[fact] = either(truth, values[fact])
    elif taken:
        if values[fact] != wanted and wanted is not None and not isinstance(values[fact], Unknown):
            one, other = _stated(assumption.conditions, filled), _source(plan, fact, filled)
            meant = say(plan.book, plan.question.id, fact, wanted)
            raise _Clash(
                [*one, *other],
                f"{_flags(plan, one)} means {meant}, but the question also says {_flags(plan, other)}. "
                "Drop one of them.",
                in_words=f"These cannot both be so: {_words(plan, one)}; {_words(plan, other)}.",
            )
        return False
    elif wanted is None:
        values[fact] = Unknown(open=frozenset([fact]))
        if assumption.low is not None:
            filled.lows[fact] = assumption.low
        if assumption.high:
            filled.highs[fact] = values[assumption.high]
    else:
        values[fact] = (filled.implied if assumption.firm else filled.assumed)[fact] = wanted
    return True


def _refuse_the_impossible(plan: Plan, filled: Filled) -> None:
    for refusal, holds in plan.refusals:
        if holds(filled.values) is True:
            facts = _stated(refusal.conditions, filled)
            raise _Clash(
                facts,
                f"{_flags(plan, facts)}: {refusal.because}",
                in_words=f"That cannot be ({_words(plan, facts)}): {refusal.because}",
            )


def _source(plan: Plan, fact: str, filled: Filled) -> dict[str, Known]:
    """What gave a fact its value, by way of any implication."""
    if fact in filled.implied:
        implying = (each for each, holds in plan.assumptions if each.fact == fact and holds(filled.values) is True)
        return _stated(next(implying).conditions, filled)
    value = filled.values[fact]
    return {} if isinstance(value, Unknown) else {fact: value}


def _stated(conditions: Iterable[Condition], filled: Filled) -> dict[str, Known]:
    facts = facts_behind(read_by(conditions))
    values = {fact: filled.values[fact] for fact in facts if fact in filled.changed}
    return {fact: value for fact, value in values.items() if not isinstance(value, Unknown)}


def _flags(plan: Plan, facts: Mapping[str, Known]) -> str:
    return " with ".join(plan.book.facts[fact].flag(value) for fact, value in facts.items()) or "This question"


def _words(plan: Plan, facts: Mapping[str, Known]) -> str:
    return " and ".join(say(plan.book, plan.question.id, *each) for each in facts.items()) or "this question"
