"""Which of an answer's clauses made one of its results."""

from collections.abc import Iterable, Sequence

from ..decide.logic import all_of
from ..decide.plan import plan_for
from ..model.amount import Sum, has_dice
from ..model.answer import Answer, Line
from ..model.book import slot_has, slot_needs
from ..model.clause import Clause
from ..model.condition import Key, facts_behind, read_by
from ..model.effects import Add, Cancel, Conclude, Forbid, Multiply, MultiplyDice, Note, Pay, Say, Shift, WorkOut
from ..model.fact import ALLOWED
from ..model.order import reads, sources
from ..model.saying import name_is

_MOST_REASONS = 2
_DECIDES, _REMARKS, _LEADS_ON = 3, 2, 1
_ALWAYS_TELLING = Forbid | Pay | Say | Cancel | Shift | Multiply | MultiplyDice


def lines_behind(answer: Answer, facts: Iterable[Key], lines: Sequence[Line] | None = None) -> list[Line]:
    """Those that could change the facts, directly or not."""
    book, question = answer.book, answer.situation.question
    feeding = {name for fact in facts for name in book.of_question(sources, question, fact).clauses}
    return [line for line in (answer.lines if lines is None else lines) if line.clause.id in feeding]


def turns_on_the_scene(answer: Answer, line: Line) -> bool:
    """Not a clause that only carries a result onward, as from Advantage to two dice."""
    scene = {each.fact for each in answer.facts if answer.book.facts[each.fact].askable}
    return not scene.isdisjoint(facts_behind(line.clause.reads()))


def telling_lines(answer: Answer) -> tuple[Line, ...]:
    """The lines of the short form. A step that only adds up, or hands a result on, is left to the long one."""
    asked = [fact for fact in answer.situation.asked.facts if fact != ALLOWED]
    behind = lines_behind(answer, asked) if asked and answer.allowed is not False else answer.lines
    if answer.allowed is False:
        behind = [line for line in behind if line in lines_behind(answer, [ALLOWED]) or line.clause.ruling]
    weighed = [(weight, line) for line in behind if (weight := _weight(answer, line))]
    return tuple(line for _, line in sorted(weighed, key=lambda pair: -pair[0]))


def _weight(answer: Answer, line: Line) -> int:
    clause, results = line.clause, answer.book.questions[answer.situation.question].results
    if line.adds_nothing or _only_prepares(answer, line):
        return 0
    if line.status != "applied" or line.changes or clause.ruling or clause.has(_ALWAYS_TELLING):
        return _DECIDES
    if line.figure and not _carries_dice_on(clause):
        return _DECIDES
    concluded = [effect.fact for effect in clause.effects if isinstance(effect, Conclude | WorkOut)]
    # "Darkness hides the target" leads to the clause that gives Disadvantage, which says enough.
    if concluded and all(answer.book.facts[fact].askable for fact in concluded) and not set(concluded) & set(results):
        return 0 if _is_an_idle_figure(answer, clause, concluded) else _LEADS_ON
    if clause.has_only(Note):
        return _REMARKS
    if turns_on_the_scene(answer, line) and not _only_adds_up(line, results):
        return _DECIDES
    if _compared(answer, line):
        return _DECIDES
    # With nothing else to cite, the sum that gave the result is the reason for it.
    return _LEADS_ON if _is_the_only_source(answer, line, results) else 0


def _only_prepares(answer: Answer, line: Line) -> bool:
    """Whether it adds a usual figure, such as a speed of 30, on the way to finding that nothing forbids the deed."""
    if not (answer.allowed and answer.situation.asked.facts == (ALLOWED,)) or line.clause.ruling:
        return False
    told = {each.fact for each in answer.facts if each.how != "assumed" or each.brought or each.member}
    is_usual = told.isdisjoint(facts_behind(reads(answer.book, line.clause)))
    return is_usual and bool(line.changes) and line.clause.has_only(Add) and not _adds_to_a_slot(answer, line)


def _adds_to_a_slot(answer: Answer, line: Line) -> bool:
    slots = {name(slot) for slot in answer.book.slots for name in (slot_has, slot_needs)}
    return any(fact in slots for fact, _ in line.changes)


def _carries_dice_on(clause: Clause) -> bool:
    """Whether it is a sum that holds dice only because an earlier clause rolled them."""
    return any(isinstance(each.amount, Sum) and not has_dice(each.amount) for each in clause.each(WorkOut))


def _is_the_only_source(answer: Answer, line: Line, results: Sequence[str]) -> bool:
    worked_out = [effect.fact for effect in line.clause.each(WorkOut) if effect.fact in results]
    settled = [fact for fact in worked_out if isinstance(answer.values[fact], int)]
    return bool(settled) and lines_behind(answer, settled) == [line]


def _is_an_idle_figure(answer: Answer, clause: Clause, concluded: Sequence[str]) -> bool:
    """Whether it only spells out something about a named thing, such as its finesse, that nothing here turns on."""
    if not any(each.brought and each.fact in clause.reads() for each in answer.facts):
        return False
    plan = plan_for(answer.book, answer.situation.question)
    readers = {place for fact in concluded if fact in plan.places for place in plan.fact_step(fact).readers}
    for ready in map(plan.clause_at, readers):
        others = [each for each in ready.clause.conditions if not set(concluded).intersection(read_by([each]))]
        if len(others) < len(ready.clause.conditions) and all_of(others)(answer.values) is not False:
            return False
    return all(set(concluded).isdisjoint(reads(answer.book, line.clause)) for line in answer.lines)


def _only_adds_up(line: Line, results: Sequence[str]) -> bool:
    return all(isinstance(effect, WorkOut) and effect.fact not in results for effect in line.clause.effects)


def reason(answer: Answer, facts: Sequence[Key]) -> str:
    """What decided it: the clause that beat another, two figures that were compared, or the clauses that applied."""
    lines = lines_behind(answer, facts)
    applied = [line for line in lines if line.status == "applied" and not line.adds_nothing]
    direct = [line for line in applied if any(fact in facts for fact in line.clause.changes())]
    if compared := next(filter(None, (_compared(answer, line) for line in direct)), ""):
        return compared
    titles = (
        [line.clause.title for line in direct if turns_on_the_scene(answer, line)]
        or [line.reason for line in lines if line.status == "set_aside"]
        or [line.clause.title for line in applied if turns_on_the_scene(answer, line)]
        or [line.clause.title for line in direct]
    )
    return "; ".join(map(uncapitalised, list(dict.fromkeys(titles))[:_MOST_REASONS]))


def _compared(answer: Answer, line: Line) -> str:
    facts, values = answer.book.facts, answer.values
    for left, op, right in (test for condition in line.clause.conditions for test in condition):
        pair = [name for name in (left, right) if isinstance(name, str) and type(values.get(name)) is int]
        if len(pair) == 2 and op not in ("is", "is not"):
            return " and ".join(f"{name_is(facts[name])} {values[name]}" for name in pair)
    return ""


def uncapitalised(title: str) -> str:
    """To go on from a colon. A name of two capitalised words, such as Sneak Attack, keeps its capitals."""
    first, _, rest = title.rstrip(".").partition(" ")
    is_a_name = first[1:] != first[1:].lower() or (rest[:1].isupper() and first.lower() not in ("a", "an", "the", "no"))
    return title.rstrip(".") if is_a_name else title[:1].lower() + title[1:].rstrip(".")
