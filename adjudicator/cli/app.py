"""The Typer application: commands, help and completion."""

import importlib
import pkgutil
from contextlib import suppress
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from ..errors import AdjudicatorError
from ..load.shelf import settings
from ..show.terminal import Screen
from ..version import __version__
from . import commands
from .help import question_command
from .options import Options, take_options
from .question import check_question


class _Commands(TyperGroup):
    """Our own commands, and the questions of whichever book is in use."""

    options = Options()

    def list_commands(self, ctx: Any) -> list[str]:
        with suppress(AdjudicatorError):
            return [*self.options.open().questions, *super().list_commands(ctx)]
        return super().list_commands(ctx)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if command := super().get_command(ctx, cmd_name.lower()):
            return command
        try:
            book = self.options.open()
            check_question(book, cmd_name)
        except AdjudicatorError:
            if ctx.resilient_parsing:
                return None
            raise
        return question_command(book, cmd_name.lower())

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with suppress(AdjudicatorError):
            self.options, rest = take_options(args)
            if rest == ["--help"]:
                args = rest
            elif args and rest != args and args[0] != next(iter(rest), "") and not ctx.resilient_parsing:
                ctx.fail(f"Options follow the command, as in: adjudicate COMMAND {args[0]} ...")
        return super().parse_args(ctx, args)


def _welcome(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Settles tabletop rules arguments, citing the clauses that applied and those that did not."""
    if version:
        print(f"adjudicator {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        screen = Screen()
        screen.say("Settles tabletop rules arguments. Three questions to try:", "bold")
        print("", *(f"  adjudicate {question}" for question in settings()["try"]), "", sep="\n")
        screen.say("`adjudicate --help` lists the rest.")


def build() -> typer.Typer:
    app = typer.Typer(
        cls=_Commands,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "token_normalize_func": str.lower},
    )
    app.callback(invoke_without_command=True)(_welcome)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def run(arguments: list[str]) -> None:
    build()(arguments, prog_name="adjudicate")
