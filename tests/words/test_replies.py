"""The first line answers what was asked, or says that there is no answer. Expected values come from the rule texts."""

import json
import re
from contextlib import suppress

import pytest
from words.talk import FOLDER, SETTLED, WRONG, case, cases, grade, opened

from adjudicator import AdjudicatorError, ask
from adjudicator.model.entries import entries
from adjudicator.read.line import split_line
from adjudicator.reply.answering import follow_up
from adjudicator.show.layout import layout

BOOKS = ("spellchrome", "9e", "srd51", "srd52", "srd35")
FLAG = re.compile(r"--[a-z]")


def reply(words, book="srd52"):
    return ask(words, opened(book)).to_dict()


def conversation(book, first, *lines):
    answer = ask(first, opened(book))
    for line in lines:
        answer = follow_up(opened(book), split_line(line), answer.last)
    return answer


def shown(data, why):
    lines, sections = layout(data, why)
    rows = (row for section in sections for row in section.rows)
    return [data["verdict"], *lines, *(text for row in rows for text in (row.title, *row.details, row.command))]


@pytest.mark.parametrize(
    ("book", "line"),
    [
        ("srd52", "what does restrained do => says=disadvantage"),
        ("srd52", "where can I buy a sword => declined"),
        ("srd52", "does standing up provoke an opportunity attack? => answer=no"),
        ("srd52", "Does drinking a potion provoke an opportunity attack? => answer=no"),
        ("srd52", "I stand up and run away, does that provoke? => answer=yes"),
        ("srd52", "can I disengage and leave without provoking? => answer=yes"),
        ("srd52", "does the goblin provoke if the barbarian shoves it out of the fighter's reach? => answer=no"),
        ("srd52", "The goblin was prone but he stood up. I stab him. => roll=normal"),
        ("srd52", "The goblin was prone and poisoned, but he stood up. He stabs me. => roll=disadvantage"),
        (
            "srd52",
            "the wolf bites the wizard and knocks him prone, speed 30, how much movement to stand up? => says=15",
        ),
        ("srd52", "fighter rolls 15 to hit the goblin with AC 15, does it hit? => answer=yes"),
        ("srd52", "wizard has 5 temp hp and takes 12 damage, how many hit points does he lose? => says=7"),
        ("srd52", "wizard drops to 0 hp, what happens? => says=unconscious"),
        ("srd52", "the ogre falls 20 feet, how much damage? => says=2d6|1d6"),
        ("srd52", "fighter and barbarian are flanking the ogre, do they get advantage? => answer=no"),
        ("srd52", "the cleric uses the help action, then the fighter stabs the ogre => roll=advantage"),
        ("srd52", "prone wizard casts fire bolt at the wolf next to him => roll=disadvantage"),
        ("srd52", "can the cleric use a potion as a bonus action? => answer=yes"),
        ("srd52", "can I drink a potion as a bonus action and attack? => answer=yes"),
        ("srd52", "can the barbarian dash as a bonus action? => answer=no"),
        ("srd52", "can the cleric cast spiritual weapon and guiding bolt in the same turn? => answer=no"),
        ("srd52", "can the wizard cast misty step and scorching ray in one turn? => answer=no"),
        ("srd52", "rogue is hidden and shoots the ogre, does she get sneak attack? => answer=yes"),
        (
            "srd52",
            "rogue sneak attacks the ogre with her shortbow from 30 feet, fighter is next to the ogre => roll=normal",
        ),
        ("srd52", "can I sneak attack with a thrown dagger at 20 feet if I have advantage => answer=yes"),
        ("srd52", "does half cover help on a Dex save? => answer=yes"),
        ("srd52", "does half cover help on a Con save? => answer=no"),
        ("srd52", "Does being poisoned give me disadvantage on saves? => answer=no"),
        ("srd52", "Last round I took 30. This round I take 6 while concentrating, what's the DC? => dc=10"),
        (
            "srd51",
            "I'm a halfling and I sneak attack with my greatsword, my friend is next to him => roll=disadvantage",
        ),
        ("srd51", "I stab him with my spear underwater and I have advantage, do I get sneak attack? => answer=no"),
        ("srd51", "Is dodging allowed while I'm prone? => answer=yes"),
        ("srd51", "can I drink a potion as a bonus action? => answer=no"),
        ("srd51", "exhaustion 5, base speed 30, what's my speed? => says=0"),
        ("srd52", "Does drinking a potion permit an opportunity attack? => answer=no"),
        ("srd52", "with 5 temporary hit points and 12 damage, how many does he lose => says=7"),
        ("srd52", "is healing word a bonus action => answer=yes"),
        ("srd52", "can I cast fireball as a reaction => answer=no"),
        ("srd52", "can I cast a bonus action cantrip and a leveled spell in the same turn? => answer=yes"),
        ("srd52", "can I take the dash action and then use my bonus action => answer=yes"),
        ("srd52", "I fall 30 feet, do I land prone? => answer=yes"),
        ("srd51", "Con mod +2, how many minutes can I hold my breath? => says=3"),
        ("9e", "can I change area and still attack => answer=yes"),
        ("9e", "my friend is standing between me and the shaman, does that affect my shot => answer=yes"),
        ("spellchrome", "three of my friends surround the guard and I swing, what's the flanking bonus? => attack=2"),
        ("spellchrome", "I stab the sleeping guard, how much extra damage? => says=1d10"),
        ("spellchrome", "does cover stack with concealment => answer=no"),
        ("spellchrome", "how many attacks do I get => declined"),
        ("srd51", "the wight attacks in sunlight, how does it roll => roll=disadvantage"),
        ("srd52", "Can a halfling slip through the space of a hostile Medium creature? => answer=yes"),
        ("srd52", "Does a ghost fall when its fly speed is reduced to 0? => answer=no"),
        ("srd52", "Does half cover add to his Dex save against sacred flame? => answer=no"),
        ("srd52", "can I cast a spell and then attack with my haste action => answer=yes"),
        ("srd51", "does the target repeat the save against blindness/deafness? => answer=yes"),
        ("9e", "do dazed and stress stack on my attacks? => answer=yes"),
        ("9e", "he's prone and surprised, I stab him, do those stack? => answer=no"),
    ],
)
def test_a_question_is_settled(book, line):
    mark, first_line = grade(case(book, line))
    assert mark == SETTLED, first_line


@pytest.mark.parametrize(
    "words",
    [
        "fireball save dc",
        "can a rogue dash twice",
        "can a fighter attack twice",
        "can I use a shield with a greatsword",
        "does a bat have disadvantage attacking in darkness",
        "monk falls 30 feet, how much damage",
        "can I shoot someone behind a wall?",
        "I'm a swashbuckler. If I step away from the guard, does he get an opportunity attack?",
        "I'm a moonblade. Does standing up take an action?",
        "Does my Scout rogue have to confirm a critical hit?",
        "I have Burning Resolve. Do three failed death saves kill me?",
        "can i knock him prone with shield master after i hit",
        "Do I drop unconscious at 0 HP while Rage of the Gods is active?",
    ],
)
def test_what_turns_on_something_uncounted_gets_no_verdict(words):
    with suppress(AdjudicatorError):
        assert reply(words)["reply"] == "rule"


@pytest.mark.parametrize(
    ("words", "roll"),
    [
        ("Our ranger is restrained and cross about it. A goblin stabs her. How does the goblin roll?", "advantage"),
        ("Mira is blinded. The guard she insulted stabs her.", "advantage"),
        ("An orc was in my face last round, but I got away. I shoot him from 25 feet.", "normal"),
        ("The smuggler is prone and I'm right next to him with my mace, yawning. How do I roll?", "advantage"),
    ],
)
def test_a_longer_scene_keeps_track_of_who_is_who_and_of_what_is_over(words, roll):
    assert reply(words)["results"]["roll"] == roll


def test_two_callings_are_two_people():
    assert reply("I'm charmed by the countess. I stab the footman.")["allowed"] is not False


@pytest.mark.parametrize(
    ("words", "figure"),
    [
        ("The guard has +3 Perception. What's his passive?", "13"),
        ("How much movement to get into the saddle if my speed is 30?", "15 feet"),
        ("casting mod +4, proficiency +2, what's my spell attack bonus?", "+6"),
        ("speed 40, I stand up, how much movement is left?", "20 feet of movement are left"),
    ],
)
def test_the_figure_that_is_asked_for_is_in_the_first_sentence(words, figure):
    assert figure in reply(words)["verdict"].partition(". ")[0]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("tuning/*.txt")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_no_table_talk_that_was_tuned_on_gets_a_wrong_first_line(path):
    graded = [(each.words, *grade(each)) for each in cases(path)]
    assert [each for each in graded if each[1] == WRONG] == []


@pytest.mark.parametrize(
    ("words", "first_line"),
    [
        ("does standing up provoke?", "No. Standing up provokes no opportunity attack."),
        ("15 against AC 15, does it hit?", "Yes. It hits: the total is 15 and the final AC is 15."),
        ("he has 5 temp hp and takes 12 damage, how many hit points does he lose?", "7 hit points lost."),
        (
            "I have Sentinel and I stab him while poisoned",
            'Disadvantage, not counting "sentinel", which SRD 5.2.1 does',
        ),
        ("what does restrained do", "Restrained"),
        ("I shoot the prone orc, do I have disadvantage?", "It depends on the distance: "),
    ],
)
def test_the_first_line_leads_with_the_answer(words, first_line):
    assert reply(words)["verdict"].startswith(first_line)


@pytest.mark.parametrize(
    ("words", "kind", "answer"),
    [
        ("I stab a prone orc", "verdict", None),
        ("I stab a prone orc, do I have advantage?", "verdict", "yes"),
        ("I shoot a prone orc, do I have disadvantage?", "verdict", "depends"),
        ("I stab a prone orc from my unicycle", "partial", None),
        ("attack --melee --feat sentinel", "partial", None),
        ("attack --melee --flanking", "verdict", None),
        ("how does cover work", "rule", None),
        ("I have Sentinel, does he provoke when he disengages?", "rule", None),
        ("the bandit swings at our wizard, who has Blur going, and she is prone", "rule", None),
        ("I pick up my hat next to the orc. Does he get an opportunity attack?", "rule", None),
    ],
)
def test_each_reply_says_which_kind_it_is(words, kind, answer):
    data = reply(words)
    assert (data["reply"], data["answer"]) == (kind, answer)


def test_a_partial_reply_names_all_that_it_left_out():
    data = reply("I stab the orc from my unicycle with a haddock")
    assert len(data["unread"]) == 2
    assert all(f'"{words}"' in data["verdict"] for words in data["unread"])


def test_a_rule_reply_holds_the_entry_and_no_results():
    data = reply("what happens when I'm restrained")
    assert (data["results"], data["allowed"], data["rules"][0]["name"]) == ({}, None, "Restrained")
    assert list(data["rules"][0]) == ["name", "source", "text"]
    assert "speed of 0" in data["rules"][0]["text"]


@pytest.mark.parametrize("words", ["how much does a rowboat cost", "what does Watery Sphere do", "pizza time"])
def test_words_that_nothing_bears_on_are_refused(words):
    with pytest.raises(AdjudicatorError, match="has nothing on"):
        reply(words)


def test_only_what_is_asked_is_branched_on():
    data = reply("I shoot a prone orc, 15 against AC 15, does it hit?")
    assert data["depends_on"]
    assert not any("Depends" in section.heading for section in layout(data)[1])


def test_a_state_that_could_be_either_side_s_is_asked_about():
    assert "the attacker is prone, or the target is prone?" in reply("attack melee prone")["verdict"]
    assert conversation("srd52", "attack melee prone", "the target is prone").results["roll"] == "advantage"
    assert conversation("srd52", "attack melee prone", "first").results["roll"] == "disadvantage"


@pytest.mark.parametrize("word", ["cleave", "rage", "bless", "slots", "Bond", "clover", "probe"])
def test_an_english_word_or_a_name_is_never_corrected(word):
    assert not any("Read " in note for note in reply(f"I stab the prone orc near the {word}")["notes"])


def test_a_tie_on_initiative_ties_nobody_up():
    assert not any("restrained" in each["fact"] for each in reply("we tied on initiative, who goes first?")["facts"])


@pytest.mark.parametrize(
    ("book", "lines", "results", "answer"),
    [
        ("srd52", ["I shoot the prone ogre", "30 ft"], {"roll": "disadvantage"}, None),
        (
            "srd52",
            ["rogue shoots the prone ogre from 30 feet", "and if she's within 5 feet?"],
            {"roll": "normal"},
            None,
        ),
        ("srd52", ["the goblin runs from the fighter, does he provoke?", "what if he disengages?"], {}, "no"),
        ("srd52", ["I stab the paralyzed orc", "is it a crit?"], {"critical": True}, "yes"),
        ("srd52", ["Mira shoots the bandit 60 ft away", "he's behind half cover"], {"defence": 2}, None),
        ("srd35", ["Mira shoots into melee", "she has Precise Shot"], {"attack": 0}, None),
        (
            "spellchrome",
            ["shooting into melee", "same shot but she's behind the swordsman"],
            {"attack": -4, "defence": 4},
            None,
        ),
    ],
)
def test_a_follow_up_keeps_the_scene_and_what_was_asked(book, lines, results, answer):
    replied = conversation(book, *lines)
    assert replied.results.items() >= results.items()
    assert (replied.reply, replied.answer) == ("verdict", answer)


@pytest.mark.parametrize(
    ("book", "first", "second", "question"),
    [
        ("srd35", "the orc trips Tor, does that provoke?", "Tor is prone and the orc stabs him", "attack"),
        ("srd52", "Tor has 4 hp and takes 9", "death save, rolled a 1", "death-save"),
    ],
)
def test_a_line_about_another_deed_starts_afresh(book, first, second, question):
    assert conversation(book, first, second) is None
    assert reply(second, book)["question"] == question


def test_a_change_to_a_figure_is_not_answered_with_the_usual_one():
    assert "+1" not in reply("we surprise the bandits, what happens to their initiative")["verdict"]


def test_a_follow_up_that_is_not_understood_changes_nothing():
    replied = conversation("srd52", "I shoot the prone ogre", "and does his resistance matter if he wibbles?", "30 ft")
    assert replied.results["roll"] == "disadvantage"


def test_why_gives_the_same_answer_in_full():
    short, full = conversation("srd52", "I stab a prone orc"), conversation("srd52", "I stab a prone orc", "why?")
    assert (short.why, full.why, full.verdict) == (False, True, short.verdict)


def test_the_short_form_is_about_a_dozen_lines_and_cites_what_cancelled(adjudicate):
    words = ("ask", "shooting a prone guy in the dark", "--book", "srd52")
    short, full = adjudicate(*words).stdout, adjudicate(*words, "--why").stdout
    assert len(short.splitlines()) <= 16 < len(full.splitlines())
    assert "cancel" in short
    assert "Unseen Attackers and Targets" in short
    assert json.loads(adjudicate(*words, "--json").stdout) == json.loads(adjudicate(*words, "--json", "--why").stdout)


def test_words_that_contradict_each_other_are_refused_in_words():
    with pytest.raises(AdjudicatorError) as refusal:
        reply("he has 30 hp, max hp 20, and takes 5 damage")
    assert "hit points" in str(refusal.value)
    assert not FLAG.search(str(refusal.value))


@pytest.mark.parametrize("path", sorted(FOLDER.glob("tuning/*.txt")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_someone_who_typed_words_sees_no_flag_and_no_id_in_a_sentence(path):
    for each in cases(path):
        try:
            data = reply(each.words, each.book)
            texts = [*shown(data, why=False), *shown(data, why=True)]
        except AdjudicatorError as error:
            texts = [str(error)]
        words = {word.strip('".,;:()') for text in texts for word in text.split() if "." in word[:-1]}
        assert not any(map(FLAG.search, texts)), each.words
        assert not words & opened(each.book).named.keys(), each.words


@pytest.mark.parametrize("name", BOOKS)
@pytest.mark.slow
def test_a_settled_question_that_is_typed_is_seldom_contradicted(name):
    """A few are, where the settled answer supposes something that the words leave out, such as Extra Attack."""
    questions = {each.name: each.answer for entry in entries(opened(name)) for each in entry.questions}
    answers = {question: ask(question, opened(name)).answer for question in questions}
    given = {question: answer for question, answer in answers.items() if answer in ("yes", "no")}
    contradicted = [
        each
        for each in given
        if re.match(r"Yes|No\b", questions[each]) and not questions[each].lower().startswith(given[each])
    ]
    assert len(given) > len(questions) / 5
    assert len(contradicted) <= 0.03 * len(given), contradicted


@pytest.mark.parametrize("words", ["how far can I jump", "how far can the rogue jump", "how long can he fly"])
def test_a_deed_is_not_taken_for_the_spell_of_that_name(words):
    assert not re.search("Range|Duration", reply(words)["verdict"])
