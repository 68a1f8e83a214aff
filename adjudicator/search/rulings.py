"""Finding a table's rulings by their words. They are not in the book's index, and are few, so each is read through."""

import re
from collections.abc import Iterable

from ..model.book import Book
from ..model.clause import Clause
from .index import index_of, words_in

# With none of its own words, a line has to have this much of a sentence.
_MOST_OF_IT = 0.5


def _stems(book: Book, words: Iterable[str]) -> set[str]:
    """The book's stemmer does not know the table's own words, so their endings are cut off roughly."""
    index = index_of(book)
    return {re.sub(r"(?<=...)(?:e|e?s|ed|ing)$", "", index.term(word)) for word in words}


def _told(ruling: Clause) -> str:
    return " ".join([ruling.title, *((ruling.ruling.says, ruling.ruling.why) if ruling.ruling else ())])


def mentioning(book: Book, text: str) -> list[Clause]:
    """For words that are looked up: the rulings that have them all, or whose own words are among them."""
    if not (book.rulings and (wanted := _stems(book, words_in(text)))):
        return []
    having = [each for each in book.rulings if wanted <= _stems(book, words_in(f"{_told(each)} {each.id}"))]
    return having + [each for each in brought_up(book, text) if each not in having]


def brought_up(book: Book, line: str) -> list[Clause]:
    """The rulings that were given as a sentence, and whose words come up in a line."""
    sentences = [(each, each.ruling) for each in book.rulings if each.ruling and each.ruling.says]
    typed = _stems(book, words_in(line)) if sentences else set()

    def has_most_of(sentence: str) -> bool:
        own = _stems(book, (word for word in words_in(sentence) if len(word) > 1))
        return len(own & typed) >= max(2, _MOST_OF_IT * len(own))

    def has_one_of(own_words: Iterable[str]) -> bool:
        return any(_stems(book, words.split()) <= typed for words in own_words)

    return [each for each, ruling in sentences if has_one_of(ruling.own_words) or has_most_of(ruling.says)]


def sharing_a_word(book: Book, words: Iterable[str]) -> list[Clause]:
    """The rulings in words that have any of these. That is too little to put one ahead of the book."""
    typed = _stems(book, words)
    said = (each for each in book.rulings if each.ruling and not each.effects)
    return [each for each in said if each.ruling and typed & _stems(book, words_in(each.ruling.says))]


def is_all_in(book: Book, words: str, rulings: Iterable[Clause]) -> bool:
    """Whether those rulings account for some words, such as any that the reader did not know."""
    return _stems(book, words_in(words)) <= _stems(book, words_in(" ".join(map(_told, rulings))))
