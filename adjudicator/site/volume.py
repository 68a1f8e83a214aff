"""One book's pages."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from jinja2 import Environment

from ..check.findings import Finding, failures, ruling_findings
from ..load.table_file import Table
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.entries import entries
from .a_to_z import by_letter, lines_of, lone_rulings
from .addresses import anchored, clause_address, edition_of
from .changes import changes_pages
from .chapters import Chapter, Page, deal, pieces_on
from .engine import BOOK, packed, published
from .examples import work
from .passages import Aside, Passage, Piece, passages_of
from .rulings import ruled
from .screen import screen
from .search import search_script
from .switches import ask_script
from .unclear import adopted, points
from .wording import relations, replacements, said

PAGE_LIMIT = 100_000
# For what a page has beyond its passages and its frame: its title, and the links to its neighbours.
_SPARE = 8_000
_LONGEST_ADDRESS = "topic/" + "x" * 90


class Volume:
    def __init__(self, book: Book, name: str, base: Book | None, table: Table | None, templates: Environment) -> None:
        self.book, self.name, self.base = book, name, base
        self.worked = {example: work(book, example) for example in book.examples}
        self.ruling_findings = list(ruling_findings(book, table)) if table else []
        self.rulings = ruled(book)
        self.house_rules = [offer for offer in book.offers if not offer.reading_of]
        self.adopted = adopted(book)
        answers = (each.result.outcome for each in self.worked.values())
        self.points = points(book.as_written, (answer for answer in answers if isinstance(answer, Answer)))
        self.relations, self.replaced = relations(book), replacements(book)
        self.said = partial(said, book)
        self.entries = entries(book)
        self._templates = templates

        # Links decide what a page weighs, and weights decide where links lead: so first assume the longest.
        self.places = {clause.id: anchored(_LONGEST_ADDRESS, clause.id) for clause in book.clauses}
        self.chapters = [Chapter(topic, [Page(topic, _LONGEST_ADDRESS, 1)], []) for topic in book.topics]
        self.search_edition = "0" * 8
        frame = len(self._render("book.html", _LONGEST_ADDRESS)[1])
        self._parts: Any = templates.get_template("entry.html").make_module(self._context(_LONGEST_ADDRESS))
        topics = ((topic, passages_of(book, topic, self.worked, self.rulings)) for topic in book.topics)
        self.chapters = list(deal((each for each in topics if each[1]), self._weigh, PAGE_LIMIT - _SPARE - frame))
        self.pages = [page for chapter in self.chapters for page in chapter.pages]
        # Pages that follow one another: the book's own, and then each entry's workings.
        self._runs = [self.pages, *(pages for chapter in self.chapters for pages in chapter.workings)]
        self.places = dict(self._places())
        self.entry_places = dict(self._entry_places())
        self._search = search_script(book, self.pages, self.rulings, self.places)
        self.search_edition = edition_of(self._search.encode())

    @property
    def failures(self) -> list[Finding]:
        own = failures([each.result for each in self.worked.values()])
        return [*own, *(finding for finding in self.ruling_findings if finding.kind == "failed")]

    def files(self) -> Iterator[tuple[str, bytes]]:
        book, render = self.book, self._render
        yield render("contents.html", "index.html")
        listed = partial(lines_of, book, self.entry_places, self.rulings)
        kinds = [chapter for chapter in self.chapters if chapter.things]
        general = listed([chapter.topic for chapter in self.chapters if not chapter.things])
        yield render(
            "a-to-z.html", title="A to Z", letters=by_letter([*general, *lone_rulings(self.rulings)]), kinds=kinds
        )
        for kind in kinds:
            yield render(
                "a-to-z.html", kind.address, title=kind.topic.name, letters=by_letter(listed([kind.topic])), kinds=[]
            )
        yield from self._ask_files()
        yield render("screen.html", screen=screen(book, self.rulings))
        if self.points:
            yield render("unclear.html")
        if self.rulings or self.house_rules:
            yield render("rulings.html")
        if self.base:
            rules, things = changes_pages(self.base, book.as_written)
            yield render("changes.html", changes=rules, more=bool(things.groups))
            if things.groups:
                yield render("changes.html", "changed-things.html", changes=things, more=False)
        for pages in self._runs:
            for before, page, after in zip([None, *pages], pages, [*pages[1:], None], strict=False):
                yield render("topic.html", page.address, page=page, before=before, after=after)
                for aside in (each for each in pieces_on(page) if isinstance(each, Aside)):
                    yield render("aside.html", aside.address, page=page, piece=aside.piece)
        for clause in book.clauses:
            yield render("clause.html", clause_address(clause.id), clause=clause)
        yield "search.js", self._search.encode()

    def _ask_files(self) -> Iterator[tuple[str, bytes]]:
        # The settled questions are what tables ask. A book with none has only its other examples to go by.
        general = [rule for topic in self.book.topics for rule in topic.rules if not (rule.thing or rule.figures)]
        examples = [example for rule in general for example in rule.examples if example in self.worked]
        settled = [each for each in examples if each.name.endswith("?")] or examples
        asked = (situation for each in settled if (situation := self.worked[each].result.situation))
        named = {self.entries[place].name: address for place, address in self.entry_places.items()}
        files = {"facts.js": ask_script(self.book, asked, named).encode(), BOOK: packed(published(self.book))}
        yield from files.items()
        editions = {name: edition_of(data) for name, data in files.items()}
        yield self._render("ask.html", editions=editions, book_bytes=len(files[BOOK]))

    def _places(self) -> Iterator[tuple[str, str]]:
        for page in (page for pages in self._runs for page in pages):
            for piece in pieces_on(page):
                thing, address = piece if isinstance(piece, Aside) else (piece, page.address)
                if isinstance(thing, Clause):
                    yield thing.id, anchored(address, thing.id)
        yield from ((each.clause.id, anchored("rulings.html", each.clause.id)) for each in self.rulings)

    def _entry_places(self) -> Iterator[tuple[int, str]]:
        for page in self.pages:
            for passage in page.passages:
                if passage.place is not None and not passage.continued:
                    yield passage.place, anchored(page.address, passage.anchor)

    def _weigh(self, piece: Piece | Passage) -> int:
        return len(self._parts.weighed(piece).encode())

    def _context(self, address: str) -> dict[str, Any]:
        up = "../" * address.count("/")
        return {"volume": self, "book": self.book, "here": address, "up": up, "root": f"{up}../"}

    def _render(self, template: str, address: str = "", **values: object) -> tuple[str, bytes]:
        address = address or template
        return address, self._templates.get_template(template).render(self._context(address) | values).encode()
