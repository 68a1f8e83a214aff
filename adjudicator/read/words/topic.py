"""Which questions the words might be asking."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...model.book import Book
from .entry import ANYONE, Entry
from .meaning import alternatives, tried
from .scan import Item


def candidates(book: Book, items: Sequence[Item], over: Mapping[str, Sequence[str]]) -> list[str]:
    """The likeliest first. None, if the words name no question and hint at none."""
    order = list(book.questions)
    named: list[str] = []
    hinted: Counter[str] = Counter()
    for place, item in enumerate(items):
        before = [each.kind for each in items[max(0, place - 2) : place]]
        denied = before[-1:] in (["not"], ["without"]) and before[0] != "can"
        adjective = item.form in ("ing", "past") and item.article and [i.kind for i in items[place + 1 : place + 2]] == ["people"]  # fmt: skip
        if denied or adjective:
            continue
        entry = next((sense.entry for sense in item.senses if not sense.entry.when), item.entry)
        # "Grappling him" says how things stand, where "grapple him" asks.
        under_way = item.form in ("ing", "past") and entry.asks != order[0] and any(" on " in r for r in entry.roles)
        if entry.asks in book.questions and entry.kind != "outcomes" and not under_way:
            # What follows "can I" is what is being asked.
            named.insert(0 if "can" in before else len(named), entry.asks)
        hinted.update({sense.entry.hints or sense.entry.asks for sense in item.senses} & book.questions.keys())
    found = list(dict.fromkeys(named)) or sorted(hinted, key=lambda name: (-hinted[name], order.index(name)))
    found.sort(key=lambda name: sum(name in over.get(other, ()) for other in found))
    return list(dict.fromkeys([*_tallies(book, items), *found]))


def _tallies(book: Book, items: Sequence[Item]) -> list[str]:
    """Two deeds or more ask the question that counts them, unless the words are after some other result."""
    kinds = {item.kind for item in items}
    scene = "outcomes" in kinds or ({"words", "people"} <= kinds) or ({"words", "he"} <= kinds)
    counts: Counter[str] = Counter()
    for item in items:
        limited = [sense.entry for sense in item.senses if sense.entry.when]
        for question in {entry.hints for entry in limited if entry.hints}:
            if _is_counted(book, next((each for each in limited if question in each.when), item.entry)):
                several = item.numbers and "feet" not in item.text
                counts[question] += 1 + bool(several or kinds & {"twice", "thrice"})
    return [name for name, count in counts.items() if count > 1 and ("can" in kinds or not scene)]


def _is_counted(book: Book, entry: Entry) -> bool:
    if entry.hints not in book.questions or ANYONE not in entry.means:
        return False
    drafts = (tried(book, entry.hints, flags) for flags, _ in alternatives(entry.means[ANYONE]))
    return any(book.facts[name].counted for draft in drafts if draft for name in draft.facts)
