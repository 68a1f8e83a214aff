import json
import re

import pytest
from duel import DUEL, WEATHER, feature

from adjudicator import ask, load_book
from adjudicator.check.summary import what_changed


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


@pytest.fixture(scope="module")
def fifth():
    return what_changed(load_book("srd51"), load_book("srd52"))


def test_the_revisions_of_fifth_edition_differ_where_their_texts_do(fifth):
    queries = [change["query"] for change in fifth["changes"]]
    for question, flag in [
        ("attack", "--exhaustion"),
        ("attack", "grappled"),
        ("initiative", "surprised"),
        ("concentration", "--amount"),
    ]:
        assert any(query.startswith(question) and flag in query for query in queries), (question, flag)


def entry(diff, name):
    return next(each for each in diff["summary"] if each["name"] == name)


def test_the_best_known_changes_of_fifth_edition_come_first(fifth):
    first = {each["name"] for each in fifth["summary"][:8]}
    assert first >= {"Exhaustion", "Surprise", "Grappling", "Hiding", "Heroic Inspiration"}


def test_the_new_grapple_is_a_changed_answer(fifth):
    grappling = entry(fifth, "Grappling")
    example = grappling["examples"][0]
    assert (grappling["how"], example["query"]) == ("answers", "grapple")
    assert "Athletics" in example["before"]
    assert "save" in example["after"]


def test_rounding_down_is_rewritten_and_not_removed(fifth):
    rounding = entry(fifth, "Rounding Down")
    assert (rounding["how"], rounding["examples"]) == ("rewritten", [])
    assert "drop it" in rounding["new"]["text"]


def test_an_example_names_what_changed_though_one_book_has_no_rule_for_it(fifth):
    examples = [each for changed in fifth["summary"] for each in changed["examples"] if "squeezing" in each["query"]]
    assert examples
    assert all("squeezing" in each["situation"] for each in examples)


@pytest.mark.parametrize("name", ["Paralyzed", "Unconscious", "Surprise"])
def test_an_entry_takes_from_a_shared_rule_only_the_examples_that_are_about_it(fifth, name):
    assert all(name.lower() in each["query"] for each in entry(fifth, name)["examples"])


def test_every_example_replays_with_two_verdicts_that_differ(fifth):
    old, new = load_book("srd51"), load_book("srd52")
    for example in (each for changed in fifth["summary"] for each in changed["examples"]):
        assert example["before"] != example["after"]
        assert example["before"].startswith(ask(example["query"], old).verdict)
        assert example["after"].startswith(ask(example["query"], new).verdict)
        assert "cannot be worked out" not in example["before"] + example["after"]


@pytest.fixture
def revised(adjudicate, write_book):
    """Run diff on two texts of the small game."""

    def run(old, new, *options):
        folders = write_book(DUEL, name="old", rules=old), write_book(DUEL, name="new", rules=new)
        return adjudicate("diff", *folders, *options)

    return run


def test_new_prose_over_the_same_clauses_is_shown_and_never_called_the_same(revised):
    ran = revised(WEATHER, WEATHER.replace("sees well", "is dazzled"))
    assert ran.returncode == 0
    assert "Rewritten (1)" in ran.stdout
    assert re.search(r"Sun helps\n +Before .*sees well.*\n(.*\n)? +After .*is dazzled", ran.stdout)
    assert "same" not in ran.stdout


def test_a_verdict_in_new_words_is_a_changed_answer_that_leaves_the_exit_status_alone(revised):
    old = feature("how @for:strike / Then the verdict says: roll against the foe")
    ran = revised(old, old.replace("roll against the foe", "the foe saves"), "--json")
    (changed,) = json.loads(ran.stdout)["summary"]
    assert (ran.returncode, changed["how"]) == (0, "answers")
    assert "The foe saves." in changed["examples"][0]["after"]


def test_a_note_that_has_gone_is_not_reported_as_a_rule_removed(revised):
    note = "  @clause:round @for:strike\n  Scenario: Halves round down\n  Then note: The text is silent.\n"
    printed = revised(WEATHER + note, WEATHER, "--clauses").stdout
    assert 'A note is no longer given: "The text is silent."' in printed
    assert "removed" not in printed


def test_a_renamed_entry_is_paired_by_its_clauses_and_others_are_only_in_one_book(revised):
    old = WEATHER + "\n  Rule: Bowing\n    Duellists bow.\n"
    new = WEATHER.replace("Sun helps", "Glare") + "\n  Rule: Seconds\n    Each brings a friend.\n"
    summary = json.loads(revised(old, new, "--json").stdout)["summary"]
    assert [(each["name"], each["how"]) for each in summary] == [
        ("Glare", "rewritten"),
        ("Seconds", "added"),
        ("Bowing", "removed"),
    ]
    assert summary[0]["old"]["name"] == "Sun helps"


def test_a_ruling_is_summarised_under_the_entry_that_it_changes(adjudicate, tmp_path):
    ruling = "{id: reach, replaces: prone.close, given: a prone defender within 11 feet, then: AC -2}"
    (tmp_path / "table.yaml").write_text(f"format: 1\nbook: spellchrome\nrulings: [{ruling}]\n")
    prone = entry(json.loads(adjudicate("diff", "spellchrome", "--json").stdout), "Prone")
    assert [passage.startswith("At this table") for passage in prone["after"]] == [True]
    assert prone["examples"][0]["query"] == "attack --distance 11 --target prone"


THREATS = """Feature: Blades
  Rule: Keen blades
    A keen blade bites on a blow of 4 or more.

    @clause:keen
    Scenario: Keen
      Given a high grip
      Then power is 4

  Rule: Biting
    @clause:bite
    Scenario: A bite
      Given a high grip
      And the blow is at least power
      Then it lands
"""


def test_a_change_is_followed_to_the_clause_that_reads_it_and_unchanged_prose_is_told(adjudicate, write_book):
    declared = DUEL.replace("results: [power, edge,", "results: [edge,")
    old = write_book(declared, name="old", rules=THREATS)
    new = write_book(declared, name="new", rules=THREATS.replace("power is 4", "power is 5"))
    ran = adjudicate("diff", old, new, "--json")
    found = json.loads(ran.stdout)
    assert (ran.returncode, [each["query"] for each in found["changes"]]) == (1, ["strike --grip high --blow 4"])
    assert [(each["name"], each["prose_unchanged"]) for each in found["summary"]] == [("Keen blades", True)]


def test_a_changed_clause_that_nothing_shows_is_a_finding(diff):
    rules = feature("never / Given the sun is up / Then power +1", 'off / Then "never" is set aside')
    assert diff(rules, rules.replace("power +1", "power +2")) == (1, [])
