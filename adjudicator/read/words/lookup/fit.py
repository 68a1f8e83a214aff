"""One thing that a line may be asking about, and what a wording has to account for to ask it."""

from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from ....model.book import Book
from ....model.reading import Looked
from ....model.thing import Sheet
from ..candidates.powers import unlisted_powers
from ..settled.line import Line
from ..settled.search import Span
from ..vocabulary.english import AUXILIARIES
from ..vocabulary.lexicon import lexicon
from ..vocabulary.names import Mention, Named
from ..vocabulary.wordings import wordings_of


class Fit(NamedTuple):
    looked: Looked
    weight: tuple[int, ...]  # the greatest is the closest


class Subject(NamedTuple):
    book: Book
    line: Line
    thing: Named
    places: frozenset[int]  # of its name
    others: Sequence[Mention]

    @property
    def sheet(self) -> Sheet:
        return self.book.sheets[self.thing.key]

    @property
    def asking(self) -> Set[int]:
        return self.line.asking

    @property
    def may_want_a_yes(self) -> bool:
        return not (self.line.wants_a_figure or self.line.is_keywords)

    @property
    def wants_a_yes(self) -> bool:
        openers = (part.body[0] for part in self.line.parts if part.label == "question" and part.body)
        return self.may_want_a_yes and any(item.words[0].text in AUXILIARIES for item in openers)

    def fit(self, looked: Looked, needed: Set[int], spare: Sequence[int] = ()) -> Fit:
        """The more words that a wording needs, the closer it is. One that was written for this thing wins a tie."""
        words = needed | self.places
        return Fit(looked, (-len(spare), len(words - self.line.light), bool(looked.answered), len(words)))

    def found(self, phrases: Sequence[str]) -> list[Span]:
        """Where the phrases stand in the question, apart from within the thing's name."""
        spans = self.line.affirmed(phrases)
        return [span for span in spans if not self.asking.isdisjoint(span) and not self.places.issuperset(span)]

    def left_over(self, covered: Set[int]) -> set[int]:
        """The words of the question, or of its "if", that nothing accounts for."""
        line = self.line
        harmless = places_of(line.search.find(wordings_of(self.book).allows))
        rest = (self.asking | line.supposing) - covered - self.places - line.light - harmless
        return {at for at in rest if not (line.ruled_out(at) or (_is_unknown(line, at) and line.is_scenery(at)))}

    def names_another_power(self, covered: Set[int]) -> bool:
        """Any other spell or feature may be an exception to what this one's sheet says."""
        line, accounted = self.line, covered | self.places | self.line.skippable
        listed = (each for each in lexicon(self.book).powers.find(line.words) if not each.entries[0].means)
        named = [line.places(each.words) for each in listed if not self._is_plain(line.places(each.words))]
        named += map(line.places, unlisted_powers(line.parts))
        return any(not places <= accounted for places in named)

    def _is_plain(self, places: Set[int]) -> bool:
        """One word of a power's name may be an ordinary word, unless it was taken for a thing."""
        if len(places) > 1 or any(not places.isdisjoint(each.places) for each in self.others):
            return False
        return not _is_unknown(self.line, min(places))


def _is_unknown(line: Line, place: int) -> bool:
    return place in line.items and line.items[place].unknown


def places_of(spans: Iterable[Span]) -> frozenset[int]:
    return frozenset(place for span in spans for place in span)
