"""The phrases that name a thing. There are too many to spell out, so each is matched as a form and then a name."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from ..model.book import Book
from ..model.condition import Test
from ..model.thing import Form, bare_name
from .negations import negations
from .tokens import Tokens, tokens

_ITEM = "xitemx"  # one word, which "{item}" is not
_LONGEST_NAME = 12


class _Ending(NamedTuple):
    words: Tokens
    form: Form
    is_denied: bool


class ThingPhrases:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._by_start: dict[Tokens, list[_Ending]] = defaultdict(list)
        self.longest = 0
        for form in book.forms:
            words = tokens(form.text.replace("{item}", _ITEM))
            for each in (words, *negations(words)) if _ITEM in words else ():
                place = each.index(_ITEM)
                self._by_start[each[:place]].append(_Ending(each[place + 1 :], form, is_denied=each != words))
                self.longest = max(self.longest, len(each) + _LONGEST_NAME)

    def test(self, words: Tokens) -> tuple[Test | None, bool]:
        """With whether the words deny it."""
        for start in range(len(words)):
            for ending, form, is_denied in self._by_start.get(words[:start], ()):
                end = len(words) - len(ending)
                ids = self._book.once(thing_ids, form.holder) if words[end:] == ending else {}
                if name := ids.get(" ".join(words[start:end])):
                    return _test(form, name), is_denied
        return None, False

    @cached_property
    def words(self) -> set[str]:
        names = (name.split() for holder in self._book.called for name in self._book.once(thing_ids, holder))
        endings = (ending.words for each in self._by_start.values() for ending in each)
        return {word for words in (*names, *self._by_start, *endings) for word in words}


def _test(form: Form, name: str) -> Test:
    if not form.side:
        return Test(form.holder, "is", name)
    fact = f"{form.side}.{name}"
    return Test(fact, ">=", 1) if form.counted else Test(fact, "is", True)


def thing_ids(book: Book, holder: str) -> Mapping[str, str]:
    """By the tokens of each name, joined by spaces."""
    things = book.called[holder]
    bare = {tokens(bare_name(each.name)): each.id for each in things if "(" in each.name}
    others = {tokens(name): each.id for each in things for name in each.also}
    whole = {tokens(each.name): each.id for each in things}
    return {" ".join(words): name for words, name in (bare | others | whole).items()}
