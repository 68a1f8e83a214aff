"""A compiled book as text: the form that the start-up cache, the wheel and the site all hold.

Each line is one part, in JSON, and the last gives the place of the Book. The Book points to its bulky parts by their
places in the text, so opening it reads little, however many things it has. A book with a table's rulings is written as
lines to follow those of the book beneath it.
"""

import io
import json
import sys
from _thread import allocate_lock
from collections.abc import Mapping, Set
from dataclasses import fields
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, BinaryIO

from . import amount, book, clause, condition, dice, effects, fact, thing
from .book import Book, Example, Memo, Rule, Topic
from .clause import Clause
from .stored import LazyDict, LazyTuple, StoredMapping, StoredSequence

if TYPE_CHECKING:
    from mmap import mmap

_MODULES = (amount, book, clause, condition, dice, effects, fact, thing)
# These go by their bare names. Any other value of ours goes by its module too.
_TYPES: dict[str, Any] = {
    name: kind for module in _MODULES for name, kind in vars(module).items() if hasattr(kind, "_fields")
}
_PACKAGE = __name__.partition(".")[0]
# Each of these is written once, however many other parts hold it.
_SHARED = (Book, Clause, Example, Rule, Topic)
# The fields whose items are stored apart. With 2, so are the items of those.
_DEPTHS = {
    "Book": dict.fromkeys(("facts", "flags", "phrases", "declared", "words", "called", "sheets", "matters", "rows"), 1)
    | {"clauses": 1, "topics": 1, "offers": 1, "things": 2, "index": 1},
    "Flag": {"options": 1},
    "Row": {"steps": 1},
    "Rule": {"examples": 1},
    "Topic": {"rules": 1},
}
_LAST_LINE = "{:12}\n"


def to_json(book: Book, beneath: "Compiled | None" = None) -> str:
    """With `beneath`, whatever was read from that is pointed to, and not written again."""
    writer = _Writer(beneath)
    place = writer.part(book)
    return "".join([*writer.lines, _LAST_LINE.format(place)])


def from_json(text: str | bytes) -> Book:
    return Compiled(io.BytesIO(text.encode() if isinstance(text, str) else text)).book()


class _Writer:
    def __init__(self, beneath: "Compiled | None") -> None:
        self.lines: list[str] = []
        self._beneath = beneath
        self._end = beneath.end if beneath else 0
        self._by_text: dict[str, int] = {}
        # Each value is held beside its place, so that its id cannot pass to another.
        self._by_id = {id(value): (place, value) for place, value in (beneath.parts.items() if beneath else ())}

    def part(self, value: Any, depth: int = 0) -> int:
        if id(value) not in self._by_id:
            self._by_id[id(value)] = self._line(self._plain(value, depth)), value
        return self._by_id[id(value)][0]

    def _line(self, plain: Any) -> int:
        # It is all ASCII, so a place is the same in the text and in its bytes.
        text = json.dumps(plain, separators=(",", ":")) + "\n"
        if text not in self._by_text:
            self._by_text[text] = self._end
            self._end += len(text)
            self.lines.append(text)
        return self._by_text[text]

    def _inner(self, value: Any, depth: int = 0) -> Any:
        if value is None or isinstance(value, str | int | float):
            return value
        return {"@": [self.part(value)]} if isinstance(value, _SHARED) else self._plain(value, depth)

    def _plain(self, value: Any, depth: int) -> Any:
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, Book):
            names = [each.name for each in fields(value) if each.init]
            memo = (value.memo.beneath, value.memo.kept, value.memo.prepared)
            return {"Book": [*self._fields(value, names), *map(self._inner, memo)]}
        if hasattr(value, "_fields"):
            return {_name_of(type(value)): self._fields(value, value._fields)}
        is_stored = isinstance(value, StoredMapping | StoredSequence)
        if is_stored and value.source is self._beneath:
            return {"mapping" if isinstance(value, Mapping) else "sequence": [value.place]}
        if value and (depth or is_stored or isinstance(value, LazyDict | LazyTuple)):
            return self._apart(value, max(depth - 1, 0))
        if isinstance(value, Mapping):
            return {"": [self._inner(each) for pair in value.items() for each in pair]}
        if isinstance(value, Set):
            return {"set": [self._inner(each) for each in sorted(value, key=repr)]}
        return [self._inner(each) for each in value]

    def _fields(self, value: Any, names: list[str]) -> list[Any]:
        depths = _DEPTHS.get(type(value).__name__, {})
        return [self._inner(getattr(value, name), depths.get(name, 0)) for name in names]

    def _apart(self, value: Any, depth: int) -> Any:
        if isinstance(value, Mapping):
            places = [self.part(each, depth) for each in value.values()]
            return {"mapping": [self._line([[self._inner(key) for key in value], places])]}
        return {"sequence": [self._line([self.part(each, depth) for each in value])]}


def _name_of(kind: type) -> str:
    name = kind.__name__
    return name if _TYPES.get(name) is kind else f"{kind.__module__.partition('.')[2]}.{name}"


def _named(name: str) -> Any:
    if name not in _TYPES:
        module, _, kind = f"{_PACKAGE}.{name}".rpartition(".")
        found = getattr(sys.modules.get(module) or import_module(module), kind)
        if not hasattr(found, "_fields"):
            raise ValueError("not a compiled Book")
        _TYPES[name] = found
    return _TYPES[name]


class Compiled:
    """A compiled book in an open file, which is read from for as long as the Book is in use."""

    def __init__(self, file: "BinaryIO | mmap", beneath: "Compiled | None" = None) -> None:
        self._file, self._beneath = file, beneath
        self._start = beneath.end if beneath else 0
        self._skipped = file.tell()  # the file may have a heading of its own
        file.seek(0, io.SEEK_END)
        self.end: int = self._start + file.tell() - self._skipped
        self.parts: dict[int, Any] = {}  # those read so far
        self._decoder = json.JSONDecoder(object_pairs_hook=self._revive)
        self._seeking = allocate_lock()

    def book(self) -> Book:
        found = self.read(self.read(self.end - len(_LAST_LINE.format(0))))
        if not isinstance(found, Book):
            raise ValueError("not a compiled Book")
        return found

    def read(self, place: int) -> Any:
        if place in self.parts:
            return self.parts[place]
        if self._beneath and place < self._start:
            return self._beneath.read(place)
        with self._seeking:
            self._file.seek(place - self._start + self._skipped)
            line = self._file.readline()
        value = self._decoder.raw_decode(line.decode().lstrip())[0]
        return self.parts.setdefault(place, _frozen(value) if type(value) is list else value)

    def _revive(self, pairs: list[tuple[str, Any]]) -> Any:
        [(kind, listed)] = pairs
        items = _frozen(listed)
        if kind in _TYPES:
            return tuple.__new__(_TYPES[kind], items)
        match kind:
            case "":
                return MappingProxyType(dict(zip(items[::2], items[1::2], strict=True)))
            case "set":
                return frozenset(items)
            case "@":
                return self.read(items[0])
            case "mapping":
                return StoredMapping(self, items[0])
            case "sequence":
                return StoredSequence(self, items[0])
            case "Book":
                *own, beneath, kept, prepared = items
                return Book(*own).remembering(Memo(beneath, kept, prepared))
        return _named(kind)(*items)


def _frozen(items: list[Any]) -> tuple[Any, ...]:
    if list not in map(type, items):
        return tuple(items)
    return tuple([_frozen(item) if type(item) is list else item for item in items])
