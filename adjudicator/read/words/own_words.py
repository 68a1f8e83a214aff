"""The words of a table's ruling that bring it to mind: "millstone", and not "takes" or "damage"."""

from ...model.book import Book
from ...search.index import index_of, words_in
from .vocabulary.english import CHATTER, GRAMMAR, POINTED, SOFT
from .vocabulary.lexicon import lexicon

# A word that the book uses in more of its entries than this would come up in questions on other matters.
_RARE = 0.75
_COMMON = frozenset(
    """anyone anybody anything everyone everybody everything whoever whenever always never house ruling table instead
    take make give get keep let put come go use count deal cause need want have must cannot first last next each every
    once twice per extra additional free same new full normal until unless except only player players party""".split()  # noqa: SIM905
)


def own_words(book: Book, sentence: str) -> tuple[str, ...]:
    written = book.as_written if book.rulings else book
    index, of_the_game = index_of(written), lexicon(written).meaningful
    small = _COMMON.union(SOFT, GRAMMAR, CHATTER, POINTED)
    words = (word for word in words_in(sentence) if word.isalpha() and len(word) > 2)
    words = (word for word in words if word not in of_the_game and small.isdisjoint([word, word.removesuffix("s")]))
    rare = (word for word in words if index.rarity.get(index.term(word), index.rarest) >= _RARE * index.rarest)
    return tuple(dict.fromkeys(rare))
