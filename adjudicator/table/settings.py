"""Which book a table plays, and how its chat server is set up."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..errors import AdjudicatorError
from ..load.schema import FORMAT
from ..load.shelf import ROOT, find_book, settings
from ..load.table_file import book_id, read_table
from .file import TableFile, locked
from .text import TableText, edited, one_line, put_second, started, typed


def stored_name(book: Path, table: Path) -> str:
    """How a table names a book's folder. One that is kept with the table can then be moved with it."""
    beside = Path(os.path.realpath(table)).parent
    if book.parent == ROOT / "features":
        return book.name
    return f"./{book.relative_to(beside).as_posix()}" if beside in book.parents else book.as_posix()


def opened(file: TableFile, book: str) -> TableText:
    """The table's text, or that of a new table that plays this book."""
    return file.draft if file.table else started(file.draft, {"format": str(FORMAT), "book": book, "rulings": []})


def default_book(table: Path) -> str:
    return str(read.shape.book if (read := read_table(table)) else settings()["default"])


def other_books(table: Path) -> list[str]:
    """The books that have rulings, but that the table does not play."""
    if (read := read_table(table)) is None:
        return []
    played = book_id(read.shape.book, read.folder)
    return [name for name in read.books() if book_id(name, read.folder) != played]


def set_book(table: Path, book: str) -> str:
    """Make a shipped book or a folder the table's default. Rulings and the party stay with their own book."""
    name = stored_name(find_book(book).resolve(), table)

    def change(document: Any) -> None:
        if document["book"] != name:
            for ruling in (*(document.get("rulings") or ()), *(document.get("party") or ())):
                if not ruling.get("book"):
                    put_second(ruling, "book", document["book"])
            document["book"] = name

    _set(table, change, name)
    return name


def set_gm_role(table: Path, role: str | None) -> None:
    """None takes the setting away."""
    role = role and one_line(role)
    _set(table, lambda document: _put(document, ("chat", "gm_role"), role))


def set_channel(table: Path, channel: str, book: str | None) -> None:
    """Give a chat channel a book of its own. None puts it back on the table's book."""
    if not (channel := one_line(channel)):
        raise AdjudicatorError("Name the channel.")
    name = book and stored_name(find_book(book).resolve(), table)
    _set(table, lambda document: _put(document, ("chat", "channels", channel), name))


def _put(document: Any, path: tuple[str, ...], value: str | None) -> None:
    for key in path[:-1]:
        if document.get(key) is None:
            if not value:
                return
            document[key] = {}
        document = document[key]
    if value:
        document[typed(path[-1])] = typed(value)
    else:
        document.pop(path[-1], None)


def _set(table: Path, change: Callable[[Any], None], book: str = "") -> None:
    with locked(table) as file:
        draft = edited(opened(file, book or settings()["default"]), change)
        if draft.data != file.draft.data:
            file.proof(draft)
            file.save(draft)
