"""An entry's clauses for someone who pressed a button, and so knows them by title and not by id."""

import re

from ..consult.rule import rule
from ..model.book import Book
from ..model.saying import last_heading
from ..show.rows import Data, Section
from ..show.rule import rule_sections


def clauses_of(book: Book, name: str) -> Section | None:
    """None if the book no longer has such an entry, or it has no clauses."""
    found = rule(book, name)
    entry = next((each for each in found["rules"] if each["name"] == name and each["clauses"]), None)
    if not entry:
        return None
    # Its example is a question in flags.
    entry = {**entry, "clauses": [_by_title(book, clause) for clause in entry["clauses"]], "example": None}
    *_, clauses = rule_sections({**found, "rules": [entry], "no_rule": [], "related": []}, str, clauses=True)
    return clauses._replace(heading="")


def _by_title(book: Book, clause: Data) -> Data:
    def titled(quoted: re.Match[str]) -> str:
        return f'"{book.by_id[quoted[1]].title}"' if quoted[1] in book.by_id else quoted[0]

    def with_titles(text: str) -> str:
        return re.sub(r'"([^"]+)"', titled, text)

    return {
        **clause,
        "steps": [with_titles(step) for step in clause["steps"]],
        "replaces": clause["replaces"] and with_titles(f'"{clause["replaces"]}"'),
        # These are named by title already, and then cited.
        "overridden_by": [{**other, "id": _heading(book, other["id"])} for other in clause["overridden_by"]],
    }


def _heading(book: Book, name: str) -> str:
    return last_heading(book.by_id[name].source)
