"""Cutting a number's range into runs that the rules treat alike."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.amount import Amount
from ..model.book import Book
from ..model.condition import Mark, Rung
from ..model.dice import Dice
from ..model.effects import fact_of, facts_read
from ..model.fact import Fact, Known, Unknown, Value
from .logic import Values, work_out
from .plan import plan_for

_SINGLE_NUMBERS = 8
_MOST_SPANS = 24
# Where a test of `fact OP n` can change: at n, or at n + 1.
_EDGES = {"<": (0,), ">=": (0,), "<=": (1,), ">": (1,), "==": (0, 1), "!=": (0, 1)}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


class Uses(NamedTuple):
    """How a question's rules use one number."""

    cuts: frozenset[int]  # each n where some test may change between n - 1 and n
    bounds: tuple[tuple[Amount, tuple[int, ...]], ...]  # the same, for tests against other facts
    feeds: tuple[str, ...]  # the facts that it is summed into
    tangled: bool  # it is used in some way that may rise and fall again

    @property
    def only_cut(self) -> bool:
        return not (self.bounds or self.feeds or self.tangled)


def uses(book: Book, question: str, name: str) -> Uses:
    plan, tangled = plan_for(book, question), False
    cuts: set[int] = set()
    bounds = []
    for test in (test for condition in plan.conditions() for test in condition if test.op in _EDGES):
        if count := [*test.reads()].count(name):
            op, other = (test.op, test.right) if test.left == name else (_MIRRORED[test.op], test.left)
            if count > 1 or name not in (test.left, test.right):
                tangled = True
            elif isinstance(other, int):
                cuts.update(other + edge for edge in _EDGES[op])
            elif not isinstance(other, Mark | Rung):
                bounds.append((other, _EDGES[op]))
    effects = (effect for ready in plan.ready.values() for effect in ready.clause.effects)
    using = [effect for effect in effects for fact in facts_read(effect) if fact == name]
    feeds = [fact_of(effect) for effect in using if fact_of(effect)]
    tangled |= len(feeds) < len(using)  # it is in a sentence, or scales other clauses
    feeds += [each.id for each in book.general_facts if each.starts_as == name and each.id in plan.reads]
    return Uses(frozenset(cuts), tuple(bounds), tuple(feeds), tangled or len(set(feeds)) < len(feeds))


class Span(NamedTuple):
    low: Known
    high: Known
    alike: bool = True  # every test comes out the same right across it


def spans(fact: Fact, used: Uses, values: Values, low: int, high: Value | None = None) -> Iterator[Span]:
    """Past `high` the number is taken not to go, so the last run stands for the rest. It may not be known itself."""
    cuts, tangled = set(used.cuts), used.tangled
    for amount, edges in used.bounds:
        bound = work_out(amount, values)
        if isinstance(bound, Unknown):
            is_the_high = isinstance(high, Unknown) and bound.open == high.open
            tangled |= bound.dice or (bool(bound.open) and not is_the_high)
        elif isinstance(bound, Dice):
            tangled = True
        else:
            cuts.update(bound + edge for edge in edges)
    if tangled or used.feeds:
        cuts.update(range(low, low + _SINGLE_NUMBERS + 1))
    highest = min(high, fact.high) if isinstance(high, int) else fact.high
    starts = [low, *sorted(cut for cut in cuts if low < cut <= highest)]
    kept = starts[: _MOST_SPANS + 1]
    for start, end in zip(kept, [*(start - 1 for start in kept[1:]), fact.high], strict=True):
        yield Span(start, end, start == end or not (tangled or (start == kept[-1] and kept != starts)))


def label(fact: Fact, low: Known, high: Known) -> str:
    unit = f" {fact.unit}".rstrip()
    if low == high:
        return f"{low}{unit}"
    if high == fact.high:
        return f"{low}{unit} or more"
    return f"up to {high}{unit}" if low == fact.low else f"{low} to {high}{unit}"
