"""Filling in what a question left out, by the book's assumptions, and refusing the impossible."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import say
from ..model.clause import Condition
from ..model.fact import Known, Unknown, Value, given
from .logic import either
from .plan import Plan


class Filled(NamedTuple):
    values: dict[str, Value]
    changed: list[str]
    implied: dict[str, Known]
    assumed: dict[str, Known]
    lows: dict[str, int]  # the least that an opened number can be


def fill_in(plan: Plan, stated: Mapping[str, Value]) -> Filled:
    """Assumptions run once each, in the book's order, and the first to speak for a fact stands."""
    filled = Filled(plan.start.copy(), [], {}, {}, {})
    values, changed = filled.values, filled.changed
    for fact, value in stated.items():
        values[fact] = value
        changed.append(fact)
        if (mark := given(fact)) in values:
            values[mark] = True
            changed.append(mark)

    for assumption, holds in plan.assumptions:
        fact, wanted = assumption.fact, assumption.value
        taken = fact in stated or fact in filled.implied or fact in filled.assumed
        if (taken and not assumption.firm) or (truth := holds(values)) is False:
            continue
        if truth is not True:
            # It might be assumed, so it hangs on whatever the assumption hangs on, unless it can be asked for itself.
            hangs = isinstance(truth, Unknown) and not truth.missing and not (taken or assumption.firm)
            if hangs and values[fact] != wanted and not plan.book.facts[fact].open:
                values[fact] = either(truth, values[fact])
                changed.append(fact)
        elif taken:
            if values[fact] != wanted and wanted is not None and not isinstance(values[fact], Unknown):
                one = sides(plan, assumption.conditions, filled)
                raise QuestionError(
                    f"{one} means {say(plan.book, plan.question.id, fact, wanted)}, but the question also says "
                    f"{_source(plan, fact, filled)}. Drop one of them."
                )
        elif wanted is None:
            values[fact] = Unknown(open=frozenset([fact]))
            changed.append(fact)
            if assumption.low is not None:
                filled.lows[fact] = assumption.low
        else:
            values[fact] = (filled.implied if assumption.firm else filled.assumed)[fact] = wanted
            changed.append(fact)

    for refusal, holds in plan.refusals:
        if holds(values) is True:
            raise QuestionError(f"{sides(plan, refusal.conditions, filled)}: {refusal.because}")
    return filled


def _source(plan: Plan, fact: str, filled: Filled) -> str:
    """The flag that gave a fact its value, by way of any implication."""
    if fact in filled.implied:
        return sides(
            plan,
            next(a.conditions for a, holds in plan.assumptions if a.fact == fact and holds(filled.values) is True),
            filled,
        )
    value = filled.values[fact]
    return "" if isinstance(value, Unknown) else plan.book.facts[fact].flag(value)


def sides(plan: Plan, conditions: Iterable[Condition], filled: Filled) -> str:
    facts = dict.fromkeys(fact.lstrip("?") for condition in conditions for test in condition for fact in test.reads())
    flags = (
        plan.book.facts[f].flag(v)
        for f in facts
        if f in filled.changed and not isinstance(v := filled.values[f], Unknown)
    )
    return " with ".join(flags) or "This question"
