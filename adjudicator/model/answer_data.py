"""An answer as plain data: what `--json` prints. Terminal, chat and site only lay this out."""

from typing import Any

from .answer import (
    Alternative,
    Answer,
    Chance,
    Fork,
    Likelihood,
    Line,
    Rolled,
    Spread,
    Understood,
    adopt_command,
    grant_flag,
    percent,
)
from .clause import Clause, Ruling
from .condition import facts_behind
from .effects import OnClauses, SetAside
from .fact import in_json
from .order import reads_from_the_start
from .saying import lead_of, outcome_in_words, say, words_of_ruling
from .situation import square_name


class AnswerData:
    def __init__(self, answer: Answer) -> None:
        self.of, self.book, self.situation = answer, answer.book, answer.situation

    def whole(self) -> dict[str, Any]:
        answer, book, situation = self.of, self.book, self.situation
        rulings = {
            clause.id: clause for line in answer.lines for clause in (line.clause, line.by) if clause and clause.ruling
        }
        return {
            "book": book.id,
            "question": situation.question,
            "verdict": answer.verdict,
            "reply": answer.reply,
            "answer": answer.answer,
            "rules": [entry._asdict() for entry in answer.rules],
            "allowed": answer.allowed,
            "results": dict(answer.results),
            "facts": [self._fact(fact) for fact in answer.facts],
            **self._lists(answer.lines),
            "depends_on": [self._fork(fork) for fork in answer.forks],
            "readings": [self._alternative(reading) for reading in answer.readings],
            "no_rule": [{"about": entry.about, "note": entry.note} for entry in situation.no_rule],
            "unread": list(situation.unread),
            "title": book.title,
            "query": situation.query(book),
            "notes": [*situation.read_as, *answer.notes, *answer.notes_on_readings()],
            "asides": [
                {"if": label, "status": line.status, **self._line(line)}
                for label, line in answer.asides
                if not line.adds_nothing
            ],
            "conflicts": [
                {"about": book.facts[conflict.fact].name, "clauses": [_cite(clause) for clause in conflict.clauses]}
                for conflict in answer.conflicts
            ],
            "rulings": [self._ruling(each, each.ruling) for each in rulings.values() if each.ruling],
            "ruled_in_words": [{**_cite(each), "says": words_of_ruling(each)} for each in answer.ruled_in_words],
            "as_written": answer.as_written and self._alternative(answer.as_written),
            "odds": _odds(answer.odds),
            **self._dice(answer.spreads, answer.rolled),
            "on_some_rolls": [_cite(line.clause) for line in answer.by_the_dice],
            "map": self._map(),
            "in_words": situation.in_words,
            "every_value": situation.every_value,
            "turns_on": answer.last.turns_on if answer.last else next((fork.fact for fork in answer.forks), ""),
            "telling": [line.clause.id for line in answer.telling],
            "passed_over": list(situation.passed_over),
            "settled_question": situation.asked.settled or None,
        }

    def _say(self, understood: Understood) -> str:
        return say(self.book, self.situation.question, understood.fact, understood.value)

    def _fact(self, fact: Understood) -> dict[str, Any]:
        data = {"fact": fact.fact, "value": in_json(fact.value), "how": fact.how, "text": self._say(fact)}
        data["lead"] = lead_of(self.book, self.situation.question, fact.fact, fact.value)
        data |= {"member": fact.member} if fact.member else {}
        if not fact.brought:
            return data
        figure, thing, hangs_on = fact.brought
        row = {"name": thing.name, "source": thing.source, "file": figure.file, "line": figure.line}
        lines = (*self.of.telling, *self.of.by_the_dice)
        telling = any(fact.fact in facts_behind(reads_from_the_start(self.book, line.clause)) for line in lines)
        return {**data, "thing": row, "telling": telling or hangs_on in self.situation.of_the_party}

    def _dice(self, spreads: tuple[Spread, ...], rolled: tuple[Rolled, ...]) -> dict[str, Any]:
        facts = self.book.facts
        dice = {
            facts[fact].key: {"dice": str(dice), "average": None if average is None else round(float(average), 4)}
            for fact, dice, average in rolled
        }
        return {"dice": dice, "spreads": [self._spread(spread) for spread in spreads]}

    def _spread(self, spread: Spread) -> dict[str, Any]:
        fact = self.book.facts[spread.fact]
        values = [
            {
                "value": value,
                "text": outcome_in_words(fact, value),
                "percent": round(float(share * 100), 4),
                "exact": str(share),
                "chance": percent(share),
            }
            for value, share in spread.chances
        ]
        return {"result": fact.key, "name": fact.name, "values": values}

    def _lists(self, lines: tuple[Line, ...]) -> dict[str, Any]:
        lines = tuple(line for line in lines if not line.adds_nothing)
        keys = {"applied": "applied", "set_aside": "set_aside", "gm_calls": "gm_call"}
        return {key: [self._line(line) for line in lines if line.status == status] for key, status in keys.items()}

    def _line(self, line: Line) -> dict[str, Any]:
        clause = line.clause
        data = {**_cite(clause), "effect": "; ".join(line.effects), "effects": list(line.effects)}
        # Effects on other clauses name them by id, which a reader is spared.
        on_clauses = tuple(effect.text for effect in clause.effects if isinstance(effect, OnClauses))
        data["plain_effects"] = [text for text in line.effects if not text.endswith(on_clauses)]
        data |= {"figure": line.figure, "number": line.number}
        data |= {"reading": clause.reading, "ruling": bool(clause.ruling), "only_words": clause.only_words}
        if line.status == "applied":
            data["changes"] = {self.book.facts[fact].key: amount for fact, amount in line.changes}
            data["only_sets_aside"] = clause.has_only(SetAside)
        if line.by:
            data |= {"by": line.by.id, "by_title": line.by.title, "reason": line.reason}
        if line.status == "gm_call":
            data |= {"typical": line.typical, "grant": grant_flag(clause)}
        return data

    def _ruling(self, clause: Clause, ruling: Ruling) -> dict[str, Any]:
        replaced = self.book.by_id.get(ruling.replaces)
        told = {key: value for key, value in ruling._asdict().items() if key not in ("about", "own_words")}
        return {**_cite(clause), **told, "replaces_title": replaced.title if replaced else ruling.replaces}

    def _fork(self, fork: Fork) -> dict[str, Any]:
        fact = self.book.facts[fork.fact]
        branches = [
            {
                "label": branch.label,
                "value": in_json(branch.value),
                "flags": fact.flag(branch.value),
                "verdict": branch.verdict,
                "allowed": branch.allowed,
                "results": dict(branch.results),
                **self._lists(branch.lines),
                "odds": _odds(branch.odds),
                **self._dice(branch.spreads, branch.rolled),
                "assumed": [self._say(each) for each in branch.assumed],
                "within": [{"label": label, "verdict": verdict} for label, verdict in branch.within],
            }
            for branch in fork.branches
        ]
        return {"fact": fact.id, "name": fact.name, "branches": branches}

    def _alternative(self, other: Alternative) -> dict[str, Any]:
        data: dict[str, Any] = {"verdict": other.verdict, "allowed": other.allowed, "results": dict(other.results)}
        if offer := other.offer:
            data |= {"id": offer.id, "title": offer.title, "why": offer.why, "clauses": list(offer.reading_of)}
            data["adopt"] = adopt_command(offer.id, self.book.id)
        return data

    def _map(self) -> dict[str, Any] | None:
        if not (self.of.corner and self.situation.survey):
            return None
        grid = self.situation.survey.grid
        return {
            "rows": list(grid.rows),
            "walls": [":".join(map(square_name, wall)) for wall in grid.walls],
            "corner": self.of.corner.name,
            "obstructing": [*map(square_name, self.of.corner.squares)]
            + [":".join(map(square_name, wall)) for wall in self.of.corner.walls],
        }


def _cite(clause: Clause) -> dict[str, Any]:
    return {"id": clause.id, "title": clause.title, "source": clause.source, "file": clause.file, "line": clause.line}


def _percent(chance: Chance) -> dict[str, Any]:
    return {
        "percent": [round(float(end * 100), 4) for end in chance],
        "exact": [str(end) for end in chance],
    }


def _odds(odds: Likelihood | None) -> dict[str, Any] | None:
    if odds is None:
        return None
    worth = [{"id": clause.id, "title": clause.title, **_percent(chance)} for clause, chance in odds.worth]
    return {**_percent(odds.chance), "die": odds.die, "die_assumed": odds.assumed, "worth": worth}
