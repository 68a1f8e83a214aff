"""How a question's rules use each number: where its range has to be cut, and what it is summed into."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ..model.amount import Amount
from ..model.condition import Condition, Key, Mark, Rung, Test
from ..model.effects import Effect, fact_of, facts_read
from ..model.stored import LazyDict

# Where a test of `fact OP n` can change: at n, or at n + 1.
_EDGES = {"<": (0,), ">=": (0,), "<=": (1,), ">": (1,), "==": (0, 1), "!=": (0, 1)}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


class Uses(NamedTuple):
    cuts: frozenset[int] = frozenset()  # each n where some test may change between n - 1 and n
    bounds: tuple[tuple[Amount, tuple[int, ...]], ...] = ()  # the same, for tests against other facts
    feeds: tuple[str, ...] = ()  # the facts that it is summed into
    tangled: bool = False  # it is used in some way that may rise and fall again

    @property
    def only_cut(self) -> bool:
        return not (self.bounds or self.feeds or self.tangled)

    def beside(self, other: "Uses") -> "Uses":
        """Summed into one fact twice, it is tangled."""
        bounds = tuple(dict.fromkeys((*self.bounds, *other.bounds)))
        tangled = self.tangled or other.tangled or not set(self.feeds).isdisjoint(other.feeds)
        return Uses(self.cuts | other.cuts, bounds, (*self.feeds, *other.feeds), tangled)


UNUSED = Uses()


def uses_in(
    conditions: Iterable[Condition], effects: Iterable[Effect] = (), starts_as: Mapping[str, str] = {}
) -> Mapping[Key, Uses]:
    """`starts_as` gives each quantity that starts as another, with that other."""
    found: dict[Key, Uses] = defaultdict(Uses)
    tests = dict.fromkeys(test for condition in conditions for test in condition if test.op in _EDGES)
    uses = [each for test in tests for each in _in_a_test(test)]
    for effect in effects:
        # With no fact to feed, it is in a sentence, or scales other clauses.
        use = Uses(feeds=(fed,)) if (fed := fact_of(effect)) else Uses(tangled=True)
        uses += [(name, use) for name in facts_read(effect)]
    uses += [(source, Uses(feeds=(name,))) for name, source in starts_as.items()]
    for name, use in uses:
        found[name] = found[name].beside(use)
    return LazyDict(found)


def _in_a_test(test: Test) -> Iterator[tuple[Key, Uses]]:
    read = [*test.reads()]
    for name in dict.fromkeys(read):
        op, other = (test.op, test.right) if test.left == name else (_MIRRORED[test.op], test.left)
        if read.count(name) > 1 or name not in (test.left, test.right):
            yield name, Uses(tangled=True)
        elif isinstance(other, int):
            yield name, Uses(cuts=frozenset(other + edge for edge in _EDGES[op]))
        elif not isinstance(other, Mark | Rung):
            yield name, Uses(bounds=((other, _EDGES[op]),))
