"""A scenario that is tagged @things, as rows."""

import re
from collections.abc import Iterator, Mapping, Sequence

from ..errors import did_you_mean
from ..language.tokens import slug
from ..model.thing import Cell, FigureStep, ThingRow
from .rows import NO_THING, columns_in
from .tags import Node, Report

Cells = Mapping[str, str]


def thing_rows(node: Node, table: ThingRow, written: Sequence[tuple[int, Cells]], report: Report) -> Iterator[ThingRow]:
    """`table` has what all its rows share. Each of `written` has a line, and starts with the thing's name."""
    if any(step["keywordType"] == "Action" for step in node["steps"]):
        report(node, "A thing's steps state its figures, so it has no When step.")
    columns = {column.lower() for _, cells in written for column in cells}
    for step in table.steps:
        for column in set(columns_in(step)) - columns:
            report(step.line, f'<{column}> is not a column under "Examples:".{did_you_mean(column, columns)}')
    for line, cells in written:
        (name_column, name), *others = cells.items()
        if not slug(name) or slug(name) == NO_THING:
            report(line, f'Give this thing a name, in its first cell, other than "{NO_THING}".')
            continue
        yield table._replace(
            name=name,
            cells={column.lower(): Cell(text, table.file, line) for column, text in others if text},
            steps=tuple(_named(step, name_column, name) for step in table.steps),
            line=line,
        )


def _named(step: FigureStep, column: str, name: str) -> FigureStep:
    return step._replace(text=re.sub(f"(?i)<{re.escape(column)}>", lambda _: name, step.text))
