"""Several books' answers to one question, arranged for reading."""

from .sections import Data, Row, Section, sections, understood


def column(answer: Data) -> list[str]:
    """One book's answer in brief: its verdict first, then what a reader must know before trusting it."""
    if "error" in answer:
        return [answer["error"]]
    lines = [answer["verdict"]]
    if answer["unread"]:
        lines.append("Not understood: " + ", ".join(answer["unread"]))
    if answer["no_rule"]:
        lines.append("No rule for: " + ", ".join(entry["about"] for entry in answer["no_rule"]))
    if answer["gm_calls"]:
        lines.append("The GM has a call to make.")
    return lines


def reasons(answer: Data) -> list[Section]:
    """Everything behind one book's verdict, each heading led by the book's name."""
    if "error" in answer:
        return []
    heard = Section(answer["title"], tuple(Row("", line) for line in understood(answer, echo_flags=True)))
    return [heard, *sections(answer)]
