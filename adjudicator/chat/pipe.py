"""One answer for each line of a stream. No line can stop the rest."""

import json
import sys
from collections.abc import Iterator
from typing import BinaryIO

from ..consult.bookcase import Bookcase
from ..errors import AdjudicatorError, QuestionError
from ..read.line import LONGEST_LINE, too_long
from ..show.rows import printable
from ..show.terminal import Screen
from .reply import Reply, read_request, reply, wants_json
from .terminal import show

_MOST_BYTES = 4 * LONGEST_LINE


def answer_lines(bookcase: Bookcase, stream: BinaryIO, as_json: bool, converse: bool = False) -> None:
    """Every line stands alone, unless `converse` lets it amend the question before it."""
    screen, thread = Screen(), None
    for raw in _lines(stream):
        line = raw.decode(errors="replace").strip()
        if not (line or as_json):
            continue
        try:
            _check(raw)
            replied = reply(bookcase, read_request(line, bookcase.shipped), thread)
            thread = replied.thread if converse else None
            outcome: Reply | Exception = replied
        except Exception as error:
            outcome = error
        tell(screen, outcome, as_json or wants_json(line))


def tell(screen: Screen, outcome: Reply | Exception, as_json: bool) -> None:
    if as_json:
        print(json.dumps(outcome.data if isinstance(outcome, Reply) else {"error": _message(outcome)}), flush=True)
    elif isinstance(outcome, Reply):
        show(screen, outcome)
        print(flush=True)
    else:
        print(*map(printable, _message(outcome).split("\n")), sep="\n", file=sys.stderr, flush=True)


def _message(error: Exception) -> str:
    if isinstance(error, AdjudicatorError):
        return str(error)
    return f"This line met a fault in adjudicator itself, and has no answer: {error!r}"


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an endless line, only enough is kept to refuse it."""
    while line := stream.readline(_MOST_BYTES):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(_MOST_BYTES)
        yield line


def _check(raw: bytes) -> None:
    if len(raw) >= _MOST_BYTES:
        raise too_long()
    try:
        raw.decode()
    except UnicodeDecodeError:
        raise QuestionError("The line is not UTF-8 text. Send it as UTF-8.") from None
