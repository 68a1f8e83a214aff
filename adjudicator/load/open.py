"""Choosing a book and opening it with the table's rulings, from the cache where possible."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ..model.book import Book
from . import cache
from .files import exists
from .shelf import ROOT, find_book, settings, shipped
from .sources import digest

if TYPE_CHECKING:
    from .table_file import Table


def book_in_use(table: "Table | None", name: str | None) -> Path:
    """The folder of the book named, else the one in ADJUDICATOR_BOOK, else the table's, else the default."""
    if name := name or os.environ.get("ADJUDICATOR_BOOK"):
        return find_book(name)
    return find_book(table.shape.book, table.folder) if table else find_book(settings()["default"])


def book_folder(name: str | None, table: Path | None) -> Path:
    """The same, reading the table's file only if it decides."""
    if name or os.environ.get("ADJUDICATOR_BOOK") or not table:
        return book_in_use(None, name)
    from .table_file import read_table

    return book_in_use(read_table(table), None)


def open_book(name: str | None = None, table: Path | None = None, as_written: bool = False) -> Book:
    """With `as_written`, the table still names the default book but its rulings are left out."""
    name = name or os.environ.get("ADJUDICATOR_BOOK")
    if not table or _is_blank(table) or (as_written and name):
        return _written(book_folder(name, None)).book
    where = (find_book(name).resolve() if name else None, os.path.realpath(table))
    key = repr((ROOT, name, table, where, as_written))
    return (cache.recall(key) or _with_table(key, name, table, as_written)).book


def _is_blank(table: Path) -> bool:
    try:
        return table.is_file() and not table.stat().st_size if os.path.lexists(table) else not exists(table)
    except OSError:
        return False


def _written(folder: Path) -> cache.Cached:
    if (real := folder.resolve()).parent == ROOT / "features":
        # The same wherever it is installed, so that the wheel can bring it compiled.
        folder, key = real, real.name
    else:
        key = repr((ROOT, folder, real))
    if kept := cache.recall(key):
        return kept
    return cache.keep(key, *_compiled(key, folder))


def compile_shipped(place: Path) -> None:
    """For the wheel."""
    for name in shipped():
        if not cache.store(place, name, *_compiled(name, find_book(name))):
            raise OSError(f"Cannot write the compiled books to {place}.")


def _compiled(key: str, folder: Path) -> tuple[list[Path], str, Book]:
    """What it is made from, the digest of that, and the book."""
    from .folder import compile_book
    from .prepare import prepared

    sources = _sources_of(folder)
    return sources, digest(key, sources), prepared(compile_book(folder))


def _sources_of(folder: Path) -> list[Path]:
    from .folder import layers
    from .glossary import GLOSSARY
    from .words import SHARED

    return [*(layer.folder for layer in layers(folder)), SHARED, GLOSSARY]


def _with_table(key: str, name: str | None, table: Path, as_written: bool) -> cache.Cached:
    from .prepare import prepared
    from .rulings import lay_over
    from .table_file import read_table

    folder = book_folder(name, table)
    sources = [*_sources_of(folder), table]
    if not as_written and (read := read_table(table)):
        # Answers warn of rulings whose book has gone, so its going or coming back is a change too.
        sources += [read.folder / os.path.expanduser(each) / "book.yaml" for each in read.books()]  # noqa: PTH111
    made_from = digest(key, sources)
    # By way of the cache, so that a new ruling does not cost a second reading of the book.
    written = _written(folder)
    book = lay_over(written.book, None if as_written else read_table(table))
    if not written.digests:
        return cache.Cached(book, ())
    return cache.keep(key, sources, made_from, book if book is written.book else prepared(book), written.digests)
