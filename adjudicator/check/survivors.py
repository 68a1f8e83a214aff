"""A whole mutation test: what no example catches, grouped by clause, with the examples that would."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..model.book import Book
from ..model.saying import sentence
from .findings import Finding, shown_by
from .mutate import Mutant, Mutator, mutants
from .pinning import Pin, Pinner, as_gherkin
from .trial import Result

# Goes through some items, and shows how far it has come in what it is doing.
Progress = Callable[[Sequence[Any], str], Iterable[Any]]

_MOST_NAMED = 2


class Survivors(NamedTuple):
    """Those of one clause, or of all the rows of one outline."""

    name: str
    title: str
    place: str
    changes: str
    gherkin: Sequence[str]


class Mutation(NamedTuple):
    changes: int
    findings: Sequence[Finding]
    survivors: Sequence[Survivors]


def mutation(book: Book, results: Sequence[Result], progress: Progress) -> Mutation:
    mutator, every = Mutator(book, results), list(mutants(book))
    fates = [(each, mutator.fate(each)) for each in progress(every, "Changing clauses")]
    findings = [_finding("harmless", each, None) for each, fate in fates if fate == "harmless"]
    pinner, survived = Pinner(book, shown_by(results)), [each for each, fate in fates if fate == "survived"]
    groups: dict[tuple[str, str], list[tuple[Mutant, Pin | None]]] = {}
    for mutant in progress(survived, "Finding examples"):
        pin, clause = pinner.pin(mutant), mutant.clause
        groups.setdefault((clause.file, clause.scenario or clause.id), []).append((mutant, pin))
        findings.append(_finding("survived", mutant, pin))
    return Mutation(len(every), findings, [*map(_survivors, groups.values())])


def _finding(fate: str, mutant: Mutant, pin: Pin | None) -> Finding:
    clause = mutant.clause
    example = "\n".join(as_gherkin(f"{clause.id}: {mutant.change}", [pin])) if pin else ""
    return Finding(fate, clause.file, clause.line, f"{clause.id}: {mutant.change}", example=example)


def _survivors(group: Sequence[tuple[Mutant, Pin | None]]) -> Survivors:
    first = group[0][0].clause
    is_one = all(mutant.clause is first for mutant, _ in group)
    name, title = (first.id, first.title) if is_one else (first.groups[0], first.scenario)
    told = [mutant.change if is_one else f"in {mutant.clause.id}, {mutant.change}" for mutant, _ in group]
    changes = sentence(_some(told))
    if unpinned := [text for text, (_, pin) in zip(told, group, strict=True) if not pin]:
        changes += f" No example was found for: {_some(unpinned)}. That may alter no answer."
    pins = [pin for _, pin in group if pin]
    return Survivors(name, title, f"{first.file}:{first.line}", changes, as_gherkin(f'"{name}"', pins))


def _some(changes: Sequence[str]) -> str:
    more = len(changes) - _MOST_NAMED
    return "; ".join(changes[:_MOST_NAMED]) + (f"; and {more} more" if more > 0 else "")
