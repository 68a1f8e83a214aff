"""What static/search.js looks through: the book's own index, and what to show for each thing that it finds."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..dictionary import english
from ..model.book import Book
from ..model.entries import entries
from ..model.saying import sentence
from ..read.words.spelling import near_misses
from ..reply.entries import told
from ..search.find import absent_names
from ..search.index import SMALL_WORDS, SPELLINGS, Index, index_of, words_in
from ..show.rows import printable
from .addresses import anchored
from .chapters import Page
from .passages import SettledQuestion
from .prose import Items, blocks
from .rulings import Ruled

_EXCERPT = 200


def search_script(book: Book, pages: Sequence[Page], rulings: Sequence[Ruled], places: Mapping[str, str]) -> str:
    """A script and not a JSON file, because a page opened from disk may load the one but not fetch the other."""
    index = index_of(book)
    shown = _entries(book, pages)
    absent = [
        {"words": sorted(words), "title": printable(sentence(each.about)[:-1]), "text": printable(each.note)}
        for words, each in book.of_vocabulary(absent_names).items()
    ]
    listed = [_ruling(each, shown, places) for each in rulings]
    offers = list(_offers(book))
    known = {*index.terms, *(word for each in (*absent, *listed, *offers) for word in each["words"])}
    data = {
        "index": {"terms": dict(index.terms), "rarity": dict(index.rarity), "pages": _pages(index)},
        "smallWords": sorted(SMALL_WORDS),
        "spellings": SPELLINGS,
        "english": _english_near(known),
        "entries": shown,
        "clauses": {each.id: [printable(each.title), places[each.id]] for each in book.as_written.clauses},
        "rulings": listed,
        "offers": offers,
        "absent": absent,
        "title": printable(book.title),
    }
    return f"window.rulebookIndex = {json.dumps(data, separators=(',', ':'))};\n"


def _pages(index: Index) -> list[dict[str, Any]]:
    pages: list[dict[str, Any]] = [{"weights": {}, **page._asdict()} for page in index.pages]
    for term, weights in index.weights.items():
        for place, weight in weights.items():
            pages[place]["weights"][term] = weight
    return pages


def _entries(book: Book, pages: Sequence[Page]) -> list[dict[str, Any]]:
    found: dict[int, dict[str, Any]] = {}
    for page, passage in ((part, each) for part in pages for each in part.passages):
        if passage.place is None:
            continue
        entry = entries(book)[passage.place]
        if not passage.continued:
            found[passage.place] = {
                "title": printable(entry.name),
                "within": printable(entry.topic.name),
                "text": printable(entry.rule.in_brief or _opening(told(book, entry))),
                "address": anchored(page.address, passage.anchor),
                "questions": [],
            }
        found[passage.place]["questions"] += [
            [printable(each.question), printable(each.answer), anchored(page.address, each.anchor)]
            for each in passage.pieces
            if isinstance(each, SettledQuestion)
        ]
    return [found[place] for place in sorted(found)]


def _opening(prose: str) -> str:
    texts = (" ".join(item.text for item in each.items) if isinstance(each, Items) else each for each in blocks(prose))
    text = " ".join(texts)
    return text if len(text) <= _EXCERPT else text[:_EXCERPT].rpartition(" ")[0] + "…"


def _ruling(ruled: Ruled, shown: Sequence[Mapping[str, Any]], places: Mapping[str, str]) -> dict[str, Any]:
    clause = ruled.clause
    return {
        "title": printable(clause.title),
        "text": printable(ruled.text),
        "address": shown[ruled.beside[0]]["address"] if ruled.beside else places[clause.id],
        "words": words_in(f"{clause.title} {ruled.why} {clause.id}"),
        "ownWords": clause.ruling.own_words if clause.ruling else (),
        "beside": ruled.beside,
        "id": clause.id,
        "replacedBy": ruled.replaced_by and ruled.replaced_by.id,
    }


def _offers(book: Book) -> Iterator[dict[str, Any]]:
    for offer in book.offers:
        within, file = ("Another reading", "unclear.html") if offer.reading_of else ("House rule", "rulings.html")
        yield {
            "title": printable(offer.title),
            "within": within,
            "text": printable(_opening(offer.why)),
            "address": anchored(file, f"offer_{offer.id}"),
            "words": words_in(f"{offer.title} {offer.id}"),
        }


def _english_near(known: Iterable[str]) -> str:
    """A browser has no dictionary, so these are the English words that it could take for slips: "rage" for "range"."""
    words = {word for word in known if word.isalpha() and len(word) <= 30}
    return " ".join(sorted({near for word in words for near in english().keys() & near_misses(word)} - words))
