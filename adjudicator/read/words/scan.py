"""From words to items: the longest phrase that the book knows, at each place in turn."""

from collections.abc import Sequence
from typing import NamedTuple

from .english import GRAMMAR, PARTICLES, SOFT
from .entry import Entry
from .lexicon import Lexicon, Sense
from .spelling import Word, corrected, split_words, variant

_LONGEST_RUN = 8


class Item(NamedTuple):
    senses: tuple[Sense, ...]  # the likeliest first
    words: Sequence[Word]
    numbers: tuple[int, ...] = ()

    @property
    def entry(self) -> Entry:
        return self.senses[0].entry

    @property
    def kind(self) -> str:
        return self.entry.kind

    @property
    def form(self) -> str:
        return self.senses[0].form

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def article(self) -> str:
        return self.words[0].article if self.words else ""

    def taken_as(self, *kinds: str) -> "Item | None":
        senses = tuple(sense for sense in self.senses if sense.entry.kind in kinds)
        return self._replace(senses=senses) if senses else None


def plain_item(kind: str, words: Sequence[Word] = (), numbers: tuple[int, ...] = ()) -> Item:
    return Item((Sense(Entry(kind)),), words, numbers)


def spell(lexicon: Lexicon, text: str) -> tuple[list[Word], dict[Word, str]]:
    """The words as the book spells them, and what was typed for each that had to be corrected."""
    words, slips = [], {}
    for word in split_words(text):
        if word.text not in lexicon.known:
            if same := variant(word.text, lexicon.known):
                word = word._replace(text=same)
            elif right := corrected(word.text, lexicon.meaningful):
                word = word._replace(text=right)
                slips[word] = text[word.start : word.end]
        words.append(word)
    return words, slips


def scan(lexicon: Lexicon, words: Sequence[Word], question: str = "") -> list[Item]:
    """With no question yet, every sense is kept."""
    words, items, place = list(words), list[Item](), 0
    while place < len(words):
        found = _phrases(lexicon, words, place, question)
        item = found[-1]
        if len(item.words) == 1 and (moved := _particle(lexicon, words, place, question)):
            words.insert(place + 1, words.pop(moved))
            item = _phrases(lexicon, words[: place + 2], place, question)[-1]
        if len(item.words) > 1 and _splits(lexicon, words, place, item, question):
            item = next(each for each in reversed(found) if len(each.words) == 1)
        # A phrase such as "right?" must not swallow the end of its sentence.
        place += len(item.words) - (len(item.words) > 1 and item.words[-1].text == "?")
        if item.article or (items and items[-1].kind in ("my", "his", "with", "holding")):
            # "My spear" is no deed, and nor is "a crit".
            item = item.taken_as("things") or (item.taken_as("words") if item.entry.when else None) or item
        if item.kind != "soft":
            items.append(item)
        elif item.article and place < len(words):
            words[place] = words[place]._replace(article=item.article)
    return items


def _particle(lexicon: Lexicon, words: Sequence[Word], place: int, question: str) -> int:
    """Where the rest of a verb stands, if its object splits it: "knocked me down" is "knocked down me"."""
    end = place + 1
    if words[place].text in GRAMMAR or end + 1 >= len(words):
        return 0
    end += words[end].text in ("my", "our")
    whom = _phrases(lexicon, words, end, question)[-1]
    end += len(whom.words)
    if whom.kind not in ("me", "him", "her", "it", "people") or end == len(words):
        return 0
    joined = _phrases(lexicon, [words[place], words[end]], 0, question)[-1]
    alone = len(_phrases(lexicon, words, end, question)[-1].words) == 1
    fits = joined.entry.listed or (joined.kind in ("words", "verbs") and words[end].text in PARTICLES)
    return end if alone and fits and len(joined.words) == 2 else 0


def _phrases(lexicon: Lexicon, words: Sequence[Word], place: int, question: str) -> list[Item]:
    """The bare word, and then each longer phrase that starts with it."""
    word, reached = words[place], place
    if (n := word.number) is None:
        found = [plain_item("soft" if word.text in SOFT else "unclear", [word])]
    else:
        found = [plain_item("number" if word.text.isdigit() else "signed", [word], (n,))]
    for end, senses, numbers in lexicon.matches(words, place):
        fitting = [each for each in senses if not question or not each.entry.when or question in each.entry.when]
        joins = fitting and fitting[0].entry.kind in ("verbs", "links") and end > place + 1
        if fitting and end > reached and not (joins and _tool_follows(lexicon, words, end)):
            found.append(Item(_ranked(fitting, word.text, question, lexicon.main), words[place:end], numbers))
            reached = end
    return found


def _tool_follows(lexicon: Lexicon, words: Sequence[Word], end: int) -> bool:
    """In "in melee with my bow", "with" belongs to the bow."""
    if words[end - 1].text != "with" or end == len(words):
        return False
    start = end + (GRAMMAR.get(words[end].text) in ("my", "his", "her", "not"))
    found = [(stop, senses) for stop, senses, _ in lexicon.matches(words, start)]
    if not found:
        return False
    kinds = {sense.entry.kind for sense in found[-1][1]}
    noun = any(
        sense.entry.kind == "people" for _, senses, _ in lexicon.matches(words, found[-1][0]) for sense in senses
    )
    return bool(kinds & {"things", "outcomes", "words"}) and "people" not in kinds and not noun


def _ranked(senses: Sequence[Sense], first: str, question: str, main: str) -> tuple[Sense, ...]:
    """A sense made for this question leads, but "engaged" is a state before it is anyone's deed."""
    states = [sense.entry.kind == "words" for sense in senses]
    state = (first.endswith("ed") and any(states)) or (first.endswith("ing") and states[0] and bool(question))
    late = ("past", "ing") if state and senses[0].entry.asks != main else ()
    return tuple(sorted(senses, key=lambda sense: (sense.form in late, question not in sense.entry.when)))


def _splits(lexicon: Lexicon, words: Sequence[Word], place: int, item: Item, question: str) -> bool:
    """Whether a phrase's first word had better stand alone, because the rest belongs with what follows."""
    first, end = words[place], place + len(item.words)
    if first.number is None and first.text not in GRAMMAR:
        return False
    rest = _phrases(lexicon, words, place + 1, question)[-1]
    after = _phrases(lexicon, words, end, question)[-1].kind if end < len(words) else ""
    if first.number is not None:
        if len(rest.words) >= len(item.words) and rest.numbers and _strands_a_number(lexicon, words, end, question):
            return True
        # "2 allies" is a fact, but "2 allies next to him" are people.
        return rest.kind == "people" and after in ("links", "verbs", "is", "who", "that")
    if GRAMMAR[first.text] == "in" and rest.kind == "verbs" and rest.form != "ing":
        return False  # no verb follows "into"
    # "Got 12" is a roll, but not in "got 12 hp" or "got 2 friends".
    counts = words[end - 1].number is not None and after in ("people", "my", "unclear") and not words[end].article
    return counts or (len(rest.words) >= len(item.words) and rest.words[-1].text != "?")


def _strands_a_number(lexicon: Lexicon, words: Sequence[Word], place: int, question: str) -> bool:
    """In "4 hp 14 max 20", pairing each number with the name after it would leave the last with none."""
    for _ in range(_LONGEST_RUN):
        if place == len(words) or words[place].number is None:
            break
        item = _phrases(lexicon, words, place, question)[-1]
        if len(item.words) == 1:
            return True
        place += len(item.words)
    return False
