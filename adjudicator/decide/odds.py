"""The exact chance of success, found by deciding the question once for each face of the die."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product

from ..errors import QuestionError
from ..model.answer import Chance, Likelihood
from ..model.book import Odds
from ..model.fact import ALLOWED, Known, Value
from ..model.situation import Situation
from .branch import Explorer, Tree
from .evaluate import evaluate
from .plan import Plan


def check_odds(plan: Plan, situation: Situation) -> None:
    book, odds = plan.book, plan.book.odds
    if not odds or odds.question != situation.question:
        raise QuestionError(f"{book.title} gives no odds for {situation.question}. Drop --bonus.")
    if odds.against not in situation.facts:
        flag = book.facts[odds.against].flags["n"].replace("{n}", "N")
        raise QuestionError(f"Odds need {book.facts[odds.against].name} as well as --bonus. Add {flag}.")
    if not (situation.die or book.die):
        raise QuestionError(f"{book.title} does not say which die is rolled. Name it for the odds, as in --die d20.")


def likelihood(explorer: Explorer, situation: Situation, stated: Mapping[str, Value], tree: Tree) -> Likelihood | None:
    """None while the answer still turns on an open fact, or when the deed is not allowed."""
    plan, book = explorer.plan, explorer.plan.book
    die, bonus = situation.die or book.die, situation.bonus
    if not book.odds or not die or bonus is None or tree.mattering or tree.outcome.values[ALLOWED] is not True:
        return None
    while tree.limbs:  # every limb gives the same answer, so any one will do
        stated, tree = {**stated, tree.fact: tree.limbs[0].low}, tree.limbs[0].tree
    roll = _Roll(plan, book.odds, die, bonus, stated, situation.grants)
    chance = roll.chance("")
    worth = []
    for line in tree.outcome.lines:
        # The clauses that do the sums and call the hit are how the roll works, not things that weigh on it.
        mechanics = any(each.kind == "work out" or each.fact == book.odds.success for each in line.clause.effects)
        if line.status == "applied" and not mechanics:
            other = roll.chance(line.clause.id)
            if other != chance or line.changes:
                worth.append((line.clause, Chance(*sorted([chance.low - other.low, chance.high - other.high]))))
    return Likelihood(chance, die, book.die_assumed and not situation.die, tuple(worth))


class _Roll:
    def __init__(
        self,
        plan: Plan,
        odds: Odds,
        die: int,
        bonus: int,
        stated: Mapping[str, Value],
        grants: Mapping[str, int | None],
    ) -> None:
        self.plan, self.odds, self.die, self.bonus, self.grants = plan, odds, die, bonus, grants
        self.stated = {fact: value for fact, value in stated.items() if fact not in (odds.total, odds.natural)}

    def _other_die(self, name: str) -> list[tuple[dict[str, Known], Fraction]]:
        """Runs of faces that the rules treat alike. A die that this situation never rolls has one empty run."""
        fact = self.plan.book.facts[name]
        if name in self.stated:
            return [({}, Fraction(1))]
        cuts, summed = self.plan.cuts(name)
        faces = range(fact.low, fact.high + 1)
        starts = list(faces) if summed else [fact.low, *sorted(cut for cut in cuts if cut in faces[1:])]
        ends = [*starts[1:], fact.high + 1]
        return [({name: start}, Fraction(end - start, len(faces))) for start, end in zip(starts, ends, strict=True)]

    def chance(self, without: str) -> Chance:
        odds, die = self.odds, self.die
        low = high = Fraction(0)
        for face, others in product(range(1, die + 1), product(*map(self._other_die, odds.other_dice))):
            stated = {**self.stated, odds.total: face + self.bonus} | ({odds.natural: face} if odds.natural else {})
            weight = Fraction(1, die)
            for rolled, share in others:
                stated |= rolled
                weight *= share
            values = evaluate(self.plan, stated, self.grants, without).values
            keep = values.get(odds.keep)
            if keep in (odds.highest, odds.lowest):
                # Of two dice, the higher is this face in 2 x face - 1 of the die x die ways.
                weight *= Fraction(2 * (face if keep == odds.highest else die + 1 - face) - 1, die)
            if isinstance(among := values.get(odds.one_in), int) and among > 1:
                weight /= among
            if values[ALLOWED] is not False and (success := values[odds.success]) is not False:
                high += weight
                low += weight * (success is True)
        return Chance(low, high)
