"""One thing that a line may be asking about, and what a wording has to account for to ask it."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ....model.book import Book
from ....model.fact import item_of
from ....model.thing import Sheet
from ....model.understanding import SheetMatch
from ..candidates.powers import unlisted_powers
from ..matching.finder import Span, places_of
from ..matching.line import SortedLine
from ..vocabulary.english import AUXILIARIES
from ..vocabulary.lexicon import lexicon
from ..vocabulary.names import Named, ThingMention
from ..vocabulary.wordings import wordings_of


class SheetFit(NamedTuple):
    looked: SheetMatch
    weight: tuple[int, ...]  # the greatest is the closest

    @property
    def has_words_to_spare(self) -> bool:
        return self.weight[0] < 0


class Numbers(NamedTuple):
    """A slot or a level that the line gives."""

    flags: str = ""
    value: int | None = None
    places: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Subject:
    book: Book
    line: SortedLine
    thing: Named
    places: frozenset[int]  # of its name
    others: Sequence[ThingMention]

    @property
    def sheet(self) -> Sheet:
        return self.book.sheets[self.thing.key]

    @property
    def asking(self) -> Set[int]:
        return self.line.asking

    @property
    def wants_a_yes(self) -> bool:
        openers = (part.body[0] for part in self.line.parts if part.label == "question" and part.body)
        is_tagged = any(item.kind == "right?" for item in self.line.items.values())
        return not self.line.wants_a_figure and (is_tagged or any(item.first in AUXILIARIES for item in openers))

    @cached_property
    def numbers(self) -> Numbers:
        """By the longest phrase that has a number, anywhere in the line."""
        found = [
            (span, flags)
            for flags, phrases in wordings_of(self.book).numbers.items()
            for span in self.line.search.find(phrases)
            if self.places.isdisjoint(span)
        ]
        values = {self.line.words[at].ordinal for span, _ in found for at in span} - {None}
        if len(values) != 1:
            return Numbers()
        _, flags = max(found, key=lambda each: len(each[0]))
        value = values.pop()
        return Numbers(flags.replace("N", str(value)), value, places_of(each for each, _ in found))

    def tells_of_more(self, covered: Set[int]) -> bool:
        """Cover changes an AC, and a target's resistances change the damage."""
        accounted = covered | self.places
        rest = [item for at, item in self.line.items.items() if at not in accounted and at not in self.line.light]
        if any(item.numbers or (item.kind == "words" and item.entry.roles) for item in rest):
            return True
        # A feat's bonus is only a part of what someone adds to a deed.
        if self.thing.holder not in self.book.facts and any(item.kind == "verbs" and item.entry.asks for item in rest):
            return True
        others = (each for each in self.others if not set(each.places) <= accounted)
        return any(_is_hard_to_hurt(self.book, each.things[0].key) for each in others)

    def fit(self, looked: SheetMatch, needed: Set[int], spare: Sequence[int] = ()) -> SheetFit:
        """The more words that a wording needs, the closer it is. One that was written for this thing wins a tie."""
        words = needed | self.places
        return SheetFit(looked, (-len(spare), len(words - self.line.light), bool(looked.answered), len(words)))

    def found(self, phrases: Sequence[str]) -> list[Span]:
        """Where the phrases stand in the question, apart from within the thing's name."""
        spans = self.line.affirmed(phrases)
        return [span for span in spans if not self.asking.isdisjoint(span) and not self.places.issuperset(span)]

    def left_over(self, covered: Set[int]) -> set[int]:
        """The words of the question, or of its "if", that nothing accounts for."""
        line = self.line
        harmless = places_of(line.search.find(wordings_of(self.book).allows))
        rest = (self.asking | line.supposing) - covered - self.places - line.light - harmless
        return {at for at in rest if not line.ruled_out(at)}

    def names_another_power(self, covered: Set[int]) -> bool:
        """Any other spell or feature may be an exception to what this one's sheet says."""
        line, accounted = self.line, covered | self.places | self.line.skippable
        listed = (each for each in lexicon(self.book).powers.find(line.words) if not each.entries[0].means)
        named = [line.places(each.words) for each in listed if not self._is_plain(line.places(each.words))]
        # "The red dragon's breath" has no spell in it.
        named = [places for places in named if places.isdisjoint(self.places) or places >= self.places]
        named += map(line.places, unlisted_powers(self.book, line.parts))
        return any(not places <= accounted for places in named)

    def _is_plain(self, places: Set[int]) -> bool:
        """One word of a power's name may be an ordinary word, unless it was taken for a thing."""
        if len(places) > 1 or any(not places.isdisjoint(each.places) for each in self.others):
            return False
        return not _is_unknown(self.line, min(places))


def _is_hard_to_hurt(book: Book, key: str) -> bool:
    """Whether naming it brings items of some list, as a creature with resistances or traits does."""
    holder, _, name = key.partition(".")
    things = (book.things[each].get(name) for each in book.figures_of if book.called.get(each) == book.called[holder])
    return any(item_of(figure.fact) for thing in things if thing for figure in thing.figures)


def _is_unknown(line: SortedLine, place: int) -> bool:
    return place in line.items and line.items[place].unknown
