"""The exact chance of success, found by deciding the question once for each face of the die."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from ..errors import QuestionError
from ..model.amount import facts_in
from ..model.answer import Chance, Likelihood, Line, Spread
from ..model.book import Odds
from ..model.clause import Clause
from ..model.condition import facts_behind
from ..model.dice import Pool, dice_of, total
from ..model.effects import WorkOut
from ..model.fact import ALLOWED, Known, Unknown, Value
from ..model.figures import with_figures
from ..model.situation import Situation
from .branch import Explorer, Tree
from .budget import OverBudget
from .logic import Values, work_out
from .numbers import Uses
from .outcome import Outcome
from .plan import Plan
from .spread import falls, spreads_over

# Past this many ways for the other dice to fall, they are kept as dice until a clause needs their faces.
_MOST_THROWS = 1000


class Roll(NamedTuple):
    """A roll that has yet to be made."""

    odds: Odds
    die: int
    bonus: int
    die_assumed: bool
    worth: bool  # what each clause is worth is wanted too


def roll_to_come(plan: Plan, situation: Situation, worth: bool) -> Roll | None:
    """None if the question asks for no odds, or says how the die fell."""
    book, odds = plan.book, plan.book.odds
    if situation.bonus is None:
        return None
    if not odds or odds.question != situation.question:
        raise QuestionError(f"{book.title} gives no odds for {situation.question}. Drop --bonus.")
    if odds.natural in situation.facts or odds.total in situation.facts:
        return None
    needs_a_target = odds.against in plan.reads and book.facts[odds.against].default is None
    if needs_a_target and odds.against not in with_figures(book, situation.facts):
        flag = book.facts[odds.against].flags["n"].replace("{n}", "N")
        raise QuestionError(f"Odds need {book.facts[odds.against].name} as well as --bonus. Add {flag}.")
    if not (die := situation.die or book.die):
        raise QuestionError(f"{book.title} does not say which die is rolled. Name it for the odds, as in --die d20.")
    assumed = book.die_assumed and not situation.die
    return Roll(odds=odds, die=die, bonus=situation.bonus, die_assumed=assumed, worth=worth)


def chance_of(explorer: Explorer, roll: Roll, stated: Mapping[str, Value], tree: Tree) -> Chance | None:
    """None while the answer still turns on an open fact, or when the deed is not allowed. Raises OverBudget."""
    return _agreed(_cases(explorer, roll, stated, tree))


def with_spreads(explorer: Explorer, roll: Roll, stated: Mapping[str, Value], tree: Tree) -> Tree:
    """The tree with the chance of each value of the choices that wait on the roll. Raises OverBudget."""
    facts, values = explorer.plan.book.facts, tree.outcome.values
    choices = (name for name in (*explorer.plan.question.results, roll.odds.success) if facts[name].type == "choice")
    names = [name for name in dict.fromkeys(choices) if isinstance(values[name], Unknown) or name == roll.odds.success]
    found = {case.spreads(names) for case in _cases(explorer, roll, stated, tree)} if names else set()
    return tree._replace(spreads=found.pop()) if len(found) == 1 else tree


def likelihood(explorer: Explorer, roll: Roll, stated: Mapping[str, Value], tree: Tree) -> Likelihood | None:
    """The chance, and what each clause is worth to it."""
    cases = _cases(explorer, roll, stated, tree)
    if (chance := _agreed(cases)) is None:
        return None
    try:
        worth = _worth(cases[0], chance, tree) if roll.worth else []
    except OverBudget:
        explorer.budget.leave_out("what each rule is worth to the odds")
        worth = []
    return Likelihood(chance, roll.die, roll.die_assumed, tuple(worth))


def _cases(explorer: Explorer, roll: Roll, stated: Mapping[str, Value], tree: Tree) -> list["_Case"]:
    if tree.mattering or tree.outcome.values[ALLOWED] is not True:
        return []
    if not tree.subtrees:
        return [_Case(explorer, roll, stated, tree)]
    return [
        case
        for subtree in tree.subtrees
        for case in _cases(explorer, roll, {**stated, tree.fact: subtree.low}, subtree.tree)
    ]


def _agreed(cases: list["_Case"]) -> Chance | None:
    chances = {case.chance() for case in cases}
    return chances.pop() if len(chances) == 1 else None


def _worth(case: "_Case", chance: Chance, tree: Tree) -> list[tuple[Clause, Chance]]:
    odds = case.roll.odds
    before_the_roll = [line for line in tree.outcome.lines if line.status == "applied"]
    lines = {line.clause.id: line for line in (*before_the_roll, *case.lines_of_other_dice())}
    weighing = [line for line in lines.values() if not _is_mechanics(line.clause, odds)]
    case.explorer.budget.require(case.cost * len(weighing))
    worth = []
    for line in weighing:
        other = case.chance(without=line.clause)
        if other and (other != chance or line.changes):
            worth.append((line.clause, Chance(*sorted([chance.low - other.low, chance.high - other.high]))))
    return worth


def _is_mechanics(clause: Clause, odds: Odds) -> bool:
    """The clauses that do the sums are how the roll works, not things that weigh on it."""
    return any(effect.fact != odds.one_in for effect in clause.each(WorkOut))


def _as_dice(low: int, high: int) -> Known:
    return total(dice_of(Pool(1, high - low + 1)), low - 1)


class _Throw(NamedTuple):
    """One way for the other dice to fall, and how likely that is."""

    facts: dict[str, Known]
    share: Fraction


class _Case:
    """One set of facts with nothing left open, tried with every way that the dice can fall."""

    def __init__(self, explorer: Explorer, roll: Roll, stated: Mapping[str, Value], tree: Tree) -> None:
        self.explorer, self.roll, self.stated, self.unrolled = explorer, roll, stated, tree.outcome
        facts, results = explorer.plan.book.facts, explorer.plan.question.results
        self.modifiers = [name for name in results if facts[name].signed and not facts[name].starts_as]
        names = [name for name in roll.odds.other_dice if name not in stated]
        other_dice = [self._runs(name) for name in names]
        if prod(map(len, other_dice)) > _MOST_THROWS:
            other_dice = [[(name, _as_dice(facts[name].low, facts[name].high), Fraction(1))] for name in names]
        # An estimate, so that odds which cannot fit leave the budget to the rest of the answer.
        self.cost = roll.die * prod(map(len, other_dice)) * tree.outcome.cost
        explorer.budget.require(self.cost)
        self.throws = [
            _Throw({name: face for name, face, _ in runs}, prod((share for _, _, share in runs), start=Fraction(1)))
            for runs in product(*other_dice)
        ]
        self.naturals = self._standing_for(roll.odds.natural, roll.die)
        # For each throw, the clauses that apply whatever the main die shows. `chance` fills this in.
        self.certain: dict[int, dict[str, Line]] = {}

    def _standing_for(self, natural: str, die: int) -> dict[int, int]:
        """Each face, with the lowest that the rules treat alike. The less that changes, the less is redone."""
        used, faces = self.explorer.plan.uses(natural), {1: 1}
        for face in range(2, die + 1):
            faces[face] = faces[face - 1] if used.only_cut and face not in used.cuts else face
        return faces

    def _runs(self, name: str) -> list[tuple[str, Known, Fraction]]:
        """Another die's runs of faces that the rules treat alike: the die, the run's first face, and its share."""
        plan = self.explorer.plan
        fact, used = plan.book.facts[name], plan.uses(name)
        faces = range(fact.low, fact.high + 1)
        if (cuts := self._steady_cuts(used)) is not None:
            starts = [fact.low, *sorted(cut for cut in cuts if cut in faces[1:])]
        else:
            self.explorer.budget.require(len(faces) * self.unrolled.cost)
            starts = list(faces)
        ends = [*starts[1:], fact.high + 1]
        return [(name, start, Fraction(end - start, len(faces))) for start, end in zip(starts, ends, strict=True)]

    def _steady_cuts(self, used: Uses) -> set[int] | None:
        """Where the tests of a die change. None if that may move with the way that any die falls."""
        if used.feeds or used.tangled:
            return None
        plan, odds = self.explorer.plan, self.roll.odds
        clauses, facts = plan.behind(name for amount, _ in used.bounds for name in facts_in(amount))
        dice = {odds.total, odds.natural, *odds.other_dice}
        if used.bounds and not dice.isdisjoint([*facts, *facts_behind(plan.schedule.assumed_from)]):
            return None
        # What a clause is worth is found by leaving it out, which may move a bound too.
        left_out = [line.clause.id for line in self.unrolled.lines if line.clause.id in clauses]
        cuts = set(used.cuts)
        for outcome in [
            self.unrolled,
            *(self.explorer.evaluate(self.stated, self.unrolled, each) for each in left_out),
        ]:
            for amount, edges in used.bounds:
                if not isinstance(bound := work_out(amount, outcome.values), int):
                    return None
                cuts.update(bound + edge for edge in edges)
        return cuts

    def lines_of_other_dice(self) -> list[Line]:
        """The clauses that another die brings in, such as a miss chance."""
        odds = self.roll.odds
        lines = [line for certain in self.certain.values() for line in certain.values()]
        return [line for line in lines if not set(odds.other_dice).isdisjoint(line.clause.reads())]

    def chance(self, without: Clause | None = None) -> Chance | None:
        """None unless every roll is settled, ties aside."""
        odds = self.roll.odds
        if self.explorer.plan.book.facts[odds.success].type == "choice":
            return None
        # Adding up fractions is slow, so the ways of the main die are counted first.
        sure, unsure = Counter[tuple[int, Fraction | int]](), Counter[tuple[int, Fraction | int]]()
        watched, tied = [ALLOWED, odds.keep, odds.one_in, *self.modifiers], set()
        for face, place, ways, (outcome, share) in self._falls([ALLOWED, odds.success], without):
            values = outcome.values
            if Unknown in map(type, map(values.get, watched)):
                return None
            success = values[odds.success]
            if values[ALLOWED] is False or success is False:
                continue
            if odds.one_in:
                share = Fraction(share, among) if (among := self._among(values, place, without)) > 1 else share
            if isinstance(success, Unknown):
                tied.add(face)
                if success.open or success.missing or success.dice or len(tied) > 1:
                    return None
            (unsure if isinstance(success, Unknown) else sure)[place, share] += ways
        low, more = (sum(self._weight(*key, ways) for key, ways in each.items()) for each in (sure, unsure))
        return Chance(Fraction(low), Fraction(low + more))

    def _weight(self, place: int, share: Fraction | int, ways: int) -> Fraction:
        return self.throws[place].share * share * Fraction(ways, self.roll.die**2)

    def spreads(self, names: Sequence[str]) -> tuple[Spread, ...]:
        fallen = self._falls(names, None)
        every_fall = ((outcome, self._weight(place, share, ways)) for _, place, ways, (outcome, share) in fallen)
        return spreads_over(self.explorer.plan, every_fall, names, self.explorer.budget)

    def _falls(
        self, names: Sequence[str], without: Clause | None
    ) -> Iterator[tuple[int, int, int, tuple[Outcome, Fraction | int]]]:
        """Each face of the main die and each throw of the others, with what comes of it and how likely that is.

        A face has a number of ways, out of as many as two such dice have. Any dice that are left add a share of that.
        """
        explorer, odds, die, outcome = self.explorer, self.roll.odds, self.roll.die, self.unrolled
        for place, face in product(range(len(self.throws)), range(1, die + 1)):
            stated = {**self.stated, **self.throws[place].facts, odds.total: face + self.roll.bonus}
            if odds.natural:
                stated[odds.natural] = self.naturals[face]
            explorer.budget.require()
            outcome = explorer.evaluate(stated, outcome, without.id if without else "")
            if not without and odds.other_dice:
                applied = {line.clause.id: line for line in outcome.lines if line.status == "applied"}
                so_far = self.certain.get(place, applied)
                self.certain[place] = {name: line for name, line in so_far.items() if name in applied}
            ways = die
            if (keep := outcome.values.get(odds.keep)) in (odds.highest, odds.lowest):
                # Of two dice, the higher is this face in 2 x face - 1 of the die x die ways.
                ways = 2 * (face if keep == odds.highest else die + 1 - face) - 1
            if outcome.run.dice:
                for fall in falls(explorer.rolling, outcome, names, explorer.budget):
                    yield face, place, ways, fall
            else:
                yield face, place, ways, (outcome, 1)

    def _among(self, values: Values, place: int, without: Clause | None) -> int:
        """How many the target is picked from."""
        odds = self.roll.odds
        counts = [values.get(odds.one_in)]
        if without and without.id in self.certain.get(place, ()):
            # A book picks nobody after a miss. With the miss taken away, the pick goes ahead as announced.
            ended_it = odds.success in without.changes()
            counts += [self.unrolled.values.get(odds.one_in)] if ended_it else []
        return max([1, *(count for count in counts if isinstance(count, int))])
