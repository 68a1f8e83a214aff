"""`adjudicate test`, with and without --mutate, `adjudicate new`, and a book under someone else's pytest."""

import json
import shutil
import subprocess
import sys

import pytest
from duel import DUEL, WEATHER, feature


@pytest.fixture
def check(adjudicate, write_book):
    def run(*flags, **features):
        ran = adjudicate("test", "--book", write_book(DUEL, **features), "--json", *flags)
        return ran.returncode, json.loads(ran.stdout)["findings"]

    return run


def of_kind(findings, kind):
    return [finding for finding in findings if finding["kind"] == kind]


def test_a_failing_example_names_its_line_what_was_expected_and_what_came(check):
    status, findings = check(weather=WEATHER.replace("Then power -2", "Then power -3"))
    [failed] = of_kind(findings, "failed")
    assert (status, failed["line"], failed["query"]) == (1, 23, "strike --sun --paces 10")
    assert failed["message"].startswith("A sunny duel: expected power is -2, but power is -3")


def test_a_check_on_something_that_the_question_does_not_work_out_fails(check):
    status, findings = check(weather=WEATHER.replace("When I strike", "When I take my turn").replace("is -2", "is 0"))
    assert status == 1
    assert "does not work out power" in of_kind(findings, "failed")[0]["message"]


def test_a_clause_with_no_example_comes_with_a_question_that_shows_it(check):
    status, [finding] = check(weather=WEATHER)
    assert (status, finding["kind"]) == (0, "no example")
    assert finding["query"] in [f"strike --sun --rain --paces {n}" for n in range(11)]


@pytest.mark.parametrize(
    "clause",
    [
        "never / Given a high grip / And a low grip / Then power +1",
        "never / Given within 2 paces / And the paces are more than 5 / Then power +1",
        "never / Given it is windy / Then the attacker is hurt",
    ],
)
def test_a_clause_that_can_never_fire_fails_the_book(check, clause):
    status, findings = check(weather=WEATHER, more=feature(clause))
    assert (status, len(of_kind(findings, "never fires"))) == (1, 1)


def test_a_conflict_is_found_with_a_smallest_question(check):
    status, findings = check(
        rules=feature(
            "up / Given the target is slow / Then the upper hand",
            "slow / Given the target is hurt / Then the target is slow",
            "down / Given it is raining / And the target is hurt / Then the lower hand",
        )
    )
    assert (status, [each["query"] for each in of_kind(findings, "conflict")]) == (1, ["strike --rain --target hurt"])


@pytest.mark.parametrize(
    ("tags", "others", "found"),
    [
        ("", ['calm / Given it is raining / Then "up" is set aside'], False),
        ("", ['calm / Given "down" applies / Then "up" is set aside'], False),
        ("", ['calm / Given it is raining / And it is windy / Then "up" is set aside'], True),
        ("", ['calm / Then "up" is set aside', 'gale / Given it is windy / Then "calm" is set aside'], True),
        (" @group:both", ['calm / Given it is windy / Then "both" is set aside'], True),
    ],
)
def test_a_conflict_is_found_unless_a_third_clause_always_settles_it(check, tags, others, found):
    up, down = (
        f"up{tags} / Given the sun is up / Then the upper hand",
        "down / Given it is raining / Then the lower hand",
    )
    _, findings = check(rules=feature(up, down, *others))
    assert bool(of_kind(findings, "conflict")) == found


def test_mutation_lists_exactly_the_changes_that_no_example_catches(check):
    status, findings = check("--mutate", weather=WEATHER)
    assert status == 1
    assert sorted(each["message"] for each in of_kind(findings, "survived")) == [
        "rain: remove the clause",
        'sun: change 10 to 11 in "the paces <= 10"',
        'sun: drop the condition "the paces <= 10"',
        'sun: drop the condition "the sun is up"',
    ]


def test_a_change_that_provably_alters_nothing_is_reported_apart(check):
    _, findings = check(
        "--mutate", weather=WEATHER.replace("And within 10 paces", "And within 10 paces\n And within 20 paces")
    )
    assert sorted(each["message"] for each in of_kind(findings, "harmless")) == [
        'sun: change 20 to 19 in "the paces <= 20"',
        'sun: change 20 to 21 in "the paces <= 20"',
        'sun: drop the condition "the paces <= 20"',
    ]


def test_a_new_book_works_and_its_examples_pin_it(adjudicate):
    assert adjudicate("new", "mine").returncode == 0
    assert adjudicate("attack", "--high-ground", "--distance", "60", "--book", "mine").stdout.startswith("-1 to hit.")
    assert adjudicate("test", "--book", "mine", "--mutate").returncode == 0


def test_new_writes_over_nothing(adjudicate, tmp_path):
    (tmp_path / "book.yaml").write_text("mine")
    assert adjudicate("new", ".").returncode == 2
    assert (tmp_path / "book.yaml").read_text() == "mine"


def test_a_book_in_someone_elses_repository_runs_under_pytest_bdd(write_book, tmp_path):
    saved_on_windows = "\ufeff" + WEATHER.replace("Then power -2", "Then\tpower −3").replace("\n", "\r\n")
    write_book(
        DUEL, weather=saved_on_windows, more=feature("never / Given a high grip / And a low grip / Then power +1")
    )
    (tmp_path / "test_game.py").write_text('from adjudicator.testing import book_scenarios\nbook_scenarios("game")\n')
    command = [sys.executable, "-m", "pytest", "-q", "-W", "error::pytest.PytestUnknownMarkWarning"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False).stdout
    assert "2 failed, 2 passed" in report
    assert "weather.feature: A sunny duel\nexpected: power is -2\n    came: power is -3" in report
    assert '"never" can never fire' in report


TWO_EFFECTS = WEATHER.replace("Then power -2", "Then power -2\n      And the upper hand")


def test_an_effect_that_no_example_checks_survives_and_its_pasted_example_catches_it(check):
    _, findings = check("--mutate", weather=TWO_EFFECTS)
    [survivor] = [each for each in of_kind(findings, "survived") if "the upper hand" in each["message"]]
    pasted = TWO_EFFECTS + "\n" + survivor["example"] + "\n"
    _, findings = check("--mutate", weather=pasted)
    assert of_kind(findings, "failed") == []
    assert not [each for each in of_kind(findings, "survived") if "the upper hand" in each["message"]]


def test_a_whole_copy_of_a_shipped_book_passes_and_one_without_its_rulings_says_why_not(adjudicate, tmp_path):
    assert adjudicate("new", "mine", "--from", "spellchrome").returncode == 0
    assert adjudicate("test", "--book", "./mine").returncode == 0
    shutil.rmtree(tmp_path / "mine/rulings")
    ran = adjudicate("test", "--book", "./mine")
    assert ran.returncode == 1
    assert "rulings folder" in " ".join(ran.stdout.split())


def test_a_thin_copy_answers_as_the_book_that_it_extends(adjudicate):
    assert adjudicate("new", "mine", "--extends", "spellchrome").returncode == 0
    assert adjudicate("attack", "--into-melee", "--book", "./mine").stdout.startswith("-4 to hit")
    assert adjudicate("diff", "spellchrome", "./mine").returncode == 0


def test_a_clause_that_fires_only_past_a_worked_out_bound_is_not_said_never_to_fire(check):
    rules = feature(
        "reach / Given a high grip / Then power is 110",
        "far / Given a high grip / And the paces is more than power times 4 / And the paces is at most power times 5"
        " / Then the lower hand",
    )
    assert of_kind(check(rules=rules)[1], "never fires") == []
