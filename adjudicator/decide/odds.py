"""The exact chance of success, found by deciding the question once for each face of the die."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product

from ..errors import QuestionError
from ..model.answer import Chance, Likelihood
from ..model.book import Odds
from ..model.fact import ALLOWED, Known, Unknown, Value
from ..model.situation import Situation
from .branch import Explorer, Tree
from .evaluate import evaluate
from .plan import Plan
from .spans import uses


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
    rolls = [_Roll(plan, book.odds, die, bonus, each, situation.grants) for each in _cases(stated, tree)]
    chance, *others = (roll.chance("") for roll in rolls)
    if chance is None or any(other != chance for other in others):
        return None
    worth = []
    for line in tree.outcome.lines:
        # The clauses that do the sums and call the hit are how the roll works, not things that weigh on it.
        mechanics = any(each.kind == "work out" or each.fact == book.odds.success for each in line.clause.effects)
        if line.status == "applied" and not mechanics:
            other = rolls[0].chance(line.clause.id)
            if other and (other != chance or line.changes):
                worth.append((line.clause, Chance(*sorted([chance.low - other.low, chance.high - other.high]))))
    return Likelihood(chance, die, book.die_assumed and not situation.die, tuple(worth))


def _cases(stated: Mapping[str, Value], tree: Tree) -> list[Mapping[str, Value]]:
    return [each for limb in tree.limbs for each in _cases({**stated, tree.fact: limb.low}, limb.tree)] or [stated]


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
        facts = plan.book.facts
        self.modifiers = [name for name in plan.question.results if facts[name].signed and not facts[name].starts_as]
        self.stated = {fact: value for fact, value in stated.items() if fact not in (odds.total, odds.natural)}

    def _other_die(self, name: str) -> list[tuple[dict[str, Known], Fraction]]:
        """Runs of faces that the rules treat alike. A die that this situation never rolls has one empty run."""
        fact = self.plan.book.facts[name]
        if name in self.stated:
            return [({}, Fraction(1))]
        used = self.plan.book.once(uses, self.plan.question.id, name)
        faces = range(fact.low, fact.high + 1)
        starts = [fact.low, *sorted(cut for cut in used.cuts if cut in faces[1:])] if used.only_cut else list(faces)
        ends = [*starts[1:], fact.high + 1]
        return [({name: start}, Fraction(end - start, len(faces))) for start, end in zip(starts, ends, strict=True)]

    def chance(self, without: str) -> Chance | None:
        """None unless every roll is settled, ties aside."""
        odds, die = self.odds, self.die
        low = high = Fraction(0)
        tied = set()
        for face, others in product(range(1, die + 1), product(*map(self._other_die, odds.other_dice))):
            stated = {**self.stated, odds.total: face + self.bonus} | ({odds.natural: face} if odds.natural else {})
            weight = Fraction(1, die)
            for rolled, share in others:
                stated |= rolled
                weight *= share
            values = evaluate(self.plan, stated, self.grants, without).values
            keep = values.get(odds.keep)
            doubts = [values[ALLOWED], keep, values.get(odds.one_in), *(values[name] for name in self.modifiers)]
            if any(isinstance(value, Unknown) for value in doubts):
                return None
            if keep in (odds.highest, odds.lowest):
                # Of two dice, the higher is this face in 2 x face - 1 of the die x die ways.
                weight *= Fraction(2 * (face if keep == odds.highest else die + 1 - face) - 1, die)
            if isinstance(among := values.get(odds.one_in), int) and among > 1:
                weight /= among
            if values[ALLOWED] is not False and (success := values[odds.success]) is not False:
                if isinstance(success, Unknown):
                    tied.add(face)
                    if success.open or success.missing or len(tied) > 1:
                        return None
                high += weight
                low += weight * (success is True)
        return Chance(low, high)
