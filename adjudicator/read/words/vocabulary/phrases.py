"""Phrases, indexed by their words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ....language.tokens import plain
from ..spelling import Word, split_words
from .english import SOFT, inflections, plural
from .entry import Entry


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
def words_of(text: str) -> tuple[str, ...]:
    parts = plain(text).replace("_", " ").split()
    return tuple(
        word
        for part in parts
        for word in ([part] if part in ("N", "+N", "DICE", "'s") else (w.text for w in split_words(part)))
    )


@cache
def _slot(text: str) -> _Slot:
    return (*(words_of(each) for each in text.strip("()").split("|")), *[()] * text.startswith("("))


class Match(NamedTuple):
    words: Sequence[Word]
    entries: tuple[Entry, ...]
    numbers: tuple[int, ...]


class Phrases:
    """Where two entries share a phrase, the one added first leads."""

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self._root = _Node()
        self.words: set[str] = set()
        self.add(entries)

    def add(self, entries: Iterable[Entry], patterns: bool = True) -> set[str]:
        """Gives the words that these entries use. With no `patterns`, a bar or a bracket is only itself."""
        used: set[str] = set()
        for entry in entries:
            for phrase in entry.phrases:
                places = [_slot(each) for each in phrase.split()] if patterns else [(words_of(phrase),)]
                for slots, form in _inflected([slot for slot in places if any(slot)], entry.kind):
                    self._root.waiting.append((slots, Sense(entry, form)))
                    used.update(word for slot in slots for words in slot for word in words)
        self.words |= used
        return used

    def find(self, words: Sequence[Word], wanted: Callable[[Entry], bool] = bool) -> Iterator[Match]:
        """The longest phrase of a wanted entry at each place in turn, passing over words that start none."""
        place = 0
        while place < len(words):
            found = [each for each in self.matches(words, place) if any(wanted(sense.entry) for sense in each[1])]
            if not found:
                place += 1
                continue
            end = found[-1][0]
            longest = [(senses, numbers) for stop, senses, numbers in found if stop == end]
            entries = tuple(sense.entry for senses, _ in longest for sense in senses)
            yield Match(words[place:end], entries, max((numbers for _, numbers in longest), key=len))
            place = end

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
                if "DICE" in following and word.is_dice:
                    onward.append((following["DICE"], numbers))
            for node, numbers in onward:
                node.opened()
                if node.senses:
                    yield place + 1, node.senses, numbers
            skippable = word.text in SOFT and place > start
            paths = list(dict.fromkeys(onward + paths if skippable else onward))
            if not paths:
                return


def _inflected(slots: list[_Slot], kind: str) -> Iterator[tuple[list[_Slot], str]]:
    if not slots:
        return
    if kind == "verbs":
        for words in filter(None, slots[0]):
            yield from (([((form, *words[1:]),), *slots[1:]], name) for form, name in inflections(words[0]))
        return
    yield slots, ""
    if kind in ("people", "things", "powers"):
        yield [*slots[:-1], tuple((*words[:-1], plural(words[-1])) for words in slots[-1] if words)], "plural"
