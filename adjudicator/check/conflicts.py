"""Looking for situations in which two clauses give one fact two values."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from ..decide.ceiling import charge
from ..decide.plan import overruled_in
from ..model.book import Book
from ..model.clause import Clause
from ..model.effects import Cancel, Conclude, SetAside, WorkOut
from ..model.order import clause_ids_of_question, members, order, reached_by
from ..model.situation import Situation
from .apart import kept_apart
from .findings import Finding
from .search import Search, smallest
from .trying import outcome_of

_TRIES = 40
# Many questions share their clauses, and differ little in how two of those can meet.
_QUESTIONS_FOR_A_RULING = 2
_STEPS_TO_PART_A_PAIR = 30
_STEPS_TO_READY_A_CLAUSE = 50


class Rivals(NamedTuple):
    """Two clauses that nothing in their wording keeps apart."""

    search: Search
    fact: str
    pair: tuple[Clause, Clause]
    involving: str

    def clash_in(self, situation: Situation) -> bool:
        outcome = outcome_of(self.search.book, situation)
        names = {clause.id for clause in self.pair}
        if not outcome or not any(names <= {clause.id for clause in each.clauses} for each in outcome.conflicts):
            return False
        return not self.involving or any(line.clause.id == self.involving for line in outcome.lines)

    def tried(self, attempt: int) -> Finding | None:
        book, (one, other) = self.search.book, self.pair
        involved = [self.search.plan.compiled[self.involving].clause] if self.involving else []
        if not self.clash_in(situation := self.search.near([one, other, *involved], attempt % 3)):
            return None
        message = f'"{one.id}" and "{other.id}" disagree on {book.facts[self.fact].name}.'
        return Finding("conflict", other.file, other.line, message, smallest(situation, self.clash_in).query(book))


def conflicts(book: Book, involving: str = "", moved_by: str = "", among: Set[str] | None = None) -> Iterator[Finding]:
    """With `involving`, only where that clause is triggered. With `moved_by`, only on facts that that one can change.

    With `among`, only pairs that have one of those clauses.
    """
    return _in_turn(_every_pair(book, involving, moved_by, among))


def _in_turn(pairs: Iterable[Rivals]) -> Iterator[Finding]:
    """Each pair has one try before any has a second, since the search may be cut short."""
    found: set[frozenset[str]] = set()
    for attempt in range(_TRIES):
        waiting = []
        for rivals in pairs:
            names = frozenset(clause.id for clause in rivals.pair)
            if names not in found and (finding := rivals.tried(attempt)):
                found.add(names)
                yield finding
            waiting.append(rivals)
        pairs = waiting


def _every_pair(book: Book, involving: str, moved_by: str, among: Set[str] | None) -> Iterator[Rivals]:
    met = Counter[tuple[str, str]]()
    for question in book.questions:
        if any(name and name not in clause_ids_of_question(book, question) for name in (involving, moved_by)):
            continue
        search = cache(partial(_search, book, question))
        reached = reached_by(book, question, moved_by) if moved_by else None
        for fact, one, other in _at_odds(book, question, reached, among):
            met[one.id, other.id] += 1
            if moved_by and met[one.id, other.id] > _QUESTIONS_FOR_A_RULING:
                continue
            charge(_STEPS_TO_PART_A_PAIR)
            if not kept_apart(search().plan, one, other):
                yield Rivals(search(), fact, (one, other), involving)


def _search(book: Book, question: str) -> Search:
    charge(len(clause_ids_of_question(book, question)) * _STEPS_TO_READY_A_CLAUSE)
    return Search(book, question)


def _at_odds(
    book: Book, question: str, reached: Set[object] | None, among: Set[str] | None
) -> Iterator[tuple[str, Clause, Clause]]:
    clauses = [step for step in book.of_question(order, question).steps if isinstance(step, Clause)]
    setting: dict[str, list[Clause]] = defaultdict(list)
    for clause in clauses:
        for fact in dict.fromkeys(
            each.fact for each in clause.effects if isinstance(each, Conclude | WorkOut | Cancel)
        ):
            setting[fact].append(clause)
    for fact, setters in setting.items():
        wanted = among is None or any(clause.id in among for clause in setters)
        if wanted and len(setters) > 1 and (reached is None or fact in reached):
            for one, other in _rivals(book, question, fact, setters):
                if among is None or one.id in among or other.id in among:
                    yield fact, one, other


def _rivals(book: Book, question: str, fact: str, clauses: Sequence[Clause]) -> Iterator[tuple[Clause, Clause]]:
    overruled = overruled_in(book, question)
    clauses = [clause for clause in clauses if clause.id not in overruled]
    always = (clause for clause in clauses if clause.has(Cancel) and not (clause.conditions or clause.call))
    sure = (clause for clause in always if clause.id not in book.once(_beatable))
    cancelled = [set(effect.values) for clause in sure for effect in clause.each(Cancel) if effect.fact == fact]
    setters = [
        (clause, effect.value if isinstance(effect, Conclude) else effect.amount)
        for clause in clauses
        for effect in clause.effects
        if isinstance(effect, Conclude | WorkOut) and effect.fact == fact
    ]
    for (one, first), (other, second) in combinations(setters, 2):
        if first != second and {first, second} not in cancelled:
            yield one, other


def _beatable(book: Book) -> set[str]:
    return {name for clause in book.clauses for each in clause.each(SetAside) for name in members(book, clause, each)}
