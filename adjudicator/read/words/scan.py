"""From words to items: the longest phrase that the book knows, at each place in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from .english import SOFT
from .entry import Entry
from .lexicon import Lexicon, Sense
from .spelling import Word, corrected, split_words, variant


class Item(NamedTuple):
    senses: tuple[Sense, ...]  # the likeliest first
    words: Sequence[Word]
    numbers: tuple[int, ...] = ()

    @property
    def entry(self) -> Entry:
        return self.senses[0].entry

    @property
    def kind(self) -> str:
        return self.entry.kind

    @property
    def form(self) -> str:
        return self.senses[0].form

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def article(self) -> str:
        return self.words[0].article if self.words else ""

    def taken_as(self, *kinds: str) -> "Item | None":
        senses = tuple(sense for sense in self.senses if sense.entry.kind in kinds)
        return self._replace(senses=senses) if senses else None


def plain_item(kind: str, words: Sequence[Word] = (), numbers: tuple[int, ...] = ()) -> Item:
    return Item((Sense(Entry(kind)),), words, numbers)


def spell(lexicon: Lexicon, text: str) -> tuple[list[Word], dict[Word, str]]:
    """The words as the book spells them, and what was typed for each that had to be corrected."""
    words, slips = [], {}
    for word in split_words(text):
        if word.text not in lexicon.known:
            if same := variant(word.text, lexicon.known):
                word = word._replace(text=same)
            elif right := corrected(word.text, lexicon.meaningful):
                word = word._replace(text=right)
                slips[word] = text[word.start : word.end]
        words.append(word)
    return words, slips


def scan(lexicon: Lexicon, words: Sequence[Word], question: str = "") -> list[Item]:
    """With no question yet, every sense is kept."""
    items, place = [], 0
    while place < len(words):
        word, end = words[place], place + 1
        n = word.number
        if n is None:
            item = plain_item("soft" if word.text in SOFT else "unclear", [word])
        else:
            item = plain_item("number" if word.text.isdigit() else "signed", [word], (n,))
        longest = place
        for stop, senses, numbers in lexicon.matches(words, place):
            fitting = [each for each in senses if not question or not each.entry.when or question in each.entry.when]
            if fitting and stop > longest:
                fitting.sort(key=lambda sense: question not in sense.entry.when)
                item, end, longest = Item(tuple(fitting), words[place:stop], numbers), stop, stop
                # A phrase such as "right?" must not swallow the end of its sentence.
                end -= stop - place > 1 and words[stop - 1].text == "?"
        if item.kind != "soft":
            items.append(item)
        elif word.article and end < len(words):
            words = [*words[:end], words[end]._replace(article=word.article), *words[end + 1 :]]
        place = end
    return items
