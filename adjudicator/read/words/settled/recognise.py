"""Which settled question a line asks. A wording has to account for every word of the question."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....language.tokens import plain
from ....model.asked import Asked
from ....model.book import Book, Example
from ....model.entries import settled_questions
from ....model.situation import Situation
from ....model.understanding import SettledMatch
from ..matching.finder import Span, places_of
from ..matching.line import SortedLine
from ..party import possible_facts
from ..reader import Typed
from ..vocabulary.wordings import Wordings, wordings_of
from .example import situation_in
from .rest import doubts, names_a_power

# A longer line tells too much for a general answer to be safe.
_MOST_WORDS = 60

Phrases = Sequence[str]


class Wording(NamedTuple):
    question: str
    about: Sequence[Phrases] = ()  # one of each has to stand somewhere in the line
    asks: Phrases = ()
    opposite: Phrases = ()
    allows: Phrases = ()
    unless: Phrases = ()


class Fit(NamedTuple):
    wording: Wording
    opposite: bool
    needed: frozenset[int]  # the places of the words that it has to have
    covered: frozenset[int]  # and of all that it accounts for


def recognised(typed: Typed) -> SettledMatch | None:
    book = typed.book
    if name := book.of_vocabulary(settled_by_text).get(_bare(typed.wording.text)):
        _, example = settled_questions(book)[name]
        situation = situation_in(book, example)
        return SettledMatch(_asking(situation, example), ()) if situation else None
    asks = any(part.label == "question" for part in typed.parts)
    if not (asks and book.words.get("wordings")) or len(typed.wording.words) > _MOST_WORDS:
        return None
    return _by_wording(typed, wordings_of(book))


def _by_wording(typed: Typed, wordings: Wordings) -> SettledMatch | None:
    book, line = typed.book, SortedLine(typed, wordings.sets)
    if line.wants_a_figure:
        return None
    harmless = places_of(line.search.find(wordings.allows))
    tried = (fit_of(line, Wording(**each)) for each in wordings.wordings)
    fits = [fit for fit in tried if fit and not left_over(line, fit.covered | harmless)]
    if not fits:
        return None
    fit = max(fits, key=lambda each: len(each.needed - line.light))
    _, example = settled_questions(book)[fit.wording.question]
    situation = situation_in(book, example)
    if not situation or names_a_power(book, line, situation, fit.covered | harmless):
        return None
    other_meanings = doubts(book, line, situation, fit.covered)
    if other_meanings is None:
        return None
    # What is so in general may not be so of an elf.
    party = possible_facts(book, line.words, situation.question) if book.party else []
    return SettledMatch(_asking(situation, example, fit.opposite), (*other_meanings, *party))


def _asking(situation: Situation, example: Example, opposite: bool = False) -> Situation:
    return situation._replace(in_words=True, asked=Asked("yes or no", denied=opposite, settled=example.name))


def settled_by_text(book: Book) -> Mapping[str, str]:
    return {_bare(name): name for name in settled_questions(book)}


def _bare(text: str) -> str:
    return plain(text).lower().rstrip("? ")


def fit_of(line: SortedLine, wording: Wording, name: frozenset[int] = frozenset()) -> Fit | None:
    """`name` is where the thing is named, if the wording is a thing's."""
    about: set[int] = set()
    for phrases in wording.about:
        if not (spans := line.affirmed(phrases)):
            return None
        about |= places_of(spans)
    same, opposite = (_asked(line, phrases) for phrases in (wording.asks, wording.opposite))
    same, opposite = _not_within(same, opposite), _not_within(opposite, same)
    if places_of(same) <= line.light and opposite:
        same = []  # the "can" of "can he still be unconscious?"
    if bool(same) == bool(opposite) or not name.issuperset(places_of(line.affirmed(wording.unless))):
        return None
    asked = places_of(same or opposite)
    if line.offers_a_choice(asked):
        return None
    allowed = places_of(line.search.find(wording.allows))
    # "I moved through his space. Can I attack?" does not ask about the move.
    elsewhere = line.asking.isdisjoint(about | name) and asked <= line.light
    if elsewhere and (allowed - line.light) & line.asking:
        return None
    return Fit(wording, bool(opposite), frozenset(about | asked), frozenset(about | asked | allowed))


def _asked(line: SortedLine, phrases: Phrases) -> list[Span]:
    return [span for span in line.affirmed(phrases) if line.asking.intersection(span)]


def _not_within(spans: Sequence[Span], others: Sequence[Span]) -> list[Span]:
    return [span for span in spans if not any(set(span) < set(other) for other in others)]


def left_over(line: SortedLine, covered: frozenset[int]) -> list[int]:
    """The words of the question, and the unknown words of its "if", that nothing accounts for."""
    found = []
    for place in sorted((line.asking | line.supposing) - covered - line.light):
        item = line.items.get(place)
        unknown = bool(item and item.unknown)
        is_scenery = unknown and line.is_scenery(place)
        is_a_thing = item is not None and item.kind == "things"
        if line.ruled_out(place) or is_scenery or is_a_thing:
            continue
        if place in line.asking or unknown:
            found.append(place)
    return found
