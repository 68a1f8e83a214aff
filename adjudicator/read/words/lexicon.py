"""Every phrase that a book knows, indexed by its words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...model.book import Book
from .declared import declared_entries, lone_values, side_names
from .english import FILLER, GRAMMAR, SOFT, inflections, plural
from .entry import Entry
from .meaning import foreign, in_book
from .spelling import Word, split_words


class Sense(NamedTuple):
    entry: Entry
    form: str = ""  # of a verb: base, s, ing or past; of a noun: plural


class _Node:
    """What may follow the words so far. A branch is spelt out only once a question reaches it."""

    def __init__(self) -> None:
        self.waiting: list[tuple[Sequence[_Slot], Sense]] = []
        self.senses: list[Sense] = []
        self._next: dict[str, _Node] | None = None

    def opened(self) -> dict[str, "_Node"]:
        if self._next is None:
            following: dict[str, _Node] = {}
            senses: list[Sense] = []
            for slots, sense in self.waiting:
                _grow(following, senses, slots, sense)
            self.senses, self._next = senses, following
        return self._next


_Slot = tuple[tuple[str, ...], ...]  # the ways to fill one place in a phrase; () among them makes it optional


def _grow(following: dict[str, _Node], senses: list[Sense], slots: Sequence[_Slot], sense: Sense) -> None:
    if not slots:
        senses.append(sense)
        return
    for words in slots[0]:
        if words:
            node = following.get(words[0]) or following.setdefault(words[0], _Node())
            node.waiting.append((((words[1:],), *slots[1:]) if words[1:] else slots[1:], sense))
        else:
            _grow(following, senses, slots[1:], sense)


@cache
def _words(text: str) -> tuple[str, ...]:
    parts = text.replace("_", " ").split()
    return tuple(
        word
        for part in parts
        for word in ([part] if part in ("N", "+N", "'s") else (w.text for w in split_words(part)))
    )


@cache
def _slot(text: str) -> _Slot:
    return (*(_words(each) for each in text.strip("()").split("|")), *[()] * text.startswith("("))


class Lexicon:
    def __init__(self, book: Book) -> None:
        self._root = _Node()
        self.known: set[str] = {*SOFT}
        self.meaningful: set[str] = set()  # the only words that a slip is corrected to
        self.main = next(iter(book.questions))
        self.over = book.words.get("over", {})
        everyday = [Entry(**each) for each in book.words.get("entries", ())]
        self.speaker = [entry for entry in everyday if entry.who == "speaker"]
        placed = [entry for entry in everyday if _has_a_place(book, entry) and entry.who != "speaker"]
        meant = [entry for entry in placed if entry.kind not in ("filler", "unclear")]

        # Where two entries share a phrase, the one added first is taken.
        declared = list(declared_entries(book))
        self._add(_before_nouns(book, declared, meant), patterns=False)
        self._add(meant)
        for phrase, part in GRAMMAR.items():
            self._root.waiting.append(([(_words(phrase),)], Sense(Entry(part))))
            self.known.update(_words(phrase))
        self._add(Entry("people", [name], who=f"side {side}") for name, side in side_names(book).items())
        self._add(declared, patterns=False)
        self._add(entry for entry in placed if entry.kind in ("filler", "unclear"))
        self._add([Entry("filler", FILLER)])
        self._add(lone_values(book), patterns=False)
        # What means something in another game is not chatter in this one.
        self._add(Entry("unclear", entry.phrases) for entry in everyday if not _has_a_place(book, entry))

    def _add(self, entries: Iterable[Entry], patterns: bool = True) -> None:
        for entry in entries:
            for phrase in entry.phrases:
                places = [_slot(each) for each in phrase.split()] if patterns else [(_words(phrase),)]
                for slots, form in _inflected([slot for slot in places if any(slot)], entry.kind):
                    self._root.waiting.append((slots, Sense(entry, form)))
                    words = [word for slot in slots for words in slot for word in words]
                    self.known.update(words)
                    if entry.kind not in ("filler", "unclear"):
                        self.meaningful.update(words)

    def matches(self, words: Sequence[Word], start: int) -> Iterator[tuple[int, list[Sense], tuple[int, ...]]]:
        """Each phrase that starts here: where it ends, its senses, and the numbers in it."""
        paths: list[tuple[_Node, tuple[int, ...]]] = [(self._root, ())]
        for place in range(start, len(words)):
            word, n = words[place], words[place].number
            onward = []
            for node, numbers in paths:
                following = node.opened()
                if word.text in following:
                    onward.append((following[word.text], numbers))
                if n is not None and (step := following.get("N" if word.text.isdigit() else "+N")):
                    onward.append((step, (*numbers, n)))
            for node, numbers in onward:
                node.opened()
                if node.senses:
                    yield place + 1, node.senses, numbers
            paths = list(dict.fromkeys(onward + paths * (word.text in SOFT and place > start)))
            if not paths:
                return


def _before_nouns(book: Book, declared: Sequence[Entry], everyday: Sequence[Entry]) -> Iterator[Entry]:
    """A table's feat "Sniper" is not just a word for a person: words.yaml yields where it knows nothing of a fact."""
    texts = " ".join(text for entry in everyday if entry.kind in ("people", "things") for text in entry.phrases)
    nouns = set(re.split("[ |]", texts))
    spoken = {fact for entry in everyday for fact in _facts(book, entry)}
    for entry in declared:
        phrases = [phrase for phrase in entry.phrases if phrase in nouns]
        if phrases and entry.kind == "words" and _facts(book, entry) - spoken:
            yield entry._replace(phrases=phrases)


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


def _inflected(slots: list[_Slot], kind: str) -> Iterator[tuple[list[_Slot], str]]:
    if not slots:
        return
    if kind == "verbs":
        for words in filter(None, slots[0]):
            yield from (([((form, *words[1:]),), *slots[1:]], name) for form, name in inflections(words[0]))
        return
    yield slots, ""
    if kind in ("people", "things"):
        yield [*slots[:-1], tuple((*words[:-1], plural(words[-1])) for words in slots[-1] if words)], "plural"


def lexicon(book: Book) -> Lexicon:
    return book.once(Lexicon)
