"""The page of what changed from the book that this one extends, entry by entry."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..check.contrast import distance, runs
from ..check.summary import what_changed
from ..model.book import Book
from ..model.entries import entries
from ..show.diff import entry_title, extent, gist, groups, headline
from ..show.rows import Data
from .addresses import free_name
from .wording import in_a_line

# Past this distance a text has been said anew, and marks would suggest that what was only reworded has gone.
_TOO_FAR_TO_MARK = 0.35


class Block(NamedTuple):
    """A paragraph or a list. Each line is in runs, and each run says whether the other book lacks its words."""

    is_list: bool
    lines: list[list[tuple[str, bool]]]


class OldOrNew(NamedTuple):
    label: str
    is_old: bool
    blocks: list[Block]
    source: str = ""


class ClauseChange(NamedTuple):
    id: str  # if the new book has it
    title: str
    was: str
    now: str


class Card(NamedTuple):
    anchor: str
    title: str
    is_open: bool  # its gist shows without a tap
    gist: list[OldOrNew]
    in_full: list[OldOrNew]
    examples: Sequence[Data]
    questions: Sequence[Data]
    clauses: list[ClauseChange]
    dropped_notes: list[str]


class CardGroup(NamedTuple):
    kind: str
    heading: str
    known: str
    cards: list[Card]


class ChangesPage(NamedTuple):
    headline: str
    extent: str
    groups: list[CardGroup]


def changes_pages(old: Book, new: Book) -> tuple[ChangesPage, ChangesPage]:
    """One for the general rules, and one for single things, which may run to thousands."""
    diff = what_changed(old, new)
    things = {each.name for book in (old, new) for each in entries(book) if each.rule.thing}
    things -= {each.name for book in (old, new) for each in entries(book) if not each.rule.thing}
    general = [each for each in diff["summary"] if each["name"] not in things]
    particular = [each for each in diff["summary"] if each["name"] in things]
    return _page(old, new, {**diff, "summary": general}), _page(old, new, {**diff, "summary": particular})


def _page(old: Book, new: Book, diff: Data) -> ChangesPage:
    revisions = {each["id"]: each for key in ("clauses", "unshown", "reworded") for each in diff[key]}
    anchors: set[str] = set()
    found = []
    for group in groups(diff):
        cards = []
        for entry in group.entries:
            anchors.add(anchor := free_name(entry["name"], anchors))
            cards.append(_card(old, new, entry, anchor, [revisions[name] for name in entry["clauses"]]))
        found.append(CardGroup(group.kind, group.heading, group.known, cards))
    return ChangesPage(headline(diff), extent(diff), found)


def _card(old: Book, new: Book, entry: Data, anchor: str, revisions: Sequence[Data]) -> Card:
    before, after = entry["before"], entry["after"]
    sides = [
        OldOrNew(label, passages is before, _blocks(passages, after if passages is before else before))
        for label, passages in gist(entry)
    ]
    return Card(
        anchor=anchor,
        title=entry_title(entry),
        is_open=bool(entry["examples"] or entry["in_brief"]),
        gist=sides,
        in_full=list(_in_full(entry)),
        examples=entry["examples"],
        questions=entry["questions"],
        clauses=[_clause_change(old, new, each) for each in revisions if not each["dropped_notes"]],
        dropped_notes=list(dict.fromkeys(note for each in revisions for note in each["dropped_notes"])),
    )


def _in_full(entry: Data) -> Iterator[OldOrNew]:
    old, new = entry["old"], entry["new"]
    before: list[str] = old["text"].splitlines() if old else []
    after: list[str] = new["text"].splitlines() if new else []
    if any(before):
        yield OldOrNew("Before" if new else "Was", True, _blocks(before, after), old["source"])
    if any(after):
        yield OldOrNew("After" if old else "New", False, _blocks(after, before), new["source"])


def _blocks(passages: Sequence[str], others: Sequence[str]) -> list[Block]:
    other = " ".join(others)
    close = distance(" ".join(passages), other) <= _TOO_FAR_TO_MARK
    blocks = []
    for is_list, group in groupby(filter(None, passages), lambda line: line.startswith("- ")):
        lines = [line.removeprefix("- ") for line in group]
        blocks.append(Block(is_list, [runs(line, other) if close else [(line, False)] for line in lines]))
    return blocks


def _clause_change(old: Book, new: Book, revision: Data) -> ClauseChange:
    name = revision["id"]
    was, now = (in_a_line(book, book.by_id[name]) if name in book.by_id else "" for book in (old, new))
    return ClauseChange(name if name in new.by_id else "", revision["title"], was, now)
