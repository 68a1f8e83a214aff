"""What some words of a ruling name in the book. Slang is not read here, since "rain" is not just any poor light."""

from collections.abc import Iterator, Mapping, Sequence

from ....language.tokens import slug
from ....model.book import Book
from ....model.fact import SUBJECT, Flag, Known, item_of
from ....model.order import bearing
from ...draft import Draft
from ..scan import Item, scan
from ..spelling import Word, split_words
from ..vocabulary.declared import side_names
from ..vocabulary.english import base_forms
from ..vocabulary.lexicon import lexicon
from ..vocabulary.meaning import alternatives, tried

Stated = tuple[str, Known]

LIGHT = frozenset(
    """if when whenever while with in on at from for of is being has having who that you your they their its anyone
    anybody everyone everybody all any someone creature creatures character characters people wearing wielding using
    made behind enemy enemies foe foes opponent opponents""".split()  # noqa: SIM905
)


def named(book: Book, words: Sequence[Word], side: str) -> Stated | None:
    """What the words state of a side, if they are the book's own name for something."""
    if LIGHT.issuperset(word.text for word in words):
        return None
    meant = list(_by_a_flag(book, words, side, any_value=False))
    # "Prone" is a condition before it is something to be immune to, so the book's first list has it.
    listed = [each for flag, each in meant if flag.takes == "list"]
    found = {*listed[:1], *(each for flag, each in meant if flag.takes != "list")} or _by_its_phrase(book, words, side)
    found = {each for each in found if _may_be_of(book, each[0], side)}
    return found.pop() if len(found) == 1 else None


def kind_of_roll(book: Book, words: Sequence[Word], question: str, side: str) -> Stated | None:
    """What the "Dex" of "Dex saves" states. Only the facts that bear on the question can be meant."""
    bears = book.of_question(bearing, question)
    meant = [each for each in _by_a_flag(book, words, side, any_value=True) if each[1][0] in bears]
    meant = [(flag, each) for flag, each in meant if flag.takes != "list"]
    switches = {each for flag, each in meant if flag.takes == "nothing"}
    found = switches or {each for _, each in meant if question in _words_of(book, each) or each[0] in book.things}
    found = found or {each for _, each in meant}
    return found.pop() if len(found) == 1 else None


def _by_a_flag(book: Book, words: Sequence[Word], side: str, any_value: bool) -> Iterator[tuple[Flag, Stated]]:
    *firsts, last = (word.text for word in words)
    names = {slug(" ".join([*firsts, form])) for form in (*base_forms(last), last.replace("ves", "f"))}
    for flag in (flag for flag in book.flags.values() if flag.takes != "no-rule"):
        yield from ((flag, each) for name in names for each in _stated(book, flag, name, side, any_value))


def _stated(book: Book, flag: Flag, name: str, side: str, any_value: bool) -> Iterator[Stated]:
    whose = flag.side if flag.takes == "list" else book.facts[flag.fact].side
    if whose not in ("", SUBJECT, side) or (whose and not side):
        return
    option = flag.options.get(name) or flag.options.get(name.removesuffix(f"-{flag.name}"))
    if flag.takes == "nothing" and name == flag.name and flag.value is not None:
        yield flag.fact, flag.value
    elif option and not any((option.no_rule, option.borrowed, option.valued)):
        fact = f"{side}.{option.fact}" if flag.takes == "list" else option.fact
        # "Half" or "light" alone could be a value of anything.
        is_a_name = fact in book.things or flag.takes == "list"
        is_clear = any_value or is_a_name or name.endswith(f"-{flag.name}")
        if is_clear and fact in book.facts and book.facts[fact].type != "number":
            yield fact, option.value


def _by_its_phrase(book: Book, words: Sequence[Word], side: str) -> set[Stated]:
    """ "Heavy armor" has all the words that matter of "the armor is heavy armor"."""
    wanted = {word.text for word in words} - LIGHT
    facts = (fact for fact in book.general_facts if fact.askable and fact.type != "number" and fact.side in ("", side))
    every = ((fact.id, value) for fact in facts if fact.id not in book.things for value in fact.choices or [True])
    return {
        each
        for each in every
        if all(word in book.facts[each[0]].say(each[1]).lower() for word in wanted)
        if _words_of(book, each) == wanted
    }


def _words_of(book: Book, stated: Stated) -> set[str]:
    fact, value = stated
    words = split_words(book.facts[fact].say(value).replace("{who}", ""))
    return {word.text for word in words} - LIGHT - side_names(book).keys() - {"'s"}


def _may_be_of(book: Book, fact: str, side: str) -> bool:
    """A figure with no side of its own, such as the armor's kind, is of whoever has the thing."""
    if book.facts[fact].side:
        return True
    holders = {book.facts[holder].side for holder, figures in book.figures_of.items() if fact in figures}
    return not holders or side in holders or "" in holders


def deed_by_verb(book: Book, word: Word, question: str) -> Mapping[str, Known]:
    """What a verb such as "shooting" says of the deed."""
    item = next(iter(scan(lexicon(book), [word], question)), None)
    if not (item and item.kind == "verbs" and item.entry.asks == question):
        return {}
    drafts = list(drafts_of(book, item, question))
    # "Flanking" may imply a melee attack, but it says more than that.
    is_only_that = not any(each.no_rule for each in drafts) and word.text not in book.flags
    return drafts[0].facts if drafts and is_only_that else {}


def deed_in(book: Book, words: Sequence[Word]) -> str:
    """The one thing to do in a turn that all the words name."""
    names = base_forms("-".join(word.text for word in words))
    found = {fact.id for fact in book.general_facts if fact.counted and item_of(fact.id) in names}
    for question in book.questions:
        if len(items := scan(lexicon(book), words, question)) == 1:
            meant = (fact for draft in drafts_of(book, items[0], question) for fact in draft.facts)
            found.update(fact for fact in meant if _is_all_of_it(book, items[0], fact))
    found = {fact for fact in found if fact in book.facts and book.facts[fact].counted}
    return found.pop() if len(found) == 1 else ""


def _is_all_of_it(book: Book, item: Item, deed: str) -> bool:
    """Guidance is a cantrip, but a rule for it is no rule for all cantrips."""
    name = book.facts[deed].name.lower().split()
    words = [base_forms(word.text) for word in item.words if word.text not in (*LIGHT, "up")]
    # The verb of "drinking a potion" adds nothing.
    words = words[1:] if words[1:] and item.kind == "verbs" else words
    return len(words) == len(name) and all(base_forms(part) & forms for part, forms in zip(name, words, strict=True))


def drafts_of(book: Book, item: Item, question: str) -> Iterator[Draft]:
    for role, meaning in (*item.entry.means.items(), *item.entry.suggests.items()):
        for flags, _ in alternatives(meaning):
            if draft := tried(book, question, flags, role.partition(" ")[0] or book.questions[question].subject):
                yield draft
                break
