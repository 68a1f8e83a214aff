"""Settling one fact from everything that clauses brought to it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.clause import STACKING, Clause, Effect
from ..model.fact import UNSETTLED, Known, Unknown, Value
from .logic import Truth, Values, either, work_out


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


class Settled(NamedTuple):
    value: Value
    losses: Sequence[Loss] = ()
    acted: Sequence[tuple[Claim, int]] = ()  # stacking rules that did something, each with its change to the total
    conflict: Sequence[Clause] = ()


def claim_of(clause: Clause, effect: Effect, values: Values, truth: Truth, members: frozenset[str]) -> Claim:
    if effect.amount is not None:
        return Claim(clause, effect, work_out(effect.amount, values), truth, members)
    value = effect.kind != "forbid" and (UNSETTLED if effect.value is None else effect.value)
    return Claim(clause, effect, value, truth, members)


def settle(start: Value, claims: Sequence[Claim]) -> Settled:
    """First what the fact is set to, then what is added: best or worst only, then scaling, then caps."""
    stages: tuple[list[Claim], ...] = ([], [], [])
    adds, sets, rules = stages
    for claim in claims:
        if (stage := _STAGE[claim.effect.kind]) is not None:
            stages[stage].append(claim)
    if sets:
        base = _concluded(start, sets, [rule for rule in rules if rule.effect.kind == "cancel"] if rules else ())
        if base.conflict or base.acted or not (adds or rules):
            return base
        start = base.value

    # Most often no stacking rule has anything to act on, and this is a plain sum.
    total, ids = start, []
    for clause, _, value, truth, _ in adds:
        if truth is not True or type(value) is not int or type(total) is not int:
            return _added(start, adds, rules)
        total += value
        ids.append(clause.id)
    for _, effect, _, _, members in rules:
        if effect.kind != "cancel" and (effect.fact or len(members.intersection(ids)) > (effect.kind in _KEEPS)):
            return _added(start, adds, rules)
    return Settled(total)


_KEEPS = ("best", "worst")
_STAGE = (
    {"add": 0, "note": None} | dict.fromkeys(["conclude", "work out", "forbid", "pay"], 1) | dict.fromkeys(STACKING, 2)
)


def _concluded(start: Value, claims: list[Claim], cancels: Sequence[Claim]) -> Settled:
    if len(claims) == 1 and claims[0].truth is True:
        return Settled(claims[0].value)
    sure = [claim for claim in claims if claim.truth is True]
    losses: list[Loss] = []
    acted: list[tuple[Claim, int]] = []
    cancelled: set[Value] = set()
    doubts = [claim for claim in claims if claim.truth is not True]
    for rule in cancels:
        if {claim.value for claim in sure}.issuperset(rule.effect.names):
            if rule.truth is not True:
                return Settled(either(rule.truth, None))
            losses += [Loss(claim, rule.clause, rule.clause) for claim in sure if claim.value in rule.effect.names]
            acted.append((rule, 0))
            cancelled.update(rule.effect.names)
    sure = [claim for claim in sure if claim.value not in cancelled]
    known = {claim.value for claim in sure if not isinstance(claim.value, Unknown)}
    if len(known) > 1:
        return Settled(UNSETTLED, losses, acted, [claim.clause for claim in sure])
    value = sure[0].value if sure else start
    for claim in (*sure[1:], *doubts):
        if claim.value not in cancelled and (claim.value != value or isinstance(value, Unknown)):
            value = either(either(value, claim.value), claim.truth)
    return Settled(value, losses, acted)


def _added(start: Value, adds: list[Claim], rules: list[Claim]) -> Settled:
    keeps = [rule for rule in rules if rule.effect.kind in _KEEPS]
    scales = [rule for rule in rules if rule.effect.kind == "scale"]
    caps = [rule for rule in rules if rule.effect.kind in ("at most", "at least")]
    doubt: Unknown | None = None if type(start) is int else either(start, None)
    amounts: dict[int, int] = {}
    dice: list[Claim] = []
    for place, claim in enumerate(adds):
        if claim.truth is True and claim.effect.dice:
            dice.append(claim)
        elif claim.truth is True and type(claim.value) is int:
            amounts[place] = claim.value
        else:
            doubt = either(claim.truth, claim.value) | (doubt or UNSETTLED)

    losses: dict[int, Loss] = {}
    acted: list[tuple[Claim, int]] = []
    for rule in keeps:
        rivals = [place for place in amounts if adds[place].clause.id in rule.members]
        if len(rivals) > 1 and rule.truth is not True:
            doubt = either(rule.truth, doubt)
        elif len(rivals) > 1:
            sign = -1 if rule.effect.kind == "best" else 1
            winner = min(rivals, key=lambda place: (sign * amounts[place], adds[place].clause.id))
            for place in rivals:
                if place != winner:
                    losses.setdefault(place, Loss(adds[place], adds[winner].clause, rule.clause))
            acted.append((rule, 0))
    for place in losses:
        del amounts[place]

    whole = [rule for rule in caps if not rule.effect.names]
    for rule in (*scales, *(rule for rule in caps if rule.effect.names)):
        group = [place for place in amounts if adds[place].clause.id in rule.members]
        before = sum(amounts[place] for place in group)
        after = _limited(rule, before) if group else before
        if after != before and (rule.truth is not True or isinstance(after, Unknown)):
            doubt = either(rule.truth, after) | (doubt or UNSETTLED)
        elif after != before and isinstance(after, int):
            amounts[group[0]] += after - before
            acted.append((rule, after - before))
    if any(claim.clause.id in rule.members for claim in dice for rule in (*keeps, *scales, *caps)):
        doubt = doubt or UNSETTLED  # which is best, or what half is, is not known until they are rolled

    if doubt or not isinstance(start, int):
        return Settled(doubt or UNSETTLED, list(losses.values()), acted)
    total = start + sum(amounts.values())
    if dice:
        rolls = "".join(f" {claim.effect.dice[0]} {claim.effect.dice[1:]}" for claim in dice)
        return Settled(Unknown(shown=f"{total}{rolls}"), list(losses.values()), acted)
    for rule in whole:
        after = _limited(rule, total)
        if after != total:
            if rule.truth is not True or isinstance(after, Unknown):
                return Settled(either(rule.truth, after), list(losses.values()), acted)
            acted.append((rule, after - total))
            total = after
    return Settled(total, list(losses.values()), acted)


def _limited(rule: Claim, total: int) -> int | Unknown:
    by = rule.value
    if not isinstance(by, int):
        return either(by, None)
    if rule.effect.kind != "scale":
        return min(total, by) if rule.effect.kind == "at most" else max(total, by)
    how: Known | None = rule.effect.value
    if how == "times":
        return total * by
    if total % by and how == "exactly":
        return UNSETTLED
    # A penalty is rounded by its size: half of -3, rounded down, is -1.
    size = abs(total) // by + (how == "up" and total % by != 0)
    return size if total >= 0 else -size
