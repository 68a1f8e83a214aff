"""What the lines between two squares' corners run into, in exact arithmetic. The book says what it is worth."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..model.book import MapFacts
from ..model.fact import Known
from ..model.situation import Border, Corner, Grid, Point, Square, Survey

_CORNERS = {"top left": (0, 0), "top right": (1, 0), "bottom left": (0, 1), "bottom right": (1, 1)}
_KINDS = {"#": "wall", "o": "obstacle", "c": "creature"}
# The eight directions out of a point, clockwise from east: a border, a square, a border, and so on.
_COMPASS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
# Where it takes two things to stop a line, the finding is that of the one a book is likelier to disregard.
_FIRMNESS = ["adjacent-obstacle", "adjacent-wall", "adjacent-creature", "creature", "obstacle", "wall", "edge"]


class Blocker(NamedTuple):
    finding: str
    square: Square | None = None
    border: Border | None = None

    @property
    def firmness(self) -> int:
        return _FIRMNESS.index(self.finding)


class Obstruction(NamedTuple):
    things: tuple[Blocker, ...]
    at_end: bool = False


def survey(grid: Grid, facts: MapFacts) -> Survey:
    ground = _Ground(grid)
    ends = list(_corners(grid.target).values())
    lines = {name: [list(ground.along(start, end)) for end in ends] for name, start in _corners(grid.attacker).items()}
    hidden = all(any(_stops_sight(each.things) for each in line) for four in lines.values() for line in four)
    everywhere: dict[str, Known] = {"distance": _distance(grid.attacker, grid.target, facts)}
    crossed = [each.things for four in lines.values() for line in four for each in line if not each.at_end]
    if any(not thing.finding.endswith("creature") for things in crossed for thing in things):
        everywhere["from-some-corner"] = True
    corners = []
    for name, point in _corners(grid.attacker).items():
        # A wall that only touches a line's end can seal the target off, but the line does not pass through it.
        four = [[each.things for each in line if hidden or not each.at_end] for line in lines[name]]
        met = [things for line in four for things in line]
        things = [thing for each in met for thing in each]
        found: dict[str, Known] = {min(each, key=lambda thing: thing.firmness).finding: True for each in met}
        if not met and any(ground.grazes(point, end) for end in ends):
            found["graze"] = True
        found |= _last_obstacle(things, grid, facts)
        found = ({"no-sight": True} if hidden else found) | everywhere
        corners.append(
            Corner(
                name=name,
                point=point,
                facts={fact: found[finding] for finding, fact in facts.facts.items() if finding in found},
                squares=tuple(sorted({thing.square for thing in things if thing.square})),
                walls=tuple(sorted({thing.border for thing in things if thing.border})),
                obstructed=tuple(end for end, line in zip(ends, four, strict=True) if line),
            )
        )
    return Survey(grid, tuple(corners))


def _distance(one: Square, other: Square, facts: MapFacts) -> int:
    diagonals, squares = sorted(abs(a - b) for a, b in zip(one, other, strict=True))
    if facts.alternating:
        squares += diagonals // 2
    return squares * facts.square


def _last_obstacle(things: list[Blocker], grid: Grid, facts: MapFacts) -> dict[str, Known]:
    """How far each side is from the low obstacle in the way that is nearest the target."""
    squares = [thing.square for thing in things if thing.square and thing.finding.endswith("obstacle")]
    if not squares:
        return {}
    last = min(squares, key=lambda square: _distance(square, grid.target, facts))
    return {
        "obstacle-to-target": _distance(last, grid.target, facts),
        "obstacle-to-attacker": _distance(last, grid.attacker, facts),
    }


def _corners(square: Square) -> dict[str, Point]:
    return {name: (square[0] + dx, square[1] + dy) for name, (dx, dy) in _CORNERS.items()}


def _stops_sight(things: tuple[Blocker, ...]) -> bool:
    return all(thing.finding in ("wall", "adjacent-wall", "edge") for thing in things)


def _heading(dx: int, dy: int) -> int:
    return _COMPASS.index(((dx > 0) - (dx < 0), (dy > 0) - (dy < 0)))


def _inward(square: Square, corner: Point) -> int:
    return _heading(2 * (square[0] - corner[0]) + 1, 2 * (square[1] - corner[1]) + 1)


class _Ground:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.walls = grid, set(grid.walls)

    def _adjacent(self, *squares: Square) -> str:
        x, y = self.grid.attacker
        return "adjacent-" if all(max(abs(x - a), abs(y - b)) <= 1 for a, b in squares) else ""

    def square(self, x: int, y: int) -> Blocker | None:
        if not (0 <= y < len(self.grid.rows) and 0 <= x < len(self.grid.rows[0])):
            return Blocker("edge")
        kind = _KINDS.get(self.grid.rows[y][x])
        return Blocker(self._adjacent((x, y)) + kind, (x, y)) if kind else None

    def border(self, one: Square, other: Square) -> Blocker | None:
        border = min(one, other), max(one, other)
        return Blocker(self._adjacent(*border) + "wall", border=border) if border in self.walls else None

    def wall_from(self, point: Point, heading: int) -> Blocker | None:
        """The wall, thick or thin, that leaves a point in this direction."""

        def square(turn: int) -> Square:
            dx, dy = _COMPASS[(heading + turn) % 8]
            return point[0] + min(dx, 0), point[1] + min(dy, 0)

        thing = self.square(*square(0)) if heading % 2 else self.border(square(-1), square(1))
        return thing if thing and _stops_sight((thing,)) else None

    def grazes(self, start: Point, end: Point) -> bool:
        """Whether the line, between its ends, touches a square that holds something away from the attacker."""
        stops, scale = _stops(start, end)
        things = (self.square(*square) for x, y in stops[1:-1] for square in _squares_at(x, y, scale))
        return any(thing and thing.finding in _KINDS.values() for thing in things)

    def along(self, start: Point, end: Point) -> Iterator[Obstruction]:
        dx, dy = end[0] - start[0], end[1] - start[1]
        stops, scale = _stops(start, end)
        for (x1, y1), (x2, y2) in pairwise(stops):
            touched = [self.square(*each) for each in _squares_at((x1 + x2) // 2, (y1 + y2) // 2, scale)]
            things = tuple(thing for thing in touched if thing)
            at_edge = Blocker("edge") in things
            if len(things) == len(touched) and (not at_edge or _stops_sight(things)):
                yield Obstruction(things)

        sides: list[list[Blocker]] = [[], []]
        for place, (x, y) in enumerate(stops):
            beside = _squares_at(x, y, scale)
            if len(beside) == 2:
                yield from [Obstruction((thin,))] if (thin := self.border(*beside)) else []
                continue
            # A line begins and ends just inside its two squares, so it cannot slip through a wall at a corner.
            point = x // scale, y // scale
            back = _heading(-dx, -dy) if place else _inward(self.grid.attacker, start)
            forth = _heading(dx, dy) if place < len(stops) - 1 else _inward(self.grid.target, end)
            for side, way in zip(sides, (1, -1), strict=True):
                turns = range(1, (way * (forth - back)) % 8)
                side += filter(None, (self.wall_from(point, (back + way * turn) % 8) for turn in turns))
            if all(sides):
                firmest = tuple(max(side, key=lambda thing: thing.firmness) for side in sides)
                yield Obstruction(firmest, at_end=place in (0, len(stops) - 1))
            if all(sides) or forth % 2 or not self.wall_from(point, forth):
                sides = [[], []]  # but along a thin wall, its two ends count as one point


def _stops(start: Point, end: Point) -> tuple[list[Point], int]:
    """The line's ends and every point where it meets a border, at a scale that makes their midpoints whole."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    scale = 2 * max(abs(dx), 1) * max(abs(dy), 1)
    times = sorted({0, *(time for d in (dx, dy) if d for time in range(0, scale + 1, scale // abs(d)))})
    return [(start[0] * scale + time * dx, start[1] * scale + time * dy) for time in times], scale


def _squares_at(x: int, y: int, scale: int) -> list[Square]:
    """The square that a point is inside, or the two or four that it is between."""
    columns, rows = ([n // scale] if n % scale else [n // scale - 1, n // scale] for n in (x, y))
    return [(column, row) for column in columns for row in rows]
