"""A question's flags. Nothing here is ever ignored or guessed at."""

import re
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from .. import limits
from ..errors import QuestionError, StepError, did_you_mean, nearest
from ..language.tokens import plain, slug, tokens, written_roll
from ..model.answer import grant_flag, lacks_a_number
from ..model.book import Book, NoRule
from ..model.dice import Pool, parts_in
from ..model.effects import Add
from ..model.fact import SUBJECT, Fact, Flag, Known, Option, count_of, unvalued
from ..model.order import bearing
from ..model.saying import say
from .draft import Draft
from .line import as_flag, is_flag, too_long

# Every book has these. Each takes a value.
COMMON = {
    "grant": "Count a GM's call: CLAUSE for its typical value, or CLAUSE=N",
    "bonus": "The attacker's own bonus, to get the odds",
    "die": "The die for the odds, such as d20",
    "map": 'A grid, such as "A..#../..c..T"',
    "wall": "A thin wall on the map, such as B2:C2",
}
# Every book has this switch too.
ODDS = "odds"
_MOST_LISTED = 40
_YES_NO = {"true": True, "yes": True, "false": False, "no": False}


class Given(NamedTuple):
    name: str
    value: str | None


def take_flags(book: Book, arguments: Sequence[str]) -> tuple[list[Given], list[str]]:
    """The flags with their values, and the words that are left."""
    waiting, flags, words = deque(map(as_flag, arguments)), [], []
    while waiting:
        word = waiting.popleft()
        if not is_flag(word):
            words.append(word)
            continue
        name, equals, attached = word.lstrip("-").partition("=")
        name, value = name.lower().replace("_", "-"), attached if equals else None
        if not word.startswith("--") or not (name in COMMON or name == ODDS or _flag(book, name)):
            raise QuestionError(f"{word.partition('=')[0][:80]} is not a flag of {book.title}.{_flag_hint(book, name)}")
        flag = book.flags.get(name)
        if _takes_a_value(name, flag):
            value = _value(book, flag, value, waiting)
        flags.append(Given(name, value))
    length_of_maps = sum(len(value or "") for name, value in flags if name == "map")
    if len(" ".join(arguments)) - length_of_maps > limits.QUESTION_LENGTH:
        raise too_long()
    return flags, words


def _takes_a_value(name: str, flag: Flag | None) -> bool:
    if not flag:
        return name in COMMON
    if flag.takes == "no-rule":
        return flag.value is None
    return flag.takes != "nothing"


def _flag(book: Book, name: str) -> Flag | None:
    if name in book.flags:
        return book.flags[name]
    flag = book.flags.get(re.sub(r"^not?-", "", name))
    if flag and flag.takes == "choice" and "none" in flag.options:
        return flag._replace(takes="nothing", value=flag.options["none"].value)
    return flag._replace(value=False) if flag and flag.value is True else None


def _flag_hint(book: Book, name: str) -> str:
    if owners := [f"--{flag.name} {name}" for flag in book.flags.values() if flag.main and name in flag.options]:
        return f" Did you mean {' or '.join(owners)}?"
    return nearest_flags(name, list(book.flags.values())) or " --help lists them."


def nearest_flags(name: str, flags: Sequence[Flag]) -> str:
    """A sentence that suggests some, or nothing."""
    spellings = {word: f"--{flag.name} {word}" for flag in reversed(flags) if flag.main for word in flag.options}
    others = (*COMMON, ODDS, "book", "table", "json", "as-written", "why")
    spellings |= {each: f"--{each}" for each in (*others, *(flag.name for flag in flags))}
    near = [spellings[match] for match in nearest(name, spellings)]
    return f" Did you mean {' or '.join(near)}?" if near else ""


def _value(book: Book, flag: Flag | None, value: str | None, waiting: deque[str]) -> str | None:
    def more() -> bool:
        return bool(waiting) and not waiting[0].startswith("--")

    if value is None and more():
        value = waiting.popleft()
    while value is not None and more():
        goes_on = value.endswith(",") or (flag and _continues(book, flag, value, waiting[0]))
        if not goes_on:
            break
        value += " " + waiting.popleft()
    return value


def _continues(book: Book, flag: Flag, value: str, word: str) -> bool:
    """Whether a word is the rest of an unquoted value, as in --feat precise shot or --distance 30 ft."""
    if flag.takes == "number":
        fact = book.facts[flag.fact]
        if fact.dice and (word in ("+", "-") or written_roll(f"{value} {word}") is not None):
            return "d" in value.lower()
        return len(word) < 20 and bool(fact.unit) and tokens(word) == tokens(fact.unit)
    last = flag.options.get(slug(value.rpartition(",")[2]))
    if last and last.valued and word.partition(",")[0].isdecimal():
        return True
    joined = slug(f"{value.rpartition(',')[2]} {word.partition(',')[0]}")
    return bool(slug(word)) and any(f"{option}-".startswith(f"{joined}-") for option in flag.options)


def apply_flags(draft: Draft, flags: Sequence[Given]) -> None:
    for name, value in flags:
        if flag := _flag(draft.book, name):
            own = dict(flag.stands_for).get(draft.book.questions[draft.question].subject)
            _apply(draft, draft.book.flags[own] if own else flag, name, value)
        elif name == ODDS:
            if value is not None:
                raise QuestionError(f'--{ODDS} takes no value. Drop "={value[:80]}".')
            draft.every_value = True
        elif not value or not value.strip(", "):
            raise QuestionError(f"--{name} needs a value. {COMMON[name]}.")
    flags = [each for each in flags if each.name not in draft.book.flags]
    common = {name: [value for each, value in flags if each == name and value] for name in COMMON}
    for grant in _items(*common["grant"]):
        _grant(draft, grant)
    bonus = _only("bonus", [draft.bonus, *(_number("bonus", value) for value in common["bonus"])])
    die = _only("die", [draft.die, *(_number("die", re.sub(r"(?i)^1?d", "", value)) for value in common["die"])])
    if die is not None and not 2 <= die <= 100:
        raise QuestionError(f"--die {die} is out of range: a die has 2 to 100 sides.")
    draft.bonus, draft.die = bonus, die
    _map(draft, common["map"], _items(*common["wall"]))


def _only(name: str, numbers: list[int | None]) -> int | None:
    distinct = sorted({n for n in numbers if n is not None})
    if len(distinct) > 1:
        raise QuestionError(f"--{name} {distinct[0]} and --{name} {distinct[1]} cannot both be so. Drop one of them.")
    return distinct[0] if distinct else None


def _items(*values: str) -> list[str]:
    return [item.strip() for value in values for item in value.split(",") if item.strip()]


def _apply(draft: Draft, flag: Flag, name: str, value: str | None) -> None:
    if flag.takes == "no-rule":
        draft.no_rule.add(draft.book.no_rule[flag.fact])
    elif flag.takes == "nothing" and value is not None:
        if value.lower() not in _YES_NO or not isinstance(flag.value, bool):
            raise QuestionError(f'--{name} takes no value. Drop "={value}".')
        draft.state(flag.fact, _YES_NO[value.lower()] == flag.value)
    elif value is None and flag.value is not None:
        draft.state(flag.fact, flag.value)
    elif not value or not _items(value):
        raise QuestionError(f"--{name} needs {'a number' if flag.takes == 'number' else 'one of: ' + _listed(flag)}.")
    elif flag.for_numbers and value.strip().isdecimal():
        draft.no_rule.add(draft.book.no_rule[flag.for_numbers])
    elif flag.takes == "number":
        draft.state(flag.fact, _figure(draft.book.facts[flag.fact], name, value))
    else:
        for item in _items(value):
            _choose(draft, flag, item)


def _listed(flag: Flag) -> str:
    words = [word for word, option in flag.options.items() if option.main]
    more = f" and {len(words) - _MOST_LISTED} more" if len(words) > _MOST_LISTED else ""
    return ", ".join(words[:_MOST_LISTED]) + more or "(this book has none)"


def _choose(draft: Draft, flag: Flag, item: str) -> None:
    book, word = draft.book, slug(item)
    option: Option | None = flag.options.get(word)
    if not option and flag.takes == "list" and (denied := flag.options.get(re.sub(r"^not?-", "", word))):
        option = denied._replace(value=False)
    if not option and (valued := re.fullmatch(r"(.+?)[ =:-]*([0-9]{1,9})", plain(item))):
        option = flag.options.get(slug(valued[1]))
        option = option._replace(value=int(valued[2])) if option and option.valued else None
    if not option:
        if flag.others and word and not nearest(word, flag.options, 0.8):
            draft.no_rule.add(NoRule(item, flag.others))
            draft.uncounted.append(item)
            return
        fix = did_you_mean(word, flag.options, "{}") or f" Choose from: {_listed(flag)}."
        raise QuestionError(f'--{flag.name} has no value "{item[:80]}".{fix}')
    if option.no_rule:
        about = word.replace("-", " ")
        draft.no_rule.add(book.no_rule[option.no_rule]._replace(about=about))
        # A list that takes any name holds things that a character has, and not another game's terms.
        if flag.others:
            draft.uncounted.append(about)
        return
    side = _side_of(book, draft.question, flag, option)
    fact = f"{side}.{option.fact}" if flag.takes == "list" else option.fact
    if fact not in book.facts:
        raise QuestionError(f"--{flag.name} does not describe the {side} in this book.")
    if option.valued and option.value is True:
        fact = unvalued(fact)
    value = count_of(option.value) if book.facts[fact].type == "number" else option.value
    draft.state(fact, value)
    if option.borrowed:
        draft.read_as.append(f'"{item}" is not this game\'s word. Read as: {say(book, draft.question, fact, value)}.')


def _side_of(book: Book, question: str, flag: Flag, option: Option) -> str:
    """In "save --feat evasion", it is whoever saves that has it, though --feat is the attacker's in an attack."""
    subject = book.questions[question].subject
    if flag.side in (SUBJECT, subject):
        return subject
    own, theirs = (f"{side}.{option.fact}" for side in (flag.side, subject))
    if flag.side in flag.name or theirs not in book.things:
        return flag.side
    bears = book.of_question(bearing, question)
    return subject if theirs in bears and own not in bears else flag.side


def _figure(fact: Fact, name: str, value: str) -> Known:
    if not (fact.dice and re.search(r"[dD][0-9]", value)):
        return _number(name, value, fact.unit)
    try:
        roll = written_roll(value)
    except StepError as error:
        raise QuestionError(f"--{name}: {error}") from None
    if roll is None:
        raise QuestionError(f'--{name} needs a whole number, or dice such as 2d6+3, not "{value[:80]}".')
    if sum(part.size for part in parts_in(roll) if isinstance(part, Pool)) > limits.DICE:
        raise QuestionError(f"--{name} is out of range: a roll may have at most {limits.DICE:,} dice.")
    return roll


def _number(name: str, value: str, unit: str = "") -> int:
    match = re.fullmatch(r"([+-]?(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+))(?:\.0+)? ?(\D{0,20})", plain(value))
    if not match or (match[2] and tokens(f"1 {match[2]}") != tokens(f"1 {unit}")):
        raise QuestionError(f'--{name} needs a whole number{f" of {unit}" if unit else ""}, not "{value[:80]}".')
    digits = match[1].replace(",", "")
    if len(digits) > 20 or abs(int(digits)) > limits.NUMBER:
        raise QuestionError(f"--{name} is out of range: a number may be at most {limits.NUMBER:,} in size.")
    return int(digits)


def _grant(draft: Draft, grant: str) -> None:
    name, equals, number = (part.strip() for part in grant.lower().partition("="))
    calls = {clause.id: clause for clause in draft.book.clauses if clause.call}
    if name not in calls:
        grantable = [each for each in calls if grant_flag(calls[each])]
        fix = " It is not the GM's call." if name in draft.book.by_id else did_you_mean(name, grantable, "{}")
        raise QuestionError(
            f'--grant cannot grant "{name[:80]}".{fix or " An answer shows the flag beside each call."}'
        )
    flag = grant_flag(calls[name])
    if not flag:
        raise QuestionError(f'"{name}" is for the GM to decide, but it has no effect that --grant could count.')
    if lacks_a_number(calls[name]) and not equals:
        raise QuestionError(f'The text gives "{name}" no typical value. Say how much: {flag}.')
    if equals and not lacks_a_number(calls[name]) and len(calls[name].each(Add)) != 1:
        raise QuestionError(f'"{name}" has no single number to give. Use {flag}.')
    amount = _number(f"grant {name}", number) if equals else None
    if draft.grants.setdefault(name, amount) != amount:
        raise QuestionError(f'"{name}" is granted twice, with different values. Drop one of them.')


def _map(draft: Draft, maps: list[str], walls: list[str]) -> None:
    if walls and not maps:
        raise QuestionError("--wall needs a --map to stand on.")
    if len(set(maps)) > 1:
        raise QuestionError("The question has two maps. Drop one of them.")
    if maps:
        # Imported here, since few questions have a map.
        from .grid import read_grid
        from .sight import survey

        grid = read_grid(maps[0], walls)
        if draft.book.map:
            draft.survey = survey(grid, draft.book.map)
        else:
            note = (
                "This book has no rule for finding cover on a grid, so the map was not used. State the cover instead."
            )
            draft.no_rule.add(NoRule("cover from a map", note))
