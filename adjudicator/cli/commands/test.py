import shlex
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer
from rich.text import Text

from ...load.shelf import find_table
from ...model.book import Book
from ...show.rows import Row, Section, printable
from ...show.terminal import Screen
from ..options import Options, print_json
from ..parameters import AsWrittenOption, BookOption, JsonOption, TableOption

if TYPE_CHECKING:
    from ...check.findings import Finding
    from ...check.survivors import Mutation
    from ...check.trial import Result

T = TypeVar("T")

_HEADINGS = {
    "lost": "Rules that are left out",
    "failed": "Failing examples",
    "conflict": "Conflicts",
    "never fires": "Clauses that never fire",
    "warning": "Lines that may not say what was meant",
    "unsettled": "Inherited questions that this book answers otherwise. Restate each, or drop it",
    "stale": "Rulings on a clause that has changed",
    "no example": "Clauses with no example",
    "survived": "Changes that no example catches",
    "harmless": "Changes that provably alter no answer",
}
_COPIED_IN_PART = (
    "Some examples fail only for want of a rulings folder, which holds a book's other readings. If this book is a "
    "copy, `adjudicate new FOLDER --from BOOK` makes one that has them."
)
_SECONDS_BETWEEN_LINES = 5
_WARNINGS = ("warning", "unsettled", "stale", "no example", "harmless")


def test(
    mutate: Annotated[
        bool, typer.Option("--mutate", help="Also spoil each clause, to see if an example notices.")
    ] = False,
    book: BookOption = None,
    table: TableOption = None,
    as_written: AsWrittenOption = False,
    as_json: JsonOption = False,
) -> None:
    """Check a book and the table's rulings."""
    from ...check import findings
    from ...check.conflicts import conflicts
    from ...decide.expectations import NO_READINGS
    from ...load.table_file import read_table

    opened = Options(book, table, as_written).open()
    rulings = None if as_written else read_table(find_table(table))
    results = findings.run_examples(opened)
    found = [*findings.failures(results), *(findings.ruling_findings(opened, rulings) if rulings else ())]
    examples = len(results) + sum(len(each.examples) for _, each in (rulings.rulings_for(opened.id) if rulings else ()))
    found += [*findings.warnings(opened), *conflicts(opened), *findings.gaps(opened, results)]
    # A failing example would seem to catch every change.
    mutating = mutate and not any(finding.kind == "failed" for finding in findings.failures(results))
    passing = [result for result in results if not result.failure]
    mutation = _mutate(opened.as_written, passing) if mutating else None
    changes = mutation.changes if mutation else 0
    found += mutation.findings if mutation else []
    counts = Counter(finding.kind for finding in found)
    passed = counts.keys() <= set(_WARNINGS)

    if as_json:
        summary = {"book": opened.id, "passed": passed, "clauses": len(opened.clauses), "examples": examples}
        print_json(summary | {"changes": changes, "findings": [finding._asdict() for finding in found]})
    else:
        screen = Screen()
        for kind in filter(counts.get, _HEADINGS):
            if kind == "survived" and mutation:
                _show_survivors(screen, mutation)
                continue
            rows = (_row(finding, opened.id if book is None else book) for finding in found if finding.kind == kind)
            screen.print(screen.sections([Section(_HEADINGS[kind], tuple(rows))]))
        pass_count = examples - counts["failed"] - counts["unsettled"]
        totals = f"{opened.title}: {len(opened.clauses)} clauses. {pass_count} of {examples} examples pass."
        if mutate:
            caught = changes - counts["survived"] - counts["harmless"]
            tally = f"{changes} changes: {caught} caught, {counts['harmless']} harmless, {counts['survived']} survived."
            totals += " " + (tally if mutating else "--mutate waits until they all do.")
        if any(NO_READINGS in finding.message for finding in found):
            screen.say(_COPIED_IN_PART, "yellow")
        screen.say(totals, "bold green" if passed else "bold red")
    raise typer.Exit(0 if passed else 1)


def _row(finding: "Finding", book: str) -> Row:
    command = f"adjudicate {finding.query} --book {shlex.quote(book)}" if finding.query else ""
    return Row("", finding.message, source=f"{finding.file}:{finding.line}", command=command)


def _mutate(book: Book, results: "list[Result]") -> "Mutation":
    from ...check.survivors import mutation

    return mutation(book, results, _with_progress)


def _with_progress(items: Sequence[T], doing: str) -> Iterator[T]:
    """A bar in a terminal. In a log, a line now and then."""
    from rich.progress import track

    screen = Screen(stderr=True)
    if screen.console.is_terminal:
        yield from track(items, doing, console=screen.console, transient=True)
        return
    told = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - told > _SECONDS_BETWEEN_LINES:
            screen.say(f"{doing}: {done:,} of {len(items):,}")
            told = time.monotonic()
        yield item


def _show_survivors(screen: Screen, mutation: "Mutation") -> None:
    screen.say(_HEADINGS["survived"], "bold")
    screen.say("Each example says what the book does now. Check it against the rule's text before you paste it.")
    for group in mutation.survivors:
        row = Row("", group.title, group.name, details=(group.changes,), source=group.place)
        screen.print(screen.sections([Section("", (row,))]))
        screen.print(Text(printable(f"    {line}"), "green") for line in group.gherkin)


def register(app: typer.Typer) -> None:
    app.command(epilog="For example: adjudicate test --book ./my-game --mutate")(test)
