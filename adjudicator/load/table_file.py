"""Reading a table's file."""

import os
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from .. import limits
from ..errors import AdjudicatorError, FileError, Problem
from .declarations import check_format
from .files import exists, read_text
from .shelf import find_book
from .table_schema import MemberShape, RulingShape, TableShape
from .yaml_file import parse_yaml, problem_at, validated

OVERSIZE_BYTES = 10 * limits.FILE_BYTES
_CURE = "Make room with `adjudicate ruling drop`."


class Table(NamedTuple):
    file: str
    shape: TableShape
    data: Mapping[str, Any]

    def rulings_for(self, book: str) -> list[tuple[int, RulingShape]]:
        """Each with its place in the file. A book that is a folder goes by the folder's name."""
        names = {name for name in self.books() if book_id(name, self.folder) == book.lower()}
        return [(place, each) for place, each in enumerate(self.shape.rulings) if self.book_of(each) in names]

    def party_for(self, book: str) -> list[tuple[int, MemberShape]]:
        party = enumerate(self.shape.party)
        return [(place, each) for place, each in party if book_id(self.book_of(each), self.folder) == book.lower()]

    def book_of(self, ruling: RulingShape | MemberShape) -> str:
        return ruling.book or self.shape.book

    def books(self) -> list[str]:
        """The books that have rulings, as the file names them."""
        return list(dict.fromkeys(map(self.book_of, self.shape.rulings)))

    @property
    def folder(self) -> Path:
        """Where a book's relative path starts."""
        return Path(os.path.realpath(self.file)).parent

    def problem(self, message: str, *path: str | int) -> Problem:
        return problem_at(self.data, ["rulings", *path], self.file, message)


def book_id(name: str, beside: Path = Path()) -> str:
    """The id of the book that a name stands for, even if its folder is gone."""
    return (found_book(name, beside) or PurePath(name)).name.lower()


def found_book(name: str, beside: Path) -> Path | None:
    try:
        return find_book(name, beside).resolve()
    except AdjudicatorError:
        return None


def parse_table(text: str, file: str, shape: type[TableShape] = TableShape, *, oversize: bool = False) -> Table | None:
    """None for a file with nothing in it. `oversize` lets in a table that is past the limits, to be made smaller."""
    data = parse_yaml(text, file)
    if not data:
        return None
    check_format(data, file)
    if not oversize and isinstance(data.get("rulings"), list) and len(data["rulings"]) > limits.RULINGS:
        message = f"A table may have at most {limits.RULINGS:,} rulings. {_CURE}"
        raise FileError([problem_at(data, ["rulings"], file, message)])
    return Table(file, validated(shape, data, file), data)


def read_table(path: Path, *, oversize: bool = False) -> Table | None:
    if not exists(path):
        return None
    text = read_text(path, most=OVERSIZE_BYTES) if oversize else read_text(path, cure=_CURE)
    return parse_table(text, str(path), oversize=oversize)
