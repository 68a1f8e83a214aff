import shlex
from enum import StrEnum
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from ...errors import AdjudicatorError
from ...show.rows import printable


class Dice(StrEnum):
    """Each is a folder of adjudicator/starter."""

    D20 = "d20"
    DEGREES = "degrees"
    TWO_D6 = "2d6"
    POOL = "pool"
    PERCENTILE = "percentile"


def new(
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    dice: Annotated[
        Dice | None, typer.Option(help="Start with this kind of roll, its outcomes and its odds.", case_sensitive=False)
    ] = None,
) -> None:
    """Start a small working rulebook."""
    from ...load.folder import compile_book

    starter = sorted((files("adjudicator") / "starter" / (dice or "plain")).iterdir(), key=lambda each: each.name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(not each.name.startswith(".") for each in folder.iterdir()):
            raise AdjudicatorError(f'"{folder}" has files in it already. Give a new or empty folder.')
        for each in starter:
            (folder / each.name).write_bytes(each.read_bytes())
    except OSError as error:
        raise AdjudicatorError(f'Cannot start a book in "{folder}": {error.strerror}.') from None
    # With "./", a folder that shares a shipped book's name is still the one meant.
    book = printable(shlex.quote(str(folder) if folder.is_absolute() else f"./{folder}"))
    rules = " and ".join(each.name for each in starter if each.name.endswith(".feature"))
    first_question = next(iter(compile_book(folder).questions.values()))
    print(f"Started a book in {book}. Its words are in book.yaml, its rules in {rules}.")
    print(f"  adjudicate {first_question.sample} --book {book}")
    print(f"  adjudicate test --book {book}")


def register(app: typer.Typer) -> None:
    app.command()(new)
