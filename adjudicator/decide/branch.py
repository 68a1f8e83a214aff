"""Branching on open facts: each branch is the same question with that fact stated."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from math import prod
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import Case, Line, Spread
from ..model.fact import ALLOWED, Fact, Known, Unknown, Value, count_of
from ..model.saying import say
from .budget import ODDS, Budget, OverBudget
from .evaluate import NOT_ROLLED, evaluate
from .outcome import Common, Outcome
from .plan import Plan
from .spans import Span, label, spans
from .spread import falls, spreads_over, to_spread

# Past this, a question is left three-valued: what hangs on an open fact is then null, never wrong.
_MOST_COMBINATIONS = 300
_STEPS_TO_BE_REFUSED = 100


class Subtree(NamedTuple):
    label: str
    low: Known
    high: Known
    tree: "Tree"
    exact: bool  # if not, the answer changes within this run, and the tree is that of a number not given

    def value(self, fact: Fact) -> Known:
        """One value that stands for the whole run: the bound that the rule names, where there is one."""
        is_the_lowest_run = fact.type == "number" and self.low == fact.low and self.high != fact.high
        return self.high if is_the_lowest_run else self.low


class Tree(NamedTuple):
    outcome: Outcome  # what holds in every subtree
    signature: Hashable  # equal for two trees that give the same answer
    mattering: tuple[str, ...] = ()
    fact: str = ""
    subtrees: tuple[Subtree, ...] = ()
    cut_short: bool = False  # it would have subtrees, but for the budget
    spreads: tuple[Spread, ...] = ()  # of the results that wait on dice
    by_the_dice: tuple[Line, ...] = ()  # the clauses that are triggered only once the dice have fallen

    def leaves(self) -> Iterator[Outcome]:
        if not self.subtrees:
            yield self.outcome
        for subtree in self.subtrees:
            yield from subtree.tree.leaves()

    def cases(self) -> tuple[Case, ...]:
        return tuple(Case(leaf.values, leaf.lines) for leaf in self.leaves())


class Explorer:
    def __init__(
        self, plan: Plan, grants: Mapping[str, int | None], budget: Budget | None = None, every_value: bool = False
    ) -> None:
        self.plan, self.grants, self.budget, self.every_value = plan, grants, budget or Budget(), every_value
        self.joins_spans = True  # not if a roll is still to be stated, since that may wake any clause
        self.seen: dict[frozenset[tuple[str, Value]], Tree] = {}

    def tree(self, stated: Mapping[str, Value]) -> Tree:
        """The whole tree if the budget allows, or else the one pass that every question gets."""
        try:
            return self.whole_tree(stated)
        except OverBudget:
            outcome = self.evaluate(stated)
            telling = self._open_facts(outcome, {fact: self._spans(fact, outcome) for fact in outcome.wanted})[1]
            return self._undivided(outcome, telling)._replace(cut_short=bool(outcome.wanted))

    def whole_tree(self, stated: Mapping[str, Value], near: Outcome | None = None) -> Tree:
        """Raises OverBudget, so no tree that is kept was cut short."""
        key = frozenset(stated.items())
        if key not in self.seen:
            self.budget.require()
            self.seen[key] = self._grow(stated, self.evaluate(stated, near))
        return self.seen[key]

    def evaluate(
        self,
        stated: Mapping[str, Value],
        near: Outcome | None = None,
        without: str = "",
        rolled: Mapping[str, int] = NOT_ROLLED,
    ) -> Outcome:
        """`near` came of much the same facts, and only spares some work."""
        try:
            run = evaluate(self.plan, stated, self.grants, without, rolled, near.run if near else None)
        except QuestionError:
            self.budget.spend(_STEPS_TO_BE_REFUSED)  # how far it got is not known
            raise
        self.budget.spend(run.cost)
        return Outcome(run)

    def rolling(self, outcome: Outcome, rolled: Mapping[str, int]) -> Outcome:
        """The same again, with some of its dice fallen."""
        return self.evaluate(outcome.run.stated, outcome, outcome.run.without, rolled)

    def _grow(self, stated: Mapping[str, Value], outcome: Outcome) -> Tree:
        if not outcome.wanted:
            return self._undivided(outcome)
        runs = {fact: self._spans(fact, outcome) for fact in outcome.wanted}
        wanted, telling = self._open_facts(outcome, runs)
        for facts in (wanted, telling):
            if facts and prod(len(runs[fact]) for fact in facts) <= _MOST_COMBINATIONS:
                return self._split(stated, facts[0], outcome)
        return self._undivided(outcome, telling)

    def _results(self, outcome: Outcome) -> list[Value]:
        return [outcome.values[fact] for fact in (ALLOWED, *self.plan.question.results)]

    def _open_facts(self, outcome: Outcome, runs: Mapping[str, list[Span]]) -> tuple[list[str], list[str]]:
        """All that some clause waits on, the most telling first, and those of them that the verdict waits on."""
        unknown = [value for value in self._results(outcome) if isinstance(value, Unknown) and not value.missing]
        spoken = self.plan.schedule.spoken.intersection(outcome.wanted)
        causes = spoken.union(*(value.open for value in unknown))

        def rank(fact: str) -> tuple[bool, bool, bool, int, str]:
            return (
                fact not in outcome.kinds,
                fact not in causes,
                not runs[fact][-1].alike,
                -outcome.wanted[fact],
                fact,
            )

        wanted = sorted(outcome.wanted, key=rank)
        return wanted, [fact for fact in wanted if fact in causes]

    def _undivided(self, outcome: Outcome, mattering: Sequence[str] = ()) -> Tree:
        if outcome.values[ALLOWED] is False:
            return Tree(outcome, signature=(False,))
        shown = [None if isinstance(value, Unknown) else value for value in self._results(outcome)]
        tree = Tree(outcome, signature=(*shown, outcome.said), mattering=tuple(mattering))
        return self._with_dice_rolled(tree) if outcome.run.dice else tree

    def _with_dice_rolled(self, tree: Tree) -> Tree:
        outcome = tree.outcome
        if not (names := to_spread(self.plan, outcome, self.every_value)):
            return tree
        try:
            every_fall = [*falls(self.rolling, outcome, names, self.budget)]
            spreads = spreads_over(self.plan, every_fall, names, self.budget)
        except OverBudget:
            self.budget.leave_out(ODDS)
            return tree
        cited = {line.clause.id for line in outcome.lines}
        lines = {line.clause.id: line for each, _ in every_fall for line in each.lines if line.status == "applied"}
        conflicts = dict.fromkeys([*outcome.conflicts, *(one for each, _ in every_fall for one in each.conflicts)])
        return tree._replace(
            outcome=outcome.with_conflicts(tuple(conflicts)),
            signature=(tree.signature, spreads) if spreads else tree.signature,
            spreads=spreads,
            by_the_dice=tuple(line for name, line in lines.items() if name not in cited),
        )

    def _split(self, stated: Mapping[str, Value], fact: str, outcome: Outcome) -> Tree:
        subtrees = self.subtrees(stated, fact, outcome)
        mattering = tuple(dict.fromkeys(each for subtree in subtrees for each in subtree.tree.mattering))
        signature = subtrees[0].tree.signature
        if any(subtree.tree.signature != signature for subtree in subtrees):
            shown = merge_alike(self.plan.book.facts[fact], subtrees)
            signature = (fact, tuple((subtree.label, subtree.tree.signature) for subtree in shown))
            mattering = tuple(dict.fromkeys([fact, *mattering]))
        # Stating another fact first may override an assumption, and so reach cases that these subtrees do not.
        others = [name for name in mattering if name != fact and name in self.plan.schedule.in_assumptions]
        every = [*subtrees, *(subtree for name in others for subtree in self.subtrees(stated, name, outcome))]
        self.budget.spend(sum(subtree.tree.outcome.cost for subtree in every))
        spreads = tuple(
            each for each in subtrees[0].tree.spreads if all(each in subtree.tree.spreads for subtree in every)
        )
        common = Common(outcome, [subtree.tree.outcome for subtree in every], mattering)
        by_the_dice = {line.clause.id: line for subtree in subtrees for line in subtree.tree.by_the_dice}
        return Tree(
            common,
            signature=signature,
            mattering=mattering,
            fact=fact,
            subtrees=subtrees,
            spreads=spreads,
            by_the_dice=tuple(by_the_dice.values()),
        )

    def subtrees(self, stated: Mapping[str, Value], name: str, outcome: Outcome) -> tuple[Subtree, ...]:
        """A subtree for each value, or run of values, that the fact can have here."""
        fact, subtrees, refusal = self.plan.book.facts[name], list[Subtree](), None
        for span in self._spans(name, outcome):
            if subtrees and self._goes_on(subtrees[-1], name, span):
                subtrees[-1] = subtrees[-1]._replace(label=label(fact, subtrees[-1].low, span.high), high=span.high)
                continue
            try:
                exact = span.alike and (span.low == span.high or self._level(stated, name, span, outcome))
                value = span.low if exact else Unknown(missing=frozenset([name]))
                tree = self.whole_tree({**stated, name: value}, subtrees[-1].tree.outcome if subtrees else outcome)
            except QuestionError as error:
                refusal = error
                continue
            subtrees.append(Subtree(self._label(fact, span, outcome), span.low, span.high, tree, exact))
        if refusal and not subtrees:
            raise refusal
        return tuple(subtrees)

    def _goes_on(self, subtree: Subtree, name: str, span: Span) -> bool:
        """Whether a number's next span only starts where clauses that fail anyway have a limit."""
        if not (self.joins_spans and span.by_a_figure and subtree.exact and subtree.high == count_of(span.low) - 1):
            return False
        places = self.plan.cut_by(name, count_of(span.low))
        runs = subtree.tree.outcome.runs()
        return bool(places) and all(self.plan.but_for(at, name)(run.values) is False for run in runs for at in places)

    def _label(self, fact: Fact, span: Span, outcome: Outcome) -> str:
        if fact.type == "number":
            return label(fact, span.low, span.high)
        if fact.id in outcome.kinds:
            return str(span.low).replace("-", " ")
        return say(self.plan.book, self.plan.question.id, fact.id, span.low)

    def _level(self, stated: Mapping[str, Value], name: str, span: Span, near: Outcome) -> bool:
        """Whether the sums that a number feeds stay put across a span. Each moves one way only, so the ends tell."""
        feeds = self.plan.uses(name).feeds
        if not feeds:
            return True
        low, high = (
            [leaf.values[fed] for leaf in self.whole_tree({**stated, name: end}, near).leaves() for fed in feeds]
            for end in (span.low, span.high)
        )
        return low == high

    def _spans(self, name: str, outcome: Outcome) -> list[Span]:
        fact = self.plan.book.facts[name]
        if fact.type != "number":
            return [Span(value, value) for value in outcome.kinds.get(name) or fact.choices or (True, False)]
        used = self.plan.uses(name)
        return [*spans(fact, used, outcome.values, outcome.lows.get(name, fact.low), outcome.highs.get(name))]


def _answer(subtree: Subtree) -> object:
    return subtree.tree.signature, subtree.exact


def answer_and_reasons(subtree: Subtree) -> object:
    """A branch that is shown cites its clauses, and they must hold right across it."""
    return _answer(subtree), [(line.clause.id, line.status) for line in subtree.tree.outcome.lines]


def merge_alike(
    fact: Fact, subtrees: tuple[Subtree, ...], alike_in: Callable[[Subtree], object] = _answer
) -> list[Subtree]:
    """Join neighbouring runs of a number."""
    joined: list[Subtree] = []
    for subtree in subtrees:
        if fact.type == "number" and joined and alike_in(joined[-1]) == alike_in(subtree):
            joined[-1] = joined[-1]._replace(label=label(fact, joined[-1].low, subtree.high), high=subtree.high)
        else:
            joined.append(subtree)
    return joined
