"""The options that every command shares, for the commands whose words Typer cannot parse."""

import json
import sys
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import AdjudicatorError
from ..load.open import open_book
from ..load.shelf import find_table
from ..model.book import Book
from ..read.line import take_switches, take_value
from ..show.sections import printable


class Options(NamedTuple):
    book: str | None = None
    table: str | None = None
    as_written: bool = False
    json: bool = False

    def open(self) -> Book:
        table = find_table(self.table)
        if self.table and not self.as_written and not table.exists():
            print(printable(f'There is no table file "{self.table}", so no rulings apply.'), file=sys.stderr)
        return open_book(self.book, table, self.as_written)


def take_options(arguments: Sequence[str]) -> tuple[Options, list[str]]:
    book, rest = take_value(arguments, "--book")
    table, rest = take_value(rest, "--table")
    as_written, as_json, rest = take_switches(rest)
    return Options(book, table, as_written, as_json), rest


def print_json(data: object) -> None:
    print(json.dumps(data), flush=True)


def complain(error: AdjudicatorError, as_json: bool = False) -> None:
    if as_json:
        print_json({"error": str(error)})
    print("\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
