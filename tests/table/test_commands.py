"""`ruling add`, `adopt`, `list`, `drop` and `book`, and the functions behind them."""

import datetime
import json
import shlex
import shutil

import pytest

import adjudicator
from adjudicator import AdjudicatorError
from adjudicator.load.table_file import read_table
from adjudicator.table import settings
from adjudicator.table.rulings import add, adopt, drop, listed, offers


def ids(table):
    return [each.ruling.id for each in listed(table)]


def test_the_first_ruling_makes_the_file_and_its_folder(adjudicate, tmp_path):
    table = tmp_path / "new" / "campaign" / "table.yaml"
    steps = ["--given", "a prone defender within 15 feet", "--then", "AC -2", "--replaces", "prone.close"]
    done = adjudicate("ruling", "add", "prone-reach", *steps, "--why", "Polearms: #1", "--by", "Us", "--table", table)
    assert done.returncode == 0, done.stderr
    assert "Before" in done.stdout
    answer = adjudicator.ask("attack --melee --target prone --distance 15", table=table).to_dict()
    assert (answer["book"], answer["results"]["defence"]) == ("spellchrome", -2)
    ruling = answer["rulings"][0]
    assert (ruling["by"], ruling["why"]) == ("Us", "Polearms: #1")
    assert abs(datetime.date.fromisoformat(ruling["date"]) - datetime.date.today()).days <= 1
    assert adjudicate("test", "--table", table).returncode == 0


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ('x --given "it is raning" --then "AC +1"', 'Did you mean "raining"'),
        ('x --given "a melee attack" --given "a ranged attack" --then "AC +1"', "rule each other out"),
        ('x --replaces hedge --given "a melee attack and a ranged attack" --then "AC +1"', "rule each other out"),
        ('x --then "+1 to the climb" --for attack', "can never apply"),
        ('x --given "an omen" --then "the roll is plain"', "would make a conflict"),
        ("x --replaces edge.cancel", "would make a conflict"),
        ('x --given "the attack has Advantage" --then "the attack has Disadvantage"', "cycle"),
        ('x --given "an omen" --then "AC +1" --example "attack --rain"', "does not apply to"),
        ('x --then "AC +1" --example "attack --rian"', "--rain"),
        ('first --then "AC +1"', 'already has a ruling "first"'),
        ('"not an id" --then "AC +1"', "is not an id"),
        ("x", "does nothing"),
        ("x --replaces hedge --replaces smoke", "takes one clause"),
        ('x --replaces "" --then "AC +1"', "needs a clause"),
        ("x --settles wind=lots", "not a whole number"),
        ("x --fact mud", "FLAG=PHRASE"),
        ('x --then "AC +1" --book nowhere', "no book"),
    ],
)
def test_a_bad_ruling_is_refused_and_the_file_is_untouched(adjudicate, table, rule, flags, message):
    rule("id: first, given: it is raining, then: AC +1")
    before = table.read_bytes()
    done = adjudicate("ruling", "add", *shlex.split(flags), "--json")
    assert done.returncode == 2
    assert message in json.loads(done.stdout)["error"]
    assert not done.stderr.startswith(str(table))
    assert table.read_bytes() == before


def test_a_refused_first_ruling_makes_no_table(tmp_path):
    with pytest.raises(AdjudicatorError, match="Cannot read"):
        add(tmp_path / "table.yaml", "x", then=["nonsense"])
    assert not (tmp_path / "table.yaml").exists()


def test_a_conflict_is_cured_by_saying_which_wins(table, ask):
    add(table, "calm", given=["an omen"], then=["the roll is plain", '"ambush", "dazzled" and "uphill" are set aside'])
    assert ask("attack --omen --ambush")["results"]["edge"] == "plain"


def test_a_conflict_that_the_book_already_had_does_not_stop_a_ruling(table, revise):
    revise("Then Advantage and Disadvantage cancel out", "Then AC +0")
    add(table, "always", then=["+1 to hit"])
    add(table, "off", replaces="hedge")
    assert ids(table) == ["always", "off"]


def test_a_later_ruling_may_change_the_total_of_an_earlier_ones_example(table, adjudicate):
    add(table, "a", given=["an omen"], then=["+1 to hit"])
    assert add(table, "b", given=["an omen"], then=["+2 to hit"]).notes == ()
    assert add(table, "c", replaces="a").notes == ()
    assert adjudicate("test").returncode == 0


def test_a_ruling_that_spoils_an_earlier_example_says_so(table, rule):
    rule("id: a, given: an omen, then: +1 to hit, examples: {ask: attack --omen, expect: {attack: 1}}")
    (note,) = add(table, "b", given=["an omen"], then=["+2 to hit"]).notes
    assert "expected attack 1, but it is 3" in note


def test_the_gms_own_example_is_shown_and_kept(table):
    made = add(table, "a", given=["an omen"], then=["+1 to hit"], example="attack --rain --omen")
    assert (made.showing.before.results["attack"], made.showing.after.results["attack"]) == (-1, 0)
    assert [each.ask for each in listed(table)[0].ruling.examples] == ["attack --rain --omen"]


def test_a_ruling_that_changes_no_verdict_is_kept_and_tied_to_a_question(table, ask):
    made = add(table, "a", given=["an omen"], then=["note: Mind the crows."])
    assert not made.showing.changed
    assert made.rulings[0].ruling.questions == ["attack"]
    assert [line["id"] for line in ask("attack --omen")["applied"]] == ["a"]


def test_a_fact_may_be_declared_first_and_is_kept_while_a_ruling_uses_it(table, ask):
    assert add(table, "mud", facts=[("mud", "it is muddy")]).showing is None
    add(table, "slip", given=["it is muddy"], then=["-1 to hit"])
    with pytest.raises(AdjudicatorError, match='"slip" would stop working'):
        drop(table, "mud")
    assert ask("attack --mud")["results"]["attack"] == -1
    drop(table, "mud", "slip")
    assert ids(table) == []


def test_a_ruling_is_kept_while_another_takes_its_place(table):
    add(table, "a", given=["an omen"], then=["+1 to hit"])
    add(table, "b", replaces="a", then=["+2 to hit"])
    with pytest.raises(AdjudicatorError, match='"b" would stop working'):
        drop(table, "a")


def test_adopting_copies_the_rulings_with_fingerprints_and_without_totals(table, skirmish, ask):
    adopt(table, "Foul-Weather", by="Us")
    (skirmish / "rulings" / "foul-weather.yaml").unlink()
    assert ask("attack --rain --hail")["results"]["attack"] == -5
    rain, hail = (each.ruling for each in listed(table))
    assert (rain.title, hail.title, hail.why) == ("Foul weather", "Hail stings", "Storms should be worth waiting out.")
    assert (rain.adopted, rain.by, len(rain.based_on)) == ("foul-weather", "Us", 8)
    assert [(each.ask, each.expect) for each in rain.examples] == [("attack --rain", {})]


def test_the_command_that_an_answer_gives_adopts_the_other_reading(adjudicate, table, ask):
    (reading,) = ask("attack --hedge --smoke")["readings"]
    assert adjudicate(*shlex.split(reading["adopt"])[1:]).returncode == 0
    answer = ask("attack --hedge --smoke")
    assert (answer["results"]["defence"], answer["readings"]) == (6, [])


@pytest.mark.parametrize("name", ["foul-weather", "hail"])
def test_an_adopted_set_is_dropped_whole(table, name):
    adopt(table, "foul-weather")
    add(table, "own", then=["AC +1"])
    assert [each.ruling.id for each in drop(table, name)] == ["heavy-rain", "hail"]
    assert ids(table) == ["own"]


def test_adopting_twice_or_what_is_not_there_is_refused(table):
    adopt(table, "foul-weather")
    with pytest.raises(AdjudicatorError, match="already adopted"):
        adopt(table, "foul-weather")
    with pytest.raises(AdjudicatorError, match='Did you mean "shelter-adds-up"'):
        adopt(table, "shelter-adds")


def test_adopt_with_no_name_lists_the_choices(adjudicate, table):
    adopt(table, "foul-weather")
    found = json.loads(adjudicate("ruling", "adopt", "--json").stdout)["offers"]
    assert [(each["id"], each["adopted"]) for each in found] == [("foul-weather", True), ("shelter-adds-up", False)]
    assert "Foul weather (adopted)" in adjudicate("ruling", "adopt").stdout


def test_a_book_adopts_what_it_inherits(table, write_book):
    sequel = str(write_book("title: Sequel\nextends: ../skirmish\n", "sequel"))
    assert "foul-weather" in [offer.id for offer, _ in offers(table, sequel)[1]]
    adopt(table, "foul-weather", book=sequel)
    assert adjudicator.ask("attack --rain", book=sequel, table=table).results["attack"] == -2
    assert adjudicator.ask("attack --rain", table=table).results["attack"] == -1


def test_one_id_may_serve_two_books(adjudicate, table, ask):
    add(table, "edge", then=["+1 to hit"])
    add(table, "edge", then=["+2 to hit"], book="spellchrome")
    assert [each.book for each in listed(table, "SPELLCHROME")] == ["spellchrome"]
    dropped = json.loads(adjudicate("ruling", "drop", "edge", "--json").stdout)["dropped"]
    assert [each["book"] for each in dropped] == ["./skirmish"]
    assert ask("attack")["results"]["attack"] == 0
    assert adjudicator.ask("attack", book="spellchrome", table=table).results["attack"] == 2
    with pytest.raises(AdjudicatorError, match="is a ruling for spellchrome"):
        drop(table, "edge", book=str(table.with_name("skirmish")))


def test_dropping_what_is_not_there_drops_nothing(table):
    add(table, "thorns", then=["AC +1"])
    with pytest.raises(AdjudicatorError, match='Did you mean "thorns"'):
        drop(table, "thorns", "thorn")
    assert ids(table) == ["thorns"]
    with pytest.raises(AdjudicatorError, match="does not exist"):
        drop(table.parent / "none" / "table.yaml", "thorns")
    assert not (table.parent / "none").exists()


@pytest.mark.parametrize("name", ["table.yaml", "far/table.yaml"])
def test_a_books_folder_is_found_again_from_any_working_directory(tmp_path, skirmish, monkeypatch, name):
    monkeypatch.chdir(skirmish)
    add(tmp_path / name, "thorns", replaces="hedge", then=["AC +5"], book=".")
    monkeypatch.chdir(skirmish / "rulings")
    assert adjudicator.ask("attack --hedge", table=tmp_path / name).results["defence"] == 5


def test_a_table_and_the_book_beside_it_can_move_together(tmp_path, skirmish, tmp_path_factory):
    add(tmp_path / "table.yaml", "thorns", replaces="hedge", then=["AC +5"], book=str(skirmish))
    moved = tmp_path_factory.mktemp("moved")
    for path in (skirmish, tmp_path / "table.yaml"):
        shutil.move(path, moved)
    assert adjudicator.ask("attack --hedge", table=moved / "table.yaml").results["defence"] == 5


def test_a_table_kept_inside_its_book_may_call_it_dot(skirmish):
    (table := skirmish / "table.yaml").write_text("format: 1\nbook: .\nrulings: [{id: a, then: AC +1}]\n")
    assert adjudicator.ask("attack", table=table).results["defence"] == 1


def test_changing_the_default_book_leaves_each_ruling_with_its_own(adjudicate, table, skirmish, rule, ask):
    rule("id: a, then: +3 to hit")
    assert adjudicate("ruling", "book", "spellchrome").returncode == 0
    assert json.loads(adjudicate("ruling", "book", "--json").stdout)["book"] == "spellchrome"
    assert (ask("attack")["book"], ask("attack")["results"]["attack"]) == ("spellchrome", 0)
    assert adjudicator.ask("attack", book=skirmish, table=table).results["attack"] == 3
    assert adjudicate("ruling", "book", "nowhere").returncode == 2


def test_chat_settings_are_set_and_taken_away(tmp_path):
    table = tmp_path / "table.yaml"
    settings.set_gm_role(table, "“Referee”")
    settings.set_channel(table, "0012", "Spellchrome")
    settings.set_channel(table, "34", "spellchrome")
    settings.set_channel(table, "34", None)
    assert read_table(table).shape.chat.model_dump() == {"gm_role": "“Referee”", "channels": {"0012": "spellchrome"}}
    settings.set_gm_role(table, None)
    assert read_table(table).shape.chat.gm_role == ""


def test_a_gms_words_cannot_drive_the_terminal(adjudicate, table):
    added = adjudicate("ruling", "add", "a", "--then", "AC +1", "--why", "[red]\x1b[2J", "--by", "\x1b[1m")
    for done in (added, adjudicate("ruling", "list"), adjudicate("ruling", "drop", "a")):
        assert "[red]" in done.stdout
        assert "\x1b" not in done.stdout
