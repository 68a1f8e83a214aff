"""The sets of words.yaml that are drawn from a book's things."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal

from ..errors import did_you_mean
from ..model.book import Book
from ..model.thing import Row, bare_name, qualifier_of
from .rows import MATTERS_IN, listed
from .schema import Phrases, Shape

# With no member, a phrase would match as if the set were not in it.
_NO_SUCH_WORD = "xxxnothingxxx"


class DrawnShape(Shape):
    things: Phrases
    where: dict[str, Phrases] = {}
    where_not: dict[str, Phrases] = {}
    but: Phrases = []
    brackets: Literal["dropped", "said"] = "dropped"  # whether "Shield (spell)" is "shield" or "shield spell"


def names_drawn(book: Book, shape: DrawnShape) -> str:
    left_out = set(map(_as_a_member, shape.but))
    names = []
    for holder in shape.things:
        for thing in book.called.get(holder, ()):
            key = f"{holder}.{thing.id}"
            if key in book.sheets and _fits(book, key, shape) and _as_a_member(bare_name(thing.name)) not in left_out:
                said = f"{bare_name(thing.name)} {qualifier_of(thing.name)}"
                names += [said if shape.brackets == "said" else bare_name(thing.name), *thing.also]
    return "|".join(dict.fromkeys(map(_as_a_member, names))) or _NO_SUCH_WORD


def _fits(book: Book, key: str, shape: DrawnShape) -> bool:
    if not (shape.where or shape.where_not):
        return True
    figures = _figures(book, key)

    def has(column: str, wanted: list[str]) -> bool:
        return figures.get(column.lower(), "").lower() in map(str.lower, wanted or [""])

    return all(has(*each) for each in shape.where.items()) and not any(has(*each) for each in shape.where_not.items())


def _figures(book: Book, key: str) -> dict[str, str]:
    row: Row | None = book.rows.get(key)
    return book.sheets[key].figures | {MATTERS_IN: ", ".join(listed(row, MATTERS_IN)) if row else ""}


def _as_a_member(name: str) -> str:
    return "_".join(re.findall(r"\+?[^\W_]+(?:'[^\W_]+)?", name.lower()))


def faults_in_names(book: Book, names: Mapping[str, DrawnShape]) -> Iterator[tuple[tuple[str | int, ...], str]]:
    columns = {column for key in book.sheets for column in _figures(book, key)} if names else set()
    for name, each in names.items():
        if not re.fullmatch("[A-Z]{2,}", name):
            yield ("names", name), f'Name the set "{name}" in two or more capital letters.'
        for holder in set(each.things) - book.called.keys():
            yield ("names", name), f"No table is tagged @things:{holder}.{did_you_mean(holder, book.called)}"
        for column in {column.lower() for column in (*each.where, *each.where_not)} - columns:
            yield ("names", name), f'No table of things has a column "{column}".{did_you_mean(column, columns)}'
