import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ...errors import AdjudicatorError
from ...load.shelf import shipped
from ...show.rows import printable

_MOST_NAMED = 3


class Starter(StrEnum):
    """Each is a folder of adjudicator/starter."""

    D20 = "d20"
    DEGREES = "degrees"
    TWO_D6 = "2d6"
    POOL = "pool"
    PERCENTILE = "percentile"


def new(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    dice: Annotated[
        Starter | None,
        typer.Option(help="Start with this kind of roll, its outcomes and its odds.", case_sensitive=False),
    ] = None,
    copied: Annotated[
        str | None, typer.Option("--from", metavar="BOOK", help="A whole copy of this book.", autocompletion=shipped)
    ] = None,
    extends: Annotated[
        str | None, typer.Option(metavar="BOOK", help="Hold only changes to this book.", autocompletion=shipped)
    ] = None,
) -> None:
    """Start a rulebook: a small working one, or one from another book."""
    from ...load import starting
    from ...load.open import open_book

    if sum(each is not None for each in (dice, copied, extends)) > 1:
        raise AdjudicatorError("--dice, --from and --extends are three ways to start. Give one of them.")
    if copied is not None:
        files = starting.copy_of(copied, folder)
    else:
        files = starting.starter(dice or "plain") if extends is None else starting.extending(extends, folder)
    starting.write_into(folder, files)
    # With "./", a folder that shares a shipped book's name is still the one meant.
    name = str(folder) if folder.is_absolute() else f"./{folder}"
    book, features = printable(shlex.quote(name)), [each for each in files if each.endswith(".feature")]
    rules = " and ".join(features) if len(features) <= _MOST_NAMED else f"{len(features)} feature files"
    print(f"Started a book in {book}. Its words are in book.yaml, its rules in {printable(rules)}.", flush=True)
    print(f"  adjudicate {printable(next(iter(open_book(name).questions.values())).sample)} --book {book}")
    print(f"  adjudicate test --book {book}")
    if source := copied or extends:
        print(f"  adjudicate diff {printable(shlex.quote(source))} {book}")


def register(app: typer.Typer) -> None:
    app.command(epilog="For example: adjudicate new second-printing --from spellchrome")(new)
