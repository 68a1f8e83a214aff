"""Which clauses bear on a question, and the order in which they must be decided.

The order comes from what each clause reads and names, with ties broken by id, so the order of files never shows.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from graphlib import TopologicalSorter
from typing import NamedTuple

from .book import Book, Memo, slot_has, slot_needs, slot_trade
from .clause import Clause
from .condition import Key, applies, facts_behind, read_by
from .effects import Add, Effect, Forbid, OnClauses, OnFact, Pay, SetAside, fact_of, facts_read, names_of
from .fact import ALLOWED
from .figures import naming_facts
from .stored import LazyTuple


class Order(NamedTuple):
    steps: Sequence[Clause | Key]  # clauses, cut down to the effects that count here, and facts and marks to settle
    facts: frozenset[Key]  # everything that the question reads or works out


_Node = tuple[str, Key]


def order(book: Book, question: str) -> Order:
    """Raises graphlib.CycleError, whose second argument lists ("clause" or "fact", id) around the cycle."""
    clauses, facts = _bearing_on(book, question)
    graph: TopologicalSorter[_Node] = TopologicalSorter()
    for fact in facts:
        if source := starts_as(book, fact):
            graph.add(("fact", fact), ("fact", source))
    for clause in clauses.values():
        node = ("clause", clause.id)
        graph.add(node, *(("fact", fact) for fact in reads(book, clause)))
        for name in clause.names:
            if applies(name) in facts:
                graph.add(("fact", applies(name)), node)
        for effect in clause.effects:
            if isinstance(effect, SetAside):
                for loser in members(book, clause, effect) & clauses.keys():
                    graph.add(("clause", loser), node)
            for fact in touches(book, clause, effect) & facts:
                graph.add(("fact", fact), node)
    graph.prepare()
    steps: list[Clause | Key] = []
    while ready := sorted(graph.get_ready(), key=lambda node: (node[0], str(node[1]))):
        steps += [clauses[str(name)] if kind == "clause" else name for kind, name in ready]
        graph.done(*ready)
    return Order(LazyTuple(steps), frozenset(facts))


def with_clauses(book: Book, added: Sequence[Clause]) -> Book:
    """What has been worked out about the book still serves each question that none of these bears on."""
    wider = replace(book, clauses=(*book.clauses, *added))
    kept = (question for question in book.questions if not _bear_on(wider, added, book, question))
    return wider.remembering(Memo(book, frozenset(kept)))


class Inlets(NamedTuple):
    """The ways by which a new clause could come to bear on a question."""

    facts: frozenset[Key]
    clauses: frozenset[str]
    names: frozenset[str]  # the clauses and groups that those act on


def inlets(book: Book, question: str) -> Inlets:
    steps, facts = book.of_question(order, question)
    clauses = [step for step in steps if isinstance(step, Clause)]
    names = frozenset(name for clause in clauses for name in clause.acts_on())
    return Inlets(facts, frozenset(clause.id for clause in clauses), names)


def _bear_on(book: Book, added: Sequence[Clause], beneath: Book, question: str) -> bool:
    ways = beneath.of_question(inlets, question)

    def bears(clause: Clause) -> bool:
        if not ways.names.isdisjoint(clause.names):
            return True
        if clause.questions:
            return question in clause.questions
        if not ways.facts.isdisjoint([*clause.changes(), *map(applies, clause.names)]):
            return True
        return any(not ways.clauses.isdisjoint(members(book, clause, effect)) for effect in clause.effects)

    return any(map(bears, added))


def clause_ids_of_question(book: Book, question: str) -> frozenset[str]:
    return book.of_question(inlets, question).clauses


def starts_as(book: Book, key: Key) -> str:
    return book.facts[key].starts_as if isinstance(key, str) else ""


def reached_by(book: Book, question: str, name: str) -> set[Key]:
    """The facts that a clause can change, directly or through other clauses."""
    clauses, facts = {name}, set[Key]()
    for step in book.of_question(order, question).steps:
        if not isinstance(step, Clause):
            if starts_as(book, step) in facts:
                facts.add(step)
        elif step.id in clauses or not facts.isdisjoint(reads(book, step)):
            facts.update(map(applies, step.names))
            for effect in step.effects:
                facts |= touches(book, step, effect)
                clauses |= members(book, step, effect)
    return facts


class Sources(NamedTuple):
    facts: frozenset[Key]
    clauses: frozenset[str]


def sources(book: Book, question: str, fact: Key) -> Sources:
    """Whatever could change a fact, directly or not."""
    facts, clauses = {fact}, set[str]()
    # Each step comes after all that it reads, so one pass from the end finds everything.
    for step in reversed(book.of_question(order, question).steps):
        if not isinstance(step, Clause):
            if step in facts and starts_as(book, step):
                facts.add(starts_as(book, step))
            continue
        changed = {each for effect in step.effects for each in touches(book, step, effect)}
        if not facts.isdisjoint([*changed, *map(applies, step.names)]):
            clauses.add(step.id)
            facts.update(reads(book, step))
    return Sources(frozenset(facts - {fact}), frozenset(clauses))


def bearing(book: Book, question: str) -> Set[str]:
    """The facts that the question's clauses read, directly, through an assumption, or as the figures of a thing."""
    facts = set(facts_behind(book.of_question(order, question).facts))
    for each in reversed(book.assumptions):
        if each.fact in facts:
            facts.update(facts_behind(read_by(each.conditions)))
    return facts | naming_facts(book, question, facts)


def members(book: Book, clause: Clause, effect: Effect) -> frozenset[str]:
    """The ids of the other clauses that an effect names."""
    if not (names := names_of(effect)):
        return frozenset()
    return frozenset(other.id for name in names for other in book.named.get(name, ())) - {clause.id}


def touches(book: Book, clause: Clause, effect: Effect) -> set[str]:
    """The facts whose value an effect can change directly."""
    if isinstance(effect, OnFact):
        return {effect.fact}
    if isinstance(effect, OnClauses) and not isinstance(effect, SetAside):
        return {each.fact for other in members(book, clause, effect) for each in book.by_id[other].each(Add)}
    return {ALLOWED} if isinstance(effect, Forbid | Pay) else set()


def reads_from_the_start(book: Book, clause: Clause) -> Iterator[Key]:
    """What it reads, and the facts that those start as."""
    for key in reads(book, clause):
        yield key
        if source := starts_as(book, key):
            yield source


def reads(book: Book, clause: Clause) -> Iterator[Key]:
    yield from clause.reads()
    for effect in clause.effects:
        yield from facts_read(effect)
        if isinstance(effect, Pay):
            for slot in book.slots:
                yield from (slot_has(slot), slot_needs(slot))
                yield from (slot_trade(slot, other) for other in book.slots if other != slot)


def _bearing_on(book: Book, question: str) -> tuple[Mapping[str, Clause], set[Key]]:
    """Work back from the question's results to everything that can change them."""
    # What brings a clause in: a fact that it changes, or a clause that it acts on.
    feeders: dict[Key, list[Clause]] = defaultdict(list)
    actors: dict[str, list[Clause]] = defaultdict(list)
    waiting: list[Clause | Key] = [ALLOWED, *book.questions[question].results, *book.questions[question].shows]
    for clause in book.clauses:
        if clause.questions and question not in clause.questions:
            continue
        for name in clause.names:
            feeders[applies(name)].append(clause)
        for effect in clause.effects:
            if isinstance(effect, OnFact):
                feeders[effect.fact].append(clause)
            elif isinstance(effect, OnClauses):
                for other in members(book, clause, effect):
                    actors[other].append(clause)
            elif clause.questions:
                waiting.append(clause)

    found: dict[str, Clause] = {}
    facts: set[Key] = set()
    while waiting:
        item = waiting.pop()
        if isinstance(item, Clause):
            if item.id not in found:
                found[item.id] = item
                waiting += [*reads(book, item), *actors.get(item.id, ())]
        elif item not in facts:
            facts.add(item)
            waiting += feeders.get(item, ())
            if source := starts_as(book, item):
                waiting.append(source)

    return {name: cut_down(clause, facts) for name, clause in found.items()}, facts


def cut_down(clause: Clause, facts: Set[Key]) -> Clause:
    """Without its effects on any other facts."""
    counting = tuple(each for each in clause.effects if not fact_of(each) or fact_of(each) in facts)
    return clause if len(counting) == len(clause.effects) else clause._replace(effects=counting)
