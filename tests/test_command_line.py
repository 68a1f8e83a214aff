import json
import os
import signal
import subprocess
import sys

import pytest
from duel import DUEL, feature

import adjudicator
from adjudicator.cli.app import build
from adjudicator.load.shelf import shipped
from adjudicator.model.book import COMMANDS

FOUNDING = ["attack", "--into-melee", "--cover", "partial", "--feat", "precise-shot"]


def test_the_json_is_one_line_with_every_key_and_is_what_python_gets(adjudicate):
    run = adjudicate(*FOUNDING, "--json")
    [line] = run.stdout.splitlines()
    answer = json.loads(line)
    lists = ["facts", "applied", "set_aside", "gm_calls", "depends_on", "readings", "no_rule", "unread"]
    assert answer.keys() >= {"book", "question", "verdict", "allowed", "results", *lists}
    assert answer["set_aside"][0].keys() >= {"id", "effect", "source", "file", "line", "by", "reason"}
    assert answer == adjudicator.ask(" ".join(FOUNDING)).to_dict()


def test_a_citation_points_at_the_clauses_own_line():
    [line] = adjudicator.ask("attack --ranged --cover poor").to_dict()["applied"]
    text = (adjudicator.load.shelf.ROOT / line["file"]).read_text(encoding="utf-8").split("\n")
    assert "@clause:cover.poor" in text[line["line"] - 2]


def test_an_answer_fits_sixty_columns_and_has_no_colour_in_a_pipe(adjudicate):
    lines = adjudicate(*FOUNDING, COLUMNS="60").stdout.splitlines()
    assert lines[0].split("  ")[0] == "No penalty to hit. Target's AC +2."
    assert max(map(len, lines)) <= 60
    assert "\x1b" not in "".join(lines)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["attack", "--into-mele"], "--into-melee"),
        (["atack"], "Did you mean attack"),
        (["atack", "--help"], "Did you mean attack"),
        (["attack", "--book", "spelchrome"], 'Did you mean "spellchrome"'),
        (["attack", "--book", "."], "no book.yaml"),
        (["attack", "--book"], "needs a value"),
        (["attack", "--map-file", "nowhere"], "No such file"),
        (["attack", "--table", "."], "Is a directory"),
        (["--json", "attack"], "Options follow the command"),
        (["test", "--book", "nowhere"], 'no book "nowhere"'),
        (["new", "/dev/null/book"], "Cannot start a book"),
    ],
)
def test_a_refusal_exits_2_with_its_cause_on_standard_error(adjudicate, arguments, cause):
    run = adjudicate(*arguments)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
    assert "Traceback" not in run.stderr


def test_a_refusal_under_json_is_an_error_object(adjudicate):
    run = adjudicate("attack", "--melee", "--ranged", "--json")
    assert (run.returncode, list(json.loads(run.stdout))) == (2, ["error"])


def test_not_allowed_is_an_answer(adjudicate):
    run = adjudicate("attack", "--cover", "total")
    assert (run.returncode, run.stdout.split(":")[0]) == (0, "Not allowed")


def test_the_book_comes_from_the_flag_then_the_environment_then_the_table(adjudicate, tmp_path):
    def book(*flags, **environment):
        return json.loads(adjudicate("attack", "--json", *flags, **environment).stdout)["book"]

    assert book() == "spellchrome"
    (tmp_path / "table.yaml").write_text("format: 1\nbook: 9e\nrulings: []\n")
    assert book() == "9e"
    assert book(ADJUDICATOR_BOOK="srd51") == "srd51"
    assert book("--book", "SRD52", ADJUDICATOR_BOOK="srd51") == "srd52"


def test_help_is_drawn_from_the_book(adjudicate, write_book):
    folder = write_book(DUEL, rules=feature("sun / Given the sun is up and the target is tired / Then power +1"))
    assert "Take a turn." in adjudicate("--help", "--book", folder).stdout
    shown = adjudicate("strike", "--book", folder, "--help").stdout
    assert ["--sun" in shown, "tired" in shown, "--rain" in shown] == [True, True, False]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("at", ["attack"]),
        ("attack --into", ["--into-melee"]),
        ("attack --cover p", ["poor"]),
        ("attack --cover --melee --target prone,bl", ["prone,blind"]),
        ("turn --book 9e --do sta", ["stand", "standard"]),
        ("attack --book sp", ["spellchrome"]),
    ],
)
def test_completion_is_drawn_from_the_book(adjudicate, typed, offered):
    run = adjudicate(
        _ADJUDICATE_COMPLETE="complete_bash", COMP_WORDS=f"adjudicate {typed}", COMP_CWORD=str(len(typed.split()))
    )
    assert sorted(run.stdout.split()) == offered


def test_bare_adjudicate_suggests_three_questions_that_work(adjudicate):
    suggested = [line.strip() for line in adjudicate().stdout.splitlines() if line.startswith("  adjudicate ")]
    asked = adjudicate("chat", "--json", stdin="".join(line.removeprefix("adjudicate ") + "\n" for line in suggested))
    assert [json.loads(line).get("unread") for line in asked.stdout.splitlines()] == [[], [], []]


def test_version_and_books(adjudicate):
    assert adjudicate("--version").stdout == f"adjudicator {adjudicator.__version__}\n"
    assert [book["id"] for book in json.loads(adjudicate("books", "--json").stdout)["books"]] == shipped()


def test_the_reserved_names_are_exactly_the_commands():
    app = build()
    names = [each.name or each.callback.__name__ for each in app.registered_commands]
    assert sorted(names + [each.name or each.typer_instance.info.name for each in app.registered_groups]) == [*COMMANDS]


def test_a_books_text_stays_text_in_the_terminal(adjudicate, write_book):
    folder = write_book(DUEL, rules=feature("odd @for:strike / Then note: [bold]Loud[/bold] :smile: \x1b[2J"))
    assert "[bold]Loud[/bold] :smile: \\x1b[2J" in adjudicate("strike", "--book", folder).stdout


def test_a_question_imports_none_of_the_slow_libraries_once_the_book_is_cached(adjudicate):
    adjudicate(*FOUNDING)
    imported = {
        line.split("|")[-1].strip() for line in adjudicate(*FOUNDING, PYTHONPROFILEIMPORTTIME="1").stderr.splitlines()
    }
    assert "rich" in imported
    assert imported.isdisjoint({"typer", "yaml", "pydantic", "gherkin", "jinja2", "prompt_toolkit"})


@pytest.mark.parametrize("arguments", [FOUNDING, [*FOUNDING, "--json"], ["chat"], ["books"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "adjudicator", *arguments]
    run = subprocess.run(command, input=b"attack\n", stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert run.stderr == b""


def test_ctrl_c_ends_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-m", "adjudicator", "chat", "--json"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as chat:
        chat.stdin.write(b"attack\n")
        chat.stdin.flush()
        chat.stdout.readline()
        chat.send_signal(signal.SIGINT)
        assert (chat.wait(), chat.stderr.read().strip()) == (130, b"")


def test_the_python_api_is_small_and_raises_one_family_of_errors():
    assert adjudicator.__all__ == ["AdjudicatorError", "Answer", "Book", "__version__", "ask", "load_book"]
    with pytest.raises(adjudicator.AdjudicatorError):
        adjudicator.ask("attack", table="no-such-table.yaml")
