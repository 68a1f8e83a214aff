"""A reply for a chat service, before any service has had its say on length or markup."""

from collections.abc import Sequence
from typing import NamedTuple

from ..show.compare import columns, reasons
from ..show.grid import draw_map, map_caption
from ..show.layout import entry_section, layout
from ..show.rows import Data, Row, Section
from ..show.rule import rule_headline, rule_notes, rule_sections
from .buttons import Button
from .credits import credits_section
from .reply import Reply

_MAP_WIDTH = 56


class Prose(NamedTuple):
    """A section whose rows are paragraphs, and the items of any lists between them."""

    heading: str
    rows: tuple[Row, ...]


class Post(NamedTuple):
    headline: str
    lines: Sequence[str] = ()
    sections: Sequence[Section | Prose] = ()
    book: str = ""
    credited: bool = False  # it draws on a book that has credits
    asked: str = ""
    drawing: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    private: bool = False


def post_of(reply: Reply) -> Post:
    data = reply.data
    if reply.kind == "credits":
        return Post("Credits", (), [Prose(*credits_section(data))])
    if reply.kind == "rule":
        return Post(rule_headline(data), rule_notes(data), _looked_up(data, reply.why), data["title"])
    if reply.kind == "compare":
        rows = (Row(title, lines[0], details=tuple(lines[1:])) for title, lines in columns(data["answers"]))
        behind = [each for answer in data["answers"] for each in reasons(answer)] if reply.why else []
        return Post("Book by book", (), [Section("", tuple(rows)), *behind])
    lines, found = layout(data, reply.why)
    if data["reply"] == "rule":
        return Post(data["verdict"], lines, [Prose(*each) for each in found], data["title"])
    if not data["map"]:
        return Post(data["verdict"], lines, found, data["title"])
    drawing = draw_map(data["map"], _MAP_WIDTH)
    return Post(data["verdict"], [*lines, map_caption(data["map"])], found, data["title"], drawing=drawing)


def _looked_up(data: Data, clauses: bool) -> list[Section | Prose]:
    told = [entry_section(entry).rows for entry in data["rules"]]
    found = rule_sections(data, "/ask question:{}".format, clauses)
    return [Prose(*each) if each.rows in told or _is_one_sentence(each) else each for each in found]


def _is_one_sentence(section: Section) -> bool:
    first, *others = section.rows
    return not others and first == Row("", first.title)


def command_of(row: Row) -> str:
    """What to type in chat, where the channel names the book. Discord may drop words that name no option."""
    return f"/ruling adopt name:{row.offer}" if row.command and row.offer else row.command
