"""A book by its entries: what a GM would look up, each with the rules and the settled questions that belong to it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .book import Book, Example, Rule, Topic
from .clause import Clause
from .stored import LazyDict, LazyTuple
from .thing import Sheet

RULINGS = "Table rulings"


class BookEntry(NamedTuple):
    topic: Topic
    rule: Rule  # the one that gives its name and its prose
    parts: tuple[Rule, ...]  # the others that are tagged as belonging to it

    @property
    def name(self) -> str:
        return self.rule.name or self.topic.name

    @property
    def prose(self) -> str:
        prose = self.rule.prose if self.rule.name else self.topic.prose
        return f"{prose}\n\n{self.rule.figures}".strip() if self.rule.figures else prose

    @property
    def clause_ids(self) -> tuple[str, ...]:
        return tuple(name for rule in (self.rule, *self.parts) for name in rule.clauses)

    @property
    def examples(self) -> tuple[Example, ...]:
        return tuple(example for rule in (self.rule, *self.parts) for example in rule.examples)

    @property
    def questions(self) -> tuple[Example, ...]:
        """Its settled questions, with an outline's rows counted as one."""
        return tuple({each.name: each for each in self.examples if each.name.endswith("?")}.values())


def entries(book: Book) -> Sequence[BookEntry]:
    return book.of_vocabulary(list_entries)


def list_entries(book: Book) -> Sequence[BookEntry]:
    rules = [(topic, rule) for topic in book.topics for rule in topic.rules]
    keys = {rule.key for _, rule in rules if not rule.part_of}
    parts = defaultdict(list)
    for _, rule in rules:
        for key in rule.part_of:
            parts[key].append(rule)
    # A part stands alone if a later book has taken its entry away.
    heads = ((topic, rule) for topic, rule in rules if keys.isdisjoint(rule.part_of))
    return LazyTuple(BookEntry(topic, rule, tuple(parts.get(rule.key, ()))) for topic, rule in heads)


def entry_of(book: Book, sheet: Sheet) -> BookEntry:
    return book.of_vocabulary(entries_by_key)[sheet.entry]


def entries_by_key(book: Book) -> Mapping[str, BookEntry]:
    return LazyDict({entry.rule.key: entry for entry in reversed(entries(book))})


def entries_by_name(book: Book) -> Mapping[str, Sequence[int]]:
    """Their places."""
    places: dict[str, list[int]] = LazyDict()
    for place, entry in enumerate(entries(book)):
        places.setdefault(entry.name, []).append(place)
    return places


def entries_by_clause(book: Book) -> Mapping[str, Sequence[int]]:
    """The places of those that hold each clause."""
    places: dict[str, list[int]] = LazyDict()
    for place, entry in enumerate(entries(book)):
        for name in entry.clause_ids:
            places.setdefault(name, []).append(place)
    return places


def settled_questions(book: Book) -> Mapping[str, tuple[BookEntry, Example]]:
    """Those that are answered yes or no, by name. Of an outline, the first row stands for them all."""
    return book.of_vocabulary(list_settled_questions)


def list_settled_questions(book: Book) -> Mapping[str, tuple[BookEntry, Example]]:
    found = ((entry, example) for entry in entries(book) for example in reversed(entry.examples))
    settled = ((entry, example) for entry, example in found if example.yes_or_no and example.name.endswith("?"))
    return LazyDict({example.name: (entry, example) for entry, example in settled})


def clauses_in(book: Book, entry: BookEntry) -> list[Clause]:
    return [book.by_id[name] for name in entry.clause_ids if name in book.by_id]


def ruling_entries(book: Book) -> tuple[BookEntry, ...]:
    """Each of the table's rulings, as an entry of its own."""
    return book.once(_ruling_entries)


def _ruling_entries(book: Book) -> tuple[BookEntry, ...]:
    rules = tuple(Rule(c.title, c.ruling.why, c.source, (c.id,), ()) for c in book.rulings if c.ruling)
    topic = Topic(RULINGS, "", "", rules)
    return tuple(BookEntry(topic, rule, ()) for rule in rules)


def rulings_on(book: Book, entry: BookEntry) -> list[Clause]:
    """The rulings that are about it, or replace one of its clauses or act on one, and any that do so to those."""
    if not (waiting := list(book.rulings)):
        return []
    names = {name for clause in clauses_in(book, entry) if not clause.ruling for name in clause.names}
    found = [each for each in waiting if each.ruling and entry.rule.key in each.ruling.about]
    waiting = [each for each in waiting if each not in found]
    while more := [each for each in waiting if names.intersection(_acted_on(each))]:
        found += more
        waiting = [each for each in waiting if each not in more]
        names = {each.id for each in more}
    return found


def _acted_on(ruling: Clause) -> list[str]:
    named = ruling.acts_on()
    return [*named, ruling.ruling.replaces] if ruling.ruling else named
