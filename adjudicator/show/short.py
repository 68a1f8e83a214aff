"""The short form of an answer: a line for each clause that made the result, or lost in making it."""

from collections.abc import Iterator

from ..model.saying import capitalised, last_heading, sentence
from .rows import Data, Row, Section
from .sections import chance, clause_row, conflicts, odds_rows, other_answers, spreads, without_commands

_MOST_CLAUSES = 6


def short_sections(answer: Data) -> list[Section]:
    # However many there are, the figures that are shown must add up.
    adding = [line["id"] for line in answer["applied"] if line["changes"] and line["id"] in answer["telling"]]
    shown = [*answer["telling"][:_MOST_CLAUSES], *adding]
    # A clause that did nothing but beat another is named beside the one that it beat.
    winners = {line["by"] for line in answer["set_aside"] if line["id"] in shown}
    applied = [line for line in answer["applied"] if not (line["id"] in winners and line["only_sets_aside"])]
    applied.sort(key=lambda line: not line["changes"])
    found = [
        *(_fork(fork) for fork in answer["depends_on"] if fork["fact"] == answer["turns_on"]),
        Section("Odds", tuple(odds_rows(answer["odds"]))[:1]),
        *(spreads(answer) if answer["every_value"] else ()),
        *conflicts(answer),
        Section("Applies", tuple(_row(line, answer) for line in applied if line["id"] in shown)),
        Section("Set aside", tuple(_loser(line, answer) for line in answer["set_aside"] if line["id"] in shown)),
        Section("The GM's call, not counted above", tuple(_calls(answer))),
        *other_answers(answer),
    ]
    found = [section for section in found if section.rows]
    return without_commands(found) if answer["in_words"] else found


def _cited(line: Data) -> str:
    """The last heading alone. The long form gives the whole path."""
    heading: str = last_heading(line["source"])
    return f"{heading}, one reading" if line["reading"] else heading


def _row(line: Data, answer: Data) -> Row:
    row = clause_row(line)
    said = answer["verdict"].lower()
    only_words = line["only_words"] or line["ruling"] or "typical" in line
    details = (text for text in row.details if only_words and text.lower().rstrip(".") not in said)
    # A bare "+1" reads as a bonus, so it is not shown for a mere count, such as that of the actions spent.
    changes = [amount for key, amount in line.get("changes", {}).items() if key in answer["results"]]
    lead = row.lead or (f"{changes[0]:+}" if len(changes) == 1 else "")
    return row._replace(lead=lead, details=tuple(details), source="", cite=_cited(line))


def _loser(line: Data, answer: Data) -> Row:
    return _row(line, answer)._replace(details=(sentence(f"Because: {line['reason']}"),))


def _calls(answer: Data) -> Iterator[Row]:
    return (_row(line, answer) for line in answer["gm_calls"] if line["id"] in answer["telling"])


def _fork(fork: Data) -> Section:
    rows = []
    for branch in fork["branches"]:
        label = capitalised(branch["label"])
        odds = f" The chance is {chance(branch['odds'])}." if branch["odds"] else ""
        lines = [*branch["applied"], *branch["set_aside"], *branch["gm_calls"]]
        calls = [f"The GM's call: {line['title']}" for line in branch["gm_calls"]]
        cases = [f"If {case['label']}: {case['verdict']}" for case in branch["within"]]
        rows.append(
            Row(
                lead="",
                title=f"{label}: {branch['verdict']}{odds}",
                details=(*cases, *calls),
                command=branch["flags"],
                cite="; ".join(list(dict.fromkeys(map(_cited, lines)))[:2]),
            )
        )
    return Section(f"Depends on {fork['name']}", tuple(rows))
