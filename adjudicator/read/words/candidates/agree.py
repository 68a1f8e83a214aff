"""One value for each fact, where several words offer one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....model.book import Book
from ....model.condition import Test
from ....model.fact import Known, count_of
from ..scan import Item

# What gives way to what: a flag, then a plain statement, then a weapon, then a mere suggestion.
FLAG, SAID, THING, SUGGESTED = 3, 2, 1, 0


class Offered(NamedTuple):
    fact: str
    value: Known
    strength: int
    items: Sequence[Item] = ()


def agree(book: Book, offered: Sequence[Offered]) -> tuple[dict[str, Known], list[Item]]:
    """The facts that the words add to the flags, and the words that clash."""
    offered = _passed_on(book, offered)
    firm = {each.fact: each.value for each in offered if each.strength > SUGGESTED}
    follows, likely = implied(book, firm), _likely(book, firm)
    facts: dict[str, Known] = {}
    clashing: list[Item] = []
    for name in dict.fromkeys(each.fact for each in offered if each.strength < FLAG):
        said = [each for each in offered if each.fact == name]
        if book.facts[name].counted:
            facts[name] = sum(count_of(each.value) for each in said if each.strength < FLAG)
            continue
        top = max(each.strength for each in said)
        values = {each.value for each in said if each.strength == top}
        # A dagger is for stabbing, until it is "a thrown dagger".
        thing_gives_way = top == THING and follows.get(name) not in values
        if name in follows and (top == SUGGESTED or thing_gives_way):
            continue
        # "A dagger at 30 feet" is hardly a stab. A weapon with nothing to suggest for that case is listed.
        if top == THING and name in likely and likely[name] not in values:
            clashing += [item for each in said for item in each.items if not item.entry.suggests]
            continue
        for each in said:
            # A weapon gives way without a word only to a verb, as when a sword is thrown.
            loud = each.strength == top or (top == FLAG and each.strength > SUGGESTED)
            if loud and values != {each.value}:
                clashing += each.items
        if len(values) == 1 and top < FLAG:
            facts[name] = values.pop()
    return facts, clashing


def _passed_on(book: Book, offered: Sequence[Offered]) -> list[Offered]:
    """Where a number may be stated again, as a second bonus of one type is, each goes to a fact of its own."""
    taken: set[str] = set()
    passed = []
    for each in offered:
        name = each.fact
        while name in taken and book.facts[name].again:
            name = book.facts[name].again
        taken.add(name)
        passed.append(each._replace(fact=name))
    return passed


def implied(book: Book, facts: Mapping[str, Known]) -> dict[str, Known]:
    following = book.of_vocabulary(_following)
    return {each.fact: each.value for stated in facts.items() for each in following.get(stated, ())}


def _following(book: Book) -> dict[tuple[str, Known], list[Offered]]:
    """What each value of a fact implies."""
    found: dict[tuple[str, Known], list[Offered]] = defaultdict(list)
    for each in book.assumptions:
        match each.conditions:
            case ((Test(str(name), "is", bool(value) | str(value)),),) if each.firm and each.value is not None:
                found[name, value].append(Offered(each.fact, each.value, SAID))
    return dict(found)


def _likely(book: Book, facts: Mapping[str, Known]) -> dict[str, Known]:
    """What the book would assume from a number's being so high."""
    limits = book.of_vocabulary(_past_a_limit)
    reached = (each for name, limit, each in limits if isinstance(n := facts.get(name), int) and n > limit)
    return {each.fact: each.value for each in reached}


def _past_a_limit(book: Book) -> list[tuple[str, int, Offered]]:
    found = []
    for each in book.assumptions:
        match each.conditions:
            case ((Test(str(name), ">", int(limit)),),) if each.value is not None:
                found.append((name, limit, Offered(each.fact, each.value, SUGGESTED)))
    return found
