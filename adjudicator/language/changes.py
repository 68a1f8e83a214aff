"""Then steps that move a value: adding to a number, stepping along an ordered choice, and rolling more dice."""

import re

from ..errors import StepError, did_you_mean
from ..model.amount import Amount, Sum
from ..model.dice import negative
from ..model.effects import Add, MultiplyDice, Shift
from .amounts import for_each, read_amount, read_count
from .phrases import Phrases
from .tokens import MULTIPLES, Tokens, dice, number, split

_SIGNS = {"bonus": 1, "penalty": -1}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4}


def _add(text: str, fact: str, token: str, sign: int = 1) -> Add | None:
    if rolled := dice(token.lstrip("+-")):
        sign = -1 if token[0] == "-" else sign
        return Add(text, fact, negative(rolled) if sign < 0 else rolled, sign)
    n = number(token)
    return None if n is None else Add(text, fact, -abs(n) if sign < 0 else n, -1 if n < 0 else sign)


def gm_changes(phrases: Phrases, words: Tokens, text: str) -> tuple[Add, ...]:
    """The GM may add to AC, typically +2."""
    sign = {"gm may add to": 1, "gm may take from": -1}.get(" ".join(words[:4]))
    name, typical = split(tuple(word for word in words[4:] if word != ","), "typically") or (words[4:], None)
    if not sign or not (fact := phrases.number_named(name)):
        return ()
    if typical is None:
        return (Add(text, fact, None, sign),)
    effect = _add(text, fact, typical[0], sign) if len(typical) == 1 else None
    return (effect,) if effect else ()


def changes(phrases: Phrases, words: Tokens, text: str) -> tuple[Add, ...]:
    """AC -2; -4 to hit; +1 to hit for each ally; a +2 morale bonus to hit; the damage goes down by the Armor."""
    effect = _change(phrases, words, text) or _typed_change(phrases, words, text)
    return (effect,) if effect else ()


def _change(phrases: Phrases, words: Tokens, text: str) -> Add | None:
    for way in ("up", "down"):
        parts = split(words, "goes", way, "by") or split(words, "go", way, "by")
        if parts and (fact := phrases.number_named(parts[0])) and (by := read_amount(phrases, parts[1])) is not None:
            return Add(text, fact, by if way == "up" else Sum("-", 0, by))
    words, each = split(words, "for", "each") or (words, None)
    if len(words) < 2:
        return None
    if words[0][0] in "+-":
        token, name = words[0], words[2:] if words[1] == "to" else words[1:]
    else:
        token, name = words[-1], words[:-1]
    fact = phrases.number_named(name)
    if not fact or token[0] not in "+-" or not (effect := _add(text, fact, token)):
        return None
    return effect if each is None else _counted(phrases, effect, each)


def _counted(phrases: Phrases, effect: Add, words: Tokens) -> Add | None:
    """A limit after the count is on the size of the change: "-1 to hit for each ally, at most 3"."""
    count, rest = read_count(phrases, words) or (None, ())
    if count is None or effect.amount is None:
        return None
    if not rest:
        return effect._replace(amount=for_each(effect.amount, count))
    if rest[:2] != ("at", "most") or len(rest) != 3 or isinstance(effect.amount, str | Sum):
        return None
    size = negative(effect.amount) if effect.sign < 0 else effect.amount
    limit = rest[2].lstrip("+-")
    amount: Amount
    if most_dice := dice(limit):
        amount = Sum("no more dice than", for_each(size, count), most_dice)
    elif (most := number(limit)) is not None:
        amount = Sum("min", for_each(size, count), most)
    else:
        return None
    return effect._replace(amount=Sum("-", 0, amount) if effect.sign < 0 else amount)


def _typed_change(phrases: Phrases, words: Tokens, text: str) -> Add | None:
    if words[-1:] and words[-1] in _SIGNS and (parts := split(words[:-1], "as")):
        # hit goes down by the fear, as a status penalty
        kind, name, untyped = words[-1], parts[1], parts[0][:-1] if parts[0][-1:] == (",",) else parts[0]
    elif kind := next((word for word in words[1:] if word in _SIGNS), ""):
        place = words.index(kind)
        name, untyped = words[1:place], (words[0], *words[place + 1 :])
    else:
        return None
    if not (effect := _change(phrases, untyped, text)):
        return None
    takes_away = effect.sign < 0 or "down" in untyped
    if takes_away != (kind == "penalty"):
        raise StepError(f'A {kind} {"takes away" if kind == "penalty" else "adds"}, but "{text}" does not.')
    return effect._replace(type=bonus_type(phrases, name) if name else "", sign=_SIGNS[kind])


def bonus_type(phrases: Phrases, name: Tokens) -> str:
    if name not in phrases.bonus_types:
        words, known = " ".join(name), [" ".join(each) for each in phrases.bonus_types]
        fix = did_you_mean(words, known) or ' List it under "bonus_types:" in book.yaml.'
        raise StepError(f'"{words}" is not a type of bonus.{fix}')
    return phrases.bonus_types[name]


def shifts(phrases: Phrases, words: Tokens, text: str) -> tuple[Shift, ...]:
    """The degree is one step better."""
    parts = split(words[:-2], "is") if re.fullmatch(r"steps? (better|worse)", " ".join(words[-2:])) else None
    if not parts or not (fact := phrases.named(parts[0])):
        return ()
    if not (ladder := phrases.facts[fact].ladder):
        raise StepError(f'"{fact}" has no steps. Make it a choice with "ordered: best first" or "worst first".')
    steps = _COUNTS.get(" ".join(parts[1])) or read_amount(phrases, parts[1])
    if steps is None:
        return ()
    if words[-1] == "worse":
        steps = -steps if isinstance(steps, int) else Sum("-", 0, steps)
    return (Shift(text, fact, steps, ladder),)


def more_dice(phrases: Phrases, words: Tokens, text: str) -> tuple[MultiplyDice, ...]:
    """The dice of the damage are doubled; the dice of the damage are added again at their most."""
    if words[:2] == ("dice", "of") and words[-6:] == ("is", "added", "again", "at", "their", "most"):
        fact = phrases.number_named(words[2:-6])
        return (MultiplyDice(text, fact, 2, at_their_most=True),) if fact else ()
    is_one = words[:2] == ("dice", "of") and words[-2:-1] == ("is",) and words[-1] in MULTIPLES
    fact = phrases.number_named(words[2:-2]) if is_one else None
    return (MultiplyDice(text, fact, MULTIPLES[words[-1]]),) if fact else ()
