"""Any reply's plain data, arranged for reading. The terminal, chat and the site differ only in how they set this."""

from .rows import Data, Row, Section
from .sections import sections, understood
from .short import short_sections


def layout(answer: Data, why: bool = False) -> tuple[list[str], list[Section]]:
    """The lines right under the first, and the sections after them."""
    if answer["reply"] == "rule":
        return understood(answer, why), [_under(answer["verdict"], entry) for entry in answer["rules"]]
    found = sections(answer) if why else short_sections(answer)
    # What was not counted or, where no question was decided, the thing whose figure was asked for.
    has_entries = answer["reply"] == "partial" or not answer["question"]
    return understood(answer, why), [*found, *(map(entry_section, answer["rules"]) if has_entries else ())]


def _under(first_line: str, entry: Data) -> Section:
    """Without what the first line has said already."""
    if entry["text"] in first_line:
        return Section("", (Row("", entry["source"]),))
    return entry_section(entry, headed=not first_line.endswith(entry["name"]))


def entry_section(entry: Data, headed: bool = True) -> Section:
    """A row for each paragraph, and for each item of a list."""
    *lines, last = [line for line in entry["text"].split("\n") if line] or [""]
    rows = (*(Row("", line) for line in lines), Row("", last, source=entry["source"]))
    return Section(entry["name"] if headed else "", rows)
