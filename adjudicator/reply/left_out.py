"""Saying that the book leaves out something that the line names, such as a monster."""

from dataclasses import replace

from ..model.answer import Answer
from ..model.understanding import Understanding


def with_what_is_left_out(answer: Answer, reading: Understanding) -> Answer:
    named: dict[str, dict[str, str]] = {}
    for each in reading.left_out:
        if each.note not in answer.verdict:
            named.setdefault(each.note, {}).setdefault(each.typed.lower(), f'"{each.typed}"')
    notes = [f"{note} Named here: {', '.join(names.values())}." for note, names in named.items()]
    return replace(answer, notes=(*answer.notes, *notes)) if notes else answer
