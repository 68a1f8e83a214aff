"""Worked examples, run and put into words."""

from typing import Any, NamedTuple

from ..check.trial import Result, run_example
from ..errors import QuestionError
from ..language.examples import Asking, Setting, read_example_step
from ..model.answer import Answer
from ..model.book import Book, Example
from ..show.sections import sentence
from .answers import laid_out


class Worked(NamedTuple):
    result: Result
    situation: str
    query: str
    answer: dict[str, Any]
    at_the_table: str  # the verdict with the table's rulings, where that differs


def work(book: Book, example: Example) -> Worked:
    """A book's examples are about the book, so they run without the table's rulings."""
    result = run_example(book.as_written, example)
    outcome, situation = result.outcome, _situation(book, example)
    if not isinstance(outcome, Answer):
        return Worked(result, situation, "", {"verdict": f"Refused: {outcome}", "allowed": False}, "")
    ruled = outcome.verdict
    if book is not book.as_written:
        again = run_example(book, example).outcome
        ruled = f"Refused: {again}" if isinstance(again, QuestionError) else again.verdict
    return Worked(
        result, situation, _query(book, example, outcome), laid_out(outcome), ruled * (ruled != outcome.verdict)
    )


def _query(book: Book, example: Example, answer: Answer) -> str:
    """An example about a phrasing keeps its own words, which the flags alone would lose."""
    read = [read_example_step(book, step) for step in example.steps if step.part != "then"]
    typed = read[0].query if len(read) == 1 and isinstance(read[0], Asking) else ""
    return typed or answer.situation.query(book)


def _situation(book: Book, example: Example) -> str:
    facts, asked = [], ""
    for step in example.steps:
        read = read_example_step(book, step)
        if isinstance(read, Asking):
            asked = f"“{read.query}”" if read.query else sentence(step.text)
        elif isinstance(read, Setting) and read.flag.startswith("--grant="):
            name = read.flag.split("=")[1]
            title = book.by_id[name.lower()].title if name.lower() in book.by_id else name
            facts.append(step.text.replace(f'"{name}"', f"“{title}”"))
        elif isinstance(read, Setting) and not (book.map and read.flag.startswith("--map=")):
            facts.append(step.text)
    return f"{sentence('; '.join(facts))} {asked}" if facts else asked
