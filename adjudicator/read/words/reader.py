"""Reading plain words, and any flags among them, as a question or as a follow-up to one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...errors import QuestionError, did_you_mean, nearest
from ...language.tokens import plain
from ...model.book import Book
from ...model.fact import Known
from ...model.situation import Situation
from ..draft import Draft
from ..flags import Given, apply_flags
from .cast import Cast
from .english import LOOKUP
from .grammar import parse
from .lexicon import lexicon
from .scan import Item, scan, spell
from .settle import Settled, settle
from .spelling import Word
from .topic import candidates

_CARRIES_ON = ("and", "but", "also", "actually", "now", "oh", "wait", "no", "sorry", "what if", "what about", "same")
_MOST_IN_A_REPLY = 2


class Reading(NamedTuple):
    flagged: Draft
    settled: Settled
    speaker: str


class Text:
    def __init__(self, book: Book, typed: Sequence[str], flags: Sequence[Given]) -> None:
        self.book, self.flags, self.lexicon = book, flags, lexicon(book)
        self.text = plain(" ".join(typed))
        self.words, self.slips = spell(self.lexicon, self.text)
        self.plain = " ".join(word.text for word in self.words)
        self.items = scan(self.lexicon, self.words)
        self.candidates = candidates(book, self.items, self.lexicon.over)

    def question(self) -> Situation:
        book, first = self.book, self.words[0].text if self.words else ""
        # "How does initiative work" is a question of the book's, and "how does cover work" is not.
        about = [item for item in self.items if item.kind in ("words", "verbs", "things", "unclear", "outcomes")]
        whole = len(about) == 1 and about[0].entry.asks in book.questions.keys() - {self.lexicon.main}
        if LOOKUP.match(self.plain) and not (self.flags or whole or self._names_someone()):
            raise self._no_question()
        questions = [first] if self.flags and first in book.questions else self.candidates
        best = min(map(self._read, questions), key=lambda each: bool(each.settled.unread))
        named = any(sense.entry.asks == best.flagged.question for item in self.items for sense in item.senses)
        mistyped = self.items and self.items[0].kind == "unclear" and nearest(first, book.questions, 0.7)
        if mistyped and not named:
            raise self._no_question()
        if not (named or best.settled.understood or (self.flags and not best.settled.unread)):
            raise self._no_question()
        if not any(best.flagged.question in (s.entry.asks, s.entry.hints) for i in self.items for s in i.senses):
            best.flagged.read_as.append(f'The words name no question, so they were read as "{best.flagged.question}".')
        return self._situation(best)

    def follow_up(self, previous: Situation) -> Situation | None:
        question, items = previous.question, scan(self.lexicon, self.words, previous.question)
        carries_on = f"{self.plain} ".startswith(tuple(f"{each} " for each in _CARRIES_ON))
        asked = {item.entry.asks for item in items if item.kind != "outcomes"} & self.book.questions.keys()
        deeds = [item for item in items if item.kind == "verbs" and (item.entry.asks or item.entry.hints)]
        # "Ranged attack" answers a branch; "I shoot the orc" starts afresh.
        fresh = deeds and not carries_on and (self._names_someone() or question not in asked)
        named_first = self.words and self.words[0].text in self.book.questions
        if fresh or named_first or asked - {question, *self.lexicon.over.get(question, ())} or LOOKUP.match(self.plain):
            return None
        reading = self._read(question, previous.speaker or self.book.questions[question].subject, previous.facts)
        settled = reading.settled
        whole_scene = not carries_on and len(settled.draft.facts) > _MOST_IN_A_REPLY
        if whole_scene or not (settled.understood or self.flags) or any(item in settled.unread for item in deeds):
            return None
        return self._situation(reading)

    def _names_someone(self) -> bool:
        return any(item.kind in ("i", "my", "he", "him", "people") for item in self.items)

    def _read(self, question: str, speaker: str = "", known: Mapping[str, Known] | None = None) -> Reading:
        flagged, main = Draft(self.book, question), next(iter(self.book.questions.values()))
        apply_flags(flagged, self.flags)
        parsed = parse(scan(self.lexicon, self.words, question), main)
        background = self.lexicon.over.get(question, ())
        cast = Cast(parsed, self.book.questions[question], question == main.id, background, speaker)
        return Reading(flagged, settle(flagged, parsed, cast, background, known or {}), cast.speaker)

    def _situation(self, reading: Reading) -> Situation:
        draft, added = reading.flagged, reading.settled.draft
        for name, value in added.facts.items():
            draft.state(name, value)
        draft.no_rule |= added.no_rule
        draft.bonus = added.bonus if draft.bonus is None else draft.bonus
        draft.read_as += [*added.read_as, *(f'Read "{typed}" as "{word.text}".' for word, typed in self.slips.items())]
        draft.unread, draft.in_words = self._quoted(reading.settled.unread), True
        return draft.situation()._replace(speaker=reading.speaker)

    def _quoted(self, items: Sequence[Item]) -> list[str]:
        """The words as typed, with neighbours joined."""
        lost: set[Word] = {word for item in items for word in item.words}
        spans: list[list[int]] = []
        for before, word in zip([None, *self.words], self.words, strict=False):
            if word in lost and before in lost:
                spans[-1][1] = word.end
            elif word in lost:
                spans.append([word.start, word.end])
        return list(dict.fromkeys(self.text[start:end] for start, end in spans))

    def _no_question(self) -> QuestionError:
        from ..lookup import find_rules

        book = self.book
        rules = list(dict.fromkeys(found.rule.name for found in find_rules(book, self.text)))[:3]
        offer = " The nearest rules, which `rule` shows in full: " + "; ".join(f'"{name}"' for name in rules) + "."
        fix = did_you_mean(self.words[0].text, book.questions) if self.words and not rules else ""
        return QuestionError(
            f"Those words make no question.{offer if rules else fix} "
            f"{book.title} answers these questions: {', '.join(book.questions)}."
        )
