"""An entry as it reads for the thing that its words name."""

from collections.abc import Sequence

from ....model.book import Book
from ....model.order import bearing
from ..spelling import Word
from .entry import ANYONE, NAME, Meanings, WordEntry
from .names import names


def with_thing_filled_in(book: Book, entry: WordEntry, words: Sequence[Word], question: str) -> WordEntry:
    if entry.takes_a_name:
        # In "the wolf's Bless", the thing is the last that is named.
        ids = [thing.id for each in reversed(list(names(book).among(words))) for thing in each.things]
        entry = entry._replace(means=_filled(entry.means, ids), suggests=_filled(entry.suggests, ids))
    if question and entry.kind == "words" and entry.listed:
        return _on_its_likely_side(book, entry, question)
    return entry


def _filled(meanings: Meanings, ids: Sequence[str]) -> Meanings:
    return {
        role: " or ".join(dict.fromkeys(text.replace(NAME, each) for each in ids or [NAME]))
        for role, text in meanings.items()
    }


def _on_its_likely_side(book: Book, entry: WordEntry, question: str) -> WordEntry:
    """Where the words do not say whose it is, Blur is the target's and Bless the attacker's."""
    items = entry.means.get(ANYONE, "").split(" or ")
    facts = {f"{side}.{item}": side for side in book.questions[question].sides for item in items}
    things = (fact for fact in facts if fact in book.things)
    sides = {facts[fact] for fact in things if fact in book.of_question(bearing, question)}
    return entry._replace(usually=sides.pop()) if len(sides) == 1 else entry
