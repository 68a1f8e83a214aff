"""The GM screen: what changes a roll, what a condition does and what a deed costs, cut down to a line each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..model.book import Book, slot_needs
from ..model.clause import STACKING, Clause, Effect
from .switches import list_of
from .wording import has_then, replacements, said

# A rule's name of so few words is a label, such as a condition's. A longer one states the rule.
_LABEL = 2
_BRIEF = 18


class Outcome(NamedTuple):
    text: str
    clause: Clause
    strong: bool = False  # it changes a result


class Entry(NamedTuple):
    form: str  # label, line, barred or plain
    when: str
    outcomes: list[Outcome]

    @property
    def brief(self) -> bool:
        """Whether its outcome is short enough to stand in a column."""
        return self.form == "line" and sum(len(each.text) for each in self.outcomes) <= _BRIEF


class Panel(NamedTuple):
    heading: str
    entries: list[Entry]


def panels(book: Book) -> list[Panel]:
    replaced = replacements(book)

    def in_force(name: str) -> Clause:
        return in_force(replaced[name].id) if name in replaced else book.by_id[name]

    topics = [(t.name, [(rule.name, [*map(in_force, rule.clauses)]) for rule in t.rules]) for t in book.topics]
    placed = {clause.id: clause for _, rules in topics for _, clauses in rules for clause in clauses}
    rest = [clause for clause in book.clauses if clause.id not in placed and clause.id not in replaced]
    found = [
        Panel(heading, [entry for name, clauses in rules for entry in _entries(book, name, clauses)])
        for heading, rules in (*topics, ("Table rulings", [("", rest)]))
    ]
    found.append(Panel("What deeds cost", [*_costs(book, [*placed.values(), *rest])]))
    return [panel for panel in found if panel.entries]


def _entries(book: Book, rule: str, clauses: list[Clause]) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for clause in clauses:
        if any(effect.kind == "forbid" for effect in clause.effects):
            entries[clause.id] = Entry("barred", "", [Outcome(clause.title, clause)])
        elif line := _line(book, clause):
            when, outcome = line
            entry = entries.setdefault(when, Entry("line", when[:1].upper() + when[1:], []))
            entry.outcomes.append(outcome)
            entry.outcomes.sort(key=lambda each: not each.strong)
    if 0 < len(rule.split()) <= _LABEL:
        return [Entry("label", rule, []), *entries.values()] if entries else []
    # A sum is no line of a table, but the rule's name says what it comes to.
    sums = [each for each in clauses if any(effect.kind in ("work out", "conclude") for effect in each.effects)]
    return [*entries.values()] or [Entry("plain", "", [Outcome(rule, each)]) for each in sums[:1] if rule]


def _line(book: Book, clause: Clause) -> tuple[str, Outcome] | None:
    if not clause.ruling and _for_the_engine(book, clause):
        return None
    kinds, lines = {effect.kind for effect in clause.effects}, said(book, clause)
    when = ", ".join(_terse(line.text) for line in lines if line.part == "given")
    thens = [_terse(line.text) for line in lines if line.part == "then"]
    if main := [effect for effect in clause.effects if _counts(book, effect)]:
        stacks = any(effect.names for effect in main)
        if has_then(clause) and not stacks:
            thens = [_terse(text) for text in dict.fromkeys(effect.text for effect in main)]
        instead = " instead" * ("set aside" in kinds and "add" in kinds)
        outcome = Outcome("; ".join(thens) + instead, clause, not stacks and not clause.call)
        return _scoped(book, clause, main, when or clause.title), outcome
    if ("set aside" in kinds and when) or (clause.ruling and kinds & {"work out", "at most", "at least"}):
        return when or clause.title, Outcome("; ".join(thens), clause)
    if "verdict" in kinds and _about_a_condition(book, clause):
        return when, Outcome("; ".join(effect.text for effect in clause.effects if effect.kind == "verdict"), clause)
    return None


def _for_the_engine(book: Book, clause: Clause) -> bool:
    """Whether it tests what the GM would never look up: a sum, a map's lines, or what the question left out."""
    geometry = {fact for fact in (book.map.facts.values() if book.map else ()) if book.facts[fact].type == "yes-no"}
    tests = [test for condition in clause.conditions for test in condition]
    sums = any(test.op not in ("is", "is not") and not isinstance(test.right, int) for test in tests)
    return sums or any(fact[0] == "?" or fact in geometry for fact in clause.reads())


def _counts(book: Book, effect: Effect) -> bool:
    if effect.kind == "add":
        return effect.fact not in map(slot_needs, book.slots)
    return effect.kind == "conclude" or (effect.kind in STACKING and bool(effect.names))


def _about_a_condition(book: Book, clause: Clause) -> bool:
    facts = [book.facts.get(name) for name in clause.reads()]
    return len(facts) == 1 and all(fact and not fact.counted and list_of(book, fact) for fact in facts)


def _scoped(book: Book, clause: Clause, effects: list[Effect], when: str) -> str:
    """With the questions that it is limited to, unless what it changes makes that plain."""
    wanted = {name for name, question in book.questions.items() if any(e.fact in question.results for e in effects)}
    stated = all(effect.fact and book.facts[effect.fact].askable for effect in effects)
    if not clause.questions or stated or (wanted and wanted <= set(clause.questions)):
        return when
    return f"{when} ({', '.join(clause.questions)})"


def _costs(book: Book, clauses: list[Clause]) -> Iterator[Entry]:
    for slot, name in book.slots.items():
        deeds = [
            Outcome(book.facts[effect.amount].label, clause)
            for clause in clauses
            for effect in clause.effects
            if effect.fact == slot_needs(slot) and isinstance(effect.amount, str)
            if {*clause.reads()} <= {effect.amount}
        ]
        if deeds:
            yield from (Entry("label", name.capitalize(), []), Entry("plain", "", deeds))


def _terse(text: str) -> str:
    return re.sub(r"(?i)^(the|an?) |(?<= or )the ", "", text)
