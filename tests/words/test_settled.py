"""A settled question is answered however it is put, so long as nothing else that is said could change the answer."""

import pytest
from words.talk import opened

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.model.entries import settled_questions
from adjudicator.read.line import split_line
from adjudicator.reply.answering import follow_up
from adjudicator.show.layout import layout

BOOK = """
format: 1
title: Ferry
sides: {rower: rower}
questions:
  cross: {help: A crossing., asks: I cross, results: lands}
facts:
  storm: {says: there is a storm}
  night: {says: it is night}
  cargo: {says: the boat is laden}
quantities:
  lands: {says: the boat lands, says_not: the boat sinks, default: true, verdict: {true: It lands, false: It sinks}}
"""
RULES = """
Feature: Crossing
  Rule: Storms
    Source: Weather

    @clause:storm.sinks
    Scenario: A storm sinks a boat
      Given there is a storm
      Then the boat sinks

    Scenario: Does a boat land at night?
      Answer: Yes. The dark does a boat no harm.

      Given it is night
      When I cross
      Then the boat lands
"""
WORDINGS = """
format: 1
sets:
  DARK: night, dusk, after dark
wordings:
  - question: Does a boat land at night?
    about: DARK
    asks: land, make ... shore
    opposite: sink
    allows: boat, ferry
    unless: reef
"""


@pytest.fixture
def ferry(write_book):
    def load(wordings=WORDINGS, rules=RULES):
        folder = write_book(BOOK, crossing=rules)
        (folder / "wordings.yaml").write_text(wordings, encoding="utf-8")
        return load_book(folder)

    return load


def answer_to(words, book):
    try:
        return ask(words, book).to_dict()["answer"]
    except AdjudicatorError:
        return None


@pytest.mark.parametrize(
    ("words", "first_line"),
    [
        ("will the ferry make the shore after dark?", "Yes. The dark does a boat no harm."),
        ("We set out at dusk, singing. Do we make it to the shore?", "Yes. The dark does a boat no harm."),
        ("do ferries sink at dusk", "No. The dark does a boat no harm."),
        ("It is dusk and the boat is laden. Will the ferry make the shore?", "Yes. The dark does a boat no harm."),
    ],
)
def test_a_wording_gives_the_answer_and_its_opposite_turns_it_about(ferry, words, first_line):
    assert ask(words, ferry()).verdict == first_line


@pytest.mark.parametrize(
    "words",
    [
        "will the ferry make the shore quickly enough to win after dark?",
        "will the ferry make the shore at noon?",
        "It is not dusk. Will the ferry make the shore?",
        "will the ferry fail to make the shore after dark?",
        "will the ferry never make the shore after dark?",
        "does the ferry have to make the shore after dark?",
        "It is dusk, and there is a reef. Will the ferry make the shore?",
        "It is dusk, and there is a storm. Will the ferry make the shore?",
        "It is dusk. The rower casts Leaden Keel. Will the ferry make the shore?",
        "will the ferry make the shore after dark if it is bewitched?",
        "when will the ferry make the shore after dark?",
        "will the ferry sink or make the shore after dark?",
    ],
)
def test_there_is_no_stock_answer_when_the_words_ask_or_tell_of_something_else(ferry, words):
    assert answer_to(words, ferry()) is None


def test_an_answer_whose_example_fails_is_not_given(ferry):
    book = ferry(rules=RULES.replace("Given there is a storm", "Given there is a storm or it is night"))
    assert answer_to("will the ferry make the shore after dark?", book) is None


def test_a_table_s_ruling_stops_the_book_s_answer(adjudicate):
    words = "do two lots of temp hp stack?"
    assert adjudicate("ask", words, "--book", "srd52").stdout.startswith("No. ")
    clause = ask(words, opened("srd52")).to_dict()["applied"][-1]["id"]
    adjudicate("ruling", "add", "generous", "--replaces", clause, "--then", "note: They add up.", "--book", "srd52")
    shown = adjudicate("ask", words, "--book", "srd52").stdout
    assert not shown.startswith("No. ")
    assert "They add up" in shown


def test_the_reply_says_what_it_was_read_as_and_claims_none_of_the_example_s_figures():
    data = ask("I have 3 temp hp and get another 4. Do they add up to 7?", opened("srd52")).to_dict()
    assert (data["reply"], data["answer"]) == ("verdict", "no")
    assert data["settled_question"] == "Do temporary hit points stack?"
    assert set(data["results"].values()) == {None}
    assert layout(data)[0] == ["Read as: Do temporary hit points stack?"]
    assert layout(data, why=True)[0][1].startswith("For example: ")


def test_a_follow_up_may_ask_why_but_never_borrows_the_example_s_figures():
    book = opened("srd52")
    healed = ask("can healing put me over my max hp?", book)
    assert follow_up(book, ["why?"], healed.last).verdict == healed.verdict
    assert follow_up(book, split_line("and how many hp do I have now?"), healed.last).reply == "rule"


@pytest.mark.parametrize("name", ["spellchrome", "9e", "srd51", "srd52", "srd35"])
@pytest.mark.slow
def test_every_settled_question_asked_by_its_name_gets_its_own_answer(name):
    book = opened(name)
    expected = {question: example.yes_or_no for question, (_, example) in settled_questions(book).items()}
    assert len(expected) > 20
    assert {question: answer_to(question, book) for question in expected} == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("a boat land at night?", "a boat land by night?", 'Did you mean "Does a boat land at night?"'),
        ("about: DARK", "about: DRAK", '"DRAK" is not a set above'),
        ("night, dusk,", "DARK, dusk,", '"DARK" is not a set above'),
        ("about: DARK", "about: DARK &", 'Each side of an "&" needs a phrase'),
        ("asks: land,", "asks: land & moor,", 'It is only for "about:"'),
        ("asks: land,", "asks: (come ashore),", "brackets must go around one word"),
        ("asks: land,", "asks: (land),", "not all in brackets"),
        ("    asks: land, make ... shore\n    opposite: sink\n", "", 'needs "asks:" or "opposite:"'),
        ("unless:", "except:", "except"),
    ],
)
def test_a_fault_in_wordings_yaml_is_named_with_its_line(ferry, old, new, message):
    with pytest.raises(AdjudicatorError, match=r"wordings\.yaml:\d+") as error:
        ferry(WORDINGS.replace(old, new))
    assert message in str(error.value)


def test_an_answer_that_would_not_read_the_other_way_round_has_no_opposite(ferry):
    with pytest.raises(AdjudicatorError, match="To be turned about"):
        ferry(rules=RULES.replace("Yes. The dark", "Yes, and the dark"))


def test_an_accent_saved_as_a_separate_mark_is_the_same_letter(ferry):
    book = ferry(WORDINGS.replace("dusk", "soire\u0301e"))
    assert answer_to("does the ferry make shore at soir\u00e9e?", book) == "yes"
