"""Lines that remember one another: a book that stays chosen, and follow-ups that amend the last question."""

from ..consult.bookcase import Bookcase
from ..model.book import Book
from .reply import Reply, Thread, read_request, reply, shipped_id


class Conversation:
    def __init__(self, bookcase: Bookcase) -> None:
        self.bookcase = bookcase
        self.book: Book = bookcase.open()
        self._first = {self.book.id.lower(): bookcase.book}
        self._thread: Thread | None = None

    @property
    def books(self) -> list[str]:
        """The shipped books, and the one that the conversation began with."""
        return list(dict.fromkeys([*self.bookcase.shipped, *self._first]))

    def switch(self, name: str) -> None:
        chosen = shipped_id(name, self.books)
        self.bookcase.book = self._first.get(chosen, chosen)
        self.book, self._thread = self.bookcase.open(), None

    def say(self, line: str) -> Reply:
        self.bookcase.forget()
        self.book = self.bookcase.open()
        replied = reply(self.bookcase, read_request(line, self.bookcase.shipped), self._thread)
        self._thread = replied.thread
        return replied
