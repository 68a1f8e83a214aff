"""One family of errors. Each message names the cause and, where it can, the fix."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple


class AdjudicatorError(Exception):
    """A bad question or a bad file."""


class QuestionError(AdjudicatorError):
    """A question that cannot be read, or that describes something impossible."""

    def __init__(self, message: str, in_words: str = "") -> None:
        """`in_words` says the same with no flag in it, for someone who typed none."""
        super().__init__(message)
        self.in_words = in_words or message


class StepError(AdjudicatorError):
    """A step that cannot be read. Whoever knows its file and line adds them."""


class TooMuchWork(AdjudicatorError):
    """A command has passed its ceiling. It is no QuestionError, which a search would skip and go on from."""


class NoSuchName(AdjudicatorError):
    """It suggests a near spelling or, with none, the command that lists the names."""

    def __init__(self, cause: str, name: str, known: Iterable[str], listed_by: str) -> None:
        self._cause, self._near, self._listed_by = cause, did_you_mean(name, known), listed_by
        super().__init__(self.told("`adjudicate {}`"))

    def told(self, form: str) -> str:
        """`form` is how this reader would type a command."""
        return self._cause + (self._near or f" {form.format(self._listed_by)} shows what there is.")


class Problem(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class FileError(AdjudicatorError):
    """Everything that is wrong with a book or a table's file, at once."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> list[str]:
    return list(_nearest(word[:200], frozenset(known), cutoff))


# A comparison tries each value under every question of a book, and so meets the same slip many times running.
@lru_cache(maxsize=8)
def _nearest(word: str, known: frozenset[str], cutoff: float) -> tuple[str, ...]:
    from difflib import get_close_matches

    return tuple(get_close_matches(word, sorted(known), n=3, cutoff=cutoff))


def did_you_mean(word: str, known: Iterable[str], form: str = '"{}"') -> str:
    """A sentence to append to a message, or nothing when no spelling is near."""
    near = [form.format(match) for match in nearest(word, known)]
    return f" Did you mean {' or '.join(near)}?" if near else ""
