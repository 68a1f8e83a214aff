"""Questions that are answered by deciding the scene without something too: does it matter, help, or stack?"""

from collections.abc import Collection, Sequence
from functools import partial

from ..decide.answer import explore
from ..decide.branch import Tree
from ..decide.logic import any_of
from ..errors import QuestionError
from ..model.answer import Answer, Case, Line, YesOrNo
from ..model.asked import CHANGES, MATTERS
from ..model.condition import Test
from ..model.effects import Forbid, Say, SetAside
from ..model.fact import Unknown
from ..model.saying import sentence
from .cases import depends, over_cases
from .reasons import lines_behind, telling_lines, turns_on_the_scene, uncapitalised
from .said import Said, left_to_the_gm, state_of, stated


def compared(answer: Answer) -> Said | None:
    how = answer.situation.asked.compares
    return _matters(answer) if how == MATTERS else _changes(answer) if how == CHANGES else _stacks(answer)


def _without(answer: Answer, causes: Collection[str]) -> Tree | None:
    situation = answer.situation
    facts = {name: value for name, value in situation.facts.items() if name not in causes}
    try:
        *_, tree = explore(answer.book, situation._replace(facts=facts))
    except QuestionError:
        return None
    return tree


def brought(answer: Answer, causes: Collection[str]) -> list[Line]:
    """The clauses, in any branch, that would not come up but for these facts."""
    without = _without(answer, causes)
    anyway = {(line.clause.id, line.status) for case in without.cases() for line in case.lines} if without else set()
    lines = (line for case in answer.cases for line in case.lines)
    return [
        line for line in lines if (line.clause.id, line.status) not in anyway or set(causes) & {*line.clause.reads()}
    ]


def open_anyway(answer: Answer, causes: Collection[str]) -> bool:
    """Whether all that the answer turns on would be open without these facts too."""
    without = _without(answer, causes)
    return bool(without and answer.forks and all(fork.fact in without.mattering for fork in answer.forks))


def _changes(answer: Answer) -> Said | None:
    """Whether the facts asked about move a result the way that was asked. The other way may help the other side."""
    asked = answer.situation.asked
    without = _without(answer, asked.causes) if asked.causes else None
    if not without:
        return None
    every_line = brought(answer, asked.causes)
    lines = [line for line in lines_behind(answer, asked.facts, every_line) if line.status != "gm_call"]
    if not lines:
        return _nothing_counts(answer, every_line)
    before = without.cases()
    judge = partial(_moved, [test for condition in asked.yes_if for test in condition], before)
    truth = over_cases(asked, answer.cases, judge)
    if truth == "depends":
        return depends(answer, judge)
    if truth != "yes":
        return _nothing_counts(answer, lines) if truth == "no" else None
    line = next((each for each in lines if each.status == "applied" and turns_on_the_scene(answer, each)), lines[0])
    return _yes_by(answer, line)


def _moved(tests: list[Test], before: tuple[Case, ...], case: Case) -> YesOrNo | None:
    """Held against the case, without the cause, that shares the most clauses with this one."""
    cited = {line.clause.id for line in case.lines}
    alike = min(before, key=lambda other: len(cited ^ {line.clause.id for line in other.lines}))
    changed = False
    for test in tests:
        name = str(test.left)
        old, new = alike.values[name], case.values[name]
        if old == new or isinstance(old, Unknown) or isinstance(new, Unknown):
            continue
        changed = True
        holds = any_of((test,))
        if type(old) is int and type(new) is int:
            made_so = holds({name: new - old})
        else:
            made_so = holds({name: new}) and not holds({name: old})
        if made_so:
            return "yes"
    return None if changed else "no"


def _yes_by(answer: Answer, line: Line) -> Said:
    results = answer.book.questions[answer.situation.question].results
    changed = [name for name in results if lines_behind(answer, [name], [line])]
    so, title = " ".join(state_of(answer, changed)).rstrip("."), uncapitalised(line.clause.title)
    return Said("Yes. " + sentence(f"{so}: {title}" if so else title), "yes")


def _nothing_counts(answer: Answer, lines: Sequence[Line]) -> Said | None:
    """`lines` came up because of what was asked about, and changed no result that was asked about."""
    if calls := [line for line in lines if line.status == "gm_call"]:
        return left_to_the_gm(calls[0])
    if beaten := [line for line in lines if line.status == "set_aside"]:
        return Said("No. " + sentence(beaten[0].reason), "no")
    if any(line.changes or line.clause.has(Say | Forbid) for line in lines):
        return None  # it does something, though not that
    if notes := [line for line in lines if line.clause.only_words]:
        return Said("No. " + sentence(f"No result changes: {uncapitalised(notes[0].clause.title)}"), "no")
    return Said(f"No. No rule for this roll turns on it ({stated(answer, answer.situation.asked.causes)}).", "no")


def _matters(answer: Answer) -> Said | None:
    """Whether any clause counts because of the facts asked about."""
    situation = answer.situation
    if not situation.asked.causes:
        nothing_else = all(answer.book.facts[name].open for name in situation.facts)
        return Said("No.", "no") if situation.no_rule and nothing_else else None
    lines = brought(answer, situation.asked.causes)
    counting = [line for line in lines if line.status == "applied" and not line.clause.only_words]
    counting = [line for line in counting if not _only_denies(line, situation.asked.causes)]
    judge = partial(_has_one_of, {line.clause.id for line in counting})
    truth = over_cases(situation.asked, answer.cases, judge)
    if truth == "depends":
        return depends(answer, judge)
    if truth == "yes":
        return _yes_by(answer, next((each for each in counting if turns_on_the_scene(answer, each)), counting[0]))
    return _nothing_counts(answer, lines)


def _only_denies(line: Line, causes: Collection[str]) -> bool:
    """A clause that came up only to set them aside shows that they do not count."""
    return line.clause.has_only(SetAside) and set(causes).isdisjoint(line.clause.reads())


def _has_one_of(clauses: Collection[str], case: Case) -> YesOrNo:
    return "yes" if any(line.status == "applied" and line.clause.id in clauses for line in case.lines) else "no"


def _stacks(answer: Answer) -> Said | None:
    """Two things stack if the result would be another without either, and if each does something alone."""
    causes = particulars(answer)
    whole, neither = _without(answer, ()), _without(answer, causes)
    if len(causes) != 2 or not (whole and neither):
        return None
    alone = [_without(answer, [name]) for name in causes]
    if any(tree is None or tree.signature == neither.signature for tree in alone):
        return None
    if all(tree and tree.signature != whole.signature for tree in alone):
        if any(line.status == "set_aside" for line in answer.lines):
            return None  # they meet, but one cuts the other short
        so = "" if answer.forks else f" {answer.verdict}"
        return Said(f"Yes. Both count.{so}", "yes")
    beaten = [line.reason for line in answer.lines if line.status == "set_aside"]
    return Said("No. " + sentence(beaten[0] if beaten else "Together they do no more than one does alone"), "no")


def particulars(answer: Answer) -> list[str]:
    """The stated facts, but for those such as the distance that every scene has."""
    book, facts = answer.book, answer.situation.facts
    return [name for name in facts if not book.facts[name].open and not _is_an_idle_thing(answer, name)]


def _is_an_idle_thing(answer: Answer, name: str) -> bool:
    """Every attack is made with something, so a weapon is a particular only if it changed a result."""
    if name not in answer.book.things or answer.book.facts[name].type != "choice":
        return False
    own = {name, *answer.book.figures_of.get(name, ())}
    return not any(own.intersection(line.clause.reads()) for line in telling_lines(answer))
