"""The situation that a settled question's worked example sets up."""

from ....errors import QuestionError
from ....model.book import Book, Example
from ....model.situation import Situation
from ...line import split_line
from ...question import read_arguments


def situation_in(book: Book, example: Example) -> Situation | None:
    """None if the book, as a table or another book has changed it, refuses the example."""
    # Imported here, since most lines ask no settled question.
    from ....language.examples import Asking, Setting, read_example_step

    flags: list[str] = []
    try:
        for step in example.steps:
            read = read_example_step(book, step)
            if isinstance(read, Setting):
                flags += read.flags(book)
            elif isinstance(read, Asking):
                return read_arguments(book, [*split_line(read.query or read.question), *flags])
    except QuestionError:
        pass
    return None
