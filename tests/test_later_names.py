"""A book or a table that added a rule before we did still opens, and means what it did."""

import json

import pytest

from adjudicator import ask, load_book

TABLE = "format: 1\nbook: srd51\nrulings:\n  - {{id: ours, {declares}, given: [{step}], then: [-2 to hit]}}\n"


@pytest.mark.parametrize(
    ("declares", "step", "flags"),
    [
        ("facts: {riding: {says: the attacker is on a horse}}", "the attacker is on a horse", "--riding"),
        ("facts: {flying: {says: the character is flying}}", "the character is flying", "--flying"),
        (
            "facts: {mud: {says: difficult terrain, flag: difficult-terrain}}",
            "difficult terrain",
            "--difficult-terrain",
        ),
        ("facts: {height: {says: the attacker is up high}}", "the attacker is up high", "--height"),
        ("facts: {rate: {type: number, default: 0}}", "rate is at least 2", "--rate 3"),
        (
            "items: {feats: {two-weapon-fighting: {name: Dual Style}}}",
            "the attacker has Dual Style",
            "--feat two-weapon-fighting",
        ),
    ],
)
def test_a_table_keeps_a_name_that_its_book_now_has(tmp_path, declares, step, flags):
    table = tmp_path / "table.yaml"
    table.write_text(TABLE.format(declares=declares, step=step), encoding="utf-8")
    book = load_book("srd51", table=table)
    assert [ask(f"attack --melee {each}", book).results["attack"] for each in (flags, "")] == [-2, 0]


EXTENSION = """
format: 1
extends: srd51
title: Mine
questions:
  fall: {help: A fall., asks: I take a tumble, results: bruises}
facts:
  height: {says: the attacker has the high ground}
  storeys: {type: number, name: the storeys, default: 0}
  flying: {says: the character is flying}
  difficult: {says: the going is hard}
quantities:
  bruises: {type: number, name: the bruises}
"""
RULES = """
Feature: Mine
  @clause:height
  Scenario: The high ground helps
    Given the attacker has the high ground
    Then +1 to hit

  @clause:move.crawl
  Scenario: A bruise for each storey
    Given the storeys is at least 1
    Then the bruises is the storeys

  @clause:wings
  Scenario: Wings help
    Given the character is flying
    And the going is hard
    Then +2 to hit
"""


@pytest.mark.slow
def test_a_book_keeps_the_names_that_the_one_it_extends_now_has(write_book):
    book = load_book(write_book(EXTENSION, rules=RULES))
    assert ask("attack --melee --height", book).results["attack"] == 1
    assert ask("attack --melee --flying --difficult", book).results["attack"] == 2
    assert ask("fall --storeys 3", book).results == {"bruises": 3}


RISKY_RISING = """
Feature: Mine
  @clause:rising
  Scenario: Getting up provokes
    Given the character is standing up
    Then "retreat.other-deed" is set aside
"""


@pytest.mark.slow
def test_an_inherited_question_that_a_book_answers_otherwise_does_not_fail_its_test(adjudicate, write_book):
    folder = write_book("format: 1\nextends: srd51\ntitle: Mine\n", rules=RISKY_RISING)
    found = json.loads(adjudicate("test", "--book", folder, "--json").stdout)["findings"]
    kinds = {each["kind"] for each in found if "?: expected" in each["message"]}
    assert kinds == {"unsettled"}
