"""A question's work is bounded. What does not fit is left out and owned up to, and what is given is never wrong."""

import pytest
from duel import DUEL

from adjudicator import ask, limits, load_book
from adjudicator.check.findings import run_examples
from adjudicator.decide import branch
from adjudicator.load.rulings import lay_over
from adjudicator.load.shelf import shipped
from adjudicator.load.table_file import parse_table
from adjudicator.model.answer import Answer

# Adding to the percentile roll makes each of its hundred faces a case of its own.
COSTLY_TABLE = """
format: 1
book: spellchrome
rulings:
- id: slow
  given: [the percentile roll is given, the percentile roll plus 1 is at most the number of people in the area]
  then: "note: x"
  questions: [attack]
"""
COSTLY = "attack --flanking --ranged --attacker prone --target unconscious --line-wall --bonus 5 --ac 12 --die d100"


@pytest.fixture(scope="module")
def costly_book():
    return lay_over(load_book("spellchrome"), parse_table(COSTLY_TABLE, "table.yaml"))


def left_out(answer):
    return " ".join(note for note in answer["notes"] if "too much work" in note)


def test_odds_that_do_not_fit_are_left_out_within_the_budget(costly_book, monkeypatch):
    steps, evaluate = [], branch.evaluate

    def counted(*arguments):
        run = evaluate(*arguments)
        steps.append(run.cost)
        return run

    monkeypatch.setattr(branch, "evaluate", counted)
    answer = ask(COSTLY, costly_book).to_dict()
    assert 0 < sum(steps) <= limits.STEPS
    assert left_out(answer).endswith("leaves out the odds.")
    assert "--" not in left_out(answer)
    assert answer["odds"] is None


def test_branches_stay_when_only_their_odds_do_not_fit(costly_book):
    answer = ask("attack --melee --flanking --bonus 5 --ac 12 --die d100", costly_book).to_dict()
    [fork] = answer["depends_on"]
    assert [(each["results"]["attack"], each["odds"]) for each in fork["branches"]] == [(1, None), (2, None), (2, None)]
    assert left_out(answer).endswith("leaves out the odds.")


def test_an_answer_does_not_depend_on_what_was_asked_before(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 5_000)
    book = lay_over(load_book("spellchrome"), parse_table(COSTLY_TABLE, "table.yaml"))
    first, second = (ask("attack --blind-fire --light dark", book).to_dict() for _ in range(2))
    assert "other readings" in left_out(first)
    assert first == second


def test_with_no_budget_at_all_the_verdict_still_comes(costly_book, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 0)
    answer = ask("attack --melee --target prone --bonus 5 --ac 12", costly_book).to_dict()
    assert (answer["verdict"], answer["odds"]) == ("No penalty to hit. Target's AC -2.", None)
    assert "the odds and what the book says without the table's rulings" in left_out(answer)


def test_without_branches_what_hangs_on_an_open_fact_is_null(duel, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 0)
    answer = duel("near / Given within 2 paces / Then power +2")("strike --blow 3")
    assert (answer["results"]["power"], answer["results"]["wounds"], answer["depends_on"]) == (None, 3, [])
    assert answer["verdict"].startswith("It depends on the paces.")
    assert "the branches" in left_out(answer)


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("spellchrome", "attack --target prone --flanking --bonus 5 --ac 12"),
        ("spellchrome", "attack --ranged --light dark --bonus 5 --ac 12"),
        ("spellchrome", "attack --flanking --map A..../..#../...T."),
        ("srd52", "attack --target prone --attacker grappled --bonus 5 --ac 12"),
    ],
)
def test_however_small_the_budget_each_part_is_right_or_said_to_be_left_out(name, question, monkeypatch):
    book = load_book(name)
    whole = ask(question, book).to_dict()
    assert not left_out(whole)
    for steps in (0, *(3**power for power in range(3, 11))):
        monkeypatch.setattr(limits, "STEPS", steps)
        answer = ask(question, book).to_dict()
        assert all(value in (None, whole["results"][key]) for key, value in answer["results"].items())
        assert answer["allowed"] in (None, whole["allowed"])
        assert all(reading in whole["readings"] for reading in answer["readings"])
        assert answer["odds"] is None or answer["odds"]["exact"] == whole["odds"]["exact"]
        assert answer == whole or left_out(answer)


def test_a_bigger_book_pays_more_for_the_same_question(duel, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 300)
    near = "near / Given within 2 paces / Then power +2"
    assert not left_out(duel(near, declarations=DUEL)("strike"))
    assert left_out(duel(near, *(f"more-{n} / Then power +1" for n in range(300)))("strike"))


def test_a_long_sum_pays_more_than_a_short_one(duel, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 100)
    near = "near / Given within 2 paces / Then power +2"
    assert not left_out(duel(near, "sum / Given the blow plus 1 is at least 3 / Then power +1")("strike --blow 3"))
    long_sum = f"sum / Given the blow {'plus 1 ' * 35} is at least 3 / Then power +1"
    assert left_out(duel(near, long_sum)("strike --blow 3"))


@pytest.mark.parametrize("name", shipped())
@pytest.mark.slow
def test_no_example_in_a_shipped_book_runs_out_of_budget(name):
    answers = [each.outcome for each in run_examples(load_book(name)) if isinstance(each.outcome, Answer)]
    assert answers
    assert [answer.situation for answer in answers if left_out(answer.to_dict())] == []
