"""What one typed line means. Nothing in a line is ever a file's path."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ..consult.bookcase import Bookcase
from ..consult.compare import books_to_compare, compare, take_books
from ..consult.rule import rule
from ..errors import QuestionError, did_you_mean
from ..model.answer import Answer, Last
from ..model.book import Book
from ..model.understanding import Rival
from ..read.line import as_flag, split_line, take_switches, take_value
from ..reply.answering import answer, follow_up
from .credits import credits_of

_REFUSED = {
    "--table": "A line cannot name a file, so --table has no place in it.",
    "--map-file": 'A line cannot name a file. Give the map itself, as in --map "A..#../..c..T".',
    "--help": "A line is a question in flags or plain words, `rule WORDS`, `compare QUESTION` or `credits`.",
}


class Request(NamedTuple):
    verb: str  # ask, rule or compare
    words: Sequence[str]
    book: str | None = None
    as_written: bool = False
    books: Sequence[str] = ()  # those to compare


class Thread(NamedTuple):
    """The last question of a conversation, and the book that it was put to."""

    last: Last
    book: str | None = None
    as_written: bool = False


class Reply(NamedTuple):
    kind: Literal["answer", "rule", "compare", "credits"]
    data: dict[str, Any]
    why: bool = False
    thread: Thread | None = None  # to read the next line by
    amended: bool = False  # the line was read as a follow-up
    rivals: Sequence[Rival] = ()  # the readings that it asks to choose between


def wants_json(line: str) -> bool:
    """Known before the line is read, so that a refusal is JSON too."""
    return any(as_flag(word).lower() == "--json" for word in line.split())


def read_request(line: str, shipped: Sequence[str]) -> Request:
    words = split_line(line)
    if words and words[0].lower() == "adjudicate":
        del words[0]
    verb = words.pop(0).lower() if words and words[0].lower() in ("ask", "rule", "compare") else "ask"
    if words and not words[0].startswith("--"):
        words[:1] = split_line(words[0])
    names = [as_flag(word).lower().partition("=")[0] for word in words]
    if refused := next((name for name in names if name in _REFUSED), None):
        raise QuestionError(_REFUSED[refused])
    if verb == "compare":
        named, rest = take_books(words)
    else:
        name, rest = take_value(words, "--book")
        named = [name] if name else []
    books = [shipped_id(each, shipped) for each in named]
    as_written, _, rest = take_switches(rest)
    if verb == "ask" and not rest:
        raise QuestionError("The line has no question in it.")
    if verb == "compare" and not rest:
        raise QuestionError("compare needs a question after it.")
    return Request(verb, rest, next(iter(books), None), as_written, books)


def shipped_id(name: str, shipped: Sequence[str]) -> str:
    if name.lower() not in shipped:
        fix = did_you_mean(name.lower(), shipped) or f" Choose from: {', '.join(shipped)}."
        raise QuestionError(f'There is no shipped book "{name[:80]}", and a line cannot name a folder.{fix}')
    return name.lower()


def reply(bookcase: Bookcase, request: Request, thread: Thread | None = None) -> Reply:
    """With a `thread`, the line may amend its question. A line that is no question leaves the thread as it was."""
    if request.verb == "compare":
        books = books_to_compare(bookcase, request.books, request.as_written)
        return Reply("compare", compare(books, request.words), thread=thread)
    book = bookcase.open(request.book, request.as_written)
    if request.verb == "rule":
        words = [word for word in request.words if as_flag(word).lower() not in ("--clauses", "--why")]
        if flag := next((word for word in words if as_flag(word).startswith("--")), None):
            raise QuestionError(f"rule takes words or an id, and {flag[:80]} is a flag. Drop its hyphens.")
        return Reply("rule", rule(book, " ".join(words)), why=len(words) < len(request.words), thread=thread)
    # A book that has a question of this name keeps it.
    if [word.lower() for word in request.words] == ["credits"] and "credits" not in book.questions:
        return Reply("credits", credits_of(book), thread=thread)
    if thread and request.book in (None, thread.book) and (amended := _amended(bookcase, request, thread)):
        return amended
    return _of(answer(book, request.words), request.book, request.as_written)


def book_of(replied: Reply, bookcase: Bookcase, request: Request) -> Book:
    """A follow-up is put to the book of the question that it amends."""
    asked_of = replied.thread if replied.thread and replied.amended else request
    return bookcase.open(asked_of.book, asked_of.as_written)


def _amended(bookcase: Bookcase, request: Request, thread: Thread) -> Reply | None:
    as_written = thread.as_written or request.as_written
    try:
        amended = follow_up(bookcase.open(thread.book, as_written), request.words, thread.last)
    except QuestionError:
        if thread.book is None:
            raise
        return None  # the last question was put to another book, and this line may suit the usual one
    if not amended:
        return None
    replied = _of(amended, thread.book, as_written)._replace(amended=True)
    # A follow-up that was not understood hands the last question back, with a choice that it did not itself put.
    return replied._replace(rivals=()) if amended.last is thread.last else replied


def _of(replied: Answer, book: str | None, as_written: bool) -> Reply:
    thread = Thread(replied.last, book, as_written) if replied.last else None
    rivals = replied.last.rivals if replied.last else ()
    return Reply("answer", replied.to_dict(), why=replied.why, thread=thread, rivals=rivals)
