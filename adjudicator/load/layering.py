"""A book.yaml laid over the one that it extends.

A shipped book gains rules with each release, and somebody may already have added the same rule, under the same name,
to a book or a table of their own. Theirs must still open and mean what it did, so the later name always wins.
"""

from collections.abc import Mapping
from typing import Any

from .declarations import merged

Data = Mapping[str, Any]
Place = tuple[str, ...]

_SECTIONS = ("facts", "quantities")
_INHERITED = "inherited-{}"


def laid_over(base: Data, own: Data) -> dict[str, Any]:
    kept = dict(own)
    for section in _SECTIONS:
        for name, entry in _entries(own, section).items():
            if _means_something_else(base, section, name, entry):
                base = _renamed(base, name, _INHERITED.format(name))
            elif old := _entries(base, section).get(name):
                kept[section] = {**kept[section], name: _with_old(entry, old, ("says", "says_not", "name"))}
    for name, entry in _entries(own, "questions").items():
        if old := _entries(base, "questions").get(name):
            kept["questions"] = {**kept["questions"], name: _with_old_question(entry, old)}
    return merged(base, kept)


def renamings(base: Data, own: Data) -> dict[str, str]:
    """The inherited facts whose names a layer takes for something else, each with its new name."""
    entries = ((section, name, entry) for section in _SECTIONS for name, entry in _entries(own, section).items())
    taken = (name for section, name, entry in entries if _means_something_else(base, section, name, entry))
    return {name: _INHERITED.format(name) for name in taken}


def places_in(own: Data) -> frozenset[Place]:
    """Where a layer declares something."""
    facts = [(section, str(name).lower()) for section in _SECTIONS for name in _entries(own, section)]
    lists = _entries(own, "lists").items()
    items = [("lists", name, "items", str(item).lower()) for name, entry in lists for item in _entries(entry, "items")]
    return frozenset([*facts, *items])


def _entries(data: Data, section: str) -> dict[str, Data]:
    """Whatever has the wrong shape is left for the schema to report."""
    entries = data.get(section)
    return {k: v for k, v in entries.items() if isinstance(v, Mapping)} if isinstance(entries, Mapping) else {}


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _kind(entry: Data) -> str:
    """Nothing, for an entry that only adjusts the one beneath it."""
    if entry.get("choices"):
        return "choice"
    if entry.get("type") or not entry.get("says"):
        return str(entry.get("type") or "")
    return "number" if "{n}" in str(entry["says"]) else "yes-no"


def _means_something_else(base: Data, section: str, name: str, entry: Data) -> bool:
    for other in _SECTIONS:
        if old := _entries(base, other).get(name):
            if entry.get("choices") and "{item}" in str(old.get("says")):
                return True  # the things that the old one names are not these
            return other != section or _kind(entry) not in ("", _kind(old))
    return False


def _renamed(base: Data, name: str, new: str) -> Data:
    def pointing(entry: Any) -> Any:
        if not isinstance(entry, Mapping):
            return entry
        several = {
            key: [new if each == name else each for each in _listed(entry[key])]
            for key in ("results", "shows")
            if key in entry
        }
        return {**entry, **several, **{key: new for key in ("starts_as", "ask") if entry.get(key) == name}}

    data = dict(base)
    for section in (*_SECTIONS, "questions"):
        data[section] = {key: pointing(entry) for key, entry in (base.get(section) or {}).items()}
        if section in _SECTIONS and name in data[section]:
            old = data[section].pop(name)
            data[section][new] = {"key": name, "name": name.replace("-", " "), **old}
    data["assume"] = [pointing(each) for each in base.get("assume") or ()]
    return data


def _with_old(entry: Data, old: Data, keys: tuple[str, ...]) -> Data:
    """The inherited clauses and examples are written in the old words, so those stay, behind the new ones."""
    both = {key: [*_listed(entry[key]), *_listed(old[key])] for key in keys if entry.get(key) and old.get(key)}
    return {**entry, **{key: list(dict.fromkeys(texts)) for key, texts in both.items()}}


def _with_old_question(entry: Data, old: Data) -> Data:
    if not (entry.get("asks") and entry.get("results")):
        return _with_old(entry, old, ("asks",))
    shows = [*_listed(entry.get("shows")), *_listed(old.get("results"))]
    return {**_with_old(entry, old, ("asks",)), "shows": shows}


def under_a_table_id(name: str, entry: Data) -> tuple[str, Data]:
    """A table's fact under another id, since the book's clauses are about its own fact of that name."""
    by_default = {"flag": name} if _kind(entry) == "yes-no" else {"flag": name, "name": name.replace("-", " ")}
    return f"table-{name}", {**by_default, **entry}


def with_more_words(old: Data | None, entry: Data) -> Data:
    if old is None:
        return entry
    names = [*_listed(old.get("also")), *_listed(entry.get("also")), *_listed(entry.get("name"))]
    also = [name for name in dict.fromkeys(names) if name != old.get("name")]
    return {**old, "also": also, "says": [*_listed(old.get("says")), *_listed(entry.get("says"))]}
