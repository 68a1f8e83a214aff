"""Tables of things as they are written: laying later rows over earlier ones, and giving book.yaml their names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..errors import Problem, did_you_mean
from ..language.tokens import plain, slug
from ..model.saying import sentence
from ..model.thing import Called, Cell, FigureStep, ThingRow
from .description import ALSO_CALLED

# Columns that mean the same in every table. Any other is a figure.
KIND_OF, ABOUT, MATTERS_IN = "kind of", "about", "matters in"
OWN_COLUMNS = ALSO_CALLED, KIND_OF, ABOUT, MATTERS_IN
NOTHING = "nothing"
BLANK = re.compile(r"<([^<>]*)>")
NO_THING = "none"

Rows = dict[str, ThingRow]  # by `row_id`


def row_id(row: ThingRow) -> str:
    return f"{row.named_by[0]}.{slug(row.name)}"


def listed(row: ThingRow, column: str) -> list[str]:
    names = row.cells[column].text.split(",") if column in row.cells else []
    return [name.strip() for name in names if name.strip()]


def columns_in(step: FigureStep) -> list[str]:
    return [column.lower() for column in BLANK.findall(step.text)]


def with_rows(earlier: Rows, written: Sequence[ThingRow], problems: list[Problem]) -> Rows:
    """One book's rows, over those of the books beneath it. An empty cell keeps the old one, and a dash clears it."""
    rows, seen = dict(earlier), dict[str, ThingRow]()
    earlier_steps = _steps_by_kind(earlier)
    for row in _with_their_prose(written):
        name = row_id(row)
        if (twin := seen.setdefault(name, row)) is not row:
            message = f'"{row.name}" is also written at {twin.file}:{twin.line}. Give it one row.'
            problems.append(Problem(row.file, row.line, message))
        if name in earlier and not row.replaces:
            old = earlier[name]
            steps = {step.text: step for step in (*old.steps, *row.steps)}
            told_in = old.told_in if row.told_in is None else row.told_in
            cells = {**old.cells, **row.cells}
            row = row._replace(name=old.name, cells=cells, steps=tuple(steps.values()), told_in=told_in)
        cells = {column: cell for column, cell in row.cells.items() if cell.text.strip("-")}
        rows[name] = _with_borrowed_steps(row._replace(cells=cells), earlier_steps[row.named_by])
    return rows


def _with_their_prose(written: Sequence[ThingRow]) -> list[ThingRow]:
    """Prose that is too long for a cell stands apart from its table, under the thing's name."""
    in_tables = {row_id(row) for row in written if not _is_only_prose(row)}
    prose: dict[str, ThingRow] = {}
    rows = []
    for row in written:
        if not (_is_only_prose(row) and row_id(row) in in_tables and prose.setdefault(row_id(row), row) is row):
            rows.append(row)
    return [_with_prose(row, prose[row_id(row)]) if row_id(row) in prose else row for row in rows]


def _with_prose(row: ThingRow, prose: ThingRow) -> ThingRow:
    about = prose.cells[ABOUT]
    if ABOUT in row.cells:
        about = about._replace(text=f"{sentence(row.cells[ABOUT].text)}\n\n{about.text}")
    return row._replace(cells={**row.cells, **prose.cells, ABOUT: about})


def _is_only_prose(row: ThingRow) -> bool:
    return not row.steps and ABOUT in row.cells and row.cells.keys() <= {ABOUT, ALSO_CALLED}


def _steps_by_kind(rows: Rows) -> dict[tuple[str, ...], dict[str, FigureStep]]:
    steps: dict[tuple[str, ...], dict[str, FigureStep]] = defaultdict(dict)
    for row in rows.values():
        steps[row.named_by] |= {step.text: step for step in row.steps}
    return steps


def _with_borrowed_steps(row: ThingRow, steps: Mapping[str, FigureStep]) -> ThingRow:
    """A column that none of its own steps reads means what it did in the earlier tables of its kind."""
    unread = set(row.cells) - {column for step in row.steps for column in columns_in(step)} - set(OWN_COLUMNS)
    borrowed = [step for step in steps.values() if unread.intersection(columns_in(step))]
    return row._replace(steps=(*row.steps, *borrowed))


def vague_names(rows: Iterable[ThingRow]) -> dict[str, tuple[ThingRow, list[ThingRow]]]:
    """Each name under "kind of", as a row of its own, with the rows that it may mean."""
    found: dict[str, tuple[ThingRow, list[ThingRow]]] = {}
    for row in rows:
        for name in listed(row, KIND_OF):
            vague = row._replace(name=name, cells={}, steps=(), told_in=None)
            found.setdefault(row_id(vague), (vague, []))[1].append(row)
    return found


def lists_drawing_on(data: Mapping[str, Any], row: ThingRow) -> list[str]:
    lists = (data.get("lists") or {}).items()
    return [name for name, each in lists if isinstance(each, Mapping) and each.get("items_from") in row.named_by]


def names_in(data: Mapping[str, Any], rows: Rows, problems: list[Problem]) -> dict[str, list[Called]]:
    """The things of each choice and each list of book.yaml."""
    vague = {name: row for name, (row, _) in vague_names(rows.values()).items()}
    for name in vague.keys() & rows.keys():
        message = f'"{rows[name].name}" is a thing, and also under "{KIND_OF}". Rename one.'
        problems.append(Problem(rows[name].file, rows[name].line, message))
    problems += _shared_names([*vague.values(), *rows.values()])
    facts, lists = data.get("facts") or {}, data.get("lists") or {}
    names: dict[str, list[Called]] = defaultdict(list)
    for key, row in {**vague, **rows}.items():
        called = Called(slug(row.name), row.name, tuple(listed(row, ALSO_CALLED)))
        for holder in row.named_by:
            if holder in lists and KIND_OF in row.cells:
                message = f'"{KIND_OF}" needs a choice, which has one value at a time, and "{holder}" is a list.'
                problems.append(Problem(row.file, row.line, message))
            elif holder in lists or _forms(facts.get(holder)):
                names[holder].append(called)
            else:
                problems.append(Problem(row.file, row.line, _no_holder(holder, facts, lists)))
        for holder in lists_drawing_on(data, row) if key in rows else ():
            names[holder].append(called)
    return dict(names)


def _shared_names(rows: Sequence[ThingRow]) -> Iterator[Problem]:
    owners = {row_id(row): row for row in rows}
    for row in rows:
        for name in listed(row, ALSO_CALLED):
            if (owner := owners.setdefault(row_id(row._replace(name=name)), row)) is not row:
                place = row.cells[ALSO_CALLED]
                yield Problem(place.file, place.line, f'"{name}" already names "{owner.name}". Drop one of the two.')


def _forms(fact: Any) -> list[str]:
    says = fact.get("says") if isinstance(fact, Mapping) else None
    return [form for form in ([says] if isinstance(says, str) else says or ()) if "{item}" in str(form)]


def _no_holder(name: str, facts: Mapping[str, Any], lists: Mapping[str, Any]) -> str:
    fix = did_you_mean(name, [*lists, *(each for each in facts if _forms(facts[each]))])
    example = f' Under "facts:" in book.yaml, write {name}: {{type: choice, says: "the {name} is a {{item}}"}}'
    return f'@things:{name} needs a list, or a choice with {{item}} in its "says".{fix or example}'


def renamed(rows: Rows, names: Mapping[str, str]) -> Rows:
    """The rows, where a later book has taken the name of their choice for something else."""
    moved = (row._replace(named_by=tuple(names.get(each, each) for each in row.named_by)) for row in rows.values())
    return {row_id(row): row for row in moved}


def table_row(
    named_by: Sequence[str], name: str, cells: Mapping[str, str | None], place: Problem, source: str
) -> ThingRow:
    """A thing that a table adds or changes. It has no steps, so its columns mean what the book's do."""
    return ThingRow(
        name=name,
        named_by=tuple(named_by),
        cells={column.lower(): Cell(plain(text), place.file, place.line) for column, text in cells.items() if text},
        steps=(),
        heading="Things at this table",
        source=source,
        file=place.file,
        line=place.line,
    )
