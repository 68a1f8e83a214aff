"""Whether the examples pin the rules: spoil each clause in small ways, and see if any example notices."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ..decide.answer import decide, explore
from ..decide.expectations import miss
from ..decide.logic import Values, all_of
from ..decide.plan import Plan, plan_for
from ..errors import QuestionError
from ..language.examples import Check, read_example_step
from ..model.amount import Sum
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Condition, Mark, Rung, Test
from ..model.dice import Dice, Pool, Term
from ..model.effects import Conclude, Effect, Note, WithAmount, Worded
from ..model.fact import Unknown
from ..model.situation import Situation
from .proof import alters_nothing
from .trial import Result
from .trying import questions_of

Fate = Literal["caught", "survived", "harmless"]
_NEVER = (Test(0, "==", 1),)


class Mutant(NamedTuple):
    clause: Clause
    change: str
    changed: Clause | None  # None: the clause is removed


class _Case(NamedTuple):
    situation: Situation
    checks: tuple[Check, ...]
    file: str
    line: int
    triggered: frozenset[str]

    @property
    def asks_for_readings(self) -> bool:
        return any(check.kind in ("reading", "no reading") for check in self.checks)


def mutants(book: Book) -> Iterator[Mutant]:
    for clause in book.clauses:
        yield Mutant(clause, "remove the clause", None)
        for place, condition in enumerate(clause.conditions):
            for change, others in _other_conditions(book, condition):
                conditions = (*clause.conditions[:place], *others, *clause.conditions[place + 1 :])
                yield Mutant(clause, change, clause._replace(conditions=conditions))
        counting = [effect for effect in clause.effects if not isinstance(effect, Note)]
        for place, effect in enumerate(clause.effects):
            if effect in counting and counting[1:]:
                rest = (*clause.effects[:place], *clause.effects[place + 1 :])
                yield Mutant(clause, f'drop the effect "{_effect_worded(book, effect)}"', clause._replace(effects=rest))
            for change, other in _other_effects(effect):
                effects = (*clause.effects[:place], other, *clause.effects[place + 1 :])
                yield Mutant(clause, f'{change} in "{effect.text}"', clause._replace(effects=effects))


def _effect_worded(book: Book, effect: Effect) -> str:
    """One step may conclude several things."""
    if isinstance(effect, Conclude) and effect.value is not None and book.facts[effect.fact].says:
        return _worded(book, Test(effect.fact, "is", effect.value))
    return effect.text


def _other_effects(effect: Effect) -> Iterator[tuple[str, Effect]]:
    if isinstance(effect, WithAmount):
        yield from ((change, effect._replace(amount=amount)) for change, amount in _nudged(effect.amount))
    elif isinstance(effect, Worded):
        for place, blank in enumerate(effect.blanks):
            for change, amount in _nudged(blank.amount):
                blanks = (*effect.blanks[:place], blank._replace(amount=amount), *effect.blanks[place + 1 :])
                yield change, effect._replace(blanks=blanks)


def _other_conditions(book: Book, condition: Condition) -> Iterator[tuple[str, tuple[Condition, ...]]]:
    yield f'drop the condition "{" or ".join(_worded(book, test) for test in condition)}"', ()
    for place, test in enumerate(condition):
        before, after, words = condition[:place], condition[place + 1 :], _worded(book, test)
        if len(condition) > 1:
            yield f'drop the alternative "{words}"', ((*before, *after),)
        if test.op not in ("is", "is not"):
            tests = [(change, test._replace(left=left)) for change, left in _nudged(test.left)]
            tests += [(change, test._replace(right=right)) for change, right in _nudged(test.right)]
            yield from ((f'{change} in "{words}"', ((*before, other, *after),)) for change, other in tests)


def _nudged(amount: Any) -> Iterator[tuple[str, Any]]:
    """The same kind of amount, with one of its figures changed a little."""
    match amount:
        case Sum(op, left, right):
            yield from ((change, Sum(op, other, right)) for change, other in _nudged(left))
            divides = op in ("/down", "/up")
            yield from ((change, Sum(op, left, other)) for change, other in _nudged(right) if other or not divides)
        case Dice((Term(sign, Pool(size, sides)),)):
            for pool in (Pool(size + 1, sides), Pool(size, sides + 1)):
                yield f"change {Pool(size, sides)} to {pool}", Dice((Term(sign, pool),))
        case Rung():
            others = (amount.moved(step) for step in (1, -1))
            yield from ((f"change {amount.value} to {other.value}", other) for other in others if other != amount)
        case int():
            yield from ((f"change {amount} to {amount + step}", amount + step) for step in (1, -1))


def _worded(book: Book, test: Test) -> str:
    def amount(part: object) -> str:
        if isinstance(part, Sum):
            return f"({amount(part.left)} {part.op} {amount(part.right)})"
        if isinstance(part, Rung):
            return part.value
        return book.facts[part].name if isinstance(part, str) and part in book.facts else str(part)

    left, op, right = test
    if isinstance(left, Mark):
        yes, no = (
            ("applies", "does not apply") if left.kind == "applies" else (f"is {left.kind}", f"is not {left.kind}")
        )
        return f"{left.name} {yes if right else no}"
    if op == "is" and isinstance(right, bool | str) and (fact := book.facts[str(left)]).says:
        return fact.say(right).replace("{who}", fact.side)
    return f"{amount(left)} {op} {amount(right)}"


class Spoiled:
    """A book with one mutant in it."""

    def __init__(self, book: Book, mutant: Mutant) -> None:
        self._written, self._clause = book, mutant.clause
        # A removed clause keeps its place but never holds, so that each question still works out the same facts.
        self.changed = mutant.changed or mutant.clause._replace(conditions=(*mutant.clause.conditions, _NEVER))
        self._book, self._planned = book.with_same_rules(), set[str]()

    def answer(self, situation: Situation, with_readings: bool = False) -> Answer | QuestionError:
        try:
            return decide(self._whole if with_readings else self.book_for(situation.question), situation, worth=False)
        except QuestionError as error:
            return error

    def book_for(self, question: str) -> Book:
        """The clause reads and changes no more than it did, so a plan needs only that one step made again."""
        if question not in self._planned:
            self._book.spare(plan_for(self._written, question).with_spoiled(self._book, self.changed), Plan, question)
            self._planned.add(question)
        return self._book

    @cached_property
    def _whole(self) -> Book:
        """Another reading is laid over the clauses themselves."""
        clauses = tuple(self.changed if each is self._clause else each for each in self._written.clauses)
        return replace(self._written, clauses=clauses)


class Mutator:
    def __init__(self, book: Book, results: Sequence[Result]) -> None:
        self.book = book
        self.cases: dict[str, list[_Case]] = defaultdict(list)
        for example, situation, outcome, _, _ in results:
            checks = tuple(c for step in example.steps if isinstance(c := read_example_step(book, step), Check))
            lines = outcome.lines if isinstance(outcome, Answer) else ()
            if situation:
                triggered = frozenset(line.clause.id for line in lines)
                self.cases[situation.question].append(_Case(situation, checks, example.file, example.line, triggered))
        self._before_the_roll: dict[tuple[str, int], list[Values]] = {}
        self._likeliest: tuple[str, list[_Case]] = ("", [])

    def fate(self, mutant: Mutant) -> Fate:
        clause, spoiled = mutant.clause, Spoiled(self.book, mutant)
        for case in self._cases_for(clause):
            if case.situation.bonus is not None and not self._could_differ(case, clause, spoiled.changed):
                continue
            outcome = spoiled.answer(case.situation, case.asks_for_readings)
            if any(miss(check, outcome) for check in case.checks):
                return "caught"
        only_in_when = spoiled.changed.effects == clause.effects
        return "harmless" if only_in_when and alters_nothing(self.book, clause, spoiled.changed) else "survived"

    def _cases_for(self, clause: Clause) -> list[_Case]:
        """The likeliest to catch a change in it come first, and the slow ones with odds last."""

        def unlikeliness(case: _Case) -> tuple[bool, bool, bool, int]:
            has_odds, elsewhere = case.situation.bonus is not None, case.file != clause.file
            return has_odds, elsewhere, clause.id not in case.triggered, abs(case.line - clause.line)

        if self._likeliest[0] != clause.id:
            cases = (case for question in questions_of(self.book, clause) for case in self.cases[question])
            self._likeliest = clause.id, sorted(cases, key=unlikeliness)
        return self._likeliest[1]

    def _could_differ(self, case: _Case, clause: Clause, changed: Clause) -> bool:
        """Odds take a pass for each roll, and most mutants are seen to do just as the clause does on any of them."""
        if case.situation.survey or case.asks_for_readings:
            return True
        if (key := (case.file, case.line)) not in self._before_the_roll:
            self._before_the_roll[key] = _with_dice_to_come(self.book, case.situation)
        before, after = all_of(clause.conditions), all_of(changed.conditions)
        truths = {(before(values), after(values)) for values in self._before_the_roll[key]}
        alike = {(False, False), *([(True, True)] if clause.effects == changed.effects else [])}
        return not (truths and truths <= alike)


def _with_dice_to_come(book: Book, situation: Situation) -> list[Values]:
    """The values in each pass of the question, and in each again with its dice given but not known."""
    odds = book.odds
    dice = (odds.total, odds.natural, *odds.other_dice) if odds else ()
    to_come = {name: Unknown(missing=frozenset([name])) for name in dice if name and name not in situation.facts}
    try:
        explorer, _, _, tree = explore(book, situation)
        runs = tree.outcome.runs()
        return [*(run.values for run in runs), *(explorer.evaluate({**run.stated, **to_come}).values for run in runs)]
    except QuestionError:
        return []
