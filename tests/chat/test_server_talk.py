"""A server's side of a conversation: its replies, its memory and its buttons, with no chat service."""

import gc
import re
import weakref

import pytest
from chat.follow_ups import FOLLOW_UPS

from adjudicator import load_book
from adjudicator.chat import shared_books
from adjudicator.chat.buttons import Press
from adjudicator.chat.markdown import messages
from adjudicator.chat.memory import Memory
from adjudicator.chat.post import Post, Prose
from adjudicator.chat.server import ChatUser, Server, last_questions
from adjudicator.load.shelf import find_book, shipped
from adjudicator.model.entries import entries
from adjudicator.show.rows import Row, Section
from adjudicator.site.examples import question_of

HARSHER = "format: 1\nbook: spellchrome\nrulings:\n- {id: harsher, replaces: prone.close, then: AC -3}\n"
OWN_RULE = """Feature: Mine
  Rule: Winded
    Source: Mine > Winded

    You are out of breath.

    - You *gasp*.
    - # You wheeze.

    To recover:
    1. Sit.
    2. Wait.
"""


class Channel:
    def __init__(self, book="spellchrome", table=None):
        self.book, self.table, self.memory = find_book(str(book)).resolve(), table, last_questions()

    def run(self, command):
        return Server(self.table, self.book, ["1"], ChatUser("GM", manages=True), self.memory).run(command)

    def ask(self, *lines):
        return [self.run(lambda server, line=line: server.ask(line)) for line in lines][-1]

    def press(self, post, label):
        return self.run(lambda server: server.press(dict(post.buttons)[label], label))


def shown(post):
    return "\n".join(messages(post, 2_000))


def labels(post):
    return [button.label for button in post.buttons]


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        (lambda server: server.adopt_ruling("zzz"), "/ruling adopt shows"),
        (lambda server: server.drop_ruling("zzz"), "/ruling list shows"),
        (lambda server: server.drop_member("zzz"), "/party list shows"),
    ],
)
def test_a_hint_is_a_chat_command(tmp_path, command, hint):
    post = Channel(table=tmp_path / "table.yaml").run(command)
    assert hint in post.headline
    assert "adjudicate" not in post.headline


def test_what_was_typed_is_not_taken_for_a_hint(tmp_path):
    post = Channel(table=tmp_path / "table.yaml").run(lambda server: server.drop_member("adjudicate rule cover"))
    assert '"adjudicate rule cover"' in post.headline


def test_an_offer_names_the_option_that_takes_it_and_no_book():
    row = Row("", "Ties hit", command="adjudicate ruling adopt ties-hit --book spellchrome", offer="ties-hit")
    assert "`/ruling adopt name:ties-hit`" in shown(Post("Ties", (), [Section("", (row,))]))


@pytest.mark.parametrize(("book", "lines", "verdict"), FOLLOW_UPS)
def test_a_follow_up_amends_the_last_question_and_echoes_only_what_was_typed(book, lines, verdict):
    post = Channel(book).ask(*lines)
    assert (post.asked, post.headline) == (lines[-1], verdict)
    assert "--" not in shown(post)


def test_why_typed_is_why_pressed_and_a_look_up_or_a_refusal_does_not_come_between():
    channel = Channel("srd52")
    short = channel.ask("shooting a prone guy in the dark")
    whole = channel.ask("rule cover", "compare I stab him", "credits", "what is watery sphere", "why?")
    assert whole.sections == channel.press(short, "Why?").sections
    assert len(shown(short)) < len(shown(whole)) / 2


def test_a_refusal_is_private_and_has_no_button():
    post = Channel("srd52").ask("what is watery sphere")
    assert "has nothing on" in post.headline
    assert (post.private, labels(post)) == (True, [])


def test_each_reading_has_a_button_that_outlasts_later_questions():
    channel = Channel("srd52")
    which = channel.ask("the goblin stabs the fighter", "and he's prone")
    assert "Which is meant" in which.headline
    channel.ask("I shoot the orc in the dark")
    verdicts = {label: channel.press(which, label).headline for label in labels(which)}
    assert verdicts == {"The attacker is prone": "Disadvantage.", "The target is prone": "Advantage."}


def test_a_rule_given_while_a_choice_is_open_has_no_buttons_for_that_choice():
    post = Channel("srd52").ask("the goblin stabs the fighter", "and he's prone", "what if he disengages?")
    assert labels(post)
    assert all(label.startswith("Clauses") for label in labels(post))


def test_a_line_follows_up_a_press():
    channel = Channel()
    channel.press(channel.ask("shooting a prone guy"), "Up to 10 feet")
    assert channel.ask("and it's dim").headline == "-2 to hit. Target's AC -2."


def test_a_button_keeps_the_book_and_the_rules_that_its_line_asked_for(tmp_path):
    (tmp_path / "table.yaml").write_text(HARSHER, encoding="utf-8")
    channel = Channel(table=tmp_path / "table.yaml")
    for options, defence in (("", "AC -3"), ("--as-written", "AC -2")):
        assert defence in channel.press(channel.ask(f"shooting a prone guy {options}"), "Up to 10 feet").headline
    amended = channel.ask("I shoot the orc --book srd51", "and he's prone")
    assert channel.press(amended, "6 feet or more").book == "SRD 5.1"
    assert channel.press(channel.ask("rule prone --book 9e"), "Clauses").book == "9e"


def test_a_comparison_keeps_its_reasons_behind_a_button():
    channel = Channel()
    short = channel.ask("compare attack --target prone")
    whole = shown(channel.press(short, "Why?"))
    assert "Chapter 8 > Prone" not in shown(short)
    assert "Chapter 8 > Prone" in whole
    assert "--" not in whole


def test_a_button_of_the_first_release_still_answers_and_one_that_is_unknown_has_lapsed():
    def press(text):
        return Channel().run(lambda server: server.press(Press.from_text(text), "Up to 10 feet"))

    old = press("ask:shooting a prone guy --distance 10 --book spellchrome")
    assert "AC -2" in old.headline
    assert "--" not in shown(old)
    for text in ("long:0123", "amend:gone::why::I stab him", "clauses:spellchrome::Prone shots::"):
        assert "lapsed" in press(text).headline


@pytest.mark.parametrize("name", shipped())
@pytest.mark.slow
def test_every_button_answers_with_no_flag_and_no_id_in_a_sentence(name):
    book, channel, presses = load_book(name), Channel(name), 0
    questions = list(dict.fromkeys(question_of(book, example) for example in book.examples))
    questions = questions[:: max(5, len(questions) // 300)]
    general = [entry.name for entry in entries(book) if not entry.rule.thing]
    things = [entry.name for entry in entries(book) if entry.rule.thing][::10]
    for line in (*book.questions, *questions, *(f"rule {name}" for name in (*general, *things))):
        post = channel.ask(line)
        for label in labels(post):
            pressed, presses = channel.press(post, label), presses + 1
            sentences = re.sub(r"`[\w.-]+`", "", shown(pressed))
            assert not pressed.private, (line, label)
            assert not re.search(r"--\w", sentences), (line, label)
            assert not book.by_id.keys() & re.findall(r"[\w-]+(?:\.[\w-]+)+", sentences), (line, label)
    assert presses > len(questions) / 2


@pytest.mark.parametrize("line", ["rule winded", "what is winded"])
def test_an_entry_keeps_its_paragraphs_and_its_lists_and_their_words_stay_text(write_book, line):
    post = Channel(write_book("format: 1\nextends: spellchrome\ntitle: Mine\n", mine=OWN_RULE)).ask(line)
    prose = "\nYou are out of breath.\n- You \\*gasp\\*.\n- \\# You wheeze.\n\nTo recover:\n1. Sit.\n2. Wait.\n"
    assert prose + "-# Mine > Winded" in shown(post)
    assert not post.buttons


def test_a_heading_is_never_left_at_the_end_of_a_message():
    post = Post("x" * 60, sections=[Prose("Heading", (Row("", "y" * 60),))])
    assert messages(post, 100) == [f"**{'x' * 60}**", f"__**Heading**__\n{'y' * 60}"]


def test_the_last_question_lapses_after_half_an_hour():
    channel = Channel()
    for minutes, remembered in ((29, True), (31, False)):
        channel.memory.clock = lambda: 0
        channel.ask("shooting a prone guy")
        channel.memory.clock = lambda minutes=minutes: 60 * minutes
        assert ("prone" in shown(channel.ask("why?"))) == remembered


def test_the_last_question_does_not_outlast_the_channel_s_book(tmp_path):
    channel = Channel(table=tmp_path / "table.yaml")
    channel.ask("shooting a prone guy")
    channel.run(lambda server: server.book("srd52"))
    assert "no verdict to explain" in channel.ask("why?").headline


def test_a_full_memory_lets_go_of_what_was_kept_longest_ago():
    memory = Memory(most=2)
    for key in "abac":
        memory.keep(key, key.upper())
    assert [memory.recall(key) for key in "abc"] == ["A", None, "C"]


def test_neither_the_last_question_nor_a_button_holds_a_book(tmp_path):
    (tmp_path / "table.yaml").write_text(HARSHER, encoding="utf-8")
    channel = Channel(table=tmp_path / "table.yaml")
    post = channel.ask("I shoot the orc", "and he's prone")
    book = weakref.ref(shared_books.SharedBookcase("spellchrome", channel.table).open())
    shared_books._ruled.cache_clear()
    gc.collect()
    assert book() is None
    assert "AC -3" in channel.ask("10 ft").headline
    assert "AC -3" in channel.press(post, "Up to 10 feet").headline
