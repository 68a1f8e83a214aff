"""How far the reading has got, and what the words so far have left open."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from ....model.book import Question
from ..parts.part import JOINTS
from ..scan import Item
from .nouns import Mention
from .people import Crowd, Person
from .remarks import Parse, Remark

SUBJECT_ONLY = ("i", "he", "she", "they", "we")
_LONGEST_ECHO = 8


class Sentence:
    """`last` is the part that the last word that mattered played."""

    def __init__(self, parts: list[Item | Mention], main_question: Question, about_one_person: str | None) -> None:
        self.about_one_person = about_one_person  # the question being read for, if it has no second side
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
        self.open: Remark | None = None  # a verb that may yet get its object
        self.deed: Remark | None = None  # this clause's
        self.denial: list[Item] = []
        self.owner = self.crowd.speaker  # after "my" or "his"
        self.has_subject = False  # this clause has named its own
        self.bare = self.echoes = False  # "he isn't", "me too"
        self.asking = self.yes_no = self.inverted = self.concluding = self.aside = self.can = self.deed_seen = False

    def ahead(self, steps: int = 1) -> Item | Mention | None:
        return self.parts[self.place + steps] if self.place + steps < len(self.parts) else None

    def behind(self, steps: int = 1) -> Item | Mention | None:
        return self.parts[self.place - steps] if self.place >= steps else None

    def word_before(self) -> str:
        """Nothing if a person stands there."""
        before = self.behind()
        return before.text if isinstance(before, Item) else ""

    def word_after(self) -> str:
        after = self.ahead()
        return after.text if isinstance(after, Item) else ""

    def pronoun_after(self) -> str:
        after = self.ahead()
        return after.pronoun if isinstance(after, Mention) else ""

    def after(self, before_last: str, last: str) -> bool:
        """Whether the last two words that mattered played these parts."""
        return (self.before_last, self.last) == (before_last, last)

    def clause_so_far(self) -> list[Item | Mention]:
        return list(takewhile(lambda part: part.kind not in JOINTS, reversed(self.parts[: self.place])))

    def rest_of_clause(self) -> list[Item | Mention]:
        return list(takewhile(lambda part: part.kind not in JOINTS, self.parts[self.place + 1 :]))

    def next_is(self, *kinds: str) -> bool:
        return bool((after := self.ahead()) and after.kind in kinds)

    def played(self, part: str) -> None:
        self.before_last, self.last = self.last, part

    def object_follows(self) -> bool:
        """Whether someone is named next who is not the subject of a new clause."""
        after, following = self.ahead(), self.ahead(2)
        if not isinstance(after, Mention) or after.head.text in SUBJECT_ONLY:
            return False
        return not following or following.kind not in ("is", "'s", "has", "can", "does")

    def takes_object(self, item: Item) -> bool:
        """Whether a state is a verb here, as in "I blinded the orc"."""
        if not self.object_follows():
            return False
        if item.text.endswith("ing"):
            return True
        if self.last in ("subject", "and") and self.pronoun_after() in ("me", "him"):
            return True
        after = self.ahead()
        surely_an_object = isinstance(after, Mention) and bool(after.pronoun or after.article)
        has_a_doer = self.last in ("subject", "has", "who") or (self.last in JOINTS and surely_an_object)
        return item.first.endswith("ed") and has_a_doer

    def in_a_question(self) -> bool:
        if self.asking or self.yes_no:
            return True
        ends = (part for part in self.parts[self.place :] if part.kind in ("stop", "pause", "right?"))
        end, next_end = next(ends, None), next(ends, None)
        if not isinstance(end, Item):
            return False
        tagged = end.kind == "pause" and next_end is not None and next_end.kind == "right?"
        return tagged or end.text not in (".", "!", ";")

    def leave_unread(self, item: Item) -> None:
        self.found.unread += [*self.denial, item]
        self.denial, self.bare = [], False

    def remark(self, item: Item, holders: Sequence[Person], linked: bool) -> Remark:
        denied = bool(self.denial) or (linked and any(each.count == 0 for each in holders))
        remark = Remark(item, list(holders), linked=linked, denied=denied, aside=self.aside, beside=self.denial)
        self.found.remarks.append(remark)
        self.denial, self.bare, self.inverted = [], False, False
        return remark

    def own_leading_states(self, holders: Sequence[Person]) -> None:
        for remark in self.found.remarks:
            if not remark.holders and remark.item.kind == "words" and not remark.item.entry.usually:
                remark.holders = holders

    def close(self) -> None:
        """At the end of a clause. One with a subject and nothing else repeats the last: "I'm prone but he isn't"."""
        repeats = self.bare and (self.echoes or self.denial)
        earlier = self._last_said() if repeats else []
        # The scene is everyone's, so "I'm in fog but he isn't" cannot be stated.
        if earlier and earlier[0].holders != self.subject and all(each.item.entry.personal for each in earlier):
            for remark in earlier:
                other = remark.holders[0] if remark.other in self.subject else remark.other
                self.found.remarks.append(
                    replace(remark, holders=self.subject, other=other, linked=True, denied=bool(self.denial), beside=[])
                )
        else:
            self.found.unread += self.denial
            echoes_nothing = self.bare and self.echoes and not self.asking
            if echoes_nothing and self.found.mentions:
                self.found.unread += self.found.mentions[-1][0].items
        self.denial, self.bare, self.echoes, self.open, self.gap = [], False, False, None, None
        self.has_subject, self.deed = False, None

    def _last_said(self) -> list[Remark]:
        """The last run of like remarks about one subject."""
        remarks = (each for each in reversed(self.found.remarks) if each.item.kind != "outcomes" and each.holders)
        runs = groupby(remarks, key=lambda remark: (remark.holders, remark.item.kind))
        return next((list({id(each.item): each for each in run}.values())[:_LONGEST_ECHO] for _, run in runs), [])
