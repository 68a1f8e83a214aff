"""A chosen branch that covers a range, such as "6 feet or more".

The engine decides on one number of the range. The page must not claim that number, nor lean on it once it matters.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ..decide import spans
from ..errors import QuestionError
from ..model.answer import Answer
from ..model.book import Book
from ..model.fact import Known
from ..model.situation import Situation
from ..reply.answering import answer_situation
from ..show.rows import Data


class Range(NamedTuple):
    number: Known  # the one that stands for it
    label: str


Ranges = Mapping[str, Range]


def range_chosen(answer: Answer, fact: str, value: Known) -> Ranges:
    """Nothing, if the branch is one value alone."""
    about = answer.book.facts[fact]
    branches = (branch for fork in answer.forks if fork.fact == fact for branch in fork.branches)
    label = next((branch.label for branch in branches if branch.value == value), "")
    is_a_range = about.type == "number" and label not in ("", spans.label(about, value, value))
    return {fact: Range(value, label)} if is_a_range else {}


def without_outgrown(book: Book, situation: Situation, ranges: Ranges) -> Situation:
    """A later fact may bring in a clause that splits a range. Then the number is open again."""
    for fact, chosen in ranges.items():
        opened = situation._replace(facts={name: value for name, value in situation.facts.items() if name != fact})
        try:
            forks = answer_situation(book, opened).forks
        except QuestionError:
            return opened
        labels = [branch.label for fork in forks if fork.fact == fact for branch in fork.branches]
        if labels and chosen.label not in labels:
            situation = opened
    return situation


def with_ranges(data: Data, book: Book, ranges: Ranges) -> Data:
    """An answer's data, with each range where it would have claimed a number."""

    def told(fact: Data) -> Data:
        if chosen := ranges.get(fact["fact"]):
            return {**fact, "text": f"{book.facts[fact['fact']].name}: {chosen.label}", "lead": ""}
        return fact

    return {**data, "facts": [*map(told, data["facts"])]}
