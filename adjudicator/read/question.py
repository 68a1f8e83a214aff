"""The one reader of questions, for the command line, chat and the site alike."""

from collections.abc import Sequence

from ..errors import QuestionError, did_you_mean
from ..model.book import Book
from ..model.situation import Situation
from .draft import Draft
from .flags import apply_flags, take_flags
from .line import split_line


def read_line(book: Book, line: str) -> Situation:
    return read_arguments(book, split_line(line))


def read_arguments(book: Book, arguments: Sequence[str]) -> Situation:
    flags, words = take_flags(book, arguments)
    if not words or words[0].lower() not in book.questions:
        fix = did_you_mean(words[0], book.questions) if words else ""
        raise QuestionError(f"{book.title} answers these questions: {', '.join(book.questions)}.{fix}")
    if words[1:]:
        raise QuestionError(f'"{words[1]}" is not a flag.')
    draft = Draft(book, words[0].lower())
    apply_flags(draft, flags)
    return draft.situation()


def amend(book: Book, previous: Situation, line: str) -> Situation | None:
    """The last question with a follow-up laid over it, or None when the line is a fresh question."""
    flags, words = take_flags(book, split_line(line))
    if words or not flags:
        return None
    draft = Draft(book, previous.question)
    apply_flags(draft, flags)
    return previous.stating(draft.facts)
