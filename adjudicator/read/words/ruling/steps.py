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
from ..matching.finder import PhraseFinder
from ..spelling import Word, split_words
from .conditions import ConditionReader, Conditions
from .names import deed_in

# What leads from a condition to its change.
_LINKS = frozenset(
    """give gives grant grants get gain gains has take takes suffer suffers mean means impose imposes add adds is worth
    then ;""".split()  # noqa: SIM905
)
_WHOEVER = frozenset(("you", "they", "it", "them"))
# These may stand between the two, and change nothing.
_ASIDE = frozenset(("also", "now", "just", "only", "always", "all", "flat", "straight", "up"))
_SUPPOSING = ("if", "when", "whenever", "while")
_QUALIFYING = (*_SUPPOSING, "against", "with", "in", "on", "from", "for", "unless", "except")
# Without one of these, "20 AC" may be the whole figure and no bonus.
_ADDING = frozenset(("add", "adds", "bonus", "extra", "additional", "more"))
_OPENING = re.compile(r"(?i)^(?:(?:(?:house|new|table) rule|at (?:this|our|my) table|from now on|ok|so)[:,]? )+")
_CLOSING = re.compile(
    r"(?i)(?:,? (?:now|(?:instead of|rather than|not) [+-][0-9]+|at (?:this|our|my) table"
    r"|in (?:this|our|my) (?:game|campaign)|because .*))+$"
)
_LONGEST = 30


class Steps(NamedTuple):
    given: Sequence[str] = ()
    then: Sequence[str] = ()
    questions: Sequence[str] = ()
    facts: Mapping[str, Mapping[str, object]] = {}  # new ones, as a table declares them
    replaces: str = ""
    groups: Sequence[str] = ()


class _Change(NamedTuple):
    start: int
    end: int
    steps: Steps
    of: str = ""  # the side that it falls on, if the book says
    inside: Sequence[int] = ()  # the places of words such as the "ranged" of "+1 on ranged attacks"
    is_a_verb: bool = False
    is_written: bool = False  # it is in the very words of a step


class RulingSentence(NamedTuple):
    text: str
    words: Sequence[Word]

    def typed(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end] if start < end else ""


def sentence_of(text: str) -> RulingSentence:
    text = _CLOSING.sub("", _OPENING.sub("", plain(text)).rstrip(".! "))
    # The sign of "+1d4" would be read as a number of its own, and the "=" of "cover = +2" not at all.
    spaced = re.sub(r"(?<![\w])\+(?=[0-9]*d[0-9])", " ", text).replace("=", ",").replace(":", ",")
    return RulingSentence(text, split_words(spaced))


def offer_said(book: Book, sentence: RulingSentence) -> Offer | None:
    """The shipped ruling that has the whole sentence as one of its wordings."""
    light = {at for at, word in enumerate(sentence.words) if word.text in ("just", "also", "now", "always", ";")}
    search, needed = PhraseFinder(sentence.words, light, {}), set(range(len(sentence.words))) - light
    said = (offer for offer in book.offers if any(needed <= set(span) for span in search.find(offer.said)))
    return next(said, None) if len(sentence.words) <= _LONGEST else None


def steps_in(book: Book, sentence: RulingSentence) -> Steps | None:
    if len(sentence.words) > _LONGEST:
        return None
    if cost := _a_new_cost(book, sentence):
        return cost
    changes = [*_named_changes(book, sentence), *_written_changes(book, sentence)]
    changes.sort(key=lambda each: each.start - each.end)
    return next(filter(None, (_around(book, sentence, change) for change in changes)), None)


def _named_changes(book: Book, sentence: RulingSentence) -> Iterator[_Change]:
    search = PhraseFinder(sentence.words, (), {})
    for change in book.words.get("changes", ()):
        for span in search.find(change["words"]) if book.questions.keys() >= set(change["questions"]) else ():
            amount = _amount_in(sentence, span)
            if any("+N" in step for step in change["then"]) and not _is_added(sentence, span):
                continue
            given, then = ([_with_amount(step, amount) for step in change[part]] for part in ("given", "then"))
            if all(_can_be_read(book, step) for step in then):
                yield _Change(
                    start=span[0],
                    end=span[-1] + 1,
                    steps=Steps(given, then, change["questions"], groups=change["groups"]),
                    of=change["of"],
                    inside=[at for at in range(span[0], span[-1]) if at not in span],
                    is_a_verb=change["verb"],
                )


def _amount_in(sentence: RulingSentence, span: Sequence[int]) -> str:
    words = (sentence.words[at] for at in span)
    return next((word.text for word in words if word.number is not None or word.is_dice), "")


def _is_added(sentence: RulingSentence, span: Sequence[int]) -> bool:
    words = sentence.words[max(span[0] - 2, 0) : span[-1] + 1]
    typed = sentence.text[max(words[0].start - 1, 0) : words[-1].end]
    is_signed = re.search(r"(?<!\w)[+-][0-9d]|\b(?:plus|minus) ", typed)
    return bool(is_signed) or any(word.text in _ADDING for word in words)


def _with_amount(step: str, amount: str) -> str:
    """A number with a sign of its own keeps it, unless the step takes away."""
    signed, bare = amount if amount.startswith(("+", "-")) else f"+{amount}", amount.lstrip("+-")
    return re.sub(r"\bN\b", bare, step.replace("+N", signed))


def _can_be_read(book: Book, step: str) -> bool:
    """The shared words name changes that some books cannot make."""
    with suppress(StepError):
        return bool(read_effects(phrases(book), step))
    return False


def _written_changes(book: Book, sentence: RulingSentence) -> Iterator[_Change]:
    """Those that are in the very words of a step."""
    count = len(sentence.words)
    ends = [at for at in range(1, count) if sentence.words[at].text in _QUALIFYING] + [count]
    starts = [0, *(at for at in range(1, count) if sentence.words[at - 1].text in (*_LINKS, *_WHOEVER))]
    for start, end in ((start, end) for start in starts for end in ends if start < end):
        if _is_a_change(book, then := sentence.typed(start, end)):
            yield _Change(start, end, Steps(then=[then]), is_written=True)


def _is_a_change(book: Book, step: str) -> bool:
    """Not one that only states a fact of the scene, as "the target is prone" does. That is a condition."""
    with suppress(StepError):
        effects, is_a_call = read_effects(phrases(book), step)
        concluded = [each.fact for each in effects if isinstance(each, Conclude | WorkOut | Cap)]
        states = any(book.facts[fact].askable for fact in concluded)
        return not (is_a_call or states or any(isinstance(each, Worded) for each in effects))
    return False


def _around(book: Book, sentence: RulingSentence, change: _Change) -> Steps | None:
    words, steps = sentence.words, change.steps
    texts = [word.text for word in words]
    start = change.start
    while start and texts[start - 1] in (*_LINKS, *_WHOEVER, *_ASIDE):
        start -= 1
    is_signed = texts[change.start].startswith(("+", "-"))
    is_linked = change.is_a_verb or is_signed or not _LINKS.isdisjoint(texts[start : change.start])
    after = change.end + (texts[change.end : change.end + 1] == [";"])
    runs_on = after < len(texts) and texts[after] not in _QUALIFYING
    if runs_on or (start and not is_linked):
        return None
    # "Advantage on Athletics" is for some roll that the book's words do not name.
    if change.is_written and texts[after : after + 1] in (["on"], ["for"]):
        return None
    question = next(iter(steps.questions or book.questions))
    reader = ConditionReader(book, sentence.text, question)
    parts = [
        reader.around(words[:start], change.of or book.questions[question].subject),
        reader.of_the_roll([words[at] for at in change.inside], change.of),
        reader.around(words[after:], change.of or book.questions[question].subject),
    ]
    found = Conditions()
    for part in parts:
        if part is None:
            return None
        found = found.beside(part)
    # With no condition it would change every roll, which is hardly ever meant.
    if not (found.given or steps.given) or len(found.facts) > 1:
        return None
    # The conditions were read for one question, and would be of the wrong side in another.
    if not set(found.questions) <= {question}:
        return None
    questions = found.questions or (steps.questions if len(book.questions) > 1 else ())
    # A death save has no ability, so a rule for Dexterity saves would leave it open.
    questions = questions[:1] if parts[1] and parts[1].given else questions
    return steps._replace(given=[*found.given, *steps.given], questions=questions, facts=found.facts)


def _a_new_cost(book: Book, sentence: RulingSentence) -> Steps | None:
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
