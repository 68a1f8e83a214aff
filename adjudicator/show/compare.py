"""Several books' answers to one question, arranged for reading."""

from collections.abc import Sequence

from .sections import Data, Row, Section, sections, understood


def columns(answers: Sequence[Data]) -> list[tuple[str, list[str]]]:
    """Each book's title and its answer in brief: the verdict, then what a reader must know before trusting it."""
    differ = len({answer["question"] for answer in answers if "question" in answer}) > 1
    return [(answer["title"], _column(answer, differ)) for answer in answers]


def _column(answer: Data, name_question: bool) -> list[str]:
    if "error" in answer:
        return [answer["error"]]
    lines = [answer["verdict"]]
    if name_question:
        lines.append(f'Read as the question "{answer["question"]}".')
    if answer["unread"]:
        lines.append("Not understood: " + ", ".join(answer["unread"]))
    if answer["no_rule"]:
        lines.append("No rule for: " + ", ".join(entry["about"] for entry in answer["no_rule"]))
    if answer["gm_calls"]:
        lines.append("The GM has a call to make.")
    return lines


def reasons(answer: Data) -> list[Section]:
    """Everything behind one book's verdict. The first section is what it understood, under its title."""
    if "error" in answer:
        return []
    heard = Section(answer["title"], tuple(Row("", line) for line in understood(answer, echo_flags=True)))
    return [heard, *sections(answer)]
