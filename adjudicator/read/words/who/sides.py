"""Which side of the question each person is on."""

from collections.abc import Collection, Mapping, Sequence

from ....model.book import Question
from ..vocabulary.english import ANYBODY
from ..vocabulary.entry import ALLY, OTHER
from .nouns import Mention
from .people import Person
from .remarks import Parse, Remark

_VAGUE = ("pronoun", "anyone", "foe")
_SAME_PERSON = {"me": "i", "you": "i", "him": "he", "her": "she", "them": "they"}


def name_of(mention: Mention) -> str:
    """What a follow-up would call the same person."""
    return _SAME_PERSON.get(mention.head.text, mention.head.text)


class Sides:
    def __init__(
        self,
        parse: Parse,
        question: Question,
        main: bool,
        background: Collection[str],
        earlier: Mapping[str, str] | None,
    ) -> None:
        """`main`: it is the book's first question. `earlier`: each name's role in the question being amended."""
        self.sides = list(question.sides) or [question.subject]
        self.roles: dict[Person, str] = {}
        self.told = earlier is not None  # the words say who acts, and it was not merely supposed
        self._parse, self._question, self._speaker = parse, question, parse.crowd.speaker
        for person in parse.crowd.everyone:
            if person.who.startswith("side "):
                self.roles[person] = person.who.removeprefix("side ")
        if earlier is None:
            self._lead(main, background)
        else:
            self._recall(earlier)
        if self.roles.get(self._speaker) != OTHER:
            self._opponent()
        self._others()

    @property
    def speaker(self) -> str:
        return self.roles[self._speaker] if self.roles[self._speaker] in self.sides else OTHER

    def opposite(self, role: str) -> str:
        return opposite(self.sides, role)

    def _place(self, person: Person | None, side: str) -> None:
        if person and person.who not in ("both", "unsure"):
            self.roles.setdefault(self._speaker if person.who == "we" else person, side)

    def _recall(self, earlier: Mapping[str, str]) -> None:
        self.roles[self._speaker] = earlier.get("i", self._question.subject)
        for mention, person in self._parse.mentions:
            if name_of(mention) in earlier and not person.new:
                self._place(person, earlier[name_of(mention)])

    def _lead(self, main: bool, background: Collection[str]) -> None:
        """Finds whoever does what is asked about, by the surest sign that the words give."""
        question, parse = self._question, self._parse
        asked = [each for each in parse.remarks if question.id in (each.item.entry.asks, each.item.entry.hints)]
        deeds = [each for each in asked if each.item.kind == "verbs" and not each.denied]
        blows = [each for each in parse.remarks if each.item.kind == "verbs" and each.item.entry.asks in background]
        opposed = set() if main else self._opposed(asked)
        owned = [each for each in asked if _shows_its_owner(each, main) and each.holders[0] not in opposed]

        with_a_doer = [each for each in deeds if each.linked or each.other]
        better_sign = main and (owned or parse.aimed_at_speaker or self._by_trait())
        names_nobody = not (parse.crowd.everyone or parse.crowd.speaker_named)
        if with_a_doer or (deeds and not better_sign):
            deed = max(with_a_doer or deeds, key=self._weight)
            self._act(deed, deed.item.entry.doer or question.subject)
        elif blows and (blows[0].other or not owned):
            # A question that follows from another deed is about whoever suffers that deed.
            self._act(blows[0], blows[0].item.entry.doer or self.opposite(question.subject))
        elif owned:
            self._act(owned[0], owned[0].item.entry.doer or question.subject)
        elif main and (shooter := self._by_trait() or self._by_trade()):
            self._place(shooter, question.subject)
        elif main and parse.aimed_at_speaker:
            self._place(self._speaker, self.opposite(question.subject))
        elif main and names_nobody:
            # "The AC penalty for being prone" is the defender's.
            doers = (each.item.entry.doer for each in asked if each.item.kind == "outcomes" and not each.item.numbers)
            self._place(self._speaker, next(filter(None, doers), question.subject))
        elif main or parse.crowd.speaker_named:
            self._place(self._speaker, question.subject)
        else:
            self.told = any(parse.opposed[each] == "against" for each in opposed)
            people = [*(person for remark in parse.remarks for person in remark.holders), *parse.crowd.everyone]
            self._place(next((each for each in people if each not in opposed), self._speaker), question.subject)

    def _by_trait(self) -> Person | None:
        """With no "I", whoever opens the line with something that only the doer could use, such as a feat."""
        parse, subject = self._parse, self._question.subject
        if parse.crowd.speaker_named or not parse.mentions:
            return None
        _, person = parse.mentions[0]
        own = (each.item for each in parse.remarks if each.linked and person in each.holders)
        traits = (item.entry for item in own if item.kind == "words" and item.entry.listed)
        has_one = any(entry.usually == subject for entry in traits)
        return person if has_one and person not in parse.aimed_at else None

    def _by_trade(self) -> Person | None:
        """With no deed and no "I", an archer who opens the line is the one who attacks. So is a hero who has a foe."""
        parse, subject = self._parse, self._question.subject
        if not parse.mentions or any(mention.pronoun in ("i", "me", "we") for mention, _ in parse.mentions):
            return None
        mention, person = parse.mentions[0]
        if person in parse.aimed_at:
            return None
        if mention.head.entry.roles == {subject} and not parse.crowd.speaker_named:
            return person
        has_a_foe = any(each.who in ("monster", "foe") for each in parse.crowd.everyone)
        asks_of_the_other = any(each.item.entry.doer not in ("", subject) for each in parse.remarks)
        is_a_hero = person.who == "hero" or (mention.owner == "my" and mention.head.entry.who in ("hero", "anyone"))
        is_described = any(person in each.holders for each in parse.remarks)
        faces_a_foe = is_a_hero and is_described and has_a_foe
        return person if faces_a_foe and not asks_of_the_other else None

    def _opposed(self, asked: Sequence[Remark]) -> set[Person]:
        """Who is not the question's subject: the orc in "a save against the orc", but not in "damage against" it."""
        doer = next((each.item.entry.doer for each in asked if each.item.entry.asks), "") or self.sides[0]
        against = doer == self._question.subject
        return {person for person, word in self._parse.opposed.items() if against or word == "from"}

    def _weight(self, deed: Remark) -> tuple[bool, ...]:
        helps = bool(deed.holders) and all(each.who == "friend" for each in deed.holders)
        return not deed.aside, not helps, deed.item.form != "past", bool(deed.other), self._speaker in deed.holders

    def _act(self, remark: Remark, side: str) -> None:
        doer = self._speaker if self._speaker in remark.holders else next(iter(remark.holders), None)
        self.told = remark.linked or bool(remark.other)
        if remark.other and self.roles.get(remark.other) == side:
            side = self.opposite(side)
        self._place(doer, side)
        self._place(remark.other, self.opposite(side))

    def _opponent(self) -> None:
        """Fills the side that nobody has taken, and finds whoever is called by two names."""
        crowd, roles = self._parse.crowd, self.roles
        # In "the paladin is prone, and a gnoll attacks", it is not the speaker who is attacked.
        hero_free = not crowd.speaker_named and any(each.who == "hero" and each not in roles for each in crowd.everyone)
        for side in [] if hero_free else self.sides[:2]:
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
        """Whether a person is the one already on this side, under another name: "he" and then "the orc"."""
        known = [each for each, role in self.roles.items() if role == side]
        groups = ([*remark.holders, remark.other] for remark in self._parse.remarks)
        named_together = any(person in group and any(each in group for each in known) for group in groups)
        if named_together or any(each.another or each.owner is person for each in (person, *known)):
            return False
        if _has_a_calling(person) and any(_has_a_calling(each) and each.name != person.name for each in known):
            return False
        first_named = person.who == "monster" and all(each.who == "pronoun" for each in known)
        if person.new and not first_named:
            return False
        vague = all(each.who in _VAGUE or each.who.startswith("side ") for each in known)
        return person.who in _VAGUE or (vague and person.who != "hero")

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


def _shows_its_owner(remark: Remark, main: bool) -> bool:
    """Whether having it, as in "my AC" or "he gets advantage", tells which side someone is on."""
    entry = remark.item.entry
    if not (remark.linked and remark.holders) or entry.kind == "things":
        return False
    return bool(entry.asks or entry.doer) or entry.kind == "outcomes" or not main


def _has_a_calling(person: Person) -> bool:
    """The countess is not the footman, though either may be "the creature"."""
    return person.who == "anyone" and bool(person.name) and person.name not in ANYBODY


def _with_us(person: Person) -> bool | None:
    if person.friendly or person.who == "hero":
        return True
    return False if person.who in ("monster", "foe") else None


def opposite(sides: Sequence[str], role: str) -> str:
    """Whom someone in this role would be acting on."""
    return sides[1] if role in (sides[0], ALLY) and len(sides) > 1 else sides[0]
