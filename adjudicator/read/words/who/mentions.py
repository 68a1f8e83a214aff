"""The part that each person plays in a clause: subject, object, or doer of a passive."""

from ..scan import Item
from .nouns import Mention, describes
from .people import Person
from .remarks import Remark
from .sentence import SUBJECT_ONLY, Sentence

_NO_VERBS = ("words", "things", "outcomes")


def meet(sentence: Sentence, mention: Mention) -> None:
    if _says_what_the_subject_is(sentence, mention):
        sentence.crowd.call(mention, sentence.subject[0])
        sentence.bare = False
        _describe(sentence, mention, sentence.subject[0], "object")
    elif _follows_as(sentence, mention):
        sentence.subject = sentence.main = sentence.main or [sentence.crowd.speaker]
        sentence.crowd.call(mention, sentence.subject[0])
        _describe(sentence, mention, sentence.subject[0], "subject")
    elif sentence.last == "has" and mention.pronoun == "it" and not sentence.inverted:
        _has_it(sentence, mention)
    elif sentence.after("object", "owner") and _aimed_at_the_owner(sentence):
        _owned_object(sentence, mention)
    elif sentence.last == "for":
        _owner_of_the_result(sentence, mention)
    else:
        _object_or_subject(sentence, mention)


def _says_what_the_subject_is(sentence: Sentence, mention: Mention) -> bool:
    """As in "I'm a rogue"."""
    after_someone_is = sentence.last == "is" and len(sentence.subject) == 1 and not sentence.inverted
    return after_someone_is and bool(mention.article) and not sentence.open


def _follows_as(sentence: Sentence, mention: Mention) -> bool:
    """As in "as a rogue, can I hide?", but not in "as a wolf bites me"."""
    has_its_own_verb = sentence.next_is("verbs", "is", "has", "links")
    return sentence.word_before() == "as" and mention.article == "a" and not has_its_own_verb


def _owner_of_the_result(sentence: Sentence, mention: Mention) -> None:
    """As in "advantage for the orc"."""
    result, verb = sentence.found.remarks[-1], sentence.open
    _subject(sentence, mention)
    result.holders, result.linked = sentence.subject, True
    sentence.open, sentence.bare = verb, False


def _object_or_subject(sentence: Sentence, mention: Mention) -> None:
    after = sentence.ahead()
    state_next = isinstance(after, Item) and describes(after)
    if sentence.last == "has" and state_next and not sentence.inverted:
        sentence.last = "give"  # "I have him grabbed"
    part = "given" if sentence.last == "give" else "object"
    if person := _as_an_object(sentence, mention):
        _describe(sentence, mention, person, part)
        return
    before = sentence.behind()
    if mention.pronoun == "me" and isinstance(before, Item):
        after_a_state = sentence.last in ("state", "scene", "outcome") and before.kind in _NO_VERBS
        if after_a_state and not sentence.next_is("and", "too", "is", "being"):
            # Something is done to "me" here, and the words do not say what.
            sentence.found.unread += mention.items
        elif before.unknown and sentence.next_is("is"):
            return  # "the cultist below me is prone"
    _subject(sentence, mention)


def _as_an_object(sentence: Sentence, mention: Mention) -> Person | None:
    """None if it can only be a subject."""
    remark, last = sentence.open, sentence.last
    # In "attack melee attacker prone", the attacker is not what is attacked.
    names_the_doers_side = mention.head.entry.who == f"side {sentence.main_question.subject}" and not mention.article
    if mention.head.text in SUBJECT_ONLY or (names_the_doers_side and last == "verb"):
        return None
    if remark:
        passive = bool(remark.other) and not remark.holders
        if last in ("by", "from") and (passive or _done_by(sentence, remark)):
            return _doer_of(sentence, remark, mention)
        if last in ("verb", "at", "from", "by") and not passive:
            return _object_of(sentence, remark, mention)
    if last in ("at", "give", "transitive", "by", "from"):
        return _after_preposition(sentence, mention)
    return None


def _doer_of(sentence: Sentence, remark: Remark, mention: Mention) -> Person:
    person = sentence.crowd.meet(mention, [remark.other] if remark.other else [], as_object=True)
    remark.holders, remark.linked = [person], True
    person.acts = bool(remark.item.entry.asks)
    sentence.open = None
    return person


def _object_of(sentence: Sentence, remark: Remark, mention: Mention) -> Person:
    person = remark.other = sentence.crowd.meet(mention, remark.holders, as_object=True)
    person.acts |= bool(remark.item.entry.asks)
    remark.holders = [each for each in remark.holders if each is not person]
    sentence.open = None
    return person


def _aimed_at_the_owner(sentence: Sentence) -> bool:
    remarks = sentence.found.remarks
    return bool(remarks and sentence.topic) and remarks[-1].other is sentence.topic[0]


def _owned_object(sentence: Sentence, mention: Mention) -> None:
    """In "I stab the orc's friend", it is not the orc who is stabbed."""
    remark, owner = sentence.found.remarks[-1], sentence.topic[0]
    person = remark.other = sentence.crowd.meet(mention, [owner, *remark.holders], as_object=True)
    person.owner, person.new, person.another = owner, True, True
    person.acts, owner.acts = owner.acts, False
    _describe(sentence, mention, person, "object")


def _has_it(sentence: Sentence, mention: Mention) -> None:
    """In "no darkvision, but he has it", he has the last thing that anyone could have."""
    had = [each for each in sentence.found.remarks if describes(each.item) and each.item.entry.listed]
    if not had or had[-1].holders == sentence.subject:
        return sentence.leave_unread(mention.head)
    had[-1].holders = had[-1].holders or [sentence.crowd.speaker]
    sentence.remark(had[-1].item, sentence.subject, True)
    return sentence.played("state")


def _done_by(sentence: Sentence, remark: Remark) -> bool:
    """Whether the coming noun does the deed, as in "an attack from the orc"."""
    return not remark.linked and remark.item.entry.asks == sentence.main_question.id


def _after_preposition(sentence: Sentence, mention: Mention) -> Person:
    found, preposition = sentence.found, sentence.word_before()
    person = sentence.crowd.meet(mention, sentence.subject, as_object=True)
    if preposition in ("at", "against"):
        found.aimed_at.append(person)
    if mention.pronoun == "me":
        found.aimed_at_speaker |= preposition in ("at", "against", "toward")
    elif preposition in ("against", "from"):
        found.opposed[person] = preposition
    remark = found.remarks[-1] if found.remarks else None
    if remark and sentence.last == "transitive":
        remark.holders, remark.other = [person], next(iter(remark.holders), None)
    elif remark and sentence.before_last in ("state", "outcome") and not remark.other:
        remark.other = person
    return person


def _subject(sentence: Sentence, mention: Mention) -> None:
    last = sentence.last
    relative = last in ("object", "subject", "who") and bool(sentence.topic) and sentence.topic[0].name != ""
    gap = sentence.topic[0] if relative and _gapped(sentence) else None
    # After "the fighter and the rogue", the first stands for "they".
    if mention.pronoun == "they" and len(sentence.main) > 1:
        person = sentence.main[0]
    else:
        person = sentence.crowd.meet(mention, _who_it_is_not(sentence, mention, gap), as_object=False)
    person.passer_by |= person.new and sentence.deed_seen and last in ("with", "while")
    if owner := _owner_of(sentence, person):
        person.owner, person.new = owner, True
    denial, sentence.denial = sentence.denial, []
    sentence.bare &= last not in ("is", "has", "does")
    if last not in ("group", "inversion", "owner"):
        sentence.close()
    sentence.denial = [*denial, mention.head] if mention.pronoun == "neither" else denial
    _speakers_lead(sentence, mention, last)
    sentence.subject = [*sentence.subject, person] if last == "group" else [person]
    sentence.gap, sentence.outer = gap, [gap] if gap else []
    sentence.bare = sentence.has_subject = True
    if not gap and last not in ("with", "while"):
        sentence.main = sentence.subject
    _describe(sentence, mention, person, "subject")
    sentence.topic = sentence.described = sentence.subject


def _who_it_is_not(sentence: Sentence, mention: Mention, gap: Person | None) -> list[Person]:
    others = []
    if gap:
        others.append(gap)
    elif sentence.last == "group":
        others += sentence.subject
    if mention.pronoun:  # in "he attacks the zombie", he is not the zombie
        others += sentence.crowd.known(part for part in sentence.rest_of_clause() if isinstance(part, Mention))
    return others


def _owner_of(sentence: Sentence, person: Person) -> Person | None:
    """The orc, in "the orc's friend" and in "the orc has two friends"."""
    if sentence.last == "owner":
        return next(iter(sentence.topic), None)
    if sentence.last != "has" or person.who != "friend" or not sentence.subject:
        return None
    owner = sentence.subject[0]
    return None if owner.friendly or owner.who == "hero" else owner


def _speakers_lead(sentence: Sentence, mention: Mention, last: str) -> None:
    """Opening states are the speaker's in "poisoned but he's prone" and "blind and I have a bow"."""
    joint = "and" if mention.pronoun == "i" else "but"
    is_the_first_named = not sentence.found.mentions
    if is_the_first_named and last == joint and sentence.next_is("is", "'s", "has", "can"):
        sentence.own_leading_states([sentence.crowd.speaker])


def _gapped(sentence: Sentence) -> bool:
    """Whether a verb with no object follows, as in "the orc he is fighting"."""
    ahead = sentence.parts[sentence.place + 1 : sentence.place + 7]
    kinds = [part.kind for part in ahead if part.kind not in ("is", "'s", "not", "can", "filler", "at")]
    first = ahead[0] if ahead else None
    if isinstance(first, Item) and _may_be_a_past_verb(first):
        kinds[0] = "verbs"  # "the orc I blinded", "the guard she insulted"
    return kinds[:1] in (["verbs"], ["links"]) and kinds[1:2] != ["mention"]


def _may_be_a_past_verb(item: Item) -> bool:
    return (describes(item) or item.unknown) and item.first.endswith("ed")


def _describe(sentence: Sentence, mention: Mention, person: Person, part: str) -> None:
    sentence.found.mentions.append((mention, person))
    if mention.head.kind == "unclear" and not (mention.by_name or mention.by_trade):
        sentence.found.unread.append(mention.head)
    denial, bare, inverted, sentence.denial = sentence.denial, sentence.bare, sentence.inverted, []
    for item in mention.adjectives:
        if item.kind == "not":
            sentence.denial = [item]
        elif item.kind == "words":
            sentence.remark(item, [person], True)
            bare = False
        elif item.kind in ("unclear", "verbs"):
            sentence.leave_unread(item)
    sentence.denial, sentence.bare, sentence.inverted, sentence.topic = denial, bare, inverted, [person]
    sentence.played(part)
