"""The answer to a settled question. It is given only if its worked example, run now, comes out as it says."""

from dataclasses import replace
from itertools import dropwhile, takewhile

from ..decide.answer import decide
from ..errors import QuestionError
from ..model.answer import Answer, Last, YesOrNo
from ..model.book import Book, Example
from ..model.entries import rulings_on, settled_questions
from ..model.understanding import SettledMatch
from .reasons import telling_lines


def settled_reply(book: Book, recognised: SettledMatch) -> Answer | None:
    """None if anything else that the line says could change the answer."""
    situation = recognised.situation
    _, example = settled_questions(book)[situation.asked.settled]
    try:
        if all(_holds(example, decide(book, situation.stating(facts))) for facts in recognised.doubts):
            return settled_answer(decide(book, situation))
    except QuestionError:
        pass  # the line says something that cannot be so in the example
    return None


def settled_answer(decided: Answer) -> Answer | None:
    book, situation = decided.book, decided.situation
    if situation.unread or situation.asked.settled not in settled_questions(book):
        return None
    entry, example = settled_questions(book)[situation.asked.settled]
    # A ruling may change what the answer's words say without failing the example, as one in words alone does.
    ruled = rulings_on(book, entry) or any(line.clause.ruling for line in decided.lines)
    if ruled or not _holds(example, decided):
        return None
    word: YesOrNo | None = example.yes_or_no
    verdict = example.answer
    if situation.asked.denied:
        word = "no" if word == "yes" else "yes"
        verdict = example.opposite_answer
    # The results are the example's, and not those of whatever numbers the line gave.
    return replace(
        decided,
        verdict=verdict,
        answer=word,
        allowed=None,
        results=dict.fromkeys(decided.results),
        forks=(),
        odds=None,
        telling=telling_lines(decided),
        last=Last(situation),
    )


def _holds(example: Example, decided: Answer) -> bool:
    # Imported here, since no other reply has steps to read.
    from ..decide.expectations import miss
    from ..language.examples import Check, read_example_step

    steps = takewhile(lambda step: step.part == "then", dropwhile(lambda step: step.part != "then", example.steps))
    checks = (read_example_step(decided.book, step) for step in steps)
    return not any(miss(check, decided) for check in checks if isinstance(check, Check))
