"""A table's own things, and its own figures for the book's."""

import json

import pytest


@pytest.fixture
def run(adjudicate):
    def run(*words):
        done = adjudicate(*words, "--book", "srd52", "--json")
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    return run


def test_a_new_weapon_takes_anothers_figures_and_is_understood_by_name(run):
    run("ruling", "thing", "weapon", "Katana", "--like", "longsword", "damage=1d10")
    assert "1d10" in run("ask", "how much damage does a katana do")["verdict"]
    assert run("ask", "I attack the orc with my katana")["unread"] == []


def test_a_new_spell_is_told_in_the_tables_words(run):
    run("ruling", "thing", "spell", "Silvery Barbs", "A foe rolls a success again.")
    entry, *_ = run("ask", "what does silvery barbs do")["rules"]
    assert "A foe rolls a success again." in entry["text"]


def test_a_changed_cell_changes_the_answer_until_it_is_dropped(run):
    made = run("ruling", "thing", "ogre", "ac=15")
    assert "15" in run("ask", "what is an ogre's AC")["verdict"]
    assert "11" in run("ask", "what is an ogre's AC", "--as-written")["verdict"]
    run("ruling", "drop", made["rulings"][0]["id"])
    assert "11" in run("ask", "what is an ogre's AC")["verdict"]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["wepon", "Katana", "damage=1d10"], 'Did you mean "weapon"'),
        (["Katana", "damage=1d10"], "put its kind before it"),
        (["longsword", "damgae=1d10"], "damgae"),
    ],
)
def test_a_slip_is_refused_with_its_cause_and_nothing_is_stored(adjudicate, tmp_path, words, complaint):
    done = adjudicate("ruling", "thing", *words, "--book", "srd52")
    assert done.returncode == 2
    assert complaint in " ".join(done.stderr.split())
    assert not (tmp_path / "table.yaml").exists()
