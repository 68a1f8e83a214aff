"""The pieces that a first line is made from."""

from collections.abc import Iterable
from typing import NamedTuple

from ..decide.sentences import result_sentences
from ..model.answer import Answer, Fork, Line, YesOrNo
from ..model.book import slot_needs
from ..model.condition import Key
from ..model.fact import Unknown
from ..model.saying import say, sentence
from .reasons import uncapitalised


class Said(NamedTuple):
    text: str
    answer: YesOrNo | None = None
    fork: Fork | None = None  # what it depends on


def whole_verdict(answer: Answer) -> Said:
    return Said(answer.verdict, fork=next(iter(answer.forks), None))


def left_to_the_gm(line: Line) -> Said:
    return Said(sentence(f"That is the GM's call: {uncapitalised(line.clause.title)}"), "depends")


def state_of(answer: Answer, facts: Iterable[Key]) -> list[str]:
    """The book's sentences for the facts, or its phrase for the first where the verdict would be silent."""
    book = answer.book
    values = ((book.facts[name], answer.values[name]) for name in facts if isinstance(name, str))
    settled = [(fact, value) for fact, value in values if not isinstance(value, Unknown)]
    unusual = [fact.sentence(value) for fact, value in settled if value and value != fact.default]
    usual = [fact.sentence(value) for fact, value in settled]
    phrases = [say(book, answer.situation.question, fact.id, value) for fact, value in settled[:1]]
    texts = next((each for each in (unusual, usual, phrases) if any(each)), [])
    return [sentence(text) for text in dict.fromkeys(texts) if text]


def told_results(answer: Answer) -> dict[str, str]:
    """What the verdict says of each result, by its id."""
    return result_sentences(answer.book, answer.situation.question, answer.values, answer.spreads, answer.rolled)


def odds_of(answer: Answer, facts: Iterable[Key]) -> str:
    """The chances of those that wait on dice, or nothing."""
    told = told_results(answer) if answer.spreads else {}
    waiting = (each.fact for each in answer.spreads if each.fact in facts and len(each.chances) > 1)
    return " ".join(sentence(told[name]) for name in waiting if told.get(name))


def stated(answer: Answer, facts: Iterable[str]) -> str:
    situation = answer.situation
    return " and ".join(say(answer.book, situation.question, name, situation.facts[name]) for name in facts)


def actions_taken(answer: Answer) -> str:
    needs = {name: answer.values.get(slot_needs(slot), 0) for slot, name in answer.book.slots.items()}
    taken = [f"{n} {name}{'s' if n != 1 else ''}" for name, n in needs.items() if isinstance(n, int) and n > 0]
    return sentence("It takes " + " and ".join(taken)) if taken else ""
