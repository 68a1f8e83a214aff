"""What a line is about, for looking up a rule where there is no verdict to give."""

from collections.abc import Sequence

from ...model.book import Book
from .parts.part import Part
from .scan import Item, SpeltLine, scan
from .spelling import Word
from .vocabulary.english import KIND_OF_ANSWER, WHAT_IS
from .vocabulary.entry import ANYONE, GAME_WORDS, PERSONS
from .vocabulary.lexicon import lexicon
from .vocabulary.meaning import in_book

_LONGEST_NAME = 4


def what_is(book: Book, wording: SpeltLine, parts: Sequence[Part]) -> Sequence[Word]:
    """The name in "what does restrained do?" or "what is a saving throw?". Nothing if the words tell of a scene."""
    words = [word for word in wording.words if word.text not in ("?", ".", "!")]
    plain = " ".join(word.text for word in words)
    if match := WHAT_IS.match(plain):
        start, end = match.span(match.lastindex or 0)
        name = words[len(plain[:start].split()) : len(plain[:end].split())]
    elif plain.startswith("what is ") and words[2].article != "the":
        name = words[2:]
    else:
        return ()
    items = [item for part in parts for item in part.items if item.words[0] in name]
    about_someone = any(item.kind in (*PERSONS[1:], "my", "his", "'s", "that") or item.numbers for item in items)
    things = [item for item in items if item.kind in GAME_WORDS]
    # A question with no results, such as who goes first, answers with its rule anyway.
    explains_itself = any(
        each.entry.asks in book.questions and not book.questions[each.entry.asks].results for each in things
    )
    is_one_name = len(name) <= _LONGEST_NAME and len(things) <= 1
    if explains_itself or about_someone or not is_one_name:
        return ()
    return name


def book_term_for(book: Book, name: Sequence[Word]) -> str:
    items = scan(lexicon(book), name)
    meaning = items[0].entry.means.get(ANYONE, "") if len(items) == 1 and items[0].entry.listed else ""
    known = [each for each in meaning.split(" or ") if in_book(book, each) and not each.startswith("--")]
    return known[0] if known else " ".join(word.text for word in name)


def keywords(wording: SpeltLine, parts: Sequence[Part]) -> tuple[str, str]:
    """The question as it was typed, and its background: the rest, and the book's own words for what was typed."""
    asking = [part for part in parts if part.label == "question" or part.bound] or parts
    others = [part for part in parts if part.counts and part not in asking]
    book_words = [_book_word(item) for part in parts if part.counts for item in part.items]
    asked, background = _typed(wording, asking), [_typed(wording, others), *book_words]
    # In "which skill do I roll to hide?", the skill is the kind of answer that is wanted, and hiding is the topic.
    if match := KIND_OF_ANSWER.fullmatch(asked):
        asked, background = match["topic"], [match["kind"], *background]
    return asked, " ".join(filter(None, background))


def _typed(wording: SpeltLine, parts: Sequence[Part]) -> str:
    """Without the goblin or Brenna, who are seldom what a rule is about."""
    items = (item for part in parts for item in part.items if item.entry.who not in ("monster", "hero"))
    words = (word for item in items if not (item.unknown and item.words[0].capital) for word in item.words)
    spans = dict.fromkeys((word.start, word.text if word in wording.slips else wording.typed(word)) for word in words)
    return " ".join(text for _, text in spans)


def _book_word(item: Item) -> str:
    """ "KO'd" is unconscious, and "stab" is an attack."""
    entry, meaning = item.entry, item.entry.means.get(ANYONE, "")
    if entry.listed and not meaning.startswith("--"):
        return meaning.replace(" or ", " ")
    return entry.asks if entry.kind == "verbs" else ""
