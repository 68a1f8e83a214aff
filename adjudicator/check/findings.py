"""Everything that `adjudicate test` has to say about a book and a table's rulings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from itertools import combinations
from typing import NamedTuple

from ..decide.answer import decide
from ..decide.ceiling import charge
from ..decide.plan import plan_for
from ..errors import QuestionError
from ..load.table_file import Table
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Mark
from ..model.effects import Cancel, Conclude, WorkOut
from ..model.fact import spelled
from ..model.order import clauses_in, reached_by
from ..model.situation import Situation
from ..read.question import read_line
from .apart import cannot_all_hold, kept_apart
from .search import TRIES, Search, feeders, outcome_of, questions_of, smallest, witness
from .trial import Result, run_example

_CONFLICT_TRIES = 40


class Finding(NamedTuple):
    kind: str  # failed, no example, never fires, conflict, stale, lost or warning
    file: str
    line: int
    message: str
    query: str = ""


def warnings(book: Book) -> Iterator[Finding]:
    for each in book.warnings:
        yield Finding("lost" if each.certain else "warning", each.file, each.line, each.message)


def run_examples(book: Book) -> list[Result]:
    """A book's own examples are about the book, so they run without the table's rulings."""
    return [run_example(book.as_written, example) for example in book.examples]


def failures(results: Sequence[Result]) -> Iterator[Finding]:
    for example, situation, outcome, failure, line in results:
        if failure:
            query = situation.query(outcome.book) if situation and isinstance(outcome, Answer) else ""
            name = example.name + (f" ({example.row})" if example.row else "")
            kind = "unsettled" if example.may_be_overruled else "failed"
            yield Finding(kind, example.file, line, f"{name}: expected {failure.expected}, but {failure.came}", query)


def shown_by(results: Sequence[Result]) -> dict[str, list[Situation]]:
    """Each clause, with the examples' situations in which it is triggered."""
    shown = defaultdict(list)
    for result in results:
        if isinstance(result.outcome, Answer):
            for line in (*result.outcome.lines, *result.outcome.by_the_dice):
                shown[line.clause.id].append(result.outcome.situation)
    return dict(shown)


def shown_by_examples(book: Book) -> dict[str, list[Situation]]:
    return shown_by(run_examples(book))


def never_fires(book: Book, clause: Clause) -> str:
    if not questions_of(book, clause):
        return f'"{clause.id}" can never fire: no question uses what it does.'
    if cannot_all_hold(clause.conditions):
        return f'"{clause.id}" can never fire: two of its conditions rule each other out.'
    return f'"{clause.id}" seems never to fire: none of {TRIES:,} situations built from its conditions gave it a say.'


def gaps(book: Book, results: Sequence[Result]) -> Iterator[Finding]:
    """Clauses with no example, and clauses and rulings that never fire."""
    shown = shown_by(results)
    for clause in book.clauses:
        if clause.ruling and (
            not clause.effects or any(c.ruling and c.ruling.replaces == clause.id for c in book.clauses)
        ):
            continue
        within = book if clause.ruling else book.as_written
        if (found := witness(within, clause, shown.get(clause.id, ()))) is None:
            yield Finding("never fires", clause.file, clause.line, never_fires(within, clause))
        elif clause.id not in shown and not clause.ruling:
            yield Finding("no example", clause.file, clause.line, f'No example shows "{clause.id}".', found.query(book))


def conflicts(book: Book, involving: str = "", moved_by: str = "", among: Set[str] | None = None) -> Iterator[Finding]:
    """Pairs of clauses that can give one fact two values.

    With `involving`, only where that clause is triggered. With `moved_by`, only on facts that that clause can change.
    With `among`, only pairs that have one of those clauses.
    """
    seen: set[frozenset[str]] = set()
    for question in book.questions:
        if any(name and name not in book.once(clauses_in, question) for name in (involving, moved_by)):
            continue
        search, ready = Search(book, question), plan_for(book, question).ready
        reached = reached_by(book, question, moved_by) if moved_by else None
        beatable = {name for each in ready.values() for name in each.losers}
        unbeaten = [each for each in ready.values() if not (each.id in beatable or each.call or each.overruled_by)]
        extra = [ready[involving].clause] if involving else []
        for fact, clauses in book.once(feeders, question).items():
            if isinstance(fact, Mark) or (reached is not None and fact not in reached):
                continue
            for pair in _rivals(fact, [each for each in clauses if not ready[each.id].overruled_by], beatable):
                if among is not None and among.isdisjoint(clause.id for clause in pair):
                    continue
                charge(len(ready))
                if kept_apart(ready[pair[0].id], ready[pair[1].id], unbeaten):
                    continue
                names = frozenset(clause.id for clause in pair)

                def clashes(situation: Situation, names: frozenset[str] = names) -> bool:
                    outcome = outcome_of(book, situation)
                    if not outcome or (involving and all(line.clause.id != involving for line in outcome.lines)):
                        return False
                    return any(names <= {clause.id for clause in each.clauses} for each in outcome.conflicts)

                tries = (search.near([*pair, *extra], n % 3) for n in range(_CONFLICT_TRIES * (names not in seen)))
                if found := next(filter(clashes, tries), None):
                    seen.add(names)
                    message = f'"{pair[0].id}" and "{pair[1].id}" disagree on {book.facts[fact].name}.'
                    yield Finding("conflict", pair[1].file, pair[1].line, message, smallest(found, clashes).query(book))


def _rivals(fact: str, clauses: Sequence[Clause], beatable: set[str]) -> Iterator[tuple[Clause, Clause]]:
    always = (clause for clause in clauses if not (clause.conditions or clause.call or clause.id in beatable))
    cancelled = [set(effect.values) for clause in always for effect in clause.each(Cancel) if effect.fact == fact]
    setters = [
        (clause, effect.value if isinstance(effect, Conclude) else effect.amount)
        for clause in clauses
        for effect in clause.effects
        if isinstance(effect, Conclude | WorkOut) and effect.fact == fact
    ]
    for (one, first), (other, second) in combinations(setters, 2):
        if first != second and {first, second} not in cancelled:
            yield one, other


def ruling_findings(book: Book, table: Table) -> Iterator[Finding]:
    """Stale rulings, and rulings whose stored examples fail. `book` has the table laid over it."""
    for place, ruling in table.rulings_for(book.id):
        clause = book.by_id[ruling.id]
        if clause.ruling and clause.ruling.stale:
            message = f'"{clause.ruling.replaces}" has changed since the ruling "{ruling.id}" was made.'
            yield Finding("stale", clause.file, clause.line, message)
        for number, example in enumerate(ruling.examples):
            if fault := _ruling_miss(book, ruling.id, example.ask, example.expect):
                line = table.problem("", place, "examples", number).line
                yield Finding("failed", table.file, line, f"{ruling.id}: {fault}", example.ask)


def _ruling_miss(book: Book, name: str, ask: str, expect: dict[str, str | None]) -> str:
    try:
        answer = decide(book, read_line(book, ask))
    except QuestionError as error:
        return f"expected an answer, but the question was refused: {error}"
    came = {**answer.results, "allowed": answer.allowed}
    for key, wanted in expect.items():
        if key == "verdict":
            if (wanted or "").lower() not in answer.verdict.lower():
                return f'expected the verdict to include "{wanted}", but it is "{answer.verdict}"'
            continue
        got = "null" if (value := came.get(key)) is None else spelled(value)
        if key not in came or got != (wanted or "null").lower().replace("−", "-").removeprefix("+"):
            return f"expected {key} {wanted or 'null'}, but " + (
                f"it is {got}" if key in came else "there is no such result"
            )
    cited = [line.by if line.status == "set_aside" else line.clause for line in answer.lines]
    overruled = any(line.clause.id == name and line.by and line.by.ruling for line in answer.lines)
    if not expect and not overruled and not any(clause and clause.id == name for clause in cited):
        return f"expected this ruling to apply, but it does not ({answer.verdict})"
    return ""
