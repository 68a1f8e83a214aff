"""What a pass comes to. Its citations are built last, and only if something asks for them."""

from collections.abc import Callable, Mapping, Sequence, Set
from copy import copy
from typing import Any, Generic, TypeVar

from ..model.answer import Conflict, Line, Understood
from ..model.condition import Key
from ..model.dice import Number, total
from ..model.effects import Cancel, Forbid, Note, OnFact, Pay, Say, facts_read
from ..model.fact import Unknown, Value, waits_on_dice
from . import citing
from .arithmetic import why_unworkable
from .claims import Loss
from .compiled import CompiledFact, Fired
from .evaluate import Pass, surely_sets
from .logic import Values, either
from .stacking import fewest_to_act_on

T = TypeVar("T")


class lazy(Generic[T]):
    """As functools.cached_property, which before Python 3.12 makes every thread wait for one lock."""

    def __init__(self, work: Callable[[Any], T]) -> None:
        self._work, self._name = work, work.__name__

    def __get__(self, owner: object, kind: object = None) -> T:
        value = vars(owner)[self._name] = self._work(owner)
        return value


class Outcome:
    def __init__(self, run: Pass) -> None:
        self.run = run
        self.values: Values = run.values
        self.changed: Set[Key] = run.changed
        self.lows, self.highs, self.kinds = run.filled.lows, run.filled.highs, run.filled.kinds

    @property
    def cost(self) -> int:
        """About what a pass from nothing would cost."""
        return len(self.run.awake) + len(self.run.changed) + 1

    def runs(self) -> list[Pass]:
        """Every pass that had a part in it."""
        return [self.run]

    @lazy
    def wanted(self) -> Mapping[str, int]:
        """The open facts, each weighted by the clauses that wait on it."""
        run = self.run
        # An assumption may turn on which kind a vague name means, and no clause would show that.
        differing = (each for each in run.filled.figures.values() if each.figure.value is None)
        wanted = {each.hangs_on: 1 for each in differing if each.figure.fact in run.plan.schedule.assumed_from}
        for fired in run.fired.values():
            for doubt, weight in fired.wants:
                # What also lacks a number that nobody gave cannot be settled by branching.
                for fact in () if doubt.missing else doubt.open:
                    wanted[fact] = wanted.get(fact, 0) + weight
        return wanted

    @property
    def unrolled(self) -> Mapping[str, bool]:
        """The facts that are dice, the earliest first, each with whether its face is needed.

        Dice that are summed just once can be rolled with that sum.
        """
        if not self.run.dice:
            return {}
        steps = (self.run.plan.steps[place] for place in sorted(self.run.dice))
        return {str(step.key): self._uses_of(step) > 1 for step in steps if isinstance(step, CompiledFact)}

    def _uses_of(self, dice: CompiledFact) -> int:
        run, uses = self.run, 0
        for fired in (run.fired[place] for place in dice.readers if place in run.fired):
            uses += sum(fact == dice.key for act in fired.compiled.acts for fact in facts_read(act.effect))
            # A test needs the very face, which is as good as two uses.
            uses += 0 if fired.truth is True else 2 * fired.compiled.clause.reads().count(dice.key)
        for step in map(run.plan.steps.__getitem__, dice.wakes):
            if isinstance(step, CompiledFact) and not run.is_given(step.key):
                uses += not any(map(surely_sets, run.claims_on(step.key)))
        return uses

    @lazy
    def conflicts(self) -> tuple[Conflict, ...]:
        contested = sorted(self.run.contested.items())
        return tuple(Conflict(self._fact_at(at), tuple(each.conflict)) for at, each in contested if each.conflict)

    def with_conflicts(self, conflicts: tuple[Conflict, ...]) -> "Outcome":
        outcome = copy(self)
        vars(outcome)["conflicts"] = conflicts
        return outcome

    def _fact_at(self, place: int) -> str:
        step = self.run.plan.steps[place]
        return str(step.key) if isinstance(step, CompiledFact) else ""

    @lazy
    def said(self) -> tuple[str, ...]:
        """What clauses add to the verdict."""
        said = [claim.effect.text for fired in self._speaking for claim in fired.claims if type(claim.effect) is Say]
        if unworkable := [place for place, each in self.run.contested.items() if why_unworkable(each.value)]:
            said.append(self._unworkable(sorted(unworkable)))
        return tuple(said)

    @lazy
    def forbidden(self) -> tuple[str, ...]:
        claims = (claim for fired in self._speaking for claim in fired.claims)
        return tuple(claim.effect.text for claim in claims if isinstance(claim.effect, Forbid | Pay))

    @lazy
    def _speaking(self) -> list[Fired]:
        fired = self.run.fired
        speaking = sorted(place for place, each in fired.items() if each.compiled.speaks and each.is_cited)
        return [fired[place] for place in speaking if self._is_heard(fired[place])]

    def _is_heard(self, fired: Fired) -> bool:
        status = self._line(fired).status
        return status == "applied" or (status == "gm_call" and fired.compiled.clause.only_words)

    def _unworkable(self, places: Sequence[int]) -> str:
        plan, facts = self.run.plan, [*map(self._fact_at, places)]
        results = [fact for fact in facts if fact in plan.question.results]
        names = " and ".join(plan.book.facts[fact].name for fact in results or facts[:1])
        return f"{names} cannot be worked out, because {why_unworkable(self.run.contested[places[0]].value)}"

    @lazy
    def lines(self) -> tuple[Line, ...]:
        fired = self.run.fired
        return tuple(map(self._line, filter(self._has_a_line, map(fired.__getitem__, sorted(fired)))))

    @lazy
    def _lost(self) -> dict[str, list[Loss]]:
        lost: dict[str, list[Loss]] = {}
        for _, settled in sorted(self.run.contested.items()):
            for loss in settled.losses:
                lost.setdefault(loss.claim.clause.id, []).append(loss)
        return lost

    @lazy
    def _acted(self) -> dict[str, dict[str, Number]]:
        """Each clause that beat another or acted as a stacking rule, with what it did to each total."""
        acted: dict[str, dict[str, Number]] = {
            name: {} for fired in self.run.fired.values() if fired.winner for name in fired.beaten_by
        }
        for place, settled in sorted(self.run.contested.items()):
            for claim, change in settled.acted:
                changes, fact = acted.setdefault(claim.clause.id, {}), self._fact_at(place)
                changes[fact] = total(changes[fact], change) if fact in changes else change
        return acted

    def _is_idle(self, fired: Fired) -> bool:
        """Whether a clause that only acts on others found none to act on."""
        if fired.counts:
            return fired.compiled.id not in self._acted
        triggered = {each.compiled.id for each in self.run.fired.values() if each.is_cited}
        for _, effect, _, _, members in fired.claims:
            if isinstance(effect, Cancel):
                if {claim.value for claim in self.run.claims_on(effect.fact)}.issuperset(effect.values):
                    return False
            elif isinstance(effect, OnFact) or len(members & triggered) >= fewest_to_act_on(effect):
                return False
        return True

    def _is_contested(self, name: str) -> bool:
        return name in self._lost or name in self._acted

    def _line(self, fired: Fired) -> Line:
        compiled, claims = fired.compiled, fired.claims
        if compiled.line and fired is compiled.usual and not (self.run.contested and self._is_contested(compiled.id)):
            return compiled.line
        facts, values = self.run.plan.book.facts, self.values
        if fired.winner:
            return citing.set_aside(facts, values, claims, fired.winner, fired.winner)
        if losses := self._lost.get(compiled.id):
            kept = [claim for claim in claims if all(claim is not loss.claim for loss in losses)]
            if all(type(claim.effect) is Note for claim in kept):
                return citing.set_aside(facts, values, claims, losses[0].winner, losses[0].rule)
            return citing.partly_lost(facts, values, citing.applied(facts, values, kept), losses)
        acted = [*self._acted[compiled.id].items()] if compiled.id in self._acted else ()
        if compiled.line and compiled.usual and claims is compiled.usual.claims and not acted:
            return compiled.line
        return citing.applied(facts, values, claims, acted) if fired.counts else citing.gm_call(facts, values, claims)

    @lazy
    def facts(self) -> tuple[Understood, ...]:
        """Those that were assumed, where that mattered, or derived."""
        run, filled, values = self.run, self.run.filled, self.values
        facts = [Understood(fact, value, "derived") for fact, value in filled.implied.items()]
        for fact, value in {**run.plan.schedule.assumed_defaults, **filled.assumed}.items():
            if self._mattered(fact) and values[fact] == value and not run.is_given(fact):
                facts.append(Understood(fact, value, "assumed"))
        for fact, each in filled.figures.items():
            if each.figure.value is not None and self._mattered(fact):
                facts.append(Understood(fact, each.figure.value, "assumed", each))
        return (*facts, *self._concluded())

    def _mattered(self, fact: str) -> bool:
        """Whether a clause that is cited read this fact, or another failed on this fact alone or waits only on dice."""
        plan, fired = self.run.plan, self.run.fired
        if not (resting := plan.schedule.resting_on.get(fact)):
            return False
        always, wakes = resting
        if not always and self.changed.isdisjoint(wakes):
            return False
        for place in (*always, *[place for key in wakes if key in self.changed for place in wakes[key]]):
            if plan.but_for(place, fact)(self.values) is True:
                truth = plan.clause_at(place).holds(self.values)
                if truth is False or waits_on_dice(truth) or (place in fired and self._has_a_line(fired[place])):
                    return True
        return False

    def _has_a_line(self, fired: Fired) -> bool:
        return fired.is_cited and bool(fired.claims) and not (fired.compiled.needs_others and self._is_idle(fired))

    def _concluded(self) -> list[Understood]:
        plan, opening, concluded = self.run.plan, self.run.filled.opening, []
        for place in sorted(map(plan.places.__getitem__, self.changed & plan.places.keys())):
            step = plan.steps[place]
            if isinstance(step, CompiledFact) and (fact := step.fact) and fact.type != "number" and fact.says:
                value = self.values[fact.id]
                is_news = not isinstance(value, Unknown) and value != opening.get(fact.id, step.default)
                if is_news and not isinstance(value, Unknown) and fact.id not in plan.question.results:
                    concluded.append(Understood(fact.id, value, "derived"))
        return concluded


class Common(Outcome):
    """What is true in every one of some cases."""

    def __init__(self, undivided: Outcome, cases: Sequence[Outcome], mattering: Sequence[str]) -> None:
        self.run, self.highs, self.kinds = undivided.run, undivided.highs, undivided.kinds
        self.lows = {name: low for each in (*cases, undivided) for name, low in each.lows.items()}
        self._cases, self._first, self._others = cases, cases[0], cases[1:]
        self.changed = set[Key]().union(*(each.changed for each in cases))
        self.values = self._agreed(Unknown(open=frozenset(mattering)))

    def runs(self) -> list[Pass]:
        return [self.run, *(run for each in self._cases for run in each.runs())]

    def _agreed(self, cause: Unknown) -> dict[Key, Value]:
        values, names = dict(self._first.values), [*self.changed]
        columns = zip(*[map(each.values.get, names) for each in self._cases], strict=True)
        for name, column in zip(names, columns, strict=True):
            if column.count(column[0]) == len(column):
                continue
            own, *others = [value for value in column if value is not None]
            for value in others:
                if own != value:
                    own = values[name] = either(own, value) | cause
        return values

    @lazy
    def wanted(self) -> Mapping[str, int]:
        return self._first.wanted

    @property
    def unrolled(self) -> Mapping[str, bool]:
        return self._first.unrolled

    @lazy
    def conflicts(self) -> tuple[Conflict, ...]:
        return tuple(dict.fromkeys(conflict for each in self._cases for conflict in each.conflicts))

    @lazy
    def said(self) -> tuple[str, ...]:
        return tuple(text for text in self._first.said if all(text in other.said for other in self._others))

    @lazy
    def forbidden(self) -> tuple[str, ...]:
        always = tuple(text for text in self._first.forbidden if all(text in each.forbidden for each in self._others))
        return always or (", or else ".join(dict.fromkeys(text for each in self._cases for text in each.forbidden)),)

    @lazy
    def lines(self) -> tuple[Line, ...]:
        lines = self._first.lines
        for other in self._others:
            lines = lines if lines == other.lines else tuple(filter(citer(other), lines))
        return lines

    @lazy
    def facts(self) -> tuple[Understood, ...]:
        facts = self._first.facts
        for other in self._others:
            facts = tuple([each for each in facts if each in other.facts])
        return facts


def citer(outcome: Outcome) -> Callable[[Line], bool]:
    """`line in outcome.lines`, without searching them all for each line."""
    by_clause = {line.clause.id: line for line in outcome.lines}
    return lambda line: by_clause.get(line.clause.id) == line
