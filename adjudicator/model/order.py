"""Which clauses bear on a question, and the order in which they must be decided.

The order comes from what each clause reads and names, with ties broken by id, so the order of files never shows.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from graphlib import TopologicalSorter
from typing import NamedTuple

from .book import Book, slot_has, slot_needs, slot_trade
from .clause import Clause
from .condition import Key, applies, facts_behind, read_by
from .effects import Add, Effect, Forbid, OnClauses, OnFact, Pay, SetAside, fact_of, facts_read, names_of
from .fact import ALLOWED
from .figures import naming_facts


class Order(NamedTuple):
    steps: tuple[Clause | Key, ...]  # clauses, cut down to the effects that count here, and facts and marks to settle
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
    return Order(tuple(steps), frozenset(facts))


def keep_orders(book: Book, beneath: Book) -> None:
    """`book` is `beneath` with some clauses added. A question that none of them bears on keeps its order."""
    added = book.clauses[len(beneath.clauses) :]
    for question in book.questions:
        known = beneath.once(order, question)
        if not any(_bears_on(book, clause, question, known) for clause in added):
            book.spare(known, order, question)


def _bears_on(book: Book, clause: Clause, question: str, known: Order) -> bool:
    acted_on = {other for effect in clause.effects for other in members(book, clause, effect)}
    steps = [step for step in known.steps if isinstance(step, Clause)]
    names = set(clause.names)
    if any(not names.isdisjoint(step.acts_on()) for step in steps):
        return True
    if clause.questions:
        return question in clause.questions
    feeds = not known.facts.isdisjoint([*clause.changes(), *map(applies, names)])
    return feeds or any(step.id in acted_on for step in steps)


def clauses_in(book: Book, question: str) -> frozenset[str]:
    return frozenset(step.id for step in book.once(order, question).steps if isinstance(step, Clause))


def starts_as(book: Book, key: Key) -> str:
    return book.facts[key].starts_as if isinstance(key, str) else ""


def reached_by(book: Book, question: str, name: str) -> set[Key]:
    """The facts that a clause can change, directly or through other clauses."""
    clauses, facts = {name}, set[Key]()
    for step in book.once(order, question).steps:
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
    for step in reversed(book.once(order, question).steps):
        if not isinstance(step, Clause):
            if step in facts and starts_as(book, step):
                facts.add(starts_as(book, step))
            continue
        changed = {each for effect in step.effects for each in touches(book, step, effect)}
        if not facts.isdisjoint([*changed, *map(applies, step.names)]):
            clauses.add(step.id)
            facts.update(reads(book, step))
    return Sources(frozenset(facts - {fact}), frozenset(clauses))


def bearing(book: Book, question: str) -> set[str]:
    """The facts that the question's clauses read, directly, through an assumption, or as the figures of a thing."""
    facts = set(facts_behind(book.once(order, question).facts))
    for each in reversed(book.assumptions):
        if each.fact in facts:
            facts.update(facts_behind(read_by(each.conditions)))
    return facts | naming_facts(book, question, facts)


def members(book: Book, clause: Clause, effect: Effect) -> frozenset[str]:
    """The ids of the other clauses that an effect names."""
    return frozenset(other.id for name in names_of(effect) for other in book.named.get(name, ())) - {clause.id}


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
