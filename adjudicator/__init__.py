"""Cited answers to tabletop rules questions, from rulebooks written in Gherkin."""

import os
from pathlib import Path

from .errors import AdjudicatorError
from .model.answer import Answer
from .model.book import Book
from .version import __version__

__all__ = ["AdjudicatorError", "Answer", "Book", "__version__", "ask", "load_book"]


def load_book(book: str | os.PathLike[str] | None = None, *, table: str | os.PathLike[str] | None = None) -> Book:
    """A shipped book by its id, or a book's folder, with the rulings of `table` if a table's file is given."""
    # Imported here so that the package still imports in a browser, where only compiled books are used.
    from .load.open import open_book

    return open_book(None if book is None else os.fspath(book), _table(table))


def ask(
    query: str, book: Book | str | os.PathLike[str] | None = None, table: str | os.PathLike[str] | None = None
) -> Answer:
    """Answer a question written as it would follow `adjudicate`, in flags or in plain words."""
    from .read.line import split_line
    from .reply.answering import answer

    if not isinstance(book, Book):
        book = load_book(book, table=table)
    elif path := _table(table):
        from .load.rulings import lay_over
        from .load.table_file import read_table

        book = lay_over(book.as_written, read_table(path))
    return answer(book, split_line(query))


def _table(table: str | os.PathLike[str] | None) -> Path | None:
    if table is not None and not Path(table).exists():
        raise AdjudicatorError(f'There is no table file "{os.fspath(table)}".')
    return None if table is None else Path(table)
