"""Dice as values, and the odds that come of them. Each chance is held against a count of every way they can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from duel import DUEL, feature

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.check.search import witness

DICE = """
title: Dice
questions:
  roll: {help: Roll., asks: I roll, results: [result, verdict]}
facts:
  stat: {type: number, name: the stat, min: -5, default: 0}
  size: {type: number, name: the size, default: 3}
  fallen: {type: number, name: the height, unit: feet, says: "{n} feet fallen", default: 0}
  mine: {type: number, name: my roll, dice: true}
  yours: {type: number, name: your roll, dice: true}
  lucky: {says: I am lucky, open: true}
  crit: {says: a critical hit}
quantities:
  result: {type: number, name: the result}
  verdict:
    name: the upshot
    default: unsettled
    ordered: best first
    choices: {win: a win, tie: a tie, loss: a loss}
"""


@pytest.fixture
def rolling(duel):
    return lambda *clauses: duel(*clauses, declarations=DICE)


def counted(sides, outcome):
    ways = Counter(outcome(*faces) for faces in product(*(range(1, n + 1) for n in sides)))
    return {value: Fraction(n, ways.total()) for value, n in ways.items()}


def spread(answer, result):
    [found] = [each for each in answer["spreads"] if each["result"] == result]
    return {each["value"]: Fraction(each["exact"]) for each in found["values"]}


@pytest.mark.parametrize(
    ("amount", "sides", "outcome"),
    [
        ("2d6 plus the stat", [6, 6], lambda a, b: a + b + 2),
        ("1d8 + 1d4 - 1", [8, 4], lambda a, b: a + b - 1),
        ("d20 minus 1d4", [20, 4], lambda a, b: a - b),
        ("the size d4", [4] * 3, lambda *dice: sum(dice)),
        ("the highest of the size d6", [6] * 3, lambda *dice: max(dice)),
        ("the lowest of 2d20", [20, 20], min),
        ("the higher of 2d8", [8, 8], max),
        ("the higher of 1d4 and 1d6", [4, 6], max),
        ("the highest 3 of 4d6", [6] * 4, lambda *dice: sum(dice) - min(dice)),
        ("the lowest 2 of 3d4", [4] * 3, lambda *dice: sum(dice) - max(dice)),
        ("the number of 4d10 that show at least 8", [10] * 4, lambda *dice: sum(die >= 8 for die in dice)),
        ("twice 1d6", [6], lambda a: 2 * a),
        ("1d4 times 1d4", [4, 4], lambda a, b: a * b),
        ("half 3d4 rounded up", [4] * 3, lambda *dice: (sum(dice) + 1) // 2),
        ("a third of 2d6, rounded down", [6, 6], lambda a, b: (a + b) // 3),
        ("1d6 minus 3, at least 0", [6], lambda a: max(a - 3, 0)),
        ("2d6, at most 9", [6, 6], lambda a, b: min(a + b, 9)),
        ("1d4 for each 10 feet fallen", [4] * 4, lambda *dice: sum(dice)),
        ("1d4 for each 10 feet in the height, at most 3d4", [4] * 3, lambda *dice: sum(dice)),
    ],
)
def test_each_way_of_writing_dice_has_the_odds_that_counting_gives(rolling, amount, sides, outcome):
    answer = rolling(f"roll / Then the result is {amount}")("roll --stat 2 --fallen 45 --odds")
    expected = counted(sides, outcome)
    assert spread(answer, "result") == expected
    average = sum(value * share for value, share in expected.items())
    assert answer["dice"]["result"]["average"] == pytest.approx(float(average), abs=1e-4)
    assert answer["results"]["result"] is None


CONTEST = (
    "win / Given my roll is more than your roll / Then a win",
    "tie / Given my roll is equal to your roll / Then a tie",
    "loss / Given my roll is less than your roll / Then a loss",
)


def upshot(mine, yours):
    return "win" if mine > yours else "tie" if mine == yours else "loss"


@pytest.mark.parametrize(
    ("mine", "yours", "sides", "outcome"),
    [
        ("1d6", "1d6", [6, 6], upshot),
        ("2d4+1", "1d10", [4, 4, 10], lambda a, b, c: upshot(a + b + 1, c)),
        ("1d8", "5", [8], lambda a: upshot(a, 5)),
    ],
)
def test_a_result_that_turns_on_dice_gets_the_chance_of_each_value(rolling, mine, yours, sides, outcome):
    assert spread(rolling(*CONTEST)(f"roll --mine {mine} --yours {yours}"), "verdict") == counted(sides, outcome)


def test_every_clause_that_reads_a_roll_sees_the_same_total(rolling):
    answer = rolling("square / Then the result is my roll times my roll minus my roll")("roll --mine 1d4")
    assert spread(answer, "result") == counted([4], lambda a: a * a - a)
    assert answer["dice"]["result"]["average"] == 5


def test_a_step_along_the_ladder_is_in_the_odds(rolling):
    ask_it = rolling(*CONTEST, "ace / Given my roll is 6 / Then the upshot is one step better")

    def outcome(mine, yours):
        return {"loss": "tie", "tie": "win", "win": "win"}[upshot(mine, yours)] if mine == 6 else upshot(mine, yours)

    assert spread(ask_it("roll --mine 1d6 --yours 1d8"), "verdict") == counted([6, 8], outcome)


def test_a_result_that_no_roll_can_change_is_simply_given(rolling):
    answer = rolling(*CONTEST)("roll --mine 1d4+6 --yours 1d6")
    assert (answer["results"]["verdict"], answer["spreads"]) == ("win", [])


def test_rolls_that_no_clause_covers_are_said_to_be_unsettled(rolling):
    answer = rolling(CONTEST[0], CONTEST[2])("roll --mine 1d4 --yours 1d4")
    assert spread(answer, "verdict") == {"win": Fraction(3, 8), "loss": Fraction(3, 8), None: Fraction(1, 4)}
    assert "25% not settled" in answer["verdict"]


def test_an_open_fact_that_changes_only_the_odds_makes_the_answer_branch(rolling):
    answer = rolling(*CONTEST, "luck / Given I am lucky / Then my roll +1")("roll --mine 1d4 --yours 1d4")
    lucky, unlucky = answer["depends_on"][0]["branches"]
    assert spread(lucky, "verdict") == counted([4, 4], lambda a, b: upshot(a + 1, b))
    assert spread(unlucky, "verdict") == counted([4, 4], upshot)
    assert answer["spreads"] == []


def test_a_stated_roll_stands_in_for_the_dice_that_a_clause_calls_for(rolling):
    ask_it = rolling(*CONTEST, "mine / Then my roll is 2d6 plus the stat")
    assert ask_it("roll --mine 9 --yours 8 --stat -5")["results"]["verdict"] == "win"


@pytest.mark.parametrize(
    ("scaling", "dice"),
    [
        ('"sword" is doubled', "4 + 2d8"),
        ('"sword" is tripled', "6 + 3d8"),
        ('"sword" is multiplied by the size plus 1', "8 + 4d8"),
        ("the dice of the result are doubled", "2 + 2d8"),
    ],
)
def test_scaling_a_clause_rolls_its_dice_again(rolling, scaling, dice):
    ask_it = rolling(
        "sword / Then the result +2 / And the result +1d8", f"crit / Given a critical hit / Then {scaling}"
    )
    assert ask_it("roll")["dice"]["result"]["dice"] == "2 + 1d8"
    assert ask_it("roll --crit")["dice"]["result"]["dice"] == dice


def test_the_best_of_two_bonuses_is_known_only_if_no_roll_could_change_it(rolling):
    best = 'best / Then only the best of "die" and "flat" counts'
    ask_it = rolling("die / Then the result +1d4", "flat / Then the result goes up by the size", best)
    assert ask_it("roll --size 4")["results"]["result"] == 4
    assert ask_it("roll --size 1")["dice"]["result"]["dice"] == "1d4"
    assert (ask_it("roll --size 2")["results"]["result"], ask_it("roll --size 2")["dice"]) == (None, {})


def test_dice_too_many_to_count_are_still_given_with_their_average(rolling):
    answer = rolling(*CONTEST, "roll / Then the result is my roll")("roll --mine 900d100 --yours 45000 --odds")
    assert answer["dice"]["result"] == {"dice": "900d100", "average": 45450}
    assert answer["spreads"] == []
    assert "leaves out the odds" in answer["notes"][-1]


@pytest.mark.parametrize("typed", ["2d6+3", "2D6 + 3", "'2d6 +3'", "2d6+4-1", "d6+d6+3"])
def test_dice_are_read_however_they_are_typed(rolling, typed):
    assert rolling(*CONTEST)(f"roll --mine {typed} --yours 1")["query"] == "roll --mine 2d6+3 --yours 1"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--mine 0d6", "not a roll of dice"),
        ("--mine 2d0", "not a roll of dice"),
        ("--mine 2d6x3", "dice such as 2d6"),
        ("--mine 1001d6", "at most 1,000 dice"),
        ("--mine 1d4-9", "at least 0"),
        ("--stat 1d6", "whole number"),
    ],
)
def test_bad_dice_are_refused_with_the_cause(rolling, flags, cause):
    with pytest.raises(AdjudicatorError, match=cause):
        rolling(*CONTEST)(f"roll {flags}")


# A book that says under "odds:" how it is rolled.
OLDER = """
title: Older
die: 6
questions:
  act: {help: Act., asks: I act, results: outcome}
facts:
  first: {type: number, name: die 1, min: -9}
  unused: {type: number, name: the target number}
%s
quantities:
  kept: {type: number, name: the kept die, default: unsettled}
  outcome: {name: the outcome, default: unsettled, choices: {full: a full success, bad: a bad outcome}}
odds: {question: act, total: first, against: unused, success: outcome, other_dice: [%s]}
"""


@pytest.mark.parametrize("size", [1, 3, 6])
def test_declared_odds_give_each_value_of_a_choice_for_any_size_of_pool(write_book, size):
    others = range(2, size + 1)
    facts = "\n".join(f"  d{n}: {{type: number, name: die {n}, min: 1, max: 6}}" for n in others)
    rules = feature(
        "keep / Given die 1 is given / Then the kept die is die 1" + "".join(f", at least die {n}" for n in others),
        "full / Given the kept die is at least 5 / Then a full success",
        "bad / Given the kept die is at most 4 / Then a bad outcome",
    )
    book = load_book(write_book(OLDER % (facts, ", ".join(f"d{n}" for n in others)), rules=rules))
    answer = ask("act --bonus 0", book).to_dict()
    assert spread(answer, "outcome") == counted([6] * size, lambda *dice: "full" if max(dice) >= 5 else "bad")


def test_declared_odds_count_a_bonus_that_is_dice_and_need_no_number_that_has_a_default(duel):
    declarations = DUEL.replace(", default: unsettled", "").replace("name: the guard}", "name: the guard, default: 6}")
    hit = "hit / Given the blow plus power is more than the guard / Then it lands"
    answer = duel("bless / Then power +1d4", hit, declarations=declarations)("strike --bonus 0")
    assert Fraction(answer["odds"]["exact"][0]) == counted([6, 4], lambda a, b: a + b > 6)[True]


BANDS = ("roll / Then the result is 1d4", "win / Given the result is at least 3 / Then a win")


def test_a_clause_that_only_the_dice_can_trigger_is_cited(rolling):
    answer = rolling(*BANDS, "loss / Given the result is at most 2 / Then a loss")("roll")
    assert {line["id"] for line in answer["on_some_rolls"]} == {"win", "loss"}


def test_clauses_that_disagree_on_some_rolls_are_a_conflict(rolling):
    answer = rolling(*BANDS, "loss / Given the result is at most 3 / Then a loss")("roll")
    assert [{clause["id"] for clause in each["clauses"]} for each in answer["conflicts"]] == [{"win", "loss"}]


def test_a_clause_that_only_the_dice_can_trigger_is_not_said_never_to_fire(write_book):
    book = load_book(write_book(DICE, rules=feature(*BANDS)))
    assert witness(book, book.by_id["win"]) is not None
