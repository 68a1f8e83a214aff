"""When each of a question's clauses has to be looked at. It is plain data, so it is stored with a compiled book.

Most clauses are false until some fact leaves its default. Each is filed under such a fact and is looked at only when
that fact changes, so a clause that has no bearing on a situation costs nothing. The same goes for assumptions.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Condition, Key, Mark, applies, facts_behind, read_by
from ..model.effects import Effect, Forbid, Pay, Say, SetAside, facts_read
from ..model.fact import UNSETTLED, Known, Unknown, Value
from ..model.figures import figure_facts, naming_facts
from ..model.order import members, order, reads, reads_from_the_start, starts_as, touches
from ..model.stored import LazyDict, LazyTuple
from .logic import any_of
from .numbers import UNUSED, Uses, uses_in


class Act(NamedTuple):
    effect: Effect
    facts: tuple[str, ...]
    members: frozenset[str]


class ClauseStep(NamedTuple):
    clause: Clause
    acts: tuple[Act, ...]
    rivals: frozenset[int]  # the places of the clauses that can set it aside
    losers: tuple[int, ...]  # and of those that it can


class FactStep(NamedTuple):
    key: Key
    feeders: frozenset[int]  # the places of the clauses that can change it
    wakes: Sequence[int]  # of the steps that are filed under it
    readers: Sequence[int]  # and of all the clauses that read it


class Filing(NamedTuple):
    """Places, by what wakes them."""

    always: Sequence[int]
    wakes: Mapping[Key, Sequence[int]]


class Schedule(NamedTuple):
    steps: Sequence[ClauseStep | FactStep]  # in the order that they are decided in
    places: Mapping[Key, int]  # of the facts and marks among them
    clause_places: Mapping[str, int]
    always: Sequence[int]
    paying: Sequence[int]  # these read the claims on a fact, and not only its value
    reads: frozenset[Key]
    start: Mapping[Key, Value]
    marks: Mapping[str, Sequence[Mark]]  # those that stating each fact may make true
    assumptions: Filing  # by their places in the book
    fills_from: frozenset[str]  # the facts that an assumption or a refusal may read or give
    resting_on: Mapping[Key, Filing]  # for each fact that may be assumed: the clauses that read it
    numbers: Mapping[Key, Uses]
    cut_by: Mapping[tuple[str, int], Sequence[int]]  # the places of the clauses, for each cut that only they make
    spoken: frozenset[Key]  # what the verdict's own words turn on
    assumed_from: frozenset[Key]
    in_assumptions: frozenset[Key]
    bearing: frozenset[str]
    assumed_defaults: Mapping[str, Known]


def schedule(book: Book, question: str) -> Schedule:
    steps, read = book.of_question(order, question)
    clauses = {place: step for place, step in enumerate(steps) if isinstance(step, Clause)}
    places = {step: place for place, step in enumerate(steps) if not isinstance(step, Clause)}
    assumptions = {n: each for n, each in enumerate(book.assumptions) if question in (each.questions or [question])}
    guards = Guards(book)
    filing = guards.file({place: clause.conditions for place, clause in clauses.items()})
    conditions = _conditions(book, clauses.values())
    sources = {key: source for key in sorted(read, key=str) if isinstance(key, str) if (source := starts_as(book, key))}
    assumed = [fact for each in book.assumptions for fact in (each.fact, each.high) if fact]
    assumed_from = frozenset(key for each in assumptions.values() for key in read_by(each.conditions))
    refused = read_by(condition for each in book.refusals for condition in each.conditions)
    facts = (book.facts[name] for name in sorted(name for name in read if isinstance(name, str)))
    start = {key: guards.defaults[key] for key in sorted({*read, *read_by(conditions), *assumed}, key=str)}
    return Schedule(
        steps=_linked(book, clauses, places, read, filing),
        places=places,
        clause_places=LazyDict({clause.id: place for place, clause in clauses.items()}),
        always=filing.always,
        paying=[place for place, clause in clauses.items() if clause.has(Pay)],
        reads=read,
        start=start,
        marks=_marks_of_stating(start),
        assumptions=guards.file({place: each.conditions for place, each in assumptions.items()}),
        fills_from=frozenset([*facts_behind([*assumed_from, *refused]), *assumed]),
        resting_on=_resting_on(book, clauses, guards),
        numbers=uses_in(conditions, [effect for each in clauses.values() for effect in each.effects], sources),
        cut_by=_cut_by(book, clauses),
        spoken=frozenset(key for clause in clauses.values() for key in _spoken_of(clause)),
        assumed_from=assumed_from,
        in_assumptions=assumed_from.union((each.fact for each in assumptions.values()), book.figures_of),
        bearing=_bearing(book, question, read),
        assumed_defaults={fact.id: fact.default for fact in facts if fact.assumed and fact.default is not None},
    )


def acts_of(book: Book, clause: Clause, read: Set[Key]) -> tuple[Act, ...]:
    return tuple(
        Act(effect, tuple(sorted(touches(book, clause, effect) & read)), members(book, clause, effect))
        for effect in clause.effects
    )


def _linked(
    book: Book, clauses: Mapping[int, Clause], places: Mapping[Key, int], read: Set[Key], filing: Filing
) -> Sequence[ClauseStep | FactStep]:
    by_id = {clause.id: place for place, clause in clauses.items()}
    acts = {place: acts_of(book, clause, read) for place, clause in clauses.items()}
    feeders, readers, followers = (defaultdict[Key, list[int]](list) for _ in range(3))
    losers, rivals = (defaultdict[int, list[int]](list) for _ in range(2))
    for place, clause in clauses.items():
        fed: list[Key] = [*map(applies, clause.names), *(fact for act in acts[place] for fact in act.facts)]
        for key in fed:
            feeders[key].append(place)
        for key in dict.fromkeys(reads(book, clause)):
            readers[key].append(place)
        beaten = (name for act in acts[place] if isinstance(act.effect, SetAside) for name in act.members)
        for loser in sorted({by_id[name] for name in beaten if name in by_id}):
            losers[place].append(loser)
            rivals[loser].append(place)
    for key, place in places.items():
        followers[starts_as(book, key)].append(place)

    steps: dict[int, ClauseStep | FactStep] = {}
    for place, clause in clauses.items():
        steps[place] = ClauseStep(clause, acts[place], rivals=frozenset(rivals[place]), losers=tuple(losers[place]))
    for key, place in places.items():
        wakes = (*filing.wakes.get(key, ()), *followers[key])
        steps[place] = FactStep(key, feeders=frozenset(feeders[key]), wakes=wakes, readers=readers[key])
    return LazyTuple(steps[place] for place in range(len(steps)))


def _conditions(book: Book, clauses: Iterable[Clause]) -> list[Condition]:
    offered = [clause for offer in book.offers if offer.reading_of for clause in offer.clauses]
    kinds = (clauses, offered, book.assumptions, book.refusals, book.no_rule.values())
    return [condition for kind in kinds for each in kind for condition in each.conditions]


def _cut_by(book: Book, clauses: Mapping[int, Clause]) -> Mapping[tuple[str, int], Sequence[int]]:
    elsewhere = uses_in(_conditions(book, ()))
    found: dict[tuple[str, int], list[int]] = LazyDict()
    for place, clause in clauses.items():
        for name, used in uses_in(clause.conditions).items():
            for cut in used.cuts - elsewhere.get(name, UNUSED).cuts:
                found.setdefault((str(name), cut), []).append(place)
    return found


def _marks_of_stating(keys: Iterable[Key]) -> dict[str, list[Mark]]:
    marks: dict[str, list[Mark]] = {}
    for key in keys:
        if isinstance(key, Mark) and key.kind != "applies":
            marks.setdefault(key.name, []).append(key)
    return marks


def _resting_on(book: Book, clauses: Mapping[int, Clause], guards: "Guards") -> Mapping[Key, Filing]:
    """Each clause is filed by the rest of its conditions."""
    assumable: set[Key] = {each.fact for each in book.assumptions}
    assumable.update(fact.id for fact in book.general_facts if fact.assumed)
    figures = book.of_vocabulary(figure_facts)
    resting: dict[Key, dict[int, Sequence[Condition]]] = defaultdict(dict)
    for place, clause in clauses.items():
        read = facts_behind(reads_from_the_start(book, clause))
        for fact in assumable.intersection(reads(book, clause)) | figures.intersection(read):
            resting[fact][place] = other_conditions(book, clause, fact, is_a_figure=fact in figures)
    return LazyDict({fact: guards.file(resting[fact]) for fact in sorted(resting, key=str)})


def other_conditions(book: Book, clause: Clause, fact: Key, is_a_figure: bool) -> list[Condition]:
    """Those that do not test the fact or, if it is a thing's figure, anything that starts as it."""

    def tests_it(condition: Condition) -> bool:
        keys = read_by([condition])
        return fact in keys or (is_a_figure and any(starts_as(book, key) == fact for key in keys))

    return [condition for condition in clause.conditions if not tests_it(condition)]


def _bearing(book: Book, question: str, read: Set[Key]) -> frozenset[str]:
    """The facts that can change an answer, directly, through an assumption, or by naming a thing."""
    noted = read_by(condition for entry in book.no_rule.values() for condition in entry.conditions)
    facts = set(facts_behind([*read, *noted]))
    for assumption in reversed(book.assumptions):
        if assumption.fact in facts and question in (assumption.questions or [question]):
            facts.update(facts_behind(read_by(assumption.conditions)))
    return frozenset(facts | naming_facts(book, question, facts))


def _spoken_of(clause: Clause) -> list[Key]:
    """What decides whether its words are in the verdict, and what they are."""
    if not clause.has(Say | Forbid | Pay):
        return []
    said = (effect for effect in clause.effects if isinstance(effect, Say | Forbid))
    return [*clause.reads(), *(fact for effect in said for fact in facts_read(effect))]


class Guards:
    """A guard is the facts of a condition that is false by default."""

    def __init__(self, book: Book) -> None:
        self.defaults = Defaults(book)
        self._known: dict[Condition, list[Key]] = {}

    def file(self, waiting: Mapping[int, Sequence[Condition]]) -> Filing:
        """Each goes under the guard that fewest others are waiting on."""
        always: list[int] = []
        wakes: dict[Key, list[int]] = {}
        for place, conditions in waiting.items():
            guards = [guard for each in conditions if (guard := self._guard(each))]
            guard = min(guards, key=lambda keys: sum(len(wakes.get(key, ())) + 1 for key in keys), default=[])
            for key in guard:
                wakes.setdefault(key, []).append(place)
            if not guard:
                always.append(place)
        return Filing(always, wakes)

    def _guard(self, condition: Condition) -> list[Key]:
        if (guard := self._known.get(condition)) is None:
            is_false = any_of(condition)(self.defaults) is False
            guard = self._known[condition] = [*dict.fromkeys(read_by([condition]))] if is_false else []
        return guard


class Defaults(dict[Key, Value]):
    """Each fact's value before anything is stated or concluded."""

    def __init__(self, book: Book) -> None:
        self.facts = book.facts

    def __missing__(self, name: Key) -> Value:
        if isinstance(name, Mark):
            return False
        fact = self.facts[name]
        while fact.starts_as and fact.starts_as != name:
            fact = self.facts[fact.starts_as]
        if fact.default is not None:
            return fact.default
        cause = frozenset([fact.id])
        return Unknown(open=cause) if fact.open else Unknown(missing=cause) if fact.askable else UNSETTLED
