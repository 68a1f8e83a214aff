"""Running a rulebook under pytest-bdd: call `book_scenarios(FOLDER)` in a test module."""

import os
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from gherkin.parser import Parser
from pytest_bdd import parsers, scenario, step

from .check.findings import never_fires, shown_by_examples
from .check.pytest_plugin import OURS, our_scenario
from .check.search import witness
from .check.trial import Failure, Trial
from .language.tokens import plain
from .load.features import PARTS, tidy
from .load.files import read_text
from .load.folder import compile_book
from .load.keywords import Keywords, keywords
from .load.shelf import ROOT, find_book
from .load.tags import Node
from .model.book import Book
from .model.clause import Clause, Part, Step

__all__ = ["book_scenarios"]


class _Scenario(NamedTuple):
    book: Book
    file: str
    name: str
    clauses: list[Clause]  # none for a worked example; several for an outline
    may_be_overruled: bool


class _Run:
    """One scenario as pytest-bdd feeds it to us, step by step."""

    def __init__(self, about: _Scenario) -> None:
        self.about, self.trial = about, Trial(about.book)
        self.texts: list[str] = []

    def take(self, part: Part, text: str) -> None:
        self.texts.append(plain(text))
        try:
            if not self.about.clauses:
                self.trial.take(Step("", part, plain(text), 0))
        except Failure as failure:
            raise self.failed(str(failure)) from None

    def finish(self) -> None:
        """A clause's own scenario passes if the clause can fire."""
        book = self.about.book
        for clause in self.about.clauses:
            mine = len(self.about.clauses) == 1 or [each.text for each in clause.steps] == self.texts
            if mine and witness(book, clause, book.once(shown_by_examples).get(clause.id, ())) is None:
                raise self.failed(never_fires(book, clause))

    def failed(self, message: str) -> BaseException:
        outcome = pytest.xfail.Exception if self.about.may_be_overruled else pytest.fail.Exception
        return outcome(f"{self.about.file}: {self.about.name}\n{message}", pytrace=False)


@pytest.fixture
def _rulebook_run(request: pytest.FixtureRequest) -> Iterator[_Run]:
    with our_scenario():
        yield _Run(next(request.node.iter_markers("rulebook")).args[0])


class _AnyOfOurSteps(parsers.re):
    """Leaves alone the steps of any other scenarios in the same test module."""

    def is_matching(self, name: str) -> bool:
        return OURS.get()


def book_scenarios(book: str | os.PathLike[str]) -> None:
    """Add a test to the calling module for each clause and worked example of a book: a shipped id, or a folder."""
    module = sys._getframe(1).f_globals
    compiled = compile_book(find_book(os.fspath(book), Path(module["__file__"]).parent))
    if "_rulebook_run" not in module:
        module["_rulebook_run"] = _rulebook_run
        for part in ("given", "when", "then"):
            step(_AnyOfOurSteps(r"(?P<text>.*)"), part, stacklevel=2)(_step(part))

    found: dict[tuple[str, str], list[Clause]] = defaultdict(list)
    for clause in compiled.clauses:
        found[clause.file, clause.scenario].append(clause)
    found |= {(example.file, example.name): [] for example in compiled.examples}
    inherited = {(example.file, example.name) for example in compiled.examples if example.may_be_overruled}
    for (file, name), clauses in found.items():
        mark = pytest.mark.rulebook(_Scenario(compiled, file, name, clauses, (file, name) in inherited))
        with our_scenario():
            test = mark(scenario(_readable(file), name, encoding="utf-8-sig")(_test()))
        module[_free_name(module, f"{compiled.id} {Path(file).stem} {name}")] = test
    if lost := [str(each) for each in compiled.warnings if each.certain]:
        module[_free_name(module, f"{compiled.id} leaves no rule out")] = _failing("\n".join(lost))


def _free_name(taken: Container[str], words: str) -> str:
    name = "test_" + re.sub(r"\W+", "_", words.lower())
    while name in taken:
        name += "_"
    return name


def _failing(message: str) -> Callable[[], None]:
    def test() -> None:
        pytest.fail(message, pytrace=False)

    return test


def _step(part: Part) -> Callable[[_Run, str], None]:
    def take(_rulebook_run: _Run, text: str) -> None:
        _rulebook_run.take(part, text)

    return take


def _test() -> Callable[[_Run], None]:
    def test(_rulebook_run: _Run) -> None:
        _rulebook_run.finish()

    return test


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


@cache
def _readable(file: str) -> str:
    """The file itself or, where pytest-bdd would misread it, a tidied copy."""
    path = ROOT / file
    text = _with_opening_keywords(tidy(read_text(path)))
    if text != path.read_text(encoding="utf-8-sig"):
        path = Path(_scratch().name) / f"{abs(hash(file))}-{path.name}"
        path.write_text(text, encoding="utf-8")
    return str(path)


def _with_opening_keywords(text: str) -> str:
    """pytest-bdd refuses a scenario that starts with "*" or "And", so each gets the keyword that it stands for."""
    lines = text.split("\n")
    feature: Node = Parser().parse(text)["feature"]
    known = keywords(feature["language"])
    for opening, part in _openings(feature, "given"):
        if opening["keywordType"] not in PARTS:
            place = opening["location"]["line"] - 1
            lines[place] = lines[place].replace(opening["keyword"], _only_for(known, part), 1)
    return "\n".join(lines)


def _openings(node: Node, part: Part) -> Iterator[tuple[Node, Part]]:
    """The first step of each background and scenario, with the part that the backgrounds above it end in."""
    for child in node["children"]:
        if "rule" in child:
            yield from _openings(child["rule"], part)
            continue
        steps = (child.get("background") or child["scenario"])["steps"]
        if steps:
            yield steps[0], part
        if "background" in child:
            for each in steps:
                part = PARTS.get(each["keywordType"], part)


def _only_for(known: Keywords, part: Part) -> str:
    """In some languages, one word does for several parts."""
    others = {word for role, words in known.steps.items() if role != part for word in words}
    return min(known.steps[part], key=lambda word: word in others)
