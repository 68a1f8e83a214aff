"""Whether the examples pin the rules: spoil each clause in small ways, and see if any example notices."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Literal, NamedTuple

from ..decide.answer import decide
from ..decide.expectations import miss
from ..decide.plan import Plan, plan_for
from ..errors import QuestionError
from ..language.examples import Check, read_example_step
from ..model.amount import Sum
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.condition import Condition, Mark, Rung, Test
from ..model.dice import Dice, Pool, Term
from ..model.effects import Effect, WithAmount, Worded
from ..model.situation import Situation
from .proof import alters_nothing
from .search import questions_of
from .trial import Result

Fate = Literal["caught", "survived", "harmless"]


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
        for place, effect in enumerate(clause.effects):
            for change, other in _other_effects(effect):
                effects = (*clause.effects[:place], other, *clause.effects[place + 1 :])
                yield Mutant(clause, f'{change} in "{effect.text}"', clause._replace(effects=effects))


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


class Mutator:
    def __init__(self, book: Book, results: Sequence[Result]) -> None:
        self.book = book
        self.cases = []
        for example, situation, outcome, _, _ in results:
            checks = tuple(c for step in example.steps if isinstance(c := read_example_step(book, step), Check))
            triggered = (
                frozenset(line.clause.id for line in outcome.lines) if isinstance(outcome, Answer) else frozenset()
            )
            self.cases += [_Case(situation, checks, example.file, example.line, triggered)] if situation else []

    def fate(self, mutant: Mutant) -> Fate:
        clause, book = mutant.clause, self.book
        # A removed clause keeps its place but never holds, so that each question still works out the same facts.
        changed = mutant.changed or clause._replace(conditions=(*clause.conditions, (Test(0, "==", 1),)))
        # It reads and changes no more than it did, so all but the plans can be shared.
        spoiled = book.with_same_rules()
        questions = questions_of(book, clause)
        cases = [case for case in self.cases if case.situation.question in questions]
        cases.sort(
            key=lambda case: (case.file != clause.file, clause.id not in case.triggered, abs(case.line - clause.line))
        )
        planned = set()

        @cache
        def whole() -> Book:
            """Another reading is laid over the clauses themselves."""
            return replace(book, clauses=tuple(changed if each is clause else each for each in book.clauses))

        for case in cases:
            if (question := case.situation.question) not in planned:
                # Making a plan afresh would take many times as long as deciding by it.
                spoiled.spare(plan_for(book, question).with_spoiled(spoiled, changed), Plan, question)
                planned.add(question)
            outcome: Answer | QuestionError
            try:
                outcome = decide(whole() if case.asks_for_readings else spoiled, case.situation)
            except QuestionError as error:
                outcome = error
            if any(miss(check, outcome) for check in case.checks):
                return "caught"
        return "harmless" if changed.effects == clause.effects and alters_nothing(book, clause, changed) else "survived"
