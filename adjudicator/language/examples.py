"""The steps of a worked example: what is so, what is asked, and what must come of it."""

import re
from typing import Literal, NamedTuple

from ..errors import StepError, did_you_mean
from ..model.book import Book
from ..model.clause import Step
from ..model.condition import Condition
from ..model.fact import Known
from .conditions import read_conditions, read_statements
from .phrases import phrases
from .tokens import Tokens, plain, tokens

CheckKind = Literal[
    "holds",
    "applies",
    "absent",
    "set aside",
    "call",
    "unsettled",
    "depends",
    "settled",
    "verdict",
    "effect",
    "no rule",
    "refused",
    "reading",
    "no reading",
    "conflict",
    "chance",
    "chance of",
    "average",
]

_NAME = r'"(?P<name>[^"]+)"'
_CHECKS: tuple[tuple[CheckKind, str], ...] = (
    ("applies", rf"{_NAME} applies"),
    ("absent", rf"{_NAME} does not apply"),
    ("set aside", rf'{_NAME} is set aside(?: by "(?P<detail>[^"]+)")?'),
    ("call", rf"{_NAME} is the [gd]m's call(?:,? typically (?P<detail>\S+))?"),
    ("effect", rf'{_NAME} says "(?P<detail>.+)"'),
    ("verdict", r'the verdict includes "(?P<detail>.+)"'),
    ("no rule", r'there is no rule for "(?P<detail>.+)"'),
    ("refused", r"the question is refused"),
    ("reading", r"another reading would change the answer"),
    ("no reading", r"no other reading would change the answer"),
    ("conflict", r"the rules conflict"),
    ("chance", r"the chance is (?P<detail>[0-9.]+%(?: or [0-9.]+%)?)"),
    ("chance of", r"the chance (?:of|that) (?P<holds>.+) is (?P<detail>[0-9.]+%)"),
    ("average", r"the average of (?P<fact>.+) is (?P<detail>[+-]?[0-9]+(?:\.[0-9]+)?)"),
    ("settled", r"the answer depends on nothing else"),
    ("depends", r"the answer depends on (?P<fact>.+)"),
    ("unsettled", r"(?P<fact>.+) (?:is|are) not settled"),
)
# Steps that stand for a flag which every book has.
_FLAGS = (
    (r'the [gd]m grants "([^"]+)"', "--grant={}"),
    (r'the [gd]m grants "([^"]+)" at (\S+)', "--grant={}={}"),
    (r'the map is "([^"]+)"', "--map={}"),
    (r"a thin wall between (\w+) and (\w+)", "--wall={}:{}"),
    (r"the attack bonus is (\S+)", "--bonus={}"),
    (r"the die is a (d[0-9]+)", "--die={}"),
)


class Check(NamedTuple):
    kind: CheckKind
    name: str = ""  # a clause, a group or a fact
    detail: str = ""
    conditions: tuple[Condition, ...] = ()


class Setting(NamedTuple):
    facts: tuple[tuple[str, Known], ...] = ()
    flag: str = ""

    def flags(self, book: Book) -> list[str]:
        if self.flag:
            return [self.flag]
        return [word for name, value in self.facts for word in book.facts[name].flag(value).split()]


class Asking(NamedTuple):
    question: str = ""
    query: str = ""


def read_example_step(book: Book, step: Step) -> Setting | Asking | Check:
    return book.of_vocabulary(_read, step.part, step.text)


def _read(book: Book, part: str, text: str) -> Setting | Asking | Check:
    text = plain(text).removesuffix(".")
    return _setting(book, text) if part == "given" else _asking(book, text) if part == "when" else _check(book, text)


def _setting(book: Book, text: str) -> Setting:
    for pattern, flag in _FLAGS:
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            return Setting(flag=flag.format(*match.groups()))
    return Setting(tuple(read_statements(phrases(book), text)))


def _whens(book: Book) -> dict[Tokens, str]:
    return {tokens(ask): question.id for question in book.questions.values() for ask in question.asks}


def _asking(book: Book, text: str) -> Asking:
    if match := re.fullmatch(r'I ask "(.+)"', text, re.IGNORECASE):
        return Asking(query=match[1])
    if question := book.of_vocabulary(_whens).get(tokens(text)):
        return Asking(question)
    known = [ask for question in book.questions.values() for ask in question.asks]
    raise StepError(f'"{text}" asks no question of this book.' + (did_you_mean(text, known) or f' Try "{known[0]}".'))


def _check(book: Book, text: str) -> Check:
    for kind, pattern in _CHECKS:
        if match := re.fullmatch(pattern, text, re.IGNORECASE):
            found = match.groupdict()
            name = (found.get("name") or "").lower()
            if "fact" in found and not (name := phrases(book).named(tokens(found["fact"])) or ""):
                raise StepError(
                    f'"{found["fact"]}" names nothing in this book.{did_you_mean(found["fact"], book.names)}'
                )
            conditions = read_conditions(phrases(book), found["holds"]) if "holds" in found else ()
            return Check(kind, name, found.get("detail") or "", conditions)
    return Check("holds", conditions=read_conditions(phrases(book), text))
