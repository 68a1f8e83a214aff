"""Choosing a book and opening it with the table's rulings, from the cache where possible."""

import os
from pathlib import Path

from ..model.book import Book
from . import cache
from .shelf import ROOT, find_book, settings


def book_folder(name: str | None, table: Path | None) -> Path:
    """The book named, else the one in ADJUDICATOR_BOOK, else the table's, else the default."""
    from .table_file import read_table

    if name := name or os.environ.get("ADJUDICATOR_BOOK"):
        return find_book(name)
    if table and (read := read_table(table)):
        return find_book(read.shape.book, read.folder)
    return find_book(settings()["default"])


def open_book(name: str | None = None, table: Path | None = None, as_written: bool = False) -> Book:
    """With `as_written`, the table still names the default book but its rulings are left out."""
    name = name or os.environ.get("ADJUDICATOR_BOOK")
    if name and (folder := find_book(name).resolve()).parent == ROOT / "features":
        name = folder.name
    table = None if as_written and name else table
    where = (find_book(name).resolve() if name else None, table and os.path.realpath(table))
    key = repr((ROOT, name, table, where, as_written))
    if book := cache.recall(key):
        return book

    from .folder import compile_book, layers
    from .glossary import GLOSSARY
    from .rulings import lay_over
    from .table_file import read_table
    from .words import SHARED

    folder = book_folder(name, table)
    sources = [layer.folder for layer in layers(folder)]
    sources += [SHARED, GLOSSARY, *([table] if table else [])]
    if table and not as_written and (read := read_table(table)):
        # Answers warn of rulings whose book has gone, so its going or coming back is a change too.
        sources += [read.folder / os.path.expanduser(each) / "book.yaml" for each in read.books()]  # noqa: PTH111
    made_from = cache.digest(sources)
    if table:
        # By way of the cache, so that a new ruling does not cost a second reading of the book.
        written = open_book(f"{folder}/")
        book = lay_over(written, None if as_written else read_table(table))
    else:
        book = compile_book(folder)
    cache.keep(key, sources, made_from, book)
    return book
