"""The Ask page's facts to tap, drawn from the book's vocabulary. static/ask-facts.js shows a few and finds the rest."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from ..decide.plan import plan_for
from ..model.book import Book
from ..model.fact import Fact, Known, item_of
from ..model.saying import capitalised
from ..model.situation import Situation
from ..show.rows import printable

_SHORT_CHOICE = 8
_ALL_SHOWN = 20
_USUAL_CHIPS, _USUAL_NUMBERS = 12, 2

_Key = tuple[str, Known | None]


class Switch(NamedTuple):
    fact: Fact
    label: str
    value: Known | None  # None for a number to type
    questions: list[str]  # those that it can change


def ask_script(book: Book, asked: Iterable[Situation], entries: Mapping[str, str]) -> str:
    """`asked` are the situations that show what is usual, and `entries` gives the address of each entry's name."""
    switches = sorted(_switches(book), key=lambda each: _bank(book, each.fact)[0])
    headings = {_bank(book, each.fact)[1]: each.fact for each in switches}
    places = {heading: place for place, heading in enumerate(headings)}
    spellings, questions = _other_spellings(book), list(book.questions)
    data = {
        "questions": [{"id": each.id, "help": printable(each.help)} for each in book.questions.values()],
        "banks": [_headings(book, heading, fact) for heading, fact in headings.items()],
        "switches": [
            {
                **_plain(each),
                "also": [
                    word for word in spellings[each.fact.id, each.value] if not word.startswith(each.label.lower())
                ],
                "bank": places[_bank(book, each.fact)[1]],
                "questions": [questions.index(name) for name in each.questions],
            }
            for each in switches
        ],
        "usual": _usual(book, switches, asked),
        "oddsFor": book.odds and book.odds.question,
        "entries": [[printable(name), address] for name, address in entries.items()],
    }
    return f"window.rulebookFacts = {json.dumps(data, separators=(',', ':'))};\n"


def _plain(switch: Switch) -> dict[str, Any]:
    fact = switch.fact
    limits = {"low": fact.low, "high": fact.high} if switch.value is None else {}
    return {"fact": fact.id, "label": printable(switch.label), "value": switch.value, **limits}


def _switches(book: Book) -> Iterator[Switch]:
    on_the_map = set(book.map.facts.values()) if book.map else set()
    bearing = {name: plan_for(book, name).bearing for name in book.questions}
    for fact in (each for each in book.facts.values() if each.askable):
        questions = [name for name in book.questions if fact.id in bearing[name]]
        if questions and not (fact.id in on_the_map and fact.type == "yes-no"):
            yield from (Switch(fact, label, value, questions) for label, value in _values(fact))


def _usual(book: Book, switches: list[Switch], asked: Iterable[Situation]) -> dict[str, list[int]]:
    """For each question, the places of the switches that are stated most. Of a few, all."""
    counts = Counter[tuple[str, str, Known | None]]()
    for situation in asked:
        for name, value in situation.facts.items():
            fact = book.facts[name]
            key = (1 if fact.counted else None) if fact.type == "number" else value
            counts[situation.question, name, key] += 1
    usual = {}
    for question in book.questions:
        own = {place: each for place, each in enumerate(switches) if question in each.questions}
        if len(own) <= _ALL_SHOWN:
            usual[question] = list(own)
            continue
        general = {place: each for place, each in own.items() if _is_general(book, each.fact)}
        times = Counter({place: counts[question, each.fact.id, each.value] for place, each in general.items()})
        likeliest = [place for place, _ in times.most_common()]
        numbers = [place for place in likeliest if own[place].value is None]
        numbers.sort(key=lambda place: not own[place].fact.open)  # an answer would only ask for these
        chips = [place for place in likeliest if own[place].value is not None]
        target = [place for place in numbers if book.odds and own[place].fact.id == book.odds.against]
        usual[question] = [*numbers[:_USUAL_NUMBERS], *target, *chips[:_USUAL_CHIPS]]
    return usual


def _is_general(book: Book, fact: Fact) -> bool:
    """Not a spell, a monster or the like, nor a detail that only they bring."""
    if fact.id not in book.things:
        return fact.in_words
    return bool(list_of(book, fact)) if item_of(fact.id) else len(fact.choices) <= _SHORT_CHOICE


def _other_spellings(book: Book) -> Mapping[_Key, list[str]]:
    """The book's own come before those that it borrows from other games."""
    found: dict[_Key, dict[str, bool]] = defaultdict(dict)
    for flag in book.flags.values():
        for word, option in flag.options.items() if flag.takes in ("choice", "list") else ():
            fact = f"{flag.side}.{option.fact}" if flag.takes == "list" else flag.fact
            if not option.no_rule:
                found[fact, option.value][word.replace("-", " ")] = option.borrowed
    return defaultdict(list, {key: sorted(words, key=words.__getitem__) for key, words in found.items()})


def _headings(book: Book, heading: str, fact: Fact) -> list[str]:
    """The heading under each question, which may have its own name for this side."""
    sides = (question.sides.get(fact.side) for question in book.questions.values())
    texts = (heading.replace(f"{fact.side}'s", f"{side}'s") if side else heading for side in sides)
    return [printable(capitalised(text)) for text in texts]


def list_of(book: Book, fact: Fact) -> str:
    """The name of the book's list that this fact is an item of, if any."""
    item = fact.id.removeprefix(f"{fact.side}.")
    lists = (book.declared.get("lists") or {}) if item != fact.id else {}
    return next((name for name, entry in lists.items() if item in map(str.lower, entry.get("items") or ())), "")


def _bank(book: Book, fact: Fact) -> tuple[int, str]:
    """Numbers come first, then what is counted, short choices, the lists, and what is left."""
    if name := list_of(book, fact):
        return 1 if fact.counted else 3, f"{fact.side}'s {name.replace('-', ' ')}"
    if fact.type == "choice":
        return 2 if len(fact.choices) <= _SHORT_CHOICE else 4, fact.label
    if item_of(fact.id) and fact.side:
        return 5, f"{fact.side}'s other facts"
    return (0, "numbers") if fact.type == "number" else (5, "circumstances")


def _values(fact: Fact) -> Iterator[tuple[str, Known | None]]:
    """A value that goes without saying needs no switch."""
    if fact.type == "number":
        yield (fact.label, 1) if fact.counted else (fact.label + (f" ({fact.unit})" if fact.unit else ""), None)
    elif fact.type == "choice":
        values = (value for value in fact.choices if value != fact.default or fact.assumed)
        yield from ((value.replace("-", " "), value) for value in values)
    else:
        for value in (True, False):
            if value != fact.default:
                phrase = fact.say(value).replace("{who}", fact.side).removeprefix("the ")
                yield fact.label if value and fact.id.startswith(f"{fact.side}.") else phrase, value
