"""The buttons under a reply, and the reply that pressing one gives."""

from collections.abc import Iterator
from typing import NamedTuple

from ..consult.bookcase import Bookcase
from ..model.book import Book
from ..model.entries import clauses_in, entries, ruling_entries
from ..model.fact import Known
from ..model.saying import sentence
from ..show.rows import Data
from .reply import Reply, Request, Thread, read_request, reply

# ASK is no longer put on a button, but older messages still carry it.
ASK, AMEND, CLAUSES = "ask", "amend", "clauses"
_WHY = "why"


class Press(NamedTuple):
    """All that a button needs, so that it depends on nothing that is asked after it."""

    does: str
    book: str = ""
    fact: str = ""  # the open fact that `words` settle
    words: str = ""  # what a member would have typed in reply, or the name of an entry
    as_written: bool = False
    question: str | Thread = ""  # a follow-up's own line would not be the whole of it

    def to_text(self) -> str | None:
        """None if text cannot hold it."""
        fields = (self.does, self.book, self.fact, self.words, "w" if self.as_written else "")
        if isinstance(self.question, Thread) or any(":" in field for field in fields):
            return None
        return ":".join((*fields, self.question))

    @classmethod
    def from_text(cls, text: str) -> "Press | None":
        match text.split(":", 5):
            case [does, *line] if does == ASK:
                return cls(ASK, question=":".join(line))
            case [does, book, fact, words, as_written, line] if does in (AMEND, CLAUSES):
                return cls(does, book=book, fact=fact, words=words, as_written=bool(as_written), question=line)
        return None


class Button(NamedTuple):
    label: str
    press: Press


def buttons_under(replied: Reply, book: Book, line: str) -> list[Button]:
    """`line` stands for the question, unless it amended another."""
    data, thread = replied.data, replied.thread
    question = thread if thread and replied.amended else line
    amend = Press(AMEND, book=data.get("book", ""), question=question)
    why = [] if replied.why else [Button("Why?", amend._replace(words=_WHY))]
    if replied.kind == "compare":
        return why
    if replied.kind == "answer" and data["reply"] != "rule":
        if not data["question"]:
            return []  # a figure from a thing's row comes with all that there is to say
        return [] if _decided_nothing(data) else [*_for_branches(data, amend), *why]
    if replied.rivals:
        rivals = enumerate(replied.rivals, start=1)
        return [Button(_label(rival.label), amend._replace(words=str(place))) for place, rival in rivals]
    shows_clauses = replied.kind == "rule" and (replied.why or data["by_id"])
    if replied.kind == "credits" or shows_clauses:
        return []
    # A book with no rulings now is to have none when the button is pressed, so that it matches the entry above it.
    as_written = not any(clause.ruling for clause in book.clauses)
    return list(_for_clauses(data, book, Press(CLAUSES, book=book.id, as_written=as_written)))


def _decided_nothing(data: Data) -> bool:
    """A question in flags that lacks its number gets a verdict that only says so."""
    if data["in_words"] or data["depends_on"] or data["allowed"] is False:
        return False
    results = list(data["results"].values())
    return results[0] is None if results else not data["telling"]


def _for_branches(data: Data, amend: Press) -> Iterator[Button]:
    for fork in data["depends_on"]:
        if fork["fact"] == data["turns_on"]:
            for branch in fork["branches"]:
                press = amend._replace(fact=fork["fact"], words=_as_a_reply(branch["value"]))
                yield Button(_label(branch["label"]), press)


def _for_clauses(data: Data, book: Book, clauses: Press) -> Iterator[Button]:
    computed = {entry.name for entry in (*entries(book), *ruling_entries(book)) if clauses_in(book, entry)}
    for name in (each["name"] for each in data["rules"] if each["name"] in computed):
        yield Button(f"Clauses: {name}" if data["rules"][1:] else "Clauses", clauses._replace(words=name))


def _label(text: str) -> str:
    return sentence(text)[:-1]


def _as_a_reply(value: Known) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def amended_by(press: Press, bookcase: Bookcase, book: str | None) -> Reply | None:
    """None if the question can no longer be amended so. `book` is the press's, as the bookcase names it."""
    thread = press.question
    if isinstance(thread, str):
        request = read_request(thread, bookcase.shipped)
        again = reply(bookcase, request if request.verb == "compare" else request._replace(book=book))
        if again.kind == "compare":
            return again._replace(data={"answers": [*map(_in_words, again.data["answers"])]}, why=True)
        if not again.thread:
            return None
        thread = again.thread
    # Whoever presses has typed no flag, even if whoever asked did.
    situation = thread.last.situation._replace(in_words=True)
    last = thread.last._replace(situation=situation, turns_on=press.fact)
    replied = reply(bookcase, Request("ask", [press.words]), thread._replace(last=last, book=book))
    return replied if replied.amended else None


def _in_words(answer: Data) -> Data:
    return {**answer, "in_words": True}
