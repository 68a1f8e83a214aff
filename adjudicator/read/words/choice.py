"""Stage 5: a clear winner, two readings that are too close to call, or no verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from .candidates.candidate import Candidate


class Choice(NamedTuple):
    best: Candidate
    good: bool  # enough is accounted for to give a verdict
    rivals: tuple[Candidate, ...] = ()


def choose(candidates: Sequence[Candidate], either_side: Sequence[Candidate] = ()) -> Choice:
    """`candidates` come likeliest first. `either_side` are readings that each guess whose some state is."""
    best = best_of(candidates)
    if beyond_doubt(best):
        return Choice(best, good=True)
    rivals = wholly_read(either_side)
    if differ(rivals):
        return Choice(best, good=False, rivals=tuple(rivals))
    # It makes sense on one side only, or means the same on either.
    return Choice(rivals[0], good=True) if rivals else Choice(best, good=good_enough(best))


def wholly_read(candidates: Sequence[Candidate]) -> list[Candidate]:
    return [each for each in candidates if good_enough(each) and not each.unread]


def differ(candidates: Sequence[Candidate]) -> bool:
    return len({frozenset(each.stated.facts.items()) for each in candidates}) > 1


def best_of(candidates: Sequence[Candidate]) -> Candidate:
    return min(candidates, key=lambda each: each.shortfall)


def beyond_doubt(candidate: Candidate) -> bool:
    return good_enough(candidate) and not candidate.doubts


def good_enough(candidate: Candidate) -> bool:
    """Unknown words of a scene leave a partial verdict. Anything else that is unread could turn it about."""
    asked = candidate.asked
    could_turn_it_about = candidate.in_question or candidate.unplaced or candidate.powers
    if not asked or not candidate.named or could_turn_it_about:
        return False
    if asked.shape not in ("yes or no", "which"):
        return True
    # A flat yes or no leaves no room for doubt, so it passes over nothing but scenery, such as "the ridge".
    only_scenery = all(word.article for word in candidate.unknown)
    return only_scenery and not (candidate.maybe_powers or candidate.stated.uncounted)
