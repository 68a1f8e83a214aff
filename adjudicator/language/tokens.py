"""Splitting a step into words, so that the ways people type one thing all read alike."""

import re
import unicodedata
from functools import lru_cache

from .. import limits
from ..errors import StepError
from ..model.dice import Dice, Number, Pool, dice_of, negative, total

Tokens = tuple[str, ...]

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("−–‐‑‒—", "-")
    | dict.fromkeys("“”„″«»", '"')
    | dict.fromkeys("‘’′", "'")
    | dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")
    | {"＋": "+"}
)
_TOKEN = re.compile(
    r"""
    "[^"]*" | \{n\}
  | (?:[+-]\ ?)? [0-9]*d[0-9]+\b
  | (?:[+-]\ ?)? [0-9]{1,3}(?:,[0-9]{3})+\b
  | (?:[+-]\ ?)? [0-9]+
  | [^\W\d_][^\W_]*(?:'[^\W\d_]+)?
  | \S
""",
    re.VERBOSE,
)
_SAME = {"ft": "feet", "foot": "feet", "dm": "gm", "are": "is", "cannot": "can not", "can't": "can not"}
_SAME |= {"isn't": "is not", "aren't": "is not", "doesn't": "does not", "armour": "armor", "defense": "defence"}
_ARTICLES = ("a", "an", "the")
_NUMBER = re.compile(r"[+-]?[0-9]+")
DICE = re.compile(r"[+-]?[0-9]*d[0-9]+")
MULTIPLES = {"doubled": 2, "tripled": 3, "quadrupled": 4}


def plain(text: str) -> str:
    """Typographic signs as their keyboard forms, and any run of white space as one space."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).split())


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", plain(text).lower().replace("'", "")))


@lru_cache(maxsize=20_000)
def tokens(text: str) -> Tokens:
    text = plain(text).lower().removesuffix(".")
    text = re.sub(r"(?<![^ ])'([\w.-]+)'", r'"\1"', text)
    text = re.sub(r"(?<=[0-9]) ?(?:'|-?ft\b\.?)", " feet", text)
    # A hyphen between words is a space, except inside a quoted id.
    text = re.sub(r'("[^"]*")|(?<=\w)-(?=[^\W\d])', lambda match: match[1] or " ", text)
    found: list[str] = []
    for token in _TOKEN.findall(text):
        if token[0] in "+-0123456789":
            found.append(token.replace(" ", "").replace(",", ""))
        elif token not in _ARTICLES:
            found += [token] if token[0] == '"' else _SAME.get(token, token).split()
    if len(found) > limits.STEP_WORDS:
        raise StepError(f"A step may have at most {limits.STEP_WORDS} words. Split this one.")
    return tuple(found)


def number(token: str) -> int | None:
    if not _NUMBER.fullmatch(token):
        return None
    if len(token) > 20 or abs(int(token)) > limits.NUMBER:
        raise StepError(f"A number may be at most {limits.NUMBER:,} in size.")
    return int(token)


def dice(token: str) -> Dice | None:
    """A pool such as 2d6 or d20, with no sign."""
    if not DICE.fullmatch(token) or token[0] in "+-":
        return None
    size, sides = (number(part or "1") for part in token.split("d"))
    if not size or not sides:
        raise StepError(f"{token} is not a roll of dice.")
    return dice_of(Pool(size, sides))


def written_roll(text: str) -> Number | None:
    """Dice and numbers as they are typed in a question: 2d6+1d4-1."""
    text = plain(text).lower()
    if not re.fullmatch(r"[+-]? ?[0-9]*d?[0-9]+(?: ?[+-] ?[0-9]*d?[0-9]+){0,9}", text[:200]) or len(text) > 200:
        return None
    terms = re.findall(r"([+-]?) ?([0-9d]+)", text)
    numbers = ((sign, dice(part) or number(part) or 0) for sign, part in terms)
    return total(*(negative(each) if sign == "-" else each for sign, each in numbers))


def split(words: Tokens, *marker: str) -> tuple[Tokens, Tokens] | None:
    """The words before and after the first run of these."""
    for place in range(len(words)):
        if words[place : place + len(marker)] == marker:
            return words[:place], words[place + len(marker) :]
    return None


def quoted(token: str) -> str:
    """The name inside a quoted token, or nothing."""
    return token[1:-1].strip() if len(token) > 2 and token[0] == '"' else ""
