"""The sentence as a change, such as "+1 to hit", with the conditions that stand before and after it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ....errors import StepError
from ....language.effects import read_effects
from ....language.phrases import phrases
from ....language.tokens import plain, tokens
from ....model.book import Book, Offer, slot_needs
from ....model.effects import Add, Cap, Conclude, Worded, WorkOut
from ..settled.search import Search
from ..spelling import Word, split_words
from .conditions import Conditions, conditions_in, deed_in

# What leads from a condition to its change.
_LINKS = frozenset(
    "give gives grant grants get gain gains has take takes mean means impose imposes add adds is worth then ;".split()  # noqa: SIM905
)
_WHOEVER = frozenset(("you", "they", "it", "them"))
_SUPPOSING = ("if", "when", "whenever", "while")
_QUALIFYING = (*_SUPPOSING, "against", "with", "in", "on", "from", "for")
_OPENING = re.compile(r"(?i)^(?:(?:house rule|at (?:this|our|my) table|from now on)[:,]? )+")
_LONGEST = 30


class Steps(NamedTuple):
    given: Sequence[str] = ()
    then: Sequence[str] = ()
    questions: Sequence[str] = ()
    facts: Mapping[str, Mapping[str, object]] = {}  # new ones, as a table declares them
    replaces: str = ""


class _Change(NamedTuple):
    start: int
    end: int
    then: str
    questions: Sequence[str] = ()
    of: str = ""  # the side that it falls on, if the book says


class Sentence(NamedTuple):
    text: str
    words: Sequence[Word]

    def typed(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end] if start < end else ""


def sentence_of(text: str) -> Sentence:
    text = _OPENING.sub("", plain(text)).rstrip(".! ")
    # The sign of "+1d4" would be read as a number of its own.
    return Sentence(text, split_words(re.sub(r"(?<![\w])\+(?=[0-9]*d[0-9])", " ", text)))


def offer_said(book: Book, sentence: Sentence) -> Offer | None:
    """The shipped ruling that has the whole sentence as one of its wordings."""
    light = {at for at, word in enumerate(sentence.words) if word.text in ("just", "also", "now", "always", ";")}
    search, needed = Search(sentence.words, light, {}), set(range(len(sentence.words))) - light
    said = (offer for offer in book.offers if any(needed <= set(span) for span in search.find(offer.said)))
    return next(said, None) if len(sentence.words) <= _LONGEST else None


def steps_in(book: Book, sentence: Sentence) -> Steps | None:
    if len(sentence.words) > _LONGEST:
        return None
    if cost := _a_new_cost(book, sentence):
        return cost
    changes = [*_named_changes(book, sentence), *_written_changes(book, sentence)]
    changes.sort(key=lambda each: each.start - each.end)
    return next(filter(None, (_around(book, sentence, change) for change in changes)), None)


def _named_changes(book: Book, sentence: Sentence) -> Iterator[_Change]:
    search = Search(sentence.words, (), {})
    for change in book.words.get("changes", ()):
        for span in search.find(change["words"]) if book.questions.keys() >= set(change["questions"]) else ():
            then = _with_its_number(change["then"], [sentence.words[at] for at in span])
            if _is_a_change(book, then):
                yield _Change(span[0], span[-1] + 1, then, change["questions"], change["of"])


def _with_its_number(step: str, words: Sequence[Word]) -> str:
    """A number with a sign of its own keeps it, unless the step takes away."""
    amount = next((word.text for word in words if word.number is not None or word.is_dice), "")
    signed = amount if amount.startswith(("+", "-")) else f"+{amount}"
    return step.replace("+N", signed).replace("-N", f"-{amount.lstrip('+-')}")


def _written_changes(book: Book, sentence: Sentence) -> Iterator[_Change]:
    """Those that are in the very words of a step."""
    count = len(sentence.words)
    ends = [at for at in range(1, count) if sentence.words[at].text in _QUALIFYING] + [count]
    starts = [0, *(at for at in range(1, count) if sentence.words[at - 1].text in (*_LINKS, *_WHOEVER))]
    for start, end in ((start, end) for start in starts for end in ends if start < end):
        if _is_a_change(book, then := sentence.typed(start, end)):
            yield _Change(start, end, then)


def _is_a_change(book: Book, step: str) -> bool:
    """Not one that only states a fact of the scene, as "the target is prone" does. That is a condition."""
    with suppress(StepError):
        effects, is_a_call = read_effects(phrases(book), step)
        concluded = [each.fact for each in effects if isinstance(each, Conclude | WorkOut | Cap)]
        states = any(book.facts[fact].askable for fact in concluded)
        return not (is_a_call or states or any(isinstance(each, Worded) for each in effects))
    return False


def _around(book: Book, sentence: Sentence, change: _Change) -> Steps | None:
    texts = [word.text for word in sentence.words]
    start = change.start
    while start and texts[start - 1] in (*_LINKS, *_WHOEVER):
        start -= 1
    is_linked = not _LINKS.isdisjoint(texts[start : change.start])
    after = change.end + (texts[change.end : change.end + 1] == [";"])
    if (start and not is_linked) or (after < len(texts) and texts[after] not in _QUALIFYING):
        return None
    question = next(iter(change.questions or book.questions))
    found = Conditions()
    for first, last in ((0, start), (after, len(texts))):
        read = conditions_in(book, sentence.text, sentence.words[first:last], question, change.of)
        if read is None:
            return None
        found = found.beside(read)
    # With no condition it would change every roll, which is hardly ever meant.
    if not found.given or len(found.facts) > 1 or not set(found.questions) <= set(change.questions or book.questions):
        return None
    return Steps(found.given, [change.then], found.questions or change.questions, found.facts)


def _a_new_cost(book: Book, sentence: Sentence) -> Steps | None:
    """ "Potions are a bonus action" takes the place of the clause that says what they cost."""
    texts = [word.text for word in sentence.words]
    link = next((at for at, text in enumerate(texts) if text in ("is", "cost", "costs", "take", "takes")), 0)
    cost = [text for text in texts[link + 1 :] if text not in ("1", "only", "just", "now")]
    slot = phrases(book).slots.get(tokens(" ".join(cost))) if link else None
    if not slot or not (deed := deed_in(book, sentence.words[:link])):
        return None
    needs = {slot_needs(each) for each in book.slots}
    costing = [c for c in book.as_written.clauses if any(e.amount == deed and e.fact in needs for e in c.each(Add))]
    if len(costing) != 1 or len(costing[0].conditions) > 1:
        return None  # it costs one thing here and another there, and the sentence does not say which it changes
    [old] = costing
    [before] = (each.text for each in old.each(Add) if each.amount == deed and each.fact in needs)
    name = book.slots[slot]
    then = f"{before.partition(' costs ')[0]} costs {'an' if name[0] in 'aeiou' else 'a'} {name}"
    steps = [then if step.text == before else step.text for step in old.steps if step.part == "then"]
    return Steps(then=steps, replaces=old.id)
