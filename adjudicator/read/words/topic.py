"""Which questions the words might be asking."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from ...model.book import Book
from .entry import ANYONE, Entry
from .meaning import alternatives, tried
from .scan import Item


def candidates(book: Book, items: Sequence[Item], over: Mapping[str, Sequence[str]]) -> list[str]:
    """The likeliest first. If the words name none, the book's first question is among them."""
    order = list(book.questions)
    cues = list(_cues(items))
    named: list[str] = []
    in_passing: list[str] = []
    hinted: Counter[str] = Counter()
    for item, before in cues:
        entry = _general(item) or item.entry
        if entry.asks in order and entry.kind != "outcomes" and not _under_way(book, item):
            if named and item.form == "ing" and before[-1:] != ["while"]:
                in_passing.append(entry.asks)
            else:
                # What follows "can I" is what is being asked.
                named.insert(0 if "can" in before else len(named), entry.asks)
        # One deed is a sign of the question that counts deeds only in "can I ...".
        limited = [sense.entry for sense in item.senses if sense.entry.when and _may_be_a_deed(item)]
        if _counted_by(book, item) and not any(each.kind == "can" for each in items):
            entry, limited = _general(item) or Entry(""), []
        hinted.update({each.hints or each.asks for each in (entry, *limited)} & book.questions.keys())
    found = list(dict.fromkeys(named)) or sorted(hinted, key=lambda name: (-hinted[name], order.index(name)))
    found = sorted(found, key=lambda name: sum(name in over.get(other, ()) for other in found))
    return list(dict.fromkeys([*_tallies(book, [item for item, _ in cues]), *found, *in_passing, *order[: not named]]))


def _cues(items: Sequence[Item]) -> Iterator[tuple[Item, list[str]]]:
    """Each item with the kinds of the two before it, but not "without hiding" or "the fleeing goblin"."""
    kinds = [item.kind for item in items]
    for place, item in enumerate(items):
        before = kinds[max(0, place - 2) : place]
        denied = before[-1:] in (["not"], ["without"]) and before[0] != "can"
        adjective = item.form in ("ing", "past") and item.article and kinds[place + 1 : place + 2] == ["people"]
        if not (denied or adjective):
            yield item, before


def _general(item: Item) -> Entry | None:
    """The item's first sense that is not limited to certain questions."""
    return next((sense.entry for sense in item.senses if not sense.entry.when), None)


def _under_way(book: Book, item: Item) -> bool:
    """Whether a verb says how things stand, as "grappling him" does, where "grapple him" asks."""
    entry = _general(item) or item.entry
    main = entry.asks == next(iter(book.questions))
    return item.form in ("ing", "past") and not main and any(" on " in role for role in entry.roles)


def _may_be_a_deed(item: Item) -> bool:
    entry = _general(item)
    state = any(sense.form in ("ing", "past") for sense in item.senses)
    if entry and entry.kind == "things":
        return bool(entry.hints)  # a spell is cast, where a spear is only held
    return not entry or entry.kind in ("verbs", "unclear") or (entry.kind == "words" and not entry.asks and not state)


def _tallies(book: Book, items: Sequence[Item]) -> list[str]:
    """Two deeds or more ask the question that counts them, unless the words are after some other result."""
    counts: Counter[str] = Counter()
    rest: list[Item] = []
    repeated = any(item.kind in ("twice", "thrice") for item in items)
    for before, item in zip([None, *items], items, strict=False):
        state = before and before.kind in ("is", "get", "being") and any(s.form in ("ing", "past") for s in item.senses)
        questions = [] if state or _under_way(book, item) else _counted_by(book, item)
        several = repeated or (item.numbers and "feet" not in item.text)
        counts.update(questions * (2 if several else 1))
        rest += [item] * (not questions)
    kinds = {item.kind for item in rest}
    scene = "outcomes" in kinds or ("words" in kinds and bool(kinds & {"people", "he", "him"}))
    scene &= "wants" not in kinds or bool(kinds & {"outcomes", "me", "him"})
    asked = {item.entry.asks for item in rest if item.kind == "words"} & book.questions.keys()
    hinted = {item.entry.hints for item in rest}
    # "Retreat disengage" is one deed and a keyword.
    if counts and items[0].text in book.questions and not kinds & {"and", "pause", "twice", "thrice"}:
        return []
    return [
        name
        for name, count in counts.items()
        if count > 1 and asked <= {name} and ("can" in kinds or name in hinted or not scene)
    ]


def _counted_by(book: Book, item: Item) -> list[str]:
    """The questions in which the item is a deed that is counted."""
    limited = [sense.entry for sense in item.senses if sense.entry.when and _may_be_a_deed(item)]
    found = []
    for question in dict.fromkeys(entry.hints for entry in limited if entry.hints in book.questions):
        meaning = next((entry.means.get(ANYONE, "") for entry in limited if question in entry.when), "")
        drafts = (tried(book, question, flags) for flags, _ in alternatives(meaning))
        if any(book.facts[name].counted for draft in drafts if draft for name in draft.facts):
            found.append(question)
    return found
