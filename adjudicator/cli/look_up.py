"""Looking a rule up from the command line."""

import shlex
from collections.abc import Sequence

from ..consult.rule import rule
from .options import Options, print_json


def look_up(words: Sequence[str], options: Options, clauses: bool) -> None:
    found = rule(options.open(), " ".join(words), whole=clauses or options.json)
    if options.json:
        print_json(found)
        return
    from ..show.terminal import Screen

    named = (("book", options.book), ("table", options.table))
    typed = [f"--{name} {shlex.quote(value)}" for name, value in named if value]
    if options.as_written:
        typed.append("--as-written")
    Screen().rule(found, lambda query: " ".join(["adjudicate", query, *typed]), clauses)
