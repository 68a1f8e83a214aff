"""Things that grow with a level, matter in some questions only, and answer questions of their own."""

import pytest

from adjudicator import AdjudicatorError, ask, load_book

BOOK = """
title: Quest
questions:
  attack: {help: Attack., asks: I attack, results: [power]}
  duck: {help: Duck., asks: I duck, results: [guard], subject: target}
facts:
  calling: {type: choice, name: the attacker's calling, side: attacker, says: "the {who} is a {item}",
            flag: attacker-calling, subject_flag: calling, others: There is no such calling.}
  target-calling: {type: choice, name: the target's calling, side: target, says: "the {who} is a {item}",
                   subject_flag: calling}
  rank: {type: number, name: the rank}
  might: {type: number, name: the might, default: 0}
  hide: {type: number, name: the hide, default: 0}
lists:
  knacks:
    flags: {knack: attacker, target-knack: target}
    says: "the {who} has {item}"
quantities:
  power: {type: number, name: power, signed: true}
  guard: {type: number, name: guard, signed: true}
"""

THINGS = """\
Feature: Heroes
  Source: Heroes

  @things:calling,target-calling
  Scenario: Warden
    Then as the attacker: the might is 1
    And as the attacker: if the rank is at least 5: the might is 3
    And as the target: the hide is 2

  @things:knacks
  Scenario: Battle Cry
    Matters in: attack, duck

    You shout, and your friends take heart.

    - Uses: once from level 1; twice from level 6.
    - Reach: 30 feet.

    - Does it work on the deaf? No. A friend has to hear it.

  Rule: Blows

    @clause:might
    Scenario: Might adds power
      Then power goes up by the might

    @clause:hide
    Scenario: A hide protects
      Then guard goes up by the hide

    @clause:cry
    Scenario: A cry adds power
      Given the attacker has Battle Cry
      Then power +2
"""

WORDINGS = """
numbers: {--rank N: level N}
figures:
  - {column: uses, asks: how often, allows: "at, use"}
wordings:
  - {thing: Battle Cry, question: "Does it work on the deaf?", about: deaf, asks: work (on), opposite: fail (on)}
"""


@pytest.fixture
def load(write_book):
    def loaded(things=THINGS, wordings=WORDINGS):
        folder = write_book(BOOK, things=things)
        (folder / "wordings-things.yaml").write_text(wordings, encoding="utf-8")
        return load_book(folder)

    return loaded


@pytest.mark.parametrize(("flags", "power"), [("", 1), ("--rank 4", 1), ("--rank 5", 3)])
def test_a_figure_may_wait_for_a_number(load, flags, power):
    assert ask(f"attack --calling warden {flags}", load()).results["power"] == power


def test_a_shared_flag_describes_whoever_the_question_is_about(load):
    book = load()
    assert ask("duck --calling warden", book).results["guard"] == 2
    assert ask("duck --attacker-calling warden", book).results["guard"] == 0


def test_a_thing_is_counted_or_only_told_question_by_question(load):
    book = load()
    replies = [
        ask(query, book).to_dict()["reply"] for query in ("attack --knack battle-cry", "duck --knack battle-cry")
    ]
    assert replies == ["verdict", "partial"]


def test_a_choice_may_own_up_to_a_value_that_it_lacks(load):
    book = load()
    assert ask("attack --calling pirate", book).to_dict()["reply"] == "partial"
    with pytest.raises(AdjudicatorError, match="Did you mean warden"):
        ask("attack --calling wardem", book)


@pytest.mark.parametrize(
    ("words", "first_line"),
    [
        ("what is the reach of battle cry?", "Battle Cry. Reach: 30 feet."),
        ("how often can I use battle cry at level 7?", "Battle Cry. Uses: twice at level 7."),
        ("does battle cry work on the deaf?", "No. A friend has to hear it."),
        ("does battle cry fail on the deaf?", "Yes. A friend has to hear it."),
        ("does battle cry only work on the deaf?", "No verdict."),
    ],
)
def test_a_things_prose_answers_the_questions_that_fit_it(load, words, first_line):
    assert ask(words, load()).verdict.startswith(first_line)


@pytest.mark.parametrize(
    ("change", "fix"),
    [
        ({"things": THINGS.replace("attack, duck", "attack, duk")}, 'Did you mean "duck"'),
        ({"things": THINGS.replace("as the target", "as the victim")}, '"victim" is not a side'),
        ({"wordings": WORDINGS.replace("column: uses", "column: usess")}, 'Did you mean "uses"'),
        ({"wordings": WORDINGS.replace("thing: Battle Cry", "thing: Battle Fry")}, 'Did you mean "Battle Cry"'),
    ],
)
def test_a_slip_is_refused_with_its_fix(load, change, fix):
    with pytest.raises(AdjudicatorError, match=fix):
        load(**change)
