"""A clause as a reader sees it: when, then, and what it beats or loses to."""

import re
from typing import NamedTuple

from ..model.book import Book
from ..model.clause import Clause
from ..model.dice import Dice, signed
from ..model.effects import Add, Effect, Note, SetAside, names_of
from ..model.precedence import overrides
from ..model.saying import sentence
from ..show.steps import Words, quoted_title, with_titles

_LABELLED = re.compile(r"(?i)(note|step [0-9]+|the verdict says) ?: ?(.+)")
# How the winner's entry puts it, and how the loser's does.
_RELATIONS = {
    "replace": ("Replaces", "Replaced at this table by"),
    "set aside": ("Overrides", "Overridden by"),
    "scale": ("Scales", "Scaled by"),
    "cancel": ("Cancels", "May cancel out under"),
    **dict.fromkeys(("best", "worst", "at most", "at least"), ("Limits", "Limited by")),
}


class ShownStep(NamedTuple):
    label: str
    words: tuple[Words, ...]
    part: str  # given, then or note

    @property
    def text(self) -> str:
        return "".join(words.text for words in self.words)


def said(book: Book, clause: Clause) -> list[ShownStep]:
    lines: list[ShownStep] = []
    switched_off = {effect.text: effect.names for effect in clause.each(SetAside)}
    for step in clause.steps:
        text, part = step.text, str(step.part)
        label = step.keyword.lower().replace("*", "and")
        if not any(line.part == part for line in lines):
            label = _first_label(clause, part)
        if clause.ruling and (names := switched_off.get(text)):
            text = " and ".join(f'"{name}"' for name in names) + (" are" if names[1:] else " is") + " switched off"
        if part == "then" and (match := _LABELLED.fullmatch(text)):
            text = match[2]
            if not match[1].lower().startswith("the"):
                label, part = match[1].capitalize(), "note"
        lines.append(ShownStep(label, tuple(with_titles(book, clause, text)), part))
    if clause.ruling and clause.ruling.replaces and not has_then(clause):
        lines.append(ShownStep("Then" if lines else "Always", _outcome(book, clause, clause.ruling.replaces), "then"))
    return lines


def _first_label(clause: Clause, part: str) -> str:
    if part == "given":
        return "When"
    return "Then" if any(step.part == "given" for step in clause.steps) else "Always"


def has_then(clause: Clause) -> bool:
    return any(step.part == "then" for step in clause.steps)


def switches_off(clause: Clause) -> bool:
    """Whether it is a ruling that puts nothing in the place of the clause that it replaces."""
    return bool(clause.ruling and not has_then(clause) and not _own_effects(clause, clause.ruling.replaces))


def _own_effects(ruling: Clause, replaced: str) -> list[Effect]:
    return [effect for effect in ruling.effects if not isinstance(effect, Note) and names_of(effect) != (replaced,)]


def _outcome(book: Book, ruling: Clause, name: str) -> tuple[Words, ...]:
    """What a ruling with no Then step of its own does: it settles a call, or switches a clause off."""
    old = Words(quoted_title(book, name), name if name in book.by_id else "")
    effects = _own_effects(ruling, name)
    if not effects:
        return old, Words(" is switched off")
    return tuple(with_titles(book, ruling, "; ".join(dict.fromkeys(_settled(book, effect) for effect in effects))))


def _settled(book: Book, effect: Effect) -> str:
    if isinstance(effect, Add) and isinstance(effect.amount, int | Dice):
        return f"{book.facts[effect.fact].label} {signed(effect.amount)}"
    return effect.text


def in_a_line(book: Book, clause: Clause) -> str:
    lines = said(book, clause)
    if not lines:
        return ""
    first, *others = lines
    lead = f"{first.label}: " if first.part == "note" else f"{first.label} "
    text = first.text if clause.ruling and first.label == "Always" else lead + first.text
    for line in others:
        text = text.removesuffix(".") + _joint(line) + line.text
    return sentence(text)


def _joint(line: ShownStep) -> str:
    if line.part == "note":
        return f". {line.label}: "
    return ", then " if line.label == "Then" else f" {line.label.lower()} "


def relations(book: Book) -> dict[str, dict[str, list[Clause]]]:
    """Each clause's id, with the clauses that it beats or loses to, under the words for how."""
    found: dict[str, dict[str, list[Clause]]] = {}
    for loser, winners in sorted(book.once(overrides).items()):
        for winner, how in winners.items() if loser in book.by_id else ():
            wins, loses = _RELATIONS[how]
            found.setdefault(winner.id, {}).setdefault(wins, []).append(book.by_id[loser])
            found.setdefault(loser, {}).setdefault(loses, []).append(winner)
    return found


def replacements(book: Book) -> dict[str, Clause]:
    """The clauses that no longer count at this table, each with the ruling that took its place."""
    return {each.ruling.replaces: each for each in book.clauses if each.ruling and not each.ruling.partly}
