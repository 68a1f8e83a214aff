"""Whether a decision leaves out a spell or a feature that the words name, which is a sign that they were misread."""

from ..decide.plan import plan_for
from ..model.answer import Answer
from ..model.fact import ALLOWED, item_of
from .reasons import lines_behind


def passes_over_a_power(answer: Answer) -> bool:
    book, situation = answer.book, answer.situation
    powers = [name for name in situation.facts if item_of(name) and name in book.things]
    powers = [name for name in powers if name not in situation.of_the_party]
    if not powers:
        return False
    question, asked = book.questions[situation.question], situation.asked
    tells_a_scene = asked.shape in ("scene", "what happens")
    if answer.allowed is False:
        # "What does Pass without Trace add?" is not answered by there being nothing to hide behind.
        return not any(fact in answer.values and _is_so(answer, fact) for fact in _read_by_the_ban(answer))
    if ALLOWED in asked.facts or (question.allowed and tells_a_scene):
        # "Can I deflect a fire bolt?" is about the feature's own limits, so a yes that never came to it is no answer.
        cited = (clause for line in answer.lines for clause in (line.clause, line.by) if clause)
        return not {fact for clause in cited for fact in clause.reads()}.issuperset(powers)
    # Anyone in a fight may be under a spell that changes nothing. In any other scene it was named for a reason.
    may_be_idle = asked.shape != "yes or no" and (not tells_a_scene or question.id == book.main_question.id)
    return not (may_be_idle or plan_for(book, question.id).bearing.issuperset(powers))


def _read_by_the_ban(answer: Answer) -> set[str]:
    return {fact for line in lines_behind(answer, [ALLOWED]) for fact in line.clause.reads() if isinstance(fact, str)}


def _is_so(answer: Answer, fact: str) -> bool:
    """Stated or brought about, and no mere default."""
    return answer.values[fact] != plan_for(answer.book, answer.situation.question).start[fact]
