"""The slow commands, each run once as a whole process."""

import subprocess
import sys
from time import perf_counter

from adjudicator import load_book
from adjudicator.load.shelf import shipped

LARGEST_MAP = "/".join(["A" + "." * 199, *["...o.c#..." * 20] * 198, "." * 198 + "T."])


def main():
    commands = {f"test --mutate, {book}": ["test", "--mutate", "--book", load_book(book).id] for book in shipped()}
    commands["diff srd51 srd52"] = ["diff", "srd51", "srd52"]
    commands["a 200 by 200 map"] = ["attack", "--ranged", "--map", LARGEST_MAP]
    for name, arguments in commands.items():
        start = perf_counter()
        run = subprocess.run(
            [sys.executable, "-m", "adjudicator", *arguments], capture_output=True, text=True, check=False
        )
        assert not run.stderr, run.stderr
        print(f"  {name:28} {perf_counter() - start:5.1f} s")
