"""Proving from their wording that conditions never hold together, so that no situation need be sought for them."""

from collections.abc import Sequence
from itertools import combinations, product

from ..decide.compiled import CompiledClause
from ..decide.plan import Plan
from ..language.phrases import negated
from ..model.clause import Clause
from ..model.condition import Condition, Test


def kept_apart(plan: Plan, first: Clause, second: Clause) -> bool:
    """False only means that there is no proof."""
    one, other = pair = plan.compiled[first.id], plan.compiled[second.id]
    # What must be so wherever both count.
    sure = {tests[0] for each in pair for tests in each.clause.conditions if len(tests) == 1}
    sure |= {Test(mark, "is", True) for each in pair for mark in each.marks}
    if cannot_all_hold([*one.clause.conditions, *other.clause.conditions, *((test,) for test in sure)]):
        return True
    rivals = map(plan.clause_at, one.rivals | other.rivals)
    winners = (each for each in rivals if not (each.rivals or each.call or each.id in plan.overruled))
    if any(_follows(sure, winner) for winner in winners):
        return True
    return one.id in other.losers or other.id in one.losers


def cannot_all_hold(conditions: Sequence[Condition]) -> bool:
    """Whether some two of them rule each other out."""
    pairs = combinations(dict.fromkeys(conditions), 2)
    return any(all(_exclusive(*tests) for tests in product(*pair)) for pair in pairs)


def _exclusive(one: Test, other: Test) -> bool:
    if one.left != other.left:
        return False
    if one.op == other.op == "is":
        return one.right != other.right
    return one == negated(other)


def _follows(sure: set[Test], compiled: CompiledClause) -> bool:
    return all(not sure.isdisjoint(tests) for tests in compiled.clause.conditions)
