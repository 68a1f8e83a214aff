"""What the Ask page downloads: the engine's source, a compiled book, and perhaps Python itself."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from importlib import metadata
from pathlib import Path, PurePath
from typing import NamedTuple

from ..errors import AdjudicatorError
from ..load.prepare import prepared
from ..model.book import Book, Example, Rule
from ..model.clause import Clause
from ..model.compiled import to_json
from ..model.thing import Thing
from ..read.words.vocabulary.lexicon import lexicon
from .addresses import web_link

PYODIDE_VERSION = "314.0.8"
PYODIDE_URL = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"

# Gzip, under a name that no host takes for something to unpack on the way.
BOOK = "book.bin"

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_PACKAGE = Path(__file__).parent.parent
_SOURCES = (
    *("__init__", "dictionary", "errors", "limits", "version"),
    *("model/**/*", "language/**/*", "read/**/*", "decide/**/*", "reply/**/*", "search/**/*"),
    *("show/__init__", "show/layout", "show/rows", "show/sections", "show/short"),
    *(
        "site/__init__",
        "site/addresses",
        "site/answers",
        "site/browser",
        "site/conversation",
        "site/drawing",
        "site/ranges",
        "site/taps",
    ),
)


class Pyodide(NamedTuple):
    address: str  # from a book's folder of the site
    files: dict[str, bytes]


def find_pyodide(place: str | None) -> Pyodide:
    """A URL is only written into the page. A folder is copied into the site."""
    if url := web_link(place or PYODIDE_URL):
        return Pyodide(url.removesuffix("pyodide.mjs").rstrip("/") + "/", {})
    try:
        files = {f"assets/pyodide/{name}": Path(str(place), name).read_bytes() for name in PYODIDE_FILES}
    except OSError as error:
        raise AdjudicatorError(
            f"--pyodide needs an http or https URL, or a folder that holds Pyodide {PYODIDE_VERSION}. Cannot read "
            f'"{error.filename}": {error.strerror}.'
        ) from None
    return Pyodide("../assets/pyodide/", files)


def engine_zip() -> bytes:
    held = io.BytesIO()
    with zipfile.ZipFile(held, "w") as archive:
        own = (path for pattern in _SOURCES for path in _PACKAGE.glob(f"{pattern}.py"))
        files = {path.relative_to(_PACKAGE.parent).as_posix(): path for path in own} | _dice_library()
        for name, path in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same engine always makes the same file.
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return held.getvalue()


def _dice_library() -> dict[str, Path]:
    """icepool is pure Python, so it goes along as it is, with its licence."""
    wanted = (each for each in metadata.files("icepool") or () if each.suffix == ".py" or "LICENSE" in each.name)
    return {each.as_posix(): Path(str(each.locate())) for each in wanted}


def packed(text: str) -> bytes:
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def published(book: Book) -> str:
    """The compiled book without its other examples, and without saying where on the author's disk anything is."""

    def cited(clause: Clause) -> Clause:
        return clause._replace(file=public_path(clause.file))

    topics = (
        t._replace(rules=tuple(rule._replace(examples=_questions(rule)) for rule in t.rules)) for t in book.topics
    )
    offers = (o._replace(file=public_path(o.file), clauses=tuple(map(cited, o.clauses))) for o in book.offers)
    clauses = tuple(map(cited, book.clauses))
    extends = public_path(book.extends)
    declared = {key: value for key, value in book.declared.items() if key != "extends"}
    book = replace(book, rows={}, things={fact: _public(things) for fact, things in book.things.items()})
    book = replace(book, warnings=tuple(each._replace(file=public_path(each.file)) for each in book.warnings))
    # A browser has no dictionary, so the book brings the few English words that could be taken for slips.
    book = replace(book, words={**book.words, "english": lexicon(book).english_nearby()})
    book = replace(book, topics=tuple(topics), offers=tuple(offers), clauses=clauses)
    return to_json(prepared(replace(book, extends=extends, declared=declared)))


def _public(things: Mapping[str, Thing]) -> dict[str, Thing]:
    def cited(thing: Thing) -> Thing:
        return thing._replace(figures=tuple(each._replace(file=public_path(each.file)) for each in thing.figures))

    return {name: cited(thing) for name, thing in things.items()}


def _questions(rule: Rule) -> tuple[Example, ...]:
    """The settled questions alone."""
    return tuple(each._replace(file="") for each in rule.examples if each.name.endswith("?"))


def public_path(file: str) -> str:
    return PurePath(file).name if PurePath(file).is_absolute() else file
