"""What the line tells of that is over, or may be."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile

from ..scan import Item
from ..spelling import Word
from ..vocabulary.entry import ANYONE, WordEntry
from ..vocabulary.lexicon import Lexicon
from .part import Part

_PLANNING = ("going", "gonna", "planning", "hoping")


def with_last_thing(parts: list[Part]) -> list[Part]:
    """In "I lost my dagger. I swing my hammer", the dagger is not what is swung."""
    armed = [at for at, part in enumerate(parts) if {"verbs", "things"} <= {item.kind for item in part.items}]
    for place, part in enumerate(parts[: max(armed, default=0)]):
        if part.past_tense and part.label == "scene":
            things = (item for item in part.items if item.kind == "things" and not item.entry.hints)
            parts[place] = part._replace(ended=tuple(things))
    return parts


def with_past(lexicon: Lexicon, parts: list[Part]) -> list[Part]:
    for place, part in enumerate(parts):
        if part.label != "scene" or part.bound:
            continue
        later = parts[place + 1 :]
        if _superseded(part, later) or _moved_on(part, later) or _given_up(part, later):
            parts[place] = part._replace(label="past")
        elif ending := _ending(lexicon, part):
            parts = _end(parts, place, *ending)
        elif part.past_tense and _deed_follows(later) and any(lexicon.powers.find(part.words)):
            # "I hit him with a spell. Now she swings": the spell is not what she attacks with, and it may linger.
            parts[place] = part._replace(doubted=tuple(item for item in part.items if item.kind == "things"))
        elif part.dated:
            # A condition lasts. Whether "disengaged last round" still counts is not for the reader to say.
            passing = (item for item in part.items if item.kind == "words" and not item.entry.listed)
            parts[place] = part._replace(doubted=tuple(item for item in passing if not item.entry.usually))
        elif place and _is_an_unread_but(part):
            # "He was prone but hauled himself aloft": the words that are not known may be what ends it.
            before = parts[place - 1]
            if any(word.past for word in before.words):
                told = (item for item in before.items if item.kind == "words" and not item.entry.asks)
                parts[place - 1] = before._replace(doubted=tuple(told))
    return parts


def _is_an_unread_but(part: Part) -> bool:
    return part.opener == "but" and any(item.unknown or item.entry.pointed for item in part.items)


def _states(part: Part) -> list[Item]:
    return [item for item in part.items if _is_a_state(item)]


def _is_a_state(item: Item) -> bool:
    is_a_bond = item.kind == "links" and item.first.endswith("ed")
    says_how_things_are = item.kind == "words" or is_a_bond
    return says_how_things_are and item.entry.personal and not item.entry.asks


def _superseded(part: Part, later: Sequence[Part]) -> bool:
    """Last round's blow is over once this round's is told. A state from last round is not."""
    if not part.dated or any(item.entry.listed for item in part.items):
        return False
    deeds = [item for item in part.items if item.kind == "verbs" or item.numbers]
    again = any(item.kind == "verbs" or item.numbers for each in later for item in each.items if each.label == "scene")
    return bool(deeds) and again


def _moved_on(part: Part, later: Sequence[Part]) -> bool:
    """ "He was beside me last round, but ..." tells where he no longer is. A condition may still hold."""
    was = any(word.past and word.text == "is" for word in part.words)
    may_last = any(item.entry.listed for item in part.items)
    was_so_then = was and part.dated
    return was_so_then and not may_last and _but_follows(later)


def _but_follows(later: Sequence[Part]) -> bool:
    return bool(later) and any(item.kind == "but" for item in later[0].items[:2])


def _given_up(part: Part, later: Sequence[Part]) -> bool:
    """Nobody charges in "I was going to charge, but I walk up and swing"."""
    was_a_plan = any(was.past and then.text in _PLANNING for was, then in pairwise(part.words))
    may_last = any(item.kind == "words" and item.entry.listed for item in part.items)
    does_otherwise = any(item.kind == "verbs" for each in later if each.label == "scene" for item in each.items)
    return was_a_plan and _but_follows(later) and does_otherwise and not may_last


def _deed_follows(later: Sequence[Part]) -> bool:
    return any(item.kind == "verbs" and item.form == "s" for part in later for item in part.items)


def _ending(lexicon: Lexicon, part: Part) -> tuple[WordEntry, set[Word]] | None:
    match = next(lexicon.endings.find(part.words), None)
    doubting = (item for item in part.items if item.kind in ("not", "without", "wants", "can"))
    if not match or any(item.text != "no longer" and item.words[0] not in match.words for item in doubting):
        return None
    return match.entries[0], set(match.words)


def _end(parts: list[Part], place: int, ending: WordEntry, words: set[Word]) -> list[Part]:
    """Marks the last state that the ending fits, and the ending's own clause as past."""
    fits = ending.means.get(ANYONE)
    later = {item.kind for part in parts[place + 1 :] for item in part.items}
    deed_follows = bool(later & {"verbs", "things"})
    # "My poison wore off" names what is over, so it ends nothing that was told of before.
    before = takewhile(lambda item: words.isdisjoint(item.words), parts[place].body)
    names_its_own = not fits and any(item.kind in ("words", "things", "unclear") for item in before)
    for at in [place] if names_its_own else range(place, -1, -1):
        states = _fitting(parts[at], fits, words)
        if fits and at == place:  # "I got up from prone"
            states = _after(words, states) if deed_follows else []
        if not states:
            continue
        # In "I'm prone and I get up, speed 30", getting up is what is asked about.
        is_over = deed_follows or any(word.past for word in parts[at].words)
        if fits and not is_over:
            return parts
        if len(states) > 1 and not fits:
            parts[at] = parts[at]._replace(doubted=tuple(states))
        else:
            parts[at] = parts[at]._replace(ended=(*parts[at].ended, *states))
        parts[place] = parts[place]._replace(label="past")
        return parts
    # "He got back up, I swing" ends a state that was never told of.
    someone_else = any(item.kind == "he" for item in parts[place].items) and "i" in later
    asks_nothing = not any(each.label == "question" for each in parts)
    ends_an_untold_state = fits and someone_else and asks_nothing
    if deed_follows and (names_its_own or ends_an_untold_state):
        parts[place] = parts[place]._replace(label="past")
    return parts


def _fitting(part: Part, fits: str | None, ending: set[Word]) -> list[Item]:
    """The part's states that the ending could end. One that names no state fits any."""
    if not part.counts:
        return []
    states = [item for item in _states(part) if ending.isdisjoint(item.words)]
    return [item for item in states if not fits or fits in item.entry.means.get(ANYONE, "")]


def _after(words: Iterable[Word], items: Sequence[Item]) -> list[Item]:
    last = max(word.start for word in words)
    return [item for item in items if item.words[0].start > last]
