"""An answer as rows of text, for the worked examples and the Ask page alike."""

from typing import Any

from ..model.answer import Answer, grant_flag, lacks_a_number
from ..model.clause import Clause
from ..model.saying import sentence
from ..show.layout import layout
from ..show.rows import Data, Row, printable
from .addresses import anchored, clause_address, has_flags
from .drawing import draw
from .ranges import Ranges, with_ranges
from .taps import Tap


def kind_of(clause: Clause) -> str:
    """Which of the site's three looks a clause has, if any."""
    if clause.ruling:
        return "ruling"
    if clause.call:
        return "call"
    return "reading" if clause.reading else ""


def situation_of(answer: Answer) -> str:
    """What was asked, in a sentence."""
    stated = "; ".join(fact["text"] for fact in answer.to_dict()["facts"] if fact["how"] == "stated")
    granted = " The GM grants the call." if answer.situation.grants else ""
    question = answer.situation.question.replace("-", " ")
    return sentence(f"{question}: {stated}" if stated else question) + granted


def laid_out(answer: Answer, why: bool = True, flags: bool = False, ranges: Ranges | None = None) -> dict[str, Any]:
    """`flags` is for a reader who typed some. No other is shown one."""
    data, survey = with_ranges(answer.to_dict(), answer.book, ranges or {}), answer.situation.survey
    # A row's command is never shown here, but it says what the row's button or link should do.
    lines, sections = layout({**data, "in_words": False}, why)
    rivals = answer.last.rivals if answer.last and answer.reply == "rule" else ()
    return {
        "verdict": printable(answer.verdict),
        "reply": answer.reply,
        "allowed": answer.allowed,
        "rules": [printable(entry.name) for entry in answer.rules],
        "rivals": [rival.label for rival in rivals],
        "understood": [line for line in map(printable, lines) if flags or not has_flags(line)],
        "sections": [
            {"heading": printable(heading), "rows": [_row(answer, data, row) for row in rows]}
            for heading, rows in sections
        ],
        "map": draw(survey.grid, answer.corner) if survey and answer.corner else None,
    }


def _row(answer: Answer, data: Data, row: Row) -> dict[str, Any]:
    clause = answer.book.by_id.get(row.id)
    address, kind = (clause_address(clause.id), kind_of(clause)) if clause else ("", "")
    if row.offer:
        # A reader of the site may have no command line, so this leads to both readings instead.
        address, kind = anchored("unclear.html", f"offer_{row.offer}"), "reading"
    return {
        "lead": printable(row.lead),
        "title": printable(row.title),
        "details": [*map(printable, row.details)],
        "source": printable(row.cite or row.source),
        "address": address,
        "kind": kind,
        "clauses": _clauses_of(data, row),
        "tap": _tap(answer, data, row),
    }


def _tap(answer: Answer, data: Data, row: Row) -> Tap | None:
    """What the row's button does: take a branch, grant a call, or take a grant back."""
    if row.id in answer.situation.grants:
        return {"withdraw": row.id}
    clause = answer.book.by_id.get(row.id)
    if clause and row.command == grant_flag(clause):
        return {"grant": row.id, "needs_amount": lacks_a_number(clause)}
    if shown := _branch_of(data, row):
        fact, branch = shown
        return {"fact": fact, "value": branch["value"], "branch": True}
    return None


def _branch_of(data: Data, row: Row) -> tuple[str, Data] | None:
    """The one branch that the row shows, if any, with its fact."""
    branches = ((fork["fact"], branch) for fork in data["depends_on"] for branch in fork["branches"])
    return next(((fact, branch) for fact, branch in branches if row.command and row.command == branch["flags"]), None)


def _clauses_of(data: Data, row: Row) -> list[dict[str, str]]:
    """A branch's clauses, as links."""
    if not (shown := _branch_of(data, row)):
        return []
    _, branch = shown
    lines = [*branch["applied"], *branch["set_aside"], *branch["gm_calls"]]
    return [{"title": printable(line["title"]), "address": clause_address(line["id"])} for line in lines]
