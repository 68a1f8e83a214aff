"""An answer, and its plain-data form. Terminal, chat and site only lay this out."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple

from .book import Book, Offer
from .clause import Clause, Ruling
from .condition import Key, facts_behind
from .dice import Dice
from .effects import Add, OnClauses, SetAside
from .fact import ALLOWED, Fact, Known, Value, in_json
from .figures import Brought
from .order import reads_from_the_start
from .reading import Rival
from .situation import Corner, Situation, square_name

YesOrNo = Literal["yes", "no", "depends"]


class Line(NamedTuple):
    """One triggered clause, and what became of it."""

    clause: Clause
    status: Literal["applied", "set_aside", "gm_call"]
    effects: tuple[str, ...]
    changes: tuple[tuple[str, int], ...] = ()  # what it adds to each quantity
    by: Clause | None = None
    reason: str = ""
    typical: int | str | None = None
    figure: str = ""  # its number or its dice, to stand before its title
    adds_nothing: bool = False  # all that it does is to add 0, so it is not worth listing


class Case(NamedTuple):
    """One way that the open facts could fall."""

    values: Mapping[Key, Value]
    lines: tuple[Line, ...]


class Understood(NamedTuple):
    fact: str
    value: Known
    how: Literal["stated", "assumed", "derived"]
    brought: Brought | None = None  # if it is a thing's figure
    member: str = ""  # if it is so of one of the party


class Chance(NamedTuple):
    """A chance, or the two ends of it where the text leaves some rolls unsettled."""

    low: Fraction
    high: Fraction

    def __str__(self) -> str:
        return " or ".join(map(percent, dict.fromkeys(self)))


def percent(share: Fraction) -> str:
    """What can happen is never rounded to 0%, nor what can fail to 100%."""
    rounded = round(float(share * 100), 2)
    if rounded in (0, 100) and share not in (0, 1):
        return "over 99.99%" if rounded else "under 0.01%"
    return f"{rounded:g}%"


class Spread(NamedTuple):
    """The chance of each value of a result. None stands for the rolls that leave it unsettled."""

    fact: str
    chances: tuple[tuple[Known | None, Fraction], ...]

    @property
    def numbers(self) -> dict[int, Fraction]:
        """Nothing, unless every roll gives a number."""
        numbers = {value: share for value, share in self.chances if type(value) is int}
        return numbers if len(numbers) == len(self.chances) else {}


class Rolled(NamedTuple):
    """A result that is still dice."""

    fact: str
    dice: Dice
    average: Fraction | None


class Likelihood(NamedTuple):
    chance: Chance
    die: int
    assumed: bool
    worth: tuple[tuple[Clause, Chance], ...]


class Branch(NamedTuple):
    label: str
    value: Known
    verdict: str
    allowed: bool | None
    results: Mapping[str, Known | None]
    lines: tuple[Line, ...]  # those that are not true of every branch
    open: bool  # it still turns on another fact
    odds: Likelihood | None
    spreads: tuple[Spread, ...]
    rolled: tuple[Rolled, ...]
    assumed: tuple[Understood, ...]
    within: tuple[tuple[str, str], ...]  # if it is open: the label and verdict of each case of the next fact
    cases: tuple[Case, ...]


class Fork(NamedTuple):
    fact: str
    branches: tuple[Branch, ...]


class Conflict(NamedTuple):
    fact: str
    clauses: tuple[Clause, ...]


class Alternative(NamedTuple):
    """What the answer would be under another reading or, with no offer, without the table's rulings."""

    offer: Offer | None
    verdict: str
    allowed: bool | None
    results: Mapping[str, Known | None]


class Entry(NamedTuple):
    """A rule as a GM reads it."""

    name: str
    source: str
    text: str


class Last(NamedTuple):
    """What a conversation keeps of one reply, to read the next line by."""

    situation: Situation
    turns_on: str = ""  # the open fact that a bare "yes" or "30" would settle
    rivals: tuple[Rival, ...] = ()  # the readings that the reply asked to choose between


@dataclass(frozen=True, repr=False)
class Answer:
    """`verdict`, `allowed`, `results` and `to_dict()` are public. In a rule reply, nothing was decided."""

    verdict: str
    book: Book
    situation: Situation
    reply: Literal["verdict", "partial", "rule"] = "verdict"
    answer: YesOrNo | None = None
    rules: tuple[Entry, ...] = ()
    allowed: bool | None = None
    results: Mapping[str, Known | None] = field(default_factory=dict)
    values: Mapping[Key, Value] = field(default_factory=dict)
    said: tuple[str, ...] = ()  # what clauses add to the verdict in their own words
    forbidden: tuple[str, ...] = ()  # why it is not allowed
    facts: tuple[Understood, ...] = ()
    lines: tuple[Line, ...] = ()
    telling: tuple[Line, ...] = ()  # those that made what was asked for, or lost in making it, the weightiest first
    cases: tuple[Case, ...] = ()
    forks: tuple[Fork, ...] = ()
    asides: tuple[tuple[str, Line], ...] = ()  # true only of some branches, on facts that change no result
    conflicts: tuple[Conflict, ...] = ()
    find_readings: Callable[[], tuple[Alternative, ...]] = field(default=tuple, compare=False)
    notes_on_readings: Callable[[], list[str]] = field(default=list, compare=False)  # known once they are found
    as_written: Alternative | None = None
    notes: tuple[str, ...] = ()
    corner: Corner | None = None
    odds: Likelihood | None = None
    spreads: tuple[Spread, ...] = ()
    by_the_dice: tuple[Line, ...] = ()  # the clauses that apply on some rolls
    rolled: tuple[Rolled, ...] = ()
    ruled_in_words: tuple[Clause, ...] = ()  # the table's rulings that bear on it, and that no line or entry shows
    last: Last | None = None
    why: bool = False  # the line asked for everything, where the short form is the default

    def __repr__(self) -> str:
        return f"<Answer {self.verdict!r}>"

    @cached_property
    def readings(self) -> tuple[Alternative, ...]:
        """Each takes a decision of its own, so they wait until someone looks."""
        return self.find_readings()

    def to_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        book, situation = self.book, self.situation
        rulings = {
            clause.id: clause for line in self.lines for clause in (line.clause, line.by) if clause and clause.ruling
        }
        return {
            "book": book.id,
            "question": situation.question,
            "verdict": self.verdict,
            "reply": self.reply,
            "answer": self.answer,
            "rules": [entry._asdict() for entry in self.rules],
            "allowed": self.allowed,
            "results": dict(self.results),
            "facts": [self._fact(fact) for fact in self.facts],
            **self._lists(self.lines),
            "depends_on": [self._fork(fork) for fork in self.forks],
            "readings": [self._alternative(reading) for reading in self.readings],
            "no_rule": [{"about": entry.about, "note": entry.note} for entry in situation.no_rule],
            "unread": list(situation.unread),
            "title": book.title,
            "query": situation.query(book),
            "notes": [*situation.read_as, *self.notes, *self.notes_on_readings()],
            "asides": [
                {"if": label, "status": line.status, **self._line(line)}
                for label, line in self.asides
                if not line.adds_nothing
            ],
            "conflicts": [
                {"about": book.facts[conflict.fact].name, "clauses": [_cite(clause) for clause in conflict.clauses]}
                for conflict in self.conflicts
            ],
            "rulings": [self._ruling(each, each.ruling) for each in rulings.values() if each.ruling],
            "ruled_in_words": [{**_cite(each), "says": words_of_ruling(each)} for each in self.ruled_in_words],
            "as_written": self.as_written and self._alternative(self.as_written),
            "odds": _odds(self.odds),
            **self._dice(self.spreads, self.rolled),
            "on_some_rolls": [_cite(line.clause) for line in self.by_the_dice],
            "map": self._map(),
            "in_words": situation.in_words,
            "every_value": situation.every_value,
            "turns_on": self.last.turns_on if self.last else next((fork.fact for fork in self.forks), ""),
            "telling": [line.clause.id for line in self.telling],
            "passed_over": list(situation.passed_over),
            "settled_question": situation.asked.settled or None,
        }

    def _say(self, understood: Understood) -> str:
        return say(self.book, self.situation.question, understood.fact, understood.value)

    def _fact(self, fact: Understood) -> dict[str, Any]:
        data = {"fact": fact.fact, "value": in_json(fact.value), "how": fact.how, "text": self._say(fact)}
        data |= {"member": fact.member} if fact.member else {}
        if not fact.brought:
            return data
        figure, thing, hangs_on = fact.brought
        row = {"name": thing.name, "source": thing.source, "file": figure.file, "line": figure.line}
        lines = (*self.telling, *self.by_the_dice)
        telling = any(fact.fact in facts_behind(reads_from_the_start(self.book, line.clause)) for line in lines)
        return {**data, "thing": row, "telling": telling or hangs_on in self.situation.of_the_party}

    def _dice(self, spreads: tuple[Spread, ...], rolled: tuple[Rolled, ...]) -> dict[str, Any]:
        facts = self.book.facts
        dice = {
            facts[fact].key: {"dice": str(dice), "average": None if average is None else round(float(average), 4)}
            for fact, dice, average in rolled
        }
        return {"dice": dice, "spreads": [self._spread(spread) for spread in spreads]}

    def _spread(self, spread: Spread) -> dict[str, Any]:
        fact = self.book.facts[spread.fact]
        values = [
            {
                "value": value,
                "text": outcome_in_words(fact, value),
                "percent": round(float(share * 100), 4),
                "exact": str(share),
                "chance": percent(share),
            }
            for value, share in spread.chances
        ]
        return {"result": fact.key, "name": fact.name, "values": values}

    def _lists(self, lines: tuple[Line, ...]) -> dict[str, Any]:
        lines = tuple(line for line in lines if not line.adds_nothing)
        keys = {"applied": "applied", "set_aside": "set_aside", "gm_calls": "gm_call"}
        return {key: [self._line(line) for line in lines if line.status == status] for key, status in keys.items()}

    def _line(self, line: Line) -> dict[str, Any]:
        clause = line.clause
        data = {**_cite(clause), "effect": "; ".join(line.effects), "effects": list(line.effects)}
        # Effects on other clauses name them by id, which a reader is spared.
        on_clauses = tuple(effect.text for effect in clause.effects if isinstance(effect, OnClauses))
        data["plain_effects"] = [text for text in line.effects if not text.endswith(on_clauses)]
        data["figure"] = line.figure
        data |= {"reading": clause.reading, "ruling": bool(clause.ruling), "only_words": clause.only_words}
        if line.status == "applied":
            data["changes"] = {self.book.facts[fact].key: amount for fact, amount in line.changes}
            data["only_sets_aside"] = clause.has_only(SetAside)
        if line.by:
            data |= {"by": line.by.id, "by_title": line.by.title, "reason": line.reason}
        if line.status == "gm_call":
            data |= {"typical": line.typical, "grant": grant_flag(clause)}
        return data

    def _ruling(self, clause: Clause, ruling: Ruling) -> dict[str, Any]:
        replaced = self.book.by_id.get(ruling.replaces)
        told = {key: value for key, value in ruling._asdict().items() if key not in ("about", "own_words")}
        return {**_cite(clause), **told, "replaces_title": replaced.title if replaced else ruling.replaces}

    def _fork(self, fork: Fork) -> dict[str, Any]:
        fact = self.book.facts[fork.fact]
        branches = [
            {
                "label": branch.label,
                "value": in_json(branch.value),
                "flags": fact.flag(branch.value),
                "verdict": branch.verdict,
                "allowed": branch.allowed,
                "results": dict(branch.results),
                **self._lists(branch.lines),
                "odds": _odds(branch.odds),
                **self._dice(branch.spreads, branch.rolled),
                "assumed": [self._say(each) for each in branch.assumed],
                "within": [{"label": label, "verdict": verdict} for label, verdict in branch.within],
            }
            for branch in fork.branches
        ]
        return {"fact": fact.id, "name": fact.name, "branches": branches}

    def _alternative(self, other: Alternative) -> dict[str, Any]:
        data: dict[str, Any] = {"verdict": other.verdict, "allowed": other.allowed, "results": dict(other.results)}
        if offer := other.offer:
            adopt = f"adjudicate ruling adopt {offer.id} --book {self.book.id}"
            data |= {"id": offer.id, "title": offer.title, "why": offer.why, "clauses": list(offer.reading_of)}
            data["adopt"] = adopt
        return data

    def _map(self) -> dict[str, Any] | None:
        if not (self.corner and self.situation.survey):
            return None
        grid = self.situation.survey.grid
        return {
            "rows": list(grid.rows),
            "walls": [":".join(map(square_name, wall)) for wall in grid.walls],
            "corner": self.corner.name,
            "obstructing": [*map(square_name, self.corner.squares)]
            + [":".join(map(square_name, wall)) for wall in self.corner.walls],
        }


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def words_of_ruling(clause: Clause) -> str:
    return sentence((clause.ruling and clause.ruling.says) or clause.title)


def say(book: Book, question: str, fact: str, value: Known) -> str:
    """A fact's value in words, calling each side what this question calls it."""
    about = book.facts[fact]
    return about.say(value).replace("{who}", book.questions[question].sides.get(about.side, about.side))


def outcome_in_words(fact: Fact, value: Known | None) -> str:
    """One value of a result, to stand beside its chance."""
    if value is None:
        return "not settled"
    if fact.id == ALLOWED:
        return "allowed" if value else "not allowed"
    text = fact.sentence(value) or (f"{fact.label} {value}" if fact.type == "number" else fact.say(value))
    text = re.sub(r"(?i)^an? ", "", text.replace("{who}", fact.side).rstrip("."))
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def grant_flag(clause: Clause) -> str | None:
    """The flag that grants a GM's call, or None when the call has nothing to grant."""
    if not clause.call or clause.only_words:
        return None
    return f"--grant {clause.id}" + "=N" * lacks_a_number(clause)


def lacks_a_number(call: Clause) -> bool:
    return any(each.amount is None for each in call.each(Add))


def _cite(clause: Clause) -> dict[str, Any]:
    return {"id": clause.id, "title": clause.title, "source": clause.source, "file": clause.file, "line": clause.line}


def _percent(chance: Chance) -> dict[str, Any]:
    return {
        "percent": [round(float(end * 100), 4) for end in chance],
        "exact": [str(end) for end in chance],
    }


def _odds(odds: Likelihood | None) -> dict[str, Any] | None:
    if odds is None:
        return None
    worth = [{"id": clause.id, "title": clause.title, **_percent(chance)} for clause, chance in odds.worth]
    return {**_percent(odds.chance), "die": odds.die, "die_assumed": odds.assumed, "worth": worth}
