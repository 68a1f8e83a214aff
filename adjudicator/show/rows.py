"""What every front end lays out: rows of text under headings."""

import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

Data = Mapping[str, Any]

_UNSAFE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"  # part of how some scripts and emoji are spelt


class Row(NamedTuple):
    lead: str  # a short effect, such as "AC +2"
    title: str
    id: str = ""
    details: tuple[str, ...] = ()
    source: str = ""
    command: str = ""  # something to type, which is never wrapped
    cite: str = ""  # a short source, shown beside the title in place of the id
    offer: str = ""  # the other reading or house rule that the command adopts

    @property
    def is_list_item(self) -> bool:
        return not self.lead and self.title.startswith(("- ", "* ", "• "))


class Section(NamedTuple):
    heading: str
    rows: tuple[Row, ...]


def printable(text: str) -> str:
    """Text with its control characters made visible, so that it cannot move the cursor or reorder a line."""
    return text if text.isprintable() else "".join(map(_visible, text))


def _visible(character: str) -> str:
    if character in "\n\t":
        return " "
    is_unsafe = unicodedata.category(character) in _UNSAFE and character not in _JOINERS
    return ascii(character)[1:-1] if is_unsafe else character
