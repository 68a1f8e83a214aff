"""Setting a reply for a terminal."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from rich.text import Text

from ..show.compare import bands, columns, reasons
from ..show.rows import Data, printable
from ..show.terminal import Screen
from .credits import credits_section
from .reply import Reply

_NARROWEST = 17
_GUTTER = 3


def show(screen: Screen, reply: Reply, command: Callable[[str], str] = str) -> None:
    """`command` turns a query into what this reader would type."""
    if reply.kind == "answer":
        screen.answer(reply.data, reply.why)
    elif reply.kind == "rule":
        screen.rule(reply.data, command, reply.why)
    elif reply.kind == "credits":
        screen.print(screen.sections([credits_section(reply.data)]))
    else:
        for place, band in enumerate(bands(reply.data["answers"], screen.width)):
            gap = [Text()] if place else []
            screen.print([*gap, *_comparison(screen, band)])


def _comparison(screen: Screen, answers: Sequence[Data]) -> Iterator[Text]:
    """As many books abreast as fit, then each one's reasons."""
    most = max(1, (screen.width + _GUTTER) // (_NARROWEST + _GUTTER))
    rows = -(-len(answers) // most)
    abreast = -(-len(answers) // rows)
    width = (screen.width + _GUTTER) // abreast - _GUTTER
    for start in range(0, len(answers), abreast):
        band = columns(answers)[start : start + abreast]
        if start:
            yield Text()
        yield from _abreast([[title] for title, _ in band], width, "bold")
        yield from _abreast([["-" * width] for _ in band], width, "dim")
        yield from _abreast([lines for _, lines in band], width, "")
    for head, *rest in filter(None, map(reasons, answers)):
        yield Text()
        yield from screen.wrapped(f"{head.heading} ".ljust(screen.width, "-"), "bold")
        for row in head.rows:
            yield from screen.wrapped(row.title)
        yield from screen.sections(rest)


def _abreast(cells: list[list[str]], width: int, style: str) -> Iterator[Text]:
    wrapped = [[line for text in texts for line in textwrap.wrap(printable(text), width)] for texts in cells]
    for row in zip_longest(*wrapped, fillvalue=""):
        yield Text("".join(cell.ljust(width + _GUTTER) for cell in row).rstrip(), style)
