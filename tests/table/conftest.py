import shutil
from pathlib import Path

import pytest

import adjudicator

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.fixture
def skirmish(tmp_path):
    """A small book of the tests' own, which a test may revise."""
    return Path(shutil.copytree(FORMAT_1 / "skirmish", tmp_path / "skirmish"))


@pytest.fixture
def table(tmp_path, skirmish):
    """A table that plays that book, with no rulings yet."""
    path = tmp_path / "table.yaml"
    path.write_text("format: 1\nbook: ./skirmish\nrulings:\n", encoding="utf-8")
    return path


@pytest.fixture
def rule(table):
    """Type rulings into the table by hand, each as the inside of a YAML mapping."""

    def write(*rulings):
        with table.open("a", encoding="utf-8") as file:
            file.writelines(f"  - {{{ruling}}}\n" for ruling in rulings)

    return write


@pytest.fixture
def ask(table):
    return lambda query: adjudicator.ask(query, table=table).to_dict()


@pytest.fixture
def revise(skirmish):
    def replace(old, new):
        text = (feature := skirmish / "rules.feature").read_text(encoding="utf-8")
        assert old in text
        feature.write_text(text.replace(old, new), encoding="utf-8")

    return replace
