"""Everything that `adjudicate test` has to say about a book and a table's rulings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..decide.answer import decide
from ..errors import QuestionError
from ..load.table_file import Table
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.fact import spelled
from ..model.situation import Situation
from ..read.question import read_line
from .apart import cannot_all_hold
from .search import TRIES, witness
from .trial import Result, run_example
from .trying import questions_of


class Finding(NamedTuple):
    kind: str  # failed, no example, never fires, conflict, stale, lost or warning
    file: str
    line: int
    message: str
    query: str = ""
    example: str = ""  # of a change that survived: Gherkin that would catch it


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
    replaced = {each.ruling.replaces for each in book.clauses if each.ruling}
    for clause in book.clauses:
        if clause.ruling and (not clause.effects or clause.id in replaced):
            continue
        within = book if clause.ruling else book.as_written
        if (found := witness(within, clause, shown.get(clause.id, ()))) is None:
            yield Finding("never fires", clause.file, clause.line, never_fires(within, clause))
        elif clause.id not in shown and not clause.ruling:
            yield Finding("no example", clause.file, clause.line, f'No example shows "{clause.id}".', found.query(book))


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
