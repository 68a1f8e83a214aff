"""From the rows of a book's things to their figures and their entries."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType

from ..errors import Problem, StepError
from ..language.conditions import read_statements
from ..language.phrases import phrases
from ..language.tokens import slug
from ..model.answer import sentence
from ..model.book import Book, Rule, Topic
from ..model.compiled import revived, to_json
from ..model.condition import read_by
from ..model.fact import Known, spelled
from ..model.figures import brought
from ..model.thing import Figure, Naming, Row, Thing
from .rows import ABOUT, ALSO_CALLED, BLANK, OWN_COLUMNS, Rows, columns_in, listed, row_id, vague_names
from .schema import as_list

# By the fact that names them, and then by its value.
Things = dict[str, dict[str, Thing]]


def with_things(book: Book, rows: Rows, problems: list[Problem]) -> Book:
    """`book` has its clauses, and has the rows' names among its choices and items."""
    if not rows:
        return book
    tested = _tested(book)
    things: Things = defaultdict(dict)
    for row in rows.values():
        cells = tuple((column, cell.text) for column, cell in row.cells.items() if column not in OWN_COLUMNS)
        is_tested = any(not tested.isdisjoint([(fact, value), (fact, None)]) for fact, value in _named_as(book, row))
        for fact, value in _named_as(book, row):
            figures = tuple(_figures(book, row, book.facts[fact].side, problems))
            # A thing that nothing reads, and that states nothing, would otherwise be passed over in silence.
            is_counted = row.told_in is None and (figures or is_tested)
            told_in = () if is_counted else row.told_in or tuple(book.questions)
            things[fact][spelled(value)] = Thing(
                _capitalised(row.name), row.source, figures, told_in=told_in, cells=cells
            )
    book = _holding(book, things)
    for vague, kinds in vague_names(rows.values()).values():
        for fact, value in _named_as(book, vague):
            things[fact][spelled(value)] = _vague(book, vague, fact, {slug(each.name): each for each in kinds}, things)
    return replace(_holding(book, things), rows=to_json(rows), topics=_with_entries(book.topics, rows))


def rows_of(book: Book) -> Rows:
    return dict(revived(book.rows, MappingProxyType)) if book.rows else {}


def _holding(book: Book, things: Things) -> Book:
    namings = {
        fact: Naming(
            things={value: to_json(thing) for value, thing in named.items()},
            states=tuple(sorted({figure.fact for thing in named.values() for figure in thing.figures})),
            told_in=tuple(sorted({question for thing in named.values() for question in thing.told_in})),
        )
        for fact, named in things.items()
    }
    return replace(book, things=namings)


def _tested(book: Book) -> set[tuple[object, object]]:
    """Each fact and value that some condition turns on. The value is None where it is not one in particular."""
    conditions = [condition for clause in book.clauses for condition in clause.conditions]
    conditions += [condition for assumption in book.assumptions for condition in assumption.conditions]
    tests = [test for condition in conditions for test in condition]
    exact = {(test.left, test.right) for test in tests if test.op in ("is", "is not")}
    yes_no = (key for key in read_by(conditions) if isinstance(key, str) and book.facts[key].type != "choice")
    return {*exact, *((key, None) for key in yes_no)}


def _named_as(book: Book, row: Row) -> Iterator[tuple[str, Known]]:
    name = slug(row.name)
    for holder in row.named_by:
        if holder in book.facts and name in book.facts[holder].choices:
            yield holder, name
        elif holder in (book.declared.get("lists") or ()):
            sides = next(iter(book.questions.values())).sides
            yield from ((f"{side}.{name}", True) for side in sides if f"{side}.{name}" in book.facts)


def _figures(book: Book, row: Row, side: str, problems: list[Problem]) -> Iterator[Figure]:
    """A step is left out for a thing that has nothing in one of its columns."""
    figures: dict[str, Figure] = {}
    who = next(iter(as_list((book.declared.get("sides") or {}).get(side) or side)))
    for step in row.steps:
        if not set(columns_in(step)) <= row.cells.keys():
            continue
        place = row.cells[columns_in(step)[0]] if columns_in(step) else row
        text = BLANK.sub(lambda blank: row.cells[blank[1].lower()].text, step.text)
        try:
            stated = read_statements(phrases(book), text.replace("{who}", who))
        except StepError as error:
            problems.append(Problem(place.file, place.line, f"{row.name}: {error}"))
            continue
        for fact, value in stated:
            if fault := _fault(book, fact, value, figures.get(fact)):
                problems.append(Problem(place.file, place.line, f"{row.name}: {fault}"))
            figures[fact] = Figure(fact, value, place.file, place.line)
    yield from figures.values()


def _fault(book: Book, name: str, value: Known, earlier: Figure | None) -> str:
    fact = book.facts[name]
    if earlier and earlier.value is not None and earlier.value != value:
        return f"{fact.name} is given twice, as {spelled(earlier.value)} and as {spelled(value)}."
    if type(value) is int and not fact.low <= value <= fact.high:
        return f"{fact.name} must be from {fact.low:,} to {fact.high:,}, and not {value:,}."
    return ""


def _vague(book: Book, row: Row, fact: str, kinds: Mapping[str, Row], things: Things) -> Thing:
    """It has what all its kinds share. Whatever else any of them has hangs on which is meant."""
    each_kind = [brought(book, {fact: kind}) for kind in kinds]
    figures = []
    for name in dict.fromkeys(name for found in each_kind for name in found):
        values = {found[name].figure.value if name in found else None for found in each_kind}
        first = next(found[name].figure for found in each_kind if name in found)
        figures.append(first if len(values) == 1 else first._replace(value=None))
    told_in = tuple(sorted({question for kind in kinds for question in things[fact][kind].told_in}))
    return Thing(_capitalised(row.name), row.source, tuple(figures), kinds=tuple(kinds), told_in=told_in)


def _with_entries(topics: tuple[Topic, ...], rows: Rows) -> tuple[Topic, ...]:
    """Each thing is an entry, under the name of its table. Any that were made before give way."""
    found = {each.name: each._replace(rules=tuple(rule for rule in each.rules if not rule.thing)) for each in topics}
    for row in rows.values():
        topic = found.get(row.heading) or Topic(row.heading, "", row.source, ())
        found[row.heading] = topic._replace(rules=(*topic.rules, _entry(row)))
    return tuple(topic for topic in found.values() if topic.rules or topic.prose)


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def _entry(row: Row) -> Rule:
    figures = (
        f"- {sentence(f'{column}: {cell.text}')}" for column, cell in row.cells.items() if column not in OWN_COLUMNS
    )
    about = sentence(row.cells[ABOUT].text) if ABOUT in row.cells else ""
    return Rule(
        name=_capitalised(row.name),
        prose="\n\n".join(filter(None, [about, "\n".join(figures)])),
        source=row.source,
        clauses=(),
        examples=(),
        key=row_id(row),
        also_called=tuple(listed(row, ALSO_CALLED)),
        thing=True,
    )
