"""A clause's steps for a reader who knows other clauses by title, and not by id."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..model.book import Book
from ..model.clause import Clause


class Words(NamedTuple):
    text: str
    clause: str = ""  # the one that they name


def with_titles(book: Book, clause: Clause, step: str) -> Iterator[Words]:
    """A quoted id becomes that clause's title, and a group's name loses its dots or, in a ruling, is spelt out."""
    mentioned = set(clause.mentions())
    for piece in filter(None, re.split(r'("[^"\s]+")', step)):
        name = piece[1:-1].lower()
        if piece[0] != '"' or name not in mentioned:
            yield Words(piece)
        elif name in book.by_id:
            yield Words(quoted_title(book, name), name)
        elif clause.ruling and (members := [each for each in book.named.get(name, ()) if not each.ruling]):
            yield Words(_some_titles(members))
        else:
            yield Words(f"“{re.sub(r'[.-]', ' ', name)}”")


def quoted_title(book: Book, name: str) -> str:
    """The name itself, if the book has lost that clause."""
    return f"“{book.by_id[name].title if name in book.by_id else name}”"


def _some_titles(clauses: list[Clause]) -> str:
    titles = [f"“{title}”" for title in dict.fromkeys(clause.title for clause in clauses)]
    return " or ".join(titles) if len(titles) <= 2 else f"{titles[0]}, {titles[1]} or the like"
