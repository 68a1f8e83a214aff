"""Fifth edition's spells, features, creatures and items. Expected values come from the two texts."""

from functools import cache
from pathlib import Path

import counted
import pytest

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.language.tokens import slug
from adjudicator.model.thing import bare_name

book_of = cache(load_book)


def reply(words, book):
    return ask(words, book_of(book)).to_dict()


def sheets(name, holder):
    book = book_of(name)
    return [sheet for each in book.called[holder] if not (sheet := book.sheets[f"{holder}.{each.id}"]).kinds]


@pytest.mark.parametrize(
    ("name", "holder", "count", "columns"),
    [
        ("srd51", "spell-cast", 319, "level, casting time, range, components, duration"),
        ("srd52", "spell-cast", 339, "level, casting time, range, components, duration"),
        ("srd51", "creature", 317, "size, type, ac, hp, speed"),
        ("srd52", "creature", 330, "size, type, ac, hp, speed"),
    ],
)
def test_every_spell_and_creature_has_its_figures(name, holder, count, columns):
    found = sheets(name, holder)
    assert len(found) == count
    assert [each.name for each in found if not each.figures.keys() >= set(columns.split(", "))] == []


def test_the_manual_says_how_many_things_are_counted():
    assert counted.table() in (Path(__file__).parent.parent / "docs/fifth-edition.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "other"), [("srd51", "srd52"), ("srd52", "srd51")])
@pytest.mark.parametrize("holder", ["spell-cast", "creature"])
def test_a_thing_that_only_the_other_revision_has_is_known_by_name(name, other, holder):
    book = book_of(name)
    # These four are too often plain words, or another spelling.
    known = {"pirate", "tough", "thug", "seahorse"} | {slug(each) for each in book.words["lacks"]}
    known |= {
        slug(bare_name(word)) for things in book.called.values() for each in things for word in (each.name, *each.also)
    }
    assert [each.name for each in sheets(other, holder) if slug(bare_name(each.name)) not in known] == []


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
        ("srd51", "can I cast fireball as a bonus action", "No. "),
        ("srd51", "what's the ogre's AC", "Ogre. AC: 11."),
        ("srd52", "troll hp", "Troll. HP: 94."),
        ("srd51", "is a skeleton immune to poison?", "Yes. "),
        ("srd52", "fireball with a 5th level slot", "Fireball. 10d6"),
        ("srd52", "I'm level 5 now, fire bolt damage?", "Fire Bolt. 2d10"),
        ("srd51", "rage damage at level 9", "Rage. Damage: +3"),
        ("srd51", "does shield stop magic missile?", "Yes. "),
        ("srd51", "does hold person work on an ogre?", "No. "),
        ("srd51", "spiritual weapon and guiding bolt in one turn", "Not allowed"),
        ("srd51", "can I cast shield and cast cone of cold on my turn", "Yes. "),
        ("srd51", "can I cast lesser restoration and attack", "No. "),
        ("srd52", "can I cast lesser restoration and attack", "Yes. "),
    ],
)
def test_the_first_line_follows_the_things_row(book, words, first_line):
    assert reply(words, book)["verdict"].startswith(first_line)


@pytest.mark.parametrize(
    "words",
    [
        "what is the range of darkvision",
        "is jump an action",
        "The guard has +3 Perception. What's his passive?",
        "The archmage is concentrating. Our paladin just hit him for 70. What's his DC?",
        "range of hold person with distant spell",
        "what save is magic missile",
    ],
)
def test_a_figure_is_not_given_for_words_that_ask_something_else(words):
    try:
        answer = reply(words, "srd51")
    except AdjudicatorError:
        return
    assert answer["reply"] == "rule" or (answer["question"] and answer["question"] != "damage")


@pytest.mark.parametrize(
    ("book", "query", "results"),
    [
        ("srd52", "the bandit stabs our wizard, who has Blur going", {"roll": "disadvantage"}),
        ("srd51", "attack --melee --creature wolf --ally-adjacent", {"roll": "advantage"}),
        ("srd51", "attack --melee --creature goblin --target-creature bandit --light dark", {"roll": "advantage"}),
        ("srd51", "attack --melee --creature bandit --target-creature bandit --light dark", {"roll": "normal"}),
        ("srd51", "damage --amount 10 --type bludgeoning --creature skeleton", {"damage": 20}),
        ("srd52", "damage --amount 11 --type slashing --target-feat rage", {"damage": 5}),
        ("srd52", "save --ability wis --creature imp --spell-cast hold-monster", {"roll": "advantage"}),
    ],
)
def test_what_a_named_thing_does_is_counted(book, query, results):
    answer = reply(query, book)
    assert answer["reply"] == "verdict"
    assert {name: answer["results"][name] for name in results} == results


@pytest.mark.parametrize(("level", "fits"), [(4, False), (5, True)])
def test_a_class_and_a_level_bring_that_levels_features(level, fits):
    assert reply(f"turn --do attack,attack --class fighter --level {level}", "srd52")["allowed"] is fits


def test_an_immunity_to_a_condition_is_not_the_condition():
    assert reply("attack --melee --target-creature gray-ooze", "srd51")["results"]["roll"] == "normal"


@pytest.mark.parametrize(
    ("book", "words", "said"),
    [
        ("srd52", "does sentinel stop him from leaving my reach?", "neither SRD"),
        ("srd52", "how much does silvery barbs subtract?", "neither SRD"),
        ("srd51", "what does starry wisp do", "only in SRD 5.2.1"),
        ("srd52", "what does feeblemind do", "only in SRD 5.1"),
    ],
)
def test_a_thing_that_the_book_lacks_is_named_with_where_it_is(book, words, said):
    try:
        first_line = reply(words, book)["verdict"]
    except AdjudicatorError as error:
        first_line = str(error)
    assert said in first_line
    assert "Sentinel Shield" not in first_line


@pytest.mark.parametrize(
    ("words", "name"), [("resistance", "Resistance and Vulnerability"), ("the resistance spell", "Resistance (spell)")]
)
def test_a_general_rule_keeps_a_name_that_a_spell_has_too(words, name):
    assert reply(f"what is {words}", "srd52")["verdict"] == name


def test_a_thing_that_is_only_told_or_unknown_gives_a_partial_reply():
    answer = reply("attack --melee --target-under antimagic-field", "srd51")
    assert (answer["reply"], answer["rules"][0]["name"]) == ("partial", "Antimagic Field")
    assert reply("attack --melee --target-creature beholder", "srd51")["reply"] == "partial"
