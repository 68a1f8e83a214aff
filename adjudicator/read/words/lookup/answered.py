"""A question that is written under a thing, with its answer: "does Shield stop Magic Missile?"."""

import json
from collections.abc import Iterator

from ....model.book import Book
from ....model.understanding import SheetMatch
from ..settled.recognise import Fit as WordingFit
from ..settled.recognise import Wording, fit_of
from .fit import SheetFit, Subject

_MOST_SPARE = 2


def answered_fits(subject: Subject) -> Iterator[SheetFit]:
    line, written = subject.line, {each.question: each for each in subject.sheet.answered}
    for wording in subject.book.of_vocabulary(_wordings, subject.thing.key) if written else ():
        answered = written.get(wording.question)
        if not answered:
            continue
        is_a_figure = answered.yes is None
        suits = _wants_the_plain_figure(subject) if is_a_figure else _wants_a_yes(subject, wording)
        fit = fit_of(line, wording, subject.places) if suits else None
        if not fit or (is_a_figure and subject.tells_of_more(fit.covered)):
            continue
        left_over = _left_over(subject, fit)
        if _is_close(subject, wording, fit, left_over):
            yes = None if answered.yes is None else answered.yes != fit.opposite
            yield subject.fit(SheetMatch(subject.thing.key, yes=yes, answered=answered), fit.needed, left_over)


def _wants_the_plain_figure(subject: Subject) -> bool:
    """An answer in words cannot be worked out for a slot or a level."""
    return not subject.wants_a_yes and subject.numbers.value is None


def _wants_a_yes(subject: Subject, wording: Wording) -> bool:
    """After a scene that the wording is about, a bare "opportunity attack?" does too."""
    line = subject.line
    after_a_scene = len(line.parts) > 1 and line.parts[-1].label == "question" and bool(wording.about)
    return subject.wants_a_yes or (after_a_scene and not line.wants_a_figure)


def _is_close(subject: Subject, wording: Wording, fit: WordingFit, left_over: list[int]) -> bool:
    """A thing has few questions, so where the words have much of one of them, a word to spare does not matter."""
    line = subject.line
    telling = fit.needed - line.light - subject.places
    if not (telling or (wording.about and fit.needed - subject.places <= subject.asking)):
        return False
    if len(left_over) > min(len(telling), _MOST_SPARE) or any(map(line.could_turn_it, left_over)):
        return False
    # In "do I have disadvantage if it is outlined?", the word to spare is what is asked.
    if any(line.items[at].kind == "outcomes" for at in left_over if at in line.items):
        return False
    return not (
        subject.names_another_power(fit.covered) or any(line.follows_a_denial(at, fit.covered) for at in telling)
    )


def _left_over(subject: Subject, fit: WordingFit) -> list[int]:
    """What a thing does seldom turns on which weapon is in hand, or on where."""
    line = subject.line

    def is_harmless(at: int) -> bool:
        item = line.items.get(at)
        if not item:
            return False
        return item.kind == "things" or (item.unknown and line.is_scenery(at))

    return [at for at in subject.left_over(fit.covered) if not is_harmless(at)]


def _wordings(book: Book, key: str) -> list[Wording]:
    return [Wording(**each) for each in json.loads(book.words.get(f"wordings of {key}", "[]"))]
