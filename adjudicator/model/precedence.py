"""What can beat or change each clause, for those who look a rule up."""

from collections.abc import Iterator

from .book import Book
from .clause import Clause
from .effects import Cancel, CapClauses, Conclude, Effect, Halve, Keep, KeepByType, Multiply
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
        yield from ((loser, _how(effect)) for loser in members(book, winner, effect))
    for _, fact, values in winner.each(Cancel):
        for other in book.clauses:
            if any(each.fact == fact and each.value in values for each in other.each(Conclude)):
                yield other.id, "cancel"


def _how(effect: Effect) -> str:
    match effect:
        case Keep():
            return effect.which
        case KeepByType():
            return "best"
        case Multiply() | Halve():
            return "scale"
        case CapClauses():
            return effect.bound
    return "set aside"
