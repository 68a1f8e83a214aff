"""Scoring entries against some terms. site/static/search.js does the same sums, and a test holds the two together."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from .index import Index, IndexedEntry

# A name that is typed whole counts for this much of its terms' rarity, over what those terms count for anyway.
_OWN_NAME, _OTHER_NAME, _QUESTION = 1.0, 0.7, 1.0
# A settled question matches if it shares this much of the typed question, and of its own words.
_OF_THE_TYPED, _OF_ITS_OWN = 0.6, 0.8
_BACKGROUND = 0.35


class Hit(NamedTuple):
    place: int  # among the book's entries
    score: float
    exact: int  # 2 if the terms are its name and no more, 1 if they are one of its other names
    named: bool  # one of its names is among the terms
    question: int | None  # the settled question that the terms ask
    share: float  # how much of the terms' weight it has


def rank(index: Index, terms: Sequence[str], background: Sequence[str] = ()) -> list[Hit]:
    """The best first. `background` are terms from around a question, which count for less."""
    weights: dict[int, dict[str, float]] = defaultdict(dict)
    for term in {*terms, *background}:
        for place, weight in index.weights.get(term, {}).items():
            weights[place][term] = weight
    led_to = {place for term in {*terms, *background} for place in index.leads.get(term, ())}
    wanted, around = sorted(set(terms)), sorted(set(background) - set(terms))
    whole = _mass(index, set(terms)) or 1
    hits = []
    for place, own in weights.items():
        page = index.pages[place] if place in led_to else None
        name, beside = (_name_among(index, page, each) for each in (terms, background)) if page else (0.0, 0.0)
        question, likeness = _closest_question(index, page, set(terms), set(background)) if page else (None, 0)
        score = sum([own.get(term, 0) for term in wanted]) + name + _QUESTION * likeness
        score += _BACKGROUND * (sum([own.get(term, 0) for term in around]) + beside)
        hits.append(
            Hit(
                place=place,
                score=int(score * 1e6 + 0.5) / 1e6,  # rounded exactly as in the browser
                exact=_exactness(page, terms) if page else 0,
                named=bool(name or beside),
                question=question,
                share=sum([index.rarity[term] for term in wanted if term in own]) / whole,
            )
        )
    return sorted((hit for hit in hits if hit.score), key=lambda hit: (-hit.exact, -hit.score, hit.place))


def _exactness(page: IndexedEntry, terms: Sequence[str]) -> int:
    exact = [bool(terms) and sorted(each) == sorted(terms) for each in page.names]
    return 2 if exact[0] else int(any(exact))


def _mass(index: Index, terms: set[str]) -> float:
    """A word that the book never uses is as telling as its rarest."""
    return sum(index.rarity.get(term, index.rarest) for term in sorted(terms))


def _name_among(index: Index, page: IndexedEntry, terms: Sequence[str]) -> float:
    text = f" {' '.join(terms)} "
    found = (
        (_OTHER_NAME if place else _OWN_NAME) * _mass(index, set(name))
        for place, name in enumerate(page.names)
        if name and f" {' '.join(name)} " in text
    )
    return max(found, default=0)


def _closest_question(
    index: Index, page: IndexedEntry, wanted: set[str], background: set[str]
) -> tuple[int | None, float]:
    best: tuple[int | None, float] = (None, 0)
    for place, question in enumerate(page.questions):
        own = set(question)
        if len(own & wanted) < 2:
            continue
        shared, with_background = _mass(index, own & wanted), _mass(index, own & (wanted | background))
        of_its_own = with_background / _mass(index, own)
        close = shared >= _OF_THE_TYPED * _mass(index, wanted) and of_its_own >= _OF_ITS_OWN
        if close and shared * of_its_own > best[1]:
            best = place, shared * of_its_own
    return best
