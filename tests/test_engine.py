import pytest
from duel import DUEL, ids

from adjudicator import AdjudicatorError

SUN = "sun @group:sky / Given the sun is up / Then power +3"
RAIN = "rain @group:sky / Given it is raining / Then power -5"
WIND = "wind / Given it is windy / Then power +1"


def test_facts_are_derived_to_any_depth(duel):
    answer = duel(
        "c / Given the target is slow / Then power +2",
        "b / Given the target is tired / Then the target is slow",
        "a / Given the target is hurt / Then the target is tired",
    )("strike --target hurt")
    assert answer["results"]["power"] == 2
    assert [(fact["fact"], fact["how"]) for fact in answer["facts"]] == [
        ("target.hurt", "stated"),
        ("target.tired", "derived"),
        ("target.slow", "derived"),
    ]


def test_a_clause_set_aside_names_its_winner_and_cannot_itself_win(duel):
    ask = duel(
        SUN,
        'cloud / Given it is raining / Then "sun" is set aside',
        'gust / Given it is windy / Then "cloud" is set aside',
    )
    assert [(line["id"], line["by"]) for line in ask("strike --sun --rain")["set_aside"]] == [("sun", "cloud")]
    both = ask("strike --sun --rain --wind")
    assert both["results"]["power"] == 3
    assert [(line["id"], line["by"]) for line in both["set_aside"]] == [("cloud", "gust")]


@pytest.mark.parametrize(
    ("word", "power", "loser", "winner"), [("best", 4, "rain", "sun"), ("worst", -4, "sun", "rain")]
)
def test_only_the_best_or_worst_of_a_group_counts(duel, word, power, loser, winner):
    answer = duel(SUN, RAIN, WIND, f'one / Then only the {word} of "sky" counts')("strike --sun --rain --wind")
    assert answer["results"]["power"] == power
    assert [(line["id"], line["by"]) for line in answer["set_aside"]] == [(loser, winner)]
    assert "one" in ids(answer["applied"])


def test_a_stacking_rule_with_nothing_to_do_is_not_cited(duel):
    assert ids(duel(SUN, RAIN, 'one / Then only the best of "sky" counts')("strike --sun")["applied"]) == ["sun"]


@pytest.mark.parametrize(
    ("scaling", "power"), [("halved, rounded down", -1), ("halved, rounded up", -2), ("doubled", -9), ("halved", None)]
)
def test_scaling_touches_only_its_group_and_never_guesses_the_rounding(duel, scaling, power):
    assert duel(RAIN, WIND, f'scale / Then "sky" is {scaling}')("strike --rain --wind")["results"]["power"] == power


def test_a_cap_is_cited_with_what_it_took_off(duel):
    ask = duel("help / Then +2 to power for each friend", 'cap / Then "help" counts for at most +5', WIND)
    answer = ask("strike --friends 4 --wind")
    assert answer["results"]["power"] == 6
    assert {line["id"]: line["changes"]["power"] for line in answer["applied"]} == {"help": 8, "cap": -3, "wind": 1}


@pytest.mark.parametrize(
    ("amount", "power"),
    [
        ("the blow minus the guard, at least 0", 0),
        ("the guard minus the blow minus 1", 3),
        ("half the blow, rounded down", 3),
        ("half of the blow rounded up", 4),
        ("1 plus 2 times the blow", 15),
        ("twice the guard, but at most 20", 20),
        ("the higher of 10 and half the guard, rounded down", 10),
        ("the lower of the blow and the guard", 7),
    ],
)
def test_values_are_worked_out_as_they_read(duel, amount, power):
    assert duel(f"sum / Then power is {amount}")("strike --blow 7 --guard 11")["results"]["power"] == power


def test_what_rests_on_a_number_that_nobody_gave_is_null(duel):
    answer = duel("hit / Given the blow is more than the guard / Then it lands")("strike --blow 7")
    assert answer["results"]["lands"] is None
    assert answer["depends_on"] == []
    assert answer["notes"] == ["Give --guard to learn whether it lands."]


UP = "up / Given the sun is up / Then the upper hand"
DOWN = "down / Given it is raining / Then the lower hand"
CANCEL = "cancel / Then the upper hand and the lower hand cancel out"


def test_two_sides_cancel_however_many_each_has(duel):
    answer = duel(UP, DOWN, CANCEL, "more / Given it is windy / Then the upper hand")("strike --sun --rain --wind")
    assert answer["results"]["edge"] == "even"
    assert {line["id"]: line["by"] for line in answer["set_aside"]} == dict.fromkeys(["up", "down", "more"], "cancel")


def test_a_contradiction_with_no_precedence_is_a_conflict_that_cites_both(duel):
    answer = duel(UP, DOWN, "use / Given the upper hand / Then power +1")("strike --sun --rain")
    assert answer["results"]["edge"] is answer["results"]["power"] is None
    assert ids(answer["conflicts"][0]["clauses"]) == ["down", "up"]
    assert answer["verdict"].startswith("The rules conflict on the edge")


def test_a_prohibition_gives_its_reason(duel):
    answer = duel("no @for:strike / Given it is raining / Then it is not allowed: the ground is wet")("strike --rain")
    assert (answer["allowed"], answer["verdict"]) == (False, "Not allowed: the ground is wet.")


def test_stating_the_opposite_of_what_a_rule_concludes_is_refused(duel):
    ask = duel("a / Given the target is hurt / Then the target is slow", "b / Given the target is slow / Then power +1")
    with pytest.raises(AdjudicatorError, match=r'--target not-slow contradicts the rule "Rule a"'):
        ask("strike --target hurt,not-slow")


@pytest.mark.parametrize(("grant", "power"), [("", 0), ("--grant luck", 2), ("--grant luck=5", 5)])
def test_a_gms_call_counts_only_once_granted(duel, grant, power):
    answer = duel("luck / Then the GM may add to power, typically +2")(f"strike {grant}")
    assert answer["results"]["power"] == power
    assert [line["typical"] for line in answer["gm_calls"]] == ([] if grant else [2])


def test_granted_dice_leave_the_total_to_be_rolled(duel):
    ask = duel("soak / Then the GM may take from the wounds, typically 1d6")
    assert "Wounds 7 - 1d6." in ask("strike --blow 7 --grant soak")["verdict"]
    assert ask("strike --blow 7 --grant soak")["results"]["wounds"] is None
    assert ask("strike --blow 7 --grant soak=4")["results"]["wounds"] == 3


def test_a_grant_that_does_not_arise_is_said_to_change_nothing(duel):
    answer = duel("luck / Given the sun is up / Then the GM may add to power, typically +2")("strike --grant luck")
    assert answer["notes"] == ['Granting "Rule luck" changes nothing: that call does not arise here.']


def test_an_open_number_branches_at_the_rules_own_bounds(duel):
    answer = duel(WIND, "near / Given within 2 paces / Then power +2", "mid / Given within 6 paces / Then power +1")(
        "strike --wind"
    )
    [fork] = answer["depends_on"]
    assert [(b["label"], b["results"]["power"], ids(b["applied"])) for b in fork["branches"]] == [
        ("up to 2", 4, ["mid", "near"]),
        ("3 to 6", 2, ["mid"]),
        ("7 or more", 1, []),
    ]
    assert (answer["results"]["power"], ids(answer["applied"])) == (None, ["wind"])


def test_an_open_number_in_a_sum_is_never_sampled_into_a_wrong_answer(duel):
    [fork] = duel("each / Then -1 to power for each pace")("strike")["depends_on"]
    assert [branch["results"]["power"] for branch in fork["branches"]] == [0, -1, -2, -3, -4, -5, -6, -7, None]


def test_no_branch_when_every_way_comes_to_the_same(duel):
    answer = duel("a / Given a high grip / Then power +1", "b / Given a low grip / Then power +1")("strike")
    assert (answer["results"]["power"], answer["depends_on"]) == (1, [])
    assert [(line["id"], line["if"]) for line in answer["asides"]] == [("a", "a high grip"), ("b", "a low grip")]


def test_many_open_facts_do_not_blow_up_and_the_most_telling_comes_first(duel):
    count = 40
    facts = "".join(f"  omen-{n}: {{says: omen {n} shows, open: true}}\n" for n in range(count))
    clauses = [f"omen-{n} / Given omen {n} shows / Then power +{9 if n == 31 else 1}" for n in range(count - 1)]
    answer = duel(*clauses, declarations=DUEL.replace("facts:\n", "facts:\n" + facts))("strike")
    assert answer["results"]["power"] is None
    assert answer["depends_on"][0]["fact"] == "omen-31"
    assert "omen-39" not in [fork["fact"] for fork in answer["depends_on"]]


TURN = (
    "has / Then the turn has 1 big action / And the turn has 1 middle action / And the turn has 1 small action",
    "trade / Then a big action may pay for a middle action / And a middle action may pay for a small action",
    "cost / Then each lunge costs a big action / And each step costs a middle action",
    "noise / Then each shout costs a small action",
    "pay @for:turn / Then every action must be paid for",
)


@pytest.mark.parametrize(
    ("actions", "fits"),
    [
        ("shout,shout,shout", True),
        ("shout,shout,lunge", True),
        ("step,step,shout", True),
        ("lunge,lunge", False),
        ("step,step,lunge", False),
        ("shout,shout,shout,shout", False),
    ],
)
def test_slots_trade_down_by_any_number_of_steps_and_never_up(duel, actions, fits):
    assert duel(*TURN)(f"turn --do {actions}")["allowed"] is fits


def test_a_turn_says_what_pays_for_what_or_what_is_short(duel):
    ask = duel(*TURN)
    [paid] = [line["effect"] for line in ask("turn --do step,step")["applied"] if line["id"] == "pay"]
    assert paid == "the big action pays for step; the middle action pays for step"
    assert ask("turn --do lunge,lunge")["verdict"] == "Not allowed: no big action is left for lunge."


@pytest.mark.parametrize(
    ("flags", "exact"), [("", "1/3"), ("--sun", "5/9"), ("--rain", "1/9"), ("--sun --rain", "1/3")]
)
def test_odds_are_exact_and_take_two_dice_into_account(duel, flags, exact):
    ask = duel(
        UP,
        DOWN,
        CANCEL,
        "hit / Given the blow is more than the guard / Then it lands",
        "miss / Given the blow is at most the guard / Then it does not land",
        declarations=DUEL.replace("says: it lands,", "says: it lands, says_not: it does not land,"),
    )
    assert ask(f"strike --bonus 1 --guard 5 {flags}")["odds"]["exact"] == [exact, exact]


def test_an_open_number_branches_at_another_facts_value(duel):
    ask = duel("mid / Given the paces are more than the guard but at most twice the guard / Then power -2")
    [fork] = ask("strike --guard 30")["depends_on"]
    assert [(b["label"], b["results"]["power"]) for b in fork["branches"]] == [
        ("up to 30", 0),
        ("31 to 60", -2),
        ("61 or more", 0),
    ]


def test_a_number_that_matters_only_in_the_middle_of_its_range_is_not_taken_for_level(duel):
    ask = duel("sum / Then the wounds are the paces plus 1", "odd / Given the wounds are 500 / Then power +1")
    assert ask("strike")["results"]["power"] is None


@pytest.mark.parametrize(("blow", "wounds"), [(0, 1), (4, 4), (20, 6)])
def test_two_bounds_in_one_step_both_hold(duel, blow, wounds):
    assert (
        duel("cap / Then the wounds are at least 1, at most 6")(f"strike --blow {blow}")["results"]["wounds"] == wounds
    )


@pytest.mark.parametrize("names", [("a", "b"), ("b", "a")])
def test_a_clauses_id_never_changes_a_total(duel, names):
    one, other = names
    adds = f"{one} @group:both / Then power +3", f"{other} @group:both / Then power +2"
    assert (
        duel(*adds, 'x / Then "both" is doubled', f'y / Then "{one}" counts for at most +4')("strike")["results"][
            "power"
        ]
        == 8
    )
    scales = f'{one} / Then "sun" is halved, rounded down', f'{other} / Then "sun" is doubled'
    assert duel(SUN, *scales)("strike --sun")["results"]["power"] == 3


@pytest.mark.parametrize(
    "rules",
    [
        ("a / Then power is at least 1", "b / Then power is at most 0"),
        ('a / Then only the best of "sky" counts', 'b / Then only the worst of "sky" counts'),
    ],
)
def test_stacking_rules_that_contradict_each_other_conflict(duel, rules):
    answer = duel(SUN, RAIN, *rules)("strike --sun --rain")
    assert (answer["results"]["power"], ids(answer["conflicts"][0]["clauses"])) == (None, ["a", "b"])


def test_a_cap_that_dice_could_reach_is_kept(duel):
    ask = duel("soak / Then the wounds -1d6", "floor / Then the wounds are at least 0")
    assert "Wounds 3 - 1d6, at least 0." in ask("strike --blow 3")["verdict"]
    assert "Wounds 9 - 1d6." in ask("strike --blow 9")["verdict"]


def test_a_clause_that_loses_one_effect_keeps_the_other_and_says_so(duel):
    answer = duel(
        SUN, "both @group:sky / Then power +1 / And the wounds +2", 'one / Then only the best of "sky" counts'
    )("strike --sun --blow 1")
    assert (answer["results"]["power"], answer["results"]["wounds"]) == (3, 3)
    assert 'wounds +2; its power +1 gives way to "Rule sun"' in [line["effect"] for line in answer["applied"]]


def test_a_granted_number_keeps_a_penalty_a_penalty(duel):
    assert duel("slip / Then the GM may rule that power -2")("strike --grant slip=3")["results"]["power"] == -3


def test_a_prohibition_that_waits_on_a_number_asks_for_it(duel):
    answer = duel("no @for:strike / Given the blow is at least 15 / Then it is not allowed: too wild")("strike")
    assert (answer["allowed"], answer["verdict"].split(".")[0]) == (None, "Whether it is allowed turns on the blow")


def test_a_stated_number_is_never_replaced_in_silence(duel):
    ask = duel("wet / Given it is raining / Then the guard is 10", "use / Then power is the guard")
    with pytest.raises(AdjudicatorError, match="--guard 3 contradicts"):
        ask("strike --rain --guard 3")


def test_implications_follow_a_chain_in_any_order(duel):
    declarations = DUEL.replace("sun is up}", "sun is up, implies: it is windy}").replace(
        "raining}", "raining, implies: the sun is up}"
    )
    assert duel(WIND, declarations=declarations)("strike --rain")["results"]["power"] == 1


def test_no_odds_are_given_while_the_roll_is_unsettled(duel):
    clause = "high / Given a high grip / Then the upper hand"
    hit = "hit / Given the blow plus power is more than the guard / Then it lands"
    declarations = DUEL.replace("power, edge, wounds, lands", "power, lands").replace(", default: unsettled", "")
    answer = duel(clause, hit, declarations=declarations)("strike --bonus 0 --guard 3")
    assert answer["odds"] is None
    assert answer["notes"][-1].startswith("No odds are given")


def test_a_branch_cites_only_clauses_that_hold_right_across_it(duel):
    ask = duel(
        "near / Given within 5 paces / Then power +1",
        "mid / Given the paces are more than 5 but at most 30 / Then power +1",
    )
    [fork] = ask("strike")["depends_on"]
    assert [(b["label"], b["results"]["power"], ids(b["applied"])) for b in fork["branches"]] == [
        ("up to 5", 1, ["near"]),
        ("6 to 30", 1, ["mid"]),
        ("31 or more", 0, []),
    ]


HUGE = "the blow times the blow times the blow times the blow times the blow times the blow"


@pytest.mark.parametrize(
    "clauses",
    [
        [f"huge / Then power is {HUGE}"],
        [f"huge / Given {HUGE} is more than 3 / Then power +1"],
        [SUN, *(f'double-{n} / Then "sun" is doubled' for n in range(110))],
    ],
    ids=["in a sum", "in a condition", "by scaling"],
)
def test_a_total_that_overflows_is_null_and_the_verdict_says_why(duel, clauses):
    answer = duel(*clauses)("strike --sun --blow 1000000")
    assert answer["results"]["power"] is None
    assert "Power cannot be worked out, because a number grows too large." in answer["verdict"]
