"""Dice that have yet to be rolled. They are a value, as a number is, and can be added, repeated and multiplied."""

import operator
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple, TypeAlias

Arithmetic = Literal["+", "-", "*", "max", "min", "/down", "/up"]

ARITHMETIC: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "max": max,
    "min": min,
    "/down": operator.floordiv,
    "/up": lambda a, b: -(-a // b),
}
WRITTEN = {
    "+": "{} + {}",
    "-": "{} - {}",
    "*": "{} x {}",
    "max": "{}, at least {}",
    "min": "{}, at most {}",
    "/down": "{} / {}, rounded down",
    "/up": "{} / {}, rounded up",
}


class Pool(NamedTuple):
    """Like dice, added up."""

    size: int
    sides: int

    def __str__(self) -> str:
        return f"{self.size}d{self.sides}"


class Kept(NamedTuple):
    """The highest or the lowest few of a pool, added up."""

    pool: Pool
    size: int
    end: Literal["highest", "lowest"]

    def __str__(self) -> str:
        how_many = f" {self.size}" if self.size > 1 else ""
        return f"the {self.end}{how_many} of {self.pool}"


class Hits(NamedTuple):
    """How many of a pool reach a number."""

    pool: Pool
    least: int

    def __str__(self) -> str:
        return f"the number of {self.pool} that show at least {self.least}"


class Worked(NamedTuple):
    """Arithmetic that has to wait for the roll, such as halving it."""

    op: Arithmetic
    left: "Number"
    right: "Number"

    def __str__(self) -> str:
        left = str(self.left) if self.op in ("max", "min") else _bracketed(self.left)
        return WRITTEN[self.op].format(left, _bracketed(self.right))


Part: TypeAlias = int | Pool | Kept | Hits | Worked


class Term(NamedTuple):
    sign: int
    part: Part


class Dice(NamedTuple):
    """A sum with some dice in it, in the order in which it was written."""

    terms: tuple[Term, ...]

    def __str__(self) -> str:
        text = ""
        for sign, part in self.terms:
            alone = len(self.terms) == 1 and sign > 0
            bracketed = isinstance(part, Worked) and (not alone or part.op in ("/down", "/up"))
            words = f"({part})" if bracketed else str(part)
            text += f" {'+' if sign > 0 else '-'} {words}" if text else ("-" if sign < 0 else "") + words
        return text

    @property
    def pool(self) -> Pool | None:
        """If that is all that it is."""
        sign, part = self.terms[0]
        return part if len(self.terms) == 1 and sign > 0 and isinstance(part, Pool) else None


Number: TypeAlias = int | Dice


def dice_of(part: Pool | Kept | Hits | Worked) -> Dice:
    return Dice((Term(1, part),))


def signed(number: Number) -> str:
    text = str(number)
    return text if text.startswith("-") else f"+{text}"


def _bracketed(number: Number) -> str:
    text = str(number)
    stands_alone = isinstance(number, int) or number.pool or (len(number.terms) == 1 and text.startswith("("))
    return text if stands_alone else f"({text})"


def _terms(number: Number) -> tuple[Term, ...]:
    return number.terms if isinstance(number, Dice) else (Term(1, number),)


def total(*numbers: Number) -> Number:
    """Like dice are gathered, and so are the plain numbers. Each stays where the first of its kind stood."""
    if len(plain := [number for number in numbers if isinstance(number, int)]) == len(numbers):
        return sum(plain)
    gathered: dict[object, Term] = {}
    for place, (sign, part) in enumerate(term for number in numbers for term in _terms(number)):
        if isinstance(part, int):
            if part:
                n = sign * part + _plain_value(gathered.get("number"))
                gathered["number"] = Term(-1 if n < 0 else 1, abs(n))
        elif isinstance(part, Pool):
            before = gathered.get((sign, part.sides))
            more = before.part.size if before and isinstance(before.part, Pool) else 0
            gathered[sign, part.sides] = Term(sign, Pool(part.size + more, part.sides))
        else:
            gathered[place] = Term(sign, part)
    terms = tuple(term for term in gathered.values() if term.part != 0)
    return Dice(terms) if any(not isinstance(part, int) for _, part in terms) else _plain_value(gathered.get("number"))


def _plain_value(term: Term | None) -> int:
    return term.sign * term.part if term and isinstance(term.part, int) else 0


def negative(number: Number) -> Number:
    return -number if isinstance(number, int) else Dice(tuple(Term(-sign, part) for sign, part in number.terms))


def worked(op: Arithmetic, left: Number, right: Number) -> Number:
    """A divisor must not be able to be 0."""
    if isinstance(left, int) and isinstance(right, int):
        return ARITHMETIC[op](left, right)
    if op in ("+", "-"):
        return total(left, right if op == "+" else negative(right))
    if op == "*" and isinstance(left, int):
        left, right = right, left
    if right == 1 and op in ("*", "/down", "/up"):
        return left
    (left_least, left_most), (right_least, right_most) = bounds(left), bounds(right)
    if op in ("max", "min") and (left_least >= right_most or right_least >= left_most):
        return left if (left_least >= right_most) == (op == "max") else right
    result = dice_of(Worked(op, left, right))
    least, most = bounds(result)
    return least if least == most else result


def repeated(number: Number, times: int) -> Number:
    """Rolled that many times over, so 1d8 + 3 twice is 2d8 + 6."""
    if isinstance(number, int):
        return number * times
    if times < 0:
        return negative(repeated(number, -times))
    terms: list[Term] = []
    for sign, part in _terms(number):
        if isinstance(part, int):
            terms.append(Term(sign, part * times))
        elif isinstance(part, Pool):
            terms += [Term(sign, Pool(part.size * times, part.sides))] if times else []
        else:
            terms += [Term(sign, part)] * times
    return total(Dice(tuple(terms)))


def bounds(number: Number) -> tuple[int, int]:
    """The least and the most that it can come to."""
    least = most = 0
    for sign, part in _terms(number):
        low, high = sorted(sign * end for end in _ends(part))
        least, most = least + low, most + high
    return least, most


def _ends(part: Part) -> tuple[int, int]:
    match part:
        case Pool(size, sides) | Kept(Pool(_, sides), size, _):
            return size, size * sides
        case Hits(Pool(size, sides), least):
            return (size if least <= 1 else 0), (size if least <= sides else 0)
        case Worked(op, left, right):
            right_ends = bounds(right)
            corners = [ARITHMETIC[op](one, other) for one in bounds(left) for other in right_ends]
            return min(corners), max(corners)
    return part, part


def plain_average(number: Number) -> Fraction | None:
    """None unless it is a sum of pools and numbers, which needs no counting."""
    if all(isinstance(part, int | Pool) for _, part in _terms(number)):
        return Fraction(sum(bounds(number)), 2)
    return None


def parts_in(number: Number) -> Iterator[Part]:
    for _, part in _terms(number):
        yield part
        if isinstance(part, Worked):
            yield from parts_in(part.left)
            yield from parts_in(part.right)


def same_roll(one: Dice, other: Dice) -> bool:
    """Whatever order they are written in."""
    return sorted(map(repr, one.terms)) == sorted(map(repr, other.terms))
