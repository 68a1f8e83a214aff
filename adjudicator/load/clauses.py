"""Reading a clause's steps, and checking that a book's clauses fit together."""

from collections.abc import Iterable, Iterator
from graphlib import CycleError

from .. import limits
from ..errors import Problem, StepError, did_you_mean
from ..language.conditions import read_conditions
from ..language.effects import BRACES, read_effects
from ..language.examples import Check, read_example_step
from ..language.phrases import phrases
from ..model.book import Book, Caution
from ..model.clause import Clause
from ..model.condition import Condition
from ..model.effects import (
    Add,
    CapClauses,
    Conclude,
    Effect,
    Halve,
    Keep,
    Multiply,
    Note,
    OnClauses,
    OnFact,
    Say,
    Worded,
    WorkOut,
    type_group,
)
from ..model.order import order


def read_clause(book: Book, draft: Clause, problems: list[Problem]) -> Clause:
    conditions: list[Condition] = []
    effects: list[Effect] = []
    calls: set[bool] = set()
    for step in draft.steps:
        try:
            if step.part == "given":
                conditions += read_conditions(phrases(book), step.text)
            else:
                read, call = read_effects(phrases(book), step.text)
                effects += read
                # A note may explain either kind.
                calls |= {call} if call or not isinstance(read[0], Note | Say) else set()
        except StepError as error:
            problems.append(Problem(draft.file, step.line, str(error)))
    if len(calls) > 1:
        message = f'"{draft.title}" mixes the GM\'s call with what always happens. Make it two clauses.'
        problems.append(Problem(draft.file, draft.line, message))
    for question in set(draft.questions) - set(book.questions):
        message = f'"{question}" is not a question of this book.{did_you_mean(question, book.questions)}'
        problems.append(Problem(draft.file, draft.line, message))
    clause = draft._replace(conditions=tuple(conditions), effects=tuple(effects), call=True in calls)
    types = (type_group(effect.type, effect.sign) for effect in clause.each(Add) if effect.type)
    clause = clause._replace(groups=tuple(dict.fromkeys([*clause.groups, *types])))
    if stands_alone(clause) and not clause.questions:
        if len(book.questions) > 1 and not clause.ruling:
            message = f'Say which questions "{draft.title}" bears on, with a tag such as @for:{book.main_question.id}.'
            problems.append(Problem(draft.file, draft.line, message))
        return clause._replace(questions=tuple(book.questions)[:1])
    return clause


def stands_alone(clause: Clause) -> bool:
    """True if the clause feeds no result, so that nothing but a tag can tie it to a question."""
    return bool(clause.effects) and not clause.has(OnFact | OnClauses)


def check_clauses(book: Book, clauses: Iterable[Clause], removed: Iterable[str] = ()) -> Iterator[Problem]:
    """Duplicate and dangling ids among them, and cycles. A name in `removed` may be mentioned, and matches nothing."""
    if len(book.clauses) > limits.CLAUSES + limits.RULINGS:
        yield too_many(book.clauses[-1].file)
        return
    first: dict[str, Clause] = {}
    known = {*book.named, *removed, *(type_group(each, sign) for each in book.bonus_types for sign in (1, -1))}
    for clause in clauses:
        other = first.setdefault(clause.id, clause)
        if other is not clause:
            yield Problem(
                clause.file, clause.line, f'The id "{clause.id}" is also used at {other.file}:{other.line}. Rename one.'
            )
        for group in () if clause.ruling else set(clause.groups) & book.by_id.keys():
            yield Problem(clause.file, clause.line, f'"{group}" is both a group and a clause\'s id. Rename one.')
        for name in set(clause.mentions()) - known:
            line = next((step.line for step in clause.steps if name in step.text.lower()), clause.line)
            yield Problem(clause.file, line, _dangling(book, name))
    if len(book.by_id) == len(book.clauses):
        yield from _cycles(book)


def unread_braces(book: Book) -> Iterator[Caution]:
    for clause in book.clauses:
        for effect in (effect for effect in clause.effects if isinstance(effect, Worded)):
            for braces in BRACES.finditer(effect.text):
                if all(braces[0] != blank.written for blank in effect.blanks):
                    fix = did_you_mean(braces[1], book.names)
                    message = f"{braces[0]} is no number or choice of this book, so it is shown as it is.{fix}"
                    line = next((step.line for step in clause.steps if braces[0] in step.text), clause.line)
                    yield Caution(clause.file, line, message, certain=False)


def idle_stacking(book: Book) -> Iterator[Caution]:
    """Scaling, ranking and capping clauses act on what others add, and would pass over one that sets a number."""
    for clause in book.clauses:
        for effect in (each for each in clause.effects if isinstance(each, Keep | Multiply | Halve | CapClauses)):
            for other in (book.by_id[name] for name in effect.names if name in book.by_id):
                if not other.has(Add) and other.has(Conclude | WorkOut):
                    message = (
                        f'"{effect.text}" has no effect on "{other.id}", which sets a value and adds nothing. '
                        f'Write "{other.id}" with "goes up by".'
                    )
                    line = next((step.line for step in clause.steps if effect.text in step.text), clause.line)
                    yield Caution(clause.file, line, message, certain=True)


def too_many(file: str) -> Problem:
    return Problem(file, 1, f"A book may have at most {limits.CLAUSES:,} clauses.")


def _dangling(book: Book, name: str) -> str:
    return f'No clause or group is named "{name}".{did_you_mean(name, book.named)}'


def _cycles(book: Book) -> Iterator[Problem]:
    for question in book.questions:
        try:
            book.of_question(order, question)
        except CycleError as error:
            circle = [book.by_id[name] for name in sorted({name for kind, name in error.args[1] if kind == "clause"})]
            places = ", ".join(f'"{clause.id}" ({clause.file}:{clause.line})' for clause in circle)
            message = f"These clauses form a cycle, so none can be decided first: {places}. Break it at one of them."
            if len(circle) == 1:
                message = f"{places} is a cycle: it reads what it changes. Use a second quantity, with starts_as."
            yield Problem(circle[0].file, circle[0].line, message)


def check_examples(book: Book, removed: Iterable[str] = ()) -> Iterator[Problem]:
    known = {*book.named, *removed}
    for example in book.examples:
        for step in example.steps:
            try:
                read = read_example_step(book, step)
            except StepError as error:
                yield Problem(example.file, step.line, str(error))
                continue
            if isinstance(read, Check) and read.kind not in ("depends", "unsettled", "average"):
                names = [read.name, read.detail if read.kind == "set aside" else ""]
                yield from (Problem(example.file, step.line, _dangling(book, n)) for n in names if n and n not in known)
