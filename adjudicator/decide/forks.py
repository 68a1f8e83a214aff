"""A tree as the answer shows it: each open fact with its branches, and the clauses that change no result."""

from collections.abc import Mapping

from ..model.answer import Branch, Fork, Line
from ..model.fact import Fact, Known
from .branch import Explorer, Subtree, Tree, answer_and_reasons, merge_alike
from .odds import Roll, likelihood, with_spreads
from .outcome import citer
from .plan import Plan
from .verdict import allowed, results, rolled, verdict

_MOST_FORKS = 12


def verdict_over(plan: Plan, tree: Tree, forks: tuple[Fork, ...]) -> str:
    """When one fact would settle everything, the verdict asks for that one alone."""
    enough = forks and not any(branch.open for branch in forks[0].branches)
    return verdict(plan, tree, [forks[0].fact] if enough else [fork.fact for fork in forks] or None)


def forks_of(
    explorer: Explorer, stated: Mapping[str, Known], tree: Tree, roll: Roll | None = None, nested: bool = False
) -> tuple[Fork, ...]:
    """The most telling fact first. With a `roll`, each branch has its odds. Raises OverBudget."""
    forks = []
    for name in tree.mattering[:_MOST_FORKS]:
        fact = explorer.plan.book.facts[name]
        subtrees = merge_alike(fact, explorer.subtrees(stated, name, tree.outcome), answer_and_reasons)
        branches = (
            _branch(explorer, stated, tree, fact=fact, subtree=subtree, roll=roll, nested=nested)
            for subtree in subtrees
        )
        forks.append(Fork(name, tuple(branches)))
    return tuple(sorted(forks, key=_rank))


def _rank(fork: Fork) -> tuple[float, int, str]:
    """The fact that leaves least open, then the one that changes the most."""
    left_open = sum(branch.open for branch in fork.branches) / len(fork.branches)
    sizes = [sum(abs(n) for line in branch.lines for _, n in line.changes) for branch in fork.branches]
    return left_open, -max(sizes), fork.fact


def _branch(
    explorer: Explorer,
    stated: Mapping[str, Known],
    tree: Tree,
    *,
    fact: Fact,
    subtree: Subtree,
    roll: Roll | None,
    nested: bool,
) -> Branch:
    plan, inside = explorer.plan, {**stated, fact.id: subtree.value(fact)}
    inner = explorer.whole_tree(inside, subtree.tree.outcome) if subtree.exact else subtree.tree
    # Wording a branch takes about as long as deciding it did, even when its tree is already known.
    explorer.budget.require()
    explorer.budget.spend(inner.outcome.cost)
    deeper = forks_of(explorer, inside, inner, nested=True) if inner.subtrees and not nested else ()
    common = citer(tree.outcome)
    assumed = [each for each in inner.outcome.facts if each.how == "assumed"]
    odds = likelihood(explorer, roll, inside, inner) if roll and subtree.exact else None
    inner = with_spreads(explorer, roll, inside, inner) if roll and subtree.exact else inner
    return Branch(
        label=subtree.label,
        value=subtree.value(fact),
        verdict=verdict_over(plan, inner, deeper)
        if subtree.exact
        else f"It turns on the exact figure for {fact.name}.",
        allowed=allowed(inner),
        results=results(plan, inner),
        lines=tuple(line for line in inner.outcome.lines if not common(line)),
        open=bool(inner.mattering),
        odds=odds,
        spreads=inner.spreads,
        rolled=rolled(plan, inner),
        assumed=tuple(each for each in assumed if each not in tree.outcome.facts),
        within=tuple((branch.label, branch.verdict) for fork in deeper[:1] for branch in fork.branches),
        cases=inner.cases(),
    )


def asides_of(plan: Plan, tree: Tree) -> tuple[tuple[str, Line], ...]:
    """Clauses that hang on an open fact but change no result, each with when it holds."""
    if not tree.subtrees:
        return ()
    found: dict[Line, str] = {}
    fact, common = plan.book.facts[tree.fact], citer(tree.outcome)
    for subtree in tree.subtrees:
        label = f"{fact.name} is {subtree.label}" if fact.type == "number" else subtree.label
        inner = [(f"{label} and {when}", line) for when, line in asides_of(plan, subtree.tree)]
        for when, line in (*((label, line) for line in subtree.tree.outcome.lines), *inner):
            if not common(line):
                found[line] = f"{found[line]}, or {when}" if line in found else when
    return tuple((when, line) for line, when in found.items())
