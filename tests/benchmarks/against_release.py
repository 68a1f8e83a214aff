"""Deciding questions that are already read, against release 4183613 with the books that it had."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from tempfile import TemporaryDirectory

from deciding import situations
from timing import side_by_side

from adjudicator.load.shelf import ROOT

RELEASE = "4183613"
# Each with its book, its questions, and how often they are decided in a round.
WORKS = {
    "open facts": ("srd52", ["attack --target prone --cover"], 30),
    "odds": ("srd52", ["attack --melee --target prone --bonus 5 --ac 15 --cover half"], 30),
    "as printed": ("spellchrome", [flags for _, flags in situations()], 1),
}
DECIDER = """
import json, sys
from adjudicator import load_book
from adjudicator.decide.answer import decide
from adjudicator.read.question import read_line

works = {}
for name, (book, lines, times) in json.loads(input()).items():
    book = load_book(book)
    works[name] = book, [read_line(book, line) for line in lines] * times
for name in map(str.strip, sys.stdin):
    book, asked = works[name]
    for situation in asked:
        answer = decide(book, situation)
        if name == "as printed":
            answer.readings
    print("done", flush=True)
"""


def decider(folder, cache):
    environment = os.environ | {"PYTHONPATH": str(folder), "XDG_CACHE_HOME": cache}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = subprocess.Popen([sys.executable, "-c", DECIDER], cwd=folder, env=environment, **pipes)
    print(json.dumps(WORKS), file=process.stdin, flush=True)
    return process


def work(process, name):
    print(name, file=process.stdin, flush=True)
    assert process.stdout.readline() == "done\n"


def main():
    with TemporaryDirectory() as old, ExitStack() as stack:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x"], cwd=old, input=archive, check=True)
        places = {"release": (old, old), "now": (ROOT, os.environ["XDG_CACHE_HOME"])}
        processes = {name: stack.enter_context(decider(*place)) for name, place in places.items()}
        for name, (_, lines, times) in WORKS.items():
            taken = side_by_side({key: partial(work, each, name) for key, each in processes.items()}, rounds=15)
            now, then = (taken[key] / len(lines) / times * 1000 for key in ("now", "release"))
            print(f"  {name:11} {now:5.2f} ms against {then:5.2f}: {then / now:.2f}x as fast")
