"""A ruling never stops applying, or starts to apply everywhere, without a word."""

import json
import shutil

import pytest

import adjudicator
from adjudicator import AdjudicatorError, limits
from adjudicator.table.move import move
from adjudicator.table.rulings import drop, listed
from adjudicator.table.settings import set_book, set_channel

FAR = "id: far, given: 77 feet away, then: AC +7"


def warnings(answer):
    return [note for note in answer["notes"] if note.startswith("Warning: ")]


def typed(table, lines):
    with table.open("a", encoding="utf-8") as file:
        file.write("  - id: mine\n" + "".join(f"    {line}\n" for line in lines))


def test_rulings_for_a_renamed_book_are_missed_aloud_until_they_are_moved(adjudicate, rule, skirmish, ask):
    rule(FAR)
    skirmish.rename(skirmish.with_name("second"))
    assert "adjudicate ruling move ./skirmish" in " ".join(adjudicate("ruling", "book", "./second").stdout.split())
    [warning] = warnings(ask("attack --distance 77"))
    assert "1 ruling does not apply" in warning
    assert "`adjudicate ruling move skirmish`" in warning
    assert adjudicate("test").returncode == 1

    moved = json.loads(adjudicate("ruling", "move", "skirmish", "--json").stdout)
    assert (moved["book"], moved["moved"]) == ("./second", ["far"])
    answer = ask("attack --distance 77")
    assert (answer["results"]["defence"], warnings(answer)) == (7, [])
    assert adjudicate("test").returncode == 0


def test_the_warning_comes_and_goes_with_the_old_folder(rule, table, skirmish, ask):
    rule(FAR)
    second = shutil.copytree(skirmish, skirmish.with_name("second"))
    set_book(table, str(second))
    assert warnings(ask("attack")) == []
    shutil.rmtree(skirmish)
    assert len(warnings(ask("attack"))) == 1
    shutil.copytree(second, skirmish)
    assert warnings(ask("attack")) == []


def test_a_shipped_book_that_the_table_does_not_play_is_not_taken_for_the_moved_one(rule, table, skirmish):
    rule(FAR)
    shutil.rmtree(skirmish)
    assert warnings(adjudicator.ask("attack", "spellchrome", table).to_dict()) == []


def test_a_move_to_a_book_that_the_table_does_not_play_is_offered_with_its_option(adjudicate, rule, table, skirmish):
    rule(FAR)
    set_book(table, "spellchrome")
    second = skirmish.rename(skirmish.with_name("second"))
    [warning] = warnings(adjudicator.ask("attack", second, table).to_dict())
    assert "`adjudicate ruling move skirmish --book FOLDER`" in warning
    assert adjudicate("test", "--book", second).returncode == 0
    assert adjudicate("ruling", "move", "skirmish", "--book", second).returncode == 0
    assert adjudicator.ask("attack --distance 77", second, table).results["defence"] == 7


def test_rulings_for_a_deleted_book_are_warned_of_until_they_are_dropped(rule, table, skirmish, ask):
    rule(FAR)
    set_book(table, "spellchrome")
    shutil.rmtree(skirmish)
    [warning] = adjudicator.load_book(table=table).warnings
    assert ("ruling drop" in warning.message, warning.certain) == (True, False)
    drop(table, "far")
    assert warnings(ask("attack")) == []


def test_a_folder_that_moves_and_keeps_its_name_keeps_its_rulings(rule, table, skirmish, ask, tmp_path):
    rule(FAR)
    (tmp_path / "books").mkdir()
    set_book(table, str(skirmish.rename(tmp_path / "books/skirmish")))
    answer = ask("attack --distance 77")
    assert (answer["results"]["defence"], warnings(answer)) == (7, [])
    assert [each.problem for each in listed(table)] == [""]


def test_a_move_takes_along_whatever_played_the_missing_book_and_keeps_comments(rule, table, skirmish, ask):
    table.write_text("# Tuesdays\n" + table.read_text())
    rule(FAR, "id: other, book: spellchrome, then: AC +1")
    set_channel(table, "12", str(skirmish))
    second = skirmish.rename(skirmish.with_name("second"))
    with pytest.raises(AdjudicatorError, match="Say where the rulings go with --book"):
        move(table, "skirmish")
    move(table, "skirmish", str(second))
    assert ask("attack --distance 77")["results"]["defence"] == 7
    assert [(each.ruling.id, each.book) for each in listed(table)] == [("far", "./second"), ("other", "spellchrome")]
    assert "skirmish" not in table.read_text()
    assert table.read_text().startswith("# Tuesdays\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("skirmish", "spellchrome", "do not all fit"),
        ("skirmish", None, "already for"),
        ("skermish", None, "It has rulings for ./skirmish"),
    ],
)
def test_a_move_that_cannot_be_made_changes_nothing(rule, table, old, new, cause):
    rule(FAR, "id: far, book: spellchrome, then: AC +1")
    before = table.read_bytes()
    with pytest.raises(AdjudicatorError, match=cause):
        move(table, old, new)
    assert table.read_bytes() == before


@pytest.mark.parametrize("blank", ["given:", "given: ~", "given: # 77 feet away", "given: []"])
def test_an_empty_given_still_loads_and_is_warned_of(table, ask, blank):
    typed(table, [blank, "then: AC +7"])
    answer = ask("attack")
    assert answer["results"]["defence"] == 7
    [warning] = warnings(answer)
    assert warning.startswith('Warning: table.yaml:5: "given" is empty, so the ruling "mine" always applies.')


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        (["then:", "replaces: prone.close"], 'only switches "prone.close" off'),
        (["replaces:", "then: AC +7"], "on top of the book's clauses"),
    ],
)
def test_another_blank_that_changes_a_ruling_is_warned_of(table, lines, outcome):
    typed(table, [*lines, "book: spellchrome"])
    [warning] = warnings(adjudicator.ask("attack", "spellchrome", table).to_dict())
    assert outcome in warning


@pytest.mark.parametrize(
    ("line", "warned"),
    [
        ("why: Rule #1 is fun", True),
        ("title: Rule # 1", True),
        ("by: Rule #general", True),
        ('why: "Rule #1 is fun"', False),
        ("why: Rule#1 is fun", False),
        ("why: Fun  # agreed at the bridge", False),
        ("date: 2026-01-01 #roughly", False),
    ],
)
def test_wording_that_a_hash_cuts_short_is_warned_of_and_a_comment_is_not(table, ask, line, warned):
    typed(table, [line, "then: AC +7"])
    assert ['stops at "Rule"' in each for each in warnings(ask("attack"))] == [True] * warned


def test_the_list_of_rulings_warns_of_wording_that_it_shows_cut_short(adjudicate, table):
    typed(table, ["why: Rule #1 is fun", "then: AC +7"])
    run = adjudicate("ruling", "list", "--json")
    assert json.loads(run.stdout)["rulings"][0]["why"] == "Rule"
    assert run.stderr.startswith(f'Warning: {table}:5: "why" stops at "Rule"')


def test_a_tables_warnings_do_not_follow_the_book_to_another_table(table, tmp_path):
    (other := tmp_path / "other.yaml").write_text(table.read_text())
    typed(table, ["given:", "then: AC +7"])
    assert warnings(adjudicator.ask("attack", adjudicator.load_book(table=table), other).to_dict()) == []


def test_a_ruling_that_declares_a_fact_leaves_the_book_its_warnings_and_credits(rule, table, skirmish, ask):
    (skirmish / "extra.feture").touch()
    rule(*(f"id: m, book: {book}, facts: {{mire: {{says: it is miry}}}}" for book in ("./skirmish", "srd52")))
    assert len(warnings(ask("attack --mire"))) == 1
    assert [each.title for each in adjudicator.load_book("srd52", table=table).credits] == ["SRD 5.2.1", "SRD 5.1"]


@pytest.mark.parametrize("command", [["attack"], ["test", "--book", "skirmish"], ["ruling", "list"]])
def test_a_missing_table_in_the_environment_is_named_once(adjudicate, skirmish, command):
    run = adjudicate(*command, ADJUDICATOR_TABLE="tabel.yaml")
    assert run.returncode == 0
    assert run.stderr == 'There is no table file "tabel.yaml", which ADJUDICATOR_TABLE names, so no rulings apply.\n'


@pytest.mark.parametrize(
    ("command", "table"), [(["attack"], ""), (["attack", "--as-written"], "tabel.yaml"), (["--help"], "tabel.yaml")]
)
def test_a_table_that_nobody_asked_for_may_be_missing(adjudicate, command, table):
    assert adjudicate(*command, ADJUDICATOR_TABLE=table).stderr == ""


@pytest.mark.slow
def test_a_table_with_too_many_rulings_can_be_listed_and_dropped_back_under_the_limit(table, rule, ask):
    rule(*(f"id: r{n}, given: {n} feet away, then: AC +{n}" for n in range(limits.RULINGS + 2)))
    with pytest.raises(AdjudicatorError, match="ruling drop"):
        ask("attack")
    drop(table, "r1")
    assert len(listed(table)) == limits.RULINGS + 1
    drop(table, "r2")
    assert ask("attack --distance 77")["results"]["defence"] == 77


def test_a_table_of_too_many_bytes_can_be_dropped_back_under_the_limit(table, rule, ask):
    rule(FAR)
    small = table.read_bytes()
    rule(*(f"id: {name}, then: AC +1, why: {'x' * limits.FILE_BYTES}" for name in ("one", "two")))
    with pytest.raises(AdjudicatorError, match="ruling drop"):
        ask("attack")
    drop(table, "one")
    drop(table, "two")
    assert table.read_bytes() == small
