"""One operation on two numbers, either of which may be dice."""

from .. import limits
from ..model.amount import Operator
from ..model.dice import ARITHMETIC, Dice, Hits, Kept, Number, Pool, bounds, dice_of, parts_in, repeated, worked
from ..model.fact import UNROLLED, UNSETTLED, Unknown

# Equal to UNSETTLED, and told from it by identity, which `either` keeps unless there is some other cause.
TOO_LARGE, DIVIDED_BY_0 = Unknown(), Unknown()

_LARGEST = limits.NUMBER**5


def operate(op: Operator, left: Number, right: Number) -> Number | Unknown:
    """No rule says what dividing by 0 gives, or what the highest of no dice is, so those are not settled."""
    if op in ("/down", "/up"):
        least, most = (right, right) if isinstance(right, int) else bounds(right)
        if least <= 0 <= most:
            return DIVIDED_BY_0 if least == most else UNROLLED
    if type(left) is int and type(right) is int and op in ARITHMETIC:
        return bounded(ARITHMETIC[op](left, right))
    match op:
        case "no more dice than":
            return _no_more_dice_than(left, right)
        case "each" | "highest" | "lowest" | "hits":
            return _by_a_count(op, left, right) if isinstance(right, int) else UNROLLED
    return bounded(worked(op, left, right))


def why_unworkable(value: object) -> str:
    if value is TOO_LARGE:
        return "a number grows too large"
    return "a number is divided by 0" if value is DIVIDED_BY_0 else ""


def bounded(number: Number) -> Number | Unknown:
    """Clauses that multiply each other's results could otherwise grow a number without end."""
    if isinstance(number, int):
        return number if abs(number) < _LARGEST else TOO_LARGE
    fits = len([*parts_in(number)]) <= limits.DICE_PARTS and max(map(abs, bounds(number))) < _LARGEST
    return number if fits else TOO_LARGE


def _by_a_count(op: str, number: Number, count: int) -> Number | Unknown:
    if op == "each":
        return TOO_LARGE if isinstance(number, Dice) and abs(count) > limits.DICE else bounded(repeated(number, count))
    pool = number.pool if isinstance(number, Dice) else None
    if not pool:
        return 0 if op == "hits" and number == 0 else UNSETTLED
    if op == "hits":
        return dice_of(Hits(pool, count))
    if count < 1:
        return 0
    return number if count >= pool.size else dice_of(Kept(pool, count, "highest" if op == "highest" else "lowest"))


def _no_more_dice_than(number: Number, limit: Number) -> Number | Unknown:
    pool, most = (each.pool if isinstance(each, Dice) else None for each in (number, limit))
    if pool and most and pool.sides == most.sides:
        return dice_of(Pool(min(pool.size, most.size), pool.sides))
    return bounded(worked("min", number, limit))
