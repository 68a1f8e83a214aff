"""A short code for what a clause means. Tables store it, so it must come out the same in every release.

That is why this module spells a clause in a form of its own, which does not follow the model's classes.
"""

import hashlib

from ..language.tokens import DICE, tokens
from ..model.amount import Sum
from ..model.clause import Clause
from ..model.condition import Mark, Rung, Test
from ..model.dice import Dice
from ..model.effects import (
    Add,
    Cancel,
    Cap,
    CapClauses,
    Conclude,
    Effect,
    Forbid,
    Halve,
    Keep,
    KeepByType,
    Multiply,
    MultiplyDice,
    Note,
    Pay,
    Say,
    SetAside,
    Shift,
    WorkOut,
)


def fingerprint(clause: Clause) -> str:
    """Changes when what a clause means changes, and not when it is reworded or moved."""
    conditions = sorted(repr(sorted(repr(_test(test)) for test in condition)) for condition in clause.conditions)
    effects = sorted(repr(_effect(each, clause.call)) for each in clause.effects)
    return hashlib.sha256(repr((conditions, effects, clause.call)).encode()).hexdigest()[:8]


def _test(test: Test) -> tuple[object, ...]:
    return _amount(test.left), test.op, _amount(test.right)


def _amount(amount: object) -> object:
    match amount:
        case Sum(op, left, right):
            return op, _amount(left), _amount(right)
        case Mark(kind, name):
            return {"given": "?", "applies": "@"}.get(kind, kind) + name
        case Rung(value, _):
            return value
        case Dice():
            return str(amount)
    return amount


def _spelt(
    kind: str,
    fact: str = "",
    amount: object = None,
    value: object = None,
    names: tuple[str, ...] = (),
    dice: str = "",
    sign: int = 1,
) -> tuple[object, ...]:
    return kind, fact, _amount(amount), value, names, dice, sign


def _effect(effect: Effect, call: bool) -> tuple[object, ...]:
    match effect:
        case Add():
            return _add(effect, call)
        case Conclude(_, fact, value):
            return _spelt("conclude", fact, value=value)
        case WorkOut(_, fact, amount):
            return _spelt("work out", fact, amount)
        case Cap(_, fact, limit, bound):
            return _spelt(bound, fact, limit)
        case Shift(_, fact, amount, _):
            return _spelt("shift", fact, amount)
        case MultiplyDice(_, fact, amount, at_their_most):
            return _spelt("add the most of the dice" if at_their_most else "multiply dice", fact, amount)
        case Cancel(_, fact, values):
            return _spelt("cancel", fact, names=values)
        case SetAside(_, names):
            return _spelt("set aside", names=names)
        case Keep(_, names, which):
            return _spelt(which, names=names)
        case KeepByType():
            return _spelt("by type", names=effect.names)
        case Multiply(_, names, amount):
            return _spelt("scale", amount=amount, value="times", names=names)
        case Halve(_, names, rounding):
            return _spelt("scale", amount=2, value=rounding, names=names)
        case CapClauses(_, names, amount, bound):
            return _spelt(bound, amount=amount, names=names)
        case Forbid():
            return _spelt("forbid")
        case Pay():
            return _spelt("pay")
        case Note():
            return _spelt("note")
        case Say():
            return _spelt("verdict")


def _add(effect: Add, call: bool) -> tuple[object, ...]:
    sign, kind = effect.sign if call else 1, effect.type or None
    typed = [word.lstrip("+-") for word in tokens(effect.text) if DICE.fullmatch(word)]
    if isinstance(effect.amount, Dice) and len(typed) == 1:
        return _spelt("add", effect.fact, value=kind, dice="+-"[effect.sign < 0] + typed[0], sign=sign)
    return _spelt("add", effect.fact, effect.amount, value=kind, sign=sign)
