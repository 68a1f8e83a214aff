"""What was made with release 4183613 still works.

That release wrote `made/homebrew` and `made/table.yaml`, and `made/grim` passed its tests. `printed.json` and
`surface.json` are what `program.py` and `surface.py` printed under it. No later release rewrites any of them.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture
def made(tmp_path):
    return shutil.copytree(HERE / "made", tmp_path, dirs_exist_ok=True)


def then_and_now(script, record, folder):
    done = subprocess.run([sys.executable, HERE / script], cwd=folder, capture_output=True, check=True)
    return json.loads((HERE / record).read_text(encoding="utf-8")), json.loads(done.stdout)


def lost(then, now, place=()):
    """A later release may add keys, and nothing else may differ."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in lost(then[key], now.get(key, "gone"), (*place, key))]
    return [] if then == now else [(*place, then, now)]


@pytest.mark.slow
def test_a_program_gets_the_same_answers_from_the_same_books_and_table(made):
    assert lost(*then_and_now("program.py", "printed.json", made)) == []


def test_every_public_name_is_still_there(made):
    then, now = then_and_now("surface.py", "surface.json", made)
    assert [(kind, name) for kind in then for name in sorted(set(then[kind]) - set(now.get(kind, ())))] == []


def test_its_table_opens_whole_with_nothing_stale_and_takes_a_new_ruling(made, adjudicate):
    before = (made / "table.yaml").read_text(encoding="utf-8")
    assert adjudicate("ruling", "add", "the ferryman takes only secrets").returncode == 0
    assert (made / "table.yaml").read_text(encoding="utf-8").startswith(before)
    rulings = json.loads(adjudicate("ruling", "list", "--json").stdout)["rulings"]
    assert len(rulings) == before.count("- id:") + 1
    assert [each["id"] for each in rulings if each["stale"] or each["problem"]] == []


@pytest.mark.parametrize("book", ["./homebrew", pytest.param("./grim", marks=pytest.mark.slow)])
def test_its_books_pass_their_own_tests(made, adjudicate, book):
    done = adjudicate("test", "--book", book)
    assert done.returncode == 0, done.stdout
