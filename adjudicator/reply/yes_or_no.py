"""Yes and no, worked out from the results and the clauses. Never from a likeness of words."""

from collections import ChainMap
from functools import partial

from ..decide.logic import all_of
from ..decide.plan import plan_for
from ..model.answer import Answer, Case, YesOrNo
from ..model.asked import Asked
from ..model.book import slot_needs
from ..model.condition import Key, applies, marked
from ..model.effects import Pay
from ..model.fact import ALLOWED, Unknown, Value, count_of
from ..model.figures import with_figures
from ..model.saying import sentence
from .cases import Judge, depends, over_cases
from .comparing import brought, compared, open_anyway, particulars
from .reasons import lines_behind, reason, turns_on_the_scene, uncapitalised
from .said import Said, actions_taken, left_to_the_gm, odds_of, state_of, stated, told_results


def yes_or_no(answer: Answer) -> Said | None:
    """None if the book cannot say."""
    asked = answer.situation.asked
    if asked.compares:
        return compared(answer)
    if answer.allowed is False:
        return None if _forbidden_for_want_of_a_scene(answer) else Said("No. " + sentence(answer.forbidden[0]), "no")
    if odds := odds_of(answer, asked.facts):
        return Said(f"It depends on the dice. {odds}", "depends")
    judge = partial(_truth_in, asked)
    truth = over_cases(asked, answer.cases, judge)
    holds = truth == ("no" if asked.denied else "yes")
    if truth is None or (asked.could and not holds):
        return None
    if asked.facts[0] == ALLOWED and _asks_something_else(answer):
        return None
    calls = [line for line in lines_behind(answer, asked.facts) if line.status == "gm_call"]
    if calls and not holds:
        return left_to_the_gm(calls[0])
    if asked.causes and not asked.denied and not lines_behind(answer, asked.facts, brought(answer, asked.causes)):
        # Whatever else may make it so, what was asked about does not.
        if holds:
            return None
        if truth == "depends":
            return Said("No. " + sentence(_no_rule_for(answer)), "no")
    # "Is there a bonus?" gets no flat no if the book tells of one in words.
    is_about_a_number = all(type(answer.values.get(fact)) is int for fact in asked.facts)
    if truth == "no" and asked.no_if and is_about_a_number and answer.said:
        return Said(answer.verdict)
    if truth == "depends":
        return _other_things_equal(answer, judge) or depends(answer, judge)
    return Said(f"{truth.title()}. {_because(answer)}", truth)


def _forbidden_for_want_of_a_scene(answer: Answer) -> bool:
    """ "Does plate hinder hiding?" is not answered by there being nothing to hide behind."""
    if ALLOWED in answer.situation.asked.facts:
        return False
    scene = with_figures(answer.book, answer.situation.facts)
    return not any(fact in scene for line in lines_behind(answer, [ALLOWED]) for fact in line.clause.reads())


def _other_things_equal(answer: Answer, judge: Judge) -> Said | None:
    """A rule that would come up in any such scene, as for a shot from five feet, is not what was asked about."""
    asked, causes = answer.situation.asked, particulars(answer)
    if not causes or ALLOWED in asked.facts or not open_anyway(answer, causes):
        return None
    own = lines_behind(answer, asked.facts, brought(answer, causes))
    ids = {line.clause.id for line in own if turns_on_the_scene(answer, line)}
    cases = [case for case in answer.cases if case.values[ALLOWED] is not False]
    if len({frozenset(ids & {line.clause.id for line in case.lines}) for case in cases}) != 1:
        return None
    plainest = min(cases, key=lambda case: len(case.lines))
    truth = judge(plainest)
    if truth not in ("yes", "no"):
        return None
    titles = [uncapitalised(line.clause.title) for line in plainest.lines if line.clause.id in ids]
    why = titles[0] if titles else _no_rule_for(answer)
    return Said(f"{truth.title()}. {sentence(why)}" if why else f"{truth.title()}.", truth, answer.forks[0])


def _asks_something_else(answer: Answer) -> bool:
    """Whether "nothing forbids it" would be beside the point."""
    book, facts = answer.book, answer.situation.facts
    told = particulars(answer)
    # One deed always fits in a turn, so "can I cast it on a wolf?" must be asking something else.
    if all(book.facts[name].counted for name in told) and sum(count_of(facts[name]) for name in told) == 1:
        return True
    # A condition is worth asking about even where it changes nothing. Any other idle fact points to another question.
    bearing = plan_for(book, answer.situation.question).bearing
    return any("." not in name and name not in bearing for name in told)


def _truth_in(asked: Asked, case: Case) -> YesOrNo | None:
    if case.values[ALLOWED] is False:
        return "no"
    applied = {name for line in case.lines if line.status == "applied" for name in line.clause.names}
    marks: dict[Key, Value] = {applies(name): name in applied for name in marked(asked.facts, "applies")}
    values = ChainMap(marks, dict(case.values))
    truth = all_of(asked.yes_if)(values)
    if isinstance(truth, Unknown):
        return "depends" if truth.open and not truth.missing else None
    if not truth and asked.no_if and all_of(asked.no_if)(values) is not True:
        return None
    return "yes" if truth != asked.denied else "no"


def _because(answer: Answer) -> str:
    """What is so, and then the clause that makes it so."""
    facts = answer.situation.asked.facts
    if facts[0] == ALLOWED:
        return _allowed(answer)
    if any(facts[0] == slot_needs(slot) for slot in answer.book.slots):
        return actions_taken(answer) or "It takes no action."
    so = " ".join(state_of(answer, facts)).rstrip(".")
    why = reason(answer, facts) or _no_rule_for(answer)
    # "No. No opportunity attack: ..." would say it twice.
    if so.startswith("No ") and any(line.status == "set_aside" for line in lines_behind(answer, facts)):
        so = ""
    return sentence(": ".join(filter(None, (so, why))) or "No rule says so")


def _allowed(answer: Answer) -> str:
    if answer.forks:
        return "Nothing here forbids it."
    if answer.conflicts:
        return answer.verdict
    paying = (line for line in answer.lines if line.clause.has(Pay))
    if paid := next(paying, None):
        said = " ".join(map(sentence, answer.said))
        told = [answer.book.questions[answer.situation.question].allowed, *told_results(answer).values()]
        fits = " ".join(sentence(text) for text in dict.fromkeys(told) if text).rstrip(".")
        return f"{sentence(f'{fits}: {paid.effects[0]}')} {said}".rstrip()
    if answer.book.questions[answer.situation.question].allowed:
        return answer.verdict
    changed = any(line.status == "applied" for line in answer.lines)
    return f"Nothing here forbids it. {answer.verdict}" if changed else "Nothing here forbids it."


def _no_rule_for(answer: Answer) -> str:
    situation = answer.situation
    if situation.no_rule:
        return ""  # the first line goes on to say which
    facts = situation.asked.causes or particulars(answer)
    return f"no rule changes that when {stated(answer, facts)}" if 0 < len(facts) <= 2 else "no rule changes that here"
