"""Giving a table a thing that its book lacks, or changing the cells of one."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..errors import AdjudicatorError, did_you_mean
from ..language.tokens import slug
from ..load.description import ALSO_CALLED
from ..load.rows import ABOUT, KIND_OF, row_id
from ..load.table_file import Table
from ..model.book import Book
from ..model.saying import capitalised
from ..model.thing import ThingRow, bare_name
from .rulings import Made, RulingData, record
from .text import one_line

# A copy has its own names and its own description.
_NOT_COPIED = (ABOUT, ALSO_CALLED, KIND_OF)


def add_thing(
    table: Path,
    kind: str,
    name: str,
    cells: Mapping[str, str],
    *,
    about: str = "",
    like: str = "",
    why: str = "",
    by: str = "",
    book: str | None = None,
) -> Made:
    """`kind` may be left out for a thing that the book has, or with `like`, which names one to take the cells from."""
    name = one_line(name)
    new = {one_line(column).lower(): one_line(text) for column, text in cells.items()}
    new |= {ABOUT: one_line(about)} if about.strip() else {}

    def entries(ruled: Book, now: Table | None) -> list[RulingData]:
        holder = _holder(ruled, kind) if kind else _row(ruled, "", like or name).named_by[0]
        old = _find(ruled, holder, name)
        if not (new or like):
            raise AdjudicatorError(f'Say what "{name[:80]}" does, or give a figure such as {_sample(ruled, holder)}.')
        copied = _row(ruled, holder, like).cells if like else {}
        called = old.name if old else name
        own = {column: cell.text for column, cell in copied.items() if column not in _NOT_COPIED}
        ruling_id = f"{holder}-{slug(called)}"
        rulings = now.rulings_for(ruled.id) if now else []
        earlier = next((each for _, each in rulings if each.id == ruling_id and each.things), None)
        kept = earlier.things.get(holder, {}).get(called, {}) if earlier else {}
        if not earlier and any(each.id == ruling_id for _, each in rulings):
            raise AdjudicatorError(f'This table already has a ruling "{ruling_id}". Drop it first.')
        things = {holder: {called: {**kept, **own, **new}}}
        title = f"{bare_name(capitalised(called))} at this table"
        return [{"id": ruling_id, "title": title, "why": one_line(why), "things": things, "examples": []}]

    return record(table, book, by, entries, anew=True)


def cells_in(words: Iterable[str]) -> tuple[dict[str, str], list[str]]:
    """Those of the form COLUMN=VALUE, and the others."""
    cells, others = {}, []
    for word in words:
        if cell := re.fullmatch(r"\s*([^\W\d][\w -]{0,29}?) ?= ?(\S.*)", word, re.DOTALL):
            cells[re.sub("[-_]", " ", cell[1])] = cell[2]
        else:
            others.append(word)
    return cells, others


def _holders(book: Book) -> dict[str, str]:
    """Each word for a kind of thing, with the choice or the list that holds it."""
    found: dict[str, str] = {}
    rows = {row.named_by[0]: row for row in book.rows.values()}
    for holder, row in rows.items():
        found |= dict.fromkeys([holder, holder.removesuffix("s"), holder.partition("-")[0]], holder)
        found |= {slug(row.heading).removesuffix("s"): holder} if " " not in row.heading else {}
    kinds = book.words.get("kinds", {})
    return found | {word: holder for word, holder in kinds.items() if holder in rows}


def _holder(book: Book, kind: str) -> str:
    holders = _holders(book)
    if holder := holders.get(slug(kind)) or holders.get(slug(kind).removesuffix("s")):
        return holder
    if not holders:
        raise AdjudicatorError(f"{book.title} has no tables of things. Use `ruling add --item`, or a sentence.")
    shortest = {holder: word for word, holder in sorted(holders.items(), key=lambda each: -len(each[0]))}
    fix = did_you_mean(slug(kind), holders) or f" It has: {', '.join(sorted(shortest.values()))}."
    raise AdjudicatorError(f'{book.title} has no kind of thing called "{kind[:80]}".{fix}')


def _find(book: Book, holder: str, name: str) -> ThingRow | None:
    rows = [row for row in book.rows.values() if holder in ("", *row.named_by)]
    exact = [row for row in rows if slug(name) in (slug(row.name), slug(bare_name(row.name)))]
    if len(exact) > 1:
        kinds = " or ".join(row_id(row).partition(".")[0] for row in exact)
        raise AdjudicatorError(f'Several things are called "{name}". Put its kind before it: {kinds}.')
    return exact[0] if exact else None


def _row(book: Book, holder: str, name: str) -> ThingRow:
    if row := _find(book, holder, name):
        return row
    known = [row.name.lower() for row in book.rows.values() if holder in ("", *row.named_by)]
    fix = did_you_mean(name.lower(), known) or ("" if holder else " To add it, put its kind before it.")
    raise AdjudicatorError(f'{book.title} has nothing called "{name[:80]}".{fix}')


def _sample(book: Book, holder: str) -> str:
    row = next(row for row in book.rows.values() if holder in row.named_by)
    column, cell = next(iter(row.cells.items()))
    return f'"{column}={cell.text[:20]}"'
