"""Branching on open facts: each branch is the same question with that fact stated."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial
from math import prod
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import Case, Line, Spread, say
from ..model.fact import ALLOWED, Fact, Known, Unknown, Value
from .budget import ODDS, Budget, OverBudget
from .evaluate import NOT_ROLLED, Outcome, evaluate
from .logic import either
from .plan import Plan
from .spans import Span, label, spans, uses
from .spread import falls, spreads_over, to_spread

# Past this, a question is left three-valued: what hangs on an open fact is then null, never wrong.
_MOST_COMBINATIONS = 300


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
    cut_short: bool = False  # it would have limbs, but for the budget
    spreads: tuple[Spread, ...] = ()  # of the results that wait on dice
    by_the_dice: tuple[Line, ...] = ()  # the clauses that are triggered only once the dice have fallen

    def leaves(self) -> Iterator[Outcome]:
        if not self.limbs:
            yield self.outcome
        for limb in self.limbs:
            yield from limb.tree.leaves()

    def cases(self) -> tuple[Case, ...]:
        return tuple(Case(leaf.values, leaf.lines) for leaf in self.leaves())


class Explorer:
    def __init__(
        self, plan: Plan, grants: Mapping[str, int | None], budget: Budget | None = None, every_value: bool = False
    ) -> None:
        self.plan, self.grants, self.budget, self.every_value = plan, grants, budget or Budget(), every_value
        self.seen: dict[frozenset[tuple[str, Value]], Tree] = {}

    def tree(self, stated: Mapping[str, Value]) -> Tree:
        """The whole tree if the budget allows, or else the one pass that every question gets."""
        try:
            return self.whole_tree(stated)
        except OverBudget:
            outcome = self.evaluate(stated)
            return self._undivided(stated, outcome)._replace(cut_short=bool(outcome.wanted))

    def whole_tree(self, stated: Mapping[str, Value]) -> Tree:
        """Raises OverBudget, so no tree that is kept was cut short."""
        key = frozenset(stated.items())
        if key not in self.seen:
            self.budget.require()
            self.seen[key] = self._grow(stated)
        return self.seen[key]

    def evaluate(
        self, stated: Mapping[str, Value], without: str = "", rolled: Mapping[str, int] = NOT_ROLLED
    ) -> Outcome:
        try:
            outcome = evaluate(self.plan, stated, self.grants, without, rolled)
        except QuestionError:
            self.budget.spend(len(self.plan.steps))  # how far it got is not known
            raise
        self.budget.spend(outcome.steps)
        return outcome

    def _grow(self, stated: Mapping[str, Value]) -> Tree:
        outcome = self.evaluate(stated)
        if outcome.wanted:
            runs = {fact: self._spans(fact, outcome) for fact in outcome.wanted}
            for facts in self._open_facts(outcome):
                if facts and prod(len(runs[fact]) for fact in facts) <= _MOST_COMBINATIONS:
                    return self._split(stated, facts[0], outcome)
        return self._undivided(stated, outcome)

    def _results(self, outcome: Outcome) -> list[Value]:
        return [outcome.values[fact] for fact in (ALLOWED, *self.plan.question.results)]

    def _open_facts(self, outcome: Outcome) -> tuple[list[str], list[str]]:
        """All that some clause waits on, the most telling first, and those of them that the verdict waits on."""
        unknown = [value for value in self._results(outcome) if isinstance(value, Unknown) and not value.missing]
        causes = self.plan.spoken.union(*(value.open for value in unknown))

        def rank(fact: str) -> tuple[bool, bool, bool, int, str]:
            return (
                fact not in outcome.kinds,
                fact not in causes,
                not self._spans(fact, outcome)[-1].alike,
                -outcome.wanted[fact],
                fact,
            )

        wanted = sorted(outcome.wanted, key=rank)
        return wanted, [fact for fact in wanted if fact in causes]

    def _undivided(self, stated: Mapping[str, Value], outcome: Outcome) -> Tree:
        if outcome.values[ALLOWED] is False:
            return Tree(outcome, signature=(False,))
        shown = [None if isinstance(value, Unknown) else value for value in self._results(outcome)]
        mattering = self._open_facts(outcome)[1] if outcome.wanted else []
        tree = Tree(outcome, signature=(*shown, outcome.said), mattering=tuple(mattering))
        return self._with_dice_rolled(stated, tree) if outcome.unrolled else tree

    def _with_dice_rolled(self, stated: Mapping[str, Value], tree: Tree) -> Tree:
        outcome = tree.outcome
        if not (names := to_spread(self.plan, outcome, self.every_value)):
            return tree
        try:
            every_fall = [*falls(partial(self.evaluate, stated, ""), outcome, names, self.budget)]
            spreads = spreads_over(self.plan, every_fall, names, self.budget)
        except OverBudget:
            self.budget.leave_out(ODDS)
            return tree
        cited = {line.clause.id for line in outcome.lines}
        lines = {line.clause.id: line for each, _ in every_fall for line in each.lines if line.status == "applied"}
        conflicts = dict.fromkeys([*outcome.conflicts, *(one for each, _ in every_fall for one in each.conflicts)])
        return tree._replace(
            outcome=outcome._replace(conflicts=tuple(conflicts)),
            signature=(tree.signature, spreads) if spreads else tree.signature,
            spreads=spreads,
            by_the_dice=tuple(line for name, line in lines.items() if name not in cited),
        )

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
        self.budget.spend(sum(limb.tree.outcome.steps for limb in every))
        spreads = tuple(each for each in limbs[0].tree.spreads if all(each in limb.tree.spreads for limb in every))
        common = _common(outcome, every, mattering)
        by_the_dice = {line.clause.id: line for limb in limbs for line in limb.tree.by_the_dice}
        return Tree(
            common,
            signature=signature,
            mattering=mattering,
            fact=fact,
            limbs=limbs,
            spreads=spreads,
            by_the_dice=tuple(by_the_dice.values()),
        )

    def limbs(self, stated: Mapping[str, Value], name: str, outcome: Outcome) -> tuple[Limb, ...]:
        """A limb for each value, or run of values, that the fact can have here."""
        fact, limbs, refusal = self.plan.book.facts[name], [], None
        for span in self._spans(name, outcome):
            try:
                exact = span.alike and (span.low == span.high or self._level(stated, name, span))
                tree = self.whole_tree({**stated, name: span.low if exact else Unknown(missing=frozenset([name]))})
            except QuestionError as error:
                refusal = error
                continue
            limbs.append(Limb(self._label(fact, span, outcome), span.low, span.high, tree, exact))
        if refusal and not limbs:
            raise refusal
        return tuple(limbs)

    def _label(self, fact: Fact, span: Span, outcome: Outcome) -> str:
        if fact.type == "number":
            return label(fact, span.low, span.high)
        if fact.id in outcome.kinds:
            return str(span.low).replace("-", " ")
        return say(self.plan.book, self.plan.question.id, fact.id, span.low)

    def _level(self, stated: Mapping[str, Value], name: str, span: Span) -> bool:
        """Whether the sums that a number feeds stay put across a span. Each moves one way only, so the ends tell."""
        feeds = self.plan.book.once(uses, self.plan.question.id, name).feeds
        if not feeds:
            return True
        low, high = (
            [leaf.values[fed] for leaf in self.whole_tree({**stated, name: end}).leaves() for fed in feeds]
            for end in (span.low, span.high)
        )
        return low == high

    def _spans(self, name: str, outcome: Outcome) -> list[Span]:
        book = self.plan.book
        fact = book.facts[name]
        if fact.type != "number":
            return [Span(value, value) for value in outcome.kinds.get(name) or fact.choices or (True, False)]
        used = book.once(uses, self.plan.question.id, name)
        return [*spans(fact, used, outcome.values, outcome.lows.get(name, fact.low), outcome.highs.get(name))]


def _answer(limb: Limb) -> object:
    return limb.tree.signature, limb.exact


def answer_and_reasons(limb: Limb) -> object:
    """A branch that is shown cites its clauses, and they must hold right across it."""
    return _answer(limb), [(line.clause.id, line.status) for line in limb.tree.outcome.lines]


def merge_alike(fact: Fact, limbs: tuple[Limb, ...], alike_in: Callable[[Limb], object] = _answer) -> list[Limb]:
    """Join neighbouring runs of a number."""
    joined: list[Limb] = []
    for limb in limbs:
        if fact.type == "number" and joined and alike_in(joined[-1]) == alike_in(limb):
            joined[-1] = joined[-1]._replace(label=label(fact, joined[-1].low, limb.high), high=limb.high)
        else:
            joined.append(limb)
    return joined


def citer(outcome: Outcome) -> Callable[[Line], bool]:
    """`line in outcome.lines`, without searching them all for each line."""
    by_clause = {line.clause.id: line for line in outcome.lines}
    return lambda line: by_clause.get(line.clause.id) == line


def _common(undivided: Outcome, limbs: list[Limb], mattering: tuple[str, ...]) -> Outcome:
    """What is true in every limb."""
    outcomes = [limb.tree.outcome for limb in limbs]
    first, others = outcomes[0], outcomes[1:]
    values = dict(first.values)
    cause = Unknown(open=frozenset(mattering))
    changed = [*dict.fromkeys(name for outcome in outcomes for name in outcome.changed)]
    for other in others:
        for name in changed:
            value = other.values.get(name, values.get(name, cause))
            if (own := values.get(name, value)) is not value and own != value:
                values[name] = either(own, value) | cause
    citers = [citer(other) for other in others]
    forbidden = [reason for outcome in outcomes for reason in outcome.forbidden]
    always_said = set(first.said).intersection(*(other.said for other in others))
    always_forbidden = set(first.forbidden).intersection(*(other.forbidden for other in others))
    return first._replace(
        values=values,
        changed=changed,
        lines=tuple(line for line in first.lines if all(cites(line) for cites in citers)),
        facts=tuple(each for each in first.facts if all(each in other.facts for other in others)),
        said=tuple(each for each in first.said if each in always_said),
        forbidden=tuple(each for each in first.forbidden if each in always_forbidden)
        or (", or else ".join(dict.fromkeys(forbidden)),),
        conflicts=tuple(dict.fromkeys(conflict for outcome in outcomes for conflict in outcome.conflicts)),
        kinds=undivided.kinds,
        highs=undivided.highs,
        lows={name: low for outcome in (*outcomes, undivided) for name, low in outcome.lows.items()},
    )
