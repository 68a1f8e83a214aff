"""Deciding a question from end to end: the best corner, the branches, and what else the answer might have been."""

from collections.abc import Mapping
from functools import partial

from ..errors import QuestionError
from ..model.answer import Alternative, Answer, Branch, Fork, Likelihood, Line, Understood
from ..model.book import Book, Offer
from ..model.fact import ALLOWED, Known
from ..model.situation import Corner, Situation
from .alternatives import other_readings
from .branch import Explorer, Tree, merge_alike
from .notes import notes_on
from .odds import check_odds, likelihood
from .plan import Plan, plan_for
from .verdict import allowed, results, verdict

_MOST_FORKS = 12


def explore(book: Book, situation: Situation) -> tuple[Explorer, Mapping[str, Known], Corner | None, Tree]:
    """The bare decision: enough to compare two books' answers, without the rest of an Answer."""
    explorer = Explorer(plan_for(book, situation.question), situation.grants)
    if not (situation.survey and book.map):
        return explorer, situation.facts, None, explorer.tree(situation.facts)
    lowered = book.map.best_corner_lowers

    def cost(corner: Corner) -> tuple[int, int, int]:
        leaves = [leaf.values for leaf in explorer.tree({**corner.facts, **situation.facts}).leaves()]
        worst = max((n for values in leaves if isinstance(n := values.get(lowered), int)), default=0)
        return all(values[ALLOWED] is False for values in leaves), worst, len(corner.obstructed) + len(corner.facts)

    corner = min(situation.survey.corners, key=cost)
    stated = {**corner.facts, **situation.facts}
    return explorer, stated, corner, explorer.tree(stated)


def decide(book: Book, situation: Situation) -> Answer:
    explorer, stated, corner, tree = explore(book, situation)
    plan, outcome = explorer.plan, tree.outcome
    if situation.bonus is not None:
        check_odds(plan, situation)
    if noted := [entry for entry, holds in plan.no_rule if holds(outcome.values) is True]:
        situation = situation._replace(no_rule=tuple(sorted({*situation.no_rule, *noted})))
    forks = _forks(explorer, situation, stated, tree) if tree.mattering else ()
    facts = [
        Understood(fact, stated[fact], "stated" if fact in situation.facts else "derived")
        for fact in sorted(stated, key=book.once(_places).__getitem__)
    ]
    odds = None if situation.bonus is None else likelihood(explorer, situation, stated, tree)
    notes = notes_on(plan, situation, tree)
    if situation.bonus is not None and not odds and not forks and allowed(tree) is not False:
        notes.append("No odds are given, because something that bears on the roll is not settled.")
    return Answer(
        verdict=_verdict(plan, tree, forks),
        allowed=allowed(tree),
        results=results(plan, tree),
        book=book,
        situation=situation,
        values=outcome.values,
        facts=(*facts, *outcome.facts),
        lines=outcome.lines,
        forks=forks,
        asides=_asides(plan, tree) if tree.limbs and not forks else (),
        conflicts=outcome.conflicts,
        find_readings=partial(_readings, plan, situation, tree, odds),
        as_written=_alternative(book.as_written, None, situation, tree, odds) if book.as_written is not book else None,
        notes=tuple(notes),
        corner=corner,
        odds=odds,
    )


def _places(book: Book) -> dict[str, int]:
    return {fact: place for place, fact in enumerate(book.facts)}


def _verdict(plan: Plan, tree: Tree, forks: tuple[Fork, ...]) -> str:
    """When one fact would settle everything, the verdict asks for that one alone."""
    enough = forks and not any(branch.open for branch in forks[0].branches)
    return verdict(plan, tree, [forks[0].fact] if enough else [fork.fact for fork in forks] or None)


def _forks(
    explorer: Explorer, situation: Situation, stated: Mapping[str, Known], tree: Tree, nested: bool = False
) -> tuple[Fork, ...]:
    """The most telling fact first: the one that leaves least open, then the one that changes the most."""
    plan, ranked = explorer.plan, []
    for name in tree.mattering[:_MOST_FORKS]:
        fact, branches = plan.book.facts[name], []
        for limb in merge_alike(fact, explorer.limbs(stated, name, tree.outcome)):
            inner, inside = limb.tree, {**stated, name: limb.value}
            if limb.value != limb.low and limb.exact:
                inner = explorer.tree(inside)
            deeper = _forks(explorer, situation, inside, inner, True) if inner.limbs and not nested else ()
            text = _verdict(plan, inner, deeper) if limb.exact else f"It turns on the exact figure for {fact.name}."
            branches.append(Branch(
                limb.label, limb.value, text,
                allowed(inner), results(plan, inner),
                tuple(line for line in inner.outcome.lines if line not in tree.outcome.lines), bool(inner.mattering),
                None if nested else likelihood(explorer, situation, inside, inner),
                tuple(each for each in inner.outcome.facts if each.how == "assumed" and each not in tree.outcome.facts),
                tuple((branch.label, branch.verdict) for fork in deeper[:1] for branch in fork.branches),
            ))  # fmt: skip
        sizes = [sum(abs(n) for line in branch.lines for _, n in line.changes) for branch in branches]
        left_open = sum(branch.open for branch in branches) / len(branches)
        ranked.append(((left_open, -max(sizes), name), Fork(name, tuple(branches))))
    return tuple(fork for _, fork in sorted(ranked, key=lambda each: each[0]))


def _asides(plan: Plan, tree: Tree) -> tuple[tuple[str, Line], ...]:
    """Clauses that hang on an open fact but change no result, each with when it holds."""
    found: dict[Line, str] = {}
    fact = plan.book.facts[tree.fact]
    for limb in tree.limbs:
        label = f"{fact.name} is {limb.label}" if fact.type == "number" else limb.label
        inner = [(f"{label} and {when}", line) for when, line in _asides(plan, limb.tree)] if limb.tree.limbs else []
        for when, line in (*((label, line) for line in limb.tree.outcome.lines), *inner):
            if line not in tree.outcome.lines:
                found[line] = f"{found[line]}, or {when}" if line in found else when
    return tuple((when, line) for line, when in found.items())


def _readings(plan: Plan, situation: Situation, tree: Tree, odds: Likelihood | None) -> tuple[Alternative, ...]:
    found = (_alternative(other, offer, situation, tree, odds) for offer, other in other_readings(plan, tree))
    return tuple(filter(None, found))


def _alternative(
    other: Book, offer: Offer | None, situation: Situation, tree: Tree, odds: Likelihood | None
) -> Alternative | None:
    try:
        explorer, stated, _, theirs = explore(other, situation)
    except QuestionError:
        return None  # the facts contradict each other under that book, so it has no answer to show
    chance = likelihood(explorer, situation, stated, theirs) if odds else None
    other_odds = chance if chance and odds and chance.chance != odds.chance else None
    if theirs.signature == tree.signature and not other_odds:
        return None
    plan = explorer.plan
    forks = _forks(explorer, situation._replace(bonus=None), stated, theirs)
    text = _verdict(plan, theirs, forks)
    if forks:
        text += " " + " ".join(f"If {branch.label}: {branch.verdict}" for branch in forks[0].branches)
    if other_odds:
        text += f" The chance is {other_odds.chance}."
    return Alternative(offer, text, allowed(theirs), results(plan, theirs))
