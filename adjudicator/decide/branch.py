"""Branching on open facts: each branch is the same question with that fact stated."""

from collections.abc import Hashable, Iterator, Mapping
from math import prod
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import say
from ..model.book import Book
from ..model.fact import ALLOWED, UNSETTLED, Fact, Known, Unknown, Value
from .evaluate import Outcome, evaluate
from .logic import either
from .plan import Plan, plan_for

# Past these, a question is left three-valued: what hangs on an open fact is then null, never wrong.
_MOST_COMBINATIONS = 300
_MOST_PASSES = 3000
_MOST_SPANS = 24
_SINGLE_NUMBERS = 8


class Limb(NamedTuple):
    label: str
    low: Known
    high: Known
    tree: "Tree"

    @property
    def value(self) -> Known:
        """One value that stands for the limb: the bound that the rule names, where there is one."""
        return self.high if self.label.startswith("up to") else self.low


class Tree(NamedTuple):
    outcome: Outcome  # what holds in every limb
    signature: Hashable  # equal for two trees that give the same answer
    mattering: tuple[str, ...] = ()
    fact: str = ""
    limbs: tuple[Limb, ...] = ()

    def leaves(self, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Outcome]]:
        if not self.limbs:
            yield path, self.outcome
        for limb in self.limbs:
            yield from limb.tree.leaves((*path, limb.label))


class Explorer:
    def __init__(self, plan: Plan, grants: Mapping[str, int | None]) -> None:
        self.plan, self.grants = plan, grants
        self.seen: dict[frozenset[tuple[str, Value]], Tree] = {}

    def tree(self, stated: Mapping[str, Value]) -> Tree:
        key = frozenset(stated.items())
        if key not in self.seen:
            self.seen[key] = self._grow(stated)
        return self.seen[key]

    def _grow(self, stated: Mapping[str, Value]) -> Tree:
        outcome = evaluate(self.plan, stated, self.grants)
        results = [outcome.values[fact] for fact in (ALLOWED, *self.plan.question.results)]
        signature = (*[value.shown if isinstance(value, Unknown) else value for value in results], outcome.said)
        if results[0] is False:
            signature = (False,)
        if not outcome.wanted:
            return Tree(outcome, signature)

        causes = {fact for value in results if isinstance(value, Unknown) and not value.missing for fact in value.open}
        wanted = sorted(outcome.wanted, key=lambda fact: (fact not in causes, -outcome.wanted[fact], fact))
        for facts in (wanted, [fact for fact in wanted if fact in causes]):
            sizes = (len(self._spans(fact, outcome)) for fact in facts)
            if facts and len(self.seen) < _MOST_PASSES and prod(sizes) <= _MOST_COMBINATIONS:
                return self._split(stated, facts[0], outcome)
        return Tree(outcome, signature, tuple(fact for fact in wanted if fact in causes and results[0] is not False))

    def _split(self, stated: Mapping[str, Value], fact: str, outcome: Outcome) -> Tree:
        limbs = self.limbs(stated, fact, outcome)
        shown = merge_alike(self.plan.book.facts[fact], limbs)
        deeper = [each for limb in limbs for each in limb.tree.mattering]
        signature = tuple((limb.label, limb.tree.signature) for limb in shown)
        if len({limb.tree.signature for limb in limbs}) == 1:
            return Tree(
                _common(outcome, limbs, fact, False), limbs[0].tree.signature, tuple(dict.fromkeys(deeper)), fact, limbs
            )
        return Tree(
            _common(outcome, limbs, fact, True), (fact, signature), tuple(dict.fromkeys([fact, *deeper])), fact, limbs
        )

    def limbs(self, stated: Mapping[str, Value], name: str, outcome: Outcome) -> tuple[Limb, ...]:
        """A limb for each value, or run of values, that the fact can have here."""
        fact, limbs = self.plan.book.facts[name], []
        summed = fact.type == "number" and self.plan.book.once(_cuts, self.plan.question.id, name)[1]
        refusal = None
        spans = self._spans(name, outcome)
        rest = [(spans[_MOST_SPANS][0], spans[-1][1])] if fact.type == "number" and spans[_MOST_SPANS + 1 :] else []
        for low, high in [*spans[:_MOST_SPANS], *rest] if rest else spans:
            try:
                tree = self.tree({**stated, name: low})
                mixed = summed and high != low and self.tree({**stated, name: high}).signature != tree.signature
                if mixed or (low, high) in rest:
                    tree = self.tree({**stated, name: Unknown(missing=frozenset([name]))})
            except QuestionError as error:
                refusal = error
                continue
            label = (
                _span(fact, low, high)
                if fact.type == "number"
                else say(self.plan.book, self.plan.question.id, name, low)
            )
            limbs.append(Limb(label, low, high, tree))
        if refusal and not limbs:
            raise refusal
        return tuple(limbs)

    def _spans(self, name: str, outcome: Outcome) -> list[tuple[Known, Known]]:
        fact = self.plan.book.facts[name]
        if fact.type != "number":
            return [(value, value) for value in fact.choices or (True, False)]
        low = outcome.lows.get(name, fact.low)
        cuts, summed = self.plan.book.once(_cuts, self.plan.question.id, name)
        cuts = cuts.union(range(low, low + _SINGLE_NUMBERS + 1)) if summed else cuts
        starts = [low, *sorted(cut for cut in cuts if low < cut <= fact.high)]
        return list(zip(starts, [*(start - 1 for start in starts[1:]), fact.high], strict=True))


def _cuts(book: Book, question: str, fact: str) -> tuple[set[int], bool]:
    return plan_for(book, question).cuts(fact)


def _span(fact: Fact, low: Known, high: Known) -> str:
    unit = f" {fact.unit}".rstrip()
    if low == high:
        return f"{low}{unit}"
    if high == fact.high:
        return f"{low}{unit} or more"
    return f"up to {high}{unit}" if low == fact.low else f"{low} to {high}{unit}"


def merge_alike(fact: Fact, limbs: tuple[Limb, ...]) -> list[Limb]:
    """Join neighbouring runs of a number that give the same answer."""
    joined: list[Limb] = []
    for limb in limbs:
        if fact.type == "number" and joined and joined[-1].tree.signature == limb.tree.signature:
            joined[-1] = joined[-1]._replace(label=_span(fact, joined[-1].low, limb.high), high=limb.high)
        else:
            joined.append(limb)
    return joined


def _common(undivided: Outcome, limbs: tuple[Limb, ...], fact: str, matters: bool) -> Outcome:
    """What is true in every limb."""
    outcomes = [limb.tree.outcome for limb in limbs]
    first, others = outcomes[0], outcomes[1:]
    values = dict(first.values)
    cause = Unknown(open=frozenset([fact])) if matters else UNSETTLED
    for other in others:
        for name, value in other.values.items():
            if (own := values.get(name, value)) is not value and own != value:
                values[name] = either(own, value) | cause
    forbidden = [reason for outcome in outcomes for reason in outcome.forbidden]
    return first._replace(
        values=values,
        lines=tuple(line for line in first.lines if all(line in other.lines for other in others)),
        facts=tuple(each for each in first.facts if all(each in other.facts for other in others)),
        said=tuple(each for each in first.said if all(each in other.said for other in others)),
        forbidden=tuple(each for each in first.forbidden if all(each in other.forbidden for other in others))
        or (", or else ".join(dict.fromkeys(forbidden)),),
        conflicts=tuple(dict.fromkeys(conflict for outcome in outcomes for conflict in outcome.conflicts)),
        lows={name: low for outcome in (*outcomes, undivided) for name, low in outcome.lows.items()},
    )
