"""The sets of words.yaml that are drawn from a book's things."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Literal

from ..errors import did_you_mean
from ..language.tokens import slug
from ..model.book import Book
from ..model.thing import ThingRow, bare_name, qualifier_of
from .declarations import thawed
from .rows import MATTERS_IN, listed
from .schema import Phrases, Shape

_STAND_IN = re.compile("xxx[a-z]+xxx")


class DrawnShape(Shape):
    things: Phrases
    where: dict[str, Phrases] = {}
    where_not: dict[str, Phrases] = {}
    but: Phrases = []
    brackets: Literal["dropped", "said"] = "dropped"  # whether "Shield (spell)" is "shield" or "shield spell"


def stand_in(name: str) -> str:
    """A member that nobody types. It marks where a table's things go, and keeps a set from being empty."""
    return f"xxx{name.lower()}xxx"


def is_a_stand_in(member: str) -> bool:
    return bool(_STAND_IN.fullmatch(member))


def names_drawn(book: Book, shape: DrawnShape, but_for: Collection[str] = ()) -> list[str]:
    """`but_for` are the keys of things to leave out."""
    left_out = set(map(_as_a_member, shape.but))
    names = []
    for holder in shape.things:
        for thing in (each for each in book.called.get(holder, ()) if f"{holder}.{each.id}" not in but_for):
            key = f"{holder}.{thing.id}"
            if key in book.sheets and _fits(book, key, shape) and _as_a_member(bare_name(thing.name)) not in left_out:
                said = f"{bare_name(thing.name)} {qualifier_of(thing.name)}"
                names += [said if shape.brackets == "said" else bare_name(thing.name), *thing.also]
    return list(dict.fromkeys(filter(None, map(_as_a_member, names))))


def with_new_names(book: Book, beneath: Book) -> Mapping[str, Any]:
    """The book's words, with the things that it has gained in every set that they belong to."""
    unchanged = {key for key in beneath.sheets if book.rows.get(key) is beneath.rows.get(key)}
    drawn = {name: DrawnShape(**thawed(shape)) for name, shape in book.words.get("drawn", {}).items()}
    new = {stand_in(name): names_drawn(book, shape, but_for=unchanged) for name, shape in drawn.items()}

    def widened(text: str) -> str:
        return (
            _STAND_IN.sub(lambda found: "|".join([found[0], *new.get(found[0], ())]), text) if "xxx" in text else text
        )

    words = {**book.words, **{key: still_lacking(book, book.words.get(key, {})) for key in ("lacks", "in_passing")}}
    words["entries"] = [{**each, "phrases": [*map(widened, each["phrases"])]} for each in words.get("entries", ())]
    return words | ({"wordings": widened(words["wordings"])} if "wordings" in words else {})


def still_lacking(book: Book, lacks: Mapping[str, str]) -> dict[str, str]:
    """Of the well-known names that words.yaml says the book lacks, those that none of its things has."""
    has = {
        slug(name) for things in book.called.values() for each in things for name in (bare_name(each.name), *each.also)
    }
    return {name: note for name, note in lacks.items() if slug(name) not in has}


def _fits(book: Book, key: str, shape: DrawnShape) -> bool:
    if not (shape.where or shape.where_not):
        return True
    figures = _figures(book, key)

    def has(column: str, wanted: list[str]) -> bool:
        return figures.get(column.lower(), "").lower() in map(str.lower, wanted or [""])

    return all(has(*each) for each in shape.where.items()) and not any(has(*each) for each in shape.where_not.items())


def _figures(book: Book, key: str) -> dict[str, str]:
    row: ThingRow | None = book.rows.get(key)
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
