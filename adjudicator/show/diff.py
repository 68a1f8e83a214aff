"""A diff's plain data, laid out for a terminal or as errata in Markdown."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .rows import Data, Row, Section, printable

_REST = {
    "unshown": "These differ too, but no changed result was found",
    "reworded": "These say something else, which may be another rule",
}
# Each kind of entry: its heading, and what is known of it.
_KINDS = {
    "answers": ("Answered differently", "Each has a question that the two books answer differently."),
    "rewritten": (
        "Rewritten",
        "The text differs, so the rule may. No changed answer was traced to these, but not every rule is computed.",
    ),
    "added": ("Only in {new}", "{old} has no entry by these names."),
    "removed": ("Only in {old}", "{new} has no entry by these names."),
    "clauses": ("Changed in their clauses", "The clauses differ, but no changed verdict was found."),
}
# A summary shares out this many examples, and is given in full if it has no more entries than this.
_SHORT = 12
_HEADLINED = 6
PROSE_UNCHANGED = "A clause has changed and the prose has not. Check that it is still true."
_BEHIND = "Their clauses have changed, and their prose has not"
_NOTHING = "No entry was found to differ."


class Group(NamedTuple):
    kind: str
    heading: str
    known: str
    entries: list[Data]


def groups(diff: Data) -> list[Group]:
    """The summary's entries, under what is known of them."""
    titles = {side: diff[side]["title"] for side in ("old", "new")}
    if titles["old"] == titles["new"]:
        titles = {"old": "the old book", "new": "the new book"}
    found = []
    for kind, (heading, known) in _KINDS.items():
        if entries := [entry for entry in diff["summary"] if entry["how"] == kind]:
            told = known.format_map(titles)
            found.append(Group(kind, heading.format_map(titles), told[0].upper() + told[1:], entries))
    return found


def headline(diff: Data) -> str:
    names = [entry["name"] for entry in diff["summary"]]
    if len(names) > _SHORT:
        return f"{len(names)} entries differ. Look first at {'; '.join(names[:_HEADLINED])}."
    return f"{len(names)} {'entry differs' if len(names) == 1 else 'entries differ'}." if names else _NOTHING


def extent(diff: Data) -> str:
    """What the search for changed results found, and how far it went."""
    if not diff["bounded"]:
        return "The clauses work out their results alike in both."
    count = len(diff["changes"])
    text = f"{count} changed result{'' if count == 1 else 's'} found." if count else "No changed result found."
    others = "more" if count else "some"
    text += f" The search was bounded, at {diff['tried']:,} questions, so there may be {others}."
    if unseen := [each["id"] for each in diff["unshown"] if not each["query"]]:
        named = ", ".join(unseen[:_HEADLINED]) + (
            f" and {len(unseen) - _HEADLINED} more" if unseen[_HEADLINED:] else ""
        )
        text += f" No question was found that shows the change in {named}. Check by reading."
    return text


def entry_title(entry: Data) -> str:
    renamed = entry["old"] and entry["old"]["name"] != entry["name"]
    return f"{entry['name']} (was {entry['old']['name']})" if renamed else str(entry["name"])


def gist(entry: Data) -> list[tuple[str, list[str]]]:
    """An entry's passages before and after, each side under its label."""
    labels = ("Before", "After")
    if not (entry["before"] and entry["after"]):
        labels = ("Dropped", "Added") if entry["old"] and entry["new"] else ("Was", "New")
    sides = zip(labels, (entry["before"], entry["after"]), strict=True)
    return [(label, passages) for label, passages in sides if passages]


def summary_sections(diff: Data, group: Group) -> Iterator[Section]:
    """In a long summary, an entry is only named unless an answer or its short line shows what changed."""
    examples = max(1, _SHORT // len(group.entries))
    short = len(diff["summary"]) <= _SHORT
    named = []
    for entry in group.entries:
        if short or entry["examples"] or entry["in_brief"]:
            yield Section(entry_title(entry), tuple(_entry_rows(entry, examples, whole=short)))
        else:
            named.append(entry_title(entry))
    if named:
        yield Section("Also" if len(named) < len(group.entries) else "", (Row("", "; ".join(named)),))


def _entry_rows(entry: Data, examples: int, whole: bool) -> Iterator[Row]:
    for label, passages in gist(entry):
        if passages[1:] and not whole:
            passages = [f"{passages[0]} (And more.)"]
        yield from (Row("" if place else label, passage) for place, passage in enumerate(passages))
    for each in entry["examples"][:examples]:
        yield Row("Example", each["situation"], details=_both(each["before"], each["after"]), cite=each["query"])
    for each in () if gist(entry) else entry["questions"]:
        yield Row("Question", each["question"], details=_both(each["before"], each["after"]))
    if entry["prose_unchanged"]:
        yield Row("Prose", PROSE_UNCHANGED)
    if entry["how"] == "clauses":
        yield Row("Clauses", ", ".join(entry["clauses"]))


def _both(before: str, after: str) -> tuple[str, str]:
    return f"Before: {before}", f"After:  {after}"


def _title(clause: Data) -> str:
    if clause["dropped_notes"]:
        return f'A note is no longer given: "{" ".join(clause["dropped_notes"])}" ({clause["id"]})'
    return f"{clause['title']} ({clause['id']}, {clause['how']})" if clause["id"] else clause["title"]


def _changes(diff: Data, clause: Data) -> list[Data]:
    return [change for change in diff["changes"] if change["clause"] == clause["id"]]


def clause_sections(diff: Data) -> Iterator[Section]:
    for clause in diff["clauses"]:
        rows = (
            Row("", change["query"], details=_both(change["old"]["verdict"], change["new"]["verdict"]))
            for change in _changes(diff, clause)
        )
        yield Section(_title(clause), tuple(rows))
    if behind := _behind(diff):
        yield Section(_BEHIND, (Row("", "; ".join(behind)),))
    for key, heading in _REST.items():
        if diff[key]:
            yield Section(heading, tuple(Row("", _title(each), command=each["query"] or "") for each in diff[key]))


def _behind(diff: Data) -> list[str]:
    return [entry["name"] for entry in diff["summary"] if entry["prose_unchanged"]]


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_{}\[\]<>#|~&!])", r"\\\1", printable(text))


def errata(diff: Data) -> str:
    titles = dict.fromkeys(_escaped(diff[side]["title"]) for side in ("old", "new"))
    lines = [f"# Errata: {' to '.join(titles)}", "", extent(diff), *_errata_by_entry(diff["summary"])]
    for clause in diff["clauses"]:
        lines += ["", f"## {_escaped(_title(clause))}", ""]
        lines += [f"*{_escaped(clause['source'])}*", ""] if clause["source"] else []
        for key, lead in (("old_steps", "Was"), ("new_steps", "Now")):
            lines += [f"{lead}: {_escaped('; '.join(clause[key]))}", ""] if clause[key] else []
        lines += ["| Question | Before | After |", "|---|---|---|"]
        for change in _changes(diff, clause):
            lines.append(_table_row(change["query"], change["old"]["verdict"], change["new"]["verdict"]))
    lines += ["", f"## {_BEHIND}", "", *(f"- {_escaped(name)}" for name in behind)] if (behind := _behind(diff)) else []
    for key, heading in _REST.items():
        lines += ["", f"## {heading}", "", *(f"- {_escaped(_title(each))}" for each in diff[key])] if diff[key] else []
    return "\n".join(lines)


def _errata_by_entry(entries: Sequence[Data]) -> list[str]:
    rows = [
        _table_row(entry_title(entry), " ".join(entry["before"]), " ".join(entry["after"]))
        for entry in entries
        if gist(entry)
    ]
    return ["", "| Entry | Before | After |", "|---|---|---|", *rows] if rows else []


def _table_row(*cells: str) -> str:
    return f"| {' | '.join(map(_escaped, cells))} |"
