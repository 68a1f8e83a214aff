"""A thing that is named in a scene may be what the deed is done with, or only something that somebody carries."""

from collections import defaultdict
from collections.abc import Mapping

from ....model.book import Book
from ....model.condition import Condition
from ....model.fact import Known
from ....model.figures import brought


def uses(book: Book, facts: Mapping[str, Known]) -> dict[str, list[Known]]:
    """What the book may assume from the figures of the things among these facts, the most usual value last."""
    found = defaultdict(list)
    figures = brought(book, facts)
    for place in sorted({place for fact in figures for place in book.of_vocabulary(_resting_on).get(fact, ())}):
        assumption = book.assumptions[place]
        fact, _, wanted = assumption.conditions[0][0]
        if assumption.value is not None and figures[str(fact)].figure.value in (wanted, None):
            found[assumption.fact].append(assumption.value)
    return dict(found)


def _resting_on(book: Book) -> dict[str, list[int]]:
    """The places of the assumptions that start from one value of a fact."""
    found = defaultdict(list)
    for place, assumption in enumerate(book.assumptions):
        first = assumption.conditions[0] if assumption.conditions else ()
        if len(first) == 1 and first[0].op == "is" and isinstance(first[0].left, str):
            found[first[0].left].append(place)
    return dict(found)


def is_at_odds(book: Book, fact: str, value: Known, said: Mapping[str, Known]) -> bool:
    """Whether the deed that is told of is none that this thing is for, as with a sword when somebody shoots."""
    if any(name in said and said[name] not in values for name, values in uses(book, {fact: value}).items()):
        return True
    facts = {**said, fact: value}
    about_it = (each for each in book.refusals if any(test.left == fact for tests in each.conditions for test in tests))
    return any(all(_is_said(condition, facts) for condition in each.conditions) for each in about_it)


def _is_said(condition: Condition, facts: Mapping[str, Known]) -> bool:
    tests = (test for test in condition if test.op in ("is", "is not") and test.left in facts)
    return any((facts[str(test.left)] == test.right) == (test.op == "is") for test in tests)
