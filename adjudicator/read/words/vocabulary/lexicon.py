"""Every phrase that a book knows, sorted by the stage that needs it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from ....dictionary import english
from ....model.book import Book
from ..spelling import near_misses
from .declared import declared_entries, declared_points, lone_values, side_names, thing_entries
from .english import CHATTER, EARLIER, GRAMMAR, POINTED, SOFT
from .entry import Entry
from .meaning import foreign, in_book
from .names import names
from .phrases import Phrases

# The kinds of entry that do not describe a scene.
_APART = ("points", "powers", "endings")
LONG_AGO = Entry("filler", EARLIER)


class Lexicon:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.main = next(iter(book.questions))
        self.over = book.words.get("over", {})
        self.beside = book.words.get("beside", {})
        # A book that was published for a browser brings the English that it needs.
        self._english = book.words.get("english")
        entries = [Entry(**each) for each in book.words.get("entries", ())]
        self.speaker = [entry for entry in entries if entry.who == "speaker"]
        self.points = Phrases(entry for entry in entries if entry.kind == "points")
        self.points.add(declared_points(book), patterns=False)
        self.powers = Phrases(entry for entry in entries if entry.kind == "powers")
        self.powers.add([Entry("powers", list(book.words.get("lacks", ())))], patterns=False)
        self.endings = Phrases(entry for entry in entries if entry.kind == "endings")
        self.scene = Phrases()
        self.meaningful: set[str] = set()  # the only words that a slip is corrected to
        self._add_scene(book, [entry for entry in entries if entry.kind not in _APART and entry.who != "speaker"])
        self.meaningful |= names(book).words - SOFT - GRAMMAR.keys()
        self.known = (
            SOFT | self.meaningful | self.scene.words | self.points.words | self.powers.words | self.endings.words
        )

    def _add_scene(self, book: Book, everyday: Sequence[Entry]) -> None:
        placed = [entry for entry in everyday if _has_a_place(book, entry)]
        meant = [entry for entry in placed if entry.kind not in ("filler", "unclear")]
        declared, values = list(declared_entries(book)), list(lone_values(book))
        sides = (Entry("people", [name], who=f"side {side}") for name, side in side_names(book).items())
        add = self.scene.add

        self.meaningful |= add(entry for entry in meant if not entry.shared)
        self.meaningful |= add(thing_entries(book), patterns=False)
        self.meaningful |= add(_ahead_of_shared(book, declared, values, meant), patterns=False)
        self.meaningful |= add(entry for entry in meant if entry.shared)
        add((Entry(part, [phrase]) for phrase, part in GRAMMAR.items()), patterns=False)
        self.meaningful |= add(sides)
        self.meaningful |= add(declared, patterns=False)
        add(entry for entry in placed if entry.kind in ("filler", "unclear"))
        add([Entry("filler", CHATTER), Entry("filler", POINTED, pointed=True), LONG_AGO])
        self.meaningful |= add(values, patterns=False)
        # What means something in another game is not chatter in this one.
        add(Entry("unclear", entry.phrases) for entry in everyday if not _has_a_place(book, entry))

    def is_english(self, word: str) -> bool:
        return word in (english() if self._english is None else self._english)

    def english_nearby(self) -> list[str]:
        """The English words that could be taken for slips, which are all that `is_english` is ever asked about."""
        return sorted({near for word in self.meaningful for near in _english_near(word)} - self.known)


@cache
def _english_near(word: str) -> frozenset[str]:
    return frozenset(english().keys() & near_misses(word))


def _ahead_of_shared(
    book: Book, declared: Sequence[Entry], values: Sequence[Entry], everyday: Sequence[Entry]
) -> Iterator[Entry]:
    """A book's own "longbow" or "Sniper" is not just a bow or a person: words.yaml yields where it lacks the fact."""
    spoken = {fact for entry in everyday for fact in _facts(book, entry)}
    nouns = {
        word.replace("_", " ")
        for entry in everyday
        if entry.kind in ("people", "things")
        for phrase in entry.phrases
        for word in (phrase, *re.split("[ |]", phrase))
    }
    for entry in declared:
        if entry.kind == "words" and _facts(book, entry) - spoken:
            yield entry._replace(phrases=[phrase for phrase in entry.phrases if phrase not in GRAMMAR])
    for entry in values:
        if _facts(book, entry) - spoken:
            yield entry._replace(phrases=[phrase for phrase in entry.phrases if phrase.replace("-", " ") in nouns])


def _facts(book: Book, entry: Entry) -> set[str]:
    """The facts and list items that an entry's meanings name."""
    words = " ".join([*entry.means.values(), *entry.suggests.values()]).split()
    flags = [book.flags[word[2:]] for word in words if word[2:] in book.flags]
    lists = [flag.options for flag in book.flags.values() if flag.takes == "list"] if words else []
    items = {options[word].fact for options in lists for word in words if word in options}
    return ({flag.fact for flag in flags if flag.takes != "no-rule"} | items) - {""}


def _has_a_place(book: Book, entry: Entry) -> bool:
    meanings = [*entry.means.values(), *entry.suggests.values(), *entry.denied.values()]
    if entry.when and not book.questions.keys() & entry.when:
        return False
    if entry.kind in ("people", "outcomes") or entry.asks in book.questions:
        return True
    if foreign(book, " ".join(meanings)):
        return False
    return any(in_book(book, meaning) for meaning in meanings) if meanings else not entry.asks


def lexicon(book: Book) -> Lexicon:
    return book.once(Lexicon)
