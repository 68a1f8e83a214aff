"""One pass over a question's clauses, for one set of facts. Nothing here branches."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ..errors import QuestionError
from ..model.amount import has_dice
from ..model.answer import Conflict, Line, Understood, say
from ..model.book import slot_needs
from ..model.clause import Clause
from ..model.condition import Key
from ..model.dice import Dice, Number, total
from ..model.effects import (
    Add,
    Cancel,
    Conclude,
    Effect,
    Forbid,
    Keep,
    KeepByType,
    Note,
    OnFact,
    Pay,
    Say,
    Worded,
    WorkOut,
    facts_read,
)
from ..model.fact import Fact, Known, Unknown, Value, waits_on_dice
from . import citing
from .arithmetic import why_unworkable
from .assume import fill_in
from .claims import Claim, Loss, claim_of
from .logic import Truth, Values, either
from .plan import Plan, Ready
from .slots import MOST_OF_ONE_COST, pay
from .stacking import settle

_MARK = Conclude("", "", True)
# Every pass copies and compares the facts, however few clauses wake.
_FACTS_IN_A_STEP = 20
NOT_ROLLED: Mapping[str, int] = {}


class Outcome(NamedTuple):
    values: Values
    lines: tuple[Line, ...]
    facts: tuple[Understood, ...]  # assumed, where that mattered, or derived
    said: tuple[str, ...]  # what clauses add to the verdict
    forbidden: tuple[str, ...]
    conflicts: tuple[Conflict, ...]
    wanted: Mapping[str, int]  # open facts, each weighted by the clauses that wait on it
    lows: Mapping[str, int]
    highs: Mapping[str, Value]
    kinds: Mapping[str, tuple[str, ...]]  # what each vague name may stand for
    changed: Sequence[Key]  # the facts that may have left their defaults
    unrolled: Mapping[str, bool]  # the facts that are dice, the earliest first, each with whether its face is needed
    steps: int  # what the pass cost


def evaluate(
    plan: Plan,
    stated: Mapping[str, Value],
    grants: Mapping[str, int | None],
    without: str = "",
    rolled: Mapping[str, int] = NOT_ROLLED,
) -> Outcome:
    """`without` names a clause to leave out, to find what it is worth. `rolled` says how some of the dice fell."""
    return _Pass(plan, stated, grants, without, rolled).run()


def _surely_sets(claim: Claim) -> bool:
    return claim.truth is True and isinstance(claim.effect, Conclude | WorkOut)


class _Pass:
    def __init__(
        self,
        plan: Plan,
        stated: Mapping[str, Value],
        grants: Mapping[str, int | None],
        without: str,
        rolled: Mapping[str, int],
    ) -> None:
        self.plan, self.stated, self.grants, self.without, self.rolled = plan, stated, grants, without, rolled
        self.filled = fill_in(plan, stated)
        self.values = self.filled.values
        self.claims: dict[Key, list[Claim]] = {}
        self.beaten: dict[str, list[tuple[Clause, Truth]]] = {}
        # Each triggered clause, with its claims, and what set it aside if anything did.
        self.triggered: list[tuple[Ready, Sequence[Claim], Clause | None]] = []
        self.lost: dict[str, list[Loss]] = {}
        self.acted: dict[str, dict[str, Number]] = {}
        self.conflicts: list[Conflict] = []
        self.derived: list[Understood] = []
        self.unworkable: dict[str, str] = {}  # each number that cannot be worked out, and why
        # An assumption may turn on which kind a vague name means, and no clause would show that.
        differing = (each for each in self.filled.figures.values() if each.figure.value is None)
        self.wanted = {each.hangs_on: 1 for each in differing if each.figure.fact in plan.assumed_from}
        self.agenda = [*plan.always]
        # How often each fact that is dice has been used. Dice that are summed just once can be rolled with that sum.
        self.dice_uses: dict[str, int] = {}
        self.steps = len(self.filled.tried) + len(plan.refusals) + len(plan.start) // _FACTS_IN_A_STEP

    def run(self) -> Outcome:
        steps, wakes, agenda, values = self.plan.steps, self.plan.wakes, self.agenda, self.values
        for fact in self.filled.changed:
            if fact in wakes and values[fact] != self.plan.start[fact]:
                agenda += wakes[fact]
            if type(values[fact]) is Dice and fact in self.plan.rank:
                agenda.append(self.plan.rank[fact])
        heapify(agenda)
        last = -1
        while agenda:
            place = heappop(agenda)
            if place != last:
                last, step = place, steps[place]
                if not isinstance(step, Ready):
                    self.steps += 1
                    self.settle(step)
                    continue
                self.steps += step.steps
                if (truth := step.holds(values)) is not False and step.id != self.without:
                    self.trigger(step, truth)
        return self.outcome()

    def trigger(self, ready: Ready, truth: Truth) -> None:
        if self.dice_uses:
            self.note_dice_used(ready, truth)
        winner, force = ready.overruled_by, truth
        for rival, sure in self.beaten.get(ready.id, ()):
            if sure is True:
                winner = winner or rival
                if truth is True:
                    self.acted.setdefault(rival.id, {})
            else:
                force = either(force, sure)
        granted = ready.id in self.grants
        doubt = truth if winner else force
        if doubt is not True:
            self.want(doubt, ready.weight)
            if winner or (ready.call and not granted):
                return

        claims: Sequence[Claim] | None = ready.claims if force is True and not granted else None
        if claims is None:
            claims = [self.claim(ready, effect, force, members) for effect, _, members in ready.acts]
        if doubt is True:
            self.triggered.append((ready, claims, winner))
        if winner or (ready.call and not granted):
            return
        for place, fact in ready.routes:
            self.bring(fact, claims[place])
        for mark in ready.marks:
            self.bring(mark, Claim(ready.clause, _MARK, True, force, frozenset()))
        for loser in ready.losers:
            self.beaten.setdefault(loser, []).append((ready.clause, force))

    def note_dice_used(self, ready: Ready, truth: Truth) -> None:
        summed = [fact for act in ready.acts for fact in facts_read(act.effect)]
        # A test needs the very face, which is as good as two uses.
        tested = [] if truth is True else ready.clause.reads() * 2
        for fact in (*summed, *tested):
            if isinstance(fact, str) and fact in self.dice_uses:
                self.dice_uses[fact] += 1

    def want(self, doubt: object, weight: int) -> None:
        """What also lacks a number that nobody gave cannot be settled by branching."""
        if isinstance(doubt, Unknown) and not doubt.missing:
            for fact in doubt.open:
                self.wanted[fact] = self.wanted.get(fact, 0) + weight

    def claim(self, ready: Ready, effect: Effect, force: Truth, members: frozenset[str]) -> Claim:
        if isinstance(effect, Pay):
            costs = self.costs()
            self.steps += sum(min(count, MOST_OF_ONE_COST) for _, _, count in costs if count > 0)
            paid, text = pay(self.plan.book.slots, self.values, costs)
            return Claim(ready.clause, Note(text) if paid is True else Pay(text), paid, force, members)
        if isinstance(effect, Add) and ready.id in self.grants:
            effect = effect.granted(self.grants[ready.id])
        elif isinstance(effect, Worded) and effect.blanks:
            effect = effect._replace(text=self.filled_in(effect), blanks=())
        claim = claim_of(ready.clause, effect, self.values, force, members)
        if type(claim.value) is Unknown:
            self.want(either(claim.value, force), 1)
        return claim

    def filled_in(self, effect: Worded) -> str:
        text = effect.text
        for blank in effect.blanks:
            value = citing.value_for(self.values, blank)
            self.want(value, 1)
            text = text.replace(blank.written, citing.in_a_sentence(self.plan.book.facts, blank, value))
        return text

    def costs(self) -> list[tuple[str, str, int]]:
        facts = self.plan.book.facts
        return [
            (facts[effect.amount].label if isinstance(effect.amount, str) else clause.title, slot, value)
            for slot in self.plan.book.slots
            for clause, effect, value, _, _ in self.claims.get(slot_needs(slot), ())
            if isinstance(value, int) and isinstance(effect, Add)
        ]

    def bring(self, fact: Key, claim: Claim) -> None:
        if fact in self.claims:
            self.claims[fact].append(claim)
        else:
            self.claims[fact] = [claim]
            heappush(self.agenda, self.plan.rank[fact])

    def settle(self, name: Key) -> None:
        before, claims = self.values[name], self.claims.get(name, ())
        if isinstance(name, str):
            value = self.settle_fact(self.plan.book.facts[name], before, claims)
        else:
            value = settle(before, claims).value
        if value is not before and value != before:
            self.values[name] = value
            self.filled.changed.append(name)
            for place in self.plan.wakes.get(name, ()):
                heappush(self.agenda, place)

    def settle_fact(self, fact: Fact, before: Value, claims: Sequence[Claim]) -> Value:
        name, start = fact.id, before
        if name in self.filled.given:
            # Whoever states a roll has rolled the dice that a clause calls for.
            claims = [c for c in claims if not (isinstance(c.effect, WorkOut) and has_dice(c.effect.amount))]
        elif fact.starts_as:
            start = self.values[fact.starts_as]
            if fact.starts_as in self.dice_uses and not any(_surely_sets(claim) for claim in claims):
                self.dice_uses[fact.starts_as] += 1
        value, losses, acted, conflict = settle(start, claims, fact.ladder)
        for loss in losses:
            self.lost.setdefault(loss.claim.clause.id, []).append(loss)
        for claim, change in acted:
            changes = self.acted.setdefault(claim.clause.id, {})
            changes[name] = total(changes[name], change) if name in changes else change
        if conflict:
            self.conflicts.append(Conflict(name, tuple(conflict)))
        if type(value) is Unknown and (why := why_unworkable(value)):
            self.unworkable[name] = why
        if name in self.rolled:
            return self.rolled[name]
        if type(value) is Dice:
            self.dice_uses[name] = 0
        if value is before or value == before:
            return before
        if name in self.stated and not isinstance(before, Unknown):
            self.refuse_contradiction(fact, before, claims)
            if fact.type != "number" and not fact.ladder:
                return before
        echoed = fact.type != "number" and fact.says and name not in self.plan.question.results
        if echoed and not isinstance(value, Unknown):
            self.derived.append(Understood(name, value, "derived"))
        return value

    def refuse_contradiction(self, fact: Fact, stated: Known, claims: Sequence[Claim]) -> None:
        for clause, _, value, _, _ in filter(_surely_sets, claims):
            if not isinstance(value, Unknown) and value != stated:
                told, ruled = (say(self.plan.book, self.plan.question.id, fact.id, each) for each in (stated, value))
                raise QuestionError(
                    f'{fact.flag(stated)} contradicts the rule "{clause.title}" ({clause.id}), by which {ruled}. '
                    "Drop one or the other.",
                    in_words=f'The words say that {told}, but by the rule "{clause.title}", {ruled}.',
                )

    def outcome(self) -> Outcome:
        plan, values, filled = self.plan, self.values, self.filled
        lines: list[Line] = []
        said: list[str] = []
        forbidden: list[str] = []
        for ready, claims, winner in self.triggered:
            if claims and not (ready.needs_others and self.idle(ready, claims, winner)):
                lines.append(line := self.line(ready, claims, winner))
                if ready.speaks and (
                    line.status == "applied" or (line.status == "gm_call" and ready.clause.only_words)
                ):
                    said += [claim.effect.text for claim in claims if type(claim.effect) is Say]
                    forbidden += [claim.effect.text for claim in claims if isinstance(claim.effect, Forbid | Pay)]
        if self.unworkable:
            first, why = next(iter(self.unworkable.items()))
            results = [fact for fact in self.unworkable if fact in plan.question.results]
            names = " and ".join(plan.book.facts[fact].name for fact in results or [first])
            said.append(f"{names} cannot be worked out, because {why}")
        facts = [Understood(fact, value, "derived") for fact, value in filled.implied.items()]
        cited = {line.clause.id for line in lines}
        for fact, value in (plan.assumed_defaults | filled.assumed).items():
            if fact not in filled.given and values[fact] == value and self.mattered(fact, cited):
                facts.append(Understood(fact, value, "assumed"))
        for fact, each in filled.figures.items():
            if each.figure.value is not None and fact in plan.readers and self.mattered(fact, cited):
                facts.append(Understood(fact, each.figure.value, "assumed", each))
        return Outcome(
            values=values,
            lines=tuple(lines),
            facts=(*facts, *self.derived),
            said=tuple(said),
            forbidden=tuple(forbidden),
            conflicts=tuple(self.conflicts),
            wanted=self.wanted,
            lows=filled.lows,
            highs=filled.highs,
            kinds=filled.kinds,
            changed=filled.changed,
            unrolled={fact: uses > 1 for fact, uses in self.dice_uses.items()},
            steps=self.steps,
        )

    @cached_property
    def triggered_ids(self) -> set[str]:
        """Only for use once every clause has been evaluated."""
        return {ready.id for ready, _, _ in self.triggered}

    def idle(self, ready: Ready, claims: Sequence[Claim], winner: Clause | None) -> bool:
        """Whether a clause that only acts on others found none to act on."""
        if not winner and (not ready.call or ready.id in self.grants):
            return ready.id not in self.acted
        triggered = self.triggered_ids
        for _, effect, _, _, members in claims:
            if isinstance(effect, Cancel):
                if {claim.value for claim in self.claims.get(effect.fact, ())}.issuperset(effect.values):
                    return False
            elif isinstance(effect, OnFact) or len(members & triggered) > isinstance(effect, Keep | KeepByType):
                return False
        return True

    def mattered(self, fact: str, cited: set[str]) -> bool:
        """Whether a clause that is cited read this fact, or another failed on this fact alone or waits only on dice."""
        for ready, others in self.plan.readers.get(fact, ()):
            self.steps += ready.steps
            if others(self.values) is True:
                truth = ready.id in cited or ready.holds(self.values)
                if ready.id in cited or truth is False or waits_on_dice(truth):
                    return True
        return False

    def line(self, ready: Ready, claims: Sequence[Claim], winner: Clause | None) -> Line:
        facts, values = self.plan.book.facts, self.values
        if winner:
            return citing.set_aside(facts, values, claims, winner, winner)
        if losses := self.lost.get(ready.id):
            kept = [claim for claim in claims if all(claim is not loss.claim for loss in losses)]
            if all(type(claim.effect) is Note for claim in kept):
                return citing.set_aside(facts, values, claims, losses[0].winner, losses[0].rule)
            return citing.partly_lost(facts, values, citing.applied(facts, values, kept), losses)
        acted = [*self.acted[ready.id].items()] if ready.id in self.acted else ()
        if ready.line and claims is ready.claims and not acted:
            return ready.line
        if ready.call and ready.id not in self.grants:
            return citing.gm_call(facts, values, claims)
        return citing.applied(facts, values, claims, acted)
