"""Which questions the words might be asking."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ....model.book import Book
from ..parts.part import Part, part_of
from ..scan import Item
from ..vocabulary.entry import ANYONE, WordEntry
from ..vocabulary.lexicon import lexicon
from ..vocabulary.meaning import alternatives, tried
from .points import find_points


def likely_questions(book: Book, parts: Sequence[Part]) -> list[str]:
    """The likeliest first. What the question part names comes before what the scene does."""
    items = [item for part in parts if part.counts for item in part.items]
    asking = [part for part in parts if part.label == "question"]
    points = [entry for part in asking for match in find_points(book, part) for entry in match.entries]
    asked, _ = _named(book, [item for part in asking for item in part.items])
    named, in_passing = _named(book, [item for item in items if not _is_history(item, parts)])
    found = _by_precedence(book, named or _hinted(book, items, _asks_leave(parts)))
    # A scene of several sentences leads up to what is asked about.
    last, _ = _named(book, [] if asking else [item for item in _last_sentence(parts) if item.kind == "verbs"])
    likely = [
        *_tallies(book, [item for item, _ in _cues(items)]),
        *(entry.asks for entry in points),
        # "Does it hit?" after "12 damage" is about the hit, but "is he dead?" after "I hit him" is not.
        *_by_precedence(book, asked),
        # In "I stand up and attack. Any penalty?", the penalty is the attack's.
        *(entry.hints for entry in points if entry.hints in found and entry.no_if),
        *[name for name in found if name in last],
        *found,
        *in_passing,
        *(entry.hints for entry in points),
        *([] if named else [lexicon(book).main]),
    ]
    return [name for name in dict.fromkeys(likely) if name in book.questions]


def _last_sentence(parts: Sequence[Part]) -> list[Item]:
    """Nothing if there is only one."""
    stops = [place for place, part in enumerate(parts[:-1]) if part.items[-1].kind == "stop"]
    return [item for part in parts[stops[-1] + 1 :] for item in part.items] if stops else []


def _by_precedence(book: Book, names: Sequence[str]) -> list[str]:
    over = lexicon(book).over
    return sorted(names, key=lambda name: sum(name in over.get(other, ()) for other in names))


def _named(book: Book, items: Sequence[Item]) -> tuple[list[str], list[str]]:
    """The questions that the words name, and those that they mention only in passing."""
    named: list[str] = []
    in_passing: list[str] = []
    for item, before in _cues(items):
        entry = _general(item) or item.entry
        if entry.asks not in book.questions or entry.kind == "outcomes" or _under_way(book, item):
            continue
        if named and item.form == "ing" and before[-1:] != ["while"]:
            in_passing.append(entry.asks)
        else:
            # What follows "can I" is what is being asked.
            named.insert(0 if "can" in before else len(named), entry.asks)
    return list(dict.fromkeys(named)), in_passing


def _is_history(item: Item, parts: Sequence[Part]) -> bool:
    """In "he stood up, and the orc attacks", only the attack is asked about."""
    part = part_of(parts, item)
    if not item.entry.asks or part.label != "scene":
        return False
    if item.form != "past" and not part.past_tense:
        return False
    later = [each for after in parts[parts.index(part) + 1 :] if not after.past_tense for each in after.items]
    going_on = [each for each in later if each.kind == "verbs" and each.form != "past" and each.entry.asks]
    return any(each.entry.asks != item.entry.asks for each in going_on)


def _asks_leave(parts: Sequence[Part]) -> bool:
    """ "But I can see it" does not."""
    return any(item.kind == "can" for part in parts if part.label == "question" for item in part.items)


def _hinted(book: Book, items: Sequence[Item], can: bool) -> list[str]:
    order, hints = list(book.questions), Counter[str]()
    for item, _ in _cues(items):
        entries = [_general(item) or item.entry]
        # One deed is a sign of the question that counts deeds only in "can I ...".
        if _counted_by(book, item) and not can:
            entries = [_general(item) or WordEntry("")]
        elif _may_be_a_deed(item):
            entries += [sense.entry for sense in item.senses if sense.entry.when]
        hints.update({each.hints or each.asks for each in entries} & book.questions.keys())
    return sorted(hints, key=lambda name: (-hints[name], order.index(name)))


def _cues(items: Sequence[Item]) -> Iterator[tuple[Item, list[str]]]:
    """Each item with the kinds of the two before it, but not "without hiding" or "the fleeing goblin"."""
    kinds = [item.kind for item in items]
    for place, item in enumerate(items):
        before = kinds[max(0, place - 2) : place]
        denied = before[-1:] in (["not"], ["without"]) and before[0] != "can"
        adjective = item.form in ("ing", "past") and item.article and kinds[place + 1 : place + 2] == ["people"]
        if not (denied or adjective):
            yield item, before


def _general(item: Item) -> WordEntry | None:
    """The item's first sense that is not limited to certain questions."""
    return next((sense.entry for sense in item.senses if not sense.entry.when), None)


def _under_way(book: Book, item: Item) -> bool:
    """Whether a verb says how things stand, as "grappling him" does, where "grapple him" asks."""
    entry = _general(item) or item.entry
    main = entry.asks == book.main_question.id
    return item.form in ("ing", "past") and not main and any(" on " in role for role in entry.roles)


def _may_be_a_deed(item: Item) -> bool:
    entry = _general(item)
    if not entry:
        return True
    if entry.kind == "things":
        return bool(entry.hints)  # a spell is cast, where a spear is only held
    if entry.kind == "words":
        is_a_state = any(sense.form in ("ing", "past") for sense in item.senses)
        return not entry.asks and not is_a_state
    return entry.kind in ("verbs", "unclear")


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
        if not questions:
            rest.append(item)
    kinds = {item.kind for item in rest}
    # "Retreat disengage" is one deed and a keyword.
    if counts and items[0].text in book.questions and not kinds & {"and", "pause", "twice", "thrice"}:
        return []
    asked = {item.entry.asks for item in rest if item.kind == "words"} & book.questions.keys()
    hinted = {item.entry.hints for item in rest}
    tallied = [name for name, count in counts.items() if count > 1 and asked <= {name}]
    return [name for name in tallied if "can" in kinds or name in hinted or not _tells_of_a_scene(kinds)]


def _tells_of_a_scene(kinds: set[str]) -> bool:
    """Whether the words around some deeds describe one blow, and do not plan a turn."""
    if "outcomes" in kinds:
        return True
    someone_in_a_state = "words" in kinds and bool(kinds & {"people", "he", "him"})
    only_a_plan = "wants" in kinds and not kinds & {"me", "him"}
    return someone_in_a_state and not only_a_plan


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
