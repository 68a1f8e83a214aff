"""A deed that is spoken of as a noun still has a doer, and it is not always the speaker."""

import pytest
from words.talk import opened

from adjudicator import ask


def reply(book, words):
    return ask(words, opened(book)).to_dict()


@pytest.mark.parametrize(
    "deed",
    [
        "her longbow shot",
        "her longbow attack",
        "her attack",
        "his sword swing",
        "her dagger throw",
        "an attack",
        "the longbow shot",
    ],
)
def test_whoever_has_a_result_on_a_blow_strikes_it_alone(deed):
    data = reply("srd52", f"Does a poisoned ranger have disadvantage on {deed}?")
    assert (data["answer"], data["no_rule"]) == ("yes", [])


@pytest.mark.parametrize(
    ("words", "result", "value"),
    [
        ("What penalty does a shaken fighter have on an attack?", "attack", -2),
        ("What AC bonus does the prone orc get on a ranged attack?", "defence", 4),
    ],
)
def test_the_result_tells_which_side_its_holder_is_on(words, result, value):
    assert reply("srd35", words)["results"][result] == value


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("halfling speed", "Speed 20 feet."),
        ("gnome in scale mail, speed?", "Speed 15 feet."),
        ("the shaken wizard, initiative?", "-2 to initiative."),
    ],
)
def test_a_question_with_one_side_is_about_whoever_is_named(words, verdict):
    assert reply("srd35", words)["verdict"] == verdict


@pytest.mark.parametrize("words", ["ogre to hit", "dwarf AC", "wolf speed"])
def test_a_figure_of_someones_own_that_the_book_lacks_gets_no_verdict(words):
    assert reply("srd35", words)["reply"] == "rule"


@pytest.mark.parametrize(
    ("words", "attack", "defence"),
    [
        ("I'm fighting defensively and so is the guy I'm swinging at.", -4, 2),
        ("My friend on the far side of the troll is paralyzed. I swing my axe at it", 0, 0),
        ("Shaken, the orc swings at the fighter", -2, 0),
        ("Kessa takes a longbow shot at a bandit 250 feet away", -4, 0),
    ],
)
def test_a_state_stays_with_its_holder_across_other_peoples_names(words, attack, defence):
    data = reply("srd35", words)
    assert (data["reply"], data["results"]["attack"], data["results"]["defence"]) == ("verdict", attack, defence)


def test_a_plan_that_was_given_up_is_no_deed():
    data = reply("srd35", "I was going to charge but I just walk up and swing instead, and I'm shaken. Modifier?")
    assert (data["reply"], data["results"]["attack"]) == ("verdict", -2)


def test_a_figure_that_ends_the_line_is_asked_for_with_no_question_mark():
    data = reply("srd35", "attacking a cowering kobold with a spear, AC mod")
    assert (data["reply"], data["results"]["defence"]) == ("verdict", -2)


@pytest.mark.parametrize("book", ["srd52", "spellchrome"])
@pytest.mark.parametrize("blows", ["arrows", "ranged attacks"])
def test_what_helps_against_a_blow_is_not_judged_for_whoever_strikes_it(book, blows):
    data = reply(book, f"does being prone help against {blows}?")
    assert data["answer"] != "no"
    assert "prone" in data["verdict"].lower()
