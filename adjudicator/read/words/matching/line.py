"""A line's words, sorted by how much a wording has to say about each."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from ..candidates.points import tersely_wants_a_figure
from ..parts.part import Part
from ..party import MEMBER
from ..reader import Typed
from ..scan import Item
from ..spelling import Word
from ..vocabulary.english import AUXILIARIES, GRAMMAR, QUESTION_WORDS, SOFT
from ..vocabulary.entry import OWNERS, PERSONS
from ..vocabulary.lexicon import lexicon
from .finder import PhraseFinder, Span

_PREPOSITIONS = ("at", "in", "with", "from", "by")
_JOINING = ("is", "has", "get", "does", "can", "and", "or", "but", "so", "if", "while", "that", "who", "too", "being")
_MARKS = ("stop", "pause")
_DENIALS = ("not", "no", "non", "never", "without", "nor", "neither", "nobody", "none", "nothing")
# Small as they are, each can turn a yes into a no.
_TELLING = ("only", "all", "always", "single", "both", "again", "anything", "after", "through", "despite", "away")
_TURNING = (
    "has",
    "need",
    "needs",
    "must",
    "stop",
    "stops",
    "prevent",
    "prevents",
    "end",
    "ends",
    "lose",
    "instead",
    "before",
)


class SortedLine:
    def __init__(self, typed: Typed, sets: Mapping[str, Sequence[str]]) -> None:
        self.words, self.parts = words, parts = typed.wording.words, typed.parts
        self._lexicon = lexicon(typed.book)
        self.items: dict[int, Item] = {}
        self.part_at: dict[int, Part] = {}
        for part in parts:
            for item in part.items:
                self.items |= dict.fromkeys(self.places(item.words), item)
                self.part_at |= dict.fromkeys(self.places(item.words), part)
        everywhere = range(len(words))
        self.asking = {at for at in everywhere if at in self.part_at and self.part_at[at].label == "question"}
        self.asking |= {at for at in everywhere if {at - 1, at + 1} <= self.asking and at not in self.part_at}
        self.supposing = {at for at, part in self.part_at.items() if _supposes(part)}
        self.over = self.places(word for part in parts for item in part.ended for word in item.words)
        self.skippable = {at for at in everywhere if self._is_someone(at) or self._is_soft(at)}
        self.search = PhraseFinder(words, self.skippable, sets)
        self.light = self.skippable | {at for at in everywhere if self._is_light(at)}
        self.light |= {at for span in self.search.find(["instead of", "rather than"]) for at in span}

    @cached_property
    def wants_a_figure(self) -> bool:
        openers = (part.body[0] for part in self.parts if part.label == "question" and part.body)
        asks_outright = any(item.first in QUESTION_WORDS for item in openers)
        return asks_outright or tersely_wants_a_figure(self._lexicon.book, self.parts)

    def widen_the_question(self) -> None:
        """To the start of its clause, as in "it heals how much?", or with no question to all of "troll hp"."""
        start = min(self.asking, default=0)
        while start and GRAMMAR.get(self._text(start - 1)) not in (*_MARKS, "and", "but", "so"):
            start -= 1
        self.asking |= set(range(start, min(self.asking, default=len(self.words))))

    def places(self, words: Iterable[Word]) -> set[int]:
        wanted = {(word.start, word.text) for word in words}
        return {at for at, word in enumerate(self.words) if (word.start, word.text) in wanted}

    def affirmed(self, phrases: Sequence[str]) -> list[Span]:
        """Where the phrases stand, but not where they are denied or are over."""
        spans = self.search.find(phrases)
        return [span for span in spans if self.over.isdisjoint(span) and not self.denied(span[0])]

    def denied(self, place: int) -> bool:
        for at in range(place - 1, -1, -1):
            text = self.words[at].text
            if text in ("instead", "rather") and self._text(at + 1) in ("of", "than"):
                return True
            if text in _DENIALS:
                return not self._opens_a_question(at)
            if at not in self.light or GRAMMAR.get(text) in (*_MARKS, "and", "but", "so", "if", "while", "with"):
                return False
            if self._is_someone(at) and not self._is_owner(at):
                return False
        return False

    def could_turn_it(self, place: int) -> bool:
        return self._text(place) in (*_DENIALS, *_TELLING, *_TURNING)

    def follows_a_denial(self, place: int, accounted_for: Collection[int]) -> bool:
        """As "acid" does in "nobody burned it or used acid", which is too far on for `denied`."""
        for at in range(place - 1, -1, -1):
            if GRAMMAR.get(self._text(at)) in (*_MARKS, "and", "but", "so", "if", "while"):
                return False
            if self._text(at) in _DENIALS and at not in accounted_for and not self._opens_a_question(at):
                return True
        return False

    def ruled_out(self, place: int) -> bool:
        """As "sword" is in "a kick instead of my sword"."""
        said_before = {word.text for word in self.words[max(0, place - 5) : place]}
        return self.denied(place) and not said_before.intersection(_DENIALS)

    def offers_a_choice(self, asked: Collection[int]) -> bool:
        """ "Advantage or a straight roll?" wants to know which, and takes no yes or no."""
        told = [at for at in sorted(self.asking) if at not in self.light or self._text(at) == "or"]
        pairs = ((one, other) for pair in pairwise(told) for one, other in (pair, pair[::-1]))
        ors = [one for one, other in pairs if self._text(one) == "or" and other in asked and one not in asked]
        return any(self._text(at + 1) not in ("not", "no", "what") for at in ors)

    def is_scenery(self, place: int) -> bool:
        """An unknown noun that says where, as in "over to the ledge"."""
        word = self.words[place]
        where = GRAMMAR.get(self._text(place - 1)) in ("at", "in", "from", "by")
        return where and bool(word.article) and not word.capital

    def _text(self, place: int) -> str:
        return self.words[place].text if 0 <= place < len(self.words) else ""

    def _opens_a_question(self, place: int) -> bool:
        """ "Doesn't that provoke?" asks what "does that provoke?" does."""
        part = self.part_at.get(place)
        if not part or part.label != "question" or not part.body:
            return False
        opener = part.body[0].words[0]
        return place > 0 and self.words[place - 1] == opener and self._text(place - 1) in AUXILIARIES

    def _is_owner(self, place: int) -> bool:
        return GRAMMAR.get(self._text(place)) in (*OWNERS, "'s")

    def _is_someone(self, place: int) -> bool:
        word, item = self.words[place], self.items.get(place)
        if word.text in (*_TELLING, *_DENIALS):
            return False
        if self._is_owner(place) or GRAMMAR.get(word.text) in (*PERSONS, "that"):
            return True
        if word.text.startswith(MEMBER):
            return True
        if item and item.unknown:
            # A name, if the line has told of its bearer or goes on to.
            again = sum(each.text == word.text for each in self.words) > 1
            pronoun = any(each.text in ("he", "she", "his", "her", "him") for each in self.words)
            spelt_as_a_name = word.capital and not word.article
            return spelt_as_a_name and (again or pronoun)
        # The word may be part of a longer phrase, as in "three enemies".
        alone = (sense.entry.kind for _, senses, _ in self._lexicon.scene.matches([word], 0) for sense in senses)
        return bool(item and item.kind == "people") or "people" in alone

    def _is_soft(self, place: int) -> bool:
        return self._text(place) in SOFT and self._text(place) not in _TELLING

    def _is_light(self, place: int) -> bool:
        text, item = self._text(place), self.items.get(place)
        if text in _TELLING or (text == "has" and self._text(place + 1) == "to"):
            return False
        if text in _DENIALS:
            return self._opens_a_question(place) or bool(item and item.kind == "right?")
        if GRAMMAR.get(text) in (*_PREPOSITIONS, *_JOINING, *_MARKS):
            return True
        if not item or item.entry.long_ago:
            return False
        return item.kind == "right?" or item.is_chatter


def _supposes(part: Part) -> bool:
    return part.bound and part.is_supposed
