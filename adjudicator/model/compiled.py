"""A compiled book as JSON text: the form that the start-up cache and the site both hold.

The text is a list of parts, one to a line, and the last is the Book. It points to its bulky parts by their places in
the text, so opening a book reads little, however many things it has.
"""

import json
from collections.abc import Mapping
from dataclasses import fields
from types import MappingProxyType
from typing import Any

from . import amount, book, clause, condition, dice, effects, fact, thing
from .book import Book
from .stored import Place, StoredMapping, StoredSequence

_MODULES = (amount, book, clause, condition, dice, effects, fact, thing)
_TYPES: dict[str, Any] = {
    name: kind for module in _MODULES for name, kind in vars(module).items() if hasattr(kind, "_fields") or kind is Book
}
_STORED: dict[str, Any] = {"mapping": StoredMapping, "sequence": StoredSequence}

# The fields that are stored apart. With 2, so is each of its values.
_DEPTHS = {
    "Book": dict.fromkeys(("facts", "phrases", "declared", "words", "called", "sheets", "matters", "rows"), 1)
    | {"topics": 1, "index": 1, "things": 2},
    "Flag": {"options": 1},
    "Row": {"steps": 1},
    "Rule": {"examples": 1},
}
_BETWEEN = ",\n"


def to_json(book: Book) -> str:
    writer = _Writer()
    writer.part(book)
    return f"[\n{_BETWEEN.join(writer.parts)}]"


def from_json(text: str | bytes) -> Book:
    last = text.rindex("\n") if isinstance(text, str) else text.rindex(b"\n")
    found = _Reader(text).read((last, len(text) - 1))
    if not isinstance(found, Book):
        raise ValueError("not a compiled Book")
    return found


class _Writer:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._end = len("[\n")
        self._places: dict[str, Place] = {}

    def part(self, value: Any, depth: int = 0) -> Place:
        # It is all ASCII, so a place is the same in the text and in its bytes.
        text = json.dumps(self._plain(value, depth), separators=(",", ":"))
        if text not in self._places:
            self._places[text] = (self._end, self._end + len(text))
            self._end += len(text) + len(_BETWEEN)
            self.parts.append(text)
        return self._places[text]

    def _plain(self, value: Any, depth: int = 0) -> Any:
        if value is None or isinstance(value, str | int):
            return value
        if depth and value and isinstance(value, Mapping):
            starts, ends = zip(*(self.part(item, depth - 1) for item in value.values()), strict=True)
            return {"mapping": self.part([list(value), starts, ends])}
        if depth and value:
            return {"sequence": self.part(value)}
        if isinstance(value, Mapping):
            return {"": [each for key, item in value.items() for each in (key, self._plain(item))]}
        kind = type(value).__name__
        if kind not in _TYPES:
            return [self._plain(item) for item in value]
        names = [each.name for each in fields(value) if each.init] if isinstance(value, Book) else value._fields
        depths = _DEPTHS.get(kind, {})
        return {kind: [self._plain(getattr(value, name), depths.get(name, 0)) for name in names]}


class _Reader:
    def __init__(self, text: str | bytes) -> None:
        self._text = text
        self._decoder = json.JSONDecoder(object_pairs_hook=self._revive)
        self._stored: dict[tuple[str, int], Any] = {}

    def read(self, place: Place) -> Any:
        part = self._text[place[0] : place[1]]
        value = self._decoder.decode(part if isinstance(part, str) else part.decode())
        return tuple(_frozen(value)) if type(value) is list else value

    def _revive(self, pairs: list[tuple[str, Any]]) -> Any:
        [(kind, items)] = pairs
        if kind in _STORED:
            return self._stored.setdefault((kind, items[0]), _STORED[kind](self.read, items))
        items = _frozen(items)
        return _TYPES[kind](*items) if kind else MappingProxyType(dict(zip(items[::2], items[1::2], strict=True)))


def _frozen(items: list[Any]) -> list[Any]:
    return [tuple(_frozen(item)) if type(item) is list else item for item in items]
