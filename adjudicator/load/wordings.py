"""wordings.yaml: the ways that people put each of a book's settled questions."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from ..errors import FileError, did_you_mean
from ..model.book import Book
from ..model.entries import settled_questions
from .declarations import check_format
from .files import read_text
from .schema import FORMAT, Phrases, Shape
from .shelf import shown
from .yaml_file import parse_yaml, problem_at, validated

_SET = re.compile(r"(?<![A-Za-z])[A-Z]{2,}(?![A-Za-z])")
_SLOT = re.compile(r"[^()]+|\([^()]+\)")
_LONGEST_PHRASE, _DEEPEST_SET = 12, 10
_NO_OPPOSITE = 'To be turned about, the answer must start "Yes." or "No.", or go on with unless, if, as or since.'

Fault = tuple[tuple[str | int, ...], str]


def _each_needed(value: Any) -> Any:
    return value.split("&") if isinstance(value, str) else value


def _by_value(value: Any) -> Any:
    return dict.fromkeys(map(str.strip, value.split(",")), "") if isinstance(value, str) else value


class WordingShape(Shape):
    thing: str = ""
    question: str
    about: Annotated[list[Phrases], BeforeValidator(_each_needed)] = []
    asks: Phrases = []
    opposite: Phrases = []
    allows: Phrases = []
    unless: Phrases = []


class FigureShape(Shape):
    column: str
    of: Phrases = []
    asks: Phrases = []
    has: Phrases = []
    lacks: Phrases = []
    allows: Phrases = []
    values: Annotated[dict[str, Phrases], BeforeValidator(_by_value)] = {}
    beside: Phrases = []
    closed: bool = False
    alone: bool = False
    worked_out: str = ""
    unless_it_has: str = ""
    in_parts: str = ""
    against: str = ""


class WordingsShape(Shape):
    format: int = FORMAT
    sets: dict[str, Phrases] = {}
    allows: Phrases = []
    qualifiers: dict[str, Phrases] = {}
    plain_enough: Phrases = []
    too_plain: Phrases = []
    numbers: dict[str, Phrases] = {}
    figures: list[FigureShape] = []
    wordings: list[WordingShape] = []


def read_wordings(book: Book, folders: Sequence[Path], word_sets: Mapping[str, str]) -> dict[str, str]:
    """As JSON: each thing's own wordings, and all the rest as one. `word_sets` are those of words.yaml."""
    whole = WordingsShape(sets={name: [members] for name, members in word_sets.items()})
    depths = dict.fromkeys([*word_sets, "DICE", "NTH", "VALUE"], 0)
    paths = [path for folder in folders for path in _files(folder)]
    for path in paths:
        file = shown(path)
        data = parse_yaml(read_text(path, file), file)
        check_format(data, file)
        shape = validated(WordingsShape, data, file)
        faults = list(_form(shape, depths))
        # An inherited wording may be for a question that this book has taken away, and then it does not apply.
        if path.parent == folders[-1]:
            faults += [*_strangers(book, shape), *_strange_figures(book, shape)]
        if faults:
            raise FileError([problem_at(data, at, file, fault) for at, fault in faults])
        whole.sets.update(shape.sets)
        whole.qualifiers.update(shape.qualifiers)
        whole.numbers.update(shape.numbers)
        whole.allows.extend(shape.allows)
        whole.plain_enough.extend(shape.plain_enough)
        whole.too_plain.extend(shape.too_plain)
        whole.figures[:0] = shape.figures
        whole.wordings[:0] = [each for each in shape.wordings if _suits(book, each)]
    return _as_json(book, whole) if paths else {}


def _files(folder: Path) -> list[Path]:
    return [*folder.glob("wordings.yaml"), *sorted(folder.glob("wordings-*.yaml"))]


def _as_json(book: Book, whole: WordingsShape) -> dict[str, str]:
    data = whole.model_dump(exclude_defaults=True)
    parts: dict[str, Any] = {"wordings": data | {"wordings": []}}
    for wording in data.get("wordings", ()):
        if thing := wording.pop("thing", ""):
            parts.setdefault(f"wordings of {book.once(_keys)[thing.lower()]}", []).append(wording)
        else:
            parts["wordings"]["wordings"].append(wording)
    return {name: json.dumps(part, separators=(",", ":")) for name, part in parts.items()}


def _keys(book: Book) -> dict[str, str]:
    return {sheet.name.lower(): key for key, sheet in book.sheets.items()}


def _questions_under(book: Book, thing: str) -> list[str]:
    key = book.once(_keys).get(thing.lower())
    return [each.question for each in book.sheets[key].answered] if key else []


def _suits(book: Book, wording: WordingShape) -> bool:
    if wording.thing:
        return wording.question in _questions_under(book, wording.thing)
    _, example = settled_questions(book).get(wording.question, (None, None))
    return bool(example and (example.opposite_answer or not wording.opposite))


def _form(shape: WordingsShape, depths: dict[str, int]) -> Iterator[Fault]:
    """Adds the file's sets to `depths`. A set may name only those above it."""
    for name, members in shape.sets.items():
        yield from _phrase_faults(("sets", name), members, depths)
        depth = 1 + max((depths.get(inner, 0) for inner in _SET.findall(" ".join(members))), default=0)
        if not _SET.fullmatch(name):
            yield ("sets", name), f'Name the set "{name}" in two or more capital letters.'
        elif depth > _DEEPEST_SET:
            yield ("sets", name), f"Sets may be within sets at most {_DEEPEST_SET} deep."
        depths[name] = depth
    yield from _phrase_faults(("allows",), shape.allows, depths)
    for flags, phrases in shape.numbers.items():
        yield from _phrase_faults(("numbers", flags), phrases, depths)
    for place, figure in enumerate(shape.figures):
        for key in ("asks", "has", "lacks", "allows"):
            yield from _phrase_faults(("figures", place, key), getattr(figure, key), depths)
    for place, wording in enumerate(shape.wordings):
        if not (wording.asks or wording.opposite):
            yield ("wordings", place), 'A wording needs "asks:" or "opposite:".'
        if not all(wording.about):
            yield ("wordings", place, "about"), 'Each side of an "&" needs a phrase.'
        yield from _phrase_faults(("wordings", place, "about"), [p for each in wording.about for p in each], depths)
        for key in ("asks", "opposite", "allows", "unless"):
            yield from _phrase_faults(("wordings", place, key), getattr(wording, key), depths)


def _phrase_faults(at: tuple[str | int, ...], phrases: Sequence[str], sets: Mapping[str, int]) -> Iterator[Fault]:
    for phrase in phrases:
        for name in _SET.findall(phrase):
            if name not in sets:
                yield at, f'"{name}" is not a set above. Write other words in lower case.{did_you_mean(name, sets)}'
        slots = phrase.split()
        if not all(map(_SLOT.fullmatch, slots)):
            yield at, f'In "{phrase}", brackets must go around one word, or one choice such as (a|b).'
        elif "&" in phrase:
            yield at, f'In "{phrase}", "&" means nothing. It is only for "about:".'
        elif len(slots) > _LONGEST_PHRASE or all(slot.startswith(("(", "...")) for slot in slots):
            yield at, f'"{phrase}" should have 1 to {_LONGEST_PHRASE} words, and not all in brackets.'


def _strangers(book: Book, shape: WordingsShape) -> Iterator[Fault]:
    known = settled_questions(book)
    for place, wording in enumerate(shape.wordings):
        if wording.thing and not _suits(book, wording):
            fault = f'"{wording.question}" is not asked and answered under a thing named "{wording.thing}".'
            things = [sheet.name for sheet in book.sheets.values()]
            fix = did_you_mean(wording.question, _questions_under(book, wording.thing))
            fix = fix or ("" if wording.thing in things else did_you_mean(wording.thing, things))
            yield ("wordings", place, "question"), fault + fix
        elif wording.thing:
            continue
        elif wording.question not in known:
            fault = f'"{wording.question}" is not a settled question whose "Answer:" is yes or no.'
            yield ("wordings", place, "question"), fault + did_you_mean(wording.question, known)
        elif not _suits(book, wording):
            yield ("wordings", place, "opposite"), _NO_OPPOSITE


def _strange_figures(book: Book, shape: WordingsShape) -> Iterator[Fault]:
    columns = {column for sheet in book.sheets.values() for column in sheet.figures} if shape.figures else set()
    for place, figure in enumerate(shape.figures):
        named = {
            "column": ([] if figure.in_parts or figure.against else [figure.column], columns, "a figure of any thing"),
            "of": (figure.of, book.called, "a choice or a list that has things"),
            "worked_out": ([figure.worked_out], book.questions, "a question"),
        }
        for key, (names, known, what) in named.items():
            for name in (each for each in names if each and each not in known):
                yield ("figures", place, key), f'"{name}" is not {what}.{did_you_mean(name, known)}'
