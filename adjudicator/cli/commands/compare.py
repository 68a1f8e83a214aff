from typing import Annotated

import typer

from ...load.shelf import find_table, shipped
from ...read.line import spread
from ...show.terminal import Screen
from ..options import Options, print_json, take_options
from ..parameters import RAW, AsWrittenOption, JsonOption, TableOption
from ..question import with_map_file

_BooksOption = Annotated[
    list[str] | None,
    typer.Option(
        "--book",
        metavar="ID-OR-FOLDER",
        help="Once: add a folder of your own. Repeated: compare only these, in this order.",
        autocompletion=shipped,
    ),
]


def compare(
    words: Annotated[list[str] | None, typer.Argument(help="A question, or an entry's name.")] = None,
    book: _BooksOption = None,
    table: TableOption = None,
    as_written: AsWrittenOption = False,
    as_json: JsonOption = False,
) -> None:
    """Put one question to every book, or show each one's entry, side by side."""
    from ...chat.reply import Reply
    from ...chat.terminal import show
    from ...consult.bookcase import Bookcase
    from ...consult.compare import books_to_compare, take_books
    from ...consult.compare import compare as put_to

    quoted_books, rest = take_books(spread(words or ()))
    quoted, question = take_options(rest)
    names = [*(book or ()), *quoted_books]
    options = Options(next(iter(names), None), table or quoted.table, as_written or quoted.as_written)
    options.open()
    bookcase = Bookcase(options.book, find_table(options.table), options.as_written)
    compared = put_to(books_to_compare(bookcase, names), with_map_file(question))
    if as_json or quoted.json:
        print_json(compared)
        return
    show(Screen(), Reply("compare", compared))


def register(app: typer.Typer) -> None:
    app.command(context_settings=RAW, epilog="For example: adjudicate compare attack --ranged --target prone")(compare)
