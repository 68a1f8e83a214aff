"""Adding up a number under the stacking rules: best or worst only, then scaling, then caps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from functools import reduce

from ..model.clause import Clause
from ..model.dice import Dice, Number, bounds, negative, repeated, total, worked
from ..model.effects import Add, Cap, CapClauses, Halve, Keep, KeepByType, Multiply, MultiplyDice
from ..model.fact import UNROLLED, UNSETTLED, Unknown, Value, count_of
from .arithmetic import bounded, operate
from .claims import Claim, Loss, Resolved
from .logic import either


def added(start: Value, adds: list[Claim], rules: list[Claim]) -> Resolved:
    return _Adding(adds, rules).onto(start)


def _is_sure(claim: Claim) -> bool:
    return claim.truth is True and not isinstance(claim.value, Unknown)


class _Adding:
    def __init__(self, adds: list[Claim], rules: list[Claim]) -> None:
        self.rules = rules
        self.adds = [claim for claim in adds if _is_sure(claim)]
        self.doubts: list[object] = [each for c in adds if not _is_sure(c) for each in (c.truth, c.value)]
        self.amounts: dict[str, Number] = {}  # by clause
        self.losses: list[Loss] = []
        self.acted: list[tuple[Claim, Number]] = []

    def onto(self, start: Value) -> Resolved:
        self._keep_by_type()
        for claim in self.adds:
            if isinstance(claim.value, int | Dice):
                self.amounts[claim.clause.id] = total(self.amounts.get(claim.clause.id, 0), claim.value)
        if conflict := self._keep():
            return Resolved(UNSETTLED, conflict=conflict)
        for rule, group in self._in_turn():
            self._limit(rule, group)
        if self._caps_overlap():
            self.doubts.append(UNSETTLED)
        if self.doubts or not isinstance(start, int | Dice):
            return Resolved(reduce(either, [start, *self.doubts], UNSETTLED), self.losses, self.acted)
        # The plain numbers go before the dice that are added, as in "7 + 1d10".
        whole = self._with_more_dice(total(start, *sorted(self.amounts.values(), key=lambda n: isinstance(n, Dice))))
        caps = [rule for rule in self.rules if isinstance(rule.effect, Cap)]
        capped = Resolved(whole) if isinstance(whole, Unknown) else _capped(whole, caps)
        return Resolved(capped.value, self.losses, [*self.acted, *capped.acted], capped.conflict)

    def _of(self, kind: type) -> list[Claim]:
        return [rule for rule in self.rules if isinstance(rule.effect, kind)]

    def _ranked(self, rule: Claim, rivals: Sequence[tuple[str, Value]], best: bool) -> list[int]:
        """The rivals' places, the winner's first. None of them, while there is no telling which wins."""
        if rule.truth is not True:
            self.doubts.append(rule.truth)
            return []
        # The highest roll of each, and then its lowest, as seen by whoever the rule favours.
        spans = [bounds(n if best else negative(n)) for _, n in rivals if isinstance(n, int | Dice)]
        places = sorted(range(len(rivals)), key=lambda place: (-spans[place][0], -spans[place][1], rivals[place][0]))
        if any(spans[place][1] > spans[places[0]][0] for place in places[1:]):
            self.doubts.append(UNROLLED)
            return []
        self.acted.append((rule, 0))
        return places

    def _keep_by_type(self) -> None:
        for rule in self.rules:
            if not isinstance(rule.effect, KeepByType):
                continue
            alike: dict[tuple[str, bool], list[Claim]] = defaultdict(list)
            for claim in self.adds:
                effect = claim.effect
                if isinstance(effect, Add) and effect.type in (
                    rule.effect.bonuses if effect.sign > 0 else rule.effect.penalties
                ):
                    alike[effect.type, effect.sign > 0].append(claim)
            for (_, best), claims in alike.items():
                places = self._ranked(rule, [(c.clause.id, c.value) for c in claims], best) if claims[1:] else []
                lost = [claims[place] for place in places[1:]]
                self.losses += [Loss(claim, claims[places[0]].clause, rule.clause) for claim in lost]
                self.adds = [claim for claim in self.adds if all(claim is not each for each in lost)]

    def _keep(self) -> list[Clause]:
        """Every keep sees all the rivals, so that none of them goes first. Gives those that contradict each other."""
        keeps = [rule for rule in self._of(Keep) if len(rule.members & self.amounts.keys()) > 1]
        lost_to: dict[str, tuple[str, Claim]] = {}
        for rule in keeps:
            rivals = [(name, self.amounts[name]) for name in rule.members & self.amounts.keys()]
            places = self._ranked(rule, rivals, best=isinstance(rule.effect, Keep) and rule.effect.which == "best")
            for place in places[1:]:
                lost_to.setdefault(rivals[place][0], (rivals[places[0]][0], rule))
        if any(winner in lost_to and lost_to[winner][0] == name for name, (winner, _) in lost_to.items()):
            return [rule.clause for rule in keeps]
        clauses = {claim.clause.id: claim.clause for claim in self.adds} if lost_to else {}
        for name, (winner, rule) in lost_to.items():
            self.losses += [Loss(claim, clauses[winner], rule.clause) for claim in self.adds if claim.clause.id == name]
            del self.amounts[name]
        return []

    def _in_turn(self) -> Iterator[tuple[Claim, Set[str]]]:
        """Scaling, clause by clause and multiplying first; then the groups' caps, from the innermost out."""
        halvings = sorted(self._of(Halve), key=lambda rule: isinstance(rule.effect, Halve) and rule.effect.rounding)
        for rule in (*self._of(Multiply), *halvings):
            yield from ((rule, {name}) for name in sorted(rule.members & self.amounts.keys()))
        yield from sorted(((rule, group) for rule, group in self._capped_groups() if group), key=lambda c: len(c[1]))

    def _capped_groups(self) -> list[tuple[Claim, frozenset[str]]]:
        return [(rule, rule.members.intersection(self.amounts)) for rule in self._of(CapClauses)]

    def _limit(self, rule: Claim, group: Set[str]) -> None:
        names = sorted(group)
        before = total(*(self.amounts[name] for name in names)) if names[1:] else self.amounts[names[0]]
        after = _limited(rule, before)
        if after == before:
            return
        if rule.truth is not True or isinstance(after, Unknown):
            self.doubts += [rule.truth, after]
        elif isinstance(after, int) and isinstance(before, int):
            self.amounts[names[0]] = total(self.amounts[names[0]], after - before) if names[1:] else after
            self.acted.append((rule, after - before))
        else:
            self.amounts |= dict.fromkeys(names, 0) | {names[0]: after}
            multiplies = isinstance(rule.effect, Multiply) and isinstance(rule.value, int)
            self.acted.append((rule, repeated(before, count_of(rule.value) - 1) if multiplies else 0))

    def _caps_overlap(self) -> bool:
        """Whether a cap has cut into a group that another only partly shares, so that nothing says whose share went."""
        groups = self._capped_groups()
        cut = [group for rule, group in groups if any(rule is each for each, _ in self.acted)]
        return any(one & other and one - other and other - one for one in cut for _, other in groups)

    def _with_more_dice(self, number: Number) -> Number | Unknown:
        result = bounded(number)
        for rule in self._of(MultiplyDice):
            if isinstance(result, Dice) and isinstance(rule.value, int):
                if rule.truth is not True:
                    return either(rule.truth, None)
                dice = Dice(tuple(term for term in result.terms if not isinstance(term.part, int)))
                at_their_most = isinstance(rule.effect, MultiplyDice) and rule.effect.at_their_most
                more = repeated(bounds(dice)[1] if at_their_most else dice, rule.value - 1)
                self.acted.append((rule, more))
                result = bounded(total(result, more))
        return result


def _capped(number: Number, caps: list[Claim]) -> Resolved:
    """The total, held within the caps on the whole of it."""
    biting = [rule for rule in caps if _limited(rule, number) != number]
    if doubts := [each for rule in biting for each in (rule.truth, rule.value) if isinstance(each, Unknown)]:
        return Resolved(reduce(either, doubts))
    if not biting:
        return Resolved(number)
    limits = [(rule.value, rule) for rule in biting if isinstance(rule.value, int)]
    if isinstance(number, Dice) or len(limits) < len(biting):
        held: Number | Unknown = number
        for rule in biting:
            held = held if isinstance(held, Unknown) else _limited(rule, held)
        return Resolved(held, acted=[(rule, 0) for rule in biting])
    after, tightest = max(limits, key=lambda each: abs(each[0] - number))
    if against := [rule.clause for rule in caps if rule.truth is True and _limited(rule, after) != after]:
        return Resolved(UNSETTLED, conflict=[tightest.clause, *against])
    return Resolved(after, acted=[(tightest, after - number)])


def _limited(rule: Claim, number: Number) -> Number | Unknown:
    effect, by = rule.effect, rule.value
    if isinstance(effect, Halve):
        return _halved(number, effect.rounding)
    if not isinstance(by, int | Dice):
        return either(by, None)
    if not isinstance(effect, Cap | CapClauses):
        return operate("each", number, by)
    if effect.bound == "at least":
        return operate("max", number, by)
    return operate("no more dice than" if isinstance(by, Dice) else "min", number, by)


def _halved(number: Number, rounding: str) -> Number | Unknown:
    """A penalty is rounded by its size: half of -3, rounded down, is -1."""
    least, most = bounds(number)
    may_be_odd = least != most or least % 2
    if least < 0 < most or (rounding == "exactly" and may_be_odd):
        return UNSETTLED
    size = worked("/up" if rounding == "up" else "/down", negative(number) if least < 0 else number, 2)
    return negative(size) if least < 0 else size
