"""From claims to facts. A claim that cannot be placed, or that clashes with another, is left unread."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...model.book import Book
from ...model.clause import Test
from ...model.fact import Known
from ..draft import Draft
from .cast import Cast
from .claims import Claim, Parse
from .entry import ALLY, ANYONE, NOTHING, OTHER, UNCLEAR, Entry, Meanings
from .lexicon import Sense, lexicon
from .meaning import alternatives, bearing, holds, tried
from .people import Person
from .scan import Item

# What gives way to what: a flag, then a plain statement, then a weapon, then a mere suggestion.
_FLAG, _SAID, _THING, _SUGGESTED = 3, 2, 1, 0


class Statement(NamedTuple):
    fact: str
    value: Known
    strength: int
    items: Sequence[Item] = ()


class Settled(NamedTuple):
    draft: Draft  # what the words add to the flags
    unread: list[Item]
    understood: bool


def settle(
    flagged: Draft, parse: Parse, cast: Cast, background: Collection[str], known: Mapping[str, Known]
) -> Settled:
    """A meaning may hang on another fact or on a head count, so the claims are gone through until both are known."""
    settler = _Settler(flagged, parse, cast, background)
    facts = {**known, **flagged.facts}
    for _ in range(3):
        settled = settler.run(facts)
        facts = {**known, **flagged.facts, **settled.draft.facts}
        facts = _implied(flagged.book, facts) | facts
    return settled


def _implied(book: Book, facts: Mapping[str, Known]) -> dict[str, Known]:
    return {
        each.fact: each.value
        for each in book.assumptions
        if each.firm and each.value is not None
        for name, value in facts.items()
        if each.conditions == ((Test(name, "is", value),),)
    }


def _likely(book: Book, facts: Mapping[str, Known]) -> dict[str, Known]:
    """What the book would assume from a number's being so high."""
    found = {}
    for each in book.assumptions:
        match each.conditions:
            case ((Test(str(name), ">", int(limit)),),) if (
                each.value is not None and int(facts.get(name, limit)) > limit
            ):
                found[each.fact] = each.value
    return found


class _Settler:
    def __init__(self, flagged: Draft, parse: Parse, cast: Cast, background: Collection[str]) -> None:
        self.book, self.question = flagged.book, flagged.book.questions[flagged.question]
        self.flagged, self.parse, self.cast, self.background = flagged, parse, cast, background
        self.main = self.question.id == next(iter(self.book.questions))
        self.named = bool(flagged.facts) or any(
            each.item.entry.asks == self.question.id or each.item.numbers or each.item.kind == "verbs"
            for each in parse.claims
        )
        self.heads: dict[str, set[Person]] = {}

    def run(self, facts: Mapping[str, Known]) -> Settled:
        self.facts, self.draft = facts, Draft(self.book, self.question.id)
        self.statements = [Statement(name, value, _FLAG) for name, value in self.flagged.facts.items()]
        self.unread, self.guessed = list(self.parse.unread), list[Statement]()
        self.earlier_heads, self.heads = self.heads, defaultdict(set)
        for claim in self.parse.claims:
            if not self._claim(claim):
                self.unread += [*claim.beside, claim.item]
        self._people()
        self._agree()
        understood = bool(self.draft.facts or self.draft.no_rule or self.guessed)
        return Settled(self.draft, self.unread, understood)

    def _claim(self, claim: Claim) -> bool:
        entry = claim.item.entry
        if entry.asks and entry.asks != self.question.id and entry.kind != "outcomes":
            if entry.kind != "verbs":
                return entry.asks in self.background and (self._means(claim) or not claim.item.numbers)
            # Another question's verb may still say how things stand, as "grappling him" does.
            bare = all(" on " in role for role in entry.roles)
            return self._means(claim, as_aside=True) or (entry.asks in self.background and bare)
        if entry.kind == "outcomes":
            stated = (claim.guess or not claim.doubtful) and self._means(claim)
            return stated or claim.guess or claim.denied or not (entry.roles or claim.item.numbers)
        return self._means(claim)

    def _means(self, claim: Claim, as_aside: bool = False) -> bool:
        entry = claim.item.entry
        if not entry.roles and entry.kind not in ("verbs", "links"):
            return True
        placed = [self._apply(claim, entry, *each, as_aside) for each in self._parts(claim)]
        return bool(placed) and all(placed)

    def _parts(self, claim: Claim) -> Iterator[tuple[str, str, Person | None]]:
        """Each holder's role, with the role of whoever it acts on and the holder itself."""
        entry, roles, cast = claim.item.entry, self.cast.roles, self.cast
        other = claim.other
        onto = "" if not other or other.who == "both" else roles.get(other, cast.speaker if other.who == "we" else "?")
        if entry.kind in ("verbs", "links") and not claim.holders:
            yield cast.opposite(onto), onto, None
        elif (deed := claim.manner_of) and deed.other and (not deed.holders or entry.listed):
            yield from ((roles.get(each, "?"), onto, each) for each in deed.holders)
            if not deed.holders:
                yield cast.opposite(roles[deed.other]) if deed.other in roles else "?", onto, None
        elif not claim.linked and entry.kind not in ("verbs", "links") and (role := self._unowned(claim)) is not None:
            yield role, onto, None
        else:
            for holder in claim.holders:
                mutual = holder.who == "both" or (holder.who == "we" and entry.kind != "words")
                if holder.who in ("both", "we") and onto and entry.kind != "words":
                    yield roles[self.parse.crowd.speaker], onto, None
                    yield ALLY, onto, Person("friend", count=1 if holder.who == "both" else None)
                elif holder.who == "we" and not mutual:
                    # "We are prone" may be the two who fight, or the speaker's party.
                    yield "?" if self.main and entry.listed else cast.speaker, onto, None
                elif mutual:
                    yield from ((side, "", None) for side in cast.sides[: 2 if self.main or not entry.asks else 1])
                else:
                    yield roles.get(holder, "?"), onto or self._each_other(claim, holder), holder

    def _each_other(self, claim: Claim, holder: Person) -> str:
        """In "the orc and my friend are fighting", each fights the other."""
        roles = {self.cast.roles.get(each) for each in claim.holders}
        pair = {ALLY, self.cast.opposite(ALLY)}
        return min(pair - {self.cast.roles[holder]}) if roles == pair and claim.item.kind != "words" else ""

    def _unowned(self, claim: Claim) -> str | None:
        """The role for a claim that the sentence ties to nobody, or None to take its holders after all."""
        entry = claim.item.entry
        near = self.cast.roles.get(claim.holders[0], "?") if claim.holders else ""
        if entry.usually:
            return "?" if claim.doubtful and entry.listed and near != entry.usually else entry.usually
        if entry.personal and not entry.listed and ANYONE in entry.roles and entry.kind == "words":
            return ANYONE
        if not entry.personal or entry.kind == "outcomes":
            return self.question.subject if ANYONE in entry.roles or len(entry.roles) > 1 else min(entry.roles)
        if claim.doubtful:
            return "?"
        return None if claim.holders else "?" if self.main else self.question.subject

    def _apply(self, claim: Claim, entry: Entry, role: str, onto: str, holder: Person | None, as_aside: bool) -> bool:
        acts = entry.kind in ("verbs", "links")
        facing = self.cast.opposite(role)
        keys = [f"{role} on {onto}"] * bool(onto)
        if not acts:
            keys.append(role)
        elif onto in ("", facing):
            keys += [role, f"{role} on {facing}"]
        doer = entry.doer or self.question.subject
        if role in (*self.cast.sides, ANYONE) and (not acts or role == doer or as_aside):
            keys.append(ANYONE)
        if as_aside and entry.asks not in self.background:
            keys = [key for key in keys if " on " in key]

        if claim.denied and (meaning := _first(entry.denied, keys)):
            return self._state(claim, meaning, role, holder, _SAID, False)
        strength = _THING if entry.kind == "things" else _SAID
        meant, suggested = _first(entry.means, keys), _first(entry.suggests, keys)
        # What somebody does not do says nothing of what is done instead.
        if claim.denied and (entry.asks or entry.kind == "things" or (role not in self.cast.sides and entry.listed)):
            return entry.asks != self.question.id or bool(entry.roles)
        if claim.denied and role in (ALLY, OTHER):
            return True
        if meant and not self._state(claim, meant, role, holder, strength, claim.denied):
            return False
        if suggested and not (claim.denied and meant):
            return self._state(claim, suggested, role, holder, _SUGGESTED, claim.denied) or bool(meant)
        if meant:
            return True
        if entry.kind == "things":
            # The other side's weapon is of no account, so long as that is surely the other side.
            return role in self.cast.sides and role != entry.usually and self.cast.told
        cue = acts and not as_aside and self.question.id in (entry.asks, entry.hints)
        return (cue and role == doer and onto in ("", facing)) or (not entry.roles and not entry.asks)

    def _state(self, claim: Claim, meaning: str, role: str, holder: Person | None, strength: int, denied: bool) -> bool:
        found = self._resolve(claim.item, meaning, role, holder)
        if not found:
            return False
        items = [*claim.beside, claim.item]
        # A number that this question never reads was most likely meant as some other number.
        numbers = {name for name in found.facts if claim.item.numbers and self.book.facts[name].type == "number"}
        idle = numbers and not numbers & self.book.once(bearing, self.question.id)
        if idle and any(numbers & self.book.once(bearing, question) for question in self.book.questions):
            return False
        own = role == self.question.subject or holder is self.parse.crowd.speaker
        sure = claim.linked and (self.main or self.cast.told or own)
        if not denied and not sure and self._misplaced(claim, meaning, role, found):
            return False
        if not denied and self._astray(claim, found):
            return False
        if not denied:
            self.draft.no_rule |= found.no_rule
            self.draft.read_as += found.read_as * (not claim.guess)
        if found.bonus is not None and not claim.guess:
            odds = self.book.odds
            if not odds or odds.question != self.question.id or odds.total in self.facts or self.draft.bonus:
                return False
            self.draft.bonus = found.bonus
        for name, value in found.facts.items():
            stated = self._denial(name, value, strength, claim.item) if denied else value
            if stated is not None and not (claim.guess and claim.item.kind == "outcomes"):
                (self.guessed if claim.guess else self.statements).append(Statement(name, stated, strength, items))
        return True

    def _misplaced(self, claim: Claim, meaning: str, role: str, found: Draft) -> bool:
        """Whether it would bear only on the other side, a sign that the sides are the wrong way round."""
        bears = self.book.once(bearing, self.question.id)
        if not found.facts or found.facts.keys() & bears or role not in self.cast.sides:
            return False
        other = self._resolve(claim.item, meaning, self.cast.opposite(role), None)
        return bool(other and other.facts.keys() & bears)

    def _astray(self, claim: Claim, found: Draft) -> bool:
        """Whether it is a weapon, or an idle state, in a question only hinted at, which is likely the wrong one."""
        if self.main or self.named or not found.facts:
            return False
        idle = not found.facts.keys() & self.book.once(bearing, self.question.id)
        return claim.item.kind == "things" or (claim.item.entry.listed and idle)

    def _denial(self, name: str, value: Known, strength: int, item: Item) -> Known | None:
        fact = self.book.facts[name]
        if fact.type == "yes-no":
            return not value
        if fact.type == "number":
            # "Not within 10 feet" says something, but not what the number is.
            self.unread += [item] * bool(item.numbers)
            return None
        if len(fact.choices) == 2:
            return next(each for each in fact.choices if each != value)
        return fact.default if strength == _SUGGESTED and fact.default != value else None

    def _resolve(self, item: Item, meaning: str, role: str, holder: Person | None) -> Draft | None:
        """The first alternative that the book has a rule for, or else the first that it says it has none for."""
        fallback = None
        for flags, condition in alternatives(meaning):
            if condition and not holds(self.book, self.question.id, condition, self.facts):
                continue
            if flags == UNCLEAR:
                return None
            filled = self._filled(flags, item, holder)
            found = None if filled is None else tried(self.book, self.question.id, filled, role)
            if found and (not found.no_rule or condition or found.facts):
                return found if flags != NOTHING or condition else fallback or found
            fallback = fallback or found
        return fallback

    def _filled(self, flags: str, item: Item, holder: Person | None) -> str | None:
        numbers, words = [n * item.entry.times for n in item.numbers], []
        if "COUNT" in flags and holder:
            self.heads[flags].add(holder)
        for word in flags.split():
            if word == "COUNT":
                counts = [each.count for each in self.earlier_heads.get(flags) or [holder] if each] if holder else []
                if not counts or None in counts:
                    return None
                word = str(sum(filter(None, counts)))
            elif word == "N":
                if not numbers:
                    return None
                word = str(numbers.pop(0))
            words.append(word)
        # "2 attacks" is one deed, twice.
        repeats = numbers[0] if numbers and item.entry.when and item.entry.hints and "N" not in flags.split() else 1
        return " ".join(words * repeats) if 0 < repeats < 100 else None

    def _people(self) -> None:
        """A person may say something by being there: an archer shoots. One who plays no part is not understood."""
        roles, counted = self.cast.roles, {person for people in self.heads.values() for person in people}
        told = (claim for claim in self.parse.claims if claim.linked or claim.item.kind in ("verbs", "links"))
        involved = {each for claim in told for each in (*claim.holders, claim.other)}
        involved |= {person.owner for person in self.parse.crowd.everyone}
        # "Haste is on me" puts nobody beside me.
        active = {
            each for claim in self.parse.claims if claim.linked and claim.item.text != "on" for each in claim.holders
        }
        speaker = self.parse.crowd.speaker
        for entry in lexicon(self.book).speaker * self.parse.crowd.speaker_named:
            self._person(Item((Sense(entry),), ()), speaker, False)
        for mention, person in self.parse.mentions:
            role = roles.get(person, "")
            alone = person not in counted and (person not in involved or role in self.cast.sides)
            # A name is taken for a name only if its bearer does something, or is in some state.
            if mention.by_name and (person not in active or role not in (*self.cast.sides, ALLY)):
                self.unread.append(mention.head)
            spoke = [self._person(item, person, alone and mention.count is not None) for item in mention.items]
            uncounted = (mention.count or 0) > 1 and person not in counted and not any(spoke)
            idle = role in (ALLY, OTHER) and person not in involved and person.count != 0 and not mention.pronoun
            if (uncounted and person not in involved) or (idle and not any(spoke)):
                self.unread += mention.items
            elif uncounted and role in self.cast.sides:
                self.unread += mention.items[:1]

    def _person(self, item: Item, person: Person, counting: bool) -> bool:
        role, claim, spoke = self.cast.roles.get(person, ""), Claim(item, [person]), False
        armed = any(each.item.kind in ("things", "verbs") for each in self.parse.claims)
        for entry in (sense.entry for sense in item.senses if sense.entry.kind == "people"):
            if entry.when and self.question.id not in entry.when:
                continue
            if self.main and entry.roles == {self.cast.opposite(role)} and not self.cast.told and not armed:
                self.unread.append(item)  # an archer is as likely to be shooting as shot at
            if meaning := entry.suggests.get(role):
                self._state(claim, meaning, role, person, _SUGGESTED, False)
            if counting and (meaning := entry.means.get(role)):
                spoke |= self._state(claim, meaning, role, person, _SAID, False)
        return spoke

    def _agree(self) -> None:
        firm = {each.fact: each.value for each in self.statements if each.strength > _SUGGESTED}
        implied = [Statement(name, value, _THING) for name, value in _implied(self.book, firm).items()]
        for name in dict.fromkeys(each.fact for each in self.statements if each.strength < _FLAG):
            said = [each for each in self.statements if each.fact == name]
            if self.book.facts[name].counted:
                self.draft.facts[name] = sum(int(each.value) for each in said if each.strength < _FLAG)
                continue
            top = max(each.strength for each in said)
            if top == _SUGGESTED and any(each.fact == name for each in implied):
                continue
            values = {each.value for each in said if each.strength == top}
            # "A dagger at 30 feet" is hardly a stab. A weapon with nothing to suggest for that case is listed.
            if top == _THING and _likely(self.book, firm).get(name, next(iter(values))) not in values:
                self.unread += [item for each in said for item in each.items if not item.entry.suggests]
                continue
            for each in said:
                # A weapon gives way without a word only to a verb, as when a sword is thrown.
                loud = each.strength == top or (top == _FLAG and each.strength > _SUGGESTED)
                if loud and values != {each.value}:
                    self.unread += each.items
            if len(values) == 1 and top < _FLAG:
                self.draft.facts[name] = values.pop()
        stated = {*self.draft.facts, *self.flagged.facts}
        self.unread += [item for each in self.guessed if each.fact not in stated for item in each.items]


def _first(meanings: Meanings, keys: Sequence[str]) -> str:
    return next((meanings[key] for key in keys if key in meanings), "")
