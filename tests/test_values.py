"""Division, typed bonuses, ordered choices, items with a value, and values in sentences."""

import pytest
from duel import feature, ids

from adjudicator import AdjudicatorError, ask, load_book

GAME = """
title: Values
bonus_types: [morale, luck, dodge, natural armor]
questions:
  strike: {help: Strike., asks: I strike, results: [power, guard, degree]}
facts:
  distance: {type: number, name: the distance, unit: feet, default: 0}
  increment: {type: number, name: the range increment, default: 30}
  skill: {type: number, name: the skill, signed: true, min: -20}
  sun: {says: the sun is up}
  rain: {says: it is raining}
  wind: {says: it is windy, open: true}
  start:
    name: the start
    ordered: worst first
    default: fair
    choices: {poor: a poor start, fair: a fair start, good: a good start, grand: a grand start}
lists:
  conditions:
    flags: {attacker: attacker, target: target}
    says: "the {who} is {item}"
    items: {frightened: {max: 4}, prone: {}}
quantities:
  power: {type: number, name: power, signed: true}
  guard: {type: number, name: guard, signed: true}
  degree:
    name: the degree
    starts_as: start
    ordered: worst first
    choices: {poor: a poor end, fair: a fair end, good: a good end, grand: a grand end}
"""


@pytest.fixture
def game(duel):
    return lambda *clauses: duel(*clauses, declarations=GAME)


@pytest.mark.parametrize(
    ("step", "flags", "power"),
    [
        ("-2 to power for each full range increment in the distance", "--distance 89", -4),
        ("-2 to power for each full range increment in the distance", "--distance 90", -6),
        ("-2 to power for each full range increment in the distance", "--distance 90 --increment 0", None),
        ("-1 to power for each 10 feet in the distance, at most 3", "--distance 95", -3),
        ("power is the distance divided by the range increment, rounded up", "--distance 31", 2),
        ("power is the distance times 3 divided by 4, rounded down", "--distance 11", 8),
        ("power is a fifth of the skill, rounded down", "--skill 64", 12),
        ("power is a quarter of the skill, rounded up", "--skill 9", 3),
    ],
)
def test_a_number_can_be_divided_by_another(game, step, flags, power):
    assert game(f"rule / Then {step}")(f"strike {flags}")["results"]["power"] == power


def test_dividing_by_nothing_is_said_to_be_why_there_is_no_figure(game):
    answer = game("rule / Then power is the distance divided by the range increment, rounded up")(
        "strike --increment 0"
    )
    assert "Power cannot be worked out, because a number is divided by 0." in answer["verdict"]


def test_scaling_a_clause_that_adds_nothing_draws_a_warning(game):
    answer = game("base / Then power is 3", 'sun / Given the sun is up / Then "base" is doubled')("strike --sun")
    assert 'has no effect on "base"' in answer["notes"][0]


BY_TYPE = "types / Then of each type but dodge, only the best bonus and the worst penalty count"


@pytest.mark.parametrize(
    ("first", "second", "power"),
    [
        ("a +1 morale bonus to power", "a +2 morale bonus to power", 2),
        ("a +1 morale bonus to power", "a +2 luck bonus to power", 3),
        ("a +1 dodge bonus to power", "a +2 dodge bonus to power", 3),
        ("a +1 morale bonus to power", "a -2 morale penalty to power", -1),
        ("a -1 morale penalty to power", "power goes down by 3, as a morale penalty", -3),
        ("a +1 natural armor bonus to power", "+2 to power", 3),
        ("a +1 bonus to power", "a +2 bonus to power", 3),
    ],
)
def test_of_each_type_only_the_best_bonus_and_the_worst_penalty_count(game, first, second, power):
    assert game(f"one / Then {first}", f"two / Then {second}", BY_TYPE)("strike")["results"]["power"] == power


def test_a_bonus_loses_only_to_its_own_type_on_its_own_number_and_names_its_winner(game):
    both = "both / Then a +1 morale bonus to power / And a +1 luck bonus to guard"
    answer = game(both, "luck / Then a +2 luck bonus to power", "lost / Then a +1 luck bonus to power", BY_TYPE)(
        "strike"
    )
    assert (answer["results"]["power"], answer["results"]["guard"]) == (3, 1)
    assert [(line["id"], line["by"]) for line in answer["set_aside"]] == [("lost", "luck")]


def test_a_type_of_bonus_can_be_set_aside_as_a_group(game):
    touch = 'touch / Given the sun is up / Then "natural-armor-bonus" and "dodge-bonus" are set aside'
    ask = game("hide / Then a +3 natural armor bonus to guard", touch)
    assert [ask(query)["results"]["guard"] for query in ("strike", "strike --sun")] == [3, 0]


@pytest.mark.parametrize(
    ("flags", "degree"),
    [
        ("--sun", "good"),
        ("--sun --start grand", "grand"),
        ("--rain --start fair", "poor"),
        ("--sun --rain --start grand", "good"),
        ("--sun --start good --target prone", "fair"),
    ],
)
def test_steps_along_an_ordered_choice_add_up_and_stop_at_its_ends(game, flags, degree):
    ask = game(
        "sun / Given the sun is up / Then the degree is one step better",
        "rain / Given it is raining / Then the degree is 2 steps worse",
        "prone / Given the target is prone / Then the degree is at most a fair end",
    )
    assert ask(f"strike {flags}")["results"]["degree"] == degree


@pytest.mark.parametrize(
    ("condition", "holds_for"),
    [
        ("at least a good start", ["good", "grand"]),
        ("the start is at most a fair start", ["poor", "fair"]),
        ("the start is better than a good start", ["grand"]),
        ("it is not worse than a fair start", ["fair", "good", "grand"]),
    ],
)
def test_an_ordered_choice_can_be_compared(game, condition, holds_for):
    ask = game(f"rule / Given {condition} / Then power +1")
    starts = ["poor", "fair", "good", "grand"]
    assert [start for start in starts if ask(f"strike --start {start}")["results"]["power"]] == holds_for


FEAR = (
    "mine / Given the attacker is frightened / Then power goes down by the attacker's frightened value",
    "theirs / Given the target is frightened / Then guard goes down by the target's frightened value",
)


@pytest.mark.parametrize(
    "query",
    [
        "strike --attacker frightened=1 --target frightened=3,prone",
        "strike --attacker frightened-1 --target frightened 3,prone",
        "strike --attacker 'frightened 1' --target prone,frightened:3",
        "I strike, I am frightened 1 and the target is frightened 3",
    ],
)
def test_an_item_takes_a_value_on_either_side(game, query):
    results = game(*FEAR)(query)["results"]
    assert (results["power"], results["guard"]) == (-1, -3)


def test_an_item_with_its_value_left_out_makes_the_answer_branch(game):
    [fork] = game(*FEAR)("strike --target frightened")["depends_on"]
    assert [(each["flags"], each["results"]["guard"]) for each in fork["branches"]] == [
        (f"--target frightened={n}", -n) for n in (1, 2, 3, 4)
    ]


def test_a_value_out_of_range_is_refused(game):
    with pytest.raises(AdjudicatorError, match="at most 4"):
        game(*FEAR)("strike --target frightened=5")


def test_a_sentence_holds_values_or_else_the_words_for_them(game):
    ask = game("two / Then the verdict says: attacks at {skill} and {the skill minus 5}, after a {start} start")
    assert ask("strike --skill 3")["verdict"].endswith("Attacks at +3 and -2, after a fair start.")
    assert ask("strike")["verdict"].endswith("Attacks at the skill and the skill minus 5, after a fair start.")


def test_a_sentence_whose_value_hangs_on_an_open_fact_makes_the_answer_branch(duel):
    hidden = GAME.replace("results: [power, guard, degree]", "results: guard")
    ask = duel(
        "wind / Given it is windy / Then power +2", "say / Then the verdict says: at {power}", declarations=hidden
    )
    assert [each["verdict"][-6:] for each in ask("strike")["depends_on"][0]["branches"]] == ["At +2.", "At +0."]


def test_braces_that_name_nothing_stay_as_they_are_with_a_warning(game):
    answer = game("note / Then the verdict says: roll {the skil}")("strike")
    assert answer["verdict"].endswith("Roll {the skil}.")
    assert 'Did you mean "the skill"' in answer["notes"][0]


def test_a_clause_that_adds_nothing_is_not_listed(game):
    ask = game("far / Then power goes down by the distance", "sun / Then power +1")
    assert ids(ask("strike")["applied"]) == ["sun"]
    assert ids(ask("strike --distance 2")["applied"]) == ["far", "sun"]


@pytest.mark.parametrize(
    ("step", "fix"),
    [
        ("a +1 morael bonus to power", 'Did you mean "morale"'),
        ("a +1 sacred bonus to power", "bonus_types"),
        ("a -1 morale bonus to power", "A bonus adds"),
        ("power is the distance divided by the skill", "how it is rounded"),
        ("power is the distance divided by 0 rounded down", "above 0"),
        ("power is a fifth of the skill", "how a fifth is rounded"),
        ("power is (the skill plus 1) divided by 2, rounded up", "no brackets"),
        ("power is one step better", "ordered"),
    ],
)
def test_a_faulty_step_is_refused_with_its_fix(write_book, step, fix):
    with pytest.raises(AdjudicatorError, match=fix):
        load_book(write_book(GAME, rules=feature(f"rule / Then {step}")))


def test_prose_that_only_a_later_release_could_read_as_a_step_still_loads(write_book):
    text = feature("rule / The guard is 2d6. / Then power +1").replace("The guard", "Guard")
    assert load_book(write_book(GAME, rules=text)).clauses


TWICE = """
title: Twice
bonus_types: [morale]
questions:
  strike: {help: Strike., asks: I strike, results: power}
facts:
  cheer: {type: number, name: the cheer, says: "a cheer of {n}", default: 0, again: second-cheer}
  second-cheer: {type: number, name: the second cheer, default: 0, in_words: false}
lists:
  conditions:
    flags: {attacker: attacker}
    says: "the {who} is {item}"
    items: {winded: {max: 4, again: worn}, worn: {max: 4}}
quantities:
  power: {type: number, name: power, signed: true}
"""
CHEERS = """Feature: Cheers
  @clause:first
  Scenario: A cheer
    Then power goes up by the cheer, as a morale bonus
  @clause:second
  Scenario: Another cheer
    Then power goes up by the second cheer, as a morale bonus
  @clause:best
  Scenario: Only the louder counts
    Then of each type, only the best bonus counts
  @clause:breath
  Scenario: Short of breath
    Then power goes down by the attacker's winded value plus the attacker's worn value
"""


def twice(folder, declarations=TWICE):
    (folder / "book.yaml").write_text(declarations)
    (folder / "cheers.feature").write_text(CHEERS)
    return load_book(folder)


@pytest.mark.parametrize(
    ("line", "power"),
    [
        ("strike --cheer 1 --cheer 3", 3),
        ("I strike with a cheer of 3 and a cheer of 1", 3),
        ("strike --attacker winded=2 --attacker winded=2", -4),
    ],
)
def test_a_number_that_is_stated_again_goes_to_the_fact_that_it_names(tmp_path, line, power):
    assert ask(line, twice(tmp_path)).results["power"] == power


def test_a_number_stated_more_often_than_it_has_facts_for_is_refused(tmp_path):
    with pytest.raises(AdjudicatorError, match="cannot both be so"):
        ask("strike --cheer 1 --cheer 2 --cheer 3", twice(tmp_path))


def test_again_must_name_a_later_number(tmp_path):
    with pytest.raises(AdjudicatorError, match="declared after it"):
        twice(tmp_path, TWICE.replace("again: second-cheer", "again: cheer"))
