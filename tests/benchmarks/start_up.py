"""Whole processes of an installed wheel, against a Python program that only prints one line with Rich."""

import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from timing import side_by_side

from adjudicator.load.shelf import ROOT

FLOOR = "from rich.console import Console; Console().print('one line')"
QUESTIONS = {
    "flags": ["attack", "--ranged", "--distance", "30", "--cover", "half", "--target", "prone"],
    "plain words": ["ask", "I shoot a prone orc 30 feet away"],
    "rule": ["rule", "prone"],
}
# A child's peak memory starts at its parent's, so the parent that measures it has to be a small one.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
# As a user has it: pip has compiled the bytecode beside the source.
USERS = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
run = partial(subprocess.run, check=True, capture_output=True, env=USERS)


def installed(scratch):
    run([sys.executable, "-m", "venv", scratch / "user"])
    run([scratch / "user/bin/pip", "install", ROOT])
    return scratch / "user/bin"


def main():
    with TemporaryDirectory() as scratch:
        programs = installed(Path(scratch))
        commands = {"the floor": [programs / "python", "-c", FLOOR]}
        commands |= {name: [programs / "adjudicate", *words, "--book", "srd52"] for name, words in QUESTIONS.items()}

        def first_question():
            run(commands["plain words"], env=USERS | {"XDG_CACHE_HOME": mkdtemp(dir=scratch)})

        contenders = {name: partial(run, command) for name, command in commands.items()}
        times = side_by_side(contenders | {"first": first_question}, rounds=31)
        for name, command in commands.items():
            megabytes = int(run([sys.executable, "-S", "-c", PEAK, *command]).stdout) / 1024
            print(
                f"  {name:12} {times[name] * 1000:4.0f} ms  {times[name] / times['the floor']:.2f}x  {megabytes:.0f} MB"
            )
        print(f"  the first question after an install: {times['first'] / times['plain words']:.2f}x a later one")
