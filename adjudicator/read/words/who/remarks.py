"""What a text says, before any of it is given a side or a flag."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..scan import Item
from .nouns import Mention
from .people import Crowd, Person


@dataclass(eq=False)
class Remark:
    item: Item
    holders: Sequence[Person]  # of whom it is said, or who does it
    other: Person | None = None  # to whom it is done
    linked: bool = False  # the sentence ties it to its holders, as "he has" does
    doubtful: bool = False  # it may be the holder's, or whoever's it usually is
    denied: bool = False
    guess: bool = False
    aside: bool = False  # in a "while" or "who" clause
    wielded: bool = False  # a thing that the deed is done with or to: "throw MY AXE", "with A BOW"
    manner_of: "Remark | None" = None  # the deed whose doer it describes: "shot FROM HIDING"
    beside: list[Item] = field(default_factory=list)  # to quote with it, if it cannot be placed


@dataclass
class Parse:
    crowd: Crowd
    remarks: list[Remark] = field(default_factory=list)
    mentions: list[tuple[Mention, Person]] = field(default_factory=list)
    unread: list[Item] = field(default_factory=list)
    opposed: dict[Person, str] = field(default_factory=dict)  # who stands after "against" or "from", and which
    aimed_at: list[Person] = field(default_factory=list)  # who stands after "at" or "against"
    aimed_at_speaker: bool = False  # "an arrow at me"
