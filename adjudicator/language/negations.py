"""The denials that are made for each of a book's phrases."""

from collections.abc import Iterator

from .tokens import Tokens

_NEGATIONS = {"is": ["is not"], "has": ["has no", "does not have", "lacks"], "can": ["can not"]}
_NEGATIONS |= {"includes": ["includes no", "does not include"]}


def negations(words: Tokens) -> Iterator[Tokens]:
    if "not" in words or "no" in words:
        return
    for place, word in enumerate(words):
        if word in _NEGATIONS:
            yield from ((*words[:place], *form.split(), *words[place + 1 :]) for form in _NEGATIONS[word])
            return
    yield from (("not", *words), ("no", *words))
