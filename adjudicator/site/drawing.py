"""A map as a flat list of SVG elements, which a template or the Ask page sets as they come."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ..model.situation import Border, Corner, Grid, Square, column_name, square_name

_SIDE = 36  # of a square
_MARGIN = 20
_MOST_LABELS = 26
_KINDS = {"#": "wall", "o": "low", "c": "creature"}

Shape = tuple[str, dict[str, Any], str]  # tag, attributes, text


def draw(grid: Grid, corner: Corner) -> dict[str, Any]:
    width, height = (n * _SIDE + _MARGIN + 4 for n in (len(grid.rows[0]), len(grid.rows)))
    return {
        "box": {"viewBox": f"{-_MARGIN} {-_MARGIN} {width} {height}", "width": width, "height": height},
        "shapes": [*_ground(grid), *_things(grid), *_lines(grid, corner)],
        "caption": _caption(corner),
    }


def _caption(corner: Corner) -> str:
    met = [*map(square_name, corner.squares), *(":".join(map(square_name, wall)) for wall in corner.walls)]
    listed = ", ".join(met[:6]) + (f" and {len(met) - 6} more" if len(met) > 6 else "")
    blocked = len(corner.obstructed)
    found = (
        f"{blocked} of the 4 lines {'meets' if blocked == 1 else 'meet'} {listed}" if met else "all 4 lines are clear"
    )
    return f"From A's {corner.name} corner, {found}."


def _path(kind: str, strokes: Iterable[str]) -> Iterator[Shape]:
    if path := "".join(strokes):
        yield "path", {"class": kind, "d": path}, ""


def _box(x: int, y: int, across: int = 1, down: int = 1) -> str:
    return f"M{x * _SIDE} {y * _SIDE}h{across * _SIDE}v{down * _SIDE}h{-across * _SIDE}z"


def _edge(wall: Border) -> str:
    (x, _), (other_x, other_y) = wall
    return f"M{other_x * _SIDE} {other_y * _SIDE}{'h' if x == other_x else 'v'}{_SIDE}"


def _middle(square: Square) -> tuple[int, int]:
    return square[0] * _SIDE + _SIDE // 2, square[1] * _SIDE + _SIDE // 2


def _ground(grid: Grid) -> Iterator[Shape]:
    columns, rows = len(grid.rows[0]), len(grid.rows)
    yield from _path("ground", [_box(0, 0, columns, rows)])
    upright = (f"M{x * _SIDE} 0v{rows * _SIDE}" for x in range(1, columns))
    yield from _path("squares", [*upright, *(f"M0 {y * _SIDE}h{columns * _SIDE}" for y in range(1, rows))])
    if max(columns, rows) <= _MOST_LABELS:
        yield from (("text", {"x": _middle((x, 0))[0], "y": -10}, column_name(x)) for x in range(columns))
        yield from (("text", {"x": -10, "y": _middle((0, y))[1]}, str(y + 1)) for y in range(rows))


def _things(grid: Grid) -> Iterator[Shape]:
    for letter, kind in _KINDS.items():
        runs = [(y, run) for y, row in enumerate(grid.rows) for run in re.finditer(f"{letter}+", row)]
        if kind == "wall":
            yield from _path(kind, (_box(run.start(), y, len(run[0])) for y, run in runs))
        else:
            # A stroke with no length is drawn as its cap: a square for an obstacle, a disc for a creature.
            middles = (_middle((x, y)) for y, run in runs for x in range(*run.span()))
            yield from _path(kind, (f"M{x} {y}h0" for x, y in middles))
    yield from _path("thin", map(_edge, grid.walls))
    for letter, square in (("A", grid.attacker), ("T", grid.target)):
        x, y = _middle(square)
        yield "circle", {"class": f"figure-{letter.lower()}", "cx": x, "cy": y, "r": 13}, ""
        yield "text", {"class": "letter", "x": x, "y": y}, letter


def _lines(grid: Grid, corner: Corner) -> Iterator[Shape]:
    x, y = (n * _SIDE for n in corner.point)
    ends = [(grid.target[0] + dx, grid.target[1] + dy) for dx in (0, 1) for dy in (0, 1)]
    for kind, blocked in (("clear", False), ("blocked", True)):
        chosen = (end for end in ends if (end in corner.obstructed) == blocked)
        yield from _path(kind, (f"M{x} {y}L{end[0] * _SIDE} {end[1] * _SIDE}" for end in chosen))
    yield "circle", {"class": "corner", "cx": x, "cy": y, "r": 4}, ""
