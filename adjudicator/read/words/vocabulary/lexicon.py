"""Every phrase that a book knows, sorted by the stage that needs it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from ....dictionary import english
from ....model.book import Book
from ..spelling import near_misses
from .declared import declared_entries, declared_points, lone_values, side_names, thing_words
from .english import CHATTER, EARLIER, GRAMMAR, POINTED, SOFT, base_forms
from .entry import WordEntry
from .meaning import foreign, in_book
from .names import names
from .phrases import PhraseIndex, PhraseList, PhraseMatcher

# The kinds of entry that do not describe a scene.
_APART = ("points", "powers", "endings")


class KnownWords(NamedTuple):
    """All that is slow to work out."""

    scene: PhraseIndex
    points: PhraseIndex
    powers: PhraseIndex
    endings: PhraseIndex
    in_passing: Mapping[str, PhraseIndex]  # the names that the book leaves out, by the note that says so
    speaker: Sequence[WordEntry]
    known: frozenset[str]
    meaningless: frozenset[str]  # those among them that a slip is never corrected to


def vocabulary(book: Book) -> KnownWords:
    entries = [WordEntry(**each) for each in book.words.get("entries", ())]
    points, powers, endings = (PhraseList(entry for entry in entries if entry.kind == kind) for kind in _APART)
    points.add(declared_points(book), patterns=False)
    powers.add([WordEntry("powers", list(book.words.get("lacks", ())))], patterns=False)
    scene, everyday = PhraseList(), [each for each in entries if each.kind not in _APART and each.who != "speaker"]
    meaningful = _add_scene(scene, book, everyday)
    meaningful |= names(book).words() - SOFT - GRAMMAR.keys()
    known = meaningful.union(SOFT, scene.words, points.words, powers.words, endings.words)
    return KnownWords(
        scene=scene.index(),
        points=points.index(),
        powers=powers.index(),
        endings=endings.index(),
        in_passing=_by_note(book.words.get("in_passing", {})),
        speaker=[entry for entry in entries if entry.who == "speaker"],
        known=frozenset(known),
        meaningless=frozenset(known - meaningful),
    )


def _by_note(notes: Mapping[str, str]) -> dict[str, PhraseIndex]:
    found = {}
    for note in dict.fromkeys(notes.values()):
        phrases = PhraseList()
        phrases.add([WordEntry("powers", [name for name in notes if notes[name] == note])], patterns=False)
        found[note] = phrases.index()
    return found


def _add_scene(scene: PhraseList, book: Book, everyday: Sequence[WordEntry]) -> set[str]:
    """Gives the words that mean something in the game."""
    placed = [entry for entry in everyday if _has_a_place(book, entry)]
    meant = [entry for entry in placed if entry.kind not in ("filler", "unclear")]
    declared, values = list(declared_entries(book)), list(lone_values(book))
    sides = (WordEntry("people", [name], who=f"side {side}") for name, side in side_names(book).items())
    add = scene.add

    meaningful = add(entry for entry in meant if not entry.shared)
    meaningful |= add(thing_words(book), patterns=False)
    meaningful |= add(_ahead_of_shared(book, declared, values, meant), patterns=False)
    meaningful |= add(entry for entry in meant if entry.shared)
    add((WordEntry(part, [phrase]) for phrase, part in GRAMMAR.items()), patterns=False)
    meaningful |= add(sides)
    meaningful |= add(declared, patterns=False)
    add(entry for entry in placed if entry.kind in ("filler", "unclear"))
    add(
        [
            WordEntry("filler", CHATTER),
            WordEntry("filler", POINTED, pointed=True),
            WordEntry("filler", EARLIER, long_ago=True),
        ]
    )
    meaningful |= add(values, patterns=False)
    # What means something in another game is not chatter in this one.
    add(WordEntry("unclear", entry.phrases) for entry in everyday if not _has_a_place(book, entry))
    return meaningful


def _phrases(book: Book) -> list[PhraseMatcher]:
    found = book.once(vocabulary)
    return [PhraseMatcher(index) for index in (found.scene, found.points, found.powers, found.endings)]


def _meaningful(book: Book) -> frozenset[str]:
    return book.once(vocabulary).known - book.once(vocabulary).meaningless


class Lexicon:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.main = book.main_question.id
        self.over = book.words.get("over", {})
        self.beside = book.words.get("beside", {})
        self._power_verbs = book.words.get("power_verbs", ())
        self.power_nouns = book.words.get("power_nouns", ())
        self.label_nouns = book.words.get("label_nouns", ())
        self.scene, self.points, self.powers, self.endings = book.of_vocabulary(_phrases)
        self.in_passing = {
            note: PhraseMatcher(index) for note, index in book.of_vocabulary(vocabulary).in_passing.items()
        }
        self.speaker = book.of_vocabulary(vocabulary).speaker
        self.known = book.of_vocabulary(vocabulary).known

    @property
    def meaningful(self) -> frozenset[str]:
        """The only words that a slip is corrected to."""
        return self.book.of_vocabulary(_meaningful)

    def is_a_power_verb(self, word: str) -> bool:
        return not base_forms(word).isdisjoint(self._power_verbs)

    def is_english(self, word: str) -> bool:
        # A book that was published for a browser brings the English that it needs.
        nearby = self.book.words.get("english")
        return word in (english() if nearby is None else nearby)

    def english_nearby(self) -> list[str]:
        """The English words that could be taken for slips, which are all that `is_english` is ever asked about."""
        return sorted({near for word in self.meaningful for near in _english_near(word)} - self.known)


@cache
def _english_near(word: str) -> frozenset[str]:
    return frozenset(english().keys() & near_misses(word))


def _ahead_of_shared(
    book: Book, declared: Sequence[WordEntry], values: Sequence[WordEntry], everyday: Sequence[WordEntry]
) -> Iterator[WordEntry]:
    """A book's own "longbow" or "Sniper" is not just a bow or a person: words.yaml yields where it lacks the fact."""
    spoken = {fact for entry in everyday for fact in _facts(book, entry)}
    nouns = {
        word.replace("_", " ")
        for entry in everyday
        if entry.kind in ("people", "things")
        for phrase in entry.phrases
        for word in (phrase, *re.split("[ |]", phrase))
    }
    for entry in declared:
        if entry.kind == "words" and _facts(book, entry) - spoken:
            yield entry._replace(phrases=[phrase for phrase in entry.phrases if phrase not in GRAMMAR])
    for entry in values:
        if _facts(book, entry) - spoken:
            yield entry._replace(phrases=[phrase for phrase in entry.phrases if phrase.replace("-", " ") in nouns])


def _facts(book: Book, entry: WordEntry) -> set[str]:
    """The facts and list items that an entry's meanings name."""
    words = " ".join([*entry.means.values(), *entry.suggests.values()]).split()
    flags = [book.flags[word[2:]] for word in words if word[2:] in book.flags]
    lists = [flag.options for flag in book.flags.values() if flag.takes == "list"] if words else []
    items = {options[word].fact for options in lists for word in words if word in options}
    return ({flag.fact for flag in flags if flag.takes != "no-rule"} | items) - {""}


def _has_a_place(book: Book, entry: WordEntry) -> bool:
    meanings = [*entry.means.values(), *entry.suggests.values(), *entry.denied.values()]
    if entry.when and not book.questions.keys() & entry.when:
        return False
    if entry.kind in ("people", "outcomes") or entry.asks in book.questions:
        return True
    if foreign(book, " ".join(meanings)):
        return False
    return any(in_book(book, meaning) for meaning in meanings) if meanings else not entry.asks


def lexicon(book: Book) -> Lexicon:
    return book.once(Lexicon)
