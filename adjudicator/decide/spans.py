"""Cutting a number's range into runs that the rules treat alike."""

from collections.abc import Iterator
from typing import NamedTuple

from ..model.dice import Dice
from ..model.fact import Fact, Known, Unknown, Value
from .logic import Values, work_out
from .numbers import Uses

_SINGLE_NUMBERS = 8
_MOST_SPANS = 24


class Span(NamedTuple):
    low: Known
    high: Known
    alike: bool = True  # every test comes out the same right across it
    by_a_figure: bool = False  # it starts where it does only because some test names that very number


def spans(fact: Fact, used: Uses, values: Values, low: int, high: Value | None = None) -> Iterator[Span]:
    """Past `high` the number is taken not to go, so the last run stands for the rest. It may not be known itself."""
    cuts, tangled = set[int](), used.tangled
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
    starts = [low, *sorted(cut for cut in cuts | used.cuts if low < cut <= highest)]
    kept = starts[: _MOST_SPANS + 1]
    for start, end in zip(kept, [*(start - 1 for start in kept[1:]), fact.high], strict=True):
        stands_for_the_rest = start == kept[-1] and kept != starts
        alike = start == end or not (tangled or stands_for_the_rest)
        yield Span(start, end, alike, by_a_figure=alike and start not in cuts and not (tangled or used.feeds))


def label(fact: Fact, low: Known, high: Known) -> str:
    unit = f" {fact.unit}".rstrip()
    if low == high:
        return f"{low}{unit}"
    if high == fact.high:
        return f"{low}{unit} or more"
    return f"up to {high}{unit}" if low == fact.low else f"{low} to {high}{unit}"
