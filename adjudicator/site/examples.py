"""Worked examples, run and put into words."""

import shlex
from typing import Any, NamedTuple

from ..check.trial import Result, Trial, run_example
from ..errors import QuestionError
from ..language.examples import Asking, Setting, read_example_step
from ..model.answer import Answer
from ..model.book import Book, Example
from ..model.saying import sentence
from ..show.steps import quoted_title
from .answers import laid_out


class WorkedExample(NamedTuple):
    result: Result
    situation: str
    query: str
    answer: dict[str, Any]
    at_the_table: str  # the verdict with the table's rulings, where that differs


def work(book: Book, example: Example) -> WorkedExample:
    """A book's examples are about the book, so they run without the table's rulings."""
    result = run_example(book.as_written, example)
    outcome, verdict = result.outcome, _verdict(result.outcome)
    answer = laid_out(outcome) if isinstance(outcome, Answer) else {"verdict": verdict}
    ruled = verdict if book is book.as_written else _verdict(run_example(book, example).outcome)
    return WorkedExample(
        result, _situation(book, example), question_of(book, example), answer, "" if ruled == verdict else ruled
    )


def question_of(book: Book, example: Example) -> str:
    """The line that asks what an example asks."""
    trial, line = Trial(book), ""
    for step in example.steps:
        read = read_example_step(book, step)
        if isinstance(read, Setting):
            trial.take(step)
        elif isinstance(read, Asking):
            line = read.query or read.question
    return " ".join([line, *map(shlex.quote, trial.flags)])


def _verdict(outcome: Answer | QuestionError) -> str:
    return outcome.verdict if isinstance(outcome, Answer) else f"Refused: {outcome.in_words}"


def _situation(book: Book, example: Example) -> str:
    facts, asked = [], ""
    for step in example.steps:
        read = read_example_step(book, step)
        if isinstance(read, Asking):
            asked = f"“{read.query}”" if read.query else sentence(step.text)
        elif isinstance(read, Setting) and read.flag.startswith("--grant="):
            name = read.flag.split("=")[1]
            facts.append(step.text.replace(f'"{name}"', quoted_title(book, name.lower())))
        elif isinstance(read, Setting) and not (book.map and read.flag.startswith("--map=")):
            facts.append(step.text)
    return f"{sentence('; '.join(facts))} {asked}" if facts else asked
