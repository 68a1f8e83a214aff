import json

import pytest
from duel import DUEL, WEATHER, feature

from adjudicator import ask


@pytest.fixture
def diff(adjudicate, write_book):
    """The exit status, and each change as (clause, query), after checking that it replays as reported."""

    def run(old, new, declarations=DUEL):
        folders = write_book(DUEL, name="old", rules=old), write_book(declarations, name="new", rules=new)
        ran = adjudicate("diff", *folders, "--json")
        changes = json.loads(ran.stdout)["changes"]
        for change in changes:
            answers = [ask(change["query"], folder).to_dict() for folder in folders]
            assert answers == [change["old"], change["new"]]
            assert answers[0]["verdict"] != answers[1]["verdict"]
            assert answers[0]["depends_on"] == answers[1]["depends_on"] == []
        return ran.returncode, [(change["clause"], change["query"]) for change in changes]

    return run


def test_rewording_renaming_and_reordering_change_nothing(diff):
    reworded = (
        WEATHER.replace("Then power -2", "Then -2 to power").replace("In the sun", "Dazzled").replace('sun"', 'glare"')
    )
    assert diff(WEATHER, reworded.replace("clause:sun", "clause:glare")) == (0, [])


def test_a_moved_bound_is_found_though_no_example_is_near_it(diff):
    assert diff(WEATHER, WEATHER.replace("within 10", "within 11")) == (1, [("sun", "strike --sun --paces 11")])


def test_a_change_is_found_through_derived_facts_with_a_smallest_question(diff):
    chain = ("a / Given the target is hurt / Then the target is tired", "b / Given the target is tired / Then power +1")
    narrowed = chain[0].replace("hurt", "hurt / And it is not raining")
    assert diff(feature(*chain), feature(narrowed, chain[1])) == (1, [("a", "strike --rain --target hurt")])


def test_each_change_goes_to_the_clause_that_causes_it(diff):
    old = feature("a / Given the sun is up / Then power +1", "b / Given it is windy / Then power +2")
    new = feature("a / Given the sun is up / Then power +3", "c / Given it is raining / Then power +2")
    assert sorted(diff(old, new)[1]) == [("a", "strike --sun"), ("b", "strike --wind"), ("c", "strike --rain")]


def test_a_gms_typical_value_is_compared_by_granting_it(diff):
    call = "luck / Then the GM may add to power, typically +2"
    assert diff(feature(call), feature(call.replace("+2", "+3")))[1] == [("luck", "strike --grant luck")]


def test_a_change_in_book_yaml_alone_is_found(diff):
    rules = feature("wind / Given it is windy / Then power +1", "rain / Given it is raining / Then power +1")
    assumed = DUEL + "assume: [{when: it is raining, then: it is windy}]\n"
    assert diff(rules, rules, assumed) == (1, [(None, "strike --rain")])


@pytest.mark.parametrize(
    ("clause", "before", "after"),
    [
        ("cap / Then the wounds are at most 300", "300", "400"),
        ("big / Given the wounds are at least 12 / Then power +1", "12", "13"),
    ],
)
def test_a_change_to_a_bound_on_a_worked_out_number_is_found(diff, clause, before, after):
    assert diff(feature(clause), feature(clause.replace(before, after)))[0] == 1


def test_a_flag_whose_meaning_has_changed_is_found(diff):
    rules = feature("slow / Given the target is slow / Then power +1")
    assert diff(rules, rules, DUEL.replace("tired: {}, slow: {}", "slow: {also: tired}")) == (
        1,
        [(None, "strike --target tired")],
    )


def test_a_call_that_has_gone_changes_no_result_but_is_still_a_change(diff):
    assert diff(WEATHER + "  @clause:why @for:strike\n  Scenario: Why\n  Then the GM decides: Why.\n", WEATHER) == (
        1,
        [],
    )


def test_a_book_is_compared_with_the_tables_rulings(adjudicate, tmp_path):
    ruling = "{id: reach, replaces: prone.close, given: a prone defender within 11 feet, then: AC -2}"
    (tmp_path / "table.yaml").write_text(f"format: 1\nbook: spellchrome\nrulings: [{ruling}]\n")
    changes = json.loads(adjudicate("diff", "spellchrome", "--json").stdout)["changes"]
    assert (changes[0]["clause"], changes[0]["query"]) == ("reach", "attack --distance 11 --target prone")
    assert adjudicate("diff", "spellchrome", "spellchrome").returncode == 0


def test_errata_are_markdown_in_which_a_books_words_stay_text(adjudicate, write_book):
    new = write_book(
        DUEL, name="new", rules=WEATHER.replace("power -2", "power -3").replace("In the sun", "<b>*Sun*</b>")
    )
    errata = adjudicate("diff", write_book(DUEL, rules=WEATHER), new, "--markdown").stdout
    assert r"## \<b\>\*Sun\*\</b\> (sun, changed)" in errata
    assert "| Power -2. | Power -3. |" in errata
    assert "bounded" in errata


def test_the_revisions_of_fifth_edition_differ_where_their_texts_do(adjudicate):
    changes = json.loads(adjudicate("diff", "srd51", "srd52", "--json").stdout)["changes"]
    queries = [change["query"] for change in changes]
    for question, flag in [
        ("attack", "--exhaustion"),
        ("attack", "grappled"),
        ("initiative", "surprised"),
        ("concentration", "--amount"),
    ]:
        assert any(query.startswith(question) and flag in query for query in queries), (question, flag)
