"""Given steps. A step is a run of phrases, and every word must belong to one."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..errors import StepError
from ..model.amount import Sum, has_dice
from ..model.condition import Comparison, Condition, Rung, Test, applies, given, given_as_dice
from ..model.dice import Dice, Number, worked
from ..model.fact import Known
from .amounts import read_amount
from .phrases import OPPOSITE, Phrases, negated
from .tokens import Tokens, quoted, tokens

_COMPARISONS: Mapping[str, Comparison] = {
    "at least": ">=",
    "at most": "<=",
    "more than": ">",
    "higher than": ">",
    "above": ">",
    "less than": "<",
    "lower than": "<",
    "below": "<",
    "equal to": "==",
    "exactly": "==",
    "": "==",
}
_RUNG_COMPARISONS: Mapping[Tokens, Comparison] = {
    ("at", "least"): ">=",
    ("at", "most"): "<=",
    ("better", "than"): ">",
    ("worse", "than"): "<",
}
_JOINERS = (",", "and", "but", "or")
_NEGATIVE = {"not", "no", "lacks"}


class _Run(NamedTuple):
    tests: tuple[Test, ...]
    joins: tuple[str, ...]


class Unreadable(StepError):
    """Its hint is slow to find, and prose that is only being tried as a step never needs one."""

    def __init__(self, phrases: Phrases, text: str, advice: str = "") -> None:
        self.phrases, self.text, self.advice = phrases, text, advice

    def __str__(self) -> str:
        return f'Cannot read "{self.text}". {self.phrases.hint(tokens(self.text))}{self.advice}'


def read_conditions(phrases: Phrases, text: str) -> tuple[Condition, ...]:
    conditions = conditions_in(phrases, tokens(text))
    if conditions is None:
        raise Unreadable(phrases, text)
    return conditions


def conditions_in(phrases: Phrases, words: Tokens) -> tuple[Condition, ...] | None:
    @cache
    def run_from(start: int, earlier: Tokens) -> _Run | None:
        # After "the target is bound," a bare "asleep" borrows the start of that phrase.
        leads = [earlier[:size] for size in range(len(earlier)) if _NEGATIVE.isdisjoint(earlier[:size])] or [()]
        for end in range(len(words), start, -1):
            for lead in leads:
                phrase = lead + words[start:end]
                if not (test := _test(phrases, phrase)):
                    continue
                if end == len(words):
                    return _Run((test,), ())
                after = end
                while after < len(words) and words[after] in _JOINERS:
                    after += 1
                join = words[after - 1] if after > end and words[after - 1] != "but" else "and"
                borrowable = phrase if after > end and _NEGATIVE.isdisjoint(phrase) else ()
                if rest := run_from(after, borrowable):
                    return _Run((test, *rest.tests), (join, *rest.joins))
        return None

    run = run_from(0, ())
    if run is None:
        return None
    if "or" not in run.joins:
        return tuple((test,) for test in run.tests)
    if "and" in run.joins:
        raise StepError('This step mixes "and" with "or", which can be read two ways. Split it into two steps.')
    return (run.tests,)


def _test(phrases: Phrases, words: Tokens) -> Test | None:
    if found := phrases.test(words):
        return found
    if (name := quoted(words[0])) and words[1:] in (("applies",), ("does", "not", "apply")):
        return Test(applies(name), "is", len(words) == 2)
    if "is" not in words:
        return _against_a_rung(phrases, words)
    place = words.index("is")
    subject, rest = words[:place], words[place + 1 :]
    denied = rest[:1] == ("not",)
    rest = rest[denied:]
    if rest == ("given",) and (fact := phrases.named(subject)) and phrases.facts[fact].askable:
        return Test(given(fact), "is", not denied)
    if rest == ("given", "as", "dice") and (fact := phrases.named(subject)) and phrases.facts[fact].dice:
        return Test(given_as_dice(fact), "is", not denied)
    test = _against_a_rung(phrases, rest) if subject == ("it",) or phrases.named(subject) else None
    if test and phrases.named(subject) in (None, test.left):
        return negated(test) if denied else test
    if (left := read_amount(phrases, subject)) is None:
        return None
    for comparison, op in _COMPARISONS.items():
        size = len(comparison.split())
        # In "more than 5 but at most 10", the second bound is a test of its own.
        if comparison and "at" in rest[size:] and "show" not in rest:
            continue
        if " ".join(rest[:size]) == comparison and (right := read_amount(phrases, rest[size:])) is not None:
            return Test(left, OPPOSITE[op] if denied else op, right)
    return None


def _against_a_rung(phrases: Phrases, words: Tokens) -> Test | None:
    """At least a success; worse than a failure."""
    op = _RUNG_COMPARISONS.get(words[:2])
    test = (phrases.test(words[2:]) or phrases.test(("it", "is", *words[2:]))) if op else None
    if op and test and test.op == "is" and isinstance(test.right, str):
        ladder = phrases.facts[str(test.left)].ladder
        return Test(test.left, op, Rung(test.right, ladder)) if ladder else None
    return None


def read_statements(phrases: Phrases, text: str) -> list[tuple[str, Known]]:
    """The facts that a step states. A bound such as "within 10 feet" states the nearest number that meets it."""
    stated: list[tuple[str, Known]] = []
    for test, *others in read_conditions(phrases, text):
        fact, value = test.left, _stated_value(test)
        if others or value is None or not isinstance(fact, str) or fact not in phrases.facts:
            raise StepError(f'"{text}" does not state a fact. Say exactly what is so.')
        if not phrases.facts[fact].askable:
            raise StepError(f'"{text}" is something that the rules work out, so it cannot be stated.')
        if isinstance(value, Dice) and not phrases.facts[fact].dice:
            raise StepError(f'"{text}" gives dice for a plain number. Add "dice: true" to "{fact}" in book.yaml.')
        stated.append((fact, value))
    return stated


def _stated_value(test: Test) -> Known | None:
    _, op, value = test
    nearest = {"<": -1, "<=": 0, "==": 0, ">=": 0, ">": 1}.get(op)
    if op == "is" and isinstance(value, bool | str):
        return value
    if isinstance(value, int) and nearest is not None:
        return value + nearest
    if isinstance(value, Rung) and nearest is not None:
        return value.moved(nearest).value
    return _fixed_roll(value) if op == "==" and has_dice(value) else None


def _fixed_roll(amount: object) -> Number | None:
    """Dice with numbers added or taken away, and nothing else."""
    if isinstance(amount, Sum) and amount.op in ("+", "-"):
        left, right = _fixed_roll(amount.left), _fixed_roll(amount.right)
        return None if left is None or right is None else worked("+" if amount.op == "+" else "-", left, right)
    return amount if isinstance(amount, int | Dice) else None
