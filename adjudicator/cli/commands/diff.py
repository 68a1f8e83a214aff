from typing import Annotated

import typer

from ...errors import AdjudicatorError
from ...load.files import exists
from ...load.open import open_book
from ...load.shelf import find_table
from ...show.diff import clause_sections, errata, extent, groups, headline, summary_sections
from ...show.rows import Data
from ...show.terminal import Screen
from ..options import print_json, warn_of
from ..parameters import AsWrittenOption, JsonOption, TableOption


def diff(
    old: Annotated[str, typer.Argument(help="A book's id or folder.")],
    new: Annotated[str | None, typer.Argument(help="The revision. Left out: OLD with the table's rulings.")] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print errata, in Markdown.")] = False,
    clauses: Annotated[bool, typer.Option("--clauses", help="List every changed clause, not the entries.")] = False,
    table: TableOption = None,
    as_written: AsWrittenOption = False,
    as_json: JsonOption = False,
) -> None:
    """Show what a revision changes, entry by entry. Exits with 1 if any result, clause or figure changes."""
    from ...check.summary import what_changed

    rulings = find_table(table) if table or new is None else None
    if rulings and not exists(rulings):
        raise AdjudicatorError(f'There is no table file "{rulings}" to compare with. Give a second book, or --table.')
    before, after = open_book(old), open_book(new or old, rulings, as_written)
    warn_of([*before.warnings, *after.warnings])
    data = what_changed(before, after)
    if as_json:
        print_json(data)
    elif markdown:
        print(errata(data))
    elif clauses:
        _show_clauses(Screen(), data)
    else:
        _show_summary(Screen(), data)
    raise typer.Exit(1 if data["changes"] or data["unshown"] or data["things"] else 0)


def _show_clauses(screen: Screen, data: Data) -> None:
    for section in clause_sections(data):
        screen.print(screen.sections([section]))
    screen.say(extent(data), "bold")


def _show_summary(screen: Screen, data: Data) -> None:
    screen.say(headline(data), "bold")
    for group in groups(data):
        screen.say()
        screen.say(f"{group.heading} ({len(group.entries)}) ".ljust(screen.width, "-"), "bold")
        screen.say(group.known, "dim")
        for section in summary_sections(data, group):
            screen.say()
            screen.print(screen.sections([section]))
    screen.say()
    screen.say(extent(data))
    if data["summary"] or data["changes"]:
        screen.say("--clauses lists every changed clause. `compare NAME --book OLD --book NEW` gives an entry in full.")


def register(app: typer.Typer) -> None:
    app.command(epilog="For example: adjudicate diff ./first-printing ./second-printing --markdown")(diff)
