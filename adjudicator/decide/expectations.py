"""Whether an answer is what a worked example's Then step expects."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from ..errors import QuestionError
from ..language.examples import Check
from ..language.tokens import plain
from ..model.answer import Answer, Line, percent
from ..model.book import Book
from ..model.condition import Key, facts_behind, given, marked, read_by
from ..model.dice import Dice
from ..model.fact import ALLOWED, Known, Unknown, Value, spelled
from ..model.figures import with_figures
from ..model.saying import say
from .distribution import distribution
from .logic import all_of
from .plan import plan_for
from .sentences import figure

NO_READINGS = "the book has no other readings, since it has no rulings folder"


def miss(check: Check, outcome: Answer | QuestionError) -> str:
    """What came instead, or nothing if the check holds."""
    if isinstance(outcome, QuestionError):
        return "" if check.kind == "refused" else f"the question was refused: {outcome}"
    if check.kind in ("holds", "unsettled"):
        return _miss_on_facts(check, outcome)
    if check.kind in ("applies", "absent", "set aside", "call", "effect"):
        return _miss_on_clause(check, outcome)
    if check.kind in ("reading", "no reading"):
        titles = "; ".join(reading.offer.title for reading in outcome.readings if reading.offer)
        instead = titles or ("no other reading matters" if outcome.book.offers else NO_READINGS)
        return "" if bool(titles) == (check.kind == "reading") else instead
    if check.kind == "chance":
        odds = str(outcome.odds.chance) if outcome.odds else "no odds"
        return "" if odds == check.detail else odds
    if check.kind == "chance of":
        return _miss_on_a_spread(check, outcome)
    if check.kind == "average":
        average = next((each.average for each in outcome.rolled if each.fact == check.name), None)
        if average is None:
            return f"it is no result with dice ({outcome.verdict})"
        return "" if float(figure(average)) == float(check.detail) else figure(average)
    forks = [fork.fact for fork in outcome.forks]
    held = {
        "refused": False,
        "depends": check.name in forks,
        "settled": not forks,
        "verdict": _within(check.detail, [outcome.verdict]),
        "no rule": _within(check.detail, (entry.about for entry in outcome.situation.no_rule)),
        "conflict": bool(outcome.conflicts),
    }
    return "" if held[check.kind] else outcome.verdict


def _within(text: str, places: Iterable[str]) -> bool:
    return any(text.lower() in plain(place).lower() for place in places)


def _miss_on_facts(check: Check, answer: Answer) -> str:
    book, question = answer.book, answer.situation.question
    facts: list[Key] = [check.name] if check.name else read_by(check.conditions)
    plan = plan_for(book, question)
    known, stated = dict(answer.values), with_figures(book, answer.situation.facts)
    known.update((given(name), name in stated) for name in marked(facts, "given"))
    # Outside the question a fact keeps its default, and a check on that could never fail.
    if absent := [fact for fact in facts if fact not in plan.reads and plan.bearing.isdisjoint(facts_behind([fact]))]:
        return f'"{question}" does not work out {_name(book, absent[0])}'
    if isinstance(known[check.name], Unknown | Dice) if check.name else all_of(check.conditions)(known) is True:
        return ""
    came = (_worded(answer, fact, known[fact]) for fact in dict.fromkeys(facts))
    return f"{', '.join(came)} ({answer.verdict})"


def _miss_on_a_spread(check: Check, answer: Answer) -> str:
    names = set(read_by(check.conditions))
    name = names.pop()
    if names or name not in (ALLOWED, *answer.book.questions[answer.situation.question].results):
        return "odds are given for one of the question's results at a time"
    value, holds = answer.values[name], all_of(check.conditions)
    chances: Sequence[tuple[Known | None, Fraction]]
    if spread := next((each for each in answer.spreads if each.fact == name), None):
        chances = spread.chances
    elif isinstance(value, Unknown):
        return f"there are no odds ({answer.verdict})"
    else:
        chances = distribution(value) if isinstance(value, Dice) else [(value, Fraction(1))]
    share = sum((share for value, share in chances if value is not None and holds({name: value})), Fraction())
    return "" if percent(share) == check.detail else percent(share)


def _worded(answer: Answer, fact: Key, value: Value) -> str:
    book = answer.book
    if isinstance(value, Unknown):
        return f"{_name(book, fact)} is not settled"
    if isinstance(fact, str) and book.facts[fact].type != "number" and book.facts[fact].says:
        return say(book, answer.situation.question, fact, value)
    return f"{_name(book, fact)} is {spelled(value)}"


def _name(book: Book, fact: Key) -> str:
    if isinstance(fact, str):
        return book.facts[fact].name
    return (
        f"whether {_name(book, fact.name)} is {fact.kind}"
        if fact.kind != "applies"
        else f'whether "{fact.name}" applies'
    )


def _miss_on_clause(check: Check, answer: Answer) -> str:
    lines = [line for line in answer.lines if check.name in line.clause.names]
    if check.kind == "absent":
        branches = [line for fork in answer.forks for branch in fork.branches for line in branch.lines]
        lines += [line for line in (*branches, *(line for _, line in answer.asides)) if check.name in line.clause.names]
        held = all(line.status == "set_aside" for line in lines)
    else:
        held = any(_fits(check, line) for line in lines)
    return "" if held else ", ".join(map(_fate, lines)) or f'"{check.name}" was not triggered ({answer.verdict})'


def _fate(line: Line) -> str:
    fate = f"set aside by {line.by.id}" if line.by else "applied" if line.status == "applied" else "the GM's call"
    return f'"{line.clause.id}" is {fate}: {"; ".join(line.effects)}'


def _fits(check: Check, line: Line) -> bool:
    if check.kind == "effect":
        return _within(check.detail, line.effects)
    if check.kind == "set aside":
        return line.by is not None and check.detail.lower() in ("", *line.by.names)
    if check.kind == "call":
        typical = re.sub(r"(?<![0-9])d", "1d", check.detail.lstrip("+"))
        return line.status == "gm_call" and typical in ("", str(line.typical).lstrip("+"))
    return line.status == "applied"
