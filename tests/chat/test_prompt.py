import os
import subprocess
import sys
from functools import partial

import pytest
from chat.follow_ups import FOLLOW_UPS
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from adjudicator import AdjudicatorError, load_book
from adjudicator.chat.completion import complete
from adjudicator.chat.conversation import Conversation
from adjudicator.chat.prompt import converse
from adjudicator.cli.commands.chat import _change_the_table
from adjudicator.consult.bookcase import Bookcase
from adjudicator.load.shelf import find_table

CLOSE = "attack --melee --target prone"


@pytest.fixture
def conversation(tmp_path):
    return Conversation(Bookcase(None, tmp_path / "table.yaml"))


@pytest.fixture
def type_keys(tmp_path, capsys):
    def run(keys, history=tmp_path / "data" / "history"):
        with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
            keyboard.send_text(keys + "\x04")
            converse(Bookcase(None, find_table(None)), history, False, partial(_change_the_table, None))
        return capsys.readouterr()

    return run


def test_a_reply_to_a_branch_settles_it(conversation):
    assert conversation.say("attack --ranged --target prone").data["depends_on"]
    assert conversation.say("30 ft").data["results"]["defence"] == 0
    assert conversation.say("--distance 10").data["results"]["defence"] == -2


def test_a_bare_number_answers_the_branch(conversation):
    conversation.say("attack --ranged --target prone")
    assert conversation.say("10").data["results"]["defence"] == -2


def test_a_follow_up_amends_the_last_question_and_a_fresh_question_does_not(conversation):
    conversation.say("attack --melee --light dim")
    amended = conversation.say("and he's prone").data["results"]
    fresh = conversation.say("attack --melee").data["results"]
    assert (amended["attack"], amended["defence"], fresh["attack"], fresh["defence"]) == (-2, -2, 0, 0)


def test_a_look_up_or_a_refusal_leaves_the_last_question_standing(conversation):
    conversation.say("attack --melee")
    conversation.say("rule prone")
    with pytest.raises(AdjudicatorError):
        conversation.say("--target porne")
    assert conversation.say("--target prone").data["results"]["defence"] == -2


def test_a_follow_up_stays_in_the_book_of_its_question(conversation):
    conversation.say("attack --melee --book 9e")
    assert conversation.say("--target prone").data["book"] == "9e"
    assert conversation.say(CLOSE).data["book"] == "spellchrome"


def test_switching_book_drops_the_last_question_and_can_come_back_to_a_folder(write_book):
    folder = write_book("format: 1\nextends: spellchrome\ntitle: Mine\n")
    conversation = Conversation(Bookcase(str(folder), None))
    conversation.say(CLOSE)
    conversation.switch("9e")
    with pytest.raises(AdjudicatorError):
        conversation.say("--ranged")
    with pytest.raises(AdjudicatorError, match="cannot name a folder"):
        conversation.switch(str(folder))
    conversation.switch("game")
    assert conversation.say(CLOSE).data["title"] == "Mine"


def test_an_edit_to_the_book_shows_in_the_next_answer(write_book):
    folder = write_book("format: 1\nextends: spellchrome\ntitle: Mine\n")
    conversation = Conversation(Bookcase(str(folder), None))
    conversation.say(CLOSE)
    write_book("format: 1\nextends: spellchrome\ntitle: Revised\n")
    assert conversation.say(CLOSE).data["title"] == "Revised"


@pytest.mark.parametrize(
    ("line", "part", "word"),
    [
        ("att", "att", "attack"),
        ("compare da", "da", "damage"),
        ("attack --Into", "--Into", "--into-melee"),
        ("attack --target blind,pr", "pr", "prone"),
        ("attack --grant prone", "prone", "prone.far"),
        ("attack --book 9", "9", "9e"),
        ("book ", "", "9e"),
        ("rule flanking.c", "flanking.c", "flanking.cap"),
        ("shooting with prec", "prec", "precise shot"),
    ],
)
def test_completion_comes_from_the_book(line, part, word):
    assert complete(load_book("spellchrome"), ["9e"], line) == (part, [word])


def test_the_prompt_switches_book_and_outlives_bad_lines_and_ctrl_c(type_keys):
    out, errors = type_keys(f"half a li\x03attack --covr\rbook nowhere\rhelp\rbook 9e\r{CLOSE}\rquit\r{CLOSE}\r")
    assert "--cover" in errors
    assert "nowhere" in errors
    assert "Using 9e." in out
    assert out.count("+2 to hit.") == 1


@pytest.mark.parametrize(("book", "lines", "verdict"), FOLLOW_UPS)
def test_the_prompt_takes_follow_ups_in_words_and_shows_no_flag(type_keys, book, lines, verdict):
    *firsts, last = lines
    out, errors = type_keys("".join(f"{line}\r" for line in (f"book {book}", *firsts, "book", last)))
    assert out.rpartition("The books are")[2].split("\n")[1].startswith(verdict)
    assert "--" not in out
    assert not errors


def test_why_gives_the_whole_of_the_last_answer_and_credits_do_not_interrupt(type_keys):
    out, _ = type_keys("book srd52\rI stab a prone orc\rcredits\rwhy?\r")
    short, _, whole = " ".join(out.split()).partition("System Reference Document 5.2.1")
    assert "Rules Glossary > Prone" not in short
    assert "System Reference Document 5.1" in whole
    assert "Rules Glossary > Prone" in whole


def test_history_is_kept_and_a_place_that_cannot_hold_it_stops_nothing(type_keys, tmp_path):
    type_keys(f"{CLOSE}\r")
    assert CLOSE in (tmp_path / "data" / "history").read_text()
    assert "AC -2" in type_keys(f"{CLOSE}\r", history=tmp_path / "data" / "history" / "within a file").out


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_chat_is_a_prompt_with_follow_ups():
    ours, theirs = os.openpty()
    environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    command = [sys.executable, "-m", "adjudicator", "chat"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as chat:
        os.close(theirs)
        seen = b""
        while b"spellchrome>" not in seen:
            seen += os.read(ours, 4096)
        os.write(ours, b"attack --melee\r--target prone\rquit\r")
        while more := _read(ours):
            seen += more
    os.close(ours)
    assert b"AC -2" in seen
    assert chat.returncode == 0


def _read(terminal):
    try:
        return os.read(terminal, 4096)
    except OSError:  # Linux's way of saying that the other end has closed
        return b""


def test_a_ruling_made_at_the_prompt_holds_for_the_next_line(type_keys, monkeypatch, tmp_path):
    monkeypatch.setenv("ADJUDICATOR_TABLE", str(tmp_path / "table.yaml"))
    shown = type_keys(
        "ruling add -1 to hit in heavy rain, that's it\rruling add heavy snow gives -3 to hit\rattack --heavy-snow\r"
    )
    assert "kept as words" in shown.out
    assert shown.out.rpartition("Recorded")[2].count("\n-3 to hit.") == 1
