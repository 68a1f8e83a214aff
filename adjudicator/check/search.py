"""Finding situations in which given clauses are triggered, by working back from their conditions.

The search is seeded, so it finds the same things every time. Finding nothing is not a proof.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from ..decide.branch import Explorer
from ..decide.ceiling import charge
from ..decide.logic import Holds, any_of
from ..decide.plan import Plan, plan_for
from ..errors import QuestionError
from ..language.phrases import negated
from ..model.amount import leaves
from ..model.answer import lacks_a_number
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Key, Mark, Test
from ..model.dice import Pool, dice_of
from ..model.effects import Add, Cancel, Cap, Conclude, Forbid, MultiplyDice, Pay, Shift, amounts_of, facts_read
from ..model.fact import Fact, Known, Unknown
from ..model.order import reads, touches
from ..model.situation import Situation
from .apart import cannot_all_hold
from .edges import comparisons_in, edges
from .trying import outcome_of, questions_of

_NUMBERS = (0, 1, 2, 3, 5, 8, 10, 15, 20, 25, 40, 70, 100, 250)
_DEPTH = 8
# Working back from a clause takes about this many times as long as evaluating it.
_STEPS_TO_WORK_BACK = 16
_SOME_DICE = dice_of(Pool(2, 6))
_BARE = 10
TRIES = 1500


def feeders(book: Book, question: str) -> dict[Key, list[Clause]]:
    """Each fact, with the clauses that can change it."""
    found: dict[Key, list[Clause]] = defaultdict(list)
    for compiled in plan_for(book, question).compiled.values():
        touched = (
            fact for effect in compiled.clause.effects for fact in sorted(touches(book, compiled.clause, effect))
        )
        keys: list[Key] = [*compiled.marks, *touched]
        for fact in dict.fromkeys(keys):
            found[fact].append(compiled.clause)
    return dict(found)


def users(book: Book, question: str) -> dict[Key, list[Clause]]:
    """Each fact, with the clauses that read it."""
    found = defaultdict(list)
    for compiled in plan_for(book, question).compiled.values():
        for fact in dict.fromkeys(reads(book, compiled.clause)):
            found[fact].append(compiled.clause)
    return dict(found)


def values_of(book: Book, question: str, name: str) -> list[Known]:
    """The values of a fact that are worth trying: all of them or, for a number, those either side of each test."""
    fact = book.facts[name]
    if fact.type != "number":
        return [*fact.choices] or [True, False]
    used = plan_for(book, question).uses(name)
    cuts, summed = used.cuts, not used.only_cut
    numbers = {
        *cuts,
        *(cut - 1 for cut in cuts),
        *((0, 1, 2, 3) if fact.counted else (-2, *_NUMBERS) if summed else ()),
    }
    return [n for n in sorted(numbers) if fact.low <= n <= fact.high] or [fact.low]


class Search:
    def __init__(self, book: Book, question: str, seed: str = "", closing: bool = True) -> None:
        self.book, self.question, self.closing = book, question, closing
        self.plan: Plan = plan_for(book, question)
        self.feeders = book.once(feeders, question)
        self.random = random.Random(seed)
        self.facts: dict[str, Known] = {}
        self.grants: dict[str, int | None] = {}
        self.hints: list[int] = []  # near the clauses' own numbers, for facts that reach them through sums

    def near(self, clauses: Sequence[Clause], others: int = 0) -> Situation:
        """A situation that probably triggers the clauses, and with `others`, some more besides."""
        self.facts, self.grants = {}, {}
        self.hints = sorted(
            {
                n
                for clause in clauses
                for figure in _figures(clause)
                for n in (figure - 1, figure, figure + 1, 2 * figure + 2)
            }
        )
        company = [compiled.clause for compiled in self.plan.compiled.values()]
        clauses = [*clauses, *(self._onward(clauses[0]) if others else ())]
        for clause in (*clauses, *self.random.choices(company, k=max(0, others - 1))):
            self._trigger(clause, _DEPTH, granted=self.random.random() < 0.5)
        situation = Situation(self.question, self.facts, self.grants)
        # What a clause does may show only in a result that needs more numbers, such as the hit points left.
        if others and self.random.random() < 0.6 and (outcome := outcome_of(self.book, situation)):
            values = (outcome.values[name] for name in self.plan.question.results)
            for name in sorted({name for value in values if isinstance(value, Unknown) for name in value.missing}):
                self._vary(name, 1)
        return self.closed(situation) if self.closing else situation

    def mended(self, situation: Situation, clause: Clause) -> Situation:
        """With its numbers moved until the clause's comparisons hold, if that can be done."""
        for test in comparisons_in(clause):
            holds = any_of((test,))

            def fits(each: Situation, holds: Holds = holds) -> bool:
                return bool((outcome := outcome_of(self.book, each)) and holds(outcome.values) is True)

            situation = next(filter(fits, chain([situation], edges(self.book, situation, test))), situation)
        return self.closed(situation) if self.closing else situation

    def _onward(self, clause: Clause) -> Iterator[Clause]:
        """A chain of clauses that each use what the one before does, so that its effect may reach a result."""
        for _ in range(self.random.randint(0, 4)):
            compiled = self.plan.compiled[clause.id]
            done: set[Key] = {*compiled.marks, *(fact for act in compiled.acts for fact in act.facts)}
            using = self.book.once(users, self.question)
            if not (readers := [user for fact in sorted(done, key=str) for user in using.get(fact, ())]):
                return
            yield (clause := self.random.choice(readers))

    def closed(self, situation: Situation) -> Situation:
        """With a value for each open fact that some clause waits on."""
        while (outcome := outcome_of(self.book, situation)) and outcome.wanted:
            name = min(outcome.wanted)
            situation = situation.stating({name: self.random.choice(self.book.once(values_of, self.question, name))})
        return situation

    def _trigger(self, clause: Clause, depth: int, granted: bool = True) -> None:
        if depth <= 0 or clause.id not in self.plan.compiled:
            return
        compiled = self.plan.compiled[clause.id]
        charge(compiled.cost * _STEPS_TO_WORK_BACK)
        if clause.call and granted and not clause.only_words:
            self.grants[clause.id] = 2 if lacks_a_number(clause) else None
        for condition in clause.conditions:
            self._meet(self.random.choice(condition), depth)
        for effect, _, members in compiled.acts:
            for fact in reads(self.book, clause) if isinstance(effect, Pay) else facts_read(effect):
                self._vary(fact, depth)
            rivals = [self.book.by_id[name] for name in sorted(members)]
            for rival in self.random.choices(rivals, k=self.random.randint(1, 3)) if rivals else ():
                self._trigger(rival, depth - 1)
            if isinstance(effect, Cancel):
                for value in effect.values:
                    self._meet(Test(effect.fact, "is", value), depth)
            elif isinstance(effect, Cap | Shift | MultiplyDice):
                if isinstance(effect, MultiplyDice) and self.book.facts[effect.fact].dice:
                    self.facts.setdefault(effect.fact, _SOME_DICE)
                self._vary(effect.fact, depth - 1)

    def _meet(self, test: Test, depth: int) -> None:
        name = test.left
        if not isinstance(name, str | Mark) or len(list(test.reads())) > 1:
            for each in test.reads():
                self._vary(each, depth)
            return
        holds, fact = any_of((test,)), self.book.facts[name] if isinstance(name, str) else None
        if holds(self.plan.defaults) is True and self.random.random() < 0.9:
            return
        if isinstance(name, Mark) and name.kind != "applies":
            if name.kind == "given as dice" and test.right:
                self.facts.setdefault(name.name, _SOME_DICE)
            self._vary(name.name, depth if test.right else 0)
            return
        givers = [c for c in self.feeders.get(name, ()) if not fact or fact.type == "number" or _gives(c, fact, holds)]
        if fact and fact.askable and (not givers or self.random.random() < 0.6):
            fitting = [value for value in self.book.once(values_of, self.question, fact.id) if holds({name: value})]
            if fitting:
                self.facts.setdefault(fact.id, self.random.choice(fitting))
        elif fact and fact.type == "number":
            self._vary(name, depth)
        elif givers:
            self._trigger(self.random.choice(givers), depth - 1)

    def _vary(self, name: Key, depth: int) -> None:
        """Give a number some value, by stating it or whatever it is worked out from."""
        if isinstance(name, Mark) or depth <= 0:
            return
        fact = self.book.facts[name]
        if fact.askable and (fact.default is None or self.random.random() < 0.7):
            hints = [n for n in self.hints if fact.type == "number" and fact.low <= n <= fact.high]
            pool = hints if hints and self.random.random() < 0.5 else self.book.once(values_of, self.question, name)
            self.facts.setdefault(name, self.random.choice(pool))
        if fact.starts_as:
            self._vary(fact.starts_as, depth)
        if givers := self.feeders.get(name):
            fewest = 1 if fact.default is None else 0
            for giver in self.random.choices(givers, k=self.random.choice([fewest, fewest, 1, 2])):
                self._trigger(giver, depth - 1)


def _figures(clause: Clause) -> Iterator[int]:
    amounts = [amount for effect in clause.effects if not isinstance(effect, Add) for amount in amounts_of(effect)]
    sides = [side for condition in clause.conditions for test in condition for side in (test.left, test.right)]
    return (leaf for amount in (*amounts, *sides) for leaf in leaves(amount) if type(leaf) is int)


def _gives(clause: Clause, fact: Fact, holds: Holds) -> bool:
    values = [each.value for each in clause.each(Conclude) if each.fact == fact.id]
    values += [False] if clause.has(Forbid | Pay) else []
    return any(value is not None and holds({fact.id: value}) for value in values)


def situations_near(book: Book, clause: Clause, tries: int = TRIES, loose: bool = False) -> Iterator[Situation]:
    """The first few are as bare as can be; later ones bring other clauses in.

    With `loose`, open facts stay open, and some of the situations miss the clause by one condition.
    """
    searches = [Search(book, question, clause.id, closing=not loose) for question in questions_of(book, clause)]
    for attempt in range(tries if searches else 0):
        search = searches[attempt % len(searches)]
        aim = clause
        if loose and clause.conditions and search.random.random() < 0.4:
            failed = search.random.choice(clause.conditions)
            conditions = (
                *((negated(test),) for test in failed),
                *(each for each in clause.conditions if each != failed),
            )
            aim = clause._replace(conditions=conditions)
        situation = search.near([aim], 0 if attempt < _BARE else search.random.randrange(4))
        yield situation
        # That takes many passes, and few clauses need it.
        if attempt >= _BARE and attempt % _BARE == 0:
            yield search.mended(situation, aim)


def smallest(situation: Situation, holds: Callable[[Situation], bool]) -> Situation:
    """Drop each fact and grant that the situation can do without."""
    while True:
        fewer = [
            situation._replace(grants={k: v for k, v in situation.grants.items() if k != name})
            for name in situation.grants
        ]
        fewer += [
            situation._replace(facts={k: v for k, v in situation.facts.items() if k != name})
            for name in situation.facts
        ]
        if (smaller := next(filter(holds, fewer), None)) is None:
            return situation
        situation = smaller


def fires(book: Book, clause: Clause, situation: Situation) -> bool:
    """Whether the clause has its say here, and nothing that matters is left open."""
    try:
        tree = Explorer(plan_for(book, situation.question), situation.grants).tree(situation.facts)
    except QuestionError:
        return False
    lines = (*tree.outcome.lines, *tree.by_the_dice)
    cited = any(line.clause.id == clause.id and line.status != "set_aside" for line in lines)
    return cited and not tree.mattering


def witness(book: Book, clause: Clause, known: Sequence[Situation] = ()) -> Situation | None:
    """A smallest situation in which the clause has its say. `known` ones are tried before any search."""
    if cannot_all_hold(clause.conditions):
        return None
    tried = set()
    for situation in chain(known, situations_near(book, clause)):
        key = (situation.question, frozenset(situation.facts.items()), frozenset(situation.grants.items()))
        if key not in tried and fires(book, clause, situation):
            return smallest(situation, lambda smaller: fires(book, clause, smaller))
        tried.add(key)
    return None
