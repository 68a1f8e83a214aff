"""Given steps. A step is a run of phrases, and every word must belong to one."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..errors import StepError
from ..model.clause import Comparison, Condition, Test
from ..model.fact import Known, applies, given
from .amounts import read_amount
from .phrases import OPPOSITE, Phrases
from .tokens import Tokens, quoted, tokens

_COMPARISONS: Mapping[str, Comparison] = {
    "at least": ">=", "at most": "<=", "more than": ">", "higher than": ">", "above": ">", "less than": "<",
    "lower than": "<", "below": "<", "equal to": "==", "exactly": "==", "": "==",
}  # fmt: skip
_JOINERS = (",", "and", "but", "or")
_NEGATIVE = {"not", "no", "lacks"}


class _Run(NamedTuple):
    tests: tuple[Test, ...]
    joins: tuple[str, ...]


def read_conditions(phrases: Phrases, text: str) -> tuple[Condition, ...]:
    words = tokens(text)
    conditions = conditions_in(phrases, words)
    if conditions is None:
        raise StepError(f'Cannot read "{text}". {phrases.hint(words)}')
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
        return None
    place = words.index("is")
    subject, rest = words[:place], words[place + 1 :]
    denied = rest[:1] == ("not",)
    rest = rest[denied:]
    if rest == ("given",) and (fact := phrases.names.get(subject)) and phrases.facts[fact].askable:
        return Test(given(fact), "is", not denied)
    if (left := read_amount(phrases, subject)) is None:
        return None
    for comparison, op in _COMPARISONS.items():
        size = len(comparison.split())
        # In "more than 5 but at most 10", the second bound is a test of its own.
        if comparison and "at" in rest[size:]:
            continue
        if " ".join(rest[:size]) == comparison and (right := read_amount(phrases, rest[size:])) is not None:
            return Test(left, OPPOSITE[op] if denied else op, right)
    return None


def read_statements(phrases: Phrases, text: str) -> list[tuple[str, Known]]:
    """The facts that a step states. A bound such as "within 10 feet" states the nearest number that meets it."""
    stated: list[tuple[str, Known]] = []
    for test, *others in read_conditions(phrases, text):
        fact, value = test.left, test.right
        exact = test.op == "is" or (isinstance(value, int) and test.op not in ("!=", "is not"))
        if others or not exact or isinstance(value, tuple) or not isinstance(fact, str) or fact not in phrases.facts:
            raise StepError(f'"{text}" does not state a fact. Say exactly what is so.')
        if not phrases.facts[fact].askable:
            raise StepError(f'"{text}" is something that the rules work out, so it cannot be stated.')
        if isinstance(value, int) and test.op in ("<", ">"):
            value += 1 if test.op == ">" else -1
        stated.append((fact, value))
    return stated
