"""Whose a result is, and whether it is stated or only guessed at."""

from ..parts.part import JOINTS
from ..scan import Item
from .people import Person
from .sentence import Sentence


def outcome(sentence: Sentence, item: Item) -> None:
    """A fact in "I have advantage", but a guess at the answer in "advantage?" and "so I have advantage"."""
    asserted, guess = _asserted_or_guessed(sentence)
    # "I have advantage because he's prone" is a conclusion, and the book draws those.
    is_a_conclusion = asserted and sentence.word_after() in ("because", "since", "cause", "as")
    asks_whose = sentence.before_last == "who" and not asserted
    holders, linked = _holders(sentence)
    remark = sentence.remark(item, holders, linked)
    remark.guess = guess or is_a_conclusion or asks_whose or _is_given_by_a_rule(sentence)
    remark.doubtful = not (asserted or _is_a_keyword(sentence) or item.numbers)
    if sentence.after("outcome", "and"):
        first = sentence.found.remarks[-2]
        remark.holders, remark.linked = first.holders, first.linked
        remark.guess, remark.doubtful = first.guess, first.doubtful
    sentence.played("outcome")


def _holders(sentence: Sentence) -> tuple[list[Person], bool]:
    last = sentence.last
    if last == "my":
        return [sentence.owner], True
    if last == "given":
        return sentence.topic, True
    if last in ("subject", "is", "has") and not _is_nobodys(sentence):
        return sentence.subject, True
    return [], False


def _is_nobodys(sentence: Sentence) -> bool:
    """ "What's the miss chance?" is nobody's, whoever was spoken of last."""
    after_what_is = sentence.last == "is" and sentence.asking and not sentence.has_subject
    return after_what_is and sentence.parts[sentence.place].article == "the"


def _asserted_or_guessed(sentence: Sentence) -> tuple[bool, bool]:
    asserted = _is_worded_as_a_fact(sentence)
    last_word = sentence.next_is("right?") or sentence.word_after() == "?"
    if asserted and sentence.last == "with":
        if sentence.can:
            return True, True
        guess = _asked_whether(sentence, last_word)
        # With a number or another result beside it, it may as well be a premise: "do I hit with advantage, +5".
        if guess and not sentence.next_is("if", "while", "or") and _more_asked(sentence):
            return False, False
        return True, guess
    open_to_doubt = not asserted or last_word or sentence.last == "my"
    return asserted, sentence.concluding or (open_to_doubt and sentence.in_a_question())


def _is_worded_as_a_fact(sentence: Sentence) -> bool:
    if sentence.inverted or sentence.concluding or _follows_who_has(sentence):
        return False
    if sentence.last == "with":
        return True
    return sentence.last in ("has", "is", "my", "given") and not sentence.yes_no


def _follows_who_has(sentence: Sentence) -> bool:
    """As in "who has advantage?", but not in "the orc who has advantage"."""
    before_who = sentence.behind(3)
    return sentence.before_last == "who" and (before_who is None or before_who.kind in JOINTS)


def _is_given_by_a_rule(sentence: Sentence) -> bool:
    """What the GM gives is a fact. What being prone gives is for the book to say."""
    giver = sentence.behind(3)
    return sentence.last == "given" and (giver is None or giver.kind not in ("filler", "mention"))


def _is_a_keyword(sentence: Sentence) -> bool:
    """As in "attack prone advantage", a line with no stop in it."""
    if sentence.last == "with" or sentence.next_is("at"):
        return False
    return not any(part.kind in ("stop", "pause") for part in sentence.parts)


def _asked_whether(sentence: Sentence, last_word: bool) -> bool:
    """True of "do I roll with advantage", but "do I get a second go with advantage" asks about the second go."""
    reasoned = any(remark.item.entry.listed for remark in sentence.found.remarks)  # "I'm prone, attack with ...?"
    is_a_statement = (sentence.has_subject or reasoned) and not sentence.asking
    tagged = last_word and is_a_statement
    other = any(part.kind in ("get", "has", "what") for part in sentence.clause_so_far())
    return (sentence.yes_no or tagged) and not other


def _more_asked(sentence: Sentence) -> bool:
    others = (part for part in sentence.parts if isinstance(part, Item) and part is not sentence.ahead(0))
    clause = (*sentence.clause_so_far(), *sentence.rest_of_clause())
    second_deed = any(part.kind in ("verbs", "give") for part in sentence.rest_of_clause())
    return second_deed or any(part.numbers for part in others) or any(part.kind == "outcomes" for part in clause)
