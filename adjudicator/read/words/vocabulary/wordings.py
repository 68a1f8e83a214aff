"""A book's wordings.yaml. docs/wordings.md describes each key."""

import json
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from ....model.book import Book

Phrases = Sequence[str]


class Wordings(NamedTuple):
    """All but the wordings of things, which are kept with each thing."""

    sets: Mapping[str, Phrases] = MappingProxyType({})
    allows: Phrases = ()
    wordings: Sequence[Mapping[str, Any]] = ()
    figures: Sequence[Mapping[str, Any]] = ()
    numbers: Mapping[str, Phrases] = MappingProxyType({})
    qualifiers: Mapping[str, Phrases] = MappingProxyType({})
    plain_enough: Phrases = ()
    too_plain: Phrases = ()


def wordings_of(book: Book) -> Wordings:
    return book.of_vocabulary(_wordings)


def _wordings(book: Book) -> Wordings:
    """The book holds them as text, so that a question in flags does not wait for them."""
    return Wordings(**json.loads(book.words.get("wordings") or "{}"))
