"""What can beat or change each clause, for those who look a rule up."""

from collections.abc import Iterator

from .book import Book
from .clause import Clause
from .order import members


def overrides(book: Book) -> dict[str, dict[Clause, str]]:
    """Each clause's id, with the clauses that can beat or change it, and how."""
    found: dict[str, dict[Clause, str]] = {}
    for winner in book.clauses:
        for loser, how in _beaten(book, winner):
            found.setdefault(loser, {}).setdefault(winner, how)
    return found


def _beaten(book: Book, winner: Clause) -> Iterator[tuple[str, str]]:
    if winner.ruling and winner.ruling.replaces and not winner.ruling.partly:
        yield winner.ruling.replaces, "replace"
    for effect in winner.effects:
        yield from ((loser, effect.kind) for loser in members(book, winner, effect))
        if effect.kind == "cancel":
            for other in book.clauses:
                if any(each.fact == effect.fact and each.value in effect.names for each in other.effects):
                    yield other.id, "cancel"
