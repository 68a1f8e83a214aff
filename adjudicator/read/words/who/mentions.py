"""The part that each person plays in a clause: subject, object, or doer of a passive."""

from ..scan import Item
from .people import Mention, Person, describes
from .remarks import Remark
from .sentence import SUBJECT_ONLY, Sentence


def meet(sentence: Sentence, mention: Mention) -> None:
    remark, last = sentence.open, sentence.last
    if last == "is" and mention.article and len(sentence.subject) == 1 and not remark and not sentence.inverted:
        sentence.crowd.call(mention, sentence.subject[0])
        sentence.bare = False
        return _describe(sentence, mention, sentence.subject[0], "object")
    before = sentence.parts[sentence.place - 1]
    if (
        isinstance(before, Item)
        and before.text == "as"
        and mention.article == "a"
        and not sentence.next_is("verbs", "is", "has", "links")
    ):
        sentence.subject = sentence.main = sentence.main or [sentence.crowd.speaker]
        sentence.crowd.call(mention, sentence.subject[0])
        return _describe(sentence, mention, sentence.subject[0], "subject")
    if last == "has" and mention.pronoun == "it" and not sentence.inverted:
        return _has_it(sentence, mention)
    if last == "owner" and sentence.before_last == "object" and _aimed_at_the_owner(sentence):
        return _owned_object(sentence, mention)
    if last == "for":
        owned = sentence.found.remarks[-1]
        _subject(sentence, mention)
        owned.holders, owned.linked, sentence.open, sentence.bare = sentence.subject, True, remark, False
        return None
    after = sentence.ahead()
    if last == "has" and not sentence.inverted and isinstance(after, Item) and describes(after):
        last = sentence.last = "give"  # "I have him grabbed"
    # In "attack melee attacker prone", the attacker is not what is attacked.
    doer = mention.head.entry.who == f"side {sentence.main_question.subject}" and last == "verb" and not mention.article
    can_follow = mention.head.text not in SUBJECT_ONLY and not doer
    passive = bool(remark and not remark.holders and remark.other)
    if remark and can_follow and last in ("by", "from") and (passive or _done_by(sentence, remark)):
        person = sentence.crowd.meet(mention, [remark.other] if remark.other else [], True)
        remark.holders, remark.linked, person.acts = [person], True, bool(remark.item.entry.asks)
        sentence.open = None
    elif remark and can_follow and not passive and last in ("verb", "at", "from", "by"):
        person = remark.other = sentence.crowd.meet(mention, remark.holders, True)
        person.acts |= bool(remark.item.entry.asks)
        remark.holders = [each for each in remark.holders if each is not person]
        sentence.open = None
    elif can_follow and last in ("at", "give", "transitive", "by", "from"):
        person = sentence.crowd.meet(mention, sentence.subject, True)
        if isinstance(before, Item) and before.text in ("at", "against"):
            sentence.found.aimed_at.append(person)
        sentence.found.aimed_at_speaker |= (
            mention.pronoun == "me" and isinstance(before, Item) and before.text in ("at", "against", "toward")
        )
        if isinstance(before, Item) and before.text in ("against", "from") and mention.pronoun != "me":
            sentence.found.opposed[person] = before.text
        _after_preposition(sentence, person)
    else:
        # Something is done to "me" here, and the words do not say what.
        if (
            mention.pronoun == "me"
            and sentence.place
            and last in ("state", "scene", "outcome")
            and before.kind in ("words", "things", "outcomes")
        ):
            sentence.found.unread += mention.items * (not sentence.next_is("and", "too", "is", "being"))
        elif mention.pronoun == "me" and isinstance(before, Item) and before.unknown and sentence.next_is("is"):
            return None  # "the cultist below me is prone"
        return _subject(sentence, mention)
    return _describe(sentence, mention, person, "given" if last == "give" else "object")


def _aimed_at_the_owner(sentence: Sentence) -> bool:
    remarks = sentence.found.remarks
    return bool(remarks and sentence.topic) and remarks[-1].other is sentence.topic[0]


def _owned_object(sentence: Sentence, mention: Mention) -> None:
    """In "I stab the orc's friend", it is not the orc who is stabbed."""
    remark, owner = sentence.found.remarks[-1], sentence.topic[0]
    person = remark.other = sentence.crowd.meet(mention, [owner, *remark.holders], True)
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


def _after_preposition(sentence: Sentence, person: Person) -> None:
    remark = sentence.found.remarks[-1] if sentence.found.remarks else None
    if remark and sentence.last == "transitive":
        remark.holders, remark.other = [person], next(iter(remark.holders), None)
    elif remark and sentence.before_last in ("state", "outcome") and not remark.other:
        remark.other = person


def _subject(sentence: Sentence, mention: Mention) -> None:
    last, owner = sentence.last, sentence.topic[0] if sentence.last == "owner" and sentence.topic else None
    relative = last in ("object", "subject", "who") and bool(sentence.topic) and sentence.topic[0].name != ""
    gap = sentence.topic[0] if relative and _gapped(sentence) else None
    beside = [gap] if gap else sentence.subject if last == "group" else []
    if mention.pronoun:  # in "he attacks the zombie", he is not the zombie
        beside = [
            *beside,
            *sentence.crowd.known(part for part in sentence.rest_of_clause() if isinstance(part, Mention)),
        ]
    # After "the fighter and the rogue", the first stands for "they".
    means_the_pair = mention.pronoun == "they" and len(sentence.main) > 1
    person = sentence.main[0] if means_the_pair else sentence.crowd.meet(mention, beside, False)
    person.passer_by |= person.new and sentence.deed_seen and last in ("with", "while")
    if last == "has" and person.who == "friend" and sentence.subject and not sentence.subject[0].friendly:
        owner = sentence.subject[0] if sentence.subject[0].who != "hero" else None  # "he has two friends"
    if owner:
        person.owner, person.new = owner, True
    denial, sentence.denial = sentence.denial, []
    sentence.bare &= last not in ("is", "has", "does")
    if last not in ("group", "inversion", "owner"):
        sentence.close()
    sentence.denial = [*denial, *[mention.head] * (mention.pronoun == "neither")]
    _speakers_lead(sentence, mention, last)
    sentence.subject = [*sentence.subject, person] if last == "group" else [person]
    sentence.gap, sentence.outer, sentence.bare, sentence.has_subject = gap, [gap] if gap else [], True, True
    if not gap and last not in ("with", "while"):
        sentence.main = sentence.subject
    _describe(sentence, mention, person, "subject")
    sentence.topic = sentence.described = sentence.subject


def _speakers_lead(sentence: Sentence, mention: Mention, last: str) -> None:
    """Opening states are the speaker's in "poisoned but he's prone" and "blind and I have a bow"."""
    mine = mention.pronoun == "i"
    if (
        not sentence.found.mentions
        and sentence.next_is("is", "'s", "has", "can")
        and last == ("and" if mine else "but")
    ):
        sentence.own_leading_states([sentence.crowd.speaker])


def _gapped(sentence: Sentence) -> bool:
    """Whether a verb with no object follows, as in "the orc he is fighting"."""
    ahead = sentence.parts[sentence.place + 1 : sentence.place + 7]
    kinds = [part.kind for part in ahead if part.kind not in ("is", "'s", "not", "can", "filler", "at")]
    first = ahead[0] if ahead else None
    if isinstance(first, Item) and (describes(first) or first.unknown) and first.words[0].text.endswith("ed"):
        kinds[0] = "verbs"  # "the orc I blinded", "the guard she insulted"
    return kinds[:1] in (["verbs"], ["links"]) and kinds[1:2] != ["mention"]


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
