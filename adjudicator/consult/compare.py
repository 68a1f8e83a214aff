"""One question or name put to several books, as plain data. Each hears the flags it knows, and owns up to the rest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..errors import QuestionError
from ..model.answer import Answer
from ..model.book import Book, NoRule
from ..model.situation import Situation
from ..read.draft import Draft
from ..read.flags import Given, apply_flags, nearest_flags, take_flags
from ..read.line import as_flag, take_value
from ..reply.answering import answer
from ..reply.entries import entry_for, entry_for_no_rule
from ..search.find import Lookup, look_up
from .bookcase import Bookcase

# For each book: the words that it is to read, and the flags that it cannot.
_Share = tuple[list[str], list[str]]
_LONGEST_NAME = 4


def take_books(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """The value of each --book in order, and the other arguments."""
    names, rest = [], []
    for run in _runs(arguments):
        name, others = take_value(run, "--book")
        names += [name] if name else []
        rest += others
    return names, rest


def books_to_compare(bookcase: Bookcase, names: Sequence[str], as_written: bool = False) -> list[Book]:
    """Two or more names choose the columns. One only adds its book to the shipped ones."""
    chosen = list(dict.fromkeys(names))
    if len(chosen) > 1:
        return [bookcase.open(name, as_written) for name in chosen]
    return bookcase.every(next(iter(chosen), None), as_written)


def compare(books: Sequence[Book], arguments: Sequence[str]) -> dict[str, Any]:
    if not arguments:
        raise QuestionError("compare needs a question or an entry's name, as in: compare attack --target prone")
    shares: list[_Share] = [([], []) for _ in books]
    for run in _runs(arguments):
        for (kept, lacked), (keep, lack) in zip(shares, _share(books, run), strict=True):
            kept += keep
            lacked += lack
    first = next((word.lower() for word in shares[0][0] if not word.startswith("--")), "")
    named = first if any(first in book.questions for book in books) else ""
    answers = [_answer(book, named, *share) for book, share in zip(books, shares, strict=True)]
    if lookups := _looked_up(books, arguments):
        words = " ".join(arguments)
        return {"answers": [_with_entry(*each, words) for each in zip(books, lookups, answers, strict=True)]}
    if all("error" in each for each in answers):
        asked = (each for book, each in zip(books, answers, strict=True) if not named or named in book.questions)
        raise QuestionError(next(asked)["error"])
    return {"answers": answers}


def _answer(book: Book, question: str, words: list[str], lacked: list[str]) -> dict[str, Any]:
    try:
        if question and question not in book.questions:
            raise QuestionError(f'This book has no "{question}" question.')
        replied = answer(book, words)
        absent = (NoRule(flag, "Not in this book, so not counted.") for flag in dict.fromkeys(lacked))
        situation = replied.situation._replace(no_rule=(*replied.situation.no_rule, *absent))
        return replace(replied, situation=situation).to_dict()
    except QuestionError as error:
        return {"book": book.id, "title": book.title, "error": str(error)}


def _looked_up(books: Sequence[Book], arguments: Sequence[str]) -> list[Lookup]:
    """What each book has under these words, if they are an entry's name in any of them."""
    if any(as_flag(word).startswith("-") for word in arguments):
        return []
    words = " ".join(arguments)
    # A slip is mended only in a few words, since a name has no more and mending is slow.
    lookups = [look_up(book, words, correct=len(words.split()) <= _LONGEST_NAME) for book in books]
    return lookups if any(each.named or each.by_id for each in lookups) else []


def _with_entry(book: Book, lookup: Lookup, answered: dict[str, Any], words: str) -> dict[str, Any]:
    """A name may be a question too, and then the answer keeps its verdict."""
    if lookup.best and (lookup.named or not lookup.unmatched):
        entry = entry_for(book, lookup.found[0])
    elif lookup.no_rule:
        entry = entry_for_no_rule(book, lookup.no_rule[0])
    else:
        entry = None
    if not answered.get("question"):
        if not entry:
            return {"book": book.id, "title": book.title, "error": f'No entry for "{words[:80]}".'}
        answered = Answer(entry.name, book, Situation("", {}, in_words=True), reply="rule", rules=(entry,)).to_dict()
    notes = [f'Read "{typed}" as "{meant}".' for typed, meant in lookup.corrected]
    if lookup.best and not (lookup.named or lookup.by_id):
        notes.append("No entry has that name. This is the nearest.")
    return {**answered, "entry": {**entry._asdict(), "notes": notes}} if entry else answered


def _runs(arguments: Sequence[str]) -> list[list[str]]:
    """Each flag with the words that follow it."""
    runs: list[list[str]] = [[]]
    for word in map(as_flag, arguments):
        if word.startswith("--"):
            runs.append([])
        runs[-1].append(word)
    return runs


def _share(books: Sequence[Book], run: list[str]) -> list[_Share]:
    taken: list[tuple[list[Given], list[str]] | None] = []
    refusals = []
    for book in books:
        try:
            taken.append(take_flags(book, run))
        except QuestionError as error:
            taken.append(None)
            refusals.append(error)
    if not any(taken):
        raise _unknown(books, run, refusals[0])
    # Only a book that knows a flag can say which of the words after it are its value.
    model = min(filter(None, taken), key=lambda each: len(each[1]))
    items = [
        [part for whole in (own or model)[0] for part in _items(book, whole)]
        for book, own in zip(books, taken, strict=True)
    ]
    knowing = _knowing([(book, flags) for book, flags, own in zip(books, items, taken, strict=True) if own])
    shares = []
    for book, flags, own in zip(books, items, taken, strict=True):
        kept, lacked = [], []
        for flag in flags:
            if book in knowing.get(flag, ()):
                kept.append(f"--{flag.name}" + ("" if flag.value is None else f"={flag.value}"))
            else:
                lacked.append(f"--{flag.name} {flag.value or ''}".strip())
        shares.append(([*kept, *(own or model)[1]], lacked))
    return shares


def _knowing(readers: Sequence[tuple[Book, list[Given]]]) -> dict[Given, list[Book]]:
    """The books that know each value. It stops at the first that none does, since each objection is slow to word."""
    knowing = {}
    for flag in dict.fromkeys(flag for _, flags in readers for flag in flags):
        objections = {book: _objection(book, flag) for book, flags in readers if flag in flags}
        knowing[flag] = [book for book, objection in objections.items() if not objection]
        if not knowing[flag]:
            raise next(filter(None, objections.values()))
    return knowing


def _items(book: Book, given: Given) -> list[Given]:
    """A list's items one by one, since a book may know some and not others."""
    items = [item.strip() for item in (given.value or "").split(",") if item.strip()]
    return [Given(given.name, item) for item in items] if items and _takes_words(book, given) else [given]


def _takes_words(book: Book, given: Given) -> bool:
    flag = book.flags.get(given.name)
    return flag.takes in ("list", "choice") if flag else given.name == "grant"


def _objection(book: Book, given: Given) -> QuestionError | None:
    """Why the book cannot read this value. A bad number is not a gap in the book, and is left to be refused later."""
    objection = None
    for question in book.questions if _takes_words(book, given) else ():
        try:
            apply_flags(Draft(book, question), [given])
        except QuestionError as error:
            objection = objection or error
        else:
            return None
    return objection


def _has_flag(book: Book, word: str) -> bool:
    try:
        take_flags(book, [word.partition("=")[0]])
    except QuestionError:
        return False
    return True


def _unknown(books: Sequence[Book], run: list[str], refusal: QuestionError) -> QuestionError:
    name = run[0].lstrip("-").partition("=")[0].lower()
    if not run[0].startswith("--") or any(_has_flag(book, run[0]) for book in books):
        return refusal
    fix = nearest_flags(name, [flag for book in books for flag in book.flags.values()])
    return QuestionError(f"--{name[:80]} is not a flag of any book.{fix}")
