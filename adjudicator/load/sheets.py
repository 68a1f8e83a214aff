"""What a thing's row gives to be looked up: its sheet, and its entry."""

import re
from collections.abc import Sequence

from ..language.tokens import slug
from ..model.book import Rule, Topic
from ..model.saying import capitalised, sentence
from ..model.thing import Answered, Sheet, ThingRow, cell_heading
from .description import ALSO_CALLED
from .rows import ABOUT, OWN_COLUMNS, Rows, listed, row_id, vague_names

_ANSWERED = re.compile(r"- ([^?:]+\?) (?:(Yes|No)\.)? ?(.*)")
_YES_OR_NO = {"Yes": True, "No": False}
_PART = re.compile(r"- ([^:.?]{1,50}): (.+)")


def sheets_of(some: Rows, rows: Rows) -> dict[str, Sheet]:
    """For some of the rows, and for every vague name."""
    sheets = {key: _sheet(row) for key, row in some.items()}
    for key, (vague, kinds) in vague_names(rows.values()).items():
        sheets[key] = Sheet(capitalised(vague.name), entry="", cells={}, parts={}, kinds=tuple(map(row_id, kinds)))
    return sheets


def _sheet(row: ThingRow) -> Sheet:
    lines = row.cells[ABOUT].text.split("\n") if ABOUT in row.cells else []
    answered = filter(None, map(_ANSWERED.fullmatch, lines))
    return Sheet(
        name=capitalised(row.name),
        entry=slug(row.name),
        cells={column: cell.text for column, cell in row.cells.items() if column not in OWN_COLUMNS},
        parts={found[1]: found[2] for found in map(_PART.fullmatch, lines) if found},
        answered=tuple(Answered(found[1], _YES_OR_NO.get(found[2]), found[3]) for found in answered),
    )


def with_entries(topics: Sequence[Topic], rows: Rows) -> tuple[Topic, ...]:
    """Each thing is an entry under the name of its table, unless a Rule of the same name tells of it already."""
    by_key = {slug(row.name): row for row in rows.values()}
    prose = {topic.name: topic for topic in topics}
    rules: dict[str, list[Rule]] = {topic.name: [] for topic in topics}
    told = set()
    for topic in topics:
        for rule in (each for each in topic.rules if not each.thing):
            if rule.key in by_key and not rule.part_of:
                rule = rule._replace(figures=_figures(by_key[rule.key]))
                told.add(row_id(by_key[rule.key]))
            rules[topic.name].append(rule)
    for row in (row for key, row in rows.items() if key not in told):
        prose.setdefault(row.heading, Topic(row.heading, "", row.source, ()))
        rules.setdefault(row.heading, []).append(_entry(row))
    found = (topic._replace(rules=tuple(rules[name])) for name, topic in prose.items())
    return tuple(topic for topic in found if topic.rules or topic.prose)


def with_changed_entries(topics: Sequence[Topic], rows: Rows) -> tuple[Topic, ...]:
    """Each entry keeps its place, and new ones come last, so that the search index still holds."""
    new = {slug(row.name): row for row in rows.values()}

    def changed(rule: Rule) -> Rule:
        if rule.part_of or not (row := new.pop(rule.key, None)):
            return rule
        return _entry(row) if rule.thing else rule._replace(figures=_figures(row))

    kept = [
        topic._replace(rules=tuple(map(changed, topic.rules)))
        if any(rule.key in new for rule in topic.rules)
        else topic
        for topic in topics
    ]
    added = [Topic(row.heading, "", row.source, tuple(map(_entry, new.values()))) for row in list(new.values())[:1]]
    return (*kept, *added)


def _figures(row: ThingRow) -> str:
    cells = ((column, cell.text) for column, cell in row.cells.items() if column not in OWN_COLUMNS)
    return "\n".join(f"- {sentence(f'{cell_heading(column)}: {text}')}" for column, text in cells)


def _entry(row: ThingRow) -> Rule:
    """Its figures come after its opening prose, and before whatever that goes on to list."""
    about = sentence(row.cells[ABOUT].text) if ABOUT in row.cells else ""
    opening, mark, rest = f"\n\n{about}".partition("\n\n- ")
    return Rule(
        name=capitalised(row.name),
        prose="\n\n".join(filter(None, [opening.strip(), _figures(row), (mark + rest).strip()])),
        source=row.source,
        clauses=(),
        examples=(),
        key=slug(row.name),
        also_called=tuple(listed(row, ALSO_CALLED)),
        thing=True,
    )
