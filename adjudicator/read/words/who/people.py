"""Who is spoken of: noun phrases, and what each pronoun points back to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ..scan import Item, plain_item
from ..vocabulary.english import IRREGULAR_PAST
from ..vocabulary.entry import OWNERS

_PRONOUNS = (
    "i",
    "me",
    "we",
    "both",
    "neither",
    "he",
    "it",
    "they",
    "him",
    "her",
    "each-other",
    "someone-else",
    "nobody",
)

_INDEFINITE = ("something", "anything", "whatever", "whoever")
_OPENERS = ("stop", "pause", "and", "but", "if", "while", "so", "that", "who")
_VERBS_OF_BEING = ("is", "'s", "has", "get", "not")


@dataclass(eq=False)
class Person:
    """`who` is a people entry's, or: speaker, we, both, pronoun, unsure, or "side NAME"."""

    who: str
    name: str = ""
    count: int | None = 1  # None: several
    new: bool = False  # "a guy" or "another guy", who is nobody mentioned so far
    owner: "Person | None" = None
    another: bool = False  # said to be none of those mentioned so far
    passer_by: bool = False  # "I shoot with an orc beside me": not the one shot at
    by_name: bool = False
    acts: bool = False  # does, or suffers, the deed asked about

    @property
    def friendly(self) -> bool:
        return self.who in ("speaker", "we") or (self.who == "friend" and not self.owner)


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
        return self.head.kind == "unclear" and self.head.words[0].capital and not self.article and not self.owner

    @property
    def by_trade(self) -> bool:
        """An unknown noun that is made like "smuggler" or "duellist", and so is somebody and nothing more."""
        return self.head.kind == "unclear" and self.head.text.endswith(("er", "or", "ist", "man", "ian", "ant"))

    @property
    def pronoun(self) -> str:
        return self.head.kind if self.head.kind in _PRONOUNS else ""


def describes(item: Item) -> bool:
    return item.kind == "words" and item.entry.personal


def gather(items: Sequence[Item]) -> list[Item | Mention]:
    """The items, with each noun phrase made one."""
    parts: list[Item | Mention] = []
    for item, after in zip(items, [*items[1:], None], strict=False):
        last = parts[-1] if parts else None
        owns = after and not after.article and (after.kind in ("things", "people", "outcomes") or after.numbers)
        if item.kind == "people":
            if isinstance(last, Mention) and _compound(last, item):
                last.items.append(item)
                last.head = item if last.head.entry.who in ("anyone", "hero") or item.form else last.head
            else:
                parts.append(_noun(item, parts))
        elif item.text == "other" and item.article and (not after or after.kind in ("stop", "pause")):
            parts.append(Mention(plain_item("each-other", item.words), [item]))
        elif item.text == "neither" and after and after.kind == "words":
            parts.append(plain_item("not", item.words))
        elif item.kind in _PRONOUNS and not (item.kind == "her" and owns) and not _counts(item, last, after):
            parts.append(Mention(item, [item]))
        elif _stands_for_someone(item, last, after) or _named_before(item, parts) or _named_later(item, items):
            parts.append(_noun(item, parts))
        elif item.kind != "both" or not _after_several(parts):
            parts.append(item)
    return parts


def _stands_for_someone(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    """As in "the prone one", or an unknown noun where only a creature would stand. That noun is still unread."""
    acted_on = bool(last and last.kind in ("verbs", "links", "from", "at", "by"))
    if item.text in ("something", "thing") and (
        acted_on or item.article or (isinstance(last, Item) and describes(last))
    ):
        return True
    if item.text in _INDEFINITE and after and not after.article:
        opens = not last or last.kind in _OPENERS
        acts = (after.kind == "verbs" and after.form in ("s", "ing", "past")) or after.kind in ("is", "'s")
        return after.kind in ("that", "who") or (describes(after) and not after.numbers) or (opens and acts)
    if item.text == "1" and last and last.kind in ("verbs", "another") and not (after and after.text == "of"):
        return item.kind == "number" and not (after and after.kind in ("people", "things", "unclear"))
    if (item.kind != "unclear" and item.text != "1") or len(item.words) > 1:
        return False
    acts_next = bool(after and after.unknown and after.text.endswith(("s", "ed")) and not after.words[0].capital)
    if after and not after.article and after.kind in ("people", "unclear", "things"):
        return acts_next and _is_a_name(item, last, after)
    if isinstance(last, Item) and describes(last) and not item.article:
        return bool(last.article) or (item.kind == "unclear" and bool(after and after.kind == "verbs"))
    if item.kind != "unclear":
        return False
    if _is_a_name(item, last, after):
        return True
    if not last or last.kind in ("stop", "pause", "and") or (last.kind in _OPENERS and item.words[0].capital):
        if after and after.kind in ("is", "'s", "has", "get", "links"):
            return bool(item.article) or item.words[0].capital
        return bool(after and after.kind == "verbs" and (item.article or after.form == "s" or item.words[0].capital))
    return isinstance(last, Item) and item.article == "the" and last.kind == "verbs" and bool(last.entry.asks)


def _is_a_name(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    """A capital tells only inside a sentence. At its start, the next word has to be something that people do."""
    if not item.spelt_as_a_name:
        return False
    if last and last.kind in ("verbs", "links", "at", "by", "does", "is", "can", "give"):
        return not (after and after.words[0].capital and after.text != "i")
    if not after:
        return False
    if last and last.kind not in _OPENERS:  # "After the march Tess has ..."
        return after.kind == "has" and last.kind not in ("has", "with", "holding", *OWNERS)
    third_person = after.words[0].text.endswith(("s", "ed")) or after.words[0].text in IRREGULAR_PAST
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
    return not (last.pronoun or item.article or sides or last.head.form)


def _counts(item: Item, last: Item | Mention | None, after: Item | None) -> bool:
    """Whether "both" only counts people who are named beside it."""
    named_next = bool(after and (after.kind in OWNERS or (after.kind == "people" and after.form)))
    return item.kind == "both" and (named_next or (item.text == "both" and _after_several([last] if last else [])))


def _after_several(parts: Sequence[Item | Mention]) -> bool:
    return bool(parts) and parts[-1].kind in ("mention", "is", "'s", "has", "not")


def _noun(head: Item, parts: list[Item | Mention]) -> Mention:
    """Takes what belongs to the noun off the end of `parts`."""
    mention = Mention(head, [head], article=head.article)
    if not head.article and (start := _adjectives_start(parts)) < len(parts):
        mention.adjectives = [each for each in parts[start:] if isinstance(each, Item)]
        mention.article = mention.adjectives[0].article
        del parts[start:]
    while parts and isinstance(item := parts[-1], Item) and (not mention.article or item.kind == "both"):
        if item.kind in OWNERS and not mention.owner:
            mention.owner = item.kind
        elif item.kind == "another":
            mention.another = True
        elif mention.count is None and (item.kind in ("number", "both") or item.text == "no"):
            mention.count = item.numbers[0] if item.numbers else 2 * (item.kind == "both")
        elif item.text == "of" and parts[-2:-1] and parts[-2].kind == "number":
            pass
        else:
            break
        mention.article = item.article
        mention.items.insert(0, item)
        parts.pop()
    return mention


def _adjectives_start(parts: Sequence[Item | Mention]) -> int:
    """Where the words start that describe the coming noun, and not whoever was spoken of before it."""
    start = place = len(parts)
    usual = False
    while place and isinstance(item := parts[place - 1], Item):
        place -= 1
        verb = item.kind == "verbs" and item.form in ("ing", "past") and item.article
        if verb or (describes(item) and not item.numbers) or (item.kind == "unclear" and len(item.words) == 1):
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
    taken = before and (before.kind in _VERBS_OF_BEING or (isinstance(before, Mention) and not before.adjectives))
    return len(parts) if taken or usual else start


class Crowd:
    """Everyone mentioned so far."""

    def __init__(self) -> None:
        self.speaker = Person("speaker")
        self.speaker_named = False
        self.everyone: list[Person] = []
        self._recent: list[Person] = []
        self._named: dict[str, Person] = {}
        self._she: Person | None = None
        self._it: list[Person] = []

    def call(self, mention: Mention, person: Person) -> None:
        """After "I'm a rogue", the rogue is the speaker."""
        self._named[mention.head.text] = person

    def known(self, mentions: Iterable[Mention]) -> list[Person]:
        """Those of them who have been spoken of by the same noun."""
        return [
            self._named[each.head.text] for each in mentions if each.head.text in self._named and each.article == "the"
        ]

    def meet(self, mention: Mention, beside: Sequence[Person], as_object: bool) -> Person:
        """`beside` are the others in the same clause, whom a pronoun cannot mean."""
        pronoun = mention.pronoun
        if pronoun in ("i", "me"):
            self.speaker_named = True
            return self.speaker
        if pronoun in ("we", "both", "neither", "each-other"):
            return Person("we" if pronoun == "we" else "both")
        if pronoun in ("someone-else", "nobody"):
            return self.seen(Person("anyone", count=int(pronoun != "nobody"), new=True, another=True))
        if pronoun:
            return self.point(mention.head.text, beside, as_object)
        who, name = mention.head.entry.who or "anyone", mention.head.text
        who = "hero" if mention.by_name else who
        owner = self.point("his", (), False) if mention.owner in ("his", "her") else None
        if mention.owner == "my" and who in ("hero", "monster", "anyone"):
            who = "friend"
        new = mention.another or mention.article in ("a", "an") or mention.count is not None
        person = None if new or owner else self._named.get(name)
        if not person or person in beside:
            count = None if mention.count is None and mention.head.form else mention.count
            count = 1 if count is None and not mention.head.form else count
            person = self._named[name] = Person(who, name, count, new or bool(owner), owner, mention.another)
            person.by_name = mention.by_name
        return self.seen(person)

    def point(self, pronoun: str, beside: Sequence[Person], as_object: bool) -> Person:
        """Whoever was once "she" stays so, and is never "he". What was once "it" is neither, if anyone else can be."""
        someone_else = any(each not in (*self._it, *beside) and each.count == 1 for each in self._recent)
        things = self._it if someone_else else []
        if pronoun in ("he", "him", "his"):
            return self._nearest(pronoun, beside, as_object, [*things, self._she] if self._she else things)
        if pronoun not in ("she", "her"):
            person = self._nearest(pronoun, beside, as_object, ())
            surely_a_thing = pronoun == "it" and person.who in ("pronoun", "monster")
            self._it += [person] * surely_a_thing
            return person
        if self._she and self._she not in beside:
            return self.seen(self._she)
        person = self._nearest(pronoun, beside, as_object, things)
        self._she = self._she or (person if person.who != "unsure" else None)
        return person

    def _nearest(self, pronoun: str, beside: Sequence[Person], as_object: bool, barred: Sequence[Person]) -> Person:
        pool = [each for each in reversed(self._recent) if each not in (*beside, *barred) and each.count != 0]
        if pronoun == "it" or (as_object and all(each.friendly for each in beside)):
            pool = [each for each in pool if not each.friendly]
            pool = [each for each in pool if each.who != "hero"] or pool
        if pronoun in ("they", "them", "their"):
            pool = [each for each in pool if each.count != 1] or pool
        else:
            pool = [each for each in pool if each.count == 1]
        # Nobody calls a nameless guard "she" while there is someone with a name to mean.
        named = [each for each in pool if each.by_name]
        if pronoun in ("she", "her") and len(named) == 1:
            return self.seen(named[0])
        if not pool:
            return self.seen(Person("pronoun"))
        # In "a wolf bites the cleric, with another wolf next to him", he is the one who is no wolf.
        unlike = [each for each in pool if each.who != "monster"]
        beside_a_monster = as_object and beside and all(each.who == "monster" or each.owner for each in beside)
        if pronoun in ("him", "her") and beside_a_monster and len(unlike) == 1 and unlike[0].who == "hero":
            return self.seen(unlike[0])
        rivals = [each for each in pool[1:] if each.who != "pronoun" or each.acts]
        likely_rival = any(each.acts or (each.by_name and pronoun == "he") for each in rivals)
        if rivals and (pool[0].friendly or pool[0].who == "hero" or likely_rival):
            return Person("unsure")
        return self.seen(pool[0])

    def seen(self, person: Person) -> Person:
        if person is not self.speaker:
            self.everyone += [person] * (person not in self.everyone)
            self._recent = [*(each for each in self._recent if each is not person), person]
        return person
