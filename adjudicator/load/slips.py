"""Telling a mistyped step or heading from prose. Gherkin takes either for description, and the rule loses it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from .. import limits
from ..errors import StepError, nearest
from ..language.conditions import conditions_in
from ..language.effects import read_effects
from ..language.examples import read_example_step
from ..language.phrases import phrases
from ..language.tokens import plain, tokens
from ..model.book import Book
from ..model.clause import Step
from ..model.condition import Condition
from .keywords import Keywords, keywords

# The headings that a line is refused for resembling, in a file of any language.
_ENGLISH = keywords("en")._replace(
    headings=("Feature", "Rule", "Background", "Scenario", "Scenario Outline", "Example", "Examples")
)
_FEWEST_WORDS = 3
_IF = re.compile(r"(?i)\b(?:if|when|whenever|where|while|provided|assuming|as long as)(?: that)?:? ")
_MARKUP = " *_`)]},;:!?"
_SENTENCE_ENDS = (".", "!", "?")
# A comment, or an aside in brackets, on the end of a line.
_REMARK = re.compile(r" (?:#.*|\([^()]*\)\.?)$")
# Prose with these opened under earlier releases, where it was no step, so it draws a warning and is never refused.
_LATER_WORDS = re.compile(
    r"(?i)\b(?:(?:is|are|plus|minus|by|most|least) [0-9]*d[0-9]+|divided|tripled|multiplied|highest|lowest"
    r"|(?:third|quarter|fifth|tenth) of|for each (?:full|[0-9])|(?:bonus|penalty) to|steps? (?:better|worse)"
    r"|of each type|dice of|average of|chance (?:of|that))\b"
)


class ProseLine(NamedTuple):
    """A line of description."""

    text: str
    number: int
    in_scenario: bool
    first: bool
    last: bool


class Slips:
    def __init__(self, book: Book, language: str) -> None:
        self.book, self.keywords = book, keywords(language)

    def refusal(self, line: ProseLine) -> str:
        """The fix for a line that no book may have, or nothing."""
        if line.text.startswith("|"):
            return f'A table belongs under "{self.keywords.examples}:".'
        start = f'Start the step with "{self.keywords.usual("given")}"'
        if fix := self._near_heading(line.text, _ENGLISH):
            return fix
        if line.in_scenario and self._reads_as_step(line.text):
            return f"{start}."
        word, _, rest = line.text.lstrip("-•· ").partition(" ")
        if fix := self._near_step(line, word, rest, _ENGLISH):
            return fix
        if line.in_scenario and word.lower().rstrip(":,") in ("if", "unless", "while", "whenever", "provided"):
            unfinished = line.last and not line.text.endswith(_SENTENCE_ENDS)
            if unfinished or self._reads_as_step(rest):
                return f"{start}, or end the sentence with a full stop if it is prose."
        return ""

    def near_keyword(self, line: ProseLine) -> str:
        """The fix for a line that nearly starts with one of its own language's keywords, or nothing."""
        text = plain(line.text).lstrip("-•· ")
        if fix := self._near_heading(text, self.keywords):
            return fix
        words = text.split()
        for size in {len(keyword.split()) for keyword in self.keywords.roles}:
            if fix := self._near_step(line, " ".join(words[:size]), " ".join(words[size:]), self.keywords):
                return fix
        return ""

    def _near_heading(self, text: str, known: Keywords) -> str:
        head, colon, _ = text.partition(":")
        headings = {heading.title(): heading for heading in (*known.headings, "Source")}
        near = nearest(head.strip().title(), headings, 0.74) if colon else []
        return f'Did you mean "{headings[near[0]]}:"?' if near else ""

    def _near_step(self, line: ProseLine, word: str, rest: str, known: Keywords) -> str:
        typed, roles = word.lower().rstrip(":,"), known.roles | {"*": "given"}
        swapped = [each for each in roles if sorted(each) == sorted(typed)]
        near = swapped or nearest(typed, roles.keys() - {"*"}, 0.74)
        if not near:
            return ""
        role = roles[near[0]]
        opens_the_scenario = line.in_scenario and line.first and role == "given"
        if not (opens_the_scenario or self._reads_as_step(rest)):
            return ""
        if not line.in_scenario:
            return f'Put a "{self.keywords.scenario}:" line above it.'
        fix = f'Start the step with "{self.keywords.usual(role)}".'
        odd_space = re.search(r"[^\S ]", line.text)
        return f"{fix} Retype its odd space, U+{ord(odd_space[0]):04X}." if odd_space else fix

    def _reads_as_step(self, text: str) -> bool:
        if _LATER_WORDS.search(text):
            return False
        text = re.sub(r"<[^>]*>", "1", text)
        for part in ("given", "when", "then"):
            with suppress(StepError):
                read_example_step(self.book, Step("", part, text, 0))
                return True
        return self._is_effect(text)

    def conditions(self, text: str) -> set[Condition]:
        """What a Given step tests. Empty if the text is not one."""
        try:
            words = tokens(text)
            return set(conditions_in(phrases(self.book), words) or ())
        except StepError:
            return set()

    def _is_effect(self, text: str) -> bool:
        try:
            read_effects(phrases(self.book), text)
        except StepError:
            return False
        return True

    def ending_condition(self, text: str, tested: set[Condition]) -> str:
        """The Given step that a text ends in, unless the scenario has `tested` all of it anyway."""
        for ending in _endings(text):
            if conditions := self.conditions(ending):
                return ending if conditions - tested else ""
        return ""

    def ending_effect(self, text: str) -> str:
        """The Then step that a text ends in. A finished sentence that does so is only describing its rule."""
        return "" if is_sentence(text) else next(filter(self._is_effect, _endings(text)), "")

    def joined_step(self, title: str) -> str:
        """A Given step on the end of a title. Titles often end in a condition, so here it takes the keyword too."""
        title = plain(title)
        givens = (f"(?i:{re.escape(word)})" for word in self.keywords.steps["given"])
        # In lower case, "and" is only a word of the title.
        others = (re.escape(word) for word in (*self.keywords.steps["and"], *self.keywords.steps["but"], "* "))
        for keyword in (*givens, *others):
            for found in re.finditer(keyword, title):
                if self.conditions(step := title[found.end() :]):
                    return step
        return ""

    def trailing_step(self, title: str, is_a_source: bool) -> str:
        """A Given step on the end of a title or a source, with no keyword.

        About one sound title in fifty ends in a step, as "A monster dies at 0 hit points" does, so a title's must
        follow a word such as "if". No sound source does.
        """
        title = plain(title)
        if is_a_source:
            endings = [each for each in _endings(title) if _FEWEST_WORDS <= len(each.split()) < len(title.split())]
        else:
            endings = [title[found.end() :].rstrip(_MARKUP + ".") for found in _IF.finditer(title)]
        return next(filter(self.conditions, endings), "")


def is_sentence(text: str) -> bool:
    return any(each.rstrip("*_`)\"”'’").endswith(_SENTENCE_ENDS) for each in (text, _REMARK.sub("", text)))


def _endings(text: str) -> Iterator[str]:
    """The text from each of its words on, the longest first. A word may follow any markup, or another script."""
    text = plain(text)
    for whole in dict.fromkeys([text, _REMARK.sub("", text)]):
        bare = whole.removesuffix(".").rstrip(_MARKUP).removesuffix(".")
        starts = [found.start() for found in re.finditer(r"(?<![A-Za-z0-9'])[^ ]", bare)]
        yield from (bare[start:] for start in starts[-limits.STEP_WORDS :])
