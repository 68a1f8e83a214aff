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
    return _with_its_side(book, question, about, about.say(value))


def lead_of(book: Book, question: str, fact: str, value: Known) -> str:
    """The start of the book's phrase, if other facts could share it: the "the target is" of "the target is prone"."""
    about = book.facts[fact]
    match about.say(value).split(" "):
        case ["the", subject, ("is" | "has" | "includes") as verb, first, *_] if first not in ("no", "not"):
            return _with_its_side(book, question, about, f"the {subject} {verb} ")
    return ""


def _with_its_side(book: Book, question: str, fact: Fact, phrase: str) -> str:
    return phrase.replace("{who}", book.questions[question].sides.get(fact.side, fact.side))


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
