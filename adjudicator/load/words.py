"""words.yaml: the everyday words for a book's facts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from ..errors import FileError, StepError, did_you_mean
from ..language.checks import check_faults
from ..language.conditions import read_conditions
from ..language.effects import read_effects
from ..language.phrases import phrases
from ..model.book import Book
from .declarations import check_format
from .drawn_names import DrawnShape, faults_in_names, is_a_stand_in, names_drawn, stand_in, still_lacking
from .files import read_text
from .schema import FORMAT, Phrases, Shape, Texts
from .shelf import ROOT, shown
from .wordings import read_wordings
from .yaml_file import parse_yaml, problem_at, validated

# Words that any game might use. Each entry applies to the books that have its flags.
SHARED = ROOT / "features" / "words.yaml"

_KINDS = ("words", "things", "verbs", "links", "people", "outcomes", "filler", "unclear", "points", "powers", "endings")
# Lists that each file adds to.
_LISTS = ("not_for_can", "power_verbs", "power_nouns", "label_nouns")
_SET = re.compile(r"\b[A-Z]{2,}\b")
_LONGEST_PHRASE = 12
_LARGEST_SET = 10_000


Meanings = Annotated[dict[str, str], BeforeValidator(lambda value: {"": value} if isinstance(value, str) else value)]


class EntryShape(Shape):
    words: Phrases = []
    things: Phrases = []
    verbs: Phrases = []
    links: Phrases = []
    people: Phrases = []
    outcomes: Phrases = []
    filler: Phrases = []
    unclear: Phrases = []
    points: Phrases = []
    powers: Phrases = []
    endings: Phrases = []
    means: Meanings = {}
    suggests: Meanings = {}
    denied: Meanings = {}
    usually: str = ""
    asks: str = ""
    hints: str = ""
    when: Phrases = []
    doer: str = ""
    who: Literal["", "speaker", "friend", "hero", "monster", "foe", "anyone"] = ""
    times: Annotated[int, Field(ge=1, le=1000)] = 1
    yes_if: str = ""
    no_if: str = ""
    yes_if_it_makes: str = ""
    figure: str = ""
    yields: bool = False
    pointed: bool = False


class LackingShape(Shape):
    names: Phrases
    note: str
    in_passing: bool = False


class RollShape(Shape):
    words: Phrases
    given: Texts = []
    questions: Phrases = []
    of: str = ""


class ChangeShape(RollShape):
    then: Texts
    groups: Phrases = []
    verb: bool = False
    rolls: list[RollShape] = []


class WordsShape(Shape):
    format: int = FORMAT
    names: dict[str, DrawnShape] = {}
    sets: dict[str, Phrases] = {}
    lacks: list[LackingShape] = []
    over: dict[str, Texts] = {}
    beside: dict[str, Texts] = {}
    not_for_can: Phrases = []
    power_verbs: Phrases = []
    power_nouns: Phrases = []
    label_nouns: Phrases = []
    entries: list[EntryShape] = []
    changes: list[ChangeShape] = []
    kinds: dict[str, str] = {}


def read_words(book: Book, folders: Sequence[Path]) -> dict[str, Any]:
    """`folders` are the book's and those of the books that it extends, the oldest first. The newest entries lead."""
    sets: dict[str, str] = {}
    over: dict[str, list[str]] = {}
    beside: dict[str, list[str]] = {}
    lists: dict[str, list[str]] = {key: [] for key in _LISTS}
    lacks: dict[str, str] = {}
    in_passing: dict[str, str] = {}
    drawn: dict[str, Any] = {}
    kinds: dict[str, str] = {}
    changes: list[dict[str, Any]] = []
    entries: list[dict[str, Any]] = []
    for path in (SHARED, *(folder / "words.yaml" for folder in folders)):
        if not path.exists():
            continue
        file = shown(path)
        data = parse_yaml(read_text(path, file), file)
        check_format(data, file)
        shape = validated(WordsShape, data, file)
        faults = list(faults_in_names(book, shape.names)) if path.parent == folders[-1] else []
        sets |= {name: "|".join([*names_drawn(book, each), stand_in(name)]) for name, each in shape.names.items()}
        drawn |= {name: each.model_dump() for name, each in shape.names.items()}
        faults += _add_sets(shape, sets)
        changes[:0] = [each for change in shape.changes for each in _changes(change, sets)]
        for place, entry in enumerate(shape.entries):
            faults += [(("entries", place, *at), fault) for at, fault in _form(entry, sets)]
        spread = [list(_for_each_member(entry, sets)) for entry in shape.entries]
        # An inherited entry may name a flag that this book has taken away, and then it does not apply.
        if path.parent == folders[-1]:
            faults += dict.fromkeys(_strangers(book, shape, spread, sets))
        if problems := [problem_at(data, at, file, fault) for at, fault in faults]:
            raise FileError(problems)
        lacks |= {name: each.note for each in shape.lacks if not each.in_passing for name in each.names}
        in_passing |= {name: each.note for each in shape.lacks if each.in_passing for name in each.names}
        kinds |= shape.kinds
        over |= shape.over
        beside |= shape.beside
        for key in _LISTS:
            lists[key] += getattr(shape, key)
        whose = {"shared": True} if path == SHARED else {}
        entries[:0] = [_compiled(entry, sets) | whose for group in spread for entry in group]
    words = {"over": over, "beside": beside, "lacks": still_lacking(book, lacks), "entries": entries}
    words |= {"in_passing": still_lacking(book, in_passing), **lists}
    return words | {"drawn": drawn, "changes": changes, "kinds": kinds} | read_wordings(book, folders, sets)


Fault = tuple[tuple[str | int, ...], str]


def _add_sets(shape: WordsShape, sets: dict[str, str]) -> Iterator[Fault]:
    for name, members in shape.sets.items():
        alternatives = "|".join(sets.get(member, "_".join(member.split())) for member in members)
        if not _SET.fullmatch(name) or name == "COUNT":
            yield ("sets", name), f'Name the set "{name}" in two or more capital letters, and not COUNT.'
        elif re.search(r"[()]", alternatives) or _SET.search(alternatives):
            yield ("sets", name), "A set holds plain words, or the names of sets above it."
        elif alternatives.count("|") >= _LARGEST_SET:
            yield ("sets", name), f"A set may hold at most {_LARGEST_SET:,} phrases."
        else:
            sets[name] = alternatives


def _form(entry: EntryShape, sets: Mapping[str, str]) -> Iterator[Fault]:
    kinds = [kind for kind in _KINDS if getattr(entry, kind)]
    if len(kinds) != 1:
        yield (), f"An entry lists its phrases under exactly one of: {', '.join(_KINDS)}."
        return
    if (kinds == ["people"]) != bool(entry.who):
        yield (), 'An entry for people needs "who:", and no other entry takes it.'
    if (kinds == ["points"]) != bool(entry.yes_if or entry.yes_if_it_makes or entry.figure):
        yield (), 'An entry for points needs "yes_if:", "yes_if_it_makes:" or "figure:", and no other entry takes them.'
    for phrase in getattr(entry, kinds[0]):
        for name in _SET.findall(phrase):
            if name not in sets and name != "DICE":
                yield (kinds[0],), f'"{name}" is not a set. Write other words in lower case.{did_you_mean(name, sets)}'
        places = phrase.split()
        if any(not re.fullmatch(r"[^()]+|\([^()]+\)", place) for place in places):
            yield (kinds[0],), f'In "{phrase}", brackets must go around one word, or one choice such as (a|b).'
        elif len(places) > _LONGEST_PHRASE or all(place.startswith("(") for place in places):
            yield (kinds[0],), f'"{phrase}" should have 1 to {_LONGEST_PHRASE} words, and not all in brackets.'


def _for_each_member(entry: EntryShape, sets: Mapping[str, str]) -> Iterator[EntryShape]:
    """A set that is named in a meaning stands for whichever of its members was said."""
    meanings = {key: getattr(entry, key) for key in ("means", "suggests", "denied")}
    texts = " ".join(text for each in meanings.values() for text in each.values())
    name = next((name for name in _SET.findall(texts) if name in sets), None)
    if not name:
        yield entry
        return
    named = re.compile(rf"\b{name}\b")
    for member in filterfalse(is_a_stand_in, sets[name].split("|")):
        word, value = member.replace("\\", ""), member.replace("\\", "").replace("_", "-")
        said = {kind: [named.sub(word, phrase) for phrase in getattr(entry, kind)] for kind in _KINDS}
        flags = {key: {role: named.sub(value, text) for role, text in each.items()} for key, each in meanings.items()}
        yield entry.model_copy(update=said | flags)


def _strangers(
    book: Book, shape: WordsShape, spread: Sequence[Sequence[EntryShape]], sets: Mapping[str, str]
) -> Iterator[Fault]:
    """Questions, sides and flags that the book does not have."""
    sides = list(book.main_question.sides)

    def check(at: tuple[str | int, ...], names: Sequence[str], known: Sequence[str], what: str) -> Iterator[Fault]:
        for name in filter(None, names):
            if name not in known:
                yield (
                    at,
                    f'"{name}" is not {what}.{did_you_mean(name, known) or " Use one of " + ", ".join(known) + "."}',
                )

    for key in ("over", "beside"):
        for name, others in getattr(shape, key).items():
            yield from check((key, name), [name, *others], list(book.questions), "a question")
    yield from check(("not_for_can",), shape.not_for_can, list(book.questions), "a question")
    for word, holder in shape.kinds.items():
        yield from check(("kinds", word), [holder], list(book.called), "a choice or a list that has things")
    for place, change in ((at, each) for at, written in enumerate(shape.changes) for each in _changes(written, sets)):
        yield from check(("changes", place, "questions"), change["questions"], list(book.questions), "a question")
        yield from check(("changes", place, "of"), [change["of"]], sides, "a side")
        try:
            _read_steps(book, change)
        except StepError as error:
            yield ("changes", place), str(error)
    for place, entry in ((place, entry) for place, group in enumerate(spread) for entry in group):
        for key, names in (("asks", [entry.asks]), ("hints", [entry.hints]), ("when", entry.when)):
            yield from check(("entries", place, key), names, list(book.questions), "a question")
        for key, side in (("usually", entry.usually), ("doer", entry.doer)):
            yield from check(("entries", place, key), [side], sides, "a side")
        for key in ("yes_if", "no_if", "yes_if_it_makes", "figure"):
            yield from ((("entries", place, key), fault) for fault in check_faults(book, getattr(entry, key), key))
        for key in ("means", "suggests", "denied"):
            for roles, meaning in getattr(entry, key).items():
                at = ("entries", place, key, roles)
                yield from check(at, roles.split(" on ", 1), [*sides, "ally", "other", "onto"], "a role")
                yield from ((at, fault) for part in re.split(" or | if ", meaning) for fault in flag_faults(book, part))


def flag_faults(book: Book, flags: str) -> Iterator[str]:
    items = {word for flag in book.flags.values() if flag.takes == "list" for word in flag.options}
    if not flags.startswith("--"):
        if flags not in ("nothing", "unclear", "NAME", *items, *book.questions):
            yield f'"{flags}" is not a flag, a list\'s item or a question.{did_you_mean(flags, items)}'
        return
    for name, *values in map(str.split, filter(str.strip, f" {flags}".replace(" over ", " ").split(" --"))):
        flag = book.flags.get(name) or book.flags.get(re.sub(r"^not?-", "", name))
        if not flag and name != "bonus":
            yield f"--{name} is not a flag of this book.{did_you_mean(name, book.flags, '--{}')}"
        elif len(values) > 1 or (values and flag and flag.takes == "nothing"):
            yield f'--{name} cannot take "{" ".join(values)}". Join the words of a value with hyphens.'
        elif values and flag and flag.takes in ("choice", "list"):
            for value in set(values[0].split(",")) - {"NAME"}:
                if value not in flag.options and re.sub(r"^not?-", "", value) not in flag.options and not flag.others:
                    yield f'--{name} has no value "{value}".{did_you_mean(value, flag.options)}'
        elif values and (not flag or flag.takes == "number") and not re.fullmatch(r"N|COUNT|DICE|[+-]?\d+", values[0]):
            yield f'--{name} takes a number, N or COUNT, not "{values[0]}".'


def _changes(change: ChangeShape, sets: Mapping[str, str]) -> Iterator[dict[str, Any]]:
    """One for each of its rolls. A set that is named in a step stands for whichever of its members was said."""
    for each in _for_each_roll(change):
        name = next((name for name in _SET.findall(" ".join([*each.given, *each.then])) if name in sets), "")
        for member in sets[name].split("|") if name else [""]:
            words = [_spelt_out(phrase, {**sets, name: member}) for phrase in each.words]
            said = {name: member.replace("_", " ")}
            given, then = ([_spelt_out(step, said) for step in steps] for steps in (each.given, each.then))
            yield each.model_dump(exclude={"rolls"}) | {"words": words, "given": given, "then": then}


def _for_each_roll(change: ChangeShape) -> Iterator[ChangeShape]:
    if not change.rolls:
        yield change
    for roll in change.rolls:
        words = [f"{start} {end}" for start in change.words for end in roll.words]
        yield change.model_copy(update=roll.model_dump() | {"words": words})


def _read_steps(book: Book, change: Mapping[str, Any]) -> None:
    for step in change["given"]:
        read_conditions(phrases(book), re.sub(r"\bN\b", "1", step))
    for step in change["then"]:
        read_effects(phrases(book), re.sub(r"\bN\b", "1", step))


def _spelt_out(phrase: str, sets: Mapping[str, str]) -> str:
    return _SET.sub(lambda name: sets.get(name[0], name[0]), phrase)


def _compiled(entry: EntryShape, sets: Mapping[str, str]) -> dict[str, Any]:
    data = entry.model_dump(exclude_defaults=True)
    kind = next(kind for kind in _KINDS if kind in data)
    return {
        "kind": kind,
        "phrases": [_spelt_out(each, sets) for each in data.pop(kind)],
        **data,
    }
