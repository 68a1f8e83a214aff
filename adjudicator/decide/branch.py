"""Branching on open facts: each branch is the same question with that fact stated."""

from collections.abc import Hashable, Iterator, Mapping
from math import prod
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import say
from ..model.fact import ALLOWED, Fact, Known, Unknown, Value
from .evaluate import Outcome, evaluate
from .logic import either
from .plan import Plan
from .spans import Span, label, spans, uses

# Past these, a question is left three-valued: what hangs on an open fact is then null, never wrong.
_MOST_COMBINATIONS = 300
_MOST_PASSES = 3000


class Limb(NamedTuple):
    label: str
    low: Known
    high: Known
    tree: "Tree"
    exact: bool  # if not, the answer changes within this run, and the tree is that of a number not given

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

    def leaves(self) -> Iterator[Outcome]:
        if not self.limbs:
            yield self.outcome
        for limb in self.limbs:
            yield from limb.tree.leaves()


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
        causes |= self.plan.spoken
        runs = {fact: self._spans(fact, outcome) for fact in outcome.wanted}
        wanted = sorted(runs, key=lambda f: (f not in causes, not runs[f][-1].alike, -outcome.wanted[f], f))
        for facts in (wanted, [fact for fact in wanted if fact in causes]):
            if facts and len(self.seen) < _MOST_PASSES and prod(len(runs[f]) for f in facts) <= _MOST_COMBINATIONS:
                return self._split(stated, facts[0], outcome)
        return Tree(outcome, signature, tuple(fact for fact in wanted if fact in causes and results[0] is not False))

    def _split(self, stated: Mapping[str, Value], fact: str, outcome: Outcome) -> Tree:
        limbs = self.limbs(stated, fact, outcome)
        mattering = tuple(dict.fromkeys(each for limb in limbs for each in limb.tree.mattering))
        signature = limbs[0].tree.signature
        if any(limb.tree.signature != signature for limb in limbs):
            shown = merge_alike(self.plan.book.facts[fact], limbs)
            signature = (fact, tuple((limb.label, limb.tree.signature) for limb in shown))
            mattering = tuple(dict.fromkeys([fact, *mattering]))
        # Stating another fact first may override an assumption, and so reach cases that these limbs do not.
        others = [name for name in mattering if name != fact and name in self.plan.in_assumptions]
        every = [*limbs, *(limb for name in others for limb in self.limbs(stated, name, outcome))]
        return Tree(_common(outcome, every, mattering), signature, mattering, fact, limbs)

    def limbs(self, stated: Mapping[str, Value], name: str, outcome: Outcome) -> tuple[Limb, ...]:
        """A limb for each value, or run of values, that the fact can have here."""
        book, question = self.plan.book, self.plan.question.id
        fact, limbs, refusal = book.facts[name], [], None
        for span in self._spans(name, outcome):
            try:
                exact = span.alike and (span.low == span.high or self._level(stated, name, span))
                tree = self.tree({**stated, name: span.low if exact else Unknown(missing=frozenset([name]))})
            except QuestionError as error:
                refusal = error
                continue
            words = label(fact, span.low, span.high) if fact.type == "number" else say(book, question, name, span.low)
            limbs.append(Limb(words, span.low, span.high, tree, exact))
        if refusal and not limbs:
            raise refusal
        return tuple(limbs)

    def _level(self, stated: Mapping[str, Value], name: str, span: Span) -> bool:
        """Whether the sums that a number feeds stay put across a span. Each moves one way only, so the ends tell."""
        feeds = self.plan.book.once(uses, self.plan.question.id, name).feeds
        low, high = (
            [leaf.values[fed] for leaf in self.tree({**stated, name: end}).leaves() for fed in feeds] if feeds else []
            for end in (span.low, span.high)
        )
        return low == high

    def _spans(self, name: str, outcome: Outcome) -> list[Span]:
        book = self.plan.book
        fact = book.facts[name]
        if fact.type != "number":
            return [Span(value, value) for value in fact.choices or (True, False)]
        used = book.once(uses, self.plan.question.id, name)
        return [*spans(fact, used, outcome.lows.get(name, fact.low), outcome.values)]


def merge_alike(fact: Fact, limbs: tuple[Limb, ...]) -> list[Limb]:
    """Join neighbouring runs of a number that give the same answer."""
    joined: list[Limb] = []
    for limb in limbs:
        if (
            fact.type == "number"
            and joined
            and (joined[-1].tree.signature, joined[-1].exact) == (limb.tree.signature, limb.exact)
        ):
            joined[-1] = joined[-1]._replace(label=label(fact, joined[-1].low, limb.high), high=limb.high)
        else:
            joined.append(limb)
    return joined


def _common(undivided: Outcome, limbs: list[Limb], mattering: tuple[str, ...]) -> Outcome:
    """What is true in every limb."""
    outcomes = [limb.tree.outcome for limb in limbs]
    first, others = outcomes[0], outcomes[1:]
    values = dict(first.values)
    cause = Unknown(open=frozenset(mattering))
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
