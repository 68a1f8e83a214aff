"""The words that shape a clause: "not", "is", "and", "my"."""

from dataclasses import replace

from ..parts.part import JOINTS
from ..scan import Item
from .nouns import Mention
from .people import Person
from .sentence import SUBJECT_ONLY, Sentence


def deny(sentence: Sentence, item: Item) -> None:
    after = sentence.ahead()
    # "Can't I attack?" denies nothing.
    if sentence.inverted and isinstance(after, Mention) and item.text == "not":
        return
    if sentence.denial:
        sentence.found.unread += [*sentence.denial, item]
    sentence.denial = [item]
    if item.kind == "without":
        sentence.played("with")


def goes_on_denying(sentence: Sentence, item: Item) -> bool:
    if sentence.found.remarks and sentence.found.remarks[-1].denied:
        sentence.denial = [item]
    return bool(sentence.denial)


def repeat(sentence: Sentence, item: Item) -> None:
    deed = next((remark for remark in reversed(sentence.found.remarks) if remark.item.kind == "verbs"), None)
    if deed and deed.item.entry.when:
        sentence.found.remarks += [replace(deed, beside=[item])] * (1 if item.kind == "twice" else 2)
    else:
        sentence.leave_unread(item)


def auxiliary(sentence: Sentence, item: Item) -> None:
    kind, after = item.kind, sentence.ahead()
    bare_noun_next = isinstance(after, Mention) and not (after.article or after.pronoun)
    if kind == "'s" and bare_noun_next:
        return sentence.played("owner")
    condition_next = isinstance(after, Item) and after.entry.listed
    if kind == "get" and sentence.place == 0 and condition_next:
        sentence.subject = sentence.main = sentence.described = [sentence.crowd.speaker]  # "got blinded, ..."
        return sentence.played("is")
    sentence.yes_no |= kind != "get" and sentence.last in ("stop", "pause", "so") and not _after_a_thing(sentence)
    if kind != "get" and _comes_before_its_subject(sentence):
        return _invert(sentence, kind)
    if sentence.last in ("object", "verb", "state", "at") and sentence.outer:
        sentence.subject = sentence.topic = sentence.outer
    elif sentence.last == "object":
        _make_the_object_a_subject(sentence)
    elif _has_no_subject(sentence):
        if suffered_next(sentence):
            return sentence.played("is")  # "getting shot at"
        sentence.described = []
        return sentence.played("none")
    within = (sentence.aside or sentence.gap) and sentence.last in ("who", "subject")
    sentence.outer, sentence.described = sentence.outer if within else [], sentence.subject
    sentence.can |= kind == "can"
    sentence.echoes |= sentence.bare and not sentence.inverted
    if kind == "has" or (kind == "get" and isinstance(after, Mention)):
        return sentence.played("has")
    return sentence.played("does" if kind in ("does", "can") else "is")


def _comes_before_its_subject(sentence: Sentence) -> bool:
    last, after = sentence.last, sentence.ahead()
    if last == "subject" or not sentence.next_is("mention", "that", "not"):
        return False
    object_next = sentence.pronoun_after() in ("me", "him")
    if last in ("and", "but") and sentence.subject and object_next:
        return False  # "he bites and has me"
    if sentence.asking:
        return True
    if last == "object":
        # A question may run on with no stop: "I stab him do I get a bonus".
        runs_on = isinstance(after, Mention) and after.head.text in SUBJECT_ONLY
        return runs_on or sentence.next_is("that")
    return last not in ("who", "is", "has", "does")


def _invert(sentence: Sentence, kind: str) -> None:
    # As in "and so is he", and in "and so is the guy I stab".
    after_its_subject = sentence.ahead(2)
    ends_in_so_is = sentence.last == "so" and (not after_its_subject or isinstance(after_its_subject, Mention))
    sentence.close()
    # "How long am I stunned" takes it for granted that I am.
    granted = sentence.word_before().startswith("how ")
    sentence.yes_no |= kind in ("does", "is") and not sentence.asking and not ends_in_so_is
    sentence.asking, sentence.inverted = True, not ends_in_so_is
    sentence.can = kind == "can" or granted
    sentence.echoes = ends_in_so_is or (sentence.last == "so" and sentence.parts[sentence.place + 2].kind in JOINTS)
    sentence.played("inversion")


def _make_the_object_a_subject(sentence: Sentence) -> None:
    """In "whatever is hitting me is invisible", "me" can be no subject."""
    named = sentence.behind()
    if not (isinstance(named, Mention) and named.head.text in ("me", "him", "them", "us")):
        sentence.subject = sentence.topic
    elif not sentence.subject or sentence.subject == sentence.topic:
        sentence.subject = [Person("unsure")]


def _has_no_subject(sentence: Sentence) -> bool:
    if sentence.last not in JOINTS:
        return False
    return not sentence.subject or (sentence.last != "who" and _after_a_thing(sentence))


def suffered_next(sentence: Sentence) -> bool:
    after = sentence.ahead()
    if not isinstance(after, Item):
        return False
    return after.kind == "verbs" and after.form == "past" and not after.article


def _after_a_thing(sentence: Sentence) -> bool:
    """As in "the light is dim", where "is" has nothing to do with whoever was last named."""
    before = sentence.behind()
    return before is not None and before.kind in ("words", "things", "filler", "unclear", "that")


def start_clause(sentence: Sentence, item: Item, kind: str = "") -> None:
    kind = kind or item.kind
    only_a_subject_so_far = sentence.last == "subject" and sentence.bare
    if kind == "and" and only_a_subject_so_far and sentence.next_is("mention"):
        return sentence.played("group")
    sentence.close()
    if kind == "who":
        sentence.subject = sentence.described = sentence.outer = sentence.topic
    elif kind in ("while", "if"):
        sentence.subject, sentence.outer = sentence.main, []
    elif kind != "and":
        sentence.outer = []
    sentence.aside = kind in ("who", "while")
    sentence.concluding = kind == "so" or (sentence.concluding and kind == "and")
    sentence.asking &= kind not in ("stop", "pause")
    sentence.can &= kind == "and"
    sentence.inverted = sentence.yes_no = False
    return sentence.played("while" if kind == "if" else kind)


def possessive(sentence: Sentence, item: Item) -> None:
    if item.kind == "my":
        owner, sentence.crowd.speaker_named = sentence.crowd.speaker, True
        if sentence.after("state", "with") and not sentence.found.mentions:
            sentence.own_leading_states([owner])  # "prone with my rifle"
    elif doer := _doer_of_an_aside(sentence):
        owner = doer
    elif _is_the_doers_tool(sentence) or _tells_of_a_foe(sentence):
        owner = sentence.main[0]
    else:
        owner = sentence.crowd.point(item.text, (), as_object=False)
    sentence.owner = owner
    sentence.played("my")


def _doer_of_an_aside(sentence: Sentence) -> Person | None:
    """Vex, in "he is kneeling when Vex hits him with her rapier"."""
    deed = sentence.deed
    if not (_owns_a_tool(sentence) and deed and deed.aside):
        return None
    return next((each for each in deed.holders if each is not sentence.crowd.speaker), None)


def _tells_of_a_foe(sentence: Sentence) -> bool:
    return bool(sentence.main) and not sentence.main[0].friendly and not sentence.asking


def _is_the_doers_tool(sentence: Sentence) -> bool:
    """As in "our archer fires at the wolf with her longbow"."""
    is_someone_else = bool(sentence.main) and sentence.main[0] is not sentence.crowd.speaker
    return is_someone_else and sentence.deed is not None and _owns_a_tool(sentence)


def _owns_a_tool(sentence: Sentence) -> bool:
    """Whether the possessive stands between "with" and a thing."""
    return sentence.last == "with" and sentence.next_is("things")
