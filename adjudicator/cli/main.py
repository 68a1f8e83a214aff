"""The entry point. A question or a look-up never waits for Typer to be imported."""

import errno
import gc
import io
import os
import sys
from typing import TextIO

from ..errors import AdjudicatorError
from ..model.book import COMMANDS, RESERVED

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


def main() -> None:
    # A book is a great many small values with no garbage among them, and the collector would walk them over and over.
    gc.set_threshold(200_000)
    # Whoever closes a stream wants none of it. Python leaves it None, and would then print errors on stdout.
    sys.stdout = sys.stdout or _nowhere()
    sys.stderr = sys.stderr or _nowhere()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        _discard(sys.stdout)
        status = 141
    except OSError as error:
        if error.filename or error.errno not in _CANNOT_WRITE:
            raise
        _discard(sys.stdout)
        status = _output_lost(error.strerror)
    except KeyboardInterrupt:
        status = 130
    gc.freeze()  # or Python would walk them all once more on the way out
    sys.exit(status)


def _nowhere() -> TextIO:
    return os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")


def _discard(stream: TextIO) -> None:
    """Python flushes once more on the way out, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _output_lost(cause: str | None) -> int:
    try:
        print(f"Cannot write the output: {cause}. Any change that the command made is saved.", file=sys.stderr)
    except OSError:
        _discard(sys.stderr)
    return 2


def _is_a_command(first: str, arguments: list[str]) -> bool:
    return first in COMMANDS and first != "ask" and not _is_a_question(arguments)


def _run(arguments: list[str]) -> int | str | None:
    from .options import complain

    try:
        first = arguments[0].lower() if arguments else "-"
        wants_help = any(word.lower() in ("--help", "-h") for word in arguments)
        if first == "rule" and not wants_help and _looked_up(arguments[1:]):
            return 0
        if wants_help or first.startswith("-") or _is_a_command(first, arguments):
            from .app import run

            run(arguments)
        else:
            from .question import answer

            answer(arguments)
    except AdjudicatorError as error:
        complain(error, as_json=any(word.lower() == "--json" for word in arguments))
        return 2
    except SystemExit as leaving:  # how Typer returns, with output still to be flushed
        return leaving.code
    return 0


def _looked_up(arguments: list[str]) -> bool:
    """A plain look-up is typed in the middle of a fight too. Anything unusual in it is left to Typer."""
    from .look_up import look_up
    from .options import take_options

    try:
        options, words = take_options(arguments)
    except AdjudicatorError:
        return False
    if any(word.startswith("-") for word in words):
        return False
    look_up(words, options, clauses=False)
    return True


def _is_a_question(arguments: list[str]) -> bool:
    """Whether the book in use has a question with the name of a later command, and no subcommand follows."""
    from .options import take_options

    if arguments[0].lower() in RESERVED or arguments[1:2] in (["add"], ["list"], ["drop"]):
        return False
    return arguments[0].lower() in take_options(arguments)[0].open().questions
