"""Whose each deed, state and result is, and whether it is said or only guessed."""

from ..parts import JOINTS
from ..scan import Item
from .people import Mention, Person, describes
from .remarks import Remark
from .sentence import SUBJECT_ONLY, Sentence

_CARRYING = ("holding", "carrying", "wielding")
_PLACES = ("behind", "in", "on", "under", "at")


def verb(sentence: Sentence, item: Item) -> None:
    if sentence.gap and sentence.last in ("verb", "state", "at") and item.form in ("s", "past"):
        # In "the orc I'm holding bites me", the second verb is the orc's.
        sentence.subject, sentence.gap = [sentence.gap], None
        sentence.played("subject")
    last, asks = sentence.last, bool(item.entry.asks or item.entry.hints)
    doers, linked = _doers(sentence, item, asks)
    passive = item.form == "past" and (
        sentence.next_is("by") or (last == "is" and not item.article and not sentence.object_follows())
    )
    # "I can't attack, can I?" asks about the attack.
    sentence.denial = [] if asks and sentence.can else sentence.denial
    passive |= last == "by" and bool(sentence.open and not sentence.open.holders)  # "hit by a ranged attack"
    remark = sentence.open = sentence.remark(item, doers, linked)
    if passive:
        patients = sentence.topic if last == "object" else sentence.subject or [sentence.crowd.speaker]
        remark.holders, remark.other = [], patients[0]
    elif sentence.gap:
        remark.other, sentence.open = sentence.gap, None
        sentence.gap.acts |= asks
    if last in ("subject", "object") and item.form != "s" and not sentence.gap and doers and doers[0].name:
        sentence.outer = doers
    sentence.deed = remark if asks else sentence.deed
    if asks and not passive:
        _take_leading_states(sentence, remark)
        for doer in doers:
            doer.acts = True
        sentence.deed_seen, sentence.described, sentence.subject = True, [], doers
        sentence.main = sentence.main if sentence.aside or sentence.gap else doers
    sentence.played("verb")


def _doers(sentence: Sentence, item: Item, asks: bool) -> tuple[list[Person], bool]:
    """Who does a verb, and whether the sentence says so. A deed with no subject is the speaker's."""
    last, speaker = sentence.last, [sentence.crowd.speaker]
    if last == "my":
        return [sentence.owner], True
    if asks and _done_by_a_thing(sentence, item):
        return [Person("anyone", new=True, another=True)], True
    if last == "object" and item.form != "base":
        own = asks and not sentence.deed_seen and sentence.subject == speaker
        if own or (item.kind == "verbs" and not sentence.topic[0].name):
            return sentence.subject or speaker, True
        return (sentence.outer or sentence.topic) if item.form == "s" else sentence.topic, True
    if not asks:
        doers = sentence.subject if last in ("subject", "is", "does", "has", "who", "while") else sentence.described
        return doers or sentence.subject or speaker, bool(doers)
    before, after = sentence.parts[sentence.place - 1], sentence.ahead()
    earlier = next((each for each in sentence.found.remarks if each.item.entry.asks == item.entry.asks), None)
    if earlier and earlier.holders and isinstance(before, Item) and before.text == "for":
        return list(earlier.holders), earlier.linked  # "I shoot. Is it -4 for firing into melee?"
    kinds = [part.kind for part in sentence.clause_so_far()]
    in_general = sentence.yes_no and "does" in kinds and "mention" not in kinds
    against = isinstance(after, Item) and after.text == "against"
    if item.form == "s" and last not in ("subject", "who", "and") and (against or in_general):
        return speaker, False  # "do attacks against him ...": nobody in particular attacks
    third = bool(sentence.subject) and sentence.subject[0] is not sentence.crowd.speaker
    singular = third and len(sentence.subject) == 1 and sentence.subject[0].count == 1
    noun = item.article or (last == "subject" and item.form == "base" and singular and not sentence.asking)
    if sentence.subject and (item.form == "s" or (last in ("subject", "is", "does", "has", "who") and not noun)):
        return sentence.subject, True
    if sentence.subject and (not third or last == "while" or _is_the_subjects(sentence, item)):
        return sentence.subject, not third and not item.article and sentence.crowd.speaker_named
    return speaker, False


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
    if sentence.subject[0].acts or sentence.can or suffered or (sentence.last == "has" and sentence.asking):
        return True
    for part in sentence.parts[sentence.place + 1 :]:
        if isinstance(part, Mention) and part.head.text not in SUBJECT_ONLY:
            other = not part.pronoun and part.head.text != sentence.subject[0].name and not sentence.subject[0].friendly
            foe = part.head.entry.who == "monster" and sentence.subject[0].who in ("hero", "anyone")
            return part.pronoun in ("me", "we") or (other and (foe or part.owner == "my"))
        if part.kind in (*JOINTS, "mention"):
            break
    return sentence.last == "and" and item.form == "ing"


def _take_leading_states(sentence: Sentence, deed: Remark) -> None:
    """In "dazed and prone, can I attack?", both describe whoever would attack."""
    alone = all(any(person is each.other for each in sentence.found.remarks) for person in sentence.crowd.everyone)
    at_me = any(isinstance(part, Mention) and part.pronoun == "me" for part in sentence.rest_of_clause())
    alone &= not at_me or deed.linked  # "invisible, slashing at me"
    before = sentence.parts[sentence.place - 1]
    under_way = deed.item.form == "ing" or (isinstance(before, Item) and before.words[0].text in ("making", "trying"))
    asked_of_own = sentence.last == "my" or (sentence.yes_no and deed.item.text.endswith(("roll", "rolls")))
    # "Blind and prone, I slash at the wolf" names whom it is done to, and so the states are not the wolf's.
    foes = (part for part in sentence.rest_of_clause() if isinstance(part, Mention))
    at_someone_new = deed.linked and not sentence.crowd.everyone and any(part.article for part in foes)
    if not sentence.deed_seen and (sentence.can or at_someone_new or (alone and (under_way or asked_of_own))):
        sentence.own_leading_states(deed.holders)


def state(sentence: Sentence, item: Item) -> None:
    last, entry = sentence.last, item.entry
    guess = (sentence.inverted and not sentence.can and last in ("subject", "is", "has", "inversion")) or (
        sentence.concluding and _questioned(sentence)
    )
    after = sentence.ahead()
    if last == "does" and describes(item) and isinstance(after, Mention) and sentence.object_follows():
        return sentence.leave_unread(item)  # "I want to blind him": nobody is blind yet
    if _warded_off(sentence, item) or _only_proposed(sentence, item):
        return sentence.leave_unread(item)
    holders, linked = _holders(sentence, item)
    if item.kind == "things" and last == "my" and sentence.yes_no and sentence.next_is("get", "has"):
        sentence.subject = sentence.main = holders  # "does my bow get advantage?" asks whether I do
        sentence.remark(item, holders, linked)
        return sentence.played("subject")
    remark = sentence.remark(item, holders, linked)
    marks_out = last == "with" and sentence.before_last == "object" and item.article == "the"  # "the orc with the bow"
    remark.wielded = (sentence.before_last if last == "my" else last) in ("with", "verb") and not marks_out
    if describes(item) and not item.numbers and (last == "from" or _says_whence(item)):
        remark.manner_of = sentence.deed
    remark.guess = guess and item.kind == "words" and not item.numbers
    remark.doubtful = last == "with" and sentence.before_last == "object" and item.kind == "words"
    if remark.doubtful and sentence.topic[0].name in ("something", "thing", "someone", "somebody"):
        remark.doubtful, remark.linked = False, not entry.usually
    if sentence.gap and last == "subject" and describes(item):
        remark.holders, remark.other = [sentence.gap], sentence.subject[0]
    if last == "given":
        remark.other = next(iter(sentence.subject), None)
    if (last in ("subject", "has") or last in JOINTS) and sentence.takes_object(item) and describes(item):
        remark.holders = remark.holders or sentence.subject or [sentence.crowd.speaker]
        sentence.subject, remark.linked = list(remark.holders), True
        sentence.played("transitive")
    elif describes(item) and (linked or not entry.usually):
        sentence.described = list(holders)
        sentence.played("state")
    elif last not in ("verb", "object", "pause", "stop"):
        sentence.played("scene" if describes(item) or item.kind == "things" or last != "subject" else "state")
    return None


def _says_whence(item: Item) -> bool:
    return item.text.startswith(("from ", "out of ")) and item.entry.listed


def _only_proposed(sentence: Sentence, item: Item) -> bool:
    """Nobody is dodging yet in "can I dodge"."""
    asked = sentence.last == "subject" and sentence.inverted and sentence.parts[sentence.place - 2].kind == "can"
    return asked and item.entry.listed and len(item.words) == 1 and not item.text.endswith(("ed", "ing"))


def _warded_off(sentence: Sentence, item: Item) -> bool:
    """Nobody is prone in "immune to prone" or "a save against being prone"."""
    before = [part for part in sentence.parts[max(0, sentence.place - 2) : sentence.place] if isinstance(part, Item)]
    if not (item.entry.listed and before and before[-1] is sentence.parts[sentence.place - 1]):
        return False
    if before[-1].kind in ("being", "get"):
        return before[0].words[-1].text in ("against", "to") and before[0].kind in ("at", "unclear")
    return before[-1].kind == "unclear" and before[-1].words[-1].text in ("to", "against", "being")


def _holders(sentence: Sentence, item: Item) -> tuple[list[Person], bool]:
    last, entry = sentence.last, item.entry
    if last == "my":
        return [sentence.owner], True
    if _is_worn(sentence, item):
        return sentence.topic, True
    if last in ("subject", "is", "has", "does", "who"):
        return sentence.subject, bool(sentence.subject)
    if entry.asks and sentence.has_subject and last in ("at", "outcome", "scene"):
        return sentence.subject, True
    if last == "from" and sentence.before_last == "outcome" and entry.usually:
        return [], False  # "the AC bonus from half cover"
    if last in ("while", "from") or _says_whence(item):
        return sentence.main or [sentence.crowd.speaker], describes(item) and not item.numbers
    if last in ("given", "holding") or (last == "with" and sentence.before_last == "subject"):
        return sentence.topic, bool(sentence.topic)
    deed = sentence.deed
    if last == "verb" and deed and deed.linked and deed.holders == [sentence.crowd.speaker] and _ends_clause(sentence):
        return [sentence.crowd.speaker], entry.listed and not item.article  # "I shoot blinded"
    if last == "object" and _is_carried(item):
        return sentence.topic, True
    if last == "object":
        named = sentence.topic[0].who.startswith("side ") and entry.listed
        return sentence.topic, named or (not entry.usually and describes(item))
    if last == "with" and sentence.before_last == "object" and sentence.topic[0].name:
        return sentence.topic, False
    if last == "with":
        return sentence.described or sentence.main or [sentence.crowd.speaker] * (not sentence.crowd.everyone), False
    if last == "at" and describes(item) and not entry.usually and not sentence.described:
        somebody, before = sentence.crowd.seen(Person("anyone")), sentence.parts[sentence.place - 1]
        if isinstance(before, Item) and before.text == "against":
            sentence.found.opposed[somebody] = before.text
        return [somebody], True
    follows = last in ("and", "but") or item.words[0].text in _PLACES
    if last == "and" and sentence.before_last == "verb":
        return sentence.subject, not entry.usually
    return sentence.described, bool(sentence.described) and follows and describes(item) and not item.numbers


def _is_carried(item: Item) -> bool:
    """The shield is the guard's in "I hit the guard holding a shield", though not in "... holding my shield"."""
    return item.words[0].text in _CARRYING and all(word.text != "my" for word in item.words)


def _is_worn(sentence: Sentence, item: Item) -> bool:
    """As in "the guard in chain mail"."""
    before = sentence.parts[max(0, sentence.place - 2) : sentence.place]
    return item.kind == "things" and [part.kind for part in before] == ["mention", "in"] and bool(sentence.topic)


def _ends_clause(sentence: Sentence) -> bool:
    return not sentence.ahead() or sentence.next_is(*JOINTS, "with")


def _questioned(sentence: Sentence) -> bool:
    """Whether this stretch of the text is a question."""
    ends = (part for part in sentence.parts[sentence.place :] if part.kind in ("stop", "pause", "right?"))
    end = next(ends, None)
    tagged = end and end.kind == "pause" and (after := next(ends, None)) and after.kind == "right?"
    return (
        sentence.asking
        or sentence.yes_no
        or bool(tagged)
        or (isinstance(end, Item) and end.text not in (".", "!", ";"))
    )


def _asked_whether(sentence: Sentence, last_word: bool) -> bool:
    """True of "do I roll with advantage", but "do I get a second go with advantage" asks about the second go."""
    reasoned = any(remark.item.entry.listed for remark in sentence.found.remarks)  # "I'm prone, attack with ...?"
    tagged = last_word and (sentence.has_subject or reasoned) and not sentence.asking
    other = any(part.kind in ("get", "has", "what") for part in sentence.clause_so_far())
    return (sentence.yes_no or tagged) and not other


def _more_asked(sentence: Sentence) -> bool:
    others = (part for part in sentence.parts if isinstance(part, Item) and part is not sentence.ahead(0))
    clause = (*sentence.clause_so_far(), *sentence.rest_of_clause())
    second_deed = any(part.kind in ("verbs", "give") for part in sentence.rest_of_clause())
    return second_deed or any(part.numbers for part in others) or any(part.kind == "outcomes" for part in clause)


def outcome(sentence: Sentence, item: Item) -> None:
    """A fact in "I have advantage", but a guess at the answer in "advantage?" and "so I have advantage"."""
    last, after = sentence.last, sentence.ahead()
    # "What's the miss chance?" is nobody's, whoever was spoken of last.
    is_nobodys = last == "is" and item.article == "the" and sentence.asking and not sentence.has_subject
    linked = last in ("my", "subject", "is", "has", "given") and not is_nobodys
    asserted = last in ("has", "is", "with", "my", "given") and not (sentence.inverted or sentence.concluding)
    asserted &= last == "with" or not sentence.yes_no
    # "Who has advantage?"
    asserted &= not (
        sentence.before_last == "who" and (sentence.place < 3 or sentence.parts[sentence.place - 3].kind in JOINTS)
    )
    last_word = isinstance(after, Item) and (after.kind == "right?" or after.text == "?")
    if asserted and last == "with":
        guess = sentence.can or _asked_whether(sentence, last_word)
        # With a number or another result beside it, it may as well be a premise: "do I hit with advantage, +5".
        if guess and not sentence.can and not sentence.next_is("if", "while", "or") and _more_asked(sentence):
            guess = asserted = False
    else:
        guess = sentence.concluding or (_questioned(sentence) and (not asserted or last_word or last == "my"))
    holders = sentence.topic if last == "given" else sentence.subject
    # What the GM gives is a fact. What being prone gives is for the book to say.
    derived = last == "given" and (
        sentence.place < 3 or sentence.parts[sentence.place - 3].kind not in ("filler", "mention")
    )
    plain = not sentence.next_is("at") and not any(part.kind in ("stop", "pause") for part in sentence.parts)
    if last == "my":
        remark = sentence.remark(item, [sentence.owner], linked)
    else:
        remark = sentence.remark(item, [*holders] if linked else [], linked)
    # "I have advantage because he's prone" is a conclusion, and the book draws those.
    guess |= isinstance(after, Item) and after.text in ("because", "since", "cause", "as") and asserted
    guess |= derived or (sentence.before_last == "who" and not asserted)
    remark.guess, remark.doubtful = guess, not (asserted or (plain and last != "with") or item.numbers)
    if last == "and" and sentence.before_last == "outcome":
        first = sentence.found.remarks[-2]
        remark.holders, remark.linked, remark.guess, remark.doubtful = (
            first.holders,
            first.linked,
            first.guess,
            first.doubtful,
        )
    sentence.played("outcome")
