"""An author's prose as paragraphs and lists, each small enough to be dealt onto a page."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

_LONGEST = 8000
_ITEM = re.compile(r"(?:[-*•]|(\d{1,2})[.)]) (.*)")


class ListItem(NamedTuple):
    number: str  # empty for a bullet
    text: str


class Items(NamedTuple):
    numbered: bool
    items: list[ListItem]


Block = str | Items  # a string is a paragraph


def blocks(prose: str) -> Iterator[Block]:
    for paragraph in prose.split("\n\n"):
        for numbered, run in groupby(map(_line, paragraph.split("\n")), _is_numbered):
            lines = list(run)
            if numbered is None:
                yield from (part for line in lines for part in textwrap.wrap(str(line), _LONGEST))
            else:
                yield from _lists(numbered, [line for line in lines if isinstance(line, ListItem)])


def _line(text: str) -> str | ListItem:
    match = _ITEM.fullmatch(text)
    return ListItem(match[1] or "", match[2]) if match and len(text) <= _LONGEST else text


def _is_numbered(line: str | ListItem) -> bool | None:
    return bool(line.number) if isinstance(line, ListItem) else None


def _lists(numbered: bool, items: list[ListItem]) -> Iterator[Items]:
    held: list[ListItem] = []
    for item in items:
        if sum(len(each.text) for each in held) > _LONGEST:
            yield Items(numbered, held)
            held = []
        held.append(item)
    yield Items(numbered, held)
