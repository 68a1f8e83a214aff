"""Adding, adopting, dropping and listing a table's rulings.

`book` is a shipped id or a folder. Left out, it is the book that a question at this table would use.
A refusal is an AdjudicatorError, and leaves the file as it was.
"""

import datetime
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import AdjudicatorError, FileError, NoSuchName
from ..language.tokens import slug
from ..load.clauses import stands_alone
from ..load.files import read_text
from ..load.fingerprint import fingerprint
from ..load.open import book_in_use, open_book
from ..load.rulings import lay_over
from ..load.shelf import ROOT, find_book
from ..load.table_file import Table, book_id, parse_table, read_table
from ..load.table_schema import OfferShape, RulingShape
from ..load.table_warnings import ruling_warnings
from ..model.book import Book, Caution, Offer
from ..model.effects import Note
from .file import locked, without_places
from .settings import opened, stored_name
from .text import one_line, with_items, without_items
from .vet import Showing, Vetting

RulingData = dict[str, Any]
RULINGS = "rulings"


class Stored(NamedTuple):
    """A ruling as the file has it, and how it stands with its book."""

    ruling: RulingShape
    book: str
    line: int
    stale: bool = False
    problem: str = ""  # why it does not load

    def to_dict(self) -> dict[str, Any]:
        data = self.ruling.model_dump(exclude={"facts", "items"})
        data |= {"facts": list(self.ruling.facts), "items": {k: list(v) for k, v in self.ruling.items.items()}}
        return data | {"book": self.book, "line": self.line, "stale": self.stale, "problem": self.problem or None}


class Made(NamedTuple):
    book: Book  # with the new rulings laid over it
    rulings: tuple[Stored, ...]
    showing: Showing | None  # None when a ruling only declares facts
    notes: tuple[str, ...]
    created: bool  # the table is new, and plays this book


Make = Callable[[Book, Table | None], list[RulingData]]


def add(
    table: Path,
    name: str,
    *,
    given: Sequence[str] = (),
    then: Sequence[str] = (),
    replaces: str = "",
    settles: str = "",
    amount: int | None = None,
    title: str = "",
    why: str = "",
    by: str = "",
    questions: Sequence[str] = (),
    groups: Sequence[str] = (),
    facts: Iterable[tuple[str, str]] = (),
    items: Iterable[tuple[str, str]] = (),
    example: str = "",
    book: str | None = None,
) -> Made:
    """`facts` pairs a new flag with its phrase. `items` pairs a list, or its flag, with a new item's name."""

    def entries(ruled: Book, _: Table | None) -> list[RulingData]:
        entry: RulingData = {"id": one_line(name).lower(), "title": one_line(title), "why": one_line(why)}
        entry |= {"replaces": one_line(replaces).lower(), "settles": one_line(settles).lower()}
        entry |= {"amount": "" if amount is None else str(amount), "facts": {}, "items": {}}
        for flag, phrase in facts:
            entry["facts"].setdefault(one_line(flag).lstrip("-"), {"says": []})["says"].append(one_line(phrase))
        for owner, item in items:
            entry["items"].setdefault(_list_of(ruled, owner), {})[slug(one_line(item))] = {"name": one_line(item)}
        for key, texts in (("questions", questions), ("groups", groups), ("given", given), ("then", then)):
            entry[key] = [one_line(text) for text in texts]
        return [entry | {"examples": [{"ask": one_line(example)}] if example else []}]

    made = record(table, book, by, entries, insist=bool(example))
    [clause] = (made.book.by_id[each.ruling.id] for each in made.rulings)
    if clause.has(Note) and clause.only_words and not (clause.conditions or questions):
        note = "With no condition, this shows on every such question. Given as one sentence, it would not."
        return made._replace(notes=(*made.notes, note))
    return made


def adopt(table: Path, name: str, *, by: str = "", why: str = "", book: str | None = None) -> Made:
    """Copy one of the book's other readings or house rules into the table, so that no release can change it."""

    def entries(ruled: Book, now: Table | None) -> list[RulingData]:
        known = {offer.id.lower(): offer for offer in ruled.offers}
        if (offer := known.get(name.lower())) is None:
            cause = f'{ruled.title} has nothing to adopt named "{name}".'
            raise NoSuchName(cause, name.lower(), known, listed_by="ruling adopt")
        return entries_of(offer, ruled, now, why)

    return record(table, book, by, entries)


def entries_of(offer: Offer, book: Book, now: Table | None, why: str = "") -> list[RulingData]:
    if offer.id in _adopted(book, now):
        raise AdjudicatorError(f'This table has already adopted "{offer.id}".')
    source = parse_table(read_text(ROOT / offer.file, offer.file), offer.file, OfferShape)
    if not source or not source.shape.rulings:
        raise AdjudicatorError(f"{offer.file} holds no rulings.")
    return [
        {**written, "title": ruling.title or offer.title, "why": one_line(why) or ruling.why or offer.why}
        | {"adopted": offer.id, "examples": [{"ask": each.ask} for each in ruling.examples]}
        for ruling, written in zip(source.shape.rulings, source.data["rulings"], strict=True)
    ]


def offers(table: Path, book: str | None = None) -> tuple[Book, list[tuple[Offer, bool]]]:
    """The book, and what it offers, each with whether this table has adopted it."""
    now = read_table(table)
    written = open_book(str(book_in_use(now, book).resolve()))
    adopted = _adopted(written, now)
    return written, [(offer, offer.id in adopted) for offer in written.offers]


def listed(table: Path, book: str | None = None) -> list[Stored]:
    """The rulings for one book or, with none named, for every book, in the file's order."""
    if (now := read_table(table, oversize=True)) is None:
        return []
    rulings = _chosen(now, book)
    if book and not rulings:
        find_book(book)
    found = []
    for name in dict.fromkeys(book_id(each, now.folder) for each in dict.fromkeys(now.book_of(r) for _, r in rulings)):
        found += _standing(now, now.rulings_for(name), book)
    return sorted(found, key=lambda stored: stored.line)


def warnings(table: Path, book: str | None = None) -> list[Caution]:
    """About the rulings that `listed` gives."""
    if (now := read_table(table, oversize=True)) is None:
        return []
    return list(ruling_warnings(now, _chosen(now, book)))


def _chosen(table: Table, book: str | None) -> list[tuple[int, RulingShape]]:
    return table.rulings_for(book_id(book)) if book else list(enumerate(table.shape.rulings))


def drop(table: Path, *names: str, book: str | None = None) -> list[Stored]:
    """Remove rulings by id, or by the name that they were adopted under. An adopted set goes whole."""
    if not os.path.lexists(table):
        raise AdjudicatorError(f"There are no rulings to drop: {table} does not exist.")
    with locked(table, oversize=True) as file:
        if (now := file.table) is None:
            raise AdjudicatorError(f"There are no rulings to drop: {table} is empty.")
        book = book or os.environ.get("ADJUDICATOR_BOOK")
        places = sorted({place for name in names for place in _named(now, name.lower(), book)})
        draft = without_items(file.draft, RULINGS, places)
        dropped = [_stored(now, place) for place in places]
        _refuse_to_strand(now, file.proof(draft), dropped, book)
        file.save(draft)
    return dropped


def record(table: Path, book: str | None, by: str, make: Make, insist: bool = False, anew: bool = False) -> Made:
    """`make` gives the new rulings. With `anew`, each takes the place of any that has its id."""
    with locked(table) as file:
        folder = book_in_use(file.table, book).resolve()
        written, name = open_book(str(folder)), stored_name(folder, table)
        ruled = lay_over(written, file.table)
        stamp = {"by": one_line(by) or "GM", "date": datetime.date.today().isoformat(), "book": name, "based_on": ""}
        entries: list[RulingData] = [entry | stamp for entry in make(ruled, file.table)]
        ids = {entry["id"].lower() for entry in entries}
        earlier = file.table.rulings_for(ruled.id) if file.table else []
        taken = [(place, each) for place, each in earlier if each.id in ids]
        if taken and not anew:
            raise AdjudicatorError(f'This table already has a ruling "{taken[0][1].id}". Drop it, or use another id.')
        start = without_items(file.draft, RULINGS, [place for place, _ in taken]) if taken else opened(file, name)

        proof = file.proof(with_items(start, RULINGS, [_tidy(entry) for entry in entries]))
        try:
            ruled = lay_over(written, proof)
        except FileError as error:
            raise without_places(error) from None
        vetting = Vetting(ruled, [entry["id"].lower() for entry in entries])
        vetting.refuse_conflicts()
        showings = []
        for entry, clause in zip(entries, vetting.new, strict=True):
            showing = vetting.show(clause, [each["ask"] for each in entry["examples"]], insist)
            showings += [showing] if showing else []
            entry["examples"] = [{"ask": showing.query}] if showing else []
            if clause.ruling and clause.ruling.replaces:
                entry["based_on"] = fingerprint(ruled.by_id[clause.ruling.replaces])
            if stands_alone(clause) and not entry.get("questions") and len(ruled.questions) > 1:
                # It feeds no result, so nothing in its steps says where it belongs.
                entry["questions"] = list(clause.questions)
        notes = vetting.upset(file.table) if file.table else []

        draft = with_items(start, RULINGS, [_tidy(entry) for entry in entries])
        saved = file.proof(draft)
        file.save(draft)
    stored = tuple(_stored(saved, place) for place in range(len(saved.shape.rulings))[-len(entries) :])
    showing = max(showings, key=lambda each: each.changed, default=None)
    return Made(ruled, stored, showing, tuple(notes), file.table is None)


def _tidy(entry: RulingData) -> RulingData:
    """The keys that say something, in the format's order."""
    said = {key: entry[key] for key in RulingShape.model_fields if entry.get(key) or key == "id"}
    # The file is read back and compared, and YAML gives lists.
    return {key: list(value) if isinstance(value, tuple) else value for key, value in said.items()}


def _list_of(book: Book, name: str) -> str:
    name = one_line(name).lower().lstrip("-")
    lists: Mapping[str, Any] = book.declared.get("lists") or {}
    return str(name if name in lists else next((each for each in lists if name in lists[each]["flags"]), name))


def _adopted(book: Book, table: Table | None) -> set[str]:
    return {ruling.adopted for _, ruling in (table.rulings_for(book.id) if table else ())}


def _stored(table: Table, place: int) -> Stored:
    ruling = table.shape.rulings[place]
    return Stored(ruling, table.book_of(ruling), table.problem("", place).line)


def _laid(table: Table, name: str, named: str | None) -> Book:
    """`name` is a book as the file has it. The user's `named` may say where that book is now."""
    if book_id(name, table.folder) == book_id(table.shape.book, table.folder):
        name = table.shape.book  # its folder may have moved, and kept its name
    folder = find_book(named) if named else find_book(name, table.folder)
    return lay_over(open_book(str(folder.resolve())), table)


def _standing(table: Table, rulings: list[tuple[int, RulingShape]], named: str | None) -> list[Stored]:
    found = [_stored(table, place) for place, _ in rulings]
    try:
        ruled = _laid(table, found[0].book, named)
    except FileError as error:
        faults: dict[int, str] = {}
        for problem in error.problems:
            own = [each for each in found if problem.file == table.file and each.line <= problem.line]
            for each in own[-1:] or found:
                faults.setdefault(each.line, problem.message if own else str(problem))
        return [each._replace(problem=faults.get(each.line, "")) for each in found]
    except AdjudicatorError as error:
        return [each._replace(problem=str(error)) for each in found]
    stale = {clause.id for clause in ruled.clauses if clause.ruling and clause.ruling.stale}
    return [each._replace(stale=each.ruling.id in stale) for each in found]


def _named(table: Table, name: str, book: str | None) -> list[int]:
    """With no book named, the table's own book comes first, and then any other that has such a ruling."""
    first = book_id(book) if book else book_id(table.shape.book, table.folder)
    ids = dict.fromkeys([first, *(book_id(each, table.folder) for each in table.books())])
    found = {}
    for each in ids:
        rulings = table.rulings_for(each)
        hits = [(place, ruling) for place, ruling in rulings if ruling.id == name]
        sets = {ruling.adopted.lower() for _, ruling in hits} - {""} if hits else {name} - {""}
        hits += [(place, ruling) for place, ruling in rulings if ruling.adopted.lower() in sets]
        if hits:
            found[each] = [place for place, _ in hits]
    if first in found or (len(found) == 1 and not book):
        return next(iter(found.values()))
    if found:
        raise AdjudicatorError(f'"{name}" is a ruling for {" and ".join(found)}. Say which book with --book.')
    known = (ruling.id for ruling in table.shape.rulings)
    raise NoSuchName(f'This table has no ruling "{name}".', name, known, listed_by="ruling list")


def _refuse_to_strand(now: Table, then: Table, dropped: list[Stored], named: str | None) -> None:
    """A drop may not break rulings that work. Where they are broken already, it may be the cure."""
    for name in {stored.book for stored in dropped}:
        gone = {stored.ruling.id for stored in dropped if stored.book == name}
        left = then.rulings_for(book_id(name, now.folder))
        stranded = [
            each.ruling.id
            for each in (_standing(then, left, named) if left else ())
            if each.problem or (each.stale and (each.ruling.replaces or each.ruling.settles) in gone)
        ]
        if stranded and not any(e.problem for e in _standing(now, now.rulings_for(book_id(name, now.folder)), named)):
            names = " and ".join(f'"{each}"' for each in dict.fromkeys(stranded))
            raise AdjudicatorError(f"Nothing was dropped, because {names} would stop working. Drop that too, or first.")
