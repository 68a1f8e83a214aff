"""Several books' answers to one question, or their entries under one name, arranged for reading."""

from collections.abc import Sequence

from .layout import layout
from .rows import Data, Row, Section

# Prose needs wider columns than a verdict does.
_PROSE_WIDTH = 36


def bands(answers: Sequence[Data], width: int) -> list[Sequence[Data]]:
    """The answers in as many lots as it takes for entries to be readable side by side."""
    if not any("entry" in answer for answer in answers):
        return [answers]
    abreast = max(1, width // _PROSE_WIDTH)
    return [answers[start : start + abreast] for start in range(0, len(answers), abreast)]


def columns(answers: Sequence[Data]) -> list[tuple[str, list[str]]]:
    """Each book's title and its answer in brief: the verdict, then what a reader must know before trusting it."""
    differ = len({answer["question"] for answer in answers if answer.get("question")}) > 1
    return [(answer["title"], _column(answer, differ)) for answer in answers]


def _column(answer: Data, name_question: bool) -> list[str]:
    if "error" in answer:
        return [answer["error"]]
    if entry := answer.get("entry"):
        passages = [line for line in entry["text"].splitlines() if line]
        return [entry["name"], *entry["notes"], *passages, *([f"({entry['source']})"] if entry["source"] else [])]
    lines = [answer["verdict"]]
    if name_question and answer["question"]:
        lines.append(f'Read as the question "{answer["question"]}".')
    if answer["no_rule"]:
        lines.append("No rule for: " + ", ".join(entry["about"] for entry in answer["no_rule"]))
    if answer["gm_calls"]:
        lines.append("The GM has a call to make.")
    return lines


def reasons(answer: Data) -> list[Section]:
    """Everything behind one book's verdict. The first section is what it understood, under its title."""
    if "error" in answer:
        return []
    if "entry" in answer:
        asked = Row("", f'As the question "{answer["query"]}": {answer["verdict"]}')
        return [Section(answer["title"], (asked,))] if answer["question"] else []
    lines, found = layout(answer, why=True)
    return [Section(answer["title"], tuple(Row("", line) for line in lines)), *found]
