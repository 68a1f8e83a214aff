"""A figure on a thing's sheet: "what save is hold person", "is a skeleton immune to poison?"."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from types import MappingProxyType
from typing import NamedTuple

from ....model.asked import VERDICT, Asked
from ....model.condition import Test
from ....model.fact import ALLOWED
from ....model.situation import Situation
from ....model.thing import Sheet, at_level, listed_in
from ....model.understanding import SheetMatch
from ..matching.finder import Span, places_of
from ..vocabulary.entry import NAME
from ..vocabulary.meaning import tried
from ..vocabulary.phrases import words_of
from ..vocabulary.wordings import wordings_of
from .fit import Numbers, SheetFit, Subject

_VALUE = "VALUE"
_NONE = ("no", "none")
_MOST_PARTS = 3
_MOST_SPARE = 2
_ASKING = ("what", "of", "how much|many")

Phrases = Sequence[str]


class Column(NamedTuple):
    """How a figure is asked for. docs/wordings.md describes each key."""

    column: str
    of: Sequence[str] = ()
    asks: Phrases = ()
    has: Phrases = ()
    lacks: Phrases = ()
    allows: Phrases = ()
    values: Mapping[str, Phrases] = MappingProxyType({})
    beside: Sequence[str] = ()
    closed: bool = False
    alone: bool = False
    worked_out: str = ""
    unless_it_has: str = ""
    in_parts: str = ""
    against: str = ""


def figure_fits(subject: Subject) -> list[SheetFit]:
    book, sheet = subject.book, subject.sheet
    sheets = book.sheets_meant(sheet)
    columns = [Column(**each) for each in wordings_of(book).figures]
    columns = [each for each in columns if not each.of or subject.thing.holder in each.of]
    described = {each.column for each in columns}
    columns += [Column(name, allows=_ASKING) for name in sheets[0].figures if name not in described]
    line = subject.line
    if any(line.words[at].text == "happens" for at in subject.asking):
        return []  # "what happens to its speed?" asks for a change, and not for the usual figure
    whether = [] if line.wants_a_figure else _fits(subject, sheets, columns, wants_a_yes=True)
    if subject.wants_a_yes:
        return whether
    # "Hallow conc?" does not open as a question does. A yes comes with its figure, so nothing is lost by giving one.
    figures = _fits(subject, sheets, columns, wants_a_yes=False)
    closest = max((each.weight for each in figures), default=())
    is_asked = any(word.text in ("?", "has") for word in line.words)
    as_close = [each for each in whether if is_asked and each.weight >= closest]
    return as_close or figures or whether


def _fits(subject: Subject, sheets: Sequence[Sheet], columns: Sequence[Column], wants_a_yes: bool) -> list[SheetFit]:
    found, numbers = [], subject.numbers
    for column in columns:
        read = (_against if column.against else _whether) if wants_a_yes else _what
        for looked, needed in read(subject, sheets, column, numbers):
            covered = needed | numbers.places | places_of(subject.line.search.find(column.allows))
            spare = subject.left_over(covered)
            is_close = not spare or (not wants_a_yes and _may_be_spared(subject, needed, spare))
            if is_close and _is_of_this_thing(subject, column, covered):
                found.append(subject.fit(looked, needed, sorted(spare)))
    return found


def _what(
    subject: Subject, sheets: Sequence[Sheet], column: Column, numbers: Numbers
) -> Iterator[tuple[SheetMatch, frozenset[int]]]:
    looked = SheetMatch(subject.thing.key, (column.column,), beside=tuple(column.beside))
    if column.against:
        return
    if column.in_parts:
        yield from _in_parts(subject, sheets[0], column, looked)
        return
    if not all(column.column in sheet.figures for sheet in sheets):
        return
    for value, spans in _with_values(subject, column, column.asks):
        if all(_items_with(sheet.figures[column.column], value) for sheet in sheets):
            yield looked._replace(item=value), places_of(spans)
    spans = subject.found([_spelt(column.column), *(each for each in column.asks if _VALUE not in each)])
    grows = numbers.value is not None and not subject.asking.isdisjoint(numbers.places)
    if numbers.value is not None and at_level(sheets[0].figures[column.column], numbers.value):
        looked = looked._replace(at=numbers.value)
    elif numbers.value is not None and column.worked_out:
        if not (situation := _situation(subject, column, numbers.flags)):
            return
        looked = looked._replace(situation=situation)
    elif grows:
        return
    if spans or (grows and looked != looked._replace(at=None, situation=None)):
        yield looked._replace(yes=_as_a_yes(sheets, column)), places_of(spans)


def _as_a_yes(sheets: Sequence[Sheet], column: Column) -> bool | None:
    """ "Concentration?" is answered by a cell that says just yes or no."""
    cells = {sheet.figures[column.column] for sheet in sheets}
    return True if cells == {"yes"} else False if cells == {"no"} else None


def _situation(subject: Subject, column: Column, flags: str) -> Situation | None:
    book, thing = subject.book, subject.thing
    if column.unless_it_has in subject.sheet.figures or thing.holder not in book.facts:
        return None
    draft = tried(book, column.worked_out, f"{book.facts[thing.holder].flag(thing.id)} {flags}")
    if not draft or draft.uncounted:
        return None
    return draft.situation()._replace(in_words=True, asked=Asked("what happens", figure=VERDICT))


def _in_parts(
    subject: Subject, sheet: Sheet, column: Column, looked: SheetMatch
) -> Iterator[tuple[SheetMatch, frozenset[int]]]:
    """ "The DC of the wolf's bite" is in one of the parts that its prose lists, and "the wolf's DC" in any."""
    spans = subject.found(column.asks)
    having = [name for name, text in sheet.parts.items() if column.in_parts in text] if spans else []
    named = {name: _naming(subject, name) for name in sheet.parts}
    most = max(map(len, named.values()), default=0)
    chosen = [name for name in having if len(named[name]) == most]
    if 0 < len(chosen) <= _MOST_PARTS:
        yield looked._replace(columns=tuple(name.lower() for name in chosen)), places_of(spans) | named[chosen[0]]


def _naming(subject: Subject, part: str) -> frozenset[int]:
    """ "Breath" will do for Fire Breath."""
    return places_of(subject.line.search.find([_spelt(part), *words_of(part)[-1:]])) - subject.places


def _whether(
    subject: Subject, sheets: Sequence[Sheet], column: Column, numbers: Numbers
) -> Iterator[tuple[SheetMatch, frozenset[int]]]:
    looked = SheetMatch(subject.thing.key, (column.column,), beside=tuple(column.beside))
    has = column.has or [_spelt(column.column)]
    for phrases, wanted in ((has, True), (column.lacks, False)):
        plain = subject.found([each for each in phrases if _VALUE not in each])
        for value, spans in (*_with_values(subject, column, phrases), *([("", plain)] if plain else [])):
            truths = {_holds(sheet, column, value) for sheet in sheets}
            is_a_choice = subject.line.offers_a_choice(places_of(spans))
            # "Can I cast it and attack?" asks about two deeds.
            is_more = any(subject.line.words[at].text == "and" for at in subject.asking - subject.places)
            all_kinds_agree = len(truths) == 1 and None not in truths
            asks_only_this = numbers.value is None and not (is_a_choice or is_more)
            if all_kinds_agree and asks_only_this:
                yield looked._replace(yes=truths.pop() == wanted), places_of(spans)


def _against(
    subject: Subject, sheets: Sequence[Sheet], column: Column, numbers: Numbers
) -> Iterator[tuple[SheetMatch, frozenset[int]]]:
    """ "Does it work on an ogre?" is whether the question that works it out allows it."""
    spans, others = subject.found(column.has), [each for each in subject.others if subject.asking >= set(each.places)]
    names = [(thing.id, frozenset(each.places)) for each in others for thing in each.things]
    names = names or [(value, places_of(found)) for value, found in _with_values(subject, column, [_VALUE])]
    for name, places in names if spans and len(others) <= 1 else ():
        for flags in column.against.replace(NAME, name).split(" or "):
            if situation := _situation(subject, column, flags):
                asked = Asked("yes or no", yes_if=((Test(ALLOWED, "is", True),),))
                yield (
                    SheetMatch(subject.thing.key, situation=situation._replace(asked=asked)),
                    places_of(spans) | places,
                )


def _holds(sheet: Sheet, column: Column, value: str) -> bool | None:
    """None if the sheet does not say plainly. An empty cell may only be a figure that nobody wrote down."""
    text = sheet.figures.get(column.column)
    if value and text and _items_with(text, value):
        return True
    if value and any(value in name.lower() for name in sheet.parts):
        return None
    if text is None:
        return False if column.closed else None
    if not value:
        return text not in _NONE if column.closed or text in ("yes", *_NONE) else None
    return None if re.search(rf"\b{re.escape(value)}\b", text.lower()) and not _is_a_value(column, text) else False


def _is_a_value(column: Column, text: str) -> bool:
    """ "Bonus action" is no kind of action, where "nonmagical slashing" is a kind of slashing."""
    return text.lower() in column.values


def _items_with(text: str, value: str) -> list[str]:
    return [item for item in listed_in(text) if f"{item.lower()} ".startswith(f"{value} ")]


def _with_values(subject: Subject, column: Column, phrases: Phrases) -> Iterator[tuple[str, list[Span]]]:
    forms = [each for each in phrases if _VALUE in each]
    for value, said in column.values.items() if forms else ():
        choice = "|".join(each.replace(" ", "_") for each in (value, *said))
        if spans := subject.found([each.replace(_VALUE, choice) for each in forms]):
            yield value, spans


def _spelt(name: str) -> str:
    return " ".join(words_of(name)) or name


def _may_be_spared(subject: Subject, needed: Set[int], spare: Set[int]) -> bool:
    """A figure is given with its name, so an everyday word or two cannot mislead. A yes or a no has no such room."""
    line = subject.line
    if len(spare) > _MOST_SPARE or needed <= line.light:
        return False
    if needed.isdisjoint(line.places(line.parts[-1].words)):
        return False  # "they tied on initiative, who goes first?"
    # A word just before the name or the figure may make it another: "extended mage armor", "temp HP".
    changed = {at - 1 for at in needed | subject.places if not line.words[at].article}
    if spare & changed or any(line.words[at - 1].text in ("many", "much") for at in spare):
        return False
    others = {place for each in subject.others for place in each.places}
    items = (line.items[at] for at in spare if at in line.items)
    of_the_game = any(item.numbers or item.kind in ("words", "outcomes", "things") for item in items)
    return not (of_the_game or spare & (others | line.supposing) or any(map(line.could_turn_it, spare)))


def _is_of_this_thing(subject: Subject, column: Column, covered: Set[int]) -> bool:
    if subject.names_another_power(covered):
        return False
    return not _belongs_to_another(subject, covered) and not (column.alone and subject.tells_of_more(covered))


def _belongs_to_another(subject: Subject, covered: Set[int]) -> bool:
    """In "the ogre swings at me, what is my AC?", the AC is not the ogre's."""
    line, asking = subject.line, subject.asking - covered - subject.places
    if not subject.places <= line.skippable:
        return False
    asking &= line.places(line.parts[-1].words)
    people = [at for at in asking if at in line.items and line.items[at].kind in ("people", "my")]
    return any(at + 1 not in subject.places for at in people)
