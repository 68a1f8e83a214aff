"""The things that a line names, for showing their entries where there is no verdict."""

from collections.abc import Sequence

from ...model.book import Book
from ...model.understanding import Spoken
from .matching.finder import PhraseFinder
from .parts.part import Part
from .scan import SpeltLine
from .spelling import Word
from .vocabulary.lexicon import lexicon
from .vocabulary.names import ThingMention, meant_among, names
from .vocabulary.wordings import wordings_of


def things_in(book: Book, wording: SpeltLine, parts: Sequence[Part]) -> tuple[Spoken, ...]:
    named = names(book).among(wording.words)
    mentions = [each for each in named if not is_part_of_a_longer_name(book, wording.words, each)]
    search = PhraseFinder(wording.words, (), wordings_of(book).sets) if mentions else None
    asked = {word for part in parts if part.label == "question" for word in part.words}
    people = {word for part in parts for item in part.items if item.kind == "people" for word in item.words}
    found = []
    for mention in mentions:
        words = [wording.words[place] for place in mention.places]
        meant = meant_among(book, wording.words, search, mention) if search else []
        found.append(
            Spoken(
                typed=wording.quoted(words)[0],
                key=meant[0].key if meant else "",
                in_question=not asked.isdisjoint(words),
                is_someone=people.issuperset(words),
            )
        )
    return tuple(found)


def is_part_of_a_longer_name(book: Book, words: Sequence[Word], mention: ThingMention) -> bool:
    """Shield Master is not Shield, nor is Rage of the Gods Rage."""
    own = {words[place] for place in mention.places}
    if any(own < set(each.words) for each in lexicon(book).powers.find(words) if each.words[-1].text != "'s"):
        return True
    last, *after = words[mention.places[-1] : mention.places[-1] + 3]
    of_another_name = len(after) == 2 and after[0].text == "of" and after[1].capital
    return last.capital and of_another_name
