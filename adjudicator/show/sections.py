"""All of an answer's plain data, arranged for reading. `short.py` gives the part that is shown by default."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, zip_longest

from ..model.saying import capitalised, last_heading, sentence
from .rows import Data, Row, Section

_SHORT, _LONG = 14, 22
_MOST_VALUES = 40


def understood(answer: Data, why: bool = True) -> list[str]:
    """The lines right under the verdict."""
    unsaid = (each for each in answer["ruled_in_words"] if each["says"][1:] not in answer["verdict"])
    lines = [f"At this table: {each['says']}" for each in unsaid]
    if question := answer["settled_question"]:
        lines.append(f"Read as: {question}")
        if not why:
            return lines
    for how, lead in (("stated", "For example: " if question else ""), ("derived", "So: "), ("assumed", "Assumed: ")):
        facts = [fact for fact in answer["facts"] if fact["how"] == how and not fact.keys() & {"thing", "member"}]
        if how == "derived":
            facts = [fact for fact in facts if why and sentence(fact["text"]) not in answer["verdict"]]
        if facts:
            lines.append(sentence(lead + _listed(facts)))
    for name in dict.fromkeys(fact["member"] for fact in answer["facts"] if "member" in fact):
        facts = [fact for fact in answer["facts"] if fact.get("member") == name]
        lines.append(sentence(f"Assumed, of {name}: {_listed(facts)}"))
    lines += _figures([fact for fact in answer["facts"] if "thing" in fact and (why or fact["telling"])], why)
    if why and answer["passed_over"]:
        lines.append("Taken as past, or as story: " + ", ".join(f'"{words}"' for words in answer["passed_over"]) + ".")
    return [*lines, *answer["notes"]]


def _figures(facts: Sequence[Data], why: bool) -> Iterator[str]:
    for (name, source), run in groupby(facts, lambda fact: (fact["thing"]["name"], fact["thing"]["source"])):
        heading = source if why else last_heading(source)
        yield sentence(f"Assumed, from {name} ({heading}): {_listed(run)}")


def _listed(facts: Iterable[Data]) -> str:
    """Neighbours with one lead share it: "the target is prone and blind"."""
    parts = []
    for lead, run in groupby(facts, lambda fact: fact["lead"]):
        *firsts, last = [fact["text"].removeprefix(lead) for fact in run]
        if lead and firsts:
            parts.append(f"{lead}{', '.join(firsts)} and {last}")
        else:
            parts += dict.fromkeys([*firsts, lead + last])
    return "; ".join(parts)


def sections(answer: Data) -> list[Section]:
    # A clause that did nothing but beat another is shown under the one that it beat.
    winners = {line["by"] for line in answer["set_aside"] if line["reason"] == line["by_title"]}
    folded = {line["id"]: line for line in answer["applied"] if line["id"] in winners and line["only_sets_aside"]}
    found = [
        *(_fork(fork, first=not place) for place, fork in enumerate(_worth_showing(answer["depends_on"]))),
        Section("Odds", tuple(odds_rows(answer["odds"]))),
        *spreads(answer),
        *conflicts(answer),
        Section("Applies", _applied(answer, folded)),
        Section(
            "On some rolls", tuple(Row("", c["title"], c["id"], source=c["source"]) for c in answer["on_some_rolls"])
        ),
        Section("Set aside", tuple(row for line in answer["set_aside"] for row in _loser(line, folded))),
        Section(
            "The GM's call, not counted above", tuple(_unsaid(clause_row(line), answer) for line in answer["gm_calls"])
        ),
        Section("Also, with no change to the verdict", tuple(map(_aside, answer["asides"]))),
        Section("Table rulings", tuple(map(_ruling, answer["rulings"]))),
        *other_answers(answer),
    ]
    found = [section for section in found if section.rows]
    return without_commands(found) if answer["in_words"] else found


def conflicts(answer: Data) -> list[Section]:
    return [Section(f"Conflict over {each['about']}", _conflict(each)) for each in answer["conflicts"]]


def spreads(answer: Data) -> list[Section]:
    return [Section(f"Odds of {each['name']}", _chances(each["values"])) for each in answer["spreads"]]


def _chances(values: Sequence[Data]) -> tuple[Row, ...]:
    """Of very many values, the likeliest."""
    likeliest = sorted(values, key=lambda each: -each["percent"])[:_MOST_VALUES]
    rows = [Row(each["chance"], each["text"]) for each in values if each in likeliest]
    if left := len(values) - len(rows):
        rows.append(Row("", f"{left:,} less likely values are left out."))
    return tuple(rows)


def other_answers(answer: Data) -> list[Section]:
    return [
        Section("As written", (Row("", answer["as_written"]["verdict"]),) if answer["as_written"] else ()),
        Section("Another reading would change this", tuple(map(_reading, answer["readings"]))),
        Section(f"No such rule in {answer['title']}", tuple(map(_no_rule, answer["no_rule"]))),
    ]


def without_commands(found: Sequence[Section]) -> list[Section]:
    """For someone who typed words or tapped, and so has no use for a flag."""
    return [each._replace(rows=tuple(row._replace(command="") for row in each.rows)) for each in found]


def _applied(answer: Data, folded: Mapping[str, Data]) -> tuple[Row, ...]:
    """The numbers first. Neighbours from under one heading cite it once."""
    lines = [line for line in answer["applied"] if line["id"] not in folded]
    lines.sort(key=lambda line: [(key, -abs(n)) for key, n in line["changes"].items() if key in answer["results"]])
    rows = [_unsaid(clause_row(line), answer) for line in lines]
    rows.sort(key=lambda row: not row.lead)
    return tuple(
        row._replace(source="") if after and after.source == row.source else row
        for row, after in zip_longest(rows, rows[1:])
    )


def _unsaid(row: Row, answer: Data) -> Row:
    """Without what the verdict and the facts under it have said already, or what "Set aside" will."""
    said = [answer["verdict"].lower(), *(fact["text"].lower() for fact in answer["facts"])]
    return row._replace(details=tuple(text for text in row.details if not any(text.lower() in each for each in said)))


def clause_row(line: Data) -> Row:
    effects = list(line["plain_effects"])
    first = next(iter(effects), "")
    can_lead = 0 < len(first) <= _SHORT and (first == line["number"] or " " not in first)
    lead = effects.pop(0) if can_lead else ""
    lead = lead or (line["figure"] if len(line["figure"]) <= _LONG else "")
    marks = " (one reading of an unclear text)" if line["reading"] else ""
    details = tuple(capitalised(text) for text in effects if text.lower() != line["title"].lower())
    return Row(lead, line["title"], line["id"], details, line["source"] + marks, line.get("grant") or "")


def _loser(line: Data, folded: Mapping[str, Data]) -> Sequence[Row]:
    row = clause_row(line)
    if winner := folded.get(line["by"]):
        same = winner["source"] == line["source"]
        return [row._replace(source="" if same else row.source), clause_row(winner)._replace(lead="", details=())]
    why = sentence(f"Set aside by {_winner(line)}")
    return [row._replace(details=(*row.details, why))]


def _winner(line: Data) -> str:
    under = "" if line["reason"] == line["by_title"] else f": {line['reason']}"
    return f'"{line["by_title"]}"{under}'


def _aside(line: Data) -> Row:
    row = clause_row(line)
    fate = {"applied": "", "set_aside": f', set aside by "{line.get("by_title")}"', "gm_call": ", the GM's call"}
    return row._replace(details=(f"Only if {line['if']}{fate[line['status']]}.", *row.details))


def _worth_showing(forks: Sequence[Data]) -> Sequence[Data]:
    """With two facts open, the first one's branches spell out the other's too."""
    return forks[:1] if len(forks) == 2 and any(branch["within"] for branch in forks[0]["branches"]) else forks


def _fork(fork: Data, first: bool) -> Section:
    rows = []
    for branch in fork["branches"]:
        lines = [(line, "") for line in branch["applied"]] + [(line, "GM's call: ") for line in branch["gm_calls"]]
        lines += [(line, "Set aside: ") for line in branch["set_aside"]]
        details = [f"{fate}{_brief(line)} ({line['source']})" for line, fate in lines if first]
        details += [sentence("Assumed: " + "; ".join(branch["assumed"]))] if branch["assumed"] else []
        details = [f"If {case['label']}: {case['verdict']}" for case in branch["within"] if first] + details
        details += [f"Chance: {chance(branch['odds'])} on {_die(branch['odds'])}"] if branch["odds"] else []
        label = capitalised(branch["label"])
        rows.append(Row("", f"{label}: {branch['verdict']}", details=tuple(details), command=branch["flags"]))
    return Section(f"Depends on {fork['name']}", tuple(rows))


def _brief(line: Data) -> str:
    """A clause's name, with its effect if that is a number."""
    return ": ".join(filter(None, [line["title"], line["number"]]))


def chance(odds: Data, form: str = "{:g}%") -> str:
    return " or ".join(form.format(round(end, 2)) for end in dict.fromkeys(odds["percent"]))


def _die(odds: Data) -> str:
    return f"a d{odds['die']}" + (" (assumed: the text names no die)" if odds["die_assumed"] else "")


def odds_rows(odds: Data | None) -> Iterator[Row]:
    if odds:
        low, high = odds["percent"]
        tie = ("The text does not settle a tie: the first figure is if it fails, the second if it succeeds.",)
        yield Row(chance(odds), f"on {_die(odds)}", details=tie if low != high else ())
        for each in odds["worth"]:
            yield Row(chance(each, "{:+g}") + " points", each["title"], each["id"])
        if len(odds["worth"]) > 1:
            yield Row("", "Each is what that clause alone changes, so they need not add up.")


def _conflict(conflict: Data) -> tuple[Row, ...]:
    cited = (Row("", c["title"], c["id"], (f"{c['file']}:{c['line']}",), c["source"]) for c in conflict["clauses"])
    return (*cited, Row("", "Nothing says which wins. One of them must set the other aside."))


def _ruling(ruling: Data) -> Row:
    details = [ruling["why"]] if ruling["why"] else []
    if ruling["replaces"]:
        where = ", where it applies" if ruling["partly"] else ""
        details.append(f'In place of "{ruling["replaces_title"]}"{where}')
    return Row("", ruling["title"], ruling["id"], tuple(details), ruling["source"])


def _reading(reading: Data) -> Row:
    then = (f"Then: {reading['verdict']}",)
    return Row("", sentence(reading["title"]), details=then, command=reading["adopt"], offer=reading["id"])


def _no_rule(entry: Data) -> Row:
    return Row("", f"{entry['about'][:1].upper()}{entry['about'][1:]}: {entry['note']}")
