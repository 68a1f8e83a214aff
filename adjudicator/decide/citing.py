"""A triggered clause as a line of the answer: what became of it, and its effects in words."""

from collections.abc import Mapping, Sequence

from ..model.amount import Sum
from ..model.answer import Line
from ..model.clause import Clause
from ..model.dice import Dice, Number, signed
from ..model.effects import Add, Blank, Cap, CapClauses, Forbid, Halve, Multiply, MultiplyDice, Note, Pay, Say, WorkOut
from ..model.fact import Fact, Unknown, Value
from .claims import Claim, Loss
from .logic import Values, work_out, written

Facts = Mapping[str, Fact]
Changes = Sequence[tuple[str, Number]]


def applied(facts: Facts, values: Values, claims: Sequence[Claim], acted: Changes = ()) -> Line:
    """`acted` is what the clause, as a stacking rule, did to each total."""
    changes = [(c.effect.fact, c.value) for c in claims if type(c.effect) is Add and type(c.value) is int]
    changes += [(fact, change) for fact, change in acted if change and isinstance(change, int)]
    effects = _effects(facts, values, claims, acted)
    figure, idle = _figure(facts, claims, acted), _adds_nothing(claims)
    number = _first_number(facts, values, claims, acted)
    return Line(claims[0].clause, "applied", effects, tuple(changes), figure=figure, number=number, adds_nothing=idle)


def partly_lost(facts: Facts, values: Values, line: Line, losses: Sequence[Loss]) -> Line:
    lost = (f'its {_words(facts, values, claim, ())} gives way to "{winner.title}"' for claim, winner, _ in losses)
    return line._replace(effects=(*line.effects, *lost), adds_nothing=False)


def set_aside(facts: Facts, values: Values, claims: Sequence[Claim], winner: Clause, rule: Clause) -> Line:
    effects, idle = _effects(facts, values, claims), _adds_nothing(claims) and not winner.ruling
    figure = _figure(facts, claims, ())
    return Line(
        claims[0].clause,
        "set_aside",
        effects,
        by=winner,
        reason=rule.title,
        figure=figure,
        number=_first_number(facts, values, claims, ()),
        adds_nothing=idle,
    )


def gm_call(facts: Facts, values: Values, claims: Sequence[Claim]) -> Line:
    amounts = (claim.value for claim in claims if isinstance(claim.effect, Add))
    typical = next((signed(n) if isinstance(n, Dice) else n for n in amounts if isinstance(n, int | Dice)), None)
    words = (
        ("if granted, " if not isinstance(claim.effect, Add | Note | Say) else "") + _words(facts, values, claim, ())
        for claim in claims
    )
    number = _first_number(facts, values, claims, ())
    return Line(claims[0].clause, "gm_call", tuple(dict.fromkeys(words)), typical=typical, number=number)


def value_for(values: Values, blank: Blank) -> Value:
    return values[blank.amount] if isinstance(blank.amount, str) else work_out(blank.amount, values)


def in_a_sentence(facts: Facts, blank: Blank, value: Value) -> str:
    """A value that is not known is told in the words that ask for it. A sum is signed if it starts as a bonus."""
    fact = facts[blank.amount] if isinstance(blank.amount, str) else None
    if isinstance(value, Unknown):
        return fact.name if fact and blank.written == f"{{{fact.id}}}" else blank.written[1:-1]
    if isinstance(value, str):
        return fact.sentence(value) or value.replace("-", " ") if fact else value
    first = blank.amount
    while isinstance(first, Sum):
        first = first.left
    return signed(value) if isinstance(first, str) and facts[first].signed else str(value)


def _figure(facts: Facts, claims: Sequence[Claim], acted: Changes) -> str:
    """Only a typed bonus and dice have one, since the words for those run too long to lead a line."""
    effect, value = claims[0].effect, claims[0].value
    if isinstance(effect, Add) and isinstance(value, int | Dice) and (effect.type or isinstance(value, Dice)):
        return f"{facts[effect.fact].label} {signed(value)}"
    if isinstance(effect, WorkOut) and isinstance(value, Dice):
        return str(value).removeprefix("the ")
    return next((f"{facts[fact].label} {signed(change)}" for fact, change in acted if isinstance(change, Dice)), "")


def _adds_nothing(claims: Sequence[Claim]) -> bool:
    """A table's own ruling, or a call that was granted, is listed even so."""
    clause = claims[0].clause
    return all(type(c.effect) is Add and c.value == 0 for c in claims) and not (clause.ruling or clause.call)


def _effects(facts: Facts, values: Values, claims: Sequence[Claim], acted: Changes = ()) -> tuple[str, ...]:
    return tuple(dict.fromkeys([_words(facts, values, claim, acted) for claim in claims]))


def _first_number(facts: Facts, values: Values, claims: Sequence[Claim], acted: Changes) -> str:
    return next(filter(None, (_as_a_number(facts, values, claim, acted) for claim in claims)), "")


def _words(facts: Facts, values: Values, claim: Claim, acted: Changes) -> str:
    if isinstance(claim.effect, Forbid | Pay):
        return f"not allowed: {claim.effect.text}"
    return _as_a_number(facts, values, claim, acted) or claim.effect.text


def _as_a_number(facts: Facts, values: Values, claim: Claim, acted: Changes) -> str:
    effect, value = claim.effect, claim.value
    match effect:
        # A slot's count has no phrases of its own, and its step reads better than its number would.
        case Add() if facts[effect.fact].says and isinstance(value, int | Dice):
            of_type = f" ({effect.type.replace('-', ' ')})" if effect.type else ""
            return f"{facts[effect.fact].label} {signed(value)}{of_type}"
        case WorkOut() if isinstance(value, int | Dice):
            shows_sums = isinstance(effect.amount, Sum) and isinstance(value, int)
            sums = f" ({written(effect.amount, values)})" if shows_sums else ""
            return f"{facts[effect.fact].label} {value}{sums}"
        case Multiply() | MultiplyDice() | Halve() | Cap() | CapClauses() if any(change for _, change in acted):
            return ", ".join([f"{facts[fact].label} {signed(change)}" for fact, change in acted])
    return ""
