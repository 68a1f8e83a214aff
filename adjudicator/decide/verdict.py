"""The first line of an answer, from the book's own sentences."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from ..model.answer import Rolled
from ..model.book import Book
from ..model.condition import Key
from ..model.dice import Dice, plain_average
from ..model.fact import ALLOWED, Fact, Known, Unknown
from ..model.saying import sentence
from .branch import Tree
from .plan import Plan
from .sentences import result_sentences


def allowed(tree: Tree) -> bool | None:
    value = tree.outcome.values[ALLOWED]
    return value if isinstance(value, bool) else None


def results(plan: Plan, tree: Tree) -> dict[str, Known | None]:
    """One that is still dice is None, so that a number result is never anything but a number."""
    values, facts = {**tree.outcome.values, **_certain(tree)} if tree.spreads else tree.outcome.values, plan.book.facts
    return {
        facts[name].key: None if isinstance(value := values[name], Unknown | Dice) else value
        for name in plan.question.results
    }


def _certain(tree: Tree) -> dict[Key, Known]:
    """The results that come out the same however the dice fall."""
    only = ((spread.fact, spread.chances[0][0]) for spread in tree.spreads if len(spread.chances) == 1)
    return {fact: value for fact, value in only if value is not None}


def rolled(plan: Plan, tree: Tree) -> tuple[Rolled, ...]:
    """The results that are dice."""
    found = []
    for name in plan.question.results:
        if isinstance(dice := tree.outcome.values[name], Dice):
            numbers = next((spread.numbers for spread in tree.spreads if spread.fact == name), {})
            counted = sum((n * share for n, share in numbers.items()), Fraction()) if numbers else None
            found.append(Rolled(name, dice, plain_average(dice) if counted is None else counted))
    return tuple(found)


def verdict(plan: Plan, tree: Tree, depends_on: Iterable[str] | None = None) -> str:
    if sentences := _sentences(plan, tree, depends_on):
        return " ".join([sentence(each) for each in dict.fromkeys(sentences)])
    lacking = missing(plan, tree, plan.question.results[:1])
    return sentence(f"That cannot be worked out without {named(lacking)}" if lacking else plan.question.otherwise)


def wants_a_number(plan: Plan, tree: Tree) -> bool:
    """Whether all that the verdict can say is which number it lacks."""
    return bool(missing(plan, tree, plan.question.results[:1])) and not _sentences(plan, tree)


def _sentences(plan: Plan, tree: Tree, depends_on: Iterable[str] | None = None) -> list[str]:
    outcome, question, facts = tree.outcome, plan.question, plan.book.facts
    if outcome.values[ALLOWED] is False:
        return ["Not allowed: " + "; ".join(reason.rstrip(".") for reason in outcome.forbidden)]
    sentences = [
        f"The rules conflict on {facts[conflict.fact].name}: "
        + " against ".join(f'"{each.title}"' for each in conflict.clauses)
        for conflict in outcome.conflicts
    ]
    if tree.mattering:
        names = [facts[name].name for name in depends_on or tree.mattering]
        more = f", and {len(names) - 3} more" if len(names) > 3 else ""
        sentences.append("It depends on " + " and ".join(names[:3]) + more)
    if outcome.values[ALLOWED] is True:
        sentences.append(question.allowed)
    elif lacking := missing(plan, tree, [ALLOWED]):
        sentences.append(f"Whether it is allowed turns on {named(lacking)}")
    sentences += result_sentences(plan.book, question.id, outcome.values, tree.spreads, rolled(plan, tree)).values()
    return [*filter(None, sentences), *outcome.said]


def missing(plan: Plan, tree: Tree, names: Iterable[str]) -> list[Fact]:
    """The numbers without which these facts cannot be worked out."""
    values = (tree.outcome.values[name] for name in names)
    lacking = {fact for value in values if isinstance(value, Unknown) for fact in value.missing}
    return [plan.book.facts[fact] for fact in sorted(lacking)]


def named(facts: Iterable[Fact]) -> str:
    return " and ".join(fact.name for fact in facts)


def flagged(book: Book, facts: Sequence[Fact]) -> str:
    """Their flags, or else that of a thing which would give them all."""
    flags = " and ".join(map(_flag, facts))
    givers = [name for name, states in book.figures_of.items() if all(fact.id in states for fact in facts)]
    return f"{_flag(book.facts[givers[0]])}, or {flags}," if givers else flags


def _flag(fact: Fact) -> str:
    return next(iter(fact.flags.values())).split()[0]
