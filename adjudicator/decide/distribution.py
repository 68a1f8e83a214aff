"""The chance of each total that some dice can give. Only this module knows icepool, which is slow to import."""

from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from ..model.dice import ARITHMETIC, Dice, Hits, Kept, Number, Part, Pool, Worked, bounds, dice_of, parts_in

if TYPE_CHECKING:
    from icepool import Die

# About this many pairs of totals are combined in the time that one clause takes.
_PAIRS_IN_A_STEP = 10


def steps_to_count(dice: Dice) -> int:
    """What `distribution` will cost a budget, erring on the high side."""
    pairs = 0
    for part in parts_in(dice):
        match part:
            case Pool(size, sides):
                pairs += (size * sides) ** 2 // 2 if size > 1 else sides
            case Kept(Pool(size, sides), kept, _):
                pairs += (size * sides * kept) ** 2 // 2
            case Hits(Pool(size, sides), _):
                pairs += size**2 + sides
            case Worked(_, left, right):
                pairs += _width(left) * _width(right)
    widths = [_width(dice_of(part)) for _, part in dice.terms if not isinstance(part, int)]
    pairs += sum(sum(widths[:place]) * width for place, width in enumerate(widths))
    return 1 + (pairs + sum(widths)) // _PAIRS_IN_A_STEP


def _width(number: Number) -> int:
    least, most = bounds(number)
    return most - least + 1


@lru_cache(maxsize=64)
def distribution(dice: Dice) -> tuple[tuple[int, Fraction], ...]:
    die = _die(dice)
    return tuple((total, Fraction(ways, die.denominator())) for total, ways in die.items() if ways)


def _die(number: Number) -> "Die[int]":
    from icepool import Die

    if isinstance(number, int):
        return Die([number])
    result = Die([0])
    for sign, part in number.terms:
        result = result + _part(part) if sign > 0 else result - _part(part)
    return result


def _part(part: Part) -> "Die[int]":
    import icepool

    match part:
        case Pool(size, sides):
            return size @ icepool.d(sides)
        case Kept(Pool(size, sides), kept, end):
            die = icepool.d(sides)
            return die.highest(size, kept) if end == "highest" else die.lowest(size, kept)
        case Hits(Pool(size, sides), least):
            return size @ icepool.d(sides).map(lambda face: int(face >= least), star=False)
        case Worked(op, left, right):
            return icepool.map(ARITHMETIC[op], _die(left), _die(right), star=False)
    return _die(part)
