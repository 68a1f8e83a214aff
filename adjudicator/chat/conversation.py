"""Lines that remember one another: a book that stays chosen, and follow-ups that amend the last question."""

from ..decide.answer import decide
from ..errors import QuestionError
from ..model.book import Book
from ..model.situation import Situation
from ..read.question import amend
from .bookcase import Bookcase
from .reply import Reply, Request, read_request, reply, shipped_id


class Conversation:
    def __init__(self, bookcase: Bookcase) -> None:
        self.bookcase = bookcase
        self.book: Book = bookcase.open()
        self._first = {self.book.id.lower(): bookcase.book}
        self._last: tuple[Request, Situation] | None = None
        self._open = ""  # the fact that the last answer turned on, which a bare "yes" or "30" settles

    @property
    def books(self) -> list[str]:
        """The shipped books, and the one that the conversation began with."""
        return list(dict.fromkeys([*self.bookcase.shipped, *self._first]))

    def switch(self, name: str) -> None:
        chosen = shipped_id(name, self.books)
        self.bookcase.book = self._first.get(chosen, chosen)
        self.book, self._last = self.bookcase.open(), None

    def say(self, line: str) -> Reply:
        self.bookcase.forget()
        self.book = self.bookcase.open()
        request = read_request(line, self.bookcase.shipped)
        if request.verb == "ask" and (amended := self._amended(request)):
            return amended
        replied = reply(self.bookcase, request)
        if replied.situation:
            self._remember(request, replied.situation, replied)
        return replied

    def _remember(self, request: Request, situation: Situation, replied: Reply) -> None:
        self._last = request, situation
        self._open = next((fork["fact"] for fork in replied.data["depends_on"]), "")

    def _amended(self, request: Request) -> Reply | None:
        if not self._last or request.book not in (None, self._last[0].book):
            return None
        asked, previous = self._last
        asked = asked._replace(as_written=asked.as_written or request.as_written)
        book = self.bookcase.open(asked.book, asked.as_written)
        if previous.question not in book.questions or not previous.facts.keys() <= book.facts.keys():
            self._last = None  # an edit to the book or the table has taken its words away
            return None
        line = " ".join(f'"{word}"' if " " in word else word for word in request.words)
        try:
            situation = amend(book, previous, line, self._open if self._open in book.facts else "")
        except QuestionError:
            if asked.book is None:
                raise
            return None  # the last question was put to another book, and this line may suit the usual one
        if situation is None:
            return None
        # The whole amended question is echoed, so that nothing is carried over unseen.
        situation = situation._replace(in_words=True)
        replied = Reply("answer", decide(book, situation).to_dict(), situation)
        self._remember(asked, situation, replied)
        return replied
