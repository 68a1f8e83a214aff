"""The entry point. A question never waits for Typer to be imported."""

import gc
import io
import os
import sys

from ..errors import AdjudicatorError
from ..model.book import COMMANDS


def main() -> None:
    # A book is a great many small values with no garbage among them, and the collector would walk them over and over.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on the way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141
    except KeyboardInterrupt:
        status = 130
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    from .options import complain

    try:
        first = arguments[0].lower() if arguments else "-"
        wants_help = any(word.lower() in ("--help", "-h") for word in arguments)
        if wants_help or first.startswith("-") or (first in COMMANDS and first != "ask"):
            from .app import run

            run(arguments)
        else:
            from .question import answer

            answer(arguments)
    except AdjudicatorError as error:
        complain(error, as_json=any(word.lower() == "--json" for word in arguments))
        return 2
    return 0
