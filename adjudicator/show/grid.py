"""A map drawn in characters, with the chosen corner and whatever its lines run into."""

import re
from collections.abc import Mapping
from typing import Any

from ..model.situation import column_name, square_name

_NEAR = 1


def draw_map(data: Mapping[str, Any], width: int) -> list[str]:
    rows: list[str] = data["rows"]
    marked, walls = set(data["obstructing"]), set(data["walls"])
    xs, ys = _shown(rows, marked, (width - 8) // 4, 0), _shown(rows, marked, 24, 1)

    def wall(one: tuple[int, int], other: tuple[int, int], plain: str, crossed: str) -> str:
        name = f"{square_name(one)}:{square_name(other)}"
        return crossed if name in marked else plain if name in walls else " " * len(plain)

    def cell(x: int | None, y: int) -> str:
        if x is None:
            return " ~  "
        drawn = f"[{rows[y][x]}]" if square_name((x, y)) in marked else f" {rows[y][x]} "
        return drawn + wall((x, y), (x + 1, y), "|", "!")

    lines = ["    " + "".join(" ~  " if x is None else f" {column_name(x):<3}" for x in xs)]
    for y in ys:
        lines.append("  ~" if y is None else f"{y + 1:>3} " + "".join(cell(x, y) for x in xs))
        below = "".join("    " if x is None or y is None else wall((x, y), (x, y + 1), "--- ", "=!= ") for x in xs)
        lines += ["    " + below] if below.strip() else []
    return [line.rstrip() for line in lines]


def map_caption(data: Mapping[str, Any]) -> str:
    met = data["obstructing"]
    listed = ", ".join(met[:12]) + (f" and {len(met) - 12} more" if len(met) > 12 else "")
    found = f"Its lines to T run into {listed}, marked [ ] or !." if met else "All four lines to T are clear."
    return f"The best corner of A is the {data['corner']}. {found}"


def _shown(rows: list[str], marked: set[str], room: int, axis: int) -> list[int | None]:
    """The columns or rows to draw. A map too big to fit keeps those that matter, with None for each gap."""
    size = len(rows) if axis else len(rows[0])
    if size <= room:
        return list(range(size))
    columns = {column_name(x): x for x in range(len(rows[0]))}
    people = [(row.index(who), y) for y, row in enumerate(rows) for who in "AT" if who in row]
    met = sorted((columns[x], int(y) - 1) for name in marked for x, y in re.findall(r"([A-Z]+)([0-9]+)", name))
    wanted = [square[axis] + step for step in (0, -_NEAR, _NEAR) for square in (*people, *met)]
    kept = sorted(list(dict.fromkeys(n for n in wanted if 0 <= n < size))[: max(2, room // 2)])
    shown: list[int | None] = []
    for before, n in zip([-1, *kept], kept, strict=False):
        shown += [None, n] if n > before + 1 else [n]
    return shown + ([None] if kept[-1] < size - 1 else [])
