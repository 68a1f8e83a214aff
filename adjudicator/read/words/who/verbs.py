"""Who does each deed, and to whom."""

from ..parts.part import JOINTS
from ..scan import Item
from ..vocabulary.entry import OWNERS
from .nouns import Mention
from .people import Person
from .remarks import Remark
from .sentence import SUBJECT_ONLY, Sentence


def verb(sentence: Sentence, item: Item) -> None:
    is_a_second_verb = sentence.last in ("verb", "state", "at") and item.form in ("s", "past")
    if sentence.gap and is_a_second_verb:
        # In "the orc I'm holding bites me", the second verb is the orc's.
        sentence.subject, sentence.gap = [sentence.gap], None
        sentence.played("subject")
    last, asks = sentence.last, bool(item.entry.asks or item.entry.hints)
    doers, linked = _doers(sentence, item, asks)
    passive = _is_passive(sentence, item)
    if asks and sentence.can:
        sentence.denial = []  # "I can't attack, can I?" asks about the attack.
    remark = sentence.open = sentence.remark(item, doers, linked)
    if passive:
        patients = sentence.topic if last == "object" else sentence.subject or [sentence.crowd.speaker]
        remark.holders, remark.other = [], patients[0]
    elif sentence.gap:
        remark.other, sentence.open = sentence.gap, None
        sentence.gap.acts |= asks
    describes_a_noun = last in ("subject", "object") and item.form != "s" and not sentence.gap
    if describes_a_noun and doers and doers[0].name:
        sentence.outer = doers  # "the orc attacking me is prone"
    if asks:
        sentence.deed = remark
    if asks and not passive:
        _take_leading_states(sentence, remark)
        for doer in doers:
            doer.acts = True
        sentence.deed_seen, sentence.described, sentence.subject = True, [], doers
        if not (sentence.aside or sentence.gap):
            sentence.main = doers
    sentence.played("verb")


def _is_passive(sentence: Sentence, item: Item) -> bool:
    if sentence.last == "by" and sentence.open and not sentence.open.holders:
        return True  # "hit by a ranged attack"
    is_done_to_them = sentence.last == "is" and not item.article and not sentence.object_follows()
    return item.form == "past" and (sentence.next_is("by") or is_done_to_them)


def _doers(sentence: Sentence, item: Item, asks: bool) -> tuple[list[Person], bool]:
    """Who does a verb, and whether the sentence says so. A deed with no subject is the speaker's."""
    last, speaker = sentence.last, [sentence.crowd.speaker]
    if last == "my" or _follows_an_owned_thing(sentence, item):
        return [sentence.owner], True
    if asks and _done_by_a_thing(sentence, item):
        return [Person("anyone", new=True, another=True)], True
    if last == "object" and item.form != "base":
        return _doers_after_an_object(sentence, item, asks), True
    if asks:
        return _doers_of_a_deed(sentence, item)
    doers = sentence.subject if last in ("subject", "is", "does", "has", "who", "while") else sentence.described
    return doers or sentence.subject or speaker, bool(doers)


def _follows_an_owned_thing(sentence: Sentence, item: Item) -> bool:
    """ "Her longbow shot" is hers."""
    owner, thing = sentence.behind(2), sentence.behind()
    is_a_blow = item.entry.asks == sentence.main_question.id and item.form != "ing"
    if not (owner and thing and is_a_blow):
        return False
    return owner.kind in OWNERS and thing.kind == "things" and not sentence.object_follows()


def _doers_after_an_object(sentence: Sentence, item: Item, asks: bool) -> list[Person]:
    speaker = [sentence.crowd.speaker]
    speakers_first_deed = asks and not sentence.deed_seen and sentence.subject == speaker
    after_a_pronoun = item.kind == "verbs" and not sentence.topic[0].name
    if speakers_first_deed or after_a_pronoun:
        return sentence.subject or speaker
    if item.form == "s" and sentence.outer:
        return sentence.outer
    return sentence.topic


def _doers_of_a_deed(sentence: Sentence, item: Item) -> tuple[list[Person], bool]:
    last, subject, speaker = sentence.last, sentence.subject, sentence.crowd.speaker
    earlier = next((each for each in sentence.found.remarks if each.item.entry.asks == item.entry.asks), None)
    if earlier and earlier.holders and sentence.word_before() == "for":
        return list(earlier.holders), earlier.linked  # "I shoot. Is it -4 for firing into melee?"
    if not subject or _is_anybodys(sentence, item):
        return [speaker], False
    follows_its_subject = last in ("subject", "is", "does", "has", "who") and not _is_a_noun(sentence, item)
    if item.form == "s" or follows_its_subject:
        return subject, True
    if _is_what_their_result_is_on(sentence, item) or _is_taken_at_someone(sentence):
        return subject, True
    if item.entry.asks == sentence.about_one_person and not sentence.crowd.speaker_named:
        return subject, False  # "halfling speed" is the halfling's, though "goblin trip" may be done to the goblin
    if subject[0] is speaker:
        return subject, not item.article and sentence.crowd.speaker_named
    if last == "while" or _is_the_subjects(sentence, item):
        return subject, False
    return [speaker], False


def _is_what_their_result_is_on(sentence: Sentence, item: Item) -> bool:
    """It is the fighter who attacks in "what penalty does the fighter have on an attack?"."""
    clause, main = sentence.clause_so_far(), sentence.main_question
    before = next((part for part in clause if part.kind != "things"), None)
    if item.entry.asks != main.id or not isinstance(before, Item) or before.text != "on":
        return False
    if any(part.kind in ("by", "from") for part in sentence.rest_of_clause()):
        return False
    words = [part for part in clause if isinstance(part, Item)]
    has_it = any(each.kind in ("has", "get") or each.text in ("take", "takes", "add", "adds") for each in words)
    results = [each.entry for each in words if each.kind in ("outcomes", "what")]
    are_the_doers = bool(results) and all(each.doer in ("", main.subject) for each in results)
    one_person = sum(isinstance(part, Mention) for part in clause) == 1
    return has_it and are_the_doers and one_person


def _is_taken_at_someone(sentence: Sentence) -> bool:
    """As in "Kessa takes a longbow shot at the rider". With no "at", she may be the one who is shot."""
    verb, doer, *_ = [*(part for part in sentence.clause_so_far() if part.kind != "things"), None, None]
    takes = isinstance(verb, Item) and verb.text in ("takes", "makes")
    return takes and isinstance(doer, Mention) and sentence.word_after() == "at"


def _is_anybodys(sentence: Sentence, item: Item) -> bool:
    """In "do attacks against him ...", nobody in particular attacks."""
    if item.form != "s" or sentence.last in ("subject", "who", "and"):
        return False
    kinds = [part.kind for part in sentence.clause_so_far()]
    in_general = sentence.yes_no and "does" in kinds and "mention" not in kinds
    return in_general or sentence.word_after() == "against"


def _is_a_noun(sentence: Sentence, item: Item) -> bool:
    """As in "the attack", and in "goblin attack", where a verb would be "attacks"."""
    if item.article:
        return True
    first, *others = sentence.subject
    third_person = first is not sentence.crowd.speaker and first.count == 1 and not others
    lacks_its_s = third_person and item.form == "base" and not sentence.asking
    return sentence.last == "subject" and lacks_its_s


def _done_by_a_thing(sentence: Sentence, item: Item) -> bool:
    """In "he is prone. A maul hits him", it is not he who hits."""
    clause = sentence.clause_so_far()
    nameless = bool(clause) and all(isinstance(part, Item) and part.kind not in ("is", "has", "get") for part in clause)
    if not (nameless and item.form in ("s", "past")):
        return False
    deals_damage = bool(item.numbers and clause[-1].article and item.entry.doer == sentence.main_question.subject)
    return deals_damage or (clause[-1].article in ("a", "an") and sentence.object_follows())


def _is_the_subjects(sentence: Sentence, item: Item) -> bool:
    """The deed is the orc's in "the orc is prone, attacking me", and not in "the orc is prone, attacking him"."""
    suffered = item.entry.doer not in ("", sentence.main_question.subject)
    asked_whose = sentence.can or (sentence.last == "has" and sentence.asking)
    if sentence.subject[0].acts or suffered or asked_whose:
        return True
    for part in sentence.parts[sentence.place + 1 :]:
        if isinstance(part, Mention) and part.head.text not in SUBJECT_ONLY:
            other = not part.pronoun and part.head.text != sentence.subject[0].name and not sentence.subject[0].friendly
            foe = part.head.entry.who == "monster" and sentence.subject[0].who in ("hero", "anyone")
            on_the_other_side = other and (foe or part.owner == "my")
            return part.pronoun in ("me", "we") or on_the_other_side
        if part.kind in (*JOINTS, "mention"):
            break
    return sentence.last == "and" and item.form == "ing"


def _take_leading_states(sentence: Sentence, deed: Remark) -> None:
    """In "dazed and prone, can I attack?", both describe whoever would attack."""
    if sentence.deed_seen:
        return
    # "Blind and prone, I slash at the wolf" names whom it is done to, and so the states are not the wolf's.
    foes = (part for part in sentence.rest_of_clause() if isinstance(part, Mention))
    only_the_doer_so_far = all(person in deed.holders for person in sentence.crowd.everyone)
    at_someone_new = deed.linked and only_the_doer_so_far and any(part.article for part in foes)
    before = sentence.behind()
    under_way = deed.item.form == "ing" or (isinstance(before, Item) and before.first in ("making", "trying"))
    asked_of_own = sentence.last == "my" or (sentence.yes_no and deed.item.text.endswith(("roll", "rolls")))
    only_the_doer_fits = (under_way or asked_of_own) and _is_alone(sentence, deed)
    if sentence.can or at_someone_new or only_the_doer_fits:
        sentence.own_leading_states(deed.holders)


def _is_alone(sentence: Sentence, deed: Remark) -> bool:
    """Whether nobody but the doer has been spoken of, except as an object."""
    at_me = any(isinstance(part, Mention) and part.pronoun == "me" for part in sentence.rest_of_clause())
    if at_me and not deed.linked:
        return False  # "invisible, slashing at me"
    objects = [each.other for each in sentence.found.remarks]
    return all(person in objects for person in sentence.crowd.everyone)
