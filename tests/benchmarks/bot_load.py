"""200 commands at once from 50 servers, sent to the real bot process by the stand-in on 127.0.0.1.

The bot is started afresh, so it has yet to read any server's table. Each server has a table with a ruling of its own.
"""

import asyncio
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from chat.stand_in import MANAGE_SERVER, StandIn, running

from adjudicator import load_book

SERVERS = 50
LIMITS = {"acknowledged": 3.0, "answered": 5.0}
TABLE = "format: 1\nbook: spellchrome\nrulings:\n- {{id: own, replaces: prone.close, then: AC -{}}}\n"


def commands(server: int) -> list[tuple[str, dict[str, object], str]]:
    """Each with something that only its right answer holds."""
    book = ("9e", "srd52", "srd51")[server % 3]
    ruling = {"id": "new", "given": "a scattershot weapon", "then": "-1 to hit", "permissions": MANAGE_SERVER}
    last = [
        ("ruling add", ruling, "Recorded"),
        ("ask", {"question": "compare attack --ranged --target prone"}, "Book by book"),
        *[("rule", {"words": "flanking"}, "two friends")] * 3,
    ]
    return [
        ("ask", {"question": "attack --melee --target prone"}, f"Target's AC -{server}."),
        ("ask", {"question": "shooting into melee without precise shot"}, "-4 to hit"),
        ("ask", {"question": f"attack --ranged --target prone --book {book}"}, f"-# {load_book(book).title}"),
        last[server % len(last)],
    ]


async def measure(tables: Path) -> bool:
    for server in range(1, SERVERS + 1):
        (tables / f"discord-{server}.yaml").write_text(TABLE.format(server), encoding="utf-8")
    load = [(server, *command) for server in range(1, SERVERS + 1) for command in commands(server)]
    stand_in = StandIn()
    async with running(stand_in, tables):
        await asyncio.wait_for(stand_in.connected.wait(), 120)
        sent = [(await stand_in.command(server, name, **options), wanted) for server, name, options, wanted in load]
        await asyncio.wait([asyncio.create_task(exchange.done.wait()) for exchange, _ in sent], timeout=300)

    right = sum(any(expected in each["content"] for each in exchange.messages) for exchange, expected in sent)
    print(f"{len(sent)} commands at once from {SERVERS} servers: {right} answered as expected")
    slowest = {}
    for what in ("acknowledged", "answered"):
        waits = [(getattr(exchange, what) or float("inf")) - exchange.sent for exchange, _ in sent]
        slowest[what] = max(waits)
        print(f"  {what}: median {statistics.median(waits):.2f} s, slowest {max(waits):.2f} s")
    met = right == len(sent) and all(slowest[what] < limit for what, limit in LIMITS.items())
    print(f"  target (every one acknowledged in 3 s, and answered in 5 s): {'met' if met else 'missed'}")
    return met


def main() -> int:
    with tempfile.TemporaryDirectory() as tables:
        return 0 if asyncio.run(measure(Path(tables))) else 1


if __name__ == "__main__":
    sys.exit(main())
