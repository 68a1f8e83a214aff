"""The steps under a table of things, as the figures that they state of one thing."""

import re
from collections.abc import Iterator

from ..errors import Problem, StepError
from ..language.conditions import read_conditions, read_statements
from ..language.phrases import phrases
from ..model.book import Book
from ..model.condition import Test
from ..model.fact import Known, spelled
from ..model.thing import Figure, ThingRow
from .rows import BLANK, columns_in
from .schema import as_list

_FOR_ONE_SIDE = re.compile(r"as the ([^:]+): ", re.IGNORECASE)
_FROM_A_NUMBER = re.compile(r"if ([^:]+): ", re.IGNORECASE)

Statements = list[tuple[str, Known]]


def figures_in(book: Book, row: ThingRow, side: str, problems: list[Problem]) -> Iterator[Figure]:
    """A step is left out for a thing that has nothing in one of its columns."""
    figures: dict[tuple[str, str, int], Figure] = {}
    for step in row.steps:
        columns = columns_in(step)
        if not set(columns) <= row.cells.keys():
            continue
        place = row.cells[columns[0]] if columns else row
        text = BLANK.sub(lambda blank: row.cells[blank[1].lower()].text, step.text)
        try:
            needs, at_least, stated = book.once(_read, text, side)
        except StepError as error:
            problems.append(Problem(place.file, place.line, f"{row.name}: {error}"))
            continue
        for fact, value in stated:
            if fault := _fault(book, fact, value, figures.get((fact, needs, at_least))):
                problems.append(Problem(place.file, place.line, f"{row.name}: {fault}"))
            figures[fact, needs, at_least] = Figure(fact, value, place.file, place.line, needs, at_least)
    yield from sorted(figures.values(), key=lambda figure: figure.at_least)


def _read(book: Book, text: str, side: str) -> tuple[str, int, Statements]:
    """The number that the step waits for, how high that has to be, and what it states."""
    sides = book.declared.get("sides") or {}
    text = text.replace("{who}", next(iter(as_list(sides.get(side) or side)), ""))
    if whose := _FOR_ONE_SIDE.match(text):
        known = book.main_question.sides
        if whose[1].lower() not in known:
            raise StepError(f'"{whose[1]}" is not a side. Use one of {", ".join(known)}.')
        if whose[1].lower() != side:
            return "", 0, []
        text = text[whose.end() :]
    if not (threshold := _FROM_A_NUMBER.match(text)):
        return "", 0, read_statements(phrases(book), text)
    match read_conditions(phrases(book), threshold[1]):
        case ((Test(str(number), ">=", int(least)),),) if book.facts[number].askable:
            return number, least, read_statements(phrases(book), text[threshold.end() :])
    raise StepError('After "if", a figure waits for a stated number, as in "if the level is at least 5:".')


def _fault(book: Book, name: str, value: Known, earlier: Figure | None) -> str:
    fact = book.facts[name]
    if earlier and earlier.value is not None and earlier.value != value:
        return f"{fact.name} is given twice, as {spelled(earlier.value)} and as {spelled(value)}."
    if type(value) is int and not fact.low <= value <= fact.high:
        return f"{fact.name} must be from {fact.low:,} to {fact.high:,}, and not {value:,}."
    return ""
