"""The points where a book's text can be read two ways, each with a question that the choice decides."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..check.search import situations_near
from ..decide.answer import decide
from ..errors import QuestionError
from ..model.answer import Answer
from ..model.book import Book, Offer, Rule
from ..model.clause import Clause
from .answers import situation_of
from .wording import replacements

_TRIES = 30


class Contrast(NamedTuple):
    situation: str
    query: str
    taken: str
    other: str


class UnclearRule(NamedTuple):
    rule: Rule
    clauses: list[Clause]
    others: list[tuple[Offer, Contrast | None]]


def adopted(book: Book) -> dict[str, bool]:
    """The offers that the table has adopted, each with whether it stands, or a later ruling has replaced some of it."""
    replaced = replacements(book)
    found: dict[str, bool] = {}
    for clause in book.clauses:
        if clause.ruling and (name := clause.ruling.adopted):
            found[name] = found.get(name, True) and clause.id not in replaced
    return found


def points(book: Book, answers: Iterable[Answer]) -> list[tuple[str, list[UnclearRule]]]:
    """By topic. `book` is as written, and `answers` are those of its worked examples."""
    waiting = [offer for offer in book.offers if offer.reading_of]
    answers = [answer for answer in answers if answer.readings]
    found = []
    for topic in book.topics:
        here = []
        for rule in topic.rules:
            clauses = [book.by_id[name] for name in rule.clauses]
            offers = [offer for offer in waiting if any(offer.reading_of[0] in each.names for each in clauses)]
            waiting = [offer for offer in waiting if offer not in offers]
            named = {name for offer in offers for name in offer.reading_of}
            if unclear := [each for each in clauses if each.reading or named.intersection(each.names)]:
                others = [(offer, _case(offer, answers) or _case(offer, _tried(book, offer))) for offer in offers]
                here.append(UnclearRule(rule, unclear, others))
        found += [(topic.name, here)] if here else []
    return found


def _case(offer: Offer, answers: Iterable[Answer]) -> Contrast | None:
    cases = (
        Contrast(situation_of(each), each.situation.query(each.book), each.verdict, other.verdict)
        for each in answers
        for other in each.readings
        if other.offer and other.offer.id == offer.id and other.verdict != each.verdict
    )
    return min(cases, key=lambda case: len(case.query + case.taken + case.other), default=None)


def _tried(book: Book, offer: Offer) -> Iterator[Answer]:
    for clause in (clause for name in offer.reading_of for clause in book.named.get(name, ())):
        for situation in situations_near(book, clause, _TRIES):
            with suppress(QuestionError):
                yield decide(book, situation)
