"""The figure that was asked for, ahead of the rest of the verdict."""

from ..model.answer import Answer
from ..model.asked import ACTIONS, FIGURES, ODDS, VERDICT
from ..model.book import slot_needs
from ..model.dice import Dice
from ..model.effects import Add, WorkOut
from ..model.fact import Fact, Known, Unknown
from ..model.saying import name_is, sentence
from .reasons import lines_behind, uncapitalised
from .said import Said, actions_taken, odds_of, state_of, told_results, whole_verdict


def figure(answer: Answer) -> Said | None:
    """None if the book has no figure to give, so that the rule is shown instead."""
    name = answer.situation.asked.figure
    # "What is the DC to hide?" tells of no scene, so it is no answer that there is nothing to hide behind.
    if answer.allowed is False and answer.situation.facts:
        return Said(answer.verdict)
    if answer.allowed is False and name in FIGURES:
        return None
    if name == ACTIONS:
        return _actions(answer)
    if name == ODDS:
        return _odds(answer)
    if name == VERDICT:
        return _changes_first(answer)
    name = _known_namesake(answer, name)
    fact, value = answer.book.facts[name], answer.values[name]
    behind = lines_behind(answer, [name])
    is_rolled = isinstance(value, Dice) or any(spread.fact == name for spread in answer.spreads)
    if is_rolled and (told := told_results(answer).get(name)):
        return Said(" ".join([sentence(told), *_results(answer, but=name), *map(sentence, answer.said)]))
    if isinstance(value, Unknown):
        if value.open and not value.missing:
            return whole_verdict(answer) if answer.forks else None
        if answer.said and answer.book.questions[answer.situation.question].results == (name,):
            return what_happens(answer)  # the book tells it in words: "half its speed"
        changed = any(line.changes for line in behind) and " ".join(_results(answer))
        return as_a_change(answer, fact) or (Said(changed) if changed else None)
    untouched = not any(line.status == "applied" for line in behind)
    if untouched and any(line.status == "gm_call" for line in behind):
        return as_a_change(answer, fact)
    if untouched and value == 0 and any(answer.book.facts[each].side for each in answer.situation.facts):
        return None  # "how much does being hidden give?" was probably asked of the other side
    first = fact.sentence(value) or _plainly(fact, value)
    others = _results(answer, but=name)
    return Said(" ".join(dict.fromkeys([sentence(first), *others])))


def _known_namesake(answer: Answer, name: str) -> str:
    """Two results may share a label, as a punch's damage and a weapon's do. The one that was worked out is meant."""
    facts, results = answer.book.facts, answer.book.questions[answer.situation.question].results
    namesakes = [name, *(each for each in results if facts[each].label == facts[name].label)]
    return next((each for each in namesakes if not isinstance(answer.values[each], Unknown)), name)


def which(answer: Answer) -> Said | None:
    """ "Advantage or a normal roll?" is answered by saying which."""
    facts = answer.situation.asked.facts
    if any(slot_needs(slot) in facts for slot in answer.book.slots):
        return _actions(answer)
    values = [answer.values[name] for name in facts if isinstance(name, str)]
    if odds := odds_of(answer, facts):
        return Said(odds)
    if answer.allowed is False or (answer.forks and any(isinstance(each, Unknown) for each in values)):
        return whole_verdict(answer)
    said = state_of(answer, facts)
    return Said(" ".join(said)) if said else None


def what_happens(answer: Answer) -> Said | None:
    """ "How do I escape?" did not ask whether it is allowed, so the book's own words come first."""
    if answer.allowed is False and not answer.situation.facts:
        return None  # "how do I hide?" tells of no scene that could forbid it
    if answer.allowed and answer.said and not answer.forks and answer.book.questions[answer.situation.question].allowed:
        return Said(" ".join([*_results(answer), *map(sentence, answer.said)]))
    return whole_verdict(answer)


def _plainly(fact: Fact, value: Known) -> str:
    if fact.type != "number":
        return fact.say(value)
    return f"{name_is(fact)} {fact.figure(value)} {fact.unit}".strip()


def _results(answer: Answer, but: str = "") -> list[str]:
    """The sentences of the results that are settled, and that are not what they would be anyway."""
    book = answer.book
    facts = [book.facts[name] for name in book.questions[answer.situation.question].results if name != but]
    told = told_results(answer)
    said = (told[fact.id] for fact in facts if answer.values[fact.id] != _usual(answer, fact))
    return [sentence(text) for text in said if text]


def _usual(answer: Answer, fact: Fact) -> Known | None:
    while fact.starts_as and fact.type != "number":
        fact = answer.book.facts[fact.starts_as]
    return fact.default


def _changes_first(answer: Answer) -> Said | None:
    """ "What is the bonus?" wants whichever result has one."""
    if changes := _results(answer):
        rest = [f"The rest depends on {answer.book.facts[fork.fact].name}." for fork in answer.forks[:1]]
        return Said(" ".join([*changes, *rest]), fork=next(iter(answer.forks), None))
    if calls := [line for line in answer.lines if line.status == "gm_call" and line.typical is not None]:
        return Said(sentence(f"{calls[0].effects[0]}, if the GM grants it: {uncapitalised(calls[0].clause.title)}"))
    return whole_verdict(answer)


def as_a_change(answer: Answer, fact: Fact) -> Said | None:
    """With no number to start from, what the clauses add is the figure: "damage +1d10"."""
    lines = [line for line in lines_behind(answer, [fact.id]) if line.status != "set_aside"]
    adding = [line for line in lines if any(each.fact == fact.id for each in line.clause.each(Add))]
    sums = [line for line in lines if line.clause.has(Add | WorkOut)]
    if len(adding) != 1 or sums != adding:
        return None
    line = adding[0]
    granted = ", if the GM grants it" if line.status == "gm_call" else ""
    return Said(sentence(f"{line.effects[0]}{granted}: {uncapitalised(line.clause.title)}"))


def _odds(answer: Answer) -> Said | None:
    if answer.odds:
        return Said(f"{answer.odds.chance}. {answer.verdict}")
    if odds := odds_of(answer, [spread.fact for spread in answer.spreads]):
        return Said(odds)
    return whole_verdict(answer) if answer.forks or answer.lines else None


def _actions(answer: Answer) -> Said | None:
    taken = actions_taken(answer)
    return Said(taken) if taken and not answer.forks else None
