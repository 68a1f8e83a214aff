"""A clause as a reader sees it: when, then, and what it beats or loses to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..model.book import Book
from ..model.clause import Clause
from ..model.dice import Dice, signed
from ..model.effects import Add, Effect, Note, SetAside, names_of
from ..model.precedence import overrides
from ..model.saying import sentence

_LABELLED = re.compile(r"(?i)(note|step [0-9]+|the verdict says) ?: ?(.+)")
# How the winner's entry puts it, and how the loser's does.
_RELATIONS = {
    "replace": ("Replaces", "Replaced at this table by"),
    "set aside": ("Overrides", "Overridden by"),
    "scale": ("Scales", "Scaled by"),
    "cancel": ("Cancels", "May cancel out under"),
    **dict.fromkeys(("best", "worst", "at most", "at least"), ("Limits", "Limited by")),
}


class Words(NamedTuple):
    text: str
    clause: str = ""  # the one that they name


class Said(NamedTuple):
    label: str
    words: tuple[Words, ...]
    part: str  # given, then or note

    @property
    def text(self) -> str:
        return "".join(words.text for words in self.words)


def said(book: Book, clause: Clause) -> list[Said]:
    lines: list[Said] = []
    switched_off = {effect.text: effect.names for effect in clause.each(SetAside)}
    for step in clause.steps:
        text, part = step.text, str(step.part)
        label = step.keyword.lower().replace("*", "and")
        if not any(line.part == part for line in lines):
            label = "When" if part == "given" else "Then" if any(s.part == "given" for s in clause.steps) else "Always"
        if clause.ruling and (names := switched_off.get(text)):
            text = " and ".join(f'"{name}"' for name in names) + (" are" if names[1:] else " is") + " switched off"
        if part == "then" and (match := _LABELLED.fullmatch(text)):
            text = match[2]
            if not match[1].lower().startswith("the"):
                label, part = match[1].capitalize(), "note"
        lines.append(Said(label, tuple(_words(book, clause, text)), part))
    if clause.ruling and clause.ruling.replaces and not has_then(clause):
        lines.append(Said("Then" if lines else "Always", _outcome(book, clause, clause.ruling.replaces), "then"))
    return lines


def has_then(clause: Clause) -> bool:
    return any(step.part == "then" for step in clause.steps)


def switches_off(clause: Clause) -> bool:
    """Whether it is a ruling that puts nothing in the place of the clause that it replaces."""
    return bool(clause.ruling and not has_then(clause) and not _own_effects(clause, clause.ruling.replaces))


def _own_effects(ruling: Clause, replaced: str) -> list[Effect]:
    return [effect for effect in ruling.effects if not isinstance(effect, Note) and names_of(effect) != (replaced,)]


def _outcome(book: Book, ruling: Clause, name: str) -> tuple[Words, ...]:
    """What a ruling with no Then step of its own does: it settles a call, or switches a clause off."""
    old = Words(f"“{book.by_id[name].title}”", name) if name in book.by_id else Words(f"“{name}”")
    effects = _own_effects(ruling, name)
    if not effects:
        return old, Words(" is switched off")
    return tuple(_words(book, ruling, "; ".join(dict.fromkeys(_settled(book, effect) for effect in effects))))


def _settled(book: Book, effect: Effect) -> str:
    if isinstance(effect, Add) and isinstance(effect.amount, int | Dice):
        return f"{book.facts[effect.fact].label} {signed(effect.amount)}"
    return effect.text


def in_a_line(book: Book, clause: Clause) -> str:
    text = ""
    for line in said(book, clause):
        joint = "" if not text else ". " if line.part == "note" else ", " if line.label == "Then" else " "
        label = f"{line.label}:" if line.part == "note" else line.label.lower() if text else line.label
        lead = "" if clause.ruling and label == "Always" else f"{label} "
        text = f"{text.removesuffix('.')}{joint}{lead}{line.text}"
    return sentence(text) if text else ""


def _words(book: Book, clause: Clause, text: str) -> Iterator[Words]:
    """A quoted id becomes that clause's title, and a group's name loses its dots or, in a ruling, is spelt out."""
    mentioned = set(clause.mentions())
    for piece in filter(None, re.split(r'("[^"\s]+")', text)):
        name = piece[1:-1].lower()
        if piece[0] != '"' or name not in mentioned:
            yield Words(piece)
        elif name in book.by_id:
            yield Words(f"“{book.by_id[name].title}”", name)
        elif clause.ruling and (members := [each for each in book.named.get(name, ()) if not each.ruling]):
            yield Words(_some_titles(members))
        else:
            yield Words(f"“{re.sub(r'[.-]', ' ', name)}”")


def _some_titles(clauses: list[Clause]) -> str:
    titles = [f"“{title}”" for title in dict.fromkeys(clause.title for clause in clauses)]
    return " or ".join(titles) if len(titles) <= 2 else f"{titles[0]}, {titles[1]} or the like"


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
