"""A whole `adjudicate attack` process, against an empty Typer program that prints one Rich table."""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

from timing import side_by_side

from adjudicator.load.shelf import shipped

EMPTY = """
import typer
from rich.console import Console
from rich.table import Table

def main():
    table = Table("a", "b")
    table.add_row("1", "2")
    Console().print(table)

typer.run(main)
"""
# A child's peak memory starts at its parent's, so the parent that measures it has to be a small one.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def main():
    adjudicate = shutil.which("adjudicate", path=Path(sys.executable).parent)
    question = ["attack", "--ranged", "--distance", "30", "--cover", "--target", "prone"]
    commands = {"empty Typer program": [sys.executable, "-c", EMPTY]}
    commands |= {book: [adjudicate, *question, "--book", book] for book in shipped()}
    run = partial(subprocess.run, check=True, capture_output=True)
    times = side_by_side({name: partial(run, command) for name, command in commands.items()}, rounds=21)
    for name, seconds in times.items():
        megabytes = int(run([sys.executable, "-S", "-c", PEAK, *commands[name]]).stdout) / 1024
        print(
            f"  {name:20} {seconds * 1000:4.0f} ms  {seconds / times['empty Typer program']:.2f}x  {megabytes:.0f} MB"
        )
