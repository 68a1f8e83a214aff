"""The books and tables that a bot keeps in memory for all of its servers."""

import threading
from collections.abc import Hashable
from functools import lru_cache
from pathlib import Path

from ..consult.bookcase import Bookcase, stamp
from ..load.open import open_book
from ..load.rulings import lay_over
from ..load.shelf import find_book
from ..load.table_file import Table, read_table
from ..model.book import Book

# A book with rulings has indexes of its own, which grow to over 10 MB. This is what bounds the bot's memory.
MOST_RULED_BOOKS = 16
_MOST_TABLES = 64

_written: dict[Path, Book] = {}
# So that a crowd of first questions reads a book once.
_opening = threading.Lock()


class SharedBookcase(Bookcase):
    """Every server reads the same copy of a book, with its own rulings laid over it."""

    def _load(self, name: str | None, as_written: bool) -> Book:
        folder = find_book(name or "").resolve()
        book = written_book(folder)
        if as_written or not self.table:
            return book
        table = table_in(self.table)
        has_rulings = table and (table.rulings_for(book.id) or table.party_for(book.id))
        # A book that the table leaves as it is should not push out one that has rulings.
        if not has_rulings and lay_over(book, table) is book:
            return book
        return _ruled(folder, self.table, stamp(self.table))


def written_book(folder: Path) -> Book:
    if folder not in _written:
        with _opening:
            _written[folder] = _written.get(folder) or open_book(str(folder))
    return _written[folder]


def table_in(file: Path) -> Table | None:
    return _table(file, stamp(file))


@lru_cache(maxsize=_MOST_TABLES)
def _table(file: Path, _stamp: Hashable) -> Table | None:
    return read_table(file)


@lru_cache(maxsize=MOST_RULED_BOOKS)
def _ruled(folder: Path, file: Path, now: Hashable) -> Book:
    return lay_over(written_book(folder), _table(file, now))
