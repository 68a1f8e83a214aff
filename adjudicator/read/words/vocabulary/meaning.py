"""What an entry's flags come to in one book."""

import re
from collections.abc import Iterator, Mapping

from ....errors import QuestionError
from ....model.book import Book
from ....model.fact import SUBJECT, Known, count_of
from ...draft import Draft
from ...flags import Given, apply_flags
from .entry import NAME, NOTHING, UNCLEAR


def alternatives(meaning: str) -> Iterator[tuple[str, str]]:
    """Each "FLAGS if FLAG" between the ors."""
    for alternative in meaning.split(" or "):
        flags, _, condition = alternative.partition(" if ")
        yield flags, condition


def _given(flags: str) -> list[Given]:
    return [Given(name, value or None) for name, value in re.findall(r"--(\S+)(?: (?!--)(\S+))?", flags)]


def _known(book: Book, name: str) -> bool:
    return name == "bonus" or name in book.flags or re.sub(r"^not?-", "", name) in book.flags


def in_book(book: Book, meaning: str) -> bool:
    """Whether the book has the flags, or the list item, of any alternative."""
    return any(_has(book, flags) for flags, _ in alternatives(meaning))


def _has(book: Book, flags: str) -> bool:
    if flags.startswith("--"):
        return all(_known(book, name) for name, _ in _given(flags))
    if flags in (NOTHING, UNCLEAR, NAME):
        return True
    return any(flag.takes == "list" and flags in flag.options for flag in book.flags.values())


def foreign(book: Book, meanings: str) -> bool:
    """Whether they name flags, and the book has none of them."""
    names = re.findall(r"--(\S+)", meanings)
    return bool(names) and not any(_known(book, name) for name in names)


def tried(book: Book, question: str, flags: str, role: str = "") -> Draft | None:
    """What the flags state, or None if the book does not take them. A bare word is a list's item, for `role`."""
    draft = Draft(book, question)
    given = _given(flags) if flags.startswith("--") or flags == NOTHING else _item(book, question, flags, role)
    if given is None or not all(_known(book, name) for name, _ in given):
        return None
    try:
        apply_flags(draft, given)
    except QuestionError:
        return None
    return draft


def _item(book: Book, question: str, item: str, role: str) -> list[Given] | None:
    sides = (role, SUBJECT) if role == book.questions[question].subject else (role,)
    lists = (flag for flag in book.flags.values() if flag.takes == "list" and flag.side in sides)
    return next(([Given(flag.name, item)] for flag in lists if item in flag.options), None)


def holds(book: Book, question: str, condition: str, facts: Mapping[str, Known]) -> bool:
    """The condition is a question or a flag. A flag that takes a value and is given none holds if its fact has any."""
    if not condition.startswith("--"):
        return condition == question
    name, _, limit = condition.removeprefix("--").partition(" over ")
    flag = book.flags.get(name)
    if limit:
        value = facts.get(flag.fact) if flag and flag.takes == "number" else None
        return isinstance(value, int) and value > int(limit)
    if flag and flag.takes in ("number", "choice"):
        return flag.fact in facts and facts[flag.fact] != "none"
    wanted = tried(book, question, condition)
    if not (wanted and wanted.facts):
        return False
    return all(_meets(book, name, value, facts.get(name)) for name, value in wanted.facts.items())


def _meets(book: Book, name: str, wanted: Known, value: Known | None) -> bool:
    """Two dashes are a dash too."""
    return count_of(value) >= count_of(wanted) if book.facts[name].counted else value == wanted
