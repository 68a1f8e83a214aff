"""From typed text to words, so that the ways people type one thing all read alike."""

import re
from collections.abc import Collection, Iterator
from string import ascii_lowercase
from typing import NamedTuple

from .vocabulary.english import ARTICLES, NUMBERS, ORDINALS, PAST_AUXILIARIES, SAME

_WORD = re.compile(
    r"""
    w/o\b | w/ | \b(?:\d+(?:st|nd|rd|th)|x[23]|[23]x|\d*d\d+)\b
  | (?:(?<=d\d)|(?<=d\d\d)) (?:\ ?[+-]\ ?\d*d?\d+\b)
  | (?:\+|(?<![\w-])-)? \d+ (?:,\d{3}\b)* (?:\.\d+)?
  | [^\W\d_]+ (?:'[^\W\d_]+)?
  | (?<=\d)['/] | (?<=\ )-+(?=\ ) | (?<=[\d\ ]ft)\.(?=\ (?-i:[a-z])) | [^\s'"*_`~-]
""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_DICE = re.compile(r"[+-]?[0-9]{0,3}d[0-9]{1,3}")
_VARIANTS = (("our", "or"), ("ys", "yz"), ("is", "iz"), ("nse", "nce"), ("tre", "ter"), ("ll", "l"), ("grey", "gray"))
_KEYS = "qwertyuiop asdfghjkl zxcvbnm qaz wsx edc rfv tgb yhn ujm ik ol"
_RESPELT = frozenset([*SAME, *NUMBERS, *ARTICLES])
_SHORTEST, _LONGEST = 5, 20


class Word(NamedTuple):
    text: str
    start: int
    end: int
    article: str = ""  # the one that came before it
    capital: bool = False
    past: bool = False  # typed as "was" or "had", which the book's phrases do not tell from "is" or "has"
    after_any: bool = False  # "any" is passed over, but "any penalty?" wants a yes or a no

    @property
    def is_dice(self) -> bool:
        return bool(_DICE.fullmatch(self.text))

    @property
    def number(self) -> int | None:
        return int(self.text) if _NUMBER.fullmatch(self.text) else None

    @property
    def ordinal(self) -> int | None:
        """Its number, whether it is written "5", "5th" or "fifth"."""
        nth = re.fullmatch(r"([0-9]{1,9})(?:st|nd|rd|th)", self.text)
        return int(nth[1]) if nth else ORDINALS.get(self.text, self.number)


def is_plain(word: str) -> bool:
    """Whether `split_words` would leave it as it is. That is slow, and most words are plain."""
    return word.isalpha() and word.isascii() and word.islower() and word not in _RESPELT


def split_words(text: str) -> list[Word]:
    words: list[Word] = []
    article = ""
    for match in _WORD.finditer(text):
        for part in _parts(match[0].lower(), text[: match.start()][-2:].lower(), text[match.end() :][:1]):
            word = Word(
                text=part,
                start=match.start(),
                end=match.end(),
                article=article,
                capital=match[0].partition("'")[0].istitle(),
                past=match[0].lower() in PAST_AUXILIARIES,
            )
            article = part if part in ARTICLES else ""
            if article:
                continue
            if words and (joined := _one_number(words[-1], word, match[0])):
                words[-1] = words[-1]._replace(text=joined, end=word.end)
            else:
                # "7th level" is one more way to say "7 level".
                if part in ("level", "lvl") and words and words[-1].ordinal is not None:
                    words[-1] = words[-1]._replace(text=str(words[-1].ordinal))
                words.append(word)
    return words


def _parts(typed: str, before: str, after: str) -> list[str]:
    typed = typed.replace(" ", "")
    if typed in SAME:
        return SAME[typed].split()
    if typed == "'":
        return ["feet"]
    if typed == "/" and after.isdigit():
        return ["of"]
    if typed == "." and before == "ft":
        return []
    if typed in ",:()[]/=" or not typed.strip("-"):
        return [] if typed in ":=" and before.strip()[-1:].isalpha() else [";"]
    if typed.endswith("'s") and typed != "let's":
        return [typed[:-2], "'s"]
    return [str(NUMBERS.get(typed, re.sub(r"(?<=\d),|\.0+$", "", typed)))]


def _one_number(first: Word, second: Word, typed: str) -> str:
    """Two words that make a number: "minus 4", "twenty five"."""
    if second.number is None or not second.text.isdigit():
        return ""
    if first.text == "minus":
        return f"-{second.text}"
    spelt = typed.isalpha() and first.end - first.start > 4 and first.number in range(20, 100, 10)
    return str(int(first.text) + second.number) if spelt and second.number < 10 else ""


def variant(word: str, known: Collection[str]) -> str | None:
    """The same word as the other side of the Atlantic spells it."""
    pairs = (pair for one, other in _VARIANTS for pair in ((one, other), (other, one)))
    spellings = (other.join(word.rsplit(one, 1)) for one, other in pairs if one in word[2:])
    return next((each for each in spellings if each in known), None) if len(word) >= _SHORTEST else None


def corrected(word: str, known: Collection[str]) -> str | None:
    """The one longer word that is a slip of the finger away."""
    if not word.isalpha() or not _SHORTEST - 1 <= len(word) <= _LONGEST:
        return None
    found = {each for each in _slips(word) if each in known and len(each) >= _SHORTEST}
    shortest = min(found, key=len, default="")
    # "attac" is as near to one form of a verb as to another.
    return shortest if found and all(each.startswith(shortest) for each in found) else None


def near_misses(word: str) -> Iterator[str]:
    """Every spelling that `corrected` might take for this word."""
    for place in range(1, len(word) + 1) if word.isalpha() and len(word) >= _SHORTEST else ():
        head, letter, tail = word[:place], word[place : place + 1], word[place + 1 :]
        yield from (head + tail, head + tail[:1] + letter + tail[1:])
        yield from (head + other + rest for other in ascii_lowercase for rest in (tail, letter + tail))


def _slips(word: str) -> Iterator[str]:
    """The first letter is trusted, and a wrong letter must be a likely one: a drone is not prone, nor is a phone."""
    for place in range(1, len(word) + 1):
        head, letter, tail = word[:place], word[place : place + 1], word[place + 1 :]
        yield from (head + added + letter + tail for added in ascii_lowercase)
        if letter:
            yield head + tail
            yield head + tail[:1] + letter + tail[1:]
            for other in ascii_lowercase:
                alike = len(word) > _SHORTEST and any(letter in group and other in group for group in ("aeiouy", "csz"))
                if alike or letter + other in _KEYS or other + letter in _KEYS:
                    yield head + other + tail
