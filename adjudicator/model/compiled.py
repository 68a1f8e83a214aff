"""A compiled book as JSON text: the form that the start-up cache and the site both hold."""

import json
from collections.abc import Mapping
from dataclasses import fields
from types import MappingProxyType
from typing import Any, TypeVar

from . import amount, book, clause, condition, dice, effects, fact, thing
from .book import Book

_MODULES = (amount, book, clause, condition, dice, effects, fact, thing)
_TYPES: dict[str, Any] = {
    name: kind for module in _MODULES for name, kind in vars(module).items() if hasattr(kind, "_fields") or kind is Book
}


T = TypeVar("T")


def to_json(value: object) -> str:
    """A Book, or any of the values that one is made of."""
    if isinstance(value, Book):
        plain = {"Book": [_plain(getattr(value, field.name)) for field in fields(value) if field.init]}
    else:
        plain = _plain(value)
    return json.dumps(plain, separators=(",", ":"))


def from_json(text: str) -> Book:
    return revived(text, Book)


def revived(text: str, kind: type[T]) -> T:
    value = json.loads(text, object_pairs_hook=_revive)
    if not isinstance(value, kind):
        raise ValueError(f"not a compiled {kind.__name__}")
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {"": [each for key, item in value.items() for each in (key, _plain(item))]}
    if isinstance(value, tuple | list):
        items = [_plain(item) for item in value]
        return {type(value).__name__: items} if hasattr(value, "_fields") else items
    return value


def _frozen(items: list[Any]) -> list[Any]:
    return [tuple(_frozen(item)) if type(item) is list else item for item in items]


def _revive(pairs: list[tuple[str, Any]]) -> Any:
    [(kind, items)] = pairs
    items = _frozen(items)
    return _TYPES[kind](*items) if kind else MappingProxyType(dict(zip(items[::2], items[1::2], strict=True)))
