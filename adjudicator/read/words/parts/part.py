"""One clause of the line."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..scan import Item
from ..spelling import Word
from ..vocabulary.english import IRREGULAR_PAST, QUESTION_WORDS

Label = Literal["scene", "past", "story", "guess", "question"]

JOINTS = ("stop", "pause", "and", "but", "if", "while", "so", "who", "right?")
_NOT_IN_A_TERSE_QUESTION = ("is", "has", "get", "does", "can", "right?", "not", "so")


class Part(NamedTuple):
    items: tuple[Item, ...]
    label: Label = "scene"
    bound: bool = False  # the question leans on it, as on its "if" clause, so none of it may go unread
    ended: tuple[Item, ...] = ()  # states that a later part says are over
    doubted: tuple[Item, ...] = ()  # states that a later part may be saying are over

    @property
    def words(self) -> list[Word]:
        return [word for item in self.items for word in item.words]

    @property
    def opener(self) -> str:
        return self.items[0].kind

    @property
    def body(self) -> list[Item]:
        """Without the words that join it to its neighbours, and without chatter."""
        start = next((at for at, item in enumerate(self.items) if not leads_in(item)), len(self.items))
        return [item for item in self.items[start:] if item.kind not in ("stop", "right?")]

    @property
    def is_terse(self) -> bool:
        """A question with no verb, such as "penalty on the shot?", which may be after a figure or a yes."""
        if self.label != "question" or any(item.kind in _NOT_IN_A_TERSE_QUESTION for item in self.items):
            return False
        return not any(word.after_any or word.text in QUESTION_WORDS for word in self.words)

    @property
    def past_tense(self) -> bool:
        has_a_past_word = any(word.past or word.text in IRREGULAR_PAST for word in self.words)
        return has_a_past_word or any(map(_tells_of_the_past, self.items))

    @property
    def dated(self) -> bool:
        """It says that it was some time ago, as with "last round"."""
        return any(item.entry.long_ago for item in self.items)

    @property
    def counts(self) -> bool:
        return self.label not in ("past", "story")

    @property
    def is_supposed(self) -> bool:
        """It is an "if" or a "while" clause."""
        return any(item.kind in ("if", "while") for item in self.body[:1])


def part_of(parts: Sequence[Part], item: Item) -> Part:
    """The item may come from another scan of the same words."""
    place = item.words[0].start if item.words else 0
    return next((part for part in reversed(parts) if part.items[0].words[0].start <= place), parts[0])


def leads_in(item: Item) -> bool:
    return item.is_chatter or item.kind in ("pause", "and", "but", "so", "or")


def _tells_of_the_past(item: Item) -> bool:
    may_be_a_past_verb = item.unknown and item.text.endswith("ed")
    return item.entry.long_ago or item.form == "past" or may_be_a_past_verb
