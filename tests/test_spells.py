"""Fifth edition's spells: their entries, their figures, and what each takes in a turn."""

from functools import cache

import pytest

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.model.entries import entries
from adjudicator.model.figures import cells_of

book_of = cache(load_book)


def reply(words, book):
    return ask(words, book_of(book)).to_dict()


@pytest.mark.parametrize(("name", "count"), [("srd51", 319), ("srd52", 339)])
def test_every_spell_has_its_figures_and_its_prose(name, count):
    book = book_of(name)
    spells = [each for each in entries(book) if each.rule.key.startswith("spell-cast.")]
    assert len(spells) == count
    for spell in spells:
        assert {"level", "casting time", "range", "components", "duration"} <= cells_of(book, spell.rule.key).keys()
        assert not spell.prose.startswith("- "), spell.name


@pytest.mark.parametrize(
    ("book", "words", "first_line"),
    [
        ("srd51", "range of fireball", "Fireball. Range: 150 feet."),
        ("srd52", "what save is hold person", "Hold Person. Save: Wisdom."),
        ("srd51", "how much does cure wounds heal", "Cure Wounds. Healing: 1d8"),
        ("srd52", "how much does cure wounds heal", "Cure Wounds. Healing: 2d8"),
        ("srd51", "does spiritual weapon need concentration?", "No. "),
        ("srd52", "does spiritual weapon need concentration?", "Yes. "),
        ("srd52", "Does Divine Smite use up my bonus action?", "Yes. "),
        ("srd51", "is the shield spell an action", "No. Shield. Casting time: reaction."),
        ("srd51", "does counterspell have a verbal component", "No. "),
        ("srd52", "which mastery does the halberd have", "Halberd. Mastery: Cleave."),
        ("srd51", "spiritual weapon and guiding bolt in one turn", "Not allowed"),
        ("srd51", "can I cast shield and cast cone of cold on my turn", "Yes. "),
        ("srd51", "can I cast lesser restoration and attack", "No. "),
        ("srd52", "can I cast lesser restoration and attack", "Yes. "),
    ],
)
def test_the_first_line_follows_the_spells_row(book, words, first_line):
    assert reply(words, book)["verdict"].startswith(first_line)


@pytest.mark.parametrize(
    "words",
    [
        "what is the range of darkvision",
        "is jump an action",
        "fireball damage with a 5th level slot",
        "range of hold person with distant spell",
        "can I cast fireball as a bonus action",
        "what save is magic missile",
    ],
)
def test_a_figure_is_not_given_for_words_that_ask_something_else(words):
    try:
        answer = reply(words, "srd51")
    except AdjudicatorError:
        return
    assert answer["reply"] == "rule" or (answer["question"] and answer["question"] != "damage")


def test_a_spell_that_bears_on_a_scene_is_shown_and_stops_the_verdict():
    answer = reply("the bandit attacks our wizard, who has Blur going", "srd52")
    assert (answer["reply"], answer["rules"][0]["name"]) == ("rule", "Blur")
    assert "nothing on" not in answer["verdict"]


@pytest.mark.parametrize(
    ("words", "name"), [("resistance", "Resistance and Vulnerability"), ("the resistance spell", "Resistance (spell)")]
)
def test_a_general_rule_keeps_a_name_that_a_spell_has_too(words, name):
    assert reply(f"what is {words}", "srd52")["verdict"] == name


def test_a_spell_in_flags_is_said_not_to_be_counted():
    answer = reply("save --ability wis --spell-cast hold-person", "srd51")
    assert (answer["reply"], answer["rules"][0]["name"]) == ("partial", "Hold Person")
