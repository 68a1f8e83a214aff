"""From items to claims: what is said of whom, who acts on whom, what is denied, and what is only a guess."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ...model.book import Question
from .people import Crowd, Mention, Person, describes, gather
from .scan import Item

_BREAKS = ("stop", "pause", "and", "but", "while", "if", "so", "right?", "who")
_LONGEST_ECHO = 8
_PLACES = ("behind", "in", "on", "under", "at")
_SUBJECT_ONLY = ("i", "he", "she", "they", "we")


@dataclass(eq=False)
class Claim:
    item: Item
    holders: Sequence[Person]  # of whom it is said, or who does it
    other: Person | None = None  # to whom it is done
    linked: bool = False  # the sentence ties it to its holders, as "he has" does
    doubtful: bool = False  # it may be the holder's, or whoever's it usually is
    denied: bool = False
    guess: bool = False
    aside: bool = False  # in a "while" or "who" clause
    beside: list[Item] = field(default_factory=list)  # to quote with it, if it cannot be placed


@dataclass
class Parse:
    crowd: Crowd
    claims: list[Claim] = field(default_factory=list)
    mentions: list[tuple[Mention, Person]] = field(default_factory=list)
    unread: list[Item] = field(default_factory=list)


def parse(items: Sequence[Item], main: Question) -> Parse:
    """`main` is the book's first question."""
    return _Parser(gather(items), main).run()


class _Parser:
    """One pass, left to right. `last` is the part that the last word that mattered played."""

    def __init__(self, parts: list[Item | Mention], main_question: Question) -> None:
        self.parts, self.place, self.main_question = parts, 0, main_question
        self.crowd = Crowd()
        self.found = Parse(self.crowd)
        self.last = self.before_last = "stop"
        self.main: list[Person] = []  # the subject of the main clause
        self.subject: list[Person] = []
        self.topic: list[Person] = []  # the last person named
        self.described: list[Person] = []  # whom a further description would go on describing
        self.outer: list[Person] = []  # "THE ORC next to me is prone"
        self.gap: Person | None = None  # "THE ORC he is fighting"
        self.open: Claim | None = None  # a verb that may yet get its object
        self.denial: list[Item] = []
        self.owner = self.crowd.speaker  # after "my" or "his"
        self.has_subject = False  # this clause has named its own
        self.bare = self.echoes = False  # "he isn't", "me too"
        self.asking = self.yes_no = self.inverted = self.concluding = self.aside = self.can = self.deed_seen = False

    def run(self) -> Parse:
        for self.place, part in enumerate(self.parts):  # noqa: B020 (the handlers look ahead from it)
            if isinstance(part, Mention):
                self._mention(part)
            else:
                self._item(self._sense(part))
        self._close()
        return self.found

    def _ahead(self, steps: int = 1) -> Item | Mention | None:
        return self.parts[self.place + steps] if self.place + steps < len(self.parts) else None

    def _next_is(self, *kinds: str) -> bool:
        return bool((after := self._ahead()) and after.kind in kinds)

    def _played(self, part: str) -> None:
        self.before_last, self.last = self.last, part

    def _sense(self, item: Item) -> Item:
        """Where the neighbours decide: "on" in "two orcs on me", "grappled" in "grappled by him"."""
        after = ("subject", "is") if item.taken_as("at") else ("subject", "is", "verb", "object", "state")
        if item.kind == "links" and not (self._next_is("mention") and self.last in after):
            rest = tuple(sense for sense in item.senses if sense.entry.kind != "links")
            return item._replace(senses=rest) if rest else item
        if item.kind == "words" and (self._next_is("by") or self._takes_object(item)):
            return item.taken_as("verbs") or item
        return item

    def _object_follows(self) -> bool:
        """Whether someone is named next who is not the subject of a new clause."""
        after, following = self._ahead(), self._ahead(2)
        if not isinstance(after, Mention) or after.head.text in _SUBJECT_ONLY:
            return False
        return not following or following.kind not in ("is", "'s", "has", "can", "does")

    def _takes_object(self, item: Item) -> bool:
        done = item.text.endswith("ed") and self.last in ("subject", "has")
        return (done or item.text.endswith("ing")) and self._object_follows()

    def _item(self, item: Item) -> None:
        kind = item.kind
        if kind in ("words", "things"):
            self._state(item)
        elif self._dangles(item):
            self._unread(item)
        elif kind in ("verbs", "links"):
            self._verb(item)
        elif kind == "outcomes":
            self._outcome(item)
        elif kind in _BREAKS:
            self._break(item)
        elif kind in ("is", "'s", "has", "get", "does", "can"):
            self._auxiliary(item)
        elif kind in ("not", "without", "nor"):
            self._deny(item)
        elif kind in ("my", "his", "her"):
            self._possessive(item)
        elif kind in ("twice", "thrice"):
            self._repeat(item)
        elif kind in ("with", "holding", "from", "by", "at", "give"):
            self._played(kind)
            self.inverted &= kind == "at"
        elif kind == "wants" and self.last == "subject":
            self.bare = False
            self._played("does")
        elif item.text == "for" and self._next_is("mention") and self._unowned_result():
            self._played("for")
        elif kind == "being":
            self._played("is" if self.last in ("is", "subject") else "while")
        elif kind == "too":
            self.echoes = True
        elif kind == "what":
            self.asking = True
        elif kind == "that":
            if self.last in ("subject", "object") and self._next_is("is", "has", "verbs", "mention", "can"):
                self._break(item, "who")
        elif kind in ("filler", "in", "wants"):
            self.bare = False
        elif not (kind == "or" and (self.last == "outcome" or self._goes_on_denying(item))):
            self._unread(item)

    def _unowned_result(self) -> bool:
        """As in "advantage for the orc" and "the attack roll for a goblin"."""
        claim = self.found.claims[-1] if self.found.claims else None
        return self.last in ("outcome", "verb") and bool(claim and not claim.linked)

    def _dangles(self, item: Item) -> bool:
        """As in "next to a wall", which is next to nobody, and "he's down", which may mean several things."""
        after = self._ahead()
        if item.kind == "links":
            return isinstance(after, Item) and bool(after.article)
        return item.kind == "in" and self.last == "is" and (not after or after.kind in _BREAKS)

    def _unread(self, item: Item) -> None:
        self.found.unread += [*self.denial, item]
        self.denial, self.bare = [], False

    def _claim(self, item: Item, holders: Sequence[Person], linked: bool) -> Claim:
        denied = bool(self.denial) or (linked and any(each.count == 0 for each in holders))
        claim = Claim(item, list(holders), linked=linked, denied=denied, aside=self.aside, beside=self.denial)
        self.found.claims.append(claim)
        self.denial, self.bare, self.inverted = [], False, False
        return claim

    def _deny(self, item: Item) -> None:
        after = self._ahead()
        # "Can't I attack?" denies nothing.
        if self.inverted and isinstance(after, Mention) and item.text == "not":
            return
        self.found.unread += [*self.denial, item] * bool(self.denial)
        self.denial = [item]
        if item.kind == "without":
            self._played("with")

    def _goes_on_denying(self, item: Item) -> bool:
        if self.found.claims and self.found.claims[-1].denied:
            self.denial = [item]
        return bool(self.denial)

    def _repeat(self, item: Item) -> None:
        deed = next((claim for claim in reversed(self.found.claims) if claim.item.kind == "verbs"), None)
        if deed and deed.item.entry.when:
            self.found.claims += [replace(deed, beside=[item])] * (1 if item.kind == "twice" else 2)
        else:
            self._unread(item)

    def _auxiliary(self, item: Item) -> None:
        kind, after = item.kind, self._ahead()
        if kind == "'s" and isinstance(after, Mention) and not after.article and not after.pronoun:
            return self._played("owner")
        self.yes_no |= kind != "get" and self.last in ("stop", "pause", "so") and not self._after_a_thing()
        opens = self.last not in ("subject", "who", "is", "has", "does", "object") or self.asking
        if opens and kind != "get" and self._next_is("mention", "that", "not") and self.last != "subject":
            so = self.last == "so" and not self._ahead(2)
            self._close()
            self.asking, self.inverted, self.can = True, not so, kind == "can"
            self.echoes = so or (self.last == "so" and self.parts[self.place + 2].kind in _BREAKS)
            return self._played("inversion")
        if self.last in ("object", "verb", "state", "at") and self.outer:
            self.subject = self.topic = self.outer
        elif self.last == "object":
            self.subject = self.topic
        elif self.last in _BREAKS and (not self.subject or self._after_a_thing()):
            self.described = []
            return self._played("none")
        within = (self.aside or self.gap) and self.last in ("who", "subject")
        self.outer, self.described = self.outer if within else [], self.subject
        self.can |= kind == "can"
        self.echoes |= self.bare and not self.inverted
        has = kind == "has" or (kind == "get" and isinstance(after, Mention))
        return self._played("has" if has else "does" if kind in ("does", "can") else "is")

    def _after_a_thing(self) -> bool:
        """As in "the light is dim", where "is" has nothing to do with whoever was last named."""
        return self.place > 0 and self.parts[self.place - 1].kind in ("words", "things", "filler", "unclear", "that")

    def _break(self, item: Item, kind: str = "") -> None:
        kind = kind or item.kind
        if kind == "and" and self.last == "subject" and self.bare and self._next_is("mention"):
            return self._played("group")
        self._close()
        if kind == "who":
            self.subject = self.described = self.outer = self.topic
        elif kind in ("while", "if"):
            self.subject, self.outer = self.main, []
        elif kind != "and":
            self.outer = []
        self.aside = kind in ("who", "while")
        self.concluding = kind == "so" or (self.concluding and kind == "and")
        self.asking &= kind not in ("stop", "pause")
        self.can &= kind == "and"
        self.inverted = self.yes_no = False
        return self._played("while" if kind == "if" else kind)

    def _close(self) -> None:
        """At the end of a clause. One with a subject and nothing else repeats the last: "I'm prone but he isn't"."""
        earlier = self._last_said() if self.bare and (self.echoes or self.denial) else []
        if earlier and earlier[0].holders != self.subject:
            for claim in earlier:
                other = claim.holders[0] if claim.other in self.subject else claim.other
                self.found.claims.append(
                    replace(claim, holders=self.subject, other=other, linked=True, denied=bool(self.denial), beside=[])
                )
        else:
            self.found.unread += self.denial
        self.denial, self.bare, self.echoes, self.open, self.gap = [], False, False, None, None
        self.has_subject = False

    def _last_said(self) -> list[Claim]:
        """The last run of like claims about one subject."""
        claims = (each for each in reversed(self.found.claims) if each.item.kind != "outcomes" and each.holders)
        runs = groupby(claims, key=lambda claim: (claim.holders, claim.item.kind))
        return next((list({id(each.item): each for each in run}.values())[:_LONGEST_ECHO] for _, run in runs), [])

    def _possessive(self, item: Item) -> None:
        if item.kind == "my":
            owner, self.crowd.speaker_named = self.crowd.speaker, True
        elif self.main and not self.main[0].friendly and not self.asking:
            owner = self.main[0]
        else:
            owner = self.crowd.point(item.text, (), False)
        self.owner = owner
        self._played("my")

    def _mention(self, mention: Mention) -> None:
        claim, last = self.open, self.last
        if last == "is" and mention.article and len(self.subject) == 1 and not claim and not self.inverted:
            self.crowd.call(mention, self.subject[0])
            self.bare = False
            return self._describe(mention, self.subject[0], "object")
        if last == "for":
            owned = self.found.claims[-1]
            self._subject(mention)
            owned.holders, owned.linked, self.open, self.bare = self.subject, True, claim, False
            return None
        after = self._ahead()
        if last == "has" and not self.inverted and isinstance(after, Item) and describes(after):
            last = self.last = "give"  # "I have him grabbed"
        # In "attack melee attacker prone", the attacker is not what is attacked.
        doer = mention.head.entry.who == f"side {self.main_question.subject}" and last == "verb" and not mention.article
        can_follow = mention.head.text not in _SUBJECT_ONLY and not doer
        passive = bool(claim and not claim.holders and claim.other)
        if claim and can_follow and last in ("by", "from") and (passive or self._done_by(claim)):
            person = self.crowd.meet(mention, [claim.other] if claim.other else [], True)
            claim.holders, claim.linked, person.acts = [person], True, bool(claim.item.entry.asks)
            self.open = None
        elif claim and can_follow and not passive and last in ("verb", "at", "from", "by"):
            person = claim.other = self.crowd.meet(mention, claim.holders, True)
            person.acts |= bool(claim.item.entry.asks)
            claim.holders = [each for each in claim.holders if each is not person]
            self.open = None
        elif can_follow and last in ("at", "give", "transitive", "by", "from"):
            person = self.crowd.meet(mention, self.subject, True)
            self._after_preposition(person)
        else:
            return self._subject(mention)
        return self._describe(mention, person, "given" if last == "give" else "object")

    def _done_by(self, claim: Claim) -> bool:
        """Whether the coming noun does the deed, as in "an attack from the orc"."""
        return not claim.linked and claim.item.entry.asks == self.main_question.id

    def _after_preposition(self, person: Person) -> None:
        claim = self.found.claims[-1] if self.found.claims else None
        if claim and self.last == "transitive":
            claim.holders, claim.other = [person], next(iter(claim.holders), None)
        elif claim and self.before_last in ("state", "outcome") and not claim.other:
            claim.other = person

    def _subject(self, mention: Mention) -> None:
        last, owner = self.last, self.topic[0] if self.last == "owner" and self.topic else None
        relative = last in ("object", "subject", "who") and bool(self.topic) and self.topic[0].name != ""
        gap = self.topic[0] if relative and self._gapped() else None
        beside = [gap] if gap else self.subject if last == "group" else []
        person = self.crowd.meet(mention, beside, False)
        person.passer_by |= person.new and self.deed_seen and last in ("with", "while")
        if owner:
            person.owner, person.new = owner, True
        denial, self.denial = self.denial, []
        self.bare &= last not in ("is", "has", "does")
        if last not in ("group", "inversion", "owner"):
            self._close()
        self.denial = [*denial, *[mention.head] * (mention.pronoun == "neither")]
        self.subject = [*self.subject, person] if last == "group" else [person]
        self.gap, self.outer, self.bare, self.has_subject = gap, [gap] if gap else [], True, True
        if not gap and last not in ("with", "while"):
            self.main = self.subject
        self._describe(mention, person, "subject")
        self.topic = self.described = self.subject

    def _gapped(self) -> bool:
        """Whether a verb with no object follows, as in "the orc he is fighting"."""
        ahead = self.parts[self.place + 1 : self.place + 7]
        kinds = [part.kind for part in ahead if part.kind not in ("is", "'s", "not", "can", "filler", "at")]
        return kinds[:1] in (["verbs"], ["links"]) and kinds[1:2] != ["mention"]

    def _describe(self, mention: Mention, person: Person, part: str) -> None:
        self.found.mentions.append((mention, person))
        self.found.unread += [mention.head] * (mention.head.kind == "unclear")
        denial, bare, inverted, self.denial = self.denial, self.bare, self.inverted, []
        for item in mention.adjectives:
            if item.kind == "not":
                self.denial = [item]
            elif item.kind == "words":
                self._claim(item, [person], True)
                bare = False
            elif item.kind in ("unclear", "verbs"):
                self._unread(item)
        self.denial, self.bare, self.inverted, self.topic = denial, bare, inverted, [person]
        self._played(part)

    def _verb(self, item: Item) -> None:
        last, asks = self.last, bool(item.entry.asks or item.entry.hints)
        doers, linked = self._doers(item, asks)
        passive = item.form == "past" and (self._next_is("by") or (last == "is" and not self._object_follows()))
        # "I can't attack, can I?" asks about the attack.
        self.denial = [] if asks and self.can else self.denial
        passive |= last == "by" and bool(self.open and not self.open.holders)  # "hit by a ranged attack"
        claim = self.open = self._claim(item, doers, linked)
        if passive:
            patients = self.topic if last == "object" else self.subject or [self.crowd.speaker]
            claim.holders, claim.other = [], patients[0]
        elif self.gap:
            claim.other, self.open = self.gap, None
            self.gap.acts |= asks
        if last in ("subject", "object") and item.form != "s" and not self.gap and doers and doers[0].name:
            self.outer = doers
        if asks and not passive:
            self._take_leading_states(claim)
            for doer in doers:
                doer.acts = True
            self.deed_seen, self.described, self.subject = True, [], doers
            self.main = self.main if self.aside or self.gap else doers
        self._played("verb")

    def _doers(self, item: Item, asks: bool) -> tuple[list[Person], bool]:
        """Who does a verb, and whether the sentence says so. A deed with no subject is the speaker's."""
        last, speaker = self.last, [self.crowd.speaker]
        if last == "my":
            return [self.owner], True
        if last == "object" and item.form != "base":
            own = asks and not self.deed_seen and self.subject == speaker
            if own or (item.kind == "verbs" and not self.topic[0].name):
                return self.subject or speaker, True
            return (self.outer or self.topic) if item.form == "s" else self.topic, True
        if not asks:
            doers = self.subject if last in ("subject", "is", "does", "has", "who", "while") else self.described
            return doers or self.subject or speaker, bool(doers)
        third = bool(self.subject) and self.subject[0] is not self.crowd.speaker
        singular = third and len(self.subject) == 1 and self.subject[0].count == 1
        noun = item.article or (last == "subject" and item.form == "base" and singular and not self.asking)
        if self.subject and (item.form == "s" or (last in ("subject", "is", "does", "has", "who") and not noun)):
            return self.subject, True
        if self.subject and (not third or last == "while" or self._is_the_subjects(item)):
            return self.subject, not third and not item.article and self.crowd.speaker_named
        return speaker, False

    def _is_the_subjects(self, item: Item) -> bool:
        """The deed is the orc's in "the orc is prone, attacking me", and not in "the orc is prone, attacking him"."""
        suffered = item.entry.doer not in ("", self.main_question.subject)
        if self.subject[0].acts or self.can or suffered or (self.last == "has" and self.asking):
            return True
        for part in self.parts[self.place + 1 :]:
            if isinstance(part, Mention) and part.head.text not in _SUBJECT_ONLY:
                other = not part.pronoun and part.head.text != self.subject[0].name and not self.subject[0].friendly
                foe = part.head.entry.who == "monster" and self.subject[0].who == "hero"
                return part.pronoun in ("me", "we") or (other and (foe or part.owner == "my"))
            if part.kind in (*_BREAKS, "mention"):
                break
        return self.last == "and" and item.form == "ing"

    def _take_leading_states(self, deed: Claim) -> None:
        """In "dazed and prone, can I attack?", both describe whoever would attack."""
        for claim in self.found.claims * (not self.deed_seen):
            alone = all(person is claim.other for person in self.crowd.everyone)
            unowned = not claim.holders and claim.item.kind == "words" and not claim.item.entry.usually
            if unowned and (self.can or (deed.item.form == "ing" and alone)):
                claim.holders = deed.holders

    def _state(self, item: Item) -> None:
        last, entry = self.last, item.entry
        guess = (self.inverted and not self.can and last in ("subject", "is", "has", "inversion")) or (
            self.concluding and self._questioned()
        )
        holders, linked = self._holders(item)
        claim = self._claim(item, holders, linked)
        claim.guess = guess and item.kind == "words" and not item.numbers
        claim.doubtful = last == "with" and self.before_last == "object" and item.kind == "words"
        if last == "given":
            claim.other = next(iter(self.subject), None)
        if last == "subject" and self._takes_object(item) and describes(item):
            self._played("transitive")
        elif describes(item) and (linked or not entry.usually):
            self.described = list(holders)
            self._played("state")
        elif last not in ("verb", "object", "pause", "stop"):
            self._played("scene" if describes(item) or item.kind == "things" or last != "subject" else "state")

    def _holders(self, item: Item) -> tuple[list[Person], bool]:
        last, entry = self.last, item.entry
        if last == "my":
            return [self.owner], True
        if last in ("subject", "is", "has", "does", "who"):
            return self.subject, bool(self.subject)
        if entry.asks and self.has_subject and last in ("at", "outcome", "scene"):
            return self.subject, True
        if last in ("while", "from"):
            return self.main or [self.crowd.speaker], describes(item) and not item.numbers
        if last in ("given", "holding") or (last == "with" and self.before_last == "subject"):
            return self.topic, bool(self.topic)
        if last == "object":
            named = self.topic[0].who.startswith("side ") and entry.listed
            return self.topic, named or (not entry.usually and describes(item))
        if last == "with" and self.before_last == "object" and self.topic[0].name:
            return self.topic, False
        if last == "with":
            return self.described or self.main or [self.crowd.speaker] * (not self.crowd.everyone), False
        if last == "at" and describes(item) and not entry.usually and not self.described:
            return [self.crowd.seen(Person("anyone"))], True
        follows = last in ("and", "but") or item.words[0].text in _PLACES
        if last == "and" and self.before_last == "verb":
            return self.subject, not entry.usually
        return self.described, bool(self.described) and follows and describes(item) and not item.numbers

    def _questioned(self) -> bool:
        """Whether this stretch of the text is a question."""
        ends = (part for part in self.parts[self.place :] if part.kind in ("stop", "pause", "right?"))
        end = next(ends, None)
        tagged = end and end.kind == "pause" and (after := next(ends, None)) and after.kind == "right?"
        return self.asking or self.yes_no or bool(tagged) or (isinstance(end, Item) and end.text not in (".", "!", ";"))

    def _outcome(self, item: Item) -> None:
        """A fact in "I have advantage", but a guess at the answer in "advantage?" and "so I have advantage"."""
        last, after = self.last, self._ahead()
        linked = last in ("my", "subject", "is", "has")
        asserted = last in ("has", "is", "with", "my") and not (self.inverted or self.concluding)
        asserted &= last == "with" or not self.yes_no
        last_word = isinstance(after, Item) and (after.kind == "right?" or after.text == "?")
        if asserted and last == "with":
            guess = self.can
        else:
            guess = self.concluding or (self._questioned() and (not asserted or last_word or last == "my"))
        plain = not self._next_is("at") and not any(part.kind in ("stop", "pause") for part in self.parts)
        claim = self._claim(item, [self.owner] if last == "my" else self.subject * linked, linked)
        claim.guess, claim.doubtful = guess, not (asserted or plain or item.numbers)
        self._played("outcome")
