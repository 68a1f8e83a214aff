"""A yes or a no that is written under a thing: "does Shield stop Magic Missile?"."""

import json
from collections.abc import Iterator, Set

from ....model.book import Book
from ....model.reading import Looked
from ..settled.recognise import Wording, fit_of
from .fit import Fit, Subject

_LIMIT_FIRST = 1


def limit_fits(subject: Subject) -> Iterator[Fit]:
    line, limits = subject.line, {each.question: each for each in subject.sheet.limits}
    if not (limits and line.asking) or line.wants_a_figure:
        return
    for wording in subject.book.once(_wordings, subject.thing.key):
        fit = fit_of(line, wording) if wording.question in limits else None
        if not fit or not fit.needed - line.light - subject.places:
            continue
        if not (_left_over(subject, fit.covered) or subject.names_another_power(fit.covered)):
            limit = limits[wording.question]
            looked = Looked(subject.thing.key, yes=limit.yes != fit.opposite, limit=limit)
            yield Fit(looked, (len((fit.needed | subject.places) - line.light), _LIMIT_FIRST))


def _left_over(subject: Subject, covered: Set[int]) -> list[int]:
    """What a thing does seldom turns on which weapon is in hand."""
    items = subject.line.items
    return [at for at in subject.left_over(covered) if not (at in items and items[at].kind == "things")]


def _wordings(book: Book, key: str) -> list[Wording]:
    return [Wording(**each) for each in json.loads(book.words.get(f"wordings of {key}", "[]"))]
