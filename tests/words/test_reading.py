"""What plain words are taken to mean. Each expected reading is worked out from the English."""

import functools
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from words.score import CAUGHT, FOLDER, RIGHT, WARNED, judge, phrasings

from adjudicator import AdjudicatorError, ask, load_book
from adjudicator.model.compiled import from_json, to_json
from adjudicator.read import question
from adjudicator.read.line import split_line
from adjudicator.read.question import read_line
from adjudicator.read.words.reader import take_in
from adjudicator.read.words.vocabulary.lexicon import lexicon
from adjudicator.read.words.who.grammar import parse

BOOKS = ("spellchrome", "9e", "srd51", "srd52", "srd35")
opened = functools.cache(load_book)


def read(words, book="spellchrome"):
    return read_line(opened(book), words)


def amend(book, previous, line, asked=""):
    reading = question.amend(book, previous, split_line(line), asked)
    return reading and reading.situation


def assert_means(situation, flags, book="spellchrome"):
    wanted = read(flags, book)
    assert (situation.question, dict(situation.facts), situation.unread) == (wanted.question, dict(wanted.facts), ())


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("I'm prone and I stab him", "attack --melee --attacker prone"),
        ("he's prone and I stab him", "attack --melee --target prone"),
        ("I stab a prone guy", "attack --melee --target prone"),
        ("I'm prone and he stabs me", "attack --melee --target prone"),
        ("he's prone and he stabs me", "attack --melee --attacker prone"),
        ("I get stabbed by a prone orc", "attack --melee --attacker prone"),
        ("we're both prone, sword", "attack --melee --attacker prone --target prone"),
        ("I stab the orc while prone", "attack --melee --attacker prone"),
        ("the orc I'm stabbing is prone", "attack --melee --target prone"),
        ("the orc stabbing me is prone", "attack --melee --attacker prone"),
        ("a blind orc stabs the prone wizard", "attack --melee --attacker blind --target prone"),
        ("I blinded the orc and now I stab him", "attack --melee --target blind"),
        ("attack melee target prone attacker blind", "attack --melee --target prone --attacker blind"),
        ("attack melee attacker prone", "attack --melee --attacker prone"),
        ("he's prone, I have two friends next to him, sword", "attack --melee --target prone --allies 2"),
        ("the fighter and the rogue are next to the orc, I stab it", "attack --melee --allies 2"),
        ("what's the AC penalty for being prone", "attack --target prone"),
    ],
)
def test_a_fact_goes_to_whoever_it_is_said_of(words, flags):
    assert_means(read(words), flags)


@pytest.mark.parametrize(
    ("book", "words", "flags"),
    [
        ("srd52", "I can't see him, sword", "attack --weapon sword --target-unseen"),
        ("srd52", "he can't see me, sword", "attack --weapon sword --attacker-unseen"),
        ("spellchrome", "shooting a guy behind cover", "attack --ranged --cover"),
        ("spellchrome", "shooting from cover", "attack --ranged --from-cover"),
        ("spellchrome", "he shoots me from behind a wall", "attack --ranged --from-cover"),
        ("9e", "grappling him, can I retreat", "retreat --attacker grabbing --target grabbed"),
        ("9e", "grappled by him, can I retreat", "retreat --attacker grabbed --target grabbing"),
        ("9e", "I've got him grabbed, can I retreat", "retreat --attacker grabbing --target grabbed"),
        ("srd52", "I'm invisible, does he get an AoO", "retreat --condition invisible"),
    ],
)
def test_who_acts_on_whom_is_kept(book, words, flags):
    assert_means(read(words, book), flags, book)


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("I have no darkvision, sword", "attack --weapon sword --attacker not-darkvision"),
        ("I'm invisible but not hidden, sword", "attack --weapon sword --attacker invisible,not-hidden"),
        ("he isn't prone or blinded, sword", "attack --weapon sword --target not-prone,not-blinded"),
        ("I'm prone but he isn't, sword", "attack --weapon sword --attacker prone --target not-prone"),
        ("I'm not prone but he is, sword", "attack --weapon sword --attacker not-prone --target prone"),
        ("why can't I shoot him", "attack --ranged"),
    ],
)
def test_a_denial_reaches_as_far_as_it_should(words, flags):
    assert_means(read(words, "srd52"), flags, "srd52")


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("I stab him, still adv right?", "attack --melee"),
        ("I stab him, so I have advantage", "attack --melee"),
        ("I stab him, is that -8?", "attack --melee"),
        ("do my attacks have disadvantage if I'm prone", "attack --attacker prone"),
        ("took 80, conc DC 40?", "concentration --amount 80"),
        ("I have advantage and I stab him", "attack --melee --advantage"),
    ],
)
def test_a_guess_is_not_a_fact(words, flags):
    assert_means(read(words, "srd52"), flags, "srd52")


@pytest.mark.parametrize("distance", ["30ft", "30'", "30 feet", "thirty feet", "30-foot", "6 squares", "10 yards"])
def test_a_distance_is_read_in_any_unit(distance):
    assert_means(read(f"shooting a guy {distance} away"), "attack --ranged --distance 30")


def test_a_number_goes_with_the_word_that_gives_its_role():
    words = "orc hits me for 10, my armour is 2, I've got 12 hp, max 24"
    assert_means(read(words, "9e"), "damage --pc --amount 10 --armor 2 --hp 12 --max-hp 24", "9e")
    assert_means(read("damage npc 4 hp 14 max hp 20", "9e"), "damage --npc --amount 4 --hp 14 --max-hp 20", "9e")
    assert_means(read("4 damage 14 hp 20 max", "9e"), "damage --amount 4 --hp 14 --max-hp 20", "9e")


@pytest.mark.parametrize(
    ("words", "unread", "flags"),
    [
        ("shooting a guy who is riding a unicycle", "riding a unicycle", "attack --ranged"),
        ("I shoot the orc, my friend is prone", "prone", "attack --ranged"),
        ("the rogue shoots the orc, he's prone", "prone", "attack --ranged"),
        ("attack ranged prone", "prone", "attack --ranged"),
        ("shooting, is he helpless?", "helpless", "attack --ranged"),
        ("I shoot him and he's down", "down", "attack --ranged"),
        ("I shoot him, he's next to a statue", "next to a statue", "attack --ranged"),
        ("shooting at 20 metres", "20 metres", "attack --ranged"),
        ("attack melee ranged", "melee ranged", "attack"),
        ("attack --ranged with my sword", "sword", "attack --ranged"),
        ("shooting, he's on the phone", "phone", "attack --ranged"),
    ],
)
def test_what_cannot_be_placed_is_listed_and_not_counted(words, unread, flags):
    situation = read(words)
    assert any(unread in each for each in situation.unread)
    assert situation.query(opened("spellchrome")) == flags


@pytest.mark.parametrize(
    ("book", "words", "result", "value"),
    [
        ("srd52", "I stab with a dagger underwater", "roll", "normal"),
        ("srd52", "I attack with my spear underwater", "roll", "normal"),
        ("srd52", "I swing my longsword underwater", "roll", "disadvantage"),
        ("srd51", "I stab with a rapier underwater", "roll", "disadvantage"),
        ("srd51", "shooting a crossbow underwater at 30 feet", "roll", "normal"),
        ("srd52", "sneak attack with a longsword with advantage", "sneak_attack", False),
        ("srd52", "sneak attack with a rapier with advantage", "sneak_attack", True),
        ("srd52", "shortbow at 100 feet", "roll", "disadvantage"),
        ("srd52", "longbow at 100 feet", "roll", "normal"),
        ("srd52", "I'm grappling him and have the grappler feat, I stab him", "roll", "advantage"),
    ],
)
def test_a_named_weapon_or_feat_brings_what_matters_about_it(book, words, result, value):
    answer = ask(words, opened(book)).to_dict()
    assert (answer["results"][result], answer["unread"]) == (value, [])


@pytest.mark.parametrize(
    ("words", "flags"),
    [
        ("I throw my longsword at him 30 feet away", "attack --ranged --weapon longsword --distance 30"),
        ("the archer has a shortsword and shoots the prone orc", "attack --ranged --target prone"),
        ("I have a dagger and cast fire bolt at him", "attack --ranged --spell --spell-cast fire-bolt"),
        ("I shoot an orc in chain mail with my longbow", "attack --ranged --weapon longbow --metal-armor"),
        ("I hide in plate armor behind a wall", "hide --armor plate --cover"),
        ("crit for 2d6+3 damage", "damage --critical --amount 2d6+3"),
        ("he takes 1d8 + 2d6 - 1 fire damage", "damage --amount 1d8+2d6-1 --fire"),
    ],
)
def test_a_weapon_counts_only_if_the_deed_is_done_with_it_and_dice_are_read_whole(words, flags):
    assert_means(read(words, "srd52"), flags, "srd52")


def test_a_name_is_a_person_only_if_it_plays_a_part():
    assert_means(read("Brenna is prone and stabs the orc"), "attack --melee --attacker prone")
    assert "Bless" in read("Bless is active, I stab the orc").unread[0]


def test_a_number_that_the_question_never_reads_is_listed():
    situation = read("initiative, AC 15", "srd52")
    assert (dict(situation.facts), situation.unread) == ({}, ("AC 15",))


def test_a_slip_is_shown_as_corrected():
    situation = read("atack --melee a prnoe guy")
    assert_means(situation, "attack --melee --target prone")
    assert situation.read_as == ('Read "atack" as "attack".', 'Read "prnoe" as "prone".')


def test_another_spelling_is_not_a_slip():
    assert read("I stab a paralysed guy, his defense is 12").read_as == ()


@pytest.mark.parametrize("line", ["atck --melee", "xyzzy --melee", "I stab him --into-mele", "pizza time", "?"])
def test_a_mistyped_question_or_flag_is_refused(line):
    with pytest.raises(AdjudicatorError):
        read(line)


@pytest.mark.parametrize(
    ("first", "line", "flags"),
    [
        ("shooting a guy", "and he's prone", "attack --ranged --target prone"),
        ("he shoots me", "and I'm prone", "attack --ranged --target prone"),
        ("he shoots me", "and he's prone", "attack --ranged --attacker prone"),
        ("attack --target prone", "30 ft", "attack --target prone --distance 30"),
        ("attack --target prone", "melee", "attack --target prone --melee"),
        ("attack --cover", "actually no cover", "attack --cover none"),
        ("attack --cover", "--cover poor --light dim", "attack --cover poor --light dim"),
        ("attack --into-melee", "melee", "attack --melee"),
        ("attack --melee", "into melee", "attack --into-melee"),
    ],
)
def test_a_follow_up_amends_the_last_question(first, line, flags):
    assert_means(amend(opened("spellchrome"), read(first), line), flags)


@pytest.mark.parametrize("line", ["I stab the orc", "attack --melee", "skill check in dim light", "thanks", ""])
def test_a_fresh_question_is_no_follow_up(line):
    assert amend(opened("spellchrome"), read("shooting a guy behind cover"), line) is None


@pytest.mark.parametrize(
    ("asked", "reply", "value"), [("distance", "30", 30), ("engaged", "no", False), ("cover", "partial", "poor")]
)
def test_a_bare_reply_settles_the_fact_that_was_asked_for(asked, reply, value):
    assert amend(opened("spellchrome"), read("attack"), reply, asked).facts == {asked: value}


def test_the_reader_works_from_a_compiled_book():
    book = from_json(to_json(opened("srd52")))
    assert_means(read_line(book, "I stab a KO'd gob"), "attack --melee --target unconscious", "srd52")


def test_a_question_in_flags_does_not_import_the_reader():
    code = "import sys, adjudicator; adjudicator.ask('attack --melee'); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "adjudicator.read.question" in modules
    assert "adjudicator.read.words" not in modules


@pytest.mark.parametrize("case", phrasings(FOLDER / "tuning.txt"), ids=lambda case: f"{case.book}: {case.words}")
def test_each_phrasing_that_was_tuned_on_is_read_rightly_or_with_its_known_warning(case):
    grade, reading = judge(opened(case.book), case)
    assert grade in ((WARNED, CAUGHT) if case.warns else (RIGHT,)), reading


def test_repeating_a_clause_does_not_multiply_the_work():
    words = take_in(opened("spellchrome"), ["I'm prone, he is, I am, " * 80])
    assert len(parse(words.items, opened("spellchrome").questions["attack"]).remarks) < 10 * len(words.items)


def texts(book):
    """Mostly words that the book knows, so that the grammar is reached."""
    samples = re.findall(r"\S+", Path(FOLDER / "tuning.txt").read_text(encoding="utf-8"))
    word = st.sampled_from(sorted(lexicon(book).known)) | st.sampled_from(samples) | st.text(max_size=6)
    return st.lists(word, max_size=14).map(" ".join) | st.text()


@pytest.mark.parametrize("name", BOOKS)
def test_any_text_gives_a_situation_that_flags_can_state_or_else_a_clear_error(name):
    book = opened(name)

    @settings(max_examples=200)
    @given(texts(book))
    def check(text):
        for attempt in (lambda: read_line(book, text), lambda: amend(book, read("attack", name), text)):
            try:
                situation = attempt()
            except AdjudicatorError:
                continue
            if situation:
                assert read_line(book, situation.query(book)).facts == situation.facts

    check()
