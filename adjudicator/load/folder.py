"""Compiling a book's folder, on top of any book that it extends."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from .. import limits
from ..errors import AdjudicatorError, FileError, Problem
from ..model.book import Book, Caution, Credit, Offer
from .clauses import check_clauses, check_examples, idle_stacking, read_clause, too_many, unread_braces
from .declarations import check_format, declare
from .features import Feature, read_feature
from .files import read_text
from .index import build_index
from .layering import Place, laid_over, places_in, renamings
from .listing import contents, why_skipped
from .revision import Edition, revise
from .rows import Rows, names_in, renamed, with_rows
from .rulings import read_offer
from .schema import as_list
from .shelf import ROOT, find_book, offers_folder, shown
from .things import with_things
from .vocabulary import Names
from .words import read_words
from .yaml_file import cut_short, parse_yaml, problem_at

T = TypeVar("T")

# These describe one book's own changes, so a book that extends it does not inherit them.
_OWN = ("extends", "remove", "drop_examples", "headings")


class Layer(NamedTuple):
    folder: Path
    file: str
    data: Mapping[str, Any]


def layers(folder: Path) -> list[Layer]:
    """A book and those that it extends, the oldest first."""
    found: list[Layer] = []
    while True:
        file = shown(folder / "book.yaml")
        data = parse_yaml(read_text(folder / "book.yaml", file), file)
        check_format(data, file)
        found.insert(0, Layer(folder, file, data))
        if not data.get("extends"):
            return found
        try:
            folder = find_book(str(data["extends"]), folder)
            tidied = Path(os.path.normpath(folder))
            folder = tidied if tidied.resolve() == folder.resolve() else folder.resolve()
            if any(folder.samefile(layer.folder) for layer in found):
                raise AdjudicatorError("These books extend each other in a cycle.")
        except AdjudicatorError as error:
            raise FileError([problem_at(data, ["extends"], file, str(error))]) from None


def compile_book(folder: Path) -> Book:
    problems: list[Problem] = []
    warnings: list[Caution] = []
    stack = layers(folder)
    own = frozenset[Place]().union(*(places_in(each.data) for each in stack[1:] if ROOT not in each.folder.parents))
    data, rows, names = _declarations(stack, own)
    book = declare(folder.resolve().name, data, stack[-1].file, problems, own, names)

    edition = Edition([], [], frozenset(), [])
    for layer in stack:
        features = _features(book, _feature_files(layer.folder), problems)
        edition = revise(edition, features, layer.data, layer.file, problems)
        warnings += [each for feature in features for each in feature.warnings]
        warnings += [*cut_short(layer.data), *_skipped(layer.folder)]
    if len(edition.clauses) > limits.CLAUSES:
        raise FileError([too_many(stack[-1].file)])
    clauses = tuple(read_clause(book, draft, problems) for draft in edition.clauses)
    book = replace(book, clauses=clauses, topics=tuple(edition.topics))
    book = with_things(book, rows, problems)
    book = replace(book, words=_collecting(problems, read_words, book, [layer.folder for layer in stack]) or {})
    problems += [*check_clauses(book, clauses, edition.removed), *check_examples(book, edition.removed)]
    if problems:
        raise FileError(problems)
    warnings += [*unread_braces(book), *idle_stacking(book)]
    offers = _offers(book, stack, warnings)
    book = replace(book, index=build_index(book))
    return replace(book, offers=offers, credits=_credits(stack), warnings=tuple(sorted(set(warnings))))


def _over(base: Mapping[str, Any], layer: Layer) -> dict[str, Any]:
    return laid_over({key: value for key, value in base.items() if key not in _OWN}, layer.data)


def _declarations(stack: list[Layer], own: frozenset[Place]) -> tuple[dict[str, Any], Rows, Names]:
    """All the layers' book.yaml as one, with their things, and the names of those.

    A fault that loses a name is raised at once, or each step that uses the name would be faulted ahead of it.
    """
    bare = reduce(_over, stack, dict[str, Any]())
    tables = [[path for path in _feature_files(layer.folder) if _may_hold_things(path)] for layer in stack]
    if not any(tables):
        return bare, {}, {}
    # Steps can name things, so the tables are read first, by a book that has none. Their faults are found again later.
    unnamed = declare("", bare, stack[-1].file, [], own)
    data: dict[str, Any] = {}
    rows: Rows = {}
    problems: list[Problem] = []
    for layer, paths in zip(stack, tables, strict=True):
        beneath, data = data, _over(data, layer)
        rows = _inherited_rows(rows, layer, renamings(beneath, layer.data))
        faults: list[Problem] = []
        features = _features(unnamed, paths, faults)
        problems += faults if len(features) < len(paths) else []
        rows = with_rows(rows, [row for feature in features for row in feature.rows], problems)
    names = names_in(data, rows, problems)
    if problems:
        raise FileError(problems)
    return data, rows, names


def _inherited_rows(rows: Rows, layer: Layer, new_names: Mapping[str, str]) -> Rows:
    removed, headings = as_list(layer.data.get("remove")), layer.data.get("headings") or {}
    kept = {name: row for name, row in rows.items() if name not in removed}
    cited = {name: row._replace(source=str(headings.get(row.source, row.source))) for name, row in kept.items()}
    return renamed(cited, new_names)


def _may_hold_things(path: Path) -> bool:
    with suppress(FileError):
        return "@things" in read_text(path, shown(path)).lower()
    return False


def _credits(stack: list[Layer]) -> tuple[Credit, ...]:
    """The newest first. A book cannot take away the credit of one that it extends."""
    credits: dict[str, Credit] = {}
    title = ""
    for layer in stack:
        title = str(layer.data.get("title") or title)
        text, link = (str(layer.data.get(key) or "").strip() for key in ("credit", "link"))
        if text or link:
            credits.setdefault(text or link, Credit(title, text, link))
    return tuple(reversed(credits.values()))


def _skipped(folder: Path) -> Iterator[Caution]:
    offers = offers_folder(folder)
    for path in {*contents(folder), *contents(offers)}:
        if message := why_skipped(path, folder, offers):
            yield Caution(shown(path), 1, message, certain=True)


def _collecting(problems: list[Problem], read: Callable[..., T], *arguments: object) -> T | None:
    try:
        return read(*arguments)
    except FileError as error:
        problems += error.problems
        return None


def _feature_files(folder: Path) -> list[Path]:
    endings = (".feature", ".feature.txt", ".features")
    return [path for path in contents(folder) if path.name.lower().endswith(endings) and not path.name.startswith(".")]


def _features(book: Book, paths: list[Path], problems: list[Problem]) -> list[Feature]:
    features: list[Feature] = []
    for path in paths:
        if not path.name.lower().endswith(".feature"):
            problems.append(Problem(shown(path), 1, "This file would be skipped. End its name in .feature."))
        elif (text := _collecting(problems, read_text, path, shown(path))) is not None:
            features += filter(None, [read_feature(book, text, shown(path), problems)])
    return features


def _offers(book: Book, stack: list[Layer], warnings: list[Caution]) -> tuple[Offer, ...]:
    """The book's own offers, and those of the books beneath it that still fit."""
    offers: dict[str, Offer] = {}
    problems: list[Problem] = []
    for depth, layer in enumerate(stack, 1):
        later = tuple(shown(each.folder) + "/" for each in stack[depth:])
        for path in sorted(offers_folder(layer.folder).glob("*.yaml")):
            if offer := _collecting([] if later else problems, read_offer, book, path, warnings):
                beneath = [*offer.reading_of, *(each.ruling.replaces for each in offer.clauses if each.ruling)]
                if not any(clause.file.startswith(later) for name in beneath for clause in book.named.get(name, ())):
                    offers[offer.id] = offer
    if problems:
        raise FileError(problems)
    return tuple(offers.values())
