"""What one of a table's party is, from words such as "level 5 elf rogue with a shortbow"."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from ..dictionary import english
from ..errors import AdjudicatorError, QuestionError, nearest
from ..language.tokens import plain, slug
from ..model.book import Book
from ..model.fact import SUBJECT, Flag, Known
from .draft import Draft
from .flags import Given, apply_flags
from .words.vocabulary.english import NUMBERS, ORDINALS

_SMALL = frozenset("a an the is of in at also he she they his her their our my s one two pair feat feats".split())  # noqa: SIM905
# Each of these starts a new piece of a description.
_PARTING = frozenset(
    """and with who has have wearing wears wielding wields carrying carries using uses armed plus swings swinging
    fights n ,""".split()  # noqa: SIM905
)
_SAME = {"lvl": "level", "lv": "level", "l": "level", "armour": "armor", "w": "with"}
_TOKEN = re.compile(r"[+-]?[0-9]+(?:st|nd|rd|th)?\b|[^\W\d_]+|[^\W_]+|[,;:/()&+—–]| - ")
_LONGEST_NAME, _SHORT_NAME, _SHORTEST_SLIP = 8, 3, 5


class Trait(NamedTuple):
    """One thing that is so of a member, whichever side they are on."""

    flag: Flag
    value: str | None


class Described(NamedTuple):
    traits: tuple[Trait, ...] = ()
    uncounted: tuple[str, ...] = ()  # as they were typed: "Sage background"


class _Run(NamedTuple):
    """Some words that name one trait, or one word that names none."""

    start: int
    end: int
    word: str
    trait: Trait | None


def read_member(book: Book, description: str) -> Described:
    """Raises AdjudicatorError if nothing is understood, or if a word is a slip or names a passing state."""
    flags, text = lasting_flags(book), plain(description)
    runs = _apart_from_lone_ones(book, list(_runs(book, flags, text)))
    pieces = [list(piece) for parts, piece in groupby(runs, key=_is_parting) if not parts]
    traits: list[Trait] = []
    uncounted: list[str] = []
    for piece in pieces:
        kept = _understood(text, piece, opens=piece is pieces[0])
        traits += [run.trait for run in kept if run.trait]
        others = (list(each) for is_kept, each in groupby(piece, key=kept.__contains__) if not is_kept)
        uncounted += filter(None, (_typed(text, each) for each in others))
    for words in uncounted:
        _refuse_a_mistake(book, flags, words)
    if not traits:
        raise AdjudicatorError(f"Say who they are. {_what_it_holds(book, flags)}")
    _check(book, traits)
    return Described(tuple(traits), tuple(uncounted))


def _runs(book: Book, flags: Sequence[Flag], text: str) -> Iterator[_Run]:
    # The hyphen of "sixth-level" is no minus sign.
    found = list(_TOKEN.finditer(re.sub(r"(?<=\w)-", " ", text)))
    words = [_plainly(each[0].lower()) for each in found]
    words = [str(NUMBERS.get(word, word)) if before == "level" else word for before, word in pairwise(["", *words])]
    place, last = 0, None
    while place < len(words):
        ends = range(min(len(words), place + _LONGEST_NAME), place, -1)
        named = ((end, each) for end in ends for each in _traits_in(book, flags, words[place:end]))
        end, trait = next(named, (place + 1, None))
        # The 5 of "rogue 5", or of "rogue, 5th, elf".
        stands_alone = set(words[place - 1 : place] + words[end : end + 1]) == {","}
        may_be_a_level = stands_alone or (last and last.flag.stands_for)
        if may_be_a_level and not trait and not words[place].startswith("+"):
            trait = next(_traits_in(book, flags, ["level", words[place]]), None)
        # In "chain mail armor", the last word only says what kind of thing it was.
        is_a_label = words[place] in book.flags and text[found[place].end() :].startswith(":")
        names_the_kind = last and words[place] in last.flag.name.split("-")
        if trait or not (is_a_label or names_the_kind):
            yield _Run(found[place].start(), found[end - 1].end(), words[place], trait)
        place, last = end, trait


def _plainly(word: str) -> str:
    if not any(letter.isalnum() for letter in word):
        return ","
    return str(ORDINALS.get(word) or _SAME.get(word, word))


def _is_parting(run: _Run) -> bool:
    return not run.trait and run.word in _PARTING


def _apart_from_lone_ones(book: Book, runs: Sequence[_Run]) -> list[_Run]:
    """The "knight" of "eldritch knight fighter" is no stat block."""
    lone = {name for name, limit in (book.lasting or {}).items() if limit == "alone"}
    others = (run.trait.flag for run in runs if run.trait and run.trait.flag.name not in lone)
    if not any(map(says_who, others)):
        return list(runs)
    return [run._replace(trait=None) if run.trait and run.trait.flag.name in lone else run for run in runs]


def says_who(flag: Flag) -> bool:
    return flag.takes == "choice" and bool(flag.stands_for)


def _understood(text: str, piece: Sequence[_Run], opens: bool) -> list[_Run]:
    """An unknown word may make another thing of its neighbour: "Polearm Master" is no polearm."""
    if not any(run.word.isalpha() and run.word not in _SMALL for run in piece if not run.trait):
        return [run for run in piece if run.trait]

    def is_sure(run: _Run, flag: Flag) -> bool:
        # A half-elf is no elf.
        is_joined = "-" in (text[run.start - 1 : run.start], text[run.end : run.end + 1])
        return flag.takes == "number" or (opens and says_who(flag) and not is_joined)

    return [run for run in piece if run.trait and is_sure(run, run.trait.flag)]


def _typed(text: str, runs: Sequence[_Run]) -> str:
    telling = [run for run in runs if run.trait or run.word not in _SMALL]
    return text[telling[0].start : telling[-1].end] if telling else ""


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
    name = slug(" ".join(words).replace(" s ", "s "))
    if name in _SMALL or name in _PARTING:
        return
    for flag in flags:
        if flag.takes == "number":
            yield from (Trait(flag, number) for number in _number_for(book, flag, words))
        elif flag.takes == "nothing" and name == flag.name:
            yield Trait(flag, None)
        else:
            known = (
                each for each in (name, name.removesuffix("s"), re.sub("ven$", "ves", name)) if each in flag.options
            )
            yield from (Trait(flag, each) for each in known if not flag.options[each].no_rule)


def _number_for(book: Book, flag: Flag, words: Sequence[str]) -> Iterator[str]:
    """ "Level 5", "5th level" or "strength of 16", or "Dex 18"."""
    for number, name in ((words[0], words[1:]), (words[-1], words[:-1])):
        if (figure := re.fullmatch(r"([+-]?[0-9]{1,9})(?:st|nd|rd|th)?", number)) and name:
            called = "-".join(word for word in name if word != "of")
            other = book.flags.get(called)
            is_short_for_it = len(called) == _SHORT_NAME and flag.name.startswith(called) and "-" not in flag.name
            if is_short_for_it or (other and other.takes == "number" and other.fact == flag.fact):
                yield figure[1]


def _refuse_a_mistake(book: Book, flags: Sequence[Flag], words: str) -> None:
    name = slug(words)
    if any(name in flag.options for flag in flags):
        return
    sides = book.main_question.sides
    passing = (flag for flag in book.flags.values() if flag.takes == "list" and flag.side == SUBJECT)
    states = (f"{side}.{flag.options[name].fact}" for flag in passing if name in flag.options for side in sides)
    if any(each in book.facts and each not in book.things for each in states):
        raise AdjudicatorError(f'"{words[:80]}" does not last. {_what_it_holds(book, flags)}')
    if near := nearest(name, [word for flag in flags for word in flag.options], 0.8):
        is_no_word = len(name) >= _SHORTEST_SLIP and not all(part in english() for part in name.split("-"))
        if is_no_word or sorted(name) == sorted(near[0]):
            raise AdjudicatorError(f'"{words[:80]}" is not understood. Did you mean "{near[0]}"?')


def _what_it_holds(book: Book, flags: Sequence[Flag]) -> str:
    if not flags:
        return f'{book.title} does not say what lasts between fights. List those flags under "party:" in its book.yaml.'
    kinds = ", ".join(flag.name.replace("-", " ") for flag in flags)
    return f"The party holds what lasts between fights, and no hit points or conditions: {kinds}."


def _check(book: Book, traits: Sequence[Trait]) -> None:
    """Someone may own several weapons, but has one level."""
    draft = Draft(book, book.main_question.id)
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
        limit = (book.lasting or {}).get(flag.name, "")
        its_side = limit.removeprefix("as ") if limit.startswith("as ") else book.facts[flag.fact].side
        is_theirs = its_side == side or (acts and its_side in ("", SUBJECT))
        own = flag.name if is_theirs else None
    draft = Draft(book, question)
    apply_flags(draft, [Given(own, trait.value)] if own else [])
    return draft.facts
