"""One question of one book: its schedule, with each step made ready as it is needed."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property

from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Condition, Key, Mark, facts_behind, read_by
from ..model.fact import item_of
from ..model.figures import figure_facts
from ..model.order import cut_down, reads, starts_as
from .compiled import CompiledClause, CompiledFact, CompiledSchedule
from .logic import Holds, all_of
from .numbers import UNUSED, Uses, uses_in
from .schedule import ClauseStep, Defaults, acts_of, other_conditions, schedule


class Plan:
    def __init__(self, book: Book, question: str) -> None:
        self.book, self.question = book, book.questions[question]
        self.schedule = book.of_question(schedule, question)
        self.steps = book.of_question(_steps, question)
        self.start, self.places = dict(self.schedule.start), dict(self.schedule.places)
        self.always, self.reads, self.bearing = self.schedule.always, self.schedule.reads, self.schedule.bearing
        self.paying, self.fills_from = self.schedule.paying, self.schedule.fills_from | book.of_vocabulary(of_things)
        self.marks, self.defaults = dict(self.schedule.marks), Defaults(book)
        self.overruled = overruled_in(book, question)
        self.assumptions = book.of_vocabulary(_AssumptionTests)
        self.no_rule = [(each, all_of(each.conditions)) for each in book.no_rule.values() if each.conditions]
        self.refusals = [(each, all_of(each.conditions)) for each in book.refusals]
        self._other_conditions: dict[tuple[int, Key], Holds] = {}
        self._spoiled_uses: Mapping[Key, Uses] = {}

    @cached_property
    def compiled(self) -> Mapping[str, CompiledClause]:
        """Every clause, for the checks. Deciding a question makes only a few of them ready."""
        return {name: self.clause_at(place) for name, place in self.schedule.clause_places.items()}

    def clause_at(self, place: int) -> CompiledClause:
        step = self.steps[place]
        assert isinstance(step, CompiledClause)
        return step

    def fact_step(self, key: Key) -> CompiledFact:
        step = self.steps[self.places[key]]
        assert isinstance(step, CompiledFact)
        return step

    def uses(self, number: str) -> Uses:
        used = self.schedule.numbers.get(number, UNUSED)
        return used.beside(self._spoiled_uses[number]) if number in self._spoiled_uses else used

    def cut_by(self, number: str, cut: int) -> Sequence[int]:
        """The places of the clauses that cut a number's range here. None of them, if anything else does."""
        return () if number in self._spoiled_uses else self.schedule.cut_by.get((number, cut), ())

    def behind(self, facts: Iterable[str]) -> tuple[set[str], set[str]]:
        """The clauses that can change these facts, however indirectly, and every fact that has a say in it."""
        seen: set[int] = set()
        keys: list[Key] = list(facts)
        waiting = [self.places[key] for key in keys if key in self.places]
        clauses = set()
        while waiting:
            if (place := waiting.pop()) in seen:
                continue
            seen.add(place)
            step = self.schedule.steps[place]
            if isinstance(step, ClauseStep):
                clauses.add(step.clause.id)
                read, others = list(reads(self.book, step.clause)), step.rivals
            else:
                read, others = [starts_as(self.book, step.key)], step.feeders
            keys += read
            waiting += [*others, *(self.places[key] for key in read if key in self.places)]
        return clauses, set(facts_behind(keys))

    def but_for(self, place: int, fact: Key) -> Holds:
        """Whether a clause's conditions hold, apart from those on one fact."""
        if (place, fact) not in self._other_conditions:
            is_a_figure = fact in self.book.of_vocabulary(figure_facts)
            others = other_conditions(self.book, self.clause_at(place).clause, fact, is_a_figure)
            self._other_conditions[place, fact] = all_of(others)
        return self._other_conditions[place, fact]

    def works_out(self, condition: Condition) -> bool:
        return all(
            key in self.reads or (isinstance(key, Mark) and key.kind != "applies") for key in read_by([condition])
        )

    def with_spoiled(self, book: Book, clause: Clause) -> "Plan":
        """For a book in which one clause reads and changes no more than it did, so that the order still holds."""
        plan, place = copy(self), self.schedule.clause_places[clause.id]
        vars(plan).pop("ready", None)
        old, clause = self.clause_at(place), cut_down(clause, self.reads)
        acts = acts_of(self.book, clause, self.reads)
        plan.book, plan.always, plan._other_conditions = book, [*self.always, place], {}
        plan.steps = CompiledSchedule(self.book, self.schedule, made=self.steps)
        plan.steps[place] = CompiledClause(
            self.book, self.schedule, ClauseStep(clause, acts, old.rivals, old.loser_places)
        )
        plan._spoiled_uses = uses_in(clause.conditions)
        return plan


def overruled_in(book: Book, question: str) -> dict[str, Clause]:
    """Each clause that a ruling takes the place of, with that ruling."""
    rulings = (each for each in book.rulings if not each.questions or question in each.questions)
    return {each.ruling.replaces: each for each in rulings if each.ruling and not each.ruling.partly}


def of_things(book: Book) -> frozenset[str]:
    """The facts that name a thing which has figures or kinds, and those that such a thing may give."""
    vague = (fact for fact in book.things if not item_of(fact))
    return book.once(figure_facts).union(book.figures_of, vague)


def _steps(book: Book, question: str) -> CompiledSchedule:
    return CompiledSchedule(book, book.of_question(schedule, question))


class _AssumptionTests(dict[int, Holds]):
    def __init__(self, book: Book) -> None:
        self._assumptions = book.assumptions

    def __missing__(self, place: int) -> Holds:
        return self.setdefault(place, all_of(self._assumptions[place].conditions))


def plan_for(book: Book, question: str) -> Plan:
    return book.once(Plan, question)
