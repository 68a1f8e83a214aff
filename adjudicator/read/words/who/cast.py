"""Stage 3: what is said of whom, with each person's side in one question."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ....model.book import Book
from ....model.order import order
from ..parts.part import JOINTS, Part, part_of
from ..scan import Item, plain_item
from ..vocabulary.entry import ALLY, ANYONE, OWNERS, PERSONS
from ..vocabulary.lexicon import lexicon
from .grammar import parse
from .nouns import describes
from .people import Person
from .remarks import Parse, Remark
from .sides import Sides, name_of, opposite

UNSURE = "?"  # the role of someone who could be on either side


class Participant(NamedTuple):
    """Someone of whom a statement is made."""

    role: str
    onto: str = ""  # the role of whoever it is done to
    person: int | None = None  # the same for each mention of one person
    heads: int | None = 1  # None: several
    speaker: bool = False


class Statement(NamedTuple):
    item: Item
    parties: tuple[Participant, ...]
    beside: tuple[Item, ...] = ()  # to quote with it, if it cannot be placed
    linked: bool = False  # the sentence ties it to its parties, as "he has" does
    doubtful: bool = False
    denied: bool = False
    guess: bool = False
    wielded: bool = False


class Someone(NamedTuple):
    """One mention of a person."""

    items: tuple[Item, ...]
    party: Participant
    counted: int | None  # the number that was typed before the noun
    pronoun: bool
    involved: bool  # something is said of them, or done to them
    acts: bool  # does the deed, or is in some condition
    stray_name: bool  # a capitalised word that was taken for a name, but whose bearer plays no part


class Cast(NamedTuple):
    statements: tuple[Statement, ...]
    people: tuple[Someone, ...]
    unread: tuple[Item, ...]
    sides: tuple[str, ...]
    told: bool  # the words say who acts, and it was not merely supposed
    speaker: Participant | None  # if the words say "I" or "my"
    roles: Mapping[str, str]  # by name or pronoun

    def opposite(self, role: str) -> str:
        return opposite(self.sides, role)

    def supposing(self, side: str) -> "Cast":
        """With whoever could be on either side put on this one."""

        def placed(statement: Statement) -> Statement:
            parties = (each._replace(role=side) if each.role == UNSURE else each for each in statement.parties)
            return statement._replace(parties=tuple(parties))

        return self._replace(statements=tuple(map(placed, self.statements)))


def cast(
    book: Book, question: str, items: Sequence[Item], parts: Sequence[Part], earlier: Mapping[str, str] | None = None
) -> Cast:
    """`items` were scanned for this question. `earlier` are the roles in the question that the line follows up."""
    words = lexicon(book)
    is_one_sided = question != words.main and book.of_question(_is_one_sided, question)
    found = parse(list(_still_so(items, parts)), book.questions[words.main], question if is_one_sided else None)
    sides = Sides(found, book.questions[question], question == words.main, words.over.get(question, ()), earlier)
    casting = _Casting(found, sides, book.questions[question].subject, question == words.main)
    doubted = {word for part in parts for item in part.doubted for word in item.words}
    remarks = [each for each in found.remarks if not doubted.intersection(each.item.words)]
    unread = [*found.unread, *(each.item for each in found.remarks if each not in remarks)]
    people = [each for each in casting.people() if part_of(parts, each.items[-1]).counts]
    return Cast(
        statements=tuple(map(casting.statement, remarks)),
        people=tuple(people),
        unread=tuple(item for item in unread if part_of(parts, item).counts),
        sides=tuple(sides.sides),
        told=sides.told,
        speaker=casting.party(found.crowd.speaker) if found.crowd.speaker_named else None,
        roles={
            **(earlier or {}),
            **{name_of(mention): sides.roles[person] for mention, person in found.mentions if person in sides.roles},
            "i": sides.speaker,
        },
    )


def _is_one_sided(book: Book, question: str) -> bool:
    """Whether no fact of anyone but its subject takes part in it."""
    _, facts = book.of_question(order, question)
    subject = book.questions[question].subject
    return all(book.facts[name].side in ("", subject) for name in facts if isinstance(name, str))


def _still_so(items: Sequence[Item], parts: Sequence[Part]) -> Iterator[Item]:
    """Of a story or of the past, only the subject is kept, since "he" or "she" may point back to it."""
    ended = {word.start for part in parts for item in part.ended for word in item.words}
    passed: set[int] = set()
    for item in items:
        part = part_of(parts, item)
        if part.label == "question" and item.kind == "if":
            continue  # "wondering if" supposes nothing
        if part.counts:
            yield plain_item("filler", item.words) if item.words[0].start in ended else item
        elif any(each.kind == "who" for each in part.items[:2]):
            if item.kind == "stop":
                yield item
        elif item.kind in JOINTS or (id(part) not in passed and _names_someone(item)):
            yield item
        elif id(part) not in passed:
            passed.add(id(part))
            # A verb lets a name before it be seen as one, and filler stops the bare subject echoing the last clause.
            yield from (plain_item("is", item.words), plain_item("filler", item.words))


def _names_someone(item: Item) -> bool:
    return item.spelt_as_a_name or (item.kind in (*PERSONS, *OWNERS) and item.kind != "it")


class _Casting:
    def __init__(self, found: Parse, sides: Sides, subject: str, main: bool) -> None:
        self.found, self.sides, self.roles, self.subject, self.main = found, sides, sides.roles, subject, main
        self.numbers: dict[Person, int] = {}

    def party(self, person: Person, onto: str = "", role: str = "") -> Participant:
        return Participant(
            role=role or self.roles.get(person, UNSURE),
            onto=onto,
            person=self.numbers.setdefault(person, len(self.numbers)),
            heads=person.count,
            speaker=person is self.found.crowd.speaker,
        )

    def statement(self, remark: Remark) -> Statement:
        return Statement(
            item=remark.item,
            parties=tuple(self._parties(remark)),
            beside=tuple(remark.beside),
            linked=remark.linked,
            doubtful=remark.doubtful,
            denied=remark.denied,
            guess=remark.guess,
            wielded=remark.wielded,
        )

    def people(self) -> Iterator[Someone]:
        remarks, crowd = self.found.remarks, self.found.crowd
        told = (each for each in remarks if each.linked or each.item.kind in ("verbs", "links"))
        involved = {person for remark in told for person in (*remark.holders, remark.other)}
        involved |= {person.owner for person in crowd.everyone}
        # "Haste is on me" puts nobody beside me.
        active = {person for each in remarks if each.linked and each.item.text != "on" for person in each.holders}
        active |= {each.other for each in remarks if each.other and each.item.text != "on"}
        doing = (each for each in remarks if each.linked and (each.item.kind == "verbs" or each.item.entry.listed))
        acting = {person for remark in doing for person in remark.holders}
        for mention, person in self.found.mentions:
            yield Someone(
                items=tuple(mention.items),
                party=self.party(person),
                counted=mention.count,
                pronoun=bool(mention.pronoun),
                involved=person in involved,
                acts=person in acting,
                stray_name=mention.by_name and person not in active,
            )

    def _parties(self, remark: Remark) -> Iterator[Participant]:
        entry, onto, deed = remark.item.entry, self._onto(remark), remark.manner_of
        acts = entry.kind in ("verbs", "links")
        if acts and not remark.holders:
            yield Participant(self.sides.opposite(onto), onto)
        elif acts and self._falls_to_the_subject(remark):
            yield Participant(self.subject, onto)
        elif deed and deed.other and not deed.holders:
            victim = self.roles.get(deed.other)
            yield Participant(self.sides.opposite(victim) if victim else UNSURE, onto)
        elif deed and deed.other and entry.listed:
            yield from (self.party(each, onto) for each in deed.holders)
        elif not remark.linked and not acts and (role := self._unowned(remark)) is not None:
            yield Participant(role, onto)
        else:
            for holder in remark.holders:
                if holder.who in ("both", "we"):
                    yield from self._several(remark, holder, onto)
                else:
                    yield self.party(holder, onto or self._each_other(remark, holder))

    def _falls_to_the_subject(self, remark: Remark) -> bool:
        """A deed with no doer is the speaker's, unless the line has no "I" and opens with the doer."""
        speaker, mentions = self.found.crowd.speaker, self.found.mentions
        by_default = remark.holders == [speaker] and not remark.linked and not self.found.crowd.speaker_named
        opens_with_the_doer = any(self.roles.get(person) == self.subject for _, person in mentions[:1])
        would_be_a_bystanders = by_default and self.roles[speaker] not in self.sides.sides
        return self.main and would_be_a_bystanders and opens_with_the_doer

    def _onto(self, remark: Remark) -> str:
        other = remark.other
        if not other or other.who == "both":
            return ""
        return self.roles.get(other, self.sides.speaker if other.who == "we" else UNSURE)

    def _several(self, remark: Remark, holder: Person, onto: str) -> Iterator[Participant]:
        entry = remark.item.entry
        if onto and entry.kind != "words":
            yield Participant(self.roles[self.found.crowd.speaker], onto)
            yield self.party(Person("friend", count=1 if holder.who == "both" else None), onto, ALLY)
        elif holder.who == "we" and entry.kind == "words":
            # "We are prone" may be the two who fight, or the speaker's party.
            yield Participant(UNSURE if self.main and entry.listed else self.sides.speaker, onto)
        else:
            both_sides = self.main or not entry.asks
            yield from (Participant(side) for side in self.sides.sides[: 2 if both_sides else 1])

    def _each_other(self, remark: Remark, holder: Person) -> str:
        """In "the orc and my friend are fighting", each fights the other."""
        pair = {ALLY, self.sides.opposite(ALLY)}
        if remark.item.kind == "words" or {self.roles.get(each) for each in remark.holders} != pair:
            return ""
        return min(pair - {self.roles[holder]})

    def _unowned(self, remark: Remark) -> str | None:
        """The role for a remark that the sentence ties to nobody, or None to take its holders after all."""
        entry = remark.item.entry
        if entry.usually:
            nearest = self.roles.get(remark.holders[0], UNSURE) if remark.holders else ""
            contested = remark.doubtful and entry.listed and nearest != entry.usually
            return UNSURE if contested else entry.usually
        is_an_unlisted_state = describes(remark.item) and not entry.listed
        if is_an_unlisted_state and ANYONE in entry.roles:
            return ANYONE
        if not entry.personal or entry.kind == "outcomes":
            return self.subject if ANYONE in entry.roles or len(entry.roles) != 1 else min(entry.roles)
        if remark.doubtful:
            return UNSURE
        if remark.holders:
            return None
        return UNSURE if self.main else self.subject
