import json

import pytest

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.chat.compare import compare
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
