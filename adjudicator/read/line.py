"""Splitting a typed line into arguments. Unlike a shell, it takes a lone apostrophe or quote as it comes."""

import re
from collections.abc import Sequence

from .. import limits
from ..errors import QuestionError

_QUOTES = str.maketrans(dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'") | {"\ufeff": "", "\u200b": ""})
_QUOTED = r"""(?<![^\s=])(?:"([^"]*)"|'([^']*)')(?!\S)"""
_WHOLE = ("--map", "--map-file", "--book", "--table")
_MAP_LENGTH = limits.MAP_SIDE * (limits.MAP_SIDE + 2)
LONGEST_LINE = limits.QUESTION_LENGTH + _MAP_LENGTH


def too_long() -> QuestionError:
    return QuestionError(
        f"A question may be at most {limits.QUESTION_LENGTH:,} characters long, "
        f"and its map at most {limits.MAP_SIDE} by {limits.MAP_SIDE} squares."
    )


def split_line(line: str) -> list[str]:
    if len(line) > LONGEST_LINE:
        raise too_long()
    words = re.finditer(rf"(?:{_QUOTED}|\S)+", line.translate(_QUOTES))
    return [re.sub(_QUOTED, lambda quoted: quoted[1] or quoted[2] or "", word[0]) for word in words]


def as_flag(word: str) -> str:
    """The word with its two hyphens restored, if a phone has turned them into a dash."""
    return re.sub(r"^[—–](?=[A-Za-z])", "--", word)


def spread(arguments: Sequence[str]) -> list[str]:
    """`ask "WORDS"` quotes a whole line, flags and all. A map or a path stays whole."""
    words: list[str] = []
    for before, word in zip(["", *arguments], arguments, strict=False):
        words += [word] if word.lower().partition("=")[0] in _WHOLE or before.lower() in _WHOLE else split_line(word)
    return words


def take_value(arguments: Sequence[str], name: str) -> tuple[str | None, list[str]]:
    """The value of one option, and the other arguments."""
    values, rest, words = set(), [], iter(arguments)
    for word in words:
        flag, equals, value = as_flag(word).partition("=")
        if flag.lower() != name:
            rest.append(word)
        elif not (value := value if equals else next(words, "")) or value.startswith("--"):
            raise QuestionError(f"{name} needs a value.")
        else:
            values.add(value)
    if len(values) > 1:
        raise QuestionError(f"{name} is given twice, as {' and '.join(sorted(values))}. Drop one of them.")
    return next(iter(values), None), rest


def take_switches(arguments: Sequence[str]) -> tuple[bool, bool, list[str]]:
    """Whether --as-written and --json are among the arguments, and the other arguments."""
    flags = [as_flag(word).lower() for word in arguments]
    rest = [word for word, flag in zip(arguments, flags, strict=True) if flag not in ("--as-written", "--json")]
    return "--as-written" in flags, "--json" in flags, rest


def is_flag(word: str) -> bool:
    """One dash is enough, so that "-melee" is refused and not read as a word."""
    return bool(re.match(r"--?[^\W\d]", as_flag(word)))
