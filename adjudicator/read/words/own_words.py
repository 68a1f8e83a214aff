"""The words of a table's ruling that bring it to mind: "millstone", and not "takes" or "damage"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...dictionary import english
from ...model.book import Book
from ...search.find import absent_names
from ...search.index import index_of, words_in
from .vocabulary.english import CHATTER, GRAMMAR, POINTED, SOFT
from .vocabulary.lexicon import lexicon

# How often the dictionary's corpus has a word that turns up in any talk, as "rather" and "answer" do.
_EVERYDAY = 40_000
# A word that the book uses in more of its entries than this would come up in questions on other matters.
_RARE = 0.75
_COMMON = frozenset(
    """anyone anybody anything everyone everybody everything whoever whenever always never house ruling table instead
    take make give get keep let put come go use count deal cause need want have must cannot first last next each every
    once twice per extra additional free same new full normal until unless except only player players party
    behind impose""".split()  # noqa: SIM905
)
_SMALL = _COMMON.union(SOFT, GRAMMAR, CHATTER, POINTED)
_DENIAL = re.compile(r"\w+n['’]t\b")
# A capital that does not start a sentence, on a word that stands beside no other such word.
_NAME = re.compile(r"(?:\b[a-z]+,?|,) ([A-Z][a-z]+)\b(?! [A-Z])")


def own_words(book: Book, sentence: str) -> tuple[str, ...]:
    """Each is one uncommon word, a name, or two words that stand together, as "rope bridge" does."""
    written = book.as_written if book.rulings else book
    sentence = _DENIAL.sub("", sentence)
    alone = [word for word in plain_words(sentence) if _is_uncommon(written, word)]
    names = [word.lower() for word in _NAME.findall(sentence) if plain_words(word)]
    alone += [word for word in names if not _is_the_books(written, word)]
    pairs = (pair for pair in _pairs(sentence) if not set(pair) & set(alone))
    together = [" ".join(pair) for pair in pairs if not all(_is_the_books(written, word) for word in pair)]
    return tuple(dict.fromkeys([*alone, *together]))


def nouns_of_the_story(book: Book, line: str) -> list[str]:
    """Words such as "ferryman" and "raven", which the book may know but seldom uses."""
    index = index_of(book)
    seldom = (word for word in plain_words(line) if index.rarity.get(index.term(word), index.rarest) > index.rarest / 2)
    return [word for word in seldom if english().get(word, 0) <= _EVERYDAY]


def plain_words(sentence: str) -> list[str]:
    """Those that are about something."""
    words = (word for word in words_in(_DENIAL.sub("", sentence)) if word.isalpha() and len(word) > 2)
    return [word for word in words if _SMALL.isdisjoint([word, word.removesuffix("s")])]


def _pairs(sentence: str) -> Iterator[tuple[str, str]]:
    words = re.findall(r"\w+|[,.;:]", sentence.lower().replace("'s", "").replace("’s", ""))
    return (pair for pair in pairwise(words) if all(map(plain_words, pair)))


def _is_uncommon(book: Book, word: str) -> bool:
    if any(list(name) == [word] for name in book.of_vocabulary(absent_names)):
        return True
    return not (_is_the_books(book, word) or english().get(word, 0) > _EVERYDAY)


def _is_the_books(book: Book, word: str) -> bool:
    index = index_of(book)
    term = index.term(word)
    is_often_used = index.rarity.get(term, index.rarest) < _RARE * index.rarest
    return is_often_used or word in lexicon(book).meaningful or term in book.once(_terms_of_names)


def _terms_of_names(book: Book) -> frozenset[str]:
    return frozenset(term for page in index_of(book).pages for term in page.names[0])
