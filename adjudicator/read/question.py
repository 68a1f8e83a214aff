"""The one reader of questions, for the command line, chat and the site alike."""

import re
from collections.abc import Sequence

from ..errors import QuestionError, did_you_mean
from ..language.tokens import slug
from ..model.asked import Asked
from ..model.book import Book
from ..model.condition import read_by
from ..model.fact import Known
from ..model.situation import Situation
from ..model.understanding import SettledMatch, SheetMatch, Understanding
from .draft import Draft
from .flags import Given, apply_flags, take_flags
from .line import split_line

_YES_NO = dict.fromkeys(("yes", "y", "yeah", "yep"), True) | dict.fromkeys(("no", "n", "nope"), False)


def read(book: Book, arguments: Sequence[str]) -> Understanding:
    flags, words = take_flags(book, arguments)
    if not words:
        raise QuestionError(f"{book.title} answers these questions: {', '.join(book.questions)}.")
    if len(words) == 1 and words[0].lower() in book.questions:
        return Understanding(_from_flags(book, words[0].lower(), flags))
    # Imported here so that a question in flags never waits for it.
    from .words import reader

    reading = reader.read(reader.take_in(book, words, flags))
    if flags and not reading.named:
        raise _no_question(book, words[0])
    return reading


def read_every_way(
    book: Book, arguments: Sequence[str]
) -> tuple[Understanding, SettledMatch | None, SheetMatch | None]:
    """The reading, with the settled question and the thing's figure that plain words may also be asking for."""
    flags, words = take_flags(book, arguments)
    if flags or len(words) < 2:
        return read(book, arguments), None, None
    from .words import reader
    from .words.lookup.asked import looked_up, looked_up_of_a_member
    from .words.settled.recognise import recognised

    typed = reader.take_in(book, words)
    return reader.read(typed), recognised(typed), looked_up(typed) or looked_up_of_a_member(typed)


def read_line(book: Book, line: str) -> Situation:
    return read_arguments(book, split_line(line))


def read_arguments(book: Book, arguments: Sequence[str]) -> Situation:
    """The likeliest situation however doubtful it is, for tools that look at `unread` themselves."""
    reading = read(book, arguments)
    if not (reading.situation and reading.named):
        raise _no_question(book, arguments[0])
    return reading.situation


def _no_question(book: Book, first: str) -> QuestionError:
    return QuestionError(
        f"Those words make no question.{did_you_mean(first.lower(), book.questions)} "
        f"{book.title} answers these questions: {', '.join(book.questions)}."
    )


def amend(book: Book, previous: Situation, arguments: Sequence[str], asked: str = "") -> Understanding | None:
    """The last question with a follow-up laid over it, or None when the line is a fresh question.

    `asked` is the fact that the last answer turned on, which a bare "yes", "30" or "half" then settles.
    """
    flags, words = take_flags(book, arguments)
    change: Understanding | None = None
    if asked and not flags and (value := _bare_reply(book, asked, " ".join(words))) is not None:
        change = Understanding(Situation(previous.question, {asked: value}, in_words=True))
    elif words:
        from .words.follow_up import follow_up
        from .words.reader import take_in

        change = follow_up(take_in(book, words, flags), previous)
    elif flags:
        change = Understanding(_from_flags(book, previous.question, flags))
    if not (change and change.situation):
        return None
    rivals = (each._replace(situation=amended(book, previous, each.situation)) for each in change.rivals)
    return change._replace(situation=amended(book, previous, change.situation), rivals=tuple(rivals))


def _bare_reply(book: Book, asked: str, reply: str) -> Known | None:
    fact, word = book.facts[asked], slug(reply)
    if fact.type == "number":
        return int(reply) if re.fullmatch(r"[+-]?[0-9]{1,9}", reply) else None
    if fact.type == "yes-no":
        return _YES_NO.get(word)
    options = (flag.options[word] for flag in book.flags.values() if flag.fact == asked and word in flag.options)
    return next((option.value for option in options if not option.no_rule), word if word in fact.choices else None)


def _from_flags(book: Book, question: str, flags: Sequence[Given]) -> Situation:
    draft = Draft(book, question)
    apply_flags(draft, flags)
    return draft.situation()


def amended(book: Book, previous: Situation, change: Situation) -> Situation:
    """A new value replaces the old one, and so does away with any old fact that implied the old one."""
    stale = {
        fact
        for each in book.assumptions
        if each.firm and change.facts.get(each.fact, each.value) != each.value
        for fact in read_by(each.conditions)
    }
    stale |= {
        each.fact
        for each in book.assumptions
        if each.firm and previous.facts.get(each.fact, each.value) != each.value
        if any(change.facts.get(str(test.left)) == test.right for condition in each.conditions for test in condition)
    }
    draft = Draft(book, previous.question)
    draft.facts = {name: value for name, value in previous.facts.items() if name not in stale}
    for name, value in change.facts.items():
        if not book.facts[name].counted:
            draft.facts.pop(name, None)
        draft.state(name, value)
    brought = {fact: name for fact, name in previous.of_the_party.items() if fact not in change.facts}
    asked = previous.asked if change.asked == Asked() else change.asked
    return change._replace(
        facts=draft.facts,
        grants={**previous.grants, **change.grants},
        no_rule=tuple(sorted({*previous.no_rule, *change.no_rule})),
        unread=tuple(dict.fromkeys([*previous.unread, *change.unread])),
        survey=change.survey or previous.survey,
        bonus=previous.bonus if change.bonus is None else change.bonus,
        die=change.die or previous.die,
        every_value=change.every_value or previous.every_value,
        in_words=previous.in_words or change.in_words,
        asked=asked._replace(causes=tuple(name for name in asked.causes if name in draft.facts)),
        uncounted=tuple(dict.fromkeys([*previous.uncounted, *change.uncounted])),
        of_the_party={**brought, **change.of_the_party},
        people={**previous.people, **change.people},
    )


def retold(situation: Situation, worded: Situation) -> Situation:
    """A question in words, after taps have changed its facts. What it asked, named and left out all stay."""
    causes = tuple(name for name in worded.asked.causes if name in situation.facts)
    unchanged = (fact for fact in worded.of_the_party if situation.facts.get(fact) == worded.facts.get(fact))
    return situation._replace(
        asked=worded.asked._replace(causes=causes),
        people=worded.people,
        of_the_party={fact: worded.of_the_party[fact] for fact in unchanged},
        no_rule=worded.no_rule,
        unread=worded.unread,
        uncounted=worded.uncounted,
        passed_over=worded.passed_over,
    )
