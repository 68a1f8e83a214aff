"""The text under a heading: its prose, and the labelled lines among it."""

import re
from collections.abc import Sequence

_LABEL = re.compile(r"(source|also called|in brief|answer|matters in) ?:(.+)", re.IGNORECASE)
_LIST_ITEM = re.compile(r"(?:[-*•]|\d{1,2}[.)]) ")

SOURCE, ALSO_CALLED, IN_BRIEF, ANSWER = "source", "also called", "in brief", "answer"


def labelled(text: str, allowed: Sequence[str]) -> tuple[str, str] | None:
    """A line's label and what follows it. Under any other kind of heading, the same line is prose."""
    match = _LABEL.match(text)
    return (match[1].lower(), match[2].strip()) if match and match[1].lower() in allowed else None


def unwrapped(lines: Sequence[str]) -> str:
    """A blank line between paragraphs, a line for each item of a list, and no other line break."""
    text = ""
    for paragraph in re.split(r"\n{2,}", "\n".join(lines).strip()):
        first, *rest = paragraph.split("\n")
        text += "\n\n" + first + "".join(("\n" if _LIST_ITEM.match(line) else " ") + line for line in rest)
    return text.strip()
