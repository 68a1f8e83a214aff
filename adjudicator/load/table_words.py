"""The facts, items and things that a table's rulings give a book."""

from dataclasses import replace
from itertools import product

from ..errors import Problem, did_you_mean
from ..model.book import Book
from ..model.order import inlets, order
from .declarations import declare, thawed
from .drawn_names import with_new_names
from .index import with_more_entries
from .layering import under_a_table_id, with_more_words
from .rows import OWN_COLUMNS, Rows, names_in, table_row, with_rows
from .table_file import Table
from .table_schema import RulingShape
from .things import with_table_things

# What a Book has besides what book.yaml declares.
_NOT_DECLARED = (
    *("clauses", "topics", "offers", "words", "credits", "warnings", "index"),
    *("things", "figures_of", "matters", "sheets", "rows"),
)


def widened(book: Book, table: Table, rulings: list[tuple[int, RulingShape]], problems: list[Problem]) -> Book:
    """It is slow, and changing a table lays it over the book before and after. So the latest is remembered."""
    rulings = [(place, ruling) for place, ruling in rulings if ruling.declares]
    if not rulings:
        return book
    declared = [(each.facts, each.items, each.things, made_by(each), table.problem("", at)) for at, each in rulings]
    latest = book.once(_memory_of_the_latest)
    if found := next((wider for key, wider in latest[:] if key == declared), None):
        return found
    wider = _widened(book, table, rulings, problems)
    if not problems:
        latest[:] = [(declared, wider)]
    return wider


def _memory_of_the_latest(book: Book) -> list[tuple[object, Book]]:
    """A list that `once` keeps with the book, for `widened` to fill."""
    return []


def _widened(book: Book, table: Table, rulings: list[tuple[int, RulingShape]], problems: list[Problem]) -> Book:
    data = thawed(book.declared)
    facts = data["facts"] = data.get("facts") or {}
    lists = data.get("lists") or {}
    own = {tuple(place) for place in book.own}
    first: dict[tuple[str, str], tuple[str, object]] = {}

    def is_new(ruling: RulingShape, place: int, key: tuple[str, str], shape: object) -> bool:
        """Two rulings may declare the same thing, so that either can be dropped, but only in the same way."""
        other, theirs = first.get(key, ("", shape))
        if theirs != shape:
            message = f'The ruling "{other}" declares "{key[1]}" in another way. Drop one, or make them the same.'
        else:
            first.setdefault(key, (ruling.id, shape))
            return not other
        problems.append(table.problem(message, place, "items" if key[0] else "facts", *filter(None, key)))
        return False

    for place, ruling in rulings:
        written = table.data["rulings"][place]
        for name, entry in (written.get("facts") or {}).items():
            if is_new(ruling, place, ("", name.lower()), ruling.facts[name.lower()]):
                key, shape = under_a_table_id(name, entry or {}) if name.lower() in book.facts else (name, entry or {})
                facts[key] = shape
                own.add(("facts", key.lower()))
        for name, entries in (written.get("items") or {}).items():
            if name.lower() not in lists:
                fix = did_you_mean(name, lists) or (f" Its lists are {', '.join(lists)}." if lists else "")
                problems.append(table.problem(f'The book has no list "{name}".{fix}', place, "items", name))
                continue
            items = lists[name.lower()]["items"] = lists[name.lower()].get("items") or {}
            for item, entry in entries.items():
                if is_new(ruling, place, (name.lower(), item.lower()), ruling.items[name.lower()][item.lower()]):
                    # Where the book has the item too, it is the same thing, and the ruling's words for it are added.
                    items[item] = with_more_words(items.get(item.lower()), entry or {})
                    own.add(("lists", name.lower(), "items", item.lower()))
    rows = _with_new_things(book, table, rulings, problems)
    wider = declare(book.id, data, table.file, problems, own, names_in(data, rows, problems) if rows else book.called)
    wider = replace(wider, **{name: getattr(book, name) for name in _NOT_DECLARED})
    if rows and not problems:
        wider = with_table_things(wider, rows, problems)
        wider = replace(wider, index=with_more_entries(wider), words=with_new_names(wider, book))
    # No clause has been added yet, so each question's are the same, and in the same order.
    for question, work in product(book.questions, (order, inlets)):
        wider.spare(book.of_question(work, question), work, question)
    return wider


def _with_new_things(book: Book, table: Table, rulings: list[tuple[int, RulingShape]], problems: list[Problem]) -> Rows:
    """All the book's rows with the table's over them, or none if the table has none."""
    if not any(ruling.things for _, ruling in rulings):
        return {}
    rows = dict(book.rows)
    holders = {holder: row.named_by for row in rows.values() for holder in row.named_by}
    written = []
    for place, ruling in rulings:
        for holder, things in ruling.things.items():
            if holder not in holders:
                message = f'The book has no table of "{holder}".{did_you_mean(holder, holders)}'
                problems.append(table.problem(message, place, "things", holder))
                continue
            columns = {column for row in rows.values() if holder in row.named_by for column in row.cells}
            for name, cells in things.items():
                at = table.problem("", place, "things", holder, name)
                written.append(table_row(holders[holder], name, cells, at, made_by(ruling)))
                for column in written[-1].cells.keys() - columns - set(OWN_COLUMNS):
                    fix = did_you_mean(column, columns) or f" It has {', '.join(sorted(columns))}."
                    problems.append(at._replace(message=f'The table of "{holder}" has no column "{column}".{fix}'))
    return with_rows(rows, written, problems)


def made_by(ruling: RulingShape) -> str:
    made = ", ".join(filter(None, [ruling.by and f"by {ruling.by}", ruling.date]))
    return f"Table ruling {made}".strip()
