"""Situations in which a change may show: forward from it to each clause that reads what it sets, at their limits."""

from collections.abc import Iterable, Iterator, Mapping

from ..decide.logic import all_of
from ..decide.plan import plan_for
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Key
from ..model.fact import Known
from ..model.order import starts_as
from ..model.situation import Situation
from .edges import comparisons_in, edges
from .search import Search, users
from .trying import outcome_of, questions_of

_ROUNDS = 4
_TRIES_TO_HOLD = 8
_MOST_READERS = 12


def onward_from_clause(book: Book, clause: Clause, other: Clause | None) -> Iterator[Situation]:
    """`other` is its other version. If their conditions are the same, only the effects that differ are followed."""
    alike = [each[1:] for each in other.effects] if other and other.conditions == clause.conditions else []
    for attempt in range(_ROUNDS):
        for question in questions_of(book, clause):
            search, compiled = (
                Search(book, question, f"{clause.id} {attempt}"),
                plan_for(book, question).compiled[clause.id],
            )
            changed: list[Key] = [fact for act in compiled.acts if act.effect[1:] not in alike for fact in act.facts]
            for reader in (
                compiled.clause,
                *_readers(book, question, changed if alike else [*changed, *compiled.marks]),
            ):
                yield from _at_its_limits(search, [compiled.clause, reader], {}, attempt)


def onward_from_thing(book: Book, named: Mapping[str, Known], figures: Iterable[str]) -> Iterator[Situation]:
    """`named` names the thing, and `figures` are those of its facts that have changed."""
    figures = list(figures)
    for attempt in range(_ROUNDS):
        for question in (each for each in book.questions if not plan_for(book, each).bearing.isdisjoint(figures)):
            yield Situation(question, named)
            search = Search(book, question, str(attempt))
            for reader in _readers(book, question, figures):
                yield from _at_its_limits(search, [reader], named, attempt, unstated=figures)


def _at_its_limits(
    search: Search, clauses: list[Clause], named: Mapping[str, Known], attempt: int, unstated: Iterable[str] = ()
) -> Iterator[Situation]:
    """The last of the clauses is brought to hold, and then each of its comparisons to where it turns."""
    for _ in range(_TRIES_TO_HOLD):
        situation = search.near(clauses, others=attempt // 2)
        facts = {name: value for name, value in situation.facts.items() if name not in unstated}
        situation = search.mended(situation._replace(facts={**facts, **named}), clauses[-1])
        outcome = outcome_of(search.book, situation)
        if outcome and all(all_of(each.conditions)(outcome.values) is True for each in clauses):
            break
    yield situation
    for test in comparisons_in(clauses[-1]):
        yield from edges(search.book, situation, test)


def _set_by(book: Book, question: str, clause: Clause) -> list[Key]:
    compiled = plan_for(book, question).compiled[clause.id]
    return [*compiled.marks, *(fact for act in compiled.acts for fact in act.facts)]


def _readers(book: Book, question: str, facts: Iterable[Key]) -> list[Clause]:
    """The nearest first: those that read the facts, and then those that read what they set."""
    waiting, found = list(facts), dict[str, Clause]()
    read = sorted(plan_for(book, question).reads, key=str)
    for fact in waiting:  # it grows as it goes
        more: list[Key] = [each for each in read if starts_as(book, each) == fact]
        for reader in book.once(users, question).get(fact, ()):
            found[reader.id] = reader
            more += _set_by(book, question, reader)
        if len(found) >= _MOST_READERS:
            break
        waiting += [each for each in dict.fromkeys(more) if each not in waiting]
    return list(found.values())[:_MOST_READERS]
