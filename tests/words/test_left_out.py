"""SRD 3.5 has no spells or monsters, and says so when one is named."""

import pytest
from words.talk import opened

from adjudicator import AdjudicatorError, ask
from adjudicator.consult.rule import rule
from adjudicator.read.line import split_line
from adjudicator.reply.answering import follow_up

SPELLS, MONSTERS = "This book leaves out spells.", "This book leaves out monsters and their powers."


def reply(words):
    return ask(words, opened("srd35")).to_dict()


def first_line(words):
    try:
        return reply(words)["verdict"]
    except AdjudicatorError as error:
        return str(error)


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("what is the save DC on a ghoul's paralysis", MONSTERS),
        ("how fast is a zombie", MONSTERS),
        ("how many hit points do ogres have", MONSTERS),
        ("what is a goblin's AC", MONSTERS),
        ("what is a wyvern", MONSTERS),
        ("how much damage does fireball do", SPELLS),
        ("does magic missile need an attack roll", SPELLS),
        ("what does haste give me", SPELLS),
        ("does a hasted fighter get +1 AC", SPELLS),
        ("I'm blessed and flanking, what's my bonus", SPELLS),
    ],
)
def test_a_question_about_one_gets_no_verdict_and_the_reason(words, note):
    assert "has nothing on" in first_line(words)
    assert note in first_line(words)


def test_a_monster_is_not_blamed_for_a_refusal_that_has_another_cause():
    line = first_line("can I use Knock on the door while the orc watches")
    assert '"Knock"' in line
    assert MONSTERS not in line


@pytest.mark.parametrize("state", ["slowed", "cursed", "inspired", "buffed"])
def test_an_effect_with_no_figure_is_not_passed_over(state):
    assert reply(f"I'm {state} and flanking, what's my bonus")["reply"] != "verdict"


def test_a_monster_that_is_only_a_foe_leaves_the_verdict_whole():
    data = reply("I attack the orc with a longsword while flanking")
    assert (data["reply"], data["results"]["attack"]) == ("verdict", 2)
    assert data["notes"] == [f'{MONSTERS} Named here: "orc".']


def test_a_settled_question_says_it_too():
    data = reply("I cast fireball next to two orcs. Do I provoke?")
    assert data["answer"] == "yes"
    assert data["notes"] == [f'{SPELLS} Named here: "fireball".', f'{MONSTERS} Named here: "orcs".']


def test_a_follow_up_says_it_too():
    book = opened("srd35")
    answer = follow_up(book, split_line("and the ogre is prone"), ask("I attack in melee", book).last)
    assert f'{MONSTERS} Named here: "ogre".' in answer.notes


@pytest.mark.parametrize(
    "words",
    [
        "I'm a half-orc barbarian charging with an orc double axe",
        "concentration DC in a bear hug for a 2nd level spell",
        "ghost touch sword, do I have a miss chance against the incorporeal thing",
        "my AC in chainmail donned in haste",
    ],
)
def test_a_name_inside_another_is_not_one(words):
    data = reply(words)
    assert "This book leaves out" not in " ".join([data["verdict"], *data["notes"]])


@pytest.mark.parametrize(("words", "note"), [("haste", SPELLS), ("magic missile", SPELLS), ("Zombies", MONSTERS)])
def test_a_look_up_gives_the_reason_and_no_entry_that_only_shares_a_word(words, note):
    found = rule(opened("srd35"), words)
    assert (found["rules"], [each["note"] for each in found["no_rule"]]) == ([], [note])
