"""The table's rulings in a reader's words, each with the entries that it stands beside."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Mark
from ..model.entries import clauses_in, entries, rulings_on
from ..model.saying import sentence
from ..search.index import index_of
from ..search.rank import rank
from .wording import in_a_line, replacements, switches_off

# A result that more entries than this change, such as the roll to hit, does not say where a ruling belongs.
_FEW = 3


class Ruled(NamedTuple):
    clause: Clause
    text: str  # what it does, and when
    why: str
    stale: bool
    instead_of: Clause | None
    replaced_by: Clause | None  # a later ruling, which leaves this one out of force
    beside: tuple[int, ...]  # places among the book's entries


def ruled(book: Book) -> list[Ruled]:
    acting = [rulings_on(book, entry) for entry in entries(book)]
    replaced = replacements(book)
    found: dict[str, Ruled] = {}
    for clause, ruling in ((each, each.ruling) for each in book.clauses if each.ruling):
        beside = tuple(place for place, rulings in enumerate(acting) if clause in rulings)
        earlier = (found[name] for name in (ruling.replaces, *clause.mentions()) if name in found)
        beside = beside or tuple(dict.fromkeys(place for each in earlier for place in each.beside))
        found[clause.id] = Ruled(
            clause=clause,
            text=in_a_line(book, clause) or (sentence(ruling.says) if ruling.says else ""),
            why=ruling.why and sentence(ruling.why),
            stale=ruling.stale,
            instead_of=None if switches_off(clause) else book.by_id.get(ruling.replaces),
            replaced_by=replaced.get(clause.id),
            beside=beside or (() if ruling.says and not clause.effects else _nearest(book, clause)),
        )
    return list(found.values())


def in_force_beside(rulings: Sequence[Ruled], place: int) -> list[Ruled]:
    return [each for each in rulings if place in each.beside and not each.replaced_by]


def _nearest(book: Book, ruling: Clause) -> tuple[int, ...]:
    """A new clause names no rule. It goes beside the entry that its title names, and the one most like it."""
    likeness = _likeness(book, ruling)
    titled = sorted(_named_in(book, ruling.title), key=lambda place: not likeness[place])
    tested = _named_in(book, " ".join(step.text for step in ruling.steps if step.part == "given"))
    alike = [place for place in tested if likeness[place]] or [place for place, n in enumerate(likeness) if n]
    alike.sort(key=lambda place: -likeness[place])
    return tuple(dict.fromkeys([*titled[:1], *alike[:1]]))


def _named_in(book: Book, text: str) -> list[int]:
    index = index_of(book)
    return [hit.place for hit in rank(index, index.terms_in(text)) if hit.named]


def _likeness(book: Book, ruling: Clause) -> list[float]:
    """For each entry, its share of the clauses that test or change what the ruling does. A rare trait says more."""
    counts = book.once(_traits)
    having = Counter(trait for count in counts for trait in count)
    traits = [*_tested(ruling), *ruling.groups, *(each for each in _changed(ruling) if having[each] <= _FEW)]
    worth = {trait: 1 / (having[trait] * sum(count[trait] for count in counts)) for trait in traits if having[trait]}
    return [sum(count[trait] * each for trait, each in worth.items()) for count in counts]


def _traits(book: Book) -> list[Counter[Hashable]]:
    return [
        Counter(trait for each in clauses_in(book, entry) for trait in {*_tested(each), *_changed(each), *each.names})
        for entry in entries(book)
    ]


def _tested(clause: Clause) -> Iterator[Hashable]:
    for test in (test for condition in clause.conditions for test in condition):
        for fact in test.reads():
            if isinstance(fact, Mark) and fact.kind == "applies":
                yield fact.name
            elif test.op != "is not" and test.right is not False:
                # A prone attacker and a prone target are the same matter.
                matter = fact.rpartition(".")[2] if isinstance(fact, str) else fact
                yield "tests", matter, test.right if test.op == "is" else None


def _changed(clause: Clause) -> Iterator[Hashable]:
    return (("changes", fact) for fact in clause.changes())
