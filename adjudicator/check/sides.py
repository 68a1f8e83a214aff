"""One question as two books answer it, and how those answers differ."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from ..decide.answer import explore
from ..decide.branch import Tree
from ..decide.evaluate import evaluate
from ..decide.plan import plan_for
from ..decide.verdict import allowed, results
from ..errors import QuestionError
from ..model.answer import percent
from ..model.book import Book
from ..model.clause import Clause
from ..model.dice import Dice
from ..model.fact import ALLOWED, Known
from ..model.saying import outcome_in_words
from ..model.situation import Situation
from ..read.question import read_line


class Side(NamedTuple):
    book: Book
    situation: Situation
    tree: Tree

    def results(self) -> Mapping[str, Known | None]:
        plan, values = plan_for(self.book, self.situation.question), self.tree.outcome.values
        # A total with dice in it is null among the results, yet the dice may have changed.
        facts = self.book.facts
        dice = {facts[name].key: str(values[name]) for name in plan.question.results if isinstance(values[name], Dice)}
        chances = {
            facts[name].key: ", ".join(f"{percent(share)} {outcome_in_words(facts[name], n)}" for n, share in each)
            for name, each in self.tree.spreads
        }
        return results(plan, self.tree) | chances | dice

    def cites(self, clause: Clause | None) -> Hashable:
        lines = self.tree.outcome.lines
        return next(((line.status, line.effects) for line in lines if clause and line.clause.id == clause.id), None)

    def words(self) -> Hashable:
        """How much the answer has to say besides its results, whatever the wording."""
        return len(self.tree.outcome.said), *sorted(line.status for line in self.tree.outcome.lines)

    def worth(self, clause: Clause | None) -> Mapping[str, object]:
        """What the clause does to each result here."""
        if not clause or not self.cites(clause):
            return {}
        plan, situation = plan_for(self.book, self.situation.question), self.situation
        try:
            kept, dropped = (evaluate(plan, situation.facts, situation.grants, name).values for name in ("", clause.id))
        except QuestionError:
            return {ALLOWED: None}
        values = {self.book.facts[name].key: (kept[name], dropped[name]) for name in (ALLOWED, *plan.question.results)}
        return {key: a - b if type(a) is int and type(b) is int else a for key, (a, b) in values.items() if a != b}


class Pair(NamedTuple):
    old: Side
    new: Side

    def difference(self) -> tuple[tuple[str, object, object], ...]:
        before, after = allowed(self.old.tree), allowed(self.new.tree)
        if self.old.tree.mattering or self.new.tree.mattering or before is after is False:
            return ()
        if before != after:
            return ((ALLOWED, before, after),)
        old, new = self.old.results(), self.new.results()
        return tuple((key, old[key], new[key]) for key in old if key in new and old[key] != new[key])


def side_of(book: Book, query: str) -> Side:
    if query.partition(" ")[0] not in book.questions:
        raise QuestionError("no such question")
    situation = read_line(book, query)
    if situation.uncounted:
        raise QuestionError("no such thing")
    return Side(book, situation, explore(book, situation)[3])
