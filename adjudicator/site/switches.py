"""The Ask page's facts to tap, drawn from the book's vocabulary."""

from collections.abc import Iterator
from typing import NamedTuple

from ..decide.plan import plan_for
from ..model.book import Book
from ..model.fact import Fact, Known, item_of

_FEW = 8
_MOST_THINGS = 50


class Switch(NamedTuple):
    fact: Fact
    label: str
    value: Known | None  # None for a number to type
    questions: list[str]  # those that it can change


class Bank(NamedTuple):
    heading: str
    calls: dict[str, str]  # the heading under a question that has its own name for this side
    switches: list[Switch]


def banks(book: Book) -> list[Bank]:
    found: dict[tuple[int, str], Bank] = {}
    on_the_map = set(book.map.facts.values()) if book.map else set()
    for fact in (each for each in book.facts.values() if each.askable and not _is_typed_instead(book, each)):
        questions = [name for name in book.questions if fact.id in plan_for(book, name).bearing]
        if questions and not (fact.id in on_the_map and fact.type == "yes-no"):
            rank, heading = _bank(book, fact)
            calls = {name: _called(heading, fact, book.questions[name].sides.get(fact.side)) for name in book.questions}
            bank = found.setdefault((rank, heading), Bank(_called(heading, fact), calls, []))
            bank.switches.extend(Switch(fact, label, value, questions) for label, value in _values(fact))
    return [found[key] for key in sorted(found, key=lambda key: key[0])]


def _is_typed_instead(book: Book, fact: Fact) -> bool:
    """Hundreds of spells and features, with the details that only they bring, would bury the other switches."""
    if fact.id not in book.things:
        return not fact.in_words
    if not item_of(fact.id):
        return not fact.in_words or len(fact.choices) > _MOST_THINGS
    return not list_of(book, fact) and (not fact.in_words or len(book.things) > 2 * _MOST_THINGS)


def list_of(book: Book, fact: Fact) -> str:
    """The name of the book's list that this fact is an item of, if any."""
    item = fact.id.removeprefix(f"{fact.side}.")
    lists = (book.declared.get("lists") or {}) if item != fact.id else {}
    return next((name for name, entry in lists.items() if item in map(str.lower, entry.get("items") or ())), "")


def _called(heading: str, fact: Fact, side: str | None = None) -> str:
    text = heading.replace(f"{fact.side}'s", f"{side}'s") if side else heading
    return text[:1].upper() + text[1:]


def _bank(book: Book, fact: Fact) -> tuple[int, str]:
    """What is counted comes first, then short choices, then the lists, then what is left."""
    if name := list_of(book, fact):
        return 0 if fact.counted else 2, f"{fact.side}'s {name.replace('-', ' ')}"
    if fact.type == "choice":
        return 1 if len(fact.choices) <= _FEW else 3, fact.label
    return (5, "numbers") if fact.type == "number" else (4, "circumstances")


def _values(fact: Fact) -> Iterator[tuple[str, Known | None]]:
    """A value that goes without saying needs no switch."""
    if fact.type == "number":
        yield (fact.label, 1) if fact.counted else (fact.label + f" ({fact.unit})" * bool(fact.unit), None)
    elif fact.type == "choice":
        values = (value for value in fact.choices if value != fact.default or fact.assumed)
        yield from ((value.replace("-", " "), value) for value in values)
    else:
        for value in (True, False):
            if value != fact.default:
                phrase = fact.say(value).replace("{who}", fact.side).removeprefix("the ")
                yield fact.label if value and fact.id.startswith(f"{fact.side}.") else phrase, value
