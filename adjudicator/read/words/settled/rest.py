"""What else a line says, besides asking a settled question, that might change the answer."""

from ....model.book import Book
from ....model.situation import Situation
from ..candidates.idle import Facts, meanings
from ..candidates.powers import listed_powers, unlisted_powers
from ..matching.line import SortedLine
from ..scan import Item, scan
from ..vocabulary.lexicon import lexicon
from ..vocabulary.meaning import tried
from ..vocabulary.phrases import Sense


def names_a_power(book: Book, line: SortedLine, situation: Situation, covered: frozenset[int]) -> bool:
    """A spell, feat or trait may be an exception to any general rule."""
    named = [*listed_powers(book, situation.question, line.parts, (), situation.facts)]
    named += unlisted_powers(book, line.parts)
    if any(not line.places(words) <= covered for words in named):
        return True
    return any(_is_an_unknown_kind(line, place) for place in range(len(line.words)) if place not in covered)


def _is_an_unknown_kind(line: SortedLine, place: int) -> bool:
    """A subclass or a creature that the book has not heard of: "my Scout rogue", "from a nothic"."""
    word, item, after = line.words[place], line.items.get(place), line.items.get(place + 1)
    if not item:
        return False
    next_phrase = None if after is item else after
    if next_phrase and next_phrase.entry.who == "hero" and not next_phrase.article:
        mid_sentence = place > 0 and line.words[place - 1].text not in (".", "?", "!")
        return item.unknown or (item.kind == "people" and word.capital and mid_sentence)
    if not (item.unknown and word.article):
        return False
    before = [each.text for each in line.words[max(0, place - 2) : place]]
    from_a_kind = before[-1:] == ["from"] and word.article != "the"
    return before == ["i", "is"] or from_a_kind


def doubts(book: Book, line: SortedLine, situation: Situation, covered: frozenset[int]) -> tuple[Facts, ...] | None:
    """What each other word of the game would state, of either side. None if one names what the book does not count."""
    found: list[Facts] = []
    for item in scan(lexicon(book), line.words, situation.question):
        places = line.places(item.words)
        if item.kind in ("people", "outcomes") or (places - line.light) <= covered or places & line.over:
            continue
        for role, flags in meanings(book, situation.question, _taken_plainly(item), situation.facts):
            draft = tried(book, situation.question, flags, role)
            if draft and draft.uncounted:
                return None
            if draft and line.denied(min(places)):
                found.append({name: not value for name, value in draft.facts.items() if isinstance(value, bool)})
            elif draft:
                found.append(draft.facts)
    return tuple(facts for place, facts in enumerate(found) if facts and facts not in found[:place])


def _taken_plainly(item: Item) -> Item:
    """Without what it only suggests, or means when it is denied."""
    return item._replace(senses=(Sense(item.entry._replace(suggests={}, denied={})),))
