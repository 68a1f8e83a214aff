"""The table's party."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import adjudicator
from adjudicator import AdjudicatorError
from adjudicator.table import party

BRENNA = "level 5 elf rogue with a shortbow"


@pytest.fixture
def brenna(tmp_path):
    party.add(path := tmp_path / "table.yaml", "Brenna", BRENNA, "srd52")
    return path


def of_brenna(table, line):
    facts = adjudicator.ask(line, table=table).to_dict()["facts"]
    return {each["fact"]: each["value"] for each in facts if each.get("member") == "Brenna"}


def test_add_list_and_drop(adjudicate):
    assert adjudicate("party", "add", "Brenna", BRENNA, "--book", "srd52").returncode == 0
    shown = " ".join(adjudicate("ask", "Brenna shoots the ogre 30 feet away in the dark").stdout.split())
    assert "Assumed, of Brenna" in shown
    assert "darkvision" in shown.lower()
    assert "Sneak Attack" in shown
    [listed] = json.loads(adjudicate("party", "list", "--json").stdout)["party"]
    assert (listed["name"], listed["description"]) == ("Brenna", BRENNA)
    assert adjudicate("party", "drop", "brenna").returncode == 0
    assert json.loads(adjudicate("party", "list", "--json").stdout)["party"] == []


def test_her_darkvision_lets_her_see_a_foe_who_cannot_see_her(brenna):
    assert adjudicator.ask("Brenna shoots the commoner 30 feet away in the dark", table=brenna).verdict.startswith(
        "Adv"
    )
    assert adjudicator.ask("I shoot the commoner 30 feet away in the dark", table=brenna).verdict.startswith("Normal")


def test_she_brings_her_facts_to_whichever_side_she_is_on(brenna):
    assert of_brenna(brenna, "Brenna shoots the ogre")["weapon"] == "shortbow"
    assert "weapon" not in of_brenna(brenna, "the ogre attacks Brenna")
    assert of_brenna(brenna, "the goblin shoots the ogre") == {}


def test_what_the_line_says_comes_before_what_she_usually_does(brenna):
    assert "weapon" not in of_brenna(brenna, "Brenna stabs the ogre with a dagger")


@pytest.mark.parametrize("description", ["level 5 elf rogue, poisoned", "level 5 elf rouge", "a nice person"])
def test_a_condition_a_slip_or_nothing_of_the_game_is_refused(brenna, description):
    before = brenna.read_bytes()
    with pytest.raises(AdjudicatorError):
        party.add(brenna, "Tam", description)
    assert brenna.read_bytes() == before


def test_describing_someone_afresh_keeps_one_of_them_and_the_files_comments(brenna):
    brenna.write_text("# Tuesdays\n" + brenna.read_text())
    assert party.add(brenna, "Brenna", "level 6 elf rogue")[1] is True
    assert [each.description for each in party.listed(brenna)] == ["level 6 elf rogue"]
    assert brenna.read_text().startswith("# Tuesdays\n")


def test_members_who_are_added_at_once_are_all_kept(adjudicate, brenna):
    names = ["Ash", "Bo", "Cy", "Di"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: adjudicate("party", "add", name, "level 1 dwarf fighter"), names))
    assert sorted(each.name for each in party.listed(brenna)) == sorted(["Brenna", *names])


def test_a_description_that_no_longer_reads_is_warned_of(brenna):
    brenna.write_text(brenna.read_text().replace("rogue", "rouge"))
    assert "Brenna" in " ".join(adjudicator.ask("attack --melee", table=brenna).to_dict()["notes"])


def test_a_description_may_be_written_as_on_a_character_sheet(brenna):
    member, _ = party.add(brenna, "Lyra", "elf rogue 5, Dex 18, swings a rapier")
    assert {"5", "18"} <= {word for each in member.understood for word in each.split()}


def test_a_figure_of_her_species_is_not_given_as_hers(brenna):
    party.add(brenna, "Grok", "level 6 orc barbarian")
    assert "Speed: 30" not in adjudicator.ask("what is Grok's speed?", table=brenna).verdict


def test_a_name_whose_accent_was_saved_apart_is_the_same_name(brenna):
    brenna.write_text(brenna.read_text().replace("Brenna", "Zoe\u0308"), encoding="utf-8")
    facts = adjudicator.ask("Zo\u00eb shoots the ogre", table=brenna).to_dict()["facts"]
    assert any(each["value"] == "shortbow" for each in facts)
    party.drop(brenna, "Zo\u00eb")
    assert party.listed(brenna) == []


@pytest.mark.parametrize(
    ("description", "understood", "uncounted"),
    [
        ("elf rogue with 12 hit points", ["Elf", "Rogue"], ("12 hit points",)),
        ("half-elf bard, L6", ["Bard", "6"], ("half-elf",)),
        ("sixth-level fighter w/ two daggers and Polearm Master", ["6", "Fighter", "dagger"], ("Polearm Master",)),
        ("eldritch knight fighter, Sage background", ["Fighter"], ("eldritch knight", "Sage background")),
        ("Class: Ranger, Species: Orc, 8th", ["Ranger", "Orc", "8"], ()),
        ("elven cleric level ten", ["Elf", "Cleric", "10"], ()),
        ("a wolf", ["Wolf"], ()),
    ],
)
def test_what_the_book_lacks_is_left_out_whole_and_named(brenna, description, understood, uncounted):
    member, _ = party.add(brenna, "Tam", description)
    assert [each.split()[-1] for each in member.understood] == understood
    assert member.uncounted == uncounted


def test_an_answer_says_what_of_a_member_it_did_not_count(brenna):
    party.add(brenna, "Tam", "level 4 fighter, Sharpshooter, Sage background")
    answer = adjudicator.ask("Tam shoots the commoner 30 feet away behind half cover", table=brenna).to_dict()
    assert answer["reply"] == "partial"
    assert 'not counting "Sharpshooter"' in answer["verdict"]
    assert "Not counted, of Tam: Sage background." in answer["notes"]


def test_her_armor_class_counts_when_she_is_the_target(brenna):
    party.add(brenna, "Brenna", "level 5 fighter, AC 18")
    assert adjudicator.ask("the bandit stabs Brenna and rolls 17", table=brenna).results["hit"] is False
    assert "ac" not in of_brenna(brenna, "Brenna stabs him and rolls 17")
