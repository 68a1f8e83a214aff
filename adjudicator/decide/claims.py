"""What a clause brings to a fact, and what came of it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.clause import Clause
from ..model.condition import Rung
from ..model.dice import Number
from ..model.effects import Conclude, Effect, Forbid, WithAmount
from ..model.fact import UNSETTLED, Value
from .logic import Truth, Values, work_out


class Claim(NamedTuple):
    """One effect of one clause, on its way to a fact."""

    clause: Clause
    effect: Effect
    value: Value  # the amount to add, the value concluded, or a cap's limit
    truth: Truth
    members: frozenset[str]


class Loss(NamedTuple):
    claim: Claim
    winner: Clause
    rule: Clause


class Resolved(NamedTuple):
    value: Value
    losses: Sequence[Loss] = ()
    acted: Sequence[tuple[Claim, Number]] = ()  # stacking rules that did something, each with its change to the total
    conflict: Sequence[Clause] = ()


def claim_of(clause: Clause, effect: Effect, values: Values, truth: Truth, members: frozenset[str]) -> Claim:
    value: Value = UNSETTLED
    if isinstance(effect, Conclude):
        value = UNSETTLED if effect.value is None else effect.value
    elif isinstance(effect, Forbid):
        value = False
    elif isinstance(effect, WithAmount) and effect.amount is not None:
        value = effect.amount.value if isinstance(effect.amount, Rung) else work_out(effect.amount, values)
    return Claim(clause, effect, value, truth, members)
