"""Reading a line as a change to the last question: "and if she's within 5 feet?"."""

from ...model.book import Book
from ...model.order import bearing
from ...model.situation import Situation
from ...model.understanding import Understanding
from .candidates.candidate import Candidate
from .choice import Choice, best_of, differ, good_enough, wholly_read
from .reader import Typed, read_as, reading_of
from .scan import Item, scan
from .subject import what_is
from .vocabulary.english import CARRYING_ON
from .vocabulary.entry import OTHER
from .vocabulary.lexicon import lexicon

_PRONOUNS = {
    "he": "he",
    "him": "he",
    "his": "he",
    "she": "she",
    "her": "she",
    "it": "it",
    "they": "they",
    "them": "they",
}
_MOST_IN_A_REPLY = 2


def follow_up(typed: Typed, previous: Situation) -> Understanding | None:
    """What the line changes, or None when it is a fresh question."""
    book, question, words = typed.book, previous.question, typed.wording.words
    if not typed.parts or what_is(book, typed.wording, typed.parts) or words[0].text in book.questions:
        return None
    carries_on = f"{' '.join(word.text for word in words)} ".startswith(tuple(f"{each} " for each in CARRYING_ON))
    items = scan(lexicon(book), words, question)
    deeds = [item for item in items if item.kind == "verbs" and (item.entry.asks or item.entry.hints)]
    asked = {item.entry.asks for item in items if item.kind != "outcomes"} & book.questions.keys()
    if not carries_on and asked - {question, *lexicon(book).over.get(question, ())}:
        return None
    if not carries_on and _is_about_another_deed(items, asked - {question}):
        return None

    candidates = _that_matter(book, _with_each_pronoun(typed, previous))
    best = best_of(candidates)
    changes_something = bool(best.stated.facts or best.stated.no_rule or typed.flags)
    asks_something = bool(best.asked and best.asked.shape != "scene")
    if any(word in best.unread for item in deeds for word in item.words) and asked - {question}:
        return None
    adds_something = changes_something or asks_something
    if carries_on:
        follows = adds_something or bool(best.unread)
    else:
        follows = adds_something and good_enough(best) and not _starts_afresh(items, deeds, best)
    if not follows:
        return None
    if differ(rivals := wholly_read(candidates)):
        return reading_of(typed, Choice(best._replace(stated=best.stated._replace(facts={})), False, tuple(rivals)))
    return reading_of(typed, Choice(best, good_enough(best)), previous.facts)


def _is_about_another_deed(items: tuple[Item, ...], others: set[str]) -> bool:
    """After a Concentration check, "he hits her for 7" gives its damage. "He stabs her" is a new question."""
    signs = [item for item in items if item.entry.asks in others and item.kind in ("verbs", "words")]
    named_outright = any(item.kind == "words" and not (item.numbers or item.entry.roles) for item in signs)
    return named_outright or (bool(signs) and not any(item.numbers for item in items))


def _that_matter(book: Book, candidates: list[Candidate]) -> list[Candidate]:
    """A "she" who has Precise Shot is whoever shoots, since it would do nothing for the other."""
    bears = book.of_question(bearing, candidates[0].question)
    return [each for each in candidates if not bears.isdisjoint(each.stated.facts)] or candidates


def _starts_afresh(items: tuple[Item, ...], deeds: list[Item], best: Candidate) -> bool:
    """ "Ranged attack" answers a branch, and "does it hit?" asks more. "I shoot the orc" is a new scene."""
    someone = any(item.kind in ("i", "my", "he", "him", "people") for item in items)
    asks_more = bool(best.asked and best.asked.shape != "scene")
    if asks_more:
        has_its_own_scene = bool(best.stated.facts) and (bool(deeds) or not someone)
        return has_its_own_scene and not any(item.numbers for item in items)
    own_deed = any(item.entry.asks == best.question for item in deeds)
    return (someone and own_deed) or len(best.stated.facts) > _MOST_IN_A_REPLY


def _with_each_pronoun(typed: Typed, previous: Situation) -> list[Candidate]:
    """A "he" that the last question did not have may be on either side, unless the speaker is on one of them."""
    question = typed.book.questions[previous.question]
    roles = {"i": question.subject, **previous.people}
    new = {_PRONOUNS[word.text] for word in typed.wording.words if word.text in _PRONOUNS} - roles.keys()
    sides = list(question.sides)[:2] if new and roles["i"] == OTHER else []
    guesses = [roles | dict.fromkeys(new, side) for side in sides] or [roles]
    # The last question is what names this one.
    return [read_as(typed, question.id, each, previous.facts)._replace(named=True) for each in guesses]
