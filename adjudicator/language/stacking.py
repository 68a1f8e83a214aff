"""Then steps that act on other clauses: setting aside, and the stacking rules."""

import re

from ..errors import StepError
from ..model.effects import CapClauses, Halve, Keep, KeepByType, Multiply, OnClauses, SetAside
from .amounts import read_amount
from .changes import bonus_type
from .phrases import Phrases
from .tokens import MULTIPLES, Tokens, number, quoted, split

_BY_TYPE = re.compile(
    r"of each type(?: ,)?(?: (?:but|except) (?P<spared>.+?))?(?: ,)? only "
    r"(?P<kept>best bonus and worst penalty|best bonus|worst penalty) counts?"
)


def on_clauses(phrases: Phrases, words: Tokens, text: str) -> tuple[OnClauses, ...]:
    names = tuple(filter(None, map(quoted, words)))
    shape = re.sub(r'"(?: (?:, and|,|and) ")*', "X", " ".join('"' if quoted(word) else word for word in words))
    if shape == "X is set aside":
        return (SetAside(text, names),)
    if match := re.fullmatch(r"only (best|worst) of X counts", shape):
        return (Keep(text, names, "best" if match[1] == "best" else "worst"),)
    if match := re.fullmatch(r"X is halved(?:(?: ,)? rounded (down|up))?", shape):
        return (Halve(text, names, "exactly" if not match[1] else "down" if match[1] == "down" else "up"),)
    if shape.removeprefix("X is ") in MULTIPLES and names:
        return (Multiply(text, names, MULTIPLES[words[-1]]),)
    parts = split(words, "multiplied", "by") if shape.startswith("X is multiplied by ") else None
    if parts and (times := read_amount(phrases, parts[1])) is not None:
        return (Multiply(text, names, times),)
    match = re.fullmatch(r"X counts? for at (most|least) (\S+)", shape)
    if match and (limit := number(match[2])) is not None:
        return (CapClauses(text, names, limit, "at most" if match[1] == "most" else "at least"),)
    return ()


def by_type(phrases: Phrases, words: Tokens, text: str) -> tuple[KeepByType, ...]:
    """Of each type but dodge, only the best bonus and the worst penalty count."""
    if not (match := _BY_TYPE.fullmatch(" ".join(words))):
        return ()
    if not phrases.bonus_types:
        raise StepError('This book has no types of bonus. List them under "bonus_types:" in book.yaml.')
    listed = re.split(r" , and | , | and ", match["spared"]) if match["spared"] else []
    spared = {bonus_type(phrases, tuple(name.split())) for name in listed}
    types = tuple(each for each in phrases.bonus_types.values() if each not in spared)
    bonuses, penalties = (types if word in match["kept"] else () for word in ("bonus", "penalty"))
    return (KeepByType(text, bonuses, penalties),)
