"""The words around a change, as Given steps. Slang is not read here, since "rain" is not just any poor light."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from ....errors import StepError
from ....language.conditions import read_conditions
from ....language.phrases import phrases
from ....language.tokens import slug
from ....model.book import Book
from ....model.fact import SUBJECT, Flag, Known
from ...draft import Draft
from ..scan import Item, scan
from ..spelling import Word
from ..vocabulary.declared import side_names
from ..vocabulary.english import CHATTER, GRAMMAR, POINTED, SOFT, base_forms
from ..vocabulary.lexicon import lexicon
from ..vocabulary.meaning import alternatives, tried

_LIGHT = frozenset(
    """if when whenever while with in on at from for of is being has having who that you your they anyone anybody
    everyone someone creature creatures character characters people""".split()  # noqa: SIM905
)
# Each of these limits a rule in some way that a new fact would not.
_LIMITING = frozenset(["first", "last", "next", "once", "each", "every", "per", "unless", "except", "until", "player"])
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


def conditions_in(book: Book, text: str, words: Sequence[Word], question: str, side: str) -> Conditions | None:
    """`side` is whom they are said of, unless they name one. What follows "against" is said of the other."""
    texts = [word.text for word in words]
    if "against" in texts:
        at, sides = texts.index("against"), list(book.questions[question].sides)
        other = next((each for each in sides[:2] if each != side), "") if side else ""
        one = conditions_in(book, text, words[:at], question, side)
        two = conditions_in(book, text, words[at + 1 :], question, other)
        return one.beside(two) if one is not None and two is not None and two != Conditions() else None
    if _LIGHT.issuperset(texts):
        return Conditions()
    if _names_a_kind_of_person(book, words, question):
        return None
    return _as_a_step(book, text, words) or _word_by_word(book, text, words, question, side)


def _names_a_kind_of_person(book: Book, words: Sequence[Word], question: str) -> bool:
    """As "monsters" and "players" do. No fact says which of those somebody is."""
    people = (item for item in scan(lexicon(book), words, question) if item.kind == "people")
    others = (each for each in people if each.text not in _LIGHT and base_forms(each.text).isdisjoint(side_names(book)))
    return any(not _is_a_thing(book, _meant(book, each.words, book.questions[question].subject)) for each in others)


def _is_a_thing(book: Book, meant: tuple[str, Known] | None) -> bool:
    return bool(meant and meant[0] in book.things)


def _as_a_step(book: Book, text: str, words: Sequence[Word]) -> Conditions | None:
    for start in range(len(words)):
        step = f"{words[start].article} {text[words[start].start : words[-1].end]}".strip()
        with suppress(StepError):
            read_conditions(phrases(book), step)
            return Conditions(given=(step[:1].lower() + step[1:] if step[1:].islower() else step,))
        if words[start].text not in _LIGHT:
            break
    return None


def _word_by_word(book: Book, text: str, words: Sequence[Word], question: str, side: str) -> Conditions | None:
    sides = side_names(book)
    named = {sides[form] for word in words for form in base_forms(word.text) if form in sides}
    side = named.pop() if len(named) == 1 else side
    facts: list[tuple[str, Known]] = []
    questions: list[str] = []
    read: list[int] = []
    unknown: list[int] = []
    place = 0
    while place < len(words):
        ends = range(min(len(words), place + _LONGEST_NAME), place, -1)
        end, meant = next(((end, each) for end in ends if (each := _meant(book, words[place:end], side))), (0, None))
        forms = base_forms(words[place].text)
        if meant:
            facts.append(meant)
            read += range(place, end)
        elif asked := forms & book.questions.keys():
            questions += asked
        elif deed := _deed(book, words[place], question):
            facts += deed.items()
        elif words[place].text not in _LIGHT and forms.isdisjoint(sides):
            unknown.append(place)
        place = end or place + 1
    given = tuple(_step(book, fact, value) for fact, value in dict.fromkeys(facts))
    found = Conditions(given, tuple(questions))
    if not unknown:
        return found
    # The "heavy" of "heavy rain" is no heavy weapon, so the new fact takes in whatever touches it.
    first, last = unknown[0], unknown[-1]
    touching = [at for at in (first - 1, last + 1) if 0 <= at < len(words) and at in read]
    if touching and len(facts) > 1:
        return None
    if touching:
        first, last, found = min(first, *read), max(last, *read), Conditions(questions=found.questions)
    new = _new_fact(book, text, words[first : last + 1], question, side)
    return new and found.beside(new)


def _meant(book: Book, words: Sequence[Word], side: str) -> tuple[str, Known] | None:
    """What the words state, if they are the book's own name for something."""
    *firsts, last = (word.text for word in words)
    names = {slug(" ".join([*firsts, form])) for form in (*base_forms(last), last.replace("ves", "f"))}
    if len(words) == 1 and last in _LIGHT:
        return None
    flags = (flag for flag in book.flags.values() if flag.takes != "no-rule")
    meant = [(flag, each) for flag in flags for name in names for each in _stated(book, flag, name, side)]
    # "Prone" is a condition before it is something to be immune to, so the book's first list has it.
    listed = [each for flag, each in meant if flag.takes == "list"]
    found = {*listed[:1], *(each for flag, each in meant if flag.takes != "list")}
    return found.pop() if len(found) == 1 else None


def _stated(book: Book, flag: Flag, name: str, side: str) -> Iterator[tuple[str, Known]]:
    whose = flag.side if flag.takes == "list" else book.facts[flag.fact].side
    if whose not in ("", SUBJECT, side) or (whose and not side):
        return
    option = flag.options.get(name) or flag.options.get(name.removesuffix(f"-{flag.name}"))
    if flag.takes == "nothing" and name == flag.name and flag.value is not None:
        yield flag.fact, flag.value
    elif option and not (option.no_rule or option.borrowed or option.valued):
        fact = f"{side}.{option.fact}" if flag.takes == "list" else option.fact
        # "Half" or "light" alone could be a value of anything.
        is_clear = fact in book.things or flag.takes == "list" or name != name.removesuffix(f"-{flag.name}")
        if is_clear and fact in book.facts and book.facts[fact].type != "number":
            yield fact, option.value


def _deed(book: Book, word: Word, question: str) -> Mapping[str, Known]:
    """What a verb such as "shooting" says of the deed."""
    item = next(iter(scan(lexicon(book), [word], question)), None)
    if not (item and item.kind == "verbs" and item.entry.asks == question):
        return {}
    drafts = list(_drafts(book, item, question))
    # "Flanking" may imply a melee attack, but it says more than that.
    is_only_that = not any(each.no_rule for each in drafts) and word.text not in book.flags
    return drafts[0].facts if drafts and is_only_that else {}


def deed_in(book: Book, words: Sequence[Word]) -> str:
    """The one thing to do in a turn that all the words name."""
    names = base_forms("-".join(word.text for word in words))
    lists = (flag for flag in book.flags.values() if flag.takes == "list")
    found = {f"{flag.side}.{flag.options[name].fact}" for flag in lists for name in names if name in flag.options}
    for question in book.questions:
        if len(items := scan(lexicon(book), words, question)) == 1:
            found.update(fact for draft in _drafts(book, items[0], question) for fact in draft.facts)
    found = {fact for fact in found if fact in book.facts and book.facts[fact].counted}
    return found.pop() if len(found) == 1 else ""


def _drafts(book: Book, item: Item, question: str) -> Iterator[Draft]:
    for role, meaning in (*item.entry.means.items(), *item.entry.suggests.items()):
        for flags, _ in alternatives(meaning):
            if draft := tried(book, question, flags, role.partition(" ")[0] or book.questions[question].subject):
                yield draft
                break


def _step(book: Book, fact: str, value: Known) -> str:
    about = book.facts[fact]
    return about.say(value).replace("{who}", next(iter(book.questions.values())).sides.get(about.side, ""))


def _new_fact(book: Book, text: str, words: Sequence[Word], question: str, side: str) -> Conditions | None:
    """A few plain words that say nothing of the game, such as "higher ground", are the table's own fact."""
    small = _LIMITING.union(GRAMMAR, SOFT, CHATTER, POINTED) - {"of"}
    if len(words) > _LONGEST_NEW_FACT or not all(word.text.isalpha() for word in words):
        return None
    if any(not small.isdisjoint([word.text, word.text.removesuffix("s")]) for word in words):
        return None
    items = scan(lexicon(book), words, question)
    drafts = [draft for item in items for draft in _drafts(book, item, question)]
    is_absent = len(items) == 1 and (any(each.no_rule for each in drafts) or items[0].text in book.flags)
    is_of_the_game = any(item.entry.asks or item.kind in ("people", "outcomes") for item in items)
    # All of it together may well be a fact of the book's, in slang.
    if not is_absent and (is_of_the_game or (len(items) == 1 and any(each.facts for each in drafts))):
        return None
    phrase = text[words[0].start : words[-1].end].lower()
    # Where the book says that it has no such rule, its slang for that is the slang for this.
    absent = [flag for flag in book.flags.values() if flag.takes == "no-rule" and _means(items, flag)]
    flags = list(dict.fromkeys([*(flag.name for flag in absent[:1]), slug(phrase)]))
    if any(name in book.flags and book.flags[name].takes != "no-rule" for name in flags) or flags[0] in book.facts:
        return None
    fact = {"says": phrase, **({"flag": flags} if flags[1:] else {}), **({"side": side} if side else {})}
    return Conditions(given=(phrase,), facts={flags[0]: fact})


def _means(items: Sequence[Item], flag: Flag) -> bool:
    return len(items) == 1 and any(f"--{flag.name}" in meaning.split() for meaning in items[0].entry.means.values())
