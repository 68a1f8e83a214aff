"""Adding to a table's party, listing it and dropping from it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import AdjudicatorError, NoSuchName
from ..language.tokens import plain
from ..load.open import book_in_use, open_book
from ..load.rulings import lay_over
from ..load.shelf import find_book
from ..load.table_file import Table, book_id, read_table
from ..model.book import Book
from ..model.figures import brought, thing_named
from ..model.saying import say
from ..model.thing import bare_name
from ..read.member import facts_of, read_member
from ..read.words.spelling import split_words
from .file import locked
from .settings import opened, stored_name
from .text import one_line, with_items, without_items

PARTY = "party"
_LONGEST_NAME, _LONGEST_DESCRIPTION, _MOST_MEMBERS = 40, 500, 100


class Listed(NamedTuple):
    name: str
    description: str
    book: str
    understood: tuple[str, ...] = ()  # each thing that the description names
    brings: tuple[str, ...] = ()  # and what those bring
    uncounted: tuple[str, ...] = ()  # the words that name nothing of the book's
    problem: str = ""

    def to_dict(self) -> Mapping[str, Any]:
        return self._asdict() | {"problem": self.problem or None}


def add(table: Path, name: str, description: str, book: str | None = None) -> tuple[Listed, bool]:
    """With whether it took the place of a member of that name, as when they gain a level."""
    name, description = one_line(name), one_line(description)
    if len(name) > _LONGEST_NAME or not any(word.text.isalpha() for word in split_words(name)):
        raise AdjudicatorError(f"A name needs a letter in it, and may be at most {_LONGEST_NAME} characters long.")
    if len(description) > _LONGEST_DESCRIPTION:
        raise AdjudicatorError(f"A description may be at most {_LONGEST_DESCRIPTION} characters long.")
    with locked(table) as file:
        folder = book_in_use(file.table, book).resolve()
        ruled, stored = lay_over(open_book(str(folder)), file.table), stored_name(folder, table)
        listed = _described(ruled, name, description, stored)
        if listed.problem:
            raise AdjudicatorError(listed.problem)
        taken = _places(file.table, ruled.id, name) if file.table else []
        if not taken and len(ruled.party) >= _MOST_MEMBERS:
            raise AdjudicatorError(f"A party may have at most {_MOST_MEMBERS} members. Drop some.")
        start = without_items(file.draft, PARTY, taken) if taken else opened(file, stored)
        draft = with_items(start, PARTY, [{"name": name, "is": description, "book": stored}])
        file.proof(draft)
        file.save(draft)
    return listed, bool(taken)


def listed(table: Path, book: str | None = None) -> list[Listed]:
    """The party of one book or, with none named, of every book."""
    if (now := read_table(table)) is None:
        return []
    members = [each for _, each in now.party_for(book_id(book))] if book else now.shape.party
    return [_standing(now, str(each.name), str(each.is_), now.book_of(each)) for each in members]


def drop(table: Path, *names: str, book: str | None = None) -> list[str]:
    if not os.path.lexists(table):
        raise AdjudicatorError(f"There is no party to drop from: {table} does not exist.")
    with locked(table) as file:
        if (now := file.table) is None:
            raise AdjudicatorError(f"There is no party to drop from: {table} is empty.")
        places = sorted({place for name in names for place in _named(now, name, book)})
        draft = without_items(file.draft, PARTY, places)
        file.proof(draft)
        file.save(draft)
    return [str(now.shape.party[place].name) for place in places]


def _places(table: Table, book: str, name: str) -> list[int]:
    return [place for place, each in table.party_for(book) if plain(each.name).casefold() == plain(name).casefold()]


def _named(table: Table, name: str, book: str | None) -> list[int]:
    """With no book named, the table's own book comes first, and then any other that has such a member."""
    first = book_id(book) if book else book_id(table.shape.book, table.folder)
    anywhere = [
        place for place, each in enumerate(table.shape.party) if plain(each.name).casefold() == plain(name).casefold()
    ]
    if places := _places(table, first, name):
        return places
    if len(anywhere) == 1 and not book:
        return anywhere
    cause = f'The party has nobody called "{name[:80]}".'
    if anywhere:
        raise AdjudicatorError(f"{cause} Say which book.")
    raise NoSuchName(cause, name, (str(each.name) for each in table.shape.party), listed_by="party list")


def _standing(table: Table, name: str, description: str, book: str) -> Listed:
    try:
        folder = find_book(book, table.folder).resolve()
        return _described(lay_over(open_book(str(folder)), table), name, description, book)
    except AdjudicatorError as error:
        return Listed(name, description, book, problem=str(error))


def _described(book: Book, name: str, description: str, stored: str) -> Listed:
    try:
        traits, uncounted = read_member(book, description)
    except AdjudicatorError as error:
        return Listed(name, description, stored, problem=str(error))
    question = book.main_question
    sides = sorted(question.sides, key=lambda side: side != question.subject)
    of_each = (next(filter(None, (facts_of(book, trait, question.id, side) for side in sides)), {}) for trait in traits)
    stated = [each for facts in of_each for each in facts.items()]
    things = [(fact, each.figure.value) for fact, each in brought(book, dict(stated)).items() if fact in book.things]
    side = question.sides[question.subject]
    understood = (_short(say(book, question.id, fact, value), side) for fact, value in stated)
    brings = (thing.name for fact, value in things if (thing := thing_named(book, fact, value)))
    return Listed(name, description, stored, tuple(understood), tuple(map(bare_name, brings)), uncounted)


def _short(said: str, side: str) -> str:
    return said.removeprefix(f"the {side}'s ").removeprefix(f"the {side} ").removeprefix("the ")
