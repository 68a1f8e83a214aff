"""The words that book.yaml gives by itself: its questions, flags, values and phrases."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from ....model.book import Book
from ....model.fact import SUBJECT, Fact, Flag, Option, spelled
from .english import DEGREES, SOFT
from .entry import ANYONE, WordEntry


def side_names(book: Book) -> dict[str, str]:
    """Each name for a side, with the side."""
    sides = book.main_question.sides
    declared = book.declared.get("sides") or {}
    names = {side: side for side in sides}
    for side in sides:
        called = declared.get(side) or ()
        names |= dict.fromkeys([called] if isinstance(called, str) else called, side)
    return {name.lower(): side for name, side in names.items()}


def declared_entries(book: Book) -> Iterator[WordEntry]:
    for question in book.questions.values():
        yield WordEntry("verbs", [question.id, *(re.sub(r"^I ", "", step) for step in question.asks)], asks=question.id)
    # First, because "frightened 2" is whoever's it is said of, where --frightened is one side's.
    owned = list(_owned_phrases(book))
    yield from (entry for entry in owned if "N" in entry.phrases[0].split())
    units = Counter(fact.unit for fact in book.general_facts if fact.askable)
    for flag in (flag for flag in book.flags.values() if _has_words(book, flag)):
        # A flag in just one question's sample is a sign of that question.
        samples = [each.id for each in book.questions.values() if f"--{flag.name}" in each.sample.split()]
        hints = samples[0] if len(samples) == 1 else ""
        yield from _list(book, flag, hints) if flag.takes == "list" else _flag(book, flag, units, hints)
    yield from (entry for entry in owned if "N" not in entry.phrases[0].split())
    yield from _scene_phrases(book)


def _names_a_thing(book: Book, flag: Flag) -> bool:
    return flag.takes == "choice" and flag.fact in book.things


def _has_words(book: Book, flag: Flag) -> bool:
    """Whether its name and its values are read in plain words. Things have entries of their own."""
    in_words = flag.in_words if flag.takes in ("list", "no-rule") else book.facts[flag.fact].in_words
    return in_words and not _names_a_thing(book, flag)


def thing_words(book: Book) -> Iterator[WordEntry]:
    """Each name of each thing that a choice can name, for whichever sides have such a choice."""
    meanings: dict[str, dict[str, str]] = defaultdict(dict)
    creatures: set[str] = set()
    for flag in book.flags.values():
        if flag.main and _names_a_thing(book, flag) and book.facts[flag.fact].in_words:
            side, things = book.facts[flag.fact].side or ANYONE, book.things[flag.fact]
            words = {word: each for word, each in flag.options.items() if each.value in things and not each.no_rule}
            creatures.update(words if _says_who_someone_is(book, flag.fact) else ())
            for word, option in words.items():
                meanings[word].setdefault(side, f"--{flag.name} {option.value}")
    for word, means in meanings.items():
        if word in creatures:
            yield WordEntry("people", [word], suggests=means, who="anyone")
        else:
            yield WordEntry("things", [word], means, usually=next(iter(means)) if len(means) == 1 else "")


def _says_who_someone_is(book: Book, fact: str) -> bool:
    """As "the {who} is a {item}" does. Such a thing strikes and is struck, where a weapon is only held."""
    return "{who} is " in str((book.declared.get("facts") or {}).get(fact, {}).get("says"))


def lone_values(book: Book) -> Iterator[WordEntry]:
    """A choice's value with no word for what it is a value of, where only one choice has it."""
    owners = defaultdict(list)
    for flag in book.flags.values():
        has_values = flag.takes == "choice" and flag.main and _has_words(book, flag)
        for word, option in flag.options.items() if has_values else ():
            if option.main and word not in SOFT and word not in DEGREES:
                owners[word].append(flag)
    return (_entry(book, flags[0], [word], word) for word, flags in owners.items() if len(flags) == 1)


def _entry(book: Book, flag: Flag, phrases: list[str], value: str = "", hints: str = "") -> WordEntry:
    side = book.facts[flag.fact].side if flag.takes != "no-rule" else ""
    return WordEntry("words", phrases, {side or ANYONE: f"--{flag.name} {value}".strip()}, usually=side, hints=hints)


def _flag(book: Book, flag: Flag, units: Counter[str], hints: str) -> Iterator[WordEntry]:
    name = flag.name
    if flag.takes == "number" or (flag.takes == "no-rule" and flag.value is None):
        fact = book.facts[flag.fact] if flag.takes == "number" else None
        names = [name, *(each for each, owner in book.names.items() if fact and owner == fact.id)]
        forms = ["{} N", "N {}", "{} is N", "{} of N"]
        if fact and fact.signed:
            forms += ["{} +N", "+N {}", "{} is +N"]
        phrases = [form.format(each.lower()) for each in names for form in forms]
        if fact and fact.unit:
            phrases += [f"{each} {fact.unit}" for each in phrases if each.endswith("N")]
            phrases += [f"N {fact.unit}"] if units[fact.unit] == 1 else []
        if fact and fact.signed and _has_one_signed_number(book):
            phrases += ["at +N", "with +N"]
        yield _entry(book, flag, phrases, "N", hints)
    elif flag.value is not None:
        yield _entry(book, flag, [name], hints=hints)
    for word in flag.options:
        yield _entry(book, flag, [f"{word} {name}", f"{name} {word}", f"{name} is {word}"], word)


def _list(book: Book, flag: Flag, hints: str) -> Iterator[WordEntry]:
    siblings = [each for each in book.flags.values() if each.takes == "list" and _is_same(each.options, flag.options)]
    if flag.name != siblings[0].name:
        return
    # With --feat beside --target-feat, a feat that is nobody's in particular is the one that --feat describes.
    plain = {each.side for each in siblings if each.side not in each.name}
    usually = plain.pop() if len(plain) == 1 and SUBJECT not in plain else ""
    side = flag.side if flag.side != SUBJECT else book.main_question.subject
    for word, option in flag.options.items():
        fact = f"{side}.{option.fact}"
        if fact in book.things and not option.main and option.fact.startswith(f"{word}-"):
            continue  # "alert" alone is a plain word, where the thing is "Alert (feat)"
        if fact not in book.things and fact in book.facts and book.facts[fact].counted:
            yield WordEntry(
                "verbs", [word], {ANYONE: f"--{flag.name} {word}"}, hints=hints, when=[hints] if hints else ()
            )
        else:
            yield WordEntry("words", [word], {ANYONE: word}, usually=usually)


def _is_same(one: Mapping[str, Option], other: Mapping[str, Option]) -> bool:
    return one is other or (len(one) == len(other) and one == other)


def _has_one_signed_number(book: Book) -> bool:
    return sum(each.signed and each.askable for each in book.general_facts) == 1


def _stating_phrases(book: Book) -> Iterator[tuple[str, str, Fact]]:
    """Each phrase that states a fact, with the flags that say the same."""
    for text, (name, op, value) in book.phrases:
        fact = book.facts.get(name) if isinstance(name, str) else None
        if not (fact and fact.askable and fact.in_words):
            continue
        if fact.type == "choice" and fact.id in book.things:
            continue
        if op in ("is", "==") and isinstance(value, bool | int | str):
            flags = fact.flags["n"].replace("{n}", "N") if op == "==" else fact.flag(value)
            yield text.lower().replace("{n}", "N"), flags, fact


def _side_first(book: Book) -> re.Pattern[str]:
    return re.compile(rf"(?:the )?({'|'.join(map(re.escape, side_names(book)))}) (?:(?:is|has) )?(.+)")


def _owned_phrases(book: Book) -> Iterator[WordEntry]:
    """A phrase that starts with a side is kept without it, so that "he" or "I" can stand there."""
    sides, start = side_names(book), _side_first(book)
    owned: dict[str, dict[str, str]] = defaultdict(dict)
    for text, flags, _ in _stating_phrases(book):
        if match := start.fullmatch(text):
            owned[match[2]][sides[match[1]]] = flags
    for text, means in owned.items():
        yield WordEntry("words", [text], means, usually=next(iter(means)) if len(means) == 1 else "")


def _scene_phrases(book: Book) -> Iterator[WordEntry]:
    start = _side_first(book)
    for text, flags, fact in _stating_phrases(book):
        if not fact.side and not start.fullmatch(text):
            yield WordEntry("words", [text], {ANYONE: flags})


def declared_points(book: Book) -> Iterator[WordEntry]:
    """A result can be asked for by its name, and a value of one by its phrase."""
    results = dict.fromkeys(name for question in book.questions.values() for name in question.results)
    for fact in (book.facts[name] for name in results):
        if fact.type != "yes-no":
            names = [name.lower() for name, owner in book.names.items() if owner == fact.id]
            forms = ("what is {} ?", "how much is {} ?")
            phrases = [form.format(name) for name in names for form in forms]
            owner = next(question.id for question in book.questions.values() if fact.id in question.results)
            yield WordEntry("points", phrases, figure=fact.id, hints=owner)
    for text, (name, op, value) in book.phrases:
        if name in results and op == "is" and isinstance(value, bool | str):
            yield WordEntry("points", [text.lower()], yes_if=f"{name} is {spelled(value)}", yields=True)
