"""Moving one of a situation's numbers to where a comparison turns, however many sums lie between the two."""

from collections.abc import Callable, Iterator

from ..decide.logic import work_out
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Mark, Rung, Test
from ..model.fact import Unknown
from ..model.order import sources
from ..model.situation import Situation
from .trying import outcome_of

_USUAL = 10
_FARTHEST = 100_000
_MOST_NUMBERS = 4


def comparisons_in(clause: Clause) -> list[Test]:
    tests = (test for condition in clause.conditions for test in condition)
    return [test for test in tests if test.op not in ("is", "is not") and not isinstance(test.right, Rung)]


def edges(book: Book, situation: Situation, test: Test) -> Iterator[Situation]:
    """For each number that can turn it: the two sides level, or as near as they come, and one either way of that."""
    situation = _with_its_numbers(book, situation, test)
    for name in _numbers_behind(book, situation, test)[:_MOST_NUMBERS]:
        fact = book.facts[name]

        def gap(number: int, name: str = name) -> int | None:
            return _gap(book, situation.stating({name: number}), test)

        start = stated if type(stated := situation.facts.get(name)) is int else max(fact.low, min(fact.high, _USUAL))
        turn = _turning_point(gap, start, max(fact.low, -_FARTHEST), min(fact.high, _FARTHEST))
        for number in () if turn is None else (turn, turn - 1, turn + 1):
            if fact.low <= number <= fact.high:
                yield situation.stating({name: number})


def _with_its_numbers(book: Book, situation: Situation, test: Test) -> Situation:
    """With some value for each number that the test waits on."""
    outcome = outcome_of(book, situation)
    values = [outcome.values.get(key) for key in test.reads()] if outcome else []
    lacking = {name for value in values if isinstance(value, Unknown) for name in (*value.missing, *value.open)}
    numbers = (book.facts[name] for name in sorted(lacking) if book.facts[name].type == "number")
    return situation.stating({fact.id: max(fact.low, min(fact.high, _USUAL)) for fact in numbers})


def _numbers_behind(book: Book, situation: Situation, test: Test) -> list[str]:
    """Those that the situation states. Any other has a default, and stating it would override what is being tried."""
    read = [key for key in test.reads() if isinstance(key, str)]
    behind = {each for key in read for each in book.of_question(sources, situation.question, key).facts}
    stated = [
        name for name, value in situation.facts.items() if type(value) is int and book.facts[name].type == "number"
    ]
    return [name for name in stated if name in read] + [name for name in stated if name in behind - set(read)]


def _gap(book: Book, situation: Situation, test: Test) -> int | None:
    if not (outcome := outcome_of(book, situation)) or isinstance(test.left, Mark) or isinstance(test.right, Rung):
        return None
    left, right = (work_out(side, outcome.values) for side in (test.left, test.right))
    return left - right if type(left) is int and type(right) is int else None


def _turning_point(gap: Callable[[int], int | None], start: int, low: int, high: int) -> int | None:
    """The number nearest to `start` at which the gap reaches 0, or leaps over it."""
    if not (first := gap(start)):
        return None if first is None else start

    def has_turned(number: int) -> bool:
        found = gap(number)
        return found is not None and (found == 0 or (found > 0) != (first > 0))

    steps = (way * 4**power for power in range(9) for way in (1, -1))
    probes = dict.fromkeys(max(low, min(high, start + step)) for step in steps)
    near, far = start, next(filter(has_turned, probes), None)
    while far is not None and abs(far - near) > 1:
        middle = (near + far) // 2
        near, far = (near, middle) if has_turned(middle) else (middle, far)
    return far
