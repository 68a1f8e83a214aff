"""What a step works out or compares: numbers, dice, facts, and arithmetic on them."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from .dice import Arithmetic, Dice

# "each" rolls the left side once for each of the right. "hits" counts its dice that reach the right side.
OnDice = Literal["each", "highest", "lowest", "hits", "no more dice than"]
Operator = Arithmetic | OnDice


class Sum(NamedTuple):
    op: Operator
    left: "Amount"
    right: "Amount"


# A string is a fact's id.
Amount: TypeAlias = int | str | Dice | Sum


def leaves(amount: object) -> Iterator[object]:
    if isinstance(amount, Sum):
        yield from leaves(amount.left)
        yield from leaves(amount.right)
    else:
        yield amount


def facts_in(amount: object) -> Iterator[str]:
    return (leaf for leaf in leaves(amount) if isinstance(leaf, str))


def has_dice(amount: object) -> bool:
    return any(isinstance(leaf, Dice) for leaf in leaves(amount))
