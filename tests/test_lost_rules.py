"""A book that would lose a rule in silence still opens, and says so."""

import gzip
import json
import os
import re

import pytest
from duel import DUEL, WEATHER, feature

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.load.shelf import shipped

WIND = "Feature: Wind\n  @clause:wind\n  Scenario: A tail wind\n    Given it is windy\n    Then power +1\n"
VENT = """\
# language: fr
Fonctionnalité: Vent
  @clause:wind
  Scénario: Du vent
    Soit it is windy
    Alors power +1
"""
OFFER = """\
format: 1
book: game
title: Gusts
why: Fun.
rulings:
  - id: gusts
    given: it is windy
    then: power +2
"""


def warnings(folder):
    return [note for note in ask("strike", folder).to_dict()["notes"] if note.startswith("Warning: ")]


def with_prose(prose):
    return WIND.replace("    Given", f"    {prose}\n    Given")


@pytest.mark.parametrize(
    "typed",
    [
        "Only if it is windy",
        "Only if it is windy.",
        "Where it is windy",
        "Assuming it is windy,",
        "Also it is windy",
        "Or it is windy",
        "1. Given it is windy",
        "**Given** it is windy",
        "**Only if it is windy**",
        "(as long as it is windy)",
        "Only if it is windy (see page 3)",
        "Only if it is windy  # ask Ann",
        "Given\u2009the sun is up",
        "Given\u3000the sun is up",
        "Given\u2009the sun is pu",
        "Soit it is windy",
        "假如it is windy",
        "Source: Page 3 Given it is windy",
        "Source: Page 3 only if it is windy",
        "Source: Page 3, it is windy",
    ],
)
def test_a_condition_that_is_read_as_prose_is_warned_of_in_every_answer(write_book, typed):
    [warning] = warnings(write_book(DUEL, wind=WIND.replace("Given it is windy", typed)))
    assert warning.startswith("Warning: wind.feature:4: ")
    assert "no effect" in warning


def test_an_odd_space_after_a_keyword_is_named_whether_the_line_is_refused_or_not(write_book):
    [warning] = warnings(write_book(DUEL, wind=with_prose("Given\u2009the sun is up")))
    assert "U+2009" in warning
    with pytest.raises(AdjudicatorError, match=r"U\+3000"):
        load_book(write_book(DUEL, wind=with_prose("Given\u3000it is raining")))


@pytest.mark.parametrize(
    ("written", "typed", "line"),
    [
        ("wind\n    Given", "wind And", 3),
        ("wind\n    Given", "wind *", 3),
        ("wind\n    Given", "wind Given", 3),
        ("wind\n    Given", "wind, given", 3),
        ("wind\n    Given", "wind, only if", 3),
        ("wind\n    Given", "wind When", 3),
        ("A tail wind", "Harder when it is raining", 3),
        ("wind\n    Given", "wind, provided that", 3),
        ("Given it is windy", "Only if it is\n    windy and it is raining", 5),
        ("Given it is windy", "Only if the sun is up\n    Given it is windy", 4),
        ("Given it is windy", "Wind helps.\n\n    Only if it is windy", 6),
        ("Given it is windy", "So power +2", 4),
        ("  @clause", "  Background: Given the sun is up\n  @clause", 2),
        ("  @clause", "  Background:\n    Only if the sun is up\n  @clause", 3),
    ],
)
def test_a_step_is_missed_nowhere_between_a_title_and_its_first_step(write_book, written, typed, line):
    [warning] = warnings(write_book(DUEL, wind=WIND.replace(written, typed)))
    assert warning.startswith(f"Warning: wind.feature:{line}: ")


@pytest.mark.parametrize("title", ["Power grows when it is windy", "It helps more than that the sun is up"])
def test_a_title_may_end_in_its_own_condition_or_merely_mention_another(write_book, title):
    assert warnings(write_book(DUEL, wind=re.sub("Scenario: .*", f"Scenario: {title}", WIND))) == []


def test_an_outlines_lost_step_is_read_with_its_blank_filled(write_book):
    outline = "Scenario Outline: Weak\n Only if the target is <how>\n Then power +1\n Examples:\n |how|\n |tired|\n"
    [warning] = warnings(write_book(DUEL, weak=f"Feature: Weak\n@clause:weak\n{outline}"))
    assert "Given the target is tired" in warning


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("soit it is windy", '"Soit"'),
        ("soit it is wndy", '"Soit"'),
        ("Etant doné que it is windy", '"Soit'),
        ("Seulement si it is windy", '"Soit it is windy"'),
        ("Règle : Le vent", '"Règle:"'),
    ],
)
def test_a_slip_in_another_language_is_mended_in_that_language(write_book, typed, fix):
    assert warnings(write_book(DUEL, wind=VENT)) == []
    [warning] = warnings(write_book(DUEL, wind=VENT.replace("Soit it is windy", typed)))
    assert fix in warning


@pytest.mark.parametrize(
    ("written", "typed", "fix"), [("Soit", "Given", 'with "Soit"'), ("Alors", "Alrs", 'Did you mean "Alors"')]
)
def test_a_refusal_offers_the_keyword_of_the_files_own_language(write_book, written, typed, fix):
    with pytest.raises(AdjudicatorError, match=fix):
        load_book(write_book(DUEL, wind=VENT.replace(written, typed)))


@pytest.mark.parametrize(
    "text",
    [
        with_prose("Sailors know this well."),
        with_prose("A blow lands harder when it is windy."),
        WIND.replace("A tail wind", "It blows and it is raining"),
        WIND.replace("A tail wind", "Harder, given it is windy"),
        WIND.replace("Given it is windy", "Everyone gets power +1."),
        WIND.replace("Wind\n", "Wind\n  All this is moot when it is raining\n"),
    ],
)
def test_prose_that_loses_nothing_draws_no_warning(write_book, text):
    folder = write_book(DUEL, wind=text)
    assert warnings(folder) == []
    assert ask("strike --wind", folder).results["power"] == 1


@pytest.mark.parametrize(
    ("prose", "status"),
    [("Only if it is raining", 1), ("It is rare that it is raining.", 0), ("Say that it is raining. (Page 3)", 0)],
)
def test_a_lost_step_fails_the_books_test_and_a_doubtful_sentence_does_not(write_book, adjudicate, prose, status):
    run = adjudicate("test", "--json", "--book", write_book(DUEL, wind=with_prose(prose)))
    assert run.returncode == status
    assert any(prose in finding["message"] for finding in json.loads(run.stdout)["findings"])


@pytest.mark.parametrize("command", [["site", "pages", "--book", "game"], ["diff", "game", "game"]])
def test_a_command_that_gives_no_answer_warns_on_standard_error(write_book, adjudicate, command):
    write_book(DUEL, wind=with_prose("Only if it is raining"))
    run = adjudicate(*command)
    assert (run.returncode, run.stderr.count("Warning: game/wind.feature:4: ")) == (0, 1)


def test_a_site_does_not_say_where_a_warned_of_file_is_kept(write_book, adjudicate, tmp_path):
    adjudicate("site", "pages", "--book", write_book(DUEL, wind=with_prose("Only if it is raining")))
    published = gzip.decompress((tmp_path / "pages/game/book.bin").read_bytes()).decode()
    assert "Only if it is raining" in published
    assert str(tmp_path) not in published


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_book_draws_no_warning(name):
    assert load_book(name).warnings == ()


@pytest.mark.parametrize(
    ("name", "text", "fix"),
    [
        ("extra.feture", WIND, ".feature"),
        ("more/extra.featuer", WIND, ".feature"),
        ("extra.feature.rtf", WIND, ".feature"),
        ("extra.txt", WIND, ".feature"),
        ("extra", WIND, ".feature"),
        ("rulings/h.yml", OFFER, ".yaml"),
        ("rulings/h.yaml.txt", OFFER, ".yaml"),
        ("rulings/old/h.yaml", OFFER, "in rulings/"),
        ("ruling/h.yaml", OFFER, "in rulings/"),
        ("words.yml", "format: 1\n", "words.yaml"),
    ],
)
def test_a_file_that_is_not_read_is_warned_of_until_it_goes(write_book, name, text, fix):
    folder = write_book(DUEL, weather=WEATHER)
    assert warnings(folder) == []
    (file := folder / name).parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    [warning] = warnings(folder)
    assert warning.startswith(f"Warning: {file.name}:1: This file is not read")
    assert fix in warning
    file.unlink()
    assert warnings(folder) == []


@pytest.mark.parametrize(
    "name", ["wind.feature.bak", "wind.feature~", "README.md", ".old/wind.feture", "ci.yml", "rulings/README.md"]
)
def test_a_file_that_is_no_part_of_the_book_draws_no_warning(write_book, name):
    folder = write_book(DUEL, weather=WEATHER)
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(WIND)
    assert warnings(folder) == []


def test_a_linked_folder_is_warned_of_once_it_holds_rules(write_book, tmp_path):
    folder = write_book(DUEL, weather=WEATHER)
    (shared := tmp_path / "shared").mkdir()
    (folder / "more").symlink_to(shared)
    (folder / "itself").symlink_to(folder)
    assert warnings(folder) == []
    (shared / "wind.feature").write_text(WIND)
    [warning] = warnings(folder)
    assert warning.startswith("Warning: more:1: A link to a folder is not followed")
    shared.rename(tmp_path / "elsewhere")
    [warning] = warnings(folder)
    assert "leads nowhere" in warning


@pytest.mark.parametrize("target", ["gone.yaml", "words.yaml"])
def test_a_books_words_behind_a_broken_link_are_warned_of(write_book, target):
    folder = write_book(DUEL, weather=WEATHER)
    (folder / "words.yaml").symlink_to(target)
    [warning] = warnings(folder)
    assert warning.startswith("Warning: words.yaml:1: This link leads nowhere")


def test_a_folder_that_cannot_be_opened_is_warned_of(write_book, monkeypatch):
    folder = write_book(DUEL, weather=WEATHER)
    (folder / "locked").mkdir()
    scandir = os.scandir

    def refusing(path):  # permissions would not stop a superuser
        if os.fspath(path).endswith("locked"):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refusing)
    [warning] = warnings(folder)
    assert warning.startswith("Warning: locked:1: This folder cannot be opened")


def test_a_book_is_warned_of_what_the_book_beneath_it_loses(write_book):
    write_book(DUEL, name="base", wind=with_prose("Only if it is raining"))
    assert len(warnings(write_book("extends: ../base\n"))) == 1


def test_a_title_that_a_hash_cuts_short_is_warned_of(write_book):
    [warning] = warnings(write_book(DUEL.replace("title: Duel", "title: Duel #2")))
    assert warning.startswith('Warning: book.yaml:2: "title" stops at "Duel"')


def test_an_offer_with_an_empty_given_is_warned_of(write_book):
    folder = write_book(DUEL)
    (folder / "rulings").mkdir()
    (folder / "rulings/h.yaml").write_text(OFFER.replace(" it is windy", ""))
    [warning] = warnings(folder)
    assert warning.startswith('Warning: h.yaml:7: "given" is empty')


def test_an_answer_gives_three_warnings_and_counts_the_rest(write_book):
    clauses = (f"c{n} / Only if it is windy / Then power +1" for n in range(5))
    notes = ask("strike", write_book(DUEL, rules=feature(*clauses))).to_dict()["notes"]
    assert [note.startswith("Warning: ") for note in notes] == [True, True, True, False]
    assert "all 5 warnings" in notes[3]
