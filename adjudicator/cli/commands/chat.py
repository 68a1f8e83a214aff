import sys
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

from ...load.shelf import data_folder, find_table
from ..options import Options
from ..parameters import AsWrittenOption, BookOption, JsonOption, TableOption


def chat(
    book: BookOption = None,
    table: TableOption = None,
    as_written: AsWrittenOption = False,
    as_json: JsonOption = False,
    follow_ups: Annotated[
        bool, typer.Option("--follow-ups", help="On a pipe, let a line amend the question before it, as at the prompt.")
    ] = False,
) -> None:
    """Ask at a prompt or, on a pipe, get one answer for each line."""
    from ...consult.bookcase import Bookcase

    # A bad book or table is refused once, and not on every line.
    Options(book, table, as_written).open()
    bookcase = Bookcase(book, find_table(table), as_written)
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        from ...chat.prompt import converse

        converse(bookcase, data_folder() / "history", as_json, partial(_change_the_table, table))
    elif sys.stdin:
        from ...chat.pipe import answer_lines

        answer_lines(bookcase, sys.stdin.buffer, as_json, follow_ups)


def _change_the_table(table: str | None, arguments: list[str]) -> None:
    from ..app import run

    with suppress(SystemExit):
        run([*arguments, *(["--table", table] if table and arguments[1:] else [])])


def register(app: typer.Typer) -> None:
    app.command(epilog="For example: adjudicate chat --json < questions.txt")(chat)
