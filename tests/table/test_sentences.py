"""A ruling in one sentence: read whole as a clause, or kept as words and shown where it belongs."""

import json

import pytest

import adjudicator
from adjudicator import AdjudicatorError
from adjudicator.table.sentence import KEPT_AS_WORDS, add_sentence

MILLSTONE = "anyone shoved into the millstone takes 2d6"


@pytest.fixture
def table(tmp_path):
    return tmp_path / "table.yaml"


def answer(table, line):
    return adjudicator.ask(line, table=table).to_dict()


def test_the_command_records_a_sentence_under_an_id_of_its_own_and_says_that_it_is_words(adjudicate):
    done = adjudicate("ruling", "add", MILLSTONE, "--book", "srd52")
    assert done.returncode == 0
    assert KEPT_AS_WORDS in done.stdout
    [stored] = json.loads(adjudicate("ruling", "list", "--json").stdout)["rulings"]
    assert (stored["id"], stored["says"]) == ("shoved-millstone", MILLSTONE)
    assert MILLSTONE[1:] in " ".join(adjudicate("rule", "millstone").stdout.split())


def test_words_are_shown_when_they_come_up_and_beside_their_rule_and_nowhere_else(table):
    add_sentence(table, MILLSTONE, book="srd52")
    assert MILLSTONE[1:] in answer(table, "I shove the orc into the millstone")["verdict"]
    beside = answer(table, "shove --target-size medium")
    assert "millstone" not in beside["verdict"]
    assert [each["says"][1:-1] for each in beside["ruled_in_words"]] == [MILLSTONE[1:]]
    for line in ("attack --melee", "I attack a prone orc", "the orc takes 2d6 damage", "what does prone do"):
        assert "millstone" not in json.dumps(answer(table, line)), line


@pytest.mark.parametrize("line", ["What did we rule about the millstone?", "house rules", "what are our house rules"])
def test_asking_what_was_ruled_finds_it(table, line):
    add_sentence(table, MILLSTONE, book="srd52")
    assert MILLSTONE[1:] in answer(table, line)["verdict"]


def test_asking_about_what_was_never_ruled_says_so(table):
    add_sentence(table, MILLSTONE, book="srd52")
    assert answer(table, "what did we rule about the chandelier?")["verdict"].startswith("This table has no rulings on")


@pytest.mark.parametrize(
    ("book", "sentence", "changed", "key", "value", "unchanged"),
    [
        ("srd52", "higher ground gives +1 to hit", "I stab the orc from higher ground", "attack", 1, "attack --melee"),
        ("srd51", "flanking gives +2 to hit", "attack --melee --flanking", "attack", 2, "attack --melee"),
        (
            "srd52",
            "half cover gives +1 AC instead of +2",
            "attack --cover half --melee",
            "defence",
            1,
            "attack --melee",
        ),
        ("srd52", "dwarves get +2 on Con saves", "save --con --species dwarf", "modifier", 2, "save --con"),
        (
            "srd52",
            "maces and flails get +1 to hit unless the target is prone",
            "attack --weapon flail",
            "attack",
            1,
            "attack --weapon mace --target prone",
        ),
        ("spellchrome", "-1 to hit in heavy rain", "attack --melee --heavy-rain", "attack", -1, "attack --melee"),
        (
            "srd52",
            "+2 to hit against a restrained target",
            "attack --melee --target restrained",
            "attack",
            2,
            "attack --melee --attacker restrained",
        ),
    ],
)
def test_a_sentence_that_is_read_whole_becomes_a_clause(table, book, sentence, changed, key, value, unchanged):
    made = add_sentence(table, sentence, book=book)
    assert made.showing.before.verdict != made.showing.after.verdict
    assert answer(table, changed)["results"][key] == value
    assert answer(table, unchanged)["results"][key] == 0


def test_potions_become_a_bonus_action(table):
    turn = "can I drink a potion and attack in the same turn?"
    assert adjudicator.ask(turn, "srd51").allowed is False
    add_sentence(table, "potions are a bonus action", book="srd51")
    assert answer(table, turn)["allowed"] is True


def test_a_sentence_for_a_shipped_house_rule_adopts_it(table):
    add_sentence(table, "crits do max damage plus a roll", book="srd52")
    # A greatsword's 2d6 at their most are 12, and the modifier is 3.
    assert "2d6+15" in answer(table, "damage-roll --weapon greatsword --critical --ability-modifier 3")[
        "verdict"
    ].replace(" ", "")


@pytest.mark.parametrize(
    "sentence",
    [
        "higher ground gives +1 to hit unless it can fly",
        "halflings have advantage on Athletics",
        "guidance is a reaction",
        "donning a shield takes a bonus action",
        "plate armor grants resistance to slashing",
        "shields give +3 AC",
        "plate gives 20 AC",
        "higher ground gives +1 to hit once per round",
        "higher ground does not give +1 to hit",
        "monsters get +1 to hit",
        "the first attack of a fight gets +2 to hit",
        "higher ground gives +1 to hit and you can see for miles",
    ],
)
def test_a_sentence_is_never_half_read(table, sentence):
    made = add_sentence(table, sentence, book="srd52")
    assert (made.showing, made.notes[0]) == (None, KEPT_AS_WORDS)
    assert answer(table, "attack --melee")["results"]["attack"] == 0


def test_the_same_sentence_is_not_recorded_twice(table):
    add_sentence(table, MILLSTONE, book="spellchrome")
    before = table.read_bytes()
    with pytest.raises(AdjudicatorError, match="already ruled that"):
        add_sentence(table, MILLSTONE.capitalize() + ".")
    assert table.read_bytes() == before


def test_a_sentence_is_stored_as_it_was_typed(table):
    typed = 'Rule #1: a "nat 20" on [lore] earns: a cookie'
    add_sentence(table, typed, book="spellchrome")
    assert typed in answer(table, "house rules")["verdict"]


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        (
            "Teleportation magic doesn't work inside the city of Varn",
            "my attack doesn't hit, can I use a bonus action?",
        ),
        ("If you miss a session your character guards the cart", "what's a guard's AC?"),
        ("Trolls here are stopped from regenerating by salt", "how does the Regenerate spell work?"),
        ("Goblins in this world are terrified of geese", "a goblin takes 10 fire damage with resistance"),
        ("Speaking a demon's true name forces it to answer one question", "can I move, attack and move again?"),
    ],
)
def test_a_word_in_common_does_not_bring_a_ruling_up(table, sentence, line):
    add_sentence(table, sentence, book="srd51")
    assert sentence[1:] not in json.dumps(answer(table, line))


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("Everyone crits on a 19 or 20", "I rolled a 19 to hit, is that a crit?"),
        ("Flanking gives +2 to melee attack rolls instead of advantage", "I'm flanking the orc, what do I get?"),
    ],
)
def test_words_that_contradict_the_books_answer_are_in_its_first_line(table, sentence, line):
    add_sentence(table, sentence, book="srd51")
    assert sentence in answer(table, line)["verdict"]


@pytest.mark.parametrize(
    ("sentence", "line"),
    [
        ("Under the red moon, lycanthropes cannot change back", "I stab the werewolf under the red moon"),
        ("The ferryman takes only secrets as payment", "I offer the ferryman 20 gold"),
        ("The mule, Bishop, will not go underground", "they lead the mule into the mine"),
    ],
)
def test_two_plain_words_bring_it_up_and_so_does_one_where_the_book_has_no_verdict(table, sentence, line):
    add_sentence(table, sentence, book="srd52")
    assert sentence in json.dumps(answer(table, line))
