"""Putting a book's values into words."""

import re

from .book import Book
from .clause import Clause
from .fact import ALLOWED, Fact, Known


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def last_heading(source: str) -> str:
    """The "Prone" of "Conditions > Prone"."""
    return source.rpartition(" > ")[2]


def sentence(text: str) -> str:
    return capitalised(text) + ("" if text.endswith((".", "?", "!")) else ".")


def words_of_ruling(clause: Clause) -> str:
    return sentence((clause.ruling and clause.ruling.says) or clause.title)


def say(book: Book, question: str, fact: str, value: Known) -> str:
    """A fact's value in words, calling each side what this question calls it."""
    about = book.facts[fact]
    return about.say(value).replace("{who}", book.questions[question].sides.get(about.side, about.side))


def outcome_in_words(fact: Fact, value: Known | None) -> str:
    """One value of a result, to stand beside its chance."""
    if value is None:
        return "not settled"
    if fact.id == ALLOWED:
        return "allowed" if value else "not allowed"
    text = fact.sentence(value) or (f"{fact.label} {value}" if fact.type == "number" else fact.say(value))
    text = re.sub(r"(?i)^an? ", "", text.replace("{who}", fact.side).rstrip("."))
    return text if text[1:2].isupper() else text[:1].lower() + text[1:]


def name_is(fact: Fact) -> str:
    """ "The hit points are", but "the bonus is"."""
    is_plural = fact.name.endswith("s") and not fact.name.endswith(("ss", "us"))
    return f"{fact.name} {'are' if is_plural else 'is'}"
