"""The CPU time of the costliest bot commands that we know of, against that of an ordinary `/ruling add`."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import yaml

from adjudicator import limits
from adjudicator.chat.markdown import messages
from adjudicator.chat.post import Post
from adjudicator.chat.server import ChatUser, Server
from adjudicator.load.shelf import find_book

Command = Callable[[Server], Post]
Steps = dict[str, list[str]]

ROUNDS = 3
PRONE = "the target is prone"
ODDS = "attack --flanking --ranged --attacker prone --target unconscious --line-wall --bonus 5 --ac 12 --die d100"
OPEN_ODDS = "compare attack --flanking --target prone --bonus 5 --ac 12 --die d100"
# Nothing in the wording shows that these cannot both hold, so the whole search is made.
NEVER = "a hit is a critical hit;the natural roll is at most 1;the natural roll is at least 2"
EVERY_FACE = ["the percentile roll is given", "the percentile roll plus 1 is at most the number of people in the area"]


def asking(line: str) -> Command:
    return lambda server: server.ask(line)


def adding(given: str, then: str = "+1 to hit") -> Command:
    blank = {"replaces": "", "settles": "", "why": ""}
    return lambda server: server.add_ruling(name="new", given=given, then=then, amount=None, **blank)


def saying(sentence: str) -> Command:
    return lambda server: server.add_sentence(sentence, "")


def filled(steps: Callable[[int], Steps]) -> list[dict[str, object]]:
    """As many rulings as leave room in chat for one more."""
    rulings: list[dict[str, object]] = []
    size = 0
    while size < limits.CHAT_TABLE_BYTES * 0.94:
        example = {"ask": "attack --melee --target prone"}
        rulings.append({"id": f"r{len(rulings)}", "by": "GM", **steps(len(rulings)), "examples": [example]})
        size += len(yaml.safe_dump(rulings[-1:]))
    return rulings


def cases() -> dict[str, tuple[str, list[dict[str, object]], Command]]:
    """Each with its book and its table's rulings. The first is the ordinary one."""
    letters = random.Random(0)
    nonsense = " ".join("".join(letters.choices("aeioustrnlc", k=7)) for _ in range(240))
    slips = ",".join(f"pron{n}" for n in range(240))
    every_face = [{"id": "slow", "given": EVERY_FACE, "then": ["note: x"], "questions": ["attack"]}]
    plain = filled(lambda _: {"given": [PRONE], "then": ["+1 to hit"]})
    sums = filled(lambda _: {"given": [f"the distance {'plus 1 ' * 36}is more than 3"] * 6, "then": ["+1 to hit"]})
    scales = filled(lambda n: {"then": ["+1 to hit", *(f'"r{m}" is doubled' for m in range(n)[-20:])]})
    return {
        "an ordinary ruling": ("srd52", [], adding(PRONE)),
        "odds over 100 by 100 faces": ("spellchrome", every_face, asking(ODDS)),
        "d100 odds in every book": ("spellchrome", [], asking(OPEN_ODDS)),
        "a long line of words, in every book": ("srd52", [], asking("compare " + "shooting a prone guy " * 90)),
        "240 misspelt values, in every book": ("srd52", [], asking(f"compare attack --target {slips}")),
        "looking up 240 words of nonsense": ("srd52", [], asking(f"rule {nonsense}")),
        "a ruling that never applies": ("srd52", [], adding(NEVER)),
        "a ruling of long, unreadable steps": ("srd52", [], adding(";".join(["1 is 1 and " * 19 + "1 is"] * 9))),
        "a ruling, at a full table": ("srd52", plain, adding(PRONE)),
        "a ruling on damage": ("srd52", [], adding(PRONE, "the damage goes down by 1")),
        "a ruling that bears on every question": ("srd52", [], adding(PRONE, "the target is incapacitated")),
        "a ruling in a sentence": ("srd52", [], saying("+1 to hit against a prone target in heavy rain")),
        "a ruling in a very long sentence": ("srd52", [], saying(nonsense)),
        "a house rule of a dozen rulings": ("srd52", [], lambda server: server.adopt_ruling("crits-double-total")),
        "a new creature": ("srd52", [], lambda server: server.add_thing("Grue", "creature", "", "ac=17", "ogre")),
        "a member of the party": ("srd52", [], lambda server: server.add_member("Bo", "level 20 elf monk, " * 20)),
        "a ruling, at a table of long sums": ("spellchrome", sums, adding(PRONE)),
        "odds, at a table of doublings": ("spellchrome", scales, asking(OPEN_ODDS)),
    }


def seconds(book: str, rulings: list[dict[str, object]], command: Command) -> float:
    """With a table that the bot has yet to read."""
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "table.yaml")
        table.write_text(yaml.safe_dump({"format": 1, "book": book, "rulings": rulings}), encoding="utf-8")
        server = Server(table, find_book(book).resolve(), channels=["1"], member=ChatUser("GM", manages=True))
        start = time.process_time()
        messages(server.run(command), 2_000)
        return time.process_time() - start


def main() -> None:
    every = cases()
    rounds = [{name: seconds(*case) for name, case in every.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(each[name] for each in rounds) for name in every}
    ordinary = next(iter(medians.values()))
    for name, taken in medians.items():
        print(f"  {name}: {taken:.2f} s, {taken / ordinary:.1f} times the first")
