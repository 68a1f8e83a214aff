"""Giving one book's rulings to another, as when a book's folder has been renamed."""

import os
from pathlib import Path
from typing import Any

from ..errors import AdjudicatorError, FileError
from ..load.open import book_in_use, open_book
from ..load.rulings import lay_over
from ..load.table_file import Table, book_id, found_book
from .file import locked, without_places
from .settings import stored_name
from .text import edited, put_second, typed


def move(table: Path, old: str, book: str | None = None) -> tuple[str, list[str]]:
    """The name of the book that the rulings are now for, and their ids. All move, or none."""
    if not os.path.lexists(table):
        raise AdjudicatorError(f"There are no rulings to move: {table} does not exist.")
    with locked(table) as file:
        if (now := file.table) is None:
            raise AdjudicatorError(f"There are no rulings to move: {table} is empty.")
        old_id = book_id(old)
        rulings, party = now.rulings_for(old_id), now.party_for(old_id)
        if not (rulings or party):
            known = f" It has rulings for {', '.join(now.books())}." if now.books() else ""
            raise AdjudicatorError(f'This table has no rulings for "{old}".{known}')
        folder = _destination(now, book)
        name = stored_name(folder, table)
        if {*(now.book_of(each) for _, each in rulings), *(now.book_of(each) for _, each in party)} == {name}:
            raise AdjudicatorError(f"Those rulings are already for {name}. Name another book with --book.")

        def was_the_old_book(named: str) -> bool:
            return book_id(named, now.folder) == old_id and not found_book(named, now.folder)

        def change(document: Any) -> None:
            for place, _ in rulings:
                put_second(document["rulings"][place], "book", typed(name))
            for place, _ in party:
                put_second(document["party"][place], "book", typed(name))
            # Nothing can go on playing a book that is no longer there.
            if was_the_old_book(now.shape.book):
                document["book"] = typed(name)
            for channel, played in now.shape.chat.channels.items():
                if was_the_old_book(played):
                    document["chat"]["channels"][channel] = typed(name)

        draft = edited(file.draft, change)
        written = open_book(str(folder))
        try:
            lay_over(written, file.proof(draft))
        except FileError as error:
            raise AdjudicatorError(
                f"Nothing was moved, because the rulings do not all fit {name}.\n{without_places(error)}"
            ) from None
        file.save(draft)
    return name, [*(ruling.id for _, ruling in rulings), *(str(member.name) for _, member in party)]


def _destination(table: Table, book: str | None) -> Path:
    try:
        return book_in_use(table, book).resolve()
    except AdjudicatorError as error:
        raise AdjudicatorError(f"{error} Say where the rulings go with --book.") from None
