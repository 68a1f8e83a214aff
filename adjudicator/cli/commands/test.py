import shlex
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from ...load.shelf import find_table
from ...model.book import Book
from ...show.rows import Row, Section
from ...show.terminal import Screen
from ..options import Options, print_json
from ..parameters import AsWrittenOption, BookOption, JsonOption, TableOption

if TYPE_CHECKING:
    from ...check.findings import Finding
    from ...check.trial import Result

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
    changes, survivors = _mutate(opened.as_written, passing) if mutating else (0, [])
    found += survivors
    counts = Counter(finding.kind for finding in found)
    passed = counts.keys() <= set(_WARNINGS)

    if as_json:
        summary = {"book": opened.id, "passed": passed, "clauses": len(opened.clauses), "examples": examples}
        print_json(summary | {"changes": changes, "findings": [finding._asdict() for finding in found]})
    else:
        screen = Screen()
        for kind in filter(counts.get, _HEADINGS):
            rows = (_row(finding, opened.id if book is None else book) for finding in found if finding.kind == kind)
            screen.print(screen.sections([Section(_HEADINGS[kind], tuple(rows))]))
        pass_count = examples - counts["failed"] - counts["unsettled"]
        totals = f"{opened.title}: {len(opened.clauses)} clauses. {pass_count} of {examples} examples pass."
        if mutate:
            caught = changes - counts["survived"] - counts["harmless"]
            tally = f"{changes} changes: {caught} caught, {counts['harmless']} harmless, {counts['survived']} survived."
            totals += " " + (tally if mutating else "--mutate waits until they all do.")
        screen.say(totals, "bold green" if passed else "bold red")
    raise typer.Exit(0 if passed else 1)


def _row(finding: "Finding", book: str) -> Row:
    command = f"adjudicate {finding.query} --book {shlex.quote(book)}" if finding.query else ""
    return Row("", finding.message, source=f"{finding.file}:{finding.line}", command=command)


def _mutate(book: Book, results: "list[Result]") -> "tuple[int, list[Finding]]":
    from rich.progress import track

    from ...check.findings import Finding
    from ...check.mutate import Mutator, mutants

    mutator, changes, console = Mutator(book, results), list(mutants(book)), Screen(stderr=True).console
    found = []
    for mutant in track(changes, "Changing clauses", console=console, transient=True, disable=not console.is_terminal):
        if (fate := mutator.fate(mutant)) != "caught":
            found.append(Finding(fate, mutant.clause.file, mutant.clause.line, f"{mutant.clause.id}: {mutant.change}"))
    return len(changes), found


def register(app: typer.Typer) -> None:
    app.command(epilog="For example: adjudicate test --book ./my-game --mutate")(test)
