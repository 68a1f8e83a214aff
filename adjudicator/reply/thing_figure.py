"""The reply to a question that one thing's sheet answers. Only a figure that grows has to be worked out."""

from dataclasses import replace

from ..decide.answer import decide
from ..model.answer import Answer, YesOrNo
from ..model.book import Book
from ..model.entries import entry_of, rulings_on
from ..model.saying import sentence
from ..model.situation import Situation
from ..model.thing import Sheet, at_level, bare_name, cell_heading, listed_in
from ..model.understanding import SheetMatch
from ..search.find import Found
from .entries import MOST_ENTRIES, entry_for
from .first_line import with_first_line


def figure_reply(book: Book, looked: SheetMatch) -> Answer | None:
    """None if the table has ruled on the thing, since its sheet may no longer hold."""
    sheet = book.sheets[looked.key]
    sheets = book.sheets_meant(sheet)
    entries = [entry_of(book, each) for each in sheets]
    if looked.situation:
        return _worked_out(book, looked.key, looked.situation)
    if any(rulings_on(book, entry) for entry in entries):
        return None
    word: YesOrNo | None = None if looked.yes is None else "yes" if looked.yes else "no"
    told = looked.answered.text if looked.answered else _told(sheet, sheets, looked)
    return Answer(
        verdict=f"{word.title()}. {told}".strip() if word else told,
        book=book,
        situation=Situation("", {}, in_words=True),
        answer=word,
        rules=tuple(entry_for(book, Found(entry)) for entry in entries[:MOST_ENTRIES]),
    )


def _worked_out(book: Book, key: str, situation: Situation) -> Answer | None:
    decided, holder = decide(book, situation), key.partition(".")[0]
    # Nothing may forbid a spell, and its target may still shrug it off. So a yes has to be the same for anyone.
    is_a_yes = situation.asked.shape == "yes or no" and decided.allowed is not False
    if is_a_yes and decide(book, situation._replace(facts={holder: situation.facts[holder]})).said != decided.said:
        return None
    worked = with_first_line(decided)
    if not worked or worked.answer:
        return worked
    # That the slot can be used is not the figure that was asked for.
    if decided.allowed is not False and not (decided.rolled or any(decided.results.values())):
        return None
    return replace(worked, verdict=f"{bare_name(book.sheets[key].name)}. {worked.verdict}")


def _told(named: Sheet, sheets: list[Sheet], looked: SheetMatch) -> str:
    """A vague name gives the figure once if all its kinds share it."""
    figures = [_figures(each, looked) for each in sheets]
    if len(set(figures)) == 1:
        return f"{bare_name(named.name)}. {figures[0]}"
    return " ".join(f"{bare_name(each.name)}. {text}" for each, text in zip(sheets, figures, strict=True))


def _figures(sheet: Sheet, looked: SheetMatch) -> str:
    own = [
        f"{_heading(sheet, column)}: {_figure(sheet.figures.get(column, 'none'), looked)}" for column in looked.columns
    ]
    beside = [
        f"{_heading(sheet, column)}: {sheet.figures[column]}" for column in looked.beside if column in sheet.figures
    ]
    return " ".join(map(sentence, (*own, *beside)))


def _heading(sheet: Sheet, column: str) -> str:
    return next((name for name in sheet.parts if name.lower() == column), cell_heading(column))


def _figure(text: str, looked: SheetMatch) -> str:
    if looked.at is not None:
        return f"{at_level(text, looked.at)} at level {looked.at}"
    if looked.item:
        return ", ".join(item for item in listed_in(text) if item.lower().startswith(looked.item))
    return text
