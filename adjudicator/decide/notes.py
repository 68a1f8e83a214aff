"""Remarks under the verdict: what had no bearing, what is missing, and which rulings need another look."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from ..model.book import Book
from ..model.clause import Clause
from ..model.fact import ALLOWED, Unknown
from ..model.saying import say
from ..model.situation import Situation
from .branch import Tree
from .evaluate import evaluate
from .plan import Plan, plan_for
from .verdict import flagged, missing, named

_MOST_WARNINGS = 3


def notes_on(plan: Plan, situation: Situation, tree: Tree) -> list[str]:
    book = plan.book
    notes = [
        f"No bearing on this question: {say(book, situation.question, fact, value)}."
        for fact, value in situation.facts.items()
        if fact not in plan.bearing
    ]
    stale = book.once(_stale)
    if situation.grants or stale:
        lines = [line for leaf in tree.leaves() for line in leaf.lines]
        cited = {each.id for line in lines for each in (line.clause, line.by) if each}
        notes += [
            f'Granting "{book.by_id[name].title}" changes nothing: that call does not arise here.'
            for name in (situation.grants.keys() - cited) & book.by_id.keys()
        ]
        notes += [note for clause, note, always in stale if always or clause.id in cited]
    if situation.bonus is None:
        notes += _half_given(plan, tree, situation.in_words)
    return [*_warnings(book), *sorted(notes)]


def _warnings(book: Book) -> Iterator[str]:
    """Nothing says which questions a lost rule bore on, so every answer mentions it."""
    for each in sorted(book.warnings, key=lambda each: not each.certain)[:_MOST_WARNINGS]:
        # An answer may be posted in a chat, which has no business with the folders of its host.
        name = re.split(r"[/\\]", each.file)[-1]
        yield f"Warning: {name}:{each.line}: {each.message}"
    if len(book.warnings) > _MOST_WARNINGS:
        yield f"`adjudicate test` lists all {len(book.warnings):,} warnings."


def _stale(book: Book) -> list[tuple[Clause, str, bool]]:
    """Once a ruling's clause is gone, nothing says which questions it bore on, so every answer mentions it."""
    found = []
    for clause in book.rulings:
        if clause.ruling and clause.ruling.stale:
            gone = (name := clause.ruling.replaces) not in book.by_id
            fate = "gone" if gone else "changed"
            found.append((clause, f'The book\'s "{name}" has {fate} since the ruling "{clause.id}" was made.', gone))
    return found


def _half_given(plan: Plan, tree: Tree, in_words: bool) -> Iterator[str]:
    """A result that the question gave some of the numbers for, or that is all there is to ask for."""
    wanted: dict[str, str] = {}
    called = named if in_words else partial(flagged, plan.book)
    if lacking := missing(plan, tree, [ALLOWED]):
        wanted[called(lacking)] = "whether it is allowed"
    first = next(iter(plan.question.results), "") if not (plan.question.allowed or in_words) else ""
    for name, needs in plan.book.once(_needs, plan.question.id).items():
        value = tree.outcome.values[name]
        if isinstance(value, Unknown) and value.missing and (name == first or not value.missing >= needs):
            wanted.setdefault(called(missing(plan, tree, [name])), plan.book.facts[name].name)
    return (f"Give {flags} to learn {about}." for flags, about in wanted.items())


def _needs(book: Book, question: str) -> Mapping[str, frozenset[str]]:
    """The numbers that each result lacks when the question gives nothing, but for any that may be assumed."""
    plan = plan_for(book, question)
    values, assumed = evaluate(plan, {}, {}).values, {each.fact for each in book.assumptions}
    return {
        name: value.missing - assumed if isinstance(value := values[name], Unknown) else frozenset()
        for name in plan.question.results
    }
