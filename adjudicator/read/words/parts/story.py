"""Clauses that only tell a story, and unknown words that are no story because they may name a power."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from ..scan import Item
from ..spelling import Word
from ..vocabulary.english import USING
from ..vocabulary.entry import GAME_WORDS, PERSONS
from ..vocabulary.lexicon import Lexicon
from .part import JOINTS, Part


def with_story(lexicon: Lexicon, parts: Sequence[Part]) -> Iterator[Part]:
    """A story has no word of the game in it, and is either over or about nobody."""
    for place, part in enumerate(parts):
        can_be_spared = not part.bound and len(parts) > 1
        if part.label != "scene":
            yield part
        elif can_be_spared and _is_story(lexicon, part):
            yield part._replace(label="story")
        elif place and _goes_on(parts[place - 1], part):
            yield part._replace(label="past")
        else:
            yield part


def _goes_on(before: Part, part: Part) -> bool:
    """Whether a clause adds to what happened last round: "last round I took 30 and kept my spell up"."""
    if before.label != "past" or not before.dated:
        return False
    lasts = any(item.entry.listed or (item.kind == "words" and item.entry.doer) for item in part.items)
    return part.opener == "and" and part.past_tense and not lasts


def _is_story(lexicon: Lexicon, part: Part) -> bool:
    if not any(item.unknown for item in part.items) or any(spoken_of_as_powers(lexicon, part)):
        return False
    if any(not match.entries[0].means for match in lexicon.powers.find(part.words)):
        return False
    for item in part.items:
        an_old_result = item.kind == "outcomes" and part.past_tense
        if item.listed_as_unclear or (item.kind in GAME_WORDS and not an_old_result):
            return False
    about_someone = any(item.kind in PERSONS and item.kind != "it" for item in part.items) or _opens_with_a_name(part)
    fragment = part.opener in JOINTS and not any(each.article for each in part.body[:1])
    return part.past_tense or not (about_someone or fragment)


def _opens_with_a_name(part: Part) -> bool:
    """In "Bless is active", the subject has no article, so it is the name of someone or of something."""
    if len(part.body) < 2:
        return False
    subject, verb = part.body[:2]
    return subject.unknown and not subject.article and verb.kind in ("is", "has")


def spoken_of_as_powers(lexicon: Lexicon, part: Part) -> Iterator[list[Word]]:
    """Unknown words that stand where a power's name would: "has Steady Nerve", "uses wibble"."""
    for unknown, run in groupby(enumerate(part.items), lambda pair: pair[1].unknown):
        if not unknown:
            continue
        places = [at for at, _ in run]
        # In a game with no spells, "casts" is one of the unknown words.
        starts = [at for at in places if at == places[0] or _wields(lexicon, part.items[at - 1].text)]
        if any(_spoken_of_as_a_power(lexicon, part.items, start, places[-1] + 1) for start in starts):
            yield [word for at in places for word in part.items[at].words]


def _wields(lexicon: Lexicon, word: str) -> bool:
    """An "-ing" form often has no object, as in "does damage while casting require a check?"."""
    return word in USING or (lexicon.is_a_power_verb(word) and not word.endswith("ing"))


def _spoken_of_as_a_power(lexicon: Lexicon, items: Sequence[Item], start: int, end: int) -> bool:
    before = items[start - 1].words[-1].text if start else ""
    after = items[end].first if end < len(items) else ""
    first = items[start].words[0]
    had = before == "has" and (first.capital or after in ("", ";", ".", "?", "and", "up", "on"))
    if (had or _wields(lexicon, before)) and not first.article:
        return True
    return after in lexicon.power_nouns or _is_in_a_title(items, start)


def _is_in_a_title(items: Sequence[Item], place: int) -> bool:
    first = items[place].words[0]
    if not first.capital:
        return False
    following = (item.words[0] for item in items[place + 1 : place + 2])
    if any(word.capital and word.text not in ("i", "'s") for word in following):
        return True
    if place < 2 or first.article:
        return False
    # The first word of a title may be a known one, as in "I have Burning Resolve".
    before = items[place - 1]
    return before.words[-1].capital and before.kind in GAME_WORDS
