"""From statements to facts. A statement that cannot be placed, or that clashes with another, is left unread."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....model.book import Book, NoRule
from ....model.fact import Known
from ....model.figures import with_figures
from ....model.order import bearing
from ...draft import Draft
from ..scan import Item
from ..vocabulary.entry import ALLY, ANYONE, NOTHING, ONTO, OTHER, UNCLEAR, Meanings
from ..vocabulary.lexicon import lexicon
from ..vocabulary.meaning import alternatives, holds, tried
from ..vocabulary.phrases import Sense
from ..who.cast import Cast, Participant, Statement
from .agree import FLAG, SAID, SUGGESTED, THING, Offered, agree, implied
from .idle import with_numbers
from .tools import is_at_odds, uses

_MOST_REPEATS = 99
# A meaning may hang on another fact or on a head count, so the statements are gone through until both are known.
_ROUNDS = 3


class Stated(NamedTuple):
    """What the words add to the flags."""

    facts: Mapping[str, Known]
    sources: Mapping[Item, tuple[str, ...]]  # the facts that each item speaks of
    no_rule: Mapping[NoRule, Item]
    uncounted: tuple[str, ...]
    read_as: tuple[str, ...]
    bonus: int | None
    unread: tuple[Item, ...]


def state(flagged: Draft, cast: Cast, known: Mapping[str, Known], is_asked: bool) -> Stated:
    """`known` are the facts of the question that the line follows up. With `is_asked`, the words ask for a result."""
    facts = {**known, **flagged.facts}
    heads: Mapping[str, Mapping[int, int | None]] = {}
    for _ in range(_ROUNDS):
        one_round = _Round(flagged, cast, facts, heads, is_asked)
        stated, heads = one_round.run(), one_round.heads
        facts = {**known, **flagged.facts, **stated.facts}
        usual = {fact: values[-1] for fact, values in uses(flagged.book, facts).items()}
        facts = usual | with_figures(flagged.book, implied(flagged.book, facts) | facts)
    return stated


class _Round:
    def __init__(
        self,
        flagged: Draft,
        cast: Cast,
        facts: Mapping[str, Known],
        heads: Mapping[str, Mapping[int, int | None]],
        is_asked: bool,
    ) -> None:
        self.is_asked = is_asked
        self.book: Book = flagged.book
        self.question = flagged.book.questions[flagged.question]
        self.cast, self.facts, self.earlier_heads = cast, facts, heads
        self.background = lexicon(self.book).over.get(self.question.id, ())
        self.main = self.question.id == lexicon(self.book).main
        self.bearing = self.book.of_question(bearing, self.question.id)
        self.named = bool(flagged.facts) or any(self._names_the_question(each.item) for each in cast.statements)
        self.offered = [Offered(name, value, FLAG) for name, value in flagged.facts.items()]
        self.guessed: list[Offered] = []
        self.unread = list(cast.unread)
        # Who is counted by each COUNT, and as how many.
        self.heads: dict[str, dict[int, int | None]] = defaultdict(dict)
        self.no_rule: dict[NoRule, Item] = {}
        self.uncounted: list[str] = []
        self.read_as: list[str] = []
        self.bonus: int | None = None

    def run(self) -> Stated:
        for statement in self.cast.statements:
            if not self._place(statement):
                self.unread += [*statement.beside, statement.item]
        self._people()
        facts, clashing = agree(self.book, self._without_idle_things())
        settled = {*facts, *(each.fact for each in self.offered if each.strength == FLAG)}
        unconfirmed = [item for each in self.guessed if each.fact not in settled for item in each.items]
        sources: dict[Item, tuple[str, ...]] = {}
        for each in self.offered:
            if each.items:
                sources[each.items[-1]] = (*sources.get(each.items[-1], ()), each.fact)
        return Stated(
            facts=facts,
            sources=sources,
            no_rule=self.no_rule,
            uncounted=tuple(self.uncounted),
            read_as=tuple(self.read_as),
            bonus=self.bonus,
            unread=(*self.unread, *clashing, *unconfirmed),
        )

    def _names_the_question(self, item: Item) -> bool:
        return item.entry.asks == self.question.id or bool(item.numbers) or item.kind == "verbs"

    def _without_idle_things(self) -> list[Offered]:
        """Whoever "has a sword and shoots" does not shoot with the sword."""
        carried = [each.item for each in self.cast.statements if each.item.kind == "things" and not each.wielded]
        named = [
            each for each in self.offered if each.fact in self.book.things and each.items and each.items[-1] in carried
        ]
        said = {each.fact: each.value for each in self.offered if each.strength > SUGGESTED and each not in named}
        idle = [each for each in named if is_at_odds(self.book, each.fact, each.value, said)]
        return [each for each in self.offered if each not in idle]

    def _place(self, statement: Statement) -> bool:
        item, entry = statement.item, statement.item.entry
        if entry.kind == "outcomes":
            stated = (statement.guess or not statement.doubtful) and self._means(statement)
            says_nothing = not (entry.roles or item.numbers)
            is_no_claim = statement.guess or statement.denied
            return stated or is_no_claim or says_nothing
        if not entry.asks or entry.asks == self.question.id:
            return self._means(statement)
        if entry.kind != "verbs":
            return entry.asks in self.background and (self._means(statement) or not item.numbers)
        # Another question's verb may still say how things stand, as "grappling him" does.
        says_nothing_alone = all(" on " in role for role in entry.roles)
        return self._means(statement, as_aside=True) or (entry.asks in self.background and says_nothing_alone)

    def _means(self, statement: Statement, as_aside: bool = False) -> bool:
        entry = statement.item.entry
        if not entry.roles and entry.kind not in ("verbs", "links"):
            return True
        placed = [self._apply(statement, party, as_aside) for party in statement.parties]
        return bool(placed) and all(placed)

    def _keys(self, statement: Statement, party: Participant, as_aside: bool) -> list[str]:
        """The keys of an entry's meanings that suit this party, the closest first."""
        entry, role, onto = statement.item.entry, party.role, party.onto
        acts, facing = entry.kind in ("verbs", "links"), self.cast.opposite(role)
        keys = [f"{role} on {onto}"] if onto else []
        if not acts:
            keys.append(role)
        elif onto in ("", facing):
            keys += [role, f"{role} on {facing}"]
        is_the_doer = role == (entry.doer or self.question.subject)
        suits_anyone = not acts or is_the_doer or as_aside
        if role in (*self.cast.sides, ANYONE) and suits_anyone:
            keys.append(ANYONE)
        if as_aside and entry.asks not in self.background:
            return [key for key in keys if " on " in key]
        return keys

    def _apply(self, statement: Statement, party: Participant, as_aside: bool) -> bool:
        entry, role, denied = statement.item.entry, party.role, statement.denied
        if ONTO in entry.means:
            # With nobody to do it to, as in "she casts Blur", it is her own.
            onto = Participant(party.onto or role)
            return not denied and self._state(statement, entry.means[ONTO], onto, SAID, denied=False)
        keys = self._keys(statement, party, as_aside)
        if denied and (meaning := _first(entry.denied, keys)):
            return self._state(statement, meaning, party, SAID, denied=False)
        # What somebody does not do says nothing of what is done instead.
        bystanders_condition = role not in self.cast.sides and entry.listed
        tells_nothing_if_denied = entry.asks or entry.kind == "things" or bystanders_condition
        if denied and tells_nothing_if_denied:
            return entry.asks != self.question.id or bool(entry.roles)
        if denied and role in (ALLY, OTHER):
            return True

        meant, suggested = _first(entry.means, keys), _first(entry.suggests, keys)
        if meant and not self._state(statement, meant, party, THING if entry.kind == "things" else SAID, denied):
            return False
        if suggested and not (denied and meant):
            return self._state(statement, suggested, party, SUGGESTED, denied) or bool(meant)
        if meant:
            return True
        if entry.kind == "things":
            # The other side's weapon is of no account, so long as that is surely the other side.
            return role in self.cast.sides and role != entry.usually and self.cast.told
        if not entry.roles and not entry.asks:
            return True
        names_the_question = entry.kind in ("verbs", "links") and self.question.id in (entry.asks, entry.hints)
        right_way_round = role == (entry.doer or self.question.subject) and party.onto in ("", self.cast.opposite(role))
        return names_the_question and right_way_round and not as_aside

    def _state(self, statement: Statement, meaning: str, party: Participant, strength: int, denied: bool) -> bool:
        item = statement.item
        found = self._resolve(item, meaning, party)
        if not found or self._stray_number(item, found):
            return False
        if not denied:
            own = party.role == self.question.subject or party.speaker
            sides_are_plain = self.main or self.cast.told or own
            sure = statement.linked and sides_are_plain
            if (not sure and self._misplaced(item, meaning, party, found)) or self._out_of_place(item, found):
                return False
            if item.kind != "people" or strength > SUGGESTED:  # to name a guard is not to ask about monsters
                self.no_rule |= dict.fromkeys(found.no_rule, item)
            self.uncounted += found.uncounted
            self.read_as += [] if statement.guess else found.read_as
        if found.bonus is not None and not statement.guess:
            odds = self.book.odds
            takes_a_bonus = odds and odds.question == self.question.id and odds.total not in self.facts
            if self.bonus or not takes_a_bonus:
                return False
            self.bonus = found.bonus
        if statement.guess and item.kind == "outcomes":
            return True
        for name, value in found.facts.items():
            stated = self._denial(name, value, strength, item) if denied else value
            if stated is not None:
                offered = Offered(name, stated, strength, (*statement.beside, item))
                (self.guessed if statement.guess else self.offered).append(offered)
        return True

    def _stray_number(self, item: Item, found: Draft) -> bool:
        """A number that only other questions read was most likely meant as some other number."""
        numbers = {name for name in found.facts if item.numbers and self.book.facts[name].type == "number"}
        if not numbers or numbers & self.bearing:
            return False
        return any(numbers & self.book.of_question(bearing, question) for question in self.book.questions)

    def _misplaced(self, item: Item, meaning: str, party: Participant, found: Draft) -> bool:
        """Whether it would bear only on the other side, a sign that the sides are the wrong way round."""
        if not found.facts or found.facts.keys() & self.bearing or party.role not in self.cast.sides:
            return False
        other = self._resolve(item, meaning, Participant(self.cast.opposite(party.role)))
        return bool(other and other.facts.keys() & self.bearing)

    def _out_of_place(self, item: Item, found: Draft) -> bool:
        """Whether it is a weapon, or an idle state, in a question only hinted at, which is likely the wrong one."""
        if self.main or self.named or not found.facts:
            return False
        idle = not found.facts.keys() & self.bearing
        if item.kind == "things":
            return idle or not self.is_asked
        return idle and item.entry.listed

    def _denial(self, name: str, value: Known, strength: int, item: Item) -> Known | None:
        fact = self.book.facts[name]
        if fact.type == "yes-no":
            return not value
        if fact.type == "number":
            # "Not within 10 feet" says something, but not what the number is.
            if item.numbers:
                self.unread.append(item)
            return None
        if len(fact.choices) == 2:
            return next(each for each in fact.choices if each != value)
        return fact.default if strength == SUGGESTED and fact.default != value else None

    def _resolve(self, item: Item, meaning: str, party: Participant) -> Draft | None:
        """The first alternative that the book has a rule for, or else the first that it says it has none for."""
        fallback = None
        for flags, condition in alternatives(meaning):
            if condition and not holds(self.book, self.question.id, with_numbers(condition, item), self.facts):
                continue
            if flags == UNCLEAR:
                return None
            filled = self._filled(flags, item, party)
            found = None if filled is None else tried(self.book, self.question.id, filled, party.role)
            if not found:
                continue
            if condition:
                return found
            if flags == NOTHING:
                return fallback or found
            if found.facts or not found.no_rule:
                return found
            fallback = fallback or found
        return fallback

    def _filled(self, flags: str, item: Item, party: Participant) -> str | None:
        """The flags with each N and COUNT made a number."""
        numbers, words = [n * item.entry.times for n in item.numbers], []
        for word in flags.split():
            if word == "COUNT":
                if (total := self._head_count(flags, party)) is None:
                    return None
                word = str(total)
            elif word == "DICE":
                word, numbers = item.dice, []
            elif word == "N" or word.endswith("=N"):
                if not numbers:
                    return None
                word = word.removesuffix("N") + str(numbers.pop(0))
            words.append(word)
        # "2 attacks" is one deed, twice.
        is_a_deed = item.entry.when and item.entry.hints
        is_a_count = numbers and "N" not in flags.split() and "feet" not in item.text
        repeats = numbers[0] if is_a_deed and is_a_count else 1
        return " ".join(words * repeats) if 0 < repeats <= _MOST_REPEATS else None

    def _head_count(self, flags: str, party: Participant) -> int | None:
        if party.person is None:
            return None
        self.heads[flags][party.person] = party.heads
        counts = list((self.earlier_heads.get(flags) or {party.person: party.heads}).values())
        return None if None in counts else sum(filter(None, counts))

    def _people(self) -> None:
        """A person may say something by being there: an archer shoots. One who plays no part is not understood."""
        counted = {person for people in self.heads.values() for person in people}
        if speaker := self.cast.speaker:
            for entry in lexicon(self.book).speaker:
                self._person(Item((Sense(entry),), ()), speaker, counting=False)
        for someone in self.cast.people:
            party, on_a_side = someone.party, someone.party.role in self.cast.sides
            if someone.stray_name:
                self.unread.append(someone.items[-1])
            to_count = someone.counted is not None and party.person not in counted
            counting = to_count and (on_a_side or not someone.involved)
            each_spoke = [self._person(item, party, counting) for item in someone.items]
            spoke = any(each_spoke)
            uncounted = to_count and (someone.counted or 0) > 1 and not spoke
            bystander = party.role in (ALLY, OTHER) and party.heads != 0
            idle = bystander and not someone.pronoun and not spoke
            if not someone.involved and (uncounted or idle):
                self.unread += someone.items
            elif uncounted and on_a_side:
                self.unread += someone.items[:1]

    def _person(self, item: Item, party: Participant, counting: bool) -> bool:
        statement, role, spoke = Statement(item, (party,)), party.role, False
        armed = any(each.item.kind in ("things", "verbs") for each in self.cast.statements)
        for entry in (sense.entry for sense in item.senses if sense.entry.kind == "people"):
            if entry.when and self.question.id not in entry.when:
                continue
            sides_are_guessed = self.main and not self.cast.told and not armed
            if sides_are_guessed and entry.roles == {self.cast.opposite(role)}:
                self.unread.append(item)  # an archer is as likely to be shooting as shot at
            if meaning := entry.suggests.get(role):
                self._state(statement, meaning, party, SUGGESTED, denied=False)
            if counting and (meaning := entry.means.get(role)):
                spoke |= self._state(statement, meaning, party, SAID, denied=False)
        return spoke


def _first(meanings: Meanings, keys: Sequence[str]) -> str:
    return next((meanings[key] for key in keys if key in meanings), "")
