"""Splitting a typed line into arguments. Unlike a shell, it takes a lone apostrophe or quote as it comes."""

import re

from .. import limits
from ..errors import QuestionError

_QUOTES = str.maketrans(dict.fromkeys("“”„", '"') | dict.fromkeys("‘’", "'") | {"\ufeff": "", "\u200b": ""})
_QUOTED = r"""(?<![^\s=])(?:"([^"]*)"|'([^']*)')(?!\S)"""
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
