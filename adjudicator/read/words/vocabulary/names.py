"""Where a book's things are named among some words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

from ....model.book import Book
from ....model.stored import LazyDict
from ....model.thing import bare_name, qualifier_of
from ..matching.finder import PhraseFinder
from ..spelling import Word
from .english import plural
from .phrases import words_of
from .wordings import wordings_of


class Named(NamedTuple):
    holder: str  # its choice or its list
    id: str
    qualifier: str = ""  # the "spell" of "Shield (spell)", if that was not said

    @property
    def key(self) -> str:
        return f"{self.holder}.{self.id}"


class ThingMention(NamedTuple):
    places: range
    things: Sequence[Named]  # any with just this name come first


def things_by_name(book: Book) -> Mapping[str, Sequence[Named]]:
    named: dict[str, list[Named]] = LazyDict()
    for holder, things in book.called.items():
        for thing in (each for each in things if f"{holder}.{each.id}" in book.sheets):
            own = bare_name(thing.name), Named(holder, thing.id, qualifier_of(thing.name))
            for name, meant in (own, *((name, Named(holder, thing.id)) for name in thing.also)):
                for words in filter(None, dict.fromkeys([words_of(name), words_of(name.replace("/", " "))])):
                    for form in (words, (*words[:-1], plural(words[-1]))):
                        named.setdefault(" ".join(form), []).append(meant)
    return named


class Names:
    def __init__(self, book: Book) -> None:
        self._named = book.once(things_by_name)
        self._longest = max(map(str.count, self._named, repeat(" ")), default=-1) + 1

    def words(self) -> set[str]:
        return {word for name in self._named for word in name.split()}

    def among(self, words: Sequence[Word]) -> Iterator[ThingMention]:
        """The longest name at each place in turn."""
        texts, place = tuple(word.text for word in words), 0
        while place < len(texts):
            ends = range(min(len(texts), place + self._longest), place, -1)
            end = next((end for end in ends if " ".join(texts[place:end]) in self._named), 0)
            if end:
                things = dict.fromkeys(self._named[" ".join(texts[place:end])])
                yield ThingMention(range(place, end), sorted(things, key=lambda each: bool(each.qualifier)))
            place = end or place + 1


def names(book: Book) -> Names:
    return book.of_vocabulary(Names)


def meant_among(book: Book, words: Sequence[Word], search: PhraseFinder, mention: ThingMention) -> list[Named]:
    """A name that is mostly a plain word, as "darkness" is, needs a capital or another sign of its kind."""
    start, wordings = mention.places[0], wordings_of(book)
    mid_sentence = start > 0 and words[start - 1].text not in (".", "?", "!")
    text = " ".join(words[place].text for place in mention.places)

    def is_meant(thing: Named) -> bool:
        if not thing.qualifier or (words[start].capital and mid_sentence):
            return True
        if search.find([thing.qualifier, *wordings.qualifiers.get(thing.qualifier, ())]):
            return True
        return text in wordings.plain_enough and not words[start].article

    return [thing for thing in mention.things if is_meant(thing)]
