"""A book's question as a Typer command. It serves help and completion only: the question reader does the parsing."""

from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Annotated, Any

import typer
from rich.markup import escape

from ..decide.plan import plan_for
from ..model.book import Book
from ..model.fact import SUBJECT, Flag
from ..model.saying import capitalised
from ..read.flags import COMMON, ODDS
from ..show.rows import printable
from .parameters import AsWrittenOption, BookOption, JsonOption, TableOption, WhyOption

_SHARED = {"book": BookOption, "table": TableOption, "as_written": AsWrittenOption, "json": JsonOption}
_TAKES = {"grant": "CLAUSE", "die": "DIE", "map": "ROWS", "map-file": "FILE", "wall": "A1:B1"}


def question_command(book: Book, name: str) -> Any:
    question = book.questions[name]
    options = [_option(book, flag, values) for flag, values in _flags_of(book, name).items()]
    odds, grid = book.odds and book.odds.question == name, book.map and book.map.best_corner_lowers in question.results
    common = {**COMMON, "map-file": "A file that holds the grid"}
    for flag in ("grant", *(("bonus", "die") if odds else ()), *(("map", "map-file", "wall") if grid else ())):
        option = typer.Option(
            f"--{flag}", metavar=_TAKES.get(flag, "N"), help=escape(common[flag]), rich_help_panel="At the table"
        )
        options.append(Annotated[str | None, option])
    if ODDS not in book.flags and _has_dice(book, name):
        about = "The chance of every value of each result that is dice"
        options.append(Annotated[bool | None, typer.Option(f"--{ODDS}", help=about, rich_help_panel="At the table")])

    def command(**_: object) -> None:
        raise AssertionError("questions are answered before Typer is reached")

    annotations = {**{f"flag{place}": option for place, option in enumerate(options)}, **_SHARED}
    if "why" not in book.flags:
        annotations["why"] = WhyOption
    parameters = [
        Parameter(key, Parameter.KEYWORD_ONLY, default=None, annotation=each) for key, each in annotations.items()
    ]
    command.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = annotations
    app = typer.Typer(add_completion=False)
    sample = f"For example: adjudicate {question.sample}" if question.sample else ""
    app.command(
        name, help=_text(question.help), epilog=_text(sample), rich_help_panel=_text(f"Questions of {book.title}")
    )(command)
    return typer.main.get_command(app)


def _has_dice(book: Book, question: str) -> bool:
    plan = plan_for(book, question)
    rolls = any(compiled.clause.rolls for compiled in plan.compiled.values())
    return rolls or any(book.facts[name].dice for name in plan.bearing)


def _text(text: str) -> str:
    return escape(printable(text))


def _flags_of(book: Book, question: str) -> dict[str, list[str]]:
    """The flags that can change this question's answer, each with the values that can."""
    read, subject = plan_for(book, question).bearing, book.questions[question].subject
    # The map's findings are for the map to state.
    read = read - {fact for finding, fact in (book.map.facts.items() if book.map else ()) if finding != "distance"}
    found = {}
    for flag in book.flags.values():
        values = [word for word, option in flag.options.items() if option.main]
        if flag.takes == "list":
            side = subject if flag.side == SUBJECT else flag.side
            values = [word for word in values if f"{side}.{flag.options[word].fact}" in read]
        if flag.main and (values if flag.takes == "list" else flag.fact in read):
            found[flag.name] = values
    return found


def _option(book: Book, name: str, values: list[str]) -> Any:
    flag: Flag = book.flags[name]
    about = capitalised(flag.help).rstrip(".") + (f": {', '.join(values)}" if values else "")
    about += f". Alone, it means {flag.value}" if flag.takes == "choice" and flag.value else ""
    if flag.takes == "nothing":
        return Annotated[bool | None, typer.Option(f"--{name}", help=_text(about), rich_help_panel="Facts")]
    metavar = {"number": "N", "choice": "WORD", "list": "LIST"}[flag.takes]
    if flag.takes == "number" and book.facts[flag.fact].dice:
        metavar = "N|DICE"
    option = typer.Option(
        f"--{name}", metavar=metavar, help=_text(about), rich_help_panel="Facts", autocompletion=_among(values)
    )
    return Annotated[list[str] | None, option] if flag.takes == "list" else Annotated[str | None, option]


def _among(values: list[str]) -> Callable[[str], list[str]]:
    def complete(incomplete: str) -> list[str]:
        done, comma, _ = incomplete.rpartition(",")
        return [done + comma + value for value in values]

    return complete
