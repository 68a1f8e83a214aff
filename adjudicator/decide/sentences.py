"""What the verdict says of each result: its value, its dice, or the chance of each value."""

from collections.abc import Sequence
from fractions import Fraction

from ..model.answer import Rolled, Spread, percent
from ..model.book import Book
from ..model.dice import bounds
from ..model.fact import ALLOWED, Fact
from ..model.order import sources
from ..model.saying import outcome_in_words
from .logic import Values

# A number with more values than this is told as a range.
_MOST_VALUES = 4


def result_sentences(
    book: Book, question: str, values: Values, spreads: Sequence[Spread], rolled: Sequence[Rolled]
) -> dict[str, str]:
    """By the result's id, in the verdict's order. Some are empty."""
    said = {ALLOWED: ""} | {name: book.facts[name].sentence(values[name]) for name in book.questions[question].results}
    said |= {spread.fact: _chances(book.facts[spread.fact], spread) for spread in spreads}
    for name, dice, average in rolled:
        fact = book.facts[name]
        if book.of_question(sources, question, name).facts.isdisjoint(other.fact for other in rolled):
            text = fact.sentence(dice).rstrip(".")
            said[name] = f"{text}. On average {figure(average)}" if text and average is not None else text
        elif not any(spread.fact == name for spread in spreads):
            # Its dice are those of another result, and have been told once.
            said[name] = _range(fact, *bounds(dice))
    return said


def figure(average: Fraction) -> str:
    return f"{float(average):.2f}".rstrip("0").removesuffix(".")


def _range(fact: Fact, least: int, most: int) -> str:
    return fact.verdict.get("n", "").replace("{n}", f"{fact.figure(least)} to {fact.figure(most)}")


def _chances(fact: Fact, spread: Spread) -> str:
    (first, _), *others = spread.chances
    if not others and first is not None:
        return fact.sentence(first)
    if len(spread.numbers) > _MOST_VALUES:
        return _range(fact, min(spread.numbers), max(spread.numbers))
    if fact.id != ALLOWED and not any(value is not None and fact.sentence(value) for value, _ in spread.chances):
        return ""
    chances = list(spread.chances)
    if fact.type == "number":
        chances = [(value, share) for value, share in chances if value is None or fact.sentence(value)]
    if fact.type == "yes-no" and None not in dict(chances):
        chances = chances[:1]  # the chance of a no goes without saying
    if fact.type == "choice":
        return ", ".join(f"{percent(share)} {outcome_in_words(fact, value)}" for value, share in chances)
    return ", ".join(f"{outcome_in_words(fact, value)}: {percent(share)}" for value, share in chances)
