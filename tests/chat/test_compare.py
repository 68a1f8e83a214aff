import json
import re

import pytest

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.consult.compare import compare
from adjudicator.errors import did_you_mean
from adjudicator.load.shelf import shipped

DUEL = """
format: 1
title: Duel
sides: {attacker: attacker, target: target}
questions:
  attack: {help: Attack., asks: I attack, results: attack}
facts:
  lunge: {says: a lunge}
  paces: {type: number, name: the paces, max: 9}
lists:
  conditions: {flags: {target: target}, says: "the {who} is {item}", items: {prone: {}, smug: {}}}
quantities:
  attack: {type: number, name: hit, signed: true, verdict: {n: "{n} to hit"}}
"""
RULES = """
Feature: Duels
  Source: Duels
  Rule: The smug are easy to hit
    @clause:smug
    Scenario: Smug
      Given the target is smug
      Then +5 to hit
"""


@pytest.fixture
def both(write_book):
    books = [load_book("spellchrome"), load_book(write_book(DUEL, duel=RULES))]
    return lambda line: compare(books, line.split())["answers"]


def lacks(answer):
    return [entry["about"] for entry in answer["no_rule"]]


def test_each_book_gives_the_answer_that_it_gives_alone(adjudicate):
    query = "attack --ranged --target prone"
    answers = json.loads(adjudicate("compare", *query.split(), "--json").stdout)["answers"]
    assert answers == [ask(query, name).to_dict() for name in shipped()]


def test_a_book_says_which_flags_and_values_it_lacks_and_counts_the_rest(both):
    chrome, duel = both("attack --melee --lunge --paces 3 --feat precise shot --target prone,smug")
    assert (lacks(chrome), chrome["results"]["defence"]) == (["--lunge", "--paces 3", "--target smug"], -2)
    assert (lacks(duel), duel["results"]["attack"]) == (["--melee", "--feat precise shot"], 5)


def test_a_call_is_granted_only_in_the_book_that_has_it(both):
    chrome, duel = both("attack --distance 50 --target prone --grant prone.far")
    assert (chrome["results"]["defence"], lacks(duel)) == (2, ["--distance 50", "--grant prone.far"])


def test_a_book_says_when_it_has_no_such_question(both):
    chrome, duel = both("skill --light dim")
    assert (chrome["results"]["skill"], duel["error"]) == (-2, 'This book has no "skill" question.')


def test_a_number_that_a_book_refuses_is_not_passed_over(both):
    assert "at most 9" in both("attack --paces 12")[1]["error"]


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("attack --lungee", "not a flag of any book. Did you mean --lunge"),
        ("attack --smug", "Did you mean --target smug"),
        ("attack --target prone,porne", "porne"),
        ("skill --light dim --light dark", "cannot both be so"),
        ("attack -x", "-x"),
    ],
)
def test_what_no_book_can_read_is_refused(both, line, refusal):
    with pytest.raises(AdjudicatorError, match=refusal):
        both(line)


def test_plain_words_are_read_by_each_book(adjudicate):
    answers = json.loads(adjudicate("compare", "he's prone and I stab him", "--json").stdout)["answers"]
    assert answers[0]["results"]["defence"] == -2
    assert all("--target prone" in answer["query"] for answer in answers)


@pytest.mark.parametrize("columns", [40, 60, 80, 120])
def test_the_books_stand_side_by_side_within_the_terminal(adjudicate, write_book, columns):
    run = adjudicate("compare", "attack", "--lunge", "--book", write_book(DUEL, duel=RULES), COLUMNS=str(columns))
    assert run.stdout.split()[:2] == ["Duel", "Spellchrome"]
    assert max(map(len, run.stdout.splitlines())) <= columns


def test_near_spellings_are_sought_only_for_the_first_value_that_no_book_knows(both, monkeypatch):
    sought = set()

    def counted(word, *rest):
        sought.add(word)
        return did_you_mean(word, *rest)

    monkeypatch.setattr("adjudicator.read.flags.did_you_mean", counted)
    with pytest.raises(AdjudicatorError, match=r"porne.*Did you mean prone"):
        both("attack --target porne,smgu,blidn")
    assert sought == {"porne"}


def answers_to(adjudicate, *arguments):
    return json.loads(adjudicate("compare", *arguments, "--json").stdout)["answers"]


@pytest.mark.parametrize("name", ["grappled", "grapled", "temp hp"])
def test_a_name_gives_the_entry_that_rule_finds_in_each_book(adjudicate, name):
    answers = answers_to(adjudicate, name, "--book", "srd51", "--book", "srd52")
    assert [answer["book"] for answer in answers] == ["srd51", "srd52"]
    for answer in answers:
        found = json.loads(adjudicate("rule", name, "--book", answer["book"], "--json").stdout)["rules"][0]
        assert (answer["reply"], answer["verdict"]) == ("rule", found["name"])
        assert answer["rules"][0]["text"] == answer["entry"]["text"] == found["text"]


def test_entries_stand_side_by_side_in_columns_wide_enough_for_prose(adjudicate):
    printed = adjudicate("compare", "grappled").stdout
    assert re.search(r"^SRD 5\.2\.1 +SRD 5\.1\n-{36,} +-{36,}\nGrappled +Grappled$", printed, re.M)
    assert "(Rules Glossary > Grappled)" in printed
    assert max(map(len, printed.splitlines())) <= 80


def test_a_book_says_when_it_has_no_such_entry(both):
    chrome, duel = both("the smug are easy to hit")
    assert chrome["error"] == 'No entry for "the smug are easy to hit".'
    assert duel["entry"]["text"] == "- Smug: +5 to hit."


def test_a_name_that_is_a_question_too_keeps_its_verdict(adjudicate):
    answers = answers_to(adjudicate, "initiative", "--book", "srd51", "--book", "srd52")
    assert [answer.pop("entry")["name"] for answer in answers] == ["Initiative", "Initiative"]
    assert answers == [ask("initiative", name).to_dict() for name in ("srd51", "srd52")]


def test_a_repeated_book_chooses_the_columns_and_their_order(adjudicate, write_book):
    folder = write_book(DUEL, duel=RULES)
    chosen = answers_to(adjudicate, "attack", "--book", "9e", "--book", folder)
    assert [answer["title"] for answer in chosen] == ["9e", "Duel"]
    quoted = answers_to(adjudicate, "attack --book srd51 --melee --book=9e")
    assert [answer["book"] for answer in quoted] == ["srd51", "9e"]
    assert len(answers_to(adjudicate, "attack", "--book", "9e", "--book", "9e")) == len(shipped())


def test_a_column_that_names_no_book_is_refused(adjudicate):
    run = adjudicate("compare", "prone", "--book", "9e", "--book", "nope")
    assert (run.returncode, run.stdout) == (2, "")
    assert 'There is no book "nope"' in run.stderr
