"""Whose each state or thing is, and whether it is said or only asked about."""

from ..parts.part import JOINTS
from ..scan import Item
from .nouns import describes, is_a_plain_state
from .people import Person
from .sentence import Sentence

_CARRYING = ("holding", "carrying", "wielding")
_PLACES = ("behind", "in", "on", "under", "at")


def state(sentence: Sentence, item: Item) -> None:
    last, guess = sentence.last, _is_asked_about(sentence)
    if _only_wished(sentence, item) or _warded_off(sentence, item) or _only_proposed(sentence, item):
        return sentence.leave_unread(item)
    holders, linked = _holders(sentence, item)
    asked_of_a_thing = item.kind == "things" and sentence.yes_no and sentence.next_is("get", "has")
    if asked_of_a_thing and last == "my":
        sentence.subject = sentence.main = holders  # "does my bow get advantage?" asks whether I do
        sentence.remark(item, holders, linked)
        return sentence.played("subject")
    remark = sentence.remark(item, holders, linked)
    remark.wielded = _is_wielded(sentence, item)
    if is_a_plain_state(item) and (last == "from" or _says_whence(item)):
        remark.manner_of = sentence.deed
    remark.guess = guess and item.kind == "words" and not item.numbers
    remark.doubtful = sentence.after("object", "with") and item.kind == "words"
    if remark.doubtful and sentence.topic[0].name in ("something", "thing", "someone", "somebody"):
        remark.doubtful, remark.linked = False, not item.entry.usually
    if sentence.gap and last == "subject" and describes(item):
        remark.holders, remark.other = [sentence.gap], sentence.subject[0]
    if last == "given":
        remark.other = next(iter(sentence.subject), None)
    if last in ("subject", "has", *JOINTS) and sentence.takes_object(item) and describes(item):
        remark.holders = remark.holders or sentence.subject or [sentence.crowd.speaker]
        sentence.subject, remark.linked = list(remark.holders), True
        sentence.played("transitive")
    elif last == "subject" and item.words[-1].text == "of" and sentence.next_is("mention"):
        sentence.outer = sentence.subject  # "my friend on the far side of the troll is prone"
        sentence.played("at")
    elif describes(item) and (linked or not item.entry.usually):
        sentence.described = list(holders)
        sentence.played("state")
    elif last not in ("verb", "object", "pause", "stop"):
        is_the_subjects = last == "subject" and not describes(item) and item.kind != "things"
        sentence.played("state" if is_the_subjects else "scene")
    return None


def _is_asked_about(sentence: Sentence) -> bool:
    """As in "is he prone?" and "so he is prone?"."""
    inverted = sentence.inverted and not sentence.can and sentence.last in ("subject", "is", "has", "inversion")
    return inverted or (sentence.concluding and sentence.in_a_question())


def _could_be_anyones(item: Item) -> bool:
    return describes(item) and not item.entry.usually


def _is_wielded(sentence: Sentence, item: Item) -> bool:
    if sentence.after("object", "with") and item.article == "the":
        return False  # "the orc with the bow"
    leads_in = sentence.before_last if sentence.last == "my" else sentence.last
    return leads_in in ("with", "verb")


def _only_wished(sentence: Sentence, item: Item) -> bool:
    """Nobody is blind yet in "I want to blind him"."""
    return sentence.last == "does" and describes(item) and sentence.object_follows()


def _says_whence(item: Item) -> bool:
    return item.text.startswith(("from ", "out of ")) and item.entry.listed


def _only_proposed(sentence: Sentence, item: Item) -> bool:
    """Nobody is dodging yet in "can I dodge"."""
    asked = sentence.last == "subject" and sentence.inverted and sentence.parts[sentence.place - 2].kind == "can"
    is_a_bare_verb = len(item.words) == 1 and not item.text.endswith(("ed", "ing"))
    return asked and item.entry.listed and is_a_bare_verb


def _warded_off(sentence: Sentence, item: Item) -> bool:
    """Nobody is prone in "immune to prone" or "a save against being prone"."""
    before = [part for part in sentence.parts[max(0, sentence.place - 2) : sentence.place] if isinstance(part, Item)]
    if not (item.entry.listed and before and before[-1] is sentence.parts[sentence.place - 1]):
        return False
    if before[-1].kind in ("being", "get"):
        return before[0].words[-1].text in ("against", "to") and before[0].kind in ("at", "unclear")
    return before[-1].kind == "unclear" and before[-1].words[-1].text in ("to", "against", "being")


def _holders(sentence: Sentence, item: Item) -> tuple[list[Person], bool]:
    """Whose it is, and whether the sentence says so."""
    last, entry, speaker = sentence.last, item.entry, sentence.crowd.speaker
    if last == "my":
        return [sentence.owner], True
    if _is_worn(sentence, item):
        return sentence.topic, True
    if last in ("subject", "is", "has", "does", "who"):
        return sentence.subject, bool(sentence.subject)
    if entry.asks and sentence.has_subject and last in ("at", "outcome", "scene"):
        return sentence.subject, True
    if sentence.after("outcome", "from") and entry.usually:
        return [], False  # "the AC bonus from half cover"
    if last in ("while", "from") or _says_whence(item):
        return sentence.main or [speaker], is_a_plain_state(item)
    if last in ("given", "holding") or sentence.after("subject", "with"):
        return sentence.topic, bool(sentence.topic)
    if _follows_the_speakers_deed(sentence) and _ends_clause(sentence):
        return [speaker], entry.listed and not item.article  # "I shoot blinded"
    if last == "object":
        return sentence.topic, _is_surely_the_objects(sentence.topic[0], item)
    if last == "with":
        return _holders_after_with(sentence), False
    if last == "at" and _could_be_anyones(item) and not sentence.described:
        return [_somebody_unnamed(sentence)], True
    if sentence.after("verb", "and"):
        return sentence.subject, not entry.usually
    goes_on_describing = bool(sentence.described) and (last in ("and", "but") or item.first in _PLACES)
    return sentence.described, goes_on_describing and is_a_plain_state(item)


def _follows_the_speakers_deed(sentence: Sentence) -> bool:
    deed = sentence.deed
    if sentence.last != "verb" or not deed:
        return False
    return deed.linked and deed.holders == [sentence.crowd.speaker]


def _is_surely_the_objects(person: Person, item: Item) -> bool:
    named_by_side = person.who.startswith("side ") and item.entry.listed
    return _is_carried(item) or named_by_side or _could_be_anyones(item)


def _holders_after_with(sentence: Sentence) -> list[Person]:
    if sentence.before_last == "object" and sentence.topic[0].name:
        return sentence.topic
    if known := sentence.described or sentence.main:
        return known
    return [] if sentence.crowd.everyone else [sentence.crowd.speaker]


def _somebody_unnamed(sentence: Sentence) -> Person:
    """Whoever is meant in "an attack against prone"."""
    somebody = sentence.crowd.seen(Person("anyone"))
    if sentence.word_before() == "against":
        sentence.found.opposed[somebody] = "against"
    return somebody


def _is_carried(item: Item) -> bool:
    """The shield is the guard's in "I hit the guard holding a shield", though not in "... holding my shield"."""
    return item.first in _CARRYING and all(word.text != "my" for word in item.words)


def _is_worn(sentence: Sentence, item: Item) -> bool:
    """As in "the guard in chain mail"."""
    before = sentence.parts[max(0, sentence.place - 2) : sentence.place]
    return item.kind == "things" and [part.kind for part in before] == ["mention", "in"] and bool(sentence.topic)


def _ends_clause(sentence: Sentence) -> bool:
    return not sentence.ahead() or sentence.next_is(*JOINTS, "with")
