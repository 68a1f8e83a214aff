"""Things: rows of a table whose names state figures."""

from functools import cache

import pytest
from duel import feature, ids
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.check.search import values_of
from adjudicator.decide.answer import decide
from adjudicator.decide.plan import plan_for
from adjudicator.model.figures import thing_named, with_figures
from adjudicator.model.situation import Situation

HUNT = """
title: Hunt
questions:
  attack: {help: Attack., asks: I attack, results: [power, guard]}
  hide: {help: Hide., asks: I hide, allowed: You hide}
facts:
  weapon: {type: choice, name: the weapon, side: attacker, says: "the weapon is a {item}"}
  beast: {type: choice, name: the attacker's kind, side: attacker, says: "the {who} is a {item}"}
  target-beast: {type: choice, name: the target's kind, side: target, says: "the {who} is a {item}"}
  heft: {type: number, name: the heft, default: 0, max: 9}
  limit: {type: number, name: the limit}
  long: {says: the weapon is long}
  fists: {says: bare fists, implies: the weapon is not long}
lists:
  traits:
    flags: {trait: attacker, target-trait: target}
    says: "the {who} has {item}"
    items: {claws: {}}
quantities:
  power: {type: number, name: power, signed: true}
  guard: {type: number, name: guard, signed: true}
impossible:
  - {when: the heft is more than the limit, because: it is too heavy.}
"""

THINGS = """\
Feature: Things
  Source: Gear

  @things:weapon
  Scenario Outline: Weapons
    Source: Gear > Weapons
    Then the heft is <heft>
    And the weapon is <length>

    Examples:
      | weapon    | heft | length | cost | kind of | also called |
      | ice axe   | 2    | long   | 5    | axe     | pick        |
      | hatchet   | 2    |        | 1    | axe     |             |
      | long pole | 1    | long   | 2    |         |             |

  @things:beast,target-beast
  Scenario Outline: Beasts
    Then the {who} has <traits>

    Examples:
      | beast | traits          |
      | bear  | Thick Fur       |
      | skunk | claws and Stink |

  @things:traits
  Scenario: Thick Fur
    It comes with claws.
    Then the {who} has claws

  @things:traits @told @for:attack
  Scenario: Stink
    Also called: reek

    Whoever comes close may retch.

  Rule: Blows

    @clause:heft
    Scenario: Heft adds power
      Then power goes up by the heft

    @clause:long
    Scenario: A long weapon keeps foes off
      Given the weapon is long
      Then guard -1

    @clause:claws
    Scenario: Claws rake
      Given the attacker has claws
      Then power +3

    @clause:fur
    Scenario: Fur protects
      Given the target has Thick Fur
      Then guard +2
"""


@pytest.fixture
def hunt(write_book):
    book = load_book(write_book(HUNT, things=THINGS))
    return lambda query: ask(query, book).to_dict()


@pytest.mark.parametrize("query", ["attack --weapon ice-axe", "attack --weapon pick", "I attack with my ice axe"])
def test_one_row_gives_a_flag_other_names_and_plain_words(hunt, query):
    assert hunt(query)["results"] == {"power": 2, "guard": -1}


def test_a_figure_is_shown_as_assumed_and_cited_to_its_row(hunt):
    [heft] = [fact for fact in hunt("attack --weapon hatchet")["facts"] if fact["fact"] == "heft"]
    assert (heft["how"], heft["thing"]["name"], heft["thing"]["source"]) == ("assumed", "Hatchet", "Gear > Weapons")
    assert "| hatchet" in THINGS.split("\n")[heft["thing"]["line"] - 1]


def test_a_row_is_an_entry_with_all_its_columns(hunt):
    answer = hunt("what is a pick")
    assert (answer["verdict"], answer["rules"][0]["text"]) == ("Ice axe", "- Heft: 2.\n- Length: long.\n- Cost: 5.")


@pytest.mark.parametrize(
    ("flags", "results"),
    [("--heft 5", (5, -1)), ("--not-long", (2, 0)), ("--fists", (2, 0)), ("--limit 1", (0, -1))],
)
def test_whatever_is_stated_overrides_a_figure_without_complaint(hunt, flags, results):
    assert tuple(hunt(f"attack --weapon ice-axe {flags}")["results"].values()) == results


def test_a_thing_brings_others_to_its_own_side(hunt):
    assert hunt("attack --beast bear")["results"] == {"power": 3, "guard": 0}
    assert hunt("attack --target-beast bear")["results"] == {"power": 0, "guard": 2}
    assert hunt("attack --beast bear --trait not-claws")["results"] == {"power": 0, "guard": 0}


def test_a_vague_name_brings_what_its_kinds_share_and_branches_on_the_rest(hunt):
    answer = hunt("attack --weapon axe")
    assert (answer["results"], ids(answer["applied"])) == ({"power": 2, "guard": None}, ["heft"])
    [fork] = answer["depends_on"]
    assert [(each["label"], each["results"]["guard"]) for each in fork["branches"]] == [("ice axe", -1), ("hatchet", 0)]
    assert hunt("attack --weapon axe --long")["depends_on"] == []
    for flags in ("--weapon axe --weapon hatchet", "--weapon hatchet --weapon axe"):
        assert hunt(f"attack {flags}")["results"] == {"power": 2, "guard": 0}


@pytest.mark.parametrize("flags", ["--trait reek", "--target-beast skunk"])
def test_a_thing_that_is_only_told_gives_a_partial_reply_with_its_entry_where_it_could_matter(hunt, flags):
    answer = hunt(f"attack {flags}")
    assert answer["reply"] == "partial"
    assert 'not counting "Stink"' in answer["verdict"]
    assert [(each["name"], each["text"]) for each in answer["rules"]] == [("Stink", "Whoever comes close may retch.")]
    assert hunt(f"hide {flags}")["reply"] == "verdict"


def test_a_thing_that_nothing_counts_is_never_passed_over_in_silence(write_book):
    book = load_book(write_book(HUNT, things=THINGS.replace("@told @for:attack", "")))
    assert ask("attack --trait stink", book).to_dict()["reply"] == "partial"


def test_a_thing_that_is_counted_on_one_side_is_not_called_only_described_on_the_other(write_book):
    things = THINGS.replace("    Then the {who} has claws\n", "")
    assert ask("attack --beast bear", load_book(write_book(HUNT, things=things))).to_dict()["reply"] == "verdict"


@pytest.mark.parametrize(
    ("words", "results"),
    [("I attack the bear", (0, 2)), ("the bear attacks me", (3, 0)), ("a bear attacks a bear with a pick", (5, 1))],
)
def test_a_creature_takes_the_side_that_the_sentence_gives_it(hunt, words, results):
    assert tuple(hunt(words)["results"].values()) == results


def test_a_number_that_is_missing_points_to_the_thing_that_would_give_it(write_book):
    declared = HUNT.replace("name: the heft, default: 0,", "name: the heft,")
    notes = ask("attack", load_book(write_book(declared, things=THINGS))).to_dict()["notes"]
    assert notes == ["Give --weapon, or --heft, to learn power."]


@pytest.mark.parametrize(
    ("written", "typed"), [("| axe     | pick        |", "| axe     | pick"), ("@things:beast,", "@things:beasts,")]
)
def test_a_fault_that_loses_names_is_not_buried_under_the_steps_that_use_them(write_book, written, typed):
    uses = feature("both / Given the weapon is an ice axe and the attacker is a bear / Then power +1")
    with pytest.raises(AdjudicatorError) as refusal:
        load_book(write_book(HUNT, a=uses, things=THINGS.replace(written, typed)))
    assert all("things.feature:" in line for line in str(refusal.value).split("\n"))


REVISED = """\
Feature: Changes
  @things:weapon
  Scenario Outline: Weapons
    Examples:
      | weapon  | heft | length |
      | ice axe | 4    |        |
      | hatchet |      | long   |
      | maul    | 6    |        |
"""


def test_a_later_book_changes_a_cell_adds_a_row_and_removes_one(write_book):
    write_book(HUNT, "base", things=THINGS)
    book = load_book(write_book("extends: ../base\nremove: weapon.long-pole", changes=REVISED))
    found = [tuple(ask(f"attack --weapon {name}", book).results.values()) for name in ("pick", "hatchet", "maul")]
    assert found == [(4, -1), (2, -1), (6, 0)]
    with pytest.raises(AdjudicatorError, match="no value"):
        ask("attack --weapon long-pole", book)


def test_a_dash_clears_an_inherited_cell(write_book):
    write_book(HUNT, "base", things=THINGS)
    book = load_book(write_book("extends: ../base", changes=REVISED.replace("| 4    |   ", "| 4    | - ")))
    assert ask("attack --weapon pick", book).results == {"power": 4, "guard": 0}


@pytest.mark.slow
def test_a_book_with_a_weapon_fact_of_its_own_keeps_its_meaning_over_a_shipped_one(write_book):
    own = "extends: srd51\nfacts:\n  weapon: {default: other, choices: {other: another arm, glaive: a glaive}}"
    rule = "Feature: Own\n  @clause:own\n  Scenario: Own\n    Given a glaive\n    Then +1 to hit\n"
    answer = ask("attack --melee --weapon glaive --size small", load_book(write_book(own, rule=rule)))
    assert (answer.results["attack"], answer.results["roll"]) == (1, "normal")


TABLE = """\
format: 1
book: srd52
rulings:
  - id: arms
    by: Mira
    things:
      weapon:
        katana: {kind: melee, damage: 1d10, properties: finesse, reach: 5, also called: daito}
        whip: {reach: 15}
"""


def test_a_table_adds_a_thing_and_changes_a_cell(adjudicate, tmp_path):
    (tmp_path / "table.yaml").write_text(TABLE, encoding="utf-8")
    assert adjudicate("ask", "how much damage does my daito do").stdout.startswith("1d10 damage.")
    assert adjudicate("attack", "--weapon", "whip", "--distance", "15").stdout.startswith("Normal roll.")
    assert adjudicate("attack", "--weapon", "whip", "--distance", "15", "--as-written").stdout.startswith("Not allowed")
    assert "Table ruling by Mira" in adjudicate("rule", "katana").stdout

    (tmp_path / "table.yaml").write_text(TABLE.replace("damage:", "damgae:"), encoding="utf-8")
    assert 'has no column "damgae". Did you mean "damage"' in adjudicate("attack", "--melee").stderr


@pytest.mark.parametrize(
    ("written", "typed", "fix"),
    [
        ("@things:weapon", "@things:wepon", 'Did you mean "weapon"'),
        ("@things:weapon", "@thing:weapon", "Did you mean @things"),
        ("@things:weapon", "@things:heft", "a choice with {item}"),
        ("| hatchet   | 2 ", "| ice axe   | 2 ", "Give it one row"),
        ("| hatchet   | 2 ", "|           | 2 ", "Give this thing a name"),
        ("| hatchet   | 2 ", "| hatchet   | 12", "from 0 to 9"),
        ("| 1    | axe     |      ", "| 1    | axe     | pick ", 'already names "ice axe"'),
        ("| hatchet   | 2 ", "| axe       | 2 ", "also under"),
        ("| 1    | long ", "| 1    | lnog ", 'long pole: Cannot read "the weapon is lnog"'),
        ("is <heft>", "is <hfet>", 'Did you mean "heft"'),
        ("Then the heft is <heft>", "Then power is <heft>", "cannot be stated"),
        ("Then the heft is <heft>", "When I attack", "no When step"),
    ],
)
def test_a_faulty_table_of_things_is_refused_with_its_line_and_fix(write_book, written, typed, fix):
    with pytest.raises(AdjudicatorError) as refusal:
        load_book(write_book(HUNT, things=THINGS.replace(written, typed)))
    assert any("things.feature:" in line and fix in line for line in str(refusal.value).split("\n")), refusal.value


book_of = cache(load_book)


def gist(book, question, facts):
    answer = decide(book, Situation(question, facts))
    forks = [(fork.fact, [(each.label, each.verdict) for each in fork.branches]) for fork in answer.forks]
    return answer.verdict, answer.results, [(line.clause.id, line.status) for line in answer.lines], forks


@pytest.mark.parametrize("name", ["srd51", "srd52"])
@settings(max_examples=400)
@given(data=st.data())
def test_a_named_thing_answers_as_its_figures_stated_one_by_one_do_whatever_else_is_said(name, data):
    book = book_of(name)
    holder = data.draw(st.sampled_from(["weapon", "weapon", "weapon", "armor", "species"]))
    thing = data.draw(st.sampled_from(sorted(book.things[holder])))
    assume(not thing_named(book, holder, thing).kinds)
    question = data.draw(st.sampled_from([each for each in book.questions if holder in plan_for(book, each).bearing]))
    bearing = sorted(each for each in plan_for(book, question).bearing - book.things.keys() if book.facts[each].askable)
    others = data.draw(st.lists(st.sampled_from(bearing), max_size=5, unique=True))
    said = {each: data.draw(st.sampled_from(values_of(book, question, each))) for each in others}

    figures = with_figures(book, {**said, holder: thing})
    del figures[holder]
    try:
        one_by_one = gist(book, question, figures)
    except AdjudicatorError:
        assume(False)  # a figure gives way to what it cannot stand beside, and a stated fact does not
    assume(not (holder == "weapon" and (said.get("spell") or said.get("unarmed"))))
    assert gist(book, question, {**said, holder: thing}) == one_by_one


@pytest.mark.parametrize(
    ("words", "results"),
    [
        ("a halfling rogue swings a greatsword, sneak attack", {"roll": "disadvantage", "sneak_attack": False}),
        ("a rogue with advantage stabs with a spear underwater", {"roll": "advantage", "sneak_attack": False}),
    ],
)
def test_a_weapon_keeps_its_properties_whatever_else_is_mentioned(words, results):
    assert results.items() <= ask(words, book_of("srd51")).results.items()


def test_prose_may_stand_apart_from_the_row_that_it_tells_of(write_book):
    prose = "Feature: Notes\n  @things:weapon\n  Scenario: Hatchet\n    It is made for firewood.\n"
    [entry] = ask("what is a hatchet", load_book(write_book(HUNT, a=prose, things=THINGS))).to_dict()["rules"]
    assert (entry["text"], entry["source"]) == ("It is made for firewood.\n\n- Heft: 2.\n- Cost: 1.", "Gear > Weapons")


def with_words(write_book, words):
    folder = write_book(HUNT, things=THINGS)
    (folder / "words.yaml").write_text(words, encoding="utf-8")
    return load_book(folder)


def test_a_set_of_names_is_drawn_from_a_table(write_book):
    names = "names:\n  HEAVY: {things: weapon, where: {heft: 2}, but: hatchet}\n"
    book = with_words(write_book, names + "entries:\n  - {words: under HEAVY, means: --heft 9}")
    assert [
        ask(f"I attack under a {name}", book).results.get("power") == 9 for name in ("pick", "hatchet", "long pole")
    ] == [True, False, False]


@pytest.mark.parametrize(
    ("words", "fix"),
    [
        ("names: {HEAVY: {things: weapons}}", 'Did you mean "weapon"'),
        ("names: {HEAVY: {things: weapon, where: {hefty: 2}}}", 'Did you mean "heft"'),
    ],
)
def test_words_for_a_table_or_a_column_that_is_not_there_are_refused(write_book, words, fix):
    with pytest.raises(AdjudicatorError, match=fix):
        with_words(write_book, words)


def test_any_column_can_be_asked_for_by_its_name(hunt):
    answer = hunt("what is the cost of a pick?")
    assert (answer["reply"], answer["verdict"], answer["rules"][0]["name"]) == (
        "verdict",
        "Ice axe. Cost: 5.",
        "Ice axe",
    )
