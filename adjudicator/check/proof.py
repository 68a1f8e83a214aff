"""Proving that a change to a clause's conditions alters no answer, by trying every case that they can tell apart."""

from dataclasses import replace
from itertools import product
from math import prod

from ..decide.logic import all_of
from ..decide.plan import plan_for
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Key, facts_behind, read_by
from ..model.fact import Known, Unknown
from ..model.order import reads, starts_as
from ..model.situation import Situation
from .search import feeders, values_of
from .trying import outcome_of, questions_of

_MOST_CASES = 30_000


def alters_nothing(book: Book, clause: Clause, changed: Clause) -> bool:
    """False means only that there is no proof: the cases may be too many, or a number may be used in sums."""
    # With both versions in it, this book's numbers are cut wherever either version tests them.
    both = replace(book, clauses=(*book.clauses, changed._replace(id=f"{clause.id}?")))
    before, after = all_of(clause.conditions), all_of(changed.conditions)
    for question in questions_of(book, clause):
        names = _upstream(book, question, clause)
        if names is None or not all(plan_for(both, question).uses(name).only_cut for name in names):
            return False
        choices: list[list[Known | None]] = [[None, *values_of(both, question, name)] for name in names]
        if prod(map(len, choices)) > _MOST_CASES:
            return False
        for case in product(*choices):
            facts = {name: value for name, value in zip(names, case, strict=True) if value is not None}
            if outcome := outcome_of(book, Situation(question, facts)):
                if outcome.unrolled:
                    return False
                truths = before(outcome.values), after(outcome.values)
                # Where a fact is open, the cases that state it settle the matter.
                if truths[0] != truths[1] and not any(
                    isinstance(t, Unknown) and t.open and not t.missing for t in truths
                ):
                    return False
    return True


def _upstream(book: Book, question: str, clause: Clause) -> list[str] | None:
    """The stated facts that the clause's conditions rest on, or None if they rest on a GM's call too."""
    plan = plan_for(book, question)
    waiting: list[Key | Clause] = [*clause.reads()]
    seen: set[Key | Clause] = set()
    while waiting:
        if (item := waiting.pop()) in seen:
            continue
        seen.add(item)
        if isinstance(item, Clause):
            if item.call:
                return None
            waiting += reads(book, item)
            waiting += [
                each.clause for each in plan.compiled.values() if any(item.id in act.members for act in each.acts)
            ]
            continue
        waiting += book.once(feeders, question).get(item, ())
        waiting += filter(None, [*facts_behind([item]), starts_as(book, item)])
        waiting += read_by(condition for each in book.assumptions if each.fact == item for condition in each.conditions)
    return sorted(item for item in seen if isinstance(item, str) and book.facts[item].askable)
