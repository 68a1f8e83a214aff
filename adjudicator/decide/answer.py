"""Deciding a question from end to end: the best corner, the branches, and what else the answer might have been."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ..errors import QuestionError
from ..model.answer import Alternative, Answer, Fork, Likelihood, Understood
from ..model.book import Book, Offer
from ..model.fact import Known
from ..model.situation import Corner, Situation
from .alternatives import other_readings
from .branch import Explorer, Tree
from .budget import ODDS, Budget, OverBudget, left_out_note
from .corners import from_best_corner
from .forks import asides_of, forks_of, verdict_over
from .notes import notes_on
from .odds import Roll, chance_of, likelihood, roll_to_come, with_spreads
from .plan import plan_for
from .verdict import allowed, results, rolled, wants_a_number

_BRANCHES = "the branches for facts that were not given"
_AS_WRITTEN = "what the book says without the table's rulings"
_READINGS = "the other readings"
# Another book has to be made ready first. It is charged even if that is done already, so that an answer never
# depends on what was asked before it.
_STEPS_TO_READY_A_CLAUSE = 20

Explored = tuple[Explorer, Mapping[str, Known], Corner | None, Tree]


def explore(book: Book, situation: Situation) -> Explored:
    """The bare decision: enough to compare two books' answers, without the rest of an Answer."""
    return _explore(book, situation, Budget())


def _explore(book: Book, situation: Situation, budget: Budget) -> Explored:
    explorer = Explorer(plan_for(book, situation.question), situation.grants, budget, situation.every_value)
    explorer.joins_spans = situation.bonus is None
    if not (situation.survey and book.map):
        return explorer, situation.facts, None, explorer.tree(situation.facts)
    return explorer, *from_best_corner(explorer, situation.facts, situation.survey.corners, book.map.best_corner_lowers)


def decide(book: Book, situation: Situation, worth: bool = True) -> Answer:
    """The verdict always comes. The branches, the odds and the other answers follow while the budget lasts.

    `worth` is for what each clause is worth to the odds, which takes longer than the odds do.
    """
    budget = Budget()
    explorer, stated, corner, tree = _explore(book, situation, budget)
    plan, outcome = explorer.plan, tree.outcome
    roll = roll_to_come(plan, situation, worth)
    if noted := [entry for entry, holds in plan.no_rule if holds(outcome.values) is True]:
        situation = situation._replace(no_rule=tuple(sorted({*situation.no_rule, *noted})))
    facts = [*_as_told(book, situation, stated), *outcome.facts]
    facts += [each for each in _of_the_party(situation, tree) if each not in facts]

    forks = _forks(explorer, stated, tree)
    odds, shown = None, tree
    try:
        if roll and forks:
            forks = forks_of(explorer, stated, tree, roll)
        elif roll:
            odds = likelihood(explorer, roll, stated, tree)
            shown = with_spreads(explorer, roll, stated, tree)
    except OverBudget:
        budget.leave_out(ODDS)
    if roll and _BRANCHES in budget.left_out and not odds and allowed(tree) is not False:
        budget.leave_out(ODDS)

    others = _OtherAnswers(explorer, situation, tree, roll, odds)
    as_written = others.as_written()

    notes = notes_on(plan, situation, tree)
    has_odds = odds or shown.spreads or forks
    needs_no_note = allowed(tree) is False or ODDS in budget.left_out
    if situation.bonus is not None and not roll:
        notes.append("No odds are given, because the die has already been rolled.")
    elif roll and not (has_odds or needs_no_note):
        notes.append("No odds are given, because something that bears on the roll is not settled.")
    if budget.left_out:
        notes.append(left_out_note(budget.left_out))
    return Answer(
        verdict=verdict_over(plan, shown, forks),
        wants_a_number=wants_a_number(plan, shown),
        allowed=allowed(tree),
        results=results(plan, tree),
        book=book,
        situation=situation,
        values=outcome.values,
        facts=tuple(facts),
        said=outcome.said,
        forbidden=outcome.forbidden,
        lines=outcome.lines,
        cases=tree.cases(),
        forks=forks,
        asides=() if tree.mattering else asides_of(plan, tree),
        conflicts=outcome.conflicts,
        find_readings=others.readings,
        notes_on_readings=others.notes_on_readings,
        as_written=as_written,
        notes=tuple(notes),
        corner=corner,
        odds=odds,
        spreads=shown.spreads,
        by_the_dice=tree.by_the_dice,
        rolled=rolled(plan, tree),
    )


def _as_told(book: Book, situation: Situation, stated: Mapping[str, Known]) -> Iterator[Understood]:
    for fact in book.in_order(stated):
        if member := situation.of_the_party.get(fact):
            yield Understood(fact, stated[fact], "assumed", member=member)
        else:
            yield Understood(fact, stated[fact], "stated" if fact in situation.facts else "derived")


def _of_the_party(situation: Situation, tree: Tree) -> list[Understood]:
    """Nobody typed what a member's name brought, so it is shown even if it counts in only one branch."""
    if not situation.of_the_party:
        return []
    figures = (each for leaf in tree.leaves() for each in leaf.facts if each.brought)
    return list({each.fact: each for each in figures if _came_with_a_member(each, situation)}.values())


def _came_with_a_member(figure: Understood, situation: Situation) -> bool:
    return bool(figure.brought and figure.brought.hangs_on in situation.of_the_party)


def _forks(explorer: Explorer, stated: Mapping[str, Known], tree: Tree) -> tuple[Fork, ...]:
    """All of them or none, since some alone would say that the answer turns on less than it does."""
    if not tree.cut_short:
        with suppress(OverBudget):
            return forks_of(explorer, stated, tree)
    explorer.budget.leave_out(_BRANCHES)
    return ()


class _OtherAnswers:
    """The same question under other books, on what is left of its budget."""

    def __init__(
        self, explorer: Explorer, situation: Situation, tree: Tree, roll: Roll | None, odds: Likelihood | None
    ) -> None:
        self.plan, self.budget = explorer.plan, explorer.budget
        self.situation, self.tree, self.roll, self.odds = situation, tree, roll, odds
        self._notes: list[str] = []

    def as_written(self) -> Alternative | None:
        book = self.plan.book
        if book.as_written is book:
            return None
        try:
            return self._under(book.as_written, None)
        except OverBudget:
            self.budget.leave_out(_AS_WRITTEN)
            return None

    def readings(self) -> tuple[Alternative, ...]:
        found = []
        try:
            for offer, other in other_readings(self.plan, self.tree):
                found.append(self._under(other, offer))
        except OverBudget:
            self._notes = [left_out_note([f"some of {_READINGS}" if found else _READINGS])]
        return tuple(filter(None, found))

    def notes_on_readings(self) -> list[str]:
        return self._notes

    def _under(self, other: Book, offer: Offer | None) -> Alternative | None:
        """None if the answer is the same. Raises OverBudget, since a tree that was cut short compares with none."""
        if self.tree.cut_short:
            raise OverBudget
        self.budget.reserve(len(other.clauses) * _STEPS_TO_READY_A_CLAUSE)
        try:
            explorer, stated, _, theirs = _explore(other, self.situation, self.budget)
        except QuestionError:
            return None  # the facts contradict each other under that book, so it has no answer to show
        if theirs.cut_short:
            raise OverBudget
        other_chance = None
        if self.roll and self.odds and (chance := chance_of(explorer, self.roll, stated, theirs)) != self.odds.chance:
            other_chance = chance
        if theirs.signature == self.tree.signature and not other_chance:
            return None
        forks = forks_of(explorer, stated, theirs)
        text = verdict_over(explorer.plan, theirs, forks)
        if forks:
            text += " " + " ".join(f"If {branch.label}: {branch.verdict}" for branch in forks[0].branches)
        if other_chance:
            text += f" The chance is {other_chance}."
        return Alternative(offer, text, allowed(theirs), results(explorer.plan, theirs))
