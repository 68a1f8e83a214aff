"""Setting text for a terminal or a pipe. Everything is a rich Text, so nobody's words are ever read as markup."""

import textwrap
from collections.abc import Callable, Iterable, Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from .grid import draw_map, map_caption
from .layout import layout
from .rows import Data, Row, Section, printable
from .rule import rule_headline, rule_notes, rule_sections

_WIDEST = 100
_ID = "cyan"


class Screen:
    def __init__(self, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)
        self.width = max(30, min(self.console.width, _WIDEST))

    def print(self, lines: Iterable[Text]) -> None:
        self.console.print(Text("\n").join(lines))

    def say(self, text: str = "", style: str = "") -> None:
        self.print(self.wrapped(text, style))

    def wrapped(self, text: str, style: str = "", indent: int = 0, hanging: int = 0) -> list[Text]:
        wrapper = textwrap.TextWrapper(self.width - indent, break_long_words=False, break_on_hyphens=False)
        wrapper.subsequent_indent = " " * hanging
        lines = wrapper.wrap(printable(text))
        return [Text.assemble(" " * indent, (line, style)) for line in lines]

    def answer(self, answer: Data, why: bool = False) -> None:
        verdict, title = printable(answer["verdict"]), printable(answer["title"])
        lines = [Text(verdict, "bold red" if answer["allowed"] is False else "bold")]
        under, found = layout(answer, why)
        if (gap := self.width - cell_len(verdict) - cell_len(title)) >= 2:
            lines[0] = Text.assemble(lines[0], " " * gap, (title, "dim"))
        elif title not in verdict:
            under.insert(0, f"By the rules of {title}.")
        for text in under:
            lines += self.wrapped(text)
        body = list(self.sections(found))
        if answer["map"]:
            drawn = [Text(line) for line in draw_map(answer["map"], self.width)]
            for line in drawn:
                line.highlight_regex(r"\[.\]|=?!=?", "bold red")
            body = [*drawn, *self.wrapped(map_caption(answer["map"])), *_after_a_gap(body)]
        self.print([*lines, *_after_a_gap(body)])

    def rule(self, found: Data, command: Callable[[str], str], clauses: bool) -> None:
        """`command` turns a query into what this reader would type."""
        lines = self.wrapped(f"{found['title']}: {rule_headline(found)}", "bold")
        for note in rule_notes(found):
            lines += self.wrapped(note)
        for place, section in enumerate(rule_sections(found, command, clauses)):
            lines += [] if place and found["topics"] else [Text()]
            lines += self.sections([section])
        self.print(lines)

    def sections(self, found: Iterable[Section]) -> Iterator[Text]:
        for section in found:
            yield from self.wrapped(section.heading, "bold")
            widest = max((len(row.lead) for row in section.rows), default=0)
            for row in section.rows:
                yield from self._row(row, 2 + max(10, widest + 2) if widest else 2)

    def _row(self, row: Row, indent: int) -> Iterator[Text]:
        lines = self.wrapped(row.title, indent=indent, hanging=2 if row.is_list_item else 0) or [Text(" " * indent)]
        lines[0] = Text.assemble("  ", (printable(row.lead).ljust(indent - 2), "bold"), lines[0][indent:])
        inner = 4 if indent == 2 else indent
        beside, style = (printable(row.cite), "dim") if row.cite else (printable(row.id), _ID)
        if beside and (gap := self.width - lines[-1].cell_len - cell_len(beside)) >= 2:
            lines[-1].append(" " * gap).append(beside, style)
        elif beside:
            lines.append(Text.assemble(" " * (self.width - cell_len(beside)), (beside, style)))
        yield from lines
        for detail in row.details:
            yield from self.wrapped(detail, indent=inner)
        yield from self.wrapped(row.source, "dim", inner)
        if row.command:
            yield Text.assemble(" " * inner, (printable(row.command), "green"))


def _after_a_gap(lines: list[Text]) -> list[Text]:
    return [Text(), *lines] if lines else []
