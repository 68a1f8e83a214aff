"""Spells, features and creatures that the words name, and whose effect the book does not count."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from ....model.book import Book
from ....model.fact import Known, item_of
from ....model.figures import with_figures
from ....model.thing import Sheet
from ..parts.part import Part
from ..parts.story import spoken_of_as_powers
from ..scan import Item
from ..spelling import Word
from ..vocabulary.entry import ANYONE, UNCLEAR, WordEntry
from ..vocabulary.lexicon import lexicon
from ..vocabulary.meaning import alternatives, holds

_STEM = 5


def listed_powers(
    book: Book,
    question: str,
    parts: Sequence[Part],
    understood: Sequence[Item],
    facts: Mapping[str, Known],
    known: Collection[Word] = (),
) -> Iterator[Sequence[Word]]:
    """`understood` are the items whose meaning the answer counts. `known` named someone whose figures the book has."""
    # A sword's slashing damage was not spoken of, but its mastery could be known in no other way.
    figures = {name: value for name, value in with_figures(book, facts).items() if not book.facts[name].in_words}
    facts = {**figures, **facts}
    for part in parts:
        for match in lexicon(book).powers.find(part.words):
            is_known = {word for word in match.words if word.text != "'s"}.issubset(known)
            if is_known or not any(_matters(book, question, entry, facts) for entry in match.entries):
                continue
            always = not match.entries[0].means
            if not (always and _excused(book, part, match.words, understood)):
                yield match.words


def _matters(book: Book, question: str, entry: WordEntry, facts: Mapping[str, Known]) -> bool:
    """A creature's traits matter only at times: a goblin's darkvision does in the dark."""
    for meaning, condition in alternatives(entry.means.get(ANYONE, UNCLEAR)):
        if not condition or holds(book, question, condition, facts):
            return meaning == UNCLEAR
    return False


def _excused(book: Book, part: Part, words: Sequence[Word], understood: Sequence[Item]) -> bool:
    """Whether the name is also a phrase that was understood, as "darkness" and "fire bolt" are."""
    starts = {word.start for word in words}
    place = part.words.index(words[0])
    wielded = place > 0 and lexicon(book).is_a_power_verb(part.words[place - 1].text)
    for item in understood:
        inside = starts <= {word.start for word in item.words}
        if inside and not (wielded and len(words) == len(item.words) == 1):
            return True
    ordinary = (item for item in part.items if item.kind not in ("unclear", "filler") or item.article == "a")
    spelt_as_a_name = words[0].capital and place > 0
    plain_word = len(words) == 1 and not (wielded or spelt_as_a_name)
    return plain_word and any(words[0] in item.words for item in ordinary)


def may_be_a_trait(book: Book, item: Item, facts: Mapping[str, Known]) -> bool:
    """An unknown word that a named thing's own entry uses, as a basilisk's does "avert", may be the whole point."""
    stems = {word.text[:_STEM] for word in item.words if len(word.text) >= _STEM and not word.article}
    for sheet in _sheets_of(book, facts) if stems else ():
        told = re.findall(r"\w+", " ".join([*sheet.parts, *sheet.parts.values()]).lower())
        if not stems.isdisjoint(word[:_STEM] for word in told):
            return True
    return False


def _sheets_of(book: Book, facts: Mapping[str, Known]) -> Iterator[Sheet]:
    ids = (item_of(fact) or value for fact, value in facts.items() if fact in book.things)
    keys = (f"{holder}.{name}" for name in ids for holder in book.called)
    return (book.sheets[key] for key in keys if key in book.sheets)


def unlisted_powers(book: Book, parts: Sequence[Part]) -> Iterator[Sequence[Word]]:
    return (words for part in parts if part.counts for words in spoken_of_as_powers(lexicon(book), part))
