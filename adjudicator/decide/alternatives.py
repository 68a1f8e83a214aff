"""Which other readings could change an answer. Each is a second decision, so only those that stir are tried."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from ..model.book import Book, Offer
from ..model.condition import Key
from .branch import Tree
from .logic import Holds, all_of
from .plan import Plan, plan_for


def other_readings(plan: Plan, tree: Tree) -> Iterator[tuple[Offer, Book]]:
    """If none of an offer's clauses could hold, and none that it replaces was triggered, it changes nothing."""
    book = plan.book
    stirred: set[str] = set()
    triggered: set[str] = set()
    watched = book.once(_watched, plan.question.id)
    for leaf in tree.leaves():
        triggered.update(line.clause.id for line in leaf.lines)
        for fact in ("", *leaf.changed):
            stirred.update(name for name, holds in watched.get(fact, ()) if holds(leaf.values) is not False)
    for offer, replaced in book.once(_open_readings):
        if offer.id in stirred or not triggered.isdisjoint(replaced):
            yield offer, book.once(_with_offer, offer.id)


def _watched(book: Book, question: str) -> dict[Key, list[tuple[str, Holds]]]:
    """The offers' clauses, each filed under the facts that wake it, or under "" if it is always awake."""
    plan, watched = plan_for(book, question), defaultdict(list)
    for offer, _ in book.once(_open_readings):
        for clause in offer.clauses:
            if clause.effects and (not clause.questions or question in clause.questions):
                conditions = [each for each in clause.conditions if plan.works_out(each)]
                for fact in plan.guard(conditions, plan.wakes) or [""]:
                    watched[fact].append((offer.id, all_of(conditions)))
    return dict(watched)


def _with_offer(book: Book, name: str) -> Book:
    offer = next(offer for offer in book.offers if offer.id == name)
    return replace(book, clauses=book.clauses + offer.clauses, offers=())


def _open_readings(book: Book) -> list[tuple[Offer, frozenset[str]]]:
    """The other readings that the table has not ruled on, each with the clauses that it would replace."""
    ruled = {name for c in book.clauses if c.ruling for name in (c.id, c.ruling.replaces, c.ruling.adopted) if name}
    found = []
    for offer in book.offers:
        replaced = frozenset(each.ruling.replaces for each in offer.clauses if each.ruling)
        own = [offer.id, *replaced, *offer.reading_of, *(clause.id for clause in offer.clauses)]
        if offer.reading_of and ruled.isdisjoint(own):
            found.append((offer, replaced))
    return found
