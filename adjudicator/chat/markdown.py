"""A post as Markdown messages of a bounded size. Every piece of text is escaped, whoever wrote it."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from ..show.rows import Row, printable
from .post import Post, Prose, command_of

# Escaping at most doubles a piece, so each fits a message of 2,000 characters with room for its markup.
_PIECE = 900
_DRAWN_LINES = 25
_ECHO = 300
_HEADING = "__**"
_ITEM = re.compile(r"(?:[-*•]|(?P<number>[0-9]{1,2})[.)]) (?P<text>.+)", re.DOTALL)


def size(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways that services count."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, limit: int) -> str:
    text = printable(text)
    return (
        text if size(text) <= limit else text.encode("utf-16-le")[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"
    )


def escape(text: str) -> str:
    """No emphasis, heading, list, quotation, link, emoji or mention survives this."""
    text = re.sub(r"[\\*_~`|\[\]<]|:(?=\S)|^[>#]|^[-+](?=[ #])", r"\\\g<0>", text)
    return re.sub(r"^([0-9]+)\.(?= )", r"\1\\.", text).replace("@", "@\u200b")


def messages(post: Post, limit: int) -> list[str]:
    """The whole post, split between lines."""
    found, heading = [""], ""
    for line in _lines(post):
        if size(found[-1]) + size(line) >= limit:
            # A heading goes with what it heads.
            carried = heading if size(heading + line) < limit else ""
            found[-1:] = [found[-1].removesuffix(carried), carried]
        found[-1] += line + "\n"
        heading = line + "\n" if line.startswith(_HEADING) else ""
    return [message.strip() for message in found if message.strip()]


def plain_text(post: Post) -> str:
    """The whole post with no markup, for a file."""
    lines = [post.asked, post.headline, _small_print(post), *post.lines, *post.drawing]
    for section in post.sections:
        lines.append(section.heading)
        for row in section.rows:
            lines.append("  " + "  ".join(filter(None, (row.lead, row.title, row.cite or row.id))))
            lines += [f"    {text}" for text in (*row.details, row.source, command_of(row)) if text]
    return "".join(f"{printable(line)}\n" for line in lines if line)


def _lines(post: Post) -> Iterator[str]:
    yield from _set("> {}", clipped(post.asked, _ECHO))
    yield from _set("**{}**", post.headline)
    yield from _set("-# {}", _small_print(post))
    for line in post.lines:
        yield from _set("{}", line)
    for start in range(0, len(post.drawing), _DRAWN_LINES):
        yield "\n".join(["```", *post.drawing[start : start + _DRAWN_LINES], "```"])
    for section in post.sections:
        yield ""
        yield from _set(_HEADING + "{}**__", section.heading)
        if isinstance(section, Prose):
            yield from _prose(section.rows)
        else:
            yield from (line for row in section.rows for line in _row(row))


def _small_print(post: Post) -> str:
    return " · ".join(filter(None, (post.book, "/credits" if post.credited else "")))


def _prose(rows: Sequence[Row]) -> Iterator[str]:
    """Only the marks of a list are ours. What follows one is escaped like any other text."""
    for place, row in enumerate(rows):
        if item := _ITEM.fullmatch(row.title):
            mark = f"{item['number']}. " if item["number"] else "- "
            for piece in _set("{}", item["text"]):
                yield mark + piece
                mark = "  "
        else:
            if place:
                yield ""
            yield from _set("{}", row.title)
        yield from _set("-# {}", row.source)


def _row(row: Row) -> Iterator[str]:
    parts = [
        *_set("**{}**", row.lead),
        *_set("{}", row.title),
        *(_set("*({})*", row.cite) if row.cite else _code(row.id)),
    ]
    yield from [f"- {' '.join(parts)}"] if sum(map(size, parts)) < 2 * _PIECE else parts
    for detail in row.details:
        yield from _set("  {}", detail)
    yield from _set("  *{}*", row.source)
    yield from (f"  {each}" for each in _code(command_of(row)))


def _pieces(text: str) -> list[str]:
    return textwrap.wrap(printable(text).strip(), _PIECE, break_on_hyphens=False)


def _set(form: str, text: str) -> Iterator[str]:
    return (form.format(escape(piece)) for piece in _pieces(text))


def _code(text: str) -> Iterator[str]:
    return (escape(piece) if re.search("[`@]", piece) else f"`{piece}`" for piece in _pieces(text))
