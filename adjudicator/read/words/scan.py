"""From words to items: the longest phrase that the book knows, at each place in turn."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from .party import with_names_marked
from .spelling import Word, corrected, split_words, variant
from .vocabulary.english import GRAMMAR, PARTICLES, SOFT
from .vocabulary.entry import ONTO, OWNERS, PERSONS, WordEntry
from .vocabulary.lexicon import Lexicon
from .vocabulary.named import with_thing_filled_in
from .vocabulary.names import names
from .vocabulary.phrases import Sense

_LONGEST_RUN = 8
_BEFORE_A_SIDE = ("my", "his", "her", "their", "on", "to")


class Item(NamedTuple):
    senses: tuple[Sense, ...]  # the likeliest first
    words: Sequence[Word]
    numbers: tuple[int, ...] = ()

    def __hash__(self) -> int:
        return hash(tuple(self.words))  # an entry holds dictionaries, and the words alone tell two items apart

    @property
    def entry(self) -> WordEntry:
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
    def dice(self) -> str:
        """Its dice, with what is added to them, as a flag would give them."""
        parts = [word.text for word in self.words if word.is_dice or (word.text[1:].isdigit() and word.text[0] in "+-")]
        return "+".join(parts).replace("++", "+").replace("+-", "-")

    @property
    def article(self) -> str:
        return self.words[0].article if self.words else ""

    @property
    def unknown(self) -> bool:
        """On no list at all, where some words are listed as unclear."""
        return self.kind == "unclear" and not self.entry.phrases

    @property
    def listed_as_unclear(self) -> bool:
        return self.kind == "unclear" and bool(self.entry.phrases)

    @property
    def is_chatter(self) -> bool:
        """Filler that no question could be about."""
        return self.kind == "filler" and not self.entry.pointed

    @property
    def first(self) -> str:
        return self.words[0].text

    @property
    def spelt_as_a_name(self) -> bool:
        return self.unknown and self.words[0].capital and not self.article

    def taken_as(self, *kinds: str) -> "Item | None":
        senses = tuple(sense for sense in self.senses if sense.entry.kind in kinds)
        return self._replace(senses=senses) if senses else None


def plain_item(kind: str, words: Sequence[Word] = (), numbers: tuple[int, ...] = ()) -> Item:
    return Item((Sense(WordEntry(kind)),), words, numbers)


class SpeltLine(NamedTuple):
    text: str
    words: tuple[Word, ...]  # as the book spells them
    slips: tuple[Word, ...]  # those that had to be corrected

    def typed(self, word: Word) -> str:
        return self.text[word.start : word.end]

    def quoted(self, words: Iterable[Word]) -> tuple[str, ...]:
        """Some of the words as they were typed, with neighbours joined."""
        chosen = set(words)
        runs = (list(run) for wanted, run in groupby(self.words, chosen.__contains__) if wanted)
        return tuple(dict.fromkeys(self.text[run[0].start : run[-1].end] for run in runs))


def spell(lexicon: Lexicon, text: str) -> SpeltLine:
    typed = _without_slashes_in_names(lexicon, text, split_words(text))
    typed = with_names_marked(lexicon.book, typed, lexicon.known) if lexicon.book.party else typed
    words, slips = [], []
    for place, word in enumerate(typed):
        if place and typed[place - 1].text == "any":
            word = word._replace(after_any=True)
        if word.text not in lexicon.known:
            if same := variant(word.text, lexicon.known):
                word = word._replace(text=same)
            elif (right := corrected(word.text, lexicon.meaningful)) and _is_a_slip(lexicon, typed, place):
                word = word._replace(text=right)
                slips.append(word)
        words.append(word)
    # "That is free right" has lost its question mark.
    ends_in_right = len(words) > 2 and words[-1].text == "right"
    if ends_in_right and not words[-1].article and words[-2].text not in _BEFORE_A_SIDE:
        words.append(Word("?", len(text), len(text)))
    return SpeltLine(text, tuple(words), tuple(slips))


def _without_slashes_in_names(lexicon: Lexicon, text: str, words: list[Word]) -> list[Word]:
    """A slash parts two clauses, but not the halves of "Enlarge/Reduce"."""
    mentions = names(lexicon.book).among(words) if "/" in text else ()
    in_names = {place for each in mentions for place in each.places}
    return [word for place, word in enumerate(words) if not (place in in_names and text[word.start] == "/")]


def _is_a_slip(lexicon: Lexicon, words: Sequence[Word], place: int) -> bool:
    """Not if it is a name or an English word. A sentence's first word has a capital anyway."""
    word = words[place]
    opens_sentence = place == 0 or GRAMMAR.get(words[place - 1].text) == "stop"
    if word.capital and (not opens_sentence or _acts(lexicon, words, place + 1)):
        return False
    return not lexicon.is_english(word.text)


def _acts(lexicon: Lexicon, words: Sequence[Word], place: int) -> bool:
    if place == len(words):
        return False
    item = _phrases(lexicon, words, place, "")[-1]
    return item.kind in ("is", "'s", "has", "get", "can", "wants") or item.form in ("s", "past") or words[place].capital


def scan(lexicon: Lexicon, words: Sequence[Word], question: str = "") -> tuple[Item, ...]:
    """With no question yet, every sense is kept."""
    words, items, place = list(words), list[Item](), 0
    while place < len(words):
        found = _phrases(lexicon, words, place, question)
        item = found[-1]
        if len(item.words) == 1 and (moved := _particle(lexicon, words, place, question)):
            words.insert(place + 1, words.pop(moved))
            item = _phrases(lexicon, words[: place + 2], place, question)[-1]
        if len(item.words) == 1 and (rejoined := _with_its_tool(lexicon, words, place, question)):
            words, item = rejoined
        if len(item.words) > 1 and _splits(lexicon, words, place, item, question):
            item = next(each for each in reversed(found) if len(each.words) == 1)
        # A phrase such as "right?" must not swallow the end of its sentence.
        ends_the_sentence = len(item.words) > 1 and item.words[-1].text == "?"
        place += len(item.words) - 1 if ends_the_sentence else len(item.words)
        if item.article or (items and items[-1].kind in ("my", "his", "with", "holding")):
            item = _as_a_noun(item)
        if item.kind != "soft":
            items.append(_with_its_thing(lexicon, item, question))
        elif item.article and place < len(words):
            words[place] = words[place]._replace(article=item.article)
    return tuple(items)


def _with_its_thing(lexicon: Lexicon, item: Item, question: str) -> Item:
    senses = (
        sense._replace(entry=with_thing_filled_in(lexicon.book, sense.entry, item.words, question))
        for sense in item.senses
    )
    return item._replace(senses=tuple(senses))


def _as_a_noun(item: Item) -> Item:
    """ "My spear" is no deed, and nor is "a crit". A book's own "longbow" is a noun already."""
    if item.kind == "words" and not item.entry.shared and not item.entry.when:
        return item
    noun = item.taken_as("things")
    if not noun and item.entry.when:
        noun = item.taken_as("words")
    return noun or item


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


def _with_its_tool(lexicon: Lexicon, words: list[Word], place: int, question: str) -> tuple[list[Word], Item] | None:
    """In "I hit him with Chill Touch, and now he swings", the first blow only tells what he is under."""
    tool = next((at for at in range(place + 2, min(place + 7, len(words))) if words[at].text == "with"), 0)
    if not tool or words[place].text in GRAMMAR:
        return None
    joined = _phrases(lexicon, [words[place], *words[tool:]], 0, question)[-1]
    if ONTO not in joined.entry.means:
        return None
    whom, rest = words[place + 1 : tool], words[tool + len(joined.words) - 1 :]
    is_someone = all(each.kind in (*PERSONS, *OWNERS, "number") for each in scan(lexicon, whom, question))
    later = (_phrases(lexicon, rest, at, question)[-1] for at in range(len(rest)))
    goes_on = any(each.kind == "verbs" and each.entry.asks for each in later)
    return ([*words[:place], *joined.words, *whom, *rest], joined) if is_someone and goes_on else None


def _phrases(lexicon: Lexicon, words: Sequence[Word], place: int, question: str) -> list[Item]:
    """The bare word, and then each longer phrase that starts with it."""
    word, reached = words[place], place
    if (n := word.number) is None:
        found = [plain_item("soft" if word.text in SOFT else "unclear", [word])]
    else:
        found = [plain_item("number" if word.text.isdigit() else "signed", [word], (n,))]
    for end, senses, numbers in lexicon.scene.matches(words, place):
        fitting = [each for each in senses if _fits(each.entry, question)]
        if not fitting or end <= reached:
            continue
        joins_two_people = fitting[0].entry.kind in ("verbs", "links") and end > place + 1
        if joins_two_people and _no_person_follows(lexicon, words, end):
            continue
        found.append(Item(_ranked(fitting, word.text, question, lexicon.main), words[place:end], numbers))
        reached = end
    return found


def _fits(entry: WordEntry, question: str) -> bool:
    """Until a question is chosen, a deed that means something in only one is left out, unless it is a sign of it."""
    if not entry.when:
        return True
    if question:
        return question in entry.when
    return entry.kind != "verbs" or bool(entry.asks or entry.hints)


def _no_person_follows(lexicon: Lexicon, words: Sequence[Word], end: int) -> bool:
    """In "in melee with my bow", "with" belongs to the bow, and so "from" does in "30 feet away from high ground"."""
    tells_whence = words[end - 1].text == "from" and words[end - 2].text == "away"
    if not (words[end - 1].text == "with" or tells_whence) or end == len(words):
        return False
    start = end + (GRAMMAR.get(words[end].text) in ("my", "his", "her", "not"))
    found = [(stop, senses) for stop, senses, _ in lexicon.scene.matches(words, start)]
    if not found:
        return False
    kinds = {sense.entry.kind for sense in found[-1][1]}
    noun = any(
        sense.entry.kind == "people" for _, senses, _ in lexicon.scene.matches(words, found[-1][0]) for sense in senses
    )
    return bool(kinds & {"things", "outcomes", "words"}) and "people" not in kinds and not noun


def _ranked(senses: Sequence[Sense], first: str, question: str, main: str) -> tuple[Sense, ...]:
    """A sense made for this question leads, but "engaged" is a state before it is anyone's deed."""
    states = [sense.entry.kind == "words" for sense in senses]
    done_to_them = first.endswith("ed") and any(states)
    going_on = first.endswith("ing") and states[0] and bool(question)
    state_leads = (done_to_them or going_on) and senses[0].entry.asks != main
    late = ("past", "ing") if state_leads else ()
    return tuple(sorted(senses, key=lambda sense: (sense.form in late, question not in sense.entry.when)))


def _splits(lexicon: Lexicon, words: Sequence[Word], place: int, item: Item, question: str) -> bool:
    """Whether a phrase's first word had better stand alone, because the rest belongs with what follows."""
    first, end = words[place], place + len(item.words)
    if len(item.words) <= 3 and _number_starts_the_next_phrase(lexicon, words, end - 1, question):
        return True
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


def _number_starts_the_next_phrase(lexicon: Lexicon, words: Sequence[Word], place: int, question: str) -> bool:
    """ "Damage one handed" is not one damage, since "handed" means nothing without its number."""
    if words[place].number is None or place + 1 == len(words):
        return False
    joins = len(_phrases(lexicon, words, place, question)[-1].words) > 1
    return joins and _phrases(lexicon, words, place + 1, question)[-1].unknown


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
