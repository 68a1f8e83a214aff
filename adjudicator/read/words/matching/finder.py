"""Where the phrases of a wording stand in a line. docs/wordings.md gives their form."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from ..spelling import Word, is_plain
from ..vocabulary.english import base_forms
from ..vocabulary.phrases import words_of

Span = tuple[int, ...]  # the places of a phrase's words in the line

GAP = "..."
_DICE = re.compile(r"[+-]?\d*d\d+s?")


class PhraseFinder:
    def __init__(self, words: Sequence[Word], skippable: Collection[int], sets: Mapping[str, Sequence[str]]) -> None:
        """The words at the `skippable` places may stand inside a phrase, as "him" does in "wake him up"."""
        self._sets, self._skippable = sets, frozenset(skippable)
        self._found: dict[str, list[Span]] = {}
        self._places: dict[str, list[Span]] = defaultdict(list)
        for place, word in enumerate(words):
            forms = set(base_forms(word.text))
            if word.number is not None:
                forms |= {"N", "+N"} if word.text[0] in "+-" else {"N"}
            elif word.ordinal is not None:
                forms.add("NTH")
            if _DICE.fullmatch(word.text):
                forms.add("DICE")
            for form in forms:
                self._places[form].append((place,))

    def find(self, phrases: Sequence[str]) -> list[Span]:
        return [span for phrase in phrases for span in self._phrase(phrase)]

    def _phrase(self, phrase: str) -> list[Span]:
        if phrase not in self._found:
            first = phrase.partition(" ")[0]
            is_absent = first not in self._places and is_plain(first)
            self._found[phrase] = [] if is_absent else self._joined(phrase.split())
        return self._found[phrase]

    def _joined(self, slots: Sequence[str]) -> list[Span]:
        spans: list[Span] = [()]
        gap = False
        for slot in slots:
            if slot == GAP:
                gap = True
                continue
            following = self._slot(slot.strip("()"))
            longer = [span + more for span in spans for more in following if self._leads_to(span, more, gap)]
            spans = _distinct([*spans, *longer] if slot.startswith("(") else longer)
            gap = gap and slot.startswith("(")
            if not spans:
                break
        return [span for span in spans if span]

    def _slot(self, slot: str) -> list[Span]:
        """Some list a thousand names, and nearly all start with a word that the line does not have."""
        by_first_word, others = _sorted_out(slot)
        likely = [choice for word in self._places if word in by_first_word for choice in by_first_word[word]]
        return [span for _, choice in sorted([*likely, *others]) for span in self._choice(choice)]

    def _choice(self, choice: str) -> list[Span]:
        if choice in self._sets:
            if choice not in self._found:
                self._found[choice] = []  # a set that was declared again may come round to itself
                self._found[choice] = self.find(self._sets[choice])
            return self._found[choice]
        if choice in ("N", "+N", "NTH", "DICE"):
            return self._places.get(choice, [])
        words = choice.split("_") if "_" in choice else words_of(choice)
        if len(words) > 1:
            return self._phrase(" ".join(words))
        return self._places.get(words[0], []) if words else [()]  # an article is no word of a line

    def _leads_to(self, span: Span, more: Span, gap: bool) -> bool:
        if not (span and more):
            return True
        return more[0] > span[-1] and (gap or self._skippable.issuperset(range(span[-1] + 1, more[0])))


@cache
def _sorted_out(slot: str) -> tuple[dict[str, list[tuple[int, str]]], list[tuple[int, str]]]:
    """Its choices, each with its place: those that start with a plain word, by that word, and the others."""
    by_first_word: dict[str, list[tuple[int, str]]] = {}
    others = []
    for place, choice in enumerate(slot.split("|")):
        if is_plain(first := choice.partition("_")[0]):
            by_first_word.setdefault(first, []).append((place, choice))
        else:
            others.append((place, choice))
    return by_first_word, others


def _distinct(spans: list[Span]) -> list[Span]:
    """Of those with the same ends, the one with the most words."""
    return list({(span[:1], span[-1:]): span for span in sorted(spans, key=len)}.values())


def places_of(spans: Iterable[Span]) -> frozenset[int]:
    return frozenset(place for span in spans for place in span)
