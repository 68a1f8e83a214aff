"""Which other readings could change an answer. Each is a second decision, so only those that stir are tried."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..model.book import Book, Memo, Offer
from ..model.condition import Condition
from ..model.order import with_clauses
from ..model.stored import Joined
from .branch import Tree
from .logic import Holds, all_of
from .plan import Plan, plan_for
from .schedule import Filing, Guards


class Watch(NamedTuple):
    """The clauses of the other readings that could bear on a question."""

    offers: Sequence[str]  # whose each is
    conditions: Sequence[Sequence[Condition]]
    filing: Filing


def other_readings(plan: Plan, tree: Tree) -> Iterator[tuple[Offer, Book]]:
    """If none of an offer's clauses could hold, and none that it replaces was triggered, it changes nothing."""
    book = plan.book
    could_hold: set[str] = set()
    triggered: set[str] = set()
    offers, _, (always, wakes) = book.of_question(watch, plan.question.id)
    tests = book.of_question(_tests, plan.question.id)
    for leaf in tree.leaves():
        triggered.update([line.clause.id for line in leaf.lines])
        woken = {*always, *[place for fact in leaf.changed if fact in wakes for place in wakes[fact]]}
        could_hold.update([offers[place] for place in woken if tests[place](leaf.values) is not False])
    for name, (place, replaced) in book.once(open_readings).items():
        if name in could_hold or not triggered.isdisjoint(replaced):
            yield book.offers[place], book.once(with_offer, place)


def watch(book: Book, question: str) -> Watch:
    plan = plan_for(book, question)
    clauses = [(offer.id, clause) for offer in book.offers if offer.reading_of for clause in offer.clauses]
    clauses = [(name, each) for name, each in clauses if each.effects and question in (each.questions or [question])]
    conditions = [[each for each in clause.conditions if plan.works_out(each)] for _, clause in clauses]
    return Watch([name for name, _ in clauses], conditions, Guards(book).file(dict(enumerate(conditions))))


def _tests(book: Book, question: str) -> list[Holds]:
    return [all_of(conditions) for conditions in book.of_question(watch, question).conditions]


def with_offer(book: Book, place: int) -> Book:
    kept, prepared = book.once(known_with_offer, place)
    clauses = Joined(book.clauses, book.offers[place].clauses)
    return replace(book, clauses=clauses).remembering(Memo(book, kept, prepared))


def known_with_offer(book: Book, place: int) -> tuple[frozenset[str], Mapping[str, object]]:
    """The questions that it leaves alone, and whatever was prepared for the others."""
    return with_clauses(book, book.offers[place].clauses).memo.kept, {}


def open_readings(book: Book) -> Mapping[str, tuple[int, frozenset[str]]]:
    """The other readings that the table has not ruled on: each one's place, and the clauses that it would replace."""
    ruled = {name for c in book.rulings if c.ruling for name in (c.id, c.ruling.replaces, c.ruling.adopted) if name}
    found = {}
    for place, offer in enumerate(book.offers):
        replaced = frozenset(each.ruling.replaces for each in offer.clauses if each.ruling)
        own = [offer.id, *replaced, *offer.reading_of, *(clause.id for clause in offer.clauses)]
        if offer.reading_of and ruled.isdisjoint(own):
            found[offer.id] = place, replaced
    return found
