"""What a revision does to answers: each changed clause is searched for questions that come out differently."""

import random
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from ..errors import QuestionError
from ..model.answer import Answer
from ..model.book import Book
from ..model.clause import Clause
from ..model.effects import Add, Note, Worded
from ..model.fact import Known, spelled
from ..model.situation import Situation
from ..model.thing import Figure
from ..read.line import split_line
from ..reply.answering import answer
from .findings import shown_by_examples
from .onward import onward_from_clause, onward_from_thing
from .search import situations_near, values_of, witness
from .sides import Pair, side_of

_TRIES = 250
_TRIES_AFTER_A_FIND = 24
_TRIES_UNCHANGED = 2
# Between two editions, hundreds of clauses on single things differ. Each then gets little more than its own examples.
_MANY_DIFFER = 100
_TRIES_AMONG_MANY = 80
_TRIES_FOR_A_THING = 4
_TRIES_ONWARD = 400
_MANY_THINGS = 30
_MOST_SWEPT = 1500
_MOST_REMEMBERED = 2000
_MOST_PER_QUESTION = 3
_MOST_PER_CLAUSE = 4

Flags = tuple[str, ...]  # a question's name, then one entry for each fact


class Change(NamedTuple):
    query: str
    old: Answer
    new: Answer


class Revision(NamedTuple):
    """One clause that differs, with the answers that it changes. With no clause, the cause is in book.yaml."""

    old: Clause | None
    new: Clause | None
    changes: tuple[Change, ...]
    sign: str = ""  # with no changed result: a question whose answer still shows that something is different

    @property
    def clause(self) -> Clause | None:
        return self.new or self.old

    @property
    def how(self) -> str:
        if self.new and self.new.ruling:
            return "ruling"
        if self.new and not self.old:
            return "added"
        return "removed" if self.old and not self.new else "changed"

    @property
    def is_only_reworded(self) -> bool:
        return _meaning(self.old) == _meaning(self.new)

    @property
    def dropped_notes(self) -> list[str]:
        """If all that has gone is a note, what it said. The rule that it remarked on may well remain."""
        if self.new or not self.old or not self.old.has_only(Note):
            return []
        return [effect.text for effect in self.old.effects]

    def to_dict(self) -> dict[str, Any]:
        clause = self.clause
        steps = (
            [f"{step.keyword} {step.text}" for step in each.steps] if each else [] for each in (self.old, self.new)
        )
        return {
            "id": clause and clause.id,
            "title": clause.title if clause else "Changes in what the book assumes or declares",
            "source": clause.source if clause else "",
            "how": self.how,
            "query": self.sign or None,
            "dropped_notes": self.dropped_notes,
            **dict(zip(("old_steps", "new_steps"), steps, strict=True)),
        }


class Diff(NamedTuple):
    revisions: tuple[Revision, ...]  # each changes some answer
    unshown: tuple[Revision, ...]  # these differ too, but no changed answer was found
    reworded: tuple[Revision, ...]  # these give other words, which may state another rule
    tried: int  # how many questions were compared; the search is a bounded one unless this is 0
    things: tuple[str, ...] = ()  # those that both books have, with different figures

    def to_dict(self, old: Book, new: Book) -> dict[str, Any]:
        changes = [
            {"query": query, "old": before.to_dict(), "new": after.to_dict(), "clause": each.clause and each.clause.id}
            for each in self.revisions
            for query, before, after in each.changes
        ]
        lists = {"clauses": self.revisions, "unshown": self.unshown, "reworded": self.reworded}
        return {
            "changes": changes,
            **{key: [each.to_dict() for each in revisions] for key, revisions in lists.items()},
            **{key: {"id": book.id, "title": book.title} for key, book in (("old", old), ("new", new))},
            "bounded": self.tried > 0,
            "tried": self.tried,
            "things": list(self.things),
        }


def diff_books(old: Book, new: Book) -> Diff:
    pairs = [(old.by_id.get(name), new.by_id.get(name)) for name in {**new.by_id, **old.by_id}]
    pairs = [(old.by_id.get(b.ruling.replaces) if b and b.ruling and not a else a, b) for a, b in pairs]
    comparison = _Comparison(old, new, [(a, b) for a, b in pairs if _meaning(a) != _meaning(b)])
    searched = [comparison.search(a, b) for a, b in comparison.differing]
    if searched or comparison.refigured or _vocabulary(old) != _vocabulary(new) or any(_respelt(old, new)):
        searched.append(comparison.sweep())
    reworded = [Revision(a, b, ()) for a, b in pairs if _meaning(a) == _meaning(b) and _words(a) != _words(b)]
    return Diff(
        tuple(each for each in searched if each.changes),
        _without_renamings([each for each in searched if each.clause and not each.changes]),
        tuple(reworded),
        comparison.tried,
        tuple(dict.fromkeys(new.things[fact][spelled(value)].name for fact, value, _ in comparison.refigured)),
    )


def _without_renamings(unshown: Sequence[Revision]) -> tuple[Revision, ...]:
    """A clause under a new id is no change, and nor is one that only names it by that."""
    added = {_meaning(each.new): each.new.id for each in unshown if each.new and not each.old}
    gone = (each.old for each in unshown if each.old and not each.new)
    renamed = {clause.id: added[_meaning(clause)] for clause in gone if _meaning(clause) in added}

    def is_renaming(old: Clause | None, new: Clause | None) -> bool:
        if not (old and new):
            return bool((old and old.id in renamed) or (new and new.id in renamed.values()))
        steps = [
            re.sub(r'(?<=")[^"]+(?=")', lambda name: renamed.get(name[0], name[0]), each.text) for each in old.steps
        ]
        return not renamed.keys().isdisjoint(old.mentions()) and steps == [each.text for each in new.steps]

    return tuple(each for each in unshown if not is_renaming(each.old, each.new))


def _meaning(clause: Clause | None) -> Hashable:
    if clause is None:
        return None
    return (
        frozenset(map(frozenset, clause.conditions)),
        _effects(clause),
        clause.call,
        *map(frozenset, (clause.groups, clause.questions)),
    )


def _effects(clause: Clause) -> Hashable:
    counted = Counter((type(effect), effect[1:]) for effect in clause.effects)  # all but its text
    return frozenset((kind, fields, n if kind is Add else 1) for (kind, fields), n in counted.items())


def _words(clause: Clause | None) -> list[str]:
    return [each.text for each in clause.effects if isinstance(each, Worded)] if clause else []


def _vocabulary(book: Book) -> object:
    """The parts of book.yaml that can change an answer."""
    facts = {
        fact.id: (fact.default, fact.open, fact.starts_as, fact.key, fact.low, fact.high)
        for fact in book.facts.values()
    }
    results = {name: question.results for name, question in book.questions.items()}
    return facts, results, book.assumptions, [each.conditions for each in book.refusals], book.die, book.odds, book.map


class _Comparison:
    def __init__(self, old: Book, new: Book, differing: list[tuple[Clause | None, Clause | None]]) -> None:
        self.old, self.new, self.differing = old, new, differing
        self.random = random.Random(0)
        self.seen: dict[Flags, Pair | None] = {}
        self.tried = 0
        self.refigured = list(_refigured(old, new))

    def pair(self, flags: Flags) -> Pair | None:
        """None when either book refuses the question."""
        if flags not in self.seen:
            self.tried += 1
            if len(self.seen) >= _MOST_REMEMBERED:
                del self.seen[next(iter(self.seen))]
            try:
                old = side_of(self.old, " ".join(flags))
                # While a fact is open in one book, there is nothing to compare.
                self.seen[flags] = Pair(old, old if old.tree.mattering else side_of(self.new, " ".join(flags)))
            except QuestionError:
                self.seen[flags] = None
        return self.seen[flags]

    def closed(self, flags: Flags) -> Flags:
        """A question that is settled in one book may still be open in the other."""
        while (pair := self.pair(flags)) and (side := next((each for each in pair if each.tree.mattering), None)):
            name = side.tree.mattering[0]
            flags = (*flags, side.book.facts[name].flag(self.random.choice(side.book.once(values_of, flags[0], name))))
        return flags

    def shows(self, flags: Flags, old: Clause | None, new: Clause | None) -> bool:
        """Whether the answers differ here, and differ on account of this clause."""
        if not (pair := self.pair(flags)) or not pair.difference():
            return False
        alike = old and new and _effects(old) == _effects(new) and pair.old.cites(old) == pair.new.cites(new)
        if alike and self.involved(flags):
            return False
        before, after = pair.old.worth(old), pair.new.worth(new)
        return not (old or new) or any(before.get(key) != after.get(key) for key, _, _ in pair.difference())

    def involved(self, flags: Flags) -> int:
        """How many of the differing clauses fare differently in this question."""
        if not (pair := self.pair(flags)):
            return 0
        cited = {line.clause.id for side in pair for line in side.tree.outcome.lines}
        near = ((old, new) for old, new in self.differing if (old and old.id in cited) or (new and new.id in cited))
        return sum(pair.old.cites(old) != pair.new.cites(new) for old, new in near)

    def smallest(self, flags: Flags, old: Clause | None, new: Clause | None) -> Flags:
        while True:
            fewer = ((*flags[:place], *flags[place + 1 :]) for place in range(len(flags) - 1, 0, -1))
            if not (smaller := next((each for each in fewer if self.shows(each, old, new)), None)):
                return flags
            flags = smaller

    def search(self, old: Clause | None, new: Clause | None) -> Revision:
        sides = ((self.old, old), (self.new, new))
        # The examples come first: they reach what a search at random seldom does.
        sources = [
            chain(book.once(_examples).get(clause.id, ()), _near(book, clause, _TRIES))
            for book, clause in sides
            if clause and _can_count(book, clause)
        ]
        found: list[Flags] = []
        left, after_a_find = _TRIES, _TRIES_AFTER_A_FIND
        if len(self.differing) > _MANY_DIFFER:
            on_a_thing = any(_is_on_a_thing(*side) for side in sides)
            left, after_a_find = (
                (_TRIES_FOR_A_THING, 0) if on_a_thing else (_TRIES_AMONG_MANY, _TRIES_AFTER_A_FIND // 2)
            )
        for batch in _together(sources):
            for flags in map(self.closed, (each for each in batch if not _adds_to(each, found))):
                if self.shows(flags, old, new):
                    left = left if found else after_a_find
                    found.append(self.smallest(flags, old, new))
            if (left := left - 1) < 0:
                break
        if not found and len(self.differing) <= _MANY_DIFFER:
            versions = ((self.new, new, old), (self.old, old, new))
            onward = (
                _flags(book, situation)
                for book, clause, other in versions
                if clause and _can_count(book, clause)
                for situation in onward_from_clause(book, clause, other)
            )
            found = self.first_showing(onward, old, new)
        return Revision(old, new, self.changes(found, old, new), "" if found else self.sign(old, new))

    def first_showing(self, asked: Iterable[Flags], old: Clause | None, new: Clause | None) -> list[Flags]:
        showing = (flags for flags in map(self.closed, islice(asked, _TRIES_ONWARD)) if self.shows(flags, old, new))
        return [self.smallest(flags, old, new) for flags in islice(showing, 1)]

    def sign(self, old: Clause | None, new: Clause | None) -> str:
        """A question where the clause's advice, or the GM's call, or the question itself, is in one book only."""
        for book, clause in ((self.old, old), (self.new, new)):
            if clause and (situation := witness(book, clause, book.once(shown_by_examples).get(clause.id, ()))):
                pair = self.pair(flags := _flags(book, situation))
                if not pair or pair.old.words() != pair.new.words():
                    return " ".join(flags)
        return ""

    def sweep(self) -> Revision:
        """Changes that no differing clause accounts for, such as those from a new assumption or default."""
        found = []
        for book in (self.old, self.new):
            asked = list(dict.fromkeys(flags for shown in book.once(_examples).values() for flags in shown))
            general = [clause for clause in book.clauses if not _is_on_a_thing(book, clause)]
            asked += [flags for clause in general for flags in _near(book, clause, _TRIES_UNCHANGED)]
            asked = sorted(asked, key=len)[:_MOST_SWEPT] if len(self.differing) > _MANY_DIFFER else asked
            asked += [(question, flag) for flag in _respelt(self.old, self.new) for question in book.questions]
            for flags in map(self.closed, asked):
                if self.shows(flags, None, None) and not self.involved(flags := self.smallest(flags, None, None)):
                    found.append(flags)
        for fact, value, figures in self.refigured if len(self.refigured) <= _MANY_THINGS else ():
            onward = ((book, onward_from_thing(book, {fact: value}, figures)) for book in (self.new, self.old))
            found += self.first_showing((_flags(book, each) for book, near in onward for each in near), None, None)
        return Revision(None, None, self.changes(found))

    def changes(
        self, found: Iterable[Flags], old: Clause | None = None, new: Clause | None = None
    ) -> tuple[Change, ...]:
        """The purest and shortest questions, one for each way in which the answer moves."""
        kept: dict[Hashable, Flags] = {}
        groups: dict[Hashable, list[Flags]] = {}
        involved = {flags: self.involved(flags) for flags in set(found)}
        for flags in sorted(involved, key=lambda each: (involved[each], len(each), len(" ".join(each)), each)):
            if pair := self.pair(flags):
                # A clause that now applies elsewhere, and one that now does something else, are two changes.
                group = flags[0], bool(pair.old.cites(old)), bool(pair.new.cites(new))
                way = group, tuple((key, _direction(before, after)) for key, before, after in pair.difference())
                first = (alike := groups.setdefault(group, []))[:1]
                plainest = all((involved[flags], len(flags)) <= (involved[each], len(each)) for each in first)
                if plainest and way not in kept and len(alike) < _MOST_PER_QUESTION:
                    alike.append(kept.setdefault(way, flags))
        questions = list(self.new.questions)
        chosen = sorted(kept.values(), key=lambda flags: (involved[flags], questions.index(flags[0])))
        queries = (" ".join(flags) for flags in chosen[:_MOST_PER_CLAUSE])
        return tuple(put_to_both(self.old, self.new, query) for query in queries)


def put_to_both(old: Book, new: Book, query: str) -> Change:
    """Through the same door as any question, so that whoever types it again gets these very answers."""
    return Change(query, answer(old, split_line(query)), answer(new, split_line(query)))


def _adds_to(flags: Flags, found: Iterable[Flags]) -> bool:
    return any({*each} <= {*flags} for each in found)


def _examples(book: Book) -> dict[str, list[Flags]]:
    """Each clause, with the worked examples that trigger it."""
    return {name: [_flags(book, each) for each in shown] for name, shown in book.once(shown_by_examples).items()}


def _respelt(old: Book, new: Book) -> Iterator[str]:
    """The flags and values that both books take, but with different meanings."""
    for name in sorted(old.flags.keys() & new.flags.keys()):
        before, after = old.flags[name], new.flags[name]
        if (before.fact, before.value) != (after.fact, after.value):
            yield f"--{name}"
        for word in sorted(before.options.keys() & after.options.keys()):
            if before.options[word][:2] != after.options[word][:2]:
                yield f"--{name} {word}"


def _refigured(old: Book, new: Book) -> Iterator[tuple[str, Known, list[str]]]:
    """Each thing that states other figures than it did: the fact and the value that name it, and those figures."""
    for fact in (each for each in new.things if each in old.things and new.things[each] is not old.things[each]):
        for name in (each for each in new.things[fact] if each in old.things[fact]):
            before, after = (book.things[fact][name].figures for book in (old, new))
            differing = {*map(_without_its_place, before)} ^ {*map(_without_its_place, after)}
            if figures := sorted(
                {each.fact for each in differing if each.fact in old.facts and each.fact in new.facts}
            ):
                yield fact, name if new.facts[fact].type == "choice" else True, figures


def _without_its_place(figure: Figure) -> Figure:
    return figure._replace(file="", line=0)


def _is_on_a_thing(book: Book, clause: Clause | None) -> bool:
    return bool(clause and any(fact in book.things for fact in clause.reads()))


def _can_count(book: Book, clause: Clause) -> bool:
    """A clause that only gives words changes no result, unless another asks whether it applies."""
    return not clause.only_words or not book.once(_mentioned).isdisjoint(clause.names)


def _mentioned(book: Book) -> set[str]:
    return {name for clause in book.clauses for name in clause.mentions()}


def _direction(before: object, after: object) -> Hashable:
    return (before == 0, after == 0, before < after) if type(before) is int and type(after) is int else (before, after)


def _flags(book: Book, situation: Situation) -> Flags:
    question, *flags = situation.query(book).split(" --")
    return question, *(f"--{flag}" for flag in flags)


def _near(book: Book, clause: Clause, tries: int) -> Iterator[Flags]:
    return (_flags(book, situation) for situation in situations_near(book, clause, tries, loose=True))


def _together(sources: Sequence[Iterator[Flags]]) -> Iterator[list[Flags]]:
    while batch := [flags for source in sources for flags in islice(source, 1)]:
        yield batch
