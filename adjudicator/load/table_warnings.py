"""What a table's file says that still loads, but is probably not what the GM meant."""

import shlex
from collections.abc import Iterable, Iterator

from ..errors import AdjudicatorError, did_you_mean
from ..model.book import Book, Caution
from ..model.entries import entries_by_key
from ..read.member import read_member
from .shelf import shipped
from .table_file import Table, book_id, found_book
from .table_schema import MemberShape, RulingShape
from .yaml_file import cut_short, problem_at


def ruling_warnings(table: Table, rulings: Iterable[tuple[int, RulingShape]]) -> Iterator[Caution]:
    for place, ruling in rulings:
        written = table.data["rulings"][place]
        yield from cut_short(written)
        for key, outcome in _blanks(ruling).items():
            if key in written:
                problem = table.problem(f'"{key}" is empty, so {outcome}. Fill it in, or delete the key.', place, key)
                # Nothing after the key is a slip. An empty list may well be meant.
                yield Caution(*problem, certain=key == "given" and written[key] is None)


def _blanks(ruling: RulingShape) -> dict[str, str]:
    """The keys whose being empty changes what this ruling does, each with what it then does."""
    name, beneath = f'the ruling "{ruling.id}"', ruling.replaces or ruling.settles
    blanks = {}
    if not ruling.given and beneath:
        blanks["given"] = f'{name} applies whenever "{beneath}" would'
    elif not ruling.given and ruling.then:
        blanks["given"] = f"{name} always applies"
    if ruling.replaces and not ruling.then:
        blanks["then"] = f'{name} only switches "{ruling.replaces}" off'
    if ruling.then and not beneath:
        blanks["replaces"] = blanks["settles"] = f"{name} counts on top of the book's clauses"
    return blanks


def stranded(table: Table, book: str) -> Iterator[Caution]:
    """Rulings for a book that is no longer where the table says. They may well be meant for `book`."""
    played = book_id(table.shape.book, table.folder) == book.lower()
    is_folder = book not in shipped()
    if not (played or is_folder):
        return
    for name in table.books():
        old = book_id(name, table.folder)
        if old != book.lower() and not found_book(name, table.folder):
            places = [place for place, _ in table.rulings_for(old)]
            count = "1 ruling does" if len(places) == 1 else f"{len(places):,} rulings do"
            # With no --book, a move goes to the book that the table plays.
            command = f"adjudicate ruling move {shlex.quote(old)}" + ("" if played else " --book FOLDER")
            message = (
                f'{count} not apply, because the book "{old}" is no longer where the table says. '
                f"If it is now this book, run `{command}`. If it is gone for good, use `adjudicate ruling drop`."
            )
            yield Caution(*table.problem(message, places[0]), certain=played and is_folder)


def strange_entries(book: Book, table: Table, rulings: Iterable[tuple[int, RulingShape]]) -> Iterator[Caution]:
    """A later book may have renamed the entry, so this cannot refuse the table."""
    for place, ruling in rulings:
        for key in ruling.about:
            if key not in (known := book.of_vocabulary(entries_by_key)):
                message = f'The ruling "{ruling.id}" is about "{key}", which is no entry of this book.'
                yield Caution(*table.problem(message + did_you_mean(key, known), place, "about"), certain=False)


def strange_members(book: Book, table: Table, party: Iterable[tuple[int, MemberShape]]) -> Iterator[Caution]:
    names = set()
    for place, member in party:
        try:
            if member.name.lower() in names:
                raise AdjudicatorError("Two of the party have this name, and the later one counts.")
            names.add(member.name.lower())
            read_member(book, member.is_)
        except AdjudicatorError as error:
            message = f"{member.name}: {error}"
            yield Caution(*problem_at(table.data, ["party", place, "is"], table.file, message), certain=True)
