"""What changed between two books, entry by entry and most important first. It never says that a rule is the same."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..language.tokens import slug
from ..model.book import Book
from ..model.entries import BookEntry, entries, ruling_entries, rulings_on
from ..reply.entries import entry_for
from ..search.find import Found
from ..search.index import index_of
from .contrast import distance, figures_differ, passages_only_in, reads_alike
from .diff import Revision, diff_books
from .illustrate import Illustration, illustrations

# What is known of an entry, in the order that a reader needs them.
KINDS = ("answers", "rewritten", "added", "removed", "clauses")
_ELSEWHERE = "What the book assumes or declares"


class _Version(NamedTuple):
    """An entry as one book has it."""

    entry: BookEntry
    text: str
    clause_ids: frozenset[str]  # with the rulings on it

    @property
    def in_brief(self) -> str:
        return self.entry.rule.in_brief

    def to_dict(self) -> dict[str, str]:
        return {"name": self.entry.name, "source": self.entry.rule.source, "in_brief": self.in_brief, "text": self.text}


@dataclass(eq=False)
class _Pair:
    """With neither version, it gathers the changes that belong to no entry."""

    old: _Version | None
    new: _Version | None
    revisions: list[Revision] = field(default_factory=list)
    examples: list[Illustration] = field(default_factory=list)
    borrowed: list[Illustration] = field(default_factory=list)  # of clauses that are filed under other entries

    @property
    def versions(self) -> list[_Version]:
        return [each for each in (self.new, self.old) if each]

    def holds(self, revision: Revision) -> bool:
        sides = ((self.old, revision.old), (self.new, revision.new))
        return any(version and clause and clause.id in version.clause_ids for version, clause in sides)


def what_changed(old: Book, new: Book) -> dict[str, Any]:
    """What `diff --json` prints."""
    diff = diff_books(old, new)
    pairs, elsewhere = list(_paired(_versions(old), _versions(new))), _Pair(None, None)
    examples = illustrations(old, new, diff)
    for revision in (*diff.revisions, *diff.unshown, *diff.reworded):
        owners = [pair for pair in pairs if pair.holds(revision)] or [elsewhere]
        own = [each for each in examples if each.revision is revision]
        for pair in _about(new, revision, own, owners):
            pair.revisions += [revision] if revision.clause else []
            pair.examples += own
    for pair in filter(_brief_differs, pairs):
        pair.borrowed = [each for each in examples if _turns_on(new, each, pair.versions[0].entry)]
    changed = [pair for pair in (*pairs, elsewhere) if _kind(pair)]
    changed.sort(key=lambda pair: (KINDS.index(_kind(pair)), -_weight(pair)))
    return {**diff.to_dict(old, new), "summary": [_to_dict(pair) for pair in changed]}


def _versions(book: Book) -> list[_Version]:
    found = []
    for entry in entries(book):
        ids = frozenset({*entry.clause_ids, *(ruling.id for ruling in rulings_on(book, entry))})
        found.append(_Version(entry, entry_for(book, Found(entry)).text, ids))
    placed = {name for version in found for name in version.clause_ids}
    apart = (entry for entry in ruling_entries(book) if placed.isdisjoint(entry.clause_ids))
    return found + [_Version(each, entry_for(book, Found(each)).text, frozenset(each.clause_ids)) for each in apart]


def _paired(old: Sequence[_Version], new: Sequence[_Version]) -> Iterator[_Pair]:
    """By name and then, for an entry that was renamed, by a clause that both have."""
    before, after = _by_key(old), _by_key(new)
    left = [version for key, version in before.items() if key not in after]
    for key, version in after.items():
        earlier = before.get(key) or next((each for each in left if each.clause_ids & version.clause_ids), None)
        left = [each for each in left if each is not earlier]
        yield _Pair(earlier, version)
    yield from (_Pair(version, None) for version in left)


def _by_key(versions: Sequence[_Version]) -> dict[tuple[str, int], _Version]:
    """Entries that share a name are told apart by their order."""
    seen: Counter[str] = Counter()
    found = {}
    for version in versions:
        key = version.entry.rule.key or version.entry.name
        found[key, seen[key]] = version
        seen[key] += 1
    return found


def _about(book: Book, revision: Revision, examples: Sequence[Illustration], owners: list[_Pair]) -> list[_Pair]:
    """A Rule may be a part of several entries, while each of its clauses is about only some of them."""
    index = index_of(book)
    titles = [clause.title for clause in (revision.old, revision.new) if clause]
    terms = set(index.terms_in(" ".join([*titles, *(each.query for each in examples[:1])])))

    def is_named(pair: _Pair) -> bool:
        names = (name for each in pair.versions for name in (each.entry.name, *each.entry.rule.also_called))
        return any(wanted and terms.issuperset(wanted) for wanted in map(index.terms_in, names))

    # A clause that has moved to another entry has changed both.
    alone = [pair for pair in owners if not any(_in_a_shared_part(each, revision) for each in pair.versions)]
    return [pair for pair in owners if pair in alone or is_named(pair)] or owners[:1]


def _in_a_shared_part(version: _Version, revision: Revision) -> bool:
    name = revision.clause.id if revision.clause else ""
    return any(name in part.clauses and len(part.part_of) > 1 for part in version.entry.parts)


def _turns_on(book: Book, example: Illustration, entry: BookEntry) -> bool:
    """Whether a clause filed elsewhere is about the entry: its title names it, and its question states it."""
    index, clause = index_of(book), example.revision.clause
    name = index.terms_in(entry.name)
    if not (name and clause and set(name) <= set(index.terms_in(clause.title))):
        return False
    # Word for word here, since "grappled" and "grappling" share a stem.
    return slug(entry.name).removesuffix("s") in [slug(word).removesuffix("s") for word in example.query.split()[1:]]


def _kind(pair: _Pair) -> str:
    """One of KINDS, or nothing if no difference is known."""
    old, new = pair.old, pair.new
    if pair.examples or pair.borrowed:
        return "answers"
    if bool(old) != bool(new):
        return "added" if new else "removed"
    wordings = {(each.entry.name, each.text, each.in_brief) for each in pair.versions}
    if len(wordings) > 1 or _answered_anew(pair):
        return "rewritten"
    return "clauses" if pair.revisions else ""


def _weight(pair: _Pair) -> float:
    """More for a change that reaches many questions, that takes few facts to come up, and that needed new words."""
    reach: dict[str, float] = {}
    for each in (*pair.examples, *pair.borrowed):
        reach[each.question] = max(reach.get(each.question, 0), each.strength / (1 + each.facts) ** 2)
    old, new = pair.old, pair.new
    on_the_screen = any(each.in_brief for each in pair.versions)
    if not (old and new):
        return sum(reach.values()) + on_the_screen / 2
    rewriting = distance(old.text, new.text) + figures_differ(old.text, new.text) / 4
    if old.in_brief and new.in_brief:
        rewriting += distance(old.in_brief, new.in_brief)
    return sum(reach.values()) + rewriting


def _answered_anew(pair: _Pair) -> list[dict[str, str]]:
    """The settled questions that both ask, and answer in different words."""
    if not (pair.old and pair.new):
        return []
    before = {each.name: each.answer for each in pair.old.entry.questions}
    return [
        {"question": each.name, "before": before[each.name], "after": each.answer}
        for each in pair.new.entry.questions
        if each.answer and before.get(each.name) and not reads_alike(before[each.name], each.answer)
    ]


def _gist(pair: _Pair) -> tuple[list[str], list[str]]:
    """Before and after: the two short lines if they differ, and otherwise the passages that do."""
    old, new = pair.old, pair.new
    if not (old and new):
        return _in_short(old), _in_short(new)
    if _brief_differs(pair):
        return [old.in_brief], [new.in_brief]
    return passages_only_in(old.text, new.text), passages_only_in(new.text, old.text)


def _brief_differs(pair: _Pair) -> bool:
    briefs = [each.in_brief for each in pair.versions if each.in_brief]
    return len(briefs) == 2 and not reads_alike(*briefs)


def _in_short(version: _Version | None) -> list[str]:
    return (version.in_brief or version.text).splitlines()[:1] if version else []


def _plainness(example: Illustration) -> tuple[bool, int, bool]:
    """The bare question or a changed result, then the fewest facts, then a rule that is there before one that went."""
    return example.strength < 1 and example.facts > 0, example.facts, not example.revision.new


def _prose_is_behind(pair: _Pair) -> bool:
    """Whether a clause does something else now, while the prose that a GM reads says just what it did."""
    if not (pair.old and pair.new and pair.new.entry.prose):
        return False
    changed = any(each.how != "ruling" and not each.is_only_reworded for each in pair.revisions)
    return changed and reads_alike(pair.old.entry.prose, pair.new.entry.prose)


def _to_dict(pair: _Pair) -> dict[str, Any]:
    before, after = _gist(pair)
    examples = [*sorted(pair.examples, key=_plainness), *sorted(pair.borrowed, key=_plainness)]
    by_query = {each.query: each for each in examples}
    return {
        "name": pair.versions[0].entry.name if pair.versions else _ELSEWHERE,
        "how": _kind(pair),
        "old": pair.old.to_dict() if pair.old else None,
        "new": pair.new.to_dict() if pair.new else None,
        "before": before,
        "after": after,
        "in_brief": _brief_differs(pair),
        "examples": [
            {"query": each.query, "situation": each.situation, "before": each.before, "after": each.after}
            for each in by_query.values()
        ],
        "questions": _answered_anew(pair),
        "prose_unchanged": _prose_is_behind(pair),
        "clauses": [each.clause.id for each in pair.revisions if each.clause],
    }
