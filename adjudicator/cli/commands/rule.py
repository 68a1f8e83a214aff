from typing import Annotated

import typer

from ..options import Options
from ..parameters import AsWrittenOption, BookOption, JsonOption, TableOption


def rule(
    words: Annotated[
        list[str] | None, typer.Argument(help="A name, slang, a question or a clause's id. With none, all are listed.")
    ] = None,
    book: BookOption = None,
    table: TableOption = None,
    as_written: AsWrittenOption = False,
    clauses: Annotated[bool, typer.Option("--clauses", "--why", help="Show its clauses and an example too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Look a rule up: its entry, and the questions that it settles."""
    from ..look_up import look_up

    look_up(words or (), Options(book, table, as_written, as_json), clauses)


def register(app: typer.Typer) -> None:
    app.command(epilog="For example: adjudicate rule total cover")(rule)
