"""One pass over a question's clauses, for one set of facts. Nothing here branches."""

from collections.abc import Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from ..errors import QuestionError
from ..model.answer import Conflict, Line, Understood, say
from ..model.book import slot_needs
from ..model.clause import Clause, Effect
from ..model.fact import UNSETTLED, Unknown, Value
from .assume import fill_in
from .logic import Truth, Values, either, work_out, written
from .plan import Plan, Ready
from .slots import pay
from .stacking import Claim, Loss, settle

_MARK = Effect("conclude", "", value=True)
_NOBODY: frozenset[str] = frozenset()


class Outcome(NamedTuple):
    values: Values
    lines: tuple[Line, ...]
    facts: tuple[Understood, ...]  # assumed, where that mattered, or derived
    said: tuple[str, ...]  # what clauses add to the verdict
    forbidden: tuple[str, ...]
    conflicts: tuple[Conflict, ...]
    wanted: Mapping[str, int]  # open facts, each weighted by the clauses that wait on it
    lows: Mapping[str, int]
    stirred: frozenset[str]  # offers whose clauses might apply


def evaluate(plan: Plan, stated: Mapping[str, Value], grants: Mapping[str, int | None], without: str = "") -> Outcome:
    """`without` names a clause to leave out, to find what it is worth."""
    return _Pass(plan, stated, grants, without).run()


class _Pass:
    def __init__(self, plan: Plan, stated: Mapping[str, Value], grants: Mapping[str, int | None], without: str) -> None:
        self.plan, self.stated, self.grants, self.without = plan, stated, grants, without
        self.filled = fill_in(plan, stated)
        self.values = self.filled.values
        self.claims: dict[str, list[Claim]] = {}
        self.beaten: dict[str, list[tuple[Clause, Truth]]] = {}
        # Each triggered clause, with its claims, and what set it aside if anything did.
        self.triggered: list[tuple[Ready, list[Claim], Clause | None]] = []
        self.lost: dict[tuple[str, Effect], Loss] = {}
        self.acted: dict[str, list[tuple[str, int]]] = {}
        self.conflicts: list[Conflict] = []
        self.derived: list[Understood] = []
        self.wanted: dict[str, int] = {}
        self.agenda = [*plan.always]

    def run(self) -> Outcome:
        plan, agenda, values = self.plan, self.agenda, self.values
        for fact in self.filled.changed:
            agenda += plan.wakes.get(fact, ())
        heapify(agenda)
        last = -1
        while agenda:
            place = heappop(agenda)
            if place != last:
                last, step = place, plan.steps[place]
                if isinstance(step, str):
                    self.settle(step)
                elif (truth := step.holds(values)) is not False and step.clause.id != self.without:
                    self.trigger(step, truth)
        return self.outcome()

    def trigger(self, ready: Ready, truth: Truth) -> None:
        clause, winner = ready.clause, ready.overruled_by
        force = truth
        for rival, sure in self.beaten.get(clause.id, ()):
            if sure is True:
                winner = winner or rival
                if truth is True:
                    self.acted.setdefault(rival.id, [])
            else:
                force = either(force, sure)
        doubt = truth if winner else force
        if isinstance(doubt, Unknown) and not doubt.missing:
            weight = 1 + sum(abs(each.amount) for each in clause.effects if isinstance(each.amount, int))
            for fact in doubt.open:
                self.wanted[fact] = self.wanted.get(fact, 0) + weight

        live = not winner and (not clause.call or clause.id in self.grants)
        claims = []
        for effect, facts, members in ready.acts:
            if clause.call and live:
                effect = effect.granted(self.grants[clause.id])
            claim = self.claim(clause, effect, force, members)
            claims.append(claim)
            if live and effect.kind == "set aside":
                for loser in members:
                    self.beaten.setdefault(loser, []).append((clause, force))
            elif live:
                for fact in facts:
                    self.bring(fact, claim)
        for mark in ready.marks if live else ():
            self.bring(mark, Claim(clause, _MARK, True, force, _NOBODY))
        if doubt is True:
            self.triggered.append((ready, claims, winner))

    def claim(self, clause: Clause, effect: Effect, force: Truth, members: frozenset[str]) -> Claim:
        value: Value
        if effect.amount is not None:
            value = work_out(effect.amount, self.values)
            if isinstance(value, Unknown) and not value.missing and not (isinstance(force, Unknown) and force.missing):
                self.wanted |= {fact: self.wanted.get(fact, 0) + 1 for fact in value.open}
        elif effect.kind == "pay":
            value, text = pay(self.plan.book.slots, self.values, self.costs())
            effect = effect._replace(text=text)
            if value is True:
                return Claim(clause, effect._replace(kind="note"), value, force, members)
        else:
            value = effect.kind != "forbid" and (UNSETTLED if effect.value is None else effect.value)
        return Claim(clause, effect, value, force, members)

    def costs(self) -> list[tuple[str, str, int]]:
        facts, costs = self.plan.book.facts, []
        for slot in self.plan.book.slots:
            for clause, effect, value, _, _ in self.claims.get(slot_needs(slot), ()):
                if isinstance(value, int) and effect.kind == "add":
                    costs.append(
                        (facts[effect.amount].label if isinstance(effect.amount, str) else clause.title, slot, value)
                    )
        return costs

    def bring(self, fact: str, claim: Claim) -> None:
        if claim.effect.kind == "note":
            return
        if fact in self.claims:
            self.claims[fact].append(claim)
        else:
            self.claims[fact] = [claim]
            heappush(self.agenda, self.plan.rank[fact])

    def settle(self, name: str) -> None:
        plan, before = self.plan, self.values[name]
        fact = plan.book.facts.get(name)
        start = self.values[fact.starts_as] if fact and fact.starts_as and name not in self.stated else before
        claims = self.claims.get(name, ())
        value, losses, acted, conflict = settle(start, claims)
        for loss in losses:
            self.lost[loss.claim.clause.id, loss.claim.effect] = loss
        for claim, change in acted:
            self.acted.setdefault(claim.clause.id, []).append((name, change))
        if conflict:
            self.conflicts.append(Conflict(name, tuple(conflict)))
        if value == before:
            return
        if fact and fact.type != "number" and not isinstance(before, Unknown) and name in self.stated:
            if isinstance(value, Unknown):
                return
            clause = next(claim.clause for claim in claims if claim.value == value)
            raise QuestionError(
                f'{fact.flag(before)} contradicts the rule "{clause.title}" ({clause.id}), by which '
                f"{say(plan.book, plan.question.id, name, value)}. Drop one or the other."
            )
        self.values[name] = value
        self.filled.changed.append(name)
        for place in plan.wakes.get(name, ()):
            heappush(self.agenda, place)
        if (
            fact
            and fact.type != "number"
            and fact.says
            and not isinstance(value, Unknown)
            and name not in plan.question.results
        ):
            self.derived.append(Understood(name, value, "derived"))

    def outcome(self) -> Outcome:
        plan, values = self.plan, self.values
        lines: list[Line] = []
        said: list[str] = []
        forbidden: list[str] = []
        for ready, claims, winner in self.triggered:
            if claims and not (ready.needs_others and self.idle(ready, claims, winner)):
                lines.append(line := self.line(ready.clause, claims, winner))
                if line.status == "applied" or (line.status == "gm_call" and _only_words(ready.clause)):
                    for _, effect, _, _, _ in claims:
                        if effect.kind in ("verdict", "forbid", "pay"):
                            (said if effect.kind == "verdict" else forbidden).append(effect.text)
        facts = [Understood(fact, value, "derived") for fact, value in self.filled.implied.items()]
        assumed = {fact: plan.start[fact] for fact in plan.assumed_defaults if fact not in self.stated}
        for fact, value in (assumed | self.filled.assumed).items():
            if not isinstance(value, Unknown) and values[fact] == value and self.mattered(fact, lines):
                facts.append(Understood(fact, value, "assumed"))
        watched = (each for fact in ("", *self.filled.changed) for each in plan.offered.get(fact, ()))
        stirred = frozenset([offer for offer, holds in watched if holds(values) is not False])
        return Outcome(
            values, tuple(lines), (*facts, *self.derived), tuple(said), tuple(forbidden), tuple(self.conflicts),
            self.wanted, self.filled.lows, stirred,
        )  # fmt: skip

    def idle(self, ready: Ready, claims: list[Claim], winner: Clause | None) -> bool:
        """Whether a clause that only acts on others found none to act on."""
        if not winner and (not ready.clause.call or ready.clause.id in self.grants):
            return ready.clause.id not in self.acted
        triggered = {each.clause.id for each, _, _ in self.triggered}
        for _, effect, _, _, members in claims:
            if effect.kind == "cancel":
                if {claim.value for claim in self.claims.get(effect.fact, ())}.issuperset(effect.names):
                    return False
            elif effect.fact or len(members & triggered) > (effect.kind in ("best", "worst")):
                return False
        return True

    def mattered(self, fact: str, lines: list[Line]) -> bool:
        """Whether a clause that is cited read this fact, or another failed on this fact alone."""
        for ready, others in self.plan.readers.get(fact, ()):
            if others(self.values) is True and (
                ready.holds(self.values) is False or any(line.clause is ready.clause for line in lines)
            ):
                return True
        return False

    def line(self, clause: Clause, claims: list[Claim], winner: Clause | None) -> Line:
        if winner:
            return Line(clause, "set_aside", self.wording(clause, claims), by=winner, reason=winner.title)
        if clause.call and clause.id not in self.grants:
            adds = [claim for claim in claims if claim.effect.kind == "add"]
            typical = next((c.effect.dice or c.value for c in adds if c.effect.dice or type(c.value) is int), None)
            return Line(
                clause,
                "gm_call",
                self.wording(clause, claims),
                typical=typical if isinstance(typical, int | str) else None,
            )
        if self.lost:
            losses = [self.lost[key] for claim in claims if (key := (clause.id, claim.effect)) in self.lost]
            kept = [claim for claim in claims if (clause.id, claim.effect) not in self.lost]
            if losses and all(claim.effect.kind == "note" for claim in kept):
                return Line(
                    clause, "set_aside", self.wording(clause, claims), by=losses[0].winner, reason=losses[0].rule.title
                )
            claims = kept
        changes = [(c.effect.fact, c.value) for c in claims if c.effect.kind == "add" and type(c.value) is int]
        changes += [change for change in self.acted.get(clause.id, ()) if change[1]]
        return Line(clause, "applied", self.wording(clause, claims), tuple(changes))

    def wording(self, clause: Clause, claims: list[Claim]) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self.words(clause, claim) for claim in claims]))

    def words(self, clause: Clause, claim: Claim) -> str:
        effect, value, facts = claim.effect, claim.value, self.plan.book.facts
        if effect.kind == "add" and effect.fact.endswith((".has", ".needs")):
            return effect.text
        if effect.kind == "add" and (effect.dice or isinstance(value, int)):
            return f"{facts[effect.fact].label} {effect.dice or f'{value:+}'}"
        if effect.kind == "work out" and effect.amount is not None and isinstance(value, int):
            sums = f" ({written(effect.amount, self.values)})" if isinstance(effect.amount, tuple) else ""
            return f"{facts[effect.fact].label} {value}{sums}"
        if effect.kind in ("scale", "at most", "at least") and clause.id in self.acted:
            return ", ".join(f"{facts[fact].label} {change:+}" for fact, change in self.acted[clause.id]) or effect.text
        if clause.call and clause.id not in self.grants and effect.kind not in ("add", "note", "verdict"):
            return f"if granted, {'not allowed: ' * (effect.kind == 'forbid')}{effect.text}"
        return f"not allowed: {effect.text}" if effect.kind in ("forbid", "pay") else effect.text


def _only_words(clause: Clause) -> bool:
    return all(effect.kind in ("note", "verdict") for effect in clause.effects)
