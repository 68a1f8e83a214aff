from typing import Annotated

import typer

from ...load.shelf import find_table
from ...show.rows import Section
from ...show.terminal import Screen
from ..options import print_json, table_to_read
from ..parameters import BookOption, JsonOption, TableOption


def add(
    name: Annotated[str, typer.Argument(help="What the table calls them.")],
    words: Annotated[list[str], typer.Argument(metavar="DESCRIPTION", help="What lasts between fights.")],
    book: BookOption = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add someone to the party, or describe them afresh."""
    from ...table import party, report

    member, replaced = party.add(path := find_table(table), name, " ".join(words), book)
    if as_json:
        print_json({"table": str(path), "member": member.to_dict(), "replaced": replaced})
    else:
        screen = Screen()
        heading = "Described afresh" if replaced else "Added to the party"
        screen.print(screen.sections([Section(heading, (report.member_row(member),))]))


def list_party(book: BookOption = None, table: TableOption = None, as_json: JsonOption = False) -> None:
    """List the party, for every book unless --book names one."""
    from ...table import party, report

    members, screen = party.listed(path := table_to_read(table), book), Screen()
    if as_json:
        print_json({"table": str(path), "party": [member.to_dict() for member in members]})
    elif members:
        screen.print(screen.sections([Section("The party", tuple(map(report.member_row, members)))]))
    else:
        screen.say("Nobody is in the party yet. `adjudicate party add --help` shows how to add someone.")


def drop(
    names: Annotated[list[str], typer.Argument(metavar="NAME", help="Who leaves.")],
    book: BookOption = None,
    table: TableOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take someone out of the party."""
    from ...table import party

    dropped = party.drop(path := find_table(table), *names, book=book)
    if as_json:
        print_json({"table": str(path), "dropped": dropped})
    else:
        Screen().say(f"Dropped from the party: {', '.join(dropped)}.")


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Keep the table's characters, so that a question can name them.", no_args_is_help=True)
    group.command(epilog='For example: adjudicate party add Brenna "level 5 elf rogue with a shortbow"')(add)
    group.command("list")(list_party)
    group.command(epilog="For example: adjudicate party drop Brenna")(drop)
    app.add_typer(group, name="party")
