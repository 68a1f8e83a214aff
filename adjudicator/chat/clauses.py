"""An entry's clauses for someone who pressed a button, and so knows them by title and not by id."""

from ..consult.rule import rule
from ..model.book import Book
from ..model.saying import last_heading
from ..show.rows import Data, Section
from ..show.rule import rule_sections
from ..show.steps import quoted_title, with_titles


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


def _by_title(book: Book, data: Data) -> Data:
    clause = book.by_id[data["id"]]
    texts = ("".join(words.text for words in with_titles(book, clause, step.text)) for step in clause.steps)
    return {
        **data,
        "steps": [f"{step.keyword} {text}" for step, text in zip(clause.steps, texts, strict=True)],
        "replaces": data["replaces"] and quoted_title(book, data["replaces"]),
        # These are named by title already, and then cited.
        "overridden_by": [{**other, "id": _heading(book, other["id"])} for other in data["overridden_by"]],
    }


def _heading(book: Book, name: str) -> str:
    return last_heading(book.by_id[name].source)
