"""The work that one command may take, over every question that it asks. Only a process that others share sets one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from ..errors import TooMuchWork

# Not an argument, since comparing books, vetting a ruling and showing a rule all ask questions from deep within.
_left: ContextVar[int | None] = ContextVar("steps left under the ceiling", default=None)


@contextmanager
def ceiling(steps: int) -> Iterator[None]:
    """Work on this thread raises TooMuchWork once it has taken more steps than these."""
    before = _left.set(steps)
    try:
        yield
    finally:
        _left.reset(before)


def charge(steps: int) -> None:
    left = _left.get()
    if left is None:
        return
    _left.set(left - steps)
    if steps > left:
        raise TooMuchWork("That takes more work than one command may.")


@contextmanager
def allowance(steps: int) -> Iterator[None]:
    """For a search that is worth only so much. It stops quietly, and what it took counts against any ceiling."""
    outer = _left.get()
    _left.set(steps)
    try:
        with suppress(TooMuchWork):
            yield
    finally:
        taken = steps - (_left.get() or 0)
        _left.set(outer)
    charge(taken)
