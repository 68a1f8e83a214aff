"""A rulebook, compiled."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, TypeVar

from .clause import Clause, Step
from .condition import Condition, Test
from .fact import Fact, Flag, Known, item_of
from .stored import LazyDict
from .thing import Called, Form, Sheet, Thing, ThingRow

T = TypeVar("T")

# Questions share the command line with these, so none may take one of the names.
RESERVED = ("ask", "books", "bot", "chat", "compare", "diff", "new", "rule", "ruling", "site", "test")
# A book may have had a question called "party" first, and keeps it.
COMMANDS = tuple(sorted([*RESERVED, "party"]))


class Question(NamedTuple):
    id: str
    help: str
    results: tuple[str, ...]
    shows: tuple[str, ...]  # not results, but their clauses are cited too
    asks: tuple[str, ...]  # its When steps
    subject: str  # the side that a flag such as --condition describes
    sides: Mapping[str, str]  # what its answers call each side
    allowed: str  # what the verdict says when nothing forbids it
    otherwise: str  # the verdict when there is nothing else to say
    sample: str


class Phrase(NamedTuple):
    """A test, in words. Where the text has {n}, that number is the test's right-hand side."""

    text: str
    test: Test


class Assumption(NamedTuple):
    """Fills in a fact that the question left out. With no value, it opens the fact instead."""

    conditions: tuple[Condition, ...]
    fact: str
    value: Known | None
    low: int | None = None
    firm: bool = False  # follows from the conditions, so stating otherwise is refused
    questions: tuple[str, ...] = ()  # none: all of them
    high: str = ""  # the fact that an opened number is taken not to exceed


class Refusal(NamedTuple):
    conditions: tuple[Condition, ...]
    because: str


class NoRule(NamedTuple):
    about: str
    note: str
    conditions: tuple[Condition, ...] = ()  # stated facts that call for the note, besides its own flags


class Example(NamedTuple):
    name: str
    steps: tuple[Step, ...]
    file: str
    line: int
    row: str = ""  # an outline's row, as "feet = 10, change = -2"
    answer: str = ""  # in plain words, if its name is a question
    inherited: bool = False  # from a book that this one extends

    @property
    def yes_or_no(self) -> Literal["yes", "no"] | None:
        first = re.split("[.,:]", self.answer)[0]
        return "yes" if first == "Yes" else "no" if first == "No" else None

    @property
    def opposite_answer(self) -> str:
        """For the question put the other way round. Nothing if it cannot be turned about, like "No, not even then"."""
        match = re.fullmatch(r"(Yes|No)((?:\.|, (?:unless|if|as|since) ).*)", self.answer, re.DOTALL)
        return ("No" if match[1] == "Yes" else "Yes") + match[2] if match else ""

    @property
    def may_be_overruled(self) -> bool:
        """Each release settles more questions, and a book that rules otherwise is not at fault for that."""
        return self.inherited and self.name.endswith("?")


class Rule(NamedTuple):
    name: str
    prose: str
    source: str
    clauses: tuple[str, ...]
    examples: Sequence[Example]
    key: str = ""  # what an @entry tag calls it
    part_of: tuple[str, ...] = ()  # the keys of the entries that it belongs to. With none, it is an entry itself
    also_called: tuple[str, ...] = ()
    in_brief: str = ""  # its line on the GM screen
    thing: bool = False  # made from a row of a table
    figures: str = ""  # those of the thing that has its name, if it was not


class Topic(NamedTuple):
    name: str
    prose: str
    source: str
    rules: Sequence[Rule]


class Offer(NamedTuple):
    """Rulings that ship with a book and wait to be adopted: another reading, or a house rule."""

    id: str
    title: str
    why: str
    reading_of: tuple[str, ...]  # none: a house rule
    clauses: tuple[Clause, ...]
    file: str
    said: tuple[str, ...] = ()  # the ways that a GM puts it in a sentence


class Member(NamedTuple):
    """One of a table's party."""

    name: str
    description: str  # as it was typed: "level 5 elf rogue with a shortbow"


class Odds(NamedTuple):
    """Which facts a die roll fills in, and which one says that it succeeded."""

    question: str
    total: str
    natural: str
    against: str
    success: str
    keep: str
    highest: str
    lowest: str
    other_dice: tuple[str, ...]
    one_in: str


class MapFacts(NamedTuple):
    facts: Mapping[str, str]  # what the geometry found -> the fact that it states
    best_corner_lowers: str
    square: int
    alternating: bool = False  # whether every second diagonal counts as two squares


class Credit(NamedTuple):
    """What one book's sources are owed."""

    title: str  # of the book that gives it
    text: str
    link: str

    def __str__(self) -> str:
        return self.text if self.link in self.text else f"{self.text} {self.link}".strip()


class Caution(NamedTuple):
    """A warning: something in a file that loads, but does not do what it seems to say."""

    file: str
    line: int
    message: str
    certain: bool  # a rule is surely lost, and a test of the book fails
    of_table: bool = False

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class Memo:
    """What has been worked out about a book. It holds indexes, never answers."""

    def __init__(
        self, beneath: "Book | None" = None, kept: frozenset[str] = frozenset(), prepared: Mapping[str, Any] = {}
    ) -> None:
        self.beneath = beneath  # a book with the same vocabulary, which this one adds to
        self.kept = kept  # the questions on which nothing that it adds has any bearing
        self.prepared = prepared  # worked out when the book was compiled, and stored with it
        self.found: dict[Hashable, Any] = {}


@dataclass(frozen=True, eq=False, repr=False)
class Book:
    """A rulebook, with any table's rulings laid over it. Only `id` and `title` are public."""

    id: str
    title: str
    link: str
    extends: str
    die: int | None
    die_assumed: bool
    questions: Mapping[str, Question]
    facts: Mapping[str, Fact]
    flags: Mapping[str, Flag]
    phrases: Sequence[Phrase]  # but for those that name a thing
    names: Mapping[str, str]  # each way of naming a fact -> its id
    slots: Mapping[str, str]
    assumptions: tuple[Assumption, ...]
    refusals: tuple[Refusal, ...]
    no_rule: Mapping[str, NoRule]
    odds: Odds | None
    map: MapFacts | None
    declared: Mapping[str, Any]  # book.yaml as data, so that a ruling can add facts to it
    words: Mapping[str, Any]  # words.yaml as data
    bonus_types: Mapping[str, str] = field(default_factory=dict)  # each one's id, with its name
    called: Mapping[str, Sequence[Called]] = field(default_factory=dict)  # the things of each choice and list
    forms: tuple[Form, ...] = ()
    things: Mapping[str, Mapping[str, Thing]] = field(default_factory=dict)  # by the naming fact and its value
    figures_of: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # the facts that stating each may bring
    matters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by question: facts that may go uncounted
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    rows: Mapping[str, ThingRow] = field(default_factory=dict)  # the things as they are written, for a table to add to
    clauses: Sequence[Clause] = ()
    topics: Sequence[Topic] = ()
    offers: Sequence[Offer] = ()
    credits: tuple[Credit, ...] = ()  # its own, then those of the books that it extends
    warnings: tuple[Caution, ...] = ()
    own: tuple[Sequence[str | int], ...] = ()  # what it declares itself, if it extends another book
    index: Mapping[str, Any] = field(default_factory=dict)  # for the search
    screen: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # entries' names, under each heading
    # The flags that describe a member of the party, each with any "alone" or "as target". None: those of its things.
    lasting: Mapping[str, str] | None = None
    party: tuple[Member, ...] = ()
    memo: Memo = field(init=False, default_factory=Memo)

    def __repr__(self) -> str:
        return f"<Book {self.id}>"

    @property
    def main_question(self) -> Question:
        """The first, which a line asks unless it points to another."""
        return next(iter(self.questions.values()))

    def sheets_meant(self, sheet: Sheet) -> list[Sheet]:
        """A vague name stands for each of its kinds."""
        return [self.sheets[key] for key in sheet.kinds] or [sheet]

    def once(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`work(book, *arguments)`, kept for as long as the book is."""
        memo = self.memo
        try:
            result: T = memo.found[work, arguments]
        except KeyError:
            name = name_of_work(work, arguments)
            result = memo.prepared[name] if name in memo.prepared else work(self, *arguments)
            memo.found[work, arguments] = result
        return result

    def of_vocabulary(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """`once`, for work that reads no clause and so is shared with the book beneath."""
        book = self
        while book.memo.beneath:
            book = book.memo.beneath
        return book.once(work, *arguments)

    def of_question(self, work: Callable[..., T], question: str, *arguments: Hashable) -> T:
        """`once`, for work that reads only the clauses that bear on one question."""
        book = self
        while book.memo.beneath and question in book.memo.kept:
            book = book.memo.beneath
        return book.once(work, question, *arguments)

    def spare(self, result: T, work: Callable[..., T], *arguments: Hashable) -> None:
        """Has `once` give this result, which was come by in some quicker way."""
        self.memo.found[work, arguments] = result

    def remembering(self, memo: Memo) -> "Book":
        """For a book that has just been made."""
        object.__setattr__(self, "memo", memo)
        return self

    def with_same_rules(self, **changes: Any) -> "Book":
        """With changes that touch neither its vocabulary nor its clauses."""
        return replace(self, **changes).remembering(Memo(self, frozenset(self.questions)))

    def in_order(self, facts: Iterable[str]) -> list[str]:
        """Those that the book has, as it declares them."""
        places = self.of_vocabulary(_places)
        return sorted((name for name in facts if name in places), key=places.__getitem__)

    @property
    def general_facts(self) -> Sequence[Fact]:
        """All but the things of its lists, of which there may be thousands."""
        return self.of_vocabulary(_general_facts)

    @property
    def credit(self) -> str:
        """All of its credits, as one text."""
        return " ".join(each.text for each in self.credits if each.text)

    @property
    def by_id(self) -> Mapping[str, Clause]:
        return self.once(clauses_by_id)

    @property
    def named(self) -> Mapping[str, Sequence[Clause]]:
        """Each clause id or group's name, with the clauses that answer to it."""
        return self.once(clauses_by_name)

    @property
    def rulings(self) -> Sequence[Clause]:
        return self.once(rulings_among_clauses)

    @property
    def examples(self) -> tuple[Example, ...]:
        return tuple(example for topic in self.topics for rule in topic.rules for example in rule.examples)

    @property
    def as_written(self) -> "Book":
        return self.once(_as_written)


def name_of_work(work: Callable[..., object], arguments: Sequence[Hashable]) -> str:
    return " ".join([work.__module__.rpartition(".")[2], work.__name__, *map(str, arguments)])


def _places(book: Book) -> dict[str, int]:
    return {fact: place for place, fact in enumerate(book.facts)}


def _general_facts(book: Book) -> list[Fact]:
    return [book.facts[name] for name in book.facts if not (item_of(name) and name in book.things)]


def clauses_by_id(book: Book) -> Mapping[str, Clause]:
    return LazyDict({clause.id: clause for clause in book.clauses})


def clauses_by_name(book: Book) -> Mapping[str, Sequence[Clause]]:
    named: dict[str, list[Clause]] = LazyDict()
    for clause in book.clauses:
        for name in clause.names:
            named.setdefault(name, []).append(clause)
    return named


def rulings_among_clauses(book: Book) -> Sequence[Clause]:
    return [clause for clause in book.clauses if clause.ruling]


def _as_written(book: Book) -> Book:
    if not book.rulings:
        return book
    if book.memo.beneath:
        return book.memo.beneath.as_written
    return replace(book, clauses=tuple(clause for clause in book.clauses if not clause.ruling))


def slot_has(slot: str) -> str:
    return f"{slot}.has"


def slot_needs(slot: str) -> str:
    return f"{slot}.needs"


def slot_trade(slot: str, other: str) -> str:
    return f"{slot}.pays-for.{other}"
