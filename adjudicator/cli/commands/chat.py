import sys

import typer

from ...decide.answer import decide
from ...errors import AdjudicatorError
from ...read.question import read_line
from ...show.terminal import Screen
from ..options import Options, complain, print_json
from ..parameters import AsWrittenOption, BookOption, JsonOption, TableOption


def chat(
    book: BookOption = None, table: TableOption = None, as_written: AsWrittenOption = False, as_json: JsonOption = False
) -> None:
    """Answer one question for each line."""
    opened = Options(book, table, as_written).open()
    for line in sys.stdin:
        try:
            answer = decide(opened, read_line(opened, line)).to_dict()
        except AdjudicatorError as error:
            print_json({"error": str(error)}) if as_json else complain(error)
        else:
            print_json(answer) if as_json else Screen().answer(answer)


def register(app: typer.Typer) -> None:
    app.command()(chat)
