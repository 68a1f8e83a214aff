"""Arithmetic in words: "the damage rolled minus the Armor, at least 0", "the highest of 3d6 plus the stat"."""

from collections.abc import Mapping

from ..errors import StepError
from ..model.amount import Amount, Operator, Sum, has_dice
from ..model.dice import Dice
from .phrases import Phrases
from .tokens import Tokens, dice, number

_JOINS: Mapping[Tokens, Operator] = {("plus",): "+", ("minus",): "-", ("at", "least"): "max", ("at", "most"): "min"}
_JOINS = {**_JOINS, ("+",): "+", ("-",): "-"}
_PICKS: Mapping[Tokens, Operator] = {("higher", "of"): "max", ("lower", "of"): "min"}
_KEEPS: Mapping[str, Operator] = {"highest": "highest", "lowest": "lowest"}
_ROUNDINGS: Mapping[Tokens, Operator] = {("rounded", "down"): "/down", ("rounded", "up"): "/up"}
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10}

Read = tuple[Amount, Tokens] | None


def read_amount(phrases: Phrases, words: Tokens) -> Amount | None:
    """Left to right, except that "times", "divided by" and "for each" bind first. None unless every word is used."""
    read = _product(phrases, _without_pauses(words))
    while read and read[1]:
        read = _joined(phrases, *read)
    return read[0] if read else None


def read_count(phrases: Phrases, words: Tokens) -> Read:
    """What follows "for each": "ally", "10 feet fallen", or "full range increment in the distance"."""
    words = _without_pauses(words)
    for end in range(min(len(words), phrases.longest), 0, -1):
        if fact := phrases.number_named(words[:end]):
            return _each_in(phrases, fact, words[end:]) or (fact, words[end:])
    words = words[1:] if words[:1] == ("full",) else words
    for end in range(min(len(words), phrases.longest), 0, -1):
        test = phrases.test(words[:end])
        match test:
            case (str(name), "==", int(step)) if step > 0:
                return Sum("/down", name, step), words[end:]
    size = _term(phrases, words)
    if not size:
        return None
    unit = 1 if size[1][:1] and size[1][0] in phrases.units else 0
    return _each_in(phrases, size[0], size[1][unit:])


def for_each(amount: Amount, count: Amount) -> Amount:
    return Sum("*" if isinstance(amount, int) else "each", amount, count)


def _each_in(phrases: Phrases, size: Amount, words: Tokens) -> Read:
    if words[:1] in (("in",), ("of",)) and (whole := _term(phrases, words[1:])):
        return Sum("/down", whole[0], size), whole[1]
    return None


def _without_pauses(words: Tokens) -> Tokens:
    return tuple(word for word in words if word not in (",", "but"))


def _joined(phrases: Phrases, amount: Amount, rest: Tokens) -> Read:
    if rest[0][1:] and rest[0][0] in "+-" and has_dice(amount):  # as in 2d6+3
        rest = (rest[0][0], rest[0][1:], *rest[1:])
    join = rest[:1] if rest[:1] in _JOINS else rest[:2]
    if join not in _JOINS or not (other := _product(phrases, rest[len(join) :])):
        return None
    limits_the_dice = join == ("at", "most") and isinstance(other[0], Dice)
    return Sum("no more dice than" if limits_the_dice else _JOINS[join], amount, other[0]), other[1]


def _product(phrases: Phrases, words: Tokens, may_divide: bool = True) -> Read:
    read = _term(phrases, words)
    while read:
        amount, rest = read
        if may_divide and rest[:2] == ("divided", "by"):
            read = _divided(phrases, amount, rest[2:])
        elif rest[:2] == ("for", "each") and (count := read_count(phrases, rest[2:])):
            return for_each(amount, count[0]), count[1]
        elif rest[:1] == ("times",) and (second := _product(phrases, rest[1:], may_divide=False)):
            read = Sum("*", amount, second[0]), second[1]
        else:
            break
    return read


def _divided(phrases: Phrases, amount: Amount, words: Tokens) -> Read:
    divisor, rest = _term(phrases, words) or (0, ())
    if (isinstance(divisor, int) and divisor < 1) or rest[:2] not in _ROUNDINGS:
        raise StepError(
            'Divide by a named number or one above 0, and say how it is rounded: "divided by 10 rounded down".'
        )
    return Sum(_ROUNDINGS[rest[:2]], amount, divisor), rest[2:]


def _term(phrases: Phrases, words: Tokens) -> Read:
    if not words:
        return None
    read = _single(phrases, words)
    if read and read[1][:1] and read[1][0].startswith("d") and (die := dice(read[1][0])):  # as in "the pool d6"
        return Sum("each", die, read[0]), read[1][1:]
    return read or _fraction(phrases, words) or _pick(phrases, words) or _of_a_pool(phrases, words)


def _single(phrases: Phrases, words: Tokens) -> Read:
    for end in range(min(len(words), phrases.longest), 0, -1):
        if fact := phrases.number_named(words[:end]):
            return fact, words[end:]
    if (n := number(words[0])) is not None:
        return n, words[1:]
    rolled = dice(words[0])
    return (rolled, words[1:]) if rolled else None


def _fraction(phrases: Phrases, words: Tokens) -> Read:
    if words[0] == "twice" and (read := _term(phrases, words[1:])):
        return Sum("*", 2, read[0]), read[1]
    has_of = words[1:2] == ("of",)
    if words[0] in _FRACTIONS and (has_of or words[0] == "half") and (read := _term(phrases, words[1 + has_of :])):
        if read[1][:2] not in _ROUNDINGS:
            raise StepError(f'Say how a {words[0]} is rounded: add "rounded down" or "rounded up" right after it.')
        return Sum(_ROUNDINGS[read[1][:2]], read[0], _FRACTIONS[words[0]]), read[1][2:]
    return None


def _pick(phrases: Phrases, words: Tokens) -> Read:
    first = _term(phrases, words[2:]) if words[:2] in _PICKS else None
    if first and first[1][:1] == ("and",) and (second := _term(phrases, first[1][1:])):
        return Sum(_PICKS[words[:2]], first[0], second[0]), second[1]
    if first and has_dice(first[0]):  # "the higher of 2d20"
        return Sum("highest" if words[0] == "higher" else "lowest", first[0], 1), first[1]
    return None


def _of_a_pool(phrases: Phrases, words: Tokens) -> Read:
    """The highest of 3d6; the lowest 3 of 4d6; the number of 5d10 that show at least 8."""
    if words[0] in _KEEPS:
        kept = (1, words[1:]) if words[1:2] == ("of",) else _term(phrases, words[1:])
        if kept and kept[1][:1] == ("of",) and (pool := _term(phrases, kept[1][1:])):
            return Sum(_KEEPS[words[0]], pool[0], kept[0]), pool[1]
    pool = _term(phrases, words[2:]) if words[:2] == ("number", "of") else None
    if pool and pool[1][:4] == ("that", "show", "at", "least") and (least := _term(phrases, pool[1][4:])):
        return Sum("hits", pool[0], least[0]), least[1]
    return None
