"""What becomes of a ruling when the book is revised beneath it."""

import json

import pytest

from adjudicator.table.rulings import add, drop, listed


def stale(answer):
    return [ruling["id"] for ruling in answer["rulings"] if ruling["stale"]]


def test_answers_test_and_list_say_when_the_clause_has_changed(table, ask, revise, adjudicate):
    add(table, "thorns", replaces="hedge", then=["AC +5"])
    assert stale(ask("attack --hedge")) == []
    revise("AC +4", "AC +3")
    answer = ask("attack --hedge")
    assert (answer["results"]["defence"], stale(answer)) == (5, ["thorns"])
    assert any("has changed" in note for note in answer["notes"])
    assert "stale" in [each["kind"] for each in json.loads(adjudicate("test", "--json").stdout)["findings"]]
    assert "has changed" in adjudicate("ruling", "list").stdout


def test_rewording_a_clause_does_not_make_a_ruling_stale(table, ask, revise):
    add(table, "thorns", replaces="hedge", then=["AC +5"])
    revise("Scenario: A hedge", "Scenario: Greenery")
    revise("AC +4", "+4 to AC")
    assert stale(ask("attack --hedge")) == []


def test_a_call_that_turns_from_taking_to_adding_makes_a_ruling_stale(table, ask, revise):
    add(table, "gusts", settles="wind", amount=2)
    revise("may take from", "may add to")
    assert stale(ask("attack --wind")) == ["gusts"]


def test_a_call_that_loses_its_typical_value_is_open_again(table, ask, revise):
    add(table, "flat", settles="prone.far")
    revise(", typically +2", "")
    answer = ask("attack --target prone --distance 30")
    assert (answer["results"]["defence"], stale(answer)) == (0, ["flat"])
    assert [call["id"] for call in answer["gm_calls"]] == ["flat"]


@pytest.mark.parametrize("ruling", [{"replaces": "omen"}, {"settles": "omen"}])
def test_a_ruling_that_borrowed_a_removed_clauses_conditions_applies_to_nothing(table, ask, revise, ruling):
    add(table, "lucky", then=["+1 to hit"], **ruling)
    revise("@clause:omen", "@clause:portent")
    assert ask("attack")["results"]["attack"] == 0
    assert ask("attack")["notes"] == ['The book\'s "omen" has gone since the ruling "lucky" was made.']
    assert [each.stale for each in listed(table)] == [True]


def test_a_ruling_with_its_own_conditions_outlives_the_clause(table, ask, revise):
    add(table, "lucky", replaces="omen", given=["an omen"], then=["+1 to hit"])
    revise("@clause:omen", "@clause:portent")
    assert (ask("attack --omen")["results"]["attack"], stale(ask("attack --omen"))) == (1, ["lucky"])


def test_a_ruling_that_no_longer_loads_can_be_listed_and_dropped(table, ask, revise):
    add(table, "sound", given=["an ambush"], then=["+1 to hit"])
    add(table, "unsound", given=['"smoke" applies'], then=["-1 to hit"])
    revise("@clause:smoke", "@clause:fog")
    assert ['"smoke"' in each.problem for each in listed(table)] == [False, True]
    drop(table, "unsound")
    assert ask("attack --ambush")["results"]["attack"] == 1


def test_a_ruling_whose_book_is_gone_can_be_listed_and_dropped(table, skirmish):
    add(table, "a", then=["+1 to hit"])
    add(table, "b", then=["+1 to hit"])
    skirmish.rename(skirmish.with_name("moved"))
    assert all("no book" in each.problem for each in listed(table))
    drop(table, "a")
    drop(table, "b", book=str(skirmish))
    assert listed(table) == []
