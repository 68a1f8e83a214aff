"""The reply to a question about one figure of a thing. It is read from the thing's row, and nothing is decided."""

from ..model.answer import Answer, sentence
from ..model.book import Book
from ..model.figures import cells_of
from ..model.reading import FigureAsked
from ..model.situation import Situation
from ..model.thing import bare_name
from ..search.find import Found
from .entries import entry_for


def figure_reply(book: Book, asked: FigureAsked) -> Answer:
    cells = cells_of(book, asked.entry.rule.key)
    beside = book.words.get("columns", {}).get(asked.column, {}).get("beside", ())
    figures = " ".join(sentence(f"{column}: {cells[column]}") for column in (asked.column, *beside) if column in cells)
    yes_or_no = "" if asked.yes is None else "Yes. " if asked.yes else "No. "
    return Answer(
        verdict=f"{yes_or_no}{bare_name(asked.entry.name)}. {figures}",
        book=book,
        situation=Situation("", {}, in_words=True),
        answer=None if asked.yes is None else "yes" if asked.yes else "no",
        rules=(entry_for(book, Found(asked.entry)),),
    )
