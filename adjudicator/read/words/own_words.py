"""The words of a table's ruling that bring it to mind: "millstone", and not "takes" or "damage"."""

import re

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


def own_words(book: Book, sentence: str) -> tuple[str, ...]:
    written = book.as_written if book.rulings else book
    index, of_the_game = index_of(written), lexicon(written).meaningful
    small = _COMMON.union(SOFT, GRAMMAR, CHATTER, POINTED)
    lacked = {word for name in written.of_vocabulary(absent_names) if len(name) == 1 for word in name}

    def is_own(word: str) -> bool:
        if not (word.isalpha() and len(word) > 2 and small.isdisjoint([word, word.removesuffix("s")])):
            return False
        is_the_books = word in of_the_game or index.rarity.get(index.term(word), index.rarest) < _RARE * index.rarest
        return word in lacked or not (is_the_books or english().get(word, 0) > _EVERYDAY)

    return tuple(dict.fromkeys(filter(is_own, words_in(re.sub(r"\w+n['’]t\b", "", sentence)))))
