"""Which side of the question each person is on."""

from collections.abc import Collection, Sequence

from ...model.book import Question
from .claims import Claim, Parse
from .entry import ALLY, OTHER
from .people import Person

_VAGUE = ("pronoun", "anyone", "foe")


class Cast:
    def __init__(self, parse: Parse, question: Question, main: bool, background: Collection[str], speaker: str) -> None:
        """`main`: it is the book's first question. `speaker`: the speaker's role in the question being amended."""
        self.sides = list(question.sides) or [question.subject]
        self.roles: dict[Person, str] = {}
        self.told = bool(speaker)  # the words say who acts, and it was not merely supposed
        self._parse, self._question, self._speaker = parse, question, parse.crowd.speaker
        for person in parse.crowd.everyone:
            if person.who.startswith("side "):
                self.roles[person] = person.who.removeprefix("side ")
        if speaker:
            self.roles[self._speaker] = speaker
        else:
            self._lead(main, background)
        if speaker != OTHER:
            self._opponent()
        self._others()

    @property
    def speaker(self) -> str:
        return self.roles[self._speaker] if self.roles[self._speaker] in self.sides else OTHER

    def opposite(self, role: str) -> str:
        """Whom someone in this role would be acting on."""
        return self.sides[0] if role not in (self.sides[0], ALLY) or len(self.sides) == 1 else self.sides[1]

    def _place(self, person: Person | None, side: str) -> None:
        if person and person.who not in ("both", "unsure"):
            self.roles.setdefault(self._speaker if person.who == "we" else person, side)

    def _lead(self, main: bool, background: Collection[str]) -> None:
        question, claims = self._question, self._parse.claims
        asked = [each for each in claims if question.id in (each.item.entry.asks, each.item.entry.hints)]
        deeds = [each for each in asked if each.item.kind == "verbs" and not each.denied]
        blows = [each for each in claims if each.item.kind == "verbs" and each.item.entry.asks in background]
        owned = [each for each in asked if each.linked and each.holders and each.item.kind != "things"]
        owned = [
            each
            for each in owned
            if each.item.entry.asks or each.item.entry.doer or each.item.kind == "outcomes" or not main
        ]
        opposed = set() if main else self._opposed(asked)
        owned = [each for each in owned if each.holders[0] not in opposed]
        told = [each for each in deeds if each.linked or each.other]
        if deed := max(
            told or deeds * (not (main and (owned or self._parse.aimed_at_speaker))), key=self._weight, default=None
        ):
            self._act(deed, deed.item.entry.doer or question.subject)
        elif blows and (blows[0].other or not owned):
            # A question that follows from another deed is about whoever suffers that deed.
            self._act(blows[0], blows[0].item.entry.doer or self.opposite(question.subject))
        elif owned:
            self._act(owned[0], owned[0].item.entry.doer or question.subject)
        elif main and self._parse.aimed_at_speaker:
            self._place(self._speaker, self.opposite(question.subject))
        elif main and not self._parse.crowd.everyone and not self._parse.crowd.speaker_named:
            # "The AC penalty for being prone" is the defender's.
            doers = (each.item.entry.doer for each in asked if each.item.kind == "outcomes" and not each.item.numbers)
            self._place(self._speaker, next(filter(None, doers), question.subject))
        elif main or self._parse.crowd.speaker_named:
            self._place(self._speaker, question.subject)
        else:
            self.told = any(self._parse.opposed[each] == "against" for each in opposed)
            people = [*(person for claim in claims for person in claim.holders), *self._parse.crowd.everyone]
            self._place(next((each for each in people if each not in opposed), self._speaker), question.subject)

    def _opposed(self, asked: Sequence[Claim]) -> set[Person]:
        """Who is not the question's subject: the orc in "a save against the orc", but not in "damage against" it."""
        doer = next((each.item.entry.doer for each in asked if each.item.entry.asks), "") or self.sides[0]
        against = doer == self._question.subject
        return {person for person, word in self._parse.opposed.items() if against or word == "from"}

    def _weight(self, deed: Claim) -> tuple[bool, ...]:
        helps = bool(deed.holders) and all(each.who == "friend" for each in deed.holders)
        return not deed.aside, not helps, deed.item.form != "past", bool(deed.other), self._speaker in deed.holders

    def _act(self, claim: Claim, side: str) -> None:
        doer = self._speaker if self._speaker in claim.holders else next(iter(claim.holders), None)
        self.told = claim.linked or bool(claim.other)
        if claim.other and self.roles.get(claim.other) == side:
            side = self.opposite(side)
        self._place(doer, side)
        self._place(claim.other, self.opposite(side))

    def _opponent(self) -> None:
        """Fills the side that nobody has taken, and finds whoever is called by two names."""
        crowd, roles = self._parse.crowd, self.roles
        for side in self.sides[:2]:
            facing = [each for each, role in roles.items() if role == self.opposite(side)]
            friendly = any(each.friendly or each.who == "hero" for each in facing)
            if self._speaker not in roles and not friendly and side not in roles.values():
                roles[self._speaker] = side
        free = [each for each in crowd.everyone if each not in roles and each.who != "friend"]
        free = [each for each in free if not each.owner and not each.passer_by]
        for person in sorted(free, key=lambda each: each.who == "hero"):
            sides = [side for side in self.sides[:2] if side not in roles.values()]
            if sides and person.count != 0:
                roles[person] = sides[0]
            elif (own := roles.get(self._speaker, "")) in self.sides and self._same(person, self.opposite(own)):
                roles[person] = self.opposite(own)

    def _same(self, person: Person, side: str) -> bool:
        known = [each for each, role in self.roles.items() if role == side]
        together = any(
            person in group and any(each in group for each in known)
            for group in ([*claim.holders, claim.other] for claim in self._parse.claims)
        )
        together |= any(each.another for each in (person, *known))
        vague = all(each.who in _VAGUE or each.who.startswith("side ") for each in known)
        first = person.who == "monster" and vague and all(each.who == "pronoun" for each in known)
        return not together and (first or not person.new) and (person.who in _VAGUE or (vague and person.who != "hero"))

    def _others(self) -> None:
        """Everyone else is either on the first side's team or not."""
        teams = {side: {_with_us(each) for each, role in self.roles.items() if role == side} for side in self.sides}
        first, second = teams[self.sides[0]], teams[self.opposite(self.sides[0])]
        ours = True in first or (False not in first and True not in second)
        for person in (self._speaker, *self._parse.crowd.everyone):
            if person.owner and person.who == "friend":
                allied = self.roles.get(person.owner) == self.sides[0]
            else:
                allied = _with_us(person) == ours
            self.roles.setdefault(person, ALLY if allied else OTHER)


def _with_us(person: Person) -> bool | None:
    return True if person.friendly or person.who == "hero" else False if person.who in ("monster", "foe") else None
