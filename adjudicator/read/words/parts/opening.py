"""Where a question starts, in a line that may have no capitals and no stops."""

from collections.abc import Sequence

from ..scan import Item
from ..spelling import Word
from ..vocabulary.english import AUXILIARIES, QUESTION_WORDS, WONDERING
from ..vocabulary.entry import GAME_WORDS
from .part import JOINTS, leads_in

SUBJECTS = ("i", "you", "he", "she", "it", "they", "we", "that", "this")
_POINTING_BACK = ("that", "this", "it")
_BEFORE_THEIR_VERB = ("i", "he", "they", "we", "can", "wants", "does", "not")


def opens_question(sentence: Sequence[Item], place: int, clause: Sequence[Item]) -> bool:
    """`clause` is the clause so far."""
    item, first = sentence[place], sentence[place].first
    if item.is_chatter:
        return False
    if first in ("if", "whether"):
        return place > 0 and sentence[place - 1].words[-1].text in WONDERING
    if first in ("who", "which"):
        return _leads(clause) and _is_no_relative(sentence, place, clause)
    if first in ("when", "where"):
        return _leads(clause) and _next_word(_words_after(sentence, place)) in AUXILIARIES
    if first in QUESTION_WORDS:
        return True
    if not _is_an_auxiliary(item, place):
        return False
    if _leads(clause):
        return _is_inverted(sentence, place, clause)
    if _ends_an_if(sentence, place, clause):
        return True
    return _runs_on(first, _next_word(_words_after(sentence, place)), before=sentence[place - 1])


def _leads(clause: Sequence[Item]) -> bool:
    """Whether the next word is the clause's first that matters."""
    return all(map(leads_in, clause))


def _is_marked(sentence: Sequence[Item]) -> bool:
    return sentence[-1].text == "?"


def _words_after(sentence: Sequence[Item], place: int) -> list[Word]:
    """Those after the item's first word."""
    return [word for each in sentence[place:] for word in each.words][1:]


def _next_word(following: Sequence[Word]) -> str:
    """Passing over any "not"."""
    return next((word.text for word in following if word.text != "not"), "")


def _is_no_relative(sentence: Sequence[Item], place: int, clause: Sequence[Item]) -> bool:
    """The "who" of "the orc, who is prone, bites" asks nothing."""
    opens_the_sentence = len(clause) == place
    if opens_the_sentence or sentence[place].kind != "who":
        return True
    is_the_last_clause = not any(each.kind in JOINTS for each in sentence[place + 1 : -1])
    return is_the_last_clause and _is_marked(sentence)


def _is_an_auxiliary(item: Item, place: int) -> bool:
    if item.first == "must":
        return place == 0
    if item.first == "will":
        return item.kind not in GAME_WORDS  # "Will save"
    return item.first in AUXILIARIES and item.text not in ("has to", "is both")


def _is_inverted(sentence: Sequence[Item], place: int, clause: Sequence[Item]) -> bool:
    """Whether an auxiliary that leads its clause stands before its subject, and has not merely dropped it."""
    first, following = sentence[place].first, _words_after(sentence, place)
    subject = _next_word(following)
    after_so = bool(clause) and clause[-1].text == "so"
    ends_at_its_subject = len(following) < 2 or following[1].text in (";", ".", "and")
    if after_so and ends_at_its_subject:
        return False  # "and so is he"
    if subject in (*SUBJECTS, "there"):
        return True
    if first == "has":
        return False
    if subject == "my":
        return True
    if following and following[0].text == "not":
        return False
    goes_on = bool(clause) and clause[-1].kind in ("and", "but")
    if first == "is":
        return not goes_on and (_is_marked(sentence) or place == 0)
    return not goes_on or _is_marked(sentence)


def _ends_an_if(sentence: Sequence[Item], place: int, clause: Sequence[Item]) -> bool:
    """As "does" does in "if I cast defensively does the orc get a swing?"."""
    after_an_if = len(clause) > 2 and clause[0].kind == "if"
    may_ask = _is_marked(sentence) and sentence[place].first in ("does", "can")
    if not (after_an_if and may_ask):
        return False
    following = _words_after(sentence, place)
    return _next_word(following) == "my" or any(word.article == "the" for word in following[:1])


def _runs_on(auxiliary: str, subject: str, before: Item) -> bool:
    """As in "I stab him do I get a bonus", but not "he has it" or "so is he"."""
    if subject in _POINTING_BACK:
        return auxiliary in ("is", "does") and before.kind not in _BEFORE_THEIR_VERB
    return subject in SUBJECTS and before.kind not in ("so", "nor", "neither")
