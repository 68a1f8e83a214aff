"""Grade the replies to table talk: python tests/words/talk.py [--misses] [--first-line] [FILE...]

A case is `WORDS => EXPECTATIONS`. docs/accuracy.md says what the expectations and the grades mean.
"""

import functools
import json
import re
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from adjudicator import AdjudicatorError, ask, load_book

FOLDER = Path(__file__).parent / "talk"
SETTLED, SHOWN, PASSED, WRONG = GRADES = "settled", "shown", "passed over", "wrong"

opened = functools.cache(load_book)


class Case(NamedTuple):
    book: str
    words: str
    expected: dict


def case(book, line):
    words, _, expected = line.partition("  #")[0].rpartition(" => ")
    return Case(book, words, dict(each.partition("=")[::2] for each in expected.split()))


def cases(path):
    book, found = "", []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("book "):
            book = line.split()[1]
        elif line.strip() and not line.startswith("#"):
            found.append(case(book, line))
    return found


def has_one_of(text, choices):
    """As a word or a figure of its own: the 5 in "15" or in "d5" is not a 5."""
    patterns = (
        rf"(?<![\d.])(?<!\dd){each}(?![d.]?\d)" if each[0].isdigit() else rf"(?<![a-z]){each}" for each in choices
    )
    return any(re.search(pattern, text, re.IGNORECASE) for pattern in patterns)


def says(text, expected):
    return has_one_of(text, map(re.escape, expected["says"].split("|")))


def shows(cited, expected):
    headings = " ; ".join(f"{each.get('name') or each['title']} ; {each['source']}" for each in cited)
    return has_one_of(headings, map(re.escape, expected["shows"].replace("_", " ").split("|")))


def grade(case):
    """The grade, and the first line."""
    book = opened(case.book)
    expected = case.expected
    try:
        reply = ask(case.words, book).to_dict()
    except AdjudicatorError as error:
        return SETTLED if "declined" in expected else PASSED, str(error)
    judge = grade_declined if "declined" in expected else grade_rule if reply["reply"] == "rule" else grade_verdict
    return judge(reply, expected), reply["verdict"]


def grade_declined(reply, _):
    left_out = [*reply["unread"], *(each["about"] for each in reply["no_rule"])]
    owns_up = any(each.lower() in reply["verdict"].lower() for each in left_out)
    return SETTLED if reply["reply"] == "rule" or (owns_up and reply["answer"] not in ("yes", "no")) else WRONG


def grade_rule(reply, expected):
    if "says" in expected and says(f"{reply['verdict']} {reply['rules'][0]['text']}", expected):
        return SETTLED
    return SHOWN if "shows" in expected and shows(reply["rules"], expected) else PASSED


def grade_verdict(reply, expected):
    given = {
        **reply["results"],
        "allowed": reply["allowed"],
        **({"answer": reply["answer"]} if reply["answer"] else {}),
    }
    wanted = {name: value for name, value in expected.items() if name not in ("says", "shows")}
    if not wanted.keys() <= given.keys():
        return WRONG  # it answers something else
    wants_only_figures = expected.keys() <= reply["results"].keys()
    if wants_only_figures and reply["verdict"].startswith("Not allowed"):
        return WRONG  # the results may be right, but the first line does not give them
    differing = [given[name] for name, value in wanted.items() if json.dumps(given[name]).strip('"') != value]
    if differing:
        return PASSED if all(each in (None, "depends") for each in differing) else WRONG
    if "says" in expected and not says(reply["verdict"], expected):
        return PASSED if reply["depends_on"] else WRONG
    if list(expected) == ["shows"]:
        cited = [*reply["applied"], *reply["set_aside"], *reply["gm_calls"], *reply["rules"]]
        return SHOWN if shows(cited, expected) else WRONG
    return SETTLED


def on_the_first_line(case):
    """A figure that is only in the entry beneath is shown, and not settled."""
    mark, first_line = grade(case)
    beneath = mark == SETTLED and "says" in case.expected and not says(first_line, case.expected)
    return SHOWN if beneath else mark, first_line


def main(arguments):
    judge = on_the_first_line if "--first-line" in arguments else grade
    paths = [Path(name) for name in arguments if not name.startswith("--")] or sorted(FOLDER.glob("held-aside/*.txt"))
    for path in paths:
        graded = [(each, *judge(each)) for each in cases(path)]
        for each, mark, first_line in graded:
            if mark in (PASSED, WRONG) and "--misses" in arguments:
                print(f"{mark}: {each.book}: {each.words}\n    {first_line}")
        counts = Counter(mark for _, mark, _ in graded)
        print(f"{path.stem}, of {len(graded)}: " + ", ".join(f"{counts[mark]} {mark}" for mark in GRADES))


if __name__ == "__main__":
    main(sys.argv[1:])
