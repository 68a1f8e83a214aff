"""Choosing among the ways that a line was read: as a scene, as a settled question, or for a thing's figure."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..decide.answer import decide
from ..errors import QuestionError
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.fact import ALLOWED
from ..model.understanding import SettledMatch, SheetMatch, Understanding
from ..read.question import read_every_way
from .doubts import in_doubt
from .first_line import with_first_line
from .left_out import with_what_is_left_out
from .no_verdict import rule_reply, which_is_meant
from .powers import passes_over_a_power
from .reasons import lines_behind
from .settled import settled_answer, settled_reply
from .table_rulings import (
    knowing_their_words,
)
from .thing_figure import figure_reply

_HAS_DICE = re.compile(r"[0-9]d[0-9]")


def fresh_reply(book: Book, words: Sequence[str], rulings: Sequence[Clause]) -> Answer:
    reading, recognised, looked = read_every_way(book, words)
    reading = knowing_their_words(book, reading, rulings)
    return with_what_is_left_out(_best_reply(book, reading, recognised, looked), reading)


def _best_reply(
    book: Book, reading: Understanding, recognised: SettledMatch | None, looked: SheetMatch | None
) -> Answer:
    """A thing's sheet is the answer, unless the rules have more to say to the same effect."""
    figure = looked and figure_reply(book, looked)
    if not (looked and figure):
        return _decided_reply(book, reading, recognised)
    with suppress(QuestionError):
        if _may_be_decided(book, looked) and _says_more(decided := _decided_reply(book, reading, recognised), figure):
            return decided
    return figure


def _may_be_decided(book: Book, looked: SheetMatch) -> bool:
    if looked.answered:
        return looked.yes is not None
    cells = (book.sheets[looked.key].cells.get(column, "") for column in looked.columns)
    return looked.at is None and not looked.situation and any(map(_HAS_DICE.search, cells))


def _says_more(decided: Answer, figure: Answer) -> bool:
    """Damage dice gain their average, and a yes or a no its clauses. That nothing forbids a deed is no gain."""
    if decided.reply != "verdict":
        return False
    if not figure.answer:
        return bool(decided.rolled)
    only_allowed = decided.answer == "yes" and ALLOWED in decided.situation.asked.facts
    return decided.answer == figure.answer and bool(decided.telling) and not only_allowed


def _decided_reply(book: Book, reading: Understanding, recognised: SettledMatch | None) -> Answer:
    """A wording is made for its one question, so it leads. If the scene as told agrees, that has more to say."""
    settled = recognised and settled_reply(book, recognised)
    if not settled:
        return reply_to(book, reading)
    try:
        replied = reply_to(book, reading)
    except QuestionError:
        return settled
    whole = replied.reply == "verdict" and replied.answer == settled.answer
    return replied if whole else settled


def reply_to(book: Book, reading: Understanding) -> Answer:
    if reading.rivals:
        return _between_rivals(book, reading)
    if not (reading.understood and reading.situation):
        return rule_reply(book, reading)
    try:
        decided = decide(book, reading.situation)
    except QuestionError:
        # "Can I knock him out with an arrow?" asks about the very thing that cannot be.
        if reading.situation.asked.shape != "yes or no":
            raise
        return rule_reply(book, reading)
    if in_doubt(decided, reading.doubts):
        return rule_reply(book, reading)
    if reading.typed_name and passes_over_a_power(decided):
        return rule_reply(book, reading, decided.lines)
    if reading.doubts:
        decided = replace(decided, situation=decided.situation._replace(unread=reading.unread_anyway))
    worded = settled_answer if reading.situation.asked.settled else with_first_line
    return worded(decided) or rule_reply(book, reading, decided.lines)


def _between_rivals(book: Book, reading: Understanding) -> Answer:
    answers = [with_first_line(decide(book, rival.situation)) for rival in reading.rivals]
    verdicts = [each for each in answers if each and not passes_over_a_power(each)]
    if len(verdicts) < len(answers):
        return rule_reply(book, reading)
    if len({each.verdict for each in verdicts}) == 1:
        return verdicts[0]
    changing = [each for each in verdicts if _changes_the_figure(each, verdicts)]
    return changing[0] if len(changing) == 1 else which_is_meant(book, reading, verdicts)


def _changes_the_figure(answer: Answer, rivals: Sequence[Answer]) -> bool:
    """In "prone, how much AC?", it is the target who is prone, since the other's being so would change no AC."""
    asked, facts = answer.situation.asked, answer.situation.facts
    own = {name for name in facts if any(name not in each.situation.facts for each in rivals)}
    lines = lines_behind(answer, asked.facts) if asked.shape == "how much" else []
    return any(line.changes and not own.isdisjoint(line.clause.reads()) for line in lines)
