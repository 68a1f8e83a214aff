"""What a line asks, apart from the scene that it describes."""

from typing import Literal, NamedTuple

from .condition import Condition, Key, read_by

Shape = Literal["scene", "yes or no", "how much", "which", "what happens"]

# Figures that are no single fact: the whole verdict, the actions that a deed takes, and the chance of success.
VERDICT, ACTIONS, ODDS = FIGURES = "verdict", "actions", "odds"
# Yes-or-no questions that are about the clauses: "does cover matter here?", "do they stack?" and "does it help?"
MATTERS, STACKS, CHANGES = "matters", "stacks", "changes"


class Asked(NamedTuple):
    """Words that only describe a scene, and a question in flags, ask for its verdict."""

    shape: Shape = "scene"
    yes_if: tuple[Condition, ...] = ()
    no_if: tuple[Condition, ...] = ()  # none: whenever the answer is not yes
    denied: bool = False  # "can I leave without provoking?" swaps yes and no
    could: bool = False  # "can it crit?" is not answered by a no for this one scene
    figure: str = ""
    compares: str = ""  # MATTERS or STACKS in place of `yes_if`, or CHANGES if `yes_if` is about a change
    causes: tuple[str, ...] = ()  # the stated facts that X stands for in "does X give ...?" or "does X matter?"
    settled: str = ""  # the name of the settled question that is asked, in place of `yes_if`

    @property
    def facts(self) -> tuple[Key, ...]:
        """The facts and marks whose values give the answer."""
        named = read_by((*self.yes_if, *self.no_if))
        if self.figure not in ("", *FIGURES):
            named.append(self.figure)
        return tuple(dict.fromkeys(named))
