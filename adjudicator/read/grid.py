"""Reading a map."""

import re
from collections.abc import Sequence

from .. import limits
from ..errors import QuestionError
from ..model.situation import Border, Grid, Square, square_name

_KEY = "A attacker, T target, # wall, o low obstacle, c creature, . open"
_CASE = str.maketrans("atOC", "AToc")


def read_grid(text: str, walls: Sequence[str] = ()) -> Grid:
    # A word processor turns three dots into one character.
    lines = re.split(r"\s*/\s*|\n", text.replace("…", "...").strip().removesuffix("/"))
    rows = tuple(row for line in lines if (row := line.strip().translate(_CASE)))
    if len(rows) > limits.MAP_SIDE or any(len(row) > limits.MAP_SIDE for row in rows):
        raise QuestionError(f"A map may be at most {limits.MAP_SIDE} by {limits.MAP_SIDE} squares.")
    if len(rows) < len(lines) and rows:
        raise QuestionError("The map has an empty row. Remove it, or fill it with dots.")
    for y, row in enumerate(rows):
        if stray := re.search(r"[^AT#oc.]", row):
            raise QuestionError(f"The map has {stray[0]!r} at {square_name((stray.start(), y))}. Use only: {_KEY}.")
        if len(row) != len(rows[0]):
            raise QuestionError(f"The map is ragged: row {y + 1} has {len(row)} squares and row 1 has {len(rows[0])}.")
    attacker, target = _only(rows, "A", "attacker"), _only(rows, "T", "target")
    return Grid(rows, tuple(sorted({_wall(rows, wall) for wall in walls})), attacker, target)


def _only(rows: Sequence[str], letter: str, who: str) -> Square:
    count = sum(row.count(letter) for row in rows)
    if count != 1:
        raise QuestionError(f"The map needs exactly one {letter}, for the {who}. It has {count or 'none'}.")
    return next((row.index(letter), y) for y, row in enumerate(rows) if letter in row)


def _wall(rows: Sequence[str], text: str) -> Border:
    match = re.fullmatch(r"([A-Z]{1,3})([0-9]{1,4}) ?: ?([A-Z]{1,3})([0-9]{1,4})", text.upper())
    if not match:
        raise QuestionError(f'--wall needs two squares that share a side, such as B2:C2, not "{text[:40]}".')
    one, other = sorted((_column(match[n]), int(match[n + 1]) - 1) for n in (1, 3))
    if not all(x < len(rows[0]) and 0 <= y < len(rows) for x, y in (one, other)):
        raise QuestionError(
            f"--wall {text} is off the map, which ends at {square_name((len(rows[0]) - 1, len(rows) - 1))}."
        )
    if abs(one[0] - other[0]) + abs(one[1] - other[1]) != 1:
        raise QuestionError(f"--wall {text} names squares that do not share a side.")
    return one, other


def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1
