"""The books that `adjudicate new` starts."""

import shlex

import pytest


@pytest.mark.parametrize(
    ("dice", "first_line"),
    [
        # +6 against AC 15: a 20, then 9 to 19, then 1 to 8.
        ("d20", "5% critical hit, 55% hit, 40% miss."),
        # +10 against DC 18: 18 to 20, then 8 to 17, then 2 to 7, then a 1.
        ("degrees", "15% triumph, 50% success, 30% failure, 5% disaster."),
        # +2 on 2d6: 15, 15 and 6 of the 36 ways.
        ("2d6", "41.67% clean success, 41.67% costly success, 16.67% trouble."),
        # Three dice: 91, 98 and 27 of the 216 ways.
        ("pool", "Roll 3 dice. 42.13% full success, 45.37% partial success, 12.5% setback."),
        # The lower of two d100s is at most 12 in 10,000 - 88 x 88 ways.
        ("percentile", "Roll 60 or less. 22.56% superb success, 61.44% plain success,"),
    ],
)
def test_each_kind_of_roll_starts_a_book_with_its_odds_and_no_surviving_mutant(adjudicate, dice, first_line):
    _, sample, _ = adjudicate("new", "game", "--dice", dice).stdout.splitlines()
    assert adjudicate(*shlex.split(sample)[1:]).stdout.startswith(first_line)
    tested = adjudicate("test", "--mutate", "--book", "game")
    assert tested.returncode == 0
    assert tested.stdout.startswith("My game:")
    assert tested.stdout.split()[-2:] == ["0", "survived."]


def test_an_unknown_kind_of_roll_is_refused_with_those_that_there_are(adjudicate, tmp_path):
    refused = adjudicate("new", "game", "--dice", "d12")
    assert (refused.returncode, "percentile" in refused.stderr, (tmp_path / "game").exists()) == (2, True, False)
