"""Settling one fact from everything that clauses brought to it."""

from collections.abc import Sequence
from functools import reduce

from ..model.condition import Rung
from ..model.dice import Dice, Number
from ..model.effects import (
    Add,
    Cancel,
    Cap,
    Conclude,
    Effect,
    Forbid,
    Keep,
    KeepByType,
    MultiplyDice,
    Note,
    Pay,
    Shift,
    WorkOut,
)
from ..model.fact import UNROLLED, UNSETTLED, Unknown, Value
from .adding import added
from .claims import Claim, Loss, Resolved
from .logic import either

_SETS = (Conclude, WorkOut, Forbid, Pay)


def resolve(start: Value, claims: Sequence[Claim], ladder: tuple[str, ...] = ()) -> Resolved:
    """First what the fact is set to, then what is added to it, or how it moves along its `ladder`."""
    adds: list[Claim] = []
    sets: list[Claim] = []
    rules: list[Claim] = []
    for claim in claims:
        kind = type(claim.effect)
        if kind is not Note:
            (adds if kind is Add else sets if kind in _SETS else rules).append(claim)
    base = _concluded(start, sets, rules) if sets else Resolved(start)
    if ladder and not base.conflict:
        return _moved(base, rules, ladder)
    if base.conflict or base.acted or not (adds or rules):
        return base
    start = base.value
    if not adds and isinstance(start, Unknown):
        return Resolved(start)

    # Most often no stacking rule has anything to act on, and this is a plain sum.
    total, ids = start, []
    for clause, _, value, truth, _ in adds:
        if truth is not True or type(value) is not int or type(total) is not int:
            return added(start, adds, rules)
        total += value
        ids.append(clause.id)
    return added(start, adds, rules) if any(_could_act(rule, ids) for rule in rules) else Resolved(total)


def _could_act(rule: Claim, adding: Sequence[str]) -> bool:
    kind = type(rule.effect)
    if kind is Cap or kind is MultiplyDice:
        return True
    return len(rule.members.intersection(adding)) >= fewest_to_act_on(rule.effect)


def fewest_to_act_on(effect: Effect) -> int:
    """It takes two clauses for one to be the best."""
    return 2 if type(effect) in (Keep, KeepByType) else 1


def _concluded(start: Value, claims: list[Claim], rules: Sequence[Claim]) -> Resolved:
    if len(claims) == 1 and claims[0].truth is True:
        return Resolved(claims[0].value)
    sure = [claim for claim in claims if claim.truth is True]
    losses: list[Loss] = []
    acted: list[tuple[Claim, Number]] = []
    cancelled: set[Value] = set()
    doubts = [claim for claim in claims if claim.truth is not True]
    for rule in rules:
        if isinstance(rule.effect, Cancel) and {claim.value for claim in sure}.issuperset(rule.effect.values):
            if rule.truth is not True:
                return Resolved(either(rule.truth, None))
            losses += [Loss(claim, rule.clause, rule.clause) for claim in sure if claim.value in rule.effect.values]
            acted.append((rule, 0))
            cancelled.update(rule.effect.values)
    sure = [claim for claim in sure if claim.value not in cancelled]
    known = {claim.value for claim in sure if not isinstance(claim.value, Unknown)}
    if len(known) > 1:
        return Resolved(UNSETTLED, losses, acted, [claim.clause for claim in sure])
    value = sure[0].value if sure else start
    for claim in (*sure[1:], *doubts):
        if claim.value not in cancelled and (claim.value != value or isinstance(value, Unknown)):
            value = either(either(value, claim.value), claim.truth)
    return Resolved(value, losses, acted)


def _moved(base: Resolved, rules: Sequence[Claim], ladder: tuple[str, ...]) -> Resolved:
    """The steps are added up first, so that one up and one down leave even the top rung where it was. Then the caps."""
    moves = [rule for rule in rules if isinstance(rule.effect, Shift | Cap)]
    causes = (UNROLLED if isinstance(each, Dice) else each for rule in moves for each in (rule.truth, rule.value))
    doubts = [each for each in (base.value, *causes) if isinstance(each, Unknown)]
    if doubts:
        return base._replace(value=reduce(either, doubts))
    rung = Rung(str(base.value), ladder).moved(sum(rule.value for rule in moves if isinstance(rule.value, int)))
    caps = [rule for rule in moves if isinstance(rule.effect, Cap)]
    acted = [*base.acted]
    for rule in caps:
        if _breaks(rung, rule):
            rung = Rung(str(rule.value), ladder)
            acted.append((rule, 0))
    if any(_breaks(rung, rule) for rule in caps):
        return Resolved(UNSETTLED, conflict=[rule.clause for rule in caps])
    return Resolved(rung.value, base.losses, acted)


def _breaks(rung: Rung, cap: Claim) -> bool:
    limit = rung.ladder.index(str(cap.value))
    return rung.height > limit if isinstance(cap.effect, Cap) and cap.effect.bound == "at most" else rung.height < limit
