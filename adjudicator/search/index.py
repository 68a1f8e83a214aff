"""A book's search index, and how a typed word is matched to one of its terms."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.book import Book

# Words that say nothing of what is looked up.
SMALL_WORDS = frozenset(
    """a about again also am an and any are as at be been being by can could did do does doing for from get gets got had
    happen happens has have he her him his how i if im in is it its just me mean means my of on or our rule rules s she
    should so some someone still t that the their them then there they this to u us was we were what whats when which
    who will with work works would you your""".split()  # noqa: SIM905
)
SPELLINGS = {"armour": "armor", "defense": "defence", "dm": "gm", "ft": "feet", "foot": "feet", "zero": "0"}
# An unknown word is taken for a known stem with an ending, if the stem is this long and the ending this short.
_SHORTEST_STEM, _LONGEST_ENDING = 4, 4

Weights = Mapping[str, float]


class IndexedEntry(NamedTuple):
    """One entry, as the search sees it."""

    names: Sequence[Sequence[str]]  # the terms of its name, and then of each other name
    questions: Sequence[Sequence[str]]  # the terms of each settled question


class Index(NamedTuple):
    terms: Mapping[str, str]  # each word that the book uses -> its stem
    rarity: Weights
    weights: Mapping[str, Mapping[int, float]]  # what each term counts for, by the place of each entry that has it
    leads: Mapping[str, Sequence[int]]  # the entries with a name or a settled question that each term may lead to
    pages: Sequence[IndexedEntry]  # in the order of the book's entries
    rarest: float
    usual: Mapping[str, float]  # how many words an entry has in each of its fields

    def term(self, word: str) -> str:
        """The stemmer runs only when the book is compiled, so that a browser can search without one."""
        if word in self.terms:
            return self.terms[word]
        shorter = (word[:end] for end in range(len(word), max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING) - 1, -1))
        return next((stem for stem in shorter if stem in self.rarity and is_an_ending(word[len(stem) :])), word)

    def terms_in(self, text: str) -> list[str]:
        return [self.term(word) for word in words_in(text)]


def is_an_ending(letters: str) -> bool:
    return bool(re.fullmatch(r"(?:[bdgmnpt]?(?:ed|ing|ers?)|e?s|e|ly|)", letters))


def words_in(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text.lower().replace("’", "'").replace("'d", ""))
    return [SPELLINGS.get(word, word) for word in words if word not in SMALL_WORDS]


def index_of(book: Book) -> Index:
    return Index(**book.index)
