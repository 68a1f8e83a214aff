"""The words that stand for somebody, gathered into noun phrases."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..scan import Item, plain_item
from ..vocabulary.english import IRREGULAR_PAST
from ..vocabulary.entry import OWNERS, PERSONS

_PRONOUNS = frozenset({*PERSONS, "each-other"} - {"people"})
_INDEFINITE = ("something", "anything", "whatever", "whoever")
_OPENERS = ("stop", "pause", "and", "but", "if", "while", "so", "that", "who")
_VERBS_OF_BEING = ("is", "'s", "has", "get", "not")
_NOUNS = ("people", "things", "unclear")


@dataclass
class Mention:
    head: Item
    items: list[Item]  # all but the adjectives
    adjectives: list[Item] = field(default_factory=list)
    owner: str = ""
    count: int | None = None
    another: bool = False
    article: str = ""

    @property
    def kind(self) -> str:
        return "mention"

    @property
    def by_name(self) -> bool:
        """An unknown word with a capital and no article, as in "Brenna shoots"."""
        stands_alone = not (self.article or self.owner)
        return self.head.kind == "unclear" and self.head.words[0].capital and stands_alone

    @property
    def by_trade(self) -> bool:
        """An unknown noun that is made like "smuggler" or "duellist", and so is somebody and nothing more."""
        return self.head.kind == "unclear" and self.head.text.endswith(("er", "or", "ist", "man", "ian", "ant"))

    @property
    def pronoun(self) -> str:
        return self.head.kind if self.head.kind in _PRONOUNS else ""


def describes(item: Item) -> bool:
    return item.kind == "words" and item.entry.personal


def is_a_plain_state(item: Item) -> bool:
    return describes(item) and not item.numbers


def gather(items: Sequence[Item]) -> list[Item | Mention]:
    """The items, with each noun phrase made one."""
    parts: list[Item | Mention] = []
    for item, after in zip(items, [*items[1:], None], strict=False):
        last = parts[-1] if parts else None
        ends_a_clause = not after or after.kind in ("stop", "pause")
        if item.kind == "people":
            if isinstance(last, Mention) and _compound(last, item):
                last.items.append(item)
                last.head = item if last.head.entry.who in ("anyone", "hero") or item.form else last.head
            else:
                parts.append(_noun(item, parts))
        elif item.text == "other" and item.article and ends_a_clause:
            parts.append(Mention(plain_item("each-other", item.words), [item]))
        elif item.text == "neither" and _is_one_of(after, "words"):
            parts.append(plain_item("not", item.words))
        elif item.kind in _PRONOUNS and not _owns(item, last, after) and not _counts(item, last, after):
            parts.append(Mention(item, [item]))
        elif _stands_for_someone(item, last, after) or _named_before(item, parts) or _named_later(item, items):
            parts.append(_noun(item, parts))
        elif item.kind != "both" or not _after_several(last):
            parts.append(item)
    return parts


def _is_one_of(part: Item | Mention | None, *kinds: str) -> bool:
    return part is not None and part.kind in kinds


def _owns(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    """As "her" does in "her bow" and in "on her attack"."""
    if item.kind != "her" or not after or after.article:
        return False
    if after.kind == "verbs" and after.form != "ing":
        return isinstance(last, Item) and last.words[-1].text in ("on", "for", "with", "during")
    return after.kind in ("things", "people", "outcomes") or bool(after.numbers)


def _stands_for_someone(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    """As in "the prone one", or an unknown noun where only a creature would stand. That noun is still unread."""
    described = isinstance(last, Item) and describes(last)
    acted_on = _is_one_of(last, "verbs", "links", "from", "at", "by")
    if item.text in ("something", "thing") and any((acted_on, item.article, described)):
        return True
    if item.text in _INDEFINITE and after and not after.article:
        return _is_told_of(last, after)
    one_of_them = after is not None and after.text == "of"
    if item.text == "1" and _is_one_of(last, "verbs", "another") and not one_of_them:
        return item.kind == "number" and not _is_one_of(after, *_NOUNS)
    may_be_a_noun = len(item.words) == 1 and (item.kind == "unclear" or item.text == "1")
    if not may_be_a_noun:
        return False
    if after and not after.article and after.kind in _NOUNS:
        return _may_be_a_verb(after) and _is_a_name(item, last, after)
    if last and described and not item.article:
        return bool(last.article) or (item.kind == "unclear" and _is_one_of(after, "verbs"))
    return item.kind == "unclear" and (_is_a_name(item, last, after) or _is_a_subject_or_object(item, last, after))


def _is_told_of(last: Item | Mention | None, after: Item) -> bool:
    """As in "something that bites", "anything prone" and "whatever is there"."""
    if after.kind in ("that", "who") or is_a_plain_state(after):
        return True
    opens = not last or last.kind in _OPENERS
    acts = after.kind == "verbs" and after.form in ("s", "ing", "past")
    return opens and (acts or after.kind in ("is", "'s"))


def _may_be_a_verb(item: Item) -> bool:
    return item.unknown and item.text.endswith(("s", "ed")) and not item.words[0].capital


def _is_a_subject_or_object(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    capital = item.words[0].capital
    openers = _OPENERS if capital else ("stop", "pause", "and")
    after_chatter = capital and isinstance(last, Item) and last.words[-1].text in ("so", "ok", "okay")
    if last and last.kind not in openers and not after_chatter:
        after_a_deed = isinstance(last, Item) and last.kind == "verbs" and bool(last.entry.asks)
        return after_a_deed and item.article == "the"
    surely_a_noun = capital or bool(item.article)
    if after and after.kind == "verbs":
        return surely_a_noun or after.form == "s"
    return surely_a_noun and _is_one_of(after, "is", "'s", "has", "get", "links")


def _is_a_name(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    """A capital tells only inside a sentence. At its start, the next word has to be something that people do."""
    if not item.spelt_as_a_name:
        return False
    if _is_one_of(last, "verbs", "links", "at", "by", "does", "is", "can", "give"):
        return not (after and after.words[0].capital and after.text != "i")
    if not after:
        return False
    if last and last.kind not in _OPENERS:  # "After the march Tess has ..."
        return after.kind == "has" and last.kind not in ("has", "with", "holding", *OWNERS)
    third_person = after.first.endswith(("s", "ed")) or after.first in IRREGULAR_PAST
    return after.kind in ("wants", "can", "does", "'s") or (third_person and not after.article)


def _named_before(item: Item, parts: Sequence[Item | Mention]) -> bool:
    return item.kind == "unclear" and any(isinstance(each, Mention) and each.head.text == item.text for each in parts)


def _named_later(item: Item, items: Sequence[Item]) -> bool:
    """As Lio is in "Lio and the orc are prone. Lio stabs it"."""
    if not item.spelt_as_a_name:
        return False
    later = (place for place, each in enumerate(items[:-1]) if each.text == item.text and each is not item)
    return any(items[place + 1].kind == "verbs" and items[place + 1].form == "s" for place in later)


def _compound(last: Mention, item: Item) -> bool:
    """Whether two nouns name one creature, as in "goblin archer"."""
    sides = last.head.entry.who.startswith("side") and item.entry.who.startswith("side")
    first_is_complete = last.pronoun or last.head.form
    return not (first_is_complete or item.article or sides)


def _counts(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    """Whether "both" only counts people who are named beside it."""
    if item.kind != "both":
        return False
    plural_next = after is not None and after.kind == "people" and bool(after.form)
    if plural_next or _is_one_of(after, *OWNERS):
        return True
    return item.text == "both" and _after_several(last)


def _after_several(last: Item | Mention | None) -> bool:
    return _is_one_of(last, "mention", "is", "'s", "has", "not")


def _noun(head: Item, parts: list[Item | Mention]) -> Mention:
    """Takes what belongs to the noun off the end of `parts`."""
    mention = Mention(head, [head], article=head.article)
    if not head.article and (start := _adjectives_start(parts)) < len(parts):
        mention.adjectives = [each for each in parts[start:] if isinstance(each, Item)]
        mention.article = mention.adjectives[0].article
        del parts[start:]
    while parts and isinstance(item := parts[-1], Item):
        if mention.article and item.kind != "both":
            break
        if item.kind in OWNERS and not mention.owner:
            mention.owner = item.kind
        elif item.kind == "another":
            mention.another = True
        elif mention.count is None and (count := _count_in(item)) is not None:
            mention.count = count
        elif item.text == "of" and parts[-2:-1] and parts[-2].kind == "number":
            pass
        else:
            break
        mention.article = item.article
        mention.items.insert(0, item)
        parts.pop()
    return mention


def _count_in(item: Item) -> int | None:
    if item.kind == "number":
        return item.numbers[0]
    if item.kind == "both":
        return 2
    return 0 if item.text == "no" else None


def _may_be_an_adjective(item: Item) -> bool:
    participle = item.kind == "verbs" and item.form in ("ing", "past") and bool(item.article)
    unclear_word = item.kind == "unclear" and len(item.words) == 1
    return participle or is_a_plain_state(item) or unclear_word


def _adjectives_start(parts: Sequence[Item | Mention]) -> int:
    """Where the words start that describe the coming noun, and not whoever was spoken of before it."""
    start = place = len(parts)
    usual = False
    while place and isinstance(item := parts[place - 1], Item):
        place -= 1
        if _may_be_an_adjective(item):
            start, usual = place, usual or bool(item.entry.usually)
            if item.article:
                return start
        elif item.kind not in ("and", "pause", "but", "not") or start == len(parts):
            break
    if place < start and parts[place].kind in (*OWNERS, "number", "another", "at", "verbs") and not usual:
        return start
    # With nothing to mark where the phrase starts, it reaches back only to the nearest "and" or comma.
    joins = [at for at in range(start, len(parts)) if parts[at].kind in ("and", "pause", "but")]
    if joins and start and parts[start - 1].kind not in ("stop", "pause"):
        start = joins[-1] + 1
    before = parts[start - 1] if start else None
    after_a_plain_noun = isinstance(before, Mention) and not before.adjectives
    taken = after_a_plain_noun or _is_one_of(before, *_VERBS_OF_BEING)
    return len(parts) if taken or usual else start
