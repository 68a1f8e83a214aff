"""A topic's entries, dealt out over as many pages as keep each one light."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..model.book import Topic
from ..model.clause import Clause
from .addresses import free_name
from .examples import WorkedExample
from .passages import Aside, Passage, Piece, Workings

# The bytes that a piece, or a passage's heading, adds to a page.
Weigh = Callable[[Piece | Passage], int]

_FEW_THINGS = 20


@dataclass
class Page:
    topic: Topic
    address: str
    part: int
    passages: list[Passage] = field(default_factory=list)
    entry: Passage | None = None  # the one whose workings it holds, if it is such a page


class Chapter(NamedTuple):
    topic: Topic
    pages: list[Page]
    workings: list[list[Page]]  # of each entry whose clauses and examples did not fit beside it

    @property
    def things(self) -> int:
        """How many it has, if they are so many that they get a list of their own, and otherwise 0."""
        count = sum(rule.thing for rule in self.topic.rules)
        return count if count > _FEW_THINGS else 0

    @property
    def address(self) -> str:
        first = self.pages[0].address
        return first.replace("topic/", "kind/") if self.things else first


def deal(topics: Iterable[tuple[Topic, list[Passage]]], weigh: Weigh, room: int) -> Iterator[Chapter]:
    """`room` is the bytes that a page may hold."""
    names: set[str] = set()
    moved: set[str] = set()
    for topic, passages in topics:
        names.add(name := free_name(topic.name, names))
        workings = []
        for passage, held in _to_move(passages, weigh, room):
            moved.add(own := free_name(passage.name, moved))
            pages = _deal(topic, f"{own}_clauses", held.passages, weigh, room)
            workings.append([replace(page, entry=passage) for page in pages])
            passage.pieces[-1] = held._replace(address=pages[0].address)
        yield Chapter(topic, _deal(topic, name, passages, weigh, room), workings)


def _to_move(passages: Sequence[Passage], weigh: Weigh, room: int) -> Iterator[tuple[Passage, Workings]]:
    """A topic's entries stay on one page for as long as moving their workings off it, heaviest first, makes room."""
    total = sum(weigh(each) for passage in passages for each in (passage, *passage.pieces))
    held = [(passage, piece) for passage in passages for piece in passage.pieces if isinstance(piece, Workings)]
    for passage, workings in sorted(held, key=lambda pair: -weigh(pair[1])):
        if total <= room:
            return
        total -= weigh(workings) - weigh(workings._replace(address="x" * 100))
        yield passage, workings


def _deal(topic: Topic, name: str, passages: Sequence[Passage], weigh: Weigh, room: int) -> list[Page]:
    pages, left, asides = [Page(topic, f"topic/{name}.html", 1)], room, 0

    def turn() -> int:
        pages.append(Page(topic, f"topic/{name}_{len(pages) + 1}.html", len(pages) + 1))
        return room

    for whole in passages:
        heading, weights = weigh(whole), [*map(weigh, whole.pieces)]
        # A passage is split only if it would not fit on a page by itself.
        if heading + min(sum(weights), room // 2) > left or left < heading + sum(weights) <= room:
            left = turn() if pages[-1].passages else left
        pages[-1].passages.append(replace(whole, pieces=[]))
        left -= heading
        for piece, weight in zip(whole.pieces, weights, strict=True):
            if heading + weight > room and isinstance(piece, Clause | WorkedExample):
                asides += 1
                weight = weigh(piece := Aside(piece, f"topic/{name}_aside_{asides}.html"))
            if weight > left:
                left = turn() - heading
                pages[-1].passages.append(replace(whole, pieces=[], continued=True))
            pages[-1].passages[-1].pieces.append(piece)
            left -= weight
    return pages


def pieces_on(page: Page) -> Iterator[Piece]:
    """With those that are folded away on it."""
    for piece in (piece for passage in page.passages for piece in passage.pieces):
        yield piece
        if isinstance(piece, Workings) and not piece.address:
            yield from (each for passage in piece.passages for each in passage.pieces)
