"""Three-valued tests and arithmetic: whatever rests on an Unknown is an Unknown with the same causes."""

import operator
from collections.abc import Callable, Mapping, Sequence

from ..model.amount import Amount, Sum, facts_in
from ..model.condition import Condition, Key, Mark, Rung, Test
from ..model.dice import WRITTEN, Dice, Number, bounds, same_roll
from ..model.fact import UNROLLED, UNSETTLED, Unknown, Value
from .arithmetic import operate

Values = Mapping[Key, Value]
Truth = bool | Unknown
Holds = Callable[[Values], Truth]

_COMPARE: Mapping[str, Callable[..., bool]] = {
    "is": operator.eq,
    "is not": operator.ne,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def either(one: object, other: object) -> Unknown:
    """The causes of whichever of the two are unknown."""
    if type(one) is Unknown and one is not UNSETTLED:
        return one | other if type(other) is Unknown else one
    return other if type(other) is Unknown else UNSETTLED


def work_out(amount: Amount, values: Values) -> Number | Unknown:
    if isinstance(amount, str):
        value = values[amount]
        return UNSETTLED if isinstance(value, str) else value
    if not isinstance(amount, Sum):
        return amount
    left, right = work_out(amount.left, values), work_out(amount.right, values)
    if isinstance(left, Unknown) or isinstance(right, Unknown):
        return either(left, right)
    return operate(amount.op, left, right)


def written(amount: Amount, values: Values, inside: str = "") -> str:
    """The arithmetic, with each fact's value in its place."""
    if not isinstance(amount, Sum) or amount.op not in WRITTEN:
        return str(work_out(amount, values))
    op = amount.op
    text = WRITTEN[op].format(written(amount.left, values, op), written(amount.right, values, "right"))
    text = text.replace("+ -", "- ").replace("- -", "+ ")
    flows = not inside or inside in ("max", "min") or (inside in "+-" and op in "+-*")
    return text if flows else f"({text})"


def _with_dice(op: str, one: Number, other: Number, written_out: bool) -> Truth:
    """Settled only if every roll gives the same answer. But "is 2d6", `written_out`, asks which dice they are."""
    (least, most), (other_least, other_most) = bounds(one), bounds(other)
    if op in ("==", "!="):
        if written_out and isinstance(other, Dice):
            return (isinstance(one, Dice) and same_roll(one, other)) == (op == "==")
        apart = most < other_least or other_most < least
        return op == "!=" if apart else UNROLLED
    compare = _COMPARE[op]
    ends = compare(least, other_most), compare(most, other_least)
    return ends[0] if ends[0] == ends[1] else UNROLLED


def _test(test: Test) -> Holds:
    left, op, right = test
    compare = _COMPARE[op]
    if isinstance(right, Rung):
        fitting = {value for height, value in enumerate(right.ladder) if compare(height, right.height)}
        choice = str(left)

        def against_rung(values: Values) -> Truth:
            value = values[choice]
            return value if type(value) is Unknown else value in fitting

        return against_rung

    if isinstance(left, Mark) or (isinstance(left, str) and op in ("is", "is not")):
        key = left

        def against_value(values: Values) -> Truth:
            value = values[key]
            return value if type(value) is Unknown else compare(value, right)

        return against_value

    def against_amount(values: Values) -> Truth:
        one, other = work_out(left, values), work_out(right, values)
        if type(one) is int and type(other) is int:
            return compare(one, other)
        if isinstance(one, Unknown) or isinstance(other, Unknown):
            return either(one, other)
        return _with_dice(op, one, other, written_out=not any(facts_in(right)))

    if isinstance(left, str) and isinstance(right, int):
        fact = left

        def against_number(values: Values) -> Truth:
            value = values[fact]
            if type(value) is int:
                return compare(value, right)
            return value if type(value) is Unknown else against_amount(values)

        return against_number
    return against_amount


def _joined(parts: Sequence[Holds], decisive: bool) -> Holds:
    if len(parts) == 1:
        return parts[0]
    usual = not decisive

    def holds(values: Values) -> Truth:
        result: Truth = usual
        for part in parts:
            truth = part(values)
            if truth is decisive:
                return decisive
            if truth is not usual:
                result = truth if result is usual else either(result, truth)
        return result

    return holds


def any_of(condition: Condition) -> Holds:
    return _joined([_test(test) for test in condition], True)


def all_of(conditions: Sequence[Condition]) -> Holds:
    return _joined([any_of(condition) for condition in conditions], False)
