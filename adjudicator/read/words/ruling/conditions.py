"""The words around a change, as Given steps."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ....errors import StepError
from ....language.conditions import read_conditions
from ....language.phrases import phrases
from ....language.tokens import slug
from ....model.book import Book
from ....model.fact import Flag
from ....model.figures import thing_named
from ..scan import Item, scan
from ..spelling import Word
from ..vocabulary.declared import side_names
from ..vocabulary.english import CHATTER, GRAMMAR, POINTED, SOFT, base_forms
from ..vocabulary.lexicon import lexicon
from .names import LIGHT, Stated, deed_by_verb, drafts_of, kind_of_roll, named

# Each of these limits a rule, or turns it about, in some way that a new fact would not.
_LIMITING = frozenset(
    """first last next once each every per unless except until player ignore remove negate cancel avoid lose prevent
    stop reduce halve double instead""".split()  # noqa: SIM905
)
_LONGEST_NAME, _LONGEST_NEW_FACT = 6, 4


class Conditions(NamedTuple):
    given: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()
    facts: Mapping[str, Mapping[str, object]] = {}

    def beside(self, other: "Conditions") -> "Conditions":
        return Conditions(
            given=tuple(dict.fromkeys(self.given + other.given)),
            questions=tuple(dict.fromkeys(self.questions + other.questions)),
            facts={**self.facts, **other.facts},
        )


class ConditionReader:
    """Each method gives None unless every word is accounted for. `side` is whom the words are said of."""

    def __init__(self, book: Book, text: str, question: str) -> None:
        self.book, self.text, self.question = book, text, question

    def around(self, words: Sequence[Word], side: str) -> Conditions | None:
        texts = [word.text for word in words]
        for word in ("unless", "except", ";", "against"):
            if word in texts:
                at = texts.index(word)
                one, other = self.around(words[:at], side), self._after(word, words[at + 1 :], side)
                return one.beside(other) if one is not None and other is not None else None
        if LIGHT.issuperset(texts):
            # "Enemies get +1" is no rule for everyone.
            return None if self._names_a_foe(words) else Conditions()
        if self._names_a_kind_of_person(words, side):
            return None
        return self._as_a_step(words) or self._any_of(words, side) or self._word_by_word(words, side)

    def of_the_roll(self, words: Sequence[Word], side: str) -> Conditions | None:
        """The words between "on" and the roll's name: "ranged", "Dex and Con"."""
        words = [word for word in words if word.text not in ("all", "your", "their", "its", "any")]
        if not words:
            return Conditions()
        kinds = [kind_of_roll(self.book, part, self.question, side) for part in _listed(words)]
        return self._either(kinds)

    def _after(self, word: str, words: Sequence[Word], side: str) -> Conditions | None:
        if word == ";":
            return self.around(words, side)
        if word == "against":
            other = next(each for each in [*self.book.questions[self.question].sides, ""] if each != side)
            found = self.around(words, other)
            return found if found and found.given else None
        # "Unless it can fly" may be said of either side.
        if any(each.text in ("it", "they", "he", "she") for each in words):
            return None
        found = self.around(words, side)
        if not found or found.questions:
            return None
        is_one_test = len(found.given) == 1 and " or " not in found.given[0]
        if not is_one_test:
            return None
        return found._replace(given=(self._denied(found.given[0]),))

    def _denied(self, step: str) -> str:
        with suppress(StepError):
            [[test]] = read_conditions(phrases(self.book), step)
            if test.right is True and (denial := self._step((str(test.left), False))):
                return denial
        return f"not {step}"

    def _names_a_foe(self, words: Sequence[Word]) -> bool:
        return any(word.text.startswith(("enem", "foe", "opponent")) for word in words)

    def _names_a_kind_of_person(self, words: Sequence[Word], side: str) -> bool:
        """As "monsters" and "players" do. No fact says which of those somebody is."""
        book = self.book
        people = (item for item in scan(lexicon(book), words, self.question) if item.kind == "people")
        others = (
            each for each in people if each.text not in LIGHT and base_forms(each.text).isdisjoint(side_names(book))
        )
        meant = (named(book, each.words, side) for each in others)
        return any(not each or book.facts[each[0]].type != "choice" or not book.facts[each[0]].side for each in meant)

    def _as_a_step(self, words: Sequence[Word]) -> Conditions | None:
        for start in range(len(words)):
            step = f"{words[start].article} {self.text[words[start].start : words[-1].end]}".strip()
            with suppress(StepError):
                read_conditions(phrases(self.book), step)
                return Conditions(given=(step[:1].lower() + step[1:] if step[1:].islower() else step,))
            if words[start].text not in LIGHT:
                break
        return None

    def _any_of(self, words: Sequence[Word], side: str) -> Conditions | None:
        """ "Maces and hammers", or "prone or restrained targets"."""
        side = self._side_named(words) or side
        sides = side_names(self.book)
        parts = _listed([word for word in words if word.text not in LIGHT and base_forms(word.text).isdisjoint(sides)])
        kinds = [named(self.book, part, side) if part else None for part in parts]
        is_one_choice = len({each and each[0] for each in kinds}) == 1
        if len(parts) < 2 or not (is_one_choice or all(word.text != "and" for word in words)):
            return None
        return self._either(kinds)

    def _either(self, kinds: Sequence[Stated | None]) -> Conditions | None:
        steps = [self._step(each) for each in kinds if each]
        return Conditions(given=(" or ".join(steps),)) if len(steps) == len(kinds) else None

    def _side_named(self, words: Sequence[Word]) -> str:
        sides = side_names(self.book)
        said = (word.text for word in words if word.text not in LIGHT)
        found = {sides[form] for word in said for form in base_forms(word) if form in sides}
        return found.pop() if len(found) == 1 else ""

    def _word_by_word(self, words: Sequence[Word], side: str) -> Conditions | None:
        book, sides = self.book, side_names(self.book)
        side = self._side_named(words) or side
        facts: list[Stated] = []
        questions: list[str] = []
        read: list[int] = []
        unknown: list[int] = []
        place = 0
        while place < len(words):
            ends = range(min(len(words), place + _LONGEST_NAME), place, -1) if words[place].text not in LIGHT else ()
            found = ((end, each) for end in ends if (each := named(book, words[place:end], side)))
            end, meant = next(found, (0, None))
            forms = base_forms(words[place].text)
            if meant:
                facts.append(meant)
                read += range(place, end)
            elif asked := forms & book.questions.keys():
                questions += asked
            elif deed := deed_by_verb(book, words[place], self.question):
                facts += deed.items()
            elif words[place].text not in LIGHT and forms.isdisjoint(sides):
                unknown.append(place)
            place = end or place + 1
        known = Conditions(tuple(map(self._step, dict.fromkeys(facts))), tuple(questions))
        if not unknown:
            return known
        # The "heavy" of "heavy rain" is no heavy weapon, so the new fact takes in whatever touches it.
        first, last = unknown[0], unknown[-1]
        # "Dual wielding" is one thing.
        last += [word.text for word in words[last + 1 :]] in (["wielding"], ["wearing"])
        touching = [at for at in (first - 1, last + 1) if 0 <= at < len(words) and at in read]
        if touching and (len(facts) > 1 or facts[0][0] in book.things):
            return None
        if touching:
            first, last, known = min(first, *read), max(last, *read), Conditions(questions=known.questions)
        new = _new_fact(book, self.text, words[first : last + 1], self.question, side)
        return new and known.beside(new)

    def _step(self, stated: Stated) -> str:
        """A vague name, such as "bow", stands for each of its kinds."""
        fact, value = self.book.facts[stated[0]], stated[1]
        thing = thing_named(self.book, fact.id, value)
        who = self.book.main_question.sides.get(fact.side, "")
        return " or ".join(fact.say(each).replace("{who}", who) for each in (thing and thing.kinds) or [value])


def _listed(words: Sequence[Word]) -> list[list[Word]]:
    parts: list[list[Word]] = [[]]
    for word in words:
        if word.text in ("and", "or", ";"):
            parts.append([])
        else:
            parts[-1].append(word)
    return [part for part in parts if part]


def _new_fact(book: Book, text: str, words: Sequence[Word], question: str, side: str) -> Conditions | None:
    """A few plain words that say nothing of the game, such as "higher ground", are the table's own fact."""
    small = _LIMITING.union(GRAMMAR, SOFT, CHATTER, POINTED) - {"of"}
    if len(words) > _LONGEST_NEW_FACT or not all(word.text.isalpha() for word in words):
        return None
    if any(not small.isdisjoint([word.text, word.text.removesuffix("s")]) for word in words):
        return None
    # "Shields" is the book's own word, though it cannot say it of this side.
    if len(words) == 1 and any(_is_a_flag(book, form) for form in base_forms(words[0].text)):
        return None
    if any(named(book, words, each) for each in book.questions[question].sides):
        return None
    items = scan(lexicon(book), words, question)
    drafts = [draft for item in items for draft in drafts_of(book, item, question)]
    is_absent = len(items) == 1 and (any(each.no_rule for each in drafts) or items[0].text in book.flags)
    is_of_the_game = any(item.entry.asks or item.kind in ("people", "outcomes") for item in items)
    # All of it together may well be a fact of the book's, in slang.
    may_be_slang = len(items) == 1 and any(each.facts for each in drafts)
    if not is_absent and (is_of_the_game or may_be_slang):
        return None
    phrase = text[words[0].start : words[-1].end].lower()
    # Where the book says that it has no such rule, its slang for that is the slang for this.
    absent = [flag for flag in book.flags.values() if flag.takes == "no-rule" and _means(items, flag)]
    flags = list(dict.fromkeys([*(flag.name for flag in absent[:1]), slug(phrase)]))
    if any(_is_a_flag(book, name) for name in flags) or flags[0] in book.facts:
        return None
    fact = {"says": phrase, **({"flag": flags} if flags[1:] else {}), **({"side": side} if side else {})}
    return Conditions(given=(phrase,), facts={flags[0]: fact})


def _means(items: Sequence[Item], flag: Flag) -> bool:
    return len(items) == 1 and any(f"--{flag.name}" in meaning.split() for meaning in items[0].entry.means.values())


def _is_a_flag(book: Book, name: str) -> bool:
    return name in book.flags and book.flags[name].takes != "no-rule"
