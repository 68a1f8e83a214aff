"""The Ask page's side of the engine, as its worker calls it. These need no browser."""

import json
import re

import pytest
from duel import DUEL, feature

from adjudicator import load_book
from adjudicator.load.shelf import shipped
from adjudicator.site.browser import Desk
from adjudicator.site.examples import question_of
from adjudicator.table import party

WALKS_AWAY = "the goblin walks away from me, do I get an opportunity attack?"


def respond(desk, **request):
    return json.loads(desk.respond(json.dumps(request)))


def talk(name, *moves):
    """The reply to the last of some lines and taps, which its link must give too."""
    book = load_book(name)
    desk, reply = Desk(book), {"steps": []}
    for move in moves:
        reply = respond(desk, steps=reply["steps"], **{"line" if isinstance(move, str) else "tap": move})
        assert respond(Desk(book), steps=reply["steps"]) == reply
    return reply


def fact(name, value):
    return {"fact": name, "value": value}


def rows(reply, form="short"):
    return [row for section in reply[form]["sections"] for row in section["rows"]]


def shown(reply):
    if "error" in reply:
        return reply["error"]
    texts = []
    for form in ("short", "long"):
        texts += [reply[form]["verdict"], *reply[form]["understood"]]
        texts += [text for row in rows(reply, form) for text in (row["title"], *row["details"])]
    return "\n".join(texts)


@pytest.mark.parametrize(
    ("name", "lines", "verdict"),
    [
        ("srd52", ["I attack a prone orc", "30 ft"], "Disadvantage."),
        ("srd52", [WALKS_AWAY, "what if he disengages?"], "No."),
        (
            "spellchrome",
            ["I shoot at a bandit who is in melee with the swordsman", "same shot but she's behind the swordsman"],
            "-4 to hit. Target's AC +4.",
        ),
    ],
)
def test_a_follow_up_amends_the_last_question(name, lines, verdict):
    reply = talk(name, *lines)
    assert reply["short"]["verdict"].startswith(verdict)
    assert reply["steps"] == [["q", line] for line in lines]


def test_a_new_question_drops_the_steps_before_it():
    assert talk("srd52", "I attack a prone orc", "30 ft", WALKS_AWAY)["steps"] == [["q", WALKS_AWAY]]
    assert talk("srd52", "what does prone do", "what is watery sphere")["steps"] == [["q", "what is watery sphere"]]


def test_a_refused_line_is_forgotten_at_the_next_step():
    assert "error" in talk("srd52", "I attack a prone orc", "what is watery sphere")
    assert talk("srd52", "I attack a prone orc", "what is watery sphere", "30 ft") == talk(
        "srd52", "I attack a prone orc", "30 ft"
    )


def test_a_tap_keeps_what_the_words_asked():
    assert talk("srd52", WALKS_AWAY)["json"]["answer"] == "yes"
    assert talk("srd52", WALKS_AWAY, fact("disengage", True))["json"]["answer"] == "no"


def test_a_tap_leaves_what_a_members_name_brought_as_hers(tmp_path):
    party.add(table := tmp_path / "table.yaml", "Brenna", "level 5 elf rogue with a shortbow", "srd52")
    desk = Desk(load_book(table=table))
    asked = respond(desk, steps=[], line="Brenna shoots the orc 30 feet away")
    tapped = respond(desk, steps=asked["steps"], tap=fact("target.prone", True))
    assert any(line.startswith("Assumed, of Brenna") for line in tapped["short"]["understood"])


def test_a_tap_does_not_hide_what_was_not_counted():
    reply = talk("spellchrome", "I shoot a prone orc 30 feet away with the Sentinel feat", fact("distance", 40))
    assert 'not counting "Sentinel"' in reply["short"]["verdict"]


def test_a_line_amends_what_was_tapped():
    assert talk("srd52", fact("target.prone", True), "30 ft")["short"]["verdict"] == "Disadvantage."


def test_a_run_of_taps_is_one_step():
    reply = talk("srd52", "I attack a prone orc", fact("distance", 3), fact("distance", 30), fact("target.prone", None))
    assert reply["steps"] == [["q", "I attack a prone orc"], ["facts", "attack --distance 30"]]


def test_a_number_out_of_range_is_refused_in_words_and_loses_nothing():
    taps = [fact("target.prone", True), fact("distance", -5)]
    assert talk("srd52", *taps)["error"].startswith("The distance must be at least")
    assert talk("srd52", *taps, fact("distance", 30))["short"]["verdict"] == "Disadvantage."


def test_facts_that_cannot_both_be_so_stay_on_for_the_next_tap_to_mend():
    taps = [{"question": "damage"}, fact("amount", 5), fact("hp", 30), fact("max-hp", 20)]
    reply = talk("srd52", *taps)
    assert "cannot exceed" in reply["error"]
    assert "--" not in reply["error"]
    assert talk("srd52", *taps, fact("hp", 10))["read"]["facts"] == {"amount": 5, "hp": 10, "max-hp": 20}


def test_only_someone_who_typed_a_flag_is_told_of_one():
    assert "Give --amount" in shown(talk("srd52", "damage --resistant"))
    assert "--" not in shown(talk("srd52", "damage"))
    assert "--" not in shown(talk("srd52", "damage --resistant", fact("hp", 10)))


def test_the_short_form_links_each_clause_and_cites_it_briefly():
    (row,) = rows(talk("srd52", "I attack a prone orc", "30 ft"))
    assert row["address"].startswith("clause/")
    assert row["source"] == "Prone"


@pytest.mark.parametrize("name", shipped())
def test_no_tapped_answer_has_a_flag_or_a_clauses_id_in_it(name):
    book = load_book(name)
    desk = Desk(book)
    assert book.examples
    lines = list(dict.fromkeys(question_of(book, example) for example in book.examples))
    for line in lines[:: len(lines) // 1500 + 1]:
        text = shown(respond(desk, steps=[["facts", line]]))
        assert not re.search(r"--\w", text), line
        assert not book.by_id.keys() & re.findall(r"[\w-]+(?:\.[\w-]+)+", text), line


def branch(reply, label):
    return next(row["tap"] for row in rows(reply) if row["title"].startswith(label))


def test_a_chosen_range_is_told_as_a_range_until_a_number_is_given():
    far = branch(talk("srd52", "I attack a prone orc"), "6 feet or more")
    reply = talk("srd52", "I attack a prone orc", far, fact("attacker.poisoned", True))
    assert reply["short"]["verdict"] == "Disadvantage."
    assert "6 feet or more" in reply["short"]["understood"][0]
    assert "6 feet away" not in json.dumps([reply["short"], reply["long"]])
    assert talk("srd52", "I attack a prone orc", far, "6 ft")["read"]["ranges"] == {}


def test_a_chosen_range_is_asked_about_again_once_a_later_fact_splits_it(write_book):
    near = "near / Given within 2 paces / Then power +2"
    glare = "glare / Given the sun is up / And within 10 paces / Then power -1"
    book = write_book(DUEL, rules=feature(near, glare))
    far = branch(talk(book, "strike"), "3 or more")
    assert talk(book, "strike", far, fact("rain", True))["read"]["ranges"] == {"paces": "3 or more"}
    read = talk(book, "strike", far, fact("sun", True))["read"]
    assert (read["facts"], read["open"]) == ({"sun": True}, ["paces"])
