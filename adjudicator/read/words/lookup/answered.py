"""A question that is written under a thing, with its answer: "does Shield stop Magic Missile?"."""

import json
from collections.abc import Iterator, Set

from ....model.book import Book
from ....model.reading import Looked
from ..settled.recognise import Wording, fit_of
from .fit import Fit, Subject


def answered_fits(subject: Subject) -> Iterator[Fit]:
    line, written = subject.line, {each.question: each for each in subject.sheet.answered}
    for wording in subject.book.once(_wordings, subject.thing.key) if written else ():
        answered = written.get(wording.question)
        suits = answered and (not subject.wants_a_yes if answered.yes is None else subject.may_want_a_yes)
        fit = fit_of(line, wording) if suits else None
        if not (answered and fit and fit.needed - line.light - subject.places):
            continue
        if not (_left_over(subject, fit.covered) or subject.names_another_power(fit.covered)):
            yes = None if answered.yes is None else answered.yes != fit.opposite
            yield subject.fit(Looked(subject.thing.key, yes=yes, answered=answered), fit.needed)


def _left_over(subject: Subject, covered: Set[int]) -> list[int]:
    """What a thing does seldom turns on which weapon is in hand."""
    items = subject.line.items
    return [at for at in subject.left_over(covered) if not (at in items and items[at].kind == "things")]


def _wordings(book: Book, key: str) -> list[Wording]:
    return [Wording(**each) for each in json.loads(book.words.get(f"wordings of {key}", "[]"))]
