"""The one way in, for the command line, the prompt, the pipe, the bot, the site and Python alike."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import takewhile

from ..decide.answer import decide
from ..errors import QuestionError
from ..model.answer import Answer, Last
from ..model.book import Book
from ..model.situation import Situation
from ..model.understanding import Understanding
from ..read.line import as_flag, is_flag
from ..read.question import amend
from ..search.rulings import brought_up
from .choosing import fresh_reply, reply_to
from .first_line import with_first_line
from .left_out import with_what_is_left_out
from .no_verdict import NothingBears
from .table_rulings import (
    faintly_brought_up,
    knowing_their_words,
    rulings_about,
    rulings_reply,
    topic_asked_for,
    with_rulings_in_words,
    with_rulings_last,
)

_WHY = re.compile(r"(?:(?:but|and|ok) )?(?:why(?: not| is that| so)?|how come|explain|more)[ ?.!]*")
_ORDINALS = (("1", "first", "the first", "former", "the former"), ("2", "second", "the second", "latter", "the latter"))


def answer(book: Book, arguments: Sequence[str]) -> Answer:
    why, words = _take_why(book, arguments)
    if _WHY.fullmatch(" ".join(words).lower()):
        raise QuestionError('There is no verdict to explain. Ask a question first, and then "why?".')
    with _worded_for(arguments):
        replied = _with_table_rulings(book, words)
    return replace(replied, why=True) if why else replied


def follow_up(book: Book, arguments: Sequence[str], last: Last) -> Answer | None:
    """The reply to a line that amends the last question or asks why, or None if the line starts afresh.

    Each reply's own `last` is what to read the line after it by.
    """
    why, words = _take_why(book, arguments)
    if not _still_fits(book, last.situation):
        return None
    with _worded_for(arguments):
        if topic_asked_for(" ".join(words)) is not None:
            return None
        replied = _followed_up(book, words or ["why"], last)
    return replace(replied, why=True) if why and replied else replied


def answer_situation(book: Book, situation: Situation) -> Answer:
    """For a question that was tapped together, and so has no words to read."""
    with _worded_for([]):
        decided = decide(book, situation._replace(in_words=True))
    # A tap that leaves a number missing still gets an answer, so that the next tap has one to go on from.
    return with_rulings_in_words(with_first_line(decided) or replace(decided, last=Last(decided.situation)))


def _take_why(book: Book, arguments: Sequence[str]) -> tuple[bool, list[str]]:
    """A book that has a flag of this name keeps it."""
    rest = [word for word in arguments if as_flag(word).lower() != "--why" or "why" in book.flags]
    asks_why = len(rest) > 1 and rest[0].lower() == "why"
    return asks_why or len(rest) < len(arguments), rest


@contextmanager
def _worded_for(arguments: Sequence[str]) -> Iterator[None]:
    """Someone who typed no flag is not told of one."""
    try:
        yield
    except QuestionError as error:
        if any(is_flag(word) and as_flag(word) != "--why" for word in arguments):
            raise
        raise QuestionError(error.in_words) from None


def _still_fits(book: Book, situation: Situation) -> bool:
    """An edit to the book or the table may have taken the last question's words away."""
    return situation.question in book.questions and situation.facts.keys() <= book.facts.keys()


def _followed_up(book: Book, arguments: Sequence[str], last: Last) -> Answer | None:
    line = " ".join(arguments).lower().strip(" .")
    if _WHY.fullmatch(line):
        return replace(
            with_rulings_in_words(reply_to(book, Understanding(last.situation, rivals=last.rivals))), why=True
        )
    for rival, ordinals in zip(last.rivals, _ORDINALS, strict=False):
        if line in (rival.label.lower(), *ordinals):
            return with_rulings_in_words(reply_to(book, Understanding(rival.situation)))
    reading = amend(book, last.situation, arguments, last.turns_on if last.turns_on in book.facts else "")
    if not reading:
        return None
    # A settled question's facts are only an example's, so they answer no other question.
    settled = last.situation.asked.settled
    if settled and reading.situation and reading.situation.asked.settled != settled:
        return None
    rulings = brought_up(book, _plain_words(arguments))
    reading = knowing_their_words(book, reading, rulings)
    replied = with_rulings_in_words(with_what_is_left_out(reply_to(book, reading), reading), rulings)
    # A follow-up that was not understood changes nothing.
    return replied if replied.last else replace(replied, last=last)


def _plain_words(arguments: Sequence[str]) -> str:
    return " ".join(takewhile(lambda word: not as_flag(word).startswith("--"), arguments))


def _with_table_rulings(book: Book, words: Sequence[str]) -> Answer:
    topic = topic_asked_for(" ".join(words))
    if topic is not None and " ".join(words).lower() not in book.questions:
        return rulings_reply(book, rulings_about(book, topic), topic)
    rulings = brought_up(book, _plain_words(words))
    try:
        replied = with_rulings_in_words(fresh_reply(book, words, rulings), rulings)
    except NothingBears:
        if not (rulings := rulings or faintly_brought_up(book, _plain_words(words))):
            raise
        return rulings_reply(book, rulings)
    is_looked_up = any(replied.verdict == each.name for each in replied.rules)
    if replied.reply == "rule" and not (rulings or is_looked_up):
        return with_rulings_last(replied, faintly_brought_up(book, _plain_words(words)))
    return replied
