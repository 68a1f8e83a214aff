"""Trying new rulings before they are saved: can they apply, do they conflict, and what do they change?"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..check.apart import cannot_all_hold
from ..check.conflicts import conflicts
from ..check.findings import Finding, ruling_findings
from ..check.search import TRIES, situations_near, smallest, witness
from ..check.trying import outcome_of, questions_of
from ..decide.answer import decide, explore
from ..decide.ceiling import allowance
from ..errors import AdjudicatorError, QuestionError, TooMuchWork
from ..load.table_file import Table
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.order import with_clauses
from ..model.situation import Situation
from ..read.question import read_line

# Once a ruling is seen to apply, how many more situations are tried for one in which it changes the verdict.
_LOOKS = 200
# How many of the latest rulings have their examples run again. `adjudicate test` runs them all.
_NEIGHBOURS = 100
_MOST_CONFLICTS = 8
_STEPS_FOR_OTHER_CONFLICTS = 80_000
_CHECK_IT = "Check that its conditions can all hold at once, and that nothing always sets it aside."

_IDLE, _CITED, _SETTLED, _CHANGES = range(4)


class Unfit(AdjudicatorError):
    """A ruling that can be read, but that never applies or that conflicts."""


class Showing(NamedTuple):
    """One question, answered without the new rulings and with them."""

    query: str
    before: Answer | None  # None if the question was refused
    after: Answer
    changed: bool


class Vetting:
    def __init__(self, book: Book, names: Sequence[str]) -> None:
        """`book` has the new rulings laid over it, and `names` are their ids."""
        self.after, self.new = book, [book.by_id[name] for name in names]
        # Not the book as it was: this one knows the new facts, so that both can be asked the same question.
        others = [clause for clause in book.rulings if clause.id not in names]
        self.before = with_clauses(book.as_written, others) if others else book.as_written

    def show(self, clause: Clause, asks: Sequence[str] = (), insist: bool = False) -> Showing | None:
        """`asks` are tried first and, with `insist`, nothing else. None for a ruling that only declares facts."""
        if not clause.effects and not self._beneath(clause):
            return None
        offered = list(self._read(asks, insist))
        if clause.effects:
            self._refuse_if_idle(clause, offered)
        best = max(offered, key=lambda each: self._worth(clause, each), default=None)
        # One of an offer's rulings may change nothing alone, and its author has chosen the example.
        enough = _CITED if _is_adopted(clause) else _CHANGES
        if not insist and (best is None or self._worth(clause, best) < enough):
            best = self._search(clause) or best
        if best is None or not self._worth(clause, best):
            missed = f'"{clause.id}" does not apply to "{asks[0]}". Give another example, or none.' if insist else ""
            raise Unfit(missed or self._never(clause))
        query = best.query(self.after)
        try:
            before = decide(self.before, best)
        except QuestionError:
            before = None
        return Showing(query, before, decide(self.after, read_line(self.after, query)), self._changes(best))

    def _refuse_if_idle(self, clause: Clause, offered: Sequence[Situation]) -> None:
        try:
            found = witness(self.after, clause, offered)
        except TooMuchWork:
            message = f'No situation in which "{clause.id}" applies was found in the work that one command may take.'
            raise Unfit(f"{message} {_CHECK_IT}") from None
        if found is None:
            raise Unfit(self._never(clause))

    def _beneath(self, clause: Clause) -> Clause | None:
        return self.after.by_id.get(clause.ruling.replaces) if clause.ruling else None

    def _read(self, asks: Sequence[str], insist: bool) -> Iterator[Situation]:
        for ask in asks:
            try:
                explore(self.after, situation := read_line(self.after, ask))
                yield situation
            except QuestionError:
                if insist:
                    raise

    def _never(self, clause: Clause) -> str:
        if clause.effects and not questions_of(self.after, clause):
            return f'"{clause.id}" can never apply: no question that it is for uses what it does.'
        if cannot_all_hold(clause.conditions):
            return f'"{clause.id}" can never apply: two of its conditions rule each other out.'
        return (
            f'"{clause.id}" seems never to apply: it had no say in {TRIES:,} situations built from its conditions. '
            + _CHECK_IT
        )

    def _search(self, clause: Clause) -> Situation | None:
        best, most = None, _IDLE
        for source in filter(None, [clause if clause.effects else None, self._beneath(clause)]):
            # A clause that is overruled has no say, so its situations are sought where it still has one.
            situations = situations_near(self.after if source is clause else self.before, source)
            for attempt, situation in enumerate(situations):
                if (worth := self._worth(clause, situation)) > most:
                    best, most = situation, worth
                if most == _CHANGES or (most and attempt >= _LOOKS):
                    break
            if most == _CHANGES:
                break
        return best and smallest(best, lambda smaller: self._worth(clause, smaller) >= most)

    def _worth(self, clause: Clause, situation: Situation) -> int:
        """How well a situation shows a ruling."""
        try:
            tree = explore(self.after, situation)[-1]
        except QuestionError:
            return _IDLE
        if not any((line.by if line.status == "set_aside" else line.clause) == clause for line in tree.outcome.lines):
            return _IDLE
        return _CITED if tree.mattering else _CHANGES if self._changes(situation) else _SETTLED

    def _changes(self, situation: Situation) -> bool:
        try:
            return explore(self.before, situation)[-1].signature != explore(self.after, situation)[-1].signature
        except QuestionError:
            return False

    def refuse_conflicts(self) -> None:
        found: dict[str, str] = {}
        rulings = {each.id for each in self.after.rulings}
        for clause in self.new:
            # An offer was written for the book, so it is only held against the table's other rulings.
            among = rulings - {each.id for each in self.new} if _is_adopted(clause) else {clause.id}
            self._note(found, conflicts(self.after, clause.id, moved_by=clause.id, among=among))
        # What a ruling changes, or takes away, can also leave two other clauses at odds. That is far rarer.
        with allowance(_STEPS_FOR_OTHER_CONFLICTS):
            for clause in self.new:
                among_rulings = rulings if _is_adopted(clause) else None
                if old := self._beneath(clause):
                    self._note(found, conflicts(self.after, moved_by=old.id, among=among_rulings))
                if not _is_adopted(clause):
                    self._note(found, conflicts(self.after, clause.id, moved_by=clause.id))
        if found:
            fix = """Say which wins, with a step such as '"ID" is set aside', or narrow the ruling's conditions."""
            told = (f"  {message}\n    {query}" for message, query in found.items())
            raise Unfit("\n".join(["That would make a conflict.", *told, fix]))

    def _note(self, found: dict[str, str], search: Iterator[Finding]) -> None:
        """Adds those that the table did not have before, each with its question."""
        while len(found) < _MOST_CONFLICTS and (finding := next(search, None)):
            situation = read_line(self.after, finding.query)
            if _clashes(self.after, situation) - _clashes(self.before, situation):
                found.setdefault(finding.message, finding.query)

    def upset(self, table: Table) -> list[str]:
        """The examples of the latest rulings that held before and no longer do. `table` is as it was."""
        latest = list(islice((each for _, each in reversed(table.rulings_for(self.after.id))), _NEIGHBOURS))
        table = table._replace(shape=table.shape.model_copy(update={"rulings": latest}))
        failing = list(ruling_findings(self.after, table))
        already = {(each.line, each.query) for each in ruling_findings(self.before, table)} if failing else set()
        upset = (each for each in failing if (each.line, each.query) not in already)
        return [f"An earlier ruling's example now fails. {each.message}" for each in upset]


def _clashes(book: Book, situation: Situation) -> set[tuple[str, frozenset[str]]]:
    outcome = outcome_of(book, situation)
    return {(each.fact, frozenset(c.id for c in each.clauses)) for each in (outcome.conflicts if outcome else ())}


def _is_adopted(clause: Clause) -> bool:
    return bool(clause.ruling and clause.ruling.adopted)
