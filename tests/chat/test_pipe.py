import io
import json
import os
import subprocess
import sys

import pytest
from chat.follow_ups import FOLLOW_UPS

from adjudicator.chat import pipe
from adjudicator.consult.bookcase import Bookcase

CLOSE = "attack --melee --target prone"
HARSHER = "format: 1\nbook: spellchrome\nrulings:\n- {id: harsher, replaces: prone.close, then: AC -3}\n"


@pytest.fixture
def chat(capsys, tmp_path):
    def run(*lines):
        raw = b"\n".join(line if isinstance(line, bytes) else line.encode() for line in lines)
        pipe.answer_lines(Bookcase(None, tmp_path / "table.yaml"), io.BytesIO(raw), as_json=True)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "no question"),
        ("  \r", "no question"),
        (b"attack \xff\xfe", "UTF-8"),
        ("attack " + "x" * 3_000, "2,000 characters"),
        ("y" * 1_000_000, "2,000 characters"),
        ("rule " + "z " * 1_500, "2,000 characters"),
        ("compare attack " + "--melee " * 400, "2,000 characters"),
        ("attack --covr", "--cover"),
        ("attack --book", "--book"),
        ("attack --book 9e --book spellchrome", "twice"),
        ("compare", "needs a question"),
        ("rule --cover", "flag"),
        ("attack --help", "plain words"),
    ],
    ids=range(13),
)
def test_a_bad_line_gets_one_error_and_the_next_line_its_answer(chat, line, cause):
    refused, answered = chat(line, CLOSE)
    assert list(refused) == ["error"]
    assert cause in refused["error"]
    assert answered["results"]["defence"] == -2


def test_only_a_line_feed_ends_a_line(chat):
    assert len(chat("rule prone\x0b\x0c\x1c\x85\u2028\r\x00cover", CLOSE)) == 2


def test_a_line_is_read_as_people_and_windows_type_it(chat):
    lines = ["\ufeff" + CLOSE + "\r", f"adjudicate {CLOSE}", f'ask "{CLOSE}"', CLOSE.upper(), CLOSE.replace("--", "—")]
    assert [answer["results"]["defence"] for answer in chat(*lines)] == [-2] * 5


def test_every_line_stands_alone(chat):
    _, other, after = chat(CLOSE, "attack --book 9e", "attack --melee")
    assert (other["book"], after["book"], after["results"]["defence"]) == ("9e", "spellchrome", 0)


@pytest.mark.parametrize(("book", "lines", "verdict"), FOLLOW_UPS)
def test_a_line_amends_the_last_only_when_follow_ups_are_asked_for(adjudicate, chat, book, lines, verdict):
    run = adjudicate("chat", "--json", "--follow-ups", "--book", book, stdin="\n".join(lines))
    assert json.loads(run.stdout.splitlines()[-1])["verdict"] == verdict
    lines = [f"{line} --book {book}" for line in lines]
    assert chat(*lines)[-1] == chat(lines[-1])[0]


def test_with_follow_ups_why_gives_the_whole_of_the_last_answer_even_after_a_refusal(adjudicate):
    run = adjudicate("chat", "--follow-ups", stdin="he's prone and I stab him\nattack --covr\nwhy?\n")
    _, short, whole = run.stdout.split("No penalty to hit. Target's AC -2.")
    assert "Chapter 8 > Prone" not in short
    assert "Chapter 8 > Prone" in whole


def test_a_line_may_ask_for_a_book_s_credits(chat):
    own, other = chat("credits", "Credits --book srd52")
    assert [each["title"] for each in own["credits"]] == ["Spellchrome"]
    assert [each["title"] for each in other["credits"]] == ["SRD 5.2.1", "SRD 5.1"]
    assert all("Creative Commons" in each["text"] and each["link"] for each in other["credits"])


def test_a_line_may_ask_for_a_rule_or_a_comparison(chat):
    found, compared = chat("rule prone.close", f"compare {CLOSE}")
    assert "prone.close" in [clause["id"] for clause in found["rules"][0]["clauses"]]
    assert compared["answers"][0]["results"]["defence"] == -2


def test_a_line_may_set_the_table_aside(chat, tmp_path):
    (tmp_path / "table.yaml").write_text(HARSHER)
    assert [each["results"]["defence"] for each in chat(CLOSE, f"{CLOSE} --as-written", CLOSE)] == [-3, -2, -3]


@pytest.mark.parametrize("verb", ["attack", "ask attack", "compare attack", "rule cover"])
@pytest.mark.parametrize("option", ["--map-file {}/map", "--TABLE={}/mine.yaml", "--book {}/game", "--book game"])
def test_nothing_in_a_line_is_a_path(chat, tmp_path, write_book, monkeypatch, verb, option):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "map").write_text("A..T")
    (tmp_path / "mine.yaml").write_text(HARSHER)
    write_book("format: 1\nextends: spellchrome\ntitle: Mine\n")
    (refused,) = chat(f"{verb} {option.format(tmp_path)}")
    assert "cannot name a" in refused["error"]


def test_a_fault_of_our_own_costs_one_line_only(chat, monkeypatch):
    monkeypatch.setattr("adjudicator.chat.reply.rule", lambda *_: 1 / 0)
    broken, answered = chat("rule prone", CLOSE)
    assert "ZeroDivisionError" in broken["error"]
    assert answered["allowed"]


def test_without_json_answers_are_text_and_errors_go_to_standard_error(adjudicate):
    run = adjudicate("chat", stdin=f"{CLOSE}\n\nattack --\x1b[2J\nattack --covr --json\n")
    assert run.returncode == 0
    assert run.stdout.startswith("No penalty to hit. Target's AC -2.")
    assert "--cover" in json.loads(run.stdout.splitlines()[-1])["error"]
    assert "\x1b" not in run.stdout + run.stderr


def test_a_bad_book_is_refused_before_any_line_is_read(adjudicate):
    run = adjudicate("chat", "--book", "nonesuch", stdin=f"{CLOSE}\n{CLOSE}\n")
    assert (run.returncode, run.stdout, run.stderr.count("nonesuch")) == (2, "", 1)


def test_each_answer_comes_before_the_next_line_is_sent_and_follows_the_table(tmp_path):
    table = tmp_path / "table.yaml"
    command = [sys.executable, "-m", "adjudicator", "chat", "--json"]
    environment = {**os.environ, "ADJUDICATOR_TABLE": str(table)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as chat:

        def defence():
            print(CLOSE, file=chat.stdin, flush=True)
            return json.loads(chat.stdout.readline())["results"]["defence"]

        assert defence() == -2
        table.write_text(HARSHER)
        assert defence() == -3
    assert chat.returncode == 0
