"""The line that a GM reads aloud: the answer to what was asked, and what it leaves out."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.answer import Answer, Last
from ..model.fact import ALLOWED, Unknown
from ..model.thing import bare_name
from ..model.told import only_told
from .entries import thing_entries
from .figure import as_a_change, figure, what_happens, which
from .reasons import telling_lines
from .said import Said, told_results, whole_verdict
from .yes_or_no import yes_or_no


def with_first_line(answer: Answer) -> Answer | None:
    """None if the decision does not answer what was asked."""
    situation = answer.situation
    said = _said(answer)
    if not said:
        return None
    text = said.text
    # Someone who asked about flanking has to hear that there is no such rule, and not only "Normal roll".
    absent = [each.about for each in situation.no_rule if each.about not in situation.uncounted]
    telling = telling_lines(answer)
    nothing_applies = not any(line.status == "applied" for line in telling)
    if absent and situation.in_words and (nothing_applies or situation.asked.shape != "scene"):
        text += f" {answer.book.title} has no rule for {' or '.join(absent)}."
    told = [thing.name for thing in only_told(answer.book, situation.question, situation.facts)]
    if told and said.answer:
        return None  # a flat yes or no leaves no room for what was not counted
    left_out = []
    if situation.uncounted:
        left_out.append(f"{quoted(situation.uncounted)}, which {answer.book.title} does not have")
    if told:
        left_out.append(f"{quoted(list(map(bare_name, told)))}, which {answer.book.title} only describes")
    if situation.unread:
        left_out.append(f"{quoted(situation.unread)}, which {'were' if situation.unread[1:] else 'was'} not understood")
    if left_out:
        text = f"{text.rstrip('.')}, not counting {', or '.join(left_out)}."
    turns_on = said.fork.fact if said.fork else ""
    return replace(
        answer,
        verdict=text,
        reply="partial" if left_out else "verdict",
        answer=said.answer,
        rules=thing_entries(answer.book, told),
        telling=telling,
        last=Last(situation, turns_on),
    )


def quoted(names: Sequence[str]) -> str:
    *firsts, last = (f'"{name}"' for name in names)
    return f"{', '.join(firsts)} or {last}" if firsts else last


def _said(answer: Answer) -> Said | None:
    match answer.situation.asked.shape:
        case "yes or no":
            return yes_or_no(answer)
        case "which":
            return which(answer)
        case "how much" if _has_a_verdict(answer) or answer.situation.asked.facts:
            return figure(answer)
    if answer.situation.in_words and not _has_a_verdict(answer):
        results = answer.book.questions[answer.situation.question].results
        return as_a_change(answer, answer.book.facts[results[0]]) if results else None
    return what_happens(answer) if answer.situation.asked.shape == "what happens" else whole_verdict(answer)


def _has_a_verdict(answer: Answer) -> bool:
    """Whether it says more than that some number is missing."""
    book = answer.book
    question = book.questions[answer.situation.question]
    if answer.allowed is False or answer.said or (question.allowed and answer.values[ALLOWED] is True):
        return True
    if not question.results:
        return bool(answer.forks)
    key = book.facts[question.results[0]].key
    if any(branch.results[key] is not None for fork in answer.forks for branch in fork.branches):
        return True
    first = answer.values[question.results[0]]
    lacks_a_number = isinstance(first, Unknown) and bool(first.missing)
    return not lacks_a_number or any(told_results(answer).values())
