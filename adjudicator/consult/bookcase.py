"""The books that a run of questions needs, each opened once and opened again when the table's file changes."""

from collections.abc import Hashable
from pathlib import Path

from ..load.open import open_book
from ..load.shelf import shipped
from ..model.book import Book


class Bookcase:
    def __init__(self, book: str | None, table: Path | None, as_written: bool = False) -> None:
        self.book, self.table, self.as_written = book, table, as_written
        self.shipped = shipped()
        self._opened: dict[tuple[str | None, bool], tuple[Hashable, Book]] = {}

    def open(self, name: str | None = None, as_written: bool = False) -> Book:
        key, now = (name or self.book, as_written or self.as_written), stamp(self.table)
        kept = self._opened.get(key)
        if not kept or kept[0] != now:
            kept = self._opened[key] = now, self._load(*key)
        return kept[1]

    def every(self, name: str | None = None, as_written: bool = False) -> list[Book]:
        """The shipped books, and the one in use if it is a folder of the table's own."""
        books, own = [self.open(each, as_written) for each in self.shipped], self.open(name, as_written)
        if any(book.id == own.id and book.clauses == own.clauses for book in books):
            return books
        return [own, *books]

    def forget(self) -> None:
        """So that an edit to a book's own files shows too."""
        self._opened.clear()

    def _load(self, name: str | None, as_written: bool) -> Book:
        return open_book(name, self.table, as_written)


def stamp(file: Path | None) -> Hashable:
    try:
        status = file.stat() if file else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
