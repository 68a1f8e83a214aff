"""Tables of things as they are written: laying later rows over earlier ones, and giving book.yaml their names."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..errors import Problem, did_you_mean
from ..language.tokens import plain, slug
from ..model.thing import Cell, FigureStep, Row
from .declarations import merged

# Columns that mean the same in every table. Any other is a figure.
ALSO_CALLED, KIND_OF, ABOUT = OWN_COLUMNS = "also called", "kind of", "about"
BLANK = re.compile(r"<([^<>]*)>")
NO_THING = "none"

Rows = dict[str, Row]  # by `row_id`


def row_id(row: Row) -> str:
    return f"{row.named_by[0]}.{slug(row.name)}"


def listed(row: Row, column: str) -> list[str]:
    names = row.cells[column].text.split(",") if column in row.cells else []
    return [name.strip() for name in names if name.strip()]


def columns_in(step: FigureStep) -> list[str]:
    return [column.lower() for column in BLANK.findall(step.text)]


def with_rows(earlier: Rows, written: Sequence[Row], problems: list[Problem]) -> Rows:
    """One book's rows, over those of the books beneath it. An empty cell keeps the old one, and a dash clears it."""
    rows, seen = dict(earlier), dict[str, Row]()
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
        rows[name] = _with_borrowed_steps(row._replace(cells=cells), earlier.values())
    return rows


def _with_their_prose(written: Sequence[Row]) -> list[Row]:
    """Prose that is too long for a cell stands apart from its table, under the thing's name."""
    in_tables = {row_id(row) for row in written if not _is_only_prose(row) and ABOUT not in row.cells}
    prose: dict[str, Row] = {}
    rows = []
    for row in written:
        if not (_is_only_prose(row) and row_id(row) in in_tables and prose.setdefault(row_id(row), row) is row):
            rows.append(row)
    return [row._replace(cells={**row.cells, **prose.get(row_id(row), row).cells}) for row in rows]


def _is_only_prose(row: Row) -> bool:
    return not row.steps and ABOUT in row.cells and row.cells.keys() <= {ABOUT, ALSO_CALLED}


def _with_borrowed_steps(row: Row, earlier: Iterable[Row]) -> Row:
    """A column that none of its own steps reads means what it did in the earlier tables of its kind."""
    unread = set(row.cells) - {column for step in row.steps for column in columns_in(step)} - set(OWN_COLUMNS)
    steps = {step.text: step for other in earlier if unread and other.named_by == row.named_by for step in other.steps}
    borrowed = [step for step in steps.values() if unread.intersection(columns_in(step))]
    return row._replace(steps=(*row.steps, *borrowed))


def vague_names(rows: Iterable[Row]) -> dict[str, tuple[Row, list[Row]]]:
    """Each name under "kind of", as a row of its own, with the rows that it may mean."""
    found: dict[str, tuple[Row, list[Row]]] = {}
    for row in rows:
        for name in listed(row, KIND_OF):
            vague = row._replace(name=name, cells={}, steps=(), told_in=None)
            found.setdefault(row_id(vague), (vague, []))[1].append(row)
    return found


def with_names(data: Mapping[str, Any], rows: Rows, problems: list[Problem]) -> dict[str, Any]:
    """book.yaml with each thing as a value of its choice, or an item of its list."""
    vague = {name: row for name, (row, _) in vague_names(rows.values()).items()}
    for name in vague.keys() & rows.keys():
        message = f'"{rows[name].name}" is a thing, and also under "{KIND_OF}". Rename one.'
        problems.append(Problem(rows[name].file, rows[name].line, message))
    problems += _shared_names([*vague.values(), *rows.values()])
    facts, lists = data.get("facts") or {}, data.get("lists") or {}
    added: dict[str, dict[str, Any]] = {"facts": {}, "lists": {}}
    for row in {**vague, **rows}.values():
        also = listed(row, ALSO_CALLED)
        for holder in row.named_by:
            if holder in lists and KIND_OF in row.cells:
                message = f'"{KIND_OF}" needs a choice, which has one value at a time, and "{holder}" is a list.'
                problems.append(Problem(row.file, row.line, message))
            elif holder in lists:
                items = added["lists"].setdefault(holder, {"items": {}})["items"]
                items[slug(row.name)] = {"name": row.name, "also": also}
            elif forms := _forms(facts.get(holder)):
                choices = added["facts"].setdefault(holder, _choice(holder, facts[holder]))["choices"]
                choices[slug(row.name)] = {"says": [_said(form, row.name) for form in forms], "also": also}
            else:
                problems.append(Problem(row.file, row.line, _no_holder(holder, facts, lists)))
    return merged(data, {section: entries for section, entries in added.items() if entries})


def _shared_names(rows: Sequence[Row]) -> Iterator[Problem]:
    owners = {row_id(row): row for row in rows}
    for row in rows:
        for name in listed(row, ALSO_CALLED):
            if (owner := owners.setdefault(row_id(row._replace(name=name)), row)) is not row:
                place = row.cells[ALSO_CALLED]
                yield Problem(place.file, place.line, f'"{name}" already names "{owner.name}". Drop one of the two.')


def _forms(fact: Any) -> list[str]:
    says = fact.get("says") if isinstance(fact, Mapping) else None
    return [form for form in ([says] if isinstance(says, str) else says or ()) if "{item}" in str(form)]


def _choice(name: str, fact: Mapping[str, Any]) -> dict[str, Any]:
    if fact.get("default") or fact.get("open") or NO_THING in (fact.get("choices") or ()):
        return {"choices": {}}
    return {"default": NO_THING, "choices": {NO_THING: {"says": [f"no {name.replace('-', ' ')} is named"]}}}


def _said(form: str, name: str) -> str:
    if name[0].lower() in "aeiou":
        form = re.sub(r"\ba (?=\{item\})", "an ", form)
    return form.replace("{item}", name)


def _no_holder(name: str, facts: Mapping[str, Any], lists: Mapping[str, Any]) -> str:
    fix = did_you_mean(name, [*lists, *(each for each in facts if _forms(facts[each]))])
    example = f' Under "facts:" in book.yaml, write {name}: {{type: choice, says: "the {name} is a {{item}}"}}'
    return f'@things:{name} needs a list, or a choice with {{item}} in its "says".{fix or example}'


def renamed(rows: Rows, names: Mapping[str, str]) -> Rows:
    """The rows, where a later book has taken the name of their choice for something else."""
    moved = (row._replace(named_by=tuple(names.get(each, each) for each in row.named_by)) for row in rows.values())
    return {row_id(row): row for row in moved}


def table_row(named_by: Sequence[str], name: str, cells: Mapping[str, str | None], place: Problem, source: str) -> Row:
    """A thing that a table adds or changes. It has no steps, so its columns mean what the book's do."""
    return Row(
        name=name,
        named_by=tuple(named_by),
        cells={column.lower(): Cell(plain(text), place.file, place.line) for column, text in cells.items() if text},
        steps=(),
        heading="Things at this table",
        source=source,
        file=place.file,
        line=place.line,
    )
