"""Phrases, indexed by their words. The index is plain data, so a compiled book holds it ready made."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ....language.tokens import plain
from ....model.stored import LazyDict, LazyTuple
from ..spelling import Word, is_plain, split_words
from .english import SOFT, inflections, plural
from .entry import WordEntry

Words = tuple[str, ...]
# The ways to fill one place in a phrase. () among them makes it optional.
Ways = tuple[Words, ...]
# The same: each first word, with what may follow it. "" among them makes it optional.
Slot = Mapping[str, Sequence[Words]]
# What is left of a phrase: its number, its entry's, the form of its verb or noun, some words, and then some slots.
Rest = tuple[int, int, str, Words, tuple[int, ...]]

# A slot with more first words than this is not read whole.
_LARGE = 30


class Sense(NamedTuple):
    entry: WordEntry
    form: str = ""  # of a verb: base, s, ing or past; of a noun: plural


class Match(NamedTuple):
    words: Sequence[Word]
    entries: tuple[WordEntry, ...]
    numbers: tuple[int, ...]


class PhraseIndex(NamedTuple):
    entries: Sequence[WordEntry]
    slots: Sequence[Slot]
    starting: Mapping[str, Sequence[Rest]]  # by a phrase's first word


@cache
def words_of(text: str) -> Words:
    if is_plain(text):
        return (text,)
    parts = plain(text).replace("_", " ").split()
    return tuple(
        word
        for part in parts
        for word in ([part] if part in ("N", "+N", "DICE", "'s") else (w.text for w in split_words(part)))
    )


@cache
def _ways(text: str) -> Ways:
    return (*(words_of(each) for each in text.strip("()").split("|")), *([()] if text.startswith("(") else []))


class PhraseList:
    """An index being made. Where two entries share a phrase, the one added first leads."""

    def __init__(self, entries: Iterable[WordEntry] = ()) -> None:
        self.words: set[str] = set()
        self._entries: list[WordEntry] = []
        self._places: dict[Ways, int] = {}
        self._slots: list[Slot] = []
        self._words_in: list[set[str]] = []
        self._starting: dict[str, list[Rest]] = LazyDict()
        self._count = 0
        self.add(entries)

    def add(self, entries: Iterable[WordEntry], patterns: bool = True) -> set[str]:
        """Gives the words that these entries use. With no `patterns`, a bar or a bracket is only itself."""
        used: set[int] = set()
        for entry in entries:
            # All that matters now is whether it has any phrases, and some run to thousands of words.
            self._entries.append(entry._replace(phrases=["..."]) if entry.phrases else entry)
            for phrase in entry.phrases:
                places = [_ways(each) for each in phrase.split()] if patterns else [(words_of(phrase),)]
                for inflected, form in _inflected([ways for ways in places if any(ways)], entry.kind):
                    slots = tuple(map(self._slot, inflected))
                    used.update(slots)
                    self._file((self._count, len(self._entries) - 1, form, (), slots))
                    self._count += 1
        words = set[str]().union(*(self._words_in[slot] for slot in used))
        self.words |= words
        return words

    def _slot(self, ways: Ways) -> int:
        if (place := self._places.get(ways)) is None:
            place = self._places[ways] = len(self._slots)
            slot: dict[str, list[Words]] = {}
            for words in ways:
                slot.setdefault(words[0] if words else "", []).append(words[1:])
            self._slots.append(LazyDict(slot) if len(slot) > _LARGE else slot)
            self._words_in.append({word for words in ways for word in words})
        return place

    def _file(self, phrase: Rest) -> None:
        number, entry, form, _, slots = phrase
        for at, slot in enumerate(self._slots[each] for each in slots):
            for first, endings in slot.items():
                rests = [(number, entry, form, ending, slots[at + 1 :]) for ending in endings] if first else []
                self._starting.setdefault(first, []).extend(rests)
            if "" not in slot:
                return

    def index(self) -> PhraseIndex:
        return PhraseIndex(LazyTuple(self._entries), LazyTuple(self._slots), self._starting)


class _Node:
    """What may follow the words so far. It is sorted out only once a question reaches it."""

    def __init__(self, index: PhraseIndex, rests: Iterable[Rest]) -> None:
        self._index = index
        self._next: dict[str, _Node] = {}
        self._by_word: dict[str, list[Rest]] = {}
        self._by_slot: dict[int, list[Rest]] = {}
        ended = []
        for rest in sorted(rests):
            number, entry, form, words, slots = rest
            if words:
                self._by_word.setdefault(words[0], []).append((number, entry, form, words[1:], slots))
                continue
            for at, slot in enumerate(slots):
                self._by_slot.setdefault(slot, []).append((number, entry, form, (), slots[at + 1 :]))
                if "" not in index.slots[slot]:
                    break
            else:
                ended.append(Sense(index.entries[entry], form))
        self.senses = ended
        slots_next = [index.slots[slot] for slot in self._by_slot]
        self._followers = set(self._by_word).union(*slots_next)

    def after(self, word: str) -> "_Node | None":
        if word not in self._followers:
            return None
        if word not in self._next:
            rests = [*self._by_word.get(word, ())]
            for slot, waiting in self._by_slot.items():
                for ending in self._index.slots[slot].get(word, ()):
                    rests += [(number, entry, form, ending, slots) for number, entry, form, _, slots in waiting]
            self._next[word] = _Node(self._index, rests)
        return self._next[word]


class PhraseMatcher:
    def __init__(self, index: PhraseIndex) -> None:
        self._index = index
        self._first: dict[str, _Node] = {}

    def after(self, word: str) -> _Node | None:
        if word not in self._first and word in self._index.starting:
            self._first[word] = _Node(self._index, self._index.starting[word])
        return self._first.get(word)

    def find(self, words: Sequence[Word], wanted: Callable[[WordEntry], bool] = bool) -> Iterator[Match]:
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
        paths: list[tuple[PhraseMatcher | _Node, tuple[int, ...]]] = [(self, ())]
        for place in range(start, len(words)):
            word, n = words[place], words[place].number
            onward = []
            for node, numbers in paths:
                if step := node.after(word.text):
                    onward.append((step, numbers))
                if n is not None and (step := node.after("N" if word.text.isdigit() else "+N")):
                    onward.append((step, (*numbers, n)))
                if "d" in word.text and word.is_dice and (step := node.after("DICE")):
                    onward.append((step, numbers))
            for step, numbers in onward:
                if step.senses:
                    yield place + 1, step.senses, numbers
            skippable = word.text in SOFT and place > start
            paths = list(dict.fromkeys([*onward, *paths] if skippable else onward))
            if not paths:
                return


def _inflected(places: list[Ways], kind: str) -> Iterator[tuple[list[Ways], str]]:
    if not places:
        return
    if kind == "verbs":
        for words in filter(None, places[0]):
            yield from (([((form, *words[1:]),), *places[1:]], name) for form, name in inflections(words[0]))
        return
    yield places, ""
    if kind in ("people", "things", "powers"):
        yield [*places[:-1], tuple((*words[:-1], plural(words[-1])) for words in places[-1] if words)], "plural"
