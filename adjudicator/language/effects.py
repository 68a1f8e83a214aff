"""The Then steps of a clause."""

import re
from collections.abc import Callable

from ..errors import StepError
from ..model.amount import Amount
from ..model.book import slot_has, slot_needs, slot_trade
from ..model.condition import Rung, Test
from ..model.effects import Add, Blank, Cancel, Cap, Conclude, Effect, Forbid, Note, Pay, Say, WorkOut
from ..model.fact import ALLOWED
from .amounts import read_amount
from .changes import changes, gm_changes, more_dice, shifts
from .conditions import Unreadable, conditions_in
from .phrases import Phrases
from .stacking import by_type, on_clauses
from .tokens import Tokens, number, plain, split, tokens

_WORDED = re.compile(r"(note|step [0-9]+|the verdict says|the [gd]m decides|it is not allowed) ?: ?(.+)", re.IGNORECASE)
_RULED = re.compile(r"the [gd]m may rule that (.+)", re.IGNORECASE)
BRACES = re.compile(r"\{([^{}]{1,200})\}")
_CALLS = (
    'A call is "the GM may add to NAME" or "take from NAME", each with ", typically 2" if the text says; '
    'or "the GM may rule that EFFECT"; or "the GM decides: TEXT". NAME is a number of this book.'
)

Effects = tuple[Effect, ...]


def read_effects(phrases: Phrases, text: str) -> tuple[Effects, bool]:
    """What a step does, and whether that is the GM's call."""
    text = plain(text)
    ruled = _RULED.fullmatch(text)
    if worded := _WORDED.fullmatch(ruled[1] if ruled else text):
        lead = worded[1].lower()
        kind = Forbid if "allowed" in lead else Say if "verdict" in lead else Note
        words = f"{lead.capitalize()}: {worded[2]}" if lead.startswith("step") else worded[2]
        return (kind(words, _blanks(phrases, words)),), bool(ruled) or "decides" in lead
    text = ruled[1] if ruled else text
    step = tokens(text)
    if open_call := gm_changes(phrases, step, text):
        return open_call, True
    for form in _FORMS:
        if effects := form(phrases, step, text):
            return effects, bool(ruled)
    sign = " A change needs its sign, as in +2 or -2." if any(word.isdigit() for word in step) else ""
    if step[:1] == ("gm",):
        raise StepError(f'Cannot read "{text}". {_CALLS}')
    raise Unreadable(phrases, text, sign)


def _blanks(phrases: Phrases, text: str) -> tuple[Blank, ...]:
    """Braces around anything else are only text."""
    found = ((braces[0], _value_named(phrases, braces[1])) for braces in BRACES.finditer(text))
    return tuple(Blank(written, amount) for written, amount in found if amount is not None)


def _value_named(phrases: Phrases, text: str) -> Amount | None:
    try:
        words = tokens(text)
        fact = phrases.named(words) or (text if text in phrases.facts else None)
        if fact:
            return fact if phrases.facts[fact].type != "yes-no" else None
        return read_amount(phrases, words) if words[1:] else None
    except StepError:
        return None


def _cancels(phrases: Phrases, words: Tokens, text: str) -> Effects:
    parts = split(words[:-2], "and") if words[-2:] == ("cancel", "out") else None
    one, other = map(phrases.test, parts) if parts else (None, None)
    if not (one and other):
        return ()
    are_values_of_one_fact = one.left == other.left and one.op == other.op == "is"
    if are_values_of_one_fact and isinstance(one.right, str):
        return (Cancel(text, str(one.left), (one.right, str(other.right))),)
    return ()


def _slots(phrases: Phrases, words: Tokens, text: str) -> Effects:
    """What a turn has, what each action costs, and what may stand in for what."""
    if words == ("every", "action", "must", "be", "paid", "for"):
        return (Pay(text),)
    if words[:2] == ("turn", "has") and words[3:] in phrases.slots and (n := number(words[2])) is not None:
        return (Add(text, slot_has(phrases.slots[words[3:]]), n),)
    parts = split(words, "may", "pay", "for")
    if parts and parts[0] != parts[1] and all(part in phrases.slots for part in parts):
        return (Conclude(text, slot_trade(*(phrases.slots[part] for part in parts)), True),)
    parts = split(words[1:], "costs") if words[:1] == ("each",) else None
    if parts and (count := phrases.number_named(parts[0])) and parts[1] in phrases.slots:
        return (Add(text, slot_needs(phrases.slots[parts[1]]), count),)
    return ()


def _conclusions(phrases: Phrases, words: Tokens, text: str) -> Effects:
    """Anything that a Given could test, made so."""
    if words[-3:] == ("is", "not", "settled") and (fact := phrases.named(words[:-3])):
        return (Conclude(text, fact, None),)
    conditions = conditions_in(phrases, words) or ()
    if any(len(condition) > 1 for condition in conditions):
        raise StepError(f'"{text}" leaves a choice open. A Then step must say which is so.')
    return tuple(_conclusion(phrases, test, text) for (test,) in conditions)


def _conclusion(phrases: Phrases, test: Test, text: str) -> Effect:
    fact, op, value = test
    if fact == ALLOWED:
        raise StepError('To forbid something, give the reason: "it is not allowed: REASON".')
    if isinstance(fact, str) and fact in phrases.facts:
        if op == "is" and isinstance(value, bool | str):
            return Conclude(text, fact, value)
        if op in ("<=", ">="):
            return Cap(text, fact, value, "at most" if op == "<=" else "at least")
        if op == "==" and not isinstance(value, Rung):
            return WorkOut(text, fact, value)
    raise StepError(f'"{text}" can be tested, but it does not say what a fact becomes.')


_FORMS: tuple[Callable[[Phrases, Tokens, str], Effects], ...] = (
    on_clauses,
    _cancels,
    _slots,
    changes,
    _conclusions,
    by_type,
    shifts,
    more_dice,
)
