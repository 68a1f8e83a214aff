"""The work that one question may take. It is counted in steps and never in time, so every machine agrees."""

from .. import limits
from .ceiling import charge

ODDS = "the odds"


class OverBudget(Exception):
    """Some part of an answer does not fit in what is left. It never leaves this package."""


class Budget:
    """A step is one clause evaluated. A pass that has begun always ends, so it is paid for afterwards."""

    def __init__(self) -> None:
        self.left = limits.STEPS
        self.left_out: list[str] = []  # the parts of the answer that did not fit, in words

    def require(self, steps: int = 1) -> None:
        if steps > self.left:
            raise OverBudget

    def spend(self, steps: int) -> None:
        self.left -= steps
        charge(steps)

    def reserve(self, steps: int) -> None:
        """Pay for work that is seldom really done, and so does not count against a command's ceiling."""
        self.require(steps)
        self.left -= steps

    def leave_out(self, part: str) -> None:
        if part not in self.left_out:
            self.left_out.append(part)


def left_out_note(parts: list[str]) -> str:
    *firsts, last = parts
    listed = f"{', '.join(firsts)} and {last}" if firsts else last
    return f"This question takes too much work to answer in full, so the answer leaves out {listed}."
