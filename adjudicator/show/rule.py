"""A rule look-up's plain data, arranged for reading."""

from collections.abc import Callable, Iterator

from ..model.answer import adopt_command
from ..model.saying import sentence
from .layout import entry_section
from .rows import Data, Row, Section

_HOW = {
    "replace": "Replaced by",
    "set aside": "Can be set aside by",
    "best": "May lose to a better one, under",
    "worst": "May lose to a worse one, under",
    "scale": "Can be scaled by",
    "at most": "Capped by",
    "at least": "Given a floor by",
    "cancel": "Can be cancelled under",
}


def rule_headline(found: Data) -> str:
    if found["rules"]:
        return str(found["rules"][0]["name"])
    return "Entries" if found["topics"] else "No such rule" if found["no_rule"] else "Rules"


def rule_notes(found: Data) -> list[str]:
    """The lines right under the headline."""
    notes = [f'Read "{typed}" as "{meant}".' for typed, meant in found["corrected"].items()]
    if found["unread"]:
        notes.append("Not found in the best match: " + ", ".join(f'"{word}"' for word in found["unread"]))
    return notes


def rule_sections(found: Data, command: Callable[[str], str], clauses: bool = False) -> list[Section]:
    """Prose first. `clauses` asks for those too, and `command` turns a query into what this reader would type."""
    sections = [Section(topic["name"], (Row("", "; ".join(topic["rules"])),)) for topic in found["topics"]]
    for place, rule in enumerate(found["rules"]):
        sections.append(entry_section(rule, headed=bool(place)))
        if not place:
            questions = (each for each in rule["questions"] if each["question"] not in rule["text"])
            rows = tuple(Row("", f"{each['question']} {each['answer']}".strip()) for each in questions)
            sections.append(Section("Settled questions", rows))
        if clauses or found["by_id"]:
            sections.append(Section("Its clauses", tuple(_clause_rows(rule, found["book"], command))))
    absent = (Row("", f"{sentence(entry['about'])[:-1]}: {entry['note']}") for entry in found["no_rule"])
    sections.append(Section(f"No such rule in {found['title']}", tuple(absent)))
    if found["related"]:
        sections.append(Section("See also", (Row("", "; ".join(rule["name"] for rule in found["related"])),)))
    return [section for section in sections if section.rows]


def _clause_rows(rule: Data, book: str, command: Callable[[str], str]) -> Iterator[Row]:
    for clause in rule["clauses"]:
        details = [*clause["steps"], *map(_override, clause["overridden_by"])]
        details += [f"In place of {clause['replaces']}"] if clause["replaces"] else []
        marks = [clause["source"]] if clause["source"] != rule["source"] else []
        marks += ["One reading of an unclear text"] if clause["reading"] else []
        yield Row("", clause["title"], clause["id"], tuple(details), ". ".join(marks))
    for offer in rule["offers"]:
        kind = "Another reading" if offer["reading"] else "A house rule"
        yield Row("", f"{kind}: {offer['title']}", command=adopt_command(offer["id"], book), offer=offer["id"])
    if example := rule["example"]:
        yield Row("", f"For example: {example['verdict']}", command=command(example["query"]))


def _override(other: Data) -> str:
    ruling = " the table's ruling" if other["ruling"] else ""
    return f'{_HOW[other["how"]]}{ruling} "{other["title"]}" ({other["id"]})'
