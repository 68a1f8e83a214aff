"""Each entry as a page sets it: rulings, prose and settled questions, and then its clauses and examples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ..model.book import Book, Example, Rule, Topic
from ..model.clause import Clause
from ..model.entries import BookEntry, clauses_in, entries
from ..reply.entries import told
from .addresses import free_name
from .examples import WorkedExample
from .prose import Block, blocks
from .rulings import Ruled, in_force_beside

_SHOWN = 2


class SettledQuestion(NamedTuple):
    anchor: str
    question: str
    answer: str
    at_the_table: str  # what the table's rulings make of it, where that differs


class Shared(NamedTuple):
    """A clause that is set under another entry."""

    clause: Clause


class Aside(NamedTuple):
    """Something too big for any topic page, which has a page to itself."""

    piece: Clause | WorkedExample
    address: str


class Workings(NamedTuple):
    """An entry's clauses and examples, which are shown on request."""

    passages: "list[Passage]"
    unclear: list[Clause]
    address: str = ""  # of their own page, if the topic's has no room for them

    @property
    def failing(self) -> bool:
        return any(passage.failing for passage in self.passages)


Piece = Block | Ruled | SettledQuestion | Workings | Clause | Shared | WorkedExample | Aside


@dataclass
class Passage:
    """As much of one entry, or of one rule among its workings, as stands on one page."""

    name: str
    source: str
    anchor: str
    pieces: list[Piece] = field(default_factory=list)
    place: int | None = None  # among the book's entries, if it is one
    continued: bool = False

    @property
    def failing(self) -> bool:
        things = [piece.piece if isinstance(piece, Aside) else piece for piece in self.pieces]
        if any(isinstance(thing, Workings) and thing.failing for thing in things):
            return True
        return any(isinstance(thing, WorkedExample) and thing.result.failure for thing in things)

    def scenarios(self) -> tuple[list[list[WorkedExample]], list[list[WorkedExample]]]:
        """The examples by scenario: those on show, which are the first few and any that fail, and those folded away."""
        examples = [piece for piece in self.pieces if isinstance(piece, WorkedExample)]
        first = [each for each in examples[:_SHOWN] if _scenario(each) == _scenario(examples[0])]
        shown = list(first)
        folded: list[WorkedExample] = []
        for each in examples[len(first) :]:
            (shown if each.result.failure else folded).append(each)
        return [[*run] for _, run in groupby(shown, _scenario)], [[*run] for _, run in groupby(folded, _scenario)]


def _scenario(worked: WorkedExample) -> str:
    return worked.result.example.name


def passages_of(
    book: Book, topic: Topic, worked: dict[Example, WorkedExample], rulings: Sequence[Ruled]
) -> list[Passage]:
    own = {place: entry for place, entry in enumerate(entries(book)) if entry.topic is topic}
    taken: set[str] = set()

    def anchor(name: str) -> str:
        taken.add(free := free_name(name, taken))
        # No clause's id has an underscore, so these two kinds of anchor never meet.
        return f"rule_{free}"

    # An entry with no name of its own has the topic's prose already.
    introduced = topic.prose and all(entry.rule.name for entry in own.values())
    found = [Passage("", topic.source, anchor(""), [*blocks(topic.prose)])] if introduced else []
    anchors = {place: anchor(entry.name) for place, entry in own.items()}
    for place, entry in own.items():
        pieces: list[Piece] = [*in_force_beside(rulings, place)]
        pieces += [each for each in rulings if place in each.beside and each.replaced_by]
        pieces += blocks(told(book, entry))
        pieces += _settled(entry, anchors[place], worked)
        parts = [Passage("", entry.rule.source, "", [*_worked_out(book, entry.rule, worked)])]
        for part in entry.parts:
            if book.once(_homes)[id(part)] == place:
                inside = [*blocks(part.prose), *_worked_out(book, part, worked)]
            else:
                inside = [Shared(book.by_id[name]) for name in part.clauses]
            parts.append(Passage(part.name, part.source, anchor(part.name), inside))
        if parts := [part for part in parts if part.pieces]:
            pieces.append(Workings(parts, [clause for clause in clauses_in(book, entry) if clause.reading]))
        found.append(Passage(entry.name, entry.rule.source, anchors[place], pieces, place))
    return found


def _homes(book: Book) -> dict[int, int]:
    """A part of several entries is set once, under the first that its tag names."""
    claims = [
        (part.part_of.index(entry.rule.key), place, id(part))
        for place, entry in enumerate(entries(book))
        for part in entry.parts
    ]
    return {part: place for _, place, part in sorted(claims, reverse=True)}


def _settled(entry: BookEntry, anchor: str, worked: dict[Example, WorkedExample]) -> Iterator[SettledQuestion]:
    taken: set[str] = set()
    for question in entry.questions:
        taken.add(name := free_name(question.name, taken))
        rows = [worked[each] for each in entry.examples if each.name == question.name]
        verdicts = dict.fromkeys(str(row.answer["verdict"]) for row in rows)
        answer = question.answer or (next(iter(verdicts)) if len(verdicts) == 1 else "It depends. See the examples.")
        changed = next((row.at_the_table for row in rows if row.at_the_table), "")
        if changed and len(rows) > 1:
            changed = "A ruling changes this in some cases."
        yield SettledQuestion(f"{anchor}_{name}", question.name, answer, changed)


def _worked_out(book: Book, rule: Rule, worked: dict[Example, WorkedExample]) -> Iterator[Piece]:
    for name in rule.clauses:
        yield from _with_its_rulings(book, book.by_id[name])
    yield from (worked[each] for each in rule.examples)


def _with_its_rulings(book: Book, clause: Clause) -> Iterator[Clause]:
    yield clause
    for ruling in book.once(_replacing).get(clause.id, ()):
        yield from _with_its_rulings(book, ruling)


def _replacing(book: Book) -> dict[str, list[Clause]]:
    found: dict[str, list[Clause]] = {}
    for clause in book.clauses:
        if clause.ruling:
            found.setdefault(clause.ruling.replaces, []).append(clause)
    return found
