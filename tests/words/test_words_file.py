"""A book's everyday words, with and without a words.yaml."""

import re

import pytest

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.load.shelf import shipped
from adjudicator.load.words import SHARED, WordsShape, flag_faults
from adjudicator.load.yaml_file import parse_yaml
from adjudicator.read.question import read_line
from adjudicator.read.words.reader import read, take_in

DUEL = """
title: Duel
sides: {hunter: [hunter], quarry: [quarry]}
questions:
  pounce: {help: A pounce., asks: I pounce, results: edge}
  track: {help: Tracking., asks: I follow the trail, results: edge}
facts:
  upwind: {says: the hunter is upwind}
  weather: {default: fair, choices: {fair: {says: it is fair}, rain: {says: it is raining}}}
  gap: {type: number, name: the gap, unit: paces}
lists:
  states:
    flags: {hunter: hunter, quarry: quarry}
    says: the {who} is {item}
    items: {lame: {also: limping}, wary: {}}
quantities:
  edge: {type: number}
"""


@pytest.fixture
def duel(write_book):
    def load(words=None):
        folder = write_book(DUEL)
        if words:
            (folder / "words.yaml").write_text(words, encoding="utf-8")
        return load_book(folder)

    return load


def query(book, words):
    situation = read_line(book, words)
    assert situation.unread == ()
    return situation.query(book)


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("I'm upwind and pouncing on a limping wolf", "pounce --upwind --quarry lame"),
        ("he pounces on me while I'm wary, 12 paces", "pounce --gap 12 --quarry wary"),
        ("following the trail, it is raining", "track --weather rain"),
        ("pounce in the rain, gap 3", "pounce --weather rain --gap 3"),
    ],
)
def test_book_yaml_alone_gives_plain_words(duel, words, flags):
    assert query(duel(), words) == flags


@pytest.mark.parametrize(
    ("listed", "scene"),
    [("power_verbs: invoke", "I invoke wibble"), ("power_nouns: knack", "I learned the wibble knack")],
)
def test_a_book_says_which_of_its_words_mark_an_unknown_one_as_a_power(duel, listed, scene):
    def lacking(book):
        return " ".join(read(take_in(book, [f"{scene}. I pounce upwind."])).lacking)

    words = "entries:\n  - {filler: 'knack, learned'}\n"
    assert "wibble" not in lacking(duel(words))
    assert "wibble" in lacking(duel(f"{listed}\n{words}"))


@pytest.mark.parametrize("sides", ["{}", "{hiker: [hiker]}"])
def test_a_book_need_not_have_two_sides(write_book, sides):
    folder = write_book(
        f"title: Hike\nsides: {sides}\nquestions: {{jump: {{help: A jump., asks: I jump}}}}\n"
        "facts: {windy: {says: it is windy}}\n"
    )
    assert query(load_book(folder), "I jump while it's windy") == "jump --windy"


def test_a_set_in_a_meaning_stands_for_the_member_that_was_said(duel):
    book = duel("sets: {SKY: 'fair, rain'}\nentries: [{words: SKY overhead, means: --weather SKY}]")
    assert query(book, "pounce, rain overhead") == "pounce --weather rain"
    assert query(book, "pounce, fair overhead") == "pounce --weather fair"


def test_words_of_other_games_are_not_dropped(duel):
    assert read_line(duel(), "I pounce in the dark").unread == ("in the dark",)


def test_words_yaml_adds_everyday_words(duel):
    book = duel("""
        sets: {WET: "drizzle, downpour"}
        entries:
          - {verbs: leap|spring, asks: pounce}
          - {words: (in) WET, means: --weather rain}
          - {words: on edge, means: wary}
          - {words: N strides, means: --gap N, times: 2}
    """)
    words = "leaping at him from 3 strides in a downpour, he's on edge"
    assert query(book, words) == "pounce --weather rain --gap 6 --quarry wary"


def test_a_book_inherits_the_words_of_the_one_it_extends(duel, write_book):
    duel("entries: [{verbs: leap, asks: pounce}]")
    assert query(load_book(write_book("extends: ../game\ntitle: Later", name="later")), "I leap") == "pounce"


@pytest.mark.parametrize(
    ("declares", "step", "words"),
    [
        ("facts: {tipsy: {says: the attacker is tipsy}}", "the attacker is tipsy", "I'm tipsy and I stab him"),
        ("items: {feats: {sniper: {name: Sniper}}}", "the attacker has Sniper", "I have sniper and I shoot him"),
        ("items: {feats: {keen-eye: {name: Keen Eye}}}", "the attacker has Keen Eye", "I shoot him with keen eye"),
        ("items: {feats: {keen-eye: {name: Keen Eye}}}", "the attacker has Keen Eye", "attack keen-eye"),
    ],
)
def test_what_a_ruling_declares_can_be_asked_in_words(tmp_path, declares, step, words):
    table = tmp_path / "table.yaml"
    ruling = f"{{id: ours, {declares}, given: [{step}], then: [-3 to hit]}}"
    table.write_text(f"format: 1\nbook: spellchrome\nrulings: [{ruling}]\n", encoding="utf-8")
    answer = ask(words, "spellchrome", table).to_dict()
    assert (answer["results"]["attack"], answer["unread"]) == (-3, [])


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ("{words: breezy, means: --upwnd}", "Did you mean --upwind"),
        ("{words: wet, means: --weather rian}", 'Did you mean "rain"'),
        ("{words: hurt, means: lmae}", 'Did you mean "lame"'),
        ("{words: far, means: --gap lots}", "takes a number"),
        ("{words: far, means: {hunted: --upwind}}", "is not a role"),
        ("{verbs: leap, asks: ponce}", 'Did you mean "pounce"'),
        ("{words: in WET}", "is not a set"),
        ("{words: (very wet) day}", "brackets"),
        ("{words: wet, verbs: leap}", "exactly one of"),
        ("{people: stag}", 'needs "who:"'),
        ("{words: wet, mean: --upwind}", 'Did you mean "means"'),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(duel, entry, complaint):
    with pytest.raises(AdjudicatorError, match=rf"words\.yaml:3: .*{complaint}"):
        duel(f"entries:\n  - {{filler: um}}\n  - {entry}\n")


def test_each_shared_meaning_is_in_some_shipped_book():
    books = [load_book(name) for name in shipped()]
    entries = WordsShape.model_validate(parse_yaml(SHARED.read_text(encoding="utf-8"), "words.yaml")).entries
    meanings = {
        text for entry in entries for each in (entry.means, entry.suggests, entry.denied) for text in each.values()
    }
    parts = {part for meaning in meanings for part in re.split(" or | if ", meaning)}
    assert len(parts) > 50
    assert [part for part in parts if all(any(flag_faults(book, part)) for book in books)] == []
