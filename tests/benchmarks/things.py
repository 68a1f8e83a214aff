"""A question that names no weapon, in Spellchrome with 500 weapons added, against the same in Spellchrome alone."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from deciding import situations
from timing import side_by_side

from adjudicator.decide.answer import decide
from adjudicator.load.folder import compile_book
from adjudicator.load.shelf import ROOT
from adjudicator.read.question import read_line

NAMES = [f"arm{chr(97 + n // 26)}{chr(97 + n % 26)}x" for n in range(500)]
WORDS = ["shooting a prone guy 30 feet away", "I stab him in the dark", "firing into melee, he has partial cover"]
FIGURES = """
  heft: {type: number, name: the heft, default: 0}
  edge: {type: number, name: the edge, default: 0}
  bulky: {says: the arm is bulky}"""
RULE = """Feature: Arms
  @clause:arms
  Scenario: A bulky arm
    Given the arm is bulky
    Then hit goes down by the heft plus the edge
"""


def figures(n):
    return f"[the heft is {n % 7}, the edge is {n % 5}, the arm is bulky]"


def as_values():
    values = "".join(f"\n      {name}: {{says: a {name}, implies: {figures(n)}}}" for n, name in enumerate(NAMES))
    return f"\n  arm:\n    default: none\n    choices:\n      none: no arm{values}", "", ""


def as_facts():
    facts = "".join(f"\n  {name}: {{says: a {name}}}" for name in NAMES)
    return facts, "".join(f"\n  - {{when: a {name}, then: {figures(n)}}}" for n, name in enumerate(NAMES)), ""


def as_things():
    steps = "Then the heft is <heft>\n    And the edge is <edge>\n    And the arm is bulky"
    rows = "".join(f"\n      | {name} | {n % 7} | {n % 5} |" for n, name in enumerate(NAMES))
    table = f"  @things:arm\n  Scenario Outline: Arms\n    {steps}\n    Examples:\n      | arm | heft | edge |{rows}\n"
    return '\n  arm: {type: choice, says: "a {item}"}', "", table


def written(folder, facts, assumptions, table):
    shutil.copytree(ROOT / "features" / "spellchrome", folder)
    declared = (folder / "book.yaml").read_text(encoding="utf-8")
    declared = declared.replace("\nfacts:", f"\nfacts:{FIGURES}{facts}", 1)
    (folder / "book.yaml").write_text(declared.replace("\nassume:", f"\nassume:{assumptions}", 1), encoding="utf-8")
    (folder / "arms.feature").write_text(RULE + table, encoding="utf-8")
    return folder


def read_all(book, lines):
    return [read_line(book, line) for line in lines]


def decide_all(book, asked):
    return [decide(book, situation).results for situation in asked]


def start(folder, *words):
    subprocess.run([sys.executable, "-m", "adjudicator", *words, "--book", folder], capture_output=True, check=True)


def main():
    ways = {"none": ("", "", ""), "values": as_values(), "facts": as_facts(), "things": as_things()}
    flags = [flags for _, flags in situations()][:100] + ["attack --target prone", "attack --cover"] * 10
    with TemporaryDirectory() as scratch:
        folders = {name: written(Path(scratch, name), *way) for name, way in ways.items()}
        books = {name: compile_book(folder) for name, folder in folders.items()}
        asked = read_all(books["none"], flags)
        assert all(decide_all(book, asked) == decide_all(books["none"], asked) for book in books.values())
        works = {
            "deciding": {name: partial(decide_all, book, asked) for name, book in books.items()},
            "reading flags": {name: partial(read_all, book, flags) for name, book in books.items()},
            "reading words": {name: partial(read_all, book, WORDS * 5) for name, book in books.items()},
            "a process, flags": {name: partial(start, each, "attack", "--melee") for name, each in folders.items()},
            "a process, words": {name: partial(start, each, "ask", WORDS[0]) for name, each in folders.items()},
        }
        for work, contenders in works.items():
            times = side_by_side(contenders, rounds=11)
            print(f"  {work:17}", *(f"as {way} {times[way] / times['none']:.2f}x" for way in list(ways)[1:]), sep="   ")
