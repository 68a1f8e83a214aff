"""What one of a table's party is, from words such as "level 5 elf rogue with a shortbow"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..errors import AdjudicatorError, QuestionError, nearest
from ..language.tokens import plain, slug
from ..model.book import Book
from ..model.fact import SUBJECT, Flag, Known
from .draft import Draft
from .flags import Given, apply_flags

_JOINING = frozenset(
    """a an the and with who has have is of in wearing wears wielding wields carrying carries using uses armed feat
    feats also plus swings swinging fights he she they his her their ,""".split()  # noqa: SIM905
)
_SAME = {"lvl": "level", "lv": "level", "armour": "armor"}
_LONGEST_NAME, _SHORT_NAME = 8, 3


class Trait(NamedTuple):
    """One thing that is so of a member, whichever side they are on."""

    flag: Flag
    value: str | None


def read_member(book: Book, description: str) -> tuple[Trait, ...]:
    """Raises AdjudicatorError unless every word is understood."""
    flags = lasting_flags(book)
    words = [
        _SAME.get(word, word) for word in re.findall(r"[+-]?[0-9]+(?:st|nd|rd|th)?\b|[^\W_]+|,", _bare(description))
    ]
    traits: list[Trait] = []
    unread: list[int] = []
    place = 0
    while place < len(words):
        ends = range(min(len(words), place + _LONGEST_NAME), place, -1)
        found = next(((end, each) for end in ends for each in _traits_in(book, flags, words[place:end])), None)
        if not found and traits and traits[-1].flag.stands_for and words[place].isdigit():
            # The 5 of "rogue 5".
            found = next(((place + 1, each) for each in _traits_in(book, flags, ["level", words[place]])), None)
        traits += [found[1]] if found else []
        # In "chain mail armor", the last word only says what kind of thing it was.
        is_spare = words[place] in _JOINING or (traits and words[place] in traits[-1].flag.name.split("-"))
        unread += [] if found or is_spare else [place]
        place = found[0] if found else place + 1
    if unread or not traits:
        raise AdjudicatorError(_not_understood(book, flags, [words[at] for at in unread]))
    _check(book, traits)
    return tuple(traits)


def _bare(text: str) -> str:
    return re.sub(r"(?<=\w)-|'", lambda found: " " if found[0] == "-" else "", plain(text).lower())


def lasting_flags(book: Book) -> list[Flag]:
    if book.lasting is not None:
        return [book.flags[name] for name in book.lasting if name in book.flags]
    return [flag for flag in book.flags.values() if flag.takes in ("choice", "list") and _names_things(book, flag)]


def _names_things(book: Book, flag: Flag) -> bool:
    ids = {each.id for things in book.called.values() for each in things}
    return flag.fact in book.things or (flag.takes == "list" and not ids.isdisjoint(flag.options))


def _traits_in(book: Book, flags: Sequence[Flag], words: Sequence[str]) -> Iterator[Trait]:
    if "," in (words[0], words[-1]):
        return
    name = slug(" ".join(words))
    for flag in flags:
        if flag.takes == "number":
            yield from (Trait(flag, number) for number in _number_for(book, flag, words))
        elif flag.takes == "nothing" and name == flag.name:
            yield Trait(flag, None)
        elif name in flag.options and not flag.options[name].no_rule and name not in _JOINING:
            yield Trait(flag, name)


def _number_for(book: Book, flag: Flag, words: Sequence[str]) -> Iterator[str]:
    """ "Level 5", "5th level" or "strength of 16", or "Dex 18"."""
    for number, name in ((words[0], words[1:]), (words[-1], words[:-1])):
        if (figure := re.fullmatch(r"([+-]?[0-9]{1,9})(?:st|nd|rd|th)?", number)) and name:
            called = "-".join(word for word in name if word != "of")
            other = book.flags.get(called)
            is_short_for_it = len(called) == _SHORT_NAME and flag.name.startswith(called) and "-" not in flag.name
            if is_short_for_it or (other and other.takes == "number" and other.fact == flag.fact):
                yield figure[1]


def _not_understood(book: Book, flags: Sequence[Flag], unread: Sequence[str]) -> str:
    if not flags:
        return f'{book.title} does not say what lasts between fights. List those flags under "party:" in its book.yaml.'
    kinds = ", ".join(flag.name.replace("-", " ") for flag in flags)
    holds = f"The party holds what lasts between fights, and no hit points or conditions: {kinds}."
    if not unread:
        return f"Say who they are. {holds}"
    words = " ".join(unread)[:80]
    near = nearest(slug(words), [word for flag in flags for word in flag.options], 0.8)
    fix = f'Did you mean "{near[0]}"?' if near else "If the book lacks it, add it first with `adjudicate ruling thing`."
    return f'"{words}" is not understood. {holds} {fix}'


def _check(book: Book, traits: Sequence[Trait]) -> None:
    """Someone may own several weapons, but has one level."""
    draft = Draft(book, next(iter(book.questions)))
    try:
        apply_flags(draft, [Given(flag.name, value) for flag, value in traits if not is_chosen_each_time(book, flag)])
    except QuestionError as error:
        raise AdjudicatorError(error.in_words) from None


def is_chosen_each_time(book: Book, flag: Flag) -> bool:
    """A thing that is held, and does not say who someone is."""
    return flag.takes == "choice" and flag.fact in book.things and not flag.stands_for


def facts_of(book: Book, trait: Trait, question: str, side: str) -> dict[str, Known]:
    """What it states of someone on one side of a question. Nothing, if the book cannot say it of that side."""
    flag, asked = trait.flag, book.questions[question]
    if flag.takes == "list":
        option = flag.options[trait.value or ""]
        fact = book.facts.get(f"{side}.{option.fact}")
        return {fact.id: True} if fact and fact.type == "yes-no" else {}
    if flag.stands_for:
        own = dict(flag.stands_for).get(side)
    else:
        # A fact that is nobody's in particular is taken for that of whoever acts.
        acts = side == asked.subject == next(iter(asked.sides))
        its_side = book.facts[flag.fact].side
        own = flag.name if its_side == side or (acts and its_side in ("", SUBJECT)) else None
    draft = Draft(book, question)
    apply_flags(draft, [Given(own, trait.value)] if own else [])
    return draft.facts
