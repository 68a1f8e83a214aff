"""A book's phrases, indexed: which words name a number, and which state or test a fact."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from ..errors import did_you_mean, nearest
from ..model.book import Book
from ..model.condition import Comparison, Test
from ..model.fact import Fact
from ..model.stored import LazyDict
from .negations import negations
from .thing_phrases import ThingPhrases
from .tokens import DICE, Tokens, number, tokens

OPPOSITE: Mapping[Comparison, Comparison] = {
    "is": "is not",
    "is not": "is",
    "==": "!=",
    "!=": "==",
    "<": ">=",
    ">=": "<",
    ">": "<=",
    "<=": ">",
}

_GRAMMAR = """is not no and or , given settled applies does apply set aside by plus minus times half of twice rounded
    down up higher lower at least most more less than above below equal to exactly but for each goes gm may add take
    from rule that typically only best worst counts halved doubled cancel out turn has costs pay paid every action
    must be it allowed divided third quarter fourth fifth sixth eighth tenth full in highest lowest number show tripled
    quadrupled multiplied type bonus penalty as except count step steps better worse one two three four dice
    added again their"""

_IF_NEW = ' A new fact is declared in book.yaml, or by a ruling\'s --fact. Free text goes after "note:".'


def negated(test: Test) -> Test:
    if isinstance(test.right, bool):
        return test._replace(right=not test.right)
    return test._replace(op=OPPOSITE[test.op])


class StepWords(NamedTuple):
    """All that is slow to work out. Each key is some tokens, joined by spaces."""

    tests: Mapping[str, Test]
    names: Mapping[str, str]
    units: frozenset[str]
    longest: int


def step_words(book: Book) -> StepWords:
    tests: dict[Tokens, Test] = {}
    for phrase in book.phrases:
        tests |= dict.fromkeys(negations(tokens(phrase.text)), negated(phrase.test))
    # What the book spells out wins over a negation that we made up.
    tests |= {tokens(phrase.text): phrase.test for phrase in book.phrases}
    names = {tokens(name): fact for name, fact in book.names.items()}
    return StepWords(
        tests=LazyDict({" ".join(words): test for words, test in tests.items()}),
        names={" ".join(words): fact for words, fact in names.items()},
        units=frozenset(word for fact in book.general_facts if fact.unit for word in tokens(fact.unit)),
        longest=max(map(len, (*tests, *names)), default=0),
    )


class Phrases:
    def __init__(self, book: Book) -> None:
        self._book = book
        self.facts: Mapping[str, Fact] = book.facts
        self.slots = {tokens(name + end): slot for slot, name in book.slots.items() for end in ("", "s")}
        self.bonus_types = {tokens(name): each for each, name in book.bonus_types.items()}
        self._tests, self._names, self.units, longest = book.once(step_words)
        self._things = ThingPhrases(book)
        # A long step is tried at every split, so whatever is too long to match should fail at once.
        self.longest = max(longest, self._things.longest)

    def test(self, words: Tokens) -> Test | None:
        if len(words) > self.longest:
            return None
        if found := self._tests.get(" ".join(words)):
            return found
        for place, word in enumerate(words):
            n = number(word) if word[-1].isdigit() else None
            if n is not None and (found := self._tests.get(" ".join([*words[:place], "{n}", *words[place + 1 :]]))):
                return found._replace(right=n)
        test, is_denied = self._things.test(words)
        return negated(test) if test and is_denied else test

    def named(self, words: Tokens) -> str | None:
        """The fact that has this name."""
        return self._names.get(" ".join(words))

    @cached_property
    def _known_words(self) -> set[str]:
        words = " ".join([*self._tests, *self._names, _GRAMMAR]).split()
        return self._things.words.union(words, self.units, *self.slots, *self.bonus_types)

    @cached_property
    def _texts(self) -> dict[str, str]:
        return {" ".join(tokens(phrase.text)): phrase.text for phrase in self._book.phrases}

    def number_named(self, words: Tokens) -> str | None:
        fact = self.named(words)
        return fact if fact and self.facts[fact].type == "number" else None

    def hint(self, words: Tokens) -> str:
        """Why these words could not be read, with the likely fix."""
        if "(" in words and "(" not in self._known_words:
            return "A sum takes no brackets. Work out the inner part as a quantity of its own."
        for word in words:
            if word not in self._known_words and number(word) is None and word[0] != '"' and not DICE.fullmatch(word):
                fix = did_you_mean(word, nearest(word, self._known_words, 0.72))
                return f'This book does not know the word "{word}".{fix or _IF_NEW}'
        near = " or ".join(f'"{self._texts[match]}"' for match in nearest(" ".join(words), self._texts))
        return "Its words make no phrase of this book." + (f" Did you mean {near}?" if near else "")


def phrases(book: Book) -> Phrases:
    return book.of_vocabulary(Phrases)
