"""Fitting the steps that a sentence was read as to what the book has already."""

from ..decide.answer import explore
from ..decide.outcome import Outcome
from ..errors import AdjudicatorError, QuestionError, StepError
from ..language.conditions import read_statements
from ..language.effects import read_effects
from ..language.phrases import phrases
from ..model.book import Book
from ..model.clause import Clause
from ..model.effects import Add
from ..model.situation import Situation
from ..read.words.ruling.steps import Steps
from .vet import Unfit


def fitted(book: Book, steps: Steps) -> Steps:
    """A "+3 AC" for half cover is not on top of the book's +2. Raises Unfit if there is no telling which is meant."""
    if not steps.replaces:
        rivals, always = _already_changing(book, steps)
        if not rivals:
            return steps
        if len(rivals) > 1 or len(steps.given) > 1 or not always or len(rivals[0].effects) > 1:
            raise Unfit(f'It does not say whether it is in place of "{rivals[0].title}", or on top of that.')
        steps = steps._replace(given=(), questions=(), replaces=rivals[0].id)
    old = book.by_id[steps.replaces]
    if other := next(
        (each for each in book.rulings if old.id in (each.id, each.ruling and each.ruling.replaces)), None
    ):
        raise AdjudicatorError(f'The ruling "{other.id}" already says what that does. Drop it first.')
    effects = [effect for step in steps.then for effect in read_effects(phrases(book), step)[0]]
    if [each[1:] for each in effects] == [each[1:] for each in old.effects]:
        raise Unfit(f'{book.title} says so already: "{old.title}".')
    return steps


def _already_changing(book: Book, steps: Steps) -> tuple[list[Clause], bool]:
    """The clauses that change the same number because of these conditions, and whether they always do."""
    if steps.facts:
        return [], False
    numbers = {
        each.fact for step in steps.then for each in read_effects(phrases(book), step)[0] if isinstance(each, Add)
    }
    question = next(iter(steps.questions or book.questions))
    try:
        facts = dict(each for step in steps.given for each in read_statements(phrases(book), step))
        before, after = (explore(book, Situation(question, each))[-1] for each in ({}, facts))
    except (StepError, QuestionError):
        return [], False

    def changing(outcome: Outcome) -> set[Clause]:
        lines = (line for line in outcome.lines if line.status != "set_aside")
        return {line.clause for line in lines if numbers.intersection(each.fact for each in line.clause.each(Add))}

    anyway = {clause for leaf in before.leaves() for clause in changing(leaf)}
    cases = [changing(leaf) - anyway for leaf in after.leaves()]
    return sorted(set[Clause]().union(*cases), key=lambda each: each.id), all(cases)
