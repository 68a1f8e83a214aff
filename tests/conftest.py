import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from duel import DUEL, feature
from hypothesis import HealthCheck, settings

from adjudicator import ask, load_book
from adjudicator.load.shelf import shipped

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# The site of all the books, the diff of the two SRDs, and Python in a browser.
SLOW_FIXTURES = {"shipped_site", "fifth", "pyodide"}


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="Run the exhaustive checks too.")


def pytest_ignore_collect(collection_path, config):
    return (collection_path.name == "test_features_of_large_books.py" and not config.getoption("--slow")) or None


def pytest_collection_modifyitems(config, items):
    slow = [each for each in items if each.get_closest_marker("slow") or SLOW_FIXTURES.intersection(each.fixturenames)]
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=slow)
        left_out = set(slow)
        items[:] = [each for each in items if each not in left_out]


def pytest_configure(config):
    """No test reads or writes the user's own table, cache or settings."""
    if hasattr(config, "workerinput"):
        return
    home = Path(tempfile.mkdtemp())
    config.add_cleanup(lambda: shutil.rmtree(home))
    (home / "table.yaml").touch()
    for name in ("ADJUDICATOR_BOOK", "DISCORD_TOKEN", "FORCE_COLOR"):
        os.environ.pop(name, None)
    os.environ.update(ADJUDICATOR_TABLE=str(home / "table.yaml"), XDG_DATA_HOME=str(home / "data"), COLUMNS="80")
    # The shipped books are compiled once, side by side, and serve later runs for as long as nothing changes.
    os.environ["XDG_CACHE_HOME"] = str(config.cache.mkdir("books") if hasattr(config, "cache") else home / "cache")
    # Hundreds of tests start the command, and would each compile its source.
    os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(home / "bytecode"))
    compile_one = [sys.executable, "-c", "import sys, adjudicator; adjudicator.load_book(sys.argv[1])"]
    for process in [subprocess.Popen([*compile_one, name]) for name in shipped()]:
        process.wait()


@pytest.fixture
def adjudicate(tmp_path):
    """Run the real command in an empty folder, with a table of its own."""

    def run(*arguments, stdin="", **environment):
        return subprocess.run(
            [sys.executable, "-m", "adjudicator", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**os.environ, "ADJUDICATOR_TABLE": str(tmp_path / "table.yaml"), **environment},
            check=False,
        )

    return run


@pytest.fixture
def write_book(tmp_path):
    """Write a book from its book.yaml and the text of each feature file, and return its folder."""

    def write(declarations, name="game", **features) -> Path:
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        (folder / "book.yaml").write_text(declarations, encoding="utf-8")
        for stem, text in features.items():
            (folder / f"{stem}.feature").write_text(text, encoding="utf-8")
        return folder

    return write


@pytest.fixture
def duel(write_book):
    """Load the made-up game with these clauses, and return a function that asks it and gives the JSON."""

    def load(*clauses, declarations=DUEL):
        book = load_book(write_book(declarations, rules=feature(*clauses)))
        return lambda query: ask(query, book).to_dict()

    return load
