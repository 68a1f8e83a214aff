"""The Ask page's conversation: the steps that its address holds, and the reply that they lead to."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import Answer, Last
from ..model.book import Book
from ..model.situation import Situation
from ..read.line import split_line
from ..read.question import read_line, retold
from ..reply.answering import answer, answer_situation, follow_up
from .addresses import CHOSEN, TAPPED, TYPED
from .ranges import Ranges, range_chosen, without_outgrown
from .taps import Tap, tapped


class ConversationStep(NamedTuple):
    kind: str  # TYPED, TAPPED or CHOSEN
    text: str  # the line as it was typed or, in flags, all the facts as a run of taps or a chosen branch left them


class Turn(NamedTuple):
    """Where a conversation stands. Replaying `steps`, which begin at its latest fresh question, comes back here."""

    steps: tuple[ConversationStep, ...] = ()
    last: Last | None = None
    answer: Answer | None = None
    error: str = ""
    ranges: Ranges = {}  # noqa: RUF012 (it is never changed)
    # What the next step follows, in place of this turn.
    before_refusal: "Turn | None" = None
    before_taps: "Turn | None" = None


def replay(book: Book, steps: Iterable[ConversationStep]) -> Turn:
    turn = Turn()
    for step in steps:
        turn = after(book, turn, step)
    return turn


def after(book: Book, turn: Turn, step: ConversationStep) -> Turn:
    """A step that cannot be read is refused, and the conversation goes on from where it was."""
    turn = turn.before_refusal or turn
    if not turn.last:
        turn = Turn()  # a rule that was looked up leaves nothing to follow
    try:
        if step.kind == TYPED:
            return _within(book, _after_line(book, turn, step), _not_restated(turn.ranges, step.text))
        if step.kind == CHOSEN:
            return _after_branch(book, turn, step)
        return _within(book, _after_facts(book, turn, step), (turn.before_taps or turn).ranges)
    except QuestionError as error:
        message = str(error) if step.kind == TYPED else error.in_words
        return Turn((*turn.steps, step), turn.last, error=message, ranges=turn.ranges, before_refusal=turn)


def after_tap(book: Book, turn: Turn, tap: Tap) -> Turn:
    kind = CHOSEN if tap.get("branch") else TAPPED
    return after(book, turn, ConversationStep(kind, tapped(book, so_far(book, turn), tap).query(book)))


def so_far(book: Book, turn: Turn) -> Situation:
    return turn.last.situation if turn.last else Situation(book.main_question.id, {})


def _after_line(book: Book, turn: Turn, step: ConversationStep) -> Turn:
    arguments = split_line(step.text)
    if turn.last and (amended := follow_up(book, arguments, turn.last)):
        return Turn((*turn.steps, step), amended.last, amended)
    fresh = answer(book, arguments)
    return Turn((step,), fresh.last, fresh)


def _after_facts(book: Book, turn: Turn, step: ConversationStep) -> Turn:
    """This step takes the place of one like it just before, so that tapping does not lengthen the address."""
    situation, before = read_line(book, step.text), turn.before_taps or turn
    if before.last and before.last.situation.question == situation.question:
        situation = retold(situation, before.last.situation)
    else:
        before = Turn()
    steps = (*before.steps, step)
    try:
        replied = answer_situation(book, situation)
    except QuestionError as error:
        # Facts that cannot all be so stay switched on, for the next tap to mend.
        return Turn(steps, Last(situation), error=str(error), before_taps=before)
    return Turn(steps, replied.last, replied, before_taps=before)


def _after_branch(book: Book, turn: Turn, step: ConversationStep) -> Turn:
    """Unlike a tap, this keeps the steps before it: they say which branches there were."""
    chosen = _after_facts(book, turn._replace(before_taps=None), step)._replace(before_taps=None)
    ranges = dict(turn.ranges)
    for fact, value in so_far(book, chosen).facts.items():
        if turn.answer and fact not in so_far(book, turn).facts:
            ranges |= range_chosen(turn.answer, fact, value)
    return _within(book, chosen, ranges)


def _not_restated(ranges: Ranges, line: str) -> Ranges:
    """Whoever types the very number that stood for a range means that number."""
    return {fact: each for fact, each in ranges.items() if str(each.number) not in re.findall(r"\d+", line)}


def _within(book: Book, turn: Turn, ranges: Ranges) -> Turn:
    """The turn with those of the ranges that still stand."""
    situation = so_far(book, turn)
    ranges = {
        fact: each for fact, each in ranges.items() if turn.steps[1:] and situation.facts.get(fact) == each.number
    }
    if turn.answer and (opened := without_outgrown(book, situation, ranges)) != situation:
        replied = answer_situation(book, opened)
        turn = turn._replace(last=replied.last, answer=replied)
    return turn._replace(ranges={fact: each for fact, each in ranges.items() if fact in so_far(book, turn).facts})
