"""One pass over a question's clauses, for one set of facts. Nothing here branches, and nothing is cited yet.

A pass starts from an earlier one, and redoes only the steps that the difference between them reaches.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from heapq import heapify, heappop, heappush

from ..errors import QuestionError
from ..model.amount import has_dice
from ..model.book import Book, slot_needs
from ..model.clause import Clause
from ..model.condition import Key
from ..model.dice import Dice
from ..model.effects import Add, Conclude, Effect, Note, Pay, Worded, WorkOut
from ..model.fact import UNSETTLED, Fact, Known, Unknown, Value
from ..model.saying import say
from . import citing
from .arithmetic import why_unworkable
from .assume import Filled, fill_in, refilled
from .claims import Claim, Resolved, claim_of
from .compiled import CompiledClause, CompiledFact, Fired
from .logic import Truth, either
from .plan import Plan, plan_for
from .slots import MOST_OF_ONE_COST, pay
from .stacking import resolve

NOT_ROLLED: Mapping[str, int] = {}
# Every pass copies the facts and the clauses that held, however few it redoes.
_STEPS_TO_START = 4
_FACTS_IN_A_STEP = 100
_CLAUSES_IN_A_STEP = 2


def surely_sets(claim: Claim) -> bool:
    return claim.truth is True and isinstance(claim.effect, Conclude | WorkOut)


def evaluate(
    plan: Plan,
    stated: Mapping[str, Value],
    grants: Mapping[str, int | None],
    without: str = "",
    rolled: Mapping[str, int] = NOT_ROLLED,
    near: "Pass | None" = None,
) -> "Pass":
    """`without` names a clause to leave out, to find what it is worth. `rolled` says how some of the dice fell.

    `near` is an earlier pass of the same question. It only spares some work.
    """
    return Pass(plan, stated, grants, without, rolled, near or plan.book.once(_with_nothing_stated, plan.question.id))


def _with_nothing_stated(book: Book, question: str) -> "Pass | None":
    """Many clauses are awake in every situation, and few of those differ from one to the next."""
    with suppress(QuestionError):
        return Pass(plan_for(book, question), {}, {}, "", NOT_ROLLED, None)
    return None


class Pass:
    """It is run as it is made, and never changes after that."""

    def __init__(
        self,
        plan: Plan,
        stated: Mapping[str, Value],
        grants: Mapping[str, int | None],
        without: str,
        rolled: Mapping[str, int],
        earlier: "Pass | None",
    ) -> None:
        self.plan, self.stated, self.grants, self.without, self.rolled = plan, stated, grants, without, rolled
        self.cost = _STEPS_TO_START + len(plan.start) // _FACTS_IN_A_STEP
        if earlier is None:
            self.filled: Filled = fill_in(plan, stated)
            self.values: dict[Key, Value] = plan.start.copy()
            self.changed: set[Key] = set()  # the facts that may have left their defaults
            self.awake: set[int] = set()  # the places of the clauses that have been looked at
            self.fired: dict[int, Fired] = {}
            self.contested: dict[int, Resolved] = {}  # the facts that had more to them than a value
            self.dice: frozenset[int] = frozenset()  # the places of the facts that are dice
            self._agenda = [*plan.always]
            self._run(self.filled.opening)
            return
        restated = {fact for fact, _ in stated.items() ^ earlier.stated.items()}
        self.filled, reopened = refilled(plan, stated, restated, earlier.filled)
        self.values, self.changed, self.awake = earlier.values.copy(), earlier.changed.copy(), earlier.awake.copy()
        self.fired, self.contested, self.dice = earlier.fired.copy(), earlier.contested.copy(), earlier.dice
        self.cost += len(self.fired) // _CLAUSES_IN_A_STEP
        self._agenda = [place for place in plan.paying if place in self.fired] if plan.paying else []
        if without != earlier.without or (grants is not earlier.grants and grants != earlier.grants):
            named = (plan.schedule.clause_places.get(name) for name in (without, earlier.without, *grants))
            self._agenda += [place for place in named if place is not None]
        if rolled is not earlier.rolled:
            reopened.update(fact for fact, _ in rolled.items() ^ earlier.rolled.items())
        self._run(reopened)

    def _run(self, opened: Iterable[Key]) -> None:
        plan, agenda, values, fired = self.plan, self._agenda, self.values, self.fired
        self._open(opened)
        heapify(agenda)
        steps, last, cost = plan.steps, -1, self.filled.cost
        while agenda:
            place = heappop(agenda)
            if place == last:
                continue
            last, step = place, steps[place]
            if isinstance(step, CompiledFact):
                cost += 1
                self._resolve_fact(place, step)
                continue
            cost += step.cost
            self.awake.add(place)
            truth = step.holds(values)
            if truth is not False or place in fired:
                self._fire(place, step, truth)
        self.cost += cost

    def _open(self, keys: Iterable[Key]) -> None:
        places, opening = self.plan.places, self.filled.opening
        for key in keys:
            if key in places:
                self._agenda.append(places[key])
            # No clause reads it, but another reading or a note may.
            elif (value := opening.get(key, self.plan.start.get(key))) is not None:
                self.values[key] = value
                self.changed.add(key)
            else:
                self.values.pop(key, None)

    def _fire(self, place: int, compiled: CompiledClause, truth: Truth) -> None:
        """Whatever it used to bring, or brings now, has to be settled again."""
        fired, agenda = self.fired, self._agenda
        before, now = fired.get(place), None
        if truth is not False and compiled.id != self.without:
            if before and compiled.is_plain and before.truth == truth:
                return
            now = fired[place] = self._triggered(compiled, truth)
        elif before:
            del fired[place]
        if now is before:
            return
        for fact in compiled.feeds:
            heappush(agenda, fact)
        for loser in compiled.loser_places:
            if loser in fired:
                heappush(agenda, loser)

    def _triggered(self, compiled: CompiledClause, truth: Truth) -> Fired:
        winner, granted = self.plan.overruled.get(compiled.id), compiled.id in self.grants
        rivals = compiled.rivals.intersection(self.fired) if compiled.rivals else None
        is_contested = winner or rivals or granted
        if truth is True and compiled.usual and not is_contested:
            return compiled.usual
        force, beaten_by = truth, []
        for rival in (self.fired[place] for place in sorted(rivals)) if rivals else ():
            if not (rival.counts and compiled.id in rival.compiled.losers):
                continue
            if rival.force is True:
                winner = winner or rival.compiled.clause
                beaten_by.append(rival.compiled.id)
            else:
                force = either(force, rival.force)
        doubt = truth if winner else force
        counts = not winner and (granted or not compiled.call)
        wants = [(doubt, compiled.weight)] if isinstance(doubt, Unknown) else []
        if doubt is not True and not counts:
            return Fired(compiled, truth, force, wants=wants)
        if force is True and compiled.usual and not granted:
            claims = compiled.usual.claims
        else:
            claims = [self._claim(compiled, effect, force, members, wants) for effect, _, members in compiled.acts]
        brings = compiled.brings(claims, force) if counts else {}
        return Fired(
            compiled,
            truth,
            force,
            claims=claims,
            brings=brings,
            counts=counts,
            is_cited=doubt is True,
            winner=winner,
            beaten_by=beaten_by,
            wants=wants,
        )

    def _claim(
        self,
        compiled: CompiledClause,
        effect: Effect,
        force: Truth,
        members: frozenset[str],
        wants: list[tuple[Unknown, int]],
    ) -> Claim:
        """Adds to `wants` whatever its amount waits on."""
        if type(effect) is Pay:
            costs = self._costs()
            self.cost += sum(min(count, MOST_OF_ONE_COST) for _, _, count in costs if count > 0)
            paid, text = pay(self.plan.book.slots, self.values, costs)
            return Claim(compiled.clause, Note(text) if paid is True else Pay(text), paid, force, members)
        if type(effect) is Add and compiled.id in self.grants:
            effect = effect.granted(self.grants[compiled.id])
        elif isinstance(effect, Worded) and effect.blanks:
            effect = effect._replace(text=self._filled_in(effect, wants), blanks=())
        claim = claim_of(compiled.clause, effect, self.values, force, members)
        if type(claim.value) is Unknown:
            wants.append((either(claim.value, force), 1))
        return claim

    def _filled_in(self, effect: Worded, wants: list[tuple[Unknown, int]]) -> str:
        text = effect.text
        for blank in effect.blanks:
            value = citing.value_for(self.values, blank)
            wants += [(value, 1)] if isinstance(value, Unknown) else []
            text = text.replace(blank.written, citing.in_a_sentence(self.plan.book.facts, blank, value))
        return text

    def _costs(self) -> list[tuple[str, str, int]]:
        facts = self.plan.book.facts
        return [
            (facts[effect.amount].label if isinstance(effect.amount, str) else clause.title, slot, value)
            for slot in self.plan.book.slots
            for clause, effect, value, _, _ in self.claims_on(slot_needs(slot))
            if isinstance(value, int) and isinstance(effect, Add)
        ]

    def claims_on(self, key: Key) -> Sequence[Claim]:
        return self._claims(self.plan.places[key], self.plan.fact_step(key)) if key in self.plan.places else ()

    def _claims(self, place: int, step: CompiledFact) -> list[Claim]:
        claims: list[Claim] = []
        for feeder in sorted(step.feeders.intersection(self.fired)):
            fired = self.fired[feeder]
            claims += fired.brings.get(place, ())
            self.cost += fired.compiled.cost
        return claims

    def is_given(self, fact: Key) -> bool:
        return fact in self.stated or fact in self.filled.figures

    def _resolve_fact(self, place: int, step: CompiledFact) -> None:
        key, values = step.key, self.values
        value = self.filled.opening.get(key, step.default)
        claims = self._claims(place, step) if step.feeders else ()
        if place in self.contested:
            del self.contested[place]
        if claims or (step.starts_as and values[step.starts_as] != self.plan.start[step.starts_as]):
            value = self._resolved_value(place, step, value, claims)
        if key in self.rolled:
            value = self.rolled[str(key)]
        before = values[key]
        # A number that could not be worked out equals one that is not settled, and differs only in its reason.
        if value is before or (value == before and value != UNSETTLED):
            return
        if type(value) is Dice or place in self.dice:
            self.dice = self.dice | {place} if type(value) is Dice else self.dice - {place}
        values[key] = value
        self.changed.add(key)
        agenda = self._agenda
        for woken in step.wakes:
            heappush(agenda, woken)
        for reader in self.awake.intersection(step.readers):
            heappush(agenda, reader)

    def _resolved_value(self, place: int, step: CompiledFact, opening: Value, claims: Sequence[Claim]) -> Value:
        start, fact = opening, step.fact
        if self.is_given(step.key):
            # Whoever states a roll has rolled the dice that a clause calls for.
            claims = [c for c in claims if not (isinstance(c.effect, WorkOut) and has_dice(c.effect.amount))]
        elif step.starts_as:
            start = self.values[step.starts_as]
        settled = resolve(start, claims, step.ladder)
        value = settled.value
        has_a_history = settled.losses or settled.acted or settled.conflict
        if has_a_history or (type(value) is Unknown and why_unworkable(value)):
            self.contested[place] = settled
        if value == opening:
            return opening
        if fact and fact.id in self.stated and not isinstance(opening, Unknown) and fact.id not in self.rolled:
            self._refuse_contradiction(fact, opening, claims)
            if fact.type != "number" and not fact.ladder:
                return opening
        return value

    def _refuse_contradiction(self, fact: Fact, stated: Known, claims: Sequence[Claim]) -> None:
        for clause, _, value, _, _ in filter(surely_sets, claims):
            if not isinstance(value, Unknown) and value != stated:
                raise _contradiction(self.plan, fact, stated, clause, value)


def _contradiction(plan: Plan, fact: Fact, stated: Known, clause: Clause, value: Known) -> QuestionError:
    told, ruled = (say(plan.book, plan.question.id, fact.id, each) for each in (stated, value))
    return QuestionError(
        f'{fact.flag(stated)} contradicts the rule "{clause.title}" ({clause.id}), by which {ruled}. '
        "Drop one or the other.",
        in_words=f'The words say that {told}, but by the rule "{clause.title}", {ruled}.',
    )
