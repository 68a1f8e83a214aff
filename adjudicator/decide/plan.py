"""One question's clauses, made ready to run.

Most clauses are false until some fact leaves its default. Each is filed under such a fact and is looked at only when
that fact changes, so a clause that has no bearing on a situation costs nothing.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..model.book import Book
from ..model.clause import STACKING, Clause, Condition, Effect, facts_in
from ..model.fact import UNSETTLED, Unknown, Value, applies
from ..model.order import members, order, reads, touches
from .logic import Holds, all_of, any_of


class Act(NamedTuple):
    effect: Effect
    facts: tuple[str, ...]
    members: frozenset[str]


class Ready(NamedTuple):
    clause: Clause
    holds: Holds
    acts: tuple[Act, ...]
    marks: tuple[str, ...]  # the "... applies" facts that it makes true
    needs_others: bool  # it only acts on other clauses, so it says nothing unless they were triggered
    overruled_by: Clause | None


class Plan:
    def __init__(self, book: Book, question: str) -> None:
        steps, self.reads = book.once(order, question)
        self.book, self.question = book, book.questions[question]
        self.defaults = _Defaults(book)
        assumptions = [each for each in book.assumptions if not each.questions or question in each.questions]
        self.assumptions = [(each, all_of(each.conditions)) for each in assumptions]
        self.rank = {step: place for place, step in enumerate(steps) if isinstance(step, str)}
        overruled = {
            clause.ruling.replaces: clause for clause in book.clauses if clause.ruling and not clause.ruling.partly
        }
        self.steps = [step if isinstance(step, str) else self._ready(step, overruled.get(step.id)) for step in steps]
        self.ready = {step.clause.id: step for step in self.steps if isinstance(step, Ready)}

        self.always: list[int] = []
        self.wakes: dict[str, list[int]] = defaultdict(list)
        # For each fact that may be assumed: the clauses that read it, each with the rest of its conditions.
        self.readers: dict[str, list[tuple[Ready, Holds]]] = defaultdict(list)
        assumable = {each.fact for each in book.assumptions} | {name for name in book.facts if book.facts[name].assumed}
        for place, step in enumerate(self.steps):
            if isinstance(step, Ready):
                for fact in assumable.intersection(reads(book, step.clause)):
                    others = [each for each in step.clause.conditions if fact not in _read_by([each])]
                    self.readers[fact].append((step, all_of(others)))
                for fact in (guard := self._guard(step.clause.conditions)):
                    self.wakes[fact].append(place)
                self.always += [] if guard else [place]
            elif step in book.facts and book.facts[step].starts_as:
                self.wakes[book.facts[step].starts_as].append(place)

        # Other readings are watched for in the same way, and are tried only when one of their clauses stirs.
        self.offered: dict[str, list[tuple[str, Holds]]] = defaultdict(list)
        for offer in book.offers:
            for clause in offer.clauses if offer.reading_of else ():
                if clause.effects and (not clause.questions or question in clause.questions):
                    for fact in self._guard(clause.conditions) or [""]:
                        self.offered[fact].append((offer.id, self._may_hold(clause.conditions)))

        self.no_rule = [(each, all_of(each.conditions)) for each in book.no_rule.values() if each.conditions]
        self.refusals = [(each, all_of(each.conditions)) for each in book.refusals]
        self.start: dict[str, Value] = {fact: self.defaults[fact] for fact in self._everything_read()}
        self.bearing = self._bearing()
        self.assumed_defaults = [f for f in sorted(self.reads) if f in book.facts and book.facts[f].assumed]

    def _ready(self, clause: Clause, overruled_by: Clause | None) -> Ready:
        book = self.book
        acts = tuple(
            Act(effect, tuple(sorted(touches(book, clause, effect) & self.reads)), members(book, clause, effect))
            for effect in clause.effects
        )
        marks = tuple(applies(name) for name in clause.names if applies(name) in self.reads)
        kinds = {effect.kind for effect in clause.effects} - {"note"}
        needs_others = bool(kinds) and kinds <= {"set aside", *STACKING}
        return Ready(clause, all_of(clause.conditions), acts, marks, needs_others, overruled_by)

    def _worked_out_here(self, fact: str) -> bool:
        return fact in self.reads or fact[0] == "?"

    def _may_hold(self, conditions: tuple[Condition, ...]) -> Holds:
        return all_of([each for each in conditions if all(map(self._worked_out_here, _read_by([each])))])

    def _guard(self, conditions: Iterable[Condition]) -> list[str]:
        """The facts of one condition that is false by default, preferring the one that fewest clauses wait on."""
        guards = [
            facts
            for condition in conditions
            if all(map(self._worked_out_here, facts := sorted(_read_by([condition]))))
            and any_of(condition)(self.defaults) is False
        ]
        return min(guards, key=lambda facts: sum(len(self.wakes.get(fact, ())) + 1 for fact in facts), default=[])

    def _conditions(self) -> list[Condition]:
        book = self.book
        offered = [clause for offer in book.offers if offer.reading_of for clause in offer.clauses]
        kinds = (
            [step.clause for step in self.ready.values()],
            offered,
            book.assumptions,
            book.refusals,
            book.no_rule.values(),
        )
        return [condition for kind in kinds for each in kind for condition in each.conditions]

    def _everything_read(self) -> set[str]:
        return {*self.reads, *_read_by(self._conditions()), *(each.fact for each in self.book.assumptions)}

    def _bearing(self) -> set[str]:
        """The facts that can change an answer, directly or through an assumption."""
        noted = _read_by(condition for entry, _ in self.no_rule for condition in entry.conditions)
        facts = {fact.lstrip("?") for fact in self.reads | noted}
        for assumption, _ in reversed(self.assumptions):
            if assumption.fact in facts:
                facts |= {fact.lstrip("?") for fact in _read_by(assumption.conditions)}
        return facts

    def cuts(self, fact: str) -> tuple[set[int], bool]:
        """Each n where a test of this number may change between n - 1 and n, and whether it is used in sums too."""
        cuts: set[int] = set()
        effects = (effect for step in self.ready.values() for effect in step.clause.effects)
        summed = any(fact in effect.reads() for effect in effects)
        summed |= any(each.starts_as == fact and each.id in self.reads for each in self.book.facts.values())
        for test in (test for condition in self._conditions() for test in condition if fact in test.reads()):
            if test.left == fact and isinstance(test.right, int):
                offsets = {"<": [0], ">=": [0], "<=": [1], ">": [1]}.get(test.op, [0, 1])
                cuts |= {test.right + offset for offset in offsets}
            elif fact in facts_in(test.left) or fact in facts_in(test.right):
                summed = True
        return cuts, summed


def _read_by(conditions: Iterable[Condition]) -> set[str]:
    return {fact for condition in conditions for test in condition for fact in test.reads()}


class _Defaults(dict[str, Value]):
    """Each fact's value before anything is stated or concluded."""

    def __init__(self, book: Book) -> None:
        self.facts = book.facts

    def __missing__(self, name: str) -> Value:
        if name[0] in "?@":
            return False
        fact = self.facts[name]
        while fact.starts_as and fact.starts_as != name:
            fact = self.facts[fact.starts_as]
        if fact.default is not None:
            return fact.default
        cause = frozenset([fact.id])
        return Unknown(open=cause) if fact.open else Unknown(missing=cause) if fact.askable else UNSETTLED


def plan_for(book: Book, question: str) -> Plan:
    return book.once(Plan, question)
