"""The clauses behind an entry that was looked up, with what can beat each, and an example."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..check.search import fires, witness
from ..check.trial import run_example
from ..decide.answer import decide
from ..errors import QuestionError
from ..model.book import Book, Example
from ..model.clause import Clause
from ..model.entries import BookEntry, clauses_in
from ..model.precedence import overrides
from ..model.situation import Situation


def clauses_behind(book: Book, entry: BookEntry, asked: str) -> dict[str, Any]:
    clauses = clauses_in(book, entry)
    names = {name for clause in clauses for name in clause.names}
    adopted = {clause.ruling.adopted for clause in book.rulings if clause.ruling}
    return {
        "clauses": [_clause(book, clause) for clause in clauses],
        "offers": [
            {"id": offer.id, "title": offer.title, "why": offer.why, "reading": bool(offer.reading_of)}
            for offer in book.offers
            if offer.id not in adopted
            and names & {*offer.reading_of, *(each.ruling.replaces for each in offer.clauses if each.ruling)}
        ],
        "example": _example(book, entry, sorted(clauses, key=lambda clause: _distance(clause, asked))),
    }


def _distance(clause: Clause, asked: str) -> tuple[bool, int]:
    return clause.id != asked, sum(word not in f"{clause.id} {clause.title}".lower() for word in asked.split())


def _clause(book: Book, clause: Clause) -> dict[str, Any]:
    return {
        **{key: getattr(clause, key) for key in ("id", "title", "source", "file", "line", "reading")},
        "steps": [f"{step.keyword} {step.text}" for step in clause.steps],
        "replaces": clause.ruling.replaces if clause.ruling else "",
        "overridden_by": [
            {"id": other.id, "title": other.title, "how": how, "ruling": bool(other.ruling)}
            for other, how in book.once(overrides).get(clause.id, {}).items()
        ],
    }


def _example(book: Book, entry: BookEntry, clauses: list[Clause]) -> dict[str, str] | None:
    """One of the rule's worked examples that shows it at work or, failing that, the barest question that does."""
    written = book.as_written

    def worked(examples: Iterable[Example]) -> Iterator[Situation]:
        results = (run_example(written, example) for example in examples)
        return (each.situation for each in results if each.situation and not isinstance(each.outcome, QuestionError))

    def showing() -> Iterator[Situation | None]:
        for clause in clauses:
            source = book if clause.ruling else written
            beside = (
                each for rule in (entry.rule, *entry.parts) if clause.id in rule.clauses for each in rule.examples
            )
            yield from (situation for situation in worked(beside) if fires(source, clause, situation))
            yield witness(source, clause)
        yield from worked(entry.examples)

    for situation in filter(None, showing()):
        try:
            return {"query": situation.query(book), "verdict": decide(book, situation).verdict}
        except QuestionError:
            continue  # a ruling has made that situation impossible
    return None
