"""Who is spoken of, and what each pronoun points back to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .nouns import Mention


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
        owner = self.point("his", (), as_object=False) if mention.owner in ("his", "her") else None
        if mention.owner == "my" and who in ("hero", "monster", "anyone"):
            who = "friend"
        new = mention.another or mention.article in ("a", "an") or mention.count is not None
        person = None if new or owner else self._named.get(name)
        if not person or person in beside:
            is_one = mention.count is None and not mention.head.form
            person = self._named[name] = Person(
                who=who,
                name=name,
                count=1 if is_one else mention.count,
                new=new or bool(owner),
                owner=owner,
                another=mention.another,
                by_name=mention.by_name,
            )
        return self.seen(person)

    def point(self, pronoun: str, beside: Sequence[Person], as_object: bool) -> Person:
        """Whoever was once "she" stays so, and is never "he". What was once "it" is neither, if anyone else can be."""
        someone_else = any(each not in (*self._it, *beside) and each.count == 1 for each in self._recent)
        things = self._it if someone_else else []
        if pronoun in ("he", "him", "his"):
            return self._nearest(pronoun, beside, as_object, [*things, self._she] if self._she else things)
        if pronoun not in ("she", "her"):
            person = self._nearest(pronoun, beside, as_object, ())
            if pronoun == "it" and person.who in ("pronoun", "monster"):
                self._it.append(person)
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
        beside_a_monster = bool(beside) and all(each.who == "monster" or each.owner for each in beside)
        is_him_or_her = as_object and pronoun in ("him", "her")
        if is_him_or_her and beside_a_monster and [each.who for each in unlike] == ["hero"]:
            return self.seen(unlike[0])
        rivals = [each for each in pool[1:] if each.who != "pronoun" or each.acts]
        likely_rival = any(each.acts or (each.by_name and pronoun == "he") for each in rivals)
        nearest_is_ours = pool[0].friendly or pool[0].who == "hero"
        if rivals and (nearest_is_ours or likely_rival):
            return Person("unsure")
        return self.seen(pool[0])

    def seen(self, person: Person) -> Person:
        if person is not self.speaker:
            if person not in self.everyone:
                self.everyone.append(person)
            self._recent = [*(each for each in self._recent if each is not person), person]
        return person
