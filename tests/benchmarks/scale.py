"""Spellchrome against a book ten times its size: deciding the same questions, and loading with no cache."""

import re
import shutil
import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from deciding import situations
from timing import side_by_side

from adjudicator.decide.answer import decide
from adjudicator.load.folder import compile_book
from adjudicator.load.shelf import ROOT
from adjudicator.read.question import read_line


def enlarge(folder):
    """Nine more copies of every file. Each copy's clauses are about the same quantities, but wait on a new fact."""
    features = {path: path.read_text(encoding="utf-8") for path in folder.glob("*.feature")}
    names = {name for clause in compile_book(folder).clauses for name in clause.names}
    declared = (folder / "book.yaml").read_text(encoding="utf-8")
    for copy in "bcdefghij":
        declared = declared.replace("\nfacts:\n", f"\nfacts:\n  era-{copy}: {{says: it is era {copy}}}\n", 1)
        for path, text in features.items():
            text = re.sub(r"@(clause|group):", rf"@\1:{copy}.", text).replace("Feature: ", f"Feature: {copy} ")
            text = re.sub(
                r'"([\w.-]+)"', lambda name, c=copy: f'"{c}.{name[1]}"' if name[1] in names else name[0], text
            )
            text = re.sub(r"(@clause:.*\n.*\n(?: *Source:.*\n)?)", rf"\1      Given it is era {copy}\n", text)
            path.with_stem(f"{path.stem}-{copy}").write_text(text, encoding="utf-8")
    (folder / "book.yaml").write_text(declared, encoding="utf-8")


def peak_memory(folder):
    tracemalloc.start()
    compile_book(folder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def decide_all(book, asked):
    return [decide(book, situation).results for situation in asked]


def main():
    with TemporaryDirectory() as scratch:
        folders = {
            name: shutil.copytree(ROOT / "features" / "spellchrome", Path(scratch, name)) for name in ("one", "ten")
        }
        enlarge(folders["ten"])
        books = {name: compile_book(folder) for name, folder in folders.items()}
        asked = [read_line(books["one"], flags) for _, flags in situations()]
        assert decide_all(books["one"], asked) == decide_all(books["ten"], asked)
        deciding = side_by_side({name: partial(decide_all, book, asked) for name, book in books.items()}, rounds=15)
        loading = side_by_side({name: partial(compile_book, folder) for name, folder in folders.items()}, rounds=3)
        memory = {name: peak_memory(folder) for name, folder in folders.items()}
    print(f"  {len(books['one'].clauses)} clauses against {len(books['ten'].clauses)}")
    for name, figures in (("deciding time", deciding), ("loading time", loading), ("loading memory", memory)):
        print(f"  {name:15} {figures['ten'] / figures['one']:.2f}x")
