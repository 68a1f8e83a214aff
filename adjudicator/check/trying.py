"""One pass for a situation that a check has made up, and which may well be impossible."""

from ..decide.branch import Explorer
from ..decide.outcome import Outcome
from ..decide.plan import plan_for
from ..errors import QuestionError
from ..model.book import Book
from ..model.clause import Clause
from ..model.order import clause_ids_of_question
from ..model.situation import Situation


def questions_of(book: Book, clause: Clause) -> list[str]:
    return [question for question in book.questions if clause.id in clause_ids_of_question(book, question)]


def outcome_of(book: Book, situation: Situation) -> Outcome | None:
    try:
        return Explorer(plan_for(book, situation.question), situation.grants).evaluate(situation.facts)
    except QuestionError:
        return None
