"""From items to remarks: one pass, left to right, in which each word goes to the rule for its kind."""

from collections.abc import Sequence

from ....model.book import Question
from ..parts.part import JOINTS
from ..scan import Item
from ..vocabulary.phrases import Sense
from .mentions import meet
from .nouns import Mention, describes, gather
from .outcomes import outcome
from .remarks import Parse
from .sentence import Sentence
from .small_words import auxiliary, deny, goes_on_denying, possessive, repeat, start_clause, suffered_next
from .states import state
from .verbs import verb


def parse(items: Sequence[Item], main: Question, about_one_person: str | None = None) -> Parse:
    """`main` is the book's first question. `about_one_person` is the one being read for, if it has no second side."""
    sentence = Sentence(gather(items), main, about_one_person)
    for place, part in enumerate(sentence.parts):
        sentence.place = place
        if isinstance(part, Mention):
            meet(sentence, part)
        else:
            _item(sentence, _sense(sentence, part))
    sentence.close()
    return sentence.found


def _sense(sentence: Sentence, item: Item) -> Item:
    """Where the neighbours decide: "on" in "two orcs on me", "grappled" in "grappled by him"."""
    after = ("subject", "is") if item.taken_as("at") else ("subject", "is", "verb", "object", "state")
    if item.kind == "links" and not (sentence.next_is("mention") and sentence.last in after):
        rest = tuple(sense for sense in item.senses if sense.entry.kind != "links")
        return item._replace(senses=rest) if rest else item
    if item.kind == "things" and sentence.last in ("subject", "does") and sentence.object_follows():
        deed = item.entry._replace(kind="verbs", asks=sentence.main_question.id, usually="")  # "he fire bolts me"
        return item._replace(senses=(Sense(deed, "s" if item.form or sentence.asking else "past"),))
    may_be_a_verb = item.kind in ("words", "outcomes") and not describes(item)
    if may_be_a_verb and sentence.last in ("subject", "does") and sentence.object_follows():
        return item.taken_as("verbs") or item
    if item.kind == "words" and (sentence.next_is("by") or sentence.takes_object(item)):
        return item.taken_as("verbs") or item
    return item


def _item(sentence: Sentence, item: Item) -> None:
    kind = item.kind
    if kind in ("words", "things"):
        state(sentence, item)
    elif _dangles(sentence, item) or _turns_the_sides_about(sentence, item):
        sentence.leave_unread(item)
    elif kind in ("verbs", "links"):
        verb(sentence, item)
    elif kind == "outcomes":
        outcome(sentence, item)
    elif kind in JOINTS:
        start_clause(sentence, item)
    elif kind in ("is", "'s", "has", "get", "does", "can"):
        auxiliary(sentence, item)
    elif kind in ("not", "without", "nor"):
        deny(sentence, item)
    elif kind in ("my", "his", "her"):
        possessive(sentence, item)
    elif kind in ("twice", "thrice"):
        repeat(sentence, item)
    elif kind in ("with", "holding", "from", "by", "at", "give"):
        sentence.played(kind)
        sentence.inverted &= kind == "at"
    elif kind == "wants" and sentence.last == "subject":
        sentence.bare = False
        sentence.played("does")
    elif item.text == "for" and sentence.next_is("mention") and _unowned_result(sentence):
        sentence.played("for")
    elif kind == "being":
        sentence.inverted = False  # "does him being prone help" does not ask whether he is
        sentence.played("is" if sentence.last in ("is", "subject") or suffered_next(sentence) else "while")
    elif kind == "too":
        sentence.echoes = True
    elif kind == "what":
        sentence.asking = True
    elif kind == "that":
        if sentence.last in ("subject", "object") and sentence.next_is("is", "has", "verbs", "mention", "can"):
            start_clause(sentence, item, "who")
    elif kind in ("filler", "in", "wants"):
        sentence.bare = False
    elif item.unknown and sentence.gap and sentence.last == "subject":
        sentence.leave_unread(item)
        sentence.played("verb")
    elif kind == "or":
        if sentence.last != "outcome" and not goes_on_denying(sentence, item):
            sentence.leave_unread(item)
    else:
        sentence.leave_unread(item)


def _unowned_result(sentence: Sentence) -> bool:
    """As in "advantage for the orc" and "the attack roll for a goblin"."""
    remark = sentence.found.remarks[-1] if sentence.found.remarks else None
    return sentence.last in ("outcome", "verb") and bool(remark and not remark.linked)


def _turns_the_sides_about(sentence: Sentence, item: Item) -> bool:
    """ "Does being prone help against arrows?" is asked for whoever is shot at, and "help" is judged for the doer."""
    if item.text != "against" or sentence.word_before() not in ("help", "helps"):
        return False
    rest = sentence.rest_of_clause()
    names_a_foe = any(isinstance(part, Mention) for part in rest)
    return not names_a_foe and any(part.kind in ("things", "verbs") for part in rest)


def _dangles(sentence: Sentence, item: Item) -> bool:
    """As in "next to a wall", which is next to nobody, and "he's down", which may mean several things."""
    after = sentence.ahead()
    if item.kind == "links":
        wants_object = item.words[-1].text in ("to", "of", "from")
        links_to_a_thing = wants_object and sentence.next_is("words", "things")
        return links_to_a_thing or (isinstance(after, Item) and bool(after.article))
    ends_its_clause = not after or after.kind in JOINTS
    said_of_someone = sentence.last in ("subject", "object") and item.text in ("down", "out", "under")
    return item.kind == "in" and ends_its_clause and (sentence.last == "is" or said_of_someone)
