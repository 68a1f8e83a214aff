"""The Then steps of a clause."""

import re
from collections.abc import Callable

from ..errors import StepError
from ..model.book import slot_has, slot_needs, slot_trade
from ..model.clause import Amount, Effect, Kind, Test
from ..model.fact import ALLOWED
from .amounts import read_amount
from .conditions import conditions_in
from .phrases import Phrases
from .tokens import DICE, Tokens, number, plain, quoted, tokens

_WORDED = re.compile(r"(note|step [0-9]+|the verdict says|the [gd]m decides|it is not allowed) ?: ?(.+)", re.IGNORECASE)
_RULED = re.compile(r"the [gd]m may rule that (.+)", re.IGNORECASE)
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
        kind: Kind = "forbid" if "allowed" in lead else "verdict" if "verdict" in lead else "note"
        words = f"{lead.capitalize()}: {worded[2]}" if lead.startswith("step") else worded[2]
        return (Effect(kind, words),), bool(ruled) or "decides" in lead
    text = ruled[1] if ruled else text
    step = tokens(text)
    if open_call := _gm_changes(phrases, step, text):
        return open_call, True
    for form in _FORMS:
        if effects := form(phrases, step, text):
            return effects, bool(ruled)
    sign = " A change needs its sign, as in +2 or -2." if any(word.isdigit() for word in step) else ""
    hint = _CALLS if step[:1] == ("gm",) else phrases.hint(step) + sign
    raise StepError(f'Cannot read "{text}". {hint}')


def _split(words: Tokens, *marker: str) -> tuple[Tokens, Tokens] | None:
    for place in range(len(words)):
        if words[place : place + len(marker)] == marker:
            return words[:place], words[place + len(marker) :]
    return None


def _add(text: str, fact: str, token: str, sign: int = 1) -> Effect | None:
    if DICE.fullmatch(token):
        if any(not number(part) for part in token.lstrip("+-").split("d") if part):
            raise StepError(f"{token} is not a roll of dice.")
        sign = -1 if token[0] == "-" else sign
        return Effect("add", text, fact, dice="+-"[sign < 0] + token.lstrip("+-"), sign=sign)
    n = number(token)
    return None if n is None else Effect("add", text, fact, -abs(n) if sign < 0 else n, sign=-1 if n < 0 else sign)


def _gm_changes(phrases: Phrases, words: Tokens, text: str) -> Effects:
    """The GM may add to AC, typically +2."""
    sign = {"gm may add to": 1, "gm may take from": -1}.get(" ".join(words[:4]))
    name, typical = _split(tuple(word for word in words[4:] if word != ","), "typically") or (words[4:], None)
    if not sign or not (fact := phrases.number_named(name)):
        return ()
    if typical is None:
        return (Effect("add", text, fact, sign=sign),)
    effect = _add(text, fact, typical[0], sign) if len(typical) == 1 else None
    return (effect,) if effect else ()


def _changes(phrases: Phrases, words: Tokens, text: str) -> Effects:
    """AC -2; -4 to hit; +1 to hit for each ally; the damage goes down by the Armor."""
    for way, op in (("up", 1), ("down", -1)):
        parts = _split(words, "goes", way, "by") or _split(words, "go", way, "by")
        if parts and (fact := phrases.number_named(parts[0])) and (by := read_amount(phrases, parts[1])) is not None:
            return (Effect("add", text, fact, by if op > 0 else ("-", 0, by)),)
    words, each = _split(words, "for", "each") or (words, None)
    if len(words) < 2:
        return ()
    token, name = (
        (words[0], words[2:] if words[1] == "to" else words[1:]) if words[0][0] in "+-" else (words[-1], words[:-1])
    )
    fact = phrases.number_named(name)
    if not fact or token[0] not in "+-" or not (effect := _add(text, fact, token)):
        return ()
    if each is None:
        return (effect,)
    count = phrases.number_named(each)
    return (effect._replace(amount=("*", effect.amount, count)),) if count and effect.amount is not None else ()


def _on_clauses(phrases: Phrases, words: Tokens, text: str) -> Effects:
    """Setting aside, and the stacking rules."""
    names = tuple(filter(None, map(quoted, words)))
    shape = re.sub(r'"(?: (?:, and|,|and) ")*', "X", " ".join('"' if quoted(word) else word for word in words))
    if shape == "X is set aside":
        return (Effect("set aside", text, names=names),)
    if match := re.fullmatch(r"only (best|worst) of X counts", shape):
        return (Effect("best" if match[1] == "best" else "worst", text, names=names),)
    if match := re.fullmatch(r"X is halved(?:(?: ,)? rounded (down|up))?", shape):
        return (Effect("scale", text, amount=2, value=match[1] or "exactly", names=names),)
    if shape == "X is doubled":
        return (Effect("scale", text, amount=2, value="times", names=names),)
    match = re.fullmatch(r"X counts? for at (most|least) (\S+)", shape)
    if match and (limit := number(match[2])) is not None:
        return (Effect("at most" if match[1] == "most" else "at least", text, amount=limit, names=names),)
    return ()


def _cancels(phrases: Phrases, words: Tokens, text: str) -> Effects:
    parts = _split(words[:-2], "and") if words[-2:] == ("cancel", "out") else None
    one, other = map(phrases.test, parts) if parts else (None, None)
    if one and other and one.left == other.left and one.op == other.op == "is" and isinstance(one.right, str):
        return (Effect("cancel", text, str(one.left), names=(one.right, str(other.right))),)
    return ()


def _slots(phrases: Phrases, words: Tokens, text: str) -> Effects:
    """What a turn has, what each action costs, and what may stand in for what."""
    if words == ("every", "action", "must", "be", "paid", "for"):
        return (Effect("pay", text),)
    if words[:2] == ("turn", "has") and words[3:] in phrases.slots and (n := number(words[2])) is not None:
        return (Effect("add", text, slot_has(phrases.slots[words[3:]]), n),)
    parts = _split(words, "may", "pay", "for")
    if parts and parts[0] != parts[1] and all(part in phrases.slots for part in parts):
        return (Effect("conclude", text, slot_trade(*(phrases.slots[part] for part in parts)), value=True),)
    parts = _split(words[1:], "costs") if words[:1] == ("each",) else None
    if parts and (count := phrases.number_named(parts[0])) and parts[1] in phrases.slots:
        return (Effect("add", text, slot_needs(phrases.slots[parts[1]]), count),)
    return ()


def _conclusions(phrases: Phrases, words: Tokens, text: str) -> Effects:
    """Anything that a Given could test, made so."""
    if words[-3:] == ("is", "not", "settled") and (fact := phrases.names.get(words[:-3])):
        return (Effect("conclude", text, fact),)
    conditions = conditions_in(phrases, words) or ()
    if any(len(condition) > 1 for condition in conditions):
        raise StepError(f'"{text}" leaves a choice open. A Then step must say which is so.')
    return tuple(_conclusion(phrases, test, text) for (test,) in conditions)


def _conclusion(phrases: Phrases, test: Test, text: str) -> Effect:
    fact = test.left
    if fact == ALLOWED:
        raise StepError('To forbid something, give the reason: "it is not allowed: REASON".')
    if isinstance(fact, str) and fact in phrases.facts:
        value: Amount = test.right
        if test.op == "is" and not isinstance(value, tuple):
            return Effect("conclude", text, fact, value=value)
        kinds: dict[str, Kind] = {"==": "work out", "<=": "at most", ">=": "at least"}
        if test.op in kinds:
            return Effect(kinds[test.op], text, fact, value)
    raise StepError(f'"{text}" can be tested, but it does not say what a fact becomes.')


_FORMS: tuple[Callable[[Phrases, Tokens, str], Effects], ...] = (_on_clauses, _cancels, _slots, _changes, _conclusions)
