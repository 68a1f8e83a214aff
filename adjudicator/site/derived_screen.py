"""The GM screen of a book with no short lines of its own: its clauses, cut down to a line each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..model.amount import has_dice
from ..model.book import Book, slot_needs
from ..model.clause import Clause
from ..model.condition import Mark, Rung
from ..model.effects import Add, Cancel, Conclude, Effect, Forbid, Note, OnClauses, Say, SetAside, Shift, fact_of
from ..model.fact import ALLOWED
from ..model.saying import capitalised
from .answers import kind_of
from .switches import list_of
from .wording import has_then, replacements, said

# A rule's name of so few words is a label, such as a condition's. A longer one states the rule.
_LABEL = 2
_BRIEF = 18


class PanelResult(NamedTuple):
    text: str
    clause: Clause
    strong: bool = False  # it changes a result


class PanelLine(NamedTuple):
    form: str  # label, line, barred or gist
    when: str
    outcomes: list[PanelResult]
    both_ways: bool = False

    @property
    def brief(self) -> bool:
        """Whether its outcome is short enough to stand in a column."""
        length = sum(len(each.text) for each in self.outcomes)
        return bool(self.when) and 0 < length <= (_BRIEF if len(self.when) < 3 * _BRIEF else _BRIEF // 2)


class Panel(NamedTuple):
    heading: str
    entries: list[PanelLine]


def panels(book: Book) -> list[Panel]:
    replaced = replacements(book)

    def in_force(name: str) -> Clause:
        return in_force(replaced[name].id) if name in replaced else book.by_id[name]

    topics = [(t.name, [(rule.name, [*map(in_force, rule.clauses)]) for rule in t.rules]) for t in book.topics]
    placed = [clause for _, rules in topics for _, clauses in rules for clause in clauses]
    found = [_panel(book, heading, rules) for heading, rules in topics]
    found.append(Panel("What deeds cost", [*_costs(book, placed)]))
    return [panel for panel in found if panel.entries]


def _panel(book: Book, heading: str, rules: list[tuple[str, list[Clause]]]) -> Panel:
    entries: list[PanelLine] = []
    for name, clauses in rules:
        # Once one rule has a label, the next must too, or its lines would seem to fall under the first.
        labelled = len(name.split()) <= _LABEL or any(entry.form == "label" for entry in entries)
        entries += _entries(book, name, clauses, labelled)
    return Panel(heading, entries)


def _entries(book: Book, rule: str, clauses: list[Clause], labelled: bool) -> list[PanelLine]:
    bars = [clause for clause in clauses if clause.has(Forbid)]
    lines: dict[str, PanelLine] = {}
    barred, left_out = [], []
    for clause in clauses:
        is_the_one_bar = bars == [clause] and not _counts_up(book, clause)
        if is_the_one_bar or (clause in bars and (labelled or clause.ruling)):
            barred.append(PanelLine("barred", "", [PanelResult(clause.title, clause)]))
        elif clause not in bars and (line := _line(book, clause)):
            entry = lines.setdefault(line[0], PanelLine("line", capitalised(line[0]), []))
            entry.outcomes.append(line[1])
            entry.outcomes.sort(key=lambda each: not each.strong)
        elif any(not isinstance(effect, Note | Say) and not _cost(book, effect) for effect in clause.effects):
            left_out.append(clause)
    entries = [*_unmirrored(book, [*lines.values()]), *barred]
    if labelled:
        return [PanelLine("label", rule, []), *entries] if entries and rule else entries
    # What will not go on a line is summed up by its rule's name, unless the table has made that untrue.
    ruled = any(clause.ruling for clause in clauses)
    return [
        *(
            PanelLine("gist", "", [PanelResult(rule, clause)])
            for clause in sorted(left_out, key=kind_of)[:1]
            if not ruled
        ),
        *entries,
    ]


def _line(book: Book, clause: Clause) -> tuple[str, PanelResult] | None:
    main = [effect for effect in clause.effects if _counts(book, effect)]
    engines = _for_the_engine(book, clause) or (_counts_up(book, clause) and not any(_modifies(book, e) for e in main))
    if engines and not clause.ruling:
        return None
    lines = said(book, clause)
    when = " + ".join(_terse(line.text) for line in lines if line.part == "given")
    thens = [_terse(line.text) for line in lines if line.part == "then"]
    if main:
        stacks = any(isinstance(effect, OnClauses | Cancel) for effect in main)
        if has_then(clause) and not stacks:
            thens = [_terse(text) for text in dict.fromkeys(effect.text for effect in main)]
        instead = " instead" if clause.has(SetAside) and clause.has(Add) else ""
        outcome = PanelResult("; ".join(thens) + instead, clause, not stacks and not clause.call)
        return when and _scoped(book, clause, main, when), outcome
    beaten = clause.acts_on()
    is_an_exception = when and len(beaten) == 1 and beaten[0] in book.by_id
    if is_an_exception or (clause.ruling and not clause.has_only(Note | Add)):
        return when, PanelResult("; ".join(thens), clause)
    if clause.has(Say) and _about_a_condition(book, clause):
        return when, PanelResult("; ".join(effect.text for effect in clause.each(Say)), clause)
    return None


def _unmirrored(book: Book, entries: list[PanelLine]) -> list[PanelLine]:
    """Two lines that differ only in which side is which become one."""
    sides = list(book.declared.get("sides") or ())
    swap = dict(zip(sides, reversed(sides), strict=True)) if len(sides) == 2 else {}
    kept: dict[tuple[str, ...], PanelLine] = {}
    for entry in entries:
        outcomes = (f"{each.text} {kind_of(each.clause)}" for each in entry.outcomes)
        words = tuple(re.findall(r"\w+|\S", " ".join([entry.when, *outcomes]).lower()))
        if (mirror := tuple(swap.get(word, word) for word in words)) in kept:
            kept[mirror] = kept[mirror]._replace(both_ways=True)
        else:
            kept[words] = entry
    return list(kept.values())


def _for_the_engine(book: Book, clause: Clause) -> bool:
    """Whether it tests what the GM would never look up: a sum, a map's lines, or what the question left out."""
    geometry = {fact for fact in (book.map.facts.values() if book.map else ()) if book.facts[fact].type == "yes-no"}
    tests = [test for condition in clause.conditions for test in condition]
    sums = any(test.op not in ("is", "is not") and not isinstance(test.right, int | Rung) for test in tests)
    return (
        sums
        or any(isinstance(key, Mark) and key.kind != "applies" for key in clause.reads())
        or not geometry.isdisjoint(clause.reads())
    )


def _counts_up(book: Book, clause: Clause) -> bool:
    """Whether it is a step in keeping a tally: it turns on a number that was worked out, or on another clause."""
    return any(not isinstance(name, str) or _is_a_tally(book, name) for name in clause.reads())


def _is_a_tally(book: Book, name: str) -> bool:
    fact = book.facts[name]
    is_worked_out = fact.type == "number" and not fact.askable
    return name == ALLOWED or fact.counted or is_worked_out


def _modifies(book: Book, effect: Effect) -> bool:
    fact = book.facts.get(fact_of(effect))
    adds_dice = isinstance(effect, Add) and has_dice(effect.amount)
    return bool(fact and (fact.signed or fact.type == "choice" or adds_dice))


def _cost(book: Book, effect: Effect) -> bool:
    return fact_of(effect) in map(slot_needs, book.slots)


def _counts(book: Book, effect: Effect) -> bool:
    if isinstance(effect, Add | Conclude | Shift):
        return not _cost(book, effect)
    return isinstance(effect, OnClauses | Cancel) and not isinstance(effect, SetAside)


def _about_a_condition(book: Book, clause: Clause) -> bool:
    facts = [book.facts[name] if isinstance(name, str) else None for name in clause.reads()]
    return len(facts) == 1 and all(fact and not fact.counted and list_of(book, fact) for fact in facts)


def _scoped(book: Book, clause: Clause, effects: list[Effect], when: str) -> str:
    """With the questions that it is limited to, unless what it changes or its own words make that plain."""
    wanted = {name for name, question in book.questions.items() if any(fact_of(e) in question.results for e in effects)}
    stated = all(fact_of(effect) and book.facts[fact_of(effect)].askable for effect in effects)
    names = [name.replace("-", " ") for name in clause.questions]
    if stated or all(name in when.lower() for name in names) or (wanted and wanted <= set(clause.questions)):
        return when
    return f"{when} ({', '.join(names)})"


def _costs(book: Book, clauses: list[Clause]) -> Iterator[PanelLine]:
    for slot, name in book.slots.items():
        deeds = [
            PanelResult(book.facts[effect.amount].label, clause)
            for clause in clauses
            for effect in clause.each(Add)
            if effect.fact == slot_needs(slot) and isinstance(effect.amount, str)
            if {*clause.reads()} <= {effect.amount}
        ]
        if deeds:
            yield from (PanelLine("label", name.capitalize(), []), PanelLine("line", "", deeds))


def _terse(text: str) -> str:
    return re.sub(r"(?i)^(the|an?) |(?<= or )the ", "", text)
