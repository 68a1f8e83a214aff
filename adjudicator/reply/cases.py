"""A yes or a no across the ways that the open facts could fall."""

from collections.abc import Callable, Sequence

from ..model.answer import Answer, Case, YesOrNo
from ..model.asked import Asked
from ..model.fact import ALLOWED
from ..model.saying import sentence
from .said import Said

_SETTLED = ("yes", "no")

Judge = Callable[[Case], YesOrNo | None]


def over_cases(asked: Asked, cases: Sequence[Case], judge: Judge) -> YesOrNo | None:
    # How a roll would go is not asked of the cases in which it cannot be made.
    possible = [case for case in cases if case.values[ALLOWED] is not False or ALLOWED in asked.facts]
    found = set(map(judge, possible)) or {"no"}
    if len(found) > 1:
        return None if found == {None, "depends"} else "depends"
    return found.pop()


def depends(answer: Answer, judge: Judge) -> Said | None:
    """Names the open fact that settles the most, with the answer for each of its branches."""
    asked = answer.situation.asked
    forks = [(fork, [over_cases(asked, branch.cases, judge) for branch in fork.branches]) for fork in answer.forks]
    telling = [(fork, truths) for fork, truths in forks if len(set(truths)) > 1]
    if not telling:
        return None
    fork, truths = min(telling, key=lambda each: sum(truth not in _SETTLED for truth in each[1]) / len(each[1]))
    labels: dict[str, list[str]] = {}
    for branch, truth in zip(fork.branches, truths, strict=True):
        if truth in _SETTLED:
            labels.setdefault(truth, []).append(branch.label)
    shortest_first = sorted(labels, key=lambda word: len(labels[word]))
    cases = [f"{word} if {' or '.join(labels[word])}" for word in shortest_first[:1]]
    if all(truth in _SETTLED for truth in truths):
        cases += [f"otherwise {word}" for word in shortest_first[1:]]
    text = f"It depends on {answer.book.facts[fork.fact].name}"
    return Said(sentence(f"{text}: {', '.join(cases)}" if cases else text), "depends", fork)
