import os
import subprocess
import sys

import pytest
from duel import DUEL, WEATHER, feature

from adjudicator import AdjudicatorError, ask, limits, load_book
from adjudicator.load.shelf import shipped
from adjudicator.model.compiled import from_json, to_json

FIRST = "Given the sun is up\n      And within"


def refusal(folder):
    with pytest.raises(AdjudicatorError) as caught:
        load_book(folder)
    return str(caught.value).replace(f"{folder}/", "")


@pytest.mark.parametrize(
    ("written", "typed", "line", "fix"),
    [
        (FIRST, FIRST.replace("Given", "given"), 10, 'Start the step with "Given"'),
        (FIRST, FIRST.replace("Given", "Gvien"), 10, 'Start the step with "Given"'),
        (FIRST, FIRST.replace("Given the sun", "given the snu"), 10, 'Start the step with "Given"'),
        (FIRST, FIRST.replace("Given ", ""), 10, 'Start the step with "Given"'),
        (FIRST, FIRST.replace("Given", "If"), 10, 'Start the step with "Given"'),
        (FIRST, FIRST.replace("Given the sun is up", "Unless clouds gather"), 10, 'Start the step with "Given"'),
        (FIRST, "- " + FIRST, 10, 'Start the step with "Given"'),
        ("@clause:rain", "@clause:rain @group:sun", 15, "both a group and a clause"),
        ("    @clause:sun\n    Scenario:", "\n    Exmaple:", 9, 'Did you mean "Example:"'),
        ("    @clause:sun\n    Scenario:", "\n    scenario:", 9, 'Did you mean "Scenario:"'),
        ("    @clause:sun\n    Scenario: In the sun", "\n", 10, 'Put a "Scenario:" line above it'),
        ("Scenario: In the rain", "scenario: In the rain", 15, 'Did you mean "Scenario"'),
        ("And within 10", "Adn within 10", 11, "does not expect"),
        ("Scenario: A sunny duel", "Scenario: In the sun", 19, "Line 9 has a scenario named"),
        ("Given it is raining", "Given it is rainning", 16, 'Did you mean "raining"'),
        ("Given it is raining", "Given it is raining hard", 16, 'does not know the word "hard"'),
        ("Given it is raining", "Given it is raining or it is windy and the sun is up", 16, "two ways"),
        ("Given it is raining", "Given the target is not tired or slow", 16, "Cannot read"),
        ("power -2\n\n    @", "power 2\n\n    @", 12, "needs its sign"),
        ("power -2\n\n    @", "power -2000000\n\n    @", 12, "at most 1,000,000"),
        ("power -2\n\n    @", "power is half the blow\n\n    @", 12, "rounded down"),
        ("@clause:rain", "@clause:sun", 15, "is also used at"),
        ("@clause:rain", "@clase:rain", 14, "Did you mean @clause"),
        ("@clause:rain", "", 15, "needs a @clause:ID tag"),
        ("@clause:rain", "@clause:rain @for:strik", 15, 'Did you mean "strike"'),
        ('"sun" is set', '"sunn" is set', 17, 'Did you mean "sun"'),
        ('"sun" is set aside', "note: Mind the puddles.", 15, "@for:strike"),
        ("Given it is raining", 'Given "sun" applies', 15, "cycle"),
        ("When I strike", "When I strik", 22, 'Did you mean "I strike"'),
        ("10 paces off", "<n> paces off", 21, "not a column"),
        ("Then power is -2", "Then power is -2\n      Given it is windy", 24, "Given, When, Then"),
    ],
)
def test_a_faulty_feature_is_refused_with_its_file_line_and_fix(write_book, written, typed, line, fix):
    assert written in WEATHER
    problems = refusal(write_book(DUEL, weather=WEATHER.replace(written, typed))).split("\n")
    assert any(each.startswith(f"weather.feature:{line}: ") and fix in each for each in problems), problems


@pytest.mark.parametrize(
    ("written", "typed", "place", "fix"),
    [
        ("title: Duel", "titel: Duel", "titel", 'Did you mean "title"'),
        ("title: Duel", "title: Duel\ntitle: Other", "title: Other", "given twice"),
        ("title: Duel", "title: Duel\nformat: 2", "format", "Upgrade"),
        ("  sun: {", "\tsun: {", "\tsun", "spaces, not tabs"),
        ("die: 6", "die: six", "die: six", "integer"),
        ("[power, edge", "[powr, edge", "powr", 'Did you mean "power"'),
        ("says: it is windy", "says: it is raining", "wind:", "already describes"),
        ("starts_as: blow", "starts_as: blw", "blw", 'Did you mean "blow"'),
        ("starts_as: blow", "starts_as: wounds", "wounds: {", "cycle"),
        ("name: the guard", "name: the guard, min: 3, max: 2", "guard: {", "above"),
        ("name: power,", "name: power, verdict: {N: x},", "power: {", "use n"),
        ("name: power,", "name: power, key: wounds,", "strike: {", "same name"),
        ("lowest: down", "lowest: down, other_dice: friends", "odds:", 'a "min" and a "max"'),
        ("  wind: {", "  grant: {", "grant:", "is taken"),
        ("  turn: {", "  test: {", "test:", "own commands"),
        ("title: Duel", "title: Duel\nextends: .", "extends", "cycle"),
        ("title: Duel", "title: Duel\nremove: [[a]]", "remove", "string"),
        (
            "title: Duel",
            "title: Duel\nassume: [{when: the sun is up, then: it is wndy}]",
            "assume",
            'Did you mean "windy"',
        ),
    ],
)
def test_a_faulty_book_yaml_is_refused_with_its_line_and_fix(write_book, written, typed, place, fix):
    text = DUEL.replace(written, typed)
    line = text[: text.index(place)].count("\n") + 1
    problems = refusal(write_book(text, weather=WEATHER)).split("\n")
    assert any(each.startswith(f"book.yaml:{line}: ") and fix in each for each in problems), problems


def test_all_of_a_books_errors_come_at_once(write_book):
    folder = write_book(
        DUEL.replace("[power, edge", "[powr, edge"),
        one=WEATHER.replace("raining", "rainning").replace('"sun"', '"snu"'),
        two="Feature: Two\n  Scenario: x\n    Given the sun is up\n  junk\n",
    )
    places = {each.partition(": ")[0] for each in refusal(folder).split("\n")}
    assert places == {"book.yaml:5", "one.feature:16", "one.feature:17", "two.feature:4"}


def test_a_feature_file_that_notepad_renamed_is_not_skipped(write_book):
    folder = write_book(DUEL, weather=WEATHER)
    (folder / "more.feature.txt").write_text(WEATHER)
    assert "more.feature.txt:1: This file would be skipped" in refusal(folder)


SAVED = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "tabs": lambda text: text.replace("  ", "\t").replace("Given ", "Given\t"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "typographic minus": lambda text: text.replace("-2", "−2"),
    "en dash": lambda text: text.replace("-2", "–2"),
    "curly quotes": lambda text: text.replace('"sun"', "“sun”"),
    "capitals and a full stop": lambda text: text.replace("Then power -2", "Then POWER -2."),
    "a space in a tag": lambda text: text.replace("@clause:", "@clause: "),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_feature_file_as_people_save_it_reads_the_same(write_book, how):
    folder = write_book(DUEL, weather=WEATHER)
    questions = ["strike --sun", "strike --sun --rain --paces 3"]
    clean = [ask(question, folder) for question in questions]
    (folder / "weather.feature").write_bytes(SAVED[how](WEATHER).encode())
    for question, expected in zip(questions, clean, strict=True):
        assert ask(question, folder).to_dict() == expected.to_dict()


@pytest.mark.parametrize("how", ["byte-order mark", "CRLF", "trailing spaces", "non-breaking spaces"])
def test_a_book_yaml_as_people_save_it_reads_the_same(write_book, how):
    folder = write_book(DUEL, weather=WEATHER)
    clean = ask("strike --sun", folder).to_dict()
    (folder / "book.yaml").write_bytes(SAVED[how](DUEL).encode())
    assert ask("strike --sun", folder).to_dict() == clean


@pytest.mark.parametrize("distance", ["10 ft", "10ft", "10 ft.", "10'", "10 Feet"])
def test_feet_may_be_shortened(write_book, distance):
    declarations = DUEL.replace("within {n} paces", "within {n} feet")
    folder = write_book(declarations, rules=feature(f"near / Given within {distance} / Then power +1"))
    assert [ask(f"strike --paces {n}", folder).results["power"] for n in (10, 11)] == [1, 0]


def test_a_file_that_is_not_utf8_is_refused_with_the_cause(write_book):
    folder = write_book(DUEL)
    (folder / "weather.feature").write_bytes(WEATHER.encode("utf-16"))
    assert "Save it again as UTF-8" in refusal(folder)


def test_an_emptied_feature_file_is_refused(write_book):
    assert "This file is empty" in refusal(write_book(DUEL, weather=""))


def test_accents_read_the_same_however_they_are_composed(write_book):
    declarations = DUEL.replace("it is windy", "the f\u00f6hn blows")
    folder = write_book(declarations, rules=feature("wind / Given the fo\u0308hn blows / Then power +1"))
    assert ask("strike --wind", folder).results["power"] == 1


def test_a_background_is_part_of_each_clause(write_book):
    text = WEATHER.replace("    @clause:sun", "    Background:\n      Given it is windy\n\n    @clause:sun")
    folder = write_book(DUEL, weather=text)
    assert [ask(f"strike --sun --paces 1 {wind}", folder).results["power"] for wind in ("", "--wind")] == [0, -2]


def test_an_edit_changes_the_very_next_answer(write_book):
    folder = write_book(DUEL, weather=WEATHER)
    assert ask("strike --sun --paces 1", folder).results["power"] == -2
    (folder / "weather.feature").write_text(WEATHER.replace("power -2", "power -3"))
    assert ask("strike --sun --paces 1", folder).results["power"] == -3
    (folder / "wind.feature").write_text(feature("wind / Then power +7"))
    assert ask("strike --sun --paces 1", folder).results["power"] == 4


@pytest.mark.parametrize(
    "spoil",
    [lambda data: b"", lambda data: data[:-40], lambda data: data.replace(b"-2", b"-9"), lambda data: b"\xff" + data],
)
def test_a_corrupt_cache_never_changes_an_answer(write_book, tmp_path, monkeypatch, spoil):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = write_book(DUEL, weather=WEATHER)
    load_book(folder)
    [entry] = (tmp_path / "cache").rglob("*.jsonl")
    entry.write_bytes(spoil(entry.read_bytes()))
    assert ask("strike --sun --paces 1", folder).results["power"] == -2


FORKING = """
import os
from adjudicator import ask, load_book

book = load_book("srd52")
for _ in range(4):
    if not os.fork():
        whole = len({clause.id for clause in book.clauses}) == len(book.clauses)
        roll = ask("attack --melee --attacker poisoned", book).results["roll"]
        os.write(1, f"{whole} {roll}\\n".encode())
        os._exit(0)
for _ in range(4):
    os.wait()
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_book_that_was_loaded_before_a_fork_is_whole_in_every_process():
    ran = subprocess.run([sys.executable, "-c", FORKING], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["True disadvantage"] * 4, ran.stderr


def test_an_unwritable_cache_never_fails_a_question(write_book, tmp_path, monkeypatch):
    (tmp_path / "cache").write_text("a file, where a folder should be")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert ask("strike --sun --paces 1", write_book(DUEL, weather=WEATHER)).results["power"] == -2


@pytest.mark.parametrize("name", shipped())
@pytest.mark.slow
def test_a_compiled_book_round_trips_through_json(name):
    book = load_book(name)
    again = from_json(to_json(book))
    assert (again.clauses, again.topics, again.offers) == (book.clauses, book.topics, book.offers)
    assert to_json(again) == to_json(book)


def test_a_book_that_extends_another_replaces_removes_and_adds(write_book):
    write_book(DUEL, name="base", weather=WEATHER)
    folder = write_book(
        "title: Second duel\nextends: ../base\nremove: rain\n",
        changes=feature(
            "sun @replaces / Given the sun is up / Then power +4", "wind / Given it is windy / Then power +1"
        ),
    )
    assert ask("strike --sun --rain --wind", folder).results["power"] == 5
    assert load_book(folder).examples == ()


def test_an_inherited_clause_cites_the_revisions_own_heading_and_keeps_its_examples(write_book):
    write_book(DUEL, name="base", weather=WEATHER)
    folder = write_book("extends: ../base\nheadings: {Duels > Weather: Part 2 > Skies}\n")
    assert ask("strike --sun --paces 1", folder).to_dict()["applied"][0]["source"] == "Part 2 > Skies"
    assert [example.name for example in load_book(folder).examples] == ["A sunny duel"]


def test_a_replacement_stays_under_the_stacking_rules_of_the_clause_that_it_replaces(write_book):
    best = 'one / Then only the best of "sky" counts'
    write_book(DUEL, name="base", rules=feature("a @group:sky / Then power +2", "b @group:sky / Then power +2", best))
    assert (
        ask("strike", write_book("extends: ../base\n", rules=feature("a @replaces / Then power +3"))).results["power"]
        == 3
    )


def test_one_mistyped_keyword_gives_one_error(write_book):
    assert (
        refusal(write_book(DUEL, weather=WEATHER.replace("Scenario: In the sun", "Senario: In the sun"))).count("\n")
        <= 1
    )


def test_a_clause_with_an_inherited_id_takes_that_clause_s_place(write_book):
    write_book(DUEL, name="base", weather=WEATHER)
    book = load_book(write_book("extends: ../base\n", changes=feature("sun / Then power +4")))
    assert [step.text for step in book.by_id["sun"].steps] == ["power +4"]


def test_too_many_clauses_are_refused_by_name(write_book):
    rows = "".join(f"| n{n} |\n" for n in range(limits.CLAUSES + 1))
    text = f"Feature: F\n@clause:many\nScenario Outline: S\nThen power +1\nExamples:\n| name |\n{rows}"
    assert "at most 20,000 clauses" in refusal(write_book(DUEL, many=text))
