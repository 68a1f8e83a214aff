"""What the last word of a half-typed line might become."""

import re
from collections.abc import Iterator, Sequence

from ..language.tokens import slug
from ..model.book import Book
from ..model.entries import entries
from ..read.flags import COMMON, ODDS


def complete(book: Book, shipped: Sequence[str], line: str, commands: Sequence[str] = ()) -> tuple[str, list[str]]:
    """The part of the last word that is to be replaced, and what may replace it."""
    *before, last = re.split(r"\s+", line.lstrip())
    words = [word.lower() for word in before]
    part = last.rpartition(",")[2]
    found = (word for word in _candidates(book, shipped, words, part, commands) if word.startswith(part.lower()))
    return part, list(dict.fromkeys(found))


def _candidates(
    book: Book, shipped: Sequence[str], before: list[str], part: str, commands: Sequence[str]
) -> Iterator[str]:
    previous = before[-1] if before else ""
    flag = book.flags.get(previous[2:]) if previous.startswith("--") else None
    if part.startswith("-"):
        own = [flag.name for flag in book.flags.values() if flag.main and flag.takes != "no-rule"]
        yield from (f"--{name}" for name in (*own, *COMMON, ODDS, "book", "as-written", "why"))
    elif previous == "--book" or before == ["book"]:
        yield from shipped
    elif previous == "--grant":
        yield from (clause.id for clause in book.clauses if clause.call)
    elif flag and flag.takes != "nothing":
        yield from (word for word, option in flag.options.items() if option.main)
    elif before[:1] == ["rule"]:
        yield from (slug(entry.name) for entry in entries(book))
        yield from book.by_id if part else ()
    else:
        opening = [] if before else ["rule", "compare", "credits", *commands]
        opening = [*book.questions, *opening] if before in ([], ["compare"]) else []
        begun = not part or any(word.startswith(part.lower()) for word in opening)
        yield from opening if begun else book.once(_keywords)


def _keywords(book: Book) -> list[str]:
    flags = [flag for flag in book.flags.values() if flag.main]
    values = {word for flag in flags for word, option in flag.options.items() if option.main}
    return sorted(word.replace("-", " ") for word in values | {flag.name for flag in flags})
