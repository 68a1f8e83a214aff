"""A topic's rules, dealt out over as many pages as keep each one light."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ..model.book import Book, Example, Rule, Topic
from ..model.clause import Clause
from .addresses import free_name
from .examples import Worked

_LONGEST_PARAGRAPH = 8000
_SHOWN = 2


class Aside(NamedTuple):
    """Something too big for any topic page, which has a page to itself."""

    piece: Clause | Worked
    address: str


Piece = str | Clause | Worked | Aside  # a string is a paragraph


@dataclass
class Passage:
    """As much of one rule as stands on one page."""

    rule: Rule
    anchor: str
    continued: bool
    pieces: list[Piece] = field(default_factory=list)

    @property
    def failing(self) -> bool:
        things = (piece.piece if isinstance(piece, Aside) else piece for piece in self.pieces)
        return any(isinstance(thing, Worked) and thing.result.failure for thing in things)

    def scenarios(self) -> tuple[list[list[Worked]], list[list[Worked]]]:
        """The examples by scenario: those on show, which are the first few and any that fail, and those folded away."""
        examples = [piece for piece in self.pieces if isinstance(piece, Worked)]
        first = [each for each in examples[:_SHOWN] if _scenario(each) == _scenario(examples[0])]
        shown = list(first)
        folded: list[Worked] = []
        for each in examples[len(first) :]:
            (shown if each.result.failure else folded).append(each)
        return [[*run] for _, run in groupby(shown, _scenario)], [[*run] for _, run in groupby(folded, _scenario)]


def _scenario(worked: Worked) -> str:
    return worked.result.example.name


@dataclass
class Page:
    topic: Topic
    address: str
    part: int
    passages: list[Passage] = field(default_factory=list)


def deal(
    book: Book, worked: dict[Example, Worked], weigh: Callable[[Piece | Rule], int], room: int
) -> Iterator[list[Page]]:
    """Each topic's pages. `weigh` gives the bytes of a piece or of a rule's heading, and `room` those of a page."""
    names: set[str] = set()
    for topic in book.topics:
        names.add(name := free_name(topic.name, names))
        yield _deal(topic, name, list(_passages(book, topic, worked)), weigh, room)


def _passages(book: Book, topic: Topic, worked: dict[Example, Worked]) -> Iterator[Passage]:
    anchors: set[str] = set()
    introduction = [Rule("", topic.prose, topic.source, (), ())] if topic.prose else []
    for rule in (*introduction, *topic.rules):
        anchors.add(anchor := free_name(rule.name, anchors))
        # No clause's id has an underscore, so these two kinds of anchor never meet.
        yield Passage(rule, f"rule_{anchor}", False, [*_pieces(book, rule), *(worked[each] for each in rule.examples)])


def _pieces(book: Book, rule: Rule) -> Iterator[Piece]:
    for paragraph in rule.prose.split("\n\n"):
        yield from textwrap.wrap(paragraph, _LONGEST_PARAGRAPH)
    for name in rule.clauses:
        yield book.by_id[name]
        yield from book.once(_rulings_on).get(name, ())


def _rulings_on(book: Book) -> dict[str, list[Clause]]:
    return {each.ruling.replaces: [each] for each in book.clauses if each.ruling}


def _deal(
    topic: Topic, name: str, passages: Sequence[Passage], weigh: Callable[[Piece | Rule], int], room: int
) -> list[Page]:
    pages, left, asides = [Page(topic, f"topic/{name}.html", 1)], room, 0

    def turn() -> int:
        pages.append(Page(topic, f"topic/{name}_{len(pages) + 1}.html", len(pages) + 1))
        return room

    for whole in passages:
        heading, weights = weigh(whole.rule), [*map(weigh, whole.pieces)]
        # A rule is split only if it would not fit on a page by itself.
        if heading + min(sum(weights), room // 2) > left or left < heading + sum(weights) <= room:
            left = turn() if pages[-1].passages else left
        pages[-1].passages.append(Passage(whole.rule, whole.anchor, False))
        left -= heading
        for piece, weight in zip(whole.pieces, weights, strict=True):
            if heading + weight > room and isinstance(piece, Clause | Worked):
                asides += 1
                weight = weigh(piece := Aside(piece, f"topic/{name}_aside_{asides}.html"))
            if weight > left:
                left = turn() - heading
                pages[-1].passages.append(Passage(whole.rule, whole.anchor, True))
            pages[-1].passages[-1].pieces.append(piece)
            left -= weight
    return pages
