"""One entry of a book's everyday words. docs/words-yaml.md describes each key."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

# Roles beside the book's own sides: a friend of the first side, and anyone else.
ALLY, OTHER = "ally", "other"
# The key of a meaning that is the same whoever it is said of.
ANYONE = ""
# Meanings: understood and of no effect; not to be understood.
NOTHING, UNCLEAR = "nothing", "unclear"
# The key of a meaning that is said of whoever the deed is done to.
ONTO = "onto"
# In a meaning: the thing that the phrase names.
NAME = "NAME"

Meanings = Mapping[str, str]  # a role, or "role on role" -> flags
_NONE: Meanings = MappingProxyType({})

# Kinds of word that stand for somebody, or say whose something is.
PERSONS = ("people", "i", "me", "we", "he", "it", "they", "him", "her", "both", "neither", "someone-else", "nobody")
OWNERS = ("my", "his", "her")
# Kinds of word that belong to the game.
GAME_WORDS = ("words", "things", "verbs", "links", "outcomes", "number", "signed")


class WordEntry(NamedTuple):
    kind: str
    phrases: Sequence[str] = ()
    means: Meanings = _NONE
    suggests: Meanings = _NONE
    denied: Meanings = _NONE
    usually: str = ""
    asks: str = ""
    hints: str = ""
    when: Sequence[str] = ()
    doer: str = ""
    who: str = ""
    times: int = 1
    yes_if: str = ""
    no_if: str = ""
    figure: str = ""
    yes_if_it_makes: str = ""
    yields: bool = False
    pointed: bool = False
    long_ago: bool = False  # filler that puts what follows in the past
    shared: bool = False  # from the words that all books share

    @property
    def roles(self) -> set[str]:
        return {*self.means, *self.suggests, *self.denied}

    @property
    def listed(self) -> bool:
        """Whether it names an item of a list, such as a condition, which is its holder's on either side."""
        meanings = (each[ANYONE] for each in (self.means, self.suggests, self.denied) if ANYONE in each)
        return any(not meaning.startswith(("--", NOTHING, UNCLEAR)) for meaning in meanings)

    @property
    def takes_a_name(self) -> bool:
        return any(NAME in text for each in (self.means, self.suggests) for text in each.values())

    @property
    def personal(self) -> bool:
        """Whether it says something of somebody, as "prone" does and "darkness" does not."""
        return self.listed or bool(self.roles - {ANYONE})
