"""Writing the example that would catch a mutant: a situation in which it shows, and what the book says there now."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ..decide.answer import decide
from ..decide.expectations import miss
from ..errors import QuestionError, StepError
from ..language.examples import Check, Setting, read_example_step
from ..model.answer import Answer, Line
from ..model.book import Book
from ..model.clause import Clause, Part, Step
from ..model.effects import Say
from ..model.fact import ALLOWED, Known, Unknown
from ..model.saying import say
from ..model.situation import Situation
from .edges import comparisons_in, edges
from .mutate import Mutant, Spoiled
from .onward import onward_from_clause
from .search import Search, situations_near, smallest
from .trying import outcome_of, questions_of

_TRIES = 150


class Pin(NamedTuple):
    situation: Situation
    given: str  # in one step
    when: str
    then: str
    check: Check


class Pinner:
    def __init__(self, book: Book, shown: Mapping[str, Sequence[Situation]]) -> None:
        """`shown` has each clause with the situations of the examples that trigger it."""
        self.book, self.shown = book, shown
        self._pins: dict[str, list[Pin]] = {}

    def pin(self, mutant: Mutant) -> Pin | None:
        """One that was written for the same clause is used again if it will do."""
        spoiled, earlier = Spoiled(self.book, mutant), self._pins.setdefault(mutant.clause.id, [])
        if again := next((pin for pin in earlier if miss(pin.check, spoiled.answer(pin.situation))), None):
            return again

        def shows(situation: Situation) -> bool:
            return self._pinned(situation, spoiled, mutant.clause) is not None

        found = next(filter(shows, islice(self._situations(mutant, spoiled), _TRIES)), None)
        pin = found and self._pinned(smallest(found, shows), spoiled, mutant.clause)
        earlier += [pin] if pin else []
        return pin

    def _situations(self, mutant: Mutant, spoiled: Spoiled) -> Iterator[Situation]:
        book, clause = self.book, mutant.clause
        known = [each for each in self.shown.get(clause.id, ()) if each.bonus is None and not each.survey]
        tests = comparisons_in(clause)
        for situation in chain(known[:4], situations_near(book, clause, 4)):
            yield situation
            yield from (edge for test in tests for edge in edges(book, situation, test))
        # Where the mutant holds and the clause may not.
        searches = [Search(spoiled.book_for(each), each, mutant.change) for each in questions_of(book, clause)]
        loose = (self._closed(each) for each in situations_near(book, clause, _TRIES, loose=True))
        theirs = (each.near([spoiled.changed], n % 3) for n in range(_TRIES) for each in searches)
        yield from _in_turn([onward_from_clause(book, clause, mutant.changed), loose, theirs])

    def _closed(self, situation: Situation) -> Situation:
        return Search(self.book, situation.question).closed(situation)

    def _pinned(self, situation: Situation, spoiled: Spoiled, clause: Clause) -> Pin | None:
        book, theirs = self.book, outcome_of(spoiled.book_for(situation.question), situation)
        ours = outcome_of(book, situation)
        if not ours or (theirs and (ours.values, _cited(ours.lines)) == (theirs.values, _cited(theirs.lines))):
            return None
        try:
            answer = decide(book, situation)
        except QuestionError:
            return None
        other, given = spoiled.answer(situation), _given(book, situation)
        for then in _thens(answer, clause) if given is not None and not answer.forks else ():
            check = _read(book, "then", then)
            if isinstance(check, Check) and not miss(check, answer) and miss(check, other):
                return Pin(situation, given or "", book.questions[situation.question].asks[0], then, check)
        return None


def _cited(lines: Iterable[Line]) -> list[tuple[str, str, tuple[str, ...]]]:
    return [(line.clause.id, line.status, line.effects) for line in lines]


def _in_turn(sources: list[Iterator[Situation]]) -> Iterator[Situation]:
    while batch := [each for source in sources for each in islice(source, 1)]:
        yield from batch


def _read(book: Book, part: Part, text: str) -> object:
    try:
        return read_example_step(book, Step("", part, text, 0))
    except StepError:
        return None


def _given(book: Book, situation: Situation) -> str | None:
    """None unless it reads back as the same facts."""
    if situation.grants:
        return None
    said = (_said(book, name, value) for name, value in situation.facts.items())
    text = ", and ".join(said)
    read = _read(book, "given", text) if text else Setting()
    return text if isinstance(read, Setting) and dict(read.facts) == dict(situation.facts) else None


def _said(book: Book, name: str, value: Known) -> str:
    fact = book.facts[name]
    if fact.type == "number" and not fact.counted:
        return f"{fact.name} is {value}"
    return say(book, book.main_question.id, name, value)


def _thens(answer: Answer, clause: Clause) -> Iterator[str]:
    """What a GM would notice comes first: a result, then what the clause itself sets, then whether it applies."""
    book, question = answer.book, answer.situation.question
    for name in (ALLOWED, *book.questions[question].results, *clause.changes()):
        value = answer.values.get(name)
        if name == ALLOWED:
            yield "it is allowed" if value else "it is not allowed"
        elif isinstance(value, Unknown):
            yield f"{book.facts[name].name} is not settled"
        elif value is not None:
            yield _said(book, name, value)
    yield from (f'the verdict includes "{each.text}"' for each in clause.each(Say) if not each.blanks)
    yield from (f'the verdict includes "{text}"' for text in answer.said)
    yield from (f'"{clause.id}" {fate}' for fate in ("applies", "does not apply", "is the GM's call"))
    yield from (f'"{line.clause.id}" is set aside' for line in answer.lines if line.status == "set_aside")
    own = (effect for line in answer.lines if line.clause.id == clause.id for effect in line.effects)
    yield from (f'"{clause.id}" says "{effect}"' for effect in own)


def as_gherkin(title: str, pins: Iterable[Pin]) -> list[str]:
    """As few scenarios as will hold them."""
    by_when: dict[str, list[Pin]] = {}
    for pin in {(pin.given, pin.when, pin.then): pin for pin in pins}.values():
        by_when.setdefault(pin.when, []).append(pin)
    scenarios = []
    for when, alike in by_when.items():
        bare, told = ([pin for pin in alike if bool(pin.given) == has_facts] for has_facts in (False, True))
        if bare:
            scenarios.append([f"When {when}", f"Then {bare[0].then}", *(f"And {pin.then}" for pin in bare[1:])])
        if len(told) == 1:
            scenarios.append([f"Given {told[0].given}", f"When {when}", f"Then {told[0].then}"])
        elif told:
            rows = [("situation", "outcome"), *((pin.given, pin.then) for pin in told)]
            table = [f"  | {' | '.join(map(_as_a_cell, row))} |" for row in rows]
            scenarios.append(["Given <situation>", f"When {when}", "Then <outcome>", "Examples:", *table])
    lines = []
    for number, steps in enumerate(scenarios, 1):
        keyword = "Scenario Outline" if "Examples:" in steps else "Scenario"
        lines += [
            f"{keyword}: {title}, at its edges" + (f" ({number})" if number > 1 else ""),
            *(f"  {each}" for each in steps),
        ]
    return lines


def _as_a_cell(text: str) -> str:
    return text.replace("\\", "\\\\").replace("|", "\\|")
