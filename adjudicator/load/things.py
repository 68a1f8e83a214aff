"""From the rows of a book's things to what naming each one does."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..errors import Problem, did_you_mean
from ..language.tokens import slug
from ..model.book import Book
from ..model.condition import read_by
from ..model.fact import Known, spelled
from ..model.figures import brought
from ..model.saying import capitalised
from ..model.thing import Thing, ThingRow
from .figure_steps import figures_in
from .rows import MATTERS_IN, NOTHING, Rows, listed, lists_drawing_on, vague_names
from .sheets import sheets_of, with_changed_entries, with_entries

# By the fact that names them, and then by its value.
Things = dict[str, dict[str, Thing]]


def with_things(book: Book, rows: Rows, problems: list[Problem]) -> Book:
    """`book` has its clauses, and has the rows' names among its choices and items."""
    if not rows:
        return book
    book = _with_things_of(book, rows, rows, {}, problems)
    return replace(book, sheets=sheets_of(rows, rows), topics=with_entries(book.topics, rows))


def with_table_things(book: Book, rows: Rows, problems: list[Problem]) -> Book:
    """`book` has its own things already, and only the rows that differ from its own are read."""
    changed = {key: row for key, row in rows.items() if row is not book.rows.get(key)}
    wider = _with_things_of(book, rows, changed, book.things, problems)
    sheets = {**book.sheets, **sheets_of(changed, rows)}
    return replace(wider, sheets=sheets, topics=with_changed_entries(book.topics, changed))


def _with_things_of(
    book: Book, rows: Rows, read: Rows, known: Mapping[str, Mapping[str, Thing]], problems: list[Problem]
) -> Book:
    tested = _tested(book)
    things: Things = defaultdict(dict, {fact: dict(named) for fact, named in known.items()})
    for row in read.values():
        for fact, value, thing in _things_in(book, row, tested, problems):
            things[fact][spelled(value)] = thing
    book = _holding(book, things)
    for vague, kinds in vague_names(rows.values()).values():
        for fact, value in _named_as(book, vague, vague.named_by):
            things[fact][spelled(value)] = _vague(book, vague, fact, [slug(each.name) for each in kinds], things)
    return replace(_holding(book, things), rows=rows)


def _things_in(
    book: Book, row: ThingRow, tested: set[tuple[object, object]], problems: list[Problem]
) -> Iterator[tuple[str, Known, Thing]]:
    """Where a list draws on a choice, the figures are the choice's, and what could matter is to have it as an item."""
    own = list(_named_as(book, row, row.named_by))
    drawn = list(_named_as(book, row, lists_drawing_on(book.declared, row)))
    everywhere = tuple(book.questions)
    told_in = () if row.told_in is None else row.told_in or everywhere
    is_tested = any(not tested.isdisjoint([(fact, value), (fact, None)]) for fact, value in (*own, *drawn))
    matters_in = _matters_in(book, row, problems)
    for fact, value in (*own, *drawn):
        is_own = (fact, value) in own
        figures = tuple(figures_in(book, row, book.facts[fact].side, problems)) if is_own else ()
        thing = Thing(capitalised(row.name), row.source, figures, told_in=told_in)
        if matters_in is not None and not (is_own and drawn):
            thing = thing._replace(matters_in=matters_in)
        elif not (figures or is_tested):
            # A thing that nothing reads, and that states nothing, would otherwise be passed over in silence.
            thing = thing._replace(matters_in=() if told_in else everywhere)
        yield fact, value, thing


def _matters_in(book: Book, row: ThingRow, problems: list[Problem]) -> tuple[str, ...] | None:
    if MATTERS_IN not in row.cells:
        return None
    cell, questions = row.cells[MATTERS_IN], [name.lower() for name in listed(row, MATTERS_IN)]
    for name in set(questions) - {*book.questions, NOTHING}:
        message = f'{row.name}: "{name}" is not a question of this book.{did_you_mean(name, book.questions)}'
        problems.append(Problem(cell.file, cell.line, message))
    return tuple(name for name in questions if name in book.questions)


def _holding(book: Book, things: Things) -> Book:
    figures_of: dict[str, set[str]] = defaultdict(set)
    matters: dict[str, set[str]] = defaultdict(set)
    for fact, named in things.items():
        for thing in named.values():
            for figure in thing.figures:
                for reason in filter(None, (fact, figure.needs)):
                    figures_of[reason].add(figure.fact)
            for question in (*thing.told_in, *thing.matters_in):
                matters[question].add(fact)
    return replace(book, things=dict(things), figures_of=_in_order(figures_of), matters=_in_order(matters))


def _in_order(sets: Mapping[str, set[str]]) -> dict[str, tuple[str, ...]]:
    return {key: tuple(sorted(names)) for key, names in sets.items()}


def _tested(book: Book) -> set[tuple[object, object]]:
    """Each fact and value that some condition turns on. The value is None where it is not one in particular."""
    conditions = [condition for clause in book.clauses for condition in clause.conditions]
    conditions += [condition for assumption in book.assumptions for condition in assumption.conditions]
    tests = [test for condition in conditions for test in condition]
    exact = {(test.left, test.right) for test in tests if test.op in ("is", "is not")}
    yes_no = (key for key in read_by(conditions) if isinstance(key, str) and book.facts[key].type != "choice")
    return {*exact, *((key, None) for key in yes_no)}


def _named_as(book: Book, row: ThingRow, holders: Sequence[str]) -> Iterator[tuple[str, Known]]:
    name, sides = slug(row.name), book.main_question.sides
    for holder in (each for each in holders if name in book.once(_ids, each)):
        if holder in (book.declared.get("lists") or ()):
            yield from ((f"{side}.{name}", True) for side in sides if f"{side}.{name}" in book.facts)
        else:
            yield holder, name


def _ids(book: Book, holder: str) -> set[str]:
    return {each.id for each in book.called.get(holder, ())}


def _vague(book: Book, row: ThingRow, fact: str, kinds: Sequence[str], things: Things) -> Thing:
    """It has what all its kinds share. Whatever else any of them has hangs on which is meant."""
    each_kind = [brought(book, {fact: kind}) for kind in kinds]
    figures = []
    for name in dict.fromkeys(name for found in each_kind for name in found):
        values = {found[name].figure.value if name in found else None for found in each_kind}
        first = next(found[name].figure for found in each_kind if name in found)
        figures.append(first if len(values) == 1 else first._replace(value=None))
    return Thing(
        name=capitalised(row.name),
        source=row.source,
        figures=tuple(figures),
        kinds=tuple(kinds),
        told_in=tuple(sorted({question for kind in kinds for question in things[fact][kind].told_in})),
        matters_in=tuple(sorted({question for kind in kinds for question in things[fact][kind].matters_in})),
    )
