"""Where things are, from a book's own folder of the site."""

import re
import zlib
from collections.abc import Container
from urllib.parse import quote, urlencode

from ..language.tokens import slug
from ..read.line import as_flag

# The kinds of step in the Ask page's address. ask.js has them too.
TYPED, TAPPED, CHOSEN = "q", "facts", "branch"

_LONGEST = 60
# Windows cannot give a file one of these names, whatever follows the dot.
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


def file_name(name: str) -> str:
    """An id as it is or, if some disk could not hold that, a short form that stays the same."""
    if len(name) <= _LONGEST and re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name) and not _DEVICE.match(name):
        return name
    return f"{re.sub(r'[^a-z0-9]+', '-', name)[:_LONGEST].strip('-') or 'id'}_{zlib.crc32(name.encode()):08x}"


def free_name(title: str, taken: Container[str]) -> str:
    name = slug(title) or "untitled"
    names = (file_name(f"{name}-{number}" if number > 1 else name) for number in range(1, 1_000_000))
    return next(each for each in names if each not in taken)


def clause_address(name: str) -> str:
    """This depends on the id alone, so a link outlives the clause's move to another page."""
    return f"clause/{file_name(name)}.html"


def ask_address(query: str) -> str:
    """Whoever follows a link has typed no flag, so a question in flags is put as if it had been tapped."""
    return "ask.html?" + urlencode({TAPPED if has_flags(query) else TYPED: query}, errors="replace")


def has_flags(text: str) -> bool:
    return any(re.match(r"--[^\W\d]", as_flag(word)) for word in text.split())


def anchored(page: str, anchor: str) -> str:
    return f"{page}#{quote(anchor)}"


def web_link(link: str) -> str:
    """The link if it leads to a web page. Any other kind, such as `javascript:`, is dropped."""
    return link if re.fullmatch(r"(?i)https?://[^\s/]\S*", link) else ""


def edition_of(data: bytes) -> str:
    """Browsers keep scripts and books, so a file's address ends in this, and changes when the file does."""
    return f"{zlib.crc32(data):08x}"
