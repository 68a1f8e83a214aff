"""A question about one figure of one thing: "what save is hold person", "is a whip finesse?".

Every word must be the thing's name, the figure's, or a small word. Anything more is left to the grammar.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ...model.book import Book
from ...model.entries import BookEntry, entries
from ...model.figures import cells_of
from ...model.reading import FigureAsked
from ...model.thing import bare_name
from .spelling import split_words

Words = tuple[str, ...]

_ASKS_WHETHER = ("is", "does")
_SMALL = frozenset(
    {
        "what",
        "which",
        "how",
        "much",
        "is",
        "does",
        "has",
        "'s",
        "of",
        "for",
        "on",
        "to",
        "up",
        "it",
        "its",
        "my",
        "again",
    }
    | {
        "need",
        "needs",
        "require",
        "requires",
        "use",
        "uses",
        "take",
        "takes",
        "deal",
        "deals",
        "spell",
        "weapon",
        "?",
        ".",
    }
)
_YES_OR_NO = {"yes": True, "no": False}
_LONGEST_LINE = 16


def _words(text: str) -> Words:
    return tuple(word.text for word in split_words(text.replace("/", " ")))


def things_among(book: Book, names: Sequence[str], line: str) -> dict[str, BookEntry | None]:
    """The names that some thing has, each with its entry if the line surely means that thing."""
    called = {name: found for name in names if (found := _things_called(book, _words(name)))}
    return {name: found[0] if _is_meant(book, found[0], _words(line)) else None for name, found in called.items()}


def _things_called(book: Book, words: Words) -> Sequence[BookEntry]:
    return book.once(_by_name).get(words, ())


def _is_meant(book: Book, entry: BookEntry, line: Words) -> bool:
    """ "Darkvision (spell)" is meant only by a line that has "spell", or another of the book's words for it."""
    qualifier = entry.name.removeprefix(bare_name(entry.name)).strip(" ()").lower()
    return not qualifier or not {qualifier, *book.words.get("qualifiers", {}).get(qualifier, ())}.isdisjoint(line)


def _by_name(book: Book) -> dict[Words, list[BookEntry]]:
    named = defaultdict(list)
    for entry in (each for each in entries(book) if each.rule.thing):
        for name in dict.fromkeys(map(_words, (bare_name(entry.name), *entry.rule.also_called))):
            named[name].append(entry)
    return dict(named)


def figure_asked(book: Book, line: str) -> FigureAsked | None:
    """None unless the words can be read in just one way."""
    words = _words(line)
    if len(words) > _LONGEST_LINE or not book.things:
        return None
    found = {(each.entry.rule.key, each.column): each for each in _readings(book, words)}
    return next(iter(found.values())) if len(found) == 1 else None


def _readings(book: Book, words: Words) -> Iterator[FigureAsked]:
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            for entry in _things_called(book, words[start:end]):
                rest = _meant((*words[:start], *words[end:]))
                if rest and _is_meant(book, entry, words):
                    yield from (_whether if words[0] in _ASKS_WHETHER else _what)(book, entry, rest)


def _meant(words: Words) -> Words:
    return tuple(word for word in words if word not in _SMALL)


def _phrases(book: Book, column: str) -> set[Words]:
    asked = book.words.get("columns", {}).get(column, {}).get("asked", ())
    return {_meant(_words(each)) for each in (column, *asked)}


def _what(book: Book, entry: BookEntry, rest: Words) -> Iterator[FigureAsked]:
    """A column's own name comes before the other words for any column."""
    cells = cells_of(book, entry.rule.key)
    columns = [column for column in cells if rest in _phrases(book, column)]
    own = [column for column in columns if _words(column) == rest]
    return (FigureAsked(entry, column, _YES_OR_NO.get(cells[column])) for column in own or columns)


def _whether(book: Book, entry: BookEntry, rest: Words) -> Iterator[FigureAsked]:
    """A no needs a cell that holds something else. An empty one may only be a figure that nobody wrote down."""
    cells = cells_of(book, entry.rule.key)
    by_value = list(_by_value(book, entry, cells, rest))
    yield from by_value
    for column in (column for column in cells if not by_value and rest in _phrases(book, column)):
        if cells[column] in _YES_OR_NO:
            yield FigureAsked(entry, column, _YES_OR_NO[cells[column]])


def _by_value(book: Book, entry: BookEntry, cells: Mapping[str, str], rest: Words) -> Iterator[FigureAsked]:
    """ "A bonus action", or "a verbal component": what some thing of its kind has in one column."""
    for column, values in book.once(_values, entry.rule.key.partition(".")[0]).items():
        for value in values if column in cells else ():
            if rest == value or any(rest == (*value, *phrase) for phrase in _phrases(book, column)):
                yield FigureAsked(entry, column, value in _listed(cells[column]))


def _values(book: Book, holder: str) -> dict[str, set[Words]]:
    """Only those of the columns that words.yaml marks as closed lists, where to lack one value is to have another."""
    closed = [column for column, each in book.words.get("columns", {}).items() if each["whether"]]
    values = defaultdict(set)
    for entry in (each for each in entries(book) if each.rule.thing and each.rule.key.startswith(f"{holder}.")):
        cells = cells_of(book, entry.rule.key)
        for column in cells.keys() & closed:
            values[column].update(_listed(cells[column]))
    return dict(values)


def _listed(cell: str) -> list[Words]:
    return [_meant(_words(each)) for each in re.split(", | or ", cell)]
