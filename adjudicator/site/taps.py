"""What a tap on the Ask page does to the facts."""

from collections.abc import Mapping
from typing import Any

from ..decide.plan import plan_for
from ..model.book import Book
from ..model.fact import Known
from ..model.situation import Situation
from ..read.question import amended

# One of: {question}, {fact, value}, {bonus}, {grant, amount} and {withdraw}. A value of None clears.
# A fact that comes from one of the answer's branches has `branch` too.
Tap = Mapping[str, Any]


def tapped(book: Book, situation: Situation, tap: Tap) -> Situation:
    odds = book.odds
    if odds and situation.bonus is not None and odds.natural in situation.facts:
        situation = _without(situation, odds.total)  # it is worked out again from the other two
    if "question" in tap:
        return _with_question(book, situation, tap["question"])
    if "bonus" in tap:
        return situation._replace(bonus=tap["bonus"])
    if "grant" in tap:
        return situation._replace(grants={**situation.grants, tap["grant"]: tap.get("amount")})
    if "withdraw" in tap:
        grants = {name: amount for name, amount in situation.grants.items() if name != tap["withdraw"]}
        return situation._replace(grants=grants)
    return _with_fact(book, situation, tap["fact"], tap["value"])


def _with_question(book: Book, situation: Situation, question: str) -> Situation:
    if question == situation.question:
        return situation
    # Whatever this question has no use for would have no switch to turn it off.
    plan = plan_for(book, question)
    facts = {name: value for name, value in situation.facts.items() if name in plan.bearing}
    grants = {name: amount for name, amount in situation.grants.items() if name in plan.compiled}
    return Situation(question, facts, grants)


def _with_fact(book: Book, situation: Situation, name: str, value: Known | None) -> Situation:
    if value is None:
        return _without(situation, name)
    # A number is sent at each keystroke, and the "3" on the way to "30" must not displace anything.
    if book.facts[name].type == "number":
        return situation.stating({name: value})
    return amended(book, situation, Situation(situation.question, {name: value}))


def _without(situation: Situation, fact: str) -> Situation:
    return situation._replace(facts={name: value for name, value in situation.facts.items() if name != fact})
