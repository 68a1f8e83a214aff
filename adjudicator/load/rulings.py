"""Reading a table's file, and laying its rulings over a book."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from .. import limits
from ..errors import FileError, Problem, did_you_mean
from ..model.book import Book, Offer
from ..model.clause import Clause, Effect, Part, Ruling, Step
from .clauses import check_clauses, read_clause
from .declarations import check_format, declare, merged, thawed
from .files import read_text
from .shelf import shown
from .table_schema import OfferShape, RulingShape, TableShape
from .yaml_file import parse_yaml, problem_at, validated


class Table(NamedTuple):
    file: str
    shape: TableShape
    data: Mapping[str, Any]

    def rulings_for(self, book: str) -> list[tuple[int, RulingShape]]:
        """Each with its place in the file. A book that is a folder goes by the folder's name."""
        return [
            (place, ruling)
            for place, ruling in enumerate(self.shape.rulings)
            if PurePath(ruling.book or self.shape.book).name.lower() == book.lower()
        ]

    def problem(self, message: str, *path: str | int) -> Problem:
        return problem_at(self.data, ["rulings", *path], self.file, message)


def parse_table(text: str, file: str, shape: type[TableShape] = TableShape) -> Table | None:
    """None for a file with nothing in it."""
    data = parse_yaml(text, file)
    if not data:
        return None
    check_format(data, file)
    if isinstance(data.get("rulings"), list) and len(data["rulings"]) > limits.RULINGS:
        raise FileError([problem_at(data, ["rulings"], file, f"A table may have at most {limits.RULINGS:,} rulings.")])
    return Table(file, validated(shape, data, file), data)


def read_table(path: Path) -> Table | None:
    return parse_table(read_text(path), str(path)) if path.exists() else None


def read_offer(book: Book, path: Path) -> Offer | None:
    table = parse_table(read_text(path, shown(path)), shown(path), OfferShape)
    if not table or not isinstance(shape := table.shape, OfferShape):
        return None
    for name in set(shape.reading_of) - set(book.named):
        message = f'No clause is named "{name}".{did_you_mean(name, book.named)}'
        raise FileError([problem_at(table.data, ["reading_of"], table.file, message)])
    if shape.reading_of and any(ruling.facts or ruling.items for ruling in shape.rulings):
        raise FileError([table.problem("Another reading uses the book's own facts, and declares none.")])
    clauses = _lay_over(book, table, list(enumerate(shape.rulings))).clauses[len(book.clauses) :]
    return Offer(path.stem, shape.title, shape.why, tuple(shape.reading_of), clauses, table.file)


def fingerprint(clause: Clause) -> str:
    """Changes when what a clause means changes, and not when it is reworded or moved."""
    conditions = sorted(repr(sorted(repr(tuple(test)) for test in condition)) for condition in clause.conditions)
    effects = sorted(
        repr((each.kind, each.fact, each.amount, each.value, each.names, each.dice)) for each in clause.effects
    )
    return hashlib.sha256(repr((conditions, effects, clause.call)).encode()).hexdigest()[:8]


def lay_over(book: Book, table: Table | None) -> Book:
    """The book with the table's rulings for it. The book's own clauses stay, to be cited as set aside."""
    rulings = table.rulings_for(book.id) if table else []
    return _lay_over(book, table, rulings) if table and rulings else book


def _lay_over(book: Book, table: Table, rulings: list[tuple[int, RulingShape]]) -> Book:
    problems: list[Problem] = []
    book = _with_new_facts(book, table, rulings, problems)
    clauses = dict(book.by_id)
    replaced: dict[str, str] = {}
    added = []
    # A ruling may replace another, so those that replace nothing are read first.
    for place, ruling in sorted(
        rulings, key=lambda each: (each[1].replaces or each[1].settles or "") not in ("", *book.by_id)
    ):
        name = ruling.replaces or ruling.settles or ""
        if fault := _fault(ruling, clauses, replaced):
            problems.append(table.problem(fault, place))
            continue
        replaced[name] = ruling.id
        added.append(_clause(book, table, place, ruling, clauses.get(name), problems))
        clauses.setdefault(ruling.id, added[-1])
    gone = {name for clause in book.clauses for name in clause.mentions()}
    book = replace(book, clauses=(*book.clauses, *added))
    problems += check_clauses(book, gone)
    if problems:
        raise FileError(problems)
    return book


def _with_new_facts(book: Book, table: Table, rulings: list[tuple[int, RulingShape]], problems: list[Problem]) -> Book:
    rulings = [(place, ruling) for place, ruling in rulings if ruling.facts or ruling.items]
    if not rulings:
        return book
    data = thawed(book.declared)
    for place, ruling in rulings:
        written = table.data["rulings"][place]
        taken = [name for name in ruling.facts if name in book.facts]
        problems += [table.problem(f'The book already has a fact "{name}".', place, "facts", name) for name in taken]
        lists = data.get("lists") or {}
        for name in ruling.items.keys() - lists.keys():
            problems.append(table.problem(f'The book has no list "{name}".{did_you_mean(name, lists)}', place, "items"))
        items = {
            name: {"items": {item: entry or {} for item, entry in entries.items()}}
            for name, entries in (written.get("items") or {}).items()
            if name in lists
        }
        data = merged(data, {"facts": written.get("facts") or {}, "lists": items})
    wider = declare(book.id, data, table.file, problems)
    return replace(wider, clauses=book.clauses, topics=book.topics, offers=book.offers, words=book.words)


def _fault(ruling: RulingShape, clauses: Mapping[str, Clause], replaced: Mapping[str, str]) -> str:
    name = ruling.replaces or ruling.settles
    if ruling.replaces and ruling.settles:
        return 'A ruling either "replaces" a clause or "settles" one, not both.'
    if not (name or ruling.then or ruling.facts or ruling.items) or (ruling.given and not (name or ruling.then)):
        return f'The ruling "{ruling.id}" does nothing. Give it "then", "replaces" or "settles".'
    if ruling.amount is not None and not ruling.settles:
        return '"amount" goes with "settles".'
    if name in replaced and name:
        return f'"{replaced[name]}" already takes the place of "{name}". Drop one of the two rulings.'
    # With a fingerprint, the clause was there once: the ruling is then stale, not mistyped.
    if name and name not in clauses and not ruling.based_on:
        return f'No clause is named "{name}".{did_you_mean(name, clauses)}'
    if ruling.settles and (call := clauses.get(ruling.settles)) and not ruling.then:
        if not call.call and not ruling.based_on:
            return f'"{name}" is not a GM\'s call. Use "replaces" to change it.'
        if all(effect.kind == "note" for effect in call.effects):
            return f'"{name}" has no effect of its own. Say what happens with "then".'
        if ruling.amount is None and any(e.kind == "add" and e.amount is None and not e.dice for e in call.effects):
            return f'The text gives "{name}" no typical value. Give the ruling an amount.'
    return ""


def _clause(
    book: Book, table: Table, place: int, ruling: RulingShape, old: Clause | None, problems: list[Problem]
) -> Clause:
    name = ruling.replaces or ruling.settles or ""
    parts: dict[Part, list[str]] = {"given": ruling.given, "then": ruling.then}
    steps = tuple(
        Step("And" if n else part.title(), part, text, table.problem("", place, part, n).line)
        for part, texts in parts.items()
        for n, text in enumerate(texts)
    )
    stale = bool(name and ruling.based_on) and (old is None or fingerprint(old) != ruling.based_on)
    made = ", ".join(filter(None, [ruling.by and f"by {ruling.by}", ruling.date]))
    clause = Clause(
        ruling.id, ruling.title or ruling.id.replace("-", " ").capitalize(), (), (), steps,
        f"Table ruling {made}".strip(), table.file, table.problem("", place).line,
        groups=(*ruling.groups, *(old.names if old else ())),
        questions=tuple(ruling.questions) or (old.questions if old else ()),
        ruling=Ruling(ruling.by, ruling.date, ruling.why, name, stale, ruling.adopted),
    )  # fmt: skip
    clause = read_clause(book, clause, problems)
    if old is None or not clause.ruling:
        return clause
    if ruling.replaces and not ruling.then:
        if not ruling.given:
            return clause
        # Switched off only while the ruling's own conditions hold.
        effect = Effect("set aside", f'"{name}" is set aside', names=(name,))
        return clause._replace(
            effects=(effect,), groups=tuple(ruling.groups), ruling=clause.ruling._replace(partly=True)
        )
    if ruling.settles or not ruling.given:
        givens = tuple(step for step in old.steps if step.part == "given")
        clause = clause._replace(conditions=old.conditions + clause.conditions, steps=givens + clause.steps)
    if ruling.settles and ruling.given:
        # The call stays open wherever the ruling's own conditions do not hold.
        effect = Effect("set aside", f'"{name}" is set aside', names=(name,))
        clause = clause._replace(
            effects=(*clause.effects, effect), ruling=clause.ruling and clause.ruling._replace(partly=True)
        )
    if ruling.settles and not ruling.then:
        clause = clause._replace(
            effects=tuple(effect.granted(ruling.amount) for effect in old.effects) + clause.effects
        )
    return clause
