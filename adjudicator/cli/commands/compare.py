from typing import Annotated

import typer

from ...load.shelf import find_table
from ...read.line import spread
from ...show.terminal import Screen
from ..options import Options, print_json, take_options
from ..parameters import RAW, AsWrittenOption, BookOption, JsonOption, TableOption
from ..question import with_map_file


def compare(
    words: Annotated[list[str] | None, typer.Argument(help="A question, in flags or in plain words.")] = None,
    book: BookOption = None,
    table: TableOption = None,
    as_written: AsWrittenOption = False,
    as_json: JsonOption = False,
) -> None:
    """Put one question to every book, side by side. --book adds a folder of your own."""
    from ...chat.bookcase import Bookcase
    from ...chat.reply import Request, reply
    from ...chat.terminal import show

    quoted, question = take_options(spread(words or ()))
    options = Options(book or quoted.book, table or quoted.table, as_written or quoted.as_written)
    options.open()
    bookcase = Bookcase(options.book, find_table(options.table), options.as_written)
    compared = reply(bookcase, Request("compare", with_map_file(question)))
    print_json(compared.data) if as_json or quoted.json else show(Screen(), compared)


def register(app: typer.Typer) -> None:
    app.command(context_settings=RAW, epilog="For example: adjudicate compare attack --ranged --target prone")(compare)
