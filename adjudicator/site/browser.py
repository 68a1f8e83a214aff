"""What the Ask page's worker calls: JSON in, JSON out, around the engine that the command line uses."""

import json
from typing import Any

from ..model.book import Book
from ..model.fact import in_json
from ..show.rows import printable
from .addresses import TYPED, has_flags
from .answers import laid_out
from .conversation import ConversationStep, Turn, after, after_tap, replay, so_far


class Desk:
    """Keeps the latest turn, only so that each request need not replay the steps before it."""

    def __init__(self, book: Book) -> None:
        self.book, self.turn = book, Turn()

    def respond(self, request: str) -> str:
        """A request has the `steps` so far, and may add a `line` or a `tap`."""
        asked, book = json.loads(request), self.book
        steps = tuple(ConversationStep(*step) for step in asked.get("steps", ()))
        turn = self.turn if steps == self.turn.steps else replay(book, steps)
        if "line" in asked:
            turn = after(book, turn, ConversationStep(TYPED, asked["line"]))
        elif "tap" in asked:
            turn = after_tap(book, turn, asked["tap"])
        self.turn = turn
        return json.dumps(_reply(book, turn))


def _reply(book: Book, turn: Turn) -> dict[str, Any]:
    situation = so_far(book, turn)
    facts = {name: in_json(value) for name, value in situation.facts.items()}
    read = {
        "question": situation.question,
        "facts": facts,
        "bonus": situation.bonus,
        "ranges": {fact: each.label for fact, each in turn.ranges.items()},
        "open": [fork.fact for fork in turn.answer.forks] if turn.answer else [],
    }
    reply: dict[str, Any] = {"steps": turn.steps, "read": read}
    if turn.error:
        return reply | {"json": {"error": turn.error}, "error": printable(turn.error)}
    if not (answer := turn.answer):
        return reply
    latest = turn.steps[-1]
    flags = latest.kind == TYPED and has_flags(latest.text)
    return reply | {
        "json": answer.to_dict(),
        "short": laid_out(answer, why=False, flags=flags, ranges=turn.ranges),
        "long": laid_out(answer, why=True, flags=flags, ranges=turn.ranges),
        "why": answer.why,
    }
