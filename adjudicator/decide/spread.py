"""The chance of each value of a result, found by deciding the question again for each way that its dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction

from ..model.answer import Spread
from ..model.dice import Dice, plain_average
from ..model.fact import ALLOWED, Fact, Known, Unknown, waits_on_dice
from .budget import Budget
from .distribution import distribution, steps_to_count
from .outcome import Outcome
from .plan import Plan

# Decides a question again, with some of its dice rolled.
Deciding = Callable[[Outcome, Mapping[str, int]], Outcome]
Fall = tuple[Outcome, Fraction]


def to_spread(plan: Plan, outcome: Outcome, every_value: bool) -> list[str]:
    """The results that only the dice can settle. A plain sum of dice speaks for itself, unless odds are asked for."""
    names = []
    for name in (ALLOWED, *plan.question.results):
        value = outcome.values[name]
        needs_counting = isinstance(value, Dice) and (every_value or plain_average(value) is None)
        if waits_on_dice(value) or needs_counting:
            names.append(name)
    return names


def falls(decide: Deciding, outcome: Outcome, names: Sequence[str], budget: Budget) -> Iterator[Fall]:
    """Each way of rolling just the dice that these facts need, with its chance. Raises OverBudget."""
    waiting = [(outcome, Fraction(1))]
    while waiting:
        outcome, share = waiting.pop()
        fact = _next_to_roll(outcome, names)
        if not fact or not isinstance(dice := outcome.values[fact], Dice):
            yield outcome, share
            continue
        faces = _counted(dice, budget)
        budget.require(len(faces) * outcome.cost)
        waiting += [(decide(outcome, {**outcome.run.rolled, fact: face}), share * chance) for face, chance in faces]


def _next_to_roll(outcome: Outcome, names: Sequence[str]) -> str:
    """The earliest dice go first, so that all that is worked out from one roll agrees about it."""
    values = [outcome.values[name] for name in names]
    undecided = any(map(waits_on_dice, values))
    if not undecided and not any(isinstance(value, Dice) for value in values):
        return ""
    needed = (fact for fact, face_needed in outcome.unrolled.items() if face_needed)
    return next(needed, next(iter(outcome.unrolled), "") if undecided else "")


def _counted(dice: Dice, budget: Budget) -> tuple[tuple[int, Fraction], ...]:
    budget.require(steps := steps_to_count(dice))
    budget.spend(steps)
    return distribution(dice)


def spreads_over(plan: Plan, every_fall: Iterable[Fall], names: Sequence[str], budget: Budget) -> tuple[Spread, ...]:
    """A result that no roll settles has no spread."""
    tallies: dict[str, dict[Known | None, Fraction]] = {name: defaultdict(Fraction) for name in names}
    for outcome, share in every_fall:
        for name, tally in tallies.items():
            value = outcome.values[name]
            if isinstance(value, Unknown) or (name != ALLOWED and outcome.values[ALLOWED] is False):
                tally[None] += share
            elif isinstance(value, Dice):
                for face, chance in _counted(value, budget):
                    tally[face] += share * chance
            else:
                tally[value] += share
    facts = plan.book.facts
    return tuple(Spread(name, _in_order(facts[name], tally)) for name, tally in tallies.items() if set(tally) != {None})


def _in_order(fact: Fact, tally: Mapping[Known | None, Fraction]) -> tuple[tuple[Known | None, Fraction], ...]:
    numbers = sorted(value for value in tally if isinstance(value, int))
    values = numbers if fact.type == "number" else fact.choices or (True, False)
    return tuple((value, tally[value]) for value in (*values, None) if value in tally)
