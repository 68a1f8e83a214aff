"""What a line names that the book leaves out, where a verdict may still be given: the orc that is only a foe."""

from collections.abc import Sequence

from ...model.book import Book
from ...model.understanding import LeftOut
from .parts.part import Part
from .scan import Item, SpeltLine
from .spelling import Word
from .vocabulary.lexicon import lexicon


def left_out_in(book: Book, wording: SpeltLine, parts: Sequence[Part]) -> tuple[LeftOut, ...]:
    known = lexicon(book)
    if not known.in_passing:
        return ()
    asking = [part for part in parts if part.label == "question"] or parts
    asked = {word for part in asking for word in part.words}
    items = [item for part in parts for item in part.items]
    phrases = [item.words for item in items] + [each.words for each in known.powers.find(wording.words)]
    return tuple(
        LeftOut(wording.quoted(found.words)[0], note, in_question=found.words[0] in asked)
        for note, names in known.in_passing.items()
        for found in names.find(wording.words)
        if not any(_means_something_else(item, found.words) for item in items)
        and not any(_goes_on_past(phrase, found.words) for phrase in phrases)
    )


def _means_something_else(item: Item, name: Sequence[Word]) -> bool:
    """A half-orc is one of the players' own folk, and "donned in haste" names no spell."""
    is_folk = item.kind == "people" and item.entry.who != "monster"
    return (is_folk or item.kind == "words") and set(name) < set(item.words)


def _goes_on_past(phrase: Sequence[Word], name: Sequence[Word]) -> bool:
    """An orc double axe has no orc in it, nor a ghoul touch a ghoul."""
    rest = phrase[phrase.index(name[-1]) + 1 :] if name[-1] in phrase else ()
    return bool(rest) and rest[0].text != "'s"
