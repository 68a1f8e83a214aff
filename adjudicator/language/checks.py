"""The checks in words.yaml that say which result a question is about: "dice is advantage", "not hit or attack < 0"."""

import re
from collections.abc import Collection, Iterator

from ..errors import did_you_mean
from ..model.asked import FIGURES, MATTERS, STACKS
from ..model.book import Book
from ..model.condition import Condition, Key, Mark, Test, applies
from ..model.fact import ALLOWED

_CHECK = re.compile(
    r"""(?P<denied>not\ )?(?P<name>[^\s"]+)(?:\ is\ (?P<value>\S+) | \ (?P<op>[<>=])\ (?P<number>N|[+-]?\d+))?
      | "(?P<clause>[^\s"]+)"\ applies""",
    re.VERBOSE,
)
_YES_NO = {"true": True, "false": False}


def read_checks(text: str, facts: Collection[Key], number: int = 0) -> tuple[Condition, ...]:
    """Each condition must hold. A check on anything but `facts` is left out, so that one entry can suit many games."""
    conditions = []
    for condition in text.split(" and "):
        tests = (_test(check, number) for check in condition.split(" or "))
        conditions.append(tuple(test for test in tests if test and test.left in facts))
    return tuple(filter(None, conditions))


def _test(check: str, number: int) -> Test | None:
    match = _CHECK.fullmatch(check)
    if not match:
        return None
    if match["clause"]:
        return Test(applies(match["clause"]), "is", True)
    if match["op"]:
        limit = number if match["number"] == "N" else int(match["number"])
        return Test(match["name"], "==" if match["op"] == "=" else "<" if match["op"] == "<" else ">", limit)
    value = _YES_NO.get(match["value"] or "true", match["value"])
    return Test(match["name"], "is not" if match["denied"] else "is", value)


def check_faults(book: Book, text: str, key: str) -> Iterator[str]:
    """What is wrong with the value of a point's `yes_if`, `no_if` or `figure`."""
    own_words = FIGURES if key == "figure" else (MATTERS, STACKS, ALLOWED)
    for check in filter(None, re.split(" and | or ", text)):
        test = _test(check, 0)
        if not test or (key == "figure" and test.left != check):
            yield f'Cannot read "{check}". A check is NAME, not NAME, NAME is VALUE, NAME < 0 or "CLAUSE" applies.'
        elif isinstance(test.left, Mark):
            if (name := test.left.name) not in book.named:
                yield f'"{name}" is not a clause or a group.{did_you_mean(name, book.named)}'
        elif (name := str(test.left)) not in book.facts and name not in own_words:
            yield f'"{name}" is not a fact or a quantity.{did_you_mean(name, book.facts)}'
        elif isinstance(test.right, str) and (name in own_words or test.right not in book.facts[name].choices):
            yield f'"{name}" has no value "{test.right}".'
